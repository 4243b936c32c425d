//! `start`, on a clock that jumps ahead rather than waits.

use crate::sandbox::{Ran, Sandbox};

/// 2025-12-03 05:00 UTC.
const UNLOCK: u64 = 1_764_738_000;

fn start_at(sandbox: &Sandbox, now: u64, arguments: &str) -> Ran {
    Ran::of(sandbox.command(&format!("start {arguments}")).env("NOW", now.to_string()))
}

#[test]
fn it_counts_down_and_then_does_only_what_is_missing() {
    let sandbox = Sandbox::with_workspace();
    sandbox.site.replies(200, "mine\n");
    sandbox.site.has_page("Another", &["1", "2"]);
    let ran = start_at(&sandbox, UNLOCK - 600, "--title Lobby");
    ran.on_stdout(0, "Created day03 for 2025 day 3")
        .on_stderr(0, "Waiting 10m 0s")
        .on_stdout(0, "lib.rs");
    assert!(sandbox.read("day03/src/lib.rs").contains("\"Lobby\""));
    assert_eq!(sandbox.read("inputs/2025/03.txt"), "mine\n");

    let before = sandbox.snapshot();
    for arguments in ["", "3", "2025/3", "day03"] {
        start_at(&sandbox, UNLOCK + 9000, arguments).on_stdout(0, "2025 day 3 is day03");
    }
    assert_eq!((sandbox.snapshot(), sandbox.site.requests().len()), (before, 2));
}

#[test]
fn a_crates_name_means_its_own_year() {
    let sandbox = Sandbox::with_workspace();
    sandbox.run("new 2019/5").on_stdout(0, "Created day05");
    sandbox.site.replies(200, "mine\n");
    sandbox.run("start day05").on_stdout(0, "2019 day 5 is day05");
    assert!(sandbox.site.requests()[0].starts_with("GET /2019/day/5/input"));
}

#[test]
fn it_succeeds_without_a_cookie_or_before_the_hour() {
    let sandbox = Sandbox::with_workspace();
    let ran = Ran::of(sandbox.command("start 2019/5").env("AOC_SESSION", ""));
    ran.on_stdout(0, "Created day05")
        .on_stdout(0, "/2019/day/5/input as ")
        .on_stdout(0, ".adventofcode.session");
    start_at(&sandbox, UNLOCK, "4").on_stdout(0, "Created day04").on_stdout(0, "unlocks in 1d 0h");
    assert_eq!(sandbox.site.paths(), ["/2019/day/5"]);
    assert!(!sandbox.site.requests()[0].contains("Cookie"));
}

#[test]
fn a_failed_download_leaves_the_day_ready() {
    let sandbox = Sandbox::with_workspace();
    sandbox.site.replies(400, "");
    sandbox.run("start 2019/5").on_stderr(1, "may have expired").on_stdout(1, "example.txt");
    assert!(sandbox.read("runner/Cargo.toml").contains("day05"));
}

#[test]
fn outside_an_event_it_asks_for_a_day() {
    let sandbox = Sandbox::with_workspace();
    let before = sandbox.snapshot();
    sandbox.run("start").on_stderr(2, "name a day");
    assert_eq!(sandbox.snapshot(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_killed_start_leaves_is_gone_after_the_next() {
    let drafts = |sandbox: &Sandbox| {
        let paths = sandbox.snapshot().into_iter().map(|(path, _)| path);
        paths.filter(|path| path.extension().is_some_and(|it| it == "tmp")).count()
    };
    // The first write past the limit kills it: in the new crate, or in the long manifest.
    for blocks in [0, 4] {
        let sandbox = Sandbox::with_workspace();
        sandbox
            .write("runner/Cargo.toml", &(sandbox.read("runner/Cargo.toml") + &"#".repeat(9999)));
        let script = format!("ulimit -c 0; ulimit -f {blocks}; \"$0\" start 2026/1; true");
        Ran::of(&mut sandbox.shell(&script));
        assert_eq!(drafts(&sandbox), 1);
        sandbox.run("start 2026/1").on_stdout(0, "day01");
        assert_eq!(drafts(&sandbox), 0);
    }
}
