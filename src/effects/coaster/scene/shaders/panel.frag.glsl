uniform sampler2D picture;
uniform vec2 halfSize;
uniform vec2 pictureHalfSize;
uniform float cornerRadius;
uniform vec3 boardColor;

in vec2 boardPoint;
in vec4 fog;
in float opacity;
out vec4 color;

void main() {
  vec2 corner = abs(boardPoint) - halfSize + cornerRadius;
  float outside = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - cornerRadius;
  float coverage = clamp(0.5 - outside / fwidth(outside), 0.0, 1.0) * opacity;
  vec2 onPicture = boardPoint / pictureHalfSize;
  vec2 inside = clamp((1.0 - abs(onPicture)) / fwidth(onPicture) + 0.5, 0.0, 1.0);
  // The bias keeps text sharp on a board that is seen at a slant.
  vec4 ink = texture(picture, vec2(0.5, -0.5) * onPicture + 0.5, -0.5) * inside.x * inside.y;
  vec3 face = gl_FrontFacing ? ink.rgb + boardColor * (1.0 - ink.a) : mix(boardColor, fog.rgb, 0.45);
  // It writes depth, which its rounded corners must not.
  if (coverage < 0.02) discard;
  color = vec4(reduceContrast(mix(face, fog.rgb, fog.a)), 1.0) * coverage;
}
