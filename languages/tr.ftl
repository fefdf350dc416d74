### Turkish. Model-translated: see docs/languages.md to correct it.

## The language itself

language_name = Türkçe
language_also_for = { "" }

## Numbers, times and dates

number_group_separator = .
number_grouped_from = 1000
number_decimal = { $whole },{ $fraction }
percent = %{ $number }
date =
    { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    } { $year }
just_now = az önce
minutes_ago = { $count } dakika önce
hours_ago = { $count } saat önce
days_ago = { $count } gün önce
place = { $place }.
list_more = { $list }, { $next }
list_last = { $list } ve { $last }
sentences = { $first } { $second }

## Counts that stand alone

count_rows = { $count } satır

## Buttons on many screens

back = Geri
cancel = İptal
close = Kapat
continue_game = Devam et
done = Tamam
play = Oyna
settings = Ayarlar
how_to_play = Nasıl oynanır
name = Ad
copy_link = Linki kopyala
paste = Yapıştır
rematch = Rövanş
try_again = Tekrar dene

## Results

your_best_is = Rekorun: { $mark }
leaderboard_number = Sıralamada { $place } numara

## Teams, which are named for their colours

team_amber = Sarı
team_sky = Mavi
team_moss = Yeşil
team_rose = Pembe

## Whom a player's attacks go to in a Battle. One short word each.

aim_in_turn = Sırayla
aim_payback = İntikam
aim_leader = Lider
aim_weakest = Zayıf
aim_chosen = Seçili

## A player's handicap, as short phrases

odds_rows_count = Satır değeri %{ $percent }
odds_attack = Saldırı %{ $percent }
odds_takes = Gelen çöp %{ $percent }
odds_to_dig = Kazılacak { $count } satır
odds_speed = Hız { $level }
odds_hints = İpuçları

## The modes for one player: a name, and a line about it

mode_marathon = Maraton
mode_marathon_about = Her on satırda hızlanır
mode_sprint = Sprint
mode_sprint_about = Zamana karşı kırk satır
mode_ultra = Ultra
mode_ultra_about = İki dakikada puan topla
mode_dig = Kazı
mode_dig_about = On satır molozu temizle
mode_daily = Günlük Sprint
mode_daily_about = Bugün herkese aynı parçalar
mode_zen = Zen
mode_zen_about = Yer çekimi yok, acele yok, geri alma var
mode_practice = Antrenman
mode_practice_about = Geri al, koça danış
mode_endless_marathon = Sonsuz Maraton

## The title screen. Its buttons stand two or three to a row on a phone.

title_motto = Taşları diz. Link gönder. Arkadaşınla oyna.
title_play_a_friend = Arkadaşla oyna
title_back_to_room = Odaya dön
title_versus_cpu = Bota karşı
title_two_players = İki oyuncu
title_party = Savaş ve Yarış
title_ornaments = Süsler
title_records = Rekorlar
title_quit = Çıkış

## Choosing a language

language = Dil
language_model_translated = İngilizce dışındaki tüm dilleri bir dil modeli çevirdi. Düzeltmelerini bekleriz.
language_not_fetched = { $language } indirilemedi. Bağlantını kontrol edip yeniden seç.
language_has_no_font = Bu bilgisayarda o dil ({ $tag }) için yazı tipi yok. Noto Sans CJK gibi bir yazı tipi yükleyip oyunu yeniden başlat.

## The clipboard

clipboard_empty = Panoda metin yok.
clipboard_paste_refused = Tarayıcı panoya erişim vermedi. Doğrudan kutuya yapıştır.
clipboard_not_copied = Kopyalanamadı
clipboard_refused = Pano bunu kabul etmedi. Tümünü seçip kendin kopyala.
clipboard_by_hand = Elle kopyalamak için

## The page before the game has loaded, or after it has stopped. Every visitor downloads these: keep them short.

curtain_loading = Yükleniyor
curtain_reload = Yenile
curtain_too_old = Bu tarayıcı Cairnfall için çok eski. Tarayıcıyı güncelle; iPhone veya iPad’de iOS 15.4 ya da üstüne geç.
curtain_no_webassembly = Cairnfall için WebAssembly gerekli, ama bu tarayıcıda yok ya da kapalı.
curtain_no_webgl = Cairnfall için WebGL gerekli, ama bu tarayıcıda yok ya da kapalı. Ayarlarından grafik hızlandırmayı aç veya başka bir tarayıcı dene.
curtain_not_loaded = Cairnfall yüklenemedi. Bağlantını kontrol edip sayfayı yenile.
curtain_stalled = Cairnfall yüklenirken takıldı. Bağlantını kontrol et, sonra bekle ya da sayfayı yenile.
curtain_graphics_lost = Tarayıcı, Cairnfall’un grafik erişimini kesti. Devam etmek için sayfayı yenile.
curtain_crashed = Cairnfall, oyundaki bir hata yüzünden durdu. Ayarların ve rekorların güvende.

## Choosing a game for one

modes_starting_level = Başlangıç seviyesi
modes_endless = Sonsuz
modes_unknown = Böyle bir mod yok. Modlar: { $modes }.

## Labels beside the well. In capitals, and at most 8 letters: a phone has little room

well_hold = YEDEK
well_next = SIRADAKİ
well_score = SKOR
well_time = SÜRE
well_time_left = KALAN
well_level = SEVİYE
well_rows = SATIR
well_pieces = PARÇA
well_pieces_per_second = PARÇA/SN
well_to_dig = KALAN
well_best = REKOR
well_split = FARK
well_lives = CAN

## Words that flash up in the well. In capitals, and short. Keep the English term where players do

callout_single = TEKLİ
callout_double = İKİLİ
callout_triple = ÜÇLÜ
callout_quad = DÖRTLÜ
callout_t_spin = T-SPIN
callout_mini_t_spin = MİNİ T-SPIN
callout_back_to_back = BACK-TO-BACK
callout_all_clear = TERTEMİZ
callout_combo = KOMBO ×{ $count }
callout_level = SEVİYE { $level }
banner_go = BAŞLA
banner_ready = HAZIR OL
banner_hold_first = ÖNCE YEDEKLE

## Pausing

pause_button = Duraklat
pause_title = Duraklatıldı
pause_resume = Devam et
pause_give_up = Pes et
pause_leave = Ayrıl
pause_not_saved = Bu oyun kaydedilemedi.
pause_saved = Kaydedildi. Ayrılırsan sonra devam edebilirsin.
pause_ask_restart = Baştan başlansın mı?
pause_ask_give_up = Pes ediyor musun?
pause_ask_leave = Kaydetmeden ayrılacak mısın?
pause_leave_warning = Bu oyunu kaydedecek yer yok; son hamlelerin kaybolur.
pause_end_warning = Oyun burada biter, sonra devam edilemez.
pause_keep = Oyunda kal
pause_restart = Baştan başla

## A game for one

solo_undo = Geri al
solo_hint = İpucu
solo_same_pieces = Aynı parçalar
solo_copy_position = Dizilimi kopyala
solo_position_copied = Dizilim, fumen olarak panoya kopyalandı.
solo_left_unranked = Bu oyundan ayrıldığın için süresi sıralamaya girmez.
solo_leaving_unranks = Ayrılırsan süren sıralamaya girmez.
solo_other_day = Bunlar bugünün değil, { $date } gününün parçaları.
solo_new_day = Yeni parçalarla yeni bir gün başladı.
solo_replay_full = Tekrar kaydı doldu. Oyun yeni bir kayıtta sürüyor, skor sıfırdan başlıyor.
solo_ghost_of = Hayalet: { $name }
solo_ghost = Hayalet

## The result of a game for one

solo_time_up = Süre doldu
solo_finished = Tamamlandı
solo_game_over = Oyun bitti
solo_daily_of = Günlük Sprint, { $date }
solo_race_won = Yarışı kazandın
solo_race_lost = Hayalet hâlâ önde
solo_new_best = Yeni rekor!
solo_play_again = Yine oyna
solo_menu = Menü

## A result's table. Each label stands before a number, in half a phone's width: at most 15 letters

breakdown_time = Süre
breakdown_rows = Satır
breakdown_pieces = Parça
breakdown_pieces_per_second = Parça/sn
breakdown_finesse_faults = Finesse hatası
breakdown_best_combo = En iyi kombo
breakdown_back_to_backs = Back-to-back
breakdown_all_clears = Tertemiz
breakdown_singles = Tekli
breakdown_doubles = İkili
breakdown_triples = Üçlü
breakdown_quads = Dörtlü
breakdown_mini_t_spins = Mini T-spin
breakdown_t_spin_singles = T-spin tekli
breakdown_t_spin_doubles = T-spin ikili
breakdown_t_spin_triples = T-spin üçlü

## Ornaments, the match-3 game

ornaments_title = Süsler
ornaments_continue = { $points } puandan devam et
ornaments_board_small = Küçük, { $side } × { $side }
ornaments_board_medium = Orta, { $side } × { $side }
ornaments_board_large = Büyük, { $side } × { $side }
ornaments_leaderboards = Sıralamalar
ornaments_rule_swap = İki komşu taşın yerini değiştirip en az üçünü eşleştir. Eşleşme olmazsa bir can gider.
ornaments_rule_bomb = Bomba her hamlende geri sayar, sonra çevresindeki taşları yok eder. Bu sana puan kaybettirir.
ornaments_rule_skull = Patlamaya yakalanan kurukafa bir can götürür.
ornaments_rule_heart = Patlamaya yakalanan kalp bir can verir.
ornaments_how_keys = Oklarla gez. { $key } ile taşı tut, bir okla yerini değiştir.
ornaments_how_gamepad = Yön tuşlarıyla gez. Alttaki düğmeyle taşı tut, bir yönle yerini değiştir.
ornaments_how_mouse = Bir taşı komşusuna sürükle ya da ikisine sırayla tıkla.
ornaments_how_touch = Bir taşı komşusuna sürükle ya da ikisine sırayla dokun.
ornaments_first_lines = Hazır eşleşmeler ilk hamlenle temizlenir.
ornaments_missed = Eşleşme yok: −1 can
ornaments_life_lost = −1 can
ornaments_life_gained = +1 can
ornaments_level_rose = Seviye { $level }: puan ×{ $level }
ornaments_redealt = Hamle kalmadı: karıştırıldı
ornaments_out_of_lives = Can kalmadı
ornaments_moves = { $count } hamle

## A replay of Ornaments, which goes one event at a time

review_event = Adım
review_move = Hamle
review_start = Başlangıç
review_place = { $number }/{ $total }
review_play = Oynat
review_share_link = Link paylaş
caption_first = Başlangıç dizilimi.
caption_swapped = İki komşu yer değiştiriyor.
caption_missed = Eşleşme olmadı, bir can gitti.
caption_fuses = Her bombanın sayacı bir azalıyor.
caption_heart = Patlama bir kalbi yok etti, bir can geldi.
caption_skull = Patlama bir kurukafayı yok etti, bir can gitti.
caption_redealt = Eşleşecek hamle kalmadığı için süsler karıştırılıyor.
caption_ended = Can kalmadı. Oyun bitti.
caption_level = Seviye { $level }: daha çok puan, daha çok bomba ve kurukafa.
caption_match = { $lines }: +{ $points }.
caption_match_cascade = { $lines }, zincirden ×{ $cascade }: +{ $points }.
caption_match_level = { $lines }, seviyeden ×{ $level }: +{ $points }.
caption_match_cascade_level = { $lines }, zincirden ×{ $cascade }, seviyeden ×{ $level }: +{ $points }.
caption_fell = Taşlar düşüyor, yukarıdan { $count } tane geliyor.
caption_blast =
    { $bombs ->
        [1] Bir bomba
       *[other] { $bombs } bomba
    }, { $tiles } taşı yok ediyor: −{ $points }.
caption_blast_level =
    { $bombs ->
        [1] Bir bomba
       *[other] { $bombs } bomba
    }, { $tiles } taşı yok ediyor, seviyeden ×{ $level }: −{ $points }.
caption_baubles = { $count } top ({ $points })
caption_bells = { $count } çan ({ $points })
caption_trees = { $count } çam ({ $points })
caption_snowflakes = { $count } kar tanesi ({ $points })
caption_moons = { $count } ay ({ $points })
caption_gifts = { $count } hediye ({ $points })
caption_icicles = { $count } buz sarkıtı ({ $points })

## Settings: the pages, each with a line about it

settings_touch = Dokunmatik
settings_touch_about = Düğmeler veya hareketler
settings_handling = Hassasiyet
settings_handling_about = DAS, ARR ve yumuşak düşüş hızı
settings_keyboard = Klavye
settings_keyboard_about = Her işlev için en çok üç tuş
settings_gamepad = Oyun kolu
settings_gamepad_about = Tüm kolların düğmeleri
settings_two_players = İki oyuncu
settings_two_players_about = Aynı klavyede
settings_sound = Ses
settings_sound_about = Ses düzeyleri ve şarkı
settings_display = Görüntü
settings_display_about = Renk körlüğü, gölge parça, animasyon
settings_online = Çevrimiçi
settings_online_about = Adın ve kendi sunucuların

## Settings: sound

sound_song = Şarkı
sound_music = Müzik
sound_effects = Efektler
sound_mute = Tümünü sessize al
sound_off = Kapalı

## Settings: display

display_text_size = Yazı boyutu
display_colours = Renkler
display_shapes = Karelerde şekiller
display_colours_note = Kırmızı-yeşil ve Mavi-sarı, bu renk körlüğü türleri içindir. Şekiller için renk hiç gerekmez.
display_ghost = Gölge parça
display_reduced_motion = Az animasyon
display_full_screen = Tam ekran
display_start_full_screen = Oyunları tam ekran başlat

## Settings: online

servers_this_network_only = Yalnızca bu ağda davet et
servers_ask_router = Modemden port iste
servers_note = Gerisi kendi sunucuların içindir. Boş kalanlarda varsayılan kullanılır.
servers_room = Oda sunucusu
servers_room_example = wss://sunucu
servers_relays = Aktarıcılar
servers_relays_example = wss://sunucu veya none
servers_ice = STUN ve TURN
servers_ice_example = stun:sunucu:port veya none
servers_site = Davet linkleri için web sürümü
servers_site_example = https://sunucu/yol

