## Choosing a game for one

modes_starting_level = Starting level
# What ends a Marathon: "150 rows" or "Endless".
modes_goal = Goal
# A Marathon with no last row.
modes_endless = Endless
# For a wrong ?play= in the page's address. $modes lists what may be typed there.
modes_unknown = There is no such mode. The modes are { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

# Over the piece that is kept for later.
well_hold = HOLD
# Over the pieces to come.
well_next = NEXT
well_score = SCORE
# Time played.
well_time = TIME
# May be two short words.
well_time_left = TIME LEFT
well_level = LEVEL
# Rows (lines) cleared.
well_rows = ROWS
# Pieces placed.
well_pieces = PIECES
# Pieces per second. "PPS" will do where players say that.
well_pieces_per_second = PIECES/S
# Rows of garbage still to clear.
well_to_dig = TO DIG
# The player's best result.
well_best = BEST
# Seconds ahead of or behind that best, as in a race.
well_split = SPLIT
# In Ornaments.
well_lives = LIVES

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

# One, two, three and four rows cleared at once. The first three may stand under callout_t_spin.
callout_single = SINGLE
callout_double = DOUBLE
callout_triple = TRIPLE
# Never the trademark that other games use for this.
callout_quad = QUAD
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
# A quad or T-spin clear that follows another.
callout_back_to_back = BACK-TO-BACK
# The well is left empty: a perfect clear.
callout_all_clear = ALL CLEAR
# Clears with one piece after another.
callout_combo = COMBO ×{ $count }
callout_level = LEVEL { $level }
# After 3, 2, 1.
banner_go = GO
# Get ready: play begins in a second.
banner_ready = READY
# The coach's advice: use Hold, and place the other piece.
banner_hold_first = HOLD FIRST

## Pausing

# A button: pauses a game or a replay.
pause_button = Pause
pause_title = Paused
pause_resume = Resume
# Ends the game for good.
pause_give_up = Give up
# Goes to the menu, and keeps the game for later.
pause_leave = Leave
pause_not_saved = This game could not be saved.
pause_saved = Saved. If you leave, you can continue it later.
pause_ask_restart = Start again?
pause_ask_give_up = Give up this game?
pause_ask_leave = Leave without saving?
# "Room" is storage space.
pause_leave_warning = There is no room to save this game, so your latest play would be lost.
pause_end_warning = This game ends here, and cannot be continued.
# The safe answer to those three questions: keep the game.
pause_keep = Keep it
pause_restart = Restart

## A game for one

# Takes back the last piece.
solo_undo = Undo
# Shows where the piece could go.
solo_hint = Hint
# A button: plays again with the same order of pieces.
solo_same_pieces = Same pieces
# "Position" is the well and its pieces.
solo_copy_position = Copy position
# A fumen (テト譜) is the code in which players share diagrams.
solo_position_copied = The position is on the clipboard, as a fumen.
solo_left_unranked = This game was left, so its time is not ranked.
# "Its" is the paused game's.
solo_leaving_unranks = Its time is ranked only if you do not leave.
solo_other_day = These are the pieces of { $date }, not of today.
solo_new_day = A new day has begun, with new pieces.
# A replay has a greatest length. The well is the playing field.
solo_replay_full = That filled a replay. The well goes on in another, and the score starts again.
# Under the recording that a player races against.
solo_ghost_of = { $name }'s ghost
# The same where that board is tiny. At most 7 letters.
solo_ghost = Ghost

## The result of a game for one

# These three are titles, and also stand over the well in capitals.
solo_time_up = Time's up
# The goal was reached.
solo_finished = Finished
solo_game_over = Game over
solo_daily_of = Daily Sprint, { $date }
solo_race_won = You won the race
# The ghost is the recording that was raced against.
solo_race_lost = The ghost stays ahead
solo_new_best = A new best!
solo_play_again = Play again
# A button: goes back to the menu.
solo_menu = Menu

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Time
breakdown_rows = Rows
breakdown_pieces = Pieces
breakdown_pieces_per_second = Pieces/s
# Pieces placed with more key presses than they needed.
breakdown_finesse_faults = Finesse faults
breakdown_best_combo = Best combo
breakdown_back_to_backs = Back-to-backs
# Perfect clears.
breakdown_all_clears = All clears
# Clears of one, two, three and four rows.
breakdown_singles = Singles
breakdown_doubles = Doubles
breakdown_triples = Triples
breakdown_quads = Quads
breakdown_mini_t_spins = Mini T-spins
breakdown_t_spin_singles = T-spin singles
breakdown_t_spin_doubles = T-spin doubles
breakdown_t_spin_triples = T-spin triples

## Ornaments, the match-3 game

# The game's name: decorations for a winter tree.
ornaments_title = Ornaments
# A button: goes on with an unfinished game.
ornaments_continue =
    { $points ->
        [one] Continue at { $points } point
       *[other] Continue at { $points } points
    }
# The sizes of board.
ornaments_board_small = Small, { $side } × { $side }
ornaments_board_medium = Medium, { $side } × { $side }
ornaments_board_large = Large, { $side } × { $side }
ornaments_leaderboards = Leaderboards
ornaments_rule_swap = Swap two neighbours to line up three or more. A swap that makes no line costs a life.
ornaments_rule_bomb = A bomb counts down your moves, then destroys the tiles around it, which costs points.
ornaments_rule_skull = A skull caught in a blast costs a life.
# "One" is a life.
ornaments_rule_heart = A heart caught in a blast gives one.
# $key is the space bar's name. Keep these five short: they stand under the board.
ornaments_how_keys = Move with the arrows. { $key } picks up a tile, and an arrow swaps it.
ornaments_how_gamepad = Move with the pad. The bottom button picks up a tile, and a direction swaps it.
ornaments_how_mouse = Drag a tile onto a neighbour, or click one and then the other.
ornaments_how_touch = Drag a tile onto a neighbour, or tap one and then the other.
ornaments_first_lines = The lines already here clear with your first swap.
# These five float over the board for a second.
ornaments_missed = No match: −1 life
ornaments_life_lost = −1 life
ornaments_life_gained = +1 life
ornaments_level_rose = Level { $level }: points ×{ $level }
# No swap would make a line, so the tiles are shuffled.
ornaments_redealt = No match left: a fresh deal
ornaments_out_of_lives = Out of lives
ornaments_moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }

