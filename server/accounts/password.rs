//! Hashes passwords with Argon2id, off the async threads.

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::app::App;

pub(super) async fn hash(app: &App, password: &str) -> anyhow::Result<String> {
    let password = as_on_any_keyboard(password);
    let job = move || Ok(Argon2::default().hash_password(password.as_bytes())?.to_string());
    app.password_lane.run(job).await?
}

pub(super) async fn matches(app: &App, password: &str, hash: &str) -> anyhow::Result<bool> {
    let (password, hash) = (as_on_any_keyboard(password), PasswordHash::new(hash)?);
    let job = move || Argon2::default().verify_password(password.as_bytes(), &hash).is_ok();
    app.password_lane.run(job).await
}

/// Systems differ in whether they send `é` as one character or two.
fn as_on_any_keyboard(password: &str) -> String {
    password.nfc().collect()
}
