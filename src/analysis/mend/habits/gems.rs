//! Other ways to speak of gems, and Karel's beepers.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const BEEPERS: &str = "the things to pick up and put down are gems, so there is no `$0`";
const TAKES: &str = "a robot picks one up with `takes gem`";
const DROPS: &str = "a robot puts one down with `drops gem`";
const CARRIED: &str = "what a robot carries is written `gems of …`";

pub(super) const HABITS: &[Habit] = &[
    on(
        "pick_beeper¦pickbeeper¦takeball¦take_ball¦take_gem¦pick_gem",
        Advise("name the robot, as in `Z takes gem`"),
    )
    .blame_mark(Code::OtherLanguage, "a robot picks things up with `takes gem`, not `$0`"),
    on(
        "put_beeper¦putbeeper¦dropbeeper¦drop_beeper¦putball¦put_ball¦drop_gem¦put_gem",
        Advise("name the robot, as in `Z drops gem`"),
    )
    .blame_mark(Code::OtherLanguage, "a robot puts things down with `drops gem`, not `$0`"),
    on(
        "beepers_present¦beeperspresent¦onbeeper¦on_beeper¦nexttoabeeper¦ballspresent",
        Advise("ask `Z can take gem`"),
    )
    .blame_mark(Code::OtherLanguage, BEEPERS),
    on("no_beepers_present¦nobeeperspresent¦noballspresent", Advise("ask `Z cannot take gem`"))
        .blame_mark(Code::OtherLanguage, BEEPERS),
    on(
        "beepers_in_bag¦beepersinbag¦anybeepersinbag¦anybeepersinbeeperbag",
        Advise("ask `Z can drop gem`, or count them with `gems of Z`"),
    )
    .blame_mark(Code::OtherLanguage, BEEPERS),
    on(
        "^ Z take¦takes¦pick¦picks¦grabs¦collects¦gets ~up ~a ~the ~1 ~one gem ~up $",
        Write("$Z takes gem"),
    )
    .blame(Code::UnknownVerb, TAKES),
    on(
        "^ Z drop¦drops¦put¦puts¦places¦leaves ~down ~a ~the ~1 ~one gem ~down $",
        Write("$Z drops gem"),
    )
    .blame(Code::UnknownVerb, DROPS),
    on(
        "^ X takes¦drops A gem¦gems $",
        Otherwise("write `$X $0 gem`, inside a `repeat` if there are more"),
    )
    .blame(Code::ExtraWord, "a robot $0 one gem at a time"),
    on("^ X takes¦drops gems $", Perhaps("$X $0 gem"))
        .blame(Code::WrongWord, "a robot $0 one gem at a time"),
    on(
        "^ X takes¦drops gem north¦east¦south¦west¦at¦from¦on R",
        Advise("move it there first, then write only `$X $0 gem`"),
    )
    .blame(Code::ExtraWord, "a robot $0 a gem only on its own cell"),
    on("^ take¦drop ~a ~the gem $", Advise("put the robot's letter first, as in `Z $0s gem`"))
        .blame(Code::MissingWord, "this does not say which robot should act"),
    on("can¦cannot pick¦grab¦collect¦takes ~up ~a gem", Write("$0 take gem"))
        .blame(Code::WrongWord, "the question is written `$0 take gem`"),
    on("can¦cannot put¦place¦drops ~down ~a gem", Write("$0 drop gem"))
        .blame(Code::WrongWord, "the question is written `$0 drop gem`"),
    on("take¦drop a¦the gem", Write("$0 gem"))
        .blame(Code::ExtraWord, "`gem` comes straight after `$0`"),
    on("Z has¦carries¦holds ~a ~any gem¦gems $", Write("gems of $Z > 0"))
        .blame(Code::WrongWord, CARRIED),
    on(
        "Z has¦carries¦holds X gem¦gems",
        Otherwise(
            "compare `gems of $Z` with a number; to hand some out, write `give $X gems to $Z`",
        ),
    )
    .blame(Code::WrongWord, CARRIED),
    on("X .gems", Write("gems of $X")).blame(Code::OtherLanguage, CARRIED),
    on("gems ( X )", Write("gems of $X")).blame(Code::OtherLanguage, CARRIED),
    on("gems left", Write("gems_left")).blame(Code::BadSpacing, "`gems_left` is one word"),
    on("if¦while¦until¦say¦expect¦= gems at X ~, Y ‖", Write("$0 gems_at($X, $Y)"))
        .blame(Code::WrongWord, "the gems on a cell are counted with `gems_at(row, column)`"),
    on(
        "if¦while¦until S gem¦gems R",
        Otherwise(
            "`Z can take gem` holds when Z stands on one, and `gems of Z` is how many it carries",
        ),
    )
    .blame(Code::WrongWord, "rw does not understand this question"),
    on("^ ~put ~place ~a gem at", Write("put 1 gem at"))
        .blame(Code::MissingWord, "gems are laid with `put` and a count, as in `put 1 gem at 0 2`"),
    on("^ ~put¦place¦add X gem¦gems at¦on¦in", Write("put $X gems at"))
        .blame(Code::WrongWord, "gems are laid with `put`, a count and `at`"),
    on("^ give Z X gem¦gems $", Write("give $X gems to $Z"))
        .blame(Code::WordOrder, "the count comes first, then `to` and the robot"),
    on("^ give ~a gem to", Write("give 1 gem to")).blame(Code::MissingWord, "`give` needs a count"),
    on(
        "^ robot Z S with I gem¦gems $",
        Advise("place the robot, then write `give $I gems to $Z` on the next line"),
    )
    .blame(Code::WrongWord, "`with` sets only a robot's hp"),
];
