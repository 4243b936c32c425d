//! Room for deep recursion, and an error when that or memory runs out.
#![allow(unsafe_code)]

use std::env;
use std::panic::resume_unwind;
use std::thread::{self, Builder};

/// Only the part of a stack that is used takes memory, but all of it takes address space.
const SIZES: [usize; 2] = [1 << 30, 256 << 20];
/// The size of a new thread's stack, for the standard library and so for rayon too.
const THREAD_STACK: &str = "RUST_MIN_STACK";

/// Runs `work` on a thread with the largest stack that leaves the day half of its address space, or
/// failing that on this one.
pub fn with_deep_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    with_stack_size(|_| work())
}

/// The same for the whole of a `main`. The threads that `work` starts get such a stack too, unless
/// another thread is already running, address space is limited or the user has chosen a size.
pub fn with_deep_stack_in_all_threads<T: Send>(work: impl Fn() -> T + Sync) -> T {
    let may_set = cfg!(windows) || num_threads::is_single_threaded() == Some(true);
    let has_room = cfg!(target_pointer_width = "64") && address_space() == usize::MAX;
    let is_wanted = has_room && env::var_os(THREAD_STACK).is_none();
    with_stack_size(|size| {
        if let Some(size) = size.filter(|_| may_set && is_wanted) {
            // SAFETY: On Windows this is always sound. Elsewhere the only other thread is the one
            // that waits for this one, so none reads the environment.
            unsafe { env::set_var(THREAD_STACK, size.to_string()) };
        }
        work()
    })
}

fn with_stack_size<T: Send>(work: impl Fn(Option<usize>) -> T + Sync) -> T {
    let work = &work;
    thread::scope(|scope| {
        for size in SIZES.into_iter().filter(|&size| size <= address_space() / 2) {
            let builder = Builder::new().name("day".into()).stack_size(size);
            if let Ok(thread) = builder.spawn_scoped(scope, move || work(Some(size))) {
                return thread.join().unwrap_or_else(|panic| resume_unwind(panic));
            }
        }
        work(None)
    })
}

/// What `ulimit -v` allows, in bytes.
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

/// Rust aborts the process when memory or stack runs out. On Unix this makes that an error and exit
/// code 1, with no core dump of the deep stack. It handles the signal rather than wrapping the
/// allocator, so a day may have an allocator of its own, and `try_reserve` still returns.
pub(crate) fn exit_on_abort() {
    #[cfg(unix)]
    // SAFETY: The handler has the signature of one, and does only what is allowed in one.
    unsafe {
        libc::signal(libc::SIGABRT, handler as *const () as libc::sighandler_t)
    };
}

/// Rust has already printed the details.
#[cfg(unix)]
extern "C" fn handler(_signal: libc::c_int) {
    let message = match std::io::Error::last_os_error().kind() {
        std::io::ErrorKind::OutOfMemory => "error: out of memory\n",
        _ => "error: the day ran out of memory or stack, or called `abort`\n",
    };
    // SAFETY: Both calls are async-signal-safe, and the pointer and length are those of `message`.
    unsafe {
        libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
        libc::_exit(1);
    }
}
