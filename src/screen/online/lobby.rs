//! Before a match: who is here, the rules, and Ready.

use super::game::Wish;
use super::keeper::Keeper;
use super::overlay::Overlay;
use super::{emotes, link_meter, rules};
use crate::app::Context;
use crate::draw::{Text, inset, theme};
use crate::matchplay::Matchplay;
use crate::online::PRIVACY_NOTICE;
use crate::platform::SECOND;
use crate::screen::NameField;
use crate::ui::Ui;
use cairnfall_netplay::{PATIENCE, Role, Scene, Session};
use cairnfall_rules::Seat;
use macroquad::math::{Rect, vec2};

const CARD_HEIGHT: f32 = 54.0;
/// An emote covers the word at the right of its speaker's card.
const BUBBLE_REACH: f32 = 48.0;

pub struct Lobby {
    /// For a player who came by a link, and has had no chance to give a name.
    name: Option<NameField>,
}

impl Lobby {
    pub fn new(is_unnamed: bool, context: &Context) -> Self {
        Self { name: is_unnamed.then(|| NameField::new(context)) }
    }

    pub fn show(
        &mut self,
        context: &mut Context,
        matchplay: &mut Matchplay,
        scene: &Scene,
        keeper: &Keeper,
    ) -> Option<Wish> {
        let (role, spectators) = (matchplay.endpoint.role(), matchplay.endpoint.spectators());
        context.ui.page("Lobby");
        let own_seat = matchplay.endpoint.session().map(Session::seat);
        for seat in Seat::BOTH {
            player_card(&mut context.ui, scene, seat, own_seat == Some(seat));
        }
        rules::summary(&mut context.ui, &scene.terms);
        let Some(session) = matchplay.endpoint.session_mut() else {
            context.ui.paragraph("You are watching. The match starts when both players are ready.");
            return context.ui.back().then_some(Wish::Leave);
        };
        let row = context.ui.row(20.0);
        link_meter::draw(&mut context.ui.canvas, row, session, context.now, false);
        if spectators > 0 {
            context.ui.canvas.text_in(&format!("{spectators} watching"), row, Text::NOTE.right());
        }
        ready_button(context, session, scene, "Ready");
        let wish = other_buttons(context, session, role);
        if self.name.as_mut().is_some_and(|field| field.show(context)) {
            session.rename(super::own_name(context));
        }
        for words in [keeper.tally_words(), &keeper.swap_words(session, scene), PRIVACY_NOTICE] {
            if !words.is_empty() {
                context.ui.note(words);
            }
        }
        wish.or(context.ui.back().then_some(Wish::Leave))
    }
}

fn player_card(ui: &mut Ui, scene: &Scene, seat: Seat, is_own: bool) {
    let (area, index) = (ui.row(CARD_HEIGHT), seat.index());
    let (color, state) =
        if scene.ready[index] { (theme::GOOD, "READY") } else { (theme::MUTED, "NOT READY") };
    ui.canvas.panel(area, 10.0, theme::NIGHT.fade(0.55));
    ui.canvas.outline(area, 10.0, 1.0, if scene.ready[index] { color } else { theme::EDGE });
    let inside = inset(area, 12.0);
    let top = Rect { y: area.y + 8.0, h: 22.0, ..inside };
    let state = if scene.emotes[index].is_some() { "" } else { state };
    ui.canvas.text_in(state, top, Text::LABEL.size(12.0).right().color(color));
    ui.canvas.text_in(
        scene.names[index].as_str(),
        Rect { w: top.w - 2.0 * BUBBLE_REACH, ..top },
        Text::sized(18.0).heavy(),
    );
    let who = match (is_own, seat) {
        (true, _) => "You",
        (false, Seat::First) => "Host",
        (false, Seat::Second) => "Guest",
    };
    let about = format!("{who} · {}", rules::handicap_words(scene.terms.rules.handicaps[index]));
    ui.canvas.text_in(&about, Rect { y: top.bottom(), h: 16.0, ..inside }, Text::NOTE);
    if let Some(emote) = scene.emotes[index] {
        emotes::bubble(&mut ui.canvas, vec2(top.right() - BUBBLE_REACH, top.center().y), emote);
    }
}

/// For a match or a rematch, with a line on what is being waited for.
pub fn ready_button(context: &mut Context, session: &mut Session, scene: &Scene, label: &str) {
    let (own, other) = (session.seat().index(), session.seat().other().index());
    let ui = &mut context.ui;
    ui.start_focus_here();
    let is_pressed = if scene.ready[own] { ui.button("Not ready") } else { ui.primary_button(label) };
    if is_pressed {
        session.set_ready(!scene.ready[own]);
    }
    let name = &scene.names[other];
    let seconds_left = PATIENCE.saturating_sub(session.silence(context.now)).div_ceil(SECOND);
    let (waiting, color) = match (scene.ready[own], scene.ready[other]) {
        _ if link_meter::is_silent(session, context.now) => {
            (format!("{name} is not answering. Giving up in {seconds_left} s."), theme::DANGER)
        }
        (false, false) => ("It starts when you are both ready.".to_owned(), theme::MUTED),
        (true, false) => (format!("Waiting for {name}…"), theme::MUTED),
        (false, true) => (format!("{name} is ready."), theme::GOOD),
        (true, true) => ("Starting…".to_owned(), theme::GOOD),
    };
    ui.prose(&waiting, Text::NOTE.centered().color(color));
}

/// Two to a row.
fn other_buttons(context: &mut Context, session: &mut Session, role: Role) -> Option<Wish> {
    let buttons = [
        ("Rules", Overlay::Rules, role == Role::Host),
        ("Invite to watch", Overlay::Invite, role == Role::Host),
        ("Controls", Overlay::Controls, !context.settings.remembered.controls_shown),
        (emotes::LABEL, Overlay::Speak, true),
    ];
    let mut wish = None;
    for (place, (label, overlay, _)) in buttons.into_iter().filter(|&(.., is_shown)| is_shown).enumerate() {
        if place % 2 == 0 {
            context.ui.columns(2);
        }
        wish = wish.or(context.ui.button(label).then_some(Wish::Open(overlay)));
    }
    if session.has_offered_blob(session.seat()) {
        context.ui.disabled_button("Swap records");
    } else if context.ui.button("Swap records") {
        session.offer_blob(context.library.offer());
    }
    wish
}
