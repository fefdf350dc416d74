### Italian. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Italiano
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = .
number_grouped_from = 10000
number_decimal = { $whole },{ $fraction }
percent = { $number }%
date =
    { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    } { $year }
just_now = proprio ora
minutes_ago =
    { $count ->
        [one] { $count } minuto fa
       *[other] { $count } minuti fa
    }
hours_ago =
    { $count ->
        [one] { $count } ora fa
       *[other] { $count } ore fa
    }
days_ago =
    { $count ->
        [one] { $count } giorno fa
       *[other] { $count } giorni fa
    }
place = { $place }º
list_more = { $list }, { $next }
list_last = { $list } e { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows =
    { $count ->
        [one] { $count } linea
       *[other] { $count } linee
    }

## Buttons on many screens

back = Indietro
cancel = Annulla
close = Chiudi
continue_game = Continua
done = Fatto
play = Gioca
settings = Opzioni
how_to_play = Come si gioca
name = Nome
copy_link = Copia link
paste = Incolla
rematch = Rivincita
try_again = Riprova

## Results

your_best_is = Il tuo record: { $mark }
leaderboard_number = { $place }º posto in classifica

## Teams, which are named for their colours

team_amber = Ambra
team_sky = Cielo
team_moss = Muschio
team_rose = Rosa

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = A turno
aim_payback = Vendetta
aim_leader = In testa
aim_weakest = Più debole
aim_chosen = Manuale

## A player's handicap, as short phrases

odds_rows_count = Le linee valgono { $percent }%
odds_attack = Attacco { $percent }%
odds_takes = Subisce { $percent }%
odds_to_dig =
    { $count ->
        [one] { $count } linea da scavare
       *[other] { $count } linee da scavare
    }
odds_speed = Velocità { $level }
odds_hints = Consigli

## The modes for one player: a name, and a line about it

mode_marathon = Maratona
mode_marathon_about = Più veloce ogni dieci linee
mode_sprint = Sprint
mode_sprint_about = Quaranta linee contro il tempo
mode_ultra = Ultra
mode_ultra_about = Due minuti per fare punti
mode_dig = Scavo
mode_dig_about = Elimina dieci linee di macerie
mode_daily = Sprint del giorno
mode_daily_about = Oggi gli stessi pezzi per tutti
mode_zen = Zen
mode_zen_about = Senza gravità né fretta, e puoi annullare
mode_practice = Allenamento
mode_practice_about = Annulla le mosse e chiedi consiglio
mode_endless_marathon = Maratona infinita

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Impila le pietre. Manda un link. Sfida un amico.
title_play_a_friend = Sfida un amico
title_back_to_room = Torna alla stanza
title_versus_cpu = Contro la CPU
title_two_players = Due giocatori
title_party = Mischia e Gara
title_ornaments = Addobbi
title_records = Record
title_quit = Esci

## Choosing a language

language = Lingua
language_model_translated = Tutte le lingue tranne l’inglese sono state tradotte da un modello linguistico. Le correzioni sono benvenute.
language_not_fetched = Impossibile scaricare la lingua ({ $language }). Controlla la connessione e sceglila di nuovo.
language_has_no_font = Questo computer non ha un font per quella lingua ({ $tag }). Installane uno, come Noto Sans CJK, e riavvia il gioco.

## The clipboard

clipboard_empty = Non c’è testo negli appunti.
clipboard_paste_refused = Il browser non permette di leggere gli appunti. Incolla direttamente nel campo.
clipboard_not_copied = Copia non riuscita
clipboard_refused = Gli appunti hanno rifiutato il testo. Selezionalo tutto e copialo a mano.
clipboard_by_hand = Da copiare a mano

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Caricamento
curtain_reload = Ricarica
curtain_too_old = Questo browser è troppo vecchio per Cairnfall. Aggiornalo o, su iPhone e iPad, passa a iOS 15.4 o successivo.
curtain_no_webassembly = Cairnfall richiede WebAssembly, che in questo browser manca o è disattivato.
curtain_no_webgl = Cairnfall richiede WebGL, che in questo browser manca o è disattivato. Attiva l’accelerazione grafica nelle impostazioni o prova un altro browser.
curtain_not_loaded = Impossibile caricare Cairnfall. Controlla la connessione e ricarica.
curtain_stalled = Il caricamento di Cairnfall si è fermato. Controlla la connessione, poi attendi o ricarica.
curtain_graphics_lost = Il browser ha tolto la grafica a Cairnfall. Ricarica per continuare.
curtain_crashed = Cairnfall si è fermato per un errore del gioco. Le tue opzioni e i tuoi record sono al sicuro.

## Choosing a game for one

modes_starting_level = Livello iniziale
modes_endless = Infinita
modes_unknown = Questa modalità non esiste. Le modalità sono { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = RISERVA
well_next = PROSSIMI
well_score = PUNTI
well_time = TEMPO
well_time_left = RESTANO
well_level = LIVELLO
well_rows = LINEE
well_pieces = PEZZI
well_pieces_per_second = PEZZI/S
well_to_dig = MACERIE
well_best = RECORD
well_split = DISTACCO
well_lives = VITE

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = SINGOLO
callout_double = DOPPIO
callout_triple = TRIPLO
callout_quad = QUAD
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
callout_back_to_back = BACK-TO-BACK
callout_all_clear = ALL CLEAR
callout_combo = COMBO ×{ $count }
callout_level = LIVELLO { $level }
banner_go = VIA!
banner_ready = PRONTI
banner_hold_first = USA RISERVA

## Pausing

pause_button = Pausa
pause_title = In pausa
pause_resume = Riprendi
pause_give_up = Abbandona
pause_leave = Esci
pause_not_saved = Impossibile salvare la partita.
pause_saved = Partita salvata. Se esci, potrai continuarla più tardi.
pause_ask_restart = Vuoi ricominciare?
pause_ask_give_up = Abbandonare la partita?
pause_ask_leave = Uscire senza salvare?
pause_leave_warning = Non c’è spazio per salvare la partita: perderesti le ultime mosse.
pause_end_warning = La partita finisce qui e non potrai continuarla.
pause_keep = Tienila
pause_restart = Ricomincia

## A game for one

solo_undo = Annulla
solo_hint = Consiglio
solo_same_pieces = Stessi pezzi
solo_copy_position = Copia posizione
solo_position_copied = Posizione copiata negli appunti come fumen.
solo_left_unranked = Hai lasciato questa partita, quindi il tempo non vale per la classifica.
solo_leaving_unranks = Il tempo vale per la classifica solo se non esci.
solo_other_day = Questi sono i pezzi del giorno { $date }, non di oggi.
solo_new_day = È iniziato un nuovo giorno, con nuovi pezzi.
solo_replay_full = Il replay è pieno. Il campo continua in un altro e il punteggio riparte da zero.
solo_ghost_of = Fantasma di { $name }
solo_ghost = Rivale

## The result of a game for one

solo_time_up = Tempo scaduto
solo_finished = Traguardo!
solo_game_over = Game over
solo_daily_of = Sprint del giorno, { $date }
solo_race_won = Hai vinto la gara
solo_race_lost = Il fantasma resta in testa
solo_new_best = Nuovo record!
solo_play_again = Gioca ancora
solo_menu = Menu

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Tempo
breakdown_rows = Linee
breakdown_pieces = Pezzi
breakdown_pieces_per_second = Pezzi/s
breakdown_finesse_faults = Errori finesse
breakdown_best_combo = Combo migliore
breakdown_back_to_backs = Back-to-back
breakdown_all_clears = All clear
breakdown_singles = Singoli
breakdown_doubles = Doppi
breakdown_triples = Tripli
breakdown_quads = Quad
breakdown_mini_t_spins = Mini T-spin
breakdown_t_spin_singles = T-spin singoli
breakdown_t_spin_doubles = T-spin doppi
breakdown_t_spin_triples = T-spin tripli

## Ornaments, the match-3 game

ornaments_title = Addobbi
ornaments_continue =
    { $points ->
        [one] Continua da { $points } punto
       *[other] Continua da { $points } punti
    }
ornaments_board_small = Piccolo, { $side } × { $side }
ornaments_board_medium = Medio, { $side } × { $side }
ornaments_board_large = Grande, { $side } × { $side }
ornaments_leaderboards = Classifiche
ornaments_rule_swap = Scambia due tessere vicine per allinearne tre o più. Uno scambio che non forma una fila costa una vita.
ornaments_rule_bomb = Una bomba conta alla rovescia le tue mosse, poi distrugge le tessere intorno e ti fa perdere punti.
ornaments_rule_skull = Un teschio colpito da un’esplosione costa una vita.
ornaments_rule_heart = Un cuore colpito da un’esplosione ne regala una.
ornaments_how_keys = Muoviti con le frecce. { $key } prende una tessera, una freccia la scambia.
ornaments_how_gamepad = Muoviti con la croce. Il pulsante in basso prende una tessera, una direzione la scambia.
ornaments_how_mouse = Trascina una tessera su una vicina, o clicca prima una e poi l’altra.
ornaments_how_touch = Trascina una tessera su una vicina, o tocca prima una e poi l’altra.
ornaments_first_lines = Le file già pronte spariscono al primo scambio.
ornaments_missed = Nessuna fila: −1 vita
ornaments_life_lost = −1 vita
ornaments_life_gained = +1 vita
ornaments_level_rose = Livello { $level }: punti ×{ $level }
ornaments_redealt = Mosse finite: si rimescola
ornaments_out_of_lives = Vite esaurite
ornaments_moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }

## A replay of Ornaments, which goes one event at a time

review_event = Passo
review_move = Mossa
review_start = Inizio
review_place = { $number }/{ $total }
review_play = Riproduci
review_share_link = Invia link
caption_first = Il campo iniziale.
caption_swapped = Due tessere vicine si scambiano di posto.
caption_missed = Lo scambio non forma una fila e costa una vita.
caption_fuses = Il conto di ogni bomba scende di uno.
caption_heart = L’esplosione ha distrutto un cuore, che regala una vita.
caption_skull = L’esplosione ha distrutto un teschio, che costa una vita.
caption_redealt = Nessuno scambio è utile, quindi gli addobbi vengono rimescolati.
caption_ended = Non restano vite. La partita è finita.
caption_level = Livello { $level }: più punti, più bombe e più teschi.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } per la cascata: +{ $points }.
caption_match_level = { $lines }, ×{ $level } per il livello: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } per la cascata, ×{ $level } per il livello: +{ $points }.
caption_fell =
    { $count ->
        [one] Le tessere cadono e ne arriva { $count } dall’alto.
       *[other] Le tessere cadono e ne arrivano { $count } dall’alto.
    }
caption_blast =
    { $bombs ->
        [1] Una bomba distrugge
       *[other] { $bombs } bombe distruggono
    } { $tiles ->
        [one] { $tiles } tessera
       *[other] { $tiles } tessere
    }: −{ $points }.
caption_blast_level =
    { $bombs ->
        [1] Una bomba distrugge
       *[other] { $bombs } bombe distruggono
    } { $tiles ->
        [one] { $tiles } tessera
       *[other] { $tiles } tessere
    }, ×{ $level } per il livello: −{ $points }.
caption_baubles =
    { $count ->
        [one] { $count } pallina ({ $points })
       *[other] { $count } palline ({ $points })
    }
caption_bells =
    { $count ->
        [one] { $count } campana ({ $points })
       *[other] { $count } campane ({ $points })
    }
caption_trees =
    { $count ->
        [one] { $count } abete ({ $points })
       *[other] { $count } abeti ({ $points })
    }
caption_snowflakes =
    { $count ->
        [one] { $count } fiocco di neve ({ $points })
       *[other] { $count } fiocchi di neve ({ $points })
    }
caption_moons =
    { $count ->
        [one] { $count } luna ({ $points })
       *[other] { $count } lune ({ $points })
    }
caption_gifts =
    { $count ->
        [one] { $count } regalo ({ $points })
       *[other] { $count } regali ({ $points })
    }
caption_icicles =
    { $count ->
        [one] { $count } ghiacciolo ({ $points })
       *[other] { $count } ghiaccioli ({ $points })
    }

## Settings: the pages, each with a line about it

settings_touch = Touch
settings_touch_about = Pulsanti o gesti
settings_handling = Sensibilità
settings_handling_about = DAS, ARR e velocità della caduta lenta
settings_keyboard = Tastiera
settings_keyboard_about = Fino a tre tasti per azione
settings_gamepad = Controller
settings_gamepad_about = I pulsanti di tutti i controller
settings_two_players = Due giocatori
settings_two_players_about = Su una sola tastiera
settings_sound = Audio
settings_sound_about = Volumi e brano
settings_display = Grafica
settings_display_about = Colori per daltonici, fantasma, animazioni
settings_online = Online
settings_online_about = Il tuo nome e i tuoi server

## Settings: sound

sound_song = Brano
sound_music = Musica
sound_effects = Effetti
sound_mute = Silenzia tutto
sound_off = Muto

## Settings: display

display_text_size = Dimensione testo
display_colours = Colori
display_shapes = Simboli sui blocchi
display_colours_note = Rosso-verde e Blu-giallo sono per quei tipi di daltonismo. Con i simboli i colori non servono.
display_ghost = Pezzo fantasma
display_reduced_motion = Riduci animazioni
display_full_screen = Schermo intero
display_start_full_screen = Gioca a schermo intero

## Settings: online

