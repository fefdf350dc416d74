### Ukrainian. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Українська
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = { "\u00A0" }
number_grouped_from = 1000
number_decimal = { $whole },{ $fraction }
percent = { $number }%
date =
    { $day } { $month ->
        [1] січ.
        [2] лют.
        [3] бер.
        [4] квіт.
        [5] трав.
        [6] черв.
        [7] лип.
        [8] серп.
        [9] вер.
        [10] жовт.
        [11] лист.
       *[12] груд.
    } { $year } р.
just_now = щойно
minutes_ago =
    { $count ->
        [one] { $count } хвилину тому
        [few] { $count } хвилини тому
       *[many] { $count } хвилин тому
    }
hours_ago =
    { $count ->
        [one] { $count } годину тому
        [few] { $count } години тому
       *[many] { $count } годин тому
    }
days_ago =
    { $count ->
        [one] { $count } день тому
        [few] { $count } дні тому
       *[many] { $count } днів тому
    }
place =
    { NUMBER($place, type: "ordinal") ->
        [few] { $place }-є
       *[other] { $place }-е
    }
list_more = { $list }, { $next }
list_last = { $list } і { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows =
    { $count ->
        [one] { $count } лінія
        [few] { $count } лінії
       *[many] { $count } ліній
    }

## Buttons on many screens

back = Назад
cancel = Скасувати
close = Закрити
continue_game = Продовжити
done = Готово
play = Грати
settings = Налаштування
how_to_play = Як грати
name = Ім’я
copy_link = Копіювати посилання
paste = Вставити
rematch = Реванш
try_again = Ще раз

## Results

your_best_is = Ваш рекорд: { $mark }
leaderboard_number = № { $place } у рейтингу

## Teams, which are named for their colours

team_amber = Бурштин
team_sky = Небо
team_moss = Мох
team_rose = Ружа

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = По черзі
aim_payback = Помста
aim_leader = Лідер
aim_weakest = Слабкий
aim_chosen = Вручну

## A player's handicap, as short phrases

odds_rows_count = Залік ліній { $percent }%
odds_attack = Атака { $percent }%
odds_takes = Отримує { $percent }%
odds_to_dig =
    { $count ->
        [one] { $count } лінія сміття
        [few] { $count } лінії сміття
       *[many] { $count } ліній сміття
    }
odds_speed = Швидкість { $level }
odds_hints = Підказки

## The modes for one player: a name, and a line about it

mode_marathon = Марафон
mode_marathon_about = Швидше кожні десять ліній
mode_sprint = Спринт
mode_sprint_about = Сорок ліній на час
mode_ultra = Ультра
mode_ultra_about = Якнайбільше очок за дві хвилини
mode_dig = Розкопки
mode_dig_about = Розчистьте десять ліній сміття
mode_daily = Спринт дня
mode_daily_about = Сьогодні всім однакові фігури
mode_zen = Дзен
mode_zen_about = Без гравітації й поспіху, з ходом назад
mode_practice = Тренування
mode_practice_about = Хід назад і поради тренера
mode_endless_marathon = Нескінченний марафон

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Складайте камені. Діліться посиланням. Грайте з друзями.
title_play_a_friend = Гра з другом
title_back_to_room = До кімнати
title_versus_cpu = Проти бота
title_two_players = Удвох
title_party = Битва й перегони
title_ornaments = Прикраси
title_records = Рекорди
title_quit = Вийти

## Choosing a language

language = Мова
language_model_translated = Усіма мовами, крім англійської, гру переклала мовна модель. Будемо вдячні за виправлення.
language_not_fetched = Не вдалося завантажити мову: { $language }. Перевірте з’єднання та виберіть її знову.
language_has_no_font = На цьому комп’ютері немає шрифту для цієї мови ({ $tag }). Установіть, наприклад, Noto Sans CJK і перезапустіть гру.

## The clipboard

clipboard_empty = У буфері обміну немає тексту.
clipboard_paste_refused = Браузер не дав доступу до буфера обміну. Вставте текст просто в поле.
clipboard_not_copied = Не скопійовано
clipboard_refused = Буфер обміну недоступний. Виділіть увесь текст і скопіюйте його самотужки.
clipboard_by_hand = Скопіюйте вручну

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Завантаження
curtain_reload = Оновити
curtain_too_old = Цей браузер застарий для Cairnfall. Оновіть його, а на iPhone чи iPad установіть iOS 15.4 або новішу.
curtain_no_webassembly = Для Cairnfall потрібен WebAssembly, а в цьому браузері його немає або вимкнено.
curtain_no_webgl = Для Cairnfall потрібен WebGL, а в цьому браузері його немає або вимкнено. Увімкніть у налаштуваннях апаратне прискорення або змініть браузер.
curtain_not_loaded = Не вдалося завантажити Cairnfall. Перевірте з’єднання й оновіть сторінку.
curtain_stalled = Завантаження Cairnfall зупинилося. Перевірте з’єднання, тоді зачекайте або оновіть сторінку.
curtain_graphics_lost = Браузер вимкнув графіку Cairnfall. Щоб грати далі, оновіть сторінку.
curtain_crashed = У Cairnfall стався збій. Ваші налаштування й рекорди цілі.

## Choosing a game for one

modes_starting_level = Початковий рівень
modes_endless = Без кінця
modes_unknown = Такого режиму немає. Є такі: { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = ЗАПАС
well_next = ДАЛІ
well_score = РАХУНОК
well_time = ЧАС
well_time_left = ЩЕ ЧАСУ
well_level = РІВЕНЬ
well_rows = ЛІНІЇ
well_pieces = ФІГУРИ
well_pieces_per_second = ФІГУР/С
well_to_dig = СМІТТЯ
well_best = РЕКОРД
well_split = РІЗНИЦЯ
well_lives = ЖИТТЯ

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = СИНГЛ
callout_double = ДАБЛ
callout_triple = ТРИПЛ
callout_quad = КВАД
callout_t_spin = Т-СПІН
callout_mini_t_spin = МІНІ Т-СПІН
callout_back_to_back = BACK-TO-BACK
callout_all_clear = ALL CLEAR
callout_combo = КОМБО ×{ $count }
callout_level = РІВЕНЬ { $level }
banner_go = РУШ!
banner_ready = УВАГА
banner_hold_first = У ЗАПАС

## Pausing

pause_button = Пауза
pause_title = Пауза
pause_resume = Продовжити
pause_give_up = Здатися
pause_leave = Вийти
pause_not_saved = Не вдалося зберегти гру.
pause_saved = Збережено. Можна вийти й дограти згодом.
pause_ask_restart = Почати спочатку?
pause_ask_give_up = Здатися?
pause_ask_leave = Вийти без збереження?
pause_leave_warning = Бракує місця, щоб зберегти гру, тож останні ходи буде втрачено.
pause_end_warning = Гра закінчиться, і продовжити її вже не вдасться.
pause_keep = Залишитися
pause_restart = Спочатку

## A game for one

solo_undo = Хід назад
solo_hint = Підказка
solo_same_pieces = Ті самі фігури
solo_copy_position = Копіювати позицію
solo_position_copied = Позицію скопійовано у форматі fumen.
solo_left_unranked = Ви виходили з цієї гри, тож її час не потрапить до рейтингу.
solo_leaving_unranks = Якщо вийти, час не потрапить до рейтингу.
solo_other_day = Це фігури за { $date }, а не сьогоднішні.
solo_new_day = Настав новий день, а з ним і нові фігури.
solo_replay_full = Повтор заповнено. Гра триває в новому, а рахунок починається з нуля.
solo_ghost_of = Привид: { $name }
solo_ghost = Привид

## The result of a game for one

solo_time_up = Час вичерпано
solo_finished = Фініш
solo_game_over = Кінець гри
solo_daily_of = Спринт дня, { $date }
solo_race_won = Ви виграли перегони
solo_race_lost = Привид досі попереду
solo_new_best = Новий рекорд!
solo_play_again = Ще раз
solo_menu = Меню

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Час
breakdown_rows = Лінії
breakdown_pieces = Фігури
breakdown_pieces_per_second = Фігур/с
breakdown_finesse_faults = Помилки фінесу
breakdown_best_combo = Найдовше комбо
breakdown_back_to_backs = Back-to-back
breakdown_all_clears = All Clear
breakdown_singles = Сингли
breakdown_doubles = Дабли
breakdown_triples = Трипли
breakdown_quads = Квади
breakdown_mini_t_spins = Міні Т-спіни
breakdown_t_spin_singles = Т-спін сингл
breakdown_t_spin_doubles = Т-спін дабл
breakdown_t_spin_triples = Т-спін трипл

## Ornaments, the match-3 game

ornaments_title = Прикраси
ornaments_continue =
    { $points ->
        [one] Продовжити: { $points } очко
        [few] Продовжити: { $points } очки
       *[many] Продовжити: { $points } очок
    }
ornaments_board_small = Мале, { $side } × { $side }
ornaments_board_medium = Середнє, { $side } × { $side }
ornaments_board_large = Велике, { $side } × { $side }
ornaments_leaderboards = Рейтинги
ornaments_rule_swap = Міняйте місцями сусідні фішки, щоб скласти ряд із трьох чи більше. Марний хід забирає життя.
ornaments_rule_bomb = Бомба відлічує ваші ходи, а тоді нищить фішки довкола, і ви втрачаєте очки.
ornaments_rule_skull = Череп, який зачепило вибухом, забирає життя.
ornaments_rule_heart = Серце, яке зачепило вибухом, додає життя.
ornaments_how_keys = Стрілки — вибір. { $key } — узяти фішку, тоді стрілка — обмін.
ornaments_how_gamepad = Хрестовина — вибір. Нижня кнопка — узяти фішку, тоді хрестовина — обмін.
ornaments_how_mouse = Перетягніть фішку на сусідню або клацніть обидві по черзі.
ornaments_how_touch = Перетягніть фішку на сусідню або торкніться обох по черзі.
ornaments_first_lines = Готові ряди зникнуть після першого ходу.
ornaments_missed = Немає ряду: −1 життя
ornaments_life_lost = −1 життя
ornaments_life_gained = +1 життя
ornaments_level_rose = Рівень { $level }: очки ×{ $level }
ornaments_redealt = Ходів немає: тасуємо
ornaments_out_of_lives = Життя скінчилися
ornaments_moves =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }

## A replay of Ornaments, which goes one event at a time

review_event = Подія
review_move = Хід
review_start = Початок
review_place = { $number }/{ $total }
review_play = Відтворити
review_share_link = Надіслати посилання
caption_first = Поле на початку гри.
caption_swapped = Сусідні фішки міняються місцями.
caption_missed = Ряд не склався: мінус життя.
caption_fuses = Лічильник кожної бомби меншає на один.
caption_heart = Вибух зачепив серце: плюс життя.
caption_skull = Вибух зачепив череп: мінус життя.
caption_redealt = Ходів немає, тож прикраси розкладено наново.
caption_ended = Життів не лишилося. Кінець гри.
caption_level = Рівень { $level }: більше очок, більше бомб і черепів.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } за каскад: +{ $points }.
caption_match_level = { $lines }, ×{ $level } за рівень: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } за каскад, ×{ $level } за рівень: +{ $points }.
caption_fell =
    { $count ->
        [one] Фішки падають, згори з’являється { $count } нова.
        [few] Фішки падають, згори з’являються { $count } нові.
       *[many] Фішки падають, згори з’являється { $count } нових.
    }
caption_blast =
    { $bombs ->
        [1] Бомба нищить
        [one] { $bombs } бомба нищить
        [few] { $bombs } бомби нищать
       *[many] { $bombs } бомб нищать
    } { $tiles ->
        [one] { $tiles } фішку
        [few] { $tiles } фішки
       *[many] { $tiles } фішок
    }: −{ $points }.
caption_blast_level =
    { $bombs ->
        [1] Бомба нищить
        [one] { $bombs } бомба нищить
        [few] { $bombs } бомби нищать
       *[many] { $bombs } бомб нищать
    } { $tiles ->
        [one] { $tiles } фішку
        [few] { $tiles } фішки
       *[many] { $tiles } фішок
    }, ×{ $level } за рівень: −{ $points }.
caption_baubles =
    { $count ->
        [one] { $count } кулька ({ $points })
        [few] { $count } кульки ({ $points })
       *[many] { $count } кульок ({ $points })
    }
caption_bells =
    { $count ->
        [one] { $count } дзвіночок ({ $points })
        [few] { $count } дзвіночки ({ $points })
       *[many] { $count } дзвіночків ({ $points })
    }
caption_trees =
    { $count ->
        [one] { $count } ялинка ({ $points })
        [few] { $count } ялинки ({ $points })
       *[many] { $count } ялинок ({ $points })
    }
caption_snowflakes =
    { $count ->
        [one] { $count } сніжинка ({ $points })
        [few] { $count } сніжинки ({ $points })
       *[many] { $count } сніжинок ({ $points })
    }
caption_moons =
    { $count ->
        [one] { $count } місяць ({ $points })
        [few] { $count } місяці ({ $points })
       *[many] { $count } місяців ({ $points })
    }
caption_gifts =
    { $count ->
        [one] { $count } подарунок ({ $points })
        [few] { $count } подарунки ({ $points })
       *[many] { $count } подарунків ({ $points })
    }
caption_icicles =
    { $count ->
        [one] { $count } бурулька ({ $points })
        [few] { $count } бурульки ({ $points })
       *[many] { $count } бурульок ({ $points })
    }

## Settings: the pages, each with a line about it

settings_touch = Сенсор
settings_touch_about = Кнопки або жести
settings_handling = Чутливість
settings_handling_about = DAS, ARR і швидкість м’якого падіння
settings_keyboard = Клавіатура
settings_keyboard_about = До трьох клавіш на кожну дію
settings_gamepad = Геймпад
settings_gamepad_about = Кнопки всіх геймпадів
settings_two_players = Удвох
settings_two_players_about = За однією клавіатурою
settings_sound = Звук
settings_sound_about = Гучність і мелодія
settings_display = Вигляд
settings_display_about = Кольори для дальтоніків, тінь, анімація
settings_online = Онлайн
settings_online_about = Ваше ім’я та власні сервери

