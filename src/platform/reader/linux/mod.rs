//! AT-SPI, through AccessKit. Its thread waits on the session bus, if there is one, for a reader to start.

mod tree;

use super::{Reading, Wish};
use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use accesskit_unix::Adapter;
use std::sync::mpsc::{Receiver, Sender, channel};
use tree::Tree;

enum Event {
    Started,
    Stopped,
    Asked(ActionRequest),
}

/// Carries events from AccessKit's thread.
#[derive(Clone)]
struct Messenger(Sender<Event>);

impl ActivationHandler for Messenger {
    /// The tree follows in one of the game's next turns.
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        _ = self.0.send(Event::Started);
        None
    }
}

impl DeactivationHandler for Messenger {
    fn deactivate_accessibility(&mut self) {
        _ = self.0.send(Event::Stopped);
    }
}

impl ActionHandler for Messenger {
    fn do_action(&mut self, request: ActionRequest) {
        _ = self.0.send(Event::Asked(request));
    }
}

pub struct Reader {
    adapter: Adapter,
    events: Receiver<Event>,
    /// While a reader runs.
    tree: Option<Tree>,
}

impl Reader {
    pub fn open() -> Self {
        let (sender, events) = channel();
        let messenger = Messenger(sender);
        let mut adapter = Adapter::new(messenger.clone(), messenger.clone(), messenger);
        adapter.update_window_focus_state(true);
        Self { adapter, events, tree: None }
    }

    /// While it is not, nothing need be shown or said. Once it is again, it needs a new reading.
    pub fn is_listening(&mut self) -> bool {
        self.tree.is_some()
    }

    pub fn set_window_focus(&mut self, has_focus: bool) {
        self.adapter.update_window_focus_state(has_focus);
    }

    pub fn show(&mut self, reading: &Reading, pixel_ratio: f32) {
        self.change(|tree| tree.show(reading, pixel_ratio));
    }

    pub fn say(&mut self, text: &str) {
        self.change(|tree| tree.say(text));
    }

    /// Call in every turn. It takes one event at a time, so a reader that restarts is seen to have stopped.
    pub fn take_wish(&mut self) -> Option<Wish> {
        self.tree = match self.events.try_recv().ok()? {
            Event::Started => Some(Tree::default()),
            Event::Stopped => None,
            Event::Asked(request) => return self.tree.as_ref()?.wish_of(&request),
        };
        None
    }

    fn change(&mut self, change: impl FnOnce(&mut Tree)) {
        if let Some(tree) = &mut self.tree {
            change(tree);
            self.adapter.update_if_active(|| tree.update());
        }
    }
}
