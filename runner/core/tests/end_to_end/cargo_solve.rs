//! `cargo solve`, and the default day that it shares with `cargo submit`.

use std::process::Command;

use serde_json::{Value, json};

use crate::fake_cargo::{cargo_solve, cargo_submit, workspace};
use crate::sandbox::{Ran, Sandbox};

/// Runs `cargo solve` where day08 is what gets built. `bug` sets one of that day's variables.
fn solve(sandbox: &Sandbox, arguments: &str, bug: &str) -> Ran {
    let mut command = assert_cmd::Command::from(cargo_solve(sandbox, "day08"));
    Ran::of(command.args(arguments.split_whitespace()).envs(bug.split_once('=')))
}

/// Each run in a JSON report, as its input and then each part's number, answer and verdict.
fn runs(ran: &Ran) -> Value {
    let summary = |line| {
        let run: Value = serde_json::from_str(line).unwrap();
        let parts = run["parts"].as_array().unwrap().iter();
        let parts = parts.map(|part| json!([part["part"], part["answer"], part["verdict"]]));
        json!([run["input"], parts.collect::<Value>()])
    };
    ran.out.lines().map(summary).collect()
}

#[test]
fn it_builds_one_day_checks_its_examples_and_solves_the_input() {
    let sandbox = workspace("day08", "350");
    let ran = solve(&sandbox, "day08 --format json", "");
    let wanted = json!([
        ["example", [[1, "2", "correct"], [2, "3", "correct"]]],
        ["inputs/2023/08.txt", [[1, "700", "unchecked"], [2, "1050", "unchecked"]]],
    ]);
    assert_eq!(runs(ran.exits(0)), wanted);
    assert!(sandbox.read("built").starts_with("build --bin day08 "));
    assert_eq!(sandbox.read("built").lines().count(), 1);
}

#[test]
fn after_part_1_fails_its_example_no_part_is_run_on_the_input_unless_part_2_is_named() {
    let sandbox = workspace("day08", "350");
    let ran = solve(&sandbox, "day08 --format json", "WRONG_ON=7");
    assert_eq!(runs(&ran), json!([["example", [[1, "71", "wrong"], [2, "3", "correct"]]]]));
    ran.on_stderr(1, "(example 3)").on_stderr(1, "Part 1 is not run on the input");
    ran.on_stderr(1, "blank the example's answer, as in `.part1(\"\")`");
    ran.on_stderr(1, "Part 2 is not run either");
    solve(&sandbox, "day08 --part 2", "WRONG_ON=7").on_stdout(0, "1050  unchecked");
}

