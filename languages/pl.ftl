### Polish. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Polski
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = { "\u00A0" }
number_grouped_from = 10000
number_decimal = { $whole },{ $fraction }
percent = { $number }%
date =
    { $day } { $month ->
        [1] sty
        [2] lut
        [3] mar
        [4] kwi
        [5] maj
        [6] cze
        [7] lip
        [8] sie
        [9] wrz
        [10] paź
        [11] lis
       *[12] gru
    } { $year }
just_now = przed chwilą
minutes_ago =
    { $count ->
        [one] { $count } minutę temu
        [few] { $count } minuty temu
       *[many] { $count } minut temu
    }
hours_ago =
    { $count ->
        [one] { $count } godzinę temu
        [few] { $count } godziny temu
       *[many] { $count } godzin temu
    }
days_ago =
    { $count ->
        [one] { $count } dzień temu
        [few] { $count } dni temu
       *[many] { $count } dni temu
    }
place = { $place }.
list_more = { $list }, { $next }
list_last = { $list } i { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows =
    { $count ->
        [one] { $count } linia
        [few] { $count } linie
       *[many] { $count } linii
    }

## Buttons on many screens

back = Wróć
cancel = Anuluj
close = Zamknij
continue_game = Kontynuuj
done = Gotowe
play = Graj
settings = Ustawienia
how_to_play = Jak grać
name = Imię
copy_link = Kopiuj link
paste = Wklej
rematch = Rewanż
try_again = Jeszcze raz

## Results

your_best_is = Twój rekord: { $mark }
leaderboard_number = { $place }. miejsce w rankingu

## Teams, which are named for their colours

team_amber = Bursztyn
team_sky = Niebo
team_moss = Mech
team_rose = Róża

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = Po kolei
aim_payback = Odwet
aim_leader = Lider
aim_weakest = Najsłabszy
aim_chosen = Wybrany

## A player's handicap, as short phrases

odds_rows_count = Wartość linii { $percent }%
odds_attack = Atak { $percent }%
odds_takes = Dostaje { $percent }%
odds_to_dig =
    { $count ->
        [one] { $count } linia śmieci
        [few] { $count } linie śmieci
       *[many] { $count } linii śmieci
    }
odds_speed = Tempo { $level }
odds_hints = Podpowiedzi

## The modes for one player: a name, and a line about it

mode_marathon = Maraton
mode_marathon_about = Co dziesięć linii szybciej
mode_sprint = Sprint
mode_sprint_about = Czterdzieści linii na czas
mode_ultra = Ultra
mode_ultra_about = Dwie minuty na zdobycie punktów
mode_dig = Kopanie
mode_dig_about = Usuń dziesięć linii gruzu
mode_daily = Sprint dnia
mode_daily_about = Dziś wszyscy mają te same klocki
mode_zen = Zen
mode_zen_about = Bez grawitacji i pośpiechu, z cofaniem
mode_practice = Trening
mode_practice_about = Cofanie ruchów i rady trenera
mode_endless_marathon = Maraton bez końca

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Układaj kamienie. Wyślij link. Zagraj ze znajomym.
title_play_a_friend = Graj ze znajomym
title_back_to_room = Do pokoju
title_versus_cpu = Graj z botem
title_two_players = Dwóch graczy
title_party = Bitwa i wyścig
title_ornaments = Ozdoby
title_records = Rekordy
title_quit = Wyjdź

## Choosing a language

language = Język
language_model_translated = Wszystkie wersje poza angielską przetłumaczył model językowy. Poprawki są mile widziane.
language_not_fetched = Nie udało się pobrać języka: { $language }. Sprawdź połączenie i wybierz go ponownie.
language_has_no_font = Na tym komputerze brakuje czcionki dla tego języka ({ $tag }). Zainstaluj np. Noto Sans CJK i uruchom grę ponownie.

## The clipboard

clipboard_empty = W schowku nie ma tekstu.
clipboard_paste_refused = Przeglądarka nie udostępniła schowka. Wklej tekst prosto do pola.
clipboard_not_copied = Nie skopiowano
clipboard_refused = Schowek jest niedostępny. Zaznacz cały tekst i skopiuj go ręcznie.
clipboard_by_hand = Skopiuj ręcznie

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Wczytywanie
curtain_reload = Odśwież
curtain_too_old = Ta przeglądarka jest za stara dla Cairnfall. Zaktualizuj ją, a na iPhonie lub iPadzie zainstaluj iOS 15.4 lub nowszy.
curtain_no_webassembly = Cairnfall wymaga WebAssembly, a w tej przeglądarce jego obsługi brakuje lub jest wyłączona.
curtain_no_webgl = Cairnfall wymaga WebGL, a w tej przeglądarce jego obsługi brakuje lub jest wyłączona. Włącz akcelerację grafiki w ustawieniach lub zmień przeglądarkę.
curtain_not_loaded = Nie udało się wczytać Cairnfall. Sprawdź połączenie i odśwież stronę.
curtain_stalled = Wczytywanie Cairnfall utknęło. Sprawdź połączenie, a potem poczekaj lub odśwież stronę.
curtain_graphics_lost = Przeglądarka wyłączyła grafikę Cairnfall. Odśwież stronę, aby grać dalej.
curtain_crashed = W grze Cairnfall wystąpił błąd. Twoje ustawienia i rekordy są bezpieczne.

## Choosing a game for one

modes_starting_level = Poziom startowy
modes_endless = Bez końca
modes_unknown = Nie ma takiego trybu. Dostępne tryby: { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = ZAPAS
well_next = NASTĘPNE
well_score = WYNIK
well_time = CZAS
well_time_left = ZOSTAŁO
well_level = POZIOM
well_rows = LINIE
well_pieces = KLOCKI
well_pieces_per_second = KLOCKI/S
well_to_dig = GRUZ
well_best = REKORD
well_split = RÓŻNICA
well_lives = ŻYCIA

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = SINGLE
callout_double = DOUBLE
callout_triple = TRIPLE
callout_quad = QUAD
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
callout_back_to_back = BACK-TO-BACK
callout_all_clear = ALL CLEAR
callout_combo = COMBO ×{ $count }
callout_level = POZIOM { $level }
banner_go = START
banner_ready = UWAGA
banner_hold_first = DO ZAPASU

## Pausing

pause_button = Pauza
pause_title = Pauza
pause_resume = Wznów
pause_give_up = Poddaj się
pause_leave = Wyjdź
pause_not_saved = Nie udało się zapisać gry.
pause_saved = Zapisano. Możesz wyjść i dokończyć później.
pause_ask_restart = Zacząć od nowa?
pause_ask_give_up = Poddajesz się?
pause_ask_leave = Wyjść bez zapisywania?
pause_leave_warning = Brakuje miejsca na zapis gry, więc ostatnie ruchy przepadną.
pause_end_warning = Gra się zakończy i nie da się do niej wrócić.
pause_keep = Zostań
pause_restart = Od nowa

## A game for one

solo_undo = Cofnij
solo_hint = Podpowiedź
solo_same_pieces = Te same klocki
solo_copy_position = Kopiuj pozycję
solo_position_copied = Pozycja jest w schowku jako fumen.
solo_left_unranked = Gra była przerwana, więc jej czas nie trafi do rankingu.
solo_leaving_unranks = Jeśli wyjdziesz, czas nie trafi do rankingu.
solo_other_day = To klocki z dnia { $date }, nie dzisiejsze.
solo_new_day = Zaczął się nowy dzień, a z nim nowe klocki.
solo_replay_full = Powtórka jest pełna. Gra toczy się dalej w nowej, a wynik liczy się od zera.
solo_ghost_of = Duch: { $name }
solo_ghost = Duch

## The result of a game for one

solo_time_up = Koniec czasu
solo_finished = Meta
solo_game_over = Koniec gry
solo_daily_of = Sprint dnia, { $date }
solo_race_won = Wygrywasz wyścig
solo_race_lost = Duch wciąż prowadzi
solo_new_best = Nowy rekord!
solo_play_again = Jeszcze raz
solo_menu = Menu

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Czas
breakdown_rows = Linie
breakdown_pieces = Klocki
breakdown_pieces_per_second = Klocki/s
breakdown_finesse_faults = Błędy finesse
breakdown_best_combo = Najlepsze combo
breakdown_back_to_backs = Back-to-back
breakdown_all_clears = All Clear
breakdown_singles = Single
breakdown_doubles = Double
breakdown_triples = Triple
breakdown_quads = Quady
breakdown_mini_t_spins = Mini T-spiny
breakdown_t_spin_singles = T-spin single
breakdown_t_spin_doubles = T-spin double
breakdown_t_spin_triples = T-spin triple

## Ornaments, the match-3 game

ornaments_title = Ozdoby
ornaments_continue =
    { $points ->
        [one] Kontynuuj: { $points } punkt
        [few] Kontynuuj: { $points } punkty
       *[many] Kontynuuj: { $points } punktów
    }
ornaments_board_small = Mała, { $side } × { $side }
ornaments_board_medium = Średnia, { $side } × { $side }
ornaments_board_large = Duża, { $side } × { $side }
ornaments_leaderboards = Rankingi
ornaments_rule_swap = Zamieniaj sąsiednie kafelki, aby ułożyć w rzędzie co najmniej trzy. Nieudana zamiana kosztuje życie.
ornaments_rule_bomb = Bomba odlicza twoje ruchy, a potem niszczy kafelki wokół, co kosztuje punkty.
ornaments_rule_skull = Czaszka w zasięgu wybuchu zabiera życie.
ornaments_rule_heart = Serce w zasięgu wybuchu dodaje życie.
ornaments_how_keys = Wybieraj strzałkami. { $key } podnosi kafelek, a strzałka go zamienia.
ornaments_how_gamepad = Wybieraj krzyżakiem. Dolny przycisk podnosi kafelek, a kierunek go zamienia.
ornaments_how_mouse = Przeciągnij kafelek na sąsiedni lub kliknij oba po kolei.
ornaments_how_touch = Przeciągnij kafelek na sąsiedni lub stuknij oba po kolei.
ornaments_first_lines = Gotowe rzędy znikną po pierwszej zamianie.
ornaments_missed = Pudło: −1 życie
ornaments_life_lost = −1 życie
ornaments_life_gained = +1 życie
ornaments_level_rose = Poziom { $level }: punkty ×{ $level }
ornaments_redealt = Brak ruchów: tasowanie
ornaments_out_of_lives = Koniec żyć
ornaments_moves =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }

## A replay of Ornaments, which goes one event at a time

review_event = Zdarzenie
review_move = Ruch
review_start = Początek
review_place = { $number }/{ $total }
review_play = Odtwórz
review_share_link = Wyślij link
caption_first = Plansza na początku gry.
caption_swapped = Sąsiednie kafelki zamieniają się miejscami.
caption_missed = Zamiana nie tworzy rzędu i kosztuje życie.
caption_fuses = Licznik każdej bomby spada o jeden.
caption_heart = Wybuch zniszczył serce, co dodaje życie.
caption_skull = Wybuch zniszczył czaszkę, co kosztuje życie.
caption_redealt = Nie ma już ruchów, więc ozdoby są tasowane.
caption_ended = Życia się skończyły. Koniec gry.
caption_level = Poziom { $level }: więcej punktów, więcej bomb i czaszek.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } za kaskadę: +{ $points }.
caption_match_level = { $lines }, ×{ $level } za poziom: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } za kaskadę, ×{ $level } za poziom: +{ $points }.
caption_fell =
    { $count ->
        [one] Kafelki spadają, a z góry dochodzi { $count } nowy.
        [few] Kafelki spadają, a z góry dochodzą { $count } nowe.
       *[many] Kafelki spadają, a z góry dochodzi { $count } nowych.
    }
caption_blast =
    { $bombs ->
        [one] Bomba niszczy
        [few] { $bombs } bomby niszczą
       *[many] { $bombs } bomb niszczy
    } { $tiles ->
        [one] { $tiles } kafelek
        [few] { $tiles } kafelki
       *[many] { $tiles } kafelków
    }: −{ $points }.
caption_blast_level =
    { $bombs ->
        [one] Bomba niszczy
        [few] { $bombs } bomby niszczą
       *[many] { $bombs } bomb niszczy
    } { $tiles ->
        [one] { $tiles } kafelek
        [few] { $tiles } kafelki
       *[many] { $tiles } kafelków
    }, ×{ $level } za poziom: −{ $points }.
caption_baubles =
    { $count ->
        [one] { $count } bombka ({ $points })
        [few] { $count } bombki ({ $points })
       *[many] { $count } bombek ({ $points })
    }
caption_bells =
    { $count ->
        [one] { $count } dzwonek ({ $points })
        [few] { $count } dzwonki ({ $points })
       *[many] { $count } dzwonków ({ $points })
    }
caption_trees =
    { $count ->
        [one] { $count } choinka ({ $points })
        [few] { $count } choinki ({ $points })
       *[many] { $count } choinek ({ $points })
    }
caption_snowflakes =
    { $count ->
        [one] { $count } śnieżynka ({ $points })
        [few] { $count } śnieżynki ({ $points })
       *[many] { $count } śnieżynek ({ $points })
    }
caption_moons =
    { $count ->
        [one] { $count } księżyc ({ $points })
        [few] { $count } księżyce ({ $points })
       *[many] { $count } księżyców ({ $points })
    }
caption_gifts =
    { $count ->
        [one] { $count } prezent ({ $points })
        [few] { $count } prezenty ({ $points })
       *[many] { $count } prezentów ({ $points })
    }
caption_icicles =
    { $count ->
        [one] { $count } sopel ({ $points })
        [few] { $count } sople ({ $points })
       *[many] { $count } sopli ({ $points })
    }

## Settings: the pages, each with a line about it

settings_touch = Dotyk
settings_touch_about = Przyciski lub gesty
settings_handling = Czułość
settings_handling_about = DAS, ARR i tempo miękkiego zrzutu
settings_keyboard = Klawiatura
settings_keyboard_about = Do trzech klawiszy na każdą akcję
settings_gamepad = Pad
settings_gamepad_about = Przyciski wszystkich padów
settings_two_players = Dwóch graczy
settings_two_players_about = Na jednej klawiaturze
settings_sound = Dźwięk
settings_sound_about = Głośność i melodia
settings_display = Obraz
settings_display_about = Kolory dla daltonistów, cień, animacje
settings_online = Online
settings_online_about = Twoje imię i własne serwery

## Settings: sound

sound_song = Melodia
sound_music = Muzyka
sound_effects = Efekty
sound_mute = Wycisz wszystko
sound_off = Wył.

## Settings: display

display_text_size = Rozmiar tekstu
display_colours = Kolory
display_shapes = Symbole na klockach
display_colours_note = „Czerw./ziel.” i „Nieb./żółty” są dla osób, które mylą te barwy. Symbole widać nawet bez kolorów.
display_ghost = Cień klocka
display_reduced_motion = Mniej animacji
display_full_screen = Pełny ekran
display_start_full_screen = Zaczynaj na pełnym ekranie

