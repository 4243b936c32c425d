//! What a day's own binary does for a day that is not finished.

use crate::sandbox::{Ran, Sandbox};

fn day01(arguments: &str, example: &str) -> Ran {
    Ran::of(Sandbox::new().command(arguments).env("FIXTURE", "day01").env("EXAMPLE", example))
}

#[test]
fn a_wrong_answer_to_the_example_is_a_failure() {
    day01("--example", "fine").on_stdout(0, "Part 1: fine\nPart 2: unsolved\n");
    let ran = day01("--example --part 1", "say 7");
    assert_eq!((ran.code, &*ran.out), (1, "7\n"));
    assert_eq!(ran.err, "error: part 1: the example should give fine, not 7\n");
}

#[test]
fn a_panic_is_one_line_with_its_place() {
    let ran = day01("--example", "panic oh no");
    ran.on_stderr(1, "error: part 1: panicked: oh no (at ").on_stdout(1, "Part 2: unsolved");
    assert_eq!(ran.err.lines().count(), 1);
}

#[test]
fn a_day_with_no_explanation_does_not_offer_one() {
    let day02 = |arguments| Ran::of(Sandbox::new().command(arguments).env("FIXTURE", "day02"));
    assert!(!day02("--help").on_stdout(0, "--example").out.contains("--explain"));
    day02("--explain").on_stdout(0, "no explanation");
}

#[test]
fn a_days_own_broken_pipe_is_a_failure() {
    for step in ["parse", "explain", "1"] {
        let sandbox = Sandbox::with_script(&format!("{step}: broken-pipe"));
        Ran::of(sandbox.command("--explain").env("FIXTURE", "day01")).on_stderr(1, "broken pipe");
    }
}

#[cfg(unix)]
#[test]
fn a_reader_that_leaves_during_the_explanation_is_none() {
    let sandbox = Sandbox::with_script("explain: repeat long");
    let script = "{ FIXTURE=day01 \"$0\" --explain; echo exit $? >&2; } | true";
    assert_eq!(Ran::of(&mut sandbox.shell(script)).err, "exit 0\n");
}
