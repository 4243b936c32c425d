//! Builds a copy of the workspace with none of the user's days, and then with days of each kind.

use std::fs;
use std::path::Path;

use toml_edit::DocumentMut;

use crate::sandbox::Stream::{Stderr, Stdout};
use crate::sandbox::{Ran, Sandbox, walk};

const TITLE: &str =
    r#"A "quoted" \n title with {day}, a | bar and enough words to need a line of its own"#;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// Users may change the template and the runner's `main`, and have them use crates of their own. So
/// the copy has those that the workspace comes with.
fn copy_of_workspace() -> Sandbox {
    let sandbox = Sandbox::with_workspace()
        .with("runner/template/main.rs.in", include_str!("template/main.rs.in"))
        .with("runner/src/main.rs", include_str!("released/runner.rs.in"));
    let root = root();
    let files =
        ["Cargo.toml", "Cargo.lock", ".cargo/config.toml", "runner/Cargo.toml", "runner/build.rs"];
    let files = files.map(|file| root.join(file)).to_vec();
    let paths = [walk(&root.join("common")), walk(&root.join("runner/core")), files].concat();
    for path in paths.iter().filter(|path| path.is_file()) {
        let copy = sandbox.path("").join(path.strip_prefix(root).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, fs::read(path).unwrap()).unwrap();
    }
    sandbox.write(".rustfmt.toml", "use_small_heuristics = \"Max\"\n");
    edit(&sandbox, "Cargo.toml", |manifest| {
        manifest["workspace"]["members"] =
            toml_edit::value(toml_edit::Array::from_iter(["runner"]));
    });
    edit(&sandbox, "runner/Cargo.toml", |manifest| {
        manifest.remove("features");
        manifest["dependencies"] = toml_edit::table();
        manifest["dependencies"]["runner-core"]["path"] = toml_edit::value("core");
    });
    sandbox
}

fn edit(sandbox: &Sandbox, path: &str, change: impl FnOnce(&mut DocumentMut)) {
    let mut manifest = sandbox.read(path).parse().unwrap();
    change(&mut manifest);
    sandbox.write(path, &manifest.to_string());
}

fn cargo(sandbox: &Sandbox, arguments: &str) -> Ran {
    Ran::of(&mut cargo_command(sandbox, arguments))
}

fn cargo_command(sandbox: &Sandbox, arguments: &str) -> assert_cmd::Command {
    let mut cargo = sandbox.process(Path::new(env!("CARGO")));
    // Cargo needs the real home. The sandbox's cookie still comes before any that is kept there.
    for home in ["HOME", "USERPROFILE"] {
        cargo.envs(std::env::var_os(home).map(|folder| (home, folder)));
    }
    cargo.env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/added-days"));
    cargo.envs([("CARGO_NET_OFFLINE", "true"), ("CARGO_PROFILE_DEV_OPT_LEVEL", "0")]);
    cargo.args(arguments.split(' '));
    cargo.into()
}

/// This is one test, as the build is the slow part.
#[test]
fn any_set_of_days_builds_and_runs() {
    let sandbox = copy_of_workspace();
    sandbox.write("day04 copy/Cargo.toml", "[package]\nname = \"day04\"\n");
    cargo(&sandbox, "runner all").on_stderr(0, "no days yet");

    Ran::of(sandbox.command("new 2016/1 --title").arg(TITLE)).on_stdout(0, "Created day01");
    sandbox.run("new 9999/12").on_stdout(0, "Created day12");
    let built = cargo(&sandbox, "run -p day12");
    assert!(!built.on_stdout(0, "Part 1: unsolved").err.contains("warning: `day"), "{built:?}");
    cargo(&sandbox, "test --lib -p day01").on_stdout(101, "fill in its answer");

    a_broken_day_is_parked(&sandbox);
    a_day_in_the_released_style_works(&sandbox);
    a_hurried_day_compiles(&sandbox);
    a_day_is_moved_in(&sandbox);
    the_manuals_stand_in_for_a_template_works(&sandbox);
    a_days_dependency_behaves_as_it_does_alone(&sandbox);

    let ran = cargo(&sandbox, "runner all --format json");
    assert_eq!(ran.exits(0).out.lines().count(), 6);
    assert_eq!(ran.day("day01")["title"], TITLE);
    assert_eq!(ran.parts("day01", "verdict"), ["unsolved", "unsolved"]);
    assert_eq!(ran.parts("day03", "verdict"), ["correct", "unchecked"]);
    assert_eq!(ran.parts("day12", "part"), [1]);
    assert_eq!(ran.parts("day06_2017", "answer"), ["4"]);
}

