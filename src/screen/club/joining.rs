//! Becoming a member, of a new club or by its link: a name, what will be shared, and one press.

use super::page::ClubPage;
use crate::context::Context;
use crate::draw::{Text, theme};
use crate::language::Told;
use crate::platform::{TextField, TextKind};
use crate::screen::{Next, Screen};
use crate::settings::limits;
use crate::ui::{Answer, Question};
use crate::words;
use cairnfall_club::ClubLink;
use cairnfall_identity::name;
use cairnfall_invite::Address;
use cairnfall_records::{Person, Player};

pub struct Joining {
    /// None to start a club.
    link: Option<ClubLink>,
    club_name: TextField,
    /// It renames nobody as it is typed in, since it may be someone else who has picked up the device.
    own_name: TextField,
    /// For a new club, once the publisher's have been read.
    relays: Option<Vec<Address>>,
    is_asking_who: bool,
    problem: Option<String>,
}

impl Joining {
    pub fn new(link: Option<ClubLink>, context: &Context) -> Self {
        let mut own_name = TextField::new(TextKind::Name, say!(name_field_label), limits::NAME);
        own_name.set_text(context.person().name());
        let club_name = TextField::new(TextKind::Name, say!(club_name_label), ClubLink::MAX_NAME);
        Self { link, club_name, own_name, relays: None, is_asking_who: false, problem: None }
    }

    fn name_given(&self) -> String {
        name::clean(self.own_name.text(), limits::NAME)
    }

    /// Finds who has that name here, and asks if it may be either a new name or a new person.
    fn submit(&mut self, context: &mut Context) -> Next {
        let name = self.name_given();
        if self.link.is_none() && name::clean(self.club_name.text(), limits::NAME).is_empty() {
            return self.refuse(say!(club_needs_name), context);
        } else if name.is_empty() {
            return self.refuse(say!(club_needs_own_name), context);
        }
        let is_called = |person: &Person| Player::human(person.name()).is(&Player::human(&name));
        if is_called(context.person()) {
            context.rename(&name);
        } else if let Some(person) = context.library.people().into_iter().find(is_called) {
            context.play_as(person);
        } else if context.person().name().is_empty() {
            context.rename(&name);
        } else {
            self.is_asking_who = true;
            return Next::Stay;
        }
        self.join(context)
    }

    fn ask_who(&mut self, context: &mut Context) -> Next {
        let (name, known) = (self.name_given(), words::player_name(&context.player()));
        let answer = context.ui.ask(&Question {
            title: &say!(club_who_question, name),
            detail: &say!(club_who_detail, name = known),
            safe: say!(people_someone_new),
            drastic: say!(club_who_renamed),
        });
        self.is_asking_who = answer.is_none();
        match answer {
            Some(Answer::Safe) => context.play_as(Person::new(&name, context.clock.entropy())),
            Some(Answer::Drastic) => context.rename(&name),
            _ => return Next::Stay,
        }
        self.join(context)
    }

    fn join(&mut self, context: &mut Context) -> Next {
        let new = || {
            ClubLink::new(
                self.club_name.text(),
                self.relays.clone().unwrap_or_default(),
                context.clock.entropy(),
            )
        };
        let link = match self.link.clone().map_or_else(new, Ok) {
            Ok(link) => link,
            Err(error) => return self.refuse(error, context),
        };
        let person = context.person().clone();
        if let Err(error) = context.clubs.model.join(&mut context.library, &link, &person) {
            return self.refuse(error, context);
        }
        context.keep_storage();
        let page = ClubPage::new(link.id());
        Next::replace(if self.link.is_none() { page.inviting() } else { page })
    }

    fn refuse(&mut self, problem: impl Told, context: &mut Context) -> Next {
        context.ui.announce(&*self.problem.insert(problem.told()));
        Next::Stay
    }
}

impl Screen for Joining {
    fn name(&self) -> &'static str {
        "join club"
    }

    fn update(&mut self, context: &mut Context) -> Next {
        super::load(context);
        if self.link.is_none() {
            self.relays = context.club_options().map(|options| options.relays());
        }
        let club = self.link.as_ref().and_then(|link| context.clubs.model.get(link.id()));
        let own = club.filter(|club| club.has(context.person().key()));
        own.map_or(Next::Stay, |club| Next::replace(ClubPage::new(club.id())))
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if self.is_asking_who {
            return self.ask_who(context);
        }
        let (ui, mut is_sent) = (&mut context.ui, false);
        ui.page("join-club", if self.link.is_some() { say!(club_join_title) } else { say!(club_start) });
        match &self.link {
            Some(link) => ui.prose(link.name(), Text::sized(26.0).heavy().centered().color(theme::ACCENT)),
            None => {
                is_sent = ui.text_field(
                    "club-name",
                    say!(club_name_label),
                    say!(club_name_hint),
                    &mut self.club_name,
                )
            }
        }
        is_sent |= ui.text_field("name", say!(name_field_label), say!(name_field_hint), &mut self.own_name);
        ui.paragraph(say!(club_consent));
        if let Some(problem) = &self.problem {
            ui.prose(problem, Text::NOTE.size(15.0).color(theme::DANGER));
        }
        let is_ready = self.link.is_some() || self.relays.is_some();
        let label = if self.link.is_some() { say!(club_join) } else { say!(club_create) };
        is_sent |= ui.primary_button_if(is_ready, "join", label);
        if is_sent && is_ready { self.submit(context) } else { Next::Stay.or_back(context) }
    }
}
