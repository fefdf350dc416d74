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
