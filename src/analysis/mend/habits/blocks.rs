//! Other ways to end a line, and to write a block or a loop.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const NO_BRACES: &str = "a block has no braces: it closes with `end`";
const DOWN: &str = "a loop counts down with `down to`";
const STEP: &str = "a loop's step is written with `by`";
const NEXT_ROUND: &str = "the rest of a loop's round is skipped with `next round`";
const WORTH: &str = "a case's points are written with `worth`, as in `case \"sums\" worth 3`";
const COUNTING: &str = "a counting loop is written `for … from … to …`, with both ends included";

pub(super) const HABITS: &[Habit] = &[
    on("; $", Write("")).blame(Code::OtherLanguage, "a statement needs no semicolon"),
    on(": $", Write("")).blame(Code::OtherLanguage, "no colon goes at the end of a line"),
    on("· .¦...¦!¦? $", Write(""))
        .blame_mark(Code::ExtraWord, "a statement does not end with `$0`"),
    on(", $", Perhaps("")).blame(Code::ExtraWord, "nothing follows this comma"),
    on(",]", Write("]")).blame(Code::ExtraWord, "no comma follows the last item of a list"),
    on(",)", Write(")")).blame(Code::ExtraWord, "no comma follows the last value"),
    on(", ]¦)", Otherwise("put a value after the comma, or take the comma out"))
        .blame_mark(Code::ExtraWord, "no value follows this comma"),
    on("{ $", Write("")).blame(Code::OtherLanguage, NO_BRACES),
    on(
        "^ if¦repeat¦while¦for A { B } $",
        Otherwise("put the block's lines below this one, and `end` after them"),
    )
    .blame_mark(Code::OtherLanguage, NO_BRACES),
    on("^ } $", Write("end")).blame(Code::OtherLanguage, NO_BRACES),
    on("^ } else", Write("else")).blame(Code::OtherLanguage, NO_BRACES),
    on("^ then¦begin $", Write(""))
        .blame_mark(Code::OtherLanguage, "no `$0` is needed: the block starts by itself"),
    on("^ A then¦do¦begin $", Write("$A"))
        .blame_mark(Code::OtherLanguage, "no `$0` is needed: the block starts on the next line"),
    on("^ end if¦repeat¦for¦while¦to¦map¦case¦until ~loop $", Write("end"))
        .blame(Code::ExtraWord, "`end` stands alone, whatever it closes"),
    on("^ end U ~() $", Write("end"))
        .blame(Code::ExtraWord, "`end` stands alone, whatever it closes"),
    on("^ end N ~() $", Perhaps("end"))
        .blame(Code::ExtraWord, "`end` stands alone, whatever it closes"),
    on("^ endif¦endfor¦endwhile¦endrepeat¦endloop¦end_if¦fi¦done¦wend¦od $", Write("end"))
        .blame_mark(Code::OtherLanguage, "every block closes with `end`, not `$0`"),
    on("^ elif¦elseif¦elsif¦else_if", Write("else if"))
        .blame_mark(Code::OtherLanguage, "`$0` is written `else if`"),
    on("^ unless A $", Write("if not %A"))
        .blame(Code::OtherLanguage, "`unless` is written `if not`"),
    on("^ pass $", Write(""))
        .blame(Code::OtherLanguage, "a block may be empty, so there is no `pass`"),
    on("^ switch¦match¦select R", Otherwise("ask about each value with `if` and `else if`"))
        .blame_mark(Code::OtherLanguage, "there is no `$0` in this language"),
    on(
        "^ try¦catch¦except¦class¦goto¦global¦struct¦throw¦raise¦using¦namespace R",
        Otherwise("take this line out"),
    )
    .blame_mark(Code::OtherLanguage, "there is no `$0` in this language"),
    on(
        "^ import¦require¦include¦from R",
        Otherwise(
            "everything built in is there already; another script is brought in with `use \
             \"file.rw\"`",
        ),
    )
    .blame_mark(Code::OtherLanguage, "there is no `$0` in this language"),
    on("^ import¦require¦include¦load T $", Write("use $T"))
        .blame_mark(Code::OtherLanguage, "another file is brought in with `use`, not `$0`"),
    // Loops
    on("^ while¦until", Write("repeat $0"))
        .blame_mark(Code::OtherLanguage, "this loop starts with `repeat $0`"),
    on("^ loop¦forever¦do $", Write("repeat"))
        .blame(Code::OtherLanguage, "a loop with no end of its own is just `repeat`"),
    on("^ repeat forever¦always $", Write("repeat"))
        .blame(Code::ExtraWord, "a loop with no end of its own is just `repeat`"),
    on("^ loop¦do¦for A times $", Write("repeat $A times"))
        .blame_mark(Code::WrongWord, "this loop starts with `repeat`, not `$0`"),
    on("^ loop¦do while", Write("repeat while"))
        .blame_mark(Code::WrongWord, "this loop starts with `repeat`, not `$0`"),
    on("^ loop¦do until", Write("repeat until"))
        .blame_mark(Code::WrongWord, "this loop starts with `repeat`, not `$0`"),
    on("^ repeat times $", Advise("put the count in between, as in `repeat 3 times`"))
        .blame(Code::MissingWord, "this does not say how many times to repeat"),
    on("^ repeat for X ~times $", Write("repeat $X times"))
        .blame(Code::ExtraWord, "no `for` is needed after `repeat`"),
    on("^ for N in range ( A , B , - 1 ) $", Write("for $N from $A down to $>B"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for N in range ( A , B , - K ) $", Write("for $N from $A down to $>B by $K"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for N in range ( A , B , I ) $", Write("for $N from $A to $<B by $I"))
        .blame(Code::OtherLanguage, COUNTING),
    on(
        "^ for N in range ( A , B , C ) $",
        Otherwise("write it like `for $N from 0 to 10 by 2`, or `for $N from 10 down to 0 by 2`"),
    )
    .blame(Code::OtherLanguage, COUNTING),
    on("^ for N in range ( A , B ) $", Write("for $N from $A to $<B"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for N in range ( X ) $", Write("for $N from 0 to $<X"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for N in range ( size of X ) $", Write("for $N from 0 to size of $X - 1"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for ( ~int¦let¦var¦auto N = A ; N <= B ; N ++ ) $", Write("for $N from $A to $B"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for ( ~int¦let¦var¦auto N = A ; N < B ; N ++ ) $", Write("for $N from $A to $<B"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for ( ~int¦let¦var¦auto N = A ; N >= B ; N -- ) $", Write("for $N from $A down to $B"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for ( ~int¦let¦var¦auto N = A ; N > B ; N -- ) $", Write("for $N from $A down to $>B"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for ( A ; R", Otherwise("write it like `for i from 1 to 10`"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for ( ~int¦let¦var¦auto¦const N of¦in¦: A ) $", Write("for $N in $A"))
        .blame(Code::OtherLanguage, "a loop over a list is written `for … in …`"),
    on("^ for N = A ,¦to B $", Write("for $N from $A to $B")).blame(Code::OtherLanguage, COUNTING),
    on("^ for N in A to B $", Write("for $N from $A to $B")).blame(Code::WrongWord, COUNTING),
    on("^ for N in A ..= B $", Write("for $N from $A to $B")).blame(Code::OtherLanguage, COUNTING),
    on("^ for N in¦from A ...¦.. B $", Perhaps("for $N from $A to $B"))
        .blame(Code::OtherLanguage, COUNTING),
    on("^ for N from¦= A to¦, B step¦, - 1 $", Write("for $N from $A down to $B"))
        .blame(Code::OtherLanguage, DOWN),
    on("^ for N from¦= A to¦, B step¦, - K $", Write("for $N from $A down to $B by $K"))
        .blame(Code::OtherLanguage, DOWN),
    on("^ for N from¦= A to¦, B step¦, I $", Write("for $N from $A to $B by $I"))
        .blame(Code::OtherLanguage, STEP),
    on("^ for N from A to B ~in step¦steps ~of X $", Write("for $N from $A to $B by $X"))
        .blame(Code::OtherLanguage, STEP),
    on("^ for N from¦=¦:= A downto¦down X $", Write("for $N from $A down to $X"))
        .blame(Code::OtherLanguage, DOWN),
    on("^ for N from A to B down¦backwards $", Perhaps("for $N from $A down to $B"))
        .blame(Code::WordOrder, DOWN),
    on("^ foreach¦for_each", Write("for"))
        .blame(Code::OtherLanguage, "a loop over a list is written `for … in …`"),
    on("^ for in¦from X R", Advise("put a name straight after `for`, such as `n`"))
        .blame(Code::MissingWord, "this loop has no name for its variable"),
    on("^ for each¦every¦all", Write("for"))
        .blame(Code::ExtraWord, "a loop over a list is written `for … in …`"),
    on("^ break $", Write("stop"))
        .blame(Code::OtherLanguage, "a loop is left with `stop`, not `break`"),
    on("^ exit¦quit¦leave ~() $", Perhaps("stop"))
        .blame_mark(Code::OtherLanguage, "there is no `$0`, but `stop` leaves a loop"),
    on("^ exit¦quit ~() $", Otherwise("a script ends by itself after its last line"))
        .blame_mark(Code::OtherLanguage, "there is no `$0` in this language"),
    on("^ continue¦next $", Write("next round")).blame_mark(Code::OtherLanguage, NEXT_ROUND),
    on("^ skip ~round $", Perhaps("next round")).blame_mark(Code::OtherLanguage, NEXT_ROUND),
    on("^ continue¦skip $", Otherwise("it works only inside a loop"))
        .blame_mark(Code::OtherLanguage, NEXT_ROUND),
    // Cases
    on("^ run solution S with each¦all¦every ~in X $", Otherwise("write `with each of $X`"))
        .blame(Code::MissingWord, "`of` comes between `each` and the list"),
    on("^ case A worth N $", Advise("write the number itself, as in `worth 3`"))
        .blame(Code::BadNumber, "a case's points are written out in digits"),
    on("^ case T ~for I point¦points¦marks $", Write("case $T worth $I"))
        .blame(Code::WrongWord, WORTH),
    on("^ case A worth I point¦points¦marks $", Write("case $A worth $I"))
        .blame(Code::ExtraWord, WORTH),
    on("^ case T worth I J times $", Write("case $T $J times worth $I"))
        .blame(Code::WordOrder, "a case's points come after its rounds"),
];
