//! Files that are never left half written, nor written by two runs at once.

mod draft;
mod lock;
mod paths;
mod rename;
mod undo;

pub use lock::FolderLock;
pub use paths::{cache_folder, create_folder_for, files_at};
pub use rename::rename;
pub use undo::{Undo, all_or_nothing};
