//! The one loop that starts jobs and owed posts when they fall due.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{events::Events, guard::guarded, in_flight::InFlight, tasks::Tasks, uptime::Uptime, viewers::Viewers};
use crate::{
    chat::{ChannelId, Failure, Shard},
    club::{Effect, Services, Task},
    delivery::{self, Readiness},
    locks::lock,
    model::{HOUR, Job, JobKind, MINUTE, Priority, SECOND, Time},
    store::{self, Lock, OwedPost},
    text::Locale,
    view::ServiceError,
};

/// A round that takes this long was kept waiting by the database, and so was every move.
const SLOWEST_ROUND: Duration = SECOND.saturating_mul(5);
const RETRY_AFTER: Duration = SECOND;
/// A job or a post that fails through a bug or a damaged game waits this long, so that it does not flood the log.
const RETRY_BUG_AFTER: Duration = MINUTE.saturating_mul(10);
/// How many jobs of each kind, and how many posts, one round reads.
const LOOK_AHEAD: usize = 64;
const PRUNE_EVERY: Duration = HOUR;

const fn jobs_at_once(kind: JobKind) -> usize {
    match kind {
        JobKind::TimeOut => 16,
        JobKind::EraseServer => 1,
        JobKind::Ping
        | JobKind::ComputerMove
        | JobKind::ForcedMove
        | JobKind::CatchUp
        | JobKind::Expire
        | JobKind::Tournament
        | JobKind::CountResult
        | JobKind::CallOff
        | JobKind::Abandon => 3,
    }
}

const fn posts_at_once(priority: Priority) -> usize {
    match priority {
        Priority::News => 16,
        Priority::Ping => 8,
        Priority::Redraw => 2,
    }
}

/// What a round left to do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Round {
    /// How many jobs and posts it started.
    pub started: usize,
    /// When the next job or post falls due.
    pub next_due: Option<Time>,
    next_pulse: Option<Time>,
}

impl Round {
    fn due_at(&mut self, time: Option<Time>) {
        self.next_due = self.next_due.into_iter().chain(time).min();
    }
}

pub struct Scheduler {
    tasks: Arc<Tasks>,
    uptime: Arc<Uptime>,
    pub events: Events,
    tracker: TaskTracker,
    jobs: Mutex<InFlight<(JobKind, i64), JobKind>>,
    /// A channel has one post on its way at a time, so its rate limit holds up no other channel.
    posts: Mutex<InFlight<ChannelId, Priority>>,
    pruned_at: Mutex<Time>,
    viewers: Arc<Viewers>,
}

impl Scheduler {
    pub fn new(tasks: Arc<Tasks>, uptime: Arc<Uptime>, tracker: TaskTracker) -> Arc<Self> {
        let pruned_at = Mutex::new(tasks.club.0.clock.now());
        let (events, jobs, posts) = Default::default();
        let viewers = Viewers::new(tasks.clone(), tracker.clone());
        Arc::new(Self { tasks, uptime, events, tracker, jobs, posts, pruned_at, viewers })
    }

    fn services(&self) -> &Services {
        &self.tasks.club.0
    }

    pub fn jobs_running(&self) -> usize {
        lock(&self.jobs).keys().len()
    }

    pub fn posts_running(&self) -> usize {
        lock(&self.posts).keys().len()
    }

    pub async fn run(self: Arc<Self>, stopping: CancellationToken) {
        tokio::select! {
            biased;
            () = self.uptime.watch_for_stalls() => {}
            () = self.run_rounds(&stopping) => {}
        }
    }

    async fn run_rounds(self: &Arc<Self>, stopping: &CancellationToken) {
        let Services { clock, wakeup, .. } = self.services();
        while stopping.run_until_cancelled(wakeup.wait(clock)).await.is_some() {
            let now = self.uptime.now();
            let next = match self.round(now).await {
                Ok(_) if clock.now().since(now) > SLOWEST_ROUND => {
                    self.uptime.interrupt();
                    now
                }
                Ok(round) => round.next_due.into_iter().chain(round.next_pulse).fold(now + PRUNE_EVERY, Time::min),
                Err(_) => clock.now() + RETRY_AFTER,
            };
            wakeup.at(next);
        }
    }

    /// Gives back lost time, records the news, and only then starts what is due at `now`.
    pub async fn round(self: &Arc<Self>, now: Time) -> Result<Round, ServiceError> {
        // While the database is away nobody can move, so that time is owed too.
        guarded(self.try_round(now)).await.inspect_err(|_| self.uptime.interrupt())
    }

    async fn try_round(self: &Arc<Self>, now: Time) -> store::Result<Round> {
        let store = &self.services().store;
        let shards = self.uptime.catch_up(now).await?;
        if self.events.record(store).await? {
            return Ok(Round { next_due: Some(now), ..Round::default() });
        }
        let mut round = Round::default();
        if shards.is_empty() {
            return Ok(round);
        }
        let jobs = store.read().await?.next_jobs(&shards, LOOK_AHEAD).await?;
        let next_deadline = jobs.iter().find(|job| job.kind == JobKind::TimeOut).map(|job| job.due_at);
        round.next_pulse = self.uptime.pulse(&shards, next_deadline, now).await?;
        // The posts are read before any job runs, so what a round starts does not depend on how fast its jobs are.
        self.start_posts(&shards, now, &mut round).await?;
        self.start_jobs(jobs, now, &mut round);
        let (started, next) = self.viewers.start_due(now);
        round.started += started;
        round.due_at(next);
        self.prune(now).await?;
        Ok(round)
    }

