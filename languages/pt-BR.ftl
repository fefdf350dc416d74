### Brazilian Portuguese. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Português
language_also_for = pt

## Numbers, times and dates

number_group_separator = .
number_grouped_from = 1000
number_decimal = { $whole },{ $fraction }
percent = { $number }%
date =
    { $day } de { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] mai.
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } de { $year }
just_now = agora mesmo
minutes_ago =
    { $count ->
        [one] há { $count } minuto
       *[other] há { $count } minutos
    }
hours_ago =
    { $count ->
        [one] há { $count } hora
       *[other] há { $count } horas
    }
days_ago =
    { $count ->
        [one] há { $count } dia
       *[other] há { $count } dias
    }
place = { $place }º
list_more = { $list }, { $next }
list_last = { $list } e { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows =
    { $count ->
        [0] { $count } linhas
        [one] { $count } linha
       *[other] { $count } linhas
    }

## Buttons on many screens

back = Voltar
cancel = Cancelar
close = Fechar
continue_game = Continuar
done = Concluir
play = Jogar
settings = Ajustes
how_to_play = Como jogar
name = Nome
copy_link = Copiar link
paste = Colar
rematch = Revanche
try_again = Tentar de novo

## Results

your_best_is = Seu recorde: { $mark }
leaderboard_number = { $place }º lugar no ranking

## Teams, which are named for their colours

team_amber = Âmbar
team_sky = Céu
team_moss = Musgo
team_rose = Rosa

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = Rodízio
aim_payback = Revide
aim_leader = Líder
aim_weakest = Mais fraco
aim_chosen = Manual

## A player's handicap, as short phrases

odds_rows_count = Linhas valem { $percent }%
odds_attack = Ataque { $percent }%
odds_takes = Recebe { $percent }%
odds_to_dig =
    { $count ->
        [one] { $count } linha para cavar
       *[other] { $count } linhas para cavar
    }
odds_speed = Velocidade { $level }
odds_hints = Dicas

## The modes for one player: a name, and a line about it

mode_marathon = Maratona
mode_marathon_about = Mais rápido a cada dez linhas
mode_sprint = Sprint
mode_sprint_about = Quarenta linhas contra o relógio
mode_ultra = Ultra
mode_ultra_about = Dois minutos para pontuar
mode_dig = Escavação
mode_dig_about = Limpe dez linhas de entulho
mode_daily = Sprint diário
mode_daily_about = Hoje, as mesmas peças para todos
mode_zen = Zen
mode_zen_about = Sem gravidade, sem pressa e dá para desfazer
mode_practice = Treino
mode_practice_about = Desfaça jogadas e peça dicas
mode_endless_marathon = Maratona sem fim

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Empilhe pedras. Mande um link. Desafie um amigo.
title_play_a_friend = Jogar com amigos
title_back_to_room = Voltar à sala
title_versus_cpu = Contra a CPU
title_two_players = Dois jogadores
title_party = Batalha e Corrida
title_ornaments = Enfeites
title_records = Recordes
title_quit = Sair

## Choosing a language

language = Idioma
language_model_translated = Todos os idiomas, exceto o inglês, foram traduzidos por um modelo de linguagem. Correções são bem-vindas.
language_not_fetched = Não foi possível baixar o idioma ({ $language }). Verifique a conexão e escolha-o de novo.
language_has_no_font = Este computador não tem uma fonte para esse idioma ({ $tag }). Instale uma, como a Noto Sans CJK, e abra o jogo de novo.

## The clipboard

clipboard_empty = Não há texto na área de transferência.
clipboard_paste_refused = O navegador não liberou a área de transferência. Cole direto no campo.
clipboard_not_copied = Não foi copiado
clipboard_refused = A área de transferência recusou o texto. Selecione tudo e copie manualmente.
clipboard_by_hand = Para copiar manualmente

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Carregando
curtain_reload = Recarregar
curtain_too_old = Este navegador é antigo demais para o Cairnfall. Atualize-o ou, no iPhone ou iPad, instale o iOS 15.4 ou posterior.
curtain_no_webassembly = O Cairnfall precisa de WebAssembly, que este navegador não tem ou desativou.
curtain_no_webgl = O Cairnfall precisa de WebGL, que este navegador não tem ou desativou. Ative a aceleração gráfica nas configurações dele ou tente outro navegador.
curtain_not_loaded = Não foi possível carregar o Cairnfall. Verifique a conexão e recarregue.
curtain_stalled = O Cairnfall parou de carregar. Verifique a conexão e aguarde ou recarregue.
curtain_graphics_lost = O navegador deixou o Cairnfall sem gráficos. Recarregue para continuar.
curtain_crashed = O Cairnfall parou por causa de um erro no jogo. Seus ajustes e recordes estão a salvo.

## Choosing a game for one

modes_starting_level = Nível inicial
modes_endless = Sem fim
modes_unknown = Esse modo não existe. Os modos são { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = RESERVA
well_next = PRÓXIMA
well_score = PONTOS
well_time = TEMPO
well_time_left = RESTAM
well_level = NÍVEL
well_rows = LINHAS
well_pieces = PEÇAS
well_pieces_per_second = PEÇAS/S
well_to_dig = LIXO
well_best = RECORDE
well_split = PARCIAL
well_lives = VIDAS

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = SIMPLES
callout_double = DUPLO
callout_triple = TRIPLO
callout_quad = QUAD
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
callout_back_to_back = BACK-TO-BACK
callout_all_clear = ALL CLEAR
callout_combo = COMBO ×{ $count }
callout_level = NÍVEL { $level }
banner_go = JÁ!
banner_ready = PREPARAR
banner_hold_first = RESERVE ANTES

## Pausing

pause_button = Pausar
pause_title = Em pausa
pause_resume = Continuar
pause_give_up = Desistir
pause_leave = Sair
pause_not_saved = Não foi possível salvar a partida.
pause_saved = Partida salva. Se sair, você pode continuar depois.
pause_ask_restart = Começar de novo?
pause_ask_give_up = Desistir desta partida?
pause_ask_leave = Sair sem salvar?
pause_leave_warning = Não há espaço para salvar a partida, então suas últimas jogadas seriam perdidas.
pause_end_warning = A partida termina aqui e não poderá ser retomada.
pause_keep = Manter
pause_restart = Reiniciar

## A game for one

solo_undo = Desfazer
solo_hint = Dica
solo_same_pieces = Mesmas peças
solo_copy_position = Copiar posição
solo_position_copied = Posição copiada como fumen para a área de transferência.
solo_left_unranked = Você saiu desta partida, então o tempo não vale para o ranking.
solo_leaving_unranks = O tempo só vale para o ranking se você não sair.
solo_other_day = Estas são as peças de { $date }, não as de hoje.
solo_new_day = Começou um novo dia, com novas peças.
solo_replay_full = O replay ficou cheio. O tabuleiro continua em outro, e a pontuação recomeça.
solo_ghost_of = Fantasma de { $name }
solo_ghost = Rival

## The result of a game for one

solo_time_up = Tempo esgotado
solo_finished = Concluído
solo_game_over = Fim de jogo
solo_daily_of = Sprint diário, { $date }
solo_race_won = Você venceu a corrida
solo_race_lost = O fantasma segue na frente
solo_new_best = Novo recorde!
solo_play_again = Jogar de novo
solo_menu = Menu

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Tempo
breakdown_rows = Linhas
breakdown_pieces = Peças
breakdown_pieces_per_second = Peças/s
breakdown_finesse_faults = Erros finesse
breakdown_best_combo = Maior combo
breakdown_back_to_backs = Back-to-backs
breakdown_all_clears = All clears
breakdown_singles = Simples
breakdown_doubles = Duplos
breakdown_triples = Triplos
breakdown_quads = Quads
breakdown_mini_t_spins = Mini T-spins
breakdown_t_spin_singles = T-spins simples
breakdown_t_spin_doubles = T-spins duplos
breakdown_t_spin_triples = T-spins triplos

## Ornaments, the match-3 game

ornaments_title = Enfeites
ornaments_continue =
    { $points ->
        [0] Continuar com { $points } pontos
        [one] Continuar com { $points } ponto
       *[other] Continuar com { $points } pontos
    }
ornaments_board_small = Pequeno, { $side } × { $side }
ornaments_board_medium = Médio, { $side } × { $side }
ornaments_board_large = Grande, { $side } × { $side }
ornaments_leaderboards = Rankings
ornaments_rule_swap = Troque duas peças vizinhas para alinhar três ou mais. Uma troca que não forma linha custa uma vida.
ornaments_rule_bomb = A bomba faz uma contagem regressiva das suas jogadas e depois destrói as peças ao redor, o que custa pontos.
ornaments_rule_skull = Uma caveira atingida pela explosão custa uma vida.
ornaments_rule_heart = Um coração atingido pela explosão dá uma vida.
ornaments_how_keys = Mova com as setas. { $key } pega uma peça, e uma seta faz a troca.
ornaments_how_gamepad = Mova com o direcional. O botão de baixo pega uma peça, e uma direção faz a troca.
ornaments_how_mouse = Arraste uma peça até a vizinha, ou clique em uma e depois na outra.
ornaments_how_touch = Arraste uma peça até a vizinha, ou toque em uma e depois na outra.
ornaments_first_lines = As linhas já formadas somem na sua primeira troca.
ornaments_missed = Sem linha: −1 vida
ornaments_life_lost = −1 vida
ornaments_life_gained = +1 vida
ornaments_level_rose = Nível { $level }: pontos ×{ $level }
ornaments_redealt = Sem jogadas: embaralhando
ornaments_out_of_lives = Acabaram as vidas
ornaments_moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }

## A replay of Ornaments, which goes one event at a time

review_event = Passo
review_move = Jogada
review_start = Início
review_place = { $number }/{ $total }
review_play = Reproduzir
review_share_link = Enviar link
caption_first = O tabuleiro inicial.
caption_swapped = Duas peças vizinhas trocam de lugar.
caption_missed = A troca não forma linha e custa uma vida.
caption_fuses = A contagem de cada bomba diminui em um.
caption_heart = A explosão destruiu um coração, o que dá uma vida.
caption_skull = A explosão destruiu uma caveira, o que custa uma vida.
caption_redealt = Nenhuma troca formaria linha, então os enfeites são embaralhados.
caption_ended = Acabaram as vidas. Fim de jogo.
caption_level = Nível { $level }: mais pontos, mais bombas e mais caveiras.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } pela cascata: +{ $points }.
caption_match_level = { $lines }, ×{ $level } pelo nível: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } pela cascata, ×{ $level } pelo nível: +{ $points }.
caption_fell =
    { $count ->
        [one] As peças caem, e { $count } entra por cima.
       *[other] As peças caem, e { $count } entram por cima.
    }
caption_blast =
    { $bombs ->
        [1] Uma bomba destrói
       *[other] { $bombs } bombas destroem
    } { $tiles ->
        [one] { $tiles } peça
       *[other] { $tiles } peças
    }: −{ $points }.
caption_blast_level =
    { $bombs ->
        [1] Uma bomba destrói
       *[other] { $bombs } bombas destroem
    } { $tiles ->
        [one] { $tiles } peça
       *[other] { $tiles } peças
    }, ×{ $level } pelo nível: −{ $points }.
caption_baubles =
    { $count ->
        [one] { $count } bola ({ $points })
       *[other] { $count } bolas ({ $points })
    }
caption_bells =
    { $count ->
        [one] { $count } sino ({ $points })
       *[other] { $count } sinos ({ $points })
    }
caption_trees =
    { $count ->
        [one] { $count } pinheiro ({ $points })
       *[other] { $count } pinheiros ({ $points })
    }
caption_snowflakes =
    { $count ->
        [one] { $count } floco de neve ({ $points })
       *[other] { $count } flocos de neve ({ $points })
    }
caption_moons =
    { $count ->
        [one] { $count } lua ({ $points })
       *[other] { $count } luas ({ $points })
    }
caption_gifts =
    { $count ->
        [one] { $count } presente ({ $points })
       *[other] { $count } presentes ({ $points })
    }
caption_icicles =
    { $count ->
        [one] { $count } pingente de gelo ({ $points })
       *[other] { $count } pingentes de gelo ({ $points })
    }

## Settings: the pages, each with a line about it

settings_touch = Toque
settings_touch_about = Botões ou gestos
settings_handling = Resposta
settings_handling_about = DAS, ARR e velocidade da queda suave
settings_keyboard = Teclado
settings_keyboard_about = Até três teclas para cada ação
settings_gamepad = Controle
settings_gamepad_about = Os botões de todos os controles
settings_two_players = Dois jogadores
settings_two_players_about = No mesmo teclado
settings_sound = Som
settings_sound_about = Volumes e faixa
settings_display = Visual
settings_display_about = Paletas para daltonismo, fantasma, animações
settings_online = Online
settings_online_about = Seu nome e servidores próprios

## Settings: sound

sound_song = Faixa
sound_music = Música
sound_effects = Efeitos
sound_mute = Silenciar tudo
sound_off = Mudo

## Settings: display

display_text_size = Tamanho do texto
display_colours = Cores
display_shapes = Símbolos nos blocos
display_colours_note = Vermelho-verde e Azul-amarelo são para esses tipos de daltonismo. Os símbolos dispensam as cores.
display_ghost = Peça fantasma
display_reduced_motion = Reduzir animações
display_full_screen = Tela cheia
display_start_full_screen = Iniciar partidas em tela cheia

