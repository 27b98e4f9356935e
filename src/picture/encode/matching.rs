//! Finds what repeats. Few places are tried: the pixel before, the three nearest in the row above, and the last place
//! that began with the same few pixels.
//!
//! Each is compared a block at a time, which gives a mask of the bytes that agree. The masks say at once how many
//! literals come before the next copy, and which copy is longest, with none of the branches that a CPU would guess wrong.

use std::hint::select_unpredictable;

use wide::u8x32;

use super::huffman::Token;

const SHORTEST: usize = 3;
/// A shorter copy from afar costs more bits than its literals would.
const SHORTEST_FAR: usize = 4;
const LONGEST: usize = 258;
const WINDOW: usize = 32_768;
const HASH_BITS: u32 = 13;
/// A distance costs more bits than a run does, so a copy from afar must be this much longer to be worth it.
const FAR_PENALTY: usize = 3;
const BLOCK: usize = 32;
/// The most literals that are taken at once.
const LITERALS: usize = 4;

#[derive(Clone, Copy)]
struct Match {
    length: usize,
    distance: usize,
}

impl Match {
    #[inline]
    fn or_longer(self, other: Self, margin: usize) -> Self {
        select_unpredictable(other.length > self.length + margin, other, self)
    }

    /// Follows a copy to `at` that has reached the end of its block, two more blocks at a time.
    #[inline]
    fn extend(&mut self, bytes: &[u8], at: usize) {
        loop {
            let [near, far] = [0, BLOCK].map(|ahead| agreement(bytes, at + self.length + ahead, self.distance));
            let more = (u64::from(near) | u64::from(far) << BLOCK).trailing_ones() as usize;
            self.length += more;
            if more < 2 * BLOCK || self.length >= LONGEST {
                return;
            }
        }
    }
}

pub fn tokens(bytes: &[u8], stride: usize) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(bytes.len() / 16);
    let mut seen = Seen([0; _]);
    let [up, up_right, up_left] = [stride, stride - 1, stride + 1].map(|distance| distance.clamp(1, WINDOW));
    let mut at = 0;
    while let Some(ahead) = bytes[at..].first_chunk::<BLOCK>() {
        let earlier = seen.replace(ahead, at);
        // An edge is often met a pixel or two later on another row.
        seen.replace(&ahead[1..], at + 1);
        seen.replace(&ahead[2..], at + 2);
        let mask = |distance| agreement(bytes, at, distance);
        let (run, above, right, left, again) = (mask(1), mask(up), mask(up_right), mask(up_left), mask(earlier));

        let far_starts = |mask| starts_of(mask, SHORTEST_FAR);
        let starts =
            starts_of(run, SHORTEST) | far_starts(above) | far_starts(right) | far_starts(left) | far_starts(again);
        let literals = (starts | 1 << LITERALS).trailing_zeros() as usize;
        // Storing them all and keeping some is quicker than a loop.
        let count = tokens.len() + literals;
        tokens.extend(ahead[..LITERALS].iter().copied().map(Token::literal));
        tokens.truncate(count);
        if starts >> literals & 1 == 0 {
            at += literals;
            continue;
        }

        let copy = |mask: u32, distance| Match { length: (mask >> literals).trailing_ones() as usize, distance };
        let (run, above) = (copy(run, 1), copy(above, up));
        let other = copy(again, earlier).or_longer(copy(right, up_right), 0).or_longer(copy(left, up_left), 0);
        at += literals;
        let far = above.or_longer(other, 0);
        let mut best = far.or_longer(run, 0);
        if best.length == BLOCK - literals {
            best.extend(bytes, at);
        } else {
            best = run.or_longer(far, select_unpredictable(run.length < SHORTEST, 0, FAR_PENALTY));
        }
        let length = best.length.min(LONGEST);
        tokens.push(Token::copy(length, best.distance));
        at += length;
    }
    tokens.extend(bytes[at..].iter().copied().map(Token::literal));
    tokens
}

/// The last place that began with each hash of seven bytes, in 16 bits, which is enough for the window.
struct Seen([u16; 1 << HASH_BITS]);

impl Seen {
    /// Gives the distance back to the place that this one replaces, or to some other if that is out of the window.
    #[inline]
    fn replace(&mut self, ahead: &[u8], at: usize) -> usize {
        let word = ahead.first_chunk().map_or(0, |&word| u64::from_le_bytes(word));
        let hash = (word << 8).wrapping_mul(0x9E37_79B1_85EB_CA87) >> (64 - HASH_BITS);
        let earlier = std::mem::replace(&mut self.0[hash as usize], at as u16);
        at.wrapping_sub(usize::from(earlier) + 1) % WINDOW + 1
    }
}

/// A bit for each byte of the block at `at` that is the same as the one `distance` before it. None past either end.
#[inline]
fn agreement(bytes: &[u8], at: usize, distance: usize) -> u32 {
    let block = |at: usize| Some(u8x32::from_array(*bytes.get(at..)?.first_chunk()?));
    block(at).zip(block(at.wrapping_sub(distance))).map_or(0, |(new, old)| new.simd_eq(old).to_bitmask())
}

/// The bits of a mask that begin `length` in a row.
#[inline]
fn starts_of(mask: u32, length: usize) -> u32 {
    (1..length).fold(mask, |starts, shift| starts & mask >> shift)
}