## Settings: sound

sound_song = Мелодія
sound_music = Музика
sound_effects = Ефекти
sound_mute = Без звуку
sound_off = Вимк.

## Settings: display

display_text_size = Розмір тексту
display_colours = Кольори
display_shapes = Значки на клітинках
display_colours_note = «Черв./зел.» і «Син./жовт.» — для тих, хто плутає ці кольори. Значки видно й зовсім без кольору.
display_ghost = Тінь фігури
display_reduced_motion = Менше анімації
display_full_screen = На весь екран
display_start_full_screen = Починати на весь екран

## Settings: online

servers_this_network_only = Запрошувати лише в цій мережі
servers_ask_router = Просити порт у роутера
servers_note = Решта — для власних серверів. Порожнє поле означає типове значення.
servers_room = Сервер кімнат
servers_room_example = wss://хост
servers_relays = Реле
servers_relays_example = wss://хост або none
servers_ice = STUN і TURN
servers_ice_example = stun:хост:порт або none
servers_site = Вебверсія для запрошень
servers_site_example = https://хост/шлях

## Settings: touch

touch_scheme = Керування
touch_buttons_note = Шість кнопок, по три на кожен великий палець. Утримуйте кнопку, щоб повторювати дію, або ковзайте з однієї на іншу.
touch_gestures_note = Тягніть для руху чи м’якого падіння. Дотик ліворуч або праворуч — поворот. Змах униз — скидання, угору — у запас.
touch_left_handed = Кнопки для шульги
touch_vibration = Вібрація

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Чутливість: { $name }
handling_delay = Затримка (DAS)
handling_no_delay = Немає
handling_repeat = Автоповтор (ARR)
handling_instant = Миттєво
handling_soft_drop = М’яке падіння (SDF)
handling_infinite = Миттєво
handling_cut = Пауза руху (DCD)
handling_guard = Запобіжник
handling_off = Вимк.
handling_time = { $milliseconds } мс · { $frames } к
handling_note = «к» — це кадри, їх 60 на секунду. Пауза руху притримує автоповтор після повороту чи появи фігури. Запобіжник не дає скинути фігуру одразу після того, як попередня закріпилася сама.

## Settings: a well in which to try the controls

trial_try = Спробувати
trial_waiting = Натисніть «Спробувати» і грайте
trial_touch = Тут очки не рахуються
trial_gamepad = Грайте геймпадом. Start — вихід.
trial_keys = Грайте клавішами. { $key } — вихід.

## Read aloud by a screen reader during a game

spoken_go = Руш!
spoken_level = Рівень { $level }
spoken_result = Результат: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Ліворуч
purpose_right = Праворуч
purpose_soft_drop = М’яке падіння
purpose_hard_drop = Скидання
purpose_clockwise = Поворот праворуч
purpose_anticlockwise = Поворот ліворуч
purpose_half_turn = Поворот на 180°
purpose_hold = Запас
purpose_aim = Приціл
purpose_pause = Пауза
purpose_restart = Спочатку
purpose_mute = Без звуку
purpose_full_screen = На весь екран
purpose_undo = Хід назад
purpose_hint = Підказка

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Вліво
key_right = Вправо
key_up = Вгору
key_down = Вниз
key_space = Пробіл
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = Лівий Shift
key_right_shift = Правий Shift
key_left_control = Лівий Ctrl
key_right_control = Правий Ctrl
key_left_alt = Лівий Alt
key_right_alt = Правий Alt
key_left_super = Лівий Super
key_right_super = Правий Super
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
key_comma = Кома
key_period = Крапка
key_slash = Слеш
key_semicolon = Кр. з комою
key_quote = Апостроф
key_minus = Мінус
key_equal = Дорівнює
key_backslash = Бекслеш
key_backquote = Тильда
key_world = Дод. { $number }
key_pad_digit = Num { $digit }
key_pad_enter = Num Enter
key_pad_point = Num крапка
key_pad_divide = Num /
key_pad_multiply = Num *
key_pad_subtract = Num −
key_pad_add = Num +
key_pad_equal = Num =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = Стік угору
pad_stick_down = Стік униз
pad_stick_left = Стік уліво
pad_stick_right = Стік управо

## The card of controls, before a first game and in How to play

controls_title = Керування
controls_fill_a_row = Заповніть лінію, і вона зникне.
controls_can_change = Керування можна змінити в налаштуваннях.
controls_start = Почати
controls_move = Рух
controls_turn = Поворот
controls_drag_sideways = Тягнути вбік
controls_tap_either_side = Дотик зліва/справа
controls_drag_down = Тягнути вниз
controls_flick_down = Змах униз
controls_flick_up = Змах угору
controls_left_player = Ліворуч
controls_right_player = Праворуч
controls_follow_layout = У цій системі клавіші залежать від розкладки, тож для літер увімкніть латинську.
controls_named_as_us = Доки ви не натиснете клавішу, вона зветься як на американській клавіатурі.

## Choosing keys and buttons

bindings_left_player = Гравець ліворуч
bindings_right_player = Гравець праворуч
bindings_no_gamepad = Геймпада не знайдено. Під’єднайте його й натисніть кнопку.
bindings_reset = Відновити типові
bindings_slot = { $purpose } { $number }
bindings_press_button = Натисніть кнопку або зачекайте
bindings_press_key_or_wait = Натисніть клавішу або зачекайте
bindings_press_key_or_escape = Натисніть клавішу або Esc
bindings_replaces = Вона замінить «{ $key }». Натисніть «{ $key }», щоб зняти призначення.
bindings_remove = Прибрати
bindings_unusable = Цю клавішу призначити не можна.
bindings_taken =
    { $player ->
        [left] «{ $key }» знято з дії «{ $purpose }» гравця ліворуч.
        [right] «{ $key }» знято з дії «{ $purpose }» гравця праворуч.
       *[other] «{ $key }» знято з дії «{ $purpose }».
    }
bindings_last_taken =
    { $player ->
        [left] «{ $key }» знято з дії «{ $purpose }» гравця ліворуч, і тепер на неї нічого не призначено.
        [right] «{ $key }» знято з дії «{ $purpose }» гравця праворуч, і тепер на неї нічого не призначено.
       *[other] «{ $key }» знято з дії «{ $purpose }», і тепер на неї нічого не призначено.
    }
bindings_default_taken =
    { $player ->
        [left] Типову клавішу знято з дії «{ $purpose }» гравця ліворуч.
        [right] Типову клавішу знято з дії «{ $purpose }» гравця праворуч.
       *[other] Типову клавішу знято з дії «{ $purpose }».
    }
bindings_last_default_taken =
    { $player ->
        [left] Типову клавішу знято з дії «{ $purpose }» гравця ліворуч, і тепер на неї нічого не призначено.
        [right] Типову клавішу знято з дії «{ $purpose }» гравця праворуч, і тепер на неї нічого не призначено.
       *[other] Типову клавішу знято з дії «{ $purpose }», і тепер на неї нічого не призначено.
    }

## How to play

help_basics = Щільно складайте камені, що падають. Заповнена лінія зникає, а коли стос сягне верху, гра закінчиться. Тінь показує, куди ляже фігура після скидання, а «Запас» відкладає одну фігуру на потім.
help_big_clears = Сильні ходи
help_quad = Лишіть один стовпчик порожнім, і довга фігура прибере чотири лінії заразом.
help_spin = Поверніть фігуру Т так, щоб вона зайшла в нішу, куди не могла впасти, — це Т-спін.
help_points = Очки
help_attack = Атака
help_one_row = Одна лінія
help_two_rows = Дві лінії
help_three_rows = Три лінії
help_four_rows = Чотири: квад
help_spin_single = Т-спін сингл
help_spin_double = Т-спін дабл
help_spin_triple = Т-спін трипл
help_scoring = Очки множаться на рівень. Квади й Т-спіни поспіль, без звичайних ліній між ними, — це back-to-back: очок у півтора раза більше. Прибирайте лінії кожною фігурою — і матимете комбо, а спорожните все поле — All Clear.
help_versus = Сам на сам
help_garbage = Обидва гравці отримують однакові фігури. Ваша атака надсилає суперникові лінії сміття, які чекають на шкалі біля його поля. Прибирайте лінії, щоб відбити сміття, яке чекає на вас. Перемагає той, хто протримається довше.
help_garbage_amber = Жовте: ще в дорозі.
help_garbage_red = Червоне: підніметься, щойно ви покладете фігуру, не прибравши лінії.
help_battle_and_race = Битва й перегони
help_aiming = У битві приціл позначає поле, куди полетить ваша наступна атака, а помаранчеві стрілки — тих, хто цілить у вас. Щоб прицілитися, натисніть на поле. Смужка під вашим полем або клавіша «Приціл» перемикає режими: «По черзі», «Помста», «Лідер» і «Слабкий». У перегонах сміття немає: перемагає той, хто першим прибере потрібну кількість ліній.

## The name field

name_field_label = Ваше ім’я
name_field_hint = Його бачитимуть інші

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Звичайні
palette_red_green = Черв./зел.
palette_blue_yellow = Син./жовт.
touch_scheme_buttons = Кнопки
touch_scheme_gestures = Жести
song_korobeiniki = Коробейники
song_ascent = Сходження
song_snowfall = Снігопад
handling_preset_standard = Звичайна
handling_preset_quick = Швидка
handling_preset_instant = Миттєва

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, рядок { $line }: { $fault }
settings_fault_in_browser = Збережені налаштування: { $fault }
settings_fault_in_browser_at_line = Збережені налаштування, рядок { $line }: { $fault }
settings_fault_stops_saving = Доки це не виправлено, налаштування не зберігатимуться.
settings_fault_is_ignored = Цей запис пропущено.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } має бути true або false, а не { $value }.
settings_fault_number = { $setting } має бути числом від { $least } до { $most }, а не { $value }.
settings_fault_soft_drop = { $setting } має бути числом від { $least } до { $most } або "infinite", а не { $value }.
settings_fault_text =
    { $most ->
        [one] { $setting } має бути одним рядком завдовжки до { $most } символу, а не { $value }.
        [few] { $setting } має бути одним рядком завдовжки до { $most } символів, а не { $value }.
       *[many] { $setting } має бути одним рядком завдовжки до { $most } символів, а не { $value }.
    }
settings_fault_choice = { $setting } має бути одним зі значень { $choices }, а не { $value }.
settings_fault_buttons = { $setting } має містити назви кнопок, як-от "LB", а не { $value }.
settings_fault_keys = { $setting } має містити назви клавіш, як-от "Left Shift", а не { $value }.
settings_fault_list = { $setting } має бути списком завдовжки щонайбільше { $most }, а не { $value }.
settings_fault_handlings =
    { $most ->
        [one] { $setting } має містити щонайбільше { $most } рядок на зразок "guest-2 167 33 0 20 100", а не { $value }.
        [few] { $setting } має містити щонайбільше { $most } рядки на зразок "guest-2 167 33 0 20 100", а не { $value }.
       *[many] { $setting } має містити щонайбільше { $most } рядків на зразок "guest-2 167 33 0 20 100", а не { $value }.
    }
settings_fault_unquotable = таблиця чи дата
settings_fault_twice = { $setting } задано двічі.
settings_fault_version = { $setting } дорівнює { $value }, а цей випуск Cairnfall читає версію { $version }.
settings_fault_section = { $setting } має бути розділом.
settings_fault_unknown = налаштування { $setting } не існує.
settings_fault_clash = { $key } є і в { $setting }, і в { $other }; залиште в одному місці.
settings_fault_too_large = розмір перевищує { $size } КіБ.
settings_fault_impostor = { $letter } (U+{ $code }) — не звичайні лапки, пробіл чи знак.
settings_fault_not_toml = це некоректний TOML: { $detail }.
settings_fault_not_json = це не JSON.
settings_fault_not_json_object = це не об’єкт JSON.

## Files

file_not_read = Не вдалося прочитати { $file }: { $reason }.
file_not_saved = Не вдалося зберегти { $file }: { $reason }.
file_not_deleted = Не вдалося видалити { $file }: { $reason }.
file_reason_disk_full = на диску бракує місця
file_reason_no_permission = немає доступу
file_reason_not_found = немає такого файлу чи папки
file_reason_read_only = диск доступний лише для читання
file_reason_is_folder = це папка
file_reason_too_large = файл більший за { $size } МіБ
file_not_utf8 = { $file } — не текст у UTF-8. Збережіть його в кодуванні UTF-8.
file_no_home = Немає домашньої папки для збережень. Укажіть її в CAIRNFALL_HOME.
file_dialog_open = Відкрити
file_dialog_save = Зберегти
file_dialog_missing = У цій системі немає вікна вибору файлів. Установіть zenity або kdialog.
file_dialog_not_saved = Не збережено: дію скасовано або в назві є один зі знаків \ : * ? " < > |
file_saved_as = Збережено як { $file }

## Files and storage in a browser

browser_file_not_read = Не вдалося прочитати { $file }.
browser_asked_to_save = Браузер отримав запит зберегти { $file }
browser_storage_full = Не вдалося зберегти: сховище браузера заповнене.
browser_storage_forbidden = Браузер не дозволяє Cairnfall нічого зберігати, тож налаштування й рекорди буде втрачено.

## Play a friend

online_title = Гра з другом
online_invite = Запросити
online_invite_about = Одне посилання для друга чи гурту, хоч де вони є
online_invite_about_nearby = Посилання лише для цієї мережі, як у налаштуваннях
online_have_invite = Маєте код чи посилання?
online_join = Приєднатися
online_join_about = Зіграйте з другом за його кодом чи посиланням
online_watch = Дивитися
online_watch_about = Подивіться, як грають друзі
online_check = Перевірити зв’язок

## Joining by a code or link

join_title = До друга
join_title_watching = Дивитися матч
join_field = Код або посилання
join_field_hint = З екрана хоста

## Inviting

