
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
records_stay_here = Records stay on this device, and importing replaces nothing. Whoever has an exported file can play as the people here, so keep it to yourself.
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
open_prompt = A replay link or a fumen
open_paste = Paste from the clipboard
# An example in the empty field. Only "or" is a word.
open_hint = https://…#replay=… or v115@…
# Opens what is in the field. Half a row wide.
open_this = Open this
# Half a row wide.
open_choose_file = Choose a file
open_note = A friend's result joins your leaderboard once it has been played through and found true. A fumen opens as practice, from any of its pages.
open_leave_game_first = Leave the game first, then open that again.
open_not_recognised = That is not a replay link, an invite or a fumen.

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
