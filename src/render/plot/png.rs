//! Paints a scene as a PNG.

use tiny_skia::{Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};
use ttf_parser::OutlineBuilder;

use super::font;
use super::scene::{Anchor, Scene, Shape};
use super::style::{Colour, PAPER, Point};

const ZOOM: f32 = 2.0;

pub(super) fn paint(scene: &Scene) -> Vec<u8> {
    let mut image =
        Pixmap::new((scene.width * ZOOM) as u32, (scene.height * ZOOM) as u32).expect("a scene has an area");
    image.fill(opaque(PAPER));
    for (shape, colour) in &scene.shapes {
        draw(&mut image, shape, *colour);
    }
    image.encode_png().expect("writing to memory cannot fail")
}

/// Returns `None` for a shape with nothing to draw.
fn draw(image: &mut Pixmap, shape: &Shape, colour: Colour) -> Option<()> {
    let zoom = Transform::from_scale(ZOOM, ZOOM);
    let mut paint = Paint::default();
    paint.set_color(opaque(colour));
    match shape {
        Shape::Line { points, width } => {
            let stroke = Stroke { width: *width, line_join: LineJoin::Round, ..Stroke::default() };
            image.stroke_path(&through(points)?, &paint, &stroke, zoom, None);
        }
        Shape::Polygon(corners) => image.fill_path(&through(corners)?, &paint, FillRule::Winding, zoom, None),
        Shape::Text { text, baseline: (x, y), size, anchor } => {
            let (before, turn) = match anchor {
                Anchor::Start => (0.0, 0.0),
                Anchor::Middle => (0.5, 0.0),
                Anchor::End => (1.0, 0.0),
                Anchor::Upright => (0.5, -90.0),
            };
            let placing = zoom
                .pre_translate(*x, *y)
                .pre_rotate(turn)
                .pre_translate(-before * font::width(text, *size), 0.0)
                .pre_scale(font::unit(*size), -font::unit(*size));
            image.fill_path(&outline(text)?, &paint, FillRule::Winding, placing, None);
        }
    }
    Some(())
}

fn opaque(colour: Colour) -> Color {
    let [_, red, green, blue] = colour.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn through(points: &[Point]) -> Option<Path> {
    let (&(x, y), rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish()
}

fn outline(text: &str) -> Option<Path> {
    let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
    for (glyph, advance) in font::glyphs(text) {
        font::FACE.outline_glyph(glyph, &mut pen);
        pen.left += advance;
    }
    pen.path.finish()
}

/// Traces glyphs side by side.
struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
