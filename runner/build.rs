//! Turns the `dayNN` dependencies in Cargo.toml into an array of entries, so that a day is
//! registered in one place only.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let manifest = fs::read_to_string("Cargo.toml")?;
    let keys = manifest.lines().filter_map(|line| line.split(['=', '.']).next()).map(str::trim);
    let days = keys.filter(|key| key.starts_with("day"));
    let entries: String = days.map(|day| format!("&{}::ENTRY,", day.replace('-', "_"))).collect();
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("days.rs"), format!("[{entries}]"))
}
