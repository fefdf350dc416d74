//! What each chapter and lesson is called, and what it teaches.

use cairnfall_training::lessons::{Chapter, Lesson};

pub fn chapter_title(chapter: Chapter) -> &'static str {
    match chapter {
        Chapter::Basics => say!(lesson_chapter_basics),
        Chapter::Stacking => say!(lesson_chapter_stacking),
        Chapter::Wells => say!(lesson_chapter_wells),
        Chapter::Digging => say!(lesson_chapter_digging),
        Chapter::Tucks => say!(lesson_chapter_tucks),
        Chapter::Finesse => say!(lesson_chapter_finesse),
        Chapter::TSpins => say!(lesson_chapter_t_spins),
        Chapter::BackToBack => say!(lesson_chapter_back_to_back),
        Chapter::Combos => say!(lesson_chapter_combos),
        Chapter::Defence => say!(lesson_chapter_defence),
        Chapter::PerfectClears => say!(lesson_chapter_perfect_clears),
        Chapter::Openers => say!(lesson_chapter_openers),
    }
}

pub fn lesson_title(lesson: &Lesson) -> &'static str {
    title_and_tip(lesson).0
}

pub fn lesson_tip(lesson: &Lesson) -> &'static str {
    title_and_tip(lesson).1
}

fn title_and_tip(lesson: &Lesson) -> (&'static str, &'static str) {
    match lesson.id {
        "gap" => (say!(lesson_gap), say!(lesson_gap_tip)),
        "turn" => (say!(lesson_turn), say!(lesson_turn_tip)),
        "both-ways" => (say!(lesson_both_ways), say!(lesson_both_ways_tip)),
        "hold" => (say!(lesson_hold), say!(lesson_hold_tip)),
        "double" => (say!(lesson_double), say!(lesson_double_tip)),
        "level" => (say!(lesson_level), say!(lesson_level_tip)),
        "steps" => (say!(lesson_steps), say!(lesson_steps_tip)),
        "ahead" => (say!(lesson_ahead), say!(lesson_ahead_tip)),
        "low" => (say!(lesson_low), say!(lesson_low_tip)),
        "quad" => (say!(lesson_quad), say!(lesson_quad_tip)),
        "save" => (say!(lesson_save), say!(lesson_save_tip)),
        "lid" => (say!(lesson_lid), say!(lesson_lid_tip)),
        "well" => (say!(lesson_well), say!(lesson_well_tip)),
        "holes" => (say!(lesson_holes), say!(lesson_holes_tip)),
        "lean" => (say!(lesson_lean), say!(lesson_lean_tip)),
        "buried" => (say!(lesson_buried), say!(lesson_buried_tip)),
        "deep" => (say!(lesson_deep), say!(lesson_deep_tip)),
        "slide" => (say!(lesson_slide), say!(lesson_slide_tip)),
        "ledge" => (say!(lesson_ledge), say!(lesson_ledge_tip)),
        "s-spin" => (say!(lesson_s_spin), say!(lesson_s_spin_tip)),
        "z-spin" => (say!(lesson_z_spin), say!(lesson_z_spin_tip)),
        "j-spin" => (say!(lesson_j_spin), say!(lesson_j_spin_tip)),
        "wall" => (say!(lesson_wall), say!(lesson_wall_tip)),
        "tap-back" => (say!(lesson_tap_back), say!(lesson_tap_back_tip)),
        "wall-turn" => (say!(lesson_wall_turn), say!(lesson_wall_turn_tip)),
        "t-mini" => (say!(lesson_t_mini), say!(lesson_t_mini_tip)),
        "t-single" => (say!(lesson_t_single), say!(lesson_t_single_tip)),
        "t-double" => (say!(lesson_t_double), say!(lesson_t_double_tip)),
        "t-roof" => (say!(lesson_t_roof), say!(lesson_t_roof_tip)),
        "t-triple" => (say!(lesson_t_triple), say!(lesson_t_triple_tip)),
        "t-hook" => (say!(lesson_t_hook), say!(lesson_t_hook_tip)),
        "two-quads" => (say!(lesson_two_quads), say!(lesson_two_quads_tip)),
        "mix" => (say!(lesson_mix), say!(lesson_mix_tip)),
        "link" => (say!(lesson_link), say!(lesson_link_tip)),
        "same-roof" => (say!(lesson_same_roof), say!(lesson_same_roof_tip)),
        "stairs" => (say!(lesson_stairs), say!(lesson_stairs_tip)),
        "two-wide" => (say!(lesson_two_wide), say!(lesson_two_wide_tip)),
        "four-wide" => (say!(lesson_four_wide), say!(lesson_four_wide_tip)),
        "long-combo" => (say!(lesson_long_combo), say!(lesson_long_combo_tip)),
        "cancel" => (say!(lesson_cancel), say!(lesson_cancel_tip)),
        "stall" => (say!(lesson_stall), say!(lesson_stall_tip)),
        "timing" => (say!(lesson_timing), say!(lesson_timing_tip)),
        "return" => (say!(lesson_return), say!(lesson_return_tip)),
        "empty" => (say!(lesson_empty), say!(lesson_empty_tip)),
        "five" => (say!(lesson_five), say!(lesson_five_tip)),
        "four-rows" => (say!(lesson_four_rows), say!(lesson_four_rows_tip)),
        "tki" => (say!(lesson_tki), say!(lesson_tki_tip)),
        "dt" => (say!(lesson_dt), say!(lesson_dt_tip)),
        "pc-opener" => (say!(lesson_pc_opener), say!(lesson_pc_opener_tip)),
        "wide-start" => (say!(lesson_wide_start), say!(lesson_wide_start_tip)),
        _ => ("", ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn every_chapter_and_lesson_has_words_of_its_own() {
        let lessons = Lesson::all().flat_map(|lesson| [lesson_title(lesson), lesson_tip(lesson)]);
        let mut seen = BTreeSet::from([""]);
        for words in lessons.chain(Chapter::ALL.map(chapter_title)) {
            assert!(seen.insert(words), "{words:?} is missing or said twice");
        }
    }
}
