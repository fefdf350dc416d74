//! When a screen reader is given a new reading: at once for what the player can use, but not for every tick of a clock.

use crate::platform::SECOND;
use crate::platform::reader::Reading;
use crate::ui::Ui;

#[derive(Default)]
pub struct Narrator {
    last: Reading,
    /// Until then, words that change by themselves are left as they were read.
    rests_until: u64,
}

impl Narrator {
    /// Call after a turn. None if the last one still serves.
    pub fn new_reading(&mut self, ui: &Ui, now: u64) -> Option<&Reading> {
        if !ui.is_settled() || (now < self.rests_until && !ui.has_outrun(&self.last)) {
            return None;
        }
        let reading = ui.reading();
        let is_new = reading != self.last;
        // A game has no time to be read in every frame, even while it stands still.
        if is_new || !ui.has_menu() {
            (self.last, self.rests_until) = (reading, now + SECOND);
        }
        is_new.then_some(&self.last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::Text;
    use crate::input::Input;
    use macroquad::math::{Rect, vec2};

    /// The frames, of three seconds at fifty a second, in which there is a new reading.
    fn readings(screen: impl Fn(&mut Ui, u64)) -> Vec<u64> {
        let (mut ui, mut narrator, input) = (Ui::default(), Narrator::default(), Input::new(false));
        let is_read = |&frame: &u64| {
            let now = frame * SECOND / 50;
            ui.canvas.begin(vec2(400.0, 600.0), 1.0, now);
            ui.begin(&input, ui.canvas.area(), false);
            screen(&mut ui, frame);
            ui.end(now).count();
            narrator.new_reading(&ui, now).is_some()
        };
        (0..150).filter(is_read).collect()
    }

    #[test]
    fn a_running_clock_is_read_once_a_second_but_a_new_button_at_once() {
        let game = |ui: &mut Ui, frame: u64| {
            ui.canvas.text(&frame.to_string(), vec2(99.0, 99.0), Text::BODY);
            if frame >= 70 {
                ui.hotspot("undo", "Undo", Rect::new(0.0, 0.0, 44.0, 44.0));
            }
        };
        assert_eq!(readings(game), [0, 50, 70, 120]);
    }

    #[test]
    fn a_still_menu_is_read_once_it_is_laid_out_and_again_when_its_words_change() {
        let menu = |ui: &mut Ui, frame: u64| {
            ui.area("menu", ui.canvas.area());
            ui.paragraph(if frame < 77 { "Waiting" } else { "Joined" });
        };
        assert_eq!(readings(menu), [1, 77]);
    }
}
