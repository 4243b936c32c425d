//! What a run prints. The unit tests of `report` show each format's layout with fixed times.

use expect_test::expect;

use crate::sandbox::{Ran, Sandbox};

/// The whole of what came of a command, with each time such as `1.25 µs` replaced by `TIME`.
fn with_times_masked(ran: &Ran) -> String {
    let mut masked = String::new();
    let text = ran.to_string();
    let mut rest = text.as_str();
    while let Some(start) = rest.find(|character: char| character.is_ascii_digit()) {
        masked.push_str(&rest[..start]);
        rest = &rest[start..];
        let after_number = rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
        match [" ns", " µs", " ms", " s"].iter().find_map(|unit| after_number.strip_prefix(unit)) {
            Some(after_unit) if !after_unit.starts_with(char::is_alphabetic) => {
                masked.push_str("TIME");
                rest = after_unit;
            }
            _ => {
                masked.push_str(&rest[..rest.len() - after_number.len()]);
                rest = after_number;
            }
        }
    }
    masked + rest
}

#[test]
fn all_solves_the_examples_in_an_empty_folder() {
    let ran = Sandbox::new().run("all --format json");
    for (name, answers) in [("day02", ["8", "72"]), ("day25", ["1", "7"])] {
        assert_eq!(ran.parts(name, "answer"), answers);
        assert_eq!(ran.parts(name, "verdict"), ["correct"; 2]);
        assert_eq!(ran.parts(name, "samples"), [1; 2]);
        assert_eq!(ran.day(name)["input"], "example");
        assert!(ran.day(name)["parse"]["ns"].is_u64());
    }
    assert_eq!(ran.parts("day01", "verdict"), ["correct", "unsolved"]);
    let names = ran.out.lines().map(|line| line.split('"').nth(3).unwrap());
    assert_eq!(names.collect::<Vec<_>>(), ["day01", "day02", "day02_2022", "day25"]);
    assert_eq!(ran.code, 0);
}

#[test]
fn a_drawing_goes_below_its_row() {
    Sandbox::with_script("1: say a\\nb").run("day01").on_stdout(0, "\n    a\n    b\n");
}

#[test]
fn the_table_ends_by_naming_the_days_at_fault() {
    let ran = Sandbox::with_script("1: fine\n2: panic no").run("all");
    ran.on_stdout(1, "4 days: 6 correct, 1 unchecked, 1 failed\n  look at: day01\n");
}

