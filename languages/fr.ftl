### French. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Français
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = { "\u202F" }
number_grouped_from = 1000
number_decimal = { $whole },{ $fraction }
percent = { $number } %
date =
    { $day } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
just_now = à l’instant
minutes_ago =
    { $count ->
        [one] il y a { $count } minute
       *[other] il y a { $count } minutes
    }
hours_ago =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
days_ago =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    }
list_more = { $list }, { $next }
list_last = { $list } et { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }

## Buttons on many screens

back = Retour
cancel = Annuler
close = Fermer
continue_game = Continuer
done = Terminé
play = Jouer
settings = Options
how_to_play = Comment jouer
name = Nom
copy_link = Copier le lien
paste = Coller
rematch = Revanche
try_again = Réessayer

## Results

your_best_is = Votre record : { $mark }
leaderboard_number = Numéro { $place } du classement

## Teams, which are named for their colours

team_amber = Ambre
team_sky = Ciel
team_moss = Mousse
team_rose = Rose

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = Alterné
aim_payback = Riposte
aim_leader = Leader
aim_weakest = Faible
aim_chosen = Choisi

## A player's handicap, as short phrases

odds_rows_count = Lignes à { $percent } %
odds_attack = Attaque { $percent } %
odds_takes = Reçoit { $percent } %
odds_to_dig =
    { $count ->
        [one] { $count } ligne à creuser
       *[other] { $count } lignes à creuser
    }
odds_speed = Vitesse { $level }
odds_hints = Indices

## The modes for one player: a name, and a line about it

mode_marathon = Marathon
mode_marathon_about = Plus vite toutes les dix lignes
mode_sprint = Sprint
mode_sprint_about = Quarante lignes contre la montre
mode_ultra = Ultra
mode_ultra_about = Deux minutes pour marquer
mode_dig = Forage
mode_dig_about = Déblayez dix lignes de gravats
mode_daily = Sprint du jour
mode_daily_about = Les mêmes pièces pour tous aujourd’hui
mode_zen = Zen
mode_zen_about = Sans gravité ni hâte, coups annulables
mode_practice = Entraînement
mode_practice_about = Coups annulables et conseils du coach
mode_endless_marathon = Marathon sans fin

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Empilez. Envoyez un lien. Jouez entre amis.
title_play_a_friend = Entre amis
title_back_to_room = Retour au salon
title_versus_cpu = Contre l’IA
title_two_players = Deux joueurs
title_party = Bataille et Course
title_ornaments = Décorations
title_records = Records
title_quit = Quitter

## Choosing a language

language = Langue
language_model_translated = Toutes les langues sauf l’anglais ont été traduites par un modèle de langage. Vos corrections sont les bienvenues.
language_not_fetched = Impossible de charger cette langue ({ $language }). Vérifiez la connexion, puis choisissez-la de nouveau.
language_has_no_font = Cet ordinateur n’a pas de police pour cette langue ({ $tag }). Installez-en une, comme Noto Sans CJK, puis relancez le jeu.

## The clipboard

clipboard_empty = Le presse-papiers ne contient pas de texte.
clipboard_paste_refused = Le navigateur refuse l’accès au presse-papiers. Collez directement dans le champ.
clipboard_not_copied = Copie impossible
clipboard_refused = Le presse-papiers a refusé ce texte. Sélectionnez-le en entier et copiez-le vous-même.
clipboard_by_hand = À copier à la main

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Chargement
curtain_reload = Recharger
curtain_too_old = Ce navigateur est trop ancien pour Cairnfall. Mettez-le à jour ou, sur iPhone ou iPad, passez à iOS 15.4 ou plus récent.
curtain_no_webassembly = Cairnfall a besoin de WebAssembly, absent ou désactivé dans ce navigateur.
curtain_no_webgl = Cairnfall a besoin de WebGL, absent ou désactivé dans ce navigateur. Activez l’accélération graphique dans ses paramètres, ou changez de navigateur.
curtain_not_loaded = Impossible de charger Cairnfall. Vérifiez la connexion, puis rechargez.
curtain_stalled = Le chargement de Cairnfall est bloqué. Vérifiez la connexion, puis patientez ou rechargez.
curtain_graphics_lost = Le navigateur a coupé l’affichage de Cairnfall. Rechargez pour continuer.
curtain_crashed = Cairnfall s’est arrêté à cause d’une erreur du jeu. Vos options et vos records sont intacts.

## Choosing a game for one

modes_starting_level = Niveau de départ
modes_endless = Sans fin
modes_unknown = Ce mode n’existe pas. Les modes sont { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = RÉSERVE
well_next = À VENIR
well_score = SCORE
well_time = TEMPS
well_time_left = CHRONO
well_level = NIVEAU
well_rows = LIGNES
well_pieces = PIÈCES
well_pieces_per_second = PIÈCES/S
well_to_dig = RESTE
well_best = RECORD
well_split = ÉCART
well_lives = VIES

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = SIMPLE
callout_double = DOUBLE
callout_triple = TRIPLE
callout_quad = QUAD
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
callout_back_to_back = BACK-TO-BACK
callout_all_clear = ALL CLEAR
callout_combo = COMBO ×{ $count }
callout_level = NIVEAU { $level }
banner_go = GO
banner_ready = PRÊTS ?
banner_hold_first = EN RÉSERVE

## Pausing

pause_button = Pause
pause_title = En pause
pause_resume = Reprendre
pause_give_up = Abandonner
pause_leave = Quitter
pause_not_saved = Impossible de sauvegarder cette partie.
pause_saved = Partie sauvegardée. Si vous quittez, vous pourrez la continuer plus tard.
pause_ask_restart = Recommencer ?
pause_ask_give_up = Abandonner la partie ?
pause_ask_leave = Quitter sans sauvegarder ?
pause_leave_warning = Il n’y a plus de place pour sauvegarder cette partie : vos derniers coups seraient perdus.
pause_end_warning = La partie s’arrête ici et ne pourra pas être reprise.
pause_keep = La garder
pause_restart = Recommencer

## A game for one

solo_undo = Annuler
solo_hint = Indice
solo_same_pieces = Mêmes pièces
solo_copy_position = Copier la position
solo_position_copied = La position est dans le presse-papiers, au format fumen.
solo_left_unranked = Cette partie a été quittée : son temps n’est pas classé.
solo_leaving_unranks = Son temps ne sera classé que si vous ne quittez pas.
solo_other_day = Ce sont les pièces du { $date }, pas celles d’aujourd’hui.
solo_new_day = Un nouveau jour commence, avec de nouvelles pièces.
solo_replay_full = Le replay est plein. La partie continue dans un autre, et le score repart de zéro.
solo_ghost_of = Fantôme : { $name }
solo_ghost = Fantôme

## The result of a game for one

solo_time_up = Temps écoulé
solo_finished = Terminé
solo_game_over = Fin de partie
solo_daily_of = Sprint du jour, { $date }
solo_race_won = Vous avez gagné la course
solo_race_lost = Le fantôme reste en tête
solo_new_best = Nouveau record !
solo_play_again = Rejouer
solo_menu = Menu

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Temps
breakdown_rows = Lignes
breakdown_pieces = Pièces
breakdown_pieces_per_second = Pièces/s
breakdown_finesse_faults = Fautes finesse
breakdown_best_combo = Meilleur combo
breakdown_back_to_backs = Back-to-back
breakdown_all_clears = All clears
breakdown_singles = Simples
breakdown_doubles = Doubles
breakdown_triples = Triples
breakdown_quads = Quads
breakdown_mini_t_spins = Mini T-spins
breakdown_t_spin_singles = T-spins simples
breakdown_t_spin_doubles = T-spins doubles
breakdown_t_spin_triples = T-spins triples

## Ornaments, the match-3 game

ornaments_title = Décorations
ornaments_continue =
    { $points ->
        [one] Continuer à { $points } point
       *[other] Continuer à { $points } points
    }
ornaments_board_small = Petite, { $side } × { $side }
ornaments_board_medium = Moyenne, { $side } × { $side }
ornaments_board_large = Grande, { $side } × { $side }
ornaments_leaderboards = Classements
ornaments_rule_swap = Échangez deux tuiles voisines pour en aligner au moins trois. Un échange qui n’aligne rien coûte une vie.
ornaments_rule_bomb = Une bombe décompte vos coups, puis détruit les tuiles autour d’elle, ce qui coûte des points.
ornaments_rule_skull = Un crâne pris dans une explosion coûte une vie.
ornaments_rule_heart = Un cœur pris dans une explosion en donne une.
ornaments_how_keys = Choisissez avec les flèches. { $key } saisit une tuile, une flèche l’échange.
ornaments_how_gamepad = Choisissez avec la croix. Le bouton du bas saisit une tuile, une direction l’échange.
ornaments_how_mouse = Glissez une tuile sur sa voisine, ou cliquez sur l’une puis sur l’autre.
ornaments_how_touch = Glissez une tuile sur sa voisine, ou touchez l’une puis l’autre.
ornaments_first_lines = Les lignes déjà formées s’effacent à votre premier échange.
ornaments_missed = Raté : −1 vie
ornaments_life_lost = −1 vie
ornaments_life_gained = +1 vie
ornaments_level_rose = Niveau { $level } : points ×{ $level }
ornaments_redealt = Plus de coup : on mélange
ornaments_out_of_lives = Plus de vies
ornaments_moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }

## A replay of Ornaments, which goes one event at a time

review_event = Étape
review_move = Coup
review_start = Début
review_place = { $number }/{ $total }
review_play = Lecture
review_share_link = Partager
caption_first = La grille de départ.
caption_swapped = Deux voisines échangent leurs places.
caption_missed = L’échange n’aligne rien et coûte une vie.
caption_fuses = Le compteur de chaque bombe baisse d’un cran.
caption_heart = L’explosion a détruit un cœur, ce qui donne une vie.
caption_skull = L’explosion a détruit un crâne, ce qui coûte une vie.
caption_redealt = Plus aucun échange possible : les décorations sont mélangées.
caption_ended = Il ne reste plus de vies. La partie est finie.
caption_level = Niveau { $level } : plus de points, mais aussi de bombes et de crânes.
caption_match = { $lines } : +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } pour la cascade : +{ $points }.
caption_match_level = { $lines }, ×{ $level } pour le niveau : +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } pour la cascade, ×{ $level } pour le niveau : +{ $points }.
caption_fell =
    { $count ->
        [one] Les tuiles tombent, et { $count } arrive par le haut.
       *[other] Les tuiles tombent, et { $count } arrivent par le haut.
    }
caption_blast =
    { $bombs ->
        [1] Une bombe détruit
       *[other] { $bombs } bombes détruisent
    } { $tiles ->
        [one] { $tiles } tuile
       *[other] { $tiles } tuiles
    } : −{ $points }.
caption_blast_level =
    { $bombs ->
        [1] Une bombe détruit
       *[other] { $bombs } bombes détruisent
    } { $tiles ->
        [one] { $tiles } tuile
       *[other] { $tiles } tuiles
    }, ×{ $level } pour le niveau : −{ $points }.
caption_baubles =
    { $count ->
        [one] { $count } boule ({ $points })
       *[other] { $count } boules ({ $points })
    }
caption_bells =
    { $count ->
        [one] { $count } cloche ({ $points })
       *[other] { $count } cloches ({ $points })
    }
caption_trees =
    { $count ->
        [one] { $count } sapin ({ $points })
       *[other] { $count } sapins ({ $points })
    }
caption_snowflakes =
    { $count ->
        [one] { $count } flocon ({ $points })
       *[other] { $count } flocons ({ $points })
    }
caption_moons =
    { $count ->
        [one] { $count } lune ({ $points })
       *[other] { $count } lunes ({ $points })
    }
caption_gifts =
    { $count ->
        [one] { $count } cadeau ({ $points })
       *[other] { $count } cadeaux ({ $points })
    }
caption_icicles =
    { $count ->
        [one] { $count } glaçon ({ $points })
       *[other] { $count } glaçons ({ $points })
    }

## Settings: the pages, each with a line about it

settings_touch = Tactile
settings_touch_about = Boutons ou gestes
settings_handling = Maniabilité
settings_handling_about = DAS, ARR et vitesse de la chute douce
settings_keyboard = Clavier
settings_keyboard_about = Jusqu’à trois touches par action
settings_gamepad = Manette
settings_gamepad_about = Les boutons de toutes les manettes
settings_two_players = Deux joueurs
settings_two_players_about = Sur un même clavier
settings_sound = Son
settings_sound_about = Volumes et morceau
settings_display = Affichage
settings_display_about = Daltonisme, pièce fantôme, animations
settings_online = En ligne
settings_online_about = Votre nom et vos propres serveurs

## Settings: sound

sound_song = Morceau
sound_music = Musique
sound_effects = Effets
sound_mute = Couper le son
sound_off = Muet

## Settings: display

display_text_size = Taille du texte
display_colours = Couleurs
display_shapes = Symboles sur les pièces
display_colours_note = Rouge-vert et Bleu-jaune conviennent à ces formes de daltonisme. Les symboles se passent de couleur.
display_ghost = Pièce fantôme
display_reduced_motion = Animations réduites
display_full_screen = Plein écran
display_start_full_screen = Jouer d’emblée en plein écran

## Settings: online

servers_this_network_only = Inviter sur ce réseau seulement
servers_ask_router = Demander un port au routeur
servers_note = Le reste sert à vos propres serveurs. Un champ vide garde sa valeur par défaut.
servers_room = Serveur de salons
servers_room_example = wss://hôte
servers_relays = Relais
servers_relays_example = wss://hôte, ou none
servers_ice = STUN et TURN
servers_ice_example = stun:hôte:port, ou none
servers_site = Version web des liens d’invitation
servers_site_example = https://hôte/chemin

