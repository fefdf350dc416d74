//! The host's page while it waits: the code, the link, and the link again as a QR code.

use crate::context::Context;
use crate::draw::{Canvas, Text, square, theme};
use crate::online::Invitation;
use crate::screen::LinkCard;
use macroquad::math::Rect;

const LARGEST_QR_SIDE: f32 = 428.0;
const CAPTION: f32 = 38.0;
/// Up to this many characters, a code is for reading aloud.
const SHORT_CODE: usize = 12;
/// A longer link, as one that names many relays, would only push the buttons out of sight.
const LONGEST_SHOWN: usize = 160;

pub struct InvitationCard {
    invitation: Invitation,
    card: LinkCard,
}

impl InvitationCard {
    pub fn new(invitation: Invitation) -> Self {
        Self { card: LinkCard::new(invitation.link.clone(), invitation.opens_in_browser), invitation }
    }

    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// On a card of its own, to be scanned from across a room. It begins at `top` if it can.
    pub fn draw_large(&self, canvas: &mut Canvas, room: Rect, top: f32) {
        let has_qr_code = self.card.has_qr_code();
        let side = if has_qr_code { (room.w - 24.0).min(room.h - 2.0 * CAPTION) } else { 0.0 };
        let height = side.min(LARGEST_QR_SIDE) + 2.0 * CAPTION;
        let card = Rect { y: top.min(room.bottom() - height).max(room.y), h: height, ..room };
        canvas.card(card);
        let line = |y: f32| Rect::new(card.x + 12.0, y, card.w - 24.0, CAPTION);
        let title = if has_qr_code { say!(invite_scan) } else { say!(invite_use_code) };
        canvas.text_in(title, line(card.y), Text::sized(18.0).heavy().centered());
        self.card.draw_qr_code(canvas, square(card.center(), height - 2.0 * CAPTION));
        let style = Text::sized(22.0).heavy().centered().color(theme::ACCENT);
        canvas.text_in(&self.invitation.code, line(card.bottom() - CAPTION), style);
    }

    /// Adds it to the open pane, `with_picture` unless the code is on a card of its own.
    pub fn show(&self, context: &mut Context, with_picture: bool) {
        let (ui, Invitation { code, link, opens_in_browser, .. }) = (&mut context.ui, &self.invitation);
        let style =
            if code.len() <= SHORT_CODE { Text::sized(44.0).tracked(0.08) } else { Text::sized(18.0) };
        if with_picture {
            ui.prose(code, style.heavy().centered().color(theme::ACCENT));
            self.card.show_qr_code(ui);
        }
        if !opens_in_browser {
            ui.prose(say!(invite_needs_the_game), Text::NOTE.centered());
        } else if link.len() <= LONGEST_SHOWN {
            ui.prose(link, Text::NOTE.centered());
        }
        let label = if link == code { say!(invite_copy_code) } else { say!(copy_link) };
        self.card.show_buttons(label, say!(invite_copied), context);
    }
}
