//! The one table of built-in properties, values and procedures.
//!
//! The lexer, the checks, the warnings, completion and `:help` all read this table. What a built-in
//! does when it runs is in `vm/builtins.rs`, which does not compile until it has every row.

use crate::value::ValueKind;

/// How a built-in is written in a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `hp of Z`
    Property,
    /// `rows`
    Value,
    /// `max(a, b)`
    Procedure,
    /// `lines of solution`
    OfSolution,
}

/// What a built-in depends on, or does, beyond its arguments and its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    None,
    ReadsGame,
    /// Reads the game's counts of actions, which the loop detector must then compare too.
    ReadsCounters,
    /// Reads what a solution did, so only a case can use it.
    ReadsSolution,
    /// Reads which robots a solution or a bot has been given.
    ReadsTeam,
    Random,
    Input,
    Output,
    /// Ends a bot's turn.
    Turn,
}

impl Effect {
    pub(crate) fn reads_game(self) -> bool {
        matches!(self, Self::ReadsGame | Self::ReadsCounters | Self::ReadsTeam)
    }

    /// Whether a call is of no use without its result.
    pub(crate) fn is_only_for_result(self) -> bool {
        !matches!(self, Self::Input | Self::Output | Self::Turn)
    }

    /// Whether a call changes nothing.
    pub(crate) fn is_read_only(self) -> bool {
        !matches!(self, Self::Random | Self::Input | Self::Output | Self::Turn)
    }
}

/// One row of the table.
pub(crate) struct Definition {
    pub(crate) name: &'static str,
    pub(crate) notation: Notation,
    /// For each parameter, the kinds that it takes. An empty list takes any.
    pub(crate) parameters: &'static [&'static [ValueKind]],
    /// The kind of its result, if that is always the same.
    pub(crate) result: Option<ValueKind>,
    pub(crate) effect: Effect,
    /// How it is written, with its parameters' names in capitals.
    pub(crate) usage: &'static str,
    pub(crate) help: &'static str,
    pub(crate) example: &'static str,
}

macro_rules! usage {
    (OfSolution $name:literal) => { concat!($name, " of solution") };
    ($notation:ident $name:literal) => { $name };
    (Property $name:literal $owner:ident) => { concat!($name, " of ", stringify!($owner)) };
    (Procedure $name:literal $first:ident $($rest:ident)*) => {
        concat!($name, "(", stringify!($first), $(", ", stringify!($rest),)* ")")
    };
}

macro_rules! result {
    () => {
        None
    };
    ($kind:ident) => {
        Some(ValueKind::$kind)
    };
}

macro_rules! builtins {
    ($(
        $builtin:ident = $notation:ident $name:literal
        ($($parameter:ident $(: $($kind:ident)|+)?),*) $(-> $result:ident)?,
        $effect:ident, $help:literal, $example:literal;
    )*) => {
        /// A property, value or procedure that every script has.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Builtin { $($builtin),* }

        static DEFINITIONS: &[Definition] = &[$(Definition {
            name: $name,
            notation: Notation::$notation,
            parameters: &[$(&[$($(ValueKind::$kind),+)?]),*],
            result: result!($($result)?),
            effect: Effect::$effect,
            usage: usage!($notation $name $($parameter)*),
            help: $help,
            example: $example,
        }),*];

        impl Builtin {
            pub(crate) const ALL: &[Self] = &[$(Self::$builtin),*];

            /// The first built-in whose name is `key`, in lower case.
            #[expect(unreachable_patterns, reason = "rows of different arity share a name")]
            pub(crate) fn named(key: &str) -> Option<Self> {
                match key {
                    $($name => Some(Self::$builtin),)*
                    _ => None,
                }
            }
        }
    };
}

impl Builtin {
    /// The built-in named `key`, if it is written in this way.
    pub(crate) fn find(key: &str, notation: Notation) -> Option<Self> {
        Self::named(key).filter(|builtin| builtin.definition().notation == notation)
    }

    /// The rows that share its name, such as `min(xs)` and `min(a, b)`.
    pub(crate) fn overloads(self) -> impl Iterator<Item = Self> {
        let name = self.definition().name;
        Self::ALL[self as usize..]
            .iter()
            .copied()
            .take_while(move |row| row.definition().name == name)
    }

    /// The row of this name for a call with `count` arguments, or else this one.
    pub(crate) fn with_arity(self, count: usize) -> Self {
        self.overloads().find(|row| row.arity() == count).unwrap_or(self)
    }

    pub(crate) fn is_first_of_its_name(self) -> bool {
        Self::named(self.definition().name) == Some(self)
    }