servers_this_network_only = Invita solo su questa rete
servers_ask_router = Chiedi una porta al router
servers_note = Il resto serve per i tuoi server. I campi vuoti usano il valore predefinito.
servers_room = Server delle stanze
servers_room_example = wss://host
servers_relays = Relay
servers_relays_example = wss://host, o none
servers_ice = STUN e TURN
servers_ice_example = stun:host:porta, o none
servers_site = Sito per i link di invito
servers_site_example = https://host/percorso

## Settings: touch

touch_scheme = Gioca con
touch_buttons_note = Sei pulsanti, tre per pollice. Tienine premuto uno per ripeterlo, o fai scivolare il dito dall’uno all’altro.
touch_gestures_note = Trascina per spostare o far scendere il pezzo. Tocca un lato per ruotarlo. Scorri di scatto in giù per farlo cadere, in su per metterlo in riserva.
touch_left_handed = Pulsanti per mancini
touch_vibration = Vibrazione

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Sensibilità: { $name }
handling_delay = Ritardo (DAS)
handling_no_delay = Nessuno
handling_repeat = Ripetizione (ARR)
handling_instant = Istantanea
handling_soft_drop = Caduta lenta (SDF)
handling_infinite = Infinita
handling_cut = Pausa DAS (DCD)
handling_guard = Sicura caduta
handling_off = No
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F sta per frame, 60 al secondo. La pausa trattiene lo spostamento automatico dopo una rotazione o un nuovo pezzo. La sicura ignora una caduta rapida subito dopo che un pezzo si è fissato da solo.

## Settings: a well in which to try the controls

trial_try = Prova
trial_waiting = Scegli Prova per giocare qui
trial_touch = Qui non conta nulla
trial_gamepad = Usa il controller. Start per finire.
trial_keys = Usa i tuoi tasti. { $key } per finire.

## Read aloud by a screen reader during a game

spoken_go = Via!
spoken_level = Livello { $level }
spoken_result = Risultato: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Sinistra
purpose_right = Destra
purpose_soft_drop = Caduta lenta
purpose_hard_drop = Caduta rapida
purpose_clockwise = Ruota a destra
purpose_anticlockwise = Ruota a sinistra
purpose_half_turn = Ruota di 180°
purpose_hold = Riserva
purpose_aim = Mira
purpose_pause = Pausa
purpose_restart = Ricomincia
purpose_mute = Silenzia
purpose_full_screen = Schermo intero
purpose_undo = Annulla
purpose_hint = Consiglio

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Sinistra
key_right = Destra
key_up = Su
key_down = Giù
key_space = Spazio
key_enter = Invio
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = Maiusc sx
key_right_shift = Maiusc dx
key_left_control = Ctrl sx
key_right_control = Ctrl dx
key_left_alt = Alt sx
key_right_alt = Alt dx
key_left_super = Super sx
key_right_super = Super dx
key_insert = Ins
key_delete = Canc
key_home = Home
key_end = Fine
key_page_up = Pag su
key_page_down = Pag giù
key_pause = Pausa
key_menu = Menu
key_caps_lock = Bloc Maiusc
key_scroll_lock = Bloc Scorr
key_num_lock = Bloc Num
key_print_screen = Stamp
key_comma = Virgola
key_period = Punto
key_slash = Barra
key_semicolon = P. e virgola
key_quote = Apostrofo
key_minus = Meno
key_equal = Uguale
key_backslash = Backslash
key_backquote = Acc. grave
key_world = Extra { $number }
key_pad_digit = Num { $digit }
key_pad_enter = Num Invio
key_pad_point = Num .
key_pad_divide = Num /
key_pad_multiply = Num *
key_pad_subtract = Num -
key_pad_add = Num +
key_pad_equal = Num =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = Levetta su
pad_stick_down = Levetta giù
pad_stick_left = Levetta sx
pad_stick_right = Levetta dx

## The card of controls, before a first game and in How to play

controls_title = Comandi
controls_fill_a_row = Completa una linea per eliminarla.
controls_can_change = Puoi cambiare questi comandi in Opzioni.
controls_start = Inizia
controls_move = Sposta
controls_turn = Ruota
controls_drag_sideways = Trascina di lato
controls_tap_either_side = Tocca un lato
controls_drag_down = Trascina in giù
controls_flick_down = Scorri di scatto giù
controls_flick_up = Scorri di scatto su
controls_left_player = Sinistra
controls_right_player = Destra
controls_follow_layout = Su questo sistema i tasti seguono il layout della tastiera, quindi per le lettere ne serve uno latino.
controls_named_as_us = Finché non lo premi, un tasto ha il nome che ha sulla tastiera americana.

## Choosing keys and buttons

bindings_left_player = Giocatore di sinistra
bindings_right_player = Giocatore di destra
bindings_no_gamepad = Nessun controller trovato. Collegane uno e premi un pulsante.
bindings_reset = Ripristina
bindings_slot = { $purpose } { $number }
bindings_press_button = Premi un pulsante o attendi
bindings_press_key_or_wait = Premi un tasto o attendi
bindings_press_key_or_escape = Premi un tasto o Esc
bindings_replaces = Sostituirà { $key }. Premi proprio { $key } per rimuoverlo.
bindings_remove = Rimuovi
bindings_unusable = Questo tasto non si può usare.
bindings_taken =
    { $player ->
        [left] Il tasto { $key } è stato tolto all’azione «{ $purpose }» del giocatore di sinistra.
        [right] Il tasto { $key } è stato tolto all’azione «{ $purpose }» del giocatore di destra.
       *[other] Il tasto { $key } è stato tolto all’azione «{ $purpose }».
    }
bindings_last_taken =
    { $player ->
        [left] Il tasto { $key } è stato tolto all’azione «{ $purpose }» del giocatore di sinistra, che ora non ne ha.
        [right] Il tasto { $key } è stato tolto all’azione «{ $purpose }» del giocatore di destra, che ora non ne ha.
       *[other] Il tasto { $key } è stato tolto all’azione «{ $purpose }», che ora non ne ha.
    }
bindings_default_taken =
    { $player ->
        [left] Un tasto predefinito è stato tolto all’azione «{ $purpose }» del giocatore di sinistra.
        [right] Un tasto predefinito è stato tolto all’azione «{ $purpose }» del giocatore di destra.
       *[other] Un tasto predefinito è stato tolto all’azione «{ $purpose }».
    }
bindings_last_default_taken =
    { $player ->
        [left] Un tasto predefinito è stato tolto all’azione «{ $purpose }» del giocatore di sinistra, che ora non ne ha.
        [right] Un tasto predefinito è stato tolto all’azione «{ $purpose }» del giocatore di destra, che ora non ne ha.
       *[other] Un tasto predefinito è stato tolto all’azione «{ $purpose }», che ora non ne ha.
    }

## How to play

help_basics = Incastra le pietre che cadono. Una linea completa sparisce, e la partita finisce quando la pila arriva in cima. La sagoma mostra dove finirà il pezzo con una caduta rapida, e Riserva ne mette uno da parte per dopo.
help_big_clears = Grandi giocate
help_quad = Lascia libera una colonna: il pezzo lungo eliminerà quattro linee in una volta.
help_spin = Ruota una T dentro un buco in cui non potrebbe cadere: questo è un T-spin.
help_points = Punti
help_attack = Attacco
help_one_row = Una linea
help_two_rows = Due linee
help_three_rows = Tre linee
help_four_rows = Quattro: un quad
help_spin_single = T-spin singolo
help_spin_double = T-spin doppio
help_spin_triple = T-spin triplo
help_scoring = I punti si moltiplicano per il livello. Quad e T-spin di fila, senza eliminazioni minori in mezzo, sono back-to-back e valgono il 50% in più. Eliminare linee con ogni pezzo crea una combo, e svuotare il campo è un all clear.
help_versus = Versus
help_garbage = I due giocatori ricevono gli stessi pezzi. Il tuo attacco invia linee di spazzatura, che aspettano nell’indicatore accanto all’altro campo. Elimina linee per annullare quelle che aspettano te; vince chi resta in piedi.
help_garbage_amber = Ambra: è in arrivo.
help_garbage_red = Rosso: sale appena posi un pezzo senza eliminare linee.
help_battle_and_race = Mischia e Gara
help_aiming = Nella mischia il mirino indica il campo che riceverà il tuo prossimo attacco, e una freccia arancione ogni campo che mira a te. Tocca o clicca un campo per prenderlo di mira. La barra sotto il tuo, o il tasto Mira, alterna A turno, Vendetta, In testa e Più debole. In gara non c’è spazzatura: vince chi arriva prima al traguardo.

## The name field

name_field_label = Il tuo nome
name_field_hint = Quello che vedono gli altri

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Standard
palette_red_green = Rosso-verde
palette_blue_yellow = Blu-giallo
touch_scheme_buttons = Pulsanti
touch_scheme_gestures = Gesti
song_korobeiniki = Korobeiniki
song_ascent = Ascesa
song_snowfall = Nevicata
handling_preset_standard = Standard
handling_preset_quick = Rapida
handling_preset_instant = Istantanea

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, riga { $line }: { $fault }
settings_fault_in_browser = Opzioni salvate: { $fault }
settings_fault_in_browser_at_line = Opzioni salvate, riga { $line }: { $fault }
settings_fault_stops_saving = Nessuna opzione verrà salvata finché l’errore non sarà corretto.
settings_fault_is_ignored = La voce viene ignorata.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } deve essere true o false, non { $value }.
settings_fault_number = { $setting } deve essere un numero da { $least } a { $most }, non { $value }.
settings_fault_soft_drop = { $setting } deve essere un numero da { $least } a { $most } oppure "infinite", non { $value }.
settings_fault_text = { $setting } deve essere una sola riga di { $most } caratteri al massimo, non { $value }.
settings_fault_choice = { $setting } deve essere un valore tra { $choices }, non { $value }.
settings_fault_buttons = { $setting } deve contenere nomi di pulsanti, come "LB", non { $value }.
settings_fault_keys = { $setting } deve contenere nomi di tasti, come "Left Shift", non { $value }.
settings_fault_list = { $setting } deve essere un elenco di { $most } elementi al massimo, non { $value }.
settings_fault_handlings = { $setting } deve contenere al massimo { $most } righe come "guest-2 167 33 0 20 100", non { $value }.
settings_fault_unquotable = una tabella o una data
settings_fault_twice = { $setting } compare due volte.
settings_fault_version = { $setting } è { $value }, ma questa edizione di Cairnfall legge la versione { $version }.
settings_fault_section = { $setting } deve essere una sezione.
settings_fault_unknown = { $setting } non è un’opzione.
settings_fault_clash = { $setting } e { $other } usano entrambi { $key }; toglilo da uno dei due.
settings_fault_too_large = il contenuto supera { $size } KiB.
settings_fault_impostor = { $letter } (U+{ $code }) non è una virgoletta, uno spazio o un segno normale.
settings_fault_not_toml = non è TOML valido: { $detail }.
settings_fault_not_json = il contenuto non è JSON.
settings_fault_not_json_object = il contenuto non è un oggetto JSON.

## Files

file_not_read = Impossibile leggere { $file }: { $reason }.
file_not_saved = Impossibile salvare { $file }: { $reason }.
file_not_deleted = Impossibile eliminare { $file }: { $reason }.
file_reason_disk_full = il disco è pieno
file_reason_no_permission = permesso negato
file_reason_not_found = il file o la cartella non esiste
file_reason_read_only = l’unità è di sola lettura
file_reason_is_folder = è una cartella
file_reason_too_large = supera { $size } MiB
file_not_utf8 = { $file } non è un testo UTF-8. Salvalo in UTF-8.
file_no_home = Non c’è una cartella personale in cui salvare. Indicane una in CAIRNFALL_HOME.
file_dialog_open = Apri
file_dialog_save = Salva
file_dialog_missing = Questo desktop non ha una finestra per scegliere i file. Installa zenity o kdialog.
file_dialog_not_saved = Non salvato: hai annullato, o il nome contiene uno di questi segni: \ : * ? " < > |
file_saved_as = Salvato come { $file }

## Files and storage in a browser

browser_file_not_read = Impossibile leggere { $file }.
browser_asked_to_save = Al browser è stato chiesto di salvare { $file }
browser_storage_full = Impossibile salvare: la memoria del browser è piena.
browser_storage_forbidden = Questo browser non permette a Cairnfall di salvare nulla, quindi opzioni e record andranno persi.

## Play a friend

online_title = Sfida un amico
online_invite = Invita
online_invite_about = Un link per un amico o un gruppo, vicino o lontano
online_invite_about_nearby = Un link solo per questa rete, come nelle tue opzioni
online_have_invite = Hai un codice o un link?
online_join = Entra
online_join_about = Gioca con chi ti ha mandato un codice o un link
online_watch = Guarda
online_watch_about = Guarda giocare i tuoi amici
online_check = Test connessione

## Joining by a code or link

join_title = Raggiungi un amico
join_title_watching = Guarda una partita
join_field = Codice o link
join_field_hint = È sullo schermo dell’host

## Inviting

invite_scan = Inquadra per entrare
invite_use_code = Entra con il codice
invite_copy_code = Copia codice
invite_share = Condividi
invite_copied = Copiato. Mandalo ai tuoi amici.
invite_needs_the_game = Non c’è una pagina web da inviare, quindi anche il tuo amico deve avere il gioco e inserire questo codice in Entra.
invite_title = Invita amici
room_is_locked = La stanza è bloccata
invite_waiting_for_many = In attesa dei tuoi amici
invite_waiting_for_one = In attesa del tuo amico
invite_more_options = Altro
room_play_meanwhile = Intanto gioca
invite_other_version_came = Qualcuno ha provato a entrare con un’altra versione di Cairnfall; dovete avere la stessa.

