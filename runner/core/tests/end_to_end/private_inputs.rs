//! A fresh clone whose inputs are private, and are not there to be read yet.

use std::fs;

use crate::sandbox::{Ran, Sandbox};

const INPUT: &str = "inputs/2023/02.txt";
const SITE_COMMANDS: [&str; 6] = [
    "start 2023/2",
    "fetch day02",
    "fetch day02 --answers",
    "submit day02",
    "submit day02 --answer 1",
    "start 2023",
];

/// Asserts that every command names `cause`, and sends and writes nothing.
#[track_caller]
fn assert_every_command_names(sandbox: &Sandbox, cause: &str) {
    for command in SITE_COMMANDS.into_iter().chain(["day02", "day02 --save"]) {
        sandbox.refuses(&mut sandbox.command(command), cause);
    }
    sandbox.refuses(sandbox.command("").env("FIXTURE", "day02"), cause);
}

#[test]
fn an_input_that_is_still_encrypted_is_said_to_be_locked() {
    let sandbox = Sandbox::with_workspace().with(INPUT, "");
    for input in [INPUT, "inputs/2023/01.txt"] {
        fs::write(sandbox.path(input), b"\0GITCRYPT\0\xff\x9c\n").unwrap();
    }
    assert_every_command_names(&sandbox, ".txt is encrypted, and still locked");
}

#[test]
fn a_file_in_place_of_the_folder_is_named() {
    let sandbox = Sandbox::with_workspace().with("inputs", "../aoc-inputs");
    assert_every_command_names(&sandbox, "inputs is a file, and not a folder. Git writes a link");
}

#[test]
fn nothing_is_written_into_a_submodule_until_it_is_checked_out() {
    let settings = "[submodule \"inputs\"]\n\tpath = inputs\n\turl = ../private\n";
    let sandbox = Sandbox::with_workspace().with(".gitmodules", settings);
    fs::create_dir(sandbox.path("inputs")).unwrap();
    for command in SITE_COMMANDS {
        sandbox.refuses(&mut sandbox.command(command), "Run: git submodule update --init");
    }
    sandbox.run("new 2023/5").exits(0);
    assert_eq!(fs::read_dir(sandbox.path("inputs")).unwrap().count(), 0);
    // A public CI has no inputs, and solves the examples.
    let ran = sandbox.run("day02");
    ran.on_stdout(0, "72  correct").on_stderr(0, "Run: git submodule update --init");
    assert!(!ran.err.contains("Your input goes in"), "{ran}");

    sandbox.site.has_input("1 24\n");
    Ran::of(sandbox.command("fetch day01").env("AOC_INPUTS", "inputs2")).on_stdout(0, "Saved");
    sandbox.write("inputs/.git", "gitdir: ../.git/modules/inputs");
    sandbox.run("fetch day02").on_stdout(0, "Saved");
}
