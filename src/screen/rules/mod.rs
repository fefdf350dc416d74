//! Choosing, reading, changing, keeping and sending rules.
//!
//! [`Chooser`] and [`Sheet`] are screens, and also pages that a room shows while it runs on.

mod chooser;
mod editor;
mod naming;
mod option;
mod received;
mod sheet;
mod steps;
mod table;

pub use chooser::Chooser;
pub use received::Received;
pub use sheet::Sheet;

use super::Next;
use crate::context::Context;
use crate::ui::Ui;
use crate::words;
use cairnfall_netplay::Terms;
use cairnfall_records::Rulebook;
use cairnfall_rules::{Board, Dial, DialGroup, RuleSet};

/// Each with the id of its tab.
const GROUPS: [(&str, DialGroup); 5] = [
    ("falling", DialGroup::Falling),
    ("pieces", DialGroup::Pieces),
    ("attack", DialGroup::Attack),
    ("combos", DialGroup::Combos),
    ("garbage", DialGroup::Garbage),
];

/// Each remembers rules of its own, so a match under Surge does not take a Sprint off the leaderboard.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Alone,
    Match,
}

impl Use {
    fn chosen(self, context: &Context) -> Rulebook {
        match self {
            Self::Alone => {
                let (rules, shelf) = (context.rules(), context.shelf());
                let own = shelf.with_rules(&rules).filter(|_| rules.preset().is_none());
                own.cloned().unwrap_or(Rulebook::new("", rules, Rulebook::default().first_to))
            }
            Self::Match => of_terms(&context.usual_terms()),
        }
    }

    fn remember(self, book: &Rulebook, context: &mut Context) {
        let last = &mut context.settings.remembered;
        match self {
            Self::Alone => last.solo_rules = book.rules,
            Self::Match => (last.match_rules, last.first_to) = (book.rules, Some(book.first_to)),
        }
    }
}

/// One row of the open pane, which names the chosen rules and leads to the chooser.
pub fn line(purpose: Use, context: &mut Context) -> Next {
    let book = purpose.chosen(context);
    let name = match purpose {
        Use::Alone => context.rules_name(&book.rules),
        Use::Match => context.match_rules_name(&book),
    };
    row(&mut context.ui, &name, &book.rules).then(|| Chooser::new(purpose, book, context)).into()
}

/// The same for rules that are settled: it leads to their details.
pub fn settled_line(rules: &RuleSet, first_to: Option<u8>, context: &mut Context) -> Next {
    let sheet = Sheet::of(*rules, first_to);
    let name = sheet.title(context);
    row(&mut context.ui, &name, rules).then_some(sheet).into()
}

/// Returns whether it was pressed.
pub fn row(ui: &mut Ui, name: &str, rules: &RuleSet) -> bool {
    let about = if rules.preset().is_some() { String::new() } else { words::rules::about(rules) };
    ui.entry("rule-set", say!(terms_rules), &about, name)
}

pub fn of_terms(terms: &Terms) -> Rulebook {
    Rulebook::new("", narrowed(terms.rule_set, terms.rules.previews, terms.rules.half_turns), terms.first_to)
}

pub fn of_board(board: &Board) -> RuleSet {
    narrowed(*board.rule_set(), board.rules().previews, board.rules().half_turns)
}

/// What holds where a match's own options, as `--previews` and older games have them, take away from its rules.
fn narrowed(rules: RuleSet, previews: u8, half_turns: bool) -> RuleSet {
    let limits = [(Dial::Previews, previews.into()), (Dial::HalfTurns, half_turns.into())];
    limits
        .into_iter()
        .fold(rules, |rules, (dial, most)| rules.with(dial, rules.get(dial).min(most)).unwrap_or(rules))
}

/// A page remembers how far it was scrolled, but that was with other rules on it.
fn start_at_top(ui: &mut Ui) {
    let top = ui.row(0.0);
    ui.start_page_at(top);
}

/// Those of a group that have a row each, and no cell in its table.
fn listed(group: DialGroup) -> impl Iterator<Item = Dial> {
    Dial::all().filter(move |&dial| dial.spec().group == group && !table::has(dial))
}
