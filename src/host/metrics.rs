//! What `/metrics` reports.

use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use strum::{IntoStaticStr, VariantArray};

type Label = [(&'static str, &'static str); 1];

/// How an interaction ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Served,
    Refused,
    Duplicate,
    Slowed,
    Busy,
    Failed,
}

pub struct Metrics {
    registry: Registry,
    interactions: Vec<Counter>,
    pub acknowledge_time: Histogram,
    pub draw_time: Histogram,
    pub undelivered: Counter,
    queue_depth: Family<Label, Gauge>,
    live_games: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        // From a millisecond to four seconds.
        let seconds = || Histogram::new(exponential_buckets(0.001, 2.0, 13));
        let (acknowledge_time, draw_time, undelivered) = (seconds(), seconds(), Counter::default());
        let (by_outcome, queue_depth) = (Family::<Label, Counter>::default(), Family::<Label, Gauge>::default());
        let counter = |outcome: &Outcome| by_outcome.get_or_create(&[("outcome", outcome.into())]).clone();
        let interactions = Outcome::VARIANTS.iter().map(counter).collect();
        let live_games = Gauge::default();

        let mut registry = Registry::with_prefix("hinkey");
        registry.register("interactions", "Commands, taps and autocompletes, by how they ended", by_outcome);
        registry.register(
            "acknowledge_seconds",
            "From receiving an interaction to its first answer",
            acknowledge_time.clone(),
        );
        registry.register("draw_seconds", "Drawing and encoding one picture", draw_time.clone());
        registry.register("undelivered_messages", "Messages that could not be sent in any way", undelivered.clone());
        registry.register("queue_depth", "Work that is waiting or in flight", queue_depth.clone());
        registry.register("live_games", "Games in play, in the whole database", live_games.clone());
        Self { registry, interactions, acknowledge_time, draw_time, undelivered, queue_depth, live_games }
    }
}

impl Metrics {
    pub fn count(&self, outcome: Outcome) {
        self.interactions[outcome as usize].inc();
    }

    /// With no count of live games, the last one stands.
    pub fn render(&self, queues: impl IntoIterator<Item = (&'static str, usize)>, live_games: Option<i64>) -> String {
        for (queue, depth) in queues {
            self.queue_depth.get_or_create(&[("queue", queue)]).set(depth as i64);
        }
        if let Some(live_games) = live_games {
            self.live_games.set(live_games);
        }
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = prometheus_client::encoding::text::encode(&mut text, &self.registry);
        text
    }
}
