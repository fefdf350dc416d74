//! The top of a result: one large figure, and how it compares with the player's past.

mod cheer;
mod comparison;

use super::records::describe;
use crate::draw::{Color, Text, ease_out, inset, theme};
use crate::ui::{Block, Ui};
use crate::words;
use cairnfall_records::{Game, Mark, Standing, Summary};
use cairnfall_rules::Measure;
use cheer::Cheer;
use comparison::{Comparison, Record, share};
use macroquad::math::{Rect, vec2};

const SECONDS_TO_COUNT: f32 = 0.9;
const SECONDS_OF_CHEER: f32 = 1.6;
/// On a shorter screen the figure is smaller, and the chart goes under the buttons so that they stay in sight.
const ROOMY_HEIGHT: f32 = 660.0;
/// From the top of the figure to the foot of the chart.
const STORY_HEIGHT: f32 = 320.0;
const LEAST_CHART_HEIGHT: f32 = 90.0;
const KEY: Text = Text::NOTE.size(12.5);
const USUAL: Color = theme::MUTED;
const BEST: Color = theme::GOOD;

pub struct Outcome {
    figure: describe::Figure,
    ranked_by: Measure,
    mark: Option<Mark>,
    record: Record,
    comparison: Option<Comparison>,
    place: Option<usize>,
    seconds_shown: f32,
    /// Of the figure, in this frame.
    top: f32,
}

impl Outcome {
    /// `standing` is None for a game that was not kept.
    pub fn new(summary: &Summary, standing: Option<Standing>) -> Self {
        let standing = standing.filter(|_| describe::deserves_a_place(summary));
        let mark = summary.ranking().map(|(_, mark)| mark).filter(|_| standing.is_some());
        let record = standing.as_ref().map(Record::of).unwrap_or_default();
        let comparison = match &summary.game {
            Game::Solo(solo) if solo.rows == 0 => Some(Comparison::NoRows),
            _ => mark.map(|mark| Comparison::of(mark, record)),
        };
        // To lead a table on which one has nothing else is no feat.
        let place =
            standing.and_then(|own| own.place.filter(|&place| place > 1 || own.previous_best.is_some()));
        let ranked_by = if let Game::Solo(solo) = &summary.game { solo.mode.spec().ranked_by } else { None };
        Self {
            figure: describe::figure(summary),
            ranked_by: ranked_by.unwrap_or(Measure::Points),
            mark,
            record,
            comparison,
            place,
            seconds_shown: 0.0,
            top: 0.0,
        }
    }

    /// For a figure that the summary does not hold.
    pub fn with_figure(self, figure: describe::Figure) -> Self {
        Self { figure, ..self }
    }

    pub fn is_best(&self) -> bool {
        matches!(self.comparison, Some(Comparison::Best(_)))
    }

    /// For a screen reader.
    pub fn spoken(&self) -> String {
        let result = say!(spoken_result, result = self.figure.words());
        self.comparison
            .iter()
            .fold(result, |result, comparison| result + "\n" + &comparison.words(self.ranked_by))
    }

    /// Opens the result's dialog. It takes the same room in every frame, so nothing under it moves while it counts.
    pub fn show(&mut self, ui: &mut Ui, verdict: &str, remarks: &[String]) {
        ui.dialog("result", if self.is_best() { say!(solo_new_best) } else { verdict });
        self.seconds_shown += ui.canvas.frame_seconds();
        let seconds = if ui.canvas.look.reduced_motion { f32::MAX } else { self.seconds_shown };
        let counted = ease_out(seconds / SECONDS_TO_COUNT);
        let so_far = self.figure.part((1000.0 * counted) as u64, 1000);
        let size = if is_roomy(ui) { 76.0 } else { 54.0 };
        let cheer = Cheer(self.is_best().then_some((seconds - 0.7 * SECONDS_TO_COUNT) / SECONDS_OF_CHEER));
        self.top = ui.counted_headline(&self.figure.words(), &so_far.words(), size, &cheer).y;
        if let Some(comparison) = self.comparison {
            ui.prose(
                &comparison.words(self.ranked_by),
                Text::BODY.heavy().centered().color(comparison.color()),
            );
        }
        let mut remarks = remarks.to_vec();
        remarks.extend(self.place.map(|place| say!(leaderboard_number, place)));
        let unchallenged = self.record.best.filter(|_| self.mark.is_none());
        remarks
            .extend(unchallenged.map(|best| say!(your_best_is, mark = words::mark_by(self.ranked_by, best))));
        ui.remarks(&remarks);
        if let (Some(mark), Some(best)) = (self.mark, self.record.best) {
            self.measure(ui, mark, best, counted);
        }
    }

