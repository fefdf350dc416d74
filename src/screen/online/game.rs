//! The screen that holds the connection, and chooses the page that the session's state calls for.

use super::boards::{self, Boards};
use super::invitation::InvitationCard;
use super::keeper::Keeper;
use super::lobby::Lobby;
use super::overlay::{Closed, Overlay};
use super::result::{self, MatchResult};
use super::{emotes, notices};
use crate::app::Context;
use crate::audio::Sound;
use crate::draw::icon;
use crate::input::Command;
use crate::matchplay::{Autopilot, Matchplay};
use crate::platform;
use crate::play::{RESULT_DELAY, top_button};
use crate::screen::{Next, Screen};
use cairnfall_netplay::{Ending, Micros, Name, Role, Scene, Session, Status};
use cairnfall_records::RoundResult;
use serde_json::json;

/// The longest that a player is kept waiting while their goodbye is delivered.
const LEAVING_MICROS: Micros = 1_000_000;

/// What a page can ask for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    Leave,
    Rejoin(Role),
    KeepHosting,
    CloseResult,
    Open(Overlay),
}

#[derive(Clone, Copy, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Stage {
    Connecting,
    Inviting,
    Lobby,
    Round,
    Intermission,
    Result,
    Ended,
    Leaving,
}

pub struct OnlineGame {
    matchplay: Matchplay,
    boards: Boards,
    lobby: Lobby,
    result: MatchResult,
    keeper: Keeper,
    invitation: Option<InvitationCard>,
    stage: Stage,
    stage_since: Micros,
    overlay: Option<Overlay>,
    has_closed_result: bool,
    /// The host has read why the last guest went, and waits for another.
    is_hosting_on: bool,
    leaving_until: Option<Micros>,
}

impl OnlineGame {
    pub fn new(matchplay: Matchplay, autopilot: Option<Autopilot>, context: &Context) -> Self {
        Self {
            boards: Boards::new(matchplay.endpoint.role(), autopilot),
            lobby: Lobby::new(*matchplay.endpoint.name() == Name::default(), context),
            matchplay,
            result: MatchResult::default(),
            keeper: Keeper::default(),
            invitation: None,
            stage: Stage::Connecting,
            stage_since: context.now,
            overlay: None,
            has_closed_result: false,
            is_hosting_on: false,
            leaving_until: None,
        }
    }

    /// Two players with one name, as when neither has given one, are told apart by a number.
    fn scene(&self, now: Micros) -> Option<Scene> {
        let mut scene = self.matchplay.endpoint.scene(now)?;
        if scene.names[0] == scene.names[1] {
            let other = &mut scene.names[usize::from(self.matchplay.endpoint.role() != Role::Guest)];
            *other = format!("{other} 2").parse().unwrap_or_default();
        }
        Some(scene)
    }

    fn stage_for(&self, now: Micros, scene: Option<&Scene>) -> Stage {
        // The picture runs a little behind the verdict, unless the round was broken off or there has been none.
        let has_no_end = scene.is_none_or(|scene| scene.round == 0 || scene.status == Status::Ended);
        let has_seen_end = self.boards.decided_at.map_or(has_no_end, |at| now >= at + RESULT_DELAY);
        let has_result = scene.is_some_and(|scene| scene.winner.is_some()) && !self.has_closed_result;
        // A guest who gave up before the host ever saw them is no news.
        let was_never_met = self.invitation.is_some()
            && scene.is_none()
            && matches!(self.matchplay.endpoint.ending(), Some(Ending::ConnectionLost { .. }));
        let is_over = self.matchplay.problem().is_some() && !self.is_hosting_on && !was_never_met;
        match scene.map(|scene| scene.status) {
            _ if self.leaving_until.is_some() => Stage::Leaving,
            Some(Status::Lobby | Status::Ended | Status::Intermission) if !has_seen_end => Stage::Round,
            _ if has_result => Stage::Result,
            _ if is_over => Stage::Ended,
            None | Some(Status::Ended) if self.invitation.is_some() => Stage::Inviting,
            None | Some(Status::Ended) => Stage::Connecting,
            Some(Status::Lobby) => Stage::Lobby,
            Some(Status::Intermission) => Stage::Intermission,
            Some(_) => Stage::Round,
        }
    }

    fn follow_session(&mut self, context: &mut Context, scene: Option<&Scene>) {
        self.is_hosting_on &= self.matchplay.problem().is_some();
        self.has_closed_result &= scene.is_some_and(|scene| scene.winner.is_some());
        if self.invitation.is_none() {
            self.invitation = self.matchplay.invitation.clone().map(InvitationCard::new);
        }
        let stage = self.stage_for(context.now, scene);
        let before = std::mem::replace(&mut self.stage, stage);
        if stage != before {
            (self.stage_since, self.overlay, self.result) = (context.now, None, MatchResult::default());
            if (before, stage) == (Stage::Inviting, Stage::Lobby) {
                context.audio.play(Sound::LevelUp);
            }
        }
        if let Some((session, scene)) = self.matchplay.endpoint.session_mut().zip(scene) {
            self.keeper.update(context, session, scene);
            emotes::obey_keys(context, session);
            // The CPU takes the first match, and any rematch that it is asked for.
            if self.boards.has_autopilot() && (scene.round == 0 || scene.ready.contains(&true)) {
                session.set_ready(true);
            }
        }
    }

