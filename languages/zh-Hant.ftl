### Traditional Chinese. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = 繁體中文
language_also_for = zh-TW zh-HK zh-MO

## Numbers, times and dates

number_group_separator = ,
number_grouped_from = 1000
number_decimal = { $whole }.{ $fraction }
percent = { $number }%
date = { $year }年{ $month }月{ $day }日
just_now = 剛剛
minutes_ago = { $count } 分鐘前
hours_ago = { $count } 小時前
days_ago = { $count } 天前
place = 第{ $place }名
list_more = { $list }、{ $next }
list_last = { $list }和{ $last }
sentences = { $first }{ $second }

## Counts that stand alone

count_rows = { $count } 行

## Buttons on many screens

back = 返回
cancel = 取消
close = 關閉
continue_game = 繼續遊戲
done = 完成
play = 開始遊戲
settings = 設定
how_to_play = 遊戲說明
name = 暱稱
copy_link = 複製連結
paste = 貼上
rematch = 再戰
try_again = 再試一次

## Results

your_best_is = 個人最佳：{ $mark }
leaderboard_number = 排行榜第 { $place } 名

## Teams, which are named for their colours

team_amber = 琥珀
team_sky = 天藍
team_moss = 苔綠
team_rose = 玫瑰

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = 輪流
aim_payback = 反擊
aim_leader = 領先者
aim_weakest = 最弱者
aim_chosen = 指定

## A player's handicap, as short phrases

odds_rows_count = 行數以 { $percent }% 計
odds_attack = 攻擊 { $percent }%
odds_takes = 承受 { $percent }%
odds_to_dig = 要挖 { $count } 行
odds_speed = 速度 { $level }
odds_hints = 有提示

## The modes for one player: a name, and a line about it

mode_marathon = 馬拉松
mode_marathon_about = 每消 10 行就加速
mode_sprint = 衝刺
mode_sprint_about = 用最短的時間消除 40 行
mode_ultra = 限時賽
mode_ultra_about = 兩分鐘內拚高分
mode_dig = 挖掘
mode_dig_about = 往下挖，清掉 10 行垃圾
mode_daily = 每日 40 行
mode_daily_about = 今天大家的方塊順序都一樣
mode_zen = 禪
mode_zen_about = 沒有重力、可以復原，慢慢來
mode_practice = 練習
mode_practice_about = 可以復原，還有教練可問
mode_endless_marathon = 無盡馬拉松

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = 疊起石塊，傳個連結，找朋友來一場。
title_play_a_friend = 好友對戰
title_back_to_room = 回到房間
title_versus_cpu = 電腦對戰
title_two_players = 雙人對戰
title_party = 亂鬥與競速
title_ornaments = 吊飾三消
title_records = 紀錄
title_quit = 結束遊戲

## Choosing a language

language = 語言
language_model_translated = 英文以外的語言皆由語言模型翻譯，歡迎指正。
language_not_fetched = 無法載入{ $language }。請檢查連線後再選一次。
language_has_no_font = 這台電腦沒有該語言（{ $tag }）的字型。請安裝 Noto Sans CJK 等字型，再重新啟動遊戲。

## The clipboard

clipboard_empty = 剪貼簿裡沒有文字。
clipboard_paste_refused = 瀏覽器不允許讀取剪貼簿，請直接貼到欄位裡。
clipboard_not_copied = 複製失敗
clipboard_refused = 無法寫入剪貼簿。請全選以下內容，自行複製。
clipboard_by_hand = 供手動複製

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = 載入中
curtain_reload = 重新載入
curtain_too_old = 瀏覽器版本太舊，無法執行 Cairnfall。請更新瀏覽器；iPhone 或 iPad 請更新至 iOS 15.4 以上。
curtain_no_webassembly = Cairnfall 需要 WebAssembly，但這個瀏覽器不支援或已停用。
curtain_no_webgl = Cairnfall 需要 WebGL，但這個瀏覽器不支援或已停用。請在瀏覽器設定中開啟圖形加速，或改用其他瀏覽器。
curtain_not_loaded = 無法載入 Cairnfall。請檢查連線後重新載入。
curtain_stalled = Cairnfall 載入到一半停住了。請檢查連線，再稍候或重新載入。
curtain_graphics_lost = 瀏覽器中斷了 Cairnfall 的畫面顯示。請重新載入以繼續。
curtain_crashed = Cairnfall 因程式錯誤而停止。你的設定和紀錄都還在。

## Choosing a game for one

modes_starting_level = 起始等級
modes_endless = 無盡
modes_unknown = 沒有這個模式。可用的模式有：{ $modes }。

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = 保留
well_next = 下一個
well_score = 分數
well_time = 時間
well_time_left = 剩餘時間
well_level = 等級
well_rows = 行數
well_pieces = 方塊數
well_pieces_per_second = PPS
well_to_dig = 剩餘行數
well_best = 最佳
well_split = 秒差
well_lives = 生命

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = 單消
callout_double = 雙消
callout_triple = 三消
callout_quad = 四消
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
callout_back_to_back = BACK-TO-BACK
callout_all_clear = 全消
callout_combo = COMBO ×{ $count }
callout_level = 等級 { $level }
banner_go = 開始
banner_ready = 預備
banner_hold_first = 先保留

## Pausing

pause_button = 暫停
pause_title = 暫停中
pause_resume = 繼續
pause_give_up = 放棄
pause_leave = 離開
pause_not_saved = 這場遊戲無法存檔。
pause_saved = 已存檔。現在離開，之後還能接著玩。
pause_ask_restart = 要重新開始嗎？
pause_ask_give_up = 要放棄這場遊戲嗎？
pause_ask_leave = 不存檔就離開嗎？
pause_leave_warning = 儲存空間不足，無法存檔，最新的進度將會遺失。
pause_end_warning = 這場遊戲會就此結束，無法再繼續。
pause_keep = 先不要
pause_restart = 重新開始

## A game for one

solo_undo = 復原
solo_hint = 提示
solo_same_pieces = 同順序重玩
solo_copy_position = 複製盤面
solo_position_copied = 盤面已用 fumen 格式複製到剪貼簿。
solo_left_unranked = 這場遊戲曾中途離開，時間不列入排名。
solo_leaving_unranks = 中途離開的話，時間就不列入排名。
solo_other_day = 這是 { $date }的方塊順序，不是今天的。
solo_new_day = 新的一天開始了，方塊順序也換新了。
solo_replay_full = 重播已達長度上限。盤面會延續到新的重播，分數則重新計算。
solo_ghost_of = { $name } 的幽靈
solo_ghost = 幽靈

## The result of a game for one

solo_time_up = 時間到
solo_finished = 完成
solo_game_over = 遊戲結束
solo_daily_of = 每日 40 行（{ $date }）
solo_race_won = 你贏過幽靈了
solo_race_lost = 幽靈略勝一籌
solo_new_best = 破紀錄了！
solo_play_again = 再玩一次
solo_menu = 選單

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = 時間
breakdown_rows = 行數
breakdown_pieces = 方塊數
breakdown_pieces_per_second = 每秒方塊數
breakdown_finesse_faults = Finesse 失誤
breakdown_best_combo = 最高 Combo
breakdown_back_to_backs = Back-to-Back
breakdown_all_clears = 全消
breakdown_singles = 單消
breakdown_doubles = 雙消
breakdown_triples = 三消
breakdown_quads = 四消
breakdown_mini_t_spins = Mini T-Spin
breakdown_t_spin_singles = T-Spin 單消
breakdown_t_spin_doubles = T-Spin 雙消
breakdown_t_spin_triples = T-Spin 三消

## Ornaments, the match-3 game

ornaments_title = 吊飾三消
ornaments_continue = 繼續（{ $points } 分）
ornaments_board_small = 小 { $side } × { $side }
ornaments_board_medium = 中 { $side } × { $side }
ornaments_board_large = 大 { $side } × { $side }
ornaments_leaderboards = 排行榜
ornaments_rule_swap = 交換相鄰的兩個吊飾，讓三個以上連成一線。沒連成就會少一條命。
ornaments_rule_bomb = 每走一步，炸彈就倒數一次，歸零時會炸掉周圍的吊飾並扣分。
ornaments_rule_skull = 炸到骷髏頭會少一條命。
ornaments_rule_heart = 炸到愛心會多一條命。
ornaments_how_keys = 用方向鍵移動，按 { $key } 選取，再按方向鍵交換。
ornaments_how_gamepad = 用十字鍵移動，按下方的按鈕選取，再按方向交換。
ornaments_how_mouse = 把吊飾拖到隔壁，或依序點選兩個吊飾。
ornaments_how_touch = 把吊飾拖到隔壁，或依序輕點兩個吊飾。
ornaments_first_lines = 已經連成線的吊飾，會在第一次交換時消除。
ornaments_missed = 沒連成：生命 −1
ornaments_life_lost = 生命 −1
ornaments_life_gained = 生命 +1
ornaments_level_rose = 等級 { $level }：得分 ×{ $level }
ornaments_redealt = 無法消除：重新洗牌
ornaments_out_of_lives = 生命用完了
ornaments_moves = { $count } 步

## A replay of Ornaments, which goes one event at a time

review_event = 事件
review_move = 步數
review_start = 開局
review_place = { $number }/{ $total }
review_play = 播放
review_share_link = 分享連結
caption_first = 一開始的盤面。
caption_swapped = 相鄰的兩個吊飾交換位置。
caption_missed = 交換後沒有連成線，少一條命。
caption_fuses = 所有炸彈倒數一次。
caption_heart = 炸到愛心，多一條命。
caption_skull = 炸到骷髏頭，少一條命。
caption_redealt = 怎麼換都無法消除，所以重新洗牌。
caption_ended = 生命用完了，遊戲結束。
caption_level = 等級 { $level }：得分更高，炸彈和骷髏頭也更多。
caption_match = { $lines }：+{ $points }。
caption_match_cascade = { $lines }，連鎖 ×{ $cascade }：+{ $points }。
caption_match_level = { $lines }，等級 ×{ $level }：+{ $points }。
caption_match_cascade_level = { $lines }，連鎖 ×{ $cascade }，等級 ×{ $level }：+{ $points }。
caption_fell = 吊飾落下，從上方補進 { $count } 個。
caption_blast = { $bombs } 顆炸彈炸掉 { $tiles } 個吊飾：−{ $points }。
caption_blast_level = { $bombs } 顆炸彈炸掉 { $tiles } 個吊飾，等級 ×{ $level }：−{ $points }。
caption_baubles = { $count } 顆彩球（{ $points }）
caption_bells = { $count } 個鈴鐺（{ $points }）
caption_trees = { $count } 棵小樹（{ $points }）
caption_snowflakes = { $count } 片雪花（{ $points }）
caption_moons = { $count } 個月亮（{ $points }）
caption_gifts = { $count } 份禮物（{ $points }）
caption_icicles = { $count } 根冰柱（{ $points }）

## Settings: the pages, each with a line about it

settings_touch = 觸控
settings_touch_about = 按鈕或手勢
settings_handling = 手感
settings_handling_about = DAS、ARR 與軟降速度
settings_keyboard = 鍵盤
settings_keyboard_about = 每個動作最多可設三個鍵
settings_gamepad = 手把
settings_gamepad_about = 所有手把共用的按鈕配置
settings_two_players = 雙人對戰
settings_two_players_about = 兩人共用一個鍵盤
settings_sound = 聲音
settings_sound_about = 音量與曲目
settings_display = 畫面
settings_display_about = 色覺輔助配色、落點影子、動態效果
settings_online = 連線
settings_online_about = 暱稱與自架伺服器

## Settings: sound

sound_song = 曲目
sound_music = 音樂
sound_effects = 音效
sound_mute = 全部靜音
sound_off = 關

## Settings: display

display_text_size = 文字大小
display_colours = 配色
display_shapes = 方塊加上圖案
display_colours_note = 「紅綠」和「藍黃」適合不易分辨這些顏色的玩家。圖案則完全不必靠顏色辨認。
display_ghost = 落點影子
display_reduced_motion = 減少動態效果
display_full_screen = 全螢幕
display_start_full_screen = 以全螢幕開始遊戲

## Settings: online

servers_this_network_only = 只在區域網路內邀請
servers_ask_router = 要求路由器開放連接埠
servers_note = 以下供自架伺服器使用，留白就會採用預設值。
servers_room = 房間伺服器
servers_room_example = wss://host
servers_relays = 中繼站
servers_relays_example = wss://host 或 none
servers_ice = STUN 與 TURN
servers_ice_example = stun:host:port 或 none
servers_site = 邀請連結開啟的網頁版
servers_site_example = https://host/path

