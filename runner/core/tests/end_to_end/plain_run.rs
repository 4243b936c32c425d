//! Every command solves a day as a plain run does, whatever its parts share.

use serde_json::json;

use crate::sandbox::{Ran, Sandbox};

/// Runs the runner whose only day is day04, in which part 2 needs what part 1 leaves behind.
fn relay(sandbox: &Sandbox, arguments: &str) -> Ran {
    Ran::of(sandbox.command(arguments).env("FIXTURE", "relay"))
}

#[test]
fn part_2_finds_what_part_1_has_left() {
    let sandbox = Sandbox::new().with("inputs/2023/04.txt", "25");
    Ran::of(sandbox.command("").env("FIXTURE", "relay test")).exits(0);
    relay(&sandbox, "day04").on_stdout(0, "175  unchecked");
    relay(&sandbox, "day04 --bench").on_stdout(0, "175  unchecked");
}

#[test]
fn a_part_2_that_needs_part_1_is_not_saved_alone() {
    let sandbox = Sandbox::new().with("inputs/2023/04.txt", "25");
    relay(&sandbox, "day04 --part 2 --save").on_stderr(0, "another answer after part 1");
    assert!(!sandbox.path("inputs/2023/04.answers").exists());
}

#[test]
fn submit_runs_part_1_before_part_2() {
    let sandbox = Sandbox::new().with("inputs/2023/04.txt", "25");
    sandbox.site.replies_with_article("That's the right answer");
    relay(&sandbox, "submit day04 --part 2").on_stdout(0, "175 is correct");
    assert!(sandbox.site.requests()[0].ends_with("level=2&answer=175"));
}

#[test]
fn a_part_that_needs_nothing_may_be_saved_alone() {
    let sandbox = Sandbox::with_numbers();
    sandbox.run("day02 --part 2 --save").on_stderr(0, "saved part 2");
    assert_eq!(sandbox.saved_answers("inputs/2023/02.answers"), json!({"part2": "24"}));
}

#[test]
fn an_alternative_cannot_lean_on_the_defaults_memo() {
    let script = "1: memo 7\n2: memo 7\nother 1: memo 8\nother 2: memo 8";
    let ran = Sandbox::with_script(script).run("day01 --compare");
    assert_eq!(ran.exits(1).out.matches("8  disagrees").count(), 2);
}

#[test]
fn an_alternative_for_part_2_comes_after_a_part_1() {
    for first in ["other 1: leave 5", ""] {
        let sandbox = Sandbox::with_script(&format!("1: leave 5\n2: take\n{first}\nother 2: take"));
        for flags in ["--compare", "--compare --bench"] {
            sandbox.run(&format!("day01 {flags}")).on_stdout(0, "5  agrees");
        }
    }
}

#[test]
fn shared_work_is_timed_once() {
    let sandbox = Sandbox::with_script("1: cache 300000\n2: cache 300000");
    let times = sandbox.run("day01 --bench --format json").parts("day01", "min_ns");
    let has_slept = times.iter().map(|time| time.as_u64().unwrap() >= 300_000_000);
    assert_eq!(has_slept.collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_short_part_is_repeated_after_a_slow_parse() {
    let sandbox = Sandbox::with_script("parse: sleep 20000\n1: count\n2: cache 300");
    let ran = sandbox.run("day01 --bench --format json");
    assert!(sandbox.path("many-calls").exists());
    assert!(ran.parts("day01", "min_ns")[1].as_u64().unwrap() >= 300_000, "{ran:?}");
}

#[test]
fn only_one_worker_is_alive_at_a_time() {
    let sandbox = Sandbox::with_workspace().with("inputs/2023/01.txt", "1: alone\nother 1: alone");
    sandbox.run("baseline").on_stdout(0, "Kept");
    for flags in ["--bench", "--versus"] {
        sandbox.run(&format!("day01 --compare {flags}")).on_stdout(0, "fine  agrees");
    }
}

#[test]
fn an_alternative_is_timed_in_turn_with_the_default() {
    let sandbox = Sandbox::with_script("1: fine\nother 1: sleep 100000");
    let ran = sandbox.run("day01 --compare --bench --format json");
    let other = &ran.parts("day01", "alternatives")[0][0];
    assert!(other["versus"]["ratio"].as_f64().unwrap() < 1.0, "{other}");
    assert!(other["versus"]["change"] == "slower" && other["samples"].as_u64().unwrap() >= 8);
    assert_eq!(ran.day("day01").get("versus"), None);
}

#[cfg(target_os = "linux")]
#[test]
fn each_day_has_its_own_peak_of_memory() {
    // The worker and the day each hold the 100 MB. So does the runner, and its later workers must
    // not be charged for that.
    let script = format!("1: hold 200\n2: fine\n{}", "#".repeat(100_000_000));
    let ran = Sandbox::with_script(&script).run("all --year 2023 --format json");
    let mebibytes = |day| ran.day(day)["peak_bytes"].as_u64().unwrap() >> 20;
    assert!((385..420).contains(&mebibytes("day01")), "{ran}");
    assert!(mebibytes("day02") < 20, "{ran}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_table_shows_the_peak_of_memory() {
    Sandbox::new().run("day02").on_stdout(0, " MiB\n");
}

#[test]
fn a_day_that_crashes_has_no_peak_of_memory() {
    let crashed = Sandbox::with_script("1: abort").run("day01 --format json");
    assert_eq!(crashed.day("day01").get("peak_bytes"), None);
}

#[test]
fn part_2_is_neither_sent_nor_saved_without_an_answer_to_part_1_that_may_be_right() {
    for (part_1, example, code, reason) in [
        ("1: panic no", "fine", 1, "part 1 failed on the input: panicked"),
        ("1: exit 0", "fine", 1, "part 1 failed on the input"),
        ("1: say 4", "fine", 1, "part 1 failed on the input: expected 5, found 4"),
        ("", "fine", 0, "part 1 gave no answer on the input"),
        ("1: say 5", "say 4", 0, "part 1 fails its example"),
    ] {
        let sandbox = Sandbox::with_script(&format!("{part_1}\n2: say 6"))
            .with("inputs/2023/01.guesses", r#"{"part1_accepted": "5"}"#);
        sandbox.site.replies_with_article("That's the right answer");
        let command = |arguments| {
            let mut command = sandbox.command(arguments);
            command.env("EXAMPLE", example);
            command
        };
        sandbox.refuses(&mut command("submit day01"), reason);
        let before = sandbox.snapshot();
        for (arguments, code) in [("day01 --save", code), ("day01 --part 2 --save", 0)] {
            let ran = Ran::of(&mut command(arguments));
            assert!(!ran.on_stderr(code, reason).err.contains("`--part 2`"), "{ran}");
            assert_eq!((sandbox.site.requests().len(), &sandbox.snapshot()), (0, &before));
        }
        Ran::of(&mut command("submit day01 --part 2")).on_stdout(0, "Part 2: 6 is correct");
    }
}

#[test]
fn part_2_is_not_saved_after_a_part_1_that_is_a_stub() {
    for arguments in ["day01 --save", "day01 --save --part 2"] {
        let sandbox = Sandbox::with_script("1: say 0\n2: say 7");
        let doubt = "part 2 is not saved, as part 2 may need what part 1 leaves behind, and part 1 gave `0`";
        sandbox.run(arguments).on_stderr(0, doubt);
        assert!(!sandbox.path("inputs/2023/01.answers").exists());

        sandbox.write("inputs/2023/01.guesses", r#"{"part1_accepted": "0"}"#);
        sandbox.run(arguments).on_stderr(0, "saved part 2");
    }
}
