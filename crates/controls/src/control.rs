/// Something a player can press, whichever key, button or finger presses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    Anticlockwise,
    Half,
    Hold,
}