## Settings: touch

touch_scheme = Kontrol
touch_buttons_note = Her başparmağa üç tane, toplam altı düğme. Yinelemek için basılı tut ya da birinden ötekine kaydır.
touch_gestures_note = Kaydırmak veya yumuşak düşüş için sürükle. Döndürmek için sağa ya da sola dokun. Sert düşüş için aşağı, yedeklemek için yukarı fiske at.
touch_left_handed = Solak düğmeleri
touch_vibration = Titreşim

## Settings: handling. Keep DAS, ARR, SDF and DCD, by which players know these

handling_of = Hassasiyet: { $name }
handling_delay = Gecikme (DAS)
handling_no_delay = Yok
handling_repeat = Yineleme (ARR)
handling_instant = Anında
handling_soft_drop = Yumuşak düşüş (SDF)
handling_infinite = Sonsuz
handling_cut = DAS kesme (DCD)
handling_guard = Düşüş koruması
handling_off = Kapalı
handling_time = { $milliseconds } ms · { $frames } F
handling_note = F, kare demektir; saniyede 60 kare vardır. DAS kesme, döndürmeden veya yeni parçadan sonra otomatik kaymayı bekletir. Koruma, parça kendiliğinden yerleştikten hemen sonra gelen sert düşüşü yok sayar.

## Settings: a well in which to try the controls

trial_try = Dene
trial_waiting = Oynamak için Dene’yi seç
trial_touch = Burada skor tutulmaz
trial_gamepad = Oyun koluyla dene. Start durdurur.
trial_keys = Tuşlarınla dene. { $key } durdurur.

## Read aloud by a screen reader during a game

spoken_go = Başla!
spoken_level = Seviye { $level }
spoken_result = Sonuç: { $result }

## What a key or button does. Each stands in a narrow column: at most 16 letters.

purpose_left = Sola git
purpose_right = Sağa git
purpose_soft_drop = Yumuşak düşüş
purpose_hard_drop = Sert düşüş
purpose_clockwise = Sağa döndür
purpose_anticlockwise = Sola döndür
purpose_half_turn = 180° döndür
purpose_hold = Yedekle
purpose_aim = Nişan al
purpose_pause = Duraklat
purpose_restart = Baştan başla
purpose_mute = Sessize al
purpose_full_screen = Tam ekran
purpose_undo = Geri al
purpose_hint = İpucu

## Keys, as this language's keyboards print them or its players call them. At most 12 letters.

key_left = Sol
key_right = Sağ
key_up = Yukarı
key_down = Aşağı
key_space = Boşluk
key_enter = Enter
key_escape = Esc
key_tab = Tab
key_backspace = Backspace
key_left_shift = Sol Shift
key_right_shift = Sağ Shift
key_left_control = Sol Ctrl
key_right_control = Sağ Ctrl
key_left_alt = Sol Alt
key_right_alt = Sağ Alt
key_left_super = Sol Super
key_right_super = Sağ Super
key_insert = Insert
key_delete = Delete
key_home = Home
key_end = End
key_page_up = Page Up
key_page_down = Page Down
key_pause = Pause
key_menu = Menü
key_caps_lock = Caps Lock
key_scroll_lock = Scroll Lock
key_num_lock = Num Lock
key_print_screen = Print Screen
key_comma = Virgül
key_period = Nokta
key_slash = Eğik çizgi
key_semicolon = Nokt. virgül
key_quote = Kesme
key_minus = Eksi
key_equal = Eşittir
key_backslash = Ters çizgi
key_backquote = Ters tırnak
key_world = Ek tuş { $number }
key_pad_digit = Num { $digit }
key_pad_enter = Num Enter
key_pad_point = Num Virgül
key_pad_divide = Num /
key_pad_multiply = Num *
key_pad_subtract = Num -
key_pad_add = Num +
key_pad_equal = Num =

## A gamepad's buttons. At most 12 letters.

pad_select = Select
pad_start = Start
pad_stick_up = Çubuk yukarı
pad_stick_down = Çubuk aşağı
pad_stick_left = Çubuk sola
pad_stick_right = Çubuk sağa

## The card of controls, before a first game and in How to play

controls_title = Kontroller
controls_fill_a_row = Bir satırı doldur, temizlensin.
controls_can_change = Bu kontrolleri Ayarlar’dan değiştirebilirsin.
controls_start = Başla
controls_move = Kaydır
controls_turn = Döndür
controls_drag_sideways = Yana sürükle
controls_tap_either_side = Sağa veya sola dokun
controls_drag_down = Aşağı sürükle
controls_flick_down = Aşağı fiske at
controls_flick_up = Yukarı fiske at
controls_left_player = Sol
controls_right_player = Sağ
controls_follow_layout = Bu sistemde tuşlar klavye düzenine bağlıdır; harf tuşları için Latin harfli bir düzen gerekir.
controls_named_as_us = Bir tuş, sen basana kadar ABD klavyesindeki adıyla görünür.

## Choosing keys and buttons

bindings_left_player = Soldaki oyuncu
bindings_right_player = Sağdaki oyuncu
bindings_no_gamepad = Oyun kolu bulunamadı. Bir kol takıp bir düğmesine bas.
bindings_reset = Varsayılana dön
bindings_slot = { $purpose } { $number }
bindings_press_button = Bir düğmeye bas ya da bekle
bindings_press_key_or_wait = Bir tuşa bas ya da bekle
bindings_press_key_or_escape = Bir tuşa bas (iptal: Esc)
bindings_replaces = { $key } yerine atanacak. Kaldırmak için { $key } tuşuna bas.
bindings_remove = Kaldır
bindings_unusable = Bu tuş kullanılamaz.
bindings_taken =
    { $player ->
        [left] { $key }, soldaki oyuncunun “{ $purpose }” işlevinden alındı.
        [right] { $key }, sağdaki oyuncunun “{ $purpose }” işlevinden alındı.
       *[other] { $key }, “{ $purpose }” işlevinden alındı.
    }
bindings_last_taken =
    { $player ->
        [left] { $key }, soldaki oyuncunun “{ $purpose }” işlevinden alındı; bu işlevin tuşu kalmadı.
        [right] { $key }, sağdaki oyuncunun “{ $purpose }” işlevinden alındı; bu işlevin tuşu kalmadı.
       *[other] { $key }, “{ $purpose }” işlevinden alındı; bu işlevin tuşu kalmadı.
    }
bindings_default_taken =
    { $player ->
        [left] Varsayılan bir tuş, soldaki oyuncunun “{ $purpose }” işlevinden alındı.
        [right] Varsayılan bir tuş, sağdaki oyuncunun “{ $purpose }” işlevinden alındı.
       *[other] Varsayılan bir tuş, “{ $purpose }” işlevinden alındı.
    }
bindings_last_default_taken =
    { $player ->
        [left] Varsayılan bir tuş, soldaki oyuncunun “{ $purpose }” işlevinden alındı; bu işlevin tuşu kalmadı.
        [right] Varsayılan bir tuş, sağdaki oyuncunun “{ $purpose }” işlevinden alındı; bu işlevin tuşu kalmadı.
       *[other] Varsayılan bir tuş, “{ $purpose }” işlevinden alındı; bu işlevin tuşu kalmadı.
    }

## How to play

help_basics = Düşen parçaları birbirine uydur. Dolan satır temizlenir; yığın tepeye ulaşınca oyun biter. Gölge, sert düşüşte parçanın nereye ineceğini gösterir. “Yedekle” ise bir parçayı sonrası için saklar.
help_big_clears = Büyük temizlikler
help_quad = Bir sütunu boş bırak, uzun parça dört satırı birden temizlesin.
help_spin = T parçasını düşerek giremeyeceği bir boşluğa döndürerek yerleştir: işte bu bir T-spin.
help_points = Puan
help_attack = Saldırı
help_one_row = Bir satır
help_two_rows = İki satır
help_three_rows = Üç satır
help_four_rows = Dört satır: dörtlü
help_spin_single = T-spin tekli
help_spin_double = T-spin ikili
help_spin_triple = T-spin üçlü
help_scoring = Puanlar seviyeyle çarpılır. Araya daha küçük bir temizlik girmeden yapılan dörtlüler ve T-spin’ler back-to-back sayılır ve bir buçuk kat puan getirir. Her parçayla satır temizlersen kombo büyür; alanı tamamen boşaltırsan “Tertemiz” yaparsın.
help_versus = Karşılıklı oyun
help_garbage = İki oyuncuya da aynı parçalar gelir. Saldırın çöp satırları gönderir; bunlar rakip alanın yanındaki göstergede bekler. Seni bekleyen çöpü savuşturmak için satır temizle. Ayakta kalan kazanır.
help_garbage_amber = Sarı: çöp yolda.
help_garbage_red = Kırmızı: satır temizlemeden parça koyduğun an yükselir.
help_battle_and_race = Savaş ve Yarış
help_aiming = Savaşta nişangâh, sıradaki saldırının gideceği alanı; turuncu oklar ise seni hedef alan oyuncuları gösterir. Nişan almak için bir alana dokun ya da tıkla. Alanının altındaki çubuk veya “Nişan al” tuşu Sırayla, İntikam, Lider ve Zayıf arasında geçiş yapar. Yarışta çöp yoktur: hedefe ilk ulaşan kazanır.

## The name field

name_field_label = Adın
name_field_hint = Başkalarının göreceği ad

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

palette_standard = Standart
palette_red_green = Kırmızı-yeşil
palette_blue_yellow = Mavi-sarı
touch_scheme_buttons = Düğmeler
touch_scheme_gestures = Hareketler
song_korobeiniki = Korobeyniki
song_ascent = Tırmanış
song_snowfall = Kar Yağışı
handling_preset_standard = Standart
handling_preset_quick = Hızlı
handling_preset_instant = Anında

## A mistake in the settings: where it is, and what comes of it

settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, satır { $line }: { $fault }
settings_fault_in_browser = Kayıtlı ayarlar: { $fault }
settings_fault_in_browser_at_line = Kayıtlı ayarlar, satır { $line }: { $fault }
settings_fault_stops_saving = Bu düzeltilene kadar hiçbir ayar kaydedilmez.
settings_fault_is_ignored = Bu girdi yok sayılıyor.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting }, true veya false olmalı; { $value } olamaz.
settings_fault_number = { $setting }, { $least } ile { $most } arasında bir sayı olmalı; { $value } olamaz.
settings_fault_soft_drop = { $setting }, { $least } ile { $most } arasında bir sayı veya "infinite" olmalı; { $value } olamaz.
settings_fault_text = { $setting }, en çok { $most } karakterlik tek bir satır olmalı; { $value } olamaz.
settings_fault_choice = { $setting }, { $choices } değerlerinden biri olmalı; { $value } olamaz.
settings_fault_buttons = { $setting }, "LB" gibi düğme adlarından oluşmalı; { $value } olamaz.
settings_fault_keys = { $setting }, "Left Shift" gibi tuş adlarından oluşmalı; { $value } olamaz.
settings_fault_list = { $setting }, en çok { $most } öğelik bir liste olmalı; { $value } olamaz.
settings_fault_handlings = { $setting }, "guest-2 167 33 0 20 100" gibi en çok { $most } satırdan oluşmalı; { $value } olamaz.
settings_fault_unquotable = tablo veya tarih
settings_fault_twice = { $setting } iki kez ayarlanmış.
settings_fault_version = { $setting } değeri { $value }, ama bu Cairnfall’un okuduğu sürüm { $version }.
settings_fault_section = { $setting } bir bölüm olmalı.
settings_fault_unknown = { $setting } diye bir ayar yok.
settings_fault_clash = { $key } hem { $setting } hem { $other } için atanmış; birinden kaldır.
settings_fault_too_large = İçerik { $size } KiB sınırını aşıyor.
settings_fault_impostor = { $letter } (U+{ $code }) düz bir tırnak, boşluk veya işaret değil.
settings_fault_not_toml = Bu geçerli bir TOML değil ({ $detail }).
settings_fault_not_json = Bu JSON değil.
settings_fault_not_json_object = Bu bir JSON nesnesi değil.

## Files

file_not_read = { $file } okunamadı: { $reason }.
file_not_saved = { $file } kaydedilemedi: { $reason }.
file_not_deleted = { $file } silinemedi: { $reason }.
file_reason_disk_full = disk dolu
file_reason_no_permission = izin verilmedi
file_reason_not_found = dosya veya klasör bulunamadı
file_reason_read_only = depolama alanı salt okunur
file_reason_is_folder = bu bir klasör
file_reason_too_large = dosya { $size } MiB sınırını aşıyor
file_not_utf8 = { $file } UTF-8 metni değil. UTF-8 olarak kaydet.
file_no_home = Kaydedilecek bir ana klasör yok. CAIRNFALL_HOME ile bir klasör belirt.
file_dialog_open = Aç
file_dialog_save = Kaydet
file_dialog_missing = Bu masaüstünde dosya seçme penceresi yok. zenity veya kdialog yükle.
file_dialog_not_saved = Kaydedilmedi: iptal edildi ya da adında şunlardan biri var: \ : * ? " < > |
file_saved_as = { $file } olarak kaydedildi

## Files and storage in a browser

browser_file_not_read = { $file } okunamadı.
browser_asked_to_save = { $file }, kaydedilmek üzere tarayıcına iletildi
browser_storage_full = Kaydedilemedi: bu tarayıcının depolama alanı dolu.
browser_storage_forbidden = Bu tarayıcı Cairnfall’un veri saklamasına izin vermiyor; ayarlar ve rekorlar unutulacak.

## Play a friend

online_title = Arkadaşla oyna
online_invite = Davet et
online_invite_about = Bir arkadaşa da bir gruba da, yakına da uzağa da tek link
online_invite_about_nearby = Ayarların gereği yalnızca bu ağda geçerli bir link
online_have_invite = Kodun veya linkin var mı?
online_join = Katıl
online_join_about = Sana kod veya link gönderen arkadaşınla oyna
online_watch = İzle
online_watch_about = Arkadaşlarını oynarken izle
online_check = Bağlantıyı test et

