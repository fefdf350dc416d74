use crate::ear::{self, RATE, frames, listen, playing};
use cairnfall_synth::{Music, Song, render_loop};

/// The strongest note from G4 to C6 just after each of `eighths`.
fn melody(song: Song, level: u32, eighths: &[u32]) -> Vec<f32> {
    let eighth = 30.0 / Music { song, level }.tempo() as f32;
    let samples = listen(&mut playing(song, level), 32.0 * eighth);
    let note = |&start: &u32| &samples[frames((start as f32 + 0.1) * eighth)..][..frames(0.7 * eighth)];
    eighths.iter().map(|start| ear::strongest(note(start), (67..=84).map(|pitch| pitch as f32))).collect()
}

#[cfg(feature = "korobeiniki")]
#[test]
fn korobeiniki_is_the_tune_everyone_knows() {
    let [a, b, c, d, e] = [69.0, 71.0, 72.0, 74.0, 76.0];
    let eighths = [0, 2, 3, 4, 6, 7, 8, 10, 11, 12, 14, 15, 16, 19, 20, 22, 24, 26, 28];
    for level in [1, 15] {
        let tune = [e, b, c, d, c, b, a, a, c, e, d, c, b, c, d, e, c, a, a];
        assert_eq!(melody(Song::Korobeiniki, level, &eighths), tune, "level {level}");
    }
}

#[test]
fn ascent_keeps_its_theme_as_the_band_changes() {
    for level in [1, 5, 15] {
        let theme = [69.0, 74.0, 76.0, 77.0, 76.0, 74.0, 72.0];
        assert_eq!(melody(Song::Ascent, level, &[0, 3, 6, 8, 11, 14, 16]), theme, "level {level}");
    }
}

#[test]
fn ascent_walks_its_four_bass_notes() {
    let bar = 240.0 / 108.0;
    let samples = listen(&mut playing(Song::Ascent, 1), 4.0 * bar);
    let first_note = |index: u8| &samples[frames(f32::from(index) * bar + 0.25)..][..frames(0.5)];
    let bass =
        [0, 1, 2, 3].map(|index| ear::strongest(first_note(index), (30..46).map(|pitch| pitch as f32)));
    assert_eq!(bass, [38.0, 34.0, 41.0, 36.0]);
}

#[test]
fn the_tempo_heard_climbs_with_the_level_and_stops_at_twenty() {
    let tempos = [
        #[cfg(feature = "korobeiniki")]
        (Song::Korobeiniki, [132, 159, 189]),
        (Song::Ascent, [108, 144, 184]),
    ];
    for (song, expected) in tempos {
        let heard =
            [1, 10, u32::MAX].map(|level| ear::tempo(&listen(&mut playing(song, level), 12.0), 100, 199));
        assert_eq!(heard, expected, "{song:?}");
    }
}

#[test]
fn ascent_gains_drums_as_it_climbs() {
    let treble_per_second = |level| {
        let samples = listen(&mut playing(Song::Ascent, level), 8.0);
        samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum::<f32>()
    };
    let [early, middle, late] = [1, 6, 15].map(treble_per_second);
    assert!(middle > 1.3 * early && late > 1.3 * middle, "{early} {middle} {late}");
}

#[test]
fn a_loop_has_its_exact_length_and_no_seam_clipping_or_offset() {
    for &song in Song::ALL {
        let music = Music { song, level: 20 };
        let turn = render_loop(music, RATE);
        let beats = turn.len() as f32 / RATE as f32 * music.tempo() as f32 / 60.0;
        assert!((beats - if song == Song::Snowfall { 96.0 } else { 128.0 }).abs() < 0.001, "{song:?}");
        assert!((0.3..0.75).contains(&ear::peak(turn.as_flattened())), "{song:?}");

        let samples: Vec<f32> = turn.into_iter().map(ear::mono).collect();
        assert!((samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.003, "{song:?}");
        let end = &samples[samples.len() - frames(0.01)..];
        let seam = (samples[0] - end[end.len() - 1]).abs();
        assert!(seam <= ear::largest_step(end), "{song:?} jumps by {seam}");
    }
}
