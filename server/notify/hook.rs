//! Calls a webhook: signed as Standard Webhooks says, in a body that Discord and Slack also take.

use std::error::Error;
use std::iter;

use jiff::Timestamp;
use reqwest::{Client, StatusCode, header, redirect};
use serde_json::{Value, json};
use standardwebhooks::{
    HEADER_WEBHOOK_ID, HEADER_WEBHOOK_SIGNATURE, HEADER_WEBHOOK_TIMESTAMP, Webhook,
};
use uuid::Uuid;

use super::Notifier;
use super::courier::Failure;
use super::event::{Notice, link};
use super::guard::{Guard, Refusal};

const DISCORD_MAX_CHARACTERS: usize = 2000;
const DISCORD_MARKUP: &str = r"\*_~`|<>[]#-";

/// `delivery` is the same in each attempt, so a receiver can tell a repeat.
pub(super) async fn call(
    notifier: &Notifier,
    (url, secret): (&str, &[u8]),
    delivery: Uuid,
    notice: &Notice,
) -> Result<(), Failure> {
    let config = &notifier.app.config;
    let guard = Guard(config.webhook_networks.clone());
    let url = guard.check(url).map_err(|refusal| Failure::Lasting(format!("the URL {refusal}")))?;
    let client = notifier.http.get_or_try_init(async || client(guard)).await;
    let client = client.map_err(|error| Failure::passing(anyhow::Error::from(error)))?;

    let (id, now) = (delivery.to_string(), Timestamp::now().as_second());
    let body = payload(notice, &link(config, &notice.page())).to_string();
    let signature = Webhook::from_bytes(secret.into())
        .and_then(|signer| signer.sign(&id, now, body.as_bytes()))
        .map_err(Failure::passing)?;
    let request = client
        .post(url)
        .header(header::CONTENT_TYPE, "application/json")
        .header(HEADER_WEBHOOK_ID, id)
        .header(HEADER_WEBHOOK_TIMESTAMP, now)
        .header(HEADER_WEBHOOK_SIGNATURE, signature);

    // The answer's body is never read, so a webhook cannot be used to fetch a page.
    match request.body(body).send().await.map_err(|error| failure_of(&error))?.status() {
        status if status.is_success() => Ok(()),
        status @ StatusCode::GONE => Err(Failure::Lasting(format!("it answered {status}"))),
        status => Err(Failure::Passing(format!("it answered {status}"))),
    }
}

/// Neither a redirect nor a proxy may take a call past the guard.
fn client(guard: Guard) -> reqwest::Result<Client> {
    #[expect(deprecated, reason = "ring has no post-quantum ciphers, but is what sqlx uses")]
    let provider = rustls::crypto::ring::default_provider();
    // This fails only if there is one already.
    drop(provider.install_default());
    Client::builder()
        .dns_resolver(guard)
        .redirect(redirect::Policy::none())
        .no_proxy()
        .user_agent(concat!("Orrery/", env!("CARGO_PKG_VERSION")))
        .build()
}

/// Names the innermost cause, since the outer ones quote the URL, which is often a secret.
fn failure_of(error: &reqwest::Error) -> Failure {
    let cause = iter::successors(error.source(), |&cause| cause.source()).last();
    match cause {
        Some(cause) if cause.is::<Refusal>() => Failure::Lasting(format!("the URL {cause}")),
        Some(cause) => Failure::passing(cause),
        None => Failure::passing("the call failed"),
    }
}

/// A game's name is anyone's text, so each chat is kept from reading markup or mentions in it.
fn payload(notice: &Notice, link: &str) -> Value {
    let text = notice.text();
    let for_discord = text
        .chars()
        .flat_map(|c| DISCORD_MARKUP.contains(c).then_some('\\').into_iter().chain([c]));
    json!({
        "type": notice.kind(),
        "timestamp": notice.at,
        "data": notice,
        "content": String::from_iter(for_discord.chain(link.chars()).take(DISCORD_MAX_CHARACTERS)),
        "allowed_mentions": {"parse": []},
        "text": html_escape::encode_text(&format!("{text}{link}")),
        "mrkdwn": false,
    })
}