## Joining by a code or link

join_title = Arkadaşına katıl
join_title_watching = Maç izle
join_field = Kod veya link
join_field_hint = Kurucunun ekranında yazar

## Inviting

invite_scan = Katılmak için tara
invite_use_code = Bu kodla katıl
invite_copy_code = Kodu kopyala
invite_share = Paylaş
invite_copied = Kopyalandı. Arkadaşlarına gönder.
invite_needs_the_game = Gönderilecek bir web sayfası yok. Arkadaşında da oyun olmalı ve bu kodu Katıl bölümüne girmeli.
invite_title = Arkadaşlarını davet et
room_is_locked = Oda kilitli
invite_waiting_for_many = Arkadaşların bekleniyor
invite_waiting_for_one = Arkadaşın bekleniyor
invite_more_options = Diğer
room_play_meanwhile = Beklerken oyna
invite_other_version_came = Biri Cairnfall’un başka bir sürümüyle geldi; ikinizde de aynı sürüm olmalı.

## Connecting

connecting_title = Bağlanıyor
connecting_opening = Oda açılıyor.
connecting_looking = Kurucu aranıyor.
connecting_found = Kurucu bulundu. Oyuna dönmesi bekleniyor.
connecting_waiting_title = Kurucu bekleniyor
connecting_waiting = Gelir gelmez odaya alınacaksın.
room_stop_waiting = Beklemeyi bırak

## When a room or a match has ended

ended_cannot_host = Oda kurulamadı
ended_cannot_join = Odaya girilemedi
ended_removed = Odadan çıkarıldın
ended_you_win = Kazandın
ended_room_closed = Oda kapandı
ended_player_gone = Bir oyuncu ayrıldı
ended_disconnected = Bağlantı kesildi
ended_keep_open = Odayı açık tut
room_stay = Kal
ended_new_room_about = Biriniz yeni bir oda açabilir. Katılan herkes skorunu geri alır.
ended_new_room = Yeni oda aç

## A room's menu

room_menu_title = Oda
room_menu_no_pause = Sen buradayken tur durmaz.
room_menu_back_to_round = Tura dön
room_people = Kişiler
room_scores = Skorlar
room_controls = Kontroller
room_play_alone = Tek başına oyna
room_end_match = Maçı bitir
room_stop_waiting_for_host = Kurucuyu beklemeyi bırak
room_leave = Ayrıl
room_lock = Kilitle: yeni kimse giremez
room_invite_more = Başkalarını davet et
room_invite_more_about = On altı kişi oynayabilir, on altı kişi izleyebilir. Tur ortasında bile gelebilirler.
room_controls_about = Bir satırı doldur, temizlensin. Çöp göndermek için en az iki satırı birden temizle.

## Questions in a room

ask_name = Kim oynuyor?
ask_name_about = Adını odadaki herkes görür. Ayarlar’dan değiştirebilirsin.
ask_name_skip = Atla
ask_end_match = Maç bitirilsin mi?
ask_end_match_about = Herkes lobiye döner. Süren tur sayılmaz.
ask_end_match_no = Devam et
ask_end_match_yes = Bitir
ask_leave = Ayrılıyor musun?
ask_leave_party_host = Oda herkes için kapanır; kodu ve linki artık çalışmaz.
ask_leave_party_guest = Diğerleri oynamaya devam eder. Linkle geri dönersen skorun korunur.
ask_leave_forfeits = Çevrimiçi oyun duraklatılamaz. Ayrılırsan hükmen yenilirsin.
ask_leave_no_forfeit = Çevrimiçi oyun duraklatılamaz. Bu maç yenilgi sayılmayacak.
ask_leave_host = Oda kapanır; kodu ve linki artık çalışmaz.
ask_leave_guest = Geri dönmek için kod veya link gerekecek.
ask_stop_waiting = Beklemeyi bırakıyor musun?
ask_stop_waiting_no = Bekle
ask_stop_waiting_host = Yeri ilk gelene verilir, süren maç da galipsiz biter.
ask_stop_waiting_free_seat = Yerini boşalt
ask_stop_waiting_guest = Süren tur sayılmaz. Sonra skorların korunduğu yeni bir oda açabilirsin.

## News of a room

news_arrival = { $name } geldi.
news_arrival_title = { $name } geldi
news_departure = { $name } ayrıldı.
news_emote = { $name } diyor ki: { $words }
news_round_starting = Turun başlıyor
news_place_lost = Oda seni beklemeyi bırakmıştı; yeni biri olarak katıldın.
news_no_winner = Maç galipsiz bitirildi.
news_place_not_kept = Oyun kapanırsa bu odadaki yerini kaybedebilirsin.

## The quality of a connection, in one small line: "Good link · 40 ms · 2% loss"

link_good = Bağlantı iyi
link_fair = Bağlantı orta
link_poor = Bağlantı zayıf
link_ping = { $milliseconds } ms
link_loss = %{ $percent } kayıp
link_silent = Yanıt yok
link_measuring = Bağlantı ölçülüyor
link_grade_good = İyi
link_grade_fair = Orta
link_grade_poor = Zayıf

## Connection check

check_title = Bağlantı testi
check_again = Yine test et
check_checking = Test ediliyor…
check_checking_about = Aktarıcılar ve modemin, gerçek bir oyundaki gibi deneniyor. Bu en çok 15 saniye sürer.
outlook_no_online_play = Burada çevrimiçi oynanamaz.
outlook_anyone_over_udp = İnternette, ağı UDP’ye izin veren herkesle oynayabilirsin.
outlook_anyone = İnternette herkesle oynayabilirsin.
outlook_most_people = İnternette çoğu kişiyle oynayabilirsin.
outlook_needs_turn = İnternetteki çoğu oyun için TURN sunucusu gerekecek.
outlook_this_network_only = Yalnızca bu ağda oynayabilirsin.
check_network = Bu ağ
check_no_webrtc = WebRTC yok, kapalı ya da kullanacak bir ağ bulamadı.
check_webrtc_works = WebRTC çalışıyor.
check_server = Sunucu
check_server_silent = Yanıt vermiyor; adresini kontrol et.
check_server_answers = Yanıt veriyor.
check_relays = Aktarıcılar
check_relays_off = Kapalı.
check_relays_silent = Hiçbiri çalışmıyor; başkalarını gir ya da bağlantını kontrol et.
check_relays_work = { $tried } aktarıcıdan { $answered } tanesi çalışıyor; biri yeterli.
check_router = Modem
check_router_opens_port = Oyun için port açıyor; mobil ağdaki arkadaşların da sana ulaşabilir.
check_symmetric_nat = Her bağlantıda port değiştiriyor (simetrik NAT); bu da çoğu doğrudan bağlantıyı engeller.
check_stun_answers = STUN, dış adresini buldu.
check_no_stun = STUN sunucusu ayarlanmadığı için dış adresin bilinmiyor.
check_stun_silent = Hiçbir STUN sunucusu yanıt vermedi; bu ağ UDP’yi engelliyor olabilir.
check_turn = TURN sunucusu
check_turn_works = Doğrudan bağlantı kurulamazsa oyunu o taşıyacak.
check_udp_turn_fails = Yanıt vermiyor ya da girişi reddediyor. UDP engelliyse turns: ile başlayan bir adres gir.
check_turn_fails = Yanıt vermiyor, girişi reddediyor ya da sertifikası güvenilir değil.
check_no_turn = Ayarlanmamış. Doğrudan bağlantı kurulamayan yerlerde gerekir.
check_publisher = Yayıncı

## Why players did not meet. Each says what to do next. STUN, TURN, UDP and WebRTC are names

failure_nobody_there = Böyle bir oda açık değil; kodu kontrol et ve kurucunun oyununun açık olduğundan emin ol.
failure_nobody_nearby = Bu ağda böyle bir oda açık değil; kodu kontrol et ya da kurucunun linkini kullan.
failure_room_full = Oda dolu; biri ayrılınca tekrar dene.
failure_code_in_use = Bu kodla açılmış bir oda zaten var; başka bir kod seç.
failure_code_too_short = İnternet odasının kodu tahmin edilemeyecek kadar uzun olmalı; bırak, kodu oyun oluştursun.
failure_other_version = Kurucuda Cairnfall’un başka bir sürümü var; ikinizde de aynı sürüm olmalı.
failure_server_unreachable = { $address } adresindeki sunucuya ulaşılamıyor; çalıştığından ve aynı ağda olduğundan emin ol.
failure_server_busy = Sunucu çok yoğun; bir dakika sonra tekrar dene.
failure_no_server_here = Bu sitede yanıt veren sunucu yok, kısa kod içinse sunucu gerekir; uzun bir kodla davet et.
failure_cannot_serve = Bu cihazda sunucu başlatılamıyor: { $detail }.
failure_no_relays = İnternet oyunları için aktarıcı ayarlanmamış; Çevrimiçi ayarlarından bir tane gir.
failure_relays_unreachable = Hiçbir aktarıcıya ulaşılamıyor; internet bağlantını kontrol et ya da başka aktarıcılar gir.
failure_relays_refused = Aktarıcılar bu oyunu reddetti; cihazın saatini kontrol et ya da başka aktarıcılar gir.
failure_no_path = Birbirinizi buldunuz ama ağlarınız arasında yol yok; ikiniz de bir ev Wi-Fi ağına, mümkünse aynısına bağlanın ya da TURN sunucusu ayarlayın.
failure_strict_router_here = Birbirinizi buldunuz ama ağlarınız arasında yol yok; kısıtlı olan senin ağın. Bu cihazda mobil veriden bir ev Wi-Fi ağına geç.
failure_strict_router_there = Birbirinizi buldunuz ama ağlarınız arasında yol yok; kısıtlı olan arkadaşının ağı. Mobil veriden bir ev Wi-Fi ağına geçmesini iste.
failure_blocked_here = Birbirinizi buldunuz ama ağlarınız arasında yol yok; senin ağın, ofis ve okullardaki gibi oyunları engelliyor. Bu cihazı bir ev Wi-Fi ağına bağla.
failure_blocked_there = Birbirinizi buldunuz ama ağlarınız arasında yol yok; arkadaşının ağı, ofis ve okullardaki gibi oyunları engelliyor. Bir ev Wi-Fi ağına geçmesini iste.
failure_kept_apart = Aynı ağdasınız ama cihazlarınız arasında yol yok; misafir Wi-Fi ağından veya VPN’den çıkın ve güvenlik duvarında oyuna izin verin.
failure_no_path_by_turn = Birbirinizi buldunuz ama aranızda TURN ile bile yol yok; TURN sunucusunun adresini ve giriş bilgilerini kontrol et ya da başka bir ağ dene.
failure_no_webrtc = WebRTC başlatılamadı; cihazın bir ağa bağlı olduğundan, tarayıcıdaysan WebRTC’nin mevcut ve açık olduğundan emin ol.
failure_local_network_barred = Bu sayfa, ağındaki { $address } adresine ulaşamıyor; tarayıcının site ayarlarından yerel cihazları aramasına izin ver ya da oyunu o sunucudan aç.
failure_only_this_machine = Bu link yalnızca bu bilgisayarda çalışır; arkadaşın için odayı { $address } yerine bu bilgisayarın ağ adresinden kur.
failure_cannot_resume = Bu oda yeniden açılamaz; yeni bir oda kur.

## A code or link that cannot be used

bad_invite_mistyped = Kodda yanlış veya eksik bir karakter var; kurucunun ekranındakiyle karşılaştır.
bad_invite_incomplete = Bu link eksik ya da bir davet değil; kurucudan yeniden göndermesini iste.
bad_invite_newer = Bu davet Cairnfall’un daha yeni bir sürümünden; kullanmak için oyunu güncelle.
bad_invite_too_long = Bu, bir davet için fazla uzun.
bad_code_empty = Oda kodu boş.
bad_code_too_long = Oda kodu en çok 32 karakter olabilir.
bad_code_character = Oda kodunda yalnızca İngiliz alfabesindeki A–Z harfleri ve rakamlar olur; “{ $character }” olamaz.
room_none_to_resume = Sürdürülecek oda yok: kurucusu bilerek ayrılmış ya da oyunu hâlâ açık.
room_is_over = Bu oda kapanmış ya da başka bir sekmede açık.

## Online settings that cannot be used. Addresses, stun:, turn:, "none" and "private" are typed as they stand

bad_address_too_long = Adres en çok 300 karakter olabilir.
bad_address_malformed = “{ $text }”, wss://example.org veya ws://192.168.1.5:3536 gibi bir adres değil.
bad_options_too_many_relays = En çok 8 aktarıcı kullanılabilir.
bad_options_none_and_relays = "none", bir aktarıcıyla birlikte yazılamaz.
bad_ice_malformed = STUN veya TURN sunucusu stun:HOST:PORT ya da turn:USER:PASSWORD@HOST:PORT biçiminde yazılır.
bad_ice_no_login = TURN sunucusu için turn:USER:PASSWORD@HOST:PORT biçiminde giriş bilgisi gerekir.
bad_ice_two_logins = Tüm TURN sunucularında kullanıcı adı ve parola aynı olmalı.
bad_ice_none_and_some = "none", bir STUN veya TURN sunucusuyla birlikte yazılamaz.
bad_ice_too_much = Her biri en çok 500 karakterlik, en çok 8 STUN ve TURN sunucusu kullanılabilir.
bad_ice_nothing_private = "private", TURN giriş bilgisini misafirlerinden gizler; bu yüzden yanında bir TURN sunucusu olmalı.

## The publisher's config.json. Words in quotes, and site, server, relays and ice, are its keys, and stay as they are