## Settings: touch

touch_scheme = 操作方式
touch_buttons_note = 共六個按鈕，左右拇指各三個。按住可連發，也可以從一個滑到另一個。
touch_gestures_note = 拖曳可移動或軟降，輕點左側或右側可旋轉。快速下滑是硬降，快速上滑是保留。
touch_left_handed = 左撇子配置
touch_vibration = 震動

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = 手感：{ $name }
handling_delay = 連移延遲（DAS）
handling_no_delay = 無
handling_repeat = 連移間隔（ARR）
handling_instant = 瞬移
handling_soft_drop = 軟降速度（SDF）
handling_infinite = 無限
handling_cut = 連移中斷（DCD）
handling_guard = 硬降防誤觸
handling_off = 關
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F 代表影格，每秒 60 格。「連移中斷」會在旋轉或新方塊出現後暫緩連續移動。「硬降防誤觸」會忽略方塊剛自動固定後的硬降。

## Settings: a well in which to try the controls

trial_try = 試試看
trial_waiting = 選「試試看」就能在這裡試玩
trial_touch = 這裡不計成績
trial_gamepad = 手把試玩中，按 Start 結束
trial_keys = 鍵盤試玩中，按 { $key } 結束

## Read aloud by a screen reader during a game

spoken_go = 開始！
spoken_level = 等級 { $level }
spoken_result = 成績：{ $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = 左移
purpose_right = 右移
purpose_soft_drop = 軟降
purpose_hard_drop = 硬降
purpose_clockwise = 順時針旋轉
purpose_anticlockwise = 逆時針旋轉
purpose_half_turn = 180° 旋轉
purpose_hold = 保留
purpose_aim = 瞄準
purpose_pause = 暫停
purpose_restart = 重新開始
purpose_mute = 靜音
purpose_full_screen = 全螢幕
purpose_undo = 復原
purpose_hint = 提示

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = 左
key_right = 右
key_up = 上
key_down = 下
key_space = 空白鍵
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = 左 Shift
key_right_shift = 右 Shift
key_left_control = 左 Ctrl
key_right_control = 右 Ctrl
key_left_alt = 左 Alt
key_right_alt = 右 Alt
key_left_super = 左 Win/Cmd
key_right_super = 右 Win/Cmd
key_insert = Insert
key_delete = Delete
key_home = Home
key_end = End
key_page_up = Page Up
key_page_down = Page Down
key_pause = Pause
key_menu = 選單鍵
key_caps_lock = Caps Lock
key_scroll_lock = Scroll Lock
key_num_lock = Num Lock
key_print_screen = Print Screen
key_comma = 逗號
key_period = 句點
key_slash = 斜線
key_semicolon = 分號
key_quote = 單引號
key_minus = 減號
key_equal = 等號
key_backslash = 反斜線
key_backquote = 反引號
key_world = 國際鍵 { $number }
key_pad_digit = 數字鍵 { $digit }
key_pad_enter = 數字鍵 Enter
key_pad_point = 數字鍵 .
key_pad_divide = 數字鍵 /
key_pad_multiply = 數字鍵 *
key_pad_subtract = 數字鍵 -
key_pad_add = 數字鍵 +
key_pad_equal = 數字鍵 =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = 搖桿上
pad_stick_down = 搖桿下
pad_stick_left = 搖桿左
pad_stick_right = 搖桿右

## The card of controls, before a first game and in How to play

controls_title = 操作方式
controls_fill_a_row = 填滿一行就能消除。
controls_can_change = 可以到「設定」變更操作方式。
controls_start = 開始
controls_move = 移動
controls_turn = 旋轉
controls_drag_sideways = 左右拖曳
controls_tap_either_side = 輕點左側或右側
controls_drag_down = 向下拖曳
controls_flick_down = 快速下滑
controls_flick_up = 快速上滑
controls_left_player = 左邊
controls_right_player = 右邊
controls_follow_layout = 在這個系統上，按鍵會隨鍵盤配置改變，字母鍵需使用拉丁字母的配置。
controls_named_as_us = 還沒按過的鍵，會以美式鍵盤的名稱顯示。

## Choosing keys and buttons

bindings_left_player = 左邊玩家
bindings_right_player = 右邊玩家
bindings_no_gamepad = 找不到手把。請接上手把並按任一按鈕。
bindings_reset = 恢復預設值
bindings_slot = { $purpose } { $number }
bindings_press_button = 請按按鈕，或等候取消
bindings_press_key_or_wait = 請按鍵，或等候取消
bindings_press_key_or_escape = 請按鍵，或按 Esc 取消
bindings_replaces = 將取代「{ $key }」。按「{ $key }」本身則會將它移除。
bindings_remove = 移除
bindings_unusable = 這個鍵無法使用。
bindings_taken =
    { $player ->
        [left] 「{ $key }」已從左邊玩家的「{ $purpose }」移除。
        [right] 「{ $key }」已從右邊玩家的「{ $purpose }」移除。
       *[other] 「{ $key }」已從「{ $purpose }」移除。
    }
bindings_last_taken =
    { $player ->
        [left] 「{ $key }」已從左邊玩家的「{ $purpose }」移除，該動作目前沒有按鍵。
        [right] 「{ $key }」已從右邊玩家的「{ $purpose }」移除，該動作目前沒有按鍵。
       *[other] 「{ $key }」已從「{ $purpose }」移除，該動作目前沒有按鍵。
    }
bindings_default_taken =
    { $player ->
        [left] 已從左邊玩家的「{ $purpose }」收回一個預設按鍵。
        [right] 已從右邊玩家的「{ $purpose }」收回一個預設按鍵。
       *[other] 已從「{ $purpose }」收回一個預設按鍵。
    }
bindings_last_default_taken =
    { $player ->
        [left] 已從左邊玩家的「{ $purpose }」收回一個預設按鍵，該動作目前沒有按鍵。
        [right] 已從右邊玩家的「{ $purpose }」收回一個預設按鍵，該動作目前沒有按鍵。
       *[other] 已從「{ $purpose }」收回一個預設按鍵，該動作目前沒有按鍵。
    }

## How to play

help_basics = 把落下的方塊拼在一起。橫向填滿一行就會消除，疊到最上面則遊戲結束。影子是硬降後的落點，「保留」（Hold）可以先留一個方塊晚點再用。
help_big_clears = 進階消行
help_quad = 留下一條直的空隙，再放入長條，就能一次消四行。
help_spin = 把 T 方塊轉進直接落不進去的空隙，就是 T-Spin（T 轉）。
help_points = 得分
help_attack = 攻擊
help_one_row = 一行
help_two_rows = 兩行
help_three_rows = 三行
help_four_rows = 四行：四消
help_spin_single = T-Spin 單消
help_spin_double = T-Spin 雙消
help_spin_triple = T-Spin 三消
help_scoring = 得分會乘上等級。接連打出四消或 T-Spin，中間沒有一般消行，就是 Back-to-Back，得分變成 1.5 倍。每放一塊都消行可累積 Combo（連擊），把盤面清空就是全消。
help_versus = 對戰
help_garbage = 雙方的方塊順序相同。攻擊會送出垃圾行，先累積在對手盤面旁的量表上。消行可以抵銷對手送來的垃圾行，撐到最後的人獲勝。
help_garbage_amber = 黃色：垃圾行快到了。
help_garbage_red = 紅色：下次放方塊時若沒有消行，垃圾行就會升上來。
help_battle_and_race = 亂鬥與競速
help_aiming = 亂鬥時，準星代表你下次攻擊的對象，橘色箭頭代表正在瞄準你的對手。輕點或點選盤面就能瞄準它。用你盤面下方的橫條或「瞄準」鍵，可以切換「輪流」、「反擊」、「領先者」和「最弱者」。競速沒有垃圾行，最先消到目標行數的人獲勝。

## The name field

name_field_label = 你的暱稱
name_field_hint = 別人看到的名字

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = 標準
palette_red_green = 紅綠
palette_blue_yellow = 藍黃
touch_scheme_buttons = 按鈕
touch_scheme_gestures = 手勢
song_korobeiniki = 貨郎
song_ascent = 登高
song_snowfall = 飄雪
handling_preset_standard = 標準
handling_preset_quick = 快速
handling_preset_instant = 瞬移

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml：{ $fault }
settings_fault_in_file_at_line = settings.toml 第 { $line } 行：{ $fault }
settings_fault_in_browser = 已儲存的設定：{ $fault }
settings_fault_in_browser_at_line = 已儲存的設定第 { $line } 行：{ $fault }
settings_fault_stops_saving = 修正之前，所有設定都不會儲存。
settings_fault_is_ignored = 已略過這一項。

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } 必須是 true 或 false，不能是 { $value }。
settings_fault_number = { $setting } 必須是 { $least } 到 { $most } 的數字，不能是 { $value }。
settings_fault_soft_drop = { $setting } 必須是 { $least } 到 { $most } 的數字或 "infinite"，不能是 { $value }。
settings_fault_text = { $setting } 必須是 { $most } 個字元以內的單行文字，不能是 { $value }。
settings_fault_choice = { $setting } 必須是 { $choices } 其中之一，不能是 { $value }。
settings_fault_buttons = { $setting } 必須是按鈕名稱（例如 "LB"），不能是 { $value }。
settings_fault_keys = { $setting } 必須是按鍵名稱（例如 "Left Shift"），不能是 { $value }。
settings_fault_list = { $setting } 必須是最多 { $most } 項的清單，不能是 { $value }。
settings_fault_handlings = { $setting } 最多 { $most } 行，每行格式須如 "guest-2 167 33 0 20 100"，不能是 { $value }。
settings_fault_unquotable = 表格或日期
settings_fault_twice = { $setting } 設定了兩次。
settings_fault_version = { $setting } 是 { $value }，但目前的 Cairnfall 只能讀取版本 { $version }。
settings_fault_section = { $setting } 必須是一個區段。
settings_fault_unknown = 沒有 { $setting } 這項設定。
settings_fault_clash = { $setting } 和 { $other } 都用了 { $key }，請從其中一項移除。
settings_fault_too_large = 大小超過 { $size } KiB。
settings_fault_impostor = { $letter }（U+{ $code }）不是一般的半形引號、空格或符號。
settings_fault_not_toml = 不是有效的 TOML（{ $detail }）。
settings_fault_not_json = 不是有效的 JSON。
settings_fault_not_json_object = 不是 JSON 物件。

## Files

file_not_read = 無法讀取 { $file }：{ $reason }。
file_not_saved = 無法儲存 { $file }：{ $reason }。
file_not_deleted = 無法刪除 { $file }：{ $reason }。
file_reason_disk_full = 磁碟已滿
file_reason_no_permission = 沒有權限
file_reason_not_found = 找不到檔案或資料夾
file_reason_read_only = 檔案系統或儲存媒體是唯讀的
file_reason_is_folder = 這是資料夾
file_reason_too_large = 檔案超過 { $size } MiB
file_not_utf8 = { $file } 不是 UTF-8 文字檔，請以 UTF-8 編碼儲存。
file_no_home = 沒有可供存檔的個人資料夾，請用 CAIRNFALL_HOME 指定一個。
file_dialog_open = 開啟
file_dialog_save = 儲存
file_dialog_missing = 這個桌面環境沒有檔案對話框。請安裝 zenity 或 kdialog。
file_dialog_not_saved = 未儲存：已取消，或檔名含有下列字元 \ : * ? " < > |
file_saved_as = 已儲存為 { $file }

## Files and storage in a browser

browser_file_not_read = 無法讀取 { $file }。
browser_asked_to_save = 已請瀏覽器儲存 { $file }
browser_storage_full = 無法儲存：瀏覽器的儲存空間已滿。
browser_storage_forbidden = 這個瀏覽器不允許 Cairnfall 儲存資料，設定和紀錄都不會留下。

## Play a friend

online_title = 好友對戰
online_invite = 邀請
online_invite_about = 一個連結，約一位或一群朋友，再遠都能玩
online_invite_about_nearby = 依你的設定，連結僅限區域網路內使用
online_have_invite = 有房間代碼或連結嗎？
online_join = 加入
online_join_about = 和傳代碼或連結給你的朋友對戰
online_watch = 觀戰
online_watch_about = 看朋友對戰
online_check = 連線測試

## Joining by a code or link

join_title = 加入朋友的房間
join_title_watching = 觀看比賽
join_field = 代碼或連結
join_field_hint = 在房主的畫面上

## Inviting

