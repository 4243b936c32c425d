//! Starts each worker's stack at a random place in a page.
//!
//! A stack can start at 256 places in a page. At a few of them a value straddles two pages, which can
//! halve a loop's speed. If every worker started at the same place, all samples would share that
//! luck. The idea is that of bazhenov/tango.

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;

/// How many stack frames lie above the work. Each is either small or large.
const FRAMES: u8 = u8::MAX;
const SMALL_PADDING: usize = 16;
/// A large frame has 16 bytes more than a small one, which is the stack's alignment.
const LARGE_PADDING: usize = 32;

/// Calls `work` with the stack moved down by a random multiple of 16 bytes, up to a page.
pub fn with_random_stack_offset<T>(work: &dyn Fn() -> T) -> T {
    let large_frames = RandomState::new().hash_one(()) as u8;
    call_below_frames::<SMALL_PADDING, T>(FRAMES, large_frames, work)
}

/// Recurses `frames` more times, and then calls `work`. The last `large_frames` of those calls have
/// large frames. Rust cannot size a frame at run time, so this is how the stack is moved.
#[inline(never)]
fn call_below_frames<const PADDING: usize, T>(
    frames: u8,
    large_frames: u8,
    work: &dyn Fn() -> T,
) -> T {
    let padding = [0u8; PADDING];
    let result = if frames == 0 {
        work()
    } else if frames > large_frames {
        call_below_frames::<SMALL_PADDING, T>(frames - 1, large_frames, work)
    } else {
        call_below_frames::<LARGE_PADDING, T>(frames - 1, large_frames, work)
    };
    // Using the padding after the call keeps it, and this frame, from being optimised away.
    black_box(&padding);
    result
}

#[test]
fn the_stack_starts_all_over_a_page() {
    let place_in_page = || {
        let local = 0u8;
        black_box(&raw const local).addr() % 4096
    };
    let mut places = std::collections::BTreeSet::new();
    for large_frames in 0..=FRAMES {
        places.insert(call_below_frames::<SMALL_PADDING, _>(FRAMES, large_frames, &place_in_page));
    }
    assert_eq!(places.len(), 256);
}
