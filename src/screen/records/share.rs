//! Sending a game elsewhere, as a link or a file.

use super::describe;
use crate::context::Context;
use crate::platform::Request;
use crate::screen::{NameField, Next, Screen};
use crate::words;
use cairnfall_records::{Backup, Replay};
use unicode_segmentation::UnicodeSegmentation;

/// In bytes. File systems allow 255, and the date and extension follow.
const LONGEST_STEM: usize = 120;

#[derive(Clone, Copy)]
pub enum Sharing {
    /// Through the share sheet or the clipboard. A game too long for a link goes as a file.
    Link,
    File,
}

impl Sharing {
    /// A player who has no name is asked for one before their game goes anywhere.
    pub fn begin(self, replay: &Replay, context: &mut Context) -> Next {
        let is_theirs = replay.summary().players().iter().any(|player| player.is(&context.player()));
        if is_theirs && context.person().name().is_empty() {
            return Next::push(AskName {
                sharing: self,
                replay: replay.clone(),
                name: NameField::new(context),
            });
        }
        self.send(replay, context);
        Next::Stay
    }

    fn send(self, replay: &Replay, context: &mut Context) {
        let replay = context.library.signed(replay.clone());
        match self {
            Self::Link => share_link(&replay, context),
            Self::File => save_file(&replay, context),
        }
    }
}

struct AskName {
    sharing: Sharing,
    replay: Replay,
    name: NameField,
}

impl Screen for AskName {
    fn name(&self) -> &'static str {
        "ask name"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        context.ui.dialog("ask-name", say!(share_ask_name));
        let is_entered = self.name.show(context);
        let label =
            if context.person().name().is_empty() { say!(share_without_name) } else { say!(replay_share) };
        if context.ui.primary_button("share", label) || is_entered {
            self.sharing.send(&self.replay, context);
            return Next::Pop;
        }
        if context.ui.button("cancel", say!(cancel)) { Next::Pop } else { Next::Stay.or_back(context) }
    }
}

fn share_link(replay: &Replay, context: &mut Context) {
    let site = context.site();
    let Some(link) = replay.link(site.as_deref().unwrap_or_default()) else {
        context.ui.toast(say!(share_too_long));
        return save_file(replay, context);
    };
    let with_caveat = |first: &str| match link.is_simplified {
        true => say!(sentences, first, second = say!(share_simplified)),
        false => first.to_owned(),
    };
    match site {
        Some(_) => context.share(&link.text, &with_caveat(say!(share_link_copied))),
        None => context.copy(&link.text, &with_caveat(say!(share_text_copied))),
    }
}

fn save_file(replay: &Replay, context: &mut Context) {
    let summary = replay.summary();
    let stem = file_stem(&format!("{} {}", describe::title(summary), describe::players(summary)));
    let name = format!("{stem}-{}.{}", words::sortable_date(summary.played_at), Replay::EXTENSION);
    context.requests.push(Request::SaveFile { name, bytes: replay.to_bytes() });
}

pub fn export(context: &mut Context) {
    let exported = context.library.export();
    if let Some(bytes) = context.or_toast(exported) {
        let name = format!(
            "cairnfall-records-{}.{}",
            words::sortable_date(context.clock.unix_seconds()),
            Backup::EXTENSION
        );
        context.requests.push(Request::SaveFile { name, bytes });
    }
}

/// Only letters and digits survive, each whole with its marks, so a player's name cannot become a path.
pub fn file_stem(words: &str) -> String {
    // Browsers put an underscore for a joiner.
    let words = words.replace(['\u{200c}', '\u{200d}'], "").to_lowercase();
    // A few letters join whatever follows them, even a slash.
    let is_punctuation = |part: char| part.is_ascii() && !part.is_alphanumeric();
    let mut stem = String::new();
    for letter in words.graphemes(true) {
        if stem.len() + letter.len() > LONGEST_STEM {
            break;
        } else if letter.starts_with(char::is_alphanumeric) && !letter.contains(is_punctuation) {
            stem.push_str(letter);
        } else if !stem.is_empty() && !stem.ends_with('-') {
            stem.push('-');
        }
    }
    stem.trim_end_matches('-').to_owned()
}

#[cfg(test)]
mod tests {
    use super::file_stem;

    #[test]
    fn a_name_cannot_steer_where_a_file_goes() {
        assert_eq!(file_stem("Versus ../Zoë v \"C:\\x\""), "versus-zoë-v-c-x");
        assert_eq!(file_stem("Sprint a\u{d4e}/b"), "sprint-a-b");
    }

    #[test]
    fn a_name_in_any_script_keeps_its_marks() {
        for name in ["さくら", "민준", "लक्ष्मी", "น้ำผึ้ง", "مُحَمَّد", "nguye\u{302}\u{303}n"]
        {
            assert_eq!(file_stem(&format!("Sprint \u{2068}{name}\u{2069} 👩‍🚀")), format!("sprint-{name}"));
        }
    }

    #[test]
    fn a_long_name_is_cut_between_letters_to_fit_a_file_system() {
        assert_eq!(file_stem(&"ผึ้".repeat(64)), "ผึ้".repeat(13));
    }
}
