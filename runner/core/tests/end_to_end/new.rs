//! What `new` writes and refuses. `added_days` builds the result.

use crate::sandbox::{Ran, Sandbox};

#[test]
fn days_are_named_and_listed_from_any_subfolder() {
    let sandbox = Sandbox::with_workspace();
    let mut from_below = sandbox.command("new 15 --year 2020");
    Ran::of(from_below.current_dir(sandbox.path("runner"))).on_stdout(0, "cargo solve 2020/15\n");
    sandbox.run("new 2023/15").on_stdout(0, "Created day15_2023");
    sandbox.run("new day05").on_stdout(0, "05.txt");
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
        "impl Day<'_> for It { // const DAY: u8 = 1;\nconst YEAR:u16\n=2019; const DAY : u8 = 09;",
    );
    sandbox.refuses(&mut sandbox.command("new 2019/9"), "already there, as day9");
    sandbox.run("new 1").on_stdout(0, "Created day01");
    let line = "'core'\r\nday01 = { path = \"../day01\" }\r\n";
    assert_eq!(sandbox.read("runner/Cargo.toml"), mine.replace("'core'\r\n", line));

    sandbox.write("runner/Cargo.toml", "[dependencies");
    sandbox.refuses(&mut sandbox.command("new 2"), "not valid TOML");
}

#[test]
fn a_day_that_was_taken_off_the_list_is_put_back() {
    let sandbox = Sandbox::with_workspace().with(
        "day01/src/lib.rs",
        "impl Day<'_> for It { const YEAR: u16 = 2019; const DAY: u8 = 1;",
    );
    sandbox.run("new 2019/1").on_stdout(0, "now in runner/Cargo.toml");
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
            scope.spawn(move || _ = sandbox.run(&format!("new {year}/1")).on_stdout(0, "Created"));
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

#[test]
fn a_day_is_found_where_the_manifest_says_however_its_year_is_written() {
    let sandbox = Sandbox::with_workspace()
        .with("runner/Cargo.toml", "[dependencies]\nday07 = { path = '../old/day07' }\n")
        .with(
            "old/day07/src/lib.rs",
            "impl Day<'_> for It { const YEAR: u16 = 2_019; const DAY: u8 = 7;",
        );
    for name in ["day07", "2019/7"] {
        let ran = Ran::of(sandbox.command(&format!("start {name}")).env("AOC_SESSION", ""));
        ran.on_stdout(0, "2019 day 7 is day07");
        assert!(ran.out.contains("old/day07/src/lib.rs"), "{ran:?}");
    }
    sandbox.run("new 2020/7").on_stdout(0, "Created day07_2020");
    sandbox.write("day07_2020/src/lib.rs", &sandbox.read("old/day07/src/lib.rs"));
    sandbox.refuses(&mut sandbox.command("start 2019/7"), "day07 and day07_2020 both claim");
}

#[test]
fn a_users_own_template_is_followed() {
    let template = include_str!("trait_day/template.rs.in");
    let part_2 = "    fn part2(&self) -> Result<u64> {\n        common::unsolved()\n    }\n";
    let mut last_days = Vec::new();
    for edited in [
        part_2.to_owned(),
        format!("    /// The second half.\n    #[inline]\n{part_2}"),
        "    fn part2(&self) -> Result<u64> { if true { todo!() } else { Ok(0) } }\n".to_owned(),
    ] {
        let sandbox = Sandbox::with_workspace()
            .with("runner/template/lib.rs.in", &template.replace(part_2, &edited))
            .with("runner/template/parse.rs", "// {day}")
            .with("runner/template/tests/real.rs.in", "// {name}\r\n");
        sandbox.run("new 2016/25").on_stdout(0, "Created");
        assert_eq!(sandbox.read("day25/src/parse.rs"), "// {day}");
        assert_eq!(sandbox.read("day25/tests/real.rs"), "// day25\n");
        last_days.push(sandbox.read("day25/src/lib.rs"));
    }
    assert!(last_days[0].contains("fn examples") && !last_days[0].contains("part2"));
    assert!(last_days.iter().all(|source| *source == last_days[0]), "{last_days:?}");
}

#[test]
fn neither_a_title_nor_another_constant_hides_a_days_puzzle() {
    let sandbox = Sandbox::with_workspace();
    let title = "day! { year: 2015, day: 1, } // \"";
    Ran::of(sandbox.command("new 2019/5 --title").arg(title)).on_stdout(0, "Created day05 ");
    let source = sandbox.read("day05/src/lib.rs");
    sandbox.write("day05/src/lib.rs", &format!("const YEAR: u16 = 365;\n{source}"));
    sandbox.refuses(&mut sandbox.command("new 2019/5"), "already there, as day05\n");
}

#[test]
fn the_last_day_of_a_year_has_no_part_2() {
    let sandbox = Sandbox::with_workspace();
    sandbox.run("new 2016/25").on_stdout(0, "Created");
    expect_test::expect![[r#"
        common::day! {
            year: 2016, day: 25, title: "Day 25",
            examples: &[Example::new(EXAMPLE).part1("")], part1: part1,
        }

        fn part1() {}
    "#]]
    .assert_eq(&sandbox.read("day25/src/lib.rs"));
}
