//! Nothing is sent, and nothing is stored from a page, unless the input is the account's own.

use serde_json::json;

use crate::sandbox::{COOKIE, Ran, Sandbox, walk};

const INPUT: &str = "inputs/2023/02.txt";
const ANSWERS: &str = "inputs/2023/02.answers";
const GUESSES: &str = "inputs/2023/02.guesses";
const NOT_OURS: &str = "02.txt is not the input of the account whose cookie is in AOC_SESSION";

/// A user who has `ours` as their input, while the account has `theirs`.
fn with_inputs(ours: &str, theirs: &str) -> Sandbox {
    let sandbox = Sandbox::with_workspace().with(INPUT, ours);
    sandbox.site.has_input(theirs);
    sandbox.site.replies_with_article("That's the right answer");
    sandbox
}

#[test]
fn no_guess_is_sent_for_another_input() {
    for (ours, command, difference) in [
        ("1 24\n3", "submit day02", "02.txt:2:2: error: the account's input has `0` here"),
        ("1 24\n", "submit day02 --part 2", "02.txt:2:1: error: the account's input has `30` here"),
        ("8\n9\n", "submit day02", "02.txt:1:1: error: the account's input has `1 24` here"),
        ("1  24\n30\n", "submit day02 --wait", "02.txt:1:3: error:"),
        ("../../private/02.txt", "submit day02 --answer 1", "02.txt:1:1: error:"),
    ] {
        let sandbox = with_inputs(ours, "1 24\n30\n");
        let before = sandbox.snapshot();
        let ran = sandbox.run(command);
        ran.on_stderr(1, NOT_OURS).on_stderr(1, difference).on_stderr(1, "Nothing was sent");
        assert_eq!(sandbox.site.paths(), ["/2023/day/2/input"]);
        assert_eq!(sandbox.snapshot(), before);
    }
}

#[test]
fn a_copy_of_an_example_with_no_answer_is_not_sent() {
    let sandbox = Sandbox::new().with("inputs/2023/07.txt", "5");
    sandbox.site.has_input("7\n");
    Ran::of(sandbox.command("submit 2023/7").env("FIXTURE", "guessed")).on_stderr(1, "is not the");
    assert_eq!(sandbox.site.paths(), ["/2023/day/7/input"]);
}

#[test]
fn no_guess_is_sent_if_the_input_cannot_be_compared() {
    let sandbox = with_inputs("1 24", "");
    sandbox.run("submit day02").on_stderr(1, "could not be compared with the account's");
    assert_eq!(sandbox.site.paths(), ["/2023/day/2/input"]);
}

#[test]
fn an_input_that_was_saved_by_hand_costs_one_request_however_it_was_saved() {
    let sandbox = with_inputs("\u{feff}1 24\r\n\r\n", "1 24\n");
    sandbox.run("submit day02").on_stdout(0, "Part 1: 1 is correct");
    sandbox.write(INPUT, "1 24");
    sandbox.run("submit day02").on_stdout(0, "Part 2: 24 is correct");
    let paths = ["input", "answer", "answer"].map(|end| format!("/2023/day/2/{end}"));
    assert_eq!(sandbox.site.paths(), paths);
}

#[test]
fn an_input_that_we_downloaded_costs_no_request_until_it_or_the_cookie_changes() {
    let sandbox = with_inputs("", "1 24\n");
    let downloads = || sandbox.site.paths().iter().filter(|path| path.ends_with("/input")).count();
    sandbox.run("fetch day02").on_stdout(0, "Saved");
    sandbox.run("submit day02").on_stdout(0, "Part 1: 1 is correct");
    assert_eq!(downloads(), 1);

    sandbox.write(INPUT, "1 25\n");
    sandbox.run("submit day02").on_stderr(1, NOT_OURS);
    sandbox.write(INPUT, "1 24\n");
    sandbox.site.has_input("2 24\n");
    Ran::of(sandbox.command("submit day02").env("AOC_SESSION", "ab12")).on_stderr(1, NOT_OURS);
    assert_eq!(downloads(), 3);

    for path in walk(&sandbox.path("")) {
        let text = std::fs::read_to_string(&path).unwrap_or_default();
        assert!(!format!("{path:?} {text}").contains(&COOKIE[..12]), "{path:?}");
    }
}

