//! The user `admin`, who is the operator's way in.

use super::recovery::set_password;
use super::{password, random_bytes, user_named};
use crate::app::App;

/// This user cannot be banned, demoted or deleted.
pub(crate) const ROOT: &str = "admin";

/// Makes sure that `admin` exists, and has the `given` password if there is one.
///
/// Returns the password if it had to make one up.
pub(crate) async fn ensure_admin(app: &App, given: Option<&str>) -> anyhow::Result<Option<String>> {
    let Some(given) = given else {
        let made = hex::encode(random_bytes::<12>()?);
        return Ok(add_admin(app, &password::hash(app, &made).await?).await?.then_some(made));
    };
    if password::prove(app, ROOT, given).await?.is_none() {
        let hash = password::hash(app, given).await?;
        if !add_admin(app, &hash).await? {
            let mut transaction = app.db.begin().await?;
            let admin = user_named(&mut *transaction, ROOT).await?;
            set_password(&mut transaction, admin, &hash, None).await?;
            transaction.commit().await?;
        }
    }
    Ok(None)
}

/// False if the user exists.
async fn add_admin(app: &App, password_hash: &str) -> sqlx::Result<bool> {
    let insert = sqlx::query!(
        "INSERT INTO users (username, folded_name, password_hash, is_admin)
         VALUES ($1, $1, $2, true) ON CONFLICT DO NOTHING",
        ROOT,
        password_hash,
    );
    Ok(insert.execute(&app.db).await?.rows_affected() == 1)
}
