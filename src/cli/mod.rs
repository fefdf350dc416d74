//! The command line. Each group of commands parses and runs itself.

mod bots;
mod online;
mod records;
mod song;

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
    #[command(flatten)]
    Online(online::Command),
    #[command(flatten)]
    Records(records::Command),
    #[command(flatten)]
    Bots(bots::Command),
    #[command(flatten)]
    Song(song::Command),
}

/// Runs the program on its own arguments.
pub fn run() -> ExitCode {
    let result = match Arguments::parse().command {
        None => {
            crate::app::open();
            Ok(())
        }
        Some(Command::Online(command)) => command.run(),
        Some(Command::Records(command)) => command.run(),
        Some(Command::Bots(command)) => command.run(),
        Some(Command::Song(command)) => command.run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}
