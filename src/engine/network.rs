//! The evaluation: a count of material, corrected by a small neural network that self-play has trained.
//!
//! The network has one hidden layer, computed from each side's point of view with the same weights. Its inputs are
//! single bits and a move changes few of them, so the layer is updated from one position to the next.

use std::array;
use std::sync::{Arc, LazyLock};

use multiversion::multiversion;

use super::games::Playable;
use super::score::{MAX_ESTIMATE, Score};
use crate::rules::{Side, Variant};

/// The viewer's 64 features, then the opponent's.
pub const INPUTS: usize = 128;
/// The hidden layer is made of blocks of this many units, which fit in a processor's vector registers.
pub const UNITS: usize = 128;
pub const BLOCKS: usize = 2;
/// Each phase of a game has its own output weights.
pub const PHASES: usize = 8;
/// A block has a row of weights for each input, one of biases, and two of output weights for each phase: for the
/// mover's view and for the opponent's.
pub const ROWS: usize = INPUTS + 1 + 2 * PHASES;
/// A hidden unit's value of 1, as a whole number. Values are clipped to between 0 and 1, and squared.
pub const HIDDEN_ONE: i16 = 255;
/// An output weight of 1, as a whole number. They stay below 2, so that a product with a hidden value fits an `i16`.
pub const OUTPUT_ONE: i16 = 64;
/// A file of weights is this many little-endian `i16`s: each block's rows, and then each phase's bias as a score.
pub const WEIGHTS: usize = BLOCKS * ROWS * UNITS + PHASES;

/// A number for each unit of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; UNITS]);

/// The weights for one game.
pub struct Network {
    blocks: [[Row; ROWS]; BLOCKS],
    output_biases: [Score; PHASES],
}

/// The hidden layer for some position, from which that of a similar one is cheap to find.
#[derive(Clone, Copy)]
pub struct Hidden {
    /// By block, and by the side whose view it is.
    sums: [[Row; 2]; BLOCKS],
    inputs: [u128; 2],
}

impl Network {
    /// The network that ships in the binary. Hinkey's serves both rule sets.
    pub fn trained(variant: Variant) -> Arc<Self> {
        static TRAINED: LazyLock<[Arc<Network>; 2]> = LazyLock::new(|| {
            [include_bytes!("weights/checkers.bin"), include_bytes!("weights/hinkey.bin")].map(Network::new)
        });
        TRAINED[usize::from(variant.is_hinkey())].clone()
    }

    /// Reads a file of weights. One of all zeros leaves the plain count of material.
    pub fn new(file: &[u8; 2 * WEIGHTS]) -> Arc<Self> {
        let weights: Vec<i16> = file.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (rows, output_biases) = weights.as_chunks::<UNITS>();
        Arc::new(Self {
            blocks: array::from_fn(|block| array::from_fn(|row| Row(rows[block * ROWS + row]))),
            output_biases: array::from_fn(|phase| output_biases[phase].into()),
        })
    }

    /// The hidden layer with no input set.
    pub fn blank(&self) -> Hidden {
        Hidden { sums: self.blocks.each_ref().map(|rows| [rows[INPUTS]; 2]), inputs: [0; 2] }
    }

    /// Estimates a position for the side to move, and leaves its hidden layer in `hidden`. That is found from `near`,
    /// which may belong to any position.
    #[inline]
    pub fn evaluate<P: Playable>(&self, position: &P, near: &Hidden, hidden: &mut Hidden) -> Score {
        const DIVISOR: i32 = HIDDEN_ONE as i32 * HIDDEN_ONE as i32 * OUTPUT_ONE as i32 / 100;
        let phase = position.phase();
        hidden.inputs = inputs(position);
        let output = propagate(&self.blocks, near, hidden, phase, position.turn()) / DIVISOR;
        (position.material() + output + self.output_biases[phase]).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

/// The inputs as the first side sees them, and as the second does.
#[inline]
pub fn inputs<P: Playable>(position: &P) -> [u128; 2] {
    let [first, second] = position.features();
    let view = |ours: u64, theirs: u64| u128::from(ours) | u128::from(theirs) << 64;
    [view(first, second), view(P::turned_round(second), P::turned_round(first))]
}

/// Brings the sums of `hidden` up to date with its inputs, and gives the output. It is also compiled for wider
/// vectors, and both versions give the same result.
#[multiversion(targets("x86_64+avx2+bmi1"))]
fn propagate(blocks: &[[Row; ROWS]; BLOCKS], near: &Hidden, hidden: &mut Hidden, phase: usize, mover: Side) -> i32 {
    let mut output: i32 = 0;
    for ((rows, before), after) in blocks.iter().zip(&near.sums).zip(&mut hidden.sums) {
        for side in Side::ALL.map(Side::index) {
            let (was, is, mut sums) = (near.inputs[side], hidden.inputs[side], before[side]);
            sums.apply(rows, is & !was, i16::wrapping_add);
            sums.apply(rows, was & !is, i16::wrapping_sub);
            after[side] = sums;
        }
    }
    for (rows, views) in blocks.iter().zip(&hidden.sums) {
        for (side, sums) in views.iter().enumerate() {
            output = output.wrapping_add(sums.output(&rows[INPUTS + 1 + 2 * phase + (side ^ mover.index())]));
        }
    }
    output
}

impl Row {
    #[inline(always)]
    fn apply(&mut self, rows: &[Self; ROWS], mut inputs: u128, operation: impl Fn(i16, i16) -> i16) {
        while inputs != 0 {
            for (sum, &weight) in self.0.iter_mut().zip(&rows[inputs.trailing_zeros() as usize].0) {
                *sum = operation(*sum, weight);
            }
            inputs &= inputs - 1;
        }
    }

    /// In this shape it compiles to vector multiply-adds.
    #[inline(always)]
    fn output(&self, weights: &Self) -> i32 {
        self.0.iter().zip(&weights.0).fold(0, |total: i32, (&sum, &weight)| {
            let value = sum.clamp(0, HIDDEN_ONE);
            total.wrapping_add(i32::from(value.wrapping_mul(weight)).wrapping_mul(value.into()))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, checkers, hinkey};

    fn from_scratch<P: Playable>(network: &Network, position: &P) -> Score {
        network.evaluate(position, &network.blank(), &mut network.blank())
    }

    fn updates_equal_fresh_sums<P: Playable>(variant: Variant) {
        let (network, mut random) = (Network::trained(variant), fastrand::Rng::with_seed(2));
        let mut hidden = network.blank();
        for _ in 0..20 {
            let mut position = P::of(Position::start(variant)).unwrap();
            for _ in 0..150 {
                let updated = network.evaluate(&position, &hidden.clone(), &mut hidden);
                assert_eq!(updated, from_scratch(&network, &position));
                let Some(mv) = random.choice(position.moves()) else { break };
                position = position.after(mv);
            }
        }
    }

    #[test]
    fn an_updated_layer_equals_a_fresh_one() {
        updates_equal_fresh_sums::<checkers::Position>(Variant::Checkers);
        updates_equal_fresh_sums::<hinkey::Position>(Variant::Hinkey);
    }

    #[test]
    fn both_colours_are_judged_alike() {
        let network = Network::trained(Variant::Checkers);
        let [black, white] = ["B:W21,22,K10:B1,2,7,K30", "W:W32,31,26,K3:B12,11,K23"].map(|text| {
            from_scratch(&network, &checkers::Position::of(Position::parse(Variant::Checkers, text).unwrap()).unwrap())
        });
        assert_eq!(black, white);
        assert!(black > 0);
    }
}
