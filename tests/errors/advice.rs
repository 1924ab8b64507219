//! No wrong advice: what is never a sure fix, and what the help says in its place.

use crate::common::{check_script, folder_with, run_in, with_fix};

const SET_UP: &str = "map\n  Z . B\nend\nlet lives = 3\nlet limit = 9\nlet pets = [\"cat\"]\n";

/// The one error's message and help, and the script's own lines after its fix, if it has one.
fn answer(lines: &str) -> (String, Option<String>) {
    let script = format!("{SET_UP}{lines}\n");
    let checked = check_script(&script);
    let [error] = checked.errors()[..] else { panic!("{lines}: {:#?}", checked.diagnostics) };
    let fixed = (!error.fix().is_empty()).then(|| with_fix(&script, error));
    let words = format!("{}; {}", error.message(), error.help().unwrap_or_default());
    (words, fixed.map(|fixed| fixed[SET_UP.len()..].trim_end().into()))
}

#[test]
fn a_fix_never_drops_or_adds_a_name_a_value_or_an_operator() {
    for (lines, said) in [
        ("say \"a\"  \"abc\"", "a comma is missing"),
        ("say thrice(4)", "no procedure named `thrice`"),
        ("if lives limit\nend", "`=`, `<` or `>`"),
        ("lives = lives *", "after `*`"),
        ("let bonus - 2", "`let bonus = 2`"),
        ("say , lives", "before the comma"),
        ("task(\"Walk.\")", "`task \"Walk.\"`"),
        ("pets = [\"dog\", ]", "after the comma"),
        ("say lives ** 3", "no power sign"),
        ("say 3(lives + 1)", "`say 3 * (lives + 1)`"),
        ("say [1, 2], 3]]", "bracket"),
        ("say \"a,\" \"b\"", "comma"),
        ("say \"hi\" for 3 seconds", "does not wait"),
        ("wait 2 seconds", "never pauses"),
        ("wait(2)", "never pauses"),
        ("map Q . #\n  . . .\nend", "`Q . #` to a line of its own"),
        ("map 1 by 2\n  Q .\nend", "only `map`"),
        ("map\n  Q . .\n  . .\n  . . .\nend", "add 1 cell"),
    ] {
        let (words, fixed) = answer(lines);
        assert!(fixed.is_none() && words.contains(said), "{lines}: {words}, {fixed:?}");
    }
}

#[test]
fn a_line_with_two_readings_gets_no_fix() {
    for lines in [
        "Z attacks east",
        "say (lives + 1 * 2",
        "say [1, (2]]",
        "say [1 001 010]",
        "fi lives > 1\n  say 1\nend",
        "let cat1 = 1\nlet cat2 = 2\nsay cat3",
        "if lives = 1\n  say 1\nif lives = 2\n  say 2\nend",
        "say z, Z",
    ] {
        assert_eq!(answer(lines).1, None, "{lines}");
    }
}

#[test]
fn a_right_use_is_never_changed_to_match_a_misspelt_definition() {
    let (words, fixed) = answer("let socre = 1\nlet totla = 0\nsay total");
    assert!(fixed.is_none() && words.contains("where it is made too"), "{words}");
}

#[test]
fn a_habit_becomes_what_means_the_same() {
    for (lines, meant) in [
        ("if lives is odd\nend", "if lives mod 2 = 1\nend"),
        ("if Z and B are alive\nend", "if Z is alive and B is alive\nend"),
        ("to hop :far\n  say far\nend\nhop(1)", "to hop(far)\n  say far\nend\nhop(1)"),
        ("say Well played, Ada!", "say \"Well played, Ada!\""),
        ("say last of pets", "say pets[size of pets - 1]"),
        ("say ७", "say 7"),
        ("if true\nend for pet in pets\nend", "if true\nend\nfor pet in pets\nend"),
        ("let a = 1 let sum = 2\nlet sums = [sum]", "let a = 1\nlet sum = 2\nlet sums = [sum]"),
    ] {
        assert_eq!(answer(lines).1.as_deref(), Some(meant));
    }
}

#[test]
fn a_fix_keeps_a_sum_whole() {
    for (line, meant) in [
        ("say lives is divisible by limit + 1", "say lives mod (limit + 1) = 0"),
        ("say lives is a multiple of 2 * limit", "say lives mod (2 * limit) = 0"),
        ("say lives is divisible by limit % 2", "say lives mod (limit mod 2) = 0"),
        ("say lives is divisible by 3 or true", "say lives mod 3 = 0 or true"),
        ("say pets contains \"c\" + \"at\"", "say \"c\" + \"at\" in pets"),
        ("say pets does not contain pets[0] + \"s\"", "say pets[0] + \"s\" not in pets"),
        ("say 2 * pick random 1 to lives", "say 2 * random(1, lives)"),
    ] {
        assert_eq!(answer(line).1.as_deref(), Some(meant));
    }
    for (line, said) in [
        ("say pick random 1 to lives * 2", "`say random(1, lives * 2)`"),
        ("say random 1, 6 + lives", ""),
        ("say gems at 0, lives - 1", ""),
        ("say pets + pets is sorted", ""),
        ("say pets + pets is empty", ""),
        ("say pets + pets contains pets", ""),
        ("say limit - lives > 1 and < 9", "write the variable again"),
        ("say not 1 < lives < 9", "join two comparisons"),
        ("let ages = {1: {2: 3}}\nsay ages.keys()[1]", ""),
    ] {
        let (words, fixed) = answer(line);
        assert!(fixed.is_none() && words.contains(said), "{line}: {words}, {fixed:?}");
    }
}

