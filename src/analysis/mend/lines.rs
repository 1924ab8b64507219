//! Words that are right, but belong on another line.

use super::draft::{Draft, cost};
use crate::builtins::Builtin;
use crate::diagnostic::Code;
use crate::diagnostic::wording::quoted;
use crate::source::FileId;
use crate::syntax::ast::{BlockKind, Expr, ExprKind, Statement};
use crate::syntax::lexer::lex;
use crate::syntax::parse_line;
use crate::words::Word;

impl Draft<'_> {
    /// `until n = 3` below a loop's lines, in place of its `end`.
    pub(super) fn guess_condition_at_foot(&mut self) {
        let Some(open) =
            self.scope.blocks.innermost().filter(|block| block.kind == BlockKind::Loop)
        else {
            return;
        };
        let start = usize::from(matches!(self.key(0).as_str(), "}" | "end" | "loop"));
        let is_condition = self.is(start, Word::Until) || self.is(start, Word::While);
        if is_condition
            && !self.is_next_deeper
            && self
                .sources
                .text(open.header)
                .split_whitespace()
                .all(|word| !word.contains(char::is_numeric))
        {
            let header = quoted(&format!(
                "repeat {}",
                self.text[self.at(start).start..].trim_end_matches(';')
            ));
            let message = "a loop's condition goes on its first line, not its last";
            let guess = self.guess(0, Code::OtherLanguage, self.at(start), message, "end".into());
            guess
                .label("expected `end`")
                .advice(format!("start the loop with {header}, and close it with `end`"));
            guess.why.related = Some((open.header, "the loop starts here"));
        }
    }

    pub(super) fn guess_two_statements(&mut self, indentation: &str) {
        let parse = |text: &str| parse_line(text, FileId::default(), &lex(text), false).ok();
        for second in 1..self.tokens.len().min(self.fault + 3) {
            let is_joint = |index: &usize| {
                matches!(
                    self.key(*index).as_str(),
                    ";" | "," | ":" | "." | "{" | "then" | "and" | "do"
                )
            };
            let Some(last) = (0..second).rev().find(|index| !is_joint(index)) else { continue };
            let (first_text, second_text) =
                (&self.text[..self.at(last).end], &self.text[self.at(second).start..]);
            let tail = second_text.trim_end_matches(['}', ';', ' ']);
            let Some((first, next)) =
                parse(first_text).zip(parse(tail).or_else(|| parse(tail.strip_suffix(" end")?)))
            else {
                continue;
            };
            let is_real = |statement: &Statement| {
                if let Statement::Call(Expr { kind: ExprKind::Call(call), .. }) = statement {
                    let key = &call.name.key;
                    return self.scope.procedure(key).is_some()
                        || Builtin::named(key) == Some(Builtin::Show);
                }
                !matches!(statement, Statement::Define(..) | Statement::Map)
                    && self.scope.kinds_agree(statement)
            };
            let is_bare_word = last == 0
                && !matches!(first, Statement::Else | Statement::End | Statement::Call(_));
            if is_real(&first)
                && is_real(&next)
                && !is_bare_word
                && !(self.is(0, Word::Say) && self.is_unknown(1))
            {
                let help = if first.opens().is_some() {
                    "move this to the next line, and close the block with `end`"
                } else {
                    "move this to the next line"
                };
                // A call straight after a value may only lack the sign between them.
                let may_lack_sign = matches!(next, Statement::Call(_)) && last + 1 == second;
                let is_sure = !may_lack_sign
                    && first.opens().is_none()
                    && next.opens().is_none()
                    && tail == second_text
                    && !self.scope.may_echo();
                let text = format!("{first_text}\n{indentation}{second_text}");
                // An `else` with lines below it more likely lacks its `if`.
                let may_lack_if = matches!(first, Statement::Else) && self.is_next_deeper;
                self.guess(
                    if may_lack_if { cost::TRIAL + 5 } else { cost::SLIP + 2 },
                    Code::TwoStatements,
                    self.bytes(second..self.tokens.len()),
                    "each statement needs a line of its own",
                    text,
                )
                .label("a second statement")
                .advice(help)
                .sure_if(is_sure);
            }
        }
    }
}
