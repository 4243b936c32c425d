//! What the runner and a worker say to each other. Each order and each message is one line: a JSON
//! array of strings.

use std::fmt::{self, Display};
use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use common::harness::{BadFlag, Outcome, Question, describe, described, printable};
use common::{Entry, Part};
use serde_json::json;

/// The argument that makes the runner's executable a worker.
pub const WORKER: &str = "--worker";
/// What comes before each message. All else that a worker prints is the day's own.
const MARKER: &[u8] = b"\0\x1erunner-worker\x1e";

/// The error for a message that cannot be read, or does not fit the order.
pub const SENSELESS: &str = "the worker made no sense";

/// One thing that is timed.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Parse,
    Part(Part),
    Alternative(Part, String),
}

impl Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Parse => write!(f, "parse"),
            Self::Part(part) => write!(f, "part {part}"),
            Self::Alternative(part, name) => write!(f, "part {part} by {}", printable(name)),
        }
    }
}

pub enum Order {
    Run(Step),
    /// Time the step that has just been run again and again, each time on a fresh parse.
    Repeat,
    NameAlternatives,
}

pub enum Message {
    Ready,
    NoSuchDay,
    Progress(String),
    Done(Outcome, Duration),
    Alternatives(Vec<String>),
}

/// A piece of a worker's output.
pub enum Output {
    Printed(Vec<u8>),
    Message(Result<Message>),
}

/// A crate's name alone would not do, since it may be another year's in the baseline.
pub fn identity(entry: &Entry) -> String {
    format!("{} {}/{}", entry.name, entry.year, entry.day)
}

/// The text follows the line as it is, since it may be large. With no question, the job only asks
/// whether the day is there, and has a text because a worker refuses an empty one.
pub fn write_job(day: &Entry, question: Option<&Question>, to: &mut impl Write) -> io::Result<()> {
    let probe = Question { text: "?".into(), ..Question::default() };
    let Question { file_name, text, example_flags, flags } = question.unwrap_or(&probe);
    let head = json!([identity(day), file_name, text.len(), example_flags, flags]);
    to.write_all(format!("{head}\n").as_bytes())?;
    to.write_all(text.as_bytes())
}

/// The day's [`identity`], and what it is asked.
pub fn read_job(from: &mut impl BufRead) -> Result<(String, Question)> {
    let head = from.lines().next().context("no job")??;
    let (day, file_name, length, example_flags, flags) = serde_json::from_str(&head)?;
    let mut text = String::with_capacity(length);
    from.take(length as u64).read_to_string(&mut text)?;
    Ok((day, Question { file_name, text, example_flags, flags }))
}

impl Order {
    pub fn line(&self) -> String {
        let digit = |part| if part == Part::One { "1" } else { "2" };
        line(&match self {
            Self::Run(Step::Parse) => vec!["parse"],
            Self::Run(Step::Part(part)) => vec!["solve", digit(*part)],
            Self::Run(Step::Alternative(part, name)) => vec!["solve", digit(*part), name],
            Self::Repeat => vec!["repeat"],
            Self::NameAlternatives => vec!["alternatives"],
        })
    }

