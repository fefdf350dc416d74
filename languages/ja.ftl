### Japanese. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = 日本語
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = ,
number_grouped_from = 1000
number_decimal = { $whole }.{ $fraction }
percent = { $number }%
date = { $year }年{ $month }月{ $day }日
just_now = たった今
minutes_ago = { $count }分前
hours_ago = { $count }時間前
days_ago = { $count }日前
place = { $place }位
list_more = { $list }、{ $next }
list_last = { $list }、{ $last }
sentences = { $first }{ $second }

## Counts that stand alone

count_rows = { $count }ライン

## Buttons on many screens

back = 戻る
cancel = キャンセル
close = 閉じる
continue_game = つづきから
done = OK
play = プレイ
settings = 設定
how_to_play = 遊び方
name = 名前
copy_link = リンクをコピー
paste = 貼り付け
rematch = 再戦
try_again = もう一度試す

## Results

your_best_is = 自己ベスト：{ $mark }
leaderboard_number = ランキング{ $place }位

## Teams, which are named for their colours

team_amber = こはく
team_sky = そら
team_moss = わかば
team_rose = さくら

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = 順番
aim_payback = 反撃
aim_leader = トップ
aim_weakest = とどめ
aim_chosen = 指名

## A player's handicap, as short phrases

odds_rows_count = ライン換算{ $percent }%
odds_attack = 攻撃{ $percent }%
odds_takes = ダメージ{ $percent }%
odds_to_dig = おじゃま{ $count }ライン
odds_speed = スピード{ $level }
odds_hints = ヒントあり

## The modes for one player: a name, and a line about it

mode_marathon = マラソン
mode_marathon_about = 10ラインごとにスピードアップ
mode_sprint = スプリント
mode_sprint_about = 40ラインのタイムアタック
mode_ultra = ウルトラ
mode_ultra_about = 2分間のスコアアタック
mode_dig = 掘り
mode_dig_about = おじゃまを10ライン掘ろう
mode_daily = デイリースプリント
mode_daily_about = 日替わりで、みんな同じミノ順
mode_zen = のんびり
mode_zen_about = 自然落下なし、待ったもOK
mode_practice = 練習
mode_practice_about = 一手戻せて、コーチのヒントつき
mode_endless_marathon = エンドレスマラソン

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = 石を積もう。リンクを送って、友だちと勝負。
title_play_a_friend = 友だちと対戦
title_back_to_room = ルームに戻る
title_versus_cpu = CPU対戦
title_two_players = ふたりで対戦
title_party = バトル＆レース
title_ornaments = オーナメント
title_records = 記録
title_quit = 終了

## Choosing a language

language = 言語
language_model_translated = 英語以外は言語モデルによる翻訳です。誤りのご指摘をお待ちしています。
language_not_fetched = { $language }を読み込めませんでした。接続を確認して、もう一度選んでください。
language_has_no_font = このパソコンには、その言語（{ $tag }）のフォントがありません。Noto Sans CJKなどをインストールして、ゲームを再起動してください。

## The clipboard

clipboard_empty = クリップボードにテキストがありません。
clipboard_paste_refused = ブラウザがクリップボードの読み取りを許可しませんでした。入力欄に直接貼り付けてください。
clipboard_not_copied = コピーできませんでした
clipboard_refused = クリップボードを使えません。次の内容をすべて選択して、手動でコピーしてください。
clipboard_by_hand = 手動コピー用

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = 読み込み中
curtain_reload = 再読み込み
curtain_too_old = ブラウザが古いため、Cairnfallを起動できません。ブラウザを更新するか、iPhone・iPadではiOS 15.4以降にしてください。
curtain_no_webassembly = CairnfallにはWebAssemblyが必要ですが、このブラウザでは非対応か無効です。
curtain_no_webgl = CairnfallにはWebGLが必要ですが、このブラウザでは非対応か無効です。設定でグラフィックアクセラレーションをオンにするか、別のブラウザをお試しください。
curtain_not_loaded = Cairnfallを読み込めませんでした。接続を確認して、再読み込みしてください。
curtain_stalled = Cairnfallの読み込みが止まっています。接続を確認して、待つか再読み込みしてください。
curtain_graphics_lost = ブラウザがCairnfallの描画を停止しました。続けるには再読み込みしてください。
curtain_crashed = 不具合のためCairnfallが停止しました。設定と記録は残っています。

## Choosing a game for one

modes_starting_level = 開始レベル
modes_endless = エンドレス
modes_unknown = そのモードはありません。指定できるモード：{ $modes }

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = HOLD
well_next = NEXT
well_score = スコア
well_time = タイム
well_time_left = 残り時間
well_level = レベル
well_rows = ライン
well_pieces = ミノ数
well_pieces_per_second = PPS
well_to_dig = 残り
well_best = ベスト
well_split = ベスト差
well_lives = ライフ

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = SINGLE
callout_double = DOUBLE
callout_triple = TRIPLE
callout_quad = QUAD
callout_t_spin = T-SPIN
callout_mini_t_spin = T-SPIN MINI
callout_back_to_back = BACK-TO-BACK
callout_all_clear = 全消し
callout_combo = { $count } REN
callout_level = レベル{ $level }
banner_go = GO
banner_ready = READY
banner_hold_first = まずホールド

## Pausing

pause_button = ポーズ
pause_title = ポーズ中
pause_resume = 再開
pause_give_up = あきらめる
pause_leave = 中断
pause_not_saved = このゲームを保存できませんでした。
pause_saved = 保存しました。中断しても、あとで続きから遊べます。
pause_ask_restart = 最初からやり直しますか？
pause_ask_give_up = このゲームをあきらめますか？
pause_ask_leave = 保存せずに中断しますか？
pause_leave_warning = 空き容量が足りず保存できないため、直前のプレイ内容は失われます。
pause_end_warning = このゲームはここで終わり、続きからは遊べません。
pause_keep = キャンセル
pause_restart = リスタート

## A game for one

solo_undo = 一手戻す
solo_hint = ヒント
solo_same_pieces = 同じミノ順で
solo_copy_position = 盤面をコピー
solo_position_copied = 盤面をテト譜としてコピーしました。
solo_left_unranked = 一度中断したため、このタイムはランキング対象外です。
solo_leaving_unranks = 中断すると、タイムはランキング対象外になります。
solo_other_day = これは今日ではなく、{ $date }のミノ順です。
solo_new_day = 日付が変わり、新しいミノ順になりました。
solo_replay_full = リプレイの長さが上限に達しました。盤面はそのまま次のリプレイに引き継ぎ、スコアは0に戻ります。
solo_ghost_of = { $name }のゴースト
solo_ghost = ゴースト

## The result of a game for one

solo_time_up = タイムアップ
solo_finished = クリア
solo_game_over = ゲームオーバー
solo_daily_of = デイリースプリント（{ $date }）
solo_race_won = ゴーストに勝利！
solo_race_lost = ゴーストに届かず
solo_new_best = 自己ベスト更新！
solo_play_again = もう一度
solo_menu = メニュー

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = タイム
breakdown_rows = ライン
breakdown_pieces = ミノ数
breakdown_pieces_per_second = PPS
breakdown_finesse_faults = 最適化ミス
breakdown_best_combo = 最大REN
breakdown_back_to_backs = Back-to-Back
breakdown_all_clears = 全消し
breakdown_singles = シングル
breakdown_doubles = ダブル
breakdown_triples = トリプル
breakdown_quads = クアッド
breakdown_mini_t_spins = Tスピンミニ
breakdown_t_spin_singles = Tスピンシングル
breakdown_t_spin_doubles = Tスピンダブル
breakdown_t_spin_triples = Tスピントリプル

## Ornaments, the match-3 game

ornaments_title = オーナメント
ornaments_continue = つづきから（{ $points }点）
ornaments_board_small = 小 { $side }×{ $side }
ornaments_board_medium = 中 { $side }×{ $side }
ornaments_board_large = 大 { $side }×{ $side }
ornaments_leaderboards = ランキング
ornaments_rule_swap = となり同士を入れ替えて、3つ以上並べましょう。そろわないとライフが1つ減ります。
ornaments_rule_bomb = 爆弾は1手ごとにカウントが減り、0になるとまわりのピースを壊して減点になります。
ornaments_rule_skull = ドクロが爆発に巻き込まれると、ライフが1つ減ります。
ornaments_rule_heart = ハートが爆発に巻き込まれると、ライフが1つ増えます。
ornaments_how_keys = 矢印キーで移動。{ $key }でつかみ、矢印キーで入れ替え。
ornaments_how_gamepad = 十字キーで移動。下側のボタンでつかみ、十字キーで入れ替え。
ornaments_how_mouse = ピースをとなりへドラッグ、または2つを順にクリック。
ornaments_how_touch = ピースをとなりへドラッグ、または2つを順にタップ。
ornaments_first_lines = すでにそろっている列は、最初の1手で消えます。
ornaments_missed = ミス！ライフ−1
ornaments_life_lost = ライフ−1
ornaments_life_gained = ライフ+1
ornaments_level_rose = レベル{ $level }：得点×{ $level }
ornaments_redealt = 手詰まり：シャッフル
ornaments_out_of_lives = ライフ切れ
ornaments_moves = { $count }手

## A replay of Ornaments, which goes one event at a time

review_event = ステップ
review_move = 手数
review_start = 開始時
review_place = { $number }/{ $total }
review_play = 再生
review_share_link = リンクを共有
caption_first = 最初の盤面です。
caption_swapped = となり同士を入れ替えます。
caption_missed = そろわなかったので、ライフが1つ減ります。
caption_fuses = すべての爆弾のカウントが1減ります。
caption_heart = 爆発でハートが壊れ、ライフが1つ増えます。
caption_skull = 爆発でドクロが壊れ、ライフが1つ減ります。
caption_redealt = そろえられる手がないので、シャッフルします。
caption_ended = ライフがなくなりました。ゲームオーバーです。
caption_level = レベル{ $level }：得点が上がり、爆弾とドクロも増えます。
caption_match = { $lines }：+{ $points }
caption_match_cascade = { $lines }、連鎖で×{ $cascade }：+{ $points }
caption_match_level = { $lines }、レベルで×{ $level }：+{ $points }
caption_match_cascade_level = { $lines }、連鎖で×{ $cascade }、レベルで×{ $level }：+{ $points }
caption_fell = ピースが落ち、上から{ $count }個補充されます。
caption_blast = 爆弾{ $bombs }個がピース{ $tiles }個を破壊：−{ $points }
caption_blast_level = 爆弾{ $bombs }個がピース{ $tiles }個を破壊、レベルで×{ $level }：−{ $points }
caption_baubles = ボール{ $count }個（{ $points }）
caption_bells = ベル{ $count }個（{ $points }）
caption_trees = ツリー{ $count }個（{ $points }）
caption_snowflakes = 雪の結晶{ $count }個（{ $points }）
caption_moons = 月{ $count }個（{ $points }）
caption_gifts = プレゼント{ $count }個（{ $points }）
caption_icicles = つらら{ $count }個（{ $points }）

## Settings: the pages, each with a line about it

settings_touch = タッチ操作
settings_touch_about = ボタンかジェスチャーを選択
settings_handling = ハンドリング
settings_handling_about = DAS、ARR、ソフトドロップの速さ
settings_keyboard = キーボード
settings_keyboard_about = 各操作にキーを3つまで設定
settings_gamepad = ゲームパッド
settings_gamepad_about = 全パッド共通のボタン設定
settings_two_players = ふたりで対戦
settings_two_players_about = 1台のキーボードで遊ぶとき
settings_sound = サウンド
settings_sound_about = 音量と曲
settings_display = 表示
settings_display_about = 色覚サポート、ゴースト、動き
settings_online = オンライン
settings_online_about = 名前、独自のサーバー

## Settings: sound

sound_song = 曲
sound_music = BGM
sound_effects = 効果音
sound_mute = すべてミュート
sound_off = オフ

## Settings: display

display_text_size = 文字サイズ
display_colours = 配色
display_shapes = ブロックに記号を表示
display_colours_note = 「赤・緑」と「青・黄」は、それらの色を見分けにくい方向けです。記号なら色に頼らず見分けられます。
display_ghost = ゴースト表示
display_reduced_motion = 動きを減らす
display_full_screen = 全画面
display_start_full_screen = 全画面でゲームを開始

## Settings: online

servers_this_network_only = 招待は同じネットワーク内のみ
servers_ask_router = ルーターにポート開放を要求
servers_note = 以下は独自のサーバー用です。空欄なら初期設定を使います。
servers_room = ルームサーバー
servers_room_example = wss://host
servers_relays = リレー
servers_relays_example = wss://host または none
servers_ice = STUNとTURN
servers_ice_example = stun:host:port または none
servers_site = 招待リンクで開くWeb版
servers_site_example = https://host/path

## Settings: touch

