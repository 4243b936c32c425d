//! A day in the shape that the template gives, and the first edits that are made to one. None of
//! them may need another change, or cause a warning.
#![deny(unused)]

use common::{Entry, Part};
use harness::solving::{Algorithm, Outcome, Parsed, PuzzleInput};

/// Solves `part` of `text` as a run would.
fn solve(entry: &Entry, text: &str, part: Part) -> Outcome {
    let input = PuzzleInput::new("in", format!("{text}\n"));
    Parsed::new(entry, &input).unwrap().solve(Algorithm::Default, part).value
}

mod untouched {
    use anyhow::Result;
    use common::Example;

    common::day! {
        year: 2023, day: 1, title: "New",
        examples: &[Example::new("a").part1("").part2("")],
        trim: true, parse: parse, part1: part1, part2: part2,
    }

    type Input<'a> = Vec<&'a str>;

    fn parse(text: &str) -> Result<Input<'_>> {
        Ok(text.lines().collect())
    }

    fn part1(input: &Input) -> Result<u64> {
        common::not_solved_yet(input)
    }

    fn part2(input: &Input) -> Result<u64> {
        common::not_solved_yet(input)
    }
}

#[test]
fn both_parts_of_an_untouched_day_are_unsolved() {
    for part in Part::BOTH {
        let outcome = solve(&untouched::ENTRY, "a", part);
        assert!(matches!(outcome, Outcome::Unsolved(reason) if reason == "not solved yet"));
    }
}

#[test]
#[should_panic = "no example has an answer yet"]
fn the_test_of_an_untouched_day_asks_for_an_answer() {
    untouched::ENTRY.assert_examples();
}

mod with_slices {
    use anyhow::Result;
    use common::{Example, parse};

    common::day! {
        year: 2023, day: 2, title: "Slices",
        examples: &[Example::new("a: 1\nb: 2").part1("3").part2("")],
        trim: true, parse: parse, part1: part1, part2: part2,
    }

    type Input<'a> = Vec<(&'a str, &'a str)>;

    fn parse(text: &str) -> Result<Input<'_>> {
        text.lines().map(|line| parse::split(line, ":")).collect()
    }

    fn part1(input: &Input) -> Result<usize> {
        let mut total = 0;
        for (_name, count) in input {
            total += count.parse::<usize>()?;
        }
        Ok(total)
    }

    fn part2(input: &Input) -> Result<usize> {
        common::not_solved_yet(input)
    }
}

#[test]
fn a_day_may_keep_slices_and_change_its_answers_type() {
    with_slices::ENTRY.assert_examples();
    assert!(matches!(solve(&with_slices::ENTRY, "a: 1", Part::Two), Outcome::Unsolved(_)));
}

#[test]
fn a_question_mark_makes_the_part_fail() {
    let error = with_slices::ENTRY.solve("a: x", Part::One).unwrap_err();
    assert_eq!(error.to_string(), "invalid digit found in string");
}

mod with_a_grid {
    use anyhow::Result;
    use common::{Example, Grid};

    common::day! {
        year: 2023, day: 3, title: "Grid",
        examples: &[Example::new("#.\n##").part1("3").part2("")],
        trim: true, parse: parse, part1: part1, part2: part2,
    }

    type Input<'a> = Grid<char>;

    fn parse(text: &str) -> Result<Input<'_>> {
        Grid::parse(text, Some)
    }

    fn part1(input: &Input) -> Result<usize> {
        Ok(input.find_all('#').count())
    }

    fn part2(input: &Input) -> Result<String> {
        common::not_solved_yet(input)
    }
}

#[test]
fn the_input_need_not_use_its_lifetime() {
    with_a_grid::ENTRY.assert_examples();
}

mod hurried {
    use anyhow::{Result, bail};

    common::day! { year: 2023, day: 4, trim: true, parse: parse, part1: part1, part2: part2 }

    type Input<'a> = Vec<&'a str>;

    fn parse(text: &str) -> Result<Input<'_>> {
        Ok(text.lines().collect())
    }

    fn part1(_input: &Input) -> Result<u64> {
        bail!("later")
    }

    fn part2(_input: &Input) -> Result<u64> {
        todo!()
    }
}

#[test]
fn a_part_that_only_bails_or_is_a_todo_compiles_and_fails() {
    let error = |part| hurried::ENTRY.solve("a", part).unwrap_err().to_string();
    assert_eq!(error(Part::One), "later");
    assert!(error(Part::Two).contains("not yet implemented (at "), "{}", error(Part::Two));
}

#[test]
fn a_parser_that_is_not_written_yet_leaves_both_parts_unsolved() {
    common::day! { year: 2023, day: 5, parse: parse, part1: String::len, part2: String::len }

    fn parse(text: &str) -> anyhow::Result<String> {
        common::not_solved_yet(text)
    }

    for part in Part::BOTH {
        assert!(
            matches!(solve(&ENTRY, "a", part), Outcome::Unsolved(why) if why == "not solved yet")
        );
    }
}

#[test]
fn the_templates_placeholder_is_no_example() {
    const PLACEHOLDER: &str = "Replace this line with the puzzle's example.\r\n";
    common::day! { year: 2023, day: 6, examples: &[common::Example::new(PLACEHOLDER)], part1: str::len }

    assert!(!harness::Description::of(&ENTRY).unwrap().has_examples());
}
