### Indonesian. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Indonesia
language_also_for = in

## Numbers, times and dates

number_group_separator = .
number_grouped_from = 1000
number_decimal = { $whole },{ $fraction }
percent = { $number }%
date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] Mei
        [6] Jun
        [7] Jul
        [8] Agu
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Des
    } { $year }
just_now = baru saja
minutes_ago = { $count } menit lalu
hours_ago = { $count } jam lalu
days_ago = { $count } hari lalu
place = ke-{ $place }
list_more = { $list }, { $next }
list_last = { $list } dan { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows = { $count } baris

## Buttons on many screens

back = Kembali
cancel = Batal
close = Tutup
continue_game = Lanjutkan
done = Selesai
play = Main
settings = Pengaturan
how_to_play = Cara main
name = Nama
copy_link = Salin tautan
paste = Tempel
rematch = Tanding ulang
try_again = Coba lagi

## Results

your_best_is = Rekormu: { $mark }
leaderboard_number = Nomor { $place } di papan peringkat

## Teams, which are named for their colours

team_amber = Kuning
team_sky = Biru
team_moss = Hijau
team_rose = Pink

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = Bergilir
aim_payback = Balas
aim_leader = Teratas
aim_weakest = Terlemah
aim_chosen = Pilihan

## A player's handicap, as short phrases

odds_rows_count = Nilai baris { $percent }%
odds_attack = Serangan { $percent }%
odds_takes = Terima { $percent }%
odds_to_dig = Gali { $count } baris
odds_speed = Kecepatan { $level }
odds_hints = Petunjuk

## The modes for one player: a name, and a line about it

mode_marathon = Maraton
mode_marathon_about = Makin cepat tiap sepuluh baris
mode_sprint = Sprint
mode_sprint_about = Hapus 40 baris secepatnya
mode_ultra = Ultra
mode_ultra_about = Dua menit untuk meraih skor
mode_dig = Gali
mode_dig_about = Bersihkan sepuluh baris sampah
mode_daily = Sprint Harian
mode_daily_about = Balok yang sama untuk semua hari ini
mode_zen = Zen
mode_zen_about = Santai, tanpa gravitasi, bisa diurungkan
mode_practice = Latihan
mode_practice_about = Bisa urungkan dan tanya pelatih
mode_endless_marathon = Maraton Tanpa Akhir

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Susun batu. Kirim tautan. Tantang teman.
title_play_a_friend = Lawan teman
title_back_to_room = Kembali ke ruang
title_versus_cpu = Lawan CPU
title_two_players = Dua pemain
title_party = Tempur & Balap
title_ornaments = Ornamen
title_records = Rekor
title_quit = Keluar

## Choosing a language

language = Bahasa
language_model_translated = Semua bahasa selain Inggris diterjemahkan oleh model bahasa. Koreksi sangat kami hargai.
language_not_fetched = { $language } gagal diunduh. Periksa koneksi, lalu pilih lagi.
language_has_no_font = Komputer ini tidak punya font untuk bahasa itu ({ $tag }). Pasang font seperti Noto Sans CJK, lalu buka lagi game ini.

## The clipboard

clipboard_empty = Tidak ada teks di papan klip.
clipboard_paste_refused = Browser tidak mengizinkan akses papan klip. Tempel langsung di kolom isian.
clipboard_not_copied = Tidak tersalin
clipboard_refused = Papan klip menolaknya. Pilih semua teks ini, lalu salin sendiri.
clipboard_by_hand = Teks untuk disalin

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Memuat
curtain_reload = Muat ulang
curtain_too_old = Browser ini terlalu lawas untuk Cairnfall. Perbarui browser, atau di iPhone dan iPad, perbarui ke iOS 15.4 ke atas.
curtain_no_webassembly = Cairnfall butuh WebAssembly, yang tidak ada atau dimatikan di browser ini.
curtain_no_webgl = Cairnfall butuh WebGL, yang tidak ada atau dimatikan di browser ini. Aktifkan akselerasi grafis di pengaturannya, atau coba browser lain.
curtain_not_loaded = Cairnfall gagal dimuat. Periksa koneksi, lalu muat ulang.
curtain_stalled = Pemuatan Cairnfall terhenti. Periksa koneksi, lalu tunggu atau muat ulang.
curtain_graphics_lost = Browser menghentikan grafis Cairnfall. Muat ulang untuk lanjut main.
curtain_crashed = Cairnfall berhenti karena kesalahan dalam game. Pengaturan dan rekormu aman.

## Choosing a game for one

modes_starting_level = Level awal
modes_endless = Tanpa akhir
modes_unknown = Mode itu tidak ada. Mode yang tersedia: { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = SIMPAN
well_next = BERIKUT
well_score = SKOR
well_time = WAKTU
well_time_left = SISA WAKTU
well_level = LEVEL
well_rows = BARIS
well_pieces = BALOK
well_pieces_per_second = PPS
well_to_dig = SISA
well_best = REKOR
well_split = SELISIH
well_lives = NYAWA

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = SINGLE
callout_double = DOUBLE
callout_triple = TRIPLE
callout_quad = QUAD
callout_t_spin = T-SPIN
callout_mini_t_spin = MINI T-SPIN
callout_back_to_back = BACK-TO-BACK
callout_all_clear = ALL CLEAR
callout_combo = KOMBO ×{ $count }
callout_level = LEVEL { $level }
banner_go = MULAI
banner_ready = SIAP
banner_hold_first = SIMPAN DULU

## Pausing

pause_button = Jeda
pause_title = Dijeda
pause_resume = Lanjutkan
pause_give_up = Menyerah
pause_leave = Keluar
pause_not_saved = Permainan ini gagal disimpan.
pause_saved = Tersimpan. Kalau keluar, kamu bisa melanjutkannya nanti.
pause_ask_restart = Mulai ulang?
pause_ask_give_up = Yakin menyerah?
pause_ask_leave = Keluar tanpa menyimpan?
pause_leave_warning = Penyimpanan tidak cukup untuk permainan ini, jadi progres terakhirmu akan hilang.
pause_end_warning = Permainan ini berakhir di sini dan tidak bisa dilanjutkan.
pause_keep = Tidak jadi
pause_restart = Mulai ulang

## A game for one

solo_undo = Urungkan
solo_hint = Petunjuk
solo_same_pieces = Balok sama
solo_copy_position = Salin posisi
solo_position_copied = Posisi disalin ke papan klip sebagai fumen.
solo_left_unranked = Permainan ini sempat ditinggal, jadi waktunya tidak masuk peringkat.
solo_leaving_unranks = Waktunya hanya masuk peringkat kalau kamu tidak keluar.
solo_other_day = Ini balok tanggal { $date }, bukan hari ini.
solo_new_day = Hari sudah berganti, baloknya pun baru.
solo_replay_full = Replay sudah penuh. Papan berlanjut di replay baru, dan skor dihitung dari awal.
solo_ghost_of = Bayangan { $name }
solo_ghost = Bayang

## The result of a game for one

solo_time_up = Waktu habis
solo_finished = Selesai
solo_game_over = Game over
solo_daily_of = Sprint Harian, { $date }
solo_race_won = Kamu menang balapan
solo_race_lost = Bayangan masih unggul
solo_new_best = Rekor baru!
solo_play_again = Main lagi
solo_menu = Menu

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Waktu
breakdown_rows = Baris
breakdown_pieces = Balok
breakdown_pieces_per_second = Balok/detik
breakdown_finesse_faults = Salah finesse
breakdown_best_combo = Kombo terbaik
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

ornaments_title = Ornamen
ornaments_continue = Lanjutkan dari { $points } poin
ornaments_board_small = Kecil, { $side } × { $side }
ornaments_board_medium = Sedang, { $side } × { $side }
ornaments_board_large = Besar, { $side } × { $side }
ornaments_leaderboards = Papan peringkat
ornaments_rule_swap = Tukar dua keping bersebelahan agar tiga atau lebih yang sama berderet. Kalau tidak ada deret yang terbentuk, nyawa berkurang satu.
ornaments_rule_bomb = Bom menghitung mundur langkahmu, lalu menghancurkan keping di sekitarnya dan mengurangi poin.
ornaments_rule_skull = Tengkorak yang kena ledakan mengurangi satu nyawa.
ornaments_rule_heart = Hati yang kena ledakan menambah satu nyawa.
ornaments_how_keys = Bergerak dengan panah. { $key } mengambil keping, lalu panah menukarnya.
ornaments_how_gamepad = Bergerak dengan d-pad. Tombol bawah mengambil keping, lalu arah menukarnya.
ornaments_how_mouse = Seret keping ke sebelahnya, atau klik keduanya bergantian.
ornaments_how_touch = Seret keping ke sebelahnya, atau ketuk keduanya bergantian.
ornaments_first_lines = Deret yang sudah ada terhapus pada langkah pertamamu.
ornaments_missed = Tidak cocok: −1 nyawa
ornaments_life_lost = −1 nyawa
ornaments_life_gained = +1 nyawa
ornaments_level_rose = Level { $level }: poin ×{ $level }
ornaments_redealt = Buntu: diacak ulang
ornaments_out_of_lives = Nyawa habis
ornaments_moves = { $count } langkah

## A replay of Ornaments, which goes one event at a time

review_event = Tahap
review_move = Langkah
review_start = Awal
review_place = { $number }/{ $total }
review_play = Putar
review_share_link = Bagi tautan
caption_first = Papan awal.
caption_swapped = Dua keping bertukar tempat.
caption_missed = Tidak ada deret yang terbentuk, nyawa berkurang satu.
caption_fuses = Hitungan semua bom berkurang satu.
caption_heart = Ledakan mengenai hati, nyawa bertambah satu.
caption_skull = Ledakan mengenai tengkorak, nyawa berkurang satu.
caption_redealt = Tidak ada yang bisa dicocokkan, jadi ornamen diacak ulang.
caption_ended = Nyawa habis. Permainan berakhir.
caption_level = Level { $level }: makin banyak poin, juga bom dan tengkorak.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, ×{ $cascade } karena beruntun: +{ $points }.
caption_match_level = { $lines }, ×{ $level } dari level: +{ $points }.
caption_match_cascade_level = { $lines }, ×{ $cascade } karena beruntun, ×{ $level } dari level: +{ $points }.
caption_fell = Keping berjatuhan, dan { $count } keping baru turun dari atas.
caption_blast = { $bombs } bom menghancurkan { $tiles } keping: −{ $points }.
caption_blast_level = { $bombs } bom menghancurkan { $tiles } keping, ×{ $level } dari level: −{ $points }.
caption_baubles = { $count } bola hias ({ $points })
caption_bells = { $count } lonceng ({ $points })
caption_trees = { $count } cemara ({ $points })
caption_snowflakes = { $count } kristal salju ({ $points })
caption_moons = { $count } bulan ({ $points })
caption_gifts = { $count } kado ({ $points })
caption_icicles = { $count } jarum es ({ $points })

## Settings: the pages, each with a line about it

settings_touch = Sentuh
settings_touch_about = Tombol atau gestur
settings_handling = Handling
settings_handling_about = DAS, ARR, dan kecepatan soft drop
settings_keyboard = Keyboard
settings_keyboard_about = Hingga tiga tombol per aksi
settings_gamepad = Gamepad
settings_gamepad_about = Tombol untuk semua gamepad
settings_two_players = Dua pemain
settings_two_players_about = Berbagi satu keyboard
settings_sound = Suara
settings_sound_about = Volume dan lagu
settings_display = Tampilan
settings_display_about = Palet buta warna, bayangan, gerakan
settings_online = Online
settings_online_about = Namamu dan server sendiri

## Settings: sound

sound_song = Lagu
sound_music = Musik
sound_effects = Efek
sound_mute = Bisukan semua
sound_off = Mati

## Settings: display

display_text_size = Ukuran teks
display_colours = Warna
display_shapes = Simbol pada balok
display_colours_note = Merah-hijau dan Biru-kuning dibuat untuk jenis buta warna tersebut. Simbol sama sekali tidak bergantung pada warna.
display_ghost = Bayangan balok
display_reduced_motion = Kurangi gerakan
display_full_screen = Layar penuh
display_start_full_screen = Mulai main di layar penuh

## Settings: online

servers_this_network_only = Undang di jaringan ini saja
servers_ask_router = Minta port ke router
servers_note = Sisanya untuk server milikmu sendiri. Yang dikosongkan memakai nilai bawaan.
servers_room = Server ruang
servers_room_example = wss://host
servers_relays = Relay
servers_relays_example = wss://host, atau none
servers_ice = STUN dan TURN
servers_ice_example = stun:host:port, atau none
servers_site = Situs untuk tautan undangan
servers_site_example = https://host/path

## Settings: touch

touch_scheme = Main dengan
touch_buttons_note = Enam tombol, tiga untuk tiap jempol. Tahan untuk mengulang, atau geser dari satu tombol ke tombol lain.
touch_gestures_note = Seret untuk menggeser atau soft drop. Ketuk sisi kiri atau kanan untuk memutar. Usap ke bawah untuk hard drop, ke atas untuk menyimpan.
touch_left_handed = Tombol untuk kidal
touch_vibration = Getaran

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Handling: { $name }
handling_delay = Tunda geser (DAS)
handling_no_delay = Tidak ada
handling_repeat = Ulang geser (ARR)
handling_instant = Instan
handling_soft_drop = Soft drop (SDF)
handling_infinite = Tak hingga
handling_cut = Rem geser (DCD)
handling_guard = Pengaman drop
handling_off = Mati
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F berarti frame, 60 per detik. Rem geser menahan geser otomatis setelah balok diputar atau balok baru muncul. Pengaman drop mengabaikan hard drop tepat setelah balok terkunci sendiri.

## Settings: a well in which to try the controls

trial_try = Coba
trial_waiting = Pilih Coba untuk main di sini
trial_touch = Di sini skor tidak dihitung
trial_gamepad = Coba gamepad. Start: berhenti.
trial_keys = Coba tombolmu. { $key }: berhenti.

## Read aloud by a screen reader during a game

spoken_go = Mulai!
spoken_level = Level { $level }
spoken_result = Hasil: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Geser kiri
purpose_right = Geser kanan
purpose_soft_drop = Soft drop
purpose_hard_drop = Hard drop
purpose_clockwise = Putar kanan
purpose_anticlockwise = Putar kiri
purpose_half_turn = Putar 180°
purpose_hold = Simpan
purpose_aim = Bidik
purpose_pause = Jeda
purpose_restart = Mulai ulang
purpose_mute = Bisukan
purpose_full_screen = Layar penuh
purpose_undo = Urungkan
purpose_hint = Petunjuk

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Kiri
key_right = Kanan
key_up = Atas
key_down = Bawah
key_space = Spasi
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = Shift Kiri
key_right_shift = Shift Kanan
key_left_control = Ctrl Kiri
key_right_control = Ctrl Kanan
key_left_alt = Alt Kiri
key_right_alt = Alt Kanan
key_left_super = Super Kiri
key_right_super = Super Kanan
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
key_comma = Koma
key_period = Titik
key_slash = Garis Miring
key_semicolon = Titik Koma
key_quote = Petik
key_minus = Minus
key_equal = Sama Dengan
key_backslash = Backslash
key_backquote = Backtick
key_world = Khusus { $number }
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
pad_stick_up = Analog Atas
pad_stick_down = Analog Bawah
pad_stick_left = Analog Kiri
pad_stick_right = Analog Kanan

## The card of controls, before a first game and in How to play

controls_title = Kontrol
controls_fill_a_row = Penuhi satu baris untuk menghapusnya.
controls_can_change = Kontrol ini bisa diubah di Pengaturan.
controls_start = Mulai
controls_move = Geser
controls_turn = Putar
controls_drag_sideways = Seret ke samping
controls_tap_either_side = Ketuk kiri/kanan
controls_drag_down = Seret ke bawah
controls_flick_down = Usap ke bawah
controls_flick_up = Usap ke atas
controls_left_player = Kiri
controls_right_player = Kanan
controls_follow_layout = Di sistem ini tombol mengikuti tata letak keyboard, jadi tombol huruf perlu tata letak Latin.
controls_named_as_us = Sebelum ditekan, tombol dinamai seperti di keyboard AS.

## Choosing keys and buttons

bindings_left_player = Pemain kiri
bindings_right_player = Pemain kanan
bindings_no_gamepad = Gamepad tidak ditemukan. Sambungkan, lalu tekan salah satu tombolnya.
bindings_reset = Kembalikan ke bawaan
bindings_slot = { $purpose } { $number }
bindings_press_button = Tekan tombol, atau tunggu
bindings_press_key_or_wait = Tekan tombol, atau tunggu
bindings_press_key_or_escape = Tekan tombol, atau Esc
bindings_replaces = Ini akan menggantikan { $key }. Tekan { $key } untuk menghapusnya.
bindings_remove = Hapus
bindings_unusable = Tombol itu tidak bisa dipakai.
bindings_taken =
    { $player ->
        [left] { $key } dilepas dari “{ $purpose }” milik pemain kiri.
        [right] { $key } dilepas dari “{ $purpose }” milik pemain kanan.
       *[other] { $key } dilepas dari “{ $purpose }”.
    }
bindings_last_taken =
    { $player ->
        [left] { $key } dilepas dari “{ $purpose }” milik pemain kiri, yang kini tanpa tombol.
        [right] { $key } dilepas dari “{ $purpose }” milik pemain kanan, yang kini tanpa tombol.
       *[other] { $key } dilepas dari “{ $purpose }”, yang kini tanpa tombol.
    }
bindings_default_taken =
    { $player ->
        [left] Satu tombol bawaan dilepas dari “{ $purpose }” milik pemain kiri.
        [right] Satu tombol bawaan dilepas dari “{ $purpose }” milik pemain kanan.
       *[other] Satu tombol bawaan dilepas dari “{ $purpose }”.
    }
bindings_last_default_taken =
    { $player ->
        [left] Satu tombol bawaan dilepas dari “{ $purpose }” milik pemain kiri, yang kini tanpa tombol.
        [right] Satu tombol bawaan dilepas dari “{ $purpose }” milik pemain kanan, yang kini tanpa tombol.
       *[other] Satu tombol bawaan dilepas dari “{ $purpose }”, yang kini tanpa tombol.
    }

## How to play

help_basics = Susun balok yang jatuh serapat mungkin. Baris yang penuh akan terhapus, dan permainan berakhir saat tumpukan mencapai puncak. Bayangan menunjukkan tempat balok mendarat dengan hard drop (jatuh seketika), dan Simpan menyisihkan satu balok untuk nanti.
help_big_clears = Skor besar
help_quad = Sisakan satu kolom kosong, lalu hapus empat baris sekaligus dengan balok panjang.
help_spin = Putar balok T ke celah yang tidak bisa dimasuki dengan jatuh lurus. Itulah T-spin.
help_points = Poin
help_attack = Serangan
help_one_row = Satu baris
help_two_rows = Dua baris
help_three_rows = Tiga baris
help_four_rows = Empat: quad
help_spin_single = T-spin single
help_spin_double = T-spin double
help_spin_triple = T-spin triple
help_scoring = Poin dikalikan level. Quad dan T-spin yang tidak diselingi penghapusan biasa disebut back-to-back, nilainya satu setengah kali lipat. Menghapus baris dengan tiap balok berturut-turut menghasilkan kombo, dan mengosongkan papan disebut all clear.
help_versus = Versus
help_garbage = Kedua pemain mendapat balok yang sama. Seranganmu mengirim baris sampah, yang menunggu di meteran di samping papan lawan. Hapus baris untuk menangkal sampah yang menunggumu; yang terakhir bertahan menang.
help_garbage_amber = Kuning: sedang datang.
help_garbage_red = Merah: naik begitu kamu menaruh balok tanpa menghapus baris.
help_battle_and_race = Tempur dan Balap
help_aiming = Dalam Tempur, tanda bidik menunjukkan papan sasaran seranganmu berikutnya, dan panah oranye menandai siapa saja yang membidikmu. Sentuh atau klik papan untuk membidiknya. Bilah di bawah papanmu, atau tombol Bidik, beralih antara Bergilir, Balas, Teratas, dan Terlemah. Dalam Balap tidak ada sampah: yang pertama mencapai target menang.

## The name field

name_field_label = Namamu
name_field_hint = Dilihat pemain lain

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Standar
palette_red_green = Merah-hijau
palette_blue_yellow = Biru-kuning
touch_scheme_buttons = Tombol
touch_scheme_gestures = Gestur
song_korobeiniki = Korobeiniki
song_ascent = Pendakian
song_snowfall = Hujan Salju
handling_preset_standard = Standar
handling_preset_quick = Cepat
handling_preset_instant = Instan

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, baris { $line }: { $fault }
settings_fault_in_browser = Pengaturan tersimpan: { $fault }
settings_fault_in_browser_at_line = Pengaturan tersimpan, baris { $line }: { $fault }
settings_fault_stops_saving = Pengaturan tidak akan disimpan sampai ini diperbaiki.
settings_fault_is_ignored = Bagian ini diabaikan.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } harus true atau false, bukan { $value }.
settings_fault_number = { $setting } harus berupa angka dari { $least } sampai { $most }, bukan { $value }.
settings_fault_soft_drop = { $setting } harus berupa angka dari { $least } sampai { $most }, atau "infinite", bukan { $value }.
settings_fault_text = { $setting } harus berupa satu baris berisi maksimal { $most } karakter, bukan { $value }.
settings_fault_choice = { $setting } harus salah satu dari { $choices }, bukan { $value }.
settings_fault_buttons = { $setting } harus berupa nama tombol gamepad, seperti "LB", bukan { $value }.
settings_fault_keys = { $setting } harus berupa nama tombol keyboard, seperti "Left Shift", bukan { $value }.
settings_fault_list = { $setting } harus berupa daftar berisi maksimal { $most } item, bukan { $value }.
settings_fault_handlings = { $setting } harus berupa maksimal { $most } baris seperti "guest-2 167 33 0 20 100", bukan { $value }.
settings_fault_unquotable = tabel atau tanggal
settings_fault_twice = { $setting } diatur dua kali.
settings_fault_version = { $setting } bernilai { $value }, sedangkan rilis Cairnfall ini membaca versi { $version }.
settings_fault_section = { $setting } harus berupa bagian (section).
settings_fault_unknown = { $setting } bukan nama pengaturan.
settings_fault_clash = { $setting } dan { $other } sama-sama memakai { $key }; hapus dari salah satunya.
settings_fault_too_large = ukurannya lebih dari { $size } KiB.
settings_fault_impostor = { $letter } (U+{ $code }) bukan tanda petik, spasi, atau simbol biasa.
settings_fault_not_toml = ini bukan TOML yang valid ({ $detail }).
settings_fault_not_json = ini bukan JSON.
settings_fault_not_json_object = ini bukan objek JSON.

## Files

file_not_read = Gagal membaca { $file }: { $reason }.
file_not_saved = Gagal menyimpan { $file }: { $reason }.
file_not_deleted = Gagal menghapus { $file }: { $reason }.
file_reason_disk_full = disk penuh
file_reason_no_permission = izin ditolak
file_reason_not_found = file atau folder tidak ditemukan
file_reason_read_only = sistem file atau media penyimpanan hanya bisa dibaca
file_reason_is_folder = itu adalah folder
file_reason_too_large = ukurannya lebih dari { $size } MiB
file_not_utf8 = { $file } bukan teks UTF-8. Simpan sebagai UTF-8.
file_no_home = Tidak ada folder utama untuk menyimpan. Atur CAIRNFALL_HOME ke sebuah folder.
file_dialog_open = Buka
file_dialog_save = Simpan
file_dialog_missing = Desktop ini tidak punya dialog file. Pasang zenity atau kdialog.
file_dialog_not_saved = Tidak disimpan: dibatalkan, atau namanya memuat salah satu dari \ : * ? " < > |
file_saved_as = Disimpan sebagai { $file }

## Files and storage in a browser

browser_file_not_read = Gagal membaca { $file }.
browser_asked_to_save = Browser diminta menyimpan { $file }
browser_storage_full = Gagal menyimpan: penyimpanan browser ini penuh.
browser_storage_forbidden = Browser ini tidak mengizinkan Cairnfall menyimpan apa pun, jadi pengaturan dan rekor akan hilang.

## Play a friend

online_title = Lawan teman
online_invite = Undang
online_invite_about = Satu tautan, untuk berdua atau mabar, dekat maupun jauh
online_invite_about_nearby = Tautan khusus jaringan ini, sesuai pengaturanmu
online_have_invite = Punya kode atau tautan?
online_join = Gabung
online_join_about = Lawan teman yang mengirimimu kode atau tautan
online_watch = Tonton
online_watch_about = Lihat teman-temanmu bermain
online_check = Cek koneksi

## Joining by a code or link

join_title = Gabung dengan teman
join_title_watching = Tonton laga
join_field = Kode atau tautan
join_field_hint = Lihat di layar host

## Inviting

invite_scan = Pindai untuk gabung
invite_use_code = Gabung dengan kode ini
invite_copy_code = Salin kode
invite_share = Bagikan
invite_copied = Tersalin. Kirim ke teman-temanmu.
invite_needs_the_game = Tidak ada halaman web untuk dikirim, jadi temanmu juga perlu game ini, lalu memasukkan kodenya di Gabung.
invite_title = Undang teman
room_is_locked = Ruang dikunci
invite_waiting_for_many = Menunggu teman-temanmu
invite_waiting_for_one = Menunggu temanmu
invite_more_options = Lainnya
room_play_meanwhile = Main dulu
invite_other_version_came = Ada yang datang dengan versi Cairnfall lain; versi kalian harus sama.

## Connecting

connecting_title = Menghubungkan
connecting_opening = Membuka ruang.
connecting_looking = Mencari host.
connecting_found = Host ditemukan. Menunggunya kembali ke game.
connecting_waiting_title = Menunggu host
connecting_waiting = Kamu akan masuk begitu host hadir.
room_stop_waiting = Batal menunggu

## When a room or a match has ended

ended_cannot_host = Gagal membuka ruang
ended_cannot_join = Gagal bergabung
ended_removed = Dikeluarkan
ended_you_win = Kamu menang
ended_room_closed = Ruang ditutup
ended_player_gone = Ada pemain yang pergi
ended_disconnected = Terputus
ended_keep_open = Biarkan ruang terbuka
room_stay = Tetap di sini
ended_new_room_about = Salah satu dari kalian bisa membuka ruang baru. Yang bergabung akan mendapatkan skornya kembali.
ended_new_room = Buka ruang baru

## A room's menu

room_menu_title = Ruang
room_menu_no_pause = Ronde tetap berjalan tanpa menunggumu.
room_menu_back_to_round = Kembali ke ronde
room_people = Peserta
room_scores = Skor
room_controls = Kontrol
room_play_alone = Main sendiri
room_end_match = Akhiri laga
room_stop_waiting_for_host = Batal menunggu host
room_leave = Keluar
room_lock = Kunci: tolak peserta baru
room_invite_more = Undang lagi
room_invite_more_about = Muat 16 pemain dan 16 penonton. Mereka bisa masuk kapan saja, bahkan di tengah ronde.
room_controls_about = Penuhi satu baris untuk menghapusnya. Hapus dua atau lebih sekaligus untuk mengirim sampah.

## Questions in a room

ask_name = Siapa yang main?
ask_name_about = Nama ini dilihat semua orang di ruang. Kamu bisa mengubahnya di Pengaturan.
ask_name_skip = Lewati
ask_end_match = Akhiri laga?
ask_end_match_about = Semua kembali ke lobi. Ronde yang sedang berjalan tidak dihitung.
ask_end_match_no = Lanjut main
ask_end_match_yes = Akhiri
ask_leave = Keluar?
ask_leave_party_host = Ruang akan ditutup untuk semua, dan kode serta tautannya tidak berlaku lagi.
ask_leave_party_guest = Yang lain tetap bermain. Skormu tidak hilang kalau kamu kembali lewat tautan.
ask_leave_forfeits = Permainan online tidak bisa dijeda. Kalau keluar, kamu dianggap kalah.
ask_leave_no_forfeit = Permainan online tidak bisa dijeda. Laga ini tidak dihitung sebagai kekalahanmu.
ask_leave_host = Ruang akan ditutup, dan kode serta tautannya tidak berlaku lagi.
ask_leave_guest = Kamu perlu kode atau tautan untuk kembali.
ask_stop_waiting = Batal menunggu?
ask_stop_waiting_no = Tunggu
ask_stop_waiting_host = Kursinya diberikan kepada yang datang berikutnya, dan laga yang sedang berjalan berakhir tanpa pemenang.
ask_stop_waiting_free_seat = Kosongkan kursi
ask_stop_waiting_guest = Ronde yang sedang berjalan tidak dihitung. Setelah itu kamu bisa membuka ruang baru dengan skor yang sama.

## News of a room

news_arrival = { $name } bergabung.
news_arrival_title = { $name } bergabung
news_departure = { $name } sudah keluar.
news_emote = { $name } berkata: { $words }
news_round_starting = Rondemu segera dimulai
news_place_lost = Ruang sudah berhenti menunggumu, jadi kamu masuk sebagai peserta baru.
news_no_winner = Laga diakhiri tanpa pemenang.
news_place_not_kept = Kalau game tertutup, tempatmu di ruang ini bisa hilang.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Koneksi baik
link_fair = Koneksi sedang
link_poor = Koneksi buruk
link_ping = { $milliseconds } ms
link_loss = { $percent }% hilang
link_silent = Tidak ada respons
link_measuring = Mengukur koneksi
link_grade_good = Baik
link_grade_fair = Sedang
link_grade_poor = Buruk

## Connection check

check_title = Cek koneksi
check_again = Cek lagi
check_checking = Mengecek…
check_checking_about = Mencoba relay dan routermu, seperti saat bermain. Ini butuh hingga 15 detik.
outlook_no_online_play = Di sini tidak bisa main online.
outlook_anyone_over_udp = Kamu bisa melawan siapa saja di internet yang jaringannya mengizinkan UDP.
outlook_anyone = Kamu bisa melawan siapa saja di internet.
outlook_most_people = Kamu bisa melawan sebagian besar orang di internet.
outlook_needs_turn = Sebagian besar permainan lewat internet akan butuh server TURN.
outlook_this_network_only = Kamu hanya bisa main di jaringan ini.
check_network = Jaringan ini
check_no_webrtc = WebRTC tidak ada, dimatikan, atau tidak menemukan jaringan.
check_webrtc_works = WebRTC berfungsi.
check_server = Server
check_server_silent = Tidak merespons; periksa alamatnya.
check_server_answers = Server merespons.
check_relays = Relay
check_relays_off = Dimatikan.
check_relays_silent = Tidak ada yang berfungsi; atur relay lain, atau periksa koneksimu.
check_relays_work = { $answered } dari { $tried } berfungsi; satu saja cukup.
check_router = Router
check_router_opens_port = Router membuka port untuk game, jadi teman di jaringan seluler juga bisa terhubung denganmu.
check_symmetric_nat = Router mengganti port untuk tiap lawan (NAT simetris), sehingga sebagian besar koneksi langsung terhalang.
check_stun_answers = STUN menemukan alamat publikmu.
check_no_stun = Server STUN belum diatur, jadi alamat publikmu tidak diketahui.
check_stun_silent = Tidak ada server STUN yang merespons; jaringan ini mungkin memblokir UDP.
check_turn = Server TURN
check_turn_works = Server ini akan meneruskan permainan bila koneksi langsung gagal.
check_udp_turn_fails = Tidak merespons, atau menolak login. Jika UDP diblokir, pakai alamat turns: sebagai gantinya.
check_turn_fails = Tidak merespons, menolak login, atau sertifikatnya tidak tepercaya.
check_no_turn = Belum diatur. Ini diperlukan bila koneksi langsung gagal.
check_publisher = Penerbit

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Tidak ada yang membuka ruang itu; periksa kodenya, dan pastikan host sedang membuka game.
failure_nobody_nearby = Tidak ada yang membuka ruang itu di jaringan ini; periksa kodenya, atau pakai tautan dari host.
failure_room_full = Ruang itu penuh; coba lagi setelah ada yang keluar.
failure_code_in_use = Sudah ada ruang dengan kode itu; pilih kode lain.
failure_code_too_short = Ruang internet butuh kode panjang yang sulit ditebak; biarkan game yang membuatnya.
failure_other_version = Host memakai versi Cairnfall lain; versi kalian harus sama.
failure_server_unreachable = Server di { $address } tidak terjangkau; pastikan server berjalan dan kamu berada di jaringannya.
failure_server_busy = Server sedang sibuk; tunggu sebentar, lalu coba lagi.
failure_no_server_here = Kode pendek butuh server, tetapi tidak ada yang merespons di situs ini; undang dengan kode panjang saja.
failure_cannot_serve = Gagal menjalankan server di perangkat ini: { $detail }.
failure_no_relays = Belum ada relay untuk main lewat internet; tambahkan di pengaturan Online.
failure_relays_unreachable = Tidak ada relay yang terjangkau; periksa koneksi internetmu, atau atur relay lain.
failure_relays_refused = Relay menolak game ini; pastikan jam perangkat ini benar, atau atur relay lain.
failure_no_path = Kalian saling menemukan, tetapi jaringan kalian tidak bisa tersambung; pakailah Wi-Fi rumah, kalau bisa yang sama, atau atur server TURN.
failure_strict_router_here = Kalian saling menemukan, tetapi jaringan kalian tidak bisa tersambung; jaringanmu terlalu ketat, jadi pindahkan perangkat ini dari data seluler ke Wi-Fi rumah.
failure_strict_router_there = Kalian saling menemukan, tetapi jaringan kalian tidak bisa tersambung; jaringan temanmu terlalu ketat, jadi minta dia pindah dari data seluler ke Wi-Fi rumah.
failure_blocked_here = Kalian saling menemukan, tetapi jaringan kalian tidak bisa tersambung; jaringanmu memblokir game, seperti di kantor dan sekolah, jadi pindahkan perangkat ini ke Wi-Fi rumah.
failure_blocked_there = Kalian saling menemukan, tetapi jaringan kalian tidak bisa tersambung; jaringan temanmu memblokir game, seperti di kantor dan sekolah, jadi minta dia pindah ke Wi-Fi rumah.
failure_kept_apart = Kalian berada di satu jaringan, tetapi perangkat kalian tidak bisa tersambung; keluar dari Wi-Fi tamu atau VPN, dan izinkan game ini di firewall.
failure_no_path_by_turn = Kalian saling menemukan, tetapi tidak bisa tersambung, bahkan lewat TURN; periksa alamat dan login server TURN, atau coba jaringan lain.
failure_no_webrtc = WebRTC gagal dimulai; pastikan perangkat ini terhubung ke jaringan dan, jika memakai browser, WebRTC tersedia dan aktif.
failure_local_network_barred = Halaman ini tidak bisa menjangkau { $address } di jaringanmu; izinkan pencarian perangkat lokal di setelan situs browser, atau buka game dari server itu.
failure_only_this_machine = Tautan ini hanya berfungsi di komputer ini; untuk mengajak teman, buka ruang dari alamat jaringan komputer ini, bukan { $address }.
failure_cannot_resume = Ruang itu tidak bisa dibuka lagi; buka ruang baru.

## A code or link that cannot be used

bad_invite_mistyped = Ada karakter yang salah atau kurang di kode itu; cocokkan dengan layar host.
bad_invite_incomplete = Tautan itu terpotong atau bukan undangan; minta host mengirimnya lagi.
bad_invite_newer = Undangan itu dari versi Cairnfall yang lebih baru; perbarui game untuk memakainya.
bad_invite_too_long = Itu terlalu panjang untuk sebuah undangan.
bad_code_empty = Kode ruang masih kosong.
bad_code_too_long = Kode ruang maksimal 32 karakter.
bad_code_character = Kode ruang hanya berisi huruf A sampai Z dan angka, bukan “{ $character }”.
room_none_to_resume = Tidak ada ruang untuk dilanjutkan: host-nya sengaja keluar, atau masih aktif.
room_is_over = Ruang itu sudah berakhir, atau terbuka di tab lain.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Alamat maksimal 300 karakter.
bad_address_malformed = “{ $text }” bukan alamat seperti wss://example.org atau ws://192.168.1.5:3536.
bad_options_too_many_relays = Maksimal 8 relay yang bisa dipakai.
bad_options_none_and_relays = "none" tidak bisa dipakai bersama relay.
bad_ice_malformed = Server STUN atau TURN ditulis sebagai stun:HOST:PORT atau turn:USER:PASSWORD@HOST:PORT.
bad_ice_no_login = Server TURN butuh login, seperti turn:USER:PASSWORD@HOST:PORT.
bad_ice_two_logins = Semua server TURN harus memakai nama pengguna dan kata sandi yang sama.
bad_ice_none_and_some = "none" tidak bisa dipakai bersama server STUN atau TURN.
bad_ice_too_much = Maksimal 8 server STUN dan TURN yang bisa dipakai, masing-masing hingga 500 karakter.
bad_ice_nothing_private = "private" merahasiakan login TURN dari tamumu, jadi harus disertai server TURN.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = config.json diabaikan. { $why }
config_logins_unusable = Alamat login TURN di config.json memberi jawaban yang tidak bisa dipakai. { $why }
config_logins_refused = Alamat login TURN di config.json menjawab dengan kesalahan { $status }.
config_logins_silent = Alamat login TURN di config.json tidak merespons.
config_unreadable = Isinya tidak bisa dibaca: { $detail }.
config_too_large = Isinya lebih dari 16 KiB.
config_not_text = Isinya bukan teks UTF-8.
config_not_json = Isinya bukan JSON: { $detail }.
config_not_an_object = Isinya harus berupa objek, seperti { "{" }"site": "https://example.org"{ "}" }.
config_other_version = Formatnya bukan versi 1.
config_unknown_key = Isinya memuat "{ $key }", padahal kunci yang dikenal adalah site, server, relays, dan ice (untuk STUN dan TURN).
config_value = Di "{ $key }": { $why }
config_no_turn = Isinya tidak menyebut server TURN yang disertai login.
config_aside = Isinya bukan JSON: baris { $line } berupa komentar atau pembatas blok kode.
config_not_one_address = Tulis satu alamat dalam tanda petik.
config_not_addresses = Tulis daftar alamat, masing-masing dalam tanda petik.
config_bad_logins_address = Tulis alamat login sebagai https://HOST/PATH, maksimal 1.000 karakter.
config_two_logins_addresses = Tulis satu alamat login saja.
config_not_a_server = Tulis tiap server dalam tanda petik, atau sebagai objek dengan "urls".
config_bad_urls = Tulis "urls" sebagai stun:HOST:PORT, atau sebagai turn:HOST:PORT dengan "username" dan "credential".

## Why a match or a room has ended

ending_left = Kamu sudah keluar.
ending_opponent_forfeited = Lawanmu keluar, jadi kamu menang.
ending_opponent_left = Lawanmu keluar.
ending_connection_lost_mid_round = Koneksi terputus. Ronde tidak dihitung.
ending_connection_lost = Koneksi terputus.
ending_desync = Kedua game tidak lagi sinkron. Ronde tidak dihitung.
ending_rejected = Game lawan tidak bisa menerima kiriman game ini, lalu memutus koneksi.
ending_host_is_newer = Host memakai versi Cairnfall yang lebih baru. Perbarui game ini, lalu coba lagi.
ending_host_is_older = Host memakai versi Cairnfall yang lebih lama dan perlu memperbaruinya.
ending_seat_taken = Ruang itu sudah berisi dua pemain.
ending_too_many_spectators = Tempat penonton di ruang itu sudah penuh.
ending_no_answer = Host tidak merespons. Game-nya mungkin tertutup atau ada di latar belakang.
ending_host_left = Host menutup ruang.
ending_cut_off = Salah satu game tidak bisa menerima kiriman yang lain, lalu memutus koneksi.
ending_replaced = Tab atau jendela lain mengambil alih tempatmu di ruang ini.
ending_kicked = Host mengeluarkanmu dari ruang ini.
ending_locked = Host mengunci ruang itu. Minta kuncinya dibuka, lalu coba lagi.
ending_room_full = Ruang itu sudah berisi 16 pemain.
ending_bad_peer =
    { $fault ->
        [unreadable] Game lawan mengirim data yang tidak terbaca, jadi koneksinya diputus.
        [too_large] Game lawan mengirim data yang terlalu besar, jadi koneksinya diputus.
        [flood] Game lawan mengirim terlalu banyak data, jadi koneksinya diputus.
        [not_listening] Game lawan berhenti menerima data, jadi koneksinya diputus.
        [out_of_turn] Game lawan mengirim pesan di luar urutan, jadi koneksinya diputus.
        [wrong_reveal] Game lawan mengingkari kesepakatan soal seed, jadi koneksinya diputus.
        [invalid_rules] Game lawan meminta aturan yang tidak ada, jadi koneksinya diputus.
        [impossible_action] Game lawan mengirim langkah yang mustahil, jadi koneksinya diputus.
        [false_attack] Game lawan salah melaporkan serangan, jadi koneksinya diputus.
        [ran_ahead] Game lawan berjalan mendahului batas aturan, jadi koneksinya diputus.
        [false_identity] Game lawan mengaku sebagai orang lain, jadi koneksinya diputus.
        [false_past] Game lawan melaporkan langkah yang tidak pernah terjadi di sini, jadi koneksinya diputus.
       *[unknown] Game lawan melanggar aturan, jadi koneksinya diputus.
    }
ending_put_out =
    { $fault ->
        [unreadable] Host mendapati game ini mengirim data yang tidak terbaca, lalu mengeluarkannya.
        [too_large] Host mendapati game ini mengirim data yang terlalu besar, lalu mengeluarkannya.
        [flood] Host mendapati game ini mengirim terlalu banyak data, lalu mengeluarkannya.
        [not_listening] Host mendapati game ini berhenti menerima data, lalu mengeluarkannya.
        [out_of_turn] Host mendapati game ini mengirim pesan di luar urutan, lalu mengeluarkannya.
        [wrong_reveal] Host mendapati game ini mengingkari kesepakatan soal seed, lalu mengeluarkannya.
        [invalid_rules] Host mendapati game ini meminta aturan yang tidak ada, lalu mengeluarkannya.
        [impossible_action] Host mendapati game ini mengirim langkah yang mustahil, lalu mengeluarkannya.
        [false_attack] Host mendapati game ini salah melaporkan serangan, lalu mengeluarkannya.
        [ran_ahead] Host mendapati game ini berjalan mendahului batas aturan, lalu mengeluarkannya.
        [false_identity] Host mendapati game ini mengaku sebagai orang lain, lalu mengeluarkannya.
        [false_past] Host mendapati game ini melaporkan langkah yang tidak pernah terjadi di sini, lalu mengeluarkannya.
       *[unknown] Host mendapati game ini melanggar aturan, lalu mengeluarkannya.
    }
news_put_out =
    { $fault ->
        [unreadable] Game milik { $name } mengirim data yang tidak terbaca, jadi dikeluarkan.
        [too_large] Game milik { $name } mengirim data yang terlalu besar, jadi dikeluarkan.
        [flood] Game milik { $name } mengirim terlalu banyak data, jadi dikeluarkan.
        [not_listening] Game milik { $name } berhenti menerima data, jadi dikeluarkan.
        [out_of_turn] Game milik { $name } mengirim pesan di luar urutan, jadi dikeluarkan.
        [wrong_reveal] Game milik { $name } mengingkari kesepakatan soal seed, jadi dikeluarkan.
        [invalid_rules] Game milik { $name } meminta aturan yang tidak ada, jadi dikeluarkan.
        [impossible_action] Game milik { $name } mengirim langkah yang mustahil, jadi dikeluarkan.
        [false_attack] Game milik { $name } salah melaporkan serangan, jadi dikeluarkan.
        [ran_ahead] Game milik { $name } berjalan mendahului batas aturan, jadi dikeluarkan.
        [false_identity] Game milik { $name } mengaku sebagai orang lain, jadi dikeluarkan.
        [false_past] Game milik { $name } melaporkan langkah yang tidak pernah terjadi di sini, jadi dikeluarkan.
       *[unknown] Game milik { $name } melanggar aturan, jadi dikeluarkan.
    }

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Rijang
cpu_slate = Sabak
cpu_basalt = Basal
cpu_quartz = Kuarsa
cpu_gneiss = Gneis
cpu_chalk = Kapur
cpu_shale = Serpih
cpu_jasper = Jasper
cpu_onyx = Oniks
cpu_pumice = Apung
cpu_agate = Akik
cpu_mica = Mika
cpu_marble = Marmer
cpu_schist = Sekis
cpu_tuff = Tufa
cpu_opal = Opal

## Games for several players, and their terms

match_duel = Duel
match_winner_stays = Menang lanjut
match_round_robin = Sistem liga
match_knock_out = Sistem gugur
terms_race_to = Balap { $count } baris
terms_first_to = sampai { $count }× menang
terms_fill = CPU level { $level } melengkapi { $seats } kursi
terms_evened_out = diseimbangkan
terms_teams = { $count } tim
terms_people_against_cpus = Manusia vs CPU
terms_goal = Target
terms_even = Seimbangkan
terms_even_about = Setelah tiap ronde, permainan jadi sedikit lebih sulit bagi pemenang dan sedikit lebih mudah bagi yang lain.
terms_cpus = CPU
terms_no_cpus = Tidak ada
terms_teams_label = Tim
terms_no_teams = Tidak ada
terms_cpu_level = Level
cpu_level_pebble = Kerikil
cpu_level_cobble = Kerakal
cpu_level_flagstone = Lempeng
cpu_level_boulder = Bongkah
cpu_level_tor = Bukit Batu
cpu_level_crag = Tebing
cpu_level_ridge = Pegunungan
cpu_level_glacier = Gletser
cpu_level_summit = Puncak
cpu_level_avalanche = Longsor
terms_rules = Aturan
terms_previews_label = Pratinjau
terms_half_turns = Putar 180°
terms_first_to_label = Main sampai
count_wins = { $count }× menang
terms_handicap_of = Handicap: { $name }
terms_attack = Serangan
terms_starting_garbage = Sampah awal

## A room's rules

match_turns = Giliran
match_duel_about = Satu lawan satu. Yang lain bisa menonton.
match_winner_stays_about = Satu lawan satu bergiliran. Pemenang lanjut main.
match_round_robin_about = Satu lawan satu, sampai semua saling bertemu.
match_knock_out_about = Satu lawan satu bergiliran. Yang kalah gugur.
match_battle_about = Semua sekaligus. Yang terakhir bertahan menang.
match_race_about = Semua sekaligus. Yang pertama menghapus { $rows } baris menang.
rules_garbage = Sampah
rules_garbage_delay = jeda { $seconds } dtk
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Kamu di tim { $team }.
rules_own_handicap = Handicap kamu: { $handicap }.
rules_guest = Tamu

## The lobby

lobby_take_turns = Main bergiliran
lobby_ready = Siap
lobby_invite = Undang
lobby_controls = Kontrol
lobby_scores = Skor
emotes_open = Sapa…
lobby_more = Lainnya
lobby_swap_records = Tukar rekor
lobby_swap_needs_name = Isi namamu dulu, supaya temanmu tahu ini rekor siapa.
lobby_swap_failed = Rekormu gagal ditawarkan.
lobby_duel_privacy = Kalian terhubung langsung, jadi pemain lain bisa tahu alamat IP-mu.
lobby_party_privacy = Tiap tamu terhubung langsung ke host, jadi keduanya saling tahu alamat IP.
lobby_one_more = { $name } juga ingin main.
lobby_many_more = { $count } orang lagi ingin main.
lobby_make_party = Jadikan mabar
lobby_only_watch = Tonton saja
lobby_play_too = Ikut main
lobby_most_watchers = Maksimal { $count } penonton.
lobby_most_players = Maksimal { $count } pemain.
swap_done = Rekor sudah ditukar; yang baru di papan peringkatmu: { $count }.
swap_about = Dengan bertukar rekor, permainan terbaik kalian masuk ke papan peringkat satu sama lain.
swap_offered = Rekormu hanya dikirim kalau { $opponent } juga memilih Tukar rekor.
swap_asked = { $opponent } mengajak bertukar permainan terbaik untuk papan peringkat.
swap_under_way = Menukar rekor…
lobby_tally = Sejauh ini kamu menang { $won } kali dan kalah { $lost } kali melawannya.

## Who is ready

ready_take_seat = Ambil kursi
ready_new_rules = Aturan baru…
ready_take_back = Belum siap
match_start = Mulai
ready_watching_away = Kamu menonton. Menunggu { $name } kembali.
ready_watching_nobody = Kamu menonton, dan host belum punya lawan.
ready_watching_duel = Kamu sudah masuk. Duel hanya untuk berdua, jadi kamu menonton sampai { $host } menjadikannya mabar.
ready_watching = Kamu menonton. Laga dimulai saat kedua pemain siap.
ready_place_kept = Menunggu { $name } kembali. Tempatnya tetap dijaga.
ready_when_both = Dimulai saat kalian berdua siap.
ready_waiting_for = Menunggu { $name }…
ready_other = { $name } sudah siap.
ready_starting = Memulai…
ready_host_silent = Menunggu host, { $host }, yang belum merespons.
ready_host_away = Menunggu { $host } kembali.
ready_starting_in = Semua siap. Mulai dalam { $seconds }…
ready_only_cpus = Hanya CPU yang bermain.
ready_everyone = Semua sudah siap.
ready_when_everyone = Dimulai saat semua siap.
ready_all_but_you = Tinggal kamu yang belum siap.
ready_some = { $count } dari { $all } sudah siap.
ready_needs_players = Permainan ini butuh { $count } pemain.
ready_no_cpus = Tidak ada CPU untuk dilawan.
ready_one_team = Semua ada di tim yang sama.

## The people in a room

roster_points = Poin sesi ini
roster_playing = { $count } pemain
roster_playing_locked = { $count } pemain · dikunci
roster_watching = { $count } penonton
state_away = Tidak aktif
state_watching = Menonton
state_next = Berikutnya
state_ready = Siap
state_not_ready = Belum siap
tile_you = Kamu
tile_host = Host
tile_attack = serangan { $percent }%
tile_attack_and_garbage = serangan { $percent }% · { $rows } sampah awal
count_points = { $count } poin
roster_title = Peserta
person_state = Status
person_link = Koneksi ke host
person_points = Poin sesi ini
person_rounds_won = Menang ronde
person_matches_won = Menang laga
person_handicap = Handicap: { $handicap }
person_team = Tim
person_remove = Keluarkan
person_remove_question = Keluarkan { $name }?
person_remove_detail = Dia dikeluarkan dari ronde dan tidak bisa masuk ke ruang ini lagi.
person_keep = Biarkan

## Things to say

emote_hello = Halo!
emote_good_luck = Semangat!
emote_nice = Mantap!
emote_oops = Waduh!
emote_good_game = GG, seru!
emote_one_more = Sekali lagi?
emotes_title = Katakan sesuatu
emotes_keys = Tekan 1 sampai 6 untuk mengirimnya kapan saja.

## Along the top of a round

round_menu = Menu
match_leave = Keluar
round_play_alone = Main sendiri
status_no_word = { $host } tidak merespons
status_attacks_wait = Lanjut: serangan ditunda
status_all_counts = Lanjut: tetap dihitung
status_way_out = Bisa keluar lewat menu
status_waiting_for_host = Menunggu host
status_says = kata { $name }
status_watching = Menonton
status_party_next = Nanti { $host } bisa mulai mabar
status_next_round = Kamu ikut ronde berikutnya
status_next = Setelah ini giliranmu
status_ahead = { $count } orang antre sebelum kamu
status_queue_next = Setelah ini kamu ikut antre
status_next_tournament = Kamu ikut turnamen berikutnya

## A round that waits

round_waiting_for = Menunggu { $name }
round_waiting_for_players = Menunggu para pemain
round_catching_up = Menyusul…
round_dialing = Belum ada respons. Mencoba lagi.
round_link_down = Koneksinya putus, atau game-nya ada di latar belakang.
round_forfeit_in = Dia kalah di giliran ini dalam { $seconds } dtk.
round_goes_on = Ronde berlanjut saat dia kembali.
round_dropped_in = Ronde dibatalkan dalam { $seconds } dtk.
round_terms = { $terms }. { $own }
round_sit_out = Tidak ikut

## On and around the boards of a match

board_to_go = SISA
board_attack = SERANGAN
board_time = WAKTU
board_standing = Sisa { $count }
board_hold_first = Simpan dulu
board_away = AFK
board_out = GUGUR
aim_tip_key = { $key } mengganti bidikan
aim_tip_click = Klik papan untuk membidiknya
aim_tip_hold =
    Untuk membidik, tahan
    papan atau bilah bawah
aim_tip_touch =
    Untuk membidik, sentuh
    papan atau bilah bawah

## Who won

verdict_you = Kamu menang
verdict_your_team = Timmu menang
verdict_player = { $name } menang
verdict_team = Tim { $team } menang
verdict_you_round = Kamu menang ronde ini
verdict_your_team_round = Timmu menang ronde ini
verdict_player_round = { $name } menang ronde ini
verdict_team_round = Tim { $team } menang ronde ini
verdict_you_match = Kamu menang laga ini
verdict_your_team_match = Timmu menang laga ini
verdict_player_match = { $name } menang laga ini
verdict_team_match = Tim { $team } menang laga ini
verdict_you_tournament = Kamu juara turnamen
verdict_your_team_tournament = Timmu juara turnamen
verdict_player_tournament = { $name } juara turnamen
verdict_team_tournament = Tim { $team } juara turnamen
verdict_draw = Seri
podium_team = Tim { $team }
parting_left = { $name } keluar.
parting_lost = Koneksi para pemain terputus.
parting_match_goes_to = Laga dimenangkan oleh { $name }.
parting_no_winner = Laga ini tanpa pemenang.

## After a round or a match

result_goes_on = Laga berlanjut
result_not_counted = Ronde itu tidak dihitung.
result_stands = Skor tetap berlaku, dan laga berlanjut saat dia kembali.
result_next_you = Berikutnya: kamu lawan { $name }.
result_next_pair = Berikutnya: { $first } lawan { $second }.
result_waiting_for_players = Menunggu pemain kembali.
result_next_round_soon = Main sampai { $count } kemenangan. Ronde berikutnya segera dimulai.
result_continue = Lanjut
result_rules_changed = Aturan diubah untuk laga berikutnya.
result_see_rules = Lihat aturan baru
result_party_again = Main lagi
result_lobby = Lobi
scores_evening = Sesi ini
scores_none_yet = Belum ada ronde yang dihitung. Tiap ronde memberimu satu poin untuk setiap pemain di bawahmu.
report_figures_of = Statistik
report_round = Ronde { $number }
report_pieces_a_second = Balok per detik
report_attack_a_minute = Serangan per menit
report_rows_of_attack = Baris serangan
report_stack_height = TINGGI TUMPUKAN
column_rows = BARIS
column_attack = SERANG
column_pieces_a_second = PPS
column_wins = MENANG
column_matches = LAGA
column_rounds = RONDE
column_points = POIN
scores_has_left = Sudah keluar

## A tournament's chart

chart_now = MAIN
chart_next = BERIKUT
chart_won = M
chart_lost = K
chart_bye = bye

## Setting up a match on this device

setup_party = Tempur & Balap
setup_two_players = Dua pemain
setup_versus_cpu = Lawan CPU
setup_this_level = Dari hasil mainmu, level ini pas.
setup_other_level = Dari hasil mainmu, level { $level } lebih pas.
setup_levels_about = Level 1 cocok untuk anak-anak, 5 untuk pemain mahir, dan 10 nyaris tak terkalahkan.
setup_game = Mode
setup_battle_about = Balok sama untuk semua. Hapus baris untuk menyerang. Yang terakhir bertahan menang.
setup_race_about = Balok sama untuk semua, tanpa sampah. Yang pertama mencapai target menang.
setup_people = Pemain di sini
setup_who = Siapa yang main
setup_team_of = Tim { $name }
setup_keyboard_halves = Dua sisi keyboard
setup_battle_needs_three = Tempur butuh 3 pemain. Tambah CPU.
setup_race_needs_two = Balap butuh 2 pemain. Tambah CPU.
setup_one_team = Semua satu tim. Pindahkan seseorang.
seat_name_and_handling = Nama dan handling
seat_gamepad = Gamepad { $pad }
seat_left_keys = Keyboard kiri, atau gamepad { $pad }
seat_right_keys = Keyboard kanan, atau gamepad { $pad }
seat_first_is_taken = { $name } menempati kursi pertama. Isi dulu kursi itu dengan orang lain.
seat_handling = Handling
seat_handling_about = Kecepatan geser dan jatuh miliknya sendiri
seat_give_to = Berikan kursi ini kepada
seat_guest = Tamu
seat_someone_new = Pemain baru
seat_add = Main dengan nama ini
seat_names_about = Tiap nama punya rekor dan handling sendiri di perangkat ini.

## A match on this device

local_skip = Lompat ke akhir
local_skipping = Melompat…
local_next_round = Ronde berikutnya
local_watch = Tonton
local_cannot_resume = Laga itu tidak bisa dimainkan di perangkat ini saja.

## What a screen reader says as a round goes on

round_news_countdown = Bersiaplah.
round_news_running = Ronde dimulai.
round_news_out = Permainanmu selesai.
round_news_over = Ronde berakhir.

## Players without a name of their own

nameless_player = Pemain
nameless_player_numbered = Pemain { $number }
nameless_guest = Tamu { $number }
cpu_name = CPU { $level }

## Records: the menu

records_title = Rekor
records_leaderboards = Papan peringkat
records_leaderboards_about = Sepuluh besar tiap mode
records_replays = Replay
records_replays_about = Tonton, tantang, atau bagikan permainan
records_head_to_head = Head-to-head
records_head_to_head_about = Menang-kalahmu melawan tiap teman
records_open = Buka
records_open_about = Tautan atau file teman, atau fumen untuk latihan
people_title = Siapa yang main?
records_export_all = Ekspor semua
records_import = Impor
records_may_forget = Browser bisa menghapus simpanannya, seperti Safari setelah seminggu tidak dikunjungi. Agar aman, pasang game di layar utama, atau pakai Ekspor semua di Rekor.
records_show_more = Lihat lainnya

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = Tonton
replay_share = Bagikan
replay_top_ten = 10 besar

## Opening a link, a file or a fumen

open_prompt = Tautan atau fumen
open_paste = Tempel dari papan klip
open_hint = https://…#replay=… atau v115@…
open_this = Buka ini
open_choose_file = Pilih file
open_note = Hasil teman masuk ke papan peringkatmu setelah diputar ulang dan terbukti benar. Fumen dibuka sebagai latihan, dari halaman mana pun.
open_leave_game_first = Keluar dulu dari permainan, lalu buka lagi.

## A stored game in a few words

game_battle = Tempur
game_race = Balap
game_take_turns = Main bergiliran
game_versus = Versus
game_ornaments =
    { $size ->
        [small] Ornamen, kecil
        [medium] Ornamen, sedang
       *[large] Ornamen, besar
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Sprint Hari Ini
game_under_rule_set = { $game }, aturan versi { $number }
game_two_players = { $first } vs { $second }
game_many_players = { $first }, { $second }, dan { $count } lainnya
game_place_of = { $place } dari { $players }
game_player_won = { $name } menang
game_team_won = Tim { $team } menang
game_player_won_by_forfeit = { $name } menang WO
game_team_won_by_forfeit = Tim { $team } menang WO
game_rounds = { $count } ronde
game_moves = { $count } langkah
game_pieces = { $count } balok
game_points = { $count } poin
game_pieces_per_second = { $rate } PPS
game_forfeit = WO
game_no_winner = Tanpa pemenang
game_joined_late = Telat gabung
game_unfinished = Belum selesai
game_continued = Dilanjutkan, tanpa peringkat

## Leaderboards

leaderboard_your_best = Rekormu
leaderboard_best_of_each = Hanya rekor tiap pemain
leaderboard_place = Peringkat { $place }
leaderboard_empty = Selesaikan satu permainan untuk meraih peringkat pertama.

## Head to head

rivalries_empty = Lawan teman, online atau di perangkat ini, dan hasilnya akan tercatat di sini.
rivalries_against_cpu = Melawan CPU
rivalries_between_others = Antarpemain lain
rivalries_rounds = Ronde { $score }

## The list of replays

replays_all = Semua permainan
replays_records = Rekor, disimpan selamanya
replays_parties = Mabar
replays_note = Rekor disimpan selamanya. 100 permainan dan 20 mabar terakhirmu juga disimpan, begitu pula percobaan dan permainan teman dalam jumlah yang sama.
replays_unreadable = Tidak ditampilkan: { $count } file tersimpan yang rusak atau dari Cairnfall yang lebih baru.

## One recorded game

replay_title = Replay { $game }
replay_race = Tantang
replay_share_link = Bagi tautan
replay_save_file = Simpan file
replay_delete = Hapus
replay_delete_question = Hapus permainan ini?
replay_delete_detail = Replay-nya hilang selamanya, begitu pula tempatnya di papan peringkat.
replay_keep = Tidak jadi
replay_time = Waktu
replay_rows = Baris
replay_pieces_per_second = Balok per detik
replay_finesse_faults = Salah finesse
replay_moves = Langkah
replay_moves_simplified = diringkas untuk tautan
replay_won_by = Pemenang
replay_team = Tim { $team }
replay_nobody = tidak ada
replay_rounds = Ronde
replay_goal = Target
replay_handicaps = Handicap
replay_handicaps_even = diseimbangkan
replay_attack = Serangan
standings_played = Ikut { $played } dari { $count } ronde
standings_attack = SERANG
standings_points = POIN
standings_wins = MENANG

## Sharing a game

share_ask_name = Siapa yang memainkan ini?
share_without_name = Bagikan tanpa nama
share_too_long = Permainan ini terlalu panjang untuk tautan, jadi dibagikan sebagai file.
share_link_copied = Tautan tersalin.
share_text_copied = Tersalin. Temanmu bisa menempelkannya di Cairnfall untuk ditonton atau ditantang.
share_simplified = Agar tetap pendek, langkah sebelum tiap balok jatuh diringkas.

## The replay viewer

viewer_score = SKOR
viewer_rows = BARIS
viewer_pieces_per_second = PPS
viewer_round = Ronde
viewer_round_of = { $round }/{ $rounds }
viewer_follow = Ikuti
viewer_everyone = Semua
viewer_more_title = Replay ini
viewer_round_number = Ronde { $round }
viewer_previous_piece = Balok sebelumnya
viewer_pause = Jeda
viewer_play = Putar
viewer_next_piece = Balok berikutnya
viewer_speed = Kecepatan
viewer_times = { $speed }×
viewer_more = Lainnya
viewer_take_over = Ambil alih dari sini
viewer_copy_fumen = Salin posisi sebagai fumen
viewer_fumen_copied = Fumen tersalin.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Pilih papan untuk diikuti bersama pelatih.
coach_better_with_hold = Dimainkan: merah. Lebih baik: simpan, lalu hijau.
coach_better = Dimainkan: merah. Lebih baik: hijau.
coach_reading = Pelatih sedang menganalisis: { $percent }%
coach_none_found = Pelatih tidak menemukan blunder.
coach_costliest = Pelatih: blunder terbesar
coach_costly_move = Blunder { $rank }

## The pages of a fumen

fumen_page = Halaman { $page } dari { $pages }
fumen_practise = Latihan dari sini
fumen_no_room = Balok tidak muat lagi

## Who is playing, of those who share a device

people_rename_note = Rekor dan permainan yang belum selesai tetap ada meski namamu diganti.
people_someone_else = Pemain lain
people_someone_new = Pemain baru
people_take_name = Pakai nama ini beserta permainannya
people_earlier_names = Nama lain di permainan lamamu
people_add = Main dengan nama ini
people_remove_from_device = Hapus { $name } dari perangkat ini
people_remove_question = Hapus { $name }?
people_remove_detail = Hasilnya tetap ada di papan peringkat, tetapi tidak ada lagi yang bisa main sebagai dia di sini, dan permainannya yang belum selesai diakhiri.
people_keep = Tidak jadi
people_remove = Hapus

## Importing a file of records

import_added = Ditambahkan
import_already_here = Sudah ada
import_too_old = Terlalu lama
import_stop = Hentikan
import_people = Kini bisa main di sini: { $names }.
import_left_out = { $count } item dilewati.
import_broke_off = Yang sudah ditambahkan tetap ada; impor lagi file itu untuk sisanya.

## Games that were left unfinished

unfinished_title = Belum selesai: { $game }
unfinished_new_game = Permainan baru
unfinished_new_game_cost = Permainan baru akan mengakhiri yang ini.
unfinished_give_up = Menyerah
unfinished_give_up_cost = Kalau menyerah, permainan tidak bisa dilanjutkan.
unfinished_race = balapan
unfinished_went_on = Permainan ini berlanjut di jendela lain. Inilah keadaan terbarunya.
unfinished_this_ended = Permainan ini sudah diakhiri di jendela lain.
unfinished_that_ended = Permainan itu sudah diakhiri di jendela lain.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] tautan replay
        [records] file rekor
        [unfinished] simpanan permainan
        [result] hasil laga
        [person] profil pemain
       *[replay] replay
    }
