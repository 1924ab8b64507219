//! A league as a page: the standings, who beat whom, and replays of the top pairs.
//!
//! It is meant for the whole class, so it has no line of any bot.

use std::io;

use super::{Bout, Fixture, League, Placing, WinCount};
use crate::codegen::Mode;
use crate::diagnostic::wording::{counted, grouped};
use crate::replay::{Audience, REPORT_STYLE, Shell, escaped};

/// By their places in the standings.
const REPLAYED: [[usize; 2]; 3] = [[0, 1], [0, 2], [1, 2]];
/// A wider table of pairs could not be read.
const MOST_CROSSED: usize = 60;

impl League<'_> {
    /// Gives `None` if it is interrupted.
    pub(crate) fn html(&self) -> io::Result<Option<String>> {
        let (title, standings) =
            (format!("{}: the league", self.contest.block.name), self.standings());
        let mut html = Shell { title: &title, style: REPORT_STYLE, plays: true }.html();
        html += &format!(
            "<header><h1>{}</h1><p>Each pair met on {} from seed {} up, in both seats. \
             A win is 3 points, and a draw 1.</p></header>\n<main>\n",
            escaped(&title),
            counted(self.rounds, "world"),
            self.seed
        );
        html += &table(
            "Standings",
            "",
            &Placing::COLUMNS.map(String::from),
            standings.iter().map(|placing| placing.row()),
        );
        html += &self.pairs(&standings[..standings.len().min(MOST_CROSSED)]);
        for pair in REPLAYED.iter().filter(|[_, second]| *second < standings.len()) {
            let [a, b] = pair.map(|place| &self.bots[standings[place].index]);
            let mut bout = Bout::new(self.contest, &[a, b], &self.rules, Mode::Turns);
            let Some(recording) =
                bout.record(Fixture::new(self.seed), Audience::Spectator, false)?
            else {
                return Ok(None);
            };
            html += &format!(
                "<section class=\"work\"><h2>{} against {} <span>seed {}</span></h2>\n\
                 <p>This replay needs JavaScript.</p>{}</section>\n",
                escaped(&a.name),
                escaped(&b.name),
                self.seed,
                recording.inset()
            );
        }
        Ok(Some(html))
    }

    fn pairs(&self, standings: &[Placing<'_>]) -> String {
        let mut heading = vec!["bot".to_string()];
        heading.extend((1..=standings.len()).map(|number| number.to_string()));
        let row = |(number, placing): (usize, &Placing<'_>)| {
            let cells = standings.iter().map(|rival| {
                let WinCount { won, lost, .. } = self.count(placing.index, rival.index);
                let class = if won > lost {
                    "pass"
                } else if won < lost {
                    "fail"
                } else {
                    "even"
                };
                if rival.index == placing.index {
                    "<td></td>".into()
                } else {
                    format!("<td class=\"{class}\">{won}–{lost}</td>")
                }
            });
            format!(
                "<th scope=\"row\">{number}. {}</th>{}",
                escaped(placing.bot),
                cells.collect::<String>()
            )
        };
        let key = "<p>Each cell has the wins and the losses of its row \
                   against the bot of its column's number.</p>";
        table("Who beat whom", key, &heading, (1..).zip(standings).map(row))
    }
}

impl Placing<'_> {
    /// Their names are promised.
    pub(crate) const COLUMNS: [&'static str; 7] =
        ["rank", "bot", "points", "won", "drawn", "lost", "out"];

    /// Those of the columns after `bot`.
    pub(crate) fn numbers(&self) -> [u64; 5] {
        let WinCount { won, drawn, lost, out } = self.count;
        [self.points, won, drawn, lost, out]
    }

    fn row(&self) -> String {
        let numbers = self.numbers().map(|number| format!("<td>{}</td>", grouped(number)));
        format!(
            "<td>{}</td><th scope=\"row\">{}</th>{}",
            self.rank,
            escaped(self.bot),
            numbers.concat()
        )
    }
}

fn table(title: &str, key: &str, heading: &[String], rows: impl Iterator<Item = String>) -> String {
    let heading: String =
        heading.iter().map(|name| format!("<th scope=\"col\">{name}</th>")).collect();
    let rows: String = rows.map(|cells| format!("<tr>{cells}</tr>\n")).collect();
    format!(
        "<section class=\"work\"><h2>{title}</h2>{key}\n\
         <div class=\"table\" role=\"group\" aria-label=\"{title}\" tabindex=\"0\"><table>\n\
         <tr>{heading}</tr>\n{rows}</table></div></section>\n"
    )
}