## Settings: online

servers_this_network_only = Zapraszaj tylko w tej sieci
servers_ask_router = Proś router o port
servers_note = Reszta dotyczy własnych serwerów. Puste pole oznacza wartość domyślną.
servers_room = Serwer pokojów
servers_room_example = wss://host
servers_relays = Przekaźniki
servers_relays_example = wss://host lub none
servers_ice = STUN i TURN
servers_ice_example = stun:host:port lub none
servers_site = Strona gry do zaproszeń
servers_site_example = https://host/ścieżka

## Settings: touch

touch_scheme = Sterowanie
touch_buttons_note = Sześć przycisków, po trzy na kciuk. Przytrzymaj, aby powtarzać, lub przesuwaj palec z jednego na drugi.
touch_gestures_note = Przeciągaj, aby przesuwać lub opuszczać. Stuknij z lewej lub prawej, aby obrócić. Machnięcie w dół zrzuca, a w górę odkłada do zapasu.
touch_left_handed = Dla leworęcznych
touch_vibration = Wibracje

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Czułość: { $name }
handling_delay = Opóźnienie (DAS)
handling_no_delay = Brak
handling_repeat = Powtarzanie (ARR)
handling_instant = Od razu
handling_soft_drop = Miękki zrzut (SDF)
handling_infinite = Od razu
handling_cut = Wstrzymanie (DCD)
handling_guard = Blokada zrzutu
handling_off = Wył.
handling_time = { $milliseconds } ms · { $frames } kl.
handling_note = „kl.” to klatki, 60 na sekundę. Wstrzymanie na chwilę przerywa przesuwanie po obrocie lub przy nowym klocku. Blokada pomija twardy zrzut tuż po tym, jak klocek sam osiadł.

## Settings: a well in which to try the controls

trial_try = Wypróbuj
trial_waiting = Wybierz „Wypróbuj”, aby zagrać
trial_touch = Tu nic się nie liczy
trial_gamepad = Graj padem. Start kończy.
trial_keys = Graj klawiszami. { $key } kończy.

## Read aloud by a screen reader during a game

spoken_go = Start!
spoken_level = Poziom { $level }
spoken_result = Wynik: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = W lewo
purpose_right = W prawo
purpose_soft_drop = Miękki zrzut
purpose_hard_drop = Twardy zrzut
purpose_clockwise = Obrót w prawo
purpose_anticlockwise = Obrót w lewo
purpose_half_turn = Obrót o 180°
purpose_hold = Zapas
purpose_aim = Celownik
purpose_pause = Pauza
purpose_restart = Od nowa
purpose_mute = Wycisz
purpose_full_screen = Pełny ekran
purpose_undo = Cofnij
purpose_hint = Podpowiedź

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Lewo
key_right = Prawo
key_up = Góra
key_down = Dół
key_space = Spacja
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = Lewy Shift
key_right_shift = Prawy Shift
key_left_control = Lewy Ctrl
key_right_control = Prawy Ctrl
key_left_alt = Lewy Alt
key_right_alt = Prawy Alt
key_left_super = Lewy Super
key_right_super = Prawy Super
key_insert = Insert
key_delete = Delete
key_home = Home
key_end = End
key_page_up = Page Up
key_page_down = Page Down
key_pause = Pause
key_menu = Menu
key_caps_lock = Caps Lock
key_scroll_lock = Scroll Lock
key_num_lock = Num Lock
key_print_screen = Print Screen
key_comma = Przecinek
key_period = Kropka
key_slash = Ukośnik
key_semicolon = Średnik
key_quote = Apostrof
key_minus = Minus
key_equal = Równa się
key_backslash = Backslash
key_backquote = Tylda
key_world = Dodatkowy { $number }
key_pad_digit = Num { $digit }
key_pad_enter = Num Enter
key_pad_point = Num ,
key_pad_divide = Num /
key_pad_multiply = Num *
key_pad_subtract = Num −
key_pad_add = Num +
key_pad_equal = Num =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = Gałka góra
pad_stick_down = Gałka dół
pad_stick_left = Gałka lewo
pad_stick_right = Gałka prawo

## The card of controls, before a first game and in How to play

controls_title = Sterowanie
controls_fill_a_row = Zapełnij linię, a zniknie.
controls_can_change = Sterowanie możesz zmienić w Ustawieniach.
controls_start = Start
controls_move = Ruch
controls_turn = Obrót
controls_drag_sideways = Przeciągnij w bok
controls_tap_either_side = Stuknij z boku
controls_drag_down = Przeciągnij w dół
controls_flick_down = Machnij w dół
controls_flick_up = Machnij w górę
controls_left_player = Z lewej
controls_right_player = Z prawej
controls_follow_layout = W tym systemie klawisze zależą od układu klawiatury, więc litery wymagają układu łacińskiego.
controls_named_as_us = Dopóki nie naciśniesz klawisza, nazywa się on jak na klawiaturze amerykańskiej.

## Choosing keys and buttons

bindings_left_player = Gracz z lewej
bindings_right_player = Gracz z prawej
bindings_no_gamepad = Nie znaleziono pada. Podłącz go i naciśnij przycisk.
bindings_reset = Przywróć domyślne
bindings_slot = { $purpose } { $number }
bindings_press_button = Naciśnij przycisk lub poczekaj
bindings_press_key_or_wait = Naciśnij klawisz lub poczekaj
bindings_press_key_or_escape = Naciśnij klawisz lub Esc
bindings_replaces = Zastąpi on „{ $key }”. Naciśnij „{ $key }”, aby usunąć przypisanie.
bindings_remove = Usuń
bindings_unusable = Tego klawisza nie można użyć.
bindings_taken =
    { $player ->
        [left] Usunięto „{ $key }” z akcji „{ $purpose }” gracza z lewej.
        [right] Usunięto „{ $key }” z akcji „{ $purpose }” gracza z prawej.
       *[other] Usunięto „{ $key }” z akcji „{ $purpose }”.
    }
bindings_last_taken =
    { $player ->
        [left] Usunięto „{ $key }” z akcji „{ $purpose }” gracza z lewej i nic nie jest już do niej przypisane.
        [right] Usunięto „{ $key }” z akcji „{ $purpose }” gracza z prawej i nic nie jest już do niej przypisane.
       *[other] Usunięto „{ $key }” z akcji „{ $purpose }” i nic nie jest już do niej przypisane.
    }
bindings_default_taken =
    { $player ->
        [left] Usunięto domyślny klawisz z akcji „{ $purpose }” gracza z lewej.
        [right] Usunięto domyślny klawisz z akcji „{ $purpose }” gracza z prawej.
       *[other] Usunięto domyślny klawisz z akcji „{ $purpose }”.
    }
bindings_last_default_taken =
    { $player ->
        [left] Usunięto domyślny klawisz z akcji „{ $purpose }” gracza z lewej i nic nie jest już do niej przypisane.
        [right] Usunięto domyślny klawisz z akcji „{ $purpose }” gracza z prawej i nic nie jest już do niej przypisane.
       *[other] Usunięto domyślny klawisz z akcji „{ $purpose }” i nic nie jest już do niej przypisane.
    }

## How to play

help_basics = Dopasowuj spadające kamienie. Pełna linia znika, a gdy stos sięgnie góry, gra się kończy. Cień pokazuje, gdzie klocek wyląduje po twardym zrzucie, a „Zapas” odkłada jeden klocek na później.
help_big_clears = Mocne zagrania
help_quad = Zostaw jedną kolumnę pustą, a długi klocek usunie cztery linie naraz.
help_spin = Wkręć klocek T w lukę, do której nie mógłby spaść – to właśnie T-spin.
help_points = Punkty
help_attack = Atak
help_one_row = Jedna linia
help_two_rows = Dwie linie
help_three_rows = Trzy linie
help_four_rows = Cztery: quad
help_spin_single = T-spin single
help_spin_double = T-spin double
help_spin_triple = T-spin triple
help_scoring = Punkty mnoży się przez poziom. Quady i T-spiny z rzędu, bez zwykłych linii pomiędzy, to back-to-back, wart o połowę więcej. Usuwanie linii każdym kolejnym klockiem buduje combo, a opróżnienie planszy to All Clear.
help_versus = Gra 1 na 1
help_garbage = Obie strony dostają te same klocki. Twój atak wysyła linie śmieci, które czekają na pasku przy planszy rywala. Usuwaj linie, aby odeprzeć to, co czeka na ciebie. Wygrywa ten, kto wytrwa dłużej.
help_garbage_amber = Żółte: są w drodze.
help_garbage_red = Czerwone: wejdą, gdy położysz klocek, nie usuwając linii.
help_battle_and_race = Bitwa i wyścig
help_aiming = W bitwie celownik wskazuje planszę, na którą trafi twój następny atak, a pomarańczowe strzałki – tych, którzy celują w ciebie. Stuknij lub kliknij planszę, aby w nią wycelować. Pasek pod twoją planszą lub klawisz „Celownik” przełącza tryby: „Po kolei”, „Odwet”, „Lider” i „Najsłabszy”. W wyścigu nie ma śmieci: wygrywa ten, kto pierwszy usunie wymaganą liczbę linii.

## The name field

name_field_label = Twoje imię
name_field_hint = Zobaczą je inni

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Zwykłe
palette_red_green = Czerw./ziel.
palette_blue_yellow = Nieb./żółty
touch_scheme_buttons = Przyciski
touch_scheme_gestures = Gesty
song_korobeiniki = Korobiejniki
song_ascent = Wspinaczka
song_snowfall = Śnieżyca
handling_preset_standard = Zwykła
handling_preset_quick = Szybka
handling_preset_instant = Od razu

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, wiersz { $line }: { $fault }
settings_fault_in_browser = Zapisane ustawienia: { $fault }
settings_fault_in_browser_at_line = Zapisane ustawienia, wiersz { $line }: { $fault }
settings_fault_stops_saving = Dopóki tego nie poprawisz, ustawienia nie będą zapisywane.
settings_fault_is_ignored = Ten wpis jest pomijany.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } musi mieć wartość true lub false, a nie { $value }.
settings_fault_number = { $setting } musi być liczbą od { $least } do { $most }, a nie { $value }.
settings_fault_soft_drop = { $setting } musi być liczbą od { $least } do { $most } lub "infinite", a nie { $value }.
settings_fault_text =
    { $most ->
        [one] { $setting } musi być jednym wierszem o długości do { $most } znaku, a nie { $value }.
        [few] { $setting } musi być jednym wierszem o długości do { $most } znaków, a nie { $value }.
       *[many] { $setting } musi być jednym wierszem o długości do { $most } znaków, a nie { $value }.
    }
settings_fault_choice = { $setting } musi mieć jedną z wartości { $choices }, a nie { $value }.
settings_fault_buttons = { $setting } musi zawierać nazwy przycisków, np. "LB", a nie { $value }.
settings_fault_keys = { $setting } musi zawierać nazwy klawiszy, np. "Left Shift", a nie { $value }.
settings_fault_list = { $setting } musi być listą o długości do { $most }, a nie { $value }.
settings_fault_handlings =
    { $most ->
        [one] { $setting } musi zawierać do { $most } wiersza typu "guest-2 167 33 0 20 100", a nie { $value }.
        [few] { $setting } musi zawierać do { $most } wierszy typu "guest-2 167 33 0 20 100", a nie { $value }.
       *[many] { $setting } musi zawierać do { $most } wierszy typu "guest-2 167 33 0 20 100", a nie { $value }.
    }
settings_fault_unquotable = tabela czy data
settings_fault_twice = { $setting } ustawiono dwa razy.
settings_fault_version = { $setting } ma wartość { $value }, a to wydanie Cairnfall odczytuje wersję { $version }.
settings_fault_section = { $setting } musi być sekcją.
settings_fault_unknown = nie ma ustawienia { $setting }.
settings_fault_clash = { $key } jest i w { $setting }, i w { $other }; usuń z jednego z nich.
settings_fault_too_large = rozmiar przekracza { $size } KiB.
settings_fault_impostor = { $letter } (U+{ $code }) to nie zwykły cudzysłów, spacja ani znak.
settings_fault_not_toml = to nie jest poprawny TOML: { $detail }.
settings_fault_not_json = to nie jest JSON.
settings_fault_not_json_object = to nie jest obiekt JSON.

## Files

file_not_read = Nie udało się odczytać { $file }: { $reason }.
file_not_saved = Nie udało się zapisać { $file }: { $reason }.
file_not_deleted = Nie udało się usunąć { $file }: { $reason }.
file_reason_disk_full = dysk jest pełny
file_reason_no_permission = brak uprawnień
file_reason_not_found = nie ma takiego pliku ani folderu
file_reason_read_only = dysk jest tylko do odczytu
file_reason_is_folder = to jest folder
file_reason_too_large = plik przekracza { $size } MiB
file_not_utf8 = { $file } nie jest tekstem UTF-8. Zapisz go w kodowaniu UTF-8.
file_no_home = Brak folderu domowego do zapisu. Wskaż go w CAIRNFALL_HOME.
file_dialog_open = Otwórz
file_dialog_save = Zapisz
file_dialog_missing = W tym systemie nie ma okna wyboru plików. Zainstaluj zenity lub kdialog.
file_dialog_not_saved = Nie zapisano: anulowano albo nazwa zawiera jeden ze znaków \ : * ? " < > |
file_saved_as = Zapisano jako { $file }

## Files and storage in a browser

browser_file_not_read = Nie udało się odczytać { $file }.
browser_asked_to_save = Przeglądarka dostała do zapisania plik { $file }
browser_storage_full = Nie udało się zapisać: pamięć przeglądarki jest pełna.
browser_storage_forbidden = Ta przeglądarka nie pozwala Cairnfall niczego zapisać, więc ustawienia i rekordy przepadną.

## Play a friend

online_title = Graj ze znajomym
online_invite = Zaproś
online_invite_about = Jeden link dla znajomego lub całej grupy, blisko czy daleko
online_invite_about_nearby = Link tylko dla tej sieci, zgodnie z ustawieniami
online_have_invite = Masz kod lub link?
online_join = Dołącz
online_join_about = Zagraj z osobą, od której masz kod lub link
online_watch = Oglądaj
online_watch_about = Zobacz, jak grają znajomi
online_check = Sprawdź połączenie

## Joining by a code or link

join_title = Dołącz do znajomego
join_title_watching = Oglądaj mecz
join_field = Kod lub link
join_field_hint = Z ekranu hosta

## Inviting

