//! `runner submit`: sends one answer, unless it is known to be a waste of a guess.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use common::harness::{
    Outcome, Problem, Request, Source, bare, check_examples, input_path, note, printable,
};
use common::{Entry, Part};

use crate::calendar::Puzzle;
use crate::clock::Clock;
use crate::files::short;
use crate::site::{Client, Reply};
use crate::store::{Answers, Guesses, Record};
use crate::terminal::say;
use crate::worker::{Program, Session, Step, Watch};

/// An answer that has passed every check, and the files that its fate goes in.
struct Submission {
    part: Part,
    answer: String,
    record: Record,
    client: Client,
}

pub fn submit(entry: &Entry, part: Option<Part>, clock: Clock) -> Result<ExitCode> {
    let Submission { part, answer, mut record, client } =
        prepare(entry, part, clock).inspect_err(|_| note("Nothing was sent."))?;
    let page = client.answer(part, &answer).context("no verdict came, and nothing is recorded")?;
    let reply = Reply::read(&page);

    // The user hears the reply even if it cannot be stored, and the other way round.
    let told = say(reply.sentence(part, &printable(&answer)));
    match reply {
        Reply::Correct => record.accept(part, &answer)?,
        Reply::Wrong { hint, .. } => record.reject(part, &answer, hint)?,
        _ => {}
    }
    if let Some(seconds) = reply.wait_seconds() {
        record.wait_until((clock.now)() + seconds)?;
    }
    if reply != Reply::Correct {
        return Ok(ExitCode::FAILURE);
    }
    told?;
    Ok(ExitCode::SUCCESS)
}

fn prepare(entry: &Entry, asked: Option<Part>, clock: Clock) -> Result<Submission> {
    let Source::File(input) = Source::personal(entry) else {
        let (input, name) = (short(&input_path(entry.year, entry.day)), entry.name);
        bail!("you have no input at {input}. To download it: cargo runner fetch {name}");
    };
    let (answers, guesses) = (Answers::beside(&input)?, Guesses::beside(&input)?);
    let file = answers.file_name();
    let part =
        asked.or(Part::BOTH.into_iter().find(|&part| answers.standing(part, &guesses).is_none()));
    let part = part.with_context(|| format!("both parts already have an answer in {file}"))?;
    let client = Client::new(Puzzle::of(entry), clock)?;
    let answer = solve(entry, &input, part)?;

    // Solving may take long, so only now is the lock taken, and the files are read afresh.
    let record = Record::lock(&input)?;
    let shown = printable(&answer);
    // `--save` records answers that the site has not seen, so the same one may still be sent.
    if let Some(recorded) = record.answer(part).filter(|recorded| *recorded != answer) {
        let recorded = printable(recorded);
        bail!("part {part} gives {shown}, but {file} has {recorded}. If that is wrong, remove it");
    }
    if (part, asked) == (Part::Two, None) && record.answer(Part::One) == Some(&answer) {
        bail!("part 2 gives {shown}, which {file} has for part 1. If you mean it, use `--part 2`");
    }
    record.guesses.check_answer(part, &answer)?;
    record.guesses.check_open(part, (clock.now)())?;
    record.check_writable().context("the site's reply could not be stored")?;
    Ok(Submission { part, answer, record, client })
}

/// Each text gets a worker of its own, so nothing that an example leaves behind reaches the input.
fn solve(entry: &Entry, input: &Path, part: Part) -> Result<String> {
    let request = Request::new(entry, Source::File(input.to_owned()), Some(part));
    let problem = request.problems()?.pop().context("no part to solve")?;
    ensure!(
        !entry.is_example(&problem.question.text),
        "{} is the same as the day's example, so it is not your input",
        short(input)
    );

    let (program, step) = (Program::current(None), Step::Part(part));
    let solve = |problem: &Problem| {
        Session::new(&program, entry, &problem.question).run(&step, &mut Watch::new(entry, &step)).0
    };
    if check_examples(entry, part, solve).context("the day fails its own example")? == 0 {
        note(format_args!("No example has an answer for part {part}, so the code is untested."));
    }
    let answer = match solve(&problem) {
        Outcome::Answer(answer) => bare(&answer).to_owned(),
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
