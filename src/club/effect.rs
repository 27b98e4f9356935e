//! What the club wants done in the chat, in the order given.

use crate::{
    chat::{Choice, MessageId, Place, ServerId, UserId},
    locks::Guard,
    model::{Challenge, ClubGame, GameId, Player, PlayerId, Post, PostKind, Stamped, Studied, tournament::Tournament},
    rules::{Move, hinkey::Point},
    spectators::Viewing,
    view::{self, Audience, Draft},
};

#[derive(Debug)]
pub enum Effect {
    /// A new message for the asker.
    Reply(Draft),
    /// The same, but it replaces the private message that was pressed if there was one.
    Answer(Draft),
    /// Replaces the private message that was pressed. With no such message, nothing is sent.
    Close(Draft),
    /// Replaces the last reply.
    Revise(Draft),
    /// Keeps the viewer that was just sent up to date.
    Watch(Viewing),
    Suggest(Vec<Choice>),
    Publish(Box<Publication>),
    /// Replaces the public message that was pressed, which is no longer a post.
    Edit(MessageId, Draft),
    Delete(Place, MessageId),
    /// Slow work, to be done once the rest is delivered.
    Later(Task),
}

impl Effect {
    pub fn draft_mut(&mut self) -> Option<&mut Draft> {
        match self {
            Self::Reply(draft) | Self::Answer(draft) | Self::Close(draft) | Self::Revise(draft) => Some(draft),
            Self::Edit(_, draft) => Some(draft),
            Self::Publish(publication) => Some(&mut publication.draft),
            Self::Watch(_) | Self::Suggest(_) | Self::Delete(..) | Self::Later(_) => None,
        }
    }
}

/// A turn, and how far its move has been chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    turn: Stamped<u32>,
    choosing: Option<Move>,
    lifted: Option<Point>,
}

impl Moment {
    pub fn of(game: &ClubGame) -> Self {
        Self { turn: game.turn(), choosing: game.choosing(), lifted: game.lifted() }
    }
}

/// An update to a post, ready to send.
#[derive(Debug)]
pub struct Publication {
    pub post: Post,
    /// The update is stored, so it is sent again unless it is recorded as shown. A tapped move's is not: that spares
    /// the usual move a second write.
    pub is_stored: bool,
    /// What it shows, if the post is the board of a live game.
    pub live_board: Option<Moment>,
    pub draft: Draft,
}

impl Publication {
    /// A stored update that is no live board.
    pub fn new(post: Post, draft: Draft) -> Self {
        Self { post, is_stored: true, live_board: None, draft }
    }

    pub fn of_game(post: Post, game: &ClubGame, followers: &[Player]) -> Self {
        let live_board = (post.subject.kind == PostKind::Board && game.is_live()).then(|| Moment::of(game));
        Self { draft: view::post::of_game(&post, game, followers), post, is_stored: true, live_board }
    }

    pub fn of_challenge(post: Post, challenge: &Challenge) -> Self {
        let draft = view::post::of_challenge(&post, challenge);
        Self::new(post, draft)
    }

    pub fn of_tournament(post: Post, tournament: &Tournament) -> Self {
        let draft = view::post::of_tournament(&post, tournament);
        Self::new(post, draft)
    }

    pub fn is_live_board(&self) -> bool {
        self.live_board.is_some()
    }
}

#[derive(Clone, Debug)]
pub enum Task {
    Think(GameId),
    Review(Box<Reviewing>),
    /// Puts right the number of spectators on a game's board.
    Recount(GameId),
}

/// A review that someone is waiting for.
#[derive(Clone, Debug)]
pub struct Reviewing {
    pub studied: Studied,
    pub asker: UserId,
    /// The asker as a player, who is the owner of a pasted game.
    pub owner: Option<PlayerId>,
    pub server: Option<ServerId>,
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Served,
    Refused,
    /// Whoever handled this interaction first answers it too.
    Duplicate,
}

/// Keep it until its effects are delivered: it holds their games' locks, so that boards arrive in order.
#[derive(Debug)]
pub struct Response {
    pub effects: Vec<Effect>,
    pub verdict: Verdict,
    /// The store holds this process's claim on the interaction, so no other process will answer it.
    pub is_claimed: bool,
    pub(super) _locks: Vec<Guard<GameId>>,
}

impl Response {
    pub(super) fn unlocked(verdict: Verdict, effects: Vec<Effect>) -> Self {
        Self { effects, verdict, is_claimed: false, _locks: Vec::new() }
    }

    pub(super) fn served(effects: Vec<Effect>) -> Self {
        Self::unlocked(Verdict::Served, effects)
    }

    pub fn refusal(draft: impl Into<Draft>) -> Self {
        Self::unlocked(Verdict::Refused, vec![Effect::Reply(draft.into())])
    }
}

impl From<Effect> for Response {
    fn from(effect: Effect) -> Self {
        Self::served(vec![effect])
    }
}

/// The response of a handler that only reads, as a new message.
pub(super) fn reply<E>(draft: Draft) -> Result<Response, E> {
    Ok(Effect::Reply(draft).into())
}

/// The same, in place of the private message that was pressed if there was one.
pub(super) fn answer<E>(draft: Draft) -> Result<Response, E> {
    Ok(Effect::Answer(draft).into())
}
