//! The record, and what goes to the site and comes back. All of it is plain data.

use std::ops::{Index, IndexMut};

use common::Part;

/// All that is known about the answers to one input.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub parts: PerPart<PartRecord>,
    /// The site takes no guess before this time, in seconds since 1970.
    pub wait_until: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PartRecord {
    /// The answer that the user keeps. The site need not have seen it, and it may be wrong.
    pub recorded: Option<String>,
    /// The answer that the site has accepted.
    pub accepted: Option<String>,
    pub rejections: Vec<Rejection>,
    /// A guess that was sent, and on which no verdict is known.
    pub in_flight: Option<String>,
}

/// A guess that the site has called wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Rejection {
    pub answer: String,
    pub hint: Hint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hint {
    TooHigh,
    TooLow,
    None,
}

impl Hint {
    pub const ALL: [Self; 3] = [Self::TooHigh, Self::TooLow, Self::None];

    /// The words for a hint, in the site's replies and in our files alike.
    pub fn words(self) -> &'static str {
        match self {
            Self::TooHigh => "too high",
            Self::TooLow => "too low",
            Self::None => "wrong",
        }
    }
}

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
    /// A rejection may add that the guess is right for someone else. Then the guess was unlucky, or
    /// the input is not that of the cookie's account.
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

/// A value for each part, which is indexed by [`Part`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PerPart<T> {
    pub part1: T,
    pub part2: T,
}

impl<T> Index<Part> for PerPart<T> {
    type Output = T;

    fn index(&self, part: Part) -> &T {
        match part {
            Part::One => &self.part1,
            Part::Two => &self.part2,
        }
    }
}

impl<T> IndexMut<Part> for PerPart<T> {
    fn index_mut(&mut self, part: Part) -> &mut T {
        match part {
            Part::One => &mut self.part1,
            Part::Two => &mut self.part2,
        }
    }
}
