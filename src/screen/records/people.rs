//! Who is playing, when several people share a device.

use crate::context::Context;
use crate::platform::{TextField, TextKind};
use crate::screen::{NameField, Next, Screen};
use crate::settings::limits;
use crate::ui::{Answer, Question};
use crate::words;
use cairnfall_records::{Person, Player};

pub struct People {
    name: NameField,
    /// All but whoever is playing, the latest first.
    others: Vec<Person>,
    /// Names on games from before there were people. They show on request.
    earlier_names: Vec<String>,
    shows_earlier_names: bool,
    newcomer: TextField,
    is_asking_to_remove: bool,
}

impl People {
    pub fn new(context: &mut Context) -> Self {
        let mut others = context.library.people();
        others.retain(|person| person.key() != context.person().key());
        Self {
            name: NameField::new(context),
            others,
            earlier_names: context.library.names_without_people(),
            shows_earlier_names: false,
            newcomer: TextField::new(TextKind::Name, say!(people_someone_new), limits::NAME),
            is_asking_to_remove: false,
        }
    }

    /// Typing the name of someone who is here chooses them.
    fn called(&self, name: &str, context: &Context) -> Person {
        let mut here = self.others.iter().chain([context.person()]);
        let known = here.find(|person| Player::human(person.name()).is(&Player::human(name)));
        known.cloned().unwrap_or_else(|| Person::new(name, context.clock.entropy()))
    }

    fn choose(&mut self, context: &mut Context) -> Option<Person> {
        let (ui, mut chosen, mut typed) = (&mut context.ui, None, None);
        ui.heading(say!(people_someone_else));
        for (index, person) in self.others.iter().enumerate() {
            if ui.entry(&format!("person-{index}"), &words::player_name(&person.player()), "", "") {
                chosen = Some(person.clone());
            }
        }
        for (index, name) in self.earlier_names.iter().enumerate().filter(|_| self.shows_earlier_names) {
            if ui.entry(&format!("earlier-{index}"), &words::shown_name(name), say!(people_take_name), "") {
                chosen = Some(Person::new(name, context.clock.entropy()));
            }
        }
        if !self.shows_earlier_names && !self.earlier_names.is_empty() {
            self.shows_earlier_names = ui.button("earlier", say!(people_earlier_names));
        }
        let is_entered = ui.text_field("newcomer", say!(people_someone_new), say!(name), &mut self.newcomer);
        if self.newcomer.text().trim().is_empty() {
            ui.disabled_button("add", say!(people_add));
        } else if ui.primary_button("add", say!(people_add)) || is_entered {
            typed = Some(self.newcomer.text());
        }
        chosen.or(typed.map(|name| self.called(name, context)))
    }

    fn confirm_removal(&mut self, context: &mut Context) -> Next {
        let title = say!(people_remove_question, name = words::player_name(&context.player()));
        let mut detail =
            say!(sentences, first = say!(people_remove_detail), second = say!(progress_goes_with_person));
        if context.clubs.model.of(context.person().key()).next().is_some() {
            detail = say!(sentences, first = detail, second = say!(club_goes_with_person));
        }
        let answer = context.ui.ask(&Question {
            title: &title,
            detail: &detail,
            safe: say!(people_keep),
            drastic: say!(people_remove),
        });
        self.is_asking_to_remove = answer.is_none();
        if answer == Some(Answer::Drastic) {
            let removed = context.library.remove_person(&context.person().clone());
            if context.or_toast(removed).is_some() {
                context.play_as(self.others[0].clone());
                *self = Self::new(context);
            }
        }
        Next::Stay
    }
}

impl Screen for People {
    fn name(&self) -> &'static str {
        "players"
    }

    fn menu(&mut self, context: &mut Context) -> Next {
        if self.is_asking_to_remove {
            return self.confirm_removal(context);
        }
        context.ui.page("people", say!(people_title));
        let is_entered = self.name.show(context);
        context.ui.note(say!(people_rename_note));
        let is_done = context.ui.primary_button("done", say!(done)) || is_entered;
        if let Some(person) = self.choose(context) {
            context.play_as(person);
            return Next::Pop;
        }
        if !self.others.is_empty() {
            let label = say!(people_remove_from_device, name = words::player_name(&context.player()));
            self.is_asking_to_remove = context.ui.button("remove", &label);
        }
        if is_done { Next::Pop } else { Next::Stay.or_back(context) }
    }
}