#[test]
fn a_part_2_that_needs_part_1_gives_no_answer_without_it() {
    let sandbox = workspace("day04", "25");
    let run = |mut command: Command, arguments: &str| {
        command.args(arguments.split(' '));
        Ran::of(assert_cmd::Command::from(command).env("WRONG_ON", "1"))
    };
    let solved = run(cargo_solve(&sandbox, "day04"), "day04 --format json");
    let examples = json!(["example", [[1, "2", "wrong"], [2, "7", "correct"]]]);
    assert_eq!(runs(solved.exits(1)), json!([examples]));

    sandbox.write("inputs/2023/04.guesses", r#"{"part1_accepted": "25"}"#);
    run(cargo_submit(&sandbox, "day04"), "day04").on_stderr(1, "part 1 fails its example");
    assert!(sandbox.site.requests().is_empty());
    run(cargo_submit(&sandbox, "day04"), "day04 --part 2").on_stdout(0, "175 is correct");
}

#[test]
fn none_fails_an_example_with_an_answer_and_not_solved_yet_does_not() {
    let sandbox = workspace("day07", "c");
    let run = |arguments: &str| Ran::of(sandbox.command(arguments).env("FIXTURE", "day07"));
    run("--example").on_stderr(1, "expected 0, found `None` (example)");
    run("--example --part 2").on_stderr(0, "Part 2 is unsolved");
    run("").on_stdout(0, "Part 1: unsolved");
    let mut solve = assert_cmd::Command::from(cargo_solve(&sandbox, "day07"));
    let ran = Ran::of(solve.args(["day07", "--format", "json"]));
    assert_eq!(runs(ran.exits(1)), json!([["example", [[1, "", "failed"], [2, "", "unsolved"]]]]));
}

#[test]
fn a_main_that_is_not_ours_and_reads_its_input_is_told_what_to_call() {
    let sandbox = workspace("day08", "350");
    let mut solve = assert_cmd::Command::from(cargo_solve(&sandbox, "day09"));
    Ran::of(solve.arg("day09")).on_stderr(1, "should call `day09::ENTRY.main()`");
}

#[test]
fn a_parked_copy_is_passed_over_by_start_as_by_solve() {
    let sandbox =
        workspace("day08", "350").with("day08_old/src/lib.rs", "day!(year: 2023, day: 8,");
    let parked = "\nday08_old = { path = '../day08_old', optional = true }";
    sandbox.write("runner/Cargo.toml", &(sandbox.read("runner/Cargo.toml") + parked));
    sandbox.run("start 2023/8").on_stdout(0, "2023 day 8 is day08.");
    solve(&sandbox, "2023/8", "").on_stdout(0, "2023 day08:");
}

#[test]
fn a_part_with_no_example_answer_is_run_only_on_the_input_and_is_called_untested() {
    let sandbox = workspace("day01", "1: say 5\n2: say 6");
    let mut command = assert_cmd::Command::from(cargo_solve(&sandbox, "day01"));
    let ran = Ran::of(command.args(["day01", "--format", "json"]));
    assert_eq!(runs(&ran)[0], json!(["example", [[1, "fine", "correct"]]]));
    assert_eq!(
        ran.exits(0).err,
        "Part 2 is untested. Put an example's answer in `.part2(\"\")`.\n"
    );
}

#[test]
fn the_users_flags_and_files_are_for_the_input_wherever_the_day_stands() {
    let sandbox = workspace("day08", "350").with("day08/mine.txt", "4");
    for arguments in [
        "day08 day08/mine.txt --factor 3 --part 1 --format json",
        "--factor 3 --part=1 --format json 2023/8 day08/mine.txt",
        "day08/mine.txt --factor 3 --part 1 --format json",
    ] {
        let wanted = json!([
            ["example", [[1, "2", "correct"]]],
            ["day08/mine.txt", [[1, "12", "unchecked"]]]
        ]);
        assert_eq!(runs(solve(&sandbox, arguments, "").exits(0)), wanted, "{arguments}");
    }
    solve(&sandbox, "day08 --factor x", "").on_stderr(2, "invalid value `x` for --factor");
    solve(&sandbox, "day08/gone.txt", "").on_stderr(1, "cannot read day08/gone.txt");
}

#[test]
fn with_no_input_or_when_asked_it_solves_only_the_examples() {
    let sandbox = workspace("day08", "350");
    assert_eq!(solve(&sandbox, "--example day08 --format json", "").out.lines().count(), 1);
    std::fs::remove_file(sandbox.path("inputs/2023/08.txt")).unwrap();
    let ran = solve(&sandbox, "day08 --format json", "");
    assert_eq!(ran.on_stderr(0, "Your input goes in").out.lines().count(), 1);
}

#[test]
fn only_the_input_is_sampled_and_counts_in_the_total() {
    let sandbox = workspace("day08", "350");
    let ran = solve(&sandbox, "day08 --bench --format json", "");
    assert_eq!(
        ran.out.lines().map(|run| run.contains("min_ns")).collect::<Vec<_>>(),
        [false, true]
    );
    let ran = solve(&sandbox, "day08", "");
    let time_of = |name| ran.out.lines().rfind(|line| line.contains(name)).unwrap()[12..45].trim();
    assert_eq!(time_of("total"), time_of("whole day"), "{ran}");
}

#[test]
fn with_no_day_it_takes_this_folders_or_else_the_one_that_was_last_named() {
    let sandbox = workspace("day08", "350");
    solve(&sandbox, "", "").on_stderr(2, "name a DAY");
    solve(&sandbox, "--help", "").on_stdout(0, "cargo solve [DAY]");
    sandbox.run("start 2023/8").exits(0);
    solve(&sandbox, "", "").on_stderr(0, "The day is day08").on_stdout(0, "700  unchecked");
    solve(&sandbox, "--help", "").on_stdout(0, "--factor");

    sandbox.run("start 2026/1").on_stdout(0, "Created day01");
    let mut in_folder = assert_cmd::Command::from(cargo_solve(&sandbox, "day08"));
    Ran::of(in_folder.current_dir(sandbox.path("day08/src"))).exits(0);
    let submitted = Ran::of(&mut cargo_submit(&sandbox, "day08").into());
    submitted.on_stderr(0, "The day is day08").on_stdout(0, "Part 1: 700 is correct");
    assert!(sandbox.read("built").lines().all(|line| line.starts_with("build --bin day08 ")));
}

#[test]
fn a_day_that_does_not_build_gets_the_compilers_error_and_is_still_the_default() {
    let sandbox = workspace("day08", "350").with("broken", "");
    for arguments in ["day08", ""] {
        let ran = solve(&sandbox, arguments, "");
        ran.on_stderr(1, "unterminated double quote").on_stderr(1, "day08 does not build");
    }
}

#[test]
fn release_changes_nothing_and_submit_names_its_command() {
    let sandbox = workspace("day08", "350");
    for arguments in ["8 --release", "--release 8"] {
        solve(&sandbox, arguments, "").on_stdout(0, "700  unchecked");
    }
    assert!(!sandbox.read("built").contains("release"));
    for arguments in ["8 --submit 1", "8 --submit"] {
        solve(&sandbox, arguments, "").on_stderr(2, "run `cargo submit`");
    }
}

#[test]
fn the_notes_on_every_file_are_shown_once() {
    let sandbox = workspace("day01", "").with("a.txt", "2: say 6").with("b.txt", "1: say 5");
    for files in [["a.txt", "b.txt"], ["a.txt", "a.txt"]] {
        let mut command = assert_cmd::Command::from(cargo_solve(&sandbox, "day01"));
        let ran = Ran::of(command.arg("day01").args(files));
        assert_eq!(ran.exits(0).err.matches("Part 2 is untested").count(), 1, "{ran}");
    }
}

#[test]
fn only_a_command_that_runs_changes_the_current_day() {
    for arguments in ["--help", "--nonsense", "--part 3", "--factor x", "a.txt -", "--submit"] {
        for build in ["works", "broken"] {
            let sandbox =
                workspace("day08", "350").with("target/latest-day", "day09\n").with(build, "");
            solve(&sandbox, &format!("day08 {arguments}"), "");
            assert_eq!(sandbox.read("target/latest-day"), "day09\n", "{arguments}, {build}");
        }
    }
}

#[test]
fn an_unknown_option_gets_no_tip_but_that_it_is_the_runners() {
    let sandbox = workspace("day08", "350");
    for (arguments, is_runners) in [
        ("day08 --versus", true),
        ("--versus day08", true),
        ("8 --year 2023", true),
        ("7 --year=2023", true),
        ("day08 --save", true),
        ("day08 --nonsense", false),
        ("day08 -x", false),
    ] {
        let ran = solve(&sandbox, arguments, "");
        assert_eq!(ran.exits(2).err.contains("is an option of the runner"), is_runners, "{ran}");
        assert_eq!(ran.err.matches("tip:").count(), usize::from(is_runners), "{ran}");
    }
    for fixture in ["day08", "doubles"] {
        let ran = Ran::of(sandbox.command("day08 --nonsense").env("FIXTURE", fixture));
        assert!(!ran.exits(2).err.contains("tip:"), "{ran}");
    }
}

#[test]
fn a_part_2_that_is_wrong_after_part_1_has_panicked_is_not_told_to_blank_its_answer() {
    let sandbox = workspace("day04", "25");
    for (mut command, arguments) in [
        (cargo_solve(&sandbox, "day04"), "day04"),
        (cargo_submit(&sandbox, "day04"), "day04 --part 2"),
    ] {
        command.args(arguments.split(' ')).env("PANIC_ON", "all");
        let ran = Ran::of(&mut command.into());
        assert!(!ran.on_stderr(1, "panicked: oh no").err.contains("blank"), "{ran}");
    }
}