touch_scheme = 操作タイプ
touch_buttons_note = 左右の親指に3つずつ、6つのボタンで操作します。長押しで連続入力でき、となりのボタンへ指をすべらせても押せます。
touch_gestures_note = ドラッグで移動とソフトドロップ、左右のタップで回転。下フリックでハードドロップ、上フリックでホールド。
touch_left_handed = 左利き用の配置
touch_vibration = 振動

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = ハンドリング：{ $name }
handling_delay = 横溜め時間（DAS）
handling_no_delay = なし
handling_repeat = 横移動間隔（ARR）
handling_instant = 瞬時
handling_soft_drop = ソフトドロップ（SDF）
handling_infinite = 無限
handling_cut = 横移動カット（DCD）
handling_guard = 誤ドロップ防止
handling_off = オフ
handling_time = { $milliseconds } ms · { $frames } F
handling_note = Fはフレーム（1/60秒）です。横移動カットは、回転やミノ出現の直後に連続移動を少し止めます。誤ドロップ防止は、ミノが自然に固定された直後のハードドロップを無視します。

## Settings: a well in which to try the controls

trial_try = 試す
trial_waiting = 「試す」を選ぶとここで遊べます
trial_touch = ここでは記録は残りません
trial_gamepad = パッドでお試し中。Startで終了
trial_keys = キーでお試し中。{ $key }で終了

## Read aloud by a screen reader during a game

spoken_go = スタート！
spoken_level = レベル{ $level }
spoken_result = 結果：{ $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = 左移動
purpose_right = 右移動
purpose_soft_drop = ソフトドロップ
purpose_hard_drop = ハードドロップ
purpose_clockwise = 右回転
purpose_anticlockwise = 左回転
purpose_half_turn = 180°回転
purpose_hold = ホールド
purpose_aim = ターゲット
purpose_pause = ポーズ
purpose_restart = リスタート
purpose_mute = ミュート
purpose_full_screen = 全画面
purpose_undo = 一手戻す
purpose_hint = ヒント

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = 左
key_right = 右
key_up = 上
key_down = 下
key_space = スペース
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = 左Shift
key_right_shift = 右Shift
key_left_control = 左Ctrl
key_right_control = 右Ctrl
key_left_alt = 左Alt
key_right_alt = 右Alt
key_left_super = 左Win/Cmd
key_right_super = 右Win/Cmd
key_insert = Insert
key_delete = Delete
key_home = Home
key_end = End
key_page_up = Page Up
key_page_down = Page Down
key_pause = Pause
key_menu = メニュー
key_caps_lock = Caps Lock
key_scroll_lock = Scroll Lock
key_num_lock = Num Lock
key_print_screen = Print Screen
key_comma = カンマ
key_period = ピリオド
key_slash = スラッシュ
key_semicolon = セミコロン
key_quote = クォート
key_minus = マイナス
key_equal = イコール
key_backslash = 逆スラッシュ
key_backquote = 逆クォート
key_world = 国際キー{ $number }
key_pad_digit = テンキー{ $digit }
key_pad_enter = Num Enter
key_pad_point = テンキー .
key_pad_divide = テンキー /
key_pad_multiply = テンキー *
key_pad_subtract = テンキー -
key_pad_add = テンキー +
key_pad_equal = テンキー =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = スティック上
pad_stick_down = スティック下
pad_stick_left = スティック左
pad_stick_right = スティック右

## The card of controls, before a first game and in How to play

controls_title = 操作方法
controls_fill_a_row = 横1列をそろえると消えます。
controls_can_change = 操作は「設定」で変更できます。
controls_start = スタート
controls_move = 移動
controls_turn = 回転
controls_drag_sideways = 左右にドラッグ
controls_tap_either_side = 左側か右側をタップ
controls_drag_down = 下にドラッグ
controls_flick_down = 下にフリック
controls_flick_up = 上にフリック
controls_left_player = 左側
controls_right_player = 右側
controls_follow_layout = この環境ではキーがキーボード配列に従うため、文字キーを使うには英字の配列にしてください。
controls_named_as_us = 一度押すまでは、キー名をUS配列で表示します。

## Choosing keys and buttons

bindings_left_player = 左プレイヤー
bindings_right_player = 右プレイヤー
bindings_no_gamepad = ゲームパッドが見つかりません。接続してボタンを押してください。
bindings_reset = 初期設定に戻す
bindings_slot = { $purpose } { $number }
bindings_press_button = ボタンを入力（待つと中止）
bindings_press_key_or_wait = キーを入力（待つと中止）
bindings_press_key_or_escape = キーを入力（Escで中止）
bindings_replaces = 「{ $key }」と置き換えます。「{ $key }」を押すと割り当てを解除します。
bindings_remove = 解除
bindings_unusable = そのキーは使えません。
bindings_taken =
    { $player ->
        [left] 左プレイヤーの「{ $purpose }」から「{ $key }」を外しました。
        [right] 右プレイヤーの「{ $purpose }」から「{ $key }」を外しました。
       *[other] 「{ $purpose }」から「{ $key }」を外しました。
    }
bindings_last_taken =
    { $player ->
        [left] 「{ $key }」を外したため、左プレイヤーの「{ $purpose }」は未設定になりました。
        [right] 「{ $key }」を外したため、右プレイヤーの「{ $purpose }」は未設定になりました。
       *[other] 「{ $key }」を外したため、「{ $purpose }」は未設定になりました。
    }
bindings_default_taken =
    { $player ->
        [left] 初期設定と重なるキーを、左プレイヤーの「{ $purpose }」から外しました。
        [right] 初期設定と重なるキーを、右プレイヤーの「{ $purpose }」から外しました。
       *[other] 初期設定と重なるキーを、「{ $purpose }」から外しました。
    }
bindings_last_default_taken =
    { $player ->
        [left] 初期設定と重なるキーを外したため、左プレイヤーの「{ $purpose }」は未設定になりました。
        [right] 初期設定と重なるキーを外したため、右プレイヤーの「{ $purpose }」は未設定になりました。
       *[other] 初期設定と重なるキーを外したため、「{ $purpose }」は未設定になりました。
    }

## How to play

help_basics = 落ちてくるブロック（ミノ）をすき間なく積みましょう。横1列（ライン）がそろうと消え、いちばん上まで積み上がるとゲームオーバーです。ハードドロップで落ちる位置は枠線で表示されます。ホールドを使うと、ミノを1つ取っておけます。
help_big_clears = 大技
help_quad = 縦1列を空けておき、長い棒を入れると、4ラインを一度に消せます。
help_spin = 落とすだけでは入らないすき間にTミノを回し入れると、Tスピンになります。
help_points = 得点
help_attack = 攻撃
help_one_row = 1ライン
help_two_rows = 2ライン
help_three_rows = 3ライン
help_four_rows = 4ライン：クアッド
help_spin_single = Tスピンシングル
help_spin_double = Tスピンダブル
help_spin_triple = Tスピントリプル
help_scoring = 得点にはレベルの倍率がかかります。ほかの消し方をはさまずにクアッドやTスピンを続けると、Back-to-Backで1.5倍に。ミノを置くたびに続けて消すとREN（コンボ）、盤面を空にすると全消しです。
help_versus = 対戦
help_garbage = ミノの順番はふたりとも同じです。攻撃すると、相手の盤面の横のゲージにおじゃまがたまります。自分に来たおじゃまは、ラインを消して相殺しましょう。最後まで残ったほうが勝ちです。
help_garbage_amber = 黄：おじゃまが接近中。
help_garbage_red = 赤：次にラインを消さずにミノを置くと、せり上がります。
help_battle_and_race = バトルとレース
help_aiming = バトルでは、次に攻撃する相手の盤面に照準が、自分をねらっている相手にオレンジの矢印がつきます。盤面をタッチかクリックすると、その相手をねらえます。自分の盤面の下のバーか「ターゲット」キーで、「順番」「反撃」「トップ」「とどめ」を切り替えられます。レースにおじゃまはなく、ゴールのライン数を先に消した人の勝ちです。

## The name field

name_field_label = あなたの名前
name_field_hint = ほかの人に見える名前

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = 標準
palette_red_green = 赤・緑
palette_blue_yellow = 青・黄
touch_scheme_buttons = ボタン
touch_scheme_gestures = ジェスチャー
song_korobeiniki = コロブチカ
song_ascent = 頂をめざして
song_snowfall = 降る雪
handling_preset_standard = 標準
handling_preset_quick = 高速
handling_preset_instant = 瞬時

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml：{ $fault }
settings_fault_in_file_at_line = settings.tomlの{ $line }行目：{ $fault }
settings_fault_in_browser = 保存された設定：{ $fault }
settings_fault_in_browser_at_line = 保存された設定の{ $line }行目：{ $fault }
settings_fault_stops_saving = 修正されるまで、設定は保存されません。
settings_fault_is_ignored = この部分は無視されます。

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting }はtrueかfalseにしてください（現在：{ $value }）。
settings_fault_number = { $setting }は{ $least }～{ $most }の数値にしてください（現在：{ $value }）。
settings_fault_soft_drop = { $setting }は{ $least }～{ $most }の数値か "infinite" にしてください（現在：{ $value }）。
settings_fault_text = { $setting }は{ $most }文字以内の1行にしてください（現在：{ $value }）。
settings_fault_choice = { $setting }は{ $choices }のいずれかにしてください（現在：{ $value }）。
settings_fault_buttons = { $setting }は "LB" などのボタン名にしてください（現在：{ $value }）。
settings_fault_keys = { $setting }は "Left Shift" などのキー名にしてください（現在：{ $value }）。
settings_fault_list = { $setting }は{ $most }個以内のリストにしてください（現在：{ $value }）。
settings_fault_handlings = { $setting }は "guest-2 167 33 0 20 100" の形式で{ $most }行以内にしてください（現在：{ $value }）。
settings_fault_unquotable = テーブルまたは日付
settings_fault_twice = { $setting }が2回設定されています。
settings_fault_version = { $setting }が{ $value }になっていますが、このCairnfallが読めるのはバージョン{ $version }です。
settings_fault_section = { $setting }はセクションにしてください。
settings_fault_unknown = { $setting }という設定はありません。
settings_fault_clash = { $setting }と{ $other }の両方に{ $key }があります。どちらかから外してください。
settings_fault_too_large = サイズが{ $size } KiBを超えています。
settings_fault_impostor = 「{ $letter }」（U+{ $code }）は、通常の半角の引用符・スペース・記号ではありません。
settings_fault_not_toml = 正しいTOMLではありません（{ $detail }）。
settings_fault_not_json = JSON形式ではありません。
settings_fault_not_json_object = JSONオブジェクトではありません。

## Files

file_not_read = { $file }を読み込めませんでした：{ $reason }。
file_not_saved = { $file }を保存できませんでした：{ $reason }。
file_not_deleted = { $file }を削除できませんでした：{ $reason }。
file_reason_disk_full = ディスクに空きがありません
file_reason_no_permission = アクセス権がありません
file_reason_not_found = ファイルかフォルダーが見つかりません
file_reason_read_only = 保存先が読み取り専用です
file_reason_is_folder = ファイルではなくフォルダーです
file_reason_too_large = サイズが{ $size } MiBを超えています
file_not_utf8 = { $file }はUTF-8のテキストではありません。UTF-8で保存してください。
file_no_home = 保存先のホームフォルダーがありません。CAIRNFALL_HOMEで指定してください。
file_dialog_open = 開く
file_dialog_save = 保存
file_dialog_missing = このデスクトップにはファイル選択画面がありません。zenityかkdialogをインストールしてください。
file_dialog_not_saved = 保存していません。キャンセルされたか、名前に次の文字が含まれています：\ : * ? " < > |
file_saved_as = { $file }として保存しました

## Files and storage in a browser

browser_file_not_read = { $file }を読み込めませんでした。
browser_asked_to_save = ブラウザに{ $file }の保存を要求しました
browser_storage_full = 保存できませんでした。ブラウザの保存領域がいっぱいです。
browser_storage_forbidden = このブラウザではCairnfallのデータを保存できないため、設定と記録は残りません。

## Play a friend

online_title = 友だちと対戦
online_invite = 招待する
online_invite_about = リンクひとつで、ふたりでも大勢でも、遠くの人とも
online_invite_about_nearby = 設定により、同じネットワーク内だけのリンクです
online_have_invite = コードやリンクをお持ちですか？
online_join = 参加する
online_join_about = コードやリンクをくれた友だちと対戦
online_watch = 観戦する
online_watch_about = 友だちのプレイを見る
online_check = 接続テスト

## Joining by a code or link

join_title = 友だちのルームに参加
join_title_watching = 試合を観戦
join_field = コードまたはリンク
join_field_hint = ホストの画面に表示されます

## Inviting

