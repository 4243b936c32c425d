//! Hints to the processor and to the system. No hint changes an answer, so other systems and
//! processors simply go without. All of this crate's `unsafe` is here.
#![allow(unsafe_code)]

/// The size of a huge page, in bytes.
pub const HUGE_PAGE: usize = 2 << 20;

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

/// Asks Linux to keep `table` in huge pages, which shorten every cache miss. The table must start
/// where a page does. If the advice is refused, the game is only slower.
pub fn advise_huge_pages<T>(table: &[T]) {
    #[cfg(target_os = "linux")]
    // SAFETY: The range is that of a live slice, and this advice leaves its contents as they are.
    unsafe {
        libc::madvise(table.as_ptr().cast_mut().cast(), size_of_val(table), libc::MADV_HUGEPAGE);
    }
    #[cfg(not(target_os = "linux"))]
    let _ = table;
}
