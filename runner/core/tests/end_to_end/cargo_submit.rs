//! `cargo submit` against `runner submit`.

use crate::fake_cargo::{cargo_solve, cargo_submit, workspace};
use crate::sandbox::Stream::{Stderr, Stdout};
use crate::sandbox::{Ran, Sandbox};

fn run_cargo_submit(sandbox: &Sandbox, name: &str, arguments: &str) -> Ran {
    let mut command = assert_cmd::Command::from(cargo_submit(sandbox, name));
    Ran::of(command.args(arguments.split_whitespace()))
}

/// The form of each request that the site has had.
fn forms(sandbox: &Sandbox) -> Vec<String> {
    let requests = sandbox.site.requests();
    requests.iter().map(|request| request.lines().last().unwrap().to_owned()).collect()
}

#[test]
fn it_says_and_sends_what_the_runner_does() {
    for (name, input, example, arguments, code, words) in [
        ("day02", "1 24", "", "day02", 0, "Part 1: 1 is correct"),
        ("day02", "1 24", "", "2023/2 --part 2", 0, "Part 2: 24 is correct"),
        ("day02", "1 24", "", "2 --year 2023 --answer 7", 0, "Part 1: 7 is correct"),
        ("day02", "1 x", "", "day02", 1, "02.txt:1:3: error: expected a number"),
        ("day02", " ", "", "day02", 1, "you have no input"),
        ("day02", " ", "", "day02 --answer 7", 1, "you have no input"),
        ("day02", "Puzzle inputs differ by user.", "", "day02", 1, "you have no input"),
        ("day02", "1", "", "day02 --year 2022", 2, "--year says 2022"),
        ("day02", "1", "", "day07", 2, "has no day07"),
        ("day02", "1", "", "2023/7", 2, "has no 2023 day 7"),
        ("day01", "1", "", "1", 2, "but it has 2023/1 (day01)"),
        ("day02", "1", "", "--part 1", 2, "name a DAY"),
        ("day01", "1: print Part 1: 5; print answer; say 6", "fine", "day01", 0, "6 is correct"),
        ("day01", "1: leave 5\n2: take", "fine", "day01 --part 2", 0, "Part 2: 5 is correct"),
        ("day01", "1: once; say 6", "once", "day01", 0, "6 is correct"),
        ("day01", "1: print 5; exit 0", "fine", "day01", 1, "exited with code 0"),
        ("day01", "1: panic no", "fine", "day01", 1, "panicked: no"),
        ("day01", "2: fine", "fine", "day01", 1, "part 1 is unsolved"),
        ("day01", "1: say #.\\n.#", "fine", "day01", 1, "several lines long:\n#.\n.#\n"),
        ("day01", "1: say a\0b", "fine", "day01", 1, "it has a NUL character"),
        ("day01", "1: repeat long", "fine", "day01", 1, "it is 200000 bytes long"),
        ("day01", "1: fine", "say 7", "day01", 1, "part 1: expected fine, found 7 (example)"),
        ("day01", "1: fine", "say 7", "day01", 1, "blank the example's answer"),
        ("day01", "1: fine", "exit 0", "day01", 1, "fails its own example"),
        ("day01", "1: exit 0\n2: say 6", "fine", "day01 --part 2", 0, "Part 2: 6 is correct"),
        ("day01", "1: exit 3\n2: say 6", "fine", "day01 --part 2", 0, "Part 2: 6 is correct"),
        ("day01", "1: panic no\n2: say 6", "fine", "day01 --part 2", 0, "Part 2: 6 is correct"),
        ("day01", "1: shell kill -9 $PPID\n2: say 6", "fine", "day01 --part 2", 0, "6 is correct"),
        ("day01", "1: fine\n2: exit 4", "fine", "day01 --part 2", 1, "exited with code 4"),
    ] {
        // `cargo submit` has the real clock, so the default year is set for both.
        let variables = [("EXAMPLE", example), ("AOC_YEAR", "2025")];
        let runner_sandbox = workspace(name, input);
        let mut command = runner_sandbox.command(&format!("submit {arguments}"));
        let of_runner = Ran::of(command.envs(variables));

        let cargo_sandbox = workspace(name, input);
        let mut command = assert_cmd::Command::from(cargo_submit(&cargo_sandbox, name));
        let of_cargo = Ran::of(command.args(arguments.split(' ')).envs(variables));

        of_runner.on(if code == 0 { Stdout } else { Stderr }, code, words);
        assert_eq!(of_cargo.to_string(), of_runner.to_string(), "{input}: {arguments}");
        assert_eq!(forms(&cargo_sandbox), forms(&runner_sandbox), "{input}: {arguments}");
    }
}

#[test]
fn it_builds_its_own_day_and_for_a_typed_answer_none() {
    let sandbox = workspace("day02", "1 24").with("day02/copy of my input.txt", "1 24");
    let run = |arguments: &[&str]| {
        let mut command = assert_cmd::Command::from(cargo_submit(&sandbox, "day02"));
        Ran::of(command.args(arguments).env_remove("AOC_INPUTS").current_dir(sandbox.path("day02")))
    };
    run(&["--answer", "1"]).on_stdout(0, "Part 1: 1 is correct");
    assert!(!sandbox.path("built").exists());
    run(&[]).on_stdout(0, "Part 2: 24 is correct");
    assert!(sandbox.read("built").starts_with("build --bin day02 "));
    assert_eq!(sandbox.read("built").lines().count(), 1);
}

