### Vietnamese. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Tiếng Việt
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = .
number_grouped_from = 1000
number_decimal = { $whole },{ $fraction }
percent = { $number }%
date = { $day } thg { $month }, { $year }
just_now = vừa xong
minutes_ago = { $count } phút trước
hours_ago = { $count } giờ trước
days_ago = { $count } ngày trước
place = #{ $place }
list_more = { $list }, { $next }
list_last = { $list } và { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows = { $count } hàng

## Buttons on many screens

back = Quay lại
cancel = Hủy
close = Đóng
continue_game = Chơi tiếp
done = Xong
play = Chơi
settings = Cài đặt
how_to_play = Cách chơi
name = Tên
copy_link = Chép link
paste = Dán
rematch = Đấu lại
try_again = Thử lại

## Results

your_best_is = Kỷ lục của bạn: { $mark }
leaderboard_number = Đứng thứ { $place } trên bảng xếp hạng

## Teams, which are named for their colours

team_amber = Vàng
team_sky = Lam
team_moss = Rêu
team_rose = Hồng

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = Lần lượt
aim_payback = Trả đũa
aim_leader = Dẫn đầu
aim_weakest = Yếu nhất
aim_chosen = Tự chọn

## A player's handicap, as short phrases

odds_rows_count = Hàng tính { $percent }%
odds_attack = Tấn công { $percent }%
odds_takes = Nhận rác { $percent }%
odds_to_dig = Phải đào { $count } hàng
odds_speed = Tốc độ { $level }
odds_hints = Gợi ý

## The modes for one player: a name, and a line about it

mode_marathon = Marathon
mode_marathon_about = Cứ mười hàng lại nhanh hơn
mode_sprint = Sprint
mode_sprint_about = Xóa 40 hàng thật nhanh
mode_ultra = Ultra
mode_ultra_about = Hai phút để ghi điểm
mode_dig = Đào
mode_dig_about = Dọn sạch mười hàng rác
mode_daily = Sprint mỗi ngày
mode_daily_about = Hôm nay ai cũng chơi cùng dãy khối
mode_zen = Zen
mode_zen_about = Khối không tự rơi, tha hồ hoàn tác
mode_practice = Luyện tập
mode_practice_about = Có hoàn tác và huấn luyện viên
mode_endless_marathon = Marathon vô tận

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Xếp đá. Gửi link. Đấu với bạn bè.
title_play_a_friend = Đấu với bạn bè
title_back_to_room = Về phòng
title_versus_cpu = Đấu với máy
title_two_players = Hai người
title_party = Loạn đấu & Đua
title_ornaments = Đồ trang trí
title_records = Thành tích
title_quit = Thoát

## Choosing a language

language = Ngôn ngữ
language_model_translated = Trừ tiếng Anh, mọi ngôn ngữ đều do mô hình ngôn ngữ dịch. Rất mong bạn góp ý.
language_not_fetched = Không tải được { $language }. Hãy kiểm tra kết nối rồi chọn lại.
language_has_no_font = Máy này không có phông chữ cho ngôn ngữ đó ({ $tag }). Hãy cài một phông như Noto Sans CJK rồi mở lại game.

## The clipboard

clipboard_empty = Bộ nhớ tạm không có văn bản.
clipboard_paste_refused = Trình duyệt không cho đọc bộ nhớ tạm. Hãy dán thẳng vào ô nhập.
clipboard_not_copied = Chưa chép được
clipboard_refused = Không chép được vào bộ nhớ tạm. Hãy chọn hết đoạn này rồi tự sao chép.
clipboard_by_hand = Nội dung cần chép

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Đang tải
curtain_reload = Tải lại
curtain_too_old = Trình duyệt này quá cũ để chạy Cairnfall. Hãy cập nhật trình duyệt; với iPhone hoặc iPad, hãy lên iOS 15.4 trở lên.
curtain_no_webassembly = Cairnfall cần WebAssembly, nhưng trình duyệt này không có hoặc đã tắt.
curtain_no_webgl = Cairnfall cần WebGL, nhưng trình duyệt này không có hoặc đã tắt. Hãy bật tăng tốc đồ họa trong cài đặt hoặc thử trình duyệt khác.
curtain_not_loaded = Không tải được Cairnfall. Hãy kiểm tra kết nối rồi tải lại.
curtain_stalled = Cairnfall đang tải thì bị dừng. Hãy kiểm tra kết nối rồi chờ hoặc tải lại.
curtain_graphics_lost = Trình duyệt đã ngắt đồ họa của Cairnfall. Hãy tải lại để chơi tiếp.
curtain_crashed = Cairnfall đã dừng do lỗi trong game. Cài đặt và thành tích của bạn vẫn còn nguyên.

## Choosing a game for one

modes_starting_level = Cấp khởi đầu
modes_endless = Vô tận
modes_unknown = Không có chế độ này. Các chế độ gồm { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = GIỮ
well_next = KẾ TIẾP
well_score = ĐIỂM
well_time = GIỜ
well_time_left = CÒN LẠI
well_level = CẤP
well_rows = HÀNG
well_pieces = KHỐI
well_pieces_per_second = PPS
well_to_dig = CẦN ĐÀO
well_best = KỶ LỤC
well_split = CHÊNH
well_lives = MẠNG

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
callout_level = CẤP { $level }
banner_go = CHƠI!
banner_ready = SẴN SÀNG
banner_hold_first = GIỮ TRƯỚC

## Pausing

pause_button = Tạm dừng
pause_title = Đã tạm dừng
pause_resume = Tiếp tục
pause_give_up = Bỏ cuộc
pause_leave = Rời đi
pause_not_saved = Không lưu được ván này.
pause_saved = Đã lưu. Nếu rời đi, bạn vẫn có thể chơi tiếp sau.
pause_ask_restart = Chơi lại từ đầu?
pause_ask_give_up = Bỏ ván này?
pause_ask_leave = Rời đi mà không lưu?
pause_leave_warning = Không còn chỗ để lưu ván này, nên phần bạn vừa chơi sẽ mất.
pause_end_warning = Ván này sẽ kết thúc tại đây và không thể chơi tiếp.
pause_keep = Giữ lại
pause_restart = Chơi lại

## A game for one

solo_undo = Hoàn tác
solo_hint = Gợi ý
solo_same_pieces = Dãy khối cũ
solo_copy_position = Chép thế khối
solo_position_copied = Đã chép thế khối vào bộ nhớ tạm dưới dạng fumen.
solo_left_unranked = Bạn đã rời ván giữa chừng nên thời gian không được xếp hạng.
solo_leaving_unranks = Thời gian chỉ được xếp hạng nếu bạn không rời ván.
solo_other_day = Đây là dãy khối của ngày { $date }, không phải hôm nay.
solo_new_day = Đã sang ngày mới với dãy khối mới.
solo_replay_full = Bản phát lại đã đầy. Ván chơi tiếp tục trong bản mới và điểm được tính lại từ đầu.
solo_ghost_of = Bóng của { $name }
solo_ghost = Bóng

## The result of a game for one

solo_time_up = Hết giờ
solo_finished = Hoàn thành
solo_game_over = Kết thúc
solo_daily_of = Sprint mỗi ngày, { $date }
solo_race_won = Bạn thắng cuộc đua
solo_race_lost = Bóng vẫn dẫn trước
solo_new_best = Kỷ lục mới!
solo_play_again = Chơi lại
solo_menu = Menu

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Thời gian
breakdown_rows = Số hàng
breakdown_pieces = Số khối
breakdown_pieces_per_second = Khối/giây
breakdown_finesse_faults = Lỗi finesse
breakdown_best_combo = Combo cao nhất
breakdown_back_to_backs = Back-to-back
breakdown_all_clears = All clear
breakdown_singles = Single
breakdown_doubles = Double
breakdown_triples = Triple
breakdown_quads = Quad
breakdown_mini_t_spins = Mini T-spin
breakdown_t_spin_singles = T-spin single
breakdown_t_spin_doubles = T-spin double
breakdown_t_spin_triples = T-spin triple

## Ornaments, the match-3 game

ornaments_title = Đồ trang trí
ornaments_continue = Chơi tiếp từ { $points } điểm
ornaments_board_small = Nhỏ, { $side } × { $side }
ornaments_board_medium = Vừa, { $side } × { $side }
ornaments_board_large = Lớn, { $side } × { $side }
ornaments_leaderboards = Bảng xếp hạng
ornaments_rule_swap = Đổi chỗ hai ô cạnh nhau để ghép ba ô giống nhau trở lên thành hàng. Đổi mà không thành hàng sẽ mất một mạng.
ornaments_rule_bomb = Bom đếm ngược theo nước đi rồi phá các ô xung quanh, khiến bạn bị trừ điểm.
ornaments_rule_skull = Đầu lâu trúng bom: mất một mạng.
ornaments_rule_heart = Trái tim trúng bom: thêm một mạng.
ornaments_how_keys = Dùng phím mũi tên để đi. Nhấn { $key } để nhấc ô, rồi mũi tên để đổi chỗ.
ornaments_how_gamepad = Dùng nút hướng để đi. Nhấn nút dưới để nhấc ô, rồi nút hướng để đổi chỗ.
ornaments_how_mouse = Kéo một ô sang ô bên cạnh, hoặc nhấp lần lượt hai ô.
ornaments_how_touch = Kéo một ô sang ô bên cạnh, hoặc chạm lần lượt hai ô.
ornaments_first_lines = Các hàng có sẵn sẽ được xóa ở nước đi đầu tiên.
ornaments_missed = Không khớp: −1 mạng
ornaments_life_lost = −1 mạng
ornaments_life_gained = +1 mạng
ornaments_level_rose = Cấp { $level }: điểm ×{ $level }
ornaments_redealt = Hết nước đi: xáo lại
ornaments_out_of_lives = Hết mạng
ornaments_moves = { $count } nước đi

## A replay of Ornaments, which goes one event at a time

review_event = Bước
review_move = Nước đi
review_start = Mở đầu
review_place = { $number }/{ $total }
review_play = Phát
review_share_link = Gửi link
caption_first = Bảng lúc bắt đầu.
caption_swapped = Hai ô cạnh nhau đổi chỗ.
caption_missed = Đổi chỗ không thành hàng nên mất một mạng.
caption_fuses = Mỗi quả bom đếm lùi một nhịp.
caption_heart = Vụ nổ phá một trái tim nên được thêm một mạng.
caption_skull = Vụ nổ phá một đầu lâu nên mất một mạng.
caption_redealt = Không còn nước đi nên các ô được xáo lại.
caption_ended = Đã hết mạng. Ván chơi kết thúc.
caption_level = Cấp { $level }: nhiều điểm hơn, bom và đầu lâu cũng nhiều hơn.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } nhờ liên hoàn: +{ $points }.
caption_match_level = { $lines }, ×{ $level } theo cấp: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } nhờ liên hoàn, ×{ $level } theo cấp: +{ $points }.
caption_fell = Các ô rơi xuống, thêm { $count } ô mới từ phía trên.
caption_blast = { $bombs } quả bom phá { $tiles } ô: −{ $points }.
caption_blast_level = { $bombs } quả bom phá { $tiles } ô, ×{ $level } theo cấp: −{ $points }.
caption_baubles = { $count } quả châu ({ $points })
caption_bells = { $count } quả chuông ({ $points })
caption_trees = { $count } cây thông ({ $points })
caption_snowflakes = { $count } bông tuyết ({ $points })
caption_moons = { $count } mặt trăng ({ $points })
caption_gifts = { $count } hộp quà ({ $points })
caption_icicles = { $count } nhũ băng ({ $points })

## Settings: the pages, each with a line about it

settings_touch = Cảm ứng
settings_touch_about = Nút bấm hoặc cử chỉ
settings_handling = Độ nhạy
settings_handling_about = DAS, ARR và tốc độ thả nhẹ
settings_keyboard = Bàn phím
settings_keyboard_about = Tối đa ba phím cho mỗi thao tác
settings_gamepad = Tay cầm
settings_gamepad_about = Gán nút cho mọi tay cầm
settings_two_players = Hai người
settings_two_players_about = Dùng chung một bàn phím
settings_sound = Âm thanh
settings_sound_about = Âm lượng và bản nhạc
settings_display = Hiển thị
settings_display_about = Màu cho người mù màu, bóng khối, chuyển động
settings_online = Trực tuyến
settings_online_about = Tên của bạn và máy chủ riêng

## Settings: sound

sound_song = Bản nhạc
sound_music = Nhạc nền
sound_effects = Hiệu ứng
sound_mute = Tắt mọi âm thanh
sound_off = Tắt

## Settings: display

display_text_size = Cỡ chữ
display_colours = Màu sắc
display_shapes = Ký hiệu trên ô
display_colours_note = Đỏ-lục và Lam-vàng dành cho hai dạng mù màu tương ứng. Dùng ký hiệu thì không cần phân biệt màu.
display_ghost = Bóng khối
display_reduced_motion = Giảm chuyển động
display_full_screen = Toàn màn hình
display_start_full_screen = Vào ván ở toàn màn hình

## Settings: online

servers_this_network_only = Chỉ mời trong mạng này
servers_ask_router = Yêu cầu router mở cổng
servers_note = Phần dưới dành cho máy chủ riêng. Mục nào để trống sẽ dùng mặc định.
servers_room = Máy chủ phòng
servers_room_example = wss://host
servers_relays = Relay
servers_relays_example = wss://host hoặc none
servers_ice = STUN và TURN
servers_ice_example = stun:host:port hoặc none
servers_site = Bản web cho link mời
servers_site_example = https://host/path

## Settings: touch

touch_scheme = Chơi bằng
touch_buttons_note = Sáu nút, mỗi ngón cái ba nút. Nhấn giữ để lặp lại, hoặc trượt từ nút này sang nút khác.
touch_gestures_note = Kéo để di chuyển hoặc thả nhẹ. Chạm hai bên để xoay. Vuốt xuống để thả mạnh, vuốt lên để giữ khối.
touch_left_handed = Nút thuận tay trái
touch_vibration = Rung

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Độ nhạy: { $name }
handling_delay = Độ trễ (DAS)
handling_no_delay = Không
handling_repeat = Nhịp lặp (ARR)
handling_instant = Tức thì
handling_soft_drop = Thả nhẹ (SDF)
handling_infinite = Vô hạn
handling_cut = Ngắt trượt (DCD)
handling_guard = Chống thả nhầm
handling_off = Tắt
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F là khung hình, 60 khung mỗi giây. Ngắt trượt tạm hoãn việc tự trượt ngang sau khi xoay hoặc có khối mới. Chống thả nhầm bỏ qua cú thả mạnh ngay sau khi khối vừa tự khóa.

