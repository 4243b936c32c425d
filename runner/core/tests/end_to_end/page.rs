//! What `start` and `fetch` take from a puzzle's page, for a day and for a year.

use serde_json::json;

use crate::sandbox::Stream::{Stderr, Stdout};
use crate::sandbox::{Ran, Sandbox};

/// 2025-12-03 05:00 UTC, when three days have unlocked.
const THIRD: u64 = 1_764_738_000;

fn with_site(title: &str, answers: &[&str]) -> Sandbox {
    let sandbox = Sandbox::with_workspace();
    sandbox.site.replies(200, "10 < 20\n");
    sandbox.site.has_page(title, answers);
    sandbox
}

fn run_at(sandbox: &Sandbox, now: u64, arguments: &str) -> Ran {
    Ran::of(sandbox.command(arguments).env("NOW", now.to_string()))
}

#[test]
fn a_new_day_gets_its_title_a_guess_at_its_example_and_its_answers() {
    let sandbox = with_site("&quot;A&#27;\\ {day}/..", &["7", "a&lt;&#27;"]);
    let ran = sandbox.run("start 2019/5");
    assert!(!ran.on_stdout(0, "That is a guess").out.contains('\x1b') && !ran.err.contains('\x1b'));
    assert_eq!(sandbox.site.paths(), ["/2019/day/5/input", "/2019/day/5"]);
    let source = sandbox.read("day05/src/lib.rs");
    assert!(
        source.contains(r#"title: "\"A\u{1b}\\ 5/..","#) && source.contains(r#".part1("")"#),
        "{source}"
    );
    assert_eq!(sandbox.read("day05/example.txt"), "1 < 2\n");
    assert_eq!(
        sandbox.read_json("inputs/2019/05.answers"),
        json!({"part1": "7", "part2": "a<\x1b"})
    );
    assert_eq!(sandbox.read_json("inputs/2019/05.guesses")["part1_accepted"], "7");
    assert!(!format!("{:?}", sandbox.snapshot()).contains("Prose"));
}

#[test]
fn a_page_that_fails_costs_a_note_and_is_read_next_time() {
    for page in ["<main><h1>New look</h1></main>", "<a>[Log In]</a></main>", "<article><h2>--- Day"]
    {
        let sandbox = with_site("", &[]);
        sandbox.site.has_html(page);
        sandbox.run("start 2019/5").on_stderr(0, "page was not read").on_stdout(0, "Saved");
        sandbox.site.has_page("Late", &[]);
        sandbox.run("start 2019/5").on_stdout(0, "Its title is Late");
    }
}

#[test]
fn a_day_that_was_added_early_is_filled_in_once_it_unlocks() {
    let sandbox = with_site("Theirs", &[]);
    run_at(&sandbox, THIRD - 9000, "start 3 --title Mine").on_stdout(0, "Run this again");
    run_at(&sandbox, THIRD + 9, "start 3").on_stdout(0, "a guess");
    assert!(sandbox.read("day03/src/lib.rs").contains("\"Mine\""));
}

#[test]
fn what_the_user_has_written_is_left_alone() {
    let sandbox = with_site("Theirs", &[]);
    sandbox.run("new 2019/5").on_stdout(0, "Created");
    sandbox.write("day05/example.txt", "pasted");
    sandbox.run("start 2019/5").on_stdout(0, "Saved");
    assert_eq!(sandbox.read("day05/example.txt"), "pasted");
    assert_eq!(sandbox.site.paths(), ["/2019/day/5/input", "/2019/day/5"]);

    let source = "day! { year: 2019, day: 6, both: f } const GREETING: &str = \"Day 6\";";
    sandbox.run("new 2019/6").on_stdout(0, "Created");
    sandbox.write("day06/src/lib.rs", source);
    sandbox.run("start 2019/6").on_stdout(0, "a guess");
    assert_eq!(sandbox.read("day06/src/lib.rs"), source);
}

#[test]
fn an_example_with_no_answer_blocks_nothing() {
    let sandbox = Sandbox::new().with("inputs/2023/07.txt", "5");
    sandbox.site.replies_with_article("That's the right answer");
    for (arguments, stream, words) in
        [("7 --save", Stderr, "saved part 1"), ("submit 2023/7 --part 1", Stdout, "correct")]
    {
        Ran::of(sandbox.command(arguments).env("FIXTURE", "guessed")).on(stream, 0, words);
    }
}

#[test]
fn the_example_is_the_block_most_like_the_input() {
    let page =
        "<main><article><h2>--- Day 5: T ---</h2><pre>#.</pre><pre>1,2</pre></article></main>";
    for (cookie, input, example, words) in [
        ("ab", "30,4\n", "1,2\n", "a guess"),
        ("", "30,4\n", "#.\n", "a guess"),
        (
            "ab",
            "words\n",
            "Replace this line with the puzzle's example.\n",
            "seems to have no example",
        ),
    ] {
        let sandbox = Sandbox::with_workspace();
        sandbox.site.has_html(page);
        sandbox.site.has_input(input);
        Ran::of(sandbox.command("start 2019/5").env("AOC_SESSION", cookie)).on_stdout(0, words);
        assert_eq!(sandbox.read("day05/example.txt"), example);
    }
}

#[test]
fn a_cookie_that_comes_later_gets_the_accepted_answers() {
    for (command, is_saved_by_hand) in [("start 2025/1", false), ("start 2025", true)] {
        let sandbox = with_site("Title", &[]);
        let mut no_cookie = sandbox.command(command);
        Ran::of(no_cookie.env("AOC_SESSION", "")).on_stdout(0, "Its title is Title");
        if is_saved_by_hand {
            sandbox.write("inputs/2025/01.txt", "mine");
        }
        sandbox.site.has_page("Title", &["7"]);
        sandbox.run(command).on_stderr(0, "has accepted 7");
        assert_eq!(sandbox.read_json("inputs/2025/01.answers"), json!({"part1": "7"}));
    }
}

#[test]
fn a_years_last_day_is_done_with_one_answer() {
    let sandbox = with_site("Last", &["1"]);
    for _ in 0..2 {
        sandbox.run("fetch 2025 --answers").on_stdout(0, "2025 day 12 (12 of 12)");
    }
    let count = |path: &str| sandbox.site.paths().iter().filter(|it| *it == path).count();
    assert_eq!([count("/2025/day/11"), count("/2025/day/12")], [2, 1]);
}

#[test]
fn a_year_stops_when_told_to_slow_down_and_counts_what_it_missed() {
    for command in ["start 2025", "fetch 2025 --answers"] {
        for (status, requests, words) in [(429, 1, "slow down"), (503, 3, "status 503")] {
            let sandbox = Sandbox::with_workspace();
            (1..=3).for_each(|day| sandbox.write(&format!("inputs/2025/0{day}.txt"), "mine"));
            sandbox.site.replies(status, "");
            run_at(&sandbox, THIRD, command).on_stderr(1, words).on_stderr(1, "missed 3 of 3 days");
            assert_eq!(sandbox.site.requests().len(), requests);
        }
    }
    Sandbox::with_numbers().run("fetch day02 --answers").on_stderr(1, "page was not read");
}

#[test]
fn a_year_asks_only_for_what_it_lacks() {
    let sandbox = with_site("Title", &["1", "2"]).with("inputs/2025/02.txt", "have it");
    run_at(&sandbox, THIRD - 1, "fetch 2025").on_stdout(0, "day 2 (2 of 2)");
    run_at(&sandbox, THIRD, "start 2025")
        .on_stdout(0, "day 3 (3 of 3)")
        .on_stdout(0, "Created day03");
    let before = sandbox.snapshot();
    for arguments in ["start 2025", "fetch 2025", "fetch 2025 --answers"] {
        run_at(&sandbox, THIRD, arguments).on_stdout(0, "day 3 (3 of 3)");
    }
    let asked = ["1/input", "1", "2", "3/input", "3"].map(|path| format!("/2025/day/{path}"));
    assert_eq!((sandbox.site.paths(), sandbox.snapshot()), (asked.into(), before));
    run_at(&sandbox, THIRD, "start 2026").on_stderr(1, "unlocks on 2026-12-01");
    run_at(&sandbox, THIRD, "start 2025 --title T").on_stderr(2, "for one day");
}

#[test]
fn fetch_all_asks_only_for_the_workspaces_own_days_that_have_unlocked() {
    let parked = "[dependencies]\nday05 = { path = '../day05', optional = true }\n\
                  day06 = { path = '../day06', optional = true }";
    let sandbox = with_site("Title", &["1", "2"])
        .with("runner/Cargo.toml", parked)
        .with("day05/src/lib.rs", "day!(year: 2019, day: 5, both: f)")
        .with("day06/src/lib.rs", "day!(year: 2026, day: 6, both: f)");
    let fetch = |arguments| Ran::of(sandbox.command(arguments).env("FIXTURE", "twins"));
    fetch("fetch all --year 2016").on_stdout(0, "nothing was sent");
    fetch("fetch all").on_stdout(0, "2023 day 2 (2 of 2)");
    assert_eq!(sandbox.site.paths(), ["/2019/day/5/input", "/2023/day/2/input"]);
    for _ in 0..2 {
        fetch("fetch all --answers").exits(0);
    }
    assert_eq!(sandbox.site.paths()[2..], ["/2019/day/5", "/2023/day/2"]);
    assert_eq!(sandbox.read_json("inputs/2019/05.answers"), json!({"part1": "1", "part2": "2"}));
}

#[test]
fn a_year_stops_at_the_first_sign_of_a_bad_cookie() {
    for command in ["start 2016", "fetch 2016 --answers"] {
        let sandbox = Sandbox::with_workspace();
        sandbox.site.replies(400, "");
        sandbox.run(command).on_stderr(1, "stopped at 2016 day 1").on_stderr(1, "may have expired");
        sandbox.write("inputs/2016/01.txt", "mine");
        sandbox.site.has_html("<a>[Log In]</a><main></main>");
        sandbox.run(command).on_stderr(1, "may have expired");
        assert_eq!(sandbox.site.paths(), ["/2016/day/1/input", "/2016/day/1"]);
    }
}

#[test]
fn a_day_that_cannot_be_added_keeps_no_other_out() {
    let sandbox = with_site("Title", &[]).with("day02/notes.txt", "mine");
    run_at(&sandbox, THIRD, "start 2025")
        .on_stderr(1, "day02 is already")
        .on_stdout(1, "Created day03");
}