invite_scan = Скануйте, щоб увійти
invite_use_code = Код для входу
invite_copy_code = Копіювати код
invite_share = Поділитися
invite_copied = Скопійовано. Надішліть друзям.
invite_needs_the_game = Вебсторінки для посилання немає, тож другові теж потрібна гра: нехай натисне «Приєднатися» і введе цей код.
invite_title = Запросіть друзів
room_is_locked = Кімнату замкнено
invite_waiting_for_many = Чекаємо на друзів
invite_waiting_for_one = Чекаємо на друга
invite_more_options = Ще
room_play_meanwhile = Пограти поки що
invite_other_version_came = Хтось заходив з іншою версією Cairnfall, а вона має бути однакова.

## Connecting

connecting_title = З’єднання
connecting_opening = Відкриваємо кімнату.
connecting_looking = Шукаємо хоста.
connecting_found = Хоста знайдено. Чекаємо на його повернення до гри.
connecting_waiting_title = Чекаємо на хоста
connecting_waiting = Ви ввійдете, щойно з’явиться хост.
room_stop_waiting = Не чекати

## When a room or a match has ended

ended_cannot_host = Кімнату не створено
ended_cannot_join = Не вдалося ввійти
ended_removed = Вас вилучено
ended_you_win = Ви перемогли
ended_room_closed = Кімнату закрито
ended_player_gone = Гравець пішов
ended_disconnected = Зв’язок перервано
ended_keep_open = Не закривати кімнату
room_stay = Залишитися
ended_new_room_about = Хтось із вас може відкрити нову кімнату. Усі, хто приєднається, отримають свої очки назад.
ended_new_room = Нова кімната

## A room's menu

room_menu_title = Кімната
room_menu_no_pause = Раунд триває без паузи.
room_menu_back_to_round = Назад до раунду
room_people = Учасники
room_scores = Рахунок
room_controls = Керування
room_play_alone = Грати соло
room_end_match = Завершити матч
room_stop_waiting_for_host = Не чекати на хоста
room_leave = Вийти
room_lock = Замкнути: не пускати нових
room_invite_more = Запросити ще
room_invite_more_about = Місця стане на 16 гравців і 16 глядачів. Приєднатися можна будь-коли, навіть посеред раунду.
room_controls_about = Заповніть лінію, і вона зникне. Приберіть дві чи більше заразом, щоб надіслати сміття.

## Questions in a room

ask_name = Хто грає?
ask_name_about = Ім’я бачитимуть усі в кімнаті. Його можна змінити в налаштуваннях.
ask_name_skip = Пропустити
ask_end_match = Завершити матч?
ask_end_match_about = Усі повернуться до лобі. Розпочатий раунд не буде зараховано.
ask_end_match_no = Грати далі
ask_end_match_yes = Завершити
ask_leave = Вийти?
ask_leave_party_host = Кімната закриється для всіх, а її код і посилання більше не діятимуть.
ask_leave_party_guest = Решта гратиме далі. Якщо повернетеся за посиланням, ваші очки збережуться.
ask_leave_forfeits = В онлайн-грі немає паузи. За вихід вам зарахують поразку.
ask_leave_no_forfeit = В онлайн-грі немає паузи. Поразки в цьому матчі вам не зарахують.
ask_leave_host = Кімната закриється, а її код і посилання більше не діятимуть.
ask_leave_guest = Щоб повернутися, знадобиться код або посилання.
ask_stop_waiting = Більше не чекати?
ask_stop_waiting_no = Чекати
ask_stop_waiting_host = Місце дістанеться тому, хто прийде наступним, а розпочатий матч закінчиться без переможця.
ask_stop_waiting_free_seat = Звільнити місце
ask_stop_waiting_guest = Розпочатий раунд не буде зараховано. Потім можна відкрити нову кімнату з тим самим рахунком.

## News of a room

news_arrival = { $name } з нами.
news_arrival_title = { $name } з нами
news_departure = { $name } залишає кімнату.
news_emote = { $name } каже: { $words }
news_round_starting = Ваш раунд починається
news_place_lost = У кімнаті на вас уже не чекали, тож ви приєдналися наново.
news_no_winner = Матч завершено без переможця.
news_place_not_kept = Якщо гра закриється, ви можете втратити місце в кімнаті.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Добрий зв’язок
link_fair = Середній зв’язок
link_poor = Поганий зв’язок
link_ping = { $milliseconds } мс
link_loss = втрати { $percent }%
link_silent = Немає відповіді
link_measuring = Оцінюємо зв’язок
link_grade_good = Добрий
link_grade_fair = Середній
link_grade_poor = Поганий

## Connection check

check_title = Перевірка зв’язку
check_again = Повторити
check_checking = Перевіряємо…
check_checking_about = Випробовуємо реле й ваш роутер, як у справжній грі. Це триває до 15 секунд.
outlook_no_online_play = Грати онлайн тут не вдасться.
outlook_anyone_over_udp = Можна грати через інтернет з усіма, чия мережа пропускає UDP.
outlook_anyone = Можна грати через інтернет із будь-ким.
outlook_most_people = Можна грати через інтернет майже з усіма.
outlook_needs_turn = Для гри через інтернет здебільшого знадобиться сервер TURN.
outlook_this_network_only = Грати можна лише в цій мережі.
check_network = Ця мережа
check_no_webrtc = WebRTC немає, його вимкнено або він не знайшов мережі.
check_webrtc_works = WebRTC працює.
check_server = Сервер
check_server_silent = Не відповідає; перевірте адресу.
check_server_answers = Відповідає.
check_relays = Реле
check_relays_off = Вимкнено.
check_relays_silent = Жодне не працює; укажіть інші або перевірте з’єднання.
check_relays_work = Працює: { $answered } із { $tried }; досить одного.
check_router = Роутер
check_router_opens_port = Відкриває порт для гри, тож до вас під’єднаються й друзі з мобільним інтернетом.
check_symmetric_nat = Змінює порт для кожного з’єднання (симетричний NAT), тож прямий зв’язок здебільшого неможливий.
check_stun_answers = STUN визначив вашу зовнішню адресу.
check_no_stun = Сервера STUN не задано, тож ваша зовнішня адреса невідома.
check_stun_silent = Жоден сервер STUN не відповів; можливо, мережа блокує UDP.
check_turn = Сервер TURN
check_turn_works = Гра піде через нього, якщо не буде прямого зв’язку.
check_udp_turn_fails = Не відповідає або не приймає логіна. Якщо UDP заблоковано, укажіть адресу з turns: на початку.
check_turn_fails = Не відповідає, не приймає логіна або має ненадійний сертифікат.
check_no_turn = Не задано. Він потрібен, коли прямий зв’язок неможливий.
check_publisher = Власник сайту

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Такої кімнати зараз немає; перевірте код і чи відкрита гра в хоста.
failure_nobody_nearby = У цій мережі такої кімнати немає; перевірте код або скористайтеся посиланням хоста.
failure_room_full = У кімнаті немає місць; спробуйте, коли хтось вийде.
failure_code_in_use = Кімната з таким кодом уже є; виберіть інший.
failure_code_too_short = Кімнаті в інтернеті потрібен довгий код, якого не вгадати; нехай його створить гра.
failure_other_version = Хост має іншу версію Cairnfall, а вона має бути однакова.
failure_server_unreachable = Сервер { $address } недоступний; перевірте, чи його запущено і чи ви в його мережі.
failure_server_busy = Сервер перевантажений; спробуйте за хвилину.
failure_no_server_here = На цьому сайті не відповідає сервер, а без нього короткий код не діє; запросіть за довгим кодом.
failure_cannot_serve = Не вдалося запустити сервер на цьому комп’ютері: { $detail }.
failure_no_relays = Для гри через інтернет не задано реле; укажіть його в налаштуваннях, у розділі «Онлайн».
failure_relays_unreachable = Жодне реле не відповідає; перевірте з’єднання з інтернетом або вкажіть інші.
failure_relays_refused = Реле відхилили цю гру; перевірте годинник на пристрої або вкажіть інші реле.
failure_no_path = Ви знайшли одне одного, але між вашими мережами немає шляху; перейдіть удвох на домашній Wi-Fi, найкраще на спільний, або вкажіть сервер TURN.
failure_strict_router_here = Ви знайшли одне одного, але між вашими мережами немає шляху; суворий NAT у вас, тож перейдіть із мобільного інтернету на домашній Wi-Fi.
failure_strict_router_there = Ви знайшли одне одного, але між вашими мережами немає шляху; суворий NAT у друга, тож нехай перейде з мобільного інтернету на домашній Wi-Fi.
failure_blocked_here = Ви знайшли одне одного, але між вашими мережами немає шляху; ваша блокує ігри, як буває в офісах і школах, тож перейдіть на домашній Wi-Fi.
failure_blocked_there = Ви знайшли одне одного, але між вашими мережами немає шляху; мережа друга блокує ігри, як буває в офісах і школах, тож нехай перейде на домашній Wi-Fi.
failure_kept_apart = Ви в одній мережі, але пристрої не бачать один одного; від’єднайтеся від гостьового Wi-Fi чи VPN і дайте грі дозвіл у брандмауері.
failure_no_path_by_turn = Ви знайшли одне одного, але з’єднатися не вдалося навіть через TURN; перевірте адресу й логін сервера TURN або змініть мережу.
failure_no_webrtc = WebRTC не запустився; перевірте, чи пристрій у мережі, а в браузері — чи WebRTC є і чи його не вимкнено.
failure_local_network_barred = Ця сторінка не має доступу до { $address } у вашій мережі; дозвольте пошук локальних пристроїв у налаштуваннях сайту в браузері або відкрийте гру з того сервера.
failure_only_this_machine = Це посилання діє лише на цьому комп’ютері; для друга створіть кімнату з мережевої адреси комп’ютера, а не з { $address }.
failure_cannot_resume = Цю кімнату вже не відкрити; створіть нову.

## A code or link that cannot be used

bad_invite_mistyped = У коді помилка або бракує символу; звірте його з екраном хоста.
bad_invite_incomplete = Посилання обрізане, або це не запрошення; попросіть хоста надіслати його ще раз.
bad_invite_newer = Це запрошення з новішої версії Cairnfall; оновіть гру.
bad_invite_too_long = Це задовге як на запрошення.
bad_code_empty = Коду кімнати не вказано.
bad_code_too_long = Код кімнати має щонайбільше 32 символи.
bad_code_character = Код кімнати містить лише латинські літери від A до Z і цифри, але не «{ $character }».
room_none_to_resume = Нема чого відновлювати: хост сам закрив кімнату або його гра досі працює.
room_is_over = Цю кімнату вже закрито або відкрито в іншій вкладці.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Адреса може мати щонайбільше 300 символів.
bad_address_malformed = «{ $text }» — не адреса на зразок wss://example.org чи ws://192.168.1.5:3536.
bad_options_too_many_relays = Можна вказати щонайбільше 8 реле.
bad_options_none_and_relays = "none" не можна вказувати разом із реле.
bad_ice_malformed = Сервер STUN чи TURN записують як stun:ХОСТ:ПОРТ або turn:ЛОГІН:ПАРОЛЬ@ХОСТ:ПОРТ.
bad_ice_no_login = Серверу TURN потрібні логін і пароль: turn:ЛОГІН:ПАРОЛЬ@ХОСТ:ПОРТ.
bad_ice_two_logins = Усі сервери TURN повинні мати однакові логін і пароль.
bad_ice_none_and_some = "none" не можна вказувати разом із сервером STUN чи TURN.
bad_ice_too_much = Можна вказати щонайбільше 8 серверів STUN і TURN, до 500 символів кожен.
bad_ice_nothing_private = "private" приховує логін TURN від гостей, тож поруч має бути сервер TURN.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = Файл config.json пропущено. { $why }
config_logins_unusable = Адреса для логінів TURN із config.json повернула непридатні дані. { $why }
config_logins_refused = Адреса для логінів TURN із config.json повернула помилку { $status }.
config_logins_silent = Адреса для логінів TURN із config.json не відповіла.
config_unreadable = Його не вдалося прочитати: { $detail }.
config_too_large = Вміст більший за 16 КіБ.
config_not_text = Це не текст у UTF-8.
config_not_json = Це не JSON: { $detail }.
config_not_an_object = Потрібен об’єкт, як-от { "{" }"site": "https://example.org"{ "}" }.
config_other_version = Вміст не відповідає версії 1 формату.
config_unknown_key = Вміст має "{ $key }", а дозволені лише ключі site, server, relays та ice (для STUN і TURN).
config_value = У "{ $key }": { $why }
config_no_turn = Не вказано сервера TURN із логіном.
config_aside = Це не JSON: у рядку { $line } коментар або межа блока коду.
config_not_one_address = Укажіть одну адресу в лапках.
config_not_addresses = Укажіть список адрес у лапках.
config_bad_logins_address = Укажіть адресу для логінів як https://ХОСТ/ШЛЯХ, до 1 000 символів.
config_two_logins_addresses = Укажіть лише одну адресу для логінів.
config_not_a_server = Укажіть кожен сервер у лапках або як об’єкт з "urls".
config_bad_urls = Укажіть "urls" як stun:ХОСТ:ПОРТ або як turn:ХОСТ:ПОРТ разом з "username" і "credential".

## Why a match or a room has ended

