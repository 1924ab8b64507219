//! Other spellings of operators and comparisons.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const WHOLE_COMPARISON: &str = "each side of `and` or `or` needs a whole comparison";
const CHAINED: &str = "only two values can be compared at a time";

pub(super) const HABITS: &[Habit] = &[
    on("&&¦&", Write("and")).blame_mark(Code::OtherLanguage, "`$0` is written `and`"),
    on("||¦|", Write("or")).blame_mark(Code::OtherLanguage, "`$0` is written `or`"),
    on("!==¦<>¦=!¦~=¦/=", Write("!=")).blame_mark(Code::OtherLanguage, "`$0` is written `!=`"),
    on("===", Write("=")).blame_mark(Code::OtherLanguage, "`$0` is written `=`"),
    on("=<", Write("<=")).blame_mark(Code::WordOrder, "`$0` is written `<=`"),
    on("=>", Write(">=")).blame_mark(Code::WordOrder, "`$0` is written `>=`"),
    on("< =", Write("<=")).blame(Code::BadSpacing, "no space goes inside `<=`"),
    on("> =", Write(">=")).blame(Code::BadSpacing, "no space goes inside `>=`"),
    on("!¦not =", Write("!=")).blame(Code::BadSpacing, "“is not equal to” is written `!=`"),
    on("! X", Write("not $X")).blame(Code::OtherLanguage, "`!` is written `not`"),
    on("%", Write("mod")).blame(Code::OtherLanguage, "the remainder is written `mod`, not `%`"),
    on("X **¦^¦^^ 2", Perhaps("($X * $X)"))
        .blame(Code::OtherLanguage, "there is no power sign: multiply instead"),
    on("**¦^ R", Otherwise("multiply with `*`, in a loop if need be"))
        .blame(Code::OtherLanguage, "there is no power sign"),
    on("X ? A : B", Advise("use `if` and `else`"))
        .blame(Code::OtherLanguage, "there is no `? :` in this language"),
    on("T .. Y", Write("$T + $Y")).blame(Code::OtherLanguage, "texts are joined with `+`"),
    on("~is greater¦more¦bigger¦larger¦higher than or equal to", Write(">="))
        .blame(Code::WrongWord, "this comparison is written `>=`"),
    on("~is less¦smaller¦fewer¦lower than or equal to", Write("<="))
        .blame(Code::WrongWord, "this comparison is written `<=`"),
    on("~is greater¦more¦bigger¦larger¦higher than", Write(">"))
        .blame(Code::WrongWord, "this comparison is written `>`"),
    on("~is less¦smaller¦fewer¦lower than", Write("<"))
        .blame(Code::WrongWord, "this comparison is written `<`"),
    on("~is at least", Write(">=")).blame(Code::WrongWord, "this comparison is written `>=`"),
    on("~is at most", Write("<=")).blame(Code::WrongWord, "this comparison is written `<=`"),
    on("~is not equal¦equals ~to", Write("!="))
        .blame(Code::WrongWord, "values are compared with `!=`"),
    on("~is equal¦equals ~to", Write("=")).blame(Code::WrongWord, "values are compared with `=`"),
    on("Z =¦== alive", Write("$Z is alive"))
        .blame(Code::WrongWord, "a question about a robot is asked with `is`"),
    on("Z =¦== destroyed¦dead", Write("$Z is destroyed"))
        .blame(Code::WrongWord, "a question about a robot is asked with `is`"),
    on("not is", Write("is not")).blame(Code::WordOrder, "`not` comes after `is`"),
    on("is not in", Write("not in")).blame(Code::ExtraWord, "no `is` comes before `not in`"),
    on("is not X", Write("!= $X"))
        .blame(Code::WrongWord, "values are compared with `!=`; `is` only asks about robots"),
    on("is X", Write("= $X"))
        .blame(Code::WrongWord, "values are compared with `=`; `is` only asks about robots"),
    on("isn't¦isnt", Write("is not")).blame_mark(Code::WrongWord, "`$0` is written `is not`"),
    on("can't¦cant", Write("cannot")).blame_mark(Code::WrongWord, "`$0` is written `cannot`"),
    on("can not", Write("cannot")).blame(Code::BadSpacing, "`cannot` is one word"),
    on("divided by", Write("/")).blame(Code::WrongWord, "dividing is written `/`"),
    on("X <¦<= V <¦<= Y", Otherwise("join two comparisons with `and`, as in `1 < x and x < 9`"))
        .blame(Code::ChainedComparison, CHAINED),
    on("X < V < Y", Write("$X < $V and $V < $Y")).blame(Code::ChainedComparison, CHAINED),
    on("X <= V <= Y", Write("$X <= $V and $V <= $Y")).blame(Code::ChainedComparison, CHAINED),
    on("X <= V < Y", Write("$X <= $V and $V < $Y")).blame(Code::ChainedComparison, CHAINED),
    on("X < V <= Y", Write("$X < $V and $V <= $Y")).blame(Code::ChainedComparison, CHAINED),
    on("‖ V >¦>= X and < Y", Write("$V $0 $X and $V < $Y"))
        .blame(Code::MissingWord, WHOLE_COMPARISON),
    on("‖ V >¦>= X and <= Y", Write("$V $0 $X and $V <= $Y"))
        .blame(Code::MissingWord, WHOLE_COMPARISON),
    on(
        "V >¦>=¦<¦<=¦= A and¦or >¦>=¦<¦<=¦= R",
        Otherwise("write the variable again, as in `x > 1 and x < 9`"),
    )
    .blame(Code::MissingWord, WHOLE_COMPARISON),
    on("none¦null¦nil¦undefined", Otherwise("use a value such as `0`, `\"\"` or `false`"))
        .blame_mark(Code::OtherLanguage, "there is no `$0` in this language"),
    on("T &¦.¦<< X", Otherwise("write `$T + text($X)`; in `say`, a comma will do"))
        .blame_mark(Code::OtherLanguage, "texts are joined with `+`, not `$0`"),
    on("I · ( A )", Perhaps("$I * ($A)")).blame(Code::MissingWord, "to multiply, write `*`"),
    on(")(", Perhaps(") * (")).blame(Code::MissingWord, "to multiply, write `*`"),
    on("should¦must be¦equal", Write("=")).blame(Code::WrongWord, "values are compared with `=`"),
];
