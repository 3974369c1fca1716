//! Memory that grows with the map. If there is none, the call is refused, where a plain `Vec` would abort the process.

use bytemuck::Zeroable;

use crate::{Error, ErrorKind, Result};

/// Zeroed memory costs nothing until it is touched.
pub(crate) fn zeroed<T: Zeroable>(count: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(count).map_err(|()| shortage(count, size_of::<T>()))
}

pub(crate) fn filled<T: Clone>(value: T, count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, count)?;
    items.resize(count, value);
    Ok(items)
}

pub(crate) fn copied<T: Clone>(original: &[T]) -> Result<Vec<T>> {
    let mut items = Vec::new();
    reserve(&mut items, original.len())?;
    items.extend_from_slice(original);
    Ok(items)
}

/// Collects a list that may have an item for every cell.
#[inline]
pub fn collected<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut list = Vec::new();
    let (least, most) = items.size_hint();
    reserve(&mut list, least)?;
    if most == Some(least) {
        list.extend(items);
        return Ok(list);
    }
    for item in items {
        if list.len() == list.capacity() {
            reserve(&mut list, 1)?;
        }
        list.push(item);
    }
    Ok(list)
}

#[inline]
pub(crate) fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(|_| shortage(items.len() + more, size_of::<T>()))
}

/// Tries whether there is room, ahead of work that takes its memory in many pieces or cannot be undone halfway.
pub(crate) fn check(cells: usize, bytes_a_cell: usize) -> Result<()> {
    let mut room = Vec::<u8>::new();
    room.try_reserve(cells.saturating_mul(bytes_a_cell)).map_err(|_| shortage(cells, bytes_a_cell))?;
    // The compiler would drop an allocation that nothing uses.
    std::hint::black_box(room);
    Ok(())
}

#[cold]
pub(crate) fn shortage(count: usize, size: usize) -> Error {
    ErrorKind::OutOfMemory { bytes: count as u64 * size as u64 }.into()
}
