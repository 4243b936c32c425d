//! Takes part 2 out of a template's source, for the last day of a year.

/// The ways in which `day!` may name the function, each with the comma that goes with it.
const KEYS: [&str; 2] = [", part2: part2", "part2: part2,"];

/// `source` without its function or method `part2`, and without what refers to that. `None` if the
/// user's template is written in a way that is not known here.
pub fn without_part_2(source: &str) -> Option<String> {
    let rest = match without_function(source, "fn part2(&self") {
        Some(rest) => rest,
        None => {
            let rest = without_function(source, "fn part2(")?;
            let key = KEYS.into_iter().find(|key| rest.contains(key))?;
            without_phrase(&rest, key)
        }
    };
    Some(without_phrase(&rest, ".part2(\"\")"))
}

/// Takes out the function that starts with `signature`, with its comments and attributes.
fn without_function(source: &str, signature: &str) -> Option<String> {
    let mut lines: Vec<&str> = source.split_inclusive('\n').collect();
    let is_start = |line: &&str| line.trim().trim_start_matches("pub ").starts_with(signature);
    let mut first = lines.iter().position(is_start)?;
    let last = first + closing_line(&lines[first..])?;
    while first > 0 && belongs_to_next_item(lines[first - 1]) {
        first -= 1;
    }
    lines.drain(first..=last);
    Some(lines.concat())
}

/// The index of the line on which the first brace of `lines` is closed.
fn closing_line(lines: &[&str]) -> Option<usize> {
    let mut opened = 0;
    let mut closed = 0;
    for (index, line) in lines.iter().enumerate() {
        opened += line.matches('{').count();
        closed += line.matches('}').count();
        if opened > 0 && closed == opened {
            return Some(index);
        }
    }
    None
}

/// Is the line blank, a comment or an attribute?
fn belongs_to_next_item(line: &str) -> bool {
    let line = line.trim();
    line.is_empty() || line.starts_with(['/', '#'])
}

/// Takes out `phrase`, and with it any line that holds nothing else.
fn without_phrase(source: &str, phrase: &str) -> String {
    let lines = source.split_inclusive('\n').filter(|line| line.trim() != phrase);
    lines.map(|line| line.replace(phrase, "")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const FUNCTION: &str = "\n/// Later.\npub fn part2(\n    it: &str,\n) -> u8 {\n    0\n}\n";

    #[test]
    fn the_function_goes_with_its_key_however_the_keys_are_laid_out() {
        for (keys, wanted) in [
            ("day! { part1: part1, part2: part2 }\n", "day! { part1: part1 }\n"),
            ("day! { part1: part1, part2: part2, }\n", "day! { part1: part1, }\n"),
            ("day! {\n  part1: part1,\n  part2: part2,\n}\n", "day! {\n  part1: part1,\n}\n"),
        ] {
            assert_eq!(without_part_2(&format!("{keys}{FUNCTION}")).unwrap(), wanted);
        }
    }

    #[test]
    fn a_function_that_is_named_in_another_way_stays() {
        assert_eq!(without_part_2(&format!("day! {{ both: solve }}\n{FUNCTION}")), None);
    }
}
