//! What the club keeps track of. Nothing here touches a database, a clock or Discord.

mod challenge;
mod coins;
mod fixture;
mod game;
mod ids;
mod job;
mod ladder;
mod leaderboard;
mod ledger;
mod lesson;
mod matches;
mod offer;
mod opening;
mod outage;
mod pace;
mod pace_words;
mod pad_key;
mod player;
mod points;
mod post;
mod puzzle_record;
mod result;
mod season;
mod seating;
mod standing;
mod study;
mod terms;
mod time;
pub mod tournament;

pub use challenge::{Challenge, ChallengeStatus};
pub use coins::Coins;
pub use fixture::Fixture;
pub use game::{
    Abort, ClubGame, Ending, GameCommand, GameEvent, GameRefusal, Notes, Posted, Receipt, STALLED_AFTER, SavedGame,
    Spectated, was_helped,
};
pub use ids::{GameId, GameRef, Stamp, Stamped};
pub use job::{Job, JobKind};
pub use ladder::{Ladder, Way};
pub use leaderboard::{Lead, Leaderboard, Page, Ranked, Ranking};
pub use ledger::{Account, AccountKind, Cause, ClosedPurse, Entry, LedgerPage, PotId, Purse, SAFETY_NET, Transfer};
pub use lesson::{Feedback, Lesson};
pub use matches::{LONGEST_MATCH, MatchEnd, MatchGame, MatchScore};
pub use offer::{Fate, Offer, OfferKind};
pub use opening::{BadOpening, LONGEST_OPENING, Opening, opening_name, search_key};
pub use outage::{Outage, OutageScope, Pulse, last_heard};
pub use pace::{AWAY, BadPace, LONGEST_INCREMENT, LONGEST_PACE, Pace, SHORTEST_PACE};
pub use pad_key::PadKey;
pub use player::{Bottom, Player, PlayerId, Preferences};
pub use points::Points;
pub use post::{Occasion, Post, PostKind, Priority, Subject, Update};
pub use puzzle_record::{DailyResult, PuzzleRecord};
pub use result::{GameResult, MOVES_TO_COUNT, Pair, is_quit_early};
pub use season::{Period, Season, Span};
pub use seating::Seating;
pub use standing::{
    ChartPoint, Family, GAMES_TO_SETTLE, RatingChange, RatingEntry, Rivalry, Score, Standing, streak_after,
};
pub use study::{PASTES_KEPT, PASTES_KEPT_FOR, PasteRef, Pasted, Source, Studied, Variation};
pub use terms::{PIECES, Settings, SideChoice, Terms};
pub use time::{DAY, HOUR, MINUTE, SECOND, Time, backoff};
