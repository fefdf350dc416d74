### Spanish. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Español
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = .
number_grouped_from = 10000
number_decimal = { $whole },{ $fraction }
percent = { $number } %
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }
just_now = ahora mismo
minutes_ago =
    { $count ->
        [one] hace { $count } minuto
       *[other] hace { $count } minutos
    }
hours_ago =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
days_ago =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
place = { $place }.º
list_more = { $list }, { $next }
list_last = { $list } y { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows =
    { $count ->
        [one] { $count } línea
       *[other] { $count } líneas
    }

## Buttons on many screens

back = Volver
cancel = Cancelar
close = Cerrar
continue_game = Continuar
done = Hecho
play = Jugar
settings = Ajustes
how_to_play = Cómo jugar
name = Nombre
copy_link = Copiar enlace
paste = Pegar
rematch = Revancha
try_again = Reintentar

## Results

your_best_is = Tu récord: { $mark }
leaderboard_number = Puesto { $place } en la clasificación

## Teams, which are named for their colours

team_amber = Ámbar
team_sky = Cielo
team_moss = Musgo
team_rose = Rosa

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = En orden
aim_payback = Venganza
aim_leader = Líder
aim_weakest = Más débil
aim_chosen = Manual

## A player's handicap, as short phrases

odds_rows_count = Las líneas valen { $percent } %
odds_attack = Ataque { $percent } %
odds_takes = Recibe { $percent } %
odds_to_dig =
    { $count ->
        [one] { $count } línea por excavar
       *[other] { $count } líneas por excavar
    }
odds_speed = Velocidad { $level }
odds_hints = Pistas

## The modes for one player: a name, and a line about it

mode_marathon = Maratón
mode_marathon_about = Más rápido cada diez líneas
mode_sprint = Sprint
mode_sprint_about = Cuarenta líneas contra reloj
mode_ultra = Ultra
mode_ultra_about = Dos minutos para sumar puntos
mode_dig = Excavación
mode_dig_about = Elimina diez líneas de escombros
mode_daily = Sprint diario
mode_daily_about = Hoy, las mismas piezas para todos
mode_zen = Zen
mode_zen_about = Sin gravedad ni prisa, y puedes deshacer
mode_practice = Práctica
mode_practice_about = Deshaz jugadas y pide pistas
mode_endless_marathon = Maratón sin fin

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Apila piedras. Envía un enlace. Reta a un amigo.
title_play_a_friend = Jugar con amigos
title_back_to_room = Volver a la sala
title_versus_cpu = Contra la CPU
title_two_players = Dos jugadores
title_party = Batalla y Carrera
title_ornaments = Adornos
title_records = Récords
title_quit = Salir

## Choosing a language

language = Idioma
language_model_translated = Todos los idiomas, salvo el inglés, los tradujo un modelo de lenguaje. Se agradecen las correcciones.
language_not_fetched = No se pudo descargar el idioma ({ $language }). Revisa la conexión y vuelve a elegirlo.
language_has_no_font = Este dispositivo no tiene una fuente para ese idioma ({ $tag }). Instala una, como Noto Sans CJK, y vuelve a abrir el juego.

## The clipboard

clipboard_empty = No hay texto en el portapapeles.
clipboard_paste_refused = El navegador no permite leer el portapapeles. Pega el texto directamente en el campo.
clipboard_not_copied = No se copió
clipboard_refused = El portapapeles no lo aceptó. Selecciona todo este texto y cópialo a mano.
clipboard_by_hand = Para copiar a mano

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Cargando
curtain_reload = Recargar
curtain_too_old = Este navegador es demasiado antiguo para Cairnfall. Actualízalo o, en un iPhone o iPad, instala iOS 15.4 o posterior.
curtain_no_webassembly = Cairnfall necesita WebAssembly, y este navegador no lo tiene o está desactivado.
curtain_no_webgl = Cairnfall necesita WebGL, y este navegador no lo tiene o está desactivado. Activa la aceleración gráfica en sus ajustes o prueba con otro.
curtain_not_loaded = No se pudo cargar Cairnfall. Revisa la conexión y recarga la página.
curtain_stalled = La carga de Cairnfall se detuvo. Revisa la conexión y espera o recarga la página.
curtain_graphics_lost = El navegador dejó a Cairnfall sin gráficos. Recarga para seguir jugando.
curtain_crashed = Cairnfall se detuvo por un error del juego. Tus ajustes y récords están a salvo.

## Choosing a game for one

modes_starting_level = Nivel inicial
modes_endless = Sin fin
modes_unknown = Ese modo no existe. Los modos son { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = RESERVA
well_next = PRÓXIMA
well_score = PUNTOS
well_time = TIEMPO
well_time_left = QUEDAN
well_level = NIVEL
well_rows = LÍNEAS
well_pieces = PIEZAS
well_pieces_per_second = PIEZAS/S
well_to_dig = BASURA
well_best = RÉCORD
well_split = PARCIAL
well_lives = VIDAS

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = SIMPLE
callout_double = DOBLE
callout_triple = TRIPLE
callout_quad = QUAD
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
callout_back_to_back = BACK-TO-BACK
callout_all_clear = ALL CLEAR
callout_combo = COMBO ×{ $count }
callout_level = NIVEL { $level }
banner_go = ¡YA!
banner_ready = PREPÁRATE
banner_hold_first = RESERVA ANTES

## Pausing

pause_button = Pausa
pause_title = En pausa
pause_resume = Reanudar
pause_give_up = Abandonar
pause_leave = Salir
pause_not_saved = No se pudo guardar la partida.
pause_saved = Partida guardada. Si sales, podrás continuarla después.
pause_ask_restart = ¿Empezar de nuevo?
pause_ask_give_up = ¿Abandonar la partida?
pause_ask_leave = ¿Salir sin guardar?
pause_leave_warning = No hay espacio para guardar la partida: perderías tus últimas jugadas.
pause_end_warning = La partida termina aquí y no se podrá continuar.
pause_keep = Conservarla
pause_restart = Reiniciar

## A game for one

solo_undo = Deshacer
solo_hint = Pista
solo_same_pieces = Mismas piezas
solo_copy_position = Copiar posición
solo_position_copied = Posición copiada al portapapeles como fumen.
solo_left_unranked = Saliste de esta partida, así que su tiempo no entra en la clasificación.
solo_leaving_unranks = Si sales, el tiempo no entrará en la clasificación.
solo_other_day = Estas son las piezas del { $date }, no las de hoy.
solo_new_day = Empieza un nuevo día, con piezas nuevas.
solo_replay_full = La repetición se llenó. El tablero sigue en otra y los puntos vuelven a cero.
solo_ghost_of = Fantasma de { $name }
solo_ghost = Rival

## The result of a game for one

solo_time_up = Tiempo agotado
solo_finished = Completado
solo_game_over = Fin del juego
solo_daily_of = Sprint diario, { $date }
solo_race_won = Ganaste la carrera
solo_race_lost = El fantasma sigue en cabeza
solo_new_best = ¡Nuevo récord!
solo_play_again = Jugar otra vez
solo_menu = Menú

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Tiempo
breakdown_rows = Líneas
breakdown_pieces = Piezas
breakdown_pieces_per_second = Piezas/s
breakdown_finesse_faults = Errores finesse
breakdown_best_combo = Mejor combo
breakdown_back_to_backs = Back-to-backs
breakdown_all_clears = All clears
breakdown_singles = Simples
breakdown_doubles = Dobles
breakdown_triples = Triples
breakdown_quads = Quads
breakdown_mini_t_spins = Mini T-spins
breakdown_t_spin_singles = T-spins simples
breakdown_t_spin_doubles = T-spins dobles
breakdown_t_spin_triples = T-spins triples

## Ornaments, the match-3 game

ornaments_title = Adornos
ornaments_continue =
    { $points ->
        [one] Continuar con { $points } punto
       *[other] Continuar con { $points } puntos
    }
ornaments_board_small = Pequeño, { $side } × { $side }
ornaments_board_medium = Mediano, { $side } × { $side }
ornaments_board_large = Grande, { $side } × { $side }
ornaments_leaderboards = Clasificación
ornaments_rule_swap = Intercambia dos fichas vecinas para alinear tres o más. Si no formas una línea, pierdes una vida.
ornaments_rule_bomb = Las bombas descuentan tus jugadas y, al llegar a cero, destruyen las fichas de alrededor y te restan puntos.
ornaments_rule_skull = Si una explosión alcanza una calavera, pierdes una vida.
ornaments_rule_heart = Si alcanza un corazón, ganas una.
ornaments_how_keys = Muévete con las flechas. Elige una ficha con { $key } y cámbiala con una flecha.
ornaments_how_gamepad = Muévete con la cruceta. Elige una ficha con el botón inferior y cámbiala con una dirección.
ornaments_how_mouse = Arrastra una ficha sobre su vecina, o haz clic en una y luego en la otra.
ornaments_how_touch = Arrastra una ficha sobre su vecina, o toca una y luego la otra.
ornaments_first_lines = Las líneas que ya hay se eliminan con tu primera jugada.
ornaments_missed = Sin línea: −1 vida
ornaments_life_lost = −1 vida
ornaments_life_gained = +1 vida
ornaments_level_rose = Nivel { $level }: puntos ×{ $level }
ornaments_redealt = Sin jugadas: nuevo reparto
ornaments_out_of_lives = Sin vidas
ornaments_moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }

## A replay of Ornaments, which goes one event at a time

review_event = Paso
review_move = Jugada
review_start = Inicio
review_place = { $number }/{ $total }
review_play = Reproducir
review_share_link = Enviar enlace
caption_first = El tablero inicial.
caption_swapped = Dos fichas vecinas se intercambian.
caption_missed = El cambio no forma ninguna línea y cuesta una vida.
caption_fuses = La cuenta de cada bomba baja en uno.
caption_heart = La explosión destruye un corazón, que da una vida.
caption_skull = La explosión destruye una calavera, que cuesta una vida.
caption_redealt = No hay jugadas posibles, así que los adornos se reparten de nuevo.
caption_ended = No quedan vidas. Fin del juego.
caption_level = Nivel { $level }: más puntos, más bombas y más calaveras.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } por la cascada: +{ $points }.
caption_match_level = { $lines }, ×{ $level } por el nivel: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } por la cascada, ×{ $level } por el nivel: +{ $points }.
caption_fell =
    { $count ->
        [one] Las fichas caen y entra { $count } por arriba.
       *[other] Las fichas caen y entran { $count } por arriba.
    }
caption_blast =
    { $bombs ->
        [1] Una bomba destruye
       *[other] { $bombs } bombas destruyen
    } { $tiles ->
        [one] { $tiles } ficha
       *[other] { $tiles } fichas
    }: −{ $points }.
caption_blast_level =
    { $bombs ->
        [1] Una bomba destruye
       *[other] { $bombs } bombas destruyen
    } { $tiles ->
        [one] { $tiles } ficha
       *[other] { $tiles } fichas
    }, ×{ $level } por el nivel: −{ $points }.
caption_baubles =
    { $count ->
        [one] { $count } esfera ({ $points })
       *[other] { $count } esferas ({ $points })
    }
caption_bells =
    { $count ->
        [one] { $count } campana ({ $points })
       *[other] { $count } campanas ({ $points })
    }
caption_trees =
    { $count ->
        [one] { $count } árbol ({ $points })
       *[other] { $count } árboles ({ $points })
    }
caption_snowflakes =
    { $count ->
        [one] { $count } copo de nieve ({ $points })
       *[other] { $count } copos de nieve ({ $points })
    }
caption_moons =
    { $count ->
        [one] { $count } luna ({ $points })
       *[other] { $count } lunas ({ $points })
    }
caption_gifts =
    { $count ->
        [one] { $count } regalo ({ $points })
       *[other] { $count } regalos ({ $points })
    }
caption_icicles =
    { $count ->
        [one] { $count } carámbano ({ $points })
       *[other] { $count } carámbanos ({ $points })
    }

## Settings: the pages, each with a line about it

settings_touch = Control táctil
settings_touch_about = Botones o gestos
settings_handling = Sensibilidad
settings_handling_about = DAS, ARR y velocidad de caída suave
settings_keyboard = Teclado
settings_keyboard_about = Hasta tres teclas por acción
settings_gamepad = Mando
settings_gamepad_about = Los botones de todos los mandos
settings_two_players = Dos jugadores
settings_two_players_about = Con un solo teclado
settings_sound = Sonido
settings_sound_about = Volumen y canción
settings_display = Pantalla
settings_display_about = Paletas para daltonismo, fantasma, animaciones
settings_online = En línea
settings_online_about = Tu nombre y tus propios servidores

## Settings: sound

sound_song = Canción
sound_music = Música
sound_effects = Efectos
sound_mute = Silenciar todo
sound_off = Apagado

## Settings: display

display_text_size = Tamaño del texto
display_colours = Colores
display_shapes = Símbolos en bloques
display_colours_note = Rojo-verde y Azul-amarillo son para esos tipos de daltonismo. Con los símbolos no hace falta distinguir colores.
display_ghost = Pieza fantasma
display_reduced_motion = Reducir animaciones
display_full_screen = Pantalla completa
display_start_full_screen = Jugar en pantalla completa

## Settings: online

