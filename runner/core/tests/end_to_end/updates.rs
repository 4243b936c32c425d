//! A player's workspace, whose real Cargo takes our crates and their updates from Git.

use std::fs;

use assert_cmd::Command;

use crate::repository::{URL, git, with_files};
use crate::sandbox::{Ran, Sandbox};
use crate::workspace_copy::{cargo_command, new_workspace};

/// A sandbox with today's files in `clone`, and in the repository `our aoc`. A folder stands in for the
/// registry, so it has only the versions in today's lock file.
fn with_upstream() -> Sandbox {
    let sandbox = with_files();
    let clone = sandbox.path("clone");
    for arguments in ["init", "add --all", "commit --message First", "clone . ../upstream"] {
        git(&sandbox, &clone, arguments);
    }
    fs::rename(sandbox.path("upstream"), sandbox.path("our aoc")).unwrap();
    Ran::of(cargo_command(&sandbox, "vendor ../vendor").current_dir(&clone)).exits(0);
    let sources = "source.crates-io.replace-with = 'vendor'\nsource.vendor.directory = 'vendor'";
    sandbox.with("home/config.toml", sources)
}

/// Gives Cargo a home of its own, and lets it fetch from Git.
fn run(sandbox: &Sandbox, command: &mut Command) -> Ran {
    command.env("CARGO_HOME", sandbox.path("home")).env_remove("CARGO_NET_OFFLINE");
    Ran::of(command.env_remove("CARGO_TARGET_DIR").env_remove("AOC_INPUTS"))
}

/// Runs Cargo in the player's workspace, which is `mine`.
fn cargo(sandbox: &Sandbox, arguments: &str) -> Ran {
    run(sandbox, cargo_command(sandbox, arguments).current_dir(sandbox.path("mine")))
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn cargo_takes_our_crates_and_their_next_release_from_git() {
    let sandbox = with_upstream();
    let (upstream, mine) = (sandbox.path("our aoc"), sandbox.path("mine"));
    let mut create = new_workspace(&sandbox, &sandbox.path("clone"));
    create.args(["../mine", "--from"]).arg(&upstream).env("CARGO", env!("CARGO"));
    run(&sandbox, &mut create).exits(0);
    fs::remove_dir_all(sandbox.path("clone")).unwrap();
    assert!(!sandbox.read("mine/Cargo.lock").contains("day02"));

    // Removing the last day must leave what the next one needs.
    sandbox.site.has_input("mine\n");
    cargo(&sandbox, "start 2016/4").on_stdout(0, "Created day04");
    cargo(&sandbox, "remove -p runner day04").exits(0);
    fs::remove_dir_all(mine.join("day04")).unwrap();
    cargo(&sandbox, "start 2016/5").on_stdout(0, "Created day05");
    git(&sandbox, &mine, "add --all");
    git(&sandbox, &mine, "commit --message First");

    let library =
        sandbox.read("our aoc/common/src/lib.rs") + "\n/// New.\npub const NEW: u64 = 7;\n";
    sandbox.write("our aoc/common/src/lib.rs", &library);
    git(&sandbox, &upstream, "commit --all --message Second");
    cargo(&sandbox, "update common").on_stderr(0, "Updating runner-core");
    assert_eq!(git(&sandbox, &mine, "status --porcelain").out, " M Cargo.lock\n");

    let source = sandbox.read("mine/day05/src/lib.rs");
    let solved =
        source.replace("common::not_solved_yet(input)", "Ok(common::NEW * input.len() as u64)");
    sandbox.write("mine/day05/src/lib.rs", &solved);
    cargo(&sandbox, "check").exits(0);
    fs::remove_dir_all(&upstream).unwrap();
    for arguments in ["solve", "runner all"] {
        let ran = cargo(&sandbox, arguments);
        assert!(!ran.on_stdout(0, "7  unchecked").err.contains("warning"), "{ran}");
    }
}

/// `.ci/workspace-0.1.0` is what that version wrote, with one day solved. It is never to be edited. Its
/// folder is a hidden one, which Cargo does not search for packages.
#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_workspace_of_version_0_1_0_works_unedited_after_an_update() {
    let sandbox = with_upstream();
    let mine = sandbox.path("mine");
    fs::rename(sandbox.path("clone/.ci/workspace-0.1.0"), &mine).unwrap();
    for arguments in ["init", "add --all", "commit --message First"] {
        git(&sandbox, &mine, arguments);
    }
    let upstream = sandbox.path("our aoc").to_str().unwrap().replace('\\', "/");
    sandbox.write(".gitconfig", &format!("[url \"{upstream}\"]\ninsteadOf = {URL}\n"));
    cargo(&sandbox, "update common").on_stderr(0, "Updating common v0.1.0");
    let today = concat!("\"common\"\nversion = \"", env!("CARGO_PKG_VERSION"));
    assert!(sandbox.read("mine/Cargo.lock").contains(today));

    sandbox.site.has_input("10\n20\n");
    sandbox.site.replies_with_article("That's the right answer");
    cargo(&sandbox, "start 2016/5").on_stdout(0, "Saved");
    cargo(&sandbox, "solve").on_stdout(0, "7  correct").on_stdout(0, "30  unchecked");
    cargo(&sandbox, "submit").on_stdout(0, "Part 1: 30 is correct");
    cargo(&sandbox, "runner all").on_stdout(0, "30  correct");
    assert_eq!(git(&sandbox, &mine, "status --porcelain").out, " M Cargo.lock\n");

    cargo(&sandbox, "start 2016/6").on_stdout(0, "Created day06");
    cargo(&sandbox, "solve").on_stdout(0, "unsolved");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn if_cargo_cannot_fetch_the_crates_its_error_is_shown_and_nothing_is_left() {
    let sandbox = with_files().with("home/config.toml", "net.retry = 0").with("temporary/it", "");
    fs::create_dir(sandbox.path("empty")).unwrap();
    let before = sandbox.snapshot();
    for folder in ["../deep/mine", "../empty"] {
        let mut create = new_workspace(&sandbox, &sandbox.path("clone"));
        create.args([folder, "--from", "../temporary"]).env("CARGO", env!("CARGO"));
        create.envs(["TMPDIR", "TMP"].map(|name| (name, sandbox.path("temporary"))));
        let ran = run(&sandbox, &mut create);
        ran.on_stderr(1, "failed to load source").on_stderr(1, "`--from` with an https URL");
        assert_eq!(ran.out, "");
    }
    let mut after = sandbox.snapshot();
    after.retain(|file| before.contains(file) || !file.0.starts_with(sandbox.path("home")));
    assert_eq!(after, before);
}
