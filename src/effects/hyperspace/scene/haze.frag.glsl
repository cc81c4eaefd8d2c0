in vec4 light;
out vec4 color;

void main() {
  // A dark gradient has few steps in 8 bits. The R2 sequence dithers them away.
  color = light + (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 260.0;
}
