## Play a friend

# A title: play against a friend, online.
online_title = Play a friend
# A button: invite friends to a room.
online_invite = Invite
# A party is a game for many players.
online_invite_about = One link, for one friend or a party, near or far
online_invite_about_nearby = A link for this network only, as your settings say
online_have_invite = Have a code or link?
# A button: join a friend's room.
online_join = Join
online_join_about = Play the friend who sent you a code or link
# A button: join a room as a spectator.
online_watch = Watch
online_watch_about = See your friends play
# A button.
online_check = Check connection

## Joining by a code or link

join_title = Join a friend
join_title_watching = Watch a match
join_field = Code or link
# In the empty field: where the code is found. The host is the player who opened the room.
join_field_hint = From the host's screen

## Inviting

# Over a QR code. At most 22 letters.
invite_scan = Scan to join
# At most 22 letters.
invite_use_code = Join with this code
invite_copy_code = Copy code
# A button that opens the device's share sheet.
invite_share = Share
invite_copied = Copied. Send it to your friends.
# "This" is the room code, and "Join" is online_join.
invite_needs_the_game = There is no web page to send, so your friend needs the game too, and enters this under Join.
invite_title = Invite friends
# The host lets nobody new in.
room_is_locked = The room is locked
invite_waiting_for_many = Waiting for your friends
invite_waiting_for_one = Waiting for your friend
# A button, half a row wide.
invite_rules = Rules
# A button, half a row wide, that opens the room's menu.
invite_more_options = More
# A button, half a row wide: play alone while waiting.
room_play_meanwhile = Play meanwhile
invite_other_version_came = Someone came with another version of Cairnfall; you both need the same one.

## Connecting

connecting_title = Connecting
connecting_opening = Opening a room.
connecting_looking = Looking for the host.
connecting_found = Found the host. Waiting for them to come back to the game.
connecting_waiting_title = Waiting for the host
# "They" is the host.
connecting_waiting = You will be let in as soon as they are here.
# A button, half a row wide.
room_stop_waiting = Stop waiting

## When a room or a match has ended

# Titles, down to ended_disconnected.
ended_cannot_host = Cannot host
ended_cannot_join = Cannot join
# The host has removed this player.
ended_removed = Removed
ended_you_win = You win
ended_room_closed = Room closed
ended_player_gone = A player has gone
ended_disconnected = Disconnected
ended_keep_open = Keep the room open
# A button: stay in the room.
room_stay = Stay
ended_new_room_about = One of you can open a new room. Whoever joins it has their score back.
ended_new_room = Open a new room

## A room's menu

room_menu_title = The room
room_menu_no_pause = The round does not pause for you.
room_menu_back_to_round = Back to the round
# Buttons, half a row wide, down to room_end_match. This one lists who is in the room.
room_people = People
# Also a title.
room_scores = Scores
# Keys and gestures. Also a title.
room_controls = Controls
room_play_alone = Play alone
room_end_match = End the match
room_stop_waiting_for_host = Stop waiting for the host
# A button: leave the room.
room_leave = Leave
# A switch.
room_lock = Lock: let nobody new in
# A title: invite more people.
room_invite_more = Invite more
room_invite_more_about = Sixteen can play and sixteen watch. They can come at any time, even in mid-round.
room_controls_about = Fill a row to clear it. Clear two or more at once to send garbage.

## Questions in a room

ask_name = Who is playing?
# "It" is the name that is asked for.
ask_name_about = Everyone in the room sees it. You can change it in Settings.
ask_name_skip = Skip
ask_end_match = End the match?
ask_end_match_about = Everyone goes back to the lobby. A round under way is not counted.
# Go on playing.
ask_end_match_no = Play on
ask_end_match_yes = End it
ask_leave = Leave?
ask_leave_party_host = The room closes for everyone, and its code and link stop working.
ask_leave_party_guest = The others play on. Your score is kept if you come back by the link.
ask_leave_forfeits = An online game does not pause. Leaving forfeits the match.
ask_leave_no_forfeit = An online game does not pause. This match will not count against you.
ask_leave_host = The room closes, and its code and link stop working.
ask_leave_guest = You will need the code or link to come back.
ask_stop_waiting = Stop waiting?
ask_stop_waiting_no = Wait
# "Their" is one absent player. A seat is a place to play in the room.
ask_stop_waiting_host = Their seat goes to whoever comes next, and a match under way ends with no winner.
ask_stop_waiting_free_seat = Free the seat
ask_stop_waiting_guest = A round under way is not counted. You can then open a new room that keeps the scores.

