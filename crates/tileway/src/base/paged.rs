//! A number for every cell, mostly zero, in pages that copies share until one of them writes.

use std::sync::{Arc, OnceLock};

use super::Digest;

const PAGE: usize = 1024;

/// It holds no page of zeros, so equal contents have equal pages.
#[derive(Clone, Default)]
pub(crate) struct Paged {
    pages: Arc<Vec<Option<Arc<Page>>>>,
    sum: u64,
}

#[derive(Clone)]
struct Page {
    values: [u32; PAGE],
    /// How many are above 0, and how many above 1.
    above: [u32; 2],
    hash: OnceLock<u64>,
}

impl Paged {
    #[inline]
    pub fn get(&self, index: usize) -> u32 {
        self.page(index / PAGE).map_or(0, |page| page.values[index % PAGE])
    }

    /// Returns whether that is a change.
    pub fn set(&mut self, index: usize, value: u32) -> bool {
        let old = self.get(index);
        if old == value {
            return false;
        }
        let pages = Arc::make_mut(&mut self.pages);
        pages.resize(pages.len().max(index / PAGE + 1), None);
        let blank = || Arc::new(Page { values: [0; PAGE], above: [0; 2], hash: OnceLock::new() });
        let page = Arc::make_mut(pages[index / PAGE].get_or_insert_with(blank));
        (page.values[index % PAGE], page.hash) = (value, OnceLock::new());
        for (count, least) in page.above.iter_mut().zip(0..) {
            *count = *count + u32::from(value > least) - u32::from(old > least);
        }
        pages[index / PAGE].take_if(|page| page.above[0] == 0);
        self.sum = self.sum + u64::from(value) - u64::from(old);
        true
    }

    pub fn sum(&self) -> u64 {
        self.sum
    }

    pub fn is_empty(&self) -> bool {
        self.sum == 0
    }

    /// Visits the values that are above `least`, which is 0 or 1, in order of index.
    pub fn each_above(&self, least: u32, visit: &mut dyn FnMut(usize, u32)) {
        for number in 0..self.pages.len() {
            if let Some(page) = self.page(number).filter(|page| page.above[least as usize] > 0) {
                let values = (number * PAGE..).zip(page.values.iter().copied());
                values.filter(|&(_, value)| value > least).for_each(|(index, value)| visit(index, value));
            }
        }
    }

    /// Visits the indexes at which the two differ.
    pub fn each_difference(&self, other: &Self, visit: &mut dyn FnMut(usize)) {
        let count = if Arc::ptr_eq(&self.pages, &other.pages) { 0 } else { self.pages.len().max(other.pages.len()) };
        for number in
            (0..count).filter(|&at| self.page(at).map(std::ptr::from_ref) != other.page(at).map(std::ptr::from_ref))
        {
            (number * PAGE..(number + 1) * PAGE)
                .filter(|&index| self.get(index) != other.get(index))
                .for_each(&mut *visit);
        }
    }

    pub fn hash(&self) -> u64 {
        let own = |page: &Page| Digest::default().list(&page.values, |digest, &value| digest.word(value)).0;
        let pages = (0..self.pages.len()).filter_map(|number| Some((number, self.page(number)?)));
        pages
            .fold(Digest::default(), |all, (number, page)| {
                all.word(number as u64).word(*page.hash.get_or_init(|| own(page)))
            })
            .0
    }

    #[inline]
    fn page(&self, number: usize) -> Option<&Page> {
        self.pages.get(number)?.as_deref()
    }
}
