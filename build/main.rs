//! Bakes the outlines of the letters that the game draws, so that it ships a few hundred glyphs of Inter
//! and not the whole font. `src/draw/font.rs` reads them. With MSVC, also embeds the program's manifest.

mod messages;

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
const HEAVY_LETTERS: &[(char, char)] = &[(' ', '~'), ('À', 'ÿ'), ('–', '–'), ('−', '−')];
const UNITS_PER_EM: f32 = 512.0;

const MOVE: i16 = 0;
const ON_OUTLINE: i16 = 1;
const CONTROL: i16 = 2;

/// One glyph's points, each with its role.
#[derive(Default)]
struct Outline(Vec<(i16, f32, f32)>);

impl Outline {
    /// Steps from each point to the next, which compress well: two little-endian i16s, with the role in the
    /// low two bits of the first.
    fn write(&self, scale: f32, bytes: &mut Vec<u8>) {
        let mut last = (0, 0);
        for &(role, x, y) in &self.0 {
            let point = ((x * scale).round() as i16, (y * scale).round() as i16);
            bytes.extend(((point.0 - last.0) << 2 | role).to_le_bytes());
            bytes.extend((point.1 - last.1).to_le_bytes());
            last = point;
        }
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.push((MOVE, x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.push((ON_OUTLINE, x, y));
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        // As in TrueType itself, a point midway between two control points goes without saying.
        if let [.., (CONTROL, before_x, before_y), (ON_OUTLINE, end_x, end_y)] = self.0[..]
            && (before_x + control_x - 2.0 * end_x).hypot(before_y + control_y - 2.0 * end_y) < 1.0
        {
            self.0.pop();
        }
        self.0.extend([(CONTROL, control_x, control_y), (ON_OUTLINE, x, y)]);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, _: f32, _: f32) {
        unreachable!("TrueType outlines have no cubic curves");
    }

    fn close(&mut self) {}
}

fn embed_manifest() -> Result<(), std::env::VarError> {
    const MANIFEST: &str = "scripts/windows/cairnfall.manifest";
    if std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc") {
        let path = PathBuf::from(std::env::var("CARGO_MANIFEST_DIR")?).join(MANIFEST);
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{}", path.display());
        println!("cargo::rerun-if-changed={MANIFEST}");
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut face = Face::parse(damascene_fonts_inter::INTER_VARIABLE, 0)?;
    let scale = UNITS_PER_EM / f32::from(face.units_per_em());
    let mut outlines = Vec::new();
    let mut source = format!("const UNITS_PER_EM: f32 = {UNITS_PER_EM:?};\n");
    for (name, weight, letters) in [("TEXT", 520.0, TEXT_LETTERS), ("HEAVY", 780.0, HEAVY_LETTERS)] {
        face.set_variation(Tag::from_bytes(b"wght"), weight).ok_or("the font has no weight axis")?;
        writeln!(source, "static {name}: &[Glyph] = &[")?;
        for letter in letters.iter().flat_map(|&(first, last)| first..=last) {
            let Some(glyph) = face.glyph_index(letter) else { continue };
            let advance = (f32::from(face.glyph_hor_advance(glyph).unwrap_or(0)) * scale).round();
            let (start, mut outline) = (outlines.len() / 4, Outline::default());
            face.outline_glyph(glyph, &mut outline);
            outline.write(scale, &mut outlines);
            let (code, end) = (u32::from(letter), outlines.len() / 4);
            writeln!(source, "Glyph {{ code: {code}, advance: {advance}, start: {start}, end: {end} }},")?;
        }
        writeln!(source, "];")?;
    }
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    std::fs::write(folder.join("glyphs.rs"), source)?;
    std::fs::write(folder.join("outlines.bin"), outlines)?;
    messages::write(&folder)?;
    Ok(embed_manifest()?)
}
