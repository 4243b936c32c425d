//! What `new` writes and refuses. `added_days` builds the result.

use std::fs;
use std::path::Path;

use crate::sandbox::{Ran, Sandbox, walk};

/// A copy of the workspace with no days in it.
pub fn empty_workspace() -> Sandbox {
    let sandbox = Sandbox::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let files = ["Cargo.toml", "Cargo.lock", ".rustfmt.toml"].map(|file| root.join(file));
    let paths = [walk(&root.join("common")), walk(&root.join("runner")), files.to_vec()].concat();
    for path in paths.iter().filter(|path| path.is_file()) {
        let copy = sandbox.path("").join(path.strip_prefix(root).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, fs::read(path).unwrap()).unwrap();
    }
    let manifest = sandbox.read("runner/Cargo.toml");
    let kept: String =
        manifest.split_inclusive('\n').filter(|line| !line.starts_with("day")).collect();
    sandbox.write("runner/Cargo.toml", &kept);
    sandbox
}

#[test]
fn days_are_named_and_listed_from_any_subfolder() {
    let sandbox = empty_workspace();
    let mut from_below = sandbox.command("new 15 --year 2020");
    Ran::of(from_below.current_dir(sandbox.path("common/src"))).ends(0, "cargo test -p day15\n");
    sandbox.run("new 15 --year 2023").ends(0, "Created day15_2023");
    sandbox.run("new day05").ends(0, "05.txt");
    assert!(sandbox.path("inputs/2023").is_dir());
    let manifest = sandbox.read("runner/Cargo.toml");
    let listed = manifest.lines().filter(|line| line.starts_with("day"));
    let wanted =
        ["day05", "day15", "day15_2023"].map(|day| format!("{day} = {{ path = \"../{day}\" }}"));
    assert_eq!(listed.collect::<Vec<_>>(), wanted);

    for (arguments, reason) in [
        ("new 15 --year 2020", "already there, as day15"),
        ("new 15 --year 2023", "already there, as day15_2023"),
        ("new 13 --year 2025", "days 1 to 12"),
        ("new 26 --year 2024", "days 1 to 25"),
        ("new 0", "no day 0"),
        ("new 1 --year 2014", "began in 2015"),
    ] {
        sandbox.refuses(&mut sandbox.command(arguments), reason);
    }
}

#[test]
fn it_leaves_alone_what_it_does_not_know() {
    let outside = Sandbox::new();
    outside.refuses(&mut outside.command("new 1"), "inside the workspace");
    let sandbox = empty_workspace();
    sandbox.write("day01/notes.txt", "mine");
    sandbox.refuses(&mut sandbox.command("new 1"), "day01 is already there");
}

#[cfg(unix)]
#[test]
fn a_failure_midway_leaves_the_workspace_as_it_was() {
    let sandbox = empty_workspace();
    // With no room for a file, the crate fails. With a few KiB, only the long manifest does.
    sandbox.write("runner/Cargo.toml", &(sandbox.read("runner/Cargo.toml") + &"#".repeat(9999)));
    for (blocks, reason) in [(0, "cannot create day01"), (4, "cannot write runner/Cargo.toml")] {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" new 1");
        sandbox.refuses(&mut sandbox.shell(&script), reason);
    }
}
