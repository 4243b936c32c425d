//! Reads input that is spelled as the site spells it, in one pass over the bytes.
//!
//! Every byte is checked. Anything unusual, right or wrong, gives `None`, and is left to
//! [`grammar`](crate::grammar).

use crate::{Cubes, Game};

pub fn games(input: &str) -> Option<Vec<Game>> {
    let mut rest = input.as_bytes();
    let mut games: Vec<Game> = Vec::new();
    games.try_reserve(rest.len() / 64).ok()?;
    loop {
        let id = id(&mut rest)?;
        // Rising ids cannot repeat.
        if games.last().is_some_and(|last| last.id >= id) {
            return None;
        }
        let fewest = draws(&mut rest)?;
        games.try_reserve(1).ok()?;
        games.push(Game { id, fewest });
        if rest.is_empty() {
            return Some(games);
        }
    }
}

/// `Game 12: `
#[inline]
fn id(rest: &mut &[u8]) -> Option<u32> {
    let [b'G', b'a', b'm', b'e', b' ', first @ b'0'..=b'9', tail @ ..] = *rest else { return None };
    let (mut id, mut tail) = (u32::from(first - b'0'), tail);
    while let [digit @ b'0'..=b'9', after @ ..] = tail {
        (id, tail) = (id.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?, after);
    }
    *rest = tail.strip_prefix(b": ")?;
    Some(id)
}

/// The rest of a line, and its line end.
#[inline]
fn draws(rest: &mut &[u8]) -> Option<Cubes> {
    let mut fewest = [0; 3];
    let mut shown = 0u32;
    loop {
        let (count, tail) = count(rest)?;
        let mut show = |colour: usize| {
            fewest[colour] = fewest[colour].max(count);
            shown ^= 1 << colour;
            shown & 1 << colour != 0
        };
        let tail = if let Some(tail) = tail.strip_prefix(b" red") {
            show(0).then_some(tail)?
        } else if let Some(tail) = tail.strip_prefix(b" green") {
            show(1).then_some(tail)?
        } else {
            show(2).then_some(tail.strip_prefix(b" blue")?)?
        };
        if let Some(tail) = tail.strip_prefix(b", ") {
            *rest = tail;
        } else if let Some(tail) = tail.strip_prefix(b"; ") {
            (*rest, shown) = (tail, 0);
        } else {
            *rest = if tail.is_empty() { tail } else { tail.strip_prefix(b"\n")? };
            return Some(Cubes(fewest));
        }
    }
}

/// One digit or two.
#[inline]
fn count(text: &[u8]) -> Option<(u32, &[u8])> {
    let value = |digit: &u8| u32::from(digit & 15);
    match text {
        [tens @ b'0'..=b'9', ones @ b'0'..=b'9', tail @ ..] => {
            Some((10 * value(tens) + value(ones), tail))
        }
        [ones @ b'0'..=b'9', tail @ ..] => Some((value(ones), tail)),
        _ => None,
    }
}
