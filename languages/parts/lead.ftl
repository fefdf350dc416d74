## Skins and live figures

# How the cells are drawn.
display_skin = Skin
skin_stone = Stone
skin_flat = Flat
skin_high_contrast = High contrast
display_background = Background
background_night = Night sky
# One dark colour.
background_plain = Plain
# The live statistics.
display_figures = Figures beside the well
# Two tabs.
figures_alone = Alone
figures_in_a_match = In a match
figures_note = VS score counts attack and garbage cleared. Finesse is the share of pieces placed with the fewest presses.
# These four have at most 18 letters. Players also say KPP for key presses per piece.
gauge_versus_score = VS score
gauge_keys_a_piece = Keys a piece
gauge_combo = Combo
gauge_back_to_back = Back-to-back
# The same beside the well, in capitals: at most 8 letters. APM, VS, KPP and B2B will do where players say them.
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = COMBO
well_back_to_back = B2B
# A value of report_figures_of: the totals of all its rounds.
report_whole_match = Whole match
# Like callout_t_spin, for another piece. $piece is its letter, such as S.
callout_spin = { $piece }-SPIN
# A long back-to-back chain breaks and sends this many rows. Use the word of the Surge rules.
callout_surge = SURGE +{ $count }
# By any piece.
breakdown_mini_spins = Mini spins
