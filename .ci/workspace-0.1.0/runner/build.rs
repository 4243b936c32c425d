//! Turns the days among the dependencies in Cargo.toml into an array of entries, so that a day is
//! registered in one place only.

use std::{env, error::Error, fs, path::Path};

use toml_edit::{DocumentMut, Item};

// Reading this has the script run again in another checkout that shares the target folder.
const _: Option<&str> = option_env!("AOC_ROOT");

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=Cargo.toml");
    let manifest: DocumentMut = fs::read_to_string("Cargo.toml")?.parse()?;
    let mut entries = String::new();
    for (name, line) in manifest["dependencies"].as_table_like().ok_or("no dependencies")?.iter() {
        let is_parked = line.get("optional").and_then(Item::as_bool) == Some(true);
        if name.starts_with("day") && !is_parked {
            entries += &format!("&{}::ENTRY,", name.replace('-', "_"));
        }
    }
    let folder = env::var_os("OUT_DIR").ok_or("no OUT_DIR")?;
    Ok(fs::write(Path::new(&folder).join("days.rs"), format!("[{entries}]"))?)
}
