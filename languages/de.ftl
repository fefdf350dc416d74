### German. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Deutsch
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = .
number_grouped_from = 1000
number_decimal = { $whole },{ $fraction }
percent = { $number } %
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }
just_now = gerade eben
minutes_ago =
    { $count ->
        [one] vor { $count } Minute
       *[other] vor { $count } Minuten
    }
hours_ago =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
days_ago =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
place = { $place }.
list_more = { $list }, { $next }
list_last = { $list } und { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows =
    { $count ->
        [one] { $count } Reihe
       *[other] { $count } Reihen
    }

## Buttons on many screens

back = Zurück
cancel = Abbrechen
close = Schließen
continue_game = Fortsetzen
done = Fertig
play = Spielen
settings = Optionen
how_to_play = Anleitung
name = Name
copy_link = Link kopieren
paste = Einfügen
rematch = Revanche
try_again = Neuer Versuch

## Results

your_best_is = Dein Rekord: { $mark }
leaderboard_number = Platz { $place } der Bestenliste

## Teams, which are named for their colours

team_amber = Gold
team_sky = Azur
team_moss = Moos
team_rose = Rosa

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = Reihum
aim_payback = Konter
aim_leader = Stärkste
aim_weakest = Schwächste
aim_chosen = Gewählt

## A player's handicap, as short phrases

odds_rows_count = Reihen zählen { $percent } %
odds_attack = Angriff { $percent } %
odds_takes = Kassiert { $percent } %
odds_to_dig =
    { $count ->
        [one] { $count } Müllreihe
       *[other] { $count } Müllreihen
    }
odds_speed = Tempo { $level }
odds_hints = Tipps

## The modes for one player: a name, and a line about it

mode_marathon = Marathon
mode_marathon_about = Alle zehn Reihen schneller
mode_sprint = Sprint
mode_sprint_about = Vierzig Reihen gegen die Uhr
mode_ultra = Ultra
mode_ultra_about = Zwei Minuten Punktejagd
mode_dig = Buddeln
mode_dig_about = Räume zehn Reihen Geröll ab
mode_daily = Tagessprint
mode_daily_about = Heute für alle dieselben Steine
mode_zen = Zen
mode_zen_about = Ohne Schwerkraft und Eile, mit Rückgängig
mode_practice = Training
mode_practice_about = Mit Rückgängig und Tipps vom Coach
mode_endless_marathon = Endlos-Marathon

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Steine stapeln. Link schicken. Zusammen spielen.
title_play_a_friend = Mit Freunden
title_back_to_room = Zurück zum Raum
title_versus_cpu = Gegen CPU
title_two_players = Zu zweit
title_party = Battle & Rennen
title_ornaments = Baumschmuck
title_records = Rekorde
title_quit = Beenden

## Choosing a language

language = Sprache
language_model_translated = Alle Sprachen außer Englisch hat ein Sprachmodell übersetzt. Korrekturen sind willkommen.
language_not_fetched = { $language } konnte nicht geladen werden. Prüfe die Verbindung und wähle die Sprache noch einmal.
language_has_no_font = Auf diesem Computer fehlt eine Schrift für diese Sprache ({ $tag }). Installiere eine, etwa Noto Sans CJK, und starte das Spiel neu.

## The clipboard

clipboard_empty = In der Zwischenablage ist kein Text.
clipboard_paste_refused = Der Browser gibt die Zwischenablage nicht frei. Füge den Text direkt ins Feld ein.
clipboard_not_copied = Nicht kopiert
clipboard_refused = Das Kopieren hat nicht geklappt. Markiere den ganzen Text und kopiere ihn selbst.
clipboard_by_hand = Zum Kopieren von Hand

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Lädt
curtain_reload = Neu laden
curtain_too_old = Dieser Browser ist zu alt für Cairnfall. Aktualisiere ihn, auf iPhone oder iPad auf iOS 15.4 oder neuer.
curtain_no_webassembly = Cairnfall braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist.
curtain_no_webgl = Cairnfall braucht WebGL, das in diesem Browser fehlt oder ausgeschaltet ist. Schalte seine Grafikbeschleunigung ein oder nimm einen anderen Browser.
curtain_not_loaded = Cairnfall konnte nicht geladen werden. Prüfe die Verbindung und lade neu.
curtain_stalled = Cairnfall lädt nicht weiter. Prüfe die Verbindung, dann warte oder lade neu.
curtain_graphics_lost = Der Browser hat Cairnfall die Grafik entzogen. Lade neu, um weiterzuspielen.
curtain_crashed = Cairnfall wurde wegen eines Fehlers im Spiel beendet. Deine Optionen und Rekorde bleiben erhalten.

## Choosing a game for one

modes_starting_level = Startlevel
modes_endless = Endlos
modes_unknown = Diesen Modus gibt es nicht. Zur Wahl stehen { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = HALTEN
well_next = NÄCHSTE
well_score = PUNKTE
well_time = ZEIT
well_time_left = RESTZEIT
well_level = LEVEL
well_rows = REIHEN
well_pieces = STEINE
well_pieces_per_second = STEINE/S
well_to_dig = ÜBRIG
well_best = REKORD
well_split = ABSTAND
well_lives = LEBEN

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = SINGLE
callout_double = DOUBLE
callout_triple = TRIPLE
callout_quad = QUAD
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI-T-SPIN
callout_back_to_back = BACK-TO-BACK
callout_all_clear = ALL CLEAR
callout_combo = COMBO ×{ $count }
callout_level = LEVEL { $level }
banner_go = LOS
banner_ready = ACHTUNG
banner_hold_first = ERST HALTEN

## Pausing

pause_button = Pause
pause_title = Pause
pause_resume = Weiter
pause_give_up = Aufgeben
pause_leave = Verlassen
pause_not_saved = Dieses Spiel konnte nicht gespeichert werden.
pause_saved = Gespeichert. Du kannst das Spiel verlassen und später fortsetzen.
pause_ask_restart = Neu anfangen?
pause_ask_give_up = Dieses Spiel aufgeben?
pause_ask_leave = Ohne Speichern verlassen?
pause_leave_warning = Zum Speichern fehlt der Platz. Deine letzten Züge würden verloren gehen.
pause_end_warning = Das Spiel endet hier und lässt sich nicht fortsetzen.
pause_keep = Lieber nicht
pause_restart = Neustart

## A game for one

solo_undo = Rückgängig
solo_hint = Tipp
solo_same_pieces = Gleiche Steine
solo_copy_position = Stellung kopieren
solo_position_copied = Die Stellung liegt als Fumen in der Zwischenablage.
solo_left_unranked = Das Spiel wurde verlassen, daher wird die Zeit nicht gewertet.
solo_leaving_unranks = Die Zeit wird nur gewertet, wenn du das Spiel nicht verlässt.
solo_other_day = Das sind die Steine vom { $date }, nicht die von heute.
solo_new_day = Ein neuer Tag hat begonnen, mit neuen Steinen.
solo_replay_full = Das Replay ist voll. Es geht in einem neuen weiter, und die Punkte beginnen bei null.
solo_ghost_of = Geist von { $name }
solo_ghost = Geist

## The result of a game for one

solo_time_up = Zeit ist um
solo_finished = Geschafft
solo_game_over = Game over
solo_daily_of = Tagessprint, { $date }
solo_race_won = Du hast das Rennen gewonnen
solo_race_lost = Der Geist bleibt vorn
solo_new_best = Neuer Rekord!
solo_play_again = Noch einmal
solo_menu = Menü

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Zeit
breakdown_rows = Reihen
breakdown_pieces = Steine
breakdown_pieces_per_second = Steine/s
breakdown_finesse_faults = Finesse-Fehler
breakdown_best_combo = Beste Combo
breakdown_back_to_backs = Back-to-Backs
breakdown_all_clears = All Clears
breakdown_singles = Singles
breakdown_doubles = Doubles
breakdown_triples = Triples
breakdown_quads = Quads
breakdown_mini_t_spins = Mini-T-Spins
breakdown_t_spin_singles = T-Spin-Singles
breakdown_t_spin_doubles = T-Spin-Doubles
breakdown_t_spin_triples = T-Spin-Triples

## Ornaments, the match-3 game

ornaments_title = Baumschmuck
ornaments_continue =
    { $points ->
        [one] Weiter mit { $points } Punkt
       *[other] Weiter mit { $points } Punkten
    }
ornaments_board_small = Klein, { $side } × { $side }
ornaments_board_medium = Mittel, { $side } × { $side }
ornaments_board_large = Groß, { $side } × { $side }
ornaments_leaderboards = Bestenlisten
ornaments_rule_swap = Tausche zwei Nachbarn, sodass mindestens drei gleiche eine Reihe bilden. Ein Tausch ohne Reihe kostet ein Leben.
ornaments_rule_bomb = Eine Bombe zählt deine Züge herunter und sprengt dann die Teile ringsum. Das kostet Punkte.
ornaments_rule_skull = Ein gesprengter Totenkopf kostet ein Leben.
ornaments_rule_heart = Ein gesprengtes Herz schenkt dir eins.
ornaments_how_keys = Wähle mit den Pfeilen. { $key } greift ein Teil, ein Pfeil tauscht es.
ornaments_how_gamepad = Wähle mit dem Steuerkreuz. Die untere Taste greift ein Teil, eine Richtung tauscht es.
ornaments_how_mouse = Zieh ein Teil auf einen Nachbarn oder klicke beide nacheinander an.
ornaments_how_touch = Zieh ein Teil auf einen Nachbarn oder tippe beide nacheinander an.
ornaments_first_lines = Fertige Reihen verschwinden mit deinem ersten Tausch.
ornaments_missed = Keine Reihe: −1 Leben
ornaments_life_lost = −1 Leben
ornaments_life_gained = +1 Leben
ornaments_level_rose = Level { $level }: Punkte ×{ $level }
ornaments_redealt = Kein Zug mehr: neu gemischt
ornaments_out_of_lives = Keine Leben mehr
ornaments_moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }

## A replay of Ornaments, which goes one event at a time

review_event = Schritt
review_move = Zug
review_start = Anfang
review_place = { $number }/{ $total }
review_play = Abspielen
review_share_link = Link teilen
caption_first = Das Feld zu Beginn.
caption_swapped = Zwei Nachbarn tauschen die Plätze.
caption_missed = Der Tausch ergibt keine Reihe und kostet ein Leben.
caption_fuses = Jede Bombe zählt um eins herunter.
caption_heart = Die Explosion trifft ein Herz. Das bringt ein Leben.
caption_skull = Die Explosion trifft einen Totenkopf. Das kostet ein Leben.
caption_redealt = Kein Tausch ergibt eine Reihe, also wird neu gemischt.
caption_ended = Keine Leben mehr. Das Spiel ist aus.
caption_level = Level { $level }: mehr Punkte, aber auch mehr Bomben und Totenköpfe.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } für die Kette: +{ $points }.
caption_match_level = { $lines }, ×{ $level } fürs Level: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } für die Kette, ×{ $level } fürs Level: +{ $points }.
caption_fell =
    { $count ->
        [one] Teile fallen, { $count } rückt von oben nach.
       *[other] Teile fallen, { $count } rücken von oben nach.
    }
caption_blast =
    { $bombs ->
        [1] Eine Bombe sprengt
       *[other] { $bombs } Bomben sprengen
    } { $tiles ->
        [one] { $tiles } Teil
       *[other] { $tiles } Teile
    }: −{ $points }.
caption_blast_level =
    { $bombs ->
        [1] Eine Bombe sprengt
       *[other] { $bombs } Bomben sprengen
    } { $tiles ->
        [one] { $tiles } Teil
       *[other] { $tiles } Teile
    }, ×{ $level } fürs Level: −{ $points }.
caption_baubles =
    { $count ->
        [one] { $count } Kugel ({ $points })
       *[other] { $count } Kugeln ({ $points })
    }
caption_bells =
    { $count ->
        [one] { $count } Glocke ({ $points })
       *[other] { $count } Glocken ({ $points })
    }
caption_trees =
    { $count ->
        [one] { $count } Tanne ({ $points })
       *[other] { $count } Tannen ({ $points })
    }
caption_snowflakes =
    { $count ->
        [one] { $count } Schneeflocke ({ $points })
       *[other] { $count } Schneeflocken ({ $points })
    }
caption_moons =
    { $count ->
        [one] { $count } Mond ({ $points })
       *[other] { $count } Monde ({ $points })
    }
caption_gifts =
    { $count ->
        [one] { $count } Geschenk ({ $points })
       *[other] { $count } Geschenke ({ $points })
    }
caption_icicles = { $count } Eiszapfen ({ $points })

## Settings: the pages, each with a line about it

settings_touch = Touch
settings_touch_about = Tasten oder Gesten
settings_handling = Handling
settings_handling_about = DAS, ARR und Soft-Drop-Tempo
settings_keyboard = Tastatur
settings_keyboard_about = Bis zu drei Tasten pro Aktion
settings_gamepad = Gamepad
settings_gamepad_about = Die Tasten aller Gamepads
settings_two_players = Zu zweit
settings_two_players_about = An einer Tastatur
settings_sound = Ton
settings_sound_about = Lautstärke und Lied
settings_display = Anzeige
settings_display_about = Farbsehhilfen, Schatten, Bewegung
settings_online = Online
settings_online_about = Dein Name und eigene Server

## Settings: sound

sound_song = Lied
sound_music = Musik
sound_effects = Effekte
sound_mute = Alles stumm
sound_off = Aus

## Settings: display

display_text_size = Textgröße
display_colours = Farben
display_shapes = Symbole auf Steinen
display_colours_note = Rot-Grün und Blau-Gelb helfen bei der jeweiligen Farbsehschwäche. Symbole kommen ganz ohne Farbe aus.
display_ghost = Steinschatten
display_reduced_motion = Weniger Bewegung
display_full_screen = Vollbild
display_start_full_screen = Spiele im Vollbild starten

## Settings: online

servers_this_network_only = Nur in diesem Netz einladen
servers_ask_router = Port beim Router anfordern
servers_note = Der Rest ist für eigene Server. Bleibt ein Feld leer, gilt der Standard.
servers_room = Raumserver
servers_room_example = wss://host
servers_relays = Relays
servers_relays_example = wss://host oder none
servers_ice = STUN und TURN
servers_ice_example = stun:host:port oder none
servers_site = Webversion für Einladungslinks
servers_site_example = https://host/pfad

## Settings: touch

