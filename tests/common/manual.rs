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

/// Whether `shown` is what was printed, with `…` for any text. Trailing spaces are ignored.
pub fn shows(shown: &str, printed: &str) -> bool {
    let lines = trimmed(shown);
    let pieces = Vec::from_iter(lines.split('…').map(|piece| fancy_regex::escape(piece)));
    // On a line of its own, it may stand for no line at all.
    let pattern = pieces.join("(?s:.*)").replace("\n(?s:.*)", "(?:\n(?s:.*))?");
    let pattern = fancy_regex::Regex::new(&format!("^{pattern}$")).unwrap();
    pattern.is_match(&trimmed(printed)).unwrap()
}

pub fn trimmed(text: &str) -> String {
    Vec::from_iter(text.trim_end().lines().map(str::trim_end)).join("\n")
}
