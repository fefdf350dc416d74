//! A font with no letters. macroquad loads its own font at start-up, which would put a font parser and
//! that font in the download. Cairnfall draws text itself, so macroquad's `draw_text` shows nothing.

pub type FontResult<T> = Result<T, &'static str>;

pub struct Font;

#[derive(Default)]
pub struct FontSettings;

#[derive(Default)]
pub struct Metrics {
    pub xmin: i32,
    pub ymin: i32,
    pub width: usize,
    pub height: usize,
    pub advance_width: f32,
}

#[derive(Default)]
pub struct LineMetrics {
    pub ascent: f32,
    pub descent: f32,
    pub new_line_size: f32,
}

impl Font {
    pub fn from_bytes(_bytes: &[u8], _settings: FontSettings) -> FontResult<Self> {
        Ok(Self)
    }

    pub fn horizontal_line_metrics(&self, _size: f32) -> Option<LineMetrics> {
        Some(LineMetrics::default())
    }

    pub fn horizontal_kern(&self, _left: char, _right: char, _size: f32) -> Option<f32> {
        None
    }

    pub fn rasterize(&self, _letter: char, _size: f32) -> (Metrics, Vec<u8>) {
        (Metrics::default(), Vec::new())
    }
}
