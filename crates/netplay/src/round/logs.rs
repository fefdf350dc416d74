//! Both logs, passed on to someone who has no seat. Idle ticks cost nothing, so catching up is quick.

use cairnfall_rules::{Action, Duel, Seat, TICKS_PER_SECOND};

use super::transcript::replay;
use crate::Violation;
use crate::wire::Message;

/// Limits what catching up can take from one frame.
const MOST_TICKS: u16 = 12 * TICKS_PER_SECOND as u16;
/// With one more full tick, this many still fit in a message.
const ENOUGH_ACTIONS: usize = 128;

/// The next ticks that both boards have finished, if any. Moves `sent` past them.
pub fn write(duel: &Duel, sent: &mut u32) -> Option<Message> {
    let settled = duel.ticks(Seat::First).min(duel.ticks(Seat::Second));
    let (mut count, mut actions, mut previous) = (0, Vec::new(), 0);
    while *sent < settled && count < MOST_TICKS && actions.len() < ENOUGH_ACTIONS {
        *sent += 1;
        for seat in Seat::BOTH {
            for &action in duel.log(seat).at(*sent) {
                actions.push((count - previous, seat, action));
                previous = count;
            }
        }
        count += 1;
    }
    (count > 0).then_some(Message::Ticks { count, actions })
}

/// Runs them, believing none. A new link starts from the first tick, so those that `duel` has are skipped.
/// If one differs, both players were restarted and have played it again: then `duel` goes back, and this says so.
pub fn read(
    duel: &mut Duel,
    heard: &mut u32,
    count: u16,
    actions: &[(u16, Seat, Action)],
) -> Result<bool, Violation> {
    if count > MOST_TICKS {
        return Err(Violation::TooLarge);
    }
    let (mut ticks, mut index) = (vec![[Vec::new(), Vec::new()]; count.into()], 0);
    for &(gap, seat, action) in actions {
        index += usize::from(gap);
        ticks.get_mut(index).ok_or(Violation::Unreadable)?[seat.index()].push(action);
    }
    let mut has_gone_back = false;
    for tick in ticks {
        *heard += 1;
        if *heard <= duel.ticks(Seat::First) {
            if Seat::BOTH.iter().all(|&seat| duel.log(seat).at(*heard) == tick[seat.index()]) {
                continue;
            }
            let mut logs = duel.settled_logs();
            logs.iter_mut().for_each(|log| log.truncate(*heard - 1));
            *duel = replay(*duel.board(Seat::First).rule_set(), duel.rules(), duel.seed(), &logs)?;
            has_gone_back = true;
        }
        if duel.outcome().is_some() {
            return Err(Violation::OutOfTurn);
        }
        for (seat, actions) in Seat::BOTH.into_iter().zip(&tick) {
            let ticked = duel.tick(seat, actions, &mut |_| {});
            ticked.confirm(actions, *heard).map_err(|_| Violation::ImpossibleAction)?;
        }
    }
    Ok(has_gone_back)
}