## Settings: a well in which to try the controls

trial_try = Chơi thử
trial_waiting = Chọn Chơi thử để thử tại đây
trial_touch = Ở đây không tính điểm
trial_gamepad = Đang thử tay cầm. Start để dừng.
trial_keys = Đang thử phím. { $key } để dừng.

## Read aloud by a screen reader during a game

spoken_go = Bắt đầu!
spoken_level = Cấp { $level }
spoken_result = Kết quả: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Sang trái
purpose_right = Sang phải
purpose_soft_drop = Thả nhẹ
purpose_hard_drop = Thả mạnh
purpose_clockwise = Xoay phải
purpose_anticlockwise = Xoay trái
purpose_half_turn = Xoay 180°
purpose_hold = Giữ
purpose_aim = Nhắm
purpose_pause = Tạm dừng
purpose_restart = Chơi lại
purpose_mute = Tắt tiếng
purpose_full_screen = Toàn màn hình
purpose_undo = Hoàn tác
purpose_hint = Gợi ý

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Trái
key_right = Phải
key_up = Lên
key_down = Xuống
key_space = Space
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = Shift trái
key_right_shift = Shift phải
key_left_control = Ctrl trái
key_right_control = Ctrl phải
key_left_alt = Alt trái
key_right_alt = Alt phải
key_left_super = Super trái
key_right_super = Super phải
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
key_comma = Dấu phẩy
key_period = Dấu chấm
key_slash = Gạch chéo
key_semicolon = Chấm phẩy
key_quote = Nháy đơn
key_minus = Dấu trừ
key_equal = Dấu bằng
key_backslash = Chéo ngược
key_backquote = Dấu huyền
key_world = Quốc tế { $number }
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
pad_stick_up = Gạt lên
pad_stick_down = Gạt xuống
pad_stick_left = Gạt trái
pad_stick_right = Gạt phải

## The card of controls, before a first game and in How to play

controls_title = Điều khiển
controls_fill_a_row = Lấp đầy một hàng để xóa hàng đó.
controls_can_change = Bạn có thể đổi cách điều khiển trong Cài đặt.
controls_start = Bắt đầu
controls_move = Di chuyển
controls_turn = Xoay
controls_drag_sideways = Kéo ngang
controls_tap_either_side = Chạm trái hoặc phải
controls_drag_down = Kéo xuống
controls_flick_down = Vuốt xuống
controls_flick_up = Vuốt lên
controls_left_player = Trái
controls_right_player = Phải
controls_follow_layout = Trên hệ thống này, phím phụ thuộc vào bố cục bàn phím, nên phím chữ cần bố cục chữ Latinh.
controls_named_as_us = Phím chưa được nhấn sẽ mang tên như trên bàn phím Mỹ.

## Choosing keys and buttons

bindings_left_player = Người bên trái
bindings_right_player = Người bên phải
bindings_no_gamepad = Không thấy tay cầm. Hãy cắm vào rồi nhấn một nút.
bindings_reset = Khôi phục mặc định
bindings_slot = { $purpose } { $number }
bindings_press_button = Nhấn một nút, hoặc chờ để hủy
bindings_press_key_or_wait = Nhấn một phím, hoặc chờ để hủy
bindings_press_key_or_escape = Nhấn một phím, hoặc Esc
bindings_replaces = Sẽ thay cho { $key }. Nhấn chính { $key } để gỡ.
bindings_remove = Gỡ
bindings_unusable = Không dùng được phím đó.
bindings_taken =
    { $player ->
        [left] Đã gỡ { $key } khỏi “{ $purpose }” của người bên trái.
        [right] Đã gỡ { $key } khỏi “{ $purpose }” của người bên phải.
       *[other] Đã gỡ { $key } khỏi “{ $purpose }”.
    }
bindings_last_taken =
    { $player ->
        [left] Đã gỡ { $key } khỏi “{ $purpose }” của người bên trái, nên thao tác này không còn phím nào.
        [right] Đã gỡ { $key } khỏi “{ $purpose }” của người bên phải, nên thao tác này không còn phím nào.
       *[other] Đã gỡ { $key } khỏi “{ $purpose }”, nên thao tác này không còn phím nào.
    }
bindings_default_taken =
    { $player ->
        [left] Đã gỡ một phím mặc định khỏi “{ $purpose }” của người bên trái.
        [right] Đã gỡ một phím mặc định khỏi “{ $purpose }” của người bên phải.
       *[other] Đã gỡ một phím mặc định khỏi “{ $purpose }”.
    }
bindings_last_default_taken =
    { $player ->
        [left] Đã gỡ một phím mặc định khỏi “{ $purpose }” của người bên trái, nên thao tác này không còn phím nào.
        [right] Đã gỡ một phím mặc định khỏi “{ $purpose }” của người bên phải, nên thao tác này không còn phím nào.
       *[other] Đã gỡ một phím mặc định khỏi “{ $purpose }”, nên thao tác này không còn phím nào.
    }

## How to play

help_basics = Xếp các khối đang rơi cho khít nhau. Hàng đầy sẽ được xóa, và ván kết thúc khi khối chất tới đỉnh. Đường viền cho biết khối sẽ rơi vào đâu khi thả mạnh, còn Giữ cất một khối để dùng sau.
help_big_clears = Ăn điểm lớn
help_quad = Chừa trống một cột, rồi dùng khối dài xóa bốn hàng cùng lúc.
help_spin = Xoay khối T vào một khe mà nó không thể rơi thẳng vào: đó là T-spin.
help_points = Điểm
help_attack = Tấn công
help_one_row = Một hàng
help_two_rows = Hai hàng
help_three_rows = Ba hàng
help_four_rows = Bốn hàng: quad
help_spin_single = T-spin single
help_spin_double = T-spin double
help_spin_triple = T-spin triple
help_scoring = Điểm được nhân với cấp. Quad và T-spin nối tiếp nhau mà không xen lần xóa thường nào là back-to-back, được gấp rưỡi điểm. Khối nào cũng xóa được hàng thì thành combo, còn dọn sạch cả bảng là all clear.
help_versus = Đối kháng
help_garbage = Hai người chơi nhận cùng dãy khối. Đòn tấn công của bạn gửi các hàng rác tới chờ ở thanh đo cạnh bảng đối thủ. Hãy xóa hàng để hóa giải số rác đang chờ mình; ai trụ lại sau cùng sẽ thắng.
help_garbage_amber = Vàng: rác đang tới.
help_garbage_red = Đỏ: rác sẽ dâng lên khi bạn đặt khối mà không xóa được hàng.
help_battle_and_race = Loạn đấu và Đua
help_aiming = Trong Loạn đấu, tâm ngắm đánh dấu bảng sẽ nhận đòn kế tiếp của bạn, còn mũi tên cam đánh dấu những ai đang nhắm vào bạn. Chạm hoặc nhấp vào một bảng để nhắm. Thanh dưới bảng của bạn hoặc phím Nhắm chuyển qua lại giữa Lần lượt, Trả đũa, Dẫn đầu và Yếu nhất. Đua thì không có rác: ai xóa đủ số hàng trước sẽ thắng.

## The name field

name_field_label = Tên của bạn
name_field_hint = Tên mọi người sẽ thấy

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Chuẩn
palette_red_green = Đỏ-lục
palette_blue_yellow = Lam-vàng
touch_scheme_buttons = Nút bấm
touch_scheme_gestures = Cử chỉ
song_korobeiniki = Korobeiniki
song_ascent = Lên núi
song_snowfall = Tuyết rơi
handling_preset_standard = Chuẩn
handling_preset_quick = Nhanh
handling_preset_instant = Tức thì

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, dòng { $line }: { $fault }
settings_fault_in_browser = Cài đặt đã lưu: { $fault }
settings_fault_in_browser_at_line = Cài đặt đã lưu, dòng { $line }: { $fault }
settings_fault_stops_saving = Cài đặt sẽ không được lưu cho đến khi sửa xong lỗi này.
settings_fault_is_ignored = Mục này bị bỏ qua.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } phải là true hoặc false, không phải { $value }.
settings_fault_number = { $setting } phải là số từ { $least } đến { $most }, không phải { $value }.
settings_fault_soft_drop = { $setting } phải là số từ { $least } đến { $most } hoặc "infinite", không phải { $value }.
settings_fault_text = { $setting } phải là một dòng tối đa { $most } ký tự, không phải { $value }.
settings_fault_choice = { $setting } phải là một trong các giá trị { $choices }, không phải { $value }.
settings_fault_buttons = { $setting } phải là tên nút, như "LB", không phải { $value }.
settings_fault_keys = { $setting } phải là tên phím, như "Left Shift", không phải { $value }.
settings_fault_list = { $setting } phải là danh sách tối đa { $most } mục, không phải { $value }.
settings_fault_handlings = { $setting } phải gồm tối đa { $most } dòng dạng "guest-2 167 33 0 20 100", không phải { $value }.
settings_fault_unquotable = bảng hay ngày tháng
settings_fault_twice = { $setting } được đặt hai lần.
settings_fault_version = { $setting } là { $value }, mà bản Cairnfall này chỉ đọc phiên bản { $version }.
settings_fault_section = { $setting } phải là một phần (section).
settings_fault_unknown = không có cài đặt nào tên { $setting }.
settings_fault_clash = { $setting } và { $other } đều có { $key }; hãy gỡ ở một trong hai.
settings_fault_too_large = nội dung lớn hơn { $size } KiB.
settings_fault_impostor = { $letter } (U+{ $code }) không phải dấu nháy, dấu cách hay ký hiệu thông thường.
settings_fault_not_toml = đây không phải TOML hợp lệ ({ $detail }).
settings_fault_not_json = đây không phải JSON.
settings_fault_not_json_object = đây không phải đối tượng JSON.

## Files

file_not_read = Không đọc được { $file }: { $reason }.
file_not_saved = Không lưu được { $file }: { $reason }.
file_not_deleted = Không xóa được { $file }: { $reason }.
file_reason_disk_full = ổ đĩa đã đầy
file_reason_no_permission = không có quyền truy cập
file_reason_not_found = không có tệp hay thư mục này
file_reason_read_only = hệ thống tệp hoặc thiết bị lưu trữ chỉ cho đọc
file_reason_is_folder = đây là thư mục
file_reason_too_large = tệp lớn hơn { $size } MiB
file_not_utf8 = { $file } không phải văn bản UTF-8. Hãy lưu lại ở dạng UTF-8.
file_no_home = Không có thư mục chính để lưu. Hãy đặt CAIRNFALL_HOME trỏ tới một thư mục.
file_dialog_open = Mở
file_dialog_save = Lưu
file_dialog_missing = Máy này không có hộp thoại chọn tệp. Hãy cài zenity hoặc kdialog.
file_dialog_not_saved = Chưa lưu: đã hủy, hoặc tên chứa một trong các ký tự \ : * ? " < > |
file_saved_as = Đã lưu thành { $file }

## Files and storage in a browser

browser_file_not_read = Không đọc được { $file }.
browser_asked_to_save = Đã yêu cầu trình duyệt lưu { $file }
browser_storage_full = Không lưu được: bộ nhớ của trình duyệt đã đầy.
browser_storage_forbidden = Trình duyệt này không cho Cairnfall lưu dữ liệu, nên cài đặt và thành tích sẽ không được giữ lại.

## Play a friend

online_title = Đấu với bạn bè
online_invite = Mời
online_invite_about = Một link cho một người hay cả nhóm, dù gần hay xa
online_invite_about_nearby = Link chỉ dùng trong mạng này, theo cài đặt của bạn
online_have_invite = Đã có mã hoặc link?
online_join = Tham gia
online_join_about = Đấu với người đã gửi mã hoặc link cho bạn
online_watch = Xem
online_watch_about = Xem bạn bè chơi
online_check = Kiểm tra kết nối

## Joining by a code or link

join_title = Vào phòng bạn bè
join_title_watching = Xem trận đấu
join_field = Mã hoặc link
join_field_hint = Trên màn hình chủ phòng

## Inviting

invite_scan = Quét để tham gia
invite_use_code = Tham gia bằng mã này
invite_copy_code = Chép mã
invite_share = Chia sẻ
invite_copied = Đã chép. Hãy gửi cho bạn bè.
invite_needs_the_game = Không có trang web để gửi, nên người kia cũng cần có game và nhập mã này ở mục Tham gia.
invite_title = Mời bạn bè
room_is_locked = Phòng đã khóa
invite_waiting_for_many = Đang chờ bạn bè
invite_waiting_for_one = Đang chờ bạn chơi
invite_more_options = Thêm
room_play_meanwhile = Chơi lúc chờ
invite_other_version_came = Có người vào bằng phiên bản Cairnfall khác; hai bên cần dùng cùng phiên bản.

## Connecting

connecting_title = Đang kết nối
connecting_opening = Đang mở phòng.
connecting_looking = Đang tìm chủ phòng.
connecting_found = Đã thấy chủ phòng. Đang chờ họ quay lại game.
connecting_waiting_title = Đang chờ chủ phòng
connecting_waiting = Bạn sẽ được vào ngay khi chủ phòng có mặt.
room_stop_waiting = Thôi chờ

## When a room or a match has ended

ended_cannot_host = Không mở được phòng
ended_cannot_join = Không vào được phòng
ended_removed = Bị mời ra
ended_you_win = Bạn thắng
ended_room_closed = Phòng đã đóng
ended_player_gone = Có người đã rời đi
ended_disconnected = Mất kết nối
ended_keep_open = Vẫn mở phòng
room_stay = Ở lại
ended_new_room_about = Một người có thể mở phòng mới. Ai vào đó sẽ lấy lại được điểm của mình.
ended_new_room = Mở phòng mới

## A room's menu

