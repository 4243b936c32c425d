//! `cargo new-workspace`, run in a copy of this repository.
//!
//! A user may have no Git, and may have edited our files, so these tests run only with `--ignored`.

use std::fs;

use assert_cmd::Command;
use expect_test::expect;

use crate::repository::{URL, files_offered, git, with_files};
use crate::sandbox::{COOKIE, Ran, Sandbox, walk};
use crate::workspace_copy::{WorkspaceCopy, cargo_command, new_workspace, real_root};

fn command(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut command = new_workspace(sandbox, &sandbox.path("clone"));
    command.args(arguments.split(' '));
    command
}

/// The text of each file that Git is offered in `folder`, but for the lock file.
fn texts(sandbox: &Sandbox, folder: &str) -> Vec<String> {
    let mut names = files_offered(sandbox, &sandbox.path(folder));
    names.retain(|name| name != "Cargo.lock");
    names.iter().map(|name| sandbox.read(&format!("{folder}/{name}"))).collect()
}

#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn a_new_workspace_is_a_small_repository_with_nothing_that_only_we_need() {
    let sandbox = with_files();
    Ran::of(&mut command(&sandbox, &format!("../mine --from {URL}"))).on_stdout(0, URL);
    let texts = texts(&sandbox, "mine");
    let all = texts.concat();
    assert!(texts.len() <= 20 && all.lines().count() <= 400, "{all}");
    for wanted in [&format!("common = {{ git = \"{URL}\" }}"), "# AOC_YEAR"] {
        assert!(all.contains(wanted), "{wanted}");
    }
    for ours in ["day02", "day15", "new-workspace", "roptest", "PROPTEST", "--exclude", ".md"] {
        assert!(!all.contains(ours), "{ours}");
    }
    assert_eq!(sandbox.read("mine/Cargo.lock"), sandbox.read("clone/Cargo.lock"));
}

#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn the_url_is_the_clones_own_origin_and_no_secret_is_written_or_printed() {
    let sandbox = with_files();
    git(&sandbox, &sandbox.path(""), "init");
    git(&sandbox, &sandbox.path(""), "remote add origin https://example.com/dotfiles");
    sandbox.refuses(&mut command(&sandbox, "../mine"), "`--from URL`");

    // `Ran` fails any command that prints the cookie, which here plays the token.
    let with_token = URL.replace("://", &format!("://me:{COOKIE}@"));
    git(&sandbox, &sandbox.path("clone"), "init");
    git(&sandbox, &sandbox.path("clone"), &format!("remote add origin {with_token}"));
    Ran::of(&mut command(&sandbox, &format!("../mine {with_token}")))
        .on_stderr(2, "unexpected argument");
    sandbox.refuses(&mut command(&sandbox, &with_token), "a URL goes after `--from`");
    Ran::of(&mut command(&sandbox, "../mine")).on_stdout(0, URL);
    assert!(!texts(&sandbox, "mine").concat().contains(COOKIE));
}

#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn nothing_that_the_clones_owner_has_edited_reaches_the_workspace() {
    let sandbox = with_files();
    Ran::of(&mut command(&sandbox, "../before --from .")).exits(0);
    for name in files_offered(&sandbox, &sandbox.path("before")) {
        sandbox.write(&format!("clone/{name}"), &format!("# AOC_SESSION = '{COOKIE}'\n!/inputs\n"));
    }
    sandbox.write("clone/runner/template/intcode.rs", "mine");
    Ran::of(&mut command(&sandbox, "../after --from .")).exits(0);
    sandbox.write("after/inputs/2023/02.txt", "my input");
    assert_eq!(texts(&sandbox, "after"), texts(&sandbox, "before"));
}

