//! Every way to run a day judges its answers alike, and exits alike.

use serde_json::json;

use crate::sandbox::{Ran, Sandbox};

const INPUT: &str = "inputs/2023/08.txt";
const ANSWERS: &str = "inputs/2023/08.answers";
const GUESSES: &str = "inputs/2023/08.guesses";

/// A sandbox in which day08 gives 700 and 1050.
fn with_input() -> Sandbox {
    Sandbox::new().with(INPUT, "350\n")
}

/// Runs the runner whose only day is day08. `bug` sets one of that day's variables, as `WRONG_ON=5`.
fn runner(sandbox: &Sandbox, arguments: &str, bug: &str) -> Ran {
    Ran::of(sandbox.command(arguments).env("FIXTURE", "doubles").envs(bug.split_once('=')))
}

/// Runs day08's own binary.
fn own_binary(sandbox: &Sandbox, arguments: &str, bug: &str) -> Ran {
    Ran::of(sandbox.command(arguments).env("FIXTURE", "day08").envs(bug.split_once('=')))
}

/// Asserts that every way to run day08 exits with `code`, and has `words` on standard error.
#[track_caller]
fn assert_all_say(sandbox: &Sandbox, arguments: &str, bug: &str, code: i32, words: &str) {
    own_binary(sandbox, arguments, bug).on_stderr(code, words);
    runner(sandbox, &format!("day08 {arguments}"), bug).on_stderr(code, words);
    #[cfg(unix)]
    {
        crate::fake_cargo::install(sandbox, "day08");
        let mut solve = assert_cmd::Command::from(crate::fake_cargo::cargo_solve(sandbox, "day08"));
        solve.arg("day08").args(arguments.split_whitespace()).envs(bug.split_once('='));
        Ran::of(&mut solve).on_stderr(code, words);
    }
}

#[test]
fn every_example_is_checked_and_a_failure_names_which() {
    let sandbox = Sandbox::new();
    for arguments in ["--example", "--example --part 1", ""] {
        assert_all_say(&sandbox, arguments, "", 0, "");
        assert_all_say(&sandbox, arguments, "WRONG_ON=5", 1, "expected 10, found 11 (example 2)");
        assert_all_say(&sandbox, arguments, "WRONG_ON=7", 1, "expected 70, found 71 (example 3)");
        assert_all_say(&sandbox, arguments, "PANIC_ON=5", 1, "example 2: panicked: oh no");
        assert_all_say(&sandbox, arguments, "SKIP_ON=1", 1, "example 1: it gave no answer");
        assert_all_say(&sandbox, arguments, "SKIP_ON=5", 1, "example 2: it gave no answer");
    }
    let ran = runner(&sandbox, "day08 --example --format json", "WRONG_ON=5");
    assert_eq!(ran.parts("day08", "verdict"), ["wrong", "correct"]);
    assert_eq!(ran.parts("day08", "known_from"), ["example"; 2]);
}

#[test]
fn a_script_still_gets_only_the_first_examples_answers() {
    for bug in ["", "WRONG_ON=5"] {
        assert_eq!(own_binary(&Sandbox::new(), "--example", bug).out, "Part 1: 2\nPart 2: 3\n");
    }
}

#[test]
fn a_file_that_is_an_example_is_judged_as_that_example_with_its_flags() {
    let sandbox = Sandbox::new().with("example2.txt", "5\r\n").with("example3.txt", "7");
    assert_all_say(&sandbox, "example2.txt", "WRONG_ON=5", 1, "expected 10, found 11 (example 2)");
    assert_eq!(own_binary(&sandbox, "example3.txt", "").exits(0).out, "Part 1: 70\nPart 2: 21\n");
    let ran = runner(&sandbox, "day08 example3.txt --format json", "");
    assert_eq!(ran.parts("day08", "verdict"), ["correct", "unchecked"]);
}

#[test]
fn the_users_own_input_is_never_correct_for_being_an_example() {
    let sandbox = Sandbox::new().with(INPUT, "7");
    for file in ["", "./inputs/2023/08.txt"] {
        let ran = runner(&sandbox, &format!("day08 {file} --format json"), "");
        assert_eq!(ran.parts("day08", "answer"), ["14", "21"]);
        assert_eq!(ran.parts("day08", "verdict"), ["unchecked"; 2]);
    }
}