invite_scan = Zeskanuj i dołącz
invite_use_code = Dołącz z tym kodem
invite_copy_code = Kopiuj kod
invite_share = Udostępnij
invite_copied = Skopiowano. Wyślij znajomym.
invite_needs_the_game = Nie ma strony, którą można wysłać, więc znajomy też musi mieć grę: niech wybierze „Dołącz” i wpisze ten kod.
invite_title = Zaproś znajomych
room_is_locked = Pokój jest zablokowany
invite_waiting_for_many = Czekamy na znajomych
invite_waiting_for_one = Czekamy na znajomego
invite_more_options = Więcej
room_play_meanwhile = Pograj na razie
invite_other_version_came = Ktoś próbował dołączyć z inną wersją Cairnfall; musicie mieć tę samą.

## Connecting

connecting_title = Łączenie
connecting_opening = Otwieramy pokój.
connecting_looking = Szukamy hosta.
connecting_found = Znaleziono hosta. Czekamy, aż wróci do gry.
connecting_waiting_title = Czekamy na hosta
connecting_waiting = Wejdziesz, gdy tylko host się pojawi.
room_stop_waiting = Nie czekaj

## When a room or a match has ended

ended_cannot_host = Nie utworzono pokoju
ended_cannot_join = Nie można dołączyć
ended_removed = Usunięto cię
ended_you_win = Wygrywasz
ended_room_closed = Pokój zamknięty
ended_player_gone = Gracz odszedł
ended_disconnected = Rozłączono
ended_keep_open = Nie zamykaj pokoju
room_stay = Zostań
ended_new_room_about = Ktoś z was może otworzyć nowy pokój. Kto do niego dołączy, odzyska swój wynik.
ended_new_room = Otwórz nowy pokój

## A room's menu

room_menu_title = Pokój
room_menu_no_pause = Runda trwa dalej, bez pauzy.
room_menu_back_to_round = Wróć do rundy
room_people = Uczestnicy
room_scores = Wyniki
room_controls = Sterowanie
room_play_alone = Graj solo
room_end_match = Zakończ mecz
room_stop_waiting_for_host = Nie czekaj na hosta
room_leave = Wyjdź
room_lock = Blokada: nie wpuszczaj nowych
room_invite_more = Zaproś więcej osób
room_invite_more_about = Grać może 16 osób, a oglądać kolejne 16. Dołączyć można zawsze, nawet w środku rundy.
room_controls_about = Zapełnij linię, a zniknie. Usuń co najmniej dwie naraz, aby wysłać śmieci.

## Questions in a room

ask_name = Kto gra?
ask_name_about = Imię zobaczą wszyscy w pokoju. Możesz je zmienić w Ustawieniach.
ask_name_skip = Pomiń
ask_end_match = Zakończyć mecz?
ask_end_match_about = Wszyscy wrócą do lobby. Trwająca runda nie zostanie zaliczona.
ask_end_match_no = Graj dalej
ask_end_match_yes = Zakończ
ask_leave = Wyjść?
ask_leave_party_host = Pokój zamknie się dla wszystkich, a jego kod i link przestaną działać.
ask_leave_party_guest = Reszta gra dalej. Jeśli wrócisz przez link, zachowasz swój wynik.
ask_leave_forfeits = W grze online nie ma pauzy. Wychodząc, oddajesz mecz walkowerem.
ask_leave_no_forfeit = W grze online nie ma pauzy. Ten mecz nie będzie się liczył jako porażka.
ask_leave_host = Pokój się zamknie, a jego kod i link przestaną działać.
ask_leave_guest = Do powrotu potrzebny będzie kod lub link.
ask_stop_waiting = Przestać czekać?
ask_stop_waiting_no = Czekaj
ask_stop_waiting_host = Miejsce zajmie następna osoba, a trwający mecz skończy się bez zwycięzcy.
ask_stop_waiting_free_seat = Zwolnij miejsce
ask_stop_waiting_guest = Trwająca runda nie zostanie zaliczona. Potem możesz otworzyć nowy pokój z tymi samymi wynikami.

## News of a room

news_arrival = { $name } dołącza.
news_arrival_title = { $name } dołącza
news_departure = { $name } opuszcza pokój.
news_emote = { $name } mówi: { $words }
news_round_starting = Zaczyna się twoja runda
news_place_lost = Pokój już na ciebie nie czekał, więc dołączasz od nowa.
news_no_winner = Mecz zakończono bez zwycięzcy.
news_place_not_kept = Jeśli gra się zamknie, możesz stracić miejsce w tym pokoju.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Dobre łącze
link_fair = Średnie łącze
link_poor = Słabe łącze
link_ping = { $milliseconds } ms
link_loss = straty { $percent }%
link_silent = Brak odpowiedzi
link_measuring = Pomiar łącza
link_grade_good = Dobre
link_grade_fair = Średnie
link_grade_poor = Słabe

## Connection check

check_title = Test połączenia
check_again = Powtórz test
check_checking = Sprawdzanie…
check_checking_about = Sprawdzamy przekaźniki i twój router, jak w prawdziwej grze. Potrwa to do 15 sekund.
outlook_no_online_play = Gra online tu nie zadziała.
outlook_anyone_over_udp = Możesz grać przez internet z każdym, czyja sieć przepuszcza UDP.
outlook_anyone = Możesz grać przez internet z każdym.
outlook_most_people = Możesz grać przez internet z większością osób.
outlook_needs_turn = Do gry przez internet zwykle potrzebny będzie serwer TURN.
outlook_this_network_only = Możesz grać tylko w tej sieci.
check_network = Ta sieć
check_no_webrtc = WebRTC jest niedostępne, wyłączone albo nie znalazło sieci.
check_webrtc_works = WebRTC działa.
check_server = Serwer
check_server_silent = Nie odpowiada; sprawdź jego adres.
check_server_answers = Odpowiada.
check_relays = Przekaźniki
check_relays_off = Wyłączone.
check_relays_silent = Żaden nie działa; ustaw inne lub sprawdź połączenie.
check_relays_work = Działające: { $answered } z { $tried }; wystarczy jeden.
check_router = Router
check_router_opens_port = Otwiera port dla gry, więc połączą się też znajomi z sieci komórkowych.
check_symmetric_nat = Zmienia port dla każdego połączenia (symetryczny NAT), co blokuje większość bezpośrednich połączeń.
check_stun_answers = STUN ustalił twój adres publiczny.
check_no_stun = Nie ustawiono serwera STUN, więc twój adres publiczny jest nieznany.
check_stun_silent = Żaden serwer STUN nie odpowiedział; ta sieć może blokować UDP.
check_turn = Serwer TURN
check_turn_works = Obsłuży grę, gdy nie uda się połączyć bezpośrednio.
check_udp_turn_fails = Nie odpowiada lub odrzuca dane logowania. Jeśli UDP jest blokowane, ustaw adres z turns: na początku.
check_turn_fails = Nie odpowiada, odrzuca dane logowania lub ma niezaufany certyfikat.
check_no_turn = Nie ustawiono. Jest potrzebny, gdy nie da się połączyć bezpośrednio.
check_publisher = Wydawca

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Nikt nie prowadzi takiego pokoju; sprawdź kod i to, czy host ma otwartą grę.
failure_nobody_nearby = Nikt w tej sieci nie prowadzi takiego pokoju; sprawdź kod lub użyj linku od hosta.
failure_room_full = Ten pokój jest pełny; spróbuj, gdy ktoś wyjdzie.
failure_code_in_use = Pokój z takim kodem już istnieje; wybierz inny kod.
failure_code_too_short = Pokój w internecie wymaga długiego kodu, którego nie da się zgadnąć; niech utworzy go gra.
failure_other_version = Host ma inną wersję Cairnfall; musicie mieć tę samą.
failure_server_unreachable = Serwer { $address } jest nieosiągalny; sprawdź, czy działa i czy jesteś w jego sieci.
failure_server_busy = Serwer jest przeciążony; spróbuj za minutę.
failure_no_server_here = Na tej stronie nie odpowiada żaden serwer, a krótki kod go wymaga; zaproś długim kodem.
failure_cannot_serve = Nie można uruchomić serwera na tym komputerze: { $detail }.
failure_no_relays = Nie ustawiono przekaźnika do gry przez internet; podaj go w ustawieniach „Online”.
failure_relays_unreachable = Żaden przekaźnik nie odpowiada; sprawdź połączenie z internetem lub ustaw inne.
failure_relays_refused = Przekaźniki odrzuciły tę grę; sprawdź zegar urządzenia lub ustaw inne przekaźniki.
failure_no_path = Gry się odnalazły, ale między waszymi sieciami nie ma drogi; połączcie się z domowym Wi-Fi, najlepiej tym samym, lub ustawcie serwer TURN.
failure_strict_router_here = Gry się odnalazły, ale między waszymi sieciami nie ma drogi; twoja ma ścisły NAT, więc przełącz się z danych komórkowych na domowe Wi-Fi.
failure_strict_router_there = Gry się odnalazły, ale między waszymi sieciami nie ma drogi; sieć znajomego ma ścisły NAT, więc niech przełączy się z danych komórkowych na domowe Wi-Fi.
failure_blocked_here = Gry się odnalazły, ale między waszymi sieciami nie ma drogi; twoja blokuje gry, jak to bywa w biurach i szkołach, więc przełącz się na domowe Wi-Fi.
failure_blocked_there = Gry się odnalazły, ale między waszymi sieciami nie ma drogi; sieć znajomego blokuje gry, jak to bywa w biurach i szkołach, więc niech przełączy się na domowe Wi-Fi.
failure_kept_apart = Jesteście w jednej sieci, ale urządzenia się nie widzą; odłączcie się od Wi-Fi dla gości i VPN oraz przepuśćcie grę przez zaporę.
failure_no_path_by_turn = Gry się odnalazły, ale nie mogą się połączyć nawet przez TURN; sprawdź adres i dane logowania serwera TURN lub zmień sieć.
failure_no_webrtc = Nie udało się uruchomić WebRTC; sprawdź, czy urządzenie jest w sieci, a w przeglądarce – czy WebRTC jest dostępne i włączone.
failure_local_network_barred = Ta strona nie ma dostępu do { $address } w twojej sieci; zezwól jej na szukanie urządzeń lokalnych w ustawieniach witryny lub otwórz grę z tamtego serwera.
failure_only_this_machine = Ten link działa tylko na tym komputerze; dla znajomego załóż pokój z adresu sieciowego komputera zamiast z { $address }.
failure_cannot_resume = Tego pokoju nie da się już otworzyć; załóż nowy.

## A code or link that cannot be used

bad_invite_mistyped = W kodzie jest błąd lub brakuje znaku; porównaj go z ekranem hosta.
bad_invite_incomplete = Ten link jest ucięty lub nie jest zaproszeniem; poproś hosta, by wysłał go ponownie.
bad_invite_newer = To zaproszenie z nowszej wersji Cairnfall; zaktualizuj grę.
bad_invite_too_long = To za długie jak na zaproszenie.
bad_code_empty = Kod pokoju jest pusty.
bad_code_too_long = Kod pokoju ma najwyżej 32 znaki.
bad_code_character = Kod pokoju zawiera tylko litery od A do Z i cyfry, a nie „{ $character }”.
room_none_to_resume = Nie ma pokoju do wznowienia: host sam go opuścił albo jego gra nadal działa.
room_is_over = Ten pokój już nie istnieje lub jest otwarty w innej karcie.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Adres może mieć najwyżej 300 znaków.
bad_address_malformed = „{ $text }” nie jest adresem typu wss://example.org ani ws://192.168.1.5:3536.
bad_options_too_many_relays = Można użyć najwyżej 8 przekaźników.
bad_options_none_and_relays = Nie można podać "none" razem z przekaźnikiem.
bad_ice_malformed = Serwer STUN lub TURN zapisuje się jako stun:HOST:PORT lub turn:LOGIN:HASŁO@HOST:PORT.
bad_ice_no_login = Serwer TURN wymaga danych logowania: turn:LOGIN:HASŁO@HOST:PORT.
bad_ice_two_logins = Wszystkie serwery TURN muszą mieć ten sam login i hasło.
bad_ice_none_and_some = Nie można podać "none" razem z serwerem STUN ani TURN.
bad_ice_too_much = Można użyć najwyżej 8 serwerów STUN i TURN, do 500 znaków każdy.
bad_ice_nothing_private = "private" ukrywa dane logowania TURN przed gośćmi, więc obok musi być serwer TURN.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = Pominięto config.json. { $why }
config_logins_unusable = Adres danych logowania TURN z config.json zwrócił odpowiedź, której nie da się użyć. { $why }
config_logins_refused = Adres danych logowania TURN z config.json zwrócił błąd { $status }.
config_logins_silent = Adres danych logowania TURN z config.json nie odpowiedział.
config_unreadable = Nie da się go odczytać: { $detail }.
config_too_large = Treść przekracza 16 KiB.
config_not_text = To nie jest tekst UTF-8.
config_not_json = To nie jest JSON: { $detail }.
config_not_an_object = Treść powinna być obiektem, np. { "{" }"site": "https://example.org"{ "}" }.
config_other_version = Treść nie jest w wersji 1 formatu.
config_unknown_key = Treść zawiera "{ $key }", a dozwolone klucze to site, server, relays i ice (dla STUN i TURN).
config_value = W "{ $key }": { $why }
config_no_turn = Nie podano serwera TURN z danymi logowania.
config_aside = To nie jest JSON: wiersz { $line } to komentarz lub znacznik bloku kodu.
config_not_one_address = Podaj jeden adres w cudzysłowie.
config_not_addresses = Podaj listę adresów w cudzysłowach.
config_bad_logins_address = Podaj adres danych logowania jako https://HOST/ŚCIEŻKA, do 1000 znaków.
config_two_logins_addresses = Podaj tylko jeden adres danych logowania.
config_not_a_server = Podaj każdy serwer w cudzysłowie lub jako obiekt z "urls".
config_bad_urls = Podaj "urls" jako stun:HOST:PORT lub jako turn:HOST:PORT wraz z "username" i "credential".

## Why a match or a room has ended

