//! The system calls that a worker makes on Unix. `windows.rs` has the same functions.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd};

/// Sets this process up as a worker, which may use the terminal and which dumps no core.
pub fn prepare_worker() {
    // A worker leads a process group of its own. There a day that opens the terminal would be
    // stopped for ever.
    for signal in [libc::SIGTTIN, libc::SIGTTOU] {
        // SAFETY: Ignoring a signal installs no handler.
        unsafe { libc::signal(signal, libc::SIG_IGN) };
    }
    // The core dump of a stack overflow would hold the whole of the deep stack.
    // SAFETY: The call only reads the limit.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
}

/// Gives the pipe that is this worker's standard input, and leaves the day an empty one in its place.
pub fn take_stdin() -> io::Result<File> {
    let pipe = io::stdin().as_fd().try_clone_to_owned()?;
    let empty = File::open("/dev/null")?;
    // SAFETY: Both descriptors are open, and standard input stays open throughout.
    if unsafe { libc::dup2(empty.as_raw_fd(), libc::STDIN_FILENO) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(pipe.into())
}

/// Gives a way to write to standard output without taking its lock, which the day may be holding.
pub fn unlocked_stdout() -> io::Result<File> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// Ends this worker, and all that its day has started. A worker calls this when its runner is gone.
pub fn end_worker() {
    // SAFETY: The call touches no memory.
    unsafe { libc::killpg(std::process::id() as i32, libc::SIGKILL) };
    std::process::exit(1)
}
