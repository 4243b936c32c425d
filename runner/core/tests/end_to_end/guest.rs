//! How often the site is asked, on a clock that stands still unless the runner sleeps.

use crate::sandbox::{NOW, Ran, Sandbox};

/// Each time that the command sleeps, when it starts `later` seconds from now. A sleep that would
/// hold up other commands is listed as "with the lock".
fn sleeps(sandbox: &Sandbox, later: u64, arguments: &str) -> Vec<String> {
    let mut command = sandbox.command(arguments);
    let ran = Ran::of(command.env("TELL_SLEEPS", "").env("NOW", (NOW + later).to_string()));
    ran.err.lines().filter_map(|line| Some(line.strip_prefix("slept ")?.to_owned())).collect()
}

#[test]
fn four_requests_go_at_once_and_then_one_in_three_seconds() {
    let sandbox = Sandbox::new();
    sandbox.site.replies(200, "1\n");
    assert_eq!(sleeps(&sandbox, 0, "fetch 2025"), ["3s"; 8]);
    assert_eq!(sandbox.site.requests().len(), 12);
}

#[test]
fn every_process_and_kind_of_request_counts() {
    let sandbox = Sandbox::with_numbers();
    sandbox.site.replies(404, "");
    for (later, arguments, wanted) in [
        (100, "fetch 1", &[][..]),
        // This asks for the input too.
        (100, "submit day02", &[]),
        (100, "fetch day02 --answers", &[]),
        (101, "submit day02", &["2s"]),
        (106, "fetch 4", &[]),
        (106, "fetch day02 --answers", &["3s"]),
        // The clock has been put back.
        (0, "fetch 5", &["3s"]),
    ] {
        assert_eq!(sleeps(&sandbox, later, arguments), wanted, "{arguments}");
    }
}

#[test]
fn with_nowhere_to_count_them_every_request_waits() {
    let sandbox = Sandbox::new().with(".cache", "a file");
    assert_eq!(sleeps(&sandbox, 0, "fetch 1"), ["3s"]);
}
