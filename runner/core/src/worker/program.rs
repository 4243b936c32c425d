//! The executable that workers are started from: this runner, or a baseline.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, io};

/// An executable that can be a worker, and the time limit for its steps.
pub struct Program {
    executable: Executable,
    pub timeout: Option<Duration>,
}

enum Executable {
    /// The runner that is running now.
    Current,
    /// A copy of an earlier runner.
    Baseline(PathBuf),
}

impl Program {
    /// The runner that is running now.
    pub fn current(timeout: Option<Duration>) -> Self {
        Self { executable: Executable::Current, timeout }
    }

    /// The copy of an earlier runner that lies at `path`.
    pub fn baseline(path: PathBuf, timeout: Option<Duration>) -> Self {
        Self { executable: Executable::Baseline(path), timeout }
    }

    /// The path by which the executable can be run or copied.
    pub fn path(&self) -> io::Result<PathBuf> {
        if let Executable::Baseline(path) = &self.executable {
            return Ok(path.clone());
        }
        let path = env::current_exe()?;
        // A build may have replaced the runner since it started. Linux still has the old file.
        if cfg!(target_os = "linux") && !path.exists() {
            return Ok(PathBuf::from("/proc/self/exe"));
        }
        Ok(path)
    }
}
