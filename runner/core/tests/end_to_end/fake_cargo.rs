//! A workspace in which a script plays Cargo, for the programs that build one day. `added_days` has
//! the real Cargo.

use std::process::Command;

use crate::sandbox::{Ran, Sandbox};

/// It notes its arguments, and names the fixtures as what it has built. It fails as the compiler
/// would if there is a file named `broken`.
const CARGO: &str = r#"#!/bin/sh
    echo "$@" >>"$HOME/built"
    if [ -f "$HOME/broken" ]; then echo 'error[E0765]: unterminated double quote' >&2; exit 101; fi
    echo "{\"executable\": \"$HOME/day\"}""#;

/// A workspace that lists the fixture of that name, with this input.
pub fn workspace(name: &str, input: &str) -> Sandbox {
    let day = name.trim_start_matches("day");
    let sandbox = Sandbox::with_workspace().with(&format!("inputs/2023/{day}.txt"), input);
    install(&sandbox, name);
    sandbox.site.replies_with_article("That's the right answer");
    sandbox
}

/// Makes `sandbox` a workspace that has the script, the fixture of that name and a half-written day.
pub fn install(sandbox: &Sandbox, name: &str) {
    let day = name.trim_start_matches("day");
    let manifest = format!("[dependencies]\n{name}.path = '../{name}'\nday09.path = '../day09'");
    sandbox.write("Cargo.toml", "");
    sandbox.write("runner/Cargo.toml", &manifest);
    sandbox.write(&format!("{name}/src/lib.rs"), &format!("day!(year: 2023, day: {day}, both: f)"));
    sandbox.write("day09/src/lib.rs", "fn half_written( {");
    sandbox.write("script", CARGO);
    // Copied by another process, since a file that this one has had open may be too busy to run.
    Ran::of(&mut sandbox.shell("install -m 755 script cargo && ln -sf \"$0\" day")).exits(0);
}

pub fn cargo_solve(sandbox: &Sandbox, name: &str) -> Command {
    program("solve", sandbox, name)
}

pub fn cargo_submit(sandbox: &Sandbox, name: &str) -> Command {
    program("submit", sandbox, name)
}

/// Runs `solve` or `submit`, for which the fixture of that name is what the script has built.
fn program(verb: &str, sandbox: &Sandbox, name: &str) -> Command {
    let mut command = sandbox.process(env!("CARGO_BIN_EXE_fixture-commands").as_ref());
    command.arg(verb).env("CARGO", sandbox.path("cargo")).env("FIXTURE", name);
    command
}
