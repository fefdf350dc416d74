//! Which font is tried first for each grapheme. cosmic-text finds another for what that one lacks, but by itself it
//! would take a black and white emoji, or Japanese punctuation in Chinese, from whichever font came first.

use crate::platform::lettering::{Face, is_han_or_kana, is_hangul, is_marked_as_emoji};
use cosmic_text::fontdb::{Database, ID, Query};
use cosmic_text::{Attrs, AttrsList, CacheKeyFlags, Family, Font, FontSystem, Weight};
use std::sync::Arc;
use unicode_segmentation::UnicodeSegmentation;

/// Each list has the usual families of Linux, macOS and Windows.
const EMOJI: &[&str] = &["Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji", "Twemoji"];
const JAPANESE: &[&str] = &["Noto Sans CJK JP", "Source Han Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo"];
const KOREAN: &[&str] = &["Noto Sans CJK KR", "Source Han Sans KR", "Apple SD Gothic Neo", "Malgun Gothic"];
const SIMPLIFIED: &[&str] = &["Noto Sans CJK SC", "Source Han Sans CN", "PingFang SC", "Microsoft YaHei"];
const TRADITIONAL: &[&str] = &["Noto Sans CJK TC", "Source Han Sans TW", "PingFang TC", "Microsoft JhengHei"];

const INTER: &str = "Inter Variable";
/// Once drawn, these look like the game's own. cosmic-text passes over fonts that lack the very weight asked for, so
/// they serve only for a line that is all in Inter.
const INTER_WEIGHTS: [Weight; 2] = [Weight(470), Weight(740)];
const WEIGHTS: [Weight; 2] = [Weight::NORMAL, Weight::BOLD];

/// An installed family, with its plain and heavy weights.
type Choice = (&'static str, [Weight; 2]);

pub struct Families {
    inter: Option<Arc<Font>>,
    emoji: Choice,
    japanese: Choice,
    korean: Choice,
    simplified: Choice,
    traditional: Choice,
    system_language: String,
}

impl Families {
    pub fn among(fonts: &mut FontSystem, inter: ID) -> Self {
        let first = |names| first_installed(fonts.db(), names);
        Self {
            emoji: (first(EMOJI).0, [Weight::NORMAL; 2]),
            japanese: first(JAPANESE),
            korean: first(KOREAN),
            simplified: first(SIMPLIFIED),
            traditional: first(TRADITIONAL),
            system_language: fonts.locale().to_owned(),
            inter: fonts.get_font(inter, Weight::NORMAL),
        }
    }

    pub fn spans(&self, text: &str, face: Face) -> AttrsList {
        let attributes = |(name, weights): Choice| {
            let chosen = Attrs::new().family(Family::Name(name)).weight(weights[usize::from(face.heavy)]);
            chosen.cache_key_flags(CacheKeyFlags::DISABLE_HINTING)
        };
        let weights =
            if text.chars().all(|letter| self.is_in_inter(letter)) { INTER_WEIGHTS } else { WEIGHTS };
        let mut spans = AttrsList::new(&attributes((INTER, weights)));
        for (start, grapheme) in text.grapheme_indices(true) {
            if let Some(choice) = self.other_than_inter(grapheme, face.language) {
                spans.add_span(start..start + grapheme.len(), &attributes(choice));
            }
        }
        spans
    }

    fn other_than_inter(&self, grapheme: &str, language: &str) -> Option<Choice> {
        let first = grapheme.chars().next()?;
        let is_picture = match first {
            '\u{2300}'..='\u{2bff}' => !self.is_in_inter(first) || grapheme.chars().count() > 1,
            '\u{1f000}'..='\u{1faff}' => true,
            _ => false,
        };
        if is_marked_as_emoji(grapheme) || is_picture && !grapheme.contains('\u{fe0e}') {
            Some(self.emoji)
        } else if is_hangul(first) {
            Some(self.korean)
        } else if is_han_or_kana(first) {
            self.han_for(language).or_else(|| self.han_for(&self.system_language)).or(Some(self.simplified))
        } else {
            None
        }
    }

    fn han_for(&self, tag: &str) -> Option<Choice> {
        let mut parts = tag.split('-');
        match (parts.next()?, parts.next()) {
            ("ja", _) => Some(self.japanese),
            ("ko", _) => Some(self.korean),
            ("zh", Some("Hant" | "TW" | "HK" | "MO")) => Some(self.traditional),
            ("zh", _) => Some(self.simplified),
            _ => None,
        }
    }

    fn is_in_inter(&self, letter: char) -> bool {
        self.inter.as_ref().is_some_and(|inter| inter.as_swash().charmap().map(letter) != 0)
    }
}

fn first_installed(installed: &Database, names: &[&'static str]) -> Choice {
    let choice = |&name: &&'static str| {
        let nearest = |weight| {
            let found =
                installed.query(&Query { families: &[Family::Name(name)], weight, ..Query::default() })?;
            // A variable font is listed under one weight, which may be far from those that it can take.
            let listed = installed.face(found)?.weight;
            Some(if listed.0.abs_diff(weight.0) <= 100 { listed } else { weight })
        };
        Some((name, [nearest(WEIGHTS[0])?, nearest(WEIGHTS[1])?]))
    };
    names.iter().find_map(choice).unwrap_or((INTER, WEIGHTS))
}
