//! Keeps the allocator from holding on to freed memory. This does nothing without glibc.

/// Sets the allocator up. Call it before any other thread has started.
///
/// It fixes the size above which glibc returns a freed block to the operating system. By default
/// glibc raises that threshold up to 32 MiB, so that each thread keeps the memory that an import
/// has freed. It also allows one arena for each core instead of eight, so that threads reuse each
/// other's freed memory.
pub fn configure() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        /// The threshold. It is above what a picture needs, so that a move makes no system call for
        /// memory.
        const LARGE_BLOCK: i32 = 256 << 10;
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as i32);
        // SAFETY: this only sets three numbers, while there is no other thread.
        unsafe {
            libc::mallopt(libc::M_MMAP_THRESHOLD, LARGE_BLOCK);
            libc::mallopt(libc::M_TRIM_THRESHOLD, 4 * LARGE_BLOCK);
            libc::mallopt(libc::M_ARENA_MAX, cores);
        }
    }
}

/// Returns the freed memory that lies between blocks in use, which glibc would otherwise keep. Call
/// it after work that has freed many small blocks and will not be repeated.
pub fn return_freed_memory() {
    // SAFETY: this may be called at any time, from any thread.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}
