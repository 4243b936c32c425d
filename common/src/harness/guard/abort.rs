//! Rust aborts the process when memory or stack runs out. On Unix this makes that an error and exit
//! code 1, with no core dump of the deep stack.
//!
//! It handles the signal rather than wrapping the allocator, so a day may have an allocator of its
//! own, and `try_reserve` still returns.
#![allow(unsafe_code)]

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
