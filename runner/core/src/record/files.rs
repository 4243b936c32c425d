//! A record on disk. It lies in two files beside the input: `.answers` has the recorded answers,
//! and `.guesses` has what the site has said. Each later format has only added keys.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use common::Part;
use common::harness::note;

use super::data::{Hint, Record, Rejection};
use super::json_file::JsonFile;
use super::rules::{check_against_site, standing_answer};
use super::{FileNames, Guess, KnownAnswer};
use crate::files::FolderLock;
use crate::json::Object;

const WAIT_UNTIL: &str = "wait_until";

/// A record as its files have it.
#[derive(Default)]
pub struct StoredRecord {
    pub record: Record,
    answers: JsonFile,
    guesses: JsonFile,
}

impl StoredRecord {
    /// Reads a record for judging a run, which can do without guesses that are damaged. It tells the
    /// user what it ignores.
    pub fn read(input: &Path) -> Result<Self> {
        let mut stored = Self::default();
        if let Err(error) = stored.read_guesses(input) {
            note(format!("{error:#}"));
            stored = Self::default();
        }
        stored.read_answers(input)?;
        for part in Part::BOTH {
            let record = &stored.record.parts[part];
            if let Some(answer) = record.recorded.clone()
                && let Err(refusal) = check_against_site(record, &answer)
            {
                let reason = refusal.reason(&Guess { part, answer }, &stored.file_names());
                note(format!("Part {part} in {} is ignored, as {reason}.", stored.answers.name));
            }
        }
        Ok(stored)
    }

    /// The recorded answer, unless the site has ruled it out, and then the accepted one.
    pub fn known(&self, part: Part) -> Vec<KnownAnswer> {
        let record = &self.record.parts[part];
        let mut known = Vec::new();
        if let Some(answer) = standing_answer(record) {
            let file = Some(self.answers.name.clone());
            known.push(KnownAnswer { answer: answer.to_owned(), file });
        }
        if let Some(answer) = &record.accepted {
            let file = Some(self.guesses.name.clone());
            known.push(KnownAnswer { answer: answer.clone(), file });
        }
        known
    }

    pub fn file_names(&self) -> FileNames {
        FileNames { answers: self.answers.name.clone(), guesses: self.guesses.name.clone() }
    }

    /// The names of those of the two files that are on disk.
    pub fn existing_files(&self) -> impl Iterator<Item = &str> {
        let existing = [&self.answers, &self.guesses].into_iter().filter(|file| file.was_there);
        existing.map(|file| file.name.as_str())
    }

    fn read_answers(&mut self, input: &Path) -> Result<()> {
        let file = JsonFile::beside(input, "answers")?;
        for part in Part::BOTH {
            let key = part_key(part);
            let is_sound = file.object.json(&key).is_none() || file.object.text(&key).is_some();
            ensure!(is_sound, "{} is damaged: {key} is not a string or a number", file.name);
            self.record.parts[part].recorded = file.answer(&key);
        }
        self.answers = file;
        Ok(())
    }

    fn read_guesses(&mut self, input: &Path) -> Result<()> {
        let file = JsonFile::beside(input, "guesses")?;
        let damaged = || format!("{} is damaged", file.name);
        for part in Part::BOTH {
            let record = &mut self.record.parts[part];
            record.rejections = read_rejections(&file.object, part).with_context(damaged)?;
            record.accepted = file.answer(&accepted_key(part));
            // One release could leave a guess beside the answer that settled it.
            if record.accepted.is_none() {
                record.in_flight = file.answer(&in_flight_key(part));
            }
        }
        self.record.wait_until = read_wait_until(&file.object).with_context(damaged)?;
        self.guesses = file;
        Ok(())
    }
}

/// A record that may be changed. No other run can change its files while it lives, so whatever is
/// decided from it is still true when it is committed.
pub struct LockedRecord {
    /// The record with any changes that are not committed yet.
    pub record: Record,
    stored: StoredRecord,
    lock: FolderLock,
}

impl LockedRecord {
    /// Waits for the lock, and reads the record. It is an error if either file is damaged.
    pub fn open(input: &Path) -> Result<Self> {
        let lock = FolderLock::beside(input)?;
        let mut stored = StoredRecord::default();
        stored.read_answers(input)?;
        stored.read_guesses(input)?;
        Ok(Self { record: stored.record.clone(), stored, lock })
    }

    pub fn file_names(&self) -> FileNames {
        self.stored.file_names()
    }

    /// Checks that an answer could be recorded, and changes nothing.
    pub fn check_answers_writable(&self) -> Result<()> {
        self.lock.check_writable(&self.stored.answers.path)
    }

