//! The rules, tested through their public face. Each test draws its board, makes a few moves, and looks.

mod bags;
mod battles;
mod dials;
mod duels;
mod modes;
mod published_turns;
mod released;
mod rubble;
mod scoring;
mod support;
mod surge;
mod timing;
mod topping_out;
mod turning;
