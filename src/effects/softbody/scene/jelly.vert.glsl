uniform vec4 toClip;

// CSS px in the box, and the point of the silhouette that lies there.
in vec2 place;
in vec2 restSpot;
in vec4 warpSlopes;
in vec4 dealtColor;
in vec4 expression;

out vec2 spot;
out vec4 slopes;
out vec4 tint;
out vec4 mood;

void main() {
  spot = restSpot;
  slopes = warpSlopes;
  tint = vec4(dealtColor.rgb, 1.0) * dealtColor.a;
  mood = expression;
  gl_Position = vec4(place * toClip.xy + toClip.zw, 0.0, 1.0);
}