unopened_empty = Isi { unopened_subject } ini kosong.
unopened_foreign = Ini bukan { unopened_subject } Cairnfall.
unopened_cut = Isi { unopened_subject } ini terpotong, jadi bagian akhirnya hilang.
unopened_altered = Isi { unopened_subject } ini telah diubah atau rusak: checksum-nya salah.
unopened_newer_format = Ini { unopened_subject } dari Cairnfall yang lebih baru (format { $version }); perbarui untuk membukanya.
unopened_newer_rules = Ini { unopened_subject } dari Cairnfall yang lebih baru (aturan versi { $version }); perbarui untuk membukanya.
unopened_oversized = Ukuran { unopened_subject } ini terlalu besar: batasnya { $mebibytes } MiB.
unopened_too_long = Isi { unopened_subject } ini terlalu panjang untuk diperiksa.
unopened_malformed = Isi { unopened_subject } ini telah diubah: datanya tidak masuk akal.
unopened_impossible_move = Isi { unopened_subject } ini telah diubah: langkah di frame { $tick } mustahil dilakukan.
unopened_false_ledger = Isi { unopened_subject } ini telah diubah: ada serangan yang tidak pernah terjadi.
unopened_false_author = Isi { unopened_subject } ini telah diubah: tanda tangannya bukan milik pemain yang disebut.
unopened_false_result = Isi { unopened_subject } ini telah diubah: langkah-langkahnya tidak sesuai dengan hasil yang tertulis.
unopened_gone = Replay itu sudah tidak ada di perangkat ini.

