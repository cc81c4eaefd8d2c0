// A flat, rounded board with a picture on its front: a sign, or a logo's badge.
uniform mat4 panelMatrix;
uniform vec2 halfSize;
uniform float nearFadeMetres;

// From -1 to 1 across the board.
in vec3 position;
out vec2 boardPoint;
out vec4 fog;
out float opacity;

void main() {
  float metres = distance(eye, panelMatrix[3].xyz);
  boardPoint = position.xy * (halfSize + 1.5 * metres * pixelRadians);
  vec3 point = (panelMatrix * vec4(boardPoint, 0.0, 1.0)).xyz;
  fog = vec4(fogColorTowards(safeNormalize(point - eye)), fogAmountAt(metres));
  opacity = clamp(4.0 * metres / nearFadeMetres - 3.0, 0.0, 1.0);
  gl_Position = project(point);
}
