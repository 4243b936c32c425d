//! Room for deep recursion.

use std::panic::resume_unwind;
use std::thread::{self, Builder};

/// Only the part of a stack that is used takes memory, but all of it takes address space.
const SIZES: [usize; 2] = [1 << 30, 256 << 20];

/// Runs `work` on a thread with the largest stack that leaves the day half of its address space, or
/// failing that on this one.
pub fn with_deep_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    thread::scope(|scope| {
        let spawn =
            |size| Builder::new().name("day".into()).stack_size(size).spawn_scoped(scope, &work);
        let mut sizes = SIZES.into_iter().filter(|&size| size <= address_space() / 2);
        match sizes.find_map(|size| spawn(size).ok()) {
            Some(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
            None => work(),
        }
    })
}

/// What `ulimit -v` allows, in bytes.
#[allow(unsafe_code)]
fn address_space() -> usize {
    #[cfg(target_os = "linux")]
    {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: The pointer is to a live value of the type that the call fills in.
        if unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) } == 0 {
            return limit.rlim_cur.try_into().unwrap_or(usize::MAX);
        }
    }
    usize::MAX
}
