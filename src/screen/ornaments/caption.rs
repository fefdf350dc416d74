//! Each event in words, with its arithmetic, so that anyone can check a turn.

use cairnfall_ornaments::{Event, Line, Symbol};

pub fn of(event: Option<&Event>, level: u32) -> String {
    let Some(event) = event else { return say!(caption_first).to_owned() };
    match event {
        Event::Swapped(_) => say!(caption_swapped).to_owned(),
        Event::Missed => say!(caption_missed).to_owned(),
        Event::FusesBurned => say!(caption_fuses).to_owned(),
        Event::Matched { cascade, lines, points } => {
            let lines = lines.iter().map(line).collect::<Vec<_>>().join(" + ");
            match (*cascade > 1, level > 1) {
                (false, false) => say!(caption_match, lines, points),
                (true, false) => say!(caption_match_cascade, lines, cascade, points),
                (false, true) => say!(caption_match_level, lines, level, points),
                (true, true) => say!(caption_match_cascade_level, lines, cascade, level, points),
            }
        }
        Event::Fell { dealt, .. } => say!(caption_fell, count = dealt.len()),
        Event::Exploded { bombs, destroyed, penalty: points } => {
            let (bombs, tiles) = (bombs.len(), destroyed.len());
            if level > 1 {
                say!(caption_blast_level, bombs, tiles, level, points)
            } else {
                say!(caption_blast, bombs, tiles, points)
            }
        }
        Event::LifeGained(_) => say!(caption_heart).to_owned(),
        Event::LifeLost(_) => say!(caption_skull).to_owned(),
        Event::LevelRose(level) => say!(caption_level, level),
        Event::Redealt(_) => say!(caption_redealt).to_owned(),
        Event::Ended => say!(caption_ended).to_owned(),
        _ => String::new(),
    }
}

fn line(line: &Line) -> String {
    let (count, points) = (line.length, line.points());
    match line.symbol {
        Symbol::Bauble => say!(caption_baubles, count, points),
        Symbol::Bell => say!(caption_bells, count, points),
        Symbol::Tree => say!(caption_trees, count, points),
        Symbol::Snowflake => say!(caption_snowflakes, count, points),
        Symbol::Moon => say!(caption_moons, count, points),
        Symbol::Gift => say!(caption_gifts, count, points),
        Symbol::Icicle => say!(caption_icicles, count, points),
    }
}
