//! Takes outlines from Inter, so that the game ships a few hundred letters and not the whole font.

use super::Language;
use crate::Letter;
use crate::catalogue::Part;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use ttf_parser::{Face, OutlineBuilder, Tag};

/// Plain, then heavy.
const WEIGHTS: [f32; 2] = [520.0, 780.0];
/// What a page has before it has a language: Western European letters, and the game's own signs.
const COMMON: &[RangeInclusive<char>] =
    &[' '..='~', '¡'..='ÿ', '–'..='—', '‘'..='’', '“'..='”', '•'..='•', '…'..='…', '←'..='↓', '−'..='−'];
/// The rest of Latin, with Vietnamese, then Greek and Cyrillic, and more punctuation.
const OTHERS: &[RangeInclusive<char>] =
    &['Ā'..='ɏ', 'ʼ'..='ʼ', 'Ḁ'..='ỹ', 'Ά'..='ώ', 'Ѐ'..='ӿ', '‐'..='›', '№'..='№'];

pub fn common_letters() -> Vec<Letter> {
    bake(&each(COMMON).collect())
}

pub fn all_letters() -> Vec<Letter> {
    bake(&each(COMMON).chain(each(OTHERS)).collect())
}

impl Language {
    /// For a page: adds the letters that its messages need beyond [`common_letters`], in both cases.
    pub fn with_its_letters(mut self) -> Self {
        let mut text = String::new();
        self.catalogue.messages.iter().for_each(|parts| gather(parts, &mut text));
        let used: BTreeSet<char> = [self.catalogue.capitals(&text), text].concat().chars().collect();
        self.catalogue.letters = bake(&each(OTHERS).filter(|letter| used.contains(letter)).collect());
        self
    }
}

fn gather(parts: &[Part], all: &mut String) {
    for part in parts {
        match part {
            Part::Text(text) => all.push_str(text),
            Part::Argument(_) => {}
            Part::Select { variants, .. } => variants.iter().for_each(|(_, parts)| gather(parts, all)),
        }
    }
}

fn each(ranges: &[RangeInclusive<char>]) -> impl Iterator<Item = char> {
    ranges.iter().cloned().flatten()
}

fn bake(wanted: &BTreeSet<char>) -> Vec<Letter> {
    let faces = WEIGHTS.map(|weight| {
        let mut face = Face::parse(damascene_fonts_inter::INTER_VARIABLE, 0).expect("Inter is a font");
        face.set_variation(Tag::from_bytes(b"wght"), weight).expect("Inter has a weight axis");
        face
    });
    let baked = |letter: char, is_heavy: bool| {
        let face = &faces[usize::from(is_heavy)];
        let (glyph, scale) =
            (face.glyph_index(letter)?, Letter::UNITS_PER_EM / f32::from(face.units_per_em()));
        let mut outline = Outline::default();
        face.outline_glyph(glyph, &mut outline);
        let advance = (f32::from(face.glyph_hor_advance(glyph)?) * scale).round() as u16;
        Some(Letter { key: Letter::key_of(letter, is_heavy)?, advance, outline: outline.steps(scale) })
    };
    wanted.iter().flat_map(|&letter| [baked(letter, false), baked(letter, true)]).flatten().collect()
}

/// One glyph's points, each with its role.
#[derive(Default)]
struct Outline(Vec<(i16, f32, f32)>);

impl Outline {
    fn steps(&self, scale: f32) -> Vec<u8> {
        let (mut bytes, mut last) = (Vec::new(), (0, 0));
        for &(role, x, y) in &self.0 {
            let point = ((x * scale).round() as i16, (y * scale).round() as i16);
            bytes.extend(((point.0 - last.0) << 2 | role).to_le_bytes());
            bytes.extend((point.1 - last.1).to_le_bytes());
            last = point;
        }
        bytes
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push((Letter::MOVE, x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push((Letter::ON_OUTLINE, x, y));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        // As in TrueType itself, a point midway between two control points goes without saying.
        if let [.., (Letter::CONTROL, before_x, before_y), (Letter::ON_OUTLINE, end_x, end_y)] = self.0[..]
            && (before_x + control_x - 2.0 * end_x).hypot(before_y + control_y - 2.0 * end_y) < 1.0
        {
            self.0.pop();
        }
        self.0.extend([(Letter::CONTROL, control_x, control_y), (Letter::ON_OUTLINE, x, y)]);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType outlines have no cubic curves");
    }

    fn close(&mut self) {}
}
