//! Links, owners and permissions, under each command that writes a user's file.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::common::{folder_with, run_in};

const TYPO: &str = "say  tru\n";
const WRITERS: [(&[&str], &str); 3] =
    [(&["check", "--fix", "a.rw"], ""), (&["fmt", "a.rw"], ""), (&["repl"], ":save a.rw\nyes\n")];
const NOBODY: u32 = 65534;

#[test]
fn a_link_still_leads_to_the_file_which_keeps_its_mode() {
    for (arguments, input) in WRITERS {
        let folder = folder_with(&[("real/b.rw", TYPO)]);
        let (link, real) = (folder.path().join("a.rw"), folder.path().join("real/b.rw"));
        symlink("real/b.rw", &link).unwrap();
        fs::set_permissions(&real, Permissions::from_mode(0o640)).unwrap();
        assert_eq!(run_in(folder.path(), arguments, input).status, 0);
        assert!(link.is_symlink() && fs::read_to_string(&real).unwrap() != TYPO);
        assert_eq!(real.metadata().unwrap().mode() & 0o777, 0o640);
    }
}

#[test]
fn saving_on_a_dangling_link_makes_a_plain_file_where_it_leads() {
    let folder = folder_with(&[("real/plain.rw", "")]);
    let path = |name: &str| folder.path().join(name);
    symlink("real/next.rw", path("a.rw")).unwrap();
    symlink("new.rw", path("real/next.rw")).unwrap();
    assert_eq!(run_in(folder.path(), &["repl"], ":save a.rw\n").status, 0);
    let mode = |name| path(name).symlink_metadata().unwrap().mode();
    assert_eq!(mode("real/new.rw"), mode("real/plain.rw"));
    assert!(path("a.rw").is_symlink());
}

#[test]
fn saving_on_a_loop_of_links_or_a_folders_name_is_refused() {
    let folder = folder_with(&[]);
    symlink("a.rw", folder.path().join("a.rw")).unwrap();
    for name in ["a.rw", "new/", "new/."] {
        let ran = run_in(folder.path(), &["repl"], format!(":save {name}\n"));
        assert!(ran.status == 2 && ran.err.contains("can't be written"), "{ran:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_hard_link_is_never_split() {
    for (arguments, input) in WRITERS {
        let folder = folder_with(&[("a.rw", TYPO)]);
        fs::hard_link(folder.path().join("a.rw"), folder.path().join("b.rw")).unwrap();
        let ran = run_in(folder.path(), arguments, input);
        assert!(ran.status == 2 && ran.err.contains("hard link"), "{ran:?}");
        assert_eq!(folder.path().join("a.rw").metadata().unwrap().nlink(), 2);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

/// Root may write anything, so it runs a copy of rw as another user. An ordinary user can't make
/// another's file, but can make one that only the group may write.
#[test]
fn a_file_that_is_not_ours_to_replace_is_left_alone() {
    let folder = folder_with(&[("a.rw", TYPO)]);
    let path = |name: &str| folder.path().join(name);
    let owner = path("a.rw").metadata().unwrap().uid();
    Command::new("cp").arg(env!("CARGO_BIN_EXE_rw")).arg(path("rw")).status().unwrap();
    fs::set_permissions(path("rw"), Permissions::from_mode(0o755)).unwrap();
    let modes: &[u32] = if owner == 0 { &[0o644, 0o666] } else { &[0o464] };
    for (&mode, (arguments, input)) in modes.iter().flat_map(|mode| WRITERS.map(|w| (mode, w))) {
        fs::set_permissions(path("a.rw"), Permissions::from_mode(mode)).unwrap();
        fs::write(path("input"), input).unwrap();
        let mut command = Command::new(path("rw"));
        command.args(arguments).current_dir(&folder).stdin(fs::File::open(path("input")).unwrap());
        if owner == 0 {
            chown(&folder, Some(NOBODY), None).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
        let output = command.output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("can't be written"), "{output:?}");
        assert_eq!(fs::read_to_string(path("a.rw")).unwrap(), TYPO);
        assert_eq!(path("a.rw").metadata().unwrap().uid(), owner);
    }
}
