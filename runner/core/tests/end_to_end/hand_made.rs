//! Crates that a player makes with `cargo new` or by copying a day, and how they become days.

use std::fs;

use crate::sandbox::{Ran, Sandbox, walk};
use crate::workspace_copy::{WorkspaceCopy, real_root};

/// A workspace with a crate in `folder` that has this name and this library.
fn with_crate(folder: &str, name: &str, library: &str) -> Sandbox {
    Sandbox::with_workspace()
        .with(&format!("{folder}/Cargo.toml"), &format!("[package]\nname = \"{name}\"\n"))
        .with(&format!("{folder}/src/lib.rs"), library)
}

fn run_all(sandbox: &Sandbox) -> Ran {
    Ran::of(sandbox.command("all --format json").env("FIXTURE", "doubles"))
}

/// The arguments of the Cargo command that `ran` has advised last.
fn advised(ran: &Ran) -> &str {
    ran.err.rsplit_once("run: cargo ").unwrap().1.lines().next().unwrap()
}

#[test]
fn a_crate_that_is_left_out_is_named_with_a_command_that_takes_it_in() {
    for (folder, name, library, puzzle) in [
        ("day05", "day05", "", "2025/5"),
        ("day20", "day20", "", "2024/20"),
        ("day-5", "day-5", "", "2025/5"),
        ("day05_2016", "day05_2016", "", "2016/5"),
        ("2016/day05", "day05", "", "2016/5"),
        ("day05_fast", "day05_fast", "day!(year: 2016, day: 5, both: f)", "2016/5"),
    ] {
        let sandbox = with_crate(folder, name, library);
        let ran = run_all(&sandbox);
        assert_eq!(ran.exits(0).err.lines().count(), 1, "{ran}");
        assert_eq!(advised(&ran), format!("start {puzzle}"));
        assert_eq!(advised(sandbox.run(name).exits(2)), advised(&ran));
        sandbox.run(&format!("new {puzzle}")).on_stdout(0, &format!("is {name}, which"));
        assert!(sandbox.read("runner/Cargo.toml").contains(&format!("\"../{folder}\"")));
        assert_eq!(run_all(&sandbox).err, "");
    }
}

#[test]
fn a_parked_day_and_a_shared_library_are_not_named() {
    let parked = "[dependencies]\nday05 = { path = '../day05', optional = true }";
    let sandbox = with_crate("day05", "day05", "").with("runner/Cargo.toml", parked);
    assert_eq!(run_all(&sandbox).err, "");
    assert_eq!(run_all(&with_crate("day_utils", "day_utils", "")).err, "");
}

#[test]
fn a_crate_that_is_named_for_no_puzzle_stops_no_new_day() {
    let sandbox = with_crate("day05_viz", "day05_viz", "pub fn draw() {}");
    run_all(&sandbox).on_stderr(0, "in any `members`");
    sandbox.run("new 2016/5").on_stdout(0, "Created day05 ");
}

#[test]
fn start_takes_the_crate_that_fits_best_and_no_stray_one() {
    let dated = with_crate("day05", "day05", "")
        .with("day05_2016/Cargo.toml", "package.name = 'day05_2016'");
    dated.run("new 2016/5").on_stdout(0, "is day05_2016,");

    let backup = with_crate("day05.bak", "day05", "day!(year: 2016, day: 5, both: f)")
        .with("runner/Cargo.toml", "[dependencies]\nday05.path = '../day05'")
        .with("day05/src/lib.rs", "day!(year: 2016, day: 5, both: f)");
    backup.run("new 2017/5").on_stdout(0, "Created day05_2017");

    let own_code = with_crate("day05", "day05", "pub fn part1() {}").with("2017/notes.txt", "");
    own_code.run("new 2017/5").on_stdout(0, "Created day05_2017");
}

#[test]
fn a_crate_that_was_listed_before_it_was_a_day_becomes_one() {
    let sandbox = with_crate("day05", "day05", "")
        .with("runner/Cargo.toml", "[dependencies]\nday05.path = '../day05'")
        .with("Cargo.toml", "workspace.members = ['runner', 'day05']\n");
    sandbox.run("new 2016/5").on_stdout(0, "now has a day's outline");
    assert_eq!(sandbox.read("Cargo.toml"), "workspace.members = ['runner']\n");
}

#[test]
fn a_day_keeps_its_own_main_and_is_told_what_that_must_call() {
    let sandbox = with_crate("day05", "day05", "day!(year: 2016, day: 5, both: f)")
        .with("day05/src/main.rs", "fn main() { mine() }");
    sandbox.run("new 2016/5").on_stdout(0, "{ day05::ENTRY.main() }");
    assert_eq!(sandbox.read("day05/src/main.rs"), "fn main() { mine() }");
}

