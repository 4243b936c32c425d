//! Turns a day's panic into an error that says where it happened.

use std::any::Any;
use std::cell::Cell;
use std::env;
use std::hint::black_box;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::Path;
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

/// Runs `work`, and turns a panic into an error with the panic's message, file and line.
pub fn catch_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static INSTALL_HOOK: Once = Once::new();
    INSTALL_HOOK.call_once(install_hook);

    let uncaught_before = UNCAUGHT.lock().map_or(0, |uncaught| uncaught.len());
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(|| __rust_begin_short_backtrace(work)));
    IS_CATCHING.set(was_catching);
    match result {
        Ok(returned) => returned,
        Err(payload) => Err(panic_to_error(&*payload, uncaught_before)),
    }
}

/// Calls `work`. The standard library ends a backtrace at a function of this name, so the day's frames
/// are not lost among ours.
#[inline(never)]
fn __rust_begin_short_backtrace<T>(work: impl FnOnce() -> T) -> T {
    black_box(work())
}

/// Makes the error for a caught panic. If another thread panicked during the work, the error names
/// that panic first. `uncaught_before` is how many uncaught panics there were before the work.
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
/// panic that is about to become an error is printed only if a backtrace is wanted.
fn install_hook() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let description = message_with_place(panic);
        if IS_CATCHING.get() {
            LATEST_CAUGHT.set(Some(description));
        } else if let Ok(mut uncaught) = UNCAUGHT.lock() {
            uncaught.push(description);
        }
        if !IS_CATCHING.get() || is_backtrace_wanted() {
            usual_hook(panic);
        }
    }));
}

fn is_backtrace_wanted() -> bool {
    env::var_os("RUST_BACKTRACE").is_some_and(|value| value != "0")
}

/// Describes a panic on one line, as in `oh no (at src/lib.rs:7:5)`.
fn message_with_place(panic: &PanicHookInfo) -> String {
    let message = panic_message(panic.payload());
    match panic.location() {
        // The workspace's files have relative paths, so this is in a library that the day has called.
        Some(place) if Path::new(place.file()).has_root() && !is_backtrace_wanted() => {
            format!("{message} (at {place}; set RUST_BACKTRACE=1 to see the day's own line)")
        }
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
