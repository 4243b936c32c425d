//! What is known about the answers to one input, and how that is read from the two files beside it.

mod answer;
mod data;
mod json_file;
mod json_object;
mod objection;
mod stored;

pub use answer::{
    contradicts, is_drawing, is_same_answer, printable_answer, start_of_answer, trim_answer,
};
pub use data::{Author, Hint, PartRecord, Record, Recorded, Rejection};
pub use json_file::JsonFile;
pub use json_object::JsonObject;
pub use objection::Objection;
pub use stored::{FileNames, PartKeys, StoredRecord, WAIT_UNTIL_KEY};
