//! A pair of values, one for each part of a puzzle.

use std::ops::{Index, IndexMut};

use common::Part;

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