ending_left = Ви вийшли.
ending_opponent_forfeited = Суперник вийшов, тож перемога ваша.
ending_opponent_left = Суперник вийшов.
ending_connection_lost_mid_round = Зв’язок втрачено. Раунд не зараховано.
ending_connection_lost = Зв’язок втрачено.
ending_desync = Ігри розсинхронізувалися. Раунд не зараховано.
ending_rejected = Інша гра не прийняла даних від вашої й розірвала зв’язок.
ending_host_is_newer = Хост має новішу версію Cairnfall. Оновіть свою та спробуйте ще раз.
ending_host_is_older = Хост має старішу версію Cairnfall, її треба оновити.
ending_seat_taken = У цій кімнаті вже є двоє гравців.
ending_too_many_spectators = У цій кімнаті більше немає місць для глядачів.
ending_no_answer = Хост не відповів. Можливо, його гру закрито або згорнуто.
ending_host_left = Хост закрив кімнату.
ending_cut_off = Одна гра не прийняла даних від іншої й розірвала зв’язок.
ending_replaced = Ваше місце в кімнаті перейшло до іншої вкладки чи вікна.
ending_kicked = Хост вилучив вас із кімнати.
ending_locked = Хост замкнув цю кімнату. Попросіть відімкнути її та спробуйте ще раз.
ending_room_full = У цій кімнаті вже є шістнадцять гравців.
ending_bad_peer =
    { $fault ->
        [unreadable] Іншу гру від’єднано: вона надіслала нечитабельні дані.
        [too_large] Іншу гру від’єднано: вона надіслала завелике повідомлення.
        [flood] Іншу гру від’єднано: вона надіслала забагато даних.
        [not_listening] Іншу гру від’єднано: вона перестала приймати дані.
        [out_of_turn] Іншу гру від’єднано: вона надіслала повідомлення поза чергою.
        [wrong_reveal] Іншу гру від’єднано: вона підмінила обіцяний сід.
        [invalid_rules] Іншу гру від’єднано: вона вимагала правил, яких не існує.
        [impossible_action] Іншу гру від’єднано: вона надіслала неможливий хід.
        [false_attack] Іншу гру від’єднано: вона хибно повідомила про атаку.
        [ran_ahead] Іншу гру від’єднано: вона забігла вперед далі, ніж дозволяють правила.
        [false_identity] Іншу гру від’єднано: вона видала себе за іншу.
        [false_past] Іншу гру від’єднано: вона повідомила про ходи, яких не було.
       *[unknown] Іншу гру від’єднано: вона порушила правила.
    }
ending_put_out =
    { $fault ->
        [unreadable] Хост від’єднав вашу гру: вона надіслала нечитабельні дані.
        [too_large] Хост від’єднав вашу гру: вона надіслала завелике повідомлення.
        [flood] Хост від’єднав вашу гру: вона надіслала забагато даних.
        [not_listening] Хост від’єднав вашу гру: вона перестала приймати дані.
        [out_of_turn] Хост від’єднав вашу гру: вона надіслала повідомлення поза чергою.
        [wrong_reveal] Хост від’єднав вашу гру: вона підмінила обіцяний сід.
        [invalid_rules] Хост від’єднав вашу гру: вона вимагала правил, яких не існує.
        [impossible_action] Хост від’єднав вашу гру: вона надіслала неможливий хід.
        [false_attack] Хост від’єднав вашу гру: вона хибно повідомила про атаку.
        [ran_ahead] Хост від’єднав вашу гру: вона забігла вперед далі, ніж дозволяють правила.
        [false_identity] Хост від’єднав вашу гру: вона видала себе за іншу.
        [false_past] Хост від’єднав вашу гру: вона повідомила про ходи, яких не було.
       *[unknown] Хост від’єднав вашу гру: вона порушила правила.
    }
news_put_out =
    { $fault ->
        [unreadable] { $name } вибуває з кімнати: гра цього учасника надіслала нечитабельні дані.
        [too_large] { $name } вибуває з кімнати: гра цього учасника надіслала завелике повідомлення.
        [flood] { $name } вибуває з кімнати: гра цього учасника надіслала забагато даних.
        [not_listening] { $name } вибуває з кімнати: гра цього учасника перестала приймати дані.
        [out_of_turn] { $name } вибуває з кімнати: гра цього учасника надіслала повідомлення поза чергою.
        [wrong_reveal] { $name } вибуває з кімнати: гра цього учасника підмінила обіцяний сід.
        [invalid_rules] { $name } вибуває з кімнати: гра цього учасника вимагала правил, яких не існує.
        [impossible_action] { $name } вибуває з кімнати: гра цього учасника надіслала неможливий хід.
        [false_attack] { $name } вибуває з кімнати: гра цього учасника хибно повідомила про атаку.
        [ran_ahead] { $name } вибуває з кімнати: гра цього учасника забігла вперед далі, ніж дозволяють правила.
        [false_identity] { $name } вибуває з кімнати: гра цього учасника видала себе за іншу.
        [false_past] { $name } вибуває з кімнати: гра цього учасника повідомила про ходи, яких не було.
       *[unknown] { $name } вибуває з кімнати: гра цього учасника порушила правила.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Кремінь
cpu_slate = Граніт
cpu_basalt = Базальт
cpu_quartz = Кварц
cpu_gneiss = Гнейс
cpu_chalk = Крейда
cpu_shale = Сланець
cpu_jasper = Яшма
cpu_onyx = Онікс
cpu_pumice = Пемза
cpu_agate = Агат
cpu_mica = Слюда
cpu_marble = Мармур
cpu_schist = Нефрит
cpu_tuff = Туф
cpu_opal = Опал

## Games for several players, and their terms

match_duel = Двобій
match_winner_stays = Цар гори
match_round_robin = Коловий
match_knock_out = На виліт
terms_race_to =
    { $count ->
        [one] Перегони до { $count } лінії
        [few] Перегони до { $count } ліній
       *[many] Перегони до { $count } ліній
    }
terms_first_to =
    { $count ->
        [one] до { $count } перемоги
        [few] до { $count } перемог
       *[many] до { $count } перемог
    }
terms_fill = боти рівня { $level }, усього місць: { $seats }
terms_evened_out = з автофорою
terms_teams =
    { $count ->
        [one] { $count } команда
        [few] { $count } команди
       *[many] { $count } команд
    }
terms_people_against_cpus = Люди проти ботів
terms_goal = Мета
terms_even = Автофора
terms_even_about = Після кожного раунду переможцеві стає трохи важче, а решті — трохи легше.
terms_cpus = Боти
terms_no_cpus = Немає
terms_teams_label = Команди
terms_no_teams = Немає
terms_cpu_level = Рівень
cpu_level_pebble = Камінець
cpu_level_cobble = Кругляк
cpu_level_flagstone = Плита
cpu_level_boulder = Брила
cpu_level_tor = Пагорб
cpu_level_crag = Скеля
cpu_level_ridge = Хребет
cpu_level_glacier = Льодовик
cpu_level_summit = Вершина
cpu_level_avalanche = Лавина
terms_rules = Правила
terms_previews_label = Видно фігур
terms_half_turns = Поворот 180°
terms_first_to_label = Мета матчу
count_wins =
    { $count ->
        [one] { $count } перемога
        [few] { $count } перемоги
       *[many] { $count } перемог
    }
terms_handicap_of = Фора: { $name }
terms_attack = Атака
terms_starting_garbage = Сміття на старті

## A room's rules

match_turns = Турнір
match_duel_about = Сам на сам. Решта може дивитися.
match_winner_stays_about = Грають по двоє. Переможець лишається.
match_round_robin_about = Грають по двоє, кожен із кожним.
match_knock_out_about = Грають по двоє. Хто програв — вибуває.
match_battle_about = Усі разом. Перемагає останній уцілілий.
match_race_about =
    { $rows ->
        [one] Усі разом. Хто швидше прибере { $rows } лінію.
        [few] Усі разом. Хто швидше прибере { $rows } лінії.
       *[many] Усі разом. Хто швидше прибере { $rows } ліній.
    }
rules_garbage = Сміття
rules_garbage_delay = чекає { $seconds } с
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Ви в команді «{ $team }».
rules_own_handicap = Ваша фора: { $handicap }.
rules_guest = Гість

## The lobby

lobby_take_turns = Турнір
lobby_ready = Готово
lobby_invite = Запросити
lobby_controls = Керування
lobby_scores = Рахунок
emotes_open = Сказати…
lobby_more = Ще
lobby_swap_records = Обмін рекордами
lobby_swap_needs_name = Спершу вкажіть ім’я, щоб друг знав, чиї це рекорди.
lobby_swap_failed = Не вдалося запропонувати ваші рекорди.
lobby_duel_privacy = Зв’язок прямий, тож інший гравець дізнається вашу IP-адресу.
lobby_party_privacy = Кожен гість з’єднується з хостом напряму, тож вони дізнаються IP-адреси одне одного.
lobby_one_more = { $name } теж хоче грати.
lobby_many_more =
    { $count ->
        [one] Ще { $count } людина хоче грати.
        [few] Ще { $count } людини хочуть грати.
       *[many] Ще { $count } людей хочуть грати.
    }
lobby_make_party = Грати гуртом
lobby_only_watch = Лише дивитися
lobby_play_too = Теж грати
lobby_most_watchers = Глядачів може бути щонайбільше { $count }.
lobby_most_players = Гравців може бути щонайбільше { $count }.
swap_done = Обмін завершено. Нових записів у рейтингах: { $count }.
swap_about = Після обміну ваші найкращі ігри з’являться в рейтингах одне одного.
swap_offered = Рекорди буде надіслано, лише якщо { $opponent } теж вибере «Обмін рекордами».
swap_asked = { $opponent } пропонує обмінятися найкращими іграми для рейтингів.
swap_under_way = Триває обмін рекордами…
lobby_tally = В очних зустрічах маєте перемог: { $won }, поразок: { $lost }.

## Who is ready

ready_take_seat = Сісти до гри
ready_new_rules = Нові правила…
ready_take_back = Ще не готово
match_start = Почати
ready_watching_away = Ви дивитеся. Чекаємо, коли повернеться { $name }.
ready_watching_nobody = Ви дивитеся, а хостові нема з ким грати.
ready_watching_duel = Ви в кімнаті. Двобій — гра для двох, тож ви дивитеся, доки { $host } не вибере гру гуртом.
ready_watching = Ви дивитеся. Матч почнеться, коли обидва гравці будуть готові.
ready_place_kept = Чекаємо, коли повернеться { $name }. Місце збережено.
ready_when_both = Почнемо, коли ви двоє будете готові.
ready_waiting_for = Чекаємо: { $name }…
ready_other = { $name } вже напоготові.
ready_starting = Починаємо…
ready_host_silent = Чекаємо на хоста: { $host } не відповідає.
ready_host_away = Чекаємо, коли повернеться { $host }.
ready_starting_in = Усі готові. Старт за { $seconds }…
ready_only_cpus = Грають самі боти.
ready_everyone = Усі готові.
ready_when_everyone = Почнемо, коли всі будуть готові.
ready_all_but_you = Готові всі, крім вас.
ready_some = Готові: { $count } із { $all }.
ready_needs_players =
    { $count ->
        [one] Для цієї гри потрібен { $count } гравець.
        [few] Для цієї гри потрібно { $count } гравці.
       *[many] Для цієї гри потрібно { $count } гравців.
    }
ready_no_cpus = Немає ботів, проти яких грати.
ready_one_team = Усі в одній команді.

## The people in a room

roster_points = Очки загального заліку
roster_playing =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
       *[many] { $count } гравців
    }
roster_playing_locked =
    { $count ->
        [one] { $count } гравець · замкнено
        [few] { $count } гравці · замкнено
       *[many] { $count } гравців · замкнено
    }
roster_watching =
    { $count ->
        [one] { $count } глядач
        [few] { $count } глядачі
       *[many] { $count } глядачів
    }
state_away = Не на місці
state_watching = Дивиться
state_next = На черзі
state_ready = Напоготові
state_not_ready = Готується
tile_you = Ви
tile_host = Хост
tile_attack = атака { $percent }%
tile_attack_and_garbage = атака { $percent }% · сміття на старті: { $rows }
count_points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }
roster_title = Учасники
person_state = Зараз
person_link = Зв’язок із хостом
person_points = Загалом очок
person_rounds_won = Виграно раундів
person_matches_won = Виграно матчів
person_handicap = Фора: { $handicap }
person_team = Команда
person_remove = Вилучити
person_remove_question = { $name }: вилучити?
person_remove_detail = Учасник вибуде з раунду й більше не зможе ввійти до цієї кімнати.
person_keep = Залишити

## Things to say

emote_hello = Привіт!
emote_good_luck = Хай щастить!
emote_nice = Клас!
emote_oops = Отакої!
emote_good_game = Гарна гра!
emote_one_more = Ще разок?
emotes_title = Скажіть щось
emotes_keys = Ці фрази завжди напохваті на клавішах 1–6.

## Along the top of a round

round_menu = Меню
match_leave = Вийти
round_play_alone = Грати соло
status_no_word = { $host } не відповідає
status_attacks_wait = Грайте: атаки зачекають
status_all_counts = Грайте: усе рахується
status_way_out = Вийти можна через меню
status_waiting_for_host = Чекаємо на хоста
status_says = — { $name }
status_watching = Ви дивитеся
status_party_next = Далі { $host } може зібрати гурт
status_next_round = Ви в наступному раунді
status_next = Далі ваша черга
status_ahead = Перед вами в черзі: { $count }
status_queue_next = Невдовзі станете в чергу
status_next_tournament = Ви в наступному турнірі

## A round that waits

round_waiting_for = Чекаємо: { $name }
round_waiting_for_players = Чекаємо на гравців
round_catching_up = Наздоганяємо…
round_dialing = Відповіді ще немає. З’єднуємося знову.
round_link_down = У гравця зник зв’язок або згорнуто гру.
round_forfeit_in = Гравцеві зарахують поразку за { $seconds } с.
round_goes_on = Раунд продовжиться, коли гравець повернеться.
round_dropped_in = Раунд буде скасовано за { $seconds } с.
round_terms = { $terms }. { $own }
round_sit_out = Пропустити

## On and around the boards of a match

board_to_go = ЩЕ ЛІНІЙ
board_attack = АТАКА
board_time = ЧАС
board_standing = у грі: { $count }
board_hold_first = Спершу в запас
board_away = НЕМАЄ
board_out = ВИЛІТ
aim_tip_key = { $key } — змінити ціль
aim_tip_click = Клацніть поле, щоб прицілитися
aim_tip_hold = Вибір цілі: утримуйте поле або смужку внизу
aim_tip_touch = Вибір цілі: торкніться поля або смужки внизу

## Who won

