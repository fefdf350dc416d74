## Challenges: a position, a few pieces and a goal

challenge_title = Challenge
challenge_goal_rows =
    { $count ->
        [one] Clear { $count } row
       *[other] Clear { $count } rows
    }
challenge_goal_garbage =
    { $count ->
        [one] Clear { $count } row of garbage
       *[other] Clear { $count } rows of garbage
    }
challenge_goal_perfect = Empty the well
# $rows is 1 to 4.
challenge_goal_clear =
    { $rows ->
        [1] Make a single
        [2] Make a double
        [3] Make a triple
       *[other] Make a quad
    }
# $rows is 1 to 3, or 0 for any.
challenge_goal_spin =
    { $rows ->
        [1] Make a T-spin single
        [2] Make a T-spin double
        [3] Make a T-spin triple
       *[other] Clear with a T-spin
    }
challenge_goal_mini =
    { $rows ->
        [1] Make a mini T-spin single
        [2] Make a mini T-spin double
       *[other] Clear with a mini T-spin
    }
challenge_goal_combo = Reach combo ×{ $count }
challenge_goal_back_to_back =
    { $count ->
        [one] Make { $count } back-to-back clear
       *[other] Chain { $count } back-to-back clears
    }
challenge_goal_cancel =
    { $count ->
        [one] Cancel { $count } row of garbage
       *[other] Cancel { $count } rows of garbage
    }
challenge_goal_outlines = Fill the outlines
challenge_goal_place = Place every piece
# Only punctuation. $goal is one of the above.
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = No holes
challenge_no_faults = No finesse faults
# The stack's height, in rows.
challenge_height = No higher than { $count }
# Pieces still to place. At most 8 letters.
challenge_left = LEFT
challenge_done = Done!
challenge_failed = Not yet
challenge_topped_out = The stack reached the top.
challenge_out_of_pieces = There are no pieces left.
challenge_out_of_time = The time ran out.
challenge_out_of_reach = The pieces left cannot reach the goal.
challenge_off_outline = That does not match the outlines.
challenge_hole = That left a hole.
challenge_too_high = The stack is too high.
challenge_fault = That took more presses than it needed.
challenge_stars = Stars: { $count } of 3
challenge_star_no_undo = For the next star, do it with no undo.
challenge_star_finesse = For the next star, place each piece with the fewest presses.
challenge_star_no_hold = For the next star, do it without Hold.
challenge_star_pieces =
    { $count ->
        [one] For the next star, use only { $count } piece.
       *[other] For the next star, use at most { $count } pieces.
    }
challenge_star_seconds = For the next star, finish within { $count } s.
challenge_star_attack = For the next star, reach an attack of { $count }.
challenge_retry = Try again
# Plays the solution.
challenge_show = Show me
challenge_showing = Demonstration
# In a demonstration: keep the key down until the piece stops.
challenge_left_wall = All the way left
challenge_right_wall = All the way right
challenge_preparing = Preparing…
challenge_unsolved = No solution came with this challenge.
challenge_link_cut = This challenge link is cut short, so its end is missing.
challenge_link_damaged = This challenge link has been altered or damaged.
challenge_link_newer = This challenge is from a newer Cairnfall; update to open it.
challenge_link_long = That is too long to be a challenge link.
challenge_no_pieces = This challenge has no pieces.
challenge_full_row = This challenge has a row that is already full.
challenge_no_room = This challenge leaves no room for its first piece.
challenge_no_outlines = This challenge has no outlines to fill.
challenge_impossible = This challenge's pieces cannot reach its goal.

## The editor of challenges

editor_title = Editor
editor_about = Make a challenge, and send it to a friend
# Four tabs in a row: at most 8 letters each.
editor_paint = Paint
editor_pieces = Pieces
editor_goal = Goal
editor_send = Send
# Opens a fumen's page in the editor.
editor_edit = Edit
editor_erase = Erase
editor_chosen = { $name }, chosen
# A switch: paint places for pieces, not stones.
editor_outline = Outline
editor_use_keys = Paint with keys or gamepad
editor_keys_note = The arrows move, Enter or A paints, and Esc or B ends it.
# For a screen reader. $content is a piece's letter, "Garbage" or "Empty".
editor_cell = Column { $column }, row { $row }: { $content }
editor_outline_of = Outline, { $content }
editor_empty = Empty
editor_play = Play it
editor_queue = Pieces, in order
editor_not_a_piece = “{ $letter }” is not a piece. Use I, O, T, S, Z, J and L.
editor_too_many = Only the first { $count } pieces count.
editor_remove_piece = Remove the last piece
editor_held = Already held
editor_gravity = Gravity
# The value of a setting: no limit, no gravity, no held piece.
editor_none = None
editor_attack = Attack { $number }
editor_add_attack = Add incoming garbage
editor_remove = Remove
editor_rows = Rows
editor_hole = Hole in column
# How many pieces are placed before the garbage arrives.
editor_after = After piece
editor_count = How many
editor_limits = Limits
editor_seconds = Seconds
editor_height = Height
editor_name = Title
editor_name_hint = Optional
editor_solved = Your solution goes with it, as its demonstration.
editor_unsolved = Solve it yourself, and your friend gets a demonstration.
editor_copied = Copied. A friend can paste it into Cairnfall to play.
editor_paste = Paste a fumen
editor_clear = Clear all
editor_ask_clear = Clear this challenge?
editor_clear_warning = Its cells, pieces, goal and solution will be lost.