touch_scheme = Steuerung
touch_buttons_note = Sechs Tasten, drei pro Daumen. Halte eine gedrückt, um sie zu wiederholen, oder gleite von einer zur nächsten.
touch_gestures_note = Ziehen zum Bewegen oder für Soft Drop. Links oder rechts tippen zum Drehen. Nach unten wischen für Hard Drop, nach oben zum Halten.
touch_left_handed = Tasten für Linkshänder
touch_vibration = Vibration

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Handling: { $name }
handling_delay = Verzögerung (DAS)
handling_no_delay = Keine
handling_repeat = Wiederholung (ARR)
handling_instant = Sofort
handling_soft_drop = Soft Drop (SDF)
handling_infinite = Unendlich
handling_cut = DAS-Pause (DCD)
handling_guard = Drop-Schutz
handling_off = Aus
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F steht für Frames, 60 pro Sekunde. Die DAS-Pause hält das Weiterschieben nach einer Drehung oder bei einem neuen Stein kurz an. Der Drop-Schutz ignoriert einen Hard Drop, wenn gerade ein Stein von selbst eingerastet ist.

## Settings: a well in which to try the controls

trial_try = Testen
trial_waiting = Zum Spielen „Testen“ wählen
trial_touch = Hier wird nichts gewertet
trial_gamepad = Spiel per Gamepad. Ende mit Start.
trial_keys = Spiel per Tastatur. Ende mit { $key }.

## Read aloud by a screen reader during a game

spoken_go = Los!
spoken_level = Level { $level }
spoken_result = Ergebnis: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Nach links
purpose_right = Nach rechts
purpose_soft_drop = Soft Drop
purpose_hard_drop = Hard Drop
purpose_clockwise = Rechts drehen
purpose_anticlockwise = Links drehen
purpose_half_turn = 180° drehen
purpose_hold = Halten
purpose_aim = Zielen
purpose_pause = Pause
purpose_restart = Neustart
purpose_mute = Ton aus
purpose_full_screen = Vollbild
purpose_undo = Rückgängig
purpose_hint = Tipp

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Links
key_right = Rechts
key_up = Hoch
key_down = Runter
key_space = Leertaste
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Rücktaste
key_left_shift = Shift links
key_right_shift = Shift rechts
key_left_control = Strg links
key_right_control = Strg rechts
key_left_alt = Alt links
key_right_alt = Alt rechts
key_left_super = Super links
key_right_super = Super rechts
key_insert = Einfg
key_delete = Entf
key_home = Pos1
key_end = Ende
key_page_up = Bild auf
key_page_down = Bild ab
key_pause = Pause
key_menu = Menü
key_caps_lock = Caps Lock
key_scroll_lock = Rollen
key_num_lock = Num Lock
key_print_screen = Druck
key_comma = Komma
key_period = Punkt
key_slash = Schrägstrich
key_semicolon = Semikolon
key_quote = Apostroph
key_minus = Minus
key_equal = Gleich
key_backslash = Backslash
key_backquote = Gravis
key_world = Extra { $number }
key_pad_digit = Num { $digit }
key_pad_enter = Num Enter
key_pad_point = Num Komma
key_pad_divide = Num /
key_pad_multiply = Num *
key_pad_subtract = Num -
key_pad_add = Num +
key_pad_equal = Num =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = Stick hoch
pad_stick_down = Stick runter
pad_stick_left = Stick links
pad_stick_right = Stick rechts

## The card of controls, before a first game and in How to play

controls_title = Steuerung
controls_fill_a_row = Fülle eine Reihe, um sie abzuräumen.
controls_can_change = Die Steuerung kannst du in den Optionen ändern.
controls_start = Start
controls_move = Bewegen
controls_turn = Drehen
controls_drag_sideways = Zur Seite ziehen
controls_tap_either_side = Links/rechts tippen
controls_drag_down = Nach unten ziehen
controls_flick_down = Nach unten wischen
controls_flick_up = Nach oben wischen
controls_left_player = Links
controls_right_player = Rechts
controls_follow_layout = Auf diesem System folgen die Tasten dem Tastaturlayout. Buchstabentasten brauchen daher ein lateinisches.
controls_named_as_us = Bis du sie drückst, heißt eine Taste wie auf einer US-Tastatur.

## Choosing keys and buttons

bindings_left_player = Spieler links
bindings_right_player = Spieler rechts
bindings_no_gamepad = Kein Gamepad gefunden. Schließ eins an und drücke eine Taste.
bindings_reset = Zurücksetzen
bindings_slot = { $purpose } { $number }
bindings_press_button = Taste drücken oder warten
bindings_press_key_or_wait = Taste drücken oder warten
bindings_press_key_or_escape = Taste drücken oder Esc
bindings_replaces = Sie ersetzt { $key }. Drücke { $key } selbst, um die Belegung zu entfernen.
bindings_remove = Entfernen
bindings_unusable = Diese Taste lässt sich nicht belegen.
bindings_taken =
    { $player ->
        [left] { $key } wurde bei „{ $purpose }“ (Spieler links) entfernt.
        [right] { $key } wurde bei „{ $purpose }“ (Spieler rechts) entfernt.
       *[other] { $key } wurde bei „{ $purpose }“ entfernt.
    }
bindings_last_taken =
    { $player ->
        [left] { $key } wurde bei „{ $purpose }“ (Spieler links) entfernt. Dort fehlt nun eine Taste.
        [right] { $key } wurde bei „{ $purpose }“ (Spieler rechts) entfernt. Dort fehlt nun eine Taste.
       *[other] { $key } wurde bei „{ $purpose }“ entfernt. Dort fehlt nun eine Taste.
    }
bindings_default_taken =
    { $player ->
        [left] Eine Standardtaste wurde bei „{ $purpose }“ (Spieler links) entfernt.
        [right] Eine Standardtaste wurde bei „{ $purpose }“ (Spieler rechts) entfernt.
       *[other] Eine Standardtaste wurde bei „{ $purpose }“ entfernt.
    }
bindings_last_default_taken =
    { $player ->
        [left] Eine Standardtaste wurde bei „{ $purpose }“ (Spieler links) entfernt. Dort fehlt nun eine Taste.
        [right] Eine Standardtaste wurde bei „{ $purpose }“ (Spieler rechts) entfernt. Dort fehlt nun eine Taste.
       *[other] Eine Standardtaste wurde bei „{ $purpose }“ entfernt. Dort fehlt nun eine Taste.
    }

## How to play

help_basics = Füge die fallenden Steine zusammen. Volle Reihen verschwinden, und das Spiel endet, wenn der Stapel oben anstößt. Der Schatten zeigt, wo ein Hard Drop landet, und mit „Halten“ hebst du einen Stein für später auf.
help_big_clears = Groß abräumen
help_quad = Lass eine Spalte frei, dann räumt der lange Stein vier Reihen auf einmal ab.
help_spin = Dreh ein T in eine Lücke, in die es nicht fallen könnte: Das ist ein T-Spin.
help_points = Punkte
help_attack = Angriff
help_one_row = Eine Reihe
help_two_rows = Zwei Reihen
help_three_rows = Drei Reihen
help_four_rows = Vier: ein Quad
help_spin_single = T-Spin-Single
help_spin_double = T-Spin-Double
help_spin_triple = T-Spin-Triple
help_scoring = Die Punkte werden mit dem Level multipliziert. Quads und T-Spins, zwischen denen du nichts Kleineres abräumst, sind Back-to-Back und bringen die Hälfte mehr. Räumst du mit jedem Stein ab, wächst eine Combo, und ein leeres Feld ist ein All Clear.
help_versus = Gegeneinander
help_garbage = Beide bekommen dieselben Steine. Dein Angriff schickt Müllreihen, die in der Leiste neben dem anderen Feld warten. Räume Reihen ab, um abzuwehren, was auf dich wartet. Wer übrig bleibt, gewinnt.
help_garbage_amber = Gelb: Der Müll ist unterwegs.
help_garbage_red = Rot: Er steigt auf, sobald du einen Stein setzt, ohne abzuräumen.
help_battle_and_race = Battle und Rennen
help_aiming = Im Battle zeigt das Fadenkreuz, welches Feld dein nächster Angriff trifft. Ein oranger Pfeil markiert alle, die auf dich zielen. Tippe oder klicke auf ein Feld, um darauf zu zielen. Die Leiste unter deinem Feld oder die Taste „Zielen“ wechselt zwischen Reihum, Konter, Stärkste und Schwächste. Im Rennen gibt es keinen Müll: Wer zuerst das Ziel erreicht, gewinnt.

## The name field

name_field_label = Dein Name
name_field_hint = So sehen dich andere

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Standard
palette_red_green = Rot-Grün
palette_blue_yellow = Blau-Gelb
touch_scheme_buttons = Tasten
touch_scheme_gestures = Gesten
song_korobeiniki = Korobeiniki
song_ascent = Aufstieg
song_snowfall = Schneefall
handling_preset_standard = Standard
handling_preset_quick = Schnell
handling_preset_instant = Sofort

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, Zeile { $line }: { $fault }
settings_fault_in_browser = Gespeicherte Optionen: { $fault }
settings_fault_in_browser_at_line = Gespeicherte Optionen, Zeile { $line }: { $fault }
settings_fault_stops_saving = Bis das behoben ist, werden keine Optionen gespeichert.
settings_fault_is_ignored = Der Eintrag wird ignoriert.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } muss true oder false sein, nicht { $value }.
settings_fault_number = { $setting } muss eine Zahl von { $least } bis { $most } sein, nicht { $value }.
settings_fault_soft_drop = { $setting } muss eine Zahl von { $least } bis { $most } oder "infinite" sein, nicht { $value }.
settings_fault_text = { $setting } muss eine Zeile mit höchstens { $most } Zeichen sein, nicht { $value }.
settings_fault_choice = { $setting } muss einer der Werte { $choices } sein, nicht { $value }.
settings_fault_buttons = { $setting } muss Namen von Gamepad-Tasten wie "LB" enthalten, nicht { $value }.
settings_fault_keys = { $setting } muss Tastennamen wie "Left Shift" enthalten, nicht { $value }.
settings_fault_list = { $setting } muss eine Liste mit höchstens { $most } Einträgen sein, nicht { $value }.
settings_fault_handlings = { $setting } darf höchstens { $most } Zeilen wie "guest-2 167 33 0 20 100" enthalten, nicht { $value }.
settings_fault_unquotable = eine Tabelle oder ein Datum
settings_fault_twice = { $setting } ist doppelt angegeben.
settings_fault_version = { $setting } ist { $value }, aber diese Ausgabe von Cairnfall liest Version { $version }.
settings_fault_section = { $setting } muss ein Abschnitt sein.
settings_fault_unknown = { $setting } ist keine bekannte Option.
settings_fault_clash = { $setting } und { $other } sind beide mit { $key } belegt. Entferne eine der Belegungen.
settings_fault_too_large = Der Inhalt ist größer als { $size } KiB.
settings_fault_impostor = { $letter } (U+{ $code }) ist kein einfaches Anführungs-, Leer- oder Satzzeichen.
settings_fault_not_toml = Das ist kein gültiges TOML ({ $detail }).
settings_fault_not_json = Das ist kein JSON.
settings_fault_not_json_object = Das ist kein JSON-Objekt.

## Files

file_not_read = { $file } konnte nicht gelesen werden: { $reason }.
file_not_saved = { $file } konnte nicht gespeichert werden: { $reason }.
file_not_deleted = { $file } konnte nicht gelöscht werden: { $reason }.
file_reason_disk_full = Datenträger voll
file_reason_no_permission = Zugriff verweigert
file_reason_not_found = Datei oder Ordner nicht gefunden
file_reason_read_only = Datenträger schreibgeschützt
file_reason_is_folder = Das ist ein Ordner
file_reason_too_large = Datei größer als { $size } MiB
file_not_utf8 = { $file } ist kein UTF-8-Text. Speichere die Datei als UTF-8.
file_no_home = Es gibt keinen Benutzerordner zum Speichern. Gib mit CAIRNFALL_HOME einen an.
file_dialog_open = Öffnen
file_dialog_save = Speichern
file_dialog_missing = Dieser Desktop hat keinen Dateidialog. Installiere zenity oder kdialog.
file_dialog_not_saved = Nicht gespeichert: abgebrochen, oder der Name enthält eins von \ : * ? " < > |
file_saved_as = Gespeichert als { $file }

## Files and storage in a browser

browser_file_not_read = { $file } konnte nicht gelesen werden.
browser_asked_to_save = { $file } wurde zum Speichern an deinen Browser übergeben
browser_storage_full = Nicht gespeichert: Der Speicher dieses Browsers ist voll.
browser_storage_forbidden = Dieser Browser lässt Cairnfall nichts speichern. Optionen und Rekorde gehen daher verloren.

## Play a friend

online_title = Mit Freunden spielen
online_invite = Einladen
online_invite_about = Ein Link, ob zu zweit oder als Party, nah oder fern
online_invite_about_nearby = Ein Link nur für dieses Netz, wie in den Optionen gewählt
online_have_invite = Hast du einen Code oder Link?
online_join = Beitreten
online_join_about = Spiel mit, wenn du einen Code oder Link bekommen hast
online_watch = Zuschauen
online_watch_about = Schau deinen Freunden zu
online_check = Verbindung testen

## Joining by a code or link

join_title = Einem Raum beitreten
join_title_watching = Beim Match zuschauen
join_field = Code oder Link
join_field_hint = Vom Bildschirm des Hosts

## Inviting

invite_scan = Zum Beitreten scannen
invite_use_code = Mit Code beitreten
invite_copy_code = Code kopieren
invite_share = Teilen
invite_copied = Kopiert. Jetzt an Freunde schicken!
invite_needs_the_game = Es gibt keine Webseite zum Verschicken. Dein Gast braucht daher auch das Spiel und gibt den Code unter „Beitreten“ ein.
invite_title = Freunde einladen
room_is_locked = Der Raum ist gesperrt
invite_waiting_for_many = Warten auf deine Gäste
invite_waiting_for_one = Warten auf deinen Gast
invite_more_options = Mehr
room_play_meanwhile = Solange spielen
invite_other_version_came = Jemand kam mit einer anderen Version von Cairnfall. Ihr braucht beide dieselbe.

## Connecting

connecting_title = Verbinden
connecting_opening = Raum wird geöffnet.
connecting_looking = Host wird gesucht.
connecting_found = Host gefunden. Es geht weiter, sobald er wieder im Spiel ist.
connecting_waiting_title = Warten auf den Host
connecting_waiting = Du kommst hinein, sobald der Host da ist.
room_stop_waiting = Nicht warten

