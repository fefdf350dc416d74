//! The handling of people who have set their own.

use super::field::{Choice, Field, Number, OneOf, words};
use super::wanted::Wanted;
use super::{Settings, limits};
use cairnfall_controls::Handling;
use cairnfall_records::Player;
use serde_json::Value;

const LONGEST_ID: usize = 16;

/// Whose handling it is: the start of a person's key, which outlasts a change of name, or a guest's name.
#[derive(Clone, Debug, PartialEq)]
pub struct Hands(String);

impl Hands {
    /// A key is known by this many of its digits.
    pub const KEY_DIGITS: usize = 8;

    pub fn of(player: &Player) -> Self {
        let guest = || player.name().to_lowercase().replace(' ', "-").chars().take(LONGEST_ID).collect();
        Self(player.key().map_or_else(guest, |key| key.to_string()[..Self::KEY_DIGITS].to_owned()))
    }

    pub fn is(&self, id: &str) -> bool {
        self.0.eq_ignore_ascii_case(id)
    }
}

impl std::fmt::Display for Hands {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnHandling(Vec<(Hands, Handling)>);

impl Settings {
    /// Their own if they have one, and otherwise the device's.
    pub fn handling_of(&self, hands: &Hands) -> Handling {
        self.own_handling.0.iter().find(|own| own.0 == *hands).map_or(self.handling, |own| own.1)
    }

    pub fn has_own_handling(&self, hands: &Hands) -> bool {
        self.own_handling.0.iter().any(|own| own.0 == *hands)
    }

    /// At the limit, whoever set theirs longest ago goes back to the device's.
    pub fn set_own_handling(&mut self, hands: &Hands, handling: Handling) {
        let all = &mut self.own_handling.0;
        all.retain(|own| own.0 != *hands);
        all.drain(..(all.len() + 1).saturating_sub(limits::OWN_HANDLINGS));
        all.push((hands.clone(), handling));
    }
}

/// A line for each: who, then delay, repeat, cut, soft drop and guard, and then early turn, early hold and cancel
/// charge unless those are the defaults. It is left out of the file while it is empty.
impl Field for OwnHandling {
    fn get(&self) -> Value {
        if self.0.is_empty() { Value::Null } else { self.0.iter().map(line).collect() }
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        let lines = words(value);
        let all = lines.iter().map(|line| read(line)).collect::<Option<Vec<_>>>();
        self.0 = all.filter(|all| all.len() <= limits::OWN_HANDLINGS).ok_or(Wanted::Handlings)?;
        Ok(())
    }
}

fn line((Hands(id), handling): &(Hands, Handling)) -> String {
    let habits =
        |of: &Handling| format!(" {} {} {}", of.early_turn.name(), of.early_hold.name(), of.cancels_charge);
    let own = Some(habits(handling)).filter(|own| *own != habits(&Handling::default())).unwrap_or_default();
    let Handling { delay, repeat, cut, soft_drop, guard, .. } = handling;
    format!("{id} {delay} {repeat} {cut} {} {guard}{own}", words(&soft_drop.get()).concat())
}

fn read(line: &str) -> Option<(Hands, Handling)> {
    let (id, numbers) = line.trim().split_once(' ').filter(|(id, _)| id.chars().count() <= LONGEST_ID)?;
    let numbers: Vec<Value> = numbers.split_whitespace().map(Value::from).collect();
    let [delay, repeat, cut, soft_drop, guard, habits @ ..] = numbers.as_slice() else { return None };
    let mut handling = Handling::default();
    Number(&mut handling.delay, limits::DELAY).set(delay).ok()?;
    Number(&mut handling.repeat, limits::REPEAT).set(repeat).ok()?;
    Number(&mut handling.cut, limits::CUT).set(cut).ok()?;
    handling.soft_drop.set(soft_drop).ok()?;
    Number(&mut handling.guard, limits::GUARD).set(guard).ok()?;
    if !habits.is_empty() {
        let [early_turn, early_hold, cancels_charge] = habits else { return None };
        OneOf(&mut handling.early_turn).set(early_turn).ok()?;
        OneOf(&mut handling.early_hold).set(early_hold).ok()?;
        handling.cancels_charge.set(cancels_charge).ok()?;
    }
    Some((Hands(id.to_lowercase()), handling))
}
