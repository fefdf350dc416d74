//! What this network can do, before a friend is kept waiting to find out.

use crate::context::Context;
use crate::draw::{Color, Text, theme};
use crate::language::Told;
use crate::online::{Check, Diagnosis, saved_options};
use crate::platform::announce;
use crate::screen::{Next, Screen};
use crate::ui::Ui;
use crate::words;
use cairnfall_invite::{Grade, Line, OptionsError};
use macroquad::math::{Rect, vec2};
use serde_json::json;

const HEADLINE: Text = Text::sized(19.0).heavy();
const SUBJECT_HEIGHT: f32 = 22.0;
const DOT_RADIUS: f32 = 5.0;
const INDENT: f32 = 20.0;
const SPACE_BELOW: f32 = 6.0;
const PULSE_SECONDS: f32 = 1.2;

pub struct ConnectionCheck(Progress);

enum Progress {
    BadSettings(OptionsError),
    Checking(Check),
    Done(Diagnosis),
}

impl ConnectionCheck {
    pub fn new(context: &Context) -> Self {
        Self(match saved_options(&context.settings) {
            Ok(options) => Progress::Checking(Check::start(options)),
            Err(error) => Progress::BadSettings(error),
        })
    }
}

impl Screen for ConnectionCheck {
    fn name(&self) -> &'static str {
        "connection check"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if let Progress::Checking(check) = &mut self.0
            && let Some(diagnosis) = check.poll()
        {
            context.ui.announce(diagnosis.outlook.told());
            self.0 = Progress::Done(diagnosis);
        }
        Next::Stay
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let ui = &mut context.ui;
        ui.page("connection-check", say!(check_title));
        match &self.0 {
            Progress::BadSettings(problem) => ui.prose(&problem.told(), Text::BODY.color(theme::DANGER)),
            Progress::Checking(_) => show_waiting(ui),
            Progress::Done(diagnosis) => show_diagnosis(ui, diagnosis),
        }
        let can_repeat = matches!(self.0, Progress::Done(_));
        ui.columns(1 + usize::from(can_repeat));
        let is_leaving = ui.button("done", say!(done)) || ui.back();
        if can_repeat && ui.button("check-again", say!(check_again)) {
            *self = Self::new(context);
        }
        if is_leaving { Next::Pop } else { Next::Stay }
    }
}

fn show_waiting(ui: &mut Ui) {
    let brightness = 0.6 + 0.4 * ui.canvas.wave(PULSE_SECONDS, 0.0);
    ui.prose(say!(check_checking), HEADLINE.color(theme::INK.fade(brightness)));
    ui.note(say!(check_checking_about));
}

fn show_diagnosis(ui: &mut Ui, diagnosis: &Diagnosis) {
    let summary = diagnosis.outlook.told();
    let mut lines: Vec<_> = diagnosis.observations.iter().copied().map(words::check_line).collect();
    lines.extend(diagnosis.publisher.iter().map(|fault| Line {
        subject: say!(check_publisher),
        grade: Grade::Limited,
        text: fault.told(),
    }));
    ui.prose(&summary, HEADLINE.color(color(diagnosis.outlook.grade())));
    lines.iter().for_each(|line| show_line(ui, line));
    announce(|| {
        let lines: Vec<_> = lines.iter().map(|line| [line.subject, &line.text].join(": ")).collect();
        json!({ "check": { "summary": summary, "lines": lines } })
    });
}

fn show_line(ui: &mut Ui, line: &Line) {
    let wrapped = Text::NOTE.wrap(&line.text, ui.row_width() - INDENT);
    let row = ui.row(SUBJECT_HEIGHT + wrapped.len() as f32 * Text::NOTE.line_height() + SPACE_BELOW);
    let mut place = Rect::new(row.x + INDENT, row.y, row.w - INDENT, SUBJECT_HEIGHT);
    ui.canvas.disc(vec2(row.x + DOT_RADIUS, place.center().y), DOT_RADIUS, color(line.grade));
    ui.canvas.text_in(line.subject, place, Text::BODY.heavy());
    for text in wrapped {
        place = Rect { y: place.bottom(), h: Text::NOTE.line_height(), ..place };
        ui.canvas.text_in(text, place, Text::NOTE);
    }
}

fn color(grade: Grade) -> Color {
    match grade {
        Grade::Good => theme::GOOD,
        Grade::Limited => theme::ACCENT,
        Grade::Bad => theme::DANGER,
    }
}
