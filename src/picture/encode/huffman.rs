//! Writes tokens as one deflate block with codes of its own (RFC 1951, 3.2.5 to 3.2.7).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

const SYMBOLS: usize = 286;
const DISTANCES: usize = 30;
const END_OF_BLOCK: usize = 256;
const LONGEST_CODE: u8 = 15;

/// A literal byte or a copy, as deflate's symbols and the extra bits that follow each.
#[derive(Clone, Copy)]
pub struct Token {
    symbol: u16,
    length_extra: Bits,
    /// [`DISTANCES`] for a literal, whose code then has no bits. That spares the writer a branch.
    distance: u8,
    distance_extra: Bits,
}

#[derive(Clone, Copy, Default)]
struct Bits {
    value: u16,
    count: u8,
}

impl Token {
    pub fn literal(byte: u8) -> Self {
        let none = Bits::default();
        Self { symbol: byte.into(), length_extra: none, distance: DISTANCES as u8, distance_extra: none }
    }

    pub fn is_literal(self) -> bool {
        usize::from(self.symbol) < END_OF_BLOCK
    }

    /// `length` is from 3 to 258, and `distance` from 1 to 32,768.
    pub fn copy(length: usize, distance: usize) -> Self {
        let (group, length_extra) = if length == 258 { (28, Bits::default()) } else { split(length as u16 - 3, 2) };
        let (distance, distance_extra) = split((distance - 1) as u16, 1);
        Self { symbol: 257 + group, length_extra, distance: distance as u8, distance_extra }
    }
}

/// Deflate groups numbers like floating point: by their size and the `precision` bits after the highest.
fn split(number: u16, precision: u32) -> (u16, Bits) {
    let count = (number | 1 << precision).ilog2() - precision;
    let group = ((count as u16) << precision) + (number >> count);
    (group, Bits { value: number & ((1 << count) - 1), count: count as u8 })
}

/// Appends the stream's only block to `bytes`.
pub fn write_block(bytes: Vec<u8>, tokens: &[Token]) -> Vec<u8> {
    let (mut symbol_counts, mut distance_counts) = ([0; SYMBOLS], [0; DISTANCES + 1]);
    for token in tokens {
        symbol_counts[usize::from(token.symbol)] += 1;
        distance_counts[usize::from(token.distance)] += 1;
    }
    // A code needs two symbols to be complete.
    for counts in [&mut symbol_counts[END_OF_BLOCK..], &mut distance_counts[..]] {
        counts[0] += 1;
        counts[1] += 1;
    }
    let (symbols, mut distances) = (codes(&symbol_counts), codes(&distance_counts[..DISTANCES]));

    let mut writer = Writer { bytes, pending: 0, count: 0 };
    writer.bytes.reserve(2 * tokens.len());
    // The last block, with its own codes; then how many lengths of each kind follow.
    let header = [(1, 1), (2, 2), (SYMBOLS as u16 - 257, 5), (DISTANCES as u16 - 1, 5), (19 - 4, 4)];
    // Code lengths are sent plainly, as four bits each, and the three symbols for repeating them go unused.
    let plain = [(0, 3); 3].into_iter().chain([(4, 3); 16]);
    let lengths = symbols.iter().chain(&distances).map(|code| (u16::from(code.count.reverse_bits() >> 4), 4));
    for (value, count) in header.into_iter().chain(plain).chain(lengths) {
        writer.put([Bits { value, count }]);
    }
    distances.push(Bits::default());
    for token in tokens {
        let (symbol, distance) = (symbols[usize::from(token.symbol)], distances[usize::from(token.distance)]);
        writer.put([symbol, token.length_extra, distance, token.distance_extra]);
    }
    writer.put([symbols[END_OF_BLOCK]]);
    writer.finish()
}

/// Canonical Huffman codes, with their bits in the order that they are written.
fn codes(counts: &[u32]) -> Vec<Bits> {
    let lengths = code_lengths(counts);
    let mut codes = vec![Bits::default(); counts.len()];
    let mut next = 0_u32;
    for count in 1..=LONGEST_CODE {
        for (code, _) in codes.iter_mut().zip(&lengths).filter(|(_, length)| **length == count) {
            *code = Bits { value: (next.reverse_bits() >> (32 - count)) as u16, count };
            next += 1;
        }
        next <<= 1;
    }
    codes
}

fn code_lengths(counts: &[u32]) -> Vec<u8> {
    let used = counts.iter().enumerate().filter(|(_, count)| **count > 0);
    let mut rarest: BinaryHeap<_> = used.map(|(symbol, &count)| Reverse((count, symbol))).collect();
    let mut parents = vec![None; counts.len()];
    while let (Some(Reverse(a)), Some(Reverse(b))) = (rarest.pop(), rarest.pop()) {
        let parent = parents.len();
        (parents[a.1], parents[b.1]) = (Some(parent), Some(parent));
        parents.push(None);
        rarest.push(Reverse((a.0 + b.0, parent)));
    }
    let mut depths = vec![0; parents.len()];
    for (node, parent) in parents.iter().enumerate().rev() {
        depths[node] = parent.map_or(0, |parent| depths[parent] + 1);
    }
    depths.truncate(counts.len());
    if depths.iter().all(|&depth| depth <= LONGEST_CODE) {
        return depths;
    }
    // Evening out the counts shortens the longest codes.
    code_lengths(&counts.iter().map(|count| count.div_ceil(2)).collect::<Vec<_>>())
}

struct Writer {
    bytes: Vec<u8>,
    pending: u64,
    /// How many bits are pending: under 8 between calls.
    count: u8,
}

impl Writer {
    /// Writes up to 56 bits.
    #[inline]
    fn put<const N: usize>(&mut self, fields: [Bits; N]) {
        for Bits { value, count } in fields {
            self.pending |= u64::from(value) << self.count;
            self.count += count;
        }
        // Storing all eight bytes and keeping the whole ones is quicker than deciding whether to store.
        let kept = self.bytes.len() + usize::from(self.count / 8);
        self.bytes.extend_from_slice(&self.pending.to_le_bytes());
        self.bytes.truncate(kept);
        (self.pending, self.count) = (self.pending >> (self.count & !7), self.count & 7);
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend_from_slice(&self.pending.to_le_bytes()[..usize::from(self.count.div_ceil(8))]);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lopsided_counts_still_give_a_complete_code_within_the_limit() {
        let lengths = code_lengths(&(0..30).map(|power| 1 << power).collect::<Vec<_>>());
        assert!(lengths.iter().all(|length| (1..=LONGEST_CODE).contains(length)), "{lengths:?}");
        assert_eq!(lengths.iter().map(|length| 1_u32 << (LONGEST_CODE - length)).sum::<u32>(), 1 << LONGEST_CODE);
    }
}
