//! The pipe that a worker gets its orders from.

use std::io::{self, BufRead, BufReader};
use std::sync::mpsc::{self, Receiver};
use std::{process, thread};

/// Takes standard input away from the day, which finds it empty.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn pipe() -> io::Result<impl BufRead + Send + 'static> {
    use std::fs::File;
    use std::os::fd::{AsFd, AsRawFd};

    let (pipe, empty) = (io::stdin().as_fd().try_clone_to_owned()?, File::open("/dev/null")?);
    // SAFETY: Both descriptors are open, and standard input stays open throughout.
    if unsafe { libc::dup2(empty.as_raw_fd(), libc::STDIN_FILENO) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(BufReader::new(File::from(pipe)))
}

/// Here a day that reads standard input waits for ever.
#[cfg(not(unix))]
pub fn pipe() -> io::Result<impl BufRead + Send + 'static> {
    Ok(BufReader::new(io::stdin()))
}

/// The pipe closes however the runner ends, and that ends the worker, whatever the day is doing.
pub fn listen(pipe: impl BufRead + Send + 'static) -> io::Result<Receiver<String>> {
    let (sender, orders) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let _ = pipe.lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        process::exit(1)
    })?;
    Ok(orders)
}
