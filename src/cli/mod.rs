//! The command line. Each group of commands parses and runs itself.

mod bots;
mod challenge;
mod club;
#[cfg(windows)]
mod console;
mod lines;
mod online;
mod pipe;
mod records;
mod rules;
mod settings;
mod song;
mod window;

use crate::screen::Start;
use clap::{Parser, Subcommand};
use std::process::ExitCode;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight to a game
    Play {
        /// marathon, sprint, sprint-20, sprint-100, ultra, dig, dig-18, dig-100, dig-endless, survival, zen, daily,
        /// practice, ornaments, or cpu for a match against the CPU
        mode: Start,
        /// Deal the pieces of this seed
        #[arg(long)]
        seed: Option<u64>,
    },
    #[command(flatten)]
    Online(Box<online::Command>),
    #[command(flatten)]
    Records(records::Command),
    #[command(flatten)]
    Rules(rules::Command),
    #[command(flatten)]
    Challenge(challenge::Command),
    /// Keep leaderboards with family or friends
    #[command(subcommand)]
    Club(club::Command),
    #[command(flatten)]
    Bots(bots::Command),
    #[command(flatten)]
    Song(song::Command),
    #[command(flatten)]
    Settings(settings::Command),
}

/// Runs the program on its own arguments.
pub fn run() -> ExitCode {
    let arguments =
        Arguments::try_parse().inspect_err(club::note_misuse).unwrap_or_else(|error| error.exit());
    let result = match arguments.command {
        None => window::open(crate::app::screen_for_address),
        Some(Command::Play { mode, seed }) => window::open(move |context| mode.screen(seed, context)),
        Some(Command::Settings(command)) => command.run(),
        Some(Command::Online(command)) => command.run(),
        Some(Command::Records(command)) => command.run(),
        Some(Command::Rules(command)) => command.run(),
        Some(Command::Challenge(command)) => command.run(),
        Some(Command::Club(command)) => command.run(),
        Some(Command::Bots(command)) => command.run(),
        Some(Command::Song(command)) => command.run(),
    };
    crate::platform::net::wait_for_ports_to_close();
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
