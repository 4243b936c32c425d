//! `--compare` runs a day's other algorithms too.

use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn compare_shows_each_alternative_or_why_it_is_skipped() {
    let sandbox = Sandbox::new();
    let ran = sandbox.run("day02 --compare --format json");
    let [part1, part2] = &ran.exits(0).parts("day02", "alternatives")[..] else { panic!("{ran}") };
    assert_eq!(part1[0]["name"], "first");
    assert_eq!(part1[0]["answer"], "8");
    assert_eq!(*part2, json!([{"name": "first", "skipped": "only part 1"}]));
    sandbox.run("day02 --compare").on_stdout(0, "agrees").on_stdout(0, "skipped");
}

#[test]
fn an_answer_that_an_alternative_disagrees_with_is_not_saved() {
    let sandbox = Sandbox::new().with("inputs/2023/02.txt", "100");
    let before = sandbox.snapshot();
    sandbox.run("day02 --compare --save --part 1").on_stdout(1, "disagrees");
    assert_eq!(sandbox.snapshot(), before);
}

/// For this input the default algorithm gives 100, which is wrong, and the alternative gives 99.
fn with_wrong_default() -> Sandbox {
    Sandbox::new()
        .with("inputs/2023/02.txt", "100")
        .with("inputs/2023/02.answers", r#"{"part1": 99}"#)
}

#[test]
fn an_alternative_is_held_to_the_known_answer_rather_than_the_defaults() {
    let ran = with_wrong_default().run("day02 --compare --part 1");
    ran.on_stdout(1, "100  wrong").on_stdout(1, "99  correct");
}

#[test]
fn an_alternative_is_left_out_of_the_total() {
    let ran = with_wrong_default().run("day02 --compare --part 1");
    // The default is wrong, so only the parse and the alternative have a time.
    let time_of = |step: &str| {
        let line = ran.out.lines().find(|line| line.trim_start().starts_with(step)).unwrap();
        line.split_whitespace().skip(1).take(2).collect::<String>()
    };
    assert_eq!(time_of("total"), time_of("parse"));
}

#[test]
fn compare_says_when_there_is_nothing_to_compare() {
    Sandbox::new().run("day25 --compare").on_stderr(0, "day25 has no alternative to compare.");
    assert_eq!(Sandbox::new().run("day02 --compare").err.matches("no alternative").count(), 0);
}

#[test]
fn an_alternatives_drawing_may_differ_in_spaces_at_the_ends_of_its_lines() {
    // The default draws "# #\n#  \n###".
    let compare_with = |drawing: &str| {
        let script = format!("1: say #_#\\n#__\\n###\nother 1: say {drawing}");
        Sandbox::with_script(&script).run("day01 --part 1 --compare")
    };
    compare_with(r"#_#\n#\n###").on_stdout(0, "  agrees");
    compare_with(r"#_#\n__#\n###").on_stdout(1, "  disagrees");
}
