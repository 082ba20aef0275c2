//! What a host is told before a game goes on: all that its files hold and Orrery does not play.

use std::fmt::Display;

use itertools::Itertools;

/// Sentences in the order in which they came up, each with the things that it concerns.
#[derive(Clone, Debug, Default)]
pub struct Caveats(Vec<(String, Vec<String>)>);

impl Caveats {
    pub fn add(&mut self, file: &str, sentence: impl Display) {
        self.subjects(file, sentence);
    }

    /// Names one more thing of which `sentence` is true.
    pub fn add_to(&mut self, file: &str, sentence: impl Display, subject: impl Display) {
        self.subjects(file, sentence).push(subject.to_string());
    }

    pub fn lines(&self) -> Vec<String> {
        let line = |(sentence, subjects): &(String, Vec<String>)| match &subjects[..] {
            [] => sentence.clone(),
            _ => format!("{sentence}: {}", subjects.iter().unique().join(", ")),
        };
        // They quote files, and go to terminals and databases.
        self.0.iter().map(|caveat| line(caveat).replace(char::is_control, " ")).collect()
    }

    fn subjects(&mut self, file: &str, sentence: impl Display) -> &mut Vec<String> {
        let sentence = format!("{file}: {sentence}");
        let index = self.0.iter().position(|(known, _)| *known == sentence).unwrap_or_else(|| {
            self.0.push((sentence, Vec::new()));
            self.0.len() - 1
        });
        &mut self.0[index].1
    }
}
