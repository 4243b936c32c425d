//! Days of each kind, added to a copy of the workspace and built by the real Cargo.

use std::fs;

use crate::sandbox::{Ran, Sandbox, walk};
use crate::workspace_copy::{WorkspaceCopy, cargo_command, real_root};

const TITLE: &str =
    r#"A "quoted" \n title with {day}, a | bar and enough words to need a line of its own"#;
/// The source of the day that [`with_a_new_day`] adds.
const SOURCE: &str = "day05/src/lib.rs";
/// The body that both parts of a new day have.
const UNSOLVED: &str = "common::not_solved_yet(input)";

/// A workspace whose only day is 2016 day 5, fresh from the template but for its example.
fn with_a_new_day() -> WorkspaceCopy {
    let workspace = WorkspaceCopy::new();
    workspace.run("new 2016/5").on_stdout(0, "Created day05");
    workspace.write("day05/example.txt", "1\n2\n");
    workspace.site.replies_with_article("That's the right answer");
    workspace
}

#[track_caller]
fn assert_no_warning(ran: &Ran) {
    assert!(!ran.err.contains("warning: `day"), "{ran}");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_workspace_with_no_days_and_a_stray_folder_runs() {
    let workspace = WorkspaceCopy::new();
    workspace.write("day04 copy/Cargo.toml", "[package]\nname = \"day04\"\n");
    workspace.cargo("runner all").on_stderr(0, "no days yet");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_new_day_runs_with_no_warning_and_its_test_says_what_to_fill_in() {
    let workspace = with_a_new_day();
    let ran = workspace.cargo("run -p day05");
    assert_no_warning(ran.on_stdout(0, "Part 1: unsolved\nPart 2: unsolved\n"));
    workspace.cargo("test --lib -p day05").on_stdout(101, "fill in its answer");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn the_runner_links_new_days_with_any_title_and_a_last_day_has_one_part() {
    let workspace = WorkspaceCopy::new();
    Ran::of(workspace.command("new 2016/1 --title").arg(TITLE)).on_stdout(0, "Created day01");
    workspace.run("new 9999/12").on_stdout(0, "Created day12");
    workspace.cargo("run -p day01").on_stderr(1, "the day has no example");
    workspace.write("day01/example.txt", "1");
    workspace.write("day12/example.txt", "1");
    let ran = workspace.cargo("runner all --format json");
    assert_no_warning(&ran);
    assert_eq!(ran.exits(0).out.lines().count(), 2);
    assert_eq!(ran.day("day01")["title"], TITLE);
    assert_eq!(ran.parts("day01", "verdict"), ["unsolved", "unsolved"]);
    assert_eq!(ran.parts("day12", "part"), [1]);
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn each_first_edit_of_a_new_day_compiles_with_no_other_change() {
    let workspace = with_a_new_day();
    workspace.replace_in(SOURCE, "assert_examples", "assert_examples_parse");
    let blank = workspace.read(SOURCE);
    for (old, new) in [
        ("Result<u64>", "Result<usize>"),
        ("Result<u64>", "Result<String>"),
        (UNSOLVED, "Ok(input[0].parse::<u64>()? + common::parse::number::<u64>(input[1])?)"),
        (UNSOLVED, "Ok(input.iter().map(|line| line.len() as u64).sum())"),
        (UNSOLVED, "Ok(input.iter().unique().collect::<FxHashSet<_>>().len() as u64)"),
        (UNSOLVED, "Ok(FxHashMap::from_iter([(input[0], 1)])[input[0]])"),
        (UNSOLVED, "todo!(\"{input:?}\")"),
        (UNSOLVED, "anyhow::bail!(\"later: {input:?}\")"),
    ] {
        workspace.write(SOURCE, &blank);
        workspace.replace_in(SOURCE, old, new);
        assert_no_warning(workspace.cargo("test --lib -p day05").on_stdout(0, "1 passed"));
    }
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_mistake_in_a_functions_type_gets_only_its_own_error() {
    let workspace = with_a_new_day();
    let blank = workspace.read(SOURCE);
    for (old, new, error) in [
        (
            "fn part1(input: &Input) -> Result<u64>",
            "fn part1(input: &Input) -> Result<&str>",
            "E0106",
        ),
        (
            "fn part1(input: &Input) -> Result<u64>",
            "fn part1(input: &Input) -> Result<Nope>",
            "Nope",
        ),
        ("Result<Input<'_>>", "Result<Nope>", "Nope"),
    ] {
        workspace.write(SOURCE, &blank);
        workspace.replace_in(SOURCE, old, new);
        let ran = workspace.cargo("check -p day05");
        ran.on_stderr(101, error).on_stderr(101, "due to 1 previous error");
    }
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_debug_assertion_fails_a_test_and_not_a_run() {
    let workspace = with_a_new_day();
    workspace.replace_in(SOURCE, UNSOLVED, "debug_assert!(input.is_empty(), \"mine\"); Ok(1)");
    workspace.replace_in(SOURCE, ".part1(\"\")", ".part1(\"1\")");
    workspace.cargo("test --lib -p day05").on_stdout(101, "panicked: mine");
    workspace.cargo("run -p day05").on_stdout(0, "Part 1: 1");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn the_recipe_for_no_example_leaves_no_warning() {
    let workspace = with_a_new_day();
    let examples = r#"Example::new(include_str!("../example.txt")).part1("").part2("")"#;
    let test = "#[test]\nfn examples() {\n    ENTRY.assert_examples();\n}";
    for deleted in [examples, test, "use common::Example;"] {
        workspace.replace_in(SOURCE, deleted, "");
    }
    assert_no_warning(workspace.cargo("test --lib -p day05").exits(0));
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn an_empty_example_fails_the_test() {
    let workspace = with_a_new_day();
    workspace.replace_in(SOURCE, ".part1(\"\")", ".part1(\"1\")");
    workspace.write("day05/example.txt", "");
    workspace.cargo("test --lib -p day05").on_stdout(101, "example is empty");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn start_solve_and_submit_work_beside_a_broken_day() {
    let workspace = WorkspaceCopy::new();
    workspace.run("new 2016/2").on_stdout(0, "Created day02");
    workspace.write("day02/src/lib.rs", "broken");
    workspace.site.has_input("mine\n");
    workspace.cargo("start 2016/5").on_stdout(0, "Created day05").on_stdout(0, "Saved");

    workspace.replace_in(SOURCE, UNSOLVED, "Ok(input[0].len() as u64)");
    workspace.cargo("solve").on_stdout(0, "4  unchecked");
    workspace.site.replies_with_article("That's the right answer");
    let submitted = workspace.cargo("submit");
    assert!(!submitted.on_stdout(0, "Part 1: 4 is correct").err.contains("day02"), "{submitted}");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_half_written_day_gets_the_compilers_error_and_still_takes_a_typed_answer() {
    let workspace = with_a_new_day();
    workspace.write("inputs/2016/05.txt", "mine");
    let blank = workspace.read(SOURCE);
    workspace.write(SOURCE, &format!("const A: &str = \"open;\n{blank}"));
    let ran = workspace.cargo("submit day05");
    ran.on_stderr(1, "--> day05").on_stderr(1, "day05 does not build");

    workspace.write(SOURCE, &format!("{blank} fn half_written( {{"));
    workspace.cargo("submit day05").on_stderr(1, "day05 does not build");
    workspace.cargo("submit day05 --answer 8").on_stdout(0, "Part 1: 8 is correct");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_parked_day_stops_no_other_and_can_still_be_run_alone() {
    let workspace = with_a_new_day();
    workspace.run("new 2016/2").on_stdout(0, "Created day02");
    workspace.write("day02/src/main.rs", "fn main() { println!(\"parked\") }");
    workspace.write("day02/src/lib.rs", "broken");
    workspace.edit_manifest("runner/Cargo.toml", |manifest| {
        manifest["dependencies"]["day02"]["optional"] = toml_edit::value(true);
    });
    assert_eq!(workspace.cargo("runner all --format json").exits(0).out.lines().count(), 1);
    workspace.cargo("runner day02").on_stderr(2, "`optional`");
    workspace.cargo("solve day02").on_stderr(1, "day02 does not build");
    workspace.write("day02/src/lib.rs", "");
    workspace.cargo("run -p day02").on_stdout(0, "parked");
}

/// This day implements `Day` as the manual shows, and has a shared crate and an allocator of its own.
#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_day_that_implements_the_trait_works() {
    let workspace = WorkspaceCopy::new();
    for (path, text) in [
        ("day03/Cargo.toml", include_str!("trait_day/Cargo.toml.in")),
        ("day03/example.txt", "one line"),
        ("day03/src/lib.rs", include_str!("trait_day/lib.rs.in")),
        ("day03/src/main.rs", "fn main() -> std::process::ExitCode { day03::ENTRY.main() }"),
        ("intcode/Cargo.toml", "[package]\nname = \"intcode\"\nedition = \"2024\"\n"),
        ("intcode/src/lib.rs", "pub const HALT: u8 = 99;"),
    ] {
        workspace.write(path, text);
    }
    let line = "\n[dependencies]\nday03 = { path = \"../day03\" }";
    workspace.replace_in("runner/Cargo.toml", "\n[dependencies]", line);
    workspace.cargo("test --lib -p day03").on_stdout(0, "1 passed");
    let explained = workspace.cargo("run -p day03 -- --explain --extra 1");
    explained.on_stdout(0, "Counted.\n\nPart 1: 2\nPart 2: 99\n");
    let ran = workspace.cargo("runner all --format json");
    assert_eq!(ran.parts("day03", "verdict"), ["correct", "unchecked"]);
}

/// Old code, which may use `unsafe`.
const OLD_CODE: &str = "
    pub fn size(text: &str) -> usize { unsafe { text.get_unchecked(..).len() } }
    pub fn prints(text: &str) { println!(\"{text}\") }";

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn an_old_day_is_moved_into_its_years_folder() {
    let workspace = WorkspaceCopy::new();
    workspace.write("2017/notes.txt", "");
    workspace.write("inputs/2017/06.txt", "abc");
    workspace.run("new 2017/6").on_stdout(0, "Created day06_2017");
    let source = format!("common::day! {{ year: 2017, day: 6, part1: size }}{OLD_CODE}");
    workspace.write("2017/day06/src/lib.rs", &source);
    workspace.cargo("run -p day06_2017").on_stdout(0, "Part 1: 4\n");
    assert_eq!(workspace.cargo("runner all --format json").parts("day06_2017", "answer"), ["4"]);
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_mistake_in_the_keys_of_the_macro_is_explained() {
    let workspace = with_a_new_day();
    for (keys, words) in [
        ("day: 6, year: 2017, part1: size", "expected `year: 2023, day: 5`, then"),
        ("year: 2017, day: 6, part1: |text| 0", "a closure or a call does not fit"),
        ("year: 2017, day: 6, part1: prints", "must print, and `()` does not"),
        ("year: 2017, day: 6, both: size", "must give a pair of answers, not `usize`"),
        ("year: 17, day: 6, part1: size", "expected a year from 2015"),
    ] {
        workspace.write(SOURCE, &format!("common::day! {{ {keys} }}{OLD_CODE}"));
        workspace.cargo("run -p day05").on_stderr(101, words);
    }
}

/// The day is of an old edition too, and only its name tells its puzzle without a build.
#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn the_manuals_stand_in_for_another_template_works() {
    let workspace = WorkspaceCopy::new();
    let manual = fs::read_to_string(real_root().join("common/moving-in.md")).unwrap();
    let stand_in = manual.split("```rust").find(|block| block.contains("macro_rules! solution"));
    let (stand_in, _) = stand_in.unwrap().split_once("```").unwrap();
    for (path, text) in [
        ("2023/shared/src/template.rs", stand_in),
        ("2023/shared/src/lib.rs", "pub mod template;"),
        ("2023/shared/Cargo.toml", "package = { name = 'advent_of_code', edition = '2021' }"),
        ("2023/shared/data/examples/08-2.txt", "ab\n"),
        ("inputs/2023/08.txt", "abc"),
    ] {
        workspace.write(path, text);
    }
    workspace.run("new 2023/8").on_stdout(0, "Created day08_2023");
    workspace.edit_manifest("2023/day08/Cargo.toml", |manifest| {
        manifest["package"]["edition"] = toml_edit::value("2018");
        manifest["package"]["description"] = toml_edit::value("Its Title");
        manifest["dependencies"]["advent_of_code"]["path"] = toml_edit::value("../shared");
    });
    let day = r#"advent_of_code::solution!(8, 1);
        pub fn part_one(input: &str) -> Option<usize> { Some(input.len()) }
        #[test] fn example() {
            assert_eq!(part_one(&advent_of_code::template::read_file_part("examples", DAY, 2)), Some(3));
        }"#;
    workspace.write("2023/day08/src/lib.rs", day);
    workspace.cargo("test --lib -p day08_2023").on_stdout(0, "1 passed");
    workspace.cargo("runner 2023/8").on_stdout(0, "day08_2023: Its Title");
    workspace.site.replies_with_article("That's the right answer");
    workspace.cargo("submit 2023/8").on_stdout(0, "Part 1: 4 is correct");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_days_dependency_behaves_in_the_runner_as_it_does_alone() {
    let workspace = with_a_new_day();
    let json = r##"Ok(serde_json::from_str(r#"{"b": 1.10, "a": 2}"#)?)"##;
    workspace.replace_in(SOURCE, "Result<u64>", "Result<serde_json::Value>");
    workspace.replace_in(SOURCE, UNSOLVED, json);
    workspace.edit_manifest("day05/Cargo.toml", |manifest| {
        manifest["dependencies"]["serde_json"] = toml_edit::value("1");
    });
    for command in ["run -p day05", "runner day05"] {
        workspace.cargo(command).on_stdout(0, r#"{"a":2,"b":1.1}"#);
    }
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_year_that_only_the_compiler_can_work_out_is_found() {
    let workspace = WorkspaceCopy::new();
    workspace.run("new 9999/12").on_stdout(0, "Created day12");
    workspace.replace_in("day12/src/lib.rs", "9999", "9998 + 1");
    workspace.cargo("start day12").on_stdout(0, "9999 day 12 is day12");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_new_day_is_formatted_and_has_no_lints() {
    let workspace = WorkspaceCopy::new();
    Ran::of(workspace.command("new 2016/1 --title").arg(TITLE)).on_stdout(0, "Created day01");
    workspace.run("new 2016/25").on_stdout(0, "Created day25");
    workspace.cargo("fmt --check -p day01 -p day25").exits(0);
    workspace.cargo("clippy --no-deps -p day01 -p day25 --all-targets -- -Dwarnings").exits(0);
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_users_own_flags_neither_stop_cargo_nor_drop_ours() {
    for (table, flags, is_used) in [
        ("build", "'--cfg mine'", false),
        ("build", "['--cfg', 'mine']", false),
        ("target.'cfg(all())'", "'--cfg mine'", true),
        ("target.'cfg(all())'", "['--cfg', 'mine']", true),
    ] {
        let sandbox = Sandbox::new()
            .with(".cargo/config.toml", &format!("[{table}]\nrustflags = {flags}"))
            .with("it/.cargo/config.toml", include_str!("../../../../.cargo/config.toml"))
            .with("it/Cargo.toml", "package = { name = 'it', edition = '2024' }")
            .with("it/src/lib.rs", "");
        let mut cargo = cargo_command(&sandbox, "check --verbose --target-dir target");
        cargo.current_dir(sandbox.path("it")).env_remove("RUSTFLAGS");
        let ran = Ran::of(&mut cargo);
        assert_eq!(ran.on_stderr(0, "align-all-functions").err.contains("--cfg mine"), is_used);
    }
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_day_that_changes_how_json_is_read_upsets_no_command() {
    let workspace = with_a_new_day();
    workspace.write("inputs/2016/05.txt", "mine");
    workspace.write("inputs/2016/05.guesses", r#"{"part1": {"9": "too high"}, "wait_until": 7}"#);
    workspace.replace_in(SOURCE, UNSOLVED, "Ok(input[0].len() as u64)");
    let line =
        "serde_json = { version = '1', features = ['arbitrary_precision', 'preserve_order'] }";
    workspace.replace_in("day05/Cargo.toml", "[dependencies]", &format!("[dependencies]\n{line}"));
    let ran = workspace.cargo("runner day05 --bench --format json");
    assert_eq!(ran.exits(0).parts("day05", "answer"), ["4"; 2]);
    assert!(ran.parts("day05", "ns")[0].is_u64());
    workspace.cargo("submit day05").on_stdout(0, "Part 1: 4 is correct");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_panic_in_a_library_leads_to_the_days_own_line_under_every_command() {
    let workspace = with_a_new_day();
    workspace.write("inputs/2016/05.txt", "mine");
    workspace.replace_in(
        SOURCE,
        UNSOLVED,
        "Ok(input[0].bytes().cycle().take(99).map(u64::from).product())",
    );
    for command in ["run -p day05", "solve day05", "runner day05", "submit day05"] {
        workspace.cargo(command).on_stderr(1, "set RUST_BACKTRACE=1");
        let ran = Ran::of(cargo_command(&workspace, command).env("RUST_BACKTRACE", "1"));
        ran.on_stderr(1, "day05::part1\n").on_stderr(1, "day05/src/lib.rs:22");
        assert!(!ran.err.contains("harness::worker") && !ran.err.contains("set RUST"), "{ran}");
    }
}

/// This build script makes a shared library, watches variables that `cargo run` sets, and logs each run.
#[cfg(unix)]
const BUILD_SCRIPT: &str = r##"
    use std::{env, fs, process::Command};
    fn main() {
        let out = env::var("OUT_DIR").unwrap();
        let source = format!("{out}/seven.rs");
        fs::write(&source, r#"#[no_mangle] pub extern "C" fn seven() -> u64 { 7 }"#).unwrap();
        let mut rustc = Command::new(env::var("RUSTC").unwrap());
        rustc.args(["--crate-type=cdylib", "--out-dir", &out, &source]).status().unwrap();
        println!("cargo::rustc-link-search=native={out}");
        println!("cargo::rustc-link-lib=seven");
        for variable in ["CARGO", "CARGO_PKG_NAME", "CARGO_MANIFEST_DIR", "OUT_DIR", "LD_LIBRARY_PATH"] {
            println!("cargo::rerun-if-env-changed={variable}");
        }
        fs::write("../runs", fs::read_to_string("../runs").unwrap_or_default() + "ran\n").unwrap();
    }"##;

#[cfg(unix)]
#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn a_build_script_works_under_solve_as_under_cargo_run() {
    let workspace = with_a_new_day();
    workspace.write("inputs/2016/05.txt", "mine");
    workspace.write("day05/build.rs", BUILD_SCRIPT);
    let call = r#"unsafe extern "C" { safe fn seven() -> u64; } Ok(seven() * input.len() as u64)"#;
    workspace.replace_in(SOURCE, UNSOLVED, call);
    for command in ["run -p day05", "solve day05", "run -p day05"] {
        Ran::of(cargo_command(&workspace, command).env_remove("LD_LIBRARY_PATH"))
            .on_stdout(0, " 7");
    }
    assert_eq!(workspace.read("runs"), "ran\n");
}

#[test]
#[ignore = "runs Cargo, so .ci/run runs it"]
fn two_checkouts_that_share_a_target_folder_each_run_their_own_code() {
    let workspace = with_a_new_day();
    workspace.edit_manifest(".cargo/config.toml", |config| {
        config["env"]["AOC_ROOT"]["relative"] = toml_edit::value(true);
    });
    workspace.replace_in(SOURCE, UNSOLVED, "Ok(input.len() as u64 + 10)");
    let other = Sandbox::new();
    fs::remove_dir_all(workspace.path(".git")).unwrap();
    for path in walk(&workspace.path("")).iter().filter(|path| path.is_file()) {
        let name = path.strip_prefix(workspace.path("")).unwrap().to_str().unwrap();
        other.write(name, &workspace.read(name));
    }
    other.write(SOURCE, &other.read(SOURCE).replace("+ 10", "+ 20"));
    for (checkout, answer) in [(&other, "22\n"), (&workspace, "12\n"), (&other, "22\n")] {
        Ran::of(&mut cargo_command(checkout, "run -p day05 -- --part 1")).on_stdout(0, answer);
    }

    other.run("new 2016/6").exits(0);
    other.write("day06/example.txt", "1");
    assert!(!workspace.cargo("runner all").exits(0).out.contains("day06"));
    Ran::of(&mut cargo_command(&other, "runner all")).on_stdout(0, "day06");

    // The day puts the other checkout's binary in its own place, while its example is checked.
    let binary = format!("{}/debug/day05", crate::workspace_copy::TARGET_DIR);
    if cfg!(unix) {
        fs::copy(&binary, workspace.path("theirs")).unwrap();
        let swap = format!(
            "std::fs::remove_file({binary:?})?; std::fs::copy(\"theirs\", {binary:?})?; Ok(input"
        );
        workspace.replace_in(SOURCE, "Ok(input", &swap);
        workspace.replace_in(SOURCE, ".part1(\"\")", ".part1(\"12\")");
        workspace.write("inputs/2016/05.txt", "mine");
        workspace.cargo("submit day05").on_stderr(1, "another checkout has built this executable");
    }
}
