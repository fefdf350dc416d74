//! The pieces, the garbage, the goal and the limits.

use super::Editor;
use crate::draw::{Text, icon, theme};
use crate::language::Told;
use crate::ui::{ROW_HEIGHT, Ui};
use cairnfall_rules::{Kind, Spin, VISIBLE_HEIGHT, WIDTH};
use cairnfall_training::{Challenge, Goal, Volley};

const SECONDS: [u16; 10] = [0, 5, 10, 15, 20, 30, 45, 60, 120, 300];
const MOST_COUNT: u8 = 40;

impl Editor {
    pub(super) fn pieces_form(&mut self, ui: &mut Ui) {
        ui.text_field("queue", say!(editor_queue), "T I O", &mut self.queue);
        let (queue, mut problem) = (&mut self.draft.challenge.queue, None);
        // What is not a piece is pointed out, and passed over.
        *queue = self.queue.text().chars().filter_map(Kind::from_letter).collect();
        if let Err(letter) = Challenge::read_queue(self.queue.text()) {
            problem = Some(say!(editor_not_a_piece, letter = letter.to_string()));
        } else if queue.len() > Challenge::MAX_QUEUE {
            problem = Some(say!(editor_too_many, count = Challenge::MAX_QUEUE));
        }
        let typed = queue.len();
        for (index, kind) in Kind::ALL.into_iter().enumerate() {
            if index % 4 == 0 {
                ui.columns(4);
            }
            let letter = kind.letter().to_string();
            let (area, is_used) = ui.blank_button(&format!("add-{letter}"), &letter, ROW_HEIGHT);
            ui.canvas.piece_icon(kind, area.center(), 11.0, 0.0);
            queue.extend(is_used.then_some(kind));
        }
        if ui.picture_button("remove-piece", say!(editor_remove_piece), icon::UNDO) {
            queue.pop();
        }
        let was_tapped = queue.len() != typed;
        queue.truncate(Challenge::MAX_QUEUE);
        if was_tapped {
            self.fill_queue_field();
        }
        problem.iter().for_each(|problem| ui.prose(problem, Text::NOTE.color(theme::DANGER)));

        let challenge = &mut self.draft.challenge;
        ui.toggle("hold", say!(purpose_hold), &mut challenge.may_hold);
        if challenge.may_hold {
            let mut index = challenge.held.map_or(0, |kind| kind as usize + 1);
            let shown = challenge.held.map_or(say!(editor_none).to_owned(), |kind| kind.letter().to_string());
            ui.cycle("held", say!(editor_held), &shown, &mut index, Kind::ALL.len() + 1);
            challenge.held = index.checked_sub(1).map(|index| Kind::ALL[index]);
        }
        let gravity = Some(challenge.gravity).filter(|&level| level > 0);
        challenge.gravity =
            optional(ui, "gravity", say!(editor_gravity), gravity, Challenge::MAX_GRAVITY).unwrap_or(0);
        garbage(&mut challenge.garbage, ui);
    }
}

fn garbage(volleys: &mut Vec<Volley>, ui: &mut Ui) {
    let mut removed = None;
    for (index, volley) in volleys.iter_mut().enumerate() {
        ui.heading(&say!(editor_attack, number = index + 1));
        ui.number(&format!("rows-{index}"), say!(editor_rows), &mut volley.rows, 1..=VISIBLE_HEIGHT as u8);
        let mut column = volley.hole + 1;
        ui.number(&format!("hole-{index}"), say!(editor_hole), &mut column, 1..=WIDTH as u8);
        volley.hole = column - 1;
        ui.number(
            &format!("after-{index}"),
            say!(editor_after),
            &mut volley.after,
            0..=Challenge::MAX_QUEUE as u8,
        );
        if ui.button(&format!("remove-{index}"), say!(editor_remove)) {
            removed = Some(index);
        }
    }
    removed.map(|index| volleys.remove(index));
    if volleys.len() < Challenge::MAX_VOLLEYS && ui.button("add-attack", say!(editor_add_attack)) {
        let after = volleys.last().map_or(0, |last| (last.after + 1).min(Challenge::MAX_QUEUE as u8));
        volleys.push(Volley { rows: 2, hole: 0, after });
    }
}

pub fn goal(challenge: &mut Challenge, ui: &mut Ui) {
    let Some(goal) = challenge.goals.first_mut() else { return };
    let mut count = goal.count().unwrap_or(1);
    let mut index = goals(count).iter().position(|other| other == goal).unwrap_or(0);
    if ui.cycle("which-goal", "", &goal.told(), &mut index, goals(count).len()) {
        count = 1;
    }
    if goals(count)[index].count().is_some() {
        ui.number("count", say!(editor_count), &mut count, 1..=MOST_COUNT);
    }
    *goal = goals(count)[index];

    let limits = &mut challenge.limits;
    ui.heading(say!(editor_limits));
    limits.pieces =
        optional(ui, "most-pieces", say!(editor_pieces), limits.pieces, Challenge::MAX_QUEUE as u8);
    limits.height = optional(ui, "most-height", say!(editor_height), limits.height, VISIBLE_HEIGHT as u8);
    let mut index = SECONDS.partition_point(|&seconds| seconds < limits.seconds.unwrap_or(0));
    let shown = limits.seconds.map_or(say!(editor_none).to_owned(), |seconds| seconds.to_string());
    if ui.cycle("most-seconds", say!(editor_seconds), &shown, &mut index, SECONDS.len()) {
        limits.seconds = Some(SECONDS[index]).filter(|&seconds| seconds > 0);
    }
    ui.toggle("no-holes", say!(challenge_no_holes), &mut limits.no_holes);
    ui.toggle("finesse", say!(challenge_no_faults), &mut limits.finesse);
}

fn goals(count: u8) -> [Goal; 17] {
    let clear = |rows, spin| Goal::Clear { rows, spin, times: count };
    [
        Goal::Rows(count),
        Goal::Garbage(count),
        Goal::PerfectClear,
        Goal::Outlines,
        Goal::Place,
        Goal::Combo(count),
        Goal::BackToBack(count),
        Goal::Cancel(count),
        clear(1, Spin::None),
        clear(2, Spin::None),
        clear(3, Spin::None),
        clear(4, Spin::None),
        clear(0, Spin::Mini),
        clear(0, Spin::Full),
        clear(1, Spin::Full),
        clear(2, Spin::Full),
        clear(3, Spin::Full),
    ]
}

/// Steps through none, and one to `most`.
fn optional(ui: &mut Ui, id: &str, label: &str, value: Option<u8>, most: u8) -> Option<u8> {
    let mut index = value.unwrap_or(0).into();
    let shown = value.map_or(say!(editor_none).to_owned(), |value| value.to_string());
    ui.cycle(id, label, &shown, &mut index, usize::from(most) + 1);
    Some(index as u8).filter(|&value| value > 0)
}
