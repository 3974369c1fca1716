//! Sorting, in little code where code is dear.

/// No two different items may have one key, so that the order does not depend on the method.
pub(crate) trait Sort<T: Copy> {
    fn put_in_order_by<K: Ord>(&mut self, key: impl Fn(T) -> K);

    fn put_in_order(&mut self)
    where
        T: Ord,
    {
        self.put_in_order_by(|item| item);
    }
}

impl<T: Copy> Sort<T> for [T] {
    fn put_in_order_by<K: Ord>(&mut self, key: impl Fn(T) -> K) {
        // The standard sort is some 4 KB for each type, which came to a fourteenth of the WebAssembly.
        if cfg!(target_family = "wasm") { shell_sort(self, key) } else { self.sort_unstable_by_key(|&item| key(item)) }
    }
}

fn shell_sort<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    let mut gap = items.len();
    while gap > 1 {
        gap = (gap / 9 * 4) | 1;
        for next in gap..items.len() {
            let (item, mut place) = (items[next], next);
            while place >= gap && key(item) < key(items[place - gap]) {
                items[place] = items[place - gap];
                place -= gap;
            }
            items[place] = item;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::shell_sort;

    #[test]
    fn the_small_sort_agrees_with_the_standard_one() {
        for length in (0..200).chain([5000]) {
            let mut items = Vec::from_iter((0..length).map(|n: u32| n.wrapping_mul(0x9e37_79b9) % (length / 2 + 1)));
            let mut sorted = items.clone();
            sorted.sort_unstable();
            shell_sort(&mut items, |item| item);
            assert_eq!(items, sorted);
        }
    }
}