    pub(crate) fn definition(self) -> &'static Definition {
        &DEFINITIONS[self as usize]
    }

    pub(crate) fn arity(self) -> usize {
        self.definition().parameters.len()
    }

    pub(crate) fn effect(self) -> Effect {
        self.definition().effect
    }
}

// Variant = notation "name"(parameters) -> result, effect, help, example.
// Rows that share a name stand together.
builtins! {
    Hp = Property "hp"(ROBOT: Robot) -> Number, ReadsGame,
        "A robot's health points.",
        "say hp of Z";
    Row = Property "row"(ROBOT: Robot) -> Number, ReadsGame,
        "The row that a robot stands in, from 0.",
        "say row of Z";
    Column = Property "column"(ROBOT: Robot) -> Number, ReadsGame,
        "The column that a robot stands in, from 0.",
        "say column of Z";
    Left = Property "left"(DIRECTION: Direction) -> Direction, None,
        "The direction after a turn to the left.",
        "say left of east";
    Right = Property "right"(DIRECTION: Direction) -> Direction, None,
        "The direction after a turn to the right.",
        "say right of east";
    Opposite = Property "opposite"(DIRECTION: Direction) -> Direction, None,
        "The direction after turning round.",
        "say opposite of east";
    Size = Property "size"(LIST: List | Text | Table) -> Number, None,
        "How many items a list has, characters a text has, or keys a table has.",
        "say size of [4, 5]";
    Score = Property "score"(PLAYER: Number) -> Number, ReadsGame,
        "The points of a player, by number.",
        "say score of 1";
    Gems = Property "gems"(ROBOT: Robot) -> Number, ReadsGame,
        "How many gems a robot carries. See also `put` and `give`.",
        "say gems of Z";
    Keys = Property "keys"(TABLE: Table) -> List, None,
        "The list of a table's keys, in the order in which they were added.",
        "say keys of {\"a\": 1}";
    Values = Property "values"(TABLE: Table) -> List, None,
        "The list of a table's values, in the order of their keys.",
        "say values of {\"a\": 1}";
    Lines = OfSolution "lines"() -> Number, ReadsSolution,
        "In a case, how many statements the solution has.",
        "expect lines of solution <= 8";
    Features = OfSolution "features"() -> List, ReadsSolution,
        "In a case, the language's words that the solution uses, and \"recursion\".",
        "expect \"repeat\" in features of solution";

    Rows = Value "rows"() -> Number, ReadsGame,
        "How many rows the board has.",
        "say rows";
    Columns = Value "columns"() -> Number, ReadsGame,
        "How many columns the board has.",
        "say columns";
    Robots = Value "robots"() -> List, ReadsGame,
        "The list of living robots.",
        "say robots";
    Directions = Value "directions"() -> List, None,
        "The list `[north, east, south, west]`.",
        "say directions";
    PartsLeft = Value "parts_left"() -> Number, ReadsGame,
        "How many good cuts would clear the field.",
        "say parts_left";
    Turn = Value "turn"() -> Number, ReadsGame,
        "The number of the player who cuts next.",
        "say turn";
    Actions = Value "actions"() -> Number, ReadsCounters,
        "How many actions this game has had, failed ones too.",
        "say actions";
    Fails = Value "fails"() -> Number, ReadsCounters,
        "How many actions have failed in this game.",
        "say fails";
    Said = Value "said"() -> List, ReadsSolution,
        "In a case, the lines that the solution has printed.",
        "expect said = [\"hi\"]";
    GemsLeft = Value "gems_left"() -> Number, ReadsGame,
        "How many gems lie on the board.",
        "say gems_left";
    Me = Value "me"(), ReadsTeam,
        "In a solution or a bot, its first living robot. In Operashun, a bot's player.",
        "me moves east 1";
    Team = Value "team"() -> List, ReadsTeam,
        "In a solution or a bot, the living robots that it was given.",
        "say team";
    Enemies = Value "enemies"() -> List, ReadsTeam,
        "In a solution or a bot, the living robots that it was not given.",
        "say enemies";
    Seats = Value "seats"() -> Number, ReadsTeam,
        "In a contest, how many bots are playing.",
        "say seats";

    Show = Procedure "show"(), Output,
        "Prints the game as it stands.",
        "show";
    Wait = Procedure "wait"(), Turn,
        "In a bot, ends its turn with no action.",
        "wait";
    Cell = Procedure "cell"(ROW: Number, COLUMN: Number) -> Text, ReadsGame,
        "The text that the board shows at a cell.",
        "say cell(0, 0)";
    GemsAt = Procedure "gems_at"(ROW: Number, COLUMN: Number) -> Number, ReadsGame,
        "How many gems lie on a cell, even under a robot.",
        "say gems_at(0, 0)";
    Random = Procedure "random"(LOW: Number, HIGH: Number) -> Number, Random,
        "A random number, ends included.",
        "say random(1, 6)";
    Abs = Procedure "abs"(NUMBER: Number) -> Number, None,
        "A number without its minus sign.",
        "say abs(-4)";
    Min = Procedure "min"(NUMBER: Number, NUMBER: Number) -> Number, None,
        "The smaller of two numbers.",
        "say min(3, 8)";
    Least = Procedure "min"(LIST: List), None,
        "The item of a list that would be sorted first.",
        "say min([3, 8, 5])";
    Max = Procedure "max"(NUMBER: Number, NUMBER: Number) -> Number, None,
        "The larger of two numbers.",
        "say max(3, 8)";
    Greatest = Procedure "max"(LIST: List), None,
        "The item of a list that would be sorted last.",
        "say max([3, 8, 5])";
    Text = Procedure "text"(VALUE) -> Text, None,
        "What `say` would print, as text.",
        "say \"level \" + text(2)";
    Ask = Procedure "ask"(PROMPT: Text) -> Text, Input,
        "Reads a line of text.",
        "let name = ask(\"Name? \")";
    AskNumber = Procedure "ask_number"(PROMPT: Text) -> Number, Input,
        "Asks until it reads a number.",
        "let age = ask_number(\"Age? \")";
    AskNumbers = Procedure "ask_numbers"(PROMPT: Text, COUNT: Number) -> List, Input,
        "Asks until it reads a list of numbers.",
        "let spot = ask_numbers(\"Where? \", 2)";

    Split = Procedure "split"(TEXT: Text) -> List, None,
        "The words of a text.",
        "say split(\"north 3\")";
    SplitAt = Procedure "split"(TEXT: Text, SEPARATOR: Text) -> List, None,
        "The pieces of a text between its separators.",
        "say split(\"a,b\", \",\")";
    Join = Procedure "join"(LIST: List, SEPARATOR: Text) -> Text, None,
        "A list's items as one text, with the separator between them.",
        "say join([1, 2], \" and \")";
    Lower = Procedure "lower"(TEXT: Text) -> Text, None,
        "A text in small letters.",
        "say lower(\"Ada\")";
    Upper = Procedure "upper"(TEXT: Text) -> Text, None,
        "A text in capitals.",
        "say upper(\"Ada\")";
    Trim = Procedure "trim"(TEXT: Text) -> Text, None,
        "A text without the spaces round it.",
        "say trim(\" Ada \")";
    Replace = Procedure "replace"(TEXT: Text, OLD: Text, NEW: Text) -> Text, None,
        "A text with every one of a piece changed.",
        "say replace(\"banana\", \"a\", \"o\")";
    Number = Procedure "number"(TEXT: Text) -> Number, None,
        "The number that a text spells.",
        "say number(\"12\") + 1";
    IsNumber = Procedure "is_number"(TEXT: Text) -> Truth, None,
        "Whether `number` can read a text.",
        "say is_number(\"twelve\")";
    Direction = Procedure "direction"(TEXT: Text) -> Direction, None,
        "The direction that a text spells.",
        "say direction(\"North\")";
    Code = Procedure "code"(CHARACTER: Text) -> Number, None,
        "A character's number in Unicode.",
        "say code(\"a\")";
    Character = Procedure "character"(NUMBER: Number) -> Text, None,
        "The character that has a number in Unicode.",
        "say character(97)";
    Slice = Procedure "slice"(LIST: List | Text, FIRST: Number, LAST: Number), None,
        "A part of a list or a text, with both ends included.",
        "say slice(\"robot\", 1, 3)";
    Find = Procedure "find"(LIST: List | Text, ITEM) -> Number, None,
        "The first place of an item in a list, or of a text in another.",
        "say find([4, 5], 5)";
    Repeated = Procedure "repeated"(LIST: List | Text, COUNT: Number), None,
        "A list or a text, so many times over.",
        "say repeated(\"*\", 5)";
    Reversed = Procedure "reversed"(LIST: List | Text), None,
        "A list or a text, backwards.",
        "say reversed([1, 2, 3])";
    Sum = Procedure "sum"(LIST: List) -> Number, None,
        "A list's numbers, added up.",
        "say sum([1, 2, 3])";
    Sorted = Procedure "sorted"(LIST: List) -> List, None,
        "A list's items, from the smallest to the largest.",
        "say sorted([3, 1, 2])";
    Pick = Procedure "pick"(LIST: List), Random,
        "A random item of a list.",
        "say pick(directions)";
    Shuffled = Procedure "shuffled"(LIST: List) -> List, Random,
        "A list's items in a random order.",
        "say shuffled([1, 2, 3])";
}
