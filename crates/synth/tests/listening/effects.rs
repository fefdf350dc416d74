use crate::ear::{self, RATE, effect, frames, listen, playing};
use cairnfall_synth::{Command, Mixer, Song, Sound};

#[test]
fn every_effect_is_audible_distinct_and_starts_and_ends_at_rest() {
    let all: Vec<(Sound, Vec<f32>)> = Sound::all().map(|sound| (sound, effect(sound))).collect();
    for (index, (sound, samples)) in all.iter().enumerate() {
        assert!((0.02..0.5).contains(&ear::peak(samples)), "{sound:?} peaks at {}", ear::peak(samples));
        assert!(samples[0] == 0.0 && ear::peak(&samples[samples.len() - 8..]) < 0.001, "{sound:?}");
        assert!(samples.len() < frames(4.0), "{sound:?}");
        assert!(all[..index].iter().all(|(_, other)| other != samples), "{sound:?} repeats another");
    }
}

#[test]
fn the_sounds_of_the_keys_begin_within_three_milliseconds() {
    for sound in [Sound::Move, Sound::Turn, Sound::Twist, Sound::Hold, Sound::HardDrop] {
        let samples = effect(sound);
        assert!(ear::peak(&samples[..frames(0.003)]) > 0.3 * ear::peak(&samples), "{sound:?}");
    }
}

#[test]
fn combos_and_cascades_climb_the_scale_and_then_stay() {
    let first_note =
        |sound| ear::strongest(&effect(sound)[..frames(0.05)], (57..=96).map(|pitch| pitch as f32));
    let combos = [1, 2, 3, 4, 5, 6, 12, 200].map(|length| first_note(Sound::Combo(length)));
    assert_eq!(combos, [69.0, 72.0, 74.0, 76.0, 79.0, 81.0, 96.0, 96.0]);
    let cascade = [1, 2, 3, 4, 10, 200].map(|step| first_note(Sound::Pluck(step)));
    assert_eq!(cascade, [60.0, 62.0, 64.0, 67.0, 81.0, 81.0]);
}

#[test]
fn concert_a_is_within_two_cents_at_every_sample_rate() {
    for multiple in [1, 2, 4] {
        let mut mixer = Mixer::new(RATE * multiple);
        mixer.apply(Command::Play(Sound::Countdown));
        let samples = listen(&mut mixer, 0.12 * multiple as f32);
        let thinned: Vec<f32> = samples.into_iter().step_by(multiple as usize).collect();
        let pitch = ear::strongest(&thinned, (6850..6950).map(|cents| cents as f32 / 100.0));
        assert!((pitch - 69.0).abs() <= 0.021, "{pitch} at {} Hz", RATE * multiple);
    }
}

#[test]
fn every_effect_at_once_over_the_music_does_not_clip() {
    let mut mixer = playing(Song::Ascent, 20);
    Sound::all().chain(Sound::all()).for_each(|sound| mixer.apply(Command::Play(sound)));
    assert!((0.8..1.0).contains(&ear::peak(&listen(&mut mixer, 1.0))));
}

/// A browser adds effects to the music with no limiter. Its music peaks below 0.4.
#[test]
fn the_best_possible_clear_leaves_room_for_the_music() {
    let mut mixer = Mixer::new(RATE);
    let clear = [Sound::Fanfare, Sound::BackToBack, Sound::Combo(5), Sound::AllClear, Sound::LevelUp];
    clear.into_iter().chain([Sound::HardDrop]).for_each(|sound| mixer.apply(Command::Play(sound)));
    assert!(ear::peak(&listen(&mut mixer, 2.0)) < 0.6);
}
