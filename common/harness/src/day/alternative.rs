//! A day's other algorithms.

use anyhow::Result;

use super::Part;

/// Another algorithm that reaches the same answers, for `runner --compare`.
pub struct Alternative<D> {
    pub(crate) name: &'static str,
    pub(crate) solve: fn(&D, Part) -> Result<String>,
}

impl<D> Alternative<D> {
    /// Names an algorithm. `solve` answers either part, or declines with [`skip`](crate::skip).
    pub fn new(name: &'static str, solve: fn(&D, Part) -> Result<String>) -> Self {
        Self { name, solve }
    }
}