room_menu_title = Phòng
room_menu_no_pause = Ván đấu không dừng lại chờ bạn.
room_menu_back_to_round = Trở lại ván đấu
room_people = Thành viên
room_scores = Bảng điểm
room_controls = Điều khiển
room_play_alone = Chơi một mình
room_end_match = Kết thúc trận
room_stop_waiting_for_host = Thôi chờ chủ phòng
room_leave = Rời phòng
room_lock = Khóa: không nhận người mới
room_invite_more = Mời thêm
room_invite_more_about = Tối đa 16 người chơi và 16 người xem. Vào lúc nào cũng được, kể cả giữa ván.
room_controls_about = Lấp đầy một hàng để xóa hàng đó. Xóa từ hai hàng cùng lúc để gửi rác.

## Questions in a room

ask_name = Ai đang chơi?
ask_name_about = Mọi người trong phòng đều thấy tên này. Bạn có thể đổi trong Cài đặt.
ask_name_skip = Bỏ qua
ask_end_match = Kết thúc trận?
ask_end_match_about = Mọi người sẽ về sảnh chờ. Ván đang chơi không được tính.
ask_end_match_no = Chơi tiếp
ask_end_match_yes = Kết thúc
ask_leave = Rời phòng?
ask_leave_party_host = Phòng sẽ đóng với tất cả mọi người, mã và link cũng hết hiệu lực.
ask_leave_party_guest = Những người khác vẫn chơi tiếp. Điểm của bạn được giữ nếu bạn quay lại bằng link.
ask_leave_forfeits = Trận trực tuyến không tạm dừng được. Rời phòng sẽ bị xử thua.
ask_leave_no_forfeit = Trận trực tuyến không tạm dừng được. Bạn sẽ không bị tính thua trận này.
ask_leave_host = Phòng sẽ đóng, mã và link cũng hết hiệu lực.
ask_leave_guest = Bạn sẽ cần mã hoặc link để quay lại.
ask_stop_waiting = Thôi không chờ nữa?
ask_stop_waiting_no = Chờ tiếp
ask_stop_waiting_host = Chỗ của họ sẽ dành cho người đến sau, và trận đang đấu kết thúc mà không ai thắng.
ask_stop_waiting_free_seat = Bỏ giữ chỗ
ask_stop_waiting_guest = Ván đang chơi không được tính. Sau đó bạn có thể mở phòng mới và giữ nguyên điểm.

## News of a room

news_arrival = { $name } đã vào phòng.
news_arrival_title = { $name } đã vào phòng
news_departure = { $name } đã rời phòng.
news_emote = { $name } nói: { $words }
news_round_starting = Ván của bạn sắp bắt đầu
news_place_lost = Phòng đã thôi chờ bạn, nên bạn vào lại như người mới.
news_no_winner = Trận đã kết thúc mà không ai thắng.
news_place_not_kept = Nếu game bị đóng, bạn có thể mất chỗ trong phòng này.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Kết nối tốt
link_fair = Kết nối tạm ổn
link_poor = Kết nối kém
link_ping = { $milliseconds } ms
link_loss = mất gói { $percent }%
link_silent = Không phản hồi
link_measuring = Đang đo kết nối
link_grade_good = Tốt
link_grade_fair = Tạm ổn
link_grade_poor = Kém

## Connection check

check_title = Kiểm tra kết nối
check_again = Kiểm tra lại
check_checking = Đang kiểm tra…
check_checking_about = Đang thử các relay và router của bạn như khi chơi thật. Việc này mất tối đa 15 giây.
outlook_no_online_play = Ở đây không chơi trực tuyến được.
outlook_anyone_over_udp = Bạn có thể đấu với bất kỳ ai trên Internet nếu mạng của họ cho phép UDP.
outlook_anyone = Bạn có thể đấu với bất kỳ ai trên Internet.
outlook_most_people = Bạn có thể đấu với hầu hết mọi người trên Internet.
outlook_needs_turn = Hầu hết các trận qua Internet sẽ cần máy chủ TURN.
outlook_this_network_only = Bạn chỉ chơi được trong mạng này.
check_network = Mạng này
check_no_webrtc = WebRTC không có, đã bị tắt hoặc không tìm thấy mạng để dùng.
check_webrtc_works = WebRTC hoạt động tốt.
check_server = Máy chủ
check_server_silent = Không phản hồi; hãy kiểm tra địa chỉ.
check_server_answers = Có phản hồi.
check_relays = Relay
check_relays_off = Đã tắt.
check_relays_silent = Không relay nào hoạt động; hãy đặt relay khác hoặc kiểm tra kết nối.
check_relays_work = { $answered }/{ $tried } relay hoạt động; chỉ cần một là đủ.
check_router = Router
check_router_opens_port = Router mở cổng cho game, nên bạn bè dùng mạng di động cũng kết nối được với bạn.
check_symmetric_nat = Router đổi cổng cho từng kết nối (NAT đối xứng), nên chặn hầu hết kết nối trực tiếp.
check_stun_answers = STUN đã tìm ra địa chỉ công khai của bạn.
check_no_stun = Chưa đặt máy chủ STUN nên không biết địa chỉ công khai của bạn.
check_stun_silent = Không máy chủ STUN nào phản hồi; có thể mạng này chặn UDP.
check_turn = Máy chủ TURN
check_turn_works = Máy chủ sẽ trung chuyển trận đấu khi không kết nối trực tiếp được.
check_udp_turn_fails = Máy chủ không phản hồi hoặc từ chối đăng nhập. Nếu UDP bị chặn, hãy đặt địa chỉ dạng turns: để thay thế.
check_turn_fails = Máy chủ không phản hồi, từ chối đăng nhập hoặc có chứng chỉ không đáng tin cậy.
check_no_turn = Chưa đặt. Cần có khi không kết nối trực tiếp được.
check_publisher = Bên phát hành

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Không ai đang mở phòng đó; hãy kiểm tra mã và xem chủ phòng có đang mở game không.
failure_nobody_nearby = Không ai trong mạng này đang mở phòng đó; hãy kiểm tra mã hoặc dùng link của chủ phòng.
failure_room_full = Phòng đã đầy; hãy thử lại khi có người rời đi.
failure_code_in_use = Đã có người mở phòng với mã đó; hãy chọn mã khác.
failure_code_too_short = Phòng qua Internet cần mã đủ dài để không ai đoán được; hãy để game tự tạo mã.
failure_other_version = Chủ phòng dùng phiên bản Cairnfall khác; hai bên cần dùng cùng phiên bản.
failure_server_unreachable = Không kết nối được máy chủ tại { $address }; hãy kiểm tra xem máy chủ có đang chạy và bạn có ở cùng mạng không.
failure_server_busy = Máy chủ đang quá tải; hãy thử lại sau một phút.
failure_no_server_here = Mã ngắn cần có máy chủ, mà trang này không có máy chủ nào phản hồi; hãy mời bằng mã dài.
failure_cannot_serve = Không chạy được máy chủ trên máy này: { $detail }.
failure_no_relays = Chưa đặt relay để chơi qua Internet; hãy thêm trong phần cài đặt Trực tuyến.
failure_relays_unreachable = Không kết nối được relay nào; hãy kiểm tra Internet hoặc đặt relay khác.
failure_relays_refused = Các relay đã từ chối kết nối; hãy kiểm tra đồng hồ của thiết bị này hoặc đặt relay khác.
failure_no_path = Hai bên đã thấy nhau nhưng hai mạng không thông nhau; cả hai hãy dùng Wi-Fi gia đình, chung một mạng càng tốt, hoặc đặt máy chủ TURN.
failure_strict_router_here = Hai bên đã thấy nhau nhưng hai mạng không thông nhau; mạng của bạn bị hạn chế, hãy chuyển thiết bị này từ dữ liệu di động sang Wi-Fi gia đình.
failure_strict_router_there = Hai bên đã thấy nhau nhưng hai mạng không thông nhau; mạng bên kia bị hạn chế, hãy nhờ họ chuyển từ dữ liệu di động sang Wi-Fi gia đình.
failure_blocked_here = Hai bên đã thấy nhau nhưng hai mạng không thông nhau; mạng của bạn chặn game như ở công sở hay trường học, hãy chuyển thiết bị này sang Wi-Fi gia đình.
failure_blocked_there = Hai bên đã thấy nhau nhưng hai mạng không thông nhau; mạng bên kia chặn game như ở công sở hay trường học, hãy nhờ họ chuyển sang Wi-Fi gia đình.
failure_kept_apart = Hai bên ở cùng mạng nhưng hai thiết bị không thông nhau; hãy thoát Wi-Fi khách hoặc VPN và cho phép game qua tường lửa.
failure_no_path_by_turn = Hai bên đã thấy nhau nhưng không kết nối được, kể cả qua TURN; hãy kiểm tra địa chỉ và thông tin đăng nhập của máy chủ TURN, hoặc thử mạng khác.
failure_no_webrtc = Không khởi động được WebRTC; hãy kiểm tra xem thiết bị đã vào mạng chưa và, nếu dùng trình duyệt, WebRTC có bị thiếu hay bị tắt không.
failure_local_network_barred = Trang này không truy cập được { $address } trong mạng của bạn; hãy cho phép trang tìm thiết bị cục bộ trong cài đặt trang web của trình duyệt, hoặc mở game từ máy chủ đó.
failure_only_this_machine = Link này chỉ dùng được trên máy này; để mời bạn bè, hãy mở phòng bằng địa chỉ mạng của máy thay cho { $address }.
failure_cannot_resume = Không mở lại được phòng đó; hãy mở phòng mới.

## A code or link that cannot be used

bad_invite_mistyped = Mã bị sai hoặc thiếu ký tự; hãy so lại với màn hình chủ phòng.
bad_invite_incomplete = Link bị cắt mất hoặc không phải link mời; hãy nhờ chủ phòng gửi lại.
bad_invite_newer = Lời mời này đến từ phiên bản Cairnfall mới hơn; hãy cập nhật game để dùng.
bad_invite_too_long = Nội dung quá dài, không phải lời mời.
bad_code_empty = Mã phòng đang trống.
bad_code_too_long = Mã phòng có tối đa 32 ký tự.
bad_code_character = Mã phòng chỉ gồm chữ không dấu từ A đến Z và chữ số, không có “{ $character }”.
room_none_to_resume = Không có phòng nào để mở lại: chủ phòng đã tự rời đi hoặc vẫn đang chạy game.
room_is_over = Phòng đó đã kết thúc hoặc đang mở ở thẻ khác.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Địa chỉ có tối đa 300 ký tự.
bad_address_malformed = “{ $text }” không phải địa chỉ dạng wss://example.org hay ws://192.168.1.5:3536.
bad_options_too_many_relays = Chỉ dùng được tối đa 8 relay.
bad_options_none_and_relays = Không thể dùng "none" cùng với relay.
bad_ice_malformed = Máy chủ STUN hoặc TURN có dạng stun:HOST:PORT hoặc turn:USER:PASSWORD@HOST:PORT.
bad_ice_no_login = Máy chủ TURN cần thông tin đăng nhập, dạng turn:USER:PASSWORD@HOST:PORT.
bad_ice_two_logins = Mọi máy chủ TURN phải dùng chung tên đăng nhập và mật khẩu.
bad_ice_none_and_some = Không thể dùng "none" cùng với máy chủ STUN hoặc TURN.
bad_ice_too_much = Chỉ dùng được tối đa 8 máy chủ STUN và TURN, mỗi địa chỉ tối đa 500 ký tự.
bad_ice_nothing_private = "private" giấu thông tin đăng nhập TURN khỏi khách, nên phải đi kèm một máy chủ TURN.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = config.json bị bỏ qua. { $why }
config_logins_unusable = Địa chỉ cấp đăng nhập TURN trong config.json trả về nội dung không dùng được. { $why }
config_logins_refused = Địa chỉ cấp đăng nhập TURN trong config.json trả về lỗi { $status }.
config_logins_silent = Địa chỉ cấp đăng nhập TURN trong config.json không phản hồi.
config_unreadable = Không đọc được: { $detail }.
config_too_large = Nội dung lớn hơn 16 KiB.
config_not_text = Nội dung không phải văn bản UTF-8.
config_not_json = Nội dung không phải JSON: { $detail }.
config_not_an_object = Nội dung phải là một đối tượng, như { "{" }"site": "https://example.org"{ "}" }.
config_other_version = Nội dung không theo phiên bản 1 của định dạng.
config_unknown_key = Nội dung có "{ $key }", nhưng các khóa hợp lệ là site, server, relays và ice (cho STUN và TURN).
config_value = Trong "{ $key }": { $why }
config_no_turn = Nội dung không nêu máy chủ TURN nào kèm thông tin đăng nhập.
config_aside = Nội dung không phải JSON: dòng { $line } là chú thích hoặc dấu rào khối mã.
config_not_one_address = Hãy ghi một địa chỉ trong dấu ngoặc kép.
config_not_addresses = Hãy ghi danh sách địa chỉ, mỗi địa chỉ trong dấu ngoặc kép.
config_bad_logins_address = Hãy ghi địa chỉ cấp đăng nhập theo dạng https://HOST/PATH, tối đa 1.000 ký tự.
config_two_logins_addresses = Chỉ ghi một địa chỉ cấp đăng nhập.
config_not_a_server = Hãy ghi mỗi máy chủ trong dấu ngoặc kép, hoặc dưới dạng đối tượng có "urls".
config_bad_urls = Hãy ghi "urls" theo dạng stun:HOST:PORT, hoặc turn:HOST:PORT kèm "username" và "credential".

## Why a match or a room has ended