## Settings: touch

touch_scheme = Commandes
touch_buttons_note = Six boutons, trois par pouce. Maintenez-en un pour le répéter, ou glissez de l’un à l’autre.
touch_gestures_note = Glissez pour déplacer ou descendre. Touchez un côté pour tourner. Balayez vers le bas pour la chute directe, vers le haut pour la réserve.
touch_left_handed = Boutons pour gauchers
touch_vibration = Vibrations

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Maniabilité : { $name }
handling_delay = Délai (DAS)
handling_no_delay = Aucun
handling_repeat = Répétition (ARR)
handling_instant = Instantanée
handling_soft_drop = Chute douce (SDF)
handling_infinite = Infinie
handling_cut = Coupure (DCD)
handling_guard = Anti-chute
handling_off = Non
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F désigne les frames, à 60 par seconde. La coupure retient le déplacement automatique après une rotation ou une nouvelle pièce. L’anti-chute ignore une chute directe juste après qu’une pièce s’est posée toute seule.

## Settings: a well in which to try the controls

trial_try = Essayer
trial_waiting = Choisissez Essayer pour jouer ici
trial_touch = Ici, rien ne compte
trial_gamepad = Jouez à la manette. Start arrête.
trial_keys = Jouez au clavier. { $key } arrête.

## Read aloud by a screen reader during a game

spoken_go = Partez !
spoken_level = Niveau { $level }
spoken_result = Résultat : { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Aller à gauche
purpose_right = Aller à droite
purpose_soft_drop = Chute douce
purpose_hard_drop = Chute directe
purpose_clockwise = Tourner à droite
purpose_anticlockwise = Tourner à gauche
purpose_half_turn = Demi-tour
purpose_hold = Réserve
purpose_aim = Viser
purpose_pause = Pause
purpose_restart = Recommencer
purpose_mute = Couper le son
purpose_full_screen = Plein écran
purpose_undo = Annuler
purpose_hint = Indice

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Gauche
key_right = Droite
key_up = Haut
key_down = Bas
key_space = Espace
key_enter = Entrée
key_escape = Échap
key_tab = Tab
key_backspace = Retour arr.
key_left_shift = Maj gauche
key_right_shift = Maj droite
key_left_control = Ctrl gauche
key_right_control = Ctrl droite
key_left_alt = Alt gauche
key_right_alt = Alt droite
key_left_super = Super gauche
key_right_super = Super droite
key_insert = Inser
key_delete = Suppr
key_home = Début
key_end = Fin
key_page_up = Page préc.
key_page_down = Page suiv.
key_pause = Pause
key_menu = Menu
key_caps_lock = Verr. maj
key_scroll_lock = Arrêt défil
key_num_lock = Verr. num
key_print_screen = Impr. écran
key_comma = Virgule
key_period = Point
key_slash = Slash
key_semicolon = Point-virg.
key_quote = Apostrophe
key_minus = Tiret
key_equal = Égal
key_backslash = Antislash
key_backquote = Accent grave
key_world = Spéciale { $number }
key_pad_digit = Num { $digit }
key_pad_enter = Num Entrée
key_pad_point = Num Point
key_pad_divide = Num /
key_pad_multiply = Num *
key_pad_subtract = Num -
key_pad_add = Num +
key_pad_equal = Num =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = Stick haut
pad_stick_down = Stick bas
pad_stick_left = Stick gauche
pad_stick_right = Stick droite

## The card of controls, before a first game and in How to play

controls_title = Commandes
controls_fill_a_row = Complétez une ligne pour l’effacer.
controls_can_change = Vous pouvez changer ces commandes dans les Options.
controls_start = Commencer
controls_move = Déplacer
controls_turn = Tourner
controls_drag_sideways = Glisser de côté
controls_tap_either_side = Toucher un côté
controls_drag_down = Glisser vers le bas
controls_flick_down = Balayer vers le bas
controls_flick_up = Balayer vers le haut
controls_left_player = Gauche
controls_right_player = Droite
controls_follow_layout = Sur ce système, les touches suivent la disposition du clavier : les lettres exigent donc une disposition latine.
controls_named_as_us = Tant que vous ne l’avez pas pressée, une touche porte son nom du clavier américain.

## Choosing keys and buttons

bindings_left_player = Joueur de gauche
bindings_right_player = Joueur de droite
bindings_no_gamepad = Aucune manette détectée. Branchez-en une et appuyez sur un bouton.
bindings_reset = Valeurs par défaut
bindings_slot = { $purpose } { $number }
bindings_press_button = Pressez un bouton ou attendez
bindings_press_key_or_wait = Pressez une touche ou attendez
bindings_press_key_or_escape = Pressez une touche ou Échap
bindings_replaces = Cela remplacera { $key }. Appuyez sur { $key } pour l’enlever.
bindings_remove = Retirer
bindings_unusable = Cette touche n’est pas utilisable.
bindings_taken =
    { $player ->
        [left] { $key } ne sert plus à « { $purpose } » (joueur de gauche).
        [right] { $key } ne sert plus à « { $purpose } » (joueur de droite).
       *[other] { $key } ne sert plus à « { $purpose } ».
    }
bindings_last_taken =
    { $player ->
        [left] { $key } ne sert plus à « { $purpose } » (joueur de gauche), qui n’a plus de commande.
        [right] { $key } ne sert plus à « { $purpose } » (joueur de droite), qui n’a plus de commande.
       *[other] { $key } ne sert plus à « { $purpose } », qui n’a plus de commande.
    }
bindings_default_taken =
    { $player ->
        [left] Une touche par défaut a été reprise à « { $purpose } » (joueur de gauche).
        [right] Une touche par défaut a été reprise à « { $purpose } » (joueur de droite).
       *[other] Une touche par défaut a été reprise à « { $purpose } ».
    }
bindings_last_default_taken =
    { $player ->
        [left] Une touche par défaut a été reprise à « { $purpose } » (joueur de gauche), qui n’en a plus.
        [right] Une touche par défaut a été reprise à « { $purpose } » (joueur de droite), qui n’en a plus.
       *[other] Une touche par défaut a été reprise à « { $purpose } », qui n’en a plus.
    }

## How to play

help_basics = Emboîtez les pièces qui tombent. Une ligne complète s’efface, et la partie se termine quand la pile atteint le haut. Le contour montre où la pièce se posera en chute directe, et la Réserve en garde une pour plus tard.
help_big_clears = Les grands coups
help_quad = Laissez une colonne libre : la barre effacera quatre lignes d’un coup.
help_spin = Faites pivoter un T dans un creux où il ne pourrait pas tomber : c’est un T-spin.
help_points = Points
help_attack = Attaque
help_one_row = Une ligne
help_two_rows = Deux lignes
help_three_rows = Trois lignes
help_four_rows = Quatre : un quad
help_spin_single = T-spin simple
help_spin_double = T-spin double
help_spin_triple = T-spin triple
help_scoring = Les points sont multipliés par le niveau. Des quads et des T-spins enchaînés sans ligne ordinaire entre eux font un back-to-back, qui vaut moitié plus. Effacer à chaque pièce fait monter un combo, et vider la grille est un all clear.
help_versus = Versus
help_garbage = Les deux joueurs reçoivent les mêmes pièces. Votre attaque envoie des lignes de déchets, qui attendent dans la jauge à côté de l’autre grille. Effacez des lignes pour contrer celles qui vous attendent. Le dernier en jeu gagne.
help_garbage_amber = Ambre : les déchets sont en route.
help_garbage_red = Rouge : ils montent dès que vous posez une pièce sans rien effacer.
help_battle_and_race = Bataille et Course
help_aiming = En Bataille, le viseur marque la grille qui recevra votre prochaine attaque, et une flèche orange chacune de celles qui vous visent. Touchez une grille ou cliquez dessus pour la viser. La barre sous votre grille, ou la touche Viser, fait défiler Alterné, Riposte, Leader et Faible. En Course, pas de déchets : le premier à atteindre l’objectif gagne.

## The name field

name_field_label = Votre nom
name_field_hint = Visible par les autres

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Standard
palette_red_green = Rouge-vert
palette_blue_yellow = Bleu-jaune
touch_scheme_buttons = Boutons
touch_scheme_gestures = Gestes
song_korobeiniki = Korobeïniki
song_ascent = Ascension
song_snowfall = Flocons
handling_preset_standard = Standard
handling_preset_quick = Rapide
handling_preset_instant = Instantanée

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml : { $fault }
settings_fault_in_file_at_line = settings.toml, ligne { $line } : { $fault }
settings_fault_in_browser = Options enregistrées : { $fault }
settings_fault_in_browser_at_line = Options enregistrées, ligne { $line } : { $fault }
settings_fault_stops_saving = Aucune option ne sera enregistrée tant que ce n’est pas corrigé.
settings_fault_is_ignored = Cette entrée est ignorée.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } doit valoir true ou false, et non { $value }.
settings_fault_number = { $setting } doit être un nombre de { $least } à { $most }, et non { $value }.
settings_fault_soft_drop = { $setting } doit être un nombre de { $least } à { $most }, ou "infinite", et non { $value }.
settings_fault_text = { $setting } doit être une ligne de { $most } caractères au plus, et non { $value }.
settings_fault_choice = { $setting } doit être une valeur parmi { $choices }, et non { $value }.
settings_fault_buttons = { $setting } doit contenir des noms de boutons, comme "LB", et non { $value }.
settings_fault_keys = { $setting } doit contenir des noms de touches, comme "Left Shift", et non { $value }.
settings_fault_list = { $setting } doit être une liste de { $most } éléments au plus, et non { $value }.
settings_fault_handlings = { $setting } doit contenir au plus { $most } lignes comme "guest-2 167 33 0 20 100", et non { $value }.
settings_fault_unquotable = une table ou une date
settings_fault_twice = { $setting } figure deux fois.
settings_fault_version = { $setting } vaut { $value }, mais cette édition de Cairnfall lit la version { $version }.
settings_fault_section = { $setting } doit être une section.
settings_fault_unknown = { $setting } n’est pas une option.
settings_fault_clash = { $setting } et { $other } utilisent tous deux { $key } ; retirez cette commande à l’un des deux.
settings_fault_too_large = le contenu dépasse { $size } Kio.
settings_fault_impostor = { $letter } (U+{ $code }) n’est pas un guillemet, un espace ou un signe ordinaire.
settings_fault_not_toml = ce n’est pas du TOML valide ({ $detail }).
settings_fault_not_json = ce n’est pas du JSON.
settings_fault_not_json_object = ce n’est pas un objet JSON.

## Files

file_not_read = Impossible de lire { $file } : { $reason }.
file_not_saved = Impossible d’enregistrer { $file } : { $reason }.
file_not_deleted = Impossible de supprimer { $file } : { $reason }.
file_reason_disk_full = le disque est plein
file_reason_no_permission = accès refusé
file_reason_not_found = fichier ou dossier introuvable
file_reason_read_only = support en lecture seule
file_reason_is_folder = c’est un dossier
file_reason_too_large = le fichier dépasse { $size } Mio
file_not_utf8 = { $file } n’est pas du texte UTF-8. Enregistrez-le en UTF-8.
file_no_home = Aucun dossier personnel où enregistrer. Indiquez-en un dans CAIRNFALL_HOME.
file_dialog_open = Ouvrir
file_dialog_save = Enregistrer
file_dialog_missing = Ce bureau n’a pas de sélecteur de fichiers. Installez zenity ou kdialog.
file_dialog_not_saved = Non enregistré : annulé, ou le nom contient l’un des signes \ : * ? " < > |
file_saved_as = Enregistré sous { $file }

## Files and storage in a browser

browser_file_not_read = Impossible de lire { $file }.
browser_asked_to_save = Votre navigateur a reçu { $file } à enregistrer
browser_storage_full = Enregistrement impossible : le stockage de ce navigateur est plein.
browser_storage_forbidden = Ce navigateur ne laisse rien conserver à Cairnfall : les options et les records seront oubliés.

## Play a friend

online_title = Jouer entre amis
online_invite = Inviter
online_invite_about = Un seul lien, à deux ou en groupe, de près ou de loin
online_invite_about_nearby = Un lien pour ce réseau seulement, selon vos options
online_have_invite = Vous avez un code ou un lien ?
online_join = Rejoindre
online_join_about = Affrontez qui vous a envoyé un code ou un lien
online_watch = Regarder
online_watch_about = Regardez vos amis jouer
online_check = Tester la connexion

## Joining by a code or link

join_title = Rejoindre un salon
join_title_watching = Regarder un match
join_field = Code ou lien
join_field_hint = Sur l’écran de l’hôte

## Inviting

invite_scan = Scannez pour rejoindre
invite_use_code = Rejoignez avec ce code
invite_copy_code = Copier le code
invite_share = Partager
invite_copied = Copié. Envoyez-le à vos amis.
invite_needs_the_game = Il n’y a pas de page web à envoyer : vos amis doivent aussi avoir le jeu, et saisir ce code dans Rejoindre.
invite_title = Inviter des amis
room_is_locked = Le salon est verrouillé
invite_waiting_for_many = En attente de vos amis
invite_waiting_for_one = En attente de votre adversaire
invite_more_options = Plus
room_play_meanwhile = Jouer en attendant
invite_other_version_came = Quelqu’un est venu avec une autre version de Cairnfall ; il vous faut la même.

## Connecting

