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
