### Simplified Chinese. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = 简体中文
language_also_for = zh

## Numbers, times and dates

number_group_separator = ,
number_grouped_from = 1000
number_decimal = { $whole }.{ $fraction }
percent = { $number }%
date = { $year }年{ $month }月{ $day }日
just_now = 刚刚
minutes_ago = { $count } 分钟前
hours_ago = { $count } 小时前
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
close = 关闭
continue_game = 继续游戏
done = 完成
play = 开始游戏
settings = 设置
how_to_play = 玩法说明
name = 昵称
copy_link = 复制链接
paste = 粘贴
rematch = 再战
try_again = 重试

## Results

your_best_is = 个人最佳：{ $mark }
leaderboard_number = 排行榜第 { $place } 名

## Teams, which are named for their colours

team_amber = 琥珀
team_sky = 天蓝
team_moss = 苔绿
team_rose = 玫红

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = 轮流
aim_payback = 反击
aim_leader = 领先者
aim_weakest = 最弱者
aim_chosen = 指定

## A player's handicap, as short phrases

odds_rows_count = 行数按 { $percent }% 计
odds_attack = 攻击 { $percent }%
odds_takes = 承伤 { $percent }%
odds_to_dig = 需挖 { $count } 行
odds_speed = 速度 { $level }
odds_hints = 有提示

## The modes for one player: a name, and a line about it

mode_marathon = 马拉松
mode_marathon_about = 每消 10 行加速一次
mode_sprint = 冲刺
mode_sprint_about = 以最快速度消除 40 行
mode_ultra = 限时打分
mode_ultra_about = 两分钟内冲击高分
mode_dig = 挖掘
mode_dig_about = 向下挖，清掉 10 行垃圾
mode_daily = 每日 40 行
mode_daily_about = 今天所有人的方块序列都一样
mode_zen = 禅
mode_zen_about = 无重力，可撤销，慢慢来
mode_practice = 练习
mode_practice_about = 可撤销，还能请教练支招
mode_endless_marathon = 无尽马拉松

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = 叠起石块，发个链接，和好友来一局。
title_play_a_friend = 好友对战
title_back_to_room = 返回房间
title_versus_cpu = 人机对战
title_two_players = 双人对战
title_party = 混战与竞速
title_ornaments = 挂饰三消
title_records = 记录
title_quit = 退出

## Choosing a language

language = 语言
language_model_translated = 除英语外，其他语言均由语言模型翻译，欢迎指正。
language_not_fetched = 无法加载{ $language }。请检查网络后重新选择。
language_has_no_font = 这台电脑没有该语言（{ $tag }）的字体。请安装 Noto Sans CJK 等字体，然后重启游戏。

## The clipboard

clipboard_empty = 剪贴板中没有文本。
clipboard_paste_refused = 浏览器不允许读取剪贴板，请直接粘贴到输入框中。
clipboard_not_copied = 未能复制
clipboard_refused = 无法写入剪贴板。请全选以下内容，手动复制。
clipboard_by_hand = 供手动复制

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = 加载中
curtain_reload = 刷新
curtain_too_old = 浏览器版本过低，无法运行 Cairnfall。请更新浏览器；iPhone 或 iPad 请升级至 iOS 15.4 或更高版本。
curtain_no_webassembly = Cairnfall 需要 WebAssembly，但此浏览器不支持或已将其关闭。
curtain_no_webgl = Cairnfall 需要 WebGL，但此浏览器不支持或已将其关闭。请在浏览器设置中开启图形加速，或换个浏览器。
curtain_not_loaded = Cairnfall 加载失败。请检查网络后刷新。
curtain_stalled = Cairnfall 加载卡住了。请检查网络，然后稍等或刷新。
curtain_graphics_lost = 浏览器中断了 Cairnfall 的画面显示。请刷新以继续。
curtain_crashed = Cairnfall 因程序错误而停止运行。你的设置和记录都还在。

## Choosing a game for one

modes_starting_level = 起始等级
modes_endless = 无尽
modes_unknown = 没有这个模式。可用的模式有：{ $modes }。

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = 暂存
well_next = 下一个
well_score = 分数
well_time = 时间
well_time_left = 剩余时间
well_level = 等级
well_rows = 行数
well_pieces = 块数
well_pieces_per_second = PPS
well_to_dig = 剩余行数
well_best = 最佳
well_split = 差距
well_lives = 生命

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = 单消
callout_double = 双消
callout_triple = 三消
callout_quad = 四消
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
callout_back_to_back = B2B
callout_all_clear = 全消
callout_combo = 连击 ×{ $count }
callout_level = 等级 { $level }
banner_go = 开始
banner_ready = 准备
banner_hold_first = 先暂存

## Pausing

pause_button = 暂停
pause_title = 已暂停
pause_resume = 继续
pause_give_up = 放弃
pause_leave = 离开
pause_not_saved = 无法保存本局游戏。
pause_saved = 已保存。现在离开，以后还能接着玩。
pause_ask_restart = 要重新开始吗？
pause_ask_give_up = 要放弃本局吗？
pause_ask_leave = 不保存就离开吗？
pause_leave_warning = 存储空间不足，无法保存本局，最新进度将会丢失。
pause_end_warning = 本局将就此结束，无法再继续。
pause_keep = 保留本局
pause_restart = 重新开始

## A game for one

solo_undo = 撤销
solo_hint = 提示
solo_same_pieces = 同序列重玩
solo_copy_position = 复制局面
solo_position_copied = 局面已按 fumen 格式复制到剪贴板。
solo_left_unranked = 本局曾中途离开，用时不计入排名。
solo_leaving_unranks = 中途离开，用时就不计入排名。
solo_other_day = 这是 { $date }的方块序列，不是今天的。
solo_new_day = 新的一天开始了，方块序列已更新。
solo_replay_full = 回放已达长度上限。局面将在新的回放中延续，分数重新计算。
solo_ghost_of = { $name } 的幽灵
solo_ghost = 幽灵

## The result of a game for one

solo_time_up = 时间到
solo_finished = 完成
solo_game_over = 游戏结束
solo_daily_of = 每日 40 行（{ $date }）
solo_race_won = 你战胜了幽灵
solo_race_lost = 幽灵略胜一筹
solo_new_best = 新纪录！
solo_play_again = 再来一局
solo_menu = 菜单

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = 用时
breakdown_rows = 行数
breakdown_pieces = 块数
breakdown_pieces_per_second = 每秒块数
breakdown_finesse_faults = 极简失误
breakdown_best_combo = 最高连击
breakdown_back_to_backs = B2B
breakdown_all_clears = 全消
breakdown_singles = 单消
breakdown_doubles = 双消
breakdown_triples = 三消
breakdown_quads = 四消
breakdown_mini_t_spins = Mini T-Spin
breakdown_t_spin_singles = T-Spin 单消
breakdown_t_spin_doubles = T-Spin 双消
breakdown_t_spin_triples = T-Spin 三消

## Ornaments, the match-3 game

ornaments_title = 挂饰三消
ornaments_continue = 继续（{ $points } 分）
ornaments_board_small = 小 { $side } × { $side }
ornaments_board_medium = 中 { $side } × { $side }
ornaments_board_large = 大 { $side } × { $side }
ornaments_leaderboards = 排行榜
ornaments_rule_swap = 交换相邻的两个挂饰，让三个或更多连成一线。没连成就会失去一条命。
ornaments_rule_bomb = 每走一步，炸弹就倒数一次，归零时会炸毁周围的挂饰并扣分。
ornaments_rule_skull = 炸到骷髅，失去一条命。
ornaments_rule_heart = 炸到爱心，增加一条命。
ornaments_how_keys = 用方向键移动，按 { $key } 选中，再按方向键交换。
ornaments_how_gamepad = 用十字键移动，按下方的按钮选中，再按方向交换。
ornaments_how_mouse = 把挂饰拖到相邻的格子，或依次点击两个挂饰。
ornaments_how_touch = 把挂饰拖到相邻的格子，或依次轻点两个挂饰。
ornaments_first_lines = 已连成线的挂饰会在第一次交换时消除。
ornaments_missed = 没连成：生命 −1
ornaments_life_lost = 生命 −1
ornaments_life_gained = 生命 +1
ornaments_level_rose = 等级 { $level }：得分 ×{ $level }
ornaments_redealt = 无法消除：重新排列
ornaments_out_of_lives = 生命耗尽
ornaments_moves = { $count } 步

## A replay of Ornaments, which goes one event at a time

review_event = 事件
review_move = 步数
review_start = 开局
review_place = { $number }/{ $total }
review_play = 播放
review_share_link = 分享链接
caption_first = 开局的棋盘。
caption_swapped = 相邻的两个挂饰交换位置。
caption_missed = 交换后没有连成线，失去一条命。
caption_fuses = 所有炸弹的倒数减一。
caption_heart = 炸到了爱心，增加一条命。
caption_skull = 炸到了骷髅，失去一条命。
caption_redealt = 怎么换都无法消除，挂饰重新排列。
caption_ended = 生命耗尽，游戏结束。
caption_level = 等级 { $level }：得分更高，炸弹和骷髅也更多。
caption_match = { $lines }：+{ $points }。
caption_match_cascade = { $lines }，连锁 ×{ $cascade }：+{ $points }。
caption_match_level = { $lines }，等级 ×{ $level }：+{ $points }。
caption_match_cascade_level = { $lines }，连锁 ×{ $cascade }，等级 ×{ $level }：+{ $points }。
caption_fell = 挂饰落下，顶部补入 { $count } 个。
caption_blast = { $bombs } 颗炸弹炸毁 { $tiles } 个挂饰：−{ $points }。
caption_blast_level = { $bombs } 颗炸弹炸毁 { $tiles } 个挂饰，等级 ×{ $level }：−{ $points }。
caption_baubles = { $count } 个彩球（{ $points }）
caption_bells = { $count } 个铃铛（{ $points }）
caption_trees = { $count } 棵小树（{ $points }）
caption_snowflakes = { $count } 片雪花（{ $points }）
caption_moons = { $count } 个月亮（{ $points }）
caption_gifts = { $count } 份礼物（{ $points }）
caption_icicles = { $count } 根冰柱（{ $points }）

## Settings: the pages, each with a line about it

settings_touch = 触屏
settings_touch_about = 按钮或手势
settings_handling = 手感
settings_handling_about = DAS、ARR 和软降速度
settings_keyboard = 键盘
settings_keyboard_about = 每项操作最多可设三个键
settings_gamepad = 手柄
settings_gamepad_about = 所有手柄通用的按键
settings_two_players = 双人对战
settings_two_players_about = 两人共用一个键盘
settings_sound = 声音
settings_sound_about = 音量和曲目
settings_display = 显示
settings_display_about = 色觉辅助配色、落点影子、动效
settings_online = 联机
settings_online_about = 昵称和自建服务器

## Settings: sound

sound_song = 曲目
sound_music = 音乐
sound_effects = 音效
sound_mute = 全部静音
sound_off = 关

## Settings: display

display_text_size = 文字大小
display_colours = 配色
display_shapes = 方块上显示图案
display_colours_note = “红绿”和“蓝黄”适合相应类型的色盲、色弱玩家。图案则完全不靠颜色区分。
display_ghost = 落点影子
display_reduced_motion = 减少动效
display_full_screen = 全屏
display_start_full_screen = 开局时进入全屏

## Settings: online

servers_this_network_only = 仅在局域网内邀请
servers_ask_router = 请求路由器开放端口
servers_note = 以下各项用于自建服务器，留空则使用默认值。
servers_room = 房间服务器
servers_room_example = wss://host
servers_relays = 中继
servers_relays_example = wss://host 或 none
servers_ice = STUN 和 TURN
servers_ice_example = stun:host:port 或 none
servers_site = 邀请链接打开的网页版
servers_site_example = https://host/path

## Settings: touch

