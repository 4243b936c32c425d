//! A progress bar for a day's long work. What a day calls often is `#[inline]`, so that it is
//! optimised along with the day.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::duration::format_seconds;
use super::status_line::StatusLine;

/// Work that ends sooner than this shows no bar.
const FIRST_BAR_DELAY: Duration = Duration::from_secs(1);
/// The bar is redrawn no more often than this.
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
/// The width of the bar, in characters.
const BAR_WIDTH: usize = 20;
/// Up to this many threads count their steps without getting in each other's way.
const COUNTERS: usize = 32;
/// `inc` reads the clock about this many times in the whole work, unless its steps are very many.
const CLOCK_READINGS: u64 = 4096;
/// A thread reads the clock at least once in this many steps.
const LONGEST_STRIDE: u64 = 1024;

/// The function that [`redirect_progress`] was given, if it has been called.
static REDIRECT: OnceLock<fn(Option<String>)> = OnceLock::new();

/// How many threads have counted steps so far.
static THREADS: AtomicUsize = AtomicUsize::new(0);
thread_local! {
    /// Which of a bar's counters this thread adds to.
    static COUNTER_INDEX: usize = THREADS.fetch_add(1, Relaxed) % COUNTERS;
}

/// Hands the text of every progress bar in this process to `show`, rather than drawing it. `None`
/// means that the bar is finished.
pub(crate) fn redirect_progress(show: fn(Option<String>)) {
    REDIRECT.get_or_init(|| show);
}

/// A bar on standard error with an estimate of the time left. It appears only on a terminal, once
/// the work has run for a second, and is wiped when dropped. Threads can share one, as under rayon.
///
/// ```
/// use common::Progress;
///
/// let progress = Progress::new(2000);
/// std::thread::scope(|scope| {
///     for _ in 0..2 {
///         scope.spawn(|| {
///             for _item in 0..1000 {
///                 progress.inc(1);
///             }
///         });
///     }
/// });
/// ```
pub struct Progress {
    total: u64,
    /// The steps that are done are the sum of these.
    counters: [Counter; COUNTERS],
    /// `inc` reads the clock when a counter passes a multiple of this, which is a power of two.
    stride: u64,
    started: Instant,
    bar: Mutex<Bar>,
}

/// A count that has a cache line to itself. Threads that shared a line would wait for each other.
#[derive(Default)]
#[repr(align(128))]
struct Counter(AtomicU64);

/// What one thread at a time needs in order to draw.
struct Bar {
    /// How long after the start the next bar is due.
    next_due: Duration,
    is_shown: bool,
    line: StatusLine,
}

impl Progress {
    /// Starts the clock on `total` steps of work.
    #[inline]
    pub fn new(total: u64) -> Self {
        let bar = Bar { next_due: FIRST_BAR_DELAY, is_shown: false, line: StatusLine::default() };
        Self {
            total,
            counters: Default::default(),
            stride: (total / CLOCK_READINGS).min(LONGEST_STRIDE).next_power_of_two(),
            started: Instant::now(),
            bar: Mutex::new(bar),
        }
    }

    /// Says that `steps` more are done. This is cheap enough to call for each item.
    #[inline]
    pub fn inc(&self, steps: u64) {
        let counter = &self.counters[COUNTER_INDEX.with(|&index| index)];
        let before = counter.0.fetch_add(steps, Relaxed);
        let into_stride = before & (self.stride - 1);
        if steps >= self.stride - into_stride {
            self.draw_if_due();
        }
    }

    /// Says how many steps are done in all. This reads the clock, so call it outside the innermost
    /// loop.
    #[inline]
    pub fn set(&self, done: u64) {
        self.counters[0].0.store(done, Relaxed);
        for counter in &self.counters[1..] {
            counter.0.store(0, Relaxed);
        }
        self.draw_if_due();
    }

    fn done(&self) -> u64 {
        self.counters.iter().map(|counter| counter.0.load(Relaxed)).fold(0, u64::saturating_add)
    }

    /// Draws the bar if it is time to, unless another thread is doing so.
    #[inline]
    fn draw_if_due(&self) {
        if let Ok(mut bar) = self.bar.try_lock()
            && let Some(text) = self.text_if_due(&mut bar, self.started.elapsed())
        {
            bar.show(Some(text));
        }
    }

    /// Gives the text of the bar if it is time to draw one, and then schedules the next.
    #[inline]
    fn text_if_due(&self, bar: &mut Bar, elapsed: Duration) -> Option<String> {
        if elapsed < bar.next_due {
            return None;
        }
        let done = self.done();
        if done == 0 {
            return None;
        }
        bar.next_due = elapsed + REDRAW_INTERVAL;
        let share_done = (done as f64 / self.total as f64).min(1.0);
        Some(format_bar(share_done, elapsed))
    }
}

impl Bar {
    /// Draws `text` or wipes the bar, or hands that over if progress is redirected.
    fn show(&mut self, text: Option<String>) {
        self.is_shown = text.is_some();
        match (REDIRECT.get(), text) {
            (Some(show), text) => show(text),
            (None, Some(text)) => self.line.show(&text),
            (None, None) => self.line.clear(),
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if self.is_shown {
            self.show(None);
        }
    }
}

/// Formats a bar, a percentage and the time left. `share_done` is above 0 and at most 1.
fn format_bar(share_done: f64, elapsed: Duration) -> String {
    let filled = "█".repeat((share_done * BAR_WIDTH as f64) as usize);
    let percent = (share_done * 100.0) as u8;
    let seconds_left = elapsed.as_secs_f64() * (1.0 / share_done - 1.0);
    let time_left = format_seconds(seconds_left.ceil() as u64);
    format!("{filled:░<BAR_WIDTH$} {percent:>3}%, about {time_left} left")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_waits_for_long_work_and_then_estimates_the_rest() {
        let progress = Progress::new(10);
        // While this is held, `set` cannot draw.
        let mut bar = progress.bar.lock().unwrap();
        let mut after = |done, millis| {
            progress.set(done);
            progress.text_if_due(&mut bar, Duration::from_millis(millis))
        };
        assert_eq!(after(1, 900), None);
        assert_eq!(after(2, 2000).unwrap(), "████░░░░░░░░░░░░░░░░  20%, about 8s left");
        assert_eq!(after(3, 2050), None);
        assert_eq!(after(11, 4500).unwrap(), "████████████████████ 100%, about 0s left");
    }

    #[test]
    fn no_step_is_lost_however_many_threads_count_and_set_overrules_them_all() {
        let progress = Progress::new(1 << 40);
        std::thread::scope(|scope| {
            for _ in 0..COUNTERS + 8 {
                scope.spawn(|| {
                    for _ in 0..1000 {
                        progress.inc(3);
                    }
                });
            }
        });
        assert_eq!(progress.done(), 3000 * (COUNTERS as u64 + 8));
        progress.set(7);
        progress.inc(1);
        assert_eq!(progress.done(), 8);
    }

    #[test]
    fn inc_draws_at_every_step_of_few_and_once_in_a_stride_of_many() {
        for (total, stride) in [(0, 1), (100, 1), (u64::MAX, LONGEST_STRIDE)] {
            let progress = Progress::new(total);
            progress.bar.lock().unwrap().next_due = Duration::ZERO;
            for _ in 0..stride {
                assert!(!progress.bar.lock().unwrap().is_shown);
                progress.inc(1);
            }
            assert!(progress.bar.lock().unwrap().is_shown);
        }
    }
}