invite_scan = スキャンして参加
invite_use_code = このコードで参加
invite_copy_code = コードをコピー
invite_share = 共有
invite_copied = コピーしました。友だちに送りましょう。
invite_needs_the_game = 送れるWebページがないため、友だちにもこのゲームが必要です。「参加する」でこのコードを入力してもらいましょう。
invite_title = 友だちを招待
room_is_locked = ルームはロック中です
invite_waiting_for_many = 友だちが集まるのを待っています
invite_waiting_for_one = 友だちを待っています
invite_more_options = その他
room_play_meanwhile = 遊びながら待つ
invite_other_version_came = Cairnfallのバージョンが違う人が来ました。同じバージョンにそろえてください。

## Connecting

connecting_title = 接続中
connecting_opening = ルームを作成しています。
connecting_looking = ホストを探しています。
connecting_found = ホストが見つかりました。ゲームに戻るのを待っています。
connecting_waiting_title = ホストを待っています
connecting_waiting = ホストが来たら、すぐに入室できます。
room_stop_waiting = 待つのをやめる

## When a room or a match has ended

ended_cannot_host = ルームを作成できません
ended_cannot_join = 参加できません
ended_removed = 退出になりました
ended_you_win = あなたの勝ち
ended_room_closed = ルームは解散しました
ended_player_gone = プレイヤーがいなくなりました
ended_disconnected = 接続が切れました
ended_keep_open = ルームを開けておく
room_stay = 残る
ended_new_room_about = だれかが新しいルームを作れば、そこに参加した人はスコアを引き継げます。
ended_new_room = 新しいルームを作る

## A room's menu

room_menu_title = ルーム
room_menu_no_pause = この間もラウンドは進みます。
room_menu_back_to_round = ラウンドに戻る
room_people = メンバー
room_scores = 成績
room_controls = 操作方法
room_play_alone = ひとりで遊ぶ
room_end_match = 試合を終了
room_stop_waiting_for_host = ホストを待つのをやめる
room_leave = 退出
room_lock = ロック（新しい人を入れない）
room_invite_more = もっと招待
room_invite_more_about = 16人がプレイ、16人が観戦できます。ラウンド中でも、いつでも入室できます。
room_controls_about = 横1列をそろえると消えます。2ライン以上まとめて消すと、おじゃまを送れます。

## Questions in a room

ask_name = 遊ぶのはだれ？
ask_name_about = 名前はルームの全員に表示されます。「設定」で変更できます。
ask_name_skip = スキップ
ask_end_match = 試合を終了しますか？
ask_end_match_about = 全員がロビーに戻ります。進行中のラウンドは無効になります。
ask_end_match_no = 続ける
ask_end_match_yes = 終了する
ask_leave = 退出しますか？
ask_leave_party_host = ルームは解散して全員が退出となり、コードとリンクも使えなくなります。
ask_leave_party_guest = ほかの人はそのまま続けます。同じリンクから戻れば、スコアは引き継がれます。
ask_leave_forfeits = オンライン対戦はポーズできません。退出すると棄権負けになります。
ask_leave_no_forfeit = オンライン対戦はポーズできません。この試合は負けにはなりません。
ask_leave_host = ルームは解散し、コードとリンクも使えなくなります。
ask_leave_guest = 戻るにはコードかリンクが必要です。
ask_stop_waiting = 待つのをやめますか？
ask_stop_waiting_no = 待つ
ask_stop_waiting_host = 席は次に来た人のものになり、進行中の試合は勝者なしで終わります。
ask_stop_waiting_free_seat = 席を空ける
ask_stop_waiting_guest = 進行中のラウンドは無効になります。そのあと、スコアを引き継いだ新しいルームを作れます。

## News of a room

news_arrival = { $name }が入室しました。
news_arrival_title = { $name }が入室しました
news_departure = { $name }が退出しました。
news_emote = { $name }のひとこと：{ $words }
news_round_starting = ラウンドが始まります
news_place_lost = 席の確保が終わっていたため、あらためて入室しました。
news_no_winner = 試合は勝者なしで終了しました。
news_place_not_kept = ゲームを閉じると、このルームの席がなくなることがあります。

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = 通信良好
link_fair = 通信普通
link_poor = 通信不安定
link_ping = { $milliseconds } ms
link_loss = ロス{ $percent }%
link_silent = 応答なし
link_measuring = 通信状態を測定中
link_grade_good = 良好
link_grade_fair = 普通
link_grade_poor = 不安定

## Connection check

check_title = 接続テスト
check_again = 再テスト
check_checking = テスト中…
check_checking_about = 実際の対戦と同じように、リレーとルーターを試しています。最長15秒かかります。
outlook_no_online_play = この環境ではオンライン対戦ができません。
outlook_anyone_over_udp = 相手の回線でUDPが使えれば、インターネットでだれとでも対戦できます。
outlook_anyone = インターネットでだれとでも対戦できます。
outlook_most_people = インターネットでほとんどの人と対戦できます。
outlook_needs_turn = インターネット対戦には、多くの場合TURNサーバーが必要です。
outlook_this_network_only = このネットワーク内でのみ対戦できます。
check_network = このネットワーク
check_no_webrtc = WebRTCが非対応か無効、または使えるネットワークがありません。
check_webrtc_works = WebRTCは正常です。
check_server = サーバー
check_server_silent = 応答がありません。アドレスを確認してください。
check_server_answers = 応答があります。
check_relays = リレー
check_relays_off = オフになっています。
check_relays_silent = どれも使えません。別のリレーを設定するか、接続を確認してください。
check_relays_work = { $tried }件中{ $answered }件が使えます。1件あれば十分です。
check_router = ルーター
check_router_opens_port = ゲーム用のポートを開放できるので、モバイル回線の友だちともつながります。
check_symmetric_nat = 相手ごとにポートが変わるため（シンメトリックNAT）、直接接続はほとんどできません。
check_stun_answers = STUNでグローバルアドレスを確認できました。
check_no_stun = STUNサーバーが未設定のため、グローバルアドレスは不明です。
check_stun_silent = STUNサーバーの応答がありません。このネットワークではUDPが遮断されているかもしれません。
check_turn = TURNサーバー
check_turn_works = 直接接続できないときに通信を中継します。
check_udp_turn_fails = 応答がないか、ログインを拒否されました。UDPが遮断されている場合は turns: のアドレスを設定してください。
check_turn_fails = 応答がないか、ログインを拒否されたか、証明書を信頼できません。
check_no_turn = 未設定です。直接接続できない場合に必要です。
check_publisher = 公開元

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = そのルームは開かれていません。コードが正しいか、ホストがゲームを開いているか確認してください。
failure_nobody_nearby = このネットワークにそのルームはありません。コードを確認するか、ホストのリンクを使ってください。
failure_room_full = そのルームは満員です。空きが出てからお試しください。
failure_code_in_use = そのコードのルームはすでにあります。別のコードにしてください。
failure_code_too_short = インターネットのルームには、推測されにくい長いコードが必要です。自動で作られるコードを使ってください。
failure_other_version = ホストとCairnfallのバージョンが違います。同じバージョンにそろえてください。
failure_server_unreachable = サーバー（{ $address }）に接続できません。サーバーが動いているか、同じネットワークにいるか確認してください。
failure_server_busy = サーバーが混み合っています。しばらくしてからお試しください。
failure_no_server_here = 短いコードにはサーバーが必要ですが、このサイトでは応答がありません。長いコードで招待してください。
failure_cannot_serve = この端末でサーバーを起動できません：{ $detail }。
failure_no_relays = インターネット対戦用のリレーが未設定です。「設定」の「オンライン」で指定してください。
failure_relays_unreachable = どのリレーにも接続できません。インターネット接続を確認するか、別のリレーを設定してください。
failure_relays_refused = リレーに接続を拒否されました。この端末の時刻が正しいか確認するか、別のリレーを設定してください。
failure_no_path = 相手は見つかりましたが、通信経路がありません。ふたりとも家庭のWi-Fi（できれば同じもの）につなぐか、TURNサーバーを設定してください。
failure_strict_router_here = 相手は見つかりましたが、通信経路がありません。こちらの回線の制限が厳しいため、この端末をモバイル回線から家庭のWi-Fiに切り替えてください。
failure_strict_router_there = 相手は見つかりましたが、通信経路がありません。相手の回線の制限が厳しいため、モバイル回線から家庭のWi-Fiに切り替えてもらってください。
failure_blocked_here = 相手は見つかりましたが、通信経路がありません。こちらの回線は職場や学校のようにゲームを遮断しています。この端末を家庭のWi-Fiにつないでください。
failure_blocked_there = 相手は見つかりましたが、通信経路がありません。相手の回線は職場や学校のようにゲームを遮断しています。家庭のWi-Fiにつないでもらってください。
failure_kept_apart = 同じネットワークにいますが、端末どうしで通信できません。ゲスト用Wi-FiやVPNを切り、ファイアウォールでこのゲームを許可してください。
failure_no_path_by_turn = 相手は見つかりましたが、TURNを使っても通信できません。TURNサーバーのアドレスとログイン情報を確認するか、別のネットワークをお試しください。
failure_no_webrtc = WebRTCを開始できません。端末がネットワークにつながっているか、ブラウザの場合はWebRTCに対応し有効になっているか確認してください。
failure_local_network_barred = このページからローカルネットワークの{ $address }に接続できません。ブラウザのサイト設定でローカルデバイスの検索を許可するか、そのサーバーからゲームを開いてください。
failure_only_this_machine = このリンクはこのパソコンでしか使えません。友だちを招くには、{ $address }ではなく、このパソコンのネットワーク上のアドレスからルームを作ってください。
failure_cannot_resume = そのルームは再開できません。新しいルームを作ってください。

## A code or link that cannot be used

bad_invite_mistyped = コードの文字が違うか、足りません。ホストの画面と見比べてください。
bad_invite_incomplete = リンクが途中で切れているか、招待リンクではありません。ホストに送り直してもらってください。
bad_invite_newer = 新しいバージョンのCairnfallからの招待です。ゲームを更新してください。
bad_invite_too_long = 長すぎるため、招待として読み取れません。
bad_code_empty = ルームコードが入力されていません。
bad_code_too_long = ルームコードは32文字までです。
bad_code_character = ルームコードに使えるのは半角のA～Zと数字だけです。「{ $character }」は使えません。
room_none_to_resume = 再開できるルームがありません。ホストが自分で退出したか、まだ起動中です。
room_is_over = そのルームは終了したか、別のタブで開かれています。

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = アドレスは300文字までです。
bad_address_malformed = 「{ $text }」は正しいアドレスではありません（例：wss://example.org、ws://192.168.1.5:3536）。
bad_options_too_many_relays = リレーは8件までです。
bad_options_none_and_relays = 「none」はリレーと同時に指定できません。
bad_ice_malformed = STUN・TURNサーバーは stun:HOST:PORT か turn:USER:PASSWORD@HOST:PORT の形式で入力してください。
bad_ice_no_login = TURNサーバーには turn:USER:PASSWORD@HOST:PORT のようにログイン情報が必要です。
bad_ice_two_logins = TURNサーバーのユーザー名とパスワードは、すべて同じにしてください。
bad_ice_none_and_some = 「none」はSTUN・TURNサーバーと同時に指定できません。
bad_ice_too_much = STUN・TURNサーバーは合計8件、各500文字までです。
bad_ice_nothing_private = 「private」はTURNのログイン情報をゲストに渡さないための指定です。TURNサーバーと一緒に指定してください。

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = config.jsonは無視されます。{ $why }
config_logins_unusable = config.jsonのTURNログイン情報の取得先から、使えない応答が返りました。{ $why }
config_logins_refused = config.jsonのTURNログイン情報の取得先から、エラー{ $status }が返りました。
config_logins_silent = config.jsonのTURNログイン情報の取得先から応答がありません。
config_unreadable = 読み込めません：{ $detail }。
config_too_large = サイズが16 KiBを超えています。
config_not_text = UTF-8のテキストではありません。
config_not_json = JSON形式ではありません：{ $detail }。
config_not_an_object = { "{" }"site": "https://example.org"{ "}" } のようなオブジェクトにしてください。
config_other_version = 形式がバージョン1ではありません。
config_unknown_key = "{ $key }" がありますが、使えるキーはsite、server、relays、ice（STUN・TURN用）です。
config_value = "{ $key }" の値：{ $why }
config_no_turn = ログイン情報つきのTURNサーバーが指定されていません。
config_aside = JSON形式ではありません。{ $line }行目がコメントかコードフェンスです。
config_not_one_address = アドレスを1つ、引用符で囲んで書いてください。
config_not_addresses = 引用符で囲んだアドレスのリストを書いてください。
config_bad_logins_address = ログイン情報の取得先は https://HOST/PATH の形式で、1,000文字以内で書いてください。
config_two_logins_addresses = ログイン情報の取得先は1つだけにしてください。
config_not_a_server = 各サーバーは引用符で囲むか、"urls" を持つオブジェクトとして書いてください。
config_bad_urls = "urls" は stun:HOST:PORT とするか、turn:HOST:PORT として "username" と "credential" を添えてください。

## Why a match or a room has ended

