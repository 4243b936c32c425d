//! Guessing which of a page's code blocks is the puzzle's example.

use std::collections::BTreeSet;

/// A block may be the example if it has this [`likeness`] to the input. Most pages with no example have
/// no block that reaches it, and nearly every example does.
const LIKE_ENOUGH: f64 = 0.6;
/// An input with many kinds of symbol is not like any short block. So a block may also be the example if
/// this share of its characters are of kinds that the input has.
const NEARLY_ALL: f64 = 0.95;

/// The block that is most like the input, on one line if the page has only wrapped it. With no input
/// to go by, it is the first block as it stands.
pub fn guess_example(blocks: &[String], input: Option<&str>) -> Option<String> {
    let Some(input) = input else { return blocks.first().cloned() };
    let block = block_most_like(blocks, input)?;
    if is_wrapped(block, input) { Some(join_lines(block, input)) } else { Some(block.to_owned()) }
}

/// Of the blocks that may be the example, the first that is most like the input.
fn block_most_like<'a>(blocks: &'a [String], input: &str) -> Option<&'a str> {
    let input_kinds: BTreeSet<char> = kinds_of_character(input).collect();
    let mut best = None;
    let mut best_likeness = 0.0;
    for block in blocks {
        let block_likeness = likeness(&kinds_of_character(block).collect(), &input_kinds);
        let may_be_example =
            block_likeness >= LIKE_ENOUGH || share_within(block, &input_kinds) >= NEARLY_ALL;
        if may_be_example && block_likeness > best_likeness {
            best = Some(block.as_str());
            best_likeness = block_likeness;
        }
    }
    best
}

/// Is `block` one long line that the page has wrapped? It is if the input is one line, and each line
/// of the block but the last ends in a comma. A list of separate examples or steps has no such commas.
fn is_wrapped(block: &str, input: &str) -> bool {
    let lines: Vec<&str> = block.lines().collect();
    let Some((last, others)) = lines.split_last() else { return false };
    let goes_on = |line: &&str| line.ends_with(',');
    input.lines().count() == 1 && others.iter().all(goes_on) && !goes_on(last)
}

/// Makes one line of a wrapped block. The commas at its breaks get a space if those of the input have
/// one.
fn join_lines(block: &str, input: &str) -> String {
    let comma = if input.contains(", ") { ", " } else { "," };
    block.replace(",\n", comma)
}

/// The share of their kinds of character that two texts have in common, from 0 to 1.
fn likeness(one: &BTreeSet<char>, other: &BTreeSet<char>) -> f64 {
    one.intersection(other).count() as f64 / one.union(other).count() as f64
}

/// The share of the characters in `block` that are of one of these `kinds`, from 0 to 1.
fn share_within(block: &str, kinds: &BTreeSet<char>) -> f64 {
    let within = kinds_of_character(block).filter(|kind| kinds.contains(kind)).count();
    within as f64 / kinds_of_character(block).count() as f64
}

/// The kind of each character. All digits are one kind, and so are all small letters, and all capitals.
fn kinds_of_character(text: &str) -> impl Iterator<Item = char> {
    let kind = |character| match character {
        '0'..='9' => '0',
        'a'..='z' => 'a',
        'A'..='Z' => 'A',
        other => other,
    };
    text.lines().flat_map(str::chars).map(kind)
}

#[test]
fn the_example_is_the_first_of_the_blocks_most_like_the_input() {
    let blocks = ["#.\n", "1 -> b\n", "x=1, y=2\n", "z=3, w=4\n"].map(String::from);
    for (input, example) in
        [("a=10, b=-7\nc=0, d=5", Some("x=1, y=2\n")), ("..#", Some("#.\n")), ("ABC", None)]
    {
        assert_eq!(guess_example(&blocks, Some(input)).as_deref(), example);
    }
}

#[test]
fn an_input_with_many_kinds_of_symbol_takes_a_block_that_has_few_others() {
    let noisy = "12.*".repeat(10) + "_\n";
    for (block, is_taken) in [("12.*\n..3.\n", true), (&noisy, true), ("12.*\nso 3\n", false)] {
        let example = guess_example(&[block.to_owned()], Some("1.*#\n+/=.\n"));
        assert_eq!(example.is_some(), is_taken, "{block}");
    }
}

#[test]
fn a_wrapped_example_is_joined_if_the_input_is_one_line() {
    for (block, input, example) in [
        ("1-2,3-4,\n5-6,\n7-8\n", "10-20,30-40", "1-2,3-4,5-6,7-8\n"),
        ("1-2,3-4,\n5-6,\n7-8\n", "10-20,30-40\n", "1-2,3-4,5-6,7-8\n"),
        ("R1, L2,\nR3\n", "L7, R8", "R1, L2, R3\n"),
    ] {
        assert_eq!(guess_example(&[block.to_owned()], Some(input)).unwrap(), example);
    }
}

#[test]
fn any_other_block_keeps_its_lines() {
    for (block, input) in [
        ("1,2,\n3,4\n", Some("5,6,\n7,8")),
        ("1,2,\n3,4\n", None),
        ("1,2\n3,4\n", Some("5,6")),
        ("1,2,\n3\n4,5,\n6\n", Some("5,6")),
        ("1,2,\n\n3,4\n", Some("5,6")),
        ("1,2,\n3,4,\n", Some("5,6")),
        ("abBA\naA\n", Some("cCdD")),
    ] {
        assert_eq!(guess_example(&[block.to_owned()], input).unwrap(), block);
    }
}
