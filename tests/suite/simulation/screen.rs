//! What people have been shown: it is kept for them to press, and it must be true.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    sync::Arc,
};

use hinkey::{
    chat::{ChannelId, Failure, Message, MessageId, Place, Row},
    command::Action,
    demo::room::{Posted, Room},
    rules::Side,
};

use super::{
    model::{Game, Model},
    study,
    wire::Call,
};

const REMEMBERED: usize = 300;

#[derive(Default)]
pub struct Screen {
    /// Messages with controls as they once were, oldest first. Most have changed or gone since.
    pub history: VecDeque<Arc<Posted>>,
    /// By id, the card or board that was written last.
    pub latest: BTreeMap<i64, Arc<Posted>>,
    pub offers: BTreeMap<i64, Arc<Posted>>,
    /// A private question from the last step.
    pub question: Option<Arc<Posted>>,
    /// The messages that have been a board of each game, and may still stand.
    boards: BTreeMap<i64, BTreeSet<MessageId>>,
    /// The games whose board may be gone or out of date without the bot's knowing, until it is next written.
    excused: BTreeSet<i64>,
    /// The games whose new board was lost in a crash, until it is next written.
    lost: BTreeSet<i64>,
    /// The messages that may have become V2 without the bot's knowing.
    unconfirmed_v2: BTreeSet<MessageId>,
    troubled_at: BTreeMap<ChannelId, i64>,
}

/// Those of its buttons that are enabled.
pub fn actions(message: &Message) -> impl Iterator<Item = Action> + use<> {
    let buttons = message.rows().into_iter().flat_map(|row| if let Row::Buttons(all) = row { all } else { vec![] });
    buttons.filter(|button| button.enabled).map(|button| button.id.parse().unwrap())
}

/// The game and turn that a public board was drawn for, which its More button has.
pub fn drawn_for(message: &Message) -> Option<(i64, u32)> {
    // More is in one of the last two rows, and reading every id of a keypad would be slow.
    let last_rows = message.rows().into_iter().filter(|_| !message.private).rev().take(2);
    let mut buttons = last_rows.flat_map(|row| if let Row::Buttons(all) = row { all } else { vec![] });
    buttons.find_map(|button| match button.id.parse() {
        Ok(Action::More { game, turn }) => Some((game.number.0, turn.number)),
        _ => None,
    })
}

impl Screen {
    /// Gives up a game's board, for a moderator to delete.
    pub fn delete(&mut self, game: i64) -> Option<MessageId> {
        let board = self.latest.remove(&game)?;
        self.excused.insert(game);
        Some(board.id)
    }

    /// After a call that failed, its channel may hold a board too many. After one that is `unordered`, an old one.
    pub fn note_trouble(&mut self, call: &Call, unordered: bool, now: i64) {
        self.troubled_at.insert(call.channel, now);
        self.excused.extend(call.message.as_ref().and_then(drawn_for).filter(|_| unordered).map(|(game, _)| game));
    }

    /// A tap's board that is lost in a crash is redrawn at the next start. If Discord refuses that for good, the old one
    /// stays until the next tap or ping.
    pub fn note_loss(&mut self, call: &Call, has_crashed: bool) {
        let Some((game, _)) = call.message.as_ref().and_then(drawn_for) else { return };
        if has_crashed {
            self.lost.insert(game);
        } else if self.lost.contains(&game) && matches!(call.failure, Some(Failure::Forbidden | Failure::Frozen)) {
            self.excused.insert(game);
        }
    }

    /// Notes a call that the bot was told had failed, or that raced with a press of the message as it was.
    pub fn note_unconfirmed(&mut self, call: &Call) {
        self.unconfirmed_v2.extend(call.written.iter().filter(|posted| posted.message.v2).map(|posted| posted.id));
    }

    /// Whether a rejection is of a classic edit that the bot could not know to be wrong.
    pub fn explains(&self, rejection: &str) -> bool {
        self.unconfirmed_v2.iter().any(|id| rejection.ends_with(&format!("unset Components V2 on message {id}")))
    }