## Settings: online

servers_this_network_only = Convidar só nesta rede
servers_ask_router = Pedir uma porta ao roteador
servers_note = O restante é para servidores próprios. Os campos vazios usam o padrão.
servers_room = Servidor de salas
servers_room_example = wss://host
servers_relays = Relays
servers_relays_example = wss://host, ou none
servers_ice = STUN e TURN
servers_ice_example = stun:host:porta, ou none
servers_site = Site dos links de convite
servers_site_example = https://host/caminho

## Settings: touch

touch_scheme = Jogar com
touch_buttons_note = Seis botões, três para cada polegar. Segure um para repetir, ou deslize de um para outro.
touch_gestures_note = Arraste para mover ou descer a peça. Toque em um dos lados para girar. Um peteleco para baixo solta a peça; para cima, reserva.
touch_left_handed = Botões para canhotos
touch_vibration = Vibração

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Resposta: { $name }
handling_delay = Atraso (DAS)
handling_no_delay = Nenhum
handling_repeat = Repetição (ARR)
handling_instant = Imediata
handling_soft_drop = Queda suave (SDF)
handling_infinite = Infinita
handling_cut = Corte do DAS (DCD)
handling_guard = Trava de queda
handling_off = Não
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F são frames, a 60 por segundo. O corte segura o movimento automático após um giro ou uma peça nova. A trava ignora uma queda rápida logo depois que uma peça se fixa sozinha.

## Settings: a well in which to try the controls

trial_try = Testar
trial_waiting = Escolha Testar para jogar aqui
trial_touch = Aqui nada conta
trial_gamepad = Use o controle. Start encerra.
trial_keys = Use suas teclas. { $key } encerra.

## Read aloud by a screen reader during a game

spoken_go = Já!
spoken_level = Nível { $level }
spoken_result = Resultado: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Esquerda
purpose_right = Direita
purpose_soft_drop = Queda suave
purpose_hard_drop = Queda rápida
purpose_clockwise = Girar à direita
purpose_anticlockwise = Girar à esquerda
purpose_half_turn = Girar 180°
purpose_hold = Reservar
purpose_aim = Mirar
purpose_pause = Pausar
purpose_restart = Reiniciar
purpose_mute = Silenciar
purpose_full_screen = Tela cheia
purpose_undo = Desfazer
purpose_hint = Dica

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Esquerda
key_right = Direita
key_up = Cima
key_down = Baixo
key_space = Espaço
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = Shift esq.
key_right_shift = Shift dir.
key_left_control = Ctrl esq.
key_right_control = Ctrl dir.
key_left_alt = Alt esq.
key_right_alt = Alt dir.
key_left_super = Super esq.
key_right_super = Super dir.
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
key_comma = Vírgula
key_period = Ponto
key_slash = Barra
key_semicolon = Pto. e vírg.
key_quote = Apóstrofo
key_minus = Hífen
key_equal = Igual
key_backslash = Contrabarra
key_backquote = Crase
key_world = Extra { $number }
key_pad_digit = Num { $digit }
key_pad_enter = Num Enter
key_pad_point = Num ,
key_pad_divide = Num /
key_pad_multiply = Num *
key_pad_subtract = Num -
key_pad_add = Num +
key_pad_equal = Num =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = Stick cima
pad_stick_down = Stick baixo
pad_stick_left = Stick esq.
pad_stick_right = Stick dir.

## The card of controls, before a first game and in How to play

controls_title = Comandos
controls_fill_a_row = Complete uma linha para limpá-la.
controls_can_change = Você pode mudar estes comandos em Ajustes.
controls_start = Começar
controls_move = Mover
controls_turn = Girar
controls_drag_sideways = Arraste para o lado
controls_tap_either_side = Toque em um lado
controls_drag_down = Arraste para baixo
controls_flick_down = Peteleco para baixo
controls_flick_up = Peteleco para cima
controls_left_player = Esquerda
controls_right_player = Direita
controls_follow_layout = Neste sistema, as teclas seguem o layout do teclado, então as letras precisam de um layout latino.
controls_named_as_us = Até ser apertada, cada tecla tem o nome que teria em um teclado americano.

## Choosing keys and buttons

bindings_left_player = Jogador da esquerda
bindings_right_player = Jogador da direita
bindings_no_gamepad = Nenhum controle encontrado. Conecte um e aperte um botão.
bindings_reset = Restaurar padrões
bindings_slot = { $purpose } { $number }
bindings_press_button = Aperte um botão ou aguarde
bindings_press_key_or_wait = Aperte uma tecla ou aguarde
bindings_press_key_or_escape = Aperte uma tecla ou Esc
bindings_replaces = Vai substituir { $key }. Para só remover, aperte { $key }.
bindings_remove = Remover
bindings_unusable = Essa tecla não pode ser usada.
bindings_taken =
    { $player ->
        [left] { $key } saiu da ação “{ $purpose }” do jogador da esquerda.
        [right] { $key } saiu da ação “{ $purpose }” do jogador da direita.
       *[other] { $key } saiu da ação “{ $purpose }”.
    }
bindings_last_taken =
    { $player ->
        [left] { $key } saiu da ação “{ $purpose }” do jogador da esquerda, que ficou sem comando.
        [right] { $key } saiu da ação “{ $purpose }” do jogador da direita, que ficou sem comando.
       *[other] { $key } saiu da ação “{ $purpose }”, que ficou sem comando.
    }
bindings_default_taken =
    { $player ->
        [left] Uma tecla padrão saiu da ação “{ $purpose }” do jogador da esquerda.
        [right] Uma tecla padrão saiu da ação “{ $purpose }” do jogador da direita.
       *[other] Uma tecla padrão saiu da ação “{ $purpose }”.
    }
bindings_last_default_taken =
    { $player ->
        [left] Uma tecla padrão saiu da ação “{ $purpose }” do jogador da esquerda, que ficou sem comando.
        [right] Uma tecla padrão saiu da ação “{ $purpose }” do jogador da direita, que ficou sem comando.
       *[other] Uma tecla padrão saiu da ação “{ $purpose }”, que ficou sem comando.
    }

## How to play

help_basics = Encaixe as pedras que caem. Uma linha completa some, e o jogo acaba quando a pilha chega ao topo. O contorno mostra onde a peça vai parar com uma queda rápida, e Reservar guarda uma peça para depois.
help_big_clears = Grandes jogadas
help_quad = Deixe uma coluna livre, e a peça longa limpa quatro linhas de uma vez.
help_spin = Gire um T para dentro de um vão onde ele não entraria caindo: isso é um T-spin.
help_points = Pontos
help_attack = Ataque
help_one_row = Uma linha
help_two_rows = Duas linhas
help_three_rows = Três linhas
help_four_rows = Quatro: um quad
help_spin_single = T-spin simples
help_spin_double = T-spin duplo
help_spin_triple = T-spin triplo
help_scoring = Os pontos são multiplicados pelo nível. Quads e T-spins seguidos, sem limpezas menores entre eles, são back-to-back e valem 50% a mais. Limpar linhas a cada peça forma um combo, e esvaziar o tabuleiro é um all clear.
help_versus = Versus
help_garbage = Os dois jogadores recebem as mesmas peças. Seu ataque envia linhas de lixo, que esperam no medidor ao lado do outro tabuleiro. Limpe linhas para cancelar o lixo que espera por você; vence quem sobrar.
help_garbage_amber = Âmbar: está a caminho.
help_garbage_red = Vermelho: sobe assim que você colocar uma peça sem limpar linhas.
help_battle_and_race = Batalha e Corrida
help_aiming = Na batalha, a mira marca o tabuleiro que vai receber seu próximo ataque, e uma seta laranja marca cada um que mira em você. Toque ou clique em um tabuleiro para mirar nele. A barra abaixo do seu, ou a tecla Mirar, alterna entre Rodízio, Revide, Líder e Mais fraco. Na corrida não há lixo: vence quem atingir a meta primeiro.

## The name field

name_field_label = Seu nome
name_field_hint = O que os outros vão ver

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Padrão
palette_red_green = Vermelho-verde
palette_blue_yellow = Azul-amarelo
touch_scheme_buttons = Botões
touch_scheme_gestures = Gestos
song_korobeiniki = Korobeiniki
song_ascent = Escalada
song_snowfall = Nevada
handling_preset_standard = Padrão
handling_preset_quick = Rápida
handling_preset_instant = Imediata

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, linha { $line }: { $fault }
settings_fault_in_browser = Ajustes salvos: { $fault }
settings_fault_in_browser_at_line = Ajustes salvos, linha { $line }: { $fault }
settings_fault_stops_saving = Nenhum ajuste será salvo até isso ser corrigido.
settings_fault_is_ignored = Isso será ignorado.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } deve ser true ou false, não { $value }.
settings_fault_number = { $setting } deve ser um número de { $least } a { $most }, não { $value }.
settings_fault_soft_drop = { $setting } deve ser um número de { $least } a { $most } ou "infinite", não { $value }.
settings_fault_text = { $setting } deve ser uma única linha de até { $most } caracteres, não { $value }.
settings_fault_choice = { $setting } deve ser um destes valores: { $choices }; não { $value }.
settings_fault_buttons = { $setting } deve conter nomes de botões, como "LB", não { $value }.
settings_fault_keys = { $setting } deve conter nomes de teclas, como "Left Shift", não { $value }.
settings_fault_list = { $setting } deve ser uma lista de até { $most } itens, não { $value }.
settings_fault_handlings = { $setting } deve conter até { $most } linhas como "guest-2 167 33 0 20 100", não { $value }.
settings_fault_unquotable = uma tabela ou uma data
settings_fault_twice = { $setting } aparece duas vezes.
settings_fault_version = { $setting } é { $value }, e esta edição do Cairnfall lê a versão { $version }.
settings_fault_section = { $setting } deve ser uma seção.
settings_fault_unknown = { $setting } não é um ajuste.
settings_fault_clash = { $setting } e { $other } usam { $key }; deixe em apenas um deles.
settings_fault_too_large = o conteúdo tem mais de { $size } KiB.
settings_fault_impostor = { $letter } (U+{ $code }) não é uma aspa, um espaço nem um sinal comum.
settings_fault_not_toml = não é um TOML válido: { $detail }.
settings_fault_not_json = o conteúdo não é JSON.
settings_fault_not_json_object = o conteúdo não é um objeto JSON.

## Files

file_not_read = Não foi possível ler { $file }: { $reason }.
file_not_saved = Não foi possível salvar { $file }: { $reason }.
file_not_deleted = Não foi possível excluir { $file }: { $reason }.
file_reason_disk_full = o disco está cheio
file_reason_no_permission = permissão negada
file_reason_not_found = o arquivo ou a pasta não existe
file_reason_read_only = a unidade é somente leitura
file_reason_is_folder = é uma pasta
file_reason_too_large = tem mais de { $size } MiB
file_not_utf8 = { $file } não é um texto UTF-8. Salve-o como UTF-8.
file_no_home = Não há uma pasta pessoal onde salvar. Indique uma em CAIRNFALL_HOME.
file_dialog_open = Abrir
file_dialog_save = Salvar
file_dialog_missing = Este sistema não tem seletor de arquivos. Instale o zenity ou o kdialog.
file_dialog_not_saved = Não foi salvo: você cancelou ou o nome tem um destes sinais: \ : * ? " < > |
file_saved_as = Salvo como { $file }

## Files and storage in a browser

browser_file_not_read = Não foi possível ler { $file }.
browser_asked_to_save = O navegador recebeu o pedido para salvar { $file }
browser_storage_full = Não foi possível salvar: o armazenamento do navegador está cheio.
browser_storage_forbidden = Este navegador não deixa o Cairnfall guardar nada, então os ajustes e recordes serão perdidos.

## Play a friend

online_title = Jogar com amigos
online_invite = Convidar
online_invite_about = Um link para um amigo ou a turma toda, perto ou longe
online_invite_about_nearby = Um link só para esta rede, conforme seus ajustes
online_have_invite = Tem um código ou link?
online_join = Entrar
online_join_about = Jogue com quem mandou um código ou link
online_watch = Assistir
online_watch_about = Veja seus amigos jogarem
online_check = Testar conexão

## Joining by a code or link

join_title = Entrar em uma sala
join_title_watching = Assistir a uma partida
join_field = Código ou link
join_field_hint = Está na tela do anfitrião

## Inviting

invite_scan = Escaneie para entrar
invite_use_code = Entre com este código
invite_copy_code = Copiar código
invite_share = Compartilhar
invite_copied = Copiado. Mande para seus amigos.
invite_needs_the_game = Não há uma página para enviar, então seu amigo também precisa ter o jogo e digitar isto em Entrar.
invite_title = Convidar amigos
room_is_locked = A sala está trancada
invite_waiting_for_many = Aguardando seus amigos
invite_waiting_for_one = Aguardando seu amigo
invite_more_options = Mais
room_play_meanwhile = Ir jogando
invite_other_version_came = Alguém tentou entrar com outra versão do Cairnfall; vocês precisam ter a mesma.

## Connecting

