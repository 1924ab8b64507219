//! The examples in the README and in `docs/`.

use std::fs;

use super::repo;

pub struct Block<'a> {
    pub line: usize,
    /// The words after the opening fence.
    pub info: Vec<&'a str>,
    pub text: String,
}

pub fn blocks(page: &str) -> Vec<Block<'_>> {
    let mut lines = (1..).zip(page.lines());
    let mut blocks = Vec::new();
    while let Some((line, info)) =
        lines.find_map(|(number, line)| Some((number, line.strip_prefix("```")?)))
    {
        let inside = lines.by_ref().take_while(|(_, line)| *line != "```");
        let text = inside.flat_map(|(_, line)| [line, "\n"]).collect();
        blocks.push(Block { line, info: info.split_whitespace().collect(), text });
    }
    blocks
}

/// The page's first block that has `mark` after its opening fence.
#[track_caller]
pub fn example(page: &str, mark: &str) -> String {
    let page = fs::read_to_string(repo(page)).unwrap();
    let found = blocks(&page).into_iter().find(|block| block.info.contains(&mark));
    found.expect("a block with that mark").text
}

/// Whether `shown` is what was printed. A `…` stands for part of a line or, by itself, for any
/// number of lines. Trailing spaces are ignored.
pub fn shows(shown: &str, printed: &str) -> bool {
    let line_pattern = |line: &str| match line.trim() {
        "…" => "(?:.*\n)*".into(),
        _ => fancy_regex::escape(line).replace('…', ".*") + "\n",
    };
    let pattern = String::from_iter(trimmed(shown).split('\n').map(line_pattern));
    let pattern = fancy_regex::Regex::new(&format!("^{pattern}$")).unwrap();
    pattern.is_match(&(trimmed(printed) + "\n")).unwrap()
}

pub fn trimmed(text: &str) -> String {
    Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n")
}
