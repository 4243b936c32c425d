//! The days that this runner links.

use std::cmp::Reverse;

use common::Entry;

/// Every day, the latest year first.
pub fn all() -> Vec<&'static Entry> {
    let mut days: Vec<&Entry> = include!(concat!(env!("OUT_DIR"), "/days.rs")).to_vec();
    days.sort_by_key(|entry| (Reverse(entry.year), entry.day));
    days
}

#[test]
fn every_day_crate_is_listed() {
    let workspace = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
    for folder in workspace.map(Result::unwrap).filter(|item| item.path().is_dir()) {
        let name = folder.file_name().to_string_lossy().into_owned();
        assert!(
            !name.starts_with("day") || all().iter().any(|entry| entry.name == name),
            "add this to runner/Cargo.toml: {name} = {{ path = \"../{name}\" }}"
        );
    }
}
