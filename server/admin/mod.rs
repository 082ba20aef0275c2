//! What admins do to users and games. Each deed goes into the audit log, and none lifts the fog.

mod announcements;
mod audit;
mod games;
mod overview;
mod reports;
mod rewind;
mod users;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;

pub(crate) use audit::Deed;

pub(crate) fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(users::find_users))
        .routes(routes!(users::ban_user, users::unban_user))
        .routes(routes!(users::promote_user, users::demote_user))
        .routes(routes!(users::invite_user))
        .routes(routes!(reports::list_reports))
        .routes(routes!(reports::close_report))
        .routes(routes!(announcements::announce))
        .routes(routes!(announcements::withdraw_announcement))
        .routes(routes!(announcements::list_announcements))
        .routes(routes!(overview::list_all_games))
        .routes(routes!(overview::read_backlog))
        .routes(routes!(games::run_any_turn))
        .routes(routes!(games::pause_any_game))
        .routes(routes!(games::halt_game))
        .routes(routes!(games::resume_any_game))
        .routes(routes!(games::extend_any_turn))
        .routes(routes!(games::extend_all_turns))
        .routes(routes!(games::replace_any_player))
        .routes(routes!(games::delete_game))
        .routes(routes!(rewind::rewind_game))
        .routes(routes!(audit::read_audit_log))
}
