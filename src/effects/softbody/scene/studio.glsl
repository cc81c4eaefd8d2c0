// The lights stay where they are on the page, however a body turns. y points down.

struct Surface {
  vec3 albedo;
  vec3 normal;
  // The normal's xy, shifted by the place in the box, so that reflections slide as a body moves.
  vec2 mirror;
  // How much `mirror` changes across one pixel.
  float blur;
  // From 0 at the edge to 1 where the body is thickest.
  float height;
  // The point in the rest shape, and in the canvas from −1 to 1.
  vec2 point;
  vec2 place;
  // 1 for a plain colour, less for a picture or a label that must stay clear.
  float depth;
};

const vec2 TO_KEY_LIGHT = vec2(-0.56, -0.83);

// The reflection of a long light: an arc around the view axis, which tapers to both ends. On a
// stroke of any direction it is one unbroken streak. `span` is the cosine of half of its angle.
float arcLight(vec2 mirror, vec2 towards, float radius, float width, float span, float blur) {
  float tilt = length(mirror) + 1e-4;
  float halfWidth = width * sqrt(max(0.0, dot(mirror, towards) / tilt - span) / (1.0 - span));
  return smoothstep(-blur, blur, halfWidth - abs(tilt - radius)) * min(1.0, halfWidth / blur);
}

// What a wet surface reflects: a softbox, the ceiling around it, and a strip light behind.
float wetHighlights(Surface s) {
  float tilt = length(s.mirror);
  // On a large body it narrows to a line, where a wide shape would look painted on.
  float width = 0.03 + min(0.075, 2.2 * s.blur);
  float key = arcLight(s.mirror, TO_KEY_LIGHT, 0.7, width, 0.42, s.blur + 0.012);
  // It fades towards the middle of the body, as far as the pixels can show that.
  float light = key * mix(0.1, 0.9, smoothstep(0.58 - 3.0 * s.blur, 0.78, tilt)) * s.depth;
  light += 0.06 * s.depth * s.depth * smoothstep(0.0, 0.8, dot(s.mirror, TO_KEY_LIGHT)) * s.normal.z;
#ifdef HIGH_QUALITY
  light += 0.24 * s.depth * arcLight(s.mirror, TO_KEY_LIGHT, 0.6, 0.17, 0.25, s.blur + 0.2);
  light += 0.4 * arcLight(s.mirror, vec2(0.97, -0.24), 0.88, 0.3 * width, 0.6, s.blur + 0.015);
#endif
  return min(light, 1.0);
}

// Source-over blending of a colour that is not premultiplied.
vec4 over(vec4 below, vec3 color, float alpha) {
  return mix(below, vec4(color, 1.0), clamp(alpha, 0.0, 1.0));
}
