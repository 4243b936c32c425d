//! Memory for the tables, and hints about it. No hint changes an answer, so other systems and
//! processors simply go without. All of this crate's `unsafe` is here.
#![allow(unsafe_code)]

use anyhow::{Context, Result};

/// Asks the processor to start loading `table[index]`. Any index is allowed.
#[inline]
pub fn prefetch<T>(table: &[T], index: usize) {
    let address = table.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: Every x86-64 processor has SSE, and a prefetch neither reads a value nor faults.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// A table of zeros, or an error that says how much memory it would take.
pub fn zeroed(length: u64) -> Result<Vec<u32>> {
    allocate(length, |length| bytemuck::try_zeroed_vec(length).ok())
}

/// Lends `play` a table of zeros, in the quickest memory that the system has.
pub fn with_table<T>(length: u64, play: impl FnOnce(&mut [u32]) -> T) -> Result<T> {
    #[cfg(target_os = "linux")]
    if length >= linux::HUGE_PAGE_WORDS as u64 {
        return linux::with_table(length, play);
    }
    Ok(play(&mut zeroed(length)?))
}

fn allocate<T>(length: u64, allocator: impl FnOnce(usize) -> Option<T>) -> Result<T> {
    let mebibytes = (length * 4).div_ceil(1 << 20);
    let refusal = || format!("cannot get the {mebibytes} MiB of memory that this game needs");
    #[cfg(target_os = "linux")]
    anyhow::ensure!(crate::free_memory::has_room(mebibytes, "/".as_ref()), refusal());
    usize::try_from(length).ok().and_then(allocator).with_context(refusal)
}

#[cfg(target_os = "linux")]
mod linux {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    use std::thread;

    use anyhow::Result;
    use memmap2::{Advice, MmapMut, MmapRaw};

    const HUGE_PAGE: usize = 2 << 20;
    pub const HUGE_PAGE_WORDS: usize = HUGE_PAGE / 4;

    /// Huge pages shorten every miss, but are slow to fault in, so a second thread does that
    /// ahead of the game. If the advice or the thread is refused, the game is only slower.
    pub fn with_table<T>(length: u64, play: impl FnOnce(&mut [u32]) -> T) -> Result<T> {
        let pages = length.div_ceil(HUGE_PAGE_WORDS as u64) as usize;
        // Before Linux 6.7 a mapping may start anywhere in a huge page, so there is one to spare.
        let map = super::allocate(length, |_| {
            MmapMut::map_anon((pages + 1).checked_mul(HUGE_PAGE)?).ok()
        });
        let map = MmapRaw::from(map?);
        let start = map.as_ptr().addr().next_multiple_of(HUGE_PAGE) - map.as_ptr().addr();
        let _ = map.advise(Advice::HugePage);
        // SAFETY: From `start` on, the mapping is aligned, zeroed and at least `length` words long,
        // and it outlives `play`. Nothing else reads or writes it: populating a page leaves its
        // contents alone.
        let table = unsafe {
            std::slice::from_raw_parts_mut(map.as_mut_ptr().add(start).cast(), length as usize)
        };

        let is_over = AtomicBool::new(false);
        Ok(thread::scope(|scope| {
            let _ = thread::Builder::new().spawn_scoped(scope, || {
                for page in (0..pages).take_while(|_| !is_over.load(Relaxed)) {
                    let _ = map.advise_range(
                        Advice::PopulateWrite,
                        start + page * HUGE_PAGE,
                        HUGE_PAGE,
                    );
                }
            });
            let result = play(table);
            is_over.store(true, Relaxed);
            result
        }))
    }
}

/// This allocator grants anything, as Linux may, so only our own check can refuse.
#[cfg(target_os = "linux")]
#[test]
fn a_table_larger_than_the_free_memory_is_refused() {
    let error = allocate(1 << 50, |_| Some(())).unwrap_err().to_string();
    assert!(error.starts_with("cannot get the 4294967296 MiB"), "{error}");
    assert!(allocate(4 << 20, |_| Some(())).is_ok());
}