## When a room or a match has ended

ended_cannot_host = Hosten nicht möglich
ended_cannot_join = Beitritt nicht möglich
ended_removed = Entfernt
ended_you_win = Du gewinnst
ended_room_closed = Raum geschlossen
ended_player_gone = Jemand ist gegangen
ended_disconnected = Verbindung getrennt
ended_keep_open = Raum offen lassen
room_stay = Bleiben
ended_new_room_about = Jemand von euch kann einen neuen Raum öffnen. Wer beitritt, bekommt seine Punkte zurück.
ended_new_room = Neuen Raum öffnen

## A room's menu

room_menu_title = Der Raum
room_menu_no_pause = Die Runde läuft währenddessen weiter.
room_menu_back_to_round = Zurück zur Runde
room_people = Leute
room_scores = Punkte
room_controls = Steuerung
room_play_alone = Allein spielen
room_end_match = Match beenden
room_stop_waiting_for_host = Nicht auf den Host warten
room_leave = Verlassen
room_lock = Für Neue sperren
room_invite_more = Weitere einladen
room_invite_more_about = Sechzehn können spielen und sechzehn zuschauen. Sie können jederzeit dazukommen, auch mitten in der Runde.
room_controls_about = Fülle eine Reihe, um sie abzuräumen. Mit zwei oder mehr auf einmal schickst du Müll.

## Questions in a room

ask_name = Wer spielt?
ask_name_about = Alle im Raum sehen den Namen. Du kannst ihn in den Optionen ändern.
ask_name_skip = Überspringen
ask_end_match = Match beenden?
ask_end_match_about = Alle kehren in die Lobby zurück. Eine laufende Runde zählt nicht.
ask_end_match_no = Weiter
ask_end_match_yes = Beenden
ask_leave = Verlassen?
ask_leave_party_host = Der Raum wird für alle geschlossen, Code und Link werden ungültig.
ask_leave_party_guest = Die anderen spielen weiter. Kommst du über den Link zurück, behältst du deine Punkte.
ask_leave_forfeits = Online gibt es keine Pause. Wenn du gehst, verlierst du das Match.
ask_leave_no_forfeit = Online gibt es keine Pause. Dieses Match zählt nicht als Niederlage.
ask_leave_host = Der Raum wird geschlossen, Code und Link werden ungültig.
ask_leave_guest = Um zurückzukommen, brauchst du den Code oder Link.
ask_stop_waiting = Nicht mehr warten?
ask_stop_waiting_no = Warten
ask_stop_waiting_host = Den Platz bekommt, wer als Nächstes kommt. Ein laufendes Match endet ohne Sieger.
ask_stop_waiting_free_seat = Platz freigeben
ask_stop_waiting_guest = Eine laufende Runde zählt nicht. Danach kannst du einen neuen Raum mit dem bisherigen Punktestand öffnen.

## News of a room

news_arrival = { $name } ist da.
news_arrival_title = { $name } ist da
news_departure = { $name } ist gegangen.
news_emote = { $name } sagt: { $words }
news_round_starting = Deine Runde beginnt
news_place_lost = Der Raum hat nicht mehr auf dich gewartet, daher bist du neu beigetreten.
news_no_winner = Das Match wurde ohne Sieger beendet.
news_place_not_kept = Wird das Spiel geschlossen, verlierst du vielleicht deinen Platz in diesem Raum.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Netz gut
link_fair = Netz mäßig
link_poor = Netz schlecht
link_ping = { $milliseconds } ms
link_loss = { $percent } % Verlust
link_silent = Keine Antwort
link_measuring = Messung läuft
link_grade_good = Gut
link_grade_fair = Mäßig
link_grade_poor = Schlecht

## Connection check

check_title = Verbindungstest
check_again = Erneut testen
check_checking = Test läuft …
check_checking_about = Die Relays und dein Router werden getestet wie bei einem Spiel. Das dauert bis zu 15 Sekunden.
outlook_no_online_play = Hier kannst du nicht online spielen.
outlook_anyone_over_udp = Du kannst im Internet gegen alle spielen, deren Netz UDP durchlässt.
outlook_anyone = Du kannst im Internet gegen alle spielen.
outlook_most_people = Du kannst im Internet gegen die meisten spielen.
outlook_needs_turn = Die meisten Spiele übers Internet brauchen einen TURN-Server.
outlook_this_network_only = Du kannst nur in diesem Netz spielen.
check_network = Dieses Netz
check_no_webrtc = WebRTC fehlt, ist ausgeschaltet oder hat kein Netz gefunden.
check_webrtc_works = WebRTC funktioniert.
check_server = Server
check_server_silent = Er antwortet nicht. Prüfe die Adresse.
check_server_answers = Er antwortet.
check_relays = Relays
check_relays_off = Ausgeschaltet.
check_relays_silent = Keins funktioniert. Trag andere ein oder prüfe deine Verbindung.
check_relays_work = { $answered } von { $tried } erreichbar. Eins genügt.
check_router = Router
check_router_opens_port = Er öffnet einen Port für das Spiel. So erreichen dich auch Freunde im Mobilfunknetz.
check_symmetric_nat = Er wechselt für jede Gegenstelle den Port (symmetrisches NAT). Das verhindert die meisten Direktverbindungen.
check_stun_answers = STUN hat deine öffentliche Adresse gefunden.
check_no_stun = Es ist kein STUN-Server eingetragen, daher ist deine öffentliche Adresse unbekannt.
check_stun_silent = Kein STUN-Server hat geantwortet. Vielleicht blockiert dieses Netz UDP.
check_turn = TURN-Server
check_turn_works = Er überträgt das Spiel, wenn keine Direktverbindung möglich ist.
check_udp_turn_fails = Er antwortet nicht oder lehnt den Login ab. Wo UDP blockiert ist, trag eine Adresse mit turns: ein.
check_turn_fails = Er antwortet nicht, lehnt den Login ab oder hat kein vertrauenswürdiges Zertifikat.
check_no_turn = Keiner eingetragen. Du brauchst einen, wo keine Direktverbindung möglich ist.
check_publisher = Anbieter

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Niemand hostet diesen Raum. Prüfe den Code und ob der Host das Spiel geöffnet hat.
failure_nobody_nearby = In diesem Netz hostet niemand diesen Raum. Prüfe den Code oder nimm den Link des Hosts.
failure_room_full = Der Raum ist voll. Versuch es wieder, wenn jemand gegangen ist.
failure_code_in_use = Es gibt schon einen Raum mit diesem Code. Wähle einen anderen.
failure_code_too_short = Ein Raum im Internet braucht einen Code, der zu lang zum Erraten ist. Lass das Spiel einen erstellen.
failure_other_version = Der Host hat eine andere Version von Cairnfall. Ihr braucht beide dieselbe.
failure_server_unreachable = Der Server unter { $address } ist nicht erreichbar. Prüfe, ob er läuft und du in seinem Netz bist.
failure_server_busy = Der Server ist überlastet. Versuch es in einer Minute wieder.
failure_no_server_here = Auf dieser Seite antwortet kein Server, und ein kurzer Code braucht einen. Lade mit einem langen Code ein.
failure_cannot_serve = Auf diesem Gerät lässt sich kein Server starten: { $detail }.
failure_no_relays = Für Spiele übers Internet fehlt ein Relay. Trag eins in den Online-Optionen ein.
failure_relays_unreachable = Kein Relay ist erreichbar. Prüfe deine Internetverbindung oder trag andere Relays ein.
failure_relays_refused = Die Relays haben das Spiel abgelehnt. Prüfe die Uhrzeit dieses Geräts oder trag andere Relays ein.
failure_no_path = Ihr habt euch gefunden, aber eure Netze kommen nicht zusammen. Geht beide in ein privates WLAN, am besten dasselbe, oder tragt einen TURN-Server ein.
failure_strict_router_here = Ihr habt euch gefunden, aber eure Netze kommen nicht zusammen. Deins ist zu streng: Wechsle von mobilen Daten in ein privates WLAN.
failure_strict_router_there = Ihr habt euch gefunden, aber eure Netze kommen nicht zusammen. Das andere ist zu streng: Bitte dein Gegenüber, von mobilen Daten in ein privates WLAN zu wechseln.
failure_blocked_here = Ihr habt euch gefunden, aber eure Netze kommen nicht zusammen. Deins blockiert Spiele, wie oft in Büros und Schulen: Wechsle in ein privates WLAN.
failure_blocked_there = Ihr habt euch gefunden, aber eure Netze kommen nicht zusammen. Das andere blockiert Spiele, wie oft in Büros und Schulen: Bitte dein Gegenüber, in ein privates WLAN zu wechseln.
failure_kept_apart = Ihr seid im selben Netz, aber eure Geräte erreichen sich nicht. Verlasst Gast-WLAN oder VPN und erlaubt das Spiel in der Firewall.
failure_no_path_by_turn = Ihr habt euch gefunden, aber selbst über TURN klappt keine Verbindung. Prüfe Adresse und Login des TURN-Servers oder probiere ein anderes Netz.
failure_no_webrtc = WebRTC konnte nicht starten. Prüfe, ob dieses Gerät in einem Netz ist und ob WebRTC im Browser vorhanden und eingeschaltet ist.
failure_local_network_barred = Diese Seite erreicht { $address } in deinem Netz nicht. Erlaube ihr in den Website-Einstellungen des Browsers, nach lokalen Geräten zu suchen, oder öffne das Spiel von diesem Server.
failure_only_this_machine = Dieser Link funktioniert nur auf diesem Computer. Hoste für Freunde über seine Netzwerkadresse statt über { $address }.
failure_cannot_resume = Dieser Raum lässt sich nicht wieder öffnen. Öffne einen neuen.

## A code or link that cannot be used

bad_invite_mistyped = Im Code ist ein Zeichen falsch oder fehlt. Vergleiche ihn mit dem Bildschirm des Hosts.
bad_invite_incomplete = Der Link ist unvollständig oder keine Einladung. Bitte den Host, ihn noch einmal zu schicken.
bad_invite_newer = Die Einladung stammt aus einer neueren Version von Cairnfall. Aktualisiere das Spiel, um sie zu nutzen.
bad_invite_too_long = Das ist zu lang für eine Einladung.
bad_code_empty = Der Raumcode ist leer.
bad_code_too_long = Ein Raumcode hat höchstens 32 Zeichen.
bad_code_character = Ein Raumcode enthält nur die Buchstaben A bis Z und Ziffern, kein „{ $character }“.
room_none_to_resume = Es gibt keinen Raum zum Fortsetzen: Der Host hat ihn absichtlich verlassen oder ist noch aktiv.
room_is_over = Der Raum ist geschlossen oder in einem anderen Tab offen.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Eine Adresse hat höchstens 300 Zeichen.
bad_address_malformed = „{ $text }“ ist keine Adresse wie wss://example.org oder ws://192.168.1.5:3536.
bad_options_too_many_relays = Es sind höchstens 8 Relays möglich.
bad_options_none_and_relays = "none" darf nicht neben einem Relay stehen.
bad_ice_malformed = Ein STUN- oder TURN-Server hat die Form stun:HOST:PORT oder turn:USER:PASSWORD@HOST:PORT.
bad_ice_no_login = Ein TURN-Server braucht einen Login, etwa turn:USER:PASSWORD@HOST:PORT.
bad_ice_two_logins = Benutzername und Passwort müssen bei allen TURN-Servern gleich sein.
bad_ice_none_and_some = "none" darf nicht neben einem STUN- oder TURN-Server stehen.
bad_ice_too_much = Es sind höchstens 8 STUN- und TURN-Server mit je 500 Zeichen möglich.
bad_ice_nothing_private = "private" verbirgt einen TURN-Login vor deinen Gästen und braucht daher einen TURN-Server daneben.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = config.json wird ignoriert. { $why }
config_logins_unusable = Die Adresse für TURN-Logins in config.json hat eine unbrauchbare Antwort geliefert. { $why }
config_logins_refused = Die Adresse für TURN-Logins in config.json hat mit Fehler { $status } geantwortet.
config_logins_silent = Die Adresse für TURN-Logins in config.json hat nicht geantwortet.
config_unreadable = Die Datei ist nicht lesbar: { $detail }.
config_too_large = Der Inhalt ist größer als 16 KiB.
config_not_text = Der Inhalt ist kein UTF-8-Text.
config_not_json = Der Inhalt ist kein JSON: { $detail }.
config_not_an_object = Der Inhalt muss ein Objekt sein, etwa { "{" }"site": "https://example.org"{ "}" }.
config_other_version = Der Inhalt entspricht nicht Version 1 des Formats.
config_unknown_key = Im Inhalt steht "{ $key }", aber die Schlüssel sind site, server, relays und ice (für STUN und TURN).
config_value = In "{ $key }": { $why }
config_no_turn = Der Inhalt nennt keinen TURN-Server mit Login.
config_aside = Der Inhalt ist kein JSON: Zeile { $line } ist ein Kommentar oder eine Codeblock-Markierung.
config_not_one_address = Gib eine einzelne Adresse in Anführungszeichen an.
config_not_addresses = Gib eine Liste von Adressen in Anführungszeichen an.
config_bad_logins_address = Gib die Adresse für Logins als https://HOST/PATH an, mit höchstens 1.000 Zeichen.
config_two_logins_addresses = Gib nur eine Adresse für Logins an.
config_not_a_server = Gib jeden Server in Anführungszeichen oder als Objekt mit "urls" an.
config_bad_urls = Gib "urls" als stun:HOST:PORT an, oder als turn:HOST:PORT mit "username" und "credential".

## Why a match or a room has ended

