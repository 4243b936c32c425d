//! What the [`rules`](super::rules) can decide.

use harness::Part;
use harness::record::Objection;

/// Why no part is left to send.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoOpenPart {
    /// This part's answer is only recorded, and may never have been sent.
    OnlyRecorded(Part),
    BothAccepted,
    /// Only the year's last star is left, and that has no answer.
    OnlyLastStar,
}

/// Why an answer may not be saved or sent.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Empty,
    Drawing,
    HasNul,
    TooLong,
    /// The day has given something that does not look like a puzzle's answer.
    Doubtful,
    /// The site's verdicts show it to be wrong.
    Site(Objection),
    DiffersFromRecorded(String),
    /// It cannot be saved, since another form of the answer is: a drawing, or its letters.
    AlreadyRecorded,
    SameAsPart1,
    AlreadyAccepted,
    Waiting {
        seconds: u64,
    },
    /// It was sent before, and no verdict is known.
    HeldBack,
}

/// A change to the record that the user should hear of.
#[derive(Debug, PartialEq)]
pub enum News {
    /// A page shows an accepted answer that is new to the record, perhaps in place of another.
    Accepted { part: Part, answer: String, replaced: Option<String> },
    /// A page shows a part as unsolved, so the answer that was stored as accepted is gone.
    Unsolved { part: Part, answer: String },
    /// The recorded answer has turned out to be wrong, and is gone.
    Unrecorded { answer: String },
}