## Connecting

connecting_title = Connessione
connecting_opening = Apertura della stanza.
connecting_looking = Ricerca dell’host.
connecting_found = Host trovato. In attesa che torni al gioco.
connecting_waiting_title = In attesa dell’host
connecting_waiting = Entrerai appena arriva.
room_stop_waiting = Non aspettare

## When a room or a match has ended

ended_cannot_host = Impossibile creare la stanza
ended_cannot_join = Impossibile entrare
ended_removed = Espulsione
ended_you_win = Hai vinto!
ended_room_closed = Stanza chiusa
ended_player_gone = Un giocatore è uscito
ended_disconnected = Connessione persa
ended_keep_open = Tieni aperta la stanza
room_stay = Resta
ended_new_room_about = Uno di voi può aprire una nuova stanza. Chi entra ritrova il suo punteggio.
ended_new_room = Apri una nuova stanza

## A room's menu

room_menu_title = La stanza
room_menu_no_pause = Il round va avanti senza di te: non c’è pausa.
room_menu_back_to_round = Torna al round
room_people = Persone
room_scores = Punteggi
room_controls = Comandi
room_play_alone = Gioca in singolo
room_end_match = Termina partita
room_stop_waiting_for_host = Non aspettare più l’host
room_leave = Esci
room_lock = Blocca: non entra più nessuno
room_invite_more = Invita altri
room_invite_more_about = Possono giocare in sedici e guardare in sedici. Si entra in qualsiasi momento, anche a metà round.
room_controls_about = Completa una linea per eliminarla. Eliminane due o più insieme per inviare spazzatura.

## Questions in a room

ask_name = Chi gioca?
ask_name_about = Tutti nella stanza vedranno il tuo nome. Puoi cambiarlo in Opzioni.
ask_name_skip = Salta
ask_end_match = Terminare la partita?
ask_end_match_about = Tutti tornano alla lobby. Il round in corso non conta.
ask_end_match_no = Continua
ask_end_match_yes = Termina
ask_leave = Vuoi uscire?
ask_leave_party_host = La stanza si chiude per tutti, e il codice e il link smettono di funzionare.
ask_leave_party_guest = Gli altri continuano a giocare. Se torni con il link, ritrovi il tuo punteggio.
ask_leave_forfeits = Online non c’è pausa. Se esci, perdi la partita a tavolino.
ask_leave_no_forfeit = Online non c’è pausa. Questa partita non conterà come sconfitta.
ask_leave_host = La stanza si chiude, e il codice e il link smettono di funzionare.
ask_leave_guest = Per tornare ti servirà il codice o il link.
ask_stop_waiting = Smettere di aspettare?
ask_stop_waiting_no = Aspetta
ask_stop_waiting_host = Il suo posto andrà a chi arriva dopo, e la partita in corso finirà senza vincitore.
ask_stop_waiting_free_seat = Libera il posto
ask_stop_waiting_guest = Il round in corso non conta. Potrai poi aprire una nuova stanza con gli stessi punteggi.

## News of a room

news_arrival = { $name } è qui.
news_arrival_title = { $name } è qui
news_departure = { $name } ha lasciato la stanza.
news_emote = { $name } dice: { $words }
news_round_starting = Il tuo round sta per iniziare
news_place_lost = La stanza non ti aspettava più, quindi riparti da zero.
news_no_winner = La partita è stata interrotta senza vincitore.
news_place_not_kept = Se il gioco si chiude, potresti perdere il posto in questa stanza.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Connessione buona
link_fair = Connessione media
link_poor = Connessione scarsa
link_ping = { $milliseconds } ms
link_loss = perdita { $percent }%
link_silent = Nessuna risposta
link_measuring = Misurazione in corso
link_grade_good = Buona
link_grade_fair = Media
link_grade_poor = Scarsa

## Connection check

check_title = Test della connessione
check_again = Ripeti il test
check_checking = Test in corso…
check_checking_about = Test dei relay e del router, come in una partita. Può durare fino a 15 secondi.
outlook_no_online_play = Qui non si può giocare online.
outlook_anyone_over_udp = Puoi giocare su internet con chiunque abbia una rete che consente UDP.
outlook_anyone = Puoi giocare su internet con chiunque.
outlook_most_people = Puoi giocare su internet con quasi tutti.
outlook_needs_turn = Per quasi tutte le partite su internet servirà un server TURN.
outlook_this_network_only = Puoi giocare solo su questa rete.
check_network = Questa rete
check_no_webrtc = WebRTC manca, è disattivato o non ha trovato una rete.
check_webrtc_works = WebRTC funziona.
check_server = Server
check_server_silent = Non risponde; controlla l’indirizzo.
check_server_answers = Risponde.
check_relays = Relay
check_relays_off = Disattivati.
check_relays_silent = Non ne funziona nessuno; impostane altri o controlla la connessione.
check_relays_work = In funzione: { $answered } su { $tried }; ne basta uno.
check_router = Router
check_router_opens_port = Apre una porta per il gioco, così ti raggiungono anche gli amici su rete mobile.
check_symmetric_nat = Cambia porta per ogni destinatario (NAT simmetrico), e questo impedisce quasi ogni connessione diretta.
check_stun_answers = STUN ha trovato il tuo indirizzo pubblico.
check_no_stun = Non è impostato un server STUN, quindi il tuo indirizzo pubblico è sconosciuto.
check_stun_silent = Nessun server STUN ha risposto; forse questa rete blocca UDP.
check_turn = Server TURN
check_turn_works = Farà da ponte quando non è possibile una connessione diretta.
check_udp_turn_fails = Non risponde o rifiuta le credenziali. Se UDP è bloccato, imposta un indirizzo turns: al suo posto.
check_turn_fails = Non risponde, rifiuta le credenziali o ha un certificato non attendibile.
check_no_turn = Non impostato. Serve quando non è possibile una connessione diretta.
check_publisher = Gestore del sito

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Nessuno ha aperto questa stanza; controlla il codice e che l’host abbia il gioco aperto.
failure_nobody_nearby = Nessuno ha aperto questa stanza su questa rete; controlla il codice o usa il link dell’host.
failure_room_full = La stanza è piena; riprova quando esce qualcuno.
failure_code_in_use = Esiste già una stanza con questo codice; scegline un altro.
failure_code_too_short = Una stanza su internet richiede un codice lungo, impossibile da indovinare; lascia che lo crei il gioco.
failure_other_version = L’host ha un’altra versione di Cairnfall; dovete avere la stessa.
failure_server_unreachable = Impossibile raggiungere il server { $address }; controlla che sia attivo e che tu sia sulla sua rete.
failure_server_busy = Il server è sovraccarico; riprova tra un minuto.
failure_no_server_here = Su questo sito non risponde nessun server, e un codice breve ne richiede uno; invita con un codice lungo.
failure_cannot_serve = Impossibile avviare un server su questo computer: { $detail }.
failure_no_relays = Non è impostato nessun relay per giocare su internet; indicane uno in Opzioni, Online.
failure_relays_unreachable = Nessun relay è raggiungibile; controlla la connessione a internet o impostane altri.
failure_relays_refused = I relay hanno rifiutato la partita; controlla l’ora di questo dispositivo o impostane altri.
failure_no_path = Vi siete trovati, ma le vostre reti non comunicano; usate entrambi un Wi-Fi di casa, meglio se lo stesso, o impostate un server TURN.
failure_strict_router_here = Vi siete trovati, ma le vostre reti non comunicano; quella restrittiva è la tua, quindi passa dai dati mobili a un Wi-Fi di casa.
failure_strict_router_there = Vi siete trovati, ma le vostre reti non comunicano; quella restrittiva è del tuo amico, quindi chiedigli di passare dai dati mobili a un Wi-Fi di casa.
failure_blocked_here = Vi siete trovati, ma le vostre reti non comunicano; la tua blocca i giochi, come in uffici e scuole, quindi passa a un Wi-Fi di casa.
failure_blocked_there = Vi siete trovati, ma le vostre reti non comunicano; quella del tuo amico blocca i giochi, come in uffici e scuole, quindi chiedigli di passare a un Wi-Fi di casa.
failure_kept_apart = Siete sulla stessa rete, ma i dispositivi non comunicano; uscite da Wi-Fi per ospiti e VPN, e consentite il gioco nel firewall.
failure_no_path_by_turn = Vi siete trovati, ma non riuscite a comunicare nemmeno con TURN; controlla indirizzo e credenziali del server TURN o prova un’altra rete.
failure_no_webrtc = Impossibile avviare WebRTC; controlla che il dispositivo sia in rete e, in un browser, che WebRTC sia presente e attivo.
failure_local_network_barred = Questa pagina non può raggiungere { $address } sulla tua rete; consentile di cercare dispositivi locali nelle impostazioni del sito del browser, o apri il gioco da quel server.
failure_only_this_machine = Questo link funziona solo su questo computer; per un amico, crea la stanza dall’indirizzo di rete del computer anziché da { $address }.
failure_cannot_resume = Questa stanza non si può riaprire; creane una nuova.

## A code or link that cannot be used

bad_invite_mistyped = Nel codice c’è un carattere sbagliato o mancante; confrontalo con lo schermo dell’host.
bad_invite_incomplete = Il link è incompleto o non è un invito; chiedi all’host di rimandarlo.
bad_invite_newer = L’invito è di una versione più recente di Cairnfall; aggiorna il gioco per usarlo.
bad_invite_too_long = È troppo lungo per essere un invito.
bad_code_empty = Il codice della stanza è vuoto.
bad_code_too_long = Il codice di una stanza ha al massimo 32 caratteri.
bad_code_character = Il codice di una stanza contiene solo lettere dalla A alla Z e cifre, non «{ $character }».
room_none_to_resume = Non c’è una stanza da riprendere: l’host l’ha lasciata di proposito o la tiene ancora aperta.
room_is_over = Questa stanza è chiusa, oppure è aperta in un’altra scheda.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Un indirizzo ha al massimo 300 caratteri.
bad_address_malformed = «{ $text }» non è un indirizzo come wss://example.org o ws://192.168.1.5:3536.
bad_options_too_many_relays = Si possono usare al massimo 8 relay.
bad_options_none_and_relays = "none" non può stare insieme a un relay.
bad_ice_malformed = Un server STUN o TURN si scrive stun:HOST:PORTA o turn:UTENTE:PASSWORD@HOST:PORTA.
bad_ice_no_login = Un server TURN richiede le credenziali, come in turn:UTENTE:PASSWORD@HOST:PORTA.
bad_ice_two_logins = Tutti i server TURN devono avere lo stesso nome utente e la stessa password.
bad_ice_none_and_some = "none" non può stare insieme a un server STUN o TURN.
bad_ice_too_much = Si possono usare al massimo 8 server STUN e TURN, di 500 caratteri ciascuno.
bad_ice_nothing_private = "private" nasconde le credenziali TURN ai tuoi ospiti, quindi va usato insieme a un server TURN.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = config.json viene ignorato. { $why }
config_logins_unusable = L’indirizzo per le credenziali TURN in config.json ha dato una risposta inutilizzabile. { $why }
config_logins_refused = L’indirizzo per le credenziali TURN in config.json ha risposto con l’errore { $status }.
config_logins_silent = L’indirizzo per le credenziali TURN in config.json non ha risposto.
config_unreadable = Impossibile leggerlo: { $detail }.
config_too_large = Il contenuto supera 16 KiB.
config_not_text = Il contenuto non è testo UTF-8.
config_not_json = Il contenuto non è JSON: { $detail }.
config_not_an_object = Il contenuto deve essere un oggetto, come { "{" }"site": "https://example.org"{ "}" }.
config_other_version = Il contenuto non è nella versione 1 del suo formato.
config_unknown_key = Il contenuto include "{ $key }", ma le chiavi sono site, server, relays e ice (per STUN e TURN).
config_value = In "{ $key }": { $why }
config_no_turn = Il contenuto non indica nessun server TURN con credenziali.
config_aside = Il contenuto non è JSON: la riga { $line } è un commento o delimita un blocco di codice.
config_not_one_address = Scrivi un solo indirizzo tra virgolette.
config_not_addresses = Scrivi un elenco di indirizzi tra virgolette.
config_bad_logins_address = Scrivi l’indirizzo per le credenziali come https://HOST/PERCORSO, in 1000 caratteri al massimo.
config_two_logins_addresses = Scrivi un solo indirizzo per le credenziali.
config_not_a_server = Scrivi ogni server tra virgolette o come oggetto con "urls".
config_bad_urls = Scrivi "urls" come stun:HOST:PORTA, o come turn:HOST:PORTA con "username" e "credential".

## Why a match or a room has ended

