//! A day infers types as it would in a crate of its own. That can be broken by any crate that a day
//! links, just by its implementing `PartialEq`, `Add` or the like for a type of the standard library.

use std::collections::HashSet;

// The compiler sees the impls of a crate, and of its dependencies, only if the crate is named.
use common as _;

macro_rules! assert_numbers_are_inferred {
    ($($number:ty),*) => {$({
        let [one, two, three] = ["1", "2", "3"].map(|text| text.parse::<$number>().unwrap());
        let window = [one, two];
        assert!(three == window.iter().sum());
        assert!(one < window.iter().product());
        assert!(two == "2".parse().unwrap());
        assert!(one != Default::default());
        assert!(vec![one, two] == window.iter().map(|&it| it.into()).collect::<Vec<_>>());
    })*};
}

#[test]
#[allow(clippy::useless_conversion, clippy::cmp_owned, clippy::useless_vec)]
fn a_number_tells_the_type_of_what_it_is_compared_with() {
    assert_numbers_are_inferred!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
    assert_numbers_are_inferred!(f32, f64);
}

#[test]
fn so_do_other_types() {
    let no_numbers: Vec<u64> = Vec::new();
    assert_eq!(no_numbers, []);
    assert_eq!(no_numbers, vec![]);
    assert_eq!(no_numbers.is_empty(), "true".parse().unwrap());
    assert_eq!('a', "a".parse().unwrap());
    assert_eq!(HashSet::from([1u8]), [1, 1].into_iter().collect());
}
