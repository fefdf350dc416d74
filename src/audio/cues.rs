//! Which sounds go with each event of the falling-blocks rules.

use super::Sound;
use cairnfall_rules::{Clear, Event, Spin};

pub fn for_event(event: &Event) -> Vec<Sound> {
    match *event {
        Event::Shifted => vec![Sound::Move],
        Event::Turned { spin: Spin::None } => vec![Sound::Turn],
        Event::Turned { .. } => vec![Sound::Twist],
        Event::Held => vec![Sound::Hold],
        Event::HardDropped { .. } => vec![Sound::HardDrop],
        Event::Locked(lock) => for_lock(lock.clear),
        Event::LevelUp(_) => vec![Sound::LevelUp],
        Event::GarbageRose { .. } => vec![Sound::Garbage],
        _ => Vec::new(),
    }
}

fn for_lock(clear: Clear) -> Vec<Sound> {
    let rows = match clear.rows {
        0 => Sound::Lock,
        4.. => Sound::Fanfare,
        rows => Sound::Clear(rows),
    };
    let extras = [
        (clear.spin != Spin::None).then_some(Sound::Spin),
        clear.back_to_back.then_some(Sound::BackToBack),
        (clear.combo > 0).then_some(Sound::Combo(clear.combo.try_into().unwrap_or(u8::MAX))),
        clear.all_clear.then_some(Sound::AllClear),
    ];
    std::iter::once(rows).chain(extras.into_iter().flatten()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_sounds_everything_it_earned() {
        assert_eq!(for_lock(Clear::default()), [Sound::Lock]);
        assert_eq!(for_lock(Clear { rows: 4, ..Clear::default() }), [Sound::Fanfare]);
        let clear = Clear { rows: 2, spin: Spin::Full, back_to_back: true, combo: 3, all_clear: true };
        let sounds = [Sound::Clear(2), Sound::Spin, Sound::BackToBack, Sound::Combo(3), Sound::AllClear];
        assert_eq!(for_lock(clear), sounds);
    }
}
