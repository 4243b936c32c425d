//! A worker leads a process group, so that all that its day starts can be ended with it. The
//! terminal's Ctrl-C and Ctrl-Z then reach only the runner, which passes them on.
#![allow(unsafe_code)]

use std::fs::{File, Metadata};
use std::io;
use std::mem::zeroed;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicI32, AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant};

use libc::{SIG_DFL, SIG_IGN, SIGKILL, SIGTSTP, STDERR_FILENO, c_int, sighandler_t};

use super::display::modes_on;

/// The group of the worker that is at work, or 0.
static GROUP: AtomicI32 = AtomicI32::new(0);
static NANOS_STOPPED: AtomicU64 = AtomicU64::new(0);
/// The terminal's settings from before the first worker, if they are ours to restore.
static TERMINAL: OnceLock<Option<libc::termios>> = OnceLock::new();

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    TERMINAL.get_or_init(|| {
        for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, SIGTSTP] {
            // One that is ignored, as under `nohup`, stays so.
            if set_handler(signal, pass_on as *const () as sighandler_t) == SIG_IGN {
                set_handler(signal, SIG_IGN);
            }
        }
        terminal_settings()
    });
    command.process_group(0).spawn()
}

pub fn pass_signals_to(worker: &Child) {
    GROUP.store(worker.id() as i32, SeqCst);
}

/// Kills the worker, and all that it has started.
pub fn kill(worker: &mut Child) {
    let _ = GROUP.compare_exchange(worker.id() as i32, 0, SeqCst, SeqCst);
    signal_group(worker.id() as i32, SIGKILL);
    let _ = worker.kill();
}

/// How long the runner and its workers have stood still under Ctrl-Z, in all.
pub fn time_stopped() -> Duration {
    Duration::from_nanos(NANOS_STOPPED.load(SeqCst))
}

/// Do standard output and standard error go to the same place, as after `2>&1`?
pub fn streams_are_joined() -> bool {
    let place = |file: Metadata| (file.dev(), file.ino());
    metadata(io::stdout()).map(place) == metadata(io::stderr()).map(place)
}

fn metadata(stream: impl AsFd) -> Option<Metadata> {
    File::from(stream.as_fd().try_clone_to_owned().ok()?).metadata().ok()
}

/// At the end of a pipe there may be a pager, whose settings are its own business.
fn terminal_settings() -> Option<libc::termios> {
    let is_piped = metadata(io::stdout()).is_some_and(|file| file.file_type().is_fifo());
    // SAFETY: Zeros are valid settings, and the call only fills them in.
    unsafe {
        let mut settings = zeroed();
        let is_known = libc::tcgetattr(STDERR_FILENO, &mut settings) == 0;
        (is_known && !is_piped && is_in_foreground()).then_some(settings)
    }
}

/// Takes the terminal out of a raw mode that a day has left it in.
pub fn restore_terminal() {
    if let Some(Some(settings)) = TERMINAL.get().filter(|_| is_in_foreground()) {
        // SAFETY: The call only reads the settings.
        unsafe { libc::tcsetattr(STDERR_FILENO, libc::TCSANOW, settings) };
    }
}

fn is_in_foreground() -> bool {
    // SAFETY: The calls touch no memory.
    unsafe { libc::tcgetpgrp(STDERR_FILENO) == libc::getpgrp() }
}

/// A signal handler, so it only reads atomics and the clock, and makes system calls.
extern "C" fn pass_on(signal: c_int) {
    let group = GROUP.load(SeqCst);
    signal_group(group, if signal == SIGTSTP { libc::SIGSTOP } else { SIGKILL });
    modes_on().for_each(|[_, off]| write_error(off));
    restore_terminal();
    let stopped = Instant::now();
    // Only Ctrl-Z comes back from this: at `fg`, or at once if there is no shell to give that.
    act_by_default(signal);
    NANOS_STOPPED.fetch_add(stopped.elapsed().as_nanos() as u64, SeqCst);
    // The code for colour is only the start of one, and the day sets its own again.
    modes_on().filter(|[on, _]| on.contains('?')).for_each(|[on, _]| write_error(on));
    signal_group(group, libc::SIGCONT);
}

/// Makes this process a worker. Gives its orders, and a way to standard output that has no lock.
/// The day then finds standard input empty.
pub fn become_worker() -> io::Result<(File, File)> {
    // Outside the terminal's group, a day that opens the terminal would be stopped for ever.
    set_handler(libc::SIGTTIN, SIG_IGN);
    set_handler(libc::SIGTTOU, SIG_IGN);
    // The core dump of a stack overflow would hold the whole of the deep stack.
    // SAFETY: The call only reads the limit.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
    let orders = io::stdin().as_fd().try_clone_to_owned()?;
    let empty = File::open("/dev/null")?;
    // SAFETY: Both descriptors are open, and standard input stays open throughout.
    if unsafe { libc::dup2(empty.as_raw_fd(), libc::STDIN_FILENO) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok((orders.into(), io::stdout().as_fd().try_clone_to_owned()?.into()))
}

/// In a worker whose runner is gone.
pub fn end_worker() {
    signal_group(std::process::id() as i32, SIGKILL);
    std::process::exit(1)
}

fn set_handler(signal: c_int, handler: sighandler_t) -> sighandler_t {
    // SAFETY: Callers pass `SIG_DFL`, `SIG_IGN` or `pass_on`, which is fit to be a handler.
    unsafe { libc::signal(signal, handler) }
}

fn signal_group(group: i32, signal: c_int) {
    if group > 0 {
        // SAFETY: The call touches no memory.
        unsafe { libc::killpg(group, signal) };
    }
}

/// Does what `signal` does to a process that has no handler, from inside the handler.
fn act_by_default(signal: c_int) {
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

fn write_error(text: &str) {
    // SAFETY: The pointer and the length are those of `text`.
    unsafe { libc::write(STDERR_FILENO, text.as_ptr().cast(), text.len()) };
}
