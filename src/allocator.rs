//! Has the allocator return freed memory to the operating system. This does nothing without glibc.

/// Fixes the size above which glibc returns a freed block to the operating system.
///
/// By default glibc raises that threshold whenever such a block is freed, up to 32 MiB. Each thread
/// then keeps the memory freed after imports and large lists, which added 130 MiB to the peak.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn return_large_blocks() {
    /// The threshold. It is above what a picture needs, so that a move makes no system call for
    /// memory.
    const LARGE_BLOCK: i32 = 256 << 10;
    // SAFETY: this only sets two numbers, and is called before any other thread has started.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 4 * LARGE_BLOCK);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_blocks() {}

/// Returns the freed memory that lies between blocks in use, which glibc would otherwise keep. Call
/// it after work that has freed many small blocks and will not be repeated.
pub fn return_freed_memory() {
    // SAFETY: this may be called at any time, from any thread.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}