## Why a fumen cannot be opened

fumen_missing = Tidak ada fumen di sini: fumen diawali v115@.
fumen_version = Fumen ini versi { $version }; buka di editor fumen, lalu salin lagi sebagai v115.
fumen_character = Fumen ini memuat karakter “{ $character }” yang tidak valid.
fumen_cut = Fumen ini terpotong, atau diikuti teks lain.
fumen_damaged = Fumen ini rusak: jumlah selnya tidak cocok.
fumen_piece_outside = Fumen ini rusak: balok di halaman { $page } berada di luar papan.
fumen_too_long = Fumen ini terlalu panjang: batasnya { $mebibytes } MiB.
fumen_too_many_pages = Fumen ini lebih dari { $pages } halaman.

## Names that only a screen reader says

corner_mute = Bisukan
corner_full_screen = Layar penuh
reader_choice = Pilihan

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting = { $game }, { $progress }, dan { $count } permainan lain
door_room_about = Tempatmu masih ada
door_lessons = Ikuti pelajaran
door_lessons_about = Tantangan singkat, batu demi batu
door_training = Belajar
door_friend = Tantang teman
door_friend_about = Cukup satu tautan

## How a result compares with the player's past. Each is one short line.

door_no_rows = Belum ada baris. Isi dari ujung ke ujung.
door_first = Hasil pertamamu. Sekarang coba kalahkan.
door_best_by_time = { $seconds } dtk lebih cepat dari rekormu
door_best_by_points = { $count } poin di atas rekormu
door_short_by_time = { $seconds } dtk lebih lambat dari rekormu
door_short_by_points = { $count } poin di bawah rekormu
door_level_with_best = Menyamai rekormu
door_better_than = Lebih baik dari { $percent }% permainanmu
door_usual = Biasanya { $mark }
door_best = Rekor { $mark }
door_old_best = Rekor lama { $mark }

