//! Lengths of time, as people read them.

use std::time::Duration;

/// Formats a number of seconds in its two largest units, such as `3m 30s`.
pub fn format_seconds(seconds: u64) -> String {
    let minutes = seconds / 60;
    let hours = minutes / 60;
    match seconds {
        0..60 => format!("{seconds}s"),
        60..3600 => format!("{minutes}m {}s", seconds % 60),
        3600..86400 => format!("{hours}h {}m", minutes % 60),
        _ => format!("{}d {}h", hours / 24, hours % 24),
    }
}

/// Formats a measured time with three significant digits, such as `1.23 µs`.
pub fn format_duration(time: Duration) -> String {
    // Each limit is where rounding would reach a fourth digit.
    let (value, unit) = match time.as_nanos() {
        nanos @ 0..1000 => return format!("{nanos} ns"),
        1000..999_500 => (time.as_secs_f64() * 1e6, "µs"),
        999_500..999_500_000 => (time.as_secs_f64() * 1e3, "ms"),
        _ => (time.as_secs_f64(), "s"),
    };
    let decimals = if value < 9.995 {
        2
    } else if value < 99.95 {
        1
    } else {
        0
    };
    format!("{value:.decimals$} {unit}")
}

#[test]
fn durations_have_three_digits() {
    let shown = [999, 1234, 99_990, 999_600, 181_400_000, 12_340_000_000]
        .map(|nanos| format_duration(Duration::from_nanos(nanos)));
    assert_eq!(shown, ["999 ns", "1.23 µs", "100 µs", "1.00 ms", "181 ms", "12.3 s"]);
}

#[test]
fn waits_are_short_to_read() {
    assert_eq!([59, 210, 3660, 90_000].map(format_seconds), ["59s", "3m 30s", "1h 1m", "1d 1h"]);
}