touch_scheme = 操作方式
touch_buttons_note = 共六个按钮，左右拇指各管三个。按住可连续触发，也可以从一个滑到另一个。
touch_gestures_note = 拖动可移动或软降，轻点左侧或右侧可旋转。快速下滑是硬降，快速上滑是暂存。
touch_left_handed = 左手布局
touch_vibration = 振动

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = 手感：{ $name }
handling_delay = 连移延迟（DAS）
handling_no_delay = 无
handling_repeat = 连移间隔（ARR）
handling_instant = 瞬移
handling_soft_drop = 软降速度（SDF）
handling_infinite = 无限
handling_cut = 连移打断（DCD）
handling_guard = 防误硬降
handling_off = 关
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F 表示帧，每秒 60 帧。“连移打断”会在旋转或出新方块后暂缓连续移动。“防误硬降”会忽略方块刚自动锁定后的硬降。

## Settings: a well in which to try the controls

trial_try = 试一试
trial_waiting = 选择“试一试”即可在此试玩
trial_touch = 这里不计成绩
trial_gamepad = 手柄试玩中，按 Start 结束
trial_keys = 键盘试玩中，按 { $key } 结束

## Read aloud by a screen reader during a game

spoken_go = 开始！
spoken_level = 等级 { $level }
spoken_result = 成绩：{ $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = 左移
purpose_right = 右移
purpose_soft_drop = 软降
purpose_hard_drop = 硬降
purpose_clockwise = 顺时针旋转
purpose_anticlockwise = 逆时针旋转
purpose_half_turn = 180° 旋转
purpose_hold = 暂存
purpose_aim = 瞄准
purpose_pause = 暂停
purpose_restart = 重新开始
purpose_mute = 静音
purpose_full_screen = 全屏
purpose_undo = 撤销
purpose_hint = 提示

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = 左
key_right = 右
key_up = 上
key_down = 下
key_space = 空格
key_enter = 回车
key_escape = Esc
key_tab = Tab
key_backspace = 退格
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
key_menu = 菜单键
key_caps_lock = Caps Lock
key_scroll_lock = Scroll Lock
key_num_lock = Num Lock
key_print_screen = Print Screen
key_comma = 逗号
key_period = 句号
key_slash = 斜杠
key_semicolon = 分号
key_quote = 引号
key_minus = 减号
key_equal = 等号
key_backslash = 反斜杠
key_backquote = 反引号
key_world = 国际键 { $number }
key_pad_digit = 小键盘 { $digit }
key_pad_enter = 小键盘回车
key_pad_point = 小键盘 .
key_pad_divide = 小键盘 /
key_pad_multiply = 小键盘 *
key_pad_subtract = 小键盘 -
key_pad_add = 小键盘 +
key_pad_equal = 小键盘 =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = 摇杆上
pad_stick_down = 摇杆下
pad_stick_left = 摇杆左
pad_stick_right = 摇杆右

## The card of controls, before a first game and in How to play

controls_title = 操作
controls_fill_a_row = 填满一行即可消除。
controls_can_change = 可以在“设置”中更改这些操作。
controls_start = 开始
controls_move = 移动
controls_turn = 旋转
controls_drag_sideways = 左右拖动
controls_tap_either_side = 轻点左侧或右侧
controls_drag_down = 向下拖动
controls_flick_down = 快速下滑
controls_flick_up = 快速上滑
controls_left_player = 左侧
controls_right_player = 右侧
controls_follow_layout = 在此系统上，按键随键盘布局而变，字母键需要使用拉丁字母布局。
controls_named_as_us = 尚未按过的键按美式键盘显示名称。

## Choosing keys and buttons

bindings_left_player = 左侧玩家
bindings_right_player = 右侧玩家
bindings_no_gamepad = 未找到手柄。请连接手柄并按任意键。
bindings_reset = 恢复默认
bindings_slot = { $purpose } { $number }
bindings_press_button = 请按手柄键，或等待取消
bindings_press_key_or_wait = 请按键，或等待取消
bindings_press_key_or_escape = 请按键，或按 Esc 取消
bindings_replaces = 将替换“{ $key }”。按“{ $key }”本身可将其移除。
bindings_remove = 移除
bindings_unusable = 无法使用这个键。
bindings_taken =
    { $player ->
        [left] “{ $key }”已从左侧玩家的“{ $purpose }”中移除。
        [right] “{ $key }”已从右侧玩家的“{ $purpose }”中移除。
       *[other] “{ $key }”已从“{ $purpose }”中移除。
    }
bindings_last_taken =
    { $player ->
        [left] “{ $key }”已从左侧玩家的“{ $purpose }”中移除，该操作现在没有按键。
        [right] “{ $key }”已从右侧玩家的“{ $purpose }”中移除，该操作现在没有按键。
       *[other] “{ $key }”已从“{ $purpose }”中移除，该操作现在没有按键。
    }
bindings_default_taken =
    { $player ->
        [left] 已从左侧玩家的“{ $purpose }”收回一个默认键。
        [right] 已从右侧玩家的“{ $purpose }”收回一个默认键。
       *[other] 已从“{ $purpose }”收回一个默认键。
    }
bindings_last_default_taken =
    { $player ->
        [left] 已从左侧玩家的“{ $purpose }”收回一个默认键，该操作现在没有按键。
        [right] 已从右侧玩家的“{ $purpose }”收回一个默认键，该操作现在没有按键。
       *[other] 已从“{ $purpose }”收回一个默认键，该操作现在没有按键。
    }

## How to play

help_basics = 把落下的方块拼在一起。填满一行就会消除，堆到顶部则游戏结束。影子显示硬降后的落点，“暂存”可以留下一个方块稍后再用。
help_big_clears = 高级消除
help_quad = 空出一列，再放入长条，就能一次消除四行。
help_spin = 把 T 块转进直接落不进去的空隙，就是 T-Spin。
help_points = 得分
help_attack = 攻击
help_one_row = 一行
help_two_rows = 两行
help_three_rows = 三行
help_four_rows = 四行：四消
help_spin_single = T-Spin 单消
help_spin_double = T-Spin 双消
help_spin_triple = T-Spin 三消
help_scoring = 得分会乘以等级。接连打出四消或 T-Spin，中间没有普通消除，就是 B2B（Back-to-Back），得分为 1.5 倍。每放一块都消行可累积连击，清空场地就是全消。
help_versus = 对战
help_garbage = 双方的方块序列相同。攻击会送出垃圾行，先积在对方场地旁的警示条上。消行可以抵消对方送来的垃圾行，坚持到最后的一方获胜。
help_garbage_amber = 黄色：垃圾行正在路上。
help_garbage_red = 红色：下次放置方块时若没有消行，垃圾行就会升起。
help_battle_and_race = 混战与竞速
help_aiming = 混战中，准星标出你下次攻击的对象，橙色箭头标出正瞄准你的对手。轻点或点击某个场地即可瞄准它。用你场地下方的横条或“瞄准”键，可在“轮流”“反击”“领先者”“最弱者”之间切换。竞速没有垃圾行，最先消够目标行数的人获胜。

## The name field

name_field_label = 你的昵称
name_field_hint = 别人看到的名字

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = 标准
palette_red_green = 红绿
palette_blue_yellow = 蓝黄
touch_scheme_buttons = 按钮
touch_scheme_gestures = 手势
song_korobeiniki = 货郎
song_ascent = 攀登
song_snowfall = 落雪
handling_preset_standard = 标准
handling_preset_quick = 快速
handling_preset_instant = 瞬移

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml：{ $fault }
settings_fault_in_file_at_line = settings.toml 第 { $line } 行：{ $fault }
settings_fault_in_browser = 已保存的设置：{ $fault }
settings_fault_in_browser_at_line = 已保存的设置第 { $line } 行：{ $fault }
settings_fault_stops_saving = 修正之前，任何设置都不会保存。
settings_fault_is_ignored = 已忽略此项。

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } 必须是 true 或 false，不能是 { $value }。
settings_fault_number = { $setting } 必须是 { $least } 到 { $most } 之间的数字，不能是 { $value }。
settings_fault_soft_drop = { $setting } 必须是 { $least } 到 { $most } 之间的数字或 "infinite"，不能是 { $value }。
settings_fault_text = { $setting } 必须是不超过 { $most } 个字符的单行文本，不能是 { $value }。
settings_fault_choice = { $setting } 必须是 { $choices } 之一，不能是 { $value }。
settings_fault_buttons = { $setting } 必须是手柄按键名（如 "LB"），不能是 { $value }。
settings_fault_keys = { $setting } 必须是键盘按键名（如 "Left Shift"），不能是 { $value }。
settings_fault_list = { $setting } 必须是不超过 { $most } 项的列表，不能是 { $value }。
settings_fault_handlings = { $setting } 最多 { $most } 行，每行须形如 "guest-2 167 33 0 20 100"，不能是 { $value }。
settings_fault_unquotable = 表或日期
settings_fault_twice = { $setting } 设置了两次。
settings_fault_version = { $setting } 为 { $value }，而当前的 Cairnfall 只能读取版本 { $version }。
settings_fault_section = { $setting } 必须是一个配置节。
settings_fault_unknown = 没有 { $setting } 这项设置。
settings_fault_clash = { $setting } 和 { $other } 都用了 { $key }，请从其中一项移除。
settings_fault_too_large = 大小超过 { $size } KiB。
settings_fault_impostor = { $letter }（U+{ $code }）不是普通的半角引号、空格或符号。
settings_fault_not_toml = 不是有效的 TOML（{ $detail }）。
settings_fault_not_json = 不是有效的 JSON。
settings_fault_not_json_object = 不是 JSON 对象。

## Files

file_not_read = 无法读取 { $file }：{ $reason }。
file_not_saved = 无法保存 { $file }：{ $reason }。
file_not_deleted = 无法删除 { $file }：{ $reason }。
file_reason_disk_full = 磁盘已满
file_reason_no_permission = 没有权限
file_reason_not_found = 找不到文件或文件夹
file_reason_read_only = 文件系统或存储介质为只读
file_reason_is_folder = 这是一个文件夹
file_reason_too_large = 文件超过 { $size } MiB
file_not_utf8 = { $file } 不是 UTF-8 文本，请以 UTF-8 编码保存。
file_no_home = 没有可用于保存的主文件夹，请用 CAIRNFALL_HOME 指定一个。
file_dialog_open = 打开
file_dialog_save = 保存
file_dialog_missing = 此桌面环境没有文件对话框。请安装 zenity 或 kdialog。
file_dialog_not_saved = 未保存：操作已取消，或文件名含有以下字符 \ : * ? " < > |
file_saved_as = 已保存为 { $file }

## Files and storage in a browser

browser_file_not_read = 无法读取 { $file }。
browser_asked_to_save = 已请求浏览器保存 { $file }
browser_storage_full = 无法保存：浏览器的存储空间已满。
browser_storage_forbidden = 此浏览器不允许 Cairnfall 保存数据，设置和记录都不会保留。

## Play a friend

online_title = 好友对战
online_invite = 邀请
online_invite_about = 一个链接，约一人或一群人，远近都能玩
online_invite_about_nearby = 按你的设置，链接仅限局域网内使用
online_have_invite = 已有房间码或链接？
online_join = 加入
online_join_about = 和发来房间码或链接的好友对战
online_watch = 观战
online_watch_about = 观看好友对战
online_check = 网络检测

## Joining by a code or link

join_title = 加入好友的房间
join_title_watching = 观看比赛
join_field = 房间码或链接
join_field_hint = 在房主的屏幕上

## Inviting

invite_scan = 扫码加入
invite_use_code = 用此房间码加入
invite_copy_code = 复制房间码
invite_share = 分享
invite_copied = 已复制，发给好友吧。
invite_needs_the_game = 没有可发送的网页，所以好友也需要有这款游戏，并在“加入”中输入此房间码。
invite_title = 邀请好友
room_is_locked = 房间已锁定
invite_waiting_for_many = 等待好友们加入
invite_waiting_for_one = 等待好友加入
invite_more_options = 更多
room_play_meanwhile = 边玩边等
invite_other_version_came = 有人想加入，但 Cairnfall 版本不同；双方需要使用相同版本。

