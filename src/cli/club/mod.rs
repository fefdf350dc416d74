//! `club`. Each command prints one JSON object, on failure too, and none but `sync` and `leave` uses the network.

mod device;
mod sync;
mod table;

use crate::online::{Network, WebRtc, saved_options};
use anyhow::{Context, bail};
use cairnfall_club::{Club, ClubLink, PrivateLink};
use cairnfall_invite::{Address, Options};
use device::Device;
use serde_json::{Value, json};
use std::io::Write;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make a club, and print its link
    New {
        /// What its members will see it called
        #[arg(value_name = "NAME")]
        title: String,
        /// A Nostr relay for it, in place of those in the settings (may repeat)
        #[arg(long, value_name = "wss://HOST")]
        relay: Vec<String>,
        /// A copy of the web game for the link to open
        #[arg(long, value_name = "https://HOST/PATH")]
        site: Option<Address>,
        #[command(flatten)]
        who: Who,
    },
    /// Join a club, which shares your name and your bests with all who have its link; or take up a private link
    Join {
        /// The link, or a message that holds it, in quotes
        link: Vec<String>,
        #[command(flatten)]
        who: Who,
    },
    /// Send your bests to the relays, and fetch the others'
    Sync {
        #[command(flatten)]
        which: Which,
        /// Read all that the relays have, and put back any event that they have lost
        #[arg(long)]
        full: bool,
        /// Send what the relays take now, and leave the rest for the next sync
        #[arg(long)]
        no_wait: bool,
    },
    /// Print each member's best on each board, as of the last sync
    Table {
        #[command(flatten)]
        which: Which,
        /// Count only this week's games
        #[arg(long)]
        week: bool,
    },
    /// Print your clubs, with their links, relays and members
    List,
    /// Leave a club, and withdraw your entries
    Leave {
        #[command(flatten)]
        which: Which,
    },
    /// Hide a member's entries on this device
    Hide {
        /// Their name, or their key as `list` gives it
        member: String,
        /// Show them again
        #[arg(long)]
        undo: bool,
        #[command(flatten)]
        which: Which,
    },
    /// Print the link that makes another device you. Keep it to yourself
    PrivateLink,
}

#[derive(clap::Args)]
pub struct Who {
    /// Play under this name from now on, as if it were typed in the settings
    #[arg(long)]
    name: Option<String>,
}

#[derive(clap::Args)]
pub struct Which {
    /// One of your clubs, by its name, id or link
    #[arg(long)]
    club: Option<String>,
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let answer = self.answer().unwrap_or_else(|error| json!({ "error": format!("{error:#}") }));
        print(&answer);
        answer["error"].as_str().map_or(Ok(()), |error| bail!("{error}"))
    }

    fn answer(self) -> anyhow::Result<Value> {
        match self {
            Self::New { title, relay, site, who } => {
                let mut device = Device::open();
                let options = device.options(&relay)?;
                let link = ClubLink::new(&title, options.relays(), crate::platform::random_bytes())?;
                device.join(&link, who.name)?;
                if link.relays().is_empty() {
                    eprintln!("This club has no relays, so its members' bests will travel only in rooms.");
                }
                Ok(json!({ "link": link.link(&page(site.or(options.site))) }))
            }
            Self::Join { link, who } => join(&link.join(" "), who),
            Self::Sync { which, full, no_wait } => {
                let mut device = Device::open();
                let clubs = match which.club {
                    None => device.clubs.all().iter().map(Club::id).collect(),
                    club => device.chosen(club)?,
                };
                Ok(sync::run(&mut device, &clubs, full, !no_wait))
            }
            Self::Table { which, week } => {
                let device = Device::open();
                Ok(table::of(&device, &device.chosen(which.club)?, week))
            }
            Self::List => {
                let device = Device::open();
                let (site, clubs) = (device.site(), device.clubs.of(device.person.key()));
                Ok(json!({ "clubs": clubs.map(|club| table::about(club, &site)).collect::<Vec<_>>() }))
            }
            Self::Leave { which } => {
                let mut device = Device::open();
                let [id] = device.chosen(which.club)?[..] else {
                    bail!("You are in several clubs; say which to leave with --club.")
                };
                let name = device.clubs.get(id).map(|club| club.link().name().to_owned());
                device.clubs.leave(&mut device.library, id, &device.person)?;
                let is_withdrawn = sync::run(&mut device, &[id], false, true)["clubs"][0]["sent"] == true;
                Ok(json!({ "left": name, "withdrawn": is_withdrawn }))
            }
            Self::Hide { member, undo, which } => hide(&member, !undo, which),
            Self::PrivateLink => {
                let device = Device::open();
                device.chosen(None)?;
                Ok(json!({ "link": device.clubs.private_link(&device.person).link(&device.site()) }))
            }
        }
    }
}

