//! What `day!` allocates while a part is being timed. Every anyhow error is an allocation, and
//! under `RUST_BACKTRACE=1` it takes longer than many a day's whole work.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use common::Part;
use harness::solving::{Algorithm, Outcome, Parsed, PuzzleInput};

thread_local! {
    /// How many allocations this thread has made.
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

/// The system's allocator, with a count of each thread's allocations.
struct CountingAllocator;

// SAFETY: Every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for CountingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: The caller meets the same conditions for this call.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: The caller meets the same conditions for this call.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

#[test]
fn a_success_of_both_builds_no_error() {
    common::day! { year: 2021, day: 6, both: sizes }

    fn sizes(text: &str) -> anyhow::Result<(usize, Option<usize>)> {
        Ok((text.len(), text.find('b')))
    }

    let input = PuzzleInput::new("in", "ab\n".into());
    let parsed = Parsed::new(&ENTRY, &input).unwrap();
    let allocations_for = |part| {
        let before = ALLOCATIONS.get();
        assert!(matches!(parsed.solve(Algorithm::Default, part).value, Outcome::Answer(_)));
        // The harness makes two lists of its own, before it starts the clock.
        ALLOCATIONS.get() - before - 2
    };
    assert_eq!(allocations_for(Part::One), 2, "only the two answers are allocated");
    assert_eq!(allocations_for(Part::Two), 1, "only a copy of the kept answer is allocated");
}