    fn start_jobs(self: &Arc<Self>, jobs: Vec<Job>, now: Time, round: &mut Round) {
        let mut in_flight = lock(&self.jobs);
        round.due_at(in_flight.wake(now));
        for job in jobs {
            let is_held =
                job.kind == JobKind::TimeOut && job.server.is_some_and(|server| self.events.is_awaited(server, now));
            if job.due_at > now {
                round.due_at(Some(job.due_at));
            } else if !is_held && in_flight.start((job.kind, job.subject), job.kind, jobs_at_once(job.kind)) {
                round.started += 1;
                self.tracker.spawn(self.clone().attend_job(job));
            }
        }
    }

    async fn attend_job(self: Arc<Self>, job: Job) {
        let done = guarded(self.run_job(job)).await;
        let now = self.services().clock.now();
        let is_stuck = match done {
            Ok(_) => false,
            Err(ServiceError::Bug) => guarded(self.postpone(job, now + RETRY_BUG_AFTER)).await.is_err(),
            Err(_) => true,
        };
        if is_stuck {
            self.uptime.doubt_database();
        }
        lock(&self.jobs).finish((job.kind, job.subject), is_stuck.then_some(now + RETRY_AFTER));
        self.services().wakeup.at(now);
        self.tasks.run(done.unwrap_or_default(), None, Locale::default()).await;
    }

    /// A job sends nothing itself: it stores posts, and they wait their turn.
    async fn run_job(&self, job: Job) -> store::Result<Vec<Task>> {
        if job.kind == JobKind::TimeOut
            && let Readiness::WaitFor(wait) = delivery::check_access(&self.tasks.publisher, job).await?
        {
            return self.postpone(job, self.services().clock.now() + wait).await.map(|()| Vec::new());
        }
        let effects = self.tasks.club.run_job(job).await?.effects;
        Ok(effects
            .iter()
            .filter_map(|effect| if let Effect::Later(task) = effect { Some(task.clone()) } else { None })
            .collect())
    }

    async fn postpone(&self, job: Job, until: Time) -> store::Result<()> {
        let mut tx = self.services().store.begin(Lock::Nothing).await?;
        tx.postpone_job(job, until).await?;
        tx.commit().await
    }

    async fn start_posts(self: &Arc<Self>, shards: &[Shard], now: Time, round: &mut Round) -> store::Result<()> {
        round.due_at(lock(&self.posts).wake(now));
        let busy: Vec<_> = lock(&self.posts).keys().collect();
        let mut db = self.services().store.read().await?;
        let due = db.due_posts(shards, &busy, now, LOOK_AHEAD).await?;
        round.due_at(db.next_retry(shards, now).await?);
        let mut in_flight = lock(&self.posts);
        for post in due {
            if in_flight.start(post.channel, post.priority, posts_at_once(post.priority)) {
                round.started += 1;
                self.tracker.spawn(self.clone().attend_post(post));
                // The next round leaves this channel out, and so sees the posts that it may have crowded out.
                self.services().wakeup.at(now);
            }
        }
        Ok(())
    }

    async fn attend_post(self: Arc<Self>, post: OwedPost) {
        let sent = guarded(delivery::send_owed(&self.tasks.publisher, post.subject)).await;
        let now = self.services().clock.now();
        let rest = match sent {
            // The limit may be the global one, and then the next post in this queue would be drawn in vain too.
            Ok(Err(Failure::RateLimited(wait))) if post.priority != Priority::News => Some(wait.min(RETRY_AFTER)),
            Ok(_) => None,
            Err(ServiceError::Bug) => {
                guarded(self.postpone_post(post, now + RETRY_BUG_AFTER)).await.err().map(|_| RETRY_AFTER)
            }
            Err(_) => Some(RETRY_AFTER),
        };
        lock(&self.posts).finish(post.channel, rest.map(|rest| now + rest));
        self.services().wakeup.at(now);
    }

    async fn postpone_post(&self, post: OwedPost, until: Time) -> store::Result<()> {
        let mut tx = self.services().store.begin(Lock::Nothing).await?;
        tx.postpone_post(post.subject, until).await?;
        tx.commit().await
    }

    async fn prune(&self, now: Time) -> store::Result<()> {
        if now.since(*lock(&self.pruned_at)) < PRUNE_EVERY {
            return Ok(());
        }
        *lock(&self.pruned_at) = now;
        let store = &self.services().store;
        let oldest_turn = store.read().await?.oldest_turn().await?.unwrap_or(now);
        let mut tx = store.begin(Lock::Nothing).await?;
        tx.age_tallies(now).await?;
        tx.prune(oldest_turn, now).await?;
        tx.commit().await
    }
}
