//! Room for deep recursion.

use std::panic::resume_unwind;
use std::thread::{self, Builder};

/// Only the part of a stack that is used takes memory. The smaller one is for a process whose
/// address space is limited.
const SIZES: [usize; 2] = [1 << 30, 256 << 20];

/// Runs `work` on a thread with the largest stack that can be had, or failing that on this one.
pub fn with_deep_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    thread::scope(|scope| {
        let spawn =
            |size| Builder::new().name("day".into()).stack_size(size).spawn_scoped(scope, &work);
        match SIZES.into_iter().find_map(|size| spawn(size).ok()) {
            Some(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
            None => work(),
        }
    })
}
