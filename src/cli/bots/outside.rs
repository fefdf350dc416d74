//! Another program in a seat. Whatever it does wrong is an error here, and costs it the game.

use super::lines;
use super::stopwatch::{A_MOMENT, Stopwatch};
use anyhow::{Context, anyhow, bail};
use cairnfall_bot::Advice;
use cairnfall_bot::tbp::{BotMessage, FrontEnd, FrontEndMessage, Location, Move};
use cairnfall_rules::{Board, Dial, RuleSet};
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

/// No moves can mean only that the bot has not started to search, so it is asked this many times.
const ASKINGS: usize = 3;
/// How long a bot has to leave by itself.
const TIME_TO_QUIT: Duration = Duration::from_millis(200);

/// A running bot, for one game.
pub struct OutsideBot {
    process: Child,
    /// Written on a thread, since a bot that does not read would otherwise block us.
    outgoing: Sender<FrontEndMessage>,
    incoming: Receiver<anyhow::Result<BotMessage>>,
    front_end: FrontEnd,
    timeout: Duration,
    stopwatch: Stopwatch,
    /// When it was last shown a position, by the wall and by its stopwatch.
    shown_at: (Instant, Duration),
    ready_at: Duration,
}

impl OutsideBot {
    /// `command` is a file, or else a program and its arguments with spaces between.
    pub fn launch(command: &str, timeout: Duration) -> anyhow::Result<Self> {
        let words: Vec<_> =
            if Path::new(command).is_file() { vec![command] } else { command.split_whitespace().collect() };
        let (program, arguments) = words.split_first().context("No program follows tbp:.")?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("The bot {program} could not be started"))?;
        let (mut input, output) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        let (outgoing, to_write) = channel::<FrontEndMessage>();
        std::thread::spawn(move || {
            to_write
                .iter()
                .try_for_each(|message| input.write_all((serde_json::to_string(&message)? + "\n").as_bytes()))
        });
        Ok(Self {
            outgoing,
            incoming: lines::messages(output),
            front_end: FrontEnd::default(),
            timeout,
            stopwatch: Stopwatch::of_process(process.id()),
            shown_at: (Instant::now(), Duration::ZERO),
            ready_at: Duration::ZERO,
            process,
        })
    }

    pub fn agree_on_rules(&mut self, rule_set: &RuleSet) -> anyhow::Result<()> {
        self.wait_for(|message| matches!(message, BotMessage::Info { .. }).then_some(()))?;
        self.send(FrontEnd::rules(rule_set));
        self.wait_for(|message| matches!(message, BotMessage::Ready).then_some(()))?;
        self.ready_at = self.stopwatch.read();
        Ok(())
    }

    /// Sets it thinking about a new piece.
    pub fn show(&mut self, board: &Board) {
        self.shown_at = (Instant::now(), self.stopwatch.read());
        self.front_end.update(board).into_iter().for_each(|message| self.send(message));
    }

    /// Its best legal move, once it has had `think` since it was shown the board.
    pub fn choose(&mut self, board: &Board, think: Duration) -> anyhow::Result<Advice> {
        let current = board.piece().context("it has topped out")?.kind;
        for asking in 1..=ASKINGS {
            self.let_think(think * asking as u32);
            let moves = self.ask()?;
            let legal = |&suggested: &Move| Some((suggested, suggested.advice(current).legal_on(board)?));
            if let Some((suggested, advice)) = moves.iter().find_map(legal) {
                self.front_end.accept(board, suggested);
                return Ok(advice);
            }
            if let Some(Move { location: Location { kind, orientation, x, y }, .. }) = moves.first() {
                let has_usual_kicks = board.rule_set().get(Dial::Kicks) == RuleSet::STANDARD.get(Dial::Kicks);
                let why = if has_usual_kicks { "" } else { "; the protocol cannot tell it of these kicks" };
                bail!("it suggested an impossible move, {kind:?} facing {orientation:?} at ({x}, {y}){why}");
            }
        }
        bail!("it has no move to suggest")
    }

    /// All the processor time that it has had since it was ready.
    pub fn time_thought(&self) -> Duration {
        self.stopwatch.read().saturating_sub(self.ready_at)
    }

    /// Waits until it has run for `think`, or has had that long and wants no more.
    fn let_think(&self, think: Duration) {
        let (by_wall, by_stopwatch) = self.shown_at;
        while let Some(left) = (by_stopwatch + think).checked_sub(self.stopwatch.read()) {
            let waited = by_wall.elapsed();
            if waited > think + self.timeout || (waited > think && !self.stopwatch.wants_to_run()) {
                return;
            }
            std::thread::sleep(left.min(think / 2).max(A_MOMENT));
        }
    }

    fn ask(&mut self) -> anyhow::Result<Vec<Move>> {
        self.send(FrontEndMessage::Suggest);
        self.wait_for(|message| match message {
            BotMessage::Suggestion { moves, .. } => Some(moves),
            _ => None,
        })
    }

    /// A bot that has gone is noticed when its reply is due.
    fn send(&self, message: FrontEndMessage) {
        let _ = self.outgoing.send(message);
    }

    fn wait_for<Reply>(&self, wanted: impl Fn(BotMessage) -> Option<Reply>) -> anyhow::Result<Reply> {
        let deadline = Instant::now() + self.timeout;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.incoming.recv_timeout(left) {
                Ok(Ok(BotMessage::Error { reason })) => bail!("it reported the error {reason:?}"),
                Ok(message) => {
                    if let Some(reply) = wanted(message?) {
                        return Ok(reply);
                    }
                }
                Err(RecvTimeoutError::Disconnected) => bail!("it stopped running"),
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        Err(anyhow!("it did not answer within {} seconds", self.timeout.as_secs_f64()))
    }
}

impl Drop for OutsideBot {
    fn drop(&mut self) {
        self.send(FrontEndMessage::Quit);
        let deadline = Instant::now() + TIME_TO_QUIT;
        while Instant::now() < deadline && self.process.try_wait().is_ok_and(|exit| exit.is_none()) {
            std::thread::sleep(10 * A_MOMENT);
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
