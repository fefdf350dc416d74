//! A cpal stream, with the mixer running in its callback.
//!
//! quad-snd's native output holds 93 to 186 ms of sound, and a key should be heard within 40.

use cairnfall_synth::{Command, Mixer};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{BufferSize, Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// The sound made by one callback. The device holds about two of these.
const PERIOD_MILLISECONDS: u32 = 8;
/// Commands past this many are dropped, as all are while there is no device.
const MOST_WAITING: usize = 256;
const REOPEN_AFTER: Duration = Duration::from_secs(2);

/// Handed from each stream to the next. Only one runs at a time, so the lock is never waited for.
type Commands = Arc<Mutex<Receiver<Command>>>;

pub struct Speaker {
    commands: SyncSender<Command>,
}

impl Speaker {
    /// Returns at once: opening a device can take a while, and happens on a thread.
    pub fn open() -> Speaker {
        let (commands, receiver) = mpsc::sync_channel(MOST_WAITING);
        std::thread::spawn(move || keep_playing(&Arc::new(Mutex::new(receiver))));
        Speaker { commands }
    }

    pub fn send(&mut self, command: Command) {
        self.commands.try_send(command).ok();
    }

    /// The device asks for its own samples.
    pub fn update(&mut self) {}
}

/// Plays on the default device whenever there is one, so headphones can come and go.
fn keep_playing(commands: &Commands) {
    while discard_stale(commands) {
        // With no sound card ALSA prints a page of complaints. This sends them to a fresh buffer instead.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();
        let (report_loss, lost) = mpsc::channel();
        if let Some(_stream) = start(commands, report_loss) {
            lost.recv().ok();
        }
        std::thread::sleep(REOPEN_AFTER);
    }
}

/// False once the speaker has been dropped.
fn discard_stale(commands: &Commands) -> bool {
    commands.lock().is_ok_and(|commands| {
        commands.try_iter().for_each(drop);
        commands.try_recv() != Err(mpsc::TryRecvError::Disconnected)
    })
}

fn start(commands: &Commands, report_loss: Sender<()>) -> Option<Stream> {
    let device = cpal::default_host().default_output_device()?;
    let usual = device.default_output_config().ok()?;
    let build = match usual.sample_format() {
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        _ => build::<f32>,
    };
    let short = BufferSize::Fixed(usual.sample_rate() * PERIOD_MILLISECONDS / 1000);
    let stream = [short, BufferSize::Default].into_iter().find_map(|buffer_size| {
        build(&device, StreamConfig { buffer_size, ..usual.config() }, commands.clone(), report_loss.clone())
    })?;
    stream.play().ok()?;
    Some(stream)
}

fn build<S: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    commands: Commands,
    report_loss: Sender<()>,
) -> Option<Stream> {
    let mut mixer = Mixer::new(config.sample_rate);
    let channels = usize::from(config.channels);
    let fill = move |samples: &mut [S], _: &cpal::OutputCallbackInfo| {
        if let Ok(commands) = commands.try_lock() {
            commands.try_iter().for_each(|command| mixer.apply(command));
        }
        for frame in samples.chunks_exact_mut(channels) {
            let [left, right] = mixer.next_frame();
            let ears: &[f32] = if channels == 1 { &[left.midpoint(right)] } else { &[left, right] };
            for (channel, sample) in frame.iter_mut().enumerate() {
                *sample = S::from_sample(ears.get(channel).copied().unwrap_or(0.0));
            }
        }
    };
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            report_loss.send(()).ok();
        }
    };
    device.build_output_stream(config, fill, on_error, None).ok()
}
