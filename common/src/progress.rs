//! A progress bar for long work.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_secs(1);

/// A bar on standard error with an estimate of the time left. It appears only on a terminal, once
/// the work has run for a second, and is wiped when dropped.
pub struct Progress {
    total: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl Progress {
    /// Starts the clock on `total` steps of work.
    pub fn new(total: u64) -> Self {
        Self { total, started: Instant::now(), bar: None }
    }

    /// Says how many steps are done. This reads the clock, so call it outside the innermost loop.
    pub fn set(&mut self, done: u64) {
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        } else if self.started.elapsed() > PATIENCE {
            self.bar = Some(self.bar_at(done));
        }
    }

    /// indicatif draws nothing unless standard error is a terminal.
    fn bar_at(&self, done: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{bar:40} {percent:>3}%, about {eta} left");
        let bar = ProgressBar::new(self.total)
            .with_style(style.expect("the template is valid"))
            .with_position(done)
            .with_finish(ProgressFinish::AndClear);
        // Otherwise the steps done so far would seem to have taken no time.
        bar.reset_eta();
        bar
    }
}

#[test]
fn the_bar_waits_for_long_work_and_then_follows_it() {
    let mut progress = Progress::new(10);
    let mut position_after = |started, done| {
        progress.started = started;
        progress.set(done);
        progress.bar.as_ref().map(ProgressBar::position)
    };
    let (not_yet, long_ago) = (Instant::now() + 60 * PATIENCE, Instant::now() - 2 * PATIENCE);
    assert_eq!(position_after(not_yet, 1), None);
    assert_eq!([2, 3].map(|done| position_after(long_ago, done)), [Some(2), Some(3)]);
}
