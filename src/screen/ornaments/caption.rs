//! Each event in words, with its arithmetic, so that anyone can check a turn.

use crate::words;
use cairnfall_ornaments::{Event, Line, Symbol};

pub fn of(event: Option<&Event>, level: u32) -> String {
    let Some(event) = event else { return "The first board.".to_owned() };
    let for_level = if level > 1 { format!(", ×{level} for the level") } else { String::new() };
    match event {
        Event::Swapped(_) => "Two neighbours change places.".to_owned(),
        Event::Missed => "The swap makes no line, and costs a life.".to_owned(),
        Event::FusesBurned => "Every bomb counts down by one.".to_owned(),
        Event::Matched { cascade, lines, points } => {
            let lines = lines.iter().map(line).collect::<Vec<_>>().join(" + ");
            let times = if *cascade > 1 { format!(", ×{cascade} for the cascade") } else { String::new() };
            format!("{lines}{times}{for_level}: +{points}.")
        }
        Event::Fell { dealt, .. } => format!("Tiles fall, and {} come from the top.", dealt.len()),
        Event::Exploded { bombs, destroyed, penalty } => {
            let who = match bombs.len() {
                1 => "A bomb destroys".to_owned(),
                count => format!("{count} bombs destroy"),
            };
            format!("{who} {}{for_level}: −{penalty}.", words::count(destroyed.len() as u64, "tile"))
        }
        Event::LifeGained(_) => "The blast destroyed a heart, which gives a life.".to_owned(),
        Event::LifeLost(_) => "The blast destroyed a skull, which costs a life.".to_owned(),
        Event::LevelRose(level) => format!("Level {level}: more points, and more bombs and skulls."),
        Event::Redealt(_) => "No swap would match, so the ornaments are dealt again.".to_owned(),
        Event::Ended => "No lives are left. The game is over.".to_owned(),
        _ => String::new(),
    }
}

fn line(line: &Line) -> String {
    let name = match line.symbol {
        Symbol::Bauble => "baubles",
        Symbol::Bell => "bells",
        Symbol::Tree => "trees",
        Symbol::Snowflake => "snowflakes",
        Symbol::Moon => "moons",
        Symbol::Gift => "gifts",
        Symbol::Icicle => "icicles",
    };
    format!("{} {name} ({})", line.length, line.points())
}
