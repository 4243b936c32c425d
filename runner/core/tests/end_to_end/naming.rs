//! The three spellings of a day, and choosing among many.

use crate::sandbox::{Ran, Sandbox};

#[test]
fn each_spelling_finds_its_day() {
    let sandbox = Sandbox::new();
    for (arguments, year, name) in [
        ("day02_2022", "", "day02_2022"),
        ("day02/", "2022", "day02"),
        ("2022/2", "2023", "day02_2022"),
        ("2", "2022", "day02_2022"),
        ("02 --year 2023", "2022", "day02"),
        ("2 --year=2022", "", "day02_2022"),
        ("25", "2023", "day25"),
        ("all --only 2", "2022", "day02_2022"),
        ("all --only 1,2022/2 --skip day01", "", "day02_2022"),
        ("all --year 2023 --skip 1", "", "day02"),
        ("all --year 2022 --skip day01,25,2023/2", "", "day02_2022"),
    ] {
        let ran =
            Ran::of(sandbox.command(&format!("{arguments} --format json")).env("AOC_YEAR", year));
        assert_eq!(ran.exits(0).day(name)["input"], "example");
        assert_eq!(ran.out.lines().count(), 1, "{arguments}");
    }
}

#[test]
fn a_day_that_is_not_clear_is_a_bad_command_line() {
    let sandbox = Sandbox::with_numbers();
    for (arguments, reason) in [
        ("2", "2022/2 (day02_2022), 2023/2 (day02)"),
        ("day07", "has no day07"),
        ("2023/7", "has no 2023 day 7"),
        ("2022/2 --year 2023", "--year says 2023"),
        ("1 --year 2019", "has no 2019 day 1"),
        ("day01 --year 2019", "--year says 2019"),
        ("all --skip 7", "has no day 7"),
        ("all --year 2023 --skip 7", "has no 2023 day 7"),
        ("submit 1", "has no 2025 day 1"),
        ("submit 2", "it has 2022/2 (day02_2022), 2023/2 (day02). Name the day"),
        ("fetch day07", "has no day07"),
        ("fetch 5/x", "such as 5, 2022/5"),
        ("al", "'all'"),
        ("day02 --timeout 0", "above 0"),
    ] {
        sandbox.run(arguments).on_stderr(2, reason);
    }
    Ran::of(sandbox.command("2").env("AOC_YEAR", "last")).on_stderr(2, "AOC_YEAR should be a year");
    sandbox.run("all --only 1 --skip 1").on_stderr(1, "leave no day");
    sandbox.run("all --year 2022 --only day01").on_stderr(1, "leave no day");
}

#[test]
fn fetch_needs_no_crate_and_never_guesses_the_year() {
    let sandbox = Sandbox::new();
    sandbox.site.replies(200, "1\n");
    sandbox.run("fetch 2019/7").on_stdout(0, "07.txt");
    sandbox.run("fetch 1").on_stdout(0, "01.txt");
    let requests = sandbox.site.requests();
    assert!(
        requests[0].starts_with("GET /2019/day/7/") && requests[1].starts_with("GET /2025/day/1/")
    );
    sandbox.refuses(&mut sandbox.command("fetch 2026/1"), "unlocks on 2026-12-01 at 05:00 UTC");
}

#[test]
fn a_days_own_flag_wins_over_a_newer_option() {
    let ran = Sandbox::new().run("25 --timeout 10 --versus 100 --year 1000 --format json");
    assert_eq!(ran.parts("day25", "answer"), ["1111", "1117"]);
}

#[test]
fn help_lists_no_days() {
    let sandbox = Sandbox::new();
    let help = sandbox.run("--help");
    assert!(help.out.lines().count() <= 24 && !help.out.contains("day02"), "{}", help.out);
    sandbox.run("help day02").on_stdout(0, "--times");
    sandbox.run("2022/2 --help").on_stdout(0, "2022 day02_2022");
}

#[test]
fn with_no_days_it_says_how_to_add_one() {
    let ran = Ran::of(Sandbox::new().command("all --format json").env("FIXTURE", "no days"));
    assert_eq!(ran.on_stderr(0, "cargo start").out, "");
}

#[test]
fn every_command_finds_the_same_inputs_from_a_subfolder() {
    let sandbox = Sandbox::with_workspace();
    sandbox.site.replies(200, "1 24\n");
    let below = |arguments| {
        let mut command = sandbox.command(arguments);
        Ran::of(command.env_remove("AOC_INPUTS").current_dir(sandbox.path("runner")))
    };
    below("fetch day02").on_stdout(0, "Saved");
    below("start 2023/2").on_stdout(0, "Your input is in");
    below("day02").on_stdout(0, "24  unchecked");
    assert_eq!(sandbox.read("inputs/2023/02.txt"), "1 24\n");
    assert!(!sandbox.path("runner/inputs").exists());
}

