//! Every way in which a request can fail, and its answer (RFC 9457).

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use orrery_ruleset::{Fault, Faults, Seat, Turn};
use serde::Serialize;
use sqlx::postgres::PgQueryResult;
use utoipa::ToSchema;

use crate::database::is_outage;
use crate::games::{Refusal, Status};

/// Keeps the answer to a body full of faults from being far larger than the body.
const MAX_LISTED_FAULTS: usize = 1000;
/// The same for a text that quotes the body.
const MAX_TEXT_BYTES: usize = 4000;

/// The message is the `detail` that the caller reads, so it never holds an internal cause.
#[derive(Debug, derive_more::Display)]
pub(crate) enum Problem {
    #[display("{_0}")]
    Malformed(String),
    #[display("this needs a valid token, sent as `Authorization: Bearer TOKEN`")]
    Unauthenticated,
    #[display("the username or the password is wrong")]
    WrongCredentials,
    #[display("the password is wrong")]
    WrongPassword,
    #[display("this account is banned: {_0}")]
    Banned(String),
    #[display("this server takes no new users")]
    RegistrationClosed,
    #[display("this server takes new users only with an `invitation` from an admin")]
    InvitationNeeded,
    #[display("only {_0} may do this")]
    OnlyFor(&'static str),
    #[display("there is no such {_0}")]
    NotFound(&'static str),
    #[display("this route does not take this method; the Allow header lists those that it does")]
    MethodNotAllowed,
    #[display("the body did not arrive within {} seconds", _0.as_secs())]
    SlowBody(Duration),
    #[display("{_0}")]
    Conflict(&'static str),
    #[display("this server sends no e-mail; ask its operator")]
    NoMail,
    #[display("this username is taken")]
    UsernameTaken,
    #[display("this cannot be done while the game's status is {_0}")]
    WrongStatus(Status),
    #[display("the game is at turn {_0}")]
    WrongTurn(Turn),
    #[display("turn {_0} does not take orders, so these were not stored")]
    TurnClosed(Turn),
    #[display("seat {_0} is taken")]
    SeatTaken(Seat),
    #[display("no seat is open")]
    GameFull,
    #[display("you already hold seat {_0}")]
    AlreadySeated(Seat),
    #[display("{_0}")]
    Refused(Refusal),
    #[display("the game is too large for this: {_0}")]
    BeyondLimits(String),
    #[display("the orders have changed since the version that this request was to replace")]
    OrdersChanged,
    #[display("a body may have at most {_0} bytes")]
    TooLarge(usize),
    #[display("besides its `universe`, `script` or `zip`, a body may have at most {_0} bytes")]
    TooLargeBesideBulk(usize),
    #[display("{}", summary(_0))]
    Invalid(Faults),
    #[display("{cause}")]
    UnusableFile { kind: &'static str, cause: String },
    #[display("this Idempotency-Key was used for a different request")]
    KeyReused,
    #[display("too many requests; try again in {seconds} seconds")]
    TooManyRequests { seconds: u64 },
    #[display("the limit on {what} is {most}")]
    OverQuota { what: &'static str, most: u32 },
    #[display("the server failed; the cause is in its log")]
    Internal(anyhow::Error),
    #[display("the database cannot be reached; try again")]
    Unavailable(anyhow::Error),
    #[display("the server had no answer within {} seconds", _0.as_secs())]
    TimedOut(Duration),
}

impl Problem {
    /// For an error of the rules, whose faults are those of the document at `pointer`.
    pub(crate) fn of_rules(error: anyhow::Error, pointer: &str) -> Self {
        error.downcast::<Faults>().map_or_else(Self::from, |faults| faults.under(pointer).into())
    }

    /// The answer to a statement that changes one `thing`, or finds none.
    pub(crate) fn unless_changed(
        outcome: &PgQueryResult,
        thing: &'static str,
    ) -> Result<StatusCode, Self> {
        (outcome.rows_affected() > 0).then_some(StatusCode::NO_CONTENT).ok_or(Self::NotFound(thing))
    }

    /// The status, and the stable end of the `type`.
    fn kind(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Malformed(_) => (StatusCode::BAD_REQUEST, "malformed"),
            Self::Unauthenticated => (StatusCode::UNAUTHORIZED, "unauthenticated"),
            Self::WrongCredentials => (StatusCode::UNAUTHORIZED, "wrong-credentials"),
            Self::WrongPassword => (StatusCode::FORBIDDEN, "wrong-password"),
            Self::Banned(_) => (StatusCode::FORBIDDEN, "banned"),
            Self::RegistrationClosed => (StatusCode::FORBIDDEN, "registration-closed"),
            Self::InvitationNeeded => (StatusCode::FORBIDDEN, "invitation-needed"),
            Self::OnlyFor(_) => (StatusCode::FORBIDDEN, "forbidden"),
            Self::NotFound(_) => (StatusCode::NOT_FOUND, "not-found"),
            Self::MethodNotAllowed => (StatusCode::METHOD_NOT_ALLOWED, "method-not-allowed"),
            Self::SlowBody(_) => (StatusCode::REQUEST_TIMEOUT, "slow-body"),
            Self::Conflict(_) => (StatusCode::CONFLICT, "conflict"),
            Self::NoMail => (StatusCode::CONFLICT, "no-mail"),
            Self::UsernameTaken => (StatusCode::CONFLICT, "username-taken"),
            Self::WrongStatus(_) => (StatusCode::CONFLICT, "wrong-status"),
            Self::WrongTurn(_) => (StatusCode::CONFLICT, "wrong-turn"),
            Self::TurnClosed(_) => (StatusCode::CONFLICT, "turn-closed"),
            Self::SeatTaken(_) => (StatusCode::CONFLICT, "seat-taken"),
            Self::GameFull => (StatusCode::CONFLICT, "game-full"),
            Self::AlreadySeated(_) => (StatusCode::CONFLICT, "already-seated"),
            Self::Refused(refusal) => (StatusCode::CONFLICT, refusal.kind()),
            Self::BeyondLimits(_) => (StatusCode::CONFLICT, "beyond-limits"),
            Self::OrdersChanged => (StatusCode::PRECONDITION_FAILED, "orders-changed"),
            Self::TooLarge(_) | Self::TooLargeBesideBulk(_) => {
                (StatusCode::PAYLOAD_TOO_LARGE, "too-large")
            }
            Self::Invalid(_) => (StatusCode::UNPROCESSABLE_ENTITY, "invalid"),
            Self::UnusableFile { kind, .. } => (StatusCode::UNPROCESSABLE_ENTITY, kind),
            Self::KeyReused => (StatusCode::UNPROCESSABLE_ENTITY, "key-reused"),
            Self::TooManyRequests { .. } => (StatusCode::TOO_MANY_REQUESTS, "too-many-requests"),
            Self::OverQuota { .. } => (StatusCode::TOO_MANY_REQUESTS, "over-quota"),
            Self::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
            Self::Unavailable(_) => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
            Self::TimedOut(_) => (StatusCode::SERVICE_UNAVAILABLE, "timed-out"),
        }
    }
}

fn summary(faults: &Faults) -> String {
    match faults.0.len() {
        1 => faults.to_string(),
        count @ ..=MAX_LISTED_FAULTS => format!("the request has {count} problems"),
        count => format!("the request has {count} problems; {MAX_LISTED_FAULTS} are listed"),
    }
}

fn shortened(mut text: String) -> String {
    text.truncate(text.floor_char_boundary(MAX_TEXT_BYTES));
    text
}

impl From<Faults> for Problem {
    fn from(faults: Faults) -> Self {
        Self::Invalid(faults)
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        if is_outage(&error) { Self::Unavailable(error) } else { Self::Internal(error) }
    }
}

/// For work that a request and the scheduler share.
impl From<Problem> for anyhow::Error {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Internal(cause) | Problem::Unavailable(cause) => cause,
            refusal => anyhow::anyhow!("{refusal}"),
        }
    }
}

impl From<sqlx::Error> for Problem {
    fn from(error: sqlx::Error) -> Self {
        anyhow::Error::from(error).into()
    }
}

/// Why a request failed (RFC 9457).
#[derive(Serialize, ToSchema)]
#[schema(as = Problem)]
pub(super) struct ProblemDocument {
    /// The kind of problem. It never changes, so programs may rely on it.
    #[schema(example = "urn:orrery:turn-closed")]
    r#type: String,
    title: &'static str,
    status: u16,
    detail: String,
    /// What is wrong with the body, and where.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<Fault>,
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let ((status, kind), detail) = (self.kind(), shortened(self.to_string()));
        let mut headers = header::HeaderMap::new();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        let mut errors = Vec::new();
        match self {
            Self::Unauthenticated | Self::WrongCredentials => {
                headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
            }
            Self::TooManyRequests { seconds } => {
                headers.insert(header::RETRY_AFTER, seconds.into());
            }
            Self::Invalid(faults) => {
                let listed = faults.0.into_iter().take(MAX_LISTED_FAULTS);
                errors.extend(listed.map(|Fault { pointer, detail }| Fault {
                    pointer: shortened(pointer),
                    detail: shortened(detail),
                }));
            }
            Self::Internal(cause) | Self::Unavailable(cause) => {
                tracing::error!("a request failed: {cause:#}");
            }
            _ => {}
        }
        let document = ProblemDocument {
            r#type: format!("urn:orrery:{kind}"),
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            detail,
            errors,
        };
        (status, headers, Json(document)).into_response()
    }
}
