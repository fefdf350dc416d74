//! Building blocks for figures. Each gives the distance from a point to an edge, negative inside, so `min`
//! joins two shapes and `max` overlaps them.

use macroquad::math::Vec2;

pub fn rounded_box(at: Vec2, half_size: Vec2, radius: f32) -> f32 {
    let beyond = at.abs() - half_size + radius;
    beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius
}

/// The distance to a path with no width: subtract half the width wanted.
pub fn path(at: Vec2, points: &[(f32, f32)]) -> f32 {
    points
        .array_windows()
        .fold(f32::MAX, |nearest, &[from, to]| nearest.min(segment(at, from.into(), to.into())))
}

pub fn polygon(at: Vec2, corners: &[(f32, f32)]) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let (mut nearest, mut inside) = (f32::MAX, false);
    for (from, to) in edges.map(|(&from, &to)| (Vec2::from(from), Vec2::from(to))) {
        nearest = nearest.min(segment(at, from, to));
        let spans = (from.y > at.y) != (to.y > at.y);
        inside ^= spans && at.x < from.x + (at.y - from.y) / (to.y - from.y) * (to.x - from.x);
    }
    if inside { -nearest } else { nearest }
}

fn segment(at: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = to - from;
    at.distance(from + along * ((at - from).dot(along) / along.length_squared()).clamp(0.0, 1.0))
}
