//! Reading facts off a day's source code. A real lexer would refuse a day that is half written, so
//! this goes by the look of the text.

use itertools::Itertools;

use crate::puzzle::PuzzleId;

/// A kind of text in a source file that is not code, such as a comment.
struct NotCode {
    opening: &'static str,
    closing: &'static str,
}

const NOT_CODE: [NotCode; 5] = [
    NotCode { opening: "//", closing: "\n" },
    NotCode { opening: "/*", closing: "*/" },
    NotCode { opening: "#\"", closing: "\"#" },
    NotCode { opening: "'\"", closing: "'" },
    NotCode { opening: "\"", closing: "\"" },
];

/// A way to declare a day's puzzle, as it looks after [`squeeze_code`].
struct Declaration {
    start: &'static str,
    before_year: &'static str,
    before_day: &'static str,
    after_number: &'static str,
}

const DECLARATIONS: [Declaration; 2] = [
    Declaration { start: "day!", before_year: "year:", before_day: "day:", after_number: "," },
    Declaration {
        start: "Day<",
        before_year: "constYEAR:u16=",
        before_day: "constDAY:u8=",
        after_number: ";",
    },
];

/// The puzzle in the keys of `day!` or in the constants of `impl Day`. `None` unless they are plain
/// numbers, and all agree.
pub fn declared_puzzle(sources: &[String]) -> Option<PuzzleId> {
    let code = sources.iter().map(|source| squeeze_code(source)).join("");
    let mut puzzles = Vec::new();
    for declaration in DECLARATIONS {
        for rest in code.split(declaration.start).skip(1) {
            let year = text_between(rest, declaration.before_year, declaration.after_number);
            let day = text_between(rest, declaration.before_day, declaration.after_number);
            if let (Some(year), Some(day)) = (year, day) {
                puzzles.push(PuzzleId::parse(year, day)?);
            }
        }
    }
    puzzles.into_iter().all_equal_value().ok()
}

/// `source` without its comments, its strings, its white space and any `_`, as in `2_019`.
fn squeeze_code(source: &str) -> String {
    let unescaped = source.replace(r"\\", "").replace("\\\"", "");
    let mut rest = unescaped.as_str();
    let mut code = String::new();
    while let Some(at) = rest.find(['/', '#', '\'', '"']) {
        code += &rest[..at];
        rest = skip_what_is_not_code(&rest[at..]);
    }
    code += rest;
    code.retain(|character| !character.is_whitespace() && character != '_');
    code
}

/// What follows the comment or string that `text` starts with. If it starts with neither, only its
/// first byte is skipped.
fn skip_what_is_not_code(text: &str) -> &str {
    for NotCode { opening, closing } in NOT_CODE {
        if let Some(inside) = text.strip_prefix(opening) {
            return inside.split_once(closing).map_or("", |(_, after)| after);
        }
    }
    &text[1..]
}

/// What lies between the first `before` and the next `after`.
fn text_between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    let (_, rest) = text.split_once(before)?;
    let (between, _) = rest.split_once(after)?;
    Some(between)
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWN: &str = "impl<'a> Day<'a> for It<'a> { const YEAR: u16 = 2_019; const DAY: u8 = 5;";

    #[test]
    fn nothing_but_the_days_own_numbers_is_taken_for_its_puzzle() {
        for other in [
            "const YEAR: u16 = 365; const DAY: u8 = 24;",
            r#"const TITLE: &str = "\" day! { year: 2015, day: 1, } \\";"#,
            r##"const A: &str = r#"" day!(year: 2015, day: 1, "#;"##,
            r#"const A: [char; 2] = ['"', '\"']; const B: &str = "https://";"#,
            "/* day!(year: 2015, day: 1, */ // it's a \"\n",
        ] {
            for source in [format!("{other} {OWN}"), format!("{OWN} {other}")] {
                let puzzle = declared_puzzle(std::slice::from_ref(&source));
                assert_eq!(puzzle, Some(PuzzleId { year: 2019, day: 5 }), "{source}");
            }
        }
    }

    #[test]
    fn declarations_that_disagree_give_no_puzzle() {
        assert_eq!(declared_puzzle(&[format!("{OWN} day!(year: 2015, day: 1, both: f)")]), None);
    }

    #[test]
    fn a_year_that_is_no_plain_number_gives_no_puzzle() {
        let source = format!("const YEAR: u16 = 2015; {}", OWN.replace("2_019", "Y"));
        assert_eq!(declared_puzzle(&[source]), None);
    }
}