#[test]
fn a_crate_keeps_its_own_files_and_dependencies() {
    let manifest = "[package]\r\nname = 'day05'\r\n\r\n[dependencies]\r\nregex = '1' # mine\r\n";
    let sandbox = with_crate("day05", "day05", "")
        .with("day05/Cargo.toml", manifest)
        .with("day05/example.txt", "mine")
        .with("Cargo.toml", "[workspace]\nmembers = [\"day05\", \"runner\"]\n");
    sandbox.run("new 2016/5").exits(0);
    assert_eq!(sandbox.read("day05/Cargo.toml"), format!("{manifest}common.workspace = true\r\n"));
    assert_eq!(sandbox.read("day05/example.txt"), "mine");
    assert_eq!(sandbox.read("Cargo.toml"), "[workspace]\nmembers = [\"runner\"]\n");
}

#[test]
fn own_code_is_never_overwritten_nor_listed_before_it_is_a_day() {
    for (file, code) in [
        ("lib.rs", "pub fn part1() {}"),
        ("main.rs", "fn main() { println!(\"Hello, elves!\"); }"),
        ("main.rs", "day!(year: 2016, day: 5, both: f); fn main() { ENTRY.main() }"),
    ] {
        let sandbox = with_crate("day05", "day05", "").with(&format!("day05/src/{file}"), code);
        for arguments in ["new 2016/5", "start 2016/5", "start day05 --year 2016"] {
            sandbox.refuses(&mut sandbox.command(arguments), "day! {\n    year: 2016, day: 5,");
        }
    }
}

#[test]
fn a_day_that_is_named_for_another_puzzle_is_refused_under_every_command() {
    let sandbox = with_crate("day07", "day07", "day!(year: 2023, day: 2, both: f)")
        .with("runner/Cargo.toml", "[dependencies]\nday07.path = '../day07'")
        .with("inputs/2023/02.txt", "1 24");
    let reason = "day07 declares 2023 day 2, which is not the puzzle in its name";
    for arguments in [
        "day07",
        "day07 --save",
        "2023/2",
        "2023/7",
        "all",
        "all --only 2023",
        "start day07",
        "start 2023/2",
        "start 2023/7",
        "fetch day07",
        "submit day07",
        "submit 2023/2 --answer 1",
    ] {
        sandbox.refuses(sandbox.command(arguments).env("FIXTURE", "misnamed"), reason);
    }
    sandbox.refuses(sandbox.command("").env("FIXTURE", "misnamed day"), reason);
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_crate_from_cargo_new_becomes_a_day_that_can_be_removed_like_any() {
    let workspace = WorkspaceCopy::new();
    workspace.site.has_input("mine\n");
    for arguments in ["day05", "--lib day-06", "days/day07"] {
        workspace.cargo(&format!("new {arguments}")).exits(0);
    }
    assert_eq!(workspace.cargo("run -- all").exits(0).err.matches("run: cargo start").count(), 3);
    for day in 5..=7 {
        workspace.cargo(&format!("start 2016/{day}")).on_stdout(0, "now has a day's outline");
        let solved = workspace.cargo("solve");
        assert!(!solved.on_stdout(0, "unsolved").err.contains("warning"), "{solved}");
    }
    workspace.cargo("remove -p runner day05").exits(0);
    fs::remove_dir_all(workspace.path("day05")).unwrap();
    assert_eq!(workspace.cargo("run -- all --format json").exits(0).out.lines().count(), 2);
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn the_lines_that_are_shown_make_own_code_a_day() {
    let workspace = WorkspaceCopy::new();
    workspace.site.has_input("mine\n");
    workspace.cargo("new --lib day05").exits(0);
    let code = "fn part1(text: &str) -> usize { text.len() }\nfn part2(_: &str) -> u8 { 9 }\n";
    workspace.write("day05/src/lib.rs", code);
    let refused = workspace.cargo("start 2016/5");
    let lines = refused.exits(1).err.split("\n\n").find(|it| it.starts_with("common::day!"));
    workspace.write("day05/src/lib.rs", &format!("{code}{}", lines.unwrap()));
    workspace.cargo(advised(&refused)).on_stdout(0, "is now in runner/Cargo.toml");
    for command in ["solve", "runner all"] {
        workspace.cargo(command).on_stdout(0, "5  unchecked");
    }
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_copy_of_our_day_is_told_each_thing_to_rename() {
    let workspace = WorkspaceCopy::new();
    let original = real_root().join("day02");
    let copy_as = |folder: &str, name: &str| {
        for file in walk(&original).iter().filter(|path| path.is_file()) {
            let path = format!("{folder}/{}", file.strip_prefix(&original).unwrap().display());
            workspace.write(&path, &fs::read_to_string(file).unwrap().replace("day02", name));
        }
    };
    copy_as("day02", "day02");
    workspace.run("new 2023/2").on_stdout(0, "is day02");
    copy_as("day07", "day02");
    for (command, code) in [("runner day07", 2), ("runner all", 0), ("start 2023/7", 1)] {
        workspace.cargo(command).on_stderr(code, "Replace `day02` with `day07`");
    }
    copy_as("day07", "day07");
    workspace.cargo("runner day07").on_stderr(2, "day07 declares 2023 day 2");
    workspace.replace_in("day07/src/lib.rs", "day: 2,", "day: 7,");
    workspace.site.has_input("Game 3: 1 red\n");
    workspace.cargo(advised(&workspace.cargo("runner day07"))).exits(0);
    workspace.cargo("runner day07").on_stdout(0, "3  unchecked");
}
