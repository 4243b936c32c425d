//! `submit`. The refusals that need a faulty day are in `workers`.

use std::fs::File;
use std::process::Stdio;

use serde_json::json;

use crate::sandbox::Stream::{Stderr, Stdout};
use crate::sandbox::{NOW, Ran, Sandbox, eventually};

const ANSWERS: &str = "inputs/2023/02.answers";
const GUESSES: &str = "inputs/2023/02.guesses";

#[test]
fn correct_answers_are_recorded_one_part_after_the_other() {
    let sandbox = Sandbox::with_numbers();
    sandbox.site.replies_with_article("That's the right answer! <span>Well done.</span>");
    sandbox.run("submit day02").on_stdout(0, "Part 1: 1 is correct.");
    sandbox.run("submit day02").on_stdout(0, "Part 2: 24 is correct.");
    sandbox.refuses(&mut sandbox.command("submit day02"), "both parts already have an answer");
    assert_eq!(sandbox.read_json(ANSWERS), json!({"part1": "1", "part2": "24"}));
    for (request, form) in
        sandbox.site.requests().iter().zip(["level=1&answer=1", "level=2&answer=24"])
    {
        assert!(
            request.starts_with("POST /2023/day/2/answer ") && request.ends_with(form),
            "{request}"
        );
    }
}

#[test]
fn a_rejected_answer_is_not_sent_again() {
    for (words, sentence, hint) in [
        ("", "1 is wrong.", "wrong"),
        (" It is too high. Please wait one minute.", "too high; wait 1m 0s.", "too high"),
        (" It is too low, so wait 5 minutes.", "too low; wait 5m 0s.", "too low"),
    ] {
        let sandbox = Sandbox::with_numbers();
        sandbox.site.replies_with_article(&format!("That's not the right answer.{words}"));
        sandbox.run("submit day02").on_stdout(1, sentence);
        let guesses = sandbox.read_json(GUESSES);
        assert_eq!(guesses["part1"], json!({"1": hint}));
        let minutes =
            [("one minute", 1), ("5 minutes", 5)].into_iter().find(|it| words.contains(it.0));
        assert_eq!(guesses["wait_until"].as_u64(), minutes.map(|(_, minutes)| NOW + 60 * minutes));
        assert!(!sandbox.path(ANSWERS).exists());
        sandbox.refuses(
            &mut sandbox.command("submit day02"),
            &format!("already rejected as {hint} ({GUESSES})"),
        );
    }
}

#[test]
fn the_waiting_time_is_kept() {
    for left in ["30s", "3m 30s"] {
        let sandbox = Sandbox::with_numbers();
        let words = format!("You gave an answer too recently. You have {left} left to wait.");
        sandbox.site.replies_with_article(&words);
        sandbox.run("submit day02").on_stdout(1, &format!("too recently; wait {left}."));
        assert_eq!(sandbox.read_json(GUESSES).get("part1"), None);
        sandbox.refuses(&mut sandbox.command("submit day02 --part 2"), "wait another");
        sandbox.refuses(&mut sandbox.command("submit day02"), "02.guesses");
    }
}

