//! Conditions and orders in everyday English.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const NOT_ASKED: &str = "rw does not understand this question";
const PARITY: &str = "whether a number is even or odd is asked with `mod`";
const EACH_ROBOT: &str = "each robot needs its own question";
const DIVISIBLE: &str = "whether one number divides another is asked with `mod`";
const EMPTINESS: &str = "whether a list is empty is asked with `size of`";
const SIGN: &str = "a number's sign is asked by comparing it with 0";
const BETWEEN: &str = "there is no `between`: it takes two comparisons";
const DIRECTION_FIRST: &str = "the direction comes before the count";
const CHANGE: &str = "a variable is changed with `=`";
const IN_DIGITS: &str = "a count is written in digits, with `times` after it";

pub(super) const HABITS: &[Habit] = &[
    // Numbers and lists. The word in front makes sure that `X` is the whole of what is asked about.
    on("if¦while¦until¦and¦or¦say¦expect¦return X is even", Write("$0 $X mod 2 = 0"))
        .blame(Code::WrongWord, PARITY),
    on("if¦while¦until¦and¦or¦say¦expect¦return X is odd", Write("$0 $X mod 2 = 1"))
        .blame(Code::WrongWord, PARITY),
    on("if¦while¦until¦and¦or¦say¦expect¦return X is not even", Write("$0 $X mod 2 != 0"))
        .blame(Code::WrongWord, PARITY),
    on("if¦while¦until¦and¦or¦say¦expect¦return X is not odd", Write("$0 $X mod 2 != 1"))
        .blame(Code::WrongWord, PARITY),
    on("S even¦odd", Otherwise("an even `n` has `n mod 2 = 0`, and an odd one has `n mod 2 = 1`"))
        .blame_mark(Code::WrongWord, PARITY),
    on("if¦while¦until¦and¦or¦say¦expect¦return X ~is divisible by E", Write("$0 $X mod %E = 0"))
        .blame(Code::WrongWord, DIVISIBLE),
    on("if¦while¦until¦and¦or¦say¦expect¦return X is ~a multiple of E", Write("$0 $X mod %E = 0"))
        .blame(Code::WrongWord, DIVISIBLE),
    on("S divisible¦multiple¦divides", Otherwise("`n mod 3 = 0` holds when 3 divides `n`"))
        .blame_mark(Code::WrongWord, DIVISIBLE),
    on("is positive", Write("> 0")).blame(Code::WrongWord, SIGN),
    on("is negative", Write("< 0")).blame(Code::WrongWord, SIGN),
    on("‖ V is empty", Write("size of $V = 0")).blame(Code::WrongWord, EMPTINESS),
    on("‖ V is not empty", Write("size of $V > 0")).blame(Code::WrongWord, EMPTINESS),
    on(
        "‖ X ~is between Y and A $",
        Advise("with both ends included, write `$X >= $Y and $X <= $A`"),
    )
    .blame_mark(Code::WrongWord, BETWEEN),
    on("S between", Otherwise("with both ends included, that is like `n >= 1 and n <= 9`"))
        .blame_mark(Code::WrongWord, BETWEEN),
    on("is above¦over", Write(">")).blame(Code::WrongWord, "this comparison is written `>`"),
    on("is below¦under", Write("<")).blame(Code::WrongWord, "this comparison is written `<`"),
    on("is ~the same as", Write("=")).blame(Code::WrongWord, "values are compared with `=`"),
    on("is different from¦to¦than", Write("!="))
        .blame(Code::WrongWord, "values are compared with `!=`"),
    on("does¦doesn't¦doesnt ~not equal", Perhaps("!="))
        .blame(Code::WrongWord, "values are compared with `=` or `!=`"),
    on("is in", Write("in")).blame(Code::ExtraWord, "no `is` comes before `in`"),
    on("‖ V does not contain¦have E", Write("$E not in $V"))
        .blame(Code::WrongWord, "whether a list lacks something is asked with `not in`"),
    on("‖ V is sorted", Write("$V = sorted($V)"))
        .blame(Code::WrongWord, "a list is in order if sorting leaves it the same"),
    on("‖ V is ~a number", Perhaps("is_number($V)"))
        .blame(Code::WrongWord, "whether a text spells a number is asked with `is_number`"),
    on(
        "S prime¦palindrome",
        Otherwise("write a procedure that finds out, with a loop, and returns `true` or `false`"),
    )
    .blame_mark(Code::WrongWord, "there is no built-in question about `$0`"),
    on("multiplied by", Write("*")).blame(Code::WrongWord, "multiplying is written `*`"),
    on("X squared", Perhaps("($X * $X)")).blame(Code::WrongWord, "a square is written with `*`"),
    on(
        "^ V +¦-¦*¦/ A $",
        Otherwise(
            "to change the variable write `$V = $V $0 $A`; to print the value, start with `say`",
        ),
    )
    .blame(Code::UnknownStatement, "this works out a value, but does nothing with it"),
    on("^ increase¦increment V $", Write("$V = $V + 1")).blame(Code::WrongWord, CHANGE),
    on("^ decrease¦decrement V $", Write("$V = $V - 1")).blame(Code::WrongWord, CHANGE),
    on("^ multiply V by A $", Write("$V = $V * %A")).blame(Code::WrongWord, CHANGE),
    on("^ divide V by A $", Write("$V = $V / %A")).blame(Code::WrongWord, CHANGE),
    on("^ take A from V $", Perhaps("$V = $V - %A")).blame(Code::WrongWord, CHANGE),
    // Robots
    on("if¦while¦until¦expect ~both Z and X are¦is alive", Write("$0 $Z is alive and $X is alive"))
        .blame(Code::WrongWord, EACH_ROBOT),
    on(
        "if¦while¦until¦expect ~both Z and X are¦is destroyed¦dead",
        Write("$0 $Z is destroyed and $X is destroyed"),
    )
    .blame(Code::WrongWord, EACH_ROBOT),
    on(
        "if¦while¦until S all¦every¦any¦no¦both¦either¦everyone¦nobody¦only S \
         robot¦robots¦alive¦dead¦destroyed¦left",
        Otherwise(
            "ask of each, as in `A is alive and B is alive`, or count the living with \
             `size of robots`",
        ),
    )
    .blame(Code::WrongWord, "a question is about one robot"),
    on(
        "Z has A hp¦health ~left $",
        Otherwise("compare `hp of $Z` with a number, using `=`, `<` or `>`"),
    )
    .blame(Code::WrongWord, "a robot's health is written `hp of $Z`"),
    on("if¦while¦until S hp¦health", Otherwise("compare it with a number, as in `hp of Z < 100`"))
        .blame(Code::WrongWord, "a robot's health is written `hp of Z`"),
    on(
        "if¦while¦until S wall¦walls¦obstacle¦edge¦border¦boundary¦blocked¦clear¦free¦\
         stuck¦bumps¦crashes¦space¦room R",
        Otherwise("ask about a direction: `Z can move east`, or `Z cannot move east`"),
    )
    .blame(Code::WrongWord, NOT_ASKED),
    on(
        "if¦while¦until S next¦beside¦near¦adjacent¦touches¦touching¦close R",
        Otherwise("`Z can hit east` holds when a robot is in the next cell that way"),
    )
    .blame(Code::WrongWord, NOT_ASKED),
    on(
        "if¦while¦until S sees¦see¦sight¦range¦enemy¦facing R",
        Otherwise("`Z can shoot east` holds when a robot is in range that way"),
    )
    .blame(Code::WrongWord, NOT_ASKED),
    on(
        "if¦while¦until S reaches¦reached¦arrives¦gets¦on R",
        Otherwise("ask where it stands: `Z is at 2 3`, or `column of Z = 3`"),
    )
    .blame(Code::WrongWord, NOT_ASKED),
    on("Z dies¦died¦loses", Write("$Z is destroyed"))
        .blame(Code::WrongWord, "the question is written `Z is destroyed`"),
    on(
        "if¦while¦until S over¦wins¦won¦finished R",
        Otherwise(
            "ask what you mean by it: `B is destroyed`, `size of robots = 1` or `parts_left = 0`",
        ),
    )
    .blame(Code::WrongWord, NOT_ASKED),
    on(
        "if¦while¦until Z moves¦hits¦shoots R",
        Otherwise(
            "ask whether it could, with `can move`, `can hit` or `can shoot` and a direction",
        ),
    )
    .blame(Code::WrongWord, "an action is an order, so it can't be a condition"),
    on(
        "Z can move D I",
        Advise("leave out the count; for a longer way, move a step at a time in a loop"),
    )
    .blame(Code::ExtraWord, "`can move` asks about one step only"),
    on(
        "^ X moves Y ~steps¦step¦cells¦cell¦squares¦spaces ~to¦towards ~the D $",
        Write("$X moves $D $Y"),
    )
    .blame(Code::WordOrder, DIRECTION_FIRST),
    on("^ X moves I ~steps¦step N $", Write("$X moves $N $I"))
        .blame(Code::WordOrder, DIRECTION_FIRST),
    on("^ Z D moves¦hits¦shoots", Write("$Z $0 $D"))
        .blame(Code::WordOrder, "the direction comes after `$0`"),
    on("^ make¦tell¦let Z ~to move¦go", Write("$Z moves"))
        .blame(Code::WordOrder, "an action starts with the robot, as in `Z moves east 2`"),
    on(
        "^ Z moves¦hits¦shoots S until¦while R",
        Advise(
            "put `repeat until` or `repeat while` and the condition on the line above, and \
             `end` below",
        ),
    )
    .blame(Code::WordOrder, "a loop is written round the action, not after it"),
    on(
        "^ Z moves¦hits¦shoots S if R",
        Advise("put `if` and the condition on the line above, and `end` below"),
    )
    .blame(Code::WordOrder, "`if` is written round the action, not after it"),
    on(
        "^ Z moves¦hits¦shoots A twice¦thrice¦again $",
        Advise("write the line again, or put it between `repeat 2 times` and `end`"),
    )
    .blame(Code::ExtraWord, "an action is done once"),
    on(
        "^ Z moves S then¦and R",
        Otherwise("give each move a line of its own, with a direction and a count"),
    )
    .blame(Code::TwoStatements, "a move goes in one direction"),
    on("^ Z hits¦shoots D at X $", Advise("leave out `at $X`"))
        .blame(Code::ExtraWord, "a robot aims in a direction: its target is whoever stands there"),
    on(
        "^ Z hits¦shoots¦hit¦shoot¦attack¦attacks ~at¦towards X $",
        Otherwise("say which way to aim, as in `$Z hits east` or `$Z shoots east`"),
    )
    .blame(Code::WrongWord, "a robot aims in a direction, not at another robot"),
    on(
        "^ Z moves¦move¦goes¦go to¦towards¦toward¦away ~from X $",
        Otherwise("give a direction and a count, as in `$Z moves east 2`"),
    )
    .blame(Code::WrongWord, "a robot moves in a direction, not to a place"),
    on("^ Z says¦say R", Advise("start the line with `say`"))
        .blame_mark(Code::UnknownVerb, "robots don't speak, but the script can print"),
    // Loops
    on("^ repeat once $", Write("repeat 1 times")).blame(Code::BadNumber, IN_DIGITS),
    on("^ repeat twice $", Write("repeat 2 times")).blame(Code::BadNumber, IN_DIGITS),
    on("^ repeat thrice $", Write("repeat 3 times")).blame(Code::BadNumber, IN_DIGITS),
    on("^ repeat¦do this A times $", Write("repeat $A times"))
        .blame(Code::ExtraWord, "this loop is written `repeat … times`"),
    on("^ X times ~repeat $", Write("repeat $X times"))
        .blame(Code::WordOrder, "this loop starts with `repeat`"),
    on("while¦until A times $", Write("$0 $A"))
        .blame(Code::ExtraWord, "a loop with `$0` has no `times`"),
    on(
        "^ stop¦end if A $",
        Otherwise("to leave a loop, write `if $A`, with `stop` and `end` on the lines below"),
    )
    .blame(Code::WordOrder, "`if` is written round a statement, not after it"),
    on(
        "U of X",
        Otherwise("`of` follows only a property, such as `hp`, `row`, `column` or `size`"),
    )
    .blame(Code::UnexpectedWord, "rw does not know how to find the `$U` of something"),
];