ending_left = Du bist gegangen.
ending_opponent_forfeited = Dein Gegenüber ist gegangen. Das Match geht an dich.
ending_opponent_left = Dein Gegenüber ist gegangen.
ending_connection_lost_mid_round = Verbindung verloren. Die Runde zählt nicht.
ending_connection_lost = Verbindung verloren.
ending_desync = Die beiden Spiele liefen nicht mehr synchron. Die Runde zählt nicht.
ending_rejected = Das andere Spiel hat die Daten von hier abgelehnt und die Verbindung getrennt.
ending_host_is_newer = Der Host hat eine neuere Version von Cairnfall. Aktualisiere deine und versuch es noch einmal.
ending_host_is_older = Der Host hat eine ältere Version von Cairnfall und muss sie aktualisieren.
ending_seat_taken = In diesem Raum spielen schon zwei.
ending_too_many_spectators = In diesem Raum ist kein Platz mehr zum Zuschauen.
ending_no_answer = Der Host antwortet nicht. Vielleicht ist sein Spiel geschlossen oder im Hintergrund.
ending_host_left = Der Host hat den Raum geschlossen.
ending_cut_off = Ein Spiel hat die Daten des anderen abgelehnt und die Verbindung getrennt.
ending_replaced = Ein anderer Tab oder ein anderes Fenster hat deinen Platz in diesem Raum übernommen.
ending_kicked = Der Host hat dich aus diesem Raum entfernt.
ending_locked = Der Host hat den Raum gesperrt. Bitte ihn, die Sperre aufzuheben, und versuch es noch einmal.
ending_room_full = In diesem Raum spielen schon sechzehn.
ending_bad_peer =
    Verbindung getrennt: Das andere Spiel hat { $fault ->
        [unreadable] unlesbare Daten gesendet
        [too_large] eine zu große Nachricht gesendet
        [flood] viel zu viel gesendet
        [not_listening] keine Daten mehr angenommen
        [out_of_turn] eine Nachricht zur falschen Zeit gesendet
        [wrong_reveal] sich nicht an den zugesagten Seed gehalten
        [invalid_rules] Regeln verlangt, die es nicht gibt
        [impossible_action] einen unmöglichen Zug gesendet
        [false_attack] einen Angriff falsch gemeldet
        [ran_ahead] weiter vorausgespielt als erlaubt
        [false_identity] sich als jemand anderes ausgegeben
        [false_past] Züge gemeldet, die es hier nie gab
       *[unknown] gegen die Regeln verstoßen
    }.
ending_put_out =
    Der Host hat dein Spiel aus dem Raum entfernt: Es hat { $fault ->
        [unreadable] unlesbare Daten gesendet
        [too_large] eine zu große Nachricht gesendet
        [flood] viel zu viel gesendet
        [not_listening] keine Daten mehr angenommen
        [out_of_turn] eine Nachricht zur falschen Zeit gesendet
        [wrong_reveal] sich nicht an den zugesagten Seed gehalten
        [invalid_rules] Regeln verlangt, die es nicht gibt
        [impossible_action] einen unmöglichen Zug gesendet
        [false_attack] einen Angriff falsch gemeldet
        [ran_ahead] weiter vorausgespielt als erlaubt
        [false_identity] sich als jemand anderes ausgegeben
        [false_past] Züge gemeldet, die es hier nie gab
       *[unknown] gegen die Regeln verstoßen
    }.
news_put_out =
    Das Spiel von { $name } wurde aus dem Raum entfernt: Es hat { $fault ->
        [unreadable] unlesbare Daten gesendet
        [too_large] eine zu große Nachricht gesendet
        [flood] viel zu viel gesendet
        [not_listening] keine Daten mehr angenommen
        [out_of_turn] eine Nachricht zur falschen Zeit gesendet
        [wrong_reveal] sich nicht an den zugesagten Seed gehalten
        [invalid_rules] Regeln verlangt, die es nicht gibt
        [impossible_action] einen unmöglichen Zug gesendet
        [false_attack] einen Angriff falsch gemeldet
        [ran_ahead] weiter vorausgespielt als erlaubt
        [false_identity] sich als jemand anderes ausgegeben
        [false_past] Züge gemeldet, die es hier nie gab
       *[unknown] gegen die Regeln verstoßen
    }.

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Flint
cpu_slate = Schiefer
cpu_basalt = Basalt
cpu_quartz = Quarz
cpu_gneiss = Gneis
cpu_chalk = Kreide
cpu_shale = Mergel
cpu_jasper = Jaspis
cpu_onyx = Onyx
cpu_pumice = Bims
cpu_agate = Achat
cpu_mica = Glimmer
cpu_marble = Marmor
cpu_schist = Granit
cpu_tuff = Tuff
cpu_opal = Opal

## Games for several players, and their terms

match_duel = Duell
match_winner_stays = Sieger bleibt
match_round_robin = Jeder gegen jeden
match_knock_out = K.-o.-System
terms_race_to =
    { $count ->
        [one] Rennen über { $count } Reihe
       *[other] Rennen über { $count } Reihen
    }
terms_first_to =
    { $count ->
        [one] { $count } Gewinnrunde
       *[other] { $count } Gewinnrunden
    }
terms_fill = CPUs (Level { $level }) füllen { $seats } Plätze
terms_evened_out = mit Ausgleich
terms_teams = { $count } Teams
terms_people_against_cpus = Menschen gegen CPUs
terms_goal = Ziel
terms_even = Ausgleich
terms_even_about = Wer eine Runde gewinnt, hat es danach etwas schwerer, die anderen etwas leichter.
terms_cpus = CPUs
terms_no_cpus = Keine
terms_teams_label = Teams
terms_no_teams = Keine
terms_cpu_level = Level
cpu_level_pebble = Kiesel
cpu_level_cobble = Feldstein
cpu_level_flagstone = Steinplatte
cpu_level_boulder = Findling
cpu_level_tor = Felskuppe
cpu_level_crag = Klippe
cpu_level_ridge = Grat
cpu_level_glacier = Gletscher
cpu_level_summit = Gipfel
cpu_level_avalanche = Lawine
terms_rules = Regeln
terms_previews_label = Vorschau
terms_half_turns = 180°-Drehung
terms_first_to_label = Matchziel
count_wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
terms_handicap_of = Handicap: { $name }
terms_attack = Angriff
terms_starting_garbage = Müll zum Start

## A room's rules

match_turns = Turnier
match_duel_about = Eins gegen eins. Andere können zuschauen.
match_winner_stays_about = Immer zwei. Wer gewinnt, bleibt.
match_round_robin_about = Immer zwei, bis jedes Paar dran war.
match_knock_out_about = Immer zwei. Wer verliert, ist raus.
match_battle_about = Alle zugleich. Wer übrig bleibt, gewinnt.
match_race_about = Alle zugleich. Wer zuerst { $rows } Reihen hat, gewinnt.
rules_garbage = Müll
rules_garbage_delay = nach { $seconds } s
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Du bist in Team { $team }.
rules_own_handicap = Dein Handicap: { $handicap }.
rules_guest = Gast

## The lobby

lobby_take_turns = Turnier
lobby_ready = Bereit
lobby_invite = Einladen
lobby_controls = Steuerung
lobby_scores = Punkte
emotes_open = Sagen …
lobby_more = Mehr
lobby_swap_records = Rekorde tauschen
lobby_swap_needs_name = Gib erst deinen Namen an, damit klar ist, wessen Rekorde das sind.
lobby_swap_failed = Deine Rekorde konnten nicht angeboten werden.
lobby_duel_privacy = Ihr verbindet euch direkt, daher erfährt dein Gegenüber deine IP-Adresse.
lobby_party_privacy = Jeder Gast verbindet sich direkt mit dem Host, daher erfahren beide die IP-Adresse des anderen.
lobby_one_more = { $name } möchte auch mitspielen.
lobby_many_more = { $count } weitere möchten mitspielen.
lobby_make_party = Party daraus machen
lobby_only_watch = Nur zuschauen
lobby_play_too = Mitspielen
lobby_most_watchers = Höchstens { $count } können zuschauen.
lobby_most_players = Höchstens { $count } können spielen.
swap_done = Rekorde getauscht. Neu in deinen Bestenlisten: { $count }.
swap_about = Wenn ihr Rekorde tauscht, stehen eure besten Spiele in den Bestenlisten von euch beiden.
swap_offered = Deine Rekorde werden nur gesendet, wenn auch { $opponent } „Rekorde tauschen“ wählt.
swap_asked = { $opponent } möchte die besten Spiele für die Bestenlisten tauschen.
swap_under_way = Rekorde werden getauscht …
lobby_tally = Von euren bisherigen Matches hast du { $won } gewonnen und { $lost } verloren.

## Who is ready

ready_take_seat = Platz nehmen
ready_new_rules = Neue Regeln …
ready_take_back = Nicht bereit
match_start = Start
ready_watching_away = Du schaust zu. { $name } ist gerade weg und wird erwartet.
ready_watching_nobody = Du schaust zu, und dem Host fehlt noch ein Gegenüber.
ready_watching_duel = Du bist drin. Ein Duell ist für zwei, also schaust du zu, bis { $host } eine Party daraus macht.
ready_watching = Du schaust zu. Das Match beginnt, wenn beide bereit sind.
ready_place_kept = { $name } ist gerade weg. Der Platz bleibt reserviert.
ready_when_both = Es geht los, wenn ihr beide bereit seid.
ready_waiting_for = Warten auf { $name } …
ready_other = { $name } ist bereit.
ready_starting = Es geht los …
ready_host_silent = Warten auf { $host } (Host): keine Antwort.
ready_host_away = Warten auf { $host }: gerade weg.
ready_starting_in = Alle sind bereit. Start in { $seconds } …
ready_only_cpus = Es spielen nur CPUs.
ready_everyone = Alle sind bereit.
ready_when_everyone = Es geht los, wenn alle bereit sind.
ready_all_but_you = Alle außer dir sind bereit.
ready_some =
    { $count ->
        [one] { $count } von { $all } ist bereit.
       *[other] { $count } von { $all } sind bereit.
    }
ready_needs_players = Dieses Spiel braucht { $count } Spieler.
ready_no_cpus = Es gibt keine CPUs als Gegner.
ready_one_team = Alle sind im selben Team.

## The people in a room

roster_points = Gesamtpunkte
roster_playing =
    { $count ->
        [one] { $count } spielt
       *[other] { $count } spielen
    }
roster_playing_locked =
    { $count ->
        [one] { $count } spielt · gesperrt
       *[other] { $count } spielen · gesperrt
    }
roster_watching =
    { $count ->
        [one] { $count } schaut zu
       *[other] { $count } schauen zu
    }
state_away = Abwesend
state_watching = Schaut zu
state_next = Gleich dran
state_ready = Bereit
state_not_ready = Nicht bereit
tile_you = Du
tile_host = Host
tile_attack = { $percent } % Angriff
tile_attack_and_garbage = { $percent } % Angriff · { $rows } Müll zum Start
count_points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
roster_title = Leute
person_state = Status
person_link = Verbindung zum Host
person_points = Gesamtpunkte
person_rounds_won = Rundensiege
person_matches_won = Matchsiege
person_handicap = Handicap: { $handicap }
person_team = Team
person_remove = Entfernen
person_remove_question = { $name } entfernen?
person_remove_detail = Die Person scheidet aus der laufenden Runde aus und kann diesen Raum nicht mehr betreten.
person_keep = Lieber nicht

## Things to say

emote_hello = Hallo!
emote_good_luck = Viel Glück!
emote_nice = Stark!
emote_oops = Ups!
emote_good_game = Gutes Spiel!
emote_one_more = Noch eins?
emotes_title = Sag etwas
emotes_keys = Das geht jederzeit auch mit den Tasten 1 bis 6.

## Along the top of a round

round_menu = Menü
match_leave = Verlassen
round_play_alone = Allein spielen
status_no_word = { $host } antwortet nicht
status_attacks_wait = Spiel weiter: Angriffe warten
status_all_counts = Spiel weiter: Alles zählt
status_way_out = Übers Menü kommst du raus
status_waiting_for_host = Warten auf den Host
status_says = sagt { $name }
status_watching = Du schaust zu
status_party_next = { $host } kann danach eine Party starten
status_next_round = Nächste Runde bist du dabei
status_next = Du bist gleich dran
status_ahead = Noch { $count } vor dir
status_queue_next = Danach reihst du dich ein
status_next_tournament = Du spielst im nächsten Turnier

## A round that waits

round_waiting_for = Warten auf { $name }
round_waiting_for_players = Warten auf die Spieler
round_catching_up = Spiel holt auf …
round_dialing = Noch keine Antwort. Neuer Versuch läuft.
round_link_down = Die Verbindung ist weg oder das Spiel im Hintergrund.
round_forfeit_in = In { $seconds } s gilt diese Partie als aufgegeben.
round_goes_on = Die Runde geht weiter, sobald die Person zurück ist.
round_dropped_in = Die Runde wird in { $seconds } s abgebrochen.
round_terms = { $terms }. { $own }
round_sit_out = Aussetzen

## On and around the boards of a match

board_to_go = ÜBRIG
board_attack = ANGRIFF
board_time = ZEIT
board_standing = noch { $count }
board_hold_first = Erst halten
board_away = WEG
board_out = RAUS
aim_tip_key = { $key } wechselt dein Ziel
aim_tip_click = Zum Zielen auf ein Feld klicken
aim_tip_hold =
    Zum Zielen ein Feld oder
    die Leiste unten gedrückt halten
aim_tip_touch =
    Zum Zielen ein Feld oder
    die Leiste unten antippen

## Who won

verdict_you = Du gewinnst
verdict_your_team = Dein Team gewinnt
verdict_player = { $name } gewinnt
verdict_team = Team { $team } gewinnt
verdict_you_round = Du gewinnst die Runde
verdict_your_team_round = Dein Team gewinnt die Runde
verdict_player_round = { $name } gewinnt die Runde
verdict_team_round = Team { $team } gewinnt die Runde
verdict_you_match = Du gewinnst das Match
verdict_your_team_match = Dein Team gewinnt das Match
verdict_player_match = { $name } gewinnt das Match
verdict_team_match = Team { $team } gewinnt das Match
verdict_you_tournament = Du gewinnst das Turnier
verdict_your_team_tournament = Dein Team gewinnt das Turnier
verdict_player_tournament = { $name } gewinnt das Turnier
verdict_team_tournament = Team { $team } gewinnt das Turnier
verdict_draw = Unentschieden
podium_team = Team { $team }
parting_left = { $name } ist gegangen.
parting_lost = Die Spieler haben die Verbindung verloren.
parting_match_goes_to = Das Match geht an { $name }.
parting_no_winner = Das Match hat keinen Sieger.

## After a round or a match

result_goes_on = Das Match geht weiter
result_not_counted = Diese Runde zählt nicht.
result_stands = Der Spielstand bleibt. Das Match geht weiter, sobald die Person zurück ist.
result_next_you = Als Nächstes: du gegen { $name }.
result_next_pair = Als Nächstes: { $first } gegen { $second }.
result_waiting_for_players = Warten, bis die Spieler zurück sind.
result_next_round_soon =
    { $count ->
        [one] Matchziel: { $count } Sieg. Die nächste Runde beginnt gleich.
       *[other] Matchziel: { $count } Siege. Die nächste Runde beginnt gleich.
    }
