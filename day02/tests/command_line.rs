//! The binary, end to end.

use assert_cmd::Command;
use assert_cmd::assert::Assert;

fn day02(arguments: &[&str]) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_day02")).args(arguments).assert()
}

#[test]
fn another_bag_changes_part_1_only() {
    let bag = |bag| day02(&["--example", "--bag", bag]);
    bag("20 red, 13 green, 15 blue").success().stdout("Part 1: 15\nPart 2: 2286\n");
    bag("99 RED,99 green").success().stdout("Part 1: 0\nPart 2: 2286\n");
    bag("1 black").code(2).stdout("").stderr(
        "error: invalid value `1 black` for --bag: expected red, green or blue, found `black`\n",
    );
}

#[test]
fn the_explanation_names_the_colours_that_rule_a_game_out() {
    let ran = day02(&["--example", "--explain"]).success();
    let out = String::from_utf8_lossy(&ran.get_output().stdout);
    assert!(out.contains("\n   1      4      2      6      48  yes\n"), "{out}");
    assert!(out.contains("\n   4     14      3     15     630  no: 14 red > 12, 15 blue > 14\n"));
}

#[test]
fn the_real_sized_input_gives_its_answers() {
    day02(&["tests/generated.txt"]).success().stdout("Part 1: 2359\nPart 2: 64037\n");
}
