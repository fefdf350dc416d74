## Choosing rules

# The three ready-made sets of rules. Each is a name of one word, which is never inflected.
preset_standard = Standard
# As a wave or a current surges. Also the name of the large attack that these rules store up.
preset_surge = Surge
preset_gentle = Gentle
preset_standard_about = The usual game: it speeds up as you go, and four rows or a T-spin hit hardest.
preset_surge_about = For competitive play: every piece spins, combos multiply, and back-to-backs charge one big attack.
preset_gentle_about = Slow and steady: it never speeds up, there is time to slide a piece, and garbage is tidy.
# The name of rules that have been changed, and have no name of their own.
own_custom = Custom
# $preset is Standard, Surge or Gentle, here and below.
own_changes =
    { $count ->
        [one] { $preset } with { $count } change
       *[other] { $preset } with { $count } changes
    }
# $name is the name of some rules, here and below.
own_rules_named = Rules: { $name }
# Tells a screen reader which rules are chosen.
own_in_use = In use
# A heading.
own_yours = Your rules
own_unranked = Only games by the Standard rules go on the leaderboards.
# These four are buttons of half a row. The first opens the editor of rules.
own_change = Change…
own_details = Details
# Stores the rules under a name.
own_keep = Keep…
own_rename = Rename
own_open_file = Open a rules file
own_keep_and_use = Keep and use
# A heading over three buttons: Play alone, Versus CPU and Play a friend.
own_keep_and_play = Keep them and play
own_play_by = Play by these rules
own_keep_title = Name these rules
# The name of rules that came with none.
own_unnamed = My rules
# These two are the button that stores them.
own_keep_now = Keep
own_replace = Replace
own_name_taken = You have other rules of this name. These will take their place.
own_name_reserved = The game uses that name. Choose another.
own_kept = Kept in your rules as { $name }.
own_too_many = You can keep up to { $count } sets of rules. Delete one to make room.
own_unreadable = Your rules were stored by a newer version of the game, so they cannot be changed here.
own_delete_question = Delete { $name }?
own_delete_detail = Games that were played by these rules keep them.
own_copied = Copied. A friend can paste it into Cairnfall to play by these rules.
# "2 rows, not 4 rows"
own_instead = { $value }, not { $usual }
# Under a value that the player has changed. $value is what it was.
own_changed = Changed. { $preset } has: { $value }
own_editor_title = Change the rules
# Undoes every change.
own_reset = Back to { $preset }
own_reset_question = Undo every change?
own_reset_no = Keep changes
own_host_changed = The host has changed the rules to { $name }.
# Follows ready_needs_players. "Match" is the button dials_match.
own_needs_players_advice = Invite more, or add CPUs under Match.

## The values that rules are made of

# Six tabs, each a third of a row wide: at most 10 letters. "Falling" is how pieces fall.
dials_falling = Falling
dials_pieces = Pieces
dials_attack = Attack
dials_combos = Combos
dials_garbage = Garbage
# A contest of several rounds. Also the host's button for its length, teams and handicaps.
dials_match = Match
# How fast a piece falls.
dial_gravity = Gravity
dial_gravity_about = At level 1. Each level makes it faster.
dial_gravity_growth = Gravity added each second
dial_gravity_grows_after = Gravity grows after
# The value of these two is a time, a number of rows, or Never.
dial_seconds_a_level = Versus: level rises after
dial_rows_a_level = Marathon: level rises after
dial_lock_delay = Lock delay
dial_lock_delay_about = How long a piece can rest before it sets.
dial_lock_restarts = Moves that restart the delay
dial_kicks = Kicks
dial_kicks_about = How a piece shifts to fit when it turns.
# The I piece kicks alike to the left and to the right.
dial_kicks_symmetric = Symmetric I
dial_spins = Spins that count
dial_spins_t = T only
dial_spins_all = Every piece
dial_randomizer = Order of pieces
dial_randomizer_bag = Bag of 7
dial_randomizer_double_bag = Bag of 14
# Random, but the same piece seldom comes twice running.
dial_randomizer_classic = Few repeats
dial_randomizer_random = Pure chance
dial_table_about = Rows sent, by how many rows are cleared at once.
# The three kinds of clear. Each has a third of a row.
dial_plain = Plain
dial_mini = Mini spin
dial_spin = T-spin
# $kind is one of those three, and $rows is such as "2 rows". Its value is the rows of attack that this clear sends.
dial_clear = { $kind } ({ $rows }) sends
# The value of these three is a number of rows of attack.
dial_back_to_back = Back-to-back adds
dial_all_clear = All clear adds
dial_digging = Digging adds
dial_digging_about = For four rows, or a spin, that clear garbage.
dial_all_clear_keeps_chain = All clear is back-to-back
dial_charge_from = Surge from a chain of
dial_charge_from_about = A back-to-back chain this long is sent as rows when it breaks.
dial_combos_multiply = Combos multiply the attack
dial_combos_add_about = Rows added, by the length of the combo.
dial_combos_least_about = The fewest rows sent, by the length of the combo.
dial_combo = Combo { $number }
dial_garbage_cap = Garbage cap
dial_garbage_cap_about = The most garbage that rises at once.
# The value of these two is a percentage: how likely it is that the gap in the garbage moves.
dial_messiness_between = Hole moves between attacks
dial_messiness_within = Hole moves within an attack
dial_attack_growth = Attack added each second
dial_attack_grows_after = Attack grows after
# Its value is a number of pieces.
dial_opening = Opening defence
dial_opening_about = For this long, attacks cancel twice the garbage.
# Values. $number is text, such as 1.5.
dial_rows_a_second = { $number } rows/s
dial_seconds = { $number } s
# No kicks, or no spins.
dial_none = None
dial_never = Never
dial_on = On
dial_off = Off
