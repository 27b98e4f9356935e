//! Tournaments: who has entered, who meets whom, the table and the prizes.

mod fixtures;
mod pairing;
mod prizes;
mod progress;
mod state;
mod swiss;
mod table;

pub use pairing::{Leg, Pairing, Pairings, Seed, Verdict};
pub use progress::{Joined, NotJoined};
pub use state::{Entrant, FEWEST_ENTRANTS, Format, MOST_AT_ONCE, MOST_ROUNDS, Presence, Stage, Tournament};
pub use table::TableRow;
