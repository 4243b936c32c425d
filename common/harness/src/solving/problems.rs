//! The problems of one run, and how a part is solved and judged on all of them.

use std::ops::Index;

use super::outcome::Outcome;
use super::problem::Problem;
use super::verdict::{Judged, Verdict};
use crate::day::{Algorithm, Part, PerPart, Timed};
use crate::output::Failure;

/// The problems of one run: a single input, or each example that is needed.
///
/// For each part, one of them is *shown*, with its answer and its time. The part is also checked on
/// every other example that has an answer to it.
pub struct Problems {
    pub(super) list: Vec<Problem>,
    /// The index of the problem that is shown for each part, if that part is asked for.
    pub(super) shown: PerPart<Option<usize>>,
}

/// What came of one part, on all the problems of a run.
pub struct PartResult {
    pub shown: Judged,
    /// The first other example whose answer the part did not give.
    pub failed_check: Option<Judged>,
}

impl PartResult {
    /// The result that decides the part's verdict.
    pub fn decisive(self) -> Judged {
        self.failed_check.unwrap_or(self.shown)
    }
}

impl Problems {
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// The index of the problem that is shown for `part`, which must be one that was asked for.
    pub fn shown_for(&self, part: Part) -> usize {
        self.shown[part].expect("the part was asked for")
    }

    /// The index of each problem that is shown for a part. There are one or two.
    pub fn all_shown(&self) -> Vec<usize> {
        let mut indexes: Vec<usize> = Part::BOTH.iter().filter_map(|&it| self.shown[it]).collect();
        indexes.dedup();
        indexes
    }

    /// Solves `part` on its shown problem, and unless that fails, on the other examples until one
    /// does. `solve` is given the index of each. The result is `None` if the day has no such part.
    pub fn solve_and_judge(
        &self,
        algorithm: Algorithm,
        part: Part,
        mut solve: impl FnMut(usize) -> Timed<Outcome>,
    ) -> Option<PartResult> {
        let mut judge = |index: usize| {
            let problem = &self.list[index];
            let mut outcome = solve(index);
            if let Outcome::Failed(failure) = outcome.value {
                outcome = Timed::failed(&problem.name_in(failure.into()));
            }
            problem.evidence[part].judge(outcome)
        };
        let shown_index = self.shown_for(part);
        let shown = judge(shown_index)?;
        if shown.fault().is_some() {
            return Some(PartResult { shown, failed_check: None });
        }
        // An alternative may decline an example, but a part that is written must solve them all.
        let must_answer = matches!(algorithm, Algorithm::Default) && shown.answer.is_some();
        for (index, problem) in self.list.iter().enumerate() {
            if index == shown_index || !problem.parts.contains(&part) {
                continue;
            }
            let Some(mut check) = judge(index) else { continue };
            let Err(miss) = check.require_correct() else { continue };
            if must_answer && matches!(check.verdict, Verdict::Unsolved { .. }) {
                check.verdict = Verdict::Failed(Failure::of(&problem.name_in(miss.into())));
            }
            return Some(PartResult { shown, failed_check: Some(check) });
        }
        Some(PartResult { shown, failed_check: None })
    }
}

impl Index<usize> for Problems {
    type Output = Problem;

    fn index(&self, index: usize) -> &Problem {
        &self.list[index]
    }
}