ending_left = Hai lasciato la stanza.
ending_opponent_forfeited = L’avversario è uscito, quindi la partita è tua.
ending_opponent_left = L’avversario è uscito.
ending_connection_lost_mid_round = Connessione persa. Il round non conta.
ending_connection_lost = Connessione persa.
ending_desync = I due giochi hanno perso la sincronia. Il round non conta.
ending_rejected = L’altro gioco non ha accettato i dati inviati da questo e ha chiuso la connessione.
ending_host_is_newer = L’host ha una versione più recente di Cairnfall. Aggiorna la tua e riprova.
ending_host_is_older = L’host ha una versione più vecchia di Cairnfall e deve aggiornarla.
ending_seat_taken = La stanza ha già due giocatori.
ending_too_many_spectators = Nella stanza non c’è posto per altri spettatori.
ending_no_answer = L’host non ha risposto. Forse ha il gioco chiuso o in background.
ending_host_left = L’host ha chiuso la stanza.
ending_cut_off = Un gioco non ha accettato i dati inviati dall’altro e ha chiuso la connessione.
ending_replaced = Un’altra scheda o finestra ha preso il tuo posto in questa stanza.
ending_kicked = L’host ha deciso di espellerti dalla stanza.
ending_locked = L’host ha bloccato la stanza. Chiedi di sbloccarla e riprova.
ending_room_full = La stanza ha già sedici giocatori.
ending_bad_peer =
    { $fault ->
        [unreadable] L’altro gioco ha inviato dati illeggibili, quindi è stato disconnesso.
        [too_large] L’altro gioco ha inviato qualcosa di troppo grande, quindi è stato disconnesso.
        [flood] L’altro gioco ha inviato troppi dati, quindi è stato disconnesso.
        [not_listening] L’altro gioco ha smesso di ricevere dati, quindi è stato disconnesso.
        [out_of_turn] L’altro gioco ha inviato un messaggio fuori turno, quindi è stato disconnesso.
        [wrong_reveal] L’altro gioco non ha rispettato il seed promesso, quindi è stato disconnesso.
        [invalid_rules] L’altro gioco ha chiesto regole che non esistono, quindi è stato disconnesso.
        [impossible_action] L’altro gioco ha inviato una mossa impossibile, quindi è stato disconnesso.
        [false_attack] L’altro gioco ha dichiarato un attacco errato, quindi è stato disconnesso.
        [ran_ahead] L’altro gioco è andato più avanti del consentito, quindi è stato disconnesso.
        [false_identity] L’altro gioco si è spacciato per qualcun altro, quindi è stato disconnesso.
        [false_past] L’altro gioco ha dichiarato mosse mai fatte qui, quindi è stato disconnesso.
       *[unknown] L’altro gioco ha violato le regole, quindi è stato disconnesso.
    }
ending_put_out =
    { $fault ->
        [unreadable] L’host ha rilevato che questo gioco ha inviato dati illeggibili e lo ha espulso.
        [too_large] L’host ha rilevato che questo gioco ha inviato qualcosa di troppo grande e lo ha espulso.
        [flood] L’host ha rilevato che questo gioco ha inviato troppi dati e lo ha espulso.
        [not_listening] L’host ha rilevato che questo gioco ha smesso di ricevere dati e lo ha espulso.
        [out_of_turn] L’host ha rilevato che questo gioco ha inviato un messaggio fuori turno e lo ha espulso.
        [wrong_reveal] L’host ha rilevato che questo gioco non ha rispettato il seed promesso e lo ha espulso.
        [invalid_rules] L’host ha rilevato che questo gioco ha chiesto regole che non esistono e lo ha espulso.
        [impossible_action] L’host ha rilevato che questo gioco ha inviato una mossa impossibile e lo ha espulso.
        [false_attack] L’host ha rilevato che questo gioco ha dichiarato un attacco errato e lo ha espulso.
        [ran_ahead] L’host ha rilevato che questo gioco è andato più avanti del consentito e lo ha espulso.
        [false_identity] L’host ha rilevato che questo gioco si è spacciato per qualcun altro e lo ha espulso.
        [false_past] L’host ha rilevato che questo gioco ha dichiarato mosse mai fatte qui e lo ha espulso.
       *[unknown] L’host ha rilevato che questo gioco ha violato le regole e lo ha espulso.
    }