connecting_title = Connexion
connecting_opening = Ouverture d’un salon.
connecting_looking = Recherche de l’hôte.
connecting_found = Hôte trouvé. En attente de son retour dans le jeu.
connecting_waiting_title = En attente de l’hôte
connecting_waiting = Vous entrerez dès son arrivée.
room_stop_waiting = Ne plus attendre

## When a room or a match has ended

ended_cannot_host = Hébergement impossible
ended_cannot_join = Impossible de rejoindre
ended_removed = Exclusion
ended_you_win = Vous gagnez
ended_room_closed = Salon fermé
ended_player_gone = Quelqu’un est parti
ended_disconnected = Déconnexion
ended_keep_open = Garder le salon ouvert
room_stay = Rester
ended_new_room_about = L’un de vous peut ouvrir un nouveau salon. Qui le rejoint retrouve son score.
ended_new_room = Ouvrir un nouveau salon

## A room's menu

room_menu_title = Le salon
room_menu_no_pause = La manche continue pendant ce temps.
room_menu_back_to_round = Retour à la manche
room_people = Participants
room_scores = Scores
room_controls = Commandes
room_play_alone = Jouer en solo
room_end_match = Arrêter le match
room_stop_waiting_for_host = Ne plus attendre l’hôte
room_leave = Quitter
room_lock = Verrouiller l’entrée
room_invite_more = Inviter plus de monde
room_invite_more_about = Seize personnes peuvent jouer et seize regarder. Elles peuvent arriver à tout moment, même en pleine manche.
room_controls_about = Complétez une ligne pour l’effacer. Effacez-en au moins deux d’un coup pour envoyer des déchets.

## Questions in a room

ask_name = Qui joue ?
ask_name_about = Tout le salon verra ce nom. Vous pourrez le changer dans les Options.
ask_name_skip = Passer
ask_end_match = Arrêter le match ?
ask_end_match_about = Tout le monde retourne au lobby. La manche en cours ne compte pas.
ask_end_match_no = Continuer
ask_end_match_yes = Arrêter
ask_leave = Quitter ?
ask_leave_party_host = Le salon fermera pour tout le monde, et son code et son lien ne fonctionneront plus.
ask_leave_party_guest = Les autres continuent. Votre score est conservé si vous revenez par le lien.
ask_leave_forfeits = Il n’y a pas de pause en ligne. Quitter, c’est déclarer forfait.
ask_leave_no_forfeit = Il n’y a pas de pause en ligne. Ce match ne comptera pas comme une défaite.
ask_leave_host = Le salon fermera, et son code et son lien ne fonctionneront plus.
ask_leave_guest = Il vous faudra le code ou le lien pour revenir.
ask_stop_waiting = Ne plus attendre ?
ask_stop_waiting_no = Attendre
ask_stop_waiting_host = Sa place ira à la prochaine personne, et le match en cours se terminera sans vainqueur.
ask_stop_waiting_free_seat = Libérer la place
ask_stop_waiting_guest = La manche en cours ne compte pas. Vous pourrez ensuite ouvrir un nouveau salon qui garde les scores.

## News of a room

news_arrival = { $name } est là.
news_arrival_title = { $name } est là
news_departure = { $name } a quitté le salon.
news_emote = { $name } dit : { $words }
news_round_starting = Votre manche commence
news_place_lost = Le salon ne vous attendait plus : vous y entrez comme pour la première fois.
news_no_winner = Le match a été arrêté sans vainqueur.
news_place_not_kept = Si le jeu se ferme, vous risquez de perdre votre place dans ce salon.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Bon réseau
link_fair = Réseau moyen
link_poor = Réseau faible
link_ping = { $milliseconds } ms
link_loss = perte { $percent } %
link_silent = Pas de réponse
link_measuring = Mesure en cours
link_grade_good = Bonne
link_grade_fair = Moyenne
link_grade_poor = Faible

## Connection check

check_title = Test de connexion
check_again = Retester
check_checking = Test en cours…
check_checking_about = Essai des relais et de votre routeur, comme pour une partie. Cela prend jusqu’à 15 secondes.
outlook_no_online_play = Le jeu en ligne ne fonctionnera pas ici.
outlook_anyone_over_udp = Vous pouvez affronter sur Internet toute personne dont le réseau laisse passer l’UDP.
outlook_anyone = Vous pouvez affronter n’importe qui sur Internet.
outlook_most_people = Vous pouvez affronter la plupart des gens sur Internet.
outlook_needs_turn = La plupart des parties sur Internet demanderont un serveur TURN.
outlook_this_network_only = Vous ne pouvez jouer que sur ce réseau.
check_network = Ce réseau
check_no_webrtc = WebRTC est absent, désactivé, ou n’a trouvé aucun réseau.
check_webrtc_works = WebRTC fonctionne.
check_server = Serveur
check_server_silent = Il ne répond pas ; vérifiez son adresse.
check_server_answers = Il répond.
check_relays = Relais
check_relays_off = Désactivés.
check_relays_silent = Aucun ne fonctionne ; indiquez-en d’autres ou vérifiez votre connexion.
check_relays_work = { $answered } sur { $tried } en service ; un seul suffit.
check_router = Routeur
check_router_opens_port = Il ouvre un port pour le jeu : vos amis sur réseau mobile peuvent donc aussi vous joindre.
check_symmetric_nat = Il change de port pour chaque pair (NAT symétrique), ce qui bloque la plupart des connexions directes.
check_stun_answers = STUN a trouvé votre adresse publique.
check_no_stun = Aucun serveur STUN n’est défini : votre adresse publique est inconnue.
check_stun_silent = Aucun serveur STUN n’a répondu ; ce réseau bloque peut-être l’UDP.
check_turn = Serveur TURN
check_turn_works = Il acheminera la partie si aucune connexion directe n’est possible.
check_udp_turn_fails = Il ne répond pas ou refuse les identifiants. Si l’UDP est bloqué, indiquez une adresse en turns:.
check_turn_fails = Il ne répond pas, refuse les identifiants, ou son certificat n’est pas reconnu.
check_no_turn = Aucun n’est défini. Il en faut un quand aucune connexion directe n’est possible.
check_publisher = Éditeur

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Personne n’héberge ce salon ; vérifiez le code, et que le jeu de l’hôte est ouvert.
failure_nobody_nearby = Personne n’héberge ce salon sur ce réseau ; vérifiez le code ou utilisez le lien de l’hôte.
failure_room_full = Ce salon est complet ; réessayez quand une place se libère.
failure_code_in_use = Un salon utilise déjà ce code ; choisissez-en un autre.
failure_code_too_short = Un salon sur Internet exige un code trop long pour être deviné ; laissez le jeu en créer un.
failure_other_version = L’hôte a une autre version de Cairnfall ; il vous faut la même.
failure_server_unreachable = Impossible de joindre le serveur { $address } ; vérifiez qu’il est lancé et que vous êtes sur son réseau.
failure_server_busy = Le serveur est surchargé ; réessayez dans une minute.
failure_no_server_here = Aucun serveur ne répond sur ce site, et un code court en exige un ; invitez plutôt avec un code long.
failure_cannot_serve = Impossible de lancer un serveur sur cette machine : { $detail }.
failure_no_relays = Aucun relais n’est défini pour jouer sur Internet ; indiquez-en un dans les options En ligne.
failure_relays_unreachable = Aucun relais n’est joignable ; vérifiez votre connexion Internet ou indiquez d’autres relais.
failure_relays_refused = Les relais ont refusé ce jeu ; vérifiez que cet appareil est à l’heure, ou indiquez d’autres relais.
failure_no_path = Vous vous êtes trouvés, mais rien ne passe entre vos réseaux ; connectez-vous chacun à un Wi-Fi domestique, le même si possible, ou indiquez un serveur TURN.
failure_strict_router_here = Vous vous êtes trouvés, mais rien ne passe entre vos réseaux ; le vôtre est trop strict : passez des données mobiles à un Wi-Fi domestique.
failure_strict_router_there = Vous vous êtes trouvés, mais rien ne passe entre vos réseaux ; celui de l’autre personne est trop strict : demandez-lui de passer des données mobiles à un Wi-Fi domestique.
failure_blocked_here = Vous vous êtes trouvés, mais rien ne passe entre vos réseaux ; le vôtre bloque les jeux, comme au bureau ou à l’école : passez à un Wi-Fi domestique.
failure_blocked_there = Vous vous êtes trouvés, mais rien ne passe entre vos réseaux ; celui de l’autre personne bloque les jeux, comme au bureau ou à l’école : demandez-lui de passer à un Wi-Fi domestique.
failure_kept_apart = Vous êtes sur le même réseau, mais rien ne passe entre vos appareils ; quittez tout Wi-Fi invité ou VPN, et autorisez le jeu dans le pare-feu.
failure_no_path_by_turn = Vous vous êtes trouvés, mais rien ne passe entre vous, même par TURN ; vérifiez l’adresse et les identifiants du serveur TURN, ou essayez un autre réseau.
failure_no_webrtc = WebRTC n’a pas pu démarrer ; vérifiez que cet appareil est sur un réseau et, dans un navigateur, que WebRTC n’est ni absent ni désactivé.
failure_local_network_barred = Cette page ne peut pas joindre { $address } sur votre réseau ; autorisez-la à chercher des appareils locaux dans les paramètres de site du navigateur, ou ouvrez le jeu depuis ce serveur.
failure_only_this_machine = Ce lien ne fonctionne que sur cet ordinateur ; pour inviter quelqu’un, hébergez depuis son adresse réseau au lieu de { $address }.
failure_cannot_resume = Impossible de rouvrir ce salon ; ouvrez-en un nouveau.

## A code or link that cannot be used

bad_invite_mistyped = Un caractère de ce code est faux ou manquant ; comparez-le avec l’écran de l’hôte.
bad_invite_incomplete = Ce lien est incomplet ou n’est pas une invitation ; demandez à l’hôte de le renvoyer.
bad_invite_newer = Cette invitation vient d’une version plus récente de Cairnfall ; mettez le jeu à jour pour l’utiliser.
bad_invite_too_long = C’est trop long pour être une invitation.
bad_code_empty = Le code du salon est vide.
bad_code_too_long = Un code de salon compte au plus 32 caractères.
bad_code_character = Un code de salon ne contient que des lettres de A à Z et des chiffres, pas « { $character } ».
room_none_to_resume = Aucun salon à reprendre : son hôte l’a quitté volontairement, ou l’héberge encore.
room_is_over = Ce salon est fermé, ou ouvert dans un autre onglet.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Une adresse compte au plus 300 caractères.
bad_address_malformed = « { $text } » n’est pas une adresse comme wss://example.org ou ws://192.168.1.5:3536.
bad_options_too_many_relays = Vous pouvez utiliser 8 relais au plus.
bad_options_none_and_relays = "none" ne peut pas figurer à côté d’un relais.
bad_ice_malformed = Un serveur STUN ou TURN s’écrit stun:HOST:PORT ou turn:USER:PASSWORD@HOST:PORT.
bad_ice_no_login = Un serveur TURN exige des identifiants, comme dans turn:USER:PASSWORD@HOST:PORT.
bad_ice_two_logins = Tous les serveurs TURN doivent avoir le même nom d’utilisateur et le même mot de passe.
bad_ice_none_and_some = "none" ne peut pas figurer à côté d’un serveur STUN ou TURN.
bad_ice_too_much = Vous pouvez utiliser au plus 8 serveurs STUN et TURN de 500 caractères chacun.
bad_ice_nothing_private = "private" cache des identifiants TURN à vos invités : il faut donc un serveur TURN à côté.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = config.json est ignoré. { $why }
config_logins_unusable = L’adresse des identifiants TURN de config.json a donné une réponse inutilisable. { $why }
config_logins_refused = L’adresse des identifiants TURN de config.json a répondu par l’erreur { $status }.
config_logins_silent = L’adresse des identifiants TURN de config.json n’a pas répondu.
config_unreadable = Lecture impossible : { $detail }.
config_too_large = Le contenu dépasse 16 Kio.
config_not_text = Le contenu n’est pas du texte UTF-8.
config_not_json = Le contenu n’est pas du JSON : { $detail }.
config_not_an_object = Le contenu doit être un objet, comme { "{" }"site": "https://example.org"{ "}" }.
config_other_version = Le contenu ne suit pas la version 1 de son format.
config_unknown_key = On y trouve "{ $key }", mais les clés sont site, server, relays et ice (pour STUN et TURN).
config_value = Dans "{ $key }" : { $why }
config_no_turn = Le contenu n’indique aucun serveur TURN avec des identifiants.
config_aside = Le contenu n’est pas du JSON : la ligne { $line } est un commentaire ou une balise de bloc de code.
config_not_one_address = Écrivez une seule adresse, entre guillemets.
config_not_addresses = Écrivez une liste d’adresses entre guillemets.
config_bad_logins_address = Écrivez l’adresse des identifiants sous la forme https://HOST/PATH, en 1 000 caractères au plus.
config_two_logins_addresses = N’écrivez qu’une adresse pour les identifiants.
config_not_a_server = Écrivez chaque serveur entre guillemets, ou comme un objet avec "urls".
config_bad_urls = Écrivez "urls" sous la forme stun:HOST:PORT, ou turn:HOST:PORT avec "username" et "credential".

## Why a match or a room has ended