#[test]
fn a_place_from_the_end_is_never_carried_over_as_it_is() {
    for (line, meant) in [
        ("pets.pop(0)", Some("remove pets[0]")),
        ("pets.pop(-1)", Some("remove pets[size of pets - 1]")),
        ("pets.insert(-1, \"ox\")", Some("insert \"ox\" into pets at size of pets - 1")),
        ("pets.pop(-lives)", None),
        ("say pets[:-1]", None),
    ] {
        let (words, fixed) = answer(line);
        assert!(fixed.as_deref() == meant && !words.contains("-2"), "{line}: {words}, {fixed:?}");
    }
}

#[test]
fn digits_between_brackets_are_joined_only_where_other_commas_have_spaces() {
    for (line, meant) in [
        ("say 5,000", "say 5000"),
        ("say max([5,000, 2])", "say max([5000, 2])"),
        ("say [2, 1,001]", "say [2, 1001]"),
        ("say max(5,000)", "say max(5,000)"),
        ("say [1,001,010]", "say [1,001,010]"),
    ] {
        let checked = check_script(line);
        let [warning] = &checked.diagnostics[..] else { panic!("{line}") };
        assert_eq!((warning.code(), &*with_fix(line, warning)), ("thousands-comma", meant));
    }
    assert_eq!(answer("say max(5,000);").1.as_deref(), Some("say max(5,000)"));
}

#[test]
fn help_is_about_the_line_and_can_be_followed() {
    for (lines, said) in [
        ("repeat until Z reaches the wall\nend", "`Z can move east`"),
        ("say item 2 of pets", "`pets[2]`"),
        ("to wave(\"Bo\")\nend", "`wave(\"Bo\")`"),
        ("for i from 1 to 2\nend\nsay i", "another variable"),
        ("score = score + 1", "`let score = …`"),
        ("lives, limit = limit, lives", "`let old = lives`"),
        ("let half = (n) => n / 2", "`return n / 2`"),
        ("lives - 1", "`lives = lives - 1`"),
        ("say \"Lives: \" & lives", "joined with `+`"),
        ("Here is a copy of the script between us.", "prose"),
    ] {
        let (words, _) = answer(lines);
        assert!(words.contains(said), "{lines}: {words}");
    }
}

#[test]
fn a_fix_that_breaks_another_line_is_withdrawn_however_many_errors_are_above() {
    let above: String = (0..60).map(|number| format!("say {number} +\n")).collect();
    let checked = check_script(&format!("{above}turn = 1\nif true\n  let turn = 2\nend\n"));
    assert_eq!(checked.errors().len(), 61);
    assert!(checked.errors()[60].fix().is_empty());
}

#[test]
fn a_used_file_gets_no_fix() {
    let folder = folder_with(&[("mine.rw", "use \"tools.rw\"\n"), ("tools.rw", "sya 1\n")]);
    let ran = run_in(folder.path(), &["check", "--errors", "json", "mine.rw"], "");
    assert!(
        ran.err.contains("perhaps write `say 1`") && ran.err.contains("\"fix\":null"),
        "{ran:?}"
    );
}

#[test]
fn a_file_that_is_no_script_gets_one_diagnostic() {
    for (text, said) in [
        ("{\\rtf1\\mac\n{\\fonttbl}\nsay 2\\par}\n", "rich text"),
        ("PK\u{3}\u{4}\u{14}\0\0\nword/document.xml", "word processor"),
        ("%PDF-1.7\n1 0 obj\n", "PDF"),
        ("<!DOCTYPE html>\n<p>say 1</p>\n", "web page"),
        ("1 arena 2 by 2\n2 robot Z at 0 0\n3 Z moves east 1\n", "start with numbers"),
        ("10. say 1\n20. say 2\n", "start with numbers"),
        ("Dear teacher,\nMy robot would not move.\nSorry about that.\n", "prose"),
        ("def half(n):\n    return n // 2\nfor i in range(3):\n    print(half(i))\n", "Python"),
        ("#include <stdio.h>\nint main() {\n  printf(\"hi\");\n}\n", "C or C++"),
        ("function f(n) {\n  return n;\n}\nconsole.log(f(1));\n", "JavaScript"),
        ("public class A {\npublic static void main(String[] a) {\nint n = 1;\n}\n}\n", "Java,"),
    ] {
        let checked = check_script(text);
        let [only] = &checked.diagnostics[..] else { panic!("{text}: {:#?}", checked.diagnostics) };
        assert!(only.message().contains(said) && only.fix().is_empty(), "{only}");
    }
}

#[test]
fn a_script_with_another_language_s_habits_is_still_mended_line_by_line() {
    let checked = check_script("arena 2 by 2\nfor i in range(2):\n  print(i)\nend\nprint(3)\n");
    assert_eq!(checked.errors().iter().filter(|error| !error.fix().is_empty()).count(), 3);
}

#[test]
fn a_part_in_a_case_or_a_contest_does_not_meet_those_above() {
    for header in ["case \"a\"", "contest \"a\" for 2"] {
        let part = "part from 0 0 to 0 1";
        let checked = check_script(&format!("field 3 by 3\n{part}\n{header}\n{part}\nend\n"));
        assert!(checked.diagnostics.is_empty(), "{:#?}", checked.diagnostics);
    }
}