## A replay of Ornaments, which goes one event at a time

# One step within a move: a swap, a match, a fall.
review_event = Event
# A noun: one swap and all that follows it.
review_move = Move
# A noun: before the first event.
review_start = Start
# Which event or move is on show. Very short: "3/8" will do.
review_place = { $number } of { $total }
# Runs the replay.
review_play = Play
review_share_link = Share link
caption_first = The first board.
caption_swapped = Two neighbours change places.
caption_missed = The swap makes no line, and costs a life.
caption_fuses = Every bomb counts down by one.
caption_heart = The blast destroyed a heart, which gives a life.
caption_skull = The blast destroyed a skull, which costs a life.
caption_redealt = No swap would match, so the ornaments are dealt again.
caption_ended = No lives are left. The game is over.
caption_level = Level { $level }: more points, and more bombs and skulls.
# A sum. $lines is like "3 bells (30) + 4 moons (60)". A cascade is a match made by falling tiles.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } for the cascade: +{ $points }.
caption_match_level = { $lines }, ×{ $level } for the level: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } for the cascade, ×{ $level } for the level: +{ $points }.
caption_fell =
    { $count ->
        [one] Tiles fall, and { $count } comes from the top.
       *[other] Tiles fall, and { $count } come from the top.
    }
caption_blast =
    { $bombs ->
        [1] A bomb destroys
       *[other] { $bombs } bombs destroy
    } { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }: −{ $points }.
caption_blast_level =
    { $bombs ->
        [1] A bomb destroys
       *[other] { $bombs } bombs destroy
    } { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }, ×{ $level } for the level: −{ $points }.
# A line of three to nine like ornaments, and its points. A bauble is a glass ball, and a tree a fir.
caption_baubles =
    { $count ->
        [one] { $count } bauble ({ $points })
       *[other] { $count } baubles ({ $points })
    }
caption_bells =
    { $count ->
        [one] { $count } bell ({ $points })
       *[other] { $count } bells ({ $points })
    }
caption_trees =
    { $count ->
        [one] { $count } tree ({ $points })
       *[other] { $count } trees ({ $points })
    }
caption_snowflakes =
    { $count ->
        [one] { $count } snowflake ({ $points })
       *[other] { $count } snowflakes ({ $points })
    }
caption_moons =
    { $count ->
        [one] { $count } moon ({ $points })
       *[other] { $count } moons ({ $points })
    }
