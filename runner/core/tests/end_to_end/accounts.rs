//! The site's word is stored only if it is about the user's input.

use serde_json::json;

use crate::sandbox::{NOW, Ran, Sandbox};

const ANSWERS: &str = "inputs/2023/02.answers";
const GUESSES: &str = "inputs/2023/02.guesses";
const NOT_OURS: &str = "02.txt is not the input of the account whose cookie is in AOC_SESSION. Use";
const UNCHECKED: &str = "input could not be checked, so try again later";

fn someone_elses() -> Sandbox {
    let sandbox = Sandbox::new().with("inputs/2023/02.txt", "\u{feff}1 24\r\n\r\n");
    sandbox.site.replies_with_article(
        "That's not the right answer; it is too low. It's the right answer for someone else. \
         Please wait one minute.",
    );
    sandbox
}

#[test]
fn an_unlucky_guess_is_ruled_out_like_any_other() {
    let sandbox = someone_elses();
    sandbox.site.has_input("1 24\n");
    sandbox.run("submit day02").on_stdout(1, "1 is wrong, and too low; wait 1m 0s.");
    let wanted = json!({"part1": {"1": "too low"}, "wait_until": NOW + 60});
    assert_eq!(sandbox.read_json(GUESSES), wanted);
    assert_eq!(sandbox.site.paths(), ["/2023/day/2/answer", "/2023/day/2/input"]);
    sandbox.refuses(&mut sandbox.command("submit day02"), "already rejected as too low");
}

#[test]
fn another_accounts_rejection_is_no_verdict_and_holds_the_guess_back_once() {
    let sandbox = someone_elses();
    sandbox.site.has_input("2 24\n");
    sandbox.run("submit day02").on_stderr(1, "no verdict is stored").on_stderr(1, NOT_OURS);
    assert_eq!(sandbox.read_json(GUESSES), json!({"part1_sent": "1", "wait_until": NOW + 60}));
    sandbox.site.replies_with_article("That's the right answer");
    let mut later = sandbox.command("submit day02");
    later.env("AOC_SESSION", "ab12").env("NOW", (NOW + 60).to_string());
    sandbox.site.has_page("Sums", &[]);
    Ran::of(&mut later).on_stderr(1, "1 may have been rejected already");
    Ran::of(&mut later).on_stdout(0, "1 is correct");
}

#[test]
fn a_rejection_that_may_be_anyones_is_no_verdict() {
    let sandbox = someone_elses();
    sandbox.site.has_input("");
    sandbox.run("submit day02").on_stdout(1, "too low").on_stderr(1, UNCHECKED);
    assert_eq!(sandbox.read_json(GUESSES), json!({"part1_sent": "1", "wait_until": NOW + 60}));
}

