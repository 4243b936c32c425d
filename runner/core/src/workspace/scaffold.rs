//! Makes a day's crate from the template.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use anyhow::{Context, Result, ensure};

use super::manifest::Manifest;
use super::root::Workspace;
use crate::calendar::{Puzzle, last_day};
use crate::files::short;

const LIBRARY: &str = "src/lib.rs";
const TEMPLATES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../../../template/Cargo.toml.in")),
    ("example.txt", include_str!("../../../template/example.txt.in")),
    (LIBRARY, include_str!("../../../template/lib.rs.in")),
    ("src/main.rs", include_str!("../../../template/main.rs.in")),
];

pub struct DayCrate {
    pub name: String,
    pub was: Was,
}

#[derive(PartialEq)]
pub enum Was {
    Missing,
    /// Its folder was there, but not its line in the runner's manifest.
    Unlisted,
    There,
}

/// The puzzle's crate, made if there is none, and listed in the runner's manifest.
pub fn ensure_crate(
    workspace: &Workspace,
    puzzle: Puzzle,
    title: Option<&str>,
) -> Result<DayCrate> {
    let mut manifest = Manifest::lock(workspace)?;
    let name = name_for(workspace, &manifest, puzzle)?;
    let folder = workspace.path(&name);
    let is_new = !exists(&folder);
    let was = match manifest.days().contains(&name) {
        _ if is_new => Was::Missing,
        true => Was::There,
        false => Was::Unlisted,
    };
    if is_new {
        // The folder gets its name only when it is whole.
        let draft = workspace.path(format!(".{name}.{}.tmp", std::process::id()));
        let title = title.map_or(format!("Day {}", puzzle.day), str::to_owned);
        write_crate(&draft, |template| fill(template, &name, puzzle, &title))
            .and_then(|()| fs::rename(&draft, &folder))
            .inspect_err(|_| drop(fs::remove_dir_all(&draft)))
            .with_context(|| format!("cannot create {}", short(&folder)))?;
    }
    manifest.add(&name).inspect_err(|_| drop(is_new.then(|| fs::remove_dir_all(&folder))))?;
    Ok(DayCrate { name, was })
}

/// The crate that has the puzzle. Failing that `day05`, or `day05_2023` if another year has that.
fn name_for(workspace: &Workspace, manifest: &Manifest, puzzle: Puzzle) -> Result<String> {
    let Puzzle { year, day } = puzzle;
    let (plain, dated) = (format!("day{day:02}"), format!("day{day:02}_{year}"));
    let mut names = manifest.days().into_iter().chain([plain.clone(), dated.clone()]);
    if let Some(name) = names.find(|name| workspace.puzzle_of(name) == Some(puzzle)) {
        return Ok(name);
    }
    let is_free = |name: &str| !exists(&workspace.path(name));
    if is_free(&plain) && is_free(&dated) {
        return Ok(plain);
    }
    let taken = if is_free(&dated) { &plain } else { &dated };
    ensure!(
        is_free(&dated) && workspace.puzzle_of(&plain).is_some(),
        "{taken} is already there, and {taken}/{LIBRARY} does not say that it is {puzzle}"
    );
    Ok(dated)
}

fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn fill(template: &str, name: &str, Puzzle { year, day }: Puzzle, title: &str) -> String {
    let mut text = template.replace("\r\n", "\n");
    if day == last_day(year) {
        // The last day of a year has no part 2.
        if let Some((before, part_2)) = text.split_once("\n    fn part2(") {
            text = before.to_owned() + part_2.split_once("\n    }\n").map_or("", |(_, rest)| rest);
        }
        text = text.replace(".part2(\"\")", "");
    }
    text.replace("{name}", name)
        .replace("{year}", &year.to_string())
        .replace("{day}", &day.to_string())
        // Last, and as a string literal, so that nothing in the title is taken for code.
        .replace("{title}", &format!("{title:?}"))
}

fn write_crate(folder: &Path, fill: impl Fn(&str) -> String) -> io::Result<()> {
    fs::create_dir_all(folder.join("src"))?;
    for (path, template) in TEMPLATES {
        fs::write(folder.join(path), fill(template))?;
    }
    // Only a long title needs this, and the crate works without it.
    let _ = Command::new("rustfmt").arg("--edition=2024").arg(folder.join(LIBRARY)).output();
    Ok(())
}
