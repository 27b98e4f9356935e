//! Sends every REST call, within the rate limits, with a deadline and a few retries.

use std::{
    str::FromStr,
    sync::{Mutex, MutexGuard},
    time::Duration,
};

use prometheus_client::metrics::{counter::Counter, family::Family};
use reqwest::header::HeaderMap;
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep, sleep_until};

use super::{
    call::{Call, CallError, Cause, Purpose},
    codes,
    error::Error,
    log_limit::LogLimit,
    rate_limiter::{Bucket, RateLimit, RateLimiter},
    transport::{Response, Transport},
};
use crate::{config::Shards, locks::lock};

const ATTEMPTS: u32 = 5;
/// It doubles with each attempt. All the pauses together fit in the time allowed for a first answer.
const FIRST_BACKOFF: Duration = Duration::from_millis(120);
/// The wait after a 429 that names none, and the shortest wait after a block by Cloudflare.
const DEFAULT_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);
/// Cloudflare may ask for an hour. The bot looks sooner, because games are stopped until a request gets through.
const LONGEST_CLOUDFLARE_WAIT: Duration = Duration::from_secs(30);

/// The JSON that comes with an error status.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    errors: Option<Value>,
    retry_after: Option<f64>,
    global: bool,
}

struct Limits {
    limiter: RateLimiter,
    /// Cloudflare has blocked a request. Until this time or a success, only requests on an interaction's token are sent.
    blocked_until: Option<Instant>,
}