invite_scan = 掃描即可加入
invite_use_code = 用這組代碼加入
invite_copy_code = 複製代碼
invite_share = 分享
invite_copied = 已複製，傳給朋友吧。
invite_needs_the_game = 沒有可以傳送的網頁，所以朋友也要有這款遊戲，並在「加入」輸入這組代碼。
invite_title = 邀請朋友
room_is_locked = 房間已上鎖
invite_waiting_for_many = 等待朋友們加入
invite_waiting_for_one = 等待朋友加入
invite_more_options = 更多
room_play_meanwhile = 邊玩邊等
invite_other_version_came = 有人想加入，但 Cairnfall 版本不同；雙方必須使用相同版本。

## Connecting

connecting_title = 連線中
connecting_opening = 正在建立房間。
connecting_looking = 正在尋找房主。
connecting_found = 已找到房主，正在等對方回到遊戲。
connecting_waiting_title = 等待房主
connecting_waiting = 房主一到，你就能進入房間。
room_stop_waiting = 不等了

## When a room or a match has ended

ended_cannot_host = 無法建立房間
ended_cannot_join = 無法加入
ended_removed = 已被請出房間
ended_you_win = 你贏了
ended_room_closed = 房間已關閉
ended_player_gone = 有玩家離開了
ended_disconnected = 連線中斷
ended_keep_open = 讓房間繼續開著
room_stay = 留下
ended_new_room_about = 你們可以由一人建立新房間，加入的人都能拿回原本的比分。
ended_new_room = 建立新房間

## A room's menu

room_menu_title = 房間
room_menu_no_pause = 這一局仍在進行，不會暫停。
room_menu_back_to_round = 回到對戰
room_people = 成員
room_scores = 比分
room_controls = 操作方式
room_play_alone = 自己玩
room_end_match = 結束比賽
room_stop_waiting_for_host = 不等房主了
room_leave = 離開
room_lock = 上鎖：不再讓其他人加入
room_invite_more = 邀請更多人
room_invite_more_about = 最多 16 人參賽、16 人觀戰。隨時都能加入，對戰途中也可以。
room_controls_about = 填滿一行就能消除。一次消兩行以上，就能送出垃圾行。

## Questions in a room

ask_name = 是誰在玩？
ask_name_about = 房間裡的人都看得到這個暱稱，之後可以到「設定」修改。
ask_name_skip = 略過
ask_end_match = 要結束比賽嗎？
ask_end_match_about = 所有人都會回到大廳，進行中的這一局不算。
ask_end_match_no = 繼續玩
ask_end_match_yes = 結束
ask_leave = 要離開嗎？
ask_leave_party_host = 房間會關閉，所有人都得離開，代碼和連結也會失效。
ask_leave_party_guest = 其他人會繼續玩。從連結回來的話，你的比分還在。
ask_leave_forfeits = 連線遊戲無法暫停，離開就算棄權落敗。
ask_leave_no_forfeit = 連線遊戲無法暫停。這場比賽不會算你輸。
ask_leave_host = 房間會關閉，代碼和連結也會失效。
ask_leave_guest = 要有代碼或連結才能回來。
ask_stop_waiting = 不等了嗎？
ask_stop_waiting_no = 繼續等
ask_stop_waiting_host = 對方的座位會讓給下一個來的人，進行中的比賽就此結束，不計勝負。
ask_stop_waiting_free_seat = 空出座位
ask_stop_waiting_guest = 進行中的這一局不算。之後你可以建立新房間，沿用目前的比分。

## News of a room

news_arrival = { $name } 來了。
news_arrival_title = { $name } 來了
news_departure = { $name } 離開了。
news_emote = { $name } 說：{ $words }
news_round_starting = 你的對戰要開始了
news_place_lost = 房間已不再為你留位子，所以你是以新成員的身分加入。
news_no_winner = 比賽已結束，不計勝負。
news_place_not_kept = 如果遊戲關閉，你可能會失去這個房間的座位。

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = 連線良好
link_fair = 連線普通
link_poor = 連線不佳
link_ping = { $milliseconds } ms
link_loss = 掉封包 { $percent }%
link_silent = 沒有回應
link_measuring = 正在測量連線品質
link_grade_good = 良好
link_grade_fair = 普通
link_grade_poor = 不佳

## Connection check

check_title = 連線測試
check_again = 重新測試
check_checking = 測試中…
check_checking_about = 正在比照實際對戰測試中繼站和路由器，最多需要 15 秒。
outlook_no_online_play = 目前的環境無法連線對戰。
outlook_anyone_over_udp = 只要對方的網路允許 UDP，你就能和網路上的任何人對戰。
outlook_anyone = 你可以和網路上的任何人對戰。
outlook_most_people = 你可以和網路上的大多數人對戰。
outlook_needs_turn = 透過網際網路對戰，多半需要 TURN 伺服器。
outlook_this_network_only = 你只能在區域網路內對戰。
check_network = 目前的網路
check_no_webrtc = WebRTC 不受支援、已停用，或找不到可用的網路。
check_webrtc_works = WebRTC 運作正常。
check_server = 伺服器
check_server_silent = 沒有回應，請檢查位址。
check_server_answers = 回應正常。
check_relays = 中繼站
check_relays_off = 已停用。
check_relays_silent = 全都無法使用，請改設其他中繼站，或檢查連線。
check_relays_work = { $tried } 個中有 { $answered } 個可用，有一個就夠了。
check_router = 路由器
check_router_opens_port = 會為遊戲開放連接埠，使用行動網路的朋友也連得到你。
check_symmetric_nat = 會依連線對象更換連接埠（對稱式 NAT），直接連線大多會失敗。
check_stun_answers = STUN 已查到你的對外位址。
check_no_stun = 未設定 STUN 伺服器，無法得知你的對外位址。
check_stun_silent = STUN 伺服器都沒有回應，這個網路可能封鎖了 UDP。
check_turn = TURN 伺服器
check_turn_works = 無法直接連線時，會由它轉送遊戲資料。
check_udp_turn_fails = 沒有回應，或拒絕登入。如果 UDP 遭到封鎖，請設定 turns: 位址。
check_turn_fails = 沒有回應、拒絕登入，或憑證不受信任。
check_no_turn = 未設定。無法直接連線時會需要它。
check_publisher = 發布者

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = 找不到這個房間。請檢查代碼，並確認房主開著遊戲。
failure_nobody_nearby = 區域網路內沒有這個房間。請檢查代碼，或改用房主的連結。
failure_room_full = 房間已滿，請等有人離開後再試。
failure_code_in_use = 這組代碼已經有房間在用，請換一組。
failure_code_too_short = 網際網路房間的代碼要夠長，才不會被猜中。請讓遊戲自動產生。
failure_other_version = 房主的 Cairnfall 版本和你不同，雙方必須使用相同版本。
failure_server_unreachable = 連不上伺服器 { $address }。請確認它正在執行，而且和你在同一個網路。
failure_server_busy = 伺服器忙碌中，請稍後再試。
failure_no_server_here = 短代碼需要伺服器，但這個網站沒有伺服器回應。請改用長代碼邀請。
failure_cannot_serve = 無法在這台裝置上啟動伺服器：{ $detail }。
failure_no_relays = 尚未設定網際網路對戰所需的中繼站，請到「連線」設定中填寫。
failure_relays_unreachable = 連不上任何中繼站。請檢查網路連線，或改設其他中繼站。
failure_relays_refused = 中繼站拒絕連線。請確認這台裝置的時間正確，或改設其他中繼站。
failure_no_path = 已找到對方，但雙方的網路無法互通。請兩人都連上家用 Wi-Fi（最好是同一個），或設定 TURN 伺服器。
failure_strict_router_here = 已找到對方，但雙方的網路無法互通。你的網路限制較嚴，請把這台裝置從行動網路改連家用 Wi-Fi。
failure_strict_router_there = 已找到對方，但雙方的網路無法互通。朋友的網路限制較嚴，請對方從行動網路改連家用 Wi-Fi。
failure_blocked_here = 已找到對方，但雙方的網路無法互通。你的網路封鎖了遊戲（公司和學校常會這樣），請把這台裝置改連家用 Wi-Fi。
failure_blocked_there = 已找到對方，但雙方的網路無法互通。朋友的網路封鎖了遊戲（公司和學校常會這樣），請對方改連家用 Wi-Fi。
failure_kept_apart = 你們在同一個網路，但裝置之間無法互通。請中斷訪客 Wi-Fi 或 VPN，並允許遊戲通過防火牆。
failure_no_path_by_turn = 已找到對方，但透過 TURN 也無法互通。請檢查 TURN 伺服器的位址和帳號密碼，或改用其他網路。
failure_no_webrtc = WebRTC 無法啟動。請確認這台裝置已連上網路；若使用瀏覽器，請確認它支援且已啟用 WebRTC。
failure_local_network_barred = 這個網頁連不上你區域網路內的 { $address }。請在瀏覽器的網站設定中允許尋找區域網路裝置，或從該伺服器開啟遊戲。
failure_only_this_machine = 這個連結只能在這台電腦上使用。若要邀請朋友，請改從這台電腦的網路位址建立房間，不要用 { $address }。
failure_cannot_resume = 這個房間無法再開啟，請建立新房間。

## A code or link that cannot be used

bad_invite_mistyped = 代碼有錯字或漏字，請對照房主的畫面。
bad_invite_incomplete = 連結不完整，或不是邀請連結。請房主再傳一次。
bad_invite_newer = 這個邀請來自新版的 Cairnfall，請先更新遊戲。
bad_invite_too_long = 內容太長，不是有效的邀請。
bad_code_empty = 房間代碼是空白的。
bad_code_too_long = 房間代碼最多 32 個字元。
bad_code_character = 房間代碼只能有英文字母 A 到 Z 和數字，不能有「{ $character }」。
room_none_to_resume = 沒有可恢復的房間：房主已自行離開，或遊戲仍在執行。
room_is_over = 這個房間已經結束，或已在其他分頁開啟。

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = 位址最多 300 個字元。
bad_address_malformed = 「{ $text }」不是有效的位址，格式應如 wss://example.org 或 ws://192.168.1.5:3536。
bad_options_too_many_relays = 最多只能使用 8 個中繼站。
bad_options_none_and_relays = 「none」不能和中繼站同時填寫。
bad_ice_malformed = STUN 或 TURN 伺服器請寫成 stun:HOST:PORT 或 turn:USER:PASSWORD@HOST:PORT。
bad_ice_no_login = TURN 伺服器需要帳號密碼，例如 turn:USER:PASSWORD@HOST:PORT。
bad_ice_two_logins = 所有 TURN 伺服器的帳號和密碼必須相同。
bad_ice_none_and_some = 「none」不能和 STUN 或 TURN 伺服器同時填寫。
bad_ice_too_much = STUN 和 TURN 伺服器合計最多 8 個，每個最多 500 個字元。
bad_ice_nothing_private = 「private」是用來對訪客隱藏 TURN 帳號密碼的，必須和 TURN 伺服器一起填寫。

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = 已略過 config.json。{ $why }
config_logins_unusable = config.json 中取得 TURN 帳號密碼的位址傳回了無法使用的內容。{ $why }
config_logins_refused = config.json 中取得 TURN 帳號密碼的位址傳回了錯誤 { $status }。
config_logins_silent = config.json 中取得 TURN 帳號密碼的位址沒有回應。
config_unreadable = 無法讀取：{ $detail }。
config_too_large = 內容超過 16 KiB。
config_not_text = 內容不是 UTF-8 文字。
config_not_json = 內容不是 JSON：{ $detail }。
config_not_an_object = 內容應該是物件，例如 { "{" }"site": "https://example.org"{ "}" }。
config_other_version = 內容的格式不是版本 1。
config_unknown_key = 內容含有 "{ $key }"，但可用的鍵只有 site、server、relays 和 ice（供 STUN 與 TURN 使用）。
config_value = "{ $key }" 中：{ $why }
config_no_turn = 內容沒有附帳號密碼的 TURN 伺服器。
config_aside = 內容不是 JSON：第 { $line } 行是註解或程式碼區塊標記。
config_not_one_address = 請填寫一個位址，並加上引號。
config_not_addresses = 請填寫位址清單，每個位址都加上引號。
config_bad_logins_address = 取得帳號密碼的位址請寫成 https://HOST/PATH，最多 1,000 個字元。
config_two_logins_addresses = 取得帳號密碼的位址只能填一個。
config_not_a_server = 每個伺服器都請加上引號，或寫成含有 "urls" 的物件。
config_bad_urls = "urls" 請寫成 stun:HOST:PORT，或寫成 turn:HOST:PORT 並附上 "username" 和 "credential"。

