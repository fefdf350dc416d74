//! The screen that holds a room, and keeps it running whether or not it is seen.

use super::club_room::ClubRoom;
use super::company::Company;
use super::consent::Consent;
use super::history::History;
use super::invitation::InvitationCard;
use super::merge::Merge;
use super::overlay::Overlay;
use super::page::Page;
use super::podium::Podium;
use super::rule_pages::RulePages;
use super::stage::Stage;
use super::{Visitor, emotes};
use crate::audio::Sound;
use crate::context::{Context, Demand};
use crate::draw::Canvas;
use crate::input::DeviceShare;
use crate::language::Told;
use crate::online::ConnectedRoom;
use crate::platform::Request;
use crate::play::versus::{Driver, Match};
use crate::screen::{NameField, Next, Screen, first_minute};
use crate::words;
use cairnfall_netplay::{Ending, Micros, Name, Role};

/// The longest that a player is kept waiting while their goodbye is delivered.
const LEAVING_MICROS: Micros = 1_000_000;

/// How the opponent or the room has gone.
pub struct Parting {
    pub ending: Ending,
    pub words: String,
}

pub struct RoomScreen {
    pub(super) online: ConnectedRoom,
    pub(super) game: Match,
    pub(super) history: History,
    pub(super) consent: Consent,
    pub(super) rules: RulePages,
    /// If this is the standing room of one of the player's clubs.
    pub(super) club: Option<ClubRoom>,
    pub(super) merge: Merge,
    pub(super) page: Page,
    pub(super) stage: Stage,
    pub(super) overlay: Option<Overlay>,
    pub(super) invitation: Option<InvitationCard>,
    /// For a player who has had no chance to give a name.
    pub(super) name: Option<NameField>,
    /// Not of one who has come back, and so was asked before.
    pub(super) may_ask_name: bool,
    /// These three stay until they are dismissed, whoever comes meanwhile.
    pub(super) has_result: bool,
    pub(super) podium: Option<Podium>,
    pub(super) parting: Option<Parting>,
    /// Why the latest comer did not get in.
    pub(super) refusal: Option<Ending>,
    /// The notices that a screen reader has been told, and that still hold.
    pub(super) cried: Vec<String>,
    /// When the latest pause began.
    pub(super) paused_at: Micros,
    pub(super) now: Micros,
    pub(super) visitor: Visitor,
    /// A round has begun, and its end has not been seen out.
    pub(super) is_in_round: bool,
    /// A party's latest round was given up, and so has no result to show.
    pub(super) is_round_void: bool,
    /// It is neither hidden nor under another screen.
    pub(super) is_seen: bool,
    /// In this turn something happened that calls its player back from another screen.
    pub(super) is_wanted: bool,
    /// They went to that screen with others here, so only that calls them back.
    is_on_errand: bool,
    /// A guest who has never played is offered the first minute while they wait.
    pub(super) is_newcomer: bool,
    /// The player's own name, as the room last took it or was spared it.
    known_name: Name,
    company: Company,
    pub(super) leaving_until: Option<Micros>,
}

