//! The system calls that a worker makes on Windows. `unix.rs` has the same functions.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, IntoRawHandle, RawHandle};

const STD_INPUT_HANDLE: u32 = (-10_i32).cast_unsigned();

#[link(name = "kernel32")]
unsafe extern "system" {
    fn SetStdHandle(stream: u32, handle: RawHandle) -> i32;
}

/// Does nothing, since a worker needs no setting up here.
pub fn prepare_worker() {}

/// Gives the pipe that is this worker's standard input, and leaves the day an empty one in its place.
pub fn take_stdin() -> io::Result<File> {
    let pipe = io::stdin().as_handle().try_clone_to_owned()?;
    let empty = File::open("NUL")?.into_raw_handle();
    // SAFETY: The handle is open, and nothing ever closes it.
    if unsafe { SetStdHandle(STD_INPUT_HANDLE, empty) } == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(pipe.into())
}

/// Gives a way to write to standard output without taking its lock, which the day may be holding.
pub fn unlocked_stdout() -> io::Result<File> {
    Ok(io::stdout().as_handle().try_clone_to_owned()?.into())
}

/// Ends this worker. A worker calls this when its runner is gone.
pub fn end_worker() {
    std::process::exit(1)
}
