//! Union-find over an array of parents, in which a parent never has a higher number than its child.

pub(super) fn root(parents: &mut [u32], mut member: usize) -> usize {
    while parents[member] as usize != member {
        parents[member] = parents[parents[member] as usize];
        member = parents[member] as usize;
    }
    member
}

pub(super) fn unite(parents: &mut [u32], a: usize, b: usize) {
    let [a, b] = [a, b].map(|member| root(parents, member));
    parents[a.max(b)] = a.min(b) as u32;
}

/// Replaces each parent with its set's number, counted in order of first members, and returns how many sets there are.
pub(super) fn number_sets(parents: &mut [u32]) -> u32 {
    let mut sets = 0;
    for member in 0..parents.len() {
        let parent = parents[member] as usize;
        parents[member] = if parent == member { sets } else { parents[parent] };
        sets += u32::from(parent == member);
    }
    sets
}
