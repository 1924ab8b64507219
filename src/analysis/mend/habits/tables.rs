//! Other ways to write tables.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const HAS_KEY: &str = "whether a table has a key is asked with `in`";
const BY_KEY: &str = "a table's values are reached with square brackets";
const PAIR: &str = "in a table, a colon goes between a key and its value";
const KEYS_ONLY: &str = "a `for` has one variable, which goes through a table's keys";

pub(super) const HABITS: &[Habit] = &[
    on("~new dict¦dictionary¦hashmap¦map¦table¦object ()", Write("{}"))
        .blame(Code::OtherLanguage, "an empty table is written `{}`"),
    on("= dict¦dictionary¦table $", Write("= {}"))
        .blame(Code::OtherLanguage, "an empty table is written `{}`"),
    on(
        "dict¦defaultdict¦counter ( R",
        Otherwise("start with `{}`, or write the keys and values, as in `{\"ada\": 1}`"),
    )
    .blame_mark(Code::OtherLanguage, "a table is written in curly brackets, so there is no `$0`"),
    on("~new set ( R", Otherwise("use the keys of a table: `seen[x] = true`, then `x in seen`"))
        .blame_mark(Code::OtherLanguage, "there are no sets"),
    on("V .keys¦.keyset ~()", Write("keys of $V"))
        .blame(Code::OtherLanguage, "this is written `keys of …`"),
    on("V .values ~()", Write("values of $V"))
        .blame(Code::OtherLanguage, "this is written `values of …`"),
    on("keys¦values ( A )", Write("$0 of %A"))
        .blame(Code::OtherLanguage, "this is written `$0 of …`"),
    on("‖ V .has¦.has_key¦.containskey¦.contains_key ( A )", Write("%A in $V"))
        .blame(Code::OtherLanguage, HAS_KEY),
    on("‖ V has¦contains key E", Write("$E in $V")).blame(Code::WrongWord, HAS_KEY),
    on(
        "V .get¦.getordefault¦.setdefault ( A , B )",
        Advise("first write `if %A not in $V`, with `$V[$A] = $B` inside; then use `$V[$A]`"),
    )
    .blame(Code::OtherLanguage, "a table has no value for a key that is not in it"),
    on("V .get ( A )", Perhaps("$V[$A]")).blame(Code::OtherLanguage, BY_KEY),
    on("^ V .put¦.set ( A , B ) $", Write("$V[$A] = $B")).blame(Code::OtherLanguage, BY_KEY),
    on("^ V .delete ( A ) $", Write("remove $V[$A]"))
        .blame(Code::OtherLanguage, "a key is taken out of a table with `remove`"),
    on(
        "^ for ~( N , M ~) in V .items¦.entries R",
        Advise("write `for $N in $V`, and then `let $M = $V[$N]`"),
    )
    .blame(Code::OtherLanguage, KEYS_ONLY),
    on("^ for N , M in pairs ( V ) R", Advise("write `for $N in $V`, and then `let $M = $V[$N]`"))
        .blame(Code::OtherLanguage, KEYS_ONLY),
    on(
        "^ for N , M in enumerate¦ipairs ( V ) R",
        Advise("write `for $N from 0 to size of $V - 1`, and then `let $M = $V[$N]`"),
    )
    .blame(Code::OtherLanguage, "a `for` has one variable"),
    on(
        "^ for N , M in R",
        Otherwise("keep one, and pick the rest out inside the loop, with square brackets"),
    )
    .blame(Code::OtherLanguage, "a `for` has one variable"),
    on("{ T =>¦->¦=", Write("{$T:")).blame(Code::OtherLanguage, PAIR),
    on("{ T X ,¦}", Otherwise("write `$T: $X`")).blame(Code::MissingWord, PAIR),
    on(", T =>¦->¦=", Write(", $T:")).blame(Code::OtherLanguage, PAIR),
    on("{ N = R", Otherwise("write something like `{\"$N\": 1}`")).blame(Code::OtherLanguage, PAIR),
    on("{ U :", Write("{\"$U\":")).blame(Code::MissingQuotes, "a key that is a word needs quotes"),
    on(", U :", Perhaps(", \"$U\":"))
        .blame(Code::MissingQuotes, "a key that is a word needs quotes"),
    on("[ X : A ]", Perhaps("{$X: $A}"))
        .blame(Code::OtherLanguage, "a table goes in curly brackets"),
    on("V . N $", Otherwise("for a table's key, write `$V[\"$N\"]`"))
        .blame(Code::OtherLanguage, "nothing is written after a dot, so there is no `.$N`"),
    on(",}", Write("}")).blame(Code::ExtraWord, "no comma follows the last value of a table"),
];
