//! Describes a position by the features in [`super::tables`]. A position and its mirror image have the same.

use super::holes::hole_features;
use super::slots::{Slot, best_slot};
use super::surge::{chain_features, wedge_features};
use super::tables::*;
use super::{Outlook, Style};
use crate::search::Position;
use crate::stack::{Stack, height};
use cairnfall_rules::{Kind, Spins, WIDTH};

/// Above this height under the spawn place, every fault in the stack costs more.
const SAFE_HEIGHT: u32 = 8;
/// The tallest step that the surface tables tell apart.
const STEP: i32 = 3;
/// A T this few pieces away is worth building for.
const T_IS_NEAR: u32 = 2;

/// Reports each feature of `position` with its amount.
#[inline(always)]
pub fn features(position: &Position, outlook: &Outlook, report: &mut impl FnMut(usize, i32)) {
    let waiting = u32::from(outlook.meter_rows - position.settled);
    let danger = position.spawn_height() + waiting;
    let sink = &mut Sink { report, danger: danger.saturating_sub(SAFE_HEIGHT) as i32 };
    let (laws, wait) = (outlook.laws, |kind| outlook.wait(kind, position));
    let (t_wait, i_wait) = (wait(Kind::T), wait(Kind::I));

    let mut surface = Surface::of(position.stack);
    sink.pick(SPARE.at(position.chain.into(), position.spare.map_or(0, |kind| kind as u32 + 1)));
    sink.pick(DANGER.entry(danger));
    sink.pick(WAITING.entry(waiting));
    height_features(&surface, position.risen.into(), waiting, sink);

    // A finished slot is judged by the stack it leaves, so that its overhang is not taken for a fault.
    for (table, wait) in [(SLOT, t_wait), (SECOND_SLOT, u32::from(t_wait > 0))] {
        let Some(slot) = laws
            .t_spins_pay
            .then(
                #[inline(always)]
                || best_slot(&surface, laws.has_kicks),
            )
            .flatten()
        else {
            sink.pick(table.at(0, wait));
            break;
        };
        sink.pick(table.at(1 + slot.rows + 3 * u32::from(slot.is_sideways()), wait));
        sink.count(Amount::SlotRows, slot.rows);
        if slot.rows < 2 {
            sink.pick(slot_gap(&surface, &slot));
            break;
        }
        surface = Surface::of(slot.after);
    }

    if outlook.style == Style::Surge && laws.movement.spins == Spins::All {
        wedge_features(&mut surface, laws.movement, wait, sink);
    }

    let well = surface.lowest_column();
    let ready_rows = surface.ready_rows(well);
    sink.pick(COMBO.at(position.combo.into(), ready_rows));
    sink.pick(WELL_FOR_I.at(i_wait, ready_rows));
    well_features(&surface, well, ready_rows, laws.t_spins_pay && t_wait <= T_IS_NEAR, sink);
    surface_features(&surface, well, sink);
    let cover = hole_features(&surface, sink);
    if outlook.style == Style::Surge {
        chain_features(position, laws, cover, sink);
    }
}

/// Where features go.
pub struct Sink<'a, Report> {
    report: &'a mut Report,
    /// Rows above the safe height.
    pub danger: i32,
}

impl<Report: FnMut(usize, i32)> Sink<'_, Report> {
    #[inline(always)]
    pub fn pick(&mut self, feature: usize) {
        self.add(feature, 1);
    }

    #[inline(always)]
    pub fn add(&mut self, feature: usize, amount: i32) {
        (self.report)(feature, amount);
    }

    #[inline(always)]
    pub fn count(&mut self, what: Amount, amount: u32) {
        (self.report)(AMOUNTS.at(0, what as u32), amount as i32);
        (self.report)(AMOUNTS.at(1, what as u32), amount as i32 * self.danger / 4);
    }

    #[inline(always)]
    pub fn pick_and_count(&mut self, table: Table, what: Amount, amount: u32) {
        self.pick(table.entry(amount));
        self.count(what, amount);
    }
}

/// A stack, with what several features need of it.
pub struct Surface {
    pub stack: Stack,
    pub heights: [u32; WIDTH],
    /// Empty cells with something over them.
    pub holes: [u32; WIDTH],
    /// Cells with nothing in or over them, and none in the two columns beyond each wall.
    sky: [u32; 2 + WIDTH + 2],
}

impl Surface {
    #[inline(always)]
    pub fn of(stack: Stack) -> Self {
        let mut surface = Self { stack, heights: [0; _], holes: [0; _], sky: [0; _] };
        for (x, column) in stack.0.into_iter().enumerate() {
            surface.heights[x] = height(column).min(u32::BITS - 1);
            surface.sky[2 + x] = u32::MAX << surface.heights[x];
            surface.holes[x] = !(surface.sky[2 + x] | column);
        }
        surface
    }

    #[inline(always)]
    pub fn sky(&self, x: usize, right: isize) -> u32 {
        self.sky[(2 + x).wrapping_add_signed(right)]
    }

    /// A bit for each column with a hole that has open sky beside it.
    #[inline(always)]
    pub fn overhung_columns(&self) -> u32 {
        let is_overhung = |x: usize| self.holes[x] & (self.sky(x, -1) | self.sky(x, 1)) != 0;
        (0..WIDTH).fold(0, |columns, x| columns | u32::from(is_overhung(x)) << x)
    }

