//! `rw repl` on a pipe: where entries end, and how the program does.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};

use crate::common::{folder_with, run_in, rw};
use crate::piped;

#[test]
fn it_prints_only_results() {
    let ran = piped(
        &[],
        "hp of B\n\n# a comment\nlet xs = [1,\n  2]\nxs\nfor x in xs\n  if x > 1\n say x\n \
         end\nend\n",
    );
    assert_eq!((ran.status, &*ran.out, &*ran.err), (0, "99\n[1, 2]\n2\n", ""));
}

#[test]
fn a_map_may_have_rows_that_look_like_comments_or_words() {
    let ran = piped(&[], "map\n# . #\nE N D\nIF.\nend\nrobots\n");
    assert!(ran.out.ends_with("[D, E, F, I, N]\n"), "{ran:?}");
}

#[test]
fn it_goes_on_after_an_error_and_ends_with_1() {
    let ran = piped(
        &[],
        "let n = 1\nrepeat 2 times\n  n = n + 1\n  B moves east 1 / (3 - n)\nend\nn\ncolumn of B\n",
    );
    assert!(
        ran.status == 1 && ran.out.ends_with("1\n7\n") && ran.err.starts_with("entry 2:3:"),
        "{ran:?}"
    );
}

#[test]
fn the_body_of_a_bad_block_does_not_run() {
    let ran = piped(&[], "if 1 >\n  say \"inside\"\nend\nsay \"after\"\n");
    assert_eq!((&*ran.out, ran.err.lines().count()), ("after\n", 1), "{ran:?}");
}

#[test]
fn an_unfinished_entry_ends_at_a_command_or_a_new_statement() {
    let ran = piped(&[], "say (1\nlet a = 2\nrepeat 2 times\n:names\n");
    assert_eq!((&*ran.out, ran.err.lines().count()), ("a = 2\n", 2), "{ran:?}");
}

/// rustyline would drop it without a word.
#[test]
fn an_unfinished_last_entry_is_reported() {
    let ran = piped(&[], "repeat 2 times\n  say 1");
    assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains("[missing-end]"), "{ran:?}");
}

#[test]
fn undo_drops_an_unfinished_entry_and_nothing_else() {
    for open in ["repeat 2 times\n  say 1", "map\n  Z .", "say (1,", "1\nZ 10"] {
        let ran = piped(&[], &format!("let n = 7\n{open}\n:undo\nn\n"));
        assert_eq!((ran.status, &*ran.out), (0, "Dropped the unfinished entry.\n7\n"), "{ran:?}");
    }
}

#[test]
fn a_course_input_plays_as_it_does_with_load() {
    let probe = ":names\nrobots\nactions\n:save game.rw\n:load game.rw\n";
    for input in [
        "2\nA 400\nZ 1000\n2 3\nZA.\n#..\nZ hits east\n!\n",
        "# mine\r\n1\r\n\r\nZ 9\r\n1 2\r\nZ.\r\n\r\nlet n = 1\r\nZ moves east n\r\n",
        "0\n1 1\n.\n!\n",
    ] {
        let loaded = piped(&[("input.txt", input)], &format!(":load input.txt\n{probe}"));
        assert_eq!((loaded.status, &piped(&[], &format!("{input}{probe}"))), (0, &loaded));
    }
}

#[test]
fn a_number_alone_is_still_an_expression() {
    assert_eq!(piped(&[], "2\n3\n\nZ\n4\n:undo\n5").out, "2\n3\nZ\n4\nUndid `4`.\n5\n");
}

/// Neither a byte order mark nor a course input is waited for.
#[test]
fn a_short_line_is_answered_before_the_next_is_sent() {
    let mut child = started(Stdio::piped(), "5\n");
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!((&*line, child.wait().unwrap().code()), ("5\n", Some(0)));
}

#[test]
fn ask_shares_the_input() {
    assert_eq!(piped(&[], "let name = ask(\"Who? \")\nAda\nname\n").out, "Who? \"Ada\"\n");
}

#[test]
fn an_error_points_into_the_entry_that_caused_it() {
    let entries = "robot C with 1 hp\nZ moves east 2\nZ shoots south\nC moves west 1\n";
    let ran = run_in(folder_with(&[]).path(), &["repl"], entries);
    assert!(ran.err.contains("entry 3:1") && ran.err.contains("Z shoots south"), "{}", ran.err);
}

#[test]
fn a_file_runs_first_and_its_game_stays_open() {
    let folder = folder_with(&[("game.rw", "map\n Q . .\nend\n"), ("names.rw", "let n = 2\n")]);
    let ran = run_in(folder.path(), &["repl", "game.rw"], "Q moves east 2\n");
    assert!(ran.out.ends_with(". . Q \n") && !ran.out.contains("Ended"), "{ran:?}");
    assert_eq!(run_in(folder.path(), &["repl", "names.rw"], "hp of B + n\n").out, "101\n");
    assert_eq!(run_in(folder.path(), &["repl", "missing.rw"], "").status, 2);
}

fn started(stdout: impl Into<Stdio>, entries: &str) -> Child {
    let mut child = rw()
        .arg("repl")
        .stdin(Stdio::piped())
        .stdout(stdout)
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(entries.as_bytes()).unwrap();
    child
}

#[test]
fn a_closed_pipe_is_quiet_but_hides_no_failure() {
    for (first, status) in [("say 1", 0), ("say nobody", 1)] {
        let mut child =
            started(Stdio::piped(), &format!("{first}\nfor n from 1 to 1000000\nsay n\nend\n"));
        drop(child.stdout.take());
        assert_eq!(child.wait().unwrap().code(), Some(status));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_gives_2() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    assert_eq!(started(full, "say 1\n").wait().unwrap().code(), Some(2));
}

#[cfg(unix)]
#[test]
fn ctrl_c_while_it_waits_gives_130() {
    let mut child = started(Stdio::piped(), "say 1\n");
    let _still_open = child.stdin.take();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    crate::common::send_signal("INT", child.id());
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
