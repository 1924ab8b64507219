//! Each word of the language, once, with its usage and a line of help.
//!
//! The keywords are listed here. The names in [`builtins`](crate::builtins) are words too.

use crate::builtins::{Builtin, Definition, Notation};

/// What a word does, which decides where it is offered and how it is coloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Starts a statement.
    Statement,
    /// Follows a robot, to make an action.
    Verb,
    Direction,
    Truth,
    /// Joins or asks about values.
    Operator,
    /// Comes before `of`.
    Property,
    /// A built-in value.
    Value,
    /// A built-in procedure.
    Procedure,
    /// Has a place inside some sentence.
    Filler,
}

/// What there is to know about a word.
pub(crate) struct WordInfo {
    pub(crate) text: &'static str,
    pub(crate) role: Role,
    /// Whether it can never be a name.
    pub(crate) reserved: bool,
    /// Its sentence, with capitals for what the writer fills in.
    pub(crate) usage: &'static str,
    pub(crate) example: &'static str,
    pub(crate) help: &'static str,
}

const RESERVED: bool = true;
const FREE: bool = false;

macro_rules! words {
    ($(
        $word:ident $text:literal $role:ident $reserved:ident
        $usage:literal $help:literal $example:literal;
    )*) => {
        /// A word that means something to the language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Word { $($word,)* Builtin(Builtin) }

        impl Word {
            const KEYWORDS: &[Self] = &[$(Self::$word),*];

            /// The word spelt `text`, in lower case.
            pub(crate) fn find(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$word),)*
                    _ => Builtin::named(text).map(Self::Builtin),
                }
            }

            #[inline]
            pub(crate) fn info(self) -> WordInfo {
                match self {
                    $(Self::$word => WordInfo {
                        text: $text,
                        role: Role::$role,
                        reserved: $reserved,
                        usage: $usage,
                        example: $example,
                        help: $help,
                    },)*
                    Self::Builtin(builtin) => WordInfo::of(builtin),
                }
            }
        }
    };
}

impl WordInfo {
    fn of(builtin: Builtin) -> Self {
        let &Definition { name, notation, usage, example, help, .. } = builtin.definition();
        let role = match notation {
            Notation::Property => Role::Property,
            Notation::Value => Role::Value,
            Notation::Procedure => Role::Procedure,
        };
        Self { text: name, role, reserved: FREE, usage, example, help }
    }
}

impl Word {
    /// Every word. Fillers come last, as they are the least likely reading of a misspelling.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        let fillers = Self::KEYWORDS.partition_point(|word| word.role() != Role::Filler);
        let (leading, fillers) = Self::KEYWORDS.split_at(fillers);
        let builtins = Builtin::ALL.iter().copied().map(Self::Builtin);
        leading.iter().copied().chain(builtins).chain(fillers.iter().copied())
    }

    /// Whether it starts a statement wherever it stands, since it can't be a name.
    pub(crate) fn always_starts_statement(self) -> bool {
        self.is_reserved() && self.role() == Role::Statement
    }

    pub(crate) fn text(self) -> &'static str {
        self.info().text
    }

    pub(crate) fn role(self) -> Role {
        self.info().role
    }

    pub(crate) fn is_reserved(self) -> bool {
        self.info().reserved
    }

    pub(crate) fn with_role(role: Role) -> impl Iterator<Item = Self> {
        Self::all().filter(move |word| word.role() == role)
    }
}

