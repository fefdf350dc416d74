//! The list of languages, each under its own name.

use super::{Next, Screen};
use crate::context::Context;
use crate::draw::{Figure, can_draw};
use crate::language::{Language, spoken};
use macroquad::math::vec2;

pub const GLOBE: Figure = Figure::Flat(|at| {
    let rim = at.length() - 0.84;
    let meridians = (vec2(at.x.abs() + 0.74, at.y).length() - 1.12).abs();
    let parallels = (at.y.abs() - 0.3).abs();
    rim.abs().min(meridians.min(parallels).max(rim)) - 0.075
});

pub struct Languages;

impl Screen for Languages {
    fn name(&self) -> &'static str {
        "languages"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        context.ui.page("languages", say!(language));
        let mut languages = Language::ALL.to_vec();
        languages.sort_unstable_by_key(|language| language.name);
        for pair in languages.chunks(2) {
            context.ui.columns(2);
            pair.iter().for_each(|&language| offer(language, context));
        }
        context.ui.columns(1);
        context.ui.note(say!(language_model_translated));
        Next::Stay.or_back(context)
    }
}

fn offer(language: Language, context: &mut Context) {
    let is_spoken = language.tag == spoken().tag();
    if is_spoken {
        context.ui.start_focus_here();
    }
    if !context.ui.tab(language.tag, language.name, is_spoken) {
        return;
    }
    if can_draw(language.name) {
        context.choose_language(language);
    } else {
        context.ui.toast(say!(language_has_no_font, tag = language.tag));
    }
}
