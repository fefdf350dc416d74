
## Why rules from a host, a replay, a file or a link cannot be used

ending_rules_out_of_range = The host's rules have a value that is out of range, so they cannot be played. Ask for other rules.
ending_newer_rules = The host's rules are from a newer version of Cairnfall. Update this one and try again.
unopened_unknown_rules = This { unopened_subject } has rules from a newer Cairnfall; update to open it.
unopened_rules_out_of_range = This { unopened_subject } has been altered: its rules have a value that is out of range.
rulebook_foreign = These are not rules, which are a JSON object, a rules link or the name of a preset.
rulebook_not_text = The rules are not UTF-8 text.
rulebook_too_long = That is too long to be rules: the limit is { $kibibytes } KiB.
rulebook_not_json = The rules are not valid JSON: look at line { $line }, or the end of the one before.
rulebook_cut = This rules link is cut short, so its end is missing.
rulebook_damaged = This rules link has been altered or damaged.
rulebook_newer = These rules are from a newer Cairnfall; update to open them.
# In these, $key and $choices are English words of a JSON file, such as lock_delay.
rulebook_unknown_key = There is no rule called "{ $key }".
rulebook_repeated_key = The rules give "{ $key }" twice.
rulebook_must_be_whole = In the rules, "{ $key }" must be a whole number from { $least } to { $most }.
rulebook_must_be_decimal = In the rules, "{ $key }" must be a number from { $least } to { $most }, in steps of { $step }.
# $length is 16.
rulebook_must_be_list = In the rules, "{ $key }" must be a list of up to { $length } whole numbers from { $least } to { $most }.
rulebook_must_be_choice = In the rules, "{ $key }" must be one of these: { $choices }.
rulebook_must_be_text = In the rules, "{ $key }" must be text.
