//! The file that names the commit last taken, when it is damaged, ignored or upstream's own.

use crate::fork::{Fork, RECORD, assert_has};

const UNKNOWN_ID: &str = "0123456789012345678901234567890123456789\n";

#[test]
fn a_record_that_names_no_commit_of_upstreams_is_refused_until_it_is_mended() {
    let fork = Fork::new();
    fork.update();
    let taken = fork.user.read(RECORD);
    let own_commit = fork.user.git("rev-parse HEAD");
    let conflict = format!("<<<<<<< HEAD\n{taken}=======\n{UNKNOWN_ID}>>>>>>> side\n");
    let mut message = String::new();
    for text in ["", "upstream/main", "--all", UNKNOWN_ID, &own_commit, &conflict] {
        fork.user.write(RECORD, text);
        fork.user.commit();
        message = fork.assert_refuses(".upstream-commit does not hold the id of a commit in");
    }
    fork.follow_advice(&message.replace("COMMIT", "upstream/main"), "Run these");
    fork.take_second_update();
}

#[test]
fn a_record_may_be_typed_in_any_editor() {
    let fork = Fork::new();
    fork.update();
    fork.user.write(RECORD, &format!("\u{feff}{:.12} \r\n", fork.user.read(RECORD)));
    fork.user.commit();
    fork.take_second_update();
}

#[test]
fn the_record_is_committed_even_if_the_user_ignores_it() {
    let fork = Fork::new();
    fork.user.write(".git/info/exclude", ".*\n");
    fork.update();
    fork.take_second_update();
}

#[test]
fn an_untracked_file_in_the_records_place_is_not_overwritten() {
    let fork = Fork::new();
    fork.user.write(RECORD, "mine\n");
    fork.assert_refuses("does not track.\n\n  .upstream-commit\n");
}

#[test]
fn upstreams_own_record_does_not_replace_the_users() {
    let fork = Fork::new();
    fork.update();
    fork.upstream.write(RECORD, UNKNOWN_ID);
    fork.take_second_update();
}

#[test]
fn a_record_that_came_with_upstreams_history_is_passed_over() {
    let fork = Fork::new();
    fork.upstream.write(RECORD, UNKNOWN_ID);
    fork.upstream.commit();
    fork.user.git("pull --rebase upstream main");
    assert_has(&fork.take_updates_in("", 0), "Nothing new");
    fork.take_second_update();
}
