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
