//! Sends what waits in `deliveries`, at least once, and tries again after a failure.

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{PgConnection, PgPool};
use tokio::sync::Semaphore;
use tokio_util::task::TaskTracker;
use uuid::Uuid;

use super::event::{Notice, link};
use super::{CodeMail, Event, Notifier, hook, sleep_unless_woken};
use crate::accounts::UserId;
use crate::database::ToSql;

pub(super) const CHANNEL: &str = "delivery";
const COURIERS: usize = 256;
const PATIENCE: Duration = Duration::from_secs(15);
/// How long after a node dies its deliveries are taken up again.
const LEASE: Duration = Duration::from_secs(60);
/// The seconds from each failure to the next attempt: about a day in all.
const PAUSES: [u32; 8] = [5, 30, 120, 600, 1800, 7200, 21_600, 57_600];

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Content {
    Notice(Notice),
    Code(CodeMail),
}

/// The reason is shown to a webhook's owner.
pub(super) enum Failure {
    Passing(String),
    /// Trying again would not help.
    Lasting(String),
}

impl Failure {
    pub(super) fn passing(reason: impl Display) -> Self {
        Self::Passing(format!("{reason:#}"))
    }
}

pub(super) enum Recipient<'a> {
    Address(&'a str),
    Webhook(Uuid),
}

/// Adds a delivery whatever the user has chosen.
pub(super) async fn queue(
    transaction: &mut PgConnection,
    user: UserId,
    to: Recipient<'_>,
    content: &Content,
) -> sqlx::Result<()> {
    let (address, webhook) = match to {
        Recipient::Address(address) => (Some(address), None),
        Recipient::Webhook(id) => (None, Some(id)),
    };
    sqlx::query!(
        "INSERT INTO deliveries (user_id, address, webhook_id, content) VALUES ($1, $2, $3, $4)
         RETURNING pg_notify($5, '')",
        user.0,
        address,
        webhook,
        Json(content) as _,
        CHANNEL,
    )
    .fetch_one(transaction)
    .await
    .map(drop)
}

pub(crate) async fn mail_code(
    transaction: &mut PgConnection,
    user: UserId,
    address: &str,
    mail: CodeMail,
) -> sqlx::Result<()> {
    queue(transaction, user, Recipient::Address(address), &Content::Code(mail)).await
}

pub(super) async fn dispatch(notifier: &Arc<Notifier>, tasks: &TaskTracker) -> anyhow::Result<()> {
    let couriers = Arc::new(Semaphore::new(COURIERS));
    loop {
        let courier = Arc::clone(&couriers).acquire_owned().await?;
        let Some(delivery) = Delivery::claim(notifier).await? else {
            sleep_unless_woken(&notifier.wake_couriers).await;
            continue;
        };
        let notifier = Arc::clone(notifier);
        tasks.spawn(async move {
            if let Err(error) = delivery.carry_out(&notifier).await {
                tracing::warn!(%error, "a delivery was interrupted");
            }
            drop(courier);
            notifier.wake_couriers.notify_one();
        });
    }
}

struct Delivery {
    id: Uuid,
    user: UserId,
    address: Option<String>,
    webhook_id: Option<Uuid>,
    url: Option<String>,
    secret: Option<Vec<u8>>,
    content: Json<Content>,
    /// With this one.
    attempts: i16,
    now: Timestamp,
}

