//! Solving, reporting and recorded answers.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::{Ran, Sandbox};

/// Its answers are 1 and 24.
pub const GAME: &str = "Game 1: 2 red, 3 green, 4 blue\n";
const ANSWERS: &str = "inputs/2023/02.answers";

pub fn sandbox_with_game() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("inputs/2023/02.txt", GAME);
    sandbox
}

#[test]
fn all_solves_the_examples_in_an_empty_folder() {
    let ran = Sandbox::new().run("all --format json");
    for (name, answers) in
        [("day02", ["8", "2286"]), ("day04", ["13", "30"]), ("day15", ["436", "175594"])]
    {
        assert_eq!(ran.parts(name, "answer"), answers);
        assert_eq!(ran.parts(name, "verdict"), ["correct"; 2]);
        assert_eq!(ran.parts(name, "samples"), [1; 2]);
        assert_eq!(ran.day(name)["input"], "example");
        assert!(ran.day(name)["parse"]["ns"].is_u64());
    }
    // Days that the user is still working on may fail.
    assert_eq!(ran.code == 0, !ran.out.contains("\"error\"") && !ran.out.contains("\"wrong\""));
}

#[test]
fn the_real_sized_inputs_give_their_recorded_answers() {
    for name in ["day02", "day04"] {
        let input = format!("{}/../{name}/tests/generated.txt", env!("CARGO_MANIFEST_DIR"));
        let sandbox = Sandbox::new();
        for extension in ["txt", "answers"] {
            let from = std::path::Path::new(&input).with_extension(extension);
            fs::copy(from, sandbox.path("in").with_extension(extension)).unwrap();
        }
        let ran = sandbox.run(&format!("{name} in.txt --format json"));
        assert_eq!(ran.parts(name, "verdict"), ["correct"; 2]);
    }
}

#[test]
fn a_bad_input_is_reported_in_its_place() {
    let sandbox = Sandbox::new();
    sandbox.write("inputs/2023/02.txt", "404 Not Found");
    let ran = sandbox.run("all --year 2023 --format json");
    assert!(ran.code == 1 && ran.err.contains("02.txt:1:1: error: expected `Game`"), "{ran:?}");
    assert!(ran.day("day02")["error"].is_string() && ran.day("day02").get("parts").is_none());
    assert_eq!(ran.parts("day04", "answer"), ["13", "30"]);
    assert!(!ran.out.contains("Rambunctious"));
    sandbox.run("all --year 1999").ends(1, "no day of 1999");
}

#[test]
fn the_table_has_colour_only_when_asked_in_a_pipe() {
    let sandbox = Sandbox::new();
    let plain = sandbox.run("day02");
    plain
        .ends(0, "2023 day02: Cube Conundrum (example)")
        .ends(0, "part 2    2286  correct")
        .ends(0, "total");
    assert!(!plain.out.contains(['\x1b', '\r']));
    let mut command = sandbox.command("day02");
    assert!(Ran::of(command.env("CLICOLOR_FORCE", "1")).out.contains('\x1b'));
    assert!(!Ran::of(command.env("NO_COLOR", "1")).out.contains('\x1b'));
}

#[test]
fn markdown_is_one_table() {
    let ran = Ran::of(Sandbox::new().command("day02 - --format markdown").write_stdin(GAME));
    ran.ends(0, "| standard input | parse |").ends(0, "| part 2 | 24 | unchecked |");
    assert!(ran.out.lines().all(|line| line.matches('|').count() == 7), "{}", ran.out);
}

#[test]
fn save_adds_answers_and_never_replaces_one() {
    let sandbox = sandbox_with_game();
    sandbox.write(ANSWERS, "\u{feff}{\"part1\": 7, \"note\": \"mine\"}\r\n");
    sandbox.run("day02 --save").ends(1, "expected 7, found 1").ends(1, "saved part 2");
    assert_eq!(sandbox.read_json(ANSWERS), json!({"part1": 7, "note": "mine", "part2": "24"}));

    let ran = sandbox.run("day02 --format json");
    assert_eq!(ran.parts("day02", "verdict"), ["wrong", "correct"]);
    assert_eq!(ran.parts("day02", "expected"), [json!("7"), Value::Null]);
}

