//! Reading the summaries, and making those that stored games lack, in steps that each fit a frame.
//!
//! Nothing records how far it has come: a game is done once a page holds it.

use super::Library;
use super::space::Worth;
use crate::progress::page;
use crate::progress::survey::Survey;

const PAGES_A_STEP: usize = 8;
const HEADERS_A_STEP: usize = 200;
/// In ticks of one board, and what other things cost in the same unit.
const WORK_A_STEP: u64 = 20_000;
const WORK_TO_LOOK: u64 = 20;
const WORK_TO_OPEN: u64 = 1_000;

/// How far [`Library::catch_up`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CatchingUp {
    /// There are summaries yet to be read.
    Reading,
    /// All are read, and the stored games are being looked through for more.
    Looking,
    /// Some lacked one, and are being played again.
    Adding,
    Done,
}

/// One time through.
#[derive(Default)]
pub struct Pass {
    survey: Option<Survey>,
    has_added: bool,
    /// Summaries made since the last write. A kill costs only the time to make them again.
    unwritten: usize,
}

impl Library {
    /// Does a few milliseconds of the work that makes [`Self::history`] quick and complete. Once it is done, a
    /// further call begins to look for what other windows have added.
    pub fn catch_up(&mut self) -> CatchingUp {
        let mut pass = self.pass.take().unwrap_or_else(|| self.begin_pass());
        let state = self.step(&mut pass);
        self.pass = (state != CatchingUp::Done).then_some(pass);
        state
    }

    /// Whether games have come, as from a records file, that [`Self::catch_up`] has yet to look at.
    pub fn is_behind(&self) -> bool {
        self.pass.is_some() || self.catalogue.has_unsurveyed()
    }

    fn begin_pass(&mut self) -> Pass {
        // Someone new, or a new name, can be who played an old game.
        let people = self.people();
        if people != self.people_surveyed {
            self.people_surveyed = people;
            self.catalogue.survey_again();
        }
        self.list_diaries();
        self.catalogue.read_some(&*self.storage, 0);
        Pass::default()
    }

    fn step(&mut self, pass: &mut Pass) -> CatchingUp {
        if !self.diaries.is_read() {
            self.diaries.read(&*self.storage, PAGES_A_STEP);
            return CatchingUp::Reading;
        }
        if !self.catalogue.is_read() {
            self.read_ahead(HEADERS_A_STEP);
            return CatchingUp::Looking;
        }
        let is_over = self.survey_some(pass);
        if is_over || pass.unwritten >= page::FULL {
            pass.unwritten = 0;
            // What does not fit is shown all the same, and its replays stay.
            _ = self.store_summaries(Worth::Lasting);
        }
        match () {
            () if is_over => CatchingUp::Done,
            () if pass.has_added => CatchingUp::Adding,
            () => CatchingUp::Looking,
        }
    }

    /// True once no game is left.
    fn survey_some(&mut self, pass: &mut Pass) -> bool {
        let mut work = WORK_A_STEP;
        while work > 0 {
            if let Some(survey) = &mut pass.survey {
                let mut parts = survey.advance(&mut work);
                parts.retain(|part| self.people.borrow().with_key(part.person).is_some());
                pass.unwritten += parts.len();
                pass.survey.take_if(|survey| survey.is_done());
                self.take_in(parts);
            } else {
                let Some(file) = self.catalogue.next_to_survey() else { return true };
                pass.survey = self.survey(&file);
                pass.has_added |= pass.survey.is_some();
                work = work.saturating_sub(if pass.survey.is_some() { WORK_TO_OPEN } else { WORK_TO_LOOK });
            }
        }
        false
    }
}
