// A flat, rounded board with a picture on its front: a sign, or a logo's badge.
uniform mat4 panelMatrix;
uniform vec2 halfSize;
uniform vec2 pictureHalfSize;
uniform float cornerRadius;
uniform float nearFadeMetres;

// x and y are -1 or 1 for a corner, and z is an angle on its arc. The centre is all 0.
in vec3 position;
// xy is the texture coordinate, and z runs from 0 at the rim to 1 at the centre.
out vec3 onBoard;
// The face's colour is multiplied by w and added to xyz, for fog and reduced contrast.
flat out vec4 veil;
flat out float opacity;

void main() {
  vec3 toEye = eye - panelMatrix[3].xyz;
  float metres = length(toEye);
  vec2 arc = vec2(cos(position.z), sin(position.z));
  vec2 point = position.xy * (halfSize + cornerRadius * (arc - 1.0));
  bool isFront = dot(toEye, panelMatrix[2].xyz) > 0.0;
  onBoard = vec3(isFront ? 0.5 + vec2(0.5, -0.5) * point / pictureHalfSize : vec2(-1.0), 1.0 - abs(position.x));
  float fogAmount = mix(isFront ? 0.0 : 0.45, 1.0, fogAmountAt(metres));
  veil = mix(vec4(fogColor * fogAmount, 1.0 - fogAmount), vec4(vec3(midtone), 0.0), contrastReduction);
  opacity = clamp(4.0 * metres / nearFadeMetres - 3.0, 0.0, 1.0);
  // A board that has faded out must not write depth.
  gl_Position = project((panelMatrix * vec4(point * sign(opacity), 0.0, 1.0)).xyz);
}
