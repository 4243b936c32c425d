//! `runner DAY` and `runner all`.

mod alternatives;
mod recorded_answers;
mod reports;
