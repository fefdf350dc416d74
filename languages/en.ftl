### English. Every other language has these ids and arguments: see docs/languages.md.

## The language itself

# Its own name for itself, as the list of languages shows it.
language_name = English
# Tags besides the file's name for which a browser or system gets this file, separated by spaces.
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = ,
# The least number that is written in groups: 1000, or 10000 where four digits stay together.
number_grouped_from = 1000
number_decimal = { $whole }.{ $fraction }
percent = { $number }%
# $month is 1 to 12.
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }
just_now = just now
minutes_ago =
    { $count ->
        [one] { $count } minute ago
       *[other] { $count } minutes ago
    }
hours_ago =
    { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
days_ago =
    { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
# A finishing place. It stands alone, and must be very short.
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# A list is built from the left: list_more adds each item but the last, which list_last adds.
list_more = { $list }, { $next }
list_last = { $list } and { $last }
# Two whole sentences, one after the other.
sentences = { $first } { $second }

## Counts that stand alone

count_rows =
    { $count ->
        [one] { $count } row
       *[other] { $count } rows
    }

## Buttons on many screens

back = Back
cancel = Cancel
close = Close
# Goes on with a game that was left unfinished.
continue_game = Continue
done = Done
play = Play
settings = Settings
how_to_play = How to play
# A player's name.
name = Name
copy_link = Copy link
paste = Paste
rematch = Rematch
try_again = Try again

## Results

your_best_is = Your best is { $mark }
leaderboard_number = Number { $place } on the leaderboard

## Teams, which are named for their colours

# Small boards show only the first letter, so all four must differ in it. Sentences take them uninflected.
team_amber = Amber
team_sky = Sky
team_moss = Moss
team_rose = Rose

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = In turn
# Whoever attacked last.
aim_payback = Payback
aim_leader = Leader
aim_weakest = Weakest
# A rival whom the player picked.
aim_chosen = Chosen

## A player's handicap, as short phrases

# How much each cleared row counts towards a Race.
odds_rows_count = Rows count { $percent }%
odds_attack = Attack { $percent }%
# The share of incoming garbage that reaches them.
odds_takes = Takes { $percent }%
odds_to_dig =
    { $count ->
        [one] { $count } row to dig
       *[other] { $count } rows to dig
    }
odds_speed = Speed { $level }
odds_hints = Hints

## The modes for one player: a name, and a line about it

mode_marathon = Marathon
mode_marathon_about = Faster every ten rows
mode_sprint = Sprint
mode_sprint_about = Forty rows against the clock
mode_ultra = Ultra
mode_ultra_about = Two minutes to score
mode_dig = Dig
mode_dig_about = Clear ten rows of rubble
mode_daily = Daily Sprint
mode_daily_about = The same pieces for everyone today
mode_zen = Zen
mode_zen_about = No gravity, undo, and it waits for you
mode_practice = Practice
mode_practice_about = Undo, and a coach to ask
mode_endless_marathon = Endless Marathon

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Stack stones. Send a link. Play a friend.
title_play_a_friend = Play a friend
title_back_to_room = Back to room
title_versus_cpu = Versus CPU
title_two_players = Two players
# The two games for three or more.
title_party = Battle & Race
# The match-3 side game, played with tree ornaments.
title_ornaments = Ornaments
# Leaderboards and replays.
title_records = Records
title_quit = Quit

## Choosing a language

language = Language
language_model_translated = Every language but English was translated by a language model. Corrections are welcome.
language_not_fetched = { $language } could not be fetched. Check the connection, then choose it again.
# $tag is a code such as ja.
language_has_no_font = This computer has no font for that language ({ $tag }). Install one, such as Noto Sans CJK, and start the game again.

## The clipboard

clipboard_empty = There is no text on the clipboard.
clipboard_paste_refused = The browser would not give the clipboard. Paste into the field instead.
clipboard_not_copied = Not copied
clipboard_refused = The clipboard refused it. Select all of this, and copy it yourself.
clipboard_by_hand = To copy by hand

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Loading
curtain_reload = Reload
curtain_too_old = This browser is too old for Cairnfall. Update it, or on an iPhone or iPad update to iOS 15.4 or later.
curtain_no_webassembly = Cairnfall needs WebAssembly, which this browser lacks or has turned off.
curtain_no_webgl = Cairnfall needs WebGL, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.
curtain_not_loaded = Cairnfall could not be loaded. Check the connection, then reload.
curtain_stalled = Cairnfall has stopped loading. Check the connection, then wait or reload.
curtain_graphics_lost = The browser took the graphics away from Cairnfall. Reload to play on.
curtain_crashed = Cairnfall has stopped because of a fault in the game. Your settings and records are safe.

## Choosing a game for one

modes_starting_level = Starting level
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

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Move left
purpose_right = Move right
purpose_soft_drop = Soft drop
purpose_hard_drop = Hard drop
# Rotates the piece clockwise.
purpose_clockwise = Turn right
# Rotates the piece anticlockwise.
purpose_anticlockwise = Turn left
# Rotates the piece by 180 degrees.
purpose_half_turn = Half turn
# Keeps the piece for later.
purpose_hold = Hold
# Changes whom the player attacks in a Battle.
purpose_aim = Aim
purpose_pause = Pause
purpose_restart = Restart
purpose_mute = Mute
purpose_full_screen = Full screen
purpose_undo = Undo
purpose_hint = Hint

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

# These four are the arrow keys, and a gamepad's d-pad.
key_left = Left
key_right = Right
key_up = Up
key_down = Down
key_space = Space
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = Left Shift
key_right_shift = Right Shift
key_left_control = Left Ctrl
key_right_control = Right Ctrl
key_left_alt = Left Alt
key_right_alt = Right Alt
# The Windows or Command key.
key_left_super = Left Super
key_right_super = Right Super
key_insert = Insert
key_delete = Delete
key_home = Home
key_end = End
key_page_up = Page Up
key_page_down = Page Down
# The Pause/Break key.
key_pause = Pause
# The context menu key.
key_menu = Menu
key_caps_lock = Caps Lock
key_scroll_lock = Scroll Lock
key_num_lock = Num Lock
key_print_screen = Print Screen
# The marks , . / ; ' - = \ ` in that order. They are words because a mark alone is hard to see in a list.
key_comma = Comma
key_period = Period
key_slash = Slash
key_semicolon = Semicolon
key_quote = Quote
key_minus = Minus
key_equal = Equal
key_backslash = Backslash
key_backquote = Backquote
# A key that US keyboards lack, while the game does not know what is printed on it. $number is 1 or 2.
key_world = World { $number }
# The number pad. For the last six, a sign will do: "Num /".
key_pad_digit = Num { $digit }
key_pad_enter = Num Enter
key_pad_point = Num Point
key_pad_divide = Num Divide
key_pad_multiply = Num Multiply
key_pad_subtract = Num Subtract
key_pad_add = Num Add
key_pad_equal = Num Equal

## A gamepad's buttons. At most 12 letters.

# These two are printed on the pad, and usually stay in English.
pad_select = Select
pad_start = Start
pad_stick_up = Stick Up
pad_stick_down = Stick Down
pad_stick_left = Stick Left
pad_stick_right = Stick Right

## The card of controls, before a first game and in How to play

controls_title = Controls
controls_fill_a_row = Fill a row to clear it.
controls_can_change = You can change these controls in Settings.
# A button that starts the game.
controls_start = Start
# Moves the piece sideways.
controls_move = Move
# Rotates the piece.
controls_turn = Turn
# Gestures on a touch screen. At most 20 letters.
controls_drag_sideways = Drag sideways
controls_tap_either_side = Tap either side
controls_drag_down = Drag down
controls_flick_down = Flick down
controls_flick_up = Flick up
# Short headings over the keys of the left and the right of two players.
controls_left_player = Left
controls_right_player = Right
# Where the system does not tell the game which physical key was pressed.
controls_follow_layout = On this system keys follow the keyboard layout, so letter keys need a Latin one.
# Where the system does not tell the game what is printed on the keys.
controls_named_as_us = Until you press it, a key is named as on a US keyboard.

## Choosing keys and buttons

bindings_left_player = Left player
bindings_right_player = Right player
bindings_no_gamepad = No gamepad found. Plug one in and press a button.
bindings_reset = Reset to defaults
# What a screen reader calls one of the three places for a key. $purpose is a label such as purpose_hold.
bindings_slot = { $purpose } { $number }
# Waiting cancels.
bindings_press_button = Press a button, or wait
bindings_press_key_or_wait = Press a key, or wait
bindings_press_key_or_escape = Press a key, or Esc
# $key is the name of a key or of a gamepad's button.
bindings_replaces = It replaces { $key }. Press { $key } itself to remove it.
bindings_remove = Remove
bindings_unusable = That key cannot be used.
# $key, a key or a gamepad's button, has a new use and so has lost its old one. $purpose is the label of the old use,
# such as purpose_hold: quote it if it would need inflecting. $player is left or right for one of two on a keyboard.
bindings_taken =
    { $player ->
        [left] { $key } was taken from the left player's { $purpose }.
        [right] { $key } was taken from the right player's { $purpose }.
       *[other] { $key } was taken from { $purpose }.
    }
# The same, when the old use has no key left.
bindings_last_taken =
    { $player ->
        [left] { $key } was taken from the left player's { $purpose }, which now has none.
        [right] { $key } was taken from the right player's { $purpose }, which now has none.
       *[other] { $key } was taken from { $purpose }, which now has none.
    }
# The same two, after Reset to defaults.
bindings_default_taken =
    { $player ->
        [left] A default key was taken from the left player's { $purpose }.
        [right] A default key was taken from the right player's { $purpose }.
       *[other] A default key was taken from { $purpose }.
    }
bindings_last_default_taken =
    { $player ->
        [left] A default key was taken from the left player's { $purpose }, which now has none.
        [right] A default key was taken from the right player's { $purpose }, which now has none.
       *[other] A default key was taken from { $purpose }, which now has none.
    }

## How to play

# The "stones" are the pieces, and the "outline" is the ghost piece.
help_basics = Fit the falling stones together. A full row clears, and the game ends when the stack reaches the top. The outline shows where a hard drop will land, and Hold keeps one piece for later.
help_big_clears = Big clears
help_quad = Leave one column open, and the long piece clears four rows at once.
help_spin = Turn a T into a gap that it could not fall into, and that is a T-spin.
# Headings of narrow columns: at most 9 letters.
help_points = Points
help_attack = Attack
# The rows of that table: at most 20 letters. A quad is four rows cleared at once.
help_one_row = One row
help_two_rows = Two rows
help_three_rows = Three rows
help_four_rows = Four: a quad
help_spin_single = T-spin single
help_spin_double = T-spin double
help_spin_triple = T-spin triple
# The "well" is the playfield.
help_scoring = Points are multiplied by the level. Quads and T-spins with no lesser clear between them are back-to-back, worth half as much again. Clearing with every piece builds a combo, and emptying the well is an all clear.
help_versus = Versus
help_garbage = Both players get the same pieces. Your attack sends rows of garbage, which wait on the meter beside the other well. Clear rows to cancel what waits for you; the last one standing wins.
# The colours of garbage on that meter.
help_garbage_amber = Amber: on its way.
help_garbage_red = Red: it rises when you next place a piece without clearing.
help_battle_and_race = Battle and Race
# The "sight" is a crosshair. Use the words of purpose_aim, aim_in_turn, aim_payback, aim_leader and aim_weakest.
help_aiming = In a battle the sight marks the board that your next attack goes to, and an orange arrow each one that aims at you. Touch or click a board to aim at it. The bar under your well, or the Aim key, steps through In turn, Payback, Leader and Weakest. A race has no garbage: the first to clear the goal wins.

## The name field

name_field_label = Your name
# Shown faintly in the empty field.
name_field_hint = What others see

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

# The usual colours of the cells.
palette_standard = Standard
# Colours for those who confuse red and green.
palette_red_green = Red-green
# Colours for those who confuse blue and yellow.
palette_blue_yellow = Blue-yellow
# How a touch screen is played: by buttons on the screen, or by swipes and taps.
touch_scheme_buttons = Buttons
touch_scheme_gestures = Gestures
# The titles of songs. The first is the Russian folk song «Коробейники».
song_korobeiniki = Korobeiniki
song_ascent = Ascent
song_snowfall = Snowfall
# Ready-made handling: how fast a held key moves a piece.
handling_preset_standard = Standard
handling_preset_quick = Quick
handling_preset_instant = Instant

## A mistake in the settings: where it is, and what comes of it

# $fault is one of the sentences under the next heading. settings.toml is the name of a file.
settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, line { $line }: { $fault }
settings_fault_in_browser = The stored settings: { $fault }
settings_fault_in_browser_at_line = The stored settings, line { $line }: { $fault }
settings_fault_stops_saving = No settings are saved until that is mended.
# "It" is the line or setting that the sentence before it spoke of.
settings_fault_is_ignored = It is ignored.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } must be true or false, not { $value }.
settings_fault_number = { $setting } must be a number from { $least } to { $most }, not { $value }.
settings_fault_soft_drop = { $setting } must be a number from { $least } to { $most }, or "infinite", not { $value }.
# $most is 24, 35, 40 or 2000.
settings_fault_text = { $setting } must be one line of at most { $most } characters, not { $value }.
settings_fault_choice = { $setting } must be one of { $choices }, not { $value }.
settings_fault_buttons = { $setting } must be names of buttons, such as "LB", not { $value }.
settings_fault_keys = { $setting } must be names of keys, such as "Left Shift", not { $value }.
settings_fault_list = { $setting } must be a list of at most { $most }, not { $value }.
# $most is 64.
settings_fault_handlings = { $setting } must be at most { $most } lines such as "guest-2 167 33 0 20 100", not { $value }.
# Takes the place of $value in the sentences above, for what cannot be quoted. A table is a section of a TOML file.
settings_fault_unquotable = a table or a date
settings_fault_twice = { $setting } is set twice.
settings_fault_version = { $setting } is { $value }, and this release of Cairnfall reads version { $version }.
settings_fault_section = { $setting } must be a section.
settings_fault_unknown = { $setting } is not a setting.
# $other is another setting, and $key the name of a key or button.
settings_fault_clash = { $setting } and { $other } both have { $key }; take it from one of them.
settings_fault_too_large = this is larger than { $size } KiB.
# $letter looks like a plain quote or space, and is not one. $code is its number in Unicode.
settings_fault_impostor = { $letter } (U+{ $code }) is not a plain quote, space or sign.
# $detail is the TOML parser's complaint, in English. In another language, say first that this is not valid TOML.
settings_fault_not_toml = { $detail }.
settings_fault_not_json = this is not JSON.
settings_fault_not_json_object = this is not a JSON object.

## Files

# $reason is one of the file_reason messages, or the system's own words in English.
file_not_read = Could not read { $file }: { $reason }.
file_not_saved = Could not save { $file }: { $reason }.
file_not_deleted = Could not delete { $file }: { $reason }.
file_reason_disk_full = the disk is full
file_reason_no_permission = permission denied
# There is no such file or folder.
file_reason_not_found = entity not found
file_reason_read_only = read-only filesystem or storage medium
file_reason_is_folder = is a directory
# "It" is the file.
file_reason_too_large = it is larger than { $size } MiB
file_not_utf8 = { $file } is not UTF-8 text. Save it as UTF-8.
# CAIRNFALL_HOME is an environment variable.
file_no_home = There is no home folder to save in. Set CAIRNFALL_HOME to one.
# The titles of the system's file dialogs. They may hold no quote or apostrophe.
file_dialog_open = Open
file_dialog_save = Save
# zenity and kdialog are programs.
file_dialog_missing = This desktop has no file dialog. Install zenity or kdialog.
file_dialog_not_saved = Not saved: cancelled, or the name has one of \ : * ? " < > |
file_saved_as = Saved as { $file }

## Files and storage in a browser

browser_file_not_read = Could not read { $file }.
browser_asked_to_save = Your browser was asked to save { $file }
browser_storage_full = Could not save: this browser's storage is full.
browser_storage_forbidden = This browser does not let Cairnfall keep anything, so settings and records will be forgotten.

## Play a friend

# A title: play against a friend, online.
online_title = Play a friend
# A button: invite friends to a room.
online_invite = Invite
# A party is a game for many players.
online_invite_about = One link, for one friend or a party, near or far
online_invite_about_nearby = A link for this network only, as your settings say
online_have_invite = Have a code or link?
# A button: join a friend's room.
online_join = Join
online_join_about = Play the friend who sent you a code or link
# A button: join a room as a spectator.
online_watch = Watch
online_watch_about = See your friends play
# A button.
online_check = Check connection

## Joining by a code or link

join_title = Join a friend
join_title_watching = Watch a match
join_field = Code or link
# In the empty field: where the code is found. The host is the player who opened the room.
join_field_hint = From the host's screen

## Inviting

# Over a QR code. At most 22 letters.
invite_scan = Scan to join
# At most 22 letters.
invite_use_code = Join with this code
invite_copy_code = Copy code
# A button that opens the device's share sheet.
invite_share = Share
invite_copied = Copied. Send it to your friends.
# "This" is the room code, and "Join" is online_join.
invite_needs_the_game = There is no web page to send, so your friend needs the game too, and enters this under Join.
invite_title = Invite friends
# The host lets nobody new in.
room_is_locked = The room is locked
invite_waiting_for_many = Waiting for your friends
invite_waiting_for_one = Waiting for your friend
# A button, half a row wide, that opens the room's menu.
invite_more_options = More
# A button, half a row wide: play alone while waiting.
room_play_meanwhile = Play meanwhile
invite_other_version_came = Someone came with another version of Cairnfall; you both need the same one.

## Connecting

connecting_title = Connecting
connecting_opening = Opening a room.
connecting_looking = Looking for the host.
connecting_found = Found the host. Waiting for them to come back to the game.
connecting_waiting_title = Waiting for the host
# "They" is the host.
connecting_waiting = You will be let in as soon as they are here.
# A button, half a row wide.
room_stop_waiting = Stop waiting

## When a room or a match has ended

# Titles, down to ended_disconnected.
ended_cannot_host = Cannot host
ended_cannot_join = Cannot join
# The host has removed this player.
ended_removed = Removed
ended_you_win = You win
ended_room_closed = Room closed
ended_player_gone = A player has gone
ended_disconnected = Disconnected
ended_keep_open = Keep the room open
# A button: stay in the room.
room_stay = Stay
ended_new_room_about = One of you can open a new room. Whoever joins it has their score back.
ended_new_room = Open a new room

## A room's menu

room_menu_title = The room
room_menu_no_pause = The round does not pause for you.
room_menu_back_to_round = Back to the round
# Buttons, half a row wide, down to room_end_match. This one lists who is in the room.
room_people = People
# Also a title.
room_scores = Scores
# Keys and gestures. Also a title.
room_controls = Controls
room_play_alone = Play alone
room_end_match = End the match
room_stop_waiting_for_host = Stop waiting for the host
# A button: leave the room.
room_leave = Leave
# A switch.
room_lock = Lock: let nobody new in
# A title: invite more people.
room_invite_more = Invite more
room_invite_more_about = Sixteen can play and sixteen watch. They can come at any time, even in mid-round.
room_controls_about = Fill a row to clear it. Clear two or more at once to send garbage.

## Questions in a room

ask_name = Who is playing?
# "It" is the name that is asked for.
ask_name_about = Everyone in the room sees it. You can change it in Settings.
ask_name_skip = Skip
ask_end_match = End the match?
ask_end_match_about = Everyone goes back to the lobby. A round under way is not counted.
# Go on playing.
ask_end_match_no = Play on
ask_end_match_yes = End it
ask_leave = Leave?
ask_leave_party_host = The room closes for everyone, and its code and link stop working.
ask_leave_party_guest = The others play on. Your score is kept if you come back by the link.
ask_leave_forfeits = An online game does not pause. Leaving forfeits the match.
ask_leave_no_forfeit = An online game does not pause. This match will not count against you.
ask_leave_host = The room closes, and its code and link stop working.
ask_leave_guest = You will need the code or link to come back.
ask_stop_waiting = Stop waiting?
ask_stop_waiting_no = Wait
# "Their" is one absent player. A seat is a place to play in the room.
ask_stop_waiting_host = Their seat goes to whoever comes next, and a match under way ends with no winner.
ask_stop_waiting_free_seat = Free the seat
ask_stop_waiting_guest = A round under way is not counted. You can then open a new room that keeps the scores.

## News of a room

# Someone has come into the room.
news_arrival = { $name } is here.
# The same, as the title of a browser's tab.
news_arrival_title = { $name } is here
# For a screen reader.
news_departure = { $name } has left.
# For a screen reader. $words is an emote, such as "Good luck!".
news_emote = { $name } says: { $words }
# The title of a browser's tab.
news_round_starting = Your round is starting
news_place_lost = The room had stopped waiting for you, so you have come in anew.
news_no_winner = The match was ended with no winner.
# After a sentence that says why nothing can be saved.
news_place_not_kept = If the game closes, you may lose your place in this room.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

# A link is here the connection between two players, not a web address.
link_good = Good link
# Middling.
link_fair = Fair link
link_poor = Poor link
link_ping = { $milliseconds } ms
# Of packets.
link_loss = { $percent }% loss
# At most 20 letters.
link_silent = No answer
# At most 20 letters.
link_measuring = Measuring the link
# These three stand beside "Link to the host".
link_grade_good = Good
link_grade_fair = Fair
link_grade_poor = Poor

## Connection check

check_title = Connection check
# A button, half a row wide.
check_again = Check again
check_checking = Checking…
# Relays are public servers through which players find each other.
check_checking_about = Trying the relays and your router, as a game would. This takes up to 15 seconds.
# The headline. To play someone is to play against them.
outlook_no_online_play = Online play will not work here.
outlook_anyone_over_udp = You can play anyone on the internet whose network passes UDP.
outlook_anyone = You can play anyone on the internet.
outlook_most_people = You can play most people on the internet.
outlook_needs_turn = Most internet games will need a TURN server.
outlook_this_network_only = You can play on this network only.
# A heading. One of the sentences after it is shown under it.
check_network = This network
check_no_webrtc = WebRTC is missing, is turned off, or found no network to use.
check_webrtc_works = WebRTC works.
# A heading. One of the sentences after it is shown under it.
check_server = Server
check_server_silent = It does not answer; check its address.
check_server_answers = It answers.
# A heading. One of the sentences after it is shown under it.
check_relays = Relays
check_relays_off = Turned off.
check_relays_silent = None works; set others, or check your connection.
check_relays_work = { $answered } of { $tried } working; one is enough.
# A heading. One of the sentences after it is shown under it.
check_router = Router
check_router_opens_port = It opens a port for the game, so friends on mobile networks can reach you too.
check_symmetric_nat = It changes port for each peer (symmetric NAT), which blocks most direct links.
check_stun_answers = STUN found your public address.
check_no_stun = No STUN server is set, so your public address is unknown.
check_stun_silent = No STUN server answered; this network may block UDP.
# A heading. One of the sentences after it is shown under it.
check_turn = TURN server
check_turn_works = It will carry the game when no direct link can be made.
# "turns:" is typed as it stands.
check_udp_turn_fails = It does not answer, or refuses the login. Where UDP is blocked, set a turns: address.
check_turn_fails = It does not answer, refuses the login, or has a certificate that is not trusted.
check_no_turn = None is set. One is needed where no direct link can be made.
# A heading: whoever put this copy of the game online, and wrote its config.json.
check_publisher = Publisher

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Nobody is hosting that room; check the code, and that the host has the game open.
failure_nobody_nearby = Nobody on this network is hosting that room; check the code, or use the host's link.
failure_room_full = That room is full; try again when someone has left.
failure_code_in_use = Someone is already hosting a room with that code; choose another.
failure_code_too_short = An internet room needs a code too long to guess; let the game make one.
failure_other_version = The host has another version of Cairnfall; both of you need the same one.
failure_server_unreachable = Cannot reach the server at { $address }; check that it is running and that you are on its network.
failure_server_busy = The server is too busy; try again in a minute.
failure_no_server_here = No server answers at this site, and a short code needs one; invite with a long code instead.
# $detail is the system's own words, such as "permission denied".
failure_cannot_serve = Cannot start a server on this machine: { $detail }.
failure_no_relays = No relay is set for internet games; name one in the online settings.
failure_relays_unreachable = Cannot reach any relay; check your internet connection, or set other relays.
failure_relays_refused = The relays refused this game; check that this device's clock is right, or set other relays.
failure_no_path = You found each other, but there is no path between your networks; both get on a home Wi-Fi, the same one if you can, or set a TURN server.
# A strict network has a strict NAT.
failure_strict_router_here = You found each other, but there is no path between your networks; yours is the strict one, so switch this device from mobile data to a home Wi-Fi.
failure_strict_router_there = You found each other, but there is no path between your networks; your friend's is the strict one, so have them switch from mobile data to a home Wi-Fi.
failure_blocked_here = You found each other, but there is no path between your networks; yours blocks games, as offices and schools do, so move this device to a home Wi-Fi.
failure_blocked_there = You found each other, but there is no path between your networks; your friend's blocks games, as offices and schools do, so have them move to a home Wi-Fi.
failure_kept_apart = You are on one network, but there is no path between your devices; leave any guest Wi-Fi or VPN, and let the game through the firewall.
failure_no_path_by_turn = You found each other, but there is no path between you, even by TURN; check the TURN server's address and login, or try another network.
failure_no_webrtc = WebRTC could not start; check that this device is on a network and, in a browser, that WebRTC is not missing or turned off.
failure_local_network_barred = This page cannot reach { $address } on your own network; allow it to look for local devices in the browser's site settings, or open the game from that server.
failure_only_this_machine = This link works on this computer only; for a friend, host from this computer's network address instead of { $address }.
failure_cannot_resume = That room cannot be opened again; host a new one.

## A code or link that cannot be used

bad_invite_mistyped = That code has a character wrong or missing; compare it with the host's screen.
bad_invite_incomplete = That link is cut short, or is not an invite; ask the host to send it again.
bad_invite_newer = That invite is from a newer version of Cairnfall; update the game to use it.
bad_invite_too_long = That is too long to be an invite.
bad_code_empty = The room code is empty.
bad_code_too_long = A room code has at most 32 characters.
bad_code_character = A room code has only the letters A to Z and digits, not "{ $character }".
room_none_to_resume = There is no room to resume: its host left on purpose, or is still running.
room_is_over = That room is over, or is open in another tab.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = An address has at most 300 characters.
bad_address_malformed = "{ $text }" is not an address like wss://example.org or ws://192.168.1.5:3536.
bad_options_too_many_relays = At most 8 relays can be used.
bad_options_none_and_relays = "none" cannot stand beside a relay.
bad_ice_malformed = A STUN or TURN server is written stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT.
# A login is a user name and a password.
bad_ice_no_login = A TURN server needs a login, as in turn:USER:PASSWORD@HOST:PORT.
bad_ice_two_logins = All TURN servers must have the same user name and password.
bad_ice_none_and_some = "none" cannot stand beside a STUN or TURN server.
bad_ice_too_much = At most 8 STUN and TURN servers of 500 characters each can be used.
bad_ice_nothing_private = "private" keeps a TURN login from your guests, so it needs a TURN server beside it.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

# $why is one of the sentences below.
config_ignored = config.json is ignored. { $why }
config_logins_unusable = The address for TURN logins in config.json gave an answer that cannot be used. { $why }
config_logins_refused = The address for TURN logins in config.json answered with error { $status }.
config_logins_silent = The address for TURN logins in config.json did not answer.
# $detail is the system's own words, such as "permission denied".
config_unreadable = It cannot be read: { $detail }.
# From here on "it" is the file or the answer, so use a word that fits both, such as "the content".
config_too_large = It is larger than 16 KiB.
config_not_text = It is not UTF-8 text.
# $detail is the JSON reader's own words, with a line and a column.
config_not_json = It is not JSON: { $detail }.
config_not_an_object = It should be an object, like { "{" }"site": "https://example.org"{ "}" }.
config_other_version = It is not in version 1 of its format.
config_unknown_key = It has "{ $key }", but the keys are site, server, relays and ice (for STUN and TURN).
# $why is a sentence: one of those below, or one about the online settings.
config_value = In "{ $key }": { $why }
config_no_turn = It names no TURN server with a login.
# A code fence is the ``` of Markdown.
config_aside = It is not JSON: line { $line } is a comment or a code fence.
config_not_one_address = Write one address in quotes.
config_not_addresses = Write a list of addresses in quotes.
config_bad_logins_address = Write the address for logins as https://HOST/PATH, in 1,000 characters.
config_two_logins_addresses = Write only one address for logins.
config_not_a_server = Write each server in quotes, or as an object with "urls".
config_bad_urls = Write "urls" as stun:HOST:PORT, or as turn:HOST:PORT with a "username" and a "credential".

## Why a match or a room has ended

ending_left = You left.
ending_opponent_forfeited = Your opponent left, so the match is yours.
ending_opponent_left = Your opponent left.
ending_connection_lost_mid_round = Connection lost. Round not counted.
ending_connection_lost = Connection lost.
# A game is here, and below, one player's copy of the program.
ending_desync = The two games fell out of step. Round not counted.
# To cut off is to disconnect.
ending_rejected = The other game could not accept what this one sent, and cut it off.
ending_host_is_newer = The host has a newer version of Cairnfall. Update this one and try again.
ending_host_is_older = The host has an older version of Cairnfall, and needs to update it.
ending_seat_taken = That room already has two players.
ending_too_many_spectators = That room has no place for another spectator.
ending_no_answer = The host did not answer. Their game may be closed or in the background.
ending_host_left = The host closed the room.
ending_cut_off = One game could not accept what the other sent, and cut it off.
ending_replaced = Another tab or window has taken over your place in this room.
ending_kicked = The host has removed you from this room.
ending_locked = The host has locked that room. Ask them to unlock it, and try again.
ending_room_full = That room already has sixteen players.
# These three are rare: a faulty or cheating program was caught. The seed is the number that the pieces are dealt from.
ending_bad_peer =
    { $fault ->
        [unreadable] The other game sent something unreadable, so it was cut off.
        [too_large] The other game sent something too large, so it was cut off.
        [flood] The other game sent far too much, so it was cut off.
        [not_listening] The other game stopped listening, so it was cut off.
        [out_of_turn] The other game sent a message out of turn, so it was cut off.
        [wrong_reveal] The other game broke its promise about the seed, so it was cut off.
        [invalid_rules] The other game asked for rules that do not exist, so it was cut off.
        [impossible_action] The other game sent a move that cannot be made, so it was cut off.
        [false_attack] The other game reported an attack wrongly, so it was cut off.
        [ran_ahead] The other game ran further ahead than the rules allow, so it was cut off.
        [false_identity] The other game claimed to be someone that it is not, so it was cut off.
        [false_past] The other game told of moves that were never made here, so it was cut off.
       *[unknown] The other game broke the rules, so it was cut off.
    }
# To put out is to remove from the room.
ending_put_out =
    { $fault ->
        [unreadable] The host found that this game sent something unreadable, and put it out.
        [too_large] The host found that this game sent something too large, and put it out.
        [flood] The host found that this game sent far too much, and put it out.
        [not_listening] The host found that this game stopped listening, and put it out.
        [out_of_turn] The host found that this game sent a message out of turn, and put it out.
        [wrong_reveal] The host found that this game broke its promise about the seed, and put it out.
        [invalid_rules] The host found that this game asked for rules that do not exist, and put it out.
        [impossible_action] The host found that this game sent a move that cannot be made, and put it out.
        [false_attack] The host found that this game reported an attack wrongly, and put it out.
        [ran_ahead] The host found that this game ran further ahead than the rules allow, and put it out.
        [false_identity] The host found that this game claimed to be someone that it is not, and put it out.
        [false_past] The host found that this game told of moves that were never made here, and put it out.
       *[unknown] The host found that this game broke the rules, and put it out.
    }
news_put_out =
    { $fault ->
        [unreadable] { $name }'s game sent something unreadable, so it was put out.
        [too_large] { $name }'s game sent something too large, so it was put out.
        [flood] { $name }'s game sent far too much, so it was put out.
        [not_listening] { $name }'s game stopped listening, so it was put out.
        [out_of_turn] { $name }'s game sent a message out of turn, so it was put out.
        [wrong_reveal] { $name }'s game broke its promise about the seed, so it was put out.
        [invalid_rules] { $name }'s game asked for rules that do not exist, so it was put out.
        [impossible_action] { $name }'s game sent a move that cannot be made, so it was put out.
        [false_attack] { $name }'s game reported an attack wrongly, so it was put out.
        [ran_ahead] { $name }'s game ran further ahead than the rules allow, so it was put out.
        [false_identity] { $name }'s game claimed to be someone that it is not, so it was put out.
        [false_past] { $name }'s game told of moves that were never made here, so it was put out.
       *[unknown] { $name }'s game broke the rules, so it was put out.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Flint
cpu_slate = Slate
cpu_basalt = Basalt
cpu_quartz = Quartz
cpu_gneiss = Gneiss
cpu_chalk = Chalk
cpu_shale = Shale
cpu_jasper = Jasper
cpu_onyx = Onyx
cpu_pumice = Pumice
cpu_agate = Agate
cpu_mica = Mica
cpu_marble = Marble
cpu_schist = Schist
cpu_tuff = Tuff
cpu_opal = Opal

## Games for several players, and their terms

# One against one. This, match_battle and match_race are also tabs, four to a row: at most 8 letters.
match_duel = Duel
# The three kinds of tournament, in which two play at a time.
match_winner_stays = Winner stays
match_round_robin = Round robin
match_knock_out = Knock-out
# The phrases from here to terms_no_half_turns are joined in a line: "Battle · first to 2 · 2 teams · evened out".
terms_race_to =
    { $count ->
        [one] Race to { $count } row
       *[other] Race to { $count } rows
    }
# The rounds that one must win to take the match.
terms_first_to = first to { $count }
# Computer players are added until there are $seats players in all.
terms_fill = level { $level } CPUs fill { $seats } seats
# Handicaps are set automatically.
terms_evened_out = evened out
# $count is 2 to 4.
terms_teams = { $count } teams
terms_people_against_cpus = People v CPUs
# The rows to clear in a Race.
terms_goal = Goal
# A switch for automatic handicaps.
terms_even = Even it out
terms_even_about = After each round, whoever won has it a little harder and the rest a little easier.
# How many computer players there are.
terms_cpus = CPUs
# The value of terms_cpus.
terms_no_cpus = None
terms_teams_label = Teams
# The value of terms_teams_label.
terms_no_teams = None
# The computer player's strength.
terms_cpu_level = Level
# The ten strengths, from a small stone to a mountain's force. A tor is a rocky hill. At most 12 letters.
cpu_level_pebble = Pebble
cpu_level_cobble = Cobble
cpu_level_flagstone = Flagstone
cpu_level_boulder = Boulder
cpu_level_tor = Tor
cpu_level_crag = Crag
cpu_level_ridge = Ridge
cpu_level_glacier = Glacier
cpu_level_summit = Summit
cpu_level_avalanche = Avalanche
# A heading, and a button a third of a row wide.
terms_rules = Rules
# How many of the next pieces are shown. At most 12 letters.
terms_previews_label = Previews
# Rotation by 180°. At most 12 letters.
terms_half_turns = Half turns
# Its value is the rounds that one must win: "2 wins", or just "2". At most 14 letters.
terms_first_to_label = First to
count_wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
# A heading over one player's handicap.
terms_handicap_of = Handicap: { $name }
# How much garbage the player sends, as a percentage.
terms_attack = Attack
# Rows of garbage in the well as a round begins.
terms_starting_garbage = Starting garbage

## A room's rules

# The tab for tournaments, in which players take turns. At most 8 letters.
match_turns = Turns
match_duel_about = One against one. Others can watch.
match_winner_stays_about = Two at a time. The winner stays on.
match_round_robin_about = Two at a time, until all have met.
match_knock_out_about = Two at a time. The loser is out.
match_battle_about = All at once. Last one standing wins.
match_race_about = All at once. First to { $rows } rows wins.
# With its value it has half a row, about 22 letters: "Garbage   waits 0.5 s".
rules_garbage = Garbage
# How long garbage takes to arrive. $seconds is text, such as 0.5. At most 12 letters.
rules_garbage_delay = waits { $seconds } s
# $handicap is one or more phrases, such as "150% attack".
rules_handicap_of = { $name }: { $handicap }
# $team is a team's name, such as Amber, here and below. It is never inflected.
rules_own_team = You are in team { $team }.
rules_own_handicap = Your handicap: { $handicap }.
# Stands for the name of whoever will join the room.
rules_guest = Guest

## The lobby

# The title of the lobby of a tournament.
lobby_take_turns = Take turns
# A button: "I am ready".
lobby_ready = Ready
# This and the next three are buttons, three to a row: at most 10 letters.
lobby_invite = Invite
lobby_controls = Controls
lobby_scores = Scores
# Opens the list of things to say to the others.
emotes_open = Say…
# Opens a menu.
lobby_more = More
# The two players exchange their best games. Half a row: at most 16 letters.
lobby_swap_records = Swap records
lobby_swap_needs_name = Give your name first, so that your friend knows whose records these are.
lobby_swap_failed = Your records could not be offered.
lobby_duel_privacy = You connect directly, so the other player learns your IP address.
lobby_party_privacy = Each guest connects directly to the host, so the two learn each other's IP address.
lobby_one_more = { $name } came to play too.
# $count is 2 or more people.
lobby_many_more = { $count } more came to play.
# A party is any game for more than two.
lobby_make_party = Make it a party
# This and the next are buttons of half a row: at most 16 letters.
lobby_only_watch = Only watch
lobby_play_too = Play too
lobby_most_watchers = At most { $count } can watch.
lobby_most_players = At most { $count } can play.
swap_done = Records swapped; new on your leaderboards: { $count }.
swap_about = Swapping records puts your best games on each other's leaderboards.
# "Swap records" is the button lobby_swap_records.
swap_offered = Your records are sent only if { $opponent } chooses Swap records too.
swap_asked = { $opponent } offers to swap best games for the leaderboards.
swap_under_way = Swapping records…
# Matches against this opponent.
lobby_tally = In your matches so far, you won { $won } and lost { $lost }.

## Who is ready

# A watcher becomes the second player.
ready_take_seat = Take the seat
# Stands for a moment in place of Ready. This and the next two are buttons of half a row: at most 16 letters.
ready_new_rules = New rules…
# Takes back "I am ready".
ready_take_back = Not ready
match_start = Start
ready_watching_away = You are watching. Waiting for { $name }, who is away.
ready_watching_nobody = You are watching, and the host has nobody to play.
ready_watching_duel = You are in. A Duel is for two, so you watch until { $host } makes it a party.
ready_watching = You are watching. The match starts when both players are ready.
ready_place_kept = Waiting for { $name }, who is away. Their place is kept.
ready_when_both = It starts when you are both ready.
ready_waiting_for = Waiting for { $name }…
ready_other = { $name } is ready.
ready_starting = Starting…
ready_host_silent = Waiting for { $host }, the host, who is not answering.
ready_host_away = Waiting for { $host }, who is away.
ready_starting_in = Everyone is ready. Starting in { $seconds }…
ready_only_cpus = Only CPUs are playing.
ready_everyone = Everyone is ready.
ready_when_everyone = It starts when everyone is ready.
ready_all_but_you = Everyone is ready but you.
ready_some = { $count } of { $all } are ready.
ready_needs_players = This game needs { $count } players.
ready_no_cpus = There are no CPUs to play against.
ready_one_team = Everyone is in one team.

## The people in a room

# "The evening" is all the matches played in this room or sitting, at any time of day.
roster_points = The evening's points
# These three count people. Keep them short: two can share a line.
roster_playing = { $count } playing
# The room is locked, so nobody else can join.
roster_playing_locked = { $count } playing · locked
roster_watching = { $count } watching
# A person's state, beside their name. Prefer words that suit any gender, of at most 12 letters.
# Away: their link is down or their game is hidden.
state_away = Away
state_watching = Watching
# They play the next turn.
state_next = Next
state_ready = Ready
state_not_ready = Not ready
# In place of the player's own name, or under it. Very short: 4 letters fit under a small board.
tile_you = You
# Whoever opened the room.
tile_host = Host
# A Duel player's handicap.
tile_attack = { $percent }% attack
tile_attack_and_garbage = { $percent }% attack · { $rows } garbage to start
count_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
roster_title = People
# Its value is a state, such as Ready.
person_state = Now
# Its value is the quality of their connection.
person_link = Link to the host
person_points = Points this evening
person_rounds_won = Rounds won
person_matches_won = Matches won
person_handicap = Handicap: { $handicap }
person_team = Team
# Puts them out of the room.
person_remove = Remove
person_remove_question = Remove { $name }?
person_remove_detail = They are put out of any round, and cannot come into this room again.
# Lets them stay.
person_keep = Keep

## Things to say

# What players say to each other, in a small bubble: at most 14 letters.
emote_hello = Hello!
emote_good_luck = Good luck!
emote_nice = Nice!
emote_oops = Oops!
# Said after a match: "GG".
emote_good_game = Good game!
# Shall we play again?
emote_one_more = One more?
emotes_title = Say something
emotes_keys = The keys 1 to 6 say these at any time.

## Along the top of a round

round_menu = Menu
# Leaves the match or room. A button, three to a row: at most 10 letters.
match_leave = Leave
# A solo game for someone who is out, until the round ends. At most 16 letters.
round_play_alone = Play alone
# Nothing is heard from the host. One of the next four stands under it. Keep all of these short.
status_no_word = No word from { $host }
status_attacks_wait = Play on: attacks wait
status_all_counts = Play on: it all counts
status_way_out = The menu has a way out
status_waiting_for_host = Waiting for the host
# Under what they said, such as "Good luck!". A dash and the name will do.
status_says = says { $name }
# The player is watching. One of the next six stands under it.
status_watching = Watching
status_party_next = { $host } can start a party next
status_next_round = You are in the next round
status_next = You are next
status_ahead = { $count } before you in the queue
status_queue_next = You join the queue next
status_next_tournament = You play in the next tournament

## A round that waits

round_waiting_for = Waiting for { $name }
round_waiting_for_players = Waiting for the players
# This game is catching up with the others.
round_catching_up = Catching up…
# It tries to connect again.
round_dialing = No answer yet. Dialing again.
# "They" are the one player who is awaited, here and in the next two.
round_link_down = Their link is down, or their game is hidden.
round_forfeit_in = They lose this turn in { $seconds } s.
round_goes_on = The round goes on when they are back.
round_dropped_in = The round is dropped in { $seconds } s.
# Only punctuation. $terms is a line such as "Battle · first to 2", and $own is whole sentences or nothing.
round_terms = { $terms }. { $own }
# A button: watch, and do not play. At most 12 letters.
round_sit_out = Sit out

## On and around the boards of a match

# Labels over figures beside a well, in capitals: at most 8 letters. TO GO is the rows left in a Race.
board_to_go = TO GO
# Rows of garbage sent.
board_attack = ATTACK
board_time = TIME
# Players who are still in the round. At most 10 letters.
board_standing = { $count } left
# A hint: put this piece in Hold before placing one.
board_hold_first = Hold first
# Across a board whose player has lost their link. This and the next are in capitals, of about 5 letters.
board_away = AWAY
# The player has topped out.
board_out = OUT
# Tips in the well before a Battle. One's aim is whom one attacks. $key is a key or a gamepad's button.
aim_tip_key = { $key } changes your aim
aim_tip_click = Click a board to aim at it
# The line end is optional in these two: a long line wraps.
aim_tip_hold =
    To aim, touch and hold
    a board or the bar below
aim_tip_touch =
    To aim, touch a board
    or the bar below

## Who won

# These four are a large banner over the boards: at most 18 letters.
verdict_you = You win
verdict_your_team = Your team wins
verdict_player = { $name } wins
verdict_team = Team { $team } wins
# The rest are titles. A match is several rounds, and a tournament several matches.
verdict_you_round = You win the round
verdict_your_team_round = Your team wins the round
verdict_player_round = { $name } wins the round
verdict_team_round = Team { $team } wins the round
verdict_you_match = You win the match
verdict_your_team_match = Your team wins the match
verdict_player_match = { $name } wins the match
verdict_team_match = Team { $team } wins the match
verdict_you_tournament = You win the tournament
verdict_your_team_tournament = Your team wins the tournament
verdict_player_tournament = { $name } wins the tournament
verdict_team_tournament = Team { $team } wins the tournament
verdict_draw = A draw
podium_team = Team { $team }
# What a watcher is told when a Duel is broken off.
parting_left = { $name } left.
parting_lost = The players lost their connection.
parting_match_goes_to = The match goes to { $name }.
parting_no_winner = The match has no winner.

## After a round or a match

result_goes_on = The match goes on
result_not_counted = That round is not counted.
# "They" are the one player who is awaited.
result_stands = The match stands at its score, and goes on when they are back.
result_next_you = Next: you against { $name }.
result_next_pair = Next: { $first } against { $second }.
result_waiting_for_players = Waiting for players to come back.
# $count is the rounds that one must win.
result_next_round_soon = First to { $count }. The next round starts in a moment.
# Closes the result.
result_continue = Continue
result_rules_changed = The rules have been changed for the next match.
result_see_rules = See the new rules
# Half a row: at most 16 letters.
result_party_again = Play again
# Goes back to the lobby. Three to a row: at most 10 letters.
result_lobby = Lobby
# A heading over the scores of all the matches in this room or sitting, at any time of day.
scores_evening = The evening
scores_none_yet = No round has been counted yet. Each gives a point for everyone placed behind you.
# Chooses the round whose statistics are shown. Its value is report_round.
report_figures_of = Figures of
report_round = Round { $number }
# These three have 40% of a row: at most 18 letters. Players also say PPS and APM.
report_pieces_a_second = Pieces a second
report_attack_a_minute = Attack a minute
report_rows_of_attack = Rows of attack
# The title of a graph, in capitals.
report_stack_height = STACK HEIGHT
# The headings of narrow columns, in capitals: at most 8 letters, abbreviated if need be.
column_rows = ROWS
column_attack = ATTACK
# Pieces a second: "PPS".
column_pieces_a_second = PCS/S
column_wins = WINS
# Matches won, and rounds won.
column_matches = MATCHES
column_rounds = ROUNDS
column_points = POINTS
# Under the name of someone who has left the room.
scores_has_left = Has left

## A tournament's chart

# Beside those who play now, and whoever plays next. In capitals: at most 7 letters.
chart_now = NOW
chart_next = NEXT
# One letter or sign each, for won and lost, in a cell of a round robin.
chart_won = W
chart_lost = L
# In a knock-out, in place of an opponent: the player goes through without playing. At most 10 letters.
chart_bye = bye

## Setting up a match on this device

setup_party = Battle & Race
setup_two_players = Two players
setup_versus_cpu = Versus CPU
setup_this_level = Your results suggest this level.
setup_other_level = Your results suggest level { $level }.
setup_levels_about = Level 1 suits a child, 5 a club player, and 10 hardly anyone.
# Its value is Battle or Race.
setup_game = Game
setup_battle_about = The same pieces for all. Clear rows to attack. Last one standing wins.
setup_race_about = The same pieces for all, and no garbage. First to the goal wins.
# How many people share this device.
setup_people = People here
setup_who = Who is playing
setup_team_of = { $name }'s team
setup_keyboard_halves = The two halves of the keyboard
# These three stand on the Start button while it cannot be used: at most 38 letters.
setup_battle_needs_three = A battle needs three. Add a CPU.
setup_race_needs_two = A race needs two. Add a CPU.
setup_one_team = Everyone is on one team. Move someone.
# Handling is how fast a held key shifts and drops a piece: DAS, ARR and soft drop.
seat_name_and_handling = Name and handling
seat_gamepad = Gamepad { $pad }
# The left half of the keyboard.
seat_left_keys = Left keys, or gamepad { $pad }
seat_right_keys = Right keys, or gamepad { $pad }
# A place is one player's seat at this device, not a rank.
seat_first_is_taken = { $name } has the first place. Put someone else there first.
seat_handling = Handling
seat_handling_about = Their own speeds for shifting and dropping
# A heading over a list of people.
seat_give_to = Give this place to
seat_guest = A guest
# The label of a field for their name.
seat_someone_new = Someone new
seat_add = Play under this name
seat_names_about = Each name keeps its own records and handling on this device.

## A match on this device

# Only CPUs are left in the round.
local_skip = Skip to the end
local_skipping = Skipping…
local_next_round = Next round
# Shows the replay.
local_watch = Watch
# An unfinished match cannot be continued.
local_cannot_resume = That match was not one for this device alone.

## What a screen reader says as a round goes on

# Three seconds before a round starts, or goes on after a pause.
round_news_countdown = Get ready.
round_news_running = The round is on.
# The player has topped out or finished, and the others play on.
round_news_out = You are out.
round_news_over = The round is over.

## Players without a name of their own

# Someone who has typed no name. It is used as a name, so keep it short.
nameless_player = Player
# The second such player in a room, and so on.
nameless_player_numbered = Player { $number }
# Someone without a name who joins a match on the same device.
nameless_guest = Guest { $number }
# A computer player, used as a name. $level is its strength, from 1 to 10.
cpu_name = CPU { $level }

## Records: the menu

# The screen of leaderboards, replays and tallies.
records_title = Records
records_leaderboards = Leaderboards
records_leaderboards_about = The top ten of each mode
records_replays = Replays
records_replays_about = Watch, race or share any game
# The tally of wins between each pair of players.
records_head_to_head = Head to head
records_head_to_head_about = Your tally against each friend
# A verb: open a link or a file. Also the title of that screen.
records_open = Open
# A fumen is the text code in which players trade board diagrams (テト譜 in Japanese).
records_open_about = A friend's link or file, or a fumen to practise
people_title = Who is playing?
# Half a row wide.
records_export_all = Export all
# A button, half a row wide, and the title of its dialog.
records_import = Import
# Names records_export_all and records_title.
records_may_forget = A browser may clear what it keeps, as Safari does after a week away. To be safe, install the game to your home screen, or use Export all in Records.
# Lengthens a list.
records_show_more = Show more

## Buttons under a result. Three share a row, so each is one short word if it can be

# Watch the replay.
replay_watch = Watch
replay_share = Share
# Opens the leaderboard.
replay_top_ten = Top ten

## Opening a link, a file or a fumen

# The label of a text field.
open_prompt = A link or a fumen
open_paste = Paste from the clipboard
# An example in the empty field. Only "or" is a word.
open_hint = https://…#replay=… or v115@…
# Opens what is in the field. Half a row wide.
open_this = Open this
# Half a row wide.
open_choose_file = Choose a file
open_note = A friend's result joins your leaderboard once it has been played through and found true. A fumen opens as practice, from any of its pages.
open_leave_game_first = Leave the game first, then open that again.

## A stored game in a few words

# The kinds of match, as titles. In a Battle the last player standing wins.
game_battle = Battle
# A noun: the first to clear a number of rows wins.
game_race = Race
# A party in which two play at a time.
game_take_turns = Take turns
# A match of one against one.
game_versus = Versus
# The match-3 game, with the size of its board.
game_ornaments =
    { $size ->
        [small] Ornaments, small
        [medium] Ornaments, medium
       *[large] Ornaments, large
    }
# $game is mode_daily.
game_on_day = { $game }, { $date }
game_todays_sprint = Today's Sprint
# A leaderboard from an earlier version of the rules.
game_under_rule_set = { $game }, rule set { $number }
# Two names: one against the other.
game_two_players = { $first } v { $second }
# Two names, and how many others played: at least 2.
game_many_players = { $first }, { $second } and { $count } more
# "3rd of 8". $place comes from the message "place".
game_place_of = { $place } of { $players }
game_player_won = { $name } won
# $team is a colour, such as team_amber.
game_team_won = Team { $team } won
game_player_won_by_forfeit = { $name } won by forfeit
game_team_won_by_forfeit = Team { $team } won by forfeit
game_rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
# Swaps in the match-3 game.
game_moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
game_pieces =
    { $count ->
        [one] { $count } piece
       *[other] { $count } pieces
    }
game_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
# $rate is like 2.35. Keep it short: "PPS" will do where players say so.
game_pieces_per_second = { $rate } pieces/s
# In place of a score: a player left, and lost by that.
game_forfeit = Forfeit
game_no_winner = No winner
# The recording lacks the first rounds of the match.
game_joined_late = Joined late
# Said of a game.
game_unfinished = Unfinished
# A timed game that was left and taken up again.
game_continued = Continued, so not ranked

## Leaderboards

# A heading over the player's best result.
leaderboard_your_best = Your best
# A switch.
leaderboard_best_of_each = Only each player's best
# A row of the leaderboard, as a screen reader names it.
leaderboard_place = Place { $place }
leaderboard_empty = Finish a game to take first place.

## Head to head

rivalries_empty = Play a friend, online or on this device, and your tally starts here.
rivalries_against_cpu = Against the CPU
# A heading over matches that were only watched or received.
rivalries_between_others = Between others
# $score is like "7 – 4": the rounds that each has won.
rivalries_rounds = Rounds { $score }

## The list of replays

replays_all = All games
# Games that set a best result. They are never cleared away.
replays_records = Records, kept for good
# Matches for a group: Battles, Races and taking turns.
replays_parties = Parties
# An attempt is a short game that was given up.
replays_note = Records stay for good. Your last 100 games and 20 parties are kept too, and as many attempts and friends' games.
replays_unreadable =
    { $count ->
        [one] Not listed: { $count } stored file, damaged or from a newer Cairnfall.
       *[other] Not listed: { $count } stored files, damaged or from a newer Cairnfall.
    }

## One recorded game

# $game is a title such as "Sprint" or "Ornaments, small". "Replay: { $game }" will do.
replay_title = { $game } replay
# A verb: play the same pieces against this recording.
replay_race = Race
# This and the next two share a row: about 11 letters each.
replay_share_link = Share link
replay_save_file = Save file
replay_delete = Delete
replay_delete_question = Delete this game?
replay_delete_detail = Its replay goes for good, and with it any place on a leaderboard.
# Do not delete the game.
replay_keep = Keep it
# Labels in a table of facts. This one is how long the game took.
replay_time = Time
# Rows cleared.
replay_rows = Rows
replay_pieces_per_second = Pieces a second
# Pieces placed with more key presses than were needed.
replay_finesse_faults = Finesse faults
# Key presses, or swaps in the match-3 game.
replay_moves = Moves
# The value beside replay_moves. Keep it short.
replay_moves_simplified = simplified to fit a link
# Its value is a name, replay_team or replay_nobody. "Winner" will do.
replay_won_by = Won by
# $team is a colour, such as team_amber.
replay_team = Team { $team }
replay_nobody = nobody
replay_rounds = Rounds
# The rows that win a Race.
replay_goal = Goal
replay_handicaps = Handicaps
# The value beside replay_handicaps: they were set to give everyone a chance.
replay_handicaps_even = evened out
# Rows of garbage sent.
replay_attack = Attack
# Under the name of a player who missed some.
standings_played =
    { $count ->
        [one] Played { $played } of { $count } round
       *[other] Played { $played } of { $count } rounds
    }
# Headings of narrow columns, in capitals: at most 8 letters.
standings_attack = ATTACK
standings_points = POINTS
standings_wins = WINS

## Sharing a game

share_ask_name = Who played this?
share_without_name = Share without a name
share_too_long = This game is too long for a link, so it goes as a file.
share_link_copied = Link copied.
share_text_copied = Copied. A friend can paste it into Cairnfall to watch or race.
# May follow either of the two above. "It" is the link.
share_simplified = To keep it short, the moves between drops are simplified.

## The replay viewer

# Beside the well, in capitals: at most 8 letters.
viewer_score = SCORE
viewer_rows = ROWS
# Pieces a second. "PPS" will do where players say so.
viewer_pieces_per_second = PIECES/S
# The label of a control that chooses the round.
viewer_round = Round
# Its value. "{ $round }/{ $rounds }" will do.
viewer_round_of = { $round } of { $rounds }
# The label of a control that chooses whose board to watch. One short word.
viewer_follow = Follow
# Its value when all boards are shown.
viewer_everyone = Everyone
# The title of the dialog behind viewer_more.
viewer_more_title = This replay
viewer_round_number = Round { $round }
viewer_previous_piece = Previous piece
viewer_pause = Pause
# Starts the playback, as on a video player.
viewer_play = Play
# Steps the playback on by one piece.
viewer_next_piece = Next piece
# Of the playback.
viewer_speed = Speed
# A playback speed, such as 0.5×.
viewer_times = { $speed }×
viewer_more = More
# Play on from this moment of the replay, as practice.
viewer_take_over = Take over from here
viewer_copy_fumen = Copy position as fumen
viewer_fumen_copied = Fumen copied.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Choose a board to follow it, with the coach.
# Red and green are outlines on the board. "Hold" is the game's action.
coach_better_with_hold = Red was played. Better: hold, then green.
coach_better = Red was played. Green is better.
coach_reading = The coach is reading the game: { $percent }%
coach_none_found = The coach found no costly move.
coach_costliest = Coach: the moves that cost most
# A button that goes to that move. $rank is 1 to 3.
coach_costly_move = Costly move { $rank }

## The pages of a fumen

fumen_page = Page { $page } of { $pages }
fumen_practise = Practise from here
# In place of fumen_practise, when the well is full.
fumen_no_room = No room for a piece

## Who is playing, of those who share a device

people_rename_note = A new name keeps your records and unfinished games.
# A heading over the other people of this device.
people_someone_else = Someone else
# The label of a field for a name.
people_someone_new = Someone new
people_take_name = Take this name, and its games
# A button that lists them.
people_earlier_names = Other names on your earlier games
people_add = Play under this name
people_remove_from_device = Remove { $name } from this device
people_remove_question = Remove { $name }?
# Of one person, of any gender.
people_remove_detail = Their results stay on the leaderboards, but nobody can play as them here again, and their unfinished games end.
# Do not remove that one person.
people_keep = Keep them
people_remove = Remove

## Importing a file of records

# Labels beside counts of games.
import_added = Added
import_already_here = Already here
import_too_old = Too old to keep
import_stop = Stop
# $names is one name or a list.
import_people = Can now play here: { $names }.
# Items of the file. The reason follows.
import_left_out =
    { $count ->
        [one] { $count } record left out.
       *[other] { $count } records left out.
    }
# Follows the reason why it stopped.
import_broke_off = What was added stays; import the file again for the rest.

## Games that were left unfinished

# $game is a title such as "Sprint". "Unfinished: { $game }" will do.
unfinished_title = Unfinished { $game }
unfinished_new_game = New game
unfinished_new_game_cost = A new game ends this one.
unfinished_give_up = Give up
unfinished_give_up_cost = A game that is given up cannot be continued.
# A small tag on a game that is a race against a recording.
unfinished_race = race
unfinished_went_on = This game went on in another window. Here it is as it stands.
unfinished_this_ended = This game was ended in another window.
unfinished_that_ended = That game was ended in another window.

## Why a file or link cannot be opened

# What the sentences below are about; "person" is a player's stored profile. It is shown only inside them.
# Where the words around it would have to agree with it, begin each sentence with it and a colon ("Replay link: the
# data is empty."), or choose by $kind in the sentence itself.
unopened_subject =
    { $kind ->
        [link] replay link
        [records] records file
        [unfinished] unfinished game
        [result] match result
        [person] person
       *[replay] replay
    }
unopened_empty = This { unopened_subject } is empty.
unopened_foreign = This is not a Cairnfall { unopened_subject }.
unopened_cut = This { unopened_subject } is cut short, so its end is missing.
unopened_altered = This { unopened_subject } has been altered or damaged: its checksum is wrong.
unopened_newer_format = This { unopened_subject } is from a newer Cairnfall (format { $version }); update to open it.
unopened_newer_rules = This { unopened_subject } is from a newer Cairnfall (rule set { $version }); update to open it.
unopened_oversized = This { unopened_subject } is too large: the limit is { $mebibytes } MiB.
unopened_too_long = This { unopened_subject } holds more play than can be checked.
unopened_malformed = This { unopened_subject } has been altered: its contents make no sense.
# A tick is a frame of the game.
unopened_impossible_move = This { unopened_subject } has been altered: the move at tick { $tick } cannot be made.
unopened_false_ledger = This { unopened_subject } has been altered: it tells of an attack that was never made.
unopened_false_author = This { unopened_subject } has been altered: it was not signed by the player it names.
unopened_false_result = This { unopened_subject } has been altered: its moves do not give the result it states.
unopened_gone = That replay is no longer on this device.

## Why a fumen cannot be opened

fumen_missing = There is no fumen here: one starts with v115@.
fumen_version = This fumen is of version { $version }; open it in a fumen editor and copy it again as v115.
fumen_character = This fumen holds '{ $character }', which cannot be part of one.
fumen_cut = This fumen is cut short, or has other text after it.
fumen_damaged = This fumen is damaged: its cells do not add up.
fumen_piece_outside = This fumen is damaged: the piece on page { $page } is outside the field.
fumen_too_long = This fumen is too long: the limit is { $mebibytes } MiB.
fumen_too_many_pages = This fumen has more than { $pages } pages.

## Names that only a screen reader says

# The button in the corner that turns all sound off.
corner_mute = Mute
corner_full_screen = Full screen
# A control with no label of its own, which steps through some options.
reader_choice = Choice

## The large button that leads the title: a name, and a short line under it

# $game is a mode, and $progress is such as "62 rows" or "2 – 1".
door_game_so_far = { $game }, { $progress }
door_games_waiting =
    { $count ->
        [one] { $game }, { $progress }, and { $count } more game
       *[other] { $game }, { $progress }, and { $count } more games
    }
door_room_about = Your place is still kept
door_lessons = Take a lesson
door_lessons_about = Short challenges, one cairn at a time
# A button of a third of a phone, for lessons and drills.
door_training = Training
door_friend = Challenge a friend
door_friend_about = All it takes is a link

## How a result compares with the player's past. Each is one short line.

door_no_rows = No row cleared. Fill one from wall to wall.
door_first = Your first result. Now there is one to beat.
# $seconds is such as "1.25".
door_best_by_time = { $seconds } s faster than ever
door_best_by_points =
    { $count ->
        [one] { $count } point more than ever
       *[other] { $count } points more than ever
    }
door_short_by_time = { $seconds } s behind your best
door_short_by_points =
    { $count ->
        [one] { $count } point short of your best
       *[other] { $count } points short of your best
    }
door_level_with_best = Level with your best
door_better_than = Better than { $percent }% of your games
# Keys to the marks on a bar. $mark is a time or a score; "usual" is the median of recent games.
door_usual = Usual { $mark }
door_best = Best { $mark }
door_old_best = Old best { $mark }

## The keys to the chart of a game

# How high the pieces were piled.
door_key_height = Stack height
# Rows that the clears would send to an opponent.
door_key_attack = Attack
door_key_score = Score
door_key_life_lost = Life lost
# These two are read out in place of a chart.
door_chart_of_game =
    { $count ->
        [one] A chart of the game. The stack reached { $count } row.
       *[other] A chart of the game. The stack reached { $count } rows.
    }
door_chart_of_ornaments = A chart of the score, move by move.
# A button that opens a table of figures. At most 10 letters.
door_details = Details

## The map of lessons: a path that climbs past a cairn for each

map_title = Lessons
map_stars = Stars: { $count } of { $total }
# $title is the lesson's name.
map_lesson = Lesson { $number }: { $title }
# A button, and the mark on the map beside the lesson to take next.
map_next = Next lesson
# A button that leaves a lesson.
map_return = Back to the map
# Under "Your puzzles", which are made from the player's own games.
map_deck_about = Your costliest moves, to try again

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
lesson_dt = DT cannon
lesson_dt_tip = Fill the outlines. Spin one T down for a double, then the next for a triple.
lesson_pc_opener = Perfect start
lesson_pc_opener_tip = Fill the outlines, then close the gap between them to empty the well.
lesson_wide_start = Four-wide opener
lesson_wide_start_tip = Build the tower, then clear a row with every piece in the gap beside it.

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

# Across the well while the hint leads to an empty well, which is $count pieces away. In capitals, with the words of callout_all_clear; about 16 letters.
finder_all_clear_in = ALL CLEAR IN { $count }
# Spoken when the hint finds a way to empty the well.
finder_spoken_all_clear =
    { $count ->
        [one] The hint leads to an all clear with this piece.
       *[other] The hint leads to an all clear in { $count } pieces.
    }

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

## Progress: charts of a player's past games

progress_title = Progress
progress_about = Your bests and your pace, week by week
# Beside the name of the person whose games are shown.
progress_person = Player
# Beside the name of a way to play, such as Sprint.
progress_mode = Mode
progress_empty = No games yet. Play one, and its figures will be here.
progress_one_game = Play another game, and the charts will begin.
progress_reading = Looking through your games…
progress_adding = Adding earlier games…
progress_games = Games
progress_rounds_won = Rounds won
# "12 of 30"
progress_share = { $part } of { $whole }
progress_time_played = Time played
# Abbreviated hours and minutes.
progress_duration = { $hours } h { $minutes } min
progress_minutes = { $minutes } min
progress_score = Score
# Finesse is placing a piece with the fewest presses. The figure is the percentage of pieces placed so.
progress_finesse = Finesse
# The best figure so far. Also names a line in a chart.
progress_best = Best
# Beside the median of the latest games. Short.
progress_lately = Lately
# These two name a line and the dots in a chart. Short.
progress_weekly_median = Weekly median
progress_single_games = Single games
# A switch that lists the figures under each chart.
progress_list_weeks = List the latest weeks
# $date is a Monday.
progress_week = Week of { $date }
# Read aloud in place of a chart. $figure is its heading; $first and $last are values.
progress_chart = Chart of { $figure } from { $from } to { $to }. The weekly median went from { $first } to { $last }.
# CSV is a file for spreadsheets.
progress_export = Export as CSV
progress_explained = Higher on a chart is better. “Lately” is the median of the last { $count } games.
# Follows people_remove_detail.
progress_goes_with_person = Their progress and training are deleted.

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


## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = The host's rules have a value that is out of range, so they cannot be played. Ask for other rules.
ending_newer_rules = The host's rules are from a newer version of Cairnfall. Update this one and try again.
unopened_unknown_rules = This { unopened_subject } has rules from a newer Cairnfall; update to open it.
unopened_rules_out_of_range = This { unopened_subject } has been altered: its rules have a value that is out of range.
rulebook_foreign = These are not rules, which are a JSON object, a rules link or the name of a preset.
rulebook_not_text = The rules are not UTF-8 text.
rulebook_too_long = That is too long to be rules: the limit is { $kibibytes } KiB.
rulebook_not_json = The rules are not valid JSON: look at line { $line }, or the end of the one before.
rulebook_cut = This rules link is cut short, so its end is missing.
rulebook_damaged = This rules link has been altered or damaged.
rulebook_newer = These rules are from a newer Cairnfall; update to open them.
# In these, $key and $choices are English words of a JSON file, such as lock_delay.
rulebook_unknown_key = There is no rule called "{ $key }".
rulebook_repeated_key = The rules give "{ $key }" twice.
rulebook_must_be_whole = In the rules, "{ $key }" must be a whole number from { $least } to { $most }.
rulebook_must_be_decimal = In the rules, "{ $key }" must be a number from { $least } to { $most }, in steps of { $step }.
# $length is 16.
rulebook_must_be_list = In the rules, "{ $key }" must be a list of up to { $length } whole numbers from { $least } to { $most }.
rulebook_must_be_choice = In the rules, "{ $key }" must be one of these: { $choices }.
rulebook_must_be_text = In the rules, "{ $key }" must be text.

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

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

# A turn that is asked for before its piece is in play. Its value is handling_off or one of the two below.
hands_early_turn = Early turn (IRS)
# The same for putting a piece on hold: use the word of purpose_hold.
hands_early_hold = Early hold (IHS)
# When an early turn or hold counts: if pressed during the 3, 2, 1. At most 14 letters.
hands_early_countdown = Countdown
# The other choice: also if the key is kept down as any piece appears. Not the Hold of purpose_hold. At most 14 letters.
hands_early_held = Key down
# Use the words of hands_early_countdown and hands_early_held.
hands_early_note = With Countdown, a press in the countdown applies to the first piece. With Key down, so does a key that is down as any piece appears.
hands_cancel = Cancel DAS on a change of direction
hands_cancel_note = When you let go of one direction, the other waits out the shift delay again.
hands_try_countdown = Try with a countdown

## Settings: touch buttons

# Takes the place of touch_buttons_note when there are more than six.
hands_buttons_note = Buttons for each thumb. Hold one down to repeat it, or slide from one to the next.
# Two switches, which each add a button. Use the words of purpose_anticlockwise and purpose_half_turn.
hands_left_turn_button = Turn left button
hands_half_turn_button = Half turn button
hands_arrange = Move and resize buttons
hands_arrange_hint = Drag a button to move it. Tap it to change its size.
# Opens what applies to every button. At most 16 letters.
hands_all_buttons = All buttons
hands_size = Size
# Two sliders: how far a button is from the left edge of the screen, and from its bottom.
hands_across = From the left
hands_up = From the bottom
# What a screen reader says of a button.
hands_button_place = { $across }% from the left, { $up }% from the bottom, size { $size }%
hands_no_room = There is no room for that.
# Takes a button away.
hands_remove = Remove
hands_each_way = Places and sizes are kept apart for an upright screen and a sideways one.
hands_reset = Reset
hands_reset_ask = Reset the buttons?
hands_reset_detail = They go back to their first places and sizes, for this way of holding the screen.
# The answer that leaves the buttons as they are.
hands_reset_keep = Keep them
hands_reset_done = The buttons are reset.
# Like settings_fault_handlings. Keep the example, and "left" and "right", as they are.
hands_fault_places = { $setting } must be lines such as "hold right 150 50 100", one to a button: its name, left or right, two distances up to { $far } and a size from { $least } to { $most }, not { $value }.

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

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

# Also a button, a quarter of a row wide.
club_list_title = Clubs
club_list_about = Your others, or a new one
club_records_about = Leaderboards shared with family and friends
club_pitch = A club is a leaderboard for family or friends that keeps itself up to date. One link is all it takes, with no account.
club_start = Start a club
club_start_about = Name it, and send its link
club_open_link = Open a link
# Names club_private.
club_open_link_about = A club's, or your private link
club_member_count =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
club_name_label = The club's name
# An example, shown faintly in the empty field.
club_name_hint = The Family
club_join_title = Join a club
club_join = Join the club
club_create = Start the club
# Relays are public servers that pass messages on.
club_consent = Your name and best games, past and future, go to everyone who has the club's link, by public relays that see your IP address but no name or score.
club_needs_name = Give the club a name.
club_long_name = That name is too long.
club_needs_own_name = Enter your name, so that the others know whose results they are.
# The player has typed a name that nobody on this device has. The answers are people_someone_new and club_who_renamed.
club_who_question = Who is { $name }?
club_who_detail = { $name } was playing on this device. Someone new starts with no records; a new name keeps them.
club_who_renamed = My new name
club_invite_about = Whoever has this link can join, see every result and come to the club's room. Send it only to those you want in.
# Names club_list_title and club_open_link.
club_link_needs_the_game = There is no web page to send, so paste this into the game, under Clubs and Open a link.

## A club's page

club_room = Club room
club_room_about = See who is here, and play. You connect directly, which shows your IP address.
# Also a button, a third of a row wide.
club_members = Members
club_members_about = Switch a member off to hide their results on this device.
# Beside the player's own name.
club_member_you = You
club_shut_out = To shut someone out, start a new club.
# Three tabs that share a row.
club_today = Today
club_week = This week
club_all_time = All time
# A row of a table, as a screen reader says it.
club_row = Place { $place }, { $name }, { $result }
club_sync_now = Sync now
club_syncing = Syncing…
# $when is such as "just now" or "5 minutes ago".
club_synced = Last synced: { $when }
club_sending = Your results are going out, a few at a time.
club_offline = Offline, or the club's relays are down. These tables may be behind.
club_offline_unsent = Offline, or the club's relays are down. Your results will go out later.
club_refused = The club's relays refused this device. It will try again, and results also pass on when you meet in a room.
club_no_relays = This club has no relays, so results pass on only when members meet in a room.
club_leave = Leave the club
club_leave_question = Leave { $club }?
club_leave_detail = Your results are withdrawn from everyone's tables, and stay in your own records. You need the link to come back.
club_left = You have left { $club }.
# On the title. $name is of any gender, and $game is such as "Sprint".
club_news_first = { $name } took first place in { $game }
# Under that. $result is a time or a score, and the ghost is the replay of that game.
club_news_race = { $result } · Race the ghost
club_news_watch = { $result } · Watch the game

## The private link, which makes another device the same person

club_private = Private link
club_private_about = Be yourself on another device, or get your bests back
club_private_warning = This is not an invitation. Whoever has this link can play and post as you, in all your clubs, and that cannot be undone. Send it to nobody else.
club_private_show = Show the link
club_private_copied = Copied. Keep it to yourself.
club_private_use = Open it on your other device. Keep a copy somewhere safe, in case this one forgets its records.
# A list of clubs follows.
club_restore_about = This link is for { $name } alone. Go on only if that is you: it brings your bests and these clubs to this device.
club_restore = Play as { $name }

## A club's room

club_room_looking = Seeing who is here.
club_room_alone = Nobody else is here yet. You host, and members come in from the club's page.
# A button that shares it, to call the others.
club_room_call = Send the club's link
# The guest is not a member of the club.
club_room_invite_guest = Invite a guest
club_room_guest_about = This lets a guest into the club's room, now and on other days. It does not show them the tables or make them a member.
club_room_host_left = The host has left. One of you takes over.
club_room_leave_about = The room stays open for the other members, and you can come back from the club's page.
club_room_leave_ends_match = That ends the match for everyone. Another member then takes over the room.

## Clubs, elsewhere

club_records_stay_here = Records stay on this device unless you share them or join a club, and importing replaces nothing. Whoever has an exported file can play as the people here, so keep it to yourself.
# Of one person who is being removed from the device, of any gender.
club_goes_with_person = They stay in their clubs, unless they leave those first.
club_not_recognised = That is not a replay link, a challenge, rules, a club, an invite or a fumen.

## Why a club or its link cannot be used

club_link_cut = That link is cut short or has been changed; ask for it again.
club_link_foreign = That is not a club's link.
club_link_newer = That link is from a newer version of Cairnfall; update the game to use it.
club_too_many = You can be in at most { $count } clubs; leave one first.
club_full = That club is full; it takes { $count } members.
club_not_a_member = You are not in that club.