#[test]
fn another_accounts_answers_are_never_stored() {
    for (command, guesses) in [
        ("fetch day02 --answers", "{}"),
        ("start 2023/2", "{}"),
        ("start 2023/2", r#"{"part1_accepted": "1"}"#),
        ("submit day02", r#"{"part1_sent": "8"}"#),
    ] {
        let sandbox = with_inputs("1 24", "8 9\n").with(GUESSES, guesses);
        sandbox.site.has_page("Sums", &["8", "72"]);
        let ran = sandbox.run(command);
        ran.on_stderr(1, "nothing is stored from the puzzle's page").on_stderr(1, NOT_OURS);
        assert_eq!(sandbox.read(GUESSES), guesses);
        assert!(!sandbox.path(ANSWERS).exists());
    }
}

#[test]
fn a_page_with_nothing_to_store_costs_no_request_for_the_input() {
    let sandbox = with_inputs("1 < 24", "8 9\n");
    sandbox.site.has_page("Sums", &[]);
    sandbox.run("start 2023/2").on_stdout(0, "Its title is Sums");
    assert_eq!(sandbox.site.paths(), ["/2023/day/2"]);
}

#[test]
fn a_rejection_that_speaks_of_someone_else_is_one_like_any_other() {
    let sandbox = with_inputs("1 24", "1 24\n");
    sandbox.site.replies_with_article(
        "That's not the right answer; it is too low. It's the right answer for someone else.",
    );
    sandbox.run("submit day02").on_stdout(1, "1 is wrong, and too low.");
    assert_eq!(sandbox.read_json(GUESSES), json!({"part1": {"1": "too low"}}));
}

#[test]
fn there_is_a_way_back_from_stored_answers_that_are_another_accounts() {
    for (own, words, answers, verdicts) in [
        (&["1", "24"][..], "in place of 72", json!({"part1": "1", "part2": "24"}), ["correct"; 2]),
        (&["1"], "72 is no longer stored", json!({"part1": "1"}), ["correct", "unchecked"]),
    ] {
        let sandbox = with_inputs("1 24", "1 24\n")
            .with(ANSWERS, r#"{"part1": "8", "part2": "72"}"#)
            .with(GUESSES, r#"{"part1_accepted": "8", "part2_accepted": "72"}"#);
        sandbox.run("submit day02 --part 1").on_stderr(1, "`cargo runner fetch DAY --answers`");
        sandbox.site.has_page("Sums", own);
        sandbox.run("fetch day02 --answers").on_stderr(0, "in place of 8").on_stderr(0, words);
        assert_eq!(sandbox.read_json(ANSWERS), answers);
        assert_eq!(sandbox.run("day02 --format json").parts("day02", "verdict"), verdicts);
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

#[test]
fn only_fetch_with_answers_replaces_or_removes_an_accepted_answer() {
    let differ = "has not had 8 accepted for part 1";
    for on_page in [&["1"][..], &[]] {
        for (input, command) in [
            ("", "start 2023/2"),
            ("", "fetch day02"),
            ("1 24", "start 2023/2"),
            ("1 24", "submit day02"),
        ] {
            let guesses = r#"{"part1_accepted": "8", "part2_sent": "72"}"#;
            let sandbox = with_inputs(input, "1 24\n").with(GUESSES, guesses);
            sandbox.site.has_page("Sums", on_page);
            sandbox.run(command).on_stderr(1, differ).on_stderr(1, "fetch 2023/2 --answers");
            assert_eq!([sandbox.read(INPUT), sandbox.read(GUESSES)], [input, guesses]);
            assert!(!sandbox.path(ANSWERS).exists());

            sandbox.run("fetch day02 --answers").exits(0);
            assert_eq!(sandbox.read_json(GUESSES)["part1_accepted"], json!(on_page.first()));
        }
    }
}

#[test]
fn no_input_is_saved_beside_answers_that_the_page_contradicts_or_that_cannot_be_read() {
    for (answers, words) in [(r#"{"part1": 8}"#, "has not had 8 accepted"), ("{,}", "is damaged")] {
        let sandbox = with_inputs("", "1 24\n").with(ANSWERS, answers);
        sandbox.site.has_page("Sums", &["1"]);
        sandbox.run("start 2023/2").on_stderr(1, words);
        assert_eq!([sandbox.read(INPUT), sandbox.read(ANSWERS)], ["", answers]);
    }
}

#[test]
fn an_input_is_downloaded_beside_accepted_answers_that_are_the_accounts() {
    let sandbox = with_inputs("", "1 24\n").with(GUESSES, r#"{"part1_accepted": "1"}"#);
    sandbox.site.has_page("Sums", &["1", "24"]);
    sandbox.run("start 2023/2").on_stdout(0, "Saved").on_stderr(0, "has accepted 24");
}

#[test]
fn fetch_writes_the_accepted_answers_again_where_they_are_missing() {
    for command in ["fetch 2025/2 --answers", "fetch 2025 --answers"] {
        let guesses = r#"{"part1_accepted": "1", "part2_accepted": "24"}"#;
        let sandbox = Sandbox::new().with("inputs/2025/02.guesses", guesses);
        sandbox.site.has_input("1 24\n");
        sandbox.site.has_page("Sums", &["1", "24"]);
        sandbox.write("inputs/2025/02.txt", "1 24");
        sandbox.run(command).exits(0);
        assert_eq!(
            sandbox.read_json("inputs/2025/02.answers"),
            json!({"part1": "1", "part2": "24"})
        );
    }
}

#[test]
fn an_input_that_has_lost_the_spaces_at_its_line_ends_gets_advice_that_works() {
    let sandbox = with_inputs("1\n24\n", "1  \n24 \n");
    let ran = sandbox.run("submit day02");
    ran.on_stderr(1, "spaces at the ends of its lines").on_stderr(1, "cargo runner fetch 2023/2");
    std::fs::remove_file(sandbox.path(INPUT)).unwrap();
    sandbox.run("fetch 2023/2").on_stdout(0, "Saved");
    sandbox.run("submit day02").on_stdout(0, "Part 1: 1 is correct");
}
