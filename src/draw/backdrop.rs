//! The night behind every screen: sky, stars, moon, aurora and mountains, changing with the level.

use super::{Canvas, Color, scatter, square};
use crate::settings::Background;
use macroquad::math::{Rect, vec2};

const STARS: u32 = 150;
const SNOWFLAKES: u32 = 70;
const SECONDS_TO_CHANGE: f32 = 2.5;
/// Light enough for a well and a card to be seen on it.
const PLAIN: Color = Color::hex(0x1e2438);

/// What a screen wants behind it.
#[derive(Clone, Copy, PartialEq)]
pub enum Scenery {
    Level(u32),
    Winter,
}

#[derive(Clone, Copy)]
struct Sky {
    zenith: Color,
    horizon: Color,
    aurora: Color,
    moon_height: f32,
    snowfall: f32,
}

const fn sky(zenith: u32, horizon: u32, aurora: u32, moon_height: f32) -> Sky {
    Sky {
        zenith: Color::hex(zenith),
        horizon: Color::hex(horizon),
        aurora: Color::hex(aurora),
        moon_height,
        snowfall: 0.0,
    }
}

/// One night, from dusk to dawn; level 9 starts the next.
const NIGHT: [Sky; 8] = [
    sky(0x0c1236, 0xc9707a, 0x0c2a3c, 0.50),
    sky(0x0b1038, 0x7d56a6, 0x2a1f55, 0.60),
    sky(0x060f2e, 0x2f6aa8, 0x0f3f5c, 0.72),
    sky(0x04101f, 0x1d7a80, 0x1a8a5c, 0.82),
    sky(0x080a26, 0x4a46a0, 0x73308c, 0.86),
    sky(0x10071e, 0x93385e, 0x7a2440, 0.78),
    sky(0x061428, 0x4d93ae, 0x23708a, 0.64),
    sky(0x1a2050, 0xe89a62, 0x3c2438, 0.48),
];
const WINTER: Sky = Sky { snowfall: 1.0, ..sky(0x08142e, 0x7ba3d0, 0x1c7460, 0.8) };

impl Sky {
    fn mix(self, other: Self, share: f32) -> Self {
        Self {
            zenith: self.zenith.mix(other.zenith, share),
            horizon: self.horizon.mix(other.horizon, share),
            aurora: self.aurora.mix(other.aurora, share),
            moon_height: self.moon_height + (other.moon_height - self.moon_height) * share,
            snowfall: self.snowfall + (other.snowfall - self.snowfall) * share,
        }
    }
}

pub struct Backdrop {
    /// As it is now, on its way to the one that is wanted.
    sky: Sky,
    /// From 0 to 1. The moon leaves while anything stands before it, or it would pass for part of that.
    moonlight: f32,
}

impl Default for Backdrop {
    fn default() -> Self {
        Self { sky: NIGHT[0], moonlight: 0.0 }
    }
}

impl Backdrop {
    pub fn draw(&mut self, canvas: &mut Canvas, scenery: Scenery) {
        if canvas.look.background == Background::Plain {
            return canvas.rect(canvas.area(), PLAIN);
        }
        let wanted = match scenery {
            Scenery::Level(level) => NIGHT[level.saturating_sub(1) as usize % NIGHT.len()],
            Scenery::Winter => WINTER,
        };
        // A change that only ever came nearer would keep the picture from standing still.
        self.sky = if canvas.look.reduced_motion {
            wanted
        } else {
            self.sky.mix(wanted, 3.0 * canvas.frame_seconds() / SECONDS_TO_CHANGE)
        };
        let change = canvas.frame_seconds() * if canvas.open_sky.is_some() { 1.0 } else { -5.0 };
        self.moonlight = (self.moonlight + change).clamp(0.0, 1.0);
        let (sky, area) = (self.sky, canvas.area());
        air(canvas, sky, area);
        stars(canvas, area);
        aurora(canvas, sky, area);
        moon(canvas, sky, area, self.moonlight);
        for nearness in 0..4 {
            ridge(canvas, sky, area, nearness);
        }
        if sky.snowfall > 0.01 {
            snow(canvas, sky, area);
        }
    }
}

fn air(canvas: &mut Canvas, sky: Sky, area: Rect) {
    const BANDS: u32 = 12;
    let color_at = |band: u32| sky.zenith.mix(sky.horizon, (band as f32 / BANDS as f32 / 0.8).powf(2.3));
    let height = area.h / BANDS as f32;
    for band in 0..BANDS {
        canvas.gradient(
            Rect::new(0.0, band as f32 * height, area.w, height),
            color_at(band),
            color_at(band + 1),
        );
    }
}

fn stars(canvas: &mut Canvas, area: Rect) {
    let count = ((area.w * area.h / 5000.0) as u32).min(STARS);
    for star in 0..count {
        let [across, down, size, phase] = [0, 1, 2, 3].map(|trait_| scatter(star * 4 + trait_));
        let brightness = (1.0 - 0.85 * down) * (0.55 + 0.45 * canvas.wave(3.0 + 4.0 * size, phase));
        let place = square(vec2(across * area.w, down * 0.66 * area.h), 3.5 + 6.5 * size.powi(5));
        canvas.glow(place, Color::hex(0xe6eeff).fade(1.4 * brightness).glowing());
    }
}