ending_left = Bạn đã rời phòng.
ending_opponent_forfeited = Đối thủ đã rời đi nên bạn thắng trận này.
ending_opponent_left = Đối thủ đã rời đi.
ending_connection_lost_mid_round = Mất kết nối. Ván này không được tính.
ending_connection_lost = Mất kết nối.
ending_desync = Hai bên bị mất đồng bộ. Ván này không được tính.
ending_rejected = Game bên kia không chấp nhận dữ liệu từ bên này và đã ngắt kết nối.
ending_host_is_newer = Chủ phòng dùng phiên bản Cairnfall mới hơn. Hãy cập nhật rồi thử lại.
ending_host_is_older = Chủ phòng dùng phiên bản Cairnfall cũ hơn và cần cập nhật.
ending_seat_taken = Phòng đó đã đủ hai người chơi.
ending_too_many_spectators = Phòng đó đã hết chỗ cho người xem.
ending_no_answer = Chủ phòng không phản hồi. Có thể game của họ đã đóng hoặc đang chạy nền.
ending_host_left = Chủ phòng đã đóng phòng.
ending_cut_off = Một bên không chấp nhận dữ liệu của bên kia và đã ngắt kết nối.
ending_replaced = Một thẻ hoặc cửa sổ khác đã thay chỗ của bạn trong phòng này.
ending_kicked = Chủ phòng đã mời bạn ra khỏi phòng.
ending_locked = Chủ phòng đã khóa phòng. Hãy nhờ họ mở khóa rồi thử lại.
ending_room_full = Phòng đó đã đủ 16 người chơi.
ending_bad_peer =
    { $fault ->
        [unreadable] Game bên kia gửi dữ liệu không đọc được nên đã bị ngắt kết nối.
        [too_large] Game bên kia gửi dữ liệu quá lớn nên đã bị ngắt kết nối.
        [flood] Game bên kia gửi quá nhiều dữ liệu nên đã bị ngắt kết nối.
        [not_listening] Game bên kia ngừng nhận dữ liệu nên đã bị ngắt kết nối.
        [out_of_turn] Game bên kia gửi thông điệp sai thứ tự nên đã bị ngắt kết nối.
        [wrong_reveal] Game bên kia không giữ đúng cam kết về seed nên đã bị ngắt kết nối.
        [invalid_rules] Game bên kia yêu cầu luật không tồn tại nên đã bị ngắt kết nối.
        [impossible_action] Game bên kia gửi thao tác không thể thực hiện nên đã bị ngắt kết nối.
        [false_attack] Game bên kia báo sai một đòn tấn công nên đã bị ngắt kết nối.
        [ran_ahead] Game bên kia chạy trước quá mức luật cho phép nên đã bị ngắt kết nối.
        [false_identity] Game bên kia mạo danh người khác nên đã bị ngắt kết nối.
        [false_past] Game bên kia báo những thao tác chưa từng diễn ra ở đây nên đã bị ngắt kết nối.
       *[unknown] Game bên kia vi phạm luật nên đã bị ngắt kết nối.
    }
ending_put_out =
    { $fault ->
        [unreadable] Chủ phòng phát hiện game này gửi dữ liệu không đọc được nên đã loại khỏi phòng.
        [too_large] Chủ phòng phát hiện game này gửi dữ liệu quá lớn nên đã loại khỏi phòng.
        [flood] Chủ phòng phát hiện game này gửi quá nhiều dữ liệu nên đã loại khỏi phòng.
        [not_listening] Chủ phòng phát hiện game này ngừng nhận dữ liệu nên đã loại khỏi phòng.
        [out_of_turn] Chủ phòng phát hiện game này gửi thông điệp sai thứ tự nên đã loại khỏi phòng.
        [wrong_reveal] Chủ phòng phát hiện game này không giữ đúng cam kết về seed nên đã loại khỏi phòng.
        [invalid_rules] Chủ phòng phát hiện game này yêu cầu luật không tồn tại nên đã loại khỏi phòng.
        [impossible_action] Chủ phòng phát hiện game này gửi thao tác không thể thực hiện nên đã loại khỏi phòng.
        [false_attack] Chủ phòng phát hiện game này báo sai một đòn tấn công nên đã loại khỏi phòng.
        [ran_ahead] Chủ phòng phát hiện game này chạy trước quá mức luật cho phép nên đã loại khỏi phòng.
        [false_identity] Chủ phòng phát hiện game này mạo danh người khác nên đã loại khỏi phòng.
        [false_past] Chủ phòng phát hiện game này báo những thao tác chưa từng diễn ra ở đây nên đã loại khỏi phòng.
       *[unknown] Chủ phòng phát hiện game này vi phạm luật nên đã loại khỏi phòng.
    }