#[test]
fn a_puzzle_that_two_crates_claim_is_refused() {
    let sandbox = workspace("day02", "1 24").with("day09/src/lib.rs", "day!(year: 2023, day: 2, ");
    let ran = run_cargo_submit(&sandbox, "day02", "day02 --answer 1");
    ran.on_stderr(1, "day02 and day09 both claim");
    assert!(sandbox.site.requests().is_empty());
}

#[test]
fn a_binary_that_solves_another_puzzle_than_its_source_seems_to_is_refused() {
    let sandbox = workspace("day02", "1 24")
        .with("day02/src/lib.rs", "day!(year: 2022, day: 2, ")
        .with("inputs/2022/02.txt", "1");
    run_cargo_submit(&sandbox, "day02", "day02")
        .on_stderr(1, "day02 is 2023 day 2, not 2022 day 2");
    assert!(sandbox.site.requests().is_empty());
}

#[test]
fn a_day_whose_puzzle_is_hidden_by_a_mistake_gets_the_compilers_error() {
    let sandbox = workspace("day02", "1 24")
        .with("day02/src/lib.rs", "const A: &str = \"open; day!(year: 2023, day: 2, both: f)")
        .with("day02/src/main.rs", "fn main() { day02::ENTRY.main() }")
        .with("broken", "");
    for arguments in ["day02", "2023/2", "2 --year 2023 --answer 1"] {
        run_cargo_submit(&sandbox, "day02", arguments)
            .on_stderr(1, "unterminated double quote")
            .on_stderr(1, "day02 does not build");
    }
    let mut start = sandbox.command("start 2023/2");
    Ran::of(start.env("CARGO", sandbox.path("cargo"))).on_stderr(1, "unterminated double quote");
}

#[test]
fn under_every_command_the_day_sees_its_own_package_and_never_the_cookie() {
    let shows = "show CARGO_MANIFEST_DIR; show CARGO_PKG_NAME; show AOC_SESSION; \
                 show ADVENT_OF_CODE_SESSION; say 5";
    let runner = |sandbox: &Sandbox, _: &str| sandbox.process(&sandbox.runner);
    let runner_submit = |sandbox: &Sandbox, name: &str| {
        let mut command = runner(sandbox, name);
        command.arg("submit");
        command
    };
    for program in
        [&runner as &dyn Fn(&Sandbox, &str) -> _, &runner_submit, &cargo_solve, &cargo_submit]
    {
        let sandbox = workspace("day01", &format!("1: {shows}"));
        let mut command = assert_cmd::Command::from(program(&sandbox, "day01"));
        command.arg("day01");
        let wanted =
            "/day01\nCARGO_PKG_NAME=day01\nAOC_SESSION=unset\nADVENT_OF_CODE_SESSION=unset";
        Ran::of(command.env("ADVENT_OF_CODE_SESSION", "ab12")).on_stderr(0, wanted);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_day_and_what_it_has_started_end_when_the_command_is_killed() {
    use crate::sandbox::eventually;

    let starts_a_process = "1: shell sleep 600 & echo $! >hanging; sleep 600000000";
    for (input, example) in [("1: hang", "fine"), ("1: fine", "hang"), (starts_a_process, "fine")] {
        let sandbox = workspace("day01", input);
        let mut command = cargo_submit(&sandbox, "day01");
        command.arg("day01").env("EXAMPLE", example).stderr(std::process::Stdio::null());
        let mut submit = command.spawn().unwrap();
        eventually(|| sandbox.path("hanging").metadata().is_ok_and(|file| file.len() > 0));
        let status_file = format!("/proc/{}/status", sandbox.read("hanging").trim());
        let is_alive =
            || std::fs::read_to_string(&status_file).is_ok_and(|it| !it.contains("zombie"));
        assert!(is_alive());
        submit.kill().and_then(|()| submit.wait()).unwrap();
        eventually(|| !is_alive());
    }
}

#[test]
fn a_day_that_is_named_is_the_current_one() {
    let sandbox = workspace("day02", "1 24").with("target/latest-day", "day09\n");
    run_cargo_submit(&sandbox, "day02", "day02").exits(0);
    let ran = run_cargo_submit(&sandbox, "day02", "");
    ran.on_stderr(0, "The day is day02").on_stdout(0, "Part 2: 24 is correct");
}

#[test]
fn a_correct_part_1_asks_for_an_example_answer_to_part_2_only_if_one_is_missing() {
    for (fixture, day, input, is_asked) in [
        ("", 1, "1: say 5", true),
        ("", 2, "1 24", false),
        ("functions", 6, "no example", false),
        ("guessed", 7, "9", false),
    ] {
        let sandbox = Sandbox::new().with(&format!("inputs/2023/0{day}.txt"), input);
        sandbox.site.replies_with_article("That's the right answer");
        let ran = Ran::of(sandbox.command(&format!("submit 2023/{day}")).env("FIXTURE", fixture));
        assert_eq!(
            ran.exits(0).err.contains("answer to part 2 in `.part2(\"\")`"),
            is_asked,
            "{ran}"
        );
    }
    let sandbox = workspace("day01", "1: say 5\n2: say 6");
    run_cargo_submit(&sandbox, "day01", "day01").on_stderr(0, "answer to part 2 in `.part2(\"\")`");
    let ran = run_cargo_submit(&sandbox, "day01", "");
    assert!(!ran.on_stdout(0, "Part 2: 6 is correct").err.contains(".part2"), "{ran}");
}
