### Russian. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Русский
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = { "\u00A0" }
number_grouped_from = 1000
number_decimal = { $whole },{ $fraction }
percent = { $number } %
date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] мар.
        [4] апр.
        [5] мая
        [6] июн.
        [7] июл.
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year } г.
just_now = только что
minutes_ago =
    { $count ->
        [one] { $count } минуту назад
        [few] { $count } минуты назад
       *[many] { $count } минут назад
    }
hours_ago =
    { $count ->
        [one] { $count } час назад
        [few] { $count } часа назад
       *[many] { $count } часов назад
    }
days_ago =
    { $count ->
        [one] { $count } день назад
        [few] { $count } дня назад
       *[many] { $count } дней назад
    }
place = { $place }-е
list_more = { $list }, { $next }
list_last = { $list } и { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows =
    { $count ->
        [one] { $count } линия
        [few] { $count } линии
       *[many] { $count } линий
    }

## Buttons on many screens

back = Назад
cancel = Отмена
close = Закрыть
continue_game = Продолжить
done = Готово
play = Играть
settings = Настройки
how_to_play = Как играть
name = Имя
copy_link = Копировать ссылку
paste = Вставить
rematch = Реванш
try_again = Ещё раз

## Results

your_best_is = Ваш рекорд: { $mark }
leaderboard_number = { $place }-е место в рейтинге

## Teams, which are named for their colours

team_amber = Янтарь
team_sky = Небо
team_moss = Мох
team_rose = Роза

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = По кругу
aim_payback = Месть
aim_leader = Лидер
aim_weakest = Слабый
aim_chosen = Вручную

## A player's handicap, as short phrases

odds_rows_count = Зачёт линий { $percent } %
odds_attack = Атака { $percent } %
odds_takes = Получает { $percent } %
odds_to_dig =
    { $count ->
        [one] { $count } линия мусора
        [few] { $count } линии мусора
       *[many] { $count } линий мусора
    }
odds_speed = Скорость { $level }
odds_hints = Подсказки

## The modes for one player: a name, and a line about it

mode_marathon = Марафон
mode_marathon_about = Каждые десять линий — быстрее
mode_sprint = Спринт
mode_sprint_about = Сорок линий на время
mode_ultra = Ультра
mode_ultra_about = Максимум очков за две минуты
mode_dig = Раскопки
mode_dig_about = Уберите десять линий мусора
mode_daily = Спринт дня
mode_daily_about = Сегодня у всех одни и те же фигуры
mode_zen = Дзен
mode_zen_about = Без гравитации и спешки, с отменой хода
mode_practice = Тренировка
mode_practice_about = Отмена хода и советы тренера
mode_endless_marathon = Бесконечный марафон

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Сложите камни. Отправьте ссылку. Сыграйте с другом.
title_play_a_friend = Игра с другом
title_back_to_room = В комнату
title_versus_cpu = Против бота
title_two_players = Вдвоём
title_party = Битва и гонка
title_ornaments = Ёлочка
title_records = Рекорды
title_quit = Выход

## Choosing a language

language = Язык
language_model_translated = На все языки, кроме английского, игру перевела языковая модель. Будем рады исправлениям.
language_not_fetched = Не удалось загрузить язык: { $language }. Проверьте связь и выберите его снова.
language_has_no_font = На этом компьютере нет шрифта для этого языка ({ $tag }). Установите подходящий, например Noto Sans CJK, и перезапустите игру.

## The clipboard

clipboard_empty = В буфере обмена нет текста.
clipboard_paste_refused = Браузер не дал доступа к буферу обмена. Вставьте текст прямо в поле.
clipboard_not_copied = Не скопировано
clipboard_refused = Буфер обмена недоступен. Выделите весь текст и скопируйте его сами.
clipboard_by_hand = Скопируйте вручную

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Загрузка
curtain_reload = Обновить
curtain_too_old = Этот браузер слишком стар для Cairnfall. Обновите его, а на iPhone или iPad установите iOS 15.4 или новее.
curtain_no_webassembly = Для Cairnfall нужен WebAssembly, а в этом браузере его нет или он отключён.
curtain_no_webgl = Для Cairnfall нужен WebGL, а в этом браузере его нет или он отключён. Включите в настройках аппаратное ускорение или смените браузер.
curtain_not_loaded = Не удалось загрузить Cairnfall. Проверьте связь и обновите страницу.
curtain_stalled = Загрузка Cairnfall остановилась. Проверьте связь, затем подождите или обновите страницу.
curtain_graphics_lost = Браузер отключил графику Cairnfall. Чтобы играть дальше, обновите страницу.
curtain_crashed = В Cairnfall произошёл сбой. Ваши настройки и рекорды целы.

## Choosing a game for one

modes_starting_level = Начальный уровень
modes_endless = Без конца
modes_unknown = Такого режима нет. Есть такие: { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = ЗАПАС
well_next = ДАЛЕЕ
well_score = СЧЁТ
well_time = ВРЕМЯ
well_time_left = ОСТАЛОСЬ
well_level = УРОВЕНЬ
well_rows = ЛИНИИ
well_pieces = ФИГУРЫ
well_pieces_per_second = ФИГУР/С
well_to_dig = МУСОР
well_best = РЕКОРД
well_split = РАЗНИЦА
well_lives = ЖИЗНИ

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = СИНГЛ
callout_double = ДАБЛ
callout_triple = ТРИПЛ
callout_quad = КВАД
callout_t_spin = Т-СПИН
callout_mini_t_spin = МИНИ-Т-СПИН
callout_back_to_back = BACK-TO-BACK
callout_all_clear = ALL CLEAR
callout_combo = КОМБО ×{ $count }
callout_level = УРОВЕНЬ { $level }
banner_go = СТАРТ
banner_ready = ВНИМАНИЕ
banner_hold_first = В ЗАПАС

## Pausing

pause_button = Пауза
pause_title = Пауза
pause_resume = Продолжить
pause_give_up = Сдаться
pause_leave = Выйти
pause_not_saved = Не удалось сохранить игру.
pause_saved = Сохранено. Можно выйти и доиграть позже.
pause_ask_restart = Начать заново?
pause_ask_give_up = Сдаться?
pause_ask_leave = Выйти без сохранения?
pause_leave_warning = Для сохранения нет места, поэтому последние ходы пропадут.
pause_end_warning = Игра закончится, и продолжить её будет нельзя.
pause_keep = Остаться
pause_restart = Заново

## A game for one

solo_undo = Отменить
solo_hint = Подсказка
solo_same_pieces = Те же фигуры
solo_copy_position = Копировать позицию
solo_position_copied = Позиция скопирована в формате fumen.
solo_left_unranked = Вы выходили из этой игры, поэтому время не идёт в рейтинг.
solo_leaving_unranks = Если выйти, время не пойдёт в рейтинг.
solo_other_day = Это фигуры за { $date }, а не сегодняшние.
solo_new_day = Настал новый день, и фигуры теперь другие.
solo_replay_full = Повтор заполнен. Игра продолжается в новом, а счёт идёт с нуля.
solo_ghost_of = Призрак: { $name }
solo_ghost = Призрак

## The result of a game for one

solo_time_up = Время вышло
solo_finished = Финиш
solo_game_over = Игра окончена
solo_daily_of = Спринт дня, { $date }
solo_race_won = Вы выиграли гонку
solo_race_lost = Призрак пока впереди
solo_new_best = Новый рекорд!
solo_play_again = Ещё раз
solo_menu = Меню

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Время
breakdown_rows = Линии
breakdown_pieces = Фигуры
breakdown_pieces_per_second = Фигур/с
breakdown_finesse_faults = Ошибки финесса
breakdown_best_combo = Лучшее комбо
breakdown_back_to_backs = Back-to-back
breakdown_all_clears = All Clear
breakdown_singles = Синглы
breakdown_doubles = Даблы
breakdown_triples = Триплы
breakdown_quads = Квады
breakdown_mini_t_spins = Мини-Т-спины
breakdown_t_spin_singles = Т-спин сингл
breakdown_t_spin_doubles = Т-спин дабл
breakdown_t_spin_triples = Т-спин трипл

## Ornaments, the match-3 game

ornaments_title = Ёлочка
ornaments_continue =
    { $points ->
        [one] Продолжить: { $points } очко
        [few] Продолжить: { $points } очка
       *[many] Продолжить: { $points } очков
    }
ornaments_board_small = Малое, { $side } × { $side }
ornaments_board_medium = Среднее, { $side } × { $side }
ornaments_board_large = Большое, { $side } × { $side }
ornaments_leaderboards = Рейтинги
ornaments_rule_swap = Меняйте местами соседние фишки, чтобы собрать три и больше в ряд. Ход впустую стоит жизни.
ornaments_rule_bomb = Бомба отсчитывает ваши ходы, а потом взрывает фишки вокруг, и вы теряете очки.
ornaments_rule_skull = Череп, задетый взрывом, отнимает жизнь.
ornaments_rule_heart = Сердце, задетое взрывом, даёт жизнь.
ornaments_how_keys = Стрелки — выбор. { $key } — взять фишку, затем стрелка — обмен.
ornaments_how_gamepad = Крестовина — выбор. Нижняя кнопка — взять фишку, затем крестовина — обмен.
ornaments_how_mouse = Перетащите фишку на соседнюю или щёлкните обе по очереди.
ornaments_how_touch = Перетащите фишку на соседнюю или коснитесь обеих по очереди.
ornaments_first_lines = Готовые ряды исчезнут с первым ходом.
ornaments_missed = Нет ряда: −1 жизнь
ornaments_life_lost = −1 жизнь
ornaments_life_gained = +1 жизнь
ornaments_level_rose = Уровень { $level }: очки ×{ $level }
ornaments_redealt = Ходов нет: перемешиваем
ornaments_out_of_lives = Жизни кончились
ornaments_moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }

## A replay of Ornaments, which goes one event at a time

review_event = Событие
review_move = Ход
review_start = Начало
review_place = { $number }/{ $total }
review_play = Пуск
review_share_link = Отправить ссылку
caption_first = Поле в начале игры.
caption_swapped = Соседние фишки меняются местами.
caption_missed = Ряд не сложился: минус жизнь.
caption_fuses = Счётчики бомб уменьшаются на один.
caption_heart = Взрыв задел сердце: плюс жизнь.
caption_skull = Взрыв задел череп: минус жизнь.
caption_redealt = Ходов нет, поэтому фишки раскладываются заново.
caption_ended = Жизней не осталось. Игра окончена.
caption_level = Уровень { $level }: больше очков, больше бомб и черепов.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } за каскад: +{ $points }.
caption_match_level = { $lines }, ×{ $level } за уровень: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } за каскад, ×{ $level } за уровень: +{ $points }.
caption_fell =
    { $count ->
        [one] Фишки падают, сверху появляется { $count } новая.
        [few] Фишки падают, сверху появляются { $count } новые.
       *[many] Фишки падают, сверху появляется { $count } новых.
    }
caption_blast =
    { $bombs ->
        [1] Бомба уничтожает
        [one] { $bombs } бомба уничтожает
        [few] { $bombs } бомбы уничтожают
       *[many] { $bombs } бомб уничтожают
    } { $tiles ->
        [one] { $tiles } фишку
        [few] { $tiles } фишки
       *[many] { $tiles } фишек
    }: −{ $points }.
caption_blast_level =
    { $bombs ->
        [1] Бомба уничтожает
        [one] { $bombs } бомба уничтожает
        [few] { $bombs } бомбы уничтожают
       *[many] { $bombs } бомб уничтожают
    } { $tiles ->
        [one] { $tiles } фишку
        [few] { $tiles } фишки
       *[many] { $tiles } фишек
    }, ×{ $level } за уровень: −{ $points }.
caption_baubles =
    { $count ->
        [one] { $count } шар ({ $points })
        [few] { $count } шара ({ $points })
       *[many] { $count } шаров ({ $points })
    }
caption_bells =
    { $count ->
        [one] { $count } колокольчик ({ $points })
        [few] { $count } колокольчика ({ $points })
       *[many] { $count } колокольчиков ({ $points })
    }
caption_trees =
    { $count ->
        [one] { $count } ёлка ({ $points })
        [few] { $count } ёлки ({ $points })
       *[many] { $count } ёлок ({ $points })
    }
caption_snowflakes =
    { $count ->
        [one] { $count } снежинка ({ $points })
        [few] { $count } снежинки ({ $points })
       *[many] { $count } снежинок ({ $points })
    }
caption_moons =
    { $count ->
        [one] { $count } луна ({ $points })
        [few] { $count } луны ({ $points })
       *[many] { $count } лун ({ $points })
    }
caption_gifts =
    { $count ->
        [one] { $count } подарок ({ $points })
        [few] { $count } подарка ({ $points })
       *[many] { $count } подарков ({ $points })
    }
caption_icicles =
    { $count ->
        [one] { $count } сосулька ({ $points })
        [few] { $count } сосульки ({ $points })
       *[many] { $count } сосулек ({ $points })
    }

## Settings: the pages, each with a line about it

settings_touch = Сенсор
settings_touch_about = Кнопки или жесты
settings_handling = Отклик
settings_handling_about = DAS, ARR и скорость мягкого сброса
settings_keyboard = Клавиатура
settings_keyboard_about = До трёх клавиш на действие
settings_gamepad = Геймпад
settings_gamepad_about = Кнопки всех геймпадов
settings_two_players = Вдвоём
settings_two_players_about = За одной клавиатурой
settings_sound = Звук
settings_sound_about = Громкость и мелодия
settings_display = Экран
settings_display_about = Цвета для дальтоников, тень, анимация
settings_online = Онлайн
settings_online_about = Ваше имя и свои серверы

## Settings: sound

