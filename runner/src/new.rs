//! `runner new`: adds a day as a crate.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use common::harness::input_path;

use crate::calendar;
use crate::files::{short, write_whole};

const LIBRARY: &str = "src/lib.rs";
const TEMPLATES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../template/Cargo.toml.in")),
    ("example.txt", include_str!("../template/example.txt.in")),
    (LIBRARY, include_str!("../template/lib.rs.in")),
    ("src/main.rs", include_str!("../template/main.rs.in")),
];
/// What the template has for part 2, which the last day of a year goes without.
const PART_2: [&str; 2] = [
    ".part2(\"\")",
    "\n    fn part2(&self) -> Result<impl Display> {\n        common::unsolved()\n    }\n",
];

/// Takes `day05` too, as every other command does.
pub fn day_number(text: &str) -> Result<u8, &'static str> {
    text.strip_prefix("day").unwrap_or(text).parse().or(Err("expected a day, such as 5"))
}

pub fn new(day: u8, year: Option<u16>, title: Option<&str>) -> Result<()> {
    let year = year.unwrap_or_else(|| calendar::latest_year(calendar::now()));
    calendar::check(year, day)?;
    let workspace = workspace()?;
    let name = free_name(&workspace, year, day)?;
    let manifest_path = workspace.join("runner/Cargo.toml");
    let manifest = fs::read_to_string(&manifest_path).context("cannot read runner/Cargo.toml")?;
    let manifest = with_day(&manifest, &name)?;

    let title = title.map_or(format!("Day {day}"), str::to_owned);
    let fill = |template: &str| {
        let unwanted = if day == calendar::last_day(year) { &PART_2[..] } else { &[] };
        let template = template.replace("\r\n", "\n");
        unwanted
            .iter()
            .fold(template, |template, code| template.replace(code, ""))
            .replace("{name}", &name)
            .replace("{year}", &year.to_string())
            .replace("{day}", &day.to_string())
            // Last, and as a string literal, so that nothing in the title is taken for code.
            .replace("{title}", &format!("{title:?}"))
    };

    // Cargo takes any `day*` folder for a crate, so this one gets its name only when it is whole.
    let draft = workspace.join(format!(".{name}.{}.tmp", std::process::id()));
    let folder = workspace.join(&name);
    write_crate(&draft, fill)
        .and_then(|()| fs::rename(&draft, &folder))
        .inspect_err(|_| drop(fs::remove_dir_all(&draft)))
        .with_context(|| format!("cannot create {}", short(&folder)))?;
    write_whole(&manifest_path, manifest.as_bytes())
        .inspect_err(|_| drop(fs::remove_dir_all(&folder)))?;

    let input = workspace.join(input_path(year, day));
    // Only a convenience, so that the input can be saved straight away.
    let _ = input.parent().map(fs::create_dir_all);
    let (folder, input) = (short(&folder), short(&input));
    Ok(writeln!(
        io::stdout(),
        "Created {name} for {year} day {day}, and added it to runner/Cargo.toml.\n\n  \
         {folder}/example.txt  takes the puzzle's example\n  \
         {folder}/{LIBRARY}   takes the example's answers, and your solution\n\n\
         Your input goes in {input}. To download it: cargo run -p runner -- fetch {name}\n\
         Next: cargo test -p {name}"
    )?)
}

fn workspace() -> Result<PathBuf> {
    let is_workspace = |folder: &&Path| {
        ["Cargo.toml", "common/Cargo.toml", "runner/Cargo.toml"]
            .iter()
            .all(|file| folder.join(file).is_file())
    };
    let here = std::env::current_dir()?;
    let workspace = here.ancestors().find(is_workspace).map(Path::to_owned);
    workspace.context("`new` must be run inside the workspace, which holds common and runner")
}

/// `day05`, or `day05_2023` if another year has that. This asks the folders, since a day may have
/// been added after this runner was built.
fn free_name(workspace: &Path, year: u16, day: u8) -> Result<String> {
    let (plain, dated) = (format!("day{day:02}"), format!("day{day:02}_{year}"));
    let exists = |name: &str| workspace.join(name).symlink_metadata().is_ok();
    ensure!(!exists(&dated), "{year} day {day} is already there, as {dated}");
    if !exists(&plain) {
        return Ok(plain);
    }
    let source = fs::read_to_string(workspace.join(&plain).join(LIBRARY)).unwrap_or_default();
    let declared = source.lines().find_map(|line| {
        line.trim().strip_prefix("const YEAR: u16 = ")?.split(';').next()?.parse::<u16>().ok()
    });
    match declared {
        Some(other) if other != year => Ok(dated),
        Some(_) => bail!("{year} day {day} is already there, as {plain}"),
        None => {
            bail!("{plain} is already there, and {plain}/{LIBRARY} does not say for which year")
        }
    }
}

/// The runner's manifest with `name` among its days, which are kept in order.
fn with_day(manifest: &str, name: &str) -> Result<String> {
    let line_end = if manifest.contains("\r\n") { "\r\n" } else { "\n" };
    let new = format!("{name} = {{ path = \"../{name}\" }}");
    let mut lines: Vec<&str> = manifest.lines().collect();
    let is_listed = lines.iter().any(|line| line.split([' ', '=', '.']).next() == Some(name));
    if !is_listed {
        let after = lines.iter().rposition(|line| line.starts_with("day") && **line < *new);
        let heading = lines.iter().position(|line| line.starts_with("# The list of days"));
        let after =
            after.or(heading).context("runner/Cargo.toml has lost \"# The list of days\"")?;
        lines.insert(after + 1, &new);
    }
    Ok(lines.join(line_end) + line_end)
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
