//! A folder in which the runner can reach neither the user's files nor the real site.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::{fs, process};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

use crate::stand_in::StandIn;

pub const COOKIE: &str = "53616c7465645f5f00c0ffee";

/// 2026-06-01, between two events.
pub const NOW: u64 = 1_780_272_000;

/// The source of a new day, where no day is built. The real template is the user's to edit.
const TEMPLATE: &str = r#"common::day! {
    year: {year}, day: {day}, title: {title},
    examples: &[Example::new(EXAMPLE).part1("").part2("")], part1: part1, part2: part2,
}

fn part1() {}

fn part2() {}
"#;

pub struct Sandbox {
    folder: TempDir,
    pub runner: PathBuf,
    pub site: StandIn,
}

/// What came of running a command.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Stdout,
    Stderr,
}

impl Sandbox {
    pub fn new() -> Self {
        let runner = env!("CARGO_BIN_EXE_fixtures").into();
        let folder = TempDir::new().unwrap();
        let site = StandIn::start(&folder.path().join("inputs"));
        Self { folder, runner, site }
    }

    /// With an input for day02 whose answers are 1 and 24.
    pub fn with_numbers() -> Self {
        Self::new().with("inputs/2023/02.txt", "1 24\n")
    }

    /// With an input that tells day01 what to do.
    pub fn with_script(script: &str) -> Self {
        Self::new().with("inputs/2023/01.txt", script)
    }

    /// With enough of a workspace to add days to, though not to build them.
    pub fn with_workspace() -> Self {
        let manifest = "[dependencies]\nrunner-core.workspace = true\n";
        let day_manifest =
            "[package]\nname = \"{name}\"\n\n[dependencies]\ncommon.workspace = true\n";
        Self::new()
            .with("runner/template/Cargo.toml.in", day_manifest)
            .with(
                "runner/template/example.txt.in",
                "Replace this line with the puzzle's example.\n",
            )
            .with("runner/template/lib.rs.in", TEMPLATE)
            .with("Cargo.toml", "")
            .with("runner/Cargo.toml", manifest)
    }

    pub fn with(self, path: &str, text: &str) -> Self {
        self.write(path, text);
        self
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn read_json(&self, path: &str) -> Value {
        serde_json::from_str(&self.read(path)).unwrap()
    }

    /// The answers in a `.answers` file that `--save` has written, as an object with `part1` or `part2`.
    pub fn saved_answers(&self, path: &str) -> Value {
        let file = self.read_json(path);
        let is_saved =
            |key: &&str| file[key].is_string() && file[key] == file[format!("{key}_saved")];
        ["part1", "part2"]
            .into_iter()
            .filter(is_saved)
            .map(|key| (key, file[key].clone()))
            .collect()
    }

    /// Every path in the sandbox, with the text of each file.
    pub fn snapshot(&self) -> Vec<(PathBuf, Option<String>)> {
        // These have the time of the latest requests and the current day, which are not the user's work.
        let current_day = [self.path("target"), self.path("target/latest-day")];
        let is_kept =
            |path: &PathBuf| !path.starts_with(self.path(".cache")) && !current_day.contains(path);
        let paths = walk(self.folder.path()).into_iter().filter(is_kept);
        paths.map(|path| (path.clone(), fs::read_to_string(path).ok())).collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::from(self.process(&self.runner));
        command.args(arguments.split_whitespace());
        command
    }

    /// A script in which `$0` is the runner.
    #[cfg(unix)]
    pub fn shell(&self, script: &str) -> Command {
        let mut shell = Command::from(self.process(Path::new("sh")));
        shell.args(["-c", script]).arg(&self.runner);
        shell
    }

    pub fn process(&self, program: &Path) -> process::Command {
        let mut command = process::Command::new(program);
        command.current_dir(&self.folder);
        command.env("HOME", self.path("")).env("USERPROFILE", self.path(""));
        command.env("CARGO", env!("CARGO_BIN_EXE_fixtures"));
        command
            .env("AOC_INPUTS", "inputs")
            .env("AOC_URL", &self.site.url)
            .env("AOC_SESSION", COOKIE)
            .envs([("AOC_YEAR", ""), ("NOW", &NOW.to_string()), ("RUST_BACKTRACE", "0")]);
        for variable in [
            "GIT_DIR",
            "GIT_INDEX_FILE",
            "GIT_WORK_TREE",
            "ADVENT_OF_CODE_SESSION",
            "AOC_CONTACT",
            "APPDATA",
            "XDG_CONFIG_HOME",
            "CLICOLOR_FORCE",
            "NO_COLOR",
            "RUST_MIN_STACK",
        ] {
            command.env_remove(variable);
        }
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        Ran::of(&mut self.command(arguments))
    }

    /// Runs the runner, and does something while the site is working on its request.
    pub fn run_and_meanwhile(&self, arguments: &str, meanwhile: impl FnOnce()) -> Ran {
        self.site.hold_replies();
        std::thread::scope(|scope| {
            let runner = scope.spawn(|| self.run(arguments));
            eventually(|| !self.site.requests().is_empty());
            meanwhile();
            self.site.release_replies();
            runner.join().unwrap()
        })
    }

    /// Asserts that the command is refused for `reason`, with no request and no change on disk.
    #[track_caller]
    pub fn refuses(&self, command: &mut Command, reason: &str) {
        let before = (self.site.requests(), self.snapshot());
        Ran::of(command).on_stderr(1, reason);
        assert_eq!((self.site.requests(), self.snapshot()), before);
    }
}

/// Waits for another process to get somewhere.
#[track_caller]
pub fn eventually(is_done: impl Fn() -> bool) {
    let pause = || std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..6000).inspect(|_| pause()).any(|_| is_done()), "it never happened");
}

