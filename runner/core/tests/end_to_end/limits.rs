//! The stack and the memory, in a day's binary, in its test and in the runner.

use crate::sandbox::{Ran, Sandbox};

#[test]
fn recursion_may_go_a_million_frames_deep() {
    let sandbox = Sandbox::with_script("1: recurse 1000000");
    sandbox.run("day01").on_stdout(0, "1000000  unchecked");
    Ran::of(sandbox.command("").env("FIXTURE", "day01")).on_stdout(0, "Part 1: 1000000");
}

#[test]
fn recursion_may_go_as_deep_in_a_days_test() {
    let sandbox = Sandbox::new();
    let mut test = sandbox.command("");
    test.env("FIXTURE", "day01 test").env("EXAMPLE", "recurse 1000000");
    Ran::of(&mut test).on_stderr(101, "part 1: expected fine, found 1000000");
    Ran::of(test.env("EXAMPLE", "fine")).on_stdout(0, "1000000");
}

#[test]
fn recursion_may_go_as_deep_on_a_thread_that_the_day_spawns() {
    let sandbox = Sandbox::with_script("1: in-thread recurse 1000000");
    sandbox.run("day01").on_stdout(0, "1000000  unchecked");
    Ran::of(sandbox.command("").env("FIXTURE", "day01")).on_stdout(0, "Part 1: 1000000");
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_address_space_only_shrinks_the_stack() {
    let sandbox = Sandbox::with_script("1: recurse 200000");
    for script in ["\"$0\" all", "FIXTURE=day01 \"$0\""] {
        Ran::of(&mut sandbox.shell(&format!("ulimit -v 600000; {script}"))).on_stdout(0, "200000");
    }
    Ran::of(&mut sandbox.shell("ulimit -v 100000; \"$0\" all --example")).on_stdout(0, "correct");
}

#[cfg(unix)]
#[test]
fn a_days_binary_ends_with_an_error_when_memory_does() {
    for (action, words) in
        [("allocate", "error: out of memory"), ("overflow", "overflowed its stack")]
    {
        let sandbox = Sandbox::with_script(&format!("1: fine\n2: {action}"));
        Ran::of(sandbox.command("").env("FIXTURE", "day01"))
            .on_stderr(1, words)
            .on_stdout(1, "Part 1: fine");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_input_too_large_for_memory_fails_its_day_alone() {
    let sandbox = Sandbox::new().with("inputs/2023/02.txt", &"1\r\n".repeat(20_000_000));
    for kibibytes in [60_000, 100_000] {
        let ran = Ran::of(&mut sandbox.shell(&format!("ulimit -v {kibibytes}; \"$0\" all")));
        ran.on_stdout(1, "out of memory").on_stdout(1, "5 correct");
    }
}

#[cfg(unix)]
#[test]
fn the_environment_is_left_alone_once_a_thread_has_started() {
    let sandbox = Sandbox::with_script("1: variable RUST_MIN_STACK");
    for (fixture, value) in [("day01", "1073741824"), ("day01 after a thread", "unset")] {
        Ran::of(sandbox.command("--part 1").env("FIXTURE", fixture)).on_stdout(0, value);
    }
}

#[cfg(unix)]
#[test]
fn a_worker_dumps_no_core() {
    let sandbox = Sandbox::with_script("1: shell ulimit -c >limit");
    Ran::of(&mut sandbox.shell("ulimit -c 1; \"$0\" day01")).on_stdout(0, "fine");
    assert_eq!(sandbox.read("limit"), "0\n");
}

#[cfg(unix)]
#[test]
fn a_stack_overflow_ends_a_days_test_with_an_error_and_not_a_signal() {
    let sandbox = Sandbox::new();
    let mut test = sandbox.command("");
    Ran::of(test.env("FIXTURE", "day01 test").env("EXAMPLE", "overflow")).on_stderr(1, "its stack");
}
