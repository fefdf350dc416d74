//! The words that name a good clear. They stand behind the stones, so they hide nothing.

use super::{Canvas, Color, Field, Text, ease_out, theme};
use cairnfall_rules::{Clear, Kind, Spin};

const SECONDS: f32 = 1.5;
const SPIN_COLOR: Color = Color::hex(0xd3aaff);
const QUAD_COLOR: Color = Color::hex(0x86ecf5);

struct Line {
    words: String,
    color: Color,
    /// In cells.
    size: f32,
}

pub(super) struct Callout {
    lines: Vec<Line>,
    seconds: f32,
}

impl Callout {
    /// None for a lock that deserves no remark.
    pub fn of_clear(clear: Clear, kind: Kind, surge: u32) -> Option<Self> {
        let mut lines = Vec::new();
        let mut add = |words: &str, color, size| lines.push(Line { words: words.to_owned(), color, size });
        if clear.back_to_back {
            add(say!(callout_back_to_back), theme::ACCENT, 0.6);
        }
        match clear.spin {
            Spin::Full => add(say!(callout_t_spin), SPIN_COLOR, 1.4),
            Spin::Mini if kind != Kind::T => {
                add(&say!(callout_spin, piece = kind.letter().to_string()), SPIN_COLOR, 1.1)
            }
            Spin::Mini => add(say!(callout_mini_t_spin), SPIN_COLOR, 0.9),
            Spin::None => {}
        }
        match (clear.rows, clear.spin) {
            (0, _) | (1, Spin::None) => {}
            (1, _) => add(say!(callout_single), theme::INK, 0.9),
            (2, _) => add(say!(callout_double), theme::INK, 0.9),
            (3, _) => add(say!(callout_triple), theme::INK, 0.9),
            (4.., _) => add(say!(callout_quad), QUAD_COLOR, 1.6),
        }
        if clear.combo > 0 {
            add(&say!(callout_combo, count = clear.combo), theme::GOOD, 0.8);
        }
        if surge > 0 {
            add(&say!(callout_surge, count = surge), theme::CHARGE, 1.3);
        }
        if clear.all_clear {
            add(say!(callout_all_clear), theme::ACCENT, 1.3);
        }
        (!lines.is_empty()).then_some(Self { lines, seconds: 0.0 })
    }

    /// Joins the words of the clear that earned the level.
    pub fn of_level(level: u32, shown: Option<Self>) -> Self {
        let mut lines = shown.filter(|shown| shown.seconds == 0.0).map_or_else(Vec::new, |shown| shown.lines);
        lines.push(Line { words: say!(callout_level, level), color: theme::ACCENT, size: 1.0 });
        Self { lines, seconds: 0.0 }
    }

    pub fn aged(self, seconds: f32) -> Option<Self> {
        Some(Self { seconds: self.seconds + seconds, ..self }).filter(|callout| callout.seconds < SECONDS)
    }

    pub fn draw(&self, canvas: &mut Canvas, field: Field) {
        let opacity = ((SECONDS - self.seconds) / 0.5).min(0.92);
        let stretch = if canvas.look.reduced_motion { 1.0 } else { 1.3 - 0.3 * ease_out(self.seconds / 0.2) };
        let mut height = 17.5;
        for line in &self.lines {
            height -= 0.62 * line.size;
            let style = Text::BODY.heavy().centered().tracked(0.05).stretched(stretch);
            let style = style.fitted(&line.words, line.size * field.cell, field.well.w - 0.4 * field.cell);
            canvas.text(&line.words, field.point(5.0, height), style.color(line.color.fade(opacity)));
            height -= 0.62 * line.size;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(clear: Clear, kind: Kind, surge: u32) -> Vec<String> {
        Callout::of_clear(clear, kind, surge)
            .into_iter()
            .flat_map(|callout| callout.lines)
            .map(|line| line.words)
            .collect()
    }

    #[test]
    fn everything_that_a_clear_earned_is_named() {
        let clear = Clear { rows: 2, spin: Spin::Full, back_to_back: true, combo: 3, all_clear: true };
        assert_eq!(words(clear, Kind::T, 0), ["BACK-TO-BACK", "T-SPIN", "DOUBLE", "COMBO ×3", "ALL CLEAR"]);
        assert_eq!(words(Clear { rows: 6, ..Clear::default() }, Kind::I, 0), ["QUAD"]);
        let single = Clear { rows: 1, ..Clear::default() };
        assert!(words(single, Kind::I, 0).is_empty());
        assert_eq!(words(single, Kind::I, 5), ["SURGE +5"]);
        assert_eq!(words(Clear { spin: Spin::Mini, ..single }, Kind::S, 0), ["S-SPIN", "SINGLE"]);
    }

    #[test]
    fn long_words_stay_whole_inside_the_well() {
        let mut canvas = Canvas::default();
        canvas.begin(macroquad::math::vec2(320.0, 568.0), 2.0, 0);
        let field = Field::fit(&canvas, canvas.area());
        let line =
            Line { words: "ИДЕАЛЬНАЯ ОЧИСТКА".to_owned(), color: theme::INK, size: 1.6 };
        Callout { lines: vec![line], seconds: 1.0 }.draw(&mut canvas, field);
        assert!(!canvas.lines[0].is_cut && canvas.lines[0].area.w <= field.well.w);
    }
}