sound_song = Мелодия
sound_music = Музыка
sound_effects = Эффекты
sound_mute = Без звука
sound_off = Выкл.

## Settings: display

display_text_size = Размер текста
display_colours = Цвета
display_shapes = Значки на клетках
display_colours_note = «Красн./зел.» и «Син./жёлт.» — для тех, кто путает эти цвета. Значки различимы и вовсе без цвета.
display_ghost = Тень фигуры
display_reduced_motion = Меньше анимации
display_full_screen = Во весь экран
display_start_full_screen = Начинать во весь экран

## Settings: online

servers_this_network_only = Приглашать только в этой сети
servers_ask_router = Запрашивать порт у роутера
servers_note = Остальное — для своих серверов. Пустое поле — значение по умолчанию.
servers_room = Сервер комнат
servers_room_example = wss://хост
servers_relays = Реле
servers_relays_example = wss://хост или none
servers_ice = STUN и TURN
servers_ice_example = stun:хост:порт или none
servers_site = Веб-версия для приглашений
servers_site_example = https://хост/путь

## Settings: touch

touch_scheme = Управление
touch_buttons_note = Шесть кнопок, по три под каждый большой палец. Удерживайте кнопку для повтора или скользите с одной на другую.
touch_gestures_note = Ведите пальцем для сдвига или мягкого сброса. Касание слева или справа — поворот. Взмах вниз — сброс, вверх — в запас.
touch_left_handed = Кнопки для левши
touch_vibration = Вибрация

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Отклик: { $name }
handling_delay = Задержка (DAS)
handling_no_delay = Нет
handling_repeat = Автоповтор (ARR)
handling_instant = Мгновенно
handling_soft_drop = Мягкий сброс (SDF)
handling_infinite = Мгновенно
handling_cut = Отсечка (DCD)
handling_guard = Защита от сброса
handling_off = Выкл.
handling_time = { $milliseconds } мс · { $frames } к
handling_note = «к» — кадры, их 60 в секунду. Отсечка придерживает автосдвиг после поворота или появления фигуры. Защита не даёт сделать жёсткий сброс сразу после того, как фигура закрепилась сама.

## Settings: a well in which to try the controls

trial_try = Опробовать
trial_waiting = Нажмите «Опробовать» и играйте
trial_touch = Здесь очки не считаются
trial_gamepad = Играйте геймпадом. Start — выход.
trial_keys = Играйте клавишами. { $key } — выход.

## Read aloud by a screen reader during a game

spoken_go = Старт!
spoken_level = Уровень { $level }
spoken_result = Результат: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Влево
purpose_right = Вправо
purpose_soft_drop = Мягкий сброс
purpose_hard_drop = Жёсткий сброс
purpose_clockwise = Поворот вправо
purpose_anticlockwise = Поворот влево
purpose_half_turn = Поворот на 180°
purpose_hold = Запас
purpose_aim = Прицел
purpose_pause = Пауза
purpose_restart = Заново
purpose_mute = Без звука
purpose_full_screen = Во весь экран
purpose_undo = Отменить
purpose_hint = Подсказка

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Влево
key_right = Вправо
key_up = Вверх
key_down = Вниз
key_space = Пробел
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = Левый Shift
key_right_shift = Правый Shift
key_left_control = Левый Ctrl
key_right_control = Правый Ctrl
key_left_alt = Левый Alt
key_right_alt = Правый Alt
key_left_super = Левый Super
key_right_super = Правый Super
key_insert = Insert
key_delete = Delete
key_home = Home
key_end = End
key_page_up = Page Up
key_page_down = Page Down
key_pause = Pause
key_menu = Меню
key_caps_lock = Caps Lock
key_scroll_lock = Scroll Lock
key_num_lock = Num Lock
key_print_screen = Print Screen
key_comma = Запятая
key_period = Точка
key_slash = Слеш
key_semicolon = Точка с зап.
key_quote = Апостроф
key_minus = Минус
key_equal = Равно
key_backslash = Обр. слеш
key_backquote = Тильда
key_world = Доп. { $number }
key_pad_digit = Num { $digit }
key_pad_enter = Num Enter
key_pad_point = Num точка
key_pad_divide = Num /
key_pad_multiply = Num *
key_pad_subtract = Num −
key_pad_add = Num +
key_pad_equal = Num =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = Стик вверх
pad_stick_down = Стик вниз
pad_stick_left = Стик влево
pad_stick_right = Стик вправо

## The card of controls, before a first game and in How to play

controls_title = Управление
controls_fill_a_row = Заполните линию, и она исчезнет.
controls_can_change = Управление можно изменить в настройках.
controls_start = Начать
controls_move = Сдвиг
controls_turn = Поворот
controls_drag_sideways = Вести вбок
controls_tap_either_side = Касание слева/справа
controls_drag_down = Вести вниз
controls_flick_down = Взмах вниз
controls_flick_up = Взмах вверх
controls_left_player = Слева
controls_right_player = Справа
controls_follow_layout = В этой системе клавиши зависят от раскладки: для буквенных включите латинскую.
controls_named_as_us = Пока вы не нажмёте клавишу, она называется как на американской клавиатуре.

## Choosing keys and buttons

bindings_left_player = Игрок слева
bindings_right_player = Игрок справа
bindings_no_gamepad = Геймпад не найден. Подключите его и нажмите кнопку.
bindings_reset = По умолчанию
bindings_slot = { $purpose } { $number }
bindings_press_button = Нажмите кнопку или подождите
bindings_press_key_or_wait = Нажмите клавишу или подождите
bindings_press_key_or_escape = Нажмите клавишу или Esc
bindings_replaces = Она заменит «{ $key }». Нажмите «{ $key }», чтобы снять назначение.
bindings_remove = Убрать
bindings_unusable = Эту клавишу назначить нельзя.
bindings_taken =
    { $player ->
        [left] «{ $key }» больше не отвечает за действие «{ $purpose }» у игрока слева.
        [right] «{ $key }» больше не отвечает за действие «{ $purpose }» у игрока справа.
       *[other] «{ $key }» больше не отвечает за действие «{ $purpose }».
    }
bindings_last_taken =
    { $player ->
        [left] «{ $key }» больше не отвечает за действие «{ $purpose }» у игрока слева, и теперь на него ничего не назначено.
        [right] «{ $key }» больше не отвечает за действие «{ $purpose }» у игрока справа, и теперь на него ничего не назначено.
       *[other] «{ $key }» больше не отвечает за действие «{ $purpose }», и теперь на него ничего не назначено.
    }
bindings_default_taken =
    { $player ->
        [left] Стандартная клавиша снята с действия «{ $purpose }» у игрока слева.
        [right] Стандартная клавиша снята с действия «{ $purpose }» у игрока справа.
       *[other] Стандартная клавиша снята с действия «{ $purpose }».
    }
bindings_last_default_taken =
    { $player ->
        [left] Стандартная клавиша снята с действия «{ $purpose }» у игрока слева, и теперь на него ничего не назначено.
        [right] Стандартная клавиша снята с действия «{ $purpose }» у игрока справа, и теперь на него ничего не назначено.
       *[other] Стандартная клавиша снята с действия «{ $purpose }», и теперь на него ничего не назначено.
    }

## How to play

help_basics = Укладывайте падающие камни поплотнее. Полная линия исчезает, а если стопка дорастёт до верха, игра окончена. Тень показывает, куда ляжет фигура при жёстком сбросе, а «Запас» откладывает одну фигуру на потом.
help_big_clears = Сильные ходы
help_quad = Оставьте один столбец пустым, и палка уберёт сразу четыре линии.
help_spin = Поверните фигуру Т так, чтобы она вошла в нишу, куда не могла упасть, — это Т-спин.
help_points = Очки
help_attack = Атака
help_one_row = Одна линия
help_two_rows = Две линии
help_three_rows = Три линии
help_four_rows = Четыре: квад
help_spin_single = Т-спин сингл
help_spin_double = Т-спин дабл
help_spin_triple = Т-спин трипл
help_scoring = Очки умножаются на уровень. Квады и Т-спины подряд, без обычных линий между ними, — это back-to-back: очков в полтора раза больше. Убирайте линии каждой фигурой — получится комбо, а очистите весь стакан — All Clear.
help_versus = Один на один
help_garbage = Фигуры у обоих игроков одинаковые. Ваша атака посылает сопернику линии мусора, и они ждут на шкале у его стакана. Убирайте линии, чтобы отбить мусор, который ждёт вас. Побеждает тот, кто продержится дольше.
help_garbage_amber = Жёлтый: мусор ещё в пути.
help_garbage_red = Красный: поднимется, как только вы поставите фигуру, не убрав линию.
help_battle_and_race = Битва и гонка
help_aiming = В битве прицел отмечает поле, куда уйдёт ваша следующая атака, а оранжевые стрелки — тех, кто целится в вас. Чтобы прицелиться, нажмите на поле. Полоска под стаканом или клавиша «Прицел» переключает режимы: «По кругу», «Месть», «Лидер» и «Слабый». В гонке мусора нет: побеждает тот, кто первым уберёт нужное число линий.

## The name field

name_field_label = Ваше имя
name_field_hint = Его увидят другие

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Обычные
palette_red_green = Красн./зел.
palette_blue_yellow = Син./жёлт.
touch_scheme_buttons = Кнопки
touch_scheme_gestures = Жесты
song_korobeiniki = Коробейники
song_ascent = Восхождение
song_snowfall = Снегопад
handling_preset_standard = Обычный
handling_preset_quick = Быстрый
handling_preset_instant = Мгновенный

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, строка { $line }: { $fault }
settings_fault_in_browser = Сохранённые настройки: { $fault }
settings_fault_in_browser_at_line = Сохранённые настройки, строка { $line }: { $fault }
settings_fault_stops_saving = Пока это не исправлено, настройки не сохраняются.
settings_fault_is_ignored = Эта запись пропущена.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = в { $setting } должно быть true или false, а не { $value }.
settings_fault_number = в { $setting } должно быть число от { $least } до { $most }, а не { $value }.
settings_fault_soft_drop = в { $setting } должно быть число от { $least } до { $most } или "infinite", а не { $value }.
settings_fault_text =
    { $most ->
        [one] в { $setting } должна быть одна строка не длиннее { $most } символа, а не { $value }.
        [few] в { $setting } должна быть одна строка не длиннее { $most } символов, а не { $value }.
       *[many] в { $setting } должна быть одна строка не длиннее { $most } символов, а не { $value }.
    }
settings_fault_choice = в { $setting } должно быть одно из значений { $choices }, а не { $value }.
settings_fault_buttons = в { $setting } должны быть названия кнопок, например "LB", а не { $value }.
settings_fault_keys = в { $setting } должны быть названия клавиш, например "Left Shift", а не { $value }.
settings_fault_list = в { $setting } должен быть список длиной не больше { $most }, а не { $value }.
settings_fault_handlings =
    { $most ->
        [one] в { $setting } должно быть не больше { $most } строки вида "guest-2 167 33 0 20 100", а не { $value }.
        [few] в { $setting } должно быть не больше { $most } строк вида "guest-2 167 33 0 20 100", а не { $value }.
       *[many] в { $setting } должно быть не больше { $most } строк вида "guest-2 167 33 0 20 100", а не { $value }.
    }
settings_fault_unquotable = таблица или дата
settings_fault_twice = параметр { $setting } задан дважды.
settings_fault_version = в { $setting } указано { $value }, а этот выпуск Cairnfall читает версию { $version }.
settings_fault_section = на месте { $setting } должен быть раздел.
settings_fault_unknown = параметра { $setting } не существует.
settings_fault_clash = { $key } есть и в { $setting }, и в { $other }; оставьте в одном месте.
settings_fault_too_large = размер больше { $size } КиБ.
settings_fault_impostor = { $letter } (U+{ $code }) — не обычная кавычка, пробел или знак.
settings_fault_not_toml = это некорректный TOML: { $detail }.
settings_fault_not_json = это не JSON.
settings_fault_not_json_object = это не объект JSON.

## Files

file_not_read = Не удалось прочитать { $file }: { $reason }.
file_not_saved = Не удалось сохранить { $file }: { $reason }.
file_not_deleted = Не удалось удалить { $file }: { $reason }.
file_reason_disk_full = на диске нет места
file_reason_no_permission = нет доступа
file_reason_not_found = нет такого файла или папки
file_reason_read_only = диск доступен только для чтения
file_reason_is_folder = это папка
file_reason_too_large = файл больше { $size } МиБ
file_not_utf8 = { $file } — не текст в UTF-8. Сохраните его в кодировке UTF-8.
file_no_home = Нет домашней папки для сохранений. Укажите её в CAIRNFALL_HOME.
file_dialog_open = Открыть
file_dialog_save = Сохранить
file_dialog_missing = В этой системе нет окна выбора файлов. Установите zenity или kdialog.
file_dialog_not_saved = Не сохранено: действие отменено или в имени есть один из знаков \ : * ? " < > |
file_saved_as = Сохранено как { $file }

## Files and storage in a browser

browser_file_not_read = Не удалось прочитать { $file }.
browser_asked_to_save = Браузеру передан на сохранение файл { $file }
browser_storage_full = Не удалось сохранить: хранилище браузера заполнено.
browser_storage_forbidden = Браузер не разрешает Cairnfall ничего хранить, поэтому настройки и рекорды не сохранятся.

## Play a friend

online_title = Игра с другом
online_invite = Пригласить
online_invite_about = Одна ссылка для друга или компании, где бы они ни были
online_invite_about_nearby = Ссылка только для этой сети, как указано в настройках
online_have_invite = Есть код или ссылка?
online_join = Войти
online_join_about = Сыграйте с другом по его коду или ссылке
online_watch = Смотреть
online_watch_about = Посмотрите, как играют друзья
online_check = Проверить связь

## Joining by a code or link

