## Names that only a screen reader says

# The button in the corner that turns all sound off.
corner_mute = Mute
corner_full_screen = Full screen
# A control with no label of its own, which steps through some options.
reader_choice = Choice
