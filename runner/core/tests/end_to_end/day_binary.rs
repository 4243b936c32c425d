//! What a day's own binary prints, and on which stream, when its output is a pipe.

use crate::sandbox::{Ran, Sandbox};

/// Runs the scripted day's binary, with `action` as what part 1 does on the example.
fn run_with_example(arguments: &str, action: &str) -> Ran {
    Ran::of(Sandbox::new().command(arguments).env("FIXTURE", "day01").env("EXAMPLE", action))
}

/// Runs the binary of a finished day that has no explanation.
fn run_finished_day(arguments: &str) -> Ran {
    Ran::of(Sandbox::new().command(arguments).env("FIXTURE", "day02"))
}

#[test]
fn an_unsolved_part_is_no_failure() {
    let ran = run_with_example("--example", "fine");
    assert_eq!(ran.code, 0);
    assert_eq!(ran.out, "Part 1: fine\nPart 2: unsolved\n");
    assert_eq!(ran.err, "");
}

#[test]
fn a_wrong_answer_to_the_example_is_a_failure() {
    let ran = run_with_example("--example --part 1", "say 7");
    assert_eq!(ran.code, 1);
    assert_eq!(ran.out, "7\n");
    assert_eq!(ran.err, "error: part 1: expected fine, found 7 (example)\n");
}

#[test]
fn a_panic_is_one_line_with_its_place() {
    let ran = run_with_example("--example", "panic oh no");
    assert_eq!(ran.code, 1);
    assert_eq!(ran.out, "Part 2: unsolved\n");
    assert!(ran.err.starts_with("error: part 1: panicked: oh no (at "), "{}", ran.err);
    assert_eq!(ran.err.lines().count(), 1);
}

#[test]
fn a_day_with_no_explanation_does_not_offer_one() {
    let ran = run_finished_day("--help");
    assert_eq!(ran.code, 0);
    assert!(ran.out.contains("--example"), "{}", ran.out);
    assert!(!ran.out.contains("--explain"), "{}", ran.out);
}

#[test]
fn a_day_with_no_explanation_says_so_when_asked() {
    let ran = run_finished_day("--example --explain");
    assert_eq!(ran.code, 0);
    expect_test::expect![[r"
        This day has no explanation.

        Part 1: 8
        Part 2: 72
    "]]
    .assert_eq(&ran.out);
    assert_eq!(ran.err, "");
}

#[test]
fn a_days_own_broken_pipe_is_a_failure() {
    for step in ["parse", "explain", "1"] {
        let sandbox = Sandbox::with_script(&format!("{step}: broken-pipe"));
        let ran = Ran::of(sandbox.command("--explain").env("FIXTURE", "day01"));
        assert_eq!(ran.code, 1, "in {step}");
        assert!(ran.err.contains("broken pipe"), "in {step}: {}", ran.err);
    }
}

#[cfg(unix)]
#[test]
fn a_reader_that_leaves_during_the_explanation_is_no_failure() {
    let sandbox = Sandbox::with_script("explain: repeat long");
    let script = "{ FIXTURE=day01 \"$0\" --explain; echo exit $? >&2; } | true";
    assert_eq!(Ran::of(&mut sandbox.shell(script)).err, "exit 0\n");
}