## Connecting

connecting_title = 连接中
connecting_opening = 正在创建房间。
connecting_looking = 正在寻找房主。
connecting_found = 已找到房主，正在等待对方回到游戏。
connecting_waiting_title = 等待房主
connecting_waiting = 房主一到，你就能进入房间。
room_stop_waiting = 不再等待

## When a room or a match has ended

ended_cannot_host = 无法创建房间
ended_cannot_join = 无法加入
ended_removed = 已被移出
ended_you_win = 你赢了
ended_room_closed = 房间已关闭
ended_player_gone = 有玩家离开了
ended_disconnected = 连接已断开
ended_keep_open = 保留房间
room_stay = 留下
ended_new_room_about = 你们可以由一人创建新房间，加入的人都能恢复原有比分。
ended_new_room = 创建新房间

## A room's menu

room_menu_title = 房间
room_menu_no_pause = 本局仍在进行，不会暂停。
room_menu_back_to_round = 返回对局
room_people = 成员
room_scores = 比分
room_controls = 操作
room_play_alone = 单人游戏
room_end_match = 结束比赛
room_stop_waiting_for_host = 不再等待房主
room_leave = 离开
room_lock = 锁定：不再让新人加入
room_invite_more = 邀请更多人
room_invite_more_about = 最多 16 人参赛、16 人观战。随时都能加入，对局中途也可以。
room_controls_about = 填满一行即可消除。一次消除两行或更多，就能送出垃圾行。

## Questions in a room

ask_name = 谁在玩？
ask_name_about = 房间里的人都能看到这个昵称。可以在“设置”中修改。
ask_name_skip = 跳过
ask_end_match = 要结束比赛吗？
ask_end_match_about = 所有人将返回大厅，进行中的这一局不计成绩。
ask_end_match_no = 继续玩
ask_end_match_yes = 结束
ask_leave = 要离开吗？
ask_leave_party_host = 房间将对所有人关闭，房间码和链接也会失效。
ask_leave_party_guest = 其他人会继续玩。通过链接回来，你的比分还在。
ask_leave_forfeits = 联机游戏无法暂停，离开将按弃权判负。
ask_leave_no_forfeit = 联机游戏无法暂停。这场比赛不会算你输。
ask_leave_host = 房间将关闭，房间码和链接也会失效。
ask_leave_guest = 需要房间码或链接才能回来。
ask_stop_waiting = 不再等待了吗？
ask_stop_waiting_no = 继续等
ask_stop_waiting_host = 对方的座位将让给下一个来的人，进行中的比赛结束，不计胜负。
ask_stop_waiting_free_seat = 空出座位
ask_stop_waiting_guest = 进行中的这一局不计成绩。之后你可以创建新房间，比分会保留。

## News of a room

news_arrival = { $name } 来了。
news_arrival_title = { $name } 来了
news_departure = { $name } 已离开。
news_emote = { $name } 说：{ $words }
news_round_starting = 你的对局即将开始
news_place_lost = 房间已不再为你留位，你是以新成员身份加入的。
news_no_winner = 比赛已结束，不计胜负。
news_place_not_kept = 如果游戏关闭，你可能会失去在这个房间的座位。

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = 网络良好
link_fair = 网络一般
link_poor = 网络较差
link_ping = { $milliseconds } ms
link_loss = 丢包 { $percent }%
link_silent = 无响应
link_measuring = 正在测量网络
link_grade_good = 良好
link_grade_fair = 一般
link_grade_poor = 较差

## Connection check

check_title = 网络检测
check_again = 重新检测
check_checking = 检测中…
check_checking_about = 正在模拟联机，测试中继和路由器，最多需要 15 秒。
outlook_no_online_play = 当前环境无法联机。
outlook_anyone_over_udp = 只要对方网络允许 UDP，你就能和互联网上的任何人对战。
outlook_anyone = 你可以和互联网上的任何人对战。
outlook_most_people = 你可以和互联网上的大多数人对战。
outlook_needs_turn = 互联网对战大多需要 TURN 服务器。
outlook_this_network_only = 你只能在局域网内对战。
check_network = 当前网络
check_no_webrtc = WebRTC 不受支持、已关闭，或找不到可用的网络。
check_webrtc_works = WebRTC 正常。
check_server = 服务器
check_server_silent = 没有响应，请检查地址。
check_server_answers = 响应正常。
check_relays = 中继
check_relays_off = 已关闭。
check_relays_silent = 全部不可用，请换用其他中继，或检查网络。
check_relays_work = { $tried } 个中有 { $answered } 个可用，有一个就够了。
check_router = 路由器
check_router_opens_port = 可为游戏开放端口，使用移动网络的好友也能连上你。
check_symmetric_nat = 会为每个对端更换端口（对称型 NAT），大多数直连会因此失败。
check_stun_answers = STUN 已获取你的公网地址。
check_no_stun = 未设置 STUN 服务器，无法得知你的公网地址。
check_stun_silent = STUN 服务器均无响应，当前网络可能屏蔽了 UDP。
check_turn = TURN 服务器
check_turn_works = 无法直连时，将由它转发游戏数据。
check_udp_turn_fails = 没有响应，或拒绝登录。如果 UDP 被屏蔽，请设置 turns: 地址。
check_turn_fails = 没有响应、拒绝登录，或证书不受信任。
check_no_turn = 未设置。无法直连时需要用到。
check_publisher = 发布者

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = 没有找到这个房间。请检查房间码，并确认房主开着游戏。
failure_nobody_nearby = 局域网内没有这个房间。请检查房间码，或使用房主的链接。
failure_room_full = 房间已满，请等有人离开后再试。
failure_code_in_use = 这个房间码已被占用，请换一个。
failure_code_too_short = 互联网房间的房间码要足够长，以免被猜中。请让游戏自动生成。
failure_other_version = 房主的 Cairnfall 版本与你不同，双方需要使用相同版本。
failure_server_unreachable = 无法连接服务器 { $address }。请确认它正在运行，且与你在同一网络。
failure_server_busy = 服务器繁忙，请稍后再试。
failure_no_server_here = 短房间码需要服务器，但此网站没有服务器响应。请改用长房间码邀请。
failure_cannot_serve = 无法在本机启动服务器：{ $detail }。
failure_no_relays = 尚未设置互联网对战所需的中继，请在“联机”设置中填写。
failure_relays_unreachable = 无法连接任何中继。请检查网络，或换用其他中继。
failure_relays_refused = 中继拒绝了连接。请确认本机时间准确，或换用其他中继。
failure_no_path = 已找到对方，但双方网络无法互通。请都连上家庭 Wi-Fi（最好是同一个），或设置 TURN 服务器。
failure_strict_router_here = 已找到对方，但双方网络无法互通。你的网络限制较严，请将本机从移动数据切换到家庭 Wi-Fi。
failure_strict_router_there = 已找到对方，但双方网络无法互通。好友的网络限制较严，请让对方从移动数据切换到家庭 Wi-Fi。
failure_blocked_here = 已找到对方，但双方网络无法互通。你的网络屏蔽了游戏（常见于公司和学校），请将本机连到家庭 Wi-Fi。
failure_blocked_there = 已找到对方，但双方网络无法互通。好友的网络屏蔽了游戏（常见于公司和学校），请让对方连到家庭 Wi-Fi。
failure_kept_apart = 你们在同一网络，但设备之间无法互通。请断开访客 Wi-Fi 或 VPN，并允许游戏通过防火墙。
failure_no_path_by_turn = 已找到对方，但通过 TURN 也无法互通。请检查 TURN 服务器的地址和登录信息，或换个网络。
failure_no_webrtc = WebRTC 无法启动。请确认本机已联网；如果使用浏览器，请确认它支持并已开启 WebRTC。
failure_local_network_barred = 此页面无法访问你局域网内的 { $address }。请在浏览器的网站设置中允许查找本地设备，或从该服务器打开游戏。
failure_only_this_machine = 此链接只能在这台电脑上使用。要邀请好友，请改用这台电脑的网络地址创建房间，不要用 { $address }。
failure_cannot_resume = 这个房间无法重新打开，请创建新房间。

## A code or link that cannot be used

bad_invite_mistyped = 房间码有错字或漏字，请对照房主的屏幕检查。
bad_invite_incomplete = 链接不完整，或不是邀请链接。请让房主重新发送。
bad_invite_newer = 此邀请来自新版 Cairnfall，请更新游戏后使用。
bad_invite_too_long = 内容太长，不是有效的邀请。
bad_code_empty = 房间码为空。
bad_code_too_long = 房间码最多 32 个字符。
bad_code_character = 房间码只能包含字母 A 到 Z 和数字，不能有“{ $character }”。
room_none_to_resume = 没有可恢复的房间：房主已主动离开，或其游戏仍在运行。
room_is_over = 这个房间已结束，或已在其他标签页中打开。

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = 地址最多 300 个字符。
bad_address_malformed = “{ $text }”不是有效地址，应形如 wss://example.org 或 ws://192.168.1.5:3536。
bad_options_too_many_relays = 最多可使用 8 个中继。
bad_options_none_and_relays = “none”不能与中继同时填写。
bad_ice_malformed = STUN 或 TURN 服务器应写成 stun:HOST:PORT 或 turn:USER:PASSWORD@HOST:PORT。
bad_ice_no_login = TURN 服务器需要登录信息，如 turn:USER:PASSWORD@HOST:PORT。
bad_ice_two_logins = 所有 TURN 服务器的用户名和密码必须相同。
bad_ice_none_and_some = “none”不能与 STUN 或 TURN 服务器同时填写。
bad_ice_too_much = STUN 和 TURN 服务器最多共 8 个，每个不超过 500 个字符。
bad_ice_nothing_private = “private”用于对访客隐藏 TURN 登录信息，须与 TURN 服务器一起填写。

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = 已忽略 config.json。{ $why }
config_logins_unusable = config.json 中获取 TURN 登录信息的地址返回了无法使用的内容。{ $why }
config_logins_refused = config.json 中获取 TURN 登录信息的地址返回了错误 { $status }。
config_logins_silent = config.json 中获取 TURN 登录信息的地址没有响应。
config_unreadable = 无法读取：{ $detail }。
config_too_large = 内容超过 16 KiB。
config_not_text = 内容不是 UTF-8 文本。
config_not_json = 内容不是 JSON：{ $detail }。
config_not_an_object = 内容应是一个对象，如 { "{" }"site": "https://example.org"{ "}" }。
config_other_version = 内容的格式不是版本 1。
config_unknown_key = 内容含有 "{ $key }"，但可用的键只有 site、server、relays 和 ice（用于 STUN 和 TURN）。
config_value = "{ $key }" 中：{ $why }
config_no_turn = 内容中没有带登录信息的 TURN 服务器。
config_aside = 内容不是 JSON：第 { $line } 行是注释或代码块标记。
config_not_one_address = 请填写一个地址，并加上引号。
config_not_addresses = 请填写地址列表，每个地址都加上引号。
config_bad_logins_address = 获取登录信息的地址应写成 https://HOST/PATH，不超过 1,000 个字符。
config_two_logins_addresses = 获取登录信息的地址只能填一个。
config_not_a_server = 每个服务器都应加上引号，或写成含有 "urls" 的对象。
config_bad_urls = "urls" 应写成 stun:HOST:PORT，或写成 turn:HOST:PORT 并附上 "username" 和 "credential"。

## Why a match or a room has ended

