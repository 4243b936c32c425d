//! Keeps deep recursion, panics and a lack of memory from ending a day without a word.

pub mod abort;
pub mod panics;
pub mod stack;
