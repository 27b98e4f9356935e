//! A board as a picture: its scene, its players' names and clocks, and which way up it is.

use std::time::Duration;

use super::{
    captions::captions,
    describe::in_words,
    illustration::Illustration,
    pace,
    words::{side_name, who},
};
use crate::{
    model::{Bottom, ClubGame, Player},
    picture::{Captions, Look, Name, Scene, usual_bottom},
    rules::{Game, Move, Side, pdn::Record},
    text::{Locale, Text, text},
};

/// A scene with no captions yet.
pub struct Diagram {
    pub scene: Scene,
    /// Whose names to draw. Without them, the scene's own are drawn.
    players: Option<[Player; 2]>,
    /// Each side's time, if it has a clock for the whole game.
    clocks: [Option<Duration>; 2],
}

impl Diagram {
    pub fn new(state: Game, look: Look) -> Self {
        Self { scene: Scene::new(state, look, Captions::default()), players: None, clocks: [None; 2] }
    }

    /// The game as it stands now.
    pub fn of(game: &ClubGame) -> Self {
        let scene = Self::new(game.state().clone(), game.terms().look).scene;
        let scene = Scene { outcome: game.standing_outcome(), bottom: Some(bottom(game)), ..scene };
        Self { scene, players: Some(game.players().clone()), clocks: of_people(game, game.clocks()) }
    }

    /// The game after `ply` moves. It has an outcome only at its end.
    pub fn at(game: &ClubGame, ply: usize) -> Self {
        let mut diagram = Self::of(game);
        diagram.scene.game = game.state().until(ply);
        diagram.scene.outcome = game.outcome().filter(|_| ply == game.state().moves().len());
        if ply < game.state().moves().len() {
            diagram.clocks = of_people(game, game.clocks_at(ply));
        }
        diagram
    }

    /// A game from a file after `ply` moves. It has an outcome only at its end.
    pub fn of_record(record: &Record, look: Look, ply: usize) -> Self {
        let name = |name: Option<String>| Name { display: name.unwrap_or_default(), username: String::new() };
        let mut diagram = Self::new(record.game.until(ply), look);
        diagram.scene.names = record.players.clone().map(name);
        diagram.scene.outcome = record.outcome.filter(|_| ply == record.game.moves().len());
        diagram
    }

    pub fn choosing(mut self, stem: Option<Move>) -> Self {
        self.scene.choosing = stem;
        self
    }

    /// Draws a move of the position as a green arrow, and names it in the alt text.
    pub fn suggesting(mut self, mv: Move) -> Self {
        self.scene.advice.good = Some(mv);
        self
    }

    /// Puts this side at the bottom, or with `flip` at the top.
    pub fn seen_from(mut self, side: Side, flip: bool) -> Self {
        self.scene.bottom = Some(if flip { side.other() } else { side });
        self
    }

    pub fn board(self) -> Illustration {
        let clocks = Side::ALL.into_iter().filter_map(|side| {
            let time = pace::clock(self.clocks[side.index()]?);
            Some(text!("alt-clock", side = side_name(self.scene.look, side), time))
        });
        let alt = Text::sentences([in_words(&self.scene)].into_iter().chain(clocks));
        Illustration::board(alt, move |locale| self.captioned(locale))
    }

    pub fn replay(mut self) -> Illustration {
        self.clocks = [None; 2];
        let moves = self.scene.game.moves().len().div_ceil(2);
        let alt = Text::sentences([text!("alt-replay", moves), in_words(&self.scene)]);
        Illustration::replay(alt, move |locale| self.captioned(locale))
    }

    fn captioned(&self, locale: Locale) -> Scene {
        let mut scene = Scene { captions: captions(self.scene.look, locale), ..self.scene.clone() };
        scene.clocks = self.clocks.map(|left| Some(pace::clock_face(left?, locale)));
        if let Some(players) = &self.players {
            scene.names = players.each_ref().map(|player| drawn_name(player, locale));
        }
        scene
    }
}

/// The computer has no clock.
fn of_people(game: &ClubGame, clocks: Option<[Duration; 2]>) -> [Option<Duration>; 2] {
    Side::ALL.map(|side| clocks.filter(|_| !game.player(side).is_computer()).map(|clocks| clocks[side.index()]))
}

/// The side at the bottom of a game's public board. The picture and the arrows on the buttons both follow this.
pub fn bottom(game: &ClubGame) -> Side {
    let (terms, turn) = (game.terms(), game.state().turn());
    // The board does not turn for a side that has no move to choose.
    let is_passed_over = match terms.level {
        Some(_) => game.mover().is_computer(),
        None => game.state().outcome().is_some() || game.forced_at().is_some(),
    };
    let side = if is_passed_over { turn.other() } else { turn };
    let is_own = match game.player(side).preferences.bottom {
        // In a quick game both are watching, and a board that turned at every move would lose them.
        Bottom::Auto => terms.level.is_some() || (!terms.pace.is_quick() && !terms.variant.is_hinkey()),
        Bottom::Mine => true,
        Bottom::Fixed => false,
    };
    if is_own { side } else { usual_bottom(terms.variant) }
}

pub fn drawn_name(player: &Player, locale: Locale) -> Name {
    match player.user {
        Some(_) => player.name.clone(),
        None => Name { display: who(player).plain(locale), username: String::new() },
    }
}