ending_left = 你已离开。
ending_opponent_forfeited = 对手已离开，这场比赛你赢了。
ending_opponent_left = 对手已离开。
ending_connection_lost_mid_round = 连接中断，本局不计成绩。
ending_connection_lost = 连接中断。
ending_desync = 双方游戏不同步，本局不计成绩。
ending_rejected = 对方的游戏无法接受本机发送的数据，已断开连接。
ending_host_is_newer = 房主的 Cairnfall 版本较新，请更新后再试。
ending_host_is_older = 房主的 Cairnfall 版本较旧，需要房主更新。
ending_seat_taken = 这个房间已有两名玩家。
ending_too_many_spectators = 这个房间的观战席已满。
ending_no_answer = 房主没有响应，游戏可能已关闭或切到了后台。
ending_host_left = 房主关闭了房间。
ending_cut_off = 一方的游戏无法接受另一方发送的数据，已断开连接。
ending_replaced = 你在这个房间的座位已被另一个标签页或窗口接管。
ending_kicked = 房主已将你移出房间。
ending_locked = 房主已锁定房间，请让房主解锁后再试。
ending_room_full = 这个房间已有 16 名玩家。
ending_bad_peer =
    { $fault ->
        [unreadable] 对方的游戏发送了无法读取的数据，已断开连接。
        [too_large] 对方的游戏发送了过大的数据，已断开连接。
        [flood] 对方的游戏发送了过多的数据，已断开连接。
        [not_listening] 对方的游戏停止了接收数据，已断开连接。
        [out_of_turn] 对方的游戏发送了顺序不对的消息，已断开连接。
        [wrong_reveal] 对方的游戏给出了与约定不符的随机种子，已断开连接。
        [invalid_rules] 对方的游戏请求了不存在的规则，已断开连接。
        [impossible_action] 对方的游戏发送了不可能完成的操作，已断开连接。
        [false_attack] 对方的游戏上报了有误的攻击，已断开连接。
        [ran_ahead] 对方的游戏进度超前，超出了规则限度，已断开连接。
        [false_identity] 对方的游戏冒用了他人的身份，已断开连接。
        [false_past] 对方的游戏上报了从未发生的操作，已断开连接。
       *[unknown] 对方的游戏违反了规则，已断开连接。
    }
ending_put_out =
    { $fault ->
        [unreadable] 房主发现本机的游戏发送了无法读取的数据，已将你移出房间。
        [too_large] 房主发现本机的游戏发送了过大的数据，已将你移出房间。
        [flood] 房主发现本机的游戏发送了过多的数据，已将你移出房间。
        [not_listening] 房主发现本机的游戏停止了接收数据，已将你移出房间。
        [out_of_turn] 房主发现本机的游戏发送了顺序不对的消息，已将你移出房间。
        [wrong_reveal] 房主发现本机的游戏给出了与约定不符的随机种子，已将你移出房间。
        [invalid_rules] 房主发现本机的游戏请求了不存在的规则，已将你移出房间。
        [impossible_action] 房主发现本机的游戏发送了不可能完成的操作，已将你移出房间。
        [false_attack] 房主发现本机的游戏上报了有误的攻击，已将你移出房间。
        [ran_ahead] 房主发现本机的游戏进度超前，超出了规则限度，已将你移出房间。
        [false_identity] 房主发现本机的游戏冒用了他人的身份，已将你移出房间。
        [false_past] 房主发现本机的游戏上报了从未发生的操作，已将你移出房间。
       *[unknown] 房主发现本机的游戏违反了规则，已将你移出房间。
    }
