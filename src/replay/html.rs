//! A recording as one page, with its viewer inside it.

use std::sync::LazyLock;

use super::Recording;
use crate::diagnostic::json_line;
use crate::diagnostic::wording::visible;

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

/// What a page that scrolls, and has replays set in it, adds to the style.
pub(crate) const REPORT_STYLE: &str = viewer!("report.css");

/// All of a page that comes before its content. No tag in it needs closing.
pub(crate) struct Shell<'a> {
    pub(crate) title: &'a str,
    /// What it adds to the viewer's style.
    pub(crate) style: &'a str,
    /// Whether the content has a recording, so that the viewer is needed.
    pub(crate) plays: bool,
}

impl Shell<'_> {
    /// How each page starts, by which rw knows the files that it may write again.
    pub(crate) const START: &'static str = "<!doctype html>\n<html lang=\"en\">\n<meta \
                                            charset=\"utf-8\">\n<meta name=\"generator\" \
                                            content=\"rw\">\n";

    pub(crate) fn html(&self) -> String {
        static VIEWER: LazyLock<[String; 2]> = LazyLock::new(|| {
            let script = MODULES.lines().filter(|line| !line.starts_with("import "));
            [STYLE.lines().collect(), script.collect()].map(compact)
        });
        let (start, title, own_style) = (Self::START, escaped(self.title), self.style);
        let [style, script] = &*VIEWER;
        let script = if self.plays { script } else { "" };
        format!(
            "{start}<meta name=\"viewport\" content=\"width=device-width, \
             initial-scale=1\">\n<meta http-equiv=\"Content-Security-Policy\" \
             content=\"default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; \
             img-src data:\">\n<title>{title}</title>\n<link rel=\"icon\" \
             href=\"data:,\">\n<style>\n{style}{own_style}</style>\n<script \
             type=\"module\">\n{script}</script>\n<body>\n"
        )
    }
}

impl Recording {
    /// A page of its own.
    pub(crate) fn html(&self) -> String {
        let shell = Shell { title: "A replay from rw", style: "", plays: true }.html();
        let data = self.element("id=\"recording\"");
        format!("{shell}<noscript>This replay needs JavaScript.</noscript>\n{data}")
    }

    /// A part of a page, which takes the place of the element before it once it can play.
    pub(crate) fn inset(&self) -> String {
        self.element("class=\"recording\"")
    }

    fn element(&self, attribute: &str) -> String {
        // JSON has `<` only inside its strings, where it could end the element that holds it.
        let data = json_line(self).replace('<', "\\u003c");
        format!("<script type=\"application/json\" {attribute}>{data}</script>\n")
    }
}

/// `text` as the content of an element.
pub(crate) fn escaped(text: &str) -> String {
    visible(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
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