impl Delivery {
    /// A user has one delivery under way at a time, so that slow webhooks hold few couriers and
    /// news arrives in order.
    async fn claim(notifier: &Notifier) -> sqlx::Result<Option<Self>> {
        sqlx::query_as!(
            Self,
            r#"WITH claimed AS (
                   UPDATE deliveries SET attempts = attempts + 1, under_way = true,
                       next_at = clock() + make_interval(secs => $1)
                   WHERE id = (
                       SELECT id FROM deliveries AS waiting
                       WHERE next_at <= (SELECT clock()) AND ($2 OR address IS NULL) AND NOT EXISTS (
                           SELECT FROM deliveries
                           WHERE user_id = waiting.user_id AND under_way AND next_at > (SELECT clock())
                       )
                       ORDER BY next_at LIMIT 1 FOR UPDATE SKIP LOCKED
                   )
                   RETURNING *
               )
               SELECT claimed.id, claimed.user_id AS "user: UserId", address, webhook_id,
                   url AS "url?", secret AS "secret?", content AS "content: Json<Content>",
                   attempts, clock() AS "now!"
               FROM claimed LEFT JOIN webhooks ON webhooks.id = webhook_id"#,
            LEASE.as_secs_f64(),
            notifier.app.mailer.is_some(),
        )
        .fetch_optional(&notifier.db)
        .await
    }

    async fn carry_out(self, notifier: &Notifier) -> sqlx::Result<()> {
        let db = &notifier.db;
        if !self.is_worth_sending(notifier).await? {
            return self.forget(db).await;
        }
        let outcome = tokio::time::timeout(PATIENCE, self.send(notifier)).await;
        let outcome =
            outcome.unwrap_or_else(|_| Err(Failure::passing("it did not answer in time")));

        let (reason, pause) = match outcome {
            Ok(()) => (None, None),
            Err(Failure::Passing(reason)) => (Some(reason), PAUSES.get(self.attempts as usize - 1)),
            Err(Failure::Lasting(reason)) => (Some(reason), None),
        };
        self.report(notifier, reason).await?;
        let Some(&pause) = pause else { return self.forget(db).await };
        sqlx::query!(
            "UPDATE deliveries SET under_way = false, next_at = clock() + make_interval(secs => $2)
             WHERE id = $1",
            self.id,
            f64::from(pause),
        )
        .execute(db)
        .await
        .map(drop)
    }

    /// No expired code, no reminder of a deadline that is gone, and no flood of e-mail.
    async fn is_worth_sending(&self, notifier: &Notifier) -> sqlx::Result<bool> {
        let notice = match &*self.content {
            Content::Code(mail) => return Ok(mail.expires_at > self.now),
            Content::Notice(notice) => notice,
        };
        let game = notice.game.as_ref().map(|game| game.id);
        if let (Event::DeadlineNear { turn, .. }, Some(game)) = (&notice.event, game) {
            let is_open = sqlx::query!(
                "SELECT id FROM games
                 WHERE id = $1 AND turn = $2 AND status = 'running' AND takes_orders(games)",
                game.0,
                turn.sql(),
            );
            if is_open.fetch_optional(&notifier.db).await?.is_none() {
                return Ok(false);
            }
        }
        let is_new_mail = self.address.is_some() && self.attempts == 1;
        Ok(!is_new_mail
            || notifier.app.limits.mails.admit(&(self.user, game, notice.kind())).is_ok())
    }

    async fn send(&self, notifier: &Notifier) -> Result<(), Failure> {
        let app = &notifier.app;
        let webhook = self.url.as_deref().zip(self.secret.as_deref());
        match (&*self.content, webhook, app.mailer.as_ref().zip(self.address.as_deref())) {
            (Content::Notice(notice), Some(webhook), _) => {
                hook::call(notifier, webhook, self.id, notice).await
            }
            (Content::Notice(notice), None, Some((mailer, address))) => {
                let text = format!(
                    "{}{}\n\nYou can choose which events are mailed to you on your account's page.",
                    notice.text(),
                    link(&app.config, &notice.page()),
                );
                mailer.send(address, self.id, &notice.headline(), text).await
            }
            (Content::Code(mail), _, Some((mailer, address))) => {
                mailer.send(address, self.id, &mail.subject, mail.text.clone()).await
            }
            _ => Err(Failure::Lasting("it has nowhere to go".into())),
        }
    }

    /// Tells the operator how the attempt went and, if it was a webhook's, its owner.
    async fn report(&self, notifier: &Notifier, failure: Option<String>) -> sqlx::Result<()> {
        let channel = if self.address.is_some() { "email" } else { "webhook" };
        let outcome = if failure.is_some() { "failed" } else { "sent" };
        let labels = [("channel", channel.into()), ("outcome", outcome.into())];
        notifier.app.metrics.deliveries.get_or_create(&labels).inc();
        if let Some(reason) = &failure {
            tracing::warn!(channel, delivery = %self.id, attempt = self.attempts, reason, "not sent");
        }
        let Some(webhook) = self.webhook_id else { return Ok(()) };
        sqlx::query!(
            "UPDATE webhooks SET last_error = $2 WHERE id = $1 AND last_error IS DISTINCT FROM $2",
            webhook,
            failure,
        )
        .execute(&notifier.db)
        .await
        .map(drop)
    }

    async fn forget(&self, db: &PgPool) -> sqlx::Result<()> {
        sqlx::query!("DELETE FROM deliveries WHERE id = $1", self.id).execute(db).await.map(drop)
    }
}
