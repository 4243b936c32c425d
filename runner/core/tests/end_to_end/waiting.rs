//! `submit --wait`.

use std::fs::File;
use std::process::{Child, Stdio};

use serde_json::json;

use crate::sandbox::{NOW, Ran, Sandbox, eventually};

const GUESSES: &str = "inputs/2023/02.guesses";

fn with_a_minute_to_wait() -> Sandbox {
    let guesses = json!({"wait_until": NOW + 60}).to_string();
    let sandbox = Sandbox::with_numbers().with(GUESSES, &guesses);
    sandbox.site.replies_with_article("That's the right answer");
    sandbox
}

/// Starts `submit --wait`, and returns when it is waiting. Its clock stands still until there is a
/// file named `go`.
fn start_waiting(sandbox: &Sandbox) -> Child {
    let mut command = sandbox.process(&sandbox.runner);
    command.args(["submit", "day02", "--wait"]).env("SLEEP_UNTIL_FILE", "go");
    command.stdout(Stdio::null()).stderr(File::create(sandbox.path("notes")).unwrap());
    let child = command.spawn().unwrap();
    eventually(|| sandbox.read("notes").contains("Waiting 1m 0s"));
    child
}

#[test]
fn the_answer_is_sent_once_when_the_time_is_up() {
    let sandbox = with_a_minute_to_wait();
    let ran = Ran::of(sandbox.command("submit day02 --wait").env("TELL_SLEEPS", ""));
    ran.on_stderr(0, "Waiting 1m 0s for the site").on_stdout(0, "Part 1: 1 is correct");
    assert!(ran.err.matches("slept 250ms").count() >= 4 * 60);
    assert_eq!(sandbox.site.requests().len(), 1);
}

#[test]
fn with_no_time_running_it_does_not_wait() {
    let sandbox = with_a_minute_to_wait();
    let mut later = sandbox.command("submit day02 --wait");
    let ran = Ran::of(later.env("NOW", (NOW + 60).to_string()).env("TELL_SLEEPS", ""));
    assert!(!ran.on_stdout(0, "1 is correct").err.contains("slept"));
}

#[test]
fn an_answer_that_would_be_refused_is_refused_before_the_wait() {
    let guesses = json!({"wait_until": NOW + 60, "part1": {"1": "wrong"}}).to_string();
    let sandbox = Sandbox::with_numbers().with(GUESSES, &guesses);
    let ran = sandbox.run("submit day02 --wait");
    assert!(!ran.on_stderr(1, "already rejected").err.contains("Waiting"));
}

#[test]
fn other_runs_go_on_meanwhile_and_what_they_store_is_heeded() {
    let sandbox = with_a_minute_to_wait();
    let mut waiting = start_waiting(&sandbox);
    let mut other = sandbox.command("submit day02 --answer 8");
    let ran = Ran::of(other.env("NOW", (NOW + 60).to_string()));
    assert!(!ran.on_stdout(0, "8 is correct").err.contains("Waiting for another run"));

    sandbox.write("go", "");
    assert_eq!(waiting.wait().unwrap().code(), Some(1));
    assert!(sandbox.read("notes").contains("the site accepted 8, not 1"));
    assert_eq!(sandbox.site.requests().len(), 1);
}

#[test]
fn a_run_that_is_ended_while_it_waits_has_sent_and_stored_nothing() {
    let sandbox = with_a_minute_to_wait();
    let before = sandbox.snapshot();
    let mut waiting = start_waiting(&sandbox);
    waiting.kill().and_then(|()| waiting.wait()).unwrap();
    let mut after = sandbox.snapshot();
    after.retain(|(path, _)| !path.ends_with("notes"));
    assert_eq!((after, sandbox.site.requests().len()), (before, 0));
}
