//! Signing up, and the user `admin`.

use std::ops::RangeInclusive;

use axum::Json;
use axum::extract::State;
use orrery_ruleset::Faults;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use utoipa::ToSchema;

use super::{Caller, Credentials, UserId, password, random_bytes};
use crate::app::App;
use crate::http::{Body, Created, IdempotencyKey, LoginAllowance, Problem, check_line};

const ADMIN: &str = "admin";
const MAX_USERNAME_CHARACTERS: usize = 64;
const PASSWORD_CHARACTERS: RangeInclusive<usize> = 8..=256;

#[derive(Serialize, ToSchema)]
pub(super) struct User {
    id: UserId,
    username: String,
    admin: bool,
}

/// Sign up
#[utoipa::path(
    post, path = "/v1/users", tag = "accounts", security(()),
    params(IdempotencyKey),
    request_body = Credentials,
    responses((status = 201, description = "The new user", body = User)),
)]
pub(super) async fn sign_up(
    _: LoginAllowance,
    State(app): State<App>,
    key: IdempotencyKey,
    Body(credentials): Body<Credentials>,
) -> Result<Created, Problem> {
    credentials.check()?;
    let hash = password::hash(&app, &credentials.password).await?;
    let username: String = credentials.username.nfc().collect();

    let mut transaction = app.db.begin().await?;
    let id = sqlx::query_scalar!(
        "INSERT INTO users (username, folded_name, password_hash) VALUES ($1, $2, $3)
         ON CONFLICT DO NOTHING RETURNING id",
        username,
        fold(&username),
        hash,
    )
    .fetch_optional(&mut *transaction)
    .await?;
    let Some(id) = id else {
        transaction.rollback().await?;
        return earlier_answer(&app, &key, &credentials).await?.ok_or(Problem::UsernameTaken);
    };
    // The password stays out of the claim, which keeps only a fast hash.
    key.claim(&mut transaction, id, &credentials.username).await?;
    let answer = key.answer(&mut transaction, id, &User { id, username, admin: false }).await?;
    transaction.commit().await?;
    Ok(answer)
}

/// Keys belong to a user, so whoever repeats a sign-up must show the password.
async fn earlier_answer(
    app: &App,
    key: &IdempotencyKey,
    credentials: &Credentials,
) -> Result<Option<Created>, Problem> {
    if key.is_given()
        && let Some(user) = credentials.owner(app).await?
    {
        // Never committed: a key that was not used stays unused.
        let mut transaction = app.db.begin().await?;
        return key.claim(&mut transaction, user, &credentials.username).await;
    }
    Ok(None)
}

/// Read the user whose token this is
#[utoipa::path(
    get, path = "/v1/users/me", tag = "accounts",
    responses((status = 200, description = "The user", body = User)),
)]
pub(super) async fn read_own_user(caller: Caller) -> Json<User> {
    Json(User { id: caller.id, username: caller.username, admin: caller.is_admin })
}

impl Credentials {
    fn check(&self) -> Result<(), Faults> {
        let mut faults = self.username_faults();
        let length = self.password.chars().count();
        if !PASSWORD_CHARACTERS.contains(&length) {
            let (least, most) = PASSWORD_CHARACTERS.into_inner();
            faults
                .add("/password", format!("must have {least} to {most} characters, has {length}"));
        }
        faults.or(())
    }

    fn username_faults(&self) -> Faults {
        let mut faults = Faults::default();
        check_line(&self.username, MAX_USERNAME_CHARACTERS, "/username", &mut faults);
        let is_allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "-_.".contains(c);
        if faults.is_empty() && !self.username.chars().all(is_allowed) {
            faults.add("/username", "may hold only letters, digits, `-`, `_` and `.`");
        }
        faults
    }

    /// The user whose name and password these are.
    ///
    /// An unknown name is answered sooner than a wrong password. That tells nothing, since anyone
    /// can learn from a sign-up whether a name is taken.
    pub(super) async fn owner(&self, app: &App) -> anyhow::Result<Option<UserId>> {
        if !self.username_faults().is_empty() {
            return Ok(None);
        }
        let user = sqlx::query!(
            "SELECT id, password_hash FROM users WHERE folded_name = $1",
            fold(&self.username),
        )
        .fetch_optional(&app.db)
        .await?;
        let Some(user) = user else { return Ok(None) };
        Ok(password::matches(app, &self.password, &user.password_hash).await?.then_some(user.id))
    }
}

/// The user of that name, in whatever case or Unicode form it is given.
pub(crate) async fn user_named(
    db: impl sqlx::PgExecutor<'_>,
    username: &str,
) -> Result<UserId, Problem> {
    // Postgres's text cannot hold NUL, and no name holds a space.
    let folded = fold(username).replace('\0', " ");
    let user = sqlx::query_scalar!("SELECT id FROM users WHERE folded_name = $1", folded);
    user.fetch_optional(db).await?.ok_or(Problem::NotFound("user"))
}

/// The form in which names that differ only by case or Unicode form are equal.
fn fold(username: &str) -> String {
    // Through upper case, so that `ß` meets `ss`.
    username.nfkc().collect::<String>().to_uppercase().to_lowercase().nfkc().collect()
}

/// Makes sure that `admin` exists, and has the `given` password if there is one.
///
/// Returns the password if it had to make one up.
pub(crate) async fn ensure_admin(
    app: &App,
    given: Option<String>,
) -> anyhow::Result<Option<String>> {
    let admin = sqlx::query!("SELECT id, password_hash FROM users WHERE folded_name = $1", ADMIN)
        .fetch_optional(&app.db)
        .await?;
    match (admin, given) {
        (None, Some(given)) => add_admin(app, &given).await.map(|_| None),
        (None, None) => {
            let made = hex::encode(random_bytes::<12>()?);
            Ok(add_admin(app, &made).await?.then_some(made))
        }
        (Some(admin), Some(given))
            if !password::matches(app, &given, &admin.password_hash).await? =>
        {
            sqlx::query!(
                "WITH revoked AS (DELETE FROM tokens WHERE user_id = $1)
                 UPDATE users SET password_hash = $2 WHERE id = $1",
                admin.id.0,
                password::hash(app, &given).await?,
            )
            .execute(&app.db)
            .await?;
            Ok(None)
        }
        (Some(_), _) => Ok(None),
    }
}

/// False if another node was quicker.
async fn add_admin(app: &App, password: &str) -> anyhow::Result<bool> {
    let insert = sqlx::query!(
        "INSERT INTO users (username, folded_name, password_hash, is_admin)
         VALUES ($1, $1, $2, true) ON CONFLICT DO NOTHING",
        ADMIN,
        password::hash(app, password).await?,
    );
    Ok(insert.execute(&app.db).await?.rows_affected() == 1)
}
