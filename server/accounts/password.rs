//! Checks passwords, and hashes them with Argon2id, off the async threads.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use orrery_ruleset::Faults;
use unicode_normalization::UnicodeNormalization;

use super::{UserId, fold};
use crate::app::App;
use crate::http::Problem;

const CHARACTERS: RangeInclusive<usize> = 8..=256;

pub(super) fn check(password: &str, pointer: &str, faults: &mut Faults) {
    let length = password.chars().count();
    if !CHARACTERS.contains(&length) {
        let (least, most) = CHARACTERS.into_inner();
        faults.add(pointer, format!("must have {least} to {most} characters, has {length}"));
    }
}

pub(super) async fn hash(app: &App, password: &str) -> anyhow::Result<String> {
    let password = as_on_any_keyboard(password);
    let job = move || Ok(Argon2::default().hash_password(password.as_bytes())?.to_string());
    app.password_lane.run(job).await?
}

/// A user who has shown their password.
pub(super) struct Proven {
    pub(super) id: UserId,
    /// The proof is void once the user's row holds another.
    pub(super) password_hash: String,
    pub(super) ban_reason: Option<String>,
}

/// The user whose name and password these are.
///
/// An unknown name is answered sooner than a wrong password. That tells nothing, since names are
/// public.
pub(super) async fn prove(
    app: &App,
    username: &str,
    password: &str,
) -> anyhow::Result<Option<Proven>> {
    let user = sqlx::query_as!(
        Proven,
        "SELECT id, password_hash, ban_reason FROM users WHERE folded_name = $1",
        fold(username),
    );
    let Some(user) = user.fetch_optional(&app.db).await? else { return Ok(None) };
    let (password, hash) = (as_on_any_keyboard(password), PasswordHash::new(&user.password_hash)?);
    let job = move || Argon2::default().verify_password(password.as_bytes(), &hash).is_ok();
    Ok(app.password_lane.run(job).await?.then_some(user))
}

/// For what a stolen token must not be enough for. The refusal is no 401, since the token is good.
pub(super) async fn confirm(app: &App, username: &str, password: &str) -> Result<(), Problem> {
    prove(app, username, password).await?.map(drop).ok_or(Problem::WrongPassword)
}

/// Systems differ in whether they send `é` as one character or two.
fn as_on_any_keyboard(password: &str) -> String {
    password.nfc().collect()
}