/// The crate `day02` is of 2023, and the folder `2022/day02` holds `day02_2022`.
fn with_a_folder_for_2022() -> Sandbox {
    let manifest = "[dependencies]\nday02.path = '../day02'\nday02_2022.path = '../2022/day02'";
    Sandbox::with_workspace()
        .with("runner/Cargo.toml", manifest)
        .with("day02/src/lib.rs", "day!(year: 2023, day: 2, both: f)")
        .with("2022/day02/src/lib.rs", "day!(year: 2022, day: 2, both: f)")
        .with("inputs/2022/02.txt", "3 4")
        .with("inputs/2023/02.txt", "1 24")
}

fn run_in(sandbox: &Sandbox, folder: &str, arguments: &str) -> Ran {
    let mut command = sandbox.command(arguments);
    Ran::of(command.env_remove("AOC_INPUTS").current_dir(sandbox.path(folder)))
}

#[test]
fn a_name_that_is_a_days_folder_from_here_means_that_day_in_every_command() {
    let sandbox = with_a_folder_for_2022();
    sandbox.site.replies_with_article("That's the right answer");
    for (arguments, words) in [
        ("day02/", "2022 day02_2022"),
        ("day02", "2022 day02_2022"),
        ("./day02", "2022 day02_2022"),
        ("../day02", "2023 day02:"),
        ("all --only day02/", "2022 day02_2022"),
        ("start day02/", "2022 day 2 is day02_2022"),
        ("fetch day02/", "2022/02.txt is already there"),
        ("submit day02/", "Part 1: 3 is correct"),
    ] {
        run_in(&sandbox, "2022", arguments).on_stdout(0, words);
    }
    run_in(&sandbox, "2022", "new day02/").on_stderr(1, "already there, as day02_2022");
    run_in(&sandbox, "2022/day02", ".").on_stdout(0, "2022 day02_2022");
    run_in(&sandbox, "runner", "day02").on_stdout(0, "2023 day02:");
}

#[test]
fn a_folder_that_is_not_listed_is_never_taken_for_the_crate_of_its_name() {
    let sandbox = with_a_folder_for_2022()
        .with("2021/day02/Cargo.toml", "package.name = 'day02_2021'")
        .with("2021/day02/src/lib.rs", "day!(year: 2021, day: 2, both: f)");
    for arguments in ["day02", "submit day02"] {
        run_in(&sandbox, "2021", arguments).on_stderr(2, "2021/day02 is not in runner/Cargo.toml");
    }
    run_in(&sandbox, "2021", "new day02")
        .on_stdout(0, "2021 day 2 is day02_2021, which is now in runner/Cargo.toml");
}

#[test]
fn submit_suggests_the_day_of_another_year_and_does_not_guess() {
    let sandbox = Sandbox::with_script("1: fine");
    expect_test::expect![[r#"
        exit 2
        stderr: error: this workspace has no 2025 day 1, but it has 2023/1 (day01). Name the day with its year, or set AOC_YEAR in .cargo/config.toml
    "#]]
    .assert_eq(&sandbox.run("submit 1").to_string());
}

#[test]
fn a_crates_name_that_no_day_has_leads_to_the_day_with_its_number() {
    let sandbox = Sandbox::with_workspace()
        .with("runner/Cargo.toml", "[dependencies]\nday06_2024.path = '../2024/day06'")
        .with("2024/day06/src/lib.rs", "day!(year: 2024, day: 6, both: f)");
    for command in ["solve", "submit"] {
        let mut program = sandbox.process(env!("CARGO_BIN_EXE_fixture-commands").as_ref());
        program.args([command, "day06"]);
        let error = "error: this workspace has no day06, but it has 2024/6 (day06_2024)\n";
        assert_eq!(Ran::of(&mut program.into()).exits(2).err, error);
    }
}

#[test]
fn a_folder_that_would_not_be_found_is_taken_in_when_it_is_named() {
    let sandbox = Sandbox::with_workspace()
        .with("old/day05/Cargo.toml", "package.name = 'day05'")
        .with("old/day05/src/lib.rs", "day!(year: 2021, day: 5, both: f)");
    sandbox.run("new old/day05").on_stdout(0, "2021 day 5 is day05");
    assert!(sandbox.read("runner/Cargo.toml").contains("day05 = { path = \"../old/day05\" }"));
    assert!(!sandbox.path("day05").exists());
}
