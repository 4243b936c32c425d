//! Runs `cargo take-updates` on small repositories. These tests need Git, and no network.

mod conflicts;
mod days;
mod fork;
mod manifests;
mod refusals;
mod repository;
mod settings;
