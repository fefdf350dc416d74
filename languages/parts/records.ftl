
## Players without a name of their own

# Someone who has typed no name. It is used as a name, so keep it short.
nameless_player = Player
# The second such player in a room, and so on.
nameless_player_numbered = Player { $number }
# A computer player, used as a name. $level is its strength, from 1 to 10.
cpu_name = CPU { $level }
