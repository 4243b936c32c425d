//! Memory for the tables.
//!
//! The system hands over a page only when it is first touched, and a game would spend much of its
//! time waiting for that. So a second thread touches every page ahead of the game.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::thread;

use anyhow::{Context, Result};
use bytemuck::Zeroable;

use crate::hardware::{HUGE_PAGE, advise_huge_pages};

const WORDS_IN_PAGE: usize = 4096 / size_of::<u32>();
const WORDS_IN_HUGE_PAGE: usize = HUGE_PAGE / size_of::<u32>();

/// A word of a table that two threads share. It is atomic only so that the second thread may touch
/// it. Only the game changes it, so these methods compile to plain loads and stores.
pub trait Word {
    fn read(&self) -> u32;
    fn write(&self, value: u32);

    /// Writes `value`, and gives the value that was there before.
    #[inline(always)]
    fn replace(&self, value: u32) -> u32 {
        let before = self.read();
        self.write(value);
        before
    }
}

impl Word for AtomicU32 {
    #[inline(always)]
    fn read(&self) -> u32 {
        self.load(Relaxed)
    }

    #[inline(always)]
    fn write(&self, value: u32) {
        self.store(value, Relaxed);
    }
}

/// A table of zeros, or an error that says how much memory it would take.
pub fn zeroed<T: Zeroable>(length: u64) -> Result<Vec<T>> {
    allocate(length, |length| bytemuck::try_zeroed_vec(length).ok())
}

/// Lends `play` a table of zeros, whose pages a second thread faults in meanwhile.
pub fn with_table<T>(length: u64, play: impl FnOnce(&[AtomicU32]) -> T) -> Result<T> {
    if length < WORDS_IN_HUGE_PAGE as u64 {
        return Ok(play(&zeroed(length)?));
    }
    // The memory may start anywhere in a huge page, so it has one to spare.
    let memory: Vec<AtomicU32> = zeroed(length + WORDS_IN_HUGE_PAGE as u64)?;
    let address = memory.as_ptr().addr();
    let start = (address.next_multiple_of(HUGE_PAGE) - address) / size_of::<u32>();
    let table = &memory[start..][..length as usize];
    advise_huge_pages(table);

    let is_over = AtomicBool::new(false);
    Ok(thread::scope(|scope| {
        // If the thread cannot be started, the game is only slower.
        let _ = thread::Builder::new().spawn_scoped(scope, || fault_in(table, &is_over));
        let result = play(table);
        is_over.store(true, Relaxed);
        result
    }))
}

/// Writes to each page of `table` without changing it, until the game is over.
fn fault_in(table: &[AtomicU32], is_over: &AtomicBool) {
    for word in table.iter().step_by(WORDS_IN_PAGE) {
        if is_over.load(Relaxed) {
            return;
        }
        let _ = word.compare_exchange(0, 0, Relaxed, Relaxed);
    }
}

/// Has `allocator` make a table of `length` words, unless the machine lacks the memory for it.
fn allocate<T>(length: u64, allocator: impl FnOnce(usize) -> Option<T>) -> Result<T> {
    let mebibytes = (length * 4).div_ceil(1 << 20);
    let refusal = || format!("cannot get the {mebibytes} MiB of memory that this game needs");
    #[cfg(target_os = "linux")]
    anyhow::ensure!(crate::free_memory::has_room(mebibytes, "/".as_ref()), refusal());
    usize::try_from(length).ok().and_then(allocator).with_context(refusal)
}

/// This allocator grants anything, as Linux may, so only our own check can refuse.
#[cfg(target_os = "linux")]
#[test]
fn a_table_larger_than_the_free_memory_is_refused() {
    let error = allocate(1 << 50, |_| Some(())).unwrap_err().to_string();
    assert!(error.starts_with("cannot get the 4294967296 MiB"), "{error}");
    assert!(allocate(4 << 20, |_| Some(())).is_ok());
}

#[test]
fn the_second_thread_changes_no_word_that_the_game_has_written() {
    let length = 4 * WORDS_IN_HUGE_PAGE;
    let has_every_word = with_table(length as u64, |table| {
        let touched_words = || table.iter().step_by(WORDS_IN_PAGE);
        for word in touched_words() {
            assert_eq!(word.replace(7), 0);
        }
        fault_in(table, &AtomicBool::new(false));
        table.len() == length && touched_words().all(|word| word.read() == 7)
    });
    assert!(has_every_word.unwrap());
}
