//! The names that people give to things.

/// Whether `name` is one line of 1 to `most` printable characters.
pub(crate) fn check_name(name: &str, most: usize) -> Result<(), String> {
    let length = name.chars().count();
    if !(1..=most).contains(&length) {
        return Err(format!("must have 1 to {most} characters, has {length}"));
    }
    if name.chars().any(char::is_control) {
        return Err("must not hold control characters".to_owned());
    }
    Ok(())
}