    /// The place for a chart. It takes up what the words above leave, so that from one game to the next the buttons
    /// under it are in the same place.
    pub fn chart_row(&self, ui: &mut Ui, description: &str) -> Rect {
        let left = self.top + STORY_HEIGHT - ui.row(0.0).y;
        let height = if is_roomy(ui) { left.round().max(LEAST_CHART_HEIGHT) } else { LEAST_CHART_HEIGHT };
        let area = ui.picture(description, height);
        ui.canvas.snapped(area)
    }

    /// Under a result that the player would be sorry to lose.
    pub fn advise_backup(&self, ui: &mut Ui, may_forget: bool) {
        if may_forget && self.is_best() {
            ui.prose(say!(records_may_forget), Text::NOTE.centered());
        }
    }

    /// A bar that fills towards notches at the player's usual and best results.
    fn measure(&self, ui: &mut Ui, mark: Mark, best: Mark, counted: f32) {
        let (area, top) = (inset(ui.row(14.0), 3.0), mark.min(best));
        ui.canvas.panel(area, 4.0, theme::EDGE);
        let filled = Rect { w: (area.w * share(mark, top) * counted).max(area.h), ..area };
        ui.canvas.panel(filled, 4.0, theme::ACCENT);
        let (best_words, mut keys) = (words::mark_by(self.ranked_by, best), Vec::new());
        let mut notch = |mark, color, label| {
            let x = area.x + (area.w - 3.0) * share(mark, top);
            let notch = Rect::new(x, area.y - 3.0, 3.0, area.h + 6.0);
            ui.canvas.rect(inset(notch, -1.5), theme::PANEL);
            ui.canvas.rect(notch, color);
            keys.push((color, label));
        };
        if let Some(usual) = self.record.usual.filter(|&usual| usual > best) {
            notch(usual, USUAL, say!(door_usual, mark = words::mark_by(self.ranked_by, usual)));
        }
        match self.is_best() {
            true => notch(best, BEST, say!(door_old_best, mark = best_words)),
            false => notch(best, BEST, say!(door_best, mark = best_words)),
        }
        key(ui, &keys.iter().map(|(color, label)| (*color, label.as_str())).collect::<Vec<_>>());
    }
}

/// Whether a result's chart has room above its buttons.
pub fn is_roomy(ui: &Ui) -> bool {
    ui.safe_area.h >= ROOMY_HEIGHT
}

/// Says what each colour stands for: on one line, or else on one each.
pub fn key(ui: &mut Ui, keys: &[(Color, &str)]) {
    const DOT: f32 = 12.0;
    const SPACE: f32 = 12.0;
    let room = ui.row_width();
    let width_of = |keys: &[(Color, &str)]| {
        keys.iter().fold(-SPACE, |width, (_, label)| width + SPACE + DOT + KEY.width(label))
    };
    for keys in keys.chunks(if width_of(keys) <= room { keys.len().max(1) } else { 1 }) {
        let labels: Vec<_> = keys.iter().map(|(_, label)| Block::new(label, KEY, room - DOT)).collect();
        let line = ui.row(labels.iter().map(Block::height).fold(0.0, f32::max) - 3.0);
        let mut x = line.center().x - width_of(keys).min(room) / 2.0;
        for ((color, label), block) in keys.iter().zip(labels) {
            ui.canvas.disc(vec2(x + 4.0, line.center().y), 3.5, *color);
            block.draw(&mut ui.canvas, Rect { x: x + DOT, w: line.right() - x - DOT, ..line });
            x += DOT + KEY.width(label) + SPACE;
        }
    }
}
