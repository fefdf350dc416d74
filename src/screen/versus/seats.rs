//! Who has each place at this device.

use crate::context::Context;
use crate::input::DeviceShare;
use crate::platform::{TextField, TextKind};
use crate::screen::settings::HandlingPage;
use crate::screen::{Next, Screen};
use crate::settings::{Hands, Set, limits};
use crate::words;
use cairnfall_records::{Person, Player};

/// In the settings, for a place that nobody of this device has.
const GUEST: &str = "-";

/// Whoever is playing, and then whoever last had each other place, or a guest.
pub fn people(count: usize, context: &Context) -> Vec<Player> {
    let (mut seated, here) = (vec![context.player()], context.library.people());
    let mut remembered = context.settings.remembered.seats.split_whitespace();
    for place in 1..count {
        let id = remembered.next().unwrap_or(GUEST);
        let person = here
            .iter()
            .map(Person::player)
            .find(|player| Hands::of(player).is(id) && !seated.contains(player));
        seated.push(person.unwrap_or_else(|| guest(place)));
    }
    seated
}

/// `Left keys, or gamepad 1`
pub fn devices(share: DeviceShare) -> String {
    match (share.keys(), share.gamepad().map(|pad| pad + 1)) {
        (_, None) => say!(seat_name_and_handling).to_owned(),
        (None, Some(pad)) => say!(seat_gamepad, pad),
        (Some(Set::LeftKeys), Some(pad)) => say!(seat_left_keys, pad),
        (Some(_), Some(pad)) => say!(seat_right_keys, pad),
    }
}

/// Replays and settings keep this name, in every language.
fn guest(place: usize) -> Player {
    Player::human(&format!("Guest {}", place + 1))
}

pub struct SeatPage {
    place: usize,
    seated: Vec<Player>,
    here: Vec<Person>,
    newcomer: TextField,
}

impl SeatPage {
    pub fn new(place: usize, seated: &[Player], context: &Context) -> Self {
        let newcomer = TextField::new(TextKind::Name, say!(seat_someone_new), limits::NAME);
        Self { place, seated: seated.to_vec(), here: context.library.people(), newcomer }
    }

    /// Someone who has another place swaps with whoever has this one. A guest cannot have the first.
    fn seat(&mut self, player: Player, context: &mut Context) -> Next {
        match self.seated.iter().position(|seated| *seated == player) {
            Some(0) if self.seated[self.place].key().is_none() => {
                context.ui.toast(say!(seat_first_is_taken, name = words::player_name(&player)));
                return Next::Stay;
            }
            Some(other) => self.seated.swap(other, self.place),
            None => self.seated[self.place] = player,
        }
        let id = |player: &Player| player.key().map_or(GUEST.to_owned(), |_| Hands::of(player).to_string());
        let earlier = context.settings.remembered.seats.split_whitespace().take(DeviceShare::MOST_PEOPLE - 1);
        let later =
            earlier.skip(self.seated.len() - 1).map(|id| id.chars().take(Hands::KEY_DIGITS).collect());
        context.settings.remembered.seats =
            self.seated[1..].iter().map(id).chain(later).collect::<Vec<_>>().join(" ");
        let first = self.here.iter().find(|person| Some(person.key()) == self.seated[0].key());
        if let Some(first) = first.filter(|first| first.key() != context.person().key()) {
            context.play_as(first.clone());
        }
        Next::Pop
    }

    /// Typing the name of someone who is here chooses them. A first player who has no name takes it.
    fn called(&mut self, name: &str, context: &mut Context) -> Option<Player> {
        let is_called = |person: &&Person| Player::human(person.name()).is(&Player::human(name));
        if let Some(known) = self.here.iter().find(is_called) {
            return Some(known.player());
        }
        if self.place == 0 && context.person().name().is_empty() {
            context.rename(name);
            return Some(context.player());
        }
        let mut person = Person::new(name, context.clock.entropy());
        let added = context.library.add_person(&mut person);
        context.or_toast(added)?;
        self.here.push(person.clone());
        Some(person.player())
    }
}

impl Screen for SeatPage {
    fn name(&self) -> &'static str {
        "seat"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        let (ui, own, mut chosen) = (&mut context.ui, self.seated[self.place].clone(), None);
        ui.page("seat", &words::player_name(&own));
        let sets_handling = ui.entry("handling", say!(seat_handling), say!(seat_handling_about), "");
        ui.heading(say!(seat_give_to));
        let is_offered =
            |player: &Player| *player != own && (own.key().is_some() || *player != self.seated[0]);
        for (index, player) in
            self.here.iter().map(Person::player).enumerate().filter(|(_, player)| is_offered(player))
        {
            if ui.entry(&format!("person-{index}"), &words::player_name(&player), "", "") {
                chosen = Some(player);
            }
        }
        if self.place > 0 && own.key().is_some() && ui.entry("guest", say!(seat_guest), "", "") {
            chosen = Some(guest(self.place));
        }
        let is_entered = ui.text_field("newcomer", say!(seat_someone_new), say!(name), &mut self.newcomer);
        let name = self.newcomer.text().trim().to_owned();
        let adds = ui.primary_button_if(!name.is_empty(), "add", say!(seat_add)) || is_entered;
        ui.note(say!(seat_names_about));
        if adds && !name.is_empty() {
            chosen = self.called(&name, context);
        }
        match chosen {
            Some(player) => self.seat(player, context),
            None if sets_handling => Next::push(HandlingPage::of(&own, context)),
            None => Next::Stay.or_back(context),
        }
    }
}
