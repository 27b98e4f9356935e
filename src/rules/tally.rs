//! Hinkey's money: each player keeps their own coins that were not taken, and every coin that they took.

use super::hinkey::{COINS, FEWEST_COINS, Position};
use super::{Outcome, Reason, Side};

/// A loser who took this many coins lost optimally.
const OPTIMAL_TAKINGS: u8 = 5;

/// Where the 18 coins of a Hinkey game stand, counted in pieces.
///
/// ```
/// use hinkey::rules::{Game, Outcome, Position, Reason, Side, Variant};
///
/// let position = Position::parse(Variant::Hinkey, "T:Ha1,d1,c3,g4,e5,f6:Tb2,e4,c5,d7:0:0")?;
/// let tally = Game::from_position(position).tally().unwrap();
/// assert_eq!(tally.keeps(Side::Second), 4 + 3);
/// assert_eq!(tally.settle(Outcome { winner: Some(Side::First), reason: Reason::Resigned }), [13, 2 + 3]);
/// # Ok::<(), hinkey::rules::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tally {
    left: [u8; 2],
}

impl Tally {
    /// The tally of a position. Coins missing from it count as taken.
    pub fn of(position: &Position) -> Self {
        Self { left: Side::ALL.map(|side| position.on_board(side) + position.in_hand(side)) }
    }

    /// A side's own coins, on the board and in hand.
    pub fn left(self, side: Side) -> u8 {
        self.left[side.index()]
    }

    /// The coins that a side has taken from the other.
    pub fn taken(self, side: Side) -> u8 {
        COINS - self.left(side.other())
    }

    /// What a side keeps as things stand.
    pub fn keeps(self, side: Side) -> u8 {
        self.left(side) + self.taken(side)
    }

    /// What Heads and Tails keep if the game ends so. The two add up to 18.
    ///
    /// Quitting is settled as the worst finish still open to the quitter, so it never pays better than playing on.
    pub fn settle(self, outcome: Outcome) -> [u8; 2] {
        match (outcome.reason, outcome.winner) {
            (Reason::Aborted, _) => [COINS; 2],
            (Reason::Resigned | Reason::Timeout, Some(winner)) => {
                let mut worst = self;
                let quitter = &mut worst.left[winner.other().index()];
                *quitter = (*quitter).min(FEWEST_COINS - 1);
                Side::ALL.map(|side| worst.keeps(side))
            }
            _ => Side::ALL.map(|side| self.keeps(side)),
        }
    }

    /// Whether the loser lost on the board, yet took five or more coins.
    pub fn is_optimal_loss(self, outcome: Outcome) -> bool {
        matches!(outcome.reason, Reason::Captured | Reason::Blocked)
            && outcome.winner.is_some_and(|winner| self.taken(winner.other()) >= OPTIMAL_TAKINGS)
    }
}
