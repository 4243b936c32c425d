//! What a user asks of a day: which input, which parts and which flags.

use anyhow::{Result, bail};

use super::evidence::Evidence;
use super::problem::{Problem, PuzzleInput};
use super::problems::Problems;
use super::source::Source;
use super::verdict::{KnownAnswer, KnownFrom};
use crate::day::{DescribedExample, Description, FlagValue, Part, PerPart};
use crate::input::{STDIN_NAME, check_not_refusal, read_input, read_stdin, where_input_goes};
use crate::output::display_path;
use crate::record::StoredRecord;

/// What a user asks of a day.
#[derive(Clone)]
pub struct Request {
    pub day: Description,
    pub source: Source,
    /// The parts to solve, in order.
    pub parts: Vec<Part>,
    /// The day's own flags, as the user gave them.
    pub(crate) flags: Vec<FlagValue>,
}

impl Request {
    /// Asks for `parts`, with none of the day's own flags.
    pub fn new(day: &Description, source: Source, parts: &[Part]) -> Self {
        Self { day: day.clone(), source, parts: parts.to_vec(), flags: Vec::new() }
    }

    /// Asks for those of `parts` that an example has an answer to. `None` if there are none.
    pub fn to_check_examples(day: &Description, parts: &[Part]) -> Option<Self> {
        // Part 2 may need what part 1 leaves behind on the same example.
        let part_2_follows = parts.contains(&Part::Two)
            && day.examples.first().is_some_and(|first| first.answers.part2.is_some());
        let mut parts = parts.to_vec();
        parts.retain(|&part| day.has_example_for(part) || part_2_follows);
        if parts.is_empty() { None } else { Some(Self::new(day, Source::Examples, &parts)) }
    }

    /// Fails if the request is for the examples, and the day has none or only blank ones.
    pub fn check_has_input(&self) -> Result<()> {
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
        self.check_has_input()?;
        match &self.source {
            Source::Examples => {
                let examples: Vec<&DescribedExample> = self.day.examples.iter().collect();
                self.example_problems(&examples, None, &StoredRecord::default())
            }
            Source::Stdin => {
                let text = read_stdin()?;
                check_not_refusal(&text, STDIN_NAME)?;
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
        let mut input = PuzzleInput::new(name, text)?;
        input.flags = self.flags.clone();
        let evidence = PerPart::from_fn(|part| self.evidence(part, None, stored));
        let problem = Problem { input, parts: self.parts.clone(), evidence, example_name: None };
        let shown = PerPart::from_fn(|part| self.parts.contains(&part).then_some(0));
        Ok(Problems { list: vec![problem], shown })
    }

    /// A problem for each of `examples` that is shown or checked for one of the parts. `file_name`
    /// is the file that they were named by, if they were.
    fn example_problems(
        &self,
        examples: &[&DescribedExample],
        file_name: Option<&str>,
        stored: &StoredRecord,
    ) -> Result<Problems> {
        let mut problems = Problems { list: Vec::new(), shown: PerPart::default() };
        for (index, example) in examples.iter().enumerate() {
            let mut parts = Vec::new();
            for &part in &self.parts {
                let is_shown = index == index_shown_for(part, examples);
                if is_shown {
                    problems.shown[part] = Some(problems.list.len());
                }
                if is_shown || (example.answers[part].is_some() && !self.has_flag_for(part)) {
                    parts.push(part);
                }
            }
            if parts.is_empty() {
                continue;
            }
            let mut input =
                PuzzleInput::new(file_name.unwrap_or(&example.name), example.text.clone())?;
            input.example_flags = example.flags.clone();
            input.flags = self.flags.clone();
            let evidence = PerPart::from_fn(|part| self.evidence(part, Some(example), stored));
            let example_name = (self.day.examples.len() > 1).then(|| example.name.clone());
            problems.list.push(Problem { input, parts, evidence, example_name });
        }
        Ok(problems)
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

/// The index of the example that a run shows for `part`, which is the first one that has an answer
/// to it. If none has, part 1 takes the first example and part 2 the last, because that is where an
/// example for part 2 would be added.
fn index_shown_for(part: Part, examples: &[&DescribedExample]) -> usize {
    let answered = examples.iter().position(|example| example.answers[part].is_some());
    match (answered, part) {
        (Some(index), _) => index,
        (None, Part::One) => 0,
        (None, Part::Two) => examples.len() - 1,
    }
}
