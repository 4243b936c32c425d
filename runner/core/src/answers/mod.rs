//! Every decision about an answer. One is kept or sent only after these steps, in this order:
//!
//! 1. [`Author::check_input`]: is the input fit, and is the puzzle this crate's alone?
//! 2. [`Author::solve`], first: does the day pass its examples?
//! 3. [`Author::solve`], then: what does a plain run give?
//! 4. [`check_answer`], or [`admit_guess`] for one that is to be sent: does the record allow it?
//!    Solving may take long, so the record is locked only now.
//!
//! `word` then takes the site's word, from a reply or from a page.

mod account;
mod author;
mod checks;
mod save;
mod word;

pub use account::{Account, is_missing, lacks_anything};
pub use author::{Author, Code};
pub use checks::{admit_guess, check_answer, first_open_part};
pub use save::save;