ending_left = Opuszczasz grę.
ending_opponent_forfeited = Rywal wyszedł, więc wygrywasz mecz.
ending_opponent_left = Rywal wyszedł.
ending_connection_lost_mid_round = Utracono połączenie. Runda się nie liczy.
ending_connection_lost = Utracono połączenie.
ending_desync = Gry straciły synchronizację. Runda się nie liczy.
ending_rejected = Druga gra nie przyjęła danych od twojej i zerwała połączenie.
ending_host_is_newer = Host ma nowszą wersję Cairnfall. Zaktualizuj swoją i spróbuj ponownie.
ending_host_is_older = Host ma starszą wersję Cairnfall i musi ją zaktualizować.
ending_seat_taken = W tym pokoju jest już dwóch graczy.
ending_too_many_spectators = W tym pokoju nie ma już miejsc dla widzów.
ending_no_answer = Host nie odpowiada. Jego gra może być zamknięta lub działać w tle.
ending_host_left = Host zamknął pokój.
ending_cut_off = Jedna gra nie przyjęła danych od drugiej i zerwała połączenie.
ending_replaced = Twoje miejsce w pokoju przejęła inna karta lub inne okno.
ending_kicked = Host usunął cię z tego pokoju.
ending_locked = Host zablokował ten pokój. Poproś o odblokowanie i spróbuj ponownie.
ending_room_full = W tym pokoju jest już szesnastu graczy.
ending_bad_peer =
    { $fault ->
        [unreadable] Druga gra została odłączona, bo wysłała nieczytelne dane.
        [too_large] Druga gra została odłączona, bo wysłała za dużą wiadomość.
        [flood] Druga gra została odłączona, bo wysłała o wiele za dużo danych.
        [not_listening] Druga gra została odłączona, bo przestała odbierać dane.
        [out_of_turn] Druga gra została odłączona, bo wysłała wiadomość poza kolejnością.
        [wrong_reveal] Druga gra została odłączona, bo podmieniła obiecany seed.
        [invalid_rules] Druga gra została odłączona, bo zażądała nieistniejących zasad.
        [impossible_action] Druga gra została odłączona, bo wysłała niemożliwy ruch.
        [false_attack] Druga gra została odłączona, bo błędnie zgłosiła atak.
        [ran_ahead] Druga gra została odłączona, bo wybiegła naprzód dalej, niż pozwalają zasady.
        [false_identity] Druga gra została odłączona, bo podszyła się pod kogoś innego.
        [false_past] Druga gra została odłączona, bo zgłosiła ruchy, których nie było.
       *[unknown] Druga gra została odłączona, bo złamała zasady.
    }
ending_put_out =
    { $fault ->
        [unreadable] Host odłączył twoją grę, bo wysłała nieczytelne dane.
        [too_large] Host odłączył twoją grę, bo wysłała za dużą wiadomość.
        [flood] Host odłączył twoją grę, bo wysłała o wiele za dużo danych.
        [not_listening] Host odłączył twoją grę, bo przestała odbierać dane.
        [out_of_turn] Host odłączył twoją grę, bo wysłała wiadomość poza kolejnością.
        [wrong_reveal] Host odłączył twoją grę, bo podmieniła obiecany seed.
        [invalid_rules] Host odłączył twoją grę, bo zażądała nieistniejących zasad.
        [impossible_action] Host odłączył twoją grę, bo wysłała niemożliwy ruch.
        [false_attack] Host odłączył twoją grę, bo błędnie zgłosiła atak.
        [ran_ahead] Host odłączył twoją grę, bo wybiegła naprzód dalej, niż pozwalają zasady.
        [false_identity] Host odłączył twoją grę, bo podszyła się pod kogoś innego.
        [false_past] Host odłączył twoją grę, bo zgłosiła ruchy, których nie było.
       *[unknown] Host odłączył twoją grę, bo złamała zasady.
    }
news_put_out =
    { $fault ->
        [unreadable] { $name } wypada z pokoju: gra tej osoby wysłała nieczytelne dane.
        [too_large] { $name } wypada z pokoju: gra tej osoby wysłała za dużą wiadomość.
        [flood] { $name } wypada z pokoju: gra tej osoby wysłała o wiele za dużo danych.
        [not_listening] { $name } wypada z pokoju: gra tej osoby przestała odbierać dane.
        [out_of_turn] { $name } wypada z pokoju: gra tej osoby wysłała wiadomość poza kolejnością.
        [wrong_reveal] { $name } wypada z pokoju: gra tej osoby podmieniła obiecany seed.
        [invalid_rules] { $name } wypada z pokoju: gra tej osoby zażądała nieistniejących zasad.
        [impossible_action] { $name } wypada z pokoju: gra tej osoby wysłała niemożliwy ruch.
        [false_attack] { $name } wypada z pokoju: gra tej osoby błędnie zgłosiła atak.
        [ran_ahead] { $name } wypada z pokoju: gra tej osoby wybiegła naprzód dalej, niż pozwalają zasady.
        [false_identity] { $name } wypada z pokoju: gra tej osoby podszyła się pod kogoś innego.
        [false_past] { $name } wypada z pokoju: gra tej osoby zgłosiła ruchy, których nie było.
       *[unknown] { $name } wypada z pokoju: gra tej osoby złamała zasady.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Krzemień
cpu_slate = Granit
cpu_basalt = Bazalt
cpu_quartz = Kwarc
cpu_gneiss = Gnejs
cpu_chalk = Kreda
cpu_shale = Łupek
cpu_jasper = Jaspis
cpu_onyx = Onyks
cpu_pumice = Pumeks
cpu_agate = Agat
cpu_mica = Mika
cpu_marble = Marmur
cpu_schist = Nefryt
cpu_tuff = Tuf
cpu_opal = Opal

## Games for several players, and their terms

match_duel = 1 na 1
match_winner_stays = Wygrany zostaje
match_round_robin = Każdy z każdym
match_knock_out = Puchar
terms_race_to = Wyścig do { $count } linii
terms_first_to =
    { $count ->
        [one] do { $count } wygranej
        [few] do { $count } wygranych
       *[many] do { $count } wygranych
    }
terms_fill = boty na poziomie { $level }, łącznie miejsc: { $seats }
terms_evened_out = wyrównane szanse
terms_teams =
    { $count ->
        [one] { $count } drużyna
        [few] { $count } drużyny
       *[many] { $count } drużyn
    }
terms_people_against_cpus = Ludzie vs boty
terms_goal = Cel
terms_even = Wyrównuj szanse
terms_even_about = Po każdej rundzie zwycięzca ma trochę trudniej, a reszta trochę łatwiej.
terms_cpus = Boty
terms_no_cpus = Brak
terms_teams_label = Drużyny
terms_no_teams = Brak
terms_cpu_level = Poziom
cpu_level_pebble = Kamyk
cpu_level_cobble = Otoczak
cpu_level_flagstone = Płyta
cpu_level_boulder = Głaz
cpu_level_tor = Ostaniec
cpu_level_crag = Turnia
cpu_level_ridge = Grań
cpu_level_glacier = Lodowiec
cpu_level_summit = Szczyt
cpu_level_avalanche = Lawina
terms_rules = Zasady
terms_previews_label = Podgląd
terms_half_turns = Obrót o 180°
terms_first_to_label = Cel meczu
count_wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
       *[many] { $count } wygranych
    }
terms_handicap_of = Handicap: { $name }
terms_attack = Atak
terms_starting_garbage = Śmieci na start

## A room's rules

match_turns = Turniej
match_duel_about = Pojedynek dwóch osób. Reszta może oglądać.
match_winner_stays_about = Grają po dwie osoby. Zwycięzca zostaje.
match_round_robin_about = Grają po dwie osoby, każdy z każdym.
match_knock_out_about = Grają po dwie osoby. Przegrany odpada.
match_battle_about = Wszyscy naraz. Wygrywa, kto przetrwa.
match_race_about =
    { $rows ->
        [one] Wszyscy naraz. Kto pierwszy usunie { $rows } linię.
        [few] Wszyscy naraz. Kto pierwszy usunie { $rows } linie.
       *[many] Wszyscy naraz. Kto pierwszy usunie { $rows } linii.
    }
rules_garbage = Śmieci
rules_garbage_delay = po { $seconds } s
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Jesteś w drużynie „{ $team }”.
rules_own_handicap = Twój handicap: { $handicap }.
rules_guest = Gość

## The lobby

lobby_take_turns = Turniej
lobby_ready = Gotowe
lobby_invite = Zaproś
lobby_controls = Sterowanie
lobby_scores = Wyniki
emotes_open = Powiedz…
lobby_more = Więcej
lobby_swap_records = Wymień rekordy
lobby_swap_needs_name = Najpierw podaj imię, żeby było wiadomo, czyje to rekordy.
lobby_swap_failed = Nie udało się zaproponować wymiany rekordów.
lobby_duel_privacy = Łączycie się bezpośrednio, więc drugi gracz pozna twój adres IP.
lobby_party_privacy = Każdy gość łączy się bezpośrednio z hostem, więc obie strony poznają swoje adresy IP.
lobby_one_more = { $name } też chce zagrać.
lobby_many_more =
    { $count ->
        [one] Jeszcze { $count } osoba chce zagrać.
        [few] Jeszcze { $count } osoby chcą zagrać.
       *[many] Jeszcze { $count } osób chce zagrać.
    }
lobby_make_party = Graj w grupie
lobby_only_watch = Tylko oglądaj
lobby_play_too = Też zagraj
lobby_most_watchers = Limit widzów: { $count }.
lobby_most_players = Limit graczy: { $count }.
swap_done = Rekordy wymienione. Nowe wpisy w rankingach: { $count }.
swap_about = Po wymianie wasze najlepsze gry trafią do rankingów drugiej osoby.
swap_offered = Twoje rekordy zostaną wysłane, tylko jeśli { $opponent } też wybierze „Wymień rekordy”.
swap_asked = { $opponent } proponuje wymianę najlepszych gier do rankingów.
swap_under_way = Wymiana rekordów…
lobby_tally = Twój bilans z tym rywalem – wygrane: { $won }, porażki: { $lost }.

## Who is ready

ready_take_seat = Zajmij miejsce
ready_new_rules = Nowe zasady…
ready_take_back = Jeszcze nie
match_start = Start
ready_watching_away = Oglądasz. Czekamy, aż wróci { $name }.
ready_watching_nobody = Oglądasz, a host nie ma z kim grać.
ready_watching_duel = Jesteś w pokoju. Trwa gra 1 na 1, więc oglądasz, dopóki { $host } nie wybierze gry grupowej.
ready_watching = Oglądasz. Mecz zacznie się, gdy obie strony będą gotowe.
ready_place_kept = Czekamy, aż wróci { $name }. Miejsce jest zachowane.
ready_when_both = Zaczniemy, gdy obie strony będą gotowe.
ready_waiting_for = Czekamy: { $name }…
ready_other = { $name } zgłasza gotowość.
ready_starting = Zaczynamy…
ready_host_silent = Czekamy na hosta: { $host } nie odpowiada.
ready_host_away = Czekamy, aż wróci { $host }.
ready_starting_in = Wszyscy gotowi. Start za { $seconds }…
ready_only_cpus = Grają same boty.
ready_everyone = Wszyscy gotowi.
ready_when_everyone = Zaczniemy, gdy wszyscy będą gotowi.
ready_all_but_you = Czekamy już tylko na ciebie.
ready_some = Gotowi: { $count } z { $all }.
ready_needs_players =
    { $count ->
        [one] Ta gra wymaga { $count } gracza.
        [few] Ta gra wymaga { $count } graczy.
       *[many] Ta gra wymaga { $count } graczy.
    }
ready_no_cpus = Nie ma botów, z którymi można grać.
ready_one_team = Wszyscy są w jednej drużynie.

## The people in a room

roster_points = Punkty łącznie
roster_playing = Gracze: { $count }
roster_playing_locked = Gracze: { $count } · blokada
roster_watching = Widzowie: { $count }
state_away = Poza grą
state_watching = Ogląda
state_next = Zaraz gra
state_ready = W gotowości
state_not_ready = Szykuje się
tile_you = Ty
tile_host = Host
tile_attack = atak { $percent }%
tile_attack_and_garbage = atak { $percent }% · śmieci na start: { $rows }
count_points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
roster_title = Uczestnicy
person_state = Teraz
person_link = Łącze z hostem
person_points = Punkty łącznie
person_rounds_won = Wygrane rundy
person_matches_won = Wygrane mecze
person_handicap = Handicap: { $handicap }
person_team = Drużyna
person_remove = Usuń
person_remove_question = { $name }: usunąć?
person_remove_detail = Ta osoba wypadnie z rundy i nie wejdzie już do tego pokoju.
person_keep = Zostaw

## Things to say

emote_hello = Cześć!
emote_good_luck = Powodzenia!
emote_nice = Nieźle!
emote_oops = Ups!
emote_good_game = Dzięki za grę!
emote_one_more = Jeszcze raz?
emotes_title = Powiedz coś
emotes_keys = Klawiszami 1–6 powiesz to w każdej chwili.

## Along the top of a round

round_menu = Menu
match_leave = Wyjdź
round_play_alone = Graj solo
status_no_word = { $host } nie odpowiada
status_attacks_wait = Graj: ataki poczekają
status_all_counts = Graj: wszystko się liczy
status_way_out = Wyjście jest w menu
status_waiting_for_host = Czekamy na hosta
status_says = – { $name }
status_watching = Oglądasz
status_party_next = { $host } może potem zebrać grupę
status_next_round = Grasz w następnej rundzie
status_next = Zaraz twoja kolej
status_ahead = Przed tobą w kolejce: { $count }
status_queue_next = Zaraz staniesz w kolejce
status_next_tournament = Grasz w następnym turnieju

## A round that waits

round_waiting_for = Czekamy: { $name }
round_waiting_for_players = Czekamy na graczy
round_catching_up = Nadrabiamy…
round_dialing = Na razie cisza. Łączymy ponownie.
round_link_down = Ta osoba straciła połączenie lub ma grę w tle.
round_forfeit_in = Walkower za { $seconds } s.
round_goes_on = Runda ruszy, gdy ta osoba wróci.
round_dropped_in = Runda przepadnie za { $seconds } s.
round_terms = { $terms }. { $own }
round_sit_out = Odpuść rundę

## On and around the boards of a match

board_to_go = ZOSTAŁO
board_attack = ATAK
board_time = CZAS
board_standing = w grze: { $count }
board_hold_first = Najpierw do zapasu
board_away = BRAK
board_out = ODPADA
aim_tip_key = { $key } zmienia cel
aim_tip_click = Kliknij planszę, aby w nią celować
aim_tip_hold = Aby celować, przytrzymaj planszę lub pasek na dole
aim_tip_touch = Aby celować, stuknij planszę lub pasek na dole

## Who won

verdict_you = Wygrywasz
verdict_your_team = Wasza wygrana
verdict_player = Wygrywa { $name }
verdict_team = Wygrywa „{ $team }”
verdict_you_round = Wygrywasz rundę
verdict_your_team_round = Twoja drużyna wygrywa rundę
verdict_player_round = { $name } wygrywa rundę
verdict_team_round = Drużyna „{ $team }” wygrywa rundę
verdict_you_match = Wygrywasz mecz
verdict_your_team_match = Twoja drużyna wygrywa mecz
verdict_player_match = { $name } wygrywa mecz
verdict_team_match = Drużyna „{ $team }” wygrywa mecz
verdict_you_tournament = Wygrywasz turniej
verdict_your_team_tournament = Twoja drużyna wygrywa turniej
verdict_player_tournament = { $name } wygrywa turniej
verdict_team_tournament = Drużyna „{ $team }” wygrywa turniej
verdict_draw = Remis
podium_team = Drużyna „{ $team }”
parting_left = { $name } opuszcza grę.
parting_lost = Gracze stracili połączenie.
parting_match_goes_to = Mecz wygrywa { $name }.
parting_no_winner = Mecz nie ma zwycięzcy.

