//! The host's page while it waits: the code, the link, and the link again as a QR code.

use crate::context::Context;
use crate::draw::{Canvas, Color, Text, square, theme};
use crate::online::Invitation;
use macroquad::math::Rect;
use qrcodegen::{QrCode, QrCodeEcc};

const QR_SIDE: f32 = 210.0;
const LARGEST_QR_SIDE: f32 = 428.0;
const CAPTION: f32 = 38.0;
/// The white border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;
/// Up to this many characters, a code is for reading aloud.
const SHORT_CODE: usize = 12;

pub struct InvitationCard {
    invitation: Invitation,
    /// None if there is no link for a camera to open.
    qr_code: Option<QrCode>,
}

impl InvitationCard {
    pub fn new(invitation: Invitation) -> Self {
        let qr_code = invitation
            .opens_in_browser
            .then(|| QrCode::encode_text(&invitation.link, QrCodeEcc::Low).ok())
            .flatten();
        Self { invitation, qr_code }
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// On a card of its own, to be scanned from across a room. It begins at `top` if it can.
    pub fn draw_large(&self, canvas: &mut Canvas, room: Rect, top: f32) {
        let side = self.qr_code.as_ref().map_or(0.0, |_| (room.w - 24.0).min(room.h - 2.0 * CAPTION));
        let height = side.min(LARGEST_QR_SIDE) + 2.0 * CAPTION;
        let card = Rect { y: top.min(room.bottom() - height).max(room.y), h: height, ..room };
        canvas.card(card);
        let line = |y: f32| Rect::new(card.x + 12.0, y, card.w - 24.0, CAPTION);
        let title = if self.qr_code.is_some() { say!(invite_scan) } else { say!(invite_use_code) };
        canvas.text_in(title, line(card.y), Text::sized(18.0).heavy().centered());
        if let Some(qr_code) = &self.qr_code {
            draw_qr_code(canvas, square(card.center(), height - 2.0 * CAPTION), qr_code);
        }
        let style = Text::sized(22.0).heavy().centered().color(theme::ACCENT);
        canvas.text_in(&self.invitation.code, line(card.bottom() - CAPTION), style);
    }

    /// Adds it to the open pane, `with_picture` unless the code is on a card of its own.
    pub fn show(&self, context: &mut Context, with_picture: bool) {
        let (ui, can_share) = (&mut context.ui, context.device.has_share_sheet);
        let Invitation { code, link, opens_in_browser, .. } = &self.invitation;
        let style =
            if code.len() <= SHORT_CODE { Text::sized(44.0).tracked(0.08) } else { Text::sized(18.0) };
        if with_picture {
            ui.prose(code, style.heavy().centered().color(theme::ACCENT));
        }
        if let Some(qr_code) = self.qr_code.as_ref().filter(|_| with_picture) {
            let row = ui.row(QR_SIDE.min(0.36 * ui.safe_area.h));
            draw_qr_code(&mut ui.canvas, row, qr_code);
        }
        let has_link = link != code;
        ui.prose(if *opens_in_browser { link } else { say!(invite_needs_the_game) }, Text::NOTE.centered());

        ui.columns(1 + usize::from(can_share));
        ui.start_focus_here();
        let copies =
            ui.primary_button("copy", if has_link { say!(copy_link) } else { say!(invite_copy_code) });
        if can_share && ui.button("share", say!(invite_share)) {
            context.share(link, say!(invite_copied));
        } else if copies {
            context.copy(link, say!(invite_copied));
        }
    }
}

/// Each module is a whole number of device pixels, so that none is blurred.
fn draw_qr_code(canvas: &mut Canvas, room: Rect, code: &QrCode) {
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
