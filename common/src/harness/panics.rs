//! Turns a day's panic into an error that says where it happened.

use std::any::Any;
use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, Once};

use anyhow::{Result, anyhow};

use crate::diagnostic::printable;

thread_local! {
    /// Is this thread inside [`catch`]?
    static IS_CAUGHT: Cell<bool> = const { Cell::new(false) };
    /// Its latest panic there.
    static OWN: Cell<Option<String>> = const { Cell::new(None) };
}

/// The panics on other threads, such as those that a day spawns. The thread that waits for one
/// often panics in its turn, in words that do not tell the cause.
static STRAYS: Mutex<Vec<String>> = Mutex::new(Vec::new());
/// Their count, which is quicker to read than the list.
static STRAY_COUNT: AtomicUsize = AtomicUsize::new(0);

pub fn catch<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(set_hook);
    let earlier_strays = STRAY_COUNT.load(Relaxed);
    let was_caught = IS_CAUGHT.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CAUGHT.set(was_caught);
    result.unwrap_or_else(|payload| {
        let message = message(&*payload);
        let stray = STRAYS.lock().ok().and_then(|strays| strays.get(earlier_strays).cloned());
        Err(match (stray, OWN.take().filter(|own| own.starts_with(&message))) {
            (Some(stray), Some(own)) => anyhow!("panicked: {stray}, and then: {own}"),
            (stray, own) => anyhow!("panicked: {}", stray.or(own).unwrap_or(message)),
        })
    })
}

/// Only the hook is told a panic's place. It does not print a panic that will become an error.
fn set_hook() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(|place| format!(" (at {place})")).unwrap_or_default();
        let words = message(panic.payload()) + &place;
        if !IS_CAUGHT.get() {
            if let Ok(mut strays) = STRAYS.lock() {
                strays.push(words);
                STRAY_COUNT.store(strays.len(), Relaxed);
            }
            return print(panic);
        }
        OWN.set(Some(words));
        let backtrace = Backtrace::capture();
        if backtrace.status() == BacktraceStatus::Captured {
            let _ = write!(io::stderr(), "stack backtrace:\n{backtrace}");
        }
    }));
}

fn message(payload: &(dyn Any + Send)) -> String {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    printable(formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message"))
}