ending_left = Vous avez quitté le salon.
ending_opponent_forfeited = Votre adversaire a quitté le match : vous le remportez.
ending_opponent_left = Votre adversaire a quitté le salon.
ending_connection_lost_mid_round = Connexion perdue. La manche ne compte pas.
ending_connection_lost = Connexion perdue.
ending_desync = Les deux jeux se sont désynchronisés. La manche ne compte pas.
ending_rejected = L’autre jeu a refusé les données de celui-ci et l’a déconnecté.
ending_host_is_newer = L’hôte a une version plus récente de Cairnfall. Mettez la vôtre à jour et réessayez.
ending_host_is_older = L’hôte a une version plus ancienne de Cairnfall et doit la mettre à jour.
ending_seat_taken = Ce salon a déjà deux joueurs.
ending_too_many_spectators = Ce salon n’a plus de place pour les spectateurs.
ending_no_answer = L’hôte n’a pas répondu. Son jeu est peut-être fermé ou en arrière-plan.
ending_host_left = L’hôte a fermé le salon.
ending_cut_off = L’un des jeux a refusé les données de l’autre et l’a déconnecté.
ending_replaced = Un autre onglet ou une autre fenêtre a pris votre place dans ce salon.
ending_kicked = L’hôte vous exclut de ce salon.
ending_locked = L’hôte a verrouillé ce salon. Demandez-lui de le déverrouiller, puis réessayez.
ending_room_full = Ce salon a déjà seize joueurs.
ending_bad_peer =
    L’autre jeu a été déconnecté, car il { $fault ->
        [unreadable] a envoyé des données illisibles
        [too_large] a envoyé un message trop volumineux
        [flood] a envoyé beaucoup trop de données
        [not_listening] a cessé d’écouter
        [out_of_turn] a envoyé un message au mauvais moment
        [wrong_reveal] n’a pas respecté le tirage promis
        [invalid_rules] a demandé des règles qui n’existent pas
        [impossible_action] a envoyé un coup impossible
        [false_attack] a mal déclaré une attaque
        [ran_ahead] a pris plus d’avance que les règles ne le permettent
        [false_identity] s’est fait passer pour quelqu’un d’autre
        [false_past] a annoncé des coups jamais joués ici
       *[unknown] a enfreint les règles
    }.
ending_put_out =
    L’hôte a exclu ce jeu, car il { $fault ->
        [unreadable] a envoyé des données illisibles
        [too_large] a envoyé un message trop volumineux
        [flood] a envoyé beaucoup trop de données
        [not_listening] a cessé d’écouter
        [out_of_turn] a envoyé un message au mauvais moment
        [wrong_reveal] n’a pas respecté le tirage promis
        [invalid_rules] a demandé des règles qui n’existent pas
        [impossible_action] a envoyé un coup impossible
        [false_attack] a mal déclaré une attaque
        [ran_ahead] a pris plus d’avance que les règles ne le permettent
        [false_identity] s’est fait passer pour quelqu’un d’autre
        [false_past] a annoncé des coups jamais joués ici
       *[unknown] a enfreint les règles
    }.
news_put_out =
    { $name } : son jeu a été exclu, car il { $fault ->
        [unreadable] a envoyé des données illisibles
        [too_large] a envoyé un message trop volumineux
        [flood] a envoyé beaucoup trop de données
        [not_listening] a cessé d’écouter
        [out_of_turn] a envoyé un message au mauvais moment
        [wrong_reveal] n’a pas respecté le tirage promis
        [invalid_rules] a demandé des règles qui n’existent pas
        [impossible_action] a envoyé un coup impossible
        [false_attack] a mal déclaré une attaque
        [ran_ahead] a pris plus d’avance que les règles ne le permettent
        [false_identity] s’est fait passer pour quelqu’un d’autre
        [false_past] a annoncé des coups jamais joués ici
       *[unknown] a enfreint les règles
    }.

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Silex
cpu_slate = Ardoise
cpu_basalt = Basalte
cpu_quartz = Quartz
cpu_gneiss = Gneiss
cpu_chalk = Craie
cpu_shale = Argile
cpu_jasper = Jaspe
cpu_onyx = Onyx
cpu_pumice = Ponce
cpu_agate = Agate
cpu_mica = Mica
cpu_marble = Marbre
cpu_schist = Schiste
cpu_tuff = Tuf
cpu_opal = Opale

## Games for several players, and their terms

match_duel = Duel
match_winner_stays = Qui gagne reste
match_round_robin = Championnat
match_knock_out = Élimination
terms_race_to =
    { $count ->
        [one] Course en { $count } ligne
       *[other] Course en { $count } lignes
    }
terms_first_to =
    { $count ->
        [one] en { $count } victoire
       *[other] en { $count } victoires
    }
terms_fill = IA de niveau { $level } jusqu’à { $seats } joueurs
terms_evened_out = équilibrage
terms_teams = { $count } équipes
terms_people_against_cpus = Humains contre IA
terms_goal = Objectif
terms_even = Équilibrage
terms_even_about = Après chaque manche, c’est un peu plus dur pour qui a gagné, et un peu plus facile pour les autres.
terms_cpus = IA
terms_no_cpus = Aucune
terms_teams_label = Équipes
terms_no_teams = Aucune
terms_cpu_level = Niveau
cpu_level_pebble = Caillou
cpu_level_cobble = Pavé
cpu_level_flagstone = Dalle
cpu_level_boulder = Rocher
cpu_level_tor = Piton
cpu_level_crag = Falaise
cpu_level_ridge = Crête
cpu_level_glacier = Glacier
cpu_level_summit = Sommet
cpu_level_avalanche = Avalanche
terms_rules = Règles
terms_previews_label = Aperçus
terms_half_turns = Demi-tours
terms_first_to_label = Premier à
count_wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
terms_handicap_of = Handicap : { $name }
terms_attack = Attaque
terms_starting_garbage = Déchets au départ

## A room's rules

match_turns = Tournoi
match_duel_about = Un contre un. Les autres peuvent regarder.
match_winner_stays_about = Deux à la fois. Qui gagne reste en jeu.
match_round_robin_about = Deux à la fois. Tous se rencontrent.
match_knock_out_about = Deux à la fois. Une défaite élimine.
match_battle_about = Tous à la fois. Le dernier en jeu gagne.
match_race_about = Tous à la fois. Le premier à { $rows } lignes gagne.
rules_garbage = Déchets
rules_garbage_delay = après { $seconds } s
rules_handicap_of = { $name } : { $handicap }
rules_own_team = Vous êtes dans l’équipe { $team }.
rules_own_handicap = Votre handicap : { $handicap }.
rules_guest = Invité

## The lobby

lobby_take_turns = Tournoi
lobby_ready = Prêt
lobby_invite = Inviter
lobby_controls = Commandes
lobby_scores = Scores
emotes_open = Dire…
lobby_more = Plus
lobby_swap_records = Échanger records
lobby_swap_needs_name = Donnez d’abord votre nom, pour qu’on sache à qui sont ces records.
lobby_swap_failed = Vos records n’ont pas pu être proposés.
lobby_duel_privacy = La connexion est directe : votre adversaire connaîtra votre adresse IP.
lobby_party_privacy = Chaque invité se connecte directement à l’hôte : chacun des deux connaît donc l’adresse IP de l’autre.
lobby_one_more = { $name } veut jouer aussi.
lobby_many_more = { $count } autres personnes veulent jouer.
lobby_make_party = Jouer en groupe
lobby_only_watch = Juste regarder
lobby_play_too = Jouer aussi
lobby_most_watchers = { $count } spectateurs au maximum.
lobby_most_players = { $count } joueurs au maximum.
swap_done = Records échangés. Nouveautés dans vos classements : { $count }.
swap_about = Échanger vos records inscrit les meilleures parties de chacun dans les classements de l’autre.
swap_offered = Vos records ne seront envoyés que si { $opponent } choisit aussi « Échanger records ».
swap_asked = { $opponent } propose d’échanger vos meilleures parties pour les classements.
swap_under_way = Échange des records…
lobby_tally = Sur vos matchs jusqu’ici, vous en avez gagné { $won } et perdu { $lost }.

## Who is ready

ready_take_seat = Prendre la place
ready_new_rules = Autres règles…
ready_take_back = Pas prêt
match_start = Commencer
ready_watching_away = Vous regardez. On attend { $name }, qui n’est pas là.
ready_watching_nobody = Vous regardez, et l’hôte n’a pas d’adversaire.
ready_watching_duel = Vous y êtes. Un Duel se joue à deux : vous regardez tant que l’hôte ({ $host }) ne passe pas au jeu en groupe.
ready_watching = Vous regardez. Le match commence quand les deux joueurs sont prêts.
ready_place_kept = { $name } n’est pas là pour le moment. Sa place est gardée.
ready_when_both = Ça commence quand vous êtes prêts tous les deux.
ready_waiting_for = On attend { $name }…
ready_other = { $name } n’attend plus que vous.
ready_starting = Ça commence…
ready_host_silent = On attend { $host }, l’hôte, qui ne répond pas.
ready_host_away = On attend { $host }, qui n’est pas là.
ready_starting_in = Tout le monde est prêt. Départ dans { $seconds }…
ready_only_cpus = Seules des IA jouent.
ready_everyone = Tout le monde est prêt.
ready_when_everyone = Ça commence quand tout le monde est prêt.
ready_all_but_you = Tout le monde est prêt, sauf vous.
ready_some =
    { $count ->
        [one] { $count } joueur prêt sur { $all }.
       *[other] { $count } joueurs prêts sur { $all }.
    }
ready_needs_players = Il faut { $count } joueurs pour cette partie.
ready_no_cpus = Il n’y a aucune IA à affronter.
ready_one_team = Tout le monde est dans la même équipe.

## The people in a room

roster_points = Points de la session
roster_playing = { $count } en jeu
roster_playing_locked = { $count } en jeu · verrouillé
roster_watching =
    { $count ->
        [one] { $count } regarde
       *[other] { $count } regardent
    }
state_away = Ailleurs
state_watching = Regarde
state_next = À suivre
state_ready = Prêt
state_not_ready = Pas prêt
tile_you = Vous
tile_host = Hôte
tile_attack = attaque { $percent } %
tile_attack_and_garbage = attaque { $percent } % · déchets au départ : { $rows }
count_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
roster_title = Participants
person_state = État
person_link = Connexion à l’hôte
person_points = Points de la session
person_rounds_won = Manches gagnées
person_matches_won = Matchs gagnés
person_handicap = Handicap : { $handicap }
person_team = Équipe
person_remove = Exclure
person_remove_question = Exclure { $name } ?
person_remove_detail = Cette personne quittera la manche en cours et ne pourra plus revenir dans ce salon.
person_keep = Garder

## Things to say

emote_hello = Salut !
emote_good_luck = Bonne chance !
emote_nice = Joli !
emote_oops = Oups !
emote_good_game = Bien joué !
emote_one_more = Encore une ?
emotes_title = Dire quelque chose
emotes_keys = Les touches 1 à 6 les envoient à tout moment.

## Along the top of a round

round_menu = Menu
match_leave = Quitter
round_play_alone = Jouer en solo
status_no_word = { $host } ne répond pas
status_attacks_wait = Jouez : attaques en attente
status_all_counts = Jouez : tout compte
status_way_out = Le menu permet de sortir
status_waiting_for_host = En attente de l’hôte
status_says = — { $name }
status_watching = Vous regardez
status_party_next = { $host } pourra passer en groupe
status_next_round = Vous jouez la prochaine manche
status_next = Ensuite, c’est à vous
status_ahead = { $count } avant vous dans la file
status_queue_next = Vous rejoindrez la file
status_next_tournament = Vous jouez le prochain tournoi

## A round that waits

round_waiting_for = On attend { $name }
round_waiting_for_players = On attend les joueurs
round_catching_up = Rattrapage…
round_dialing = Toujours pas de réponse. Nouvel essai.
round_link_down = Sa connexion est coupée, ou son jeu est en arrière-plan.
round_forfeit_in = Son tour sera perdu dans { $seconds } s.
round_goes_on = La manche reprendra à son retour.
round_dropped_in = La manche sera annulée dans { $seconds } s.
round_terms = { $terms }. { $own }
round_sit_out = Ne pas jouer

## On and around the boards of a match

board_to_go = RESTE
board_attack = ATTAQUE
board_time = TEMPS
board_standing = { $count } en lice
board_hold_first = En réserve
board_away = ABSENT
board_out = K.-O.
aim_tip_key = { $key } change de cible
aim_tip_click = Cliquez sur une grille pour la viser
aim_tip_hold =
    Pour viser, appui long sur
    une grille ou la barre du bas
aim_tip_touch =
    Pour viser, touchez une grille
    ou la barre du bas

## Who won

verdict_you = Vous gagnez
verdict_your_team = Votre équipe gagne
verdict_player = { $name } gagne
verdict_team = Victoire : { $team }
verdict_you_round = Vous gagnez la manche
verdict_your_team_round = Votre équipe gagne la manche
verdict_player_round = { $name } gagne la manche
verdict_team_round = L’équipe { $team } gagne la manche
verdict_you_match = Vous gagnez le match
verdict_your_team_match = Votre équipe gagne le match
verdict_player_match = { $name } gagne le match
verdict_team_match = L’équipe { $team } gagne le match
verdict_you_tournament = Vous gagnez le tournoi
verdict_your_team_tournament = Votre équipe gagne le tournoi
verdict_player_tournament = { $name } gagne le tournoi
verdict_team_tournament = L’équipe { $team } gagne le tournoi
verdict_draw = Égalité
podium_team = Équipe { $team }
parting_left = { $name } a quitté le match.
parting_lost = Les joueurs ont perdu la connexion.
parting_match_goes_to = { $name } remporte le match.
parting_no_winner = Le match n’a pas de vainqueur.

