//! Finds an input, and reads it as the same clean text however it was saved.

mod clean;
mod paths;
mod read;
mod refusal;
mod submodule;

pub use clean::clean;
pub(crate) use paths::where_input_goes;
pub use paths::{check_path, exists, input_path, workspace_root};
pub use read::{LIMIT_MIB, read_text};
pub(crate) use read::{STDIN_NAME, read_stdin};
pub(crate) use refusal::unless_refusal;
pub use refusal::{is_site_refusal, read_input};
pub use submodule::check_not_in_empty_submodule;
