//! Ping and link quality: three bars and a few words.

use crate::draw::{Canvas, Text, theme};
use cairnfall_netplay::{Grade, Micros, Room};
use macroquad::math::{Rect, Vec2, vec2};

/// Silence that is worth telling the player about.
const SILENT: Micros = 1_500_000;
const BARS: u8 = 3;
const BAR_PITCH: f32 = 5.0;
pub const BARS_WIDTH: f32 = BAR_PITCH * BARS as f32;

/// Draws from the left of `area`. With `is_brief` there is no word for the quality, only its colour.
pub fn draw(canvas: &mut Canvas, area: Rect, room: &Room, now: Micros, is_brief: bool) {
    let (grade, words) = match room.quality() {
        _ if room.silence(now) >= SILENT => (None, say!(link_silent).to_owned()),
        None => (None, say!(link_measuring).to_owned()),
        Some(quality) => {
            let phrases = [
                (!is_brief).then(|| phrase(quality.grade()).to_owned()),
                Some(say!(link_ping, milliseconds = quality.ping_ms)),
                (quality.loss_percent > 0).then(|| say!(link_loss, percent = quality.loss_percent)),
            ];
            (Some(quality.grade()), phrases.into_iter().flatten().collect::<Vec<_>>().join(" · "))
        }
    };
    bars(canvas, vec2(area.x, area.center().y), grade);
    let indent = BARS_WIDTH + 4.0;
    // Where there is no room for words, the bars speak for themselves.
    if Text::NOTE.tabular().shrinks_to(&words, area.w - indent) {
        canvas.text_in(&words, Rect { x: area.x + indent, w: area.w - indent, ..area }, Text::NOTE.tabular());
    }
}

/// `at` is the middle of their left side.
pub fn bars(canvas: &mut Canvas, at: Vec2, grade: Option<Grade>) {
    let (lit, color) = match grade {
        Some(Grade::Good) => (3, theme::GOOD),
        Some(Grade::Fair) => (2, theme::ACCENT),
        Some(Grade::Poor) => (1, theme::DANGER),
        None => (0, theme::MUTED),
    };
    for bar in 0..BARS {
        let height = 4.0 * f32::from(bar + 1);
        let place = Rect::new(at.x + BAR_PITCH * f32::from(bar), at.y + 6.0 - height, 3.0, height);
        canvas.rect(place, if bar < lit { color } else { color.fade(0.3) });
    }
}

pub fn word(grade: Grade) -> &'static str {
    match grade {
        Grade::Good => say!(link_grade_good),
        Grade::Fair => say!(link_grade_fair),
        Grade::Poor => say!(link_grade_poor),
    }
}

fn phrase(grade: Grade) -> &'static str {
    match grade {
        Grade::Good => say!(link_good),
        Grade::Fair => say!(link_fair),
        Grade::Poor => say!(link_poor),
    }
}
