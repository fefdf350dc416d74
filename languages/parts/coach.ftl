## The coach, in the replay viewer

# What the coach goes by in this mode. One short line each.
coach_for_attack = Judged by attack.
coach_for_points = Judged by points.
coach_for_rows = Judged by fewest pieces and presses.
coach_for_garbage = Judged by fewest pieces to dig out.
# "It" is the move that was played.
coach_cost_attack =
    { $count ->
        [one] It cost about { $count } row of attack.
       *[other] It cost about { $count } rows of attack.
    }
coach_cost_pieces =
    { $count ->
        [one] It cost about { $count } piece.
       *[other] It cost about { $count } pieces.
    }
# $points is a multiple of 50.
coach_cost_points = It cost about { $points } points.
# The key of a chart: three on one line, so one short word each. Faults are finesse faults.
coach_key_height = Height { $height }
coach_key_attack = Attack { $attack }
coach_key_faults = Faults { $faults }

## Puzzles made from the player's own costly moves

deck_title = Your puzzles
# $mode is such as "Sprint" or "Versus". "Your game: { $mode }" will do.
deck_from = From your { $mode } game
deck_prompt = Find a better move than you made here.
# Puzzles still to do. Beside the well, in capitals: at most 8 letters.
deck_left = PUZZLES
deck_best = That is the coach's move.
deck_as_good = That is as good as the coach's move.
deck_repeated = That is what you played in the game.
deck_worse = The coach has a better move.
deck_next = Next puzzle
deck_all_done = All done for now.
# Two labels. The value of each is one of the three messages after them.
deck_comes_back = This one comes back
deck_next_due = Next puzzle due
deck_in_minutes =
    { $count ->
        [one] in { $count } minute
       *[other] in { $count } minutes
    }
deck_in_hours =
    { $count ->
        [one] in { $count } hour
       *[other] in { $count } hours
    }
deck_in_days =
    { $count ->
        [one] in { $count } day
       *[other] in { $count } days
    }
deck_retired = This puzzle will not come back.
deck_due =
    { $count ->
        [one] { $count } puzzle is due.
       *[other] { $count } puzzles are due.
    }
deck_reading = The coach is reading your games…
deck_empty = No puzzles yet. Play a game!
deck_all_solved = You have learned them all.
deck_how = After each of your games, except Zen and Practice, the coach picks the moves that cost most and sets them here for another try.
# $count is 4.
deck_rules = A puzzle comes back after longer and longer breaks, until you get it right { $count } times in a row.
# Labels of two counts of puzzles.
deck_learning = Being learned
deck_solved = Learned
