//! Sorting in little code. The standard sort is compiled again for each type and order, and games carry the result.

use std::cmp::Ordering;

/// A stable sort.
pub(crate) fn sort_by<T>(items: &mut Vec<T>, compare: impl Fn(&T, &T) -> Ordering) {
    let order = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    let mut left = Vec::from_iter(items.drain(..).map(Some));
    items.extend(order.into_iter().filter_map(|place| left[place].take()));
}

/// In order, and each once.
pub(crate) fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    sort_by(&mut items, T::cmp);
    items.dedup();
    items
}

#[inline(never)]
fn order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    merge_sort(&mut places, compare);
    places
}

fn merge_sort(places: &mut [usize], compare: &dyn Fn(usize, usize) -> Ordering) {
    let middle = places.len() / 2;
    if middle == 0 {
        return;
    }
    merge_sort(&mut places[..middle], compare);
    merge_sort(&mut places[middle..], compare);
    let (earlier, mut to, mut later) = (places[..middle].to_vec(), 0, middle);
    for place in earlier {
        while later < places.len() && compare(places[later], place).is_lt() {
            places[to] = places[later];
            (to, later) = (to + 1, later + 1);
        }
        places[to] = place;
        to += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::sort_by;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for length in 0..200 {
            let mut items = Vec::from_iter((0..length).map(|n: u32| (n.wrapping_mul(0x9e37_79b9) % 23, n)));
            let mut sorted = items.clone();
            sorted.sort_by_key(|item| item.0);
            sort_by(&mut items, |a, b| a.0.cmp(&b.0));
            assert_eq!(items, sorted);
        }
    }
}
