//! An input file that holds the site's refusal, as another tool may have saved it.

use crate::sandbox::{Ran, Sandbox};

const INPUT: &str = "inputs/2016/25.txt";
const CAUSE: &str = "25.txt is not an input: it holds the site's refusal";
/// Only the start of each is the site's.
const REFUSALS: [&str; 2] = [
    "\u{feff}Puzzle inputs differ by user.  And so on.\r\n",
    "Please don't repeatedly request this endpoint, and so on.\n",
];

/// This day would give an answer for any text at all.
#[test]
fn no_command_solves_it() {
    for refusal in REFUSALS {
        let sandbox = Sandbox::new().with(INPUT, refusal);
        for command in ["day25", "day25 --save"] {
            sandbox.refuses(&mut sandbox.command(command), CAUSE);
        }
        for command in ["submit day25", "submit day25 --answer 1"] {
            sandbox.refuses(&mut sandbox.command(command), "To download it: cargo start 2016/25");
        }
    }
}

#[test]
fn a_days_own_binary_does_not_solve_it() {
    let sandbox = Sandbox::with_script(REFUSALS[0]);
    Ran::of(sandbox.command("").env("FIXTURE", "day01")).on_stderr(1, "01.txt is not an input");
}

#[test]
fn start_and_fetch_count_it_as_missing() {
    for refusal in REFUSALS {
        for command in ["start 2016/25", "fetch 2016/25"] {
            let sandbox = Sandbox::with_workspace().with(INPUT, refusal);
            sandbox.site.has_input("mine\n");
            sandbox.run(command).on_stdout(0, "Saved");
            assert_eq!(sandbox.read(INPUT), "mine\n");
        }
    }
}

#[test]
fn we_never_save_one_ourselves() {
    let sandbox = Sandbox::new();
    sandbox.site.has_input(REFUSALS[1]);
    sandbox.run("fetch day25").on_stderr(1, "the site sent a refusal, not an input");
    assert!(!sandbox.path(INPUT).exists());
}
