//! Other ways to define and call procedures, to print and to read.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const PRINT: &str = "printing is done with `say`, not `$0`";
const BRACKETS: &str = "a procedure's values go in round brackets";
const DEFINITION: &str = "a procedure starts with `to`, not `$0`";

pub(super) const HABITS: &[Habit] = &[
    on("^ def¦function¦func¦fn¦fun¦procedure¦proc¦define¦sub¦method N", Write("to $N"))
        .blame_mark(Code::OtherLanguage, DEFINITION),
    on("^ void¦int¦bool N ( R", Write("to $N($R")).blame_mark(Code::OtherLanguage, DEFINITION),
    on("^ to N with A $", Write("to $N($A)")).blame(Code::WrongWord, BRACKETS),
    on("( int¦string¦bool N", Write("($N"))
        .blame(Code::OtherLanguage, "a value's kind is never written"),
    on(", int¦string¦bool N", Write(", $N"))
        .blame(Code::OtherLanguage, "a value's kind is never written"),
    on(":¦-> int¦str¦string¦bool¦number¦list¦i32¦i64", Write(""))
        .blame(Code::OtherLanguage, "a value's kind is never written"),
    on("^ call¦run¦do¦execute N", Write("$N"))
        .blame(Code::ExtraWord, "a procedure is called by its name alone"),
    on("^ assert ( A ) $", Write("expect $A"))
        .blame(Code::OtherLanguage, "a check is written with `expect`, not `assert`"),
    // Printing and input
    on(
        "^ print¦println!¦println¦puts¦echo¦write¦writeln¦display¦output¦alert¦log¦console.\
         log¦system.out.println¦system.out.print¦console.writeline ( A ) $",
        Write("say $A"),
    )
    .blame_mark(Code::OtherLanguage, PRINT),
    on("^ print¦println¦console.log ~() $", Write("say")).blame_mark(Code::OtherLanguage, PRINT),
    on("^ print¦println¦puts¦echo W", Write("say $W")).blame_mark(Code::OtherLanguage, PRINT),
    on("^ write¦display¦output¦log A $", Write("say $A")).blame_mark(Code::OtherLanguage, PRINT),
    on("^ ~std:: cout << X ~<< ~std:: ~endl $", Write("say $X"))
        .blame_mark(Code::OtherLanguage, PRINT),
    on("^ ~std:: cout R", Otherwise("write `say`, then the values with commas between"))
        .blame_mark(Code::OtherLanguage, PRINT),
    on("^ ~std:: cin¦scanf R", Advise("write something like `let n = ask_number(\"How many? \")`"))
        .blame_mark(Code::OtherLanguage, "input is read with `ask`, not `$0`"),
    on("^ say ( A , B ) $", Write("say $A, $B"))
        .blame(Code::OtherLanguage, "`say` needs no brackets"),
    on("^ say () $", Write("say")).blame(Code::OtherLanguage, "`say` needs no brackets"),
    on("^ say :", Write("say")).blame(Code::ExtraWord, "no colon follows `say`"),
    on("^ show¦print ~the board¦arena¦field¦map¦game¦grid $", Write("show"))
        .blame(Code::ExtraWord, "`show` stands alone, and prints the game"),
    on("^ show A $", Write("say $A"))
        .blame(Code::WrongWord, "`show` prints the game; a value is printed with `say`"),
    on("f T", Advise("put commas between the text and the values: `say \"Hello\", name`"))
        .blame(Code::OtherLanguage, "text is never filled in, so there is no `f` before it"),
    on("int¦number ( input¦ask ( A ) )", Write("ask_number($A)"))
        .blame(Code::OtherLanguage, "a number is read with `ask_number`"),
    on(
        "^ to N M $",
        Advise(
            "if both words are its name, join them: `to $N_$M`; if `$M` is a value that it takes, \
             write `to $N($M)`",
        ),
    )
    .blame(Code::BadName, "a procedure's name is one word"),
    on(
        "^ to N M X $",
        Otherwise(
            "join the words of its name with `_`, and put any values in round brackets, as in `to \
             walk_to(row, column)`",
        ),
    )
    .blame(Code::BadName, "a procedure's name is one word"),
    on(
        "read¦open¦readfile¦read_file¦readlines¦fopen¦load_file ( R",
        Advise(
            "put the data in the script, or have it typed with `ask`; `use` runs another script",
        ),
    )
    .blame_mark(Code::OtherLanguage, "a script can't read or write files"),
    on(
        "^ printf¦print¦println R",
        Otherwise("write `say`, then the texts and values with commas between"),
    )
    .blame_mark(Code::OtherLanguage, PRINT),
    on("^ say,", Write("say")).blame(Code::ExtraWord, "no comma follows `say`"),
    on("^ say ,", Otherwise("put a value before the comma, or take the comma out"))
        .blame(Code::ExtraWord, "no value comes before this comma"),
    on("^ return A , B $", Otherwise("to give back both, put them in a list: `return [$A, $B]`"))
        .blame(Code::ExtraWord, "a procedure gives back one value"),
    on("^ to N M , R", Perhaps("to $N($M, $R)")).blame(Code::MissingWord, BRACKETS),
    on("^ ~call N with A $", Perhaps("$N($A)")).blame(Code::WrongWord, BRACKETS),
    on("N of X", Perhaps("$N($X)")).blame(Code::WrongWord, BRACKETS),
    on("random ~( X to¦and Y )", Write("random($X, $Y)"))
        .blame(Code::WrongWord, "a comma goes between a procedure's values"),
    on("random I ~, J ‖", Write("random($I, $J)")).blame(Code::MissingWord, BRACKETS),
    on("^ let N · ( A ) = B $", Advise("write `to $N($A)`, then `return $B`, then `end`"))
        .blame(Code::OtherLanguage, "a procedure is defined with `to`, over several lines"),
    on(
        "^ ~let¦const N = ~( A ~) => B $",
        Otherwise("write `to $N` with its values in round brackets, then `return $B`, then `end`"),
    )
    .blame(Code::OtherLanguage, "a procedure is defined with `to`, not with an arrow"),
    on(
        "^ ~let N = lambda¦function R",
        Advise("write `to $N` with its values in round brackets, then its lines, then `end`"),
    )
    .blame(Code::OtherLanguage, "a procedure is no value: it is defined with `to`"),
];
