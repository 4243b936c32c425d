//! [`day!`](crate::day!), which makes a day from plain functions, and all that it expands to.

pub mod both;
mod definition;
mod expansion;
pub mod returned;
pub mod solver;
