uniform vec4 toClip;

// position is in CSS px in the box. restPosition is the same point in the silhouette.
in vec2 position;
in vec2 restPosition;
in vec4 deformationGradient;
in vec4 bodyColor;
in vec4 expression;

out vec2 restPoint;
out vec4 jacobian;
out vec4 tint;
out vec4 faceState;

void main() {
  restPoint = restPosition;
  jacobian = deformationGradient;
  tint = vec4(bodyColor.rgb, 1.0) * bodyColor.a;
  faceState = expression;
  gl_Position = vec4(position * toClip.xy + toClip.zw, 0.0, 1.0);
}