servers_this_network_only = Invitar solo en esta red
servers_ask_router = Pedir un puerto al router
servers_note = Lo demás es para tus propios servidores. Los campos vacíos usan el valor predeterminado.
servers_room = Servidor de salas
servers_room_example = wss://host
servers_relays = Relays
servers_relays_example = wss://host, o none
servers_ice = STUN y TURN
servers_ice_example = stun:host:puerto, o none
servers_site = Web para las invitaciones
servers_site_example = https://host/ruta

## Settings: touch

touch_scheme = Jugar con
touch_buttons_note = Seis botones, tres para cada pulgar. Mantén presionado uno para repetirlo, o desliza el dedo de uno a otro.
touch_gestures_note = Arrastra para mover o bajar la pieza. Toca a un lado para girarla. Desliza rápido hacia abajo para soltarla y hacia arriba para reservarla.
touch_left_handed = Botones para zurdos
touch_vibration = Vibración

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Sensibilidad: { $name }
handling_delay = Retardo (DAS)
handling_no_delay = Ninguno
handling_repeat = Repetición (ARR)
handling_instant = Al instante
handling_soft_drop = Caída suave (SDF)
handling_infinite = Infinita
handling_cut = Corte de DAS (DCD)
handling_guard = Seguro de caída
handling_off = No
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F son fotogramas, a 60 por segundo. El corte frena el desplazamiento automático tras un giro o una pieza nueva. El seguro ignora una caída rápida justo después de que una pieza se fije sola.

## Settings: a well in which to try the controls

trial_try = Probar
trial_waiting = Elige Probar para jugar aquí
trial_touch = Aquí nada cuenta
trial_gamepad = Usa el mando. Start para salir.
trial_keys = Usa tus teclas. { $key } para salir.

## Read aloud by a screen reader during a game

spoken_go = ¡Ya!
spoken_level = Nivel { $level }
spoken_result = Resultado: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Izquierda
purpose_right = Derecha
purpose_soft_drop = Caída suave
purpose_hard_drop = Caída rápida
purpose_clockwise = Giro derecha
purpose_anticlockwise = Giro izquierda
purpose_half_turn = Giro de 180°
purpose_hold = Reservar
purpose_aim = Apuntar
purpose_pause = Pausa
purpose_restart = Reiniciar
purpose_mute = Silenciar
purpose_full_screen = Pant. completa
purpose_undo = Deshacer
purpose_hint = Pista

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Izquierda
key_right = Derecha
key_up = Arriba
key_down = Abajo
key_space = Espacio
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Retroceso
key_left_shift = Mayús izq.
key_right_shift = Mayús der.
key_left_control = Ctrl izq.
key_right_control = Ctrl der.
key_left_alt = Alt izq.
key_right_alt = Alt der.
key_left_super = Super izq.
key_right_super = Super der.
key_insert = Insert
key_delete = Supr
key_home = Inicio
key_end = Fin
key_page_up = Re Pág
key_page_down = Av Pág
key_pause = Pausa
key_menu = Menú
key_caps_lock = Bloq Mayús
key_scroll_lock = Bloq Despl
key_num_lock = Bloq Num
key_print_screen = Impr Pant
key_comma = Coma
key_period = Punto
key_slash = Barra
key_semicolon = Punto y coma
key_quote = Apóstrofo
key_minus = Guion
key_equal = Igual
key_backslash = Barra inv.
key_backquote = Acento grave
key_world = Extra { $number }
key_pad_digit = Num { $digit }
key_pad_enter = Num Enter
key_pad_point = Num .
key_pad_divide = Num /
key_pad_multiply = Num *
key_pad_subtract = Num -
key_pad_add = Num +
key_pad_equal = Num =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = Stick arriba
pad_stick_down = Stick abajo
pad_stick_left = Stick izq.
pad_stick_right = Stick der.

## The card of controls, before a first game and in How to play

controls_title = Controles
controls_fill_a_row = Completa una línea para eliminarla.
controls_can_change = Puedes cambiar estos controles en Ajustes.
controls_start = Empezar
controls_move = Mover
controls_turn = Girar
controls_drag_sideways = Arrastra a los lados
controls_tap_either_side = Toca a un lado
controls_drag_down = Arrastra hacia abajo
controls_flick_down = Desliza rápido abajo
controls_flick_up = Desliza hacia arriba
controls_left_player = Izquierda
controls_right_player = Derecha
controls_follow_layout = En este sistema las teclas siguen la distribución del teclado, así que las letras requieren una distribución latina.
controls_named_as_us = Hasta que la presiones, cada tecla se llama como en un teclado de EE. UU.

## Choosing keys and buttons

bindings_left_player = Jugador izquierdo
bindings_right_player = Jugador derecho
bindings_no_gamepad = No se detecta ningún mando. Conecta uno y presiona un botón.
bindings_reset = Restablecer
bindings_slot = { $purpose } { $number }
bindings_press_button = Presiona un botón o espera
bindings_press_key_or_wait = Presiona una tecla o espera
bindings_press_key_or_escape = Presiona una tecla o Esc
bindings_replaces = Reemplazará a { $key }. Presiona { $key } para quitar esa asignación.
bindings_remove = Quitar
bindings_unusable = Esa tecla no se puede usar.
bindings_taken =
    { $player ->
        [left] Se quitó { $key } de «{ $purpose }» del jugador izquierdo.
        [right] Se quitó { $key } de «{ $purpose }» del jugador derecho.
       *[other] Se quitó { $key } de «{ $purpose }».
    }
bindings_last_taken =
    { $player ->
        [left] Se quitó { $key } de «{ $purpose }» del jugador izquierdo, que queda sin asignar.
        [right] Se quitó { $key } de «{ $purpose }» del jugador derecho, que queda sin asignar.
       *[other] Se quitó { $key } de «{ $purpose }», que queda sin asignar.
    }
bindings_default_taken =
    { $player ->
        [left] Se quitó una tecla predeterminada de «{ $purpose }» del jugador izquierdo.
        [right] Se quitó una tecla predeterminada de «{ $purpose }» del jugador derecho.
       *[other] Se quitó una tecla predeterminada de «{ $purpose }».
    }
bindings_last_default_taken =
    { $player ->
        [left] Se quitó una tecla predeterminada de «{ $purpose }» del jugador izquierdo, que queda sin asignar.
        [right] Se quitó una tecla predeterminada de «{ $purpose }» del jugador derecho, que queda sin asignar.
       *[other] Se quitó una tecla predeterminada de «{ $purpose }», que queda sin asignar.
    }

## How to play

help_basics = Encaja las piedras que caen. Las líneas completas se eliminan, y la partida termina cuando la pila llega arriba. La silueta muestra dónde quedará la pieza con una caída rápida, y Reservar guarda una para después.
help_big_clears = Grandes jugadas
help_quad = Deja libre una columna y la pieza larga eliminará cuatro líneas a la vez.
help_spin = Gira una T para meterla en un hueco donde no entraría cayendo: eso es un T-spin.
help_points = Puntos
help_attack = Ataque
help_one_row = Una línea
help_two_rows = Dos líneas
help_three_rows = Tres líneas
help_four_rows = Cuatro: un quad
help_spin_single = T-spin simple
help_spin_double = T-spin doble
help_spin_triple = T-spin triple
help_scoring = Los puntos se multiplican por el nivel. Los quads y T-spins seguidos, sin eliminar líneas de otro modo entre ellos, son back-to-back y valen un 50 % más. Eliminar líneas con cada pieza forma un combo, y vaciar el tablero es un all clear.
help_versus = Versus
help_garbage = Los dos jugadores reciben las mismas piezas. Tu ataque envía líneas de basura, que esperan en el medidor junto al otro tablero. Elimina líneas para anular la basura que te espera; gana quien quede en pie.
help_garbage_amber = Ámbar: viene en camino.
help_garbage_red = Rojo: subirá en cuanto coloques una pieza sin eliminar líneas.
help_battle_and_race = Batalla y Carrera
help_aiming = En una batalla, la mira marca el tablero que recibirá tu próximo ataque, y una flecha naranja, cada uno que te apunta. Toca un tablero o haz clic en él para apuntarle. La barra bajo el tuyo, o la tecla Apuntar, alterna entre En orden, Venganza, Líder y Más débil. En una carrera no hay basura: gana quien llegue antes a la meta.

## The name field

name_field_label = Tu nombre
name_field_hint = El que verán los demás

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Estándar
palette_red_green = Rojo-verde
palette_blue_yellow = Azul-amarillo
touch_scheme_buttons = Botones
touch_scheme_gestures = Gestos
song_korobeiniki = Korobéiniki
song_ascent = Ascenso
song_snowfall = Nevada
handling_preset_standard = Estándar
handling_preset_quick = Rápida
handling_preset_instant = Al instante

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, línea { $line }: { $fault }
settings_fault_in_browser = Ajustes guardados: { $fault }
settings_fault_in_browser_at_line = Ajustes guardados, línea { $line }: { $fault }
settings_fault_stops_saving = No se guardará ningún ajuste hasta que se corrija.
settings_fault_is_ignored = Se pasa por alto.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } debe ser true o false, no { $value }.
settings_fault_number = { $setting } debe ser un número de { $least } a { $most }, no { $value }.
settings_fault_soft_drop = { $setting } debe ser un número de { $least } a { $most } o "infinite", no { $value }.
settings_fault_text = { $setting } debe ser una sola línea de hasta { $most } caracteres, no { $value }.
settings_fault_choice = { $setting } debe ser uno de estos valores: { $choices }; no { $value }.
settings_fault_buttons = { $setting } debe contener nombres de botones, como "LB", no { $value }.
settings_fault_keys = { $setting } debe contener nombres de teclas, como "Left Shift", no { $value }.
settings_fault_list = { $setting } debe ser una lista de hasta { $most } elementos, no { $value }.
settings_fault_handlings = { $setting } debe contener hasta { $most } líneas como "guest-2 167 33 0 20 100", no { $value }.
settings_fault_unquotable = una tabla o una fecha
settings_fault_twice = { $setting } aparece dos veces.
settings_fault_version = { $setting } es { $value }, y esta edición de Cairnfall lee la versión { $version }.
settings_fault_section = { $setting } debe ser una sección.
settings_fault_unknown = { $setting } no es un ajuste.
settings_fault_clash = { $setting } y { $other } comparten { $key }; déjalo solo en uno.
settings_fault_too_large = ocupa más de { $size } KiB.
settings_fault_impostor = { $letter } (U+{ $code }) no es una comilla, un espacio ni un signo normal.
settings_fault_not_toml = no es TOML válido: { $detail }.
settings_fault_not_json = no es JSON.
settings_fault_not_json_object = no es un objeto JSON.

## Files

file_not_read = No se pudo leer { $file }: { $reason }.
file_not_saved = No se pudo guardar { $file }: { $reason }.
file_not_deleted = No se pudo borrar { $file }: { $reason }.
file_reason_disk_full = el disco está lleno
file_reason_no_permission = permiso denegado
file_reason_not_found = el archivo o la carpeta no existe
file_reason_read_only = la unidad es de solo lectura
file_reason_is_folder = es una carpeta
file_reason_too_large = ocupa más de { $size } MiB
file_not_utf8 = { $file } no es texto UTF-8. Guárdalo como UTF-8.
file_no_home = No hay una carpeta personal donde guardar. Indica una en CAIRNFALL_HOME.
file_dialog_open = Abrir
file_dialog_save = Guardar
file_dialog_missing = Este escritorio no tiene selector de archivos. Instala zenity o kdialog.
file_dialog_not_saved = No se guardó: se canceló o el nombre contiene alguno de estos signos: \ : * ? " < > |
file_saved_as = Guardado como { $file }

## Files and storage in a browser

browser_file_not_read = No se pudo leer { $file }.
browser_asked_to_save = Se pidió al navegador que guarde { $file }
browser_storage_full = No se pudo guardar: el almacenamiento del navegador está lleno.
browser_storage_forbidden = Este navegador no permite que Cairnfall guarde nada, así que los ajustes y récords se perderán.

## Play a friend

online_title = Jugar con amigos
online_invite = Invitar
online_invite_about = Un enlace para un amigo o un grupo, cerca o lejos
online_invite_about_nearby = Un enlace solo para esta red, según tus ajustes
online_have_invite = ¿Tienes un código o enlace?
online_join = Unirse
online_join_about = Juega con quien te envió un código o enlace
online_watch = Mirar
online_watch_about = Mira cómo juegan tus amigos
online_check = Probar conexión

## Joining by a code or link

join_title = Unirse a una sala
join_title_watching = Mirar una partida
join_field = Código o enlace
join_field_hint = En la pantalla del anfitrión

## Inviting

invite_scan = Escanea para unirte
invite_use_code = Únete con este código
invite_copy_code = Copiar código
invite_share = Compartir
invite_copied = Copiado. Envíaselo a tus amigos.
invite_needs_the_game = No hay página web que enviar, así que tu amigo también necesita el juego y debe escribir esto en Unirse.
invite_title = Invitar amigos
room_is_locked = La sala está bloqueada
invite_waiting_for_many = Esperando a tus amigos
invite_waiting_for_one = Esperando a tu amigo
invite_more_options = Más
room_play_meanwhile = Jugar mientras
invite_other_version_came = Alguien intentó entrar con otra versión de Cairnfall; los dos necesitan la misma.

## Connecting

