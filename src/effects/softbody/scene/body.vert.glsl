uniform vec4 toClip;

// position is in CSS px in the box. restPosition is the same point in the silhouette.
in vec2 position;
in vec2 restPosition;
in vec4 deformationGradient;
in vec4 fillColor;
in vec4 expression;

out vec2 restPoint;
out vec4 jacobian;
out vec4 tint;
out vec4 faceState;
out vec2 place;
#ifdef HIGH_QUALITY
in vec4 neighborLight;
out vec4 bounce;
#endif

void main() {
  restPoint = restPosition;
  jacobian = deformationGradient;
  tint = fillColor;
  faceState = expression;
  gl_Position = vec4(position * toClip.xy + toClip.zw, 0.0, 1.0);
#ifdef HIGH_QUALITY
  bounce = neighborLight;
#endif
  place = gl_Position.xy;
}
