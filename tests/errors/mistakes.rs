//! Judges the answer to each of the beginners' mistakes in `mistakes.txt`.

use crate::answers::{Json, diagnostics, rw_on};

const ARENA: &str = "arena 4 by 6\nrobot Z at 0 0\nrobot B at 0 4 with 300 hp";
const FIELD: &str = "field 4 by 6\npart \"Rib\" from 1 2 to 1 4\npart from 3 0 to 3 1";

const CHECK: &[&str] = &["check", "--errors", "json"];
const RUN: &[&str] = &["run", "--errors", "json", "--seed", "0"];

struct Mistake {
    when: String,
    kind: String,
    lines: Vec<String>,
    /// The line at fault, counted from 1.
    line: usize,
    meant: Option<String>,
}

impl Mistake {
    fn read(case: &str) -> Mistake {
        let (head, body) = case.split_once('\n').unwrap();
        let (when, kind) = head.split_once(": ").unwrap();
        let (mut lines, mut line, mut meant) = (Vec::new(), None, None);
        for text in
            with_characters(&body.replace("<arena>", ARENA).replace("<field>", FIELD)).lines()
        {
            match text.split_at_checked(2) {
                Some(("+ ", mended)) => meant = Some(mended.to_string()),
                Some(("- ", wrong)) => {
                    lines.push(wrong.to_string());
                    line = Some(lines.len());
                }
                _ => lines.push(text.to_string()),
            }
        }
        Mistake {
            when: when.into(),
            kind: kind.into(),
            lines,
            line: line.expect("no line is marked"),
            meant,
        }
    }

    fn script(&self) -> String {
        self.lines.join("\n") + "\n"
    }

    fn script_as_meant(&self) -> Option<String> {
        let mut lines = self.lines.clone();
        lines[self.line - 1] = self.meant.clone()?;
        Some(lines.join("\n") + "\n")
    }

    /// Whether a fix mends the mistake, or else what is wrong with the answer.
    fn judge(&self) -> Result<bool, String> {
        let script = self.script();
        let answer = rw_on(if self.when == "check" { CHECK } else { RUN }, &script);
        let (status, severity) = if self.when == "warning" { (0, "warning") } else { (1, "error") };
        let found: Vec<Json> = diagnostics(&answer)
            .into_iter()
            .filter(|found| found["severity"] == severity)
            .collect();
        let lines: Vec<_> = found.iter().map(|found| found["line"].to_string()).collect();
        let labels_the_line = |found: &Json| {
            let labels = found["labels"].as_array().unwrap();
            labels.iter().chain([found]).any(|label| label["line"] == self.line)
        };
        if answer.status != status || found.len() != 1 || !labels_the_line(&found[0]) {
            return Err(format!(
                "status {} and {severity}s on lines {lines:?}, not {}",
                answer.status, self.line
            ));
        }
        let Some(edits) = found[0]["fix"].as_array() else { return Ok(false) };
        let fixed = with_edits(&script, edits);
        let ran = rw_on(RUN, &fixed);
        if ran.status != 0
            || self.script_as_meant().is_some_and(|meant| rw_on(RUN, &meant).out != ran.out)
        {
            return Err(format!("WRONG FIX {:?}", fixed.lines().nth(self.line - 1)));
        }
        Ok(true)
    }
}

/// Applies a fix as an editor would: by its lines and columns.
fn with_edits(script: &str, edits: &[Json]) -> String {
    let offset = |line: &Json, column: &Json| {
        let [line, column] = [line, column].map(|number| number.as_u64().unwrap() as usize - 1);
        let start: usize = script.split_inclusive('\n').take(line).map(str::len).sum();
        start + script[start..].chars().take(column).map(char::len_utf8).sum::<usize>()
    };
    let range = |edit: &Json| {
        offset(&edit["line"], &edit["column"])..offset(&edit["end_line"], &edit["end_column"])
    };
    let mut edits: Vec<_> =
        edits.iter().map(|edit| (range(edit), edit["text"].as_str().unwrap())).collect();
    edits.sort_by_key(|(range, _)| range.start);
    let mut fixed = script.to_string();
    edits.into_iter().rev().for_each(|(range, text)| fixed.replace_range(range, text));
    fixed
}

/// Turns each `<U+200B>` into its character.
fn with_characters(text: &str) -> String {
    let mut pieces = text.split("<U+");
    let first = pieces.next().unwrap().to_string();
    pieces.fold(first, |done, piece| {
        let (digits, rest) = piece.split_once('>').unwrap();
        format!("{done}{}{rest}", char::from_u32(u32::from_str_radix(digits, 16).unwrap()).unwrap())
    })
}

#[test]
fn each_mistake_gets_one_diagnostic_on_its_line_and_no_wrong_fix() {
    let mistakes: Vec<_> =
        include_str!("mistakes.txt").split("\n== ").skip(1).map(Mistake::read).collect();
    let (mut faults, mut mendable, mut mended) = (Vec::new(), 0, 0);
    for mistake in &mistakes {
        let verdict = mistake.judge();
        let name = format!("{}: `{}`", mistake.kind, mistake.lines[mistake.line - 1].trim());
        if let Some(meant) = mistake.script_as_meant() {
            assert_eq!(rw_on(RUN, &meant).status, 0, "what was meant does not run: {name}");
            mendable += 1;
            match verdict {
                Ok(true) => mended += 1,
                _ => println!("not mended: {name}"),
            }
        }
        faults.extend(verdict.err().map(|fault| format!("{name}: {fault}")));
    }
    println!(
        "{} faults in {} mistakes; {mended} of {mendable} mended",
        faults.len(),
        mistakes.len()
    );
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(mended * 100 >= mendable * 70, "only {mended} of {mendable} are mended");
}