news_put_out =
    { $fault ->
        [unreadable] Il gioco di { $name } ha inviato dati illeggibili, quindi è stato espulso.
        [too_large] Il gioco di { $name } ha inviato qualcosa di troppo grande, quindi è stato espulso.
        [flood] Il gioco di { $name } ha inviato troppi dati, quindi è stato espulso.
        [not_listening] Il gioco di { $name } ha smesso di ricevere dati, quindi è stato espulso.
        [out_of_turn] Il gioco di { $name } ha inviato un messaggio fuori turno, quindi è stato espulso.
        [wrong_reveal] Il gioco di { $name } non ha rispettato il seed promesso, quindi è stato espulso.
        [invalid_rules] Il gioco di { $name } ha chiesto regole che non esistono, quindi è stato espulso.
        [impossible_action] Il gioco di { $name } ha inviato una mossa impossibile, quindi è stato espulso.
        [false_attack] Il gioco di { $name } ha dichiarato un attacco errato, quindi è stato espulso.
        [ran_ahead] Il gioco di { $name } è andato più avanti del consentito, quindi è stato espulso.
        [false_identity] Il gioco di { $name } si è spacciato per qualcun altro, quindi è stato espulso.
        [false_past] Il gioco di { $name } ha dichiarato mosse mai fatte qui, quindi è stato espulso.
       *[unknown] Il gioco di { $name } ha violato le regole, quindi è stato espulso.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Selce
cpu_slate = Ardesia
cpu_basalt = Basalto
cpu_quartz = Quarzo
cpu_gneiss = Gneiss
cpu_chalk = Gesso
cpu_shale = Argillite
cpu_jasper = Diaspro
cpu_onyx = Onice
cpu_pumice = Pomice
cpu_agate = Agata
cpu_mica = Mica
cpu_marble = Marmo
cpu_schist = Scisto
cpu_tuff = Tufo
cpu_opal = Opale

## Games for several players, and their terms

match_duel = Duello
match_winner_stays = Chi vince resta
match_round_robin = Girone
match_knock_out = Eliminazione
terms_race_to =
    { $count ->
        [one] Gara a { $count } linea
       *[other] Gara a { $count } linee
    }
terms_first_to =
    { $count ->
        [one] a { $count } vittoria
       *[other] a { $count } vittorie
    }
terms_fill = CPU di livello { $level } fino a { $seats } posti
terms_evened_out = equilibrata
terms_teams = { $count } squadre
terms_people_against_cpus = Persone vs CPU
terms_goal = Traguardo
terms_even = Equilibra
terms_even_about = Dopo ogni round il gioco si fa un po’ più difficile per chi ha vinto e un po’ più facile per gli altri.
terms_cpus = CPU
terms_no_cpus = Nessuna
terms_teams_label = Squadre
terms_no_teams = Nessuna
terms_cpu_level = Livello
cpu_level_pebble = Sassolino
cpu_level_cobble = Ciottolo
cpu_level_flagstone = Lastra
cpu_level_boulder = Macigno
cpu_level_tor = Torrione
cpu_level_crag = Rupe
cpu_level_ridge = Crinale
cpu_level_glacier = Ghiacciaio
cpu_level_summit = Vetta
cpu_level_avalanche = Valanga
terms_rules = Regole
terms_previews_label = Anteprime
terms_half_turns = Giri di 180°
terms_first_to_label = Per vincere
count_wins =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
terms_handicap_of = Handicap: { $name }
terms_attack = Attacco
terms_starting_garbage = Spazzatura iniziale

## A room's rules

match_turns = A turni
match_duel_about = Uno contro uno. Gli altri possono guardare.
match_winner_stays_about = Due alla volta. Chi vince resta in campo.
match_round_robin_about = Due alla volta, finché tutti si sono sfidati.
match_knock_out_about = Due alla volta. Chi perde è fuori.
match_battle_about = Tutti insieme. Vince chi resta in piedi.
match_race_about = Tutti insieme. Vince chi arriva prima a { $rows } linee.
rules_garbage = Spazzatura
rules_garbage_delay = dopo { $seconds } s
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Sei nella squadra { $team }.
rules_own_handicap = Il tuo handicap: { $handicap }.
rules_guest = Ospite

## The lobby

lobby_take_turns = A turni
lobby_ready = Ci sono!
lobby_invite = Invita
lobby_controls = Comandi
lobby_scores = Punteggi
emotes_open = Frasi…
lobby_more = Altro
lobby_swap_records = Scambia record
lobby_swap_needs_name = Prima inserisci il tuo nome, così il tuo amico saprà di chi sono i record.
lobby_swap_failed = Impossibile offrire i tuoi record.
lobby_duel_privacy = La connessione è diretta, quindi l’altro giocatore conoscerà il tuo indirizzo IP.
lobby_party_privacy = Ogni ospite si collega direttamente all’host, quindi ciascuno dei due conosce l’indirizzo IP dell’altro.
lobby_one_more = Anche { $name } è qui per giocare.
lobby_many_more = Altre { $count } persone sono qui per giocare.
lobby_make_party = Gioca in gruppo
lobby_only_watch = Guarda soltanto
lobby_play_too = Gioca anche tu
lobby_most_watchers = Possono guardare al massimo in { $count }.
lobby_most_players = Possono giocare al massimo in { $count }.
swap_done = Record scambiati; nuovi nelle tue classifiche: { $count }.
swap_about = Scambiando i record, le partite migliori di ciascuno entrano nelle classifiche dell’altro.
swap_offered = I tuoi record vengono inviati solo se anche { $opponent } sceglie Scambia record.
swap_asked = { $opponent } propone di scambiare le partite migliori per le classifiche.
swap_under_way = Scambio dei record…
lobby_tally = Delle vostre partite, finora ne hai vinte { $won } e perse { $lost }.

## Who is ready

ready_take_seat = Prendi il posto
ready_new_rules = Nuove regole…
ready_take_back = Non ancora
match_start = Inizia
ready_watching_away = Stai guardando. In attesa di { $name }, che è assente.
ready_watching_nobody = Stai guardando, e l’host non ha un avversario.
ready_watching_duel = Sei dentro. Il Duello è per due, quindi guardi finché { $host } non sceglie di giocare in gruppo.
ready_watching = Stai guardando. La partita inizia quando i due giocatori sono pronti.
ready_place_kept = In attesa di { $name }, che è assente. Il suo posto resta riservato.
ready_when_both = Si inizia quando siete pronti entrambi.
ready_waiting_for = In attesa di { $name }…
ready_other = { $name } ha dato l’ok.
ready_starting = Si comincia…
ready_host_silent = In attesa di { $host }, l’host, che non risponde.
ready_host_away = In attesa di { $host }, che è assente.
ready_starting_in = Tutti pronti. Si inizia tra { $seconds }…
ready_only_cpus = Giocano solo le CPU.
ready_everyone = Tutti pronti.
ready_when_everyone = Si inizia quando tutti sono pronti.
ready_all_but_you = Manchi solo tu.
ready_some = Pronti: { $count } su { $all }.
ready_needs_players = Per questa modalità servono { $count } giocatori.
ready_no_cpus = Non ci sono CPU da sfidare.
ready_one_team = Sono tutti nella stessa squadra.

## The people in a room

roster_points = Punti della sessione
roster_playing = { $count } in gioco
roster_playing_locked = { $count } in gioco · bloccata
roster_watching =
    { $count ->
        [one] { $count } guarda
       *[other] { $count } guardano
    }
state_away = Assente
state_watching = Guarda
state_next = A seguire
state_ready = Tutto pronto
state_not_ready = Non ancora
tile_you = Tu
tile_host = Host
tile_attack = Attacco { $percent }%
tile_attack_and_garbage = Attacco { $percent }% · spazzatura iniziale: { $rows }
count_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
roster_title = Persone
person_state = Ora
person_link = Connessione all’host
person_points = Punti nella sessione
person_rounds_won = Round vinti
person_matches_won = Partite vinte
person_handicap = Handicap: { $handicap }
person_team = Squadra
person_remove = Espelli
person_remove_question = Espellere { $name }?
person_remove_detail = Uscirà dal round in corso e non potrà più entrare in questa stanza.
person_keep = Non espellere

## Things to say

emote_hello = Ciao!
emote_good_luck = Buona fortuna!
emote_nice = Grande!
emote_oops = Ops!
emote_good_game = Bella partita!
emote_one_more = Un’altra?
emotes_title = Di’ qualcosa
emotes_keys = Con i tasti da 1 a 6 puoi dirlo in qualsiasi momento.

## Along the top of a round

round_menu = Menu
match_leave = Esci
round_play_alone = Gioca in singolo
status_no_word = { $host } non risponde
status_attacks_wait = Gioca: gli attacchi aspettano
status_all_counts = Gioca: conta tutto
status_way_out = Puoi uscire dal menu
status_waiting_for_host = In attesa dell’host
status_says = dice { $name }
status_watching = Stai guardando
status_party_next = Poi { $host } può creare un gruppo
status_next_round = Giochi nel prossimo round
status_next = Poi tocca a te
status_ahead = { $count } in coda prima di te
status_queue_next = Poi entri in coda
status_next_tournament = Giochi nel prossimo torneo

## A round that waits

round_waiting_for = In attesa di { $name }
round_waiting_for_players = In attesa dei giocatori
round_catching_up = Sincronizzazione…
round_dialing = Ancora nessuna risposta. Nuovo tentativo.
round_link_down = Ha perso la connessione o ha il gioco in background.
round_forfeit_in = Perde questo turno tra { $seconds } s.
round_goes_on = Il round riprende al suo ritorno.
round_dropped_in = Il round viene annullato tra { $seconds } s.
round_terms = { $terms }. { $own }
round_sit_out = Salta round

## On and around the boards of a match

board_to_go = MANCANO
board_attack = ATTACCO
board_time = TEMPO
board_standing = { $count } in gara
board_hold_first = Usa Riserva
board_away = ASSENTE
board_out = FUORI
aim_tip_key = { $key } cambia bersaglio
aim_tip_click = Clicca un campo per prenderlo di mira
aim_tip_hold =
    Per mirare, tieni premuto
    un campo o la barra in basso
aim_tip_touch =
    Per mirare, tocca un campo
    o la barra in basso

## Who won

verdict_you = Hai vinto!
verdict_your_team = Avete vinto!
verdict_player = Vince { $name }
verdict_team = Vince team { $team }
verdict_you_round = Hai vinto il round
verdict_your_team_round = La tua squadra vince il round
verdict_player_round = { $name } vince il round
verdict_team_round = La squadra { $team } vince il round
verdict_you_match = Hai vinto la partita
verdict_your_team_match = La tua squadra vince la partita
verdict_player_match = { $name } vince la partita
verdict_team_match = La squadra { $team } vince la partita
verdict_you_tournament = Hai vinto il torneo
verdict_your_team_tournament = La tua squadra vince il torneo
verdict_player_tournament = { $name } vince il torneo
verdict_team_tournament = La squadra { $team } vince il torneo
verdict_draw = Pareggio
podium_team = Squadra { $team }
parting_left = { $name } ha lasciato la partita.
parting_lost = I giocatori hanno perso la connessione.
parting_match_goes_to = La partita va a { $name }.
parting_no_winner = La partita non ha un vincitore.

## After a round or a match

result_goes_on = La partita continua
result_not_counted = Questo round non conta.
result_stands = Il punteggio resta com’è, e la partita riprende al suo ritorno.
result_next_you = A seguire: tu contro { $name }.
result_next_pair = A seguire: { $first } contro { $second }.
result_waiting_for_players = In attesa che i giocatori tornino.
result_next_round_soon = Vince chi arriva a { $count }. Il prossimo round sta per iniziare.
result_continue = Continua
result_rules_changed = Le regole sono cambiate per la prossima partita.
result_see_rules = Vedi le nuove regole
result_party_again = Gioca ancora
result_lobby = Lobby
scores_evening = La sessione
scores_none_yet = Ancora nessun round valido. Ognuno dà un punto per ogni avversario che finisce dietro di te.
report_figures_of = Dati del
report_round = Round { $number }
report_pieces_a_second = Pezzi al secondo
report_attack_a_minute = Attacco al minuto
report_rows_of_attack = Linee di attacco
report_stack_height = ALTEZZA DELLA PILA
column_rows = LINEE
column_attack = ATTACCO
column_pieces_a_second = PPS
column_wins = VITTORIE
column_matches = PARTITE
column_rounds = ROUND
column_points = PUNTI
scores_has_left = Non è più qui

## A tournament's chart

chart_now = ORA
chart_next = POI
chart_won = V
chart_lost = P
chart_bye = passa

## Setting up a match on this device

setup_party = Mischia e Gara
setup_two_players = Due giocatori
setup_versus_cpu = Contro la CPU
setup_this_level = I tuoi risultati suggeriscono questo livello.
setup_other_level = I tuoi risultati suggeriscono il livello { $level }.
setup_levels_about = Il livello 1 è per i bambini, il 5 per chi si allena, il 10 quasi per nessuno.
setup_game = Modalità
setup_battle_about = Stessi pezzi per tutti. Elimina linee per attaccare. Vince chi resta in piedi.
setup_race_about = Stessi pezzi per tutti, senza spazzatura. Vince chi arriva prima al traguardo.
setup_people = Persone qui
setup_who = Chi gioca
setup_team_of = Squadra di { $name }
setup_keyboard_halves = Le due metà della tastiera
setup_battle_needs_three = Ne servono tre. Aggiungi una CPU.
setup_race_needs_two = Ne servono due. Aggiungi una CPU.
setup_one_team = C’è una sola squadra. Sposta qualcuno.
seat_name_and_handling = Nome e sensibilità
seat_gamepad = Controller { $pad }
seat_left_keys = Tasti a sinistra o controller { $pad }
seat_right_keys = Tasti a destra o controller { $pad }
seat_first_is_taken = { $name } occupa la prima postazione. Prima assegnala a qualcun altro.
seat_handling = Sensibilità
seat_handling_about = Le sue velocità di spostamento e caduta
seat_give_to = Dai questa postazione a
seat_guest = Un ospite
seat_someone_new = Nuova persona
seat_add = Gioca con questo nome
seat_names_about = Ogni nome ha i suoi record e la sua sensibilità su questo dispositivo.

## A match on this device

local_skip = Salta alla fine
local_skipping = Un attimo…
local_next_round = Prossimo round
local_watch = Guarda
local_cannot_resume = Quella partita non si giocava solo su questo dispositivo.

## What a screen reader says as a round goes on

round_news_countdown = Preparati.
round_news_running = Il round è iniziato.
round_news_out = Sei fuori.
round_news_over = Il round è finito.

## Players without a name of their own

nameless_player = Giocatore
nameless_player_numbered = Giocatore { $number }
nameless_guest = Ospite { $number }
cpu_name = CPU { $level }

## Records: the menu

records_title = Record
records_leaderboards = Classifiche
records_leaderboards_about = I dieci migliori di ogni modalità
records_replays = Replay
records_replays_about = Guarda, sfida o condividi ogni partita
records_head_to_head = Testa a testa
records_head_to_head_about = Il tuo bilancio contro ogni amico
records_open = Apri
records_open_about = Il link o il file di un amico, o un fumen per allenarti
people_title = Chi gioca?
records_export_all = Esporta tutto
records_import = Importa
records_may_forget = Il browser può cancellare ciò che conserva, come fa Safari dopo una settimana di assenza. Per sicurezza, installa il gioco nella schermata Home o usa Esporta tutto in Record.
records_show_more = Mostra altro

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Guarda
replay_share = Condividi
replay_top_ten = Top 10

## Opening a link, a file or a fumen

open_prompt = Un link o un fumen
open_paste = Incolla dagli appunti
open_hint = https://…#replay=… o v115@…
open_this = Apri
open_choose_file = Scegli un file
open_note = Il risultato di un amico entra nella tua classifica dopo essere stato riprodotto e verificato. Un fumen si apre come allenamento, da qualsiasi pagina.
open_leave_game_first = Prima esci dalla partita, poi riaprilo.

## A stored game in a few words

game_battle = Mischia
game_race = Gara
game_take_turns = A turni
game_versus = Versus
game_ornaments =
    { $size ->
        [small] Addobbi, piccolo
        [medium] Addobbi, medio
       *[large] Addobbi, grande
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Sprint di oggi
game_under_rule_set = { $game }, regole v{ $number }
game_two_players = { $first } vs { $second }
game_many_players = { $first }, { $second } e altri { $count }
game_place_of = { $place } su { $players }
game_player_won = Ha vinto { $name }
game_team_won = Ha vinto la squadra { $team }
game_player_won_by_forfeit = Ha vinto { $name } a tavolino
game_team_won_by_forfeit = Ha vinto la squadra { $team } a tavolino
game_rounds = { $count } round
game_moves =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
game_pieces =
    { $count ->
        [one] { $count } pezzo
       *[other] { $count } pezzi
    }
game_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
game_pieces_per_second = { $rate } pezzi/s
game_forfeit = A tavolino
game_no_winner = Nessun vincitore
game_joined_late = Ingresso in ritardo
game_unfinished = Incompleta
game_continued = Ripresa, fuori classifica

## Leaderboards

leaderboard_your_best = Il tuo record
leaderboard_best_of_each = Solo il record di ogni giocatore
leaderboard_place = { $place }º posto
leaderboard_empty = Finisci una partita e il primo posto sarà tuo.

## Head to head

rivalries_empty = Sfida un amico, online o su questo dispositivo, e qui comparirà il vostro bilancio.
rivalries_against_cpu = Contro la CPU
rivalries_between_others = Tra altri giocatori
rivalries_rounds = Round { $score }

## The list of replays

replays_all = Tutte le partite
replays_records = Record, per sempre
replays_parties = Di gruppo
replays_note = I record restano per sempre. Si conservano anche le tue ultime 100 partite e 20 di gruppo, e altrettanti tentativi e partite di amici.
replays_unreadable =
    { $count ->
        [one] Non in elenco: { $count } file salvato, danneggiato o di un Cairnfall più recente.
       *[other] Non in elenco: { $count } file salvati, danneggiati o di un Cairnfall più recente.
    }

## One recorded game

replay_title = Replay: { $game }
replay_race = Sfida
replay_share_link = Invia link
replay_save_file = Salva file
replay_delete = Elimina
replay_delete_question = Eliminare questa partita?
replay_delete_detail = Il replay sparirà per sempre, insieme al suo posto in classifica.
replay_keep = Tienila
replay_time = Tempo
replay_rows = Linee
replay_pieces_per_second = Pezzi al secondo
replay_finesse_faults = Errori di finesse
replay_moves = Mosse
replay_moves_simplified = semplificate per il link
replay_won_by = Vincitore
replay_team = Squadra { $team }
replay_nobody = nessuno
replay_rounds = Round
replay_goal = Traguardo
replay_handicaps = Handicap
replay_handicaps_even = equilibrati
replay_attack = Attacco
standings_played = Round giocati: { $played } su { $count }
standings_attack = ATTACCO
standings_points = PUNTI
standings_wins = VITTORIE

## Sharing a game

share_ask_name = Chi ha giocato?
share_without_name = Condividi senza nome
share_too_long = La partita è troppo lunga per un link, quindi viene inviata come file.
share_link_copied = Link copiato.
share_text_copied = Copiato. Un amico può incollarlo in Cairnfall per guardare o sfidare la partita.
share_simplified = Per accorciarlo, le mosse tra una caduta e l’altra sono state semplificate.

## The replay viewer

viewer_score = PUNTI
viewer_rows = LINEE
viewer_pieces_per_second = PEZZI/S
viewer_round = Round
viewer_round_of = { $round } di { $rounds }
viewer_follow = Segui
viewer_everyone = Tutti
viewer_more_title = Questo replay
viewer_round_number = Round { $round }
viewer_previous_piece = Pezzo precedente
viewer_pause = Pausa
viewer_play = Riproduci
viewer_next_piece = Pezzo successivo
viewer_speed = Velocità
viewer_times = { $speed }×
viewer_more = Altro
viewer_take_over = Gioca da qui
viewer_copy_fumen = Copia posizione come fumen
viewer_fumen_copied = Fumen copiato.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Scegli un campo per seguirlo con il coach.
coach_better_with_hold = In rosso la mossa giocata. Meglio: Riserva, poi quella verde.
coach_better = In rosso la mossa giocata. Quella verde è migliore.
coach_reading = Il coach analizza la partita: { $percent }%
coach_none_found = Il coach non ha trovato errori gravi.
coach_costliest = Coach: gli errori più gravi
coach_costly_move = Errore { $rank }

## The pages of a fumen

fumen_page = Pagina { $page } di { $pages }
fumen_practise = Allenati da qui
fumen_no_room = Non c’è posto per un pezzo

## Who is playing, of those who share a device

people_rename_note = Se cambi nome, conservi i record e le partite incomplete.
people_someone_else = Un’altra persona
people_someone_new = Nuova persona
people_take_name = Prendi questo nome e le sue partite
people_earlier_names = Altri nomi nelle tue partite passate
people_add = Gioca con questo nome
people_remove_from_device = Rimuovi { $name } da questo dispositivo
people_remove_question = Rimuovere { $name }?
people_remove_detail = I suoi risultati restano in classifica, ma qui nessuno potrà più giocare a suo nome e le sue partite incomplete verranno chiuse.
people_keep = Non rimuovere
people_remove = Rimuovi

## Importing a file of records

import_added = Aggiunte
import_already_here = Già presenti
import_too_old = Troppo vecchie
import_stop = Interrompi
import_people = Ora qui si può giocare come { $names }.
import_left_out =
    { $count ->
        [one] { $count } elemento escluso.
       *[other] { $count } elementi esclusi.
    }
import_broke_off = Ciò che è stato aggiunto resta; importa di nuovo il file per il resto.

## Games that were left unfinished

unfinished_title = Partita incompleta: { $game }
unfinished_new_game = Nuova partita
unfinished_new_game_cost = Una nuova partita chiude questa.
unfinished_give_up = Abbandona
unfinished_give_up_cost = Una partita abbandonata non si può continuare.
unfinished_race = gara
unfinished_went_on = Questa partita è proseguita in un’altra finestra. Eccola com’è ora.
unfinished_this_ended = Questa partita è stata terminata in un’altra finestra.
unfinished_that_ended = Quella partita è stata terminata in un’altra finestra.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] Link del replay
        [records] File dei record
        [unfinished] Partita incompleta
        [result] Risultato della partita
        [person] Profilo
       *[replay] Replay
    }
unopened_empty = { unopened_subject }: non contiene dati.
unopened_foreign = { unopened_subject }: il formato non è quello che Cairnfall si aspetta.
unopened_cut = { unopened_subject }: i dati sono incompleti; manca la fine.
unopened_altered = { unopened_subject }: i dati sono alterati o danneggiati; il checksum non corrisponde.
unopened_newer_format = { unopened_subject }: viene da un Cairnfall più recente (formato { $version }); aggiorna il gioco.
unopened_newer_rules = { unopened_subject }: viene da un Cairnfall più recente (regole v{ $version }); aggiorna il gioco.
unopened_oversized = { unopened_subject }: è troppo grande; il limite è { $mebibytes } MiB.
unopened_too_long = { unopened_subject }: contiene più mosse di quante se ne possano verificare.
unopened_malformed = { unopened_subject }: i dati sono alterati e non hanno senso.
unopened_impossible_move = { unopened_subject }: i dati sono alterati; la mossa al frame { $tick } è impossibile.
unopened_false_ledger = { unopened_subject }: i dati sono alterati; riportano un attacco mai avvenuto.
unopened_false_author = { unopened_subject }: i dati sono alterati; la firma non è del giocatore indicato.
unopened_false_result = { unopened_subject }: i dati sono alterati; le mosse non danno il risultato dichiarato.
unopened_gone = Quel replay non è più su questo dispositivo.

