// How far colours are drawn towards the scenery's middle lightness, and reds towards grey: see calm.ts.
uniform float contrastReduction;
uniform float redDesaturation;
uniform float midtone;

// Hues remain, so the picture still reads.
vec3 reduceContrast(vec3 color) {
  color = min(color, 1.0);
  // Squaring stands in for the sRGB curve.
  float lightness = sqrt(dot(color * color, vec3(0.2126, 0.7152, 0.0722)));
  float redness = smoothstep(0.0, 0.25, color.r - color.g - color.b);
  return mix(color, vec3(lightness), redDesaturation * redness) + contrastReduction * (midtone - lightness);
}