## After a round or a match

result_goes_on = Le match continue
result_not_counted = Cette manche ne compte pas.
result_stands = Le score est conservé, et le match reprendra à son retour.
result_next_you = À suivre : vous contre { $name }.
result_next_pair = À suivre : { $first } contre { $second }.
result_waiting_for_players = En attente du retour des joueurs.
result_next_round_soon = Premier à { $count }. La prochaine manche va commencer.
result_continue = Continuer
result_rules_changed = Les règles ont changé pour le prochain match.
result_see_rules = Voir les nouvelles règles
result_party_again = Rejouer
result_lobby = Lobby
scores_evening = La session
scores_none_yet = Aucune manche n’a encore compté. Chacune rapporte un point par personne classée derrière vous.
report_figures_of = Statistiques
report_round = Manche { $number }
report_pieces_a_second = Pièces par seconde
report_attack_a_minute = Attaque par minute
report_rows_of_attack = Lignes d’attaque
report_stack_height = HAUTEUR DE LA PILE
column_rows = LIGNES
column_attack = ATTAQUE
column_pieces_a_second = PPS
column_wins = VICT.
column_matches = MATCHS
column_rounds = MANCHES
column_points = POINTS
scores_has_left = N’est plus là

## A tournament's chart

chart_now = EN JEU
chart_next = ENSUITE
chart_won = V
chart_lost = D
chart_bye = exempt

## Setting up a match on this device

setup_party = Bataille et Course
setup_two_players = Deux joueurs
setup_versus_cpu = Contre l’IA
setup_this_level = Ce niveau correspond à vos résultats.
setup_other_level = Vos résultats suggèrent le niveau { $level }.
setup_levels_about = Le niveau 1 convient à un enfant, le 5 à un joueur confirmé, et le 10 à presque personne.
setup_game = Mode
setup_battle_about = Les mêmes pièces pour tous. Effacez des lignes pour attaquer. Le dernier en jeu gagne.
setup_race_about = Les mêmes pièces pour tous, sans déchets. Le premier à atteindre l’objectif gagne.
setup_people = Joueurs ici
setup_who = Qui joue
setup_team_of = Équipe : { $name }
setup_keyboard_halves = Les deux moitiés du clavier
setup_battle_needs_three = Il faut être trois. Ajoutez une IA.
setup_race_needs_two = Il faut être deux. Ajoutez une IA.
setup_one_team = Une seule équipe. Déplacez quelqu’un.
seat_name_and_handling = Nom et maniabilité
seat_gamepad = Manette { $pad }
seat_left_keys = Touches de gauche ou manette { $pad }
seat_right_keys = Touches de droite ou manette { $pad }
seat_first_is_taken = { $name } occupe la première place. Mettez-y d’abord quelqu’un d’autre.
seat_handling = Maniabilité
seat_handling_about = Ses propres vitesses de déplacement et de chute
seat_give_to = Donner cette place à
seat_guest = Un invité
seat_someone_new = Nouvelle personne
seat_add = Jouer sous ce nom
seat_names_about = Chaque nom garde ses records et sa maniabilité sur cet appareil.

## A match on this device

local_skip = Passer à la fin
local_skipping = Avance rapide…
local_next_round = Manche suivante
local_watch = Revoir
local_cannot_resume = Ce match ne se jouait pas que sur cet appareil.

## What a screen reader says as a round goes on

round_news_countdown = Préparez-vous.
round_news_running = La manche est lancée.
round_news_out = C’est fini pour vous.
round_news_over = La manche est terminée.

## Players without a name of their own

nameless_player = Joueur
nameless_player_numbered = Joueur { $number }
nameless_guest = Invité { $number }
cpu_name = IA { $level }

## Records: the menu

records_title = Records
records_leaderboards = Classements
records_leaderboards_about = Le top 10 de chaque mode
records_replays = Replays
records_replays_about = Revoir, défier ou partager une partie
records_head_to_head = Face-à-face
records_head_to_head_about = Votre bilan contre chacun de vos amis
records_open = Ouvrir
records_open_about = Un lien ou un fichier reçu, ou un fumen pour s’entraîner
people_title = Qui joue ?
records_export_all = Tout exporter
records_import = Importer
records_may_forget = Un navigateur peut effacer ses données, comme Safari après une semaine d’absence. Par prudence, installez le jeu sur votre écran d’accueil, ou utilisez « Tout exporter » dans Records.
records_show_more = Afficher plus

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Revoir
replay_share = Partager
replay_top_ten = Top 10

## Opening a link, a file or a fumen

open_prompt = Un lien ou un fumen
open_paste = Coller depuis le presse-papiers
open_hint = https://…#replay=… ou v115@…
open_this = Ouvrir
open_choose_file = Choisir un fichier
open_note = Le résultat d’un ami entre dans votre classement une fois rejoué et vérifié. Un fumen s’ouvre en Entraînement, à la page de votre choix.
open_leave_game_first = Quittez d’abord la partie, puis rouvrez-le.

## A stored game in a few words

game_battle = Bataille
game_race = Course
game_take_turns = Tournoi
game_versus = Versus
game_ornaments =
    { $size ->
        [small] Décorations, petite grille
        [medium] Décorations, grille moyenne
       *[large] Décorations, grande grille
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Sprint d’aujourd’hui
game_under_rule_set = { $game }, règles v{ $number }
game_two_players = { $first } vs { $second }
game_many_players = { $first }, { $second } et { $count } autres
game_place_of = { $place } sur { $players }
game_player_won = { $name } a gagné
game_team_won = L’équipe { $team } a gagné
game_player_won_by_forfeit = { $name } a gagné par forfait
game_team_won_by_forfeit = L’équipe { $team } a gagné par forfait
game_rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
game_moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
game_pieces =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
game_points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
game_pieces_per_second = { $rate } PPS
game_forfeit = Forfait
game_no_winner = Sans vainqueur
game_joined_late = Rejoint en cours
game_unfinished = Inachevée
game_continued = Reprise, donc non classée

## Leaderboards

leaderboard_your_best = Votre record
leaderboard_best_of_each = Un seul record par joueur
leaderboard_place = Place { $place }
leaderboard_empty = Terminez une partie pour prendre la première place.

## Head to head

rivalries_empty = Affrontez vos amis, en ligne ou sur cet appareil, et votre bilan s’affichera ici.
rivalries_against_cpu = Contre l’IA
rivalries_between_others = Entre d’autres joueurs
rivalries_rounds = Manches { $score }

## The list of replays

replays_all = Toutes les parties
replays_records = Records, gardés à vie
replays_parties = En groupe
replays_note = Les records sont gardés à vie. Vos 100 dernières parties et 20 derniers matchs en groupe sont aussi conservés, ainsi qu’autant d’essais et de parties d’amis.
replays_unreadable =
    { $count ->
        [one] Hors liste : { $count } fichier enregistré, endommagé ou issu d’un Cairnfall plus récent.
       *[other] Hors liste : { $count } fichiers enregistrés, endommagés ou issus d’un Cairnfall plus récent.
    }

## One recorded game

replay_title = Replay : { $game }
replay_race = Défier
replay_share_link = Partager
replay_save_file = Télécharger
replay_delete = Supprimer
replay_delete_question = Supprimer cette partie ?
replay_delete_detail = Son replay disparaîtra pour de bon, avec son éventuelle place au classement.
replay_keep = La garder
replay_time = Temps
replay_rows = Lignes
replay_pieces_per_second = Pièces par seconde
replay_finesse_faults = Fautes de finesse
replay_moves = Coups
replay_moves_simplified = simplifiés pour le lien
replay_won_by = Vainqueur
replay_team = Équipe { $team }
replay_nobody = personne
replay_rounds = Manches
replay_goal = Objectif
replay_handicaps = Handicaps
replay_handicaps_even = équilibrés
replay_attack = Attaque
standings_played =
    { $played ->
        [one] { $played } manche jouée sur { $count }
       *[other] { $played } manches jouées sur { $count }
    }
standings_attack = ATTAQUE
standings_points = POINTS
standings_wins = VICT.

## Sharing a game

share_ask_name = Qui a joué cette partie ?
share_without_name = Partager sans nom
share_too_long = Cette partie est trop longue pour un lien : elle est partagée comme fichier.
share_link_copied = Lien copié.
share_text_copied = Copié. Vos amis peuvent le coller dans Cairnfall pour revoir la partie ou la défier.
share_simplified = Pour raccourcir le lien, les mouvements entre deux chutes sont simplifiés.

## The replay viewer

viewer_score = SCORE
viewer_rows = LIGNES
viewer_pieces_per_second = PIÈCES/S
viewer_round = Manche
viewer_round_of = { $round }/{ $rounds }
viewer_follow = Suivre
viewer_everyone = Tous
viewer_more_title = Ce replay
viewer_round_number = Manche { $round }
viewer_previous_piece = Pièce précédente
viewer_pause = Pause
viewer_play = Lecture
viewer_next_piece = Pièce suivante
viewer_speed = Vitesse
viewer_times = ×{ $speed }
viewer_more = Plus
viewer_take_over = Prendre la main ici
viewer_copy_fumen = Copier la position en fumen
viewer_fumen_copied = Fumen copié.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Choisissez une grille pour la suivre avec le coach.
coach_better_with_hold = En rouge, le coup joué. Mieux : réserve, puis le vert.
coach_better = En rouge, le coup joué. Le vert est meilleur.
coach_reading = Le coach analyse la partie : { $percent } %
coach_none_found = Le coach n’a trouvé aucune erreur coûteuse.
coach_costliest = Coach : les erreurs les plus coûteuses
coach_costly_move = Erreur { $rank }

## The pages of a fumen

fumen_page = Page { $page } sur { $pages }
fumen_practise = S’entraîner à partir d’ici
fumen_no_room = Pas de place pour une pièce

## Who is playing, of those who share a device

people_rename_note = Changer de nom conserve vos records et vos parties inachevées.
people_someone_else = Quelqu’un d’autre
people_someone_new = Nouvelle personne
people_take_name = Prendre ce nom et ses parties
people_earlier_names = Autres noms de vos anciennes parties
people_add = Jouer sous ce nom
people_remove_from_device = Retirer { $name } de cet appareil
people_remove_question = Retirer { $name } ?
people_remove_detail = Ses résultats restent dans les classements, mais personne ne pourra plus jouer sous son identité ici, et ses parties inachevées prennent fin.
people_keep = Garder
people_remove = Retirer

## Importing a file of records

import_added = Ajoutées
import_already_here = Déjà présentes
import_too_old = Trop anciennes
import_stop = Arrêter
import_people = Peuvent désormais jouer ici : { $names }.
import_left_out =
    { $count ->
        [one] { $count } élément ignoré.
       *[other] { $count } éléments ignorés.
    }
import_broke_off = Ce qui a été ajouté est conservé ; importez de nouveau le fichier pour le reste.

## Games that were left unfinished

unfinished_title = Partie inachevée : { $game }
unfinished_new_game = Nouvelle partie
unfinished_new_game_cost = Une nouvelle partie met fin à celle-ci.
unfinished_give_up = Abandonner
unfinished_give_up_cost = Une partie abandonnée ne peut pas être reprise.
unfinished_race = course
unfinished_went_on = Cette partie a continué dans une autre fenêtre. Voici où elle en est.
unfinished_this_ended = Cette partie a pris fin dans une autre fenêtre.
unfinished_that_ended = Cette partie-là a pris fin dans une autre fenêtre.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] Lien de replay
        [records] Fichier de records
        [unfinished] Partie inachevée
        [result] Résultat de match
        [person] Profil
       *[replay] Replay
    }
unopened_empty = { unopened_subject } : le contenu est vide.
unopened_foreign = { unopened_subject } : le contenu ne vient pas de Cairnfall.
unopened_cut = { unopened_subject } : le contenu est tronqué, il manque la fin.
unopened_altered = { unopened_subject } : le contenu a été modifié ou endommagé, sa somme de contrôle est fausse.
unopened_newer_format = { unopened_subject } : le contenu vient d’un Cairnfall plus récent (format { $version }) ; mettez le jeu à jour pour l’ouvrir.
unopened_newer_rules = { unopened_subject } : le contenu vient d’un Cairnfall plus récent (règles v{ $version }) ; mettez le jeu à jour pour l’ouvrir.
unopened_oversized = { unopened_subject } : le contenu dépasse la limite de { $mebibytes } Mio.
unopened_too_long = { unopened_subject } : le temps de jeu est trop long pour être vérifié.
unopened_malformed = { unopened_subject } : le contenu a été modifié et n’a plus de sens.
unopened_impossible_move = { unopened_subject } : le contenu a été modifié, le coup à la frame { $tick } est impossible.
unopened_false_ledger = { unopened_subject } : le contenu a été modifié, il cite une attaque qui n’a jamais eu lieu.
unopened_false_author = { unopened_subject } : le contenu a été modifié, il n’est pas signé par la personne qu’il nomme.
unopened_false_result = { unopened_subject } : le contenu a été modifié, ses coups ne donnent pas le résultat annoncé.
unopened_gone = Ce replay n’est plus sur cet appareil.

## Why a fumen cannot be opened

fumen_missing = Il n’y a pas de fumen ici : un fumen commence par v115@.
fumen_version = Ce fumen est en version { $version } ; ouvrez-le dans un éditeur de fumen et recopiez-le en v115.
fumen_character = Ce fumen contient « { $character } », un caractère interdit.
fumen_cut = Ce fumen est tronqué, ou suivi d’un autre texte.
fumen_damaged = Ce fumen est endommagé : le compte des cases est faux.
fumen_piece_outside = Ce fumen est endommagé : la pièce de la page { $page } sort de la grille.
fumen_too_long = Ce fumen est trop long : la limite est de { $mebibytes } Mio.
fumen_too_many_pages = Ce fumen a plus de { $pages } pages.

