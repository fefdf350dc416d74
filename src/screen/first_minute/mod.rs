//! The first minute: a newcomer learns the controls by playing three pieces, one prompt at a time.

mod prompt;
mod steps;

use super::settings::buttons_note;
use super::training::ChallengeScreen;
use super::{Next, Screen};
use crate::context::Context;
use crate::draw::{Canvas, Text, inset, theme};
use crate::input::Control;
use crate::play::touch_buttons::{self, RADIUS};
use crate::settings::{TouchScheme, TouchSettings};
use crate::ui::{ROW_HEIGHT, scaled};
use macroquad::math::Rect;
use prompt::Hands;
use std::cell::RefCell;
use std::rc::Rc;
use steps::{Showing, Steps};

/// Its one mark is `MET`: the day on which a person played it through, skipped it or played online without it.
const TOPIC: &str = "first-minute";
const MET: &str = "met";
/// Microseconds in which to enjoy the empty well.
const APPLAUSE: u64 = 1_200_000;
/// With less room than the first, Skip is only in the pause menu.
const SKIP_WIDTH: (f32, f32) = (80.0, 110.0);
const SENTENCE: Text = Text::BODY.centered();

/// Whether whoever is playing has yet to meet the first minute or start a game. It reads one small file.
pub fn is_new(context: &Context) -> bool {
    !context.settings.remembered.controls_shown && met_on(context).is_none()
}

/// The same, after a look at the stored games too. It also knows a new person on a device that others play on.
pub fn has_never_played(context: &mut Context) -> bool {
    let has_begun = context.settings.remembered.controls_shown && context.library.people().len() < 2;
    if has_begun || met_on(context).is_some() {
        return false;
    }
    let key = Some(context.person().key());
    !context
        .library
        .games()
        .iter()
        .any(|game| game.summary.players().iter().any(|player| player.key() == key))
}

/// It is offered to this person no more.
pub fn put_behind(context: &mut Context) {
    if met_on(context).is_none() {
        context.raise_mark(TOPIC, MET, context.today());
    }
}

/// In days since 1970.
pub fn met_on(context: &Context) -> Option<u32> {
    context.marks(TOPIC).get(MET)
}

/// A button that opens it.
pub fn button(context: &mut Context) -> Next {
    context.ui.button("learn", say!(first_title)).then(|| FirstMinute::new(context)).into()
}

pub struct FirstMinute {
    play: ChallengeScreen,
    showing: Rc<RefCell<Showing>>,
    /// Of this time through. The setting is left alone until the player has chosen.
    scheme: TouchScheme,
    /// What a screen reader was last told to do.
    said: String,
    /// There is only the last word left.
    has_chosen: bool,
    /// The touch button to use now.
    lit: Option<Rect>,
}

impl FirstMinute {
    pub fn new(context: &mut Context) -> Self {
        context.may_start_first_minute = false;
        Self::with(TouchScheme::Buttons, context)
    }

    fn with(scheme: TouchScheme, context: &mut Context) -> Self {
        let showing = Rc::<RefCell<Showing>>::default();
        let play =
            ChallengeScreen::new(Steps::new(scheme == TouchScheme::Gestures, showing.clone()), context);
        let said = showing.borrow().cue.clone().map(|(_, words)| words).unwrap_or_default();
        Self { play, showing, scheme, said, has_chosen: false, lit: None }
    }

    fn hands(&self, context: &Context) -> Hands {
        Hands::of(self.scheme == TouchScheme::Gestures, context)
    }

    /// The board's own buttons and pause menu, and Skip.
    fn playing_menu(&mut self, context: &mut Context) -> Next {
        let (mut next, screen) = (self.play.menu(context), context.ui.safe_area);
        let width = (screen.w - 4.0 * ROW_HEIGHT).min(SKIP_WIDTH.1);
        let area = Rect::new(screen.x + 2.0 * ROW_HEIGHT, screen.y, width, ROW_HEIGHT);
        if !context.ui.has_menu()
            && width >= SKIP_WIDTH.0
            && context.ui.loose_button("skip", say!(first_skip), area)
        {
            next = Next::Pop;
        }
        if matches!(next, Next::Pop) {
            put_behind(context);
        }
        next
    }

