### Korean. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = 한국어
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = ,
number_grouped_from = 1000
number_decimal = { $whole }.{ $fraction }
percent = { $number }%
date = { $year }년 { $month }월 { $day }일
just_now = 방금 전
minutes_ago = { $count }분 전
hours_ago = { $count }시간 전
days_ago = { $count }일 전
place = { $place }위
list_more = { $list }, { $next }
list_last = { $list } 및 { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows = { $count }줄

## Buttons on many screens

back = 뒤로
cancel = 취소
close = 닫기
continue_game = 이어 하기
done = 완료
play = 플레이
settings = 설정
how_to_play = 게임 방법
name = 이름
copy_link = 링크 복사
paste = 붙여넣기
rematch = 재대결
try_again = 다시 시도

## Results

your_best_is = 내 최고 기록: { $mark }
leaderboard_number = 순위표 { $place }위

## Teams, which are named for their colours

team_amber = 주황
team_sky = 하늘
team_moss = 초록
team_rose = 분홍

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = 차례로
aim_payback = 반격
aim_leader = 선두
aim_weakest = 최약체
aim_chosen = 지정

## A player's handicap, as short phrases

odds_rows_count = 줄 반영률 { $percent }%
odds_attack = 공격 { $percent }%
odds_takes = 받는 공격 { $percent }%
odds_to_dig = 방해 줄 { $count }개
odds_speed = 속도 { $level }
odds_hints = 힌트

## The modes for one player: a name, and a line about it

mode_marathon = 마라톤
mode_marathon_about = 10줄마다 더 빠르게
mode_sprint = 스프린트
mode_sprint_about = 40줄 타임 어택
mode_ultra = 울트라
mode_ultra_about = 2분 동안 최고 점수에 도전
mode_dig = 땅파기
mode_dig_about = 방해 줄 10개 지우기
mode_daily = 일일 스프린트
mode_daily_about = 오늘은 모두 같은 블록으로
mode_zen = 젠
mode_zen_about = 중력 없이, 되돌리며 느긋하게
mode_practice = 연습
mode_practice_about = 되돌리기와 코치의 힌트
mode_endless_marathon = 무한 마라톤

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = 돌을 쌓고, 링크를 보내고, 친구와 한 판.
title_play_a_friend = 친구와 대전
title_back_to_room = 방으로 복귀
title_versus_cpu = CPU 대전
title_two_players = 2인 대전
title_party = 배틀 & 레이스
title_ornaments = 오너먼트
title_records = 기록
title_quit = 종료

## Choosing a language

language = 언어
language_model_translated = 영어 외의 언어는 언어 모델이 번역했습니다. 고칠 곳이 있으면 알려 주세요.
language_not_fetched = { $language } 언어 파일을 받지 못했습니다. 연결을 확인하고 다시 선택하세요.
language_has_no_font = 이 컴퓨터에는 해당 언어({ $tag })의 글꼴이 없습니다. Noto Sans CJK 같은 글꼴을 설치하고 게임을 다시 실행하세요.

## The clipboard

clipboard_empty = 클립보드에 텍스트가 없습니다.
clipboard_paste_refused = 브라우저가 클립보드 접근을 막았습니다. 입력란에 직접 붙여넣으세요.
clipboard_not_copied = 복사 실패
clipboard_refused = 클립보드에 복사하지 못했습니다. 아래 내용을 모두 선택해 직접 복사하세요.
clipboard_by_hand = 직접 복사할 내용

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = 불러오는 중
curtain_reload = 새로고침
curtain_too_old = 브라우저가 오래되어 Cairnfall을 실행할 수 없습니다. 브라우저를 업데이트하세요. iPhone이나 iPad는 iOS 15.4 이상이 필요합니다.
curtain_no_webassembly = Cairnfall에는 WebAssembly가 필요하지만, 이 브라우저에는 없거나 꺼져 있습니다.
curtain_no_webgl = Cairnfall에는 WebGL이 필요하지만, 이 브라우저에는 없거나 꺼져 있습니다. 설정에서 그래픽 가속을 켜거나 다른 브라우저를 사용하세요.
curtain_not_loaded = Cairnfall을 불러오지 못했습니다. 연결을 확인하고 새로고침하세요.
curtain_stalled = Cairnfall 로딩이 멈췄습니다. 연결을 확인한 뒤 기다리거나 새로고침하세요.
curtain_graphics_lost = 브라우저가 Cairnfall의 그래픽을 중단했습니다. 계속하려면 새로고침하세요.
curtain_crashed = 게임 오류로 Cairnfall이 멈췄습니다. 설정과 기록은 안전합니다.

## Choosing a game for one

modes_starting_level = 시작 레벨
modes_endless = 무한
modes_unknown = 없는 모드입니다. 사용 가능한 모드: { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = 홀드
well_next = 넥스트
well_score = 점수
well_time = 시간
well_time_left = 남은 시간
well_level = 레벨
well_rows = 줄 수
well_pieces = 블록 수
well_pieces_per_second = PPS
well_to_dig = 남은 줄
well_best = 최고 기록
well_split = 기록 차
well_lives = 목숨

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = 싱글
callout_double = 더블
callout_triple = 트리플
callout_quad = 쿼드
callout_t_spin = T-스핀
callout_mini_t_spin = T-스핀 미니
callout_back_to_back = 백투백
callout_all_clear = 퍼펙트 클리어
callout_combo = 콤보 ×{ $count }
callout_level = 레벨 { $level }
banner_go = 시작
banner_ready = 준비
banner_hold_first = 먼저 홀드

## Pausing

pause_button = 일시정지
pause_title = 일시정지
pause_resume = 계속하기
pause_give_up = 포기
pause_leave = 나가기
pause_not_saved = 게임을 저장하지 못했습니다.
pause_saved = 저장했습니다. 나가더라도 나중에 이어 할 수 있습니다.
pause_ask_restart = 다시 시작할까요?
pause_ask_give_up = 이 게임을 포기할까요?
pause_ask_leave = 저장하지 않고 나갈까요?
pause_leave_warning = 저장 공간이 부족해 최근 진행 내용이 사라집니다.
pause_end_warning = 게임이 여기서 끝나며 이어 할 수 없습니다.
pause_keep = 그대로 두기
pause_restart = 다시 시작

## A game for one

solo_undo = 되돌리기
solo_hint = 힌트
solo_same_pieces = 같은 블록으로
solo_copy_position = 필드 복사
solo_position_copied = 필드를 fumen 코드로 클립보드에 복사했습니다.
solo_left_unranked = 도중에 나간 게임이라 기록이 순위에 오르지 않습니다.
solo_leaving_unranks = 도중에 나가면 기록이 순위에 오르지 않습니다.
solo_other_day = 오늘이 아닌 { $date }의 블록입니다.
solo_new_day = 날짜가 바뀌어 새 블록이 나옵니다.
solo_replay_full = 리플레이가 가득 찼습니다. 필드는 새 리플레이로 이어지고 점수는 처음부터 다시 셉니다.
solo_ghost_of = { $name }의 고스트
solo_ghost = 고스트

## The result of a game for one

solo_time_up = 시간 종료
solo_finished = 클리어
solo_game_over = 게임 오버
solo_daily_of = 일일 스프린트, { $date }
solo_race_won = 고스트를 이겼습니다
solo_race_lost = 고스트가 한 수 위네요
solo_new_best = 신기록!
solo_play_again = 다시 하기
solo_menu = 메뉴

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = 시간
breakdown_rows = 줄 수
breakdown_pieces = 블록 수
breakdown_pieces_per_second = PPS
breakdown_finesse_faults = 피네스 실수
breakdown_best_combo = 최대 콤보
breakdown_back_to_backs = 백투백
breakdown_all_clears = 퍼펙트 클리어
breakdown_singles = 싱글
breakdown_doubles = 더블
breakdown_triples = 트리플
breakdown_quads = 쿼드
breakdown_mini_t_spins = T-스핀 미니
breakdown_t_spin_singles = T-스핀 싱글
breakdown_t_spin_doubles = T-스핀 더블
breakdown_t_spin_triples = T-스핀 트리플

## Ornaments, the match-3 game

ornaments_title = 오너먼트
ornaments_continue = { $points }점부터 이어 하기
ornaments_board_small = 소형, { $side } × { $side }
ornaments_board_medium = 중형, { $side } × { $side }
ornaments_board_large = 대형, { $side } × { $side }
ornaments_leaderboards = 순위표
ornaments_rule_swap = 이웃한 두 타일을 바꿔 같은 모양을 3개 이상 나란히 맞추세요. 맞추지 못하면 목숨을 하나 잃습니다.
ornaments_rule_bomb = 폭탄은 움직일 때마다 숫자가 줄다가 터집니다. 주변 타일이 부서지고 점수가 깎입니다.
ornaments_rule_skull = 해골이 폭발에 휘말리면 목숨을 하나 잃습니다.
ornaments_rule_heart = 하트가 폭발에 휘말리면 목숨을 하나 얻습니다.
ornaments_how_keys = 방향키로 이동, { $key } 키로 타일을 집고 방향키로 바꾸세요.
ornaments_how_gamepad = 십자키로 이동, 아래쪽 버튼으로 타일을 집고 십자키로 바꾸세요.
ornaments_how_mouse = 타일을 옆으로 끌거나 두 타일을 차례로 클릭하세요.
ornaments_how_touch = 타일을 옆으로 끌거나 두 타일을 차례로 탭하세요.
ornaments_first_lines = 이미 맞춰진 줄은 처음 움직일 때 지워집니다.
ornaments_missed = 매치 실패: 목숨 −1
ornaments_life_lost = 목숨 −1
ornaments_life_gained = 목숨 +1
ornaments_level_rose = 레벨 { $level }: 점수 ×{ $level }
ornaments_redealt = 맞출 곳 없음: 다시 섞기
ornaments_out_of_lives = 남은 목숨 없음
ornaments_moves = { $count }회 이동

## A replay of Ornaments, which goes one event at a time

review_event = 장면
review_move = 이동
review_start = 시작
review_place = { $number }/{ $total }
review_play = 재생
review_share_link = 링크 공유
caption_first = 처음 배치입니다.
caption_swapped = 이웃한 두 타일이 자리를 바꿉니다.
caption_missed = 줄을 맞추지 못해 목숨을 하나 잃습니다.
caption_fuses = 모든 폭탄의 숫자가 1씩 줄어듭니다.
caption_heart = 폭발로 하트가 부서져 목숨을 하나 얻습니다.
caption_skull = 폭발로 해골이 부서져 목숨을 하나 잃습니다.
caption_redealt = 맞출 곳이 없어 타일을 다시 섞습니다.
caption_ended = 남은 목숨이 없어 게임이 끝났습니다.
caption_level = 레벨 { $level }: 점수도, 폭탄과 해골도 늘어납니다.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, 연쇄 ×{ $cascade }: +{ $points }.
caption_match_level = { $lines }, 레벨 ×{ $level }: +{ $points }.
caption_match_cascade_level = { $lines }, 연쇄 ×{ $cascade }, 레벨 ×{ $level }: +{ $points }.
caption_fell = 타일이 떨어지고 위에서 { $count }개가 새로 내려옵니다.
caption_blast = 폭탄 { $bombs }개가 타일 { $tiles }개 파괴: −{ $points }.
caption_blast_level = 폭탄 { $bombs }개가 타일 { $tiles }개 파괴, 레벨 ×{ $level }: −{ $points }.
caption_baubles = 방울 { $count }개({ $points })
caption_bells = 종 { $count }개({ $points })
caption_trees = 트리 { $count }개({ $points })
caption_snowflakes = 눈송이 { $count }개({ $points })
caption_moons = 달 { $count }개({ $points })
caption_gifts = 선물 { $count }개({ $points })
caption_icicles = 고드름 { $count }개({ $points })

## Settings: the pages, each with a line about it

settings_touch = 터치
settings_touch_about = 버튼 또는 제스처
settings_handling = 핸들링
settings_handling_about = DAS, ARR, 소프트 드롭 속도
settings_keyboard = 키보드
settings_keyboard_about = 동작마다 키 3개까지
settings_gamepad = 게임패드
settings_gamepad_about = 모든 패드의 버튼 배치
settings_two_players = 2인 대전
settings_two_players_about = 키보드 하나로 함께
settings_sound = 소리
settings_sound_about = 음량과 곡
settings_display = 화면
settings_display_about = 색각 보정, 고스트, 움직임 효과
settings_online = 온라인
settings_online_about = 내 이름과 개인 서버

## Settings: sound

sound_song = 곡
sound_music = 음악
sound_effects = 효과음
sound_mute = 전체 음소거
sound_off = 끔

## Settings: display

display_text_size = 글자 크기
display_colours = 색상
display_shapes = 블록에 무늬 표시
display_colours_note = ‘적록’과 ‘청황’은 해당 색각 이상을 위한 색상입니다. 무늬를 켜면 색 없이도 구분할 수 있습니다.
display_ghost = 고스트 블록
display_reduced_motion = 움직임 줄이기
display_full_screen = 전체 화면
display_start_full_screen = 게임을 전체 화면으로 시작

## Settings: online

servers_this_network_only = 이 네트워크에서만 초대
servers_ask_router = 공유기에 포트 요청
servers_note = 아래는 개인 서버용 설정입니다. 비워 두면 기본값을 사용합니다.
servers_room = 방 서버
servers_room_example = wss://호스트
servers_relays = 릴레이
servers_relays_example = wss://호스트 또는 none
servers_ice = STUN 및 TURN
servers_ice_example = stun:호스트:포트 또는 none
servers_site = 초대 링크용 웹 주소
servers_site_example = https://호스트/경로

## Settings: touch

touch_scheme = 조작 방식
touch_buttons_note = 양손 엄지에 3개씩, 버튼 6개를 씁니다. 길게 누르면 반복되고, 누른 채 옆 버튼으로 밀어도 됩니다.
touch_gestures_note = 끌어서 이동하거나 소프트 드롭하고, 좌우를 탭해 회전합니다. 아래로 튕기면 하드 드롭, 위로 튕기면 홀드입니다.
touch_left_handed = 왼손잡이용 버튼
touch_vibration = 진동

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = 핸들링: { $name }
handling_delay = 이동 지연(DAS)
handling_no_delay = 없음
handling_repeat = 이동 반복(ARR)
handling_instant = 즉시
handling_soft_drop = 소프트 드롭(SDF)
handling_infinite = 무한
handling_cut = 이동 컷(DCD)
handling_guard = 드롭 실수 방지
handling_off = 끔
handling_time = { $milliseconds }ms · { $frames }F
handling_note = F는 프레임(초당 60)입니다. 이동 컷은 회전하거나 새 블록이 나온 뒤 자동 이동을 잠시 늦춥니다. 드롭 실수 방지는 블록이 저절로 고정된 직후의 하드 드롭을 무시합니다.

## Settings: a well in which to try the controls

trial_try = 해 보기
trial_waiting = ‘해 보기’를 눌러 시험하세요
trial_touch = 여기서는 기록되지 않습니다
trial_gamepad = 패드로 조작 중. Start로 종료.
trial_keys = 키보드로 조작 중. { $key } 키로 종료.

## Read aloud by a screen reader during a game

spoken_go = 시작!
spoken_level = 레벨 { $level }
spoken_result = 결과: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = 왼쪽 이동
purpose_right = 오른쪽 이동
purpose_soft_drop = 소프트 드롭
purpose_hard_drop = 하드 드롭
purpose_clockwise = 오른쪽 회전
purpose_anticlockwise = 왼쪽 회전
purpose_half_turn = 180° 회전
purpose_hold = 홀드
purpose_aim = 조준
purpose_pause = 일시정지
purpose_restart = 다시 시작
purpose_mute = 음소거
purpose_full_screen = 전체 화면
purpose_undo = 되돌리기
purpose_hint = 힌트

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = 왼쪽
key_right = 오른쪽
key_up = 위
key_down = 아래
key_space = 스페이스
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = 왼쪽 Shift
key_right_shift = 오른쪽 Shift
key_left_control = 왼쪽 Ctrl
key_right_control = 오른쪽 Ctrl
key_left_alt = 왼쪽 Alt
key_right_alt = 오른쪽 Alt
key_left_super = 왼쪽 Super
key_right_super = 오른쪽 Super
key_insert = Insert
key_delete = Delete
key_home = Home
key_end = End
key_page_up = Page Up
key_page_down = Page Down
key_pause = Pause
key_menu = 메뉴
key_caps_lock = Caps Lock
key_scroll_lock = Scroll Lock
key_num_lock = Num Lock
key_print_screen = Print Screen
key_comma = 쉼표
key_period = 마침표
key_slash = 슬래시
key_semicolon = 세미콜론
key_quote = 작은따옴표
key_minus = 빼기
key_equal = 등호
key_backslash = 역슬래시
key_backquote = 백틱
key_world = 국제 키 { $number }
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
pad_stick_up = 스틱 위
pad_stick_down = 스틱 아래
pad_stick_left = 스틱 왼쪽
pad_stick_right = 스틱 오른쪽

## The card of controls, before a first game and in How to play

controls_title = 조작법
controls_fill_a_row = 가로 한 줄을 채우면 지워집니다.
controls_can_change = 조작법은 ‘설정’에서 바꿀 수 있습니다.
controls_start = 시작
controls_move = 이동
controls_turn = 회전
controls_drag_sideways = 좌우로 끌기
controls_tap_either_side = 왼쪽·오른쪽 탭
controls_drag_down = 아래로 끌기
controls_flick_down = 아래로 튕기기
controls_flick_up = 위로 튕기기
controls_left_player = 왼쪽
controls_right_player = 오른쪽
controls_follow_layout = 이 시스템에서는 키가 자판 배열을 따르므로, 문자 키를 쓰려면 영문 자판으로 바꿔야 합니다.
controls_named_as_us = 키를 누르기 전까지는 미국식 키보드의 이름으로 표시됩니다.

## Choosing keys and buttons

bindings_left_player = 왼쪽 플레이어
bindings_right_player = 오른쪽 플레이어
bindings_no_gamepad = 게임패드가 없습니다. 연결한 뒤 아무 버튼이나 누르세요.
bindings_reset = 기본값으로 초기화
bindings_slot = { $purpose } { $number }
bindings_press_button = 버튼을 누르세요(기다리면 취소)
bindings_press_key_or_wait = 키를 누르세요(기다리면 취소)
bindings_press_key_or_escape = 키를 누르세요(Esc로 취소)
bindings_replaces = 현재 설정({ $key })을 대체합니다. 지우려면 { $key } 키를 누르세요.
bindings_remove = 지우기
bindings_unusable = 사용할 수 없는 키입니다.
bindings_taken =
    { $player ->
        [left] 왼쪽 플레이어의 ‘{ $purpose }’에서 { $key } 키가 해제되었습니다.
        [right] 오른쪽 플레이어의 ‘{ $purpose }’에서 { $key } 키가 해제되었습니다.
       *[other] ‘{ $purpose }’에서 { $key } 키가 해제되었습니다.
    }
bindings_last_taken =
    { $player ->
        [left] 왼쪽 플레이어의 ‘{ $purpose }’에서 { $key } 키가 해제되어 남은 키가 없습니다.
        [right] 오른쪽 플레이어의 ‘{ $purpose }’에서 { $key } 키가 해제되어 남은 키가 없습니다.
       *[other] ‘{ $purpose }’에서 { $key } 키가 해제되어 남은 키가 없습니다.
    }
bindings_default_taken =
    { $player ->
        [left] 왼쪽 플레이어의 ‘{ $purpose }’에서 기본값과 겹치는 키가 해제되었습니다.
        [right] 오른쪽 플레이어의 ‘{ $purpose }’에서 기본값과 겹치는 키가 해제되었습니다.
       *[other] ‘{ $purpose }’에서 기본값과 겹치는 키가 해제되었습니다.
    }
bindings_last_default_taken =
    { $player ->
        [left] 왼쪽 플레이어의 ‘{ $purpose }’에서 기본값과 겹치는 키가 해제되어 남은 키가 없습니다.
        [right] 오른쪽 플레이어의 ‘{ $purpose }’에서 기본값과 겹치는 키가 해제되어 남은 키가 없습니다.
       *[other] ‘{ $purpose }’에서 기본값과 겹치는 키가 해제되어 남은 키가 없습니다.
    }

## How to play

help_basics = 떨어지는 블록을 빈틈없이 맞춰 쌓으세요. 가득 찬 줄은 지워지고, 블록이 꼭대기에 닿으면 게임이 끝납니다. 윤곽선은 하드 드롭으로 떨어질 자리이며, 홀드로 블록 하나를 보관했다가 나중에 쓸 수 있습니다.
help_big_clears = 고득점 기술
help_quad = 세로 한 줄을 비워 두면 긴 블록으로 4줄을 한 번에 지울 수 있습니다.
help_spin = 그냥은 들어갈 수 없는 틈에 T 블록을 돌려 넣으면 T-스핀입니다.
help_points = 점수
help_attack = 공격
help_one_row = 1줄
help_two_rows = 2줄
help_three_rows = 3줄
help_four_rows = 4줄: 쿼드
help_spin_single = T-스핀 싱글
help_spin_double = T-스핀 더블
help_spin_triple = T-스핀 트리플
help_scoring = 점수에는 레벨이 곱해집니다. 다른 방법으로 줄을 지우지 않고 쿼드나 T-스핀을 이어 가면 백투백이 되어 1.5배를 받습니다. 블록을 놓을 때마다 연달아 지우면 콤보, 필드를 완전히 비우면 퍼펙트 클리어입니다.
help_versus = 대전
help_garbage = 두 플레이어는 같은 블록을 받습니다. 공격하면 방해 줄이 상대 필드 옆 게이지에 쌓입니다. 내게 온 방해 줄은 줄을 지워 상쇄하세요. 끝까지 살아남으면 이깁니다.
help_garbage_amber = 주황: 다가오는 중입니다.
help_garbage_red = 빨강: 다음 블록으로 줄을 지우지 못하면 올라옵니다.
help_battle_and_race = 배틀과 레이스
help_aiming = 배틀에서 조준점은 내 다음 공격이 향할 필드를, 주황 화살표는 나를 노리는 필드를 가리킵니다. 필드를 터치하거나 클릭해 조준하세요. 내 필드 아래의 막대나 ‘조준’ 키를 누르면 ‘차례로’, ‘반격’, ‘선두’, ‘최약체’ 순으로 바뀝니다. 레이스에는 방해 줄이 없으며, 목표 줄 수를 먼저 지우면 이깁니다.

## The name field

name_field_label = 내 이름
name_field_hint = 다른 사람에게 보일 이름

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = 기본
palette_red_green = 적록
palette_blue_yellow = 청황
touch_scheme_buttons = 버튼
touch_scheme_gestures = 제스처
song_korobeiniki = 코로베이니키
song_ascent = 등반
song_snowfall = 눈 내리는 날
handling_preset_standard = 기본
handling_preset_quick = 빠름
handling_preset_instant = 즉시

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml { $line }행: { $fault }
settings_fault_in_browser = 저장된 설정: { $fault }
settings_fault_in_browser_at_line = 저장된 설정 { $line }행: { $fault }
settings_fault_stops_saving = 이 문제를 고칠 때까지 설정이 저장되지 않습니다.
settings_fault_is_ignored = 이 항목은 무시됩니다.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } 값은 true 또는 false여야 합니다(현재: { $value }).
settings_fault_number = { $setting } 값은 { $least } 이상 { $most } 이하의 숫자여야 합니다(현재: { $value }).
settings_fault_soft_drop = { $setting } 값은 { $least } 이상 { $most } 이하의 숫자 또는 "infinite"여야 합니다(현재: { $value }).
settings_fault_text = { $setting } 값은 { $most }자 이하의 한 줄이어야 합니다(현재: { $value }).
settings_fault_choice = { $setting } 값은 { $choices } 중 하나여야 합니다(현재: { $value }).
settings_fault_buttons = { $setting } 값은 "LB" 같은 버튼 이름이어야 합니다(현재: { $value }).
settings_fault_keys = { $setting } 값은 "Left Shift" 같은 키 이름이어야 합니다(현재: { $value }).
settings_fault_list = { $setting } 값은 항목이 { $most }개 이하인 목록이어야 합니다(현재: { $value }).
settings_fault_handlings = { $setting } 값은 "guest-2 167 33 0 20 100" 형식으로 { $most }줄 이하여야 합니다(현재: { $value }).
settings_fault_unquotable = 테이블 또는 날짜
settings_fault_twice = { $setting } 항목이 두 번 설정되어 있습니다.
settings_fault_version = { $setting } 값이 { $value }인데, 이 Cairnfall은 { $version } 버전을 읽습니다.
settings_fault_section = { $setting } 항목은 섹션이어야 합니다.
settings_fault_unknown = { $setting } 항목은 없는 설정입니다.
settings_fault_clash = { $setting } 및 { $other } 항목에 모두 { $key } 키가 있습니다. 한쪽에서 지우세요.
settings_fault_too_large = 크기가 { $size }KiB를 넘습니다.
settings_fault_impostor = { $letter }(U+{ $code }) 문자는 일반 따옴표, 공백, 기호가 아닙니다.
settings_fault_not_toml = 올바른 TOML이 아닙니다({ $detail }).
settings_fault_not_json = JSON이 아닙니다.
settings_fault_not_json_object = JSON 객체가 아닙니다.

## Files

file_not_read = { $file } 파일을 읽지 못했습니다: { $reason }.
file_not_saved = { $file } 파일을 저장하지 못했습니다: { $reason }.
file_not_deleted = { $file } 파일을 삭제하지 못했습니다: { $reason }.
file_reason_disk_full = 디스크 공간 부족
file_reason_no_permission = 권한 없음
file_reason_not_found = 파일 또는 폴더 없음
file_reason_read_only = 읽기 전용 파일 시스템 또는 저장 장치
file_reason_is_folder = 파일이 아닌 폴더임
file_reason_too_large = 크기 { $size }MiB 초과
file_not_utf8 = { $file } 파일은 UTF-8 텍스트가 아닙니다. UTF-8로 저장하세요.
file_no_home = 저장할 홈 폴더가 없습니다. CAIRNFALL_HOME에 폴더를 지정하세요.
file_dialog_open = 열기
file_dialog_save = 저장
file_dialog_missing = 이 데스크톱에는 파일 선택 창이 없습니다. zenity 또는 kdialog를 설치하세요.
file_dialog_not_saved = 저장하지 않았습니다. 취소했거나 이름에 다음 문자가 있습니다: \ : * ? " < > |
file_saved_as = { $file } 파일로 저장했습니다

## Files and storage in a browser

browser_file_not_read = { $file } 파일을 읽지 못했습니다.
browser_asked_to_save = 브라우저에 { $file } 파일 저장을 요청했습니다
browser_storage_full = 브라우저 저장 공간이 가득 차서 저장하지 못했습니다.
browser_storage_forbidden = 이 브라우저가 Cairnfall의 데이터 저장을 막고 있어 설정과 기록이 남지 않습니다.

## Play a friend

online_title = 친구와 대전
online_invite = 초대
online_invite_about = 링크 하나로 둘이서도 여럿이서도, 어디서든
online_invite_about_nearby = 설정에 따라 이 네트워크에서만 쓰는 링크
online_have_invite = 코드나 링크가 있나요?
online_join = 참가
online_join_about = 코드나 링크를 보낸 친구와 대전
online_watch = 관전
online_watch_about = 친구들의 경기 구경하기
online_check = 연결 점검

## Joining by a code or link

join_title = 친구 방에 참가
join_title_watching = 경기 관전
join_field = 코드 또는 링크
join_field_hint = 방장 화면에 있습니다

## Inviting

invite_scan = 스캔해서 참가
invite_use_code = 이 코드로 참가
invite_copy_code = 코드 복사
invite_share = 공유
invite_copied = 복사했습니다. 친구에게 보내세요.
invite_needs_the_game = 보낼 웹 페이지가 없어 친구에게도 게임이 있어야 합니다. 친구가 ‘참가’에서 이 코드를 입력하면 됩니다.
invite_title = 친구 초대
room_is_locked = 방이 잠겨 있습니다
invite_waiting_for_many = 친구들을 기다리는 중
invite_waiting_for_one = 친구를 기다리는 중
invite_more_options = 더 보기
room_play_meanwhile = 기다리며 한 판
invite_other_version_came = 다른 버전의 Cairnfall로 접속한 사람이 있습니다. 서로 버전이 같아야 합니다.

## Connecting

connecting_title = 연결 중
connecting_opening = 방을 만들고 있습니다.
connecting_looking = 방장을 찾고 있습니다.
connecting_found = 방장을 찾았습니다. 게임으로 돌아오기를 기다리고 있습니다.
connecting_waiting_title = 방장을 기다리는 중
connecting_waiting = 방장이 오면 바로 입장합니다.
room_stop_waiting = 그만 기다리기

## When a room or a match has ended

ended_cannot_host = 방을 만들 수 없음
ended_cannot_join = 참가할 수 없음
ended_removed = 강제 퇴장
ended_you_win = 승리
ended_room_closed = 방이 닫힘
ended_player_gone = 플레이어가 나감
ended_disconnected = 연결 끊김
ended_keep_open = 방 열어 두기
room_stay = 남기
ended_new_room_about = 누구든 새 방을 만들 수 있습니다. 그 방에 들어가면 점수를 되찾습니다.
ended_new_room = 새 방 만들기

## A room's menu

room_menu_title = 방 메뉴
room_menu_no_pause = 라운드는 멈추지 않고 진행됩니다.
room_menu_back_to_round = 라운드로 돌아가기
room_people = 참가자
room_scores = 점수
room_controls = 조작법
room_play_alone = 혼자 하기
room_end_match = 경기 끝내기
room_stop_waiting_for_host = 방장 그만 기다리기
room_leave = 나가기
room_lock = 방 잠금: 새 입장 막기
room_invite_more = 더 초대하기
room_invite_more_about = 플레이 16명, 관전 16명까지 가능합니다. 라운드 도중에도 언제든 들어올 수 있습니다.
room_controls_about = 가로 한 줄을 채우면 지워집니다. 2줄 이상을 한 번에 지우면 방해 줄을 보냅니다.

## Questions in a room

ask_name = 누가 플레이하나요?
ask_name_about = 방에 있는 모두에게 보입니다. ‘설정’에서 바꿀 수 있습니다.
ask_name_skip = 건너뛰기
ask_end_match = 경기를 끝낼까요?
ask_end_match_about = 모두 대기실로 돌아갑니다. 진행 중인 라운드는 무효가 됩니다.
ask_end_match_no = 계속하기
ask_end_match_yes = 끝내기
ask_leave = 나갈까요?
ask_leave_party_host = 방이 닫혀 모두 나가게 되고, 코드와 링크도 쓸 수 없게 됩니다.
ask_leave_party_guest = 다른 사람들은 계속 플레이합니다. 링크로 다시 들어오면 점수가 유지됩니다.
ask_leave_forfeits = 온라인 게임은 일시정지되지 않습니다. 나가면 기권패가 됩니다.
ask_leave_no_forfeit = 온라인 게임은 일시정지되지 않습니다. 이 경기는 패배로 기록되지 않습니다.
ask_leave_host = 방이 닫히고 코드와 링크도 쓸 수 없게 됩니다.
ask_leave_guest = 다시 들어오려면 코드나 링크가 필요합니다.
ask_stop_waiting = 그만 기다릴까요?
ask_stop_waiting_no = 기다리기
ask_stop_waiting_host = 자리는 다음에 오는 사람에게 넘어가고, 진행 중인 경기는 승자 없이 끝납니다.
ask_stop_waiting_free_seat = 자리 넘기기
ask_stop_waiting_guest = 진행 중인 라운드는 무효가 됩니다. 그 뒤 점수를 이어받는 새 방을 만들 수 있습니다.

## News of a room

news_arrival = { $name } 님이 들어왔습니다.
news_arrival_title = { $name } 님 입장
news_departure = { $name } 님이 나갔습니다.
news_emote = { $name } 님의 한마디: { $words }
news_round_starting = 라운드가 곧 시작됩니다
news_place_lost = 방에서 더는 기다리지 않아 새로 입장했습니다.
news_no_winner = 경기가 승자 없이 끝났습니다.
news_place_not_kept = 게임이 꺼지면 이 방의 자리를 잃을 수 있습니다.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = 연결 좋음
link_fair = 연결 보통
link_poor = 연결 나쁨
link_ping = { $milliseconds }ms
link_loss = 손실 { $percent }%
link_silent = 응답 없음
link_measuring = 연결 측정 중
link_grade_good = 좋음
link_grade_fair = 보통
link_grade_poor = 나쁨

## Connection check

check_title = 연결 점검
check_again = 다시 점검
check_checking = 점검 중…
check_checking_about = 실제 게임처럼 릴레이와 공유기를 시험합니다. 최대 15초가 걸립니다.
outlook_no_online_play = 여기서는 온라인 플레이를 할 수 없습니다.
outlook_anyone_over_udp = 상대 네트워크가 UDP를 허용하면 인터넷에서 누구와도 대전할 수 있습니다.
outlook_anyone = 인터넷에서 누구와도 대전할 수 있습니다.
outlook_most_people = 인터넷에서 대부분의 상대와 대전할 수 있습니다.
outlook_needs_turn = 인터넷 대전에는 대부분 TURN 서버가 필요합니다.
outlook_this_network_only = 이 네트워크에서만 대전할 수 있습니다.
check_network = 이 네트워크
check_no_webrtc = WebRTC가 없거나 꺼져 있거나, 사용할 네트워크를 찾지 못했습니다.
check_webrtc_works = WebRTC가 작동합니다.
check_server = 서버
check_server_silent = 응답이 없습니다. 주소를 확인하세요.
check_server_answers = 정상적으로 응답합니다.
check_relays = 릴레이
check_relays_off = 꺼져 있습니다.
check_relays_silent = 작동하는 릴레이가 없습니다. 다른 릴레이를 설정하거나 연결을 확인하세요.
check_relays_work = { $tried }개 중 { $answered }개가 작동합니다. 하나면 충분합니다.
check_router = 공유기
check_router_opens_port = 게임용 포트를 열어 주므로 모바일 네트워크를 쓰는 친구도 접속할 수 있습니다.
check_symmetric_nat = 상대마다 포트를 바꾸는 방식(대칭형 NAT)이라 직접 연결이 대부분 막힙니다.
check_stun_answers = STUN으로 공인 주소를 찾았습니다.
check_no_stun = STUN 서버가 설정되지 않아 공인 주소를 알 수 없습니다.
check_stun_silent = 응답하는 STUN 서버가 없습니다. 이 네트워크가 UDP를 막고 있을 수 있습니다.
check_turn = TURN 서버
check_turn_works = 직접 연결이 안 될 때 게임을 중계합니다.
check_udp_turn_fails = 응답이 없거나 로그인을 거부합니다. UDP가 막힌 곳에서는 turns: 주소를 설정하세요.
check_turn_fails = 응답이 없거나, 로그인을 거부하거나, 인증서를 신뢰할 수 없습니다.
check_no_turn = 설정되지 않았습니다. 직접 연결이 안 되는 곳에서는 필요합니다.
check_publisher = 운영자

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = 그 방을 연 사람이 없습니다. 코드가 맞는지, 방장이 게임을 켜 두었는지 확인하세요.
failure_nobody_nearby = 이 네트워크에는 그 방을 연 사람이 없습니다. 코드를 확인하거나 방장의 링크를 사용하세요.
failure_room_full = 방이 가득 찼습니다. 누군가 나가면 다시 시도하세요.
failure_code_in_use = 그 코드를 쓰는 방이 이미 있습니다. 다른 코드를 고르세요.
failure_code_too_short = 인터넷 방에는 추측할 수 없을 만큼 긴 코드가 필요합니다. 게임이 만들어 주는 코드를 사용하세요.
failure_other_version = 방장의 Cairnfall 버전이 다릅니다. 서로 버전이 같아야 합니다.
failure_server_unreachable = { $address } 서버에 연결할 수 없습니다. 서버가 켜져 있는지, 같은 네트워크에 있는지 확인하세요.
failure_server_busy = 서버가 혼잡합니다. 잠시 후 다시 시도하세요.
failure_no_server_here = 짧은 코드에는 서버가 필요한데 이 사이트에는 응답하는 서버가 없습니다. 긴 코드로 초대하세요.
failure_cannot_serve = 이 기기에서 서버를 시작할 수 없습니다: { $detail }.
failure_no_relays = 인터넷 대전용 릴레이가 없습니다. 온라인 설정에서 지정하세요.
failure_relays_unreachable = 어느 릴레이에도 연결할 수 없습니다. 인터넷 연결을 확인하거나 다른 릴레이를 설정하세요.
failure_relays_refused = 릴레이가 접속을 거부했습니다. 이 기기의 시계가 맞는지 확인하거나 다른 릴레이를 설정하세요.
failure_no_path = 서로를 찾았지만 두 네트워크를 이을 수 없습니다. 둘 다 가정용 Wi-Fi(가능하면 같은 곳)에 연결하거나 TURN 서버를 설정하세요.
failure_strict_router_here = 서로를 찾았지만 두 네트워크를 이을 수 없습니다. 내 네트워크의 제한이 엄격하니 이 기기를 모바일 데이터 대신 가정용 Wi-Fi에 연결하세요.
failure_strict_router_there = 서로를 찾았지만 두 네트워크를 이을 수 없습니다. 친구 네트워크의 제한이 엄격하니 모바일 데이터 대신 가정용 Wi-Fi에 연결해 달라고 하세요.
failure_blocked_here = 서로를 찾았지만 두 네트워크를 이을 수 없습니다. 내 네트워크가 회사나 학교처럼 게임을 막고 있으니 이 기기를 가정용 Wi-Fi에 연결하세요.
failure_blocked_there = 서로를 찾았지만 두 네트워크를 이을 수 없습니다. 친구 네트워크가 회사나 학교처럼 게임을 막고 있으니 가정용 Wi-Fi에 연결해 달라고 하세요.
failure_kept_apart = 같은 네트워크에 있지만 기기끼리 연결되지 않습니다. 게스트 Wi-Fi나 VPN 연결을 끊고 방화벽에서 게임을 허용하세요.
failure_no_path_by_turn = 서로를 찾았지만 TURN으로도 연결되지 않습니다. TURN 서버의 주소와 로그인 정보를 확인하거나 다른 네트워크를 사용하세요.
failure_no_webrtc = WebRTC를 시작하지 못했습니다. 기기가 네트워크에 연결되어 있는지, 브라우저라면 WebRTC가 없거나 꺼져 있지 않은지 확인하세요.
failure_local_network_barred = 이 페이지에서 내 네트워크의 { $address }에 연결할 수 없습니다. 브라우저의 사이트 설정에서 로컬 기기 검색을 허용하거나 그 서버에서 게임을 여세요.
failure_only_this_machine = 이 링크는 이 컴퓨터에서만 열립니다. 친구를 초대하려면 { $address } 대신 이 컴퓨터의 네트워크 주소로 방을 만드세요.
failure_cannot_resume = 그 방은 다시 열 수 없습니다. 새 방을 만드세요.

## A code or link that cannot be used

bad_invite_mistyped = 코드에 틀리거나 빠진 글자가 있습니다. 방장 화면과 비교해 보세요.
bad_invite_incomplete = 링크가 잘렸거나 초대 링크가 아닙니다. 방장에게 다시 보내 달라고 하세요.
bad_invite_newer = 더 새로운 버전의 Cairnfall에서 만든 초대입니다. 게임을 업데이트하세요.
bad_invite_too_long = 초대 코드나 링크로 보기에는 너무 깁니다.
bad_code_empty = 방 코드가 비어 있습니다.
bad_code_too_long = 방 코드는 최대 32자입니다.
bad_code_character = 방 코드에는 영문 A~Z와 숫자만 들어갑니다. ‘{ $character }’ 문자는 쓸 수 없습니다.
room_none_to_resume = 다시 열 방이 없습니다. 방장이 스스로 나갔거나 아직 실행 중입니다.
room_is_over = 이미 끝났거나 다른 탭에 열려 있는 방입니다.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = 주소는 최대 300자입니다.
bad_address_malformed = ‘{ $text }’ 값은 wss://example.org 또는 ws://192.168.1.5:3536 같은 주소가 아닙니다.
bad_options_too_many_relays = 릴레이는 8개까지 쓸 수 있습니다.
bad_options_none_and_relays = "none"은 릴레이와 함께 쓸 수 없습니다.
bad_ice_malformed = STUN 또는 TURN 서버는 stun:HOST:PORT 또는 turn:USER:PASSWORD@HOST:PORT 형식으로 적습니다.
bad_ice_no_login = TURN 서버에는 turn:USER:PASSWORD@HOST:PORT처럼 로그인 정보가 필요합니다.
bad_ice_two_logins = 모든 TURN 서버의 사용자 이름과 비밀번호가 같아야 합니다.
bad_ice_none_and_some = "none"은 STUN 또는 TURN 서버와 함께 쓸 수 없습니다.
bad_ice_too_much = STUN 및 TURN 서버는 각각 500자 이내로 8개까지 쓸 수 있습니다.
bad_ice_nothing_private = "private"은 TURN 로그인 정보를 게스트에게 숨기는 옵션이므로 TURN 서버와 함께 적어야 합니다.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = config.json을 무시합니다. { $why }
config_logins_unusable = config.json의 TURN 로그인 주소가 사용할 수 없는 응답을 보냈습니다. { $why }
config_logins_refused = config.json의 TURN 로그인 주소가 { $status } 오류로 응답했습니다.
config_logins_silent = config.json의 TURN 로그인 주소가 응답하지 않았습니다.
config_unreadable = 읽을 수 없습니다: { $detail }.
config_too_large = 내용이 16KiB를 넘습니다.
config_not_text = 내용이 UTF-8 텍스트가 아닙니다.
config_not_json = 내용이 JSON이 아닙니다: { $detail }.
config_not_an_object = 내용은 { "{" }"site": "https://example.org"{ "}" } 같은 객체여야 합니다.
config_other_version = 형식 버전이 1이 아닙니다.
config_unknown_key = "{ $key }" 키가 있지만, 쓸 수 있는 키는 site, server, relays, ice(STUN 및 TURN용)입니다.
config_value = "{ $key }" 항목: { $why }
config_no_turn = 로그인 정보가 있는 TURN 서버가 없습니다.
config_aside = 내용이 JSON이 아닙니다. { $line }행이 주석이거나 코드 블록 표시입니다.
config_not_one_address = 주소 하나를 따옴표 안에 적으세요.
config_not_addresses = 따옴표로 감싼 주소의 목록을 적으세요.
config_bad_logins_address = 로그인 주소는 https://HOST/PATH 형식으로 1,000자 이내로 적으세요.
config_two_logins_addresses = 로그인 주소는 하나만 적으세요.
config_not_a_server = 각 서버는 따옴표 안에 적거나 "urls"가 있는 객체로 적으세요.
config_bad_urls = "urls"는 stun:HOST:PORT 형식으로 적거나, "username" 및 "credential"과 함께 turn:HOST:PORT 형식으로 적으세요.

## Why a match or a room has ended

ending_left = 방에서 나왔습니다.
ending_opponent_forfeited = 상대가 나가서 기권승했습니다.
ending_opponent_left = 상대가 나갔습니다.
ending_connection_lost_mid_round = 연결이 끊겼습니다. 라운드는 무효입니다.
ending_connection_lost = 연결이 끊겼습니다.
ending_desync = 두 게임의 동기화가 어긋났습니다. 라운드는 무효입니다.
ending_rejected = 상대 게임이 이쪽에서 보낸 데이터를 받아들이지 못해 연결을 끊었습니다.
ending_host_is_newer = 방장의 Cairnfall이 더 새로운 버전입니다. 업데이트한 뒤 다시 시도하세요.
ending_host_is_older = 방장의 Cairnfall이 이전 버전입니다. 방장이 업데이트해야 합니다.
ending_seat_taken = 그 방에는 이미 플레이어가 2명 있습니다.
ending_too_many_spectators = 그 방에는 남은 관전석이 없습니다.
ending_no_answer = 방장이 응답하지 않습니다. 게임이 꺼졌거나 백그라운드에 있을 수 있습니다.
ending_host_left = 방장이 방을 닫았습니다.
ending_cut_off = 한쪽 게임이 상대가 보낸 데이터를 받아들이지 못해 연결을 끊었습니다.
ending_replaced = 다른 탭이나 창이 이 방의 내 자리를 이어받았습니다.
ending_kicked = 방장이 나를 방에서 내보냈습니다.
ending_locked = 방장이 방을 잠갔습니다. 잠금을 풀어 달라고 한 뒤 다시 시도하세요.
ending_room_full = 그 방에는 이미 플레이어가 16명 있습니다.
ending_bad_peer =
    { $fault ->
        [unreadable] 상대 게임이 읽을 수 없는 데이터를 보내서 연결을 끊었습니다.
        [too_large] 상대 게임이 너무 큰 데이터를 보내서 연결을 끊었습니다.
        [flood] 상대 게임이 데이터를 너무 많이 보내서 연결을 끊었습니다.
        [not_listening] 상대 게임이 수신을 멈춰서 연결을 끊었습니다.
        [out_of_turn] 상대 게임이 순서에 맞지 않는 메시지를 보내서 연결을 끊었습니다.
        [wrong_reveal] 상대 게임이 약속과 다른 시드를 보내서 연결을 끊었습니다.
        [invalid_rules] 상대 게임이 존재하지 않는 규칙을 요청해서 연결을 끊었습니다.
        [impossible_action] 상대 게임이 불가능한 조작을 보내서 연결을 끊었습니다.
        [false_attack] 상대 게임이 공격을 사실과 다르게 알려서 연결을 끊었습니다.
        [ran_ahead] 상대 게임이 규칙이 허용하는 것보다 앞서 나가서 연결을 끊었습니다.
        [false_identity] 상대 게임이 다른 사람을 사칭해서 연결을 끊었습니다.
        [false_past] 상대 게임이 실제로는 없었던 조작을 알려서 연결을 끊었습니다.
       *[unknown] 상대 게임이 규칙을 어겨서 연결을 끊었습니다.
    }
ending_put_out =
    { $fault ->
        [unreadable] 이 게임이 읽을 수 없는 데이터를 보내서 방장이 연결을 끊었습니다.
        [too_large] 이 게임이 너무 큰 데이터를 보내서 방장이 연결을 끊었습니다.
        [flood] 이 게임이 데이터를 너무 많이 보내서 방장이 연결을 끊었습니다.
        [not_listening] 이 게임이 수신을 멈춰서 방장이 연결을 끊었습니다.
        [out_of_turn] 이 게임이 순서에 맞지 않는 메시지를 보내서 방장이 연결을 끊었습니다.
        [wrong_reveal] 이 게임이 약속과 다른 시드를 보내서 방장이 연결을 끊었습니다.
        [invalid_rules] 이 게임이 존재하지 않는 규칙을 요청해서 방장이 연결을 끊었습니다.
        [impossible_action] 이 게임이 불가능한 조작을 보내서 방장이 연결을 끊었습니다.
        [false_attack] 이 게임이 공격을 사실과 다르게 알려서 방장이 연결을 끊었습니다.
        [ran_ahead] 이 게임이 규칙이 허용하는 것보다 앞서 나가서 방장이 연결을 끊었습니다.
        [false_identity] 이 게임이 다른 사람을 사칭해서 방장이 연결을 끊었습니다.
        [false_past] 이 게임이 실제로는 없었던 조작을 알려서 방장이 연결을 끊었습니다.
       *[unknown] 이 게임이 규칙을 어겨서 방장이 연결을 끊었습니다.
    }
news_put_out =
    { $fault ->
        [unreadable] { $name } 님의 게임이 읽을 수 없는 데이터를 보내서 퇴장 처리되었습니다.
        [too_large] { $name } 님의 게임이 너무 큰 데이터를 보내서 퇴장 처리되었습니다.
        [flood] { $name } 님의 게임이 데이터를 너무 많이 보내서 퇴장 처리되었습니다.
        [not_listening] { $name } 님의 게임이 수신을 멈춰서 퇴장 처리되었습니다.
        [out_of_turn] { $name } 님의 게임이 순서에 맞지 않는 메시지를 보내서 퇴장 처리되었습니다.
        [wrong_reveal] { $name } 님의 게임이 약속과 다른 시드를 보내서 퇴장 처리되었습니다.
        [invalid_rules] { $name } 님의 게임이 존재하지 않는 규칙을 요청해서 퇴장 처리되었습니다.
        [impossible_action] { $name } 님의 게임이 불가능한 조작을 보내서 퇴장 처리되었습니다.
        [false_attack] { $name } 님의 게임이 공격을 사실과 다르게 알려서 퇴장 처리되었습니다.
        [ran_ahead] { $name } 님의 게임이 규칙이 허용하는 것보다 앞서 나가서 퇴장 처리되었습니다.
        [false_identity] { $name } 님의 게임이 다른 사람을 사칭해서 퇴장 처리되었습니다.
        [false_past] { $name } 님의 게임이 실제로는 없었던 조작을 알려서 퇴장 처리되었습니다.
       *[unknown] { $name } 님의 게임이 규칙을 어겨서 퇴장 처리되었습니다.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = 부싯돌
cpu_slate = 점판암
cpu_basalt = 현무암
cpu_quartz = 석영
cpu_gneiss = 편마암
cpu_chalk = 백악
cpu_shale = 셰일
cpu_jasper = 벽옥
cpu_onyx = 오닉스
cpu_pumice = 속돌
cpu_agate = 마노
cpu_mica = 운모
cpu_marble = 대리석
cpu_schist = 화강암
cpu_tuff = 응회암
cpu_opal = 오팔

## Games for several players, and their terms

match_duel = 1대1
match_winner_stays = 연승전
match_round_robin = 풀리그
match_knock_out = 토너먼트
terms_race_to = { $count }줄 레이스
terms_first_to = { $count }선승
terms_fill = 레벨 { $level } CPU로 { $seats }명까지 채움
terms_evened_out = 실력 보정
terms_teams = { $count }개 팀
terms_people_against_cpus = 사람 대 CPU
terms_goal = 목표
terms_even = 실력 보정
terms_even_about = 라운드가 끝날 때마다 이긴 사람은 조금 불리해지고 나머지는 조금 유리해집니다.
terms_cpus = CPU 수
terms_no_cpus = 없음
terms_teams_label = 팀
terms_no_teams = 없음
terms_cpu_level = 레벨
cpu_level_pebble = 조약돌
cpu_level_cobble = 돌멩이
cpu_level_flagstone = 디딤돌
cpu_level_boulder = 바위
cpu_level_tor = 돌산
cpu_level_crag = 절벽
cpu_level_ridge = 능선
cpu_level_glacier = 빙하
cpu_level_summit = 정상
cpu_level_avalanche = 눈사태
terms_rules = 규칙
terms_previews_label = 넥스트 수
terms_half_turns = 180° 회전
terms_first_to_label = 목표 승수
count_wins = { $count }승
terms_handicap_of = 핸디캡: { $name }
terms_attack = 공격
terms_starting_garbage = 시작 방해 줄

## A room's rules

match_turns = 교대전
match_duel_about = 둘이서 겨룹니다. 나머지는 관전할 수 있습니다.
match_winner_stays_about = 두 명씩 겨루고, 이긴 사람이 계속합니다.
match_round_robin_about = 두 명씩, 모두가 서로 한 번씩 겨룹니다.
match_knock_out_about = 두 명씩 겨루고, 지면 탈락합니다.
match_battle_about = 다 같이 겨룹니다. 끝까지 살아남으면 승리.
match_race_about = 다 같이 겨룹니다. { $rows }줄을 먼저 지우면 승리.
rules_garbage = 방해 줄
rules_garbage_delay = { $seconds }초 대기
rules_handicap_of = { $name }: { $handicap }
rules_own_team = 내 팀은 { $team } 팀입니다.
rules_own_handicap = 내 핸디캡: { $handicap }.
rules_guest = 게스트

## The lobby

lobby_take_turns = 교대전
lobby_ready = 준비
lobby_invite = 초대
lobby_controls = 조작법
lobby_scores = 점수
emotes_open = 말하기…
lobby_more = 더 보기
lobby_swap_records = 기록 교환
lobby_swap_needs_name = 누구의 기록인지 친구가 알 수 있게 먼저 이름을 입력하세요.
lobby_swap_failed = 기록 교환을 제안하지 못했습니다.
lobby_duel_privacy = 직접 연결하므로 상대가 내 IP 주소를 알 수 있습니다.
lobby_party_privacy = 게스트는 방장과 직접 연결하므로 둘은 서로의 IP 주소를 알 수 있습니다.
lobby_one_more = { $name } 님도 함께하러 왔습니다.
lobby_many_more = { $count }명이 더 함께하러 왔습니다.
lobby_make_party = 파티로 바꾸기
lobby_only_watch = 관전만 하기
lobby_play_too = 같이 하기
lobby_most_watchers = 최대 { $count }명까지 관전할 수 있습니다.
lobby_most_players = 최대 { $count }명까지 플레이할 수 있습니다.
swap_done = 기록을 교환했습니다. 순위표에 새로 오른 기록: { $count }개.
swap_about = 기록을 교환하면 서로의 최고 기록이 상대의 순위표에 오릅니다.
swap_offered = { $opponent } 님도 ‘기록 교환’을 선택해야 내 기록이 전송됩니다.
swap_asked = { $opponent } 님이 순위표에 올릴 최고 기록을 교환하자고 합니다.
swap_under_way = 기록 교환 중…
lobby_tally = 지금까지 상대 전적은 { $won }승 { $lost }패입니다.

## Who is ready

ready_take_seat = 자리에 앉기
ready_new_rules = 새 규칙…
ready_take_back = 준비 취소
match_start = 시작
ready_watching_away = 관전 중입니다. 자리를 비운 { $name } 님을 기다리고 있습니다.
ready_watching_nobody = 관전 중입니다. 아직 방장의 상대가 없습니다.
ready_watching_duel = 입장했습니다. 1대1은 2인용이라 { $host } 님이 파티로 바꿀 때까지 관전합니다.
ready_watching = 관전 중입니다. 두 플레이어가 준비하면 경기가 시작됩니다.
ready_place_kept = 자리를 비운 { $name } 님을 기다리고 있습니다. 자리는 유지됩니다.
ready_when_both = 둘 다 준비하면 시작됩니다.
ready_waiting_for = { $name } 님을 기다리는 중…
ready_other = { $name } 님이 준비를 마쳤습니다.
ready_starting = 시작하는 중…
ready_host_silent = 응답이 없는 방장 { $host } 님을 기다리고 있습니다.
ready_host_away = 자리를 비운 { $host } 님을 기다리고 있습니다.
ready_starting_in = 모두 준비되었습니다. { $seconds }초 후 시작…
ready_only_cpus = CPU만 플레이합니다.
ready_everyone = 모두 준비되었습니다.
ready_when_everyone = 모두 준비하면 시작됩니다.
ready_all_but_you = 나만 준비하면 됩니다.
ready_some = { $all }명 중 { $count }명이 준비되었습니다.
ready_needs_players = 이 게임은 { $count }명이 필요합니다.
ready_no_cpus = 상대할 CPU가 없습니다.
ready_one_team = 모두 같은 팀입니다.

## The people in a room

roster_points = 누적 점수
roster_playing = 플레이 { $count }명
roster_playing_locked = 플레이 { $count }명 · 잠김
roster_watching = 관전 { $count }명
state_away = 자리 비움
state_watching = 관전 중
state_next = 다음 차례
state_ready = 준비 완료
state_not_ready = 준비 전
tile_you = 나
tile_host = 방장
tile_attack = 공격 { $percent }%
tile_attack_and_garbage = 공격 { $percent }% · 시작 방해 줄 { $rows }개
count_points = { $count }점
roster_title = 참가자
person_state = 상태
person_link = 방장과의 연결
person_points = 누적 점수
person_rounds_won = 이긴 라운드
person_matches_won = 이긴 경기
person_handicap = 핸디캡: { $handicap }
person_team = 팀
person_remove = 강제 퇴장
person_remove_question = { $name } 님을 내보낼까요?
person_remove_detail = 진행 중인 라운드에서 빠지며, 이 방에 다시 들어올 수 없습니다.
person_keep = 그대로 두기

## Things to say

emote_hello = 안녕하세요!
emote_good_luck = 파이팅!
emote_nice = 나이스!
emote_oops = 앗!
emote_good_game = 수고하셨어요!
emote_one_more = 한 판 더?
emotes_title = 한마디 하기
emotes_keys = 1~6 키로 언제든 말할 수 있습니다.

## Along the top of a round

round_menu = 메뉴
match_leave = 나가기
round_play_alone = 혼자 하기
status_no_word = { $host } 님 응답 없음
status_attacks_wait = 계속하세요: 공격은 보류
status_all_counts = 계속하세요: 모두 반영됨
status_way_out = 메뉴에서 나갈 수 있음
status_waiting_for_host = 방장을 기다리는 중
status_says = — { $name }
status_watching = 관전 중
status_party_next = 다음엔 { $host } 님이 파티 시작 가능
status_next_round = 다음 라운드부터 참가
status_next = 다음은 내 차례
status_ahead = 내 앞에 { $count }명 대기 중
status_queue_next = 다음부터 대기열에 합류
status_next_tournament = 다음 대회부터 참가

## A round that waits

round_waiting_for = { $name } 님을 기다리는 중
round_waiting_for_players = 플레이어를 기다리는 중
round_catching_up = 따라잡는 중…
round_dialing = 아직 응답이 없어 다시 연결합니다.
round_link_down = 연결이 끊겼거나 게임 화면을 벗어나 있습니다.
round_forfeit_in = { $seconds }초 후 이번 차례는 기권패 처리됩니다.
round_goes_on = 돌아오면 라운드가 이어집니다.
round_dropped_in = { $seconds }초 후 라운드가 취소됩니다.
round_terms = { $terms }. { $own }
round_sit_out = 쉬어 가기

## On and around the boards of a match

board_to_go = 남은 줄
board_attack = 공격
board_time = 시간
board_standing = { $count }명 생존
board_hold_first = 먼저 홀드
board_away = 부재중
board_out = 탈락
aim_tip_key = { $key } 키로 조준 변경
aim_tip_click = 필드를 클릭해 조준
aim_tip_hold =
    필드나 아래 막대를
    길게 눌러 조준
aim_tip_touch =
    필드나 아래 막대를
    터치해 조준

## Who won

verdict_you = 승리
verdict_your_team = 우리 팀 승리
verdict_player = { $name } 승리
verdict_team = { $team } 팀 승리
verdict_you_round = 라운드 승리
verdict_your_team_round = 우리 팀 라운드 승리
verdict_player_round = { $name } 라운드 승리
verdict_team_round = { $team } 팀 라운드 승리
verdict_you_match = 경기 승리
verdict_your_team_match = 우리 팀 경기 승리
verdict_player_match = { $name } 경기 승리
verdict_team_match = { $team } 팀 경기 승리
verdict_you_tournament = 대회 우승
verdict_your_team_tournament = 우리 팀 대회 우승
verdict_player_tournament = { $name } 대회 우승
verdict_team_tournament = { $team } 팀 대회 우승
verdict_draw = 무승부
podium_team = { $team } 팀
parting_left = { $name } 님이 나갔습니다.
parting_lost = 플레이어 간 연결이 끊겼습니다.
parting_match_goes_to = { $name } 님의 승리입니다.
parting_no_winner = 이 경기는 승자가 없습니다.

## After a round or a match

result_goes_on = 경기는 계속됩니다
result_not_counted = 이번 라운드는 무효입니다.
result_stands = 점수는 그대로 유지되며, 돌아오면 경기가 이어집니다.
result_next_you = 다음: 나 대 { $name }.
result_next_pair = 다음: { $first } 대 { $second }.
result_waiting_for_players = 플레이어가 돌아오기를 기다리고 있습니다.
result_next_round_soon = { $count }선승제입니다. 곧 다음 라운드가 시작됩니다.
result_continue = 계속
result_rules_changed = 다음 경기의 규칙이 바뀌었습니다.
result_see_rules = 새 규칙 보기
result_party_again = 다시 하기
result_lobby = 대기실
scores_evening = 누적 성적
scores_none_yet = 아직 집계된 라운드가 없습니다. 라운드마다 나보다 순위가 낮은 사람 수만큼 점수를 얻습니다.
report_figures_of = 통계
report_round = { $number }라운드
report_pieces_a_second = 초당 블록(PPS)
report_attack_a_minute = 분당 공격(APM)
report_rows_of_attack = 공격한 줄 수
report_stack_height = 쌓인 높이
column_rows = 줄 수
column_attack = 공격
column_pieces_a_second = PPS
column_wins = 승수
column_matches = 경기
column_rounds = 라운드
column_points = 점수
scores_has_left = 나감

## A tournament's chart

chart_now = 지금
chart_next = 다음
chart_won = 승
chart_lost = 패
chart_bye = 부전승

## Setting up a match on this device

setup_party = 배틀 & 레이스
setup_two_players = 2인 대전
setup_versus_cpu = CPU 대전
setup_this_level = 내 전적에 알맞은 레벨입니다.
setup_other_level = 내 전적에 알맞은 레벨은 { $level }입니다.
setup_levels_about = 레벨 1은 어린이, 5는 동호인 수준이며 10은 당할 사람이 거의 없습니다.
setup_game = 게임
setup_battle_about = 모두 같은 블록을 받습니다. 줄을 지워 공격하고, 끝까지 살아남으면 이깁니다.
setup_race_about = 모두 같은 블록을 받고 방해 줄은 없습니다. 목표를 먼저 달성하면 이깁니다.
setup_people = 이 기기 인원
setup_who = 플레이어
setup_team_of = { $name }의 팀
setup_keyboard_halves = 키보드 반씩 나눠 쓰기
setup_battle_needs_three = 배틀은 3명부터. CPU를 추가하세요.
setup_race_needs_two = 레이스는 2명부터. CPU를 추가하세요.
setup_one_team = 모두 같은 팀입니다. 팀을 나누세요.
seat_name_and_handling = 이름과 핸들링
seat_gamepad = 게임패드 { $pad }
seat_left_keys = 키보드 왼쪽 또는 게임패드 { $pad }
seat_right_keys = 키보드 오른쪽 또는 게임패드 { $pad }
seat_first_is_taken = 첫 번째 자리에 { $name } 님이 있습니다. 먼저 그 자리를 다른 사람으로 바꾸세요.
seat_handling = 핸들링
seat_handling_about = 이 플레이어만의 이동·드롭 속도
seat_give_to = 이 자리에 앉을 사람
seat_guest = 게스트
seat_someone_new = 새 플레이어
seat_add = 이 이름으로 플레이
seat_names_about = 기록과 핸들링은 이름별로 이 기기에 저장됩니다.

## A match on this device

local_skip = 끝까지 건너뛰기
local_skipping = 건너뛰는 중…
local_next_round = 다음 라운드
local_watch = 다시 보기
local_cannot_resume = 이 기기만으로는 이어 할 수 없는 경기입니다.

## What a screen reader says as a round goes on

round_news_countdown = 준비하세요.
round_news_running = 라운드가 시작되었습니다.
round_news_out = 내 플레이가 끝났습니다.
round_news_over = 라운드가 끝났습니다.

## Players without a name of their own

nameless_player = 플레이어
nameless_player_numbered = 플레이어 { $number }
nameless_guest = 게스트 { $number }
cpu_name = CPU { $level }

## Records: the menu

records_title = 기록
records_leaderboards = 순위표
records_leaderboards_about = 모드별 TOP 10
records_replays = 리플레이
records_replays_about = 지난 게임을 보고, 겨루고, 공유하기
records_head_to_head = 상대 전적
records_head_to_head_about = 친구별 승패 기록
records_open = 열기
records_open_about = 친구의 링크나 파일, 연습할 fumen 코드
people_title = 누가 플레이하나요?
records_export_all = 모두 내보내기
records_import = 가져오기
records_may_forget = 브라우저가 저장된 데이터를 지울 수 있습니다(Safari는 일주일간 방문하지 않으면 지웁니다). 안전을 위해 게임을 홈 화면에 설치하거나 ‘기록’에서 ‘모두 내보내기’를 사용하세요.
records_show_more = 더 보기

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = 다시 보기
replay_share = 공유
replay_top_ten = TOP 10

## Opening a link, a file or a fumen

open_prompt = 링크 또는 fumen 코드
open_paste = 클립보드에서 붙여넣기
open_hint = https://…#replay=… 또는 v115@…
open_this = 열기
open_choose_file = 파일 선택
open_note = 친구의 기록은 끝까지 재생해 검증한 뒤 내 순위표에 오릅니다. fumen 코드는 어느 페이지에서든 연습으로 열 수 있습니다.
open_leave_game_first = 먼저 게임에서 나간 뒤 다시 여세요.

## A stored game in a few words

game_battle = 배틀
game_race = 레이스
game_take_turns = 교대전
game_versus = 대전
game_ornaments =
    { $size ->
        [small] 오너먼트 소형
        [medium] 오너먼트 중형
       *[large] 오너먼트 대형
    }
game_on_day = { $game }, { $date }
game_todays_sprint = 오늘의 스프린트
game_under_rule_set = { $game }, 규칙 버전 { $number }
game_two_players = { $first } 대 { $second }
game_many_players = { $first }, { $second } 외 { $count }명
game_place_of = { $players }명 중 { $place }
game_player_won = { $name } 승리
game_team_won = { $team } 팀 승리
game_player_won_by_forfeit = { $name } 기권승
game_team_won_by_forfeit = { $team } 팀 기권승
game_rounds = { $count }라운드
game_moves = { $count }회 이동
game_pieces = 블록 { $count }개
game_points = { $count }점
game_pieces_per_second = { $rate } PPS
game_forfeit = 기권
game_no_winner = 승자 없음
game_joined_late = 도중 참가
game_unfinished = 미완료
game_continued = 이어 하기로 순위 제외

## Leaderboards

leaderboard_your_best = 내 최고 기록
leaderboard_best_of_each = 플레이어별 최고 기록만
leaderboard_place = { $place }위
leaderboard_empty = 게임을 끝내고 1위를 차지하세요.

## Head to head

rivalries_empty = 온라인이나 이 기기에서 친구와 대전하면 여기에 전적이 쌓입니다.
rivalries_against_cpu = CPU 상대
rivalries_between_others = 다른 사람들의 경기
rivalries_rounds = 라운드 { $score }

## The list of replays

replays_all = 모든 게임
replays_records = 최고 기록(영구 보관)
replays_parties = 파티
replays_note = 최고 기록은 영구 보관됩니다. 최근 게임 100개와 파티 20개도 보관되며, 도중에 포기한 게임과 친구의 게임도 같은 수만큼 보관됩니다.
replays_unreadable = 손상되었거나 더 새로운 버전의 Cairnfall에서 만든 파일 { $count }개는 표시하지 않았습니다.

## One recorded game

replay_title = { $game } 리플레이
replay_race = 고스트와 겨루기
replay_share_link = 링크 공유
replay_save_file = 파일 저장
replay_delete = 삭제
replay_delete_question = 이 게임을 삭제할까요?
replay_delete_detail = 리플레이가 영구히 삭제되고 순위표에서도 사라집니다.
replay_keep = 그대로 두기
replay_time = 시간
replay_rows = 줄 수
replay_pieces_per_second = 초당 블록(PPS)
replay_finesse_faults = 피네스 실수
replay_moves = 조작
replay_moves_simplified = 링크에 맞게 간소화
replay_won_by = 승자
replay_team = { $team } 팀
replay_nobody = 없음
replay_rounds = 라운드
replay_goal = 목표
replay_handicaps = 핸디캡
replay_handicaps_even = 실력 보정
replay_attack = 공격
standings_played = { $count }라운드 중 { $played }라운드 참가
standings_attack = 공격
standings_points = 점수
standings_wins = 승수

## Sharing a game

share_ask_name = 누가 플레이했나요?
share_without_name = 이름 없이 공유
share_too_long = 링크에 담기에는 너무 긴 게임이라 파일로 공유합니다.
share_link_copied = 링크를 복사했습니다.
share_text_copied = 복사했습니다. 친구가 Cairnfall에 붙여넣으면 보거나 겨룰 수 있습니다.
share_simplified = 길이를 줄이려고 드롭 사이의 조작은 간소화했습니다.

## The replay viewer

viewer_score = 점수
viewer_rows = 줄 수
viewer_pieces_per_second = PPS
viewer_round = 라운드
viewer_round_of = { $round }/{ $rounds }
viewer_follow = 시점
viewer_everyone = 전체
viewer_more_title = 이 리플레이
viewer_round_number = { $round }라운드
viewer_previous_piece = 이전 블록
viewer_pause = 일시정지
viewer_play = 재생
viewer_next_piece = 다음 블록
viewer_speed = 속도
viewer_times = { $speed }×
viewer_more = 더 보기
viewer_take_over = 여기부터 직접 하기
viewer_copy_fumen = 필드를 fumen 코드로 복사
viewer_fumen_copied = fumen 코드를 복사했습니다.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = 필드를 선택하면 코치와 함께 볼 수 있습니다.
coach_better_with_hold = 실제로는 빨강. 홀드 후 초록이 더 좋습니다.
coach_better = 실제로는 빨강. 초록이 더 좋습니다.
coach_reading = 코치가 게임 분석 중: { $percent }%
coach_none_found = 코치가 보기에 큰 실수는 없습니다.
coach_costliest = 코치: 가장 아쉬운 수
coach_costly_move = 아쉬운 수 { $rank }

## The pages of a fumen

fumen_page = { $page }/{ $pages } 페이지
fumen_practise = 여기부터 연습
fumen_no_room = 블록을 놓을 공간 없음

## Who is playing, of those who share a device

people_rename_note = 이름을 바꿔도 기록과 하던 게임은 유지됩니다.
people_someone_else = 다른 플레이어
people_someone_new = 새 플레이어
people_take_name = 이 이름과 기록 이어받기
people_earlier_names = 지난 게임에 쓴 다른 이름
people_add = 이 이름으로 플레이
people_remove_from_device = 이 기기에서 { $name } 님 삭제
people_remove_question = { $name } 님을 삭제할까요?
people_remove_detail = 기록은 순위표에 남지만, 이 기기에서 이 플레이어를 다시 쓸 수 없고 하던 게임도 끝납니다.
people_keep = 그대로 두기
people_remove = 삭제

## Importing a file of records

import_added = 추가됨
import_already_here = 이미 있음
import_too_old = 오래되어 제외
import_stop = 중지
import_people = 이제 이 기기에서 플레이 가능: { $names }.
import_left_out = 기록 { $count }개를 제외했습니다.
import_broke_off = 추가된 기록은 유지됩니다. 나머지는 파일을 다시 가져오면 추가됩니다.

## Games that were left unfinished

unfinished_title = 하던 게임: { $game }
unfinished_new_game = 새 게임
unfinished_new_game_cost = 새 게임을 시작하면 이 게임은 끝납니다.
unfinished_give_up = 포기
unfinished_give_up_cost = 포기한 게임은 이어 할 수 없습니다.
unfinished_race = 고스트전
unfinished_went_on = 이 게임은 다른 창에서 더 진행되었습니다. 최신 상태를 불러왔습니다.
unfinished_this_ended = 이 게임은 다른 창에서 끝났습니다.
unfinished_that_ended = 그 게임은 다른 창에서 끝났습니다.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] 리플레이 링크
        [records] 기록 파일
        [unfinished] 하던 게임
        [result] 경기 결과
        [person] 플레이어 정보
       *[replay] 리플레이
    }