## After a round or a match

result_goes_on = Mecz trwa dalej
result_not_counted = Ta runda się nie liczy.
result_stands = Wynik zostaje, a mecz ruszy dalej, gdy ta osoba wróci.
result_next_you = Następnie: ty kontra { $name }.
result_next_pair = Następnie: { $first } kontra { $second }.
result_waiting_for_players = Czekamy na powrót graczy.
result_next_round_soon =
    { $count ->
        [one] Gramy do { $count } wygranej. Następna runda za chwilę.
        [few] Gramy do { $count } wygranych. Następna runda za chwilę.
       *[many] Gramy do { $count } wygranych. Następna runda za chwilę.
    }
result_continue = Dalej
result_rules_changed = Zasady następnego meczu się zmieniły.
result_see_rules = Zobacz nowe zasady
result_party_again = Jeszcze raz
result_lobby = Lobby
scores_evening = Wyniki łączne
scores_none_yet = Nie zaliczono jeszcze żadnej rundy. W każdej dostajesz punkt za każdego, kogo wyprzedzisz.
report_figures_of = Statystyki
report_round = Runda { $number }
report_pieces_a_second = Klocki na sekundę
report_attack_a_minute = Atak na minutę
report_rows_of_attack = Linie ataku
report_stack_height = WYSOKOŚĆ STOSU
column_rows = LINIE
column_attack = ATAK
column_pieces_a_second = PPS
column_wins = WYGRANE
column_matches = MECZE
column_rounds = RUNDY
column_points = PUNKTY
scores_has_left = Poza pokojem

## A tournament's chart

chart_now = TERAZ
chart_next = POTEM
chart_won = W
chart_lost = P
chart_bye = wolny los

## Setting up a match on this device

setup_party = Bitwa i wyścig
setup_two_players = Dwóch graczy
setup_versus_cpu = Gra z botem
setup_this_level = Twoje wyniki wskazują na ten poziom.
setup_other_level = Twoje wyniki wskazują na poziom { $level }.
setup_levels_about = Poziom 1 jest dla dziecka, 5 dla wprawnego gracza, a 10 prawie dla nikogo.
setup_game = Gra
setup_battle_about = Te same klocki dla wszystkich. Usuwaj linie, aby atakować. Wygrywa, kto przetrwa.
setup_race_about = Te same klocki dla wszystkich, bez śmieci. Wygrywa, kto pierwszy osiągnie cel.
setup_people = Liczba osób
setup_who = Kto gra
setup_team_of = Drużyna: { $name }
setup_keyboard_halves = Dwie połowy klawiatury
setup_battle_needs_three = Bitwa wymaga 3 graczy. Dodaj bota.
setup_race_needs_two = Wyścig wymaga 2 graczy. Dodaj bota.
setup_one_team = Jest jedna drużyna. Przenieś kogoś.
seat_name_and_handling = Imię i czułość
seat_gamepad = Pad { $pad }
seat_left_keys = Klawisze z lewej lub pad { $pad }
seat_right_keys = Klawisze z prawej lub pad { $pad }
seat_first_is_taken = { $name } zajmuje miejsce pierwszego gracza. Najpierw posadź tam kogoś innego.
seat_handling = Czułość
seat_handling_about = Własne tempo przesuwania i zrzutu
seat_give_to = Kto zajmie to miejsce
seat_guest = Gość
seat_someone_new = Ktoś nowy
seat_add = Graj pod tym imieniem
seat_names_about = Każde imię ma na tym urządzeniu własne rekordy i czułość.

## A match on this device

local_skip = Przewiń do końca
local_skipping = Przewijanie…
local_next_round = Następna runda
local_watch = Obejrzyj
local_cannot_resume = Ten mecz nie toczył się tylko na tym urządzeniu.

## What a screen reader says as a round goes on

round_news_countdown = Przygotuj się.
round_news_running = Runda trwa.
round_news_out = Dla ciebie to koniec rundy.
round_news_over = Koniec rundy.

## Players without a name of their own

nameless_player = Gracz
nameless_player_numbered = Gracz { $number }
nameless_guest = Gość { $number }
cpu_name = Bot { $level }

## Records: the menu

records_title = Rekordy
records_leaderboards = Rankingi
records_leaderboards_about = Najlepsza dziesiątka każdego trybu
records_replays = Powtórki
records_replays_about = Oglądaj, ścigaj się, udostępniaj
records_head_to_head = Bilans meczów
records_head_to_head_about = Twój wynik z każdym znajomym
records_open = Otwórz
records_open_about = Link lub plik od znajomego albo fumen do treningu
people_title = Kto gra?
records_export_all = Eksportuj całość
records_import = Importuj
records_may_forget = Przeglądarka może usunąć zapisane dane: Safari robi to po tygodniu bez wizyty. Dla pewności dodaj grę do ekranu głównego lub wybierz „Eksportuj całość” w menu „Rekordy”.
records_show_more = Pokaż więcej

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Obejrzyj
replay_share = Udostępnij
replay_top_ten = Top 10

## Opening a link, a file or a fumen

open_prompt = Link lub fumen
open_paste = Wklej ze schowka
open_hint = https://…#replay=… lub v115@…
open_this = Otwórz
open_choose_file = Wybierz plik
open_note = Wynik znajomego trafi do twojego rankingu, gdy gra sprawdzi go ruch po ruchu. Fumen otwiera się jako trening, od dowolnej strony.
open_leave_game_first = Najpierw wyjdź z gry, a potem otwórz to ponownie.

## A stored game in a few words

game_battle = Bitwa
game_race = Wyścig
game_take_turns = Turniej
game_versus = 1 na 1
game_ornaments =
    { $size ->
        [small] Ozdoby, mała plansza
        [medium] Ozdoby, średnia plansza
       *[large] Ozdoby, duża plansza
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Dzisiejszy sprint
game_under_rule_set = { $game }, zasady w wersji { $number }
game_two_players = { $first } vs { $second }
game_many_players = { $first }, { $second } i jeszcze { $count }
game_place_of = { $place } z { $players }
game_player_won = Wygrywa { $name }
game_team_won = Wygrywa drużyna „{ $team }”
game_player_won_by_forfeit = { $name } wygrywa walkowerem
game_team_won_by_forfeit = Drużyna „{ $team }” wygrywa walkowerem
game_rounds =
    { $count ->
        [one] { $count } runda
        [few] { $count } rundy
       *[many] { $count } rund
    }
game_moves =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
game_pieces =
    { $count ->
        [one] { $count } klocek
        [few] { $count } klocki
       *[many] { $count } klocków
    }
game_points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
       *[many] { $count } punktów
    }
game_pieces_per_second = { $rate } klocka/s
game_forfeit = Walkower
game_no_winner = Bez zwycięzcy
game_joined_late = Bez początku
game_unfinished = Niedokończona
game_continued = Wznowiona, poza rankingiem

## Leaderboards

leaderboard_your_best = Twój rekord
leaderboard_best_of_each = Tylko rekord każdego gracza
leaderboard_place = Miejsce { $place }
leaderboard_empty = Ukończ grę, aby zająć pierwsze miejsce.

## Head to head

rivalries_empty = Zagraj ze znajomym, online lub na tym urządzeniu, a pojawi się tu wasz bilans.
rivalries_against_cpu = Z botem
rivalries_between_others = Mecze innych
rivalries_rounds = Rundy { $score }

## The list of replays

replays_all = Wszystkie gry
replays_records = Rekordy (na stałe)
replays_parties = Gry grupowe
replays_note = Rekordy zostają na stałe. Zachowuje się też 100 twoich ostatnich gier i 20 gier grupowych oraz tyle samo prób i gier znajomych.
replays_unreadable =
    { $count ->
        [one] Pominięto { $count } plik: jest uszkodzony lub z nowszej wersji Cairnfall.
        [few] Pominięto { $count } pliki: są uszkodzone lub z nowszej wersji Cairnfall.
       *[many] Pominięto { $count } plików: są uszkodzone lub z nowszej wersji Cairnfall.
    }

## One recorded game

replay_title = Powtórka: { $game }
replay_race = Ścigaj się
replay_share_link = Wyślij link
replay_save_file = Zapisz plik
replay_delete = Usuń
replay_delete_question = Usunąć tę grę?
replay_delete_detail = Powtórka zniknie na zawsze, a z nią miejsce w rankingu.
replay_keep = Zostaw
replay_time = Czas
replay_rows = Linie
replay_pieces_per_second = Klocki na sekundę
replay_finesse_faults = Błędy finesse
replay_moves = Ruchy
replay_moves_simplified = uproszczone do linku
replay_won_by = Zwycięzca
replay_team = Drużyna „{ $team }”
replay_nobody = brak
replay_rounds = Rundy
replay_goal = Cel
replay_handicaps = Handicap
replay_handicaps_even = wyrównane szanse
replay_attack = Atak
standings_played = Rozegrane rundy: { $played } z { $count }
standings_attack = ATAK
standings_points = PUNKTY
standings_wins = WYGRANE

## Sharing a game

share_ask_name = Czyja to gra?
share_without_name = Udostępnij bez imienia
share_too_long = Ta gra jest za długa na link, więc trafi do pliku.
share_link_copied = Skopiowano link.
share_text_copied = Skopiowano. Znajomy może wkleić to do Cairnfall, aby obejrzeć grę lub się ścigać.
share_simplified = Dla skrócenia uproszczono ruchy między zrzutami.

## The replay viewer

viewer_score = WYNIK
viewer_rows = LINIE
viewer_pieces_per_second = KLOCKI/S
viewer_round = Runda
viewer_round_of = { $round } z { $rounds }
viewer_follow = Widok
viewer_everyone = Wszyscy
viewer_more_title = Ta powtórka
viewer_round_number = Runda { $round }
viewer_previous_piece = Poprzedni klocek
viewer_pause = Pauza
viewer_play = Odtwórz
viewer_next_piece = Następny klocek
viewer_speed = Tempo
viewer_times = { $speed }×
viewer_more = Więcej
viewer_take_over = Graj od tego miejsca
viewer_copy_fumen = Kopiuj pozycję jako fumen
viewer_fumen_copied = Skopiowano fumen.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Wybierz planszę, aby śledzić ją z trenerem.
coach_better_with_hold = Zagrano czerwony. Lepiej: zapas, potem zielony.
coach_better = Zagrano czerwony. Zielony jest lepszy.
coach_reading = Trener analizuje grę: { $percent }%
coach_none_found = Trener nie znalazł poważnych błędów.
coach_costliest = Trener: największe błędy
coach_costly_move = Błąd { $rank }

## The pages of a fumen

fumen_page = Strona { $page } z { $pages }
fumen_practise = Trenuj od tego miejsca
fumen_no_room = Brak miejsca na klocek

## Who is playing, of those who share a device

people_rename_note = Po zmianie imienia zachowasz rekordy i niedokończone gry.
people_someone_else = Ktoś inny
people_someone_new = Ktoś nowy
people_take_name = Przejmij to imię i jego gry
people_earlier_names = Inne imiona z twoich dawnych gier
people_add = Graj pod tym imieniem
people_remove_from_device = { $name }: usuń z urządzenia
people_remove_question = { $name }: usunąć?
people_remove_detail = Wyniki zostaną w rankingach, ale nikt nie zagra tu już jako ta osoba, a jej niedokończone gry się zakończą.
people_keep = Zostaw
people_remove = Usuń

## Importing a file of records

import_added = Dodane
import_already_here = Już są
import_too_old = Zbyt stare
import_stop = Przerwij
import_people = Od teraz mogą tu grać: { $names }.
import_left_out =
    { $count ->
        [one] Pominięto { $count } wpis.
        [few] Pominięto { $count } wpisy.
       *[many] Pominięto { $count } wpisów.
    }
import_broke_off = To, co dodano, zostaje; po resztę zaimportuj plik ponownie.

## Games that were left unfinished

unfinished_title = Do dokończenia: { $game }
unfinished_new_game = Nowa gra
unfinished_new_game_cost = Nowa gra zakończy obecną.
unfinished_give_up = Poddaj się
unfinished_give_up_cost = Poddanej gry nie można kontynuować.
unfinished_race = wyścig
unfinished_went_on = Ta gra toczyła się dalej w innym oknie. Oto jej obecny stan.
unfinished_this_ended = Tę grę zakończono w innym oknie.
unfinished_that_ended = Tamtą grę zakończono w innym oknie.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] Link do powtórki
        [records] Plik rekordów
        [unfinished] Niedokończona gra
        [result] Wynik meczu
        [person] Profil gracza
       *[replay] Powtórka
    }
unopened_empty = { unopened_subject }: brak danych.
unopened_foreign = { unopened_subject }: to nie są dane Cairnfall.
unopened_cut = { unopened_subject }: dane są ucięte, brakuje końca.
unopened_altered = { unopened_subject }: dane zmieniono lub uszkodzono, suma kontrolna się nie zgadza.
unopened_newer_format = { unopened_subject }: dane pochodzą z nowszej wersji Cairnfall (format { $version }); zaktualizuj grę.
unopened_newer_rules = { unopened_subject }: dane pochodzą z nowszej wersji Cairnfall (zasady w wersji { $version }); zaktualizuj grę.
unopened_oversized = { unopened_subject }: rozmiar przekracza limit { $mebibytes } MiB.
unopened_too_long = { unopened_subject }: gra jest za długa, aby ją sprawdzić.
unopened_malformed = { unopened_subject }: dane zmieniono i nie mają sensu.
unopened_impossible_move = { unopened_subject }: dane zmieniono, ruch w klatce { $tick } jest niemożliwy.
unopened_false_ledger = { unopened_subject }: dane zmieniono, zawierają atak, którego nie było.
unopened_false_author = { unopened_subject }: dane zmieniono, nie podpisał ich wskazany w nich gracz.
unopened_false_result = { unopened_subject }: dane zmieniono, ruchy nie dają podanego wyniku.
unopened_gone = Tej powtórki nie ma już na urządzeniu.

## Why a fumen cannot be opened

fumen_missing = To nie fumen: powinien zaczynać się od v115@.
fumen_version = To fumen w wersji { $version }; otwórz go w edytorze fumen i skopiuj ponownie jako v115.
fumen_character = Ten fumen zawiera niedozwolony znak „{ $character }”.
fumen_cut = Ten fumen jest ucięty lub ma po sobie inny tekst.
fumen_damaged = Ten fumen jest uszkodzony: liczba pól się nie zgadza.
fumen_piece_outside = Ten fumen jest uszkodzony: klocek na stronie { $page } wystaje poza planszę.
fumen_too_long = Ten fumen jest za długi: limit to { $mebibytes } MiB.
fumen_too_many_pages =
    { $pages ->
        [one] Ten fumen ma ponad { $pages } stronę.
        [few] Ten fumen ma ponad { $pages } strony.
       *[many] Ten fumen ma ponad { $pages } stron.
    }

