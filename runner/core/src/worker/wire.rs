//! The orders that the runner gives a worker, and the messages that it gets back.
//!
//! Each is one line, which holds a JSON array of strings. `--versus` talks to an older executable, so
//! new lines may be added, but none may change.

use std::time::Duration;

use anyhow::{Result, bail};
use common::Part;
use common::harness::Outcome;
use serde_json::json;

use super::step::{Step, Task};
use super::stopwatch::Timed;

/// The error for a message that cannot be read, or that is no reply to the order that was given.
pub const UNEXPECTED_MESSAGE: &str = "the worker made no sense";

/// What the runner tells a worker to do. The worker replies to each order with one [`Message`].
pub enum Order {
    /// Run a step once, and time it.
    Run(Step),
    /// Time the latest step many times, each time after fresh runs of the steps before it.
    RepeatAfresh,
    /// Time a task that has been solved many times, always on the parse that the worker holds. A
    /// worker of the first version does not know this order, and ends.
    RepeatInPlace(Task),
    /// Send the names of the day's alternative algorithms.
    ListAlternatives,
}

/// What a worker tells the runner.
pub enum Message {
    /// The worker has taken its job, and waits for orders.
    Ready,
    /// The worker's executable was built without the day that the job names.
    NoSuchDay,
    /// The day's progress bar now looks like this. The reply to the order is still to come.
    Progress(String),
    /// A step, or its repeats, have finished.
    Done(Timed<Outcome>),
    /// The reply to [`Order::ListAlternatives`].
    Alternatives(Vec<String>),
}

impl Order {
    pub fn to_line(&self) -> String {
        let words = match self {
            Self::Run(Step::Parse) => json!(["parse"]),
            Self::Run(Step::Solve(task)) => json!(task_words("solve", task)),
            Self::RepeatAfresh => json!(["repeat"]),
            Self::RepeatInPlace(task) => json!(task_words("repeat in place", task)),
            Self::ListAlternatives => json!(["alternatives"]),
        };
        words.to_string()
    }

    pub fn from_line(line: &str) -> Result<Self> {
        let words: Vec<String> = serde_json::from_str(line)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        Ok(match words.as_slice() {
            ["parse", ..] => Self::Run(Step::Parse),
            ["solve", task @ ..] => Self::Run(Step::Solve(parse_task(task)?)),
            ["repeat", ..] => Self::RepeatAfresh,
            ["repeat in place", task @ ..] => Self::RepeatInPlace(parse_task(task)?),
            ["alternatives", ..] => Self::ListAlternatives,
            _ => bail!("unknown order"),
        })
    }
}

/// The words of an order about a task: the verb, the part, and the alternative if there is one.
fn task_words(verb: &str, task: &Task) -> Vec<String> {
    let mut words = vec![verb.to_owned(), task.part.to_string()];
    if let Some(name) = &task.alternative {
        words.push(name.clone());
    }
    words
}

/// Reads a task from the words that follow an order's verb.
fn parse_task(words: &[&str]) -> Result<Task> {
    let part = match words.first() {
        Some(&"1") => Part::One,
        Some(&"2") => Part::Two,
        _ => bail!("unknown order"),
    };
    Ok(match words.get(1) {
        Some(name) => Task::by_alternative(part, name),
        None => Task::by_default(part),
    })
}

impl Message {
    /// The reply to a parse or to repeats. These have a time but no answer, so a success is sent as
    /// an empty answer.
    pub fn from_time(time: Result<Duration>) -> Self {
        Self::Done(match time {
            Ok(time) => Timed { value: Outcome::Answer(String::new()), time },
            Err(error) => Timed { value: Outcome::Failed(error), time: Duration::ZERO },
        })
    }

    /// Reads this as the reply to a parse or to repeats, and gives their time or their error.
    pub fn into_time(self) -> Result<Duration> {
        let Timed { value: outcome, time } = self.into_outcome()?;
        match outcome {
            Outcome::Answer(_) | Outcome::Absent => Ok(time),
            Outcome::Unsolved(reason) => bail!(reason),
            Outcome::Failed(error) => Err(error),
        }
    }

