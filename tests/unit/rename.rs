//! A rename reaches every use of a name, and changes no run.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::host::{TestHost, scripts_under, surveyed};
use crate::diagnostic::apply_edits;
use crate::ide::{self, Colour, RenameError, Survey};
use crate::{Options, Session, Severity, Source};

/// The new text of each file that changes, in the order of their names.
fn renamed(
    survey: &Survey,
    offset: usize,
    name: &str,
    host: &mut TestHost,
) -> Result<Vec<String>, RenameError> {
    let files = ide::rename(survey, offset, name, host)?.files.into_values();
    let edits = |ranges: Vec<_>| ranges.into_iter().map(|range| (range, name));
    Ok(files.map(|file| apply_edits(file.source.text(), edits(file.ranges))).collect())
}

fn rename_among(
    files: &[(&str, &str)],
    marked: &str,
    name: &str,
) -> Result<Vec<String>, RenameError> {
    let mut host = TestHost::default();
    host.files.extend(files.iter().map(|&(name, text)| (name.into(), text.into())));
    host.files.insert("a.rw".into(), marked.replace('‸', ""));
    let (survey, offset) = surveyed(marked, &mut host);
    renamed(&survey, offset, name, &mut host)
}

fn rename(marked: &str, name: &str) -> Result<String, RenameError> {
    Ok(rename_among(&[], marked, name)?.concat())
}

#[test]
fn only_the_names_with_that_meaning_change() {
    let script = "to f(far‸)\n  return FAR + 1 # far\nend\nto g(far)\n  say \"far\", far\nend\n";
    let expected = "to f(n_2)\n  return n_2 + 1 # far\nend\nto g(far)\n  say \"far\", far\nend\n";
    assert_eq!(rename(script, "n_2").unwrap(), expected);
}

#[test]
fn a_name_on_a_line_with_a_mistake_changes_too() {
    let result = rename("let ‸far = 1\nsay far +\nif far > 1\n", "näh");
    assert_eq!(result.unwrap(), "let näh = 1\nsay näh +\nif näh > 1\n");
}

#[test]
fn a_rename_follows_use_both_ways() {
    let (tools, other) = ("to hop()\nend\n", "use \"tools.rw\"\nhop()\n");
    let files = [("tools.rw", tools), ("other.rw", other), ("stranger.rw", tools)];
    let caller = "use \"tools.rw\"\njump()\n";
    let result = rename_among(&files, "use \"tools.rw\"\n‸hop()\n", "jump");
    assert_eq!(result.unwrap(), [caller, caller, "to jump()\nend\n"]);
}

#[test]
fn what_cannot_be_a_name_is_refused() {
    let refusal = |name| rename("let ‸far = 1\n", name).unwrap_err();
    for name in ["", "2nd", "a b", "a-b", "a\nb", "a#", "\"a\""] {
        assert_eq!(refusal(name), RenameError::NotAName(name.into()));
    }
    for name in ["end", "Repeat", "east", "true"] {
        assert_eq!(refusal(name), RenameError::Reserved(name.into()));
    }
    assert_eq!(refusal("Z"), RenameError::Robot("Z".into()));
    assert_eq!(rename("say ‸max(1, 2)\n", "most"), Err(RenameError::NothingToRename));
}

#[test]
fn a_clash_is_refused() {
    let clash =
        |name: &str, file: &str| RenameError::Clash { name: name.into(), file: file.into() };
    for (script, name) in [
        ("let ‸far = 1\nlet near = 2\n", "NEAR"),
        ("let near = 1\nto f(‸far)\n  return far + near\nend\n", "near"),
        ("to ‸hop(xs)\n  return 0\nend\nsay sum([1])\n", "sum"),
    ] {
        assert_eq!(rename(script, name), Err(clash(name, "a.rw")), "{script}");
    }
    let user = [("user.rw", "use \"a.rw\"\nlet near = 2\n")];
    assert_eq!(rename_among(&user, "let ‸far = 1\n", "near"), Err(clash("near", "user.rw")));
}

/// What a script prints, and the codes of its errors.
fn run(text: &str) -> (String, Vec<String>) {
    let mut host = TestHost::default();
    let options = Options { max_steps: 20_000, ..Options::default() };
    let _ = Session::new(options).run(Source::new("a.rw", text), &mut host).unwrap();
    host.diagnostics.retain(|found| found.severity() == Severity::Error);
    (host.out().into(), host.codes().into_iter().map(String::from).collect())
}

#[test]
fn a_rename_changes_no_run() {
    let (mut random, mut accepted, mut refused) = (Pcg32::new(2011, 0), 0, 0);
    for script in scripts_under(&["examples", "tests/language/scripts"]) {
        let (text, mut host) = (script.text(), TestHost::default());
        let (survey, _) = surveyed(text, &mut host);
        let mut names = ide::colours(&survey);
        names.retain(|(_, colour)| matches!(colour, Colour::Name { .. }));
        if names.is_empty() || survey.diagnostics().any(|it| it.severity() == Severity::Error) {
            continue;
        }
        let before = run(text);
        let mut pick = || names[random.next_u32() as usize % names.len()].0.clone();
        // The script's other names and the built-ins are the ones that could be captured.
        for name in ["fresh_name", &text[pick()], &text[pick()], &text[pick()], "max", "row"] {
            match renamed(&survey, pick().start, name, &mut host) {
                Ok(texts) => {
                    assert_eq!(run(&texts[0]), before, "{name} in {}", texts[0]);
                    accepted += 1;
                }
                Err(error) => {
                    assert_ne!(name, "fresh_name", "{error} {}", script.name());
                    refused += 1;
                }
            }
        }
    }
    assert!(accepted > 100 && refused > 30, "{accepted} and {refused}");
}
