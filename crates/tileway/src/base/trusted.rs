//! Slices whose indexes are known to be in range.

use std::ops::{Deref, DerefMut, Index, IndexMut};

/// A slice that WebAssembly indexes with no bounds check: with no JIT, the checks are much of a search's time.
///
/// Every other target keeps them, so each test of the engine is also one of its indexes.
pub(crate) struct Trusted<S>(S);

#[allow(unsafe_code)]
impl<S> Trusted<S> {
    /// # Safety
    /// No index may be out of range.
    #[inline(always)]
    pub unsafe fn new(slice: S) -> Self {
        Self(slice)
    }
}

#[allow(unsafe_code)]
impl<T, S: Deref<Target = [T]>> Index<usize> for Trusted<S> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        // SAFETY: the promise made to `new`.
        if cfg!(target_family = "wasm") { unsafe { self.0.get_unchecked(index) } } else { &self.0[index] }
    }
}

#[allow(unsafe_code)]
impl<T, S: DerefMut<Target = [T]>> IndexMut<usize> for Trusted<S> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        // SAFETY: the promise made to `new`.
        if cfg!(target_family = "wasm") { unsafe { self.0.get_unchecked_mut(index) } } else { &mut self.0[index] }
    }
}

#[allow(unsafe_code)]
impl<T, S: DerefMut<Target = [T]>> Trusted<S> {
    /// The item that lies `offset` from an index. The neighbours of a cell then share the work of finding it.
    #[inline(always)]
    pub fn beside(&mut self, index: usize, offset: isize) -> &mut T {
        if cfg!(target_family = "wasm") {
            // SAFETY: the promise made to `new`, for both places.
            unsafe { &mut *self.0.as_mut_ptr().add(index).offset(offset) }
        } else {
            &mut self.0[index.wrapping_add_signed(offset)]
        }
    }
}
