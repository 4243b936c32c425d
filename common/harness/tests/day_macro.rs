//! Each shape of function that `day!` takes.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use common::{Entry, Part};
use expect_test::expect;
use harness::Description;
use harness::output::format_error;
use harness::solving::{Algorithm, Outcome, Parsed, PuzzleInput, Request};

/// Makes an input from `text` and a final newline, which errors call `in`.
fn input(text: &str) -> PuzzleInput {
    PuzzleInput::new("in", format!("{text}\n"))
}

/// Gives the answer, the error's message, or a word for why there is neither.
fn show(outcome: Outcome) -> String {
    match outcome {
        Outcome::Answer(answer) => answer,
        Outcome::Unsolved(_) | Outcome::GaveNone => "unsolved".into(),
        Outcome::Failed(failure) => failure.report(),
    }
}

/// Parses `text` once, and shows the outcome of each of `parts` in turn, or else the parse's error.
fn run_parts(entry: &Entry, text: &str, parts: &[Part]) -> Vec<String> {
    match Parsed::new(entry, &input(text)) {
        Ok(parsed) => {
            parts.iter().map(|&part| show(parsed.solve(Algorithm::Default, part).value)).collect()
        }
        Err(error) => vec![format_error(&error)],
    }
}

/// Shows the outcomes of part 1 and part 2 on `text`, or else the parse's error.
fn run(entry: &Entry, text: &str) -> Vec<String> {
    run_parts(entry, text, &Part::BOTH)
}