## News of a room

# Someone has come into the room.
news_arrival = { $name } is here.
# The same, as the title of a browser's tab.
news_arrival_title = { $name } is here
# For a screen reader.
news_departure = { $name } has left.
# For a screen reader. $words is an emote, such as "Good luck!".
news_emote = { $name } says: { $words }
# The title of a browser's tab.
news_round_starting = Your round is starting
news_place_lost = The room had stopped waiting for you, so you have come in anew.
news_no_winner = The match was ended with no winner.
# After a sentence that says why nothing can be saved.
news_place_not_kept = If the game closes, you may lose your place in this room.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

# A link is here the connection between two players, not a web address.
link_good = Good link
# Middling.
link_fair = Fair link
link_poor = Poor link
link_ping = { $milliseconds } ms
# Of packets.
link_loss = { $percent }% loss
# At most 20 letters.
link_silent = No answer
# At most 20 letters.
link_measuring = Measuring the link
# These three stand beside "Link to the host".
link_grade_good = Good
link_grade_fair = Fair
link_grade_poor = Poor

## Connection check

check_title = Connection check
# A button, half a row wide.
check_again = Check again
check_checking = Checking…
# Relays are public servers through which players find each other.
check_checking_about = Trying the relays and your router, as a game would. This takes up to 15 seconds.
# The headline. To play someone is to play against them.
outlook_no_online_play = Online play will not work here.
outlook_anyone_over_udp = You can play anyone on the internet whose network passes UDP.
outlook_anyone = You can play anyone on the internet.
outlook_most_people = You can play most people on the internet.
outlook_needs_turn = Most internet games will need a TURN server.
outlook_this_network_only = You can play on this network only.
# A heading. One of the sentences after it is shown under it.
check_network = This network
check_no_webrtc = WebRTC is missing, is turned off, or found no network to use.
check_webrtc_works = WebRTC works.
# A heading. One of the sentences after it is shown under it.
check_server = Server
check_server_silent = It does not answer; check its address.
check_server_answers = It answers.
# A heading. One of the sentences after it is shown under it.
check_relays = Relays
check_relays_off = Turned off.
check_relays_silent = None works; set others, or check your connection.
check_relays_work = { $answered } of { $tried } working; one is enough.
# A heading. One of the sentences after it is shown under it.
check_router = Router
check_router_opens_port = It opens a port for the game, so friends on mobile networks can reach you too.
check_symmetric_nat = It changes port for each peer (symmetric NAT), which blocks most direct links.
check_stun_answers = STUN found your public address.
check_no_stun = No STUN server is set, so your public address is unknown.
check_stun_silent = No STUN server answered; this network may block UDP.
# A heading. One of the sentences after it is shown under it.
check_turn = TURN server
check_turn_works = It will carry the game when no direct link can be made.
# "turns:" is typed as it stands.
check_udp_turn_fails = It does not answer, or refuses the login. Where UDP is blocked, set a turns: address.
check_turn_fails = It does not answer, refuses the login, or has a certificate that is not trusted.
check_no_turn = None is set. One is needed where no direct link can be made.
# A heading: whoever put this copy of the game online, and wrote its config.json.
check_publisher = Publisher

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Nobody is hosting that room; check the code, and that the host has the game open.
failure_nobody_nearby = Nobody on this network is hosting that room; check the code, or use the host's link.
failure_room_full = That room is full; try again when someone has left.
failure_code_in_use = Someone is already hosting a room with that code; choose another.
failure_code_too_short = An internet room needs a code too long to guess; let the game make one.
failure_other_version = The host has another version of Cairnfall; both of you need the same one.
failure_server_unreachable = Cannot reach the server at { $address }; check that it is running and that you are on its network.
failure_server_busy = The server is too busy; try again in a minute.
failure_no_server_here = No server answers at this site, and a short code needs one; invite with a long code instead.
# $detail is the system's own words, such as "permission denied".
failure_cannot_serve = Cannot start a server on this machine: { $detail }.
failure_no_relays = No relay is set for internet games; name one in the online settings.
failure_relays_unreachable = Cannot reach any relay; check your internet connection, or set other relays.
failure_relays_refused = The relays refused this game; check that this device's clock is right, or set other relays.
failure_no_path = You found each other, but there is no path between your networks; both get on a home Wi-Fi, the same one if you can, or set a TURN server.
# A strict network has a strict NAT.
failure_strict_router_here = You found each other, but there is no path between your networks; yours is the strict one, so switch this device from mobile data to a home Wi-Fi.
failure_strict_router_there = You found each other, but there is no path between your networks; your friend's is the strict one, so have them switch from mobile data to a home Wi-Fi.
failure_blocked_here = You found each other, but there is no path between your networks; yours blocks games, as offices and schools do, so move this device to a home Wi-Fi.
failure_blocked_there = You found each other, but there is no path between your networks; your friend's blocks games, as offices and schools do, so have them move to a home Wi-Fi.
failure_kept_apart = You are on one network, but there is no path between your devices; leave any guest Wi-Fi or VPN, and let the game through the firewall.
failure_no_path_by_turn = You found each other, but there is no path between you, even by TURN; check the TURN server's address and login, or try another network.
failure_no_webrtc = WebRTC could not start; check that this device is on a network and, in a browser, that WebRTC is not missing or turned off.
failure_local_network_barred = This page cannot reach { $address } on your own network; allow it to look for local devices in the browser's site settings, or open the game from that server.
failure_only_this_machine = This link works on this computer only; for a friend, host from this computer's network address instead of { $address }.
failure_cannot_resume = That room cannot be opened again; host a new one.

