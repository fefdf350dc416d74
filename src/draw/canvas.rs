//! Collects a frame as quads over the atlas, so that all of it is one draw call.

use super::atlas::{Atlas, Bitmap, Key, LARGEST_SPRITE, SIDE, flat_texel};
use super::{Color, Line, inset, square, theme};
use crate::settings::DisplaySettings;
use macroquad::math::{Rect, Vec2, Vec4, vec2};
use macroquad::models::Vertex;

/// As many as 16-bit indices can reach. Any more in one frame are left out.
pub(super) const MAX_QUADS: usize = 16_000;
/// A window larger than this is drawn magnified, and one smaller than the least is shrunk.
const DESIGN_SIZE: Vec2 = vec2(720.0, 720.0);
const LEAST_SIZE: f32 = 320.0;
const GLOW_SIDE: usize = 96;
const CARD_RADIUS: f32 = 18.0;

/// Lengths are in points: a window's logical pixels, divided by [`Canvas::zoom`].
#[derive(Default)]
pub struct Canvas {
    pub look: DisplaySettings,
    /// Set before [`Self::begin`]. A menu leaves more room for larger text than a game does.
    pub has_menu: bool,
    /// Multiplies everything drawn.
    pub opacity: f32,
    /// The same, kept by the app for fading a whole screen in.
    pub entrance: f32,
    /// Nothing is drawn outside this.
    pub clip: Option<Rect>,
    /// In this frame, the top of touch buttons that lie across the foot of the screen.
    pub thumb_line: Option<f32>,
    pub(super) atlas: Atlas,
    pub(super) vertices: Vec<Vertex>,
    previous: Vec<Vertex>,
    /// Every line of text in this frame, in the order drawn.
    pub lines: Vec<Line>,
    pub(super) layer: u32,
    /// A part of the sky, until a panel or a well is drawn over any of it.
    pub(super) open_sky: Option<Rect>,
    size: Vec2,
    zoom: f32,
    /// Device pixels in a point.
    pub(super) density: f32,
    seconds: f64,
    frame_seconds: f32,
    solid: Vec2,
}

impl Canvas {
    /// Starts a frame for a window of this many logical pixels, at `now` in microseconds.
    pub fn begin(&mut self, window: Vec2, pixel_ratio: f32, now: u64) {
        let shrink = (window.min_element() / LEAST_SIZE).clamp(0.1, 1.0);
        self.zoom = (window / DESIGN_SIZE).min_element().max(1.0) * shrink;
        // Larger text magnifies everything. A menu flows into half the width that a game needs.
        let least = if self.has_menu { LEAST_SIZE / 2.0 } else { LEAST_SIZE };
        let magnified = self.zoom * f32::from(self.look.text_size) / 100.0;
        self.zoom = magnified.min(window.min_element() / least).max(self.zoom);
        self.size = window / self.zoom;
        self.density = pixel_ratio * self.zoom;
        let seconds = now as f64 / 1e6;
        // After a long gap, effects go on from where they were.
        self.frame_seconds = (seconds - self.seconds).clamp(0.0, 0.1) as f32;
        self.seconds = seconds;
        (self.opacity, self.entrance, self.clip) = (1.0, 1.0, None);
        std::mem::swap(&mut self.vertices, &mut self.previous);
        self.vertices.clear();
        self.lines.clear();
        (self.layer, self.thumb_line) = (0, None);
        self.atlas.begin_frame();
        self.solid = self.atlas.sprite(Key::Solid, || Bitmap::square(4, |_| flat_texel(1.0))).area.center();
    }

    /// Stands in for the GPU: takes the frame, and returns how many quads it had.
    #[cfg(feature = "bench")]
    pub fn discard(&mut self) -> usize {
        self.atlas.uploads.clear();
        self.vertices.len() / 4
    }

    /// Whether this frame's quads are those of `picture`.
    pub(super) fn has_picture(&self, picture: &[Vertex]) -> bool {
        let looks = |vertex: &Vertex| (vertex.position, vertex.uv, vertex.color);
        self.vertices.iter().map(looks).eq(picture.iter().map(looks))
    }

    /// Whether this frame looks any different from the one before.
    pub fn has_moved(&self) -> bool {
        !self.has_picture(&self.previous)
    }

    /// The whole window.
    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Logical pixels in a point.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// How long the last frame took, for animation only.
    pub fn frame_seconds(&self) -> f32 {
        self.frame_seconds
    }

    /// Runs from 0 to 1 once every `period` seconds. It stands still for a player who wants less motion.
    pub fn cycle(&self, period: f32) -> f32 {
        if self.look.reduced_motion { 0.0 } else { (self.seconds / f64::from(period)).fract() as f32 }
    }

    /// Swings between 0 and 1 once every `period` seconds; `phase` is in periods.
    pub fn wave(&self, period: f32, phase: f32) -> f32 {
        0.5 + 0.5 * ((self.cycle(period) + phase) * std::f32::consts::TAU).sin()
    }

    /// The nearest length that is a whole number of device pixels.
    pub fn snap(&self, length: f32) -> f32 {
        // `round` is a library call on plain x86-64 and in wasm, and every stone needs four.
        let pixels = length * self.density;
        (pixels + 0.5_f32.copysign(pixels)) as i32 as f32 / self.density
    }

    /// The width of the thinnest line that looks crisp.
    pub fn hairline(&self) -> f32 {
        self.density.floor().max(1.0) / self.density
    }

