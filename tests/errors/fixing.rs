//! `rw check --fix`.

use std::fs;
use std::path::Path;

use crate::common::{Ran, folder_with, run_in};

const WRONG: &str = "# café\nrepaet 2 times  # twice\n  print(\"é\");\nsay 1\n";
const RIGHT: &str = "# café\nrepeat 2 times  # twice\n  say \"é\"\nend\nsay 1\n";

fn fix(folder: &Path, name: &str) -> Ran {
    run_in(folder, &["check", "--fix", name], "")
}

/// The exit status, and the file afterwards.
fn fixed(bytes: impl AsRef<[u8]>) -> (i32, Vec<u8>) {
    let folder = folder_with(&[]);
    let path = folder.path().join("mine.rw");
    fs::write(&path, bytes).unwrap();
    let status = fix(folder.path(), "mine.rw").status;
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a file was left behind");
    (status, fs::read(path).unwrap())
}

#[test]
fn comments_and_line_ends_are_kept() {
    for end in ["\n", "\r\n", "\r"] {
        assert_eq!(
            fixed(WRONG.replace('\n', end)),
            (0, RIGHT.replace('\n', end).into()),
            "{end:?}"
        );
    }
}

#[test]
fn the_encoding_and_its_byte_order_mark_are_kept() {
    assert_eq!(fixed(format!("\u{FEFF}{WRONG}")), (0, format!("\u{FEFF}{RIGHT}").into()));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let encoded = |text: &str| {
            format!("\u{FEFF}{text}").encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        assert_eq!(fixed(encoded(WRONG)), (0, encoded(RIGHT)));
    }
}

#[test]
fn a_guess_is_not_applied() {
    assert_eq!(fixed("say 1;\nZ attacks east\n"), (1, "say 1\nZ attacks east\n".into()));
}

#[test]
fn a_file_with_bytes_that_are_not_text_is_left_whole() {
    let bytes = b"say 1;\nsay \"caf\xE9\"\n";
    assert_eq!(fixed(bytes), (1, bytes.into()));
}

#[test]
fn a_file_that_cannot_be_written_is_left_whole() {
    let folder = folder_with(&[("mine.rw", WRONG)]);
    let path = folder.path().join("mine.rw");
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let ran = fix(folder.path(), "mine.rw");
    assert!(ran.status == 2 && ran.err.contains("read-only"), "{ran:?}");
    assert_eq!(fs::read_to_string(path).unwrap(), WRONG);
}

#[test]
fn a_used_file_is_not_changed() {
    let folder = folder_with(&[("mine.rw", "use \"tools.rw\"\n"), ("tools.rw", WRONG)]);
    assert_eq!(fix(folder.path(), "mine.rw").status, 1);
    assert_eq!(fs::read_to_string(folder.path().join("tools.rw")).unwrap(), WRONG);
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder_with(&[("real.rw", WRONG)]);
    let (real, link) = (folder.path().join("real.rw"), folder.path().join("link.rw"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o750)).unwrap();
    symlink("real.rw", &link).unwrap();
    assert_eq!(fix(folder.path(), "link.rw").status, 0);
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), RIGHT);
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o750);
}
