//! How many games, and how large, one user may bring into being. Admins have no such limits.

use sqlx::PgConnection;

use super::create::Founding;
use crate::accounts::UserId;
use crate::app::App;
use crate::http::Problem;

/// Finished games count against no other limit, and still take room.
const MAX_GAMES_A_DAY: u32 = 100;

impl Founding {
    /// The answer holds until the transaction ends, since it locks the user's row.
    pub(super) async fn must_fit_quota(
        &self,
        app: &App,
        db: &mut PgConnection,
        creator: UserId,
    ) -> Result<(), Problem> {
        let is_admin = sqlx::query_scalar!(
            "SELECT is_admin FROM users WHERE id = $1 FOR NO KEY UPDATE",
            creator.0
        );
        if is_admin.fetch_one(&mut *db).await? {
            return Ok(());
        }
        let used = sqlx::query!(
            r#"SELECT count(*) FILTER (WHERE status <> 'finished') AS "games!",
                   coalesce(sum(places) FILTER (WHERE status <> 'finished'), 0) AS "places!",
                   count(*) FILTER (WHERE created_at > (SELECT clock()) - interval '24 hours') AS "today!"
               FROM games WHERE creator_id = $1"#,
            creator.0,
        );
        let used = used.fetch_one(db).await?;
        let (limits, config) = (&app.limits, &app.config);
        limits.quota(
            "unfinished games that one user has made",
            used.games + 1,
            config.games_per_user,
        )?;
        limits.quota(
            "planets and sectors in the unfinished games that one user has made",
            used.places + i64::from(self.briefing.places),
            config.places_per_user,
        )?;
        limits.quota("games that one user makes in a day", used.today + 1, MAX_GAMES_A_DAY)
    }
}
