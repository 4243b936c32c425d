//! What a whole collection needs: days of plain functions, folders for years, and many inputs.

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox};

fn functions(sandbox: &Sandbox, arguments: &str) -> Ran {
    Ran::of(sandbox.command(arguments).env("FIXTURE", "functions"))
}

#[test]
fn every_command_works_on_a_day_of_functions() {
    let sandbox = Sandbox::with_workspace().with("inputs/2023/06.txt", "ab\r\nc\r\n\r\n");
    sandbox.site.replies_with_article("That's the right answer");
    functions(&sandbox, "submit 2023/6")
        .on_stdout(0, "Part 1: 5 is correct")
        .on_stderr(0, "untested");
    functions(&sandbox, "baseline").on_stdout(0, "Kept");
    functions(&sandbox, "6 --compare --versus --save")
        .on_stdout(0, "5  correct")
        .on_stderr(0, "saved part 2");
    assert_eq!(
        sandbox.read_json("inputs/2023/06.answers"),
        json!({"part1": "5", "part2": "2", "part2_saved": "2"})
    );
}

#[test]
fn a_day_with_nothing_to_solve_is_passed_over() {
    let sandbox = Sandbox::new();
    for arguments in ["all", "all --example", "2023"] {
        let ran = functions(&sandbox, &format!("{arguments} --format json"));
        ran.on_stderr(0, "is passed over, as the day has no example. Your input goes in inputs");
        assert_eq!(ran.out.lines().count(), 1);
    }
    assert_eq!(
        functions(&sandbox, "all --only 6 --format markdown").on_stderr(0, "passed").out,
        ""
    );
    let alone = functions(&sandbox, "6");
    assert!(!alone.on_stdout(1, "06.txt").err.contains("Solving the example"));
}

#[test]
fn a_year_names_its_days() {
    let sandbox = Sandbox::new();
    for (arguments, names) in [
        ("2023", &["day01", "day02"][..]),
        ("2023/ --skip 1", &["day02"]),
        ("2022/day02", &["day02_2022"]),
        ("all --skip 2023,2016", &["day02_2022"]),
    ] {
        let ran = sandbox.run(&format!("{arguments} --format json"));
        assert_eq!(Vec::from_iter(ran.out.lines().map(|it| it.split('"').nth(3).unwrap())), names);
    }
    sandbox.run("2019").on_stderr(1, "no day of 2019");
    sandbox.run("2023 --year 2022").on_stderr(2, "--year says 2022");
    sandbox.run("submit 2023").on_stderr(2, "not all of 2023");
}

#[test]
fn each_of_several_inputs_has_its_own_answers_and_fate() {
    let sandbox = Sandbox::new()
        .with("a.txt", "2 3")
        .with("a.answers", r#"{"part1": 2}"#)
        .with("bad.txt", "x")
        .with("c.txt", "4 5");
    let ran = sandbox.run("day02 c.txt bad.txt --save gone.txt a.txt --format json");
    let days = ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let fates =
        days.map(|day| json!([day["input"], day["parts"][0]["verdict"]])).collect::<Value>();
    let wanted = json!([
        ["c.txt", "unchecked"],
        ["bad.txt", null],
        ["gone.txt", null],
        ["a.txt", "correct"]
    ]);
    assert_eq!((ran.code, fates), (1, wanted));
    assert_eq!(
        sandbox.read_json("a.answers"),
        json!({"part1": 2, "part2": "6", "part2_saved": "6"})
    );
    assert_eq!(sandbox.saved_answers("c.answers"), json!({"part1": "4", "part2": "20"}));

    sandbox
        .run("day02 a.txt bad.txt")
        .on_stdout(1, "2 inputs: 1 correct, 1 unchanged, 1 failed\n  look at: bad.txt");
    sandbox
        .run("day02 a.txt c.txt --times 2")
        .on_stdout(0, "12  unchecked")
        .on_stdout(0, "40  unchecked");
    sandbox.run("day02 a.txt -").on_stderr(2, "standard input");
}

#[test]
fn a_years_folder_takes_its_new_days() {
    let sandbox = Sandbox::with_workspace().with("2022/notes.txt", "");
    sandbox.run("new 2022/5").on_stdout(0, "Created day05_2022");
    sandbox.run("new 2021/5").on_stdout(0, "Created day05 ");
    assert!(sandbox.read("2022/day05/Cargo.toml").contains("name = \"day05_2022\""));
    assert!(
        sandbox.read("runner/Cargo.toml").contains("day05_2022 = { path = \"../2022/day05\" }")
    );

    sandbox.write("2022/day05/src/lib.rs", "common::day! {\n  year: 2022, day: 5, both: f }");
    sandbox.refuses(&mut sandbox.command("new 2022/5"), "already there, as day05_2022");
    sandbox.write("2022/day06/main.rs", "mine");
    sandbox.refuses(&mut sandbox.command("new 2022/6"), "2022/day06 is already there");

    // This one was moved by hand, and its line was lost.
    sandbox.write("2022/day07/Cargo.toml", "package.name = 'day07'");
    sandbox.write("2022/day07/src/lib.rs", "day!(year: 2022, day: 7, both: f);");
    sandbox.run("new 2022/7").on_stdout(0, "is day07, which is now in runner/Cargo.toml");
}

#[test]
fn submit_needs_no_day_in_a_days_folder() {
    let sandbox = Sandbox::with_workspace()
        .with("runner/Cargo.toml", "[dependencies]\nday02_2022.path = '../2022/day02'")
        .with("2022/day02/src/lib.rs", "")
        .with("inputs/2022/02.txt", "3 4");
    sandbox.site.replies_with_article("That's the right answer");
    sandbox.run("submit").on_stderr(2, "name a DAY");
    let mut command = sandbox.command("submit");
    command.env_remove("AOC_INPUTS").current_dir(sandbox.path("2022/day02/src"));
    Ran::of(&mut command).on_stderr(0, "Answering 2022 day 2").on_stdout(0, "3 is correct");
}