config_ignored = config.json yok sayılıyor. { $why }
config_logins_unusable = config.json içindeki TURN giriş adresi kullanılamayan bir yanıt verdi. { $why }
config_logins_refused = config.json içindeki TURN giriş adresi { $status } hatası verdi.
config_logins_silent = config.json içindeki TURN giriş adresi yanıt vermedi.
config_unreadable = Okunamıyor: { $detail }.
config_too_large = İçerik 16 KiB sınırını aşıyor.
config_not_text = İçerik UTF-8 metni değil.
config_not_json = İçerik JSON değil: { $detail }.
config_not_an_object = İçerik, { "{" }"site": "https://example.org"{ "}" } gibi bir nesne olmalı.
config_other_version = İçerik, biçimin 1. sürümünde değil.
config_unknown_key = İçerikte "{ $key }" var, ama geçerli anahtarlar site, server, relays ve ice (STUN ve TURN için).
config_value = "{ $key }" içinde: { $why }
config_no_turn = İçerikte giriş bilgisi olan bir TURN sunucusu yok.
config_aside = İçerik JSON değil: { $line }. satır bir yorum veya kod bloğu işareti.
config_not_one_address = Tırnak içinde tek bir adres yaz.
config_not_addresses = Tırnak içindeki adreslerden oluşan bir liste yaz.
config_bad_logins_address = Giriş adresini https://HOST/PATH biçiminde, en çok 1.000 karakterle yaz.
config_two_logins_addresses = Yalnızca bir giriş adresi yaz.
config_not_a_server = Her sunucuyu tırnak içinde ya da "urls" içeren bir nesne olarak yaz.
config_bad_urls = "urls" değerini stun:HOST:PORT olarak ya da "username" ve "credential" ile birlikte turn:HOST:PORT olarak yaz.

## Why a match or a room has ended

ending_left = Ayrıldın.
ending_opponent_forfeited = Rakibin ayrıldı, maç senin.
ending_opponent_left = Rakibin ayrıldı.
ending_connection_lost_mid_round = Bağlantı koptu. Tur sayılmadı.
ending_connection_lost = Bağlantı koptu.
ending_desync = İki oyunun senkronu bozuldu. Tur sayılmadı.
ending_rejected = Karşıdaki oyun, buradan gönderileni kabul etmedi ve bağlantıyı kesti.
ending_host_is_newer = Kurucuda Cairnfall’un daha yeni bir sürümü var. Oyununu güncelleyip tekrar dene.
ending_host_is_older = Kurucuda Cairnfall’un eski bir sürümü var; güncellemesi gerekiyor.
ending_seat_taken = Bu odada zaten iki oyuncu var.
ending_too_many_spectators = Bu odada başka izleyiciye yer yok.
ending_no_answer = Kurucu yanıt vermedi. Oyunu kapalı ya da arka planda olabilir.
ending_host_left = Kurucu odayı kapattı.
ending_cut_off = Oyunlardan biri, ötekinin gönderdiğini kabul etmedi ve bağlantıyı kesti.
ending_replaced = Bu odadaki yerini başka bir sekme veya pencere devraldı.
ending_kicked = Kurucu seni bu odadan çıkardı.
ending_locked = Kurucu odayı kilitlemiş. Kilidi açmasını isteyip tekrar dene.
ending_room_full = Bu odada zaten on altı oyuncu var.
ending_bad_peer =
    Karşıdaki oyun { $fault ->
        [unreadable] okunamayan bir veri gönderdiği
        [too_large] çok büyük bir veri gönderdiği
        [flood] aşırı miktarda veri gönderdiği
        [not_listening] veri almayı bıraktığı
        [out_of_turn] sırası gelmeden mesaj gönderdiği
        [wrong_reveal] söz verdiği seed değerine uymadığı
        [invalid_rules] var olmayan kurallar istediği
        [impossible_action] yapılamayacak bir hamle gönderdiği
        [false_attack] bir saldırıyı yanlış bildirdiği
        [ran_ahead] kuralların izin verdiğinden fazla önden gittiği
        [false_identity] kendini başkası gibi tanıttığı
        [false_past] burada hiç yapılmamış hamleler bildirdiği
       *[unknown] kuralları çiğnediği
    } için bağlantısı kesildi.
ending_put_out =
    Bu oyun { $fault ->
        [unreadable] okunamayan bir veri gönderdiği
        [too_large] çok büyük bir veri gönderdiği
        [flood] aşırı miktarda veri gönderdiği
        [not_listening] veri almayı bıraktığı
        [out_of_turn] sırası gelmeden mesaj gönderdiği
        [wrong_reveal] söz verdiği seed değerine uymadığı
        [invalid_rules] var olmayan kurallar istediği
        [impossible_action] yapılamayacak bir hamle gönderdiği
        [false_attack] bir saldırıyı yanlış bildirdiği
        [ran_ahead] kuralların izin verdiğinden fazla önden gittiği
        [false_identity] kendini başkası gibi tanıttığı
        [false_past] burada hiç yapılmamış hamleler bildirdiği
       *[unknown] kuralları çiğnediği
    } için kurucu tarafından odadan çıkarıldı.
news_put_out =
    { $name } adlı oyuncunun oyunu { $fault ->
        [unreadable] okunamayan bir veri gönderdiği
        [too_large] çok büyük bir veri gönderdiği
        [flood] aşırı miktarda veri gönderdiği
        [not_listening] veri almayı bıraktığı
        [out_of_turn] sırası gelmeden mesaj gönderdiği
        [wrong_reveal] söz verdiği seed değerine uymadığı
        [invalid_rules] var olmayan kurallar istediği
        [impossible_action] yapılamayacak bir hamle gönderdiği
        [false_attack] bir saldırıyı yanlış bildirdiği
        [ran_ahead] kuralların izin verdiğinden fazla önden gittiği
        [false_identity] kendini başkası gibi tanıttığı
        [false_past] burada hiç yapılmamış hamleler bildirdiği
       *[unknown] kuralları çiğnediği
    } için odadan çıkarıldı.

## The CPUs of a party, named for stones. Each is a name: one short word, unlike the others

cpu_flint = Çakmak
cpu_slate = Arduvaz
cpu_basalt = Bazalt
cpu_quartz = Kuvars
cpu_gneiss = Gnays
cpu_chalk = Tebeşir
cpu_shale = Granit
cpu_jasper = Yeşim
cpu_onyx = Oniks
cpu_pumice = Ponza
cpu_agate = Akik
cpu_mica = Mika
cpu_marble = Mermer
cpu_schist = Şist
cpu_tuff = Tüf
cpu_opal = Opal

## Games for several players, and their terms

match_duel = Düello
match_winner_stays = Kazanan kalır
match_round_robin = Lig usulü
match_knock_out = Eleme
terms_race_to = { $count } satırlık Yarış
terms_first_to = { $count } tur alan kazanır
terms_fill = { $level }. seviye botlarla { $seats } oyuncu
terms_evened_out = dengeli
terms_teams = { $count } takım
terms_people_against_cpus = İnsanlar botlara karşı
terms_goal = Hedef
terms_even = Dengele
terms_even_about = Her turdan sonra kazananın işi biraz zorlaşır, diğerlerininki biraz kolaylaşır.
terms_cpus = Botlar
terms_no_cpus = Yok
terms_teams_label = Takımlar
terms_no_teams = Yok
terms_cpu_level = Seviye
cpu_level_pebble = Çakıl
cpu_level_cobble = Taş
cpu_level_flagstone = Kayrak
cpu_level_boulder = Kaya
cpu_level_tor = Tepe
cpu_level_crag = Yalçın Kaya
cpu_level_ridge = Sıradağ
cpu_level_glacier = Buzul
cpu_level_summit = Zirve
cpu_level_avalanche = Çığ
terms_rules = Kurallar
terms_previews_label = Önizleme
terms_half_turns = 180° dönüş
terms_first_to_label = Maç hedefi
count_wins = { $count } galibiyet
terms_handicap_of = Handikap: { $name }
terms_attack = Saldırı
terms_starting_garbage = Başlangıç çöpü

## A room's rules

match_turns = Turnuva
match_duel_about = Teke tek. Diğerleri izleyebilir.
match_winner_stays_about = İkişer ikişer. Kazanan devam eder.
match_round_robin_about = İkişer ikişer, herkes herkesle oynar.
match_knock_out_about = İkişer ikişer. Kaybeden elenir.
match_battle_about = Herkes aynı anda. Ayakta kalan kazanır.
match_race_about = Herkes aynı anda. { $rows } satıra ilk ulaşan kazanır.
rules_garbage = Çöp
rules_garbage_delay = { $seconds } sn sonra
rules_handicap_of = { $name }: { $handicap }
rules_own_team = Takımın: { $team }.
rules_own_handicap = Handikabın: { $handicap }.
rules_guest = Misafir

## The lobby

lobby_take_turns = Turnuva
lobby_ready = Hazırım
lobby_invite = Davet et
lobby_controls = Kontroller
lobby_scores = Skorlar
emotes_open = Söyle…
lobby_more = Diğer
lobby_swap_records = Rekor takası
lobby_swap_needs_name = Önce adını yaz ki arkadaşın bu rekorların kimin olduğunu bilsin.
lobby_swap_failed = Rekorların takasa sunulamadı.
lobby_duel_privacy = Doğrudan bağlandığınız için diğer oyuncu IP adresini öğrenir.
lobby_party_privacy = Her misafir doğrudan kurucuya bağlanır; ikisi birbirinin IP adresini öğrenir.
lobby_one_more = { $name } oyuna katılmak istiyor.
lobby_many_more = { $count } kişi daha oynamaya geldi.
lobby_make_party = Grup oyununa geç
lobby_only_watch = Sadece izle
lobby_play_too = Sen de oyna
lobby_most_watchers = En çok { $count } kişi izleyebilir.
lobby_most_players = En çok { $count } kişi oynayabilir.
swap_done = Rekorlar takas edildi; sıralamalarına eklenen: { $count }.
swap_about = Rekor takası, en iyi oyunlarınızı birbirinizin sıralamalarına ekler.
swap_offered = Rekorların ancak { $opponent } adlı oyuncu da “Rekor takası”nı seçerse gönderilir.
swap_asked = { $opponent }, sıralamalar için en iyi oyunlarınızı takas etmeyi öneriyor.
swap_under_way = Rekorlar takas ediliyor…
lobby_tally = Şimdiye kadarki maçlarınızda { $won } galibiyet, { $lost } yenilgi aldın.

## Who is ready

ready_take_seat = Boş yere geç
ready_new_rules = Yeni kurallar…
ready_take_back = Hazır değilim
match_start = Başla
ready_watching_away = İzliyorsun. { $name } şu an uzakta, dönmesi bekleniyor.
ready_watching_nobody = İzliyorsun; kurucunun henüz rakibi yok.
ready_watching_duel = Odadasın. Düello iki kişilik; { $host } grup oyununa geçene kadar izleyeceksin.
ready_watching = İzliyorsun. İki oyuncu da hazır olunca maç başlar.
ready_place_kept = { $name } şu an uzakta, dönmesi bekleniyor. Yeri saklı.
ready_when_both = İkiniz de hazır olunca başlar.
ready_waiting_for = { $name } bekleniyor…
ready_other = { $name } hazır.
ready_starting = Başlıyor…
ready_host_silent = Kurucu { $host } yanıt vermiyor, bekleniyor.
ready_host_away = { $host } şu an uzakta, dönmesi bekleniyor.
ready_starting_in = Herkes hazır. Başlamasına { $seconds }…
ready_only_cpus = Yalnızca botlar oynuyor.
ready_everyone = Herkes hazır.
ready_when_everyone = Herkes hazır olunca başlar.
ready_all_but_you = Senden başka herkes hazır.
ready_some = { $count }/{ $all } oyuncu hazır.
ready_needs_players = Bu oyun için { $count } oyuncu gerekli.
ready_no_cpus = Rakip olacak bot yok.
ready_one_team = Herkes aynı takımda.

## The people in a room

roster_points = Toplam puanlar
roster_playing = { $count } oyuncu
roster_playing_locked = { $count } oyuncu · kilitli
roster_watching = { $count } izleyici
state_away = Uzakta
state_watching = İzliyor
state_next = Sıradaki
state_ready = Hazır
state_not_ready = Hazır değil
tile_you = Sen
tile_host = Kurucu
tile_attack = %{ $percent } saldırı
tile_attack_and_garbage = %{ $percent } saldırı · başlangıçta { $rows } çöp
count_points = { $count } puan
roster_title = Kişiler
person_state = Durum
person_link = Kurucuyla bağlantı
person_points = Toplam puan
person_rounds_won = Kazandığı tur
person_matches_won = Kazandığı maç
person_handicap = Handikap: { $handicap }
person_team = Takım
person_remove = Çıkar
person_remove_question = { $name } çıkarılsın mı?
person_remove_detail = Süren turdan çıkarılır ve bu odaya bir daha giremez.
person_keep = Kalsın

## Things to say

emote_hello = Merhaba!
emote_good_luck = Bol şans!
emote_nice = Harika!
emote_oops = Tüh!
emote_good_game = İyi oyundu!
emote_one_more = Bir el daha?
emotes_title = Bir şey söyle
emotes_keys = Bunları 1–6 tuşlarıyla her an söyleyebilirsin.

## Along the top of a round

round_menu = Menü
match_leave = Ayrıl
round_play_alone = Tek başına oyna
status_no_word = { $host } yanıt vermiyor
status_attacks_wait = Oyna: saldırılar bekliyor
status_all_counts = Oyna: hepsi sayılıyor
status_way_out = Menüden çıkabilirsin
status_waiting_for_host = Kurucu bekleniyor
status_says = — { $name }
status_watching = İzliyorsun
status_party_next = { $host } sonra grup oyunu açabilir
status_next_round = Sonraki turda sen de varsın
status_next = Sıradaki sensin
status_ahead = Önünde { $count } kişi var
status_queue_next = Birazdan sıraya gireceksin
status_next_tournament = Sonraki turnuvada varsın

## A round that waits

round_waiting_for = { $name } bekleniyor
round_waiting_for_players = Oyuncular bekleniyor
round_catching_up = Eşitleniyor…
round_dialing = Henüz yanıt yok. Yeniden deneniyor.
round_link_down = Bağlantısı kopmuş ya da oyunu arka planda.
round_forfeit_in = { $seconds } sn sonra hükmen yenilecek.
round_goes_on = Döndüğünde tur devam edecek.
round_dropped_in = Tur { $seconds } sn sonra iptal edilecek.
round_terms = { $terms }. { $own }
round_sit_out = Pas geç

