//! Which parts run on which text, and in what order. Every command that solves a day follows this.
//!
//! Each text is parsed once, and its parts share that parse. So part 2 may need what part 1 leaves
//! behind, and never runs on an input without it, unless the user asks for part 2 alone.

use crate::day::{Part, PerPart};

/// The parts that a run is asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parts {
    Both,
    Only(Part),
}

impl Parts {
    /// The parts that must run for an answer to `part` to be trusted.
    pub fn leading_to(part: Part) -> Self {
        match part {
            Part::One => Self::Only(Part::One),
            Part::Two => Self::Both,
        }
    }

    /// What is left to run on an input, once `failed` has failed an example.
    pub fn without(self, failed: Part) -> Option<Self> {
        match (self, failed) {
            (Self::Both, Part::One) => None,
            (Self::Both, Part::Two) => Some(Self::Only(Part::One)),
            (Self::Only(part), _) => (part != failed).then_some(self),
        }
    }

    pub fn contains(self, part: Part) -> bool {
        self == Self::Both || self == Self::Only(part)
    }
}

/// What a run is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Every part is shown, whether its answer is known or not.
    Solve,
    /// Only the answers that the examples have are of interest.
    CheckExamples,
}

/// One part, to be run on one text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub part: Part,
    /// The index of the text.
    pub text: usize,
    pub role: Role,
}

/// Why a turn is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The turn's answer and time are reported. A part has this role on one text.
    Shown,
    /// The turn is reported only if it misses the example's answer.
    Checked,
    /// The default algorithm takes the turn for an alternative, only for what it leaves behind.
    LeadIn,
}

/// Lists the turns of a run, in order. `has_answer` has an entry for each text, which is either the
/// one input or each of the examples, and tells which of its answers the puzzle gives.
///
/// A part is shown on the first text that has its answer, and is checked on the others that have. If
/// none has, part 1 takes the first text, and part 2 the last, where its example would be added.
pub fn schedule(parts: Parts, aim: Aim, has_answer: &[PerPart<bool>]) -> Vec<Turn> {
    let mut turns = Vec::new();
    for part in Part::BOTH.into_iter().filter(|&part| parts.contains(part)) {
        let mut answered = (0..has_answer.len()).filter(|&text| has_answer[text][part]);
        if let Some(first) = answered.next() {
            turns.push(Turn { part, text: first, role: Role::Shown });
            turns.extend(answered.map(|text| Turn { part, text, role: Role::Checked }));
        } else if aim == Aim::Solve {
            let text = if part == Part::One { 0 } else { has_answer.len() - 1 };
            turns.push(Turn { part, text, role: Role::Shown });
        }
    }
    turns
}

#[test]
fn each_part_runs_where_it_has_an_answer_or_else_on_one_text() {
    use Aim::{CheckExamples, Solve};
    use Parts::{Both, Only};

    // Each text is written as the parts that it has answers to, and each turn as part, text and role.
    for (parts, aim, texts, wanted) in [
        (Both, Solve, &[""][..], "1 0 Shown, 2 0 Shown"),
        (Only(Part::Two), Solve, &[""], "2 0 Shown"),
        (Both, Solve, &["1", "2"], "1 0 Shown, 2 1 Shown"),
        (Both, Solve, &["1", ""], "1 0 Shown, 2 1 Shown"),
        (Both, Solve, &["", "12", "12"], "1 1 Shown, 1 2 Checked, 2 1 Shown, 2 2 Checked"),
        (Both, CheckExamples, &["12", "2"], "1 0 Shown, 2 0 Shown, 2 1 Checked"),
        (Both, CheckExamples, &["1", ""], "1 0 Shown"),
        (Both, CheckExamples, &["", "2"], "2 1 Shown"),
        (Both, CheckExamples, &["2"], "2 0 Shown"),
        (Only(Part::One), CheckExamples, &["2"], ""),
        (Both, CheckExamples, &[], ""),
    ] {
        let answers = |text: &&str| PerPart::from_fn(|part| text.contains(&part.to_string()));
        let turns = schedule(parts, aim, &texts.iter().map(answers).collect::<Vec<_>>());
        let shown = turns.iter().map(|turn| format!("{} {} {:?}", turn.part, turn.text, turn.role));
        assert_eq!(shown.collect::<Vec<_>>().join(", "), wanted, "{texts:?}");
    }
}
