// From 0 to 1: how far lightness moves towards `midtone`, and red towards grey.
// See flash-reduction.ts.
uniform float contrastReduction;
uniform float redDesaturation;
uniform float midtone;

// Keeps hues, so that objects can still be told apart.
vec3 reduceContrast(vec3 color) {
  color = min(color, 1.0);
  // Squaring approximates the sRGB transfer function.
  float lightness = sqrt(dot(color * color, vec3(0.2126, 0.7152, 0.0722)));
  float redness = smoothstep(0.0, 0.25, color.r - color.g - color.b);
  return mix(color, vec3(lightness), redDesaturation * redness) + contrastReduction * (midtone - lightness);
}
