//! A reading as AccessKit's nodes, and its requests as wishes.

use crate::platform::reader::{Action, Item, Reading, Role, Wish};
use accesskit::{
    Action as Request, ActionData, ActionRequest, Affine, Live, Node, NodeId, Rect, Role as NodeRole, TreeId,
    TreeInfo, TreeUpdate,
};
use std::collections::VecDeque;

/// An item's node has its key for an id. The window's is above them all, and announcements count on from it.
const WINDOW: NodeId = NodeId(1 << 32);
const ANNOUNCEMENTS_KEPT: usize = 4;

#[derive(Default)]
pub struct Tree {
    reading: Reading,
    pixel_ratio: f32,
    /// Each is a new node, so that the same words are said again.
    announcements: VecDeque<(NodeId, String)>,
}

impl Tree {
    pub fn show(&mut self, reading: &Reading, pixel_ratio: f32) {
        (self.reading, self.pixel_ratio) = (reading.clone(), pixel_ratio);
    }

    pub fn say(&mut self, text: &str) {
        let last = self.announcements.back().map_or(WINDOW, |&(id, _)| id);
        self.announcements.push_back((NodeId(last.0 + 1), text.to_owned()));
        self.announcements.drain(..self.announcements.len().saturating_sub(ANNOUNCEMENTS_KEPT));
    }

    /// The whole tree. AccessKit finds what has changed.
    pub fn update(&self) -> TreeUpdate {
        let id = |key: u32| NodeId(key.into());
        let items = self.reading.items.iter().map(|item| (id(item.key), node(item)));
        let announcements = self.announcements.iter().map(|(id, text)| {
            let mut node = Node::new(NodeRole::Label);
            node.set_value(text.as_str());
            node.set_live(Live::Polite);
            (*id, node)
        });
        let mut nodes: Vec<_> = items.chain(announcements).collect();
        let mut window = Node::new(NodeRole::Window);
        window.set_label("Cairnfall");
        window.set_language(crate::language::spoken().tag());
        window.set_transform(Affine::scale(self.pixel_ratio.into()));
        window.set_children(nodes.iter().map(|&(id, _)| id).collect::<Vec<_>>());
        nodes.push((WINDOW, window));
        let focus = self.reading.focus.map_or(WINDOW, id);
        TreeUpdate { nodes, tree: Some(TreeInfo::new(WINDOW)), tree_id: TreeId::ROOT, focus }
    }

    pub fn wish_of(&self, request: &ActionRequest) -> Option<Wish> {
        let item = self.reading.items.iter().find(|item| u64::from(item.key) == request.target_node.0)?;
        let action = match (request.action, &request.data, item.role) {
            (Request::Focus | Request::ScrollIntoView, ..) => Action::Focus,
            (Request::Click, ..) => Action::Press,
            // AT-SPI can only set a value, which is taken as one step towards it.
            (Request::SetValue, Some(ActionData::NumericValue(wanted)), Role::Slider([_, now, _])) => {
                match wanted.partial_cmp(&now.into())? {
                    std::cmp::Ordering::Greater => Action::StepUp,
                    std::cmp::Ordering::Less => Action::StepDown,
                    std::cmp::Ordering::Equal => return None,
                }
            }
            _ => return None,
        };
        Some(Wish { key: item.key, action })
    }
}

fn node(Item { role, name, description, value, area, .. }: &Item) -> Node {
    let mut node = Node::new(match role {
        Role::Title | Role::Heading => NodeRole::Heading,
        Role::Text => NodeRole::Label,
        Role::Button | Role::DisabledButton | Role::Toggle(_) => NodeRole::Button,
        Role::Switch(_) => NodeRole::Switch,
        Role::Slider(_) => NodeRole::Slider,
        Role::TextField => NodeRole::TextInput,
    });
    node.set_label(name.as_str());
    node.set_bounds(Rect::new(area.x.into(), area.y.into(), area.right().into(), area.bottom().into()));
    // AT-SPI has the words of a value only as a run of text, so they are given as the description too.
    let description = if value.is_empty() { description } else { value };
    if !description.is_empty() {
        node.set_description(description.as_str());
    }
    match *role {
        Role::Title | Role::Heading | Role::Button => {}
        Role::Text => node.set_value(name.as_str()),
        Role::DisabledButton => node.set_disabled(),
        Role::Toggle(is_on) | Role::Switch(is_on) => node.set_toggled(is_on.into()),
        Role::TextField => node.set_value(value.as_str()),
        Role::Slider([least, now, most]) => {
            node.set_value(value.as_str());
            node.set_min_numeric_value(least.into());
            node.set_numeric_value(now.into());
            node.set_max_numeric_value(most.into());
            node.add_action(Request::SetValue);
        }
    }
    if role.is_control() {
        node.add_action(Request::Focus);
    }
    if matches!(role, Role::Button | Role::Toggle(_) | Role::Switch(_)) {
        node.add_action(Request::Click);
    }
    node
}

#[cfg(test)]
mod tests {
    use super::*;
    use accesskit::Toggled;

    fn sample() -> Tree {
        let item = |key, role, name: &str, value: &str| Item {
            key,
            role,
            name: name.to_owned(),
            value: value.to_owned(),
            ..Item::default()
        };
        let items = vec![
            item(2, Role::Title, "Sound", ""),
            item(7, Role::Switch(true), "Mute", ""),
            item(5, Role::Slider([0, 40, 100]), "Music", "40%"),
        ];
        let mut tree = Tree::default();
        tree.show(&Reading { items, focus: Some(5) }, 2.0);
        tree
    }

    #[test]
    fn the_window_holds_the_items_in_order_with_their_states() {
        let TreeUpdate { nodes, focus, .. } = sample().update();
        let [(_, title), (_, mute), (_, music), (WINDOW, window)] = &nodes[..] else { panic!("{nodes:?}") };
        assert_eq!((window.children(), focus), (&[2, 7, 5].map(NodeId)[..], NodeId(5)));
        assert_eq!((title.role(), title.label()), (NodeRole::Heading, Some("Sound")));
        assert_eq!((mute.toggled(), mute.supports_action(Request::Click)), (Some(Toggled::True), true));
        assert_eq!((music.numeric_value(), music.description()), (Some(40.0), Some("40%")));
    }

    #[test]
    fn each_announcement_is_a_new_live_node_and_only_the_latest_stay() {
        let mut tree = sample();
        (0..6).for_each(|_| tree.say("Ann is here."));
        let live = tree.update().nodes.into_iter().filter(|(_, node)| node.live() == Some(Live::Polite));
        assert_eq!(live.map(|(id, _)| id.0 - WINDOW.0).collect::<Vec<_>>(), [3, 4, 5, 6]);
    }

    #[test]
    fn requests_become_wishes_for_what_is_there() {
        let action = |action, node, value: Option<f64>| {
            let (target_node, data) = (NodeId(node), value.map(ActionData::NumericValue));
            let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
            sample().wish_of(&request).map(|wish| wish.action)
        };
        assert_eq!([7, 9].map(|node| action(Request::Click, node, None)), [Some(Action::Press), None]);
        assert_eq!(
            [41.0, 0.0, 40.0, f64::NAN].map(|value| action(Request::SetValue, 5, Some(value))),
            [Some(Action::StepUp), Some(Action::StepDown), None, None]
        );
    }
}
