//! The helpers cost a day no calls. A method that is inlined wherever it is used leaves no symbol
//! in the executable.
#![cfg(target_os = "linux")]

use std::hint::black_box;

use common::{Grid, Point, parse};

/// This is a function of its own, since nothing is inlined into a branch that seems to be rare.
#[inline(never)]
fn walk(grid: &Grid<u8>, text: &str) -> anyhow::Result<i64> {
    let step = Point::UP.turn_left().turn_right() * parse::number(text)? - Point::DOWN;
    let distance = (step + -Point::LEFT).manhattan(black_box(step));
    Ok(distance + i64::from(grid.contains(step)))
}

#[test]
fn points_grids_and_parsing_helpers_are_inlined() {
    assert_eq!(walk(&black_box(Grid::new(1, 1, 0)), black_box("3")).unwrap(), 1);
    let executable = std::fs::read(std::env::current_exe().unwrap()).unwrap();
    let executable = String::from_utf8_lossy(&executable);
    // Each name is put together here, or this test's own text would be found. In both of Rust's
    // manglings, each part of a path comes after its length.
    let has_symbol = |name: &str| executable.contains(&format!("{}{name}", black_box("6common")));
    assert!(has_symbol("5parse12number_error"), "there are no symbols");
    for name in ["5point5Point", "5parse6number", "4grid9is_inside"] {
        assert!(!has_symbol(name), "{name} is called");
    }
}
