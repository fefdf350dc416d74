# Across the well while the hint leads to an empty well, which is $count pieces away. In capitals, with the words of callout_all_clear; about 16 letters.
finder_all_clear_in = ALL CLEAR IN { $count }
# Spoken when the hint finds a way to empty the well.
finder_spoken_all_clear =
    { $count ->
        [one] The hint leads to an all clear with this piece.
       *[other] The hint leads to an all clear in { $count } pieces.
    }