## Why a match or a room has ended

ending_left = 你已離開。
ending_opponent_forfeited = 對手離開了，這場比賽由你獲勝。
ending_opponent_left = 對手離開了。
ending_connection_lost_mid_round = 連線中斷，這一局不算。
ending_connection_lost = 連線中斷。
ending_desync = 雙方的遊戲不同步，這一局不算。
ending_rejected = 對方的遊戲無法接受這邊傳送的資料，已中斷連線。
ending_host_is_newer = 房主的 Cairnfall 版本較新，請更新後再試。
ending_host_is_older = 房主的 Cairnfall 版本較舊，需要請房主更新。
ending_seat_taken = 這個房間已經有兩位玩家。
ending_too_many_spectators = 這個房間的觀戰席已滿。
ending_no_answer = 房主沒有回應，遊戲可能已關閉或切到背景。
ending_host_left = 房主關閉了房間。
ending_cut_off = 一方的遊戲無法接受另一方傳送的資料，已中斷連線。
ending_replaced = 你在這個房間的座位已由另一個分頁或視窗接手。
ending_kicked = 房主已將你請出房間。
ending_locked = 房間已上鎖，請房主解鎖後再試。
ending_room_full = 這個房間已經有 16 位玩家。
ending_bad_peer =
    { $fault ->
        [unreadable] 對方的遊戲傳送了無法讀取的資料，已中斷連線。
        [too_large] 對方的遊戲傳送了過大的資料，已中斷連線。
        [flood] 對方的遊戲傳送了過多的資料，已中斷連線。
        [not_listening] 對方的遊戲停止接收資料，已中斷連線。
        [out_of_turn] 對方的遊戲傳送了順序不對的訊息，已中斷連線。
        [wrong_reveal] 對方的遊戲給出了與約定不符的亂數種子，已中斷連線。
        [invalid_rules] 對方的遊戲要求了不存在的規則，已中斷連線。
        [impossible_action] 對方的遊戲傳送了不可能做到的操作，已中斷連線。
        [false_attack] 對方的遊戲回報了有誤的攻擊，已中斷連線。
        [ran_ahead] 對方的遊戲進度超前，超出規則的限度，已中斷連線。
        [false_identity] 對方的遊戲冒用了別人的身分，已中斷連線。
        [false_past] 對方的遊戲回報了從未發生的操作，已中斷連線。
       *[unknown] 對方的遊戲違反了規則，已中斷連線。
    }
ending_put_out =
    { $fault ->
        [unreadable] 房主發現你的遊戲傳送了無法讀取的資料，已將你請出房間。
        [too_large] 房主發現你的遊戲傳送了過大的資料，已將你請出房間。
        [flood] 房主發現你的遊戲傳送了過多的資料，已將你請出房間。
        [not_listening] 房主發現你的遊戲停止接收資料，已將你請出房間。
        [out_of_turn] 房主發現你的遊戲傳送了順序不對的訊息，已將你請出房間。
        [wrong_reveal] 房主發現你的遊戲給出了與約定不符的亂數種子，已將你請出房間。
        [invalid_rules] 房主發現你的遊戲要求了不存在的規則，已將你請出房間。
        [impossible_action] 房主發現你的遊戲傳送了不可能做到的操作，已將你請出房間。
        [false_attack] 房主發現你的遊戲回報了有誤的攻擊，已將你請出房間。
        [ran_ahead] 房主發現你的遊戲進度超前，超出規則的限度，已將你請出房間。
        [false_identity] 房主發現你的遊戲冒用了別人的身分，已將你請出房間。
        [false_past] 房主發現你的遊戲回報了從未發生的操作，已將你請出房間。
       *[unknown] 房主發現你的遊戲違反了規則，已將你請出房間。
    }
