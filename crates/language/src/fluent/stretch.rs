//! A pseudo-language for tests: English with longer words, and an accent on every vowel to show what is translated.

use super::Language;
use crate::catalogue::Part;

/// Letters added for every ten. Translations from English run about a third longer.
const GROWTH: usize = 4;

impl Language {
    pub fn stretched(&self) -> Self {
        let mut stretched = self.clone();
        stretched.catalogue.tag = "en-XA".into();
        stretched.catalogue.messages.iter_mut().for_each(|parts| stretch_parts(parts));
        stretched
    }
}

fn stretch_parts(parts: &mut [Part]) {
    for part in parts {
        match part {
            Part::Text(text) => *text = stretch(text),
            Part::Argument(_) => {}
            Part::Select { variants, .. } => variants.iter_mut().for_each(|(_, parts)| stretch_parts(parts)),
        }
    }
}

fn stretch(text: &str) -> String {
    let (mut stretched, mut owed) = (String::new(), 5);
    for letter in text.chars() {
        let accented = "aeiouyAEIOUY".find(letter).and_then(|place| "åéîöüýÅÉÎÖÜÝ".chars().nth(place));
        let letter = accented.unwrap_or(letter);
        stretched.push(letter);
        if letter.is_alphabetic() {
            owed += GROWTH;
            stretched.extend((owed >= 10).then_some(letter));
            owed %= 10;
        }
    }
    stretched
}
