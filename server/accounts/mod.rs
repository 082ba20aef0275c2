//! Users, their passwords and their tokens.

mod blocks;
mod caller;
mod password;
mod tokens;
mod users;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use uuid::Uuid;

use crate::app::App;

pub(crate) use blocks::has_blocked;
pub(crate) use caller::{Caller, TokenHash, Visitor};
pub(crate) use users::{ensure_admin, user_named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[sqlx(transparent)]
pub(crate) struct UserId(pub(crate) Uuid);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Credentials {
    /// Letters, digits, `-`, `_` and `.`. Case does not tell names apart.
    #[schema(min_length = 1, max_length = 64)]
    username: String,
    #[schema(min_length = 8, max_length = 256, format = Password)]
    password: String,
}

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(users::sign_up))
        .routes(routes!(users::read_own_user))
        .routes(routes!(tokens::log_in))
        .routes(routes!(tokens::log_out))
}

/// Bits from the system's source of randomness.
pub(crate) fn random_bytes<const COUNT: usize>() -> anyhow::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}