    fn show_stage(&mut self, context: &mut Context, scene: Option<&Scene>) -> Option<Wish> {
        let (ui, matchplay) = (&mut context.ui, &mut self.matchplay);
        match (self.stage, scene, &self.invitation) {
            (Stage::Lobby, Some(scene), _) => self.lobby.show(context, matchplay, scene, &self.keeper),
            (Stage::Round, ..) => self.top_row(context),
            (Stage::Intermission, Some(scene), _) => {
                result::intermission(ui, &matchplay.endpoint, scene);
                self.top_row(context)
            }
            (Stage::Result, Some(scene), _) => {
                self.result.show(context, &mut matchplay.endpoint, scene, &self.keeper)
            }
            // A hard drop that was pressed as the match broke off must not choose anything.
            (Stage::Ended, ..) => notices::ended(ui, matchplay, &matchplay.problem()?)
                .filter(|_| scene.is_none() || context.now >= self.stage_since + RESULT_DELAY / 2),
            (Stage::Inviting, _, Some(card)) => notices::inviting(ui, matchplay, card),
            (Stage::Leaving, ..) => None,
            _ => notices::connecting(ui, matchplay),
        }
    }

    fn top_row(&self, context: &mut Context) -> Option<Wish> {
        let leaves = top_button(context, 0, "Leave", icon::LEFT) | context.is_commanded(Command::Pause);
        if leaves {
            context.ui.ignore_back();
        }
        let Some(session) = self.matchplay.endpoint.session() else { return leaves.then_some(Wish::Leave) };
        boards::draw_link(context, session, 2);
        let speaks = top_button(context, 1, emotes::LABEL, emotes::ICON);
        leaves.then_some(Overlay::AskToLeave).or(speaks.then_some(Overlay::Speak)).map(Wish::Open)
    }

    fn show_overlay(&mut self, context: &mut Context, overlay: Overlay, scene: &Scene) -> Option<Wish> {
        let closed = overlay.show(context, &mut self.matchplay.endpoint, scene, self.invitation.as_ref())?;
        self.overlay = None;
        (closed == Closed::ToLeave).then_some(Wish::Leave)
    }

    fn grant(&mut self, context: &mut Context, wish: Wish) -> Next {
        match wish {
            Wish::Leave => {
                self.matchplay.endpoint.leave(context.now);
                self.leaving_until = Some(context.now + LEAVING_MICROS);
            }
            Wish::Rejoin(role) => {
                if let Some(again) = self.matchplay.rejoin(role) {
                    return Next::replace(Self::new(again, super::autopilot(), context));
                }
            }
            Wish::KeepHosting => self.is_hosting_on = true,
            Wish::CloseResult => self.has_closed_result = true,
            Wish::Open(overlay) => self.overlay = Some(overlay),
        }
        Next::Stay
    }

    fn announce(&self, scene: Option<&Scene>) {
        platform::announce(|| {
            let (matchplay, endpoint) = (&self.matchplay, &self.matchplay.endpoint);
            let (session, invitation) = (endpoint.session(), matchplay.invitation.as_ref());
            let watched = endpoint.picture().map_or(&[][..], std::slice::from_ref);
            let rounds = session.map_or(watched, Session::counted_rounds).iter();
            json!({"online": {
                "stage": self.stage,
                "code": invitation.map(|invitation| &invitation.code),
                "link": invitation.map(|invitation| &invitation.link),
                "failure": matchplay.problem().or(matchplay.missed.as_ref().map(ToString::to_string)),
                "relayed": matchplay.is_relayed(),
                "bytes_sent": matchplay.bytes_sent(),
                "scene": scene,
                "rounds": rounds.filter_map(|round| round.outcome().map(RoundResult::from)).collect::<Vec<_>>(),
                "pauses": session.and_then(Session::round).map(|round| round.pauses()),
                "spectators": endpoint.spectators(),
                "swapped": session.is_some_and(|session| session.received_blob().is_some()),
            }})
        });
    }
}

impl Screen for OnlineGame {
    fn name(&self) -> &'static str {
        "online"
    }

    fn frame(&mut self, context: &mut Context) -> Next {
        let has_hands = self.stage == Stage::Round && self.overlay.is_none();
        self.boards.advance(context, &mut self.matchplay, has_hands);
        self.matchplay.send(context.now);
        let scene = self.scene(context.now);
        self.follow_session(context, scene.as_ref());
        self.announce(scene.as_ref());
        if let Some(scene) = scene
            .as_ref()
            .filter(|_| matches!(self.stage, Stage::Round | Stage::Intermission | Stage::Result))
        {
            self.boards.draw(context, &self.matchplay.endpoint, scene, self.stage == Stage::Round);
        }
        if self
            .leaving_until
            .is_some_and(|until| context.now >= until || self.matchplay.endpoint.is_closed(context.now))
        {
            return Next::Pop;
        }
        let wish = match self.overlay.zip(scene.as_ref()) {
            Some((overlay, scene)) => self.show_overlay(context, overlay, scene),
            None => self.show_stage(context, scene.as_ref()),
        };
        wish.map_or(Next::Stay, |wish| self.grant(context, wish))
    }

    /// When the window closes, one packet is all the goodbye that there is time for.
    fn leave(&mut self, context: &mut Context) {
        self.matchplay.endpoint.leave(context.now);
        self.matchplay.send(context.now);
        if let Some((session, scene)) = self.matchplay.endpoint.session().zip(self.scene(context.now)) {
            self.keeper.update(context, session, &scene);
        }
    }
}
