//! `runner submit`: sends one answer, unless it is known to be a waste of a guess.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use common::harness::{
    Outcome, Problem, Request, Source, check_examples, input_path, note, printable,
};
use common::{Entry, Part};

use super::client::Client;
use super::reply::Reply;
use crate::calendar::Puzzle;
use crate::clock::Clock;
use crate::files::short;
use crate::store::{Answers, Guesses, Hint};
use crate::worker::{Program, Session, Step, Watch};

/// An answer that has passed every check, and the files that its fate goes in.
struct Submission {
    part: Part,
    answer: String,
    answers: Answers,
    guesses: Guesses,
    client: Client,
}

pub fn submit(entry: &Entry, part: Option<Part>, clock: Clock) -> Result<ExitCode> {
    let Submission { part, answer, answers, guesses, client } =
        prepare(entry, part, clock).inspect_err(|_| note("Nothing was sent."))?;
    let page = client.answer(part, &answer).context("no verdict came, and nothing is recorded")?;
    let reply = Reply::read(&page);

    // The user hears the reply even if it cannot be stored, and the other way round.
    let told = writeln!(io::stdout(), "{}", sentence(&reply, part, &printable(&answer)));
    match reply {
        Reply::Correct => answers.record(part, &answer)?,
        Reply::Wrong { hint, wait_seconds } => {
            guesses
                .record(Some((part, &answer, hint)), wait_seconds.map(|it| (clock.now)() + it))?;
            // Otherwise every later run would call it correct.
            if answers.get(part).is_some() {
                answers.forget(part)?;
                note(format_args!("It is no longer recorded in {}.", short(answers.path())));
            }
        }
        Reply::TooSoon { wait_seconds: wait @ Some(_) } => {
            guesses.record(None, wait.map(|it| (clock.now)() + it))?
        }
        _ => {}
    }
    if reply != Reply::Correct {
        return Ok(ExitCode::FAILURE);
    }
    told?;
    Ok(ExitCode::SUCCESS)
}

fn prepare(entry: &Entry, part: Option<Part>, clock: Clock) -> Result<Submission> {
    let Source::File(input) = Source::personal(entry) else {
        let (input, name) = (short(&input_path(entry.year, entry.day)), entry.name);
        bail!("you have no input at {input}. To download it: cargo runner fetch {name}");
    };
    let (answers, guesses) = (Answers::beside(&input)?, Guesses::beside(&input)?);
    let file = short(answers.path());
    let part = part.or(Part::BOTH.into_iter().find(|&part| answers.get(part).is_none()));
    let part = part.with_context(|| format!("both parts already have an answer in {file}"))?;
    let client = Client::new(Puzzle::of(entry), clock)?;

    let program = Program::current(None)?;
    let solve = |problem: &Problem| {
        let (step, mut session) =
            (Step::Part(part), Session::new(&program, entry, &problem.question));
        session.run(&step, &mut Watch::new(entry, &step)).0
    };
    let examples = check_examples(entry, part, solve).context("the day fails its own example")?;
    let problem = Request::new(entry, Source::File(input), Some(part)).problems()?.pop();
    let answer = usable(solve(&problem.context("no part to solve")?), part)?;
    // `--save` records answers that the site has not seen, so the same one may still be sent.
    if let Some(recorded) = answers.get(part).filter(|recorded| *recorded != answer) {
        let (answer, recorded) = (printable(&answer), printable(recorded));
        bail!("part {part} gives {answer}, but {file} has {recorded}. If that is wrong, remove it");
    }
    guesses.check_answer(part, &answer)?;
    guesses.check_time((clock.now)())?;
    if examples == 0 {
        note(format_args!("No example has an answer for part {part}, so the code is untested."));
    }
    Ok(Submission { part, answer, answers, guesses, client })
}

fn usable(outcome: Outcome, part: Part) -> Result<String> {
    let answer = match outcome {
        Outcome::Answer(answer) => answer,
        Outcome::Unsolved(_) => bail!("part {part} is unsolved"),
        Outcome::Absent => bail!("this day has no part {part}"),
        Outcome::Failed(error) => return Err(error),
    };
    ensure!(!answer.is_empty(), "the answer to part {part} is empty");
    ensure!(
        !answer.contains(['\n', '\r']),
        "the answer to part {part} is several lines long, so read it, and type it in on the site"
    );
    Ok(answer)
}

fn sentence(reply: &Reply, part: Part, answer: &str) -> String {
    let wait = |seconds: &Option<u64>| {
        seconds
            .map(|seconds| format!("; wait {}", common::harness::wait(seconds)))
            .unwrap_or_default()
    };
    match reply {
        Reply::Correct => format!("Part {part}: {answer} is correct."),
        Reply::Wrong { hint: Hint::None, wait_seconds } => {
            format!("Part {part}: {answer} is wrong{}.", wait(wait_seconds))
        }
        Reply::Wrong { hint, wait_seconds } => {
            format!("Part {part}: {answer} is wrong, and {}{}.", hint.words(), wait(wait_seconds))
        }
        Reply::TooSoon { wait_seconds } => format!(
            "Part {part}: {answer} was not judged, as you answered too recently{}.",
            wait(wait_seconds)
        ),
        Reply::WrongLevel => format!(
            "Part {part}: {answer} was not judged, as this part is already solved or part 1 is still open."
        ),
        Reply::Unknown(text) => {
            format!("The site's reply is not a known one, so nothing is recorded:\n{text}")
        }
    }
}
