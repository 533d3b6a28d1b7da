//! The built-in font. It measures all text, and draws a PNG's.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

/// The others are narrower, so text fits its room whichever one a viewer has.
pub(super) const FAMILIES: &str = "DejaVu Sans, Helvetica, Arial, sans-serif";

pub(super) static FACE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is valid"));

/// Each letter's glyph and its advance, in the font's units.
pub(super) fn glyphs(text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
    text.chars().map(|letter| {
        let glyph = FACE.glyph_index(letter).unwrap_or_default();
        (glyph, f32::from(FACE.glyph_hor_advance(glyph).unwrap_or(0)))
    })
}

/// Pixels for each of the font's units.
pub(super) fn unit(size: f32) -> f32 {
    size / f32::from(FACE.units_per_em())
}

pub(super) fn width(text: &str, size: f32) -> f32 {
    glyphs(text).map(|(_, advance)| advance).sum::<f32>() * unit(size)
}

/// The text, cut short with an ellipsis if it needs more than `room`.
pub(super) fn fitted(text: &str, size: f32, room: f32) -> String {
    if width(text, size) <= room + 0.5 {
        return text.to_owned();
    }
    let mut used = width("…", size);
    let kept = text.chars().zip(glyphs(text)).take_while(|(_, (_, advance))| {
        used += advance * unit(size);
        used <= room
    });
    kept.map(|(letter, _)| letter).chain(['…']).collect()
}
