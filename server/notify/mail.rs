//! Sends e-mail, in plain text, through the operator's SMTP server.

use anyhow::Context;
use jiff::Timestamp;
use lettre::message::Mailbox;
use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::courier::Failure;
use crate::config::{Config, given};

/// An e-mail with a code in it, which is not worth sending once that has expired.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct CodeMail {
    pub(crate) subject: String,
    pub(crate) text: String,
    pub(crate) expires_at: Timestamp,
}

pub(crate) struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
}

impl Mailer {
    /// None if the settings name no mail server.
    pub(crate) fn new(config: &Config) -> anyhow::Result<Option<Self>> {
        let Some(url) = given(&config.smtp_url) else { return Ok(None) };
        let from = given(&config.mail_from).context("ORRERY_SMTP_URL needs ORRERY_MAIL_FROM")?;
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url);
        Ok(Some(Self {
            transport: transport.context("cannot read ORRERY_SMTP_URL")?.build(),
            from: from.parse().context("cannot read ORRERY_MAIL_FROM")?,
        }))
    }

    /// `delivery` is the same in each attempt, so a mailbox can tell a repeat.
    pub(super) async fn send(
        &self,
        address: &str,
        delivery: Uuid,
        subject: &str,
        text: String,
    ) -> Result<(), Failure> {
        let compose = || {
            let automatic = HeaderName::new_from_ascii_str("Auto-Submitted");
            let message = Message::builder()
                .from(self.from.clone())
                .to(address.parse::<Address>()?.into())
                .subject(subject)
                .message_id(Some(format!("<{delivery}@{}>", self.from.email.domain())))
                .raw_header(HeaderValue::new(automatic, "auto-generated".into()))
                .header(ContentType::TEXT_PLAIN);
            anyhow::Ok(message.body(text)?)
        };
        let message = compose().map_err(|error| Failure::Lasting(error.to_string()))?;
        // Even a permanent refusal is tried again, since it may be of the operator's password.
        self.transport.send(message).await.map(drop).map_err(Failure::passing)
    }
}
