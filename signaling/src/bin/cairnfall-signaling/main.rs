//! Runs the signaling server until it is told to stop.
//!
//! The log is one JSON object a line on standard output. Words for a person go to standard error.

mod arguments;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::process::ExitCode;

use anyhow::Context;
use cairnfall_signaling::Server;
use clap::Parser;
use tracing::{info, warn};

use crate::arguments::Arguments;

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match run(Arguments::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(arguments: Arguments) -> anyhow::Result<()> {
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_max_level(arguments.log)
        .init();
    let config = arguments.into_config()?;
    let (listen, has_site) = (config.listen, config.site.is_some());
    let stop_requested = stop_signal().context("cannot listen for signals")?;

    // Each peer is an open file, and the usual soft limit is only 1,024.
    let open_files = rlimit::increase_nofile_limit(u64::MAX);
    let server = Server::start(config).with_context(|| format!("cannot listen on {listen}"))?;
    announce(server.local_addr(), has_site);
    if let Err(error) = open_files {
        warn!(%error, "cannot raise the limit on open files");
    }

    stop_requested.await;
    info!("stopping");
    drop(server);
    info!("stopped");
    Ok(())
}

fn announce(listening: SocketAddr, has_site: bool) {
    let addresses = reachable_addresses(listening);
    let open = format!("http://{}/", addresses[0]);
    info!(address = %listening, open, version = env!("CARGO_PKG_VERSION"), "listening");
    for address in addresses {
        if has_site {
            eprintln!("Open http://{address}/ to play, or give the game --server ws://{address}");
        } else {
            eprintln!("Give the game --server ws://{address} (no site is served without --web)");
        }
    }
}

/// The addresses to give a player: this machine's on each network, and last its loopback.
fn reachable_addresses(listening: SocketAddr) -> Vec<SocketAddr> {
    if !listening.ip().is_unspecified() {
        return vec![listening];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    usable
        .map(|interface| interface.ip())
        .filter(|ip| ip.is_ipv4() || listening.is_ipv6())
        .chain([IpAddr::from(Ipv4Addr::LOCALHOST)])
        .map(|ip| SocketAddr::new(ip, listening.port()))
        .collect()
}

/// Starts listening at once, so that a signal sent right after start-up is not fatal.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