news_put_out =
    { $fault ->
        [unreadable] { $name } 的遊戲傳送了無法讀取的資料，已被請出房間。
        [too_large] { $name } 的遊戲傳送了過大的資料，已被請出房間。
        [flood] { $name } 的遊戲傳送了過多的資料，已被請出房間。
        [not_listening] { $name } 的遊戲停止接收資料，已被請出房間。
        [out_of_turn] { $name } 的遊戲傳送了順序不對的訊息，已被請出房間。
        [wrong_reveal] { $name } 的遊戲給出了與約定不符的亂數種子，已被請出房間。
        [invalid_rules] { $name } 的遊戲要求了不存在的規則，已被請出房間。
        [impossible_action] { $name } 的遊戲傳送了不可能做到的操作，已被請出房間。
        [false_attack] { $name } 的遊戲回報了有誤的攻擊，已被請出房間。
        [ran_ahead] { $name } 的遊戲進度超前，超出規則的限度，已被請出房間。
        [false_identity] { $name } 的遊戲冒用了別人的身分，已被請出房間。
        [false_past] { $name } 的遊戲回報了從未發生的操作，已被請出房間。
       *[unknown] { $name } 的遊戲違反了規則，已被請出房間。
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = 燧石
cpu_slate = 板岩
cpu_basalt = 玄武岩
cpu_quartz = 石英
cpu_gneiss = 片麻岩
cpu_chalk = 白堊
cpu_shale = 頁岩
cpu_jasper = 碧玉
cpu_onyx = 黑曜石
cpu_pumice = 浮石
cpu_agate = 瑪瑙
cpu_mica = 雲母
cpu_marble = 大理石
cpu_schist = 翡翠
cpu_tuff = 凝灰岩
cpu_opal = 蛋白石

## Games for several players, and their terms

match_duel = 單挑
match_winner_stays = 擂台賽
match_round_robin = 循環賽
match_knock_out = 淘汰賽
terms_race_to = { $count } 行競速
terms_first_to = 搶 { $count } 勝
terms_fill = { $level } 級電腦補滿 { $seats } 人
terms_evened_out = 自動平衡
terms_teams = 分 { $count } 隊
terms_people_against_cpus = 玩家對電腦
terms_goal = 目標
terms_even = 自動平衡
terms_even_about = 每局結束後，贏的人會變難一點，其他人則會輕鬆一點。
terms_cpus = 電腦人數
terms_no_cpus = 無
terms_teams_label = 分隊
terms_no_teams = 不分隊
terms_cpu_level = 等級
cpu_level_pebble = 小石子
cpu_level_cobble = 鵝卵石
cpu_level_flagstone = 石板
cpu_level_boulder = 巨石
cpu_level_tor = 岩丘
cpu_level_crag = 峭壁
cpu_level_ridge = 稜線
cpu_level_glacier = 冰河
cpu_level_summit = 巔峰
cpu_level_avalanche = 雪崩
terms_rules = 規則
terms_previews_label = 預覽數
terms_half_turns = 180° 旋轉
terms_first_to_label = 獲勝局數
count_wins = { $count } 勝
terms_handicap_of = 讓分：{ $name }
terms_attack = 攻擊
terms_starting_garbage = 起始垃圾行

## A room's rules

match_turns = 輪流賽
match_duel_about = 一對一，其他人可以觀戰。
match_winner_stays_about = 兩兩對戰，贏的人留下。
match_round_robin_about = 兩兩對戰，直到所有人都交手過。
match_knock_out_about = 兩兩對戰，輸的人淘汰。
match_battle_about = 全員同時上場，撐到最後就贏。
match_race_about = 全員同時上場，先消 { $rows } 行就贏。
rules_garbage = 垃圾行
rules_garbage_delay = 延遲 { $seconds } 秒
rules_handicap_of = { $name }：{ $handicap }
rules_own_team = 你在{ $team }隊。
rules_own_handicap = 你的讓分設定：{ $handicap }。
rules_guest = 訪客

## The lobby

lobby_take_turns = 輪流賽
lobby_ready = 準備
lobby_invite = 邀請
lobby_controls = 操作方式
lobby_scores = 比分
emotes_open = 發言…
lobby_more = 更多
lobby_swap_records = 交換紀錄
lobby_swap_needs_name = 請先輸入暱稱，朋友才知道這是誰的紀錄。
lobby_swap_failed = 無法提出交換紀錄。
lobby_duel_privacy = 你們是直接連線，對方會知道你的 IP 位址。
lobby_party_privacy = 每位訪客都直接連到房主，因此雙方會知道彼此的 IP 位址。
lobby_one_more = { $name } 也來玩了。
lobby_many_more = 又有 { $count } 個人來玩了。
lobby_make_party = 改成多人賽
lobby_only_watch = 只觀戰
lobby_play_too = 我也要玩
lobby_most_watchers = 最多 { $count } 人觀戰。
lobby_most_players = 最多 { $count } 人參賽。
swap_done = 紀錄交換完成，你的排行榜新增了 { $count } 筆。
swap_about = 交換紀錄後，雙方的最佳成績會登上彼此的排行榜。
swap_offered = 要等 { $opponent } 也選擇「交換紀錄」，你的紀錄才會送出。
swap_asked = { $opponent } 想和你交換最佳成績，放上排行榜。
swap_under_way = 正在交換紀錄…
lobby_tally = 交手至今，你的戰績是 { $won } 勝 { $lost } 敗。

## Who is ready

ready_take_seat = 入座
ready_new_rules = 規則變更…
ready_take_back = 取消準備
match_start = 開始
ready_watching_away = 你正在觀戰。正在等暫時離開的 { $name }。
ready_watching_nobody = 你正在觀戰，房主還沒有對手。
ready_watching_duel = 你已加入。單挑只限兩人，在 { $host } 改成多人賽之前請先觀戰。
ready_watching = 你正在觀戰。雙方都準備好，比賽就會開始。
ready_place_kept = 正在等暫時離開的 { $name }，座位還留著。
ready_when_both = 兩人都準備好就開始。
ready_waiting_for = 正在等 { $name }…
ready_other = { $name } 準備好了。
ready_starting = 即將開始…
ready_host_silent = 正在等房主 { $host } 回應。
ready_host_away = 正在等暫時離開的 { $host }。
ready_starting_in = 大家都準備好了，{ $seconds } 秒後開始…
ready_only_cpus = 只有電腦參賽。
ready_everyone = 大家都準備好了。
ready_when_everyone = 大家都準備好就開始。
ready_all_but_you = 大家都準備好了，只差你。
ready_some = { $count }/{ $all } 人已準備。
ready_needs_players = 這個玩法需要 { $count } 位玩家。
ready_no_cpus = 沒有電腦可以對戰。
ready_one_team = 大家都在同一隊。

## The people in a room

roster_points = 本次累計積分
roster_playing = { $count } 人參賽
roster_playing_locked = { $count } 人參賽 · 已上鎖
roster_watching = { $count } 人觀戰
state_away = 暫離
state_watching = 觀戰中
state_next = 下一位
state_ready = 已準備
state_not_ready = 未準備
tile_you = 你
tile_host = 房主
tile_attack = 攻擊 { $percent }%
tile_attack_and_garbage = 攻擊 { $percent }% · 起始垃圾行 { $rows }
count_points = { $count } 分
roster_title = 成員
person_state = 狀態
person_link = 與房主的連線
person_points = 本次累計積分
person_rounds_won = 勝局數
person_matches_won = 勝場數
person_handicap = 讓分：{ $handicap }
person_team = 隊伍
person_remove = 請出房間
person_remove_question = 要將 { $name } 請出房間嗎？
person_remove_detail = 對方會退出對戰，也無法再進入這個房間。
person_keep = 先不要

## Things to say

emote_hello = 哈囉！
emote_good_luck = 祝好運！
emote_nice = 讚喔！
emote_oops = 糟糕！
emote_good_game = 打得好！
emote_one_more = 再來一場？
emotes_title = 說句話
emotes_keys = 隨時都能按 1 到 6 鍵送出。

## Along the top of a round

round_menu = 選單
match_leave = 離開
round_play_alone = 自己玩
status_no_word = { $host } 沒有回應
status_attacks_wait = 繼續玩：攻擊稍後送達
status_all_counts = 繼續玩：成績照算
status_way_out = 可以從選單離開
status_waiting_for_host = 等待房主
status_says = ——{ $name }
status_watching = 觀戰中
status_party_next = { $host } 稍後可開多人賽
status_next_round = 下一局你就能上場
status_next = 下一個輪到你
status_ahead = 你前面還有 { $count } 人
status_queue_next = 接下來你會開始排隊
status_next_tournament = 下一次輪流賽你就能上場

## A round that waits

round_waiting_for = 正在等 { $name }
round_waiting_for_players = 等待玩家
round_catching_up = 同步中…
round_dialing = 還沒有回應，正在重新連線。
round_link_down = 對方斷線了，或遊戲切到了背景。
round_forfeit_in = { $seconds } 秒後對方這一輪判輸。
round_goes_on = 等對方回來，這一局就會繼續。
round_dropped_in = { $seconds } 秒後這一局作廢。
round_terms = { $terms }。{ $own }
round_sit_out = 只觀戰

## On and around the boards of a match

board_to_go = 剩餘行數
board_attack = 攻擊
board_time = 時間
board_standing = 剩 { $count } 人
board_hold_first = 先保留
board_away = 暫離
board_out = 出局
aim_tip_key = 按 { $key } 切換目標
aim_tip_click = 點選盤面即可瞄準
aim_tip_hold =
    長按盤面或下方橫條
    即可瞄準
aim_tip_touch =
    輕點盤面或下方橫條
    即可瞄準

## Who won

verdict_you = 你贏了
verdict_your_team = 你的隊伍獲勝
verdict_player = { $name } 獲勝
verdict_team = { $team }隊獲勝
verdict_you_round = 你拿下這一局
verdict_your_team_round = 你的隊伍拿下這一局
verdict_player_round = { $name } 拿下這一局
verdict_team_round = { $team }隊拿下這一局
verdict_you_match = 你贏得比賽
verdict_your_team_match = 你的隊伍贏得比賽
verdict_player_match = { $name } 贏得比賽
verdict_team_match = { $team }隊贏得比賽
verdict_you_tournament = 你奪得冠軍
verdict_your_team_tournament = 你的隊伍奪得冠軍
verdict_player_tournament = { $name } 奪得冠軍
verdict_team_tournament = { $team }隊奪得冠軍
verdict_draw = 平手
podium_team = { $team }隊
parting_left = { $name } 離開了。
parting_lost = 雙方玩家的連線中斷了。
parting_match_goes_to = 這場比賽由 { $name } 獲勝。
parting_no_winner = 這場比賽不計勝負。

## After a round or a match

result_goes_on = 比賽繼續
result_not_counted = 剛才那一局不算。
result_stands = 比分維持不變，等對方回來就繼續比賽。
result_next_you = 下一場：你對 { $name }。
result_next_pair = 下一場：{ $first } 對 { $second }。
result_waiting_for_players = 正在等玩家回來。
result_next_round_soon = 搶 { $count } 勝。下一局即將開始。
result_continue = 繼續
result_rules_changed = 下一場比賽的規則已經變更。
result_see_rules = 查看新規則
result_party_again = 再玩一次
result_lobby = 大廳
scores_evening = 本次總成績
scores_none_yet = 還沒有任何一局計分。每一局中，每贏過一個人就得 1 分。
report_figures_of = 查看數據
report_round = 第 { $number } 局
report_pieces_a_second = 每秒方塊（PPS）
report_attack_a_minute = 每分攻擊（APM）
report_rows_of_attack = 攻擊行數
report_stack_height = 堆疊高度
column_rows = 行數
column_attack = 攻擊
column_pieces_a_second = PPS
column_wins = 勝數
column_matches = 勝場
column_rounds = 勝局
column_points = 積分
scores_has_left = 已離開

## A tournament's chart

chart_now = 對戰中
chart_next = 下一場
chart_won = 勝
chart_lost = 敗
chart_bye = 輪空

## Setting up a match on this device

setup_party = 亂鬥與競速
setup_two_players = 雙人對戰
setup_versus_cpu = 電腦對戰
setup_this_level = 依你的戰績，建議選這個等級。
setup_other_level = 依你的戰績，建議選 { $level } 級。
setup_levels_about = 1 級適合小朋友，5 級適合老手，10 級幾乎沒人打得贏。
setup_game = 玩法
setup_battle_about = 大家的方塊順序相同。消行就能攻擊，撐到最後就贏。
setup_race_about = 大家的方塊順序相同，沒有垃圾行。先達成目標就贏。
setup_people = 本機人數
setup_who = 參賽玩家
setup_team_of = { $name } 的隊伍
setup_keyboard_halves = 鍵盤左右兩邊的按鍵
setup_battle_needs_three = 亂鬥至少要三人，請加入電腦。
setup_race_needs_two = 競速至少要兩人，請加入電腦。
setup_one_team = 大家都在同一隊，請調整分隊。
seat_name_and_handling = 暱稱與手感
seat_gamepad = 手把 { $pad }
seat_left_keys = 鍵盤左邊或手把 { $pad }
seat_right_keys = 鍵盤右邊或手把 { $pad }
seat_first_is_taken = { $name } 在一號座位，請先換別人坐那裡。
seat_handling = 手感
seat_handling_about = 這位玩家專用的移動與下降速度
seat_give_to = 把這個座位給
seat_guest = 訪客
seat_someone_new = 新玩家
seat_add = 用這個暱稱玩
seat_names_about = 每個暱稱在這台裝置上都有各自的紀錄和手感設定。

## A match on this device

local_skip = 跳到結果
local_skipping = 快轉中…
local_next_round = 下一局
local_watch = 重播
local_cannot_resume = 那場比賽無法只在這台裝置上繼續。

## What a screen reader says as a round goes on

round_news_countdown = 請準備。
round_news_running = 這一局開始了。
round_news_out = 你已下場。
round_news_over = 這一局結束了。

## Players without a name of their own

nameless_player = 玩家
nameless_player_numbered = 玩家 { $number }
nameless_guest = 訪客 { $number }
cpu_name = { $level } 級電腦

## Records: the menu

records_title = 紀錄
records_leaderboards = 排行榜
records_leaderboards_about = 各模式的前十名
records_replays = 重播
records_replays_about = 觀看、挑戰或分享任何一場遊戲
records_head_to_head = 對戰成績
records_head_to_head_about = 你和每位朋友的勝負
records_open = 開啟
records_open_about = 朋友的連結或檔案，或練習用的 fumen
people_title = 是誰在玩？
records_export_all = 全部匯出
records_import = 匯入
records_may_forget = 瀏覽器可能會清除儲存的資料，例如 Safari 一週沒造訪就會清除。保險起見，請把遊戲加入主畫面，或使用「紀錄」裡的「全部匯出」。
records_show_more = 顯示更多

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = 重播
replay_share = 分享
replay_top_ten = 前十名

## Opening a link, a file or a fumen

open_prompt = 連結或 fumen
open_paste = 從剪貼簿貼上
open_hint = https://…#replay=… 或 v115@…
open_this = 開啟
open_choose_file = 選擇檔案
open_note = 朋友的成績經完整重跑、確認無誤後，就會登上你的排行榜。fumen 會以練習模式開啟，可以從任何一頁開始。
open_leave_game_first = 請先離開目前的遊戲，再開啟一次。

## A stored game in a few words

game_battle = 亂鬥
game_race = 競速
game_take_turns = 輪流賽
game_versus = 對戰
game_ornaments =
    { $size ->
        [small] 吊飾三消（小）
        [medium] 吊飾三消（中）
       *[large] 吊飾三消（大）
    }
game_on_day = { $game }（{ $date }）
game_todays_sprint = 今日 40 行
game_under_rule_set = { $game }（第 { $number } 版規則）
game_two_players = { $first } 對 { $second }
game_many_players = { $first }、{ $second } 和其他 { $count } 人
game_place_of = { $place }（共 { $players } 人）
game_player_won = { $name } 獲勝
game_team_won = { $team }隊獲勝
game_player_won_by_forfeit = { $name } 獲勝（對手棄權）
game_team_won_by_forfeit = { $team }隊獲勝（對手棄權）
game_rounds = { $count } 局
game_moves = { $count } 步
game_pieces = { $count } 塊
game_points = { $count } 分
game_pieces_per_second = { $rate } PPS
game_forfeit = 棄權
game_no_winner = 未分勝負
game_joined_late = 中途加入
game_unfinished = 未完成
game_continued = 曾中途離開，不列入排名

## Leaderboards

leaderboard_your_best = 個人最佳
leaderboard_best_of_each = 只顯示每人的最佳成績
leaderboard_place = 第 { $place } 名
leaderboard_empty = 玩完一場，第一名就是你的。

## Head to head

rivalries_empty = 和朋友連線或在這台裝置上對戰，勝負就會記在這裡。
rivalries_against_cpu = 電腦對戰
rivalries_between_others = 其他人之間
rivalries_rounds = 局數 { $score }

## The list of replays

replays_all = 所有遊戲
replays_records = 最佳紀錄（永久保存）
replays_parties = 多人賽
replays_note = 最佳紀錄會永久保存。另外也會留下最近 100 場遊戲和 20 場多人賽；中途放棄的和朋友的遊戲也會留下同樣的數量。
replays_unreadable = 有 { $count } 個檔案未列出：已損毀，或來自新版的 Cairnfall。

## One recorded game

replay_title = 重播：{ $game }
replay_race = 挑戰
replay_share_link = 分享連結
replay_save_file = 儲存檔案
replay_delete = 刪除
replay_delete_question = 要刪除這場遊戲嗎？
replay_delete_detail = 重播會永久刪除，排行榜上的名次也會一併移除。
replay_keep = 先不要
replay_time = 時間
replay_rows = 行數
replay_pieces_per_second = 每秒方塊數
replay_finesse_faults = Finesse 失誤
replay_moves = 操作次數
replay_moves_simplified = 已配合連結簡化
replay_won_by = 贏家
replay_team = { $team }隊
replay_nobody = 無
replay_rounds = 局數
replay_goal = 目標
replay_handicaps = 讓分
replay_handicaps_even = 自動平衡
replay_attack = 攻擊
standings_played = 出賽 { $played }/{ $count } 局
standings_attack = 攻擊
standings_points = 積分
standings_wins = 勝數

## Sharing a game

share_ask_name = 這場是誰玩的？
share_without_name = 匿名分享
share_too_long = 這場遊戲太長，放不進連結，會改用檔案分享。
share_link_copied = 已複製連結。
share_text_copied = 已複製。朋友貼到 Cairnfall 裡就能觀看或挑戰。
share_simplified = 為了縮短連結，方塊落下前的操作已經簡化。

## The replay viewer

viewer_score = 分數
viewer_rows = 行數
viewer_pieces_per_second = PPS
viewer_round = 局數
viewer_round_of = { $round }/{ $rounds }
viewer_follow = 視角
viewer_everyone = 所有人
viewer_more_title = 這段重播
viewer_round_number = 第 { $round } 局
viewer_previous_piece = 上一塊
viewer_pause = 暫停
viewer_play = 播放
viewer_next_piece = 下一塊
viewer_speed = 速度
viewer_times = { $speed }×
viewer_more = 更多
viewer_take_over = 從這裡接手
viewer_copy_fumen = 將盤面複製為 fumen
viewer_fumen_copied = 已複製 fumen。

## The viewer's coach, which finds the moves that cost most

coach_choose_board = 選一個盤面，跟著教練一起看。
coach_better_with_hold = 紅色是實際落點。先保留再放綠色處更好。
coach_better = 紅色是實際落點，綠色更好。
coach_reading = 教練分析中：{ $percent }%
coach_none_found = 教練沒有發現明顯的失誤。
coach_costliest = 教練：損失最大的幾步
coach_costly_move = 失誤 { $rank }

## The pages of a fumen

fumen_page = 第 { $page }/{ $pages } 頁
fumen_practise = 從這裡練習
fumen_no_room = 放不下方塊了

## Who is playing, of those who share a device

people_rename_note = 改了暱稱，紀錄和未完成的遊戲都還會在。
people_someone_else = 其他玩家
people_someone_new = 新玩家
people_take_name = 沿用這個暱稱和它的遊戲
people_earlier_names = 先前遊戲用過的其他暱稱
people_add = 用這個暱稱玩
people_remove_from_device = 從這台裝置移除 { $name }
people_remove_question = 要移除 { $name } 嗎？
people_remove_detail = 成績會留在排行榜上，但無法再於這台裝置用這個身分遊玩，未完成的遊戲也會結束。
people_keep = 先不要
people_remove = 移除

## Importing a file of records

import_added = 已新增
import_already_here = 已存在
import_too_old = 太舊未保存
import_stop = 停止
import_people = 現在能在這台裝置遊玩的人：{ $names }。
import_left_out = 有 { $count } 筆紀錄未匯入。
import_broke_off = 已新增的內容會留著，再匯入一次這個檔案就能補齊其餘部分。

## Games that were left unfinished

unfinished_title = 未完成：{ $game }
unfinished_new_game = 新遊戲
unfinished_new_game_cost = 開始新遊戲的話，這一場就會結束。
unfinished_give_up = 放棄
unfinished_give_up_cost = 放棄之後就無法再繼續。
unfinished_race = 挑戰
unfinished_went_on = 這場遊戲在另一個視窗有了新進度，已更新為最新狀態。
unfinished_this_ended = 這場遊戲已在另一個視窗結束。
unfinished_that_ended = 那場遊戲已在另一個視窗結束。

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] 重播連結
        [records] 紀錄檔
        [unfinished] 遊戲存檔
        [result] 比賽結果
        [person] 玩家資料
       *[replay] 重播
    }