## A code or link that cannot be used

bad_invite_mistyped = That code has a character wrong or missing; compare it with the host's screen.
bad_invite_incomplete = That link is cut short, or is not an invite; ask the host to send it again.
bad_invite_newer = That invite is from a newer version of Cairnfall; update the game to use it.
bad_invite_too_long = That is too long to be an invite.
bad_code_empty = The room code is empty.
bad_code_too_long = A room code has at most 32 characters.
bad_code_character = A room code has only the letters A to Z and digits, not "{ $character }".
room_none_to_resume = There is no room to resume: its host left on purpose, or is still running.
room_is_over = That room is over, or is open in another tab.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = An address has at most 300 characters.
bad_address_malformed = "{ $text }" is not an address like wss://example.org or ws://192.168.1.5:3536.
bad_options_too_many_relays = At most 8 relays can be used.
bad_options_none_and_relays = "none" cannot stand beside a relay.
bad_ice_malformed = A STUN or TURN server is written stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT.
# A login is a user name and a password.
bad_ice_no_login = A TURN server needs a login, as in turn:USER:PASSWORD@HOST:PORT.
bad_ice_two_logins = All TURN servers must have the same user name and password.
bad_ice_none_and_some = "none" cannot stand beside a STUN or TURN server.
bad_ice_too_much = At most 8 STUN and TURN servers of 500 characters each can be used.
bad_ice_nothing_private = "private" keeps a TURN login from your guests, so it needs a TURN server beside it.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

# $why is one of the sentences below.
config_ignored = config.json is ignored. { $why }
config_logins_unusable = The address for TURN logins in config.json gave an answer that cannot be used. { $why }
config_logins_refused = The address for TURN logins in config.json answered with error { $status }.
config_logins_silent = The address for TURN logins in config.json did not answer.
# $detail is the system's own words, such as "permission denied".
config_unreadable = It cannot be read: { $detail }.
# From here on "it" is the file or the answer, so use a word that fits both, such as "the content".
config_too_large = It is larger than 16 KiB.
config_not_text = It is not UTF-8 text.
# $detail is the JSON reader's own words, with a line and a column.
config_not_json = It is not JSON: { $detail }.
config_not_an_object = It should be an object, like { "{" }"site": "https://example.org"{ "}" }.
config_other_version = It is not in version 1 of its format.
config_unknown_key = It has "{ $key }", but the keys are site, server, relays and ice (for STUN and TURN).
# $why is a sentence: one of those below, or one about the online settings.
config_value = In "{ $key }": { $why }
config_no_turn = It names no TURN server with a login.
# A code fence is the ``` of Markdown.
config_aside = It is not JSON: line { $line } is a comment or a code fence.
config_not_one_address = Write one address in quotes.
config_not_addresses = Write a list of addresses in quotes.
config_bad_logins_address = Write the address for logins as https://HOST/PATH, in 1,000 characters.
config_two_logins_addresses = Write only one address for logins.
config_not_a_server = Write each server in quotes, or as an object with "urls".
config_bad_urls = Write "urls" as stun:HOST:PORT, or as turn:HOST:PORT with a "username" and a "credential".

## Why a match or a room has ended

