//! What the runner and a worker say to each other. Each order and each message is one line: a JSON
//! array of strings.

use std::fmt::{self, Display};
use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use common::harness::{Outcome, PuzzleInput, printable};
use common::{Entry, Part};
use serde_json::json;

/// The argument that makes the runner's executable a worker.
pub const WORKER: &str = "--worker";
/// The error for a message that cannot be read, or does not fit the order.
pub const SENSELESS: &str = "the worker made no sense";

/// One thing that is timed.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Parse,
    Solve(Task),
}

/// A part, and the algorithm for it if that is not the default.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub part: Part,
    pub alternative: Option<String>,
}

impl Step {
    pub fn part(&self) -> Option<Part> {
        if let Self::Solve(task) = self { Some(task.part) } else { None }
    }
}

impl From<Part> for Task {
    fn from(part: Part) -> Self {
        Self { part, alternative: None }
    }
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse => f.write_str("parse"),
            Self::Solve(Task { part, alternative: None }) => write!(f, "part {part}"),
            Self::Solve(Task { part, alternative: Some(name) }) => {
                write!(f, "part {part} by {}", printable(name))
            }
        }
    }
}

pub enum Order {
    Run(Step),
    /// Time the latest step again and again, each time after fresh runs of the steps before it.
    Repeat,
    /// Time a part that has been solved again and again, on the parse that is there. A worker of
    /// the first version ends at this order.
    RepeatInPlace(Task),
    NameAlternatives,
}

pub enum Message {
    Ready,
    NoSuchDay,
    Progress(String),
    Done(Outcome, Duration),
    Alternatives(Vec<String>),
}

/// A crate's name alone would not do, since it may be another year's in the baseline.
pub fn identity(entry: &Entry) -> String {
    format!("{} {}/{}", entry.name, entry.year, entry.day)
}

/// The text follows the line as it is, since it may be large.
pub fn write_job(day: &Entry, question: &PuzzleInput, to: &mut impl Write) -> io::Result<()> {
    let PuzzleInput { file_name, text, example_flags, flags } = question;
    // A day that wants a final newline gets it from its own executable.
    let text = text.trim_end_matches('\n');
    let head = json!([identity(day), file_name, text.len(), example_flags, flags]);
    to.write_all(format!("{head}\n").as_bytes())?;
    to.write_all(text.as_bytes())
}

/// The day's [`identity`], and what it is asked.
pub fn read_job(from: &mut impl BufRead) -> Result<(String, PuzzleInput)> {
    let head = from.lines().next().context("no job")??;
    let (day, file_name, length, example_flags, flags) = serde_json::from_str(&head)?;
    let mut text = String::with_capacity(length);
    from.take(length as u64).read_to_string(&mut text)?;
    Ok((day, PuzzleInput { file_name, text, example_flags, flags }))
}

impl Order {
    pub fn line(&self) -> String {
        let (verb, task) = match self {
            Self::Run(Step::Parse) => ("parse", None),
            Self::Run(Step::Solve(task)) => ("solve", Some(task)),
            Self::Repeat => ("repeat", None),
            Self::RepeatInPlace(task) => ("repeat in place", Some(task)),
            Self::NameAlternatives => ("alternatives", None),
        };
        let mut words = vec![verb.to_owned()];
        words.extend(task.map(|task| task.part.to_string()));
        words.extend(task.and_then(|task| task.alternative.clone()));
        json!(words).to_string()
    }

    pub fn read(line: &str) -> Result<Self> {
        let words: Vec<String> = serde_json::from_str(line)?;
        let is_first = words.get(1).is_some_and(|digit| digit == "1");
        let part = if is_first { Part::One } else { Part::Two };
        let task = Task { part, alternative: words.get(2).cloned() };
        Ok(match words.first().map(String::as_str) {
            Some("parse") => Self::Run(Step::Parse),
            Some("solve") => Self::Run(Step::Solve(task)),
            Some("repeat") => Self::Repeat,
            Some("repeat in place") => Self::RepeatInPlace(task),
            Some("alternatives") => Self::NameAlternatives,
            _ => bail!("unknown order"),
        })
    }
}

impl Message {
    /// The end of a parse or of repeats, which have a time and no answer.
    pub fn of_time(time: Result<Duration>) -> Self {
        match time {
            Ok(time) => Self::Done(Outcome::Answer(String::new()), time),
            Err(error) => Self::Done(Outcome::Failed(error), Duration::ZERO),
        }
    }

    pub fn into_done(self) -> Result<(Outcome, Duration)> {
        if let Self::Done(outcome, time) = self { Ok((outcome, time)) } else { bail!(SENSELESS) }
    }

    pub fn line(&self) -> String {
        let words = match self {
            Self::Ready => json!(["ready"]),
            Self::NoSuchDay => json!(["no such day"]),
            Self::Progress(bar) => json!(["progress", bar]),
            Self::Alternatives(names) => json!([&["alternatives".to_owned()], &names[..]].concat()),
            Self::Done(outcome, time) => {
                let (kind, text) = outcome.to_wire();
                json!(["done", kind, text, time.as_nanos().to_string()])
            }
        };
        words.to_string()
    }

    pub fn read(line: &[u8]) -> Result<Self> {
        let words: Vec<String> = serde_json::from_slice(line)?;
        Ok(match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["ready"] => Self::Ready,
            ["no such day"] => Self::NoSuchDay,
            ["progress", bar] => Self::Progress(bar.into()),
            ["alternatives", ..] => Self::Alternatives(words[1..].to_vec()),
            ["done", kind, text, nanos] => {
                Self::Done(Outcome::from_wire(kind, text), Duration::from_nanos(nanos.parse()?))
            }
            _ => bail!("unknown message"),
        })
    }
}

/// `--versus` talks to an older executable, so none of these lines may change.
#[test]
fn the_lines_are_those_of_the_first_version() {
    use common::harness::UsageError;

    let alternative = Step::Solve(Task { part: Part::Two, alternative: Some("slow".into()) });
    for (order, line) in [
        (Order::Run(Step::Parse), r#"["parse"]"#),
        (Order::Run(Step::Solve(Part::One.into())), r#"["solve","1"]"#),
        (Order::Run(alternative), r#"["solve","2","slow"]"#),
        (Order::Repeat, r#"["repeat"]"#),
        (Order::NameAlternatives, r#"["alternatives"]"#),
    ] {
        assert_eq!(order.line(), line);
        assert_eq!(Order::read(line).unwrap().line(), order.line());
    }
    let done = |outcome| Message::Done(outcome, Duration::from_nanos(7));
    for (message, line) in [
        (Message::Ready, r#"["ready"]"#),
        (Message::NoSuchDay, r#"["no such day"]"#),
        (Message::Progress("bar".into()), r#"["progress","bar"]"#),
        (Message::Alternatives(vec!["a".into(), "b".into()]), r#"["alternatives","a","b"]"#),
        (Message::of_time(Ok(Duration::from_nanos(7))), r#"["done","answer","","7"]"#),
        (done(Outcome::Answer("8".into())), r#"["done","answer","8","7"]"#),
        (done(Outcome::Unsolved("why".into())), r#"["done","unsolved","why","7"]"#),
        (done(Outcome::Absent), r#"["done","absent","","7"]"#),
        (done(Outcome::Failed(UsageError("bad".into()).into())), r#"["done","flag","bad","7"]"#),
        (done(Outcome::Failed(anyhow::anyhow!("no"))), r#"["done","failed","error: no","7"]"#),
    ] {
        assert_eq!(message.line(), line);
        assert_eq!(Message::read(line.as_bytes()).unwrap().line(), line);
    }
}
