// The sky dome and the distant mountains. They share a program, since each program is slow to compile.
uniform vec3 zenithColor;
uniform vec3 skyColor;
uniform vec3 ridgeColor;

// `position` is a direction. `ridgeShape` holds a ridge's contrast with the fog (0 for the dome),
// and 1 on its crest.
in vec3 position;
in vec2 ridgeShape;
// The last value counts pixels down from the crest, which the fragment shader smooths.
out vec4 colorAndEdgePixels;

void main() {
  float isRidge = sign(ridgeShape.x);
  float isFoot = isRidge - ridgeShape.y;
  vec3 direction = vec3(position.x, mix(position.y, -0.002, isFoot), position.z);
  vec3 fog = fogColorTowards(vec3(position.x, position.y * (1.0 - isRidge), position.z));

  float height = max(0.0, position.y);
  vec3 blue = mix(skyColor, zenithColor, smoothstep(0.1, 0.85, height));
  vec3 dome = mix(fog, blue, 1.0 - exp(-5.5 * height));
  // Added as light, because blue and cream mix to grey.
  // There is none at the horizon, where a sliver of the dome shows between the ridges and the land.
  dome += (1.0 - dome) * glowColor * 0.6 * sign(height) * pow(max(0.0, dot(position, toSun)), 10.0);

  vec3 ridge = mix(fog, ridgeColor, ridgeShape.x * ridgeShape.y * min(1.0, 0.45 + 7.0 * position.y));
  colorAndEdgePixels = mix(vec4(dome, 2.0), vec4(ridge, isFoot * -position.y / pixelRadians), isRidge);
  colorAndEdgePixels.rgb = reduceContrast(colorAndEdgePixels.rgb);
  gl_Position = viewProjection * vec4(direction, 0.0);
}