connecting_title = Conectando
connecting_opening = Abriendo una sala.
connecting_looking = Buscando al anfitrión.
connecting_found = Anfitrión encontrado. Esperando a que vuelva al juego.
connecting_waiting_title = Esperando al anfitrión
connecting_waiting = Entrarás en cuanto llegue.
room_stop_waiting = No esperar más

## When a room or a match has ended

ended_cannot_host = No se pudo crear la sala
ended_cannot_join = No se pudo entrar
ended_removed = Te expulsaron
ended_you_win = ¡Ganaste!
ended_room_closed = Sala cerrada
ended_player_gone = Un jugador se fue
ended_disconnected = Sin conexión
ended_keep_open = Dejar la sala abierta
room_stay = Quedarme
ended_new_room_about = Cualquiera puede abrir otra sala. Quien se una recuperará sus puntos.
ended_new_room = Abrir otra sala

## A room's menu

room_menu_title = La sala
room_menu_no_pause = La ronda sigue sin ti: no hay pausa.
room_menu_back_to_round = Volver a la ronda
room_people = Personas
room_scores = Marcador
room_controls = Controles
room_play_alone = Jugar a solas
room_end_match = Terminar partida
room_stop_waiting_for_host = Dejar de esperar al anfitrión
room_leave = Salir
room_lock = Bloquear: no entra nadie más
room_invite_more = Invitar a más gente
room_invite_more_about = Pueden jugar dieciséis y mirar otros dieciséis. Pueden entrar cuando quieran, incluso a media ronda.
room_controls_about = Completa una línea para eliminarla. Elimina dos o más a la vez para enviar basura.

## Questions in a room

ask_name = ¿Quién juega?
ask_name_about = Todos en la sala verán tu nombre. Puedes cambiarlo en Ajustes.
ask_name_skip = Omitir
ask_end_match = ¿Terminar la partida?
ask_end_match_about = Todos vuelven al vestíbulo. La ronda en curso no cuenta.
ask_end_match_no = Seguir jugando
ask_end_match_yes = Terminar
ask_leave = ¿Salir?
ask_leave_party_host = La sala se cerrará para todos, y su código y enlace dejarán de funcionar.
ask_leave_party_guest = Los demás siguen jugando. Si vuelves con el enlace, conservas tus puntos.
ask_leave_forfeits = En línea no hay pausa. Si sales, pierdes la partida por abandono.
ask_leave_no_forfeit = En línea no hay pausa. Esta partida no contará como derrota.
ask_leave_host = La sala se cerrará, y su código y enlace dejarán de funcionar.
ask_leave_guest = Necesitarás el código o el enlace para volver.
ask_stop_waiting = ¿Dejar de esperar?
ask_stop_waiting_no = Esperar
ask_stop_waiting_host = Su lugar será para quien llegue después, y la partida en curso terminará sin ganador.
ask_stop_waiting_free_seat = Liberar el lugar
ask_stop_waiting_guest = La ronda en curso no cuenta. Después podrás abrir otra sala con el mismo marcador.

## News of a room

news_arrival = Llegó { $name }.
news_arrival_title = Llegó { $name }
news_departure = { $name } se fue.
news_emote = { $name } dice: { $words }
news_round_starting = Empieza tu ronda
news_place_lost = La sala había dejado de esperarte, así que entraste desde cero.
news_no_winner = La partida terminó sin ganador.
news_place_not_kept = Si el juego se cierra, puedes perder tu lugar en esta sala.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Buena conexión
link_fair = Conexión regular
link_poor = Mala conexión
link_ping = { $milliseconds } ms
link_loss = { $percent } % de pérdida
link_silent = Sin respuesta
link_measuring = Midiendo la conexión
link_grade_good = Buena
link_grade_fair = Regular
link_grade_poor = Mala

## Connection check

check_title = Prueba de conexión
check_again = Repetir prueba
check_checking = Probando…
check_checking_about = Probando los relays y tu router, como en una partida. Tarda hasta 15 segundos.
outlook_no_online_play = Aquí no se puede jugar en línea.
outlook_anyone_over_udp = Puedes jugar por internet con cualquiera cuya red permita UDP.
outlook_anyone = Puedes jugar por internet con cualquiera.
outlook_most_people = Puedes jugar por internet con casi cualquiera.
outlook_needs_turn = Casi todas las partidas por internet necesitarán un servidor TURN.
outlook_this_network_only = Solo puedes jugar en esta red.
check_network = Esta red
check_no_webrtc = WebRTC no está disponible, está desactivado o no encontró ninguna red.
check_webrtc_works = WebRTC funciona.
check_server = Servidor
check_server_silent = No responde; revisa su dirección.
check_server_answers = Responde.
check_relays = Relays
check_relays_off = Desactivados.
check_relays_silent = Ninguno funciona; configura otros o revisa tu conexión.
check_relays_work = En servicio: { $answered } de { $tried }; basta con uno.
check_router = Router
check_router_opens_port = Abre un puerto para el juego, así que tus amigos también pueden conectarse con datos móviles.
check_symmetric_nat = Cambia de puerto con cada destino (NAT simétrica), lo que impide casi toda conexión directa.
check_stun_answers = STUN encontró tu dirección pública.
check_no_stun = No hay servidor STUN configurado, así que se desconoce tu dirección pública.
check_stun_silent = Ningún servidor STUN respondió; puede que esta red bloquee UDP.
check_turn = Servidor TURN
check_turn_works = Transmitirá la partida cuando no sea posible una conexión directa.
check_udp_turn_fails = No responde o rechaza las credenciales. Si UDP está bloqueado, usa una dirección turns: en su lugar.
check_turn_fails = No responde, rechaza las credenciales o su certificado no es de confianza.
check_no_turn = No hay ninguno configurado. Hace falta cuando no es posible una conexión directa.
check_publisher = Responsable del sitio

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Nadie tiene abierta esa sala; revisa el código y que el anfitrión tenga el juego abierto.
failure_nobody_nearby = Nadie tiene abierta esa sala en esta red; revisa el código o usa el enlace del anfitrión.
failure_room_full = Esa sala está llena; inténtalo de nuevo cuando salga alguien.
failure_code_in_use = Ya hay una sala con ese código; elige otro.
failure_code_too_short = Una sala por internet necesita un código largo, que no se pueda adivinar; deja que lo cree el juego.
failure_other_version = El anfitrión tiene otra versión de Cairnfall; los dos necesitan la misma.
failure_server_unreachable = No se puede conectar con el servidor de { $address }; revisa que esté funcionando y que estés en su red.
failure_server_busy = El servidor está saturado; inténtalo de nuevo en un minuto.
failure_no_server_here = En este sitio no responde ningún servidor, y los códigos cortos necesitan uno; invita con un código largo.
failure_cannot_serve = No se puede iniciar un servidor en este dispositivo: { $detail }.
failure_no_relays = No hay ningún relay para jugar por internet; indica uno en Ajustes, En línea.
failure_relays_unreachable = No se puede conectar con ningún relay; revisa tu conexión a internet o configura otros.
failure_relays_refused = Los relays rechazaron la partida; revisa la hora de este dispositivo o configura otros.
failure_no_path = Hubo contacto, pero no hay ruta entre las dos redes; ambos deben usar un wifi de casa, mejor si es el mismo, o configurar un servidor TURN.
failure_strict_router_here = Hubo contacto, pero no hay ruta entre las dos redes; la tuya es la restrictiva, así que cambia los datos móviles por un wifi de casa.
failure_strict_router_there = Hubo contacto, pero no hay ruta entre las dos redes; la de tu amigo es la restrictiva, así que pídele que cambie los datos móviles por un wifi de casa.
failure_blocked_here = Hubo contacto, pero no hay ruta entre las dos redes; la tuya bloquea los juegos, como en oficinas y escuelas, así que conéctate a un wifi de casa.
failure_blocked_there = Hubo contacto, pero no hay ruta entre las dos redes; la de tu amigo bloquea los juegos, como en oficinas y escuelas, así que pídele que se conecte a un wifi de casa.
failure_kept_apart = Los dispositivos están en la misma red, pero no hay ruta entre ellos; sal de cualquier wifi de invitados o VPN y permite el juego en el firewall.
failure_no_path_by_turn = Hubo contacto, pero no hay ruta, ni siquiera por TURN; revisa la dirección y las credenciales del servidor TURN o prueba con otra red.
failure_no_webrtc = No se pudo iniciar WebRTC; revisa que este dispositivo tenga red y, en un navegador, que WebRTC esté disponible y activado.
failure_local_network_barred = Esta página no puede acceder a { $address } en tu red; permítele buscar dispositivos locales en los ajustes del sitio del navegador, o abre el juego desde ese servidor.
failure_only_this_machine = Este enlace solo funciona en este dispositivo; para invitar a un amigo, crea la sala desde la dirección de red del dispositivo en vez de { $address }.
failure_cannot_resume = Esa sala no se puede volver a abrir; crea otra.

## A code or link that cannot be used

bad_invite_mistyped = A ese código le falta un carácter o tiene uno equivocado; compáralo con la pantalla del anfitrión.
bad_invite_incomplete = Ese enlace está incompleto o no es una invitación; pide al anfitrión que lo envíe de nuevo.
bad_invite_newer = Esa invitación es de una versión más reciente de Cairnfall; actualiza el juego para usarla.
bad_invite_too_long = Es demasiado largo para ser una invitación.
bad_code_empty = El código de sala está vacío.
bad_code_too_long = Un código de sala tiene 32 caracteres como máximo.
bad_code_character = Un código de sala solo lleva letras de la A a la Z y números, no «{ $character }».
room_none_to_resume = No hay sala que reanudar: su anfitrión salió a propósito o aún la tiene abierta.
room_is_over = Esa sala ya se cerró o está abierta en otra pestaña.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Una dirección tiene 300 caracteres como máximo.
bad_address_malformed = «{ $text }» no es una dirección como wss://example.org o ws://192.168.1.5:3536.
bad_options_too_many_relays = Se pueden usar 8 relays como máximo.
bad_options_none_and_relays = "none" no se puede combinar con un relay.
bad_ice_malformed = Un servidor STUN o TURN se escribe stun:HOST:PUERTO o turn:USUARIO:CLAVE@HOST:PUERTO.
bad_ice_no_login = Un servidor TURN necesita credenciales, como en turn:USUARIO:CLAVE@HOST:PUERTO.
bad_ice_two_logins = Todos los servidores TURN deben tener el mismo usuario y la misma clave.
bad_ice_none_and_some = "none" no se puede combinar con un servidor STUN o TURN.
bad_ice_too_much = Se pueden usar como máximo 8 servidores STUN y TURN, de 500 caracteres cada uno.
bad_ice_nothing_private = "private" oculta las credenciales TURN a tus invitados, así que debe ir con un servidor TURN.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = Se ignora config.json. { $why }
config_logins_unusable = La dirección de credenciales TURN de config.json dio una respuesta que no se puede usar. { $why }
config_logins_refused = La dirección de credenciales TURN de config.json respondió con el error { $status }.
config_logins_silent = La dirección de credenciales TURN de config.json no respondió.
config_unreadable = No se puede leer: { $detail }.
config_too_large = El contenido ocupa más de 16 KiB.
config_not_text = El contenido no es texto UTF-8.
config_not_json = El contenido no es JSON: { $detail }.
config_not_an_object = El contenido debe ser un objeto, como { "{" }"site": "https://example.org"{ "}" }.
config_other_version = El contenido no está en la versión 1 de su formato.
config_unknown_key = El contenido incluye "{ $key }", pero las claves son site, server, relays e ice (para STUN y TURN).
config_value = En "{ $key }": { $why }
config_no_turn = El contenido no indica ningún servidor TURN con credenciales.
config_aside = El contenido no es JSON: la línea { $line } es un comentario o un delimitador de bloque de código.
config_not_one_address = Escribe una sola dirección entre comillas.
config_not_addresses = Escribe una lista de direcciones entre comillas.
config_bad_logins_address = Escribe la dirección de credenciales como https://HOST/RUTA, con 1000 caracteres como máximo.
config_two_logins_addresses = Escribe una sola dirección de credenciales.
config_not_a_server = Escribe cada servidor entre comillas o como un objeto con "urls".
config_bad_urls = Escribe "urls" como stun:HOST:PUERTO, o como turn:HOST:PUERTO con "username" y "credential".

## Why a match or a room has ended