verdict_you = Ви перемогли
verdict_your_team = Ваші перемогли
verdict_player = Перемагає { $name }
verdict_team = Виграє «{ $team }»
verdict_you_round = Ви виграли раунд
verdict_your_team_round = Ваша команда виграла раунд
verdict_player_round = { $name } виграє раунд
verdict_team_round = Команда «{ $team }» виграла раунд
verdict_you_match = Ви виграли матч
verdict_your_team_match = Ваша команда виграла матч
verdict_player_match = { $name } виграє матч
verdict_team_match = Команда «{ $team }» виграла матч
verdict_you_tournament = Ви виграли турнір
verdict_your_team_tournament = Ваша команда виграла турнір
verdict_player_tournament = { $name } виграє турнір
verdict_team_tournament = Команда «{ $team }» виграла турнір
verdict_draw = Нічия
podium_team = Команда «{ $team }»
parting_left = { $name } залишає гру.
parting_lost = Гравці втратили зв’язок.
parting_match_goes_to = У матчі перемагає { $name }.
parting_no_winner = Матч не має переможця.

## After a round or a match

result_goes_on = Матч триває
result_not_counted = Цей раунд не зараховано.
result_stands = Рахунок збережено. Матч продовжиться, коли гравець повернеться.
result_next_you = Далі граєте ви та { $name }.
result_next_pair = Далі грають { $first } і { $second }.
result_waiting_for_players = Чекаємо, коли повернуться гравці.
result_next_round_soon =
    { $count ->
        [one] Граємо до { $count } перемоги. Наступний раунд ось-ось почнеться.
        [few] Граємо до { $count } перемог. Наступний раунд ось-ось почнеться.
       *[many] Граємо до { $count } перемог. Наступний раунд ось-ось почнеться.
    }
result_continue = Далі
result_rules_changed = Правила наступного матчу змінено.
result_see_rules = Нові правила
result_party_again = Ще раз
result_lobby = Лобі
scores_evening = Загальний залік
scores_none_yet = Зарахованих раундів ще немає. У раунді ви отримуєте по очку за кожного, кого випередили.
report_figures_of = Статистика
report_round = Раунд { $number }
report_pieces_a_second = Фігур за секунду
report_attack_a_minute = Атака за хвилину
report_rows_of_attack = Ліній атаки
report_stack_height = ВИСОТА СТОСУ
column_rows = ЛІНІЇ
column_attack = АТАКА
column_pieces_a_second = ФІГ/С
column_wins = ПЕРЕМОГИ
column_matches = МАТЧІ
column_rounds = РАУНДИ
column_points = ОЧКИ
scores_has_left = Не в кімнаті

## A tournament's chart

chart_now = ЗАРАЗ
chart_next = ДАЛІ
chart_won = В
chart_lost = П
chart_bye = без гри

## Setting up a match on this device

setup_party = Битва й перегони
setup_two_players = Удвох
setup_versus_cpu = Проти бота
setup_this_level = З огляду на результати, це ваш рівень.
setup_other_level = З огляду на результати, ваш рівень — { $level }.
setup_levels_about = Рівень 1 до снаги дитині, 5 — досвідченому гравцеві, 10 — мало кому.
setup_game = Гра
setup_battle_about = Фігури в усіх однакові. Прибирайте лінії, щоб атакувати. Перемагає останній уцілілий.
setup_race_about = Фігури в усіх однакові, сміття немає. Перемагає той, хто першим досягне мети.
setup_people = Скільки вас
setup_who = Хто грає
setup_team_of = Команда: { $name }
setup_keyboard_halves = Дві половини клавіатури
setup_battle_needs_three = Для битви треба трьох. Додайте бота.
setup_race_needs_two = Треба хоча б двох. Додайте бота.
setup_one_team = Усі в одній команді. Розділіться.
seat_name_and_handling = Ім’я та чутливість
seat_gamepad = Геймпад { $pad }
seat_left_keys = Клавіші ліворуч або геймпад { $pad }
seat_right_keys = Клавіші праворуч або геймпад { $pad }
seat_first_is_taken = { $name } вже на місці першого гравця. Спершу посадіть туди когось іншого.
seat_handling = Чутливість
seat_handling_about = Власна швидкість руху й падіння
seat_give_to = Кому віддати це місце
seat_guest = Гість
seat_someone_new = Новий гравець
seat_add = Грати під цим ім’ям
seat_names_about = Кожне ім’я має на цьому пристрої свої рекорди й чутливість.

## A match on this device

local_skip = Одразу до підсумків
local_skipping = Перемотуємо…
local_next_round = Наступний раунд
local_watch = Дивитися
local_cannot_resume = Цей матч грали не лише на цьому пристрої.

## What a screen reader says as a round goes on

round_news_countdown = Приготуйтеся.
round_news_running = Раунд триває.
round_news_out = Для вас раунд скінчився.
round_news_over = Раунд завершено.

## Players without a name of their own

nameless_player = Гравець
nameless_player_numbered = Гравець { $number }
nameless_guest = Гість { $number }
cpu_name = Бот { $level }

## Records: the menu

records_title = Рекорди
records_leaderboards = Рейтинги
records_leaderboards_about = Десятка найкращих у кожному режимі
records_replays = Повтори
records_replays_about = Дивіться, змагайтеся, діліться
records_head_to_head = Очні зустрічі
records_head_to_head_about = Ваш рахунок із кожним другом
records_open = Відкрити
records_open_about = Посилання чи файл друга, fumen для тренування
people_title = Хто грає?
records_export_all = Експорт усього
records_import = Імпорт
records_may_forget = Браузер може стерти свої дані: Safari робить це, якщо не заходити тиждень. Про всяк випадок додайте гру на головний екран або виберіть «Експорт усього» в розділі «Рекорди».
records_show_more = Показати ще

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Дивитися
replay_share = Поділитися
replay_top_ten = Топ-10

## Opening a link, a file or a fumen

open_prompt = Посилання або fumen
open_paste = Вставити з буфера
open_hint = https://…#replay=… або v115@…
open_this = Відкрити
open_choose_file = Вибрати файл
open_note = Результат друга потрапить до вашого рейтингу, щойно гра перевірить його хід за ходом. Fumen відкривається як тренування, з будь-якої сторінки.
open_leave_game_first = Спершу вийдіть із гри, а тоді відкрийте це знову.

## A stored game in a few words

game_battle = Битва
game_race = Перегони
game_take_turns = Турнір
game_versus = Сам на сам
game_ornaments =
    { $size ->
        [small] Прикраси, мале поле
        [medium] Прикраси, середнє поле
       *[large] Прикраси, велике поле
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Сьогоднішній спринт
game_under_rule_set = { $game }, правила версії { $number }
game_two_players = { $first } — { $second }
game_many_players = { $first }, { $second } і ще { $count }
game_place_of = { $place } з { $players }
game_player_won = Перемога: { $name }
game_team_won = Перемогла команда «{ $team }»
game_player_won_by_forfeit = Технічна перемога: { $name }
game_team_won_by_forfeit = Технічна перемога: команда «{ $team }»
game_rounds =
    { $count ->
        [one] { $count } раунд
        [few] { $count } раунди
       *[many] { $count } раундів
    }
game_moves =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
game_pieces =
    { $count ->
        [one] { $count } фігура
        [few] { $count } фігури
       *[many] { $count } фігур
    }
game_points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }
game_pieces_per_second = { $rate } фіг./с
game_forfeit = Достроково
game_no_winner = Без переможця
game_joined_late = Не з початку
game_unfinished = Не завершено
game_continued = З перервою, поза рейтингом

## Leaderboards

leaderboard_your_best = Ваш рекорд
leaderboard_best_of_each = Лише найкраще в кожного
leaderboard_place = Місце { $place }
leaderboard_empty = Дограйте до кінця, і перше місце ваше.

## Head to head

rivalries_empty = Зіграйте з другом онлайн чи на цьому пристрої, і тут з’явиться ваш рахунок.
rivalries_against_cpu = Проти бота
rivalries_between_others = Матчі інших
rivalries_rounds = Раунди { $score }

## The list of replays

replays_all = Усі ігри
replays_records = Рекорди (назавжди)
replays_parties = Ігри гуртом
replays_note = Рекорди лишаються назавжди. Зберігаються також 100 ваших останніх ігор і 20 ігор гуртом, і стільки ж спроб та ігор друзів.
replays_unreadable =
    { $count ->
        [one] Не показано { $count } файл: його пошкоджено або створено в новішій версії Cairnfall.
        [few] Не показано { $count } файли: їх пошкоджено або створено в новішій версії Cairnfall.
       *[many] Не показано { $count } файлів: їх пошкоджено або створено в новішій версії Cairnfall.
    }

## One recorded game

replay_title = Повтор: { $game }
replay_race = Змагатися
replay_share_link = Посилання
replay_save_file = У файл
replay_delete = Видалити
replay_delete_question = Видалити цю гру?
replay_delete_detail = Повтор зникне назавжди, а з ним і місце в рейтингу.
replay_keep = Залишити
replay_time = Час
replay_rows = Лінії
replay_pieces_per_second = Фігур за секунду
replay_finesse_faults = Помилки фінесу
replay_moves = Ходи
replay_moves_simplified = спрощено для посилання
replay_won_by = Переможець
replay_team = Команда «{ $team }»
replay_nobody = немає
replay_rounds = Раунди
replay_goal = Мета
replay_handicaps = Фора
replay_handicaps_even = автоматична
replay_attack = Атака
standings_played = Зіграно раундів: { $played } із { $count }
standings_attack = АТАКА
standings_points = ОЧКИ
standings_wins = ПЕРЕМОГИ

## Sharing a game

share_ask_name = Чия це гра?
share_without_name = Поділитися без імені
share_too_long = Гра задовга для посилання, тож буде файл.
share_link_copied = Посилання скопійовано.
share_text_copied = Скопійовано. Друг може вставити це в Cairnfall, щоб подивитися чи позмагатися.
share_simplified = Для стислості рухи між скиданнями спрощено.

## The replay viewer

viewer_score = РАХУНОК
viewer_rows = ЛІНІЇ
viewer_pieces_per_second = ФІГУР/С
viewer_round = Раунд
viewer_round_of = { $round }/{ $rounds }
viewer_follow = Стежити
viewer_everyone = Усі
viewer_more_title = Цей повтор
viewer_round_number = Раунд { $round }
viewer_previous_piece = Попередня фігура
viewer_pause = Пауза
viewer_play = Відтворити
viewer_next_piece = Наступна фігура
viewer_speed = Швидкість
viewer_times = { $speed }×
viewer_more = Ще
viewer_take_over = Грати звідси
viewer_copy_fumen = Копіювати як fumen
viewer_fumen_copied = Fumen скопійовано.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Виберіть поле, щоб розібрати гру з тренером.
coach_better_with_hold = Зіграно червоне. Краще: у запас, тоді зелене.
coach_better = Зіграно червоне. Зелене краще.
coach_reading = Тренер розбирає гру: { $percent }%
coach_none_found = Тренер не знайшов грубих помилок.
coach_costliest = Тренер: найбільші помилки
coach_costly_move = Помилка { $rank }

## The pages of a fumen

fumen_page = Сторінка { $page } з { $pages }
fumen_practise = Тренуватися звідси
fumen_no_room = Немає місця для фігури

## Who is playing, of those who share a device

people_rename_note = З новим ім’ям рекорди й незавершені ігри лишаються вашими.
people_someone_else = Хтось інший
people_someone_new = Новий гравець
people_take_name = Узяти це ім’я та його ігри
people_earlier_names = Інші імена з ваших минулих ігор
people_add = Грати під цим ім’ям
people_remove_from_device = { $name }: видалити з пристрою
people_remove_question = { $name }: видалити?
people_remove_detail = Результати лишаться в рейтингах, але грати тут за цю людину вже не вдасться, а її незавершені ігри закінчаться.
people_keep = Залишити
people_remove = Видалити

## Importing a file of records

import_added = Додано
import_already_here = Уже є
import_too_old = Надто давні
import_stop = Зупинити
import_people = Тепер тут можуть грати: { $names }.
import_left_out =
    { $count ->
        [one] Пропущено { $count } запис.
        [few] Пропущено { $count } записи.
       *[many] Пропущено { $count } записів.
    }
import_broke_off = Додане збережеться; щоб отримати решту, імпортуйте файл ще раз.

## Games that were left unfinished

unfinished_title = Не завершено: { $game }
unfinished_new_game = Нова гра
unfinished_new_game_cost = Нова гра завершить цю.
unfinished_give_up = Здатися
unfinished_give_up_cost = Якщо здатися, продовжити гру вже не вдасться.
unfinished_race = перегони
unfinished_went_on = Цю гру продовжили в іншому вікні. Ось її теперішній стан.
unfinished_this_ended = Цю гру завершили в іншому вікні.
unfinished_that_ended = Ту гру завершили в іншому вікні.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] Посилання на повтор
        [records] Файл рекордів
        [unfinished] Незавершена гра
        [result] Результат матчу
        [person] Профіль гравця
       *[replay] Повтор
    }
unopened_empty = { unopened_subject }: даних немає.
unopened_foreign = { unopened_subject }: це не дані Cairnfall.
unopened_cut = { unopened_subject }: дані обрізано, бракує кінця.
unopened_altered = { unopened_subject }: дані змінено або пошкоджено, контрольна сума не збігається.
unopened_newer_format = { unopened_subject }: дані з новішої версії Cairnfall (формат { $version }); оновіть гру.
unopened_newer_rules = { unopened_subject }: дані з новішої версії Cairnfall (правила версії { $version }); оновіть гру.
unopened_oversized = { unopened_subject }: розмір перевищує дозволені { $mebibytes } МіБ.
unopened_too_long = { unopened_subject }: гра задовга, щоб її перевірити.
unopened_malformed = { unopened_subject }: дані змінено, їх не розібрати.
unopened_impossible_move = { unopened_subject }: дані змінено, хід у кадрі { $tick } неможливий.
unopened_false_ledger = { unopened_subject }: дані змінено, у них є атака, якої не було.
unopened_false_author = { unopened_subject }: дані змінено, їх підписав не той гравець, якого в них названо.
unopened_false_result = { unopened_subject }: дані змінено, ходи не дають заявленого результату.
unopened_gone = Цього повтору вже немає на пристрої.

## Why a fumen cannot be opened

