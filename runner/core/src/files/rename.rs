//! Renaming that outlasts a virus scanner or an indexer.

use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

const RETRIES: u32 = 40;
const PAUSE: Duration = Duration::from_millis(50);

/// Renames a file or a folder. Windows refuses that while another program has a file open, which a
/// scanner does for a moment with every new one. So there it is tried for up to two seconds.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry(|| fs::rename(from, to), is_in_use, || thread::sleep(PAUSE))
}

fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// Repeats `attempt` while its error is temporary, with a pause before each repeat.
fn retry(
    mut attempt: impl FnMut() -> io::Result<()>,
    is_temporary: impl Fn(&io::Error) -> bool,
    pause: impl Fn(),
) -> io::Result<()> {
    for _ in 0..RETRIES {
        match attempt() {
            Err(error) if is_temporary(&error) => pause(),
            result => return result,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use io::ErrorKind::{NotFound, ResourceBusy};

    use super::*;

    #[test]
    fn only_a_temporary_error_is_retried_and_not_for_ever() {
        for (kind, failures, wanted_attempts, succeeds) in [
            (ResourceBusy, 3, 4, true),
            (ResourceBusy, u32::MAX, RETRIES + 1, false),
            (NotFound, 3, 1, false),
        ] {
            let mut attempts = 0;
            let attempt = || {
                attempts += 1;
                if attempts <= failures { Err(kind.into()) } else { Ok(()) }
            };
            let result = retry(attempt, |error| error.kind() == ResourceBusy, || ());
            assert_eq!((attempts, result.is_ok()), (wanted_attempts, succeeds));
        }
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_another_program_has_open_is_replaced_once_that_lets_go() {
        use std::os::windows::fs::OpenOptionsExt;

        let folder = tempfile::tempdir().unwrap();
        let [from, to] = ["from", "to"].map(|name| folder.path().join(name));
        fs::write(&from, "new").unwrap();
        let scanner = fs::File::options().read(true).share_mode(0).open(&from).unwrap();
        let scanner = std::cell::Cell::new(Some(scanner));
        assert!(fs::rename(&from, &to).is_err());
        retry(|| fs::rename(&from, &to), is_in_use, || scanner.set(None)).unwrap();
        assert_eq!(fs::read_to_string(to).unwrap(), "new");
    }
}