unopened_empty = { unopened_subject }의 내용이 비어 있습니다.
unopened_foreign = Cairnfall의 { unopened_subject } 형식이 아닙니다.
unopened_cut = { unopened_subject }의 끝부분이 잘려 있습니다.
unopened_altered = { unopened_subject }의 내용이 변조되었거나 손상되었습니다. 체크섬이 맞지 않습니다.
unopened_newer_format = 더 새로운 버전의 Cairnfall에서 만든 { unopened_subject }입니다(형식 { $version }). 열려면 업데이트하세요.
unopened_newer_rules = 더 새로운 버전의 Cairnfall에서 만든 { unopened_subject }입니다(규칙 버전 { $version }). 열려면 업데이트하세요.
unopened_oversized = { unopened_subject }의 크기가 너무 큽니다. 최대 { $mebibytes }MiB입니다.
unopened_too_long = { unopened_subject }에 담긴 플레이가 너무 길어 검증할 수 없습니다.
unopened_malformed = 변조된 { unopened_subject }입니다. 내용을 해석할 수 없습니다.
unopened_impossible_move = 변조된 { unopened_subject }입니다. { $tick }번째 프레임에 불가능한 조작이 있습니다.
unopened_false_ledger = 변조된 { unopened_subject }입니다. 실제로는 없었던 공격이 기록되어 있습니다.
unopened_false_author = 변조된 { unopened_subject }입니다. 표시된 플레이어의 서명이 아닙니다.
unopened_false_result = 변조된 { unopened_subject }입니다. 조작 내용과 기록된 결과가 맞지 않습니다.
unopened_gone = 그 리플레이는 이제 이 기기에 없습니다.

