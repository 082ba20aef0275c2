//! Secrets that work once, for a while. Like tokens, they are stored as hashes.

use jiff::Timestamp;
use orrery_ruleset::Faults;
use serde::Serialize;
use sqlx::{PgConnection, PgPool};
use utoipa::ToSchema;

use super::{TokenHash, UserId, random_bytes};
use crate::http::Problem;

#[derive(Clone, Copy, Debug, sqlx::Type)]
#[sqlx(type_name = "code_purpose", rename_all = "snake_case")]
pub(crate) enum Purpose {
    SignUp,
    VerifyEmail,
    ResetPassword,
}

impl Purpose {
    fn life_in_hours(self) -> i32 {
        match self {
            Self::SignUp => 30 * 24,
            Self::VerifyEmail => 24,
            Self::ResetPassword => 1,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Code {
    /// It works once, and is shown only this once.
    pub(crate) code: String,
    pub(super) expires_at: Timestamp,
}

impl Code {
    pub(crate) async fn issue(
        transaction: &mut PgConnection,
        purpose: Purpose,
        user: UserId,
    ) -> anyhow::Result<Self> {
        let code = hex::encode(random_bytes::<16>()?);
        let hash = TokenHash::of(&code);
        let expires_at = sqlx::query_scalar!(
            "INSERT INTO codes (hash, purpose, user_id, expires_at)
             VALUES ($1, $2, $3, clock() + make_interval(hours => $4)) RETURNING expires_at",
            hash.bytes(),
            purpose as _,
            user.0,
            purpose.life_in_hours(),
        );
        Ok(Self { code, expires_at: expires_at.fetch_one(transaction).await?.into() })
    }

    /// Uses up the code that a request has at `pointer`, and gives the user that it was issued to.
    pub(super) async fn spend(
        transaction: &mut PgConnection,
        purpose: Purpose,
        (code, pointer): (&str, &str),
    ) -> Result<UserId, Problem> {
        // People copy codes with what surrounds them, or type them.
        let hash = TokenHash::of(&code.trim().to_ascii_lowercase());
        let user = sqlx::query_scalar!(
            "DELETE FROM codes WHERE hash = $1 AND purpose = $2 AND expires_at > clock()
             RETURNING user_id",
            hash.bytes(),
            purpose as _,
        );
        let user = user.fetch_optional(transaction).await?.map(UserId);
        Ok(user.ok_or_else(|| Faults::one(pointer, "is wrong, used or expired"))?)
    }
}

pub(crate) async fn forget_expired_codes(db: &PgPool) -> sqlx::Result<()> {
    sqlx::query!("DELETE FROM codes WHERE expires_at < (SELECT clock())")
        .execute(db)
        .await
        .map(drop)
}
