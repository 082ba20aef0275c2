//! Usernames: which are allowed, and which are the same.

use orrery_ruleset::Faults;
use serde::Deserialize;
use sqlx::PgExecutor;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use utoipa::IntoParams;

use super::UserId;
use crate::http::{Problem, check_line};

const MAX_CHARACTERS: usize = 64;
/// Paths would read these as something else.
const RESERVED: [&str; 3] = ["me", ".", ".."];

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct UserPath {
    pub(crate) username: String,
}

pub(super) fn check(username: &str) -> Faults {
    let mut faults = Faults::default();
    check_line(username, MAX_CHARACTERS, "/username", &mut faults);
    let is_allowed = |c: char| c.is_alphanumeric() || is_combining_mark(c) || "-_.".contains(c);
    if faults.is_empty() && !username.chars().all(is_allowed) {
        faults.add("/username", "may hold only letters, digits, `-`, `_` and `.`");
    } else if faults.is_empty() && RESERVED.contains(&&*fold(username)) {
        faults.add("/username", "is reserved");
    }
    faults
}

/// The form in which names that differ only by case or Unicode form are equal. It is safe in a
/// query: NUL, which Postgres refuses, becomes a character that no name holds, and what is far too
/// long for a name is cut.
pub(crate) fn fold(username: &str) -> String {
    let username = username.chars().take(4 * MAX_CHARACTERS).nfkc().collect::<String>();
    // Through both cases, so that `ẞ`, `ß` and `ss` meet.
    username.replace('\0', "?").to_lowercase().to_uppercase().to_lowercase().nfkc().collect()
}

/// The user of that name, in whatever case or Unicode form it is given.
pub(crate) async fn user_named(db: impl PgExecutor<'_>, username: &str) -> Result<UserId, Problem> {
    let user = sqlx::query_scalar!("SELECT id FROM users WHERE folded_name = $1", fold(username));
    user.fetch_optional(db).await?.ok_or(Problem::NotFound("user"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_folds_as_its_other_cases_and_forms_do() {
        for letter in ('a'..='\u{2fff}').filter(|c| c.is_alphanumeric()).map(String::from) {
            let forms =
                [letter.to_lowercase(), letter.to_uppercase(), letter.nfd().collect::<String>()];
            for form in forms {
                assert_eq!(fold(&form), fold(&letter), "{letter} and {form}");
            }
        }
    }
}
