//! One request, from its arrival to the last of its effects.

use std::{
    borrow::Cow,
    pin::pin,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, timeout, timeout_at},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    attachments::Downloads,
    guard::guarded,
    metrics::{Metrics, Outcome},
    tasks::Tasks,
    throttle::Throttle,
    uptime::Uptime,
};
use crate::{
    chat::{Input, InteractionToken, Permission, Request, UserId},
    club::{Response, Verdict},
    delivery::{self, Chats, Interaction},
    locks::{Guard, Locks, lock},
    text::Locale,
    view::ServiceError,
};

/// Discord allows 3 seconds, of which the way here and the way back take some.
const DEFER_AFTER: Duration = Duration::from_millis(1800);
/// The longest wait behind the same person's earlier requests.
const OWN_QUEUE_WAIT: Duration = Duration::from_secs(10);
/// How many replays one person may be waiting for.
const MOST_OWN_REPLAYS: usize = 3;
/// How many requests may wait behind their own askers' earlier ones, or to be told "busy" or "slow down". Past that,
/// requests go unanswered.
const MOST_WAITING: usize = 10_000;

pub struct Requests {
    chats: Chats,
    tasks: Arc<Tasks>,
    uptime: Arc<Uptime>,
    metrics: Arc<Metrics>,
    tracker: TaskTracker,
    stopping: CancellationToken,
    throttle: Mutex<Throttle>,
    /// A person's requests are worked on one at a time, and take a permit only then, so nobody can fill the bot alone.
    askers: Locks<UserId>,
    /// A person's replays are drawn one at a time, so nobody else's waits behind more than one of them.
    replayers: Locks<UserId>,
    downloads: Downloads,
    waiting: Arc<Semaphore>,
    working: Arc<Semaphore>,
}

/// A request's right to be worked on.
struct Admission {
    _asker: Option<Guard<UserId>>,
    permit: OwnedSemaphorePermit,
}

impl Requests {
    pub fn new(
        chats: Chats,
        tasks: Arc<Tasks>,
        uptime: Arc<Uptime>,
        metrics: Arc<Metrics>,
        tracker: TaskTracker,
        stopping: CancellationToken,
    ) -> Arc<Self> {
        let limits = tasks.club.0.limits;
        Arc::new(Self {
            chats,
            tasks,
            uptime,
            metrics,
            tracker,
            stopping,
            throttle: Mutex::new(Throttle::new(limits.actions_per_ten_seconds)),
            askers: Locks::default(),
            replayers: Locks::default(),
            downloads: Downloads::default(),
            waiting: Arc::new(Semaphore::new(MOST_WAITING)),
            working: Arc::new(Semaphore::new(limits.requests_in_flight as usize)),
        })
    }

    pub fn in_flight(&self) -> usize {
        self.tasks.club.0.limits.requests_in_flight as usize - self.working.available_permits()
    }

    /// Takes a request, and answers it in the background.
    pub fn serve(self: &Arc<Self>, request: Request, token: InteractionToken) {
        let now = self.uptime.now();
        let is_allowed = {
            let mut throttle = lock(&self.throttle);
            if !throttle.is_new(request.id) {
                return self.metrics.count(Outcome::Duplicate);
            }
            throttle.allows(request.asker.id, now)
        };
        let Ok(waiting) = self.waiting.clone().try_acquire_owned() else { return self.metrics.count(Outcome::Busy) };
        let turned_away =
            if self.stopping.is_cancelled() { Some(Outcome::Busy) } else { (!is_allowed).then_some(Outcome::Slowed) };
        let requests = self.clone();
        self.tracker.spawn(async move {
            requests.attend(request, token, turned_away).await;
            drop(waiting);
        });
    }

    async fn attend(&self, request: Request, token: InteractionToken, turned_away: Option<Outcome>) {
        let defer_at = token.received + DEFER_AFTER;
        let mut interaction = Interaction::new(&self.chats, &request, token, self.metrics.acknowledge_time.clone());
        let (mut response, outcome, mut admission) =
            in_time(&mut interaction, defer_at, self.decide(&request, turned_away)).await;
        self.metrics.count(outcome);
        tracing::debug!(interaction = request.id.0, ?outcome, "handled");
        if outcome == Outcome::Duplicate {
            return;
        }

        if response.is_claimed {
            interaction.claim();
        }

        let mut replayer = None;
        match delivery::has_replay(&response) {
            Some(_) if self.replayers.users(request.asker.id) >= MOST_OWN_REPLAYS => {
                response = Response::refusal(ServiceError::Flooding);
            }
            Some(private) => {
                // The asker's own moves need not wait for the replay.
                admission = None;
                replayer = Some(tokio::join!(self.replayers.lock(request.asker.id), interaction.think(private)).0);
            }
            None => {}
        }
        let (publisher, locale) = (&self.tasks.publisher, Locale::from_discord(&request.locale));
        // Without Attach Files, Discord may drop a picture without a word.
        let preparing =
            delivery::prepare(publisher, response, locale, request.missing.contains(&Permission::AttachFiles));
        let parcel = in_time(&mut interaction, defer_at, preparing).await;
        drop(replayer);
        let permit = admission.map(|admission| admission.permit);
        let tasks = delivery::deliver(publisher, parcel, Some(&mut interaction)).await;
        drop(permit);
        self.tasks.run(tasks, Some(&mut interaction), locale).await;
    }

    async fn decide(&self, request: &Request, turned_away: Option<Outcome>) -> (Response, Outcome, Option<Admission>) {
        let mut request = Cow::Borrowed(request);
        let admitted = match turned_away {
            Some(outcome) => Err(outcome),
            None => {
                // A download comes first, so that the asker's own moves do not wait for it.
                self.downloads.fetch(&self.chats, &mut request).await;
                self.admit(&request).await
            }
        };
        let admission = match admitted {
            Ok(admission) => admission,
            Err(outcome) => {
                let error = if outcome == Outcome::Slowed { ServiceError::Flooding } else { ServiceError::Busy };
                return (Response::refusal(error), outcome, None);
            }
        };
        let (response, outcome) = match guarded(self.tasks.club.handle(&request)).await {
            Ok(response) => {
                let outcome = match response.verdict {
                    Verdict::Served => Outcome::Served,
                    Verdict::Refused => Outcome::Refused,
                    Verdict::Duplicate => Outcome::Duplicate,
                };
                (response, outcome)
            }
            Err(error) => {
                if !matches!(error, ServiceError::Bug) {
                    self.uptime.doubt_database();
                }
                (Response::refusal(error), Outcome::Failed)
            }
        };
        (response, outcome, Some(admission))
    }

    async fn admit(&self, request: &Request) -> Result<Admission, Outcome> {
        let asker = match request.input {
            Input::Suggest { .. } => None,
            _ => Some(timeout(OWN_QUEUE_WAIT, self.askers.lock(request.asker.id)).await.map_err(|_| Outcome::Slowed)?),
        };
        let permit = self.working.clone().try_acquire_owned().map_err(|_| Outcome::Busy)?;
        Ok(Admission { _asker: asker, permit })
    }
}

/// Waits for `work`, and defers the interaction if that takes until `defer_at`.
async fn in_time<T>(interaction: &mut Interaction, defer_at: Instant, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    match timeout_at(defer_at, &mut work).await {
        Ok(done) => done,
        // The two run side by side, since the work may be holding the database.
        Err(_) => tokio::join!(work, interaction.defer()).0,
    }
}
