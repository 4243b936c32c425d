//! What a user asks of a day: which input, which parts and which flags.

use anyhow::{Result, bail, ensure};

use super::evidence::Evidence;
use super::problem::{Problem, PuzzleInput};
use super::problems::Problems;
use super::schedule::{Aim, Parts, Role, Turn, schedule};
use super::source::Source;
use super::verdict::{KnownAnswer, KnownFrom};
use crate::day::{DescribedExample, Description, FlagValue, Part, PerPart};
use crate::input::{STDIN_NAME, read_input, read_stdin, unless_refusal, where_input_goes};
use crate::output::display_path;
use crate::record::StoredRecord;

/// What a user asks of a day.
#[derive(Clone)]
pub struct Request {
    pub day: Description,
    pub source: Source,
    pub parts: Parts,
    aim: Aim,
    /// The day's own flags, as the user gave them.
    pub(crate) flags: Vec<FlagValue>,
}

impl Request {
    /// Asks for `parts`, with none of the day's own flags.
    pub fn new(day: &Description, source: Source, parts: Parts) -> Self {
        Self { day: day.clone(), source, parts, aim: Aim::Solve, flags: Vec::new() }
    }

    /// Asks for a check of the examples' answers to `parts`. `None` if they have none.
    pub fn to_check_examples(day: &Description, parts: Parts) -> Option<Self> {
        let request = Self { aim: Aim::CheckExamples, ..Self::new(day, Source::Examples, parts) };
        let is_checked = |&part: &Part| parts.contains(part) && day.has_example_for(part);
        Part::BOTH.iter().any(is_checked).then_some(request)
    }

    /// Fails if there is nothing to solve. That is so if the day lacks the one part that is asked for, or
    /// if the request is for the examples, and the day has none or only blank ones.
    pub fn check_has_work(&self) -> Result<()> {
        if let Parts::Only(part) = self.parts {
            ensure!(self.day.has_part(part), "the day has no part {part}");
        }
        let has_no_example = self.day.examples.iter().all(|example| example.text.is_empty());
        if self.source == Source::Examples && has_no_example {
            let cause = match self.day.examples.len() {
                0 => "the day has no example",
                _ => "the day's example is empty",
            };
            bail!("{cause}. {}", where_input_goes(self.day.year, self.day.day));
        }
        Ok(())
    }

    /// Has the user given a flag that changes `part`? If so, its known answers no longer apply.
    pub fn has_flag_for(&self, part: Part) -> bool {
        let is_given = |name: &str| self.flags.iter().any(|given| given.name == name);
        self.day.flags.iter().any(|flag| is_given(&flag.name) && flag.changes(part))
    }

    /// Reads the input and what is known about its answers, and gives the problems to solve.
    pub fn problems(&self) -> Result<Problems> {
        self.day.check()?;
        self.check_has_work()?;
        match &self.source {
            Source::Examples => {
                let examples: Vec<&DescribedExample> = self.day.examples.iter().collect();
                self.example_problems(&examples, None, &StoredRecord::default())
            }
            Source::Stdin => {
                let text = unless_refusal(read_stdin()?, STDIN_NAME)?;
                self.text_problems(STDIN_NAME, text, &StoredRecord::default())
            }
            Source::File(path) => {
                let text = read_input(path)?;
                self.text_problems(&display_path(path), text, &StoredRecord::read_leniently(path)?)
            }
        }
    }

    /// The problem of solving `text`. If that is an example's text, it is solved as that example.
    /// The user's own input never is, since `correct` would then seem to be about the real puzzle.
    fn text_problems(&self, name: &str, text: String, stored: &StoredRecord) -> Result<Problems> {
        let examples: Vec<&DescribedExample> = self.day.answered_examples_with(&text).collect();
        if !examples.is_empty() && !self.source.is_own_input(&self.day) {
            return self.example_problems(&examples, Some(name), stored);
        }
        let mut input = PuzzleInput::new(name, text);
        input.flags = self.flags.clone();
        let evidence = PerPart::from_fn(|part| self.evidence(part, None, stored));
        let list = vec![Problem { input, evidence, example_name: None }];
        Ok(Problems { list, turns: self.turns(&[PerPart::default()]) })
    }

    /// A problem for each of `examples`. `file_name` is the file that they were named by, if they were.
    fn example_problems(
        &self,
        examples: &[&DescribedExample],
        file_name: Option<&str>,
        stored: &StoredRecord,
    ) -> Result<Problems> {
        let mut list = Vec::new();
        for example in examples {
            let mut input = PuzzleInput::of_example(example);
            input.file_name = file_name.unwrap_or(&example.name).to_owned();
            input.flags = self.flags.clone();
            let evidence = PerPart::from_fn(|part| self.evidence(part, Some(example), stored));
            let example_name = (self.day.examples.len() > 1).then(|| example.name.clone());
            list.push(Problem { input, evidence, example_name });
        }
        let answers = |it: &&DescribedExample| PerPart::from_fn(|part| it.answers[part].is_some());
        Ok(Problems { list, turns: self.turns(&examples.iter().map(answers).collect::<Vec<_>>()) })
    }

    /// The turns to take on texts that have these answers. No turn checks an answer whose question a flag
    /// has changed.
    fn turns(&self, has_answer: &[PerPart<bool>]) -> Vec<Turn> {
        let mut turns = schedule(self.parts, self.aim, has_answer);
        turns.retain(|turn| self.day.has_part(turn.part));
        turns.retain(|turn| turn.role != Role::Checked || !self.has_flag_for(turn.part));
        turns
    }

    /// What is known about the answer to `part`. Nothing is, if a flag changes the question.
    fn evidence(
        &self,
        part: Part,
        example: Option<&DescribedExample>,
        stored: &StoredRecord,
    ) -> Evidence {
        if self.has_flag_for(part) {
            return Evidence::default();
        }
        let example = example.and_then(|example| {
            let answer = example.answers[part].clone()?;
            Some(KnownAnswer { answer, from: KnownFrom::Example, place: example.name.clone() })
        });
        Evidence { example, record: stored.record.parts[part].clone(), files: stored.file_names() }
    }
}
