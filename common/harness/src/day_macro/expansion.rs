//! The smaller macros that [`day!`](crate::day!) expands to.

/// Defines `ENTRY` from the keys of `day!`. An optional key comes in brackets, which are empty if
/// it was left out. `solve` is written like a closure, and answers a part with the default
/// algorithm.
#[doc(hidden)]
#[macro_export]
macro_rules! __define_entry {
    (
        year: $year:expr, day: $day:literal, title: [$($title:expr)?],
        examples: [$($examples:expr)?], trim: [$($trim:literal)?], parse: [$($parse:path)?],
        flags: [$($flag:ident: $help:expr),* $(,)?],
        alternatives: [$($name:ident: { $($key:ident: $alternative:path),+ $(,)? }),* $(,)?],
        explain: [$($explain:path)?], has_part2: $has_part2:expr,
        solve: |$parsed:ident, $part:ident, $shared_run:ident| $solve:expr
    ) => {
        const _: () = ::std::assert!(
            $year >= 2015 && ::std::matches!($day, 1..=25),
            "expected a year from 2015, and a day up to 25"
        );

        /// This day, for its `main` and for the runner.
        pub static ENTRY: $crate::Entry = $crate::Entry {
            name: ::std::env!("CARGO_PKG_NAME"),
            year: $year,
            day: $day,
            title: $crate::__given_or!([$($title)?], ::std::concat!("Day ", $day)),
            examples: $crate::__given_or!([$($examples)?], &[]),
            has_part2: || $has_part2,
            explains: !::std::stringify!($($explain)?).is_empty(),
            trims_final_newline: $crate::__given_or!([$($trim)?], false),
            flags: || ::std::vec![$($crate::__macro::FlagInfo::new(::std::stringify!($flag), $help)),*],
            alternatives: || ::std::vec![$(::std::stringify!($name)),*],
            parse: |text| {
                let parsed = $crate::__given_or!(
                    [$($crate::__macro::require_parsed($crate::__to_result!($parse(text)))?)?],
                    text
                );
                let $shared_run = $crate::__macro::SharedRun::default();
                let solver = $crate::__macro::closure_solver(
                    parsed,
                    |_parsed, name, _value| match name {
                        $(::std::stringify!($flag) => {
                            $crate::__macro::set_field(&mut _parsed.$flag, _value)
                        })*
                        _ => $crate::__macro::no_such_flag(),
                    },
                    move |$parsed, algorithm, $part| match (algorithm, $part) {
                        ($crate::__macro::Algorithm::Default, _) => $solve,
                        $($((
                            $crate::__macro::Algorithm::Alternative(::std::stringify!($name)),
                            $crate::__part_of_key!($key),
                        ) => $crate::__to_answer!($alternative($parsed)),)+)*
                        _ => $crate::skip("it leaves this part out"),
                    },
                    |_parsed, out| $crate::__given_or!(
                        [$($crate::__to_result!($explain(_parsed, out)))?],
                        $crate::__macro::write_no_explanation(out)
                    ),
                );
                ::std::result::Result::Ok(solver)
            },
            loops: $crate::__macro::TimedLoops::IN_THIS_CRATE,
        };
    };
}

/// Gives the expression in the brackets, or the default if the brackets are empty.
#[doc(hidden)]
#[macro_export]
macro_rules! __given_or {
    ([], $default:expr) => {
        $default
    };
    ([$given:expr], $default:expr) => {
        $given
    };
}

/// Turns the key `part1` or `part2` into its `Part`.
#[doc(hidden)]
#[macro_export]
macro_rules! __part_of_key {
    (part1) => {
        $crate::Part::One
    };
    (part2) => {
        $crate::Part::Two
    };
}

/// Turns a plain value, an `Option` or any `Result` into an `anyhow::Result`.
#[doc(hidden)]
#[macro_export]
macro_rules! __to_result {
    ($returned:expr) => {{
        #[allow(unused_imports)]
        use $crate::__macro::{OtherError as _, PlainValue as _};
        $crate::__macro::Returned($returned)
            .into_result()
            .map_err(|error| $crate::__macro::ReturnedError(error).into_anyhow())
    }};
}

/// Turns what a part returns into an `anyhow::Result<String>`. It unwraps two layers, because a
/// part may return an `Option` inside a `Result`.
#[doc(hidden)]
#[macro_export]
macro_rules! __to_answer {
    ($returned:expr) => {
        $crate::__to_result!($returned)
            .and_then(|inner| $crate::__to_result!(inner))
            .map(|answer| $crate::__macro::Printable::to_text(&answer))
    };
}
