//! Reports an error when a day runs out of memory or stack.
#![allow(unsafe_code)]

/// Makes an abort print an error and exit with code 1. It does nothing outside Unix.
///
/// Rust aborts the process when memory or stack runs out, which could dump the whole deep stack as
/// a core file. This handles the signal rather than wrapping the allocator, so a day may have an
/// allocator of its own, and `try_reserve` can still return its error.
pub(crate) fn exit_on_abort() {
    #[cfg(unix)]
    // SAFETY: `report_and_exit` has a signal handler's signature, and is async-signal-safe.
    unsafe {
        libc::signal(libc::SIGABRT, report_and_exit as *const () as libc::sighandler_t)
    };
}

/// Handles `SIGABRT`. Its message is short, because Rust has already printed the details.
#[cfg(unix)]
extern "C" fn report_and_exit(_signal: libc::c_int) {
    // An allocation that has just failed leaves its reason in `errno`.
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
