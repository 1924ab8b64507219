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
            Notation::Property | Notation::OfSolution => Role::Property,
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
        let builtins =
            Builtin::ALL.iter().copied().filter(|builtin| builtin.is_first_of_its_name());
        let builtins = builtins.map(Self::Builtin);
        leading.iter().copied().chain(builtins).chain(fillers.iter().copied())
    }

    /// Whether it starts a statement wherever it stands, since it can't be a name.
    pub(crate) fn always_starts_statement(self) -> bool {
        self.is_reserved() && self.role() == Role::Statement
    }

    /// The word, or else each row of a built-in that has several.
    pub(crate) fn overloads(self) -> Vec<Self> {
        let Self::Builtin(builtin) = self else { return vec![self] };
        builtin.overloads().map(Self::Builtin).collect()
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
    Takes "takes" Verb FREE "ROBOT takes gem"
        "Picks up a gem from the robot's own cell."
        "Z takes gem";
    Drops "drops" Verb FREE "ROBOT drops gem"
        "Puts down one of the gems that the robot carries."
        "Z drops gem";
    Put "put" Statement FREE "put COUNT gems at ROW COLUMN"
        "Lays gems on a cell."
        "put 3 gems at 1 2";
    Give "give" Statement FREE "give COUNT gems to ROBOT"
        "Gives a robot gems to carry."
        "give 3 gems to Z";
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
    Insert "insert" Statement FREE "insert VALUE into LIST at PLACE"
        "Puts a value into a list, and moves the later items up."
        "insert 5 into scores at 0";
    Remove "remove" Statement FREE "remove LIST[PLACE]"
        "Takes the item at a place out of a list, or a key out of a table."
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
        "Runs its block for each number, or each item `in` a list. See also `down` and `by`."
        "for n from 1 to 5\n  say n\nend";
    Stop "stop" Statement RESERVED "stop"
        "Leaves the nearest loop."
        "repeat\n  stop\nend";
    Next "next" Statement FREE "next round"
        "Skips the rest of this round of the nearest loop."
        "repeat 2 times\n  next round\nend";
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
    Share "share" Statement FREE "share \"FILE\""
        "Lets an exercise's solutions `use` a file or, after `share arena`, set up a game."
        "share \"helpers.rw\"";
    Contest "contest" Statement FREE "contest \"NAME\" for SEATS"
        "The referee of a match, which a plain run skips."
        "contest \"Race\" for 2\n  seat 1 acts\nend";
    Seat "seat" Statement FREE "seat NUMBER acts"
        "In a contest, gives a bot its robots, its turn or its points."
        "seat 1 plays A";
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
        "Whether a list holds a value, a table a key, or a text another."
        "say B in robots";
    Can "can" Operator RESERVED "ROBOT can move DIRECTION"
        "Whether an action would succeed."
        "say Z can shoot east";
    Cannot "cannot" Operator RESERVED "ROBOT cannot move DIRECTION"
        "Whether an action would fail."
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
        "Stands between a board's rows and columns, or before the step of a `for`."
        "arena 5 by 10\nfor n from 0 to 10 by 2\n  say n\nend";
    Down "down" Filler FREE "for NAME from FIRST down to LAST"
        "Makes a `for` count down."
        "for n from 3 down to 1\n  say n\nend";
    Round "round" Filler FREE "next round"
        "Follows `next`."
        "repeat 2 times\n  next round\nend";
    Into "into" Filler FREE "insert VALUE into LIST at PLACE"
        "Comes before the list of an `insert`."
        "insert 5 into scores at 0";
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
    Take "take" Filler FREE "ROBOT can take gem"
        "Asks whether a robot stands on a gem. The action is `takes`."
        "say Z can take gem";
    Drop "drop" Filler FREE "ROBOT can drop gem"
        "Asks whether a robot carries a gem. The action is `drops`."
        "say Z can drop gem";
    Gem "gem" Filler FREE "ROBOT takes gem"
        "Something to pick up and put down. A map draws one as `*`."
        "Z takes gem";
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
        "Makes a failed action an error, in this game; `rule strict cell`, a look off the board."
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
    Each "each" Filler FREE "run solution with each of LIST"
        "Gives a solution a line of input for each item."
        "run solution with each of [3, 4]";
    Worth "worth" Filler FREE "case \"NAME\" worth POINTS"
        "Comes before the points of a case."
        "case \"sums\" worth 3\n  expect 1 + 1 = 2\nend";
    Plays "plays" Filler FREE "seat NUMBER plays ROBOT"
        "Names the robots of a seat."
        "seat 1 plays A, C";
    Acts "acts" Filler FREE "seat NUMBER acts"
        "Gives a seat its turn."
        "seat 1 acts";
    Scores "scores" Filler FREE "seat NUMBER scores POINTS"
        "Adds to a seat's score."
        "seat 1 scores 5";
}
