//! Text that was pasted from elsewhere, and other languages' comments.

use super::Cure::{Advise, Otherwise, Perhaps, Write};
use super::{Habit, on};
use crate::diagnostic::Code;

const COMMENT: &str = "a comment starts with `#`, not `$0`";

pub(super) const HABITS: &[Habit] = &[
    on("^ >>>¦...¦>>¦>¦$¦%¦❯¦»¦•¦-¦*", Write("")).blame_mark(
        Code::NotScript,
        "`$0` was copied along with the line: a prompt or a bullet is no part of the script",
    ),
    on("^ rw>¦robots>¦operashun>¦lua>", Write(""))
        .blame_mark(Code::NotScript, "`$0` is a prompt, and no part of the script"),
    on("^ operashun¦player A >", Write(""))
        .blame(Code::NotScript, "the prompt is no part of the script"),
    on("^ in [ I ] :", Write("")).blame(Code::NotScript, "the prompt is no part of the script"),
    on("^ I .¦)¦:¦|¦│ A $", Write("$A"))
        .blame(Code::NotScript, "a line number is no part of the script"),
    on("^ ``` R", Write("")).blame(
        Code::NotScript,
        "these marks set off code in a message, and are no part of the script",
    ),
    on(
        "^ ~$¦>¦% ~./ rw¦cargo¦python¦python3¦node¦cd¦ls¦dir¦cat¦git¦gcc¦sudo¦pip¦npm W",
        Advise("take this line out, and type it in the terminal"),
    )
    .blame(Code::NotScript, "this is a command for the terminal, not a line of a script"),
    on("^ : help¦quit¦undo¦redo¦load¦save¦new¦step¦names¦explain R", Advise("take this line out"))
        .blame(Code::NotScript, "this is a command for the REPL, not a line of a script"),
    on("^ success¦fail : R", Advise("take this line out"))
        .blame(Code::NotScript, "this is what the game prints, not a line of a script"),
    // Comments
    on("^ ///¦//¦--¦;;¦; R", Write("# $R")).blame_mark(Code::OtherLanguage, COMMENT),
    on("^ rem R", Otherwise("write `# $R`")).blame_mark(Code::OtherLanguage, COMMENT),
    on("//¦-- R", Perhaps("# $R")).blame_mark(Code::OtherLanguage, COMMENT),
    on("; // R", Write("# $R"))
        .blame(Code::OtherLanguage, "a comment starts with `#`, and no semicolon comes before it"),
    on("// U R", Write("# $U $R")).blame_mark(Code::OtherLanguage, COMMENT),
    on("-- U R", Write("# $U $R")).blame_mark(Code::OtherLanguage, COMMENT),
    on("/*¦<!-- A */¦--> $", Write("# $A")).blame_mark(Code::OtherLanguage, COMMENT),
    on("// I", Write("/ $I"))
        .blame(Code::OtherLanguage, "`/` already rounds down, so there is no `//`"),
    on("// V", Write("/ $V"))
        .blame(Code::OtherLanguage, "`/` already rounds down, so there is no `//`"),
];
