//! Each version of the stored files, byte for byte. None of these may ever need a change.

use crate::sandbox::Sandbox;

#[test]
fn the_files_of_every_version_open_unchanged() {
    let first = "{\n  \"part2\": {\n    \"30\": \"too high\"\n  },\n  \"wait_until\": 1701493260";
    let second = format!("{first},\n  \"part1_accepted\": \"1\"");
    let third = format!("{second},\n  \"part2_sent\": \"24\"");
    let fourth = format!("{third},\n  \"part2_unjudged\": [\"23\"]");
    for guesses in [first, &second, &third, &fourth] {
        let sandbox = Sandbox::with_numbers()
            .with("inputs/2023/02.answers", "{\n  \"part1\": \"1\"\n}\n")
            .with("inputs/2023/02.guesses", &format!("{guesses}\n}}\n"));
        let before = sandbox.snapshot();
        let ran = sandbox.run("day02 --format json");
        assert_eq!(ran.parts("day02", "verdict"), ["correct", "unchecked"]);
        let refused = sandbox.run("submit day02 --answer 31");
        refused.on_stderr(1, "31 is ruled out, since 30 was too high");
        assert_eq!(refused.err.contains("Last time, 24 was sent"), guesses.starts_with(&third));
        assert_eq!(sandbox.snapshot(), before);
    }
}

/// A stored file may have a guess beside the accepted answer that settles it.
#[test]
fn a_guess_for_an_accepted_part_is_no_longer_open() {
    let guesses = "{\n  \"part1_sent\": \"1\",\n  \"part1_accepted\": \"1\"\n}\n";
    let sandbox = Sandbox::with_numbers().with("inputs/2023/02.guesses", guesses);
    sandbox.site.replies_with_article("That's the right answer");
    sandbox.run("submit day02").on_stdout(0, "Part 2: 24 is correct");
}
