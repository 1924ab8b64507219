//! The table of symbols says where each name is made and used.

use super::host::TestHost;
use crate::analysis::Purpose;
use crate::{Options, Session, Source};

/// Each symbol's name, the line where it is made, and the lines where it is used.
fn symbols(
    session: &mut Session,
    script: &str,
    purpose: Purpose,
) -> Vec<(String, usize, Vec<usize>)> {
    let analysis = session
        .analyze(Source::new("script.rw", script), purpose, &mut TestHost::default())
        .unwrap();
    let sources = session.sources();
    let line = |span: &crate::source::Span| sources.get(span.file).line_at(span.start as usize) + 1;
    let rows = analysis.symbols.iter().map(|(_, symbol)| {
        (
            sources.text(symbol.definition).into(),
            line(&symbol.definition),
            symbol.uses.iter().map(line).collect(),
        )
    });
    rows.collect()
}

#[test]
fn variables_of_one_name_are_told_apart() {
    let script = "let n = 1\nsay f(n)\nto f(x)\n  let n = n + x\n  return n\nend\nlet n = 2\n";
    let found = symbols(&mut Session::new(Options::default()), script, Purpose::Script);
    let expected =
        [("n", 1, vec![2, 4, 7]), ("x", 3, vec![4]), ("n", 4, vec![5]), ("f", 3, vec![2])];
    assert_eq!(found, expected.map(|(name, made, uses)| (name.to_string(), made, uses)));
}

#[test]
fn an_entry_finds_where_an_earlier_one_made_a_name() {
    let mut session = Session::new(Options::default());
    let _ =
        session.enter(Source::new("first", "\n\nlet Total = 1"), &mut TestHost::default()).unwrap();
    assert_eq!(
        symbols(&mut session, "total + 1", Purpose::Entry),
        [("Total".to_string(), 3, vec![1])]
    );
}
