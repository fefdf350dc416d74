//! One websocket to a relay, with one question or event in flight at a time.

use serde_json::{Value, json};

/// Opens websockets. No call blocks.
pub trait Dialer {
    fn dial(&self, url: &str) -> Box<dyn Socket>;
}

/// Dropping it closes it.
pub trait Socket {
    fn send(&mut self, text: String);

    fn poll(&mut self) -> Option<Heard>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Heard {
    Opened,
    Text(String),
    Closed,
}

const CONNECT_PATIENCE_MS: u64 = 5000;
const ANSWER_PATIENCE_MS: u64 = 8000;
/// Between events to a relay that keeps them without a word.
const TACIT_PATIENCE_MS: u64 = 250;
/// Messages that answer nothing, in one sync.
const MOST_NOISE: usize = 500;

pub(super) enum Answer {
    Opened,
    Event(Value),
    /// Of the events that match.
    End,
    Accepted,
    /// The event has had no answer, so only reading it back will tell.
    Unanswered,
    /// Of the query or the event, with the relay's reason.
    Refused(String),
    Noise,
    /// It has closed, fallen silent or talked too much nonsense.
    Lost,
}

#[derive(Default)]
pub(super) struct Line {
    socket: Option<Box<dyn Socket>>,
    /// The name of the subscription that is open. A new one for each query keeps late answers apart.
    subscription: Option<String>,
    is_posting: bool,
    /// `None` while nothing is awaited.
    due_by: Option<u64>,
    noise: usize,
    /// The relay has kept an event that it did not answer.
    pub is_tacit: bool,
    pub queries: usize,
    pub bytes: usize,
}

impl Line {
    pub fn open(&mut self, dialer: &dyn Dialer, url: &str, now: u64) {
        self.close();
        (self.socket, self.due_by) = (Some(dialer.dial(url)), Some(now + CONNECT_PATIENCE_MS));
    }

    pub fn close(&mut self) {
        (self.socket, self.subscription, self.is_posting, self.due_by) = (None, None, false, None);
    }

    pub fn ask(&mut self, filter: Value, now: u64) {
        self.unsubscribe();
        self.queries += 1;
        let name = self.queries.to_string();
        self.send(json!(["REQ", name, filter]).to_string());
        (self.subscription, self.due_by) = (Some(name), Some(now + ANSWER_PATIENCE_MS));
    }

    pub fn post(&mut self, message: String, now: u64) {
        self.unsubscribe();
        self.send(message);
        let patience = if self.is_tacit { TACIT_PATIENCE_MS } else { ANSWER_PATIENCE_MS };
        (self.is_posting, self.due_by) = (true, Some(now + patience));
    }

    pub fn unsubscribe(&mut self) {
        (self.is_posting, self.due_by) = (false, None);
        if let Some(name) = self.subscription.take() {
            self.send(json!(["CLOSE", name]).to_string());
        }
    }

    pub fn poll(&mut self, now: u64) -> Option<Answer> {
        let answer = match self.socket.as_mut()?.poll() {
            Some(Heard::Opened) => Answer::Opened,
            Some(Heard::Text(text)) => self.interpret(&text),
            None if self.due_by.is_none_or(|due_by| now < due_by) => return None,
            None if self.is_posting => Answer::Unanswered,
            Some(Heard::Closed) | None => Answer::Lost,
        };
        match answer {
            Answer::Event(_) => self.due_by = Some(now + ANSWER_PATIENCE_MS),
            Answer::Noise if self.noise == MOST_NOISE => return Some(Answer::Lost),
            Answer::Noise => self.noise += 1,
            _ => self.unsubscribe(),
        }
        Some(answer)
    }

    fn send(&mut self, text: String) {
        if let Some(socket) = &mut self.socket {
            self.bytes += text.len();
            socket.send(text);
        }
    }

    fn interpret(&mut self, text: &str) -> Answer {
        self.bytes += text.len();
        let mut message: Value = serde_json::from_str(text).unwrap_or_default();
        let word = |place: usize| message[place].as_str().unwrap_or_default();
        let is_asked = self.subscription.as_deref() == Some(word(1));
        match word(0) {
            "EVENT" if is_asked => {
                message.get_mut(2).map_or(Answer::Noise, |event| Answer::Event(event.take()))
            }
            "EOSE" if is_asked => Answer::End,
            "CLOSED" if is_asked => Answer::Refused(word(2).to_owned()),
            // Not every relay names the event that it refuses. Only one is in flight.
            "OK" if self.is_posting => match message[2] == true || word(3).starts_with("duplicate:") {
                true => Answer::Accepted,
                false => Answer::Refused(word(3).to_owned()),
            },
            // Some relays say these in place of an answer.
            "NOTICE" if self.due_by.is_some() && word(1).starts_with("rate-limited") => {
                Answer::Refused(word(1).to_owned())
            }
            "NOTICE" if self.is_posting && super::writing::blames_size(word(1)) => {
                Answer::Refused(word(1).to_owned())
            }
            _ => Answer::Noise,
        }
    }
}
