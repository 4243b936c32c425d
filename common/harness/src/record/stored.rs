//! A record on disk. It lies in two files beside the input: `.answers` has the recorded answers,
//! and `.guesses` has what the site has said. Every key is optional.

use std::path::Path;

use anyhow::{Result, ensure};
use nojson::{JsonParseError, RawJsonValue};

use super::answer::is_same_answer;
use super::data::{Author, Hint, Record, Recorded, Rejection};
use super::json_file::JsonFile;
use crate::day::Part;
use crate::output::note;

/// The key in `.guesses` for the end of the site's waiting time.
pub const WAIT_UNTIL_KEY: &str = "wait_until";

/// The keys that one part has in the two files.
pub struct PartKeys {
    /// In `.answers`, the recorded answer.
    pub recorded: String,
    /// In `.answers`, a copy of what `--save` recorded. If the two differ, the user has edited it.
    pub saved: String,
    pub rejections: String,
    pub accepted: String,
    pub in_flight: String,
    pub unjudged: String,
}

impl PartKeys {
    pub fn of(part: Part) -> Self {
        Self {
            recorded: format!("part{part}"),
            saved: format!("part{part}_saved"),
            rejections: format!("part{part}"),
            accepted: format!("part{part}_accepted"),
            in_flight: format!("part{part}_sent"),
            unjudged: format!("part{part}_unjudged"),
        }
    }
}

/// What messages call the two files of a record.
#[derive(Clone, Default)]
pub struct FileNames {
    pub answers: String,
    pub guesses: String,
}

/// A record as its files have it.
#[derive(Default)]
pub struct StoredRecord {
    pub record: Record,
    pub answers: JsonFile,
    pub guesses: JsonFile,
}

impl StoredRecord {
    /// Reads the record of `input`. It is an error if either file is damaged.
    pub fn read(input: &Path) -> Result<Self> {
        let mut stored = Self::default();
        stored.read_answers(input)?;
        stored.read_guesses(input)?;
        Ok(stored)
    }

    /// Reads a record for judging a run, which can do without guesses that are damaged. It tells the
    /// user what it ignores.
    pub fn read_leniently(input: &Path) -> Result<Self> {
        let mut stored = Self::default();
        if let Err(error) = stored.read_guesses(input) {
            note(format!("{error:#}"));
            stored = Self::default();
        }
        stored.read_answers(input)?;
        for part in Part::BOTH {
            let record = &stored.record.parts[part];
            if let Some(recorded) = &record.recorded
                && let Some(objection) = record.objection_to(&recorded.answer)
            {
                let reason = objection.reason(&recorded.answer, &stored.guesses.name);
                note(format!("Part {part} in {} is ignored, as {reason}.", stored.answers.name));
            }
        }
        Ok(stored)
    }

    pub fn file_names(&self) -> FileNames {
        FileNames { answers: self.answers.name.clone(), guesses: self.guesses.name.clone() }
    }

    fn read_answers(&mut self, input: &Path) -> Result<()> {
        let file = JsonFile::beside(input, "answers")?;
        for part in Part::BOTH {
            let PartKeys { recorded: key, saved: saved_key, .. } = PartKeys::of(part);
            let is_sound = file.object.get(&key).is_none() || file.text(&key).is_some();
            ensure!(is_sound, "{} is damaged: {key} is not a string or a number", file.name);
            let Some(answer) = file.answer(&key) else { continue };
            let author = match file.answer(&saved_key) {
                Some(saved) if is_same_answer(&saved, &answer) => Author::Save,
                _ => Author::User,
            };
            self.record.parts[part].recorded = Some(Recorded { answer, author });
        }
        self.answers = file;
        Ok(())
    }

    fn read_guesses(&mut self, input: &Path) -> Result<()> {
        let file = JsonFile::beside(input, "guesses")?;
        for part in Part::BOTH {
            let keys = PartKeys::of(part);
            let record = &mut self.record.parts[part];
            let expected = r#"an object whose values are "too high", "too low" or "wrong""#;
            record.rejections = file.value(&keys.rejections, expected, read_rejections)?;
            record.accepted = file.answer(&keys.accepted);
            // A file may still have a guess beside the accepted answer that has settled it.
            if record.accepted.is_none() {
                record.in_flight = file.answer(&keys.in_flight);
                record.unjudged =
                    file.value(&keys.unjudged, "a list of strings", |it| it.try_into())?;
            }
        }
        self.record.wait_until =
            file.value(WAIT_UNTIL_KEY, "a whole number of seconds", |it| it.try_into())?;
        self.guesses = file;
        Ok(())
    }
}

/// Reads an object that has each rejected guess as a key, and the words of its hint as the value.
fn read_rejections(object: RawJsonValue) -> Result<Vec<Rejection>, JsonParseError> {
    let mut rejections = Vec::new();
    for (answer, value) in object.to_object()? {
        let words = value.to_unquoted_string_str()?;
        let hint = Hint::ALL.into_iter().find(|hint| hint.words() == words);
        let hint = hint.ok_or_else(|| value.invalid("no such hint"))?;
        rejections.push(Rejection { answer: answer.try_into()?, hint });
    }
    Ok(rejections)
}
