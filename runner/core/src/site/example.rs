//! Guessing which of a page's code blocks is the puzzle's example.

use std::collections::BTreeSet;

/// The least [`likeness`] of an example to an input. Most pages with no example have no block that
/// reaches it, and nearly every example does.
const LIKE_ENOUGH: f64 = 0.6;

/// The first of the blocks that are most like the input, if that is like enough. With no input to go
/// by, it is the first block.
pub fn guess_example<'a>(blocks: &'a [String], input: Option<&str>) -> Option<&'a str> {
    let mut best = blocks.first()?;
    let Some(input) = input else { return Some(best) };
    let input_kinds = kinds_of_character(input);
    let mut best_likeness = 0.0;
    for block in blocks {
        let block_likeness = likeness(&kinds_of_character(block), &input_kinds);
        if block_likeness > best_likeness {
            best = block;
            best_likeness = block_likeness;
        }
    }
    if best_likeness >= LIKE_ENOUGH { Some(best) } else { None }
}

/// The share of their kinds of character that two texts have in common, from 0 to 1.
fn likeness(one: &BTreeSet<char>, other: &BTreeSet<char>) -> f64 {
    one.intersection(other).count() as f64 / one.union(other).count() as f64
}

/// All digits are one kind, and so are all small letters, and all capitals.
fn kinds_of_character(text: &str) -> BTreeSet<char> {
    let kind = |character| match character {
        '0'..='9' => '0',
        'a'..='z' => 'a',
        'A'..='Z' => 'A',
        other => other,
    };
    text.lines().flat_map(str::chars).map(kind).collect()
}

#[test]
fn the_example_is_the_first_of_the_blocks_most_like_the_input() {
    let blocks = ["#.\n", "1 -> b\n", "x=1, y=2\n", "z=3, w=4\n"].map(String::from);
    for (input, example) in
        [("a=10, b=-7\nc=0, d=5", Some("x=1, y=2\n")), ("..#", Some("#.\n")), ("ABC", None)]
    {
        assert_eq!(guess_example(&blocks, Some(input)), example);
    }
}