## Why a fumen cannot be opened

fumen_missing = fumen 코드가 없습니다. fumen 코드는 v115@로 시작합니다.
fumen_version = { $version } 버전의 fumen 코드입니다. fumen 편집기에서 열어 v115로 다시 복사하세요.
fumen_character = fumen 코드에 쓸 수 없는 ‘{ $character }’ 문자가 있습니다.
fumen_cut = fumen 코드가 잘렸거나 뒤에 다른 텍스트가 붙어 있습니다.
fumen_damaged = fumen 코드가 손상되었습니다. 칸 수가 맞지 않습니다.
fumen_piece_outside = fumen 코드가 손상되었습니다. { $page }페이지의 블록이 필드 밖에 있습니다.
fumen_too_long = fumen 코드가 너무 깁니다. 최대 { $mebibytes }MiB입니다.
fumen_too_many_pages = fumen 코드가 { $pages }페이지를 넘습니다.

## Names that only a screen reader says

corner_mute = 음소거
corner_full_screen = 전체 화면
reader_choice = 선택

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting = { $game }, { $progress } 외 { $count }개 게임
door_room_about = 자리가 아직 남아 있습니다
door_lessons = 레슨 받기
door_lessons_about = 짧은 도전으로 돌탑을 하나씩
door_training = 훈련
door_friend = 친구에게 도전
door_friend_about = 링크 하나면 충분

