//! A guess that gets no verdict is not forgotten.

use std::process::Stdio;

use serde_json::json;

use crate::sandbox::Stream::{Stderr, Stdout};
use crate::sandbox::{COOKIE, Sandbox, eventually};

const SEND_ANYWAY: &str = "To send it all the same, run: cargo submit 2023/2 --part 1\n";
const GUESSES: &str = "inputs/2023/02.guesses";

/// With a `submit` of 1 for part 1 that was killed while the site had it.
fn interrupted() -> Sandbox {
    let sandbox = Sandbox::with_numbers();
    sandbox.site.hold_replies();
    let mut command = sandbox.process(&sandbox.runner);
    let mut runner = command.args(["submit", "day02"]).stderr(Stdio::null()).spawn().unwrap();
    eventually(|| !sandbox.site.requests().is_empty());
    runner.kill().and_then(|()| runner.wait()).unwrap();
    sandbox.site.release_replies();
    assert_eq!(sandbox.read_json(GUESSES), json!({"part1_sent": "1"}));
    sandbox
}

#[test]
fn an_interrupted_guess_is_settled_from_the_page() {
    for (accepted, code, words) in [("1", 0, "1 is correct"), ("8", 1, "1 is wrong")] {
        let sandbox = interrupted();
        sandbox.site.has_page("Sums", &[accepted]);
        sandbox.site.has_input("1 24\n");
        sandbox.run("submit day02").on_stdout(code, words);
        assert_eq!(sandbox.read_json(GUESSES), json!({"part1_accepted": accepted}));
        assert_eq!(sandbox.site.paths(), ["/2023/day/2/answer", "/2023/day/2"]);
    }
}

#[test]
fn settling_it_does_not_stop_another_request() {
    for (arguments, stream, code, words) in [
        ("--part 2", Stdout, 0, "Part 2: 24 is correct"),
        ("--answer 7", Stderr, 1, "the site accepted 1, not 7"),
    ] {
        let sandbox = interrupted();
        sandbox.site.has_page("Sums", &["1"]);
        sandbox.site.replies_with_article("That's the right answer");
        sandbox.run(&format!("submit day02 {arguments}")).on(stream, code, words);
    }
}

#[test]
fn one_that_the_page_does_not_settle_is_sent_again_only_when_asked_twice() {
    for has_page in [true, false] {
        let sandbox = interrupted();
        if has_page {
            sandbox.site.has_page("Sums", &[]);
        }
        sandbox.run("submit day02").on_stderr(1, "verdict is unknown").on_stderr(1, SEND_ANYWAY);
        assert_eq!(sandbox.site.requests().len(), 2);
        sandbox.site.replies_with_article("That's the right answer");
        sandbox.run("submit day02").on_stdout(0, "1 is correct");
        assert_eq!(sandbox.read_json(GUESSES), json!({"part1_accepted": "1"}));
    }
}

#[test]
fn a_reply_that_says_nothing_for_sure_leaves_the_note() {
    let odd = format!("200 OK\r\n\r\n<article>An <b>odd</b> \x1b[2J reply to {COOKIE}</article>");
    for (reply, stream, words) in [
        (&*odd, Stdout, "\nAn odd \\u{1b}[2J reply to (cookie)\n"),
        ("200 OK\r\nContent-Length: 99\r\n\r\n<article>That's the right answer", Stderr, "cut off"),
        ("200 OK\r\n\r\n<article>That's not the right answer; it is too", Stderr, "cut off"),
        ("500 X\r\n\r\n", Stderr, "To get a new one"),
        ("503 X\r\n\r\n", Stderr, "status 503"),
    ] {
        let sandbox = Sandbox::with_numbers();
        sandbox.site.sends(format!("HTTP/1.1 {reply}"));
        sandbox.run("submit day02").on(stream, 1, words);
        assert_eq!(sandbox.read_json(GUESSES), json!({"part1_sent": "1"}));
        assert_eq!(sandbox.site.requests().len(), 1);
    }
}

#[test]
fn a_whole_article_counts_though_the_rest_is_cut_off() {
    let article = "<article>That&apos;s the right answer</article><foot";
    for head in ["Content-Length: 999\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\nfff\r\n", "\r\n"]
    {
        let sandbox = Sandbox::with_numbers();
        sandbox.site.sends(format!("HTTP/1.1 200 OK\r\n{head}{article}"));
        sandbox.run("submit day02").on_stdout(0, "1 is correct");
    }
}

