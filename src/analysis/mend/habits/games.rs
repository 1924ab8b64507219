//! Other ways to say the games' sentences.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const ACTION: &str = "an action is written as a sentence, such as `Z moves east 2`";
const SUM_IN_POSITION: &str = "a position with a sum in it needs a comma after the row";
const CAN: &str = "the question is written `Z can move east`";
const QUESTION: &str = "a question starts with the robot";
const ROBOT_NAME: &str = "a robot's name is one capital letter, so `$U` can't be one";
const ROBOT_FIRST: &str = "an action starts with the robot, as in `Z moves east 2`";

pub(super) const HABITS: &[Habit] = &[
    on("^ robot Z N", Write("$Z $N")).blame_mark(
        Code::ExtraWord,
        "an action starts with the robot's letter alone, without `$0`",
    ),
    on("^ X .move¦.moves ( A , B ) $", Write("$X moves %A $B")).blame(Code::OtherLanguage, ACTION),
    on("^ X .hit¦.hits ( A ) $", Write("$X hits %A")).blame(Code::OtherLanguage, ACTION),
    on("^ X .shoot¦.shoots ( A ) $", Write("$X shoots %A")).blame(Code::OtherLanguage, ACTION),
    on("^ move¦moves ( X , A , B ) $", Write("$X moves %A $B")).blame(Code::OtherLanguage, ACTION),
    on("^ X moves ( A , B ) $", Write("$X moves %A $B")).blame(Code::OtherLanguage, ACTION),
    on("^ move¦moves Z", Write("$Z moves")).blame(Code::WordOrder, ROBOT_FIRST),
    on("^ hit¦hits Z D", Write("$Z hits $D")).blame(Code::WordOrder, ROBOT_FIRST),
    on("^ shoot¦shoots Z D", Write("$Z shoots $D")).blame(Code::WordOrder, ROBOT_FIRST),
    on("^ Z moves I ~steps¦step $", Advise("say which way, as in `$Z moves east $I`"))
        .blame(Code::MissingWord, "`moves` needs a direction before the count"),
    on("^ Z A and¦then moves¦hits¦shoots R", Advise("start a new line, and name the robot again"))
        .blame(Code::TwoStatements, "each action needs a line of its own"),
    on(
        "^ ~player X cuts R",
        Otherwise("write only `cut`, the row and the column, as in `cut 1 3`"),
    )
    .blame(Code::ExtraWord, "the players take turns, so a cut does not say who makes it"),
    on("^ hide $", Write("hide parts")).blame(Code::MissingWord, "`parts` must follow `hide`"),
    on(
        "^ Z and¦, X move¦moves¦hit¦hits¦shoot¦shoots R",
        Advise("give each robot a line of its own"),
    )
    .blame(Code::TwoStatements, "an action is done by one robot"),
    on(
        "^ Z moves D I ~and¦then¦, north¦east¦south¦west R",
        Advise("start a new line with `$Z moves`"),
    )
    .blame(Code::TwoStatements, "a move goes in one direction"),
    on("^ cut T $", Advise("write the row and the column of one of its cells, as in `cut 1 3`"))
        .blame(Code::WrongWord, "`cut` takes a cell, not a part's name"),
    on("^ cut I $", Advise("write the row, then the column, as in `cut $I 0`"))
        .blame(Code::MissingWord, "`cut` needs two numbers: a row and a column"),
    on(
        "^ move¦moves¦hit¦hits¦shoot¦shoots¦go D R",
        Otherwise("put the robot's letter first, as in `Z moves east 2`"),
    )
    .blame(Code::MissingWord, "this does not say which robot should act"),
    on("^ X moves D $", Advise("add the count, as in `$X moves $D 1`"))
        .blame(Code::MissingWord, "`moves` needs a number of steps after the direction"),
    on("^ X hits¦shoots Z $", Advise("say which way to aim, as in `$X $0 east`"))
        .blame(Code::WrongWord, "a robot aims in a direction, not at another robot"),
    on("^ X hits¦shoots Z D $", Write("$X $0 $D"))
        .blame(Code::ExtraWord, "a robot aims in a direction: its target is whoever stands there"),
    on(
        "^ X hits¦shoots D I ~times $",
        Advise("to attack more than once, put the line inside `repeat $I times`"),
    )
    .blame(Code::ExtraWord, "`$0` takes only a direction, with no count"),
    on("^ X moves to R", Otherwise("give a direction and a count, as in `$X moves east 2`"))
        .blame(Code::WrongWord, "a robot moves in a direction, not to a place"),
    on(
        "^ X turns¦turn¦faces¦rotates R",
        Advise("name the direction in each action, as in `$X moves east 1`"),
    )
    .blame_mark(Code::UnknownVerb, "a robot has no front, so it never turns"),
    on(
        "forward¦forwards¦back¦backward¦backwards¦ahead",
        Otherwise("use `north`, `east`, `south` or `west`"),
    )
    .blame_mark(Code::WrongWord, "a robot has no front, so `$0` is no direction"),
    on(
        "northeast¦northwest¦southeast¦southwest¦diagonally",
        Advise("make two moves, one after the other"),
    )
    .blame_mark(Code::WrongWord, "there are only four directions, and `$0` is not one"),
    on("^ robot X with A hp at B $", Write("robot $X at $B with $A hp"))
        .blame(Code::WordOrder, "a robot's place comes before its hp"),
    on("^ place¦put¦add¦create¦spawn¦new ~robot Z at¦on", Write("robot $Z at"))
        .blame_mark(Code::WrongWord, "a robot is placed with `robot`, not `$0`"),
    on("^ place¦put¦add¦create¦build¦new ~a wall", Write("wall"))
        .blame_mark(Code::ExtraWord, "a wall is built with `wall at`, without `$0`"),
    on("^ Z has A hp $", Write("robot $Z with $A hp"))
        .blame(Code::WrongWord, "a robot's hp is set with `robot … with … hp`"),
    on("^ robot U at¦with R", Otherwise("use a letter, such as `Z`"))
        .blame(Code::BadName, ROBOT_NAME),
    on("^ U moves¦hits¦shoots R", Otherwise("use a letter, such as `Z`"))
        .blame(Code::BadName, ROBOT_NAME),
    on("^ arena¦field ( A , B ) $", Write("$0 $A by $B"))
        .blame(Code::OtherLanguage, "a board's size is written with `by`"),
    on("^ arena¦field X x¦*¦, Y $", Write("$0 $X by $Y"))
        .blame(Code::WrongWord, "a board's size is written with `by`"),
    on("^ cut ( A , B ) $", Write("cut $A, $B"))
        .blame(Code::OtherLanguage, "`cut` is no procedure, so no bracket comes straight after it"),
    on("row X ~, ~and column¦col Y", Write("$X $Y"))
        .blame(Code::ExtraWord, "a position is just two numbers: the row, then the column"),
    on("[ I , J ]", Write("($I, $J)"))
        .blame(Code::OtherLanguage, "a position has round brackets, or none"),
    on("( I J )", Write("($I, $J)"))
        .blame(Code::MissingWord, "inside brackets, a comma goes between the row and the column"),
    on("cut¦at X Y +", Perhaps("$0 $X, $Y +")).blame(Code::MissingWord, SUM_IN_POSITION),
    on("cut¦at X Y -", Perhaps("$0 $X, $Y -")).blame(Code::MissingWord, SUM_IN_POSITION),
    on("cut¦at X Y *¦/¦mod", Otherwise("put a comma after `$X`"))
        .blame(Code::MissingWord, SUM_IN_POSITION),
    on("^ players T and R", Write("players $T, $R"))
        .blame(Code::WrongWord, "the players' names have commas between them"),
    on("can_move¦canmove ( X , A )", Write("$X can move %A")).blame(Code::OtherLanguage, CAN),
    on("X .can_move¦.canmove ( A )", Write("$X can move %A")).blame(Code::OtherLanguage, CAN),
    on("^ ~game over¦end_game¦endgame $", Write("!"))
        .blame(Code::WrongWord, "a game is ended with `!`"),
    on("with hp I", Write("with $I hp")).blame(Code::WordOrder, "the number comes before `hp`"),
    on("^ Z D X $", Perhaps("$Z moves $D $X"))
        .blame(Code::MissingWord, "this does not say what `$Z` should do"),
    on("^ Z moves D , X $", Write("$Z moves $D $X"))
        .blame(Code::ExtraWord, "no comma comes before the count"),
    on("^ Z moves north¦south ~- east¦west R", Advise("make two moves, one after the other"))
        .blame(Code::WrongWord, "a move goes in one of the four directions"),
    on("^ Z is¦will¦should¦must¦can move¦moving¦moves", Perhaps("$Z moves"))
        .blame(Code::UnknownVerb, ACTION),
    on("^ Z is¦will¦should¦must¦can hit¦hitting¦hits", Perhaps("$Z hits"))
        .blame(Code::UnknownVerb, ACTION),
    on("^ Z is¦will¦should¦must¦can shoot¦shooting¦shoots", Perhaps("$Z shoots"))
        .blame(Code::UnknownVerb, ACTION),
    on("if¦while¦until¦and¦or¦not¦of¦expect robot Z", Write("$0 $Z"))
        .blame(Code::ExtraWord, "here a robot is its letter alone, without `robot`"),
    on("if¦while¦until can Z", Write("$0 $Z can")).blame(Code::WordOrder, QUESTION),
    on("if¦while¦until is Z", Write("$0 $Z is")).blame(Code::WordOrder, QUESTION),
    on("^ part I ~, J to", Write("part from $I $J to"))
        .blame(Code::MissingWord, "`from` comes before a part's first cell"),
    on("^ wall from R", Advise("write a `wall at` for each cell, or put one inside a `for` loop"))
        .blame(Code::WrongWord, "a wall fills one cell"),
    on("^ I players $", Write("players $I"))
        .blame(Code::WordOrder, "the number comes after `players`"),
    on("^ strict rule¦rules¦mode $", Write("rule strict"))
        .blame(Code::WordOrder, "this is written `rule strict`"),
    on(
        "^ robot Z hp = I $",
        Advise("take this line out; to set a robot's hp, write `robot $Z with $I hp`"),
    )
    .blame(Code::NotScript, "this is what the game prints, not a line of a script"),
    on(
        "^ Z ,¦: moves¦hits¦shoots",
        Otherwise("write only the robot, the action and its direction"),
    )
    .blame_mark(Code::ExtraWord, "no `$0` follows the robot"),
    on("^ Z . R", Otherwise("write `$Z moves`, `$Z hits` or `$Z shoots`, then a direction"))
        .blame(Code::OtherLanguage, ACTION),
    on("^ move¦shoot¦hit¦attack ( R", Otherwise("name the robot first, and use no brackets"))
        .blame_mark(Code::OtherLanguage, ACTION),
    on(
        "^ create¦make¦spawn¦new¦place ~a robot R",
        Otherwise("give its letter and its cell, as in `robot Y at 1 2`"),
    )
    .blame_mark(Code::WrongWord, "a robot is placed with `robot`, without `$0`"),
    on("^ arena¦field =¦size¦: X by Y $", Write("$0 $X by $Y"))
        .blame(Code::ExtraWord, "a board's size comes straight after `$0`"),
];
