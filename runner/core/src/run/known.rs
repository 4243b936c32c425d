//! The answer that a part is checked against.

use anyhow::Result;
use common::Part;
use common::harness::{Problem, Request, Source, note};

use crate::run::verdict::Expected;
use crate::store::{Answers, Guesses};

pub struct Known<'a> {
    request: &'a Request<'a>,
    recorded: Option<Answers>,
    guesses: Option<Guesses>,
}

impl<'a> Known<'a> {
    pub fn read(request: &'a Request) -> Result<Self> {
        let (recorded, guesses) = match &request.source {
            // Damaged guesses stop `submit` and `--save`, which need them, but not a plain run.
            Source::File(input) => (Some(Answers::beside(input)?), Guesses::beside(input).ok()),
            _ => (None, None),
        };
        Ok(Self { request, recorded, guesses })
    }

    /// The example's answer, or else the recorded one, unless the site has rejected that.
    pub fn answer(&self, problem: &Problem, part: Part) -> Option<Expected> {
        let answer = problem.declared(part).or_else(|| self.recorded.as_ref()?.get(part))?;
        let file = self.recorded.as_ref().map(Answers::file_name);
        if let Some(Err(rejection)) = self.guesses.as_ref().map(|it| it.check_answer(part, answer))
        {
            note(format_args!("Part {part} in {} is ignored, as {rejection}.", file?));
            return None;
        }
        (!self.request.changes(part)).then(|| Expected { answer: answer.to_owned(), file })
    }
}
