//! Pausing, rewinding and changing level or song.

use crate::ear::{self, RATE, frames, listen, playing};
use cairnfall_synth::{Command, Mixer, Music, Song};

fn ascent(level: u32) -> Command {
    Command::Music(Some(Music { song: Song::Ascent, level }))
}

/// Where `samples` hold all of `excerpt`, exactly.
fn find(samples: &[f32], excerpt: &[f32]) -> Option<usize> {
    samples.windows(excerpt.len()).position(|window| window == excerpt)
}

#[test]
fn no_command_clicks() {
    let snowfall = Command::Music(Some(Music { song: Song::Snowfall, level: 1 }));
    let commands = [ascent(20), snowfall, Command::Music(None), Command::Rewind, Command::MusicGain(0.0)];
    for command in commands {
        // Between drum hits, where the wave is smooth and a cut would stand out.
        for moment in [0.2, 0.22, 0.24, 0.5, 0.52] {
            let mut mixer = playing(Song::Ascent, 1);
            let mut samples = listen(&mut mixer, moment).split_off(frames(moment - 0.02));
            let smooth = ear::largest_step(&samples);
            mixer.apply(command);
            samples.extend(listen(&mut mixer, 0.02));
            assert!(ear::largest_step(&samples) < 1.5 * smooth, "{command:?} at {moment} s");
            assert!(ear::peak(&samples) > 3.0 * smooth, "a cut could hide at {moment} s");
        }
    }
}

#[test]
fn a_new_level_changes_the_tempo_without_losing_the_place() {
    let mut mixer = playing(Song::Ascent, 1);
    let bar = |tempo: f32| 240.0 / tempo;
    listen(&mut mixer, bar(108.0) - 0.01);
    mixer.apply(ascent(10));
    let samples = listen(&mut mixer, 10.0);
    assert_eq!(ear::tempo(&samples, 100, 199), 144);
    let second_bar = &samples[frames(0.05)..frames(0.3)];
    assert_eq!(ear::strongest(second_bar, (67..=84).map(|pitch| pitch as f32)), 77.0);
}

#[test]
fn a_pause_is_silent_and_the_song_resumes_in_place() {
    let unbroken = listen(&mut playing(Song::Ascent, 4), 2.0);
    let mut mixer = playing(Song::Ascent, 4);
    listen(&mut mixer, 1.0);
    mixer.apply(Command::Music(None));
    assert_eq!(ear::peak(&listen(&mut mixer, 3.0)[frames(0.03)..]), 0.0);
    assert!(mixer.is_silent());

    mixer.apply(ascent(4));
    let resumed = listen(&mut mixer, 0.5);
    let place = find(&unbroken, &resumed[frames(0.03)..]).expect("the same music") - frames(0.03);
    assert!(place.abs_diff(frames(1.0)) < frames(0.03), "resumed at frame {place}");
}

#[test]
fn a_rewind_or_another_song_starts_from_the_top() {
    let top = listen(&mut playing(Song::Ascent, 4), 0.5);
    for (song, command) in [(Song::Ascent, Command::Rewind), (Song::Snowfall, ascent(4))] {
        let mut mixer = playing(song, 4);
        listen(&mut mixer, 1.0);
        mixer.apply(command);
        assert!(find(&listen(&mut mixer, 0.53), &top).is_some(), "{command:?}");
    }
}

#[test]
fn the_stream_is_the_same_however_the_device_cuts_it() {
    let render = |slice: usize| {
        let (mut mixer, mut frames) = (Mixer::new(RATE), vec![[0.0; 2]; 9000]);
        mixer.apply(ascent(9));
        frames.chunks_mut(slice).for_each(|slice| mixer.render(slice));
        frames
    };
    assert_eq!(render(4096), render(7));
}
