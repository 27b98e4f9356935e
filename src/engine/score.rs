//! What a position is worth to the side to move.
//!
//! An estimate is in hundredths of a logit of the expected result: 100 is about 73%, and a piece is 100 to 300. Far
//! above every estimate lie the proven wins, ranked by the coins that they bring and then by speed. Losses are their
//! negatives, so the same comparison makes a loser keep what coins it can and then hold out for longest.

/// A score from the point of view of the side to move.
pub type Score = i32;

/// No estimate is larger than this.
pub const MAX_ESTIMATE: Score = 8_000;
/// Larger than any score, and small enough for an `i16`.
pub const INFINITY: Score = 32_000;

const WIN: Score = 20_000;
/// More than the longest line that search and tables can see together, so that no speed is worth a coin.
const COIN_IN_A_WIN: Score = 512;
/// Enough to prefer the richer of two draws, and too little to prefer it to winning chances.
const COIN_IN_A_DRAW: Score = 4;

/// A win in `plies`, by a winner who ends `lead` coins ahead on the board. A blockade can win from behind.
pub fn win(lead: i32, plies: usize) -> Score {
    WIN + lead * COIN_IN_A_WIN - plies as Score
}

/// A draw for a side that is `lead` coins ahead.
pub fn draw(lead: i32) -> Score {
    lead * COIN_IN_A_DRAW
}

/// Whether `score` is a proven win or loss, and not an estimate or a draw.
pub fn is_decisive(score: Score) -> bool {
    score.abs() > MAX_ESTIMATE
}

/// How far off a proven win or loss is.
pub fn plies_to_go(score: Score) -> Option<i32> {
    is_decisive(score).then(|| (WIN - score.abs()).rem_euclid(COIN_IN_A_WIN))
}

/// The same result reached `plies` later, or sooner if that is negative.
pub fn delayed(score: Score, plies: i32) -> Score {
    if is_decisive(score) { score - score.signum() * plies } else { score }
}

/// The chance of winning less the chance of losing, in percent. Only a proven result reaches 100.
pub fn advantage(score: Score) -> i16 {
    if is_decisive(score) {
        return 100 * score.signum() as i16;
    }
    ((f64::from(score) / 200.0).tanh() * 99.0).round() as i16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn winning_comes_first_then_coins_then_speed() {
        let ranked = [win(7, 300), win(6, 1), win(6, 2), win(-6, 300), MAX_ESTIMATE, draw(6), draw(0), -win(-6, 300)];
        assert!(ranked.is_sorted_by(|better, worse| better > worse));
        assert!(win(9, 0) < INFINITY);
    }

    #[test]
    fn only_proven_results_are_delayed_or_certain() {
        assert_eq!([win(1, 3), -win(1, 3), 250].map(|score| delayed(score, 2)), [win(1, 5), -win(1, 5), 250]);
        assert_eq!([-win(0, 9), 0, MAX_ESTIMATE, win(0, 9)].map(advantage), [-100, 0, 99, 100]);
    }
}
