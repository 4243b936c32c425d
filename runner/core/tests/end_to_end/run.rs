//! Solving, reporting and recorded answers.

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox};

const ANSWERS: &str = "inputs/2023/02.answers";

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
fn the_table_ends_by_naming_the_days_at_fault() {
    let ran = Sandbox::with_script("1: say a\\nb\n2: panic no").run("all");
    ran.on_stdout(1, "\n    a\n    b\n")
        .on_stdout(1, "4 days: 6 correct, 1 unchecked, 1 failed\n  look at: day01\n");
}

#[test]
fn the_summary_is_fit_to_publish() {
    let sandbox = Sandbox::with_script("1: say secret\n2: panic secret");
    let ran = sandbox.run("all --format summary --only 1,2022/2,25");
    let is_time =
        |cell: &str| cell.contains(char::is_numeric) && cell.contains('s') && !cell.contains('[');
    let shape = |cell: &str| {
        if is_time(cell) {
            "T".to_owned() + &"†".repeat(cell.matches('†').count())
        } else {
            cell.to_owned()
        }
    };
    let lines: Vec<String> = ran
        .out
        .lines()
        .map(|line| line.split(" | ").map(shape).collect::<Vec<_>>().join(","))
        .collect();
    let site = "https://adventofcode.com";
    assert_eq!(
        lines[2],
        format!("| 2023,1,[Script]({site}/2023/day/1),[day01](day01),T,T,failed,T")
    );
    assert_eq!(lines[3], "| **2023**,| **Total**,|,|,T");
    let sums = r"[Sums \| \[Products\]]";
    assert_eq!(
        lines[4],
        format!(r"| 2022,2,{sums}({site}/2022/day/2),[day02\_2022](day02_2022),T†,T†,T†,T†")
    );
    assert_eq!(
        lines[7..],
        [
            "| **2016**,| **Total**,|,|,T†",
            "",
            "† Timed on an example, not on a real input.",
            "",
            "‡ Too low: it leaves out a step that failed or was wrong."
        ]
    );
    assert!(ran.code == 1 && !ran.out.contains("secret") && !ran.out.contains("01.txt"));
    let unsolved = Sandbox::with_script("parse: fine").run("day01 --format summary");
    unsolved.on_stdout(0, "(day01) |  | unsolved | unsolved |  |\n");
}

#[test]
fn a_bad_input_is_reported_in_its_place() {
    let sandbox = Sandbox::new();
    sandbox.write("inputs/2023/02.txt", "404 Not Found");
    let ran = sandbox.run("all --year 2023 --format json");
    assert!(ran.code == 1 && ran.err.contains("02.txt:1:5: error: expected a number"), "{ran:?}");
    assert!(ran.day("day02")["error"].is_string() && ran.day("day02").get("parts").is_none());
    assert_eq!(ran.parts("day01", "answer"), ["fine", ""]);
    assert!(!ran.out.contains("Lines"));
    sandbox.run("all --year 1999").on_stderr(1, "no day of 1999");
}

#[test]
fn the_table_has_colour_only_when_asked_in_a_pipe() {
    let sandbox = Sandbox::new();
    let plain = sandbox.run("day02");
    plain
        .on_stdout(0, "2023 day02: Sums | [Products] (example)")
        .on_stdout(0, "part 2                72  correct")
        .on_stdout(0, "total");
    assert!(!plain.out.contains(['\x1b', '\r']));
    let mut command = sandbox.command("day02");
    assert!(Ran::of(command.env("CLICOLOR_FORCE", "1")).out.contains('\x1b'));
    assert!(!Ran::of(command.env("NO_COLOR", "1")).out.contains('\x1b'));
}

#[test]
fn markdown_is_one_table() {
    let ran = Ran::of(Sandbox::new().command("day02 - --format markdown").write_stdin("1 24"));
    ran.on_stdout(0, "| standard input | parse |").on_stdout(0, "| part 2 | 24 | unchecked |");
    assert!(
        ran.out.lines().all(|line| line.replace(r"\|", "").matches('|').count() == 7),
        "{}",
        ran.out
    );
}