ending_left = 退出しました。
ending_opponent_forfeited = 相手が退出したため、あなたの勝ちです。
ending_opponent_left = 相手が退出しました。
ending_connection_lost_mid_round = 接続が切れました。このラウンドは無効です。
ending_connection_lost = 接続が切れました。
ending_desync = 相手との同期がずれました。このラウンドは無効です。
ending_rejected = 相手のゲームがこちらのデータを受け付けず、接続を切りました。
ending_host_is_newer = ホストのCairnfallのほうが新しいバージョンです。更新してからお試しください。
ending_host_is_older = ホストのCairnfallが古いバージョンです。ホストに更新してもらってください。
ending_seat_taken = そのルームには、すでに2人のプレイヤーがいます。
ending_too_many_spectators = そのルームの観戦席は満員です。
ending_no_answer = ホストの応答がありません。ゲームを閉じているか、バックグラウンドにしているかもしれません。
ending_host_left = ホストがルームを解散しました。
ending_cut_off = 一方のゲームがもう一方のデータを受け付けず、接続を切りました。
ending_replaced = このルームの席は、別のタブかウィンドウに引き継がれました。
ending_kicked = ホストの操作により、ルームから退出になりました。
ending_locked = そのルームはロック中です。ホストに解除してもらってからお試しください。
ending_room_full = そのルームには、すでに16人のプレイヤーがいます。
ending_bad_peer =
    { $fault ->
        [unreadable] 相手のゲームが読み取れないデータを送ったため、接続を切りました。
        [too_large] 相手のゲームが大きすぎるデータを送ったため、接続を切りました。
        [flood] 相手のゲームが大量のデータを送ったため、接続を切りました。
        [not_listening] 相手のゲームが受信をやめたため、接続を切りました。
        [out_of_turn] 相手のゲームが順序の違うメッセージを送ったため、接続を切りました。
        [wrong_reveal] 相手のゲームが取り決めと違うシード値を出したため、接続を切りました。
        [invalid_rules] 相手のゲームが存在しないルールを要求したため、接続を切りました。
        [impossible_action] 相手のゲームが不可能な操作を送ったため、接続を切りました。
        [false_attack] 相手のゲームが攻撃を正しく報告しなかったため、接続を切りました。
        [ran_ahead] 相手のゲームがルールの範囲を超えて先行したため、接続を切りました。
        [false_identity] 相手のゲームが別の人になりすましたため、接続を切りました。
        [false_past] 相手のゲームが実際にはなかった操作を報告したため、接続を切りました。
       *[unknown] 相手のゲームがルールに違反したため、接続を切りました。
    }
ending_put_out =
    { $fault ->
        [unreadable] このゲームが読み取れないデータを送ったとホストに判定され、退出になりました。
        [too_large] このゲームが大きすぎるデータを送ったとホストに判定され、退出になりました。
        [flood] このゲームが大量のデータを送ったとホストに判定され、退出になりました。
        [not_listening] このゲームが受信をやめたとホストに判定され、退出になりました。
        [out_of_turn] このゲームが順序の違うメッセージを送ったとホストに判定され、退出になりました。
        [wrong_reveal] このゲームが取り決めと違うシード値を出したとホストに判定され、退出になりました。
        [invalid_rules] このゲームが存在しないルールを要求したとホストに判定され、退出になりました。
        [impossible_action] このゲームが不可能な操作を送ったとホストに判定され、退出になりました。
        [false_attack] このゲームが攻撃を正しく報告しなかったとホストに判定され、退出になりました。
        [ran_ahead] このゲームがルールの範囲を超えて先行したとホストに判定され、退出になりました。
        [false_identity] このゲームが別の人になりすましたとホストに判定され、退出になりました。
        [false_past] このゲームが実際にはなかった操作を報告したとホストに判定され、退出になりました。
       *[unknown] このゲームがルールに違反したとホストに判定され、退出になりました。
    }
