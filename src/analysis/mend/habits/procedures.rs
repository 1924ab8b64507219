//! Other ways to define and call procedures, to print and to read.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const PRINT: &str = "printing is done with `say`, not `$0`";
const DEFINITION: &str = "a procedure starts with `to`, not `$0`";

pub(super) const HABITS: &[Habit] = &[
    on("^ def¦function¦func¦fn¦fun¦procedure¦proc¦define¦sub¦method N", Write("to $N"))
        .blame_mark(Code::OtherLanguage, DEFINITION),
    on("^ void¦int¦bool N ( R", Write("to $N($R")).blame_mark(Code::OtherLanguage, DEFINITION),
    on("^ to N with A $", Write("to $N($A)"))
        .blame(Code::WrongWord, "a procedure's values go in round brackets"),
    on("^ to N M $", Perhaps("to $N($M)")).blame(
        Code::MissingWord,
        "a procedure's name is one word, and its values go in round brackets",
    ),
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
    // Printing and candidate
    on(
        "^ print¦println!¦println¦printf¦puts¦echo¦write¦writeln¦display¦output¦alert¦log¦console.\
         log¦system.out.println¦system.out.print¦console.writeline ( A ) $",
        Write("say $A"),
    )
    .blame_mark(Code::OtherLanguage, PRINT),
    on("^ print¦println¦console.log ~() $", Write("say")).blame_mark(Code::OtherLanguage, PRINT),
    on("^ print¦println¦puts¦echo¦write¦display¦output¦log A $", Write("say $A"))
        .blame_mark(Code::OtherLanguage, PRINT),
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
    on("^ show A $", Write("say $A"))
        .blame(Code::WrongWord, "`show` prints the game; a value is printed with `say`"),
    on("f T", Advise("put commas between the text and the values: `say \"Hello\", name`"))
        .blame(Code::OtherLanguage, "text is never filled in, so there is no `f` before it"),
    on("int¦number ( input¦ask ( A ) )", Write("ask_number($A)"))
        .blame(Code::OtherLanguage, "a number is read with `ask_number`"),
];
