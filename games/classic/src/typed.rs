//! The lines of the files that hosts type: `pconfig.src`, `shiplist.txt` and the like.

use std::fmt::Display;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::{FileError, Files};

const MAX_BYTES: usize = 256 << 10;
/// DOS editors end a file with it.
const CONTROL_Z: char = '\u{1a}';

/// A file that a person may have saved in any editor.
pub(crate) struct TypedFile {
    pub(crate) name: &'static str,
    text: String,
}

/// A line that is neither blank nor a comment, without the blanks around it.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) file: &'static str,
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

impl TypedFile {
    pub(crate) fn open(files: &Files, name: &'static str) -> Result<Option<Self>, FileError> {
        let Some(bytes) = files.get(name) else { return Ok(None) };
        if bytes.len() > MAX_BYTES {
            return Err(FileError::new(name, format_args!("has more than {MAX_BYTES} bytes")));
        }
        // A byte-order mark overrides either.
        let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let text = encoding.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n");
        if text.contains('\0') {
            return Err(FileError::new(name, "is not text: it holds zero bytes"));
        }
        Ok(Some(Self { name, text: text.replace(CONTROL_Z, " ") }))
    }

    /// As [`Self::open`], for a file of rules. A failed save must not turn those into the defaults.
    pub(crate) fn open_rules(files: &Files, name: &'static str) -> Result<Option<Self>, FileError> {
        match Self::open(files, name)? {
            Some(file) if file.text.trim().is_empty() => Err(FileError::new(name, "is empty")),
            file => Ok(file),
        }
    }

    /// All of it, with `\n` between its lines.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let lines = (1..).zip(self.text.lines());
        lines
            .map(|(number, text)| Line { file: self.name, number, text: text.trim() })
            .filter(|line| !line.text.is_empty() && !line.text.starts_with(['#', ';']))
    }

    /// Each line with the name of its section. Those before any `%` line are in `first`.
    pub(crate) fn sections<'a>(
        &'a self,
        first: &'a str,
    ) -> impl Iterator<Item = (&'a str, Line<'a>)> {
        let mut section = first;
        self.lines().filter_map(move |line| match line.text.strip_prefix('%') {
            Some(header) => {
                section = uncommented(header);
                None
            }
            None => Some((section, line)),
        })
    }

    pub(crate) fn section<'a>(
        &'a self,
        wanted: &'a str,
        first: &'a str,
    ) -> impl Iterator<Item = Line<'a>> {
        let sections = self.sections(first);
        sections.filter(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, line)| line)
    }
}

impl<'a> Line<'a> {
    /// The two sides of `Name = value`.
    pub(crate) fn assignment(self) -> Result<(&'a str, &'a str), FileError> {
        let sides = self.text.split_once('=').map(|(name, value)| (name.trim(), value.trim()));
        let sides = sides.filter(|(name, _)| !name.is_empty());
        sides.ok_or_else(|| self.fault(format_args!("{} is not `Name = value`", quoted(self.text))))
    }

    pub(crate) fn fault(self, cause: impl Display) -> FileError {
        FileError::new(self.file, format_args!("line {}: {cause}", self.number))
    }

    /// What stands on this line, with the line's number.
    pub(crate) fn cite(self, what: impl Display) -> String {
        format!("{what} (line {})", self.number)
    }
}

pub(crate) fn uncommented(text: &str) -> &str {
    text.split('#').next().unwrap_or_default().trim()
}

/// The items of a list, which commas or blanks or both part.
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').flat_map(str::split_whitespace)
}

/// Whether `typed` is `word` in any case, or its start up to the last capital at least.
pub(crate) fn abbreviates(typed: &str, word: &str) -> bool {
    let capitals = word.bytes().take_while(u8::is_ascii_uppercase).count();
    typed.len() >= capitals && starts_with(word, typed)
}

/// Whether `text` begins with `start`, in any case.
pub(crate) fn starts_with(text: &str, start: &str) -> bool {
    text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start))
}

/// A piece of a file, fit to stand in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{:.60}`", text.replace(char::is_control, " "))
}