join_title = Войти к другу
join_title_watching = Смотреть матч
join_field = Код или ссылка
join_field_hint = С экрана хоста

## Inviting

invite_scan = Сканируйте для входа
invite_use_code = Код для входа
invite_copy_code = Копировать код
invite_share = Поделиться
invite_copied = Скопировано. Отправьте друзьям.
invite_needs_the_game = Веб-страницы для ссылки нет, поэтому другу тоже нужна игра: пусть нажмёт «Войти» и введёт этот код.
invite_title = Пригласите друзей
room_is_locked = Комната заперта
invite_waiting_for_many = Ждём друзей
invite_waiting_for_one = Ждём друга
invite_more_options = Ещё
room_play_meanwhile = Пока поиграть
invite_other_version_came = Кто-то заходил с другой версией Cairnfall, а версии должны совпадать.

## Connecting

connecting_title = Подключение
connecting_opening = Открываем комнату.
connecting_looking = Ищем хоста.
connecting_found = Хост найден. Ждём, когда он вернётся в игру.
connecting_waiting_title = Ждём хоста
connecting_waiting = Вы войдёте, как только появится хост.
room_stop_waiting = Не ждать

## When a room or a match has ended

ended_cannot_host = Комната не создана
ended_cannot_join = Не удалось войти
ended_removed = Вас исключили
ended_you_win = Вы победили
ended_room_closed = Комната закрыта
ended_player_gone = Игрок ушёл
ended_disconnected = Связь прервана
ended_keep_open = Не закрывать комнату
room_stay = Остаться
ended_new_room_about = Кто-то из вас может открыть новую комнату. Все, кто в неё войдёт, получат свои очки обратно.
ended_new_room = Новая комната

## A room's menu

room_menu_title = Комната
room_menu_no_pause = Раунд идёт без паузы.
room_menu_back_to_round = Вернуться в раунд
room_people = Участники
room_scores = Счёт
room_controls = Управление
room_play_alone = Играть соло
room_end_match = Завершить матч
room_stop_waiting_for_host = Не ждать хоста
room_leave = Выйти
room_lock = Запереть: не пускать новых
room_invite_more = Позвать ещё
room_invite_more_about = Мест хватит на 16 игроков и 16 зрителей. Войти можно когда угодно, даже посреди раунда.
room_controls_about = Заполните линию, и она исчезнет. Уберите сразу две или больше, чтобы послать мусор.

## Questions in a room

ask_name = Кто играет?
ask_name_about = Имя увидят все в комнате. Его можно изменить в настройках.
ask_name_skip = Пропустить
ask_end_match = Завершить матч?
ask_end_match_about = Все вернутся в лобби. Начатый раунд не засчитается.
ask_end_match_no = Играть дальше
ask_end_match_yes = Завершить
ask_leave = Выйти?
ask_leave_party_host = Комната закроется для всех, а её код и ссылка перестанут работать.
ask_leave_party_guest = Остальные продолжат игру. Если вернётесь по ссылке, ваши очки сохранятся.
ask_leave_forfeits = В онлайн-игре нет паузы. За выход вам засчитают поражение.
ask_leave_no_forfeit = В онлайн-игре нет паузы. Поражение в этом матче вам не засчитают.
ask_leave_host = Комната закроется, а её код и ссылка перестанут работать.
ask_leave_guest = Чтобы вернуться, понадобится код или ссылка.
ask_stop_waiting = Больше не ждать?
ask_stop_waiting_no = Ждать
ask_stop_waiting_host = Место займёт следующий вошедший, а начатый матч закончится без победителя.
ask_stop_waiting_free_seat = Освободить место
ask_stop_waiting_guest = Начатый раунд не засчитается. Потом можно открыть новую комнату с тем же счётом.

## News of a room

news_arrival = { $name } с нами.
news_arrival_title = { $name } с нами
news_departure = { $name } покидает комнату.
news_emote = { $name } говорит: { $words }
news_round_starting = Ваш раунд начинается
news_place_lost = В комнате вас уже не ждали, поэтому вы вошли заново.
news_no_winner = Матч завершён без победителя.
news_place_not_kept = Если игра закроется, вы можете потерять место в комнате.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Хорошая связь
link_fair = Средняя связь
link_poor = Плохая связь
link_ping = { $milliseconds } мс
link_loss = потери { $percent } %
link_silent = Нет ответа
link_measuring = Оцениваем связь
link_grade_good = Хорошая
link_grade_fair = Средняя
link_grade_poor = Плохая

## Connection check

check_title = Проверка связи
check_again = Повторить
check_checking = Проверяем…
check_checking_about = Проверяем реле и ваш роутер, как в настоящей игре. Это займёт до 15 секунд.
outlook_no_online_play = Играть онлайн здесь не получится.
outlook_anyone_over_udp = Можно играть по интернету со всеми, чья сеть пропускает UDP.
outlook_anyone = Можно играть по интернету с кем угодно.
outlook_most_people = Можно играть по интернету почти со всеми.
outlook_needs_turn = Для игры по интернету чаще всего понадобится сервер TURN.
outlook_this_network_only = Играть можно только в этой сети.
check_network = Эта сеть
check_no_webrtc = WebRTC отсутствует, отключён или не нашёл сети.
check_webrtc_works = WebRTC работает.
check_server = Сервер
check_server_silent = Не отвечает; проверьте адрес.
check_server_answers = Отвечает.
check_relays = Реле
check_relays_off = Отключены.
check_relays_silent = Ни одно не работает; укажите другие или проверьте связь.
check_relays_work = Работает: { $answered } из { $tried }; достаточно одного.
check_router = Роутер
check_router_opens_port = Открывает порт для игры, так что к вам подключатся и друзья с мобильным интернетом.
check_symmetric_nat = Меняет порт для каждого соединения (симметричный NAT), поэтому прямая связь чаще всего невозможна.
check_stun_answers = STUN определил ваш внешний адрес.
check_no_stun = Сервер STUN не задан, поэтому ваш внешний адрес неизвестен.
check_stun_silent = Ни один сервер STUN не ответил; возможно, сеть блокирует UDP.
check_turn = Сервер TURN
check_turn_works = Игра пойдёт через него, если не будет прямой связи.
check_udp_turn_fails = Не отвечает или не принимает логин. Если UDP заблокирован, укажите адрес с turns: в начале.
check_turn_fails = Не отвечает, не принимает логин или использует недоверенный сертификат.
check_no_turn = Не задан. Он нужен, когда прямая связь невозможна.
check_publisher = Владелец сайта

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Такой комнаты сейчас нет; проверьте код и убедитесь, что у хоста открыта игра.
failure_nobody_nearby = В этой сети такой комнаты нет; проверьте код или войдите по ссылке хоста.
failure_room_full = В комнате нет мест; попробуйте, когда кто-нибудь выйдет.
failure_code_in_use = Комната с таким кодом уже есть; выберите другой.
failure_code_too_short = Комнате в интернете нужен длинный код, который не угадать; пусть его создаст игра.
failure_other_version = У хоста другая версия Cairnfall, а версии должны совпадать.
failure_server_unreachable = Сервер { $address } недоступен; проверьте, что он запущен и вы с ним в одной сети.
failure_server_busy = Сервер перегружен; попробуйте через минуту.
failure_no_server_here = На этом сайте не отвечает сервер, а без него короткий код не работает; пригласите по длинному коду.
failure_cannot_serve = Не удалось запустить сервер на этом компьютере: { $detail }.
failure_no_relays = Для игры по интернету не задано реле; укажите его в настройках, в разделе «Онлайн».
failure_relays_unreachable = Все реле недоступны; проверьте подключение к интернету или укажите другие.
failure_relays_refused = Реле отклонили эту игру; проверьте часы на устройстве или укажите другие реле.
failure_no_path = Вы нашли друг друга, но ваши сети не соединяются; подключитесь оба к домашнему Wi-Fi, лучше к одному, или укажите сервер TURN.
failure_strict_router_here = Вы нашли друг друга, но ваши сети не соединяются; строгий NAT у вас, поэтому переключитесь с мобильного интернета на домашний Wi-Fi.
failure_strict_router_there = Вы нашли друг друга, но ваши сети не соединяются; строгий NAT у друга, пусть он переключится с мобильного интернета на домашний Wi-Fi.
failure_blocked_here = Вы нашли друг друга, но ваши сети не соединяются; ваша блокирует игры, как бывает в офисах и школах, поэтому подключитесь к домашнему Wi-Fi.
failure_blocked_there = Вы нашли друг друга, но ваши сети не соединяются; сеть друга блокирует игры, как бывает в офисах и школах, пусть он подключится к домашнему Wi-Fi.
failure_kept_apart = Вы в одной сети, но устройства не видят друг друга; отключитесь от гостевого Wi-Fi и VPN и разрешите игре доступ в брандмауэре.
failure_no_path_by_turn = Вы нашли друг друга, но соединиться не удалось даже через TURN; проверьте адрес и логин сервера TURN или смените сеть.
failure_no_webrtc = WebRTC не запустился; проверьте, что устройство в сети, а в браузере WebRTC есть и не отключён.
failure_local_network_barred = У этой страницы нет доступа к { $address } в вашей сети; разрешите поиск локальных устройств в настройках сайта в браузере или откройте игру с того сервера.
failure_only_this_machine = Эта ссылка работает только на этом компьютере; для друга создайте комнату с сетевого адреса компьютера, а не с { $address }.
failure_cannot_resume = Эту комнату уже не открыть; создайте новую.

## A code or link that cannot be used

bad_invite_mistyped = В коде ошибка или пропущен символ; сверьте его с экраном хоста.
bad_invite_incomplete = Ссылка обрезана, или это не приглашение; попросите хоста прислать её снова.
bad_invite_newer = Это приглашение из более новой версии Cairnfall; обновите игру.
bad_invite_too_long = Приглашение не бывает таким длинным.
bad_code_empty = Код комнаты не указан.
bad_code_too_long = В коде комнаты не больше 32 символов.
bad_code_character = В коде комнаты бывают только латинские буквы от A до Z и цифры, но не «{ $character }».
room_none_to_resume = Восстанавливать нечего: хост сам закрыл комнату или его игра ещё запущена.
room_is_over = Эта комната уже закрыта или открыта в другой вкладке.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = В адресе может быть не больше 300 символов.
bad_address_malformed = «{ $text }» — не адрес вида wss://example.org или ws://192.168.1.5:3536.
bad_options_too_many_relays = Можно указать не больше 8 реле.
bad_options_none_and_relays = "none" нельзя указывать вместе с реле.
bad_ice_malformed = Сервер STUN или TURN записывается как stun:ХОСТ:ПОРТ или turn:ЛОГИН:ПАРОЛЬ@ХОСТ:ПОРТ.
bad_ice_no_login = Серверу TURN нужны логин и пароль: turn:ЛОГИН:ПАРОЛЬ@ХОСТ:ПОРТ.
bad_ice_two_logins = У всех серверов TURN должны быть одинаковые логин и пароль.
bad_ice_none_and_some = "none" нельзя указывать вместе с сервером STUN или TURN.
bad_ice_too_much = Можно указать не больше 8 серверов STUN и TURN, до 500 символов каждый.
bad_ice_nothing_private = "private" скрывает логин TURN от гостей, поэтому рядом нужно указать сервер TURN.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = Файл config.json пропущен. { $why }
config_logins_unusable = Адрес для логинов TURN из config.json вернул непригодный ответ. { $why }
config_logins_refused = Адрес для логинов TURN из config.json вернул ошибку { $status }.
config_logins_silent = Адрес для логинов TURN из config.json не ответил.
config_unreadable = Его не удалось прочитать: { $detail }.
config_too_large = Он больше 16 КиБ.
config_not_text = Это не текст в UTF-8.
config_not_json = Это не JSON: { $detail }.
config_not_an_object = Нужен объект, например { "{" }"site": "https://example.org"{ "}" }.
config_other_version = Версия его формата — не 1.
config_unknown_key = В нём есть "{ $key }", а допустимы только ключи site, server, relays и ice (для STUN и TURN).
config_value = В "{ $key }": { $why }
config_no_turn = В нём нет сервера TURN с логином.
config_aside = Это не JSON: в строке { $line } комментарий или граница блока кода.
config_not_one_address = Укажите один адрес в кавычках.
config_not_addresses = Укажите список адресов в кавычках.
config_bad_logins_address = Укажите адрес для логинов как https://ХОСТ/ПУТЬ, не длиннее 1 000 символов.
config_two_logins_addresses = Укажите только один адрес для логинов.
config_not_a_server = Укажите каждый сервер в кавычках или как объект с "urls".
config_bad_urls = Укажите "urls" как stun:ХОСТ:ПОРТ или как turn:ХОСТ:ПОРТ вместе с "username" и "credential".

## Why a match or a room has ended

