//! Fitting the network of `engine::network` to self-play positions, by Adam on the cross-entropy.

use std::path::PathBuf;

use fastrand::Rng;
use hinkey::engine::network::{BLOCKS, HIDDEN_ONE, INPUTS, OUTPUT_ONE, PHASES, ROWS, UNITS, WEIGHTS};
use multiversion::multiversion;

use crate::Result;
use crate::samples::{self, Sample};

const BATCH: usize = 1024;
const WEIGHT_DECAY: f32 = 0.01;
/// Keeps output weights within what the engine's 16-bit products allow, and hidden sums far from overflow.
const MAX_WEIGHT: f32 = 1.98;
/// One position in this many is held out, to show over-fitting.
const HELD_OUT: usize = 50;

type Row = [f32; UNITS];

#[derive(clap::Args)]
pub struct Args {
    /// What `games` printed, for checkers or for Hinkey's rule sets
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
    /// Start from this network, not a random one
    #[arg(long)]
    from: Option<PathBuf>,
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// The learning rate, which falls from this to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
}

pub fn run(args: &Args) -> Result<()> {
    let mut samples = samples::read(&args.files)?;
    if samples.len() < HELD_OUT {
        return Err(format!("expected at least {HELD_OUT} positions").into());
    }
    // Whole games are held out, because the positions of one game are much alike.
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);

    let mut random = Rng::with_seed(0);
    let mut weights = match &args.from {
        Some(path) => unquantised(&crate::weights(path)?),
        None => untrained(&mut random),
    };
    let (mut adam, mut slopes) = (vec![(0.0, 0.0); WEIGHTS], vec![0.0; WEIGHTS]);
    let (mut step, steps) = (0, args.epochs * samples.len().div_ceil(BATCH));
    for epoch in 1..=args.epochs {
        random.shuffle(&mut samples);
        let mut trained = 0.0;
        for batch in samples.chunks(BATCH) {
            slopes.fill(0.0);
            trained += error(&weights, batch, &mut slopes, &mut random);
            step += 1;
            let warm_up = (step as f32 / 200.0).min(1.0);
            descend(&mut weights, &slopes, &mut adam, args.rate * warm_up * (1.0 - step as f32 / steps as f32));
        }
        let unseen = error(&weights, &held_out, &mut slopes, &mut random);
        let rms = |sum: f64, samples: &[Sample]| (sum / samples.len() as f64).sqrt();
        eprintln!("epoch {epoch}: error {:.5}, held out {:.5}", rms(trained, &samples), rms(unseen, &held_out));
    }
    Ok(std::fs::write(&args.out, quantised(&weights))?)
}

fn untrained(random: &mut Rng) -> Vec<f32> {
    let weight = |index| if index / UNITS % ROWS == INPUTS { 0.2 } else { (random.f32() - 0.5) * 0.2 };
    (0..WEIGHTS).map(weight).collect()
}

/// The summed squared error on some samples. Each weight's effect on their cross-entropy is added to `slopes`.
#[multiversion(targets("x86_64+avx2+bmi1"))]
fn error(weights: &[f32], samples: &[Sample], slopes: &mut [f32], random: &mut Rng) -> f64 {
    let (rows, biases) = weights.as_chunks::<UNITS>();
    let (row_slopes, bias_slopes) = slopes.as_chunks_mut::<UNITS>();
    let (blocks, block_slopes) = (rows.as_chunks::<ROWS>().0, row_slopes.as_chunks_mut::<ROWS>().0);
    let (mut total, mut hidden) = (0.0, [[[0.0; UNITS]; 2]; BLOCKS]);
    for sample in samples {
        let (views, phase) = (sample.views(random), usize::from(sample.phase));
        let outputs = INPUTS + 1 + 2 * phase;
        let mut terms = [0.0; UNITS];
        for (rows, hidden) in blocks.iter().zip(&mut hidden) {
            for (side, values) in hidden.iter_mut().enumerate() {
                let mut sums = rows[INPUTS];
                each_input(views[side], |input| add(&mut sums, &rows[input]));
                for unit in 0..UNITS {
                    values[unit] = sums[unit].clamp(0.0, 1.0);
                    terms[unit] += values[unit] * values[unit] * rows[outputs + side][unit];
                }
            }
        }
        let logit = sample.material + biases[phase] + terms.iter().sum::<f32>();
        let miss = 1.0 / (1.0 + (-logit).exp()) - sample.target;
        total += f64::from(miss * miss);

        bias_slopes[phase] += miss;
        for ((rows, slopes), hidden) in blocks.iter().zip(&mut *block_slopes).zip(&hidden) {
            for (side, values) in hidden.iter().enumerate() {
                let mut back = [0.0; UNITS];
                for unit in 0..UNITS {
                    let value = values[unit];
                    slopes[outputs + side][unit] += miss * value * value;
                    back[unit] = miss * rows[outputs + side][unit] * 2.0 * if value < 1.0 { value } else { 0.0 };
                }
                add(&mut slopes[INPUTS], &back);
                each_input(views[side], |input| add(&mut slopes[input], &back));
            }
        }
    }
    total
}

#[inline(always)]
fn each_input(mut view: u128, mut visit: impl FnMut(usize)) {
    while view != 0 {
        visit(view.trailing_zeros() as usize);
        view &= view - 1;
    }
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight);
}

/// One step of Adam, which keeps a running mean of each weight's slope and of its square.
fn descend(weights: &mut [f32], slopes: &[f32], adam: &mut [(f32, f32)], rate: f32) {
    for ((weight, &slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(adam) {
        // The offset keeps an idle weight's means out of the subnormal numbers, which are slow.
        let slope = slope + 1e-12;
        *mean += 0.1 * (slope - *mean);
        *square += 0.002 * (slope * slope - *square);
        let change = *mean / (square.sqrt() + 1e-6) + WEIGHT_DECAY * *weight;
        *weight = (*weight - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
    }
}

/// What stands for 1 at this place in a file of weights.
fn one(index: usize) -> f32 {
    f32::from(match index / UNITS % ROWS {
        _ if index >= WEIGHTS - PHASES => 100,
        ..=INPUTS => HIDDEN_ONE,
        _ => OUTPUT_ONE,
    })
}

fn quantised(weights: &[f32]) -> Vec<u8> {
    let whole = |(index, weight): (usize, &f32)| (weight * one(index)).round() as i16;
    weights.iter().enumerate().map(whole).flat_map(i16::to_le_bytes).collect()
}

fn unquantised(file: &[u8]) -> Vec<f32> {
    let pairs = file.as_chunks().0.iter().enumerate();
    pairs.map(|(index, &pair)| f32::from(i16::from_le_bytes(pair)) / one(index)).collect()
}
