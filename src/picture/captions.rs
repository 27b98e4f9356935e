//! The words that a picture of a game may show. The caller supplies them, so that pictures belong to no language.

/// Every caption of a board or a replay. Pairs are in the order of play.
///
/// A state or an ending stands alone in a player's strip, under the player's name, so each is a few words at most.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Captions {
    /// The look's name for each side: "Heads".
    pub sides: [String; 2],
    /// Stands in for a name that the font cannot draw: "Player 1".
    pub players: [String; 2],

    /// The state of the side whose turn it is: "to move".
    pub to_move: String,
    /// "must jump"
    pub must_jump: String,
    /// "to place"
    pub to_place: String,
    /// "to fly"
    pub to_fly: String,
    /// While a capture is being chosen: "to take one".
    pub to_take: String,

    /// The winner's ending: "won".
    pub won: String,
    /// The ending of a side with too few pieces: "lost".
    pub lost: String,
    /// "got blocked"
    pub blocked: String,
    /// "resigned"
    pub resigned: String,
    /// "ran out of time"
    pub timed_out: String,
    /// "drew"
    pub drew: String,
    /// Both sides' ending in a game that does not count: "called off".
    pub aborted: String,

    /// Over the number of a side's pieces on the board and in hand: "left".
    pub left: String,
    /// Over the number of pieces still to be placed: "in hand".
    pub in_hand: String,
    /// Over the number of pieces that a side keeps if the game ends now: "keeps".
    pub keeps: String,

    /// Explains the stripes of a round board, in up to three short lines: "3 on one stripe make a mill".
    pub legend: String,
}