ending_left = Вы вышли.
ending_opponent_forfeited = Соперник вышел, победа за вами.
ending_opponent_left = Соперник вышел.
ending_connection_lost_mid_round = Связь потеряна. Раунд не засчитан.
ending_connection_lost = Связь потеряна.
ending_desync = Игры рассинхронизировались. Раунд не засчитан.
ending_rejected = Другая игра не приняла данные от вашей и разорвала связь.
ending_host_is_newer = У хоста более новая версия Cairnfall. Обновите свою и попробуйте снова.
ending_host_is_older = У хоста старая версия Cairnfall, её нужно обновить.
ending_seat_taken = В этой комнате уже два игрока.
ending_too_many_spectators = В этой комнате больше нет мест для зрителей.
ending_no_answer = Хост не ответил. Возможно, его игра закрыта или свёрнута.
ending_host_left = Хост закрыл комнату.
ending_cut_off = Одна игра не приняла данные от другой и разорвала связь.
ending_replaced = Ваше место в комнате заняла другая вкладка или окно.
ending_kicked = Хост исключил вас из комнаты.
ending_locked = Хост запер эту комнату. Попросите отпереть её и попробуйте снова.
ending_room_full = В этой комнате уже шестнадцать игроков.
ending_bad_peer =
    { $fault ->
        [unreadable] Другая игра отключена: она прислала нечитаемые данные.
        [too_large] Другая игра отключена: она прислала слишком большое сообщение.
        [flood] Другая игра отключена: она прислала слишком много данных.
        [not_listening] Другая игра отключена: она перестала принимать данные.
        [out_of_turn] Другая игра отключена: она прислала сообщение не в свой черёд.
        [wrong_reveal] Другая игра отключена: она подменила обещанный сид.
        [invalid_rules] Другая игра отключена: она запросила несуществующие правила.
        [impossible_action] Другая игра отключена: она прислала невозможный ход.
        [false_attack] Другая игра отключена: она неверно сообщила об атаке.
        [ran_ahead] Другая игра отключена: она ушла вперёд дальше, чем позволяют правила.
        [false_identity] Другая игра отключена: она выдала себя за другую.
        [false_past] Другая игра отключена: она сообщила о ходах, которых не было.
       *[unknown] Другая игра отключена: она нарушила правила.
    }
ending_put_out =
    { $fault ->
        [unreadable] Хост отключил вашу игру: она прислала нечитаемые данные.
        [too_large] Хост отключил вашу игру: она прислала слишком большое сообщение.
        [flood] Хост отключил вашу игру: она прислала слишком много данных.
        [not_listening] Хост отключил вашу игру: она перестала принимать данные.
        [out_of_turn] Хост отключил вашу игру: она прислала сообщение не в свой черёд.
        [wrong_reveal] Хост отключил вашу игру: она подменила обещанный сид.
        [invalid_rules] Хост отключил вашу игру: она запросила несуществующие правила.
        [impossible_action] Хост отключил вашу игру: она прислала невозможный ход.
        [false_attack] Хост отключил вашу игру: она неверно сообщила об атаке.
        [ran_ahead] Хост отключил вашу игру: она ушла вперёд дальше, чем позволяют правила.
        [false_identity] Хост отключил вашу игру: она выдала себя за другую.
        [false_past] Хост отключил вашу игру: она сообщила о ходах, которых не было.
       *[unknown] Хост отключил вашу игру: она нарушила правила.
    }
news_put_out =
    { $fault ->
        [unreadable] { $name } выбывает из комнаты: игра этого участника прислала нечитаемые данные.
        [too_large] { $name } выбывает из комнаты: игра этого участника прислала слишком большое сообщение.
        [flood] { $name } выбывает из комнаты: игра этого участника прислала слишком много данных.
        [not_listening] { $name } выбывает из комнаты: игра этого участника перестала принимать данные.
        [out_of_turn] { $name } выбывает из комнаты: игра этого участника прислала сообщение не в свой черёд.
        [wrong_reveal] { $name } выбывает из комнаты: игра этого участника подменила обещанный сид.
        [invalid_rules] { $name } выбывает из комнаты: игра этого участника запросила несуществующие правила.
        [impossible_action] { $name } выбывает из комнаты: игра этого участника прислала невозможный ход.
        [false_attack] { $name } выбывает из комнаты: игра этого участника неверно сообщила об атаке.
        [ran_ahead] { $name } выбывает из комнаты: игра этого участника ушла вперёд дальше, чем позволяют правила.
        [false_identity] { $name } выбывает из комнаты: игра этого участника выдала себя за другую.
        [false_past] { $name } выбывает из комнаты: игра этого участника сообщила о ходах, которых не было.
       *[unknown] { $name } выбывает из комнаты: игра этого участника нарушила правила.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Кремень
cpu_slate = Гранит
cpu_basalt = Базальт
cpu_quartz = Кварц
cpu_gneiss = Гнейс
cpu_chalk = Мел
cpu_shale = Сланец
cpu_jasper = Яшма
cpu_onyx = Оникс
cpu_pumice = Пемза
cpu_agate = Агат
cpu_mica = Слюда
cpu_marble = Мрамор
cpu_schist = Нефрит
cpu_tuff = Туф
cpu_opal = Опал

## Games for several players, and their terms

match_duel = Дуэль
match_winner_stays = Царь горы
match_round_robin = Круговой
match_knock_out = На вылет
terms_race_to =
    { $count ->
        [one] Гонка до { $count } линии
        [few] Гонка до { $count } линий
       *[many] Гонка до { $count } линий
    }
terms_first_to =
    { $count ->
        [one] до { $count } победы
        [few] до { $count } побед
       *[many] до { $count } побед
    }
terms_fill = боты ур. { $level }, всего мест: { $seats }
terms_evened_out = с автофорой
terms_teams =
    { $count ->
        [one] { $count } команда
        [few] { $count } команды
       *[many] { $count } команд
    }
terms_people_against_cpus = Люди против ботов
terms_goal = Цель
terms_even = Автофора
terms_even_about = После каждого раунда победителю становится чуть труднее, а остальным — чуть легче.
terms_cpus = Боты
terms_no_cpus = Нет
terms_teams_label = Команды
terms_no_teams = Нет
terms_cpu_level = Уровень
cpu_level_pebble = Галька
cpu_level_cobble = Булыжник
cpu_level_flagstone = Плита
cpu_level_boulder = Валун
cpu_level_tor = Сопка
cpu_level_crag = Утёс
cpu_level_ridge = Хребет
cpu_level_glacier = Ледник
cpu_level_summit = Вершина
cpu_level_avalanche = Лавина
terms_rules = Правила
terms_previews_label = Видно фигур
terms_half_turns = Поворот 180°
terms_first_to_label = Цель матча
count_wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[many] { $count } побед
    }
terms_handicap_of = Фора: { $name }
terms_attack = Атака
terms_starting_garbage = Мусор на старте

## A room's rules

match_turns = Турнир
match_duel_about = Один на один. Остальные могут смотреть.
match_winner_stays_about = Играют по двое. Победитель остаётся.
match_round_robin_about = Играют по двое, каждый с каждым.
match_knock_out_about = Играют по двое. Проигравший выбывает.
match_battle_about = Все сразу. Побеждает последний уцелевший.
match_race_about =
    { $rows ->
        [one] Все сразу. Кто быстрее уберёт { $rows } линию.
        [few] Все сразу. Кто быстрее уберёт { $rows } линии.
       *[many] Все сразу. Кто быстрее уберёт { $rows } линий.
    }
rules_garbage = Мусор
rules_garbage_delay = ждёт { $seconds } с
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Вы в команде «{ $team }».
rules_own_handicap = Ваша фора: { $handicap }.
rules_guest = Гость

## The lobby

lobby_take_turns = Турнир
lobby_ready = Готово
lobby_invite = Пригласить
lobby_controls = Управление
lobby_scores = Счёт
emotes_open = Сказать…
lobby_more = Ещё
lobby_swap_records = Обмен рекордами
lobby_swap_needs_name = Сначала укажите имя, чтобы друг знал, чьи это рекорды.
lobby_swap_failed = Не удалось предложить ваши рекорды.
lobby_duel_privacy = Связь прямая, поэтому другой игрок узнает ваш IP-адрес.
lobby_party_privacy = Каждый гость подключается к хосту напрямую, поэтому они узнают IP-адреса друг друга.
lobby_one_more = { $name } тоже хочет играть.
lobby_many_more =
    { $count ->
        [one] Ещё { $count } человек хочет играть.
        [few] Ещё { $count } человека хотят играть.
       *[many] Ещё { $count } человек хотят играть.
    }
lobby_make_party = Играть компанией
lobby_only_watch = Только смотреть
lobby_play_too = Тоже играть
lobby_most_watchers = Зрителей может быть не больше { $count }.
lobby_most_players = Игроков может быть не больше { $count }.
swap_done = Обмен завершён. Новых записей в рейтингах: { $count }.
swap_about = После обмена ваши лучшие игры появятся в рейтингах друг у друга.
swap_offered = Рекорды отправятся, только если { $opponent } тоже выберет «Обмен рекордами».
swap_asked = { $opponent } предлагает обменяться лучшими играми для рейтингов.
swap_under_way = Идёт обмен рекордами…
lobby_tally = В личных встречах у вас побед: { $won }, поражений: { $lost }.

## Who is ready

ready_take_seat = Занять место
ready_new_rules = Новые правила…
ready_take_back = Ещё не готово
match_start = Начать
ready_watching_away = Вы зритель. Ждём, когда вернётся { $name }.
ready_watching_nobody = Вы зритель, а хосту не с кем играть.
ready_watching_duel = Вы в комнате. Дуэль — для двоих, так что вы смотрите, пока { $host } не выберет игру компанией.
ready_watching = Вы зритель. Матч начнётся, когда оба игрока будут готовы.
ready_place_kept = Ждём, когда вернётся { $name }. Место сохранено.
ready_when_both = Начнём, когда вы оба будете готовы.
ready_waiting_for = Ждём: { $name }…
ready_other = { $name } уже наготове.
ready_starting = Начинаем…
ready_host_silent = Ждём хоста: { $host } не отвечает.
ready_host_away = Ждём, когда вернётся { $host }.
ready_starting_in = Все готовы. Старт через { $seconds }…
ready_only_cpus = Играют только боты.
ready_everyone = Все готовы.
ready_when_everyone = Начнём, когда все будут готовы.
ready_all_but_you = Готовы все, кроме вас.
ready_some = Готовы: { $count } из { $all }.
ready_needs_players =
    { $count ->
        [one] Для этой игры нужен { $count } игрок.
        [few] Для этой игры нужно { $count } игрока.
       *[many] Для этой игры нужно { $count } игроков.
    }
ready_no_cpus = Нет ботов, против которых играть.
ready_one_team = Все в одной команде.

## The people in a room

roster_points = Очки в общем зачёте
roster_playing =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
roster_playing_locked =
    { $count ->
        [one] { $count } игрок · заперто
        [few] { $count } игрока · заперто
       *[many] { $count } игроков · заперто
    }
roster_watching =
    { $count ->
        [one] { $count } зритель
        [few] { $count } зрителя
       *[many] { $count } зрителей
    }
state_away = Нет на месте
state_watching = Смотрит
state_next = На очереди
state_ready = Наготове
state_not_ready = Готовится
tile_you = Вы
tile_host = Хост
tile_attack = атака { $percent } %
tile_attack_and_garbage = атака { $percent } % · мусор на старте: { $rows }
count_points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
roster_title = Участники
person_state = Сейчас
person_link = Связь с хостом
person_points = Очки в общем зачёте
person_rounds_won = Выиграно раундов
person_matches_won = Выиграно матчей
person_handicap = Фора: { $handicap }
person_team = Команда
person_remove = Исключить
person_remove_question = { $name }: исключить?
person_remove_detail = Участник выбудет из раунда и больше не сможет войти в эту комнату.
person_keep = Оставить

## Things to say

emote_hello = Привет!
emote_good_luck = Удачи!
emote_nice = Класс!
emote_oops = Ой!
emote_good_game = Хорошая игра!
emote_one_more = Ещё разок?
emotes_title = Скажите что-нибудь
emotes_keys = Эти фразы всегда под рукой на клавишах 1–6.

## Along the top of a round

round_menu = Меню
match_leave = Выйти
round_play_alone = Играть соло
status_no_word = { $host } не отвечает
status_attacks_wait = Играйте: атаки подождут
status_all_counts = Играйте: всё в зачёт
status_way_out = Выйти можно через меню
status_waiting_for_host = Ждём хоста
status_says = — { $name }
status_watching = Вы зритель
status_party_next = Потом { $host } может позвать всех
status_next_round = Вы в следующем раунде
status_next = Дальше ваша очередь
status_ahead = Перед вами в очереди: { $count }
status_queue_next = Скоро вы встанете в очередь
status_next_tournament = Вы в следующем турнире

## A round that waits

round_waiting_for = Ждём: { $name }
round_waiting_for_players = Ждём игроков
round_catching_up = Догоняем…
round_dialing = Ответа пока нет. Подключаемся снова.
round_link_down = У игрока пропала связь или свёрнута игра.
round_forfeit_in = Игроку засчитают поражение через { $seconds } с.
round_goes_on = Раунд продолжится, когда игрок вернётся.
round_dropped_in = Раунд отменится через { $seconds } с.
round_terms = { $terms }. { $own }
round_sit_out = Пропустить

## On and around the boards of a match

board_to_go = ОСТАЛОСЬ
board_attack = АТАКА
board_time = ВРЕМЯ
board_standing = в игре: { $count }
board_hold_first = Сначала в запас
board_away = ЖДЁМ
board_out = ВЫЛЕТ
aim_tip_key = { $key } — сменить цель
aim_tip_click = Щёлкните по полю, чтобы прицелиться
aim_tip_hold = Выбор цели: удерживайте поле или полоску внизу
aim_tip_touch = Выбор цели: коснитесь поля или полоски внизу

## Who won

verdict_you = Вы победили
verdict_your_team = Ваши победили
verdict_player = Побеждает { $name }
verdict_team = Побеждает «{ $team }»
verdict_you_round = Вы выиграли раунд
verdict_your_team_round = Ваша команда выиграла раунд
verdict_player_round = { $name } выигрывает раунд
verdict_team_round = Команда «{ $team }» выиграла раунд
verdict_you_match = Вы выиграли матч
verdict_your_team_match = Ваша команда выиграла матч
verdict_player_match = { $name } выигрывает матч
verdict_team_match = Команда «{ $team }» выиграла матч
verdict_you_tournament = Вы выиграли турнир
verdict_your_team_tournament = Ваша команда выиграла турнир
verdict_player_tournament = { $name } выигрывает турнир
verdict_team_tournament = Команда «{ $team }» выиграла турнир
verdict_draw = Ничья
podium_team = Команда «{ $team }»
parting_left = { $name } покидает игру.
parting_lost = Игроки потеряли связь.
parting_match_goes_to = Матч выигрывает { $name }.
parting_no_winner = В матче нет победителя.

