//! `cargo new-workspace`, run in a copy of this repository.
//!
//! A user may have edited the files that it copies, so these tests run only with `--ignored`.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use crate::sandbox::{COOKIE, Ran, Sandbox, walk};
use crate::workspace_copy::{cargo_command, new_workspace, real_root};

const URL: &str = "https://example.com/us/aoc.git";

/// A sandbox whose folder `clone` has this repository's files, as a zip file would.
fn with_files() -> Sandbox {
    let sandbox = Sandbox::new();
    let listed = git(&sandbox, real_root(), "ls-files --cached --others --exclude-standard");
    for name in listed.out.lines().filter(|name| real_root().join(name).is_file()) {
        sandbox
            .write(&format!("clone/{name}"), &fs::read_to_string(real_root().join(name)).unwrap());
    }
    sandbox
}

#[track_caller]
fn git(sandbox: &Sandbox, folder: &Path, arguments: &str) -> Ran {
    let mut git = Command::from(sandbox.process("git".as_ref()));
    git.args(["-c", "user.name=Elf", "-c", "user.email=elf@example.com", "-c", "safe.directory=*"]);
    let ran = Ran::of(git.args(arguments.split(' ')).current_dir(folder));
    ran.exits(0);
    ran
}

fn command(sandbox: &Sandbox, arguments: &str) -> Command {
    let mut command = new_workspace(sandbox, &sandbox.path("clone"));
    command.args(arguments.split(' '));
    command
}

/// The text of each file that Git is offered in the folder `mine`, but for the lock file.
fn texts(sandbox: &Sandbox) -> Vec<String> {
    let listed = git(sandbox, &sandbox.path("mine"), "ls-files --others --exclude-standard");
    let names = listed.out.lines().filter(|name| *name != "Cargo.lock");
    names.map(|name| sandbox.read(&format!("mine/{name}"))).collect()
}

#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn a_new_workspace_is_a_small_repository_with_nothing_that_only_we_need() {
    let sandbox = with_files();
    Ran::of(&mut command(&sandbox, &format!("../mine --from {URL}"))).on_stdout(0, URL);
    let texts = texts(&sandbox);
    let all = texts.concat();
    assert!(texts.len() <= 20 && all.lines().count() <= 400, "{all}");
    for wanted in [&format!("common = {{ git = \"{URL}\" }}"), "# AOC_YEAR"] {
        assert!(all.contains(wanted), "{wanted}");
    }
    for ours in ["day02", "new-workspace", "roptest", "PROPTEST", "--exclude", ".md"] {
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
    assert!(!texts(&sandbox).concat().contains(COOKIE));
}

#[test]
#[ignore = "needs our own files, so .ci/run runs it"]
fn what_is_private_or_stays_behind_in_the_clone_is_not_copied() {
    let sandbox = with_files();
    for (path, old, new) in [
        (".gitignore", "# !/inputs", "!/inputs"),
        (".cargo/config.toml", "# AOC_YEAR", &format!("AOC_SESSION = '{COOKIE}'\nAOC_YEAR")),
        ("Cargo.toml", "[\"runner\"]", "[\"runner\", \"intcode\"]"),
        ("Cargo.toml", "anyhow =", "intcode.path = 'intcode'\nregex = '1'\nanyhow ="),
        ("runner/template/Cargo.toml.in", "anyhow", "intcode.workspace = true\nanyhow"),
    ] {
        let path = format!("clone/{path}");
        sandbox.write(&path, &sandbox.read(&path).replace(old, new));
    }
    Ran::of(&mut command(&sandbox, "../mine --from .")).exits(0);
    sandbox.write("mine/inputs/2023/02.txt", "my input");
    let all = texts(&sandbox).concat();
    assert!(all.contains("\nAOC_YEAR") && all.contains("regex"), "{all}");
    for private in [COOKIE, "intcode", "my input"] {
        assert!(!all.contains(private), "{private}");
    }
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
    let mut without_git = command(&sandbox, "../deep/mine --from .");
    sandbox.refuses(without_git.env("PATH", sandbox.path("taken")), "cannot run git");
    assert_eq!(walk(&sandbox.path("taken")).len(), 1);
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn cargo_takes_our_crates_and_their_next_release_from_git() {
    let sandbox = with_files();
    let (clone, upstream, mine) =
        (sandbox.path("clone"), sandbox.path("our aoc"), sandbox.path("mine"));
    for arguments in ["init", "add --all", "commit --message First", "clone . ../upstream"] {
        git(&sandbox, &clone, arguments);
    }
    fs::rename(sandbox.path("upstream"), &upstream).unwrap();
    // Cargo gets a home of its own, in which a folder stands in for the registry.
    Ran::of(cargo_command(&sandbox, "vendor ../vendor").current_dir(&clone)).exits(0);
    let sources = "source.crates-io.replace-with = 'vendor'\nsource.vendor.directory = 'vendor'";
    sandbox.write("home/config.toml", sources);
    let variables =
        [("CARGO_HOME", sandbox.path("home")), ("CARGO_TARGET_DIR", mine.join("target"))];
    let cargo = |folder: &Path, arguments: &[&str]| {
        let mut cargo = cargo_command(&sandbox, arguments[0]);
        cargo.args(&arguments[1..]).envs(variables.clone()).env_remove("CARGO_NET_OFFLINE");
        Ran::of(cargo.current_dir(folder).env_remove("AOC_INPUTS"))
    };
    let mut create = command(&sandbox, "../mine --from");
    Ran::of(create.arg(&upstream).envs(variables.clone()).env("CARGO", env!("CARGO"))).exits(0);
    fs::remove_dir_all(&clone).unwrap();
    assert!(!sandbox.read("mine/Cargo.lock").contains("day02"));

    // Removing the last day must leave what the next one needs.
    sandbox.site.has_input("mine\n");
    cargo(&mine, &["start", "2016/4"]).on_stdout(0, "Created day04");
    cargo(&mine, &["remove", "-p", "runner", "day04"]).exits(0);
    fs::remove_dir_all(mine.join("day04")).unwrap();
    cargo(&mine, &["start", "2016/5"]).on_stdout(0, "Created day05");
    git(&sandbox, &mine, "add --all");
    git(&sandbox, &mine, "commit --message First");

    let library =
        sandbox.read("our aoc/common/src/lib.rs") + "\n/// New.\npub const NEW: u64 = 7;\n";
    sandbox.write("our aoc/common/src/lib.rs", &library);
    git(&sandbox, &upstream, "commit --all --message Second");
    cargo(&mine, &["update", "common"]).on_stderr(0, "Updating runner-core");
    assert_eq!(git(&sandbox, &mine, "status --porcelain").out, " M Cargo.lock\n");

    let source = sandbox.read("mine/day05/src/lib.rs");
    let solved =
        source.replace("common::not_solved_yet(input)", "Ok(common::NEW * input.len() as u64)");
    sandbox.write("mine/day05/src/lib.rs", &solved);
    cargo(&mine, &["check"]).exits(0);
    fs::remove_dir_all(&upstream).unwrap();
    for arguments in [&["solve"][..], &["runner", "all"]] {
        let ran = cargo(&mine, arguments);
        assert!(!ran.on_stdout(0, "7  unchecked").err.contains("warning"), "{ran}");
    }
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
