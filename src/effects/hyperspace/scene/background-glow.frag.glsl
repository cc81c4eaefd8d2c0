uniform sampler2D clouds;
// The tag's cell of the atlas. The grain must not change when the cell moves.
uniform vec4 viewport;

in vec3 cloudCoord;
in vec4 baseLight;
in vec4 cloudLight;
out vec4 color;

void main() {
  // Without a GPU, a filtered read doubles the cost of a pixel. Jittering the nearest texel by the
  // R2 sequence comes to the same on average, and the same jitter dithers the dark gradients.
  float jitter = fract(dot(gl_FragCoord.xy - viewport.xy, vec2(0.7548777, 0.5698403)));
  ivec2 texel = ivec2(cloudCoord.xy + vec2(jitter, fract(13.0 * jitter)));
  float density = max(0.0, texelFetch(clouds, texel & 511, 0).r - cloudCoord.z);
  color = baseLight + cloudLight * (density * density) + (jitter - 0.5) / 260.0;
}
