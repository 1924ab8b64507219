//! Each word of the language, once, with its usage and a line of help.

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
pub(crate) struct Entry {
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
    ($($word:ident $text:literal $role:ident $reserved:ident $usage:literal $example:literal $help:literal;)*) => {
        /// A word that means something to the language.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Word { $($word),* }

        static ENTRIES: &[Entry] = &[$(Entry {
            text: $text, role: Role::$role, reserved: $reserved, usage: $usage, example: $example, help: $help,
        }),*];

        impl Word {
            pub(crate) const ALL: &[Self] = &[$(Self::$word),*];

            /// The word spelt `text`, in lower case.
            pub(crate) fn find(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$word),)*
                    _ => None,
                }
            }
        }
    };
}

impl Word {
    pub(crate) fn entry(self) -> &'static Entry {
        &ENTRIES[self as usize]
    }

    pub(crate) fn text(self) -> &'static str {
        self.entry().text
    }

    pub(crate) fn role(self) -> Role {
        self.entry().role
    }

    pub(crate) fn is_reserved(self) -> bool {
        self.entry().reserved
    }

    pub(crate) fn with_role(role: Role) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |word| word.role() == role)
    }
}

words! {
    Arena "arena" Statement FREE "arena ROWS by COLUMNS" "arena 5 by 10" "Starts Robot Wars on an empty arena.";
    Map "map" Statement FREE "map" "map\n  Z . # B\nend" "Starts Robot Wars on an arena that you draw with `.`, `#` and robots.";
    Robot "robot" Statement FREE "robot ROBOT at ROW COLUMN" "robot Q at 1 2 with 500 hp" "Places a robot. Without `at`, it sets a robot's hp.";
    Wall "wall" Statement FREE "wall at ROW COLUMN" "wall at 1 3" "Builds a wall.";
    Rule "rule" Statement FREE "rule shoot range NUMBER" "rule hit damage 50" "Changes `hit damage`, `shoot damage` or `shoot range`. See also `strict`.";
    Moves "moves" Verb FREE "ROBOT moves DIRECTION COUNT" "Z moves east 2" "Walks, unless a robot, a wall or the edge is in the way.";
    Hits "hits" Verb FREE "ROBOT hits DIRECTION" "Z hits south" "Takes 200 hp from the robot in the next cell.";
    Shoots "shoots" Verb FREE "ROBOT shoots DIRECTION" "Z shoots east" "Takes 100 hp from the first robot within 5 cells.";
    Field "field" Statement FREE "field ROWS by COLUMNS" "field 4 by 6" "Starts Operashun on an empty field.";
    Part "part" Statement FREE "part from ROW COLUMN to ROW COLUMN" "part \"Rib\" from 1 2 to 1 4" "Lays a body part along a row or a column.";
    Players "players" Statement FREE "players COUNT" "players \"Ada\", \"Bo\"" "Sets who plays, by number or by name, before the first cut.";
    Hide "hide" Statement FREE "hide parts" "hide parts" "Hides the parts until the game ends.";
    Cut "cut" Statement FREE "cut ROW COLUMN" "cut 1 3" "Cuts out the part at a cell, for a point a cell.";
    Say "say" Statement RESERVED "say VALUE" "say \"hello\", 1 + 2" "Prints values, with a space between them.";
    Let "let" Statement RESERVED "let NAME = VALUE" "let count = 0" "Makes a variable. Change it later without `let`.";
    Add "add" Statement FREE "add VALUE to LIST" "add 5 to scores" "Puts a value at the end of a list.";
    Remove "remove" Statement FREE "remove LIST[PLACE]" "remove scores[0]" "Takes the item at a place out of a list.";
    If "if" Statement RESERVED "if CONDITION" "if Z can move east\n  Z moves east 1\nend" "Runs its block when the condition is true.";
    Else "else" Statement RESERVED "else" "if 1 > 2\n  say \"yes\"\nelse\n  say \"no\"\nend" "Runs when the `if` above did not. `else if` asks again.";
    End "end" Statement RESERVED "end" "repeat 2 times\n  say \"hi\"\nend" "Closes a block.";
    Repeat "repeat" Statement RESERVED "repeat COUNT times" "repeat 3 times\n  Z moves east 1\nend" "Runs its block again and again. See also `until` and `while`.";
    For "for" Statement RESERVED "for NAME from FIRST to LAST" "for n from 1 to 5\n  say n\nend" "Runs its block for each number, or for each item `in` a list.";
    Stop "stop" Statement RESERVED "stop" "repeat\n  stop\nend" "Leaves the nearest loop.";
    To "to" Statement RESERVED "to NAME(VALUES)" "to greet(name)\n  say \"Hello\", name\nend" "Defines a procedure.";
    Return "return" Statement RESERVED "return VALUE" "to double(n)\n  return n * 2\nend" "Leaves a procedure, with a value or without.";
    Expect "expect" Statement RESERVED "expect CONDITION" "expect Z is at 0 0, \"Z should be home\"" "Stops with an error if the condition is false.";
    Use "use" Statement FREE "use \"FILE\"" "use \"moves.rw\"" "Runs another file here, and brings in its names.";
    Task "task" Statement FREE "task \"TEXT\"" "task \"Walk Z to the east edge.\"" "Says what an exercise asks for.";
    Hint "hint" Statement FREE "hint \"TEXT\"" "hint \"Ask whether Z can move.\"" "Gives an exercise a hint.";
    Case "case" Statement FREE "case \"NAME\"" "case \"sums\" 5 times\n  expect 1 + 1 = 2\nend" "A test, which `rw test` runs.";
    Run "run" Statement FREE "run solution" "run solution as Z" "In a case, runs the learner's script.";
    North "north" Direction RESERVED "north" "Z moves north 1" "Up the board.";
    East "east" Direction RESERVED "east" "Z moves east 1" "To the right of the board.";
    South "south" Direction RESERVED "south" "Z moves south 1" "Down the board.";
    West "west" Direction RESERVED "west" "Z moves west 1" "To the left of the board.";
    True "true" Truth RESERVED "true" "let done = true" "The truth that means yes.";
    False "false" Truth RESERVED "false" "let done = false" "The truth that means no.";
    And "and" Operator RESERVED "CONDITION and CONDITION" "say 1 < 2 and 2 < 3" "True when both sides are.";
    Or "or" Operator RESERVED "CONDITION or CONDITION" "say 1 > 2 or 2 < 3" "True when either side is.";
    Not "not" Operator RESERVED "not CONDITION" "say not 1 = 2" "Turns true to false, and false to true.";
    Mod "mod" Operator RESERVED "NUMBER mod NUMBER" "say 7 mod 3" "What is left over after dividing.";
    In "in" Operator RESERVED "VALUE in LIST" "say B in robots" "Whether a list holds a value.";
    Can "can" Operator RESERVED "ROBOT can move DIRECTION" "say Z can shoot east" "Whether a step, a hit or a shot would succeed.";
    Cannot "cannot" Operator RESERVED "ROBOT cannot move DIRECTION" "say Z cannot move north" "Whether a step, a hit or a shot would fail.";
    Is "is" Operator RESERVED "ROBOT is alive" "say Z is at 0 0" "Asks whether a robot is `alive`, `destroyed` or `at` a cell.";
    Hp "hp" Property FREE "hp of ROBOT" "say hp of Z" "A robot's health points.";
    Row "row" Property FREE "row of ROBOT" "say row of Z" "The row that a robot stands in, from 0.";
    Column "column" Property FREE "column of ROBOT" "say column of Z" "The column that a robot stands in, from 0.";
    Left "left" Property FREE "left of DIRECTION" "say left of east" "The direction after a turn to the left.";
    Right "right" Property FREE "right of DIRECTION" "say right of east" "The direction after a turn to the right.";
    Opposite "opposite" Property FREE "opposite of DIRECTION" "say opposite of east" "The direction after turning round.";
    Size "size" Property FREE "size of LIST" "say size of [4, 5]" "How many items a list has, or characters a text has.";
    Score "score" Property FREE "score of PLAYER" "say score of 1" "The points of a player, by number.";
    Rows "rows" Value FREE "rows" "say rows" "How many rows the board has.";
    Columns "columns" Value FREE "columns" "say columns" "How many columns the board has.";
    Robots "robots" Value FREE "robots" "say robots" "The list of living robots.";
    Directions "directions" Value FREE "directions" "say directions" "The list `[north, east, south, west]`.";
    PartsLeft "parts_left" Value FREE "parts_left" "say parts_left" "How many good cuts would clear the field.";
    Turn "turn" Value FREE "turn" "say turn" "The number of the player who cuts next.";
    Actions "actions" Value FREE "actions" "say actions" "How many actions this game has had, failed ones too.";
    Fails "fails" Value FREE "fails" "say fails" "How many actions have failed in this game.";
    Said "said" Value FREE "said" "expect said = [\"hi\"]" "In a case, the lines that the solution has printed.";
    Show "show" Procedure FREE "show" "show" "Prints the game as it stands.";
    Cell "cell" Procedure FREE "cell(ROW, COLUMN)" "say cell(0, 0)" "The text that the board shows at a cell.";
    Random "random" Procedure FREE "random(LOW, HIGH)" "say random(1, 6)" "A random number, ends included.";
    Abs "abs" Procedure FREE "abs(NUMBER)" "say abs(-4)" "A number without its minus sign.";
    Min "min" Procedure FREE "min(NUMBER, NUMBER)" "say min(3, 8)" "The smaller of two numbers.";
    Max "max" Procedure FREE "max(NUMBER, NUMBER)" "say max(3, 8)" "The larger of two numbers.";
    Text "text" Procedure FREE "text(VALUE)" "say \"level \" + text(2)" "What `say` would print, as text.";
    Ask "ask" Procedure FREE "ask(PROMPT)" "let name = ask(\"Name? \")" "Reads a line of text.";
    AskNumber "ask_number" Procedure FREE "ask_number(PROMPT)" "let age = ask_number(\"Age? \")" "Asks until it reads a number.";
    AskNumbers "ask_numbers" Procedure FREE "ask_numbers(PROMPT, COUNT)" "let spot = ask_numbers(\"Where? \", 2)" "Asks until it reads a list of numbers.";
    Until "until" Filler RESERVED "repeat until CONDITION" "repeat until Z cannot move east\n  Z moves east 1\nend" "Repeats until the condition is true.";
    While "while" Filler RESERVED "repeat while CONDITION" "repeat while Z can move east\n  Z moves east 1\nend" "Repeats as long as the condition is true.";
    Times "times" Filler FREE "repeat COUNT times" "repeat 3 times\n  say \"hi\"\nend" "Follows the count of a `repeat`.";
    From "from" Filler RESERVED "for NAME from FIRST to LAST" "part from 0 0 to 0 2" "Comes before the start of a `for` or a `part`.";
    At "at" Filler RESERVED "at ROW COLUMN" "wall at 1 3" "Comes before a position.";
    Of "of" Filler RESERVED "PROPERTY of VALUE" "say hp of Z" "Follows a property such as `hp` or `size`.";
    By "by" Filler RESERVED "ROWS by COLUMNS" "arena 5 by 10" "Stands between a board's rows and columns.";
    With "with" Filler RESERVED "robot ROBOT with NUMBER hp" "robot Z with 500 hp" "Comes before a robot's hp, or the lines for a solution to read.";
    Move "move" Filler FREE "ROBOT can move DIRECTION" "say Z can move east" "Asks about one step. The action is `moves`.";
    Hit "hit" Filler FREE "ROBOT can hit DIRECTION" "say Z can hit south" "Asks about a hit. The action is `hits`.";
    Shoot "shoot" Filler FREE "ROBOT can shoot DIRECTION" "say Z can shoot east" "Asks about a shot. The action is `shoots`.";
    Alive "alive" Filler FREE "ROBOT is alive" "say B is alive" "Whether a robot has hp left.";
    Destroyed "destroyed" Filler FREE "ROBOT is destroyed" "say B is destroyed" "Whether a robot has run out of hp.";
    Damage "damage" Filler FREE "rule hit damage NUMBER" "rule shoot damage 50" "The hp that a hit or a shot takes.";
    Range "range" Filler FREE "rule shoot range NUMBER" "rule shoot range 8" "How many cells a shot reaches.";
    Strict "strict" Filler FREE "rule strict" "rule strict" "Makes a failed action an error, in this game.";
    Parts "parts" Filler FREE "hide parts" "hide parts" "Follows `hide`.";
    Solution "solution" Filler FREE "run solution" "expect solution.double(2) = 4" "In a case, the learner's script.";
    As "as" Filler FREE "run solution as ROBOT" "run solution as Z, Y" "Names the only robots that a solution may order.";
}
