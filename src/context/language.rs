//! Which language this game speaks: the player's choice, or else the device's.

use super::Context;
use crate::draw::can_draw;
use crate::language::{self, Language};
use crate::platform::Request;
use cairnfall_language::Catalogue;

pub struct Speech {
    pub catalogue: &'static Catalogue,
    /// The setting that `catalogue` is for. None until it has been looked at.
    setting: Option<String>,
    fetching: Option<Language>,
}

impl Speech {
    /// Begins to speak at once, so that even what is wrong with the settings is said in the device's language.
    pub fn begin(setting: &str, device_languages: &[String]) -> Self {
        let catalogue = wanted(setting, device_languages).catalogue().unwrap_or_else(language::spoken);
        language::speak(catalogue);
        Self { catalogue, setting: None, fetching: None }
    }
}

fn wanted(setting: &str, device_languages: &[String]) -> Language {
    let tags = [setting].into_iter().chain(device_languages.iter().map(String::as_str));
    // A system with no font for its own language would show nothing but boxes.
    let mut matches = tags.filter_map(|tag| Language::best_for([tag]));
    matches.find(|language| can_draw(language.name)).unwrap_or(Language::ENGLISH)
}

impl Context {
    /// Choosing the device's own language goes back to following the device.
    pub fn choose_language(&mut self, language: Language) {
        let setting = if language == wanted("", &self.launch.languages) { "" } else { language.tag };
        // It may be one that could not be fetched before.
        self.speech.setting.take_if(|before| before == setting);
        self.settings.language = setting.to_owned();
    }

    /// A page goes on in the language that it has until the new one has come.
    pub(super) fn follow_language(&mut self) {
        let (speech, setting) = (&mut self.speech, &self.settings.language);
        if speech.setting.as_ref() != Some(setting) {
            let wanted = wanted(setting, &self.launch.languages);
            match wanted.catalogue() {
                Some(catalogue) => {
                    *speech = Speech { catalogue, setting: Some(setting.clone()), fetching: None }
                }
                None if speech.fetching.replace(wanted) == Some(wanted) => {}
                None => self.requests.push(Request::FetchLanguage(wanted.tag)),
            }
        } else {
            speech.fetching = None;
        }
        language::speak(speech.catalogue);
    }

    /// A choice that was just made is taken back. One from an earlier visit stands, for the next.
    pub(super) fn do_without_language(&mut self, tag: &str) {
        let Some(missing) = self.speech.fetching.take_if(|wanted| wanted.tag == tag) else { return };
        let before = self.speech.setting.get_or_insert_with(|| self.settings.language.clone());
        self.settings.language.clone_from(before);
        self.ui.toast(say!(language_not_fetched, language = missing.name));
    }
}