## Names that only a screen reader says

corner_mute = Couper le son
corner_full_screen = Plein écran
reader_choice = Choix

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting =
    { $count ->
        [one] { $game }, { $progress }, et { $count } autre partie
       *[other] { $game }, { $progress }, et { $count } autres parties
    }
door_room_about = Votre place vous attend
door_lessons = Suivre une leçon
door_lessons_about = De petits défis, de cairn en cairn
door_training = Apprendre
door_friend = Défier un ami
door_friend_about = Il suffit d’un lien

## How a result compares with the player's past. Each is one short line.

door_no_rows = Aucune ligne. Remplissez-en une en entier.
door_first = Votre premier résultat. À vous de le battre.
door_best_by_time = Record battu de { $seconds } s
door_best_by_points =
    { $count ->
        [one] Record battu de { $count } point
       *[other] Record battu de { $count } points
    }
door_short_by_time = À { $seconds } s de votre record
door_short_by_points =
    { $count ->
        [one] À { $count } point de votre record
       *[other] À { $count } points de votre record
    }
door_level_with_best = Record égalé
door_better_than = Mieux que { $percent } % de vos parties
door_usual = Habituel { $mark }
door_best = Record { $mark }
door_old_best = Ancien record { $mark }

## The keys to the chart of a game

door_key_height = Hauteur de pile
door_key_attack = Attaque
door_key_score = Score
door_key_life_lost = Vie perdue
door_chart_of_game =
    { $count ->
        [one] Un graphique de la partie. La pile a atteint { $count } ligne.
       *[other] Un graphique de la partie. La pile a atteint { $count } lignes.
    }
door_chart_of_ornaments = Un graphique du score, coup par coup.
door_details = Détails

## The map of lessons: a path that climbs past a cairn for each

map_title = Leçons
map_stars = Étoiles : { $count } sur { $total }
map_lesson = Leçon { $number } : { $title }
map_next = Leçon suivante
map_return = Retour à la carte
map_deck_about = Vos erreurs les plus coûteuses, à rejouer

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Premiers pas
lesson_gap = Combler le vide
lesson_gap_tip = Amenez chaque pièce au-dessus de son contour et lâchez-la. Une ligne complète s’efface.
lesson_turn = Bien tourner
lesson_turn_tip = Tournez chaque pièce pour l’ajuster à un creux, puis lâchez-la.
lesson_both_ways = Les deux sens
lesson_both_ways_tip = Les pièces tournent dans les deux sens. Une rotation à gauche en vaut trois à droite.
lesson_hold = Pour plus tard
lesson_hold_tip = Le S ne rentre pas encore. Mettez-le en réserve et jouez d’abord le O.
lesson_double = Deux d’un coup
lesson_double_tip = Deux pièces identiques peuvent former un bloc. Effacez les deux lignes ensemble.
lesson_chapter_stacking = Empiler à plat
lesson_level = Rester à plat
lesson_level_tip = Posez les pièces à plat, côte à côte. Ne couvrez jamais une case vide.
lesson_steps = Les marches
lesson_steps_tip = À plat, le S et le Z laissent des trous. Posez-les sur une marche.
lesson_ahead = Anticiper
lesson_ahead_tip = Regardez les pièces à venir et laissez une marche pour le S et le Z.
lesson_low = Rester bas
lesson_low_tip = Les pièces tombent maintenant toutes seules. Comblez d’abord les points les plus bas.
lesson_chapter_wells = Quads
lesson_quad = Premier quad
lesson_quad_tip = Remplissez toutes les colonnes sauf une, puis lâchez-y le I.
lesson_save = Garder le I
lesson_save_tip = Gardez le I en réserve jusqu’à ce que quatre lignes soient prêtes.
lesson_lid = Ôter le couvercle
lesson_lid_tip = La colonne libre est couverte. Effacez d’abord les lignes du dessus.
lesson_well = Bâtir un quad
lesson_well_tip = Empilez à plat sur neuf colonnes et gardez la dernière pour un I.
lesson_chapter_digging = Creuser
lesson_holes = Trou par trou
lesson_holes_tip = Effacez les déchets de haut en bas. Chaque ligne ouvre le trou suivant.
lesson_lean = Éviter le trou
lesson_lean_tip = Tournez chaque pièce pour que ses restes ne couvrent pas le trou suivant.
lesson_buried = Trou enfoui
lesson_buried_tip = Effacez les lignes qui couvrent le trou, puis creusez.
lesson_deep = Creuser profond
lesson_deep_tip = Repérez le trou suivant avant de poser une pièce, et laissez-le ouvert.
lesson_chapter_tucks = Glissés et spins
lesson_slide = Glisser dessous
lesson_slide_tip = Descendez en chute douce jusqu’au sol, puis glissez sous le toit.
lesson_ledge = Sous le rebord
lesson_ledge_tip = Descendez le J en chute douce, puis glissez sa queue sous le rebord.
lesson_s_spin = S-spin
lesson_s_spin_tip = Redressez le S, descendez-le en chute douce dans le creux, puis tournez-le encore.
lesson_z_spin = Z-spin
lesson_z_spin_tip = Posez d’abord le O. Redressez le Z, descendez-le en chute douce et tournez-le dans le creux.
lesson_j_spin = J-spin
lesson_j_spin_tip = Le J ne peut pas tomber dans ce creux. Descendez-le debout en chute douce, puis tournez-le.
lesson_chapter_finesse = Finesse
lesson_wall = Jusqu’au mur
lesson_wall_tip = Maintenez une direction pour atteindre le mur d’un seul coup.
lesson_tap_back = Un pas en arrière
lesson_tap_back_tip = Pour atterrir près d’un mur, allez jusqu’à lui, puis revenez d’un cran.
lesson_wall_turn = Mur, puis rotation
lesson_wall_turn_tip = Tournez avant de bouger pour atterrir contre le mur. Tournez au mur pour vous en écarter un peu.
lesson_chapter_t_spins = T-spins
lesson_t_mini = Mini T-spin
lesson_t_mini_tip = Couchez le L à droite. Descendez le T en chute douce le long du mur gauche, puis tournez-le dans le creux.
lesson_t_single = T-spin simple
lesson_t_single_tip = Descendez le T debout en chute douce dans l’encoche, puis tournez-le sous le toit.
lesson_t_double = T-spin double
lesson_t_double_tip = Tournez le T dans l’encoche, pointe en bas. La rotation doit être son dernier mouvement.
lesson_t_roof = Bâtir le toit
lesson_t_roof_tip = Une encoche a besoin d’un toit sur un coin. Faites-le avec le S.
lesson_t_triple = T-spin triple
lesson_t_triple_tip = Glissez le T à plat sous le toit, puis tournez-le. Il bascule dans l’encoche.
lesson_t_hook = Bâtir le crochet
lesson_t_hook_tip = Remplissez les contours pour former une haute encoche avec un toit, puis faites-y pivoter le T.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Deux quads
lesson_two_quads_tip = Faites deux quads sans ligne ordinaire entre eux.
lesson_mix = Spin, puis quad
lesson_mix_tip = T-spins et quads forment une même chaîne. Faites pivoter le T pour ouvrir la voie au I.
lesson_link = Petit maillon
lesson_link_tip = Même un mini T-spin prolonge la chaîne. Placez-en un entre les quads.
lesson_same_roof = Chaîne de trois
lesson_same_roof_tip = Faites deux T-spins doubles, puis un quad. N’effacez rien entre-temps.
lesson_chapter_combos = Combos
lesson_stairs = Premier combo
lesson_stairs_tip = Effacez une ligne à chaque pièce pour monter un combo.
lesson_two_wide = Deux colonnes
lesson_two_wide_tip = Dans un creux étroit, presque toute pièce efface une ligne. Faites durer le combo.
lesson_four_wide = Quatre colonnes
lesson_four_wide_tip = Chaque pièce remplit une ligne de ce creux. Laissez une forme adaptée à la suivante.
lesson_long_combo = Long combo
lesson_long_combo_tip = Prévoyez deux pièces à l’avance, et utilisez la réserve si l’une ne va pas.
lesson_chapter_defence = Défense
lesson_cancel = Contrer
lesson_cancel_tip = Des déchets arrivent. Attaquez avant qu’ils montent pour les contrer.
lesson_stall = Gagner du temps
lesson_stall_tip = Les déchets attendent tant que chaque pièce efface une ligne. Continuez jusqu’à l’arrivée du I.
lesson_timing = Le bon moment
lesson_timing_tip = Gardez votre T-spin jusqu’à ce que les déchets soient en route.
lesson_return = Retour à l’envoyeur
lesson_return_tip = Laissez monter les déchets, gardez leur trou ouvert et effacez-les avec le I.
lesson_chapter_perfect_clears = All clears
lesson_empty = Ne rien laisser
lesson_empty_tip = Logez les trois pièces dans les deux lignes pour vider la grille.
lesson_five = Cinq pièces
lesson_five_tip = Cinq pièces remplissent pile deux lignes. Posez-les toutes à plat.
lesson_four_rows = Quatre lignes
lesson_four_rows_tip = Restez dans les quatre lignes. Une pièce est en trop : utilisez la réserve.
lesson_chapter_openers = Ouvertures
lesson_tki = Ouverture TKI
lesson_tki_tip = Couchez le I et mettez le T en réserve. Remplissez les contours, puis faites un T-spin double.
lesson_dt = Canon DT
lesson_dt_tip = Remplissez les contours. Faites un T-spin double avec un T, puis un triple avec le suivant.
lesson_pc_opener = Départ parfait
lesson_pc_opener_tip = Remplissez les contours, puis comblez le creux entre eux pour vider la grille.
lesson_wide_start = Ouverture 4-wide
lesson_wide_start_tip = Bâtissez la tour, puis effacez une ligne à chaque pièce dans le creux voisin.

## Challenges: a position, a few pieces and a goal

challenge_title = Défi
challenge_goal_rows =
    { $count ->
        [one] Effacez { $count } ligne
       *[other] Effacez { $count } lignes
    }
challenge_goal_garbage =
    { $count ->
        [one] Effacez { $count } ligne de déchets
       *[other] Effacez { $count } lignes de déchets
    }
challenge_goal_perfect = Videz la grille
challenge_goal_clear =
    { $rows ->
        [1] Faites un simple
        [2] Faites un double
        [3] Faites un triple
       *[other] Faites un quad
    }
challenge_goal_spin =
    { $rows ->
        [1] Faites un T-spin simple
        [2] Faites un T-spin double
        [3] Faites un T-spin triple
       *[other] Effacez avec un T-spin
    }
challenge_goal_mini =
    { $rows ->
        [1] Faites un mini T-spin simple
        [2] Faites un mini T-spin double
       *[other] Effacez avec un mini T-spin
    }
challenge_goal_combo = Atteignez un combo ×{ $count }
challenge_goal_back_to_back =
    { $count ->
        [one] Faites { $count } back-to-back
       *[other] Enchaînez { $count } back-to-back
    }
challenge_goal_cancel =
    { $count ->
        [one] Contrez { $count } ligne de déchets
       *[other] Contrez { $count } lignes de déchets
    }
challenge_goal_outlines = Remplissez les contours
challenge_goal_place = Posez toutes les pièces
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Aucun trou
challenge_no_faults = Aucune faute de finesse
challenge_height = Pas plus haut que { $count }
challenge_left = RESTE
challenge_done = Réussi !
challenge_failed = Pas encore
challenge_topped_out = La pile a atteint le haut.
challenge_out_of_pieces = Il ne reste plus de pièces.
challenge_out_of_time = Le temps est écoulé.
challenge_out_of_reach = Les pièces restantes ne permettent pas d’atteindre l’objectif.
challenge_off_outline = Cela ne suit pas les contours.
challenge_hole = Ce coup a laissé un trou.
challenge_too_high = La pile est trop haute.
challenge_fault = Ce coup a pris plus d’appuis que nécessaire.
challenge_stars = Étoiles : { $count } sur 3
challenge_star_no_undo = Pour l’étoile suivante, réussissez sans annuler.
challenge_star_finesse = Pour l’étoile suivante, posez chaque pièce avec un minimum d’appuis.
challenge_star_no_hold = Pour l’étoile suivante, réussissez sans la Réserve.
challenge_star_pieces =
    { $count ->
        [one] Pour l’étoile suivante, utilisez seulement { $count } pièce.
       *[other] Pour l’étoile suivante, utilisez au plus { $count } pièces.
    }
challenge_star_seconds = Pour l’étoile suivante, finissez en { $count } s au plus.
challenge_star_attack = Pour l’étoile suivante, atteignez une attaque de { $count }.
challenge_retry = Réessayer
challenge_show = Montrez-moi
challenge_showing = Démonstration
challenge_left_wall = Tout à gauche
challenge_right_wall = Tout à droite
challenge_preparing = Préparation…
challenge_unsolved = Ce défi est fourni sans solution.
challenge_link_cut = Ce lien de défi est tronqué : il en manque la fin.
challenge_link_damaged = Ce lien de défi a été modifié ou endommagé.
challenge_link_newer = Ce défi vient d’un Cairnfall plus récent ; mettez le jeu à jour pour l’ouvrir.
challenge_link_long = C’est trop long pour un lien de défi.
challenge_no_pieces = Ce défi n’a aucune pièce.
challenge_full_row = Ce défi contient une ligne déjà complète.
challenge_no_room = Ce défi ne laisse pas de place à sa première pièce.
challenge_no_outlines = Ce défi n’a aucun contour à remplir.
challenge_impossible = Les pièces de ce défi ne permettent pas d’atteindre son objectif.

