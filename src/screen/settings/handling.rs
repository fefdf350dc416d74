//! Auto-shift, soft drop, the drop guard and early moves, beside a well to try them in.

use super::choose;
use super::trial::Trial;
use crate::context::Context;
use crate::draw::{Canvas, inset};
use crate::input::{Device, Phase};
use crate::screen::{Next, Screen};
use crate::settings::{Hands, handling_presets, limits};
use crate::ui::Ui;
use crate::words;
use cairnfall_controls::{Handling, SoftDrop};
use cairnfall_records::Player;
use cairnfall_rules::TICKS_PER_SECOND;
use macroquad::math::Rect;
use std::ops::RangeInclusive;

/// In points: the least width in which the well stands beside the sliders, and the most that the two take.
const NARROWEST_PAIR: f32 = 720.0;
const WIDEST_PAIR: f32 = 980.0;
const WELL_MARGIN: f32 = 16.0;
/// A held key moves a slider a millisecond at a time for this many steps, and then by more.
const FINE_NUDGES: u32 = 5;
const COARSE_STEP: u32 = 5;

pub struct HandlingPage {
    hands: Hands,
    /// Set if a change is theirs alone, and not the device's.
    owner: Option<Player>,
    trial: Trial,
    /// Whether the keys play in the well, rather than move about the page.
    is_trying: bool,
    /// How many times the key that is down has moved a slider.
    nudges: u32,
    /// The room for the page, if the well stands beside it.
    beside: Option<Rect>,
}

impl HandlingPage {
    /// For whoever is playing: their own handling if they have one, and otherwise the device's.
    pub fn new(context: &Context) -> Self {
        let page = Self::of(&context.player(), context);
        Self { owner: page.owner.filter(|_| context.settings.has_own_handling(&page.hands)), ..page }
    }

    /// A change gives this player a handling of their own.
    pub fn of(player: &Player, context: &Context) -> Self {
        let (hands, owner) = (Hands::of(player), Some(player.clone()));
        Self {
            trial: Trial::new(hands.clone(), context),
            hands,
            owner,
            is_trying: false,
            nudges: 0,
            beside: None,
        }
    }

    fn sliders(&mut self, handling: &mut Handling, context: &mut Context) {
        let is_pointing = matches!(context.input.last_device(), Device::Mouse | Device::Touch);
        if is_pointing || !context.input.pressed().is_empty() {
            self.nudges = 0;
        }
        let step = if self.nudges < FINE_NUDGES { 1 } else { COARSE_STEP };
        let (ui, before) = (&mut context.ui, *handling);
        milliseconds(
            ui,
            ("delay", say!(handling_delay)),
            say!(handling_no_delay),
            &mut handling.delay,
            limits::DELAY,
            step,
        );
        milliseconds(
            ui,
            ("repeat", say!(handling_repeat)),
            say!(handling_instant),
            &mut handling.repeat,
            limits::REPEAT,
            step,
        );
        soft_drop(ui, &mut handling.soft_drop);
        milliseconds(
            ui,
            ("cut", say!(handling_cut)),
            say!(handling_off),
            &mut handling.cut,
            limits::CUT,
            step,
        );
        milliseconds(
            ui,
            ("guard", say!(handling_guard)),
            say!(handling_off),
            &mut handling.guard,
            limits::GUARD,
            step,
        );
        self.nudges += u32::from(*handling != before);
    }

    fn well(&mut self, context: &mut Context, room: Rect) {
        // With a mouse for the sliders, the keys are free for the well.
        self.is_trying |= context.input.pointers().iter().any(|pointer| pointer.phase == Phase::Down);
        self.is_trying = self.is_trying && self.trial.play(context, room);
        if !self.is_trying {
            self.trial.stand_still();
        }
        self.trial.place(context, room);
    }
}

