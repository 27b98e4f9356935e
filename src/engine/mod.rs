//! The computer player: choosing moves, judging draw offers and reviewing games. It knows nothing but the rules.

mod analysis;
pub mod games;
mod level;
mod likeness;
mod line;
mod merit;
mod mistake;
pub mod network;
mod opponent;
mod review;
pub mod score;
mod search;
pub mod tables;

use std::sync::Arc;
use std::time::Instant;

pub use analysis::{Analysis, Choice, Proven};
pub use level::Level;
pub use likeness::Likeness;
pub use line::{net_captures, threats};
pub use merit::Merit;
pub use mistake::Mistake;
use network::Network;
pub use review::{Explanation, Review, TurningPoint};
pub use search::{Effort, Judgement, Selectivity};
use search::{Memory, Search};
pub use tables::Tables;
use tables::{Advice, Ending};

use crate::rules::{Game, Move, Position, Variant};

/// In a drawn ending the search only looks for the most awkward of the safe moves.
const DRAWN_DEPTH: u8 = 6;

/// A player for one thread. It can serve any number of games, and does best when it follows one from move to move.
pub struct Engine {
    tables: Arc<Tables>,
    checkers: Judgement,
    hinkey: Judgement,
    memory: Memory,
    /// Where the last search started, if the next may build on it.
    searched: Option<Position>,
}

impl Engine {
    pub fn new(tables: Arc<Tables>) -> Self {
        let checkers = Judgement { network: Network::trained(Variant::Checkers), selectivity: Selectivity::CHECKERS };
        let hinkey = Judgement { network: Network::trained(Variant::Hinkey), selectivity: Selectivity::HINKEY };
        Self { tables, checkers, hinkey, memory: Memory::new(), searched: None }
    }

    /// How it judges a game, for tuning.
    pub fn judgement(&mut self, variant: Variant) -> &mut Judgement {
        if variant.is_hinkey() { &mut self.hinkey } else { &mut self.checkers }
    }

    /// Searches the game's position, unless it is over. With the same tables and no time limit, the same
    /// searches in the same order repeat exactly.
    pub fn analyse(&mut self, game: &Game, effort: Effort, seed: u64) -> Option<Analysis> {
        if game.outcome().is_some() {
            return None;
        }
        let Self { tables, checkers, hinkey, memory, searched } = self;
        let before = |plies| game.position_at(game.moves().len().checked_sub(plies)?);
        if effort.recalls && searched.is_some() && [before(1), before(2)].contains(searched) {
            memory.carry_on();
        } else {
            memory.forget();
        }
        *searched = effort.recalls.then(|| game.position());
        match game.position() {
            Position::Checkers(position) => analyse(game, position, tables, checkers, memory, effort, seed),
            Position::Hinkey(position) => analyse(game, position, tables, hinkey, memory, effort, seed),
        }
    }

    /// Searches every legal move but those in `except`, if there is another. It shows how much the best move matters.
    pub fn analyse_without(&mut self, game: &Game, except: &[Move], effort: Effort) -> Option<Analysis> {
        fn among<P: Ending>(search: Search<P>, game: &Game, position: P, except: &[Move]) -> Option<Analysis> {
            let mut moves = position.moves();
            moves.retain(|mv| game.outcome().is_none() && !except.contains(&(*mv).into()));
            search.run(game, position, &moves, 0)
        }
        let Self { tables, checkers, hinkey, memory, searched } = self;
        memory.forget();
        *searched = None;
        let table = if effort.tables { tables.request(game.variant()) } else { None };
        match game.position() {
            Position::Checkers(at) => among(Search::new(checkers, memory, table, effort), game, at, except),
            Position::Hinkey(at) => among(Search::new(hinkey, memory, table, effort), game, at, except),
        }
    }
}

fn analyse<P: Ending>(
    game: &Game,
    position: P,
    tables: &Arc<Tables>,
    judgement: &Judgement,
    memory: &mut Memory,
    effort: Effort,
    seed: u64,
) -> Option<Analysis> {
    let started = Instant::now();
    let table = if effort.tables && position.nears_ending() { tables.request(game.variant()) } else { None };
    let advice = table.and_then(|table| table.advise(game, position, seed));
    let effort = Effort { time: effort.time.saturating_sub(started.elapsed()), ..effort };
    let mut search = |table, effort, moves: &[P::Move]| {
        Search::new(judgement, memory, table, effort).run(game, position, moves, seed)
    };
    match advice {
        None => search(table, effort, &position.moves()),
        Some(Advice::Play(analysis)) => Some(Analysis { nodes: analysis.nodes.min(effort.nodes), ..analysis }),
        Some(Advice::Search(moves)) => search(None, effort, &moves),
        Some(Advice::Hold(moves)) => {
            let trying = search(None, Effort { depth: effort.depth.min(DRAWN_DEPTH), ..effort }, &moves)?;
            Some(Analysis { score: score::draw(position.lead()), result: Some(Proven::Draw), ..trying })
        }
    }
}
