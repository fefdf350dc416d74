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