## The keys to the chart of a game

door_key_height = Tinggi tumpukan
door_key_attack = Serangan
door_key_score = Skor
door_key_life_lost = Nyawa hilang
door_chart_of_game = Grafik permainan. Tumpukan mencapai { $count } baris.
door_chart_of_ornaments = Grafik skor, langkah demi langkah.
door_details = Rincian

## The map of lessons: a path that climbs past a cairn for each

map_title = Pelajaran
map_stars = Bintang: { $count } dari { $total }
map_lesson = Pelajaran { $number }: { $title }
map_next = Pelajaran berikut
map_return = Kembali ke peta
map_deck_about = Blunder terbesarmu, untuk dicoba lagi

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = Langkah awal
lesson_gap = Isi celahnya
lesson_gap_tip = Geser tiap balok ke atas polanya, lalu jatuhkan. Baris yang penuh akan terhapus.
lesson_turn = Putar agar pas
lesson_turn_tip = Putar tiap balok sampai pas dengan celah, lalu jatuhkan.
lesson_both_ways = Dua arah
lesson_both_ways_tip = Balok bisa diputar dua arah. Sekali ke kiri sama dengan tiga kali ke kanan.
lesson_hold = Simpan dulu
lesson_hold_tip = Balok S belum pas. Simpan, lalu mainkan O dulu.
lesson_double = Dua sekaligus
lesson_double_tip = Dua balok sejenis bisa membentuk kotak. Hapus kedua baris sekaligus.
lesson_chapter_stacking = Menyusun rata
lesson_level = Tetap rata
lesson_level_tip = Taruh balok mendatar, berdampingan. Jangan tutupi sel kosong.
lesson_steps = Pakai undakan
lesson_steps_tip = S dan Z menyisakan lubang di permukaan rata. Taruh di undakan.
lesson_ahead = Lihat ke depan
lesson_ahead_tip = Perhatikan balok berikutnya, dan sisakan undakan untuk S dan Z.
lesson_low = Tetap rendah
lesson_low_tip = Sekarang balok jatuh sendiri. Isi dulu tempat terendah.
lesson_chapter_wells = Quad
lesson_quad = Quad pertama
lesson_quad_tip = Isi semua kecuali satu kolom, lalu jatuhkan I ke sana.
lesson_save = Simpan balok I
lesson_save_tip = Simpan I sampai empat baris siap.
lesson_lid = Buka tutupnya
lesson_lid_tip = Kolom kosongnya tertutup. Hapus dulu baris di atasnya.
lesson_well = Susun quad
lesson_well_tip = Susun rata sembilan kolom, dan sisakan kolom terakhir untuk I.
lesson_chapter_digging = Menggali
lesson_holes = Lubang demi lubang
lesson_holes_tip = Hapus sampah dari atas ke bawah. Tiap baris membuka lubang berikutnya.
lesson_lean = Jauhi lubang
lesson_lean_tip = Putar tiap balok agar sisanya tidak menutupi lubang berikutnya.
lesson_buried = Lubang terkubur
lesson_buried_tip = Hapus baris yang menutupi lubang, lalu gali.
lesson_deep = Gali lebih dalam
lesson_deep_tip = Cari lubang berikutnya sebelum menaruh balok, dan biarkan terbuka.
lesson_chapter_tucks = Selip dan spin
lesson_slide = Selip ke bawah
lesson_slide_tip = Soft drop ke dasar, lalu geser ke bawah atap.
lesson_ledge = Di bawah tonjolan
lesson_ledge_tip = Soft drop J, lalu selipkan ekornya ke bawah tonjolan.
lesson_s_spin = S-spin
lesson_s_spin_tip = Tegakkan S, soft drop ke celah, lalu putar lagi.
lesson_z_spin = Z-spin
lesson_z_spin_tip = Taruh O dulu. Lalu tegakkan Z, soft drop, dan putar ke dalam celah.
lesson_j_spin = J-spin
lesson_j_spin_tip = J tidak bisa jatuh ke celah ini. Soft drop dalam posisi tegak, lalu putar masuk.
lesson_chapter_finesse = Finesse
lesson_wall = Sampai dinding
lesson_wall_tip = Tahan satu arah untuk mencapai dinding dalam sekali gerak.
lesson_tap_back = Mundur selangkah
lesson_tap_back_tip = Untuk mendarat dekat dinding, geser sampai mentok, lalu ketuk balik sekali.
lesson_wall_turn = Dinding, lalu putar
lesson_wall_turn_tip = Putar sebelum menggeser agar menempel dinding. Putar di dinding agar sedikit berjarak.
lesson_chapter_t_spins = T-spin
lesson_t_mini = Mini T-spin
lesson_t_mini_tip = Rebahkan L di kanan. Soft drop T di dinding kiri, lalu putar ke dalam celah.
lesson_t_single = T-spin single
lesson_t_single_tip = Soft drop T dalam posisi tegak ke slot, lalu putar ke bawah atap.
lesson_t_double = T-spin double
lesson_t_double_tip = Putar T ke dalam slot hingga menghadap ke bawah. Putaran itu harus jadi gerakan terakhirnya.
lesson_t_roof = Buat atapnya
lesson_t_roof_tip = Slot butuh atap di salah satu sudutnya. Buat dengan S.
lesson_t_triple = T-spin triple
lesson_t_triple_tip = Geser T mendatar ke bawah atap, lalu putar. T akan melesak ke dalam slot.
lesson_t_hook = Buat kaitnya
lesson_t_hook_tip = Isi polanya untuk membuat slot tinggi beratap, lalu putar T masuk.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = Dua quad
lesson_two_quads_tip = Buat dua quad tanpa diselingi penghapusan biasa.
lesson_mix = Spin, lalu quad
lesson_mix_tip = T-spin dan quad masuk satu rantai. Putar T untuk membuka jalan bagi I.
lesson_link = Mata rantai kecil
lesson_link_tip = Mini T-spin pun menjaga rantai. Pakai satu di antara dua quad.
lesson_same_roof = Rantai tiga
lesson_same_roof_tip = Buat dua T-spin double, lalu quad. Jangan hapus apa pun di antaranya.
lesson_chapter_combos = Kombo
lesson_stairs = Kombo pertama
lesson_stairs_tip = Hapus baris dengan tiap balok untuk membuat kombo.
lesson_two_wide = Dua kolom
lesson_two_wide_tip = Di celah sempit, hampir semua balok bisa menghapus baris. Teruskan kombonya.
lesson_four_wide = Empat kolom
lesson_four_wide_tip = Tiap balok mengisi satu baris celah ini. Sisakan bentuk yang cocok untuk balok berikutnya.
lesson_long_combo = Kombo panjang
lesson_long_combo_tip = Rencanakan dua balok ke depan, dan simpan yang tidak pas.
lesson_chapter_defence = Bertahan
lesson_cancel = Tangkal
lesson_cancel_tip = Sampah datang. Serang sebelum naik untuk menangkalnya.
lesson_stall = Ulur waktu
lesson_stall_tip = Sampah menunggu selama tiap balok menghapus baris. Teruskan sampai I datang.
lesson_timing = Tunggu saatnya
lesson_timing_tip = Tahan T-spin sampai sampah mulai datang.
lesson_return = Kirim balik
lesson_return_tip = Biarkan sampah naik, jaga lubangnya terbuka, lalu hapus dengan I.
lesson_chapter_perfect_clears = All clear
lesson_empty = Tanpa sisa
lesson_empty_tip = Paskan ketiga balok ke dua baris untuk mengosongkan papan.
lesson_five = Lima balok
lesson_five_tip = Lima balok pas mengisi dua baris. Taruh semuanya mendatar.
lesson_four_rows = Empat baris
lesson_four_rows_tip = Jangan lewati empat baris. Ada satu balok lebih, jadi pakai Simpan.
lesson_chapter_openers = Opener
lesson_tki = Opener TKI
lesson_tki_tip = Rebahkan I dan simpan T. Isi polanya, lalu buat T-spin double.
lesson_dt = DT cannon
lesson_dt_tip = Isi polanya. Buat T-spin double dengan satu T, lalu triple dengan T berikutnya.
lesson_pc_opener = Awal sempurna
lesson_pc_opener_tip = Isi polanya, lalu tutup celah di antaranya untuk mengosongkan papan.
lesson_wide_start = Opener 4-wide
lesson_wide_start_tip = Bangun menaranya, lalu hapus baris dengan tiap balok di celah sampingnya.