    pub fn rect(&mut self, area: Rect, color: Color) {
        self.gradient(area, color, color);
    }

    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        let solid = Rect::new(self.solid.x, self.solid.y, 0.0, 0.0);
        self.textured(self.snapped(area), solid, top, bottom);
    }

    /// A rectangle with rounded corners.
    pub fn panel(&mut self, area: Rect, radius: f32, color: Color) {
        self.hide_sky(area);
        self.rounded(area, radius, None, color);
    }

    pub(super) fn hide_sky(&mut self, area: Rect) {
        self.open_sky.take_if(|sky| sky.overlaps(&area));
    }

    /// The edge of a [`Self::panel`], drawn inside it.
    pub fn outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        self.rounded(area, radius, Some(width), color);
    }

    /// Says that what is drawn from now on may lie over the text drawn so far.
    pub fn cover(&mut self) {
        self.layer += 1;
    }

    /// What menus and notices stand on.
    pub fn card(&mut self, area: Rect) {
        self.cover();
        self.panel(area, CARD_RADIUS, theme::PANEL);
        self.outline(area, CARD_RADIUS, 1.0, theme::EDGE);
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.figure(super::Figure::Flat(|at| at.length() - 1.0), square(center, 2.0 * radius), color);
    }

    /// A soft spot that fills `area` and fades to nothing at its edge. Try a [`Color::glowing`] colour.
    pub fn glow(&mut self, area: Rect, color: Color) {
        let falloff = |at: Vec2| flat_texel((1.0 - at.length() * 2.0 / GLOW_SIDE as f32).max(0.0).powi(2));
        let sprite = self.atlas.sprite(Key::Glow, || Bitmap::square(GLOW_SIDE, falloff));
        self.textured(area, sprite.area, color, color);
    }

    /// A straight stroke with soft sides.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let across = (to - from).normalize_or_zero().perp();
        let core = across * (width - 1.0 / self.density).max(0.0) / 2.0;
        let fringe = core + across / self.density;
        let bands = [(-fringe, Color::CLEAR), (-core, color), (core, color), (fringe, Color::CLEAR)];
        for [(near, inner), (far, outer)] in bands.array_windows().copied() {
            self.quad([from + near, to + near, to + far, from + far], [inner, inner, outer, outer]);
        }
    }

    /// Any four corners, in order around the edge, each with its own colour.
    pub fn quad(&mut self, corners: [Vec2; 4], colors: [Color; 4]) {
        if self.clip.is_none_or(|clip| corners.iter().all(|&corner| clip.contains(corner))) {
            self.push(corners, [self.solid; 4], colors.map(|color| self.paint(color)));
        }
    }

    /// With every edge on a whole device pixel.
    pub fn snapped(&self, area: Rect) -> Rect {
        let (left, top) = (self.snap(area.x), self.snap(area.y));
        Rect::new(left, top, self.snap(area.right()) - left, self.snap(area.bottom()) - top)
    }

    /// Nine slices of a sprite that holds the four corners.
    fn rounded(&mut self, area: Rect, radius: f32, stroke: Option<f32>, color: Color) {
        let area = self.snapped(area);
        let radius = (radius.min(area.size().min_element() / 2.0) * self.density + 0.01).floor();
        let radius = radius.clamp(1.0, LARGEST_SPRITE / 2.0);
        let stroke = stroke.map(|width| (width * self.density).round().clamp(1.0, radius));
        let key = Key::Corners { radius: radius as u16, stroke: stroke.map_or(0, |width| width as u16) };
        let texel = |at: Vec2| {
            let depth = radius - (at.abs() - 1.0).max(Vec2::ZERO).length() + 0.5;
            flat_texel(depth.min(1.0) - stroke.map_or(0.0, |width| (depth - width).clamp(0.0, 1.0)))
        };
        let sprite = self.atlas.sprite(key, || Bitmap::square(2 * radius as usize + 2, texel)).area;
        let slice = |whole: Rect, corner: f32, column: usize, row: usize| {
            let middle = inset(whole, corner);
            let across = [whole.x, middle.x, middle.right(), whole.right()];
            let down = [whole.y, middle.y, middle.bottom(), whole.bottom()];
            Rect::new(
                across[column],
                down[row],
                across[column + 1] - across[column],
                down[row + 1] - down[row],
            )
        };
        for (column, row) in (0..9).filter(|&index| index != 4 || stroke.is_none()).map(|i| (i % 3, i / 3)) {
            let target = slice(area, radius / self.density, column, row);
            self.textured(target, slice(sprite, radius, column, row), color, color);
        }
    }

    pub(super) fn textured(&mut self, area: Rect, source: Rect, top: Color, bottom: Color) {
        let shown = self.clip.map_or(Some(area), |clip| clip.intersect(area));
        let Some(shown) = shown.filter(|shown| shown.w > 0.0 && shown.h > 0.0) else { return };
        let [near, far] = [shown.point(), shown.point() + shown.size()];
        let [from, to] = [near, far].map(|corner| (corner - area.point()) / area.size());
        let upper = self.paint(top.mix(bottom, from.y));
        let lower = if top == bottom { upper } else { self.paint(top.mix(bottom, to.y)) };
        let corners = |near: Vec2, far: Vec2| [near, vec2(far.x, near.y), far, vec2(near.x, far.y)];
        let [from, to] = [from, to].map(|share| source.point() + share * source.size());
        self.push(corners(near, far), corners(from, to), [upper, upper, lower, lower]);
    }

    fn paint(&self, color: Color) -> [u8; 4] {
        color.fade(self.opacity * self.entrance).bytes()
    }

    fn push(&mut self, corners: [Vec2; 4], texels: [Vec2; 4], colors: [[u8; 4]; 4]) {
        if self.vertices.len() < 4 * MAX_QUADS {
            self.vertices.extend((0..4).map(|corner| Vertex {
                position: (corners[corner] * self.zoom).extend(0.0),
                uv: texels[corner] / SIDE as f32,
                color: colors[corner],
                normal: Vec4::ZERO,
            }));
        }
    }
}