#[test]
fn save_adds_answers_and_never_replaces_one() {
    let sandbox = Sandbox::with_numbers();
    sandbox.write(ANSWERS, "\u{feff}{\"part1\": 7, \"note\": \"mine\"}\r\n");
    sandbox.run("day02 --save").on_stderr(1, "expected 7, found 1").on_stderr(1, "saved part 2");
    assert_eq!(sandbox.read_json(ANSWERS), json!({"part1": 7, "note": "mine", "part2": "24"}));

    let ran = sandbox.run("day02 --format json");
    assert_eq!(ran.parts("day02", "verdict"), ["wrong", "correct"]);
    assert_eq!(ran.parts("day02", "expected"), [json!("7"), Value::Null]);
    assert_eq!(ran.out.matches("02.answers").count() + ran.err.matches("02.answers").count(), 2);
    assert!(sandbox.run("day02").out.contains("02.answers"));
}

#[test]
fn an_answer_past_64_bits_may_be_typed_without_quotes() {
    let sandbox = Sandbox::new();
    sandbox.write("big.txt", "4000000001 4000000000 4000000001");
    sandbox.write("big.answers", "{\"part2\": 64000000032000000004000000000}");
    sandbox.run("day02 big.txt --part 2").on_stdout(0, "correct");
}

#[test]
fn a_changed_question_is_neither_checked_nor_saved() {
    let sandbox = Sandbox::with_numbers();
    let ran = sandbox.run("day02 --example --times 2 --format json");
    assert_eq!(ran.parts("day02", "verdict"), ["correct", "unchecked"]);
    sandbox.run("day02 --save --times 2").on_stderr(0, "part 2 is not saved");
    assert_eq!(sandbox.read_json(ANSWERS), json!({"part1": "1"}));
    assert_eq!(
        sandbox.run("day02 --times x --format markdown").on_stderr(2, "for --times").out,
        ""
    );
}

#[test]
fn a_damaged_answers_file_is_named_and_left_alone() {
    let sandbox = Sandbox::with_numbers();
    for damaged in ["", "{\"part1\": \"1\"", "[1, 24]", "{\"part1\": null}"] {
        sandbox.write(ANSWERS, damaged);
        sandbox.refuses(&mut sandbox.command("day02 --save"), "02.answers is damaged");
    }
}

