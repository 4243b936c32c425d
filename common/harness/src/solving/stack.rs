//! Gives a day a stack that is large enough for deep recursion.
#![allow(unsafe_code)]

use std::env;
use std::panic::resume_unwind;
use std::thread::{self, Builder};

/// The sizes of stack to try, in bytes, largest first. Only the part of a stack that is used takes
/// memory, but all of it takes address space.
const STACK_SIZES: [usize; 2] = [1 << 30, 256 << 20];
/// The variable that sets the stack size of new threads, for the standard library and so for rayon.
const STACK_SIZE_VARIABLE: &str = "RUST_MIN_STACK";

/// Runs `work` on a new thread with a large stack, which takes at most half of the address space.
/// If no such thread can be started, `work` runs on the current one.
pub(super) fn with_deep_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    run_on_largest_stack(|_size| work())
}

/// Runs `work` on a large stack, and gives the threads that it starts stacks of the same size. Call
/// it at the start of `main`.
///
/// Those threads keep the usual stack if another thread is already running, if the address space is
/// limited, or if the user has set `RUST_MIN_STACK`.
pub(crate) fn with_deep_stack_in_all_threads<T: Send>(work: impl Fn() -> T + Sync) -> T {
    let can_set_variable = cfg!(windows) || num_threads::is_single_threaded() == Some(true);
    let has_room = cfg!(target_pointer_width = "64") && address_space_limit().is_none();
    let user_chose_size = env::var_os(STACK_SIZE_VARIABLE).is_some();
    let should_set_variable = can_set_variable && has_room && !user_chose_size;
    run_on_largest_stack(|size| {
        if should_set_variable && let Some(size) = size {
            // SAFETY: On Windows this is always sound. Elsewhere the only other thread is the one
            // that waits for this one, so no thread reads the environment.
            unsafe { env::set_var(STACK_SIZE_VARIABLE, size.to_string()) };
        }
        work()
    })
}

/// Runs `work` on the largest of [`STACK_SIZES`] that can be had, and passes it that size. If none
/// can be had, `work` runs on the current thread and is passed `None`.
fn run_on_largest_stack<T: Send>(work: impl Fn(Option<usize>) -> T + Sync) -> T {
    let work = &work;
    let largest_allowed = address_space_limit().unwrap_or(usize::MAX) / 2;
    thread::scope(|scope| {
        for size in STACK_SIZES {
            if size > largest_allowed {
                continue;
            }
            let builder = Builder::new().name("day".into()).stack_size(size);
            if let Ok(thread) = builder.spawn_scoped(scope, move || work(Some(size))) {
                return thread.join().unwrap_or_else(|panic| resume_unwind(panic));
            }
        }
        work(None)
    })
}

/// Gives the limit that `ulimit -v` has set, in bytes, if there is one.
#[cfg(target_os = "linux")]
fn address_space_limit() -> Option<usize> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: The pointer is to a live value of the type that the call fills in.
    let status = unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    if status != 0 || limit.rlim_cur == libc::RLIM_INFINITY {
        return None;
    }
    limit.rlim_cur.try_into().ok()
}

/// Gives `None`, because a limit on the address space is looked for only on Linux.
#[cfg(not(target_os = "linux"))]
fn address_space_limit() -> Option<usize> {
    None
}
