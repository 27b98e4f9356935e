//! One seed's run: its people and purses, its faults, and the check after each step.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use hinkey::{
    chat::{ChannelId, Failure, Request, UserId},
    config::Limits,
    demo::room::Posted,
    model::{
        ClubGame, GameId, SECOND,
        tournament::{Pairing, Stage, Tournament},
    },
};

use super::referee::{Referee, Slot};
use crate::{
    club::{bot::*, flaky::Call},
    database::Database,
    simulation::{books::Books, report::Report},
};

pub const STARTING_PURSE: i64 = 10_000;

/// A tournament that is not over.
pub struct Held {
    pub referee: Referee,
    /// Its live message as it was first posted, with every button.
    pub posted: Arc<Posted>,
    pub is_started: bool,
    /// The games that were resigned or drawn, and have not been voided.
    pub finished: Vec<(GameId, Slot)>,
}

pub struct Night {
    pub bot: TestBot,
    books: Books,
    pub dice: fastrand::Rng,
    pub people: Vec<User>,
    pub channel: u64,
    pub held: Option<Held>,
    pub purses: BTreeMap<UserId, i64>,
    pub report: Report,
}

impl Night {
    pub async fn new(seed: u64) -> Self {
        let books = Books::new().await;
        let database = Database { address: books.database.address.clone(), folder: tempfile::tempdir().unwrap() };
        let bot =
            TestBot::without_boards(database, Limits { actions_per_ten_seconds: 100_000, ..Limits::default() }).await;
        bot.slash(MOD, "settings", with!("starting-purse": STARTING_PURSE, "threads": seed % 2 == 1)).await;
        let (dice, people) =
            (fastrand::Rng::with_seed(seed), (1..=9).map(|id| User::new(1000 + id, "Player")).collect());
        Self { bot, books, dice, people, channel: 10, held: None, purses: BTreeMap::new(), report: Report::default() }
    }

    pub async fn play(mut self, steps: u64) -> Report {
        for _ in 0..steps {
            self.act().await;
            self.check().await;
            self.report.count("step");
        }
        let (file, copy) = (self.books.export().await, Books::new().await);
        copy.store.import(&file[..], drop).await.unwrap();
        assert!(copy.export().await == file, "the import does not export as the file that it read");
        self.report.count("export and import");
        self.report
    }

    /// Sends a request, with whatever goes wrong with it, and says whether it can have changed anything.
    pub async fn send(&mut self, request: Request) -> bool {
        let roll = self.dice.u8(..100);
        match roll {
            0..4 => {
                self.books.fail_commits(true).await;
                self.bot.send(request).await;
                self.books.fail_commits(false).await;
                self.report.count("failed commit");
            }
            4..10 => {
                self.bot.chat.fail(&[Call::Answer, Call::FollowUp, Call::Post, Call::Edit], Failure::Unavailable);
                self.bot.send(request).await;
                self.bot.chat.mend();
                self.report.count("failed reply");
            }
            10..18 => {
                self.bot.serve(&request);
                for _ in 0..self.dice.u8(..4) {
                    self.bot.host.idle().await;
                    self.bot.host.round().await.unwrap();
                }
                self.bot.host.idle().await;
                self.bot.restart(SECOND).await;
                self.report.count("crash");
            }
            _ => drop(self.bot.send(request).await),
        }
        self.bot.wait(6 * SECOND).await;
        roll >= 4
    }

    pub async fn live_games(&self) -> Vec<(ClubGame, [UserId; 2])> {
        let games = self.bot.store().read().await.unwrap().live_in(ChannelId(self.channel), self.bot.now()).await;
        let with_users = |game: ClubGame| (game.clone(), game.players().each_ref().map(|player| player.user.unwrap()));
        games.unwrap().into_iter().map(with_users).collect()
    }

    async fn stored(&self) -> Tournament {
        self.bot.store().read().await.unwrap().latest_tournament(ChannelId(self.channel)).await.unwrap().unwrap()
    }

    /// Pays those who still have a purse.
    pub fn pay(&mut self, amounts: impl IntoIterator<Item = (UserId, i64)>) {
        for (user, coins) in amounts {
            self.purses.entry(user).and_modify(|purse| *purse += coins);
        }
    }

    async fn follow_rounds(&mut self) {
        let stored = self.stored().await;
        let Some(Held { referee, .. }) = self.held.as_mut().filter(|held| held.is_started) else { return };
        if !referee.has_started() {
            let seeded: Vec<_> = stored.entrants.iter().map(|entrant| entrant.player.user.unwrap()).collect();
            assert_eq!(BTreeSet::from_iter(&seeded), BTreeSet::from_iter(&referee.entrants));
            referee.entrants = seeded;
        }
        let pair = |it: &Pairing| (referee.entrants[it.first], it.second.map(|seed| referee.entrants[seed]));
        let paired: Vec<_> = stored.rounds.iter().map(|round| round.iter().map(pair).collect()).collect();
        let prizes = referee.follow(&paired);
        assert_eq!(stored.stage, if prizes.is_some() { Stage::Finished } else { Stage::Running });
        if let Some(prizes) = prizes {
            self.report.count(format!("finished {}", referee.format).leak());
            self.held = None;
            self.pay(prizes);
        }
    }

    async fn check(&mut self) {
        if self.held.is_some() {
            self.follow_rounds().await;
        }
        let referee = self.held.as_ref().map(|held| held.referee.clone()).unwrap_or_default();
        let live: Vec<_> = self.live_games().await.into_iter().map(|(_, players)| players).collect();
        assert_eq!((live.len(), BTreeSet::from_iter(live)), (referee.live.len(), referee.live));

        let audit = self.books.store.audit(drop).await.unwrap();
        assert_eq!((audit.mismatches.summary(), audit.staked.0), (None, referee.fee * referee.entrants.len() as i64));
        assert_eq!(BTreeMap::from_iter(audit.purses.iter().map(|purse| (purse.user, purse.coins.0))), self.purses);
    }
}
