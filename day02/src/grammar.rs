//! What the input may look like, and what is said when it does not.

use std::str::FromStr;

use anyhow::{Error, Result};
use common::parse::{after, error_at, expected, lines, number, split};
use rustc_hash::FxHashSet;

use crate::{COLOURS, Cubes, Game};

/// Lines of `Game ID: draw; draw; …`.
pub fn games(input: &str) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    let mut ids = FxHashSet::default();
    for line in lines(input) {
        let (id_text, draws) = split(after(line, "Game")?, ":")?;
        let id = number(id_text)?;
        if !ids.insert(id) {
            return Err(error_at(id_text, format!("expected a new id, found game {id} again")));
        }
        let mut fewest = Cubes::default();
        for text in draws.split(';') {
            fewest = fewest.max(draw(text)?);
        }
        games.push(Game { id, fewest });
    }
    Ok(games)
}

/// `--bag` is written like a draw.
impl FromStr for Cubes {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        draw(text)
    }
}

/// `3 blue, 4 red`.
fn draw(text: &str) -> Result<Cubes> {
    let mut counts = [None; 3];
    for cubes in text.split(',').map(str::trim) {
        let (count, name) = cubes.split_at(cubes.find(char::is_whitespace).unwrap_or(cubes.len()));
        let count = number(count)?;
        let name = name.trim();
        let Some(colour) = COLOURS.iter().position(|known| known.eq_ignore_ascii_case(name)) else {
            return Err(expected("red, green or blue", name));
        };
        if counts[colour].replace(count).is_some() {
            return Err(error_at(name, format!("expected each colour once, found `{name}` again")));
        }
    }
    Ok(Cubes(counts.map(Option::unwrap_or_default)))
}