## Challenges: a position, a few pieces and a goal

challenge_title = Tantangan
challenge_goal_rows = Hapus { $count } baris
challenge_goal_garbage = Hapus { $count } baris sampah
challenge_goal_perfect = Kosongkan papan
challenge_goal_clear =
    { $rows ->
        [1] Buat single
        [2] Buat double
        [3] Buat triple
       *[other] Buat quad
    }
challenge_goal_spin =
    { $rows ->
        [1] Buat T-spin single
        [2] Buat T-spin double
        [3] Buat T-spin triple
       *[other] Hapus baris dengan T-spin
    }
challenge_goal_mini =
    { $rows ->
        [1] Buat mini T-spin single
        [2] Buat mini T-spin double
       *[other] Hapus baris dengan mini T-spin
    }
challenge_goal_combo = Capai kombo ×{ $count }
challenge_goal_back_to_back = Rangkai { $count } back-to-back
challenge_goal_cancel = Tangkal { $count } baris sampah
challenge_goal_outlines = Isi polanya
challenge_goal_place = Taruh semua balok
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Tanpa lubang
challenge_no_faults = Tanpa salah finesse
challenge_height = Tinggi maksimal { $count }
challenge_left = SISA
challenge_done = Berhasil!
challenge_failed = Belum berhasil
challenge_topped_out = Tumpukan mencapai puncak.
challenge_out_of_pieces = Baloknya habis.
challenge_out_of_time = Waktunya habis.
challenge_out_of_reach = Sisa balok tidak bisa mencapai target.
challenge_off_outline = Itu tidak sesuai pola.
challenge_hole = Itu menyisakan lubang.
challenge_too_high = Tumpukan terlalu tinggi.
challenge_fault = Kamu menekan lebih banyak dari yang perlu.
challenge_stars = Bintang: { $count } dari 3
challenge_star_no_undo = Untuk bintang berikutnya, jangan pakai Urungkan.
challenge_star_finesse = Untuk bintang berikutnya, taruh tiap balok dengan menekan sesedikit mungkin.
challenge_star_no_hold = Untuk bintang berikutnya, jangan pakai Simpan.
challenge_star_pieces = Untuk bintang berikutnya, pakai maksimal { $count } balok.
challenge_star_seconds = Untuk bintang berikutnya, selesaikan dalam { $count } dtk.
challenge_star_attack = Untuk bintang berikutnya, capai { $count } serangan.
challenge_retry = Coba lagi
challenge_show = Tunjukkan
challenge_showing = Peragaan
challenge_left_wall = Mentok kiri
challenge_right_wall = Mentok kanan
challenge_preparing = Menyiapkan…
challenge_unsolved = Tantangan ini tidak disertai solusi.
challenge_link_cut = Tautan tantangan ini terpotong, ujungnya hilang.
challenge_link_damaged = Tautan tantangan ini telah diubah atau rusak.
challenge_link_newer = Tantangan ini dari Cairnfall yang lebih baru; perbarui untuk membukanya.
challenge_link_long = Itu terlalu panjang untuk tautan tantangan.
challenge_no_pieces = Tantangan ini tidak punya balok.
challenge_full_row = Tantangan ini punya baris yang sudah penuh.
challenge_no_room = Tantangan ini tidak menyisakan tempat untuk balok pertama.
challenge_no_outlines = Tantangan ini tidak punya pola untuk diisi.
challenge_impossible = Balok tantangan ini tidak bisa mencapai targetnya.

