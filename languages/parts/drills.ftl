## The first minute: a newcomer learns the controls by playing

first_title = Learn to play
first_about = One minute, one step at a time
first_step = Step { $step } of { $steps }
first_gestures_step = Gestures: step { $step } of { $steps }
# $left, $right and $key name keys or gamepad buttons, such as "Left", "Space" or "A".
# Dots mark the cells where the piece should go.
first_move_keys = Press { $left } or { $right } to move the piece over the dots.
first_turn_keys = Press { $key } to turn it until it matches the dots.
first_drop_keys = Press { $key } to drop it.
first_hold_keys = This one does not fit. Press { $key } to hold it for later.
# The touch button to use has a glowing ring.
first_move_buttons = Tap the lit button to move the piece over the dots.
first_turn_buttons = Tap the lit button to turn it until it matches the dots.
first_drop_buttons = Tap the lit button to drop it.
first_hold_buttons = This one does not fit. Tap the lit button to hold it for later.
first_move_gestures = Drag sideways to move the piece over the dots.
first_turn_gestures = Tap the screen to turn it until it matches the dots.
first_drop_gestures = Flick down to drop it.
first_hold_gestures = This one does not fit. Flick up to hold it for later.
# $control is the name of one, such as "Hard drop".
first_unbound = Nothing is set for “{ $control }”. Choose a key or button in Settings.
first_again = Nearly! Once more.
first_skip = Skip
first_gestures_title = Now try gestures
first_gestures_about = You can also play with no buttons, by dragging and flicking.
first_gestures_try = Try gestures
first_keep_buttons = Keep the buttons
first_choose = Which do you prefer?
first_done = You are ready
first_done_about = In a game the pieces fall by themselves. Clear rows, and never let the stack reach the top.

## Drills: exercises without end

drills_title = Drills
drills_about = Exercises without end, and a daily puzzle
# Placing each piece with the fewest presses.
drills_finesse = Finesse
drills_finesse_about = Cover the dots with the fewest presses
# A combo played in a shaft that is four cells wide.
drills_four_wide = Four-wide
drills_four_wide_about = Clear a row with every piece
drills_slots = T-spin slots
drills_slots_about = Singles, then doubles, then triples
drills_perfect = Perfect clears
drills_perfect_about = Empty the well. There is always a way
# Successes in a row. At most 8 letters.
drills_streak = STREAK
# For a screen reader.
drills_streak_is = Streak: { $count }
drills_best = Best: { $count }
# $presses is a list, such as "Turn right, Move left, Hard drop".
drills_fewest = Fewest presses: { $presses }
# Only punctuation: it joins the items of that list.
drills_list = { $first }, { $second }
drills_no_row = That cleared no row.
drills_dead_end = Neither piece can clear a row from there.
drills_excused = That one needed a left turn. Here is another.
# Gives up this exercise for a new one.
drills_another = Another one
drills_daily = Daily puzzle
drills_daily_about = One perfect clear, the same for everyone today
drills_daily_of = Puzzle of { $date }
# The number of this attempt. At most 8 letters.
drills_try = TRY
# Days in a row with the puzzle solved. At most 8 letters.
drills_days = DAYS
drills_solved = Solved
drills_solved_in =
    { $count ->
        [one] Solved in { $count } try.
       *[other] Solved in { $count } tries.
    }
drills_days_in_a_row =
    { $count ->
        [one] Your streak is { $count } day.
       *[other] Your streak is { $count } days.
    }
drills_next_in =
    { $count ->
        [one] The next puzzle comes within { $count } hour.
       *[other] The next puzzle comes within { $count } hours.
    }
drills_new_day = A new puzzle is out. This one still counts for its own day.
drills_today = Today's puzzle
drills_share = Share this puzzle
