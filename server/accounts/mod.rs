//! Users, their passwords, addresses and tokens, and what they do about one another.

mod blocks;
mod caller;
mod codes;
mod email;
mod erasure;
mod export;
mod names;
mod password;
mod recovery;
mod reports;
mod root;
mod sessions;
mod tokens;
mod users;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use uuid::Uuid;

use crate::app::App;

pub(crate) use blocks::has_blocked;
pub(crate) use caller::{Admin, Bearer, Caller, TokenHash, Visitor};
pub(crate) use codes::{Code, Purpose, forget_expired_codes};
pub(crate) use names::{UserPath, fold, user_named};
pub(crate) use root::{ROOT, ensure_admin};
pub(crate) use tokens::revoke_all_tokens;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[sqlx(transparent)]
pub(crate) struct UserId(pub(crate) Uuid);

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(users::sign_up))
        .routes(routes!(users::read_own_user, erasure::delete_account))
        .routes(routes!(export::export_account))
        .routes(routes!(recovery::change_password))
        .routes(routes!(recovery::ask_for_reset))
        .routes(routes!(recovery::reset_password))
        .routes(routes!(email::set_email, email::remove_email))
        .routes(routes!(email::verify_email))
        .routes(routes!(tokens::log_in, tokens::list_tokens))
        .routes(routes!(tokens::make_named_token))
        .routes(routes!(tokens::log_out))
        .routes(routes!(tokens::revoke_token))
        .routes(routes!(sessions::open_session, sessions::read_session, sessions::close_session))
        .routes(routes!(blocks::list_blocks))
        .routes(routes!(blocks::block_user, blocks::unblock_user))
        .routes(routes!(reports::report_player))
}

/// Bits from the system's source of randomness.
pub(crate) fn random_bytes<const COUNT: usize>() -> anyhow::Result<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes)?;
    Ok(bytes)
}