#[test]
fn the_summary_is_fit_to_publish() {
    let sandbox = Sandbox::with_script("1: say secret\n2: exit 3");
    let ran = sandbox.run("all --format summary --only 1,2022/2,25");
    expect![[r#"
        exit 1
        stdout: | Year | Day | Puzzle | Code | Parse | Part 1 | Part 2 | Total |
        stdout: |--:|--:|---|---|--:|--:|--:|--:|
        stdout: | 2023 | 1 | [Script](https://adventofcode.com/2023/day/1) | [day01](day01) | TIME | TIME | failed | TIME ‡ |
        stdout: | **2023** | | **Total** | | | | | **TIME** ‡ |
        stdout: | 2022 | 2 | [Sums \| \[Products\]](https://adventofcode.com/2022/day/2) | [day02\_2022](day02_2022) | TIME † | TIME † | TIME † | TIME † |
        stdout: | **2022** | | **Total** | | | | | **TIME** † |
        stdout: | 2016 | 25 | [Lines](https://adventofcode.com/2016/day/25) | [day25](day25) | TIME † | TIME † | TIME † | TIME † |
        stdout: | **2016** | | **Total** | | | | | **TIME** † |
        stdout:
        stdout: † Timed on an example, not on a real input.
        stdout:
        stdout: ‡ Too low: it leaves out a step that failed or was wrong.
        stderr: day01: part 2: error: exited with code 3 before it had finished
    "#]].assert_eq(&with_times_masked(&ran));
}

#[test]
fn the_summary_shows_no_answer_no_error_and_no_input() {
    let ran = Sandbox::with_script("1: say secret\n2: panic secret").run("day01 --format summary");
    ran.on_stdout(1, "| failed |");
    assert!(!ran.out.contains("secret") && !ran.out.contains("01.txt"), "{ran}");
}

#[test]
fn the_summary_has_no_time_for_a_day_with_no_answer() {
    let ran = Sandbox::with_script("parse: fine").run("day01 --format summary");
    ran.on_stdout(0, "(day01) |  | unsolved | unsolved |  |\n");
}

#[test]
fn the_summary_has_no_time_for_another_question() {
    let ran = Sandbox::with_numbers().run("day02 --times 2 --format summary");
    expect![[r#"
        exit 0
        stdout: | Year | Day | Puzzle | Code | Parse | Part 1 | Part 2 | Total |
        stdout: |--:|--:|---|---|--:|--:|--:|--:|
        stdout: | 2023 | 2 | [Sums \| \[Products\]](https://adventofcode.com/2023/day/2) | [day02](day02) |  | TIME | changed by a flag |  |
        stdout: | **2023** | | **Total** | | | | | **TIME** |
    "#]].assert_eq(&with_times_masked(&ran));
    ran.on_stdout(0, "**0 ns**");
}

#[test]
fn the_summary_links_to_the_folder_that_a_day_is_in() {
    let sandbox = Sandbox::with_workspace()
        .with("runner/Cargo.toml", "[dependencies]\nday02.path = '../2023/day02'");
    sandbox.run("day02 --format summary").on_stdout(0, "| [day02](2023/day02) |");
}

#[test]
fn a_bad_input_is_reported_in_its_place() {
    let sandbox = Sandbox::new().with("inputs/2023/02.txt", "404 Not Found");
    let ran = sandbox.run("all --format json");
    ran.on_stderr(1, "02.txt:1:5: error: expected a number");
    assert!(ran.day("day02")["error"].is_string());
    assert_eq!(ran.day("day02").get("parts"), None);
    assert_eq!(ran.parts("day01", "answer"), ["fine", ""]);
}

#[test]
fn a_year_leaves_out_the_days_of_other_years() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("all --year 2023 --format json");
    ran.on_stdout(0, "Script");
    assert!(!ran.out.contains("Lines"), "{ran}");
    sandbox.run("all --year 1999").on_stderr(1, "no day of 1999");
}

#[test]
fn the_table_is_the_default_format() {
    Sandbox::new()
        .run("day02")
        .on_stdout(0, "2023 day02: Sums | [Products] (example)")
        .on_stdout(0, "part 2                72  correct")
        .on_stdout(0, "total");
}

#[test]
fn the_table_has_colour_only_when_asked_in_a_pipe() {
    let sandbox = Sandbox::new();
    assert!(!sandbox.run("day02").exits(0).out.contains(['\x1b', '\r']));
    let mut command = sandbox.command("day02");
    assert!(Ran::of(command.env("CLICOLOR_FORCE", "1")).out.contains('\x1b'));
    assert!(!Ran::of(command.env("NO_COLOR", "1")).out.contains('\x1b'));
}

#[test]
fn markdown_is_one_table() {
    let ran = Ran::of(Sandbox::new().command("day02 - --format markdown").write_stdin("1 24"));
    expect![[r#"
        exit 0
        stdout: | Day | Input | Step | Answer | Verdict | Time |
        stdout: |---|---|---|--:|---|--:|
        stdout: | 2023 day02: Sums \| \[Products\] | standard input | parse |  |  | TIME |
        stdout: |  |  | part 1 | 1 | unchecked | TIME |
        stdout: |  |  | part 2 | 24 | unchecked | TIME |
        stdout: | Total |  |  |  |  | TIME |
    "#]]
    .assert_eq(&with_times_masked(&ran));
}

#[test]
fn a_bad_value_for_a_days_flag_leaves_the_report_empty() {
    let ran = Sandbox::with_numbers().run("day02 --times x --format markdown");
    ran.on_stderr(2, "for --times");
    assert_eq!(ran.out, "");
}

#[cfg(target_os = "linux")]
#[test]
fn a_report_that_cannot_be_written_is_an_error() {
    let sandbox = Sandbox::with_numbers();
    Ran::of(&mut sandbox.shell("\"$0\" day02 >/dev/full")).on_stderr(1, "cannot write the report");
}

#[cfg(target_os = "linux")]
#[test]
fn a_closed_pipe_does_not_change_the_exit_code() {
    let sandbox = Sandbox::with_numbers();
    // The pipe is closed before the runner starts, as `yes` only ends when it is.
    let closed_pipe = "{ yes; \"$0\" day02; echo exit $? >&2; } | true";
    Ran::of(&mut sandbox.shell(closed_pipe)).on_stderr(0, "exit 0");
    sandbox.write("inputs/2023/02.answers", r#"{"part1": "7"}"#);
    Ran::of(&mut sandbox.shell(closed_pipe)).on_stderr(0, "exit 1");
}

#[test]
fn a_total_that_leaves_out_a_step_says_so() {
    let failed = Sandbox::with_script("1: fine\n2: panic no");
    let wrong =
        Sandbox::with_script("1: fine\n2: fine").with("inputs/2023/01.answers", r#"{"part2": 7}"#);
    for sandbox in [failed, wrong] {
        let starts_of_lines_with = |mark: &str, format: &str| -> Vec<String> {
            let ran = sandbox.run(&format!("all --skip 2016 --format {format}"));
            let lines = ran.out.lines().filter(|line| line.contains(mark));
            lines.map(|line| line.chars().take(10).collect()).collect()
        };
        let warning = "leaves out 1 failed or wrong step";
        assert_eq!(starts_of_lines_with(warning, "table"), ["  whole da", "  total   "]);
        assert_eq!(starts_of_lines_with(warning, "markdown"), ["| Total | "]);
        assert_eq!(
            starts_of_lines_with("‡", "summary"),
            ["| 2023 | 1", "| **2023**", "‡ Too low:"]
        );
    }
}

#[test]
fn a_total_that_leaves_out_a_whole_day_says_so() {
    let sandbox = Sandbox::new().with("inputs/2023/02.txt", "x");
    sandbox.run("2023 --format summary").on_stdout(1, "** † ‡ |");
}

#[test]
fn a_complete_total_has_no_warning() {
    assert!(!Sandbox::new().run("all").out.contains("leaves out"));
}

#[test]
fn the_table_ends_with_the_slowest_steps() {
    let ran = Sandbox::with_script("parse: sleep 1000\n1: sleep 900000").run("all");
    let lines: Vec<&str> =
        ran.out.lines().skip_while(|line| !line.starts_with("  slowest")).collect();
    assert_eq!(lines.len(), 3, "{ran}");
    assert!(lines[0].ends_with("%  day01 part 1"), "{ran}");

    let mut percentages: Vec<f64> = Vec::new();
    for line in lines {
        let word = line.split_whitespace().find_map(|word| word.strip_suffix('%'));
        percentages.push(word.unwrap().parse().unwrap());
    }
    assert!(percentages.is_sorted_by(|above, below| above >= below), "{ran}");
    assert!((33.0..100.2).contains(&percentages.iter().sum::<f64>()), "{ran}");
}