    fn offer_gestures(&mut self, context: &mut Context) -> Next {
        context.ui.dialog("try-gestures", say!(first_gestures_title));
        context.ui.prose(say!(first_gestures_about), SENTENCE);
        let tries = context.ui.primary_button("gestures", say!(first_gestures_try));
        if context.ui.button("buttons", say!(first_keep_buttons)) {
            (context.settings.touch.scheme, self.has_chosen) = (TouchScheme::Buttons, true);
        }
        self.has_chosen |= context.ui.back();
        if tries { Next::replace(Self::with(TouchScheme::Gestures, context)) } else { Next::Stay }
    }

    fn choose_scheme(&mut self, context: &mut Context) -> Next {
        context.ui.dialog("buttons-or-gestures", say!(first_choose));
        for (id, label, about, scheme) in [
            (
                "buttons",
                say!(touch_scheme_buttons),
                buttons_note(&context.settings.touch),
                TouchScheme::Buttons,
            ),
            ("gestures", say!(touch_scheme_gestures), say!(touch_gestures_note), TouchScheme::Gestures),
        ] {
            if context.ui.entry(id, label, about, "") {
                (context.settings.touch.scheme, self.has_chosen) = (scheme, true);
            }
        }
        self.has_chosen |= context.ui.back();
        Next::Stay
    }

    fn last_word(context: &mut Context) -> Next {
        context.ui.dialog("ready-to-play", say!(first_done));
        context.ui.prose(say!(first_done_about), SENTENCE);
        context.ui.prose(say!(controls_can_change), Text::NOTE.centered());
        if context.ui.primary_button("done", say!(done)) | context.ui.back() {
            context.settings.remembered.controls_shown = true;
            return Next::Pop;
        }
        Next::Stay
    }
}

impl Screen for FirstMinute {
    fn name(&self) -> &'static str {
        "first minute"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        let was_done = self.showing.borrow().done_at.is_some();
        let setting = std::mem::replace(&mut context.settings.touch.scheme, self.scheme);
        self.play.update(context);
        context.settings.touch.scheme = setting;

        let (showing, hands) = (self.showing.borrow(), self.hands(context));
        if showing.done_at.is_some() && !was_done {
            put_behind(context);
            self.has_chosen = self.scheme == TouchScheme::Buttons && hands != Hands::Buttons;
        }
        self.lit = None;
        if let (Some((control, words)), None) = (&showing.cue, showing.done_at) {
            if *words != self.said {
                self.said.clone_from(words);
                context.ui.announce(words);
            }
            self.lit = touch_button(*control, context).filter(|_| hands == Hands::Buttons);
            crate::platform::announce(
                || serde_json::json!({ "cue": format!("{control:?}"), "prompt": words }),
            );
        }
        Next::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.play.draw(canvas);
        if let Some(area) = self.lit {
            let glow = if canvas.look.reduced_motion { 1.0 } else { canvas.wave(1.2, 0.0) };
            canvas.panel(area, RADIUS, theme::ACCENT.fade(0.12 + 0.18 * glow));
            canvas.outline(inset(area, -2.0), RADIUS + 2.0, 3.0, theme::ACCENT);
        }
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let done_at = self.showing.borrow().done_at;
        match done_at {
            None => self.playing_menu(context),
            Some(at) if context.now < at + APPLAUSE => Next::Stay,
            _ if self.has_chosen => Self::last_word(context),
            _ if self.scheme == TouchScheme::Buttons => self.offer_gestures(context),
            _ => self.choose_scheme(context),
        }
    }
}

/// Where a pilot puts this button, in points.
fn touch_button(control: Control, context: &Context) -> Option<Rect> {
    let touch = TouchSettings { scheme: TouchScheme::Buttons, ..context.settings.touch };
    let (_, area) = touch_buttons::pad(context, &touch, &[]).buttons().find(|button| button.0 == control)?;
    Some(scaled(area, 1.0 / context.ui.canvas.zoom()))
}
