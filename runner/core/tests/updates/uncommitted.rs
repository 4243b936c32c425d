//! An update that is merged and cannot be committed, and the commands that finish it or back out.

use crate::fork::{Fork, assert_has};

/// Runs the command, which must name `cause` and make no commit. Gives all that it printed.
#[track_caller]
fn assert_stops(fork: &Fork, cause: &str) -> String {
    let head = fork.user.git("rev-parse HEAD");
    let message = fork.take_updates_in("", 1);
    assert_has(&message, "Not committed: ");
    assert_has(&message, cause);
    assert_eq!(fork.user.git("rev-parse HEAD"), head);
    message
}

#[test]
fn an_update_that_a_hook_turns_down_can_be_finished() {
    let fork = Fork::new();
    fork.user.write_hook("pre-commit", "echo Badly formatted; exit 1");
    let message = assert_stops(&fork, "Badly formatted");
    fork.assert_refuses("an earlier update is not committed");
    fork.user.write_hook("pre-commit", "exit 0");
    fork.follow_advice(&message, "To finish");
    fork.assert_updated();
}

#[test]
fn backing_out_loses_no_file_that_a_hook_has_staged() {
    let fork = Fork::new();
    fork.user.write("inputs/2023/02.txt", "private\n");
    let files = fork.user.files();
    fork.user.write("notes", "untracked\n");
    let edits = "echo >> common/src/lib.rs; git add --all; echo >> day25/src/lib.rs";
    fork.user.write_hook("pre-commit", &format!("{edits}; echo Badly formatted; exit 1"));
    fork.follow_advice(&assert_stops(&fork, "Badly formatted"), "To back out");
    assert_eq!(fork.user.files(), files);
    assert_eq!(fork.user.git("show stash:notes"), "untracked");

    fork.user.write_hook("pre-commit", "exit 0");
    fork.update();
}

#[test]
fn an_update_that_cannot_be_signed_can_be_backed_out_of() {
    let fork = Fork::new();
    let files = fork.user.files();
    fork.user.git("config commit.gpgSign true");
    fork.user.git("config gpg.program no-such-program");
    fork.follow_advice(&assert_stops(&fork, "no-such-program"), "To back out");
    assert_eq!(fork.user.files(), files);
}

#[test]
fn an_update_can_be_finished_once_git_has_an_identity() {
    let fork = Fork::new();
    fork.user.git("config user.useConfigOnly true");
    fork.user.git("config --global --unset user.email");
    let message = assert_stops(&fork, "Please tell me who you are");
    fork.user.git("config user.email elf@example.com");
    fork.follow_advice(&message, "To finish");
    fork.assert_updated();
}

#[test]
fn an_update_that_cargo_cannot_resolve_can_be_backed_out_of_or_finished_later() {
    let fork = Fork::new();
    let files = fork.user.files();
    fork.upstream.append("common/Cargo.toml", "unheard-of = \"1\"\n");
    fork.upstream.commit();
    let message = assert_stops(&fork, "Cargo could not update Cargo.lock");
    fork.follow_advice(&message, "To back out");
    assert_eq!(fork.user.files(), files);

    assert_stops(&fork, "Cargo could not update Cargo.lock");
    fork.publish_crate("unheard-of", "1.0.0");
    fork.follow_advice(&message, "To finish");
    fork.assert_updated();
}

#[test]
fn stopping_and_backing_out_leave_a_submodule_alone() {
    let fork = Fork::new();
    fork.edit_inputs_in_a_submodule();
    fork.user.write_hook("pre-commit", "echo Badly formatted; exit 1");
    fork.follow_advice(&assert_stops(&fork, "Badly formatted"), "To back out");
    fork.assert_submodule_is_untouched();
}
