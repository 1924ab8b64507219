//! Other ways to make and change variables.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const NEW_VARIABLE: &str = "a variable is made with `let`, not `$0`";
const NAME_FIRST: &str = "the variable that changes stands alone, on the left of `=`";
const WRITTEN_OUT: &str = "there is no `$0`: the change is written out with `=`";

pub(super) const HABITS: &[Habit] = &[
    on(
        "^ var¦const¦local¦dim¦int¦string¦bool¦auto¦val¦long¦variable¦make¦define N =",
        Write("let $N ="),
    )
    .blame_mark(Code::OtherLanguage, NEW_VARIABLE),
    on("^ let mut¦int¦var N", Write("let $N"))
        .blame(Code::OtherLanguage, "the name comes straight after `let`"),
    on("^ ~let N :=¦<- A $", Write("$N = $A"))
        .blame(Code::OtherLanguage, "a variable is given its value with `=`"),
    on("^ let N :=¦==¦be¦is¦to¦as¦equal¦equals¦: A $", Write("let $N = $A"))
        .blame(Code::WrongWord, "a variable is given its value with `=`"),
    on("^ set¦change X to¦= A $", Write("$X = $A"))
        .blame_mark(Code::WrongWord, "a variable is changed with `=`, without `$0`"),
    on("^ V ==¦is¦becomes A $", Write("$V = $A"))
        .blame(Code::WrongWord, "a variable is changed with one `=`"),
    on("^ let N $", Otherwise("write something like `let $N = 0`"))
        .blame(Code::MissingWord, "a new variable needs a first value"),
    on("^ let V = A $", Write("$V = $A"))
        .blame(Code::ExtraWord, "an item of a list is changed without `let`"),
    on("^ V += A $", Write("$V = $V + $A")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ V -= A $", Write("$V = $V - %A")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ V *= A $", Write("$V = $V * %A")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ V /=¦//= A $", Write("$V = $V / %A")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ V %= A $", Write("$V = $V mod %A")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ V =+ A $", Perhaps("$V = $V + $A")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ V ++ $", Write("$V = $V + 1")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ V -- $", Write("$V = $V - 1")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ ++ V $", Write("$V = $V + 1")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ -- V $", Perhaps("$V = $V - 1")).blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ increase¦change V by A $", Write("$V = $V + $A"))
        .blame_mark(Code::WrongWord, WRITTEN_OUT),
    on("^ decrease V by A $", Write("$V = $V - %A")).blame_mark(Code::WrongWord, WRITTEN_OUT),
    on("^ subtract A from V $", Write("$V = $V - %A")).blame_mark(Code::WrongWord, WRITTEN_OUT),
    on(
        "^ X , Y = Y , X $",
        Advise("swap through a third: `let old = $X`, then `$X = $Y`, then `$Y = old`"),
    )
    .blame(Code::OtherLanguage, "only one variable can be set at a time"),
    on("^ ~let N , M = R", Advise("give each variable a line of its own"))
        .blame(Code::OtherLanguage, "only one variable can be set at a time"),
    on("^ hp of X = A $", Perhaps("robot $X with $A hp"))
        .blame(Code::WrongWord, "a robot's hp is set with `robot … with … hp`"),
    on("^ I = V $", Perhaps("$V = $I")).blame(Code::WordOrder, NAME_FIRST),
    on("^ V +¦-¦*¦/ A = V $", Perhaps("$V = $V $0 $A")).blame(Code::WordOrder, NAME_FIRST),
    on(
        "^ V +¦-¦*¦/ A = R",
        Otherwise("put the variable to change alone on the left, and its new value on the right"),
    )
    .blame(Code::WordOrder, NAME_FIRST),
    on(
        "^ V += A $",
        Otherwise("write `$V = $V + $A`; or, to put an item on a list, `add $A to $V`"),
    )
    .blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("^ V -=¦*=¦/= R", Otherwise("write the variable on both sides, as in `$V = $V - 1`"))
        .blame_mark(Code::OtherLanguage, WRITTEN_OUT),
    on("=¦<¦>¦+¦-¦*¦/¦say I U $", Otherwise("leave out `$U`, or put it in a comment after `#`"))
        .blame(Code::ExtraWord, "a number has no unit, so `$U` can't follow it"),
];
