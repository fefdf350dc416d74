## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = First steps
lesson_gap = Fill the gap
lesson_gap_tip = Move each piece over its outline and drop it. A full row clears.
lesson_turn = Turn to fit
lesson_turn_tip = Turn each piece until it matches a gap, then drop it.
lesson_both_ways = Both ways
lesson_both_ways_tip = Pieces turn both ways. One turn left does the work of three turns right.
lesson_hold = Save for later
lesson_hold_tip = The S does not fit yet. Hold it, and play the O first.
lesson_double = Two at once
lesson_double_tip = Two pieces of a kind can make a block. Clear both rows together.

lesson_chapter_stacking = Flat stacking
lesson_level = Stay level
lesson_level_tip = Lay pieces flat, side by side. Never cover an empty cell.
lesson_steps = Use the steps
lesson_steps_tip = S and Z leave holes on flat ground. Rest them on a step.
lesson_ahead = Look ahead
lesson_ahead_tip = Watch the next pieces, and leave a step for the S and the Z.
lesson_low = Keep it low
lesson_low_tip = Now the pieces fall by themselves. Fill the lowest places first.

lesson_chapter_wells = Quads
lesson_quad = First quad
lesson_quad_tip = Fill all but one column, then drop the I into it.
lesson_save = Save the I
lesson_save_tip = Hold the I until four rows are ready for it.
lesson_lid = Lift the lid
lesson_lid_tip = The open column is covered. Clear the rows above it first.
lesson_well = Build a quad
lesson_well_tip = Stack nine columns flat, and keep the last one open for an I.

lesson_chapter_digging = Digging
lesson_holes = Hole by hole
lesson_holes_tip = Clear garbage from the top down. Each row opens the next hole.
# Tilt a piece away from a hole.
lesson_lean = Lean away
lesson_lean_tip = Turn each piece so that what is left of it does not cover the next hole.
lesson_buried = Buried hole
lesson_buried_tip = Clear the rows that cover the hole, then dig.
lesson_deep = Dig deep
lesson_deep_tip = Find the next hole before you place a piece, and keep it open.

lesson_chapter_tucks = Tucks and spins
lesson_slide = Slide under
lesson_slide_tip = Soft drop to the floor, then slide under the roof.
lesson_ledge = Under the ledge
lesson_ledge_tip = Soft drop the J, then slide its tail under the ledge.
lesson_s_spin = S-spin
lesson_s_spin_tip = Stand the S up, soft drop it into the gap, then turn it again.
lesson_z_spin = Z-spin
lesson_z_spin_tip = Place the O first. Then stand the Z up, soft drop it and turn it into the gap.
lesson_j_spin = J-spin
lesson_j_spin_tip = The J cannot fall into this gap. Soft drop it upright, then turn it in.

lesson_chapter_finesse = Finesse
lesson_wall = To the wall
lesson_wall_tip = Keep a direction pressed to reach the wall in one move.
lesson_tap_back = Tap back
lesson_tap_back_tip = To land beside a wall, go all the way to it, then tap back once.
lesson_wall_turn = Wall, then turn
lesson_wall_turn_tip = Turn before you move to land against the wall. Turn at the wall to land a little way from it.

lesson_chapter_t_spins = T-spins
lesson_t_mini = Mini T-spin
lesson_t_mini_tip = Lay the L flat on the right. Soft drop the T at the left wall, then turn it into the gap.
lesson_t_single = T-spin single
lesson_t_single_tip = Soft drop the T upright into the slot, then turn it under the roof.
lesson_t_double = T-spin double
lesson_t_double_tip = Turn the T into the slot so that it points down. The turn must be its last move.
lesson_t_roof = Build the roof
lesson_t_roof_tip = A slot needs a roof over one corner. Make it with the S.
lesson_t_triple = T-spin triple
lesson_t_triple_tip = Slide the T flat under the roof, then turn it. It kicks down into the slot.
# A hook-shaped roof.
lesson_t_hook = Build the hook
lesson_t_hook_tip = Fill the outlines to make a tall slot with a roof, then spin the T in.

lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Two quads
lesson_two_quads_tip = Make two quads with no lesser clear between them.
lesson_mix = Spin, then quad
lesson_mix_tip = T-spins and quads share one chain. Spin the T to open the way for the I.
# A link of a chain.
lesson_link = Small link
lesson_link_tip = Even a mini T-spin keeps the chain alive. Use one between the quads.
lesson_same_roof = Chain of three
lesson_same_roof_tip = Make two T-spin doubles, then a quad. Clear nothing in between.

lesson_chapter_combos = Combos
lesson_stairs = First combo
lesson_stairs_tip = Clear a row with every piece to build a combo.
# A gap two columns wide.
lesson_two_wide = Two wide
lesson_two_wide_tip = In a narrow gap, nearly any piece can clear a row. Keep the combo going.
# A gap four columns wide.
lesson_four_wide = Four wide
lesson_four_wide_tip = Each piece fills one row of this gap. Leave a shape that suits the next piece.
lesson_long_combo = Long combo
lesson_long_combo_tip = Plan two pieces ahead, and use hold when one does not fit.

lesson_chapter_defence = Defence
lesson_cancel = Cancel it
lesson_cancel_tip = Garbage is coming. Attack before it rises to cancel it.
lesson_stall = Buy time
lesson_stall_tip = Garbage waits while every piece clears a row. Keep clearing until the I comes.
lesson_timing = Wait for it
lesson_timing_tip = Save your T-spin until the garbage is on its way.
lesson_return = Send it back
lesson_return_tip = Let the garbage rise, keep its hole open, and clear it with the I.

lesson_chapter_perfect_clears = Perfect clears
lesson_empty = Leave nothing
lesson_empty_tip = Fit all three pieces into the two rows to empty the well.
lesson_five = Five pieces
lesson_five_tip = Five pieces fill two rows exactly. Keep them all lying low.
lesson_four_rows = Four rows
lesson_four_rows_tip = Stay within four rows. One piece is spare, so use hold.

lesson_chapter_openers = Openers
# TKI is a name. An opener is a planned start to a game.
lesson_tki = TKI opener
lesson_tki_tip = Lay the I flat and hold the T. Fill the outlines, then make a T-spin double.
lesson_pc_opener = Perfect start
lesson_pc_opener_tip = Fill the outlines, then close the gap between them to empty the well.
lesson_wide_start = Four-wide opener
lesson_wide_start_tip = Build the tower, then clear a row with every piece in the gap beside it.
