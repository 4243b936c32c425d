//! A pair of values, one for each part of a puzzle.

use std::ops::{Index, IndexMut};

use nanoserde::{DeBin, SerBin};

use super::Part;

/// A value for each part, which is indexed by [`Part`].
#[derive(Clone, Debug, Default, PartialEq, SerBin, DeBin)]
pub struct PerPart<T> {
    pub part1: T,
    pub part2: T,
}

impl<T> PerPart<T> {
    /// Makes each part's value by calling `value_for`.
    pub fn from_fn(mut value_for: impl FnMut(Part) -> T) -> Self {
        Self { part1: value_for(Part::One), part2: value_for(Part::Two) }
    }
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
