//! Words that are right, but belong on another line or on none.

use super::draft::{Draft, Evidence, Why};
use crate::diagnostic::Code;
use crate::diagnostic::wording::quoted;
use crate::source::{FileId, Span};
use crate::syntax::ast::{BlockKind, Expr, ExprKind, Statement};
use crate::syntax::lexer::lex;
use crate::syntax::parse_line;
use crate::syntax::token::TokenKind;
use crate::words::{Role, Word};

impl Draft<'_> {
    /// `until n = 3` below a loop's lines, in place of its `end`.
    pub(super) fn guess_condition_at_foot(&mut self) {
        let Some(open) =
            self.scope.blocks.innermost().filter(|block| block.kind == BlockKind::Loop)
        else {
            return;
        };
        let start = usize::from(matches!(self.key(0).as_str(), "}" | "end" | "loop"));
        let is_condition = (self.is(start, Word::Until) || self.is(start, Word::While))
            && start + 1 < self.tokens.len();
        let is_counted = self.around.checker.sources.text(open.header).contains(char::is_numeric);
        if is_condition && !self.around.is_next_deeper && !is_counted {
            let header = quoted(&format!(
                "repeat {}",
                self.text[self.at(start).start..].trim_end_matches(';')
            ));
            let message = "a loop's condition goes on its first line, not its last";
            let guess = self.guess(
                Evidence::Habit,
                Code::OtherLanguage,
                self.at(start),
                message,
                "end".into(),
            );
            guess.label("expected `end`").sure_if(false);
            guess.help = Some(format!("start the loop with {header}, and close it with `end`"));
            guess.why.related = Some((open.header, "the loop starts here"));
        }
    }

    pub(super) fn guess_two_statements(&mut self) {
        let count = if self.expected.is_some() { self.tokens.len().min(self.fault + 3) } else { 0 };
        for second in 1..count {
            let is_joint = |index: &usize| {
                matches!(
                    self.key(*index).as_str(),
                    ";" | "," | ":" | "." | "{" | "then" | "and" | "do"
                )
            };
            let Some(last) = (0..second).rev().find(|index| !is_joint(index)) else { continue };
            let (first_text, second_text) =
                (&self.text[..self.at(last).end], &self.text[self.at(second).start..]);
            let Some(mut statements) =
                self.halves(first_text, second_text.trim_end_matches(['}', ';', ' ']))
            else {
                continue;
            };
            let is_closed = statements.len() > 2 || second_text.ends_with('}');
            // `say` or `repeat` alone is a statement, but more likely owns what follows it.
            let is_bare = last == 0
                && matches!(
                    statements[0],
                    Statement::Say(_) | Statement::Repeat(_) | Statement::Return(_)
                );
            // A call straight after a value may only lack a sign, and an `else` its `if`.
            let may_lack_word = (matches!(statements[1], Statement::Call(_)) && last + 1 == second)
                || (matches!(statements[..], [Statement::Else, Statement::Assign(..)])
                    && self.around.is_next_deeper);
            if is_bare && !self.kind(second).always_starts_statement() {
                continue;
            }
            let help = match statements[0].opens() {
                Some(_) if is_closed => {
                    "give this a line of its own, and the block's `end` another"
                }
                Some(_) if !self.around.is_next_deeper => {
                    "move this to the next line, and close the block with `end`"
                }
                _ => "move this to the next line",
            };
            statements.extend(second_text.ends_with('}').then_some(Statement::End));
            let text = format!("{first_text}\n{}{second_text}", self.around.indentation);
            let evidence = if may_lack_word { Evidence::Hunch } else { Evidence::Slip };
            let is_sure = !(may_lack_word
                || is_bare
                || is_closed
                || second_text.ends_with(';')
                || self.scope.may_echo());
            let blame = self.bytes(second..self.tokens.len());
            let (code, message) = if second_text.ends_with('}') && is_closed {
                (
                    Code::OtherLanguage,
                    "a block has no braces: its lines go below, and `end` closes it",
                )
            } else {
                (Code::TwoStatements, "each statement needs a line of its own")
            };
            let guess = self.guess(evidence, code, blame, message, text);
            guess.label("a second statement").sure_if(is_sure);
            (guess.help, guess.statements) = (Some(help.into()), statements);
        }
    }

    /// The statements that two halves of the line are, and any `end` after them.
    fn halves(&self, first_text: &str, second_text: &str) -> Option<Vec<Statement>> {
        let parse = |text: &str| parse_line(text, FileId::default(), &lex(text), false).ok();
        let first = parse(first_text)?;
        let whole = Span::new(FileId::default(), 0..first_text.len());
        self.around.checker.check(&first, whole, first_text).ok()?;
        let statements = match parse(second_text) {
            Some(second) => vec![first, second],
            None => vec![first, parse(second_text.strip_suffix(" end")?)?, Statement::End],
        };
        // The second may use what the first makes, so it can't be checked here.
        let is_real = |statement: &Statement| match statement {
            Statement::Call(Expr { kind: ExprKind::Call(call), .. })
                if !self.scope.is_procedure(&call.name.key) =>
            {
                false
            }
            _ => self.scope.kinds_agree(statement),
        };
        (statements.iter().all(is_real) && !matches!(statements[0], Statement::Map))
            .then_some(statements)
    }

    /// Whether the line reads as a sentence of English, and not as any kind of code.
    pub(super) fn is_prose(&self) -> bool {
        let is_english = |&index: &usize| self.is_unknown(index) && self.written(index).len() > 1;
        let unknown = (0..self.tokens.len()).filter(is_english).count();
        let is_code = |kind: TokenKind| kind == TokenKind::Equals || kind == TokenKind::OpenSquare;
        let is_call = |index: usize| self.is(index, TokenKind::OpenRound) && self.is_glued(index);
        unknown >= 3
            && !self.kind(0).is_surely_robot()
            && !matches!(
                self.kind(0),
                TokenKind::Word(Word::Say | Word::If | Word::Repeat | Word::Else)
            )
            && !(0..self.tokens.len()).any(|index| is_code(self.kind(index)) || is_call(index))
            && self.tokens.get(1).is_none_or(|second| second.kind.role() != Some(Role::Verb))
    }

    pub(super) fn guess_prose(&mut self) {
        if self.is_prose() {
            let why = Why::new(
                Code::NotScript,
                0..self.text.len(),
                "this line is a sentence of prose, and no part of a script",
            );
            self.advise_otherwise(why, "take it out, or start it with `#` to keep it as a comment");
        }
    }
}
