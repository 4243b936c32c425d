//! A file for each command, or for two that share their work.

pub mod baseline;
pub mod fetch;
pub mod solve;
pub mod start;
pub mod submit;
pub mod year;
