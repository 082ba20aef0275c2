//! A browser's login: a token in a cookie that no script can read.

use axum::Json;
use axum::extract::State;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use headers::{HeaderMapExt, Origin};
use serde::Serialize;
use utoipa::ToSchema;

use super::tokens::{self, Credentials};
use super::users::User;
use super::{Bearer, TokenHash};
use crate::app::App;
use crate::http::{Body, LoginAllowance, Problem};

const COOKIE: &str = "orrery_session";
/// The longest that browsers keep one.
const COOKIE_LIFE: Duration = Duration::days(400);
/// A page elsewhere can make a browser send the cookie, but not together with this header: that
/// takes a preflight, and no preflight here allows credentials.
const OWN_PAGE: HeaderName = HeaderName::from_static("x-orrery-session");

/// The token in the cookie, unless another site could have caused this request to change something.
pub(super) fn token_of(parts: &Parts) -> Option<TokenHash> {
    let is_trusted = parts.method.is_safe() || parts.headers.contains_key(OWN_PAGE);
    is_trusted.then(|| in_cookie(&parts.headers))?
}

fn in_cookie(headers: &HeaderMap) -> Option<TokenHash> {
    headers.typed_get::<headers::Cookie>()?.get(COOKIE).map(TokenHash::of)
}

/// Log a browser in
///
/// The token comes in an HttpOnly cookie. A request with that cookie and any method but GET must
/// also have the header `X-Orrery-Session`, with any value.
#[utoipa::path(
    post, path = "/v1/sessions", tag = "accounts", security(()),
    params(("X-Orrery-Session" = String, Header, description = "Any value")),
    request_body = Credentials,
    responses((status = 204, description = "The cookie is set")),
)]
pub(super) async fn open_session(
    _: LoginAllowance,
    State(app): State<App>,
    headers: HeaderMap,
    Body(credentials): Body<Credentials>,
) -> Result<impl IntoResponse, Problem> {
    must_come_from_own_page(&headers)?;
    let new = tokens::issue(&app, &credentials).await?;
    Ok((StatusCode::NO_CONTENT, set_cookie(&headers, new.token, COOKIE_LIFE)))
}

#[derive(Serialize, ToSchema)]
struct Session {
    /// Null if nobody is logged in.
    #[schema(required)]
    user: Option<User>,
}

/// Ask who is logged in
///
/// Removes a cookie whose token has stopped working, since every other route would refuse it.
#[utoipa::path(
    get, path = "/v1/sessions", tag = "accounts", security((), ("token" = [])),
    responses((status = 200, description = "The user, if there is one", body = Session)),
)]
pub(super) async fn read_session(
    bearer: Result<Bearer, Problem>,
    State(app): State<App>,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let user = match bearer {
        Ok(bearer) => Some(User::of(&app, &bearer).await?),
        Err(Problem::Unauthenticated) => None,
        Err(problem) => return Err(problem),
    };
    let is_dead = user.is_none() && in_cookie(&headers).is_some();
    Ok((is_dead.then(|| remove_cookie(&headers)), Json(Session { user })).into_response())
}

/// Log a browser out
#[utoipa::path(
    delete, path = "/v1/sessions", tag = "accounts", security(()),
    params(("X-Orrery-Session" = String, Header, description = "Any value")),
    responses((status = 204, description = "The cookie is removed and its token revoked")),
)]
pub(super) async fn close_session(
    State(app): State<App>,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    must_come_from_own_page(&headers)?;
    if let Some(token) = in_cookie(&headers) {
        tokens::revoke(&app, token).await?;
    }
    Ok((StatusCode::NO_CONTENT, remove_cookie(&headers)))
}

fn must_come_from_own_page(headers: &HeaderMap) -> Result<(), Problem> {
    let refusal = Problem::OnlyFor("a request with the header X-Orrery-Session");
    headers.contains_key(OWN_PAGE).then_some(()).ok_or(refusal)
}

fn remove_cookie(request: &HeaderMap) -> [(HeaderName, String); 1] {
    set_cookie(request, String::new(), Duration::ZERO)
}

fn set_cookie(request: &HeaderMap, value: String, life: Duration) -> [(HeaderName, String); 1] {
    // TLS ends at a proxy, so only the browser knows whether it is in use.
    let is_secure = request.typed_get::<Origin>().is_some_and(|origin| origin.scheme() == "https");
    let cookie = Cookie::build((COOKIE, value))
        .path("/v1")
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(is_secure)
        .max_age(life);
    [(header::SET_COOKIE, cookie.to_string())]
}
