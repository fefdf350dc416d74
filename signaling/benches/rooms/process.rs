//! A server under test, and what the kernel says it has used.

use std::io::{self, BufRead, BufReader};
use std::net::{Ipv4Addr, SocketAddr};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use matchbox_signaling::SignalingServer;
use serde_json::{Value, json};

/// Makes the benchmark's own program run the stock server.
pub const STOCK_FLAG: &str = "--serve-stock";

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// The real program, with its default limits and its log on.
    Cairnfall,
    /// The full mesh as it comes, on every core and with no log.
    Stock,
}

pub struct Process {
    child: Child,
    pub address: SocketAddr,
    pub rooms_path: &'static str,
}

impl Process {
    pub fn start(kind: Kind) -> Result<Self> {
        let (program, argument, rooms_path) = match kind {
            Kind::Cairnfall => {
                (env!("CARGO_BIN_EXE_cairnfall-signaling").into(), "--listen=127.0.0.1:0", "/ws/")
            }
            Kind::Stock => (env::current_exe()?, STOCK_FLAG, "/"),
        };
        let mut child =
            Command::new(program).arg(argument).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut log = BufReader::new(child.stdout.take().context("no output")?);
        let first_line = (&mut log).lines().next().context("the server did not start")??;
        let address = serde_json::from_value(serde_json::from_str::<Value>(&first_line)?["address"].take())?;
        thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        Ok(Self { child, address, rooms_path })
    }

    /// Resident memory, which leaves out what the kernel keeps for each socket.
    pub fn megabytes(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let field = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("no VmRSS")?;
        Ok(field.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
    }

    /// The time that all its threads have run, in the kernel or out of it.
    pub fn cpu(&self) -> Result<Duration> {
        let mut nanoseconds = 0;
        for thread in fs::read_dir(format!("/proc/{}/task", self.child.id()))? {
            let statistics = fs::read_to_string(thread?.path().join("schedstat"))?;
            nanoseconds += statistics.split(' ').next().unwrap_or_default().parse::<u64>()?;
        }
        Ok(Duration::from_nanos(nanoseconds))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Err(error) = self.child.kill().and_then(|()| self.child.wait()) {
            eprintln!("cannot stop the server: {error}");
        }
    }
}

#[tokio::main]
pub async fn serve_stock() -> Result<()> {
    let mut server = SignalingServer::full_mesh_builder((Ipv4Addr::LOCALHOST, 0)).build();
    println!("{}", json!({ "address": server.bind()? }));
    Ok(server.serve().await?)
}