## On and around the boards of a match

board_to_go = KALAN
board_attack = SALDIRI
board_time = SÜRE
board_standing = { $count } kaldı
board_hold_first = Önce yedekle
board_away = UZAKTA
board_out = ELENDİ
aim_tip_key = { $key } hedefini değiştirir
aim_tip_click = Nişan almak için bir alana tıkla
aim_tip_hold =
    Nişan almak için bir alana
    veya alttaki çubuğa uzun bas
aim_tip_touch =
    Nişan almak için bir alana
    veya alttaki çubuğa dokun

## Who won

verdict_you = Kazandın
verdict_your_team = Takımın kazandı
verdict_player = { $name } kazandı
verdict_team = Galip: { $team } Takım
verdict_you_round = Turu kazandın
verdict_your_team_round = Turu takımın kazandı
verdict_player_round = Turu { $name } kazandı
verdict_team_round = Turu { $team } Takım kazandı
verdict_you_match = Maçı kazandın
verdict_your_team_match = Maçı takımın kazandı
verdict_player_match = Maçı { $name } kazandı
verdict_team_match = Maçı { $team } Takım kazandı
verdict_you_tournament = Turnuvayı kazandın
verdict_your_team_tournament = Turnuvayı takımın kazandı
verdict_player_tournament = Turnuvayı { $name } kazandı
verdict_team_tournament = Turnuvayı { $team } Takım kazandı
verdict_draw = Berabere
podium_team = { $team } Takım
parting_left = { $name } ayrıldı.
parting_lost = Oyuncuların bağlantısı koptu.
parting_match_goes_to = Maçı { $name } aldı.
parting_no_winner = Maçın galibi yok.

## After a round or a match

result_goes_on = Maç sürüyor
result_not_counted = Bu tur sayılmadı.
result_stands = Skor korunuyor; oyuncu dönünce maç devam edecek.
result_next_you = Sıradaki maç: sen ve { $name }.
result_next_pair = Sıradaki maç: { $first } ve { $second }.
result_waiting_for_players = Oyuncuların dönmesi bekleniyor.
result_next_round_soon = { $count } tur alan kazanır. Sonraki tur birazdan başlıyor.
result_continue = Devam et
result_rules_changed = Sonraki maçın kuralları değişti.
result_see_rules = Yeni kuralları gör
result_party_again = Yine oyna
result_lobby = Lobi
scores_evening = Genel durum
scores_none_yet = Henüz sayılan tur yok. Her turda, geride bıraktığın her kişi için bir puan alırsın.
report_figures_of = İstatistikler
report_round = { $number }. tur
report_pieces_a_second = Saniyede parça
report_attack_a_minute = Dakikada saldırı
report_rows_of_attack = Saldırı satırı
report_stack_height = YIĞIN YÜKSEKLİĞİ
column_rows = SATIR
column_attack = SALDIRI
column_pieces_a_second = PPS
column_wins = GALİB.
column_matches = MAÇ
column_rounds = TUR
column_points = PUAN
scores_has_left = Ayrıldı

## A tournament's chart

chart_now = ŞİMDİ
chart_next = SONRA
chart_won = G
chart_lost = M
chart_bye = bay geçer

## Setting up a match on this device

setup_party = Savaş ve Yarış
setup_two_players = İki oyuncu
setup_versus_cpu = Bota karşı
setup_this_level = Sonuçlarına göre bu seviye sana uygun.
setup_other_level = Sonuçlarına göre { $level }. seviye sana uygun.
setup_levels_about = 1. seviye çocuklara, 5. seviye deneyimlilere göre; 10. seviyeyle pek kimse baş edemez.
setup_game = Oyun
setup_battle_about = Herkese aynı parçalar. Saldırmak için satır temizle. Ayakta kalan kazanır.
setup_race_about = Herkese aynı parçalar, çöp yok. Hedefe ilk ulaşan kazanır.
setup_people = Kişi sayısı
setup_who = Kim oynuyor
setup_team_of = Takım: { $name }
setup_keyboard_halves = Klavyenin iki yarısı
setup_battle_needs_three = Savaş en az üç kişilik. Bot ekle.
setup_race_needs_two = Yarış en az iki kişilik. Bot ekle.
setup_one_team = Herkes aynı takımda. Birini değiştir.
seat_name_and_handling = Ad ve hassasiyet
seat_gamepad = Oyun kolu { $pad }
seat_left_keys = Sol tuşlar veya oyun kolu { $pad }
seat_right_keys = Sağ tuşlar veya oyun kolu { $pad }
seat_first_is_taken = İlk yerde { $name } oturuyor. Önce oraya başkasını geçir.
seat_handling = Hassasiyet
seat_handling_about = Kendine özel kayma ve düşüş hızları
seat_give_to = Bu yere kim geçsin?
seat_guest = Bir misafir
seat_someone_new = Yeni biri
seat_add = Bu adla oyna
seat_names_about = Bu cihazda her adın kendi rekorları ve hassasiyeti saklanır.

## A match on this device

local_skip = Sona atla
local_skipping = Atlanıyor…
local_next_round = Sonraki tur
local_watch = İzle
local_cannot_resume = O maç yalnızca bu cihazda oynanan bir maç değildi.

## What a screen reader says as a round goes on

round_news_countdown = Hazır ol.
round_news_running = Tur başladı.
round_news_out = Senin için tur bitti.
round_news_over = Tur bitti.

## Players without a name of their own

nameless_player = Oyuncu
nameless_player_numbered = Oyuncu { $number }
nameless_guest = Misafir { $number }
cpu_name = Bot { $level }

## Records: the menu

records_title = Rekorlar
records_leaderboards = Sıralamalar
records_leaderboards_about = Her modun ilk onu
records_replays = Tekrarlar
records_replays_about = Her oyunu izle, paylaş ya da onunla yarış
records_head_to_head = Rekabet
records_head_to_head_about = Her arkadaşınla aranızdaki skor
records_open = Aç
records_open_about = Arkadaşının linki, dosyası ya da antrenman için bir fumen
people_title = Kim oynuyor?
records_export_all = Tümünü dışa aktar
records_import = İçe aktar
records_may_forget = Tarayıcılar verilerini silebilir; örneğin Safari bir hafta uğramazsan siler. Önlem olarak oyunu ana ekranına ekle ya da Rekorlar’da “Tümünü dışa aktar”ı kullan.
records_show_more = Daha fazla göster

## Buttons under a result. Three share a row, so each is one short word if it can be

replay_watch = İzle
replay_share = Paylaş
replay_top_ten = İlk 10

## Opening a link, a file or a fumen

open_prompt = Link veya fumen
open_paste = Panodan yapıştır
open_hint = https://…#replay=… veya v115@…
open_this = Bunu aç
open_choose_file = Dosya seç
open_note = Arkadaşının sonucu, baştan sona oynatılıp doğrulanınca sıralamana girer. Fumen ise istediğin sayfasından antrenman olarak açılır.
open_leave_game_first = Önce oyundan ayrıl, sonra bunu yeniden aç.

## A stored game in a few words

game_battle = Savaş
game_race = Yarış
game_take_turns = Turnuva
game_versus = Teke tek
game_ornaments =
    { $size ->
        [small] Süsler, küçük
        [medium] Süsler, orta
       *[large] Süsler, büyük
    }
game_on_day = { $game }, { $date }
game_todays_sprint = Bugünün Sprinti
game_under_rule_set = { $game }, kural seti { $number }
game_two_players = { $first } – { $second }
game_many_players = { $first }, { $second } ve { $count } kişi daha
game_place_of = { $players } kişide { $place }
game_player_won = { $name } kazandı
game_team_won = { $team } Takım kazandı
game_player_won_by_forfeit = { $name } hükmen kazandı
game_team_won_by_forfeit = { $team } Takım hükmen kazandı
game_rounds = { $count } tur
game_moves = { $count } hamle
game_pieces = { $count } parça
game_points = { $count } puan
game_pieces_per_second = { $rate } parça/sn
game_forfeit = Hükmen
game_no_winner = Galip yok
game_joined_late = Geç katılım
game_unfinished = Yarım kaldı
game_continued = Ara verildi, sıralama dışı

## Leaderboards

leaderboard_your_best = Rekorun
leaderboard_best_of_each = Yalnızca herkesin en iyisi
leaderboard_place = { $place }. sıra
leaderboard_empty = Bir oyun bitir, ilk sırayı kap.

## Head to head

rivalries_empty = Çevrimiçi ya da bu cihazda bir arkadaşınla oyna, skorunuz burada tutulsun.
rivalries_against_cpu = Bota karşı
rivalries_between_others = Başkaları arasında
rivalries_rounds = Turlar { $score }

## The list of replays

replays_all = Tüm oyunlar
replays_records = Rekorlar, hep saklanır
replays_parties = Grup oyunları
replays_note = Rekorlar hep saklanır. Son 100 oyunun ve 20 grup oyunun, bir o kadar da deneme ve arkadaş oyunu tutulur.
replays_unreadable = Listelenmeyen: hasarlı veya daha yeni bir Cairnfall’dan gelen { $count } kayıtlı dosya.

## One recorded game

replay_title = Tekrar: { $game }
replay_race = Yarış
replay_share_link = Link paylaş
replay_save_file = İndir
replay_delete = Sil
replay_delete_question = Bu oyun silinsin mi?
replay_delete_detail = Tekrarı ve varsa sıralamadaki yeri kalıcı olarak silinir.
replay_keep = Kalsın
replay_time = Süre
replay_rows = Satır
replay_pieces_per_second = Saniyede parça
replay_finesse_faults = Finesse hatası
replay_moves = Hamle
replay_moves_simplified = link için sadeleştirildi
replay_won_by = Kazanan
replay_team = { $team } Takım
replay_nobody = yok
replay_rounds = Tur
replay_goal = Hedef
replay_handicaps = Handikaplar
replay_handicaps_even = dengeli
replay_attack = Saldırı
standings_played = { $played }/{ $count } tur oynadı
standings_attack = SALDIRI
standings_points = PUAN
standings_wins = GALİB.

## Sharing a game

share_ask_name = Bunu kim oynadı?
share_without_name = Adsız paylaş
share_too_long = Bu oyun linke sığmadığı için dosya olarak paylaşılıyor.
share_link_copied = Link kopyalandı.
share_text_copied = Kopyalandı. Arkadaşın bunu Cairnfall’a yapıştırıp izleyebilir ya da onunla yarışabilir.
share_simplified = Link kısa olsun diye düşüşler arasındaki hamleler sadeleştirildi.

## The replay viewer

viewer_score = SKOR
viewer_rows = SATIR
viewer_pieces_per_second = PARÇA/SN
viewer_round = Tur
viewer_round_of = { $round }/{ $rounds }
viewer_follow = Takip
viewer_everyone = Herkes
viewer_more_title = Bu tekrar
viewer_round_number = { $round }. tur
viewer_previous_piece = Önceki parça
viewer_pause = Duraklat
viewer_play = Oynat
viewer_next_piece = Sonraki parça
viewer_speed = Hız
viewer_times = { $speed }×
viewer_more = Diğer
viewer_take_over = Buradan devral
viewer_copy_fumen = Dizilimi fumen olarak kopyala
viewer_fumen_copied = Fumen kopyalandı.

## The viewer's coach, which finds the moves that cost most

coach_choose_board = Koçla birlikte takip etmek için bir alan seç.
coach_better_with_hold = Kırmızı oynandı. Daha iyisi: yedekle, sonra yeşil.
coach_better = Kırmızı oynandı. Yeşil daha iyi.
coach_reading = Koç oyunu inceliyor: %{ $percent }
coach_none_found = Koç büyük bir hata bulamadı.
coach_costliest = Koç: en pahalıya patlayan hamleler
coach_costly_move = Hatalı hamle { $rank }

## The pages of a fumen

fumen_page = Sayfa { $page }/{ $pages }
fumen_practise = Buradan antrenman yap
fumen_no_room = Parçaya yer yok

## Who is playing, of those who share a device

people_rename_note = Adını değiştirsen de rekorların ve yarım kalan oyunların korunur.
people_someone_else = Başka biri
people_someone_new = Yeni biri
people_take_name = Bu adı ve oyunlarını al
people_earlier_names = Eski oyunlarındaki diğer adlar
people_add = Bu adla oyna
people_remove_from_device = Bu cihazdan kaldır: { $name }
people_remove_question = { $name } kaldırılsın mı?
people_remove_detail = Sonuçları sıralamalarda kalır, ama burada artık kimse onun yerine oynayamaz ve yarım kalan oyunları sona erer.
people_keep = Kalsın
people_remove = Kaldır

## Importing a file of records

import_added = Eklenen
import_already_here = Zaten var
import_too_old = Fazla eski
import_stop = Durdur
import_people = Artık burada oynayabilir: { $names }.
import_left_out = { $count } kayıt atlandı.
import_broke_off = Eklenenler duruyor; kalanı için dosyayı yeniden içe aktar.

## Games that were left unfinished

unfinished_title = Yarım kalan: { $game }
unfinished_new_game = Yeni oyun
unfinished_new_game_cost = Yeni oyun başlatırsan bu oyun biter.
unfinished_give_up = Pes et
unfinished_give_up_cost = Pes ettiğin oyuna devam edemezsin.
unfinished_race = yarış
unfinished_went_on = Bu oyuna başka bir pencerede devam edildi. Son hâli burada.
unfinished_this_ended = Bu oyun başka bir pencerede bitirildi.
unfinished_that_ended = O oyun başka bir pencerede bitirildi.

## Why a file or link cannot be opened

unopened_subject =
    { $kind ->
        [link] tekrar linki
        [records] rekor dosyası
        [unfinished] yarım kalan oyun
        [result] maç sonucu
        [person] profil
       *[replay] tekrar kaydı
    }
