//! What is written on and under a board in a battle or a race.

use super::{Presence, SeatScene, VersusScene};
use crate::draw::{Block, Canvas, Color, Field, Text, icon, inset, square, theme};
use crate::words;
use cairnfall_rules::Aim;
use macroquad::math::{Rect, vec2};
use unicode_segmentation::UnicodeSegmentation;

/// In points. A narrower well has no room for its wins, or for its handicap in words.
const ROOMY_WELL: f32 = 64.0;
/// How many times its room a line may be, and still shrink to fit.
const MOST_SQUEEZE: f32 = 1.3;

/// The name under a well, and for a large one how it stands. `is_alone` if it is the only large one.
pub fn plate(canvas: &mut Canvas, field: Field, scene: &VersusScene, seat: usize, is_alone: bool) {
    let (own, mut line) = (&scene.seats[seat], field.plate());
    let size = line.h / 1.45;
    let is_out = own.presence == Presence::Out;
    let (team, mut ink) = (own.team.filter(|_| !is_out), if is_out { theme::FAINT } else { own.color });
    if let Some(team) = team {
        canvas.panel(line, 0.3 * line.h, theme::team(team).fade(0.92));
        (line.x, line.w, ink) = (line.x + 0.2 * size, line.w - 0.4 * size, theme::NIGHT);
    } else {
        canvas.panel(line, 0.3 * line.h, theme::NIGHT.fade(0.62));
        (line.x, line.w) = (line.x + 0.2 * size, line.w - 0.4 * size);
    }
    let quiet = if team.is_some() { theme::NIGHT } else { theme::INK };
    let has_pips = scene.first_to > 1 && field.well.w >= ROOMY_WELL;
    let pips = if has_pips && field.has_sides() { scene.first_to } else { own.wins * u32::from(has_pips) };
    let won = if team.is_some() { theme::NIGHT } else { theme::ACCENT };
    if pips > Field::MOST_PIPS {
        let count =
            if field.has_sides() { format!("{}/{}", own.wins, scene.first_to) } else { own.wins.to_string() };
        line.w -=
            canvas.text_in(&count, line, Text::sized(0.85 * size).heavy().right().color(won)) + 0.3 * size;
    }
    for pip in (0..pips).rev().filter(|_| pips <= Field::MOST_PIPS) {
        line.w -= 0.7 * size;
        let color = if pip < own.wins { won } else { quiet.fade(0.25) };
        canvas.disc(vec2(line.right() + 0.4 * size, line.center().y), 0.25 * size, color);
    }
    let style = Text::sized(size).heavy().color(ink);
    if !field.has_sides() {
        canvas.text_in(
            if own.is_own && scene.people() == 1 { say!(tile_you) } else { own.name },
            line,
            style.centered(),
        );
        return;
    }

    let aim = own.aim.map(|aim| match aim {
        Aim::At(other) => scene.seats.get(usize::from(other)).map_or("", |other| other.name),
        _ => words::aim(aim),
    });
    let status = match (own.race, aim) {
        (Some((rows, goal)), _) => format!("{rows}/{goal} · {}", words::place(own.place)),
        (.., Some(aim)) if !is_alone => aim.to_owned(),
        _ if is_alone => say!(board_standing, count = scene.standing()),
        _ => String::new(),
    };
    (line.x, line.w) = (line.x + 0.2 * size, line.w - 0.5 * size);
    let note = Text::sized(0.85 * size).right().tabular().color(quiet.fade(0.85));
    line.w -= canvas.text(&status, note.anchor_in(line), note.within(0.55 * line.w)) + 0.4 * size;
    match aim.filter(|_| is_alone) {
        Some(aim) => {
            let ink = if team.is_some() { ink } else { theme::ACCENT };
            canvas.figure(icon::AIM, square(vec2(line.x + 0.5 * size, line.center().y), 1.1 * size), ink);
            canvas.text_in(
                aim,
                Rect { x: line.x + 1.4 * size, w: line.w - 1.4 * size, ..line },
                style.color(ink),
            );
        }
        None => _ = canvas.text_in(own.name, line, style),
    }
}

/// Over the corners of a well: its team's initial, and which way its handicap leans.
pub fn corners(canvas: &mut Canvas, field: Field, own: &SeatScene) {
    let size = (1.3 * field.cell).clamp(7.0, 13.0);
    let y = field.well.y - 0.6 * size;
    if let Some(team) = own.team.filter(|_| !field.has_sides()) {
        let style = Text::sized(size).heavy().color(theme::team(team));
        let initial = words::team(team).graphemes(true).next().unwrap_or_default();
        canvas.text(initial, vec2(field.well.x, y), style.within(field.well.w / 2.0));
    }
    let lean = words::lean(own.odds);
    if lean != 0 {
        let (picture, color) =
            if lean > 0 { (icon::HELPED, theme::GOOD) } else { (icon::HINDERED, theme::ATTACK) };
        canvas.figure(picture, square(vec2(field.well.right() - 0.5 * size, y), size), color);
    }
}

/// In an empty well before the round starts.
pub fn odds(canvas: &mut Canvas, field: Field, own: &SeatScene) {
    if field.well.w < ROOMY_WELL {
        return;
    }
    let color = if words::lean(own.odds) > 0 { theme::GOOD } else { theme::ATTACK };
    let style = Text::sized((0.75 * field.cell).clamp(10.0, 16.0)).heavy().centered().color(color);
    write_in_well(canvas, field, 18.0, &words::odds(own.odds, own.race.is_some()), style);
}

