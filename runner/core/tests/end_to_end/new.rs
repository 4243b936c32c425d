//! What `new` writes and refuses. `added_days` builds the result.

use crate::sandbox::{Ran, Sandbox};

#[test]
fn days_are_named_and_listed_from_any_subfolder() {
    let sandbox = Sandbox::with_workspace();
    let mut from_below = sandbox.command("new 15 --year 2020");
    Ran::of(from_below.current_dir(sandbox.path("common"))).ends(0, "cargo test -p day15\n");
    sandbox.run("new 2023/15").ends(0, "Created day15_2023");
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
fn the_manifest_is_edited_as_toml() {
    let sandbox = Sandbox::with_workspace();
    let mine = "[ dependencies ] # mine\r\n'runner-core'.path = 'core'\r\n\r\n[dependencies.day9]\r\npath = '../day9'\r\n\r\n[features]\r\nday01 = []\r\n";
    sandbox.write("runner/Cargo.toml", mine);
    sandbox.write(
        "day9/src/it.rs",
        "// const DAY: u8 = 1;\nconst YEAR:u16\n=2019; const DAY : u8 = 09;",
    );
    sandbox.refuses(&mut sandbox.command("new 2019/9"), "already there, as day9");
    sandbox.run("new 1").ends(0, "Created day01");
    let line = "'core'\r\nday01 = { path = \"../day01\" }\r\n";
    assert_eq!(sandbox.read("runner/Cargo.toml"), mine.replace("'core'\r\n", line));

    sandbox.write("runner/Cargo.toml", "[dependencies");
    sandbox.refuses(&mut sandbox.command("new 2"), "not valid TOML");
}

#[test]
fn a_day_that_was_taken_off_the_list_is_put_back() {
    let sandbox = Sandbox::with_workspace()
        .with("day01/src/lib.rs", "const YEAR: u16 = 2019; const DAY: u8 = 1;");
    sandbox.run("new 2019/1").ends(0, "now back in runner/Cargo.toml");
    assert!(
        sandbox.read("runner/Cargo.toml").contains("day01")
            && !sandbox.path("day01/example.txt").exists()
    );
}

#[test]
fn days_that_are_added_at_once_are_all_listed() {
    let sandbox = Sandbox::with_workspace();
    std::thread::scope(|scope| {
        for year in 2015..2023 {
            let sandbox = &sandbox;
            scope.spawn(move || _ = sandbox.run(&format!("new {year}/1")).ends(0, "Created"));
        }
    });
    assert_eq!(sandbox.read("runner/Cargo.toml").matches("\nday01").count(), 8);
}

#[test]
fn it_leaves_alone_what_it_does_not_know() {
    let outside = Sandbox::new();
    outside.refuses(&mut outside.command("new 1"), "inside the workspace");
    let sandbox = Sandbox::with_workspace();
    sandbox.write("day01/notes.txt", "mine");
    sandbox.refuses(&mut sandbox.command("new 1"), "day01 is already there");
}

#[cfg(unix)]
#[test]
fn a_failure_midway_leaves_the_workspace_as_it_was() {
    let sandbox = Sandbox::with_workspace();
    // With no room for a file, the crate fails. With a few KiB, only the long manifest does.
    sandbox.write("runner/Cargo.toml", &(sandbox.read("runner/Cargo.toml") + &"#".repeat(9999)));
    for (blocks, reason) in [(0, "cannot create day01"), (4, "cannot write runner/Cargo.toml")] {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" new 1");
        sandbox.refuses(&mut sandbox.shell(&script), reason);
    }
}
