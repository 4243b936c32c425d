//! Works out why a worker ended in the middle of a step.

use std::process::ExitStatus;

use anyhow::{Error, anyhow};

/// How much of what a step printed is kept. It is this much because a backtrace may follow the line
/// that tells why the worker crashed.
const KEPT_BYTES: usize = 64 << 10;

/// Adds `printed` to the `recent` output of a step, and forgets all but the end of what came before.
pub fn keep_recent(recent: &mut Vec<u8>, printed: &[u8]) {
    recent.drain(..recent.len().saturating_sub(KEPT_BYTES));
    recent.extend_from_slice(printed);
}

/// Says why a worker ended, in words that can follow the name of the step. Rust aborts for a lack of
/// stack and of memory alike, so only what the worker printed tells those apart.
pub fn explain_exit(status: ExitStatus, recent_output: &[u8]) -> Error {
    // On Windows, an abort has a negative code.
    if let Some(code @ 0..) = status.code() {
        return anyhow!("exited with code {code} before it had finished");
    }
    let printed = String::from_utf8_lossy(recent_output);
    if printed.contains("has overflowed its stack") {
        anyhow!("overflowed its stack: the recursion is too deep, or endless")
    } else if printed.contains("memory allocation of ") {
        anyhow!("ran out of memory")
    } else if status.to_string().contains("SIGKILL") {
        anyhow!("was killed, most likely because it ran out of memory")
    } else {
        anyhow!("crashed ({status})")
    }
}