news_put_out =
    { $fault ->
        [unreadable] { $name } 的游戏发送了无法读取的数据，已被移出房间。
        [too_large] { $name } 的游戏发送了过大的数据，已被移出房间。
        [flood] { $name } 的游戏发送了过多的数据，已被移出房间。
        [not_listening] { $name } 的游戏停止了接收数据，已被移出房间。
        [out_of_turn] { $name } 的游戏发送了顺序不对的消息，已被移出房间。
        [wrong_reveal] { $name } 的游戏给出了与约定不符的随机种子，已被移出房间。
        [invalid_rules] { $name } 的游戏请求了不存在的规则，已被移出房间。
        [impossible_action] { $name } 的游戏发送了不可能完成的操作，已被移出房间。
        [false_attack] { $name } 的游戏上报了有误的攻击，已被移出房间。
        [ran_ahead] { $name } 的游戏进度超前，超出了规则限度，已被移出房间。
        [false_identity] { $name } 的游戏冒用了他人的身份，已被移出房间。
        [false_past] { $name } 的游戏上报了从未发生的操作，已被移出房间。
       *[unknown] { $name } 的游戏违反了规则，已被移出房间。
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = 燧石
cpu_slate = 板岩
cpu_basalt = 玄武岩
cpu_quartz = 石英
cpu_gneiss = 片麻岩
cpu_chalk = 白垩
cpu_shale = 页岩
cpu_jasper = 碧玉
cpu_onyx = 黑曜石
cpu_pumice = 浮石
cpu_agate = 玛瑙
cpu_mica = 云母
cpu_marble = 大理石
cpu_schist = 翡翠
cpu_tuff = 凝灰岩
cpu_opal = 欧泊

## Games for several players, and their terms

match_duel = 单挑
match_winner_stays = 擂台赛
match_round_robin = 循环赛
match_knock_out = 淘汰赛
terms_race_to = { $count } 行竞速
terms_first_to = 先胜 { $count } 局
terms_fill = { $level } 级电脑补满 { $seats } 人
terms_evened_out = 自动平衡
terms_teams = 分 { $count } 队
terms_people_against_cpus = 玩家对电脑
terms_goal = 目标
terms_even = 自动平衡
terms_even_about = 每局结束后，胜者的难度会略微提高，其他人则略微降低。
terms_cpus = 电脑数量
terms_no_cpus = 无
terms_teams_label = 分队
terms_no_teams = 不分队
terms_cpu_level = 等级
cpu_level_pebble = 石子
cpu_level_cobble = 卵石
cpu_level_flagstone = 石板
cpu_level_boulder = 巨石
cpu_level_tor = 石山
cpu_level_crag = 峭壁
cpu_level_ridge = 山脊
cpu_level_glacier = 冰川
cpu_level_summit = 巅峰
cpu_level_avalanche = 雪崩
terms_rules = 规则
terms_previews_label = 预览块数
terms_half_turns = 180° 旋转
terms_first_to_label = 获胜局数
count_wins = { $count } 胜
terms_handicap_of = 让分：{ $name }
terms_attack = 攻击
terms_starting_garbage = 开局垃圾行

## A room's rules

match_turns = 轮流赛
match_duel_about = 一对一，其他人可以观战。
match_winner_stays_about = 两两对战，胜者守擂。
match_round_robin_about = 两两对战，直到所有人都交过手。
match_knock_out_about = 两两对战，输者淘汰。
match_battle_about = 全员同场，坚持到最后者胜。
match_race_about = 全员同场，先消 { $rows } 行者胜。
rules_garbage = 垃圾行
rules_garbage_delay = 延迟 { $seconds } 秒
rules_handicap_of = { $name }：{ $handicap }
rules_own_team = 你在{ $team }队。
rules_own_handicap = 你的让分设置：{ $handicap }。
rules_guest = 访客

## The lobby

lobby_take_turns = 轮流赛
lobby_ready = 准备
lobby_invite = 邀请
lobby_controls = 操作
lobby_scores = 比分
emotes_open = 发言…
lobby_more = 更多
lobby_swap_records = 交换记录
lobby_swap_needs_name = 请先填写昵称，好让好友知道这是谁的记录。
lobby_swap_failed = 无法发起记录交换。
lobby_duel_privacy = 你们是直接连接的，对方会知道你的 IP 地址。
lobby_party_privacy = 每位访客都直接连接房主，因此双方会知道彼此的 IP 地址。
lobby_one_more = { $name } 也来玩了。
lobby_many_more = 又有 { $count } 人来玩了。
lobby_make_party = 改为多人赛
lobby_only_watch = 只观战
lobby_play_too = 我也参赛
lobby_most_watchers = 最多 { $count } 人观战。
lobby_most_players = 最多 { $count } 人参赛。
swap_done = 记录已交换，你的排行榜新增 { $count } 条。
swap_about = 交换记录后，双方的最佳成绩会出现在彼此的排行榜上。
swap_offered = 只有 { $opponent } 也选择“交换记录”，你的记录才会发出。
swap_asked = { $opponent } 想和你交换最佳成绩，列入排行榜。
swap_under_way = 正在交换记录…
lobby_tally = 交手至今，你的战绩是 { $won } 胜 { $lost } 负。

## Who is ready

ready_take_seat = 入座
ready_new_rules = 规则有变…
ready_take_back = 取消准备
match_start = 开始
ready_watching_away = 你正在观战。正在等待暂时离开的 { $name }。
ready_watching_nobody = 你正在观战，房主还没有对手。
ready_watching_duel = 你已加入。单挑仅限两人，在 { $host } 改为多人赛之前，请先观战。
ready_watching = 你正在观战。双方都准备好后比赛开始。
ready_place_kept = 正在等待暂时离开的 { $name }，座位已保留。
ready_when_both = 双方都准备好后开始。
ready_waiting_for = 等待 { $name }…
ready_other = { $name } 已准备。
ready_starting = 即将开始…
ready_host_silent = 正在等待房主 { $host } 响应。
ready_host_away = 正在等待暂时离开的 { $host }。
ready_starting_in = 全员已准备，{ $seconds } 秒后开始…
ready_only_cpus = 只有电脑参赛。
ready_everyone = 全员已准备。
ready_when_everyone = 所有人都准备好后开始。
ready_all_but_you = 大家都准备好了，就差你了。
ready_some = { $count }/{ $all } 人已准备。
ready_needs_players = 此玩法需要 { $count } 名玩家。
ready_no_cpus = 没有可对战的电脑。
ready_one_team = 所有人都在同一队。

## The people in a room

roster_points = 本次累计积分
roster_playing = { $count } 人参赛
roster_playing_locked = { $count } 人参赛 · 已锁定
roster_watching = { $count } 人观战
state_away = 暂离
state_watching = 观战中
state_next = 下一位
state_ready = 已准备
state_not_ready = 未准备
tile_you = 你
tile_host = 房主
tile_attack = 攻击 { $percent }%
tile_attack_and_garbage = 攻击 { $percent }% · 开局垃圾行 { $rows }
count_points = { $count } 分
roster_title = 成员
person_state = 状态
person_link = 与房主的连接
person_points = 本次累计积分
person_rounds_won = 胜局数
person_matches_won = 胜场数
person_handicap = 让分：{ $handicap }
person_team = 队伍
person_remove = 移出
person_remove_question = 要移出 { $name } 吗？
person_remove_detail = 对方会退出对局，且无法再进入这个房间。
person_keep = 保留

## Things to say

emote_hello = 你好！
emote_good_luck = 祝好运！
emote_nice = 漂亮！
emote_oops = 哎呀！
emote_good_game = 打得不错！
emote_one_more = 再来一局？
emotes_title = 说点什么
emotes_keys = 随时可按 1 到 6 键发送。

## Along the top of a round

round_menu = 菜单
match_leave = 离开
round_play_alone = 单人游戏
status_no_word = { $host } 无响应
status_attacks_wait = 继续玩：攻击暂缓送达
status_all_counts = 继续玩：成绩照常计算
status_way_out = 可从菜单退出
status_waiting_for_host = 等待房主
status_says = ——{ $name }
status_watching = 观战中
status_party_next = { $host } 稍后可开多人赛
status_next_round = 你将参加下一局
status_next = 下一个就是你
status_ahead = 你前面还有 { $count } 人
status_queue_next = 接下来你将开始排队
status_next_tournament = 你将参加下一届轮流赛

## A round that waits

round_waiting_for = 等待 { $name }
round_waiting_for_players = 等待玩家
round_catching_up = 同步中…
round_dialing = 仍无响应，正在重连。
round_link_down = 对方已掉线，或游戏切到了后台。
round_forfeit_in = { $seconds } 秒后对方本轮判负。
round_goes_on = 对方回来后，本局继续。
round_dropped_in = { $seconds } 秒后本局作废。
round_terms = { $terms }。{ $own }
round_sit_out = 只观战

## On and around the boards of a match

board_to_go = 剩余行数
board_attack = 攻击
board_time = 时间
board_standing = 剩 { $count } 人
board_hold_first = 先暂存
board_away = 暂离
board_out = 出局
aim_tip_key = 按 { $key } 切换目标
aim_tip_click = 点击场地即可瞄准
aim_tip_hold =
    长按场地或下方横条
    即可瞄准
aim_tip_touch =
    轻点场地或下方横条
    即可瞄准

## Who won

verdict_you = 你赢了
verdict_your_team = 你的队伍获胜
verdict_player = { $name } 获胜
verdict_team = { $team }队获胜
verdict_you_round = 你赢下本局
verdict_your_team_round = 你的队伍赢下本局
verdict_player_round = { $name } 赢下本局
verdict_team_round = { $team }队赢下本局
verdict_you_match = 你赢得比赛
verdict_your_team_match = 你的队伍赢得比赛
verdict_player_match = { $name } 赢得比赛
verdict_team_match = { $team }队赢得比赛
verdict_you_tournament = 你夺得冠军
verdict_your_team_tournament = 你的队伍夺得冠军
verdict_player_tournament = { $name } 夺得冠军
verdict_team_tournament = { $team }队夺得冠军
verdict_draw = 平局
podium_team = { $team }队
parting_left = { $name } 已离开。
parting_lost = 双方玩家的连接已中断。
parting_match_goes_to = 本场比赛判 { $name } 获胜。
parting_no_winner = 本场比赛不计胜负。

## After a round or a match

result_goes_on = 比赛继续
result_not_counted = 这一局不计成绩。
result_stands = 比分保持不变，对方回来后比赛继续。
result_next_you = 下一场：你对 { $name }。
result_next_pair = 下一场：{ $first } 对 { $second }。
result_waiting_for_players = 正在等待玩家回来。
result_next_round_soon = 先胜 { $count } 局者获胜。下一局即将开始。
result_continue = 继续
result_rules_changed = 下一场比赛的规则已更改。
result_see_rules = 查看新规则
result_party_again = 再来一场
result_lobby = 大厅
scores_evening = 本次总成绩
scores_none_yet = 还没有计分的对局。每局中，每有一人排在你后面，你就得 1 分。
report_figures_of = 查看数据
report_round = 第 { $number } 局
report_pieces_a_second = 每秒块数（PPS）
report_attack_a_minute = 每分攻击（APM）
report_rows_of_attack = 攻击行数
report_stack_height = 堆叠高度
column_rows = 行数
column_attack = 攻击
column_pieces_a_second = PPS
column_wins = 获胜
column_matches = 胜场
column_rounds = 胜局
column_points = 积分
scores_has_left = 已离开

## A tournament's chart

chart_now = 对战中
chart_next = 下一场
chart_won = 胜
chart_lost = 负
chart_bye = 轮空

## Setting up a match on this device

setup_party = 混战与竞速
setup_two_players = 双人对战
setup_versus_cpu = 人机对战
setup_this_level = 根据你的战绩，推荐这个等级。
setup_other_level = 根据你的战绩，推荐 { $level } 级。
setup_levels_about = 1 级适合小朋友，5 级适合老手，10 级几乎无人能敌。
setup_game = 玩法
setup_battle_about = 所有人方块序列相同。消行即可攻击，坚持到最后者胜。
setup_race_about = 所有人方块序列相同，没有垃圾行。先达成目标者胜。
setup_people = 本机人数
setup_who = 参赛玩家
setup_team_of = { $name } 的队伍
setup_keyboard_halves = 键盘左右两侧的键位
setup_battle_needs_three = 混战至少要三人，请添加电脑。
setup_race_needs_two = 竞速至少要两人，请添加电脑。
setup_one_team = 所有人都在同一队，请调整分队。
seat_name_and_handling = 昵称与手感
seat_gamepad = 手柄 { $pad }
seat_left_keys = 键盘左侧或手柄 { $pad }
seat_right_keys = 键盘右侧或手柄 { $pad }
seat_first_is_taken = { $name } 在一号座位，请先换别人坐到那里。
seat_handling = 手感
seat_handling_about = 这位玩家专用的移动和下落速度
seat_give_to = 把这个座位给
seat_guest = 访客
seat_someone_new = 新玩家
seat_add = 用这个昵称玩
seat_names_about = 每个昵称在本机都有各自的记录和手感设置。

## A match on this device

local_skip = 跳到结果
local_skipping = 正在跳过…
local_next_round = 下一局
local_watch = 回放
local_cannot_resume = 那场比赛无法只在本机继续。

## What a screen reader says as a round goes on

round_news_countdown = 请准备。
round_news_running = 本局开始。
round_news_out = 你已下场。
round_news_over = 本局结束。

## Players without a name of their own

nameless_player = 玩家
nameless_player_numbered = 玩家 { $number }
nameless_guest = 访客 { $number }
cpu_name = { $level } 级电脑

## Records: the menu

records_title = 记录
records_leaderboards = 排行榜
records_leaderboards_about = 各模式的前十名
records_replays = 回放
records_replays_about = 观看、挑战或分享任意一局
records_head_to_head = 交手战绩
records_head_to_head_about = 你与每位好友的胜负
records_open = 打开
records_open_about = 好友的链接或文件，或用来练习的 fumen
people_title = 谁在玩？
records_export_all = 全部导出
records_import = 导入
records_may_forget = 浏览器可能会清除保存的数据，例如 Safari 会在一周未访问后清除。保险起见，请将游戏添加到主屏幕，或使用“记录”中的“全部导出”。
records_show_more = 显示更多

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = 回放
replay_share = 分享
replay_top_ten = 前十名

## Opening a link, a file or a fumen

open_prompt = 链接或 fumen
open_paste = 从剪贴板粘贴
open_hint = https://…#replay=… 或 v115@…
open_this = 打开
open_choose_file = 选择文件
open_note = 好友的成绩经完整重演、验证无误后，会列入你的排行榜。fumen 会以练习模式打开，可从任意一页开始。
open_leave_game_first = 请先离开当前游戏，再重新打开。

## A stored game in a few words

game_battle = 混战
game_race = 竞速
game_take_turns = 轮流赛
game_versus = 对战
game_ornaments =
    { $size ->
        [small] 挂饰三消（小）
        [medium] 挂饰三消（中）
       *[large] 挂饰三消（大）
    }
game_on_day = { $game }（{ $date }）
game_todays_sprint = 今日 40 行
game_under_rule_set = { $game }（第 { $number } 版规则）
game_two_players = { $first } 对 { $second }
game_many_players = { $first }、{ $second } 和另外 { $count } 人
game_place_of = { $place }（共 { $players } 人）
game_player_won = { $name } 获胜
game_team_won = { $team }队获胜
game_player_won_by_forfeit = { $name } 获胜（对手弃权）
game_team_won_by_forfeit = { $team }队获胜（对手弃权）
game_rounds = { $count } 局
game_moves = { $count } 步
game_pieces = { $count } 块
game_points = { $count } 分
game_pieces_per_second = { $rate } PPS
game_forfeit = 弃权
game_no_winner = 未分胜负
game_joined_late = 中途加入
game_unfinished = 未完成
game_continued = 曾中途离开，不计排名

## Leaderboards

leaderboard_your_best = 个人最佳
leaderboard_best_of_each = 只显示每人的最佳成绩
leaderboard_place = 第 { $place } 名
leaderboard_empty = 完成一局，你就是第一名。

## Head to head

rivalries_empty = 和好友联机或在本机对战，战绩就会记在这里。
rivalries_against_cpu = 人机对战
rivalries_between_others = 其他人之间
rivalries_rounds = 局分 { $score }

## The list of replays

replays_all = 全部对局
replays_records = 最佳纪录（永久保存）
replays_parties = 多人赛
replays_note = 最佳纪录永久保存。此外还会保留最近 100 局游戏和 20 场多人赛，以及同样数量的中途放弃的对局和好友的对局。
replays_unreadable = 有 { $count } 个文件未列出：已损坏，或来自新版 Cairnfall。

## One recorded game

replay_title = 回放：{ $game }
replay_race = 挑战
replay_share_link = 分享链接
replay_save_file = 保存文件
replay_delete = 删除
replay_delete_question = 要删除这局游戏吗？
replay_delete_detail = 回放将永久删除，排行榜上的名次也会一并移除。
replay_keep = 保留
replay_time = 用时
replay_rows = 行数
replay_pieces_per_second = 每秒块数
replay_finesse_faults = 极简失误
replay_moves = 操作次数
replay_moves_simplified = 已为链接简化
replay_won_by = 胜者
replay_team = { $team }队
replay_nobody = 无
replay_rounds = 局数
replay_goal = 目标
replay_handicaps = 让分
replay_handicaps_even = 自动平衡
replay_attack = 攻击
standings_played = 参赛 { $played }/{ $count } 局
standings_attack = 攻击
standings_points = 积分
standings_wins = 获胜

## Sharing a game

share_ask_name = 这局是谁玩的？
share_without_name = 匿名分享
share_too_long = 这局太长，无法生成链接，将以文件形式分享。
share_link_copied = 链接已复制。
share_text_copied = 已复制。好友粘贴到 Cairnfall 中即可观看或挑战。
share_simplified = 为缩短链接，方块落下前的操作已简化。

## The replay viewer

viewer_score = 分数
viewer_rows = 行数
viewer_pieces_per_second = PPS
viewer_round = 对局
viewer_round_of = { $round }/{ $rounds }
viewer_follow = 视角
viewer_everyone = 所有人
viewer_more_title = 当前回放
viewer_round_number = 第 { $round } 局
viewer_previous_piece = 上一块
viewer_pause = 暂停
viewer_play = 播放
viewer_next_piece = 下一块
viewer_speed = 倍速
viewer_times = { $speed }×
viewer_more = 更多
viewer_take_over = 从这里接手
viewer_copy_fumen = 复制局面为 fumen
viewer_fumen_copied = 已复制 fumen。

## The viewer's coach, which finds the moves that cost most

coach_choose_board = 选择一个场地，跟着教练一起看。
coach_better_with_hold = 红色是实际落点。先暂存再放绿色处更好。
coach_better = 红色是实际落点，绿色更好。
coach_reading = 教练正在分析：{ $percent }%
coach_none_found = 教练没有发现明显失误。
coach_costliest = 教练：损失最大的几步
coach_costly_move = 失误 { $rank }

## The pages of a fumen

fumen_page = 第 { $page }/{ $pages } 页
fumen_practise = 从这里练习
fumen_no_room = 放不下方块了

## Who is playing, of those who share a device

people_rename_note = 修改昵称后，记录和未完成的游戏都会保留。
people_someone_else = 其他玩家
people_someone_new = 新玩家
people_take_name = 使用这个昵称并继承其对局
people_earlier_names = 以往对局中用过的其他昵称
people_add = 用这个昵称玩
people_remove_from_device = 从本机移除 { $name }
people_remove_question = 要移除 { $name } 吗？
people_remove_detail = 成绩会留在排行榜上，但无法再在本机以此身份游戏，未完成的游戏也会结束。
people_keep = 保留
people_remove = 移除

## Importing a file of records

import_added = 已添加
import_already_here = 已存在
import_too_old = 太旧未保留
import_stop = 停止
import_people = 现在可在本机游戏的玩家：{ $names }。
import_left_out = 有 { $count } 条记录未导入。
import_broke_off = 已添加的内容会保留，再次导入该文件即可补齐其余部分。

## Games that were left unfinished

unfinished_title = 未完成：{ $game }
unfinished_new_game = 新游戏
unfinished_new_game_cost = 开始新游戏会结束这一局。
unfinished_give_up = 放弃
unfinished_give_up_cost = 放弃后就无法再继续。
unfinished_race = 挑战
unfinished_went_on = 本局在另一个窗口中有了新进度，现已同步。
unfinished_this_ended = 本局已在另一个窗口中结束。
unfinished_that_ended = 那一局已在另一个窗口中结束。

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] 回放链接
        [records] 记录文件
        [unfinished] 游戏存档
        [result] 比赛结果
        [person] 玩家资料
       *[replay] 回放
    }
