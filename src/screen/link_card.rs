//! A link to pass on: as a QR code, in writing, and by the clipboard or the share sheet.

use crate::context::Context;
use crate::draw::{Canvas, Color, square};
use crate::ui::Ui;
use macroquad::math::Rect;
use qrcodegen::{QrCode, QrCodeEcc};

const QR_SIDE: f32 = 210.0;
/// A long link's code grows until a module is this many points wide, if there is room.
const LEAST_MODULE: f32 = 4.0;
/// The white border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

pub struct LinkCard {
    pub link: String,
    /// None if there is nothing for a camera to open.
    qr_code: Option<QrCode>,
}

impl LinkCard {
    pub fn new(link: String, opens_in_browser: bool) -> Self {
        let qr_code = opens_in_browser.then(|| QrCode::encode_text(&link, QrCodeEcc::Low).ok()).flatten();
        Self { link, qr_code }
    }

    pub fn has_qr_code(&self) -> bool {
        self.qr_code.is_some()
    }

    /// In a row of the open pane.
    pub fn show_qr_code(&self, ui: &mut Ui) {
        let Some(code) = &self.qr_code else { return };
        let wanted = LEAST_MODULE * (code.size() + 2 * QUIET_ZONE) as f32;
        let (side, share) = if wanted > QR_SIDE { (wanted, 0.45) } else { (QR_SIDE, 0.36) };
        let row = ui.row(side.min(share * ui.safe_area.h).min(ui.row_width()));
        self.draw_qr_code(&mut ui.canvas, row);
    }

    /// Each module is a whole number of device pixels, so that none is blurred.
    pub fn draw_qr_code(&self, canvas: &mut Canvas, room: Rect) {
        let Some(code) = &self.qr_code else { return };
        let modules = (code.size() + 2 * QUIET_ZONE) as f32;
        let module = canvas.snap((room.h / modules - canvas.hairline() / 2.0).max(1.0));
        let area = square(room.center(), module * modules);
        let area = Rect { x: canvas.snap(area.x), y: canvas.snap(area.y), ..area };
        canvas.panel(area, 8.0, Color::WHITE);
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let [left, top] = [x, y].map(|place| (place + QUIET_ZONE) as f32 * module);
                canvas.rect(Rect::new(area.x + left, area.y + top, module, module), Color::BLACK);
            }
        }
    }

    /// `copied` is what to tell the player once it is on the clipboard.
    pub fn show_buttons(&self, copy_label: &str, copied: &str, context: &mut Context) {
        let (ui, can_share) = (&mut context.ui, context.device.has_share_sheet);
        ui.columns(1 + usize::from(can_share));
        ui.start_focus_here();
        let copies = ui.primary_button("copy", copy_label);
        if can_share && ui.button("share", say!(invite_share)) {
            context.share(&self.link, copied);
        } else if copies {
            context.copy(&self.link, copied);
        }
    }
}
