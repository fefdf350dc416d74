//! Everyone in the room, as tiles that shrink to fit: from one player to sixteen, and as many watchers.

use super::tile::{TWO_LINES, Tile};
use crate::draw::{Canvas, Text, theme};
use crate::ui::Ui;
use cairnfall_netplay::{Micros, Room};
use macroquad::math::{Rect, vec2};

const GAP: f32 = 4.0;
const HEADING: f32 = 24.0;
/// A tile's height.
const TALLEST: f32 = 54.0;
const SHORTEST: f32 = 22.0;
const WATCHER: f32 = 26.0;
/// A tile's width.
const NARROWEST: f32 = 104.0;
/// More players than this go in two columns.
const ONE_COLUMN: usize = 6;

pub struct Roster {
    heading: String,
    is_ranking: bool,
    pub players: Vec<Tile>,
    pub watchers: Vec<Tile>,
}

struct Grid {
    columns: usize,
    tile_height: f32,
}

impl Grid {
    fn height(&self, tiles: usize) -> f32 {
        tiles.div_ceil(self.columns) as f32 * (self.tile_height + GAP)
    }

    fn place(&self, area: Rect, index: usize) -> Rect {
        let pitch = vec2((area.w + GAP) / self.columns as f32, self.tile_height + GAP);
        let corner =
            area.point() + pitch * vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect::new(corner.x, corner.y, pitch.x - GAP, self.tile_height)
    }
}

impl Roster {
    /// By team and then as they came, or with `is_ranking` by the evening's points.
    pub fn of(room: &Room, now: Micros, is_ranking: bool) -> Self {
        let here = room.scoreboard().cards().iter().filter(|card| card.is_here);
        let (mut players, watchers): (Vec<_>, Vec<_>) =
            here.map(|card| Tile::of(room, card, now)).partition(|tile| tile.plays);
        players.sort_by_key(|tile| (tile.card.team, tile.card.cpu.is_some()));
        if is_ranking {
            players.sort_by_key(|tile| std::cmp::Reverse(tile.card.points));
            players.iter_mut().for_each(Tile::show_points);
        }
        let heading = match () {
            _ if is_ranking => say!(roster_points).to_owned(),
            _ if room.is_locked() => say!(roster_playing_locked, count = players.len()),
            _ => say!(roster_playing, count = players.len()),
        };
        Self { heading, is_ranking, players, watchers }
    }

    /// What it needs of `most`.
    pub fn height(&self, width: f32, most: f32) -> f32 {
        let (players, watchers) = self.grids(width, most);
        let watchers = watchers.map_or(0.0, |grid| HEADING + grid.height(self.watchers.len()));
        (HEADING + players.height(self.players.len()) + watchers - GAP).min(most)
    }

    /// Watchers are only counted when their names would squeeze the players'.
    fn grids(&self, width: f32, height: f32) -> (Grid, Option<Grid>) {
        let count = self.players.len().max(1);
        let tallest = if height.is_finite() || count <= ONE_COLUMN { TALLEST } else { TWO_LINES };
        let fitted = |room: f32| {
            let grid = |columns: usize| {
                let tile_height = (room + GAP) / count.div_ceil(columns) as f32 - GAP;
                Grid { columns, tile_height: tile_height.clamp(SHORTEST, tallest) }
            };
            let is_crowded = count > ONE_COLUMN || grid(1).tile_height < TWO_LINES;
            // A ranking reads best from top to bottom.
            let least = if self.is_ranking { WATCHER } else { TALLEST };
            let is_tall = height.is_finite() && grid(1).tile_height >= least;
            grid(if is_crowded && !is_tall && width >= 2.0 * NARROWEST { 2 } else { 1 })
        };
        let watchers = Grid { columns: ((width / NARROWEST) as usize).max(1), tile_height: WATCHER };
        let beside = fitted(height - 2.0 * HEADING - watchers.height(self.watchers.len()));
        if !self.watchers.is_empty() && !self.is_ranking && beside.tile_height >= TWO_LINES {
            (beside, Some(watchers))
        } else {
            (fitted(height - HEADING), None)
        }
    }

    /// Returns where each is.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) -> Vec<(Tile, Rect)> {
        let (players, watchers) = self.grids(area.w, area.h + 0.5);
        self.draw_in(canvas, area, players, watchers)
    }

    /// As tall as it likes, in a pane that scrolls.
    pub fn show(self, ui: &mut Ui) -> Vec<(Tile, Rect)> {
        let area = ui.row(self.height(ui.row_width(), f32::INFINITY));
        let (players, watchers) = self.grids(area.w, f32::INFINITY);
        self.draw_in(&mut ui.canvas, area, players, watchers)
    }

    fn draw_in(
        self,
        canvas: &mut Canvas,
        area: Rect,
        players: Grid,
        watchers: Option<Grid>,
    ) -> Vec<(Tile, Rect)> {
        let style = Text::sized(14.0).heavy().color(theme::ACCENT);
        let line = |y: f32| Rect { y, h: HEADING - 2.0 * GAP, ..area };
        let below = area.y + HEADING + players.height(self.players.len());
        let watching = say!(roster_watching, count = self.watchers.len());
        let mut heading = line(area.y);
        if watchers.is_none() && !self.watchers.is_empty() {
            // The two share the line in proportion, and so shrink alike.
            let share = style.width(&watching) / (style.width(&watching) + style.width(&self.heading));
            let style = style.right().color(theme::MUTED).within(share * (area.w - 2.0 * GAP));
            heading.w -= canvas.text(&watching, style.anchor_in(heading), style) + 2.0 * GAP;
        }
        canvas.text_in(&self.heading, heading, style);
        let place = |tiles: Vec<Tile>, grid: Grid, y: f32| {
            tiles
                .into_iter()
                .enumerate()
                .map(move |(index, tile)| (tile, grid.place(Rect { y, ..area }, index)))
        };
        let mut placed: Vec<_> = place(self.players, players, area.y + HEADING).collect();
        if let Some(grid) = watchers {
            canvas.text_in(&watching, line(below + GAP), style.color(theme::MUTED));
            placed.extend(place(self.watchers, grid, below + HEADING));
        }
        placed.iter().for_each(|(tile, area)| tile.draw(canvas, *area));
        placed
    }
}