unopened_empty = 此{ unopened_subject }是空的。
unopened_foreign = 这不是 Cairnfall 的{ unopened_subject }。
unopened_cut = 此{ unopened_subject }不完整，缺少结尾部分。
unopened_altered = 此{ unopened_subject }已被改动或损坏：校验和不符。
unopened_newer_format = 此{ unopened_subject }来自新版 Cairnfall（格式 { $version }），请更新后打开。
unopened_newer_rules = 此{ unopened_subject }来自新版 Cairnfall（第 { $version } 版规则），请更新后打开。
unopened_oversized = 此{ unopened_subject }太大，上限为 { $mebibytes } MiB。
unopened_too_long = 此{ unopened_subject }的游戏过程太长，无法验证。
unopened_malformed = 此{ unopened_subject }已被改动：内容无法解析。
unopened_impossible_move = 此{ unopened_subject }已被改动：第 { $tick } 帧的操作不可能完成。
unopened_false_ledger = 此{ unopened_subject }已被改动：含有从未发生的攻击。
unopened_false_author = 此{ unopened_subject }已被改动：签名与所列玩家不符。
unopened_false_result = 此{ unopened_subject }已被改动：操作与所列成绩不符。
unopened_gone = 本机上已没有这个回放。

## Why a fumen cannot be opened

fumen_missing = 没有找到 fumen，它应以 v115@ 开头。
fumen_version = 此 fumen 的版本为 { $version }，请用 fumen 编辑器打开，再以 v115 格式复制。
fumen_character = 此 fumen 含有无效字符“{ $character }”。
fumen_cut = 此 fumen 不完整，或后面带有其他文字。
fumen_damaged = 此 fumen 已损坏：格子数量不对。
fumen_piece_outside = 此 fumen 已损坏：第 { $page } 页的方块在场地之外。
fumen_too_long = 此 fumen 太长，上限为 { $mebibytes } MiB。
fumen_too_many_pages = 此 fumen 超过了 { $pages } 页。

## Names that only a screen reader says

corner_mute = 静音
corner_full_screen = 全屏
reader_choice = 选项

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }，{ $progress }
door_games_waiting = { $game }，{ $progress }，另有 { $count } 局
door_room_about = 你的位置还留着
door_lessons = 去上课
door_lessons_about = 简短挑战，一步一座石堆
door_training = 训练营
door_friend = 挑战好友
door_friend_about = 发个链接就行

## How a result compares with the player's past. Each is one short line.

door_no_rows = 还没消行。试试从左到右填满一行。
door_first = 首个成绩！下次来超越它。
door_best_by_time = 比原纪录快 { $seconds } 秒
door_best_by_points = 比原纪录高 { $count } 分
door_short_by_time = 比个人最佳慢 { $seconds } 秒
door_short_by_points = 距个人最佳差 { $count } 分
door_level_with_best = 追平个人最佳
door_better_than = 胜过你 { $percent }% 的过往成绩
door_usual = 平时 { $mark }
door_best = 最佳 { $mark }
door_old_best = 原纪录 { $mark }

## The keys to the chart of a game

door_key_height = 堆叠高度
door_key_attack = 攻击
door_key_score = 分数
door_key_life_lost = 失去生命
door_chart_of_game = 本局图表。最高堆到 { $count } 行。
door_chart_of_ornaments = 每一步的分数图表。
door_details = 详情

## The map of lessons: a path that climbs past a cairn for each

map_title = 课程
map_stars = 星星：{ $count }/{ $total }
map_lesson = 第 { $number } 课：{ $title }
map_next = 下一课
map_return = 返回地图
map_deck_about = 重试你损失最大的几步

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = 入门
lesson_gap = 填上空缺
lesson_gap_tip = 把方块移到轮廓上方再落下。填满一行就会消除。
lesson_turn = 转一转
lesson_turn_tip = 把方块转到与空缺吻合，再落下。
lesson_both_ways = 双向旋转
lesson_both_ways_tip = 方块可以双向旋转。逆时针转一次，等于顺时针转三次。
lesson_hold = 留着备用
lesson_hold_tip = S 现在放不下。把它暂存，先放 O。
lesson_double = 一次两行
lesson_double_tip = 两个相同的方块能拼成矩形。一次消除两行吧。
lesson_chapter_stacking = 平整堆叠
lesson_level = 保持平整
lesson_level_tip = 把方块并排平放，别盖住空格。
lesson_steps = 利用台阶
lesson_steps_tip = S 和 Z 放在平地上会留洞，要搭在台阶上。
lesson_ahead = 提前看
lesson_ahead_tip = 留意后面的方块，给 S 和 Z 留个台阶。
lesson_low = 压低高度
lesson_low_tip = 现在方块会自己下落。先填最低的地方。
lesson_chapter_wells = 四消
lesson_quad = 第一次四消
lesson_quad_tip = 只留一列，其余填满，再把 I 放进去。
lesson_save = 留住 I
lesson_save_tip = 先暂存 I，等堆好四行再用。
lesson_lid = 揭开盖子
lesson_lid_tip = 空列被盖住了，先消掉上面的行。
lesson_well = 搭出四消
lesson_well_tip = 把九列堆平，最后一列留给 I。
lesson_chapter_digging = 挖掘
lesson_holes = 逐洞挖开
lesson_holes_tip = 从上往下消除垃圾行。每消一行，就露出下一个洞。
lesson_lean = 避开洞口
lesson_lean_tip = 转好方向，别让方块剩下的部分盖住下一个洞。
lesson_buried = 被埋的洞
lesson_buried_tip = 先消掉盖住洞的行，再往下挖。
lesson_deep = 深挖到底
lesson_deep_tip = 落块前先找到下一个洞，别堵住它。
lesson_chapter_tucks = 横塞与旋入
lesson_slide = 滑进去
lesson_slide_tip = 软降到底，再滑到屋檐下。
lesson_ledge = 塞到檐下
lesson_ledge_tip = 软降 J，再把它的尾巴塞到凸出处下面。
lesson_s_spin = S-Spin
lesson_s_spin_tip = 把 S 竖起来，软降进空缺，再转一次。
lesson_z_spin = Z-Spin
lesson_z_spin_tip = 先放 O，再把 Z 竖起来，软降后转进空缺。
lesson_j_spin = J-Spin
lesson_j_spin_tip = J 无法直接落进这个空缺。竖着软降，再转进去。
lesson_chapter_finesse = 极简操作
lesson_wall = 一步到墙
lesson_wall_tip = 按住方向不放，一步就能到墙边。
lesson_tap_back = 回点一格
lesson_tap_back_tip = 要落在离墙一格处，先移到墙边，再往回点一下。
lesson_wall_turn = 到墙再转
lesson_wall_turn_tip = 先转再移，会贴墙落下；到墙再转，会离墙稍远。
lesson_chapter_t_spins = T-Spin
lesson_t_mini = Mini T-Spin
lesson_t_mini_tip = 把 L 平放在右边。让 T 贴左墙软降，再转进空缺。
lesson_t_single = T-Spin 单消
lesson_t_single_tip = 把 T 竖着软降进 T 槽，再转到屋檐下。
lesson_t_double = T-Spin 双消
lesson_t_double_tip = 把 T 转进槽里，让它朝下。最后一步必须是旋转。
lesson_t_roof = 搭屋檐
lesson_t_roof_tip = T 槽的一角需要屋檐，用 S 来搭。
lesson_t_triple = T-Spin 三消
lesson_t_triple_tip = 把 T 平着滑到屋檐下再旋转，它会踢墙落进槽里。
lesson_t_hook = 搭出钩子
lesson_t_hook_tip = 填满轮廓，搭出带屋檐的深槽，再把 T 转进去。
lesson_chapter_back_to_back = B2B
lesson_two_quads = 两次四消
lesson_two_quads_tip = 打出两次四消，中间不要有普通消除。
lesson_mix = 先旋再四消
lesson_mix_tip = T-Spin 和四消可以互相衔接。用 T-Spin 给 I 开路。
lesson_link = 小小一环
lesson_link_tip = Mini T-Spin 也能保持 B2B。在两次四消之间用一次。
lesson_same_roof = 连成三环
lesson_same_roof_tip = 先打两次 T-Spin 双消，再打四消，中间不要消行。
lesson_chapter_combos = 连击
lesson_stairs = 第一次连击
lesson_stairs_tip = 每放一块都消行，就能打出连击。
lesson_two_wide = 两列连击
lesson_two_wide_tip = 在窄缝里，几乎任何方块都能消行。别让连击断掉。
lesson_four_wide = 四列连击
lesson_four_wide_tip = 每块正好填满空缺的一行。留下适合下一块的形状。
lesson_long_combo = 长连击
lesson_long_combo_tip = 提前想好两块，放不下就用暂存。
lesson_chapter_defence = 防守
lesson_cancel = 抵消攻击
lesson_cancel_tip = 垃圾行要来了。趁它还没升起，用攻击抵消。
lesson_stall = 争取时间
lesson_stall_tip = 只要每块都消行，垃圾行就不会升起。一直消到 I 出现。
lesson_timing = 等待时机
lesson_timing_tip = 留着 T-Spin，等垃圾行送来再打。
lesson_return = 原样奉还
lesson_return_tip = 让垃圾行升起，别堵住洞，再用 I 消掉。
lesson_chapter_perfect_clears = 全消
lesson_empty = 一块不剩
lesson_empty_tip = 把三个方块全放进这两行，清空场地。
lesson_five = 五个方块
lesson_five_tip = 五个方块正好填满两行。全都平放在低处。
lesson_four_rows = 四行全消
lesson_four_rows_tip = 别超过四行。有一块是多余的，记得用暂存。
lesson_chapter_openers = 开局定式
lesson_tki = TKI 开局
lesson_tki_tip = 平放 I，暂存 T。填满轮廓，再打出 T-Spin 双消。
lesson_dt = DT 炮
lesson_dt_tip = 填满轮廓，先用一个 T 打出 T-Spin 双消，再用下一个打出三消。
lesson_pc_opener = 全消开局
lesson_pc_opener_tip = 填满轮廓，再补上中间的空缺，清空场地。
lesson_wide_start = 四列连击开局
lesson_wide_start_tip = 先搭好高塔，再在旁边的空缺里每放一块消一行。

## Challenges: a position, a few pieces and a goal

challenge_title = 挑战
challenge_goal_rows = 消除 { $count } 行
challenge_goal_garbage = 消除 { $count } 行垃圾
challenge_goal_perfect = 清空场地
challenge_goal_clear =
    { $rows ->
        [1] 打出单消
        [2] 打出双消
        [3] 打出三消
       *[other] 打出四消
    }
challenge_goal_spin =
    { $rows ->
        [1] 打出 T-Spin 单消
        [2] 打出 T-Spin 双消
        [3] 打出 T-Spin 三消
       *[other] 用 T-Spin 消行
    }
challenge_goal_mini =
    { $rows ->
        [1] 打出 Mini T-Spin 单消
        [2] 打出 Mini T-Spin 双消
       *[other] 用 Mini T-Spin 消行
    }
