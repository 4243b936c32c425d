#![doc = include_str!("../README.md")]

mod command_line;
mod day;
mod day_macro;
pub mod input;
pub mod output;
pub mod record;
pub mod solving;
pub mod worker;

pub use command_line::{day_arguments, shared_arguments};
pub use day::{
    Alternative, Day, Description, Entry, Example, Flag, NamedPuzzle, Part, PerPart,
    check_crate_name, not_solved_yet, skip, unsolved,
};

/// The items that `day!` and `entry!` expand to. They are public only for those macros' sake.
#[doc(hidden)]
pub mod __macro {
    pub use crate::day::{
        Algorithm, FlagInfo, TimedLoops, absent, entry_of_day, no_such_flag, parse_day,
        write_no_explanation,
    };
    pub use crate::day_macro::both::{AnswerPair, SharedRun};
    pub use crate::day_macro::returned::{
        OtherError, PlainValue, Printable, Returned, ReturnedError, require_parsed,
    };
    pub use crate::day_macro::solver::{closure_solver, set_field};
}
