use crate::platform::{TextKind, TextView};
use cairnfall_identity::name::{cut, cut_before};
use macroquad::math::Rect;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./platform/text-field.js")]
extern "C" {
    type PageField;
    #[wasm_bindgen(constructor)]
    fn new(is_name: bool, label: &str) -> PageField;
    #[wasm_bindgen(method, getter)]
    fn head(field: &PageField) -> String;
    #[wasm_bindgen(method, getter)]
    fn tail(field: &PageField) -> String;
    #[wasm_bindgen(method, getter, js_name = isComposing)]
    fn is_composing(field: &PageField) -> bool;
    #[wasm_bindgen(method)]
    fn write(field: &PageField, head: &str, tail: &str);
    #[wasm_bindgen(method)]
    fn show(field: &PageField, x: f32, y: f32, width: f32, height: f32, focused: bool) -> bool;

    #[wasm_bindgen(js_name = beginTurn)]
    pub(super) fn begin_turn() -> bool;
}

pub struct TextField {
    element: PageField,
    text: String,
    limit: usize,
}

impl TextField {
    pub fn new(kind: TextKind, label: &str, limit: usize) -> Self {
        Self { element: PageField::new(kind == TextKind::Name, label), text: String::new(), limit }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn set_text(&mut self, text: &str) {
        self.element.write(text, "");
        self.read();
    }

    pub fn show(&mut self, area: Rect, focused: bool) -> bool {
        self.read();
        self.element.show(area.x, area.y, area.w, area.h, focused)
    }

    pub fn view(&self) -> Option<TextView<'_>> {
        None
    }

    /// What is over the limit goes from before the caret, where it was just put in. Writing to the element would
    /// break off a composition, so until that ends only the game's copy is cut.
    fn read(&mut self) {
        let (head, tail) = (self.element.head(), self.element.tail());
        let mut text = head.clone() + &tail;
        if cut(&text, self.limit).len() < text.len() {
            let tail = cut(&tail, self.limit);
            let head = cut_before(&head, tail, self.limit);
            if !self.element.is_composing() {
                self.element.write(head, tail);
            }
            text = [head, tail].concat();
        }
        // A paste can bring tabs and the like into the element, which the native field would not take.
        self.text = text.replace(char::is_control, " ");
    }
}
