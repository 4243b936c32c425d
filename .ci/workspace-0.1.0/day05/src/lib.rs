use anyhow::Result;
use common::Example;

#[allow(unused_imports)]
use itertools::Itertools;
#[allow(unused_imports)]
use rustc_hash::{FxHashMap, FxHashSet};

common::day! {
    year: 2016, day: 5, title: "Stand In",
    examples: &[Example::new(include_str!("../example.txt")).part1("7").part2("4")],
    trim: true, parse: parse, part1: part1, part2: part2,
}

type Input<'a> = Vec<u64>;

fn parse(text: &str) -> Result<Input<'_>> {
    common::parse::numbers(text)
}

fn part1(input: &Input) -> Result<u64> {
    Ok(input.iter().sum())
}

fn part2(input: &Input) -> Result<u64> {
    Ok(input.iter().copied().max().unwrap_or(0))
}

#[test]
fn examples() {
    ENTRY.assert_examples();
}
