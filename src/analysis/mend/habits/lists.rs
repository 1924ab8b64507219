//! Other ways to write lists and properties.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const ADDING: &str = "an item is put on a list with `add … to …`";
const ITEM_FIRST: &str = "after `add` comes the item, then `to` and the list";
const REMOVING: &str = "`remove` takes a place in the list, not the item itself";
const TAKING_OFF: &str = "an item is taken off a list with `remove`";
const INSERTING: &str = "an item is put at a place with `insert … into … at …`";
const SIZE: &str = "the length of a list or a text is written `size of …`";
const PROPERTY: &str = "this is written with `of`, as in `hp of Z`";
const LIST: &str = "a list goes in square brackets";

pub(super) const HABITS: &[Habit] = &[
    on("len¦length¦size¦count¦strlen ( A )", Write("size of %A")).blame(Code::OtherLanguage, SIZE),
    on("X .length¦.size¦.len¦.count ~()", Write("size of $X")).blame(Code::OtherLanguage, SIZE),
    on("X .hp¦.health", Write("hp of $X")).blame(Code::OtherLanguage, PROPERTY),
    on("X 's N", Write("$N of $X")).blame(Code::WrongWord, PROPERTY),
    on("X .row", Write("row of $X")).blame(Code::OtherLanguage, PROPERTY),
    on("X .column¦.col", Write("column of $X")).blame(Code::OtherLanguage, PROPERTY),
    on("hp¦row¦column¦score¦left¦right¦opposite ( A )", Write("$0 of %A"))
        .blame(Code::OtherLanguage, PROPERTY),
    on("^ V .append¦.push¦.add¦.push_back ( A ) $", Write("add $A to $V"))
        .blame(Code::OtherLanguage, ADDING),
    on("^ append¦push¦add ( V , A ) $", Write("add $A to $V")).blame(Code::OtherLanguage, ADDING),
    on("^ V .pop ( - I ) $", Write("remove $V[size of $V - $I]"))
        .blame(Code::OtherLanguage, TAKING_OFF),
    on("^ V .pop ( P ) $", Write("remove $V[$P]")).blame(Code::OtherLanguage, TAKING_OFF),
    on("^ V .pop¦.pop_back () $", Write("remove $V[size of $V - 1]"))
        .blame(Code::OtherLanguage, TAKING_OFF),
    on(
        "^ V .remove R",
        Advise("write something like `remove $V[0]`; `find` gives the place of an item"),
    )
    .blame(Code::OtherLanguage, REMOVING),
    on(
        "^ remove¦delete A from V $",
        Advise(
            "for the item itself, write `remove $V[find($V, $A)]`; for a place or a table's key, \
             `remove $V[$A]`",
        ),
    )
    .blame(Code::WrongWord, REMOVING),
    on("‖ V .includes¦.contains ( A )", Write("%A in $V"))
        .blame(Code::OtherLanguage, "whether a list holds something is asked with `in`"),
    on("‖ V contains¦has E", Write("$E in $V"))
        .blame(Code::WrongWord, "whether a list holds something is asked with `in`"),
    on("N · [ A , B ]", Write("$N[$A][$B]"))
        .blame(Code::OtherLanguage, "each place gets square brackets of its own"),
    on("=¦in { X } $", Write("$0 [$X]")).blame(Code::OtherLanguage, LIST),
    on("=¦in { X , A } $", Write("$0 [$X, $A]")).blame(Code::OtherLanguage, LIST),
    on("= ()¦list() $", Write("= []")).blame(Code::OtherLanguage, LIST),
    on("=¦in ( A , B ) $", Write("$0 [$A, $B]")).blame(Code::OtherLanguage, LIST),
    on("random.randint¦randint (", Write("random("))
        .blame(Code::OtherLanguage, "a random number comes from `random`"),
    on("math. N (", Write("$N("))
        .blame_mark(Code::OtherLanguage, "no `$0` is needed before a built-in procedure"),
    on("^ V .insert ( - I , B ) $", Write("insert $B into $V at size of $V - $I"))
        .blame(Code::OtherLanguage, INSERTING),
    on("^ V .insert ( P , B ) $", Write("insert $B into $V at $P"))
        .blame(Code::OtherLanguage, INSERTING),
    on("^ insert A at B in¦into V $", Write("insert $A into $V at $B"))
        .blame(Code::WordOrder, INSERTING),
    on("^ insert A in¦to V at B $", Write("insert $A into $V at $B"))
        .blame(Code::WrongWord, INSERTING),
    on("^ add A to V at B $", Write("insert $A into $V at $B")).blame(Code::WrongWord, INSERTING),
    on(
        "^ insert A in¦into¦to V $",
        Otherwise(
            "add the place, as in `insert $A into $V at 0`; for the end, write `add $A to $V`",
        ),
    )
    .blame(Code::MissingWord, "this does not say where to insert it"),
    on("^ add to V A $", Write("add $A to $V")).blame(Code::WordOrder, ITEM_FIRST),
    on("^ add V to I $", Perhaps("add $I to $V")).blame(Code::WordOrder, ITEM_FIRST),
    on("^ add V to T $", Perhaps("add $T to $V")).blame(Code::WordOrder, ITEM_FIRST),
    on("^ V add¦append¦push A $", Write("add $A to $V")).blame(Code::WordOrder, ADDING),
    on("^ N [] = A $", Perhaps("add $A to $N")).blame(Code::OtherLanguage, ADDING),
    on("Z hp¦row¦column", Write("$0 of $Z")).blame(Code::WordOrder, PROPERTY),
];
