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
    Random,
    Input,
    Output,
}

impl Effect {
    pub(crate) fn reads_game(self) -> bool {
        matches!(self, Self::ReadsGame | Self::ReadsCounters)
    }

    /// Whether a call changes nothing, so that dropping its result is a mistake.
    pub(crate) fn is_read_only(self) -> bool {
        !matches!(self, Self::Random | Self::Input | Self::Output)
    }
}

/// One row of the table.
pub(crate) struct Definition {
    pub(crate) name: &'static str,
    pub(crate) notation: Notation,
    /// For each parameter, the kinds that it takes. An empty list takes any.
    pub(crate) parameters: &'static [&'static [ValueKind]],
    pub(crate) result: Option<ValueKind>,
    pub(crate) effect: Effect,
    /// How it is written, with its parameters' names in capitals.
    pub(crate) usage: &'static str,
    pub(crate) help: &'static str,
    pub(crate) example: &'static str,
}

macro_rules! usage {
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

            /// The built-in whose name is `key`, in lower case.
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
    Size = Property "size"(LIST: List | Text) -> Number, None,
        "How many items a list has, or characters a text has.",
        "say size of [4, 5]";
    Score = Property "score"(PLAYER: Number) -> Number, ReadsGame,
        "The points of a player, by number.",
        "say score of 1";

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

    Show = Procedure "show"(), Output,
        "Prints the game as it stands.",
        "show";
    Cell = Procedure "cell"(ROW: Number, COLUMN: Number) -> Text, ReadsGame,
        "The text that the board shows at a cell.",
        "say cell(0, 0)";
    Random = Procedure "random"(LOW: Number, HIGH: Number) -> Number, Random,
        "A random number, ends included.",
        "say random(1, 6)";
    Abs = Procedure "abs"(NUMBER: Number) -> Number, None,
        "A number without its minus sign.",
        "say abs(-4)";
    Min = Procedure "min"(NUMBER: Number, NUMBER: Number) -> Number, None,
        "The smaller of two numbers.",
        "say min(3, 8)";
    Max = Procedure "max"(NUMBER: Number, NUMBER: Number) -> Number, None,
        "The larger of two numbers.",
        "say max(3, 8)";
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
}
