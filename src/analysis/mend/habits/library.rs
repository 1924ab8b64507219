//! Other names for the built-ins that work on texts and lists.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const NO_DOT: &str = "nothing is written after a dot: the value goes in round brackets";
const IN_PLACE: &str = "a built-in gives a new list, and leaves the old one as it is";
const SLICE: &str = "a part of a list or a text is written with `slice`, and includes both ends";
const JOIN: &str = "`join` takes the list, then the text to go between its items";

pub(super) const HABITS: &[Habit] = &[
    on("X .lower¦.tolowercase¦.downcase¦.to_lowercase ~()", Write("lower($X)"))
        .blame(Code::OtherLanguage, NO_DOT),
    on("X .upper¦.touppercase¦.upcase¦.to_uppercase ~()", Write("upper($X)"))
        .blame(Code::OtherLanguage, NO_DOT),
    on("X .strip¦.trim ()", Write("trim($X)")).blame(Code::OtherLanguage, NO_DOT),
    on("X .split ()", Write("split($X)")).blame(Code::OtherLanguage, NO_DOT),
    on("X .split ( A )", Write("split($X, $A)")).blame(Code::OtherLanguage, NO_DOT),
    on("X .replace¦.replaceall ( A , B )", Write("replace($X, $A, $B)"))
        .blame(Code::OtherLanguage, NO_DOT),
    on("X .index ( A )", Write("find($X, $A)")).blame(Code::OtherLanguage, NO_DOT),
    on(
        "X .find¦.indexof ( A )",
        Advise("write `find($X, $A)`; it never gives -1, so ask `%A in $X` first"),
    )
    .blame(Code::OtherLanguage, NO_DOT),
    on("X .isdigit¦.isnumeric ()", Perhaps("is_number($X)")).blame(Code::OtherLanguage, NO_DOT),
    on("X .repeat ( A )", Write("repeated($X, $A)")).blame(Code::OtherLanguage, NO_DOT),
    on("X .sum ~()", Write("sum($X)")).blame(Code::OtherLanguage, NO_DOT),
    on("X .startswith ( A )", Advise("ask `%A in $X and find($X, $A) = 0`")).blame(
        Code::OtherLanguage,
        "there is no `startswith`, but `find` tells where a text starts",
    ),
    on("T .join ( A )", Write("join($A, $T)")).blame(Code::OtherLanguage, JOIN),
    on("X .join ( T )", Write("join($X, $T)")).blame(Code::OtherLanguage, JOIN),
    on("^ V .sort ~() $", Write("$V = sorted($V)")).blame(Code::OtherLanguage, IN_PLACE),
    on("^ V .reverse ~() $", Write("$V = reversed($V)")).blame(Code::OtherLanguage, IN_PLACE),
    on("^ sort¦table.sort ~( V ~) $", Write("$V = sorted($V)"))
        .blame(Code::OtherLanguage, IN_PLACE),
    on("^ reverse ~( V ~) $", Write("$V = reversed($V)")).blame(Code::OtherLanguage, IN_PLACE),
    on("^ random.shuffle¦shuffle ~( V ~) $", Write("$V = shuffled($V)"))
        .blame(Code::OtherLanguage, IN_PLACE),
    on(
        "^ V .sort ( A ) $",
        Advise("write `$V = sorted($V)`; to sort by something else, sort pairs that have it first"),
    )
    .blame(Code::OtherLanguage, IN_PLACE),
    on(
        "min¦max ( A , key = R",
        Advise(
            "make a list of pairs, each with the value to go by in front, and give that to `$0`",
        ),
    )
    .blame(Code::OtherLanguage, "`$0` takes only the list"),
    on("random.choice (", Write("pick("))
        .blame(Code::OtherLanguage, "a random item of a list comes from `pick`"),
    on("sum¦min¦max¦sorted¦reversed¦lower¦upper of X", Write("$0($X)"))
        .blame(Code::WrongWord, "`$0` takes its value in round brackets"),
    on("N · [::-1]", Write("reversed($N)"))
        .blame(Code::OtherLanguage, "a list or a text is turned round with `reversed`"),
    on("N · [ : Q ]", Perhaps("slice($N, 0, $<Q)")).blame(Code::OtherLanguage, SLICE),
    on("N · [ P : ]", Perhaps("slice($N, $P, size of $N - 1)")).blame(Code::OtherLanguage, SLICE),
    on("N · [ P : Q ]", Perhaps("slice($N, $P, $<Q)")).blame(Code::OtherLanguage, SLICE),
    on("V .slice¦.substring ( P , Q )", Perhaps("slice($V, $P, $<Q)"))
        .blame(Code::OtherLanguage, SLICE),
    on(
        "N · [ S :¦.. R",
        Otherwise("write something like `slice($N, 1, 3)`, with places counted from 0"),
    )
    .blame(Code::OtherLanguage, SLICE),
    on(
        "sqrt¦round¦pow¦range¦floor¦ceil¦enumerate¦zip ( R",
        Otherwise(
            "work it out with whole numbers and a loop, or define it yourself with `to $0(…)`",
        ),
    )
    .blame_mark(Code::UnknownProcedure, "there is no built-in procedure named `$0`"),
    on(
        "V . N R",
        Otherwise(
            "write `size of`, `in`, `add … to` or `remove`, or call a built-in such as \
             `sorted($V)`",
        ),
    )
    .blame(Code::OtherLanguage, "nothing is written after a dot, so there is no `.$N`"),
];
