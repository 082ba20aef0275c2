//! What a node counts for Prometheus. No figure names a game or a user.

use std::sync::atomic::AtomicU64;

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::{Metric, Registry};

type Labels<const COUNT: usize> = [(&'static str, String); COUNT];

pub(crate) struct Metrics {
    pub(crate) requests: Family<Labels<3>, Counter>,
    pub(crate) request_seconds: Histogram,
    pub(crate) turns: Family<Labels<1>, Counter>,
    pub(crate) turn_seconds: Histogram,
    pub(crate) deliveries: Family<Labels<2>, Counter>,
    pub(crate) streams: Gauge,
    pub(crate) database_up: Gauge,
    pub(crate) games: Family<Labels<1>, Gauge>,
    pub(crate) lag_seconds: Gauge<f64, AtomicU64>,
    pub(crate) waiting_deliveries: Gauge,
    registry: Registry,
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut registry = Registry::with_prefix("orrery");
        let all = &mut registry;
        let seconds = || Histogram::new(exponential_buckets(0.001, 4.0, 10));
        Self {
            requests: add(all, "requests", "Requests answered", Family::default()),
            request_seconds: add(all, "request_seconds", "Time to an answer", seconds()),
            turns: add(all, "turns", "Attempts at turns, by outcome", Family::default()),
            turn_seconds: add(all, "turn_seconds", "Time from closing to publishing", seconds()),
            deliveries: add(all, "deliveries", "Attempts at mail and webhooks", Family::default()),
            streams: add(all, "event_streams", "Open event streams", Gauge::default()),
            database_up: add(all, "database_up", "Whether the database answers", Gauge::default()),
            games: add(all, "games", "Games, by status", Family::default()),
            lag_seconds: add(
                all,
                "scheduler_lag_seconds",
                "How long the oldest unpublished turn has been due",
                Gauge::default(),
            ),
            waiting_deliveries: add(
                all,
                "waiting_deliveries",
                "Mail and webhook calls that have yet to leave",
                Gauge::default(),
            ),
            registry,
        }
    }

    /// In the OpenMetrics text format.
    pub(crate) fn to_text(&self) -> anyhow::Result<String> {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)?;
        Ok(text)
    }
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}