news_put_out =
    { $fault ->
        [unreadable] Game của { $name } gửi dữ liệu không đọc được nên đã bị loại khỏi phòng.
        [too_large] Game của { $name } gửi dữ liệu quá lớn nên đã bị loại khỏi phòng.
        [flood] Game của { $name } gửi quá nhiều dữ liệu nên đã bị loại khỏi phòng.
        [not_listening] Game của { $name } ngừng nhận dữ liệu nên đã bị loại khỏi phòng.
        [out_of_turn] Game của { $name } gửi thông điệp sai thứ tự nên đã bị loại khỏi phòng.
        [wrong_reveal] Game của { $name } không giữ đúng cam kết về seed nên đã bị loại khỏi phòng.
        [invalid_rules] Game của { $name } yêu cầu luật không tồn tại nên đã bị loại khỏi phòng.
        [impossible_action] Game của { $name } gửi thao tác không thể thực hiện nên đã bị loại khỏi phòng.
        [false_attack] Game của { $name } báo sai một đòn tấn công nên đã bị loại khỏi phòng.
        [ran_ahead] Game của { $name } chạy trước quá mức luật cho phép nên đã bị loại khỏi phòng.
        [false_identity] Game của { $name } mạo danh người khác nên đã bị loại khỏi phòng.
        [false_past] Game của { $name } báo những thao tác chưa từng diễn ra ở đây nên đã bị loại khỏi phòng.
       *[unknown] Game của { $name } vi phạm luật nên đã bị loại khỏi phòng.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Đá Lửa
cpu_slate = Đá Phiến
cpu_basalt = Bazan
cpu_quartz = Thạch Anh
cpu_gneiss = Gơnai
cpu_chalk = Đá Phấn
cpu_shale = Đá Sét
cpu_jasper = Jasper
cpu_onyx = Onyx
cpu_pumice = Đá Bọt
cpu_agate = Mã Não
cpu_mica = Mica
cpu_marble = Đá Hoa
cpu_schist = Đá Ong
cpu_tuff = Đá Tro
cpu_opal = Opal

## Games for several players, and their terms

match_duel = Tay đôi
match_winner_stays = Thắng ở lại
match_round_robin = Vòng tròn
match_knock_out = Loại trực tiếp
terms_race_to = Đua { $count } hàng
terms_first_to = chạm { $count }
terms_fill = thêm máy cấp { $level } cho đủ { $seats } chỗ
terms_evened_out = có cân sức
terms_teams = { $count } đội
terms_people_against_cpus = Người đấu máy
terms_goal = Mục tiêu
terms_even = Cân sức
terms_even_about = Sau mỗi ván, người thắng sẽ gặp khó hơn một chút, những người khác dễ hơn một chút.
terms_cpus = Số máy
terms_no_cpus = Không
terms_teams_label = Chia đội
terms_no_teams = Không
terms_cpu_level = Cấp
cpu_level_pebble = Hạt sỏi
cpu_level_cobble = Đá cuội
cpu_level_flagstone = Phiến đá
cpu_level_boulder = Tảng đá
cpu_level_tor = Đồi đá
cpu_level_crag = Vách đá
cpu_level_ridge = Dãy núi
cpu_level_glacier = Sông băng
cpu_level_summit = Đỉnh núi
cpu_level_avalanche = Tuyết lở
terms_rules = Luật
terms_previews_label = Xem trước
terms_half_turns = Xoay 180°
terms_first_to_label = Đấu đến
count_wins = { $count } lần thắng
terms_handicap_of = Mức chấp: { $name }
terms_attack = Tấn công
terms_starting_garbage = Rác ban đầu

## A room's rules

match_turns = Đấu lượt
match_duel_about = Một đấu một. Người khác có thể xem.
match_winner_stays_about = Đấu từng cặp. Ai thắng được ở lại.
match_round_robin_about = Đấu từng cặp đến khi ai cũng đã gặp nhau.
match_knock_out_about = Đấu từng cặp. Ai thua bị loại.
match_battle_about = Tất cả cùng đấu. Ai trụ lại sau cùng sẽ thắng.
match_race_about = Tất cả cùng đua. Ai xóa { $rows } hàng trước sẽ thắng.
rules_garbage = Hàng rác
rules_garbage_delay = chờ { $seconds } giây
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Bạn ở đội { $team }.
rules_own_handicap = Mức chấp của bạn: { $handicap }.
rules_guest = Khách

## The lobby

lobby_take_turns = Đấu lượt
lobby_ready = Sẵn sàng
lobby_invite = Mời
lobby_controls = Điều khiển
lobby_scores = Bảng điểm
emotes_open = Nhắn…
lobby_more = Thêm
lobby_swap_records = Đổi thành tích
lobby_swap_needs_name = Hãy đặt tên trước để người kia biết đây là thành tích của ai.
lobby_swap_failed = Không gửi được lời mời đổi thành tích.
lobby_duel_privacy = Hai bên kết nối trực tiếp nên người kia sẽ biết địa chỉ IP của bạn.
lobby_party_privacy = Mỗi khách kết nối trực tiếp với chủ phòng nên hai bên sẽ biết địa chỉ IP của nhau.
lobby_one_more = { $name } cũng muốn chơi.
lobby_many_more = Có thêm { $count } người muốn chơi.
lobby_make_party = Chuyển sang chơi nhóm
lobby_only_watch = Chỉ xem
lobby_play_too = Chơi cùng
lobby_most_watchers = Tối đa { $count } người xem.
lobby_most_players = Tối đa { $count } người chơi.
swap_done = Đã đổi thành tích; số kết quả mới trên bảng xếp hạng: { $count }.
swap_about = Đổi thành tích sẽ đưa các ván hay nhất của mỗi người lên bảng xếp hạng của người kia.
swap_offered = Thành tích của bạn chỉ được gửi nếu { $opponent } cũng chọn Đổi thành tích.
swap_asked = { $opponent } muốn đổi các ván hay nhất để đưa lên bảng xếp hạng.
swap_under_way = Đang đổi thành tích…
lobby_tally = Đối đầu đến nay: bạn thắng { $won }, thua { $lost }.

## Who is ready

ready_take_seat = Vào chơi
ready_new_rules = Luật mới…
ready_take_back = Hủy sẵn sàng
match_start = Bắt đầu
ready_watching_away = Bạn đang xem. Đang chờ { $name } quay lại.
ready_watching_nobody = Bạn đang xem, và chủ phòng chưa có đối thủ.
ready_watching_duel = Bạn đã vào phòng. Tay đôi chỉ dành cho hai người, nên bạn sẽ xem đến khi { $host } chuyển sang chơi nhóm.
ready_watching = Bạn đang xem. Trận bắt đầu khi cả hai người chơi sẵn sàng.
ready_place_kept = Đang chờ { $name } quay lại. Chỗ vẫn được giữ.
ready_when_both = Trận bắt đầu khi cả hai sẵn sàng.
ready_waiting_for = Đang chờ { $name }…
ready_other = { $name } đã sẵn sàng.
ready_starting = Đang bắt đầu…
ready_host_silent = Đang chờ chủ phòng { $host } phản hồi.
ready_host_away = Đang chờ { $host } quay lại.
ready_starting_in = Tất cả đã sẵn sàng. Bắt đầu sau { $seconds }…
ready_only_cpus = Chỉ có máy chơi.
ready_everyone = Tất cả đã sẵn sàng.
ready_when_everyone = Trận bắt đầu khi tất cả sẵn sàng.
ready_all_but_you = Chỉ còn bạn chưa sẵn sàng.
ready_some = { $count }/{ $all } người đã sẵn sàng.
ready_needs_players = Chế độ này cần { $count } người chơi.
ready_no_cpus = Không có máy nào để đấu.
ready_one_team = Tất cả đang ở cùng một đội.

## The people in a room

roster_points = Điểm buổi này
roster_playing = { $count } người chơi
roster_playing_locked = { $count } người chơi · khóa
roster_watching = { $count } người xem
state_away = Vắng mặt
state_watching = Đang xem
state_next = Kế tiếp
state_ready = Sẵn sàng
state_not_ready = Chuẩn bị
tile_you = Bạn
tile_host = Chủ phòng
tile_attack = tấn công { $percent }%
tile_attack_and_garbage = tấn công { $percent }% · { $rows } hàng rác ban đầu
count_points = { $count } điểm
roster_title = Thành viên
person_state = Trạng thái
person_link = Kết nối tới chủ phòng
person_points = Điểm buổi này
person_rounds_won = Số ván thắng
person_matches_won = Số trận thắng
person_handicap = Mức chấp: { $handicap }
person_team = Đội
person_remove = Mời ra
person_remove_question = Mời { $name } ra khỏi phòng?
person_remove_detail = Người này sẽ bị loại khỏi ván đang chơi và không thể vào lại phòng.
person_keep = Giữ lại

## Things to say

emote_hello = Xin chào!
emote_good_luck = Chúc may mắn!
emote_nice = Hay quá!
emote_oops = Ối!
emote_good_game = Trận hay lắm!
emote_one_more = Trận nữa nhé?
emotes_title = Nhắn nhanh
emotes_keys = Nhấn phím 1 đến 6 để nhắn bất cứ lúc nào.

## Along the top of a round

round_menu = Menu
match_leave = Rời đi
round_play_alone = Chơi một mình
status_no_word = { $host } không phản hồi
status_attacks_wait = Cứ chơi: đòn sẽ gửi sau
status_all_counts = Cứ chơi: vẫn được tính
status_way_out = Có thể thoát trong menu
status_waiting_for_host = Đang chờ chủ phòng
status_says = — { $name }
status_watching = Đang xem
status_party_next = Sau đó { $host } có thể mở trận nhóm
status_next_round = Bạn chơi ở ván sau
status_next = Sắp đến lượt bạn
status_ahead = Còn { $count } người trước bạn
status_queue_next = Bạn sắp được xếp lượt
status_next_tournament = Bạn chơi ở giải sau

## A round that waits

round_waiting_for = Đang chờ { $name }
round_waiting_for_players = Đang chờ người chơi
round_catching_up = Đang bắt kịp…
round_dialing = Chưa có phản hồi. Đang kết nối lại.
round_link_down = Họ bị mất kết nối hoặc đang ẩn game.
round_forfeit_in = Họ sẽ bị xử thua lượt này sau { $seconds } giây.
round_goes_on = Ván sẽ tiếp tục khi họ quay lại.
round_dropped_in = Ván sẽ bị hủy sau { $seconds } giây.
round_terms = { $terms }. { $own }
round_sit_out = Ngồi xem

## On and around the boards of a match

board_to_go = CÒN LẠI
board_attack = TẤN CÔNG
board_time = GIỜ
board_standing = Còn { $count }
board_hold_first = Giữ trước
board_away = VẮNG
board_out = LOẠI
aim_tip_key = Nhấn { $key } để đổi cách nhắm
aim_tip_click = Nhấp vào một bảng để nhắm
aim_tip_hold =
    Để nhắm, chạm giữ một
    bảng hoặc thanh bên dưới
aim_tip_touch =
    Để nhắm, chạm một bảng
    hoặc thanh bên dưới

## Who won

verdict_you = Bạn thắng
verdict_your_team = Đội của bạn thắng
verdict_player = { $name } thắng
verdict_team = Đội { $team } thắng
verdict_you_round = Bạn thắng ván này
verdict_your_team_round = Đội của bạn thắng ván này
verdict_player_round = { $name } thắng ván này
verdict_team_round = Đội { $team } thắng ván này
verdict_you_match = Bạn thắng trận
verdict_your_team_match = Đội của bạn thắng trận
verdict_player_match = { $name } thắng trận
verdict_team_match = Đội { $team } thắng trận
verdict_you_tournament = Bạn vô địch
verdict_your_team_tournament = Đội của bạn vô địch
verdict_player_tournament = { $name } vô địch
verdict_team_tournament = Đội { $team } vô địch
verdict_draw = Hòa
podium_team = Đội { $team }
parting_left = { $name } đã rời đi.
parting_lost = Hai người chơi bị mất kết nối.
parting_match_goes_to = Phần thắng thuộc về { $name }.
parting_no_winner = Trận này không ai thắng.

## After a round or a match

result_goes_on = Trận đấu tiếp tục
result_not_counted = Ván đó không được tính.
result_stands = Tỷ số được giữ nguyên và trận sẽ tiếp tục khi họ quay lại.
result_next_you = Tiếp theo: bạn gặp { $name }.
result_next_pair = Tiếp theo: { $first } gặp { $second }.
result_waiting_for_players = Đang chờ người chơi quay lại.
result_next_round_soon = Đấu đến { $count } ván thắng. Ván sau sắp bắt đầu.
result_continue = Tiếp tục
result_rules_changed = Luật đã thay đổi cho trận sau.
result_see_rules = Xem luật mới
result_party_again = Chơi lại
result_lobby = Sảnh chờ
scores_evening = Buổi chơi này
scores_none_yet = Chưa có ván nào được tính. Mỗi ván, cứ một người xếp sau bạn là bạn được một điểm.
report_figures_of = Số liệu của
report_round = Ván { $number }
report_pieces_a_second = Khối/giây (PPS)
report_attack_a_minute = Đòn/phút (APM)
report_rows_of_attack = Số hàng tấn công
report_stack_height = ĐỘ CAO CHỒNG KHỐI
column_rows = HÀNG
column_attack = TẤN CÔNG
column_pieces_a_second = PPS
column_wins = THẮNG
column_matches = TRẬN
column_rounds = VÁN
column_points = ĐIỂM
scores_has_left = Đã rời đi

## A tournament's chart

chart_now = ĐẤU
chart_next = KẾ TIẾP
chart_won = T
chart_lost = B
chart_bye = miễn đấu

## Setting up a match on this device

setup_party = Loạn đấu & Đua
setup_two_players = Hai người
setup_versus_cpu = Đấu với máy
setup_this_level = Theo kết quả của bạn, cấp này là vừa sức.
setup_other_level = Theo kết quả của bạn, cấp { $level } là vừa sức.
setup_levels_about = Cấp 1 hợp với trẻ em, cấp 5 với người chơi lâu năm, còn cấp 10 hiếm ai địch nổi.
setup_game = Chế độ
setup_battle_about = Ai cũng nhận cùng dãy khối. Xóa hàng để tấn công. Ai trụ lại sau cùng sẽ thắng.
setup_race_about = Ai cũng nhận cùng dãy khối, không có rác. Ai về đích trước sẽ thắng.
setup_people = Số người ở đây
setup_who = Người chơi
setup_team_of = Đội của { $name }
setup_keyboard_halves = Hai nửa bàn phím
setup_battle_needs_three = Loạn đấu cần ba bên. Hãy thêm máy.
setup_race_needs_two = Đua cần hai bên. Hãy thêm máy.
setup_one_team = Tất cả cùng một đội. Hãy chia lại.
seat_name_and_handling = Tên và độ nhạy
seat_gamepad = Tay cầm { $pad }
seat_left_keys = Phím bên trái hoặc tay cầm { $pad }
seat_right_keys = Phím bên phải hoặc tay cầm { $pad }
seat_first_is_taken = { $name } đang ở chỗ đầu tiên. Hãy xếp người khác vào đó trước.
seat_handling = Độ nhạy
seat_handling_about = Tốc độ di chuyển và thả khối riêng
seat_give_to = Dành chỗ này cho
seat_guest = Khách
seat_someone_new = Người mới
seat_add = Chơi với tên này
seat_names_about = Mỗi tên có thành tích và độ nhạy riêng trên thiết bị này.

## A match on this device

local_skip = Tua đến cuối
local_skipping = Đang tua…
local_next_round = Ván tiếp theo
local_watch = Xem lại
local_cannot_resume = Trận đó không phải trận chơi riêng trên thiết bị này.

## What a screen reader says as a round goes on

round_news_countdown = Chuẩn bị.
round_news_running = Ván đã bắt đầu.
round_news_out = Bạn đã hết phần chơi.
round_news_over = Ván đã kết thúc.

## Players without a name of their own

nameless_player = Người chơi
nameless_player_numbered = Người chơi { $number }
nameless_guest = Khách { $number }
cpu_name = Máy { $level }

## Records: the menu

records_title = Thành tích
records_leaderboards = Bảng xếp hạng
records_leaderboards_about = Top 10 của từng chế độ
records_replays = Bản phát lại
records_replays_about = Xem, đua hoặc chia sẻ ván bất kỳ
records_head_to_head = Đối đầu
records_head_to_head_about = Tỷ số của bạn với từng người
records_open = Mở
records_open_about = Link hay tệp của bạn bè, hoặc fumen để luyện tập
people_title = Ai đang chơi?
records_export_all = Xuất tất cả
records_import = Nhập
records_may_forget = Trình duyệt có thể xóa dữ liệu đã lưu, như Safari sau một tuần bạn không vào. Để yên tâm, hãy cài game vào màn hình chính hoặc dùng Xuất tất cả trong Thành tích.
records_show_more = Xem thêm

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Xem lại
replay_share = Chia sẻ
replay_top_ten = Top 10

## Opening a link, a file or a fumen

open_prompt = Link hoặc fumen
open_paste = Dán từ bộ nhớ tạm
open_hint = https://…#replay=… hoặc v115@…
open_this = Mở
open_choose_file = Chọn tệp
open_note = Kết quả của bạn bè sẽ lên bảng xếp hạng của bạn sau khi được chạy lại và xác minh. Fumen được mở để luyện tập, từ trang nào cũng được.
open_leave_game_first = Hãy rời ván chơi trước rồi mở lại.

## A stored game in a few words

game_battle = Loạn đấu
game_race = Đua
game_take_turns = Đấu lượt
game_versus = Đối kháng
game_ornaments =
    { $size ->
        [small] Đồ trang trí, cỡ nhỏ
        [medium] Đồ trang trí, cỡ vừa
       *[large] Đồ trang trí, cỡ lớn
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Sprint hôm nay
game_under_rule_set = { $game }, bộ luật { $number }
game_two_players = { $first } vs { $second }
game_many_players = { $first }, { $second } và { $count } người khác
game_place_of = { $place } trong { $players }
game_player_won = { $name } thắng
game_team_won = Đội { $team } thắng
game_player_won_by_forfeit = { $name } thắng do đối thủ bỏ cuộc
game_team_won_by_forfeit = Đội { $team } thắng do đối thủ bỏ cuộc
game_rounds = { $count } ván
game_moves = { $count } nước đi
game_pieces = { $count } khối
game_points = { $count } điểm
game_pieces_per_second = { $rate } PPS
game_forfeit = Bỏ cuộc
game_no_winner = Không ai thắng
game_joined_late = Vào muộn
game_unfinished = Chưa xong
game_continued = Chơi tiếp nên không xếp hạng

## Leaderboards

leaderboard_your_best = Kỷ lục của bạn
leaderboard_best_of_each = Chỉ kỷ lục của mỗi người
leaderboard_place = Hạng { $place }
leaderboard_empty = Chơi xong một ván để giành hạng nhất.

## Head to head

rivalries_empty = Hãy đấu với bạn bè, trực tuyến hoặc trên thiết bị này, và tỷ số sẽ hiện ở đây.
rivalries_against_cpu = Đấu với máy
rivalries_between_others = Giữa những người khác
rivalries_rounds = Số ván { $score }

## The list of replays

replays_all = Tất cả các ván
replays_records = Kỷ lục, lưu mãi mãi
replays_parties = Trận nhóm
replays_note = Kỷ lục được lưu mãi mãi. 100 ván và 20 trận nhóm gần nhất cũng được giữ, cùng chừng ấy ván bỏ dở và ván của bạn bè.
replays_unreadable = Không hiển thị: { $count } tệp đã lưu bị hỏng hoặc từ bản Cairnfall mới hơn.

## One recorded game

replay_title = Phát lại: { $game }
replay_race = Đua
replay_share_link = Gửi link
replay_save_file = Lưu tệp
replay_delete = Xóa
replay_delete_question = Xóa ván này?
replay_delete_detail = Bản phát lại sẽ mất hẳn, cùng với thứ hạng của ván trên bảng xếp hạng.
replay_keep = Giữ lại
replay_time = Thời gian
replay_rows = Số hàng
replay_pieces_per_second = Khối/giây
replay_finesse_faults = Lỗi finesse
replay_moves = Thao tác
replay_moves_simplified = rút gọn cho vừa link
replay_won_by = Bên thắng
replay_team = Đội { $team }
replay_nobody = không ai
replay_rounds = Số ván
replay_goal = Mục tiêu
replay_handicaps = Mức chấp
replay_handicaps_even = có cân sức
replay_attack = Tấn công
standings_played = Đã chơi { $played }/{ $count } ván
standings_attack = TẤN CÔNG
standings_points = ĐIỂM
standings_wins = THẮNG

## Sharing a game

share_ask_name = Ai đã chơi ván này?
share_without_name = Chia sẻ không kèm tên
share_too_long = Ván này quá dài để gửi bằng link nên sẽ được gửi bằng tệp.
share_link_copied = Đã chép link.
share_text_copied = Đã chép. Bạn bè có thể dán vào Cairnfall để xem hoặc đua.
share_simplified = Để link ngắn lại, thao tác giữa các lần thả đã được rút gọn.

## The replay viewer

viewer_score = ĐIỂM
viewer_rows = HÀNG
viewer_pieces_per_second = PPS
viewer_round = Ván
viewer_round_of = { $round }/{ $rounds }
viewer_follow = Theo dõi
viewer_everyone = Tất cả
viewer_more_title = Bản phát lại này
viewer_round_number = Ván { $round }
viewer_previous_piece = Khối trước
viewer_pause = Tạm dừng
viewer_play = Phát
viewer_next_piece = Khối sau
viewer_speed = Tốc độ
viewer_times = { $speed }×
viewer_more = Thêm
viewer_take_over = Tự chơi từ đây
viewer_copy_fumen = Chép thế khối dạng fumen
viewer_fumen_copied = Đã chép fumen.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Chọn một bảng để theo dõi cùng huấn luyện viên.
coach_better_with_hold = Đã đi nước đỏ. Tốt hơn: giữ khối rồi đi nước xanh.
coach_better = Đã đi nước đỏ. Nước xanh tốt hơn.
coach_reading = Huấn luyện viên đang phân tích: { $percent }%
coach_none_found = Huấn luyện viên không thấy nước hớ nào.
coach_costliest = Huấn luyện viên: các nước hớ nhất
coach_costly_move = Nước hớ { $rank }

## The pages of a fumen

fumen_page = Trang { $page }/{ $pages }
fumen_practise = Luyện tập từ đây
fumen_no_room = Hết chỗ đặt khối

## Who is playing, of those who share a device

people_rename_note = Đổi tên vẫn giữ nguyên thành tích và các ván chưa xong.
people_someone_else = Người khác
people_someone_new = Người mới
people_take_name = Nhận tên này cùng các ván đã chơi
people_earlier_names = Tên khác trong các ván trước của bạn
people_add = Chơi với tên này
people_remove_from_device = Xóa { $name } khỏi thiết bị này
people_remove_question = Xóa { $name }?
people_remove_detail = Kết quả của người này vẫn còn trên bảng xếp hạng, nhưng không ai chơi dưới danh nghĩa họ ở đây được nữa, và các ván chưa xong của họ sẽ kết thúc.
people_keep = Giữ lại
people_remove = Xóa

## Importing a file of records

import_added = Đã thêm
import_already_here = Đã có sẵn
import_too_old = Quá cũ, không giữ
import_stop = Dừng
import_people = Giờ có thể chơi ở đây: { $names }.
import_left_out = Đã bỏ qua { $count } mục.
import_broke_off = Phần đã thêm vẫn được giữ; hãy nhập lại tệp để lấy phần còn lại.

## Games that were left unfinished

unfinished_title = Chưa xong: { $game }
unfinished_new_game = Ván mới
unfinished_new_game_cost = Chơi ván mới sẽ kết thúc ván này.
unfinished_give_up = Bỏ cuộc
unfinished_give_up_cost = Ván đã bỏ thì không thể chơi tiếp.
unfinished_race = đua
unfinished_went_on = Ván này đã được chơi tiếp ở cửa sổ khác. Đây là trạng thái mới nhất.
unfinished_this_ended = Ván này đã kết thúc ở cửa sổ khác.
unfinished_that_ended = Ván đó đã kết thúc ở cửa sổ khác.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] link phát lại
        [records] tệp thành tích
        [unfinished] ván chưa xong
        [result] kết quả trận đấu
        [person] hồ sơ người chơi
       *[replay] bản phát lại
    }
