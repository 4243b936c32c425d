//! What goes to the site, and what comes back.

use common::Part;

use super::Hint;

/// An answer that is to be sent, or has been.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub part: Part,
    pub answer: String,
}

/// Who made a choice, such as that of a guess's part or of its answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// The user typed it on the command line.
    User,
    Program,
}

/// What the site says to a guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub ruling: Ruling,
    /// A rejection may add that the guess is right for someone else. Then it has matched another
    /// account's answer by chance, or the cookie and the input belong to different accounts.
    pub is_someone_elses: bool,
    pub wait_seconds: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Correct,
    Wrong(Hint),
    /// The year's last star is given. It has no answer.
    YearFinished,
    /// The guess was not judged, since the waiting time was still running.
    TooSoon,
    /// The guess was not judged, since its part is solved already or is not open yet.
    WrongLevel,
    /// None of the known replies. This holds the start of its text, safe to print.
    Unknown(String),
}
