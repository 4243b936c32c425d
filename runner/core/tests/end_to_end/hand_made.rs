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
fn a_crate_that_is_left_out_is_named_and_is_taken_in_by_its_folder_or_its_puzzle() {
    for (folder, name, library, puzzle) in [
        ("day05", "day05", "", "2025/5"),
        ("day-5", "day-5", "", "2025/5"),
        ("day05_2016", "day05_2016", "", "2016/5"),
        ("2016/day05", "day05", "", "2016/5"),
        ("five", "day05", "", "2025/5"),
        ("day05_fast", "day05_fast", "day!(year: 2016, day: 5, both: f)", "2016/5"),
    ] {
        for argument in [folder, puzzle] {
            let sandbox = with_crate(folder, name, library);
            let note = format!(
                "{folder} is not in runner/Cargo.toml. To take it in, run `cargo start` with its folder \
                 or its puzzle\n"
            );
            assert_eq!(run_all(&sandbox).exits(0).err, note);
            sandbox.run(name).on_stderr(2, &note);
            let taken_in = format!("{} is {name}, which", puzzle.replace('/', " day "));
            sandbox.run(&format!("new {argument}")).on_stdout(0, &taken_in);
            assert!(sandbox.read("runner/Cargo.toml").contains(&format!("\"../{folder}\"")));
            assert_eq!(run_all(&sandbox).err, "");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_note_on_a_crate_that_is_left_out_builds_nothing() {
    let sandbox = crate::fake_cargo::workspace("day08", "1")
        .with("day05/src/lib.rs", "day!(year: YEAR, day: 5, both: f)")
        .with("day05/src/main.rs", "fn main() { day05::ENTRY.main() }");
    let mut all = sandbox.command("all");
    all.env("FIXTURE", "doubles").env("CARGO", sandbox.path("cargo"));
    Ran::of(&mut all).on_stderr(0, "day05 is not in runner/Cargo.toml");
    assert!(!sandbox.path("built").exists());
}

#[cfg(unix)]
#[test]
fn a_day_whose_puzzle_is_hidden_gets_no_twin_unless_it_is_parked() {
    let sandbox = crate::fake_cargo::workspace("day08", "1")
        .with("broken", "")
        .with("day08/src/lib.rs", "const A: &str = \"open; day!(year: 2023, day: 8, both: f)")
        .with("day08/src/main.rs", "fn main() { day08::ENTRY.main() }");
    let mut new = sandbox.command("new 2024/8");
    let ran = Ran::of(new.env("CARGO", sandbox.path("cargo")));
    ran.on_stderr(1, "unterminated").on_stderr(1, "cannot tell if day08 is 2024 day 8");

    let parked = "[dependencies]\nday08 = { path = '../day08', optional = true }";
    sandbox.write("runner/Cargo.toml", parked);
    sandbox.run("new 2024/8").on_stdout(0, "Created day08_2024");
}

#[test]
fn a_year_is_never_searched_for() {
    let sandbox = with_crate("day07", "day07", "")
        .with("runner/Cargo.toml", "[dependencies]\nday07_2023.path = '../day07_2023'")
        .with("day07_2023/src/lib.rs", "day!(year: 2023, day: 7, both: f)");
    let mut start = sandbox.command("start day07");
    sandbox.refuses(start.env("AOC_YEAR", "2023"), "2023 day 7 is taken by day07_2023");
    sandbox.run("new 2019/7").on_stdout(0, "2019 day 7 is day07, which");

    let too_late = with_crate("day20", "day20", "");
    too_late.refuses(&mut too_late.command("start day20"), "days 1 to 12");
}

#[test]
fn an_empty_folder_is_filled() {
    for (folder, name) in [("day05", "day05"), ("2022/day05", "day05_2022")] {
        let sandbox = Sandbox::with_workspace();
        fs::create_dir_all(sandbox.path(folder)).unwrap();
        sandbox.run("new 2022/5").on_stdout(0, &format!("Created {name} for"));
        assert!(sandbox.read(&format!("{folder}/src/lib.rs")).contains("year: 2022"));
        assert!(sandbox.read(&format!("{folder}/Cargo.toml")).contains(name));
    }
}

#[test]
fn where_a_name_is_merely_taken_the_next_one_is_used() {
    for (folder, name) in [("2021/day05", "day05"), ("day05", "aoc2021-day05")] {
        let sandbox = with_crate(folder, name, "pub fn part1() {}");
        sandbox.run("new 2022/5").on_stdout(0, "Created day05_2022 for");
    }
}

#[test]
fn a_crate_in_a_days_folder_is_told_how_a_days_name_starts() {
    let sandbox = with_crate("2021/day05", "aoc2021-day05", "pub fn part1() {}");
    let reason = "is named aoc2021-day05, but a day's name starts with `day`";
    for arguments in ["start 2021/5", "start 2021/day05"] {
        sandbox.refuses(&mut sandbox.command(arguments), reason);
    }
    for arguments in ["2021/5", "2021/day05", "submit 2021/5"] {
        sandbox.run(arguments).on_stderr(2, reason);
    }
}

#[test]
fn every_comment_among_the_members_is_kept() {
    for (before, after) in [
        ("['a', 'day05', 'z']", "['a', 'z']"),
        ("[\n  'a',\n  'day05',\n]", "[\n  'a',\n]"),
        ("[\n  'a', # 1\n  'day05',\n  # 2\n  'z',\n]", "[\n  'a', # 1\n  # 2\n  'z',\n]"),
        ("[\n  'a', # 1\n  'day05', # 2\n]", "[\n  'a', # 1\n  # 2\n]"),
        ("[\n  'a', # 1\n  'day05' # 2\n]", "[\n  'a' # 1\n  # 2\n]"),
        ("[ # 1\n  'day05', 'z']", "[ # 1\n  'z']"),
    ] {
        let sandbox = with_crate("day05", "day05", "")
            .with("Cargo.toml", &format!("workspace.members = {before}\n"));
        sandbox.run("new 2016/5").exits(0);
        assert_eq!(sandbox.read("Cargo.toml"), format!("workspace.members = {after}\n"));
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
    run_all(&sandbox).on_stderr(0, "day05_viz is not in runner/Cargo.toml");
    sandbox.refuses(&mut sandbox.command("start day05_viz"), "day05_viz declares no puzzle");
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
    own_code.refuses(&mut own_code.command("new 2017/5"), "day05 has code of your own");
    own_code.write("day05/src/lib.rs", "day!(year: 2017, day: 5, both: f)");
    own_code.run("new 2017/5").on_stdout(0, "2017 day 5 is day05, which");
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
    assert_eq!(workspace.cargo("run -- all").exits(0).err.matches("run `cargo start`").count(), 3);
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
        let ran = workspace.cargo(command);
        ran.on_stderr(code, "Replace `day02` with `day07`").on_stderr(code, "title and example");
    }
    copy_as("day07", "day07");
    let ran = workspace.cargo("runner day07");
    ran.on_stderr(2, "day07 declares 2023 day 2").on_stderr(2, "title and example");
    workspace.replace_in("day07/src/lib.rs", "day: 2,", "day: 7,");
    workspace.site.has_input("Game 3: 1 red\n");
    workspace.cargo("start day07").on_stdout(0, "2023 day 7 is day07");
    workspace.cargo("runner day07").on_stdout(0, "3  unchecked");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn if_cargo_cannot_load_the_workspace_with_the_day_every_file_is_put_back() {
    let manifest = "[package]\nname = 'day05'\nedition = '2024'\n";
    let own_manifest = |more: &str| ("day05/Cargo.toml", format!("{manifest}{more}"));
    let workspace = WorkspaceCopy::new();
    workspace.cargo("fetch").exits(0);
    let top = workspace.read("Cargo.toml");
    for ((path, text), cargo_says) in [
        (("day05/src/bin/day05.rs", "fn main() {}".to_owned()), "duplicate binary name"),
        (own_manifest("[dependencies]\nregex.workspace = true"), "`dependency.regex`"),
        (own_manifest("[dependencies]\naoc.path = '../aoc'"), "failed to load manifest"),
        (own_manifest("[dependencies]\nanyhow = '999'"), "failed to select a version"),
        (own_manifest("[workspace]"), "`workspace.dependencies`"),
        (
            ("Cargo.toml", top.replace("resolver =", "exclude = ['day05']\nresolver =")),
            "workspace root",
        ),
    ] {
        let _ = fs::remove_dir_all(workspace.path("day05"));
        workspace.write("day05/Cargo.toml", manifest);
        workspace.write("day05/src/lib.rs", "");
        workspace.write(path, &text);
        for command in ["start 2016/5", "runner new 2016/5"] {
            assert_put_back(&workspace, command, cargo_says);
        }
    }

    // This would be a new crate, below another workspace's manifest.
    workspace.write("2017/Cargo.toml", "[workspace]");
    assert_put_back(&workspace, "start 2017/6", "error inheriting");
}

#[track_caller]
fn assert_put_back(workspace: &WorkspaceCopy, command: &str, cargo_says: &str) {
    let before = workspace.snapshot();
    workspace.cargo(command).on_stderr(1, cargo_says).on_stderr(1, "so nothing was changed");
    assert!(workspace.snapshot() == before, "{command} has left a change, after {cargo_says}");
    assert!(workspace.site.requests().is_empty());
}