unopened_empty = Không có dữ liệu trong { unopened_subject } này.
unopened_foreign = Đây không phải { unopened_subject } của Cairnfall.
unopened_cut = Dữ liệu của { unopened_subject } này bị cắt mất phần cuối.
unopened_altered = Dữ liệu của { unopened_subject } này đã bị sửa hoặc bị hỏng: mã kiểm tra không khớp.
unopened_newer_format = Đây là { unopened_subject } từ bản Cairnfall mới hơn (định dạng { $version }); hãy cập nhật để mở.
unopened_newer_rules = Đây là { unopened_subject } từ bản Cairnfall mới hơn (bộ luật { $version }); hãy cập nhật để mở.
unopened_oversized = Dữ liệu của { unopened_subject } này quá lớn: giới hạn là { $mebibytes } MiB.
unopened_too_long = Phần chơi trong { unopened_subject } này quá dài, không kiểm tra hết được.
unopened_malformed = Dữ liệu của { unopened_subject } này đã bị sửa: nội dung không hợp lệ.
unopened_impossible_move = Dữ liệu của { unopened_subject } này đã bị sửa: thao tác ở khung hình { $tick } không thể thực hiện được.
unopened_false_ledger = Dữ liệu của { unopened_subject } này đã bị sửa: có một đòn tấn công chưa từng xảy ra.
unopened_false_author = Dữ liệu của { unopened_subject } này đã bị sửa: chữ ký không phải của người chơi được ghi tên.
unopened_false_result = Dữ liệu của { unopened_subject } này đã bị sửa: các thao tác không cho ra kết quả đã ghi.
unopened_gone = Bản phát lại đó không còn trên thiết bị này.

## Why a fumen cannot be opened

fumen_missing = Không có fumen ở đây: fumen bắt đầu bằng v115@.
fumen_version = Fumen này thuộc phiên bản { $version }; hãy mở bằng trình soạn fumen rồi chép lại ở dạng v115.
fumen_character = Fumen này chứa ký tự không hợp lệ “{ $character }”.
fumen_cut = Fumen này bị cắt mất hoặc có chữ khác ở phía sau.
fumen_damaged = Fumen này bị hỏng: số ô không khớp.
fumen_piece_outside = Fumen này bị hỏng: khối ở trang { $page } nằm ngoài bảng.
fumen_too_long = Fumen này quá dài: giới hạn là { $mebibytes } MiB.
fumen_too_many_pages = Fumen này có hơn { $pages } trang.

## Names that only a screen reader says

corner_mute = Tắt tiếng
corner_full_screen = Toàn màn hình
reader_choice = Lựa chọn

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting = { $game }, { $progress } và { $count } ván khác
door_room_about = Chỗ của bạn vẫn còn
door_lessons = Học một bài
door_lessons_about = Thử thách ngắn, qua từng tháp đá
door_training = Học chơi
door_friend = Thách đấu bạn bè
door_friend_about = Chỉ cần một link

## How a result compares with the player's past. Each is one short line.

door_no_rows = Chưa xóa hàng nào. Hãy lấp kín một hàng.
door_first = Kết quả đầu tiên. Giờ hãy vượt qua nó.
door_best_by_time = Nhanh hơn kỷ lục { $seconds } giây
door_best_by_points = Hơn kỷ lục { $count } điểm
door_short_by_time = Chậm hơn kỷ lục { $seconds } giây
door_short_by_points = Kém kỷ lục { $count } điểm
door_level_with_best = Bằng kỷ lục của bạn
door_better_than = Tốt hơn { $percent }% số ván của bạn
door_usual = Thường { $mark }
door_best = Kỷ lục { $mark }
door_old_best = Kỷ lục cũ { $mark }

## The keys to the chart of a game

door_key_height = Độ cao
door_key_attack = Tấn công
door_key_score = Điểm
door_key_life_lost = Mất mạng
door_chart_of_game = Biểu đồ ván chơi. Chồng khối cao tới { $count } hàng.
door_chart_of_ornaments = Biểu đồ điểm theo từng nước đi.
door_details = Chi tiết

## The map of lessons: a path that climbs past a cairn for each

map_title = Bài học
map_stars = Sao: { $count }/{ $total }
map_lesson = Bài { $number }: { $title }
map_next = Bài tiếp theo
map_return = Về bản đồ
map_deck_about = Thử lại những nước hớ nhất của bạn

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Bước đầu
lesson_gap = Lấp chỗ trống
lesson_gap_tip = Đưa từng khối tới trên đường viền rồi thả. Hàng đầy sẽ được xóa.
lesson_turn = Xoay cho khớp
lesson_turn_tip = Xoay từng khối cho khớp chỗ trống rồi thả.
lesson_both_ways = Cả hai chiều
lesson_both_ways_tip = Khối xoay được cả hai chiều. Một lần xoay trái bằng ba lần xoay phải.
lesson_hold = Để dành
lesson_hold_tip = Khối S chưa vừa. Hãy giữ nó lại và đặt khối O trước.
lesson_double = Hai hàng một lúc
lesson_double_tip = Hai khối cùng loại có thể ghép thành hình chữ nhật. Hãy xóa cả hai hàng cùng lúc.
lesson_chapter_stacking = Xếp phẳng
lesson_level = Giữ mặt phẳng
lesson_level_tip = Đặt các khối nằm ngang, sát nhau. Đừng che ô trống nào.
lesson_steps = Tận dụng bậc
lesson_steps_tip = S và Z để lại lỗ trên mặt phẳng. Hãy đặt chúng lên bậc.
lesson_ahead = Nhìn trước
lesson_ahead_tip = Xem các khối kế tiếp và chừa bậc cho S và Z.
lesson_low = Xếp thấp
lesson_low_tip = Giờ khối sẽ tự rơi. Hãy lấp chỗ thấp nhất trước.
lesson_chapter_wells = Quad
lesson_quad = Quad đầu tiên
lesson_quad_tip = Lấp hết, chỉ chừa một cột, rồi thả khối I vào đó.
lesson_save = Để dành khối I
lesson_save_tip = Giữ khối I cho tới khi đủ bốn hàng.
lesson_lid = Mở nắp
lesson_lid_tip = Cột trống đang bị che. Hãy xóa các hàng phía trên trước.
lesson_well = Dựng quad
lesson_well_tip = Xếp phẳng chín cột và chừa cột cuối cho khối I.
lesson_chapter_digging = Đào rác
lesson_holes = Từng lỗ một
lesson_holes_tip = Xóa rác từ trên xuống. Mỗi hàng sẽ mở ra lỗ kế tiếp.
lesson_lean = Né lỗ
lesson_lean_tip = Xoay từng khối sao cho phần còn lại không che lỗ kế tiếp.
lesson_buried = Lỗ bị vùi
lesson_buried_tip = Xóa các hàng đang che lỗ rồi đào tiếp.
lesson_deep = Đào sâu
lesson_deep_tip = Tìm lỗ kế tiếp trước khi đặt khối và đừng che nó.
lesson_chapter_tucks = Luồn và spin
lesson_slide = Luồn xuống dưới
lesson_slide_tip = Thả nhẹ xuống đáy rồi luồn vào dưới mái.
lesson_ledge = Dưới gờ đá
lesson_ledge_tip = Thả nhẹ khối J rồi luồn đuôi nó vào dưới gờ.
lesson_s_spin = S-spin
lesson_s_spin_tip = Dựng đứng khối S, thả nhẹ vào khe rồi xoay lần nữa.
lesson_z_spin = Z-spin
lesson_z_spin_tip = Đặt khối O trước. Sau đó dựng đứng khối Z, thả nhẹ rồi xoay vào khe.
lesson_j_spin = J-spin
lesson_j_spin_tip = Khối J không rơi thẳng vào khe này được. Hãy dựng đứng, thả nhẹ rồi xoay vào.
lesson_chapter_finesse = Finesse
lesson_wall = Tới sát tường
lesson_wall_tip = Nhấn giữ một hướng để tới tường chỉ với một lần nhấn.
lesson_tap_back = Nhích lại
lesson_tap_back_tip = Để đặt khối gần tường, hãy tới sát tường rồi nhích lại một ô.
lesson_wall_turn = Tới tường rồi xoay
lesson_wall_turn_tip = Xoay trước khi di chuyển để nằm sát tường. Xoay tại tường để nằm cách tường một chút.
lesson_chapter_t_spins = T-spin
lesson_t_mini = Mini T-spin
lesson_t_mini_tip = Đặt khối L nằm ngang bên phải. Thả nhẹ khối T sát tường trái rồi xoay vào khe.
lesson_t_single = T-spin single
lesson_t_single_tip = Dựng đứng khối T, thả nhẹ vào hốc rồi xoay vào dưới mái.
lesson_t_double = T-spin double
lesson_t_double_tip = Xoay khối T vào hốc sao cho mũi chúc xuống. Cú xoay phải là thao tác cuối cùng.
lesson_t_roof = Dựng mái
lesson_t_roof_tip = Hốc cần có mái che một góc. Hãy dựng mái bằng khối S.
lesson_t_triple = T-spin triple
lesson_t_triple_tip = Luồn khối T nằm ngang vào dưới mái rồi xoay. Nó sẽ bật xuống hốc.
lesson_t_hook = Dựng móc
lesson_t_hook_tip = Lấp các đường viền để tạo hốc cao có mái, rồi xoay khối T vào.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Hai quad
lesson_two_quads_tip = Làm hai quad mà không xen lần xóa thường nào.
lesson_mix = Spin rồi quad
lesson_mix_tip = T-spin và quad tính chung một chuỗi. Hãy xoay khối T để mở đường cho khối I.
lesson_link = Mắt xích nhỏ
lesson_link_tip = Mini T-spin cũng giữ được chuỗi. Hãy làm một lần giữa hai quad.
lesson_same_roof = Chuỗi ba
lesson_same_roof_tip = Làm hai T-spin double rồi một quad. Đừng xóa gì xen giữa.
lesson_chapter_combos = Combo
lesson_stairs = Combo đầu tiên
lesson_stairs_tip = Mỗi khối xóa một hàng để tạo combo.
lesson_two_wide = Khe hai ô
lesson_two_wide_tip = Trong khe hẹp, hầu như khối nào cũng xóa được hàng. Đừng để đứt combo.
lesson_four_wide = Khe bốn ô
lesson_four_wide_tip = Mỗi khối lấp một hàng của khe này. Hãy chừa hình hợp với khối kế tiếp.
lesson_long_combo = Combo dài
lesson_long_combo_tip = Tính trước hai khối, khối nào không vừa thì giữ lại.
lesson_chapter_defence = Phòng thủ
lesson_cancel = Hóa giải
lesson_cancel_tip = Rác đang tới. Hãy tấn công để hóa giải trước khi rác dâng lên.
lesson_stall = Câu giờ
lesson_stall_tip = Khối nào cũng xóa được hàng thì rác sẽ chờ. Cứ xóa tiếp tới khi có khối I.
lesson_timing = Chờ thời cơ
lesson_timing_tip = Để dành T-spin cho đến lúc rác sắp tới.
lesson_return = Gửi trả
lesson_return_tip = Để rác dâng lên, đừng che lỗ, rồi xóa bằng khối I.
lesson_chapter_perfect_clears = All clear
lesson_empty = Không chừa gì
lesson_empty_tip = Xếp cả ba khối vào hai hàng để dọn sạch bảng.
lesson_five = Năm khối
lesson_five_tip = Năm khối lấp vừa đúng hai hàng. Hãy đặt tất cả nằm ngang.
lesson_four_rows = Bốn hàng
lesson_four_rows_tip = Chỉ xếp trong bốn hàng. Có một khối thừa, nên hãy dùng Giữ.
lesson_chapter_openers = Khai cuộc
lesson_tki = Khai cuộc TKI
lesson_tki_tip = Đặt khối I nằm ngang và giữ khối T. Lấp các đường viền rồi làm T-spin double.
lesson_dt = DT cannon
lesson_dt_tip = Lấp các đường viền. Làm T-spin double với một khối T, rồi triple với khối tiếp theo.
lesson_pc_opener = Khởi đầu hoàn hảo
lesson_pc_opener_tip = Lấp các đường viền rồi lấp chỗ trống ở giữa để dọn sạch bảng.
lesson_wide_start = Khai cuộc 4-wide
lesson_wide_start_tip = Dựng tháp, rồi dùng mỗi khối xóa một hàng ở khe bên cạnh.

## Challenges: a position, a few pieces and a goal

challenge_title = Thử thách
challenge_goal_rows = Xóa { $count } hàng
challenge_goal_garbage = Xóa { $count } hàng rác
challenge_goal_perfect = Dọn sạch bảng
challenge_goal_clear =
    { $rows ->
        [1] Làm một single
        [2] Làm một double
        [3] Làm một triple
       *[other] Làm một quad
    }
challenge_goal_spin =
    { $rows ->
        [1] Làm T-spin single
        [2] Làm T-spin double
        [3] Làm T-spin triple
       *[other] Xóa hàng bằng T-spin
    }
challenge_goal_mini =
    { $rows ->
        [1] Làm mini T-spin single
        [2] Làm mini T-spin double
       *[other] Xóa hàng bằng mini T-spin
    }