## The editor of challenges

editor_title = Éditeur
editor_about = Créez un défi et envoyez-le à un ami
editor_paint = Dessin
editor_pieces = Pièces
editor_goal = Objectif
editor_send = Envoi
editor_edit = Modifier
editor_erase = Gommer
editor_chosen = { $name }, sélection actuelle
editor_outline = Contour
editor_use_keys = Dessiner au clavier ou à la manette
editor_keys_note = Les flèches déplacent, Entrée ou A dessine, Échap ou B termine.
editor_cell = Colonne { $column }, ligne { $row } : { $content }
editor_outline_of = Contour, { $content }
editor_empty = Vide
editor_play = Jouer
editor_queue = Pièces, dans l’ordre
editor_not_a_piece = « { $letter } » n’est pas une pièce. Utilisez I, O, T, S, Z, J et L.
editor_too_many =
    { $count ->
        [one] Seule { $count } pièce compte.
       *[other] Seules les { $count } premières pièces comptent.
    }
editor_remove_piece = Retirer la dernière pièce
editor_held = Déjà en réserve
editor_gravity = Gravité
editor_none = Sans
editor_attack = Attaque { $number }
editor_add_attack = Ajouter des déchets à recevoir
editor_remove = Retirer
editor_rows = Lignes
editor_hole = Trou en colonne
editor_after = Après la pièce
editor_count = Nombre
editor_limits = Limites
editor_seconds = Secondes
editor_height = Hauteur
editor_name = Titre
editor_name_hint = Facultatif
editor_solved = Votre solution l’accompagne et sert de démonstration.
editor_unsolved = Résolvez-le vous-même, et votre ami aura une démonstration.
editor_copied = Copié. Un ami peut le coller dans Cairnfall pour y jouer.
editor_paste = Coller un fumen
editor_clear = Tout effacer
editor_ask_clear = Effacer ce défi ?
editor_clear_warning = Ses cases, ses pièces, son objectif et sa solution seront perdus.

## The first minute: a newcomer learns the controls by playing

first_title = Apprendre à jouer
first_about = Une minute, pas à pas
first_step = Étape { $step } sur { $steps }
first_gestures_step = Gestes : étape { $step } sur { $steps }
first_move_keys = Appuyez sur { $left } ou { $right } pour amener la pièce au-dessus des points.
first_turn_keys = Appuyez sur { $key } pour la tourner comme les points.
first_drop_keys = Appuyez sur { $key } pour la lâcher.
first_hold_keys = Celle-ci ne rentre pas. Appuyez sur { $key } pour la mettre en réserve.
first_move_buttons = Touchez le bouton allumé pour amener la pièce au-dessus des points.
first_turn_buttons = Touchez le bouton allumé pour la tourner comme les points.
first_drop_buttons = Touchez le bouton allumé pour la lâcher.
first_hold_buttons = Celle-ci ne rentre pas. Touchez le bouton allumé pour la mettre en réserve.
first_move_gestures = Glissez de côté pour amener la pièce au-dessus des points.
first_turn_gestures = Touchez l’écran pour la tourner comme les points.
first_drop_gestures = Balayez vers le bas pour la lâcher.
first_hold_gestures = Celle-ci ne rentre pas. Balayez vers le haut pour la mettre en réserve.
first_unbound = Rien n’est attribué à « { $control } ». Choisissez une touche ou un bouton dans les Options.
first_again = Presque ! Encore une fois.
first_skip = Passer
first_gestures_title = Place aux gestes
first_gestures_about = Vous pouvez aussi jouer sans boutons, en glissant et en balayant.
first_gestures_try = Essayer les gestes
first_keep_buttons = Garder les boutons
first_choose = Que préférez-vous ?
first_done = À vous de jouer
first_done_about = En partie, les pièces tombent toutes seules. Effacez des lignes et ne laissez jamais la pile atteindre le haut.

## Drills: exercises without end

drills_title = Exercices
drills_about = Des exercices sans fin et un puzzle par jour
drills_finesse = Finesse
drills_finesse_about = Couvrez les points en un minimum d’appuis
drills_four_wide = 4-wide
drills_four_wide_about = Effacez une ligne à chaque pièce
drills_slots = Encoches à T-spin
drills_slots_about = Simples, puis doubles, puis triples
drills_perfect = All clears
drills_perfect_about = Videz la grille. C’est toujours possible
drills_streak = SÉRIE
drills_streak_is = Série : { $count }
drills_best = Record : { $count }
drills_fewest = Au plus court : { $presses }
drills_list = { $first }, { $second }
drills_no_row = Ce coup n’a effacé aucune ligne.
drills_dead_end = De là, aucune des deux pièces ne peut effacer de ligne.
drills_excused = Il fallait tourner à gauche. En voici un autre.
drills_another = Un autre
drills_daily = Puzzle du jour
drills_daily_about = Un all clear, le même pour tous aujourd’hui
drills_daily_of = Puzzle du { $date }
drills_try = ESSAI
drills_days = JOURS
drills_solved = Résolu
drills_solved_in =
    { $count ->
        [one] Résolu en { $count } essai.
       *[other] Résolu en { $count } essais.
    }
drills_days_in_a_row =
    { $count ->
        [one] Votre série est de { $count } jour.
       *[other] Votre série est de { $count } jours.
    }
drills_next_in =
    { $count ->
        [one] Le prochain puzzle arrive d’ici { $count } heure.
       *[other] Le prochain puzzle arrive d’ici { $count } heures.
    }
drills_new_day = Un nouveau puzzle est sorti. Celui-ci compte encore pour sa date.
drills_today = Puzzle d’aujourd’hui
drills_share = Partager ce puzzle
finder_all_clear_in = ALL CLEAR EN { $count }
finder_spoken_all_clear =
    { $count ->
        [one] L’indice mène à un all clear en { $count } pièce.
       *[other] L’indice mène à un all clear en { $count } pièces.
    }

## The coach, in the replay viewer

coach_for_attack = Critère : l’attaque.
coach_for_points = Critère : les points.
coach_for_rows = Critère : le moins de pièces et d’appuis.
coach_for_garbage = Critère : le moins de pièces pour creuser.
coach_cost_attack =
    { $count ->
        [one] Ce coup a coûté environ { $count } ligne d’attaque.
       *[other] Ce coup a coûté environ { $count } lignes d’attaque.
    }
coach_cost_pieces =
    { $count ->
        [one] Ce coup a coûté environ { $count } pièce.
       *[other] Ce coup a coûté environ { $count } pièces.
    }
coach_cost_points = Ce coup a coûté environ { $points } points.
coach_key_height = Hauteur { $height }
coach_key_attack = Attaque { $attack }
coach_key_faults = Fautes { $faults }

## Puzzles made from the player's own costly moves

deck_title = Vos puzzles
deck_from = Votre partie : { $mode }
deck_prompt = Trouvez mieux que le coup joué ici.
deck_left = PUZZLES
deck_best = C’est le coup du coach.
deck_as_good = C’est aussi bon que le coup du coach.
deck_repeated = C’est le coup de votre partie.
deck_worse = Le coach a un meilleur coup.
deck_next = Puzzle suivant
deck_all_done = C’est tout pour le moment.
deck_comes_back = Celui-ci revient
deck_next_due = Prochain puzzle
deck_in_minutes =
    { $count ->
        [one] dans { $count } minute
       *[other] dans { $count } minutes
    }
deck_in_hours =
    { $count ->
        [one] dans { $count } heure
       *[other] dans { $count } heures
    }
deck_in_days =
    { $count ->
        [one] dans { $count } jour
       *[other] dans { $count } jours
    }
deck_retired = Ce puzzle ne reviendra pas.
deck_due =
    { $count ->
        [one] { $count } puzzle vous attend.
       *[other] { $count } puzzles vous attendent.
    }
deck_reading = Le coach analyse vos parties…
deck_empty = Pas encore de puzzle. Jouez une partie !
deck_all_solved = Vous les maîtrisez tous.
deck_how = Après chaque partie, sauf en Zen et en Entraînement, le coach relève vos erreurs les plus coûteuses et vous les repropose ici.
deck_rules = Un puzzle revient à intervalles de plus en plus longs, jusqu’à ce que vous le réussissiez { $count } fois de suite.
deck_learning = En cours
deck_solved = Maîtrisés

## Progress: charts of a player's past games

progress_title = Progrès
progress_about = Vos records et votre rythme, semaine après semaine
progress_person = Joueur
progress_mode = Mode
progress_empty = Pas encore de partie. Jouez-en une, et ses chiffres seront ici.
progress_one_game = Encore une partie, et les graphiques apparaîtront.
progress_reading = Lecture de vos parties…
progress_adding = Ajout des parties précédentes…
progress_games = Parties
progress_rounds_won = Manches gagnées
progress_share = { $part } sur { $whole }
progress_time_played = Temps de jeu
progress_duration = { $hours } h { $minutes } min
progress_minutes = { $minutes } min
progress_score = Score
progress_finesse = Finesse
progress_best = Record
progress_lately = Récemment
progress_weekly_median = Médiane hebdo
progress_single_games = Chaque partie
progress_list_weeks = Lister les dernières semaines
progress_week = Semaine du { $date }
progress_chart = Graphique : { $figure }, du { $from } au { $to }. La médiane hebdomadaire est passée de { $first } à { $last }.
progress_export = Exporter en CSV
progress_explained = Sur un graphique, plus c’est haut, mieux c’est. « Récemment » est la médiane des { $count } dernières parties.
progress_goes_with_person = Ses progrès et ses données d’apprentissage sont supprimés.

## Choosing rules

preset_standard = Standard
preset_surge = Déferlante
preset_gentle = Tranquille
preset_standard_about = Le jeu habituel : il accélère peu à peu, et quatre lignes ou un T-spin frappent le plus fort.
preset_surge_about = Pour la compétition : tous les spins comptent, les combos multiplient et les back-to-back chargent une grosse attaque.
preset_gentle_about = Tout en douceur : le jeu n’accélère jamais, on a le temps de glisser une pièce et les déchets sont bien rangés.
own_custom = Sur mesure
own_changes =
    { $count ->
        [one] { $preset } avec { $count } changement
       *[other] { $preset } avec { $count } changements
    }
own_rules_named = Règles : { $name }
own_in_use = Actives
own_yours = Vos règles
own_unranked = Seules les parties en règles Standard sont classées.
own_change = Modifier…
own_details = Détails
own_keep = Garder…
own_rename = Renommer
own_open_file = Ouvrir un fichier de règles
own_keep_and_use = Garder et utiliser
own_keep_and_play = Les garder et jouer
own_play_by = Jouer avec ces règles
own_keep_title = Nommez ces règles
own_unnamed = Mes règles
own_keep_now = Garder
own_replace = Remplacer
own_name_taken = Vous avez déjà des règles de ce nom. Celles-ci les remplaceront.
own_name_reserved = Le jeu utilise déjà ce nom. Choisissez-en un autre.
own_kept = Ajoutées à vos règles sous le nom { $name }.
own_too_many =
    { $count ->
        [one] Vous pouvez garder jusqu’à { $count } jeu de règles. Supprimez-en un pour faire de la place.
       *[other] Vous pouvez garder jusqu’à { $count } jeux de règles. Supprimez-en un pour faire de la place.
    }
own_unreadable = Vos règles ont été enregistrées par une version plus récente du jeu : impossible de les modifier ici.
own_delete_question = Supprimer { $name } ?
own_delete_detail = Les parties jouées avec ces règles les conservent.
own_copied = Copié. Vos amis peuvent le coller dans Cairnfall pour jouer avec ces règles.
own_instead = { $value } au lieu de { $usual }
own_changed = Modifié. En règles { $preset } : { $value }
own_editor_title = Modifier les règles
own_reset = Revenir à { $preset }
own_reset_question = Annuler tous les changements ?
own_reset_no = Les garder
own_host_changed = L’hôte a changé les règles : { $name }.
own_needs_players_advice = Invitez du monde, ou ajoutez des IA dans Match.

## The values that rules are made of