// Variant "text" role reserved usage, then help, then an example. Fillers must stay last.
words! {
    Arena "arena" Statement FREE "arena ROWS by COLUMNS"
        "Starts Robot Wars on an empty arena."
        "arena 5 by 10";
    Map "map" Statement FREE "map"
        "Starts Robot Wars on an arena that you draw with `.`, `#` and robots."
        "map\n  Z . # B\nend";
    Robot "robot" Statement FREE "robot ROBOT at ROW COLUMN"
        "Places a robot. Without `at`, it sets a robot's hp."
        "robot Q at 1 2 with 500 hp";
    Wall "wall" Statement FREE "wall at ROW COLUMN"
        "Builds a wall."
        "wall at 1 3";
    Rule "rule" Statement FREE "rule shoot range NUMBER"
        "Changes `hit damage`, `shoot damage` or `shoot range`. See also `strict`."
        "rule hit damage 50";
    Moves "moves" Verb FREE "ROBOT moves DIRECTION COUNT"
        "Walks, unless a robot, a wall or the edge is in the way."
        "Z moves east 2";
    Hits "hits" Verb FREE "ROBOT hits DIRECTION"
        "Takes 200 hp from the robot in the next cell."
        "Z hits south";
    Shoots "shoots" Verb FREE "ROBOT shoots DIRECTION"
        "Takes 100 hp from the first robot within 5 cells."
        "Z shoots east";
    Field "field" Statement FREE "field ROWS by COLUMNS"
        "Starts Operashun on an empty field."
        "field 4 by 6";
    Part "part" Statement FREE "part from ROW COLUMN to ROW COLUMN"
        "Lays a body part along a row or a column."
        "part \"Rib\" from 1 2 to 1 4";
    Players "players" Statement FREE "players COUNT"
        "Sets who plays, by number or by name, before the first cut."
        "players \"Ada\", \"Bo\"";
    Hide "hide" Statement FREE "hide parts"
        "Hides the parts until the game ends."
        "hide parts";
    Cut "cut" Statement FREE "cut ROW COLUMN"
        "Cuts out the part at a cell, for a point a cell."
        "cut 1 3";
    Say "say" Statement RESERVED "say VALUE"
        "Prints values, with a space between them."
        "say \"hello\", 1 + 2";
    Let "let" Statement RESERVED "let NAME = VALUE"
        "Makes a variable. Change it later without `let`."
        "let count = 0";
    Add "add" Statement FREE "add VALUE to LIST"
        "Puts a value at the end of a list."
        "add 5 to scores";
    Remove "remove" Statement FREE "remove LIST[PLACE]"
        "Takes the item at a place out of a list."
        "remove scores[0]";
    If "if" Statement RESERVED "if CONDITION"
        "Runs its block when the condition is true."
        "if Z can move east\n  Z moves east 1\nend";
    Else "else" Statement RESERVED "else"
        "Runs when the `if` above did not. `else if` asks again."
        "if 1 > 2\n  say \"yes\"\nelse\n  say \"no\"\nend";
    End "end" Statement RESERVED "end"
        "Closes a block."
        "repeat 2 times\n  say \"hi\"\nend";
    Repeat "repeat" Statement RESERVED "repeat COUNT times"
        "Runs its block again and again. See also `until` and `while`."
        "repeat 3 times\n  Z moves east 1\nend";
    For "for" Statement RESERVED "for NAME from FIRST to LAST"
        "Runs its block for each number, or for each item `in` a list."
        "for n from 1 to 5\n  say n\nend";
    Stop "stop" Statement RESERVED "stop"
        "Leaves the nearest loop."
        "repeat\n  stop\nend";
    To "to" Statement RESERVED "to NAME(VALUES)"
        "Defines a procedure."
        "to greet(name)\n  say \"Hello\", name\nend";
    Return "return" Statement RESERVED "return VALUE"
        "Leaves a procedure, with a value or without."
        "to double(n)\n  return n * 2\nend";
    Expect "expect" Statement RESERVED "expect CONDITION"
        "Stops with an error if the condition is false."
        "expect Z is at 0 0, \"Z should be home\"";
    Use "use" Statement FREE "use \"FILE\""
        "Runs another file here, and brings in its names."
        "use \"moves.rw\"";
    Task "task" Statement FREE "task \"TEXT\""
        "Says what an exercise asks for."
        "task \"Walk Z to the east edge.\"";
    Hint "hint" Statement FREE "hint \"TEXT\""
        "Gives an exercise a hint."
        "hint \"Ask whether Z can move.\"";
    Case "case" Statement FREE "case \"NAME\""
        "A test, which `rw test` runs."
        "case \"sums\" 5 times\n  expect 1 + 1 = 2\nend";
    Run "run" Statement FREE "run solution"
        "In a case, runs the learner's script."
        "run solution as Z";
    North "north" Direction RESERVED "north"
        "Up the board."
        "Z moves north 1";
    East "east" Direction RESERVED "east"
        "To the right of the board."
        "Z moves east 1";
    South "south" Direction RESERVED "south"
        "Down the board."
        "Z moves south 1";
    West "west" Direction RESERVED "west"
        "To the left of the board."
        "Z moves west 1";
    True "true" Truth RESERVED "true"
        "The truth that means yes."
        "let done = true";
    False "false" Truth RESERVED "false"
        "The truth that means no."
        "let done = false";
    And "and" Operator RESERVED "CONDITION and CONDITION"
        "True when both sides are."
        "say 1 < 2 and 2 < 3";
    Or "or" Operator RESERVED "CONDITION or CONDITION"
        "True when either side is."
        "say 1 > 2 or 2 < 3";
    Not "not" Operator RESERVED "not CONDITION"
        "Turns true to false, and false to true."
        "say not 1 = 2";
    Mod "mod" Operator RESERVED "NUMBER mod NUMBER"
        "What is left over after dividing."
        "say 7 mod 3";
    In "in" Operator RESERVED "VALUE in LIST"
        "Whether a list holds a value."
        "say B in robots";
    Can "can" Operator RESERVED "ROBOT can move DIRECTION"
        "Whether a step, a hit or a shot would succeed."
        "say Z can shoot east";
    Cannot "cannot" Operator RESERVED "ROBOT cannot move DIRECTION"
        "Whether a step, a hit or a shot would fail."
        "say Z cannot move north";
    Is "is" Operator RESERVED "ROBOT is alive"
        "Asks whether a robot is `alive`, `destroyed` or `at` a cell."
        "say Z is at 0 0";
    Until "until" Filler RESERVED "repeat until CONDITION"
        "Repeats until the condition is true."
        "repeat until Z cannot move east\n  Z moves east 1\nend";
    While "while" Filler RESERVED "repeat while CONDITION"
        "Repeats as long as the condition is true."
        "repeat while Z can move east\n  Z moves east 1\nend";
    Times "times" Filler FREE "repeat COUNT times"
        "Follows the count of a `repeat`."
        "repeat 3 times\n  say \"hi\"\nend";
    From "from" Filler RESERVED "for NAME from FIRST to LAST"
        "Comes before the start of a `for` or a `part`."
        "part from 0 0 to 0 2";
    At "at" Filler RESERVED "at ROW COLUMN"
        "Comes before a position."
        "wall at 1 3";
    Of "of" Filler RESERVED "PROPERTY of VALUE"
        "Follows a property such as `hp` or `size`."
        "say hp of Z";
    By "by" Filler RESERVED "ROWS by COLUMNS"
        "Stands between a board's rows and columns."
        "arena 5 by 10";
    With "with" Filler RESERVED "robot ROBOT with NUMBER hp"
        "Comes before a robot's hp, or the lines for a solution to read."
        "robot Z with 500 hp";
    Move "move" Filler FREE "ROBOT can move DIRECTION"
        "Asks about one step. The action is `moves`."
        "say Z can move east";
    Hit "hit" Filler FREE "ROBOT can hit DIRECTION"
        "Asks about a hit. The action is `hits`."
        "say Z can hit south";
    Shoot "shoot" Filler FREE "ROBOT can shoot DIRECTION"
        "Asks about a shot. The action is `shoots`."
        "say Z can shoot east";
    Alive "alive" Filler FREE "ROBOT is alive"
        "Whether a robot has hp left."
        "say B is alive";
    Destroyed "destroyed" Filler FREE "ROBOT is destroyed"
        "Whether a robot has run out of hp."
        "say B is destroyed";
    Damage "damage" Filler FREE "rule hit damage NUMBER"
        "The hp that a hit or a shot takes."
        "rule shoot damage 50";
    Range "range" Filler FREE "rule shoot range NUMBER"
        "How many cells a shot reaches."
        "rule shoot range 8";
    Strict "strict" Filler FREE "rule strict"
        "Makes a failed action an error, in this game."
        "rule strict";
    Parts "parts" Filler FREE "hide parts"
        "Follows `hide`."
        "hide parts";
    Solution "solution" Filler FREE "run solution"
        "In a case, the learner's script."
        "expect solution.double(2) = 4";
    As "as" Filler FREE "run solution as ROBOT"
        "Names the only robots that a solution may order."
        "run solution as Z, Y";
}