## Names that only a screen reader says

corner_mute = Wycisz
corner_full_screen = Pełny ekran
reader_choice = Wybór

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting =
    { $count ->
        [one] { $game }, { $progress } i jeszcze { $count } gra
        [few] { $game }, { $progress } i jeszcze { $count } gry
       *[many] { $game }, { $progress } i jeszcze { $count } gier
    }
door_room_about = Twoje miejsce wciąż czeka
door_lessons = Zrób lekcję
door_lessons_about = Krótkie wyzwania, kamień po kamieniu
door_training = Nauka
door_friend = Wyzwij znajomego
door_friend_about = Wystarczy link

## How a result compares with the player's past. Each is one short line.

door_no_rows = Brak linii. Wypełnij jedną od ściany do ściany.
door_first = Pierwszy wynik. Teraz jest co pobijać.
door_best_by_time = O { $seconds } s szybciej od rekordu
door_best_by_points =
    { $count ->
        [one] { $count } punkt ponad rekord
        [few] { $count } punkty ponad rekord
       *[many] { $count } punktów ponad rekord
    }
door_short_by_time = { $seconds } s straty do rekordu
door_short_by_points =
    { $count ->
        [one] { $count } punkt straty do rekordu
        [few] { $count } punkty straty do rekordu
       *[many] { $count } punktów straty do rekordu
    }
door_level_with_best = Rekord wyrównany
door_better_than = Lepiej niż w { $percent }% twoich gier
door_usual = Zwykle { $mark }
door_best = Rekord { $mark }
door_old_best = Stary rekord { $mark }

## The keys to the chart of a game

door_key_height = Wysokość stosu
door_key_attack = Atak
door_key_score = Wynik
door_key_life_lost = Utrata życia
door_chart_of_game =
    { $count ->
        [one] Wykres gry. Stos urósł na { $count } linię.
        [few] Wykres gry. Stos urósł na { $count } linie.
       *[many] Wykres gry. Stos urósł na { $count } linii.
    }
door_chart_of_ornaments = Wykres wyniku, ruch po ruchu.
door_details = Szczegóły

## The map of lessons: a path that climbs past a cairn for each

map_title = Lekcje
map_stars = Gwiazdki: { $count } z { $total }
map_lesson = Lekcja { $number }: { $title }
map_next = Następna lekcja
map_return = Wróć do mapy
map_deck_about = Popraw swoje największe błędy

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Pierwsze kroki
lesson_gap = Wypełnij lukę
lesson_gap_tip = Przesuń każdy klocek nad jego kontur i zrzuć. Pełna linia znika.
lesson_turn = Obróć i dopasuj
lesson_turn_tip = Obracaj każdy klocek, aż będzie pasował do luki, i zrzuć go.
lesson_both_ways = W obie strony
lesson_both_ways_tip = Klocki obracają się w obie strony. Jeden obrót w lewo zastępuje trzy w prawo.
lesson_hold = Na później
lesson_hold_tip = Klocek S jeszcze nie pasuje. Odłóż go do zapasu i najpierw połóż O.
lesson_double = Dwie naraz
lesson_double_tip = Dwa takie same klocki mogą utworzyć blok. Usuń obie linie naraz.
lesson_chapter_stacking = Równe układanie
lesson_level = Trzymaj poziom
lesson_level_tip = Kładź klocki płasko, obok siebie. Nie zakrywaj pustych pól.
lesson_steps = Użyj schodków
lesson_steps_tip = Na płaskim S i Z zostawiają dziury. Opieraj je na schodku.
lesson_ahead = Patrz naprzód
lesson_ahead_tip = Obserwuj następne klocki i zostaw schodek dla S i Z.
lesson_low = Niski stos
lesson_low_tip = Teraz klocki spadają same. Najpierw wypełniaj najniższe miejsca.
lesson_chapter_wells = Quady
lesson_quad = Pierwszy quad
lesson_quad_tip = Wypełnij wszystkie kolumny oprócz jednej i zrzuć w nią I.
lesson_save = Zachowaj I
lesson_save_tip = Trzymaj I w zapasie, aż cztery linie będą gotowe.
lesson_lid = Zdejmij pokrywę
lesson_lid_tip = Pusta kolumna jest zakryta. Najpierw usuń linie nad nią.
lesson_well = Zbuduj quada
lesson_well_tip = Układaj równo dziewięć kolumn, a ostatnią zostaw dla I.
lesson_chapter_digging = Kopanie
lesson_holes = Dziura po dziurze
lesson_holes_tip = Usuwaj śmieci od góry. Każda linia odsłania następną dziurę.
lesson_lean = Z dala od dziury
lesson_lean_tip = Obracaj klocki tak, aby ich resztki nie zakryły następnej dziury.
lesson_buried = Zasypana dziura
lesson_buried_tip = Usuń linie zakrywające dziurę, a potem kop.
lesson_deep = Kop głęboko
lesson_deep_tip = Zanim położysz klocek, znajdź następną dziurę i jej nie zakrywaj.
lesson_chapter_tucks = Wsuwanie i spiny
lesson_slide = Wsuń pod spód
lesson_slide_tip = Opuść klocek na dno miękkim zrzutem i wsuń go pod daszek.
lesson_ledge = Pod półkę
lesson_ledge_tip = Opuść miękko J i wsuń jego ogon pod półkę.
lesson_s_spin = S-spin
lesson_s_spin_tip = Ustaw S pionowo, opuść miękko w lukę i obróć jeszcze raz.
lesson_z_spin = Z-spin
lesson_z_spin_tip = Najpierw połóż O. Potem ustaw Z pionowo, opuść miękko i wkręć w lukę.
lesson_j_spin = J-spin
lesson_j_spin_tip = J nie wpadnie w tę lukę. Opuść go miękko w pionie i wkręć.
lesson_chapter_finesse = Finesse
lesson_wall = Do ściany
lesson_wall_tip = Przytrzymaj kierunek, aby dotrzeć do ściany jednym ruchem.
lesson_tap_back = Krok w tył
lesson_tap_back_tip = Aby wylądować o pole od ściany, dojedź do niej i cofnij się raz.
lesson_wall_turn = Ściana, potem obrót
lesson_wall_turn_tip = Obróć przed ruchem, aby wylądować przy ścianie. Obróć przy ścianie, aby wylądować kawałek od niej.
lesson_chapter_t_spins = T-spiny
lesson_t_mini = Mini T-spin
lesson_t_mini_tip = Połóż L płasko po prawej. Opuść miękko T przy lewej ścianie i wkręć w lukę.
lesson_t_single = T-spin single
lesson_t_single_tip = Opuść miękko T pionowo do gniazda i obróć pod daszek.
lesson_t_double = T-spin double
lesson_t_double_tip = Wkręć T do gniazda czubkiem w dół. Obrót musi być ostatnim ruchem.
lesson_t_roof = Zbuduj daszek
lesson_t_roof_tip = Gniazdo potrzebuje daszka nad jednym rogiem. Zrób go z S.
lesson_t_triple = T-spin triple
lesson_t_triple_tip = Wsuń T płasko pod daszek i obróć. Klocek wskoczy w dół do gniazda.
lesson_t_hook = Zbuduj hak
lesson_t_hook_tip = Wypełnij kontury, aby powstało wysokie gniazdo z daszkiem, i wkręć T.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Dwa quady
lesson_two_quads_tip = Zrób dwa quady bez zwykłych linii pomiędzy.
lesson_mix = Spin, potem quad
lesson_mix_tip = T-spiny i quady tworzą jeden łańcuch. Wkręć T, aby otworzyć drogę dla I.
lesson_link = Małe ogniwo
lesson_link_tip = Nawet mini T-spin podtrzymuje łańcuch. Zrób go między quadami.
lesson_same_roof = Trzy ogniwa
lesson_same_roof_tip = Zrób dwa T-spiny double, a potem quada. Niczego nie usuwaj pomiędzy.
lesson_chapter_combos = Combo
lesson_stairs = Pierwsze combo
lesson_stairs_tip = Usuwaj linię każdym klockiem, aby zbudować combo.
lesson_two_wide = Dwie kolumny
lesson_two_wide_tip = W wąskiej luce prawie każdy klocek usunie linię. Nie przerywaj combo.
lesson_four_wide = 4-wide
lesson_four_wide_tip = W luce na cztery kolumny każdy klocek wypełnia linię. Zostawiaj kształt pasujący do następnego.
lesson_long_combo = Długie combo
lesson_long_combo_tip = Planuj dwa klocki naprzód, a niepasujący odkładaj do zapasu.
lesson_chapter_defence = Obrona
lesson_cancel = Odeprzyj atak
lesson_cancel_tip = Nadchodzą śmieci. Zaatakuj, zanim się podniosą, aby je odeprzeć.
lesson_stall = Graj na czas
lesson_stall_tip = Śmieci czekają, dopóki każdy klocek usuwa linię. Usuwaj dalej, aż pojawi się I.
lesson_timing = Wyczekaj moment
lesson_timing_tip = Wstrzymaj się z T-spinem, aż śmieci będą w drodze.
lesson_return = Kontratak
lesson_return_tip = Pozwól śmieciom się podnieść, nie zakrywaj dziury i usuń je klockiem I.
lesson_chapter_perfect_clears = All Clear
lesson_empty = Do czysta
lesson_empty_tip = Zmieść wszystkie trzy klocki w dwóch liniach, aby opróżnić planszę.
lesson_five = Pięć klocków
lesson_five_tip = Pięć klocków wypełnia dokładnie dwie linie. Kładź je wszystkie nisko.
lesson_four_rows = Cztery linie
lesson_four_rows_tip = Zmieść się w czterech liniach. Jeden klocek jest zbędny, więc użyj zapasu.
lesson_chapter_openers = Otwarcia
lesson_tki = Otwarcie TKI
lesson_tki_tip = Połóż I płasko, a T odłóż do zapasu. Wypełnij kontury i zrób T-spin double.
lesson_dt = DT cannon
lesson_dt_tip = Wypełnij kontury. Jednym T zrób T-spin double, a następnym triple.
lesson_pc_opener = Idealny start
lesson_pc_opener_tip = Wypełnij kontury, a potem lukę między nimi, aby opróżnić planszę.
lesson_wide_start = Otwarcie 4-wide
lesson_wide_start_tip = Zbuduj wieżę, a potem usuwaj linię każdym klockiem w luce obok.

## Challenges: a position, a few pieces and a goal

challenge_title = Wyzwanie
challenge_goal_rows =
    { $count ->
        [one] Usuń { $count } linię
        [few] Usuń { $count } linie
       *[many] Usuń { $count } linii
    }
challenge_goal_garbage =
    { $count ->
        [one] Usuń { $count } linię śmieci
        [few] Usuń { $count } linie śmieci
       *[many] Usuń { $count } linii śmieci
    }
challenge_goal_perfect = Opróżnij planszę
challenge_goal_clear =
    { $rows ->
        [1] Zrób single
        [2] Zrób double
        [3] Zrób triple
       *[other] Zrób quada
    }
challenge_goal_spin =
    { $rows ->
        [1] Zrób T-spin single
        [2] Zrób T-spin double
        [3] Zrób T-spin triple
       *[other] Usuń linię T-spinem
    }
challenge_goal_mini =
    { $rows ->
        [1] Zrób mini T-spin single
        [2] Zrób mini T-spin double
       *[other] Usuń linię mini T-spinem
    }
challenge_goal_combo = Zrób combo ×{ $count }
challenge_goal_back_to_back =
    { $count ->
        [one] Zrób back-to-back { $count } raz
        [few] Zrób back-to-back { $count } razy
       *[many] Zrób back-to-back { $count } razy
    }
challenge_goal_cancel =
    { $count ->
        [one] Odeprzyj { $count } linię śmieci
        [few] Odeprzyj { $count } linie śmieci
       *[many] Odeprzyj { $count } linii śmieci
    }
challenge_goal_outlines = Wypełnij kontury
challenge_goal_place = Połóż wszystkie klocki
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Bez dziur
challenge_no_faults = Bez błędów finesse
challenge_height = Nie wyżej niż { $count }
challenge_left = ZOSTAŁO
challenge_done = Udało się!
challenge_failed = Jeszcze nie
challenge_topped_out = Stos sięgnął góry.
challenge_out_of_pieces = Klocki się skończyły.
challenge_out_of_time = Czas minął.
challenge_out_of_reach = Pozostałymi klockami nie da się osiągnąć celu.
challenge_off_outline = To nie pasuje do konturów.
challenge_hole = Została dziura.
challenge_too_high = Stos jest za wysoki.
challenge_fault = Wystarczyło mniej naciśnięć.
challenge_stars = Gwiazdki: { $count } z 3
challenge_star_no_undo = Aby zdobyć kolejną gwiazdkę, nie cofaj ruchów.
challenge_star_finesse = Aby zdobyć kolejną gwiazdkę, kładź każdy klocek jak najmniejszą liczbą naciśnięć.
challenge_star_no_hold = Aby zdobyć kolejną gwiazdkę, nie używaj zapasu.
challenge_star_pieces =
    { $count ->
        [one] Aby zdobyć kolejną gwiazdkę, użyj tylko { $count } klocka.
        [few] Aby zdobyć kolejną gwiazdkę, użyj najwyżej { $count } klocków.
       *[many] Aby zdobyć kolejną gwiazdkę, użyj najwyżej { $count } klocków.
    }
challenge_star_seconds = Aby zdobyć kolejną gwiazdkę, zmieść się w { $count } s.
challenge_star_attack = Aby zdobyć kolejną gwiazdkę, osiągnij atak o sile { $count }.
challenge_retry = Jeszcze raz
challenge_show = Pokaż
challenge_showing = Pokaz
challenge_left_wall = W lewo do końca
challenge_right_wall = W prawo do końca
challenge_preparing = Przygotowywanie…
challenge_unsolved = Do tego wyzwania nie dołączono rozwiązania.
challenge_link_cut = Link do wyzwania jest ucięty: brakuje końca.
challenge_link_damaged = Link do wyzwania został zmieniony lub uszkodzony.
challenge_link_newer = To wyzwanie pochodzi z nowszej wersji Cairnfall. Zaktualizuj grę, aby je otworzyć.
challenge_link_long = To za długie jak na link do wyzwania.
challenge_no_pieces = To wyzwanie nie ma klocków.
challenge_full_row = W tym wyzwaniu jest już pełna linia.
challenge_no_room = W tym wyzwaniu brak miejsca na pierwszy klocek.
challenge_no_outlines = To wyzwanie nie ma konturów do wypełnienia.
challenge_impossible = Klockami z tego wyzwania nie da się osiągnąć celu.

## The editor of challenges