news_put_out =
    { $fault ->
        [unreadable] { $name }のゲームが読み取れないデータを送ったため、退出になりました。
        [too_large] { $name }のゲームが大きすぎるデータを送ったため、退出になりました。
        [flood] { $name }のゲームが大量のデータを送ったため、退出になりました。
        [not_listening] { $name }のゲームが受信をやめたため、退出になりました。
        [out_of_turn] { $name }のゲームが順序の違うメッセージを送ったため、退出になりました。
        [wrong_reveal] { $name }のゲームが取り決めと違うシード値を出したため、退出になりました。
        [invalid_rules] { $name }のゲームが存在しないルールを要求したため、退出になりました。
        [impossible_action] { $name }のゲームが不可能な操作を送ったため、退出になりました。
        [false_attack] { $name }のゲームが攻撃を正しく報告しなかったため、退出になりました。
        [ran_ahead] { $name }のゲームがルールの範囲を超えて先行したため、退出になりました。
        [false_identity] { $name }のゲームが別の人になりすましたため、退出になりました。
        [false_past] { $name }のゲームが実際にはなかった操作を報告したため、退出になりました。
       *[unknown] { $name }のゲームがルールに違反したため、退出になりました。
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = フリント
cpu_slate = スレート
cpu_basalt = ゲンブ
cpu_quartz = クォーツ
cpu_gneiss = ミカゲ
cpu_chalk = チョーク
cpu_shale = シェール
cpu_jasper = ジャスパー
cpu_onyx = オニキス
cpu_pumice = カルイシ
cpu_agate = メノウ
cpu_mica = ウンモ
cpu_marble = マーブル
cpu_schist = ヒスイ
cpu_tuff = タフ
cpu_opal = オパール

## Games for several players, and their terms

match_duel = 1対1
match_winner_stays = 勝ち抜き
match_round_robin = 総当たり
match_knock_out = トーナメント
terms_race_to = { $count }ラインのレース
terms_first_to = { $count }本先取
terms_fill = レベル{ $level }のCPUで{ $seats }人まで補充
terms_evened_out = 自動ハンデ
terms_teams = { $count }チーム
terms_people_against_cpus = 人間 vs CPU
terms_goal = ゴール
terms_even = 自動ハンデ
terms_even_about = ラウンドごとに、勝った人は少し不利に、ほかの人は少し有利になります。
terms_cpus = CPUの数
terms_no_cpus = なし
terms_teams_label = チーム
terms_no_teams = なし
terms_cpu_level = レベル
cpu_level_pebble = 小石
cpu_level_cobble = 玉石
cpu_level_flagstone = 敷石
cpu_level_boulder = 大岩
cpu_level_tor = 岩山
cpu_level_crag = 断崖
cpu_level_ridge = 尾根
cpu_level_glacier = 氷河
cpu_level_summit = 山頂
cpu_level_avalanche = 雪崩
terms_rules = ルール
terms_previews_label = NEXTの数
terms_half_turns = 180°回転
terms_first_to_label = 先取数
count_wins = { $count }勝
terms_handicap_of = ハンデ：{ $name }
terms_attack = 攻撃
terms_starting_garbage = 開始時のおじゃま

## A room's rules

match_turns = 大会
match_duel_about = ふたりで対戦。ほかの人は観戦できます。
match_winner_stays_about = ふたりずつ対戦。勝った人が残ります。
match_round_robin_about = ふたりずつ、全員と対戦します。
match_knock_out_about = ふたりずつ対戦。負けたら敗退です。
match_battle_about = 全員同時。最後まで残れば勝ち。
match_race_about = 全員同時。先に{ $rows }ライン消せば勝ち。
rules_garbage = おじゃま
rules_garbage_delay = 猶予{ $seconds }秒
rules_handicap_of = { $name }：{ $handicap }
rules_own_team = あなたは{ $team }チームです。
rules_own_handicap = あなたのハンデ：{ $handicap }。
rules_guest = ゲスト

## The lobby

lobby_take_turns = 大会
lobby_ready = 準備OK
lobby_invite = 招待
lobby_controls = 操作方法
lobby_scores = 成績
emotes_open = ひとこと
lobby_more = その他
lobby_swap_records = 記録を交換
lobby_swap_needs_name = だれの記録か相手にわかるように、先に名前を入力してください。
lobby_swap_failed = 記録の交換を申し込めませんでした。
lobby_duel_privacy = 直接接続するため、あなたのIPアドレスが相手に伝わります。
lobby_party_privacy = ゲストはホストに直接接続するため、おたがいのIPアドレスが伝わります。
lobby_one_more = { $name }も遊びに来ました。
lobby_many_more = さらに{ $count }人が遊びに来ました。
lobby_make_party = パーティーにする
lobby_only_watch = 観戦だけする
lobby_play_too = プレイに参加
lobby_most_watchers = 観戦は{ $count }人までです。
lobby_most_players = プレイは{ $count }人までです。
swap_done = 記録を交換しました。ランキングに{ $count }件追加されました。
swap_about = 記録を交換すると、おたがいのベスト記録が相手のランキングに載ります。
swap_offered = { $opponent }も「記録を交換」を選んだときだけ、記録が送られます。
swap_asked = { $opponent }から、ランキング用のベスト記録の交換を申し込まれました。
swap_under_way = 記録を交換中…
lobby_tally = これまでの対戦成績は{ $won }勝{ $lost }敗です。

## Who is ready

ready_take_seat = 席につく
ready_new_rules = ルール変更…
ready_take_back = 準備を取り消す
match_start = スタート
ready_watching_away = 観戦中です。離席中の{ $name }を待っています。
ready_watching_nobody = 観戦中です。ホストの対戦相手がまだいません。
ready_watching_duel = 入室しました。今は1対1なので、{ $host }がパーティーにするまでは観戦になります。
ready_watching = 観戦中です。ふたりの準備ができると試合が始まります。
ready_place_kept = 離席中の{ $name }を待っています。席は確保されています。
ready_when_both = ふたりとも準備OKになると始まります。
ready_waiting_for = { $name }を待っています…
ready_other = { $name }は準備OKです。
ready_starting = まもなく開始…
ready_host_silent = ホストの{ $host }の応答を待っています。
ready_host_away = 離席中の{ $host }を待っています。
ready_starting_in = 全員準備OK。開始まであと{ $seconds }秒…
ready_only_cpus = プレイするのはCPUだけです。
ready_everyone = 全員準備OKです。
ready_when_everyone = 全員が準備OKになると始まります。
ready_all_but_you = あなた以外は全員準備OKです。
ready_some = { $all }人中{ $count }人が準備OKです。
ready_needs_players = このゲームには{ $count }人必要です。
ready_no_cpus = 対戦相手のCPUがいません。
ready_one_team = 全員が同じチームです。

## The people in a room

roster_points = 今回の通算ポイント
roster_playing = 参加{ $count }人
roster_playing_locked = 参加{ $count }人 · ロック中
roster_watching = 観戦{ $count }人
state_away = 離席中
state_watching = 観戦中
state_next = 次の番
state_ready = 準備OK
state_not_ready = 準備中
tile_you = 自分
tile_host = ホスト
tile_attack = 攻撃{ $percent }%
tile_attack_and_garbage = 攻撃{ $percent }% · 開始時おじゃま{ $rows }ライン
count_points = { $count }点
roster_title = メンバー
person_state = 状態
person_link = ホストとの通信
person_points = 今回の通算ポイント
person_rounds_won = ラウンド勝利数
person_matches_won = 試合勝利数
person_handicap = ハンデ：{ $handicap }
person_team = チーム
person_remove = 退出させる
person_remove_question = { $name }を退出させますか？
person_remove_detail = 参加中のラウンドから外れ、このルームには入れなくなります。
person_keep = キャンセル

## Things to say

emote_hello = こんにちは！
emote_good_luck = よろしく！
emote_nice = ナイス！
emote_oops = しまった！
emote_good_game = おつかれさま！
emote_one_more = もう1回？
emotes_title = ひとこと送る
emotes_keys = 1～6のキーでいつでも送れます。

## Along the top of a round

round_menu = メニュー
match_leave = 退出
round_play_alone = ひとりで遊ぶ
status_no_word = { $host }の応答なし
status_attacks_wait = 続行OK：攻撃は保留中
status_all_counts = 続行OK：プレイは有効
status_way_out = メニューから抜けられます
status_waiting_for_host = ホストを待っています
status_says = { $name }より
status_watching = 観戦中
status_party_next = { $host }がパーティーにすれば参加可能
status_next_round = 次のラウンドから参加
status_next = 次はあなたの番
status_ahead = あなたの前に{ $count }人
status_queue_next = 次から順番待ちに参加
status_next_tournament = 次の大会から参加

## A round that waits

round_waiting_for = { $name }を待っています
round_waiting_for_players = プレイヤーを待っています
round_catching_up = 同期中…
round_dialing = 応答がありません。再接続しています。
round_link_down = 相手の通信が切れたか、ゲーム画面が隠れています。
round_forfeit_in = あと{ $seconds }秒で不戦敗になります。
round_goes_on = 戻りしだいラウンドを再開します。
round_dropped_in = あと{ $seconds }秒でラウンドを中止します。
round_terms = { $terms }。{ $own }
round_sit_out = 見学する

## On and around the boards of a match

board_to_go = 残り
board_attack = 攻撃
board_time = タイム
board_standing = 残り{ $count }人
board_hold_first = まずホールド
board_away = 離席
board_out = 脱落
aim_tip_key = { $key }でターゲット変更
aim_tip_click = ねらう盤面をクリック
aim_tip_hold =
    盤面か下のバーを
    長押ししてねらう
aim_tip_touch =
    盤面か下のバーを
    タッチしてねらう

## Who won

verdict_you = あなたの勝ち
verdict_your_team = 自チームの勝ち
verdict_player = { $name }の勝ち
verdict_team = { $team }チームの勝ち
verdict_you_round = あなたがラウンド獲得
verdict_your_team_round = あなたのチームがラウンド獲得
verdict_player_round = { $name }がラウンド獲得
verdict_team_round = { $team }チームがラウンド獲得
verdict_you_match = あなたが試合に勝利
verdict_your_team_match = あなたのチームが試合に勝利
verdict_player_match = { $name }が試合に勝利
verdict_team_match = { $team }チームが試合に勝利
verdict_you_tournament = あなたが優勝
verdict_your_team_tournament = あなたのチームが優勝
verdict_player_tournament = { $name }が優勝
verdict_team_tournament = { $team }チームが優勝
verdict_draw = 引き分け
podium_team = { $team }チーム
parting_left = { $name }が退出しました。
parting_lost = プレイヤー間の接続が切れました。
parting_match_goes_to = この試合は{ $name }の勝ちです。
parting_no_winner = この試合は勝者なしです。

## After a round or a match

result_goes_on = 試合は続きます
result_not_counted = 今のラウンドは無効です。
result_stands = スコアはそのままで、相手が戻りしだい再開します。
result_next_you = 次：あなた vs { $name }
result_next_pair = 次：{ $first } vs { $second }
result_waiting_for_players = プレイヤーが戻るのを待っています。
result_next_round_soon = { $count }本先取。まもなく次のラウンドです。
result_continue = 次へ
result_rules_changed = 次の試合のルールが変更されました。
result_see_rules = 新しいルールを見る
result_party_again = もう一度
result_lobby = ロビー
scores_evening = 今回の通算成績
scores_none_yet = まだ結果がありません。ラウンドごとに、自分より下位の人数ぶんのポイントが入ります。
report_figures_of = 表示するデータ
report_round = ラウンド{ $number }
report_pieces_a_second = ミノ/秒（PPS）
report_attack_a_minute = 攻撃/分（APM）
report_rows_of_attack = 攻撃ライン数
report_stack_height = 積みの高さ
column_rows = ライン
column_attack = 攻撃
column_pieces_a_second = PPS
column_wins = 勝利数
column_matches = 試合
column_rounds = ラウンド
column_points = ポイント
scores_has_left = 退出済み

## A tournament's chart

chart_now = 対戦中
chart_next = 次
chart_won = 勝
chart_lost = 負
chart_bye = 不戦勝

## Setting up a match on this device

setup_party = バトル＆レース
setup_two_players = ふたりで対戦
setup_versus_cpu = CPU対戦
setup_this_level = これまでの成績から、このレベルがおすすめです。
setup_other_level = これまでの成績から、レベル{ $level }がおすすめです。
setup_levels_about = レベル1は子ども向け、5は経験者向け、10に勝てる人はほとんどいません。
setup_game = ゲーム
setup_battle_about = 全員同じミノ順。ラインを消して攻撃し、最後まで残れば勝ち。
setup_race_about = 全員同じミノ順で、おじゃまなし。先にゴールすれば勝ち。
setup_people = この端末の人数
setup_who = 遊ぶ人
setup_team_of = { $name }のチーム
setup_keyboard_halves = キーボードの左右の割り当て
setup_battle_needs_three = バトルは3人から。CPUを追加しよう
setup_race_needs_two = レースは2人から。CPUを追加しよう
setup_one_team = 全員同じチームです。分けましょう
seat_name_and_handling = 名前とハンドリング
seat_gamepad = ゲームパッド{ $pad }
seat_left_keys = 左側のキーかゲームパッド{ $pad }
seat_right_keys = 右側のキーかゲームパッド{ $pad }
seat_first_is_taken = { $name }は1番目の席にいます。先にその席をほかの人に替えてください。
seat_handling = ハンドリング
seat_handling_about = この人専用の横移動と落下の速さ
seat_give_to = この席で遊ぶ人
seat_guest = ゲスト
seat_someone_new = 新しい人
seat_add = この名前で遊ぶ
seat_names_about = 記録とハンドリングは、名前ごとにこの端末に保存されます。

## A match on this device

local_skip = 結果までスキップ
local_skipping = スキップ中…
local_next_round = 次のラウンド
local_watch = リプレイ
local_cannot_resume = その試合は、この端末だけでは再開できません。

## What a screen reader says as a round goes on

round_news_countdown = まもなく始まります。
round_news_running = ラウンド開始。
round_news_out = あなたのプレイは終了です。
round_news_over = ラウンド終了。

## Players without a name of their own

nameless_player = プレイヤー
nameless_player_numbered = プレイヤー{ $number }
nameless_guest = ゲスト{ $number }
cpu_name = CPU { $level }

## Records: the menu

records_title = 記録
records_leaderboards = ランキング
records_leaderboards_about = モードごとのトップ10
records_replays = リプレイ
records_replays_about = 見返す、競争する、共有する
records_head_to_head = 対戦成績
records_head_to_head_about = 友だちごとの勝敗
records_open = 開く
records_open_about = 友だちのリンクやファイル、練習用のテト譜
people_title = 遊ぶのはだれ？
records_export_all = すべて書き出す
records_import = 取り込む
records_may_forget = ブラウザは保存データを消すことがあります（Safariでは1週間使わなかったとき）。念のため、ゲームをホーム画面に追加するか、「記録」の「すべて書き出す」を使ってください。
records_show_more = もっと見る

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = リプレイ
replay_share = 共有
replay_top_ten = トップ10

## Opening a link, a file or a fumen

open_prompt = リンクかテト譜
open_paste = クリップボードから貼り付け
open_hint = https://…#replay=… または v115@…
open_this = これを開く
open_choose_file = ファイルを選ぶ
open_note = 友だちの記録は、最後まで再現して正しいと確認できたらランキングに載ります。テト譜は、好きなページから練習できます。
open_leave_game_first = 今のゲームから抜けてから、もう一度開いてください。

## A stored game in a few words

game_battle = バトル
game_race = レース
game_take_turns = 大会
game_versus = 対戦
game_ornaments =
    { $size ->
        [small] オーナメント（小）
        [medium] オーナメント（中）
       *[large] オーナメント（大）
    }
game_on_day = { $game }（{ $date }）
game_todays_sprint = 今日のスプリント
game_under_rule_set = { $game }（ルール第{ $number }版）
game_two_players = { $first } vs { $second }
game_many_players = { $first }、{ $second }ほか{ $count }人
game_place_of = { $players }人中{ $place }
game_player_won = { $name }の勝ち
game_team_won = { $team }チームの勝ち
game_player_won_by_forfeit = { $name }の勝ち（相手が棄権）
game_team_won_by_forfeit = { $team }チームの勝ち（相手が棄権）
game_rounds = { $count }ラウンド
game_moves = { $count }手
game_pieces = { $count }ミノ
game_points = { $count }点
game_pieces_per_second = { $rate } PPS
game_forfeit = 棄権
game_no_winner = 勝者なし
game_joined_late = 途中参加
game_unfinished = プレイ途中
game_continued = 中断のためランキング対象外

## Leaderboards

leaderboard_your_best = 自己ベスト
leaderboard_best_of_each = 各プレイヤーのベストのみ
leaderboard_place = { $place }位
leaderboard_empty = 最後までプレイして、1位になろう。

## Head to head

rivalries_empty = オンラインかこの端末で友だちと対戦すると、ここに勝敗が記録されます。
rivalries_against_cpu = CPUとの対戦
rivalries_between_others = ほかの人どうしの対戦
rivalries_rounds = ラウンド { $score }

## The list of replays

replays_all = すべてのゲーム
replays_records = ベスト記録（永久保存）
replays_parties = パーティー
replays_note = ベスト記録はずっと残ります。ほかに直近のゲーム100件とパーティー20件、途中でやめたゲームと友だちのゲームも同じ数だけ保存されます。
replays_unreadable = 保存ファイル{ $count }件は、破損しているか新しいCairnfallのものであるため表示できません。

## One recorded game

replay_title = リプレイ：{ $game }
replay_race = 競争する
replay_share_link = リンク共有
replay_save_file = ファイル保存
replay_delete = 削除
replay_delete_question = このゲームを削除しますか？
replay_delete_detail = リプレイは完全に消え、ランキングからも外れます。
replay_keep = 残す
replay_time = タイム
replay_rows = ライン
replay_pieces_per_second = ミノ/秒（PPS）
replay_finesse_faults = 最適化ミス
replay_moves = 操作数
replay_moves_simplified = リンク用に簡略化
replay_won_by = 勝者
replay_team = { $team }チーム
replay_nobody = なし
replay_rounds = ラウンド数
replay_goal = ゴール
replay_handicaps = ハンデ
replay_handicaps_even = 自動
replay_attack = 攻撃
standings_played = { $count }ラウンド中{ $played }回参加
standings_attack = 攻撃
standings_points = ポイント
standings_wins = 勝利数

## Sharing a game

share_ask_name = プレイしたのはだれ？
share_without_name = 名前なしで共有
share_too_long = リンクにするには長すぎるため、ファイルで共有します。
share_link_copied = リンクをコピーしました。
share_text_copied = コピーしました。友だちがCairnfallに貼り付けると、再生や競争ができます。
share_simplified = 短くするため、ミノを置くまでの操作は簡略化しています。

## The replay viewer

viewer_score = スコア
viewer_rows = ライン
viewer_pieces_per_second = PPS
viewer_round = ラウンド
viewer_round_of = { $round }/{ $rounds }
viewer_follow = 視点
viewer_everyone = 全員
viewer_more_title = このリプレイ
viewer_round_number = ラウンド{ $round }
viewer_previous_piece = 前のミノ
viewer_pause = 一時停止
viewer_play = 再生
viewer_next_piece = 次のミノ
viewer_speed = 速度
viewer_times = { $speed }×
viewer_more = その他
viewer_take_over = ここから自分でプレイ
viewer_copy_fumen = 盤面をテト譜でコピー
viewer_fumen_copied = テト譜をコピーしました。

## The viewer's coach, which finds the moves that cost most

coach_choose_board = 盤面を選ぶと、コーチつきで見られます。
coach_better_with_hold = 赤が実際の手。ホールドして緑がおすすめ。
coach_better = 赤が実際の手。緑がおすすめ。
coach_reading = コーチが分析中：{ $percent }%
coach_none_found = 大きな悪手は見つかりませんでした。
coach_costliest = コーチ：損の大きかった手
coach_costly_move = 悪手{ $rank }

## The pages of a fumen

fumen_page = { $page }/{ $pages }ページ
fumen_practise = ここから練習
fumen_no_room = ミノを出す場所がありません

## Who is playing, of those who share a device

people_rename_note = 名前を変えても、記録とプレイ途中のゲームは残ります。
people_someone_else = ほかの人
people_someone_new = 新しい人
people_take_name = この名前とゲームを引き継ぐ
people_earlier_names = 以前のゲームで使ったほかの名前
people_add = この名前で遊ぶ
people_remove_from_device = { $name }をこの端末から削除
people_remove_question = { $name }を削除しますか？
people_remove_detail = 記録はランキングに残りますが、この端末でこの人として遊ぶことはできなくなり、プレイ途中のゲームも終了します。
people_keep = 残す
people_remove = 削除

## Importing a file of records

import_added = 追加
import_already_here = 取り込み済み
import_too_old = 古いため対象外
import_stop = 中止
import_people = この端末で遊べるようになった人：{ $names }。
import_left_out = { $count }件の記録を除外しました。
import_broke_off = 追加済みの分は残ります。残りは、もう一度ファイルを取り込んでください。

## Games that were left unfinished

unfinished_title = プレイ途中：{ $game }
unfinished_new_game = はじめから
unfinished_new_game_cost = はじめから遊ぶと、このゲームは終了します。
unfinished_give_up = あきらめる
unfinished_give_up_cost = あきらめたゲームは、続きから遊べません。
unfinished_race = 競争
unfinished_went_on = このゲームは別のウィンドウで進んでいたため、最新の状態にしました。
unfinished_this_ended = このゲームは別のウィンドウで終了しました。
unfinished_that_ended = そのゲームは別のウィンドウで終了しました。

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] リプレイのリンク
        [records] 記録ファイル
        [unfinished] 中断データ
        [result] 試合結果
        [person] プレイヤーデータ
       *[replay] リプレイ
    }
