//! The messages waiting for one peer. Posting never waits, so a slow peer delays nobody else.

use std::mem;
use std::sync::{Mutex, MutexGuard};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::Notify;

use crate::wire::{MAX_MESSAGE_BYTES, Reason};

const MAX_BACKLOG_BYTES: usize = 4 * MAX_MESSAGE_BYTES;

#[derive(Default)]
pub struct Outbox {
    queue: Mutex<Queue>,
    changed: Notify,
}

#[derive(Default)]
struct Queue {
    messages: Vec<Utf8Bytes>,
    bytes: usize,
    closed: Option<Reason>,
}

impl Outbox {
    /// Queues a message that must not be lost. These are bounded by the rate of joins and the idle time-out.
    pub fn post(&self, message: Utf8Bytes) {
        let mut queue = self.lock();
        if queue.closed.is_none() {
            queue.bytes += message.len();
            queue.messages.push(message);
            self.changed.notify_one();
        }
    }

    /// Queues another peer's message, unless this one is far behind. Dropping the message, not the
    /// reader, means that nobody can push a host out of their room by flooding them.
    pub fn offer(&self, message: Utf8Bytes) -> bool {
        let fits = self.lock().bytes + message.len() <= MAX_BACKLOG_BYTES;
        if fits {
            self.post(message);
        }
        fits
    }

    /// Ends the connection once what is already queued has gone.
    pub fn close(&self, reason: Reason) {
        self.lock().closed.get_or_insert(reason);
        self.changed.notify_one();
    }

    /// Waits for messages and takes them all. Nothing is lost if the future is dropped.
    pub async fn take(&self) -> Result<Vec<Utf8Bytes>, Reason> {
        loop {
            if let Some(taken) = self.try_take() {
                return taken;
            }
            self.changed.notified().await;
        }
    }

    fn try_take(&self) -> Option<Result<Vec<Utf8Bytes>, Reason>> {
        let mut queue = self.lock();
        if queue.messages.is_empty() {
            return queue.closed.map(Err);
        }
        queue.bytes = 0;
        Some(Ok(mem::take(&mut queue.messages)))
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().expect("nothing panics while it holds an outbox")
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_full_backlog_drops_signals_but_not_news_of_the_room() {
        let outbox = Outbox::default();
        let signal = Utf8Bytes::from("x".repeat(MAX_MESSAGE_BYTES));
        assert_eq!((0..10).filter(|_| outbox.offer(signal.clone())).count(), 4);
        outbox.post("news".into());

        let taken = outbox.take().now_or_never().unwrap().unwrap();
        assert_eq!((taken.len(), taken[4].as_str()), (5, "news"));
        assert!(outbox.offer(signal));
    }

    #[test]
    fn closing_delivers_what_came_before_and_nothing_after() {
        let outbox = Outbox::default();
        assert_eq!(outbox.take().now_or_never(), None);
        outbox.post("before".into());
        outbox.close(Reason::Replaced);
        outbox.post("after".into());
        outbox.close(Reason::ShuttingDown);

        assert_eq!(outbox.take().now_or_never(), Some(Ok(vec!["before".into()])));
        assert_eq!(outbox.take().now_or_never(), Some(Err(Reason::Replaced)));
    }
}
