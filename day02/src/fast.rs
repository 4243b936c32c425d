//! Reads input that is spelled as the site spells it, in one pass over the bytes.
//!
//! Every byte is checked. Anything unusual, right or wrong, gives `None`, and is left to
//! [`grammar`](crate::grammar).

use crate::{Cubes, Game};

/// The length of the longest item. One check that this much is left covers all of any item.
const WINDOW: usize = "12 green, ".len();

/// What follows the copy of the last line: its newline, and then room for a window to overhang it.
const PADDING: [u8; "\n".len() + WINDOW] = [b'\n'; _];

/// A last line of this many bytes is none of the site's, and is not worth copying.
const OVERLONG_LINE: usize = 1000;

/// The site's lines are longer than this on average, so a list that is sized by it need not grow.
const SHORT_LINE: usize = 64;

/// The places of the colours in [`Cubes`].
const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;

/// This many bytes are compared at once.
const CHUNK: usize = 4;

pub fn games(input: &str) -> Option<Vec<Game>> {
    let mut games = Vec::with_capacity(input.len() / SHORT_LINE);
    // A window would overhang the end of the input, so the last line is read from a padded copy.
    let last_line = input.rsplit('\n').next()?.as_bytes();
    if last_line.len() >= OVERLONG_LINE {
        return None;
    }
    read(input.as_bytes(), last_line.len(), &mut games)?;
    let padded = [last_line, &PADDING].concat();
    read(&padded, WINDOW, &mut games)?;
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
        let mut line = Line { rest, fewest: [0; 3], shown: ColourSet::EMPTY };
        while line.item()? {}
        rest = line.rest;
        games.push(Game { id, fewest: Cubes(line.fewest) });
    }
    Some(())
}

/// Reads `Game 12: `, and gives its number.
fn id(rest: &mut &[u8]) -> Option<u32> {
    let (first, mut tail) = rest.strip_prefix(b"Game ")?.split_first()?;
    let mut id = digit(*first)?;
    while !tail.starts_with(b": ") {
        let next = tail.split_off_first()?;
        id = id.checked_mul(10)?.checked_add(digit(*next)?)?;
    }
    *rest = &tail[": ".len()..];
    Some(id)
}

fn digit(byte: u8) -> Option<u32> {
    char::from(byte).to_digit(10)
}

/// A set of colours, with a bit for each.
#[derive(Clone, Copy)]
struct ColourSet(u32);

impl ColourSet {
    const EMPTY: Self = Self(0);

    fn contains(self, colour: usize) -> bool {
        let bit = 1 << colour;
        (self.0 & bit) != 0
    }

    fn insert(&mut self, colour: usize) {
        self.0 |= 1 << colour;
    }
}

/// A game's line, while its items are being read.
struct Line<'a> {
    rest: &'a [u8],
    fewest: [u32; 3],
    /// The colours that the current draw has shown.
    shown: ColourSet,
}

// These are inlined into six copies, one for each colour and width of count, in which every offset
// is a constant and every comparison is of a whole chunk.
impl Line<'_> {
    /// Reads `3 blue, `, and tells whether the line goes on.
    #[inline(always)]
    fn item(&mut self) -> Option<bool> {
        let window: &[u8; WINDOW] = self.rest.first_chunk()?;
        let first = digit(window[0])?;
        match window[1] {
            b' ' => self.colour(first, "3".len()),
            second => self.colour(10 * first + digit(second)?, "12".len()),
        }
    }

    /// Tells the item's colour by the chunk that follows the `digits` of its count, and reads on.
    #[inline(always)]
    fn colour(&mut self, count: u32, digits: usize) -> Option<bool> {
        let start = &self.rest[digits..][..CHUNK];
        if start == b" red" {
            self.finish(RED, count, digits + " r".len(), *b"ed")
        } else if start == b" gre" {
            self.finish(GREEN, count, digits + " gre".len(), *b"en")
        } else if start == b" blu" {
            self.finish(BLUE, count, digits + " bl".len(), *b"ue")
        } else {
            None
        }
    }

    /// Counts the item's cubes, and reads its end. The colour's last two letters, `a` and `b`, are at
    /// the offset `at`, and make one chunk with the separator that follows them.
    #[inline(always)]
    fn finish(&mut self, colour: usize, count: u32, at: usize, [a, b]: [u8; 2]) -> Option<bool> {
        if self.shown.contains(colour) {
            return None;
        }
        self.fewest[colour] = self.fewest[colour].max(count);
        let (end, rest) = self.rest[at..].split_at(CHUNK);
        if end == [a, b, b',', b' '] {
            self.shown.insert(colour);
        } else if end == [a, b, b';', b' '] {
            self.shown = ColourSet::EMPTY;
        } else {
            self.rest = self.rest[at..].strip_prefix(&[a, b, b'\n'])?;
            return Some(false);
        }
        self.rest = rest;
        Some(true)
    }
}