#[test]
fn two_parts_take_the_text_as_the_site_serves_it() {
    common::day! { year: 2023, day: 3, part1: quoted, part2: second_line }

    fn quoted(text: &str) -> String {
        format!("{text:?}")
    }
    fn second_line(text: &str) -> Option<&str> {
        text.lines().nth(1)
    }

    for saved in [" a\nb", " a\nb\n", "\u{feff} a\r\nb\r\n\r\n", " a\rb\r"] {
        assert_eq!(ENTRY.solve(saved, Part::One).unwrap(), r#"" a\nb\n""#);
    }
    assert_eq!(run(&ENTRY, "a"), [r#""a\n""#, "unsolved"]);
    assert_eq!((ENTRY.year, ENTRY.day, ENTRY.title), (2023, 3, "Day 3"));
}

#[test]
fn the_parsed_value_may_borrow_and_any_error_will_do() {
    common::day! {
        year: 2022, day: 5, title: "Words",
        examples: &[common::Example::new("7 8").part1("7").part2("8")],
        parse: old::parse, part1: old::part1, part2: old::part2,
    }

    mod old {
        pub fn parse(text: &str) -> Result<Vec<&str>, &str> {
            match text.strip_prefix('!') {
                Some(message) => Err(message),
                None => Ok(text.split_whitespace().collect()),
            }
        }
        pub fn part1(words: &[&str]) -> Result<u8, Box<dyn std::error::Error>> {
            Ok(words[0].parse()?)
        }
        pub fn part2(words: &[&str]) -> anyhow::Result<Option<u8>> {
            words.get(1).map(|word| common::parse::number(word)).transpose()
        }
    }

    ENTRY.assert_examples();
    assert_eq!(run(&ENTRY, "!no"), ["error: no\n"]);
    assert_eq!(run(&ENTRY, "x"), ["error: invalid digit found in string", "unsolved"]);
    expect![[r#"
        in:2:2: error: expected a number, found `x`
           x
           ^"#]]
    .assert_eq(&run(&ENTRY, "1\n x")[1]);
}

#[test]
fn a_parser_may_give_none_and_a_day_may_have_one_part() {
    common::day! { year: 2016, day: 25, parse: parse, part1: double }

    fn parse(text: &str) -> Option<u8> {
        text.trim().parse().ok()
    }
    fn double(number: &u8) -> impl std::fmt::Display {
        2 * number
    }

    assert_eq!(run(&ENTRY, "4"), ["8", "error: no such part"]);
    assert!(!Description::of(&ENTRY).unwrap().has_part(Part::Two));
    assert_eq!(run(&ENTRY, "x"), ["error: the parser gave `None`"]);
}

#[test]
fn a_function_for_both_parts_is_called_once_in_a_run() {
    common::day! { year: 2021, day: 6, parse: str::trim, both: solve }

    static CALLS: AtomicU8 = AtomicU8::new(0);
    fn solve(text: &str) -> Result<(u8, Option<&str>), String> {
        let calls = CALLS.fetch_add(1, Relaxed) + 1;
        if text == "bad" { Err(format!("call {calls}")) } else { Ok((calls, text.get(1..2))) }
    }

    assert_eq!(run(&ENTRY, "ab"), ["1", "b"]);
    assert_eq!(run(&ENTRY, "a"), ["2", "unsolved"]);
    assert_eq!(run(&ENTRY, "bad"), ["error: call 3", "error: it failed with the other part"]);
    assert_eq!(ENTRY.solve("xy", Part::Two).unwrap(), "y");
    assert_eq!(CALLS.load(Relaxed), 4);
}

#[test]
fn the_part_that_called_both_calls_it_again_when_it_is_repeated() {
    use Part::{One, Two};

    common::day! { year: 2021, day: 6, both: count_calls }

    static CALLS: AtomicU8 = AtomicU8::new(0);
    fn count_calls(_: &str) -> (String, String) {
        let call = CALLS.fetch_add(1, Relaxed) + 1;
        (format!("first of {call}"), format!("second of {call}"))
    }

    assert_eq!(
        run_parts(&ENTRY, "a", &[One, Two, Two, One, One, Two]),
        ["first of 1", "second of 1", "second of 1", "first of 2", "first of 3", "second of 3"]
    );
    assert_eq!(
        run_parts(&ENTRY, "a", &[Two, Two, One]),
        ["second of 4", "second of 5", "first of 5"]
    );
}

#[test]
fn a_panic_in_both_is_not_repeated_for_the_other_part() {
    common::day! { year: 2021, day: 6, both: panics }

    fn panics(_: &str) -> (u8, u8) {
        panic!("oh no")
    }

    let outcomes = run(&ENTRY, "a");
    assert!(outcomes[0].starts_with("error: panicked: oh no (at "), "{outcomes:?}");
    assert_eq!(outcomes[1], "error: it failed with the other part");
}

#[test]
fn none_for_both_leaves_both_unsolved() {
    common::day! { year: 2021, day: 7, both: later }

    fn later(_: &str) -> Option<(u8, u8)> {
        None
    }

    assert_eq!(run(&ENTRY, "a"), ["unsolved"; 2]);
}

#[test]
fn each_part_of_both_gets_its_own_error() {
    common::day! { year: 2021, day: 8, both: numbers }

    fn numbers(text: &str) -> (anyhow::Result<u8>, anyhow::Result<u8>) {
        (common::parse::number(&text[..1]), common::parse::number(&text[1..]))
    }

    expect![[r#"
        1
        in:1:2: error: expected a number, found `x`
          1x
           ^"#]]
    .assert_eq(&run(&ENTRY, "1x").join("\n"));
    expect![[r#"
        in:1:1: error: expected a number, found `x`
          x2
          ^
        2"#]]
    .assert_eq(&run(&ENTRY, "x2").join("\n"));
}

#[test]
fn trim_drops_the_final_newline_and_no_spaces() {
    common::day! { year: 2018, day: 5, trim: true, parse: str::as_bytes, part1: shown }

    fn shown(bytes: &[u8]) -> String {
        format!("{bytes:?}")
    }

    for saved in [" a ", " a \n", " a \r\n\r\n"] {
        assert_eq!(ENTRY.solve(saved, Part::One).unwrap(), "[32, 97, 32]");
    }
}

#[test]
fn alternatives_take_and_give_what_the_parts_may() {
    common::day! {
        year: 2018, day: 6, trim: false, parse: words, both: ends,
        alternatives: [plain: { part1: first, part2: second }, half: { part2: fails, },],
    }

    fn words(text: &str) -> Vec<&str> {
        text.split(' ').collect()
    }
    fn ends<'a>(words: &[&'a str]) -> (&'a str, usize) {
        (words[0], words[1].len())
    }
    fn first<'a>(words: &[&'a str]) -> Option<&'a str> {
        words.first().copied()
    }
    fn second(words: &[&str]) -> usize {
        words[1].len()
    }
    fn fails(_: &[&str]) -> Result<u8, &'static str> {
        Err("no")
    }

    let input = input("a b");
    let parsed = Parsed::new(&ENTRY, &input).unwrap();
    let solve =
        |name| Part::BOTH.map(|part| show(parsed.solve(Algorithm::Alternative(name), part).value));
    assert_eq!(Description::of(&ENTRY).unwrap().alternatives, ["plain", "half"]);
    assert_eq!(solve("plain"), ["a", "2"]);
    assert_eq!(solve("half"), ["unsolved", "error: no"]);
    assert_eq!(run(&ENTRY, "a b"), ["a", "2"]);
}

#[test]
fn an_examples_drawing_may_have_lost_the_spaces_at_its_line_ends() {
    common::day! {
        year: 2016, day: 8, examples: &[common::Example::new("a").part1("# #\r\n#\r\n###")],
        part1: draw,
    }

    fn draw(_: &str) -> &str {
        "# #\n#  \n###"
    }

    ENTRY.assert_examples();
}

mod with_flags {
    use common::Example;

    common::day! {
        year: 2023, day: 21,
        examples: &[
            Example::new("ab").flags(&[("steps", "10")]).part1("20"),
            Example::new("ab").flags(&[("steps", "100"), ("mark", "!")]).part1("200").part2("ab!"),
        ],
        trim: true, parse: parse,
        flags: [steps: "How far to walk", mark: "What to end with"],
        part1: walk, part2: marked,
    }

    struct Input<'a> {
        path: &'a str,
        steps: usize,
        mark: char,
    }

    fn parse(path: &str) -> Input<'_> {
        Input { path, steps: 1000, mark: '.' }
    }

    fn walk(input: &Input) -> usize {
        input.path.len() * input.steps
    }

    fn marked(input: &Input) -> String {
        format!("{}{}", input.path, input.mark)
    }
}

#[test]
fn each_example_sets_its_own_flags_and_any_other_input_keeps_the_parsers_values() {
    with_flags::ENTRY.assert_examples();
    assert_eq!(run(&with_flags::ENTRY, "abc"), ["3000", "abc."]);
}

/// Shows what comes of part 1 on the first example, under these arguments of a command line.
fn solve_with(entry: &Entry, arguments: &str) -> String {
    let day = Description::of(entry).unwrap();
    let command = clap::Command::new("day").args(harness::shared_arguments());
    let command = command.args(harness::day_arguments(&day));
    let matches =
        match command.try_get_matches_from(format!("day --example {arguments}").split(' ')) {
            Ok(matches) => matches,
            Err(usage) => return usage.to_string(),
        };
    let problems = Request::from_day_arguments(&day, &matches).problems().unwrap();
    match Parsed::new(entry, &problems.list[0].input) {
        Ok(parsed) => show(parsed.solve(Algorithm::Default, Part::One).value),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_flag_of_the_macro_is_on_the_command_line_and_a_bad_value_is_named() {
    assert_eq!(solve_with(&with_flags::ENTRY, "--steps 50"), "100");
    assert_eq!(
        solve_with(&with_flags::ENTRY, "--steps x"),
        "invalid value `x` for --steps: invalid digit found in string"
    );
}

#[test]
fn a_flag_may_be_a_point_and_is_spelled_with_hyphens_or_as_its_field() {
    common::day! {
        year: 2016, day: 13,
        examples: &[common::Example::new("a").flags(&[("max-steps", "2")]).part1("0,0")],
        parse: parse, flags: [goal: "Where to go", max_steps: "How far"], part1: walk,
    }

    #[derive(Default)]
    struct Input {
        goal: common::Point,
        max_steps: i64,
    }
    fn parse(_: &str) -> Input {
        Input::default()
    }
    fn walk(input: &Input) -> common::Point {
        input.goal * input.max_steps
    }

    assert_eq!(solve_with(&ENTRY, "--goal 7,-4"), "14,-8");
    assert_eq!(solve_with(&ENTRY, "--goal -7,4 --max-steps 3"), "-21,12");
    assert_eq!(solve_with(&ENTRY, "--goal -7,4 --max_steps -1"), "7,-4");
    assert!(solve_with(&ENTRY, "--max_steps x").starts_with("invalid value `x` for --max-steps"));
    assert!(solve_with(&ENTRY, "--goal --part").contains("the value is missing"));
    let help = solve_with(&ENTRY, "--help");
    assert!(help.contains("--max-steps") && !help.contains("max_steps"), "{help}");
}

#[test]
fn an_example_is_known_however_its_lines_end_and_by_all_of_its_text() {
    common::day! { year: 2022, day: 5, examples: &[common::Example::new(" a\r\nb")], part1: str::len }

    let is_example = [" a\nb", " a\nb\n", "a\nb", " a b"].map(|text| ENTRY.is_example(text));
    assert_eq!(is_example, [true, true, false, false]);
}

#[test]
fn only_a_day_with_the_key_explain_offers_an_explanation() {
    mod explained {
        common::day! { year: 2016, day: 1, part1: str::len, explain: explain }

        fn explain(text: &str, out: &mut dyn std::io::Write) -> std::io::Result<()> {
            writeln!(out, "Count {text}")
        }
    }
    common::day! { year: 2016, day: 1, part1: str::len }

    assert_eq!([explained::ENTRY.explains, ENTRY.explains], [true, false]);
    let explanations = [&explained::ENTRY, &ENTRY].map(|entry| {
        let mut out = Vec::new();
        (entry.parse)("it").unwrap().explain(&mut out).unwrap();
        String::from_utf8(out).unwrap()
    });
    assert_eq!(explanations, ["Count it\n", "This day has no explanation.\n"]);
}
