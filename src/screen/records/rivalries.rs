//! The head-to-head tally of every pair who have played.

use crate::context::Context;
use crate::draw::{Text, inset, theme};
use crate::screen::{Next, Screen};
use crate::ui::{Block, Ui};
use crate::words;
use cairnfall_records::{HeadToHead, Player, PlayerKind};
use macroquad::math::Rect;

const LEAST_SCORE_WIDTH: f32 = 96.0;
/// One party of sixteen makes 120 pairs, so rows are added this many at a time.
const BATCH: usize = 30;

pub struct Rivalries {
    friends: Vec<HeadToHead>,
    machines: Vec<HeadToHead>,
    /// Of two who play on other devices.
    others: Vec<HeadToHead>,
    /// Of each of those.
    most_shown: [usize; 3],
}

impl Rivalries {
    pub fn new(context: &mut Context) -> Self {
        let people = context.library.people();
        let is_human = |player: &Player| player.kind() == PlayerKind::Human;
        let is_elsewhere =
            |player: &Player| player.key().is_some_and(|key| people.iter().all(|person| person.key() != key));
        let with_own_side_first = |mut rivalry: HeadToHead| {
            if rivalry.players[1].is(&context.player()) {
                rivalry.players.reverse();
                rivalry.matches.reverse();
                rivalry.rounds.reverse();
            }
            rivalry
        };
        let (others, ours): (Vec<_>, _) = context.library.rivalries().into_iter().partition(|rivalry| {
            rivalry.players.iter().all(|player| is_elsewhere(player) || !is_human(player))
                && rivalry.players.iter().any(is_elsewhere)
        });
        let (friends, machines) = ours
            .into_iter()
            .map(with_own_side_first)
            .partition(|rivalry| rivalry.players.iter().all(is_human));
        Self { friends, machines, others, most_shown: [BATCH; 3] }
    }
}

impl Screen for Rivalries {
    fn name(&self) -> &'static str {
        "head to head"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (ui, now) = (&mut context.ui, context.clock.unix_seconds());
        ui.page("head-to-head", say!(records_head_to_head));
        if self.friends.is_empty() {
            ui.paragraph(say!(rivalries_empty));
        }
        let parts = [
            ("", &self.friends),
            (say!(rivalries_against_cpu), &self.machines),
            (say!(rivalries_between_others), &self.others),
        ];
        for (index, (heading, rivalries)) in parts.into_iter().enumerate() {
            if !heading.is_empty() && !rivalries.is_empty() {
                ui.heading(heading);
            }
            rivalries.iter().take(self.most_shown[index]).for_each(|rivalry| row(ui, rivalry, now));
            if rivalries.len() > self.most_shown[index]
                && ui.button(&format!("show-more-{index}"), say!(records_show_more))
            {
                self.most_shown[index] += BATCH;
            }
        }
        Next::Stay.or_back(context)
    }
}

fn row(ui: &mut Ui, rivalry: &HeadToHead, now: u64) {
    let about = format!(
        "{} · {}",
        say!(rivalries_rounds, score = words::score(rivalry.rounds)),
        words::when(now, rivalry.last_played)
    );
    let small_print = Block::new(&about, Text::NOTE.centered(), ui.row_width() - 12.0);
    // With too little room beside the score, the names go under it.
    let drop = if ui.row_width() < 2.5 * LEAST_SCORE_WIDTH { 26.0 } else { 0.0 };
    let area = ui.row(46.0 + drop + small_print.height());
    ui.canvas.panel(area, 10.0, theme::CONTROL);
    let line = Rect { y: area.y + 6.0, h: 32.0, ..area };
    let score_width = ui.canvas.text_in(
        &words::score(rivalry.matches),
        line,
        Text::sized(22.0).heavy().centered().tabular(),
    );
    let between = if drop > 0.0 { 12.0 } else { LEAST_SCORE_WIDTH.max(score_width + 24.0) };
    let (line, width) = (Rect { y: line.y + drop, ..line }, (area.w - between) / 2.0 - 12.0);
    let sides =
        [(area.x + 12.0, Text::BODY.heavy().right()), (area.right() - 12.0 - width, Text::BODY.heavy())];
    for (seat, (x, style)) in sides.into_iter().enumerate() {
        let color =
            if rivalry.matches[seat] > rivalry.matches[1 - seat] { theme::ACCENT } else { theme::INK };
        ui.canvas.text_in(
            &words::player_name(&rivalry.players[seat]),
            Rect { x, w: width, ..line },
            style.color(color),
        );
    }
    small_print.draw(&mut ui.canvas, Rect { y: line.bottom(), h: small_print.height(), ..inset(area, 6.0) });
}