unopened_empty = 這個{ unopened_subject }是空的。
unopened_foreign = 這不是 Cairnfall 的{ unopened_subject }。
unopened_cut = 這個{ unopened_subject }不完整，少了結尾。
unopened_altered = 這個{ unopened_subject }已遭修改或損毀：檢查碼不符。
unopened_newer_format = 這個{ unopened_subject }來自新版的 Cairnfall（格式 { $version }），請更新後再開啟。
unopened_newer_rules = 這個{ unopened_subject }來自新版的 Cairnfall（第 { $version } 版規則），請更新後再開啟。
unopened_oversized = 這個{ unopened_subject }太大，上限是 { $mebibytes } MiB。
unopened_too_long = 這個{ unopened_subject }的遊戲過程太長，無法驗證。
unopened_malformed = 這個{ unopened_subject }已遭修改：內容無法解讀。
unopened_impossible_move = 這個{ unopened_subject }已遭修改：第 { $tick } 影格的操作不可能做到。
unopened_false_ledger = 這個{ unopened_subject }已遭修改：含有從未發生的攻擊。
unopened_false_author = 這個{ unopened_subject }已遭修改：簽章與所列的玩家不符。
unopened_false_result = 這個{ unopened_subject }已遭修改：操作與所列的成績不符。
unopened_gone = 這段重播已經不在這台裝置上。

## Why a fumen cannot be opened

fumen_missing = 找不到 fumen，它應該以 v115@ 開頭。
fumen_version = 這個 fumen 的版本是 { $version }，請用 fumen 編輯器開啟，再以 v115 格式複製。
fumen_character = 這個 fumen 含有無效的字元「{ $character }」。
fumen_cut = 這個 fumen 不完整，或後面多了其他文字。
fumen_damaged = 這個 fumen 已損毀：格子數量不對。
fumen_piece_outside = 這個 fumen 已損毀：第 { $page } 頁的方塊超出盤面。
fumen_too_long = 這個 fumen 太長，上限是 { $mebibytes } MiB。
fumen_too_many_pages = 這個 fumen 超過 { $pages } 頁。

## Names that only a screen reader says

corner_mute = 靜音
corner_full_screen = 全螢幕
reader_choice = 選項

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }，{ $progress }
door_games_waiting = { $game }，{ $progress }，另有 { $count } 場
door_room_about = 你的位子還留著
door_lessons = 上一堂課
door_lessons_about = 簡短挑戰，一步一座石堆
door_training = 訓練營
door_friend = 挑戰好友
door_friend_about = 傳個連結就行

## How a result compares with the player's past. Each is one short line.

door_no_rows = 還沒消行。試試從左到右填滿一行。
door_first = 第一筆成績！下次來超越它。
door_best_by_time = 比原紀錄快 { $seconds } 秒
door_best_by_points = 比原紀錄高 { $count } 分
door_short_by_time = 比個人最佳慢 { $seconds } 秒
door_short_by_points = 離個人最佳差 { $count } 分
door_level_with_best = 追平個人最佳
door_better_than = 勝過你 { $percent }% 的過往成績
door_usual = 平時 { $mark }
door_best = 最佳 { $mark }
door_old_best = 原紀錄 { $mark }

## The keys to the chart of a game

door_key_height = 堆疊高度
door_key_attack = 攻擊
door_key_score = 分數
door_key_life_lost = 失去生命
door_chart_of_game = 這場遊戲的圖表。最高疊到 { $count } 行。
door_chart_of_ornaments = 每一步的分數圖表。
door_details = 詳細資料

## The map of lessons: a path that climbs past a cairn for each

map_title = 課程
map_stars = 星星：{ $count }/{ $total }
map_lesson = 第 { $number } 課：{ $title }
map_next = 下一課
map_return = 回到地圖
map_deck_about = 重試你損失最大的幾步

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = 入門
lesson_gap = 填上空缺
lesson_gap_tip = 把方塊移到輪廓上方再落下。填滿一行就會消除。
lesson_turn = 轉一轉
lesson_turn_tip = 把方塊轉到和空缺吻合，再落下。
lesson_both_ways = 雙向旋轉
lesson_both_ways_tip = 方塊可以雙向旋轉。逆時針轉一次，等於順時針轉三次。
lesson_hold = 留著備用
lesson_hold_tip = S 現在放不下。把它保留，先放 O。
lesson_double = 一次兩行
lesson_double_tip = 兩個相同的方塊能拼成矩形。一次消除兩行吧。
lesson_chapter_stacking = 平整堆疊
lesson_level = 保持平整
lesson_level_tip = 把方塊並排平放，別蓋住空格。
lesson_steps = 利用階梯
lesson_steps_tip = S 和 Z 放在平地上會留洞，要搭在階梯上。
lesson_ahead = 提前看
lesson_ahead_tip = 留意後面的方塊，替 S 和 Z 留個階梯。
lesson_low = 壓低高度
lesson_low_tip = 現在方塊會自己落下。先填最低的地方。
lesson_chapter_wells = 四消
lesson_quad = 第一次四消
lesson_quad_tip = 只留一個直欄，其餘填滿，再把 I 放進去。
lesson_save = 留住 I
lesson_save_tip = 先保留 I，等疊好四行再用。
lesson_lid = 掀開蓋子
lesson_lid_tip = 空欄被蓋住了，先消掉上面的行。
lesson_well = 疊出四消
lesson_well_tip = 把九欄疊平，最後一欄留給 I。
lesson_chapter_digging = 挖掘
lesson_holes = 逐洞挖開
lesson_holes_tip = 由上往下消除垃圾行。每消一行，就露出下一個洞。
lesson_lean = 避開洞口
lesson_lean_tip = 轉好方向，別讓方塊剩下的部分蓋住下一個洞。
lesson_buried = 被埋的洞
lesson_buried_tip = 先消掉蓋住洞的行，再往下挖。
lesson_deep = 深挖到底
lesson_deep_tip = 放方塊前先找到下一個洞，別堵住它。
lesson_chapter_tucks = 橫塞與旋入
lesson_slide = 滑進去
lesson_slide_tip = 軟降到底，再滑到屋簷下。
lesson_ledge = 塞到簷下
lesson_ledge_tip = 軟降 J，再把它的尾巴塞到凸出處下面。
lesson_s_spin = S-Spin
lesson_s_spin_tip = 把 S 立起來，軟降進空缺，再轉一次。
lesson_z_spin = Z-Spin
lesson_z_spin_tip = 先放 O，再把 Z 立起來，軟降後轉進空缺。
lesson_j_spin = J-Spin
lesson_j_spin_tip = J 無法直接落進這個空缺。直立軟降，再轉進去。
lesson_chapter_finesse = Finesse
lesson_wall = 一步到牆
lesson_wall_tip = 按住方向不放，一步就能到牆邊。
lesson_tap_back = 回點一格
lesson_tap_back_tip = 要落在離牆一格處，先移到牆邊，再往回點一下。
lesson_wall_turn = 到牆再轉
lesson_wall_turn_tip = 先轉再移，會貼牆落下；到牆再轉，會離牆稍遠。
lesson_chapter_t_spins = T-Spin
lesson_t_mini = Mini T-Spin
lesson_t_mini_tip = 把 L 平放在右邊。讓 T 貼左牆軟降，再轉進空缺。
lesson_t_single = T-Spin 單消
lesson_t_single_tip = 把 T 直立軟降進 T 槽，再轉到屋簷下。
lesson_t_double = T-Spin 雙消
lesson_t_double_tip = 把 T 轉進槽裡，讓它朝下。最後一步必須是旋轉。
lesson_t_roof = 搭屋簷
lesson_t_roof_tip = T 槽的一角需要屋簷，用 S 來搭。
lesson_t_triple = T-Spin 三消
lesson_t_triple_tip = 把 T 平著滑到屋簷下再旋轉，它會踢牆落進槽裡。
lesson_t_hook = 搭出鉤子
lesson_t_hook_tip = 填滿輪廓，搭出有屋簷的深槽，再把 T 轉進去。
lesson_chapter_back_to_back = Back-to-Back
lesson_two_quads = 兩次四消
lesson_two_quads_tip = 打出兩次四消，中間不要有一般消行。
lesson_mix = 先旋再四消
lesson_mix_tip = T-Spin 和四消可以互相串連。用 T-Spin 替 I 開路。
lesson_link = 小小一環
lesson_link_tip = Mini T-Spin 也能維持 Back-to-Back。在兩次四消之間用一次。
lesson_same_roof = 連成三環
lesson_same_roof_tip = 先打兩次 T-Spin 雙消，再打四消，中間不要消行。
lesson_chapter_combos = Combo
lesson_stairs = 第一次 Combo
lesson_stairs_tip = 每放一塊都消行，就能打出 Combo。
lesson_two_wide = 兩欄 Combo
lesson_two_wide_tip = 在窄縫裡，幾乎任何方塊都能消行。別讓 Combo 斷掉。
lesson_four_wide = 四欄 Combo
lesson_four_wide_tip = 每塊剛好填滿空缺的一行。留下適合下一塊的形狀。
lesson_long_combo = 長 Combo
lesson_long_combo_tip = 先想好後面兩塊，放不下就用保留。
lesson_chapter_defence = 防守
lesson_cancel = 抵銷攻擊
lesson_cancel_tip = 垃圾行要來了。趁它還沒升起，用攻擊抵銷。
lesson_stall = 爭取時間
lesson_stall_tip = 只要每塊都消行，垃圾行就不會升起。一直消到 I 出現。
lesson_timing = 等待時機
lesson_timing_tip = 留著 T-Spin，等垃圾行送來再打。
lesson_return = 原樣奉還
lesson_return_tip = 讓垃圾行升起，別堵住洞，再用 I 消掉。
lesson_chapter_perfect_clears = 全消
lesson_empty = 一塊不剩
lesson_empty_tip = 把三個方塊全放進這兩行，清空盤面。
lesson_five = 五個方塊
lesson_five_tip = 五個方塊剛好填滿兩行。全都平放在低處。
lesson_four_rows = 四行全消
lesson_four_rows_tip = 別超過四行。有一塊是多的，記得用保留。
lesson_chapter_openers = 開局定式
lesson_tki = TKI 開局
lesson_tki_tip = 平放 I，保留 T。填滿輪廓，再打出 T-Spin 雙消。
lesson_dt = DT 砲
lesson_dt_tip = 填滿輪廓，先用一個 T 打出 T-Spin 雙消，再用下一個打出三消。
lesson_pc_opener = 全消開局
lesson_pc_opener_tip = 填滿輪廓，再補上中間的空缺，清空盤面。
lesson_wide_start = 四欄 Combo 開局
lesson_wide_start_tip = 先疊好高塔，再到旁邊的空缺每放一塊消一行。

## Challenges: a position, a few pieces and a goal

challenge_title = 挑戰
challenge_goal_rows = 消除 { $count } 行
challenge_goal_garbage = 消除 { $count } 行垃圾
challenge_goal_perfect = 清空盤面
challenge_goal_clear =
    { $rows ->
        [1] 打出單消
        [2] 打出雙消
        [3] 打出三消
       *[other] 打出四消
    }
challenge_goal_spin =
    { $rows ->
        [1] 打出 T-Spin 單消
        [2] 打出 T-Spin 雙消
        [3] 打出 T-Spin 三消
       *[other] 用 T-Spin 消行
    }
challenge_goal_mini =
    { $rows ->
        [1] 打出 Mini T-Spin 單消
        [2] 打出 Mini T-Spin 雙消
       *[other] 用 Mini T-Spin 消行
    }