/// Near the floor of an empty well.
pub fn tip(canvas: &mut Canvas, field: Field, lines: &[String]) {
    let style = Text::NOTE.size((0.75 * field.cell).clamp(11.0, 16.0)).centered().color(theme::INK.fade(0.8));
    write_in_well(canvas, field, 6.5, lines, style);
}

/// Downwards from `row`.
fn write_in_well(canvas: &mut Canvas, field: Field, row: f32, phrases: &[String], style: Text) {
    let mut area = Rect { y: field.point(0.0, row).y, ..inset(field.well, 2.0) };
    for phrase in phrases {
        let block = Block::new(phrase, style, area.w);
        block.draw(canvas, Rect { h: block.height(), ..area });
        area.y += block.height();
    }
}

/// The coach would hold this piece.
pub fn hold_first(canvas: &mut Canvas, field: Field) {
    let style = Text::sized((0.8 * field.cell).clamp(11.0, 18.0)).heavy().centered().color(theme::GOOD);
    write_in_well(canvas, field, 17.7, &[say!(board_hold_first).to_owned()], style);
}

/// A bar beside the well that fills towards the goal. A board that is followed shows the others along it too.
pub fn progress(canvas: &mut Canvas, field: Field, scene: &VersusScene, seat: usize) {
    let share = |seat: &SeatScene| seat.race.map(|(rows, goal)| (rows as f32 / goal as f32).min(1.0));
    let (own, track) = (&scene.seats[seat], field.meter());
    let (Some(done), Some((rows, goal))) = (share(own), own.race) else { return };
    canvas.rect(track, theme::INK.fade(0.18));
    canvas.rect(Rect { y: track.bottom() - done * track.h, h: done * track.h, ..track }, own.color);
    if field.has_sides() {
        for other in scene.seats.iter().filter(|other| other.presence != Presence::Out) {
            let center = vec2(track.center().x, track.bottom() - share(other).unwrap_or(0.0) * track.h);
            canvas.disc(center, 0.75 * track.w + 1.0, theme::NIGHT);
            canvas.disc(center, 0.75 * track.w, other.color);
        }
    } else if own.presence == Presence::Playing && !scene.is_over && own.board.ticks() > 0 {
        let style = Text::sized((2.0 * field.cell).clamp(9.0, 22.0)).heavy().centered().tabular();
        canvas.glow(square(field.point(5.0, 15.5), field.well.w), theme::NIGHT);
        canvas.text(&format!("{rows}/{goal}"), field.point(5.0, 15.5), style.within(field.well.w - 2.0));
    }
}

/// Away, out, or where it came.
pub fn presence(canvas: &mut Canvas, field: Field, scene: &VersusScene, own: &SeatScene) {
    let (words, color) = match own.presence {
        _ if scene.is_over && own.place == 1 => (words::place(1), theme::ACCENT),
        _ if scene.is_over => (words::place(own.place), theme::INK),
        Presence::Away => (say!(board_away).to_owned(), theme::MUTED),
        // A team's place is not known while any of it stands.
        Presence::Out if own.team.is_some() => (say!(board_out).to_owned(), theme::MUTED),
        Presence::Out => (words::place(own.place), theme::MUTED),
        Presence::Playing | Presence::Finished => return,
    };
    let center = field.point(5.0, if field.has_sides() { 7.0 } else { 11.0 });
    let (size, room) = ((2.6 * field.cell).clamp(11.0, 48.0), 0.92 * field.well.w);
    // However long the word, it is made small enough to stay whole.
    let size = size * (MOST_SQUEEZE * room / Text::sized(size).heavy().width(&words)).min(1.0);
    canvas.rect(field.well, theme::NIGHT.fade(if own.place == 1 && scene.is_over { 0.15 } else { 0.45 }));
    canvas.glow(square(center, field.well.w), theme::NIGHT);
    canvas.text(&words, center, Text::sized(size).heavy().centered().color(color).within(room));
}

/// On a board that someone at this screen aims at. Several who do stand side by side.
pub fn reticle(canvas: &mut Canvas, field: Field, color: Color, index: usize, count: usize) {
    let side = (0.62 * field.well.w / count as f32).min(46.0);
    let center = field.point(5.0, 14.0) + vec2(side * (index as f32 - (count - 1) as f32 / 2.0), 0.0);
    if field.has_sides() {
        // Nothing may cover a well that is being played.
        let corner = vec2(field.well.x + (index as f32 + 0.5) * 18.0, field.well.y - 11.0);
        return canvas.figure(icon::AIM, square(corner, 17.0), color);
    }
    canvas.outline(
        inset(field.well, -0.15 * field.cell - 1.0),
        3.0,
        (0.2 * field.cell).clamp(1.2, 2.5),
        color,
    );
    canvas.glow(square(center, 1.8 * side), theme::NIGHT.fade(0.8));
    canvas.figure(icon::AIM, square(center, side), color);
}

/// On a small well that aims at `victim`: an arrow that points there.
pub fn threat(canvas: &mut Canvas, field: Field, victim: Field, color: Color) {
    let side = (0.4 * field.well.w).clamp(11.0, 26.0);
    let is_left = victim.well.center().x < field.well.center().x;
    let swing = 0.12 * side * canvas.wave(0.8, 0.0);
    let (picture, x) = match is_left {
        true => (icon::THREAT_LEFT, field.well.x + 0.55 * side - swing),
        false => (icon::THREAT_RIGHT, field.well.right() - 0.55 * side + swing),
    };
    let center = vec2(x, field.well.y + 0.55 * side);
    canvas.glow(square(center, 2.2 * side), color.fade(0.35).glowing());
    canvas.figure_stretched(picture, square(center, side), side, color);
}