unopened_empty = この{ unopened_subject }は空です。
unopened_foreign = これはCairnfallの{ unopened_subject }ではありません。
unopened_cut = この{ unopened_subject }は途中で切れています。
unopened_altered = この{ unopened_subject }は改変されたか、破損しています。チェックサムが一致しません。
unopened_newer_format = この{ unopened_subject }は新しいCairnfall（形式{ $version }）のものです。開くにはゲームを更新してください。
unopened_newer_rules = この{ unopened_subject }は新しいCairnfall（ルール第{ $version }版）のものです。開くにはゲームを更新してください。
unopened_oversized = この{ unopened_subject }は大きすぎます。上限は{ $mebibytes } MiBです。
unopened_too_long = この{ unopened_subject }はプレイが長すぎて検証できません。
unopened_malformed = この{ unopened_subject }は改変されています。内容を解釈できません。
unopened_impossible_move = この{ unopened_subject }は改変されています。{ $tick }フレーム目に不可能な操作があります。
unopened_false_ledger = この{ unopened_subject }は改変されています。実際にはなかった攻撃が含まれています。
unopened_false_author = この{ unopened_subject }は改変されています。記載されたプレイヤーの署名ではありません。
unopened_false_result = この{ unopened_subject }は改変されています。操作と記載された結果が一致しません。
unopened_gone = そのリプレイは、もうこの端末にありません。

## Why a fumen cannot be opened

fumen_missing = テト譜が見つかりません。テト譜は v115@ で始まります。
fumen_version = このテト譜はバージョン{ $version }です。テト譜エディタで開き、v115でコピーし直してください。
fumen_character = このテト譜には、使えない文字「{ $character }」が含まれています。
fumen_cut = このテト譜は途中で切れているか、後ろに余分な文字があります。
fumen_damaged = このテト譜は破損しています。マスの数が合いません。
fumen_piece_outside = このテト譜は破損しています。{ $page }ページ目のミノが盤面の外にあります。
fumen_too_long = このテト譜は長すぎます。上限は{ $mebibytes } MiBです。
fumen_too_many_pages = このテト譜は{ $pages }ページを超えています。

## Names that only a screen reader says

corner_mute = ミュート
corner_full_screen = 全画面
reader_choice = 選択

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }、{ $progress }
door_games_waiting = { $game }、{ $progress }、ほか{ $count }件
door_room_about = 席はまだ残っています
door_lessons = レッスンを受ける
door_lessons_about = 短い課題をひとつずつ積み上げよう
door_training = 特訓
door_friend = 友だちに挑戦
door_friend_about = リンクを送るだけ

## How a result compares with the player's past. Each is one short line.

door_no_rows = 消去なし。端から端までそろえよう。
door_first = 初記録！次はこれを超えよう。
door_best_by_time = ベストを{ $seconds }秒更新
door_best_by_points = ベストを{ $count }点更新
door_short_by_time = ベストまであと{ $seconds }秒
door_short_by_points = ベストまであと{ $count }点
door_level_with_best = 自己ベストタイ
door_better_than = 過去のプレイの{ $percent }%より好成績
door_usual = ふだん { $mark }
door_best = ベスト { $mark }
door_old_best = 前ベスト { $mark }

## The keys to the chart of a game

door_key_height = 積みの高さ
door_key_attack = 攻撃
door_key_score = スコア
door_key_life_lost = ライフ減少
door_chart_of_game = ゲームのグラフです。積みの高さは最大{ $count }ラインでした。
door_chart_of_ornaments = 1手ごとのスコアのグラフです。
door_details = 詳細

## The map of lessons: a path that climbs past a cairn for each

map_title = レッスン
map_stars = 星：{ $count }/{ $total }
map_lesson = レッスン{ $number }：{ $title }
map_next = 次のレッスン
map_return = マップに戻る
map_deck_about = 損の大きかった手に再挑戦

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = はじめの一歩
lesson_gap = すき間を埋めよう
lesson_gap_tip = ミノをガイドの上まで動かして落としましょう。横1列がそろうと消えます。
lesson_turn = 回してはめよう
lesson_turn_tip = すき間の形に合うまで回してから落としましょう。
lesson_both_ways = 右にも左にも
lesson_both_ways_tip = ミノはどちらにも回せます。左回転1回は、右回転3回と同じです。
lesson_hold = とっておこう
lesson_hold_tip = Sはまだ入りません。ホールドして、先にOを置きましょう。
lesson_double = まとめて2ライン
lesson_double_tip = 同じミノ2つで四角が作れます。2ラインまとめて消しましょう。
lesson_chapter_stacking = 平積み
lesson_level = 平らに積もう
lesson_level_tip = ミノを寝かせて並べましょう。空きマスはふさがないように。
lesson_steps = 段差を使おう
lesson_steps_tip = SとZは平らな所だと穴ができます。段差に置きましょう。
lesson_ahead = 先を見よう
lesson_ahead_tip = NEXTを見て、SとZのための段差を残しましょう。
lesson_low = 低く保とう
lesson_low_tip = ここからはミノが自然に落ちます。低い所から埋めましょう。
lesson_chapter_wells = クアッド
lesson_quad = 初めてのクアッド
lesson_quad_tip = 縦1列だけ空けて積み、そこにIを落としましょう。
lesson_save = Iを温存
lesson_save_tip = 4ライン分積めるまで、Iをホールドしておきましょう。
lesson_lid = フタを外そう
lesson_lid_tip = 空けた列がふさがっています。先に上のラインを消しましょう。
lesson_well = クアッドを組もう
lesson_well_tip = 9列を平らに積み、残り1列をIのために空けておきましょう。
lesson_chapter_digging = 掘り
lesson_holes = 穴をひとつずつ
lesson_holes_tip = おじゃまは上から順に消します。1ライン消すたびに次の穴が開きます。
lesson_lean = 穴をよけよう
lesson_lean_tip = 消え残りが次の穴をふさがない向きに回しましょう。
lesson_buried = 埋もれた穴
lesson_buried_tip = 穴をふさぐラインを消してから掘りましょう。
lesson_deep = 深く掘ろう
lesson_deep_tip = 置く前に次の穴を確かめて、ふさがないようにしましょう。
lesson_chapter_tucks = 横入れと回転入れ
lesson_slide = すべり込ませよう
lesson_slide_tip = 床までソフトドロップして、屋根の下にすべり込ませましょう。
lesson_ledge = でっぱりの下へ
lesson_ledge_tip = Jをソフトドロップして、先をでっぱりの下に入れましょう。
lesson_s_spin = Sスピン
lesson_s_spin_tip = Sを立ててすき間へソフトドロップし、もう一度回しましょう。
lesson_z_spin = Zスピン
lesson_z_spin_tip = まずOを置きます。次にZを立ててソフトドロップし、回して入れましょう。
lesson_j_spin = Jスピン
lesson_j_spin_tip = Jは落とすだけでは入りません。立ててソフトドロップし、回して入れましょう。
lesson_chapter_finesse = 最適化
lesson_wall = 壁まで一気に
lesson_wall_tip = 左右を押し続けると、1回の操作で壁まで動きます。
lesson_tap_back = 1マス戻し
lesson_tap_back_tip = 壁の1マス手前に置くには、壁まで動かしてから1回戻します。
lesson_wall_turn = 壁で回そう
lesson_wall_turn_tip = 回してから動かすと壁ぎわに、壁で回すと少し離れた所に置けます。
lesson_chapter_t_spins = Tスピン
lesson_t_mini = Tスピンミニ
lesson_t_mini_tip = Lを右に寝かせます。Tを左の壁ぎわでソフトドロップし、回して入れましょう。
lesson_t_single = Tスピンシングル
lesson_t_single_tip = Tを立ててくぼみへソフトドロップし、屋根の下へ回しましょう。
lesson_t_double = Tスピンダブル
lesson_t_double_tip = Tが下を向くように回してくぼみに入れます。最後の操作は必ず回転に。
lesson_t_roof = 屋根をつけよう
lesson_t_roof_tip = くぼみの片側には屋根が必要です。Sで作りましょう。
lesson_t_triple = Tスピントリプル
lesson_t_triple_tip = Tを寝かせたまま屋根の下に入れて回すと、くぼみにもぐり込みます。
lesson_t_hook = カギ形の屋根
lesson_t_hook_tip = ガイドどおりに屋根つきの深いくぼみを作り、Tを回して入れましょう。
lesson_chapter_back_to_back = Back-to-Back
lesson_two_quads = クアッド2連続
lesson_two_quads_tip = ほかの消し方をはさまずに、クアッドを2回決めましょう。
lesson_mix = スピンとクアッド
lesson_mix_tip = Tスピンとクアッドはつながります。TスピンでIの道を開けましょう。
lesson_link = ミニでつなごう
lesson_link_tip = Tスピンミニでも途切れません。クアッドの間にはさみましょう。
lesson_same_roof = 3回つなごう
lesson_same_roof_tip = Tスピンダブルを2回、続けてクアッド。間にほかのラインは消さないように。
lesson_chapter_combos = REN
lesson_stairs = 初めてのREN
lesson_stairs_tip = ミノを置くたびにラインを消すと、RENになります。
lesson_two_wide = 2列REN
lesson_two_wide_tip = せまいすき間なら、ほとんどのミノでラインを消せます。RENを続けましょう。
lesson_four_wide = 4列REN
lesson_four_wide_tip = ミノ1つで1ラインが埋まります。次のミノに合う形を残しましょう。
lesson_long_combo = 長いREN
lesson_long_combo_tip = 2手先まで考え、合わないミノはホールドしましょう。
lesson_chapter_defence = 守り
lesson_cancel = 相殺しよう
lesson_cancel_tip = おじゃまが来ます。せり上がる前に攻撃して相殺しましょう。
lesson_stall = 時間をかせごう
lesson_stall_tip = 毎手ラインを消していれば、おじゃまは上がりません。Iが来るまで消し続けましょう。
lesson_timing = 引きつけよう
lesson_timing_tip = おじゃまが送られてくるまで、Tスピンを温存しましょう。
lesson_return = 送り返そう
lesson_return_tip = おじゃまを受け、穴をふさがずにIで消しましょう。
lesson_chapter_perfect_clears = 全消し
lesson_empty = 残さず消そう
lesson_empty_tip = 3つのミノを2ラインに収めて、盤面を空にしましょう。
lesson_five = 5つのミノ
lesson_five_tip = ミノ5つでちょうど2ラインです。すべて低く寝かせて置きましょう。
lesson_four_rows = 4ライン全消し
lesson_four_rows_tip = 4ライン以内に収めましょう。ミノが1つ余るので、ホールドを使います。
lesson_chapter_openers = 開幕テンプレ
lesson_tki = 開幕TSD（TKI）
lesson_tki_tip = Iを寝かせ、Tをホールド。ガイドどおりに積んで、Tスピンダブルを決めましょう。
lesson_dt = DT砲
lesson_dt_tip = ガイドどおりに積んで、1つ目のTでTスピンダブル、次のTでトリプルを決めましょう。
lesson_pc_opener = 開幕パフェ
lesson_pc_opener_tip = ガイドどおりに積み、間のすき間を埋めて盤面を空にしましょう。
lesson_wide_start = 開幕4列REN
lesson_wide_start_tip = タワーを積んだら、横のすき間で毎手ラインを消しましょう。

## Challenges: a position, a few pieces and a goal

challenge_title = チャレンジ
challenge_goal_rows = { $count }ライン消そう
challenge_goal_garbage = おじゃまを{ $count }ライン消そう
challenge_goal_perfect = 盤面を空にしよう
challenge_goal_clear =
    { $rows ->
        [1] シングルを決めよう
        [2] ダブルを決めよう
        [3] トリプルを決めよう
       *[other] クアッドを決めよう
    }
challenge_goal_spin =
    { $rows ->
        [1] Tスピンシングルを決めよう
        [2] Tスピンダブルを決めよう
        [3] Tスピントリプルを決めよう
       *[other] Tスピンで消そう
    }
challenge_goal_mini =
    { $rows ->
        [1] Tスピンミニで1ライン消そう
        [2] Tスピンミニで2ライン消そう
       *[other] Tスピンミニで消そう
    }