## How a result compares with the player's past. Each is one short line.

door_no_rows = 지운 줄이 없네요. 끝에서 끝까지 채워 보세요.
door_first = 첫 기록입니다. 이제 넘어 보세요.
door_best_by_time = 최고 기록 { $seconds }초 단축
door_best_by_points = 최고 기록보다 { $count }점 더 획득
door_short_by_time = 최고 기록까지 { $seconds }초
door_short_by_points = 최고 기록까지 { $count }점
door_level_with_best = 최고 기록과 동률
door_better_than = 내 게임의 { $percent }%보다 좋은 기록
door_usual = 평소 { $mark }
door_best = 최고 { $mark }
door_old_best = 이전 최고 { $mark }

## The keys to the chart of a game

door_key_height = 쌓인 높이
door_key_attack = 공격
door_key_score = 점수
door_key_life_lost = 목숨 잃음
door_chart_of_game = 게임 그래프입니다. 최고 { $count }줄까지 쌓였습니다.
door_chart_of_ornaments = 이동별 점수 그래프입니다.
door_details = 자세히

## The map of lessons: a path that climbs past a cairn for each

map_title = 레슨
map_stars = 별: { $count }/{ $total }
map_lesson = 레슨 { $number }: { $title }
map_next = 다음 레슨
map_return = 지도로 복귀
map_deck_about = 가장 아쉬운 수에 다시 도전

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = 첫걸음
lesson_gap = 빈틈 채우기
lesson_gap_tip = 블록을 윤곽선 위로 옮겨 떨어뜨리세요. 가득 찬 줄은 지워집니다.
lesson_turn = 돌려서 맞추기
lesson_turn_tip = 빈틈에 맞을 때까지 블록을 돌린 뒤 떨어뜨리세요.
lesson_both_ways = 양쪽으로 회전
lesson_both_ways_tip = 블록은 양쪽으로 돌아갑니다. 왼쪽 회전 한 번은 오른쪽 회전 세 번과 같습니다.
lesson_hold = 나중에 쓰기
lesson_hold_tip = S는 아직 맞지 않습니다. 홀드하고 O를 먼저 놓으세요.
lesson_double = 한 번에 두 줄
lesson_double_tip = 같은 블록 두 개로 사각형을 만들 수 있습니다. 두 줄을 함께 지우세요.
lesson_chapter_stacking = 평평하게 쌓기
lesson_level = 높이 맞추기
lesson_level_tip = 블록을 눕혀 나란히 놓으세요. 빈칸을 덮으면 안 됩니다.
lesson_steps = 계단 활용
lesson_steps_tip = S와 Z는 평지에 놓으면 구멍이 생깁니다. 계단에 걸쳐 놓으세요.
lesson_ahead = 미리 보기
lesson_ahead_tip = 넥스트를 보고 S와 Z를 놓을 계단을 남겨 두세요.
lesson_low = 낮게 쌓기
lesson_low_tip = 이제 블록이 저절로 떨어집니다. 낮은 곳부터 채우세요.
lesson_chapter_wells = 쿼드
lesson_quad = 첫 쿼드
lesson_quad_tip = 세로 한 열만 남기고 채운 뒤 I를 넣으세요.
lesson_save = I 아껴 두기
lesson_save_tip = 네 줄이 준비될 때까지 I를 홀드하세요.
lesson_lid = 뚜껑 열기
lesson_lid_tip = 비워 둔 열이 막혔습니다. 그 위의 줄부터 지우세요.
lesson_well = 쿼드 만들기
lesson_well_tip = 아홉 열을 평평하게 쌓고, 마지막 열은 I 자리로 비워 두세요.
lesson_chapter_digging = 땅파기
lesson_holes = 구멍 하나씩
lesson_holes_tip = 방해 줄은 위에서부터 지우세요. 한 줄을 지우면 다음 구멍이 열립니다.
lesson_lean = 구멍 피하기
lesson_lean_tip = 남는 부분이 다음 구멍을 덮지 않도록 블록을 돌리세요.
lesson_buried = 묻힌 구멍
lesson_buried_tip = 구멍을 덮은 줄을 지운 뒤 파 내려가세요.
lesson_deep = 깊이 파기
lesson_deep_tip = 블록을 놓기 전에 다음 구멍을 찾고, 막지 마세요.
lesson_chapter_tucks = 밀어 넣기와 스핀
lesson_slide = 밀어 넣기
lesson_slide_tip = 바닥까지 소프트 드롭한 뒤 지붕 아래로 밀어 넣으세요.
lesson_ledge = 처마 밑으로
lesson_ledge_tip = J를 소프트 드롭한 뒤 꼬리를 처마 밑으로 밀어 넣으세요.
lesson_s_spin = S-스핀
lesson_s_spin_tip = S를 세워 빈틈으로 소프트 드롭한 뒤 한 번 더 돌리세요.
lesson_z_spin = Z-스핀
lesson_z_spin_tip = O를 먼저 놓으세요. 그다음 Z를 세워 소프트 드롭하고 돌려 넣으세요.
lesson_j_spin = J-스핀
lesson_j_spin_tip = J는 그냥 떨어뜨리면 들어가지 않습니다. 세워서 소프트 드롭한 뒤 돌려 넣으세요.
lesson_chapter_finesse = 피네스
lesson_wall = 벽까지 한 번에
lesson_wall_tip = 방향을 계속 누르면 한 번에 벽까지 갑니다.
lesson_tap_back = 한 칸 되돌아오기
lesson_tap_back_tip = 벽에서 한 칸 떨어져 놓으려면 벽까지 간 뒤 반대로 한 번 누르세요.
lesson_wall_turn = 벽에서 회전
lesson_wall_turn_tip = 돌린 뒤 옮기면 벽에 붙고, 벽에서 돌리면 조금 떨어져 놓입니다.
lesson_chapter_t_spins = T-스핀
lesson_t_mini = T-스핀 미니
lesson_t_mini_tip = L을 오른쪽에 눕히세요. T는 왼쪽 벽에서 소프트 드롭한 뒤 돌려 넣으세요.
lesson_t_single = T-스핀 싱글
lesson_t_single_tip = T를 세워 홈으로 소프트 드롭한 뒤 지붕 아래로 돌려 넣으세요.
lesson_t_double = T-스핀 더블
lesson_t_double_tip = T가 아래를 향하도록 홈에 돌려 넣으세요. 마지막 조작은 회전이어야 합니다.
lesson_t_roof = 지붕 만들기
lesson_t_roof_tip = 홈의 한쪽 모서리에는 지붕이 필요합니다. S로 만드세요.
lesson_t_triple = T-스핀 트리플
lesson_t_triple_tip = T를 눕힌 채 지붕 아래로 밀어 넣고 돌리세요. 홈으로 쏙 내려갑니다.
lesson_t_hook = 갈고리 만들기
lesson_t_hook_tip = 윤곽선을 채워 지붕 있는 깊은 홈을 만든 뒤 T를 돌려 넣으세요.
lesson_chapter_back_to_back = 백투백
lesson_two_quads = 쿼드 두 번
lesson_two_quads_tip = 중간에 다른 줄을 지우지 말고 쿼드를 두 번 하세요.
lesson_mix = 스핀 다음 쿼드
lesson_mix_tip = T-스핀과 쿼드는 서로 이어집니다. T-스핀으로 I가 들어갈 길을 여세요.
lesson_link = 작은 연결 고리
lesson_link_tip = T-스핀 미니로도 백투백이 이어집니다. 쿼드 사이에 넣어 보세요.
lesson_same_roof = 3연속 잇기
lesson_same_roof_tip = T-스핀 더블 두 번에 이어 쿼드를 하세요. 중간에 다른 줄은 지우지 마세요.
lesson_chapter_combos = 콤보
lesson_stairs = 첫 콤보
lesson_stairs_tip = 블록을 놓을 때마다 줄을 지우면 콤보가 됩니다.
lesson_two_wide = 2와이드
lesson_two_wide_tip = 좁은 틈에서는 거의 모든 블록으로 줄을 지울 수 있습니다. 콤보를 이어 가세요.
lesson_four_wide = 4와이드
lesson_four_wide_tip = 블록 하나가 이 틈의 한 줄을 채웁니다. 다음 블록에 맞는 모양을 남기세요.
lesson_long_combo = 긴 콤보
lesson_long_combo_tip = 두 블록 앞을 내다보고, 맞지 않으면 홀드하세요.
lesson_chapter_defence = 수비
lesson_cancel = 상쇄하기
lesson_cancel_tip = 방해 줄이 옵니다. 올라오기 전에 공격해서 상쇄하세요.
lesson_stall = 시간 벌기
lesson_stall_tip = 블록마다 줄을 지우면 방해 줄이 올라오지 않습니다. I가 나올 때까지 계속 지우세요.
lesson_timing = 때를 기다리기
lesson_timing_tip = 방해 줄이 올 때까지 T-스핀을 아껴 두세요.
lesson_return = 되돌려 보내기
lesson_return_tip = 방해 줄을 받은 뒤, 구멍을 열어 두고 I로 지우세요.
lesson_chapter_perfect_clears = 퍼펙트 클리어
lesson_empty = 남김없이
lesson_empty_tip = 블록 세 개를 두 줄에 맞춰 넣어 필드를 비우세요.
lesson_five = 블록 다섯 개
lesson_five_tip = 블록 다섯 개면 딱 두 줄이 찹니다. 모두 낮게 눕히세요.
lesson_four_rows = 네 줄
lesson_four_rows_tip = 네 줄을 넘기지 마세요. 블록이 하나 남으니 홀드를 쓰세요.
lesson_chapter_openers = 오프닝 빌드
lesson_tki = TKI 빌드
lesson_tki_tip = I를 눕히고 T를 홀드하세요. 윤곽선을 채운 뒤 T-스핀 더블을 하세요.
lesson_dt = DT포
lesson_dt_tip = 윤곽선을 채운 뒤 첫 T로 T-스핀 더블을, 다음 T로 트리플을 하세요.
lesson_pc_opener = 퍼펙트 오프닝
lesson_pc_opener_tip = 윤곽선을 채운 뒤 그 사이의 틈을 메워 필드를 비우세요.
lesson_wide_start = 4와이드 빌드
lesson_wide_start_tip = 탑을 쌓은 뒤, 그 옆 틈에 블록을 놓을 때마다 줄을 지우세요.