connecting_title = Conectando
connecting_opening = Abrindo uma sala.
connecting_looking = Procurando o anfitrião.
connecting_found = Anfitrião encontrado. Aguardando que volte ao jogo.
connecting_waiting_title = Aguardando o anfitrião
connecting_waiting = Você entra assim que o anfitrião chegar.
room_stop_waiting = Parar de esperar

## When a room or a match has ended

ended_cannot_host = Falha ao criar a sala
ended_cannot_join = Falha ao entrar
ended_removed = Removeram você
ended_you_win = Você venceu!
ended_room_closed = Sala fechada
ended_player_gone = Um jogador saiu
ended_disconnected = Sem conexão
ended_keep_open = Manter a sala aberta
room_stay = Ficar
ended_new_room_about = Um de vocês pode abrir outra sala. Quem entrar recupera seus pontos.
ended_new_room = Abrir outra sala

## A room's menu

room_menu_title = A sala
room_menu_no_pause = A rodada continua sem você: não há pausa.
room_menu_back_to_round = Voltar à rodada
room_people = Pessoas
room_scores = Placar
room_controls = Comandos
room_play_alone = Jogar solo
room_end_match = Encerrar partida
room_stop_waiting_for_host = Parar de esperar o anfitrião
room_leave = Sair
room_lock = Trancar: ninguém mais entra
room_invite_more = Convidar mais gente
room_invite_more_about = Dezesseis podem jogar e dezesseis, assistir. Dá para entrar a qualquer hora, até no meio da rodada.
room_controls_about = Complete uma linha para limpá-la. Limpe duas ou mais de uma vez para enviar lixo.

## Questions in a room

ask_name = Quem vai jogar?
ask_name_about = Todos na sala verão seu nome. Você pode mudá-lo em Ajustes.
ask_name_skip = Pular
ask_end_match = Encerrar a partida?
ask_end_match_about = Todos voltam ao lobby. A rodada em andamento não conta.
ask_end_match_no = Continuar
ask_end_match_yes = Encerrar
ask_leave = Sair?
ask_leave_party_host = A sala fecha para todos, e o código e o link param de funcionar.
ask_leave_party_guest = Os outros continuam jogando. Se voltar pelo link, você mantém seus pontos.
ask_leave_forfeits = Partidas online não têm pausa. Se sair, você perde por W.O.
ask_leave_no_forfeit = Partidas online não têm pausa. Esta não vai contar como derrota.
ask_leave_host = A sala fecha, e o código e o link param de funcionar.
ask_leave_guest = Você vai precisar do código ou do link para voltar.
ask_stop_waiting = Parar de esperar?
ask_stop_waiting_no = Esperar
ask_stop_waiting_host = A vaga fica para quem chegar depois, e a partida em andamento termina sem vencedor.
ask_stop_waiting_free_seat = Liberar a vaga
ask_stop_waiting_guest = A rodada em andamento não conta. Depois você pode abrir outra sala com o mesmo placar.

## News of a room

news_arrival = { $name } chegou.
news_arrival_title = { $name } chegou
news_departure = { $name } saiu.
news_emote = { $name } diz: { $words }
news_round_starting = Sua rodada vai começar
news_place_lost = A sala tinha parado de esperar, então você entrou do zero.
news_no_winner = A partida foi encerrada sem vencedor.
news_place_not_kept = Se o jogo fechar, você pode perder sua vaga nesta sala.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Conexão boa
link_fair = Conexão razoável
link_poor = Conexão ruim
link_ping = { $milliseconds } ms
link_loss = { $percent }% de perda
link_silent = Sem resposta
link_measuring = Medindo a conexão
link_grade_good = Boa
link_grade_fair = Razoável
link_grade_poor = Ruim

## Connection check

check_title = Teste de conexão
check_again = Testar de novo
check_checking = Testando…
check_checking_about = Testando os relays e seu roteador, como em uma partida. Leva até 15 segundos.
outlook_no_online_play = Não dá para jogar online aqui.
outlook_anyone_over_udp = Você pode jogar pela internet com qualquer pessoa cuja rede permita UDP.
outlook_anyone = Você pode jogar pela internet com qualquer pessoa.
outlook_most_people = Você pode jogar pela internet com a maioria das pessoas.
outlook_needs_turn = A maioria das partidas pela internet vai precisar de um servidor TURN.
outlook_this_network_only = Você só pode jogar nesta rede.
check_network = Esta rede
check_no_webrtc = O WebRTC não está disponível, está desativado ou não encontrou uma rede.
check_webrtc_works = O WebRTC funciona.
check_server = Servidor
check_server_silent = Não responde; confira o endereço.
check_server_answers = Está respondendo.
check_relays = Relays
check_relays_off = Desativados.
check_relays_silent = Nenhum funciona; configure outros ou verifique sua conexão.
check_relays_work = { $answered } de { $tried } funcionando; basta um.
check_router = Roteador
check_router_opens_port = Abre uma porta para o jogo, então amigos em redes móveis também conseguem se conectar a você.
check_symmetric_nat = Muda de porta para cada destino (NAT simétrico), o que impede a maioria das conexões diretas.
check_stun_answers = O STUN encontrou seu endereço público.
check_no_stun = Não há servidor STUN configurado, então seu endereço público é desconhecido.
check_stun_silent = Nenhum servidor STUN respondeu; esta rede pode estar bloqueando UDP.
check_turn = Servidor TURN
check_turn_works = Vai transmitir a partida quando não houver conexão direta.
check_udp_turn_fails = Não responde ou recusa o login. Se o UDP estiver bloqueado, use um endereço turns: no lugar.
check_turn_fails = Não responde, recusa o login ou tem um certificado não confiável.
check_no_turn = Nenhum configurado. É necessário quando não há conexão direta.
check_publisher = Responsável pelo site

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Ninguém está com essa sala aberta; confira o código e se o anfitrião está com o jogo aberto.
failure_nobody_nearby = Ninguém nesta rede está com essa sala aberta; confira o código ou use o link do anfitrião.
failure_room_full = Essa sala está cheia; tente de novo quando alguém sair.
failure_code_in_use = Já existe uma sala com esse código; escolha outro.
failure_code_too_short = Uma sala na internet precisa de um código longo, difícil de adivinhar; deixe o jogo criar um.
failure_other_version = O anfitrião tem outra versão do Cairnfall; vocês precisam ter a mesma.
failure_server_unreachable = Não foi possível acessar o servidor em { $address }; confira se ele está ligado e se você está na mesma rede.
failure_server_busy = O servidor está sobrecarregado; tente de novo em um minuto.
failure_no_server_here = Nenhum servidor responde neste site, e um código curto precisa de um; convide com um código longo.
failure_cannot_serve = Não foi possível iniciar um servidor nesta máquina: { $detail }.
failure_no_relays = Não há relay para partidas pela internet; indique um em Ajustes, Online.
failure_relays_unreachable = Não foi possível acessar nenhum relay; verifique sua internet ou configure outros.
failure_relays_refused = Os relays recusaram a partida; confira o relógio deste aparelho ou configure outros.
failure_no_path = Vocês se encontraram, mas não há rota entre as redes; usem os dois um Wi-Fi de casa, de preferência o mesmo, ou configurem um servidor TURN.
failure_strict_router_here = Vocês se encontraram, mas não há rota entre as redes; a restrita é a sua, então troque os dados móveis por um Wi-Fi de casa.
failure_strict_router_there = Vocês se encontraram, mas não há rota entre as redes; a restrita é a do seu amigo, então peça que ele troque os dados móveis por um Wi-Fi de casa.
failure_blocked_here = Vocês se encontraram, mas não há rota entre as redes; a sua bloqueia jogos, como em escritórios e escolas, então conecte este aparelho a um Wi-Fi de casa.
failure_blocked_there = Vocês se encontraram, mas não há rota entre as redes; a do seu amigo bloqueia jogos, como em escritórios e escolas, então peça que ele use um Wi-Fi de casa.
failure_kept_apart = Vocês estão na mesma rede, mas não há rota entre os aparelhos; saiam de qualquer Wi-Fi de visitantes ou VPN e liberem o jogo no firewall.
failure_no_path_by_turn = Vocês se encontraram, mas não há rota nem por TURN; confira o endereço e o login do servidor TURN ou tente outra rede.
failure_no_webrtc = O WebRTC não iniciou; confira se este aparelho está em uma rede e, no navegador, se o WebRTC está disponível e ativado.
failure_local_network_barred = Esta página não consegue acessar { $address } na sua rede; permita a busca de dispositivos locais nas configurações do site no navegador, ou abra o jogo por esse servidor.
failure_only_this_machine = Este link só funciona neste computador; para chamar um amigo, crie a sala pelo endereço de rede do computador em vez de { $address }.
failure_cannot_resume = Não é possível reabrir essa sala; crie outra.

## A code or link that cannot be used

bad_invite_mistyped = Esse código tem um caractere errado ou faltando; compare com a tela do anfitrião.
bad_invite_incomplete = Esse link está incompleto ou não é um convite; peça ao anfitrião que mande de novo.
bad_invite_newer = Esse convite é de uma versão mais nova do Cairnfall; atualize o jogo para usá-lo.
bad_invite_too_long = Isso é longo demais para ser um convite.
bad_code_empty = O código da sala está vazio.
bad_code_too_long = Um código de sala tem no máximo 32 caracteres.
bad_code_character = Um código de sala só tem letras de A a Z e números, não “{ $character }”.
room_none_to_resume = Não há sala para retomar: o anfitrião saiu de propósito ou ainda está com ela aberta.
room_is_over = Essa sala foi encerrada ou está aberta em outra aba.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Um endereço tem no máximo 300 caracteres.
bad_address_malformed = “{ $text }” não é um endereço como wss://example.org ou ws://192.168.1.5:3536.
bad_options_too_many_relays = É possível usar no máximo 8 relays.
bad_options_none_and_relays = "none" não pode ser usado junto com um relay.
bad_ice_malformed = Um servidor STUN ou TURN se escreve stun:HOST:PORTA ou turn:USUÁRIO:SENHA@HOST:PORTA.
bad_ice_no_login = Um servidor TURN precisa de login, como em turn:USUÁRIO:SENHA@HOST:PORTA.
bad_ice_two_logins = Todos os servidores TURN devem ter o mesmo usuário e a mesma senha.
bad_ice_none_and_some = "none" não pode ser usado junto com um servidor STUN ou TURN.
bad_ice_too_much = É possível usar no máximo 8 servidores STUN e TURN, de 500 caracteres cada.
bad_ice_nothing_private = "private" esconde o login TURN dos seus convidados, então precisa vir com um servidor TURN.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = O config.json foi ignorado. { $why }
config_logins_unusable = O endereço de logins TURN do config.json deu uma resposta que não pode ser usada. { $why }
config_logins_refused = O endereço de logins TURN do config.json respondeu com o erro { $status }.
config_logins_silent = O endereço de logins TURN do config.json não respondeu.
config_unreadable = Não foi possível ler: { $detail }.
config_too_large = O conteúdo tem mais de 16 KiB.
config_not_text = O conteúdo não é texto UTF-8.
config_not_json = O conteúdo não é JSON: { $detail }.
config_not_an_object = O conteúdo deve ser um objeto, como { "{" }"site": "https://example.org"{ "}" }.
config_other_version = O conteúdo não está na versão 1 do formato.
config_unknown_key = O conteúdo tem "{ $key }", mas as chaves são site, server, relays e ice (para STUN e TURN).
config_value = Em "{ $key }": { $why }
config_no_turn = O conteúdo não indica nenhum servidor TURN com login.
config_aside = O conteúdo não é JSON: a linha { $line } é um comentário ou um delimitador de bloco de código.
config_not_one_address = Escreva um único endereço entre aspas.
config_not_addresses = Escreva uma lista de endereços entre aspas.
config_bad_logins_address = Escreva o endereço de logins como https://HOST/CAMINHO, com até 1.000 caracteres.
config_two_logins_addresses = Escreva apenas um endereço de logins.
config_not_a_server = Escreva cada servidor entre aspas ou como um objeto com "urls".
config_bad_urls = Escreva "urls" como stun:HOST:PORTA, ou como turn:HOST:PORTA com "username" e "credential".

## Why a match or a room has ended

