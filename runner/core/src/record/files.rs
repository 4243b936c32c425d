//! Writes a record to its two files. Whatever else the user keeps in them stays as it was.

use std::path::Path;

use anyhow::{Result, ensure};
use harness::Part;
use harness::input::LIMIT_MIB;
use harness::output::display_path;
use harness::record::{
    Author, FileNames, JsonFile, JsonObject, PartKeys, Record, StoredRecord, WAIT_UNTIL_KEY,
};

use crate::files::FolderLock;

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
        let stored = StoredRecord::read(input)?;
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
        let mut new_answers = answers.object.clone();
        let mut new_guesses = guesses.object.clone();
        if self.record.wait_until != old.wait_until {
            new_guesses.set(WAIT_UNTIL_KEY, Some(self.record.wait_until));
        }
        for part in Part::BOTH {
            let keys = PartKeys::of(part);
            let (old, new) = (&old.parts[part], &self.record.parts[part]);
            if new.recorded != old.recorded {
                let recorded = new.recorded.as_ref();
                let saved = recorded.filter(|recorded| recorded.author == Author::Save);
                new_answers.set(&keys.recorded, recorded.map(|recorded| &recorded.answer));
                new_answers.set(&keys.saved, saved.map(|saved| &saved.answer));
            }
            if new.rejections != old.rejections {
                let hints = || new.rejections.iter().map(|it| (&it.answer, it.hint.words()));
                new_guesses.set(&keys.rejections, Some(nojson::object(|it| it.members(hints()))));
            }
            if new.accepted != old.accepted
                || new.in_flight != old.in_flight
                || new.unjudged != old.unjudged
            {
                new_guesses.set(&keys.accepted, new.accepted.as_ref());
                new_guesses.set(&keys.in_flight, new.in_flight.as_ref());
                new_guesses
                    .set(&keys.unjudged, (!new.unjudged.is_empty()).then_some(&new.unjudged));
            }
        }
        write(guesses, new_guesses, &self.lock)?;
        write(answers, new_answers, &self.lock)?;
        old.clone_from(&self.record);
        Ok(())
    }
}

/// Writes `object` to the file, unless the file has it already. A file that this run has made is
/// removed again when nothing is left in it.
fn write(file: &mut JsonFile, object: JsonObject, lock: &FolderLock) -> Result<()> {
    if object == file.object {
        return Ok(());
    }
    if object.is_empty() && !file.was_there {
        lock.remove(&file.path)?;
    } else {
        let text = format!("{object}\n");
        ensure!(
            text.len() as u64 <= LIMIT_MIB << 20,
            "{} would be over its limit of {LIMIT_MIB} MiB",
            file.name
        );
        lock.replace(&file.path, text)?;
    }
    file.object = object;
    file.name = display_path(&file.path);
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use expect_test::expect;
    use harness::record::{Hint, Rejection};

    use super::*;

    #[test]
    fn nothing_is_written_that_would_be_too_large_to_read() {
        let folder = tempfile::tempdir().unwrap();
        let mut locked = LockedRecord::open(&folder.path().join("02.txt")).unwrap();
        locked.record.parts.part1.accepted = Some("\u{1}".repeat((LIMIT_MIB << 20) as usize / 6));
        let error = locked.commit().unwrap_err().to_string();
        assert!(error.ends_with("would be over its limit of 256 MiB"), "{error}");
        assert!(!folder.path().join("02.guesses").exists());
    }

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
