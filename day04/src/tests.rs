use common::Part::{One, Two};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

fn answers(input: &str) -> [String; 2] {
    [One, Two].map(|part| ENTRY.solve(input, part).unwrap_or_else(|error| error.to_string()))
}

/// A pile whose cards have these numbers of matches.
fn pile(matches: impl IntoIterator<Item = u32>) -> String {
    let card = |(id, matches)| format!("Card {id}: 100 {0} | 200 {0}", (0..matches).join(" "));
    matches.into_iter().enumerate().map(card).join("\n")
}

#[test]
fn the_rules_hold_at_their_edges() {
    for (input, wanted) in [
        ("Card   1:  1  2 |  3  4", ["0", "1"]),
        ("Card 1: 5 6 7 | 7 6 5 4", ["4", "1"]),
        ("Card 1: 5 | 5\nCard 2: 1 | 2", ["1", "3"]),
        ("Card 1: 5 5 | 5 5 5\nCard 2: 1 | 2\nCard 3: 1 | 2", ["1", "4"]),
        ("Card 1: 1 2 3 | 1 2 3\nCard 2: 1 | 1", ["5", "3"]),
        ("Card 1: 100 4294967295 28 | 4294967295 356 100 128", ["2", "1"]),
        ("Card 4294967295: 1 | 1\nCard 4294967294: 1 | 1", ["2", "3"]),
    ] {
        assert_eq!(answers(input), wanted, "{input}");
    }
}

#[test]
fn answers_are_exact_up_to_64_bits_and_errors_beyond() {
    let most = u64::MAX.to_string();
    assert_eq!(answers(&pile((1..=64).rev())), [&*most, &most]);
    assert!(answers(&pile([64, 64]))[0].starts_with("overflow"));
    assert!(answers(&pile([65]))[0].starts_with("overflow"));
    assert!(answers(&pile([64; 65]))[1].starts_with("overflow"));
    assert_eq!(answers(&pile([65, 0]))[1], "3");
}

#[test]
fn bad_input_is_pointed_at() {
    for (input, start) in [
        ("Card 1: 5 | 5\nCard 3: 1 | 2", "2:6: error: expected card 2, which is missing"),
        (
            "Card 2: 5 | 5\nCard 1: 1 | 2\nCard 2: 5 | 5",
            "3:6: error: expected a new id, found card 2",
        ),
        ("Card 1: 5 6 7", "1:9: error: expected `|`, found only `5 6 7`"),
        ("Card 1: | 5", "1:9: error: expected a number, found nothing"),
        ("Card 1: 5 |", "1:12: error: expected a number, found nothing"),
        ("Card 1: 5 | 6 | 7", "1:15: error: expected a number, found `|`"),
        ("Card 1: 5 6 | 1 2x", "1:17: error: expected a number, found `2x`"),
        ("My input\n\nCard 1: 5 | 5", "1:1: error: expected `Card`, found `My`"),
        ("Game 1: 1 red", "1:1: error: expected `Card`, found `Game`"),
    ] {
        let [error, _] = answers(input);
        assert!(error.starts_with(&format!("input:{start}")), "{input:?}: {error}");
    }
}

/// Lines in the site's layout. Unlike real ones, they repeat numbers and have 0 among them.
fn real_lines() -> impl Strategy<Value = Vec<String>> {
    let side = |count| {
        let numbers = vec(prop_oneof![0..12, 0..100], count);
        numbers.prop_map(|numbers| numbers.iter().map(|number| format!("{number:3}")).join(""))
    };
    (0..990, 3..12usize, vec((side(10), side(25)), 1..6)).prop_map(|(first_id, width, cards)| {
        let line = |(id, (winning, held))| format!("Card {id:width$}:{winning} |{held}");
        (first_id..).zip(cards).map(line).collect()
    })
}

/// What the portable path and the one that this processor picks make of `input`.
fn fast_paths(input: &str) -> [Option<Vec<Card>>; 2] {
    [layout::cards_with(input, fast::matches), fast::cards(input)]
}

#[track_caller]
fn assert_fast_agrees(input: &str) {
    for cards in fast_paths(input).into_iter().flatten() {
        assert_eq!(cards, grammar::cards(input).unwrap(), "{input:?}");
    }
}

#[test]
fn fast_agrees_after_every_edit_of_one_byte() {
    let file = include_str!("../tests/generated.txt").lines().skip(8).take(2).join("\n");
    for (at, byte) in (0..file.len()).cartesian_product('\0'..='\u{a0}') {
        assert_fast_agrees(&format!("{}{byte}{}", &file[..at], &file[at + 1..]));
        assert_fast_agrees(&format!("{}{byte}{}", &file[..at], &file[at..]));
    }
}

proptest! {
    #[test]
    fn fast_takes_real_files_and_agrees_after_an_edit(
        lines in real_lines(),
        edits in vec((any::<Index>(), 0..3usize, "[ -~\n]?|[0-9 ]|é"), 50),
    ) {
        let file = lines.join("\n");
        for cards in fast_paths(&file) {
            assert_eq!(cards, Some(grammar::cards(&file).unwrap()));
        }
        for (at, length, text) in edits {
            let at = at.index(file.len());
            let rest = file.get(at + length..).unwrap_or_default();
            assert_fast_agrees(&format!("{}{text}{rest}", &file[..at]));
        }
    }

    #[test]
    fn the_running_count_agrees_with_handing_out_each_copy(matches in vec(0..12u32, 1..50)) {
        let mut copies = vec![1u64; matches.len()];
        for (card, &matches) in matches.iter().enumerate() {
            for won in (card + 1..copies.len()).take(matches as usize) {
                copies[won] += copies[card];
            }
        }
        assert_eq!(answers(&pile(matches))[1], copies.iter().sum::<u64>().to_string());
    }

    #[test]
    fn respelling_changes_nothing(
        (lines, shuffled) in real_lines().prop_flat_map(|l| (Just(l.clone()), Just(l).prop_shuffle())),
        space in "[ \t\u{a0}]{1,3}",
        line_end in " ?(\n|\r\n|\r){1,2} ?",
        shouts: bool,
    ) {
        let respelled = shuffled.join(&line_end).replace(" | ", "|").replace(' ', &space) + &line_end;
        let respelled = if shouts { respelled.to_uppercase() } else { respelled };
        assert_eq!(answers(&respelled), answers(&lines.join("\n")));
    }

    #[test]
    fn any_bytes_give_an_answer_or_a_located_error(
        bytes: Vec<u8>,
        near in "Card 1:( |[0-9]{1,11}|[|:é]|\nCard )*",
    ) {
        for input in [&*String::from_utf8_lossy(&bytes), &near] {
            if let Err(error) = ENTRY.solve(input, Two) {
                assert!(error.to_string().starts_with("input"), "{error}");
            }
        }
    }
}