impl RoomScreen {
    pub(super) fn new(mut online: ConnectedRoom, visitor: Visitor, context: &mut Context) -> Self {
        online.room.watch_if_full();
        context.requests.push(Request::NoteInTab(online.place.slot_name().map(str::to_owned)));
        let driver = visitor.cpu.map_or_else(|| Driver::person(DeviceShare::All), Driver::cpu);
        let is_guest = online.room.role() == Role::Guest && visitor.cpu.is_none();
        Self {
            is_newcomer: is_guest && first_minute::has_never_played(context),
            game: Match::in_room(&online.room, driver),
            name: (*online.room.name() == Name::default()).then(|| NameField::new(context)),
            may_ask_name: online.room.me().is_none() && visitor.cpu.is_none(),
            online,
            history: History::default(),
            consent: Consent::default(),
            rules: RulePages::default(),
            club: None,
            merge: Merge::default(),
            page: Page::Connecting,
            stage: Stage::default(),
            overlay: None,
            invitation: None,
            has_result: false,
            podium: None,
            parting: None,
            refusal: None,
            cried: Vec::new(),
            paused_at: context.now,
            now: context.now,
            visitor,
            is_in_round: false,
            is_round_void: false,
            is_seen: true,
            is_wanted: false,
            is_on_errand: false,
            known_name: super::own_name(context),
            company: Company::default(),
            leaving_until: None,
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn online(&mut self) -> &mut ConnectedRoom {
        &mut self.online
    }

    pub(super) fn begin_leaving(&mut self) {
        self.online.room.leave(self.now);
        self.leaving_until = Some(self.now + LEAVING_MICROS);
    }

    /// Why there will be no more play here, in a sentence.
    pub(super) fn problem(&self) -> Option<String> {
        let parting = self.parting.as_ref().map(|parting| parting.words.clone());
        self.online.failure.as_ref().map(Told::told).or(parting)
    }

    /// Closes the result. Only now do those who have come since take the seats on this screen.
    pub(super) fn dismiss(&mut self) {
        (self.has_result, self.podium) = (false, None);
        self.parting.take_if(|_| self.online.room.ending().is_none());
        self.follow_seats();
    }

    pub(super) fn follow_seats(&mut self) {
        let room = &self.online.room;
        if self.is_in_round {
            room.members().iter().for_each(|member| self.game.seat_member(member));
        } else if !self.is_party() {
            self.game.seat_duel(room);
        }
    }

    /// One turn of the room. Gives the name of someone who has just arrived.
    fn run(&mut self, context: &mut Context, is_on_top: bool) -> Option<String> {
        (self.now, context.demand, context.is_in_room) = (context.now, Demand::Turns, true);
        (self.is_seen, self.is_wanted) = (is_on_top && !context.device.is_hidden, false);
        if context.was_interrupted {
            self.online.place.hurry();
        }
        // Nobody can play a board that they cannot see, so in a Duel the others are left to wait for us.
        if context.device.is_hidden
            && !self.is_party()
            && self.company.is_here()
            && self.online.room.is_mid_match()
        {
            self.online.keep_place(self.now);
            return None;
        }
        let is_hidden = context.device.is_hidden && self.is_party();
        self.online.room.set_hidden(is_hidden);
        self.online.receive(self.now);
        self.take_events(context);
        if is_on_top {
            self.take_controls(context);
            emotes::obey_keys(context, &mut self.online.room);
        } else {
            self.game.let_go();
        }
        self.game.set_phase(self.online.room.status(self.now).into());
        self.game.play(&mut self.online.room, self.now, &mut |_, _| {});
        self.take_events(context);
        if self.is_newcomer && self.is_playing() {
            self.is_newcomer = false;
            first_minute::put_behind(context);
        }
        self.tend_consent();
        self.follow_rules(context);
        self.follow_own_name(context);
        if is_on_top && !self.is_in_round {
            self.merge.tend(&mut self.online.room, context);
        }
        self.online.send(self.now);
        self.online.notices.drain(..).for_each(|notice| context.ui.toast(notice));
        self.tend_club_room(context);

        let arrival = words::wire_name(self.company.watch(&self.online.room, self.now)?);
        context.ui.announce(say!(news_arrival, name = arrival));
        if self.is_party() && self.online.room.is_mid_match() {
            return None;
        }
        context.audio.play(Sound::LevelUp);
        context.requests.push(Request::Attention(say!(news_arrival_title, name = arrival)));
        Some(arrival)
    }

    /// It can change here or in Settings.
    fn follow_own_name(&mut self, context: &Context) {
        let name = super::own_name(context);
        if name != self.known_name {
            self.online.room.rename(name.clone());
            if *self.online.room.name() == name {
                self.known_name = name;
            }
        }
    }

    fn is_opponent_ready(&self) -> bool {
        self.duel_seat().is_some_and(|own| self.online.room.ready()[own.other().index()])
    }

    /// The room goes on underneath, and calls them back as it does from any game played meanwhile.
    pub(super) fn offer_first_minute(&self, context: &mut Context) -> Next {
        let is_chosen =
            self.is_newcomer && context.ui.entry("learn", say!(first_title), say!(first_about), "");
        is_chosen.then(|| first_minute::FirstMinute::new(context)).into()
    }

    fn has_company(&self) -> bool {
        let room = &self.online.room;
        if self.is_party() {
            room.members().len() > 1 && self.silent_host().is_none()
        } else {
            self.company.is_here()
        }
    }
}

impl Screen for RoomScreen {
    fn name(&self) -> &'static str {
        "online"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        if self.online.place.is_lost() {
            context.ui.toast(Ending::Replaced.told());
            return Next::Pop;
        }
        let arrival = self.run(context, true);
        if let Some(name) = arrival.filter(|_| matches!(self.page, Page::Result | Page::Ended)) {
            context.ui.toast(say!(news_arrival, name));
        }

        if self.invitation.as_ref().map(InvitationCard::invitation) != self.online.invitation.as_ref() {
            self.invitation = self.online.invitation.clone().map(InvitationCard::new);
        }
        self.turn_page();
        self.cry_notices(&mut context.ui);
        self.stage = self.stage_on(context.ui.safe_area);
        if self.has_boards() {
            self.compose_round(context);
        }
        self.announce();
        let has_left =
            self.leaving_until.is_some_and(|until| self.now >= until || self.online.room.is_closed(self.now));
        if has_left { Next::Pop } else { Next::Stay }
    }

    fn update_below(&mut self, context: &mut Context) -> bool {
        let was_awaited = self.is_opponent_ready();
        let arrival = self.run(context, false).filter(|_| !self.is_on_errand);
        if self.is_opponent_ready() && !was_awaited {
            context.ui.toast(say!(ready_other, name = self.opponent().unwrap_or_default()));
        }
        self.turn_page();
        self.cry_notices(&mut context.ui);
        arrival.iter().for_each(|name| context.ui.toast(say!(news_arrival, name)));
        self.is_wanted || self.problem().is_some() || self.has_company() && !self.is_on_errand
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        if self.has_boards() {
            self.draw_round(canvas);
        }
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let has_whole_screen =
            matches!(self.overlay, Some(Overlay::Invite | Overlay::Scores | Overlay::People));
        if !has_whole_screen {
            context.ui.card_room = self.stage.main;
        }
        let next = self.show_page(context);
        if !has_whole_screen {
            self.show_beside(&mut context.ui);
        }
        context.ui.card_room = context.ui.safe_area;
        self.is_on_errand = self.has_company();
        next
    }

    fn come_back(&mut self, context: &mut Context) {
        self.is_newcomer = self.is_newcomer && first_minute::has_never_played(context);
    }

    fn can_wait(&self) -> bool {
        false
    }

    /// A page cannot tell closing from reloading, so it keeps its place. When a window closes, one burst of
    /// packets is all the goodbye that there is time for.
    fn leave(&mut self, context: &mut Context) {
        if context.device.is_closing && context.device.is_page {
            self.online.place.hurry();
            return self.online.keep_place(context.now);
        }
        if !self.online.place.is_lost() {
            self.online.room.leave(context.now);
            self.online.send(context.now);
            self.take_events(context);
        }
    }
}