/// A curtain of upright strips, brightest along its wavering lower hem.
fn aurora(canvas: &mut Canvas, sky: Sky, area: Rect) {
    const STRIP: f32 = 14.0;
    let edge = |canvas: &Canvas, x: f32| {
        let sway = |length: f32, period: f32| canvas.wave(period, x / length);
        let hem = area.h * (0.2 + 0.15 * sway(1100.0, 47.0) + 0.05 * sway(-370.0, 29.0));
        let rays = 0.62 + 0.2 * sway(83.0, 11.0) + 0.18 * sway(-131.0, 7.0);
        let light = sky.aurora.fade(0.8 * rays * (0.15 + 0.85 * sway(-800.0, 37.0))).glowing();
        (vec2(x + 40.0, hem - area.h * 0.3 * rays), vec2(x, hem), vec2(x - 4.0, hem + area.h * 0.05), light)
    };
    let mut left = edge(canvas, -4.0 * STRIP);
    for strip in -3..=(area.w / STRIP) as i32 + 2 {
        let right = edge(canvas, strip as f32 * STRIP);
        canvas.quad([left.0, right.0, right.1, left.1], [Color::CLEAR, Color::CLEAR, right.3, left.3]);
        canvas.quad([left.1, right.1, right.2, left.2], [left.3, right.3, Color::CLEAR, Color::CLEAR]);
        left = right;
    }
}

fn moon(canvas: &mut Canvas, sky: Sky, area: Rect, light: f32) {
    let crescent = super::Figure::Flat(|at| (at.length() - 0.98).max(0.86 - at.distance(vec2(-0.42, -0.26))));
    // An upright screen has room for it only above the boards.
    let center = if area.w < area.h {
        vec2(0.17 * area.w, 0.105 * area.h)
    } else {
        vec2(0.92 * area.w, area.h * (1.0 - sky.moon_height))
    };
    let size = (0.07 * area.w).min(46.0);
    canvas.glow(square(center, 5.6 * size), sky.horizon.mix(Color::WHITE, 0.5).fade(0.22 * light).glowing());
    canvas.figure_stretched(crescent, square(center, size), size, Color::hex(0xfff3d9).fade(light));
    canvas.open_sky = Some(square(center, size));
}

/// Far ridges are high, jagged and pale with haze; near ones are low and dark.
fn ridge(canvas: &mut Canvas, sky: Sky, area: Rect, nearness: u32) {
    const STEP: f32 = 12.0;
    let near = nearness as f32 / 3.0;
    let crest_at = |x: f32| {
        let octave = |length: f32, salt: u32| {
            let along = (x - area.w / 2.0) / length + 500.0 + 0.37 * nearness as f32;
            let height = |peak: u32| scatter(peak * 16 + nearness * 4 + salt);
            height(along as u32) + (height(along as u32 + 1) - height(along as u32)) * along.fract()
        };
        let relief = 0.68 * octave(144.0 + 96.0 * near, 0) + 0.24 * octave(60.0, 1) + 0.08 * octave(24.0, 2);
        vec2(x, area.h * (0.76 + 0.21 * near - relief * (0.23 - 0.15 * near)))
    };
    let rock = sky.horizon.mix(sky.zenith, 0.62 + 0.38 * near).mix(Color::BLACK, 0.55 * near * near);
    let rock = rock.mix(Color::hex(0xc4d8f2), sky.snowfall * (0.3 - 0.12 * near));
    let mist = rock.mix(sky.horizon, 0.5 * (1.0 - near));
    // No lower than the next ridge can dip, since every pixel drawn twice costs a phone's battery.
    let foot = (area.h * (0.84 + 0.21 * near)).min(area.h);
    let shade = |y: f32| rock.mix(mist, 1.0 - (foot - y) / (area.h * 0.3));
    let (mut left, fringe) = (crest_at(0.0), vec2(0.0, -1.2 * canvas.hairline()));
    while left.x < area.w {
        let right = crest_at(left.x + STEP);
        let (left_color, right_color) = (shade(left.y), shade(right.y));
        canvas.quad(
            [left, right, vec2(right.x, foot), vec2(left.x, foot)],
            [left_color, right_color, mist, mist],
        );
        canvas.quad(
            [left + fringe, right + fringe, right, left],
            [Color::CLEAR, Color::CLEAR, right_color, left_color],
        );
        left = right;
    }
    if nearness == 3 {
        for (across, width, pebbles) in [(0.075, 62.0, 5), (0.125, 34.0, 3), (0.87, 44.0, 4)] {
            canvas.cairn(crest_at(across * area.w) + vec2(0.0, 5.0), width, &[rock; 5][..pebbles], false);
        }
    }
}

fn snow(canvas: &mut Canvas, sky: Sky, area: Rect) {
    for flake in 0..SNOWFLAKES {
        let [across, start, size] = [0, 1, 2].map(|trait_| scatter(9000 + flake * 3 + trait_));
        let fallen = (canvas.cycle(26.0 - 15.0 * size) + start).fract();
        let center = vec2(across * area.w + 30.0 * canvas.wave(5.0 + 4.0 * start, size), fallen * area.h);
        canvas.glow(square(center, 6.0 + 8.0 * size), Color::WHITE.fade(0.8 * sky.snowfall));
    }
}
