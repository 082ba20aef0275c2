//! A user's webhooks.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use orrery_ruleset::Faults;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::Event;
use super::courier::{self, Content, Recipient};
use super::event::Notice;
use super::guard::Guard;
use crate::accounts::{Caller, random_bytes};
use crate::app::App;
use crate::http::{Body, Empty, Path, Problem};

const MAX_PER_USER: u32 = 5;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct NewWebhook {
    /// Your own, or one that Discord or Slack has made.
    #[schema(max_length = 2000)]
    url: String,
}

#[derive(Serialize, ToSchema)]
pub(super) struct AddedWebhook {
    id: Uuid,
    /// Verifies the signatures, with any library for Standard Webhooks.
    secret: String,
}

/// Add a webhook
///
/// Adding a URL that you have already gives the same webhook.
#[utoipa::path(
    post, path = "/v1/users/me/webhooks", tag = "notifications",
    request_body = NewWebhook,
    responses((status = 201, description = "The webhook", body = AddedWebhook)),
)]
pub(super) async fn add_webhook(
    caller: Caller,
    State(app): State<App>,
    Body(new): Body<NewWebhook>,
) -> Result<(StatusCode, Json<AddedWebhook>), Problem> {
    let url = Guard(app.config.webhook_networks.clone()).check(&new.url);
    let url = url.map_err(|refusal| Faults::one("/url", refusal))?;

    let mut transaction = app.db.begin().await?;
    caller.lock(&mut transaction).await?;
    // The update changes nothing: it is there to return the row that is in the way.
    let webhook = sqlx::query!(
        r#"INSERT INTO webhooks (user_id, url, secret) VALUES ($1, $2, $3)
           ON CONFLICT (user_id, url) DO UPDATE SET url = excluded.url
           RETURNING id, secret,
               (SELECT count(*) FROM webhooks WHERE user_id = $1 AND url <> $2) AS "others!""#,
        caller.id.0,
        url.as_str(),
        &random_bytes::<32>()?,
    )
    .fetch_one(&mut *transaction)
    .await?;
    app.limits.quota("webhooks", webhook.others + 1, MAX_PER_USER)?;
    transaction.commit().await?;
    let secret = format!("whsec_{}", BASE64_STANDARD.encode(webhook.secret));
    Ok((StatusCode::CREATED, Json(AddedWebhook { id: webhook.id, secret })))
}

#[derive(Serialize, ToSchema)]
struct Webhook {
    id: Uuid,
    url: String,
    /// Why the last call failed; null if it did not.
    #[schema(required)]
    last_error: Option<String>,
    created_at: Timestamp,
}

#[derive(Serialize, ToSchema)]
pub(super) struct Webhooks {
    webhooks: Vec<Webhook>,
}

/// List your webhooks
#[utoipa::path(
    get, path = "/v1/users/me/webhooks", tag = "notifications",
    responses((status = 200, description = "The webhooks", body = Webhooks)),
)]
pub(super) async fn list_webhooks(
    caller: Caller,
    State(app): State<App>,
) -> Result<Json<Webhooks>, Problem> {
    let webhooks = sqlx::query_as!(
        Webhook,
        "SELECT id, url, last_error, created_at FROM webhooks WHERE user_id = $1
         ORDER BY created_at DESC",
        caller.id.0,
    );
    Ok(Json(Webhooks { webhooks: webhooks.fetch_all(&app.db).await? }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct WebhookPath {
    webhook: Uuid,
}

/// Remove a webhook
#[utoipa::path(
    delete, path = "/v1/users/me/webhooks/{webhook}", tag = "notifications",
    params(WebhookPath),
    responses((status = 204, description = "It is called no more")),
)]
pub(super) async fn remove_webhook(
    caller: Caller,
    State(app): State<App>,
    Path(WebhookPath { webhook }): Path<WebhookPath>,
) -> Result<StatusCode, Problem> {
    let delete =
        sqlx::query!("DELETE FROM webhooks WHERE id = $1 AND user_id = $2", webhook, caller.id.0);
    Problem::unless_changed(&delete.execute(&app.db).await?, "webhook")
}

/// Try a webhook
#[utoipa::path(
    post, path = "/v1/users/me/webhooks/{webhook}/test", tag = "notifications",
    params(WebhookPath),
    request_body = Empty,
    responses((status = 202, description = "An event of the kind `test` is on its way")),
)]
pub(super) async fn test_webhook(
    caller: Caller,
    State(app): State<App>,
    Path(WebhookPath { webhook }): Path<WebhookPath>,
    _: Body<Empty>,
) -> Result<StatusCode, Problem> {
    app.limits.webhook_tests.admit(&caller.id)?;
    let mut transaction = app.db.begin().await?;
    let now = sqlx::query_scalar!(
        r#"SELECT clock() AS "it!" FROM webhooks WHERE id = $1 AND user_id = $2 FOR KEY SHARE"#,
        webhook,
        caller.id.0,
    );
    let now = now.fetch_optional(&mut *transaction).await?.ok_or(Problem::NotFound("webhook"))?;
    let content = Content::Notice(Notice { event: Event::Test, game: None, at: now.into() });
    courier::queue(&mut transaction, caller.id, Recipient::Webhook(webhook), &content).await?;
    transaction.commit().await?;
    Ok(StatusCode::ACCEPTED)
}
