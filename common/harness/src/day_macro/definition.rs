//! The [`day!`](crate::day!) macro itself: its keys, and the two shapes of day that it takes.

/// Makes a day from plain functions. It defines the `ENTRY` that the day's `main`, its test and the
/// runner use.
///
/// ```
/// use anyhow::Result;
/// use common::{Example, parse};
///
/// common::day! {
///     year: 2022, day: 5, title: "Sums",
///     examples: &[Example::new("3\n4").part1("7").part2("4")],
///     trim: true, parse: parse::numbers, part1: sum, part2: largest,
/// }
///
/// fn sum(numbers: &[u32]) -> Result<u32> {
///     Ok(numbers.iter().sum())
/// }
///
/// fn largest(numbers: &[u32]) -> Option<&u32> {
///     numbers.iter().max()
/// }
///
/// ENTRY.assert_examples();
/// ```
///
/// # Keys
///
/// The keys must come in this order. `year`, `day` and either `part1` or `both` are required.
///
/// | Key | Value |
/// |---|---|
/// | `year`, `day` | The puzzle's date |
/// | `title` | The title that reports show. The default is like `Day 5` |
/// | `examples` | A slice of [`Example`](crate::Example)s |
/// | `trim` | `true` drops the text's final newline. Otherwise the text ends with exactly one |
/// | `parse` | A function that takes the text. What it returns may borrow from the text |
/// | `flags` | Fields of what `parse` returns, each with its help, as in `[steps: "How far to walk"]`. Both `--steps 50` and an example's [`flags`](crate::Example::flags) then set that field, by `FromStr` |
/// | `part1`, `part2` | Functions that take a reference to what `parse` returns, or the text if there is no `parse`. Leave out `part2` on a year's last day |
/// | `both` | In place of `part1` and `part2`, one function that returns a pair of answers. A run calls it once, so part 1 shows all of its time |
/// | `alternatives` | Other algorithms for `runner --compare`, as in `[slow: { part1: f, part2: g }]`. Either part may be left out |
/// | `explain` | A function that writes the worked solution for `--explain`. It takes what the parts take and a `&mut dyn Write`, and returns a `Result<()>` |
///
/// Name each function by its path, such as `old::part1`. It may return a plain value, an `Option`,
/// or a `Result` with any error that prints, and so may each half of `both`'s pair. `None` from a
/// part fails an example that has an answer, and on any other input means that the part is unsolved.
#[macro_export]
macro_rules! day {
    // A day with a function for each part.
    (
        year: $year:expr, day: $day:literal, $(title: $title:expr,)? $(examples: $examples:expr,)?
        $(trim: $trim:literal,)? $(parse: $parse:path,)? $(flags: [$($flags:tt)*],)?
        part1: $part1:path $(, part2: $part2:path)?
        $(, alternatives: [$($alternatives:tt)*])? $(, explain: $explain:path)? $(,)?
    ) => {
        $crate::__define_entry! {
            year: $year, day: $day, title: [$($title)?], examples: [$($examples)?],
            trim: [$($trim)?], parse: [$($parse)?], flags: [$($($flags)*)?],
            alternatives: [$($($alternatives)*)?], explain: [$($explain)?],
            has_part2: !::std::stringify!($($part2)?).is_empty(),
            solve: |parsed, part, _shared_run| match part {
                $crate::Part::One => $crate::__to_answer!($part1(parsed)),
                $crate::Part::Two => $crate::__given_or!(
                    [$($crate::__to_answer!($part2(parsed)))?],
                    $crate::__macro::absent()
                ),
            }
        }
    };
    // A day with one function for both parts.
    (
        year: $year:expr, day: $day:literal, $(title: $title:expr,)? $(examples: $examples:expr,)?
        $(trim: $trim:literal,)? $(parse: $parse:path,)? $(flags: [$($flags:tt)*],)?
        both: $both:path
        $(, alternatives: [$($alternatives:tt)*])? $(, explain: $explain:path)? $(,)?
    ) => {
        $crate::__define_entry! {
            year: $year, day: $day, title: [$($title)?], examples: [$($examples)?],
            trim: [$($trim)?], parse: [$($parse)?], flags: [$($($flags)*)?],
            alternatives: [$($($alternatives)*)?], explain: [$($explain)?],
            has_part2: true,
            solve: |parsed, part, shared_run| shared_run.answer(part, || {
                let pair = $crate::__to_result!($both(parsed))?;
                let (first, second) = $crate::__macro::AnswerPair::split(pair);
                ::std::result::Result::Ok($crate::PerPart {
                    part1: $crate::__to_answer!(first),
                    part2: $crate::__to_answer!(second),
                })
            })
        }
    };
    ($($other:tt)*) => {
        ::std::compile_error!(
            "expected `year: 2023, day: 5`, then any of `title`, `examples`, `trim`, `parse` and \
             `flags` in that order, then `part1: f, part2: g` or `part1: f` or `both: f`, and last \
             any `alternatives` and `explain`. Name each function by its path: a closure or a call does \
             not fit"
        );
    };
}
