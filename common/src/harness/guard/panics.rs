//! Turns a day's panic into an error that says where it happened.

use std::any::Any;
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once};

use anyhow::{Result, anyhow};

use crate::diagnostic::printable;

thread_local! {
    /// Is this thread inside [`catch`]?
    static IS_CAUGHT: Cell<bool> = const { Cell::new(false) };
}

/// The message and the place of the latest panic on any thread, since a thread pool passes its
/// panics on to the thread that waits for it.
static LATEST: Mutex<Option<(String, String)>> = Mutex::new(None);

pub(crate) fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(set_hook);
    let was_caught = IS_CAUGHT.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CAUGHT.set(was_caught);
    result.unwrap_or_else(|payload| {
        let message = message(&*payload);
        let latest = LATEST.lock().ok().and_then(|latest| latest.clone());
        let place = latest.filter(|(said, _)| said == message).map(|(_, place)| place);
        let place = place.map(|place| format!(" (at {place})")).unwrap_or_default();
        Err(anyhow!("panicked: {}{place}", printable(message)))
    })
}

/// Only the hook is told a panic's place. It does not print a panic that will become an error.
fn set_hook() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if let (Some(place), Ok(mut latest)) = (panic.location(), LATEST.lock()) {
            *latest = Some((message(panic.payload()).to_owned(), place.to_string()));
        }
        if !IS_CAUGHT.get() {
            return print(panic);
        }
        let backtrace = Backtrace::capture();
        if backtrace.status() == BacktraceStatus::Captured {
            let _ = write!(io::stderr(), "stack backtrace:\n{backtrace}");
        }
    }));
}

fn message(payload: &(dyn Any + Send)) -> &str {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
