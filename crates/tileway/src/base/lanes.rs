//! Loops over many numbers at once.

/// Runs `job` with the widest vectors that the processor has. All that it calls must be inlined. AVX2 has the minimum of
/// eight tolls as one instruction, and writes out the cells of a route about a quarter faster.
#[allow(unsafe_code)]
#[inline(always)]
pub(crate) fn widely<R>(job: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<R>(job: impl FnOnce() -> R) -> R {
            job()
        }
        // SAFETY: the processor has just been asked.
        return unsafe { with_avx2(job) };
    }
    job()
}

/// The lesser of two numbers below 2³¹. Every processor compares signed lanes quickly.
#[inline(always)]
pub(crate) fn least(one: u32, other: u32) -> u32 {
    one.cast_signed().min(other.cast_signed()).cast_unsigned()
}

/// Lowers each of `known` to `toll` plus the same lane of `beyond`.
#[inline(always)]
pub(crate) fn lower<const LANES: usize>(known: &mut [u32; LANES], toll: u32, beyond: &[u32; LANES]) {
    for (known, beyond) in known.iter_mut().zip(beyond) {
        *known = least(*known, toll + beyond);
    }
}

/// Starts loading memory. Searches with landmarks mostly wait for it, and this takes up to a fifth off their time.
#[allow(unsafe_code, unused_variables)]
#[inline(always)]
pub(crate) fn prefetch<T>(address: *const T) {
    // SAFETY: every such processor has the instruction, which is a hint and cannot fault.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
}
