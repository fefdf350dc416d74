## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

# Also a button, a quarter of a row wide.
club_list_title = Clubs
club_list_about = Your others, or a new one
club_records_about = Leaderboards shared with family and friends
club_pitch = A club is a leaderboard for family or friends that keeps itself up to date. One link is all it takes, with no account.
club_start = Start a club
club_start_about = Name it, and send its link
club_open_link = Open a link
# Names club_private.
club_open_link_about = A club's, or your private link
club_member_count =
    { $count ->
        [one] { $count } member
       *[other] { $count } members
    }
club_name_label = The club's name
# An example, shown faintly in the empty field.
club_name_hint = The Family
club_join_title = Join a club
club_join = Join the club
club_create = Start the club
# Relays are public servers that pass messages on.
club_consent = Your name and best games, past and future, go to everyone who has the club's link, by public relays that see your IP address but no name or score.
club_needs_name = Give the club a name.
club_long_name = That name is too long.
club_needs_own_name = Enter your name, so that the others know whose results they are.
# The player has typed a name that nobody on this device has. The answers are people_someone_new and club_who_renamed.
club_who_question = Who is { $name }?
club_who_detail = { $name } was playing on this device. Someone new starts with no records; a new name keeps them.
club_who_renamed = My new name
club_invite_about = Whoever has this link can join, see every result and come to the club's room. Send it only to those you want in.
# Names club_list_title and club_open_link.
club_link_needs_the_game = There is no web page to send, so paste this into the game, under Clubs and Open a link.

## A club's page

club_room = Club room
club_room_about = See who is here, and play. You connect directly, which shows your IP address.
# Also a button, a third of a row wide.
club_members = Members
club_members_about = Switch a member off to hide their results on this device.
# Beside the player's own name.
club_member_you = You
club_shut_out = To shut someone out, start a new club.
# Three tabs that share a row.
club_today = Today
club_week = This week
club_all_time = All time
# A row of a table, as a screen reader says it.
club_row = Place { $place }, { $name }, { $result }
club_sync_now = Sync now
club_syncing = Syncing…
# $when is such as "just now" or "5 minutes ago".
club_synced = Last synced: { $when }
club_sending = Your results are going out, a few at a time.
club_offline = Offline, or the club's relays are down. These tables may be behind.
club_offline_unsent = Offline, or the club's relays are down. Your results will go out later.
club_refused = The club's relays refused this device. It will try again, and results also pass on when you meet in a room.
club_no_relays = This club has no relays, so results pass on only when members meet in a room.
club_leave = Leave the club
club_leave_question = Leave { $club }?
club_leave_detail = Your results are withdrawn from everyone's tables, and stay in your own records. You need the link to come back.
club_left = You have left { $club }.
# On the title. $name is of any gender, and $game is such as "Sprint".
club_news_first = { $name } took first place in { $game }
# Under that. $result is a time or a score, and the ghost is the replay of that game.
club_news_race = { $result } · Race the ghost
club_news_watch = { $result } · Watch the game

## The private link, which makes another device the same person

club_private = Private link
club_private_about = Be yourself on another device, or get your bests back
club_private_warning = This is not an invitation. Whoever has this link can play and post as you, in all your clubs, and that cannot be undone. Send it to nobody else.
club_private_show = Show the link
club_private_copied = Copied. Keep it to yourself.
club_private_use = Open it on your other device. Keep a copy somewhere safe, in case this one forgets its records.
# A list of clubs follows.
club_restore_about = This link is for { $name } alone. Go on only if that is you: it brings your bests and these clubs to this device.
club_restore = Play as { $name }

## A club's room

club_room_looking = Seeing who is here.
club_room_alone = Nobody else is here yet. You host, and members come in from the club's page.
# A button that shares it, to call the others.
club_room_call = Send the club's link
# The guest is not a member of the club.
club_room_invite_guest = Invite a guest
club_room_guest_about = This lets a guest into the club's room, now and on other days. It does not show them the tables or make them a member.
club_room_host_left = The host has left. One of you takes over.
club_room_leave_about = The room stays open for the other members, and you can come back from the club's page.
club_room_leave_ends_match = That ends the match for everyone. Another member then takes over the room.

## Clubs, elsewhere

club_records_stay_here = Records stay on this device unless you share them or join a club, and importing replaces nothing. Whoever has an exported file can play as the people here, so keep it to yourself.
# Of one person who is being removed from the device, of any gender.
club_goes_with_person = They stay in their clubs, unless they leave those first.
club_not_recognised = That is not a replay link, a challenge, rules, a club, an invite or a fumen.

## Why a club or its link cannot be used

club_link_cut = That link is cut short or has been changed; ask for it again.
club_link_foreign = That is not a club's link.
club_link_newer = That link is from a newer version of Cairnfall; update the game to use it.
club_too_many = You can be in at most { $count } clubs; leave one first.
club_full = That club is full; it takes { $count } members.
club_not_a_member = You are not in that club.
