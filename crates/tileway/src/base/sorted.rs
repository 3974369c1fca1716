//! A map that keeps its keys in order, in little code: the standard one is some 4 KB of WebAssembly for each type.

use std::borrow::Borrow;

/// A full page is split. At this size an insertion moves a few kilobytes, even with an entry for each cell of a large map.
const PAGE: usize = 512;

/// A sorted list of entries, cut into pages. No page is empty.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Sorted<K, V = ()> {
    pages: Vec<Vec<(K, V)>>,
    len: usize,
}

impl<K, V> Default for Sorted<K, V> {
    fn default() -> Self {
        Self { pages: Vec::new(), len: 0 }
    }
}

impl<K: Ord, V: PartialEq> PartialEq for Sorted<K, V> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<K: Ord> Sorted<K> {
    /// Returns whether the key is new.
    pub fn add(&mut self, key: K) -> bool {
        let before = self.len;
        self.insert(key, ());
        self.len > before
    }
}

impl<K: Ord, V> Sorted<K, V> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        let (page, place) = self.find(key);
        place.ok().map(|place| &self.pages[page][place].1)
    }

    /// Adds an entry, or replaces the value of its key.
    #[inline(never)]
    pub fn insert(&mut self, key: K, value: V) {
        if self.pages.is_empty() {
            self.pages.push(Vec::new());
        }
        match self.find(&key) {
            (page, Ok(place)) => self.pages[page][place].1 = value,
            (page, Err(place)) => {
                let entries = &mut self.pages[page];
                entries.insert(place, (key, value));
                self.len += 1;
                if entries.len() == PAGE {
                    let later = entries.split_off(PAGE / 2);
                    self.pages.insert(page + 1, later);
                }
            }
        }
    }

    /// Returns whether the key was there.
    #[inline(never)]
    pub fn remove(&mut self, key: &K) -> bool {
        let (page, Ok(place)) = self.find(key) else { return false };
        self.pages[page].remove(place);
        self.len -= 1;
        if self.pages[page].is_empty() {
            self.pages.remove(page);
        }
        true
    }

    /// Every entry, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &(K, V)> {
        let mut entries = self.onwards(0, 0);
        (0..self.len).map(move |_| entries.next().expect("the pages hold `len` entries"))
    }

    pub fn keys(&self) -> impl Iterator<Item = &K> {
        self.iter().map(|(key, _)| key)
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.iter().map(|(_, value)| value)
    }

    /// The entries whose key is this one or later, in order.
    pub fn starting_at<'a>(&'a self, key: &K) -> impl Iterator<Item = &'a (K, V)> + use<'a, K, V> {
        let (page, Ok(place) | Err(place)) = self.find(key);
        self.onwards(page, place)
    }

    /// The page of a key, and where on it the key is or would be.
    #[inline(never)]
    fn find<Q: Ord + ?Sized>(&self, key: &Q) -> (usize, Result<usize, usize>)
    where
        K: Borrow<Q>,
    {
        let Some((_, later)) = self.pages.split_first() else { return (0, Err(0)) };
        let page = later.partition_point(|entries| entries[0].0.borrow() <= key);
        (page, self.pages[page].binary_search_by(|entry| entry.0.borrow().cmp(key)))
    }

    fn onwards(&self, mut page: usize, mut place: usize) -> impl Iterator<Item = &(K, V)> {
        std::iter::from_fn(move || {
            if place == self.pages.get(page)?.len() {
                (page, place) = (page + 1, 0);
            }
            place += 1;
            self.pages.get(page).map(|entries| &entries[place - 1])
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::{PAGE, Sorted};

    #[test]
    fn it_agrees_with_the_standard_map_as_it_grows_and_empties() {
        let (mut ours, mut standard) = (Sorted::default(), BTreeMap::new());
        let keys = 4 * PAGE as u32;
        let scattered = (0..3 * keys).map(|n| (n.wrapping_mul(0x9e37_79b9) >> 12) % keys);
        let changes = scattered.zip(0..).map(|(key, n)| (key, Some(n).filter(|n| n % 4 > 0)));
        for (key, value) in changes.chain((0..keys).map(|n| (n * 7 % keys, None))).chain([(5, Some(1))]) {
            if let Some(value) = value {
                ours.insert(key, value);
                standard.insert(key, value);
            } else {
                assert_eq!(ours.remove(&key), standard.remove(&key).is_some());
            }
            assert_eq!((ours.len(), ours.get(&key)), (standard.len(), standard.get(&key)));
            assert!(ours.starting_at(&key).map(|(key, value)| (key, value)).eq(standard.range(key..)));
            assert!(key % 16 > 0 || ours.iter().map(|(key, value)| (key, value)).eq(&standard));
        }
        assert_eq!(ours.pages, [[(5, 1)]]);
    }
}
