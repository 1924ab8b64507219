//! A recording as one page, with its viewer inside it.

use super::Recording;
use crate::diagnostic::json_line;

macro_rules! viewer {
    ($($file:literal),*) => {
        concat!($(include_str!(concat!("../../web/viewer/", $file))),*)
    };
}

/// The modules share one scope here, so each comes after those that it imports.
const MODULES: &str = viewer!(
    "dom.js",
    "world.js",
    "figures.js",
    "gestures.js",
    "camera.js",
    "paint.js",
    "board.js",
    "stage.js",
    "cards.js",
    "panels.js",
    "transport.js",
    "listing.js",
    "replay.js"
);
const STYLE: &str = viewer!("theme.css", "viewer.css", "cards.css", "replay.css");

impl Recording {
    pub(crate) fn html(&self) -> String {
        // JSON has `<` only inside its strings, where it could end the element that holds it.
        let data = json_line(self).replace('<', "\\u003c");
        let script = MODULES.lines().filter(|line| !line.starts_with("import "));
        let [head, body] = [STYLE.lines().collect(), script.collect()].map(compact);
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta \
             name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<meta \
             http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src \
             'unsafe-inline'; style-src 'unsafe-inline'; img-src data:\">\n<title>A replay \
             from rw</title>\n<link rel=\"icon\" \
             href=\"data:,\">\n<style>\n{head}</style>\n<body>\n<noscript>This replay needs \
             JavaScript.</noscript>\n<script type=\"application/json\" \
             id=\"recording\">{data}</script>\n<script type=\"module\">\n{body}</script>\n"
        )
    }
}

/// Leaves out indentation, and the lines that are only comments.
fn compact(lines: Vec<&str>) -> String {
    let is_comment = |line: &str| {
        ["// ", "/*", "* ", "*/"].iter().any(|mark| line.starts_with(mark)) || line == "*"
    };
    let kept = lines.iter().map(|line| line.trim());
    kept.filter(|line| !line.is_empty() && !is_comment(line))
        .flat_map(|line| [line, "\n"])
        .collect()
}