    /// Reads this as the reply to a task. It is an error if this is not [`Self::Done`].
    pub fn into_outcome(self) -> Result<Timed<Outcome>> {
        match self {
            Self::Done(outcome) => Ok(outcome),
            _ => bail!(UNEXPECTED_MESSAGE),
        }
    }

    pub fn to_line(&self) -> String {
        let words = match self {
            Self::Ready => json!(["ready"]),
            Self::NoSuchDay => json!(["no such day"]),
            Self::Progress(bar) => json!(["progress", bar]),
            Self::Alternatives(names) => {
                let mut words = vec!["alternatives"];
                words.extend(names.iter().map(String::as_str));
                json!(words)
            }
            Self::Done(Timed { value: outcome, time }) => {
                let (kind, text) = outcome.to_wire();
                json!(["done", kind, text, time.as_nanos().to_string()])
            }
        };
        words.to_string()
    }

    pub fn from_line(line: &[u8]) -> Result<Self> {
        let words: Vec<String> = serde_json::from_slice(line)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        Ok(match words[..] {
            ["ready"] => Self::Ready,
            ["no such day"] => Self::NoSuchDay,
            ["progress", bar] => Self::Progress(bar.to_owned()),
            ["alternatives", ref names @ ..] => {
                Self::Alternatives(names.iter().copied().map(String::from).collect())
            }
            ["done", kind, text, nanos] => {
                let time = Duration::from_nanos(nanos.parse()?);
                Self::Done(Timed { value: Outcome::from_wire(kind, text), time })
            }
            _ => bail!("unknown message"),
        })
    }
}

#[cfg(test)]
mod tests {
    use common::harness::UsageError;

    use super::*;

    #[test]
    fn the_orders_are_those_that_older_workers_know() {
        let default = Task::by_default(Part::One);
        let alternative = Task::by_alternative(Part::Two, "slow");
        for (order, line) in [
            (Order::Run(Step::Parse), r#"["parse"]"#),
            (Order::Run(Step::Solve(default.clone())), r#"["solve","1"]"#),
            (Order::Run(Step::Solve(alternative.clone())), r#"["solve","2","slow"]"#),
            (Order::RepeatAfresh, r#"["repeat"]"#),
            (Order::RepeatInPlace(default), r#"["repeat in place","1"]"#),
            (Order::RepeatInPlace(alternative), r#"["repeat in place","2","slow"]"#),
            (Order::ListAlternatives, r#"["alternatives"]"#),
        ] {
            assert_eq!(order.to_line(), line);
            assert_eq!(Order::from_line(line).unwrap().to_line(), line);
        }
    }

    #[test]
    fn the_messages_are_those_that_older_workers_send() {
        let done = |value| Message::Done(Timed { value, time: Duration::from_nanos(7) });
        let usage_error = UsageError("bad".into()).into();
        for (message, line) in [
            (Message::Ready, r#"["ready"]"#),
            (Message::NoSuchDay, r#"["no such day"]"#),
            (Message::Progress("bar".into()), r#"["progress","bar"]"#),
            (Message::Alternatives(vec!["a".into(), "b".into()]), r#"["alternatives","a","b"]"#),
            (Message::from_time(Ok(Duration::from_nanos(7))), r#"["done","answer","","7"]"#),
            (done(Outcome::Answer("8".into())), r#"["done","answer","8","7"]"#),
            (done(Outcome::Unsolved("why".into())), r#"["done","unsolved","why","7"]"#),
            (done(Outcome::Absent), r#"["done","absent","","7"]"#),
            (done(Outcome::Failed(usage_error)), r#"["done","flag","bad","7"]"#),
            (done(Outcome::Failed(anyhow::anyhow!("no"))), r#"["done","failed","error: no","7"]"#),
        ] {
            assert_eq!(message.to_line(), line);
            assert_eq!(Message::from_line(line.as_bytes()).unwrap().to_line(), line);
        }
    }
}