#[test]
fn a_solved_day_that_breaks_names_the_known_answer() {
    for (file, stored, known_from) in
        [(ANSWERS, r#"{"part1": 700}"#, "file"), (GUESSES, r#"{"part1_accepted": "700"}"#, "site")]
    {
        let sandbox = with_input().with(file, stored);
        assert_all_say(&sandbox, "", "", 0, "");
        assert_all_say(
            &sandbox,
            "",
            "WRONG_ON=350",
            1,
            &format!("expected 700, found 701 ({file})"),
        );
        assert_eq!(own_binary(&sandbox, "", "WRONG_ON=350").out, "Part 1: 701\nPart 2: 1050\n");
        let ran = runner(&sandbox, "day08 --format json", "");
        assert_eq!(ran.parts("day08", "known_from"), [json!(known_from), json!(null)]);
    }
}

#[test]
fn an_answer_that_a_rejection_rules_out_is_wrong() {
    let sandbox = with_input().with(GUESSES, r#"{"part1": {"650": "too high"}}"#);
    assert_all_say(&sandbox, "", "", 1, "700 is ruled out, since 650 was too high");
    assert_all_say(&sandbox, "--factor 3", "", 0, "");
    let ran = runner(&sandbox, "day08 --format json", "");
    assert_eq!(ran.parts("day08", "verdict"), ["wrong", "unchecked"]);
}

/// A sandbox in which a bug's answer to part 1, which is 701, has been saved.
fn with_a_saved_bug() -> Sandbox {
    let sandbox = with_input();
    runner(&sandbox, "day08 --save --part 1", "WRONG_ON=350").on_stderr(0, "saved part 1");
    sandbox
}

#[test]
fn a_saved_answer_is_only_unchanged_or_changed() {
    let sandbox = with_a_saved_bug();
    assert_all_say(&sandbox, "", "", 1, "changed from 701 to 700 (inputs/2023/08.answers)");
    for format in ["table", "markdown", "summary"] {
        for (bug, code, word) in [("WRONG_ON=350", 0, "unchanged"), ("", 1, " changed")] {
            let ran = runner(&sandbox, &format!("day08 --format {format}"), bug);
            ran.on_stdout(code, if format == "summary" { "" } else { word });
            assert!(!ran.out.contains("correct") && !ran.out.contains("wrong"), "{ran}");
        }
    }
}

#[test]
fn submit_takes_no_notice_of_a_saved_answer_and_the_sites_verdict_replaces_it() {
    let sandbox = with_a_saved_bug();
    sandbox.site.replies_with_article("That's the right answer");
    runner(&sandbox, "submit day08", "").on_stdout(0, "Part 1: 700 is correct");
    assert_eq!(sandbox.read_json(ANSWERS), json!({"part1": "700"}));
    runner(&sandbox, "day08", "").on_stdout(0, "700  correct");
}

#[test]
fn a_saved_answer_that_the_user_edits_is_their_own() {
    let sandbox = with_a_saved_bug();
    sandbox.write(ANSWERS, &sandbox.read(ANSWERS).replacen("701", "700", 1));
    runner(&sandbox, "day08", "").on_stdout(0, "700  correct");
    let refused = runner(&sandbox, "submit day08 --part 1", "WRONG_ON=350");
    refused.on_stderr(1, "has 700, not 701. If that is wrong, delete \"part1\" from that file");
}

#[test]
fn what_does_not_look_like_an_answer_is_not_sent_or_saved_until_it_is_typed() {
    for answer in ["0", "Some(300)", "(3, 4)", "not done"] {
        let sandbox = Sandbox::with_script(&format!("1: say {answer}"));
        sandbox.refuses(&mut sandbox.command("submit day01"), "type it with `--answer`.\n");
        sandbox.run("day01 --save").on_stderr(0, "does not look like a puzzle's answer");
        assert!(!sandbox.path("inputs/2023/01.answers").exists());
        sandbox.site.replies_with_article("That's the right answer");
        Ran::of(sandbox.command("submit day01 --answer").arg(answer)).on_stdout(0, "is correct");
    }
}

#[test]
fn an_option_is_not_taken_for_a_typed_answer() {
    let sandbox = Sandbox::with_numbers();
    for arguments in ["--answer --wait", "--answer --part=2", "--answer -h"] {
        sandbox.run(&format!("submit day02 {arguments}")).on_stderr(2, "the answer is missing");
    }
    assert!(sandbox.site.requests().is_empty());
    sandbox.site.replies_with_article("That's the right answer");
    sandbox.run("submit day02 --answer -5,3 --wait").on_stdout(0, "Part 1: -5,3 is correct");
}

#[test]
fn an_alternative_that_declines_one_example_is_still_checked_on_the_next() {
    let ran = runner(&Sandbox::new(), "day08 --compare", "");
    ran.on_stderr(1, "part 1 by twice: error: expected 70, found 14 (example 3)");
}

#[test]
fn a_panic_in_listing_the_alternatives_fails_that_day_alone() {
    let sandbox = with_input();
    assert_all_say(&sandbox, "", "TODO=1", 1, "not yet implemented (at ");
    let ran =
        Ran::of(sandbox.command("all").envs([("FIXTURE", "sums and doubles"), ("TODO", "1")]));
    ran.on_stdout(1, "2 days: 2 correct, 1 failed");
}

#[test]
fn an_empty_record_file_holds_nothing() {
    for blank in ["", " \r\n"] {
        assert_all_say(&with_input().with(ANSWERS, blank).with(GUESSES, blank), "", "", 0, "");
    }
}

#[test]
fn a_huge_record_opens_and_a_message_shows_only_the_start_of_its_answer() {
    for answer in ["7".repeat(2 << 20), "#.\n".repeat(1 << 20)] {
        for (file, key) in [(ANSWERS, "part1"), (GUESSES, "part1_accepted")] {
            let sandbox = with_input().with(file, &json!({key: answer}).to_string());
            for ran in [
                own_binary(&sandbox, "", ""),
                runner(&sandbox, "day08 --save", ""),
                runner(&sandbox, "submit day08 --part 1", ""),
            ] {
                assert!(ran.on_stderr(1, "…").out.len() + ran.err.len() < 20_000);
            }
        }
    }
}

#[test]
fn only_a_days_own_process_points_out_statics_and_only_after_another_example() {
    let sandbox = Sandbox::new();
    for (ran, is_said) in [
        (own_binary(&sandbox, "", "WRONG_ON=5"), true),
        (own_binary(&sandbox, "", "WRONG_ON=1"), false),
        (runner(&sandbox, "day08", "WRONG_ON=5"), false),
    ] {
        assert_eq!(ran.exits(1).err.contains("share statics"), is_said, "{ran}");
    }
}

#[test]
fn a_blank_answer_is_advised_only_for_an_example_that_gets_another_answer() {
    for (action, is_advised) in [("say 7", true), ("panic no", false), ("exit 3", false)] {
        let sandbox = Sandbox::with_script("1: fine");
        let mut commands = vec![sandbox.command("submit day01"), sandbox.command("day01 --save")];
        #[cfg(unix)]
        {
            crate::fake_cargo::install(&sandbox, "day01");
            commands.push(crate::fake_cargo::cargo_solve(&sandbox, "day01").into());
            commands[2].arg("day01");
        }
        commands.push(sandbox.command(""));
        commands.last_mut().unwrap().env("FIXTURE", "day01 test");
        for mut command in commands {
            let ran = Ran::of(command.env("EXAMPLE", action));
            for advice in ["blank the example's answer", "a second example, or `flags`", "Recipes"]
            {
                assert_eq!(ran.err.contains(advice), is_advised, "{ran}");
            }
        }
    }
}

#[test]
fn asking_for_a_part_2_that_the_day_lacks_fails_unless_many_days_are_run() {
    let sandbox = Sandbox::new().with("inputs/2023/07.txt", "9");
    let run = |fixture, arguments| Ran::of(sandbox.command(arguments).env("FIXTURE", fixture));
    run("guessed", "7 --part 2").on_stderr(1, "the day has no part 2");
    run("guessed day", "--part 2").on_stderr(1, "the day has no part 2");
    run("guessed", "all --part 2").on_stderr(0, "passed over, as the day has no part 2");
    #[cfg(unix)]
    {
        crate::fake_cargo::install(&sandbox, "day07");
        let solve = crate::fake_cargo::cargo_solve(&sandbox, "guessed day");
        let ran = Ran::of(assert_cmd::Command::from(solve).args(["day07", "--part", "2"]));
        ran.on_stderr(1, "the day has no part 2");
    }
}