ending_left = Saliste.
ending_opponent_forfeited = Tu rival se fue, así que ganas la partida.
ending_opponent_left = Tu rival se fue.
ending_connection_lost_mid_round = Se perdió la conexión. La ronda no cuenta.
ending_connection_lost = Se perdió la conexión.
ending_desync = Los dos juegos se desincronizaron. La ronda no cuenta.
ending_rejected = El otro juego no pudo aceptar lo que envió este y cortó la conexión.
ending_host_is_newer = El anfitrión tiene una versión más reciente de Cairnfall. Actualiza la tuya e inténtalo de nuevo.
ending_host_is_older = El anfitrión tiene una versión anterior de Cairnfall y debe actualizarla.
ending_seat_taken = Esa sala ya tiene dos jugadores.
ending_too_many_spectators = En esa sala no caben más espectadores.
ending_no_answer = El anfitrión no respondió. Puede que tenga el juego cerrado o en segundo plano.
ending_host_left = El anfitrión cerró la sala.
ending_cut_off = Un juego no pudo aceptar lo que envió el otro y cortó la conexión.
ending_replaced = Otra pestaña o ventana ocupó tu lugar en esta sala.
ending_kicked = El anfitrión te expulsó de la sala.
ending_locked = El anfitrión bloqueó esa sala. Pídele que la desbloquee e inténtalo de nuevo.
ending_room_full = Esa sala ya tiene dieciséis jugadores.
ending_bad_peer =
    { $fault ->
        [unreadable] El otro juego envió datos ilegibles, así que se cortó la conexión.
        [too_large] El otro juego envió algo demasiado grande, así que se cortó la conexión.
        [flood] El otro juego envió demasiados datos, así que se cortó la conexión.
        [not_listening] El otro juego dejó de recibir datos, así que se cortó la conexión.
        [out_of_turn] El otro juego envió un mensaje fuera de turno, así que se cortó la conexión.
        [wrong_reveal] El otro juego no respetó la semilla prometida, así que se cortó la conexión.
        [invalid_rules] El otro juego pidió reglas que no existen, así que se cortó la conexión.
        [impossible_action] El otro juego envió una jugada imposible, así que se cortó la conexión.
        [false_attack] El otro juego informó mal de un ataque, así que se cortó la conexión.
        [ran_ahead] El otro juego se adelantó más de lo permitido, así que se cortó la conexión.
        [false_identity] El otro juego se hizo pasar por otro, así que se cortó la conexión.
        [false_past] El otro juego informó de jugadas que aquí nunca se hicieron, así que se cortó la conexión.
       *[unknown] El otro juego incumplió las reglas, así que se cortó la conexión.
    }
ending_put_out =
    { $fault ->
        [unreadable] El anfitrión detectó que este juego envió datos ilegibles, y lo expulsó.
        [too_large] El anfitrión detectó que este juego envió algo demasiado grande, y lo expulsó.
        [flood] El anfitrión detectó que este juego envió demasiados datos, y lo expulsó.
        [not_listening] El anfitrión detectó que este juego dejó de recibir datos, y lo expulsó.
        [out_of_turn] El anfitrión detectó que este juego envió un mensaje fuera de turno, y lo expulsó.
        [wrong_reveal] El anfitrión detectó que este juego no respetó la semilla prometida, y lo expulsó.
        [invalid_rules] El anfitrión detectó que este juego pidió reglas que no existen, y lo expulsó.
        [impossible_action] El anfitrión detectó que este juego envió una jugada imposible, y lo expulsó.
        [false_attack] El anfitrión detectó que este juego informó mal de un ataque, y lo expulsó.
        [ran_ahead] El anfitrión detectó que este juego se adelantó más de lo permitido, y lo expulsó.
        [false_identity] El anfitrión detectó que este juego se hizo pasar por otro, y lo expulsó.
        [false_past] El anfitrión detectó que este juego informó de jugadas que aquí nunca se hicieron, y lo expulsó.
       *[unknown] El anfitrión detectó que este juego incumplió las reglas, y lo expulsó.
    }
