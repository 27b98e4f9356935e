//! What people can ask for, as types: slash commands, and the actions that buttons carry.

mod action;
mod commands;
mod declaration;
mod id;
mod options;
mod proposal;
mod puzzle;
mod study;
mod tournament;

pub use action::{Action, Home, ResignCost, Topic, UnknownButton};
pub use commands::{Command, DECLARATIONS, ParseError};
pub use declaration::{Availability, Declaration, Parameter, ParameterKind, Suggestions, Wanted};
pub use options::BadOption;
pub use proposal::{LevelChoice, Proposal};
pub use puzzle::{PuzzleAction, PuzzleRef};
pub use study::{Filter, Spot, Step, Study};
pub use tournament::TournamentButton;
