//! What the screen shows of an attempt.

use super::brief::{Line, Role};
use super::{ChallengeScreen, Phase};
use crate::context::Context;
use crate::draw::{BoardScene, Canvas, Color, Field, Text, inset, theme};
use crate::language::Told;
use crate::ui::Block;
use crate::words;
use cairnfall_rules::{Board, Piece, VISIBLE_HEIGHT};
use cairnfall_training::{Attempt, Feat};
use macroquad::math::{Rect, vec2};

/// One turn's picture, worked out before it is drawn.
pub struct Picture {
    field: Field,
    board: Board,
    hint: Option<Piece>,
    words: Option<(String, Color)>,
}

impl ChallengeScreen {
    /// The player's attempt, or the demonstration's.
    pub(super) fn shown(&self) -> &Attempt {
        if let Phase::Showing(shown) = &self.phase { &shown.attempt } else { &self.attempt }
    }

    pub(super) fn lines(&self, context: &Context) -> Vec<Line> {
        let (attempt, mut lines) =
            (self.shown(), vec![Line { text: self.course.title(), role: Role::Title }]);
        if self.course.manner().states_goal() {
            let goals = attempt.progress();
            lines.extend(
                goals.map(|goal| Line { text: goal.told(), role: Role::Goal { is_met: goal.is_met() } }),
            );
            let text = words::challenge::limits(attempt.challenge().limits).join(" · ");
            lines.push(Line { text, role: Role::Limits });
        }
        let role =
            if self.course.manner().states_goal() { Role::Prompt } else { Role::Goal { is_met: false } };
        lines.extend(self.course.prompt(attempt, context).map(|text| Line { text, role }));
        lines.retain(|line| !line.text.is_empty());
        lines
    }

    pub(super) fn lay_out(&mut self, context: &Context) -> Field {
        self.brief.lay_out(self.lines(context), &mut self.pilot, context)
    }

    pub(super) fn compose(&mut self, field: Field, context: &Context) {
        let (board, hint, words) = match &self.phase {
            Phase::Showing(shown) => (
                shown.attempt.board().clone(),
                shown.target(),
                Some((shown.caption().to_owned(), theme::INK)),
            ),
            _ if self.is_waiting => {
                (self.attempt.board().clone(), None, Some((say!(challenge_preparing).to_owned(), theme::INK)))
            }
            _ => {
                let notice = self.notice.clone().filter(|_| !context.ui.has_menu());
                (
                    self.pilot.preview(context.now, self.attempt.board()),
                    None,
                    notice.map(|words| (words, theme::DANGER)),
                )
            }
        };
        self.picture = Some(Picture { field, board, hint, words });
        crate::platform::announce(|| {
            let is_showing = matches!(self.phase, Phase::Showing(_));
            serde_json::json!({ "stars": self.attempt.stars(), "showing": is_showing, "next": self.shown().board().previews() })
        });
    }

    pub(super) fn draw_picture(&mut self, canvas: &mut Canvas) {
        let Some(Picture { field, board, hint, words }) = self.picture.take() else { return };
        let attempt = if let Phase::Showing(shown) = &self.phase { &shown.attempt } else { &self.attempt };
        let (incoming, outlines): (Vec<_>, _) = (attempt.incoming().collect(), attempt.outlines());
        let scene = BoardScene {
            incoming: &incoming,
            outlines,
            hint,
            covered: self.is_waiting,
            ..BoardScene::of(&board)
        };
        self.view.draw(canvas, field, scene);
        if let Some(height) =
            attempt.challenge().limits.height.filter(|&rows| usize::from(rows) <= VISIBLE_HEIGHT)
        {
            let ends = [0.0, 10.0].map(|x| field.point(x, height.into()));
            canvas.line(ends[0], ends[1], 1.5, theme::DANGER.fade(0.8));
        }
        if self.course.manner().states_goal() && !self.is_waiting {
            field.figures(canvas, field.left_column(), &figures(attempt));
        }
        field.figures(canvas, field.right_column(), &self.course.figures(&self.attempt));
        if let Some((words, color)) = words {
            over_well(canvas, field, &words, color);
        }
        self.brief.draw(canvas);
        self.pilot.draw(canvas);
    }
}

fn figures(attempt: &Attempt) -> Vec<(&'static str, String)> {
    let is_timed = attempt.challenge().stars.iter().any(|feat| matches!(feat, Feat::Seconds(_)));
    let time = match attempt.ticks_left() {
        Some(left) => Some((say!(well_time_left), words::stopwatch(left))),
        None => is_timed.then(|| (say!(well_time), words::stopwatch(attempt.ticks()))),
    };
    [(say!(challenge_left), attempt.pieces_left().to_string())].into_iter().chain(time).collect()
}

/// A sentence on a plate, high in the well.
fn over_well(canvas: &mut Canvas, field: Field, words: &str, color: Color) {
    let style = Text::sized((0.62 * field.cell).clamp(11.0, 18.0)).heavy().centered().color(color);
    let width = (style.width(words) + 2.0).min((field.well.w - 20.0).max(130.0));
    let block = Block::new(words, style, width);
    let corner = field.point(5.0, 15.5) - vec2(width, block.height()) / 2.0;
    let area = Rect::new(corner.x, corner.y, width, block.height());
    canvas.panel(inset(area, -7.0), 8.0, theme::PANEL);
    block.draw(canvas, area);
}
