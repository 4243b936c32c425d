//! Ctrl-C at each stage of an update, after which the user does as the next run says.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::time::{Duration, Instant};
use std::{env, thread};

use crate::fork::{Fork, assert_has};

/// Runs the command, and ends it as it is about to run Git with `words` among the arguments.
fn interrupt_at(fork: &Fork, words: &str) {
    // A test run in the background ignores the signal of Ctrl-C, so this sends one that acts alike.
    let stop = format!("case \"$*\" in *'{words}'*) kill -TERM $PPID; exit 1;; esac");
    fork.user.write_script("../bin/git", &format!("{stop}\nPATH=$REAL_PATH exec git \"$@\""));
    let real_path = env::var("PATH").unwrap();
    let path = format!("{}:{real_path}", fork.user.root.with_file_name("bin").display());
    let mut command = fork.user.command(env!("CARGO_BIN_EXE_take-updates"));
    let output = command.env("PATH", path).env("REAL_PATH", real_path).output().unwrap();
    assert!(output.status.signal().is_some(), "{output:?}");
}

#[test]
fn an_update_that_is_interrupted_before_its_merge_has_changed_nothing() {
    let fork = Fork::new();
    let files = fork.user.files();
    interrupt_at(&fork, "merge-recursive");
    assert_eq!(fork.user.files(), files);
    assert_has(&fork.update(), "- Faster.");
}

#[test]
fn an_interruption_leaves_no_day_half_written() {
    let fork = Fork::new();
    fork.user.append("common/src/lib.rs", "// mine\n");
    fork.user.commit();
    // Git runs this filter between two files of the day. Like Ctrl-C, it signals the whole group.
    fork.user.write(".git/info/attributes", "day15/src/new.rs filter=stop\n");
    fork.user.git(r#"config filter.stop.smudge "kill -TERM -${GROUP:?}; cat""#);
    let mut shell = fork.user.command("sh");
    shell.args(["-c", r#"GROUP=$$ exec "$0""#, env!("CARGO_BIN_EXE_take-updates")]);
    assert!(shell.process_group(0).output().unwrap().status.signal().is_some());
    let start = Instant::now();
    while fork.user.has(".git/index.lock") {
        assert!(start.elapsed() < Duration::from_secs(60), "Git never finished");
        thread::sleep(Duration::from_millis(10));
    }

    assert_has(&fork.user.read("common/src/lib.rs"), "version 2");
    fork.assert_refuses("Commit it, and then try again");
    fork.user.commit();
    assert!(!fork.update().contains("Left out"));
    assert_eq!(fork.user.git("diff upstream/main -- day15"), "");
}

#[test]
fn an_update_that_is_interrupted_before_its_record_does_not_count_as_taken() {
    let fork = Fork::new();
    interrupt_at(&fork, "--diff-filter=U");
    fork.assert_refuses("Commit it, and then try again");
    fork.user.commit();
    assert_has(&fork.update(), "- Faster.");
    fork.take_second_update();
}

#[test]
fn an_update_that_is_interrupted_as_it_stages_its_record_is_whole_once_it_is_committed() {
    let fork = Fork::new();
    interrupt_at(&fork, "update-index --add");
    fork.assert_refuses("Commit it, and then try again");
    fork.user.commit();
    assert_has(&fork.take_updates_in("", 0), "Nothing new");
    fork.take_second_update();
}

#[test]
fn an_update_that_is_interrupted_later_is_whole_once_it_is_finished() {
    for words in ["update-index -- Cargo.lock", "commit --quiet"] {
        let fork = Fork::new();
        interrupt_at(&fork, words);
        let message = fork.assert_refuses("an earlier update is not committed");
        fork.follow_advice(&message, "To finish");
        fork.assert_updated();
        fork.take_second_update();
    }
}

#[test]
fn an_interrupted_update_comes_again_after_backing_out() {
    let fork = Fork::new();
    let files = fork.user.files();
    interrupt_at(&fork, "commit --quiet");
    fork.follow_advice(&fork.take_updates_in("", 1), "To back out");
    assert_eq!(fork.user.files(), files);
    assert_has(&fork.update(), "- Faster.");
}