challenge_goal_combo = Đạt combo ×{ $count }
challenge_goal_back_to_back = Nối { $count } lần back-to-back
challenge_goal_cancel = Hóa giải { $count } hàng rác
challenge_goal_outlines = Lấp các đường viền
challenge_goal_place = Đặt hết các khối
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Không để lỗ
challenge_no_faults = Không lỗi finesse
challenge_height = Không cao quá { $count }
challenge_left = CÒN LẠI
challenge_done = Xong!
challenge_failed = Chưa được
challenge_topped_out = Khối đã chất tới đỉnh.
challenge_out_of_pieces = Đã hết khối.
challenge_out_of_time = Đã hết giờ.
challenge_out_of_reach = Các khối còn lại không thể đạt mục tiêu.
challenge_off_outline = Chưa khớp với đường viền.
challenge_hole = Nước đó để lại lỗ.
challenge_too_high = Chồng khối quá cao.
challenge_fault = Bạn đã nhấn nhiều hơn mức cần.
challenge_stars = Sao: { $count }/3
challenge_star_no_undo = Để có thêm sao, đừng dùng Hoàn tác.
challenge_star_finesse = Để có thêm sao, hãy đặt mỗi khối với ít lần nhấn nhất.
challenge_star_no_hold = Để có thêm sao, đừng dùng Giữ.
challenge_star_pieces = Để có thêm sao, hãy dùng tối đa { $count } khối.
challenge_star_seconds = Để có thêm sao, hãy xong trong { $count } giây.
challenge_star_attack = Để có thêm sao, hãy đạt mức tấn công { $count }.
challenge_retry = Thử lại
challenge_show = Xem mẫu
challenge_showing = Chơi mẫu
challenge_left_wall = Hết sang trái
challenge_right_wall = Hết sang phải
challenge_preparing = Đang chuẩn bị…
challenge_unsolved = Thử thách này không kèm lời giải.
challenge_link_cut = Link thử thách này bị cắt mất phần cuối.
challenge_link_damaged = Link thử thách này đã bị sửa hoặc bị hỏng.
challenge_link_newer = Thử thách này thuộc bản Cairnfall mới hơn; hãy cập nhật để mở.
challenge_link_long = Quá dài để là link thử thách.
challenge_no_pieces = Thử thách này không có khối nào.
challenge_full_row = Thử thách này có một hàng đã đầy sẵn.
challenge_no_room = Thử thách này không còn chỗ cho khối đầu tiên.
challenge_no_outlines = Thử thách này không có đường viền nào để lấp.
challenge_impossible = Các khối của thử thách này không thể đạt mục tiêu.

## The editor of challenges

editor_title = Tự tạo
editor_about = Tạo thử thách rồi gửi cho bạn bè
editor_paint = Vẽ
editor_pieces = Khối
editor_goal = Mục tiêu
editor_send = Gửi
editor_edit = Sửa
editor_erase = Tẩy
editor_chosen = { $name }, đã chọn
editor_outline = Đường viền
editor_use_keys = Vẽ bằng phím hoặc tay cầm
editor_keys_note = Mũi tên để đi, Enter hoặc A để vẽ, Esc hoặc B để dừng.
editor_cell = Cột { $column }, hàng { $row }: { $content }
editor_outline_of = Đường viền, { $content }
editor_empty = Trống
editor_play = Chơi thử
editor_queue = Các khối, theo thứ tự
editor_not_a_piece = “{ $letter }” không phải tên khối. Hãy dùng I, O, T, S, Z, J và L.
editor_too_many = Chỉ tính { $count } khối đầu tiên.
editor_remove_piece = Bỏ khối cuối
editor_held = Giữ sẵn
editor_gravity = Trọng lực
editor_none = Không
editor_attack = Đòn { $number }
editor_add_attack = Thêm rác gửi tới
editor_remove = Bỏ
editor_rows = Số hàng
editor_hole = Lỗ ở cột
editor_after = Sau khối thứ
editor_count = Số lượng
editor_limits = Giới hạn
editor_seconds = Số giây
editor_height = Độ cao
editor_name = Tiêu đề
editor_name_hint = Không bắt buộc
editor_solved = Lời giải của bạn sẽ được gửi kèm làm mẫu.
editor_unsolved = Hãy tự giải để bạn bè được xem mẫu.
editor_copied = Đã chép. Bạn bè có thể dán vào Cairnfall để chơi.
editor_paste = Dán fumen
editor_clear = Xóa hết
editor_ask_clear = Xóa thử thách này?
editor_clear_warning = Các ô, khối, mục tiêu và lời giải sẽ mất.

## The first minute: a newcomer learns the controls by playing

first_title = Tập chơi
first_about = Một phút, từng bước một
first_step = Bước { $step }/{ $steps }
first_gestures_step = Cử chỉ: bước { $step }/{ $steps }
first_move_keys = Nhấn { $left } hoặc { $right } để đưa khối tới trên các chấm.
first_turn_keys = Nhấn { $key } để xoay cho khớp các chấm.
first_drop_keys = Nhấn { $key } để thả khối.
first_hold_keys = Khối này không vừa. Nhấn { $key } để giữ lại dùng sau.
first_move_buttons = Chạm nút đang sáng để đưa khối tới trên các chấm.
first_turn_buttons = Chạm nút đang sáng để xoay cho khớp các chấm.
first_drop_buttons = Chạm nút đang sáng để thả khối.
first_hold_buttons = Khối này không vừa. Chạm nút đang sáng để giữ lại dùng sau.
first_move_gestures = Kéo ngang để đưa khối tới trên các chấm.
first_turn_gestures = Chạm màn hình để xoay cho khớp các chấm.
first_drop_gestures = Vuốt xuống để thả khối.
first_hold_gestures = Khối này không vừa. Vuốt lên để giữ lại dùng sau.
first_unbound = Chưa gán gì cho “{ $control }”. Hãy chọn phím hoặc nút trong Cài đặt.
first_again = Suýt được! Lần nữa nhé.
first_skip = Bỏ qua
first_gestures_title = Giờ thử cử chỉ nhé
first_gestures_about = Bạn cũng có thể chơi không cần nút, chỉ kéo và vuốt.
first_gestures_try = Thử cử chỉ
first_keep_buttons = Vẫn dùng nút
first_choose = Bạn thích cách nào?
first_done = Bạn đã sẵn sàng
first_done_about = Khi vào ván, khối sẽ tự rơi. Hãy xóa hàng và đừng để khối chất tới đỉnh.

## Drills: exercises without end

drills_title = Bài tập
drills_about = Bài tập vô tận và câu đố mỗi ngày
drills_finesse = Finesse
drills_finesse_about = Phủ các chấm với ít lần nhấn nhất
drills_four_wide = 4-wide
drills_four_wide_about = Mỗi khối xóa một hàng
drills_slots = Hốc T-spin
drills_slots_about = Single, rồi double, rồi triple
drills_perfect = All clear
drills_perfect_about = Dọn sạch bảng. Luôn có cách
drills_streak = CHUỖI
drills_streak_is = Chuỗi: { $count }
drills_best = Kỷ lục: { $count }
drills_fewest = Cách nhấn ít nhất: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Nước đó không xóa được hàng nào.
drills_dead_end = Từ thế này, cả hai khối đều không xóa được hàng.
drills_excused = Bài đó cần xoay trái. Đây là bài khác.
drills_another = Bài khác
drills_daily = Câu đố mỗi ngày
drills_daily_about = Một thế all clear chung cho mọi người hôm nay
drills_daily_of = Câu đố ngày { $date }
drills_try = LẦN THỬ
drills_days = NGÀY
drills_solved = Đã giải
drills_solved_in = Giải được sau { $count } lần thử.
drills_days_in_a_row = Chuỗi của bạn là { $count } ngày.
drills_next_in = Câu đố kế tiếp sẽ có trong vòng { $count } giờ.
drills_new_day = Đã có câu đố mới. Câu này vẫn được tính cho ngày của nó.
drills_today = Câu đố hôm nay
drills_share = Chia sẻ câu đố
finder_all_clear_in = ALL CLEAR SAU { $count }
finder_spoken_all_clear = Gợi ý dẫn tới all clear sau { $count } khối.

## The coach, in the replay viewer

coach_for_attack = Xét theo sức tấn công.
coach_for_points = Xét theo điểm.
coach_for_rows = Xét theo số khối và lần nhấn ít nhất.
coach_for_garbage = Xét theo số khối ít nhất để đào hết.
coach_cost_attack = Nước này mất khoảng { $count } hàng tấn công.
coach_cost_pieces = Nước này tốn thêm khoảng { $count } khối.
coach_cost_points = Nước này mất khoảng { $points } điểm.
coach_key_height = Cao { $height }
coach_key_attack = Công { $attack }
coach_key_faults = Lỗi { $faults }

## Puzzles made from the player's own costly moves

deck_title = Câu đố của bạn
deck_from = Từ ván { $mode } của bạn
deck_prompt = Hãy tìm nước tốt hơn nước bạn đã đi.
deck_left = CÂU ĐỐ
deck_best = Đúng nước của huấn luyện viên.
deck_as_good = Tốt ngang nước của huấn luyện viên.
deck_repeated = Đó là nước bạn đã đi trong ván.
deck_worse = Huấn luyện viên có nước tốt hơn.
deck_next = Câu tiếp theo
deck_all_done = Tạm thời đã xong hết.
deck_comes_back = Câu này quay lại
deck_next_due = Câu kế tiếp có
deck_in_minutes = sau { $count } phút
deck_in_hours = sau { $count } giờ
deck_in_days = sau { $count } ngày
deck_retired = Câu đố này sẽ không quay lại nữa.
deck_due = Có { $count } câu đố đang chờ.
deck_reading = Huấn luyện viên đang xem các ván của bạn…
deck_empty = Chưa có câu đố. Chơi một ván nhé!
deck_all_solved = Bạn đã thuộc hết rồi.
deck_how = Sau mỗi ván, trừ Zen và Luyện tập, huấn luyện viên chọn ra các nước hớ nhất và đưa vào đây để bạn thử lại.
deck_rules = Câu đố sẽ quay lại sau những quãng nghỉ dài dần, tới khi bạn giải đúng { $count } lần liên tiếp.
deck_learning = Đang học
deck_solved = Đã thuộc

## Progress: charts of a player's past games

progress_title = Tiến bộ
progress_about = Kỷ lục và tốc độ của bạn qua từng tuần
progress_person = Người chơi
progress_mode = Chế độ
progress_empty = Chưa có ván nào. Chơi một ván là số liệu sẽ hiện ở đây.
progress_one_game = Chơi thêm một ván là sẽ có biểu đồ.
progress_reading = Đang xem các ván của bạn…
progress_adding = Đang thêm các ván trước…
progress_games = Số ván
progress_rounds_won = Ván thắng
progress_share = { $part }/{ $whole }
progress_time_played = Thời gian chơi
progress_duration = { $hours } giờ { $minutes } phút
progress_minutes = { $minutes } phút
progress_score = Điểm
progress_finesse = Finesse
progress_best = Kỷ lục
progress_lately = Gần đây
progress_weekly_median = Trung vị tuần
progress_single_games = Từng ván
progress_list_weeks = Liệt kê các tuần gần đây
progress_week = Tuần từ { $date }
progress_chart = Biểu đồ { $figure } từ { $from } đến { $to }. Trung vị tuần đi từ { $first } đến { $last }.
progress_export = Xuất tệp CSV
progress_explained = Trên biểu đồ, càng cao càng tốt. “Gần đây” là trung vị của { $count } ván mới nhất.
progress_goes_with_person = Dữ liệu tiến bộ và học chơi của họ sẽ bị xóa.

## Choosing rules

preset_standard = Chuẩn
preset_surge = Sóng trào
preset_gentle = Thư thả
preset_standard_about = Lối chơi quen thuộc: càng chơi càng nhanh, xóa bốn hàng hoặc T-spin là đòn mạnh nhất.
preset_surge_about = Dành cho thi đấu: khối nào cũng spin được, combo nhân sức tấn công, back-to-back dồn thành một đòn lớn.
preset_gentle_about = Chậm mà chắc: không tăng tốc, đủ thời gian để trượt khối, rác cũng ngay ngắn.
own_custom = Tùy chỉnh
own_changes = { $preset } với { $count } thay đổi
own_rules_named = Luật: { $name }
own_in_use = Đang dùng
own_yours = Luật của bạn
own_unranked = Chỉ các ván theo luật Chuẩn mới được lên bảng xếp hạng.
own_change = Sửa…
own_details = Chi tiết
own_keep = Lưu…
own_rename = Đổi tên
own_open_file = Mở tệp luật
own_keep_and_use = Lưu và dùng
own_keep_and_play = Lưu và chơi
own_play_by = Chơi theo luật này
own_keep_title = Đặt tên bộ luật
own_unnamed = Luật của tôi
own_keep_now = Lưu
own_replace = Thay thế
own_name_taken = Bạn đã có bộ luật trùng tên. Bộ này sẽ thay cho bộ cũ.
own_name_reserved = Game đã dùng tên đó. Hãy chọn tên khác.
own_kept = Đã lưu vào luật của bạn với tên { $name }.
own_too_many = Bạn lưu được tối đa { $count } bộ luật. Hãy xóa bớt một bộ để lấy chỗ.
own_unreadable = Luật của bạn được lưu bằng bản game mới hơn nên không sửa được ở đây.
own_delete_question = Xóa { $name }?
own_delete_detail = Các ván đã chơi theo luật này vẫn giữ nguyên luật.
own_copied = Đã chép. Bạn bè có thể dán vào Cairnfall để chơi theo luật này.
own_instead = { $value } thay vì { $usual }
own_changed = Đã sửa. Ở luật { $preset }: { $value }
own_editor_title = Sửa luật
own_reset = Về luật { $preset }
own_reset_question = Hoàn tác mọi thay đổi?
own_reset_no = Giữ thay đổi
own_host_changed = Chủ phòng đã đổi luật sang { $name }.
own_needs_players_advice = Hãy mời thêm người, hoặc thêm máy ở mục Trận đấu.

## The values that rules are made of

