//! The arguments that name a game: `GAME [--from POSITION] [MOVE...]`.

use super::Failure;
use crate::rules::{Game, Position, Variant};

/// A game and where it starts.
#[derive(clap::Args)]
pub struct Start {
    /// checkers, hinkey or morris
    #[arg(value_name = "GAME")]
    pub variant: Variant,

    /// Start here, such as B:W21,22,K30:B1,2,K9 or H:Ha1,d2:Tb4,g7:7:7
    #[arg(long, value_name = "POSITION")]
    from: Option<String>,
}

impl Start {
    pub fn position(&self) -> Result<Position, Failure> {
        let Some(text) = &self.from else { return Ok(Position::start(self.variant)) };
        Position::parse(self.variant, text).map_err(|error| Failure::bad_input(format!("bad position: {error}")))
    }
}

/// A game, where it starts and the moves played. Use it with `#[command(flatten)]`.
#[derive(clap::Args)]
pub struct Line {
    #[command(flatten)]
    pub start: Start,

    /// One move in each argument, such as 11-15, 9x18x27, d2 or d2-d3xa1
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Line {
    /// Plays the line.
    pub fn game(&self) -> Result<Game, Failure> {
        let mut game = Game::from_position(self.start.position()?);
        for (index, text) in self.moves.iter().enumerate() {
            game.play_text(text)
                .map_err(|refusal| Failure::bad_input(format!("move {} ({text:.40}): {refusal}", index + 1)))?;
        }
        Ok(game)
    }
}