#[test]
fn a_page_that_contradicts_us_counts_only_for_our_input() {
    for (command, file, stored) in [
        ("fetch day02 --answers", ANSWERS, r#"{"part2": "24"}"#),
        ("fetch day02 --answers", GUESSES, r#"{"part1_accepted": "1", "part2_accepted": "24"}"#),
        ("fetch day02 --answers", GUESSES, r#"{"part1": {"5": "too high"}}"#),
        ("fetch day02 --answers", GUESSES, r#"{"part1_sent": "1"}"#),
        ("start 2023/2", ANSWERS, r#"{"part1": "1"}"#),
        ("submit day02", GUESSES, "{\n  \"mine\": 1\n}\n"),
        ("submit day02", GUESSES, r#"{"part1_sent": "1"}"#),
    ] {
        for (input, reason) in [("8 9\n", NOT_OURS), ("", UNCHECKED)] {
            let sandbox = Sandbox::with_workspace().with("inputs/2023/02.txt", "1 24");
            sandbox.write(file, stored);
            sandbox.site.replies_with_article("You don't seem to be solving the right level.");
            sandbox.site.has_page("Sums", &["8", "72"]);
            sandbox.site.has_input(input);
            sandbox.run(command).on_stderr(1, "nothing is stored from it").on_stderr(1, reason);
            assert_eq!(sandbox.read(file), stored);
            assert!(!sandbox.path(if file == ANSWERS { GUESSES } else { ANSWERS }).exists());
        }
    }
}

#[test]
fn there_is_a_way_back_from_another_accounts_answers() {
    for (own, words, answers, verdicts) in [
        (&["1", "24"][..], "in place of 72", json!({"part1": "1", "part2": "24"}), ["correct"; 2]),
        (&["1"], "72 is no longer stored", json!({"part1": "1"}), ["correct", "unchecked"]),
    ] {
        let sandbox = Sandbox::with_numbers();
        sandbox.site.has_page("Sums", &["8", "72"]);
        sandbox.run("fetch day02 --answers").on_stderr(0, "accepted 8");
        sandbox.run("day02").on_stderr(1, "`cargo runner fetch DAY --answers`");
        sandbox.run("submit day02 --part 1").on_stderr(1, "`cargo runner fetch DAY --answers`");

        sandbox.site.has_page("Sums", own);
        sandbox.site.has_input("1 24\n");
        sandbox.run("fetch day02 --answers").on_stderr(0, "in place of 8").on_stderr(0, words);
        assert_eq!(sandbox.read_json(ANSWERS), answers);
        assert_eq!(sandbox.run("day02 --format json").parts("day02", "verdict"), verdicts);
        assert_eq!(sandbox.site.paths(), ["/2023/day/2", "/2023/day/2", "/2023/day/2/input"]);
    }
}

#[test]
fn a_new_input_beside_old_answers_is_pointed_out_and_not_asked_for_twice() {
    let sandbox = Sandbox::new().with(ANSWERS, r#"{"part1": "8"}"#);
    sandbox.site.has_input("1 24\n");
    sandbox.site.has_page("Sums", &["1"]);
    let ran = sandbox.run("fetch day02 --answers");
    ran.on_stderr(0, "02.answers is older than this input").on_stderr(0, "in place of 8");
    assert_eq!(sandbox.site.paths(), ["/2023/day/2/input", "/2023/day/2"]);
    assert!(!sandbox.run("fetch day01").on_stdout(0, "Saved").err.contains("older"));
}

#[test]
fn a_page_that_is_read_with_no_cookie_takes_no_answer_away() {
    let stored = r#"{"part1_accepted": "1"}"#;
    let sandbox = Sandbox::with_workspace().with("inputs/2023/02.txt", "1").with(GUESSES, stored);
    sandbox.site.has_page("Sums", &[]);
    Ran::of(sandbox.command("start 2023/2").env("AOC_SESSION", ""))
        .on_stdout(0, "Its title is Sums");
    assert_eq!(sandbox.read(GUESSES), stored);
}

#[test]
fn after_another_accounts_rejection_the_latest_guess_is_the_one_that_is_held() {
    let sandbox = someone_elses().with(GUESSES, r#"{"part1_sent": "5"}"#);
    sandbox.site.has_page("Sums", &[]);
    sandbox.site.has_input("2 24\n");
    sandbox.run("submit day02").on_stderr(1, NOT_OURS);
    assert_eq!(sandbox.read_json(GUESSES), json!({"part1_sent": "1", "wait_until": NOW + 60}));
}

#[cfg(unix)]
#[test]
fn no_verdict_can_be_stored_while_a_page_is_on_its_way() {
    for command in ["fetch day02 --answers", "start 2023/2"] {
        let sandbox = Sandbox::with_workspace().with("inputs/2023/02.txt", "1 24");
        sandbox.site.has_page("Sums", &["1"]);
        let folder = || std::fs::File::open(sandbox.path("inputs/2023")).unwrap();
        let mut is_locked = false;
        let ran = sandbox.run_and_meanwhile(command, || is_locked = folder().try_lock().is_err());
        ran.on_stderr(0, "has accepted 1");
        assert!(is_locked);
    }
}
