//! What people do, and what happens by itself. Each feature is a module of free functions over a small context.
//!
//! `route` picks the function, `runner` gives it a transaction, and its [`Effect`]s come out only after the commit.

mod accept;
mod announce;
mod boards;
mod cards;
mod challenge;
mod computer;
mod context;
mod effect;
mod ending;
mod error;
mod fair_play;
mod forget;
mod games;
mod hints;
mod history;
mod home;
mod jobs;
mod ladder;
mod language;
mod leaderboards;
mod lessons;
mod lobby;
mod matches;
mod members;
mod moves;
mod offers;
mod owed_time;
mod pastes;
mod pick;
mod purses;
mod puzzles;
mod records;
mod results;
mod review;
mod route;
mod runner;
mod services;
mod settings;
mod share;
mod start;
mod suggest;
mod tally;
mod thinker;
mod threads;
mod tournament;
mod viewer;
mod void;

pub use effect::{Effect, Moment, Publication, Response, Task, Verdict};
pub use owed_time::Silence;
pub use route::Club;
pub use services::{Services, Setup};