    /// Writes the keys whose values have changed, and leaves all others as they are. The site's word
    /// goes first, since it is the one that counts if the two files disagree.
    pub fn commit(&mut self) -> Result<()> {
        let StoredRecord { record: old, answers, guesses } = &mut self.stored;
        guesses.write(updated_guesses(&guesses.object, old, &self.record), &self.lock)?;
        answers.write(updated_answers(&answers.object, old, &self.record), &self.lock)?;
        old.clone_from(&self.record);
        Ok(())
    }
}

/// The contents of `.answers`, after the record has changed from `old` to `new`.
fn updated_answers(answers: &Object, old: &Record, new: &Record) -> Object {
    let mut answers = answers.clone();
    for part in Part::BOTH {
        let recorded = &new.parts[part].recorded;
        if *recorded != old.parts[part].recorded {
            answers = answers.with(&part_key(part), recorded.clone());
        }
    }
    answers
}

/// The contents of `.guesses`, after the record has changed from `old` to `new`.
fn updated_guesses(guesses: &Object, old: &Record, new: &Record) -> Object {
    let mut guesses = guesses.clone();
    if new.wait_until != old.wait_until {
        guesses = guesses.with(WAIT_UNTIL, new.wait_until);
    }
    for part in Part::BOTH {
        let old = &old.parts[part];
        let new = &new.parts[part];
        if new.rejections != old.rejections {
            guesses = guesses.with_object(&part_key(part), rejections_object(&new.rejections));
        }
        if new.accepted != old.accepted {
            guesses = guesses.with(&accepted_key(part), new.accepted.clone());
        }
        if new.accepted != old.accepted || new.in_flight != old.in_flight {
            guesses = guesses.with(&in_flight_key(part), new.in_flight.clone());
        }
    }
    guesses
}

/// Reads an object such as `{"9": "too high", "7": "wrong"}`.
fn read_rejections(guesses: &Object, part: Part) -> Result<Vec<Rejection>> {
    let key = part_key(part);
    let Some(json) = guesses.json(&key) else { return Ok(Vec::new()) };
    let object = Object::parse(json).ok().with_context(|| format!("{key} is not an object"))?;
    let mut rejections = Vec::new();
    for answer in object.keys() {
        let words = object.text(answer).unwrap_or_default();
        let hint = Hint::ALL.into_iter().find(|hint| hint.words() == words);
        let hint = hint.context("a guess is not \"too high\", \"too low\" or \"wrong\"")?;
        rejections.push(Rejection { answer: answer.to_owned(), hint });
    }
    Ok(rejections)
}

fn rejections_object(rejections: &[Rejection]) -> Object {
    let mut object = Object::default();
    for Rejection { answer, hint } in rejections {
        object = object.with(answer, hint.words());
    }
    object
}

fn read_wait_until(guesses: &Object) -> Result<u64> {
    let Some(json) = guesses.json(WAIT_UNTIL) else { return Ok(0) };
    json.parse().ok().context("wait_until is not a whole number of seconds")
}

/// The key of a part's recorded answer in `.answers`, and of its rejections in `.guesses`.
fn part_key(part: Part) -> String {
    format!("part{part}")
}

fn accepted_key(part: Part) -> String {
    format!("part{part}_accepted")
}

fn in_flight_key(part: Part) -> String {
    format!("part{part}_sent")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use expect_test::expect;

    use super::*;

    #[test]
    fn a_commit_writes_what_has_changed_and_keeps_every_other_key_as_it_was() {
        let folder = tempfile::tempdir().unwrap();
        let [input, answers, guesses] =
            ["02.txt", "02.answers", "02.guesses"].map(|name| folder.path().join(name));
        fs::write(&answers, r#"{"mine": 1.50, "part1": 8}"#).unwrap();
        fs::write(&guesses, r#"{"part2": {"9": "too high"}, "later": [1], "part2_sent": "6"}"#)
            .unwrap();

        let mut locked = LockedRecord::open(&input).unwrap();
        let part2 = &mut locked.record.parts.part2;
        part2.in_flight = None;
        part2.rejections.push(Rejection { answer: "6".into(), hint: Hint::TooLow });
        locked.record.wait_until = 60;
        locked.commit().unwrap();

        assert_eq!(fs::read_to_string(answers).unwrap(), r#"{"mine": 1.50, "part1": 8}"#);
        expect![[r#"
            {
              "part2": {"9":"too high","6":"too low"},
              "later": [1],
              "wait_until": 60
            }
        "#]]
        .assert_eq(&fs::read_to_string(guesses).unwrap());
        assert_eq!(StoredRecord::read(&input).unwrap().record, locked.record);
    }
}