## After a round or a match

result_goes_on = Матч продолжается
result_not_counted = Этот раунд не засчитан.
result_stands = Счёт сохранён. Матч продолжится, когда игрок вернётся.
result_next_you = Дальше играете вы и { $name }.
result_next_pair = Дальше играют { $first } и { $second }.
result_waiting_for_players = Ждём, когда вернутся игроки.
result_next_round_soon =
    { $count ->
        [one] Играем до { $count } победы. Следующий раунд вот-вот начнётся.
        [few] Играем до { $count } побед. Следующий раунд вот-вот начнётся.
       *[many] Играем до { $count } побед. Следующий раунд вот-вот начнётся.
    }
result_continue = Дальше
result_rules_changed = Правила следующего матча изменились.
result_see_rules = Новые правила
result_party_again = Ещё раз
result_lobby = Лобби
scores_evening = Общий зачёт
scores_none_yet = Засчитанных раундов пока нет. В раунде вы получаете по очку за каждого, кого обошли.
report_figures_of = Статистика
report_round = Раунд { $number }
report_pieces_a_second = Фигур в секунду
report_attack_a_minute = Атака в минуту
report_rows_of_attack = Линий атаки
report_stack_height = ВЫСОТА СТОПКИ
column_rows = ЛИНИИ
column_attack = АТАКА
column_pieces_a_second = ФИГ/С
column_wins = ПОБЕДЫ
column_matches = МАТЧИ
column_rounds = РАУНДЫ
column_points = ОЧКИ
scores_has_left = Нет в комнате

## A tournament's chart

chart_now = СЕЙЧАС
chart_next = ДАЛЕЕ
chart_won = В
chart_lost = П
chart_bye = без игры

## Setting up a match on this device

setup_party = Битва и гонка
setup_two_players = Вдвоём
setup_versus_cpu = Против бота
setup_this_level = Судя по результатам, это ваш уровень.
setup_other_level = Судя по результатам, ваш уровень — { $level }.
setup_levels_about = Уровень 1 по силам ребёнку, 5 — опытному игроку, 10 — почти никому.
setup_game = Игра
setup_battle_about = Фигуры у всех одинаковые. Убирайте линии, чтобы атаковать. Побеждает последний уцелевший.
setup_race_about = Фигуры у всех одинаковые, мусора нет. Побеждает тот, кто первым достигнет цели.
setup_people = Сколько вас
setup_who = Кто играет
setup_team_of = Команда: { $name }
setup_keyboard_halves = Две половины клавиатуры
setup_battle_needs_three = Для битвы нужны трое. Добавьте бота.
setup_race_needs_two = Для гонки нужны двое. Добавьте бота.
setup_one_team = Все в одной команде. Разделитесь.
seat_name_and_handling = Имя и отклик
seat_gamepad = Геймпад { $pad }
seat_left_keys = Клавиши слева или геймпад { $pad }
seat_right_keys = Клавиши справа или геймпад { $pad }
seat_first_is_taken = { $name } уже на месте первого игрока. Сначала посадите туда кого-то другого.
seat_handling = Отклик
seat_handling_about = Своя скорость сдвига и сброса
seat_give_to = Кто займёт это место
seat_guest = Гость
seat_someone_new = Новый игрок
seat_add = Играть под этим именем
seat_names_about = У каждого имени на этом устройстве свои рекорды и настройки отклика.

## A match on this device

local_skip = Сразу к итогам
local_skipping = Проматываем…
local_next_round = Следующий раунд
local_watch = Смотреть
local_cannot_resume = Этот матч шёл не только на этом устройстве.

## What a screen reader says as a round goes on

round_news_countdown = Приготовьтесь.
round_news_running = Раунд идёт.
round_news_out = Для вас раунд закончен.
round_news_over = Раунд окончен.

## Players without a name of their own

nameless_player = Игрок
nameless_player_numbered = Игрок { $number }
nameless_guest = Гость { $number }
cpu_name = Бот { $level }

## Records: the menu

records_title = Рекорды
records_leaderboards = Рейтинги
records_leaderboards_about = Десятка лучших в каждом режиме
records_replays = Повторы
records_replays_about = Смотрите, обгоняйте, делитесь
records_head_to_head = Личные встречи
records_head_to_head_about = Ваш счёт с каждым из друзей
records_open = Открыть
records_open_about = Ссылка или файл друга, fumen для тренировки
people_title = Кто играет?
records_export_all = Экспорт всего
records_import = Импорт
records_may_forget = Браузер может стереть свои данные: Safari делает это, если не заходить неделю. На всякий случай добавьте игру на главный экран или выберите «Экспорт всего» в разделе «Рекорды».
records_show_more = Показать ещё

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Смотреть
replay_share = Поделиться
replay_top_ten = Топ-10

## Opening a link, a file or a fumen

open_prompt = Ссылка или fumen
open_paste = Вставить из буфера
open_hint = https://…#replay=… или v115@…
open_this = Открыть
open_choose_file = Выбрать файл
open_note = Результат друга попадёт в ваш рейтинг, когда игра проверит его ход за ходом. Fumen открывается как тренировка, с любой страницы.
open_leave_game_first = Сначала выйдите из игры, затем откройте это снова.

## A stored game in a few words

game_battle = Битва
game_race = Гонка
game_take_turns = Турнир
game_versus = Один на один
game_ornaments =
    { $size ->
        [small] Ёлочка, малое поле
        [medium] Ёлочка, среднее поле
       *[large] Ёлочка, большое поле
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Сегодняшний спринт
game_under_rule_set = { $game }, правила версии { $number }
game_two_players = { $first } — { $second }
game_many_players = { $first }, { $second } и ещё { $count }
game_place_of = { $place } из { $players }
game_player_won = Победа: { $name }
game_team_won = Победила команда «{ $team }»
game_player_won_by_forfeit = Техническая победа: { $name }
game_team_won_by_forfeit = Техническая победа: команда «{ $team }»
game_rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунда
       *[many] { $count } раундов
    }
game_moves =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
game_pieces =
    { $count ->
        [one] { $count } фигура
        [few] { $count } фигуры
       *[many] { $count } фигур
    }
game_points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }
game_pieces_per_second = { $rate } фиг./с
game_forfeit = Досрочно
game_no_winner = Без победителя
game_joined_late = Не с начала
game_unfinished = Не окончена
game_continued = С перерывом, вне рейтинга

## Leaderboards

leaderboard_your_best = Ваш рекорд
leaderboard_best_of_each = Только лучшее у каждого
leaderboard_place = Место { $place }
leaderboard_empty = Сыграйте до конца, и первое место ваше.

## Head to head

rivalries_empty = Сыграйте с другом онлайн или на этом устройстве, и здесь появится ваш счёт.
rivalries_against_cpu = Против бота
rivalries_between_others = Чужие матчи
rivalries_rounds = По раундам { $score }

## The list of replays

replays_all = Все игры
replays_records = Рекорды (навсегда)
replays_parties = Игры компанией
replays_note = Рекорды хранятся всегда. Остаются также 100 ваших последних игр и 20 игр компанией, и столько же попыток и игр друзей.
replays_unreadable =
    { $count ->
        [one] Не показан { $count } файл: он повреждён или создан в более новой версии Cairnfall.
        [few] Не показаны { $count } файла: они повреждены или созданы в более новой версии Cairnfall.
       *[many] Не показано { $count } файлов: они повреждены или созданы в более новой версии Cairnfall.
    }

## One recorded game

replay_title = Повтор: { $game }
replay_race = Обогнать
replay_share_link = Ссылка
replay_save_file = В файл
replay_delete = Удалить
replay_delete_question = Удалить эту игру?
replay_delete_detail = Повтор пропадёт навсегда, а с ним и место в рейтинге.
replay_keep = Оставить
replay_time = Время
replay_rows = Линии
replay_pieces_per_second = Фигур в секунду
replay_finesse_faults = Ошибки финесса
replay_moves = Ходы
replay_moves_simplified = упрощены для ссылки
replay_won_by = Победитель
replay_team = Команда «{ $team }»
replay_nobody = нет
replay_rounds = Раунды
replay_goal = Цель
replay_handicaps = Фора
replay_handicaps_even = автоматическая
replay_attack = Атака
standings_played = Сыграно раундов: { $played } из { $count }
standings_attack = АТАКА
standings_points = ОЧКИ
standings_wins = ПОБЕДЫ

## Sharing a game

share_ask_name = Чья это игра?
share_without_name = Поделиться без имени
share_too_long = Игра слишком длинная для ссылки, поэтому будет файл.
share_link_copied = Ссылка скопирована.
share_text_copied = Скопировано. Друг может вставить это в Cairnfall, чтобы посмотреть или сыграть наперегонки.
share_simplified = Для краткости движения между сбросами упрощены.

## The replay viewer

viewer_score = СЧЁТ
viewer_rows = ЛИНИИ
viewer_pieces_per_second = ФИГУР/С
viewer_round = Раунд
viewer_round_of = { $round } из { $rounds }
viewer_follow = Показать
viewer_everyone = Все
viewer_more_title = Этот повтор
viewer_round_number = Раунд { $round }
viewer_previous_piece = Предыдущая фигура
viewer_pause = Пауза
viewer_play = Пуск
viewer_next_piece = Следующая фигура
viewer_speed = Скорость
viewer_times = { $speed }×
viewer_more = Ещё
viewer_take_over = Играть с этого места
viewer_copy_fumen = Копировать как fumen
viewer_fumen_copied = Fumen скопирован.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Выберите поле, чтобы разобрать игру с тренером.
coach_better_with_hold = Сыгран красный. Лучше: в запас, затем зелёный.
coach_better = Сыгран красный. Зелёный лучше.
coach_reading = Тренер разбирает игру: { $percent } %
coach_none_found = Тренер не нашёл серьёзных ошибок.
coach_costliest = Тренер: главные ошибки
coach_costly_move = Ошибка { $rank }

## The pages of a fumen

fumen_page = Страница { $page } из { $pages }
fumen_practise = Тренировка отсюда
fumen_no_room = Нет места для фигуры

## Who is playing, of those who share a device

people_rename_note = При смене имени рекорды и неоконченные игры сохраняются.
people_someone_else = Кто-то другой
people_someone_new = Новый игрок
people_take_name = Взять это имя и его игры
people_earlier_names = Другие имена из ваших прошлых игр
people_add = Играть под этим именем
people_remove_from_device = { $name }: удалить с устройства
people_remove_question = { $name }: удалить?
people_remove_detail = Результаты останутся в рейтингах, но играть здесь за этого игрока будет нельзя, а его неоконченные игры завершатся.
people_keep = Оставить
people_remove = Удалить

## Importing a file of records

import_added = Добавлено
import_already_here = Уже есть
import_too_old = Слишком старые
import_stop = Остановить
import_people = Теперь здесь могут играть: { $names }.
import_left_out =
    { $count ->
        [one] Пропущена { $count } запись.
        [few] Пропущены { $count } записи.
       *[many] Пропущено { $count } записей.
    }
import_broke_off = Добавленное сохранится; чтобы получить остальное, импортируйте файл снова.

## Games that were left unfinished

unfinished_title = Не окончено: { $game }
unfinished_new_game = Новая игра
unfinished_new_game_cost = Новая игра завершит эту.
unfinished_give_up = Сдаться
unfinished_give_up_cost = Если сдаться, продолжить игру будет нельзя.
unfinished_race = гонка
unfinished_went_on = Эту игру продолжили в другом окне. Вот её нынешнее состояние.
unfinished_this_ended = Эту игру завершили в другом окне.
unfinished_that_ended = Ту игру завершили в другом окне.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] Ссылка на повтор
        [records] Файл рекордов
        [unfinished] Неоконченная игра
        [result] Результат матча
        [person] Профиль игрока
       *[replay] Повтор
    }
unopened_empty = { unopened_subject }: данных нет.
unopened_foreign = { unopened_subject }: это не данные Cairnfall.
unopened_cut = { unopened_subject }: данные обрезаны, не хватает конца.
unopened_altered = { unopened_subject }: данные изменены или повреждены, контрольная сумма не сходится.
unopened_newer_format = { unopened_subject }: данные из более новой версии Cairnfall (формат { $version }); обновите игру.
unopened_newer_rules = { unopened_subject }: данные из более новой версии Cairnfall (правила версии { $version }); обновите игру.
unopened_oversized = { unopened_subject }: размер больше допустимых { $mebibytes } МиБ.
unopened_too_long = { unopened_subject }: игра слишком длинная, её не проверить.
unopened_malformed = { unopened_subject }: данные изменены, их не разобрать.
unopened_impossible_move = { unopened_subject }: данные изменены, ход в кадре { $tick } невозможен.
unopened_false_ledger = { unopened_subject }: данные изменены, в них указана атака, которой не было.
unopened_false_author = { unopened_subject }: данные изменены, их подписал не тот игрок, который в них указан.
unopened_false_result = { unopened_subject }: данные изменены, ходы не дают заявленного результата.
unopened_gone = Этого повтора больше нет на устройстве.

## Why a fumen cannot be opened

