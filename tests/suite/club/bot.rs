//! A bot, a room and a clock, driven as people would drive them.

mod options;
mod people;
mod reading;
mod scenes;

use std::{
    sync::{
        Arc,
        atomic::{AtomicI64, AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use hinkey::{
    chat::{Event, Input, InteractionId, InteractionToken, Options, Permission, Press, Request, Row, Shard},
    clock::Clock,
    club::Setup,
    config::Limits,
    delivery::Draw,
    demo::room::Posted,
    engine::Tables,
    host::Host,
    model::{ClubGame, GameId, MINUTE, Time},
    store::Store,
    view::Art,
};

pub(crate) use self::{options::*, people::*, reading::*};
use super::flaky::Flaky;
use crate::database::Database;

/// Heads has taken one, on b4, and it is Tails' turn.
pub const ONE_TAKEN: &str = "a1 b4 d1 b6 g1xb4";
/// Enough moves for a game to count if it is quit. Nothing is taken, and it is Heads' turn.
pub const FIVE_EACH: &str = "a1 b4 d1 b6 a4 d2 c3 f2 e3 g7";

pub struct TestBot {
    pub host: Host,
    pub chat: Arc<Flaky>,
    pub database: Database,
    limits: Limits,
    draw: Draw,
    time: Arc<AtomicI64>,
    interactions: AtomicU64,
}

impl TestBot {
    pub async fn new() -> Self {
        Self::limited(Limits::default()).await
    }

    pub async fn limited(limits: Limits) -> Self {
        Self::on(Database::new().await, limits).await
    }

    pub async fn on(database: Database, limits: Limits) -> Self {
        Self::drawing_with(Art::draw, database, limits).await
    }

    /// For a test of dozens of games, in which drawing the boards would take most of the time.
    pub async fn without_boards(database: Database, limits: Limits) -> Self {
        Self::drawing_with(|art| if let Art::Board(_) = art { "a board".into() } else { art.draw() }, database, limits)
            .await
    }

    async fn drawing_with(draw: Draw, database: Database, limits: Limits) -> Self {
        let (chat, time) = (Arc::new(Flaky::default()), Arc::new(AtomicI64::new(1_800_000_000_000)));
        let host = start(draw, &database, limits, &time, &chat).await;
        Self { host, chat, database, limits, draw, time, interactions: AtomicU64::new(1) }
    }

    /// A second process on the same database and room.
    pub async fn twin(&self) -> Host {
        start(self.draw, &self.database, self.limits, &self.time, &self.chat).await
    }

    /// Stops the bot, and starts it again after `downtime`.
    pub async fn restart(&mut self, downtime: Duration) {
        self.host.stop().await;
        self.set_time(self.now() + downtime);
        self.host = self.twin().await;
    }

    pub fn store(&self) -> &Store {
        &self.host.services().store
    }

    /// Tells the bot some news from the gateway, and waits for all that follows from it.
    pub async fn notify(&self, event: Event) {
        self.host.notify(event);
        settle(&self.host).await;
    }

    pub fn now(&self) -> Time {
        Time(self.time.load(SeqCst))
    }

    pub fn set_time(&self, time: Time) {
        self.time.store(time.0, SeqCst);
    }

    /// Lets time pass, running each job and sending each post at its own moment.
    pub async fn wait(&self, duration: Duration) {
        let until = self.now() + duration;
        for _ in 0..10_000 {
            match settle(&self.host).await.filter(|&next| next <= until) {
                Some(next) => self.set_time(next),
                None => return self.set_time(until),
            }
        }
        panic!("something falls due again and again");
    }

    pub fn request(&self, user: User, input: Input) -> Request {
        let id = InteractionId(self.interactions.fetch_add(1, SeqCst));
        let User { place, manages_server, missing, .. } = user;
        Request {
            id,
            asker: user.person(),
            manages_server,
            locale: user.locale.into(),
            community_locale: user.community_locale.map(Into::into),
            place,
            missing: missing.iter().copied().filter(|&it| it != Permission::CreatePublicThreads).collect(),
            missing_for_threads: missing.into(),
            input,
        }
    }

    pub fn command(&self, user: User, name: &str, options: Options) -> Request {
        self.request(user, Input::Command { name: name.into(), options })
    }

    /// A tap on the control whose label is `label`, or starts with it and a space.
    #[track_caller]
    pub fn tap(&self, user: User, on: &Posted, label: &str) -> Request {
        let fits = |(text, ..): &(String, _, _)| text == label || text.starts_with(&format!("{label} "));
        let found = on.controls().into_iter().find(fits);
        let (_, id, value) = found.unwrap_or_else(|| panic!("no {label:?} in {:?} under:\n{}", on.labels(), on.text()));
        self.request(user, Input::Press(Press::on(on.id, &on.message, id, value)))
    }

    /// Hands the bot a request, and does not wait for what follows.
    pub fn serve(&self, request: &Request) {
        self.host.serve(request.clone(), self.chat.room.open(request));
    }

    /// Hands a process a request that was so long on its way that it is deferred.
    pub fn serve_late(&self, host: &Host, request: Request) {
        let token = self.chat.room.open(&request);
        host.serve(request, InteractionToken { received: token.received - Duration::from_secs(2), ..token });
    }

    /// Sends requests all at once, and waits for all that follows from them.
    pub async fn together<const N: usize>(&self, requests: [Request; N]) -> [Outcome; N] {
        let newest = |request: &Request| self.chat.room.read(request.place.channel()).last().map(|posted| posted.id);
        let before = requests.each_ref().map(newest);
        requests.iter().for_each(|request| self.serve(request));
        settle(&self.host).await;
        assert_eq!(self.chat.room.rejections(), [""; 0]);
        std::array::from_fn(|n| {
            let mut produced = self.chat.room.produced(requests[n].id);
            // A public follow-up is posted with the bot's own token.
            let posted = self.chat.room.read(requests[n].place.channel()).into_iter();
            if N == 1 || produced.messages.iter().all(|posted| posted.only_for.is_some()) {
                produced.messages.extend(posted.filter(|posted| Some(posted.id) > before[n] && posted.asker.is_none()));
            }
            Outcome(produced)
        })
    }

    pub async fn send(&self, request: Request) -> Outcome {
        let [outcome] = self.together([request]).await;
        outcome
    }

    pub async fn slash(&self, user: User, name: &str, options: Options) -> Outcome {
        self.send(self.command(user, name, options)).await
    }

    pub async fn press(&self, user: User, on: &Posted, label: &str) -> Outcome {
        self.send(self.tap(user, on, label)).await
    }

    /// Picks the option with exactly this label from the menu with this placeholder.
    pub async fn pick(&self, user: User, on: &Posted, placeholder: &str, label: &str) -> Outcome {
        let menu = on.message.rows().into_iter().find_map(|row| match row {
            Row::Menu(menu) if menu.placeholder.starts_with(placeholder) => Some(menu),
            _ => None,
        });
        let menu = menu.unwrap_or_else(|| panic!("no menu {placeholder:?} under:\n{}", on.text()));
        let option = menu.options.iter().find(|option| option.label == label);
        let value = option.unwrap_or_else(|| panic!("no {label:?} in {:?}", menu.options)).value.clone();
        self.send(self.request(user, Input::Press(Press::on(on.id, &on.message, menu.id, Some(value))))).await
    }

    /// The values that autocomplete offers.
    pub async fn suggest(&self, user: User, name: &str, focus: &str, typed: &str) -> Vec<String> {
        let options = Options([(focus.into(), typed.into_value())].into());
        let asked = self.request(user, Input::Suggest { name: name.into(), options, focus: focus.into() });
        self.send(asked).await.0.suggestions.into_iter().map(|choice| choice.value).collect()
    }

    pub async fn check_books(&self) {
        assert_eq!(self.store().audit(drop).await.unwrap().mismatches.named, [""; 0]);
    }

    pub fn public_messages(&self) -> Vec<Arc<Posted>> {
        self.chat.room.read(HERE.channel()).into_iter().filter(|posted| posted.only_for.is_none()).collect()
    }

    pub fn boards(&self) -> Vec<Arc<Posted>> {
        self.public_messages().into_iter().filter(|posted| posted.labels().contains(&"More".into())).collect()
    }

    /// The newest board here.
    pub fn board(&self) -> Arc<Posted> {
        self.boards().pop().expect("there is no board")
    }

    /// A message as it is now.
    pub fn again(&self, posted: &Posted) -> Arc<Posted> {
        self.chat.room.message(posted.id).expect("the message is gone")
    }

    pub async fn game(&self, id: i64) -> ClubGame {
        self.store().read().await.unwrap().game(GameId(id), self.now()).await.unwrap().unwrap()
    }

    pub async fn moves(&self, id: i64) -> String {
        self.game(id).await.state().moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Coins free and at stake, as they are stored.
    pub async fn coins(&self, user: User) -> (i64, i64) {
        let mut reader = self.store().read().await.unwrap();
        let player = reader.player(user.id, None).await.unwrap().unwrap();
        let purse = reader.purse(user.place.server().unwrap(), player.id).await.unwrap().unwrap();
        (purse.free.0, purse.staked.0)
    }
}

async fn start(draw: Draw, database: &Database, limits: Limits, time: &Arc<AtomicI64>, chat: &Arc<Flaky>) -> Host {
    let time = time.clone();
    let clock = Clock::new(move || Time(time.load(SeqCst)));
    let store = database.open().await;
    let setup = Setup { me: BOT.id, store, cache: None, nudge_after: 2 * MINUTE, limits, clock, seed: 1 };
    let host = Host::drawing_with(draw, setup, Tables::none(), chat.clone());
    host.notify(Event::Connected(Shard::ONLY));
    settle(&host).await;
    host
}

/// Runs every job and sends every post that is due, and says when the next one is.
pub async fn settle(host: &Host) -> Option<Time> {
    for _ in 0..10_000 {
        host.idle().await;
        let round = host.round().await.expect("the scheduler failed");
        if round.started == 0 && round.next_due.is_none_or(|due| due > host.services().clock.now()) {
            return round.next_due;
        }
    }
    panic!("the scheduler never rests");
}
