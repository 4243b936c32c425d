//! Whenever `submit` ends with no verdict, it gives the exact command that goes on.

use expect_test::expect;
use serde_json::json;

use crate::sandbox::{NOW, Ran, Sandbox};

const ANSWERS: &str = "inputs/2023/02.answers";
const GUESSES: &str = "inputs/2023/02.guesses";
const WRONG_LEVEL: &str = "You don't seem to be solving the right level.";

/// Runs `submit` with a contact set, so that no reminder is among what it says.
fn submit(sandbox: &Sandbox, arguments: &str) -> Ran {
    Ran::of(sandbox.command(&format!("submit {arguments}")).env("AOC_CONTACT", "me@example.com"))
}

/// Runs the command that `ran` ends with.
fn follow_advice(sandbox: &Sandbox, ran: &Ran) -> Ran {
    let (_, arguments) = ran.err.trim_end().rsplit_once("run: cargo submit ").unwrap();
    submit(sandbox, arguments)
}

#[test]
fn answers_that_were_written_down_and_never_sent_are_sent_one_after_the_other() {
    let sandbox = Sandbox::with_numbers();
    sandbox.site.replies_with_article("That's the right answer");
    sandbox.write(ANSWERS, r#"{"part1": "1", "part2": "24"}"#);
    let refused = submit(&sandbox, "day02");
    expect![[r#"
        exit 1
        stderr: error: both parts already have an answer
        stderr: Nothing was sent. If the recorded answer to part 1 was never sent, run: cargo submit 2023/2 --part 1
    "#]]
    .assert_eq(&refused.to_string());
    follow_advice(&sandbox, &refused).on_stdout(0, "Part 1: 1 is correct");
    follow_advice(&sandbox, &submit(&sandbox, "day02")).on_stdout(0, "Part 2: 24 is correct");
    submit(&sandbox, "day02").on_stderr(1, "Nothing was sent. The puzzle is solved.");
}

#[test]
fn a_part_2_that_comes_too_early_leads_back_to_part_1() {
    let sandbox = Sandbox::with_numbers().with(ANSWERS, r#"{"part1": "1"}"#);
    sandbox.site.replies_with_article(WRONG_LEVEL);
    sandbox.site.has_page("Sums", &[]);
    expect![[r#"
        exit 1
        stdout: Part 2: 24 was not judged: part 2 is solved, or part 1 is not.
        stderr: If the recorded answer to part 1 was never sent, run: cargo submit 2023/2 --part 1
        stderr: Answering 2023 day 2, part 2, from day02.
        stderr: To go on with part 1, run: cargo submit 2023/2 --part 1
    "#]]
    .assert_eq(&submit(&sandbox, "day02").to_string());
}

#[test]
fn a_guess_that_is_held_back_is_sent_for_its_own_part() {
    let sandbox = Sandbox::with_numbers()
        .with(ANSWERS, r#"{"part1": "1"}"#)
        .with(GUESSES, r#"{"part1_sent": "1"}"#);
    sandbox.site.has_page("Sums", &[]);
    sandbox.site.replies_with_article("That's the right answer");
    follow_advice(&sandbox, &submit(&sandbox, "day02")).on_stdout(0, "Part 1: 1 is correct");
}

#[test]
fn every_refusal_ends_with_its_command() {
    let waiting = format!(r#"{{"wait_until": {}}}"#, NOW + 9);
    for (guesses, arguments, end) in [
        (&*waiting, "", "--part 1 --wait"),
        (&waiting, "--answer -5", "--part 1 --wait --answer \"-5\""),
        (r#"{"part1": {"1": "wrong"}}"#, "", "--part 1"),
        (r#"{"part1_accepted": "1"}"#, "--part 1", ""),
        (r#"{"part1_accepted": "8"}"#, "--part 1", ""),
        ("{}", "--answer=", "--part 1 --answer"),
        (&waiting, "--answer <1,2>", "--part 1 --wait --answer"),
    ] {
        let sandbox = Sandbox::with_numbers().with(GUESSES, guesses);
        let mut command = sandbox.command(&format!("submit day02 {arguments}"));
        sandbox.refuses(
            &mut command,
            &(format!(": cargo submit 2023/2 {end}").trim_end().to_owned() + "\n"),
        );
    }
}

#[test]
fn no_command_is_given_for_a_typed_answer_that_is_ruled_out() {
    let sandbox = Sandbox::with_numbers().with(GUESSES, r#"{"part1": {"500": "too high"}}"#);
    for arguments in ["--answer 500", "--answer 600", "--answer five", "--part 1 --answer 500"] {
        let ran = submit(&sandbox, &format!("day02 {arguments}"));
        assert!(ran.exits(1).err.ends_with("\nNothing was sent. Find another answer.\n"), "{ran}");
    }
}

#[test]
fn no_command_that_is_suggested_turns_a_guard_off() {
    let accepted = r#"{"part1_accepted": "1"}"#;
    let waiting = format!(r#"{{"part1_accepted": "1", "wait_until": {}}}"#, NOW + 9);
    let unjudged = r#"{"part1_accepted": "1", "part2_sent": "3"}"#;
    for (script, example, guesses, arguments) in [
        ("1: panic no\n2: take", "fine", accepted, ""),
        ("1: panic no\n2: say 7", "fine", &waiting, ""),
        ("1: panic no\n2: say 7", "fine", unjudged, ""),
        ("1: say 9\n2: say 7", "fine", accepted, "--part 1"),
        ("2: say 7", "fine", accepted, ""),
        ("1: say 1\n2: say 7", "say other", accepted, ""),
        ("1: say 1\n2: say 7", "fine", &waiting, "--answer="),
    ] {
        let sandbox = Sandbox::with_script(script).with("inputs/2023/01.guesses", guesses);
        sandbox.site.has_page("Script", &["1"]);
        let mut arguments = format!("day01 {arguments}");
        // The first run is the user's own, and each of the others follows advice with nothing mended.
        for _ in 0..3 {
            let ran =
                Ran::of(sandbox.command(&format!("submit {arguments}")).env("EXAMPLE", example));
            assert!(!sandbox.site.paths().iter().any(|path| path.ends_with("/answer")), "{ran}");
            let (_, advised) =
                ran.err.rsplit_once(": cargo submit ").expect("no command is advised");
            arguments = advised.to_owned();
            assert!(!arguments.contains("--part 2"), "{ran}");
            // A command that waits for a typed answer is refused as it stands, and advises no other.
            if arguments.trim_end().ends_with("--answer") {
                submit(&sandbox, &arguments).exits(2);
                break;
            }
        }
    }
}

#[test]
fn advice_keeps_the_users_own_options_and_says_what_any_other_overrides() {
    let waiting = format!(r#"{{"part1_accepted": "1", "wait_until": {}}}"#, NOW + 9);
    for (script, arguments, end) in [
        ("1: say 1\n2: say 7", "", "2023/1 --wait"),
        ("2: say 7", "--part 2", "2023/1 --part 2 --wait"),
        ("2: say 7", "--answer 7", "2023/1 --wait --answer 7"),
        ("2: say 7", "--part 2 --answer 7", "2023/1 --part 2 --wait --answer 7"),
        (
            "2: say #.\\n.#",
            "--part 2",
            "`--answer` overrides the checks of the day and its answer. Read it, and run this with your \
             answer at its end: cargo submit 2023/1 --answer",
        ),
        ("2: say 1", "--part 2", "give both `--part 2` and `--answer`."),
    ] {
        let sandbox = Sandbox::with_script(script).with("inputs/2023/01.guesses", &waiting);
        let mut command = sandbox.command(&format!("submit day01 {arguments}"));
        sandbox.refuses(&mut command, &format!(" {end}\n"));
    }
    let sandbox = Sandbox::with_numbers().with(GUESSES, r#"{"part1_accepted": "1"}"#);
    sandbox.write(ANSWERS, r#"{"part2": "24"}"#);
    let refused = submit(&sandbox, "day02");
    refused.on_stderr(1, "`--part 2` overrides the checks").on_stderr(1, "2023/2 --part 2\n");
}

#[test]
fn every_reply_with_no_verdict_ends_with_its_command() {
    for (status, body, end) in [
        (200, "You gave an answer too recently. You have 9s left to wait.", "--part 1 --wait"),
        (200, WRONG_LEVEL, "--part 2"),
        (200, "Something new.", "--part 1"),
        (400, "", "--part 1"),
        (503, "", "--part 1"),
    ] {
        let sandbox = Sandbox::with_numbers();
        sandbox.site.replies(status, body);
        submit(&sandbox, "day02").on_stderr(1, &format!("run: cargo submit 2023/2 {end}\n"));
    }
}

#[test]
fn a_rejection_that_may_be_another_accounts_can_be_taken_out_as_the_refusal_says() {
    let sandbox = Sandbox::with_numbers();
    sandbox.site.replies_with_article("That's not the right answer; it is too high.");
    submit(&sandbox, "day02 --answer 0").exits(1);
    let refused = submit(&sandbox, "day02");
    expect![[r#"
        exit 1
        stderr: error: 1 is ruled out, since 0 was too high (inputs/2023/02.guesses). If that verdict was for another input, delete "0":"too high" from "part1" in that file
        stderr: Nothing was sent. Once that is mended, run: cargo submit 2023/2 --part 1
    "#]]
    .assert_eq(&refused.to_string());
    sandbox.write(GUESSES, &sandbox.read(GUESSES).replace(r#""0":"too high""#, ""));
    sandbox.site.replies_with_article("That's the right answer");
    follow_advice(&sandbox, &refused).on_stdout(0, "Part 1: 1 is correct");
}

fn last_day_with_part_1_accepted() -> Sandbox {
    Sandbox::new()
        .with("inputs/2016/25.txt", "x")
        .with("inputs/2016/25.guesses", r#"{"part1_accepted": "1"}"#)
}

#[test]
fn nothing_is_sent_for_the_last_star_unless_part_2_is_named() {
    let sandbox = last_day_with_part_1_accepted();
    for arguments in ["day25", "day25 --answer 0"] {
        expect![[r#"
            exit 1
            stderr: error: part 1 is solved, and a year's last star has no answer: it is claimed on the puzzle's page
            stderr: Nothing was sent. Claim the last star at https://adventofcode.com/2016/day/25
        "#]]
        .assert_eq(&submit(&sandbox, arguments).to_string());
    }
    assert!(sandbox.site.requests().is_empty());
}

#[test]
fn the_congratulations_for_the_last_star_are_understood_and_store_no_answer() {
    let sandbox = last_day_with_part_1_accepted();
    sandbox.site.replies_with_article("Well done! You've finished every puzzle in 2016!");
    submit(&sandbox, "day25 --part 2 --answer 0").on_stdout(0, "the last star is yours");
    assert_eq!(sandbox.read_json("inputs/2016/25.guesses"), json!({"part1_accepted": "1"}));
    assert!(!sandbox.path("inputs/2016/25.answers").exists());
}

#[test]
fn a_last_star_that_gets_no_verdict_leads_to_the_page() {
    let sandbox = last_day_with_part_1_accepted();
    sandbox.site.replies_with_article("Something new.");
    submit(&sandbox, "day25 --part 2 --answer 0").on_stderr(1, "Claim the last star at");
}

#[test]
fn an_odd_answer_is_not_steered_to_another_part() {
    let sandbox = Sandbox::with_script("1: say 5\n2: say 0");
    submit(&sandbox, "day01 --part 2").on_stderr(1, "give both `--part 2` and `--answer`");
    sandbox.write("inputs/2023/01.guesses", r#"{"part1_accepted": "5"}"#);
    submit(&sandbox, "day01 --part 2").on_stderr(1, "type it with `--answer`");
}
