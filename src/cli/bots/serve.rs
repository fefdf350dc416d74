//! `cairnfall tbp`.

use super::{lines, print};
use cairnfall_bot::tbp::{Bot, FrontEndMessage};
use cairnfall_rules::RuleSet;

/// A message that makes no sense is reported on standard error, and the rest still run.
pub fn run(rule_set: RuleSet) -> anyhow::Result<()> {
    print(&Bot::info())?;
    let messages = lines::messages(std::io::stdin());
    let mut bot = Bot::under(rule_set);
    loop {
        let message = match messages.try_recv() {
            Ok(message) => Some(message),
            Err(_) if bot.think() => continue,
            Err(_) => messages.recv().ok(),
        };
        match message {
            None | Some(Ok(FrontEndMessage::Quit)) => return Ok(()),
            Some(Err(error)) => eprintln!("Skipped: {error:#}."),
            Some(Ok(message)) => match bot.receive(&message) {
                Ok(reply) => reply.iter().try_for_each(print)?,
                Err(error) => eprintln!("{error}"),
            },
        }
    }
}
