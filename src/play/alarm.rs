//! The warnings that a player hears about their own board.

use crate::audio::{Audio, Sound};
use crate::draw::BoardScene;

#[derive(Default)]
pub struct Alarm {
    in_danger: bool,
    /// When the newest attack that has been heard ripens.
    newest_attack: u32,
}

impl Alarm {
    /// Call in every frame of play.
    pub fn watch(&mut self, scene: BoardScene, audio: &mut Audio) {
        let was_in_danger = std::mem::replace(&mut self.in_danger, scene.is_in_danger());
        if self.in_danger && !was_in_danger {
            audio.play(Sound::Danger);
        }
        if let Some(attack) = scene.incoming.last().filter(|attack| attack.ripe_at > self.newest_attack) {
            self.newest_attack = attack.ripe_at;
            audio.play(Sound::Incoming);
        }
    }
}
