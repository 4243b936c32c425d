//! A progress bar for long work.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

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
        self.show(done, self.started.elapsed());
    }

    fn show(&mut self, done: u64, elapsed: Duration) {
        if elapsed < PATIENCE || done == 0 {
            return;
        }
        // indicatif draws nothing unless standard error is a terminal.
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{bar:40} {percent:>3}%, about {msg} left");
            ProgressBar::new(self.total)
                .with_style(style.expect("the template is valid"))
                .with_position(done)
                .with_finish(ProgressFinish::AndClear)
        });
        // Its own estimate would count the steps from before the bar as having taken no time.
        let left = elapsed.as_secs_f64() * self.total.saturating_sub(done) as f64 / done as f64;
        let left = Duration::from_secs((left.ceil() as u32).into());
        bar.set_message(HumanDuration(left).to_string());
        bar.set_position(done);
    }
}

#[test]
fn the_bar_waits_for_long_work_and_then_estimates_the_rest() {
    let mut progress = Progress::new(10);
    let mut after = |done, millis| {
        progress.show(done, Duration::from_millis(millis));
        progress.bar.as_ref().map(|bar| (bar.position(), bar.message()))
    };
    assert_eq!(after(1, 900), None);
    assert_eq!(after(2, 2000), Some((2, "8 seconds".to_owned())));
    assert_eq!(after(5, 4500), Some((5, "5 seconds".to_owned())));
}