dials_falling = Rơi
dials_pieces = Khối
dials_attack = Tấn công
dials_combos = Combo
dials_garbage = Rác
dials_match = Trận đấu
dial_gravity = Tốc độ rơi
dial_gravity_about = Ở cấp 1. Mỗi cấp lại nhanh hơn.
dial_gravity_growth = Tốc độ rơi tăng mỗi giây
dial_gravity_grows_after = Tốc độ rơi tăng sau
dial_seconds_a_level = Đối kháng: lên cấp sau
dial_rows_a_level = Marathon: lên cấp sau
dial_lock_delay = Độ trễ khóa
dial_lock_delay_about = Thời gian khối được nằm yên trước khi bị khóa.
dial_lock_restarts = Số lần di chuyển để hoãn khóa
dial_kicks = Kick
dial_kicks_about = Cách khối tự xê dịch cho vừa chỗ khi xoay.
dial_kicks_symmetric = I đối xứng
dial_spins = Spin được tính
dial_spins_t = Chỉ khối T
dial_spins_all = Mọi khối
dial_randomizer = Thứ tự khối
dial_randomizer_bag = Túi 7 khối
dial_randomizer_double_bag = Túi 14 khối
dial_randomizer_classic = Ít lặp lại
dial_randomizer_random = Ngẫu nhiên
dial_table_about = Số hàng gửi đi, theo số hàng xóa cùng lúc.
dial_plain = Thường
dial_mini = Mini spin
dial_spin = T-spin
dial_clear = { $kind } ({ $rows }) gửi
dial_back_to_back = Back-to-back cộng thêm
dial_all_clear = All clear cộng thêm
dial_digging = Đào rác cộng thêm
dial_digging_about = Khi quad hoặc spin xóa được rác.
dial_all_clear_keeps_chain = All clear tính là back-to-back
dial_charge_from = Sóng trào khi chuỗi đạt
dial_charge_from_about = Chuỗi back-to-back đạt độ dài này sẽ được gửi thành hàng rác khi bị đứt.
dial_combos_multiply = Combo nhân sức tấn công
dial_combos_add_about = Số hàng cộng thêm, theo độ dài combo.
dial_combos_least_about = Số hàng gửi tối thiểu, theo độ dài combo.
dial_combo = Combo { $number }
dial_garbage_cap = Giới hạn rác
dial_garbage_cap_about = Lượng rác tối đa dâng lên mỗi lần.
dial_messiness_between = Lỗ đổi chỗ giữa các đòn
dial_messiness_within = Lỗ đổi chỗ trong một đòn
dial_attack_growth = Sức tấn công tăng mỗi giây
dial_attack_grows_after = Sức tấn công tăng sau
dial_opening = Phòng thủ đầu ván
dial_opening_about = Trong giai đoạn này, đòn tấn công hóa giải gấp đôi lượng rác.
dial_rows_a_second = { $number } hàng/giây
dial_seconds = { $number } giây
dial_none = Không
dial_never = Không bao giờ
dial_on = Bật
dial_off = Tắt

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = Luật của chủ phòng có giá trị ngoài giới hạn nên không chơi được. Hãy nhờ họ chọn luật khác.
ending_newer_rules = Luật của chủ phòng đến từ bản Cairnfall mới hơn. Hãy cập nhật game rồi thử lại.
unopened_unknown_rules = Luật trong { unopened_subject } này đến từ bản Cairnfall mới hơn; hãy cập nhật để mở.
unopened_rules_out_of_range = Dữ liệu của { unopened_subject } này đã bị sửa: luật có giá trị ngoài giới hạn.
rulebook_foreign = Đây không phải bộ luật. Cần một đối tượng JSON, link luật hoặc tên một bộ luật có sẵn.
rulebook_not_text = Bộ luật không phải văn bản UTF-8.
rulebook_too_long = Nội dung quá dài so với một bộ luật: giới hạn là { $kibibytes } KiB.
rulebook_not_json = Bộ luật không phải JSON hợp lệ: hãy xem dòng { $line } hoặc cuối dòng trước đó.
rulebook_cut = Link luật này bị cắt mất phần cuối.
rulebook_damaged = Link luật này đã bị sửa hoặc bị hỏng.
rulebook_newer = Bộ luật này đến từ bản Cairnfall mới hơn; hãy cập nhật để mở.
rulebook_unknown_key = Không có luật nào tên “{ $key }”.
rulebook_repeated_key = Bộ luật ghi “{ $key }” hai lần.
rulebook_must_be_whole = Trong bộ luật, “{ $key }” phải là số nguyên từ { $least } đến { $most }.
rulebook_must_be_decimal = Trong bộ luật, “{ $key }” phải là số từ { $least } đến { $most }, mỗi bước { $step }.
rulebook_must_be_list = Trong bộ luật, “{ $key }” phải là danh sách tối đa { $length } số nguyên từ { $least } đến { $most }.
rulebook_must_be_choice = Trong bộ luật, “{ $key }” phải là một trong các giá trị: { $choices }.
rulebook_must_be_text = Trong bộ luật, “{ $key }” phải là văn bản.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Sinh tồn
mode_survival_about = Trụ vững khi rác dâng lên
mode_sprint_of = Sprint { $rows }
mode_dig_of = Đào { $rows }
mode_endless_dig = Đào vô tận
mode_sprint_of_about = Xóa { $count } hàng thật nhanh
mode_dig_of_about = Dọn sạch { $count } hàng rác
mode_endless_dig_about = Đào càng sâu càng tốt
modes_length_of = Độ dài ván { $mode }
modes_marathon_level = Cấp khởi đầu Marathon
modes_unranked_under = Các ván theo luật “{ $rules }” không được xếp hạng. Sprint mỗi ngày vẫn dùng luật Chuẩn.
modes_game_unranked_under = Luật “{ $rules }”: không xếp hạng
modes_progress_own_rules = Các ván không theo luật Chuẩn vẫn được tính ở đây, nhưng không có trong biểu đồ.
well_dug = ĐÃ ĐÀO
well_next_row = HÀNG MỚI
door_best_by_lasting = Lâu hơn kỷ lục { $seconds } giây
door_short_by_lasting = Kém kỷ lục { $seconds } giây
door_best_by_rubble = Sâu hơn kỷ lục { $count } hàng
door_short_by_rubble = Kém kỷ lục { $count } hàng
mode_marathon_every_about = Cứ { $count } hàng lại nhanh hơn
mode_marathon_level_about = Ghi điểm ở một cấp cố định

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Xoay sớm (IRS)
hands_early_hold = Giữ sớm (IHS)
hands_early_countdown = Đếm ngược
hands_early_held = Đè phím
hands_early_note = Với Đếm ngược, phím nhấn lúc đếm ngược sẽ áp dụng cho khối đầu tiên. Với Đè phím, phím đang đè khi bất kỳ khối nào xuất hiện cũng có tác dụng.
hands_cancel = Hủy DAS khi đổi hướng
hands_cancel_note = Khi bạn nhả một hướng, hướng kia phải chờ lại hết độ trễ.
hands_try_countdown = Chơi thử có đếm ngược

## Settings: touch buttons

hands_buttons_note = Các nút cho hai ngón cái. Nhấn giữ để lặp lại, hoặc trượt từ nút này sang nút khác.
hands_left_turn_button = Nút Xoay trái
hands_half_turn_button = Nút Xoay 180°
hands_arrange = Đổi vị trí và cỡ nút
hands_arrange_hint = Kéo nút để di chuyển. Chạm vào nút để đổi cỡ.
hands_all_buttons = Tất cả các nút
hands_size = Cỡ
hands_across = Cách mép trái
hands_up = Cách mép dưới
hands_button_place = Cách mép trái { $across }%, cách mép dưới { $up }%, cỡ { $size }%
hands_no_room = Không đủ chỗ.
hands_remove = Gỡ
hands_each_way = Vị trí và cỡ nút được lưu riêng cho màn hình dọc và màn hình ngang.
hands_reset = Đặt lại
hands_reset_ask = Đặt lại các nút?
hands_reset_detail = Ở hướng màn hình này, các nút sẽ trở về vị trí và cỡ ban đầu.
hands_reset_keep = Giữ nguyên
hands_reset_done = Đã đặt lại các nút.
hands_fault_places = { $setting } phải gồm các dòng dạng "hold right 150 50 100", mỗi nút một dòng: tên nút, left hoặc right, hai khoảng cách tối đa { $far } và cỡ từ { $least } đến { $most }, không phải { $value }.

## Skins and live figures

display_skin = Kiểu khối
skin_stone = Đá
skin_flat = Phẳng
skin_high_contrast = Tương phản cao
display_background = Hình nền
background_night = Trời đêm
background_plain = Trơn
display_figures = Số liệu cạnh bảng
figures_alone = Một mình
figures_in_a_match = Trong trận
figures_note = Điểm VS tính cả tấn công lẫn rác đã xóa. Finesse là tỷ lệ khối được đặt với số lần nhấn ít nhất.
gauge_versus_score = Điểm VS
gauge_keys_a_piece = Số phím mỗi khối
gauge_combo = Combo
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = COMBO
well_back_to_back = B2B
report_whole_match = Cả trận
callout_spin = { $piece }-SPIN
callout_surge = SÓNG TRÀO +{ $count }
breakdown_mini_spins = Mini spin

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Hội
club_list_about = Các hội khác của bạn, hoặc hội mới
club_records_about = Bảng xếp hạng chung với gia đình và bạn bè
club_pitch = Hội là bảng xếp hạng tự cập nhật dành cho gia đình hoặc bạn bè. Chỉ cần một link, không cần tài khoản.
club_start = Lập hội
club_start_about = Đặt tên rồi gửi link
club_open_link = Mở link
club_open_link_about = Link của hội, hoặc link riêng tư của bạn
club_member_count = { $count } thành viên
club_name_label = Tên hội
club_name_hint = Nhà mình
club_join_title = Tham gia hội
club_join = Vào hội
club_create = Lập hội
club_consent = Tên và các ván tốt nhất của bạn, cả trước đây lẫn sau này, sẽ được gửi tới mọi người có link của hội qua các relay công cộng. Relay thấy địa chỉ IP của bạn nhưng không đọc được nội dung.
club_needs_name = Hãy đặt tên cho hội.
club_long_name = Tên đó quá dài.
club_needs_own_name = Hãy nhập tên bạn để mọi người biết kết quả là của ai.
club_who_question = { $name } là ai?
club_who_detail = Trước đó { $name } chơi trên thiết bị này. Người mới sẽ chưa có thành tích; còn đổi tên thì thành tích vẫn giữ nguyên.
club_who_renamed = Tên mới của tôi
club_invite_about = Ai có link này đều có thể tham gia, xem mọi kết quả và vào phòng của hội. Chỉ gửi cho những người bạn muốn mời.
club_link_needs_the_game = Không có trang web để gửi, nên hãy dán đoạn này vào game, ở mục Hội rồi Mở link.

## A club's page

club_room = Phòng của hội
club_room_about = Xem ai đang có mặt và cùng chơi. Kết nối là trực tiếp nên người khác thấy địa chỉ IP của bạn.
club_members = Thành viên
club_members_about = Tắt một thành viên để ẩn kết quả của họ trên thiết bị này.
club_member_you = Bạn
club_shut_out = Muốn loại ai đó ra, hãy lập hội mới.
club_today = Hôm nay
club_week = Tuần này
club_all_time = Tất cả
club_row = Hạng { $place }, { $name }, { $result }
club_sync_now = Đồng bộ ngay
club_syncing = Đang đồng bộ…
club_synced = Đồng bộ lần cuối: { $when }
club_sending = Kết quả của bạn đang được gửi dần.
club_offline = Không có mạng, hoặc relay của hội không hoạt động. Các bảng này có thể chưa cập nhật.
club_offline_unsent = Không có mạng, hoặc relay của hội không hoạt động. Kết quả của bạn sẽ được gửi sau.
club_refused = Relay của hội đã từ chối thiết bị này. Game sẽ thử lại, và kết quả cũng được trao đổi khi các bạn gặp nhau trong phòng.
club_no_relays = Hội này không có relay, nên kết quả chỉ được trao đổi khi các thành viên gặp nhau trong phòng.
club_leave = Rời hội
club_leave_question = Rời { $club }?
club_leave_detail = Kết quả của bạn sẽ được gỡ khỏi bảng của mọi người, nhưng vẫn còn trong thành tích của bạn. Bạn sẽ cần link để quay lại.
club_left = Bạn đã rời { $club }.
club_news_first = { $name } đã vươn lên dẫn đầu { $game }
club_news_race = { $result } · Đua với bóng
club_news_watch = { $result } · Xem ván chơi

## The private link, which makes another device the same person

club_private = Link riêng tư
club_private_about = Vẫn là bạn trên thiết bị khác, hoặc lấy lại kỷ lục
club_private_warning = Đây không phải lời mời. Ai có link này đều có thể chơi và đăng kết quả dưới danh nghĩa bạn trong mọi hội của bạn, và không thể thu hồi quyền đó. Đừng gửi cho ai khác.
club_private_show = Hiện link
club_private_copied = Đã chép. Hãy giữ cho riêng mình.
club_private_use = Hãy mở link trên thiết bị kia của bạn. Cất một bản ở nơi an toàn, phòng khi thiết bị này mất thành tích.
club_restore_about = Link này chỉ dành cho { $name }. Chỉ tiếp tục nếu đó là bạn: link sẽ đưa kỷ lục của bạn và các hội sau về thiết bị này.
club_restore = Chơi với tên { $name }

## A club's room

club_room_looking = Đang xem ai có mặt.
club_room_alone = Chưa có ai khác ở đây. Bạn là chủ phòng, các thành viên sẽ vào từ trang của hội.
club_room_call = Gửi link của hội
club_room_invite_guest = Mời khách
club_room_guest_about = Lời mời này cho khách vào phòng của hội, hôm nay và cả những ngày khác. Khách không xem được bảng xếp hạng và không trở thành thành viên.
club_room_host_left = Chủ phòng đã rời đi. Một người trong các bạn sẽ lên thay.
club_room_leave_about = Phòng vẫn mở cho các thành viên khác, và bạn có thể quay lại từ trang của hội.
club_room_leave_ends_match = Trận sẽ kết thúc với tất cả mọi người. Sau đó một thành viên khác sẽ làm chủ phòng.

## Clubs, elsewhere

club_records_stay_here = Thành tích chỉ nằm trên thiết bị này, trừ khi bạn chia sẻ hoặc vào hội, và nhập tệp không ghi đè gì cả. Ai có tệp đã xuất đều có thể chơi dưới danh nghĩa những người ở đây, nên hãy giữ tệp cho riêng mình.
club_goes_with_person = Họ vẫn ở trong các hội của mình, trừ khi rời hội trước.
club_not_recognised = Đó không phải link phát lại, thử thách, bộ luật, hội, lời mời hay fumen.

## Why a club or its link cannot be used

club_link_cut = Link đó bị cắt mất hoặc đã bị sửa; hãy xin lại link.
club_link_foreign = Đó không phải link của hội.
club_link_newer = Link đó đến từ bản Cairnfall mới hơn; hãy cập nhật game để dùng.
club_too_many = Bạn chỉ vào được tối đa { $count } hội; hãy rời bớt một hội trước.
club_full = Hội đó đã đầy; mỗi hội có tối đa { $count } thành viên.
club_not_a_member = Bạn không ở trong hội đó.
