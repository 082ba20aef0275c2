//! Tells users what happens: in a stream of events, by e-mail and by webhooks.
//!
//! An [`Event`] is put in the outbox by the transaction that causes it. The relay moves it to its
//! user's feed, and adds a delivery for each channel that the user wants; couriers send those.

mod choices;
mod courier;
mod event;
mod guard;
mod hook;
mod mail;
mod outbox;
mod reminders;
mod stream;
mod webhooks;

use std::sync::Arc;
use std::time::Duration;

use sqlx::PgPool;
use sqlx::postgres::{PgConnectOptions, PgListener};
use tokio::sync::{Notify, OnceCell};
use tokio_util::task::TaskTracker;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::background::{every, keep_trying};
use crate::database;

pub(crate) use courier::mail_code;
pub(crate) use event::{Event, Kind, link};
pub(crate) use mail::{CodeMail, Mailer};
pub(crate) use outbox::{Audience, send, send_to_all};
pub(crate) use stream::{Streams, forget_old_events};

/// Bounds the delay of a reminder or a retry, and of anything whose signal was lost.
const LONGEST_SLEEP: Duration = Duration::from_secs(2);
/// Lets the events of a busy server gather, so that they are relayed in few transactions.
const PAUSE_BETWEEN_RELAYS: Duration = Duration::from_millis(50);
/// One each for listening, relaying, and the couriers and reminders together.
const CONNECTIONS: u32 = 3;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(stream::stream_events))
        .routes(routes!(choices::read_choices, choices::choose))
        .routes(routes!(
            choices::read_game_choices,
            choices::choose_for_game,
            choices::forget_game_choices
        ))
        .routes(routes!(webhooks::add_webhook, webhooks::list_webhooks))
        .routes(routes!(webhooks::remove_webhook))
        .routes(routes!(webhooks::test_webhook))
}

/// A node's share of the work on notifications.
pub(crate) struct Notifier {
    app: App,
    /// Connections of its own, so that requests and notifications cannot hold each other up.
    db: PgPool,
    /// Made when first needed, since it reads the system's certificates.
    http: OnceCell<reqwest::Client>,
    wake_relay: Notify,
    wake_couriers: Notify,
}

impl Notifier {
    pub(crate) fn new(app: App, database: &PgConnectOptions) -> Arc<Self> {
        Arc::new(Self {
            app,
            db: database::pool(database, CONNECTIONS),
            http: OnceCell::new(),
            wake_relay: Notify::new(),
            wake_couriers: Notify::new(),
        })
    }

    /// Adds a task to `deliveries` for each one that is under way.
    pub(crate) async fn run(self: Arc<Self>, deliveries: TaskTracker) {
        tokio::join!(
            keep_trying("listen for events", || self.listen()),
            keep_trying("relay events", || self.relay()),
            keep_trying("deliver notifications", || courier::dispatch(&self, &deliveries)),
            every(LONGEST_SLEEP, "remind of deadlines", || reminders::remind(&self.db)),
        );
    }

    async fn listen(&self) -> anyhow::Result<()> {
        let mut listener = PgListener::connect_with(&self.db).await?;
        listener.listen_all([outbox::CHANNEL, stream::CHANNEL, courier::CHANNEL]).await?;
        loop {
            // At first and after a lost connection, something may have been missed.
            self.app.streams.wake_all();
            while let Some(signal) = listener.try_recv().await? {
                match signal.channel() {
                    outbox::CHANNEL => self.wake_relay.notify_one(),
                    courier::CHANNEL => self.wake_couriers.notify_one(),
                    _ => self.app.streams.wake(signal.payload()),
                }
            }
        }
    }

    async fn relay(&self) -> anyhow::Result<()> {
        loop {
            while outbox::relay(&self.db, self.app.mailer.is_some()).await? {}
            tokio::time::sleep(PAUSE_BETWEEN_RELAYS).await;
            sleep_unless_woken(&self.wake_relay).await;
        }
    }
}

async fn sleep_unless_woken(wake: &Notify) {
    tokio::select! {
        () = tokio::time::sleep(LONGEST_SLEEP) => {}
        () = wake.notified() => {}
    }
}
