//! Which tokens of a statement have a space between them.

use crate::syntax::ast::{ExprKind, Statement};
use crate::syntax::token::{Token, TokenKind};

/// What the parser made of the tokens whose kind does not tell. Each list has sorted offsets.
pub(super) struct Spacing {
    names: Vec<u32>,
    /// The `[` that picks an item, as opposed to one that starts a list.
    subscripts: Vec<u32>,
    /// Where each number or negation starts. A `-` there is a sign, and does not subtract.
    signs: Vec<u32>,
}

impl Spacing {
    pub(super) fn of(statement: &Statement) -> Self {
        let changed = statement.changed_place().into_iter().flat_map(|place| &place.subscripts);
        // The place of an `insert` is held as a subscript, but has no brackets of its own.
        let written = changed.filter(|subscript| subscript.span != subscript.index.span);
        let mut subscripts = Vec::from_iter(written.map(|subscript| subscript.span.start));
        let mut signs = Vec::new();
        statement.walk(&mut |expr| {
            if let ExprKind::Index(_, own) = &expr.kind {
                subscripts.extend(own.iter().map(|subscript| subscript.span.start));
            } else if matches!(expr.kind, ExprKind::Negate(_) | ExprKind::Number(_)) {
                signs.push(expr.span.start);
            }
        });
        subscripts.sort_unstable();
        signs.sort_unstable();
        Self { names: statement.name_starts(), subscripts, signs }
    }

    /// Whether it stands for a variable or a procedure, which may be a built-in one.
    pub(super) fn is_name(&self, token: Token) -> bool {
        has(&self.names, token)
    }

    pub(super) fn is_between(&self, left: Token, right: Token) -> bool {
        let holds_right = left.kind.nesting() > 0
            || left.is(TokenKind::Dot)
            || (left.is(TokenKind::Minus) && has(&self.signs, left));
        let holds_left = right.kind.nesting() < 0
            || matches!(right.kind, TokenKind::Comma | TokenKind::Colon | TokenKind::Dot)
            || has(&self.subscripts, right)
            || (right.is_glued(TokenKind::OpenRound) && self.is_name(left));
        !holds_right && !holds_left
    }
}

fn has(starts: &[u32], token: Token) -> bool {
    starts.binary_search(&token.start).is_ok()
}
