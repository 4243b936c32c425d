//! The causes for which nothing changes, and the way on from each.

use crate::fork::{Fork, assert_has};

#[test]
fn uncommitted_work_stops_the_update_until_it_is_committed() {
    let fork = Fork::new();
    fork.user.write("day02/src/lib.rs", "// half written\n");
    fork.assert_refuses("uncommitted work.\n\n  day02/src/lib.rs\n");
    fork.user.git("add --all");
    fork.assert_refuses("uncommitted work");
    fork.user.commit();
    fork.update();
    assert_eq!(fork.user.read("day02/src/lib.rs"), "// half written\n");
}

#[test]
fn an_edit_that_is_hidden_from_git_is_not_overwritten() {
    let fork = Fork::new();
    fork.user.git("update-index --assume-unchanged .ci/run");
    fork.user.write(".ci/run", "mine\n");
    fork.assert_refuses(".ci/run");
}

#[test]
fn an_untracked_or_ignored_file_is_not_overwritten() {
    let fork = Fork::new();
    fork.user.write("common/src/new.rs", "// mine\n");
    fork.assert_refuses("does not track.\n\n  common/src/new.rs\n");
    fork.user.write(".git/info/exclude", "new.rs\n");
    fork.assert_refuses("does not track.\n\n  common/src/new.rs\n");
}

#[test]
fn an_ignored_file_does_not_give_way_to_a_folder_nor_a_folder_to_a_file() {
    let fork = Fork::new();
    fork.upstream.write("tools/run", "new\n");
    fork.upstream.write("notes", "new\n");
    fork.upstream.commit();
    fork.user.write(".git/info/exclude", "tools\nnotes\n");
    fork.user.write("tools", "mine\n");
    fork.user.write("notes/monday", "mine\n");
    fork.assert_refuses("\n  notes/monday\n  tools\n");
}

#[test]
fn a_detached_head_stops_the_update_until_it_has_a_branch() {
    let fork = Fork::new();
    fork.user.git("switch --detach");
    fork.assert_refuses("HEAD is detached");
    fork.user.git("switch -c side");
    fork.update();
}

#[test]
fn a_rebase_of_either_kind_stops_the_update_until_it_is_finished() {
    for kind in ["--merge", "--apply"] {
        let fork = Fork::new();
        fork.user.git("switch -c side HEAD~1");
        fork.user.write("day25/src/lib.rs", "// in the way\n");
        fork.user.commit();
        fork.user.command("git").args(["rebase", kind, "side", "main"]).output().unwrap();
        fork.assert_refuses("a rebase is not finished");
        fork.user.git("checkout main -- day25");
        fork.assert_refuses("git rebase --continue");
        let mut rebase = fork.user.command("git");
        rebase.args(["rebase", "--continue"]).env("GIT_EDITOR", "true").output().unwrap();
        fork.update();
    }
}

#[test]
fn a_remote_that_is_missing_or_out_of_reach_is_named() {
    let fork = Fork::new();
    fork.user.git("fetch upstream");
    fork.user.git("remote set-url upstream ../nowhere");
    fork.assert_refuses("`git fetch` failed");
    fork.user.git("remote remove upstream");
    fork.assert_refuses("git remote add upstream URL");
}

#[test]
fn a_merge_stops_the_update_until_it_is_finished() {
    let fork = Fork::new();
    fork.user.git("switch -c side");
    fork.user.git("commit --allow-empty -m Side");
    fork.user.git("switch main");
    fork.user.git("merge --no-ff --no-commit side");
    fork.assert_refuses("a merge is not finished");
    fork.user.git("commit --no-edit");
    fork.update();
}

#[test]
fn a_copy_from_a_zip_file_is_led_step_by_step_to_an_update() {
    let fork = Fork::from_zip();
    fork.follow_advice(&fork.take_updates_in("", 1), "If it came from a zip file");
    fork.assert_refuses("git remote add upstream");
    fork.user.git("remote add upstream ../upstream");
    let message = fork.assert_refuses("none of upstream's history");
    fork.follow_advice(&message.replace("COMMIT", "upstream/main~1"), "Run these");
    fork.update();
    fork.take_second_update();
}

#[test]
fn a_repository_with_no_commit_is_told_to_make_one() {
    let fork = Fork::from_zip();
    fork.user.git("init");
    assert_has(&fork.take_updates_in("", 1), "git add --all");
}
