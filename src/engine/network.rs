//! The evaluation: a count of material, corrected by a small neural network that self-play has trained.
//!
//! The network has one hidden layer, computed from each side's point of view with the same weights. Its inputs are
//! single bits and a move changes few of them, so the layer is updated from one position to the next.

use std::sync::{Arc, LazyLock};

use super::games::Playable;
use super::score::{MAX_ESTIMATE, Score};
use crate::rules::{Side, checkers, hinkey};

/// The viewer's 64 features, then the opponent's.
pub const INPUTS: usize = 128;
/// Hidden units for each point of view.
pub const WIDTH: usize = 64;
/// Each phase of a game has its own output weights.
pub const PHASES: usize = 8;
/// A hidden unit's value of 1, as a whole number. Values are clipped to between 0 and 1, and squared.
pub const HIDDEN_ONE: i16 = 255;
/// An output weight of 1, as a whole number. They stay below 2, so that a product with a hidden value fits an `i16`.
pub const OUTPUT_ONE: i16 = 64;
/// A file of weights is this many little-endian `i16`s: the inputs' rows, the hidden biases, each phase's output
/// weights (the mover's view first), and each phase's bias as a score.
pub const WEIGHTS: usize = (INPUTS + 1) * WIDTH + PHASES * (2 * WIDTH + 1);

/// One value for each hidden unit in the first side's view, and then in the second's.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Layer([i16; 2 * WIDTH]);

/// The weights for one game, arranged for speed.
pub struct Network {
    /// By side and feature.
    rows: [[Layer; 64]; 2],
    biases: Layer,
    /// By phase and side to move.
    outputs: [[Layer; 2]; PHASES],
    output_biases: [Score; PHASES],
}

/// The hidden layer for some position, from which that of a similar one is cheap to find.
#[derive(Clone, Copy)]
pub struct Hidden {
    sums: Layer,
    features: [u64; 2],
}

/// A network for each game. Hinkey's serves both rule sets.
#[derive(Clone)]
pub struct Networks {
    pub checkers: Arc<Network>,
    pub hinkey: Arc<Network>,
}

impl Networks {
    /// The networks that ship in the binary.
    pub fn trained() -> Self {
        static TRAINED: LazyLock<Networks> = LazyLock::new(|| Networks {
            checkers: Network::new::<checkers::Position>(include_bytes!("weights/checkers.bin")),
            hinkey: Network::new::<hinkey::Position>(include_bytes!("weights/hinkey.bin")),
        });
        TRAINED.clone()
    }
}

impl Network {
    /// Reads a file of weights. One of all zeros leaves the plain count of material.
    pub fn new<P: Playable>(file: &[u8; 2 * WEIGHTS]) -> Arc<Self> {
        let weights: Vec<i16> = file.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let (rows, output_biases) = weights.as_chunks::<WIDTH>();
        let layer = |first: usize, second: usize| {
            Layer(std::array::from_fn(|unit| rows[if unit < WIDTH { first } else { second }][unit % WIDTH]))
        };
        let turned = |feature: usize| P::turned_round(1 << feature).trailing_zeros() as usize;
        Arc::new(Self {
            rows: [
                std::array::from_fn(|feature| layer(feature, 64 + turned(feature))),
                std::array::from_fn(|feature| layer(64 + feature, turned(feature))),
            ],
            biases: layer(INPUTS, INPUTS),
            outputs: std::array::from_fn(|phase| {
                let (mover, opponent) = (INPUTS + 1 + 2 * phase, INPUTS + 2 + 2 * phase);
                [layer(mover, opponent), layer(opponent, mover)]
            }),
            output_biases: std::array::from_fn(|phase| output_biases[phase].into()),
        })
    }

    /// The hidden layer with no input set.
    pub fn blank(&self) -> Hidden {
        Hidden { sums: self.biases, features: [0; 2] }
    }

    /// Estimates a position for the side to move, and leaves its hidden layer in `hidden`. That is found from `near`,
    /// which may belong to any position.
    #[inline]
    pub fn evaluate<P: Playable>(&self, position: &P, near: &Hidden, hidden: &mut Hidden) -> Score {
        let features = position.features();
        let mut sums = near.sums;
        for side in Side::ALL.map(Side::index) {
            let (was, is) = (near.features[side], features[side]);
            sums.apply(&self.rows[side], is & !was, i16::wrapping_add);
            sums.apply(&self.rows[side], was & !is, i16::wrapping_sub);
        }
        *hidden = Hidden { sums, features };

        const DIVISOR: i32 = HIDDEN_ONE as i32 * HIDDEN_ONE as i32 * OUTPUT_ONE as i32 / 100;
        let phase = position.phase();
        let output = hidden.sums.output(&self.outputs[phase][position.turn().index()]) / DIVISOR;
        (position.material() + output + self.output_biases[phase]).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

impl Layer {
    #[inline(always)]
    fn apply(&mut self, rows: &[Self; 64], mut features: u64, operation: impl Fn(i16, i16) -> i16) {
        while features != 0 {
            let row = &rows[features.trailing_zeros() as usize];
            for (sum, &weight) in self.0.iter_mut().zip(&row.0) {
                *sum = operation(*sum, weight);
            }
            features &= features - 1;
        }
    }

    /// Kept apart and in this shape so that it compiles to vector multiply-adds.
    #[inline(never)]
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
    use crate::rules::{Position, Variant};

    fn from_scratch<P: Playable>(network: &Network, position: &P) -> Score {
        network.evaluate(position, &network.blank(), &mut network.blank())
    }

    fn updates_equal_fresh_sums<P: Playable>(network: &Network, variant: Variant) {
        let mut random = fastrand::Rng::with_seed(2);
        let mut hidden = network.blank();
        for _ in 0..20 {
            let mut position = P::of(Position::start(variant)).unwrap();
            for _ in 0..150 {
                assert_eq!(network.evaluate(&position, &hidden.clone(), &mut hidden), from_scratch(network, &position));
                let Some(mv) = random.choice(position.moves()) else { break };
                position = position.after(mv);
            }
        }
    }

    #[test]
    fn an_updated_layer_equals_a_fresh_one() {
        let networks = Networks::trained();
        updates_equal_fresh_sums::<checkers::Position>(&networks.checkers, Variant::Checkers);
        updates_equal_fresh_sums::<hinkey::Position>(&networks.hinkey, Variant::Hinkey);
    }

    #[test]
    fn both_colours_are_judged_alike() {
        let network = Networks::trained().checkers;
        let [black, white] = ["B:W21,22,K10:B1,2,7,K30", "W:W32,31,26,K3:B12,11,K23"].map(|text| {
            from_scratch(&network, &checkers::Position::of(Position::parse(Variant::Checkers, text).unwrap()).unwrap())
        });
        assert_eq!(black, white);
        assert!(black > 0);
    }
}
