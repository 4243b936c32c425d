//! Turns a day's panic into an error that says where it happened.

use std::any::Any;
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, Once};

use anyhow::{Error, Result, anyhow};

use crate::output::printable;

thread_local! {
    /// Is this thread inside [`catch_panic`]?
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
    /// The message and place of this thread's latest panic inside [`catch_panic`].
    static LATEST_CAUGHT: Cell<Option<String>> = const { Cell::new(None) };
}

/// The message and place of each panic outside [`catch_panic`], such as on a thread that a day
/// spawned. The thread that waits for that one often panics too, but does not tell the cause.
static UNCAUGHT: Mutex<Vec<String>> = Mutex::new(Vec::new());
/// The length of [`UNCAUGHT`], which every timed step can read without taking the lock.
static UNCAUGHT_COUNT: AtomicUsize = AtomicUsize::new(0);

/// Runs `work`, and turns a panic into an error with the panic's message, file and line.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(install_hook);

    let uncaught_before = UNCAUGHT_COUNT.load(Relaxed);
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    match result {
        Ok(returned) => returned,
        Err(payload) => Err(panic_to_error(&*payload, uncaught_before)),
    }
}

/// Makes the error for a caught panic. If another thread panicked during the work, the error names
/// that panic first. `uncaught_before` is how many uncaught panics there were before the work.
#[cold]
fn panic_to_error(payload: &(dyn Any + Send), uncaught_before: usize) -> Error {
    let message = panic_message(payload);
    let on_other_thread = match UNCAUGHT.lock() {
        Ok(uncaught) => uncaught.get(uncaught_before).cloned(),
        Err(_) => None,
    };
    // `resume_unwind` skips the hook, so the latest panic that the hook saw may be an older one.
    let on_this_thread = LATEST_CAUGHT.take().filter(|latest| latest.starts_with(&message));
    match (on_other_thread, on_this_thread) {
        (Some(first), Some(second)) => anyhow!("panicked: {first}, and then: {second}"),
        (Some(only), None) | (None, Some(only)) => anyhow!("panicked: {only}"),
        (None, None) => anyhow!("panicked: {message}"),
    }
}

/// Installs a panic hook that records each panic, because only a hook is told a panic's place. A
/// panic that is about to become an error is not printed, and any other is printed as usual.
fn install_hook() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let description = message_with_place(panic);
        if IS_CATCHING.get() {
            LATEST_CAUGHT.set(Some(description));
            print_backtrace_if_enabled();
        } else {
            record_uncaught(description);
            usual_hook(panic);
        }
    }));
}

/// Adds a panic to [`UNCAUGHT`].
fn record_uncaught(description: String) {
    if let Ok(mut uncaught) = UNCAUGHT.lock() {
        uncaught.push(description);
        UNCAUGHT_COUNT.store(uncaught.len(), Relaxed);
    }
}

/// Prints this thread's backtrace on standard error, if `RUST_BACKTRACE` asks for one.
fn print_backtrace_if_enabled() {
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured {
        let _ = write!(io::stderr(), "stack backtrace:\n{backtrace}");
    }
}

/// Describes a panic on one line, as in `oh no (at src/lib.rs:7:5)`.
fn message_with_place(panic: &PanicHookInfo) -> String {
    let message = panic_message(panic.payload());
    match panic.location() {
        Some(place) => format!("{message} (at {place})"),
        None => message,
    }
}

/// Gives the message that a panic carries, made safe to print.
fn panic_message(payload: &(dyn Any + Send)) -> String {
    if let Some(message) = payload.downcast_ref::<String>() {
        printable(message)
    } else if let Some(message) = payload.downcast_ref::<&str>() {
        printable(message)
    } else {
        "no message".to_owned()
    }
}
