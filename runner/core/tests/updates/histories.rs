//! The next update, after the user has rewritten their history or has only a part of it.

use crate::fork::{Fork, assert_has};

#[test]
fn a_squashed_update_counts_as_taken() {
    let fork = Fork::new();
    fork.user.git("switch -c update");
    fork.update();
    fork.user.git("switch main");
    fork.user.git("merge --squash update");
    fork.user.commit();
    fork.user.git("branch -D update");
    assert_has(&fork.take_updates_in("", 0), "Nothing new");
    fork.take_second_update();
}

#[test]
fn a_rebased_update_counts_as_taken() {
    let fork = Fork::new();
    fork.user.git("switch -c update");
    fork.update();
    fork.user.git("switch main");
    fork.user.write("notes", "meanwhile\n");
    fork.user.commit();
    fork.user.git("rebase main update");
    assert_has(&fork.take_updates_in("", 0), "Nothing new");
    fork.take_second_update();
}

#[test]
fn a_reverted_update_comes_again_with_the_next() {
    let fork = Fork::new();
    fork.update();
    fork.user.git("revert --no-edit HEAD");
    fork.publish_second_update();
    assert_has(&fork.update(), "## Third\n\n## Second\n\n- Faster.");
    assert_eq!(fork.user.git("diff upstream/main -- .ci common day02 day04 day15"), "");
}

#[test]
fn reverting_the_second_update_leaves_the_first_taken() {
    let fork = Fork::new();
    fork.update();
    fork.take_second_update();
    fork.user.git("revert --no-edit HEAD");
    assert!(!fork.update().contains("Faster"));
    assert_has(&fork.user.read(".ci/run"), "version 3");
}

#[test]
fn a_plain_merge_counts_as_taken() {
    let fork = Fork::new();
    fork.user.git("pull --no-rebase --no-edit upstream main");
    assert_has(&fork.take_updates_in("", 0), "Nothing new");
    fork.take_second_update();
}

#[test]
fn a_plain_merge_counts_if_it_is_later_than_the_record() {
    let fork = Fork::new();
    fork.update();
    fork.publish_second_update();
    fork.user.git("pull --no-rebase --no-edit -X theirs upstream main");
    assert_has(&fork.take_updates_in("", 0), "Nothing new");
    fork.upstream.replace(".ci/run", "version 3", "version 4");
    fork.upstream.commit();
    assert!(!fork.update().contains("Third"));
}

#[test]
fn a_fresh_clone_gets_the_recorded_commit_from_upstream() {
    let mut fork = Fork::new();
    fork.update();
    fork.move_to_clone("");
    let taken = fork.upstream.git("rev-parse HEAD");
    assert_eq!(fork.user.git(&format!("rev-list --ignore-missing {taken}")), "");
    fork.take_second_update();
}

#[test]
fn a_shallow_clone_is_told_to_fetch_the_rest() {
    let mut fork = Fork::new();
    fork.move_to_clone("--depth=1");
    fork.assert_refuses("Run `git fetch --unshallow`");
    fork.user.git("fetch --unshallow");
    fork.update();
}

#[test]
fn a_shallow_clone_that_reaches_the_base_needs_no_more() {
    let mut fork = Fork::new();
    fork.move_to_clone("--depth=2");
    fork.update();
    fork.take_second_update();
}
