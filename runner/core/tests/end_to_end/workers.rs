//! A day runs in a worker, so whatever it does there spoils no other result.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::sandbox::{Ran, Sandbox};

#[test]
fn a_part_that_ends_its_worker_fails_alone() {
    for (action, cause) in [
        ("hang", "timed out after 2 s"),
        ("flood", "timed out after 2 s"),
        ("exit 0", "exited with code 0"),
        ("overflow", "overflowed its stack"),
        ("allocate", "ran out of memory"),
        #[cfg(unix)]
        ("abort", "crashed"),
        #[cfg(unix)]
        ("shell kill -9 $PPID", "was killed"),
        // What the day has started holds the pipe open for longer than the time limit.
        #[cfg(unix)]
        ("shell sleep 600 &; exit 3", "exited with code 3"),
        ("print memory allocation of 8 bytes failed; exit 3", "exited with code 3"),
    ] {
        let sandbox = Sandbox::with_script(&format!("1: {action}\n2: fine"));
        let limit = if cause.starts_with("timed") { 2 } else { 100 };
        let ran = sandbox.run(&format!("all --format json --timeout {limit}"));
        assert_eq!(ran.parts("day01", "verdict"), ["failed", "unchecked"], "{action}");
        let error = &ran.parts("day01", "error")[0];
        assert!(error.as_str().unwrap().contains(cause), "{action}: {error}");
        assert_eq!(ran.parts("day02", "verdict"), ["correct"; 2]);
        assert_eq!(ran.code, 1);
    }
}

#[cfg(unix)]
#[test]
fn a_crash_is_not_explained_by_what_an_earlier_step_printed() {
    let sandbox = Sandbox::with_script("1: print memory allocation of 8 bytes failed\n2: abort");
    sandbox.run("day01").on_stdout(1, "crashed");
}

#[test]
fn a_parse_that_ends_its_worker_fails_its_day_alone() {
    let ran = Sandbox::with_script("parse: exit 0").run("all --format json");
    ran.on_stderr(1, "day01: error: the parse exited with code 0");
    assert_eq!(ran.day("day01").get("parts"), None);
    assert_eq!(ran.parts("day02", "answer"), ["8", "72"]);
}

#[test]
fn a_panic_is_shown_once_with_its_place() {
    let sandbox = Sandbox::with_script("1: panic oh no\n2: panic-in-thread");
    let ran = sandbox.run("day01 --format json");
    for (error, start) in ran.parts("day01", "error").iter().zip(["oh no", "far"]) {
        let error = error.as_str().unwrap();
        assert!(error.starts_with(&format!("error: panicked: {start} (at ")), "{error}");
        assert!(error.contains("script.rs:"), "{error}");
    }
    assert_eq!(ran.err.matches("oh no").count(), 1, "{ran:?}");
    #[cfg(unix)]
    assert_eq!(Ran::of(&mut sandbox.shell("\"$0\" day01 2>&1")).out.matches("oh no").count(), 1);
}

#[test]
fn what_a_day_prints_goes_to_standard_error_once() {
    let script = "parse: print parsing\n1: print first; exit 1\n2: print \0second; mutter no end";
    for flags in ["", "--bench"] {
        let ran = Sandbox::with_script(script).run(&format!("day01 --format json {flags}"));
        assert_eq!(ran.parts("day01", "answer"), ["", "fine"]);
        let failure = "day01: part 1: error: exited with code 1 before it had finished";
        let printed = ran.err.replacen(&format!("{failure}\n"), "", 1);
        assert_ne!(printed, ran.err, "the failure is not repeated");
        assert_eq!(printed, "parsing\nfirst\n\0second\nno end\n");
    }
}

