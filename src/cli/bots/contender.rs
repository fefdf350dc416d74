//! A bot in a seat, ours or not, and the time that it gets.

use super::outside::OutsideBot;
use super::stopwatch;
use anyhow::Context;
use cairnfall_bot::{Advice, LEVELS, Style, Thinker, View};
use cairnfall_rules::RuleSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

/// What an outside bot gets without `--think`.
const USUAL_THINK: Duration = Duration::from_millis(10);

/// A bot as the command line names it.
#[derive(Clone)]
pub enum Entrant {
    /// With no style, it takes the one that suits the rules.
    Cpu(u8, Option<Style>),
    Outside(String),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (kind, rest) = text.split_once(':').unwrap_or_default();
        match (kind.trim().to_ascii_lowercase().as_str(), rest.trim()) {
            ("cpu", rest) => match rest.split_once(':') {
                Some((number, key)) => Ok(Self::Cpu(level(number)?, Some(style(key)?))),
                None => Ok(Self::Cpu(level(rest)?, None)),
            },
            ("tbp", command) if !command.is_empty() => Ok(Self::Outside(command.into())),
            _ => Err("a bot is cpu:LEVEL or tbp:PROGRAM".into()),
        }
    }
}

fn level(text: &str) -> Result<u8, String> {
    let level = text.trim().parse().ok().filter(|level| LEVELS.contains(level));
    level.ok_or_else(|| format!("a level is {} to {}", LEVELS.start(), LEVELS.end()))
}

fn style(text: &str) -> Result<Style, String> {
    let style = Style::ALL.into_iter().find(|style| style.key().eq_ignore_ascii_case(text.trim()));
    style.ok_or_else(|| format!("the weights are {}", Style::ALL.map(Style::key).join(" or ")))
}

impl fmt::Display for Entrant {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cpu(level, None) => write!(formatter, "cpu:{level}"),
            Self::Cpu(level, Some(style)) => write!(formatter, "cpu:{level}:{}", style.key()),
            Self::Outside(command) => write!(formatter, "tbp:{command}"),
        }
    }
}

#[derive(Clone, Copy, clap::Args)]
pub struct Timing {
    /// Processor time for each move; without it a cpu thinks as its level does, and an outside bot gets 10 ms
    #[arg(long, value_name = "MS", value_parser = number_in(0.1..=60_000.0))]
    think: Option<f64>,
    /// An outside bot that is silent for this long forfeits
    #[arg(long, value_name = "SECONDS", default_value_t = 5.0, value_parser = number_in(0.1..=3600.0))]
    timeout: f64,
}

impl Timing {
    pub fn think(self) -> Option<Duration> {
        self.think.map(|milliseconds| Duration::from_secs_f64(milliseconds / 1000.0))
    }
}

pub fn number_in(range: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, String> + Clone {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| format!("it must be a number from {} to {}", range.start(), range.end()))
    }
}

/// An entrant, for one game.
pub enum Contender {
    Cpu { thinker: Thinker, allowance: Option<Allowance> },
    Outside { bot: Box<OutsideBot>, think: Duration },
}

impl Contender {
    /// Fails only if a program cannot be started at all.
    pub fn new(entrant: &Entrant, timing: Timing, seed: u64, ticks_per_piece: u32) -> anyhow::Result<Self> {
        Ok(match entrant {
            Entrant::Cpu(level, style) => Self::Cpu {
                thinker: Thinker::new(*level, seed, ticks_per_piece).with_style(*style),
                allowance: timing.think().map(Allowance::new),
            },
            Entrant::Outside(command) => Self::Outside {
                bot: Box::new(OutsideBot::launch(command, Duration::from_secs_f64(timing.timeout))?),
                think: timing.think().unwrap_or(USUAL_THINK),
            },
        })
    }

    pub fn is_outside(&self) -> bool {
        matches!(self, Self::Outside { .. })
    }

    /// An error is why it forfeits.
    pub fn get_ready(&mut self, rule_set: &RuleSet) -> anyhow::Result<()> {
        if let Self::Outside { bot, .. } = self { bot.agree_on_rules(rule_set) } else { Ok(()) }
    }

    /// Comes before each [`Self::choose`].
    pub fn show(&mut self, view: View) {
        if let Self::Outside { bot, .. } = self {
            bot.show(view.board());
        }
    }

    /// An error is why it forfeits.
    pub fn choose(&mut self, view: View) -> anyhow::Result<Advice> {
        let advice = match self {
            Self::Outside { bot, think } => return bot.choose(view.board(), *think),
            Self::Cpu { thinker, allowance: None } => thinker.choose(view, None),
            Self::Cpu { thinker, allowance: Some(allowance) } => {
                allowance.spend(|nodes| thinker.choose(view, Some(nodes)))
            }
        };
        advice.context("it has no move")
    }

    /// None for a cpu that is not being timed.
    pub fn time_thought(&self) -> Option<Duration> {
        match self {
            Self::Cpu { allowance, .. } => {
                allowance.as_ref().map(|allowance| Duration::from_secs_f64(allowance.spent))
            }
            Self::Outside { bot, .. } => Some(bot.time_thought()),
        }
    }
}

/// Turns time into nodes for a search that has no clock, so that on average a move takes its share.
pub struct Allowance {
    /// These three are in seconds.
    per_move: f64,
    saved: f64,
    spent: f64,
    nodes_allowed: f64,
}

impl Allowance {
    /// Low, so that the first move is not late on a slow machine.
    const FIRST_GUESS_AT_NODES_PER_SECOND: f64 = 1e6;
    /// Time saved or overspent is made up over this many moves.
    const MOVES_TO_EVEN_OUT: f64 = 4.0;

    fn new(per_move: Duration) -> Self {
        Self { per_move: per_move.as_secs_f64(), saved: 0.0, spent: 0.0, nodes_allowed: 0.0 }
    }

    fn spend<Output>(&mut self, search: impl FnOnce(u32) -> Output) -> Output {
        let speed = if self.spent > 0.0 {
            self.nodes_allowed / self.spent
        } else {
            Self::FIRST_GUESS_AT_NODES_PER_SECOND
        };
        let seconds = (self.per_move + self.saved / Self::MOVES_TO_EVEN_OUT)
            .clamp(self.per_move / 4.0, self.per_move * 2.0);
        let nodes = (speed * seconds) as u32;
        let (output, took) = stopwatch::time(|| search(nodes));
        self.nodes_allowed += f64::from(nodes);
        self.spent += took.as_secs_f64();
        self.saved += self.per_move - took.as_secs_f64();
        output
    }
}