fumen_missing = Это не fumen: он должен начинаться с v115@.
fumen_version = Это fumen версии { $version }; откройте его в редакторе fumen и скопируйте заново как v115.
fumen_character = В этом fumen есть недопустимый символ «{ $character }».
fumen_cut = Этот fumen обрезан, или после него идёт лишний текст.
fumen_damaged = Этот fumen повреждён: число клеток не сходится.
fumen_piece_outside = Этот fumen повреждён: фигура на странице { $page } выходит за поле.
fumen_too_long = Этот fumen слишком длинный: предел — { $mebibytes } МиБ.
fumen_too_many_pages =
    { $pages ->
        [one] В этом fumen больше { $pages } страницы.
        [few] В этом fumen больше { $pages } страниц.
       *[many] В этом fumen больше { $pages } страниц.
    }

## Names that only a screen reader says

corner_mute = Выключить звук
corner_full_screen = Во весь экран
reader_choice = Выбор

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting =
    { $count ->
        [one] { $game }, { $progress } и ещё { $count } игра
        [few] { $game }, { $progress } и ещё { $count } игры
       *[many] { $game }, { $progress } и ещё { $count } игр
    }
door_room_about = Ваше место ещё за вами
door_lessons = Пройти урок
door_lessons_about = Короткие задания, камень за камнем
door_training = Обучение
door_friend = Бросить вызов другу
door_friend_about = Нужна только ссылка

## How a result compares with the player's past. Each is one short line.

door_no_rows = Ни одной линии. Заполните её от края до края.
door_first = Первый результат. Теперь побейте его!
door_best_by_time = На { $seconds } с быстрее рекорда
door_best_by_points =
    { $count ->
        [one] На { $count } очко выше рекорда
        [few] На { $count } очка выше рекорда
       *[many] На { $count } очков выше рекорда
    }
door_short_by_time = На { $seconds } с медленнее рекорда
door_short_by_points =
    { $count ->
        [one] До рекорда { $count } очко
        [few] До рекорда { $count } очка
       *[many] До рекорда { $count } очков
    }
door_level_with_best = Рекорд повторён
door_better_than = Лучше, чем { $percent } % ваших игр
door_usual = Обычно { $mark }
door_best = Рекорд { $mark }
door_old_best = Был рекорд { $mark }

## The keys to the chart of a game

door_key_height = Высота стопки
door_key_attack = Атака
door_key_score = Счёт
door_key_life_lost = Минус жизнь
door_chart_of_game =
    { $count ->
        [one] График игры. Стопка поднималась на { $count } линию.
        [few] График игры. Стопка поднималась на { $count } линии.
       *[many] График игры. Стопка поднималась на { $count } линий.
    }
door_chart_of_ornaments = График счёта, ход за ходом.
door_details = Подробнее

## The map of lessons: a path that climbs past a cairn for each

map_title = Уроки
map_stars = Звёзды: { $count } из { $total }
map_lesson = Урок { $number }: { $title }
map_next = Следующий урок
map_return = К карте
map_deck_about = Переиграйте свои главные ошибки

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Первые шаги
lesson_gap = Заполните проём
lesson_gap_tip = Подведите каждую фигуру к её контуру и сбросьте. Полная линия исчезает.
lesson_turn = Нужный поворот
lesson_turn_tip = Поверните каждую фигуру по форме проёма и сбросьте.
lesson_both_ways = В обе стороны
lesson_both_ways_tip = Фигуры вращаются в обе стороны. Один поворот влево заменяет три вправо.
lesson_hold = Про запас
lesson_hold_tip = Фигура S пока не подходит. Отложите её в запас и поставьте сначала O.
lesson_double = Две сразу
lesson_double_tip = Из двух одинаковых фигур можно сложить блок. Уберите обе линии разом.
lesson_chapter_stacking = Ровная укладка
lesson_level = Держите ровно
lesson_level_tip = Кладите фигуры плашмя, бок о бок. Не накрывайте пустые клетки.
lesson_steps = Ступеньки
lesson_steps_tip = На ровном месте S и Z оставляют дыры. Кладите их на ступеньку.
lesson_ahead = Смотрите вперёд
lesson_ahead_tip = Следите за следующими фигурами и оставляйте ступеньку для S и Z.
lesson_low = Держитесь внизу
lesson_low_tip = Теперь фигуры падают сами. Сначала заполняйте самые низкие места.
lesson_chapter_wells = Квады
lesson_quad = Первый квад
lesson_quad_tip = Заполните все столбцы, кроме одного, и сбросьте в него I.
lesson_save = Сберегите I
lesson_save_tip = Держите I в запасе, пока не будут готовы четыре линии.
lesson_lid = Снимите крышку
lesson_lid_tip = Пустой столбец накрыт. Сначала уберите линии над ним.
lesson_well = Постройте квад
lesson_well_tip = Ровно заполняйте девять столбцов, а последний оставьте для I.
lesson_chapter_digging = Раскопки
lesson_holes = Дыра за дырой
lesson_holes_tip = Убирайте мусор сверху вниз. Каждая линия открывает следующую дыру.
lesson_lean = Прочь от дыры
lesson_lean_tip = Поворачивайте фигуру так, чтобы её остаток не накрыл следующую дыру.
lesson_buried = Дыра под завалом
lesson_buried_tip = Уберите линии, которые накрывают дыру, а потом копайте.
lesson_deep = Копайте глубже
lesson_deep_tip = Прежде чем ставить фигуру, найдите следующую дыру и не закрывайте её.
lesson_chapter_tucks = Сдвиги и спины
lesson_slide = Под крышу
lesson_slide_tip = Опустите фигуру на дно мягким сбросом и задвиньте под крышу.
lesson_ledge = Под выступ
lesson_ledge_tip = Мягко опустите J и задвиньте её хвост под выступ.
lesson_s_spin = S-спин
lesson_s_spin_tip = Поставьте S вертикально, мягко опустите в проём и поверните ещё раз.
lesson_z_spin = Z-спин
lesson_z_spin_tip = Сначала уложите O. Затем поставьте Z вертикально, мягко опустите и вкрутите в проём.
lesson_j_spin = J-спин
lesson_j_spin_tip = Сверху J в этот проём не войдёт. Мягко опустите её вертикально и вкрутите.
lesson_chapter_finesse = Финесс
lesson_wall = До стенки
lesson_wall_tip = Удерживайте направление, чтобы дойти до стенки за одно нажатие.
lesson_tap_back = Шаг назад
lesson_tap_back_tip = Чтобы встать в шаге от стенки, дойдите до неё и нажмите один раз обратно.
lesson_wall_turn = Стенка, затем поворот
lesson_wall_turn_tip = Поверните до сдвига — фигура встанет вплотную к стенке. Поверните у стенки — встанет чуть поодаль.
lesson_chapter_t_spins = Т-спины
lesson_t_mini = Мини-Т-спин
lesson_t_mini_tip = Положите L плашмя справа. Мягко опустите T у левой стенки и вкрутите в проём.
lesson_t_single = Т-спин сингл
lesson_t_single_tip = Мягко опустите T в слот вертикально и поверните под крышу.
lesson_t_double = Т-спин дабл
lesson_t_double_tip = Вкрутите T в слот выступом вниз. Поворот должен быть последним движением.
lesson_t_roof = Постройте крышу
lesson_t_roof_tip = Слоту нужна крыша над одним углом. Сделайте её из S.
lesson_t_triple = Т-спин трипл
lesson_t_triple_tip = Задвиньте T плашмя под крышу и поверните. Она соскочит вниз, в слот.
lesson_t_hook = Постройте крюк
lesson_t_hook_tip = Заполните контуры, чтобы получился высокий слот с крышей, и вкрутите T.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Два квада
lesson_two_quads_tip = Сделайте два квада без обычных линий между ними.
lesson_mix = Спин, затем квад
lesson_mix_tip = У Т-спинов и квадов общая цепочка. Вкрутите T, чтобы открыть путь для I.
lesson_link = Малое звено
lesson_link_tip = Даже мини-Т-спин сохраняет цепочку. Сделайте его между квадами.
lesson_same_roof = Цепочка из трёх
lesson_same_roof_tip = Сделайте два Т-спин дабла, затем квад. Между ними ничего не убирайте.
lesson_chapter_combos = Комбо
lesson_stairs = Первое комбо
lesson_stairs_tip = Убирайте линию каждой фигурой — получится комбо.
lesson_two_wide = Две клетки
lesson_two_wide_tip = В узком проёме линию уберёт почти любая фигура. Не прерывайте комбо.
lesson_four_wide = 4-wide
lesson_four_wide_tip = В проёме шириной в четыре клетки каждая фигура заполняет линию. Оставляйте форму, удобную для следующей.
lesson_long_combo = Длинное комбо
lesson_long_combo_tip = Думайте на две фигуры вперёд, а неподходящую откладывайте в запас.
lesson_chapter_defence = Защита
lesson_cancel = Отбейте мусор
lesson_cancel_tip = Мусор на подходе. Атакуйте, пока он не поднялся, чтобы отбить его.
lesson_stall = Выиграйте время
lesson_stall_tip = Мусор ждёт, пока каждая фигура убирает линию. Продолжайте, пока не придёт I.
lesson_timing = Дождитесь момента
lesson_timing_tip = Приберегите Т-спин, пока к вам не полетит мусор.
lesson_return = Ответный удар
lesson_return_tip = Дайте мусору подняться, не закрывайте дыру и уберите его фигурой I.
lesson_chapter_perfect_clears = All Clear
lesson_empty = Без остатка
lesson_empty_tip = Уложите все три фигуры в две линии, чтобы очистить стакан.
lesson_five = Пять фигур
lesson_five_tip = Пять фигур заполняют ровно две линии. Не поднимайтесь выше.
lesson_four_rows = Четыре линии
lesson_four_rows_tip = Не выходите за четыре линии. Одна фигура лишняя — отложите её в запас.
lesson_chapter_openers = Опенеры
lesson_tki = Опенер TKI
lesson_tki_tip = Положите I плашмя, а T отложите в запас. Заполните контуры и сделайте Т-спин дабл.
lesson_dt = DT-пушка
lesson_dt_tip = Заполните контуры. Одной T сделайте Т-спин дабл, а следующей — трипл.
lesson_pc_opener = Идеальный старт
lesson_pc_opener_tip = Заполните контуры, а затем проём между ними, чтобы очистить стакан.
lesson_wide_start = Опенер 4-wide
lesson_wide_start_tip = Постройте башню, а затем убирайте по линии каждой фигурой в проёме рядом.

## Challenges: a position, a few pieces and a goal

challenge_title = Задание
challenge_goal_rows =
    { $count ->
        [one] Уберите { $count } линию
        [few] Уберите { $count } линии
       *[many] Уберите { $count } линий
    }
challenge_goal_garbage =
    { $count ->
        [one] Уберите { $count } линию мусора
        [few] Уберите { $count } линии мусора
       *[many] Уберите { $count } линий мусора
    }
challenge_goal_perfect = Очистите стакан
challenge_goal_clear =
    { $rows ->
        [1] Сделайте сингл
        [2] Сделайте дабл
        [3] Сделайте трипл
       *[other] Сделайте квад
    }
challenge_goal_spin =
    { $rows ->
        [1] Сделайте Т-спин сингл
        [2] Сделайте Т-спин дабл
        [3] Сделайте Т-спин трипл
       *[other] Уберите линию Т-спином
    }
challenge_goal_mini =
    { $rows ->
        [1] Сделайте мини-Т-спин сингл
        [2] Сделайте мини-Т-спин дабл
       *[other] Уберите линию мини-Т-спином
    }
challenge_goal_combo = Наберите комбо ×{ $count }
challenge_goal_back_to_back =
    { $count ->
        [one] Сделайте back-to-back { $count } раз
        [few] Сделайте back-to-back { $count } раза
       *[many] Сделайте back-to-back { $count } раз
    }
challenge_goal_cancel =
    { $count ->
        [one] Отбейте { $count } линию мусора
        [few] Отбейте { $count } линии мусора
       *[many] Отбейте { $count } линий мусора
    }
challenge_goal_outlines = Заполните контуры
challenge_goal_place = Поставьте все фигуры
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Без дыр
challenge_no_faults = Без ошибок финесса
challenge_height = Не выше { $count }
challenge_left = ОСТАЛОСЬ
challenge_done = Готово!
challenge_failed = Пока нет
challenge_topped_out = Стопка доросла до верха.
challenge_out_of_pieces = Фигуры кончились.
challenge_out_of_time = Время вышло.
challenge_out_of_reach = С оставшимися фигурами цели не достичь.
challenge_off_outline = Фигура не совпала с контуром.
challenge_hole = Осталась дыра.
challenge_too_high = Стопка слишком высокая.
challenge_fault = Нажатий было больше, чем нужно.
challenge_stars = Звёзды: { $count } из 3
challenge_star_no_undo = Для следующей звезды не отменяйте ходы.
challenge_star_finesse = Для следующей звезды ставьте каждую фигуру за минимум нажатий.
challenge_star_no_hold = Для следующей звезды обойдитесь без запаса.
challenge_star_pieces =
    { $count ->
        [one] Для следующей звезды уложитесь в { $count } фигуру.
        [few] Для следующей звезды уложитесь в { $count } фигуры.
       *[many] Для следующей звезды уложитесь в { $count } фигур.
    }
challenge_star_seconds = Для следующей звезды уложитесь в { $count } с.
challenge_star_attack = Для следующей звезды доведите атаку до { $count }.
challenge_retry = Ещё раз
challenge_show = Показать
challenge_showing = Показ решения
challenge_left_wall = Влево до упора
challenge_right_wall = Вправо до упора
challenge_preparing = Подготовка…
challenge_unsolved = К этому заданию не приложено решение.
challenge_link_cut = Ссылка на задание обрезана: не хватает конца.
challenge_link_damaged = Ссылка на задание изменена или повреждена.
challenge_link_newer = Это задание из более новой версии Cairnfall. Обновите игру, чтобы открыть его.
challenge_link_long = Слишком длинно для ссылки на задание.
challenge_no_pieces = В этом задании нет фигур.
challenge_full_row = В этом задании есть уже заполненная линия.
challenge_no_room = В этом задании нет места для первой фигуры.
challenge_no_outlines = В этом задании нет контуров для заполнения.
challenge_impossible = С фигурами этого задания цели не достичь.

