//! `cargo submit` against `runner submit`. Here a script plays Cargo, and `added_days` has the real one.

use std::process::Command;

use crate::sandbox::Stream::{Stderr, Stdout};
use crate::sandbox::{Ran, Sandbox};

const CARGO: &str =
    "#!/bin/sh\necho \"$@\" >>\"$HOME/built\"; echo \"{\\\"executable\\\": \\\"$HOME/day\\\"}\"";

/// A workspace that lists the fixture of that name, with this input.
fn workspace(name: &str, input: &str) -> Sandbox {
    let day = name.trim_start_matches("day");
    let manifest = format!("[dependencies]\n{name}.path = '../{name}'\nday09.path = '../day09'");
    let sandbox = Sandbox::with_workspace()
        .with("runner/Cargo.toml", &manifest)
        .with(&format!("{name}/src/lib.rs"), &format!("day!(year: 2023, day: {day}, both: f)"))
        .with("day09/src/lib.rs", "fn half_written( {")
        .with(&format!("inputs/2023/{day}.txt"), input)
        .with("script", CARGO);
    // Copied by another process, since a file that this one has had open may be too busy to run.
    Ran::of(&mut sandbox.shell("install -m 755 script cargo && ln -s \"$0\" day")).exits(0);
    sandbox.site.replies_with_article("That's the right answer");
    sandbox
}

fn cargo_submit(sandbox: &Sandbox, name: &str) -> Command {
    let mut command = sandbox.process(env!("CARGO_BIN_EXE_submit").as_ref());
    command.env("CARGO", sandbox.path("cargo")).env("FIXTURE", name);
    command
}

#[test]
fn it_says_and_sends_what_the_runner_does() {
    for (name, input, example, arguments, code, words) in [
        ("day02", "1 24", "", "day02", 0, "Part 1: 1 is correct"),
        ("day02", "1 24", "", "2023/2 --part 2", 0, "Part 2: 24 is correct"),
        ("day02", "1 24", "", "2 --year 2023 --answer 7", 0, "Part 1: 7 is correct"),
        ("day02", "1 x", "", "day02", 1, "02.txt:1:3: error: expected a number"),
        ("day02", "8 9", "", "day02", 1, "the same as the day's example"),
        ("day02", " ", "", "day02 --answer 7", 1, "02.txt is empty"),
        ("day02", "1", "", "day02 --year 2022", 2, "--year says 2022"),
        ("day02", "1", "", "day07", 2, "has no day07"),
        ("day02", "1", "", "2023/7", 2, "has no 2023 day 7"),
        ("day02", "1", "", "--part 1", 2, "name a DAY"),
        ("day01", "1: print Part 1: 5; print answer; say 6", "fine", "day01", 0, "6 is correct"),
        ("day01", "1: leave 5\n2: take", "fine", "day01 --part 2", 0, "Part 2: 5 is correct"),
        ("day01", "1: once; say 6", "once", "day01", 0, "6 is correct"),
        ("day01", "1: print 5; exit 0", "fine", "day01", 1, "exited with code 0"),
        ("day01", "1: panic no", "fine", "day01", 1, "panicked: no"),
        ("day01", "2: fine", "fine", "day01", 1, "part 1 is unsolved"),
        ("day01", "1: say #.\\n.#", "fine", "day01", 1, "`--answer TEXT`:\n#.\n.#\n"),
        ("day01", "1: fine", "say 7", "day01", 1, "example 1 should give fine for part 1, not 7"),
        ("day01", "1: fine", "exit 0", "day01", 1, "fails its own example"),
    ] {
        let [of_runner, of_cargo] = [true, false].map(|is_runner| {
            let sandbox = workspace(name, input);
            let mut command = if is_runner {
                sandbox.command("submit")
            } else {
                cargo_submit(&sandbox, name).into()
            };
            let ran = Ran::of(command.args(arguments.split(' ')).env("EXAMPLE", example));
            ran.on(if code == 0 { Stdout } else { Stderr }, code, words);
            let form = |request: &String| request.lines().last().map(str::to_owned);
            (ran.out, ran.err, Vec::from_iter(sandbox.site.requests().iter().map(form)))
        });
        assert_eq!(of_cargo, of_runner, "{input}: {arguments}");
    }
}

#[test]
fn it_builds_its_own_day_and_for_a_typed_answer_none() {
    let sandbox = workspace("day02", "1 24");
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
fn what_only_the_files_tell_is_checked_too() {
    let source =
        "day!(year: 2023, day: 2, examples: &[Example::new(TEXT).part1(\"\").part2(\"24\")]";
    for (files, arguments, reason) in [
        (
            [("day09/src/lib.rs", source), ("a", "")],
            "day02 --answer 1",
            "day02 and day09 both claim",
        ),
        (
            [("day02/src/lib.rs", source), ("day02/example.txt", "1\n24")],
            "day02 --answer 1",
            "example",
        ),
        (
            [("day02/src/lib.rs", "day!(year: 2023, day: 1, "), ("inputs/2023/01.txt", "1")],
            "day02",
            "day02 is 2023/2, not 2023/1",
        ),
    ] {
        let sandbox = workspace("day02", "1 24");
        files.iter().for_each(|(path, text)| sandbox.write(path, text));
        let mut command = assert_cmd::Command::from(cargo_submit(&sandbox, "day02"));
        Ran::of(command.args(arguments.split(' '))).on_stderr(1, reason);
        assert!(sandbox.site.requests().is_empty());
    }
}