challenge_goal_combo = { $count } RENをつなごう
challenge_goal_back_to_back = Back-to-Backを{ $count }回決めよう
challenge_goal_cancel = おじゃまを{ $count }ライン相殺しよう
challenge_goal_outlines = ガイドどおりに置こう
challenge_goal_place = ミノを全部置こう
challenge_progress = { $goal }（{ $done }/{ $needed }）
challenge_no_holes = 穴なし
challenge_no_faults = 最適化ミスなし
challenge_height = 高さ{ $count }まで
challenge_left = 残り
challenge_done = クリア！
challenge_failed = おしい！
challenge_topped_out = いちばん上まで積み上がりました。
challenge_out_of_pieces = ミノがなくなりました。
challenge_out_of_time = 時間切れです。
challenge_out_of_reach = 残りのミノでは目標に届きません。
challenge_off_outline = ガイドと合っていません。
challenge_hole = 穴ができてしまいました。
challenge_too_high = 高く積みすぎました。
challenge_fault = もっと少ない操作で置けます。
challenge_stars = 星：{ $count }/3
challenge_star_no_undo = 次の星：「一手戻す」なしでクリア。
challenge_star_finesse = 次の星：すべてのミノを最少の操作で置く。
challenge_star_no_hold = 次の星：ホールドなしでクリア。
challenge_star_pieces = 次の星：ミノ{ $count }個以内でクリア。
challenge_star_seconds = 次の星：{ $count }秒以内にクリア。
challenge_star_attack = 次の星：攻撃{ $count }以上を達成。
challenge_retry = もう一度
challenge_show = お手本を見る
challenge_showing = お手本
challenge_left_wall = 左端まで
challenge_right_wall = 右端まで
challenge_preparing = 準備中…
challenge_unsolved = このチャレンジには解答がついていません。
challenge_link_cut = このチャレンジのリンクは途中で切れています。
challenge_link_damaged = このチャレンジのリンクは書き換えられたか、破損しています。
challenge_link_newer = 新しいCairnfallで作られたチャレンジです。開くには更新してください。
challenge_link_long = チャレンジのリンクとしては長すぎます。
challenge_no_pieces = このチャレンジにはミノがありません。
challenge_full_row = このチャレンジには、すでにそろったラインがあります。
challenge_no_room = このチャレンジには、最初のミノが出る場所がありません。
challenge_no_outlines = このチャレンジには、埋めるガイドがありません。
challenge_impossible = このチャレンジのミノでは目標に届きません。

## The editor of challenges

editor_title = エディタ
editor_about = チャレンジを作って友だちに送ろう
editor_paint = 描く
editor_pieces = ミノ
editor_goal = 目標
editor_send = 送る
editor_edit = 編集
editor_erase = 消す
editor_chosen = { $name }、選択中
editor_outline = ガイド
editor_use_keys = キーやパッドで描く
editor_keys_note = 矢印で移動、EnterかAで描き、EscかBで終了します。
editor_cell = { $column }列目、{ $row }段目：{ $content }
editor_outline_of = ガイド、{ $content }
editor_empty = 空き
editor_play = 遊んでみる
editor_queue = ミノの順番
editor_not_a_piece = 「{ $letter }」というミノはありません。I、O、T、S、Z、J、Lを使ってください。
editor_too_many = 使われるのは最初の{ $count }個だけです。
editor_remove_piece = 最後のミノを削除
editor_held = 最初のホールド
editor_gravity = 自然落下
editor_none = なし
editor_attack = 攻撃{ $number }
editor_add_attack = 来るおじゃまを追加
editor_remove = 削除
editor_rows = ライン数
editor_hole = 穴の列
editor_after = 何手後
editor_count = 数
editor_limits = 制限
editor_seconds = 秒数
editor_height = 高さ
editor_name = タイトル
editor_name_hint = 省略可
editor_solved = あなたの解答がお手本としてつきます。
editor_unsolved = 自分で解くと、友だちがお手本を見られます。
editor_copied = コピーしました。友だちはCairnfallに貼り付けて遊べます。
editor_paste = テト譜を貼り付け
editor_clear = すべて消去
editor_ask_clear = このチャレンジを消去しますか？
editor_clear_warning = 盤面、ミノ、目標、解答がすべて失われます。

## The first minute: a newcomer learns the controls by playing

first_title = チュートリアル
first_about = 1分で、ひとつずつ覚えよう
first_step = ステップ{ $step }/{ $steps }
first_gestures_step = ジェスチャー：ステップ{ $step }/{ $steps }
first_move_keys = 「{ $left }」か「{ $right }」を押して、ミノを点の上まで動かしましょう。
first_turn_keys = 「{ $key }」を押して、点の形に合うまで回しましょう。
first_drop_keys = 「{ $key }」を押して落としましょう。
first_hold_keys = このミノは合いません。「{ $key }」でホールドして、とっておきましょう。
first_move_buttons = 光るボタンをタップして、ミノを点の上まで動かしましょう。
first_turn_buttons = 光るボタンをタップして、点の形に合うまで回しましょう。
first_drop_buttons = 光るボタンをタップして落としましょう。
first_hold_buttons = このミノは合いません。光るボタンでホールドして、とっておきましょう。
first_move_gestures = 左右にドラッグして、ミノを点の上まで動かしましょう。
first_turn_gestures = 画面をタップして、点の形に合うまで回しましょう。
first_drop_gestures = 下にフリックして落としましょう。
first_hold_gestures = このミノは合いません。上フリックでホールドして、とっておきましょう。
first_unbound = 「{ $control }」が未設定です。「設定」でキーかボタンを選んでください。
first_again = おしい！もう一度。
first_skip = スキップ
first_gestures_title = 次はジェスチャー
first_gestures_about = ボタンを使わず、ドラッグとフリックでも遊べます。
first_gestures_try = ジェスチャーを試す
first_keep_buttons = ボタンのまま
first_choose = どちらがお好みですか？
first_done = 準備OK！
first_done_about = 本番ではミノが自然に落ちてきます。いちばん上まで積み上がらないよう、ラインを消しましょう。

## Drills: exercises without end

drills_title = ドリル
drills_about = エンドレスの反復問題とデイリーパズル
drills_finesse = 最適化
drills_finesse_about = 最少の操作で点に重ねよう
drills_four_wide = 4列REN
drills_four_wide_about = 毎手ラインを消そう
drills_slots = Tスピン入れ
drills_slots_about = シングル、ダブル、トリプルの順に
drills_perfect = 全消し
drills_perfect_about = 盤面を空に。必ず解けます
drills_streak = 連続成功
drills_streak_is = 連続成功：{ $count }
drills_best = ベスト：{ $count }
drills_fewest = 最少の操作：{ $presses }
drills_list = { $first }、{ $second }
drills_no_row = ラインが消えませんでした。
drills_dead_end = その形では、どちらのミノでも消せません。
drills_excused = 今のは左回転が必要でした。別の問題をどうぞ。
drills_another = 別の問題
drills_daily = デイリーパズル
drills_daily_about = 日替わりで、みんな同じ全消し1問
drills_daily_of = { $date }のパズル
drills_try = 挑戦回数
drills_days = 連続日数
drills_solved = クリア
drills_solved_in = { $count }回目でクリア。
drills_days_in_a_row = 連続記録は{ $count }日です。
drills_next_in = 次のパズルは{ $count }時間以内に出ます。
drills_new_day = 新しいパズルが出ました。この問題も出題日の分として記録されます。
drills_today = 今日のパズル
drills_share = パズルを共有
finder_all_clear_in = 全消しまで{ $count }手
finder_spoken_all_clear = ヒントどおりに置くと、{ $count }手で全消しです。

## The coach, in the replay viewer

coach_for_attack = 攻撃量で評価します。
coach_for_points = 得点で評価します。
coach_for_rows = ミノと操作の少なさで評価します。
coach_for_garbage = 掘りきるミノの少なさで評価します。
coach_cost_attack = 攻撃約{ $count }ライン分の損です。
coach_cost_pieces = ミノ約{ $count }個分の損です。
coach_cost_points = 約{ $points }点の損です。
coach_key_height = 高さ { $height }
coach_key_attack = 攻撃 { $attack }
coach_key_faults = ミス { $faults }

## Puzzles made from the player's own costly moves

deck_title = マイパズル
deck_from = あなたのプレイより：{ $mode }
deck_prompt = このとき置いた手より良い手を探しましょう。
deck_left = 残り問題
deck_best = コーチと同じ手です。
deck_as_good = コーチの手と同じくらい良い手です。
deck_repeated = 実際のプレイと同じ手です。
deck_worse = コーチにはもっと良い手があります。
deck_next = 次のパズル
deck_all_done = 今の分はすべて終わりました。
deck_comes_back = このパズルの再出題
deck_next_due = 次の出題
deck_in_minutes = { $count }分後
deck_in_hours = { $count }時間後
deck_in_days = { $count }日後
deck_retired = このパズルはもう出題されません。
deck_due = 復習するパズルが{ $count }問あります。
deck_reading = コーチがプレイを分析中…
deck_empty = パズルはまだありません。まずは遊んでみましょう！
deck_all_solved = すべて習得しました。
deck_how = 「のんびり」と「練習」以外のゲームが終わるたびに、コーチが損の大きかった手を選び、ここに出題します。
deck_rules = パズルは{ $count }回続けて正解するまで、間隔を広げながら再出題されます。
deck_learning = 学習中
deck_solved = 習得済み

## Progress: charts of a player's past games

progress_title = 上達の記録
progress_about = 週ごとのベストとペース
progress_person = プレイヤー
progress_mode = モード
progress_empty = まだ記録がありません。遊ぶとここに成績が出ます。
progress_one_game = もう1回遊ぶと、グラフが表示されます。
progress_reading = プレイ記録を確認中…
progress_adding = 過去のプレイを追加中…
progress_games = プレイ回数
progress_rounds_won = 勝利ラウンド
progress_share = { $part }/{ $whole }
progress_time_played = プレイ時間
progress_duration = { $hours }時間{ $minutes }分
progress_minutes = { $minutes }分
progress_score = スコア
progress_finesse = 最適化率
progress_best = ベスト
progress_lately = 最近
progress_weekly_median = 週の中央値
progress_single_games = 各プレイ
progress_list_weeks = 最近の週を一覧表示
progress_week = { $date }の週
progress_chart = { $from }から{ $to }までの{ $figure }のグラフです。週の中央値は{ $first }から{ $last }になりました。
progress_export = CSVで書き出す
progress_explained = グラフは上ほど好成績です。「最近」は直近{ $count }回の中央値です。
progress_goes_with_person = 上達の記録と特訓のデータは削除されます。

## Choosing rules

preset_standard = 標準
preset_surge = サージ
preset_gentle = マイルド
preset_standard_about = おなじみのルール。だんだん速くなり、4ライン消しとTスピンが強力です。
preset_surge_about = 競技向け。どのミノでもスピンでき、RENで攻撃が増幅。Back-to-Backで大きな一撃をためられます。
preset_gentle_about = ゆっくり、じっくり。速くならず、ミノをずらす余裕もあり、おじゃまの穴もそろいやすいルールです。
own_custom = カスタム
own_changes = { $preset }から{ $count }か所変更
own_rules_named = ルール：{ $name }
own_in_use = 使用中
own_yours = 保存したルール
own_unranked = ランキングに載るのは「標準」ルールのゲームだけです。
own_change = 変更…
own_details = 詳細
own_keep = 保存…
own_rename = 名前を変更
own_open_file = ルールファイルを開く
own_keep_and_use = 保存して使う
own_keep_and_play = 保存して遊ぶ
own_play_by = このルールで遊ぶ
own_keep_title = ルールに名前をつける
own_unnamed = マイルール
own_keep_now = 保存
own_replace = 上書き
own_name_taken = 同じ名前のルールがあります。保存すると上書きされます。
own_name_reserved = その名前はゲームで使われています。別の名前にしてください。
own_kept = ルールを「{ $name }」として保存しました。
own_too_many = 保存できるルールは{ $count }個までです。どれかを削除してください。
own_unreadable = ルールが新しいバージョンで保存されているため、ここでは変更できません。
own_delete_question = 「{ $name }」を削除しますか？
own_delete_detail = このルールで遊んだゲームには、ルールがそのまま残ります。
own_copied = コピーしました。友だちがCairnfallに貼り付ければ、このルールで遊べます。
own_instead = { $value }（元は{ $usual }）
own_changed = 変更済み。「{ $preset }」では{ $value }
own_editor_title = ルールを変更
own_reset = 「{ $preset }」に戻す
own_reset_question = 変更をすべて元に戻しますか？
own_reset_no = 変更を残す
own_host_changed = ホストがルールを「{ $name }」に変更しました。
own_needs_players_advice = もっと招待するか、「試合」でCPUを追加してください。

## The values that rules are made of