#[test]
fn a_part_that_is_already_solved_is_looked_up() {
    for (shown, code, words) in [
        (&["1", "9"][..], 0, "1 is correct. The part is already solved"),
        (&["8"], 1, "1 is wrong. The part is already solved, with 8"),
        (&[], 1, "was not judged, as part 1 is already solved"),
    ] {
        let sandbox = Sandbox::with_numbers().with(GUESSES, "{}");
        sandbox.site.replies_with_article("You don't seem to be solving the right level.");
        sandbox.site.has_page("Sums", shown);
        sandbox.site.has_input("1 24\n");
        sandbox.run("submit day02").on_stdout(code, words);
        let keys = ["part1_accepted", "part2_accepted"].map(String::from);
        let wanted = keys.into_iter().zip(shown.iter().copied()).collect::<serde_json::Value>();
        assert_eq!(sandbox.read_json(GUESSES), wanted);
    }
}

/// Like a curl from before 7.63, this one knows neither `%{stderr}` nor `%header`.
#[cfg(unix)]
#[test]
fn an_old_curl_loses_no_verdict() {
    let old = r#"#!/bin/sh
        for word; do shift; set -- "$@" "$(printf %s "$word" | sed 's/%{stderr}//; s/%header/%&/g')"; done
        PATH=${PATH#*:} exec curl "$@""#;
    let sandbox = Sandbox::with_numbers().with("old", old);
    sandbox.site.replies_with_article("That's the right answer");
    let script = "install -m 755 old curl && PATH=\"$PWD:$PATH\" \"$0\" submit day02";
    crate::sandbox::Ran::of(&mut sandbox.shell(script)).on_stdout(0, "1 is correct");
}

#[test]
fn no_other_refusal_uses_up_the_hold() {
    let sandbox = interrupted();
    sandbox.site.has_page("Sums", &[]);
    sandbox.site.replies_with_article("You gave an answer too recently.");
    sandbox.run("submit day02 --answer=").on_stderr(1, "is empty");
    sandbox.run("submit day02 --answer 2").on_stdout(1, "was not judged");
    sandbox.write("inputs/2023/02.txt", "x");
    sandbox.run("submit day02").on_stderr(1, "expected a number");
    sandbox.write("inputs/2023/02.txt", "1 24");
    sandbox.run("submit day02").on_stderr(1, SEND_ANYWAY);
}

#[test]
fn a_guess_that_never_left_is_not_held() {
    let sandbox = Sandbox::with_numbers();
    let before = sandbox.snapshot();
    sandbox.site.replies_with_article("You gave an answer too recently.");
    sandbox.run("submit day02").on_stdout(1, "was not judged");

    // The input is confirmed by now, so the next request is the guess, and the port is closed.
    sandbox.site.close();
    sandbox.run("submit day02").on_stderr(1, "the answer was not judged");
    assert_eq!(sandbox.snapshot(), before);
}

#[test]
fn an_earlier_guess_with_no_verdict_is_held_back_once_as_the_latest_is() {
    let sandbox = Sandbox::with_numbers();
    sandbox.site.has_page("Sums", &[]);
    for answer in ["abc", "def"] {
        sandbox.run(&format!("submit day02 --answer {answer}")).on_stderr(1, "status 503");
    }
    assert_eq!(sandbox.read_json(GUESSES), json!({"part1_sent": "def", "part1_unjudged": ["abc"]}));
    sandbox.site.replies_with_article("That's the right answer");
    sandbox.run("submit day02 --answer abc").on_stderr(1, "abc may have been rejected already");
    sandbox.run("submit day02 --answer abc").on_stdout(0, "abc is correct");
    assert_eq!(sandbox.read_json(GUESSES), json!({"part1_accepted": "abc"}));
}

#[test]
fn a_page_that_turns_us_away_stops_the_next_guess_and_leaves_the_hold() {
    for (status, words) in [(429, "slow down"), (400, "may have expired")] {
        for command in ["submit day02", "submit day02 --answer 2"] {
            let sandbox = interrupted();
            sandbox.site.replies(status, "");
            sandbox.run(command).on_stderr(1, words).on_stderr(1, "Nothing was sent");
            assert_eq!(sandbox.site.paths(), ["/2023/day/2/answer", "/2023/day/2"]);
            assert_eq!(sandbox.read_json(GUESSES), json!({"part1_sent": "1"}));
        }
    }
}
