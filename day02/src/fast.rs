//! Reads input that is spelled as the site spells it, in one pass over the bytes.
//!
//! Every byte is checked. Anything unusual, right or wrong, gives `None`, and is left to
//! [`grammar`](crate::grammar).

use crate::{Cubes, Game};

/// The length of `12 green, `. One check that this much is left covers all of such an item.
const WINDOW: usize = 10;

pub fn games(input: &str) -> Option<Vec<Game>> {
    let mut games = Vec::with_capacity(input.len() / 64);
    // A window would overhang the end of the input, so the last line is read from a padded copy.
    let last = input.rsplit('\n').next().filter(|last| last.len() < 1000)?.as_bytes();
    read(input.as_bytes(), last.len(), &mut games)?;
    read(&[last, &[b'\n'; 1 + WINDOW]].concat(), WINDOW, &mut games)?;
    Some(games)
}

/// Reads whole lines, until `unread` bytes are left.
fn read(mut rest: &[u8], unread: usize, games: &mut Vec<Game>) -> Option<()> {
    while rest.len() > unread {
        let id = id(&mut rest)?;
        // Rising ids cannot repeat.
        if games.last().is_some_and(|last| last.id >= id) {
            return None;
        }
        let mut line = Line { rest, fewest: [0; 3], shown: 0 };
        while line.item()? {}
        rest = line.rest;
        games.push(Game { id, fewest: Cubes(line.fewest) });
    }
    Some(())
}

/// `Game 12: `
fn id(rest: &mut &[u8]) -> Option<u32> {
    let (first, mut tail) = rest.strip_prefix(b"Game ")?.split_first()?;
    let mut id = digit(*first)?;
    while !tail.starts_with(b": ") {
        id = id.checked_mul(10)?.checked_add(digit(*tail.split_off_first()?)?)?;
    }
    *rest = &tail[2..];
    Some(id)
}

fn digit(byte: u8) -> Option<u32> {
    char::from(byte).to_digit(10)
}

struct Line<'a> {
    rest: &'a [u8],
    fewest: [u32; 3],
    /// A bit for each colour that the current draw has shown.
    shown: u32,
}

// These are inlined into six copies, one for each colour and width of count, in which every offset
// is a constant and every comparison is of four bytes at once.
impl Line<'_> {
    /// Reads `3 blue, `, and tells whether the line goes on.
    #[inline(always)]
    fn item(&mut self) -> Option<bool> {
        let window: &[u8; WINDOW] = self.rest.first_chunk()?;
        let first = digit(window[0])?;
        match window[1] {
            b' ' => self.colour(first, 1),
            second => self.colour(10 * first + digit(second)?, 2),
        }
    }

    #[inline(always)]
    fn colour(&mut self, count: u32, digits: usize) -> Option<bool> {
        let start = &self.rest[digits..][..4];
        if start == b" red" {
            self.finish(0, count, digits + 2, *b"ed")
        } else if start == b" gre" {
            self.finish(1, count, digits + 4, *b"en")
        } else if start == b" blu" {
            self.finish(2, count, digits + 3, *b"ue")
        } else {
            None
        }
    }

    /// The colour's last two letters are at `at`, and are checked along with what follows them.
    #[inline(always)]
    fn finish(&mut self, colour: usize, count: u32, at: usize, [a, b]: [u8; 2]) -> Option<bool> {
        if self.shown & 1 << colour != 0 {
            return None;
        }
        self.fewest[colour] = self.fewest[colour].max(count);
        let (end, rest) = self.rest[at..].split_at(4);
        if end == [a, b, b',', b' '] {
            (self.rest, self.shown) = (rest, self.shown | 1 << colour);
        } else if end == [a, b, b';', b' '] {
            (self.rest, self.shown) = (rest, 0);
        } else {
            self.rest = self.rest[at..].strip_prefix(&[a, b, b'\n'])?;
            return Some(false);
        }
        Some(true)
    }
}
