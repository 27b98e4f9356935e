//! `hinkey render`: a picture of a position, or a replay of a game.

use std::fs;
use std::path::PathBuf;

use super::failure::Failure;
use super::line::Line;
use super::output::note;
use crate::config::{self, Config};
use crate::picture::{self, Look, Name, Scene};
use crate::view::captions;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    line: Line,

    /// classic or club for checkers; coins, round, cows or smooches for Hinkey
    #[arg(long, value_name = "LOOK")]
    look: Option<Look>,

    /// The players' names, in the order of play
    #[arg(long, num_args = 2, value_names = ["FIRST", "SECOND"], action = clap::ArgAction::Set)]
    names: Vec<String>,

    /// Put the other side at the bottom. A Hinkey board stays as it is, and only its name strips swap
    #[arg(long)]
    flip: bool,

    /// Where to write: .png for the last position, .gif for the whole game
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

/// Only the extra fonts come from the config, so a picture is drawn even if that cannot be read.
pub fn run(args: &Args, config: Result<Config, config::Error>) -> Result<(), Failure> {
    match config {
        Ok(config) => picture::add_fonts(&config.fonts).map_err(Failure::bad_input)?,
        Err(error) => note(format_args!("warning: drawing with no extra fonts: {error}")),
    }
    let out = args.out.display();
    let draw = match args.out.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "png" => picture::board,
        Some(ending) if ending == "gif" => picture::replay,
        _ => return Err(Failure::bad_input(format!("--out must end in .png or .gif, not {out}"))),
    };
    let bytes = draw(&args.scene()?);
    fs::write(&args.out, bytes).map_err(|error| Failure::cannot_write(&args.out, &error))
}

impl Args {
    fn scene(&self) -> Result<Scene, Failure> {
        let record = self.line.record()?;
        let variant = record.game.variant();
        let look = self.look.unwrap_or(Look::default_for(variant));
        if !look.suits(variant) {
            let suited: Vec<_> = Look::ALL.iter().filter(|look| look.suits(variant)).map(Look::to_string).collect();
            return Err(Failure::bad_input(format!(
                "{look} is not a look for {variant}: choose from {}",
                suited.join(", ")
            )));
        }
        let players =
            <[String; 2]>::try_from(self.names.clone()).unwrap_or(record.players.map(Option::unwrap_or_default));
        Ok(Scene {
            names: players.map(|display| Name { display, username: String::new() }),
            outcome: record.outcome,
            bottom: self.flip.then(|| picture::usual_bottom(variant).other()),
            ..captions::scene(record.game, look)
        })
    }
}
