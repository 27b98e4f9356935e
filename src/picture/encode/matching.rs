//! Finds what repeats. Few places are tried: the pixel before, the three nearest in the row above, and the last place
//! that began with the same few pixels.

use super::huffman::Token;

const SHORTEST: usize = 3;
const LONGEST: usize = 258;
const WINDOW: usize = 32_768;
const HASH_BITS: u32 = 14;
/// A distance costs more bits than a run does, so a copy from afar must be this much longer to be worth it.
const FAR_PENALTY: usize = 3;

pub fn tokens(bytes: &[u8], stride: usize) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::with_capacity(bytes.len() / 16);
    let mut seen = vec![0_u32; 1 << HASH_BITS];
    let mut remember = |at: usize| {
        let word = bytes[at..].first_chunk().map_or(0, |&word| u64::from_le_bytes(word));
        let hash = (word << 8).wrapping_mul(0x9E37_79B1_85EB_CA87) >> (64 - HASH_BITS);
        at - std::mem::replace(&mut seen[hash as usize], at as u32) as usize
    };
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let ahead = &bytes[at..bytes.len().min(at + LONGEST)];
        // A copy cannot be longer than `to_beat` unless the byte after that many agrees, which is quick to check.
        let length_at = |distance: usize, to_beat: usize| {
            let may_beat = (1..=at.min(WINDOW)).contains(&distance)
                && ahead.get(to_beat).is_some_and(|&last| last == bytes[at - distance + to_beat]);
            if may_beat { shared(&bytes[at - distance..], ahead) } else { 0 }
        };
        let (mut length, mut distance) = (if at > 0 { shared(&bytes[at - 1..], ahead) } else { 0 }, 1);
        if length < LONGEST {
            let mut to_beat = length + FAR_PENALTY;
            for far in [stride, stride - 1, stride + 1, remember(at)] {
                let far_length = length_at(far, to_beat);
                if far_length > to_beat {
                    (length, distance, to_beat) = (far_length, far, far_length);
                }
            }
        }
        if length < SHORTEST {
            tokens.push(Token::literal(byte));
            at += 1;
            continue;
        }
        if distance > 1 {
            // An edge is often met a pixel or two later on another row.
            remember(at + 1);
            remember(at + 2);
        }
        let mut start = at;
        at += length;
        // The copy may also cover the literals just before it.
        while at - start < LONGEST
            && start > distance
            && bytes[start - 1] == bytes[start - 1 - distance]
            && tokens.pop_if(|token| token.is_literal()).is_some()
        {
            start -= 1;
        }
        tokens.push(Token::copy(at - start, distance));
    }
    tokens
}

/// How many bytes at the start of `ahead` are also at the start of `behind`, which is no shorter.
#[inline]
fn shared(behind: &[u8], ahead: &[u8]) -> usize {
    let mut count = 0;
    for (old, new) in behind.as_chunks().0.iter().zip(ahead.as_chunks().0) {
        let difference = u128::from_le_bytes(*old) ^ u128::from_le_bytes(*new);
        if difference != 0 {
            return count + difference.trailing_zeros() as usize / 8;
        }
        count += 16;
    }
    count + behind[count..].iter().zip(&ahead[count..]).take_while(|(old, new)| old == new).count()
}