caption_gifts =
    { $count ->
        [one] { $count } gift ({ $points })
       *[other] { $count } gifts ({ $points })
    }
caption_icicles =
    { $count ->
        [one] { $count } icicle ({ $points })
       *[other] { $count } icicles ({ $points })
    }

## Settings: the pages, each with a line about it

# Controls on a touch screen.
settings_touch = Touch
settings_touch_about = Buttons or gestures
# How held keys move a piece. DAS and ARR stay as they are.
settings_handling = Handling
settings_handling_about = DAS, ARR and soft drop speed
settings_keyboard = Keyboard
settings_keyboard_about = Up to three keys for everything
settings_gamepad = Gamepad
settings_gamepad_about = The buttons of every pad
settings_two_players = Two players
settings_two_players_about = Sharing one keyboard
settings_sound = Sound
settings_sound_about = Volumes and the song
# A noun: how the game looks.
settings_display = Display
settings_display_about = Colour-blind palettes, ghost, motion
settings_online = Online
settings_online_about = Your name, and servers of your own

## Settings: sound

sound_song = Song
sound_music = Music
# Sound effects.
sound_effects = Effects
sound_mute = Mute all
# A volume of zero.
sound_off = Off

## Settings: display

display_text_size = Text size
display_colours = Colours
# Each kind of piece bears its own symbol.
display_shapes = Shapes on cells
# Red-green and Blue-yellow are the names of two palettes.
display_colours_note = Red-green and Blue-yellow are for those kinds of colour blindness. Shapes need no colour at all.
# The outline of where a piece will land.
display_ghost = Ghost piece
display_reduced_motion = Reduced motion
display_full_screen = Full screen
display_start_full_screen = Start games full screen

## Settings: online

# "Network" is the local one, such as a home's Wi-Fi.
servers_this_network_only = Invite on this network only
servers_ask_router = Ask the router for a port
servers_note = The rest is for servers of your own. Left empty, each has a default.
servers_room = Room server
# In the four examples, "none" is typed as it is, and so is what comes before the first colon.
servers_room_example = wss://host
# Nostr relays, through which players find each other.
servers_relays = Relays
# Keep "none" in English.
servers_relays_example = wss://host, or none
servers_ice = STUN and TURN
# Keep "none" in English.
servers_ice_example = stun:host:port, or none
# The address of the copy of the game that an invite link opens.
servers_site = Web copy for invite links
servers_site_example = https://host/path

## Settings: touch

# Before "Buttons" or "Gestures". A noun such as "Controls" will do.
touch_scheme = Play with
touch_buttons_note = Six buttons, three for each thumb. Hold one down to repeat it, or slide from one to the next.
touch_gestures_note = Drag to move or soft drop. Tap either side to turn. Flick down to drop, and up to hold.
touch_left_handed = Left-handed buttons
touch_vibration = Vibration

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

# The title, for one player's own.
handling_of = Handling: { $name }
# To shift is to move a piece sideways.
handling_delay = Shift delay (DAS)
# A delay of zero.
handling_no_delay = None
handling_repeat = Shift repeat (ARR)
# A repeat time of zero.
handling_instant = Instant
handling_soft_drop = Soft drop (SDF)
# The fastest soft drop.
handling_infinite = Infinite
handling_cut = Shift cut (DCD)
# Prevents a hard drop by accident.
handling_guard = Drop guard
# A cut or guard of zero.
handling_off = Off
# F is frames, as handling_note says.
handling_time = { $milliseconds } ms · { $frames } F
# A turn is a rotation.
handling_note = F is frames, at 60 a second. The cut holds auto-shift back after a turn or a new piece. The guard ignores a hard drop that comes just after a piece has locked by itself.

## Settings: a well in which to try the controls

trial_try = Try it
# "Try it" is the button trial_try. Each of these four has one line.
trial_waiting = Choose Try it to play here
# No score is kept.
trial_touch = Nothing here counts
# Start is the gamepad's button.
trial_gamepad = Your pad plays here. Start stops.
# $key is the Escape key's name.
trial_keys = Your keys play here. { $key } stops.

## Read aloud by a screen reader during a game

# Play has begun.
spoken_go = Go!
# A new level has been reached.
spoken_level = Level { $level }
# At a game's end. $result is a time, a score or a count such as "12 rows".
spoken_result = Result: { $result }