editor_title = Edytor
editor_about = Stwórz wyzwanie i wyślij je znajomemu
editor_paint = Rysuj
editor_pieces = Klocki
editor_goal = Cel
editor_send = Wyślij
editor_edit = Edytuj
editor_erase = Gumka
editor_chosen = { $name }, wybrano
editor_outline = Kontur
editor_use_keys = Rysuj klawiszami lub padem
editor_keys_note = Strzałki przesuwają, Enter lub A rysuje, a Esc lub B kończy.
editor_cell = Kolumna { $column }, linia { $row }: { $content }
editor_outline_of = Kontur, { $content }
editor_empty = Puste
editor_play = Zagraj
editor_queue = Klocki po kolei
editor_not_a_piece = „{ $letter }” to nie klocek. Użyj I, O, T, S, Z, J lub L.
editor_too_many =
    { $count ->
        [one] Liczy się tylko { $count } klocek.
        [few] Liczą się tylko pierwsze { $count } klocki.
       *[many] Liczy się tylko pierwszych { $count } klocków.
    }
editor_remove_piece = Usuń ostatni klocek
editor_held = Już w zapasie
editor_gravity = Grawitacja
editor_none = Brak
editor_attack = Atak { $number }
editor_add_attack = Dodaj nadchodzące śmieci
editor_remove = Usuń
editor_rows = Linie
editor_hole = Dziura w kolumnie
editor_after = Po klocku
editor_count = Ile
editor_limits = Limity
editor_seconds = Sekundy
editor_height = Wysokość
editor_name = Tytuł
editor_name_hint = Opcjonalnie
editor_solved = Twoje rozwiązanie zostanie dołączone jako pokaz.
editor_unsolved = Rozwiąż je samodzielnie, a znajomy dostanie pokaz.
editor_copied = Skopiowano. Znajomy może wkleić to w Cairnfall i zagrać.
editor_paste = Wklej fumen
editor_clear = Wyczyść wszystko
editor_ask_clear = Wyczyścić to wyzwanie?
editor_clear_warning = Jego pola, klocki, cel i rozwiązanie przepadną.

## The first minute: a newcomer learns the controls by playing

first_title = Naucz się grać
first_about = Jedna minuta, krok po kroku
first_step = Krok { $step } z { $steps }
first_gestures_step = Gesty: krok { $step } z { $steps }
first_move_keys = Naciskaj „{ $left }” lub „{ $right }”, aby przesunąć klocek nad kropki.
first_turn_keys = Naciskaj „{ $key }”, aby obrócić go zgodnie z kropkami.
first_drop_keys = Naciśnij „{ $key }”, aby go zrzucić.
first_hold_keys = Ten nie pasuje. Naciśnij „{ $key }”, aby odłożyć go do zapasu.
first_move_buttons = Stukaj podświetlony przycisk, aby przesunąć klocek nad kropki.
first_turn_buttons = Stukaj podświetlony przycisk, aby obrócić go zgodnie z kropkami.
first_drop_buttons = Stuknij podświetlony przycisk, aby go zrzucić.
first_hold_buttons = Ten nie pasuje. Stuknij podświetlony przycisk, aby odłożyć go do zapasu.
first_move_gestures = Przeciągnij w bok, aby przesunąć klocek nad kropki.
first_turn_gestures = Stukaj w ekran, aby obrócić go zgodnie z kropkami.
first_drop_gestures = Machnij palcem w dół, aby go zrzucić.
first_hold_gestures = Ten nie pasuje. Machnij palcem w górę, aby odłożyć go do zapasu.
first_unbound = Do akcji „{ $control }” nic nie przypisano. Wybierz klawisz lub przycisk w Ustawieniach.
first_again = Prawie! Jeszcze raz.
first_skip = Pomiń
first_gestures_title = Teraz gesty
first_gestures_about = Możesz też grać bez przycisków, przeciągając i machając palcem.
first_gestures_try = Wypróbuj gesty
first_keep_buttons = Zostaw przyciski
first_choose = Co wolisz?
first_done = Możesz już grać
first_done_about = W grze klocki spadają same. Usuwaj linie i nie pozwól, by stos sięgnął góry.

## Drills: exercises without end

drills_title = Ćwiczenia
drills_about = Ćwiczenia bez końca i zagadka dnia
drills_finesse = Finesse
drills_finesse_about = Zakryj kropki, naciskając jak najmniej
drills_four_wide = 4-wide
drills_four_wide_about = Usuwaj linię każdym klockiem
drills_slots = Gniazda T-spinów
drills_slots_about = Single, potem double, potem triple
drills_perfect = All Clear
drills_perfect_about = Opróżnij planszę. Zawsze się da
drills_streak = SERIA
drills_streak_is = Seria: { $count }
drills_best = Rekord: { $count }
drills_fewest = Najmniej naciśnięć: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Ten ruch nie usunął linii.
drills_dead_end = Teraz żaden z dwóch klocków nie usunie linii.
drills_excused = Tu potrzebny był obrót w lewo. Oto inne ćwiczenie.
drills_another = Inne
drills_daily = Zagadka dnia
drills_daily_about = Jeden All Clear, dziś ten sam dla wszystkich
drills_daily_of = Zagadka z dnia { $date }
drills_try = PRÓBA
drills_days = DNI
drills_solved = Rozwiązano
drills_solved_in =
    { $count ->
        [one] Rozwiązano w { $count } próbie.
        [few] Rozwiązano w { $count } próbach.
       *[many] Rozwiązano w { $count } próbach.
    }
drills_days_in_a_row =
    { $count ->
        [one] Twoja seria: { $count } dzień.
        [few] Twoja seria: { $count } dni.
       *[many] Twoja seria: { $count } dni.
    }
drills_next_in =
    { $count ->
        [one] Następna zagadka pojawi się w ciągu { $count } godziny.
        [few] Następna zagadka pojawi się w ciągu { $count } godzin.
       *[many] Następna zagadka pojawi się w ciągu { $count } godzin.
    }
drills_new_day = Jest już nowa zagadka. Ta nadal liczy się za swój dzień.
drills_today = Dzisiejsza zagadka
drills_share = Udostępnij zagadkę
finder_all_clear_in = ALL CLEAR ZA { $count }
finder_spoken_all_clear =
    { $count ->
        [one] Podpowiedź prowadzi do All Clear tym klockiem.
        [few] Podpowiedź prowadzi do All Clear za { $count } klocki.
       *[many] Podpowiedź prowadzi do All Clear za { $count } klocków.
    }

## The coach, in the replay viewer

coach_for_attack = Liczy się atak.
coach_for_points = Liczą się punkty.
coach_for_rows = Im mniej klocków i naciśnięć, tym lepiej.
coach_for_garbage = Im mniej klocków na kopanie, tym lepiej.
coach_cost_attack =
    { $count ->
        [one] Ruch kosztował około { $count } linii ataku.
        [few] Ruch kosztował około { $count } linii ataku.
       *[many] Ruch kosztował około { $count } linii ataku.
    }
coach_cost_pieces =
    { $count ->
        [one] Ruch kosztował około { $count } klocka.
        [few] Ruch kosztował około { $count } klocków.
       *[many] Ruch kosztował około { $count } klocków.
    }
coach_cost_points = Ruch kosztował około { $points } punktów.
coach_key_height = Stos { $height }
coach_key_attack = Atak { $attack }
coach_key_faults = Błędy { $faults }

## Puzzles made from the player's own costly moves

deck_title = Twoje zagadki
deck_from = Twoja gra: { $mode }
deck_prompt = Znajdź lepszy ruch niż ten z twojej gry.
deck_left = ZAGADKI
deck_best = To właśnie ruch trenera.
deck_as_good = To ruch równie dobry jak trenera.
deck_repeated = To ten sam ruch co w grze.
deck_worse = Trener zna lepszy ruch.
deck_next = Następna zagadka
deck_all_done = Na razie to wszystko.
deck_comes_back = Ta wróci
deck_next_due = Następna zagadka
deck_in_minutes =
    { $count ->
        [one] za { $count } minutę
        [few] za { $count } minuty
       *[many] za { $count } minut
    }
deck_in_hours =
    { $count ->
        [one] za { $count } godzinę
        [few] za { $count } godziny
       *[many] za { $count } godzin
    }
deck_in_days =
    { $count ->
        [one] za { $count } dzień
        [few] za { $count } dni
       *[many] za { $count } dni
    }
deck_retired = Ta zagadka już nie wróci.
deck_due =
    { $count ->
        [one] Czeka { $count } zagadka.
        [few] Czekają { $count } zagadki.
       *[many] Czeka { $count } zagadek.
    }
deck_reading = Trener analizuje twoje gry…
deck_empty = Nie ma jeszcze zagadek. Zagraj!
deck_all_solved = Wszystkie opanowane.
deck_how = Po każdej twojej grze, poza trybami „Zen” i „Trening”, trener wybiera największe błędy i pozwala je tu poprawić.
deck_rules =
    { $count ->
        [one] Zagadka wraca po coraz dłuższych przerwach, aż rozwiążesz ją { $count } raz z rzędu.
        [few] Zagadka wraca po coraz dłuższych przerwach, aż rozwiążesz ją { $count } razy z rzędu.
       *[many] Zagadka wraca po coraz dłuższych przerwach, aż rozwiążesz ją { $count } razy z rzędu.
    }
deck_learning = W trakcie nauki
deck_solved = Opanowane

## Progress: charts of a player's past games

progress_title = Postępy
progress_about = Twoje rekordy i tempo, tydzień po tygodniu
progress_person = Gracz
progress_mode = Tryb
progress_empty = Nie ma jeszcze gier. Zagraj, a pojawią się tu statystyki.
progress_one_game = Zagraj jeszcze raz, a pojawią się wykresy.
progress_reading = Przeglądanie twoich gier…
progress_adding = Dodawanie wcześniejszych gier…
progress_games = Gry
progress_rounds_won = Wygrane rundy
progress_share = { $part } z { $whole }
progress_time_played = Czas gry
progress_duration = { $hours } godz. { $minutes } min
progress_minutes = { $minutes } min
progress_score = Wynik
progress_finesse = Finesse
progress_best = Rekord
progress_lately = Ostatnio
progress_weekly_median = Mediana tygodnia
progress_single_games = Pojedyncze gry
progress_list_weeks = Lista ostatnich tygodni
progress_week = Tydzień od { $date }
progress_chart = Wykres „{ $figure }” od { $from } do { $to }. Mediana tygodnia zmieniła się z { $first } na { $last }.
progress_export = Eksportuj do CSV
progress_explained =
    { $count ->
        [one] Im wyżej na wykresie, tym lepiej. „Ostatnio” to mediana z { $count } ostatniej gry.
        [few] Im wyżej na wykresie, tym lepiej. „Ostatnio” to mediana z { $count } ostatnich gier.
       *[many] Im wyżej na wykresie, tym lepiej. „Ostatnio” to mediana z { $count } ostatnich gier.
    }
progress_goes_with_person = Jej postępy i wyniki nauki zostaną usunięte.

## Choosing rules

preset_standard = Standard
preset_surge = Fala
preset_gentle = Relaks
preset_standard_about = Zwykła gra: tempo stopniowo rośnie, a najmocniej uderzają cztery linie i T-spiny.
preset_surge_about = Do rywalizacji: spiny każdym klockiem, combo mnoży atak, a seria back-to-back ładuje jeden wielki cios.
preset_gentle_about = Powoli i spokojnie: tempo nie rośnie, jest czas na dosunięcie klocka, a śmieci układają się równo.
own_custom = Własne
own_changes =
    { $count ->
        [one] { $preset }, { $count } zmiana
        [few] { $preset }, { $count } zmiany
       *[many] { $preset }, { $count } zmian
    }
own_rules_named = Zasady: { $name }
own_in_use = Wybrane
own_yours = Twoje zasady
own_unranked = Do rankingów trafiają tylko gry na zasadach „Standard”.
own_change = Zmień…
own_details = Szczegóły
own_keep = Zapisz…
own_rename = Zmień nazwę
own_open_file = Otwórz plik zasad
own_keep_and_use = Zapisz i wybierz
own_keep_and_play = Zapisz i zagraj
own_play_by = Graj na tych zasadach
own_keep_title = Nazwij te zasady
own_unnamed = Moje zasady
own_keep_now = Zapisz
own_replace = Zastąp
own_name_taken = Masz już zasady o tej nazwie. Nowe je zastąpią.
own_name_reserved = Tej nazwy używa gra. Wybierz inną.
own_kept = Zapisano w twoich zasadach jako „{ $name }”.
own_too_many =
    { $count ->
        [one] Możesz mieć najwyżej { $count } zestaw zasad. Usuń któryś, aby zrobić miejsce.
        [few] Możesz mieć najwyżej { $count } zestawy zasad. Usuń któryś, aby zrobić miejsce.
       *[many] Możesz mieć najwyżej { $count } zestawów zasad. Usuń któryś, aby zrobić miejsce.
    }
own_unreadable = Twoje zasady zapisała nowsza wersja gry, więc nie można ich tu zmienić.
own_delete_question = Usunąć „{ $name }”?
own_delete_detail = Gry rozegrane na tych zasadach je zachowają.
own_copied = Skopiowano. Znajomy może wkleić to w Cairnfall i zagrać na tych zasadach.
own_instead = { $value }, a nie { $usual }
own_changed = Zmieniono. W zasadach „{ $preset }”: { $value }
own_editor_title = Zmień zasady
own_reset = Przywróć: { $preset }
own_reset_question = Cofnąć wszystkie zmiany?
own_reset_no = Zostaw zmiany
own_host_changed = Host zmienił zasady na „{ $name }”.
own_needs_players_advice = Zaproś więcej osób lub dodaj boty w menu „Mecz”.

## The values that rules are made of