    /// Of equals, the nearest to the middle.
    #[inline(always)]
    fn lowest_column(&self) -> usize {
        const PREFERENCE: [u32; WIDTH] = [8, 6, 4, 2, 0, 1, 3, 5, 7, 9];
        let rank = |x: usize| self.heights[x] << 8 | PREFERENCE[x] << 4 | x as u32;
        ((0..WIDTH).map(rank).fold(u32::MAX, u32::min) as usize % 16).min(WIDTH - 1)
    }

    /// How many rows from the floor of `well` up are full but for it.
    #[inline(always)]
    fn ready_rows(&self, well: usize) -> u32 {
        let others = (0..WIDTH).map(|x| if x == well { u32::MAX } else { self.stack.0[x] });
        (others.fold(u32::MAX, |full, column| full & column) >> self.heights[well]).trailing_ones()
    }
}

/// How many bits are set.
#[inline(always)]
pub fn cells(columns: &[u32; WIDTH]) -> u32 {
    let pairs = columns.as_chunks().0.iter();
    pairs.map(|&[low, high]| (u64::from(high) << 32 | u64::from(low)).count_ones()).sum()
}

#[inline(always)]
fn height_features(surface: &Surface, risen: u32, waiting: u32, sink: &mut Sink<impl FnMut(usize, i32)>) {
    let (highest, total) = (surface.stack.height(), surface.heights.iter().sum::<u32>());
    sink.pick(HEIGHT.entry(highest + risen));
    sink.pick(MEAN_HEIGHT.entry(total / WIDTH as u32 + risen + waiting));
    sink.pick(RISEN.entry(risen));
    if highest < ALL_CLEAR.rows && risen == 0 && surface.holes == [0; WIDTH] && total % 2 == 0 {
        sink.pick(ALL_CLEAR.at(highest, total / 2));
    }
}

#[inline(always)]
fn slot_gap(surface: &Surface, slot: &Slot) -> usize {
    let rows = slot.row_mask();
    let lacking = cells(&surface.stack.0.map(|column| !column & rows)) - 4;
    let holes_in_slot = if slot.is_sideways() { 4 } else { 1 };
    let is_spoilt = cells(&surface.holes.map(|holes| holes & rows)) > holes_in_slot;
    SLOT_GAP.at(is_spoilt.into(), lacking)
}

#[inline(always)]
fn well_features(
    surface: &Surface,
    well: usize,
    ready_rows: u32,
    t_is_near: bool,
    sink: &mut Sink<impl FnMut(usize, i32)>,
) {
    let floor = surface.heights[well];
    let wall = WELL_RIM.columns - 1;
    let rim = |x: usize| surface.heights.get(x).map_or(wall, |height| (height - floor).min(wall - 1));
    let (left, right) = (rim(well.wrapping_sub(1)), rim(well + 1));
    sink.pick(WELL.at(well.min(WIDTH - 1 - well) as u32, ready_rows));
    sink.pick(WELL_RIM.at(left.min(right), left.max(right)));
    if t_is_near && left.max(right) != wall {
        sink.pick(WELL_RIM_FOR_T.at(left.min(right), left.abs_diff(right)));
    }
    sink.count(Amount::ReadyRows, ready_rows.min(4));
    let bulk = (surface.heights.iter().sum::<u32>() - WIDTH as u32 * floor) / 4;
    sink.pick_and_count(BULK, Amount::Bulk, bulk);
}

/// The shape of the surface with the well left out, since that is meant to be deep.
#[inline(always)]
fn surface_features(surface: &Surface, well: usize, sink: &mut Sink<impl FnMut(usize, i32)>) {
    const STEPS: usize = WIDTH - 2;
    let heights = &surface.heights;
    let level = |x: usize| (if x < well { heights[x] } else { heights[x + 1] }) as i32;
    let steps: [i32; STEPS] = std::array::from_fn(|x| level(x + 1) - level(x));
    sink.count(Amount::Steps, steps.iter().map(|step| step.abs().min(STEP) as u32).sum());
    sink.count(Amount::Cliffs, steps.iter().map(|step| (step.abs() - STEP).max(0) as u32).sum());

    let up = steps.map(|step| (STEP + step.clamp(-STEP, STEP)) as u32);
    let down = up.map(|up| 2 * STEP as u32 - up);
    for x in 0..STEPS - 1 {
        let (rightwards, leftwards) = ((up[x], up[x + 1]), (down[x + 1], down[x]));
        let at = |table: Table, (first, second)| table.at(first, second);
        let plain = match x {
            0 if well > 0 => at(SURFACE_BY_WALL, rightwards),
            _ if x == STEPS - 2 && well < WIDTH - 1 => at(SURFACE_BY_WALL, leftwards),
            _ => at(SURFACE, rightwards).min(at(SURFACE, leftwards)),
        };
        let by_well = at(SURFACE_BY_WELL, if x + 1 == well { rightwards } else { leftwards });
        sink.pick(if x + 1 == well || x + 2 == well { by_well } else { plain });
    }

    let dark_tops: u32 = (0..WIDTH).map(|x| (heights[x] + x as u32) % 2).sum();
    sink.pick(PARITY.entry(dark_tops.abs_diff(WIDTH as u32 / 2)));
    let columns = &surface.stack.0;
    let changes = std::array::from_fn(|x| columns.get(x + 1).map_or(0, |next| columns[x] ^ next));
    sink.count(Amount::RowTransitions, cells(&changes));
}
