//! Reading the positions that `games` printed, as the network sees them.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use fastrand::Rng;
use hinkey::engine::games::Playable;
use hinkey::engine::network::inputs;
use hinkey::engine::tables::{SYMMETRIES, image};
use hinkey::rules::Position;
use hinkey::rules::hinkey::BOARD;

use crate::Result;

#[derive(Clone, Copy)]
pub struct Sample {
    /// The inputs from the mover's point of view and from the opponent's.
    views: [u128; 2],
    pub phase: u8,
    is_hinkey: bool,
    /// In logits.
    pub material: f32,
    /// The mover's expected result, from 0 to 1.
    pub target: f32,
}

pub fn read(files: &[PathBuf]) -> Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for path in files {
        let file = File::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
        for (number, line) in (1..).zip(BufReader::new(file).lines()) {
            samples.push(Sample::parse(&line?).map_err(|error| format!("{}:{number}: {error}", path.display()))?);
        }
    }
    if samples.iter().any(|sample| sample.is_hinkey != samples[0].is_hinkey) {
        return Err("expected positions of one game".into());
    }
    Ok(samples)
}

impl Sample {
    fn parse(line: &str) -> Result<Self> {
        let [variant, position, worth] = line.split(' ').collect::<Vec<_>>()[..] else {
            return Err("expected a variant, a position and its worth".into());
        };
        let target = (worth.parse::<f32>()? + 1.0) / 2.0;
        Ok(match Position::parse(variant.parse()?, position)? {
            Position::Checkers(position) => Self::new(&position, false, target),
            Position::Hinkey(position) => Self::new(&position, true, target),
        })
    }

    fn new<P: Playable>(position: &P, is_hinkey: bool, target: f32) -> Self {
        let mut views = inputs(position);
        views.rotate_left(position.turn().index());
        Self { views, phase: position.phase() as u8, is_hinkey, material: position.material() as f32 / 100.0, target }
    }

    /// The inputs from the mover's point of view and from the opponent's. A Hinkey board is turned at random.
    pub fn views(&self, random: &mut Rng) -> [u128; 2] {
        if !self.is_hinkey {
            return self.views;
        }
        let symmetry = random.usize(..SYMMETRIES);
        let turn = |bits: u64| bits & !u64::from(BOARD) | u64::from(image(bits as u32 & BOARD, symmetry));
        let [ours, theirs] = self.views.map(|view| u128::from(turn(view as u64)));
        [ours | theirs << 64, theirs | ours << 64]
    }
}
