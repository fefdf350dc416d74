//! What the end-to-end tests can see of the game. None of it is worked out unless a test is listening.

use super::Context;
use crate::platform::announce;
use cairnfall_rules::Board;
use serde_json::{Map, json};

pub fn announce_screen(name: &str, context: &Context) {
    announce(|| {
        let places = context.ui.controls().map(|(label, area)| {
            (label.to_owned(), json!([area.x, area.y, area.w, area.h].map(|length| length.round() as i32)))
        });
        json!({
            "screen": name,
            "buttons": places.collect::<Map<_, _>>(),
            "focus": context.ui.focused_label(),
            "toast": context.ui.toast_shown(),
            "muted": context.settings.sound.muted,
        })
    });
}

/// The board of the player at this screen.
pub fn announce_board(board: &Board, paused: bool, over: bool) {
    announce(|| {
        let piece = board
            .piece()
            .map(|piece| json!({"kind": piece.kind, "facing": piece.facing, "cells": piece.sorted_cells()}));
        json!({
            "paused": paused,
            "over": over,
            "ticks": board.ticks(),
            "score": board.tally().score,
            "pieces": board.tally().pieces,
            "rows": board.tally().rows,
            "level": board.level(),
            "piece": piece,
            "hold": board.hold(),
            "well": board.well().to_rows(),
        })
    });
}
