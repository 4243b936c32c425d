//! `--bench` reports no cached or failing repeat. A sleep can only be too long, never too short, so
//! the load on the machine cannot fail these tests.

use crate::sandbox::Sandbox;

#[test]
fn a_cache_does_not_shorten_the_time() {
    for (action, micros) in [
        ("cache 20000", 20_000),
        ("cache 300", 300),
        ("static-cache 20000", 20_000),
        ("static-cache 500", 500),
    ] {
        let sandbox = Sandbox::with_script(&format!("1: {action}"));
        let fastest = &sandbox.run("day01 --bench --format json").parts("day01", "min_ns")[0];
        assert!(fastest.as_u64().unwrap() >= 1000 * micros, "{action}: {fastest}");
    }
}

#[test]
fn a_part_whose_sample_fails_or_gives_another_answer_is_not_timed() {
    let sandbox = Sandbox::with_script("1: once-ever\n2: pid");
    let ran = sandbox.run("day01 --bench --format json");
    ran.on_stderr(1, "part 1: error: when run again: ").on_stdout(1, "again: it gave ");
    assert!(ran.parts("day01", "ns").iter().all(|time| time.is_null()));
}

#[test]
fn a_part_that_works_once_in_each_process_is_timed_by_its_first_runs() {
    let ran = Sandbox::with_script("1: once; sleep 20").run("day01 --bench --format json");
    assert!(ran.parts("day01", "min_ns")[0].as_u64().unwrap() >= 20_000, "{ran:?}");
}

#[test]
fn only_answers_that_may_be_right_are_timed() {
    let sandbox = Sandbox::with_numbers();
    sandbox.write("inputs/2023/02.answers", "{\"part1\": \"7\"}");
    let day = sandbox.run("day02 --bench --format json").day("day02");
    assert_eq!(day["parts"][0].get("ns"), None);
    for step in [&day["parse"], &day["parts"][1]] {
        let [median, minimum, samples] =
            ["ns", "min_ns", "samples"].map(|key| step[key].as_u64().unwrap());
        assert!(minimum <= median && samples > 1, "{step}");
    }
}

#[test]
fn only_samples_start_their_stacks_at_different_places_in_a_page() {
    let sandbox = Sandbox::with_script("1: stack");
    let place = || sandbox.run("day01 --format json").parts("day01", "answer");
    assert_eq!(place(), place());
    sandbox.run("day01 --bench").on_stdout(1, "when run again: it gave ");
}

#[test]
fn a_sampled_step_has_the_time_of_its_first_runs_which_no_cache_can_shorten() {
    let sandbox = Sandbox::with_script("1: static-cache 30");
    let first = &sandbox.run("day01 --bench --format json").parts("day01", "first_ns")[0];
    assert!(first.as_u64().unwrap() >= 30_000, "{first}");
    assert!(sandbox.run("day01 --format json").parts("day01", "first_ns")[0].is_null());
}
