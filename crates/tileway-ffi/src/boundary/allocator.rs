//! WebAssembly's allocator. Each call takes and gives back a few small blocks, and with no JIT the standard allocator
//! needs a tenth of a small search's time for that. So the latest are kept at hand.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ptr;

/// Small blocks are multiples of this size, and aligned for any number.
const GRAIN: usize = 32;
const ALIGN: usize = 8;
const SIZES: usize = 128;

/// How many of each size are kept.
const MOST_KEPT: usize = 4;

/// What a block holds while it is kept.
struct Spare {
    next: *mut Spare,
    /// Of the blocks from this one on.
    count: usize,
}

/// A list of spare blocks for each size.
struct Allocator([Cell<*mut Spare>; SIZES]);

// SAFETY: this module is only for WebAssembly with no threads.
unsafe impl Sync for Allocator {}

#[global_allocator]
static ALLOCATOR: Allocator = Allocator([const { Cell::new(ptr::null_mut()) }; SIZES]);

impl Allocator {
    #[inline(always)]
    fn list(&self, layout: Layout) -> Option<&Cell<*mut Spare>> {
        self.0.get((layout.size() - 1) / GRAIN).filter(|_| layout.align() <= ALIGN)
    }

    /// What the standard allocator is asked for.
    #[inline(always)]
    fn block(&self, layout: Layout) -> Layout {
        let size = if self.list(layout).is_some() { layout.size().next_multiple_of(GRAIN) } else { layout.size() };
        // SAFETY: only a small size grows, and both alignments are powers of two.
        unsafe { Layout::from_size_align_unchecked(size, layout.align().max(ALIGN)) }
    }
}

// SAFETY: each block comes from `System` with the layout that `block` gives, which has room for a `Spare` if it has a
// list. A list holds only blocks of its own size that have been given back.
unsafe impl GlobalAlloc for Allocator {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match self.list(layout) {
            Some(list) if !list.get().is_null() => list.replace(unsafe { (*list.get()).next }).cast(),
            _ => unsafe { System.alloc(self.block(layout)) },
        }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if let Some(list) = self.list(layout) {
            let count = unsafe { list.get().as_ref() }.map_or(1, |first| first.count + 1);
            if count <= MOST_KEPT {
                return unsafe { block.cast::<Spare>().write(Spare { next: list.replace(block.cast()), count }) };
            }
        }
        unsafe { System.dealloc(block, self.block(layout)) }
    }

    #[inline(never)]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe { System.alloc_zeroed(self.block(layout)) }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let wanted = self.block(unsafe { Layout::from_size_align_unchecked(size, layout.align()) });
        unsafe { System.realloc(block, self.block(layout), wanted.size()) }
    }
}