## Challenges: a position, a few pieces and a goal

challenge_title = 도전 과제
challenge_goal_rows = { $count }줄 지우기
challenge_goal_garbage = 방해 줄 { $count }개 지우기
challenge_goal_perfect = 필드 비우기
challenge_goal_clear =
    { $rows ->
        [1] 싱글 하기
        [2] 더블 하기
        [3] 트리플 하기
       *[other] 쿼드 하기
    }
challenge_goal_spin =
    { $rows ->
        [1] T-스핀 싱글 하기
        [2] T-스핀 더블 하기
        [3] T-스핀 트리플 하기
       *[other] T-스핀으로 줄 지우기
    }
challenge_goal_mini =
    { $rows ->
        [1] T-스핀 미니 싱글 하기
        [2] T-스핀 미니 더블 하기
       *[other] T-스핀 미니로 줄 지우기
    }
challenge_goal_combo = 콤보 ×{ $count } 달성하기
challenge_goal_back_to_back = 백투백 { $count }회 잇기
challenge_goal_cancel = 방해 줄 { $count }개 상쇄하기
challenge_goal_outlines = 윤곽선 채우기
challenge_goal_place = 블록 모두 놓기
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = 구멍 없이
challenge_no_faults = 피네스 실수 없이
challenge_height = 높이 { $count }줄 이하
challenge_left = 남은 블록
challenge_done = 성공!
challenge_failed = 아쉬워요
challenge_topped_out = 블록이 꼭대기에 닿았습니다.
challenge_out_of_pieces = 남은 블록이 없습니다.
challenge_out_of_time = 시간이 다 됐습니다.
challenge_out_of_reach = 남은 블록으로는 목표를 이룰 수 없습니다.
challenge_off_outline = 윤곽선과 맞지 않습니다.
challenge_hole = 구멍이 생겼습니다.
challenge_too_high = 너무 높이 쌓았습니다.
challenge_fault = 필요 이상으로 많이 눌렀습니다.
challenge_stars = 별: { $count }/3
challenge_star_no_undo = 다음 별: 되돌리기 없이 성공하세요.
challenge_star_finesse = 다음 별: 모든 블록을 최소 입력으로 놓으세요.
challenge_star_no_hold = 다음 별: 홀드 없이 성공하세요.
challenge_star_pieces = 다음 별: 블록을 { $count }개 이하로 쓰세요.
challenge_star_seconds = 다음 별: { $count }초 안에 끝내세요.
challenge_star_attack = 다음 별: 공격 { $count } 이상을 달성하세요.
challenge_retry = 다시 시도
challenge_show = 시범 보기
challenge_showing = 시범
challenge_left_wall = 왼쪽 끝까지
challenge_right_wall = 오른쪽 끝까지
challenge_preparing = 준비 중…
challenge_unsolved = 이 도전 과제에는 풀이가 없습니다.
challenge_link_cut = 도전 과제 링크가 잘려 끝부분이 없습니다.
challenge_link_damaged = 도전 과제 링크가 변경되었거나 손상되었습니다.
challenge_link_newer = 새 버전의 Cairnfall에서 만든 도전 과제입니다. 열려면 업데이트하세요.
challenge_link_long = 도전 과제 링크라기에는 너무 깁니다.
challenge_no_pieces = 이 도전 과제에는 블록이 없습니다.
challenge_full_row = 이 도전 과제에는 이미 가득 찬 줄이 있습니다.
challenge_no_room = 이 도전 과제에는 첫 블록이 나올 자리가 없습니다.
challenge_no_outlines = 이 도전 과제에는 채울 윤곽선이 없습니다.
challenge_impossible = 이 도전 과제의 블록으로는 목표를 이룰 수 없습니다.