impl Screen for HandlingPage {
    fn name(&self) -> &'static str {
        "handling settings"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        let screen = context.ui.safe_area;
        let half = screen.w.min(WIDEST_PAIR) / 2.0;
        let is_beside = screen.w >= NARROWEST_PAIR && context.input.last_device() != Device::Touch;
        self.beside = is_beside.then_some(Rect { x: screen.center().x - half, w: half, ..screen });
        if let Some(page) = self.beside {
            self.well(context, inset(Rect { x: screen.center().x, ..page }, WELL_MARGIN));
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.trial.draw_well(canvas);
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let title = self.owner.as_ref().map_or(say!(settings_handling).to_owned(), |owner| {
            say!(handling_of, name = words::player_name(owner))
        });
        context.ui.page_in(self.beside.unwrap_or(context.ui.safe_area), "handling", &title);
        let mut handling = context.settings.handling_of(&self.hands);
        self.sliders(&mut handling, context);
        presets(&mut context.ui, &mut handling);
        let ui = &mut context.ui;
        let mut wants_to_try = ui.primary_button("try-it", say!(trial_try));
        ui.note(say!(handling_note));
        habits(ui, &mut handling);
        let counts_down = ui.button("try-countdown", say!(hands_try_countdown));
        wants_to_try |= counts_down;
        if self.owner.is_none() {
            context.settings.handling = handling;
        } else if handling != context.settings.handling_of(&self.hands) {
            context.settings.set_own_handling(&self.hands, handling);
        }
        let is_beside = self.beside.is_some();
        if is_beside && counts_down {
            self.trial = Trial::new(self.hands.clone(), context).with_countdown(true);
        }
        self.is_trying = is_beside && (self.is_trying || wants_to_try);
        match context.ui.back() {
            true => Next::Pop,
            false if wants_to_try && !is_beside => {
                Next::push(Trial::new(self.hands.clone(), context).with_countdown(counts_down))
            }
            false => Next::Stay,
        }
    }
}

fn presets(ui: &mut Ui, handling: &mut Handling) {
    let presets = handling_presets(*handling);
    ui.columns(presets.len());
    for (index, (name, preset)) in presets.into_iter().enumerate() {
        if ui.button(&format!("preset-{index}"), name) {
            *handling = preset;
        }
    }
}

fn habits(ui: &mut Ui, handling: &mut Handling) {
    ui.toggle("cancel-charge", say!(hands_cancel), &mut handling.cancels_charge);
    ui.note(say!(hands_cancel_note));
    choose(ui, "early-turn", say!(hands_early_turn), &mut handling.early_turn);
    choose(ui, "early-hold", say!(hands_early_hold), &mut handling.early_hold);
    ui.note(say!(hands_early_note));
}

/// A slider for a time, shown in frames too, since that is how players of other games know their handling.
fn milliseconds(
    ui: &mut Ui,
    (id, label): (&str, &str),
    zero: &str,
    time: &mut u16,
    range: RangeInclusive<u16>,
    step: u32,
) {
    let mut value = u32::from(*time);
    let tenths_of_frames = (value * TICKS_PER_SECOND + 50) / 100;
    let frames = match (tenths_of_frames / 10, tenths_of_frames % 10) {
        (whole, 0) => whole.to_string(),
        (whole, fraction) => say!(number_decimal, whole, fraction),
    };
    let shown = match value {
        0 => zero.to_owned(),
        _ => say!(handling_time, milliseconds = value, frames),
    };
    ui.slider(id, label, &shown, &mut value, u32::from(*range.start())..=u32::from(*range.end()), step);
    *time = value as u16;
}

/// Infinite is one step past the largest factor.
fn soft_drop(ui: &mut Ui, soft_drop: &mut SoftDrop) {
    let (least, infinite) = (u32::from(*limits::SOFT_DROP.start()), u32::from(*limits::SOFT_DROP.end()) + 1);
    let (mut value, shown) = match *soft_drop {
        SoftDrop::Times(factor) => (factor.into(), format!("{factor}×")),
        SoftDrop::Infinite => (infinite, say!(handling_infinite).to_owned()),
    };
    ui.slider("soft-drop", say!(handling_soft_drop), &shown, &mut value, least..=infinite, 1);
    *soft_drop = if value == infinite { SoftDrop::Infinite } else { SoftDrop::Times(value as u8) };
}