fumen_missing = Це не fumen: він має починатися з v115@.
fumen_version = Це fumen версії { $version }; відкрийте його в редакторі fumen і скопіюйте знову як v115.
fumen_character = Цей fumen містить неприпустимий символ «{ $character }».
fumen_cut = Цей fumen обрізано, або після нього є зайвий текст.
fumen_damaged = Цей fumen пошкоджено: кількість клітинок не збігається.
fumen_piece_outside = Цей fumen пошкоджено: фігура на сторінці { $page } виходить за межі поля.
fumen_too_long = Цей fumen задовгий: межа — { $mebibytes } МіБ.
fumen_too_many_pages =
    { $pages ->
        [one] Цей fumen має понад { $pages } сторінку.
        [few] Цей fumen має понад { $pages } сторінки.
       *[many] Цей fumen має понад { $pages } сторінок.
    }

## Names that only a screen reader says

corner_mute = Вимкнути звук
corner_full_screen = На весь екран
reader_choice = Вибір

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting =
    { $count ->
        [one] { $game }, { $progress } і ще { $count } гра
        [few] { $game }, { $progress } і ще { $count } гри
       *[many] { $game }, { $progress } і ще { $count } ігор
    }
door_room_about = Ваше місце досі за вами
door_lessons = Пройти урок
door_lessons_about = Короткі завдання, камінь за каменем
door_training = Навчання
door_friend = Кинути виклик другові
door_friend_about = Потрібне лише посилання

## How a result compares with the player's past. Each is one short line.

door_no_rows = Жодної лінії. Заповніть її від краю до краю.
door_first = Перший результат. Тепер перевершіть його!
door_best_by_time = На { $seconds } с швидше за рекорд
door_best_by_points =
    { $count ->
        [one] На { $count } очко більше за рекорд
        [few] На { $count } очки більше за рекорд
       *[many] На { $count } очок більше за рекорд
    }
door_short_by_time = На { $seconds } с повільніше за рекорд
door_short_by_points =
    { $count ->
        [one] До рекорду { $count } очко
        [few] До рекорду { $count } очки
       *[many] До рекорду { $count } очок
    }
door_level_with_best = Рекорд повторено
door_better_than = Краще, ніж { $percent }% ваших ігор
door_usual = Зазвичай { $mark }
door_best = Рекорд { $mark }
door_old_best = Був рекорд { $mark }

## The keys to the chart of a game

door_key_height = Висота стосу
door_key_attack = Атака
door_key_score = Рахунок
door_key_life_lost = Мінус життя
door_chart_of_game =
    { $count ->
        [one] Графік гри. Стос піднімався на { $count } лінію.
        [few] Графік гри. Стос піднімався на { $count } лінії.
       *[many] Графік гри. Стос піднімався на { $count } ліній.
    }
door_chart_of_ornaments = Графік рахунку, хід за ходом.
door_details = Докладніше

## The map of lessons: a path that climbs past a cairn for each

map_title = Уроки
map_stars = Зірки: { $count } із { $total }
map_lesson = Урок { $number }: { $title }
map_next = Наступний урок
map_return = До мапи
map_deck_about = Переграйте свої найбільші помилки

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Перші кроки
lesson_gap = Заповніть прогалину
lesson_gap_tip = Підведіть кожну фігуру до її контуру й скиньте. Заповнена лінія зникає.
lesson_turn = Потрібний поворот
lesson_turn_tip = Поверніть кожну фігуру за формою прогалини й скиньте.
lesson_both_ways = В обидва боки
lesson_both_ways_tip = Фігури обертаються в обидва боки. Один поворот ліворуч замінює три праворуч.
lesson_hold = Про запас
lesson_hold_tip = Фігура S поки не підходить. Відкладіть її в запас і поставте спершу O.
lesson_double = Дві заразом
lesson_double_tip = З двох однакових фігур можна скласти блок. Приберіть обидві лінії заразом.
lesson_chapter_stacking = Рівне складання
lesson_level = Тримайте рівно
lesson_level_tip = Кладіть фігури плазом, одну біля одної. Не накривайте порожніх клітинок.
lesson_steps = Сходинки
lesson_steps_tip = На рівному місці S і Z лишають дірки. Кладіть їх на сходинку.
lesson_ahead = Дивіться наперед
lesson_ahead_tip = Стежте за наступними фігурами й лишайте сходинку для S і Z.
lesson_low = Тримайтеся внизу
lesson_low_tip = Тепер фігури падають самі. Спершу заповнюйте найнижчі місця.
lesson_chapter_wells = Квади
lesson_quad = Перший квад
lesson_quad_tip = Заповніть усі стовпчики, крім одного, і скиньте в нього I.
lesson_save = Збережіть I
lesson_save_tip = Тримайте I в запасі, доки не будуть готові чотири лінії.
lesson_lid = Зніміть кришку
lesson_lid_tip = Порожній стовпчик накрито. Спершу приберіть лінії над ним.
lesson_well = Збудуйте квад
lesson_well_tip = Рівно заповнюйте дев’ять стовпчиків, а останній лишіть для I.
lesson_chapter_digging = Розкопки
lesson_holes = Дірка за діркою
lesson_holes_tip = Прибирайте сміття згори вниз. Кожна лінія відкриває наступну дірку.
lesson_lean = Подалі від дірки
lesson_lean_tip = Повертайте фігуру так, щоб її залишок не накрив наступної дірки.
lesson_buried = Засипана дірка
lesson_buried_tip = Приберіть лінії, що накривають дірку, а тоді копайте.
lesson_deep = Копайте глибше
lesson_deep_tip = Перш ніж ставити фігуру, знайдіть наступну дірку й не закривайте її.
lesson_chapter_tucks = Зсуви та спіни
lesson_slide = Під дах
lesson_slide_tip = Опустіть фігуру на дно м’яким падінням і засуньте під дах.
lesson_ledge = Під виступ
lesson_ledge_tip = М’яко опустіть J і засуньте її хвіст під виступ.
lesson_s_spin = S-спін
lesson_s_spin_tip = Поставте S вертикально, м’яко опустіть у прогалину й поверніть ще раз.
lesson_z_spin = Z-спін
lesson_z_spin_tip = Спершу покладіть O. Тоді поставте Z вертикально, м’яко опустіть і вкрутіть у прогалину.
lesson_j_spin = J-спін
lesson_j_spin_tip = Згори J у цю прогалину не ввійде. М’яко опустіть її вертикально та вкрутіть.
lesson_chapter_finesse = Фінес
lesson_wall = До стінки
lesson_wall_tip = Утримуйте напрямок, щоб дійти до стінки за одне натискання.
lesson_tap_back = Крок назад
lesson_tap_back_tip = Щоб стати за крок від стінки, дійдіть до неї та натисніть раз у зворотний бік.
lesson_wall_turn = Стінка, тоді поворот
lesson_wall_turn_tip = Поверніть до руху — фігура стане впритул до стінки. Поверніть біля стінки — стане трохи далі.
lesson_chapter_t_spins = Т-спіни
lesson_t_mini = Міні Т-спін
lesson_t_mini_tip = Покладіть L плазом праворуч. М’яко опустіть T біля лівої стінки та вкрутіть у прогалину.
lesson_t_single = Т-спін сингл
lesson_t_single_tip = М’яко опустіть T у слот вертикально й поверніть під дах.
lesson_t_double = Т-спін дабл
lesson_t_double_tip = Вкрутіть T у слот виступом донизу. Поворот має бути останнім рухом.
lesson_t_roof = Збудуйте дах
lesson_t_roof_tip = Слотові потрібен дах над одним кутом. Зробіть його з S.
lesson_t_triple = Т-спін трипл
lesson_t_triple_tip = Засуньте T плазом під дах і поверніть. Вона зіскочить униз, у слот.
lesson_t_hook = Збудуйте гак
lesson_t_hook_tip = Заповніть контури, щоб вийшов високий слот із дахом, і вкрутіть T.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Два квади
lesson_two_quads_tip = Зробіть два квади без звичайних ліній між ними.
lesson_mix = Спін, тоді квад
lesson_mix_tip = У Т-спінів і квадів спільний ланцюжок. Вкрутіть T, щоб відкрити шлях для I.
lesson_link = Мала ланка
lesson_link_tip = Навіть міні Т-спін зберігає ланцюжок. Зробіть його між квадами.
lesson_same_roof = Ланцюжок із трьох
lesson_same_roof_tip = Зробіть два Т-спін дабли, тоді квад. Між ними нічого не прибирайте.
lesson_chapter_combos = Комбо
lesson_stairs = Перше комбо
lesson_stairs_tip = Прибирайте лінію кожною фігурою — і матимете комбо.
lesson_two_wide = Дві клітинки
lesson_two_wide_tip = У вузькій прогалині лінію прибере майже будь-яка фігура. Не переривайте комбо.
lesson_four_wide = 4-wide
lesson_four_wide_tip = У прогалині на чотири клітинки кожна фігура заповнює лінію. Лишайте форму, зручну для наступної.
lesson_long_combo = Довге комбо
lesson_long_combo_tip = Думайте на дві фігури наперед, а невдалу відкладайте в запас.
lesson_chapter_defence = Захист
lesson_cancel = Відбийте сміття
lesson_cancel_tip = Сміття наближається. Атакуйте, доки воно не піднялося, щоб відбити його.
lesson_stall = Виграйте час
lesson_stall_tip = Сміття чекає, поки кожна фігура прибирає лінію. Продовжуйте, доки не з’явиться I.
lesson_timing = Дочекайтеся миті
lesson_timing_tip = Прибережіть Т-спін, доки до вас не полетить сміття.
lesson_return = Удар у відповідь
lesson_return_tip = Дайте сміттю піднятися, не закривайте дірки й приберіть його фігурою I.
lesson_chapter_perfect_clears = All Clear
lesson_empty = Без залишку
lesson_empty_tip = Вкладіть усі три фігури у дві лінії, щоб спорожнити поле.
lesson_five = П’ять фігур
lesson_five_tip = П’ять фігур заповнюють рівно дві лінії. Не піднімайтеся вище.
lesson_four_rows = Чотири лінії
lesson_four_rows_tip = Не виходьте за чотири лінії. Одна фігура зайва — відкладіть її в запас.
lesson_chapter_openers = Опенери
lesson_tki = Опенер TKI
lesson_tki_tip = Покладіть I плазом, а T відкладіть у запас. Заповніть контури й зробіть Т-спін дабл.
lesson_dt = DT-гармата
lesson_dt_tip = Заповніть контури. Однією T зробіть Т-спін дабл, а наступною — трипл.
lesson_pc_opener = Ідеальний старт
lesson_pc_opener_tip = Заповніть контури, а тоді прогалину між ними, щоб спорожнити поле.
lesson_wide_start = Опенер 4-wide
lesson_wide_start_tip = Збудуйте вежу, а тоді прибирайте по лінії кожною фігурою в прогалині поруч.

## Challenges: a position, a few pieces and a goal

challenge_title = Завдання
challenge_goal_rows =
    { $count ->
        [one] Приберіть { $count } лінію
        [few] Приберіть { $count } лінії
       *[many] Приберіть { $count } ліній
    }
challenge_goal_garbage =
    { $count ->
        [one] Приберіть { $count } лінію сміття
        [few] Приберіть { $count } лінії сміття
       *[many] Приберіть { $count } ліній сміття
    }
challenge_goal_perfect = Спорожніть поле
challenge_goal_clear =
    { $rows ->
        [1] Зробіть сингл
        [2] Зробіть дабл
        [3] Зробіть трипл
       *[other] Зробіть квад
    }
challenge_goal_spin =
    { $rows ->
        [1] Зробіть Т-спін сингл
        [2] Зробіть Т-спін дабл
        [3] Зробіть Т-спін трипл
       *[other] Приберіть лінію Т-спіном
    }
challenge_goal_mini =
    { $rows ->
        [1] Зробіть міні Т-спін сингл
        [2] Зробіть міні Т-спін дабл
       *[other] Приберіть лінію міні Т-спіном
    }
challenge_goal_combo = Наберіть комбо ×{ $count }
challenge_goal_back_to_back =
    { $count ->
        [one] Зробіть back-to-back { $count } раз
        [few] Зробіть back-to-back { $count } рази
       *[many] Зробіть back-to-back { $count } разів
    }
challenge_goal_cancel =
    { $count ->
        [one] Відбийте { $count } лінію сміття
        [few] Відбийте { $count } лінії сміття
       *[many] Відбийте { $count } ліній сміття
    }
challenge_goal_outlines = Заповніть контури
challenge_goal_place = Поставте всі фігури
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Без дірок
challenge_no_faults = Без помилок фінесу
challenge_height = Не вище за { $count }
challenge_left = ЩЕ ФІГУР
challenge_done = Готово!
challenge_failed = Поки ні
challenge_topped_out = Стос сягнув верху.
challenge_out_of_pieces = Фігури скінчилися.
challenge_out_of_time = Час вичерпано.
challenge_out_of_reach = З рештою фігур мети не досягти.
challenge_off_outline = Фігура не збіглася з контуром.
challenge_hole = Лишилася дірка.
challenge_too_high = Стос зависокий.
challenge_fault = Натискань було більше, ніж треба.
challenge_stars = Зірки: { $count } із 3
challenge_star_no_undo = Для наступної зірки не повертайте ходів назад.
challenge_star_finesse = Для наступної зірки ставте кожну фігуру за мінімум натискань.
challenge_star_no_hold = Для наступної зірки обійдіться без запасу.
challenge_star_pieces =
    { $count ->
        [one] Для наступної зірки використайте щонайбільше { $count } фігуру.
        [few] Для наступної зірки використайте щонайбільше { $count } фігури.
       *[many] Для наступної зірки використайте щонайбільше { $count } фігур.
    }
challenge_star_seconds = Для наступної зірки впорайтеся за { $count } с.
challenge_star_attack = Для наступної зірки доведіть атаку до { $count }.
challenge_retry = Ще раз
challenge_show = Показати
challenge_showing = Показ розв’язку
challenge_left_wall = Ліворуч до краю
challenge_right_wall = Праворуч до краю
challenge_preparing = Підготовка…
challenge_unsolved = До цього завдання не додано розв’язку.
challenge_link_cut = Посилання на завдання обрізане: бракує кінця.
challenge_link_damaged = Посилання на завдання змінено або пошкоджено.
challenge_link_newer = Це завдання з новішої версії Cairnfall. Оновіть гру, щоб відкрити його.
challenge_link_long = Задовге для посилання на завдання.
challenge_no_pieces = У цьому завданні немає фігур.
challenge_full_row = У цьому завданні є вже заповнена лінія.
challenge_no_room = У цьому завданні немає місця для першої фігури.
challenge_no_outlines = У цьому завданні немає контурів для заповнення.
challenge_impossible = З фігурами цього завдання мети не досягти.

