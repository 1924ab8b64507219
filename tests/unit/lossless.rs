//! The lexemes of a text hold all of it.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::host::scripts_under;
use crate::source::FileId;
use crate::syntax::lossless::{LexemeKind, lexemes};

fn assert_nothing_is_lost(text: &str) {
    let mut end = 0;
    for lexeme in lexemes(text, FileId::default()) {
        let range = lexeme.span.range();
        assert!(
            text[end..range.start].trim().is_empty() && !range.is_empty(),
            "{text:?} at {range:?}"
        );
        end = range.end;
    }
    assert_eq!(text[end..].trim(), "", "{text:?}");
}

#[test]
fn only_spaces_lie_between_the_lexemes_of_any_script() {
    scripts_under(&["examples", "tests"])
        .iter()
        .for_each(|script| assert_nothing_is_lost(script.text()));
}

#[test]
fn only_spaces_lie_between_the_lexemes_of_a_jumble() {
    let pieces = [
        "map", "end", "\n", "\n", "\r\n", "\r", " ", "\u{3000}", "#", ".", "Z", "1", "!", "(",
        "\"", "é", "\\", "say",
    ];
    let mut random = Pcg32::new(2011, 0);
    for _ in 0..3000 {
        let text: String =
            (0..14).map(|_| pieces[random.next_u32() as usize % pieces.len()]).collect();
        assert_nothing_is_lost(&text);
    }
}

#[test]
fn a_hash_is_a_wall_in_a_row_and_a_comment_elsewhere() {
    let kinds = |text: &str| -> Vec<(LexemeKind, String)> {
        let others = lexemes(text, FileId::default())
            .filter(|lexeme| !matches!(lexeme.kind, LexemeKind::Token(_)));
        others.map(|lexeme| (lexeme.kind, text[lexeme.span.range()].into())).collect()
    };
    let (comment, row, unread) = (LexemeKind::Comment, LexemeKind::MapRow, LexemeKind::Unread);
    assert_eq!(
        kinds("map # a\n  # Z\nend\n# Z"),
        [(comment, "# a".into()), (row, "# Z".into()), (comment, "# Z".into())]
    );
    assert_eq!(
        kinds("1\nZ 5\n1 2\n#Z\n!\nbye"),
        [(row, "#Z".into()), (unread, "!".into()), (unread, "bye".into())]
    );
}