#[test]
fn an_answer_past_64_bits_may_be_typed_without_quotes() {
    let sandbox = Sandbox::new();
    sandbox.write("big.txt", "Game 1: 4000000001 red, 4000000000 green, 4000000001 blue");
    sandbox.write("big.answers", "{\"part2\": 64000000032000000004000000000}");
    sandbox.run("day02 big.txt --part 2").ends(0, "correct");
}

#[test]
fn a_changed_question_is_neither_checked_nor_saved() {
    let sandbox = sandbox_with_game();
    let ran = sandbox.run("day15 --turns 10 --format json");
    assert_eq!(ran.parts("day15", "verdict"), ["correct", "unchecked"]);
    Ran::of(sandbox.command("day02 --save --bag").arg("1 red")).ends(0, "part 1 is not saved");
    assert_eq!(sandbox.read_json(ANSWERS), json!({"part2": "24"}));
    sandbox.run("day15 --turns 0").ends(2, "--turns");
}

#[test]
fn a_damaged_answers_file_is_named_and_left_alone() {
    let sandbox = sandbox_with_game();
    for damaged in ["", "{\"part1\": \"1\"", "[1, 24]", "{\"part1\": null}"] {
        sandbox.write(ANSWERS, damaged);
        sandbox.refuses(&mut sandbox.command("day02 --save"), "02.answers is damaged");
    }
}

#[test]
fn bench_times_only_answers_that_may_be_right() {
    let sandbox = sandbox_with_game();
    sandbox.write(ANSWERS, "{\"part1\": \"7\"}");
    let day = sandbox.run("day02 --bench --format json").day("day02");
    assert_eq!(day["parts"][0].get("ns"), None);
    for step in [&day["parse"], &day["parts"][1]] {
        let [median, minimum, samples] =
            ["ns", "min_ns", "samples"].map(|key| step[key].as_u64().unwrap());
        assert!(minimum <= median && samples > 1, "{step}");
    }
}

#[test]
fn compare_shows_each_alternative_or_why_it_is_skipped() {
    let ran = Sandbox::new().run("day15 --compare --turns 1100000 --format json");
    let [short, long] = &ran.parts("day15", "alternatives")[..] else { panic!("{ran:?}") };
    for (index, name) in ["scan", "memo", "array"].into_iter().enumerate() {
        assert_eq!([&short[index]["name"], &short[index]["answer"]], [name, "436"]);
    }
    assert!(long[0]["skipped"].as_str().unwrap().contains("quadratic"));
    assert_eq!((ran.code, &long[1]["answer"]), (0, &ran.parts("day15", "answer")[1]));
}

#[cfg(target_os = "linux")]
#[test]
fn trouble_with_writing_hides_no_result() {
    let sandbox = sandbox_with_game();
    let unsaved = Ran::of(&mut sandbox.shell("trap '' XFSZ; ulimit -f 0; \"$0\" day02 --save"));
    unsaved.ends(1, "24  unchecked").ends(1, "cannot write inputs/2023/02.answers");
    Ran::of(&mut sandbox.shell("\"$0\" day02 >/dev/full")).ends(1, "cannot write the report");

    // The pipe is closed before the runner starts, as `yes` only ends when it is.
    let closed_pipe = "{ yes; \"$0\" day02; echo exit $? >&2; } | true";
    Ran::of(&mut sandbox.shell(closed_pipe)).ends(0, "exit 0");
    sandbox.write(ANSWERS, "{\"part1\": \"7\"}");
    Ran::of(&mut sandbox.shell(closed_pipe)).ends(0, "exit 1");
}

#[cfg(unix)]
#[test]
fn two_runs_can_save_at_once() {
    for _ in 0..5 {
        let sandbox = sandbox_with_game();
        let both = "\"$0\" day02 --save --part 1 & \"$0\" day02 --save --part 2; wait";
        Ran::of(&mut sandbox.shell(both)).ends(0, "saved part 1");
        assert_eq!(sandbox.read_json(ANSWERS), json!({"part1": "1", "part2": "24"}));
    }
}