## The editor of challenges

editor_title = Editor
editor_about = Buat tantangan, lalu kirim ke teman
editor_paint = Gambar
editor_pieces = Balok
editor_goal = Target
editor_send = Kirim
editor_edit = Edit
editor_erase = Hapus
editor_chosen = { $name }, dipilih
editor_outline = Pola
editor_use_keys = Gambar dengan keyboard atau gamepad
editor_keys_note = Panah untuk bergerak, Enter atau A untuk menggambar, Esc atau B untuk selesai.
editor_cell = Kolom { $column }, baris { $row }: { $content }
editor_outline_of = Pola, { $content }
editor_empty = Kosong
editor_play = Mainkan
editor_queue = Urutan balok
editor_not_a_piece = “{ $letter }” bukan balok. Pakai I, O, T, S, Z, J, dan L.
editor_too_many = Hanya { $count } balok pertama yang dihitung.
editor_remove_piece = Hapus balok terakhir
editor_held = Sudah disimpan
editor_gravity = Gravitasi
editor_none = Tidak ada
editor_attack = Serangan { $number }
editor_add_attack = Tambah sampah masuk
editor_remove = Hapus
editor_rows = Baris
editor_hole = Lubang di kolom
editor_after = Setelah balok
editor_count = Jumlah
editor_limits = Batas
editor_seconds = Detik
editor_height = Tinggi
editor_name = Judul
editor_name_hint = Opsional
editor_solved = Solusimu ikut terkirim sebagai peragaan.
editor_unsolved = Selesaikan sendiri agar temanmu mendapat peragaan.
editor_copied = Tersalin. Teman bisa menempelnya di Cairnfall untuk main.
editor_paste = Tempel fumen
editor_clear = Hapus semua
editor_ask_clear = Hapus tantangan ini?
editor_clear_warning = Sel, balok, target, dan solusinya akan hilang.

