//! Bakes the outlines of the letters that the game draws, so that it ships a few hundred glyphs of Inter
//! and not the whole font. `src/draw/font.rs` reads them.

use std::fmt::Write;
use std::path::PathBuf;
use ttf_parser::{Face, OutlineBuilder, Tag};

/// Latin with its accents, Greek and Cyrillic, which names may use.
const TEXT_LETTERS: &[(char, char)] = &[
    (' ', '~'),
    ('\u{a1}', '\u{17f}'),
    ('Ș', 'ț'),
    ('Ά', 'ώ'),
    ('Ѐ', 'џ'),
    ('Ґ', 'ґ'),
    ('–', '—'),
    ('‘', '’'),
    ('“', '”'),
    ('•', '•'),
    ('…', '…'),
    ('←', '↓'),
    ('−', '−'),
];
const HEAVY_LETTERS: &[(char, char)] = &[(' ', '~'), ('×', '×'), ('–', '–'), ('−', '−')];
const UNITS_PER_EM: f32 = 640.0;

/// Points as steps from the one before, which compress well: two little-endian i16s, the low two bits of the
/// first telling a move (0) from a point on the outline (1) and a control point (2).
struct Points {
    bytes: Vec<u8>,
    scale: f32,
    last: (i16, i16),
}

impl Points {
    fn push(&mut self, role: i16, x: f32, y: f32) {
        let point = ((x * self.scale).round() as i16, (y * self.scale).round() as i16);
        self.bytes.extend(((point.0 - self.last.0) << 2 | role).to_le_bytes());
        self.bytes.extend((point.1 - self.last.1).to_le_bytes());
        self.last = point;
    }
}

impl OutlineBuilder for Points {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push(0, x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push(1, x, y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.push(2, control_x, control_y);
        self.push(1, x, y);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType outlines have no cubic curves");
    }

    fn close(&mut self) {}
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut face = Face::parse(damascene_fonts_inter::INTER_VARIABLE, 0)?;
    let scale = UNITS_PER_EM / f32::from(face.units_per_em());
    let mut points = Points { bytes: Vec::new(), scale, last: (0, 0) };
    let mut source = format!("const UNITS_PER_EM: f32 = {UNITS_PER_EM:?};\n");
    for (name, weight, letters) in [("TEXT", 520.0, TEXT_LETTERS), ("HEAVY", 780.0, HEAVY_LETTERS)] {
        face.set_variation(Tag::from_bytes(b"wght"), weight).ok_or("the font has no weight axis")?;
        writeln!(source, "static {name}: &[Glyph] = &[")?;
        for letter in letters.iter().flat_map(|&(first, last)| first..=last) {
            let Some(glyph) = face.glyph_index(letter) else { continue };
            let advance = (f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale).round();
            let start = points.bytes.len() / 4;
            points.last = (0, 0);
            face.outline_glyph(glyph, &mut points);
            let (code, end) = (u32::from(letter), points.bytes.len() / 4);
            writeln!(source, "Glyph {{ code: {code}, advance: {advance}, start: {start}, end: {end} }},")?;
        }
        writeln!(source, "];")?;
    }
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    std::fs::write(folder.join("glyphs.rs"), source)?;
    std::fs::write(folder.join("outlines.bin"), points.bytes)?;
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