## The editor of challenges

editor_title = Редактор
editor_about = Створіть завдання й надішліть другові
editor_paint = Поле
editor_pieces = Фігури
editor_goal = Мета
editor_send = Друзям
editor_edit = Редагувати
editor_erase = Гумка
editor_chosen = { $name }, вибрано
editor_outline = Контур
editor_use_keys = Малювати клавішами чи геймпадом
editor_keys_note = Стрілки — вибір, Enter або A — зафарбувати, Esc або B — вихід.
editor_cell = Стовпчик { $column }, лінія { $row }: { $content }
editor_outline_of = Контур, { $content }
editor_empty = Порожньо
editor_play = Зіграти
editor_queue = Фігури по порядку
editor_not_a_piece = «{ $letter }» — не фігура. Уживайте латинські I, O, T, S, Z, J і L.
editor_too_many =
    { $count ->
        [one] Враховано лише першу { $count } фігуру.
        [few] Враховано лише перші { $count } фігури.
       *[many] Враховано лише перші { $count } фігур.
    }
editor_remove_piece = Прибрати останню фігуру
editor_held = Уже в запасі
editor_gravity = Гравітація
editor_none = Немає
editor_attack = Атака { $number }
editor_add_attack = Додати вхідне сміття
editor_remove = Прибрати
editor_rows = Лінії
editor_hole = Дірка в стовпчику
editor_after = Після фігури
editor_count = Скільки
editor_limits = Обмеження
editor_seconds = Секунди
editor_height = Висота
editor_name = Назва
editor_name_hint = Необов’язково
editor_solved = Ваш розв’язок буде додано для показу.
editor_unsolved = Виконайте завдання самі, і друг зможе переглянути розв’язок.
editor_copied = Скопійовано. Друг може вставити це в Cairnfall і зіграти.
editor_paste = Вставити fumen
editor_clear = Очистити все
editor_ask_clear = Очистити завдання?
editor_clear_warning = Його клітинки, фігури, мету й розв’язок буде втрачено.

## The first minute: a newcomer learns the controls by playing

first_title = Навчитися грати
first_about = Одна хвилина, крок за кроком
first_step = Крок { $step } із { $steps }
first_gestures_step = Жести: крок { $step } із { $steps }
first_move_keys = Натискайте «{ $left }» або «{ $right }», щоб фігура стала над крапками.
first_turn_keys = Натискайте «{ $key }», щоб повернути її за формою крапок.
first_drop_keys = Натисніть «{ $key }», щоб скинути її.
first_hold_keys = Ця не підходить. Натисніть «{ $key }», щоб відкласти її в запас.
first_move_buttons = Натискайте підсвічену кнопку, щоб фігура стала над крапками.
first_turn_buttons = Натискайте підсвічену кнопку, щоб повернути її за формою крапок.
first_drop_buttons = Натисніть підсвічену кнопку, щоб скинути її.
first_hold_buttons = Ця не підходить. Натисніть підсвічену кнопку, щоб відкласти її в запас.
first_move_gestures = Тягніть убік, щоб фігура стала над крапками.
first_turn_gestures = Торкайтеся екрана, щоб повернути її за формою крапок.
first_drop_gestures = Змахніть униз, щоб скинути її.
first_hold_gestures = Ця не підходить. Змахніть угору, щоб відкласти її в запас.
first_unbound = Для дії «{ $control }» нічого не призначено. Виберіть клавішу чи кнопку в налаштуваннях.
first_again = Майже! Ще раз.
first_skip = Пропустити
first_gestures_title = Тепер жести
first_gestures_about = Грати можна й без кнопок: тягніть і змахуйте.
first_gestures_try = Спробувати жести
first_keep_buttons = Лишити кнопки
first_choose = Як вам зручніше?
first_done = Можна грати!
first_done_about = У грі фігури падають самі. Прибирайте лінії й не давайте стосу сягнути верху.

## Drills: exercises without end

drills_title = Вправи
drills_about = Вправи без кінця й задача дня
drills_finesse = Фінес
drills_finesse_about = Накрийте крапки за мінімум натискань
drills_four_wide = 4-wide
drills_four_wide_about = Прибирайте лінію кожною фігурою
drills_slots = Слоти для Т-спіна
drills_slots_about = Сингли, потім дабли, потім трипли
drills_perfect = All Clear
drills_perfect_about = Спорожніть поле. Спосіб є завжди
drills_streak = СЕРІЯ
drills_streak_is = Серія: { $count }
drills_best = Рекорд: { $count }
drills_fewest = Мінімум натискань: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Цей хід не прибрав лінії.
drills_dead_end = Тепер жодна з двох фігур не прибере лінії.
drills_excused = Тут потрібен був поворот ліворуч. Ось інша вправа.
drills_another = Інша вправа
drills_daily = Задача дня
drills_daily_about = Один All Clear, сьогодні спільний для всіх
drills_daily_of = Задача за { $date }
drills_try = СПРОБА
drills_days = ДНІ
drills_solved = Розв’язано
drills_solved_in =
    { $count ->
        [one] Розв’язано за { $count } спробу.
        [few] Розв’язано за { $count } спроби.
       *[many] Розв’язано за { $count } спроб.
    }
drills_days_in_a_row =
    { $count ->
        [one] Ваша серія: { $count } день.
        [few] Ваша серія: { $count } дні.
       *[many] Ваша серія: { $count } днів.
    }
drills_next_in =
    { $count ->
        [one] Нова задача з’явиться протягом { $count } години.
        [few] Нова задача з’явиться протягом { $count } годин.
       *[many] Нова задача з’явиться протягом { $count } годин.
    }
drills_new_day = Вийшла нова задача. Цю все одно буде зараховано за її день.
drills_today = Сьогоднішня задача
drills_share = Поділитися задачею
finder_all_clear_in = ALL CLEAR ЗА { $count }
finder_spoken_all_clear =
    { $count ->
        [one] Підказка веде до All Clear за { $count } фігуру.
        [few] Підказка веде до All Clear за { $count } фігури.
       *[many] Підказка веде до All Clear за { $count } фігур.
    }

## The coach, in the replay viewer

coach_for_attack = Оцінка за атакою.
coach_for_points = Оцінка за очками.
coach_for_rows = Оцінка за економією фігур і натискань.
coach_for_garbage = Оцінка за економією фігур на розкопки.
coach_cost_attack =
    { $count ->
        [one] Хід коштував близько { $count } лінії атаки.
        [few] Хід коштував близько { $count } ліній атаки.
       *[many] Хід коштував близько { $count } ліній атаки.
    }
coach_cost_pieces =
    { $count ->
        [one] Хід коштував близько { $count } фігури.
        [few] Хід коштував близько { $count } фігур.
       *[many] Хід коштував близько { $count } фігур.
    }
coach_cost_points = Хід коштував близько { $points } очок.
coach_key_height = Висота { $height }
coach_key_attack = Атака { $attack }
coach_key_faults = Помилки { $faults }

## Puzzles made from the player's own costly moves

deck_title = Ваші задачі
deck_from = Ваша гра: { $mode }
deck_prompt = Знайдіть кращий хід, ніж ви тут зробили.
deck_left = ЗАДАЧІ
deck_best = Це і є хід тренера.
deck_as_good = Це не гірше за хід тренера.
deck_repeated = Саме так ви й зіграли того разу.
deck_worse = Тренер має кращий хід.
deck_next = Наступна задача
deck_all_done = Поки що це все.
deck_comes_back = Ця повернеться
deck_next_due = Наступна задача
deck_in_minutes =
    { $count ->
        [one] через { $count } хвилину
        [few] через { $count } хвилини
       *[many] через { $count } хвилин
    }
deck_in_hours =
    { $count ->
        [one] через { $count } годину
        [few] через { $count } години
       *[many] через { $count } годин
    }
deck_in_days =
    { $count ->
        [one] через { $count } день
        [few] через { $count } дні
       *[many] через { $count } днів
    }
deck_retired = Ця задача більше не повернеться.
deck_due =
    { $count ->
        [one] На вас чекає { $count } задача.
        [few] На вас чекають { $count } задачі.
       *[many] На вас чекає { $count } задач.
    }
deck_reading = Тренер розбирає ваші ігри…
deck_empty = Задач поки немає. Зіграйте!
deck_all_solved = Ви опанували їх усі.
deck_how = Після кожної вашої гри, крім режимів «Дзен» і «Тренування», тренер відбирає найбільші помилки й дає переграти їх тут.
deck_rules =
    { $count ->
        [one] Задача повертається дедалі рідше, доки ви не розв’яжете її { $count } раз поспіль.
        [few] Задача повертається дедалі рідше, доки ви не розв’яжете її { $count } рази поспіль.
       *[many] Задача повертається дедалі рідше, доки ви не розв’яжете її { $count } разів поспіль.
    }
deck_learning = У роботі
deck_solved = Опановано

## Progress: charts of a player's past games

progress_title = Прогрес
progress_about = Ваші рекорди й темп за тижнями
progress_person = Гравець
progress_mode = Режим
progress_empty = Ігор поки немає. Зіграйте, і тут з’являться показники.
progress_one_game = Зіграйте ще раз, і з’являться графіки.
progress_reading = Переглядаємо ваші ігри…
progress_adding = Додаємо попередні ігри…
progress_games = Ігри
progress_rounds_won = Виграні раунди
progress_share = { $part } із { $whole }
progress_time_played = Час у грі
progress_duration = { $hours } год { $minutes } хв
progress_minutes = { $minutes } хв
progress_score = Рахунок
progress_finesse = Фінес
progress_best = Рекорд
progress_lately = Зараз
progress_weekly_median = Медіана тижня
progress_single_games = Окремі ігри
progress_list_weeks = Список останніх тижнів
progress_week = Тиждень із { $date }
progress_chart = Графік «{ $figure }» з { $from } до { $to }: медіана тижня змінилася з { $first } до { $last }.
progress_export = Експорт у CSV
progress_explained =
    { $count ->
        [one] Що вище на графіку, то краще. «Зараз» — медіана за { $count } останню гру.
        [few] Що вище на графіку, то краще. «Зараз» — медіана за { $count } останні гри.
       *[many] Що вище на графіку, то краще. «Зараз» — медіана за { $count } останніх ігор.
    }
progress_goes_with_person = Прогрес і дані навчання буде видалено.

## Choosing rules

preset_standard = Стандарт
preset_surge = Хвиля
preset_gentle = Штиль
preset_standard_about = Звичайна гра: швидкість зростає, а найдужче б’ють чотири лінії й Т-спіни.
preset_surge_about = Для змагань: спіни будь-якою фігурою, комбо множить атаку, а серія back-to-back накопичує один потужний удар.
preset_gentle_about = Тихо й спокійно: швидкість не зростає, є час посунути фігуру, а сміття лягає рівно.
own_custom = Власні
own_changes =
    { $count ->
        [one] { $preset }, { $count } зміна
        [few] { $preset }, { $count } зміни
       *[many] { $preset }, { $count } змін
    }
own_rules_named = Правила: { $name }
own_in_use = Вибрано
own_yours = Ваші правила
own_unranked = До рейтингів потрапляють лише ігри за правилами «Стандарт».
own_change = Змінити…
own_details = Докладніше
own_keep = Зберегти…
own_rename = Змінити назву
own_open_file = Відкрити файл правил
own_keep_and_use = Зберегти й вибрати
own_keep_and_play = Зберегти й грати
own_play_by = Грати за цими правилами
own_keep_title = Назвіть ці правила
own_unnamed = Мої правила
own_keep_now = Зберегти
own_replace = Замінити
own_name_taken = У вас уже є правила з такою назвою. Нові їх замінять.
own_name_reserved = Цю назву використовує гра. Виберіть іншу.
own_kept = Збережено у ваших правилах як «{ $name }».
own_too_many =
    { $count ->
        [one] Можна зберігати до { $count } набору правил. Видаліть один, щоб звільнити місце.
        [few] Можна зберігати до { $count } наборів правил. Видаліть один, щоб звільнити місце.
       *[many] Можна зберігати до { $count } наборів правил. Видаліть один, щоб звільнити місце.
    }
own_unreadable = Ваші правила збережено в новішій версії гри, тож тут їх не змінити.
own_delete_question = Видалити «{ $name }»?
own_delete_detail = У вже зіграних іграх ці правила залишаться.
own_copied = Скопійовано. Друг може вставити це в Cairnfall і зіграти за тими самими правилами.
own_instead = { $value }, а не { $usual }
own_changed = Змінено. У правилах «{ $preset }»: { $value }
own_editor_title = Змінити правила
own_reset = Повернути: { $preset }
own_reset_question = Скасувати всі зміни?
own_reset_no = Залишити
own_host_changed = Хост змінив правила на «{ $name }».
own_needs_players_advice = Запросіть іще когось або додайте ботів у розділі «Матч».

## The values that rules are made of

