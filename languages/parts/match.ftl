## Games for several players, and their terms

# One against one. This, match_battle and match_race are also tabs, four to a row: at most 8 letters.
match_duel = Duel
# Three to sixteen players attack each other until one is left.
match_battle = Battle
# All play at once, and the first to clear a number of rows wins.
match_race = Race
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
# How many of the next pieces are shown.
terms_previews =
    { $count ->
        [one] { $count } preview
       *[other] { $count } previews
    }
# A half turn rotates a piece by 180°.
terms_no_half_turns = no half turns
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
# Whether half turns are allowed.
rules_half_turns_on = On
rules_half_turns_off = Off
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
# "Rules" is the button terms_rules.
ready_needs_players_advice = Invite more, or add CPUs under Rules.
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
# Pieces a second: "PPS".
board_pieces_a_second = PIECES/S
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