ending_left = Você saiu.
ending_opponent_forfeited = Seu adversário saiu, então a vitória é sua.
ending_opponent_left = Seu adversário saiu.
ending_connection_lost_mid_round = A conexão caiu. A rodada não conta.
ending_connection_lost = A conexão caiu.
ending_desync = Os dois jogos saíram de sincronia. A rodada não conta.
ending_rejected = O outro jogo não pôde aceitar o que este enviou e encerrou a conexão.
ending_host_is_newer = O anfitrião tem uma versão mais nova do Cairnfall. Atualize a sua e tente de novo.
ending_host_is_older = O anfitrião tem uma versão mais antiga do Cairnfall e precisa atualizá-la.
ending_seat_taken = Essa sala já tem dois jogadores.
ending_too_many_spectators = Essa sala não tem vaga para mais espectadores.
ending_no_answer = O anfitrião não respondeu. O jogo dele pode estar fechado ou em segundo plano.
ending_host_left = O anfitrião fechou a sala.
ending_cut_off = Um jogo não pôde aceitar o que o outro enviou e encerrou a conexão.
ending_replaced = Outra aba ou janela assumiu sua vaga nesta sala.
ending_kicked = O anfitrião removeu você da sala.
ending_locked = O anfitrião trancou essa sala. Peça para destrancar e tente de novo.
ending_room_full = Essa sala já tem dezesseis jogadores.
ending_bad_peer =
    { $fault ->
        [unreadable] O outro jogo enviou dados ilegíveis, por isso foi desconectado.
        [too_large] O outro jogo enviou algo grande demais, por isso foi desconectado.
        [flood] O outro jogo enviou dados em excesso, por isso foi desconectado.
        [not_listening] O outro jogo parou de receber dados, por isso foi desconectado.
        [out_of_turn] O outro jogo enviou uma mensagem fora de hora, por isso foi desconectado.
        [wrong_reveal] O outro jogo não respeitou a seed prometida, por isso foi desconectado.
        [invalid_rules] O outro jogo pediu regras que não existem, por isso foi desconectado.
        [impossible_action] O outro jogo enviou uma jogada impossível, por isso foi desconectado.
        [false_attack] O outro jogo informou um ataque incorreto, por isso foi desconectado.
        [ran_ahead] O outro jogo se adiantou mais do que as regras permitem, por isso foi desconectado.
        [false_identity] O outro jogo se passou por outra pessoa, por isso foi desconectado.
        [false_past] O outro jogo informou jogadas que nunca foram feitas aqui, por isso foi desconectado.
       *[unknown] O outro jogo quebrou as regras, por isso foi desconectado.
    }
ending_put_out =
    { $fault ->
        [unreadable] O anfitrião detectou que este jogo enviou dados ilegíveis e o removeu da sala.
        [too_large] O anfitrião detectou que este jogo enviou algo grande demais e o removeu da sala.
        [flood] O anfitrião detectou que este jogo enviou dados em excesso e o removeu da sala.
        [not_listening] O anfitrião detectou que este jogo parou de receber dados e o removeu da sala.
        [out_of_turn] O anfitrião detectou que este jogo enviou uma mensagem fora de hora e o removeu da sala.
        [wrong_reveal] O anfitrião detectou que este jogo não respeitou a seed prometida e o removeu da sala.
        [invalid_rules] O anfitrião detectou que este jogo pediu regras que não existem e o removeu da sala.
        [impossible_action] O anfitrião detectou que este jogo enviou uma jogada impossível e o removeu da sala.
        [false_attack] O anfitrião detectou que este jogo informou um ataque incorreto e o removeu da sala.
        [ran_ahead] O anfitrião detectou que este jogo se adiantou mais do que as regras permitem e o removeu da sala.
        [false_identity] O anfitrião detectou que este jogo se passou por outra pessoa e o removeu da sala.
        [false_past] O anfitrião detectou que este jogo informou jogadas que nunca foram feitas aqui e o removeu da sala.
       *[unknown] O anfitrião detectou que este jogo quebrou as regras e o removeu da sala.
    }