dials_falling = Падіння
dials_pieces = Фігури
dials_attack = Атака
dials_combos = Комбо
dials_garbage = Сміття
dials_match = Матч
dial_gravity = Гравітація
dial_gravity_about = На рівні 1. З кожним рівнем вона зростає.
dial_gravity_growth = Приріст гравітації за секунду
dial_gravity_grows_after = Гравітація зростає через
dial_seconds_a_level = Матч: підвищення рівня
dial_rows_a_level = Марафон: підвищення рівня
dial_lock_delay = Затримка фіксації
dial_lock_delay_about = Скільки фігура може лежати, перш ніж закріпиться.
dial_lock_restarts = Поновлень затримки рухом
dial_kicks = Кіки
dial_kicks_about = Як фігура зсувається під час повороту, щоб уміститися.
dial_kicks_symmetric = Симетрія I
dial_spins = Залік спінів
dial_spins_t = Лише Т
dial_spins_all = Усі фігури
dial_randomizer = Порядок фігур
dial_randomizer_bag = Мішок із 7
dial_randomizer_double_bag = Мішок із 14
dial_randomizer_classic = Мало повторів
dial_randomizer_random = Випадковий
dial_table_about = Скільки ліній піде суперникові, залежно від кількості прибраних заразом.
dial_plain = Без спіну
dial_mini = Міні-спін
dial_spin = Т-спін
dial_clear = { $kind } ({ $rows }): атака
dial_back_to_back = Бонус за back-to-back
dial_all_clear = Бонус за All Clear
dial_digging = Бонус за розкопки
dial_digging_about = За чотири лінії або спін, що прибирають сміття.
dial_all_clear_keeps_chain = All Clear як back-to-back
dial_charge_from = Довжина серії для Хвилі
dial_charge_from_about = Коли серія back-to-back такої довжини уривається, вона стає лініями атаки.
dial_combos_multiply = Комбо множить атаку
dial_combos_add_about = Скільки ліній додасться, залежно від довжини комбо.
dial_combos_least_about = Мінімум ліній атаки, залежно від довжини комбо.
dial_combo = Комбо { $number }
dial_garbage_cap = Ліміт сміття
dial_garbage_cap_about = Скільки сміття може піднятися за раз.
dial_messiness_between = Зсув дірки між атаками
dial_messiness_within = Зсув дірки в межах атаки
dial_attack_growth = Приріст атаки за секунду
dial_attack_grows_after = Атака зростає через
dial_opening = Захист на старті
dial_opening_about = Доки йдуть ці фігури, атаки відбивають удвічі більше сміття.
dial_rows_a_second = { $number } лін./с
dial_seconds = { $number } с
dial_none = Немає
dial_never = Ніколи
dial_on = Увімк.
dial_off = Вимк.

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = У правилах хоста є неприпустиме значення, тож грати за ними не можна. Попросіть вибрати інші.
ending_newer_rules = Правила хоста — з новішої версії Cairnfall. Оновіть гру та спробуйте ще раз.
unopened_unknown_rules = { unopened_subject }: правила з новішої версії Cairnfall; оновіть гру.
unopened_rules_out_of_range = { unopened_subject }: дані змінено, у правилах є неприпустиме значення.
rulebook_foreign = Це не правила. Потрібен об’єкт JSON, посилання на правила або назва готового набору.
rulebook_not_text = Ці правила — не текст у UTF-8.
rulebook_too_long = Задовго для правил: межа — { $kibibytes } КіБ.
rulebook_not_json = У правилах некоректний JSON: перевірте рядок { $line } або кінець попереднього.
rulebook_cut = Посилання на правила обрізане: бракує кінця.
rulebook_damaged = Посилання на правила змінено або пошкоджено.
rulebook_newer = Ці правила з новішої версії Cairnfall; оновіть гру.
rulebook_unknown_key = Правила «{ $key }» не існує.
rulebook_repeated_key = Параметр «{ $key }» задано в правилах двічі.
rulebook_must_be_whole = Параметр правил «{ $key }» має бути цілим числом від { $least } до { $most }.
rulebook_must_be_decimal = Параметр правил «{ $key }» має бути числом від { $least } до { $most } із кроком { $step }.
rulebook_must_be_list = Параметр правил «{ $key }» має бути списком цілих чисел від { $least } до { $most } завдовжки щонайбільше { $length }.
rulebook_must_be_choice = Параметр правил «{ $key }» повинен мати одне зі значень: { $choices }.
rulebook_must_be_text = Параметр правил «{ $key }» має бути текстом.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Виживання
mode_survival_about = Сміття росте: тримайтеся якнайдовше
mode_sprint_of = Спринт { $rows }
mode_dig_of = Розкопки { $rows }
mode_endless_dig = Нескінченні розкопки
mode_sprint_of_about =
    { $count ->
        [one] { $count } лінія на час
        [few] { $count } лінії на час
       *[many] { $count } ліній на час
    }
mode_dig_of_about =
    { $count ->
        [one] Розчистьте { $count } лінію сміття
        [few] Розчистьте { $count } лінії сміття
       *[many] Розчистьте { $count } ліній сміття
    }
mode_endless_dig_about = Копайте якнайглибше
modes_length_of = { $mode }: довжина
modes_marathon_level = Початковий рівень марафону
modes_unranked_under = Ігри за правилами «{ $rules }» не потрапляють до рейтингу. У «Спринті дня» завжди правила «Стандарт».
modes_game_unranked_under = Правила «{ $rules }»: поза рейтингом
modes_progress_own_rules = Ігри не за правилами «Стандарт» тут враховано, але на графіках їх немає.
well_dug = ПРИБРАНО
well_next_row = ПІДЙОМ
door_best_by_lasting = На { $seconds } с довше за рекорд
door_short_by_lasting = До рекорду { $seconds } с
door_best_by_rubble =
    { $count ->
        [one] На { $count } лінію глибше за рекорд
        [few] На { $count } лінії глибше за рекорд
       *[many] На { $count } ліній глибше за рекорд
    }
door_short_by_rubble =
    { $count ->
        [one] До рекорду { $count } лінія
        [few] До рекорду { $count } лінії
       *[many] До рекорду { $count } ліній
    }
mode_marathon_every_about =
    { $count ->
        [1] Швидше з кожною лінією
        [one] Швидше кожну { $count } лінію
        [few] Швидше кожні { $count } лінії
       *[many] Швидше кожні { $count } ліній
    }
mode_marathon_level_about = Набирайте очки на одному рівні

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Ранній поворот (IRS)
hands_early_hold = Ранній запас (IHS)
hands_early_countdown = Відлік
hands_early_held = Утримання
hands_early_note = «Відлік»: натискання під час відліку діє на першу фігуру. «Утримання»: діє ще й клавіша, затиснута під час появи будь-якої фігури.
hands_cancel = Обнуляти DAS при зміні напрямку
hands_cancel_note = Коли ви відпускаєте один напрямок, для іншого затримка відлічується наново.
hands_try_countdown = Спробувати з відліком

## Settings: touch buttons

hands_buttons_note = Кнопки для обох великих пальців. Утримуйте кнопку, щоб повторювати дію, або ковзайте з однієї на іншу.
hands_left_turn_button = Кнопка «Поворот ліворуч»
hands_half_turn_button = Кнопка «Поворот на 180°»
hands_arrange = Місце й розмір кнопок
hands_arrange_hint = Перетягніть кнопку на нове місце. Торкніться її, щоб змінити розмір.
hands_all_buttons = Усі кнопки
hands_size = Розмір
hands_across = Відступ зліва
hands_up = Відступ знизу
hands_button_place = { $across }% зліва, { $up }% знизу, розмір { $size }%
hands_no_room = Бракує місця.
hands_remove = Прибрати
hands_each_way = Місця й розміри зберігаються окремо для вертикального та горизонтального екрана.
hands_reset = Відновити
hands_reset_ask = Відновити кнопки?
hands_reset_detail = Для цього положення екрана повернуться початкові місця й розміри.
hands_reset_keep = Залишити
hands_reset_done = Кнопки відновлено.
hands_fault_places = { $setting } має містити рядки на зразок "hold right 150 50 100", по одному на кнопку: назва, left або right, дві відстані до { $far } і розмір від { $least } до { $most }, а не { $value }.

## Skins and live figures

display_skin = Скін
skin_stone = Камінь
skin_flat = Плаский
skin_high_contrast = Контрастний
display_background = Тло
background_night = Нічне небо
background_plain = Однотонне
display_figures = Статистика біля поля
figures_alone = Соло
figures_in_a_match = У матчі
figures_note = Рахунок VS враховує атаку й прибране сміття. Фінес — частка фігур, поставлених за мінімум натискань.
gauge_versus_score = Рахунок VS
gauge_keys_a_piece = Клавіш на фігуру
gauge_combo = Комбо
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = ФІНЕС
well_combo = КОМБО
well_back_to_back = B2B
report_whole_match = Увесь матч
callout_spin = { $piece }-СПІН
callout_surge = ХВИЛЯ +{ $count }
breakdown_mini_spins = Міні-спіни

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Клуби
club_list_about = Інші ваші клуби або новий
club_records_about = Спільні рейтинги для родини й друзів
club_pitch = Клуб — це рейтинг для родини чи друзів, який оновлюється сам. Потрібне лише посилання, без реєстрації.
club_start = Створити клуб
club_start_about = Назвіть його й надішліть посилання
club_open_link = Відкрити посилання
club_open_link_about = Посилання клубу або ваше особисте
club_member_count =
    { $count ->
        [one] { $count } учасник
        [few] { $count } учасники
       *[many] { $count } учасників
    }
club_name_label = Назва клубу
club_name_hint = Наша родина
club_join_title = Вступити до клубу
club_join = Вступити до клубу
club_create = Створити клуб
club_consent = Ваше ім’я та найкращі ігри, минулі й майбутні, отримають усі, хто має посилання клубу. Дані йдуть через публічні реле: ті бачать вашу IP-адресу, але прочитати нічого не можуть.
club_needs_name = Дайте клубу назву.
club_long_name = Ця назва задовга.
club_needs_own_name = Введіть своє ім’я, щоб інші знали, чиї це результати.
club_who_question = { $name } — це хто?
club_who_detail = Дотеперішній гравець на цьому пристрої — { $name }. Новий гравець почне без рекордів, а з новим ім’ям вони збережуться.
club_who_renamed = Моє нове ім’я
club_invite_about = За цим посиланням будь-хто зможе вступити, побачити всі результати й зайти до кімнати клубу. Надсилайте його лише тим, кого чекаєте в клубі.
club_link_needs_the_game = Вебсторінки для надсилання немає, тож це треба вставити в грі: «Клуби», тоді «Відкрити посилання».

## A club's page

club_room = Кімната клубу
club_room_about = Погляньте, хто тут є, і зіграйте. Зв’язок прямий, тож вашу IP-адресу буде видно.
club_members = Учасники
club_members_about = Вимкніть учасника, щоб приховати його результати на цьому пристрої.
club_member_you = Ви
club_shut_out = Щоб когось виключити, створіть новий клуб.
club_today = Сьогодні
club_week = Тиждень
club_all_time = Увесь час
club_row = Місце { $place }, { $name }, { $result }
club_sync_now = Оновити
club_syncing = Оновлення…
club_synced = Оновлено: { $when }
club_sending = Ваші результати надсилаються, по кілька за раз.
club_offline = Немає мережі або реле клубу не працюють. Таблиці могли застаріти.
club_offline_unsent = Немає мережі або реле клубу не працюють. Ваші результати буде надіслано згодом.
club_refused = Реле клубу відмовили цьому пристрою. Гра спробує знову, а ще результати передаються під час зустрічі в кімнаті.
club_no_relays = Цей клуб не має реле, тож результати передаються лише під час зустрічі учасників у кімнаті.
club_leave = Вийти з клубу
club_leave_question = Вийти з клубу «{ $club }»?
club_leave_detail = Ваші результати зникнуть із таблиць у всіх, але лишаться у ваших рекордах. Щоб повернутися, знадобиться посилання.
club_left = Ви вийшли з клубу «{ $club }».
club_news_first = { $game }: { $name } тепер на першому місці
club_news_race = { $result } · Змагатися з привидом
club_news_watch = { $result } · Дивитися гру

## The private link, which makes another device the same person

club_private = Особисте посилання
club_private_about = Грайте за себе на іншому пристрої або поверніть свої рекорди
club_private_warning = Це не запрошення. З цим посиланням будь-хто зможе грати й публікувати результати від вашого імені в усіх ваших клубах, і скасувати це неможливо. Нікому його не надсилайте.
club_private_show = Показати посилання
club_private_copied = Скопійовано. Нікому його не давайте.
club_private_use = Відкрийте його на іншому своєму пристрої. Збережіть копію в надійному місці на випадок, якщо тут рекорди зникнуть.
club_restore_about = Цим посиланням може користуватися лише { $name }. Продовжуйте, тільки якщо це ви: на пристрої з’являться ваші рекорди й ці клуби.
club_restore = Грати як { $name }

## A club's room

club_room_looking = Дивимося, хто тут є.
club_room_alone = Поки нікого немає. Ви хост, а учасники заходять зі сторінки клубу.
club_room_call = Надіслати посилання клубу
club_room_invite_guest = Запросити гостя
club_room_guest_about = Гість зможе заходити до кімнати клубу сьогодні й в інші дні. Таблиць він не побачить і учасником не стане.
club_room_host_left = Хост вийшов. Його замінить хтось із вас.
club_room_leave_about = Кімната лишиться відкритою для інших учасників, а повернутися можна зі сторінки клубу.
club_room_leave_ends_match = Матч закінчиться для всіх, а кімната перейде до іншого учасника.

## Clubs, elsewhere

club_records_stay_here = Рекорди лишаються на цьому пристрої, доки ви не поділитеся ними чи не вступите до клубу; імпорт нічого не замінює. Хто має файл експорту, зможе грати від імені тутешніх гравців, тож нікому його не давайте.
club_goes_with_person = Ця людина лишиться у своїх клубах, якщо спершу не вийде з них.
club_not_recognised = Це не посилання на повтор, не завдання, не правила, не клуб, не запрошення і не fumen.

## Why a club or its link cannot be used

club_link_cut = Посилання обрізане або змінене; попросіть надіслати його ще раз.
club_link_foreign = Це не посилання клубу.
club_link_newer = Це посилання з новішої версії Cairnfall; оновіть гру, щоб його відкрити.
club_too_many =
    { $count ->
        [one] Можна бути щонайбільше в { $count } клубі; спершу вийдіть з одного.
        [few] Можна бути щонайбільше в { $count } клубах; спершу вийдіть з одного.
       *[many] Можна бути щонайбільше в { $count } клубах; спершу вийдіть з одного.
    }
club_full =
    { $count ->
        [one] У клубі немає місць: він уміщує { $count } учасника.
        [few] У клубі немає місць: він уміщує { $count } учасників.
       *[many] У клубі немає місць: він уміщує { $count } учасників.
    }
club_not_a_member = Ви не є учасником цього клубу.