/// Every file and folder below `folder`, each folder before its contents.
pub fn walk(folder: &Path) -> Vec<PathBuf> {
    let children = fs::read_dir(folder).into_iter().flatten().map(|item| item.unwrap().path());
    let mut paths: Vec<_> = children.flat_map(|path| [walk(&path), vec![path]].concat()).collect();
    paths.sort();
    paths
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let (out, err) = (text(output.stdout), text(output.stderr));
        assert!(!out.contains(COOKIE) && !err.contains(COOKIE), "the cookie is shown");
        Self { code: output.status.code().unwrap(), out, err }
    }

    /// Asserts the exit code.
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert!(self.code == code, "wanted exit {code}, got {self}");
        self
    }

    /// Asserts the exit code, and that standard output has `words`.
    #[track_caller]
    pub fn on_stdout(&self, code: i32, words: &str) -> &Self {
        self.on(Stream::Stdout, code, words)
    }

    /// Asserts the exit code, and that standard error has `words`.
    #[track_caller]
    pub fn on_stderr(&self, code: i32, words: &str) -> &Self {
        self.on(Stream::Stderr, code, words)
    }

    /// Asserts the exit code, and that `stream` has `words`.
    #[track_caller]
    pub fn on(&self, stream: Stream, code: i32, words: &str) -> &Self {
        let text = match stream {
            Stream::Stdout => &self.out,
            Stream::Stderr => &self.err,
        };
        assert!(text.contains(words), "wanted {words:?} on {stream:?}, got {self}");
        self.exits(code)
    }

    /// One day's line of `--format json`.
    #[track_caller]
    pub fn day(&self, name: &str) -> Value {
        let mut days = self.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        days.find(|day| day["name"] == name).unwrap()
    }

    /// One field of each of a day's parts.
    pub fn parts(&self, name: &str, field: &str) -> Vec<Value> {
        self.day(name)["parts"].as_array().unwrap().iter().map(|part| part[field].clone()).collect()
    }
}

/// The whole of what came of a command, for a failure's message or for `expect!`.
impl Display for Ran {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "exit {}", self.code)?;
        for line in self.out.lines() {
            writeln!(f, "{}", format!("stdout: {line}").trim_end())?;
        }
        for line in self.err.lines() {
            writeln!(f, "{}", format!("stderr: {line}").trim_end())?;
        }
        Ok(())
    }
}
