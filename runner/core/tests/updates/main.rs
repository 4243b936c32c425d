//! Runs `cargo take-updates` on small repositories. These tests need Git, and no network.

mod conflicts;
mod days;
mod fork;
mod histories;
#[cfg(unix)]
mod interruptions;
mod manifests;
mod record;
mod refusals;
mod repository;
mod settings;
mod uncommitted;
