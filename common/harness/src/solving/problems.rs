//! The problems of one run, and the one loop that solves and judges the parts on them.

use anyhow::anyhow;

use super::outcome::Outcome;
use super::problem::Problem;
use super::schedule::{Role, Turn};
use super::verdict::{Judged, Verdict};
use crate::day::{Algorithm, Part, PerPart, Timed};

/// The problems of one run, which are a single input or the examples, and the turns to take on them.
pub struct Problems {
    pub list: Vec<Problem>,
    pub(super) turns: Vec<Turn>,
}

/// The algorithm that is to take a run's turns.
pub enum Contender<'a> {
    Default,
    /// An alternative solves each part that the default algorithm has a result for, and is held to that.
    Alternative {
        name: &'a str,
        defaults: PerPart<Option<&'a Judged>>,
    },
}

/// What came of one part, on all the problems of a run.
pub struct PartResult {
    pub part: Part,
    pub shown: Judged,
    /// The first other example that the part has failed.
    pub failed_check: Option<Judged>,
    /// Has the default algorithm run on the shown problem, in place of an alternative that declined?
    pub is_replaced: bool,
}

impl PartResult {
    /// The result that decides the part's verdict.
    pub fn decisive(self) -> Judged {
        self.failed_check.unwrap_or(self.shown)
    }
}

impl Problems {
    /// The turns of `part`, in order.
    pub fn turns_of(&self, part: Part) -> impl Iterator<Item = Turn> {
        self.turns.iter().copied().filter(move |turn| turn.part == part)
    }

    /// The index of the problem that is shown for `part`, which must be one that was asked for.
    pub fn shown_for(&self, part: Part) -> usize {
        self.turns_of(part).next().expect("the part was asked for").text
    }

    /// The index of each problem that is shown for a part. There are one or two.
    pub fn all_shown(&self) -> Vec<usize> {
        let shown = self.turns.iter().filter(|turn| turn.role == Role::Shown);
        let mut indexes: Vec<usize> = shown.map(|turn| turn.text).collect();
        indexes.dedup();
        indexes
    }

    /// Gives the result of each part that is shown, as soon as `take` has taken that part's turns.
    pub fn solve(
        &self,
        contender: &Contender,
        mut take: impl FnMut(Turn, Algorithm) -> Timed<Outcome>,
    ) -> impl Iterator<Item = PartResult> {
        Part::BOTH.into_iter().filter_map(move |part| self.solve_part(part, contender, &mut take))
    }

    /// Takes the turns of `part`. Gives `None` if it has none.
    fn solve_part(
        &self,
        part: Part,
        contender: &Contender,
        mut take: impl FnMut(Turn, Algorithm) -> Timed<Outcome>,
    ) -> Option<PartResult> {
        let (algorithm, default) = match contender {
            Contender::Default => (Algorithm::Default, None),
            Contender::Alternative { name, defaults } => {
                (Algorithm::Alternative(name), Some(defaults[part]?))
            }
        };
        let mut results: Vec<(Turn, Judged)> = Vec::new();
        for turn in self.turns_of(part) {
            // One fault is enough to report, so after it a turn is taken only for part 2's sake.
            let has_fault = results.iter().any(|(_, judged)| judged.fault().is_some());
            if has_fault && !self.has_later_turn_on_its_text(turn) {
                continue;
            }
            let judged = self.judge(turn, take(turn, algorithm), default);
            if self.is_replaced(turn, &judged, default) {
                take(Turn { role: Role::LeadIn, ..turn }, Algorithm::Default);
            }
            results.push((turn, judged));
        }
        if default.is_none() {
            self.fail_skipped_examples(&mut results);
        }
        let mut results = results.into_iter();
        let (first, shown) = results.next()?;
        let mut checks = results.map(|(_, judged)| judged);
        let failed_check = checks.find(|check| shown.fault().is_none() && check.fault().is_some());
        let is_replaced = self.is_replaced(first, &shown, default);
        Some(PartResult { part, shown, failed_check, is_replaced })
    }

    /// A part that has answered one example is written, and so fails each one that it leaves unsolved.
    fn fail_skipped_examples(&self, results: &mut [(Turn, Judged)]) {
        if results.iter().all(|(_, judged)| judged.answer.is_none()) {
            return;
        }
        for (turn, judged) in results {
            if let Verdict::Unsolved { reason } = &judged.verdict {
                judged.fail(&self.list[turn.text].name_in(anyhow!("it gave no answer: {reason}")));
            }
        }
    }

    /// Is there a later turn on the same text, which may need what this one leaves behind?
    fn has_later_turn_on_its_text(&self, turn: Turn) -> bool {
        self.turns.iter().rfind(|other| other.text == turn.text) != Some(&turn)
    }

    /// Has an alternative declined a turn that a later one may need? The `default` algorithm then takes
    /// it, unless that has failed, and so may have hung.
    fn is_replaced(&self, turn: Turn, judged: &Judged, default: Option<&Judged>) -> bool {
        let is_declined = matches!(judged.verdict, Verdict::Unsolved { .. });
        let is_needed = self.has_later_turn_on_its_text(turn);
        is_declined && is_needed && default.is_some_and(|it| !it.has_failed())
    }

    /// Has the outcome of a turn judged. A failure first gets the name of its example.
    fn judge(&self, turn: Turn, mut outcome: Timed<Outcome>, default: Option<&Judged>) -> Judged {
        let problem = &self.list[turn.text];
        if let Outcome::Failed(failure) = outcome.value {
            outcome = Timed::failed(&problem.name_in(failure.into()));
        }
        problem.evidence[turn.part].judge(outcome, default)
    }

    /// A line to add to the fault of `result`, where one process solves all the problems. It is empty
    /// unless another example has run before the one at fault.
    pub(crate) fn caution_on_statics(&self, result: &PartResult) -> &'static str {
        let shown = self.shown_for(result.part);
        let mut earlier = self.turns.iter().take_while(|turn| turn.part != result.part);
        if result.failed_check.is_none() && earlier.all(|turn| turn.text == shown) {
            return "";
        }
        "\nThe examples share statics here, so a `static` cache may hold an earlier one's values. \
         `cargo solve` gives each a process of its own."
    }
}