news_put_out =
    { $fault ->
        [unreadable] El juego de { $name } envió datos ilegibles, así que fue expulsado.
        [too_large] El juego de { $name } envió algo demasiado grande, así que fue expulsado.
        [flood] El juego de { $name } envió demasiados datos, así que fue expulsado.
        [not_listening] El juego de { $name } dejó de recibir datos, así que fue expulsado.
        [out_of_turn] El juego de { $name } envió un mensaje fuera de turno, así que fue expulsado.
        [wrong_reveal] El juego de { $name } no respetó la semilla prometida, así que fue expulsado.
        [invalid_rules] El juego de { $name } pidió reglas que no existen, así que fue expulsado.
        [impossible_action] El juego de { $name } envió una jugada imposible, así que fue expulsado.
        [false_attack] El juego de { $name } informó mal de un ataque, así que fue expulsado.
        [ran_ahead] El juego de { $name } se adelantó más de lo permitido, así que fue expulsado.
        [false_identity] El juego de { $name } se hizo pasar por otro, así que fue expulsado.
        [false_past] El juego de { $name } informó de jugadas que aquí nunca se hicieron, así que fue expulsado.
       *[unknown] El juego de { $name } incumplió las reglas, así que fue expulsado.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Sílex
cpu_slate = Pizarra
cpu_basalt = Basalto
cpu_quartz = Cuarzo
cpu_gneiss = Gneis
cpu_chalk = Tiza
cpu_shale = Lutita
cpu_jasper = Jaspe
cpu_onyx = Ónix
cpu_pumice = Pómez
cpu_agate = Ágata
cpu_mica = Mica
cpu_marble = Mármol
cpu_schist = Esquisto
cpu_tuff = Toba
cpu_opal = Ópalo

## Games for several players, and their terms

match_duel = Duelo
match_winner_stays = Rey de la mesa
match_round_robin = Liga
match_knock_out = Eliminatoria
terms_race_to =
    { $count ->
        [one] Carrera a { $count } línea
       *[other] Carrera a { $count } líneas
    }
terms_first_to =
    { $count ->
        [one] a { $count } victoria
       *[other] a { $count } victorias
    }
terms_fill = CPU de nivel { $level } hasta ser { $seats }
terms_evened_out = equilibrada
terms_teams = { $count } equipos
terms_people_against_cpus = Personas vs. CPU
terms_goal = Meta
terms_even = Equilibrar
terms_even_about = Tras cada ronda, el juego se pone un poco más difícil para quien ganó y un poco más fácil para el resto.
terms_cpus = CPU
terms_no_cpus = Ninguna
terms_teams_label = Equipos
terms_no_teams = No
terms_cpu_level = Nivel
cpu_level_pebble = Guijarro
cpu_level_cobble = Adoquín
cpu_level_flagstone = Losa
cpu_level_boulder = Roca
cpu_level_tor = Peñón
cpu_level_crag = Risco
cpu_level_ridge = Sierra
cpu_level_glacier = Glaciar
cpu_level_summit = Cumbre
cpu_level_avalanche = Avalancha
terms_rules = Reglas
terms_previews_label = Próximas
terms_half_turns = Giro de 180°
terms_first_to_label = Para ganar
count_wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
terms_handicap_of = Hándicap: { $name }
terms_attack = Ataque
terms_starting_garbage = Basura inicial

## A room's rules

match_turns = Turnos
match_duel_about = Uno contra uno. Los demás pueden mirar.
match_winner_stays_about = De dos en dos. Quien gana sigue jugando.
match_round_robin_about = De dos en dos, todos contra todos.
match_knock_out_about = De dos en dos. Quien pierde queda fuera.
match_battle_about = Todos a la vez. Gana quien quede en pie.
match_race_about = Todos a la vez. Gana quien haga antes { $rows } líneas.
rules_garbage = Basura
rules_garbage_delay = tarda { $seconds } s
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Estás en el equipo { $team }.
rules_own_handicap = Tu hándicap: { $handicap }.
rules_guest = Invitado

## The lobby

lobby_take_turns = Por turnos
lobby_ready = ¡Listo!
lobby_invite = Invitar
lobby_controls = Controles
lobby_scores = Marcador
emotes_open = Decir…
lobby_more = Más
lobby_swap_records = Cruzar récords
lobby_swap_needs_name = Escribe antes tu nombre, para que tu amigo sepa de quién son los récords.
lobby_swap_failed = No se pudieron ofrecer tus récords.
lobby_duel_privacy = La conexión es directa, así que el otro jugador conocerá tu dirección IP.
lobby_party_privacy = Cada invitado se conecta directamente al anfitrión, así que cada uno conoce la dirección IP del otro.
lobby_one_more = { $name } también vino a jugar.
lobby_many_more = { $count } personas más vinieron a jugar.
lobby_make_party = Jugar en grupo
lobby_only_watch = Solo mirar
lobby_play_too = Jugar también
lobby_most_watchers = Pueden mirar { $count } como máximo.
lobby_most_players = Pueden jugar { $count } como máximo.
swap_done = Récords cruzados; nuevos en tus clasificaciones: { $count }.
swap_about = Al cruzar récords, las mejores partidas de cada uno entran en las clasificaciones del otro.
swap_offered = Tus récords solo se envían si { $opponent } también elige Cruzar récords.
swap_asked = { $opponent } propone cruzar récords para las clasificaciones.
swap_under_way = Cruzando récords…
lobby_tally = Contra este rival, ganaste { $won } y perdiste { $lost }.

## Who is ready

ready_take_seat = Ocupar el lugar
ready_new_rules = Reglas nuevas…
ready_take_back = Aún no
match_start = Empezar
ready_watching_away = Estás mirando. Esperando a { $name }, que está ausente.
ready_watching_nobody = Estás mirando, y el anfitrión no tiene rival.
ready_watching_duel = Ya estás dentro. Un Duelo es para dos, así que mirarás hasta que { $host } elija jugar en grupo.
ready_watching = Estás mirando. La partida empieza cuando los dos jugadores estén listos.
ready_place_kept = Esperando a { $name }, que está ausente. Conserva su lugar.
ready_when_both = Empieza cuando ambos jugadores estén listos.
ready_waiting_for = Esperando a { $name }…
ready_other = { $name } ya puede empezar.
ready_starting = Empezando…
ready_host_silent = Esperando a { $host }, que creó la sala y no responde.
ready_host_away = Esperando a { $host }, que está ausente.
ready_starting_in = Todos listos. Empieza en { $seconds }…
ready_only_cpus = Solo juegan las CPU.
ready_everyone = Todos listos.
ready_when_everyone = Empieza cuando todos estén listos.
ready_all_but_you = Solo faltas tú.
ready_some = Listos: { $count } de { $all }.
ready_needs_players = Este modo necesita { $count } jugadores.
ready_no_cpus = No hay ninguna CPU contra la que jugar.
ready_one_team = Todos están en el mismo equipo.

## The people in a room

roster_points = Puntos de la sesión
roster_playing = { $count } jugando
roster_playing_locked = { $count } jugando · bloqueada
roster_watching = { $count } mirando
state_away = Ausente
state_watching = Mirando
state_next = Siguiente
state_ready = Todo listo
state_not_ready = Aún no
tile_you = Tú
tile_host = Anfitrión
tile_attack = Ataque { $percent } %
tile_attack_and_garbage = Ataque { $percent } % · basura inicial: { $rows }
count_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
roster_title = Personas
person_state = Ahora
person_link = Conexión al anfitrión
person_points = Puntos de la sesión
person_rounds_won = Rondas ganadas
person_matches_won = Partidas ganadas
person_handicap = Hándicap: { $handicap }
person_team = Equipo
person_remove = Expulsar
person_remove_question = ¿Expulsar a { $name }?
person_remove_detail = Saldrá de la ronda en curso y no podrá volver a entrar en esta sala.
person_keep = No expulsar

## Things to say

emote_hello = ¡Hola!
emote_good_luck = ¡Suerte!
emote_nice = ¡Qué bien!
emote_oops = ¡Uy!
emote_good_game = ¡Bien jugado!
emote_one_more = ¿Otra?
emotes_title = Di algo
emotes_keys = Con las teclas 1 a 6 puedes decirlo en cualquier momento.

## Along the top of a round

round_menu = Menú
match_leave = Salir
round_play_alone = Jugar a solas
status_no_word = { $host } no responde
status_attacks_wait = Sigue: los ataques esperan
status_all_counts = Sigue: todo cuenta
status_way_out = Puedes salir desde el menú
status_waiting_for_host = Esperando al anfitrión
status_says = dice { $name }
status_watching = Mirando
status_party_next = Luego { $host } puede crear un grupo
status_next_round = Juegas en la próxima ronda
status_next = Después vas tú
status_ahead = { $count } antes que tú en la fila
status_queue_next = Luego entras en la fila
status_next_tournament = Juegas en el próximo torneo

## A round that waits

round_waiting_for = Esperando a { $name }
round_waiting_for_players = Esperando a los jugadores
round_catching_up = Sincronizando…
round_dialing = Aún no hay respuesta. Reconectando.
round_link_down = Perdió la conexión o tiene el juego en segundo plano.
round_forfeit_in = Perderá este turno en { $seconds } s.
round_goes_on = La ronda seguirá cuando vuelva.
round_dropped_in = La ronda se anulará en { $seconds } s.
round_terms = { $terms }. { $own }
round_sit_out = Solo mirar

## On and around the boards of a match

board_to_go = FALTAN
board_attack = ATAQUE
board_time = TIEMPO
board_standing = { $count } en pie
board_hold_first = Reserva antes
board_away = AUSENTE
board_out = FUERA
aim_tip_key = { $key } cambia tu objetivo
aim_tip_click = Haz clic en un tablero para apuntarle
aim_tip_hold =
    Para apuntar, mantén el dedo
    en un tablero o en la barra de abajo
aim_tip_touch =
    Para apuntar, toca un tablero
    o la barra de abajo

## Who won

verdict_you = ¡Ganaste!
verdict_your_team = Gana tu equipo
verdict_player = Gana { $name }
verdict_team = Gana equipo { $team }
verdict_you_round = Ganas la ronda
verdict_your_team_round = Tu equipo gana la ronda
verdict_player_round = { $name } gana la ronda
verdict_team_round = El equipo { $team } gana la ronda
verdict_you_match = Ganas la partida
verdict_your_team_match = Tu equipo gana la partida
verdict_player_match = { $name } gana la partida
verdict_team_match = El equipo { $team } gana la partida
verdict_you_tournament = Ganas el torneo
verdict_your_team_tournament = Tu equipo gana el torneo
verdict_player_tournament = { $name } gana el torneo
verdict_team_tournament = El equipo { $team } gana el torneo
verdict_draw = Empate
podium_team = Equipo { $team }
parting_left = { $name } se fue.
parting_lost = Los jugadores perdieron la conexión.
parting_match_goes_to = La partida es para { $name }.
parting_no_winner = La partida queda sin ganador.

## After a round or a match

result_goes_on = La partida sigue
result_not_counted = Esa ronda no cuenta.
result_stands = El marcador se mantiene, y la partida seguirá cuando vuelva.
result_next_you = A continuación: tú contra { $name }.
result_next_pair = A continuación: { $first } contra { $second }.
result_waiting_for_players = Esperando a que vuelvan los jugadores.
result_next_round_soon = Gana quien llegue a { $count }. La próxima ronda empieza enseguida.
result_continue = Continuar
result_rules_changed = Las reglas cambiaron para la próxima partida.
result_see_rules = Ver las reglas nuevas
result_party_again = Jugar otra vez
result_lobby = Vestíbulo
scores_evening = La sesión
scores_none_yet = Aún no cuenta ninguna ronda. En cada una ganas un punto por cada rival que quede detrás de ti.
report_figures_of = Datos de
report_round = Ronda { $number }
report_pieces_a_second = Piezas por segundo
report_attack_a_minute = Ataque por minuto
report_rows_of_attack = Líneas de ataque
report_stack_height = ALTURA DE LA PILA
column_rows = LÍNEAS
column_attack = ATAQUE
column_pieces_a_second = PPS
column_wins = VICT.
column_matches = PARTIDAS
column_rounds = RONDAS
column_points = PUNTOS
scores_has_left = Se fue

## A tournament's chart

chart_now = AHORA
chart_next = LUEGO
chart_won = G
chart_lost = P
chart_bye = pasa

## Setting up a match on this device

setup_party = Batalla y Carrera
setup_two_players = Dos jugadores
setup_versus_cpu = Contra la CPU
setup_this_level = Tus resultados sugieren este nivel.
setup_other_level = Tus resultados sugieren el nivel { $level }.
setup_levels_about = El nivel 1 es para niños; el 5, para gente con práctica; y el 10, para casi nadie.
setup_game = Modo
setup_battle_about = Las mismas piezas para todos. Elimina líneas para atacar. Gana quien quede en pie.
setup_race_about = Las mismas piezas para todos, sin basura. Gana quien llegue antes a la meta.
setup_people = Personas aquí
setup_who = Quién juega
setup_team_of = Equipo de { $name }
setup_keyboard_halves = Las dos mitades del teclado
setup_battle_needs_three = Hacen falta tres. Añade una CPU.
setup_race_needs_two = Hacen falta dos. Añade una CPU.
setup_one_team = Solo hay un equipo. Cambia a alguien.
seat_name_and_handling = Nombre y sensibilidad
seat_gamepad = Mando { $pad }
seat_left_keys = Teclas de la izquierda o mando { $pad }
seat_right_keys = Teclas de la derecha o mando { $pad }
seat_first_is_taken = { $name } ocupa el lugar del jugador 1. Pon antes a otra persona ahí.
seat_handling = Sensibilidad
seat_handling_about = Sus propias velocidades de desplazamiento y caída
seat_give_to = Dar este lugar a
seat_guest = Un invitado
seat_someone_new = Alguien nuevo
seat_add = Jugar con este nombre
seat_names_about = Cada nombre guarda sus récords y su sensibilidad en este dispositivo.

## A match on this device

local_skip = Saltar al final
local_skipping = Saltando…
local_next_round = Siguiente ronda
local_watch = Ver
local_cannot_resume = Esa partida no se jugaba solo en este dispositivo.

## What a screen reader says as a round goes on

round_news_countdown = Prepárate.
round_news_running = La ronda está en marcha.
round_news_out = Quedaste fuera.
round_news_over = La ronda terminó.

## Players without a name of their own

nameless_player = Jugador
nameless_player_numbered = Jugador { $number }
nameless_guest = Invitado { $number }
cpu_name = CPU { $level }

## Records: the menu

records_title = Récords
records_leaderboards = Clasificación
records_leaderboards_about = Los diez mejores de cada modo
records_replays = Repeticiones
records_replays_about = Mira o comparte partidas, o compite contra ellas
records_head_to_head = Cara a cara
records_head_to_head_about = Tu balance contra cada amigo
records_open = Abrir
records_open_about = El enlace o archivo de un amigo, o un fumen para practicar
people_title = ¿Quién juega?
records_export_all = Exportar todo
records_import = Importar
records_may_forget = El navegador puede borrar lo que guarda, como hace Safari tras una semana sin entrar. Por si acaso, instala el juego en tu pantalla de inicio o usa Exportar todo en Récords.
records_show_more = Mostrar más

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Ver
replay_share = Compartir
replay_top_ten = Top 10

## Opening a link, a file or a fumen

open_prompt = Un enlace o un fumen
open_paste = Pegar del portapapeles
open_hint = https://…#replay=… o v115@…
open_this = Abrir
open_choose_file = Elegir archivo
open_note = El resultado de un amigo entra en tu clasificación una vez reproducido y verificado. Un fumen se abre como práctica, desde cualquiera de sus páginas.
open_leave_game_first = Sal primero de la partida y vuelve a abrirlo.

## A stored game in a few words

game_battle = Batalla
game_race = Carrera
game_take_turns = Por turnos
game_versus = Versus
game_ornaments =
    { $size ->
        [small] Adornos, pequeño
        [medium] Adornos, mediano
       *[large] Adornos, grande
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Sprint de hoy
game_under_rule_set = { $game }, reglas v{ $number }
game_two_players = { $first } vs. { $second }
game_many_players = { $first }, { $second } y { $count } más
game_place_of = { $place } de { $players }
game_player_won = Ganó { $name }
game_team_won = Ganó el equipo { $team }
game_player_won_by_forfeit = Ganó { $name } por abandono
game_team_won_by_forfeit = Ganó el equipo { $team } por abandono
game_rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
game_moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
game_pieces =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
game_points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
game_pieces_per_second = { $rate } piezas/s
game_forfeit = Abandono
game_no_winner = Sin ganador
game_joined_late = Entrada tardía
game_unfinished = Sin terminar
game_continued = Retomada: no clasifica

## Leaderboards

leaderboard_your_best = Tu récord
leaderboard_best_of_each = Solo la mejor de cada jugador
leaderboard_place = Puesto { $place }
leaderboard_empty = Termina una partida y el primer puesto será tuyo.

## Head to head

rivalries_empty = Juega con un amigo, en línea o en este dispositivo, y tu balance aparecerá aquí.
rivalries_against_cpu = Contra la CPU
rivalries_between_others = Entre otros jugadores
rivalries_rounds = Rondas { $score }

## The list of replays

replays_all = Todas las partidas
replays_records = Récords, para siempre
replays_parties = En grupo
replays_note = Los récords se guardan para siempre. También se conservan tus últimas 100 partidas y 20 en grupo, y otros tantos intentos y partidas de amigos.
replays_unreadable =
    { $count ->
        [one] No se muestra { $count } archivo guardado: está dañado o es de un Cairnfall más reciente.
       *[other] No se muestran { $count } archivos guardados: están dañados o son de un Cairnfall más reciente.
    }

## One recorded game

replay_title = Repetición: { $game }
replay_race = Competir
replay_share_link = Compartir
replay_save_file = Descargar
replay_delete = Borrar
replay_delete_question = ¿Borrar esta partida?
replay_delete_detail = Su repetición se borrará para siempre, junto con su puesto en la clasificación.
replay_keep = Conservarla
replay_time = Tiempo
replay_rows = Líneas
replay_pieces_per_second = Piezas por segundo
replay_finesse_faults = Errores de finesse
replay_moves = Movimientos
replay_moves_simplified = simplificados para el enlace
replay_won_by = Ganador
replay_team = Equipo { $team }
replay_nobody = nadie
replay_rounds = Rondas
replay_goal = Meta
replay_handicaps = Hándicaps
replay_handicaps_even = equilibrados
replay_attack = Ataque
standings_played =
    { $count ->
        [one] Jugó { $played } de { $count } ronda
       *[other] Jugó { $played } de { $count } rondas
    }
standings_attack = ATAQUE
standings_points = PUNTOS
standings_wins = VICT.

## Sharing a game

share_ask_name = ¿Quién jugó esta partida?
share_without_name = Compartir sin nombre
share_too_long = La partida es demasiado larga para un enlace, así que va como archivo.
share_link_copied = Enlace copiado.
share_text_copied = Copiado. Un amigo puede pegarlo en Cairnfall para ver la partida o competir contra ella.
share_simplified = Para acortarlo, se simplificaron los movimientos entre caídas.

## The replay viewer

viewer_score = PUNTOS
viewer_rows = LÍNEAS
viewer_pieces_per_second = PIEZAS/S
viewer_round = Ronda
viewer_round_of = { $round } de { $rounds }
viewer_follow = Seguir
viewer_everyone = Todos
viewer_more_title = Esta repetición
viewer_round_number = Ronda { $round }
viewer_previous_piece = Pieza anterior
viewer_pause = Pausa
viewer_play = Reproducir
viewer_next_piece = Pieza siguiente
viewer_speed = Velocidad
viewer_times = { $speed }×
viewer_more = Más
viewer_take_over = Jugar desde aquí
viewer_copy_fumen = Copiar posición como fumen
viewer_fumen_copied = Fumen copiado.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Elige un tablero para seguirlo con el entrenador.
coach_better_with_hold = En rojo, lo jugado. Mejor: reservar y jugar lo verde.
coach_better = En rojo, lo jugado. En verde, algo mejor.
coach_reading = El entrenador analiza la partida: { $percent } %
coach_none_found = El entrenador no encontró errores graves.
coach_costliest = Entrenador: los errores más graves
coach_costly_move = Error { $rank }

## The pages of a fumen

fumen_page = Página { $page } de { $pages }
fumen_practise = Practicar desde aquí
fumen_no_room = No cabe ninguna pieza

## Who is playing, of those who share a device

people_rename_note = Si cambias de nombre, conservas tus récords y partidas sin terminar.
people_someone_else = Otra persona
people_someone_new = Alguien nuevo
people_take_name = Usar este nombre y sus partidas
people_earlier_names = Otros nombres de tus partidas anteriores
people_add = Jugar con este nombre
people_remove_from_device = Quitar a { $name } de este dispositivo
people_remove_question = ¿Quitar a { $name }?
people_remove_detail = Sus resultados seguirán en las clasificaciones, pero nadie podrá volver a jugar aquí con su perfil y sus partidas sin terminar se perderán.
people_keep = No quitar
people_remove = Quitar

## Importing a file of records

import_added = Añadidas
import_already_here = Ya estaban
import_too_old = Demasiado antiguas
import_stop = Detener
import_people = Ya se puede jugar aquí como { $names }.
import_left_out =
    { $count ->
        [one] Se omitió { $count } registro.
       *[other] Se omitieron { $count } registros.
    }
import_broke_off = Lo añadido se conserva; importa el archivo de nuevo para añadir el resto.

## Games that were left unfinished

unfinished_title = Sin terminar: { $game }
unfinished_new_game = Nueva partida
unfinished_new_game_cost = Si empiezas otra partida, esta termina.
unfinished_give_up = Abandonar
unfinished_give_up_cost = Una partida abandonada no se puede continuar.
unfinished_race = carrera
unfinished_went_on = Esta partida siguió en otra ventana. Así va ahora.
unfinished_this_ended = Esta partida se terminó en otra ventana.
unfinished_that_ended = Esa partida se terminó en otra ventana.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] Enlace de repetición
        [records] Archivo de récords
        [unfinished] Partida sin terminar
        [result] Resultado de partida
        [person] Perfil
       *[replay] Repetición
    }
unopened_empty = { unopened_subject }: no contiene datos.
unopened_foreign = { unopened_subject }: no tiene el formato que espera Cairnfall.
unopened_cut = { unopened_subject }: los datos están incompletos; falta el final.
unopened_altered = { unopened_subject }: los datos están alterados o dañados; la suma de verificación no coincide.
unopened_newer_format = { unopened_subject }: es de un Cairnfall más reciente (formato { $version }); actualiza el juego.
unopened_newer_rules = { unopened_subject }: es de un Cairnfall más reciente (reglas v{ $version }); actualiza el juego.
unopened_oversized = { unopened_subject }: ocupa demasiado; el límite es de { $mebibytes } MiB.
unopened_too_long = { unopened_subject }: contiene más jugadas de las que se pueden verificar.
unopened_malformed = { unopened_subject }: los datos están alterados y no tienen sentido.
unopened_impossible_move = { unopened_subject }: los datos están alterados; la jugada del fotograma { $tick } es imposible.
unopened_false_ledger = { unopened_subject }: los datos están alterados; incluyen un ataque que nunca se hizo.
unopened_false_author = { unopened_subject }: los datos están alterados; no los firmó el jugador que indican.
unopened_false_result = { unopened_subject }: los datos están alterados; las jugadas no dan el resultado indicado.
unopened_gone = Esa repetición ya no está en este dispositivo.

