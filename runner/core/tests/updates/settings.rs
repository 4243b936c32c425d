//! The places and the settings of Git in which the command may be run.

use crate::fork::{Fork, assert_has};

#[test]
fn it_works_from_a_subfolder() {
    let fork = Fork::new();
    fork.take_updates_in("day25/src", 0);
    fork.assert_updated();
}

#[test]
fn it_updates_a_linked_worktree_and_no_other() {
    let mut fork = Fork::new();
    fork.user.git("worktree add -b side ../linked");
    let main = fork.user.git("rev-parse main");
    fork.user.root.set_file_name("linked");
    fork.user.write("day02/src/lib.rs", "// mine\n");
    fork.user.commit();
    fork.update();
    assert_eq!(fork.user.read("day02/src/lib.rs"), "// mine\n");
    assert_eq!(fork.user.git("rev-parse main"), main);
}

#[test]
fn a_worktree_left_by_an_earlier_merge_makes_no_difference() {
    let fork = Fork::new();
    fork.user.git("worktree add --detach update.tmp upstream/main");
    fork.update();
}

#[test]
fn the_users_settings_for_git_make_no_difference() {
    let fork = Fork::new();
    for setting in [
        "color.ui always",
        "diff.noprefix true",
        "diff.external echo",
        "status.branch true",
        "merge.ff only",
        "merge.autoStash true",
        "merge.renames true",
        "branch.main.mergeOptions --squash",
        "remote.upstream.fetch +refs/heads/other:refs/remotes/upstream/other",
    ] {
        fork.user.git(&format!("config {setting}"));
    }
    assert_has(&fork.update(), "## Second\n\n- Faster.\n\nUpdated");
}

#[test]
fn it_works_where_files_are_checked_out_with_crlf() {
    let fork = Fork::new();
    fork.user.git("config core.autocrlf true");
    fork.user.git("rm -r --quiet .");
    fork.user.git("reset --hard");
    fork.take_updates_in("", 0);
    assert_has(&fork.user.read("day02/src/lib.rs"), "// version 2\r\n");
    assert_eq!(fork.user.git("status --porcelain"), "");
}

#[test]
fn odd_file_names_arrive_and_control_characters_are_not_printed() {
    let fork = Fork::new();
    fork.upstream.write("day02/[é] x.txt", "new\n");
    fork.upstream.replace("runner/CHANGELOG.md", "Faster", "\x1b[2JFaster");
    fork.upstream.commit();
    assert_has(&fork.update(), r"\u{1b}[2JFaster");
    assert_eq!(fork.user.read("day02/[é] x.txt"), "new\n");
}
