//! The system calls that the runner makes about its workers on Unix. `windows.rs` has the same
//! public functions.
//!
//! A worker leads a process group, so that all that its day starts can be ended with it. The
//! terminal's Ctrl-C and Ctrl-Z then reach only the runner, which forwards them.
#![allow(unsafe_code)]

use std::fs::{File, Metadata};
use std::io;
use std::mem::zeroed;
use std::os::fd::AsFd;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant};

use libc::{SIG_DFL, SIG_IGN, SIGKILL, SIGTSTP, STDERR_FILENO, c_int, sighandler_t};

use super::terminal_modes::active_modes;

const NO_GROUP: i32 = 0;

/// The process group of the worker that had the latest order, or [`NO_GROUP`].
static ACTIVE_GROUP: AtomicI32 = AtomicI32::new(NO_GROUP);
/// The sum of the runner's pauses under Ctrl-Z, in nanoseconds.
static NANOS_STOPPED: AtomicU64 = AtomicU64::new(0);
/// The terminal's settings from before the first worker, if they are ours to restore.
static SAVED_SETTINGS: OnceLock<Option<libc::termios>> = OnceLock::new();

/// Starts a worker in a process group of its own. The first call also installs the runner's signal
/// handlers, and saves the terminal's settings.
pub fn spawn_worker(command: &mut Command) -> io::Result<Child> {
    SAVED_SETTINGS.get_or_init(|| {
        install_signal_handlers();
        read_terminal_settings()
    });
    command.process_group(0).spawn()
}

/// Makes `worker` the one that is ended or paused when the runner is.
pub fn forward_signals_to(worker: &Child) {
    ACTIVE_GROUP.store(worker.id() as i32, SeqCst);
}

/// Kills the worker, and all that it has started.
pub fn kill_worker(worker: &mut Child) {
    let group = worker.id() as i32;
    let _ = ACTIVE_GROUP.compare_exchange(group, NO_GROUP, SeqCst, SeqCst);
    signal_group(group, SIGKILL);
    let _ = worker.kill();
}

/// How long the runner and its workers have stood still under Ctrl-Z, in all.
pub fn time_stopped() -> Duration {
    Duration::from_nanos(NANOS_STOPPED.load(SeqCst))
}

/// Do standard output and standard error go to the same place, as after `2>&1`?
pub fn streams_are_joined() -> bool {
    let file_id = |file: Metadata| (file.dev(), file.ino());
    metadata(io::stdout()).map(file_id) == metadata(io::stderr()).map(file_id)
}

/// Puts back the terminal's saved settings, in case a day has left it in raw mode. A runner in the
/// background leaves the terminal alone.
pub fn restore_terminal_settings() {
    if let Some(Some(settings)) = SAVED_SETTINGS.get()
        && is_in_foreground()
    {
        // SAFETY: The call only reads the settings.
        unsafe { libc::tcsetattr(STDERR_FILENO, libc::TCSANOW, settings) };
    }
}

/// The metadata of the file, pipe or terminal that `stream` leads to.
fn metadata(stream: impl AsFd) -> Option<Metadata> {
    let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
    file.metadata().ok()
}

/// The settings of the terminal on standard error, if there is one and they are ours to restore. They
/// are not if the runner is in the background, or if its report goes down a pipe, where a pager may
/// own the terminal.
fn read_terminal_settings() -> Option<libc::termios> {
    let is_piped = metadata(io::stdout()).is_some_and(|file| file.file_type().is_fifo());
    if is_piped || !is_in_foreground() {
        return None;
    }
    // SAFETY: Zeros are valid settings, and the call only fills them in.
    unsafe {
        let mut settings = zeroed();
        if libc::tcgetattr(STDERR_FILENO, &mut settings) == 0 { Some(settings) } else { None }
    }
}

/// Is the runner the foreground job of the terminal on standard error?
fn is_in_foreground() -> bool {
    // SAFETY: The calls touch no memory.
    unsafe { libc::tcgetpgrp(STDERR_FILENO) == libc::getpgrp() }
}

/// Has [`forward_signal`] handle the signals that end or pause the runner. A signal that is ignored,
/// as under `nohup`, stays ignored.
fn install_signal_handlers() {
    for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, SIGTSTP] {
        let previous = set_handler(signal, forward_signal as *const () as sighandler_t);
        if previous == SIG_IGN {
            set_handler(signal, SIG_IGN);
        }
    }
}

/// Ends or pauses the active worker, puts the terminal back, and then lets `signal` end or pause the
/// runner. This is a signal handler, so it only uses atomics, the clock and system calls.
extern "C" fn forward_signal(signal: c_int) {
    let group = ACTIVE_GROUP.load(SeqCst);
    signal_group(group, if signal == SIGTSTP { libc::SIGSTOP } else { SIGKILL });
    for mode in active_modes() {
        write_to_stderr(mode.off_code);
    }
    restore_terminal_settings();

    let stopped = Instant::now();
    take_default_action(signal);
    // Only Ctrl-Z gets this far. It does so at `fg`, or at once if there is no shell to type that in.
    NANOS_STOPPED.fetch_add(stopped.elapsed().as_nanos() as u64, SeqCst);
    for mode in active_modes() {
        if mode.can_be_resumed() {
            write_to_stderr(mode.on_code);
        }
    }
    signal_group(group, libc::SIGCONT);
}

/// Sets the handler for `signal`, and gives the previous one.
fn set_handler(signal: c_int, handler: sighandler_t) -> sighandler_t {
    // SAFETY: Callers pass `SIG_DFL`, `SIG_IGN` or `forward_signal`, which is fit to be a handler.
    unsafe { libc::signal(signal, handler) }
}

/// Sends `signal` to every process in `group`. Does nothing for [`NO_GROUP`].
fn signal_group(group: i32, signal: c_int) {
    if group > NO_GROUP {
        // SAFETY: The call touches no memory.
        unsafe { libc::killpg(group, signal) };
    }
}

/// From inside a handler, does what `signal` does to a process that has no handler.
fn take_default_action(signal: c_int) {
    let handler = set_handler(signal, SIG_DFL);
    // SAFETY: Zeros are a valid set, and it outlives the calls, all of which a handler may make.
    unsafe {
        let mut signals = zeroed();
        libc::sigaddset(&mut signals, signal);
        libc::pthread_sigmask(libc::SIG_UNBLOCK, &signals, std::ptr::null_mut());
        libc::raise(signal);
    }
    set_handler(signal, handler);
}

/// Writes to standard error without taking its lock, so a signal handler may call this.
fn write_to_stderr(text: &str) {
    // SAFETY: The pointer and the length are those of `text`.
    unsafe { libc::write(STDERR_FILENO, text.as_ptr().cast(), text.len()) };
}
