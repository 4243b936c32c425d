//! The command line.

pub mod arguments;
pub mod day_name;