challenge_goal_combo = 达到连击 ×{ $count }
challenge_goal_back_to_back = 连续打出 { $count } 次 B2B
challenge_goal_cancel = 抵消 { $count } 行垃圾
challenge_goal_outlines = 填满轮廓
challenge_goal_place = 放完所有方块
challenge_progress = { $goal }（{ $done }/{ $needed }）
challenge_no_holes = 不留洞
challenge_no_faults = 无极简失误
challenge_height = 不高于 { $count } 行
challenge_left = 剩余
challenge_done = 完成！
challenge_failed = 还差一点
challenge_topped_out = 方块堆到顶了。
challenge_out_of_pieces = 方块用完了。
challenge_out_of_time = 时间用完了。
challenge_out_of_reach = 剩下的方块无法达成目标。
challenge_off_outline = 和轮廓对不上。
challenge_hole = 这一步留下了洞。
challenge_too_high = 堆得太高了。
challenge_fault = 这一步按键次数多了。
challenge_stars = 星星：{ $count }/3
challenge_star_no_undo = 下一颗星：不用撤销完成。
challenge_star_finesse = 下一颗星：每块都用最少的按键放好。
challenge_star_no_hold = 下一颗星：不用暂存完成。
challenge_star_pieces = 下一颗星：最多用 { $count } 块。
challenge_star_seconds = 下一颗星：在 { $count } 秒内完成。
challenge_star_attack = 下一颗星：攻击达到 { $count }。
challenge_retry = 重试
challenge_show = 看演示
challenge_showing = 演示
challenge_left_wall = 左移到底
challenge_right_wall = 右移到底
challenge_preparing = 准备中…
challenge_unsolved = 此挑战没有附带解法。
challenge_link_cut = 此挑战链接不完整，缺少结尾。
challenge_link_damaged = 此挑战链接已被改动或损坏。
challenge_link_newer = 此挑战来自新版 Cairnfall，请更新后再打开。
challenge_link_long = 内容太长，不是挑战链接。
challenge_no_pieces = 此挑战没有方块。
challenge_full_row = 此挑战有一行已经填满。
challenge_no_room = 此挑战没给第一个方块留出空间。
challenge_no_outlines = 此挑战没有可填的轮廓。
challenge_impossible = 此挑战的方块无法达成目标。

## The editor of challenges

editor_title = 编辑器
editor_about = 制作挑战，发给好友
editor_paint = 绘制
editor_pieces = 方块
editor_goal = 目标
editor_send = 发送
editor_edit = 编辑
editor_erase = 擦除
editor_chosen = { $name }，已选中
editor_outline = 轮廓
editor_use_keys = 用键盘或手柄绘制
editor_keys_note = 方向键移动，回车或 A 绘制，Esc 或 B 结束。
editor_cell = 第 { $column } 列，第 { $row } 行：{ $content }
editor_outline_of = 轮廓，{ $content }
editor_empty = 空
editor_play = 试玩
editor_queue = 方块序列
editor_not_a_piece = “{ $letter }”不是方块。请使用 I、O、T、S、Z、J 和 L。
editor_too_many = 只有前 { $count } 块有效。
editor_remove_piece = 删除最后一块
editor_held = 初始暂存
editor_gravity = 重力
editor_none = 无
editor_attack = 攻击 { $number }
editor_add_attack = 添加来袭垃圾行
editor_remove = 删除
editor_rows = 行数
editor_hole = 洞所在列
editor_after = 第几块之后
editor_count = 数量
editor_limits = 限制
editor_seconds = 秒数
editor_height = 高度
editor_name = 标题
editor_name_hint = 选填
editor_solved = 你的解法会作为演示一并附上。
editor_unsolved = 自己先解开，好友就能看到演示。
editor_copied = 已复制。好友粘贴到 Cairnfall 里就能玩。
editor_paste = 粘贴 fumen
editor_clear = 全部清空
editor_ask_clear = 要清空此挑战吗？
editor_clear_warning = 其中的格子、方块、目标和解法都会丢失。

## The first minute: a newcomer learns the controls by playing

first_title = 新手教程
first_about = 一分钟，一步步学会
first_step = 第 { $step }/{ $steps } 步
first_gestures_step = 手势：第 { $step }/{ $steps } 步
first_move_keys = 按“{ $left }”或“{ $right }”，把方块移到圆点上方。
first_turn_keys = 按“{ $key }”旋转，直到与圆点吻合。
first_drop_keys = 按“{ $key }”让它落下。
first_hold_keys = 这块放不下。按“{ $key }”暂存，留着以后用。
first_move_buttons = 轻点发光的按钮，把方块移到圆点上方。
first_turn_buttons = 轻点发光的按钮旋转，直到与圆点吻合。
first_drop_buttons = 轻点发光的按钮，让它落下。
first_hold_buttons = 这块放不下。轻点发光的按钮暂存，留着以后用。
first_move_gestures = 左右拖动，把方块移到圆点上方。
first_turn_gestures = 轻点屏幕旋转，直到与圆点吻合。
first_drop_gestures = 快速下滑，让它落下。
first_hold_gestures = 这块放不下。快速上滑暂存，留着以后用。
first_unbound = “{ $control }”还没有按键。请在“设置”中选择按键或按钮。
first_again = 就差一点！再来一次。
first_skip = 跳过
first_gestures_title = 再来试试手势
first_gestures_about = 不用按钮，靠拖动和快速滑动也能玩。
first_gestures_try = 试试手势
first_keep_buttons = 继续用按钮
first_choose = 你更喜欢哪种？
first_done = 准备好了
first_done_about = 正式游戏中方块会自己下落。不断消行，别让方块堆到顶。

## Drills: exercises without end

drills_title = 专项特训
drills_about = 做不完的习题，还有每日谜题
drills_finesse = 极简操作
drills_finesse_about = 用最少的按键盖住圆点
drills_four_wide = 四列连击
drills_four_wide_about = 每放一块都消行
drills_slots = T-Spin 槽
drills_slots_about = 先单消，再双消，最后三消
drills_perfect = 全消
drills_perfect_about = 清空场地，一定有解
drills_streak = 连续成功
drills_streak_is = 连续成功：{ $count }
drills_best = 最佳：{ $count }
drills_fewest = 最少按键：{ $presses }
drills_list = { $first }、{ $second }
drills_no_row = 这一步没有消行。
drills_dead_end = 这个局面下，两块都无法消行。
drills_excused = 刚才那题需要逆时针旋转，换一题吧。
drills_another = 换一题
drills_daily = 每日谜题
drills_daily_about = 一道全消题，今天人人都一样
drills_daily_of = { $date }的谜题
drills_try = 尝试
drills_days = 连续天数
drills_solved = 已解开
drills_solved_in = 尝试 { $count } 次后解开。
drills_days_in_a_row = 已连续解开 { $count } 天。
drills_next_in = 下一题将在 { $count } 小时内推出。
drills_new_day = 新谜题已推出。这一题仍计入它所属的那天。
drills_today = 今日谜题
drills_share = 分享此题
finder_all_clear_in = { $count } 块后全消
finder_spoken_all_clear = 按提示放 { $count } 块即可全消。

## The coach, in the replay viewer

coach_for_attack = 按攻击量评判。
coach_for_points = 按得分评判。
coach_for_rows = 块数和按键越少越好。
coach_for_garbage = 挖完所用的块数越少越好。
coach_cost_attack = 约损失 { $count } 行攻击。
coach_cost_pieces = 约多用了 { $count } 块。
coach_cost_points = 约损失 { $points } 分。
coach_key_height = 高度 { $height }
coach_key_attack = 攻击 { $attack }
coach_key_faults = 失误 { $faults }

## Puzzles made from the player's own costly moves

deck_title = 我的谜题
deck_from = 来自你的游戏：{ $mode }
deck_prompt = 找出比当时更好的一步。
deck_left = 剩余题数
deck_best = 这正是教练的走法。
deck_as_good = 这和教练的走法一样好。
deck_repeated = 这就是你当时的走法。
deck_worse = 教练有更好的走法。
deck_next = 下一题
deck_all_done = 暂时都做完了。
deck_comes_back = 此题再次出现
deck_next_due = 下一题出现
deck_in_minutes = { $count } 分钟后
deck_in_hours = { $count } 小时后
deck_in_days = { $count } 天后
deck_retired = 此题不会再出现。
deck_due = 有 { $count } 题待复习。
deck_reading = 教练正在分析你的游戏…
deck_empty = 还没有谜题。先玩一局吧！
deck_all_solved = 你已全部掌握。
deck_how = 每局结束后（“禅”和“练习”除外），教练会挑出损失最大的几步，放在这里让你重试。
deck_rules = 谜题会反复出现，间隔越来越长，直到你连续答对 { $count } 次。
deck_learning = 学习中
deck_solved = 已掌握

## Progress: charts of a player's past games

progress_title = 进步曲线
progress_about = 每周的最佳成绩和速度
progress_person = 玩家
progress_mode = 模式
progress_empty = 还没有记录。玩一局，数据就会显示在这里。
progress_one_game = 再玩一局就有图表了。
progress_reading = 正在查看你的记录…
progress_adding = 正在添加更早的记录…
progress_games = 局数
progress_rounds_won = 获胜回合
progress_share = { $part }/{ $whole }
progress_time_played = 游戏时长
progress_duration = { $hours } 小时 { $minutes } 分
progress_minutes = { $minutes } 分钟
progress_score = 分数
progress_finesse = 极简率
progress_best = 最佳
progress_lately = 近期
progress_weekly_median = 每周中位数
progress_single_games = 单局
progress_list_weeks = 列出最近几周
progress_week = { $date }当周
progress_chart = { $from }至 { $to }的{ $figure }图表。每周中位数从 { $first } 变为 { $last }。
progress_export = 导出为 CSV
progress_explained = 图表中位置越高越好。“近期”是最近 { $count } 局的中位数。
progress_goes_with_person = 其进步曲线和训练营进度会被删除。

## Choosing rules

preset_standard = 标准
preset_surge = 浪涌
preset_gentle = 悠闲
preset_standard_about = 常规玩法：越玩越快，四消和 T-Spin 威力最大。
preset_surge_about = 适合竞技：所有方块都能 Spin，连击让攻击成倍增加，B2B 可蓄力打出一记重击。
preset_gentle_about = 慢慢来，稳稳玩：不会加速，有时间挪动方块，垃圾行也很整齐。
own_custom = 自定义
own_changes = 基于“{ $preset }”，改动 { $count } 项
own_rules_named = 规则：{ $name }
own_in_use = 使用中
own_yours = 你的规则
own_unranked = 只有“标准”规则下的成绩才能上排行榜。
own_change = 修改…
own_details = 详情
own_keep = 保存…
own_rename = 重命名
own_open_file = 打开规则文件
own_keep_and_use = 保存并使用
own_keep_and_play = 保存并开始游戏
own_play_by = 用这套规则玩
own_keep_title = 给规则起个名字
own_unnamed = 我的规则
own_keep_now = 保存
own_replace = 替换
own_name_taken = 已有同名规则，保存后会将其替换。
own_name_reserved = 这个名称已被游戏使用，请换一个。
own_kept = 已存入你的规则，名为“{ $name }”。
own_too_many = 最多可保存 { $count } 套规则，请先删除一套。
own_unreadable = 你的规则由新版游戏保存，无法在此修改。
own_delete_question = 要删除“{ $name }”吗？
own_delete_detail = 用这套规则玩过的对局不受影响。
own_copied = 已复制。好友粘贴到 Cairnfall 中，就能用这套规则玩。
own_instead = { $value }（原为：{ $usual }）
own_changed = 已修改。“{ $preset }”中为：{ $value }
own_editor_title = 修改规则
own_reset = 恢复为“{ $preset }”
own_reset_question = 要撤销所有修改吗？
own_reset_no = 保留修改
own_host_changed = 房主已将规则改为“{ $name }”。
own_needs_players_advice = 请邀请更多人，或在“比赛”中添加电脑。

## The values that rules are made of

