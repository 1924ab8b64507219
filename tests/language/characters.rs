//! Encodings, line ends, spaces and spellings, which a script file could not show or keep.

use rwlang::{Options, Source};

use crate::harness::{Terminal, result, says};

const SCRIPT: &str = "# é\nmap\n Z .\n\n . #\nend\nsay [\n\"é😀\"], rows";
const COURSE_INPUT: &str = "1\nZ 5\n2 2\nZ.\n.#\nsay [\n\"é😀\"], rows\n!\n";

fn run_bytes(bytes: &[u8]) -> Terminal {
    let mut terminal = Terminal::default();
    terminal.run(Source::from_bytes("script.rw", bytes), Options::default());
    terminal
}

#[test]
fn every_encoding_and_line_end_reads_the_same() {
    for text in [SCRIPT, COURSE_INPUT] {
        for line_end in ["\n", "\r\n", "\r"] {
            let plain = text.replace('\n', line_end);
            let marked = format!("\u{FEFF}{plain}");
            let utf16 = |bytes: fn(u16) -> [u8; 2]| {
                marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
            };
            for bytes in [
                plain.as_bytes(),
                marked.as_bytes(),
                &utf16(u16::to_le_bytes),
                &utf16(u16::to_be_bytes),
            ] {
                let terminal = run_bytes(bytes);
                assert_eq!(
                    (terminal.out(), terminal.diagnostics.len()),
                    ("[\"é😀\"] 2\n", 0),
                    "{bytes:?}"
                );
            }
        }
    }
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    assert_eq!(run_bytes(b"say \"\xE9\"").diagnostics[0].code(), "file-not-text");
}

#[test]
fn any_unicode_space_separates_words() {
    for space in ['\t', '\u{A0}', '\u{2003}', '\u{2028}', '\u{3000}'] {
        for text in [SCRIPT, COURSE_INPUT] {
            assert_eq!(
                result(&text.replace(' ', &space.to_string())),
                says("[\"é😀\"] 2"),
                "{space:?}"
            );
        }
    }
}

#[test]
fn names_are_composed_but_texts_are_not() {
    assert_eq!(
        result("let caf\u{E9} = 1\nsay CAFE\u{301}, \"\u{E9}\" = \"e\u{301}\""),
        says("1 false")
    );
}

#[test]
fn an_empty_file_is_an_empty_script() {
    assert_eq!(result(""), says(""));
    assert_eq!(result("\n# nothing"), says(""));
}

#[test]
fn every_cell_of_a_board_is_followed_by_a_space() {
    assert_eq!(run_bytes(b"arena 2 by 2\nshow").out(), ". . \n. . \n");
}

#[test]
fn no_reserved_word_is_a_name() {
    let reserved = "and or not mod true false north east south west if else end repeat until \
                    while for from to in let return stop say expect can cannot is at of by with";
    for word in reserved.split(' ') {
        assert!(result(&format!("let {word} = 1")).is_err(), "{word}");
        assert_eq!(result(&format!("let {word}_ = 1\nsay {word}_")), says(1));
    }
}