result_continue = Weiter
result_rules_changed = Die Regeln fürs nächste Match wurden geändert.
result_see_rules = Neue Regeln ansehen
result_party_again = Noch einmal
result_lobby = Lobby
scores_evening = Gesamtstand
scores_none_yet = Noch wurde keine Runde gewertet. In jeder gibt es einen Punkt pro Person, die hinter dir landet.
report_figures_of = Werte aus
report_round = Runde { $number }
report_pieces_a_second = Steine pro Sekunde
report_attack_a_minute = Angriff pro Minute
report_rows_of_attack = Angriffsreihen
report_stack_height = STAPELHÖHE
column_rows = REIHEN
column_attack = ANGRIFF
column_pieces_a_second = PPS
column_wins = SIEGE
column_matches = MATCHES
column_rounds = RUNDEN
column_points = PUNKTE
scores_has_left = Gegangen

## A tournament's chart

chart_now = JETZT
chart_next = DANACH
chart_won = S
chart_lost = N
chart_bye = Freilos

## Setting up a match on this device

setup_party = Battle & Rennen
setup_two_players = Zu zweit
setup_versus_cpu = Gegen CPU
setup_this_level = Dieses Level passt zu deinen Ergebnissen.
setup_other_level = Zu deinen Ergebnissen passt Level { $level }.
setup_levels_about = Level 1 ist etwas für Kinder, 5 für Geübte und 10 für fast niemanden.
setup_game = Spiel
setup_battle_about = Gleiche Steine für alle. Räume Reihen ab, um anzugreifen. Wer übrig bleibt, gewinnt.
setup_race_about = Gleiche Steine für alle, kein Müll. Wer zuerst im Ziel ist, gewinnt.
setup_people = Leute hier
setup_who = Wer spielt
setup_team_of = Team von { $name }
setup_keyboard_halves = Die zwei Hälften der Tastatur
setup_battle_needs_three = Battle erst ab drei. Nimm CPUs dazu.
setup_race_needs_two = Rennen erst ab zwei. Nimm CPUs dazu.
setup_one_team = Alle im selben Team. Teilt euch auf.
seat_name_and_handling = Name und Handling
seat_gamepad = Gamepad { $pad }
seat_left_keys = Linke Tasten oder Gamepad { $pad }
seat_right_keys = Rechte Tasten oder Gamepad { $pad }
seat_first_is_taken = { $name } sitzt auf dem ersten Platz. Setz dort erst jemand anderen hin.
seat_handling = Handling
seat_handling_about = Eigenes Tempo fürs Schieben und Fallen
seat_give_to = Diesen Platz bekommt
seat_guest = Ein Gast
seat_someone_new = Jemand Neues
seat_add = Mit diesem Namen spielen
seat_names_about = Jeder Name hat auf diesem Gerät eigene Rekorde und eigenes Handling.

## A match on this device

local_skip = Zum Ende springen
local_skipping = Spult vor …
local_next_round = Nächste Runde
local_watch = Ansehen
local_cannot_resume = Dieses Match lief nicht nur auf diesem Gerät.

## What a screen reader says as a round goes on

round_news_countdown = Mach dich bereit.
round_news_running = Die Runde läuft.
round_news_out = Du bist raus.
round_news_over = Die Runde ist vorbei.

## Players without a name of their own

nameless_player = Spieler
nameless_player_numbered = Spieler { $number }
nameless_guest = Gast { $number }
cpu_name = CPU { $level }

## Records: the menu

records_title = Rekorde
records_leaderboards = Bestenlisten
records_leaderboards_about = Die Top 10 in jedem Modus
records_replays = Replays
records_replays_about = Ansehen, dagegen antreten, teilen
records_head_to_head = Direkter Vergleich
records_head_to_head_about = Deine Bilanz gegen deine Freunde
records_open = Öffnen
records_open_about = Link oder Datei von Freunden, oder ein Fumen zum Üben
people_title = Wer spielt?
records_export_all = Alles exportieren
records_import = Importieren
records_may_forget = Browser löschen manchmal ihre Daten, Safari etwa nach einer Woche ohne Besuch. Installiere das Spiel zur Sicherheit auf dem Startbildschirm oder wähle „Alles exportieren“ unter „Rekorde“.
records_show_more = Mehr anzeigen

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Ansehen
replay_share = Teilen
replay_top_ten = Top 10

## Opening a link, a file or a fumen

open_prompt = Link oder Fumen
open_paste = Aus Zwischenablage einfügen
open_hint = https://…#replay=… oder v115@…
open_this = Öffnen
open_choose_file = Datei wählen
open_note = Ergebnisse von Freunden kommen in deine Bestenliste, sobald sie nachgespielt und bestätigt sind. Ein Fumen öffnet sich als Training, ab einer beliebigen Seite.
open_leave_game_first = Verlass erst das Spiel und öffne es dann noch einmal.

## A stored game in a few words

game_battle = Battle
game_race = Rennen
game_take_turns = Turnier
game_versus = Duell
game_ornaments =
    { $size ->
        [small] Baumschmuck, klein
        [medium] Baumschmuck, mittel
       *[large] Baumschmuck, groß
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Heutiger Sprint
game_under_rule_set = { $game }, Regelwerk { $number }
game_two_players = { $first } vs. { $second }
game_many_players = { $first }, { $second } und { $count } weitere
game_place_of = { $place } von { $players }
game_player_won = Sieg für { $name }
game_team_won = Sieg für Team { $team }
game_player_won_by_forfeit = Sieg für { $name } durch Aufgabe
game_team_won_by_forfeit = Sieg für Team { $team } durch Aufgabe
game_rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
game_moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
game_pieces =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
game_points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
game_pieces_per_second = { $rate } Steine/s
game_forfeit = Aufgabe
game_no_winner = Kein Sieger
game_joined_late = Später beigetreten
game_unfinished = Nicht beendet
game_continued = Fortgesetzt, daher nicht gewertet

## Leaderboards

leaderboard_your_best = Dein Rekord
leaderboard_best_of_each = Nur das Beste pro Person
leaderboard_place = Platz { $place }
leaderboard_empty = Bring ein Spiel zu Ende und hol dir Platz 1.

## Head to head

rivalries_empty = Spiel gegen Freunde, online oder auf diesem Gerät, dann steht hier eure Bilanz.
rivalries_against_cpu = Gegen die CPU
rivalries_between_others = Zwischen anderen
rivalries_rounds = Runden { $score }

## The list of replays

replays_all = Alle Spiele
replays_records = Rekorde, für immer
replays_parties = Partys
replays_note = Rekorde bleiben für immer. Auch deine letzten 100 Spiele und 20 Partys werden aufbewahrt, dazu ebenso viele Versuche und Spiele von Freunden.
replays_unreadable =
    { $count ->
        [one] Nicht aufgeführt: { $count } gespeicherte Datei, beschädigt oder aus einem neueren Cairnfall.
       *[other] Nicht aufgeführt: { $count } gespeicherte Dateien, beschädigt oder aus einem neueren Cairnfall.
    }

## One recorded game

replay_title = Replay: { $game }
replay_race = Antreten
replay_share_link = Link teilen
replay_save_file = Als Datei
replay_delete = Löschen
replay_delete_question = Dieses Spiel löschen?
replay_delete_detail = Das Replay ist dann für immer weg, ebenso sein Platz in einer Bestenliste.
replay_keep = Behalten
replay_time = Zeit
replay_rows = Reihen
replay_pieces_per_second = Steine pro Sekunde
replay_finesse_faults = Finesse-Fehler
replay_moves = Züge
replay_moves_simplified = für den Link vereinfacht
replay_won_by = Sieg für
replay_team = Team { $team }
replay_nobody = niemanden
replay_rounds = Runden
replay_goal = Ziel
replay_handicaps = Handicaps
replay_handicaps_even = mit Ausgleich
replay_attack = Angriff
standings_played =
    { $count ->
        [one] { $played } von { $count } Runde gespielt
       *[other] { $played } von { $count } Runden gespielt
    }
standings_attack = ANGRIFF
standings_points = PUNKTE
standings_wins = SIEGE

## Sharing a game

share_ask_name = Wer hat das gespielt?
share_without_name = Ohne Namen teilen
share_too_long = Dieses Spiel ist zu lang für einen Link und wird als Datei geteilt.
share_link_copied = Link kopiert.
share_text_copied = Kopiert. Freunde können es in Cairnfall einfügen, um es anzusehen oder dagegen anzutreten.
share_simplified = Damit der Link kurz bleibt, sind die Züge zwischen den Drops vereinfacht.

## The replay viewer

viewer_score = PUNKTE
viewer_rows = REIHEN
viewer_pieces_per_second = STEINE/S
viewer_round = Runde
viewer_round_of = { $round }/{ $rounds }
viewer_follow = Folgen
viewer_everyone = Alle
viewer_more_title = Dieses Replay
viewer_round_number = Runde { $round }
viewer_previous_piece = Voriger Stein
viewer_pause = Pause
viewer_play = Abspielen
viewer_next_piece = Nächster Stein
viewer_speed = Tempo
viewer_times = { $speed }×
viewer_more = Mehr
viewer_take_over = Ab hier übernehmen
viewer_copy_fumen = Stellung als Fumen kopieren
viewer_fumen_copied = Fumen kopiert.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Wähle ein Feld, um ihm mit dem Coach zu folgen.
coach_better_with_hold = Rot wurde gespielt. Besser: halten, dann Grün.
coach_better = Rot wurde gespielt. Grün ist besser.
coach_reading = Der Coach prüft das Spiel: { $percent } %
coach_none_found = Der Coach hat keinen teuren Zug gefunden.
coach_costliest = Coach: die teuersten Züge
coach_costly_move = Teurer Zug { $rank }

## The pages of a fumen

fumen_page = Seite { $page } von { $pages }
fumen_practise = Ab hier trainieren
fumen_no_room = Kein Platz für einen Stein

## Who is playing, of those who share a device

people_rename_note = Mit einem neuen Namen behältst du deine Rekorde und angefangenen Spiele.
people_someone_else = Jemand anderes
people_someone_new = Jemand Neues
people_take_name = Namen samt Spielen übernehmen
people_earlier_names = Andere Namen aus früheren Spielen
people_add = Mit diesem Namen spielen
people_remove_from_device = { $name } von diesem Gerät entfernen
people_remove_question = { $name } entfernen?
people_remove_detail = Die Ergebnisse bleiben in den Bestenlisten, aber niemand kann hier mehr als diese Person spielen, und ihre angefangenen Spiele enden.
people_keep = Lieber nicht
people_remove = Entfernen

## Importing a file of records

import_added = Hinzugefügt
import_already_here = Schon vorhanden
import_too_old = Zu alt zum Behalten
import_stop = Stopp
import_people = Jetzt hier dabei: { $names }.
import_left_out =
    { $count ->
        [one] { $count } Eintrag ausgelassen.
       *[other] { $count } Einträge ausgelassen.
    }
import_broke_off = Was hinzugefügt wurde, bleibt. Importiere die Datei für den Rest noch einmal.

## Games that were left unfinished

unfinished_title = Nicht beendet: { $game }
unfinished_new_game = Neues Spiel
unfinished_new_game_cost = Ein neues Spiel beendet dieses.
unfinished_give_up = Aufgeben
unfinished_give_up_cost = Ein aufgegebenes Spiel lässt sich nicht fortsetzen.
unfinished_race = Rennen
unfinished_went_on = Dieses Spiel ging in einem anderen Fenster weiter. Hier ist der aktuelle Stand.
unfinished_this_ended = Dieses Spiel wurde in einem anderen Fenster beendet.
unfinished_that_ended = Das Spiel wurde in einem anderen Fenster beendet.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] Dieser Replay-Link
        [records] Diese Rekorddatei
        [unfinished] Dieses angefangene Spiel
        [result] Dieses Matchergebnis
        [person] Dieses Profil
       *[replay] Dieses Replay
    }
unopened_empty = { unopened_subject } ist leer.
unopened_foreign = { unopened_subject } stammt nicht aus Cairnfall.
unopened_cut = { unopened_subject } ist unvollständig: Das Ende fehlt.
unopened_altered = { unopened_subject } wurde verändert oder beschädigt: Die Prüfsumme stimmt nicht.
unopened_newer_format = { unopened_subject } stammt aus einem neueren Cairnfall (Format { $version }). Aktualisiere zum Öffnen das Spiel.
unopened_newer_rules = { unopened_subject } stammt aus einem neueren Cairnfall (Regelwerk { $version }). Aktualisiere zum Öffnen das Spiel.
unopened_oversized = { unopened_subject } ist zu groß: Die Grenze liegt bei { $mebibytes } MiB.
unopened_too_long = { unopened_subject } enthält mehr Spielzeit, als sich prüfen lässt.
unopened_malformed = { unopened_subject } wurde verändert: Der Inhalt ergibt keinen Sinn.
unopened_impossible_move = { unopened_subject } wurde verändert: Der Zug bei Tick { $tick } ist unmöglich.
unopened_false_ledger = { unopened_subject } wurde verändert: Darin steht ein Angriff, den es nie gab.
unopened_false_author = { unopened_subject } wurde verändert: Die Signatur stammt nicht von der genannten Person.
unopened_false_result = { unopened_subject } wurde verändert: Die Züge führen nicht zum angegebenen Ergebnis.
unopened_gone = Dieses Replay ist nicht mehr auf diesem Gerät.

## Why a fumen cannot be opened

fumen_missing = Hier ist kein Fumen. Ein Fumen beginnt mit v115@.
fumen_version = Dieses Fumen hat Version { $version }. Öffne es in einem Fumen-Editor und kopiere es neu als v115.
fumen_character = Dieses Fumen enthält das unzulässige Zeichen „{ $character }“.
fumen_cut = Dieses Fumen ist unvollständig, oder es folgt noch anderer Text.
fumen_damaged = Dieses Fumen ist beschädigt: Die Zahl der Zellen stimmt nicht.
fumen_piece_outside = Dieses Fumen ist beschädigt: Der Stein auf Seite { $page } liegt außerhalb des Felds.
fumen_too_long = Dieses Fumen ist zu lang: Die Grenze liegt bei { $mebibytes } MiB.
fumen_too_many_pages = Dieses Fumen hat mehr als { $pages } Seiten.

## Names that only a screen reader says

