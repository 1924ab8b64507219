//! The words of other teaching languages: Scratch, Karel, Logo and exam pseudocode.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::analysis::check::NO_TIMED_WAIT;
use crate::diagnostic::Code;
use crate::source::IS_PAGE;

const ITEM: &str = "an item of a list is picked with square brackets, and places count from 0";
const PARAMETERS: &str = "a procedure's values go in round brackets, with no colon";
const RANDOM: &str = "a random number is written `random(low, high)`";
const NO_FRONT: &str = "a robot has no front, so each action names its direction";
const NEVER_TURNS: &str = "a robot has no front, so it never turns";
const NAME_THE_WAY: &str =
    "name the direction in each action, as in `Z moves north 1`; `left of east` is `north`";
const TO_GO_SLOWLY: &str = if IS_PAGE {
    "take this line out; to watch a script slowly, choose the speed Slow"
} else {
    "take this line out; to watch a script slowly, run it with `--animate`"
};

pub(super) const HABITS: &[Habit] = &[
    // Scratch
    on(
        "item¦element¦letter ~number A of¦in¦from V",
        Advise("write `$V[$A]`; the first is `$V[0]`, so if you counted from 1, take 1 off"),
    )
    .blame(Code::OtherLanguage, ITEM),
    on("first ~item of¦in V", Write("$V[0]")).blame(Code::OtherLanguage, ITEM),
    on("last ~item of¦in V", Write("$V[size of $V - 1]")).blame(Code::OtherLanguage, ITEM),
    on(
        "^ replace item A of V with B $",
        Advise("write `$V[$A] = $B`; if you counted from 1, take 1 off the place"),
    )
    .blame(Code::OtherLanguage, ITEM),
    on("^ delete all of¦from V $", Write("$V = []"))
        .blame(Code::OtherLanguage, "a list is emptied by setting it to `[]`"),
    on(
        "^ delete A of V $",
        Advise("write `remove $V[$A]`; if you counted from 1, take 1 off the place"),
    )
    .blame(Code::OtherLanguage, ITEM),
    on(
        "^ insert A at B of V $",
        Advise("write `insert $A into $V at $B`; if you counted from 1, take 1 off the place"),
    )
    .blame(Code::OtherLanguage, "the list comes before the place, and places count from 0"),
    on(
        "^ say A for B seconds¦second¦secs $",
        Advise("leave out `for $B seconds`: what is printed stays on the screen"),
    )
    .blame(Code::OtherLanguage, "`say` does not wait, so it takes no number of seconds"),
    on("^ wait W", Otherwise(NO_TIMED_WAIT))
        .blame(Code::OtherLanguage, "`wait` takes no length of time"),
    on("^ sleep¦pause¦delay¦time.sleep W", Otherwise(TO_GO_SLOWLY))
        .blame_mark(Code::OtherLanguage, "a script never pauses, so there is no `$0`"),
    on("^ sleep¦delay ( R", Advise(TO_GO_SLOWLY))
        .blame_mark(Code::OtherLanguage, "a script never pauses, so there is no `$0`"),
    on("^ task¦hint ( T ) $", Advise("write `$0 $T`"))
        .blame_mark(Code::OtherLanguage, "`$0` takes its text with no brackets"),
    on("^ ask A ~and wait $", Advise("write `let answer = ask($A)`"))
        .blame(Code::OtherLanguage, "`ask` gives its answer as a value, which needs a variable"),
    on("^ ask T $", Advise("write `let answer = ask($T)`"))
        .blame(Code::OtherLanguage, "`ask` gives its answer as a value, which needs a variable"),
    on(
        "^ when S clicked¦pressed¦starts¦receive R",
        Advise(
            "take this line out: a script starts at its first line, and reads only what `ask` \
             asks for",
        ),
    )
    .blame(Code::OtherLanguage, "a script does not wait for clicks, keys or messages"),
    on("^ broadcast R", Otherwise("define a procedure with `to`, and call it by its name"))
        .blame_mark(Code::OtherLanguage, "there are no messages to send"),
    on("~pick ~a random ~number ~from¦between X to¦and Y ‖", Write("random($X, $Y)"))
        .blame(Code::OtherLanguage, RANDOM),
    on("~pick ~a random ~number ~from¦between X to¦and E", Perhaps("random($X, $E)"))
        .blame(Code::OtherLanguage, RANDOM),
    on("join X ~and¦, Y", Perhaps("$X + $Y"))
        .blame(Code::OtherLanguage, "texts are joined with `+`"),
    on(
        "^ stop all¦script¦everything¦program R",
        Advise("`stop` alone leaves a loop; to skip the rest of a script, put it in an `if`"),
    )
    .blame(Code::OtherLanguage, "a script ends by itself after its last line"),
    on("^ think A $", Write("say $A"))
        .blame_mark(Code::OtherLanguage, "printing is done with `say`, not `$0`"),
    on(
        "^ glide¦goto¦point¦go S to¦in¦towards R",
        Otherwise("name the robot, a direction and a count, as in `Z moves east 2`"),
    )
    .blame(Code::OtherLanguage, "a robot moves in a direction, not to a place"),
    on(
        "^ move I ~steps $",
        Advise("name the robot and the direction too, as in `Z moves east $I`"),
    )
    .blame(Code::OtherLanguage, NO_FRONT),
    // Karel and Logo
    on(
        "front_is_clear¦frontisclear¦front_is_blocked¦frontisblocked¦left_is_clear¦\
         leftisclear¦right_is_clear¦rightisclear¦wall_in_front¦wall_on_right¦is_clear¦\
         is_blocked¦path_ahead¦ispathforward¦can_move_forward",
        Advise("ask about a direction: `Z can move east`, or `Z cannot move east`"),
    )
    .blame_mark(Code::OtherLanguage, "a robot has no front, so there is no `$0`"),
    on("at_goal¦atgoal¦notdone", Advise("ask where the robot stands, as in `Z is at 2 3`"))
        .blame_mark(Code::OtherLanguage, "there is no `$0` in this language"),
    on(
        "facing_north¦facing_east¦facing_south¦facing_west¦facingnorth¦facingeast¦\
         is_facing_north",
        Advise("keep a direction in a variable, and compare that: `way = north`"),
    )
    .blame_mark(Code::OtherLanguage, "a robot has no front, so it faces no way"),
    on(
        "^ turn_left¦turn_right¦turn_around¦turnleft¦turnright¦turnaround¦lt¦rt W",
        Advise(NAME_THE_WAY),
    )
    .blame_mark(Code::OtherLanguage, NEVER_TURNS),
    on(
        "^ turn_left¦turn_right¦turn_around¦turnleft¦turnright¦turnaround¦left¦right ( R",
        Advise(NAME_THE_WAY),
    )
    .blame_mark(Code::OtherLanguage, NEVER_TURNS),
    on("^ turn¦left¦right S left¦right¦around¦degrees¦90¦180 ~degrees $", Advise(NAME_THE_WAY))
        .blame(Code::OtherLanguage, NEVER_TURNS),
    on(
        "^ forward¦fd¦back¦bk¦backward ~( X ~) $",
        Advise("name the robot and the direction, as in `Z moves east 2`"),
    )
    .blame_mark(Code::OtherLanguage, NO_FRONT),
    on(
        "^ move¦move_forward¦moveforward¦forward¦step ~forward ~() $",
        Advise("name the robot, the direction and the count, as in `Z moves east 1`"),
    )
    .blame_mark(Code::OtherLanguage, NO_FRONT),
    on("^ penup¦pendown¦pen_up¦pen_down¦pu¦pd ~() $", Advise("take this line out"))
        .blame_mark(Code::OtherLanguage, "a robot draws nothing, so it has no pen"),
    on("^ to N : M $", Write("to $N($M)")).blame(Code::OtherLanguage, PARAMETERS),
    on("^ to N : M : X $", Write("to $N($M, $X)")).blame(Code::OtherLanguage, PARAMETERS),
    on("^ repeat X [ R", Advise("write `repeat $X times`, then the block's lines, then `end`"))
        .blame(
            Code::OtherLanguage,
            "a block has no square brackets: its lines go below, and `end` closes it",
        ),
    on(
        "^ repeat ( A ) { R",
        Otherwise("write `repeat $A times`, then the block's lines, then `end`"),
    )
    .blame(Code::OtherLanguage, "a block has no braces: it closes with `end`"),
    // Pseudocode
    on("^ input¦read N $", Advise("write `let $N = ask(\"…\")`, or use `ask_number` for a number"))
        .blame(Code::OtherLanguage, "input is read with `ask`, not `$0`"),
    on("^ begin¦start ~program $", Otherwise("take this line out"))
        .blame(Code::OtherLanguage, "a script starts by itself at its first line"),
    on("^ next U $", Write("end"))
        .blame_mark(Code::OtherLanguage, "every block closes with `end`, not `$0`"),
    on("^ next V $", Write("end"))
        .blame_mark(Code::OtherLanguage, "every block closes with `end`, not `$0`"),
    on("^ endprocedure¦endfunction¦endsub¦enddef¦endto $", Write("end"))
        .blame_mark(Code::OtherLanguage, "every block closes with `end`, not `$0`"),
    on("^ declare N R", Otherwise("make it with a first value, as in `let $N = 0`"))
        .blame_mark(Code::OtherLanguage, "a value's kind is never declared"),
];