unopened_empty = Bu { unopened_subject } boş.
unopened_foreign = Bu { unopened_subject } Cairnfall’a ait değil.
unopened_cut = Bu { unopened_subject } kesilmiş, sonu eksik.
unopened_altered = Bu { unopened_subject } değiştirilmiş veya hasar görmüş: sağlama toplamı yanlış.
unopened_newer_format = Bu { unopened_subject } daha yeni bir Cairnfall’dan (biçim { $version }); açmak için oyunu güncelle.
unopened_newer_rules = Bu { unopened_subject } daha yeni bir Cairnfall’dan (kural seti { $version }); açmak için oyunu güncelle.
unopened_oversized = Bu { unopened_subject } çok büyük: sınır { $mebibytes } MiB.
unopened_too_long = Bu { unopened_subject } doğrulanamayacak kadar uzun bir oyun içeriyor.
unopened_malformed = Bu { unopened_subject } değiştirilmiş: içeriği anlamsız.
unopened_impossible_move = Bu { unopened_subject } değiştirilmiş: { $tick }. karedeki hamle yapılamaz.
unopened_false_ledger = Bu { unopened_subject } değiştirilmiş: hiç yapılmamış bir saldırı içeriyor.
unopened_false_author = Bu { unopened_subject } değiştirilmiş: adı geçen oyuncunun imzasını taşımıyor.
unopened_false_result = Bu { unopened_subject } değiştirilmiş: hamleleri, belirtilen sonucu vermiyor.
unopened_gone = O tekrar artık bu cihazda yok.

## Why a fumen cannot be opened

fumen_missing = Burada fumen yok: fumen v115@ ile başlar.
fumen_version = Bu fumenin sürümü { $version }; bir fumen düzenleyicide açıp v115 olarak yeniden kopyala.
fumen_character = Bu fumende geçersiz bir karakter var: “{ $character }”.
fumen_cut = Bu fumen kesilmiş ya da ardında başka bir metin var.
fumen_damaged = Bu fumen hasarlı: kare sayısı tutmuyor.
fumen_piece_outside = Bu fumen hasarlı: { $page }. sayfadaki parça alanın dışında.
fumen_too_long = Bu fumen çok uzun: sınır { $mebibytes } MiB.
fumen_too_many_pages = Bu fumen { $pages } sayfadan uzun.

## Names that only a screen reader says

corner_mute = Sessize al
corner_full_screen = Tam ekran
reader_choice = Seçim

## The large button that leads the title: a name, and a short line under it

door_game_so_far = { $game }, { $progress }
door_games_waiting = { $game }, { $progress } ve { $count } oyun daha
door_room_about = Yerin hâlâ duruyor
door_lessons = Ders al
door_lessons_about = Kısa görevler, taş üstüne taş
door_training = Eğitim
door_friend = Arkadaşına meydan oku
door_friend_about = Bir link yeter

## How a result compares with the player's past. Each is one short line.

door_no_rows = Satır temizlenmedi. Birini uçtan uca doldur.
door_first = İlk sonucun. Şimdi sıra onu geçmekte.
door_best_by_time = Rekorundan { $seconds } sn hızlı
door_best_by_points = Rekorundan { $count } puan fazla
door_short_by_time = Rekorunun { $seconds } sn gerisinde
door_short_by_points = Rekorundan { $count } puan az
door_level_with_best = Rekorunla aynı
door_better_than = Oyunlarının %{ $percent } kadarından iyi
door_usual = Genelde { $mark }
door_best = Rekor { $mark }
door_old_best = Eski rekor { $mark }

## The keys to the chart of a game

door_key_height = Yığın boyu
door_key_attack = Saldırı
door_key_score = Skor
door_key_life_lost = Can kaybı
door_chart_of_game = Oyunun grafiği. Yığın { $count } satıra ulaştı.
door_chart_of_ornaments = Hamle hamle skor grafiği.
door_details = Ayrıntılar

## The map of lessons: a path that climbs past a cairn for each

map_title = Dersler
map_stars = Yıldız: { $count }/{ $total }
map_lesson = Ders { $number }: { $title }
map_next = Sıradaki ders
map_return = Haritaya dön
map_deck_about = En hatalı hamlelerini yeniden dene

## Lessons. I, O, T, S, Z, J and L are the pieces' names: keep those letters.
## Titles are two or three words. A "step" is a rise of one cell, a "slot" a T-shaped gap, and a "roof" a cell that overhangs.

lesson_chapter_basics = İlk adımlar
lesson_gap = Boşluğu doldur
lesson_gap_tip = Her parçayı kalıbının üstüne getirip düşür. Dolan satır temizlenir.
lesson_turn = Döndür, uydur
lesson_turn_tip = Her parçayı bir boşluğa uyana dek döndür, sonra düşür.
lesson_both_ways = İki yöne de
lesson_both_ways_tip = Parçalar iki yöne de döner. Sola bir dönüş, sağa üç dönüşe bedeldir.
lesson_hold = Sonraya sakla
lesson_hold_tip = S henüz uymuyor. Onu yedekle, önce O parçasını oyna.
lesson_double = İkisi birden
lesson_double_tip = Aynı türden iki parça bir blok oluşturabilir. İki satırı birlikte temizle.
lesson_chapter_stacking = Düz dizmek
lesson_level = Düz tut
lesson_level_tip = Parçaları yan yana, yatay koy. Boş bir karenin üstünü asla kapatma.
lesson_steps = Basamakları kullan
lesson_steps_tip = S ve Z düz zeminde delik bırakır. Onları bir basamağa oturt.
lesson_ahead = İleriye bak
lesson_ahead_tip = Sıradaki parçalara bak, S ve Z için birer basamak bırak.
lesson_low = Alçak tut
lesson_low_tip = Artık parçalar kendiliğinden düşüyor. Önce en alçak yerleri doldur.
lesson_chapter_wells = Dörtlüler
lesson_quad = İlk dörtlü
lesson_quad_tip = Biri hariç tüm sütunları doldur, sonra I parçasını oraya düşür.
lesson_save = I yedekte
lesson_save_tip = Dört satır hazır olana dek I parçasını yedekte tut.
lesson_lid = Kapağı kaldır
lesson_lid_tip = Boş sütunun üstü kapalı. Önce üstündeki satırları temizle.
lesson_well = Dörtlü kur
lesson_well_tip = Dokuz sütunu düz diz, sonuncuyu I için boş bırak.
lesson_chapter_digging = Kazmak
lesson_holes = Delik delik
lesson_holes_tip = Çöpü yukarıdan aşağıya temizle. Her satır sıradaki deliği açar.
lesson_lean = Öte yana yasla
lesson_lean_tip = Her parçayı, artan kısmı sıradaki deliği kapatmayacak şekilde döndür.
lesson_buried = Gömülü delik
lesson_buried_tip = Deliği kapatan satırları temizle, sonra kaz.
lesson_deep = Derine kaz
lesson_deep_tip = Parça koymadan önce sıradaki deliği bul ve açık tut.
lesson_chapter_tucks = Kaydırma ve spin
lesson_slide = Altına kaydır
lesson_slide_tip = Yumuşak düşüşle zemine in, sonra çatının altına kay.
lesson_ledge = Çıkıntının altına
lesson_ledge_tip = J parçasını yumuşak düşüşle indir, kuyruğunu çıkıntının altına kaydır.
lesson_s_spin = S-spin
lesson_s_spin_tip = S parçasını dik çevir, yumuşak düşüşle boşluğa indir, sonra yine döndür.
lesson_z_spin = Z-spin
lesson_z_spin_tip = Önce O parçasını koy. Sonra Z parçasını dik çevir, yumuşak düşüşle indir ve boşluğa döndür.
lesson_j_spin = J-spin
lesson_j_spin_tip = J bu boşluğa düşerek giremez. Dik hâlde yumuşak düşüşle indir, sonra içeri döndür.
lesson_chapter_finesse = Finesse
lesson_wall = Duvara kadar
lesson_wall_tip = Duvara tek hamlede ulaşmak için bir yönü basılı tut.
lesson_tap_back = Bir adım geri
lesson_tap_back_tip = Duvarın yakınına inmek için sonuna kadar git, sonra bir kez geri bas.
lesson_wall_turn = Duvarda döndür
lesson_wall_turn_tip = Duvara bitişik inmek için kaydırmadan önce döndür. Biraz açığa inmek için duvarda döndür.
lesson_chapter_t_spins = T-spin’ler
lesson_t_mini = Mini T-spin
lesson_t_mini_tip = L parçasını sağa yatay koy. T parçasını sol duvarda yumuşak düşüşle indir, sonra boşluğa döndür.
lesson_t_single = T-spin tekli
lesson_t_single_tip = T parçasını dik hâlde yumuşak düşüşle yuvaya indir, sonra çatının altına döndür.
lesson_t_double = T-spin ikili
lesson_t_double_tip = T parçasını, ucu aşağı bakacak şekilde yuvaya döndür. Son hareketi bu dönüş olmalı.
lesson_t_roof = Çatıyı kur
lesson_t_roof_tip = Yuvanın bir köşesinde çatı olmalı. Onu S ile yap.
lesson_t_triple = T-spin üçlü
lesson_t_triple_tip = T parçasını yatay hâlde çatının altına kaydır, sonra döndür. Aşağı sekip yuvaya girer.
lesson_t_hook = Kancayı kur
lesson_t_hook_tip = Kalıpları doldurup çatılı, yüksek bir yuva yap, sonra T parçasını içeri döndür.
lesson_chapter_back_to_back = Back-to-back
lesson_two_quads = İki dörtlü
lesson_two_quads_tip = Araya daha küçük bir temizlik sokmadan iki dörtlü yap.
lesson_mix = Spin, sonra dörtlü
lesson_mix_tip = T-spin’ler ve dörtlüler aynı zincire sayılır. T-spin yaparak I parçasının yolunu aç.
lesson_link = Küçük halka
lesson_link_tip = Mini T-spin bile zinciri sürdürür. Dörtlülerin arasında bir tane yap.
lesson_same_roof = Üçlü zincir
lesson_same_roof_tip = İki T-spin ikili, ardından bir dörtlü yap. Arada başka satır temizleme.
lesson_chapter_combos = Kombolar
lesson_stairs = İlk kombo
lesson_stairs_tip = Kombo yapmak için her parçayla bir satır temizle.
lesson_two_wide = İki sütun
lesson_two_wide_tip = Dar bir boşlukta hemen her parça satır temizler. Komboyu sürdür.
lesson_four_wide = Dört sütun
lesson_four_wide_tip = Her parça bu boşluğun bir satırını doldurur. Sıradaki parçaya uyan bir şekil bırak.
lesson_long_combo = Uzun kombo
lesson_long_combo_tip = İki parça sonrasını planla, uymayanı yedekle.
lesson_chapter_defence = Savunma
lesson_cancel = Savuştur
lesson_cancel_tip = Çöp geliyor. Savuşturmak için o yükselmeden saldır.
lesson_stall = Zaman kazan
lesson_stall_tip = Her parça satır temizledikçe çöp bekler. I gelene dek temizlemeyi sürdür.
lesson_timing = Zamanını bekle
lesson_timing_tip = T-spin’ini çöp yola çıkana dek sakla.
lesson_return = Geri gönder
lesson_return_tip = Bırak çöp yükselsin; deliğini açık tut ve I ile temizle.
lesson_chapter_perfect_clears = Tertemiz
lesson_empty = İz bırakma
lesson_empty_tip = Alanı boşaltmak için üç parçayı da iki satıra sığdır.
lesson_five = Beş parça
lesson_five_tip = Beş parça tam iki satır doldurur. Hepsini yatay koy.
lesson_four_rows = Dört satır
lesson_four_rows_tip = Dört satırı aşma. Bir parça fazla, yedeği kullan.
lesson_chapter_openers = Açılışlar
lesson_tki = TKI açılışı
lesson_tki_tip = I parçasını yatay koy, T parçasını yedekle. Kalıpları doldur, sonra T-spin ikili yap.
lesson_dt = DT topu
lesson_dt_tip = Kalıpları doldur. Bir T ile T-spin ikili, sonrakiyle üçlü yap.
lesson_pc_opener = Tertemiz başlangıç
lesson_pc_opener_tip = Kalıpları doldur, sonra aradaki boşluğu kapatıp alanı boşalt.
lesson_wide_start = 4-wide açılışı
lesson_wide_start_tip = Kuleyi kur, sonra yanındaki boşlukta her parçayla bir satır temizle.

## Challenges: a position, a few pieces and a goal

challenge_title = Görev
challenge_goal_rows = { $count } satır temizle
challenge_goal_garbage = { $count } çöp satırı temizle
challenge_goal_perfect = Alanı boşalt
challenge_goal_clear =
    { $rows ->
        [1] Tekli yap
        [2] İkili yap
        [3] Üçlü yap
       *[other] Dörtlü yap
    }
challenge_goal_spin =
    { $rows ->
        [1] T-spin tekli yap
        [2] T-spin ikili yap
        [3] T-spin üçlü yap
       *[other] T-spin ile temizle
    }
challenge_goal_mini =
    { $rows ->
        [1] Mini T-spin tekli yap
        [2] Mini T-spin ikili yap
       *[other] Mini T-spin ile temizle
    }