## Why a fumen cannot be opened

fumen_missing = Aquí no hay ningún fumen: deben empezar por v115@.
fumen_version = Este fumen es de la versión { $version }; ábrelo en un editor de fumen y vuelve a copiarlo como v115.
fumen_character = Este fumen contiene «{ $character }», un carácter no válido.
fumen_cut = Este fumen está incompleto o tiene otro texto detrás.
fumen_damaged = Este fumen está dañado: sus casillas no cuadran.
fumen_piece_outside = Este fumen está dañado: la pieza de la página { $page } está fuera del tablero.
fumen_too_long = Este fumen es demasiado largo: el límite es de { $mebibytes } MiB.
fumen_too_many_pages = Este fumen tiene más de { $pages } páginas.

## Names that only a screen reader says

corner_mute = Silenciar
corner_full_screen = Pantalla completa
reader_choice = Opción

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting =
    { $count ->
        [one] { $game }, { $progress } y { $count } partida más
       *[other] { $game }, { $progress } y { $count } partidas más
    }
door_room_about = Tu lugar sigue reservado
door_lessons = Haz una lección
door_lessons_about = Retos cortos, piedra a piedra
door_training = Aprender
door_friend = Reta a un amigo
door_friend_about = Basta con un enlace

## How a result compares with the player's past. Each is one short line.

door_no_rows = Ninguna línea. Llena una de pared a pared.
door_first = Tu primer resultado. ¡A superarlo!
door_best_by_time = { $seconds } s más rápido que nunca
door_best_by_points =
    { $count ->
        [one] { $count } punto más que nunca
       *[other] { $count } puntos más que nunca
    }
door_short_by_time = A { $seconds } s de tu récord
door_short_by_points =
    { $count ->
        [one] A { $count } punto de tu récord
       *[other] A { $count } puntos de tu récord
    }
door_level_with_best = Igualaste tu récord
door_better_than = Mejor que el { $percent } % de tus partidas
door_usual = Habitual { $mark }
door_best = Récord { $mark }
door_old_best = Anterior { $mark }

## The keys to the chart of a game

door_key_height = Altura de la pila
door_key_attack = Ataque
door_key_score = Puntos
door_key_life_lost = Vida perdida
door_chart_of_game =
    { $count ->
        [one] Gráfico de la partida. La pila llegó a { $count } línea.
       *[other] Gráfico de la partida. La pila llegó a { $count } líneas.
    }
door_chart_of_ornaments = Gráfico de los puntos, jugada a jugada.
door_details = Detalles

## The map of lessons: a path that climbs past a cairn for each

map_title = Lecciones
map_stars = Estrellas: { $count } de { $total }
map_lesson = Lección { $number }: { $title }
map_next = Próxima lección
map_return = Volver al mapa
map_deck_about = Corrige tus errores más graves

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Primeros pasos
lesson_gap = Llena el hueco
lesson_gap_tip = Lleva cada pieza sobre su contorno y suéltala. Las líneas completas se eliminan.
lesson_turn = Gira y encaja
lesson_turn_tip = Gira cada pieza hasta que coincida con un hueco y suéltala.
lesson_both_ways = Ambos sentidos
lesson_both_ways_tip = Las piezas giran en ambos sentidos. Un giro a la izquierda equivale a tres a la derecha.
lesson_hold = Para después
lesson_hold_tip = La S aún no encaja. Resérvala y juega primero la O.
lesson_double = Dos a la vez
lesson_double_tip = Dos piezas iguales pueden formar un bloque. Elimina las dos líneas a la vez.
lesson_chapter_stacking = Apilado plano
lesson_level = Todo a nivel
lesson_level_tip = Pon las piezas en horizontal, una junto a otra. Nunca tapes una casilla vacía.
lesson_steps = Usa los escalones
lesson_steps_tip = La S y la Z dejan agujeros en terreno plano. Apóyalas en un escalón.
lesson_ahead = Anticípate
lesson_ahead_tip = Mira las próximas piezas y deja un escalón para la S y la Z.
lesson_low = Pila baja
lesson_low_tip = Ahora las piezas caen solas. Llena primero las zonas más bajas.
lesson_chapter_wells = Quads
lesson_quad = Primer quad
lesson_quad_tip = Llena todas las columnas menos una y suelta la I en ella.
lesson_save = Guarda la I
lesson_save_tip = Reserva la I hasta tener cuatro líneas listas.
lesson_lid = Quita la tapa
lesson_lid_tip = La columna libre está tapada. Elimina primero las líneas de encima.
lesson_well = Prepara un quad
lesson_well_tip = Apila nueve columnas a nivel y deja libre la última para una I.
lesson_chapter_digging = Excavación
lesson_holes = Agujero a agujero
lesson_holes_tip = Elimina la basura de arriba abajo. Cada línea destapa el siguiente agujero.
lesson_lean = Hacia otro lado
lesson_lean_tip = Gira cada pieza de modo que sus restos no tapen el siguiente agujero.
lesson_buried = Agujero enterrado
lesson_buried_tip = Elimina las líneas que tapan el agujero y luego excava.
lesson_deep = Excava hondo
lesson_deep_tip = Busca el siguiente agujero antes de colocar una pieza y no lo tapes.
lesson_chapter_tucks = Encajes y spins
lesson_slide = Por debajo
lesson_slide_tip = Baja al suelo con caída suave y desliza la pieza bajo el techo.
lesson_ledge = Bajo la cornisa
lesson_ledge_tip = Baja la J con caída suave y desliza su cola bajo la cornisa.
lesson_s_spin = S-spin
lesson_s_spin_tip = Pon la S de pie, bájala al hueco con caída suave y gírala otra vez.
lesson_z_spin = Z-spin
lesson_z_spin_tip = Coloca primero la O. Luego pon la Z de pie, bájala con caída suave y gírala hacia el hueco.
lesson_j_spin = J-spin
lesson_j_spin_tip = La J no puede caer en este hueco. Bájala de pie con caída suave y gírala para encajarla.
lesson_chapter_finesse = Finesse
lesson_wall = Hasta la pared
lesson_wall_tip = Mantén presionada una dirección para llegar a la pared de una vez.
lesson_tap_back = Un toque atrás
lesson_tap_back_tip = Para caer a un paso de la pared, llega hasta ella y retrocede con un toque.
lesson_wall_turn = Pared y giro
lesson_wall_turn_tip = Gira antes de mover para caer contra la pared. Gira en la pared para caer algo más lejos.
lesson_chapter_t_spins = T-spins
lesson_t_mini = Mini T-spin
lesson_t_mini_tip = Pon la L en horizontal a la derecha. Baja la T con caída suave por la pared izquierda y gírala hacia el hueco.
lesson_t_single = T-spin simple
lesson_t_single_tip = Baja la T de pie a la ranura con caída suave y gírala bajo el techo.
lesson_t_double = T-spin doble
lesson_t_double_tip = Gira la T en la ranura para que apunte hacia abajo. El giro debe ser su último movimiento.
lesson_t_roof = Construye el techo
lesson_t_roof_tip = Una ranura necesita un techo sobre una esquina. Hazlo con la S.
lesson_t_triple = T-spin triple
lesson_t_triple_tip = Desliza la T en horizontal bajo el techo y gírala. Saltará abajo, a la ranura.
lesson_t_hook = Construye el gancho
lesson_t_hook_tip = Llena los contornos para formar una ranura alta con techo y encaja la T con un giro.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Dos quads
lesson_two_quads_tip = Haz dos quads sin eliminar otras líneas entre ellos.
lesson_mix = Spin y quad
lesson_mix_tip = Los T-spins y los quads comparten cadena. Haz un T-spin para abrir paso a la I.
lesson_link = Pequeño eslabón
lesson_link_tip = Hasta un mini T-spin mantiene la cadena. Haz uno entre los quads.
lesson_same_roof = Cadena de tres
lesson_same_roof_tip = Haz dos T-spins dobles y luego un quad. No elimines nada entre ellos.
lesson_chapter_combos = Combos
lesson_stairs = Primer combo
lesson_stairs_tip = Elimina una línea con cada pieza para formar un combo.
lesson_two_wide = Dos columnas
lesson_two_wide_tip = En un hueco estrecho, casi cualquier pieza elimina una línea. Mantén el combo.
lesson_four_wide = 4-wide
lesson_four_wide_tip = Cada pieza llena una línea de este hueco de cuatro columnas. Deja una forma que le sirva a la próxima.
lesson_long_combo = Combo largo
lesson_long_combo_tip = Planea con dos piezas de antelación y reserva la que no encaje.
lesson_chapter_defence = Defensa
lesson_cancel = Anula la basura
lesson_cancel_tip = Viene basura. Ataca antes de que suba para anularla.
lesson_stall = Gana tiempo
lesson_stall_tip = La basura espera mientras cada pieza elimine una línea. Sigue así hasta que llegue la I.
lesson_timing = Espera el momento
lesson_timing_tip = Guarda tu T-spin hasta que la basura esté en camino.
lesson_return = Devuélvela
lesson_return_tip = Deja que suba la basura, no tapes su agujero y elimínala con la I.
lesson_chapter_perfect_clears = All clears
lesson_empty = Que no quede nada
lesson_empty_tip = Encaja las tres piezas en las dos líneas para vaciar el tablero.
lesson_five = Cinco piezas
lesson_five_tip = Cinco piezas llenan justo dos líneas. Que ninguna sobresalga.
lesson_four_rows = Cuatro líneas
lesson_four_rows_tip = No pases de cuatro líneas. Sobra una pieza, así que usa la reserva.
lesson_chapter_openers = Aperturas
lesson_tki = Apertura TKI
lesson_tki_tip = Pon la I en horizontal y reserva la T. Llena los contornos y haz un T-spin doble.
lesson_dt = Cañón DT
lesson_dt_tip = Llena los contornos. Haz un T-spin doble con una T y uno triple con la siguiente.
lesson_pc_opener = Inicio perfecto
lesson_pc_opener_tip = Llena los contornos y cierra el hueco entre ellos para vaciar el tablero.
lesson_wide_start = Apertura 4-wide
lesson_wide_start_tip = Construye la torre y luego elimina una línea con cada pieza en el hueco de al lado.

## Challenges: a position, a few pieces and a goal

challenge_title = Reto
challenge_goal_rows =
    { $count ->
        [one] Elimina { $count } línea
       *[other] Elimina { $count } líneas
    }
challenge_goal_garbage =
    { $count ->
        [one] Elimina { $count } línea de basura
       *[other] Elimina { $count } líneas de basura
    }
challenge_goal_perfect = Vacía el tablero
challenge_goal_clear =
    { $rows ->
        [1] Haz un simple
        [2] Haz un doble
        [3] Haz un triple
       *[other] Haz un quad
    }
challenge_goal_spin =
    { $rows ->
        [1] Haz un T-spin simple
        [2] Haz un T-spin doble
        [3] Haz un T-spin triple
       *[other] Haz línea con un T-spin
    }
challenge_goal_mini =
    { $rows ->
        [1] Haz un mini T-spin simple
        [2] Haz un mini T-spin doble
       *[other] Haz línea con un mini T-spin
    }
challenge_goal_combo = Logra un combo ×{ $count }
challenge_goal_back_to_back =
    { $count ->
        [one] Haz { $count } back-to-back
       *[other] Encadena { $count } back-to-backs
    }
challenge_goal_cancel =
    { $count ->
        [one] Anula { $count } línea de basura
       *[other] Anula { $count } líneas de basura
    }
challenge_goal_outlines = Llena los contornos
challenge_goal_place = Coloca todas las piezas
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Sin agujeros
challenge_no_faults = Sin errores de finesse
challenge_height = Altura máxima: { $count }
challenge_left = QUEDAN
challenge_done = ¡Logrado!
challenge_failed = Todavía no
challenge_topped_out = La pila llegó arriba.
challenge_out_of_pieces = No quedan piezas.
challenge_out_of_time = Se agotó el tiempo.
challenge_out_of_reach = Con las piezas que quedan no se llega a la meta.
challenge_off_outline = Eso no coincide con los contornos.
challenge_hole = Quedó un agujero.
challenge_too_high = La pila es demasiado alta.
challenge_fault = Usaste más pulsaciones de las necesarias.
challenge_stars = Estrellas: { $count } de 3
challenge_star_no_undo = Para la próxima estrella, hazlo sin deshacer.
challenge_star_finesse = Para la próxima estrella, coloca cada pieza con el mínimo de pulsaciones.
challenge_star_no_hold = Para la próxima estrella, hazlo sin reservar.
challenge_star_pieces =
    { $count ->
        [one] Para la próxima estrella, usa solo { $count } pieza.
       *[other] Para la próxima estrella, usa como máximo { $count } piezas.
    }
challenge_star_seconds = Para la próxima estrella, termina en { $count } s o menos.
challenge_star_attack = Para la próxima estrella, logra un ataque de { $count }.
challenge_retry = Reintentar
challenge_show = Ver solución
challenge_showing = Demostración
challenge_left_wall = Izquierda a tope
challenge_right_wall = Derecha a tope
challenge_preparing = Preparando…
challenge_unsolved = Este reto no incluye solución.
challenge_link_cut = El enlace del reto está cortado: falta el final.
challenge_link_damaged = El enlace del reto está alterado o dañado.
challenge_link_newer = Este reto es de una versión más reciente de Cairnfall; actualiza para abrirlo.
challenge_link_long = Es demasiado largo para ser un enlace de reto.
challenge_no_pieces = Este reto no tiene piezas.
challenge_full_row = Este reto tiene una línea ya completa.
challenge_no_room = Este reto no deja espacio para su primera pieza.
challenge_no_outlines = Este reto no tiene contornos que llenar.
challenge_impossible = Con las piezas de este reto no se llega a su meta.