#[test]
fn compare_shows_each_alternative_or_why_it_is_skipped() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("day02 --compare --format json");
    let [first, second] = &ran.parts("day02", "alternatives")[..] else { panic!("{ran:?}") };
    assert_eq!([&first[0]["name"], &first[0]["answer"]], ["first", "8"]);
    assert_eq!((ran.code, second), (0, &json!([{"name": "first", "skipped": "only part 1"}])));
    sandbox.run("day02 --compare").on_stdout(0, "agrees").on_stdout(0, "skipped");

    sandbox.write("inputs/2023/02.txt", "100");
    let before = sandbox.snapshot();
    sandbox.run("day02 --compare --save --part 1").on_stdout(1, "disagrees");
    assert_eq!(sandbox.snapshot(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn trouble_with_writing_hides_no_result() {
    let sandbox = Sandbox::with_numbers();
    let unsaved = Ran::of(&mut sandbox.shell("trap '' XFSZ; ulimit -f 0; \"$0\" day02 --save"));
    unsaved.on_stdout(1, "24  unchecked").on_stdout(1, "cannot write inputs/2023/02.answers");
    Ran::of(&mut sandbox.shell("\"$0\" day02 >/dev/full")).on_stderr(1, "cannot write the report");

    // The pipe is closed before the runner starts, as `yes` only ends when it is.
    let closed_pipe = "{ yes; \"$0\" day02; echo exit $? >&2; } | true";
    Ran::of(&mut sandbox.shell(closed_pipe)).on_stderr(0, "exit 0");
    sandbox.write(ANSWERS, "{\"part1\": \"7\"}");
    Ran::of(&mut sandbox.shell(closed_pipe)).on_stderr(0, "exit 1");
}

#[cfg(unix)]
#[test]
fn two_runs_can_save_at_once() {
    for _ in 0..5 {
        let sandbox = Sandbox::with_numbers();
        let both = "\"$0\" day02 --save --part 1 & \"$0\" day02 --save --part 2; wait";
        Ran::of(&mut sandbox.shell(both)).on_stderr(0, "saved part 1");
        assert_eq!(sandbox.read_json(ANSWERS), json!({"part1": "1", "part2": "24"}));
    }
}

#[test]
fn each_input_has_answers_of_its_own() {
    let sandbox = Sandbox::new().with("input.first", "1 24").with("input.second", "2 5");
    sandbox.run("day02 input.first --save").on_stderr(0, "input.first.answers");
    sandbox.run("day02 input.second --save").on_stderr(0, "input.second.answers");
    assert_eq!(sandbox.read_json("input.second.answers"), json!({"part1": "2", "part2": "10"}));

    // Earlier releases replaced any extension.
    let old = r#"{"part1": "1", "mine": 1.50}"#;
    let sandbox = Sandbox::new().with("input.first", "1 24").with("input.answers", old);
    sandbox.run("day02 input.first --save").on_stdout(0, "1  correct");
    let new = "{\n  \"part1\": \"1\",\n  \"mine\": 1.50,\n  \"part2\": \"24\"\n}\n";
    assert_eq!([sandbox.read("input.answers"), sandbox.read("input.first.answers")], [old, new]);
    sandbox.write("input.txt", "1 1");
    sandbox.write("input.second", "2 5");
    sandbox.run("day02 input.second").on_stdout(0, "2  unchecked");
}

#[test]
fn the_summary_has_no_time_for_another_question() {
    let sandbox = Sandbox::with_workspace()
        .with("inputs/2023/02.txt", "1 24")
        .with("runner/Cargo.toml", "[dependencies]\nday02.path = '../2023/day02'");
    let ran = sandbox.run("day02 --times 2 --format summary");
    ran.on_stdout(0, "[day02](2023/day02) |  | ").on_stdout(0, "s | changed by a flag |  |\n");
    ran.on_stdout(0, "**0 ns**");
}

#[test]
fn a_part_that_fails_its_benchmark_is_not_saved() {
    let sandbox = Sandbox::with_script("1: once-ever");
    sandbox.run("day01 --bench --save").on_stderr(1, "part 1 is not saved, as it failed");
    assert!(!sandbox.path("inputs/2023/01.answers").exists());
}

#[test]
fn an_alternative_is_held_to_the_known_answer_and_left_out_of_the_total() {
    let sandbox =
        Sandbox::new().with("inputs/2023/02.txt", "100").with(ANSWERS, r#"{"part1": 99}"#);
    let ran = sandbox.run("day02 --compare --part 1");
    ran.on_stdout(1, "100  wrong").on_stdout(1, "99  correct");

    // The default is wrong, so only the parse and the alternative have a time.
    let time = |step: &str| {
        let line = ran.out.lines().find(|line| line.trim_start().starts_with(step)).unwrap();
        line.split_whitespace().skip(1).take(2).collect::<String>()
    };
    assert_eq!(time("total"), time("parse"));
}

#[test]
fn compare_says_when_there_is_nothing_to_compare() {
    Sandbox::new().run("day25 --compare").on_stderr(0, "day25 has no alternative to compare.");
    assert_eq!(Sandbox::new().run("day02 --compare").err.matches("no alternative").count(), 0);
}

#[test]
fn a_total_that_leaves_out_a_step_says_so() {
    for (script, answers) in
        [("1: fine\n2: panic no", "{}"), ("1: fine\n2: fine", r#"{"part2": 7}"#)]
    {
        let sandbox = Sandbox::with_script(script).with("inputs/2023/01.answers", answers);
        let marked = |format: &str, mark: &str| {
            let ran = sandbox.run(&format!("all --skip 2016 --format {format}"));
            let lines = ran.out.lines().filter(|line| line.contains(mark));
            Vec::from_iter(lines.map(|line| line.chars().take(10).collect::<String>()))
        };
        let words = "leaves out 1 failed or wrong step";
        assert_eq!(marked("table", words), ["  whole da", "  total   "]);
        assert_eq!(marked("markdown", words), ["| Total | "]);
        assert_eq!(marked("summary", "‡"), ["| 2023 | 1", "| **2023**", "‡ Too low:"]);
    }
    let unparsed = Sandbox::new().with("inputs/2023/02.txt", "x");
    unparsed.run("2023 --format summary").on_stdout(1, "** † ‡ |");
    assert!(!Sandbox::new().run("all").out.contains("leaves out"));
}

#[test]
fn the_table_ends_with_the_slowest_steps() {
    let ran = Sandbox::with_script("parse: sleep 1000\n1: sleep 900000").run("all");
    let last = Vec::from_iter(ran.out.lines().skip_while(|line| !line.starts_with("  slowest")));
    assert!(last.len() == 3 && last[0].ends_with("%  day01 part 1"), "{}", ran.out);
    let share = |line: &&str| line.split('%').next()?.rsplit(' ').next()?.parse::<f64>().ok();
    let shares = Vec::from_iter(last.iter().map(|line| share(line).unwrap()));
    assert!(
        shares.is_sorted_by(|a, b| a >= b) && (33.0..100.2).contains(&shares.iter().sum::<f64>())
    );
}