corner_mute = Ton aus
corner_full_screen = Vollbild
reader_choice = Auswahl

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting =
    { $count ->
        [one] { $game }, { $progress } und { $count } weiteres Spiel
       *[other] { $game }, { $progress } und { $count } weitere Spiele
    }
door_room_about = Dein Platz ist noch reserviert
door_lessons = Lektion starten
door_lessons_about = Kurze Aufgaben, Stein für Stein
door_training = Lernen
door_friend = Freunde herausfordern
door_friend_about = Ein Link genügt

## How a result compares with the player's past. Each is one short line.

door_no_rows = Nichts abgeräumt. Fülle eine Reihe ganz.
door_first = Dein erstes Ergebnis. Jetzt übertriff es!
door_best_by_time = { $seconds } s schneller als je zuvor
door_best_by_points =
    { $count ->
        [one] { $count } Punkt mehr als je zuvor
       *[other] { $count } Punkte mehr als je zuvor
    }
door_short_by_time = { $seconds } s hinter deinem Rekord
door_short_by_points =
    { $count ->
        [one] { $count } Punkt unter deinem Rekord
       *[other] { $count } Punkte unter deinem Rekord
    }
door_level_with_best = Gleichauf mit deinem Rekord
door_better_than = Besser als { $percent } % deiner Spiele
door_usual = Üblich { $mark }
door_best = Rekord { $mark }
door_old_best = Alter Rekord { $mark }

## The keys to the chart of a game

door_key_height = Stapelhöhe
door_key_attack = Angriff
door_key_score = Punkte
door_key_life_lost = Leben verloren
door_chart_of_game =
    { $count ->
        [one] Ein Diagramm des Spiels. Der Stapel war bis zu { $count } Reihe hoch.
       *[other] Ein Diagramm des Spiels. Der Stapel war bis zu { $count } Reihen hoch.
    }
door_chart_of_ornaments = Ein Diagramm der Punkte, Zug für Zug.
door_details = Details

## The map of lessons: a path that climbs past a cairn for each

map_title = Lektionen
map_stars = Sterne: { $count } von { $total }
map_lesson = Lektion { $number }: { $title }
map_next = Nächste Lektion
map_return = Zurück zur Karte
map_deck_about = Deine teuersten Züge zum Nachbessern

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Erste Schritte
lesson_gap = Lücke füllen
lesson_gap_tip = Schieb jeden Stein über seinen Umriss und lass ihn fallen. Volle Reihen verschwinden.
lesson_turn = Passend drehen
lesson_turn_tip = Dreh jeden Stein, bis er in eine Lücke passt, und lass ihn fallen.
lesson_both_ways = Beide Richtungen
lesson_both_ways_tip = Steine drehen sich in beide Richtungen. Einmal links ist wie dreimal rechts.
lesson_hold = Für später
lesson_hold_tip = Das S passt noch nicht. Heb es mit „Halten“ auf und spiel erst das O.
lesson_double = Zwei auf einmal
lesson_double_tip = Zwei gleiche Steine können einen Block bilden. Räume beide Reihen zugleich ab.
lesson_chapter_stacking = Flach stapeln
lesson_level = Eben bleiben
lesson_level_tip = Leg die Steine flach nebeneinander. Verdecke nie eine leere Zelle.
lesson_steps = Stufen nutzen
lesson_steps_tip = S und Z hinterlassen auf ebenem Grund Löcher. Leg sie auf eine Stufe.
lesson_ahead = Vorausschauen
lesson_ahead_tip = Achte auf die nächsten Steine und lass eine Stufe für S und Z.
lesson_low = Niedrig bleiben
lesson_low_tip = Jetzt fallen die Steine von selbst. Fülle die tiefsten Stellen zuerst.
lesson_chapter_wells = Quads
lesson_quad = Erster Quad
lesson_quad_tip = Fülle alles bis auf eine Spalte und lass das I hineinfallen.
lesson_save = Das I aufheben
lesson_save_tip = Heb das I mit „Halten“ auf, bis vier Reihen bereit sind.
lesson_lid = Deckel ab
lesson_lid_tip = Die freie Spalte ist verdeckt. Räume erst die Reihen darüber ab.
lesson_well = Quad bauen
lesson_well_tip = Staple neun Spalten flach und lass die letzte für ein I frei.
lesson_chapter_digging = Buddeln
lesson_holes = Loch für Loch
lesson_holes_tip = Räume den Müll von oben nach unten ab. Jede Reihe legt das nächste Loch frei.
lesson_lean = Weg vom Loch
lesson_lean_tip = Dreh jeden Stein so, dass sein Rest das nächste Loch nicht verdeckt.
lesson_buried = Verschüttetes Loch
lesson_buried_tip = Räume die Reihen über dem Loch ab und buddle dann weiter.
lesson_deep = Tief buddeln
lesson_deep_tip = Such das nächste Loch, bevor du einen Stein setzt, und halte es frei.
lesson_chapter_tucks = Tucks und Spins
lesson_slide = Drunterschieben
lesson_slide_tip = Geh per Soft Drop zum Boden und schieb den Stein unters Dach.
lesson_ledge = Unter den Vorsprung
lesson_ledge_tip = Senke das J per Soft Drop und schieb sein Ende unter den Vorsprung.
lesson_s_spin = S-Spin
lesson_s_spin_tip = Stell das S aufrecht, senke es per Soft Drop in die Lücke und dreh es noch einmal.
lesson_z_spin = Z-Spin
lesson_z_spin_tip = Setz erst das O. Stell dann das Z aufrecht, senke es per Soft Drop und dreh es in die Lücke.
lesson_j_spin = J-Spin
lesson_j_spin_tip = Das J kann nicht in diese Lücke fallen. Senke es aufrecht per Soft Drop und dreh es hinein.
lesson_chapter_finesse = Finesse
lesson_wall = Bis zur Wand
lesson_wall_tip = Halte eine Richtung gedrückt, um in einem Zug die Wand zu erreichen.
lesson_tap_back = Eins zurück
lesson_tap_back_tip = Um kurz vor der Wand zu landen, geh ganz hin und tippe einmal zurück.
lesson_wall_turn = Wand, dann drehen
lesson_wall_turn_tip = Dreh vor dem Schieben, um direkt an der Wand zu landen. Dreh an der Wand, um etwas Abstand zu lassen.
lesson_chapter_t_spins = T-Spins
lesson_t_mini = Mini-T-Spin
lesson_t_mini_tip = Leg das L rechts flach hin. Senke das T an der linken Wand per Soft Drop und dreh es in die Lücke.
lesson_t_single = T-Spin-Single
lesson_t_single_tip = Senke das T aufrecht per Soft Drop in den Slot und dreh es unters Dach.
lesson_t_double = T-Spin-Double
lesson_t_double_tip = Dreh das T so in den Slot, dass es nach unten zeigt. Die Drehung muss seine letzte Bewegung sein.
lesson_t_roof = Dach bauen
lesson_t_roof_tip = Ein Slot braucht ein Dach über einer Ecke. Bau es mit dem S.
lesson_t_triple = T-Spin-Triple
lesson_t_triple_tip = Schieb das T flach unters Dach und dreh es. Es springt hinunter in den Slot.
lesson_t_hook = Haken bauen
lesson_t_hook_tip = Fülle die Umrisse zu einem hohen Slot mit Dach und dreh das T hinein.
lesson_chapter_back_to_back = Back-to-Back
lesson_two_quads = Zwei Quads
lesson_two_quads_tip = Schaffe zwei Quads, ohne dazwischen etwas Kleineres abzuräumen.
lesson_mix = Spin, dann Quad
lesson_mix_tip = T-Spins und Quads zählen zur selben Kette. Mach mit einem T-Spin den Weg für das I frei.
lesson_link = Kleines Bindeglied
lesson_link_tip = Selbst ein Mini-T-Spin erhält die Kette. Setz einen zwischen die Quads.
lesson_same_roof = Dreierkette
lesson_same_roof_tip = Schaffe zwei T-Spin-Doubles, dann einen Quad. Räume dazwischen nichts ab.
lesson_chapter_combos = Combos
lesson_stairs = Erste Combo
lesson_stairs_tip = Räume mit jedem Stein eine Reihe ab, so wächst eine Combo.
lesson_two_wide = Zwei Spalten
lesson_two_wide_tip = In einer schmalen Lücke räumt fast jeder Stein eine Reihe ab. Halte die Combo am Laufen.
lesson_four_wide = Vier Spalten
lesson_four_wide_tip = Jeder Stein füllt eine Reihe dieser Lücke. Hinterlass eine Form, die zum nächsten Stein passt.
lesson_long_combo = Lange Combo
lesson_long_combo_tip = Plane zwei Steine voraus und nutze „Halten“, wenn einer nicht passt.
lesson_chapter_defence = Verteidigung
lesson_cancel = Abwehren
lesson_cancel_tip = Müll ist unterwegs. Wehr ihn mit einem Angriff ab, bevor er aufsteigt.
lesson_stall = Zeit gewinnen
lesson_stall_tip = Der Müll wartet, solange jeder Stein eine Reihe abräumt. Mach weiter, bis das I kommt.
lesson_timing = Abwarten
lesson_timing_tip = Heb deinen T-Spin auf, bis der Müll unterwegs ist.
lesson_return = Zurückschicken
lesson_return_tip = Lass den Müll aufsteigen, halte sein Loch frei und räume ihn mit dem I ab.
lesson_chapter_perfect_clears = All Clears
lesson_empty = Ohne Rest
lesson_empty_tip = Bring alle drei Steine in den zwei Reihen unter, um das Feld zu leeren.
lesson_five = Fünf Steine
lesson_five_tip = Fünf Steine füllen genau zwei Reihen. Leg sie alle flach.
lesson_four_rows = Vier Reihen
lesson_four_rows_tip = Bleib innerhalb von vier Reihen. Ein Stein ist übrig, also nutze „Halten“.
lesson_chapter_openers = Opener
lesson_tki = TKI-Opener
lesson_tki_tip = Leg das I flach und heb das T mit „Halten“ auf. Fülle die Umrisse und mach einen T-Spin-Double.
lesson_dt = DT-Kanone
lesson_dt_tip = Fülle die Umrisse. Mach mit einem T einen T-Spin-Double und mit dem nächsten einen Triple.
lesson_pc_opener = Perfekter Start
lesson_pc_opener_tip = Fülle die Umrisse und schließ dann die Lücke dazwischen, um das Feld zu leeren.
lesson_wide_start = 4-Wide-Opener
lesson_wide_start_tip = Bau den Turm und räume dann in der Lücke daneben mit jedem Stein eine Reihe ab.

## Challenges: a position, a few pieces and a goal

challenge_title = Aufgabe
challenge_goal_rows =
    { $count ->
        [one] Räume { $count } Reihe ab
       *[other] Räume { $count } Reihen ab
    }
challenge_goal_garbage =
    { $count ->
        [one] Räume { $count } Müllreihe ab
       *[other] Räume { $count } Müllreihen ab
    }
challenge_goal_perfect = Leere das Feld
challenge_goal_clear =
    { $rows ->
        [1] Mach einen Single
        [2] Mach einen Double
        [3] Mach einen Triple
       *[other] Mach einen Quad
    }
challenge_goal_spin =
    { $rows ->
        [1] Mach einen T-Spin-Single
        [2] Mach einen T-Spin-Double
        [3] Mach einen T-Spin-Triple
       *[other] Räume mit einem T-Spin ab
    }
challenge_goal_mini =
    { $rows ->
        [1] Mach einen Mini-T-Spin-Single
        [2] Mach einen Mini-T-Spin-Double
       *[other] Räume mit einem Mini-T-Spin ab
    }
challenge_goal_combo = Erreiche Combo ×{ $count }
challenge_goal_back_to_back =
    { $count ->
        [one] Schaffe { $count } Back-to-Back
       *[other] Schaffe { $count } Back-to-Backs
    }
challenge_goal_cancel =
    { $count ->
        [one] Wehr { $count } Müllreihe ab
       *[other] Wehr { $count } Müllreihen ab
    }
challenge_goal_outlines = Fülle die Umrisse
challenge_goal_place = Setz alle Steine
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Keine Löcher
challenge_no_faults = Keine Finesse-Fehler
challenge_height = Nicht höher als { $count }
challenge_left = ÜBRIG
challenge_done = Geschafft!
challenge_failed = Noch nicht
challenge_topped_out = Der Stapel ist oben angestoßen.
challenge_out_of_pieces = Es sind keine Steine mehr übrig.
challenge_out_of_time = Die Zeit ist um.
challenge_out_of_reach = Die übrigen Steine reichen nicht fürs Ziel.
challenge_off_outline = Das passt nicht zu den Umrissen.
challenge_hole = Da ist ein Loch geblieben.
challenge_too_high = Der Stapel ist zu hoch.
challenge_fault = Das waren mehr Eingaben als nötig.
challenge_stars = Sterne: { $count } von 3
challenge_star_no_undo = Für den nächsten Stern: Schaff es ohne „Rückgängig“.
challenge_star_finesse = Für den nächsten Stern: Setz jeden Stein mit möglichst wenigen Eingaben.
challenge_star_no_hold = Für den nächsten Stern: Schaff es ohne „Halten“.
challenge_star_pieces =
    { $count ->
        [one] Für den nächsten Stern: Nutze nur { $count } Stein.
       *[other] Für den nächsten Stern: Nutze höchstens { $count } Steine.
    }
challenge_star_seconds = Für den nächsten Stern: Schaff es in { $count } s.
challenge_star_attack = Für den nächsten Stern: Erreiche einen Angriff von { $count }.
challenge_retry = Neuer Versuch
challenge_show = Zeig es mir
challenge_showing = Vorführung
challenge_left_wall = Ganz nach links
challenge_right_wall = Ganz nach rechts
challenge_preparing = Wird vorbereitet …
challenge_unsolved = Dieser Aufgabe liegt keine Lösung bei.
challenge_link_cut = Dieser Aufgabenlink ist abgeschnitten, sein Ende fehlt.
challenge_link_damaged = Dieser Aufgabenlink wurde verändert oder beschädigt.
challenge_link_newer = Diese Aufgabe stammt aus einem neueren Cairnfall. Aktualisiere das Spiel, um sie zu öffnen.
challenge_link_long = Das ist zu lang für einen Aufgabenlink.
challenge_no_pieces = Diese Aufgabe hat keine Steine.
challenge_full_row = In dieser Aufgabe ist eine Reihe schon voll.
challenge_no_room = Diese Aufgabe lässt keinen Platz für den ersten Stein.
challenge_no_outlines = Diese Aufgabe hat keine Umrisse zum Füllen.
challenge_impossible = Mit den Steinen dieser Aufgabe ist das Ziel nicht erreichbar.

