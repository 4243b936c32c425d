use common::Part::{One, Two};
use itertools::Itertools;
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, subsequence};

use super::*;

fn answers(input: &str) -> [String; 2] {
    [One, Two].map(|part| ENTRY.solve(input, part).unwrap())
}

#[test]
fn the_rules_hold_at_their_edges() {
    for (input, wanted) in [
        ("Game 100: 1 red\nGame 7: 13 red\nGame 3: 2 red, 2 green, 2 blue", ["103", "8"]),
        ("Game 1: 7 red, 1 green, 1 blue; 7 red", ["1", "7"]),
        ("Game 1: 9 red, 1 green, 1 blue; 13 red", ["0", "13"]),
        ("Game 4: 12 red, 13 green, 14 blue", ["4", "2184"]),
        ("Game 1: 2 red, 3 blue; 5 green, 1 red", ["1", "30"]),
        ("Game 0: 3 red; 4 blue", ["0", "0"]),
        ("Game 4294967294: 1 red\nGame 4294967295: 1 red", ["8589934589", "0"]),
        (
            "Game 1: 4000000000 red, 4000000000 green, 4000000000 blue",
            ["0", "64000000000000000000000000000"],
        ),
    ] {
        assert_eq!(answers(input), wanted, "{input}");
    }
}

#[test]
fn bad_input_is_pointed_at() {
    for (input, start) in [
        (
            "Game 1: 1 red\nGame 2: 20 black",
            "2:12: error: expected red, green or blue, found `black`",
        ),
        ("Game 1: 3 gre", "1:11: error: expected red, green or blue, found `gre`"),
        ("Game 1: 3", "1:10: error: expected red, green or blue, found nothing"),
        ("Game 1: -3 red", "1:9: error: expected a number that is not negative"),
        ("Game 1: 0 red, 2 red", "1:18: error: expected each colour once, found `red` again"),
        ("Game 1: 1 red;; 2 red", "1:15: error: expected a number, found nothing"),
        ("Game 1:", "1:8: error: expected a number, found nothing"),
        ("Game 1 1 red", "1:6: error: expected `:`, found only `1 1 red`"),
        ("Game 4294967296: 1 red", "1:6: error: expected a number that does not overflow"),
        ("Game 1: 1 red\nGame 1: 1 red", "2:6: error: expected a new id, found game 1 again"),
        ("404 Not Found", "1:1: error: expected `Game`, found `404`"),
        ("Card 1: 5 | 6", "1:1: error: expected `Game`, found `Card`"),
    ] {
        let error = ENTRY.solve(input, One).unwrap_err().to_string();
        assert!(error.starts_with(&format!("input:{start}")), "{input:?}: {error}");
    }
}

/// Lines as the site writes them.
fn real_lines() -> impl Strategy<Value = Vec<String>> {
    let draw = (subsequence(&COLOURS, 1..=3).prop_shuffle(), vec(0..30u32, 3)).prop_map(
        |(colours, counts)| colours.iter().zip(counts).map(|(c, n)| format!("{n} {c}")).join(", "),
    );
    btree_map(0..120u32, vec(draw, 1..7), 1..6).prop_map(|games| {
        games.iter().map(|(id, draws)| format!("Game {id}: {}", draws.join("; "))).collect()
    })
}

#[track_caller]
fn assert_fast_agrees(input: &str) {
    if let Some(games) = fast::games(input) {
        assert_eq!(games, grammar::games(input).unwrap(), "{input:?}");
    }
}

#[test]
fn fast_agrees_after_every_edit_of_one_byte() {
    let file = "Game 9: 1 red, 12 green; 3 blue, 14 red\nGame 10: 5 green, 16 blue, 7 red";
    for (at, byte) in (0..file.len()).cartesian_product('\0'..='\u{a0}') {
        assert_fast_agrees(&format!("{}{byte}{}", &file[..at], &file[at + 1..]));
        assert_fast_agrees(&format!("{}{byte}{}", &file[..at], &file[at..]));
    }
}

proptest! {
    #[test]
    fn fast_takes_real_files_and_agrees_after_an_edit(
        lines in real_lines(),
        edits in vec((any::<Index>(), 0..6usize, "[ -~\n]?|[0-9,;]|red|blue|green"), 50),
    ) {
        let file = lines.join("\n");
        assert_eq!(fast::games(&file), Some(grammar::games(&file).unwrap()));
        for (at, length, text) in edits {
            let at = at.index(file.len());
            let rest = file.get(at + length..).unwrap_or_default();
            assert_fast_agrees(&format!("{}{text}{rest}", &file[..at]));
        }
    }

    #[test]
    fn respelling_changes_nothing(
        (lines, shuffled) in real_lines().prop_flat_map(|l| (Just(l.clone()), Just(l).prop_shuffle())),
        space in "[ \t\u{a0}]{1,3}",
        line_end in " ?(\n|\r\n|\r){1,2} ?",
        shouts: bool,
    ) {
        let respelled = shuffled.join(&line_end).replace(", ", " ,").replace(' ', &space) + &line_end;
        let respelled = if shouts { respelled.to_uppercase() } else { respelled };
        assert_eq!(answers(&respelled), answers(&lines.join("\n")));
    }

    #[test]
    fn any_bytes_give_an_answer_or_a_located_error(
        bytes: Vec<u8>,
        near in "Game 1:( |[0-9]{1,11}|red|blue|[,;:é]|\nGame )*",
    ) {
        for input in [&*String::from_utf8_lossy(&bytes), &near] {
            if let Err(error) = ENTRY.solve(input, Two) {
                assert!(error.to_string().starts_with("input"), "{error}");
            }
        }
    }
}