## Why a fumen cannot be opened

fumen_missing = Qui non c’è un fumen: un fumen inizia con v115@.
fumen_version = Questo fumen è della versione { $version }; aprilo in un editor di fumen e ricopialo come v115.
fumen_character = Questo fumen contiene «{ $character }», un carattere non valido.
fumen_cut = Questo fumen è incompleto o è seguito da altro testo.
fumen_damaged = Questo fumen è danneggiato: il numero di caselle non torna.
fumen_piece_outside = Questo fumen è danneggiato: il pezzo a pagina { $page } è fuori dal campo.
fumen_too_long = Questo fumen è troppo lungo: il limite è { $mebibytes } MiB.
fumen_too_many_pages = Questo fumen ha più di { $pages } pagine.

## Names that only a screen reader says

corner_mute = Silenzia
corner_full_screen = Schermo intero
reader_choice = Scelta

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting =
    { $count ->
        [one] { $game }, { $progress } e ancora { $count } partita
       *[other] { $game }, { $progress } e ancora { $count } partite
    }
door_room_about = Il tuo posto ti aspetta
door_lessons = Fai una lezione
door_lessons_about = Brevi sfide, pietra su pietra
door_training = Palestra
door_friend = Lancia una sfida
door_friend_about = Basta un link a un amico

## How a result compares with the player's past. Each is one short line.

door_no_rows = Nessuna linea. Riempine una da parete a parete.
door_first = Il tuo primo risultato. Ora prova a batterlo.
door_best_by_time = Record migliorato di { $seconds } s
door_best_by_points =
    { $count ->
        [one] Record migliorato di { $count } punto
       *[other] Record migliorato di { $count } punti
    }
door_short_by_time = A { $seconds } s dal tuo record
door_short_by_points =
    { $count ->
        [one] A { $count } punto dal tuo record
       *[other] A { $count } punti dal tuo record
    }
door_level_with_best = Record eguagliato
door_better_than = Meglio di { $percent } tue partite su 100
door_usual = Di solito { $mark }
door_best = Record { $mark }
door_old_best = Ex record { $mark }

## The keys to the chart of a game

door_key_height = Altezza pila
door_key_attack = Attacco
door_key_score = Punti
door_key_life_lost = Vita persa
door_chart_of_game =
    { $count ->
        [one] Grafico della partita. La pila è arrivata a { $count } linea.
       *[other] Grafico della partita. La pila è arrivata a { $count } linee.
    }
door_chart_of_ornaments = Grafico del punteggio, mossa per mossa.
door_details = Dettagli

## The map of lessons: a path that climbs past a cairn for each

map_title = Lezioni
map_stars = Stelle: { $count } su { $total }
map_lesson = Lezione { $number }: { $title }
map_next = Prossima lezione
map_return = Torna alla mappa
map_deck_about = I tuoi errori più gravi, da riprovare

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Primi passi
lesson_gap = Riempi il vuoto
lesson_gap_tip = Porta ogni pezzo sopra la sua sagoma e fallo cadere. Una linea completa sparisce.
lesson_turn = Ruota e incastra
lesson_turn_tip = Ruota ogni pezzo finché combacia con un vuoto, poi fallo cadere.
lesson_both_ways = Nei due sensi
lesson_both_ways_tip = I pezzi ruotano nei due sensi. Una rotazione a sinistra ne vale tre a destra.
lesson_hold = Tienilo per dopo
lesson_hold_tip = La S non entra ancora. Mettila in riserva e gioca prima la O.
lesson_double = Due in un colpo
lesson_double_tip = Due pezzi uguali possono formare un blocco. Elimina le due linee insieme.
lesson_chapter_stacking = Impilare in piano
lesson_level = Resta in piano
lesson_level_tip = Stendi i pezzi uno accanto all’altro. Non coprire mai una casella vuota.
lesson_steps = Usa i gradini
lesson_steps_tip = S e Z lasciano buchi sul piano. Appoggiale su un gradino.
lesson_ahead = Guarda avanti
lesson_ahead_tip = Guarda i prossimi pezzi e lascia un gradino per la S e la Z.
lesson_low = Tienila bassa
lesson_low_tip = Ora i pezzi cadono da soli. Riempi prima i punti più bassi.
lesson_chapter_wells = Quad
lesson_quad = Primo quad
lesson_quad_tip = Riempi tutte le colonne tranne una, poi infilaci la I.
lesson_save = Conserva la I
lesson_save_tip = Tieni la I in riserva finché non sono pronte quattro linee.
lesson_lid = Togli il coperchio
lesson_lid_tip = La colonna libera è coperta. Elimina prima le linee sopra.
lesson_well = Prepara un quad
lesson_well_tip = Impila nove colonne in piano e lascia libera l’ultima per una I.
lesson_chapter_digging = Scavare
lesson_holes = Buco dopo buco
lesson_holes_tip = Elimina le macerie partendo dall’alto. Ogni linea scopre il buco successivo.
lesson_lean = Evita il buco
lesson_lean_tip = Ruota ogni pezzo in modo che ciò che ne resta non copra il buco successivo.
lesson_buried = Buco sepolto
lesson_buried_tip = Elimina le linee che coprono il buco, poi scava.
lesson_deep = Scava a fondo
lesson_deep_tip = Prima di posare un pezzo, trova il buco successivo e lascialo libero.
lesson_chapter_tucks = Incastri e spin
lesson_slide = Scivola sotto
lesson_slide_tip = Scendi fino in fondo con la caduta lenta, poi scivola sotto il tetto.
lesson_ledge = Sotto la sporgenza
lesson_ledge_tip = Cala la J con la caduta lenta, poi infila la coda sotto la sporgenza.
lesson_s_spin = S-spin
lesson_s_spin_tip = Metti in piedi la S, calala nel vuoto con la caduta lenta e ruotala ancora.
lesson_z_spin = Z-spin
lesson_z_spin_tip = Posa prima la O. Poi metti in piedi la Z, calala con la caduta lenta e ruotala nel vuoto.
lesson_j_spin = J-spin
lesson_j_spin_tip = La J non può cadere in questo vuoto. Calala in piedi con la caduta lenta, poi ruotala dentro.
lesson_chapter_finesse = Finesse
lesson_wall = Fino alla parete
lesson_wall_tip = Tieni premuta una direzione per arrivare alla parete in una mossa.
lesson_tap_back = Un passo indietro
lesson_tap_back_tip = Per posare vicino a una parete, raggiungila e poi torna indietro di un tocco.
lesson_wall_turn = Parete, poi ruota
lesson_wall_turn_tip = Ruota prima di spostarti per finire contro la parete. Ruota alla parete per finire un po’ più in là.
lesson_chapter_t_spins = T-spin
lesson_t_mini = Mini T-spin
lesson_t_mini_tip = Stendi la L a destra. Cala la T lungo la parete sinistra con la caduta lenta, poi ruotala nel vuoto.
lesson_t_single = T-spin singolo
lesson_t_single_tip = Cala la T in piedi nella nicchia con la caduta lenta, poi ruotala sotto il tetto.
lesson_t_double = T-spin doppio
lesson_t_double_tip = Ruota la T nella nicchia con la punta in giù. La rotazione dev’essere l’ultima mossa.
lesson_t_roof = Costruisci il tetto
lesson_t_roof_tip = A una nicchia serve un tetto su un angolo. Fallo con la S.
lesson_t_triple = T-spin triplo
lesson_t_triple_tip = Infila la T distesa sotto il tetto, poi ruotala: scatterà giù nella nicchia.
lesson_t_hook = Costruisci il gancio
lesson_t_hook_tip = Riempi le sagome per creare una nicchia alta con il tetto, poi ruotaci dentro la T.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Due quad
lesson_two_quads_tip = Fai due quad senza eliminazioni minori in mezzo.
lesson_mix = Spin, poi quad
lesson_mix_tip = T-spin e quad formano un’unica catena. Fai un T-spin per aprire la strada alla I.
lesson_link = Piccolo anello
lesson_link_tip = Anche un mini T-spin tiene viva la catena. Fanne uno tra i due quad.
lesson_same_roof = Catena di tre
lesson_same_roof_tip = Fai due T-spin doppi, poi un quad. Non eliminare altro in mezzo.
lesson_chapter_combos = Combo
lesson_stairs = Prima combo
lesson_stairs_tip = Elimina una linea con ogni pezzo per fare una combo.
lesson_two_wide = Due colonne
lesson_two_wide_tip = In un vuoto stretto quasi ogni pezzo elimina una linea. Continua la combo.
lesson_four_wide = Quattro colonne
lesson_four_wide_tip = Ogni pezzo riempie una linea di questo vuoto. Lascia una forma adatta al prossimo.
lesson_long_combo = Combo lunga
lesson_long_combo_tip = Pensa due pezzi avanti e usa la riserva quando uno non entra.
lesson_chapter_defence = Difesa
lesson_cancel = Para il colpo
lesson_cancel_tip = Arriva spazzatura. Attacca prima che salga per annullarla.
lesson_stall = Prendi tempo
lesson_stall_tip = La spazzatura aspetta finché ogni pezzo elimina una linea. Continua fino all’arrivo della I.
lesson_timing = Aspetta il momento
lesson_timing_tip = Conserva il T-spin finché la spazzatura non è in arrivo.
lesson_return = Rispediscila
lesson_return_tip = Lascia salire la spazzatura, tieni libero il buco ed eliminala con la I.
lesson_chapter_perfect_clears = All clear
lesson_empty = Piazza pulita
lesson_empty_tip = Incastra i tre pezzi nelle due linee per svuotare il campo.
lesson_five = Cinque pezzi
lesson_five_tip = Cinque pezzi riempiono due linee esatte. Tienili tutti distesi.
lesson_four_rows = Quattro linee
lesson_four_rows_tip = Resta entro quattro linee. Un pezzo avanza, quindi usa la riserva.
lesson_chapter_openers = Aperture
lesson_tki = Apertura TKI
lesson_tki_tip = Stendi la I e metti la T in riserva. Riempi le sagome, poi fai un T-spin doppio.
lesson_dt = Cannone DT
lesson_dt_tip = Riempi le sagome. Fai un T-spin doppio con una T e uno triplo con la successiva.
lesson_pc_opener = Inizio perfetto
lesson_pc_opener_tip = Riempi le sagome, poi chiudi il vuoto in mezzo per svuotare il campo.
lesson_wide_start = Apertura 4-wide
lesson_wide_start_tip = Costruisci la torre, poi elimina una linea con ogni pezzo nel vuoto accanto.

## Challenges: a position, a few pieces and a goal

challenge_title = Sfida
challenge_goal_rows =
    { $count ->
        [one] Elimina { $count } linea
       *[other] Elimina { $count } linee
    }
challenge_goal_garbage =
    { $count ->
        [one] Elimina { $count } linea di macerie
       *[other] Elimina { $count } linee di macerie
    }
challenge_goal_perfect = Svuota il campo
challenge_goal_clear =
    { $rows ->
        [1] Fai un singolo
        [2] Fai un doppio
        [3] Fai un triplo
       *[other] Fai un quad
    }
challenge_goal_spin =
    { $rows ->
        [1] Fai un T-spin singolo
        [2] Fai un T-spin doppio
        [3] Fai un T-spin triplo
       *[other] Elimina linee con un T-spin
    }
challenge_goal_mini =
    { $rows ->
        [1] Fai un mini T-spin singolo
        [2] Fai un mini T-spin doppio
       *[other] Elimina linee con un mini T-spin
    }
challenge_goal_combo = Arriva a combo ×{ $count }
challenge_goal_back_to_back =
    { $count ->
        [one] Fai { $count } back-to-back
       *[other] Concatena { $count } back-to-back
    }
challenge_goal_cancel =
    { $count ->
        [one] Annulla { $count } linea di spazzatura
       *[other] Annulla { $count } linee di spazzatura
    }
challenge_goal_outlines = Riempi le sagome
challenge_goal_place = Posa tutti i pezzi
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Niente buchi
challenge_no_faults = Niente errori di finesse
challenge_height = Altezza massima: { $count }
challenge_left = RESTANO
challenge_done = Fatto!
challenge_failed = Non ancora
challenge_topped_out = La pila è arrivata in cima.
challenge_out_of_pieces = I pezzi sono finiti.
challenge_out_of_time = Il tempo è scaduto.
challenge_out_of_reach = I pezzi rimasti non bastano per l’obiettivo.
challenge_off_outline = Non combacia con le sagome.
challenge_hole = È rimasto un buco.
challenge_too_high = La pila è troppo alta.
challenge_fault = Bastavano meno tocchi.
challenge_stars = Stelle: { $count } su 3
challenge_star_no_undo = Per la prossima stella, non annullare mosse.
challenge_star_finesse = Per la prossima stella, posa ogni pezzo con il minimo di tocchi.
challenge_star_no_hold = Per la prossima stella, non usare la riserva.
challenge_star_pieces =
    { $count ->
        [one] Per la prossima stella, usa solo { $count } pezzo.
       *[other] Per la prossima stella, usa al massimo { $count } pezzi.
    }
