//! `cairnfall host` and `cairnfall join`.

mod headless;
mod route;
mod terms;

use crate::online::{
    ConnectedRoom, Entrance, Invitation, Means, Options, Purpose, Seating, WebRtc, saved_options,
};
use crate::platform::{SECOND, SystemClock};
use crate::screen::club;
use crate::screen::online::Visitor;
use crate::settings::{Settings, SettingsFile};
use crate::store::{DeviceStorage, Tickets};
use cairnfall_club::{ClubLink, PrivateLink};
use cairnfall_invite::Invite;
use cairnfall_netplay::Name;
use cairnfall_records::Player;
use clap::value_parser;
use headless::Plan;
use route::{HostRouteArgs, RouteArgs};
use std::path::PathBuf;
use std::rc::Rc;
use terms::{Offer, TermsArgs};

/// For an invitation that does not open in a browser.
const NEEDS_THE_GAME: &str =
    "There is no web page to send, so your friend needs the game too, and enters this under Join.";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Open a room for friends to join
    Host {
        /// Go back to the room that a killed host left, with its invite, its terms and its match
        #[arg(long)]
        resume: bool,
        #[command(flatten)]
        seat: SeatArgs,
        #[command(flatten)]
        terms: TermsArgs,
        #[command(flatten)]
        route: HostRouteArgs,
    },
    /// Join a friend's room
    Join {
        /// The host's code or link, or a club's link
        #[arg(required = true)]
        code_or_link: Vec<String>,
        /// Watch instead of playing
        #[arg(long, conflicts_with = "cpu")]
        watch: bool,
        /// Wait this long for a host who is not there. A window always waits
        #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(0..=86_400))]
        wait: Option<u64>,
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

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let (settings, _) = SettingsFile::load(Box::new(DeviceStorage));
        let saved = saved_options(&settings)?;
        match self {
            Self::Host { resume, seat, terms, route } => {
                let Offer { terms, seats, teams, watches } = terms.offer(seat.headless)?;
                let (options, reach) = (route.options(saved)?, route.reach());
                let on_open = if route.room.is_some() { tell_invitation } else { print_invitation };
                let purpose = match resume {
                    true => Purpose::HostAgain(route.room),
                    false => Purpose::Host { reach, code: route.room, terms },
                };
                let plan = Plan { seats, ..seat.plan(watches)? };
                seat.take(options, purpose, &settings, plan, move |online| {
                    (online.on_open, online.seating) = (on_open, Seating::new(teams));
                    if watches {
                        online.room.set_playing(false);
                    }
                })
            }
            Self::Join { code_or_link, watch, wait, seat, route } => {
                let (options, invite, wait) =
                    (route.options(saved)?, code_or_link.join(" "), wait.unwrap_or(0));
                if club::is_link(&invite) {
                    return open_club(invite, seat.headless);
                }
                // Before any window opens.
                Invite::parse(&invite, options.server.is_some())?;
                let purpose = Purpose::Join { invite, watches: watch, waits: wait > 0 || !seat.headless };
                let plan = Plan { wait: wait * SECOND, ..seat.plan(watch)? };
                seat.take(options, purpose, &settings, plan, |_| {})
            }
        }
    }
}

impl SeatArgs {
    fn plan(&self, watches: bool) -> anyhow::Result<Plan> {
        let has_someone = self.cpu.is_some() || watches || !self.headless;
        anyhow::ensure!(has_someone, "With --headless there is nobody to play; add --cpu LEVEL.");
        Ok(Plan { cpu: self.cpu, rounds: self.rounds.into(), seats: 0, wait: 0 })
    }

    fn take(
        self,
        options: Options,
        purpose: Purpose,
        settings: &Settings,
        plan: Plan,
        prepare: impl FnOnce(&mut ConnectedRoom) + 'static,
    ) -> anyhow::Result<()> {
        let cpu_name = self.cpu.map(|level| Player::cpu(level).name().parse()).transpose()?;
        let name = self.name.or(cpu_name);
        if !self.headless {
            return super::window::open(move |context| {
                let entered = Visitor { options, name, cpu: self.cpu }.enter(purpose, context);
                let mut screen = context.or_toast(entered.inspect_err(|problem| eprintln!("{problem}")))?;
                prepare(screen.online());
                Some(Box::new(screen))
            });
        }
        let entrance =
            Entrance { options, name: name.map_or_else(|| settings.name.parse(), Ok)?, identity: None };
        let means = Means {
            clock: Rc::new(SystemClock),
            network: Rc::new(WebRtc),
            tickets: Tickets(Rc::new(DeviceStorage)),
        };
        let mut online = entrance.enter(purpose, &means)?;
        prepare(&mut online);
        headless::run(online, plan, self.save.as_deref())
    }
}

fn open_club(link: String, is_headless: bool) -> anyhow::Result<()> {
    if PrivateLink::is_link(&link) {
        PrivateLink::from_link(&link)?;
    } else {
        ClubLink::from_link(&link)?;
    }
    anyhow::ensure!(
        !is_headless,
        "That is a club's link; to join it with no window, use `cairnfall club join`."
    );
    super::window::open(move |context| club::for_link(&link, context))
}

fn tell_invitation(Invitation { code, link, opens_in_browser, .. }: &Invitation) {
    eprintln!("Room code: {code}\nLink: {link}");
    if !opens_in_browser {
        eprintln!("{NEEDS_THE_GAME}");
    }
}

fn print_invitation(invitation: &Invitation) {
    println!("{}", serde_json::json!({ "code": invitation.code, "link": invitation.link }));
    tell_invitation(invitation);
}