## The editor of challenges

editor_title = Editor
editor_about = Bau eine Aufgabe und schick sie Freunden
editor_paint = Malen
editor_pieces = Steine
editor_goal = Ziel
editor_send = Senden
editor_edit = Bearbeiten
editor_erase = Radieren
editor_chosen = { $name }, gewählt
editor_outline = Umriss
editor_use_keys = Mit Tastatur oder Gamepad malen
editor_keys_note = Die Pfeile bewegen, Enter oder A malt, Esc oder B beendet.
editor_cell = Spalte { $column }, Reihe { $row }: { $content }
editor_outline_of = Umriss, { $content }
editor_empty = Leer
editor_play = Spielen
editor_queue = Steine, der Reihe nach
editor_not_a_piece = „{ $letter }“ ist kein Stein. Nimm I, O, T, S, Z, J und L.
editor_too_many =
    { $count ->
        [one] Nur { $count } Stein zählt.
       *[other] Nur die ersten { $count } Steine zählen.
    }
editor_remove_piece = Letzten Stein entfernen
editor_held = Schon gehalten
editor_gravity = Schwerkraft
editor_none = Ohne
editor_attack = Angriff { $number }
editor_add_attack = Müllangriff hinzufügen
editor_remove = Entfernen
editor_rows = Reihen
editor_hole = Loch in Spalte
editor_after = Nach Stein
editor_count = Anzahl
editor_limits = Grenzen
editor_seconds = Sekunden
editor_height = Höhe
editor_name = Titel
editor_name_hint = Optional
editor_solved = Deine Lösung wird als Vorführung mitgeschickt.
editor_unsolved = Löse sie selbst, dann bekommen deine Freunde eine Vorführung.
editor_copied = Kopiert. Deine Freunde können sie in Cairnfall einfügen und spielen.
editor_paste = Fumen einfügen
editor_clear = Alles löschen
editor_ask_clear = Diese Aufgabe löschen?
editor_clear_warning = Zellen, Steine, Ziel und Lösung gehen verloren.

## The first minute: a newcomer learns the controls by playing

first_title = Spielen lernen
first_about = Eine Minute, Schritt für Schritt
first_step = Schritt { $step } von { $steps }
first_gestures_step = Gesten: Schritt { $step } von { $steps }
first_move_keys = Drücke { $left } oder { $right }, um den Stein über die Punkte zu schieben.
first_turn_keys = Dreh ihn mit { $key }, bis er zu den Punkten passt.
first_drop_keys = Drücke { $key }, um ihn fallen zu lassen.
first_hold_keys = Dieser passt nicht. Drücke { $key }, um ihn für später aufzuheben.
first_move_buttons = Tippe auf die leuchtende Taste, um den Stein über die Punkte zu schieben.
first_turn_buttons = Dreh ihn mit der leuchtenden Taste, bis er zu den Punkten passt.
first_drop_buttons = Tippe auf die leuchtende Taste, um ihn fallen zu lassen.
first_hold_buttons = Dieser passt nicht. Heb ihn mit der leuchtenden Taste für später auf.
first_move_gestures = Zieh zur Seite, um den Stein über die Punkte zu schieben.
first_turn_gestures = Tippe auf den Bildschirm, um ihn zu drehen, bis er zu den Punkten passt.
first_drop_gestures = Wisch nach unten, um ihn fallen zu lassen.
first_hold_gestures = Dieser passt nicht. Wisch nach oben, um ihn für später aufzuheben.
first_unbound = „{ $control }“ ist nicht belegt. Wähle in den Optionen eine Taste.
first_again = Fast! Noch einmal.
first_skip = Überspringen
first_gestures_title = Jetzt mit Gesten
first_gestures_about = Du kannst auch ohne Tasten spielen, durch Ziehen und Wischen.
first_gestures_try = Gesten testen
first_keep_buttons = Tasten behalten
first_choose = Was ist dir lieber?
first_done = Du bist bereit
first_done_about = Im Spiel fallen die Steine von selbst. Räume Reihen ab und lass den Stapel nie oben anstoßen.

## Drills: exercises without end

drills_title = Übungen
drills_about = Endlos üben, dazu ein Tagesrätsel
drills_finesse = Finesse
drills_finesse_about = Triff die Punkte mit möglichst wenigen Eingaben
drills_four_wide = 4-Wide
drills_four_wide_about = Räume mit jedem Stein eine Reihe ab
drills_slots = T-Spin-Slots
drills_slots_about = Erst Singles, dann Doubles, dann Triples
drills_perfect = All Clears
drills_perfect_about = Leere das Feld. Es geht immer
drills_streak = SERIE
drills_streak_is = Serie: { $count }
drills_best = Rekord: { $count }
drills_fewest = Kürzester Weg: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Das hat keine Reihe abgeräumt.
drills_dead_end = Von dort räumt keiner der beiden Steine eine Reihe ab.
drills_excused = Dafür war eine Linksdrehung nötig. Hier kommt eine neue Übung.
drills_another = Neue Übung
drills_daily = Tagesrätsel
drills_daily_about = Ein All Clear, heute für alle derselbe
drills_daily_of = Rätsel vom { $date }
drills_try = VERSUCH
drills_days = TAGE
drills_solved = Gelöst
drills_solved_in =
    { $count ->
        [one] Gelöst in { $count } Versuch.
       *[other] Gelöst in { $count } Versuchen.
    }
drills_days_in_a_row =
    { $count ->
        [one] Deine Serie: { $count } Tag.
       *[other] Deine Serie: { $count } Tage.
    }
drills_next_in =
    { $count ->
        [one] Das nächste Rätsel kommt in spätestens { $count } Stunde.
       *[other] Das nächste Rätsel kommt in spätestens { $count } Stunden.
    }
drills_new_day = Es gibt ein neues Rätsel. Dieses zählt noch für seinen Tag.
drills_today = Heutiges Rätsel
drills_share = Rätsel teilen
finder_all_clear_in = ALL CLEAR IN { $count }
finder_spoken_all_clear =
    { $count ->
        [one] Der Tipp führt mit diesem Stein zu einem All Clear.
       *[other] Der Tipp führt mit { $count } Steinen zu einem All Clear.
    }

## The coach, in the replay viewer

coach_for_attack = Maßstab: Angriff.
coach_for_points = Maßstab: Punkte.
coach_for_rows = Maßstab: wenige Steine und Eingaben.
coach_for_garbage = Maßstab: mit wenigen Steinen freibuddeln.
coach_cost_attack =
    { $count ->
        [one] Das hat etwa { $count } Reihe Angriff gekostet.
       *[other] Das hat etwa { $count } Reihen Angriff gekostet.
    }
coach_cost_pieces =
    { $count ->
        [one] Das hat etwa { $count } Stein gekostet.
       *[other] Das hat etwa { $count } Steine gekostet.
    }
coach_cost_points = Das hat etwa { $points } Punkte gekostet.
coach_key_height = Höhe { $height }
coach_key_attack = Angriff { $attack }
coach_key_faults = Fehler { $faults }

## Puzzles made from the player's own costly moves

deck_title = Deine Rätsel
deck_from = Dein Spiel: { $mode }
deck_prompt = Finde hier einen besseren Zug als im Spiel.
deck_left = RÄTSEL
deck_best = Das ist der Zug des Coachs.
deck_as_good = Das ist so gut wie der Zug des Coachs.
deck_repeated = So hast du auch im Spiel gezogen.
deck_worse = Der Coach kennt einen besseren Zug.
deck_next = Nächstes Rätsel
deck_all_done = Fürs Erste ist alles geschafft.
deck_comes_back = Dieses kommt wieder
deck_next_due = Nächstes Rätsel
deck_in_minutes =
    { $count ->
        [one] in { $count } Minute
       *[other] in { $count } Minuten
    }
deck_in_hours =
    { $count ->
        [one] in { $count } Stunde
       *[other] in { $count } Stunden
    }
deck_in_days =
    { $count ->
        [one] in { $count } Tag
       *[other] in { $count } Tagen
    }
deck_retired = Dieses Rätsel kommt nicht wieder.
deck_due =
    { $count ->
        [one] { $count } Rätsel ist fällig.
       *[other] { $count } Rätsel sind fällig.
    }
deck_reading = Der Coach prüft deine Spiele …
deck_empty = Noch keine Rätsel. Spiel eine Runde!
deck_all_solved = Du hast alle gelernt.
deck_how = Nach jedem Spiel, außer in Zen und Training, sucht der Coach deine teuersten Züge heraus und legt sie dir hier noch einmal vor.
deck_rules = Ein Rätsel kommt nach immer längeren Pausen wieder, bis du es { $count }-mal in Folge löst.
deck_learning = In Arbeit
deck_solved = Gelernt

## Progress: charts of a player's past games

progress_title = Fortschritt
progress_about = Deine Rekorde und dein Tempo, Woche für Woche
progress_person = Spieler
progress_mode = Modus
progress_empty = Noch keine Spiele. Nach dem ersten stehen hier deine Zahlen.
progress_one_game = Noch ein Spiel, dann gibt es Diagramme.
progress_reading = Deine Spiele werden durchgesehen …
progress_adding = Frühere Spiele werden ergänzt …
progress_games = Spiele
progress_rounds_won = Rundensiege
progress_share = { $part } von { $whole }
progress_time_played = Spielzeit
progress_duration = { $hours } Std. { $minutes } Min.
progress_minutes = { $minutes } Min.
progress_score = Punkte
progress_finesse = Finesse
progress_best = Rekord
progress_lately = Zuletzt
progress_weekly_median = Wochenmedian
progress_single_games = Einzelne Spiele
progress_list_weeks = Letzte Wochen auflisten
progress_week = Woche vom { $date }
progress_chart = Diagramm: { $figure }, { $from } bis { $to }. Der Wochenmedian ging von { $first } auf { $last }.
progress_export = Als CSV exportieren
progress_explained = Je höher im Diagramm, desto besser. „Zuletzt“ ist der Median der letzten { $count } Spiele.
progress_goes_with_person = Ihr Fortschritt und ihr Lernstand werden gelöscht.

## Choosing rules

preset_standard = Standard
preset_surge = Welle
preset_gentle = Sanft
preset_standard_about = Das übliche Spiel: Es wird immer schneller, und vier Reihen oder ein T-Spin treffen am härtesten.
preset_surge_about = Für den Wettkampf: Spins mit jedem Stein, Combos multiplizieren, und Back-to-Backs laden einen großen Angriff auf.
preset_gentle_about = Ganz in Ruhe: Es wird nie schneller, zum Schieben bleibt Zeit, und der Müll liegt ordentlich.
own_custom = Eigene
own_changes =
    { $count ->
        [one] { $preset } mit { $count } Änderung
       *[other] { $preset } mit { $count } Änderungen
    }
own_rules_named = Regeln: { $name }
own_in_use = Aktiv
own_yours = Deine Regeln
own_unranked = Nur Spiele nach den Standard-Regeln kommen in die Bestenlisten.
own_change = Ändern …
own_details = Details
own_keep = Sichern …
own_rename = Neuer Name
own_open_file = Regeldatei öffnen
own_keep_and_use = Sichern und nutzen
own_keep_and_play = Sichern und spielen
own_play_by = Mit diesen Regeln spielen
own_keep_title = Regeln benennen
own_unnamed = Meine Regeln
own_keep_now = Sichern
own_replace = Ersetzen
own_name_taken = Du hast schon Regeln mit diesem Namen. Sie werden ersetzt.
own_name_reserved = Diesen Namen nutzt das Spiel selbst. Wähle einen anderen.
own_kept = In deinen Regeln als „{ $name }“ gesichert.
own_too_many =
    { $count ->
        [one] Du kannst nur { $count } Regelwerk sichern. Lösche es, um Platz zu schaffen.
       *[other] Du kannst bis zu { $count } Regelwerke sichern. Lösche eins, um Platz zu schaffen.
    }
own_unreadable = Deine Regeln wurden mit einer neueren Version des Spiels gesichert und lassen sich hier nicht ändern.
own_delete_question = „{ $name }“ löschen?
own_delete_detail = Spiele, die nach diesen Regeln gespielt wurden, behalten sie.
own_copied = Kopiert. Wer das in Cairnfall einfügt, kann nach diesen Regeln spielen.
own_instead = { $value } statt { $usual }
own_changed = Geändert. Bei { $preset }: { $value }
own_editor_title = Regeln ändern
own_reset = Zurück zu { $preset }
own_reset_question = Alle Änderungen verwerfen?
own_reset_no = Lieber nicht
own_host_changed = Der Host hat die Regeln auf „{ $name }“ geändert.
own_needs_players_advice = Lade weitere ein oder füge unter „Match“ CPUs hinzu.

## The values that rules are made of

