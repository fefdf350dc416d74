//! Runs hot loops with the widest vector instructions that this processor has.
//!
//! The loops are plain integer Rust, so every processor computes the same result.

/// Calls `work`, which is compiled once for each instruction set. Only what is inlined into it gains, so
/// the closure and the hot functions under it are `#[inline(always)]`.
#[cfg(target_arch = "x86_64")]
pub fn widest<Output, Work: FnOnce() -> Output>(work: Work) -> Output {
    use std::arch::is_x86_feature_detected as has;

    fn with_sse2<Output>(work: impl FnOnce() -> Output) -> Output {
        work()
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn with_avx2<Output>(work: impl FnOnce() -> Output) -> Output {
        work()
    }

    #[target_feature(enable = "avx512bw,avx512cd,avx512vl,bmi1,bmi2,lzcnt,popcnt")]
    fn with_avx512<Output>(work: impl FnOnce() -> Output) -> Output {
        work()
    }

    let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt");
    let avx512 = has!("avx512bw") && has!("avx512cd") && has!("avx512vl");
    let run: unsafe fn(Work) -> Output = match (avx2, avx512) {
        (true, true) => with_avx512,
        (true, false) => with_avx2,
        (false, _) => with_sse2,
    };
    // SAFETY: the processor has just reported the instruction sets that `run` was compiled for.
    #[allow(unsafe_code)]
    unsafe {
        run(work)
    }
}

/// Calls `work`: other processors have one vector width, which the compiler already uses.
#[cfg(not(target_arch = "x86_64"))]
pub fn widest<Output>(work: impl FnOnce() -> Output) -> Output {
    work()
}