dials_falling = Chute
dials_pieces = Pièces
dials_attack = Attaque
dials_combos = Combos
dials_garbage = Déchets
dials_match = Match
dial_gravity = Gravité
dial_gravity_about = Au niveau 1. Elle augmente à chaque niveau.
dial_gravity_growth = Gravité en plus par seconde
dial_gravity_grows_after = La gravité augmente après
dial_seconds_a_level = Versus : niveau suivant après
dial_rows_a_level = Marathon : niveau suivant après
dial_lock_delay = Délai de pose
dial_lock_delay_about = Le temps qu’une pièce peut rester au sol avant de se figer.
dial_lock_restarts = Mouvements relançant le délai
dial_kicks = Kicks
dial_kicks_about = La façon dont une pièce se décale pour pouvoir tourner.
dial_kicks_symmetric = I symétrique
dial_spins = Spins qui comptent
dial_spins_t = T seulement
dial_spins_all = Tous
dial_randomizer = Ordre des pièces
dial_randomizer_bag = Sac de 7
dial_randomizer_double_bag = Sac de 14
dial_randomizer_classic = Peu de doublons
dial_randomizer_random = Pur hasard
dial_table_about = Lignes envoyées, selon le nombre de lignes effacées d’un coup.
dial_plain = Normal
dial_mini = Mini spin
dial_spin = T-spin
dial_clear = { $kind } ({ $rows }) envoie
dial_back_to_back = Bonus de back-to-back
dial_all_clear = Bonus d’all clear
dial_digging = Bonus de forage
dial_digging_about = Pour un quad ou un spin qui efface des déchets.
dial_all_clear_keeps_chain = All clear vaut back-to-back
dial_charge_from = Déferlante dès une série de
dial_charge_from_about = Quand elle se brise, une série de back-to-back de cette longueur est envoyée sous forme de lignes.
dial_combos_multiply = Les combos multiplient l’attaque
dial_combos_add_about = Lignes ajoutées, selon la longueur du combo.
dial_combos_least_about = Minimum de lignes envoyées, selon la longueur du combo.
dial_combo = Combo { $number }
dial_garbage_cap = Limite de déchets
dial_garbage_cap_about = Le maximum de déchets qui montent d’un coup.
dial_messiness_between = Trou déplacé entre attaques
dial_messiness_within = Trou déplacé dans une attaque
dial_attack_growth = Attaque en plus par seconde
dial_attack_grows_after = L’attaque augmente après
dial_opening = Défense d’ouverture
dial_opening_about = Tant qu’elle dure, les attaques contrent deux fois plus de déchets.
dial_rows_a_second = { $number } lignes/s
dial_seconds = { $number } s
dial_none = Aucun
dial_never = Jamais
dial_on = Oui
dial_off = Non

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = Les règles de l’hôte sont injouables, car une valeur est hors limites. Demandez-en d’autres.
ending_newer_rules = Les règles de l’hôte viennent d’une version plus récente de Cairnfall. Mettez la vôtre à jour et réessayez.
unopened_unknown_rules = { unopened_subject } : ses règles viennent d’un Cairnfall plus récent ; mettez le jeu à jour pour l’ouvrir.
unopened_rules_out_of_range = { unopened_subject } : le contenu a été modifié, ses règles ont une valeur hors limites.
rulebook_foreign = Ce ne sont pas des règles : il faut un objet JSON, un lien de règles ou le nom d’un préréglage.
rulebook_not_text = Les règles ne sont pas du texte UTF-8.
rulebook_too_long = C’est trop long pour des règles : la limite est de { $kibibytes } Kio.
rulebook_not_json = Les règles ne sont pas du JSON valide : vérifiez la ligne { $line } ou la fin de la précédente.
rulebook_cut = Ce lien de règles est tronqué, il manque la fin.
rulebook_damaged = Ce lien de règles a été modifié ou endommagé.
rulebook_newer = Ces règles viennent d’un Cairnfall plus récent ; mettez le jeu à jour pour les ouvrir.
rulebook_unknown_key = Aucune règle ne s’appelle "{ $key }".
rulebook_repeated_key = "{ $key }" figure deux fois dans les règles.
rulebook_must_be_whole = Dans les règles, "{ $key }" doit être un nombre entier de { $least } à { $most }.
rulebook_must_be_decimal = Dans les règles, "{ $key }" doit être un nombre de { $least } à { $most }, par pas de { $step }.
rulebook_must_be_list = Dans les règles, "{ $key }" doit être une liste d’au plus { $length } nombres entiers de { $least } à { $most }.
rulebook_must_be_choice = Dans les règles, "{ $key }" doit être l’une de ces valeurs : { $choices }.
rulebook_must_be_text = Dans les règles, "{ $key }" doit être du texte.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Survie
mode_survival_about = Résistez à la montée des gravats
mode_sprint_of = Sprint { $rows }
mode_dig_of = Forage { $rows }
mode_endless_dig = Forage sans fin
mode_sprint_of_about =
    { $count ->
        [one] { $count } ligne contre la montre
       *[other] { $count } lignes contre la montre
    }
mode_dig_of_about =
    { $count ->
        [one] Déblayez { $count } ligne de gravats
       *[other] Déblayez { $count } lignes de gravats
    }
mode_endless_dig_about = Creusez le plus profond possible
modes_length_of = Longueur du { $mode }
modes_marathon_level = Niveau de départ du Marathon
modes_unranked_under = Les parties en règles « { $rules } » ne sont pas classées. Le Sprint du jour garde les règles Standard.
modes_game_unranked_under = Règles « { $rules } » : hors classement
modes_progress_own_rules = Les parties hors règles Standard sont comptées ici, mais pas dans les graphiques.
well_dug = CREUSÉ
well_next_row = MONTÉE
door_best_by_lasting = Record battu de { $seconds } s
door_short_by_lasting = À { $seconds } s de votre record
door_best_by_rubble =
    { $count ->
        [one] Record battu de { $count } ligne
       *[other] Record battu de { $count } lignes
    }
door_short_by_rubble =
    { $count ->
        [one] À { $count } ligne de votre record
       *[other] À { $count } lignes de votre record
    }
mode_marathon_every_about =
    { $count ->
        [one] Plus vite à chaque ligne
       *[other] Plus vite toutes les { $count } lignes
    }
mode_marathon_level_about = Marquez sans changer de niveau

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Pré-rotation (IRS)
hands_early_hold = Pré-réserve (IHS)
hands_early_countdown = Décompte
hands_early_held = Touche tenue
hands_early_note = Avec Décompte, un appui pendant le décompte s’applique à la première pièce. Avec Touche tenue, une touche maintenue agit aussi à l’arrivée de chaque pièce.
hands_cancel = Annuler le DAS en changeant de sens
hands_cancel_note = Quand vous relâchez une direction, l’autre attend de nouveau la fin du délai.
hands_try_countdown = Essayer avec décompte

## Settings: touch buttons

hands_buttons_note = Des boutons pour chaque pouce. Maintenez-en un pour le répéter, ou glissez de l’un à l’autre.
hands_left_turn_button = Bouton Tourner à gauche
hands_half_turn_button = Bouton Demi-tour
hands_arrange = Placer et ajuster les boutons
hands_arrange_hint = Glissez un bouton pour le déplacer. Touchez-le pour changer sa taille.
hands_all_buttons = Tous les boutons
hands_size = Taille
hands_across = Depuis la gauche
hands_up = Depuis le bas
hands_button_place = { $across } % depuis la gauche, { $up } % depuis le bas, taille { $size } %
hands_no_room = Il n’y a pas assez de place.
hands_remove = Retirer
hands_each_way = Les positions et les tailles sont mémorisées séparément en portrait et en paysage.
hands_reset = Rétablir
hands_reset_ask = Rétablir les boutons ?
hands_reset_detail = Ils retrouvent leur position et leur taille d’origine pour cette orientation de l’écran.
hands_reset_keep = Les garder
hands_reset_done = Boutons rétablis.
hands_fault_places = { $setting } doit contenir des lignes comme "hold right 150 50 100", une par bouton : son nom, left ou right, deux distances jusqu’à { $far } et une taille de { $least } à { $most }, et non { $value }.

## Skins and live figures

display_skin = Style
skin_stone = Pierre
skin_flat = Plat
skin_high_contrast = Contrasté
display_background = Fond
background_night = Ciel de nuit
background_plain = Uni
display_figures = Statistiques près de la grille
figures_alone = En solo
figures_in_a_match = En match
figures_note = Le score VS compte l’attaque et les déchets effacés. La finesse est la part des pièces posées avec le minimum d’appuis.
gauge_versus_score = Score VS
gauge_keys_a_piece = Touches par pièce
gauge_combo = Combo
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = COMBO
well_back_to_back = B2B
report_whole_match = Tout le match
callout_spin = { $piece }-SPIN
callout_surge = DÉFERLANTE +{ $count }
breakdown_mini_spins = Mini spins

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Clubs
club_list_about = Vos autres clubs, ou un nouveau
club_records_about = Des classements en famille et entre amis
club_pitch = Un club, c’est un classement en famille ou entre amis qui se met à jour tout seul. Un lien suffit, sans créer de compte.
club_start = Créer un club
club_start_about = Nommez-le et envoyez son lien
club_open_link = Ouvrir un lien
club_open_link_about = Celui d’un club, ou votre lien privé
club_member_count =
    { $count ->
        [one] { $count } membre
       *[other] { $count } membres
    }
club_name_label = Nom du club
club_name_hint = La famille
club_join_title = Rejoindre un club
club_join = Rejoindre le club
club_create = Créer le club
club_consent = Votre nom et vos meilleures parties, passées et futures, sont envoyés à quiconque a le lien du club, par des relais publics qui voient votre adresse IP mais ne peuvent pas les lire.
club_needs_name = Donnez un nom au club.
club_long_name = Ce nom est trop long.
club_needs_own_name = Saisissez votre nom, pour que les autres sachent à qui sont ces résultats.
club_who_question = Qui est { $name } ?
club_who_detail = { $name } jouait sur cet appareil. Une nouvelle personne part sans records ; un nouveau nom les conserve.
club_who_renamed = Mon nouveau nom
club_invite_about = Quiconque a ce lien peut rejoindre le club, voir tous les résultats et entrer dans son salon. Ne l’envoyez qu’aux personnes que vous voulez y voir.
club_link_needs_the_game = Il n’y a pas de page web à envoyer : collez ceci dans le jeu, sous Clubs, puis Ouvrir un lien.

## A club's page

club_room = Salon du club
club_room_about = Voyez qui est là et jouez. La connexion est directe : elle révèle votre adresse IP.
club_members = Membres
club_members_about = Désactivez un membre pour masquer ses résultats sur cet appareil.
club_member_you = Vous
club_shut_out = Pour exclure quelqu’un, créez un nouveau club.
club_today = Aujourd’hui
club_week = Semaine
club_all_time = Général
club_row = Place { $place }, { $name }, { $result }
club_sync_now = Synchroniser
club_syncing = Synchro…
club_synced = Dernière synchro : { $when }
club_sending = Vos résultats sont envoyés petit à petit.
club_offline = Pas de connexion, ou les relais du club sont en panne. Ces classements ne sont peut-être pas à jour.
club_offline_unsent = Pas de connexion, ou les relais du club sont en panne. Vos résultats seront envoyés plus tard.
club_refused = Les relais du club ont refusé cet appareil. Il réessaiera, et les résultats se transmettent aussi quand vous vous retrouvez dans un salon.
club_no_relays = Ce club n’a pas de relais : les résultats ne se transmettent que lorsque des membres se retrouvent dans un salon.
club_leave = Quitter le club
club_leave_question = Quitter { $club } ?
club_leave_detail = Vos résultats sont retirés des classements de tous, mais restent dans vos records. Il vous faudra le lien pour revenir.
club_left = Vous avez quitté { $club }.
club_news_first = { $name } prend la tête en { $game }
club_news_race = { $result } · Défier le fantôme
club_news_watch = { $result } · Regarder la partie

## The private link, which makes another device the same person

club_private = Lien privé
club_private_about = Jouez sous votre nom sur un autre appareil, ou récupérez vos records
club_private_warning = Ce n’est pas une invitation. Quiconque a ce lien peut jouer et publier en votre nom, dans tous vos clubs, et c’est irréversible. Ne l’envoyez à personne d’autre.
club_private_show = Afficher le lien
club_private_copied = Copié. Gardez-le pour vous.
club_private_use = Ouvrez-le sur votre autre appareil. Gardez-en une copie en lieu sûr, au cas où celui-ci perdrait ses records.
club_restore_about = Ce lien est réservé à { $name }. Ne continuez que si c’est vous : il ajoute vos records et ces clubs à cet appareil.
club_restore = Jouer en tant que { $name }

## A club's room

club_room_looking = Voyons qui est là.
club_room_alone = Personne d’autre pour l’instant. Vous êtes l’hôte, et les membres entrent depuis la page du club.
club_room_call = Envoyer le lien du club
club_room_invite_guest = Inviter un non-membre
club_room_guest_about = Cela ouvre le salon du club à un invité, aujourd’hui et les autres jours. Il ne voit pas les classements et ne devient pas membre.
club_room_host_left = L’hôte a quitté le salon. L’un de vous prend sa place.
club_room_leave_about = Le salon reste ouvert pour les autres membres, et vous pouvez revenir depuis la page du club.
club_room_leave_ends_match = Cela arrête le match pour tout le monde. Un autre membre reprend ensuite le salon.

## Clubs, elsewhere

club_records_stay_here = Les records restent sur cet appareil, sauf si vous les partagez ou rejoignez un club, et importer ne remplace rien. Un fichier exporté permet de jouer sous l’identité des personnes d’ici : gardez-le pour vous.
club_goes_with_person = Cette personne reste dans ses clubs, sauf si elle les quitte d’abord.
club_not_recognised = Ce n’est ni un lien de replay, ni un défi, ni des règles, ni un club, ni une invitation, ni un fumen.

## Why a club or its link cannot be used

club_link_cut = Ce lien est tronqué ou a été modifié ; redemandez-le.
club_link_foreign = Ce n’est pas le lien d’un club.
club_link_newer = Ce lien vient d’une version plus récente de Cairnfall ; mettez le jeu à jour pour l’utiliser.
club_too_many =
    { $count ->
        [one] Vous pouvez être dans { $count } club au plus ; quittez-en un d’abord.
       *[other] Vous pouvez être dans { $count } clubs au plus ; quittez-en un d’abord.
    }
club_full =
    { $count ->
        [one] Ce club est complet ; il est limité à { $count } membre.
       *[other] Ce club est complet ; il est limité à { $count } membres.
    }
club_not_a_member = Vous ne faites pas partie de ce club.