## The editor of challenges

editor_title = Editor
editor_about = Crea un reto y envíaselo a un amigo
editor_paint = Pintar
editor_pieces = Piezas
editor_goal = Meta
editor_send = Enviar
editor_edit = Editar
editor_erase = Borrar
editor_chosen = { $name }, selección actual
editor_outline = Contorno
editor_use_keys = Pintar con teclas o mando
editor_keys_note = Muévete con las flechas, pinta con Enter o A y sal con Esc o B.
editor_cell = Columna { $column }, línea { $row }: { $content }
editor_outline_of = Contorno, { $content }
editor_empty = Vacía
editor_play = Jugarlo
editor_queue = Piezas, en orden
editor_not_a_piece = «{ $letter }» no es una pieza. Usa I, O, T, S, Z, J y L.
editor_too_many =
    { $count ->
        [one] Solo cuenta { $count } pieza.
       *[other] Solo cuentan las primeras { $count } piezas.
    }
editor_remove_piece = Quitar la última pieza
editor_held = Ya en reserva
editor_gravity = Gravedad
editor_none = No
editor_attack = Ataque { $number }
editor_add_attack = Añadir basura entrante
editor_remove = Quitar
editor_rows = Líneas
editor_hole = Agujero en columna
editor_after = Tras la pieza
editor_count = Cantidad
editor_limits = Límites
editor_seconds = Segundos
editor_height = Altura
editor_name = Título
editor_name_hint = Opcional
editor_solved = Tu solución va incluida como demostración.
editor_unsolved = Resuélvelo tú y tu amigo recibirá una demostración.
editor_copied = Copiado. Un amigo puede pegarlo en Cairnfall para jugar.
editor_paste = Pegar un fumen
editor_clear = Borrar todo
editor_ask_clear = ¿Borrar este reto?
editor_clear_warning = Se perderán sus casillas, piezas, meta y solución.

## The first minute: a newcomer learns the controls by playing

first_title = Aprende a jugar
first_about = Un minuto, paso a paso
first_step = Paso { $step } de { $steps }
first_gestures_step = Gestos: paso { $step } de { $steps }
first_move_keys = Presiona { $left } o { $right } para llevar la pieza sobre los puntos.
first_turn_keys = Presiona { $key } para girarla hasta que coincida con los puntos.
first_drop_keys = Presiona { $key } para soltarla.
first_hold_keys = Esta no encaja. Presiona { $key } para reservarla.
first_move_buttons = Toca el botón iluminado para llevar la pieza sobre los puntos.
first_turn_buttons = Toca el botón iluminado para girarla hasta que coincida con los puntos.
first_drop_buttons = Toca el botón iluminado para soltarla.
first_hold_buttons = Esta no encaja. Toca el botón iluminado para reservarla.
first_move_gestures = Arrastra hacia un lado para llevar la pieza sobre los puntos.
first_turn_gestures = Toca la pantalla para girarla hasta que coincida con los puntos.
first_drop_gestures = Desliza rápido hacia abajo para soltarla.
first_hold_gestures = Esta no encaja. Desliza rápido hacia arriba para reservarla.
first_unbound = No hay nada asignado a «{ $control }». Elige una tecla o un botón en Ajustes.
first_again = ¡Casi! Otra vez.
first_skip = Omitir
first_gestures_title = Ahora, los gestos
first_gestures_about = También puedes jugar sin botones, arrastrando y deslizando.
first_gestures_try = Probar gestos
first_keep_buttons = Seguir con botones
first_choose = ¿Qué prefieres?
first_done = Ya puedes jugar
first_done_about = En una partida, las piezas caen solas. Elimina líneas y no dejes que la pila llegue arriba.

## Drills: exercises without end

drills_title = Ejercicios
drills_about = Ejercicios sin fin y un puzle diario
drills_finesse = Finesse
drills_finesse_about = Cubre los puntos con el mínimo de pulsaciones
drills_four_wide = 4-wide
drills_four_wide_about = Elimina una línea con cada pieza
drills_slots = Ranuras de T-spin
drills_slots_about = Simples, luego dobles, luego triples
drills_perfect = All clears
drills_perfect_about = Vacía el tablero. Siempre se puede
drills_streak = RACHA
drills_streak_is = Racha: { $count }
drills_best = Récord: { $count }
drills_fewest = Mínimo de pulsaciones: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Eso no eliminó ninguna línea.
drills_dead_end = Así, ninguna de las dos piezas puede eliminar una línea.
drills_excused = Ese requería un giro a la izquierda. Aquí tienes otro.
drills_another = Otro
drills_daily = Puzle diario
drills_daily_about = Un all clear, hoy el mismo para todos
drills_daily_of = Puzle del { $date }
drills_try = INTENTO
drills_days = DÍAS
drills_solved = Resuelto
drills_solved_in =
    { $count ->
        [one] Resuelto en { $count } intento.
       *[other] Resuelto en { $count } intentos.
    }
drills_days_in_a_row =
    { $count ->
        [one] Tu racha es de { $count } día.
       *[other] Tu racha es de { $count } días.
    }
drills_next_in =
    { $count ->
        [one] El próximo puzle llega en menos de { $count } hora.
       *[other] El próximo puzle llega en menos de { $count } horas.
    }
drills_new_day = Ya hay un puzle nuevo. Este sigue contando para su día.
drills_today = Puzle de hoy
drills_share = Compartir puzle
finder_all_clear_in = ALL CLEAR EN { $count }
finder_spoken_all_clear =
    { $count ->
        [one] La pista lleva a un all clear con esta pieza.
       *[other] La pista lleva a un all clear en { $count } piezas.
    }

## The coach, in the replay viewer

coach_for_attack = Se valora el ataque.
coach_for_points = Se valoran los puntos.
coach_for_rows = Se valora ahorrar piezas y pulsaciones.
coach_for_garbage = Se valora excavar con menos piezas.
coach_cost_attack =
    { $count ->
        [one] Costó cerca de { $count } línea de ataque.
       *[other] Costó cerca de { $count } líneas de ataque.
    }
coach_cost_pieces =
    { $count ->
        [one] Costó cerca de { $count } pieza.
       *[other] Costó cerca de { $count } piezas.
    }
coach_cost_points = Costó unos { $points } puntos.
coach_key_height = Altura { $height }
coach_key_attack = Ataque { $attack }
coach_key_faults = Errores { $faults }

## Puzzles made from the player's own costly moves

deck_title = Tus puzles
deck_from = Tu partida: { $mode }
deck_prompt = Busca una jugada mejor que la que hiciste aquí.
deck_left = PUZLES
deck_best = Esa es la jugada del entrenador.
deck_as_good = Es tan buena como la del entrenador.
deck_repeated = Eso es lo que jugaste en la partida.
deck_worse = El entrenador tiene una jugada mejor.
deck_next = Próximo puzle
deck_all_done = Eso es todo por ahora.
deck_comes_back = Este vuelve
deck_next_due = Próximo puzle
deck_in_minutes =
    { $count ->
        [one] en { $count } minuto
       *[other] en { $count } minutos
    }
deck_in_hours =
    { $count ->
        [one] en { $count } hora
       *[other] en { $count } horas
    }
deck_in_days =
    { $count ->
        [one] en { $count } día
       *[other] en { $count } días
    }
deck_retired = Este puzle ya no volverá.
deck_due =
    { $count ->
        [one] Tienes { $count } puzle pendiente.
       *[other] Tienes { $count } puzles pendientes.
    }
deck_reading = El entrenador analiza tus partidas…
deck_empty = Aún no hay puzles. ¡Juega una partida!
deck_all_solved = Ya los aprendiste todos.
deck_how = Tras cada partida, salvo en Zen y Práctica, el entrenador elige tus errores más graves y los pone aquí para que lo intentes de nuevo.
deck_rules =
    { $count ->
        [one] Cada puzle vuelve tras pausas cada vez más largas, hasta que lo aciertes { $count } vez.
       *[other] Cada puzle vuelve tras pausas cada vez más largas, hasta que lo aciertes { $count } veces seguidas.
    }
deck_learning = En curso
deck_solved = Aprendidos

## Progress: charts of a player's past games

progress_title = Progreso
progress_about = Tus récords y tu ritmo, semana a semana
progress_person = Jugador
progress_mode = Modo
progress_empty = Aún no hay partidas. Juega una y verás aquí sus cifras.
progress_one_game = Juega otra partida y aparecerán los gráficos.
progress_reading = Revisando tus partidas…
progress_adding = Añadiendo partidas anteriores…
progress_games = Partidas
progress_rounds_won = Rondas ganadas
progress_share = { $part } de { $whole }
progress_time_played = Tiempo jugado
progress_duration = { $hours } h { $minutes } min
progress_minutes = { $minutes } min
progress_score = Puntos
progress_finesse = Finesse
progress_best = Récord
progress_lately = Reciente
progress_weekly_median = Mediana semanal
progress_single_games = Cada partida
progress_list_weeks = Listar las últimas semanas
progress_week = Semana del { $date }
progress_chart = Gráfico de { $figure } del { $from } al { $to }. La mediana semanal pasó de { $first } a { $last }.
progress_export = Exportar a CSV
progress_explained =
    { $count ->
        [one] En los gráficos, más arriba es mejor. «Reciente» es la mediana de { $count } partida.
       *[other] En los gráficos, más arriba es mejor. «Reciente» es la mediana de las últimas { $count } partidas.
    }
progress_goes_with_person = Se borrarán su progreso y sus datos de aprendizaje.

## Choosing rules

preset_standard = Estándar
preset_surge = Oleada
preset_gentle = Suave
preset_standard_about = El juego de siempre: se va acelerando, y los quads y T-spins son lo que más pega.
preset_surge_about = Para competir: hay spins con todas las piezas, los combos multiplican y los back-to-backs cargan un gran ataque.
preset_gentle_about = Con calma: nunca se acelera, hay tiempo para deslizar la pieza y la basura llega ordenada.
own_custom = A medida
own_changes =
    { $count ->
        [one] { $preset } con { $count } cambio
       *[other] { $preset } con { $count } cambios
    }
own_rules_named = Reglas: { $name }
own_in_use = En uso
own_yours = Tus reglas
own_unranked = Solo las partidas con las reglas Estándar entran en la clasificación.
own_change = Cambiar…
own_details = Detalles
own_keep = Guardar…
own_rename = Renombrar
own_open_file = Abrir archivo de reglas
own_keep_and_use = Guardar y usar
own_keep_and_play = Guárdalas y juega
own_play_by = Jugar con estas reglas
own_keep_title = Nombre de las reglas
own_unnamed = Mis reglas
own_keep_now = Guardar
own_replace = Reemplazar
own_name_taken = Ya tienes otras reglas con este nombre. Estas las reemplazarán.
own_name_reserved = El juego ya usa ese nombre. Elige otro.
own_kept = Guardadas en tus reglas como { $name }.
own_too_many =
    { $count ->
        [one] Puedes guardar hasta { $count } conjunto de reglas. Borra uno para hacer espacio.
       *[other] Puedes guardar hasta { $count } conjuntos de reglas. Borra uno para hacer espacio.
    }
own_unreadable = Tus reglas se guardaron con una versión más reciente del juego, así que no se pueden cambiar aquí.
own_delete_question = ¿Borrar { $name }?
own_delete_detail = Las partidas jugadas con estas reglas las conservan.
own_copied = Copiado. Tus amigos pueden pegarlo en Cairnfall para jugar con estas reglas.
own_instead = { $value } en vez de { $usual }
own_changed = Cambiado. En { $preset }: { $value }
own_editor_title = Cambiar las reglas
own_reset = Volver a { $preset }
own_reset_question = ¿Deshacer todos los cambios?
own_reset_no = Conservarlos
own_host_changed = El anfitrión cambió las reglas a { $name }.
own_needs_players_advice = Invita a más gente o añade CPU en Partida.

## The values that rules are made of