## The first minute: a newcomer learns the controls by playing

first_title = Belajar main
first_about = Satu menit, selangkah demi selangkah
first_step = Langkah { $step } dari { $steps }
first_gestures_step = Gestur: langkah { $step } dari { $steps }
first_move_keys = Tekan { $left } atau { $right } untuk menggeser balok ke atas titik-titik.
first_turn_keys = Tekan { $key } untuk memutarnya sampai pas dengan titik-titik.
first_drop_keys = Tekan { $key } untuk menjatuhkannya.
first_hold_keys = Yang ini tidak pas. Tekan { $key } untuk menyimpannya dulu.
first_move_buttons = Ketuk tombol yang menyala untuk menggeser balok ke atas titik-titik.
first_turn_buttons = Ketuk tombol yang menyala untuk memutarnya sampai pas dengan titik-titik.
first_drop_buttons = Ketuk tombol yang menyala untuk menjatuhkannya.
first_hold_buttons = Yang ini tidak pas. Ketuk tombol yang menyala untuk menyimpannya dulu.
first_move_gestures = Seret ke samping untuk menggeser balok ke atas titik-titik.
first_turn_gestures = Ketuk layar untuk memutarnya sampai pas dengan titik-titik.
first_drop_gestures = Usap ke bawah untuk menjatuhkannya.
first_hold_gestures = Yang ini tidak pas. Usap ke atas untuk menyimpannya dulu.
first_unbound = Belum ada tombol untuk “{ $control }”. Pilih di Pengaturan.
first_again = Hampir! Sekali lagi.
first_skip = Lewati
first_gestures_title = Sekarang coba gestur
first_gestures_about = Kamu juga bisa main tanpa tombol, dengan menyeret dan mengusap.
first_gestures_try = Coba gestur
first_keep_buttons = Tetap pakai tombol
first_choose = Lebih suka yang mana?
first_done = Kamu sudah siap
first_done_about = Dalam permainan, balok jatuh sendiri. Hapus baris, dan jangan sampai tumpukan mencapai puncak.

## Drills: exercises without end

drills_title = Drill
drills_about = Soal tanpa akhir, dan teka-teki harian
drills_finesse = Finesse
drills_finesse_about = Tutupi titik dengan menekan sesedikit mungkin
drills_four_wide = 4-wide
drills_four_wide_about = Hapus baris dengan tiap balok
drills_slots = Slot T-spin
drills_slots_about = Single, lalu double, lalu triple
drills_perfect = All clear
drills_perfect_about = Kosongkan papan. Selalu ada caranya
drills_streak = BERUNTUN
drills_streak_is = Beruntun: { $count }
drills_best = Rekor: { $count }
drills_fewest = Cara tersingkat: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Tidak ada baris yang terhapus.
drills_dead_end = Dari situ, kedua balok tidak bisa menghapus baris.
drills_excused = Yang tadi perlu putar kiri. Ini soal lain.
drills_another = Soal lain
drills_daily = Teka-teki harian
drills_daily_about = Satu all clear, sama untuk semua hari ini
drills_daily_of = Teka-teki { $date }
drills_try = COBA KE
drills_days = HARI
drills_solved = Terpecahkan
drills_solved_in = Terpecahkan dalam { $count } percobaan.
drills_days_in_a_row = Sudah { $count } hari beruntun.
drills_next_in = Teka-teki berikutnya hadir dalam { $count } jam.
drills_new_day = Ada teka-teki baru. Yang ini tetap dihitung untuk harinya.
drills_today = Teka-teki hari ini
drills_share = Bagikan teka-teki
finder_all_clear_in = ALL CLEAR { $count } LAGI
finder_spoken_all_clear = Petunjuk mengarah ke all clear dalam { $count } balok.

## The coach, in the replay viewer

coach_for_attack = Dinilai dari serangan.
coach_for_points = Dinilai dari poin.
coach_for_rows = Dinilai dari hemat balok dan tombol.
coach_for_garbage = Dinilai dari hemat balok saat menggali.
coach_cost_attack = Rugi sekitar { $count } baris serangan.
coach_cost_pieces = Rugi sekitar { $count } balok.
coach_cost_points = Rugi sekitar { $points } poin.
coach_key_height = Tinggi { $height }
coach_key_attack = Serangan { $attack }
coach_key_faults = Salah { $faults }

## Puzzles made from the player's own costly moves

deck_title = Teka-tekimu
deck_from = Dari permainanmu: { $mode }
deck_prompt = Cari langkah yang lebih baik dari langkahmu dulu.
deck_left = SOAL
deck_best = Itulah langkah pelatih.
deck_as_good = Itu sebaik langkah pelatih.
deck_repeated = Itu langkahmu di permainan dulu.
deck_worse = Pelatih punya langkah yang lebih baik.
deck_next = Teka-teki berikut
deck_all_done = Semua selesai untuk saat ini.
deck_comes_back = Ini muncul lagi
deck_next_due = Teka-teki berikut
deck_in_minutes = { $count } menit lagi
deck_in_hours = { $count } jam lagi
deck_in_days = { $count } hari lagi
deck_retired = Teka-teki ini tidak akan muncul lagi.
deck_due = { $count } teka-teki menunggu.
deck_reading = Pelatih sedang menganalisis permainanmu…
deck_empty = Belum ada teka-teki. Ayo main!
deck_all_solved = Semuanya sudah kamu kuasai.
deck_how = Setelah tiap permainan, kecuali Zen dan Latihan, pelatih memilih blunder terbesarmu dan menaruhnya di sini untuk dicoba lagi.
deck_rules = Teka-teki muncul lagi dengan jeda yang makin lama, sampai kamu benar { $count } kali berturut-turut.
deck_learning = Dipelajari
deck_solved = Dikuasai

## Progress: charts of a player's past games

progress_title = Kemajuan
progress_about = Rekor dan kecepatanmu, dari minggu ke minggu
progress_person = Pemain
progress_mode = Mode
progress_empty = Belum ada permainan. Main sekali, dan angkanya akan muncul di sini.
progress_one_game = Main sekali lagi, dan grafiknya akan muncul.
progress_reading = Memeriksa permainanmu…
progress_adding = Menambahkan permainan lama…
progress_games = Permainan
progress_rounds_won = Menang ronde
progress_share = { $part } dari { $whole }
progress_time_played = Waktu main
progress_duration = { $hours } jam { $minutes } mnt
progress_minutes = { $minutes } mnt
progress_score = Skor
progress_finesse = Finesse
progress_best = Rekor
progress_lately = Terkini
progress_weekly_median = Median mingguan
progress_single_games = Per permainan
progress_list_weeks = Tampilkan minggu-minggu terakhir
progress_week = Minggu mulai { $date }
progress_chart = Grafik { $figure } dari { $from } sampai { $to }. Median mingguan bergerak dari { $first } ke { $last }.
progress_export = Ekspor ke CSV
progress_explained = Makin tinggi di grafik, makin baik. “Terkini” adalah median { $count } permainan terakhir.
progress_goes_with_person = Data kemajuan dan belajarnya dihapus.

## Choosing rules

preset_standard = Standar
preset_surge = Ombak
preset_gentle = Santai
preset_standard_about = Permainan biasa: makin lama makin cepat, dan empat baris atau T-spin jadi serangan terkuat.
preset_surge_about = Untuk main kompetitif: semua balok bisa spin, kombo melipatgandakan serangan, dan back-to-back menghimpun satu serangan besar.
preset_gentle_about = Pelan tapi pasti: tidak makin cepat, ada waktu untuk menggeser balok, dan sampahnya rapi.
own_custom = Kustom
own_changes = { $preset } dengan { $count } perubahan
own_rules_named = Aturan: { $name }
own_in_use = Dipakai
own_yours = Aturanmu
own_unranked = Hanya permainan dengan aturan Standar yang masuk papan peringkat.
own_change = Ubah…
own_details = Rincian
own_keep = Simpan…
own_rename = Ganti nama
own_open_file = Buka file aturan
own_keep_and_use = Simpan dan pakai
own_keep_and_play = Simpan dan main
own_play_by = Main dengan aturan ini
own_keep_title = Namai aturan ini
own_unnamed = Aturanku
own_keep_now = Simpan
own_replace = Timpa
own_name_taken = Kamu sudah punya aturan dengan nama ini. Aturan itu akan ditimpa.
own_name_reserved = Nama itu dipakai oleh game. Pilih nama lain.
own_kept = Disimpan di aturanmu sebagai { $name }.
own_too_many = Kamu bisa menyimpan hingga { $count } set aturan. Hapus satu agar ada tempat.
own_unreadable = Aturanmu disimpan oleh versi game yang lebih baru, jadi tidak bisa diubah di sini.
own_delete_question = Hapus { $name }?
own_delete_detail = Permainan yang sudah dimainkan dengan aturan ini tetap memakainya.
own_copied = Tersalin. Temanmu bisa menempelnya di Cairnfall untuk main dengan aturan ini.
own_instead = { $value }, bukan { $usual }
own_changed = Diubah. Di aturan { $preset }: { $value }
own_editor_title = Ubah aturan
own_reset = Kembali ke { $preset }
own_reset_question = Urungkan semua perubahan?
own_reset_no = Tidak jadi
own_host_changed = Host mengganti aturan menjadi { $name }.
own_needs_players_advice = Undang lagi, atau tambah CPU di Laga.

## The values that rules are made of