dials_falling = 下落
dials_pieces = 方块
dials_attack = 攻击
dials_combos = 连击
dials_garbage = 垃圾行
dials_match = 比赛
dial_gravity = 重力
dial_gravity_about = 等级 1 时的速度，每升一级都会加快。
dial_gravity_growth = 重力每秒增加
dial_gravity_grows_after = 重力开始增加的时间
dial_seconds_a_level = 对战：升级间隔
dial_rows_a_level = 马拉松：升级间隔
dial_lock_delay = 锁定延迟
dial_lock_delay_about = 方块落地后，过多久才锁定。
dial_lock_restarts = 延迟重置次数
dial_kicks = 踢墙
dial_kicks_about = 方块旋转受阻时如何挪位。
dial_kicks_symmetric = I 块对称
dial_spins = 有效的 Spin
dial_spins_t = 仅 T 块
dial_spins_all = 所有方块
dial_randomizer = 方块序列
dial_randomizer_bag = 7 块一包
dial_randomizer_double_bag = 14 块一包
dial_randomizer_classic = 较少重复
dial_randomizer_random = 完全随机
dial_table_about = 一次消除不同行数时，送出的行数。
dial_plain = 普通
dial_mini = Mini Spin
dial_spin = T-Spin
dial_clear = { $kind }（{ $rows }）送出
dial_back_to_back = B2B 加成
dial_all_clear = 全消加成
dial_digging = 挖掘加成
dial_digging_about = 用四消或 Spin 消除垃圾行时获得。
dial_all_clear_keeps_chain = 全消计入 B2B
dial_charge_from = 浪涌所需连续次数
dial_charge_from_about = B2B 连续达到此次数后，会在中断时化为垃圾行送出。
dial_combos_multiply = 连击按倍率提升攻击
dial_combos_add_about = 不同连击数额外送出的行数。
dial_combos_least_about = 不同连击数至少送出的行数。
dial_combo = { $number } 连击
dial_garbage_cap = 垃圾行上限
dial_garbage_cap_about = 一次最多升起多少垃圾行。
dial_messiness_between = 两次攻击间缺口换位率
dial_messiness_within = 同次攻击内缺口换位率
dial_attack_growth = 攻击每秒增加
dial_attack_grows_after = 攻击开始增加的时间
dial_opening = 开局防御
dial_opening_about = 在此期间，攻击可抵消双倍的垃圾行。
dial_rows_a_second = { $number } 行/秒
dial_seconds = { $number } 秒
dial_none = 无
dial_never = 永不
dial_on = 开
dial_off = 关

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = 房主的规则中有数值超出范围，无法游玩。请让房主换一套规则。
ending_newer_rules = 房主的规则来自新版 Cairnfall，请更新后重试。
unopened_unknown_rules = 此{ unopened_subject }使用了新版 Cairnfall 的规则，请更新后打开。
unopened_rules_out_of_range = 此{ unopened_subject }已被改动：规则中有数值超出范围。
rulebook_foreign = 这不是规则。规则应为 JSON 对象、规则链接或预设名称。
rulebook_not_text = 规则不是 UTF-8 文本。
rulebook_too_long = 内容太长，规则的上限为 { $kibibytes } KiB。
rulebook_not_json = 规则不是有效的 JSON：请检查第 { $line } 行或上一行的末尾。
rulebook_cut = 此规则链接不完整，缺少结尾部分。
rulebook_damaged = 此规则链接已被改动或损坏。
rulebook_newer = 这套规则来自新版 Cairnfall，请更新后打开。
rulebook_unknown_key = 没有 "{ $key }" 这项规则。
rulebook_repeated_key = 规则中的 "{ $key }" 出现了两次。
rulebook_must_be_whole = 规则中的 "{ $key }" 必须是 { $least } 到 { $most } 之间的整数。
rulebook_must_be_decimal = 规则中的 "{ $key }" 必须是 { $least } 到 { $most } 之间的数字，步长为 { $step }。
rulebook_must_be_list = 规则中的 "{ $key }" 必须是不超过 { $length } 项的列表，每项为 { $least } 到 { $most } 之间的整数。
rulebook_must_be_choice = 规则中的 "{ $key }" 必须是以下之一：{ $choices }。
rulebook_must_be_text = 规则中的 "{ $key }" 必须是文本。

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = 生存
mode_survival_about = 垃圾行不断升起，看你能撑多久
mode_sprint_of = 冲刺 { $rows } 行
mode_dig_of = 挖掘 { $rows } 行
mode_endless_dig = 无尽挖掘
mode_sprint_of_about = 以最快速度消除 { $count } 行
mode_dig_of_about = 向下挖，清掉 { $count } 行垃圾
mode_endless_dig_about = 能挖多深就挖多深
modes_length_of = “{ $mode }”模式的目标行数
modes_marathon_level = 马拉松的起始等级
modes_unranked_under = “{ $rules }”规则下的成绩不计入排名。“每日 40 行”始终使用“标准”规则。
modes_game_unranked_under = “{ $rules }”规则：不计排名
modes_progress_own_rules = 非“标准”规则的对局也会计入这里，但不显示在图表中。
well_dug = 已挖行数
well_next_row = 下一行
door_best_by_lasting = 比原纪录多撑 { $seconds } 秒
door_short_by_lasting = 距个人最佳差 { $seconds } 秒
door_best_by_rubble = 比原纪录多挖 { $count } 行
door_short_by_rubble = 距个人最佳差 { $count } 行
mode_marathon_every_about = 每消 { $count } 行加速一次
mode_marathon_level_about = 等级不变，专心得分

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = 预旋转（IRS）
hands_early_hold = 预暂存（IHS）
hands_early_countdown = 倒计时
hands_early_held = 按住时
hands_early_note = 选“倒计时”，倒计时期间的按键会作用于第一个方块。选“按住时”，除此之外，每个方块出现时按住的键也会生效。
hands_cancel = 换向时重置 DAS
hands_cancel_note = 松开一个方向后，另一个方向要重新等待连移延迟。
hands_try_countdown = 带倒计时试一试

## Settings: touch buttons

hands_buttons_note = 左右拇指各管一组按钮。按住可连续触发，也可以从一个滑到另一个。
hands_left_turn_button = 逆时针旋转按钮
hands_half_turn_button = 180° 旋转按钮
hands_arrange = 调整按钮位置和大小
hands_arrange_hint = 拖动按钮可移动，轻点可调整大小。
hands_all_buttons = 所有按钮
hands_size = 大小
hands_across = 距左侧
hands_up = 距底部
hands_button_place = 距左侧 { $across }%，距底部 { $up }%，大小 { $size }%
hands_no_room = 空间不够，放不下。
hands_remove = 移除
hands_each_way = 竖屏和横屏的位置与大小会分别保存。
hands_reset = 重置
hands_reset_ask = 要重置按钮吗？
hands_reset_detail = 当前屏幕方向下的按钮将恢复默认位置和大小。
hands_reset_keep = 保持不变
hands_reset_done = 按钮已重置。
hands_fault_places = { $setting } 须每个按钮一行，形如 "hold right 150 50 100"：名称、left 或 right、两个不超过 { $far } 的距离、{ $least } 到 { $most } 之间的大小，不能是 { $value }。

## Skins and live figures

display_skin = 皮肤
skin_stone = 石块
skin_flat = 扁平
skin_high_contrast = 高对比度
display_background = 背景
background_night = 夜空
background_plain = 纯色
display_figures = 场地旁的数据
figures_alone = 单人时
figures_in_a_match = 比赛时
figures_note = VS 分数按攻击和消除的垃圾行计算。极简率是用最少按键放好的方块所占的比例。
gauge_versus_score = VS 分数
gauge_keys_a_piece = 每块按键数
gauge_combo = 连击
gauge_back_to_back = B2B
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = 极简率
well_combo = 连击
well_back_to_back = B2B
report_whole_match = 整场比赛
callout_spin = { $piece }-SPIN
callout_surge = 浪涌 +{ $count }
breakdown_mini_spins = Mini Spin

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = 俱乐部
club_list_about = 查看其他俱乐部，或新建一个
club_records_about = 与家人朋友共享的排行榜
club_pitch = 俱乐部是家人朋友之间自动更新的排行榜。一个链接就够，无需账号。
club_start = 创建俱乐部
club_start_about = 起个名字，再发出链接
club_open_link = 打开链接
club_open_link_about = 俱乐部链接，或你的私密链接
club_member_count = { $count } 名成员
club_name_label = 俱乐部名称
club_name_hint = 我们一家
club_join_title = 加入俱乐部
club_join = 加入俱乐部
club_create = 创建俱乐部
club_consent = 你的昵称以及过去和今后的最佳对局，会通过公共中继发给所有持有俱乐部链接的人。中继能看到你的 IP 地址，但无法读取内容。
club_needs_name = 请给俱乐部起个名字。
club_long_name = 名字太长了。
club_needs_own_name = 请输入你的昵称，让大家知道是谁的成绩。
club_who_question = { $name } 是谁？
club_who_detail = 之前在本机玩的是 { $name }。新玩家没有任何记录；只改昵称则会保留记录。
club_who_renamed = 我的新昵称
club_invite_about = 拿到此链接的人都能加入、查看所有成绩并进入俱乐部房间。请只发给你想邀请的人。
club_link_needs_the_game = 没有可发送的网页，请在游戏中依次选择“俱乐部”“打开链接”，再粘贴此内容。

## A club's page

club_room = 俱乐部房间
club_room_about = 看看谁在，一起来玩。采用直连，对方能看到你的 IP 地址。
club_members = 成员
club_members_about = 关闭某位成员的开关，即可在本机隐藏其成绩。
club_member_you = 你
club_shut_out = 如果想排除某人，请新建一个俱乐部。
club_today = 今天
club_week = 本周
club_all_time = 总榜
club_row = 第 { $place } 名，{ $name }，{ $result }
club_sync_now = 立即同步
club_syncing = 同步中…
club_synced = 上次同步：{ $when }
club_sending = 正在分批发送你的成绩。
club_offline = 当前离线，或俱乐部的中继不可用。排行榜可能不是最新的。
club_offline_unsent = 当前离线，或俱乐部的中继不可用。你的成绩会稍后发送。
club_refused = 俱乐部的中继拒绝了本机，稍后会自动重试。成员在房间里碰面时也会同步成绩。
club_no_relays = 此俱乐部没有中继，只有成员在房间里碰面时才会同步成绩。
club_leave = 退出俱乐部
club_leave_question = 要退出“{ $club }”吗？
club_leave_detail = 你的成绩将从大家的排行榜中撤下，但仍会留在你自己的记录里。需要链接才能重新加入。
club_left = 你已退出“{ $club }”。
club_news_first = { $name } 在“{ $game }”中夺得第一
club_news_race = { $result } · 挑战幽灵
club_news_watch = { $result } · 观看回放

## The private link, which makes another device the same person

club_private = 私密链接
club_private_about = 在其他设备上使用你的身份，或找回最佳成绩
club_private_warning = 这不是邀请链接。拿到它的人可以在你所有的俱乐部中以你的身份游戏和发布成绩，而且无法撤销。请勿发给任何人。
club_private_show = 显示链接
club_private_copied = 已复制，请勿外传。
club_private_use = 请在你的另一台设备上打开。最好另存一份妥善保管，以防本机记录丢失。
club_restore_about = 此链接仅供 { $name } 本人使用。确认是你本人再继续：你的最佳成绩和以下俱乐部将同步到本机。
club_restore = 以 { $name } 的身份玩

## A club's room

club_room_looking = 正在查看谁在房间里。
club_room_alone = 还没有其他人来。你是房主，成员可从俱乐部页面进入。
club_room_call = 发送俱乐部链接
club_room_invite_guest = 邀请访客
club_room_guest_about = 访客现在和以后都能凭此进入俱乐部房间，但看不到排行榜，也不会成为成员。
club_room_host_left = 房主已离开，将由你们中的一人接任。
club_room_leave_about = 房间会继续对其他成员开放，你可以从俱乐部页面回来。
club_room_leave_ends_match = 所有人的比赛都将结束，随后由另一名成员接管房间。

## Clubs, elsewhere

club_records_stay_here = 除非你分享记录或加入俱乐部，否则记录只保存在本机，导入也不会覆盖任何内容。拿到导出文件的人能以本机玩家的身份游戏，请勿外传。
club_goes_with_person = 如果不先退出俱乐部，该玩家仍会留在其中。
club_not_recognised = 这不是回放链接、挑战、规则、俱乐部、邀请或 fumen。

## Why a club or its link cannot be used

club_link_cut = 此链接不完整或已被改动，请让对方重新发送。
club_link_foreign = 这不是俱乐部链接。
club_link_newer = 此链接来自新版 Cairnfall，请更新游戏后使用。
club_too_many = 最多只能加入 { $count } 个俱乐部，请先退出一个。
club_full = 该俱乐部已满，最多 { $count } 名成员。
club_not_a_member = 你不在该俱乐部中。