dials_falling = Caída
dials_pieces = Piezas
dials_attack = Ataque
dials_combos = Combos
dials_garbage = Basura
dials_match = Partida
dial_gravity = Gravedad
dial_gravity_about = En el nivel 1. Aumenta con cada nivel.
dial_gravity_growth = Gravedad extra por segundo
dial_gravity_grows_after = La gravedad crece tras
dial_seconds_a_level = Versus: sube de nivel tras
dial_rows_a_level = Maratón: sube de nivel tras
dial_lock_delay = Retardo de fijación
dial_lock_delay_about = Cuánto puede estar apoyada una pieza antes de fijarse.
dial_lock_restarts = Movimientos que lo reinician
dial_kicks = Kicks
dial_kicks_about = Cómo se desplaza una pieza para encajar al girar.
dial_kicks_symmetric = I simétrica
dial_spins = Spins que cuentan
dial_spins_t = Solo la T
dial_spins_all = Todos
dial_randomizer = Orden de las piezas
dial_randomizer_bag = Bolsa de 7
dial_randomizer_double_bag = Bolsa de 14
dial_randomizer_classic = Repite poco
dial_randomizer_random = Puro azar
dial_table_about = Líneas enviadas, según cuántas se eliminan a la vez.
dial_plain = Normal
dial_mini = Mini spin
dial_spin = T-spin
dial_clear = { $kind } ({ $rows }) envía
dial_back_to_back = Bonus de back-to-back
dial_all_clear = Bonus de all clear
dial_digging = Bonus por excavar
dial_digging_about = Por eliminar basura con cuatro líneas o con un spin.
dial_all_clear_keeps_chain = All clear es back-to-back
dial_charge_from = Oleada con una cadena de
dial_charge_from_about = Al romperse, una cadena de back-to-backs así de larga se envía como líneas.
dial_combos_multiply = Los combos multiplican el ataque
dial_combos_add_about = Líneas extra, según la longitud del combo.
dial_combos_least_about = Mínimo de líneas enviadas, según la longitud del combo.
dial_combo = Combo { $number }
dial_garbage_cap = Límite de basura
dial_garbage_cap_about = El máximo de basura que sube de una vez.
dial_messiness_between = El hueco cambia entre ataques
dial_messiness_within = El hueco cambia en un ataque
dial_attack_growth = Ataque extra por segundo
dial_attack_grows_after = El ataque crece tras
dial_opening = Defensa inicial
dial_opening_about = Mientras dura, los ataques anulan el doble de basura.
dial_rows_a_second = { $number } líneas/s
dial_seconds = { $number } s
dial_none = Ninguno
dial_never = Nunca
dial_on = Sí
dial_off = No

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = Las reglas del anfitrión tienen un valor fuera de rango y no se puede jugar con ellas. Pídele otras.
ending_newer_rules = Las reglas del anfitrión son de una versión más reciente de Cairnfall. Actualiza la tuya e inténtalo de nuevo.
unopened_unknown_rules = { unopened_subject }: tiene reglas de un Cairnfall más reciente; actualiza el juego.
unopened_rules_out_of_range = { unopened_subject }: los datos están alterados; las reglas tienen un valor fuera de rango.
rulebook_foreign = Eso no son reglas: se espera un objeto JSON, un enlace de reglas o el nombre de unas predefinidas.
rulebook_not_text = Las reglas no son texto UTF-8.
rulebook_too_long = Es demasiado largo para ser unas reglas: el límite es de { $kibibytes } KiB.
rulebook_not_json = Las reglas no son JSON válido: revisa la línea { $line } o el final de la anterior.
rulebook_cut = Este enlace de reglas está incompleto; falta el final.
rulebook_damaged = Este enlace de reglas está alterado o dañado.
rulebook_newer = Estas reglas son de un Cairnfall más reciente; actualiza el juego para abrirlas.
rulebook_unknown_key = No hay ninguna regla llamada "{ $key }".
rulebook_repeated_key = "{ $key }" aparece dos veces en las reglas.
rulebook_must_be_whole = En las reglas, "{ $key }" debe ser un número entero de { $least } a { $most }.
rulebook_must_be_decimal = En las reglas, "{ $key }" debe ser un número de { $least } a { $most }, en pasos de { $step }.
rulebook_must_be_list = En las reglas, "{ $key }" debe ser una lista de hasta { $length } números enteros de { $least } a { $most }.
rulebook_must_be_choice = En las reglas, "{ $key }" debe ser uno de estos valores: { $choices }.
rulebook_must_be_text = En las reglas, "{ $key }" debe ser texto.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Resistencia
mode_survival_about = Aguanta mientras suben los escombros
mode_sprint_of = Sprint { $rows }
mode_dig_of = Excavación { $rows }
mode_endless_dig = Excavación sin fin
mode_sprint_of_about =
    { $count ->
        [one] { $count } línea contra reloj
       *[other] { $count } líneas contra reloj
    }
mode_dig_of_about =
    { $count ->
        [one] Elimina { $count } línea de escombros
       *[other] Elimina { $count } líneas de escombros
    }
mode_endless_dig_about = Excava tan hondo como puedas
modes_length_of = Longitud de { $mode }
modes_marathon_level = Nivel inicial de Maratón
modes_unranked_under = Las partidas con las reglas «{ $rules }» no entran en la clasificación. El Sprint diario mantiene las reglas Estándar.
modes_game_unranked_under = Reglas «{ $rules }»: no clasifica
modes_progress_own_rules = Las partidas con reglas distintas de las Estándar cuentan aquí, pero no salen en los gráficos.
well_dug = CAVADAS
well_next_row = SUBE EN
door_best_by_lasting = Récord superado por { $seconds } s
door_short_by_lasting = A { $seconds } s de tu récord
door_best_by_rubble =
    { $count ->
        [one] Récord superado por { $count } línea
       *[other] Récord superado por { $count } líneas
    }
door_short_by_rubble =
    { $count ->
        [one] A { $count } línea de tu récord
       *[other] A { $count } líneas de tu récord
    }
mode_marathon_every_about =
    { $count ->
        [one] Más rápido con cada línea
       *[other] Más rápido cada { $count } líneas
    }
mode_marathon_level_about = Suma puntos sin cambiar de nivel

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Giro previo (IRS)
hands_early_hold = Reserva previa (IHS)
hands_early_countdown = Cuenta atrás
hands_early_held = Tecla pulsada
hands_early_note = Con Cuenta atrás, lo que presiones durante la cuenta se aplica a la primera pieza. Con Tecla pulsada, también vale una tecla que mantengas al aparecer cualquier pieza.
hands_cancel = Cancelar DAS al cambiar de dirección
hands_cancel_note = Al soltar una dirección, la otra vuelve a esperar todo el retardo.
hands_try_countdown = Probar con cuenta atrás

## Settings: touch buttons

hands_buttons_note = Botones para cada pulgar. Mantén presionado uno para repetirlo, o desliza el dedo de uno a otro.
hands_left_turn_button = Botón Giro izquierda
hands_half_turn_button = Botón Giro de 180°
hands_arrange = Mover y ajustar botones
hands_arrange_hint = Arrastra un botón para moverlo. Tócalo para cambiar su tamaño.
hands_all_buttons = Todos
hands_size = Tamaño
hands_across = Desde la izquierda
hands_up = Desde abajo
hands_button_place = { $across } % desde la izquierda, { $up } % desde abajo, tamaño { $size } %
hands_no_room = No hay espacio para eso.
hands_remove = Quitar
hands_each_way = Las posiciones y los tamaños se guardan por separado para la pantalla vertical y la horizontal.
hands_reset = Restablecer
hands_reset_ask = ¿Restablecer los botones?
hands_reset_detail = Volverán a su posición y tamaño originales en esta orientación de la pantalla.
hands_reset_keep = Dejarlos así
hands_reset_done = Botones restablecidos.
hands_fault_places = { $setting } debe contener líneas como "hold right 150 50 100", una por botón: su nombre, left o right, dos distancias de hasta { $far } y un tamaño de { $least } a { $most }, no { $value }.

## Skins and live figures

display_skin = Estilo
skin_stone = Piedra
skin_flat = Plano
skin_high_contrast = Alto contraste
display_background = Fondo
background_night = Cielo nocturno
background_plain = Liso
display_figures = Datos junto al tablero
figures_alone = A solas
figures_in_a_match = Con rivales
figures_note = Los puntos VS cuentan el ataque y la basura eliminada. Finesse es el porcentaje de piezas colocadas con el mínimo de pulsaciones.
gauge_versus_score = Puntos VS
gauge_keys_a_piece = Teclas por pieza
gauge_combo = Combo
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = COMBO
well_back_to_back = B2B
report_whole_match = Toda la partida
callout_spin = { $piece }-SPIN
callout_surge = OLEADA +{ $count }
breakdown_mini_spins = Mini spins

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Clubes
club_list_about = Tus otros clubes, o uno nuevo
club_records_about = Clasificaciones con tu familia y amigos
club_pitch = Un club es una clasificación para la familia o los amigos que se actualiza sola. Basta un enlace, sin crear una cuenta.
club_start = Crear un club
club_start_about = Ponle nombre y envía su enlace
club_open_link = Abrir un enlace
club_open_link_about = El de un club, o tu enlace privado
club_member_count =
    { $count ->
        [one] { $count } miembro
       *[other] { $count } miembros
    }
club_name_label = Nombre del club
club_name_hint = La familia
club_join_title = Unirse a un club
club_join = Unirse al club
club_create = Crear el club
club_consent = Tu nombre y tus mejores partidas, pasadas y futuras, se envían a todos los que tengan el enlace del club, mediante relays públicos que ven tu dirección IP pero no pueden leer lo enviado.
club_needs_name = Ponle un nombre al club.
club_long_name = Ese nombre es demasiado largo.
club_needs_own_name = Escribe tu nombre para que los demás sepan de quién son los resultados.
club_who_question = ¿Quién es { $name }?
club_who_detail = En este dispositivo jugaba { $name }. Alguien nuevo empieza sin récords; con un nombre nuevo se conservan.
club_who_renamed = Mi nuevo nombre
club_invite_about = Quien tenga este enlace podrá unirse, ver todos los resultados y entrar en la sala del club. Envíalo solo a quienes quieras dentro.
club_link_needs_the_game = No hay página web que enviar, así que hay que pegar esto en el juego, en Clubes, Abrir un enlace.

## A club's page

club_room = Sala del club
club_room_about = Mira quién está y juega. La conexión es directa, así que revela tu dirección IP.
club_members = Miembros
club_members_about = Desactiva a un miembro para ocultar sus resultados en este dispositivo.
club_member_you = Tú
club_shut_out = Para dejar a alguien fuera, crea un club nuevo.
club_today = Hoy
club_week = Semana
club_all_time = Histórico
club_row = Puesto { $place }, { $name }, { $result }
club_sync_now = Sincronizar
club_syncing = Sincronizando…
club_synced = Sincronizado: { $when }
club_sending = Tus resultados se están enviando poco a poco.
club_offline = No hay conexión o los relays del club no responden. Puede que estas tablas no estén al día.
club_offline_unsent = No hay conexión o los relays del club no responden. Tus resultados se enviarán más tarde.
club_refused = Los relays del club rechazaron este dispositivo. Se volverá a intentar, y los resultados también se comparten al coincidir en una sala.
club_no_relays = Este club no tiene relays, así que los resultados solo se comparten cuando los miembros coinciden en una sala.
club_leave = Salir del club
club_leave_question = ¿Salir de { $club }?
club_leave_detail = Tus resultados se retiran de las tablas de todos, pero siguen en tus récords. Para volver necesitarás el enlace.
club_left = Saliste de { $club }.
club_news_first = { $name } se puso en cabeza en { $game }
club_news_race = { $result } · Retar al fantasma
club_news_watch = { $result } · Ver la partida

## The private link, which makes another device the same person

club_private = Enlace privado
club_private_about = Usa tu perfil en otro dispositivo o recupera tus récords
club_private_warning = Esto no es una invitación. Quien tenga este enlace podrá jugar y publicar en tu nombre en todos tus clubes, y no hay vuelta atrás. No se lo envíes a nadie más.
club_private_show = Mostrar enlace
club_private_copied = Copiado. No lo compartas.
club_private_use = Ábrelo en tu otro dispositivo. Guarda una copia en un lugar seguro, por si este pierde sus récords.
club_restore_about = Este enlace es solo para { $name }. Continúa únicamente si eres tú: traerá tus récords y estos clubes a este dispositivo.
club_restore = Jugar como { $name }

## A club's room

club_room_looking = Viendo quién está.
club_room_alone = Aún no hay nadie más. La sala queda a tu cargo, y los miembros entran desde la página del club.
club_room_call = Enviar enlace del club
club_room_invite_guest = Traer un invitado
club_room_guest_about = Esto permite a un invitado entrar en la sala del club, hoy y otros días. No le muestra las tablas ni lo hace miembro.
club_room_host_left = El anfitrión se fue. Alguien de la sala toma el relevo.
club_room_leave_about = La sala sigue abierta para los demás miembros, y puedes volver desde la página del club.
club_room_leave_ends_match = La partida terminará para todos. Después, otro miembro se hará cargo de la sala.

## Clubs, elsewhere

club_records_stay_here = Los récords se quedan en este dispositivo, salvo que los compartas o te unas a un club, e importar no reemplaza nada. Quien tenga un archivo exportado podrá jugar como las personas de aquí, así que no lo compartas.
club_goes_with_person = Seguirá en sus clubes, salvo que antes salga de ellos.
club_not_recognised = Eso no es un enlace de repetición, un reto, unas reglas, un club, una invitación ni un fumen.

## Why a club or its link cannot be used

club_link_cut = Ese enlace está incompleto o alterado; pídelo de nuevo.
club_link_foreign = Ese no es el enlace de un club.
club_link_newer = Ese enlace es de una versión más reciente de Cairnfall; actualiza el juego para usarlo.
club_too_many =
    { $count ->
        [one] Puedes estar en { $count } club como máximo; sal de uno primero.
       *[other] Puedes estar en { $count } clubes como máximo; sal de uno primero.
    }
club_full =
    { $count ->
        [one] Ese club está lleno; admite { $count } miembro.
       *[other] Ese club está lleno; admite { $count } miembros.
    }
club_not_a_member = No estás en ese club.