challenge_goal_combo = 達到 Combo ×{ $count }
challenge_goal_back_to_back = 連續打出 { $count } 次 Back-to-Back
challenge_goal_cancel = 抵銷 { $count } 行垃圾
challenge_goal_outlines = 填滿輪廓
challenge_goal_place = 放完所有方塊
challenge_progress = { $goal }（{ $done }/{ $needed }）
challenge_no_holes = 不留洞
challenge_no_faults = 無 Finesse 失誤
challenge_height = 不高於 { $count } 行
challenge_left = 剩餘
challenge_done = 完成！
challenge_failed = 還差一點
challenge_topped_out = 方塊疊到頂了。
challenge_out_of_pieces = 方塊用完了。
challenge_out_of_time = 時間用完了。
challenge_out_of_reach = 剩下的方塊無法達成目標。
challenge_off_outline = 和輪廓對不上。
challenge_hole = 這一步留下了洞。
challenge_too_high = 疊得太高了。
challenge_fault = 這一步按太多次了。
challenge_stars = 星星：{ $count }/3
challenge_star_no_undo = 下一顆星：不用復原完成。
challenge_star_finesse = 下一顆星：每塊都用最少的按鍵放好。
challenge_star_no_hold = 下一顆星：不用保留完成。
challenge_star_pieces = 下一顆星：最多用 { $count } 塊。
challenge_star_seconds = 下一顆星：在 { $count } 秒內完成。
challenge_star_attack = 下一顆星：攻擊達到 { $count }。
challenge_retry = 再試一次
challenge_show = 看示範
challenge_showing = 示範
challenge_left_wall = 左移到底
challenge_right_wall = 右移到底
challenge_preparing = 準備中…
challenge_unsolved = 這個挑戰沒有附上解法。
challenge_link_cut = 這個挑戰連結不完整，少了結尾。
challenge_link_damaged = 這個挑戰連結已遭修改或損毀。
challenge_link_newer = 這個挑戰來自新版 Cairnfall，請更新後再開啟。
challenge_link_long = 內容太長，不是挑戰連結。
challenge_no_pieces = 這個挑戰沒有方塊。
challenge_full_row = 這個挑戰有一行已經填滿。
challenge_no_room = 這個挑戰沒有空間放第一個方塊。
challenge_no_outlines = 這個挑戰沒有可填的輪廓。
challenge_impossible = 這個挑戰的方塊無法達成目標。

## The editor of challenges

editor_title = 編輯器
editor_about = 製作挑戰，傳給朋友
editor_paint = 繪製
editor_pieces = 方塊
editor_goal = 目標
editor_send = 傳送
editor_edit = 編輯
editor_erase = 擦除
editor_chosen = { $name }，已選取
editor_outline = 輪廓
editor_use_keys = 用鍵盤或手把繪製
editor_keys_note = 方向鍵移動，Enter 或 A 繪製，Esc 或 B 結束。
editor_cell = 第 { $column } 欄，第 { $row } 行：{ $content }
editor_outline_of = 輪廓，{ $content }
editor_empty = 空
editor_play = 試玩
editor_queue = 方塊順序
editor_not_a_piece = 「{ $letter }」不是方塊。請使用 I、O、T、S、Z、J 和 L。
editor_too_many = 只有前 { $count } 塊有效。
editor_remove_piece = 移除最後一塊
editor_held = 起始保留
editor_gravity = 重力
editor_none = 無
editor_attack = 攻擊 { $number }
editor_add_attack = 新增來襲垃圾行
editor_remove = 移除
editor_rows = 行數
editor_hole = 洞所在欄
editor_after = 第幾塊之後
editor_count = 數量
editor_limits = 限制
editor_seconds = 秒數
editor_height = 高度
editor_name = 標題
editor_name_hint = 選填
editor_solved = 你的解法會一併附上，當作示範。
editor_unsolved = 自己先解開，朋友就能看到示範。
editor_copied = 已複製。朋友貼到 Cairnfall 裡就能玩。
editor_paste = 貼上 fumen
editor_clear = 全部清除
editor_ask_clear = 要清除這個挑戰嗎？
editor_clear_warning = 其中的格子、方塊、目標和解法都會遺失。

## The first minute: a newcomer learns the controls by playing

first_title = 新手教學
first_about = 一分鐘，一步步學會
first_step = 第 { $step }/{ $steps } 步
first_gestures_step = 手勢：第 { $step }/{ $steps } 步
first_move_keys = 按「{ $left }」或「{ $right }」，把方塊移到圓點上方。
first_turn_keys = 按「{ $key }」旋轉，直到和圓點吻合。
first_drop_keys = 按「{ $key }」讓它落下。
first_hold_keys = 這塊放不下。按「{ $key }」保留，之後再用。
first_move_buttons = 輕點發光的按鈕，把方塊移到圓點上方。
first_turn_buttons = 輕點發光的按鈕旋轉，直到和圓點吻合。
first_drop_buttons = 輕點發光的按鈕，讓它落下。
first_hold_buttons = 這塊放不下。輕點發光的按鈕保留，之後再用。
first_move_gestures = 左右拖曳，把方塊移到圓點上方。
first_turn_gestures = 輕點螢幕旋轉，直到和圓點吻合。
first_drop_gestures = 快速下滑，讓它落下。
first_hold_gestures = 這塊放不下。快速上滑保留，之後再用。
first_unbound = 「{ $control }」還沒有按鍵。請到「設定」選擇按鍵或按鈕。
first_again = 就差一點！再來一次。
first_skip = 略過
first_gestures_title = 再來試試手勢
first_gestures_about = 不用按鈕，靠拖曳和快速滑動也能玩。
first_gestures_try = 試試手勢
first_keep_buttons = 繼續用按鈕
first_choose = 你比較喜歡哪一種？
first_done = 準備好了
first_done_about = 正式遊戲中方塊會自己落下。不斷消行，別讓方塊疊到頂。

## Drills: exercises without end

drills_title = 專項特訓
drills_about = 做不完的習題，還有每日謎題
drills_finesse = Finesse
drills_finesse_about = 用最少的按鍵蓋住圓點
drills_four_wide = 四欄 Combo
drills_four_wide_about = 每放一塊都消行
drills_slots = T-Spin 槽
drills_slots_about = 先單消，再雙消，最後三消
drills_perfect = 全消
drills_perfect_about = 清空盤面，一定有解
drills_streak = 連續成功
drills_streak_is = 連續成功：{ $count }
drills_best = 最佳：{ $count }
drills_fewest = 最少按鍵：{ $presses }
drills_list = { $first }、{ $second }
drills_no_row = 這一步沒有消行。
drills_dead_end = 這個盤面下，兩塊都無法消行。
drills_excused = 剛才那題需要逆時針旋轉，換一題吧。
drills_another = 換一題
drills_daily = 每日謎題
drills_daily_about = 一道全消題，今天大家都一樣
drills_daily_of = { $date }的謎題
drills_try = 嘗試
drills_days = 連續天數
drills_solved = 已解開
drills_solved_in = 嘗試 { $count } 次後解開。
drills_days_in_a_row = 已連續解開 { $count } 天。
drills_next_in = 下一題會在 { $count } 小時內推出。
drills_new_day = 新謎題已推出。這一題仍計入它所屬的那天。
drills_today = 今日謎題
drills_share = 分享這題
finder_all_clear_in = { $count } 塊後全消
finder_spoken_all_clear = 照提示放 { $count } 塊就能全消。

## The coach, in the replay viewer

coach_for_attack = 依攻擊量評分。
coach_for_points = 依得分評分。
coach_for_rows = 方塊和按鍵越少越好。
coach_for_garbage = 挖完所用的方塊越少越好。
coach_cost_attack = 約損失 { $count } 行攻擊。
coach_cost_pieces = 約多用了 { $count } 塊。
coach_cost_points = 約損失 { $points } 分。
coach_key_height = 高度 { $height }
coach_key_attack = 攻擊 { $attack }
coach_key_faults = 失誤 { $faults }

## Puzzles made from the player's own costly moves

deck_title = 我的謎題
deck_from = 來自你的遊戲：{ $mode }
deck_prompt = 找出比當時更好的一步。
deck_left = 剩餘題數
deck_best = 這正是教練的走法。
deck_as_good = 這和教練的走法一樣好。
deck_repeated = 這就是你當時的走法。
deck_worse = 教練有更好的走法。
deck_next = 下一題
deck_all_done = 目前都做完了。
deck_comes_back = 這題再次出現
deck_next_due = 下一題出現
deck_in_minutes = { $count } 分鐘後
deck_in_hours = { $count } 小時後
deck_in_days = { $count } 天後
deck_retired = 這題不會再出現。
deck_due = 有 { $count } 題待複習。
deck_reading = 教練正在分析你的遊戲…
deck_empty = 還沒有謎題。先玩一場吧！
deck_all_solved = 你已經全部學會了。
deck_how = 每場遊戲結束後（「禪」和「練習」除外），教練會挑出損失最大的幾步，放在這裡讓你重試。
deck_rules = 謎題會反覆出現，間隔越來越長，直到你連續答對 { $count } 次。
deck_learning = 學習中
deck_solved = 已學會

## Progress: charts of a player's past games

progress_title = 進步曲線
progress_about = 每週的最佳成績與速度
progress_person = 玩家
progress_mode = 模式
progress_empty = 還沒有紀錄。玩一場，數據就會顯示在這裡。
progress_one_game = 再玩一場就有圖表了。
progress_reading = 正在查看你的紀錄…
progress_adding = 正在加入更早的紀錄…
progress_games = 場數
progress_rounds_won = 獲勝回合
progress_share = { $part }/{ $whole }
progress_time_played = 遊玩時間
progress_duration = { $hours } 小時 { $minutes } 分
progress_minutes = { $minutes } 分鐘
progress_score = 分數
progress_finesse = Finesse
progress_best = 最佳
progress_lately = 近期
progress_weekly_median = 每週中位數
progress_single_games = 單場
progress_list_weeks = 列出最近幾週
progress_week = { $date }當週
progress_chart = { $from }至 { $to }的{ $figure }圖表。每週中位數從 { $first } 變為 { $last }。
progress_export = 匯出為 CSV
progress_explained = 圖表中位置越高越好。「近期」是最近 { $count } 場的中位數。
progress_goes_with_person = 其進步曲線和訓練營進度會被刪除。

## Choosing rules

preset_standard = 標準
preset_surge = 浪湧
preset_gentle = 悠閒
preset_standard_about = 一般玩法：越玩越快，四消和 T-Spin 威力最大。
preset_surge_about = 適合競技：所有方塊都能 Spin，Combo 讓攻擊成倍增加，Back-to-Back 可蓄力打出一記重擊。
preset_gentle_about = 慢慢來，穩穩玩：不會加速，有時間挪動方塊，垃圾行也很整齊。
own_custom = 自訂
own_changes = 以「{ $preset }」為基礎，變更 { $count } 項
own_rules_named = 規則：{ $name }
own_in_use = 使用中
own_yours = 你的規則
own_unranked = 只有「標準」規則的成績才會列入排行榜。
own_change = 變更…
own_details = 詳細資料
own_keep = 儲存…
own_rename = 重新命名
own_open_file = 開啟規則檔
own_keep_and_use = 儲存並使用
own_keep_and_play = 儲存並開始遊戲
own_play_by = 用這套規則玩
own_keep_title = 幫規則取個名字
own_unnamed = 我的規則
own_keep_now = 儲存
own_replace = 取代
own_name_taken = 已有同名的規則，儲存後會將它取代。
own_name_reserved = 遊戲已使用這個名稱，請換一個。
own_kept = 已存入你的規則，名稱是「{ $name }」。
own_too_many = 最多可儲存 { $count } 套規則，請先刪除一套。
own_unreadable = 你的規則是由新版遊戲儲存的，無法在這裡變更。
own_delete_question = 要刪除「{ $name }」嗎？
own_delete_detail = 用這套規則玩過的遊戲不受影響。
own_copied = 已複製。朋友貼到 Cairnfall 裡，就能用這套規則玩。
own_instead = { $value }（原為：{ $usual }）
own_changed = 已變更。「{ $preset }」的設定：{ $value }
own_editor_title = 變更規則
own_reset = 恢復為「{ $preset }」
own_reset_question = 要復原所有變更嗎？
own_reset_no = 先不要
own_host_changed = 房主已將規則改為「{ $name }」。
own_needs_players_advice = 請邀請更多人，或到「比賽」加入電腦。

## The values that rules are made of