dials_falling = Fallen
dials_pieces = Steine
dials_attack = Angriff
dials_combos = Combos
dials_garbage = Müll
dials_match = Match
dial_gravity = Falltempo
dial_gravity_about = In Level 1. Mit jedem Level wird es schneller.
dial_gravity_growth = Mehr Falltempo pro Sekunde
dial_gravity_grows_after = Falltempo steigt nach
dial_seconds_a_level = Match: Level steigt nach
dial_rows_a_level = Marathon: Level steigt nach
dial_lock_delay = Lock Delay
dial_lock_delay_about = So lange kann ein Stein aufliegen, bevor er einrastet.
dial_lock_restarts = Züge, die das Delay neu starten
dial_kicks = Kicks
dial_kicks_about = Wie ein Stein beim Drehen ausweicht, damit er passt.
dial_kicks_symmetric = I symmetrisch
dial_spins = Spins, die zählen
dial_spins_t = Nur T
dial_spins_all = Alle Steine
dial_randomizer = Steinfolge
dial_randomizer_bag = 7er-Beutel
dial_randomizer_double_bag = 14er-Beutel
dial_randomizer_classic = Selten doppelt
dial_randomizer_random = Reiner Zufall
dial_table_about = Geschickte Reihen, je nachdem, wie viele du auf einmal abräumst.
dial_plain = Normal
dial_mini = Mini-Spin
dial_spin = T-Spin
dial_clear = { $kind } ({ $rows }) schickt
dial_back_to_back = Bonus für Back-to-Back
dial_all_clear = Bonus für All Clear
dial_digging = Bonus fürs Buddeln
dial_digging_about = Wenn ein Quad oder ein Spin Müll abräumt.
dial_all_clear_keeps_chain = All Clear zählt als Back-to-Back
dial_charge_from = Welle ab einer Kette von
dial_charge_from_about = Reißt eine so lange Back-to-Back-Kette, wird sie als Reihen geschickt.
dial_combos_multiply = Combos multiplizieren den Angriff
dial_combos_add_about = Zusätzliche Reihen, je nach Länge der Combo.
dial_combos_least_about = So viele Reihen schickt eine Combo mindestens, je nach Länge.
dial_combo = Combo { $number }
dial_garbage_cap = Müll-Limit
dial_garbage_cap_about = So viel Müll steigt höchstens auf einmal auf.
dial_messiness_between = Lücke wandert zwischen Angriffen
dial_messiness_within = Lücke wandert im selben Angriff
dial_attack_growth = Mehr Angriff pro Sekunde
dial_attack_grows_after = Angriff steigt nach
dial_opening = Abwehr zu Beginn
dial_opening_about = So lange wehren Angriffe doppelt so viel Müll ab.
dial_rows_a_second = { $number } Reihen/s
dial_seconds = { $number } s
dial_none = Keine
dial_never = Nie
dial_on = An
dial_off = Aus

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = Die Regeln des Hosts enthalten einen unzulässigen Wert und sind nicht spielbar. Frag nach anderen Regeln.
ending_newer_rules = Die Regeln des Hosts stammen aus einem neueren Cairnfall. Aktualisiere dein Spiel und versuch es noch einmal.
unopened_unknown_rules = { unopened_subject } enthält Regeln aus einem neueren Cairnfall. Aktualisiere zum Öffnen das Spiel.
unopened_rules_out_of_range = { unopened_subject } wurde verändert: Die Regeln enthalten einen unzulässigen Wert.
rulebook_foreign = Das sind keine Regeln. Erwartet wird ein JSON-Objekt, ein Regel-Link oder der Name einer Vorlage.
rulebook_not_text = Die Regeln sind kein UTF-8-Text.
rulebook_too_long = Das ist zu lang für Regeln: Die Grenze liegt bei { $kibibytes } KiB.
rulebook_not_json = Die Regeln sind kein gültiges JSON. Prüfe Zeile { $line } oder das Ende der Zeile davor.
rulebook_cut = Dieser Regel-Link ist unvollständig: Das Ende fehlt.
rulebook_damaged = Dieser Regel-Link wurde verändert oder beschädigt.
rulebook_newer = Diese Regeln stammen aus einem neueren Cairnfall. Aktualisiere zum Öffnen das Spiel.
rulebook_unknown_key = Es gibt keine Regel namens „{ $key }“.
rulebook_repeated_key = In den Regeln ist „{ $key }“ doppelt angegeben.
rulebook_must_be_whole = In den Regeln muss „{ $key }“ eine ganze Zahl von { $least } bis { $most } sein.
rulebook_must_be_decimal = In den Regeln muss „{ $key }“ eine Zahl von { $least } bis { $most } sein, in Schritten von { $step }.
rulebook_must_be_list = In den Regeln muss „{ $key }“ eine Liste mit höchstens { $length } ganzen Zahlen von { $least } bis { $most } sein.
rulebook_must_be_choice = In den Regeln muss „{ $key }“ einer dieser Werte sein: { $choices }.
rulebook_must_be_text = In den Regeln muss „{ $key }“ Text sein.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Survival
mode_survival_about = Trotze dem steigenden Geröll
mode_sprint_of = Sprint { $rows }
mode_dig_of = Buddeln { $rows }
mode_endless_dig = Endlos-Buddeln
mode_sprint_of_about =
    { $count ->
        [one] { $count } Reihe gegen die Uhr
       *[other] { $count } Reihen gegen die Uhr
    }
mode_dig_of_about =
    { $count ->
        [one] Räume { $count } Reihe Geröll ab
       *[other] Räume { $count } Reihen Geröll ab
    }
mode_endless_dig_about = Buddle, so tief du kannst
modes_length_of = Länge für { $mode }
modes_marathon_level = Startlevel im Marathon
modes_unranked_under = Spiele nach den Regeln „{ $rules }“ werden nicht gewertet. Im Tagessprint gelten weiter die Standard-Regeln.
modes_game_unranked_under = Regeln „{ $rules }“: ohne Wertung
modes_progress_own_rules = Spiele nach anderen Regeln als Standard zählen hier mit, aber nicht in den Diagrammen.
well_dug = TIEFE
well_next_row = NEUE REIHE
door_best_by_lasting = { $seconds } s länger als je zuvor
door_short_by_lasting = { $seconds } s unter deinem Rekord
door_best_by_rubble =
    { $count ->
        [one] { $count } Reihe tiefer als je zuvor
       *[other] { $count } Reihen tiefer als je zuvor
    }
door_short_by_rubble =
    { $count ->
        [one] { $count } Reihe fehlt zum Rekord
       *[other] { $count } Reihen fehlen zum Rekord
    }
mode_marathon_every_about =
    { $count ->
        [one] Mit jeder Reihe schneller
       *[other] Alle { $count } Reihen schneller
    }
mode_marathon_level_about = Punktejagd bei festem Level

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Vorab drehen (IRS)
hands_early_hold = Vorab halten (IHS)
hands_early_countdown = Countdown
hands_early_held = Gedrückt
hands_early_note = Bei „Countdown“ gilt ein Tastendruck im Countdown für den ersten Stein. Bei „Gedrückt“ gilt außerdem für jeden Stein die Taste, die gedrückt ist, wenn er erscheint.
hands_cancel = DAS bei Richtungswechsel abbrechen
hands_cancel_note = Lässt du eine Richtung los, wartet die andere erneut die Verzögerung ab.
hands_try_countdown = Mit Countdown testen

## Settings: touch buttons

hands_buttons_note = Tasten für beide Daumen. Halte eine gedrückt, um sie zu wiederholen, oder gleite von einer zur nächsten.
hands_left_turn_button = Taste „Links drehen“
hands_half_turn_button = Taste „180° drehen“
hands_arrange = Platz und Größe der Tasten
hands_arrange_hint = Zieh eine Taste, um sie zu verschieben. Tippe sie an, um ihre Größe zu ändern.
hands_all_buttons = Alle Tasten
hands_size = Größe
hands_across = Von links
hands_up = Von unten
hands_button_place = { $across } % von links, { $up } % von unten, Größe { $size } %
hands_no_room = Dafür ist kein Platz.
hands_remove = Entfernen
hands_each_way = Plätze und Größen werden für Hoch- und Querformat getrennt gespeichert.
hands_reset = Reset
hands_reset_ask = Tasten zurücksetzen?
hands_reset_detail = In dieser Bildschirmlage bekommen sie wieder ihre ursprünglichen Plätze und Größen.
hands_reset_keep = Lieber nicht
hands_reset_done = Die Tasten sind zurückgesetzt.
hands_fault_places = { $setting } muss Zeilen wie "hold right 150 50 100" enthalten, eine pro Taste: ihren Namen, left oder right, zwei Abstände bis { $far } und eine Größe von { $least } bis { $most }, nicht { $value }.

## Skins and live figures

display_skin = Skin
skin_stone = Stein
skin_flat = Flach
skin_high_contrast = Kontrast
display_background = Hintergrund
background_night = Nacht
background_plain = Schlicht
display_figures = Werte neben dem Feld
figures_alone = Allein
figures_in_a_match = Im Match
figures_note = Der VS-Wert zählt Angriff und abgeräumten Müll. Finesse ist der Anteil der Steine, die du mit so wenigen Tasten wie möglich setzt.
gauge_versus_score = VS-Wert
gauge_keys_a_piece = Tasten pro Stein
gauge_combo = Combo
gauge_back_to_back = Back-to-Back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = COMBO
well_back_to_back = B2B
report_whole_match = allen Runden
callout_spin = { $piece }-SPIN
callout_surge = WELLE +{ $count }
breakdown_mini_spins = Mini-Spins

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Clubs
club_list_about = Deine anderen oder ein neuer
club_records_about = Bestenlisten mit Familie und Freunden
club_pitch = Ein Club ist eine Bestenliste für Familie oder Freunde, die von selbst aktuell bleibt. Ein Link genügt, ganz ohne Konto.
club_start = Club gründen
club_start_about = Namen wählen, Link schicken
club_open_link = Link öffnen
club_open_link_about = Ein Club-Link oder dein privater Link
club_member_count =
    { $count ->
        [one] { $count } Mitglied
       *[other] { $count } Mitglieder
    }
club_name_label = Name des Clubs
club_name_hint = Die Familie
club_join_title = Einem Club beitreten
club_join = Club beitreten
club_create = Club gründen
club_consent = Dein Name und deine besten Spiele, frühere wie künftige, gehen an alle, die den Club-Link haben. Das läuft über öffentliche Relays, die deine IP-Adresse sehen, aber nicht mitlesen können.
club_needs_name = Gib dem Club einen Namen.
club_long_name = Der Name ist zu lang.
club_needs_own_name = Gib deinen Namen ein, damit die anderen wissen, von wem die Ergebnisse sind.
club_who_question = Wer ist { $name }?
club_who_detail = Bisher hat { $name } auf diesem Gerät gespielt. Jemand Neues beginnt ohne Rekorde, bei einem neuen Namen bleiben sie erhalten.
club_who_renamed = Mein neuer Name
club_invite_about = Wer diesen Link hat, kann beitreten, alle Ergebnisse sehen und in den Clubraum kommen. Schick ihn nur an Leute, die du dabeihaben willst.
club_link_needs_the_game = Es gibt keine Webseite zum Verschicken. Das hier wird daher im Spiel unter „Clubs“ und „Link öffnen“ eingefügt.

## A club's page

club_room = Clubraum
club_room_about = Schau, wer da ist, und spiel mit. Ihr verbindet euch direkt, daher ist deine IP-Adresse sichtbar.
club_members = Leute
club_members_about = Schalte ein Mitglied aus, um seine Ergebnisse auf diesem Gerät auszublenden.
club_member_you = Du
club_shut_out = Um jemanden auszuschließen, gründe einen neuen Club.
club_today = Heute
club_week = Woche
club_all_time = Gesamt
club_row = Platz { $place }, { $name }, { $result }
club_sync_now = Jetzt abgleichen
club_syncing = Abgleich läuft …
club_synced = Letzter Abgleich: { $when }
club_sending = Deine Ergebnisse werden nach und nach gesendet.
club_offline = Du bist offline, oder die Relays des Clubs sind ausgefallen. Die Listen sind vielleicht veraltet.
club_offline_unsent = Du bist offline, oder die Relays des Clubs sind ausgefallen. Deine Ergebnisse werden später gesendet.
club_refused = Die Relays des Clubs haben dieses Gerät abgewiesen. Es versucht es wieder. Ergebnisse werden auch ausgetauscht, wenn ihr euch in einem Raum trefft.
club_no_relays = Dieser Club hat keine Relays. Ergebnisse werden daher nur ausgetauscht, wenn sich Mitglieder in einem Raum treffen.
club_leave = Club verlassen
club_leave_question = „{ $club }“ verlassen?
club_leave_detail = Deine Ergebnisse verschwinden bei allen aus den Listen, bleiben aber in deinen Rekorden. Um zurückzukommen, brauchst du den Link.
club_left = Du hast „{ $club }“ verlassen.
club_news_first = { $game }: { $name } ist jetzt auf Platz 1
club_news_race = { $result } · Gegen den Geist
club_news_watch = { $result } · Spiel ansehen

## The private link, which makes another device the same person

club_private = Privater Link
club_private_about = Auf einem anderen Gerät spielen oder Rekorde zurückholen
club_private_warning = Das ist keine Einladung. Wer diesen Link hat, kann in all deinen Clubs unter deinem Namen spielen und Ergebnisse eintragen. Das lässt sich nicht rückgängig machen. Schick ihn niemandem sonst.
club_private_show = Link zeigen
club_private_copied = Kopiert. Behalte ihn für dich.
club_private_use = Öffne ihn auf deinem anderen Gerät. Bewahre eine Kopie sicher auf, falls dieses Gerät seine Rekorde verliert.
club_restore_about = Dieser Link ist nur für { $name }. Mach nur weiter, wenn du das bist: Er holt deine Rekorde und diese Clubs auf dieses Gerät.
club_restore = Als { $name } spielen

## A club's room

club_room_looking = Mal sehen, wer da ist.
club_room_alone = Noch ist sonst niemand da. Du bist Host, und Mitglieder kommen über die Clubseite herein.
club_room_call = Club-Link schicken
club_room_invite_guest = Gast einladen
club_room_guest_about = Damit kommt ein Gast in den Clubraum, heute und an anderen Tagen. Er sieht die Listen nicht und wird kein Mitglied.
club_room_host_left = Der Host ist gegangen. Jemand von euch übernimmt.
club_room_leave_about = Der Raum bleibt für die anderen Mitglieder offen, und du kannst über die Clubseite zurückkommen.
club_room_leave_ends_match = Das beendet das Match für alle. Danach übernimmt ein anderes Mitglied den Raum.

## Clubs, elsewhere

club_records_stay_here = Rekorde bleiben auf diesem Gerät, solange du sie nicht teilst und keinem Club beitrittst. Ein Import ersetzt nichts. Wer eine exportierte Datei hat, kann als jede Person von hier spielen. Gib sie also nicht weiter.
club_goes_with_person = Die Person bleibt in ihren Clubs, wenn sie nicht vorher austritt.
club_not_recognised = Das ist weder ein Replay-Link noch eine Aufgabe, ein Regelwerk, ein Club, eine Einladung oder ein Fumen.

## Why a club or its link cannot be used

club_link_cut = Dieser Link ist unvollständig oder wurde verändert. Lass ihn dir noch einmal schicken.
club_link_foreign = Das ist kein Club-Link.
club_link_newer = Dieser Link stammt aus einem neueren Cairnfall. Aktualisiere das Spiel, um ihn zu nutzen.
club_too_many =
    { $count ->
        [one] Du kannst nur in { $count } Club sein. Verlasse ihn zuerst.
       *[other] Du kannst in höchstens { $count } Clubs sein. Verlasse zuerst einen.
    }
club_full =
    { $count ->
        [one] Dieser Club ist voll. Er hat Platz für { $count } Mitglied.
       *[other] Dieser Club ist voll. Er hat Platz für { $count } Mitglieder.
    }
club_not_a_member = Du bist nicht in diesem Club.