## The editor of challenges

editor_title = 편집기
editor_about = 도전 과제를 만들어 친구에게 보내기
editor_paint = 그리기
editor_pieces = 블록
editor_goal = 목표
editor_send = 보내기
editor_edit = 편집
editor_erase = 지우개
editor_chosen = { $name }, 선택됨
editor_outline = 윤곽선
editor_use_keys = 키보드나 패드로 그리기
editor_keys_note = 방향키로 이동, Enter나 A로 그리기, Esc나 B로 종료합니다.
editor_cell = { $column }열, { $row }행: { $content }
editor_outline_of = 윤곽선, { $content }
editor_empty = 빈칸
editor_play = 해 보기
editor_queue = 블록 순서
editor_not_a_piece = ‘{ $letter }’ 블록은 없습니다. I, O, T, S, Z, J, L을 쓰세요.
editor_too_many = 처음 { $count }개 블록만 쓰입니다.
editor_remove_piece = 마지막 블록 삭제
editor_held = 시작 홀드
editor_gravity = 중력
editor_none = 없음
editor_attack = 공격 { $number }
editor_add_attack = 받을 방해 줄 추가
editor_remove = 삭제
editor_rows = 줄 수
editor_hole = 구멍이 있는 열
editor_after = 몇 블록 뒤
editor_count = 개수
editor_limits = 제한
editor_seconds = 시간(초)
editor_height = 높이
editor_name = 제목
editor_name_hint = 선택 사항
editor_solved = 내 풀이가 시범으로 함께 전달됩니다.
editor_unsolved = 직접 풀면 친구가 시범을 볼 수 있습니다.
editor_copied = 복사했습니다. 친구가 Cairnfall에 붙여넣으면 플레이할 수 있습니다.
editor_paste = fumen 코드 붙여넣기
editor_clear = 모두 지우기
editor_ask_clear = 이 도전 과제를 지울까요?
editor_clear_warning = 필드, 블록, 목표, 풀이가 모두 사라집니다.