fn a_broken_day_is_parked(sandbox: &Sandbox) {
    sandbox.run("new 2016/2").on_stdout(0, "Created day02");
    sandbox.write("day02/src/main.rs", "fn main() { println!(\"parked\") }");
    sandbox.write("day02/src/lib.rs", "broken");
    sandbox.site.replies(200, "mine\n");
    cargo(sandbox, "start 2016/5").on_stdout(0, "Created day05").on_stdout(0, "Saved");

    let blank = sandbox.read("day05/src/lib.rs");
    sandbox.write("day05/src/lib.rs", &blank.replace("common::unsolved()", "Ok(7)"));
    sandbox.site.replies_with_article("That's the right answer");
    let submitted = cargo(sandbox, "submit 2016/5");
    assert!(!submitted.on_stdout(0, "Part 1: 7 is correct").err.contains("day02"), "{submitted:?}");
    sandbox.write("day05/src/lib.rs", &format!("{blank} fn half_written( {{"));
    cargo(sandbox, "submit day05").on_stderr(1, "day05 does not build");
    cargo(sandbox, "submit day05 --answer 8").on_stdout(0, "Part 2: 8 is correct");
    sandbox.write("day05/src/lib.rs", &blank);
    for file in ["answers", "guesses"] {
        fs::remove_file(sandbox.path(&format!("inputs/2016/05.{file}"))).unwrap();
    }

    edit(sandbox, "runner/Cargo.toml", |manifest| {
        manifest["dependencies"]["day02"]["optional"] = toml_edit::value(true);
    });
    cargo(sandbox, "runner day02").on_stderr(2, "`optional`");
    sandbox.write("day02/src/lib.rs", "");
    cargo(sandbox, "run -p day02").on_stdout(0, "parked");
    sandbox.write("day02/src/lib.rs", "broken");
}

/// The files in `released` use the first release's template and API, and must never need a change.
/// That day also has a shared crate and an allocator of its own.
fn a_day_in_the_released_style_works(sandbox: &Sandbox) {
    for (path, text) in [
        ("day03/Cargo.toml", include_str!("released/Cargo.toml.in")),
        ("day03/example.txt", "one line"),
        ("day03/src/lib.rs", include_str!("released/lib.rs.in")),
        ("day03/src/main.rs", "fn main() -> std::process::ExitCode { day03::ENTRY.main() }"),
        ("day03/examples/harness.rs", include_str!("released/harness.rs.in")),
        ("intcode/Cargo.toml", "[package]\nname = \"intcode\"\nedition = \"2024\"\n"),
        ("intcode/src/lib.rs", "pub const HALT: u8 = 99;"),
    ] {
        sandbox.write(path, text);
    }
    let listed = sandbox.read("runner/Cargo.toml");
    let line = "[dependencies]\nday03 = { path = \"../day03\" }";
    sandbox.write("runner/Cargo.toml", &listed.replacen("[dependencies]", line, 1));
    cargo(sandbox, "test --lib -p day03").on_stdout(0, "1 passed");
    cargo(sandbox, "run -p day03 -- --explain --extra 1")
        .on_stdout(0, "Counted.\n\nPart 1: 2\nPart 2: 99\n");
    cargo(sandbox, "run -p day03 --example harness").on_stdout(0, "1 1 99 skipped");
}

/// A part may have any of these bodies, and a puzzle may give no answer to its example.
fn a_hurried_day_compiles(sandbox: &Sandbox) {
    let scaffold =
        sandbox.read("day05/src/lib.rs").replace("assert_examples", "assert_examples_parse");
    for body in ["todo!()", "anyhow::bail!(\"later\")", "Ok([1, 2].into_iter().sum())"] {
        let source = scaffold.replace("common::unsolved()", body);
        assert_ne!(source, scaffold);
        sandbox.write("day05/src/lib.rs", &source);
        let ran = cargo(sandbox, "test --lib -p day05");
        assert!(!ran.on_stdout(0, "1 passed").err.contains("warning: `day"), "{ran:?}");
    }
    let asserting = "debug_assert!(self.lines.is_empty(), \"mine\"); Ok(1)";
    let source = scaffold.replace("common::unsolved()", asserting);
    sandbox.write("day05/src/lib.rs", &source.replace(".part1(\"\")", ".part1(\"1\")"));
    cargo(sandbox, "test --lib -p day05").on_stdout(101, "panicked: mine");
    cargo(sandbox, "run -p day05").on_stdout(0, "Part 1: 1");

    sandbox.write("day05/example.txt", "");
    cargo(sandbox, "test --lib -p day05").on_stdout(101, "example is empty");
}

