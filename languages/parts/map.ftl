## The map of lessons: a path that climbs past a cairn for each

map_title = Lessons
map_stars = Stars: { $count } of { $total }
# $title is the lesson's name.
map_lesson = Lesson { $number }: { $title }
# A button, and the mark on the map beside the lesson to take next.
map_next = Next lesson
# A button that leaves a lesson.
map_return = Back to the map
# Under "Your puzzles", which are made from the player's own games.
map_deck_about = Your costliest moves, to try again