## The first minute: a newcomer learns the controls by playing

first_title = 튜토리얼
first_about = 1분 동안 한 단계씩
first_step = { $step }/{ $steps }단계
first_gestures_step = 제스처: { $step }/{ $steps }단계
first_move_keys = { $left } 또는 { $right } 키를 눌러 블록을 점 위로 옮기세요.
first_turn_keys = { $key } 키를 눌러 점 모양에 맞게 돌리세요.
first_drop_keys = { $key } 키를 눌러 떨어뜨리세요.
first_hold_keys = 이 블록은 맞지 않네요. { $key } 키를 눌러 홀드해 두세요.
first_move_buttons = 빛나는 버튼을 탭해 블록을 점 위로 옮기세요.
first_turn_buttons = 빛나는 버튼을 탭해 점 모양에 맞게 돌리세요.
first_drop_buttons = 빛나는 버튼을 탭해 떨어뜨리세요.
first_hold_buttons = 이 블록은 맞지 않네요. 빛나는 버튼을 탭해 홀드해 두세요.
first_move_gestures = 좌우로 끌어 블록을 점 위로 옮기세요.
first_turn_gestures = 화면을 탭해 점 모양에 맞게 돌리세요.
first_drop_gestures = 아래로 튕겨 떨어뜨리세요.
first_hold_gestures = 이 블록은 맞지 않네요. 위로 튕겨 홀드해 두세요.
first_unbound = ‘{ $control }’에 지정된 입력이 없습니다. 설정에서 키나 버튼을 선택하세요.
first_again = 아깝네요! 한 번 더.
first_skip = 건너뛰기
first_gestures_title = 이번에는 제스처
first_gestures_about = 버튼 없이 끌고 튕기며 플레이할 수도 있습니다.
first_gestures_try = 제스처 해 보기
first_keep_buttons = 버튼 계속 쓰기
first_choose = 어느 쪽이 더 편한가요?
first_done = 준비 완료
first_done_about = 게임에서는 블록이 저절로 떨어집니다. 꼭대기에 닿지 않도록 줄을 지우세요.

## Drills: exercises without end

drills_title = 반복 학습
drills_about = 끝없는 문제와 일일 퍼즐
drills_finesse = 피네스
drills_finesse_about = 최소 입력으로 점 덮기
drills_four_wide = 4와이드
drills_four_wide_about = 블록마다 줄 지우기
drills_slots = T-스핀 홈
drills_slots_about = 싱글, 더블, 트리플 순서로
drills_perfect = 퍼펙트 클리어
drills_perfect_about = 필드 비우기. 방법은 꼭 있습니다
drills_streak = 연속 성공
drills_streak_is = 연속 성공: { $count }
drills_best = 최고 기록: { $count }
drills_fewest = 최소 입력: { $presses }
drills_list = { $first }, { $second }
drills_no_row = 줄을 지우지 못했습니다.
drills_dead_end = 거기서는 어느 블록으로도 줄을 지울 수 없습니다.
drills_excused = 왼쪽 회전이 필요한 문제였습니다. 다른 문제를 드릴게요.
drills_another = 다른 문제
drills_daily = 일일 퍼즐
drills_daily_about = 오늘은 모두 같은 퍼펙트 클리어 한 문제
drills_daily_of = { $date }의 퍼즐
drills_try = 시도
drills_days = 연속 일수
drills_solved = 해결
drills_solved_in = { $count }번 만에 풀었습니다.
drills_days_in_a_row = { $count }일 연속 성공입니다.
drills_next_in = 다음 퍼즐은 { $count }시간 안에 나옵니다.
drills_new_day = 새 퍼즐이 나왔습니다. 이 퍼즐도 해당 날짜의 기록으로 인정됩니다.
drills_today = 오늘의 퍼즐
drills_share = 퍼즐 공유
finder_all_clear_in = 퍼펙트 클리어까지 { $count }
finder_spoken_all_clear = 힌트를 따르면 블록 { $count }개로 퍼펙트 클리어를 할 수 있습니다.

## The coach, in the replay viewer

coach_for_attack = 공격량으로 평가합니다.
coach_for_points = 점수로 평가합니다.
coach_for_rows = 블록과 입력이 적을수록 좋습니다.
coach_for_garbage = 적은 블록으로 파낼수록 좋습니다.
coach_cost_attack = 공격을 약 { $count }줄 손해 봤습니다.
coach_cost_pieces = 블록을 약 { $count }개 손해 봤습니다.
coach_cost_points = 약 { $points }점을 손해 봤습니다.
coach_key_height = 높이 { $height }
coach_key_attack = 공격 { $attack }
coach_key_faults = 실수 { $faults }

## Puzzles made from the player's own costly moves

deck_title = 내 퍼즐
deck_from = 내 { $mode } 게임에서
deck_prompt = 그때보다 더 좋은 수를 찾아보세요.
deck_left = 남은 퍼즐
deck_best = 코치와 같은 수입니다.
deck_as_good = 코치의 수만큼 좋습니다.
deck_repeated = 게임에서 뒀던 그 수입니다.
deck_worse = 코치에게 더 좋은 수가 있습니다.
deck_next = 다음 퍼즐
deck_all_done = 지금은 모두 끝났습니다.
deck_comes_back = 이 퍼즐 복습
deck_next_due = 다음 퍼즐
deck_in_minutes = { $count }분 후
deck_in_hours = { $count }시간 후
deck_in_days = { $count }일 후
deck_retired = 이 퍼즐은 다시 나오지 않습니다.
deck_due = 풀 퍼즐이 { $count }개 있습니다.
deck_reading = 코치가 게임 분석 중…
deck_empty = 아직 퍼즐이 없습니다. 한 판 해 보세요!
deck_all_solved = 모두 익혔습니다.
deck_how = 젠과 연습을 제외한 게임이 끝날 때마다, 코치가 가장 아쉬운 수를 골라 여기서 다시 풀어 보게 합니다.
deck_rules = 퍼즐은 { $count }번 연속으로 맞힐 때까지 점점 긴 간격으로 다시 나옵니다.
deck_learning = 익히는 중
deck_solved = 익힘

## Progress: charts of a player's past games

progress_title = 성장 기록
progress_about = 주별 최고 기록과 속도
progress_person = 플레이어
progress_mode = 모드
progress_empty = 아직 게임이 없습니다. 한 판 하면 여기에 기록이 나옵니다.
progress_one_game = 한 판 더 하면 그래프가 나옵니다.
progress_reading = 게임 기록 확인 중…
progress_adding = 이전 게임 추가 중…
progress_games = 게임 수
progress_rounds_won = 이긴 라운드
progress_share = { $part }/{ $whole }
progress_time_played = 플레이 시간
progress_duration = { $hours }시간 { $minutes }분
progress_minutes = { $minutes }분
progress_score = 점수
progress_finesse = 피네스
progress_best = 최고
progress_lately = 최근
progress_weekly_median = 주간 중앙값
progress_single_games = 개별 게임
progress_list_weeks = 최근 몇 주를 목록으로
progress_week = { $date }부터 한 주
progress_chart = { $from }부터 { $to }까지의 { $figure } 그래프입니다. 주간 중앙값은 처음 { $first }, 마지막 { $last }입니다.
progress_export = CSV로 내보내기
progress_explained = 그래프는 높을수록 좋습니다. ‘최근’은 마지막 { $count }게임의 중앙값입니다.
progress_goes_with_person = 성장 기록과 훈련 기록은 삭제됩니다.

## Choosing rules

preset_standard = 기본
preset_surge = 서지
preset_gentle = 느긋
preset_standard_about = 익숙한 규칙입니다. 갈수록 빨라지고, 4줄 지우기와 T-스핀이 가장 강력합니다.
preset_surge_about = 경쟁 플레이용입니다. 모든 블록의 스핀이 인정되고, 콤보로 공격이 불어나며, 백투백으로 큰 한 방을 모읍니다.
preset_gentle_about = 천천히, 차근차근. 빨라지지 않고, 블록을 옮길 여유가 있으며, 방해 줄도 가지런합니다.
own_custom = 사용자 지정
own_changes = { $preset }에서 { $count }개 변경
own_rules_named = 규칙: { $name }
own_in_use = 사용 중
own_yours = 저장한 규칙
own_unranked = ‘기본’ 규칙으로 한 게임만 순위표에 오릅니다.
own_change = 변경…
own_details = 자세히
own_keep = 저장…
own_rename = 이름 바꾸기
own_open_file = 규칙 파일 열기
own_keep_and_use = 저장하고 사용
own_keep_and_play = 저장하고 플레이
own_play_by = 이 규칙으로 플레이
own_keep_title = 규칙 이름 정하기
own_unnamed = 내 규칙
own_keep_now = 저장
own_replace = 덮어쓰기
own_name_taken = 같은 이름의 규칙이 있습니다. 저장하면 덮어씁니다.
own_name_reserved = 게임에서 쓰는 이름입니다. 다른 이름을 정하세요.
own_kept = ‘{ $name }’ 규칙을 저장했습니다.
own_too_many = 규칙은 { $count }개까지 저장할 수 있습니다. 하나를 삭제해 자리를 만드세요.
own_unreadable = 더 새로운 버전의 게임에서 저장한 규칙이라 여기서는 바꿀 수 없습니다.
own_delete_question = ‘{ $name }’ 규칙을 삭제할까요?
own_delete_detail = 이 규칙으로 한 게임에는 규칙이 그대로 남습니다.
own_copied = 복사했습니다. 친구가 Cairnfall에 붙여넣으면 이 규칙으로 플레이할 수 있습니다.
own_instead = { $value }(원래 { $usual })
own_changed = 변경됨. ‘{ $preset }’ 규칙의 값: { $value }
own_editor_title = 규칙 변경
own_reset = { $preset } 규칙으로 복원
own_reset_question = 변경 내용을 모두 되돌릴까요?
own_reset_no = 그대로 두기
own_host_changed = 방장이 ‘{ $name }’ 규칙으로 바꿨습니다.
own_needs_players_advice = 더 초대하거나 ‘경기’에서 CPU를 추가하세요.

## The values that rules are made of