/// It goes in its year's folder, and may use `unsafe`. A mistake in its glue is explained.
fn a_day_is_moved_in(sandbox: &Sandbox) {
    sandbox.write("2017/notes.txt", "");
    sandbox.write("inputs/2017/06.txt", "abc");
    sandbox.run("new 2017/6").on_stdout(0, "Created day06_2017");
    let old = "pub fn size(text: &str) -> usize { unsafe { text.get_unchecked(..).len() } }
               pub fn prints(text: &str) { println!(\"{text}\") }";
    for (keys, code, words) in [
        ("day: 6, year: 2017, part1: size", 101, "expected `year: 2023, day: 5`, then"),
        ("year: 2017, day: 6, part1: |text| 0", 101, "a closure or a call does not fit"),
        ("year: 2017, day: 6, part1: prints", 101, "must print, and `()` does not"),
        ("year: 2017, day: 6, both: size", 101, "must give a pair of answers, not `usize`"),
        ("year: 17, day: 6, part1: size", 101, "expected a year from 2015"),
        ("year: 2017, day: 6, part1: size", 0, "Part 1: 4\n"),
    ] {
        sandbox.write("2017/day06/src/lib.rs", &format!("common::day! {{ {keys} }}\n{old}"));
        cargo(sandbox, "run -p day06_2017").on(
            if code == 0 { Stdout } else { Stderr },
            code,
            words,
        );
    }
}

/// The day is of an old edition too, and only its name tells its puzzle without a build.
fn the_manuals_stand_in_for_a_template_works(sandbox: &Sandbox) {
    let manual = sandbox.read("common/moving-in.md");
    let stand_in = manual.split("```rust").find(|block| block.contains("macro_rules! solution"));
    sandbox.write("2023/shared/src/template.rs", stand_in.unwrap().split("```").next().unwrap());
    sandbox.write("2023/shared/src/lib.rs", "pub mod template;");
    sandbox
        .write("2023/shared/Cargo.toml", "package = { name = 'advent_of_code', edition = '2021' }");
    sandbox.write("2023/shared/data/examples/08-2.txt", "ab\n");
    sandbox.write("inputs/2023/08.txt", "abc");
    sandbox.run("new 2023/8").on_stdout(0, "Created day08_2023");
    edit(sandbox, "2023/day08/Cargo.toml", |manifest| {
        manifest["package"]["edition"] = toml_edit::value("2018");
        manifest["dependencies"]["advent_of_code"]["path"] = toml_edit::value("../shared");
    });
    let day = r#"advent_of_code::solution!(8, 1);
        pub fn part_one(input: &str) -> Option<usize> { Some(input.len()) }
        #[test] fn example() {
            assert_eq!(part_one(&advent_of_code::template::read_file_part("examples", DAY, 2)), Some(3));
        }"#;
    sandbox.write("2023/day08/src/lib.rs", day);
    cargo(sandbox, "test --lib -p day08_2023").on_stdout(0, "1 passed");
    cargo(sandbox, "submit 2023/8").on_stdout(0, "Part 1: 4 is correct");
}

/// This day's year is also one that only the compiler can work out.
fn a_days_dependency_behaves_as_it_does_alone(sandbox: &Sandbox) {
    let json = r##"serde_json::from_str::<serde_json::Value>(r#"{"b": 1.10, "a": 2}"#)?"##;
    let source = sandbox.read("day12/src/lib.rs").replace("= 9999", "= 9998 + 1");
    let source = source.replace("Result<u64>", "Result<serde_json::Value>");
    let original = sandbox.read("day12/src/lib.rs");
    sandbox
        .write("day12/src/lib.rs", &source.replace("common::unsolved()", &format!("Ok({json})")));
    edit(sandbox, "day12/Cargo.toml", |it| {
        it["dependencies"]["serde_json"] = toml_edit::value("1")
    });
    for command in ["run -p day12", "runner day12"] {
        cargo(sandbox, command).on_stdout(0, r#"{"a":2,"b":1.1}"#);
    }
    cargo(sandbox, "start day12").on_stdout(0, "9999 day 12 is day12");
    sandbox.write("day12/src/lib.rs", &original);
}

#[test]
#[ignore = "needs rustfmt and clippy, so .ci/run runs it"]
fn a_new_day_is_formatted_and_has_no_lints() {
    let sandbox = copy_of_workspace();
    for file in ["Cargo.toml.in", "example.txt.in", "lib.rs.in", "main.rs.in"] {
        let path = format!("runner/template/{file}");
        let shipped = fs::read_to_string(root().join(&path)).unwrap();
        assert_eq!(sandbox.read(&path), shipped, "the tests' copy of the template is out of date");
    }
    Ran::of(sandbox.command("new 2016/1 --title").arg(TITLE)).on_stdout(0, "Created day01");
    sandbox.run("new 2016/25").on_stdout(0, "Created day25");
    cargo(&sandbox, "fmt --check -p day01 -p day25").exits(0);
    cargo(&sandbox, "clippy --no-deps -p day01 -p day25 --all-targets -- -Dwarnings").exits(0);
}

#[test]
fn a_users_own_flags_neither_stop_cargo_nor_drop_ours() {
    for (table, flags, is_used) in [
        ("build", "'--cfg mine'", false),
        ("build", "['--cfg', 'mine']", false),
        ("target.'cfg(any(unix, windows))'", "'--cfg mine'", true),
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
