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
