//! Ways of writing that people bring from other languages, and from English.

use super::draft::{Draft, cost};
use crate::diagnostic::Code::{
    self, BadName, BadSpacing, ExtraWord, MissingWord, NotCode, OtherLanguage, UnknownVerb, WordOrder, WrongWord,
};

/// What follows from a habit.
enum Cure {
    /// Write this in place of what was found.
    Write(&'static str),
    /// The same, though it may not be what was meant.
    Perhaps(&'static str),
    /// No edit will do, so give this help.
    Advise(&'static str),
    /// The same, unless some edit turns out to do.
    Otherwise(&'static str),
}
use Cure::{Advise, Otherwise, Perhaps, Write};

const PRINT: &str = "printing is done with `say`, not `$0`";
const COMMENT: &str = "a comment starts with `#`, not `$0`";
const NO_BRACES: &str = "a block has no braces: it closes with `end`";
const COUNTING: &str = "a counting loop is written `for … from … to …`, with both ends included";
const NEW_VARIABLE: &str = "a variable is made with `let`, not `$0`";
const DEFINITION: &str = "a procedure starts with `to`, not `$0`";
const WRITTEN_OUT: &str = "there is no `$0`: the change is written out with `=`";
const ADDING: &str = "an item is put on a list with `add … to …`";
const REMOVING: &str = "`remove` takes a place in the list, not the item itself";
const SIZE: &str = "how long something is, is written `size of …`";
const PROPERTY: &str = "this is written with `of`, as in `hp of Z`";
const ACTION: &str = "an action is written as a sentence, such as `Z moves east 2`";
const CAN: &str = "the question is written `Z can move east`";
const ROBOT_NAME: &str = "a robot's name is one capital letter, so `$U` can't be one";
const LIST: &str = "a list goes in square brackets";

/// Each habit: a [pattern](super::pattern), its cure, its code, and what to say.
#[rustfmt::skip]
const HABITS: &[(&str, Cure, Code, &str)] = &[
    // Pasted from elsewhere
    ("^ >>>¦...¦>>¦>¦$¦%¦❯¦»¦•¦-¦*", Write(""), NotCode, "`$0` is a prompt or a bullet, and no part of the script"),
    ("^ rw>¦robots>¦operashun>¦lua>", Write(""), NotCode, "`$0` is a prompt, and no part of the script"),
    ("^ operashun¦player A >", Write(""), NotCode, "the prompt is no part of the script"),
    ("^ in [ I ] :", Write(""), NotCode, "the prompt is no part of the script"),
    ("^ I .¦)¦:¦|¦│", Write(""), NotCode, "a line number is no part of the script"),
    ("^ ``` R", Write(""), NotCode, "these marks set off code in a message, and are no part of the script"),
    ("^ ~$¦>¦% ~./ rw¦cargo¦python¦python3¦node¦cd¦ls¦dir¦cat¦git¦gcc¦sudo¦pip¦npm R", Advise("take this line out, and type it in the terminal"), NotCode, "this is a command for the terminal, not a line of a script"),
    ("^ : help¦quit¦undo¦redo¦load¦save¦new¦step¦names¦explain R", Advise("take this line out"), NotCode, "this is a command for the REPL, not a line of a script"),
    ("^ success¦fail : R", Advise("take this line out"), NotCode, "this is what the game prints, not a line of a script"),
    // Comments
    ("^ ///¦//¦--¦;;¦;¦rem R", Write("# $R"), OtherLanguage, COMMENT),
    ("//¦--¦; R", Perhaps("# $R"), OtherLanguage, COMMENT),
    ("// U R", Write("# $U $R"), OtherLanguage, COMMENT),
    ("-- U R", Write("# $U $R"), OtherLanguage, COMMENT),
    ("/*¦<!-- A */¦--> $", Write("# $A"), OtherLanguage, COMMENT),
    ("// I", Write("/ $I"), OtherLanguage, "`/` already rounds down, so there is no `//`"),
    ("// V", Write("/ $V"), OtherLanguage, "`/` already rounds down, so there is no `//`"),
    // Ends of lines, and blocks
    ("; $", Write(""), OtherLanguage, "a statement needs no semicolon"),
    (": $", Write(""), OtherLanguage, "no colon goes at the end of a line"),
    (".¦...¦!¦? $", Write(""), ExtraWord, "a statement does not end with `$0`"),
    (", $", Write(""), ExtraWord, "nothing follows this comma"),
    (", ]", Write("]"), ExtraWord, "no comma follows the last item of a list"),
    (", )", Write(")"), ExtraWord, "no comma follows the last value"),
    ("{ $", Write(""), OtherLanguage, NO_BRACES),
    ("^ } $", Write("end"), OtherLanguage, NO_BRACES),
    ("^ } else", Write("else"), OtherLanguage, NO_BRACES),
    ("then¦do¦begin $", Write(""), OtherLanguage, "no `$0` is needed: the block starts on the next line"),
    ("^ end if¦repeat¦for¦while¦to¦else¦map¦case¦until R", Write("end"), ExtraWord, "`end` stands alone, whatever it closes"),
    ("^ end N ~() $", Write("end"), ExtraWord, "`end` stands alone, whatever it closes"),
    ("^ endif¦endfor¦endwhile¦endrepeat¦endloop¦end_if¦fi¦done¦wend¦od¦next $", Write("end"), OtherLanguage, "every block closes with `end`, not `$0`"),
    ("^ elif¦elseif¦elsif¦else_if", Write("else if"), OtherLanguage, "`$0` is written `else if`"),
    ("^ unless A $", Write("if not %A"), OtherLanguage, "`unless` is written `if not`"),
    ("^ pass $", Write(""), OtherLanguage, "a block may be empty, so there is no `pass`"),
    ("^ switch¦match¦select R", Otherwise("ask about each value with `if` and `else if`"), OtherLanguage, "there is no `$0` in this language"),
    ("^ try¦catch¦except¦class¦goto¦global¦struct¦throw¦raise¦using¦namespace R", Otherwise("take this line out"), OtherLanguage, "there is no `$0` in this language"),
    ("^ import¦require¦include¦from R", Otherwise("everything built in is there already; another script is brought in with `use \"file.rw\"`"), OtherLanguage, "there is no `$0` in this language"),
    ("^ import¦require¦include¦load T $", Write("use $T"), OtherLanguage, "another file is brought in with `use`, not `$0`"),
    // Loops
    ("^ while¦until", Write("repeat $0"), OtherLanguage, "this loop starts with `repeat $0`"),
    ("^ loop¦forever¦do $", Write("repeat"), OtherLanguage, "a loop with no end of its own is just `repeat`"),
    ("^ repeat forever¦always $", Write("repeat"), ExtraWord, "a loop with no end of its own is just `repeat`"),
    ("^ loop¦do¦for A times $", Write("repeat $A times"), WrongWord, "this loop starts with `repeat`, not `$0`"),
    ("^ loop¦do while", Write("repeat while"), WrongWord, "this loop starts with `repeat`, not `$0`"),
    ("^ loop¦do until", Write("repeat until"), WrongWord, "this loop starts with `repeat`, not `$0`"),
    ("^ repeat for A times $", Write("repeat $A times"), ExtraWord, "no `for` is needed after `repeat`"),
    ("^ for N in range ( A , B , C ) $", Advise("`for` counts up by 1; for other steps, use `repeat while` and a variable"), OtherLanguage, COUNTING),
    ("^ for N in range ( A , B ) $", Write("for $N from $A to $<B"), OtherLanguage, COUNTING),
    ("^ for N in range ( X ) $", Write("for $N from 0 to $<X"), OtherLanguage, COUNTING),
    ("^ for N in range ( size of X ) $", Write("for $N from 0 to size of $X - 1"), OtherLanguage, COUNTING),
    ("^ for ( ~int¦let¦var¦auto N = A ; N <= B ; N ++ ) $", Write("for $N from $A to $B"), OtherLanguage, COUNTING),
    ("^ for ( ~int¦let¦var¦auto N = A ; N < B ; N ++ ) $", Write("for $N from $A to $<B"), OtherLanguage, COUNTING),
    ("^ for ( A ; R", Otherwise("write it like `for i from 1 to 10`"), OtherLanguage, COUNTING),
    ("^ for ( ~int¦let¦var¦auto¦const N of¦in¦: A ) $", Write("for $N in $A"), OtherLanguage, "a loop over a list is written `for … in …`"),
    ("^ for N = A ,¦to B $", Write("for $N from $A to $B"), OtherLanguage, COUNTING),
    ("^ for N in A ..=¦... B $", Write("for $N from $A to $B"), OtherLanguage, COUNTING),
    ("^ for N in¦from A .. B $", Perhaps("for $N from $A to $B"), OtherLanguage, COUNTING),
    ("^ for N from A to B step¦by R", Advise("for other steps, use `repeat while` and a variable"), OtherLanguage, "`for` always counts up by 1"),
    ("^ foreach¦for_each", Write("for"), OtherLanguage, "a loop over a list is written `for … in …`"),
    ("^ for each¦every¦all", Write("for"), ExtraWord, "a loop over a list is written `for … in …`"),
    ("^ break $", Write("stop"), OtherLanguage, "a loop is left with `stop`, not `break`"),
    ("^ exit¦quit¦leave ~() $", Perhaps("stop"), OtherLanguage, "there is no `$0`, but `stop` leaves a loop"),
    ("^ exit¦quit ~() $", Otherwise("a script ends by itself after its last line"), OtherLanguage, "there is no `$0` in this language"),
    ("^ continue $", Advise("put the rest of the loop's lines inside an `if`"), OtherLanguage, "there is no `continue` in this language"),
    // Procedures
    ("^ def¦function¦func¦fn¦fun¦procedure¦proc¦define¦sub¦method N", Write("to $N"), OtherLanguage, DEFINITION),
    ("^ void¦int¦bool N ( R", Write("to $N($R"), OtherLanguage, DEFINITION),
    ("^ to N with A $", Write("to $N($A)"), WrongWord, "a procedure's values go in round brackets"),
    ("^ to N M $", Perhaps("to $N($M)"), MissingWord, "a procedure's name is one word, and its values go in round brackets"),
    ("( int¦string¦bool N", Write("($N"), OtherLanguage, "a value's kind is never written"),
    (", int¦string¦bool N", Write(", $N"), OtherLanguage, "a value's kind is never written"),
    (":¦-> int¦str¦string¦bool¦number¦list¦i32¦i64", Write(""), OtherLanguage, "a value's kind is never written"),
    ("^ call¦run¦do¦execute N", Write("$N"), ExtraWord, "a procedure is called by its name alone"),
    ("^ assert ( A ) $", Write("expect $A"), OtherLanguage, "a check is written with `expect`, not `assert`"),
    // Printing and reading
    ("^ print¦println!¦println¦printf¦puts¦echo¦write¦writeln¦display¦output¦alert¦log¦console.log¦system.out.println¦system.out.print¦console.writeline ( A ) $", Write("say $A"), OtherLanguage, PRINT),
    ("^ print¦println¦console.log ~() $", Write("say"), OtherLanguage, PRINT),
    ("^ print¦println¦puts¦echo¦write¦display¦output¦log A $", Write("say $A"), OtherLanguage, PRINT),
    ("^ ~std:: cout << X ~<< ~std:: ~endl $", Write("say $X"), OtherLanguage, PRINT),
    ("^ ~std:: cout R", Otherwise("write `say`, then the values with commas between"), OtherLanguage, PRINT),
    ("^ ~std:: cin¦scanf R", Advise("write something like `let n = ask_number(\"How many? \")`"), OtherLanguage, "input is read with `ask`, not `$0`"),
    ("^ say ( A , B ) $", Write("say $A, $B"), OtherLanguage, "`say` needs no brackets"),
    ("^ say () $", Write("say"), OtherLanguage, "`say` needs no brackets"),
    ("^ say :", Write("say"), ExtraWord, "no colon follows `say`"),
    ("^ show A $", Write("say $A"), WrongWord, "`show` prints the game; a value is printed with `say`"),
    ("f T", Advise("put commas between the text and the values: `say \"Hello\", name`"), OtherLanguage, "text is never filled in, so there is no `f` before it"),
    ("int¦number ( input¦ask ( A ) )", Write("ask_number($A)"), OtherLanguage, "a number is read with `ask_number`"),
    // Variables
    ("^ var¦const¦local¦dim¦int¦string¦bool¦auto¦val¦long¦variable¦make¦define N =", Write("let $N ="), OtherLanguage, NEW_VARIABLE),
    ("^ let mut¦int¦var N", Write("let $N"), OtherLanguage, "the name comes straight after `let`"),
    ("^ ~let N :=¦<- A $", Write("$N = $A"), OtherLanguage, "a variable is given its value with `=`"),
    ("^ let N :=¦==¦be¦is¦to¦as¦equal¦equals¦: A $", Write("let $N = $A"), WrongWord, "a variable is given its value with `=`"),
    ("^ set¦change X to¦= A $", Write("$X = $A"), WrongWord, "a variable is changed with `=`, without `$0`"),
    ("^ V ==¦is¦becomes A $", Write("$V = $A"), WrongWord, "a variable is changed with one `=`"),
    ("^ let N $", Otherwise("write something like `let $N = 0`"), MissingWord, "a new variable needs a first value"),
    ("^ let V = A $", Write("$V = $A"), ExtraWord, "an item of a list is changed without `let`"),
    ("^ V += A $", Write("$V = $V + $A"), OtherLanguage, WRITTEN_OUT),
    ("^ V -= A $", Write("$V = $V - %A"), OtherLanguage, WRITTEN_OUT),
    ("^ V *= A $", Write("$V = $V * %A"), OtherLanguage, WRITTEN_OUT),
    ("^ V /=¦//= A $", Write("$V = $V / %A"), OtherLanguage, WRITTEN_OUT),
    ("^ V %= A $", Write("$V = $V mod %A"), OtherLanguage, WRITTEN_OUT),
    ("^ V ++ $", Write("$V = $V + 1"), OtherLanguage, WRITTEN_OUT),
    ("^ V -- $", Write("$V = $V - 1"), OtherLanguage, WRITTEN_OUT),
    ("^ ++ V $", Write("$V = $V + 1"), OtherLanguage, WRITTEN_OUT),
    ("^ -- V $", Perhaps("$V = $V - 1"), OtherLanguage, WRITTEN_OUT),
    ("^ increase¦change V by A $", Write("$V = $V + $A"), WrongWord, WRITTEN_OUT),
    ("^ decrease V by A $", Write("$V = $V - %A"), WrongWord, WRITTEN_OUT),
    ("^ subtract A from V $", Write("$V = $V - %A"), WrongWord, WRITTEN_OUT),
    ("^ ~let N , M = R", Advise("give each variable a line of its own"), OtherLanguage, "only one variable can be set at a time"),
    ("^ hp of X = A $", Perhaps("robot $X with $A hp"), WrongWord, "a robot's hp is set with `robot … with … hp`"),
    // Operators
    ("&&¦&", Write("and"), OtherLanguage, "`$0` is written `and`"),
    ("||¦|", Write("or"), OtherLanguage, "`$0` is written `or`"),
    ("!==¦<>¦=!¦~=¦/=", Write("!="), OtherLanguage, "`$0` is written `!=`"),
    ("===", Write("="), OtherLanguage, "`$0` is written `=`"),
    ("=<", Write("<="), WordOrder, "`$0` is written `<=`"),
    ("=>", Write(">="), WordOrder, "`$0` is written `>=`"),
    ("< =", Write("<="), BadSpacing, "no space goes inside `<=`"),
    ("> =", Write(">="), BadSpacing, "no space goes inside `>=`"),
    ("!¦not =", Write("!="), BadSpacing, "“is not equal to” is written `!=`"),
    ("! X", Write("not $X"), OtherLanguage, "`!` is written `not`"),
    ("%", Write("mod"), OtherLanguage, "the remainder is written `mod`, not `%`"),
    ("X **¦^¦^^ 2", Write("$X * $X"), OtherLanguage, "there is no power sign: multiply instead"),
    ("** R", Otherwise("multiply with `*`, in a loop if need be"), OtherLanguage, "there is no power sign"),
    ("X ? A : B", Advise("use `if` and `else`"), OtherLanguage, "there is no `? :` in this language"),
    ("T .. Y", Write("$T + $Y"), OtherLanguage, "texts are joined with `+`"),
    ("~is greater¦more¦bigger¦larger¦higher than or equal to", Write(">="), WrongWord, "this comparison is written `>=`"),
    ("~is less¦smaller¦fewer¦lower than or equal to", Write("<="), WrongWord, "this comparison is written `<=`"),
    ("~is greater¦more¦bigger¦larger¦higher than", Write(">"), WrongWord, "this comparison is written `>`"),
    ("~is less¦smaller¦fewer¦lower than", Write("<"), WrongWord, "this comparison is written `<`"),
    ("~is at least", Write(">="), WrongWord, "this comparison is written `>=`"),
    ("~is at most", Write("<="), WrongWord, "this comparison is written `<=`"),
    ("~is not equal¦equals ~to", Write("!="), WrongWord, "values are compared with `!=`"),
    ("~is equal¦equals ~to", Write("="), WrongWord, "values are compared with `=`"),
    ("is not in", Write("not in"), ExtraWord, "no `is` comes before `not in`"),
    ("is not X", Write("!= $X"), WrongWord, "values are compared with `!=`; `is` only asks about robots"),
    ("is X", Write("= $X"), WrongWord, "values are compared with `=`; `is` only asks about robots"),
    ("isn't¦isnt", Write("is not"), WrongWord, "`$0` is written `is not`"),
    ("can't¦cant", Write("cannot"), WrongWord, "`$0` is written `cannot`"),
    ("can not", Write("cannot"), BadSpacing, "`cannot` is one word"),
    ("divided by", Write("/"), WrongWord, "dividing is written `/`"),
    ("X <¦<= V <¦<= Y", Otherwise("join two comparisons with `and`, as in `1 < x and x < 9`"), Code::ChainedComparison, "only two values can be compared at a time"),
    ("X < V < Y", Write("$X < $V and $V < $Y"), Code::ChainedComparison, "only two values can be compared at a time"),
    ("X <= V <= Y", Write("$X <= $V and $V <= $Y"), Code::ChainedComparison, "only two values can be compared at a time"),
    ("X <= V < Y", Write("$X <= $V and $V < $Y"), Code::ChainedComparison, "only two values can be compared at a time"),
    ("X < V <= Y", Write("$X < $V and $V <= $Y"), Code::ChainedComparison, "only two values can be compared at a time"),
    ("V > A and¦or <¦<= R", Otherwise("write the variable again, as in `x > 1 and x < 9`"), MissingWord, "each side of `and` or `or` needs a whole comparison"),
    ("none¦null¦nil¦undefined", Otherwise("use a value such as `0`, `\"\"` or `false`"), OtherLanguage, "there is no `$0` in this language"),
    // Lists and properties
    ("len¦length¦size¦count¦strlen ( A )", Write("size of %A"), OtherLanguage, SIZE),
    ("X .length¦.size¦.len¦.count ~()", Write("size of $X"), OtherLanguage, SIZE),
    ("X .hp¦.health", Write("hp of $X"), OtherLanguage, PROPERTY),
    ("X 's N", Write("$N of $X"), WrongWord, PROPERTY),
    ("X .row", Write("row of $X"), OtherLanguage, PROPERTY),
    ("X .column¦.col", Write("column of $X"), OtherLanguage, PROPERTY),
    ("hp¦row¦column¦score¦left¦right¦opposite ( A )", Write("$0 of %A"), OtherLanguage, PROPERTY),
    ("^ V .append¦.push¦.add¦.push_back ( A ) $", Write("add $A to $V"), OtherLanguage, ADDING),
    ("^ append¦push¦add ( V , A ) $", Write("add $A to $V"), OtherLanguage, ADDING),
    ("^ V .pop ( A ) $", Write("remove $V[$A]"), OtherLanguage, "an item is taken off a list with `remove`"),
    ("^ V .pop¦.pop_back () $", Write("remove $V[size of $V - 1]"), OtherLanguage, "an item is taken off a list with `remove`"),
    ("^ V .remove R", Advise("write something like `remove $V[0]`, for the first item"), OtherLanguage, REMOVING),
    ("^ remove¦delete A from V $", Advise("write something like `remove $V[1]`, for the second item"), WrongWord, REMOVING),
    ("V .includes¦.contains ( A )", Write("%A in $V"), OtherLanguage, "whether a list holds something is asked with `in`"),
    ("V contains¦has X", Write("$X in $V"), WrongWord, "whether a list holds something is asked with `in`"),
    ("V [ A : R", Otherwise("copy the items that you want with a loop and `add`"), OtherLanguage, "square brackets take one place, not a range"),
    ("V [ A , B ]", Write("$V[$A][$B]"), OtherLanguage, "each place gets square brackets of its own"),
    ("= { A } $", Write("= [$A]"), OtherLanguage, LIST),
    ("= {}¦() $", Write("= []"), OtherLanguage, LIST),
    ("in { A } $", Write("in [$A]"), OtherLanguage, LIST),
    ("=¦in ( A , B ) $", Write("$0 [$A, $B]"), OtherLanguage, LIST),
    ("random.randint¦randint (", Write("random("), OtherLanguage, "a random number comes from `random`"),
    ("math. N (", Write("$N("), OtherLanguage, "no `$0` is needed before a built-in procedure"),
    // The games
    ("^ robot Z N", Write("$Z $N"), ExtraWord, "an action starts with the robot's letter alone, without `$0`"),
    ("^ X .move¦.moves ( A , B ) $", Write("$X moves %A $B"), OtherLanguage, ACTION),
    ("^ X .hit¦.hits ( A ) $", Write("$X hits %A"), OtherLanguage, ACTION),
    ("^ X .shoot¦.shoots ( A ) $", Write("$X shoots %A"), OtherLanguage, ACTION),
    ("^ move¦moves ( X , A , B ) $", Write("$X moves %A $B"), OtherLanguage, ACTION),
    ("^ X moves ( A , B ) $", Write("$X moves %A $B"), OtherLanguage, ACTION),
    ("^ move Z", Write("$Z moves"), WordOrder, "an action starts with the robot, as in `Z moves east 2`"),
    ("^ move¦moves¦hit¦hits¦shoot¦shoots¦go D R", Otherwise("put the robot's letter first, as in `Z moves east 2`"), MissingWord, "this does not say which robot should act"),
    ("^ X moves D $", Advise("add the count, as in `$X moves $D 1`"), MissingWord, "`moves` needs a number of steps after the direction"),
    ("^ X hits¦shoots Z $", Advise("say which way to aim, as in `$X $0 east`"), WrongWord, "a robot aims in a direction, not at another robot"),
    ("^ X hits¦shoots Z D $", Write("$X $0 $D"), ExtraWord, "a robot aims in a direction: its target is whoever stands there"),
    ("^ X hits¦shoots D I ~times $", Advise("to attack more than once, put the line inside `repeat $I times`"), ExtraWord, "`$0` takes only a direction, with no count"),
    ("^ X moves to R", Otherwise("give a direction and a count, as in `$X moves east 2`"), WrongWord, "a robot moves in a direction, not to a place"),
    ("^ X turns¦turn¦faces¦rotates R", Advise("name the direction in each action, as in `$X moves east 1`"), UnknownVerb, "a robot has no front, so it never turns"),
    ("forward¦forwards¦back¦backward¦backwards¦ahead", Otherwise("use `north`, `east`, `south` or `west`"), WrongWord, "a robot has no front, so `$0` is no direction"),
    ("northeast¦northwest¦southeast¦southwest¦diagonally", Advise("make two moves, one after the other"), WrongWord, "there are only four directions, and `$0` is not one"),
    ("^ robot X with A hp at B $", Write("robot $X at $B with $A hp"), WordOrder, "a robot's place comes before its hp"),
    ("^ place¦put¦add¦create¦spawn¦new ~robot Z at¦on", Write("robot $Z at"), WrongWord, "a robot is placed with `robot`, not `$0`"),
    ("^ place¦put¦add¦create¦build¦new ~a wall", Write("wall"), ExtraWord, "a wall is built with `wall at`, without `$0`"),
    ("^ Z has A hp $", Write("robot $Z with $A hp"), WrongWord, "a robot's hp is set with `robot … with … hp`"),
    ("^ robot U at¦with R", Otherwise("use a letter, such as `Z`"), BadName, ROBOT_NAME),
    ("^ U moves¦hits¦shoots R", Otherwise("use a letter, such as `Z`"), BadName, ROBOT_NAME),
    ("^ arena¦field ( A , B ) $", Write("$0 $A by $B"), OtherLanguage, "a board's size is written with `by`"),
    ("^ arena¦field X x¦*¦, Y $", Write("$0 $X by $Y"), WrongWord, "a board's size is written with `by`"),
    ("^ cut ( A , B ) $", Write("cut $A, $B"), OtherLanguage, "`cut` is no procedure, so no bracket comes straight after it"),
    ("row X ~, ~and column¦col Y", Write("$X $Y"), ExtraWord, "a position is just two numbers: the row, then the column"),
    ("[ I , J ]", Write("($I, $J)"), OtherLanguage, "a position has round brackets, or none"),
    ("( I J )", Write("($I, $J)"), MissingWord, "inside brackets, a comma goes between the row and the column"),
    ("^ players T and R", Write("players $T, $R"), WrongWord, "the players' names have commas between them"),
    ("can_move¦canmove ( X , A )", Write("$X can move %A"), OtherLanguage, CAN),
    ("X .can_move¦.canmove ( A )", Write("$X can move %A"), OtherLanguage, CAN),
    ("^ ~game over¦end_game¦endgame $", Write("!"), WrongWord, "a game is ended with `!`"),
];

impl Draft<'_, '_> {
    pub(super) fn guess_habits(&mut self) {
        let keys: Vec<String> = (0..self.tokens.len()).map(|index| self.key(index)).collect();
        for (pattern, cure, code, message) in HABITS {
            let Some(found) = self.find(pattern, &keys).filter(|found| !found.whole.is_empty()) else { continue };
            let is_about_mark = *code != BadName
                && (message.contains("$0")
                    || found.whole.len() < 4
                    || matches!(cure, Advise(_) | Otherwise(_)) && *code == UnknownVerb);
            let blame = self.bytes(found.mark.clone().filter(|_| is_about_mark).unwrap_or(found.whole.clone()));
            let (Write(template) | Perhaps(template) | Advise(template) | Otherwise(template)) = cure;
            let (message, filled) = (self.fill(message, &found), self.fill(template, &found));
            match cure {
                Write(_) => {
                    self.guess(cost::HABIT, *code, blame, message, self.replaced(found.whole, filled.trim_end()))
                }
                Perhaps(_) => self
                    .guess(cost::SLIP + 5, *code, blame, message, self.replaced(found.whole, filled.trim_end()))
                    .sure_if(false),
                Advise(_) => self.guess(0, *code, blame, message, String::new()).advice(filled),
                Otherwise(_) => self.guess(cost::LAST_RESORT, *code, blame, message, String::new()).advice(filled),
            };
        }
    }
}