    pub fn is_excused(&self, game: i64) -> bool {
        self.excused.contains(&game)
    }

    pub fn is_calm_since(&self, place: Place, time: i64) -> bool {
        self.troubled_at.get(&place.channel()).is_none_or(|&at| at < time)
    }

    /// The deadline on the board that was written last, to the second below.
    pub fn deadline_showing(&self, game: i64) -> Option<i64> {
        let text = self.latest.get(&game)?.message.text();
        Some(1000 * text.split_once("<t:")?.1.split(':').next()?.parse::<i64>().ok()?)
    }

    /// The turn of each of a game's boards that stands.
    pub fn turns_showing(&self, game: i64, room: &Room) -> Vec<u32> {
        let standing = self.boards.get(&game).into_iter().flatten().filter_map(|&id| room.message(id));
        standing.filter_map(|posted| Some(drawn_for(&posted.message)?.1)).collect()
    }

    /// Keeps a message, which may show nothing that has not been committed.
    pub fn see(&mut self, posted: &Arc<Posted>, model: &Model) {
        let text = &posted.message.text();
        study::check_fair_play(&posted.message, model);
        let game = |id: i64, turn: u32| {
            let game = model.games.get(&id).filter(|game| game.turn >= turn);
            game.unwrap_or_else(|| panic!("turn {turn} of game {id} was shown, but never committed:\n{text}"))
        };
        let mut offered = Vec::new();
        for action in actions(&posted.message) {
            match action {
                Action::Accept(id) => {
                    assert!(id.number.0 <= model.last_id, "challenge {id} was shown, but never committed:\n{text}");
                    self.latest.insert(id.number.0, posted.clone());
                }
                Action::Answer { game: id, offer, .. } => {
                    assert!(
                        offer.number <= game(id.number.0, 0).offers_made,
                        "an offer was shown, but never committed:\n{text}"
                    );
                    self.offers.insert(id.number.0, posted.clone());
                }
                Action::Rematch(id) => {
                    assert!(game(id.number.0, 0).ending.is_some(), "an ending was shown, but never committed:\n{text}");
                }
                Action::Play { game: id, turn, mv } if game(id.number.0, turn.number).turn == turn.number => {
                    offered.push(mv)
                }
                _ => {}
            }
        }
        if let Some((id, turn)) = drawn_for(&posted.message) {
            if game(id, turn).turn == turn {
                check_board(text, &offered, game(id, turn));
                self.excused.remove(&id);
                self.lost.remove(&id);
            }
            self.latest.insert(id, posted.clone());
            self.boards.entry(id).or_default().insert(posted.id);
        }
        if !posted.message.rows().is_empty() {
            self.question = posted.only_for.map(|_| posted.clone()).or(self.question.take());
            self.history.push_back(posted.clone());
        }
        if self.history.len() > REMEMBERED {
            self.history.pop_front();
        }
    }
}

fn check_board(text: &str, offered: &[String], game: &Game) {
    let legal: Vec<_> = game.line.legal().iter().map(ToString::to_string).collect();
    for mv in offered {
        assert!(legal.iter().any(|whole| whole.starts_with(mv)), "{mv} is offered, but not legal:\n{text}");
    }
    if game.ending.is_some() {
        for net in Side::ALL.map(|side| game.net(side)).into_iter().filter(|&net| net > 0 && !game.is_void) {
            assert!(text.contains(&format!("wins {net} coin")), "the receipt lacks a net of {net}:\n{text}");
        }
    } else if game.terms.variant.is_hinkey() {
        let tally = text.lines().find(|line| line.contains("keeps")).unwrap_or_default();
        let shown: Vec<i64> = tally.split("keeps **").filter_map(|rest| rest.split('*').next()?.parse().ok()).collect();
        assert_eq!(
            shown,
            Side::ALL.map(|side| game.keeps(side) * game.terms.stake.max(1)),
            "the tally is wrong:\n{text}"
        );
    }
}