pub struct Http {
    transport: Box<dyn Transport>,
    limits: Mutex<Limits>,
    cloudflare_warning: LogLimit,
    /// Attempts, by the status of their response.
    pub attempts: Family<[(&'static str, u16); 1], Counter>,
}

impl Http {
    pub fn new(transport: impl Transport + 'static, share: Option<Shards>) -> Self {
        Self {
            transport: Box::new(transport),
            limits: Mutex::new(Limits { limiter: RateLimiter::new(share), blocked_until: None }),
            cloudflare_warning: LogLimit::default(),
            attempts: Family::default(),
        }
    }

    /// Reads something that the bot needs in order to start. `task` completes "cannot …" in an error.
    pub async fn get<T: DeserializeOwned>(&self, task: &'static str, route: Route<'_>) -> Result<T, Error> {
        let sent = self.send(Call::new(Purpose::Setup, LightMethod::Get, route)).await;
        let body = sent.map_err(|error| error.during(task))?;
        serde_json::from_slice(&body).map_err(|_| Error::Request { task, cause: "the answer is not Discord's".into() })
    }

    /// Returns the body of a successful response.
    pub async fn send(&self, call: Call<'_>) -> Result<Vec<u8>, CallError> {
        let mut wait_left = call.longest_wait();
        let mut maybe_applied = false;
        let mut attempts = 0;
        loop {
            // Once an attempt may have taken effect, only another can tell whether it did. That is worth any wait.
            let now = Instant::now();
            let latest = if maybe_applied { call.deadline } else { call.deadline.min(now + wait_left) };
            self.acquire(&call, latest).await.map_err(|cause| CallError { cause, maybe_applied })?;
            wait_left = wait_left.saturating_sub(now.elapsed());

            let cause = match self.attempt(&call).await {
                Ok(body) => return Ok(body),
                Err(cause) => cause,
            };
            maybe_applied |= matches!(cause, Cause::Unanswered(_) | Cause::Status { status: 500.., .. });
            let backoff = match cause {
                // The rate limiter does the waiting.
                Cause::RateLimited(_) => Some(Duration::ZERO),
                Cause::Cloudflare | Cause::Status { status: ..500, .. } => None,
                _ if maybe_applied && !call.idempotent => None,
                _ => Some((FIRST_BACKOFF * (1 << attempts)).mul_f32(0.8 + 0.4 * fastrand::f32())),
            };
            attempts += 1;
            let error = CallError { cause, maybe_applied };
            match backoff {
                Some(pause) if attempts < ATTEMPTS && Instant::now() + pause < call.deadline => {
                    tracing::debug!(attempts, cause = %error, "trying a request again");
                    sleep(pause).await;
                }
                _ => return Err(error),
            }
        }
    }

    /// Waits until the call may be sent. Fails at once if that would be after `latest`.
    async fn acquire(&self, call: &Call<'_>, latest: Instant) -> Result<(), Cause> {
        loop {
            match self.try_acquire(call) {
                Ok(()) => return Ok(()),
                Err((until, cause)) if until > latest => return Err(cause),
                Err((until, _)) => sleep_until(until).await,
            }
        }
    }

    /// Fails with the time at which to ask again, and the reason.
    fn try_acquire(&self, call: &Call<'_>) -> Result<(), (Instant, Cause)> {
        let (mut limits, now, bucket) = (self.limits(), Instant::now(), call.bucket());
        if let Some(until) = limits.blocked_until.filter(|until| now < *until && bucket.interaction.is_none()) {
            return Err((until, Cause::Cloudflare));
        }
        let acquired = match call.shared_bucket() {
            Some(shared) => limits.limiter.acquire_both(bucket, shared, call.urgency(), now),
            None => limits.limiter.acquire(bucket, call.urgency(), now),
        };
        acquired.map_err(|until| (until, Cause::RateLimited(until - now)))
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Vec<u8>, Cause> {
        let response = self.transport.send(call, call.attempt_timeout()).await;
        let status = response.as_ref().map_or(0, |response| response.status);
        self.attempts.get_or_create(&[("status", status)]).inc();
        let Response { headers, body, .. } = response?;

        if let Some(rate_limit) = rate_limit(&headers).filter(|_| status != 429) {
            self.limits().limiter.update(call.bucket(), rate_limit, Instant::now());
        }
        if (200..300).contains(&status) {
            self.limits().blocked_until = None;
            return Ok(body);
        }
        let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        Err(match (status, error.code) {
            (403, 0) | (_, codes::BLOCKED_BY_CLOUDFLARE) => self.on_cloudflare_block(call, status, &headers),
            // Discord's own 429 seldom has a code, but always names a wait.
            (429, 0) if error.retry_after.is_none() => self.on_cloudflare_block(call, status, &headers),
            (429, code) if code != codes::TOO_MANY_OLD_EDITS => self.on_429(call.bucket(), &error, &headers),
            (_, code) => Cause::Status { status, code, field: error.errors.as_ref().map(first_field) },
        })
    }

    fn on_429(&self, bucket: Bucket, error: &ErrorBody, headers: &HeaderMap) -> Cause {
        let asked = error.retry_after.or(header(headers, "retry-after")).or(header(headers, "x-ratelimit-reset-after"));
        let wait = asked.and_then(seconds).unwrap_or(DEFAULT_WAIT);
        let (mut limits, now) = (self.limits(), Instant::now());
        limits.limiter.hold(bucket, header(headers, "x-ratelimit-limit"), now + wait, now);
        if error.global || headers.contains_key("x-ratelimit-global") {
            limits.limiter.hold_all(now + wait);
        }
        Cause::RateLimited(wait)
    }

    fn on_cloudflare_block(&self, call: &Call<'_>, status: u16, headers: &HeaderMap) -> Cause {
        let asked = header(headers, "retry-after").and_then(seconds).unwrap_or_default();
        self.limits().blocked_until = Some(Instant::now() + asked.clamp(DEFAULT_WAIT, LONGEST_CLOUDFLARE_WAIT));
        // The caller of a setup call reports its failure.
        if call.purpose != Purpose::Setup && self.cloudflare_warning.allows() {
            tracing::warn!(
                status,
                "Cloudflare is blocking this machine's requests to Discord: if it lasts, run the bot from another address"
            );
        }
        Cause::Cloudflare
    }

    fn limits(&self) -> MutexGuard<'_, Limits> {
        lock(&self.limits)
    }
}

fn rate_limit(headers: &HeaderMap) -> Option<RateLimit> {
    Some(RateLimit {
        limit: header(headers, "x-ratelimit-limit").unwrap_or(1),
        remaining: header(headers, "x-ratelimit-remaining")?,
        reset_after: header(headers, "x-ratelimit-reset-after").and_then(seconds)?,
    })
}

fn header<T: FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.clamp(0.0, LONGEST_WAIT.as_secs_f64())).ok()
}

/// The path to the first field that Discord faults, such as `data.components.0.custom_id`.
fn first_field(errors: &Value) -> String {
    let first = |errors| Value::as_object(errors)?.iter().next().filter(|(key, _)| *key != "_errors");
    let path = std::iter::successors(first(errors), |(_, inner)| first(inner));
    path.map(|(key, _)| key.as_str()).collect::<Vec<_>>().join(".")
}
