//! Answers are checked against those in an input's `.answers`, and `--save` adds to them.

use serde_json::{Value, json};

#[cfg(unix)]
use crate::sandbox::Ran;
use crate::sandbox::Sandbox;

const ANSWERS: &str = "inputs/2023/02.answers";

#[test]
fn save_adds_answers_and_never_replaces_one() {
    let sandbox = Sandbox::with_numbers();
    sandbox.write(ANSWERS, "\u{feff}{\"part2\": 7, \"note\": \"mine\"}\r\n");
    sandbox.run("day02 --save").on_stderr(1, "expected 7, found 24").on_stderr(1, "saved part 1");
    assert_eq!(
        sandbox.read_json(ANSWERS),
        json!({"part2": 7, "note": "mine", "part1": "1", "part1_saved": "1"})
    );
}

#[test]
fn a_wrong_answer_is_shown_with_the_recorded_one_and_its_file() {
    let sandbox = Sandbox::with_numbers().with(ANSWERS, r#"{"part1": 7, "part2": "24"}"#);
    let ran = sandbox.run("day02 --format json");
    assert_eq!(ran.parts("day02", "verdict"), ["wrong", "correct"]);
    assert_eq!(ran.parts("day02", "expected"), [json!("7"), Value::Null]);
    assert_eq!(ran.out.matches("02.answers").count(), 1, "{ran}");
    assert_eq!(ran.err.matches("02.answers").count(), 1, "{ran}");
    sandbox.run("day02").on_stdout(1, "02.answers");
}

#[test]
fn an_answer_past_64_bits_may_be_typed_without_quotes() {
    let sandbox = Sandbox::new();
    sandbox.write("big.txt", "4000000001 4000000000 4000000001");
    sandbox.write("big.answers", "{\"part2\": 64000000032000000004000000000}");
    sandbox.run("day02 big.txt --part 2").on_stdout(0, "correct");
}

#[test]
fn a_changed_question_is_not_checked() {
    let ran = Sandbox::with_numbers().run("day02 --example --times 2 --format json");
    assert_eq!(ran.parts("day02", "verdict"), ["correct", "unchecked"]);
}

#[test]
fn the_answer_to_a_changed_question_is_not_saved() {
    let sandbox = Sandbox::with_numbers();
    sandbox.run("day02 --save --times 2").on_stderr(0, "part 2 is not saved");
    assert_eq!(sandbox.saved_answers(ANSWERS), json!({"part1": "1"}));
}

#[test]
fn a_damaged_answers_file_is_named_and_left_alone() {
    let sandbox = Sandbox::with_numbers();
    for damaged in ["{\"part1\": \"1\"", "[1, 24]", "{\"part1\": null}"] {
        sandbox.write(ANSWERS, damaged);
        sandbox.refuses(&mut sandbox.command("day02 --save"), "02.answers is damaged");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_save_that_fails_hides_no_result() {
    let sandbox = Sandbox::with_numbers();
    let ran = Ran::of(&mut sandbox.shell("trap '' XFSZ; ulimit -f 0; \"$0\" day02 --save"));
    ran.on_stdout(1, "24  unchecked").on_stdout(1, "cannot write inputs/2023/02.answers");
}

#[cfg(unix)]
#[test]
fn two_runs_can_save_at_once() {
    for _ in 0..5 {
        let sandbox = Sandbox::with_numbers();
        let both = "\"$0\" day02 --save --part 1 & \"$0\" day02 --save --part 2; wait";
        Ran::of(&mut sandbox.shell(both)).on_stderr(0, "saved part 1");
        assert_eq!(sandbox.saved_answers(ANSWERS), json!({"part1": "1", "part2": "24"}));
    }
}

#[test]
fn each_input_has_answers_of_its_own() {
    let sandbox = Sandbox::new().with("input.first", "1 24").with("input.second", "2 5");
    sandbox.run("day02 input.first --save").on_stderr(0, "input.first.answers");
    sandbox.run("day02 input.second --save").on_stderr(0, "input.second.answers");
    assert_eq!(sandbox.saved_answers("input.second.answers"), json!({"part1": "2", "part2": "10"}));
}

#[test]
fn answers_under_the_short_name_are_read_unless_they_are_another_inputs() {
    let old = r#"{"part1": "1", "mine": 1.50}"#;
    let sandbox = Sandbox::new().with("input.first", "1 24").with("input.answers", old);
    sandbox.run("day02 input.first --save").on_stdout(0, "1  correct");
    let new = "{\n  \"part1\": \"1\",\n  \"mine\": 1.50,\n  \"part2\": \"24\",\n  \"part2_saved\": \"24\"\n}\n";
    assert_eq!([sandbox.read("input.answers"), sandbox.read("input.first.answers")], [old, new]);
    sandbox.write("input.txt", "1 1");
    sandbox.write("input.second", "2 5");
    sandbox.run("day02 input.second").on_stdout(0, "2  unchecked");
}

#[test]
fn a_part_that_fails_its_benchmark_is_not_saved() {
    let sandbox = Sandbox::with_script("1: once-ever");
    sandbox.run("day01 --bench --save").on_stderr(1, "part 1 is not saved, as it failed");
    assert!(!sandbox.path("inputs/2023/01.answers").exists());
}

#[test]
fn a_recorded_drawing_may_differ_in_the_ends_of_its_lines() {
    // The day draws "# #\n#  \n###".
    let sandbox = Sandbox::with_script(r"1: say #_#\n#__\n###");
    for (recorded, verdict) in
        [("# #\n#\n###", "correct"), ("# #\r\n#  \r\n###", "correct"), ("# #\n  #\n###", "wrong")]
    {
        sandbox.write("inputs/2023/01.answers", &json!({"part1": recorded}).to_string());
        let ran = sandbox.run("day01 --part 1 --format json");
        assert_eq!(ran.parts("day01", "verdict"), [verdict], "{recorded:?}");
    }
}

#[test]
fn a_huge_drawing_is_saved_and_read_back() {
    let sandbox = Sandbox::with_script(&format!("1: say #\\n{}", "#".repeat(600_000)));
    sandbox.run("day01 --save --format json").on_stderr(0, "saved part 1");
    assert_eq!(sandbox.run("day01 --format json").parts("day01", "known_from")[0], "saved");
}