challenge_goal_combo = Kombo ×{ $count } yap
challenge_goal_back_to_back = { $count } back-to-back yap
challenge_goal_cancel = { $count } çöp satırı savuştur
challenge_goal_outlines = Kalıpları doldur
challenge_goal_place = Tüm parçaları koy
challenge_progress = { $goal } ({ $done }/{ $needed })
challenge_no_holes = Delik bırakma
challenge_no_faults = Finesse hatası yapma
challenge_height = Yükseklik en çok { $count }
challenge_left = KALAN
challenge_done = Başardın!
challenge_failed = Henüz değil
challenge_topped_out = Yığın tepeye ulaştı.
challenge_out_of_pieces = Parça kalmadı.
challenge_out_of_time = Süre doldu.
challenge_out_of_reach = Kalan parçalarla hedefe ulaşılamaz.
challenge_off_outline = Bu, kalıplara uymuyor.
challenge_hole = Bir delik kaldı.
challenge_too_high = Yığın çok yüksek.
challenge_fault = Gerekenden fazla tuşa bastın.
challenge_stars = Yıldız: { $count }/3
challenge_star_no_undo = Sıradaki yıldız için geri almadan bitir.
challenge_star_finesse = Sıradaki yıldız için her parçayı en az basışla koy.
challenge_star_no_hold = Sıradaki yıldız için yedeklemeden bitir.
challenge_star_pieces = Sıradaki yıldız için en çok { $count } parça kullan.
challenge_star_seconds = Sıradaki yıldız için { $count } sn içinde bitir.
challenge_star_attack = Sıradaki yıldız için { $count } saldırıya ulaş.
challenge_retry = Tekrar dene
challenge_show = Göster
challenge_showing = Örnek çözüm
challenge_left_wall = En sola
challenge_right_wall = En sağa
challenge_preparing = Hazırlanıyor…
challenge_unsolved = Bu görevle birlikte çözüm gelmedi.
challenge_link_cut = Bu görev linki kesilmiş, sonu eksik.
challenge_link_damaged = Bu görev linki değiştirilmiş ya da hasarlı.
challenge_link_newer = Bu görev daha yeni bir Cairnfall sürümünden; açmak için güncelle.
challenge_link_long = Bu, görev linki olamayacak kadar uzun.
challenge_no_pieces = Bu görevde parça yok.
challenge_full_row = Bu görevde zaten dolu bir satır var.
challenge_no_room = Bu görevde ilk parçaya yer yok.
challenge_no_outlines = Bu görevde doldurulacak kalıp yok.
challenge_impossible = Bu görevin parçalarıyla hedefe ulaşılamaz.

## The editor of challenges

editor_title = Düzenleyici
editor_about = Bir görev hazırla, arkadaşına gönder
editor_paint = Boya
editor_pieces = Parçalar
editor_goal = Hedef
editor_send = Gönder
editor_edit = Düzenle
editor_erase = Sil
editor_chosen = { $name }, seçili
editor_outline = Kalıp
editor_use_keys = Tuşlarla veya oyun koluyla boya
editor_keys_note = Oklarla gez, Enter veya A ile boya, Esc veya B ile bitir.
editor_cell = Sütun { $column }, satır { $row }: { $content }
editor_outline_of = Kalıp, { $content }
editor_empty = Boş
editor_play = Oyna
editor_queue = Sırasıyla parçalar
editor_not_a_piece = “{ $letter }” bir parça değil. I, O, T, S, Z, J ve L kullan.
editor_too_many = Yalnızca ilk { $count } parça sayılır.
editor_remove_piece = Son parçayı kaldır
editor_held = Yedekteki
editor_gravity = Yer çekimi
editor_none = Yok
editor_attack = Saldırı { $number }
editor_add_attack = Gelen çöp ekle
editor_remove = Kaldır
editor_rows = Satır
editor_hole = Delik sütunu
editor_after = Kaç parça sonra
editor_count = Adet
editor_limits = Sınırlar
editor_seconds = Saniye
editor_height = Yükseklik
editor_name = Başlık
editor_name_hint = İsteğe bağlı
editor_solved = Çözümün de örnek olarak gönderilir.
editor_unsolved = Kendin çözersen arkadaşın örnek çözümü izleyebilir.
editor_copied = Kopyalandı. Arkadaşın bunu Cairnfall’a yapıştırıp oynayabilir.
editor_paste = Fumen yapıştır
editor_clear = Tümünü sil
editor_ask_clear = Bu görev silinsin mi?
editor_clear_warning = Kareleri, parçaları, hedefi ve çözümü kaybolur.

## The first minute: a newcomer learns the controls by playing

first_title = Oynamayı öğren
first_about = Bir dakikada, adım adım
first_step = Adım { $step }/{ $steps }
first_gestures_step = Hareketler: adım { $step }/{ $steps }
first_move_keys = Parçayı noktaların üstüne getirmek için { $left } veya { $right } tuşuna bas.
first_turn_keys = Noktalara uyana dek { $key } tuşuyla döndür.
first_drop_keys = Düşürmek için { $key } tuşuna bas.
first_hold_keys = Bu uymuyor. Yedeklemek için { $key } tuşuna bas.
first_move_buttons = Parçayı noktaların üstüne getirmek için parlayan düğmeye dokun.
first_turn_buttons = Noktalara uyana dek parlayan düğmeyle döndür.
first_drop_buttons = Düşürmek için parlayan düğmeye dokun.
first_hold_buttons = Bu uymuyor. Yedeklemek için parlayan düğmeye dokun.
first_move_gestures = Parçayı noktaların üstüne getirmek için yana sürükle.
first_turn_gestures = Noktalara uyana dek ekrana dokunarak döndür.
first_drop_gestures = Düşürmek için aşağı fiske at.
first_hold_gestures = Bu uymuyor. Yedeklemek için yukarı fiske at.
first_unbound = “{ $control }” için atama yok. Ayarlar’dan bir tuş veya düğme seç.
first_again = Az kaldı! Bir daha.
first_skip = Atla
first_gestures_title = Şimdi hareketleri dene
first_gestures_about = Düğmeler olmadan, sürükleyip fiske atarak da oynayabilirsin.
first_gestures_try = Hareketleri dene
first_keep_buttons = Düğmeler kalsın
first_choose = Hangisini tercih edersin?
first_done = Hazırsın
first_done_about = Oyunda parçalar kendiliğinden düşer. Satırları temizle, yığının tepeye ulaşmasına izin verme.

## Drills: exercises without end

drills_title = Alıştırmalar
drills_about = Sonsuz alıştırma ve günlük bulmaca
drills_finesse = Finesse
drills_finesse_about = Noktaları en az basışla kapat
drills_four_wide = 4-wide
drills_four_wide_about = Her parçayla bir satır temizle
drills_slots = T-spin yuvaları
drills_slots_about = Önce tekli, sonra ikili, sonra üçlü
drills_perfect = Tertemiz
drills_perfect_about = Alanı boşalt. Her zaman bir yolu var
drills_streak = SERİ
drills_streak_is = Seri: { $count }
drills_best = Rekor: { $count }
drills_fewest = En az basış: { $presses }
drills_list = { $first }, { $second }
drills_no_row = Bu hamle satır temizlemedi.
drills_dead_end = Buradan iki parça da satır temizleyemez.
drills_excused = Bunda sola döndürmek gerekiyordu. İşte yenisi.
drills_another = Başka bir tane
drills_daily = Günlük bulmaca
drills_daily_about = Bugün herkese aynı Tertemiz bulmacası
drills_daily_of = { $date } bulmacası
drills_try = DENEME
drills_days = GÜN
drills_solved = Çözüldü
drills_solved_in = { $count } denemede çözüldü.
drills_days_in_a_row = Serin { $count } gün oldu.
drills_next_in = Yeni bulmaca { $count } saat içinde gelecek.
drills_new_day = Yeni bulmaca çıktı. Bu yine de kendi günü için sayılır.
drills_today = Bugünün bulmacası
drills_share = Bulmacayı paylaş
finder_all_clear_in = TERTEMİZE { $count } KALA
finder_spoken_all_clear = İpucu, { $count } parçada alanı tertemiz yapıyor.

## The coach, in the replay viewer

coach_for_attack = Ölçüt: saldırı.
coach_for_points = Ölçüt: puan.
coach_for_rows = Ölçüt: en az parça ve basış.
coach_for_garbage = Ölçüt: en az parçayla kazmak.
coach_cost_attack = Yaklaşık { $count } satır saldırıya mal oldu.
coach_cost_pieces = Yaklaşık { $count } parçaya mal oldu.
coach_cost_points = Yaklaşık { $points } puana mal oldu.
coach_key_height = Boy { $height }
coach_key_attack = Saldırı { $attack }
coach_key_faults = Hata { $faults }

## Puzzles made from the player's own costly moves

deck_title = Bulmacaların
deck_from = Oyunun: { $mode }
deck_prompt = Burada yaptığından daha iyi bir hamle bul.
deck_left = BULMACA
deck_best = Koçun hamlesi de bu.
deck_as_good = Bu, koçun hamlesi kadar iyi.
deck_repeated = Oyunda da bunu oynamıştın.
deck_worse = Koçun daha iyi bir hamlesi var.
deck_next = Sıradaki bulmaca
deck_all_done = Şimdilik hepsi bitti.
deck_comes_back = Bunun tekrarı
deck_next_due = Sıradaki bulmaca
deck_in_minutes = { $count } dakika sonra
deck_in_hours = { $count } saat sonra
deck_in_days = { $count } gün sonra
deck_retired = Bu bulmaca bir daha gelmeyecek.
deck_due = { $count } bulmaca seni bekliyor.
deck_reading = Koç oyunlarını inceliyor…
deck_empty = Henüz bulmaca yok. Bir oyun oyna!
deck_all_solved = Hepsini öğrendin.
deck_how = Zen ve Antrenman dışındaki her oyunundan sonra koç, en pahalıya patlayan hamleleri seçer ve yeniden denemen için buraya koyar.
deck_rules = Bir bulmaca, sen art arda { $count } kez doğru çözene dek giderek uzayan aralarla geri gelir.
deck_learning = Öğreniliyor
deck_solved = Öğrenildi

## Progress: charts of a player's past games

progress_title = Gelişim
progress_about = Hafta hafta rekorların ve hızın
progress_person = Oyuncu
progress_mode = Mod
progress_empty = Henüz oyun yok. Bir tane oyna, verileri burada görünsün.
progress_one_game = Bir oyun daha oyna, grafikler başlasın.
progress_reading = Oyunlarına bakılıyor…
progress_adding = Önceki oyunlar ekleniyor…
progress_games = Oyun
progress_rounds_won = Kazanılan tur
progress_share = { $part }/{ $whole }
progress_time_played = Oyun süresi
progress_duration = { $hours } sa { $minutes } dk
progress_minutes = { $minutes } dk
progress_score = Skor
progress_finesse = Finesse
progress_best = Rekor
progress_lately = Son dönem
progress_weekly_median = Haftalık medyan
progress_single_games = Tek tek oyunlar
progress_list_weeks = Son haftaları listele
progress_week = { $date } haftası
progress_chart = { $from } ile { $to } arası { $figure } grafiği. Haftalık medyan başta { $first }, sonda { $last }.
progress_export = CSV olarak aktar
progress_explained = Grafikte yukarısı daha iyidir. “Son dönem”, son { $count } oyunun medyanıdır.
progress_goes_with_person = Gelişim ve eğitim verileri silinir.

## Choosing rules

preset_standard = Standart
preset_surge = Dalga
preset_gentle = Sakin
preset_standard_about = Bildiğin oyun: gittikçe hızlanır, en sert darbeyi dörtlüler ve T-spin’ler vurur.
preset_surge_about = Rekabet için: her parça spin yapar, kombolar saldırıyı katlar, back-to-back’ler tek bir büyük saldırı biriktirir.
preset_gentle_about = Ağır ağır: hiç hızlanmaz, parçayı kaydırmaya vakit kalır, çöp de düzenli gelir.
own_custom = Özel
own_changes = { $preset }, { $count } değişiklikle
own_rules_named = Kurallar: { $name }
own_in_use = Kullanımda
own_yours = Kuralların
own_unranked = Yalnızca Standart kurallarla oynanan oyunlar sıralamaya girer.
own_change = Değiştir…
own_details = Ayrıntılar
own_keep = Kaydet…
own_rename = Ad değiştir
own_open_file = Kural dosyası aç
own_keep_and_use = Kaydet ve kullan
own_keep_and_play = Kaydet ve oyna
own_play_by = Bu kurallarla oyna
own_keep_title = Bu kurallara ad ver
own_unnamed = Kurallarım
own_keep_now = Kaydet
own_replace = Üzerine yaz
own_name_taken = Bu adla başka kuralların var. Bunlar onların yerini alacak.
own_name_reserved = Bu adı oyun kullanıyor. Başka bir ad seç.
own_kept = Kurallarına “{ $name }” adıyla kaydedildi.
own_too_many = En çok { $count } kural seti kaydedebilirsin. Yer açmak için birini sil.
own_unreadable = Kuralların oyunun daha yeni bir sürümüyle kaydedilmiş; burada değiştirilemez.
own_delete_question = { $name } silinsin mi?
own_delete_detail = Bu kurallarla oynanmış oyunlar bundan etkilenmez.
own_copied = Kopyalandı. Arkadaşın bunu Cairnfall’a yapıştırıp bu kurallarla oynayabilir.
own_instead = { $usual } yerine { $value }
own_changed = Değiştirildi. { $preset } kurallarında: { $value }
own_editor_title = Kuralları değiştir
own_reset = { $preset } kurallarına dön
own_reset_question = Tüm değişiklikler geri alınsın mı?
own_reset_no = Kalsın
own_host_changed = Kurucu kuralları değiştirdi: { $name }.
own_needs_players_advice = Başkalarını davet et ya da Maç bölümünden bot ekle.

## The values that rules are made of