challenge_star_seconds = Per la prossima stella, finisci entro { $count } s.
challenge_star_attack = Per la prossima stella, porta l’attacco a { $count }.
challenge_retry = Riprova
challenge_show = Mostrami
challenge_showing = Dimostrazione
challenge_left_wall = Tutto a sinistra
challenge_right_wall = Tutto a destra
challenge_preparing = Preparazione…
challenge_unsolved = Questa sfida non include una soluzione.
challenge_link_cut = Il link di questa sfida è incompleto: manca la fine.
challenge_link_damaged = Il link di questa sfida è stato modificato o danneggiato.
challenge_link_newer = Questa sfida viene da un Cairnfall più recente: aggiorna per aprirla.
challenge_link_long = È troppo lungo per essere il link di una sfida.
challenge_no_pieces = Questa sfida non ha pezzi.
challenge_full_row = Questa sfida ha una linea già completa.
challenge_no_room = Questa sfida non lascia spazio al primo pezzo.
challenge_no_outlines = Questa sfida non ha sagome da riempire.
challenge_impossible = I pezzi di questa sfida non bastano per l’obiettivo.

## The editor of challenges

editor_title = Editor
editor_about = Crea una sfida e mandala a un amico
editor_paint = Disegna
editor_pieces = Pezzi
editor_goal = Meta
editor_send = Invia
editor_edit = Modifica
editor_erase = Gomma
editor_chosen = { $name }, in uso
editor_outline = Sagoma
editor_use_keys = Disegna con tasti o controller
editor_keys_note = Muoviti con le frecce, disegna con Invio o A, esci con Esc o B.
editor_cell = Colonna { $column }, linea { $row }: { $content }
editor_outline_of = Sagoma, { $content }
editor_empty = Vuota
editor_play = Giocala
editor_queue = Pezzi, in ordine
editor_not_a_piece = «{ $letter }» non è un pezzo. Usa I, O, T, S, Z, J e L.
editor_too_many =
    { $count ->
        [one] Conta solo { $count } pezzo.
       *[other] Contano solo i primi { $count } pezzi.
    }
editor_remove_piece = Togli l’ultimo pezzo
editor_held = Già in riserva
editor_gravity = Gravità
editor_none = No
editor_attack = Attacco { $number }
editor_add_attack = Aggiungi spazzatura in arrivo
editor_remove = Rimuovi
editor_rows = Linee
editor_hole = Buco in colonna
editor_after = Dopo il pezzo
editor_count = Quantità
editor_limits = Limiti
editor_seconds = Secondi
editor_height = Altezza
editor_name = Titolo
editor_name_hint = Facoltativo
editor_solved = La tua soluzione è inclusa come dimostrazione.
editor_unsolved = Risolvila tu, e chi la riceve avrà una dimostrazione.
editor_copied = Copiata. Un amico può incollarla in Cairnfall per giocare.
editor_paste = Incolla un fumen
editor_clear = Cancella tutto
editor_ask_clear = Cancellare questa sfida?
editor_clear_warning = Perderai caselle, pezzi, obiettivo e soluzione.

## The first minute: a newcomer learns the controls by playing

first_title = Impara a giocare
first_about = Un minuto, un passo alla volta
first_step = Passo { $step } di { $steps }
first_gestures_step = Gesti: passo { $step } di { $steps }
first_move_keys = Premi { $left } o { $right } per portare il pezzo sopra i puntini.
first_turn_keys = Premi { $key } per ruotarlo finché combacia con i puntini.
first_drop_keys = Premi { $key } per farlo cadere.
first_hold_keys = Questo non entra. Premi { $key } per metterlo in riserva.
first_move_buttons = Tocca il pulsante acceso per portare il pezzo sopra i puntini.
first_turn_buttons = Tocca il pulsante acceso per ruotarlo finché combacia con i puntini.
first_drop_buttons = Tocca il pulsante acceso per farlo cadere.
first_hold_buttons = Questo non entra. Tocca il pulsante acceso per metterlo in riserva.
first_move_gestures = Trascina di lato per portare il pezzo sopra i puntini.
first_turn_gestures = Tocca lo schermo per ruotarlo finché combacia con i puntini.
first_drop_gestures = Scorri di scatto in giù per farlo cadere.
first_hold_gestures = Questo non entra. Scorri di scatto in su per metterlo in riserva.
first_unbound = Manca un comando per «{ $control }». Scegli un tasto o un pulsante in Opzioni.
first_again = Quasi! Ancora una volta.
first_skip = Salta
first_gestures_title = Ora prova i gesti
first_gestures_about = Puoi giocare anche senza pulsanti, trascinando e scorrendo.
first_gestures_try = Prova i gesti
first_keep_buttons = Tieni i pulsanti
first_choose = Cosa preferisci?
first_done = Tutto pronto
first_done_about = In partita i pezzi cadono da soli. Elimina le linee e non far arrivare la pila in cima.

## Drills: exercises without end

drills_title = Esercizi
drills_about = Esercizi infiniti e un puzzle al giorno
drills_finesse = Finesse
drills_finesse_about = Copri i puntini con il minimo di tocchi
drills_four_wide = 4-wide
drills_four_wide_about = Elimina una linea con ogni pezzo
drills_slots = Nicchie T-spin
drills_slots_about = Singoli, poi doppi, poi tripli
drills_perfect = All clear
drills_perfect_about = Svuota il campo. C’è sempre un modo
drills_streak = SERIE
drills_streak_is = Serie: { $count }
drills_best = Record: { $count }
drills_fewest = Minimo di tocchi: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Nessuna linea eliminata.
drills_dead_end = Da lì nessuno dei due pezzi può eliminare una linea.
drills_excused = Serviva una rotazione a sinistra. Eccone un altro.
drills_another = Un altro
drills_daily = Puzzle del giorno
drills_daily_about = Un all clear, oggi uguale per tutti
drills_daily_of = Puzzle del giorno { $date }
drills_try = PROVA
drills_days = GIORNI
drills_solved = Risolto
drills_solved_in =
    { $count ->
        [one] Risolto in { $count } tentativo.
       *[other] Risolto in { $count } tentativi.
    }
drills_days_in_a_row =
    { $count ->
        [one] La tua serie è di { $count } giorno.
       *[other] La tua serie è di { $count } giorni.
    }
drills_next_in =
    { $count ->
        [one] Il prossimo puzzle arriva entro { $count } ora.
       *[other] Il prossimo puzzle arriva entro { $count } ore.
    }
drills_new_day = È uscito un nuovo puzzle. Questo vale ancora per il suo giorno.
drills_today = Puzzle di oggi
drills_share = Condividi il puzzle
finder_all_clear_in = ALL CLEAR TRA { $count }
finder_spoken_all_clear =
    { $count ->
        [one] Il consiglio porta a un all clear con questo pezzo.
       *[other] Il consiglio porta a un all clear in { $count } pezzi.
    }

## The coach, in the replay viewer

coach_for_attack = Conta l’attacco.
coach_for_points = Contano i punti.
coach_for_rows = Conta usare meno pezzi e tocchi.
coach_for_garbage = Conta scavare con meno pezzi.
coach_cost_attack =
    { $count ->
        [one] È costata circa { $count } linea di attacco.
       *[other] È costata circa { $count } linee di attacco.
    }
coach_cost_pieces =
    { $count ->
        [one] È costata circa { $count } pezzo.
       *[other] È costata circa { $count } pezzi.
    }
coach_cost_points = È costata circa { $points } punti.
coach_key_height = Altezza { $height }
coach_key_attack = Attacco { $attack }
coach_key_faults = Errori { $faults }

## Puzzles made from the player's own costly moves

deck_title = I tuoi puzzle
deck_from = La tua partita: { $mode }
deck_prompt = Trova una mossa migliore di quella che hai fatto qui.
deck_left = PUZZLE
deck_best = È la mossa del coach.
deck_as_good = Vale quanto la mossa del coach.
deck_repeated = È la mossa che hai fatto in partita.
deck_worse = Il coach ha una mossa migliore.
deck_next = Prossimo puzzle
deck_all_done = Per ora è tutto.
deck_comes_back = Questo torna
deck_next_due = Prossimo puzzle
deck_in_minutes =
    { $count ->
        [one] tra { $count } minuto
       *[other] tra { $count } minuti
    }
deck_in_hours =
    { $count ->
        [one] tra { $count } ora
       *[other] tra { $count } ore
    }
deck_in_days =
    { $count ->
        [one] tra { $count } giorno
       *[other] tra { $count } giorni
    }
deck_retired = Questo puzzle non tornerà più.
deck_due = Hai { $count } puzzle da fare.
deck_reading = Il coach analizza le tue partite…
deck_empty = Ancora nessun puzzle. Fai una partita!
deck_all_solved = Li hai imparati tutti.
deck_how = Dopo ogni partita, tranne in Zen e Allenamento, il coach sceglie gli errori più gravi e li mette qui per farti riprovare.
deck_rules =
    { $count ->
        [one] Un puzzle torna a intervalli sempre più lunghi, finché non lo risolvi { $count } volta di fila.
       *[other] Un puzzle torna a intervalli sempre più lunghi, finché non lo risolvi { $count } volte di fila.
    }
deck_learning = Da imparare
deck_solved = Imparati

## Progress: charts of a player's past games

progress_title = Progressi
progress_about = Record e ritmo, settimana per settimana
progress_person = Giocatore
progress_mode = Modalità
progress_empty = Ancora nessuna partita. Fanne una e qui troverai i suoi dati.
progress_one_game = Fai un’altra partita e compariranno i grafici.
progress_reading = Lettura delle tue partite…
progress_adding = Aggiunta delle partite precedenti…
progress_games = Partite
progress_rounds_won = Round vinti
progress_share = { $part } su { $whole }
progress_time_played = Tempo di gioco
progress_duration = { $hours } h { $minutes } min
progress_minutes = { $minutes } min
progress_score = Punteggio
progress_finesse = Finesse
progress_best = Record
progress_lately = Di recente
progress_weekly_median = Mediana sett.
progress_single_games = Singole partite
progress_list_weeks = Elenca le ultime settimane
progress_week = Settimana da lunedì { $date }
progress_chart = Grafico: { $figure }, dal giorno { $from } al giorno { $to }. La mediana settimanale è passata da { $first } a { $last }.
progress_export = Esporta in CSV
progress_explained =
    { $count ->
        [one] Nei grafici, più in alto è meglio. «Di recente» è la mediana di { $count } partita.
       *[other] Nei grafici, più in alto è meglio. «Di recente» è la mediana delle ultime { $count } partite.
    }
progress_goes_with_person = I suoi progressi e i dati della Palestra verranno eliminati.

## Choosing rules

preset_standard = Standard
preset_surge = Ondata
preset_gentle = Relax
preset_standard_about = Il gioco di sempre: accelera man mano, e quattro linee o un T-spin colpiscono più forte.
preset_surge_about = Per chi ama competere: spin con ogni pezzo, combo che moltiplicano e back-to-back che caricano un grande attacco.
preset_gentle_about = Con calma: non accelera mai, c’è tempo per far scivolare il pezzo e la spazzatura arriva ordinata.
own_custom = Su misura
own_changes =
    { $count ->
        [one] { $preset } con { $count } modifica
       *[other] { $preset } con { $count } modifiche
    }
own_rules_named = Regole: { $name }
own_in_use = In uso
own_yours = Le tue regole
own_unranked = Solo le partite con le regole Standard vanno in classifica.
own_change = Modifica…
own_details = Dettagli
own_keep = Salva…
own_rename = Rinomina
own_open_file = Apri un file di regole
own_keep_and_use = Salva e usa
own_keep_and_play = Salvale e gioca
own_play_by = Gioca con queste regole
own_keep_title = Nome delle regole
own_unnamed = Le mie regole
own_keep_now = Salva
own_replace = Sostituisci
own_name_taken = Hai già delle regole con questo nome. Queste le sostituiranno.
own_name_reserved = Il gioco usa già questo nome. Scegline un altro.
own_kept = Salvate tra le tue regole come { $name }.
own_too_many = Puoi salvare fino a { $count } set di regole. Eliminane uno per fare spazio.
own_unreadable = Le tue regole sono state salvate da una versione più recente del gioco, quindi qui non si possono modificare.
own_delete_question = Eliminare { $name }?
own_delete_detail = Le partite giocate con queste regole le conservano.
own_copied = Copiato. Un amico può incollarlo in Cairnfall per giocare con queste regole.
own_instead = { $value } anziché { $usual }
own_changed = Modificato. In { $preset }: { $value }
own_editor_title = Modifica le regole
own_reset = Torna a { $preset }
own_reset_question = Annullare tutte le modifiche?
own_reset_no = Tienile
own_host_changed = L’host ha cambiato le regole: { $name }.
own_needs_players_advice = Invita altri o aggiungi CPU in Partita.

## The values that rules are made of

