//! The first three of a match.

use crate::draw::{Color, Text, theme};
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::{MemberId, Scoreboard, Scorecard};
use macroquad::math::{Rect, vec2};
use std::cmp::Reverse;

const HEIGHT: f32 = 140.0;
const NAME: Text = Text::sized(15.0).heavy().centered();
/// By place: its column, the height of its step, and its metal.
const STEPS: [(f32, f32, Color); 3] =
    [(1.0, 58.0, theme::ACCENT), (0.0, 42.0, Color::hex(0xc9d2f0)), (2.0, 30.0, Color::hex(0xd9976b))];

/// Everyone who is seated or has won, best first: the winners, then by the match's wins and the evening's points.
pub fn match_order(scoreboard: &Scoreboard, winners: &[MemberId]) -> Vec<MemberId> {
    let mut cards = scoreboard.ranking();
    cards.retain(|card| winners.contains(&card.id) || card.is_here && card.plays && card.rounds_played > 0);
    cards.sort_by_key(|card| Reverse((winners.contains(&card.id), card.wins)));
    cards.into_iter().map(|card| card.id).collect()
}

/// `order` is best first. A team shares a step.
pub fn podium(ui: &mut Ui, scoreboard: &Scoreboard, order: &[MemberId]) {
    let mut sides: Vec<Vec<&Scorecard>> = Vec::new();
    for card in order.iter().filter_map(|&id| scoreboard.card(id)) {
        match sides.iter().position(|side| card.team.is_some() && side[0].team == card.team) {
            Some(side) => sides[side].push(card),
            None => sides.push(vec![card]),
        }
    }
    let area = ui.row(HEIGHT);
    let width = (area.w / 3.0).min(120.0);
    let left = area.center().x - width * sides.len().clamp(2, 3) as f32 / 2.0;
    for (place, (side, (column, height, metal))) in (1..).zip(sides.iter().zip(STEPS)) {
        let step = Rect::new(left + column * width + 2.0, area.bottom() - height, width - 4.0, height);
        ui.canvas.gradient(step, metal.fade(0.3), metal.fade(0.04));
        ui.canvas.panel(Rect { h: 3.0, ..step }, 1.5, metal);
        ui.canvas.text_in(
            &words::place(place),
            step,
            Text::sized(14.0 + height / 6.0).heavy().centered().color(metal),
        );
        let (name, color) = match side[0].team {
            Some(team) => (team_name(team, step.w), theme::team(team)),
            None => (words::member_name(scoreboard, side[0].id), theme::player(side[0].color)),
        };
        let stones: Vec<Color> =
            (0..6 - place).map(|stone| color.mix(theme::NIGHT, 0.3 - 0.07 * stone as f32)).collect();
        ui.canvas.cairn(vec2(step.center().x, step.y), 44.0, &stones, place == 1);
        let line = Rect { y: step.y - 80.0 + 6.0 * (place - 1) as f32, h: 18.0, ..step };
        ui.canvas.text_in(&name, line, NAME);
    }
}

/// Its colour alone, where the whole would have to shrink much.
fn team_name(team: u8, room: f32) -> String {
    let whole = say!(podium_team, team = words::team(team));
    if NAME.width(&whole) <= 1.3 * room { whole } else { words::team(team).to_owned() }
}
