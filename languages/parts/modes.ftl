## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

# A mode in which rubble rises by the clock, and the longest time wins.
mode_survival = Survival
mode_survival_about = Outlast the rising rubble
# The modes Sprint and Dig, with their number of rows. Short.
mode_sprint_of = Sprint { $rows }
mode_dig_of = Dig { $rows }
mode_endless_dig = Endless Dig
# $count is 20 or 100.
mode_sprint_of_about =
    { $count ->
        [one] { $count } row against the clock
       *[other] { $count } rows against the clock
    }
# $count is 18 or 100.
mode_dig_of_about =
    { $count ->
        [one] Clear { $count } row of rubble
       *[other] Clear { $count } rows of rubble
    }
mode_endless_dig_about = Dig as deep as you can
# Read aloud for the choice of how many rows. $mode is Marathon, Sprint or Dig.
modes_length_of = Length of { $mode }
modes_marathon_level = Marathon’s starting level
# $rules is the name of a set of rules, such as Surge, or one that the player typed.
modes_unranked_under = Games under the rules “{ $rules }” are not ranked. The Daily Sprint keeps the Standard rules.
# The same of one game, as it starts and on its result. Short.
modes_game_unranked_under = Rules “{ $rules }”: not ranked
modes_progress_own_rules = Games under other rules than Standard are counted here, but left out of the charts.

# Beside the well, as short as TO DIG. Rows of rubble cleared so far.
well_dug = DUG
# Beside the well. The seconds until rubble rises. May be two short words.
well_next_row = NEXT ROW

# Of a game of Survival. $seconds is such as "1.25".
door_best_by_lasting = { $seconds } s longer than ever
door_short_by_lasting = { $seconds } s short of your best
door_best_by_rubble =
    { $count ->
        [one] { $count } row deeper than ever
       *[other] { $count } rows deeper than ever
    }
door_short_by_rubble =
    { $count ->
        [one] { $count } row short of your best
       *[other] { $count } rows short of your best
    }

# In place of mode_marathon_about, under a player's own rules.
mode_marathon_every_about =
    { $count ->
        [one] Faster every row
       *[other] Faster every { $count } rows
    }
mode_marathon_level_about = Score, and stay at one level
