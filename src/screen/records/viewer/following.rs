//! Choosing the round to watch and the player to follow: by a touch on a board, a key, or the panel.

use super::{Timeline, Viewer};
use crate::audio::Sound;
use crate::context::Context;
use crate::input::{Phase, step_for};
use crate::settings::{Purpose, Set, Switch};
use cairnfall_records::Reel;
use cairnfall_training::deck::Reading;

impl Viewer {
    /// Whether all the boards are on show at one size, with nobody followed.
    pub(super) fn shows_everyone(&self) -> bool {
        self.seating.as_ref().is_some_and(|seating| seating.focus().is_none())
    }

    /// The Aim binding steps round the players. In a crowd, the board that is followed leads back to all of them.
    pub(super) fn follow_by_shortcut(&mut self, context: &mut Context) {
        let Some(seating) = &self.seating else { return };
        let is_aim = |&switch: &Switch| {
            let purposes =
                [Set::Keys, Set::Gamepad].map(|set| context.settings.bindings.purpose(set, switch));
            purposes.contains(&Some(Purpose::Aim)) && step_for(switch, false).is_none()
        };
        let stepped = context.input.pressed().iter().any(is_aim).then(|| seating.stepped_focus(1));
        let mut touches = context.input.pointers().iter().filter(|event| event.phase == Phase::Down);
        let touched = touches.find_map(|event| seating.game.board_at(event.at / context.ui.canvas.zoom()));
        let touched =
            touched.map(|seat| Some(seat).filter(|_| !seating.is_crowd() || seating.focus() != touched));
        if let Some(focus) = touched.or(stepped).filter(|&focus| focus != seating.focus()) {
            context.audio.play(Sound::MenuMove);
            self.follow(focus);
        }
    }

    pub(super) fn match_choices(&mut self, context: &mut Context) {
        let Some(seating) = &self.seating else { return };
        let (mut round, rounds) = (seating.round, seating.party.rounds.len());
        let is_turned = context.ui.cycle(
            "round",
            say!(viewer_round),
            &say!(viewer_round_of, round = round + 1, rounds),
            &mut round,
            rounds,
        );
        let names = seating.game.names();
        let name = seating.focus().map_or(say!(viewer_everyone), |seat| &names[seat]);
        let step = context.ui.stepper("follow", say!(viewer_follow), name);
        if step != 0 {
            self.follow(seating.stepped_focus(step));
        }
        if is_turned {
            self.go_to_round(round, context);
        }
    }

    pub(super) fn go_to_round(&mut self, round: usize, context: &mut Context) {
        let Some(reel) = context.or_toast(Reel::new(&self.replay, round)) else { return };
        (self.timeline, self.reel) = (Timeline::new(&reel), reel);
        self.seating.iter_mut().for_each(|seating| seating.go_to_round(round));
        self.coach_the_followed();
    }

    fn follow(&mut self, focus: Option<usize>) {
        self.seating.iter_mut().for_each(|seating| seating.follow(focus));
        self.coach_the_followed();
    }

    pub(super) fn coach_the_followed(&mut self) {
        self.seat = self.seating.as_ref().and_then(|seating| seating.focus()).unwrap_or(0);
        self.coach = (!self.shows_everyone()).then(|| Reading::new(&self.reel, self.seat));
    }
}