dials_falling = Jatuh
dials_pieces = Balok
dials_attack = Serangan
dials_combos = Kombo
dials_garbage = Sampah
dials_match = Laga
dial_gravity = Gravitasi
dial_gravity_about = Di level 1. Makin cepat tiap naik level.
dial_gravity_growth = Tambahan gravitasi per detik
dial_gravity_grows_after = Gravitasi naik setelah
dial_seconds_a_level = Versus: level naik setelah
dial_rows_a_level = Maraton: level naik setelah
dial_lock_delay = Tunda kunci
dial_lock_delay_about = Berapa lama balok bisa diam sebelum terkunci.
dial_lock_restarts = Gerakan yang mereset tunda kunci
dial_kicks = Kick
dial_kicks_about = Cara balok bergeser agar muat saat diputar.
dial_kicks_symmetric = I simetris
dial_spins = Spin yang dihitung
dial_spins_t = Hanya T
dial_spins_all = Semua balok
dial_randomizer = Urutan balok
dial_randomizer_bag = Kantong isi 7
dial_randomizer_double_bag = Kantong isi 14
dial_randomizer_classic = Jarang berulang
dial_randomizer_random = Acak murni
dial_table_about = Baris yang dikirim, menurut jumlah baris yang dihapus sekaligus.
dial_plain = Biasa
dial_mini = Mini spin
dial_spin = T-spin
dial_clear = { $kind } ({ $rows }) mengirim
dial_back_to_back = Bonus back-to-back
dial_all_clear = Bonus all clear
dial_digging = Bonus menggali
dial_digging_about = Untuk quad atau spin yang menghapus sampah.
dial_all_clear_keeps_chain = All clear dihitung back-to-back
dial_charge_from = Panjang rantai untuk Ombak
dial_charge_from_about = Rantai back-to-back sepanjang ini dikirim sebagai baris saat terputus.
dial_combos_multiply = Kombo melipatgandakan serangan
dial_combos_add_about = Baris tambahan, menurut panjang kombo.
dial_combos_least_about = Jumlah minimal baris yang dikirim, menurut panjang kombo.
dial_combo = Kombo { $number }
dial_garbage_cap = Batas sampah
dial_garbage_cap_about = Jumlah maksimal sampah yang naik sekaligus.
dial_messiness_between = Lubang pindah antarserangan
dial_messiness_within = Lubang pindah dalam satu serangan
dial_attack_growth = Tambahan serangan per detik
dial_attack_grows_after = Serangan menguat setelah
dial_opening = Pertahanan awal
dial_opening_about = Selama masa ini, serangan menangkal sampah dua kali lipat.
dial_rows_a_second = { $number } baris/dtk
dial_seconds = { $number } dtk
dial_none = Tidak ada
dial_never = Tidak pernah
dial_on = Aktif
dial_off = Mati

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = Aturan host memuat nilai di luar batas, jadi tidak bisa dimainkan. Minta aturan lain.
ending_newer_rules = Aturan host berasal dari Cairnfall yang lebih baru. Perbarui game ini, lalu coba lagi.
unopened_unknown_rules = Aturan dalam { unopened_subject } ini berasal dari Cairnfall yang lebih baru; perbarui untuk membukanya.
unopened_rules_out_of_range = Isi { unopened_subject } ini telah diubah: aturannya memuat nilai di luar batas.
rulebook_foreign = Ini bukan aturan. Aturan harus berupa objek JSON, tautan aturan, atau nama aturan bawaan.
rulebook_not_text = Aturan ini bukan teks UTF-8.
rulebook_too_long = Itu terlalu panjang untuk aturan: batasnya { $kibibytes } KiB.
rulebook_not_json = Aturan ini bukan JSON yang valid: periksa baris { $line }, atau akhir baris sebelumnya.
rulebook_cut = Tautan aturan ini terpotong, jadi bagian akhirnya hilang.
rulebook_damaged = Tautan aturan ini telah diubah atau rusak.
rulebook_newer = Aturan ini berasal dari Cairnfall yang lebih baru; perbarui untuk membukanya.
rulebook_unknown_key = Tidak ada aturan bernama “{ $key }”.
rulebook_repeated_key = Dalam aturan, “{ $key }” ditulis dua kali.
rulebook_must_be_whole = Dalam aturan, “{ $key }” harus berupa bilangan bulat dari { $least } sampai { $most }.
rulebook_must_be_decimal = Dalam aturan, “{ $key }” harus berupa angka dari { $least } sampai { $most }, dengan kelipatan { $step }.
rulebook_must_be_list = Dalam aturan, “{ $key }” harus berupa daftar berisi maksimal { $length } bilangan bulat dari { $least } sampai { $most }.
rulebook_must_be_choice = Dalam aturan, “{ $key }” harus salah satu dari: { $choices }.
rulebook_must_be_text = Dalam aturan, “{ $key }” harus berupa teks.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Bertahan
mode_survival_about = Hadapi sampah yang terus naik
mode_sprint_of = Sprint { $rows }
mode_dig_of = Gali { $rows }
mode_endless_dig = Gali Tanpa Akhir
mode_sprint_of_about = Hapus { $count } baris secepatnya
mode_dig_of_about = Bersihkan { $count } baris sampah
mode_endless_dig_about = Gali sedalam mungkin
modes_length_of = Panjang { $mode }
modes_marathon_level = Level awal Maraton
modes_unranked_under = Permainan dengan aturan “{ $rules }” tidak masuk peringkat. Sprint Harian tetap memakai aturan Standar.
modes_game_unranked_under = Aturan “{ $rules }”: tanpa peringkat
modes_progress_own_rules = Permainan dengan aturan selain Standar dihitung di sini, tetapi tidak masuk grafik.
well_dug = TERGALI
well_next_row = BARIS BARU
door_best_by_lasting = { $seconds } dtk lebih lama dari rekormu
door_short_by_lasting = { $seconds } dtk di bawah rekormu
door_best_by_rubble = { $count } baris lebih dalam dari rekormu
door_short_by_rubble = { $count } baris di bawah rekormu
mode_marathon_every_about = Makin cepat tiap { $count } baris
mode_marathon_level_about = Raih skor di level yang tetap

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Putar awal (IRS)
hands_early_hold = Simpan awal (IHS)
hands_early_countdown = Hitung mundur
hands_early_held = Tahan tombol
hands_early_note = Dengan Hitung mundur, tombol yang ditekan saat hitung mundur berlaku untuk balok pertama. Dengan Tahan tombol, tombol yang ditahan saat balok mana pun muncul juga berlaku.
hands_cancel = Batalkan DAS saat ganti arah
hands_cancel_note = Saat satu arah dilepas, arah lainnya menunggu tunda geser dari awal lagi.
hands_try_countdown = Coba dengan hitung mundur

## Settings: touch buttons

hands_buttons_note = Tombol untuk tiap jempol. Tahan untuk mengulang, atau geser dari satu tombol ke tombol lain.
hands_left_turn_button = Tombol Putar kiri
hands_half_turn_button = Tombol Putar 180°
hands_arrange = Atur letak dan ukuran tombol
hands_arrange_hint = Seret tombol untuk memindahkannya. Ketuk untuk mengubah ukurannya.
hands_all_buttons = Semua tombol
hands_size = Ukuran
hands_across = Dari kiri
hands_up = Dari bawah
hands_button_place = { $across }% dari kiri, { $up }% dari bawah, ukuran { $size }%
hands_no_room = Tempatnya tidak cukup.
hands_remove = Hapus
hands_each_way = Letak dan ukuran disimpan terpisah untuk layar tegak dan mendatar.
hands_reset = Reset
hands_reset_ask = Reset tombol?
hands_reset_detail = Tombol kembali ke letak dan ukuran semula untuk posisi layar ini.
hands_reset_keep = Tidak jadi
hands_reset_done = Tombol sudah direset.
hands_fault_places = { $setting } harus berupa baris seperti "hold right 150 50 100", satu per tombol: namanya, left atau right, dua jarak hingga { $far }, dan ukuran dari { $least } sampai { $most }, bukan { $value }.

## Skins and live figures

display_skin = Skin
skin_stone = Batu
skin_flat = Datar
skin_high_contrast = Kontras tinggi
display_background = Latar
background_night = Langit malam
background_plain = Polos
display_figures = Statistik di samping papan
figures_alone = Sendiri
figures_in_a_match = Dalam laga
figures_note = Skor VS menghitung serangan dan sampah yang dihapus. Finesse adalah persentase balok yang ditaruh dengan menekan tombol sesedikit mungkin.
gauge_versus_score = Skor VS
gauge_keys_a_piece = Tombol per balok
gauge_combo = Kombo
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = KOMBO
well_back_to_back = B2B
report_whole_match = Seluruh laga
callout_spin = { $piece }-SPIN
callout_surge = OMBAK +{ $count }
breakdown_mini_spins = Mini spin

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Klub
club_list_about = Klubmu yang lain, atau klub baru
club_records_about = Papan peringkat bersama keluarga dan teman
club_pitch = Klub adalah papan peringkat untuk keluarga atau teman yang diperbarui otomatis. Cukup satu tautan, tanpa akun.
club_start = Buat klub
club_start_about = Beri nama, lalu kirim tautannya
club_open_link = Buka tautan
club_open_link_about = Tautan klub, atau tautan pribadimu
club_member_count = { $count } anggota
club_name_label = Nama klub
club_name_hint = Keluarga Kita
club_join_title = Gabung ke klub
club_join = Gabung ke klub
club_create = Buat klub
club_consent = Nama dan permainan terbaikmu, yang lalu maupun yang akan datang, dikirim ke semua orang yang punya tautan klub, lewat relay publik yang melihat alamat IP-mu tetapi tidak bisa membaca isinya.
club_needs_name = Beri nama klubnya.
club_long_name = Nama itu terlalu panjang.
club_needs_own_name = Masukkan namamu agar yang lain tahu ini hasil siapa.
club_who_question = Siapa { $name }?
club_who_detail = Sebelumnya { $name } yang main di perangkat ini. Pemain baru mulai tanpa rekor; kalau hanya ganti nama, rekor tetap ada.
club_who_renamed = Nama baruku
club_invite_about = Siapa pun yang punya tautan ini bisa bergabung, melihat semua hasil, dan masuk ke ruang klub. Kirim hanya kepada orang yang ingin kamu ajak.
club_link_needs_the_game = Tidak ada halaman web untuk dikirim, jadi tempel ini di game, lewat Klub lalu Buka tautan.

## A club's page

club_room = Ruang klub
club_room_about = Lihat siapa yang hadir, lalu main. Kamu terhubung langsung, jadi alamat IP-mu terlihat.
club_members = Anggota
club_members_about = Matikan sakelar anggota untuk menyembunyikan hasilnya di perangkat ini.
club_member_you = Kamu
club_shut_out = Untuk mengeluarkan seseorang, buat klub baru.
club_today = Hari ini
club_week = Minggu ini
club_all_time = Semua
club_row = Peringkat { $place }, { $name }, { $result }
club_sync_now = Sinkronkan
club_syncing = Sinkronisasi…
club_synced = Sinkron terakhir: { $when }
club_sending = Hasilmu sedang dikirim sedikit demi sedikit.
club_offline = Kamu offline, atau relay klub sedang mati. Tabel ini mungkin belum diperbarui.
club_offline_unsent = Kamu offline, atau relay klub sedang mati. Hasilmu akan dikirim nanti.
club_refused = Relay klub menolak perangkat ini. Nanti dicoba lagi, dan hasil juga diteruskan saat kalian bertemu di satu ruang.
club_no_relays = Klub ini tidak punya relay, jadi hasil hanya diteruskan saat anggota bertemu di satu ruang.
club_leave = Keluar dari klub
club_leave_question = Keluar dari { $club }?
club_leave_detail = Hasilmu ditarik dari tabel semua anggota, tetapi tetap ada di rekormu sendiri. Kamu perlu tautannya untuk kembali.
club_left = Kamu sudah keluar dari { $club }.
club_news_first = { $name } merebut peringkat pertama di { $game }
club_news_race = { $result } · Lawan bayangannya
club_news_watch = { $result } · Tonton permainannya

## The private link, which makes another device the same person

club_private = Tautan pribadi
club_private_about = Main sebagai dirimu di perangkat lain, atau pulihkan rekormu
club_private_warning = Ini bukan undangan. Siapa pun yang punya tautan ini bisa main dan mengirim hasil atas namamu di semua klubmu, dan itu tidak bisa dibatalkan. Jangan kirim ke orang lain.
club_private_show = Lihat tautan
club_private_copied = Tersalin. Simpan untuk dirimu sendiri.
club_private_use = Buka di perangkatmu yang lain. Simpan salinannya di tempat aman, kalau-kalau rekor di perangkat ini hilang.
club_restore_about = Tautan ini khusus untuk { $name }. Lanjutkan hanya kalau itu kamu: rekormu dan klub berikut akan dibawa ke perangkat ini.
club_restore = Main sebagai { $name }

## A club's room

club_room_looking = Mengecek siapa yang hadir.
club_room_alone = Belum ada orang lain di sini. Kamu jadi host, dan anggota masuk dari halaman klub.
club_room_call = Kirim tautan klub
club_room_invite_guest = Undang tamu
club_room_guest_about = Dengan ini tamu bisa masuk ke ruang klub, sekarang maupun di hari lain. Tamu tidak bisa melihat tabel dan tidak menjadi anggota.
club_room_host_left = Host sudah keluar. Salah satu dari kalian menggantikannya.
club_room_leave_about = Ruang tetap terbuka untuk anggota lain, dan kamu bisa kembali dari halaman klub.
club_room_leave_ends_match = Laga akan berakhir untuk semua. Setelah itu anggota lain mengambil alih ruang.

## Clubs, elsewhere

club_records_stay_here = Rekor hanya ada di perangkat ini, kecuali kamu membagikannya atau bergabung ke klub, dan impor tidak menimpa apa pun. Siapa pun yang punya file ekspor bisa main sebagai pemain di sini, jadi simpan untuk dirimu sendiri.
club_goes_with_person = Dia tetap menjadi anggota klubnya, kecuali keluar lebih dulu.
club_not_recognised = Itu bukan tautan replay, tantangan, aturan, klub, undangan, atau fumen.

## Why a club or its link cannot be used

club_link_cut = Tautan itu terpotong atau telah diubah; minta dikirim lagi.
club_link_foreign = Itu bukan tautan klub.
club_link_newer = Tautan itu berasal dari Cairnfall yang lebih baru; perbarui game untuk memakainya.
club_too_many = Kamu hanya bisa ikut maksimal { $count } klub; keluar dulu dari salah satunya.
club_full = Klub itu sudah penuh; batasnya { $count } anggota.
club_not_a_member = Kamu bukan anggota klub itu.
