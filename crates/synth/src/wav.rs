use crate::Frame;
use hound::{SampleFormat, WavSpec, WavWriter};
use std::io::Cursor;

/// `frames` as the bytes of a WAV file: stereo, 16-bit PCM.
pub fn wav(frames: &[Frame], sample_rate: u32) -> Vec<u8> {
    let format = WavSpec { channels: 2, sample_rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
    let samples = frames.as_flattened();
    let mut bytes = Vec::new();
    let written = WavWriter::new(Cursor::new(&mut bytes), format).and_then(|mut file| {
        let mut writer = file.get_i16_writer(samples.len() as u32);
        samples.iter().for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16));
        writer.flush()?;
        file.finalize()
    });
    assert!(written.is_ok(), "writing to memory cannot fail");
    bytes
}
