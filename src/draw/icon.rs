//! The pictures on buttons.

use super::Figure;
use super::shape::{path, polygon, rounded_box};
use macroquad::math::{Vec2, vec2};

const STROKE: f32 = 0.11;

pub const LEFT: Figure = Figure::Flat(|at| chevron(vec2(-at.x, at.y)));
pub const RIGHT: Figure = Figure::Flat(chevron);
pub const DOWN: Figure = Figure::Flat(|at| chevron(vec2(at.y, at.x)));
pub const DROP: Figure = Figure::Flat(|at| {
    let head = path(at, &[(-0.5, -0.1), (0.0, 0.38), (0.5, -0.1)]);
    head.min(path(at, &[(0.0, -0.75), (0.0, 0.35)])).min(path(at, &[(-0.65, 0.78), (0.65, 0.78)])) - STROKE
});
pub const CLOCKWISE: Figure = Figure::Flat(round_arrow);
pub const ANTICLOCKWISE: Figure = Figure::Flat(|at| round_arrow(vec2(-at.x, at.y)));
pub const SWAP: Figure = Figure::Flat(|at| {
    let arrow = |at| path(at, &[(-0.7, -0.4), (0.7, -0.4), (0.35, -0.75), (0.7, -0.4), (0.35, -0.05)]);
    arrow(at).min(arrow(-at)) - STROKE
});
pub const SLIDERS: Figure = Figure::Flat(|at| {
    let slider = |at: Vec2| {
        (path(at, &[(-0.8, -0.4), (0.8, -0.4)]) - 0.09).min((at - vec2(0.3, -0.4)).length() - 0.28)
    };
    slider(at).min(slider(-at))
});
pub const UNDO: Figure = Figure::Flat(|at| {
    let bend = ((at - vec2(0.25, 0.2)).length() - 0.48).abs().max(0.25 + STROKE - at.x - 0.05);
    let head = path(at, &[(-0.35, -0.66), (-0.74, -0.28), (-0.35, 0.1)]);
    let straights = path(at, &[(-0.72, -0.28), (0.25, -0.28)]).min(path(at, &[(-0.25, 0.68), (0.25, 0.68)]));
    bend.min(head).min(straights) - STROKE
});
pub const HINT: Figure = Figure::Flat(|at| {
    let bulb = ((at - vec2(0.0, -0.28)).length() - 0.5).abs() - STROKE;
    bulb.min(path(vec2(at.x, (at.y - 0.66).abs()), &[(-0.2, 0.15), (0.2, 0.15)]) - 0.09)
});
pub const PLAY: Figure = Figure::Flat(|at| polygon(at, &[(-0.4, -0.55), (0.55, 0.0), (-0.4, 0.55)]) - STROKE);
pub const PAUSE: Figure =
    Figure::Flat(|at| rounded_box(vec2(at.x.abs() - 0.36, at.y), vec2(0.17, 0.68), 0.1));
pub const SOUND_ON: Figure = Figure::Flat(|at| {
    let from_cone = at - vec2(-0.05, 0.0);
    let waves = ((from_cone.length() - 0.68).abs() - 0.19).abs() - 0.08;
    speaker(at).min(waves.max((from_cone.y.abs() - from_cone.x * 0.85) * 0.75))
});
pub const SOUND_OFF: Figure = Figure::Flat(|at| {
    speaker(at).min(path((at - vec2(0.62, 0.0)).abs(), &[(0.0, 0.0), (0.25, 0.25)]) - 0.09)
});
pub const FULL_SCREEN: Figure =
    Figure::Flat(|at| path(at.abs(), &[(0.3, 0.7), (0.7, 0.7), (0.7, 0.3)]) - STROKE);
pub const WINDOWED: Figure =
    Figure::Flat(|at| path(at.abs(), &[(0.32, 0.72), (0.32, 0.32), (0.72, 0.32)]) - STROKE);
pub const AIM: Figure = Figure::Flat(|at| {
    let arm = path(Vec2::new(at.abs().max_element(), at.abs().min_element()), &[(0.42, 0.0), (0.88, 0.0)]);
    ((at.length() - 0.64).abs().min(arm) - 0.09).min(at.length() - 0.14)
});
pub const THREAT_LEFT: Figure = Figure::Flat(|at| arrowhead(vec2(-at.x, at.y)));
pub const THREAT_RIGHT: Figure = Figure::Flat(arrowhead);
pub const HELPED: Figure = Figure::Flat(|at| arrowhead(vec2(-at.y, at.x)));
pub const HINDERED: Figure = Figure::Flat(|at| arrowhead(vec2(at.y, at.x)));

fn arrowhead(at: Vec2) -> f32 {
    polygon(at, &[(-0.65, -0.68), (0.75, 0.0), (-0.65, 0.68), (-0.3, 0.0)]) - 0.08
}

fn chevron(at: Vec2) -> f32 {
    path(at, &[(-0.28, -0.6), (0.32, 0.0), (-0.28, 0.6)]) - STROKE
}

fn round_arrow(at: Vec2) -> f32 {
    let gap = (0.25 - at.x).max((at.y + 0.05).abs() - 0.25);
    let ring = ((at.length() - 0.68).abs() - STROKE).max(-gap);
    ring.min(path(at, &[(0.22, -0.25), (0.72, -0.25), (0.72, -0.75)]) - STROKE)
}

fn speaker(at: Vec2) -> f32 {
    polygon(at, &[(-0.85, -0.22), (-0.5, -0.22), (-0.08, -0.6), (-0.08, 0.6), (-0.5, 0.22), (-0.85, 0.22)])
        - 0.07
}
