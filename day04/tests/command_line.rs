//! The binary, end to end.

use assert_cmd::Command;
use itertools::Itertools;

fn day04() -> Command {
    Command::new(env!("CARGO_BIN_EXE_day04"))
}

#[test]
fn one_part_failing_does_not_stop_the_other() {
    let card = format!("Card 1: {0} | {0}", (1..=65).join(" "));
    let ran = day04().arg("-").write_stdin(card).assert().code(1).stdout("Part 2: 1\n");
    ran.stderr("error: part 1: overflow: the points do not fit in 64 bits\n");
}

#[test]
fn the_explanation_follows_the_ids() {
    let cards = "Card 9: 1 | 1\nCard 7: 5 6 | 6 5 5\nCard 8: 1 | 2\n";
    day04().args(["-", "--explain"]).write_stdin(cards).assert().success().stdout(
        "Card  Points   Copies  Each copy wins  Matching numbers
   7       2        1  cards 8-9       6 5
   8       0        2  nothing         none
   9       1        2  nothing         1

Part 1 adds the points, and part 2 adds the copies.

Part 1: 3
Part 2: 5
",
    );
}

#[cfg(target_os = "linux")]
#[test]
fn more_cards_than_memory_is_a_clear_error() {
    let cards = (1..2_000_000).map(|id| format!("Card {id}: 1 | 1")).join("\n");
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -v 120000; exec \"$0\" -", env!("CARGO_BIN_EXE_day04")]);
    let ran = shell.write_stdin(cards).assert().code(1);
    assert!(String::from_utf8_lossy(&ran.get_output().stderr).contains("memory"));
}

#[test]
fn the_real_sized_input_gives_its_answers() {
    day04()
        .arg("tests/generated.txt")
        .assert()
        .success()
        .stdout("Part 1: 27811\nPart 2: 20604523\n");
}
