//! A crowd uses the bot at random, through faults, outages and restarts, and after every step a model must agree with it.
//!
//! `HINKEY_SIM_STEPS=100000 cargo test --test suite simulation::the_bot -- --nocapture` plays that many steps, in runs
//! with a database each, and `HINKEY_SIM_SEED` chooses the first run's seed.
//!
//! An even seed repeats, unless a crash comes while several jobs or posts are under way. An odd one sends requests at the
//! same instant in its last third: the operating system picks their winners, and the model accepts any serial order.
//! Of every four seeds, the last two have three times as many faults and outages.

mod books;
mod bot;
mod check;
mod crowd;
mod finish;
mod incidents;
mod meaning;
mod model;
mod play;
mod puzzling;
mod race;
mod report;
mod run;
mod screen;
mod sharing;
mod step;
mod study;
mod threads;
mod time;
mod tournaments;
mod wire;

use report::Report;
use run::Run;

const LONGEST_RUN: u64 = 2000;
const QUICK_RUN: u64 = 800;
/// A crowd that no longer found its buttons would agree with anything, so quick runs go on until each of these has happened.
const EXPECTED: &[&str] = &[
    "accept",
    "game in a thread",
    "tap",
    "typed move",
    "puzzle",
    "easier or harder",
    "paid pot",
    "paid pot in a friends' chat",
    "abandoned game",
    "next game of a match",
    "move on a whole-game clock",
    "time-out",
    "claim",
    "void of a finished game",
    "end of a season",
    "replay",
    "review",
    "race",
    "failed commit",
    "failed reply",
    "crash",
    "export and import",
    "clock stopped by a hidden board",
    "clock stopped by a locked thread",
    "clock stopped by a server outage",
    "Discord unavailable",
];

fn number(variable: &str) -> Option<u64> {
    let text = std::env::var(variable).ok()?;
    Some(text.parse().unwrap_or_else(|_| panic!("{variable} must be a whole number, not {text:?}")))
}

#[tokio::test]
async fn the_bot_agrees_with_the_model() {
    let (seed, steps, mut total) = (number("HINKEY_SIM_SEED"), number("HINKEY_SIM_STEPS"), Report::default());
    if (seed, steps) == (None, None) {
        // One run has races. The rest repeat, so that a failure can be run again.
        let mut seeds = [1].into_iter().chain((0..20).step_by(2));
        while let Some(event) = EXPECTED.iter().find(|&event| !total.counts.contains_key(event)) {
            let seed = seeds.next().unwrap_or_else(|| panic!("there was no {event} in:\n{total}"));
            total.add(Run::new(seed, QUICK_RUN).await.play().await);
        }
    } else {
        let steps = steps.unwrap_or(LONGEST_RUN);
        for (seed, done) in (seed.unwrap_or(0)..).zip((0..steps).step_by(LONGEST_RUN as usize)) {
            total.add(Run::new(seed, (steps - done).min(LONGEST_RUN)).await.play().await);
        }
    }
    println!("{total}");
}

#[tokio::test]
async fn a_seed_repeats() {
    let play = async |seed| Run::new(seed, 100).await.play().await.fingerprint;
    let first = play(4).await;
    assert_eq!(first, play(4).await);
    assert_ne!(first, play(6).await);
}
