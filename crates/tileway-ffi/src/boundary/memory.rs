//! Text and lists on their way in and out. Only this file follows the caller's pointers to them.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::ffi::{CStr, c_char};
use std::ptr;

use super::{Failure, Result, TilewayStatus, answer, required};

/// UTF-8 that ends in a zero byte, or null for none.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct TilewayText(*const c_char);

/// cbindgen:ignore
impl TilewayText {
    pub const NONE: Self = Self(ptr::null());

    /// Points at text that ends in a zero byte, and that outlives the caller's use of it.
    pub fn terminated(text: &str) -> Self {
        debug_assert!(text.ends_with('\0'));
        Self(text.as_ptr().cast())
    }

    #[inline(never)]
    pub fn optional(&self, name: &str) -> Result<Option<&str>> {
        // SAFETY: the header asks for null, or for a string that lasts for the call.
        let text = (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) }.to_str());
        text.transpose().map_err(|_| Failure::argument(format_args!("{name} is not UTF-8")))
    }

    pub fn get(&self, name: &str) -> Result<&str> {
        required(self.optional(name)?, name)
    }
}

/// `count` items in a row. Where there is no such list, as opposed to an empty one, `items` is null.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct List<T> {
    items: *const T,
    count: usize,
}

/// cbindgen:ignore
impl<T> List<T> {
    pub const NONE: Self = Self { items: ptr::null(), count: 0 };

    /// Points at items that outlive the caller's use of them.
    pub fn of(items: &[T]) -> Self {
        Self { items: items.as_ptr(), count: items.len() }
    }

    pub fn optional(&self, name: &str) -> Result<Option<&[T]>> {
        Ok(Some(self.get(name)?).filter(|_| !self.items.is_null()))
    }

    pub fn get(&self, name: &str) -> Result<&[T]> {
        // SAFETY: the header asks for `count` items that last for the call.
        unsafe { slice(self.items, self.count, name) }
    }
}

/// The items of a list that the caller may leave out.
pub fn items<'a, T>(list: Option<&'a List<T>>, name: &str) -> Result<&'a [T]> {
    list.map_or(Ok(&[]), |list| list.get(name))
}

/// # Safety
/// `items` is null, or points at `count` items that last for `'a`.
pub unsafe fn slice<'a, T>(items: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    if items.is_null() || !items.is_aligned() || count > isize::MAX as usize / size_of::<T>() {
        return Err(no_list(name, count));
    }
    // SAFETY: the caller's promise, and the checks above.
    Ok(unsafe { std::slice::from_raw_parts(items, count) })
}

fn no_list(name: &str, count: usize) -> Failure {
    Failure::argument(format_args!("{name} does not point at {count} items"))
}

/// The memory that one answer points into.
#[derive(Default)]
pub struct Loan(Vec<Box<dyn Any>>);

impl Loan {
    pub fn keep<T: 'static>(&mut self, items: Vec<T>) -> List<T> {
        let list = List::of(&items);
        self.0.push(Box::new(items));
        list
    }

    pub fn list<S, T: From<S> + 'static>(&mut self, items: impl IntoIterator<Item = S>) -> List<T> {
        self.keep(items.into_iter().map(T::from).collect())
    }

    /// A list that may have an item for every cell.
    pub fn long_list<T: 'static>(&mut self, items: impl Iterator<Item = T>) -> Result<List<T>> {
        Ok(self.keep(tileway::collected(items)?))
    }

    /// A list of items that have text or lists of their own.
    pub fn nested<S, T: 'static>(
        &mut self,
        items: impl IntoIterator<Item = S>,
        convert: impl Fn(S, &mut Self) -> T,
    ) -> List<T> {
        let items = items.into_iter().map(|item| convert(item, self)).collect();
        self.keep(items)
    }

    #[inline(never)]
    pub fn text<'a>(&mut self, text: impl Into<Option<&'a str>>) -> TilewayText {
        let lend = |text: &str| TilewayText(self.keep([text.as_bytes(), &[0]].concat()).items.cast());
        text.into().map_or(TilewayText::NONE, lend)
    }

    /// Takes the place of this thread's last answer of this type.
    fn replace_last(self, of: TypeId) -> Result<()> {
        let kept = LOANS.try_with(|loans| {
            let loans = &mut *loans.borrow_mut();
            match loans.iter_mut().find(|(id, _)| *id == of) {
                Some((_, last)) => *last = self,
                None => loans.push((of, self)),
            }
        });
        kept.map_err(|_| Failure::argument("this thread is ending, and has no memory left for answers"))
    }
}

thread_local! {
    static LOANS: RefCell<Vec<(TypeId, Loan)>> = const { RefCell::new(Vec::new()) };
}

/// As [`answer`], for one with text or lists. The last such answer goes only afterwards, as the call may be reading it.
pub fn lend<T: Copy + 'static>(out: Option<&mut T>, job: impl FnOnce(&mut Loan) -> Result<T>) -> TilewayStatus {
    answer(out, || {
        let mut loan = Loan::default();
        let value = job(&mut loan)?;
        loan.replace_last(TypeId::of::<T>())?;
        Ok(value)
    })
}

/// JavaScript has no memory of its own to pass arguments in.
///
/// cbindgen:ignore
#[cfg(target_family = "wasm")]
mod wasm {
    use std::alloc::{Layout, alloc, dealloc};

    fn layout(size: usize) -> Option<Layout> {
        Layout::from_size_align(size.max(1), 8).ok()
    }

    /// `size` bytes, aligned for any argument; null if there is no room.
    #[unsafe(no_mangle)]
    pub extern "C" fn tileway_alloc(size: usize) -> *mut u8 {
        // SAFETY: the size is not zero.
        layout(size).map_or(std::ptr::null_mut(), |layout| unsafe { alloc(layout) })
    }

    /// Gives back what `tileway_alloc(size)` gave.
    #[unsafe(no_mangle)]
    pub unsafe extern "C" fn tileway_dealloc(memory: *mut u8, size: usize) {
        if let Some(layout) = layout(size).filter(|_| !memory.is_null()) {
            // SAFETY: the caller's promise.
            unsafe { dealloc(memory, layout) }
        }
    }
}
