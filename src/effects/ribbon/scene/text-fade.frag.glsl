uniform sampler2D mask;
uniform float strength;
in vec2 maskCoord;
// The share of the picture's opacity that is taken away.
out vec4 color;

void main() {
  color = vec4(strength * texture(mask, maskCoord).r);
}