#[test]
fn results_appear_while_a_later_step_hangs() {
    let sandbox = Sandbox::new();
    sandbox.write("inputs/2023/01.txt", "1: say early\n2: hang");
    for format in ["table", "markdown"] {
        let mut command = sandbox.process(&sandbox.runner);
        let mut runner =
            command.args(["day01", "--format", format]).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(runner.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().contains("early")));
        assert_eq!(runner.try_wait().unwrap(), None);
        runner.kill().and_then(|()| runner.wait()).unwrap();
    }
}

#[test]
fn a_thread_that_holds_a_stream_stops_nothing() {
    for stream in ["stdout", "stderr"] {
        let sandbox = Sandbox::with_script(&format!("1: lock {stream}; progress\n2: fine"));
        let ran = sandbox.run("day01 --format json --timeout 60");
        assert_eq!(ran.parts("day01", "answer"), ["fine"; 2]);
    }
}

#[test]
fn nul_bytes_are_passed_on_like_any_others() {
    let ran = Sandbox::with_script("1: nuls").run("day01 --part 1 --timeout 60");
    assert!(ran.code == 0 && ran.err.trim_end().len() == 50 << 20, "{}", ran.out);
}

#[test]
fn a_long_answer_arrives_whole_while_a_thread_prints() {
    let ran = Sandbox::with_script("1: chatter; repeat long").run("day01 --part 1 --format json");
    assert!(ran.parts("day01", "answer")[0] == "long".repeat(50_000));
}

#[test]
fn a_panic_on_another_thread_keeps_its_place() {
    let sandbox = Sandbox::with_script("1: in-thread panic near\n2: in-scope panic far");
    let errors = sandbox.run("day01 --format json").parts("day01", "error");
    for (error, start) in errors.iter().zip(["near", "far"]) {
        let error = error.as_str().unwrap();
        let (first, _) = error.split_once(", and then: ").unwrap();
        assert!(first.starts_with(&format!("error: panicked: {start} (at ")), "{error}");
        assert!(first.contains("script.rs:"), "{error}");
    }
}

#[test]
fn a_day_finds_standard_input_empty() {
    let ran = Sandbox::with_script("1: read\n2: read").run("day01 --format json --timeout 60");
    assert_eq!(ran.parts("day01", "answer"), ["0", "0"]);
}

#[cfg(unix)]
#[test]
fn a_process_that_a_day_starts_finds_standard_input_empty() {
    let ran = Sandbox::with_script("1: shell cat").run("day01 --format json --timeout 60");
    assert_eq!(ran.parts("day01", "answer")[0], "fine");
}

#[cfg(target_os = "linux")]
#[test]
fn a_build_during_a_run_does_not_change_the_workers() {
    let sandbox = Sandbox::with_script("1: shell rm mine && cp /bin/false mine");
    Ran::of(&mut sandbox.shell("cp \"$0\" mine && ./mine all")).on_stdout(0, "6 correct");
}

#[test]
fn submit_sends_nothing_for_a_day_that_misbehaves() {
    for (script, reason) in [
        ("1: exit 0", "exited with code 0"),
        ("1: panic no", "panicked"),
        ("2: fine", "part 1 is unsolved"),
        ("1: say", "is empty"),
        ("1: say a\\nb", "several lines long"),
    ] {
        let sandbox = Sandbox::with_script(script);
        sandbox.refuses(&mut sandbox.command("submit day01"), reason);
    }
}

#[test]
fn submit_sends_nothing_for_a_day_that_fails_its_example() {
    let sandbox = Sandbox::with_script("1: fine");
    for example in ["exit 0", "say other"] {
        sandbox.refuses(
            sandbox.command("submit day01").env("EXAMPLE", example),
            "fails its own example",
        );
    }
}

/// The action `once` fails if the same process has done it before.
#[test]
fn submit_solves_the_example_and_the_input_in_separate_workers() {
    let sandbox = Sandbox::with_script("1: once; say 5");
    sandbox.site.replies_with_article("That's the right answer");
    Ran::of(sandbox.command("submit day01").env("EXAMPLE", "once")).on_stdout(0, "5 is correct");
}
