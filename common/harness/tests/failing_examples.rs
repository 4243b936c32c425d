//! Days whose example test must fail. These tests panic, so they have a process of their own, where no
//! other test can take their panic for one of its day's threads.

#[test]
#[should_panic = "sets --steps: the day does not list that among its `flags`"]
fn an_example_that_sets_a_flag_which_the_day_lacks_says_so() {
    common::day! {
        year: 2023, day: 21, examples: &[common::Example::new("a").flags(&[("steps", "1")]).part1("1")],
        part1: str::len,
    }

    ENTRY.assert_examples();
}

#[test]
#[should_panic = "part 2: expected 1, found `None` (example)"]
fn none_for_both_fails_an_example_of_either_part() {
    common::day! { year: 2021, day: 7, examples: &[common::Example::new("a").part2("1")], both: later }

    fn later(_: &str) -> Option<(u8, u8)> {
        None
    }

    ENTRY.assert_examples();
}

#[test]
#[should_panic = "\nThe examples share statics here"]
fn a_static_cache_that_fails_a_later_example_is_pointed_out() {
    use common::Example;

    common::day! {
        year: 2024, day: 19,
        examples: &[Example::new("a").part1("2"), Example::new("ab").part1("3")],
        part1: cached,
    }

    fn cached(text: &str) -> usize {
        static CACHE: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
        *CACHE.get_or_init(|| text.len())
    }

    ENTRY.assert_examples();
}
