//! Numbering the ways to choose a few places from many.
//!
//! Sets of one size are ranked in numerical order of their bits, so a set's rank does not depend on how many places
//! there are to choose from.

const MAX_SIZE: usize = 4;

/// Binomial coefficients, by size of set and number of places.
static WAYS: [[usize; 65]; MAX_SIZE + 1] = {
    let mut ways = [[0; 65]; MAX_SIZE + 1];
    ways[0] = [1; 65];
    let mut index = 0;
    while index < MAX_SIZE * 64 {
        let (size, places) = (index / 64 + 1, index % 64 + 1);
        ways[size][places] = ways[size][places - 1] + ways[size - 1][places - 1];
        index += 1;
    }
    ways
};

pub fn count(places: usize, size: usize) -> usize {
    WAYS[size][places]
}

#[inline]
pub fn rank(mut set: u64) -> usize {
    let (mut rank, mut size) = (0, 0);
    while set != 0 {
        size += 1;
        rank += WAYS[size][set.trailing_zeros() as usize];
        set &= set - 1;
    }
    rank
}

/// Every set of `size` places, in order of rank.
pub fn all(places: usize, size: usize) -> Vec<u64> {
    // Gosper's step to the next larger number with as many bits set.
    let next = |&set: &u64| {
        let carried = set + (1 << set.trailing_zeros());
        Some(carried | (set ^ carried) >> (set.trailing_zeros() + 2))
    };
    std::iter::successors(Some((1 << size) - 1), next).take(count(places, size)).collect()
}
