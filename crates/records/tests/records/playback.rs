use crate::{sprint, versus};
use cairnfall_records::{Playback, Player, Stage};
use cairnfall_rules::{Event, Seat};

#[test]
fn seeking_anywhere_gives_what_playing_there_does() {
    for replay in [sprint("Ada", 10, 1), versus(["Ada", "Ben"].map(Player::human), 1)] {
        let mut played = Playback::new(&replay, 0).unwrap();
        let mut sought = played.clone();
        let mut moments: Vec<(u32, Stage)> = Vec::new();
        while played.tick() < played.length() {
            if played.tick() % 150 < 2 {
                moments.push((played.tick(), played.stage().clone()));
            }
            played.advance(&mut |_, _| {});
        }
        moments.push((u32::MAX, played.stage().clone()));
        for (tick, stage) in moments.iter().step_by(3).chain(moments.iter().rev()) {
            sought.seek(*tick);
            assert_eq!(sought.stage(), stage, "at {tick}");
        }
    }
}

#[test]
fn stepping_moves_one_piece_either_way_and_stops_at_the_ends() {
    let mut playback = Playback::new(&sprint("Ada", 10, 1), 0).unwrap();
    let pieces = |playback: &Playback| playback.stage().board(Seat::First).tally().pieces;
    for expected in 1..=3 {
        playback.seek(playback.next_piece(Seat::First));
        assert_eq!(pieces(&playback), expected);
    }
    for expected in [2, 1, 0, 0] {
        playback.seek(playback.previous_piece(Seat::First));
        assert_eq!(pieces(&playback), expected);
    }
    playback.seek(playback.length() - 1);
    let mut finishes = 0;
    (0..3).for_each(|_| playback.advance(&mut |_, event| finishes += u32::from(event == Event::Finished)));
    assert_eq!((finishes, playback.next_piece(Seat::First)), (1, playback.length()));
}