dials_falling = 落下
dials_pieces = ミノ
dials_attack = 攻撃
dials_combos = REN
dials_garbage = おじゃま
dials_match = 試合
dial_gravity = 落下速度
dial_gravity_about = レベル1での速さです。レベルが上がるほど速くなります。
dial_gravity_growth = 1秒ごとの加速
dial_gravity_grows_after = 加速が始まるまで
dial_seconds_a_level = 対戦：レベルアップ間隔
dial_rows_a_level = マラソン：レベルアップ間隔
dial_lock_delay = 固定猶予
dial_lock_delay_about = ミノが着地してから固定されるまでの時間です。
dial_lock_restarts = 猶予のリセット回数
dial_kicks = 壁蹴り
dial_kicks_about = 回転したミノが、入る位置へどうずれるかを決めます。
dial_kicks_symmetric = Iミノ左右対称
dial_spins = 有効なスピン
dial_spins_t = Tのみ
dial_spins_all = すべてのミノ
dial_randomizer = ミノ順
dial_randomizer_bag = 7種1巡
dial_randomizer_double_bag = 14個で1巡
dial_randomizer_classic = 連続少なめ
dial_randomizer_random = 完全ランダム
dial_table_about = 一度に消したライン数ごとの、送るライン数です。
dial_plain = 通常
dial_mini = スピンミニ
dial_spin = Tスピン
dial_clear = { $kind }（{ $rows }）の攻撃
dial_back_to_back = Back-to-Backボーナス
dial_all_clear = 全消しボーナス
dial_digging = 掘りボーナス
dial_digging_about = 4ライン消しやスピンで、おじゃまを消したときに加算されます。
dial_all_clear_keeps_chain = 全消しもBack-to-Back扱い
dial_charge_from = サージに必要な連続数
dial_charge_from_about = Back-to-Backがこの回数以上続くと、途切れたときにその数だけラインを送ります。
dial_combos_multiply = RENで攻撃に倍率をかける
dial_combos_add_about = REN数ごとの、加算されるライン数です。
dial_combos_least_about = REN数ごとの、最低限送るライン数です。
dial_combo = { $number } REN
dial_garbage_cap = せり上がり上限
dial_garbage_cap_about = 一度にせり上がるおじゃまの最大量です。
dial_messiness_between = 攻撃ごとの穴ずれ率
dial_messiness_within = 同じ攻撃内の穴ずれ率
dial_attack_growth = 1秒ごとの攻撃力アップ
dial_attack_grows_after = 攻撃力が上がり始めるまで
dial_opening = 開幕の防御
dial_opening_about = この間は、攻撃で2倍のおじゃまを相殺できます。
dial_rows_a_second = { $number }段/秒
dial_seconds = { $number }秒
dial_none = なし
dial_never = なし
dial_on = あり
dial_off = なし

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = ホストのルールに範囲外の値があるため、プレイできません。別のルールにしてもらいましょう。
ending_newer_rules = ホストのルールは新しいCairnfallのものです。ゲームを更新して、もう一度お試しください。
unopened_unknown_rules = この{ unopened_subject }には新しいCairnfallのルールが使われています。開くにはゲームを更新してください。
unopened_rules_out_of_range = この{ unopened_subject }は改変されています。ルールに範囲外の値があります。
rulebook_foreign = これはルールではありません。JSONオブジェクト、ルールのリンク、プリセット名のいずれかを指定してください。
rulebook_not_text = ルールがUTF-8のテキストではありません。
rulebook_too_long = ルールとしては長すぎます。上限は{ $kibibytes } KiBです。
rulebook_not_json = ルールが正しいJSONではありません。{ $line }行目か、その前の行の末尾を確認してください。
rulebook_cut = このルールのリンクは途中で切れています。
rulebook_damaged = このルールのリンクは改変されたか、破損しています。
rulebook_newer = このルールは新しいCairnfallのものです。開くにはゲームを更新してください。
rulebook_unknown_key = "{ $key }" というルール項目はありません。
rulebook_repeated_key = ルールに "{ $key }" が2回書かれています。
rulebook_must_be_whole = ルールの "{ $key }" は{ $least }～{ $most }の整数にしてください。
rulebook_must_be_decimal = ルールの "{ $key }" は{ $least }～{ $most }の数値（{ $step }刻み）にしてください。
rulebook_must_be_list = ルールの "{ $key }" は{ $least }～{ $most }の整数のリスト（{ $length }個以内）にしてください。
rulebook_must_be_choice = ルールの "{ $key }" は次のいずれかにしてください：{ $choices }。
rulebook_must_be_text = ルールの "{ $key }" は文字列にしてください。

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = サバイバル
mode_survival_about = せり上がるおじゃまに耐え抜こう
mode_sprint_of = スプリント{ $rows }
mode_dig_of = 掘り{ $rows }
mode_endless_dig = エンドレス掘り
mode_sprint_of_about = { $count }ラインのタイムアタック
mode_dig_of_about = おじゃまを{ $count }ライン掘ろう
mode_endless_dig_about = どこまで深く掘れるか挑戦
modes_length_of = { $mode }のライン数
modes_marathon_level = マラソンの開始レベル
modes_unranked_under = ルール「{ $rules }」のゲームはランキング対象外です。デイリースプリントは常に「標準」ルールです。
modes_game_unranked_under = ルール「{ $rules }」：ランキング対象外
modes_progress_own_rules = 「標準」以外のルールのゲームも集計されますが、グラフには含まれません。
well_dug = 掘った数
well_next_row = 次の段
door_best_by_lasting = ベストを{ $seconds }秒更新
door_short_by_lasting = ベストまであと{ $seconds }秒
door_best_by_rubble = ベストを{ $count }ライン更新
door_short_by_rubble = ベストまであと{ $count }ライン
mode_marathon_every_about = { $count }ラインごとにスピードアップ
mode_marathon_level_about = レベル固定でスコアアタック

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = 先行回転（IRS）
hands_early_hold = 先行ホールド（IHS）
hands_early_countdown = カウント中
hands_early_held = 長押し
hands_early_note = 「カウント中」は、カウントダウン中の入力を最初のミノに反映します。「長押し」はさらに、ミノの出現時に押したままのキーも毎回反映します。
hands_cancel = 方向転換でDASをリセット
hands_cancel_note = 片方の方向キーを離すと、もう片方は横溜めをやり直します。
hands_try_countdown = カウントダウンつきで試す

## Settings: touch buttons

hands_buttons_note = 左右の親指でボタンを操作します。長押しで連続入力でき、となりのボタンへ指をすべらせても押せます。
hands_left_turn_button = 左回転ボタン
hands_half_turn_button = 180°回転ボタン
hands_arrange = ボタンの位置とサイズを変更
hands_arrange_hint = ボタンをドラッグで移動、タップでサイズ変更。
hands_all_buttons = すべてのボタン
hands_size = サイズ
hands_across = 左から
hands_up = 下から
hands_button_place = 左から{ $across }%、下から{ $up }%、サイズ{ $size }%
hands_no_room = スペースが足りません。
hands_remove = 削除
hands_each_way = 位置とサイズは、縦画面と横画面で別々に保存されます。
hands_reset = リセット
hands_reset_ask = ボタンをリセットしますか？
hands_reset_detail = 今の画面の向きでの位置とサイズが、初期設定に戻ります。
hands_reset_keep = そのまま
hands_reset_done = ボタンをリセットしました。
hands_fault_places = { $setting }はボタンごとに1行、"hold right 150 50 100" の形式で、名前、leftかright、{ $far }以下の距離2つ、{ $least }～{ $most }のサイズを書いてください（現在：{ $value }）。

## Skins and live figures

display_skin = スキン
skin_stone = ストーン
skin_flat = フラット
skin_high_contrast = くっきり
display_background = 背景
background_night = 夜空
background_plain = 無地
display_figures = 盤面の横のデータ
figures_alone = ひとり
figures_in_a_match = 対戦中
figures_note = VSスコアは、攻撃と消したおじゃまから計算します。最適化率は、最少の操作で置いたミノの割合です。
gauge_versus_score = VSスコア
gauge_keys_a_piece = 1ミノの操作数
gauge_combo = REN
gauge_back_to_back = Back-to-Back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = 最適化率
well_combo = REN
well_back_to_back = B2B
report_whole_match = 試合全体
callout_spin = { $piece }-SPIN
callout_surge = サージ +{ $count }
breakdown_mini_spins = スピンミニ

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = クラブ
club_list_about = ほかのクラブや、新しいクラブ
club_records_about = 家族や友だちと共有するランキング
club_pitch = クラブは、家族や友だちと使う自動更新のランキングです。リンクひとつで始められ、アカウントはいりません。
club_start = クラブを作る
club_start_about = 名前をつけて、リンクを送ろう
club_open_link = リンクを開く
club_open_link_about = クラブのリンクや、自分専用リンク
club_member_count = メンバー{ $count }人
club_name_label = クラブの名前
club_name_hint = わが家
club_join_title = クラブに参加
club_join = クラブに参加する
club_create = クラブを作る
club_consent = あなたの名前と、これまでと今後のベスト記録のゲームは、クラブのリンクを持つ全員に届きます。経由する公開リレーにはIPアドレスが伝わりますが、内容は読まれません。
club_needs_name = クラブに名前をつけてください。
club_long_name = 名前が長すぎます。
club_needs_own_name = だれの記録かわかるように、あなたの名前を入力してください。
club_who_question = { $name }はだれですか？
club_who_detail = この端末では{ $name }が遊んでいました。新しい人なら記録なしで始まり、名前の変更なら記録を引き継ぎます。
club_who_renamed = 自分の新しい名前
club_invite_about = このリンクがあれば、だれでも参加して、すべての記録を見たりクラブルームに入ったりできます。招きたい人にだけ送ってください。
club_link_needs_the_game = 送れるWebページがないため、ゲーム内の「クラブ」→「リンクを開く」にこれを貼り付けてください。

## A club's page

club_room = クラブルーム
club_room_about = 今いるメンバーと遊べます。直接つながるため、IPアドレスが相手に伝わります。
club_members = メンバー
club_members_about = オフにしたメンバーの記録は、この端末では表示されません。
club_member_you = 自分
club_shut_out = だれかを外したいときは、新しいクラブを作ってください。
club_today = 今日
club_week = 今週
club_all_time = 全期間
club_row = { $place }位、{ $name }、{ $result }
club_sync_now = 今すぐ同期
club_syncing = 同期中…
club_synced = 最終同期：{ $when }
club_sending = あなたの記録を少しずつ送信しています。
club_offline = オフラインか、クラブのリレーが停止中です。ランキングが最新でない場合があります。
club_offline_unsent = オフラインか、クラブのリレーが停止中です。あなたの記録はあとで送信されます。
club_refused = クラブのリレーがこの端末を拒否しました。あとで自動的に再試行します。記録はルームで会ったときにも共有されます。
club_no_relays = このクラブにはリレーがないため、記録はメンバーがルームで会ったときだけ共有されます。
club_leave = クラブを退会
club_leave_question = 「{ $club }」を退会しますか？
club_leave_detail = あなたの記録は全員のランキングから外れますが、手元には残ります。戻るにはリンクが必要です。
club_left = 「{ $club }」を退会しました。
club_news_first = { $name }が{ $game }で1位になりました
club_news_race = { $result } · ゴーストと勝負
club_news_watch = { $result } · リプレイを見る

## The private link, which makes another device the same person

club_private = 自分専用リンク
club_private_about = 別の端末でも自分として遊ぶ、ベスト記録を復元する
club_private_warning = これは招待用ではありません。このリンクがあれば、だれでもあなたの全クラブで、あなたとして遊んだり記録を送ったりでき、取り消しもできません。ほかの人には絶対に送らないでください。
club_private_show = リンクを表示
club_private_copied = コピーしました。ほかの人には教えないでください。
club_private_use = 自分の別の端末で開いてください。この端末の記録が消えたときに備えて、安全な場所に控えておきましょう。
club_restore_about = これは{ $name }専用のリンクです。本人の場合だけ続けてください。ベスト記録と次のクラブをこの端末に引き継ぎます。
club_restore = { $name }として遊ぶ

## A club's room

club_room_looking = だれがいるか確認しています。
club_room_alone = まだだれもいません。あなたがホストです。メンバーはクラブのページから入室できます。
club_room_call = クラブのリンクを送る
club_room_invite_guest = ゲストを招待
club_room_guest_about = ゲストは、今回だけでなく今後もクラブルームに入れます。ランキングは見られず、メンバーにもなりません。
club_room_host_left = ホストが退出しました。残った人が引き継ぎます。
club_room_leave_about = ルームはほかのメンバーが引き続き使えます。クラブのページからまた戻れます。
club_room_leave_ends_match = 全員の試合が終了し、ほかのメンバーがルームを引き継ぎます。

## Clubs, elsewhere

club_records_stay_here = 共有したりクラブに参加したりしない限り、記録はこの端末の外に出ません。取り込みで上書きされることもありません。書き出したファイルがあれば、だれでもこの端末の人として遊べてしまうため、人には渡さないでください。
club_goes_with_person = 先に退会しない限り、クラブにはメンバーとして残ります。
club_not_recognised = リプレイのリンク、チャレンジ、ルール、クラブ、招待、テト譜のどれでもありません。

## Why a club or its link cannot be used

club_link_cut = リンクが途中で切れているか、書き換えられています。もう一度送ってもらってください。
club_link_foreign = クラブのリンクではありません。
club_link_newer = このリンクは新しいCairnfallのものです。使うにはゲームを更新してください。
club_too_many = 参加できるクラブは{ $count }個までです。先にどれかを退会してください。
club_full = そのクラブは満員です（定員{ $count }人）。
club_not_a_member = そのクラブには参加していません。