ending_left = You left.
ending_opponent_forfeited = Your opponent left, so the match is yours.
ending_opponent_left = Your opponent left.
ending_connection_lost_mid_round = Connection lost. Round not counted.
ending_connection_lost = Connection lost.
# A game is here, and below, one player's copy of the program.
ending_desync = The two games fell out of step. Round not counted.
# To cut off is to disconnect.
ending_rejected = The other game could not accept what this one sent, and cut it off.
ending_host_is_newer = The host has a newer version of Cairnfall. Update this one and try again.
ending_host_is_older = The host has an older version of Cairnfall, and needs to update it.
ending_seat_taken = That room already has two players.
ending_too_many_spectators = That room has no place for another spectator.
ending_no_answer = The host did not answer. Their game may be closed or in the background.
ending_host_left = The host closed the room.
ending_cut_off = One game could not accept what the other sent, and cut it off.
ending_replaced = Another tab or window has taken over your place in this room.
ending_kicked = The host has removed you from this room.
ending_locked = The host has locked that room. Ask them to unlock it, and try again.
ending_room_full = That room already has sixteen players.
# These three are rare: a faulty or cheating program was caught. The seed is the number that the pieces are dealt from.
ending_bad_peer =
    { $fault ->
        [unreadable] The other game sent something unreadable, so it was cut off.
        [too_large] The other game sent something too large, so it was cut off.
        [flood] The other game sent far too much, so it was cut off.
        [not_listening] The other game stopped listening, so it was cut off.
        [out_of_turn] The other game sent a message out of turn, so it was cut off.
        [wrong_reveal] The other game broke its promise about the seed, so it was cut off.
        [invalid_rules] The other game asked for rules that do not exist, so it was cut off.
        [impossible_action] The other game sent a move that cannot be made, so it was cut off.
        [false_attack] The other game reported an attack wrongly, so it was cut off.
        [ran_ahead] The other game ran further ahead than the rules allow, so it was cut off.
        [false_identity] The other game claimed to be someone that it is not, so it was cut off.
        [false_past] The other game told of moves that were never made here, so it was cut off.
       *[unknown] The other game broke the rules, so it was cut off.
    }
# To put out is to remove from the room.
ending_put_out =
    { $fault ->
        [unreadable] The host found that this game sent something unreadable, and put it out.
        [too_large] The host found that this game sent something too large, and put it out.
        [flood] The host found that this game sent far too much, and put it out.
        [not_listening] The host found that this game stopped listening, and put it out.
        [out_of_turn] The host found that this game sent a message out of turn, and put it out.
        [wrong_reveal] The host found that this game broke its promise about the seed, and put it out.
        [invalid_rules] The host found that this game asked for rules that do not exist, and put it out.
        [impossible_action] The host found that this game sent a move that cannot be made, and put it out.
        [false_attack] The host found that this game reported an attack wrongly, and put it out.
        [ran_ahead] The host found that this game ran further ahead than the rules allow, and put it out.
        [false_identity] The host found that this game claimed to be someone that it is not, and put it out.
        [false_past] The host found that this game told of moves that were never made here, and put it out.
       *[unknown] The host found that this game broke the rules, and put it out.
    }
news_put_out =
    { $fault ->
        [unreadable] { $name }'s game sent something unreadable, so it was put out.
        [too_large] { $name }'s game sent something too large, so it was put out.
        [flood] { $name }'s game sent far too much, so it was put out.
        [not_listening] { $name }'s game stopped listening, so it was put out.
        [out_of_turn] { $name }'s game sent a message out of turn, so it was put out.
        [wrong_reveal] { $name }'s game broke its promise about the seed, so it was put out.
        [invalid_rules] { $name }'s game asked for rules that do not exist, so it was put out.
        [impossible_action] { $name }'s game sent a move that cannot be made, so it was put out.
        [false_attack] { $name }'s game reported an attack wrongly, so it was put out.
        [ran_ahead] { $name }'s game ran further ahead than the rules allow, so it was put out.
        [false_identity] { $name }'s game claimed to be someone that it is not, so it was put out.
        [false_past] { $name }'s game told of moves that were never made here, so it was put out.
       *[unknown] { $name }'s game broke the rules, so it was put out.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Flint
cpu_slate = Slate
cpu_basalt = Basalt
cpu_quartz = Quartz
cpu_gneiss = Gneiss
cpu_chalk = Chalk
cpu_shale = Shale
cpu_jasper = Jasper
cpu_onyx = Onyx
cpu_pumice = Pumice
cpu_agate = Agate
cpu_mica = Mica
cpu_marble = Marble
cpu_schist = Schist
cpu_tuff = Tuff
cpu_opal = Opal
