//! `baseline` and `--versus`. How reliably a small change is found is not tested here.

use crate::sandbox::{Ran, Sandbox};

/// A workspace in which day01 follows `script`, and whose baseline is a copy of the same runner.
fn with_baseline(script: &str) -> Sandbox {
    let sandbox = Sandbox::with_workspace().with("inputs/2023/01.txt", script);
    sandbox.run("baseline").on_stdout(0, "Kept this runner as target");
    sandbox
}

#[test]
fn each_timed_step_gets_a_ratio_of_the_baseline_to_today() {
    let ran = with_baseline("1: in-baseline sleep 100000").run("day01 --versus --format json");
    for step in [&ran.day("day01")["parse"], &ran.day("day01")["parts"][0]] {
        let [low, ratio, high] =
            ["low", "ratio", "high"].map(|key| step["versus"][key].as_f64().unwrap());
        assert!(low <= ratio && ratio <= high && step["samples"].as_u64().unwrap() >= 8, "{step}");
    }
    assert_eq!(ran.parts("day01", "versus")[0]["change"], "faster");
    assert_eq!(ran.day("day01")["versus"]["change"], "faster");
    assert_eq!(ran.code, 0);
}

#[test]
fn a_day_that_is_not_compared_in_full_has_no_ratio() {
    let ran = with_baseline("1: in-baseline exit 3").run("day01 --versus --format json");
    assert!(ran.day("day01")["parse"]["versus"].is_object());
    assert_eq!(ran.day("day01").get("versus"), None);
}

#[test]
fn a_day_with_a_failed_part_has_no_ratio() {
    let failing = with_baseline("1: fine\n2: panic no").run("day01 --versus --format json");
    assert_eq!(failing.exits(1).parts("day01", "verdict"), ["unchecked", "failed"]);
    assert!(failing.parts("day01", "versus")[0].is_object());
    assert_eq!(failing.day("day01").get("versus"), None);
}

#[test]
fn another_answer_in_the_baseline_fails_the_part() {
    let ran = with_baseline("1: in-baseline say old\n2: fine").run("day01 --versus");
    ran.on_stderr(1, "part 1: error: in the baseline: it gave old, not fine");
    ran.on_stdout(1, "fine  unchecked");
}

#[test]
fn a_part_that_fails_in_the_baseline_is_timed_but_not_compared() {
    let ran = with_baseline("1: fine\n2: in-baseline exit 3").run("day01 --versus");
    ran.on_stderr(0, "day01 part 2: not compared with the baseline: exited with code 3");
    assert_eq!(ran.out.matches("fine  unchecked").count(), 2, "{ran}");
}

#[test]
fn it_is_an_error_if_there_is_no_baseline() {
    Sandbox::with_workspace().run("day02 --versus").on_stderr(1, "there is no baseline");
}

#[test]
fn a_day_that_the_baseline_lacks_is_an_error_only_if_it_lacks_them_all() {
    let sandbox = with_baseline("1: fine");
    let run = |arguments| Ran::of(sandbox.command(arguments).env("FIXTURE", "day02 is new"));
    run("day02 --versus --part 1").on_stderr(1, "the baseline has no day02");
    run("all --only 2023/2,1 --versus --part 1").on_stderr(0, "The baseline has no day02");
}

#[test]
fn the_sides_take_turns_to_go_first() {
    let sandbox = with_baseline("1: sign; sleep 2000");
    sandbox.run("day01 --versus").on_stdout(0, "fine");
    // Today's code signs with `t`, and the baseline with `b`. Each runs once before it is sampled.
    let turns = ["tb", "tb", "bt", "tb", "bt"];
    assert!(sandbox.read("log").starts_with(&turns.concat()));
}

#[cfg(unix)]
#[test]
fn the_baselines_drawing_may_differ_in_spaces_at_the_ends_of_its_lines() {
    // The day draws what `DRAWING` holds, and this baseline is the same runner with another value.
    let baseline = r#"#!/bin/sh
        DRAWING="$OLD_DRAWING" exec "$RUNNER" "$@""#;
    let sandbox = with_baseline("1: variable DRAWING").with("baseline", baseline);
    Ran::of(&mut sandbox.shell("install -m 755 baseline target/baseline/runner")).exits(0);
    let versus = |old_drawing: &str| {
        let mut command = sandbox.command("day01 --part 1 --versus --format json");
        command.env("RUNNER", &sandbox.runner).env("DRAWING", "# #\n#  \n###");
        Ran::of(command.env("OLD_DRAWING", old_drawing))
    };
    versus("# #\n  #\n###").on_stderr(1, "in the baseline: it gave");
    assert!(versus("# #\n#\n###").exits(0).parts("day01", "versus")[0].is_object());
}

#[cfg(unix)]
#[test]
fn a_baseline_of_another_version_is_refused_at_once() {
    let older = "#!/bin/sh\necho \"error: unexpected argument '$1' found\" >&2; exit 2";
    let sandbox = with_baseline("1: shell touch ran").with("older", older);
    // Copied by another process, since a file that this one has had open may be too busy to run.
    Ran::of(&mut sandbox.shell("install -m 755 older target/baseline/runner")).exits(0);
    let reason = "another version of the runner. `cargo runner baseline` keeps a new one";
    sandbox.refuses(&mut sandbox.command("day01 --versus"), reason);
}