    pub fn read(line: &str) -> Result<Self> {
        let part = |digit| if digit == "1" { Part::One } else { Part::Two };
        let words: Vec<String> = serde_json::from_str(line)?;
        Ok(match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["parse"] => Self::Run(Step::Parse),
            ["solve", digit] => Self::Run(Step::Part(part(digit))),
            ["solve", digit, name] => Self::Run(Step::Alternative(part(digit), name.into())),
            ["repeat"] => Self::Repeat,
            ["alternatives"] => Self::NameAlternatives,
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

    pub fn into_time(self) -> Result<Duration> {
        match self {
            Self::Done(Outcome::Answer(_), time) => Ok(time),
            Self::Done(Outcome::Failed(error), _) => Err(error),
            _ => bail!(SENSELESS),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let line = match self {
            Self::Ready => line(&["ready"]),
            Self::NoSuchDay => line(&["no such day"]),
            Self::Progress(bar) => line(&["progress", bar]),
            Self::Alternatives(names) => {
                line(&[vec!["alternatives"], names.iter().map(String::as_str).collect()].concat())
            }
            Self::Done(outcome, time) => {
                let (kind, text) = match outcome {
                    Outcome::Answer(answer) => ("answer", answer.clone()),
                    Outcome::Unsolved(reason) => ("unsolved", reason.clone()),
                    Outcome::Absent => ("absent", String::new()),
                    Outcome::Failed(error) if error.is::<BadFlag>() => ("flag", error.to_string()),
                    Outcome::Failed(error) => ("failed", describe(error)),
                };
                line(&["done", kind, &text, &time.as_nanos().to_string()])
            }
        };
        [MARKER, line.as_bytes()].concat()
    }

    fn read(line: &[u8]) -> Result<Self> {
        let words: Vec<String> = serde_json::from_slice(line)?;
        Ok(match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["ready"] => Self::Ready,
            ["no such day"] => Self::NoSuchDay,
            ["progress", bar] => Self::Progress(bar.into()),
            ["alternatives", ..] => Self::Alternatives(words[1..].to_vec()),
            ["done", kind, text, nanos] => {
                let outcome = match kind {
                    "answer" => Outcome::Answer(text.into()),
                    "unsolved" => Outcome::Unsolved(text.into()),
                    "absent" => Outcome::Absent,
                    "flag" => Outcome::Failed(BadFlag(text.into()).into()),
                    _ => Outcome::Failed(described(text.into())),
                };
                Self::Done(outcome, Duration::from_nanos(nanos.parse()?))
            }
            _ => bail!("unknown message"),
        })
    }
}

impl Output {
    /// `None` at the end. What the day prints is handed on as it comes, even in the middle of a line.
    pub fn read(from: &mut impl BufRead) -> Option<Self> {
        let waiting = from.fill_buf().ok().filter(|waiting| !waiting.is_empty())?;
        let printed: Vec<u8> = waiting.iter().copied().take_while(|&b| b != MARKER[0]).collect();
        if !printed.is_empty() {
            from.consume(printed.len());
            return Some(Self::Printed(printed));
        }
        for (matched, byte) in MARKER.iter().enumerate() {
            if from.fill_buf().ok()?.first() != Some(byte) {
                return Some(Self::Printed(MARKER[..matched].to_vec()));
            }
            from.consume(1);
        }
        let mut line = Vec::new();
        from.read_until(b'\n', &mut line).ok()?;
        line.ends_with(b"\n").then(|| Self::Message(Message::read(&line)))
    }
}

fn line(words: &[&str]) -> String {
    format!("{}\n", json!(words))
}

#[test]
fn messages_are_told_from_chatter_wherever_the_reads_end() {
    let chatter = [b"a\0\0\xff\n", &MARKER[..9], b"b", &MARKER[..3]].concat();
    let stream = [&chatter[..], &Message::Progress("\0\n".into()).bytes(), &chatter].concat();
    for capacity in 1..40 {
        let mut reader = io::BufReader::with_capacity(capacity, &stream[..]);
        let mut heard = Vec::new();
        while let Some(output) = Output::read(&mut reader) {
            match output {
                Output::Printed(bytes) => heard.extend(bytes),
                Output::Message(Ok(Message::Progress(bar))) => {
                    heard.extend(format!("<{bar}>").bytes())
                }
                Output::Message(_) => panic!("another message"),
            }
        }
        assert_eq!(heard, [&chatter[..], b"<\0\n>", &chatter].concat());
    }
}

/// `--versus` talks to an older executable, so none of these lines may change.
#[test]
fn the_lines_are_those_of_the_first_version() {
    let alternative = Step::Alternative(Part::Two, "slow".into());
    for (order, line) in [
        (Order::Run(Step::Parse), r#"["parse"]"#),
        (Order::Run(Step::Part(Part::One)), r#"["solve","1"]"#),
        (Order::Run(alternative), r#"["solve","2","slow"]"#),
        (Order::Repeat, r#"["repeat"]"#),
        (Order::NameAlternatives, r#"["alternatives"]"#),
    ] {
        assert_eq!(order.line(), format!("{line}\n"));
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
        (done(Outcome::Failed(BadFlag("bad".into()).into())), r#"["done","flag","bad","7"]"#),
        (done(Outcome::Failed(anyhow::anyhow!("no"))), r#"["done","failed","error: no","7"]"#),
    ] {
        assert_eq!(message.bytes(), format!("\0\x1erunner-worker\x1e{line}\n").as_bytes());
        assert_eq!(Message::read(line.as_bytes()).unwrap().bytes(), message.bytes());
    }
}