dials_falling = Spadanie
dials_pieces = Klocki
dials_attack = Atak
dials_combos = Combo
dials_garbage = Śmieci
dials_match = Mecz
dial_gravity = Grawitacja
dial_gravity_about = Na poziomie 1. Rośnie z każdym kolejnym.
dial_gravity_growth = Wzrost grawitacji na sekundę
dial_gravity_grows_after = Grawitacja rośnie po
dial_seconds_a_level = Mecz: wzrost poziomu
dial_rows_a_level = Maraton: wzrost poziomu
dial_lock_delay = Opóźnienie osadzenia
dial_lock_delay_about = Jak długo klocek może leżeć, zanim znieruchomieje.
dial_lock_restarts = Ruchy odnawiające opóźnienie
dial_kicks = Kicki
dial_kicks_about = Jak klocek przesuwa się przy obrocie, aby się zmieścić.
dial_kicks_symmetric = Symetryczne I
dial_spins = Zaliczane spiny
dial_spins_t = Tylko T
dial_spins_all = Każdy klocek
dial_randomizer = Kolejność klocków
dial_randomizer_bag = Worek po 7
dial_randomizer_double_bag = Worek po 14
dial_randomizer_classic = Mało powtórzeń
dial_randomizer_random = Czysty los
dial_table_about = Ile linii wysyłasz, zależnie od liczby usuniętych naraz.
dial_plain = Bez spinu
dial_mini = Mini spin
dial_spin = T-spin
dial_clear = { $kind } ({ $rows }): atak
dial_back_to_back = Premia za back-to-back
dial_all_clear = Premia za All Clear
dial_digging = Premia za kopanie
dial_digging_about = Za cztery linie lub spin, które usuwają śmieci.
dial_all_clear_keeps_chain = All Clear jako back-to-back
dial_charge_from = Długość serii dla Fali
dial_charge_from_about = Gdy tak długa seria back-to-back się urwie, zamienia się w linie ataku.
dial_combos_multiply = Combo mnoży atak
dial_combos_add_about = Dodatkowe linie, zależnie od długości combo.
dial_combos_least_about = Minimum wysłanych linii, zależnie od długości combo.
dial_combo = Combo { $number }
dial_garbage_cap = Limit śmieci
dial_garbage_cap_about = Ile śmieci może wejść naraz.
dial_messiness_between = Zmiana dziury między atakami
dial_messiness_within = Zmiana dziury w jednym ataku
dial_attack_growth = Wzrost ataku na sekundę
dial_attack_grows_after = Atak rośnie po
dial_opening = Obrona na starcie
dial_opening_about = Przez tyle klocków ataki kasują dwa razy więcej śmieci.
dial_rows_a_second = { $number } lin./s
dial_seconds = { $number } s
dial_none = Brak
dial_never = Nigdy
dial_on = Wł.
dial_off = Wył.

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = W zasadach hosta jest wartość spoza zakresu, więc nie da się na nich grać. Poproś o inne.
ending_newer_rules = Zasady hosta pochodzą z nowszej wersji Cairnfall. Zaktualizuj grę i spróbuj ponownie.
unopened_unknown_rules = { unopened_subject }: zasady pochodzą z nowszej wersji Cairnfall; zaktualizuj grę.
unopened_rules_out_of_range = { unopened_subject }: dane zmieniono, w zasadach jest wartość spoza zakresu.
rulebook_foreign = To nie są zasady. Potrzebny jest obiekt JSON, link do zasad lub nazwa gotowego zestawu.
rulebook_not_text = Zasady nie są tekstem UTF-8.
rulebook_too_long = To za długie jak na zasady: limit wynosi { $kibibytes } KiB.
rulebook_not_json = Zasady nie są poprawnym JSON-em: sprawdź wiersz { $line } lub koniec poprzedniego.
rulebook_cut = Ten link do zasad jest ucięty: brakuje końcówki.
rulebook_damaged = Ten link do zasad zmieniono lub uszkodzono.
rulebook_newer = Te zasady pochodzą z nowszej wersji Cairnfall; zaktualizuj grę.
rulebook_unknown_key = Nie ma zasady o nazwie „{ $key }”.
rulebook_repeated_key = W zasadach „{ $key }” podano dwa razy.
rulebook_must_be_whole = W zasadach „{ $key }” musi być liczbą całkowitą od { $least } do { $most }.
rulebook_must_be_decimal = W zasadach „{ $key }” musi być liczbą od { $least } do { $most }, z krokiem { $step }.
rulebook_must_be_list = W zasadach „{ $key }” musi być listą liczb całkowitych od { $least } do { $most }, o długości do { $length }.
rulebook_must_be_choice = W zasadach „{ $key }” musi mieć jedną z wartości: { $choices }.
rulebook_must_be_text = W zasadach „{ $key }” musi być tekstem.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Przetrwanie
mode_survival_about = Gruzu przybywa: wytrzymaj jak najdłużej
mode_sprint_of = Sprint { $rows }
mode_dig_of = Kopanie { $rows }
mode_endless_dig = Kopanie bez końca
mode_sprint_of_about =
    { $count ->
        [one] { $count } linia na czas
        [few] { $count } linie na czas
       *[many] { $count } linii na czas
    }
mode_dig_of_about =
    { $count ->
        [one] Usuń { $count } linię gruzu
        [few] Usuń { $count } linie gruzu
       *[many] Usuń { $count } linii gruzu
    }
mode_endless_dig_about = Kop jak najgłębiej
modes_length_of = { $mode }: długość
modes_marathon_level = Poziom startowy Maratonu
modes_unranked_under = Gry na zasadach „{ $rules }” nie trafiają do rankingu. Sprint dnia zawsze ma zasady „Standard”.
modes_game_unranked_under = Zasady „{ $rules }”: poza rankingiem
modes_progress_own_rules = Gry na zasadach innych niż „Standard” są tu liczone, ale nie ma ich na wykresach.
well_dug = USUNIĘTE
well_next_row = GRUZ ZA
door_best_by_lasting = O { $seconds } s dłużej od rekordu
door_short_by_lasting = { $seconds } s straty do rekordu
door_best_by_rubble =
    { $count ->
        [one] O { $count } linię głębiej od rekordu
        [few] O { $count } linie głębiej od rekordu
       *[many] O { $count } linii głębiej od rekordu
    }
door_short_by_rubble =
    { $count ->
        [one] { $count } linia straty do rekordu
        [few] { $count } linie straty do rekordu
       *[many] { $count } linii straty do rekordu
    }
mode_marathon_every_about =
    { $count ->
        [one] Co linię szybciej
        [few] Co { $count } linie szybciej
       *[many] Co { $count } linii szybciej
    }
mode_marathon_level_about = Zdobywaj punkty na stałym poziomie

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Wczesny obrót (IRS)
hands_early_hold = Wczesny zapas (IHS)
hands_early_countdown = Odliczanie
hands_early_held = Przytrzymanie
hands_early_note = „Odliczanie”: naciśnięcie podczas odliczania działa na pierwszy klocek. „Przytrzymanie”: działa też klawisz wciśnięty, gdy pojawia się dowolny klocek.
hands_cancel = Zeruj DAS przy zmianie kierunku
hands_cancel_note = Gdy puścisz jeden kierunek, drugi ruszy dopiero po pełnym opóźnieniu.
hands_try_countdown = Wypróbuj z odliczaniem

## Settings: touch buttons

hands_buttons_note = Przyciski pod oba kciuki. Przytrzymaj, aby powtarzać, lub przesuwaj palec z jednego na drugi.
hands_left_turn_button = Przycisk „Obrót w lewo”
hands_half_turn_button = Przycisk „Obrót o 180°”
hands_arrange = Układ i rozmiar przycisków
hands_arrange_hint = Przeciągnij przycisk, aby go przenieść. Stuknij, aby zmienić rozmiar.
hands_all_buttons = Wszystkie
hands_size = Rozmiar
hands_across = Od lewej
hands_up = Od dołu
hands_button_place = { $across }% od lewej, { $up }% od dołu, rozmiar { $size }%
hands_no_room = Nie ma na to miejsca.
hands_remove = Usuń
hands_each_way = Układ i rozmiary są zapisywane osobno dla ekranu w pionie i w poziomie.
hands_reset = Przywróć
hands_reset_ask = Przywrócić przyciski?
hands_reset_detail = Wrócą do początkowych miejsc i rozmiarów w tej orientacji ekranu.
hands_reset_keep = Zostaw
hands_reset_done = Przywrócono przyciski.
hands_fault_places = { $setting } musi zawierać wiersze typu "hold right 150 50 100", po jednym na przycisk: nazwa, left lub right, dwie odległości do { $far } i rozmiar od { $least } do { $most }, a nie { $value }.

## Skins and live figures

display_skin = Skórka
skin_stone = Kamień
skin_flat = Płaska
skin_high_contrast = Kontrastowa
display_background = Tło
background_night = Nocne niebo
background_plain = Jednolite
display_figures = Statystyki obok planszy
figures_alone = Solo
figures_in_a_match = W meczu
figures_note = Wynik VS uwzględnia atak i usunięte śmieci. Finesse to odsetek klocków położonych najmniejszą liczbą naciśnięć.
gauge_versus_score = Wynik VS
gauge_keys_a_piece = Klawisze na klocek
gauge_combo = Combo
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = COMBO
well_back_to_back = B2B
report_whole_match = Cały mecz
callout_spin = { $piece }-SPIN
callout_surge = FALA +{ $count }
breakdown_mini_spins = Mini spiny

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Kluby
club_list_about = Twoje inne kluby lub nowy
club_records_about = Wspólne rankingi z rodziną i znajomymi
club_pitch = Klub to ranking dla rodziny lub znajomych, który sam się aktualizuje. Wystarczy jeden link, bez zakładania konta.
club_start = Załóż klub
club_start_about = Nadaj mu nazwę i wyślij link
club_open_link = Otwórz link
club_open_link_about = Link klubu lub twój link prywatny
club_member_count =
    { $count ->
        [one] { $count } członek
        [few] { $count } członków
       *[many] { $count } członków
    }
club_name_label = Nazwa klubu
club_name_hint = Rodzinka
club_join_title = Dołącz do klubu
club_join = Dołącz do klubu
club_create = Załóż klub
club_consent = Twoje imię i najlepsze gry, dawne i przyszłe, trafią do każdego, kto ma link klubu. Prześlą je publiczne przekaźniki, które widzą twój adres IP, ale nie mogą odczytać tych danych.
club_needs_name = Nadaj klubowi nazwę.
club_long_name = Ta nazwa jest za długa.
club_needs_own_name = Wpisz swoje imię, aby inni wiedzieli, czyje to wyniki.
club_who_question = { $name } – kto to?
club_who_detail = Dotychczasowy gracz na tym urządzeniu: { $name }. Ktoś nowy zaczyna bez rekordów, a zmiana imienia je zachowuje.
club_who_renamed = Moje nowe imię
club_invite_about = Kto ma ten link, może dołączyć, zobaczyć wszystkie wyniki i wejść do pokoju klubu. Wysyłaj go tylko tym, których chcesz w klubie.
club_link_needs_the_game = Nie ma strony, którą można wysłać, więc trzeba wkleić to w grze: „Kluby”, a potem „Otwórz link”.

## A club's page

club_room = Pokój klubu
club_room_about = Zobacz, kto jest, i zagraj. Łączycie się bezpośrednio, co ujawnia twój adres IP.
club_members = Członkowie
club_members_about = Wyłącz osobę, aby ukryć jej wyniki na tym urządzeniu.
club_member_you = Ty
club_shut_out = Aby kogoś wykluczyć, załóż nowy klub.
club_today = Dziś
club_week = Ten tydzień
club_all_time = Od początku
club_row = Miejsce { $place }, { $name }, { $result }
club_sync_now = Odśwież
club_syncing = Odświeżanie…
club_synced = Odświeżono: { $when }
club_sending = Twoje wyniki są wysyłane, po kilka naraz.
club_offline = Brak sieci lub przekaźniki klubu nie działają. Tabele mogą być nieaktualne.
club_offline_unsent = Brak sieci lub przekaźniki klubu nie działają. Twoje wyniki zostaną wysłane później.
club_refused = Przekaźniki klubu odrzuciły to urządzenie. Gra spróbuje ponownie, a wynikami wymieniacie się też, gdy spotkacie się w pokoju.
club_no_relays = Ten klub nie ma przekaźników, więc członkowie wymieniają się wynikami tylko wtedy, gdy spotkają się w pokoju.
club_leave = Opuść klub
club_leave_question = Opuścić klub „{ $club }”?
club_leave_detail = Twoje wyniki znikną z tabel u wszystkich, ale zostaną w twoich rekordach. Do powrotu potrzebny będzie link.
club_left = Nie należysz już do klubu „{ $club }”.
club_news_first = { $game }: { $name } obejmuje prowadzenie
club_news_race = { $result } · Ścigaj się z duchem
club_news_watch = { $result } · Obejrzyj grę

## The private link, which makes another device the same person

club_private = Link prywatny
club_private_about = Graj jako ty na innym urządzeniu lub odzyskaj rekordy
club_private_warning = To nie jest zaproszenie. Kto ma ten link, może grać i publikować wyniki jako ty we wszystkich twoich klubach, i nie da się tego cofnąć. Nie wysyłaj go nikomu innemu.
club_private_show = Pokaż link
club_private_copied = Skopiowano. Nikomu go nie dawaj.
club_private_use = Otwórz go na swoim drugim urządzeniu. Zachowaj kopię w bezpiecznym miejscu, na wypadek gdyby to urządzenie straciło rekordy.
club_restore_about = Tego linku może użyć tylko { $name }. Kontynuuj, tylko jeśli to ty: na to urządzenie trafią twoje rekordy i te kluby.
club_restore = Graj jako { $name }

## A club's room

club_room_looking = Sprawdzamy, kto tu jest.
club_room_alone = Nikogo jeszcze nie ma. Jesteś hostem, a inni wchodzą ze strony klubu.
club_room_call = Wyślij link klubu
club_room_invite_guest = Zaproś gościa
club_room_guest_about = Gość będzie mógł wejść do pokoju klubu, dziś i w inne dni. Nie zobaczy tabel ani nie zostanie członkiem.
club_room_host_left = Host wyszedł. Pokój przejmie ktoś z was.
club_room_leave_about = Pokój zostanie otwarty dla pozostałych, a ty możesz wrócić ze strony klubu.
club_room_leave_ends_match = Mecz skończy się dla wszystkich. Pokój przejmie potem ktoś inny z klubu.

## Clubs, elsewhere

club_records_stay_here = Rekordy zostają na tym urządzeniu, chyba że je udostępnisz lub dołączysz do klubu, a import niczego nie zastępuje. Kto ma wyeksportowany plik, może grać jako zapisane tu osoby, więc nikomu go nie dawaj.
club_goes_with_person = Ta osoba pozostanie w swoich klubach, chyba że najpierw je opuści.
club_not_recognised = To nie jest link do powtórki, wyzwanie, zestaw zasad, klub, zaproszenie ani fumen.

## Why a club or its link cannot be used

club_link_cut = Ten link jest ucięty lub zmieniony; poproś o niego jeszcze raz.
club_link_foreign = To nie jest link klubu.
club_link_newer = Ten link pochodzi z nowszej wersji Cairnfall; zaktualizuj grę, aby go użyć.
club_too_many =
    { $count ->
        [one] Możesz należeć najwyżej do { $count } klubu; najpierw któryś opuść.
        [few] Możesz należeć najwyżej do { $count } klubów; najpierw któryś opuść.
       *[many] Możesz należeć najwyżej do { $count } klubów; najpierw któryś opuść.
    }
club_full =
    { $count ->
        [one] Ten klub jest pełny: mieści { $count } osobę.
        [few] Ten klub jest pełny: mieści { $count } osoby.
       *[many] Ten klub jest pełny: mieści { $count } osób.
    }
club_not_a_member = Nie należysz do tego klubu.