dials_falling = Düşüş
dials_pieces = Parçalar
dials_attack = Saldırı
dials_combos = Kombolar
dials_garbage = Çöp
dials_match = Maç
dial_gravity = Yer çekimi
dial_gravity_about = 1. seviyedeki hız. Her seviyede artar.
dial_gravity_growth = Saniyede eklenen yer çekimi
dial_gravity_grows_after = Yer çekimi artışının başlaması
dial_seconds_a_level = Maç: seviye artış aralığı
dial_rows_a_level = Maraton: seviye artış aralığı
dial_lock_delay = Yerleşme süresi
dial_lock_delay_about = Parçanın yerleşmeden önce zeminde ne kadar durabileceği.
dial_lock_restarts = Süreyi sıfırlayan hamle sayısı
dial_kicks = Sekme (kick)
dial_kicks_about = Parçanın dönerken sığmak için nasıl kaydığı.
dial_kicks_symmetric = Simetrik I
dial_spins = Sayılan spin’ler
dial_spins_t = Yalnızca T
dial_spins_all = Her parça
dial_randomizer = Parça sırası
dial_randomizer_bag = 7’li torba
dial_randomizer_double_bag = 14’lü torba
dial_randomizer_classic = Az tekrarlı
dial_randomizer_random = Rastgele
dial_table_about = Tek seferde temizlenen satır sayısına göre gönderilen satırlar.
dial_plain = Normal
dial_mini = Mini spin
dial_spin = T-spin
dial_clear = { $kind } ({ $rows }) saldırısı
dial_back_to_back = Back-to-back bonusu
dial_all_clear = Tertemiz bonusu
dial_digging = Kazı bonusu
dial_digging_about = Çöp temizleyen dörtlüler ve spin’ler için.
dial_all_clear_keeps_chain = Tertemiz, back-to-back sayılır
dial_charge_from = Dalga için gereken zincir
dial_charge_from_about = Bu uzunluğa ulaşan back-to-back zinciri, kopunca satır olarak gönderilir.
dial_combos_multiply = Kombolar saldırıyı katlar
dial_combos_add_about = Kombo uzunluğuna göre eklenen satırlar.
dial_combos_least_about = Kombo uzunluğuna göre en az kaç satır gönderileceği.
dial_combo = Kombo { $number }
dial_garbage_cap = Çöp sınırı
dial_garbage_cap_about = Tek seferde en çok bu kadar çöp yükselir.
dial_messiness_between = Saldırılar arasında boşluk kayması
dial_messiness_within = Saldırı içinde boşluk kayması
dial_attack_growth = Saniyede eklenen saldırı
dial_attack_grows_after = Saldırı artışının başlaması
dial_opening = Açılış savunması
dial_opening_about = Bu süre boyunca saldırılar iki kat çöp savuşturur.
dial_rows_a_second = { $number } satır/sn
dial_seconds = { $number } sn
dial_none = Yok
dial_never = Asla
dial_on = Açık
dial_off = Kapalı

## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = Kurucunun kurallarında sınır dışı bir değer var; bunlarla oynanamaz. Başka kurallar iste.
ending_newer_rules = Kurucunun kuralları daha yeni bir Cairnfall’dan. Oyunu güncelleyip tekrar dene.
unopened_unknown_rules = Bu { unopened_subject } daha yeni bir Cairnfall’un kurallarını içeriyor; açmak için oyunu güncelle.
unopened_rules_out_of_range = Bu { unopened_subject } değiştirilmiş: kurallarında sınır dışı bir değer var.
rulebook_foreign = Bu bir kural seti değil. JSON nesnesi, kural linki veya hazır bir setin adı olmalı.
rulebook_not_text = Kurallar UTF-8 metni değil.
rulebook_too_long = Bu, kural seti olamayacak kadar uzun: sınır { $kibibytes } KiB.
rulebook_not_json = Kurallar geçerli bir JSON değil: { $line }. satıra ya da bir öncekinin sonuna bak.
rulebook_cut = Bu kural linki kesilmiş, sonu eksik.
rulebook_damaged = Bu kural linki değiştirilmiş ya da hasarlı.
rulebook_newer = Bu kurallar daha yeni bir Cairnfall’dan; açmak için oyunu güncelle.
rulebook_unknown_key = “{ $key }” diye bir kural yok.
rulebook_repeated_key = Kurallarda “{ $key }” iki kez geçiyor.
rulebook_must_be_whole = Kurallarda “{ $key }”, { $least } ile { $most } arasında bir tam sayı olmalı.
rulebook_must_be_decimal = Kurallarda “{ $key }”, { $least } ile { $most } arasında bir sayı olmalı (adım: { $step }).
rulebook_must_be_list = Kurallarda “{ $key }”, { $least } ile { $most } arasında en çok { $length } tam sayıdan oluşan bir liste olmalı.
rulebook_must_be_choice = Kurallarda “{ $key }” şunlardan biri olmalı: { $choices }.
rulebook_must_be_text = Kurallarda “{ $key }” metin olmalı.

## More modes for one. "Rubble" is the grey rows with one hole that Dig is about.

mode_survival = Hayatta Kalma
mode_survival_about = Yükselen moloza karşı dayan
mode_sprint_of = Sprint { $rows }
mode_dig_of = Kazı { $rows }
mode_endless_dig = Sonsuz Kazı
mode_sprint_of_about = Zamana karşı { $count } satır
mode_dig_of_about = { $count } satır molozu temizle
mode_endless_dig_about = Kazabildiğin kadar derine kaz
modes_length_of = { $mode } uzunluğu
modes_marathon_level = Maraton başlangıç seviyesi
modes_unranked_under = “{ $rules }” kurallarıyla oynanan oyunlar sıralamaya girmez. Günlük Sprint hep Standart kurallarla oynanır.
modes_game_unranked_under = “{ $rules }” kuralları: sıralama dışı
modes_progress_own_rules = Standart dışındaki kurallarla oynanan oyunlar burada sayılır, ama grafiklere girmez.
well_dug = KAZILAN
well_next_row = YENİ SATIR
door_best_by_lasting = Rekorundan { $seconds } sn uzun
door_short_by_lasting = Rekorundan { $seconds } sn kısa
door_best_by_rubble = Rekorundan { $count } satır derin
door_short_by_rubble = Rekorundan { $count } satır az
mode_marathon_every_about =
    { $count ->
        [one] Her satırda hızlanır
       *[other] Her { $count } satırda hızlanır
    }
mode_marathon_level_about = Sabit seviyede puan topla

## Settings: handling. Keep IRS, IHS and DAS, by which players know these

hands_early_turn = Erken döndürme (IRS)
hands_early_hold = Erken yedekleme (IHS)
hands_early_countdown = Geri sayım
hands_early_held = Basılı tuş
hands_early_note = “Geri sayım” seçiliyse geri sayımda bastığın tuş ilk parçaya uygulanır. “Basılı tuş” seçiliyse herhangi bir parça gelirken basılı olan tuş da uygulanır.
hands_cancel = Yön değişince DAS’ı sıfırla
hands_cancel_note = Bir yönü bıraktığında diğer yön, gecikmeyi baştan bekler.
hands_try_countdown = Geri sayımla dene

## Settings: touch buttons

hands_buttons_note = İki başparmak için düğmeler. Yinelemek için basılı tut ya da birinden ötekine kaydır.
hands_left_turn_button = Sola döndür düğmesi
hands_half_turn_button = 180° döndür düğmesi
hands_arrange = Düğmeleri taşı ve boyutlandır
hands_arrange_hint = Taşımak için düğmeyi sürükle. Boyutunu değiştirmek için dokun.
hands_all_buttons = Tüm düğmeler
hands_size = Boyut
hands_across = Soldan
hands_up = Alttan
hands_button_place = Soldan %{ $across }, alttan %{ $up }, boyut %{ $size }
hands_no_room = Bunun için yer yok.
hands_remove = Kaldır
hands_each_way = Konumlar ve boyutlar, dikey ve yatay ekran için ayrı saklanır.
hands_reset = Sıfırla
hands_reset_ask = Düğmeler sıfırlansın mı?
hands_reset_detail = Ekranın bu yönü için ilk konumlarına ve boyutlarına dönerler.
hands_reset_keep = Kalsın
hands_reset_done = Düğmeler sıfırlandı.
hands_fault_places = { $setting }, her düğme için "hold right 150 50 100" gibi bir satırdan oluşmalı: düğmenin adı, left veya right, en çok { $far } olan iki uzaklık ve { $least } ile { $most } arasında bir boyut; { $value } olamaz.

## Skins and live figures

display_skin = Görünüm
skin_stone = Taş
skin_flat = Düz
skin_high_contrast = Yüksek kontrast
display_background = Arka plan
background_night = Gece göğü
background_plain = Sade
display_figures = Alanın yanındaki istatistikler
figures_alone = Tek başına
figures_in_a_match = Maçta
figures_note = VS skoru, saldırıyı ve temizlenen çöpü sayar. Finesse, en az tuşla yerleştirilen parçaların oranıdır.
gauge_versus_score = VS skoru
gauge_keys_a_piece = Parça başına tuş
gauge_combo = Kombo
gauge_back_to_back = Back-to-back
well_attack_a_minute = APM
well_versus_score = VS
well_keys_a_piece = KPP
well_finesse = FINESSE
well_combo = KOMBO
well_back_to_back = B2B
report_whole_match = Tüm maç
callout_spin = { $piece }-SPIN
callout_surge = DALGA +{ $count }
breakdown_mini_spins = Mini spin

## Clubs: groups, such as a family, whose leaderboards keep themselves up to date

club_list_title = Kulüpler
club_list_about = Diğer kulüplerin ya da yeni bir kulüp
club_records_about = Ailen ve arkadaşlarınla ortak sıralamalar
club_pitch = Kulüp, ailen veya arkadaşların için kendiliğinden güncellenen bir sıralamadır. Bir link yeter, hesap gerekmez.
club_start = Kulüp kur
club_start_about = Ad ver, linkini gönder
club_open_link = Link aç
club_open_link_about = Kulüp linki ya da kişisel linkin
club_member_count = { $count } üye
club_name_label = Kulübün adı
club_name_hint = Bizim Aile
club_join_title = Kulübe katıl
club_join = Kulübe katıl
club_create = Kulübü kur
club_consent = Adın ile bugüne kadarki ve bundan sonraki en iyi oyunların, kulübün linkine sahip herkese gider. Bunları ileten herkese açık aktarıcılar IP adresini görür, ama içeriği okuyamaz.
club_needs_name = Kulübe bir ad ver.
club_long_name = Bu ad çok uzun.
club_needs_own_name = Adını yaz ki diğerleri sonuçların kime ait olduğunu bilsin.
club_who_question = { $name } kim?
club_who_detail = Bu cihazda { $name } oynuyordu. Yeni biri rekorsuz başlar; ad değişirse rekorlar korunur.
club_who_renamed = Yeni adım
club_invite_about = Bu linke sahip herkes katılabilir, tüm sonuçları görebilir ve kulüp odasına gelebilir. Yalnızca aranızda görmek istediklerine gönder.
club_link_needs_the_game = Gönderilecek bir web sayfası yok. Bunu oyunda Kulüpler altındaki “Link aç” bölümüne yapıştırmak gerekir.

## A club's page

club_room = Kulüp odası
club_room_about = Kimler var bak ve oyna. Doğrudan bağlandığın için IP adresin görünür.
club_members = Üyeler
club_members_about = Bir üyenin sonuçlarını bu cihazda gizlemek için yanındaki anahtarı kapat.
club_member_you = Sen
club_shut_out = Birini dışarıda bırakmak için yeni bir kulüp kur.
club_today = Bugün
club_week = Bu hafta
club_all_time = Tümü
club_row = Sıra { $place }, { $name }, { $result }
club_sync_now = Şimdi eşitle
club_syncing = Eşitleniyor…
club_synced = Son eşitleme: { $when }
club_sending = Sonuçların azar azar gönderiliyor.
club_offline = Çevrimdışısın ya da kulübün aktarıcıları çalışmıyor. Bu tablolar güncel olmayabilir.
club_offline_unsent = Çevrimdışısın ya da kulübün aktarıcıları çalışmıyor. Sonuçların daha sonra gönderilecek.
club_refused = Kulübün aktarıcıları bu cihazı reddetti. Yeniden denenecek; sonuçlar bir odada buluştuğunuzda da aktarılır.
club_no_relays = Bu kulübün aktarıcısı yok; sonuçlar yalnızca üyeler bir odada buluşunca aktarılır.
club_leave = Kulüpten ayrıl
club_leave_question = “{ $club }” kulübünden ayrılıyor musun?
club_leave_detail = Sonuçların herkesin tablosundan kaldırılır, kendi rekorlarında kalır. Geri dönmek için link gerekir.
club_left = “{ $club }” kulübünden ayrıldın.
club_news_first = { $game }: { $name } birinci oldu
club_news_race = { $result } · Hayaletle yarış
club_news_watch = { $result } · Oyunu izle

## The private link, which makes another device the same person

club_private = Kişisel link
club_private_about = Başka cihazda kendi adınla oyna ya da rekorlarını geri al
club_private_warning = Bu bir davet değil. Bu linke sahip olan, tüm kulüplerinde senin yerine oynayıp sonuç gönderebilir ve bu geri alınamaz. Başka kimseye gönderme.
club_private_show = Linki göster
club_private_copied = Kopyalandı. Kimseyle paylaşma.
club_private_use = Linki diğer cihazında aç. Bu cihazdaki rekorlar silinirse diye bir kopyasını güvenli bir yerde sakla.
club_restore_about = Bu link yalnızca { $name } için. Ancak o sensen devam et: rekorların ve şu kulüpler bu cihaza gelir.
club_restore = { $name } olarak oyna

## A club's room

club_room_looking = Kimler var, bakılıyor.
club_room_alone = Henüz başka kimse yok. Kurucu sensin; üyeler kulüp sayfasından girer.
club_room_call = Kulüp linkini gönder
club_room_invite_guest = Misafir davet et
club_room_guest_about = Misafir bununla kulüp odasına bugün de başka günler de girebilir. Tabloları göremez, üye de olmaz.
club_room_host_left = Kurucu ayrıldı. Odayı biriniz devralıyor.
club_room_leave_about = Oda diğer üyeler için açık kalır; kulüp sayfasından geri dönebilirsin.
club_room_leave_ends_match = Maç herkes için biter. Sonra odayı başka bir üye devralır.

## Clubs, elsewhere

club_records_stay_here = Paylaşmadığın ya da bir kulübe katılmadığın sürece rekorlar bu cihazda kalır; içe aktarmak hiçbir şeyi silmez. Dışa aktarılan dosyayı alan herkes buradaki kişilerin yerine oynayabilir, o yüzden kimseyle paylaşma.
club_goes_with_person = Önceden ayrılmazsa kulüplerinde üye kalır.
club_not_recognised = Bu bir tekrar linki, görev, kural seti, kulüp, davet veya fumen değil.

## Why a club or its link cannot be used

club_link_cut = Bu link kesilmiş ya da değiştirilmiş; yeniden iste.
club_link_foreign = Bu bir kulüp linki değil.
club_link_newer = Bu link daha yeni bir Cairnfall’dan; kullanmak için oyunu güncelle.
club_too_many = En çok { $count } kulübe üye olabilirsin; önce birinden ayrıl.
club_full = Bu kulüp dolu; en çok { $count } üye alıyor.
club_not_a_member = Bu kulübe üye değilsin.
