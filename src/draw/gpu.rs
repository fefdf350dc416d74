//! Puts a finished canvas on the screen.

use super::Canvas;
use super::atlas::{SIDE, Upload};
use super::canvas::MAX_QUADS;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

/// macroquad's own shader has low-precision texture coordinates, which blur a large atlas on phones.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Projection;
varying highp vec2 uv;
varying mediump vec4 paint;
varying mediump float own_colors;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    paint = color0 / 255.0;
    own_colors = step(1.5, texcoord.x);
    uv = texcoord - vec2(2.0 * own_colors, 0.0);
}";

/// The channels are those of `atlas::Texel`. The grain keeps dark gradients from showing bands.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
varying highp vec2 uv;
varying mediump vec4 paint;
varying mediump float own_colors;
void main() {
    vec4 texel = texture2D(Texture, uv);
    float grain = (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    vec3 painted = paint.rgb * texel.r + paint.a * (texel.g + grain * texel.a);
    gl_FragColor = vec4(mix(painted, paint.a * texel.rgb, own_colors), paint.a * texel.a);
}";

pub struct Gpu {
    material: Material,
    texture: Texture2D,
    mesh: Mesh,
}

impl Gpu {
    /// What macroquad must be able to take in one draw call.
    pub const VERTICES: usize = 4 * MAX_QUADS + 1;
    pub const INDICES: usize = 6 * MAX_QUADS + 1;

    pub fn new() -> Self {
        let over = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let color_blend = Some(BlendState::new(Equation::Add, BlendFactor::One, over));
        let pipeline_params = PipelineParams { color_blend, ..Default::default() };
        let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
        let material = load_material(shader, MaterialParams { pipeline_params, ..Default::default() })
            .expect("the shaders are plain GLSL 100");
        let texture = Texture2D::from_rgba8(SIDE as u16, SIDE as u16, &vec![0; 4 * SIDE * SIDE]);
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(texture.clone()) };
        Self { material, texture, mesh }
    }

    pub fn is_showing(&self, canvas: &Canvas) -> bool {
        canvas.has_picture(&self.mesh.vertices) && canvas.atlas.uploads.is_empty()
    }

    pub fn show(&mut self, canvas: &mut Canvas) {
        for Upload { area, texels } in canvas.atlas.uploads.drain(..) {
            let image = Image { bytes: texels.into_flattened(), width: area.w as u16, height: area.h as u16 };
            self.texture.update_part(&image, area.x as i32, area.y as i32, area.w as i32, area.h as i32);
        }
        self.mesh.vertices.clone_from(&canvas.vertices);
        let quads = (0..self.mesh.vertices.len() as u16).step_by(4);
        self.mesh.indices.clear();
        self.mesh.indices.extend(quads.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|corner| first + corner)));
        gl_use_material(&self.material);
        draw_mesh(&self.mesh);
    }
}
