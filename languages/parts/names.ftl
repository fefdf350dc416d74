## The name field

name_field_label = Your name
# Shown faintly in the empty field.
name_field_hint = What others see

## Choices in the settings. Each shares a row with its neighbours, so keep them short.

# The usual colours of the cells.
palette_standard = Standard
# Colours for those who confuse red and green.
palette_red_green = Red-green
# Colours for those who confuse blue and yellow.
palette_blue_yellow = Blue-yellow
# How a touch screen is played: by buttons on the screen, or by swipes and taps.
touch_scheme_buttons = Buttons
touch_scheme_gestures = Gestures
# The titles of songs. The first is the Russian folk song «Коробейники».
song_korobeiniki = Korobeiniki
song_ascent = Ascent
song_snowfall = Snowfall
# Ready-made handling: how fast a held key moves a piece.
handling_preset_standard = Standard
handling_preset_quick = Quick
handling_preset_instant = Instant

## A mistake in the settings: where it is, and what comes of it

# $fault is one of the sentences under the next heading. settings.toml is the name of a file.
settings_fault_in_file = settings.toml: { $fault }
settings_fault_in_file_at_line = settings.toml, line { $line }: { $fault }
settings_fault_in_browser = The stored settings: { $fault }
settings_fault_in_browser_at_line = The stored settings, line { $line }: { $fault }
settings_fault_stops_saving = No settings are saved until that is mended.
# "It" is the line or setting that the sentence before it spoke of.
settings_fault_is_ignored = It is ignored.

## What the mistake is. Each follows a colon. $setting is a name in the file, such as handling.delay, and $value is
## what the file gives for it. Words in quotes, and true and false, are typed into the file: leave them in English.

settings_fault_flag = { $setting } must be true or false, not { $value }.
settings_fault_number = { $setting } must be a number from { $least } to { $most }, not { $value }.
settings_fault_soft_drop = { $setting } must be a number from { $least } to { $most }, or "infinite", not { $value }.
settings_fault_first_to = { $setting } must be 1, 2, 3 or 5, not { $value }.
# $most is 24, 35, 40 or 2000.
settings_fault_text = { $setting } must be one line of at most { $most } characters, not { $value }.
settings_fault_choice = { $setting } must be one of { $choices }, not { $value }.
settings_fault_buttons = { $setting } must be names of buttons, such as "LB", not { $value }.
settings_fault_keys = { $setting } must be names of keys, such as "Left Shift", not { $value }.
settings_fault_list = { $setting } must be a list of at most { $most }, not { $value }.
# $most is 64.
settings_fault_handlings = { $setting } must be at most { $most } lines such as "guest-2 167 33 0 20 100", not { $value }.
# Takes the place of $value in the sentences above, for what cannot be quoted. A table is a section of a TOML file.
settings_fault_unquotable = a table or a date
settings_fault_twice = { $setting } is set twice.
settings_fault_version = { $setting } is { $value }, and this release of Cairnfall reads version { $version }.
settings_fault_section = { $setting } must be a section.
settings_fault_unknown = { $setting } is not a setting.
# $other is another setting, and $key the name of a key or button.
settings_fault_clash = { $setting } and { $other } both have { $key }; take it from one of them.
settings_fault_too_large = this is larger than { $size } KiB.
# $letter looks like a plain quote or space, and is not one. $code is its number in Unicode.
settings_fault_impostor = { $letter } (U+{ $code }) is not a plain quote, space or sign.
# $detail is the TOML parser's complaint, in English. In another language, say first that this is not valid TOML.
settings_fault_not_toml = { $detail }.
settings_fault_not_json = this is not JSON.
settings_fault_not_json_object = this is not a JSON object.

## Files

# $reason is one of the file_reason messages, or the system's own words in English.
file_not_read = Could not read { $file }: { $reason }.
file_not_saved = Could not save { $file }: { $reason }.
file_not_deleted = Could not delete { $file }: { $reason }.
file_reason_disk_full = the disk is full
file_reason_no_permission = permission denied
# There is no such file or folder.
file_reason_not_found = entity not found
file_reason_read_only = read-only filesystem or storage medium
file_reason_is_folder = is a directory
# "It" is the file.
file_reason_too_large = it is larger than { $size } MiB
file_not_utf8 = { $file } is not UTF-8 text. Save it as UTF-8.
# CAIRNFALL_HOME is an environment variable.
file_no_home = There is no home folder to save in. Set CAIRNFALL_HOME to one.
# The titles of the system's file dialogs. They may hold no quote or apostrophe.
file_dialog_open = Open
file_dialog_save = Save
# zenity and kdialog are programs.
file_dialog_missing = This desktop has no file dialog. Install zenity or kdialog.
file_dialog_not_saved = Not saved: cancelled, or the name has one of \ : * ? " < > |
file_saved_as = Saved as { $file }

## Files and storage in a browser

browser_file_not_read = Could not read { $file }.
browser_asked_to_save = Your browser was asked to save { $file }
browser_storage_full = Could not save: this browser's storage is full.
browser_storage_forbidden = This browser does not let Cairnfall keep anything, so settings and records will be forgotten.