/// When this fails, make the same change in `runner/new-workspace/files`, or else list it here.
#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn the_players_files_are_ours_but_for_these_lines() {
    let sandbox = with_files();
    Ran::of(&mut command(&sandbox, &format!("../mine --from {URL}"))).exits(0);
    let mut names = files_offered(&sandbox, &sandbox.path("mine"));
    names.extend(
        files_offered(&sandbox, &real_root().join("runner/template"))
            .iter()
            .map(|name| format!("runner/template/{name}")),
    );
    names.retain(|name| name != "README.md");
    names.sort();
    names.dedup();
    let mut differences = String::new();
    for name in names {
        let [ours, theirs] = ["clone", "mine"].map(|top| sandbox.read(&format!("{top}/{name}")));
        for (whose, text, other) in [("ours", &ours, &theirs), ("theirs", &theirs, &ours)] {
            for line in text.lines().filter(|line| !other.lines().any(|it| it == *line)) {
                differences += &format!("{name}, {whose}: {}\n", line.trim());
            }
        }
    }
    expect![[r#"
        .cargo/config.toml, ours: # Without `--quiet`, Cargo would print any token in the command line.
        .cargo/config.toml, ours: new-workspace = "run --quiet -p new-workspace --"
        .cargo/config.toml, ours: # Property tests try the same cases on every run. Set another seed in the shell to try more.
        .cargo/config.toml, ours: PROPTEST_RNG_SEED = "2020"
        .cargo/config.toml, ours: lexopt = { opt-level = 0, debug = false }
        .cargo/config.toml, ours: new-workspace = { opt-level = 0, debug = false, incremental = false }
        .cargo/config.toml, ours: common.debug-assertions = false
        .cargo/config.toml, ours: harness.debug-assertions = false
        .cargo/config.toml, ours: # Optimising these for a test takes longer than it saves.
        .cargo/config.toml, ours: assert_cmd.opt-level = 0
        .cargo/config.toml, ours: difflib.opt-level = 0
        .cargo/config.toml, ours: expect-test.opt-level = 0
        .cargo/config.toml, ours: predicates.opt-level = 0
        .cargo/config.toml, ours: proptest.opt-level = 0
        .cargo/config.toml, ours: rustix.opt-level = 0
        .github/workflows/days.yml, ours: - run: cargo test --no-fail-fast --workspace --exclude common --exclude harness --exclude new-workspace --exclude runner-core
        .github/workflows/days.yml, theirs: - run: cargo test --no-fail-fast --workspace
        Cargo.toml, ours: members = ["runner", "runner/commands", "runner/new-workspace"]
        Cargo.toml, ours: version = "0.2.0"
        Cargo.toml, ours: common = { path = "common" }
        Cargo.toml, ours: runner-core = { path = "runner/core" }
        Cargo.toml, ours: # An incremental build would keep its small functions from being inlined into the days.
        Cargo.toml, ours: [profile.dev.package.common]
        Cargo.toml, ours: incremental = false
        Cargo.toml, theirs: members = ["runner", "runner/commands"]
        Cargo.toml, theirs: version = "0.1.0"
        Cargo.toml, theirs: common = { git = "https://localhost/aoc.git" }
        Cargo.toml, theirs: runner-core = { git = "https://localhost/aoc.git" }
        runner/Cargo.toml, ours: day02 = { path = "../day02" }
        runner/Cargo.toml, ours: day04 = { path = "../day04" }
        runner/Cargo.toml, ours: day15 = { path = "../day15" }
    "#]].assert_eq(&differences);
}

#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn a_clone_of_an_empty_repository_is_filled_and_keeps_its_remote() {
    let sandbox = with_files();
    git(&sandbox, &sandbox.path(""), "init --bare empty.git");
    git(&sandbox, &sandbox.path(""), "clone empty.git mine");
    Ran::of(&mut command(&sandbox, "../mine --from=.")).on_stdout(0, "Created");
    assert_eq!(files_offered(&sandbox, &sandbox.path("mine")).len(), 16);
    git(&sandbox, &sandbox.path("mine"), "remote get-url origin").on_stdout(0, "empty.git");
}

#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn a_refusal_or_a_failure_writes_nothing() {
    let sandbox = with_files().with("taken/.hidden", "mine");
    for (arguments, reason) in [
        ("../taken --from .", "not empty"),
        ("../taken/.hidden --from .", "cannot create ../taken/.hidden"),
        ("../new/.. --from .", "`..`"),
        ("mine --from .", "inside this clone"),
        ("../mine --from nowhere", "neither a URL nor a folder"),
    ] {
        sandbox.refuses(&mut command(&sandbox, arguments), reason);
    }
    fs::create_dir(sandbox.path("empty")).unwrap();
    for arguments in ["../mine", "../deep/mine --from .", "../empty --from ."] {
        let mut without_git = command(&sandbox, arguments);
        sandbox.refuses(without_git.env("PATH", sandbox.path("taken")), "Git is missing");
    }
    let inside = Ran::of(&mut command(&sandbox, "mine --from ."));
    assert!(inside.err.ends_with(&format!("outside {}\n", sandbox.path("clone").display())));
    assert_eq!(walk(&sandbox.path("taken")).len(), 1);
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn no_tool_warns_with_no_days_or_with_a_new_one() {
    let workspace = WorkspaceCopy::new();
    workspace.replace_in("Cargo.toml", "repository = \"\"", &format!("repository = '{URL}'"));
    let assert_quiet = || {
        // These variables turn on the lints that newer versions of Cargo have by default.
        let lints = [("RUSTC_BOOTSTRAP", "1"), ("CARGO_UNSTABLE_CARGO_LINTS", "true")];
        for ran in [
            Ran::of(cargo_command(&workspace, "fetch").envs(lints)),
            workspace.cargo("rustc -p runner -- --deny unused-crate-dependencies"),
            workspace.cargo("metadata --format-version 1"),
            workspace.cargo("fmt --check"),
        ] {
            assert!(!ran.exits(0).err.contains("warning"), "{}", ran.err);
        }
    };
    assert_quiet();
    workspace.run("new 2016/5").exits(0);
    assert_quiet();
}

#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn the_changelog_starts_with_this_version() {
    let changelog = fs::read_to_string(real_root().join("runner/CHANGELOG.md")).unwrap();
    let newest = changelog.lines().find_map(|line| line.strip_prefix("## "));
    assert_eq!(newest, Some(env!("CARGO_PKG_VERSION")));
}

#[cfg(unix)]
#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn the_workflow_solves_the_examples_only_if_git_crypt_has_locked_the_inputs() {
    let workflow = fs::read_to_string(real_root().join(".github/workflows/days.yml")).unwrap();
    let (_, step) = workflow.split_once("run: |").unwrap();
    for (input, option) in [("1 24", ""), ("\0GITCRYPT\0x", " --example")] {
        let sandbox = Sandbox::new().with("inputs/2023/02.txt", input);
        git(&sandbox, &sandbox.path(""), "init");
        git(&sandbox, &sandbox.path(""), "add inputs");
        let ran = Ran::of(&mut sandbox.shell(&format!("set -e; cargo() {{ echo \"$@\"; }}{step}")));
        assert_eq!(ran.exits(0).out, format!("runner all --timeout 60{option}\n"));
    }
}
