//! `cairnfall host` and `cairnfall join`.

mod headless;
mod route;

use crate::matchplay::{Autopilot, Matchplay, saved_options};
use crate::online::{Invitation, NEEDS_THE_GAME};
use crate::screen::online::OnlineGame;
use crate::settings::SettingsFile;
use cairnfall_netplay::{Name, Role, Terms};
use cairnfall_rules::Handicap;
use clap::value_parser;
use route::{HostRouteArgs, RouteArgs};
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Open a room for a friend to join
    Host {
        #[command(flatten)]
        seat: SeatArgs,
        #[command(flatten)]
        terms: TermsArgs,
        #[command(flatten)]
        route: HostRouteArgs,
    },
    /// Join a friend's room
    Join {
        /// The host's code or link
        #[arg(required = true)]
        code_or_link: Vec<String>,
        /// Watch instead of playing
        #[arg(long, conflicts_with = "cpu")]
        watch: bool,
        #[command(flatten)]
        seat: SeatArgs,
        #[command(flatten)]
        route: RouteArgs,
    },
}

#[derive(clap::Args)]
pub struct SeatArgs {
    /// The name that the others see, of at most 24 characters
    #[arg(long)]
    name: Option<Name>,
    /// Let the CPU play this seat, at a level from 1 to 10
    #[arg(long, value_name = "LEVEL", value_parser = value_parser!(u8).range(1..=10))]
    cpu: Option<u8>,
    /// Open no window, and print the rounds as JSON. It needs --cpu or --watch
    #[arg(long)]
    headless: bool,
    /// Leave after this many rounds, taking every rematch until then
    #[arg(long, value_name = "N", default_value_t = 1, requires = "headless", value_parser = value_parser!(u8).range(1..=250))]
    rounds: u8,
    /// Write the rounds to a replay file
    #[arg(long, value_name = "FILE", requires = "headless")]
    save: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The match")]
pub struct TermsArgs {
    /// The rounds that win a match: 1, 2, 3 or 5 [default: 2, or 1 with --headless]
    #[arg(long, value_name = "N", value_parser = first_to)]
    first_to: Option<u8>,
    /// Attack percentages, from 0 to 400
    #[arg(long, value_name = "HOST,GUEST", default_value = "100,100", value_parser = |text: &str| by_seat(text, Handicap::ATTACK_PERCENT))]
    attack: [u16; 2],
    /// Rows of garbage to start with, from 0 to 12
    #[arg(long, value_name = "HOST,GUEST", default_value = "0,0", value_parser = |text: &str| by_seat(text, Handicap::STARTING_GARBAGE))]
    garbage: [u8; 2],
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let (settings, _) = SettingsFile::load();
        let saved = saved_options(&settings)?;
        let name = |seat: &SeatArgs| match (&seat.name, seat.cpu) {
            (Some(name), _) => Ok(name.clone()),
            (None, Some(level)) => cairnfall_records::Player::cpu(level).name().parse(),
            (None, None) => settings.name.parse(),
        };
        match self {
            Self::Host { seat, terms, route } => {
                let (options, name) = (route.options(saved)?, name(&seat)?);
                let on_open = if route.room.is_some() { tell_invitation } else { print_invitation };
                let mut matchplay = Matchplay::host(&options, route.reach(), route.room, name);
                matchplay.endpoint.set_terms(terms.terms(seat.headless));
                matchplay.on_open = on_open;
                seat.take(matchplay)
            }
            Self::Join { code_or_link, watch, seat, route } => {
                let (options, name) = (route.options(saved)?, name(&seat)?);
                let role = if watch { Role::Spectator } else { Role::Guest };
                seat.take(Matchplay::join(&options, &code_or_link.join(" "), role, name)?)
            }
        }
    }
}

impl SeatArgs {
    fn take(self, matchplay: Matchplay) -> anyhow::Result<()> {
        let autopilot = self.cpu.map(Autopilot::new);
        if self.headless {
            let has_someone = autopilot.is_some() || matchplay.endpoint.role() == Role::Spectator;
            anyhow::ensure!(has_someone, "With --headless there is nobody to play; add --cpu LEVEL.");
            return headless::run(matchplay, autopilot, self.rounds.into(), self.save.as_deref());
        }
        super::window::open(|context| Some(Box::new(OnlineGame::new(matchplay, autopilot, context))))
    }
}

impl TermsArgs {
    fn terms(&self, is_headless: bool) -> Terms {
        let mut terms = Terms::default();
        terms.first_to = self.first_to.unwrap_or(if is_headless { 1 } else { terms.first_to });
        terms.rules.handicaps = [0, 1]
            .map(|seat| Handicap { attack_percent: self.attack[seat], starting_garbage: self.garbage[seat] });
        terms
    }
}

fn tell_invitation(Invitation { code, link, opens_in_browser }: &Invitation) {
    eprintln!("Room code: {code}\nLink: {link}");
    if !opens_in_browser {
        eprintln!("{NEEDS_THE_GAME}");
    }
}

fn print_invitation(invitation: &Invitation) {
    println!("{}", serde_json::json!({ "code": invitation.code, "link": invitation.link }));
    tell_invitation(invitation);
}

fn first_to(text: &str) -> Result<u8, &'static str> {
    text.trim().parse().ok().filter(|wins| Terms::FIRST_TO.contains(wins)).ok_or("it must be 1, 2, 3 or 5")
}

fn by_seat<T: FromStr + PartialOrd + Display>(
    text: &str,
    range: RangeInclusive<T>,
) -> Result<[T; 2], String> {
    let number = |text: &str| text.trim().parse().ok().filter(|number| range.contains(number));
    let pair = text.split_once(',').and_then(|(host, guest)| Some([number(host)?, number(guest)?]));
    pair.ok_or_else(|| {
        format!("it must be two numbers from {} to {}, with a comma between", range.start(), range.end())
    })
}