dials_falling = Caduta
dials_pieces = Pezzi
dials_attack = Attacco
dials_combos = Combo
dials_garbage = Spazzatura
dials_match = Partita
dial_gravity = Gravità
dial_gravity_about = Al livello 1. Aumenta a ogni livello.
dial_gravity_growth = Gravità in più al secondo
dial_gravity_grows_after = La gravità cresce dopo
dial_seconds_a_level = Versus: il livello sale dopo
dial_rows_a_level = Maratona: il livello sale dopo
dial_lock_delay = Ritardo di blocco
dial_lock_delay_about = Per quanto un pezzo può restare appoggiato prima di fissarsi.
dial_lock_restarts = Mosse che azzerano il ritardo
dial_kicks = Kick
dial_kicks_about = Come si sposta un pezzo per trovare spazio quando ruota.
dial_kicks_symmetric = I simmetrica
dial_spins = Spin validi
dial_spins_t = Solo la T
dial_spins_all = Tutti
dial_randomizer = Ordine dei pezzi
dial_randomizer_bag = Sacco da 7
dial_randomizer_double_bag = Sacco da 14
dial_randomizer_classic = Pochi doppioni
dial_randomizer_random = Puro caso
dial_table_about = Linee inviate, in base a quante ne elimini in una volta.
dial_plain = Normale
dial_mini = Mini spin
dial_spin = T-spin
dial_clear = { $kind } ({ $rows }) invia
dial_back_to_back = Bonus back-to-back
dial_all_clear = Bonus all clear
dial_digging = Bonus di scavo
dial_digging_about = Per un quad o uno spin che elimina spazzatura.
dial_all_clear_keeps_chain = All clear vale back-to-back
dial_charge_from = Ondata con una serie di
dial_charge_from_about = Quando si interrompe, una serie di back-to-back così lunga viene inviata sotto forma di linee.
dial_combos_multiply = Le combo moltiplicano l’attacco
dial_combos_add_about = Linee in più, in base alla lunghezza della combo.
dial_combos_least_about = Minimo di linee inviate, in base alla lunghezza della combo.
dial_combo = Combo { $number }
dial_garbage_cap = Limite di spazzatura
dial_garbage_cap_about = Il massimo di spazzatura che sale in una volta.
dial_messiness_between = Il buco si sposta tra attacchi
dial_messiness_within = Il buco si sposta in un attacco
dial_attack_growth = Attacco in più al secondo
dial_attack_grows_after = L’attacco cresce dopo
dial_opening = Difesa iniziale
dial_opening_about = Finché dura, gli attacchi annullano il doppio della spazzatura.
dial_rows_a_second = { $number } linee/s
dial_seconds = { $number } s
dial_none = Nessuno
dial_never = Mai
dial_on = Sì
dial_off = No

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = Le regole dell’host hanno un valore fuori dai limiti, quindi non si possono usare. Chiedine altre.
ending_newer_rules = Le regole dell’host sono di una versione più recente di Cairnfall. Aggiorna la tua e riprova.
unopened_unknown_rules = { unopened_subject }: usa regole di un Cairnfall più recente; aggiorna il gioco.
unopened_rules_out_of_range = { unopened_subject }: i dati sono alterati; le regole hanno un valore fuori dai limiti.
rulebook_foreign = Queste non sono regole: serve un oggetto JSON, un link di regole o il nome di un set predefinito.
rulebook_not_text = Le regole non sono un testo UTF-8.
rulebook_too_long = È troppo lungo per un set di regole: il limite è { $kibibytes } KiB.
rulebook_not_json = Le regole non sono JSON valido: controlla la riga { $line } o la fine di quella prima.
rulebook_cut = Questo link di regole è incompleto; manca la fine.
rulebook_damaged = Questo link di regole è alterato o danneggiato.
rulebook_newer = Queste regole vengono da un Cairnfall più recente; aggiorna il gioco per aprirle.
rulebook_unknown_key = Non esiste una regola chiamata "{ $key }".
rulebook_repeated_key = "{ $key }" compare due volte nelle regole.
rulebook_must_be_whole = Nelle regole, "{ $key }" deve essere un numero intero da { $least } a { $most }.
rulebook_must_be_decimal = Nelle regole, "{ $key }" deve essere un numero da { $least } a { $most }, a passi di { $step }.
rulebook_must_be_list = Nelle regole, "{ $key }" deve essere un elenco di massimo { $length } numeri interi da { $least } a { $most }.
rulebook_must_be_choice = Nelle regole, "{ $key }" deve essere uno di questi valori: { $choices }.
rulebook_must_be_text = Nelle regole, "{ $key }" deve essere un testo.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Resistenza
mode_survival_about = Resisti alle macerie che salgono
mode_sprint_of = Sprint { $rows }
mode_dig_of = Scavo { $rows }
mode_endless_dig = Scavo infinito
mode_sprint_of_about =
    { $count ->
        [one] { $count } linea contro il tempo
       *[other] { $count } linee contro il tempo
    }
mode_dig_of_about =
    { $count ->
        [one] Elimina { $count } linea di macerie
       *[other] Elimina { $count } linee di macerie
    }
mode_endless_dig_about = Scava più a fondo che puoi
modes_length_of = Lunghezza: { $mode }
modes_marathon_level = Livello iniziale della Maratona
modes_unranked_under = Le partite con le regole «{ $rules }» non valgono per la classifica. Lo Sprint del giorno mantiene le regole Standard.
modes_game_unranked_under = Regole «{ $rules }»: fuori classifica
modes_progress_own_rules = Le partite con regole diverse dalle Standard contano qui, ma non compaiono nei grafici.
well_dug = SCAVATE
well_next_row = SALE TRA
door_best_by_lasting = Record migliorato di { $seconds } s
door_short_by_lasting = A { $seconds } s dal tuo record
door_best_by_rubble =
    { $count ->
        [one] Record migliorato di { $count } linea
       *[other] Record migliorato di { $count } linee
    }
door_short_by_rubble =
    { $count ->
        [one] A { $count } linea dal tuo record
       *[other] A { $count } linee dal tuo record
    }
mode_marathon_every_about =
    { $count ->
        [one] Più veloce a ogni linea
       *[other] Più veloce ogni { $count } linee
    }
mode_marathon_level_about = Fai punti senza cambiare livello

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Pre-rotazione (IRS)
hands_early_hold = Pre-riserva (IHS)
hands_early_countdown = Countdown
hands_early_held = Tasto premuto
hands_early_note = Con Countdown, ciò che premi durante il conto alla rovescia vale per il primo pezzo. Con Tasto premuto, vale anche un tasto tenuto giù quando appare un pezzo qualsiasi.
hands_cancel = Annulla DAS al cambio di direzione
hands_cancel_note = Quando rilasci una direzione, l’altra attende di nuovo tutto il ritardo.
hands_try_countdown = Prova con countdown

## Settings: touch buttons

hands_buttons_note = Pulsanti per ogni pollice. Tienine premuto uno per ripeterlo, o fai scivolare il dito dall’uno all’altro.
hands_left_turn_button = Pulsante Ruota a sinistra
hands_half_turn_button = Pulsante Ruota di 180°
hands_arrange = Sposta e regola i pulsanti
hands_arrange_hint = Trascina un pulsante per spostarlo. Toccalo per ridimensionarlo.
hands_all_buttons = Tutti i pulsanti
hands_size = Dimensione
hands_across = Da sinistra
hands_up = Dal basso
hands_button_place = { $across }% da sinistra, { $up }% dal basso, dimensione { $size }%
hands_no_room = Non c’è abbastanza spazio.
hands_remove = Rimuovi
hands_each_way = Posizioni e dimensioni sono salvate separatamente per lo schermo in verticale e in orizzontale.
hands_reset = Ripristina
hands_reset_ask = Ripristinare i pulsanti?
hands_reset_detail = Tornano alle posizioni e alle dimensioni iniziali per questo orientamento dello schermo.
hands_reset_keep = Lasciali così
hands_reset_done = Pulsanti ripristinati.
hands_fault_places = { $setting } deve contenere righe come "hold right 150 50 100", una per pulsante: il nome, left o right, due distanze fino a { $far } e una dimensione da { $least } a { $most }, non { $value }.

## Skins and live figures

display_skin = Stile
skin_stone = Pietra
skin_flat = Piatto
skin_high_contrast = Alto contrasto
display_background = Sfondo
background_night = Cielo notturno
background_plain = Tinta unita
display_figures = Dati accanto al campo
figures_alone = In singolo
figures_in_a_match = Con avversari
figures_note = Il punteggio VS conta l’attacco e la spazzatura eliminata. La finesse è la percentuale di pezzi posati con il minimo di tasti.
gauge_versus_score = Punteggio VS
gauge_keys_a_piece = Tasti per pezzo
gauge_combo = Combo
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = COMBO
well_back_to_back = B2B
report_whole_match = Match intero
callout_spin = { $piece }-SPIN
callout_surge = ONDATA +{ $count }
breakdown_mini_spins = Mini spin

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Club
club_list_about = Gli altri tuoi club, o uno nuovo
club_records_about = Classifiche condivise con famiglia e amici
club_pitch = Un club è una classifica per la famiglia o gli amici che si aggiorna da sola. Basta un link, senza account.
club_start = Crea un club
club_start_about = Dagli un nome e manda il link
club_open_link = Apri un link
club_open_link_about = Quello di un club, o il tuo link privato
club_member_count =
    { $count ->
        [one] { $count } membro
       *[other] { $count } membri
    }
club_name_label = Nome del club
club_name_hint = La famiglia
club_join_title = Entra in un club
club_join = Entra nel club
club_create = Crea il club
club_consent = Il tuo nome e le tue partite migliori, passate e future, arrivano a chiunque abbia il link del club, tramite relay pubblici che vedono il tuo indirizzo IP ma non possono leggere questi dati.
club_needs_name = Dai un nome al club.
club_long_name = Questo nome è troppo lungo.
club_needs_own_name = Inserisci il tuo nome, così gli altri sapranno di chi sono i risultati.
club_who_question = Chi è { $name }?
club_who_detail = Su questo dispositivo giocava { $name }. Una nuova persona parte senza record; un nuovo nome li conserva.
club_who_renamed = Il mio nuovo nome
club_invite_about = Chi ha questo link può entrare nel club e nella sua stanza, e vedere tutti i risultati. Mandalo solo a chi vuoi nel club.
club_link_needs_the_game = Non c’è una pagina web da inviare, quindi questo va incollato nel gioco, in Club, Apri un link.

## A club's page

club_room = Stanza del club
club_room_about = Guarda chi c’è e gioca. La connessione è diretta, quindi rivela il tuo indirizzo IP.
club_members = Membri
club_members_about = Disattiva un membro per nascondere i suoi risultati su questo dispositivo.
club_member_you = Tu
club_shut_out = Per escludere qualcuno, crea un nuovo club.
club_today = Oggi
club_week = Settimana
club_all_time = Di sempre
club_row = Posizione { $place }, { $name }, { $result }
club_sync_now = Sincronizza
club_syncing = In corso…
club_synced = Sincronizzato: { $when }
club_sending = I tuoi risultati vengono inviati un po’ alla volta.
club_offline = Sei offline, o i relay del club non rispondono. Queste classifiche potrebbero non essere aggiornate.
club_offline_unsent = Sei offline, o i relay del club non rispondono. I tuoi risultati verranno inviati più tardi.
club_refused = I relay del club hanno rifiutato questo dispositivo. Il gioco riproverà, e i risultati si trasmettono anche quando vi trovate in una stanza.
club_no_relays = Questo club non ha relay, quindi i risultati si trasmettono solo quando i membri si trovano in una stanza.
club_leave = Lascia il club
club_leave_question = Lasciare { $club }?
club_leave_detail = I tuoi risultati spariscono dalle classifiche di tutti, ma restano nei tuoi record. Per tornare ti servirà il link.
club_left = Hai lasciato { $club }.
club_news_first = { $name } passa in testa in { $game }
club_news_race = { $result } · Sfida il fantasma
club_news_watch = { $result } · Guarda la partita

## The private link, which makes another device the same person

club_private = Link privato
club_private_about = Gioca a tuo nome su un altro dispositivo, o recupera i tuoi record
club_private_warning = Questo non è un invito. Chi ha questo link può giocare e pubblicare a tuo nome in tutti i tuoi club, e non si può tornare indietro. Non mandarlo a nessun altro.
club_private_show = Mostra il link
club_private_copied = Copiato. Tienilo per te.
club_private_use = Aprilo sull’altro tuo dispositivo. Tienine una copia al sicuro, nel caso questo perda i suoi record.
club_restore_about = Questo link è solo per { $name }. Continua solo se sei tu: porta i tuoi record e questi club su questo dispositivo.
club_restore = Gioca come { $name }

## A club's room

club_room_looking = Vediamo chi c’è.
club_room_alone = Non c’è ancora nessun altro. L’host sei tu, e i membri entrano dalla pagina del club.
club_room_call = Invia il link del club
club_room_invite_guest = Invita un ospite
club_room_guest_about = Così un ospite può entrare nella stanza del club, oggi e in altri giorni. Non vede le classifiche e non diventa membro.
club_room_host_left = L’host ha lasciato la stanza. Subentra uno di voi.
club_room_leave_about = La stanza resta aperta per gli altri membri, e puoi tornare dalla pagina del club.
club_room_leave_ends_match = La partita finirà per tutti. Poi la stanza passerà a un altro membro.

## Clubs, elsewhere

club_records_stay_here = I record restano su questo dispositivo, a meno che tu non li condivida o entri in un club, e importare non sostituisce nulla. Chi ha un file esportato può giocare a nome delle persone di qui, quindi tienilo per te.
club_goes_with_person = Resterà nei suoi club, a meno che prima non li lasci.
club_not_recognised = Questo non è il link di un replay, una sfida, un set di regole, un club, un invito o un fumen.

## Why a club or its link cannot be used

club_link_cut = Il link è incompleto o è stato modificato; fattelo rimandare.
club_link_foreign = Questo non è il link di un club.
club_link_newer = Il link è di una versione più recente di Cairnfall; aggiorna il gioco per usarlo.
club_too_many = Puoi far parte di { $count } club al massimo; prima lasciane uno.
club_full =
    { $count ->
        [one] Il club è al completo; accoglie al massimo { $count } membro.
       *[other] Il club è al completo; accoglie al massimo { $count } membri.
    }
club_not_a_member = Non fai parte di questo club.
