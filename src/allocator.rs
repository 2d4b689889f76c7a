//! Having large blocks go back to the system when they are freed.

/// glibc raises its threshold for such blocks whenever one is freed, up to 32 MiB. What is left of
/// imports and large lists then stays with each thread, which added 130 MiB to the peak.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn return_large_blocks() {
    /// Above what a picture needs, so that a move makes no system call for memory.
    const LARGE_BLOCK: i32 = 256 << 10;
    // SAFETY: this only sets two numbers, and is called before any other thread has started.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 4 * LARGE_BLOCK);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}