dials_falling = 落下
dials_pieces = 方塊
dials_attack = 攻擊
dials_combos = Combo
dials_garbage = 垃圾行
dials_match = 比賽
dial_gravity = 重力
dial_gravity_about = 等級 1 時的速度，每升一級都會加快。
dial_gravity_growth = 重力每秒增加
dial_gravity_grows_after = 重力開始增加的時間
dial_seconds_a_level = 對戰：升級間隔
dial_rows_a_level = 馬拉松：升級間隔
dial_lock_delay = 固定延遲
dial_lock_delay_about = 方塊落地後，過多久才固定。
dial_lock_restarts = 延遲重設次數
dial_kicks = 踢牆
dial_kicks_about = 方塊旋轉卡住時如何挪位。
dial_kicks_symmetric = I 方塊對稱
dial_spins = 有效的 Spin
dial_spins_t = 僅 T 方塊
dial_spins_all = 所有方塊
dial_randomizer = 方塊順序
dial_randomizer_bag = 7 塊一包
dial_randomizer_double_bag = 14 塊一包
dial_randomizer_classic = 較少重複
dial_randomizer_random = 完全隨機
dial_table_about = 一次消除不同行數時，送出的行數。
dial_plain = 一般
dial_mini = Mini Spin
dial_spin = T-Spin
dial_clear = { $kind }（{ $rows }）送出
dial_back_to_back = Back-to-Back 加成
dial_all_clear = 全消加成
dial_digging = 挖掘加成
dial_digging_about = 用四消或 Spin 消除垃圾行時獲得。
dial_all_clear_keeps_chain = 全消算 Back-to-Back
dial_charge_from = 浪湧所需連續次數
dial_charge_from_about = Back-to-Back 連續達到這個次數後，會在中斷時化為垃圾行送出。
dial_combos_multiply = Combo 依倍率提升攻擊
dial_combos_add_about = 不同 Combo 數額外送出的行數。
dial_combos_least_about = 不同 Combo 數至少送出的行數。
dial_combo = Combo { $number }
dial_garbage_cap = 垃圾行上限
dial_garbage_cap_about = 一次最多升起多少垃圾行。
dial_messiness_between = 兩次攻擊間缺口換位率
dial_messiness_within = 同次攻擊內缺口換位率
dial_attack_growth = 攻擊每秒增加
dial_attack_grows_after = 攻擊開始增加的時間
dial_opening = 開局防禦
dial_opening_about = 在這段期間，攻擊可抵銷兩倍的垃圾行。
dial_rows_a_second = { $number } 行/秒
dial_seconds = { $number } 秒
dial_none = 無
dial_never = 永不
dial_on = 開
dial_off = 關

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = 房主的規則有數值超出範圍，無法遊玩。請房主換一套規則吧。
ending_newer_rules = 房主的規則來自新版的 Cairnfall，請更新後再試一次。
unopened_unknown_rules = 這個{ unopened_subject }使用了新版 Cairnfall 的規則，請更新後再開啟。
unopened_rules_out_of_range = 這個{ unopened_subject }已遭修改：規則有數值超出範圍。
rulebook_foreign = 這不是規則。規則必須是 JSON 物件、規則連結或內建規則的名稱。
rulebook_not_text = 規則不是 UTF-8 文字。
rulebook_too_long = 內容太長，規則的上限是 { $kibibytes } KiB。
rulebook_not_json = 規則不是有效的 JSON：請檢查第 { $line } 行或上一行的結尾。
rulebook_cut = 這個規則連結不完整，少了結尾。
rulebook_damaged = 這個規則連結已遭修改或損毀。
rulebook_newer = 這套規則來自新版的 Cairnfall，請更新後再開啟。
rulebook_unknown_key = 沒有 "{ $key }" 這項規則。
rulebook_repeated_key = 規則中的 "{ $key }" 出現了兩次。
rulebook_must_be_whole = 規則中的 "{ $key }" 必須是 { $least } 到 { $most } 的整數。
rulebook_must_be_decimal = 規則中的 "{ $key }" 必須是 { $least } 到 { $most } 的數字，以 { $step } 為單位。
rulebook_must_be_list = 規則中的 "{ $key }" 必須是最多 { $length } 項的清單，每項為 { $least } 到 { $most } 的整數。
rulebook_must_be_choice = 規則中的 "{ $key }" 必須是下列其中之一：{ $choices }。
rulebook_must_be_text = 規則中的 "{ $key }" 必須是文字。

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = 生存
mode_survival_about = 垃圾行不斷升起，看你能撐多久
mode_sprint_of = 衝刺 { $rows } 行
mode_dig_of = 挖掘 { $rows } 行
mode_endless_dig = 無盡挖掘
mode_sprint_of_about = 用最短的時間消除 { $count } 行
mode_dig_of_about = 往下挖，清掉 { $count } 行垃圾
mode_endless_dig_about = 能挖多深就挖多深
modes_length_of = 「{ $mode }」模式的目標行數
modes_marathon_level = 馬拉松的起始等級
modes_unranked_under = 「{ $rules }」規則的成績不列入排名。「每日 40 行」一律使用「標準」規則。
modes_game_unranked_under = 「{ $rules }」規則：不列入排名
modes_progress_own_rules = 非「標準」規則的遊戲也會計入這裡，但不會顯示在圖表中。
well_dug = 已挖行數
well_next_row = 下一行
door_best_by_lasting = 比原紀錄多撐 { $seconds } 秒
door_short_by_lasting = 離個人最佳差 { $seconds } 秒
door_best_by_rubble = 比原紀錄多挖 { $count } 行
door_short_by_rubble = 離個人最佳差 { $count } 行
mode_marathon_every_about = 每消 { $count } 行就加速
mode_marathon_level_about = 等級不變，專心得分

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = 預先旋轉（IRS）
hands_early_hold = 預先保留（IHS）
hands_early_countdown = 倒數時
hands_early_held = 按住時
hands_early_note = 選「倒數時」，倒數期間的按鍵會套用到第一個方塊。選「按住時」，除此之外，每個方塊出現時按住的鍵也會生效。
hands_cancel = 換方向時重設 DAS
hands_cancel_note = 放開一個方向後，另一個方向要重新等待連移延遲。
hands_try_countdown = 加上倒數試試看

## Settings: touch buttons

hands_buttons_note = 左右拇指各有一組按鈕。按住可連發，也可以從一個滑到另一個。
hands_left_turn_button = 逆時針旋轉按鈕
hands_half_turn_button = 180° 旋轉按鈕
hands_arrange = 調整按鈕位置與大小
hands_arrange_hint = 拖曳按鈕可移動，輕點可調整大小。
hands_all_buttons = 所有按鈕
hands_size = 大小
hands_across = 距左側
hands_up = 距底部
hands_button_place = 距左側 { $across }%，距底部 { $up }%，大小 { $size }%
hands_no_room = 空間不夠，放不下。
hands_remove = 移除
hands_each_way = 直向和橫向畫面的位置與大小會分開儲存。
hands_reset = 重設
hands_reset_ask = 要重設按鈕嗎？
hands_reset_detail = 目前畫面方向的按鈕會恢復預設的位置與大小。
hands_reset_keep = 先不要
hands_reset_done = 按鈕已重設。
hands_fault_places = { $setting } 須每個按鈕一行，格式如 "hold right 150 50 100"：名稱、left 或 right、兩個不超過 { $far } 的距離、{ $least } 到 { $most } 的大小，不能是 { $value }。

## Skins and live figures

display_skin = 方塊外觀
skin_stone = 石塊
skin_flat = 扁平
skin_high_contrast = 高對比
display_background = 背景
background_night = 夜空
background_plain = 純色
display_figures = 盤面旁的數據
figures_alone = 單人時
figures_in_a_match = 比賽時
figures_note = VS 分數依攻擊和消除的垃圾行計算。Finesse 是用最少按鍵放好的方塊所占的比例。
gauge_versus_score = VS 分數
gauge_keys_a_piece = 每塊按鍵數
gauge_combo = Combo
gauge_back_to_back = Back-to-Back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = COMBO
well_back_to_back = B2B
report_whole_match = 整場比賽
callout_spin = { $piece }-SPIN
callout_surge = 浪湧 +{ $count }
breakdown_mini_spins = Mini Spin

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = 社團
club_list_about = 查看其他社團，或建立新的
club_records_about = 和家人朋友共用的排行榜
club_pitch = 社團是家人朋友之間自動更新的排行榜。一個連結就搞定，不需要帳號。
club_start = 建立社團
club_start_about = 取個名字，再傳出連結
club_open_link = 開啟連結
club_open_link_about = 社團連結，或你的私人連結
club_member_count = { $count } 位成員
club_name_label = 社團名稱
club_name_hint = 我們這一家人
club_join_title = 加入社團
club_join = 加入社團
club_create = 建立社團
club_consent = 你的暱稱，以及過去和未來創下最佳成績的遊戲，會透過公用中繼站傳給所有持有社團連結的人。中繼站看得到你的 IP 位址，但無法讀取內容。
club_needs_name = 請幫社團取個名字。
club_long_name = 名字太長了。
club_needs_own_name = 請輸入你的暱稱，讓大家知道是誰的成績。
club_who_question = { $name } 是誰？
club_who_detail = 先前在這台裝置上玩的是 { $name }。新玩家沒有任何紀錄；只改暱稱的話，紀錄都還會在。
club_who_renamed = 我的新暱稱
club_invite_about = 拿到這個連結的人都能加入、查看所有成績，也能進入社團房間。請只傳給你想邀請的人。
club_link_needs_the_game = 沒有可以傳送的網頁，請在遊戲中依序選擇「社團」、「開啟連結」，再貼上這段內容。

## A club's page

club_room = 社團房間
club_room_about = 看看誰在，一起來玩。採用直接連線，對方看得到你的 IP 位址。
club_members = 成員
club_members_about = 關閉某位成員的開關，就能在這台裝置上隱藏對方的成績。
club_member_you = 你
club_shut_out = 如果想排除某人，請建立新的社團。
club_today = 今天
club_week = 本週
club_all_time = 總排行
club_row = 第 { $place } 名，{ $name }，{ $result }
club_sync_now = 立即同步
club_syncing = 同步中…
club_synced = 上次同步：{ $when }
club_sending = 正在分批傳送你的成績。
club_offline = 目前離線，或社團的中繼站無法使用。排行榜可能不是最新的。
club_offline_unsent = 目前離線，或社團的中繼站無法使用。你的成績會稍後傳送。
club_refused = 社團的中繼站拒絕了這台裝置，稍後會自動重試。成員在房間碰面時也會同步成績。
club_no_relays = 這個社團沒有中繼站，只有成員在房間碰面時才會同步成績。
club_leave = 退出社團
club_leave_question = 要退出「{ $club }」嗎？
club_leave_detail = 你的成績會從大家的排行榜撤下，但仍會留在你自己的紀錄裡。要有連結才能重新加入。
club_left = 你已退出「{ $club }」。
club_news_first = { $name } 在「{ $game }」拿下第一
club_news_race = { $result } · 挑戰幽靈
club_news_watch = { $result } · 觀看重播

## The private link, which makes another device the same person

club_private = 私人連結
club_private_about = 在其他裝置使用你的身分，或找回最佳成績
club_private_warning = 這不是邀請連結。拿到它的人可以在你所有的社團用你的身分遊玩、發布成績，而且無法收回。請勿傳給任何人。
club_private_show = 顯示連結
club_private_copied = 已複製，請勿外流。
club_private_use = 請在你的另一台裝置上開啟。最好另存一份妥善保管，以免這台裝置的紀錄遺失。
club_restore_about = 這個連結僅供 { $name } 本人使用。確定是你本人再繼續：你的最佳成績和下列社團會同步到這台裝置。
club_restore = 用 { $name } 的身分玩

## A club's room

club_room_looking = 正在查看誰在房間裡。
club_room_alone = 還沒有其他人來。你是房主，成員可以從社團頁面進來。
club_room_call = 傳送社團連結
club_room_invite_guest = 邀請訪客
club_room_guest_about = 訪客現在和以後都能用它進入社團房間，但看不到排行榜，也不會成為成員。
club_room_host_left = 房主離開了，將由你們其中一人接手。
club_room_leave_about = 房間會繼續對其他成員開放，你可以從社團頁面回來。
club_room_leave_ends_match = 所有人的比賽都會結束，之後由另一位成員接手房間。

## Clubs, elsewhere

club_records_stay_here = 除非你分享紀錄或加入社團，否則紀錄只存在這台裝置上，匯入也不會覆蓋任何內容。拿到匯出檔的人就能用這裡的玩家身分遊玩，請勿外流。
club_goes_with_person = 如果沒有先退出社團，這位玩家仍會留在社團裡。
club_not_recognised = 這不是重播連結、挑戰、規則、社團、邀請或 fumen。

## Why a club or its link cannot be used

club_link_cut = 這個連結不完整或已遭修改，請對方再傳一次。
club_link_foreign = 這不是社團連結。
club_link_newer = 這個連結來自新版的 Cairnfall，請更新遊戲後再使用。
club_too_many = 最多只能加入 { $count } 個社團，請先退出一個。
club_full = 這個社團已額滿，最多 { $count } 位成員。
club_not_a_member = 你不是這個社團的成員。