## The editor of challenges

editor_title = Редактор
editor_about = Создайте задание и отправьте другу
editor_paint = Поле
editor_pieces = Фигуры
editor_goal = Цель
editor_send = Отправка
editor_edit = Изменить
editor_erase = Ластик
editor_chosen = { $name }, выбрано
editor_outline = Контур
editor_use_keys = Рисовать клавишами или геймпадом
editor_keys_note = Стрелки — выбор, Enter или A — закрасить, Esc или B — выход.
editor_cell = Столбец { $column }, линия { $row }: { $content }
editor_outline_of = Контур, { $content }
editor_empty = Пусто
editor_play = Сыграть
editor_queue = Фигуры по порядку
editor_not_a_piece = «{ $letter }» — не фигура. Используйте латинские I, O, T, S, Z, J и L.
editor_too_many =
    { $count ->
        [one] Учитывается только первая { $count } фигура.
        [few] Учитываются только первые { $count } фигуры.
       *[many] Учитываются только первые { $count } фигур.
    }
editor_remove_piece = Убрать последнюю фигуру
editor_held = Уже в запасе
editor_gravity = Гравитация
editor_none = Нет
editor_attack = Атака { $number }
editor_add_attack = Добавить входящий мусор
editor_remove = Убрать
editor_rows = Линии
editor_hole = Дыра в столбце
editor_after = После фигуры
editor_count = Сколько
editor_limits = Ограничения
editor_seconds = Секунды
editor_height = Высота
editor_name = Название
editor_name_hint = Необязательно
editor_solved = Ваше решение будет приложено для показа.
editor_unsolved = Решите задание сами, и друг сможет посмотреть решение.
editor_copied = Скопировано. Друг может вставить это в Cairnfall и сыграть.
editor_paste = Вставить fumen
editor_clear = Очистить всё
editor_ask_clear = Очистить задание?
editor_clear_warning = Его клетки, фигуры, цель и решение пропадут.

## The first minute: a newcomer learns the controls by playing

first_title = Научиться играть
first_about = Одна минута, шаг за шагом
first_step = Шаг { $step } из { $steps }
first_gestures_step = Жесты: шаг { $step } из { $steps }
first_move_keys = Нажимайте «{ $left }» или «{ $right }», чтобы фигура встала над точками.
first_turn_keys = Нажимайте «{ $key }», чтобы повернуть её по форме точек.
first_drop_keys = Нажмите «{ $key }», чтобы сбросить её.
first_hold_keys = Эта не подходит. Нажмите «{ $key }», чтобы отложить её в запас.
first_move_buttons = Нажимайте подсвеченную кнопку, чтобы фигура встала над точками.
first_turn_buttons = Нажимайте подсвеченную кнопку, чтобы повернуть её по форме точек.
first_drop_buttons = Нажмите подсвеченную кнопку, чтобы сбросить её.
first_hold_buttons = Эта не подходит. Нажмите подсвеченную кнопку, чтобы отложить её в запас.
first_move_gestures = Ведите пальцем вбок, чтобы фигура встала над точками.
first_turn_gestures = Касайтесь экрана, чтобы повернуть её по форме точек.
first_drop_gestures = Смахните вниз, чтобы сбросить её.
first_hold_gestures = Эта не подходит. Смахните вверх, чтобы отложить её в запас.
first_unbound = Для действия «{ $control }» ничего не назначено. Выберите клавишу или кнопку в настройках.
first_again = Почти! Ещё разок.
first_skip = Пропустить
first_gestures_title = Теперь жесты
first_gestures_about = Играть можно и без кнопок: ведите пальцем и смахивайте.
first_gestures_try = Попробовать жесты
first_keep_buttons = Оставить кнопки
first_choose = Как вам удобнее?
first_done = Можно играть!
first_done_about = В игре фигуры падают сами. Убирайте линии и не давайте стопке дорасти до верха.

## Drills: exercises without end

drills_title = Упражнения
drills_about = Упражнения без конца и задача дня
drills_finesse = Финесс
drills_finesse_about = Накройте точки за минимум нажатий
drills_four_wide = 4-wide
drills_four_wide_about = Убирайте линию каждой фигурой
drills_slots = Слоты для Т-спина
drills_slots_about = Синглы, потом даблы, потом триплы
drills_perfect = All Clear
drills_perfect_about = Очистите стакан. Способ есть всегда
drills_streak = СЕРИЯ
drills_streak_is = Серия: { $count }
drills_best = Рекорд: { $count }
drills_fewest = Минимум нажатий: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Этот ход не убрал линию.
drills_dead_end = Теперь ни одна из двух фигур не уберёт линию.
drills_excused = Тут нужен был поворот влево. Вот другое упражнение.
drills_another = Другое
drills_daily = Задача дня
drills_daily_about = Один All Clear, сегодня общий для всех
drills_daily_of = Задача за { $date }
drills_try = ПОПЫТКА
drills_days = ДНИ
drills_solved = Решено
drills_solved_in =
    { $count ->
        [one] Решено за { $count } попытку.
        [few] Решено за { $count } попытки.
       *[many] Решено за { $count } попыток.
    }
drills_days_in_a_row =
    { $count ->
        [one] Ваша серия: { $count } день.
        [few] Ваша серия: { $count } дня.
       *[many] Ваша серия: { $count } дней.
    }
drills_next_in =
    { $count ->
        [one] Новая задача появится в течение { $count } часа.
        [few] Новая задача появится в течение { $count } часов.
       *[many] Новая задача появится в течение { $count } часов.
    }
drills_new_day = Вышла новая задача. Эта всё равно зачтётся за свой день.
drills_today = Сегодняшняя задача
drills_share = Поделиться задачей
finder_all_clear_in = ALL CLEAR ЗА { $count }
finder_spoken_all_clear =
    { $count ->
        [one] Подсказка ведёт к All Clear за { $count } фигуру.
        [few] Подсказка ведёт к All Clear за { $count } фигуры.
       *[many] Подсказка ведёт к All Clear за { $count } фигур.
    }

## The coach, in the replay viewer

coach_for_attack = Оценка по атаке.
coach_for_points = Оценка по очкам.
coach_for_rows = Оценка по экономии фигур и нажатий.
coach_for_garbage = Оценка по экономии фигур на раскопки.
coach_cost_attack =
    { $count ->
        [one] Ход стоил около { $count } линии атаки.
        [few] Ход стоил около { $count } линий атаки.
       *[many] Ход стоил около { $count } линий атаки.
    }
coach_cost_pieces =
    { $count ->
        [one] Ход стоил около { $count } фигуры.
        [few] Ход стоил около { $count } фигур.
       *[many] Ход стоил около { $count } фигур.
    }
coach_cost_points = Ход стоил около { $points } очков.
coach_key_height = Высота { $height }
coach_key_attack = Атака { $attack }
coach_key_faults = Ошибки { $faults }

## Puzzles made from the player's own costly moves

deck_title = Ваши задачи
deck_from = Ваша игра: { $mode }
deck_prompt = Найдите ход лучше того, что вы здесь сделали.
deck_left = ЗАДАЧИ
deck_best = Это и есть ход тренера.
deck_as_good = Это не хуже хода тренера.
deck_repeated = Так вы и сыграли в тот раз.
deck_worse = У тренера есть ход получше.
deck_next = Следующая задача
deck_all_done = Пока это всё.
deck_comes_back = Эта вернётся
deck_next_due = Следующая задача
deck_in_minutes =
    { $count ->
        [one] через { $count } минуту
        [few] через { $count } минуты
       *[many] через { $count } минут
    }
deck_in_hours =
    { $count ->
        [one] через { $count } час
        [few] через { $count } часа
       *[many] через { $count } часов
    }
deck_in_days =
    { $count ->
        [one] через { $count } день
        [few] через { $count } дня
       *[many] через { $count } дней
    }
deck_retired = Эта задача больше не вернётся.
deck_due =
    { $count ->
        [one] Вас ждёт { $count } задача.
        [few] Вас ждут { $count } задачи.
       *[many] Вас ждут { $count } задач.
    }
deck_reading = Тренер разбирает ваши игры…
deck_empty = Задач пока нет. Сыграйте!
deck_all_solved = Вы освоили их все.
deck_how = После каждой вашей игры, кроме режимов «Дзен» и «Тренировка», тренер отбирает главные ошибки и даёт переиграть их здесь.
deck_rules =
    { $count ->
        [one] Задача возвращается всё реже, пока вы не решите её { $count } раз подряд.
        [few] Задача возвращается всё реже, пока вы не решите её { $count } раза подряд.
       *[many] Задача возвращается всё реже, пока вы не решите её { $count } раз подряд.
    }
deck_learning = В работе
deck_solved = Освоено

## Progress: charts of a player's past games

progress_title = Прогресс
progress_about = Ваши рекорды и темп по неделям
progress_person = Игрок
progress_mode = Режим
progress_empty = Игр пока нет. Сыграйте, и здесь появятся показатели.
progress_one_game = Сыграйте ещё раз, и появятся графики.
progress_reading = Просматриваем ваши игры…
progress_adding = Добавляем прошлые игры…
progress_games = Игры
progress_rounds_won = Победы в раундах
progress_share = { $part } из { $whole }
progress_time_played = Время в игре
progress_duration = { $hours } ч { $minutes } мин
progress_minutes = { $minutes } мин
progress_score = Счёт
progress_finesse = Финесс
progress_best = Рекорд
progress_lately = Сейчас
progress_weekly_median = Медиана недели
progress_single_games = Отдельные игры
progress_list_weeks = Список последних недель
progress_week = Неделя с { $date }
progress_chart = График «{ $figure }» с { $from } по { $to }: медиана недели изменилась с { $first } до { $last }.
progress_export = Экспорт в CSV
progress_explained =
    { $count ->
        [one] Чем выше на графике, тем лучше. «Сейчас» — медиана за { $count } последнюю игру.
        [few] Чем выше на графике, тем лучше. «Сейчас» — медиана за { $count } последние игры.
       *[many] Чем выше на графике, тем лучше. «Сейчас» — медиана за { $count } последних игр.
    }
progress_goes_with_person = Прогресс и данные обучения будут удалены.

## Choosing rules

preset_standard = Стандарт
preset_surge = Волна
preset_gentle = Штиль
preset_standard_about = Обычная игра: скорость растёт, а сильнее всего бьют четыре линии и Т-спины.
preset_surge_about = Для состязаний: спины любой фигурой, комбо умножает атаку, а серия back-to-back копит один мощный удар.
preset_gentle_about = Тихо и спокойно: скорость не растёт, есть время подвинуть фигуру, а мусор ложится ровно.
own_custom = Свои
own_changes =
    { $count ->
        [one] { $preset }, { $count } изменение
        [few] { $preset }, { $count } изменения
       *[many] { $preset }, { $count } изменений
    }
own_rules_named = Правила: { $name }
own_in_use = Выбраны
own_yours = Ваши правила
own_unranked = В рейтинг идут только игры по правилам «Стандарт».
own_change = Изменить…
own_details = Подробнее
own_keep = Сохранить…
own_rename = Сменить название
own_open_file = Открыть файл правил
own_keep_and_use = Сохранить и выбрать
own_keep_and_play = Сохранить и играть
own_play_by = Играть по этим правилам
own_keep_title = Назовите эти правила
own_unnamed = Мои правила
own_keep_now = Сохранить
own_replace = Заменить
own_name_taken = У вас уже есть правила с таким названием. Новые их заменят.
own_name_reserved = Это название занято игрой. Выберите другое.
own_kept = Сохранено в ваших правилах как «{ $name }».
own_too_many =
    { $count ->
        [one] Можно хранить до { $count } набора правил. Удалите один, чтобы освободить место.
        [few] Можно хранить до { $count } наборов правил. Удалите один, чтобы освободить место.
       *[many] Можно хранить до { $count } наборов правил. Удалите один, чтобы освободить место.
    }
own_unreadable = Ваши правила сохранены в более новой версии игры, поэтому здесь их не изменить.
own_delete_question = Удалить «{ $name }»?
own_delete_detail = В уже сыгранных играх эти правила останутся.
own_copied = Скопировано. Друг может вставить это в Cairnfall и сыграть по тем же правилам.
own_instead = { $value }, а не { $usual }
own_changed = Изменено. В правилах «{ $preset }»: { $value }
own_editor_title = Изменить правила
own_reset = Вернуть: { $preset }
own_reset_question = Отменить все изменения?
own_reset_no = Оставить
own_host_changed = Хост сменил правила на «{ $name }».
own_needs_players_advice = Позовите ещё кого-нибудь или добавьте ботов в разделе «Матч».

## The values that rules are made of

