//! What goes to the site, and what comes back.

use harness::Part;
use harness::record::Hint;

/// An answer that is to be sent, or has been.
#[derive(Clone, Debug, PartialEq)]
pub struct Guess {
    pub part: Part,
    pub answer: String,
}

/// An answer that the rules are asked to let through, to the site or into `.answers`.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub guess: Guess,
    pub origin: Origin,
    /// What the day gave for part 1 in the same run, if it gave anything.
    pub computed_part1: Option<String>,
}

/// Where an answer comes from, which says how surely the user means it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    /// The day gave it.
    Computed,
    /// The user gave it with `--answer`.
    Typed,
    /// The user gave it with `--answer`, and named its part too.
    TypedWithPart,
}

/// What the site says to a guess.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub ruling: Ruling,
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
