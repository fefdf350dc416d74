//! The rules of Ornaments, the match-3 game.
//!
//! A [`Game`] is a size, a seed and the swaps made. Each swap comes out as a list of [`Event`]s, and the game
//! changes its own [`Position`] only by applying them. A view that applies them one at a time therefore shows
//! exactly what happened.
//!
//! ```
//! use cairnfall_ornaments::{Game, Size};
//!
//! let mut game = Game::new(Size::Medium, 7);
//! let mut shown = game.position().clone();
//! let swap = shown.board.matching_swaps().next().unwrap();
//! for event in game.play(swap).unwrap() {
//!     shown.apply(&event);
//! }
//! assert_eq!(&shown, game.position());
//! ```

mod board;
mod dealer;
mod event;
mod game;
mod grid;
mod lines;
mod position;
mod tile;
mod turn;

pub use board::Board;
pub use event::{Event, Fall};
pub use game::{Game, Refusal};
pub use grid::{Cell, Size, Swap};
pub use lines::Line;
pub use position::Position;
pub use tile::{Symbol, Tile};

/// Stored with every replay. It rises whenever the same swaps would give another game.
pub const RULE_SET: u16 = 1;