dials_falling = Падение
dials_pieces = Фигуры
dials_attack = Атака
dials_combos = Комбо
dials_garbage = Мусор
dials_match = Матч
dial_gravity = Гравитация
dial_gravity_about = На уровне 1. С каждым уровнем она растёт.
dial_gravity_growth = Рост гравитации в секунду
dial_gravity_grows_after = Гравитация растёт через
dial_seconds_a_level = Матч: рост уровня
dial_rows_a_level = Марафон: рост уровня
dial_lock_delay = Задержка фиксации
dial_lock_delay_about = Сколько фигура может лежать, прежде чем закрепится.
dial_lock_restarts = Продлений задержки движением
dial_kicks = Кики
dial_kicks_about = Как фигура смещается при повороте, чтобы поместиться.
dial_kicks_symmetric = Симметрия I
dial_spins = Зачёт спинов
dial_spins_t = Только Т
dial_spins_all = Все фигуры
dial_randomizer = Порядок фигур
dial_randomizer_bag = Мешок из 7
dial_randomizer_double_bag = Мешок из 14
dial_randomizer_classic = Мало повторов
dial_randomizer_random = Случайный
dial_table_about = Сколько линий уйдёт сопернику, в зависимости от числа убранных разом.
dial_plain = Без спина
dial_mini = Мини-спин
dial_spin = Т-спин
dial_clear = { $kind } ({ $rows }): атака
dial_back_to_back = Бонус за back-to-back
dial_all_clear = Бонус за All Clear
dial_digging = Бонус за раскопки
dial_digging_about = За четыре линии или спин, которые убирают мусор.
dial_all_clear_keeps_chain = All Clear как back-to-back
dial_charge_from = Длина серии для Волны
dial_charge_from_about = Прервавшись, серия back-to-back такой длины превращается в линии атаки.
dial_combos_multiply = Комбо умножает атаку
dial_combos_add_about = Сколько линий добавится, в зависимости от длины комбо.
dial_combos_least_about = Минимум линий атаки, в зависимости от длины комбо.
dial_combo = Комбо { $number }
dial_garbage_cap = Лимит мусора
dial_garbage_cap_about = Сколько мусора может подняться за раз.
dial_messiness_between = Сдвиг дырки между атаками
dial_messiness_within = Сдвиг дырки внутри атаки
dial_attack_growth = Рост атаки в секунду
dial_attack_grows_after = Атака растёт через
dial_opening = Защита на старте
dial_opening_about = Пока идут эти фигуры, атаки отбивают вдвое больше мусора.
dial_rows_a_second = { $number } лин./с
dial_seconds = { $number } с
dial_none = Нет
dial_never = Никогда
dial_on = Вкл.
dial_off = Выкл.

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = В правилах хоста есть недопустимое значение, поэтому играть по ним нельзя. Попросите выбрать другие.
ending_newer_rules = Правила хоста — из более новой версии Cairnfall. Обновите игру и попробуйте снова.
unopened_unknown_rules = { unopened_subject }: правила из более новой версии Cairnfall; обновите игру.
unopened_rules_out_of_range = { unopened_subject }: данные изменены, в правилах есть недопустимое значение.
rulebook_foreign = Это не правила. Нужен объект JSON, ссылка на правила или название готового набора.
rulebook_not_text = Эти правила — не текст в UTF-8.
rulebook_too_long = Слишком длинно для правил: предел — { $kibibytes } КиБ.
rulebook_not_json = В правилах некорректный JSON: проверьте строку { $line } или конец предыдущей.
rulebook_cut = Ссылка на правила обрезана: не хватает конца.
rulebook_damaged = Ссылка на правила изменена или повреждена.
rulebook_newer = Эти правила из более новой версии Cairnfall; обновите игру.
rulebook_unknown_key = Правила «{ $key }» не существует.
rulebook_repeated_key = Параметр «{ $key }» задан в правилах дважды.
rulebook_must_be_whole = Параметр правил «{ $key }» должен быть целым числом от { $least } до { $most }.
rulebook_must_be_decimal = Параметр правил «{ $key }» должен быть числом от { $least } до { $most } с шагом { $step }.
rulebook_must_be_list = Параметр правил «{ $key }» должен быть списком целых чисел от { $least } до { $most } длиной не больше { $length }.
rulebook_must_be_choice = Параметр правил «{ $key }» должен иметь одно из значений: { $choices }.
rulebook_must_be_text = Параметр правил «{ $key }» должен быть текстом.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Выживание
mode_survival_about = Мусор растёт: держитесь подольше
mode_sprint_of = Спринт { $rows }
mode_dig_of = Раскопки { $rows }
mode_endless_dig = Бесконечные раскопки
mode_sprint_of_about =
    { $count ->
        [one] { $count } линия на время
        [few] { $count } линии на время
       *[many] { $count } линий на время
    }
mode_dig_of_about =
    { $count ->
        [one] Уберите { $count } линию мусора
        [few] Уберите { $count } линии мусора
       *[many] Уберите { $count } линий мусора
    }
mode_endless_dig_about = Копайте как можно глубже
modes_length_of = { $mode }: длина
modes_marathon_level = Начальный уровень марафона
modes_unranked_under = Игры по правилам «{ $rules }» не идут в рейтинг. В «Спринте дня» всегда правила «Стандарт».
modes_game_unranked_under = Правила «{ $rules }»: вне рейтинга
modes_progress_own_rules = Игры не по правилам «Стандарт» здесь учтены, но в графики не входят.
well_dug = УБРАНО
well_next_row = ПОДЪЁМ
door_best_by_lasting = На { $seconds } с дольше рекорда
door_short_by_lasting = До рекорда { $seconds } с
door_best_by_rubble =
    { $count ->
        [one] На { $count } линию глубже рекорда
        [few] На { $count } линии глубже рекорда
       *[many] На { $count } линий глубже рекорда
    }
door_short_by_rubble =
    { $count ->
        [one] До рекорда { $count } линия
        [few] До рекорда { $count } линии
       *[many] До рекорда { $count } линий
    }
mode_marathon_every_about =
    { $count ->
        [1] С каждой линией — быстрее
        [one] Каждую { $count }-ю линию — быстрее
        [few] Каждые { $count } линии — быстрее
       *[many] Каждые { $count } линий — быстрее
    }
mode_marathon_level_about = Набирайте очки на одном уровне

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Ранний поворот (IRS)
hands_early_hold = Ранний запас (IHS)
hands_early_countdown = Отсчёт
hands_early_held = Удержание
hands_early_note = «Отсчёт»: нажатие во время отсчёта действует на первую фигуру. «Удержание»: действует ещё и клавиша, зажатая при появлении любой фигуры.
hands_cancel = Обнулять DAS при смене направления
hands_cancel_note = Когда вы отпускаете одно направление, для другого задержка отсчитывается заново.
hands_try_countdown = Опробовать с отсчётом

## Settings: touch buttons

hands_buttons_note = Кнопки под оба больших пальца. Удерживайте кнопку для повтора или скользите с одной на другую.
hands_left_turn_button = Кнопка «Поворот влево»
hands_half_turn_button = Кнопка «Поворот на 180°»
hands_arrange = Место и размер кнопок
hands_arrange_hint = Перетащите кнопку на новое место. Коснитесь её, чтобы изменить размер.
hands_all_buttons = Все кнопки
hands_size = Размер
hands_across = Отступ слева
hands_up = Отступ снизу
hands_button_place = { $across } % слева, { $up } % снизу, размер { $size } %
hands_no_room = Не хватает места.
hands_remove = Убрать
hands_each_way = Места и размеры хранятся отдельно для вертикального и горизонтального экрана.
hands_reset = Сбросить
hands_reset_ask = Сбросить кнопки?
hands_reset_detail = Для этого положения экрана вернутся исходные места и размеры.
hands_reset_keep = Оставить
hands_reset_done = Кнопки сброшены.
hands_fault_places = в { $setting } должны быть строки вида "hold right 150 50 100", по одной на кнопку: название, left или right, два расстояния до { $far } и размер от { $least } до { $most }, а не { $value }.

## Skins and live figures

display_skin = Скин
skin_stone = Камень
skin_flat = Плоский
skin_high_contrast = Контрастный
display_background = Фон
background_night = Ночное небо
background_plain = Однотонный
display_figures = Статистика у стакана
figures_alone = Соло
figures_in_a_match = В матче
figures_note = Счёт VS учитывает атаку и убранный мусор. Финесс — доля фигур, поставленных за минимум нажатий.
gauge_versus_score = Счёт VS
gauge_keys_a_piece = Нажатий на фигуру
gauge_combo = Комбо
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = ФИНЕСС
well_combo = КОМБО
well_back_to_back = B2B
report_whole_match = Весь матч
callout_spin = { $piece }-СПИН
callout_surge = ВОЛНА +{ $count }
breakdown_mini_spins = Мини-спины

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Клубы
club_list_about = Другие ваши клубы или новый
club_records_about = Общие рейтинги для семьи и друзей
club_pitch = Клуб — это рейтинг для семьи или друзей, который обновляется сам. Нужна только ссылка, без регистрации.
club_start = Создать клуб
club_start_about = Назовите его и отправьте ссылку
club_open_link = Открыть ссылку
club_open_link_about = Ссылка клуба или ваша личная ссылка
club_member_count =
    { $count ->
        [one] { $count } участник
        [few] { $count } участника
       *[many] { $count } участников
    }
club_name_label = Название клуба
club_name_hint = Наша семья
club_join_title = Вступить в клуб
club_join = Вступить в клуб
club_create = Создать клуб
club_consent = Ваше имя и лучшие игры, прошлые и будущие, получат все, у кого есть ссылка клуба. Данные идут через публичные реле: те видят ваш IP-адрес, но прочитать ничего не могут.
club_needs_name = Дайте клубу название.
club_long_name = Слишком длинное название.
club_needs_own_name = Введите своё имя, чтобы другие знали, чьи это результаты.
club_who_question = { $name } — это кто?
club_who_detail = Прежний игрок на этом устройстве — { $name }. Новый игрок начнёт без рекордов, а при смене имени они сохранятся.
club_who_renamed = Моё новое имя
club_invite_about = По этой ссылке любой сможет вступить, увидеть все результаты и зайти в комнату клуба. Отправляйте её только тем, кого ждёте в клубе.
club_link_needs_the_game = Веб-страницы для отправки нет, поэтому это нужно вставить в игре: «Клубы», затем «Открыть ссылку».

## A club's page

club_room = Комната клуба
club_room_about = Узнайте, кто здесь, и сыграйте. Связь прямая, поэтому ваш IP-адрес будет виден.
club_members = Участники
club_members_about = Отключите участника, чтобы скрыть его результаты на этом устройстве.
club_member_you = Вы
club_shut_out = Чтобы кого-то исключить, создайте новый клуб.
club_today = Сегодня
club_week = Неделя
club_all_time = Всё время
club_row = Место { $place }, { $name }, { $result }
club_sync_now = Обновить
club_syncing = Обновление…
club_synced = Обновлено: { $when }
club_sending = Ваши результаты отправляются, по нескольку за раз.
club_offline = Нет сети или реле клуба не работают. Таблицы могли устареть.
club_offline_unsent = Нет сети или реле клуба не работают. Ваши результаты отправятся позже.
club_refused = Реле клуба отказали этому устройству. Игра попробует снова, а ещё результаты передаются при встрече в комнате.
club_no_relays = У этого клуба нет реле, поэтому результаты передаются только при встрече участников в комнате.
club_leave = Выйти из клуба
club_leave_question = Выйти из клуба «{ $club }»?
club_leave_detail = Ваши результаты исчезнут из таблиц у всех, но останутся в ваших рекордах. Чтобы вернуться, понадобится ссылка.
club_left = Вы вышли из клуба «{ $club }».
club_news_first = { $game }: { $name } теперь на первом месте
club_news_race = { $result } · Обогнать призрака
club_news_watch = { $result } · Смотреть игру

## The private link, which makes another device the same person

club_private = Личная ссылка
club_private_about = Играйте за себя на другом устройстве или верните свои рекорды
club_private_warning = Это не приглашение. С этой ссылкой любой сможет играть и публиковать результаты от вашего имени во всех ваших клубах, и отменить это нельзя. Никому её не отправляйте.
club_private_show = Показать ссылку
club_private_copied = Скопировано. Никому её не давайте.
club_private_use = Откройте её на другом своём устройстве. Сохраните копию в надёжном месте на случай, если здесь рекорды пропадут.
club_restore_about = Этой ссылкой может пользоваться только { $name }. Продолжайте, только если это вы: на устройстве появятся ваши рекорды и эти клубы.
club_restore = Играть как { $name }

## A club's room

club_room_looking = Смотрим, кто здесь.
club_room_alone = Пока никого нет. Вы хост, а участники заходят со страницы клуба.
club_room_call = Отправить ссылку клуба
club_room_invite_guest = Пригласить гостя
club_room_guest_about = Гость сможет заходить в комнату клуба сегодня и в другие дни. Таблиц он не увидит и участником не станет.
club_room_host_left = Хост вышел. Его заменит кто-то из вас.
club_room_leave_about = Комната останется открытой для других участников, а вернуться можно со страницы клуба.
club_room_leave_ends_match = Матч закончится для всех, а комната перейдёт к другому участнику.

## Clubs, elsewhere

club_records_stay_here = Рекорды остаются на этом устройстве, пока вы не поделитесь ими или не вступите в клуб; импорт ничего не заменяет. С файлом экспорта любой сможет играть от имени здешних игроков, поэтому никому его не давайте.
club_goes_with_person = Игрок останется в своих клубах, если сначала не выйдет из них.
club_not_recognised = Это не ссылка на повтор, не задание, не правила, не клуб, не приглашение и не fumen.

## Why a club or its link cannot be used

club_link_cut = Ссылка обрезана или изменена; попросите прислать её снова.
club_link_foreign = Это не ссылка клуба.
club_link_newer = Эта ссылка из более новой версии Cairnfall; обновите игру, чтобы её открыть.
club_too_many =
    { $count ->
        [one] Можно состоять максимум в { $count } клубе; сначала выйдите из одного.
        [few] Можно состоять максимум в { $count } клубах; сначала выйдите из одного.
       *[many] Можно состоять максимум в { $count } клубах; сначала выйдите из одного.
    }
club_full =
    { $count ->
        [one] В клубе нет мест: он вмещает { $count } участника.
        [few] В клубе нет мест: он вмещает { $count } участника.
       *[many] В клубе нет мест: он вмещает { $count } участников.
    }
club_not_a_member = Вы не состоите в этом клубе.
