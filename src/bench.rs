//! The busiest versus frame, with no window, for `benches/frame.rs`. It is no part of the game's interface.

use crate::draw::{Backdrop, Canvas, Scenery, VersusScene, VersusView};
use cairnfall_bot::{Cpu, LEVELS, View};
use cairnfall_rules::{Duel, DuelRules, Handicap, Seat};
use macroquad::math::vec2;

const FRAME_MICROS: u64 = 16_667;

/// Two of the strongest CPUs at doubled attack, on a dense full-HD screen with shapes on every cell.
pub struct BusiestVersus {
    canvas: Canvas,
    backdrop: Backdrop,
    view: VersusView,
    duel: Duel,
    cpus: [Cpu; 2],
    frames: u64,
}

impl Default for BusiestVersus {
    fn default() -> Self {
        let mut canvas = Canvas::default();
        canvas.look.shapes = true;
        let (duel, cpus) = round(0);
        Self { canvas, backdrop: Backdrop::default(), view: VersusView::new(None), duel, cpus, frames: 0 }
    }
}

impl BusiestVersus {
    /// Lets both CPUs think and runs a tick.
    pub fn play(&mut self) {
        self.frames += 1;
        if self.duel.outcome().is_some() {
            (self.duel, self.cpus) = round(self.frames);
        }
        for (seat, cpu) in Seat::BOTH.into_iter().zip(&mut self.cpus) {
            let actions = cpu.tick(View::in_duel(&self.duel, seat));
            self.duel.tick(seat, &actions, &mut |event| self.view.observe(seat, &event));
        }
    }

    /// Draws everything up to the hand-over to the GPU, and returns how many quads that was.
    pub fn draw(&mut self) -> usize {
        let canvas = &mut self.canvas;
        canvas.begin(vec2(1920.0, 1080.0), 2.0, self.frames * FRAME_MICROS);
        self.backdrop.draw(canvas, Scenery::Level(self.duel.board(Seat::First).level()));
        let scene = VersusScene { first_to: 5, ..VersusScene::of(&self.duel, ["Avalanche", "Лавина"]) };
        self.view.draw(canvas, canvas.area(), &scene);
        canvas.discard()
    }
}

fn round(seed: u64) -> (Duel, [Cpu; 2]) {
    let handicaps = [Handicap { attack_percent: 200, starting_garbage: 8 }; 2];
    let duel = Duel::new(DuelRules { handicaps, ..DuelRules::default() }, seed);
    (duel, [seed, seed + 1].map(|seed| Cpu::new(*LEVELS.end(), seed)))
}