dials_falling = 낙하
dials_pieces = 블록
dials_attack = 공격
dials_combos = 콤보
dials_garbage = 방해 줄
dials_match = 경기
dial_gravity = 중력
dial_gravity_about = 레벨 1 기준입니다. 레벨이 오를수록 빨라집니다.
dial_gravity_growth = 초당 중력 증가량
dial_gravity_grows_after = 중력 증가 시작 시간
dial_seconds_a_level = 대전: 레벨 상승 간격
dial_rows_a_level = 마라톤: 레벨 상승 간격
dial_lock_delay = 고정 지연
dial_lock_delay_about = 블록이 바닥에 닿은 뒤 고정될 때까지의 시간입니다.
dial_lock_restarts = 지연 초기화 횟수
dial_kicks = 월킥
dial_kicks_about = 회전할 때 블록이 빈자리에 맞게 밀리는 방식입니다.
dial_kicks_symmetric = I 좌우 대칭
dial_spins = 인정되는 스핀
dial_spins_t = T만
dial_spins_all = 모든 블록
dial_randomizer = 블록 순서
dial_randomizer_bag = 7개 묶음
dial_randomizer_double_bag = 14개 묶음
dial_randomizer_classic = 반복 적게
dial_randomizer_random = 완전 무작위
dial_table_about = 한 번에 지운 줄 수에 따라 보내는 줄 수입니다.
dial_plain = 일반
dial_mini = 스핀 미니
dial_spin = T-스핀
dial_clear = { $kind }({ $rows }) 공격
dial_back_to_back = 백투백 보너스
dial_all_clear = 퍼펙트 클리어 보너스
dial_digging = 땅파기 보너스
dial_digging_about = 4줄 지우기나 스핀으로 방해 줄을 지우면 더해집니다.
dial_all_clear_keeps_chain = 퍼펙트 클리어도 백투백 인정
dial_charge_from = 서지에 필요한 연속 횟수
dial_charge_from_about = 백투백이 이 횟수 이상 이어지면, 끊길 때 이어진 횟수만큼 줄을 보냅니다.
dial_combos_multiply = 콤보로 공격 배율 증가
dial_combos_add_about = 콤보 수에 따라 더해지는 줄 수입니다.
dial_combos_least_about = 콤보 수에 따라 보내는 최소 줄 수입니다.
dial_combo = { $number }콤보
dial_garbage_cap = 방해 줄 상한
dial_garbage_cap_about = 한 번에 올라오는 방해 줄의 최대 개수입니다.
dial_messiness_between = 공격 간 구멍 이동 확률
dial_messiness_within = 한 공격 내 구멍 이동 확률
dial_attack_growth = 초당 공격 증가량
dial_attack_grows_after = 공격 증가 시작 시간
dial_opening = 초반 방어
dial_opening_about = 이 동안에는 공격이 방해 줄을 2배로 상쇄합니다.
dial_rows_a_second = { $number }줄/초
dial_seconds = { $number }초
dial_none = 없음
dial_never = 안 함
dial_on = 켬
dial_off = 끔

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = 방장의 규칙에 범위를 벗어난 값이 있어 플레이할 수 없습니다. 다른 규칙을 요청하세요.
ending_newer_rules = 방장의 규칙은 더 새로운 버전의 Cairnfall에서 만든 것입니다. 업데이트한 뒤 다시 시도하세요.
unopened_unknown_rules = 더 새로운 버전의 Cairnfall 규칙을 쓰는 { unopened_subject }입니다. 열려면 업데이트하세요.
unopened_rules_out_of_range = 변조된 { unopened_subject }입니다. 규칙에 범위를 벗어난 값이 있습니다.
rulebook_foreign = 규칙이 아닙니다. JSON 객체, 규칙 링크, 프리셋 이름 중 하나여야 합니다.
rulebook_not_text = 규칙이 UTF-8 텍스트가 아닙니다.
rulebook_too_long = 규칙으로 쓰기에는 너무 깁니다. 최대 { $kibibytes }KiB입니다.
rulebook_not_json = 규칙이 올바른 JSON이 아닙니다. { $line }행이나 그 앞 행의 끝을 확인하세요.
rulebook_cut = 규칙 링크의 끝부분이 잘려 있습니다.
rulebook_damaged = 규칙 링크가 변조되었거나 손상되었습니다.
rulebook_newer = 더 새로운 버전의 Cairnfall에서 만든 규칙입니다. 열려면 업데이트하세요.
rulebook_unknown_key = "{ $key }" 항목은 없는 규칙입니다.
rulebook_repeated_key = 규칙에 "{ $key }" 항목이 두 번 있습니다.
rulebook_must_be_whole = 규칙의 "{ $key }" 값은 { $least } 이상 { $most } 이하의 정수여야 합니다.
rulebook_must_be_decimal = 규칙의 "{ $key }" 값은 { $least } 이상 { $most } 이하의 숫자({ $step } 단위)여야 합니다.
rulebook_must_be_list = 규칙의 "{ $key }" 값은 { $least } 이상 { $most } 이하의 정수가 최대 { $length }개인 목록이어야 합니다.
rulebook_must_be_choice = 규칙의 "{ $key }" 값은 { $choices } 중 하나여야 합니다.
rulebook_must_be_text = 규칙의 "{ $key }" 값은 텍스트여야 합니다.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = 서바이벌
mode_survival_about = 올라오는 방해 줄에 맞서 버티기
mode_sprint_of = 스프린트 { $rows }
mode_dig_of = 땅파기 { $rows }
mode_endless_dig = 무한 땅파기
mode_sprint_of_about = { $count }줄 타임 어택
mode_dig_of_about = 방해 줄 { $count }개 지우기
mode_endless_dig_about = 최대한 깊이 파 내려가기
modes_length_of = { $mode } 줄 수
modes_marathon_level = 마라톤 시작 레벨
modes_unranked_under = ‘{ $rules }’ 규칙으로 한 게임은 순위에 오르지 않습니다. 일일 스프린트는 항상 ‘기본’ 규칙입니다.
modes_game_unranked_under = ‘{ $rules }’ 규칙: 순위 제외
modes_progress_own_rules = ‘기본’ 외의 규칙으로 한 게임도 여기에 집계되지만 그래프에서는 빠집니다.
well_dug = 판 줄 수
well_next_row = 다음 줄
door_best_by_lasting = 최고 기록보다 { $seconds }초 더 생존
door_short_by_lasting = 최고 기록까지 { $seconds }초
door_best_by_rubble = 최고 기록보다 { $count }줄 더 깊이
door_short_by_rubble = 최고 기록까지 { $count }줄
mode_marathon_every_about = { $count }줄마다 더 빠르게
mode_marathon_level_about = 레벨 변화 없이 점수에 도전

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = 미리 회전(IRS)
hands_early_hold = 미리 홀드(IHS)
hands_early_countdown = 카운트다운
hands_early_held = 누르고 있기
hands_early_note = ‘카운트다운’은 카운트다운 중에 누른 키를 첫 블록에 적용합니다. ‘누르고 있기’는 여기에 더해, 블록이 나올 때마다 누르고 있는 키도 적용합니다.
hands_cancel = 방향 전환 시 DAS 취소
hands_cancel_note = 한쪽 방향 키를 떼면 반대쪽은 이동 지연을 처음부터 다시 기다립니다.
hands_try_countdown = 카운트다운 넣고 해 보기

## Settings: touch buttons

hands_buttons_note = 양손 엄지로 버튼을 누릅니다. 길게 누르면 반복되고, 누른 채 옆 버튼으로 밀어도 됩니다.
hands_left_turn_button = 왼쪽 회전 버튼
hands_half_turn_button = 180° 회전 버튼
hands_arrange = 버튼 위치와 크기 조정
hands_arrange_hint = 버튼을 끌어서 옮기고, 탭해서 크기를 바꾸세요.
hands_all_buttons = 모든 버튼
hands_size = 크기
hands_across = 왼쪽에서
hands_up = 아래에서
hands_button_place = 왼쪽에서 { $across }%, 아래에서 { $up }%, 크기 { $size }%
hands_no_room = 공간이 부족합니다.
hands_remove = 삭제
hands_each_way = 위치와 크기는 세로 화면과 가로 화면에 따로 저장됩니다.
hands_reset = 초기화
hands_reset_ask = 버튼을 초기화할까요?
hands_reset_detail = 현재 화면 방향의 버튼 위치와 크기가 처음으로 돌아갑니다.
hands_reset_keep = 그대로 두기
hands_reset_done = 버튼을 초기화했습니다.
hands_fault_places = { $setting } 값은 "hold right 150 50 100" 형식으로 버튼마다 한 줄이어야 합니다. 이름, left 또는 right, { $far } 이하의 거리 2개, { $least } 이상 { $most } 이하의 크기 순입니다(현재: { $value }).

## Skins and live figures

display_skin = 스킨
skin_stone = 돌
skin_flat = 플랫
skin_high_contrast = 고대비
display_background = 배경
background_night = 밤하늘
background_plain = 단색
display_figures = 필드 옆 통계
figures_alone = 혼자 할 때
figures_in_a_match = 경기 중
figures_note = VS 점수는 공격과 지운 방해 줄로 계산합니다. 피네스는 최소 입력으로 놓은 블록의 비율입니다.
gauge_versus_score = VS 점수
gauge_keys_a_piece = 블록당 입력 수
gauge_combo = 콤보
gauge_back_to_back = 백투백
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = 피네스
well_combo = 콤보
well_back_to_back = B2B
report_whole_match = 경기 전체
callout_spin = { $piece }-스핀
callout_surge = 서지 +{ $count }
breakdown_mini_spins = 스핀 미니

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = 클럽
club_list_about = 내 다른 클럽 또는 새 클럽
club_records_about = 가족, 친구와 함께 쓰는 순위표
club_pitch = 클럽은 가족이나 친구끼리 쓰는, 자동으로 갱신되는 순위표입니다. 계정 없이 링크 하나면 됩니다.
club_start = 클럽 만들기
club_start_about = 이름을 정하고 링크 보내기
club_open_link = 링크 열기
club_open_link_about = 클럽 링크 또는 내 개인 링크
club_member_count = 멤버 { $count }명
club_name_label = 클럽 이름
club_name_hint = 우리 가족
club_join_title = 클럽 가입
club_join = 클럽 가입하기
club_create = 클럽 만들기
club_consent = 내 이름과 지금까지의, 그리고 앞으로의 최고 기록 게임이 클럽 링크를 가진 모두에게 전달됩니다. 이를 전하는 공개 릴레이는 내 IP 주소를 볼 수 있지만 내용은 읽지 못합니다.
club_needs_name = 클럽 이름을 입력하세요.
club_long_name = 이름이 너무 깁니다.
club_needs_own_name = 누구의 기록인지 알 수 있도록 내 이름을 입력하세요.
club_who_question = { $name } 님은 누구인가요?
club_who_detail = 이 기기에서는 { $name } 님이 플레이하고 있었습니다. 새 플레이어는 기록 없이 시작하고, 이름만 바꾸면 기록이 유지됩니다.
club_who_renamed = 내 새 이름
club_invite_about = 이 링크가 있으면 누구나 가입해 모든 기록을 보고 클럽 방에 들어올 수 있습니다. 함께할 사람에게만 보내세요.
club_link_needs_the_game = 보낼 웹 페이지가 없으니, 게임의 ‘클럽’에서 ‘링크 열기’를 누르고 이 내용을 붙여넣으세요.

## A club's page

club_room = 클럽 방
club_room_about = 누가 있는지 보고 함께 플레이하세요. 직접 연결되므로 내 IP 주소가 보입니다.
club_members = 멤버
club_members_about = 멤버를 끄면 이 기기에서 그 멤버의 기록이 숨겨집니다.
club_member_you = 나
club_shut_out = 누군가를 빼려면 새 클럽을 만드세요.
club_today = 오늘
club_week = 이번 주
club_all_time = 전체 기간
club_row = { $place }위, { $name }, { $result }
club_sync_now = 지금 동기화
club_syncing = 동기화 중…
club_synced = 마지막 동기화: { $when }
club_sending = 내 기록을 조금씩 보내고 있습니다.
club_offline = 오프라인이거나 클럽의 릴레이가 멈췄습니다. 순위표가 최신이 아닐 수 있습니다.
club_offline_unsent = 오프라인이거나 클럽의 릴레이가 멈췄습니다. 내 기록은 나중에 전송됩니다.
club_refused = 클럽의 릴레이가 이 기기를 거부했습니다. 자동으로 다시 시도하며, 방에서 만날 때도 기록이 전달됩니다.
club_no_relays = 이 클럽에는 릴레이가 없어 멤버가 방에서 만날 때만 기록이 전달됩니다.
club_leave = 클럽 탈퇴
club_leave_question = ‘{ $club }’ 클럽에서 탈퇴할까요?
club_leave_detail = 내 기록은 모두의 순위표에서 빠지지만 내 기기에는 남습니다. 다시 가입하려면 링크가 필요합니다.
club_left = ‘{ $club }’ 클럽에서 탈퇴했습니다.
club_news_first = { $name } 님이 { $game } 1위 달성
club_news_race = { $result } · 고스트와 겨루기
club_news_watch = { $result } · 리플레이 보기

## The private link, which makes another device the same person

club_private = 개인 링크
club_private_about = 다른 기기에서도 내 이름으로 플레이, 최고 기록 복원
club_private_warning = 초대 링크가 아닙니다. 이 링크가 있으면 누구나 내 모든 클럽에서 내 이름으로 플레이하고 기록을 올릴 수 있으며, 되돌릴 수 없습니다. 다른 사람에게는 절대 보내지 마세요.
club_private_show = 링크 보기
club_private_copied = 복사했습니다. 혼자만 알고 계세요.
club_private_use = 내 다른 기기에서 여세요. 이 기기의 기록이 사라질 때를 대비해 안전한 곳에 따로 보관하세요.
club_restore_about = { $name } 님만을 위한 링크입니다. 본인일 때만 계속하세요. 최고 기록과 아래 클럽을 이 기기로 가져옵니다.
club_restore = { $name } 님으로 플레이

## A club's room

club_room_looking = 누가 있는지 확인하고 있습니다.
club_room_alone = 아직 아무도 없습니다. 내가 방장이며, 멤버는 클럽 페이지에서 들어올 수 있습니다.
club_room_call = 클럽 링크 보내기
club_room_invite_guest = 게스트 초대
club_room_guest_about = 게스트는 지금도, 다른 날에도 클럽 방에 들어올 수 있습니다. 순위표는 볼 수 없고 멤버가 되지도 않습니다.
club_room_host_left = 방장이 나갔습니다. 남은 사람 중 한 명이 이어받습니다.
club_room_leave_about = 방은 다른 멤버에게 계속 열려 있고, 클럽 페이지에서 다시 들어올 수 있습니다.
club_room_leave_ends_match = 모두의 경기가 끝나고, 다른 멤버가 방을 이어받습니다.

## Clubs, elsewhere

club_records_stay_here = 공유하거나 클럽에 가입하지 않는 한 기록은 이 기기에만 저장되며, 가져오기를 해도 기존 기록을 덮어쓰지 않습니다. 내보낸 파일이 있으면 누구나 이 기기의 플레이어 행세를 할 수 있으니 혼자만 보관하세요.
club_goes_with_person = 먼저 탈퇴하지 않으면 클럽에는 멤버로 남습니다.
club_not_recognised = 리플레이 링크, 도전 과제, 규칙, 클럽, 초대, fumen 코드 중 어느 것도 아닙니다.

## Why a club or its link cannot be used

club_link_cut = 링크가 잘렸거나 바뀌었습니다. 다시 보내 달라고 하세요.
club_link_foreign = 클럽 링크가 아닙니다.
club_link_newer = 더 새로운 버전의 Cairnfall에서 만든 링크입니다. 사용하려면 업데이트하세요.
club_too_many = 클럽은 { $count }개까지 가입할 수 있습니다. 먼저 한 곳에서 탈퇴하세요.
club_full = 클럽이 가득 찼습니다. 정원은 { $count }명입니다.
club_not_a_member = 가입하지 않은 클럽입니다.
