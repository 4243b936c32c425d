//! Prints results as they come, for people and for programs.
//!
//! `printer.rs` does all the printing. Each format has a file of its own, which only makes lines.

mod format;
mod json;
mod markdown;
mod printer;
mod results;
mod rows;
mod summary;
mod table;
#[cfg(test)]
mod tests;
mod total;

pub use format::Format;
pub use printer::Printer;