#[test]
fn earlier_guesses_rule_out_only_what_lies_beyond_them() {
    let sandbox = Sandbox::with_numbers();
    for (guesses, reason) in [
        (r#"{"part2": {"9": "too high"}}"#, "24 is ruled out, since 9 was too high"),
        (r#"{"part2": {"100": "too low"}}"#, "24 is ruled out, since 100 was too low"),
        (r#"{"part2": ["24"]}"#, "02.guesses is damaged"),
        (r#"{"wait_until": "soon"}"#, "02.guesses is damaged"),
    ] {
        sandbox.write(GUESSES, guesses);
        sandbox.refuses(&mut sandbox.command("submit day02 --part 2"), reason);
    }
    let around = r#"{"part1": {"24": "wrong"}, "part2": {"23": "too low", "25": "too high"}, "wait_until": 9}"#;
    sandbox.write(GUESSES, around);
    sandbox.site.replies_with_article("That's the right answer");
    sandbox.run("submit day02 --part 2").on_stdout(0, "24 is correct");
}

#[test]
fn it_needs_an_input_that_gives_the_recorded_answer() {
    let sandbox = Sandbox::new();
    sandbox.refuses(&mut sandbox.command("submit day02"), "you have no input");
    sandbox.write("inputs/2023/02.txt", "404 Not Found");
    sandbox.refuses(&mut sandbox.command("submit day02"), "02.txt:1:5:");
    sandbox.write("inputs/2023/02.txt", "1 24");
    sandbox.write(ANSWERS, r#"{"part1": 7}"#);
    sandbox.refuses(&mut sandbox.command("submit day02 --part 1"), "02.answers has 7");
}

#[test]
fn an_answer_that_was_not_judged_leaves_nothing_and_is_not_retried() {
    let sandbox = Sandbox::with_numbers();
    let before = sandbox.snapshot();
    let fails = |stream, words| {
        let sent = sandbox.site.requests().len();
        sandbox.run("submit day02").on(stream, 1, words);
        assert_eq!((sandbox.site.requests().len(), &sandbox.snapshot()), (sent + 1, &before));
    };
    sandbox.site.replies_with_article("You gave an answer too recently.");
    fails(Stdout, "answered too recently.");
    for (status, body) in [(200, "<a>[Log In]</a>"), (302, ""), (400, "")] {
        sandbox.site.replies(status, body);
        fails(Stderr, "To get a new one");
    }
    sandbox.site.replies(404, "");
    fails(Stderr, "still locked");
}

#[test]
fn a_rejected_answer_never_passes_for_correct() {
    let sandbox = Sandbox::with_numbers();
    sandbox.run("day02 --save").on_stderr(0, "saved part 1");
    sandbox.site.replies_with_article("That's not the right answer");
    sandbox.run("submit day02 --part 1").on_stderr(1, "no longer recorded");
    sandbox.run("day02 --save").on_stderr(1, "not saved, as 1 was already rejected");
    assert_eq!(sandbox.saved_answers(ANSWERS), json!({"part2": "24"}));
}

#[test]
fn a_server_that_hangs_is_given_up_on() {
    std::thread::scope(|scope| {
        for command in ["submit day02", "fetch day01"] {
            scope.spawn(move || {
                let sandbox = Sandbox::with_numbers();
                let before = sandbox.snapshot();
                sandbox.site.hangs();
                Ran::of(sandbox.command(command).env("IMPATIENT", "")).on_stderr(1, "timed out");
                let mut after = sandbox.snapshot();
                after.retain(|(path, _)| !path.ends_with("02.guesses"));
                assert_eq!((sandbox.site.requests().len(), after), (1, before));
            });
        }
    });
}

#[cfg(unix)]
#[test]
fn two_rejections_at_once_are_both_kept() {
    for _ in 0..5 {
        let sandbox = Sandbox::with_numbers();
        sandbox.site.replies_with_article("That's not the right answer");
        let both = "\"$0\" submit day02 --part 1 & \"$0\" submit day02 --part 2; wait";
        Ran::of(&mut sandbox.shell(both)).on_stdout(0, "24 is wrong");
        let wanted = json!({"part1": {"1": "wrong"}, "part2": {"24": "wrong"}});
        assert_eq!(sandbox.read_json(GUESSES), wanted);
    }
}

#[test]
fn a_copy_of_an_example_is_not_saved() {
    let sandbox = Sandbox::new().with("inputs/2023/02.txt", "\u{feff}8\r\n9\r\n");
    sandbox.run("day02 --save").on_stderr(0, "02.txt is the same as the day's example");
    assert!(!sandbox.path(ANSWERS).exists());
}

#[test]
fn part_2_repeats_part_1_only_when_both_the_part_and_the_answer_are_given() {
    let sandbox = Sandbox::new().with("inputs/2023/02.txt", "5 1");
    sandbox.refuses(&mut sandbox.command("submit day02 --part 2"), "5 is the answer to part 1 too");
    sandbox.run("day02 --save").on_stderr(0, "part 2 is not saved, as 5 is the answer to part 1");
    sandbox.site.replies_with_article("That's the right answer");
    sandbox.run("submit day02").on_stdout(0, "Part 1: 5 is correct");
    for arguments in ["", "--part 2", "--answer 5"] {
        sandbox.refuses(&mut sandbox.command(&format!("submit day02 {arguments}")), "part 1 too");
    }
    sandbox.run("submit day02 --part 2 --answer 5").on_stdout(0, "Part 2: 5 is correct");
}

#[test]
fn blanks_around_an_answer_do_not_count() {
    let sandbox = Sandbox::with_numbers().with(ANSWERS, r#"{"part1": " ", "part2": " 24 "}"#);
    assert_eq!(
        sandbox.run("day02 --format json").parts("day02", "verdict"),
        ["unchecked", "correct"]
    );
    sandbox.site.replies_with_article("That's the right answer");
    sandbox.run("submit day02").on_stdout(0, "Part 1: 1 is correct");
    assert_eq!(sandbox.read_json(ANSWERS), json!({"part1": "1", "part2": " 24 "}));

    let sandbox =
        Sandbox::with_script("1: say _8").with("inputs/2023/01.answers", r#"{"part1": " 8"}"#);
    sandbox.run("day01").on_stdout(0, "correct");
    sandbox.write("inputs/2023/01.guesses", r#"{"part1": {" 8": "wrong"}}"#);
    sandbox.refuses(&mut sandbox.command("submit day01 --part 1"), "8 was already rejected");
}

/// Starts a second runner while the first one's answer is with the site, which replies only when
/// the second is waiting for the first.
fn during_a_submit(sandbox: &Sandbox, reply: &str, arguments: &str) -> Ran {
    sandbox.site.replies_with_article(reply);
    let mut command = sandbox.process(&sandbox.runner);
    command.args(arguments.split(' ')).stdout(Stdio::null());
    command.stderr(File::create(sandbox.path("notes")).unwrap());
    let mut second = None;
    sandbox.run_and_meanwhile("submit day02 --part 1", || {
        second = command.spawn().ok();
        eventually(|| sandbox.read("notes").contains("Waiting for another run"));
    });
    let code = second.unwrap().wait().unwrap().code().unwrap();
    Ran { code, out: String::new(), err: sandbox.read("notes") }
}

#[test]
fn two_submits_at_once_send_one_guess() {
    for (reply, refusal) in [
        ("That's the right answer", "has already accepted 1"),
        ("That's not the right answer", "already rejected"),
    ] {
        let sandbox = Sandbox::with_numbers().with(ANSWERS, r#"{"part1": "1"}"#);
        during_a_submit(&sandbox, reply, "submit day02 --part 1").on_stderr(1, refusal);
        assert_eq!(sandbox.site.requests().len(), 1);
    }
}

#[test]
fn save_waits_for_a_rejection_that_is_on_its_way() {
    let sandbox = Sandbox::with_numbers();
    during_a_submit(&sandbox, "That's not the right answer", "day02 --save")
        .on_stderr(0, "part 1 is not saved");
    assert_eq!(sandbox.saved_answers(ANSWERS), json!({"part2": "24"}));

    // However the two files came to disagree, it is the site's word that counts.
    sandbox.write(ANSWERS, r#"{"part1": "1"}"#);
    let ran = sandbox.run("day02 --format json");
    assert_eq!(
        ran.on_stderr(1, "02.answers is ignored").parts("day02", "verdict"),
        ["wrong", "unchecked"]
    );
}

#[cfg(unix)]
#[test]
fn nothing_is_sent_if_the_reply_could_not_be_stored() {
    let sandbox = Sandbox::with_numbers();
    let mut no_room = sandbox.shell("trap '' XFSZ; ulimit -f 0; \"$0\" submit day02");
    sandbox.refuses(&mut no_room, "could not be stored: cannot write inputs/2023/02.answers");
}

#[test]
fn a_recorded_answer_gives_way_to_the_sites_word() {
    let rejected = || {
        Sandbox::with_numbers()
            .with(ANSWERS, r#"{"part1": 9}"#)
            .with(GUESSES, r#"{"part1": {"9": "too high"}}"#)
    };
    for (command, stream, words) in [
        ("submit day02", Stdout, "Part 1: 1 is correct"),
        ("day02 --save --part 1", Stderr, "saved part 1"),
    ] {
        let sandbox = rejected();
        sandbox.site.replies_with_article("That's the right answer");
        sandbox.run(command).on(stream, 0, words);
        assert_eq!(sandbox.read_json(ANSWERS)["part1"], "1");
    }
    let sandbox = Sandbox::with_numbers().with(GUESSES, r#"{"part1_accepted": "8"}"#);
    sandbox.run("day02 --save").on_stderr(1, "part 1 is not saved, as the site accepted 8, not 1");
}

#[test]
fn an_accepted_answer_is_known_without_the_answers_file() {
    for accepted in ["\"1\"", "1"] {
        let sandbox =
            Sandbox::with_numbers().with(GUESSES, &format!("{{\"part1_accepted\": {accepted}}}"));
        assert_eq!(
            sandbox.run("day02 --format json").parts("day02", "verdict"),
            ["correct", "unchecked"]
        );
        sandbox.site.replies_with_article("That's the right answer");
        sandbox
            .run("submit day02")
            .on_stdout(0, "Part 2: 24 is correct")
            .on_stderr(0, "2023 day 2, part 2");
        sandbox.run("day02 --save").on_stderr(0, "saved part 1");
        sandbox.write(ANSWERS, "{}");
        sandbox.write("inputs/2023/02.txt", "2 12");
        sandbox.run("day02").on_stdout(1, &format!("expected 1 ({GUESSES})"));
    }
}

#[test]
fn save_refuses_what_submit_refuses() {
    let broken = Sandbox::with_script("1: fine");
    let twins = Sandbox::with_numbers();
    for (sandbox, day, variable, value, reason) in [
        (
            broken,
            "day01",
            "EXAMPLE",
            "say other",
            "Mend the code or the example's text. If a right solution cannot pass the example, \
             blank the example's answer",
        ),
        (
            twins,
            "day02_copy",
            "FIXTURE",
            "twins",
            "day02 and day02_copy both claim 2023 day 2. Correct",
        ),
    ] {
        sandbox.refuses(sandbox.command(&format!("submit {day}")).env(variable, value), reason);
        let before = sandbox.snapshot();
        Ran::of(sandbox.command(&format!("{day} --save")).env(variable, value))
            .on_stderr(0, reason);
        assert_eq!(sandbox.snapshot(), before);
    }
}

#[test]
fn a_typed_answer_meets_the_same_guards_and_runs_nothing() {
    let sandbox = Sandbox::with_script("parse: shell touch ran");
    let submit = |answer: &str| {
        let mut command = sandbox.command("submit day01 --answer");
        command.arg(answer).env("EXAMPLE", "shell touch ran");
        command
    };
    sandbox.site.replies_with_article("That's not the right answer; it is too low.");
    Ran::of(&mut submit("-5")).on_stdout(1, "-5 is wrong");
    for (answer, reason) in [
        (" -5 ", "already rejected"),
        ("-7", "ruled out"),
        ("1,000", "so the answer is a number"),
        (" ", "is empty"),
        ("A\nB", "several lines"),
    ] {
        sandbox.refuses(&mut submit(answer), reason);
    }
    sandbox.site.replies_with_article("That's the right answer");
    Ran::of(&mut submit("8")).on_stdout(0, "Part 1: 8 is correct");
    sandbox.refuses(&mut submit("8"), "8 is the answer to part 1 too");
    assert!(!sandbox.path("ran").exists());
}

#[test]
fn a_drawing_is_never_wrong_against_letters() {
    let verdict =
        |sandbox: &Sandbox| sandbox.run("day01 --format json").parts("day01", "verdict").remove(0);
    for is_saved_first in [false, true] {
        let sandbox = Sandbox::with_script("1: say #.\\n.#");
        if is_saved_first {
            sandbox.run("day01 --save").on_stderr(0, "saved part 1");
        }
        sandbox.site.replies_with_article("That's the right answer");
        sandbox.run("submit day01 --answer AB1").on_stdout(0, "Part 1: AB1 is correct");
        assert_eq!(verdict(&sandbox), "unchecked");
        let before = sandbox.snapshot();
        sandbox.run("day01 --save").on_stderr(0, "To save this one, delete \"part1\"");
        assert_eq!(sandbox.snapshot(), before);
        sandbox.write("inputs/2023/01.answers", "{}");
        sandbox.run("day01 --save").on_stderr(0, "saved part 1");
        sandbox.run("day01").on_stdout(0, "unchanged");

        sandbox.write("inputs/2023/01.txt", "1: say AB2");
        assert_eq!(verdict(&sandbox), "wrong");
    }
    let number =
        Sandbox::with_script("1: say 7\\n7").with("inputs/2023/01.answers", r#"{"part1": 7}"#);
    assert_eq!(verdict(&number), "wrong");
}

#[cfg(unix)]
#[test]
fn a_wrong_answer_fails_though_nobody_reads_that() {
    for reply in ["That's not the right answer", "You don't seem to be solving the right level"] {
        let sandbox = Sandbox::with_numbers();
        sandbox.site.replies_with_article(reply);
        sandbox.site.has_page("Sums", &["8"]);
        // The pipe is closed before the runner starts, as `yes` only ends when it is.
        let closed_pipe = "{ yes; \"$0\" submit day02; echo exit $? >&2; } | true";
        Ran::of(&mut sandbox.shell(closed_pipe)).on_stderr(0, "exit 1");
    }
}

#[test]
fn an_answer_stays_text_in_the_request() {
    let sandbox = Sandbox::with_numbers();
    sandbox.site.replies_with_article("That's the right answer");
    Ran::of(sandbox.command("submit day02 --answer").arg("a&b=@c d")).on_stdout(0, "is correct");
    assert!(sandbox.site.requests()[0].replace("%20", "+").ends_with("answer=a%26b%3D%40c+d"));
}
