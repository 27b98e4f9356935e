//! Everything that one seed's run consists of.

use std::{
    hash::DefaultHasher,
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering::SeqCst},
    },
};

use hinkey::{
    chat::{Event, Input, Request, Shard},
    clock::Clock,
    model::Time,
};

use super::{
    books::Books, bot::Bot, crowd::Crowd, model::Model, report::Report, screen::Screen, step::Step, wire::Wire,
};

/// A request that is still on its way, or will be delivered again.
pub struct Stray {
    pub request: Request,
    pub sent_at: i64,
    /// Once it has been delivered, whether it changed anything.
    pub acted: Option<bool>,
}

pub struct Run {
    pub seed: u64,
    pub steps: u64,
    pub step: u64,
    pub time: Arc<AtomicI64>,
    pub wire: Arc<Wire>,
    pub bot: Bot,
    /// A second process, which serves requests and runs no scheduler.
    pub twin: Option<Bot>,
    pub books: Books,
    pub model: Model,
    pub screen: Screen,
    pub crowd: Crowd,
    pub strays: Vec<Stray>,
    pub doing: Step,
    /// What the last step sent, for the report of a failure.
    pub sent: Vec<String>,
    /// When the scheduler next has something to do, as its last round said.
    pub next_due: Option<i64>,
    /// When a call or a commit last failed, or the bot was last down.
    pub troubled_at: i64,
    pub report: Report,
    pub fingerprint: DefaultHasher,
}

impl Drop for Run {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let Self { seed, steps, step, doing, sent, model, .. } = self;
            eprintln!("At {}, with outages {:?}: {doing:?}\n{}", model.now, model.outages, sent.join("\n"));
            eprintln!("Seed {seed} failed at step {step}: HINKEY_SIM_SEED={seed} HINKEY_SIM_STEPS={steps}");
        }
    }
}

impl Run {
    pub async fn new(seed: u64, steps: u64) -> Self {
        let (books, wire, crowd) = (Books::new().await, Arc::new(Wire::new()), Crowd::new(seed));
        let model = Model::new(1_800_000_000_000, crowd.closed_to_bot.into());
        let time = Arc::new(AtomicI64::new(model.now));
        let clock = Clock::new({
            let time = time.clone();
            move || Time(time.load(SeqCst))
        });
        let bot = Bot::start(&books.database, wire.clone(), clock, seed).await;
        bot.0.notify(Event::Connected(Shard::ONLY));
        let (step, twin, screen, strays, doing, sent, next_due, troubled_at, report, fingerprint) = Default::default();
        Self {
            seed,
            steps,
            step,
            time,
            wire,
            bot,
            twin,
            books,
            model,
            screen,
            crowd,
            strays,
            doing,
            sent,
            next_due,
            troubled_at,
            report,
            fingerprint,
        }
    }

    pub async fn another_process(&mut self) -> Bot {
        let (clock, seed) = (self.bot.0.services().clock.clone(), self.crowd.dice.u64(..));
        Bot::start(&self.books.database, self.wire.clone(), clock, seed).await
    }

    /// Discord sends a pressed message's flags as they are now, however old the screen on which it was pressed.
    pub fn note_layout(&self, request: &mut Request) {
        if let Input::Press(press) = &mut request.input {
            press.v2 |= self.wire.room.message(press.message).is_some_and(|posted| posted.message.v2);
        }
    }

    /// Sets the bot's clock to the model's.
    pub fn set_clock(&self) {
        self.time.store(self.model.now, SeqCst);
    }
}