/// Whoever closed the pipe has all they wanted.
fn print(answer: &Value) {
    _ = writeln!(std::io::stdout(), "{answer}");
}

/// Gives a mistake on a `club` command line its JSON object too.
pub fn note_misuse(error: &clap::Error) {
    if error.use_stderr() && std::env::args_os().nth(1).is_some_and(|command| command == "club") {
        let text = error.to_string();
        let complaint = text.strip_prefix("error: ").unwrap_or("Name a command; --help lists them.");
        let words = complaint.split("\n\n").next().unwrap_or_default().split_whitespace();
        print(&json!({ "error": words.collect::<Vec<_>>().join(" ") }));
    }
}

fn page(site: Option<Address>) -> String {
    site.map(|site| site.page()).unwrap_or_default()
}

fn join(text: &str, who: Who) -> anyhow::Result<Value> {
    if text.is_empty() {
        bail!("Give the link, in quotes: to a shell, a word that starts with # is a comment.");
    }
    if PrivateLink::is_link(text) {
        let (link, mut device) = (PrivateLink::from_link(text)?, Device::open());
        let mut person = device.clubs.restore(&mut device.library, &link)?;
        if let Some(name) = who.name {
            person.rename(&name);
        }
        device.play_as(person)?;
        let clubs: Vec<_> = device.clubs.of(link.key()).map(|club| club.link().name()).collect();
        return Ok(json!({ "player": device.person.name(), "clubs": clubs }));
    }
    let (link, mut device) = (ClubLink::from_link(text)?, Device::open());
    device.join(&link, who.name)?;
    Ok(json!({ "player": device.person.name(), "clubs": [link.name()] }))
}

fn hide(member: &str, is_hidden: bool, which: Which) -> anyhow::Result<Value> {
    let mut device = Device::open();
    let mut found = Vec::new();
    for club in device.chosen(which.club)?.into_iter().filter_map(|id| device.clubs.get(id)) {
        let others = club.members().into_iter().filter(|other| other.key != device.person.key());
        let meant =
            others.filter(|other| device::is_same(&other.name, member) || other.key.to_string() == member);
        found.extend(meant.map(|other| (club.id(), other)));
    }
    let (_, first) = found.first().with_context(|| format!("No other member is called \"{member}\"."))?;
    if found.iter().any(|(_, other)| other.key != first.key) {
        bail!("Several members are called \"{member}\"; give the key that `club list` prints.");
    }
    for (club, other) in &found {
        device.clubs.hide(&mut device.library, *club, other.key, is_hidden)?;
    }
    Ok(json!({ "player": first.name, "hidden": is_hidden }))
}

impl Device {
    /// The settings and the publisher's, with `relays` in place of theirs if there are any.
    fn options(&self, relays: &[String]) -> anyhow::Result<Options> {
        let mut settings = self.settings.clone();
        if !relays.is_empty() {
            settings.online.relays = relays.join(" ");
        } else if let Some(problem) = self.settings_file.problem() {
            bail!("{problem}");
        }
        Ok(futures::executor::block_on(WebRtc.with_published(saved_options(&settings)?))?)
    }

    fn site(&self) -> String {
        page(self.options(&[]).ok().and_then(|options| options.site))
    }
}
