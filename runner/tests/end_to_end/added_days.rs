//! Adds days to a copy of the workspace, builds it, and uses the runner that comes out. This is one
//! test, as the build is the slow part.

use std::path::Path;

use assert_cmd::Command;

use crate::new::empty_workspace;
use crate::sandbox::{Ran, Sandbox};

const TITLE: &str =
    r#"A "quoted" \n title with {day}, a | bar and enough words to need a line of its own"#;
const TARGET: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/added-days");

fn cargo(sandbox: &Sandbox, arguments: &str) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(sandbox.path("")).args(arguments.split(' '));
    Ran::of(cargo.env("CARGO_TARGET_DIR", TARGET).env("CARGO_NET_OFFLINE", "true"))
}

/// Adds a day of 2016, with the first `from` in its source replaced by `to`, edit by edit.
fn add(sandbox: &Sandbox, day: u8, edits: &[(&str, &str)]) {
    sandbox.run(&format!("new {day} --year 2016")).ends(0, "Created");
    let path = format!("day{day:02}/src/lib.rs");
    let source = edits.iter().fold(sandbox.read(&path), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replacen(from, to, 1)
    });
    sandbox.write(&path, &source);
    sandbox.write(&format!("inputs/2016/{day:02}.txt"), "a&b=@c d\ne\n");
}

#[test]
fn added_days_build_and_run() {
    let mut sandbox = empty_workspace();
    Ran::of(sandbox.command("new 1 --year 2016 --title").arg(TITLE)).ends(0, "Created day01");
    sandbox.run("new 12 --year 9999").ends(0, "Created day12");
    // A minimal toolchain has neither tool.
    for check in
        ["fmt --check", "clippy --profile debugger -p day01 -p day12 --all-targets -- -Dwarnings"]
    {
        let ran = cargo(&sandbox, check);
        assert!(ran.code == 0 || ran.err.contains("not installed"), "{}{}", ran.out, ran.err);
    }

    let (body, answer) = ("common::unsolved()", ".part1(\"\")");
    let count = "Ok(self.lines.len())";
    let disagrees = "fn alternatives() -> Vec<common::Alternative<Self>> {
        vec![common::Alternative::new(\"other\", |_, _| Ok(\"9\".to_owned()))]
    } fn part1";
    add(&sandbox, 2, &[(body, "Ok(self.lines[7])")]);
    add(&sandbox, 3, &[(body, count), (answer, ".part1(\"5\")")]);
    add(&sandbox, 4, &[(body, count), (answer, ".part1(\"1\")"), ("fn part1", disagrees)]);
    add(&sandbox, 5, &[(body, "Ok(\"\")"), (body, "Ok(self.lines.join(\"\\n\"))")]);
    add(&sandbox, 6, &[(body, "Ok(self.lines[0])")]);
    let second_example = ".part1(\"1\"), Example::new(\"a\\nb\")";
    add(&sandbox, 7, &[(body, count), (body, count), (answer, second_example)]);
    add(&sandbox, 8, &[("parse::lines(input)", "parse::lines(&input[99..])")]);
    let taken_flag = "fn flags() -> Vec<common::Flag<Self>> {
        vec![common::Flag::new(\"format\", \"\", |_, _| Ok(()))]
    } fn part1";
    add(&sandbox, 9, &[(answer, ".flags(&[(\"typo\", \"6\")])"), ("fn part1", taken_flag)]);
    std::fs::remove_file(sandbox.path("inputs/2016/09.txt")).unwrap();

    cargo(&sandbox, "test --profile debugger --lib -p day01").ends(101, "fill in its answer");
    cargo(&sandbox, "test --profile debugger --lib -p day03")
        .ends(101, "should give 5 for part 1, not 1");
    cargo(&sandbox, "test --profile debugger --lib -p day04").ends(0, "1 passed");
    cargo(&sandbox, "test --profile debugger --lib -p day09").ends(101, "--format is taken");
    cargo(&sandbox, "run --profile debugger -p day12").ends(0, "Part 1: unsolved");
    cargo(&sandbox, "build --profile debugger -p runner").ends(0, "");
    sandbox.runner = Path::new(TARGET).join("debugger/runner");

    every_day_is_reported(&sandbox);
    only_a_usable_answer_is_submitted(&sandbox);
}

fn every_day_is_reported(sandbox: &Sandbox) {
    let ran = sandbox.run("all --format json");
    ran.ends(1, "day02: part 1: error: panicked: index out of bounds");
    assert_eq!(ran.day("day01")["title"], TITLE);
    assert_eq!(ran.parts("day01", "verdict"), ["unsolved", "unsolved"]);
    assert_eq!(ran.parts("day02", "verdict"), ["failed", "unsolved"]);
    assert_eq!(ran.parts("day04", "answer"), ["2", ""]);
    assert_eq!(ran.parts("day12", "part"), [1]);

    ran.ends(1, "day08: error: panicked").ends(1, "day09: error: the example sets --typo");
    assert_eq!(sandbox.run("day07 --example --format json").parts("day07", "answer"), ["1", "2"]);
    sandbox.run("day09").ends(1, "no such flag");
    sandbox.run("all --year 9999").ends(0, "unsolved");
    sandbox.run("day03 --example").ends(1, "expected 5");
    sandbox.run("day05").ends(0, "\n    a&b=@c d\n    e\n");
    sandbox.refuses(&mut sandbox.command("day04 --compare --save"), "disagrees");
}

fn only_a_usable_answer_is_submitted(sandbox: &Sandbox) {
    for (arguments, reason) in [
        ("fetch day12", "unlocks on 9999-12-12 at 05:00 UTC"),
        ("submit day02", "panicked"),
        ("submit day03", "fails its own example"),
        ("submit day04 --part 2", "part 2 is unsolved"),
        ("submit day05", "is empty"),
        ("submit day05 --part 2", "several lines long"),
    ] {
        sandbox.refuses(&mut sandbox.command(arguments), reason);
    }
    sandbox.site.replies_with_article("That's the right answer");
    sandbox.run("submit day06").ends(0, "a&b=@c d is correct");
    assert!(sandbox.site.requests()[0].replace("%20", "+").ends_with("answer=a%26b%3D%40c+d"));
}
