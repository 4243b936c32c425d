//! What the [`rules`](super::rules) can decide.

use common::Part;

use super::data::Rejection;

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
    DiffersFromAccepted(String),
    DiffersFromRecorded(String),
    Rejected(Rejection),
    /// It lies beyond this guess, which was too high or too low.
    RuledOut(Rejection),
    /// It cannot be saved, since another form of the answer is: a drawing, or its letters.
    AlreadyRecorded,
    SameAsRecordedPart1,
    SameAsAcceptedPart1,
    AlreadyAccepted,
    Waiting {
        seconds: u64,
    },
    /// It was sent before, and no verdict is known.
    HeldBack,
}

/// A change to the record that the user should hear of.
#[derive(Debug, PartialEq)]
pub enum Change {
    /// A page shows an accepted answer that is new to the record.
    Accepted { part: Part, answer: String, replaced: Option<Belief> },
    /// A page shows a part as unsolved, so the answer that was stored as accepted is gone.
    Unsolved { part: Part, answer: String },
    /// The recorded answer has turned out to be wrong, and is gone.
    Unrecorded { answer: String },
}

/// Something that we hold, and that a page may contradict.
#[derive(Debug, PartialEq)]
pub enum Belief {
    Answer(String),
    Rejection,
}

/// A page that contradicts us, and is not believed until the input's ownership is confirmed.
#[derive(Debug, PartialEq)]
pub struct Conflict {
    pub part: Part,
    pub on_page: Option<String>,
    pub ours: Belief,
}