news_put_out =
    { $fault ->
        [unreadable] O jogo de { $name } enviou dados ilegíveis, por isso foi removido da sala.
        [too_large] O jogo de { $name } enviou algo grande demais, por isso foi removido da sala.
        [flood] O jogo de { $name } enviou dados em excesso, por isso foi removido da sala.
        [not_listening] O jogo de { $name } parou de receber dados, por isso foi removido da sala.
        [out_of_turn] O jogo de { $name } enviou uma mensagem fora de hora, por isso foi removido da sala.
        [wrong_reveal] O jogo de { $name } não respeitou a seed prometida, por isso foi removido da sala.
        [invalid_rules] O jogo de { $name } pediu regras que não existem, por isso foi removido da sala.
        [impossible_action] O jogo de { $name } enviou uma jogada impossível, por isso foi removido da sala.
        [false_attack] O jogo de { $name } informou um ataque incorreto, por isso foi removido da sala.
        [ran_ahead] O jogo de { $name } se adiantou mais do que as regras permitem, por isso foi removido da sala.
        [false_identity] O jogo de { $name } se passou por outra pessoa, por isso foi removido da sala.
        [false_past] O jogo de { $name } informou jogadas que nunca foram feitas aqui, por isso foi removido da sala.
       *[unknown] O jogo de { $name } quebrou as regras, por isso foi removido da sala.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Sílex
cpu_slate = Ardósia
cpu_basalt = Basalto
cpu_quartz = Quartzo
cpu_gneiss = Gnaisse
cpu_chalk = Giz
cpu_shale = Folhelho
cpu_jasper = Jaspe
cpu_onyx = Ônix
cpu_pumice = Pomes
cpu_agate = Ágata
cpu_mica = Mica
cpu_marble = Mármore
cpu_schist = Xisto
cpu_tuff = Tufo
cpu_opal = Opala

## Games for several players, and their terms

match_duel = Duelo
match_winner_stays = Quem ganha fica
match_round_robin = Pontos corridos
match_knock_out = Mata-mata
terms_race_to =
    { $count ->
        [one] Corrida de { $count } linha
       *[other] Corrida de { $count } linhas
    }
terms_first_to =
    { $count ->
        [one] até { $count } vitória
       *[other] até { $count } vitórias
    }
terms_fill = CPUs de nível { $level } completam { $seats } vagas
terms_evened_out = equilibrada
terms_teams = { $count } equipes
terms_people_against_cpus = Pessoas × CPUs
terms_goal = Meta
terms_even = Equilibrar
terms_even_about = A cada rodada, fica um pouco mais difícil para quem venceu e um pouco mais fácil para os outros.
terms_cpus = CPUs
terms_no_cpus = Nenhuma
terms_teams_label = Equipes
terms_no_teams = Nenhuma
terms_cpu_level = Nível
cpu_level_pebble = Pedrinha
cpu_level_cobble = Seixo
cpu_level_flagstone = Laje
cpu_level_boulder = Rocha
cpu_level_tor = Rochedo
cpu_level_crag = Penhasco
cpu_level_ridge = Serra
cpu_level_glacier = Geleira
cpu_level_summit = Cume
cpu_level_avalanche = Avalanche
terms_rules = Regras
terms_previews_label = Prévias
terms_half_turns = Giro de 180°
terms_first_to_label = Para vencer
count_wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
terms_handicap_of = Handicap: { $name }
terms_attack = Ataque
terms_starting_garbage = Lixo inicial

## A room's rules

match_turns = Turnos
match_duel_about = Um contra um. Os outros podem assistir.
match_winner_stays_about = Dois por vez. Quem ganha continua.
match_round_robin_about = Dois por vez, até todos se enfrentarem.
match_knock_out_about = Dois por vez. Quem perde está fora.
match_battle_about = Todos juntos. Vence quem sobrar.
match_race_about = Todos juntos. Vence quem fizer { $rows } linhas primeiro.
rules_garbage = Lixo
rules_garbage_delay = leva { $seconds } s
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Você está na equipe { $team }.
rules_own_handicap = Seu handicap: { $handicap }.
rules_guest = Convidado

## The lobby

lobby_take_turns = Por turnos
lobby_ready = Pronto!
lobby_invite = Convidar
lobby_controls = Comandos
lobby_scores = Placar
emotes_open = Dizer…
lobby_more = Mais
lobby_swap_records = Trocar recordes
lobby_swap_needs_name = Informe seu nome antes, para seu amigo saber de quem são os recordes.
lobby_swap_failed = Não foi possível oferecer seus recordes.
lobby_duel_privacy = A conexão é direta, então o outro jogador fica sabendo seu endereço IP.
lobby_party_privacy = Cada convidado se conecta direto ao anfitrião, então um fica sabendo o endereço IP do outro.
lobby_one_more = { $name } também veio jogar.
lobby_many_more = Mais { $count } pessoas vieram jogar.
lobby_make_party = Jogar em grupo
lobby_only_watch = Só assistir
lobby_play_too = Jogar também
lobby_most_watchers = Até { $count } podem assistir.
lobby_most_players = Até { $count } podem jogar.
swap_done = Recordes trocados; novos nos seus rankings: { $count }.
swap_about = Ao trocar recordes, as melhores partidas de cada um entram nos rankings do outro.
swap_offered = Seus recordes só são enviados se { $opponent } também escolher Trocar recordes.
swap_asked = { $opponent } quer trocar as melhores partidas para os rankings.
swap_under_way = Trocando recordes…
lobby_tally = Nas partidas entre vocês, você venceu { $won } e perdeu { $lost }.

## Who is ready

ready_take_seat = Pegar a vaga
ready_new_rules = Novas regras…
ready_take_back = Ainda não
match_start = Começar
ready_watching_away = Você está assistindo. Aguardando { $name }, que está ausente.
ready_watching_nobody = Você está assistindo, e o anfitrião não tem com quem jogar.
ready_watching_duel = Você entrou. Um Duelo é para dois, então você assiste até { $host } escolher jogar em grupo.
ready_watching = Você está assistindo. A partida começa quando os dois jogadores estiverem prontos.
ready_place_kept = Aguardando { $name }, que está ausente. A vaga está guardada.
ready_when_both = Começa quando vocês dois estiverem prontos.
ready_waiting_for = Aguardando { $name }…
ready_other = { $name } já confirmou.
ready_starting = Começando…
ready_host_silent = Aguardando { $host }, que criou a sala e não responde.
ready_host_away = Aguardando { $host }, que está ausente.
ready_starting_in = Todos prontos. Começa em { $seconds }…
ready_only_cpus = Só as CPUs estão jogando.
ready_everyone = Todos prontos.
ready_when_everyone = Começa quando todos estiverem prontos.
ready_all_but_you = Só falta você.
ready_some = Prontos: { $count } de { $all }.
ready_needs_players = Este modo precisa de { $count } jogadores.
ready_no_cpus = Não há CPUs para enfrentar.
ready_one_team = Todos estão na mesma equipe.

## The people in a room

roster_points = Pontos da sessão
roster_playing = { $count } jogando
roster_playing_locked = { $count } jogando · trancada
roster_watching = { $count } assistindo
state_away = Ausente
state_watching = Assistindo
state_next = A seguir
state_ready = Tudo pronto
state_not_ready = Ainda não
tile_you = Você
tile_host = Anfitrião
tile_attack = Ataque { $percent }%
tile_attack_and_garbage = Ataque { $percent }% · lixo inicial: { $rows }
count_points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
roster_title = Pessoas
person_state = Agora
person_link = Conexão com o anfitrião
person_points = Pontos na sessão
person_rounds_won = Rodadas vencidas
person_matches_won = Partidas vencidas
person_handicap = Handicap: { $handicap }
person_team = Equipe
person_remove = Remover
person_remove_question = Remover { $name }?
person_remove_detail = A pessoa sai da rodada em andamento e não pode mais entrar nesta sala.
person_keep = Manter

## Things to say

emote_hello = Olá!
emote_good_luck = Boa sorte!
emote_nice = Boa!
emote_oops = Ops!
emote_good_game = Belo jogo!
emote_one_more = Mais uma?
emotes_title = Diga algo
emotes_keys = As teclas de 1 a 6 enviam essas frases a qualquer momento.

## Along the top of a round

round_menu = Menu
match_leave = Sair
round_play_alone = Jogar solo
status_no_word = Sem sinal de { $host }
status_attacks_wait = Continue: os ataques esperam
status_all_counts = Continue: tudo conta
status_way_out = Dá para sair pelo menu
status_waiting_for_host = Aguardando o anfitrião
status_says = diz { $name }
status_watching = Assistindo
status_party_next = Depois { $host } pode criar um grupo
status_next_round = Você joga na próxima rodada
status_next = Depois é a sua vez
status_ahead = { $count } na sua frente na fila
status_queue_next = Depois você entra na fila
status_next_tournament = Você joga no próximo torneio

## A round that waits

round_waiting_for = Aguardando { $name }
round_waiting_for_players = Aguardando os jogadores
round_catching_up = Sincronizando…
round_dialing = Ainda sem resposta. Reconectando.
round_link_down = A conexão da pessoa caiu, ou o jogo dela está em segundo plano.
round_forfeit_in = A pessoa perde este turno em { $seconds } s.
round_goes_on = A rodada continua quando a pessoa voltar.
round_dropped_in = A rodada será anulada em { $seconds } s.
round_terms = { $terms }. { $own }
round_sit_out = Só assistir

## On and around the boards of a match

board_to_go = FALTAM
board_attack = ATAQUE
board_time = TEMPO
board_standing = { $count } em jogo
board_hold_first = Reserve antes
board_away = OFF
board_out = FORA
aim_tip_key = { $key } muda seu alvo
aim_tip_click = Clique em um tabuleiro para mirar nele
aim_tip_hold =
    Para mirar, toque e segure
    um tabuleiro ou a barra abaixo
aim_tip_touch =
    Para mirar, toque em um tabuleiro
    ou na barra abaixo

## Who won

verdict_you = Você venceu!
verdict_your_team = Sua equipe venceu
verdict_player = { $name } venceu
verdict_team = Equipe { $team } vence
verdict_you_round = Você venceu a rodada
verdict_your_team_round = Sua equipe venceu a rodada
verdict_player_round = { $name } venceu a rodada
verdict_team_round = Equipe { $team } venceu a rodada
verdict_you_match = Você venceu a partida
verdict_your_team_match = Sua equipe venceu a partida
verdict_player_match = { $name } venceu a partida
verdict_team_match = Equipe { $team } venceu a partida
verdict_you_tournament = Você venceu o torneio
verdict_your_team_tournament = Sua equipe venceu o torneio
verdict_player_tournament = { $name } venceu o torneio
verdict_team_tournament = Equipe { $team } venceu o torneio
verdict_draw = Empate
podium_team = Equipe { $team }
parting_left = { $name } saiu.
parting_lost = Os jogadores perderam a conexão.
parting_match_goes_to = A vitória fica com { $name }.
parting_no_winner = A partida fica sem vencedor.

## After a round or a match

result_goes_on = A partida continua
result_not_counted = Essa rodada não conta.
result_stands = O placar fica como está, e a partida continua quando a pessoa voltar.
result_next_you = A seguir: você contra { $name }.
result_next_pair = A seguir: { $first } contra { $second }.
result_waiting_for_players = Aguardando os jogadores voltarem.
result_next_round_soon = Vence quem chegar a { $count }. A próxima rodada já vai começar.
result_continue = Continuar
result_rules_changed = As regras mudaram para a próxima partida.
result_see_rules = Ver as novas regras
result_party_again = Jogar de novo
result_lobby = Lobby
scores_evening = A sessão
scores_none_yet = Nenhuma rodada contou ainda. Cada uma dá um ponto por adversário que ficar atrás de você.
report_figures_of = Números da
report_round = Rodada { $number }
report_pieces_a_second = Peças por segundo
report_attack_a_minute = Ataque por minuto
report_rows_of_attack = Linhas de ataque
report_stack_height = ALTURA DA PILHA
column_rows = LINHAS
column_attack = ATAQUE
column_pieces_a_second = PPS
column_wins = VITÓRIAS
column_matches = PARTIDAS
column_rounds = RODADAS
column_points = PONTOS
scores_has_left = Saiu

## A tournament's chart

chart_now = AGORA
chart_next = DEPOIS
chart_won = V
chart_lost = D
chart_bye = folga

## Setting up a match on this device

setup_party = Batalha e Corrida
setup_two_players = Dois jogadores
setup_versus_cpu = Contra a CPU
setup_this_level = Seus resultados sugerem este nível.
setup_other_level = Seus resultados sugerem o nível { $level }.
setup_levels_about = O nível 1 é para crianças; o 5, para quem treina; e o 10, para quase ninguém.
setup_game = Modo
setup_battle_about = As mesmas peças para todos. Limpe linhas para atacar. Vence quem sobrar.
setup_race_about = As mesmas peças para todos, sem lixo. Vence quem atingir a meta primeiro.
setup_people = Pessoas aqui
setup_who = Quem vai jogar
setup_team_of = Equipe de { $name }
setup_keyboard_halves = As duas metades do teclado
setup_battle_needs_three = A batalha pede três. Adicione uma CPU.
setup_race_needs_two = A corrida pede dois. Adicione uma CPU.
setup_one_team = Só há uma equipe. Mude alguém de lado.
seat_name_and_handling = Nome e resposta
seat_gamepad = Controle { $pad }
seat_left_keys = Teclas da esquerda ou controle { $pad }
seat_right_keys = Teclas da direita ou controle { $pad }
seat_first_is_taken = { $name } está na primeira vaga. Coloque outra pessoa nela antes.
seat_handling = Resposta
seat_handling_about = Velocidades próprias de movimento e queda
seat_give_to = Dar esta vaga para
seat_guest = Um convidado
seat_someone_new = Alguém novo
seat_add = Jogar com este nome
seat_names_about = Cada nome guarda seus próprios recordes e ajustes de resposta neste aparelho.

## A match on this device

local_skip = Pular para o fim
local_skipping = Pulando…
local_next_round = Próxima rodada
local_watch = Assistir
local_cannot_resume = Essa partida não era só deste aparelho.

## What a screen reader says as a round goes on

round_news_countdown = Prepare-se.
round_news_running = A rodada começou.
round_news_out = Você está fora.
round_news_over = A rodada acabou.

## Players without a name of their own

nameless_player = Jogador
nameless_player_numbered = Jogador { $number }
nameless_guest = Convidado { $number }
cpu_name = CPU { $level }

## Records: the menu

records_title = Recordes
records_leaderboards = Rankings
records_leaderboards_about = Os dez melhores de cada modo
records_replays = Replays
records_replays_about = Veja, desafie ou compartilhe qualquer partida
records_head_to_head = Confronto direto
records_head_to_head_about = Seu placar contra cada amigo
records_open = Abrir
records_open_about = Link ou arquivo de um amigo, ou um fumen para treinar
people_title = Quem vai jogar?
records_export_all = Exportar tudo
records_import = Importar
records_may_forget = O navegador pode apagar o que guarda, como o Safari faz após uma semana sem uso. Por garantia, instale o jogo na tela inicial ou use Exportar tudo em Recordes.
records_show_more = Mostrar mais

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Assistir
replay_share = Enviar
replay_top_ten = Top 10

## Opening a link, a file or a fumen

open_prompt = Um link ou um fumen
open_paste = Colar texto copiado
open_hint = https://…#replay=… ou v115@…
open_this = Abrir
open_choose_file = Escolher arquivo
open_note = O resultado de um amigo entra no seu ranking depois de reproduzido e verificado. Um fumen abre como treino, a partir de qualquer página.
open_leave_game_first = Saia da partida primeiro e depois abra de novo.

## A stored game in a few words

game_battle = Batalha
game_race = Corrida
game_take_turns = Por turnos
game_versus = Versus
game_ornaments =
    { $size ->
        [small] Enfeites, pequeno
        [medium] Enfeites, médio
       *[large] Enfeites, grande
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Sprint de hoje
game_under_rule_set = { $game }, regras v{ $number }
game_two_players = { $first } × { $second }
game_many_players = { $first }, { $second } e mais { $count }
game_place_of = { $place } de { $players }
game_player_won = { $name } venceu
game_team_won = Equipe { $team } venceu
game_player_won_by_forfeit = { $name } venceu por W.O.
game_team_won_by_forfeit = Equipe { $team } venceu por W.O.
game_rounds =
    { $count ->
        [0] { $count } rodadas
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
game_moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
game_pieces =
    { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    }
game_points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
game_pieces_per_second = { $rate } peças/s
game_forfeit = W.O.
game_no_winner = Sem vencedor
game_joined_late = Entrou depois
game_unfinished = Inacabada
game_continued = Retomada, fora do ranking

## Leaderboards

leaderboard_your_best = Seu recorde
leaderboard_best_of_each = Só a melhor de cada jogador
leaderboard_place = { $place }º lugar
leaderboard_empty = Termine uma partida para ficar em primeiro.

## Head to head

rivalries_empty = Jogue com um amigo, online ou neste aparelho, e o placar de vocês começa aqui.
rivalries_against_cpu = Contra a CPU
rivalries_between_others = Entre outros jogadores
rivalries_rounds = Rodadas { $score }

## The list of replays

replays_all = Todas as partidas
replays_records = Recordes, para sempre
replays_parties = Em grupo
replays_note = Os recordes ficam para sempre. Também ficam suas últimas 100 partidas e 20 em grupo, e o mesmo tanto de tentativas e partidas de amigos.
replays_unreadable =
    { $count ->
        [one] Fora da lista: { $count } arquivo salvo, danificado ou de um Cairnfall mais novo.
       *[other] Fora da lista: { $count } arquivos salvos, danificados ou de um Cairnfall mais novo.
    }

## One recorded game

replay_title = Replay: { $game }
replay_race = Desafiar
replay_share_link = Enviar link
replay_save_file = Baixar
replay_delete = Excluir
replay_delete_question = Excluir esta partida?
replay_delete_detail = O replay some para sempre, junto com o lugar dele no ranking.
replay_keep = Manter
replay_time = Tempo
replay_rows = Linhas
replay_pieces_per_second = Peças por segundo
replay_finesse_faults = Erros de finesse
replay_moves = Movimentos
replay_moves_simplified = simplificados para o link
replay_won_by = Vencedor
replay_team = Equipe { $team }
replay_nobody = ninguém
replay_rounds = Rodadas
replay_goal = Meta
replay_handicaps = Handicaps
replay_handicaps_even = equilibrados
replay_attack = Ataque
standings_played =
    { $count ->
        [one] Jogou { $played } de { $count } rodada
       *[other] Jogou { $played } de { $count } rodadas
    }
standings_attack = ATAQUE
standings_points = PONTOS
standings_wins = VITÓRIAS

## Sharing a game

share_ask_name = Quem jogou esta partida?
share_without_name = Enviar sem nome
share_too_long = A partida é longa demais para um link, então vai como arquivo.
share_link_copied = Link copiado.
share_text_copied = Copiado. Um amigo pode colar no Cairnfall para assistir ou desafiar.
share_simplified = Para encurtar o link, os movimentos entre as quedas foram simplificados.

## The replay viewer

viewer_score = PONTOS
viewer_rows = LINHAS
viewer_pieces_per_second = PEÇAS/S
viewer_round = Rodada
viewer_round_of = { $round } de { $rounds }
viewer_follow = Seguir
viewer_everyone = Todos
viewer_more_title = Este replay
viewer_round_number = Rodada { $round }
viewer_previous_piece = Peça anterior
viewer_pause = Pausar
viewer_play = Reproduzir
viewer_next_piece = Próxima peça
viewer_speed = Velocidade
viewer_times = { $speed }×
viewer_more = Mais
viewer_take_over = Jogar a partir daqui
viewer_copy_fumen = Copiar posição como fumen
viewer_fumen_copied = Fumen copiado.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Escolha um tabuleiro para segui-lo com o treinador.
coach_better_with_hold = Em vermelho, a jogada feita. Melhor: reservar e jogar a verde.
coach_better = Em vermelho, a jogada feita. A verde é melhor.
coach_reading = O treinador está analisando a partida: { $percent }%
coach_none_found = O treinador não encontrou erros graves.
coach_costliest = Treinador: os erros mais graves
coach_costly_move = Erro { $rank }

## The pages of a fumen

fumen_page = Página { $page } de { $pages }
fumen_practise = Treinar a partir daqui
fumen_no_room = Não cabe nenhuma peça

## Who is playing, of those who share a device

people_rename_note = Ao mudar de nome, você mantém seus recordes e partidas inacabadas.
people_someone_else = Outra pessoa
people_someone_new = Alguém novo
people_take_name = Usar este nome e as partidas dele
people_earlier_names = Outros nomes nas suas partidas antigas
people_add = Jogar com este nome
people_remove_from_device = Remover { $name } deste aparelho
people_remove_question = Remover { $name }?
people_remove_detail = Os resultados continuam nos rankings, mas ninguém mais poderá jogar aqui como essa pessoa, e as partidas inacabadas dela serão encerradas.
people_keep = Manter
people_remove = Remover

## Importing a file of records

import_added = Adicionadas
import_already_here = Já estavam aqui
import_too_old = Antigas demais
import_stop = Parar
import_people = Agora dá para jogar aqui como { $names }.
import_left_out =
    { $count ->
        [one] { $count } registro ficou de fora.
       *[other] { $count } registros ficaram de fora.
    }
import_broke_off = O que foi adicionado fica; importe o arquivo de novo para trazer o resto.

## Games that were left unfinished

unfinished_title = Partida inacabada: { $game }
unfinished_new_game = Nova partida
unfinished_new_game_cost = Uma nova partida encerra esta.
unfinished_give_up = Desistir
unfinished_give_up_cost = Se desistir, você não poderá retomar a partida.
unfinished_race = corrida
unfinished_went_on = Esta partida continuou em outra janela. Ela está assim agora.
unfinished_this_ended = Esta partida foi encerrada em outra janela.
unfinished_that_ended = Essa partida foi encerrada em outra janela.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] Link de replay
        [records] Arquivo de recordes
        [unfinished] Partida inacabada
        [result] Resultado de partida
        [person] Perfil
       *[replay] Replay
    }
unopened_empty = { unopened_subject }: o conteúdo está vazio.
unopened_foreign = { unopened_subject }: o conteúdo não está no formato que o Cairnfall espera.
unopened_cut = { unopened_subject }: o conteúdo está incompleto; falta o final.
unopened_altered = { unopened_subject }: o conteúdo foi alterado ou danificado; a soma de verificação não confere.
unopened_newer_format = { unopened_subject }: é de um Cairnfall mais novo (formato { $version }); atualize o jogo para abrir.
unopened_newer_rules = { unopened_subject }: é de um Cairnfall mais novo (regras v{ $version }); atualize o jogo para abrir.
unopened_oversized = { unopened_subject }: é grande demais; o limite é { $mebibytes } MiB.
unopened_too_long = { unopened_subject }: há mais jogadas do que é possível verificar.
unopened_malformed = { unopened_subject }: o conteúdo foi alterado e não faz sentido.
unopened_impossible_move = { unopened_subject }: o conteúdo foi alterado; a jogada no frame { $tick } é impossível.
unopened_false_ledger = { unopened_subject }: o conteúdo foi alterado; há um ataque que nunca aconteceu.
unopened_false_author = { unopened_subject }: o conteúdo foi alterado; a assinatura não é do jogador indicado.
unopened_false_result = { unopened_subject }: o conteúdo foi alterado; as jogadas não levam ao resultado indicado.
unopened_gone = Esse replay não está mais neste aparelho.

## Why a fumen cannot be opened

fumen_missing = Não há fumen aqui: um fumen começa com v115@.
fumen_version = Este fumen é da versão { $version }; abra-o em um editor de fumen e copie de novo como v115.
fumen_character = Este fumen contém “{ $character }”, um caractere inválido.
fumen_cut = Este fumen está incompleto ou tem outro texto depois dele.
fumen_damaged = Este fumen está danificado: o número de células não bate.
fumen_piece_outside = Este fumen está danificado: a peça da página { $page } está fora do tabuleiro.
fumen_too_long = Este fumen é longo demais: o limite é { $mebibytes } MiB.
fumen_too_many_pages = Este fumen tem mais de { $pages } páginas.

## Names that only a screen reader says

corner_mute = Silenciar
corner_full_screen = Tela cheia
reader_choice = Opção

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting =
    { $count ->
        [one] { $game }, { $progress } e mais { $count } partida
       *[other] { $game }, { $progress } e mais { $count } partidas
    }
door_room_about = Seu lugar está guardado
door_lessons = Faça uma lição
door_lessons_about = Desafios curtos, pedra por pedra
door_training = Aprender
door_friend = Desafie um amigo
door_friend_about = Basta um link

## How a result compares with the player's past. Each is one short line.

door_no_rows = Nenhuma linha. Complete uma de ponta a ponta.
door_first = Seu primeiro resultado. Agora é superá-lo.
door_best_by_time = { $seconds } s mais rápido que nunca
door_best_by_points =
    { $count ->
        [one] { $count } ponto acima do recorde
       *[other] { $count } pontos acima do recorde
    }
door_short_by_time = A { $seconds } s do seu recorde
door_short_by_points =
    { $count ->
        [one] A { $count } ponto do seu recorde
       *[other] A { $count } pontos do seu recorde
    }
door_level_with_best = Você igualou seu recorde
door_better_than = Melhor que { $percent }% das suas partidas
door_usual = Habitual { $mark }
door_best = Recorde { $mark }
door_old_best = Anterior { $mark }

## The keys to the chart of a game

door_key_height = Altura da pilha
door_key_attack = Ataque
door_key_score = Pontos
door_key_life_lost = Vida perdida
door_chart_of_game =
    { $count ->
        [0] Gráfico da partida. A pilha chegou a { $count } linhas.
        [one] Gráfico da partida. A pilha chegou a { $count } linha.
       *[other] Gráfico da partida. A pilha chegou a { $count } linhas.
    }
door_chart_of_ornaments = Gráfico dos pontos, jogada a jogada.
door_details = Detalhes

## The map of lessons: a path that climbs past a cairn for each

map_title = Lições
map_stars = Estrelas: { $count } de { $total }
map_lesson = Lição { $number }: { $title }
map_next = Próxima lição
map_return = Voltar ao mapa
map_deck_about = Corrija seus erros mais graves

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Primeiros passos
lesson_gap = Preencha o vão
lesson_gap_tip = Leve cada peça até seu contorno e solte. Uma linha completa some.
lesson_turn = Gire e encaixe
lesson_turn_tip = Gire cada peça até ela caber em um vão e solte.
lesson_both_ways = Nos dois sentidos
lesson_both_ways_tip = As peças giram nos dois sentidos. Um giro à esquerda vale por três à direita.
lesson_hold = Para depois
lesson_hold_tip = O S ainda não cabe. Reserve-o e jogue o O primeiro.
lesson_double = Duas de uma vez
lesson_double_tip = Duas peças iguais podem formar um bloco. Limpe as duas linhas juntas.
lesson_chapter_stacking = Pilha plana
lesson_level = Tudo nivelado
lesson_level_tip = Deite as peças lado a lado. Nunca cubra uma casa vazia.
lesson_steps = Use os degraus
lesson_steps_tip = S e Z deixam buracos no chão plano. Apoie-os em um degrau.
lesson_ahead = Pense adiante
lesson_ahead_tip = Observe as próximas peças e deixe um degrau para o S e o Z.
lesson_low = Pilha baixa
lesson_low_tip = Agora as peças caem sozinhas. Preencha primeiro os lugares mais baixos.
lesson_chapter_wells = Quads
lesson_quad = Primeiro quad
lesson_quad_tip = Preencha todas as colunas menos uma e solte o I nela.
lesson_save = Guarde o I
lesson_save_tip = Reserve o I até ter quatro linhas prontas.
lesson_lid = Tire a tampa
lesson_lid_tip = A coluna livre está coberta. Limpe primeiro as linhas acima dela.
lesson_well = Monte um quad
lesson_well_tip = Empilhe nove colunas por igual e deixe a última livre para um I.
lesson_chapter_digging = Escavação
lesson_holes = Buraco por buraco
lesson_holes_tip = Limpe o lixo de cima para baixo. Cada linha abre o próximo buraco.
lesson_lean = Para o outro lado
lesson_lean_tip = Gire cada peça para que o que sobrar dela não cubra o próximo buraco.
lesson_buried = Buraco soterrado
lesson_buried_tip = Limpe as linhas que cobrem o buraco e depois cave.
lesson_deep = Cave fundo
lesson_deep_tip = Ache o próximo buraco antes de colocar uma peça e deixe-o aberto.
lesson_chapter_tucks = Encaixes e spins
lesson_slide = Por baixo
lesson_slide_tip = Desça até o chão com a queda suave e deslize para baixo do teto.
lesson_ledge = Sob a beirada
lesson_ledge_tip = Desça o J com a queda suave e deslize a ponta dele sob a beirada.
lesson_s_spin = S-spin
lesson_s_spin_tip = Ponha o S em pé, desça-o até o vão com a queda suave e gire de novo.
lesson_z_spin = Z-spin
lesson_z_spin_tip = Coloque o O primeiro. Depois ponha o Z em pé, desça com a queda suave e gire para dentro do vão.
lesson_j_spin = J-spin
lesson_j_spin_tip = O J não cai direto neste vão. Desça-o em pé com a queda suave e gire para encaixar.
lesson_chapter_finesse = Finesse
lesson_wall = Até a parede
lesson_wall_tip = Segure uma direção para chegar à parede de uma vez.
lesson_tap_back = Um toque de volta
lesson_tap_back_tip = Para cair a um passo da parede, vá até ela e volte com um toque.
lesson_wall_turn = Parede e giro
lesson_wall_turn_tip = Gire antes de mover para cair colado à parede. Gire na parede para cair um pouco afastado.
lesson_chapter_t_spins = T-spins
lesson_t_mini = Mini T-spin
lesson_t_mini_tip = Deite o L à direita. Desça o T pela parede esquerda com a queda suave e gire para dentro do vão.
lesson_t_single = T-spin simples
lesson_t_single_tip = Desça o T em pé até a fenda com a queda suave e gire-o sob o teto.
lesson_t_double = T-spin duplo
lesson_t_double_tip = Gire o T na fenda para que ele aponte para baixo. O giro deve ser o último movimento.
lesson_t_roof = Monte o teto
lesson_t_roof_tip = A fenda precisa de um teto sobre um canto. Faça-o com o S.
lesson_t_triple = T-spin triplo
lesson_t_triple_tip = Deslize o T deitado sob o teto e gire. Ele salta para baixo e entra na fenda.
lesson_t_hook = Monte o gancho
lesson_t_hook_tip = Preencha os contornos para formar uma fenda alta com teto e encaixe o T com um giro.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Dois quads
lesson_two_quads_tip = Faça dois quads sem limpezas menores entre eles.
lesson_mix = Spin e quad
lesson_mix_tip = T-spins e quads formam a mesma corrente. Faça um T-spin para abrir caminho para o I.
lesson_link = Pequeno elo
lesson_link_tip = Até um mini T-spin mantém a corrente. Faça um entre os quads.
lesson_same_roof = Corrente de três
lesson_same_roof_tip = Faça dois T-spins duplos e depois um quad. Não limpe nada entre eles.
lesson_chapter_combos = Combos
lesson_stairs = Primeiro combo
lesson_stairs_tip = Limpe uma linha a cada peça para formar um combo.
lesson_two_wide = Duas colunas
lesson_two_wide_tip = Em um vão estreito, quase toda peça limpa uma linha. Mantenha o combo.
lesson_four_wide = 4-wide
lesson_four_wide_tip = Cada peça completa uma linha deste vão de quatro colunas. Deixe um formato que sirva para a próxima.
lesson_long_combo = Combo longo
lesson_long_combo_tip = Planeje duas peças à frente e reserve a que não couber.
lesson_chapter_defence = Defesa
lesson_cancel = Cancele o lixo
lesson_cancel_tip = Vem lixo aí. Ataque antes que ele suba para cancelá-lo.
lesson_stall = Ganhe tempo
lesson_stall_tip = O lixo espera enquanto cada peça limpar uma linha. Continue limpando até o I chegar.
lesson_timing = Espere a hora
lesson_timing_tip = Guarde seu T-spin até o lixo estar a caminho.
lesson_return = Mande de volta
lesson_return_tip = Deixe o lixo subir, mantenha o buraco aberto e limpe-o com o I.
lesson_chapter_perfect_clears = All clears
lesson_empty = Sem sobras
lesson_empty_tip = Encaixe as três peças nas duas linhas para esvaziar o tabuleiro.
lesson_five = Cinco peças
lesson_five_tip = Cinco peças completam exatamente duas linhas. Deixe todas deitadas.
lesson_four_rows = Quatro linhas
lesson_four_rows_tip = Não passe de quatro linhas. Sobra uma peça, então use a reserva.
lesson_chapter_openers = Aberturas
lesson_tki = Abertura TKI
lesson_tki_tip = Deite o I e reserve o T. Preencha os contornos e faça um T-spin duplo.
lesson_dt = Canhão DT
lesson_dt_tip = Preencha os contornos. Faça um T-spin duplo com um T e um triplo com o seguinte.
lesson_pc_opener = Começo perfeito
lesson_pc_opener_tip = Preencha os contornos e feche o vão entre eles para esvaziar o tabuleiro.
lesson_wide_start = Abertura 4-wide
lesson_wide_start_tip = Monte a torre e depois limpe uma linha a cada peça no vão ao lado.

## Challenges: a position, a few pieces and a goal

challenge_title = Desafio
challenge_goal_rows =
    { $count ->
        [one] Limpe { $count } linha
       *[other] Limpe { $count } linhas
    }
challenge_goal_garbage =
    { $count ->
        [one] Limpe { $count } linha de lixo
       *[other] Limpe { $count } linhas de lixo
    }
challenge_goal_perfect = Esvazie o tabuleiro
challenge_goal_clear =
    { $rows ->
        [1] Faça um simples
        [2] Faça um duplo
        [3] Faça um triplo
       *[other] Faça um quad
    }
challenge_goal_spin =
    { $rows ->
        [1] Faça um T-spin simples
        [2] Faça um T-spin duplo
        [3] Faça um T-spin triplo
       *[other] Limpe com um T-spin
    }
challenge_goal_mini =
    { $rows ->
        [1] Faça um mini T-spin simples
        [2] Faça um mini T-spin duplo
       *[other] Limpe com um mini T-spin
    }
challenge_goal_combo = Chegue ao combo ×{ $count }
challenge_goal_back_to_back =
    { $count ->
        [one] Faça { $count } back-to-back
       *[other] Emende { $count } back-to-backs
    }
challenge_goal_cancel =
    { $count ->
        [one] Cancele { $count } linha de lixo
       *[other] Cancele { $count } linhas de lixo
    }
challenge_goal_outlines = Preencha os contornos
challenge_goal_place = Coloque todas as peças
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Sem buracos
challenge_no_faults = Sem erros de finesse
challenge_height = Altura máxima: { $count }
challenge_left = RESTAM
challenge_done = Conseguiu!
challenge_failed = Ainda não
challenge_topped_out = A pilha chegou ao topo.
challenge_out_of_pieces = As peças acabaram.
challenge_out_of_time = O tempo acabou.
challenge_out_of_reach = Com as peças que restam não dá para atingir a meta.
challenge_off_outline = Isso não bate com os contornos.
challenge_hole = Ficou um buraco.
challenge_too_high = A pilha está alta demais.
challenge_fault = Foram mais toques do que o necessário.
challenge_stars = Estrelas: { $count } de 3
challenge_star_no_undo = Para a próxima estrela, não desfaça jogadas.
challenge_star_finesse = Para a próxima estrela, coloque cada peça com o mínimo de toques.
challenge_star_no_hold = Para a próxima estrela, não use a reserva.
challenge_star_pieces =
    { $count ->
        [one] Para a próxima estrela, use só { $count } peça.
       *[other] Para a próxima estrela, use no máximo { $count } peças.
    }
challenge_star_seconds = Para a próxima estrela, termine em até { $count } s.
challenge_star_attack = Para a próxima estrela, alcance um ataque de { $count }.
challenge_retry = Tentar de novo
challenge_show = Ver solução
challenge_showing = Demonstração
challenge_left_wall = Tudo à esquerda
challenge_right_wall = Tudo à direita
challenge_preparing = Preparando…
challenge_unsolved = Este desafio veio sem solução.
challenge_link_cut = O link do desafio está cortado: falta o final.
challenge_link_damaged = O link do desafio foi alterado ou danificado.
challenge_link_newer = Este desafio é de uma versão mais nova do Cairnfall; atualize para abri-lo.
challenge_link_long = Isso é longo demais para ser um link de desafio.
challenge_no_pieces = Este desafio não tem peças.
challenge_full_row = Este desafio tem uma linha já completa.
challenge_no_room = Este desafio não deixa espaço para a primeira peça.
challenge_no_outlines = Este desafio não tem contornos para preencher.
challenge_impossible = Com as peças deste desafio não dá para atingir a meta.

## The editor of challenges

editor_title = Editor
editor_about = Crie um desafio e mande para um amigo
editor_paint = Pintar
editor_pieces = Peças
editor_goal = Meta
editor_send = Enviar
editor_edit = Editar
editor_erase = Apagar
editor_chosen = { $name }, seleção atual
editor_outline = Contorno
editor_use_keys = Pintar com teclas ou controle
editor_keys_note = As setas movem, Enter ou A pinta, e Esc ou B encerra.
editor_cell = Coluna { $column }, linha { $row }: { $content }
editor_outline_of = Contorno, { $content }
editor_empty = Vazia
editor_play = Jogar
editor_queue = Peças, em ordem
editor_not_a_piece = “{ $letter }” não é uma peça. Use I, O, T, S, Z, J e L.
editor_too_many =
    { $count ->
        [one] Só vale { $count } peça.
       *[other] Só valem as primeiras { $count } peças.
    }
editor_remove_piece = Remover a última peça
editor_held = Já na reserva
editor_gravity = Gravidade
editor_none = Não
editor_attack = Ataque { $number }
editor_add_attack = Adicionar lixo a receber
editor_remove = Remover
editor_rows = Linhas
editor_hole = Buraco na coluna
editor_after = Após a peça
editor_count = Quantidade
editor_limits = Limites
editor_seconds = Segundos
editor_height = Altura
editor_name = Título
editor_name_hint = Opcional
editor_solved = Sua solução vai junto, como demonstração.
editor_unsolved = Resolva o desafio e seu amigo recebe uma demonstração.
editor_copied = Copiado. Um amigo pode colar no Cairnfall para jogar.
editor_paste = Colar um fumen
editor_clear = Apagar tudo
editor_ask_clear = Apagar este desafio?
editor_clear_warning = As casas, as peças, a meta e a solução serão perdidas.

## The first minute: a newcomer learns the controls by playing

first_title = Aprenda a jogar
first_about = Um minuto, passo a passo
first_step = Passo { $step } de { $steps }
first_gestures_step = Gestos: passo { $step } de { $steps }
first_move_keys = Aperte { $left } ou { $right } para levar a peça até os pontos.
first_turn_keys = Aperte { $key } para girá-la até coincidir com os pontos.
first_drop_keys = Aperte { $key } para soltá-la.
first_hold_keys = Esta não cabe. Aperte { $key } para reservá-la.
first_move_buttons = Toque no botão aceso para levar a peça até os pontos.
first_turn_buttons = Toque no botão aceso para girá-la até coincidir com os pontos.
first_drop_buttons = Toque no botão aceso para soltá-la.
first_hold_buttons = Esta não cabe. Toque no botão aceso para reservá-la.
first_move_gestures = Arraste para o lado para levar a peça até os pontos.
first_turn_gestures = Toque na tela para girá-la até coincidir com os pontos.
first_drop_gestures = Dê um peteleco para baixo para soltá-la.
first_hold_gestures = Esta não cabe. Dê um peteleco para cima para reservá-la.
first_unbound = Nada foi definido para “{ $control }”. Escolha uma tecla ou um botão em Ajustes.
first_again = Quase! Mais uma vez.
first_skip = Pular
first_gestures_title = Agora, os gestos
first_gestures_about = Também dá para jogar sem botões, arrastando e dando petelecos.
first_gestures_try = Testar gestos
first_keep_buttons = Manter os botões
first_choose = O que você prefere?
first_done = Tudo pronto
first_done_about = Na partida, as peças caem sozinhas. Limpe linhas e nunca deixe a pilha chegar ao topo.

## Drills: exercises without end

drills_title = Exercícios
drills_about = Exercícios sem fim e um enigma diário
drills_finesse = Finesse
drills_finesse_about = Cubra os pontos com o mínimo de toques
drills_four_wide = 4-wide
drills_four_wide_about = Limpe uma linha a cada peça
drills_slots = Fendas de T-spin
drills_slots_about = Simples, depois duplos, depois triplos
drills_perfect = All clears
drills_perfect_about = Esvazie o tabuleiro. Sempre há um jeito
drills_streak = SÉRIE
drills_streak_is = Série: { $count }
drills_best = Recorde: { $count }
drills_fewest = Mínimo de toques: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Isso não limpou nenhuma linha.
drills_dead_end = Assim, nenhuma das duas peças limpa uma linha.
drills_excused = Esse pedia um giro à esquerda. Aqui vai outro.
drills_another = Outro
drills_daily = Enigma diário
drills_daily_about = Um all clear, hoje o mesmo para todos
drills_daily_of = Enigma de { $date }
drills_try = TENT.
drills_days = DIAS
drills_solved = Resolvido
drills_solved_in =
    { $count ->
        [one] Resolvido em { $count } tentativa.
       *[other] Resolvido em { $count } tentativas.
    }
drills_days_in_a_row =
    { $count ->
        [0] Sua série é de { $count } dias.
        [one] Sua série é de { $count } dia.
       *[other] Sua série é de { $count } dias.
    }
drills_next_in =
    { $count ->
        [one] O próximo enigma chega em até { $count } hora.
       *[other] O próximo enigma chega em até { $count } horas.
    }
drills_new_day = Saiu um novo enigma. Este ainda vale para o dia dele.
drills_today = Enigma de hoje
drills_share = Compartilhar enigma
finder_all_clear_in = ALL CLEAR EM { $count }
finder_spoken_all_clear =
    { $count ->
        [one] A dica leva a um all clear com esta peça.
       *[other] A dica leva a um all clear em { $count } peças.
    }

## The coach, in the replay viewer

coach_for_attack = Critério: ataque.
coach_for_points = Critério: pontos.
coach_for_rows = Critério: menos peças e toques.
coach_for_garbage = Critério: cavar com menos peças.
coach_cost_attack =
    { $count ->
        [one] Custou cerca de { $count } linha de ataque.
       *[other] Custou cerca de { $count } linhas de ataque.
    }
coach_cost_pieces =
    { $count ->
        [one] Custou cerca de { $count } peça.
       *[other] Custou cerca de { $count } peças.
    }
coach_cost_points = Custou cerca de { $points } pontos.
coach_key_height = Altura { $height }
coach_key_attack = Ataque { $attack }
coach_key_faults = Erros { $faults }

## Puzzles made from the player's own costly moves

deck_title = Seus enigmas
deck_from = Sua partida: { $mode }
deck_prompt = Ache uma jogada melhor do que a que você fez aqui.
deck_left = ENIGMAS
deck_best = Essa é a jogada do treinador.
deck_as_good = É tão boa quanto a do treinador.
deck_repeated = Foi isso que você jogou na partida.
deck_worse = O treinador tem uma jogada melhor.
deck_next = Próximo enigma
deck_all_done = Por enquanto é só.
deck_comes_back = Este volta
deck_next_due = Próximo enigma
deck_in_minutes =
    { $count ->
        [one] em { $count } minuto
       *[other] em { $count } minutos
    }
deck_in_hours =
    { $count ->
        [one] em { $count } hora
       *[other] em { $count } horas
    }
deck_in_days =
    { $count ->
        [one] em { $count } dia
       *[other] em { $count } dias
    }
deck_retired = Este enigma não volta mais.
deck_due =
    { $count ->
        [0] Há { $count } enigmas pendentes.
        [one] Há { $count } enigma pendente.
       *[other] Há { $count } enigmas pendentes.
    }
deck_reading = O treinador está analisando suas partidas…
deck_empty = Ainda não há enigmas. Jogue uma partida!
deck_all_solved = Você já aprendeu todos.
deck_how = Após cada partida, exceto no Zen e no Treino, o treinador escolhe seus erros mais graves e os traz aqui para você tentar de novo.
deck_rules =
    { $count ->
        [one] Cada enigma volta após pausas cada vez maiores, até você acertar { $count } vez.
       *[other] Cada enigma volta após pausas cada vez maiores, até você acertar { $count } vezes seguidas.
    }
deck_learning = Em estudo
deck_solved = Aprendidos

## Progress: charts of a player's past games

progress_title = Progresso
progress_about = Seus recordes e seu ritmo, semana a semana
progress_person = Jogador
progress_mode = Modo
progress_empty = Ainda não há partidas. Jogue uma e os números aparecem aqui.
progress_one_game = Jogue mais uma partida e os gráficos aparecem.
progress_reading = Conferindo suas partidas…
progress_adding = Adicionando partidas anteriores…
progress_games = Partidas
progress_rounds_won = Rodadas vencidas
progress_share = { $part } de { $whole }
progress_time_played = Tempo de jogo
progress_duration = { $hours } h { $minutes } min
progress_minutes = { $minutes } min
progress_score = Pontos
progress_finesse = Finesse
progress_best = Recorde
progress_lately = Recente
progress_weekly_median = Mediana semanal
progress_single_games = Cada partida
progress_list_weeks = Listar as últimas semanas
progress_week = Semana de { $date }
progress_chart = Gráfico de { $figure }, de { $from } a { $to }. A mediana semanal foi de { $first } para { $last }.
progress_export = Exportar como CSV
progress_explained =
    { $count ->
        [one] Nos gráficos, mais alto é melhor. “Recente” é a mediana de { $count } partida.
       *[other] Nos gráficos, mais alto é melhor. “Recente” é a mediana das últimas { $count } partidas.
    }
progress_goes_with_person = O progresso e os dados de aprendizado dela serão apagados.

## Choosing rules

preset_standard = Padrão
preset_surge = Onda
preset_gentle = Suave
preset_standard_about = O jogo de sempre: vai acelerando, e quatro linhas ou um T-spin batem mais forte.
preset_surge_about = Para competir: toda peça faz spin, os combos multiplicam e os back-to-backs carregam um grande ataque.
preset_gentle_about = Devagar e sempre: nunca acelera, dá tempo de deslizar a peça e o lixo vem arrumadinho.
own_custom = Sob medida
own_changes =
    { $count ->
        [one] { $preset } com { $count } mudança
       *[other] { $preset } com { $count } mudanças
    }
own_rules_named = Regras: { $name }
own_in_use = Em uso
own_yours = Suas regras
own_unranked = Só partidas com as regras Padrão valem para o ranking.
own_change = Mudar…
own_details = Detalhes
own_keep = Salvar…
own_rename = Renomear
own_open_file = Abrir arquivo de regras
own_keep_and_use = Salvar e usar
own_keep_and_play = Salve e jogue
own_play_by = Jogar com estas regras
own_keep_title = Nome das regras
own_unnamed = Minhas regras
own_keep_now = Salvar
own_replace = Substituir
own_name_taken = Você já tem regras com este nome. Estas vão ficar no lugar delas.
own_name_reserved = O jogo já usa esse nome. Escolha outro.
own_kept = Salvas em suas regras como { $name }.
own_too_many =
    { $count ->
        [one] Você pode salvar até { $count } conjunto de regras. Exclua um para abrir espaço.
       *[other] Você pode salvar até { $count } conjuntos de regras. Exclua um para abrir espaço.
    }
own_unreadable = Suas regras foram salvas por uma versão mais nova do jogo, então não dá para mudá-las aqui.
own_delete_question = Excluir { $name }?
own_delete_detail = As partidas jogadas com estas regras continuam com elas.
own_copied = Copiado. Um amigo pode colar no Cairnfall para jogar com estas regras.
own_instead = { $value } em vez de { $usual }
own_changed = Alterado. Nas regras { $preset }: { $value }
own_editor_title = Mudar as regras
own_reset = Restaurar { $preset }
own_reset_question = Desfazer todas as mudanças?
own_reset_no = Manter
own_host_changed = O anfitrião mudou as regras para { $name }.
own_needs_players_advice = Convide mais gente ou adicione CPUs em Partida.

## The values that rules are made of

dials_falling = Queda
dials_pieces = Peças
dials_attack = Ataque
dials_combos = Combos
dials_garbage = Lixo
dials_match = Partida
dial_gravity = Gravidade
dial_gravity_about = No nível 1. Aumenta a cada nível.
dial_gravity_growth = Gravidade extra por segundo
dial_gravity_grows_after = Gravidade aumenta após
dial_seconds_a_level = Versus: nível sobe após
dial_rows_a_level = Maratona: nível sobe após
dial_lock_delay = Atraso de fixação
dial_lock_delay_about = Quanto tempo a peça pode ficar apoiada antes de se fixar.
dial_lock_restarts = Movimentos que zeram o atraso
dial_kicks = Kicks
dial_kicks_about = Como a peça se desloca para caber ao girar.
dial_kicks_symmetric = I simétrico
dial_spins = Spins que contam
dial_spins_t = Só o T
dial_spins_all = Todos
dial_randomizer = Ordem das peças
dial_randomizer_bag = Saco de 7
dial_randomizer_double_bag = Saco de 14
dial_randomizer_classic = Repete pouco
dial_randomizer_random = Pura sorte
dial_table_about = Linhas enviadas, conforme quantas você limpa de uma vez.
dial_plain = Normal
dial_mini = Mini spin
dial_spin = T-spin
dial_clear = { $kind } ({ $rows }) envia
dial_back_to_back = Bônus de back-to-back
dial_all_clear = Bônus de all clear
dial_digging = Bônus por escavar
dial_digging_about = Ao limpar lixo com quatro linhas ou com um spin.
dial_all_clear_keeps_chain = All clear vale back-to-back
dial_charge_from = Onda com sequência de
dial_charge_from_about = Ao ser quebrada, uma sequência de back-to-backs desse tamanho é enviada como linhas.
dial_combos_multiply = Combos multiplicam o ataque
dial_combos_add_about = Linhas a mais, conforme o tamanho do combo.
dial_combos_least_about = Mínimo de linhas enviadas, conforme o tamanho do combo.
dial_combo = Combo { $number }
dial_garbage_cap = Limite de lixo
dial_garbage_cap_about = O máximo de lixo que sobe de uma vez.
dial_messiness_between = Buraco muda entre ataques
dial_messiness_within = Buraco muda no mesmo ataque
dial_attack_growth = Ataque extra por segundo
dial_attack_grows_after = Ataque aumenta após
dial_opening = Defesa inicial
dial_opening_about = Enquanto ela dura, os ataques cancelam o dobro de lixo.
dial_rows_a_second = { $number } linhas/s
dial_seconds = { $number } s
dial_none = Nenhum
dial_never = Nunca
dial_on = Sim
dial_off = Não

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = As regras do anfitrião têm um valor fora dos limites, então não dá para jogar com elas. Peça outras regras.
ending_newer_rules = As regras do anfitrião são de uma versão mais nova do Cairnfall. Atualize a sua e tente de novo.
unopened_unknown_rules = { unopened_subject }: tem regras de um Cairnfall mais novo; atualize o jogo para abrir.
unopened_rules_out_of_range = { unopened_subject }: o conteúdo foi alterado; as regras têm um valor fora dos limites.
rulebook_foreign = Isso não são regras: use um objeto JSON, um link de regras ou o nome de uma predefinição.
rulebook_not_text = As regras não são um texto UTF-8.
rulebook_too_long = É grande demais para um conjunto de regras: o limite é { $kibibytes } KiB.
rulebook_not_json = As regras não são um JSON válido: confira a linha { $line } ou o fim da anterior.
rulebook_cut = Este link de regras está incompleto; falta o final.
rulebook_damaged = Este link de regras foi alterado ou danificado.
rulebook_newer = Estas regras são de um Cairnfall mais novo; atualize o jogo para abri-las.
rulebook_unknown_key = Não existe uma regra chamada "{ $key }".
rulebook_repeated_key = "{ $key }" aparece duas vezes nas regras.
rulebook_must_be_whole = Nas regras, "{ $key }" deve ser um número inteiro de { $least } a { $most }.
rulebook_must_be_decimal = Nas regras, "{ $key }" deve ser um número de { $least } a { $most }, em passos de { $step }.
rulebook_must_be_list = Nas regras, "{ $key }" deve ser uma lista de até { $length } números inteiros de { $least } a { $most }.
rulebook_must_be_choice = Nas regras, "{ $key }" deve ser um destes valores: { $choices }.
rulebook_must_be_text = Nas regras, "{ $key }" deve ser um texto.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Resistência
mode_survival_about = Aguente enquanto o entulho sobe
mode_sprint_of = Sprint { $rows }
mode_dig_of = Escavação { $rows }
mode_endless_dig = Escavação sem fim
mode_sprint_of_about =
    { $count ->
        [one] { $count } linha contra o relógio
       *[other] { $count } linhas contra o relógio
    }
mode_dig_of_about =
    { $count ->
        [one] Limpe { $count } linha de entulho
       *[other] Limpe { $count } linhas de entulho
    }
mode_endless_dig_about = Cave o mais fundo que puder
modes_length_of = Duração: { $mode }
modes_marathon_level = Nível inicial da Maratona
modes_unranked_under = Partidas com as regras “{ $rules }” não valem para o ranking. O Sprint diário mantém as regras Padrão.
modes_game_unranked_under = Regras “{ $rules }”: fora do ranking
modes_progress_own_rules = Partidas que não usam as regras Padrão contam aqui, mas ficam fora dos gráficos.
well_dug = CAVADAS
well_next_row = SOBE EM
door_best_by_lasting = Recorde superado em { $seconds } s
door_short_by_lasting = A { $seconds } s do seu recorde
door_best_by_rubble =
    { $count ->
        [one] Recorde superado em { $count } linha
       *[other] Recorde superado em { $count } linhas
    }
door_short_by_rubble =
    { $count ->
        [one] A { $count } linha do seu recorde
       *[other] A { $count } linhas do seu recorde
    }
mode_marathon_every_about =
    { $count ->
        [one] Mais rápido a cada linha
       *[other] Mais rápido a cada { $count } linhas
    }
mode_marathon_level_about = Pontue sem mudar de nível

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Giro prévio (IRS)
hands_early_hold = Reserva prévia (IHS)
hands_early_countdown = Contagem
hands_early_held = Tecla apertada
hands_early_note = Com Contagem, o que você apertar durante a contagem vale para a primeira peça. Com Tecla apertada, também vale a tecla que estiver apertada quando qualquer peça surgir.
hands_cancel = Cancelar DAS ao mudar de direção
hands_cancel_note = Quando você solta uma direção, a outra espera o atraso de novo.
hands_try_countdown = Testar com contagem

## Settings: touch buttons

hands_buttons_note = Botões para cada polegar. Segure um para repetir, ou deslize de um para outro.
hands_left_turn_button = Botão Girar à esquerda
hands_half_turn_button = Botão Girar 180°
hands_arrange = Mover e ajustar botões
hands_arrange_hint = Arraste um botão para movê-lo. Toque nele para mudar o tamanho.
hands_all_buttons = Todos os botões
hands_size = Tamanho
hands_across = Da esquerda
hands_up = De baixo
hands_button_place = A { $across }% da esquerda, a { $up }% da base, tamanho { $size }%
hands_no_room = Não há espaço para isso.
hands_remove = Remover
hands_each_way = Posições e tamanhos são salvos separadamente para a tela em pé e deitada.
hands_reset = Restaurar
hands_reset_ask = Restaurar os botões?
hands_reset_detail = Eles voltam às posições e aos tamanhos originais nesta orientação da tela.
hands_reset_keep = Manter
hands_reset_done = Botões restaurados.
hands_fault_places = { $setting } deve conter linhas como "hold right 150 50 100", uma por botão: o nome, left ou right, duas distâncias de até { $far } e um tamanho de { $least } a { $most }, não { $value }.

## Skins and live figures

display_skin = Estilo
skin_stone = Pedra
skin_flat = Plano
skin_high_contrast = Alto contraste
display_background = Fundo
background_night = Céu noturno
background_plain = Liso
display_figures = Números ao lado do tabuleiro
figures_alone = Solo
figures_in_a_match = Com rivais
figures_note = Os pontos VS contam o ataque e o lixo eliminado. Finesse é a porcentagem de peças colocadas com o mínimo de toques.
gauge_versus_score = Pontos VS
gauge_keys_a_piece = Teclas por peça
gauge_combo = Combo
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = COMBO
well_back_to_back = B2B
report_whole_match = Partida inteira
callout_spin = { $piece }-SPIN
callout_surge = ONDA +{ $count }
breakdown_mini_spins = Mini spins

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Clubes
club_list_about = Seus outros clubes, ou um novo
club_records_about = Rankings com a família e os amigos
club_pitch = Um clube é um ranking da família ou dos amigos que se atualiza sozinho. Basta um link, sem criar conta.
club_start = Criar um clube
club_start_about = Dê um nome e mande o link
club_open_link = Abrir um link
club_open_link_about = O de um clube, ou seu link privado
club_member_count =
    { $count ->
        [one] { $count } membro
       *[other] { $count } membros
    }
club_name_label = Nome do clube
club_name_hint = A Família
club_join_title = Entrar em um clube
club_join = Entrar no clube
club_create = Criar o clube
club_consent = Seu nome e suas melhores partidas, passadas e futuras, vão para todos que têm o link do clube, por relays públicos que veem seu endereço IP, mas não conseguem ler esses dados.
club_needs_name = Dê um nome ao clube.
club_long_name = Esse nome é longo demais.
club_needs_own_name = Digite seu nome para os outros saberem de quem são os resultados.
club_who_question = Quem é { $name }?
club_who_detail = { $name } estava jogando neste aparelho. Alguém novo começa sem recordes; com um novo nome, eles são mantidos.
club_who_renamed = Meu novo nome
club_invite_about = Quem tiver este link pode entrar, ver todos os resultados e ir à sala do clube. Mande só para quem você quer no clube.
club_link_needs_the_game = Não há uma página para enviar, então cole isto no jogo, em Clubes, Abrir um link.

## A club's page

club_room = Sala do clube
club_room_about = Veja quem está aqui e jogue. A conexão é direta, o que revela seu endereço IP.
club_members = Membros
club_members_about = Desative um membro para ocultar os resultados dele neste aparelho.
club_member_you = Você
club_shut_out = Para deixar alguém de fora, crie um novo clube.
club_today = Hoje
club_week = Semana
club_all_time = Geral
club_row = Posição { $place }, { $name }, { $result }
club_sync_now = Sincronizar
club_syncing = Sincronizando…
club_synced = Sincronizado: { $when }
club_sending = Seus resultados estão sendo enviados aos poucos.
club_offline = Sem conexão, ou os relays do clube estão fora do ar. Estas tabelas podem estar desatualizadas.
club_offline_unsent = Sem conexão, ou os relays do clube estão fora do ar. Seus resultados serão enviados depois.
club_refused = Os relays do clube recusaram este aparelho. Ele vai tentar de novo, e os resultados também são repassados quando vocês se encontram em uma sala.
club_no_relays = Este clube não tem relays, então os resultados só são repassados quando os membros se encontram em uma sala.
club_leave = Sair do clube
club_leave_question = Sair de { $club }?
club_leave_detail = Seus resultados saem das tabelas de todos, mas ficam nos seus recordes. Para voltar, você vai precisar do link.
club_left = Você saiu de { $club }.
club_news_first = { $name } assumiu o 1º lugar em { $game }
club_news_race = { $result } · Desafiar o fantasma
club_news_watch = { $result } · Ver a partida

## The private link, which makes another device the same person

club_private = Link privado
club_private_about = Use seu perfil em outro aparelho ou recupere seus recordes
club_private_warning = Isto não é um convite. Quem tiver este link pode jogar e publicar como você em todos os seus clubes, e não dá para desfazer isso. Não mande para mais ninguém.
club_private_show = Mostrar o link
club_private_copied = Copiado. Guarde só para você.
club_private_use = Abra no seu outro aparelho. Guarde uma cópia em lugar seguro, caso este perca os recordes.
club_restore_about = Este link é só para { $name }. Continue apenas se for você: ele traz seus recordes e estes clubes para este aparelho.
club_restore = Jogar como { $name }

## A club's room

club_room_looking = Vendo quem está aqui.
club_room_alone = Ainda não há mais ninguém. Você comanda a sala, e os membros entram pela página do clube.
club_room_call = Enviar link do clube
club_room_invite_guest = Chamar convidado
club_room_guest_about = Isto deixa um convidado entrar na sala do clube, hoje e em outros dias. Ele não vê as tabelas nem vira membro.
club_room_host_left = O anfitrião saiu. Um de vocês assume.
club_room_leave_about = A sala continua aberta para os outros membros, e você pode voltar pela página do clube.
club_room_leave_ends_match = Isso encerra a partida para todos. Depois, outro membro assume a sala.

## Clubs, elsewhere

club_records_stay_here = Os recordes ficam neste aparelho, a menos que você os compartilhe ou entre em um clube, e importar não substitui nada. Quem tiver um arquivo exportado pode jogar como as pessoas daqui, então guarde-o só para você.
club_goes_with_person = A pessoa continua nos clubes dela, a menos que saia deles antes.
club_not_recognised = Isso não é um link de replay, um desafio, um conjunto de regras, um clube, um convite nem um fumen.

## Why a club or its link cannot be used

club_link_cut = Esse link está incompleto ou foi alterado; peça de novo.
club_link_foreign = Esse não é o link de um clube.
club_link_newer = Esse link é de uma versão mais nova do Cairnfall; atualize o jogo para usá-lo.
club_too_many =
    { $count ->
        [one] Você pode estar em até { $count } clube; saia de um primeiro.
       *[other] Você pode estar em até { $count } clubes; saia de um primeiro.
    }
club_full =
    { $count ->
        [one] Esse clube está cheio; o limite é de { $count } membro.
       *[other] Esse clube está cheio; o limite é de { $count } membros.
    }
club_not_a_member = Você não está nesse clube.
