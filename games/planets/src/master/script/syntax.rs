//! The form of a script: blocks that hold attributes.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use super::Remarks;
use crate::master::same_word;
use crate::text::check_name;

/// A line that begins with one of these is a comment.
const COMMENT_MARKS: [&str; 4] = ["'", "#", ";", "//"];
/// DOS editors end a file with this.
const END_OF_FILE: char = '\u{1a}';
const LONGEST_LINE: usize = 1000;
const NOT_TEXT: &str =
    "this is not UTF-8 text, or holds a control character: save it as plain UTF-8";

/// What stands between `Begin Name` and `End`.
pub(super) struct Block<'a> {
    pub line: usize,
    pub name: &'a str,
    pub attributes: Vec<Attribute<'a>>,
}

/// `name = value` or `name(index) = value`.
pub(super) struct Attribute<'a> {
    pub line: usize,
    pub name: &'a str,
    pub index: Option<usize>,
    /// All that follows the equals sign.
    rest: &'a str,
}

pub(super) fn blocks<'a>(script: &'a str, errors: &mut Remarks) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    let mut open: Option<Block> = None;
    for (line, text) in (1..).zip(lines(script)) {
        let text = text.trim_matches(|it: char| it.is_whitespace() || it == END_OF_FILE);
        let words: Vec<_> = without_comment(text).split_whitespace().take(3).collect();
        let opens_with = |word| words.first().is_some_and(|first| first.eq_ignore_ascii_case(word));
        if words.is_empty() || opens_with("rem") {
            continue;
        }
        if text.len() > LONGEST_LINE {
            errors.add(line, format_args!("a line has at most {LONGEST_LINE} bytes"));
        } else if without_comment(text).contains(is_garbled) {
            errors.add(line, NOT_TEXT);
        } else if opens_with("begin") {
            if let Some(Block { name, line: start, .. }) = open {
                errors.add(line, format_args!("`Begin {name}` of line {start} has no `End`"));
            }
            if words.len() != 2 {
                errors.add(line, "`Begin` takes one name, as in `Begin Planet`");
            }
            open = Some(Block { line, name: words.get(1).unwrap_or(&""), attributes: Vec::new() });
        } else if opens_with("end") {
            match open.take() {
                Some(block) if words[1..].iter().all(|word| same_word(word, block.name)) => {
                    blocks.push(block);
                }
                Some(Block { name, .. }) => {
                    errors.add(line, format_args!("`{text}` cannot close `Begin {name}`"));
                }
                None => errors.add(line, "this `End` has no `Begin`"),
            }
        } else if let Some(block) = &mut open {
            block.attributes.extend(errors.accept(line, Attribute::read(line, text)));
        } else {
            errors.add(line, format_args!("`{text}` stands outside `Begin` and `End`"));
        }
    }
    if let Some(Block { name, line, .. }) = open {
        errors.add(line, format_args!("`Begin {name}` has no `End`"));
    }
    blocks
}

/// Lines may end as on Windows, Unix or the classic Mac.
fn lines(script: &str) -> impl Iterator<Item = &str> {
    script.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'))
}

/// Bytes that did not decode have become the replacement character.
fn is_garbled(character: char) -> bool {
    character == char::REPLACEMENT_CHARACTER || (character.is_control() && character != '\t')
}

/// A mark opens a comment at the start or after a blank, which leaves `Tam's World` whole.
fn without_comment(text: &str) -> &str {
    let marks = COMMENT_MARKS.iter().flat_map(|mark| text.match_indices(mark));
    let opens = |&at: &usize| text[..at].chars().next_back().is_none_or(char::is_whitespace);
    text[..marks.map(|(at, _)| at).filter(opens).min().unwrap_or(text.len())].trim_end()
}

impl<'a> Attribute<'a> {
    fn read(line: usize, text: &'a str) -> Result<Self, String> {
        let malformed = || format!("expected `attribute = value` or `End`, not `{text}`");
        let (target, rest) = text.split_once('=').ok_or_else(malformed)?;
        let (name, index) = match target.split_once('(') {
            Some((name, index)) => {
                let index = index.trim().strip_suffix(')').and_then(|it| it.trim().parse().ok());
                let needs_number = || format!("`{}` needs a number in brackets", target.trim());
                (name.trim(), Some(index.ok_or_else(needs_number)?))
            }
            None => (target.trim(), None),
        };
        if name.is_empty() || !without_comment(text).contains('=') {
            return Err(malformed());
        }
        Ok(Self { line, name, index, rest: rest.trim() })
    }

    /// The value as written, or what stands between its quotes.
    pub(super) fn text(&self) -> Result<&'a str, String> {
        let text = match self.rest.strip_prefix(['"', '“']) {
            Some(quoted) => match quoted.split_once(['"', '”']) {
                Some((text, _)) if text.contains(is_garbled) => return Err(NOT_TEXT.to_owned()),
                Some((text, after)) if without_comment(after).is_empty() => text,
                _ => return Err("needs one pair of quotes around the whole value".to_owned()),
            },
            None => without_comment(self.rest),
        };
        if text.is_empty() { Err("needs a value".to_owned()) } else { Ok(text) }
    }

    /// A name. In `Outpost #2` nobody can tell whether a comment starts, so that needs quotes.
    pub(super) fn name(&self, longest: usize) -> Result<String, String> {
        let text = self.text()?;
        if let Some(after) = self.rest.strip_prefix(text).map(str::trim_start)
            && after.chars().nth(1).is_some_and(char::is_alphanumeric)
        {
            return Err(format!("put the name in quotes, to show whether `{after}` is part of it"));
        }
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        check_name(&name, longest).map(|()| name)
    }

    pub(super) fn yes_or_no(&self) -> Result<bool, String> {
        match self.text()?.to_lowercase().as_str() {
            "yes" | "y" | "true" | "on" | "1" => Ok(true),
            "no" | "n" | "false" | "off" | "0" => Ok(false),
            other => Err(format!("must be yes or no, not `{other}`")),
        }
    }

    pub(super) fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T, String>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        let (text, least, most) = (self.text()?, range.start(), range.end());
        let number = without_separators(text).parse::<i128>().ok();
        let number = number.and_then(|it| T::try_from(it).ok()).filter(|it| range.contains(it));
        number.ok_or_else(|| format!("must be a whole number, {least} to {most}, not `{text}`"))
    }

    pub(super) fn real(&self) -> Result<f64, String> {
        let text = self.text()?;
        if let Some((whole, decimals)) = text.split_once('.').filter(|it| it.1.len() == 3) {
            return Err(format!("`{text}` is ambiguous: write {whole}{decimals} or {text}0"));
        }
        let number = without_separators(text).parse::<f64>().ok().filter(|it| it.is_finite());
        number.ok_or_else(|| format!("must be a number such as 1500 or 2.5, not `{text}`"))
    }
}

impl Display for Attribute<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.index {
            Some(index) => write!(formatter, "{}({index})", self.name),
            None => formatter.write_str(self.name),
        }
    }
}

/// `300,000` is 300000, while `2,5` stays as it is and is no number.
fn without_separators(number: &str) -> String {
    let in_thousands = number.split(',').skip(1).all(|group| group.len() == 3);
    if in_thousands { number.replace(',', "") } else { number.to_owned() }
}
