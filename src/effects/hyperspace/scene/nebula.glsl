// Glowing gas, behind lanes of dust.

#ifdef HIGH_QUALITY
// The grid of distant stars has cells of a few pixels.
uniform float cellsPerHalfDiagonal;

// Along and across the band, in half diagonals; from -1 to 1 across it; and the galactic core's brightness.
in vec4 bandCoord;
#endif

// `texels` are those of the gas, and then of the dust.
vec4 nebula(vec4 texels, vec4 smoothLight, float dustAmount) {
  float jitter = jitterAt();
#ifdef HIGH_QUALITY
  vec2 tiles = texels.xy / 512.0;
  float gas = noise(tiles);
  float broad = noise(0.5 * (tiles + flow) + 0.37);
  float fine = noise(3.0 * tiles + 0.008 * vec2(gas, broad));
  float finest = noise(7.0 * tiles.yx + 0.01 * fine);
  vec2 dustTiles = texels.zw / 512.0 + 0.002 * vec2(fine, finest);
  float dust = noise(dustTiles) + 0.24 * fine + 0.12 * finest;
  // Where there is less dust towards the middle of the band, an edge catches the light.
  float rim = max(0.0, dust - noise(dustTiles - vec2(0.003, 0.012 * bandCoord.z)));

  float across = bandCoord.z + 0.1 * broad;
  float band = (0.1 + exp(-6.5 * across * across)) * (1.0 - smoothstep(0.55, 1.0, abs(bandCoord.z)));
  float density = band * exp(0.46 * gas + 0.15 * fine + 0.06 * finest);
  float hue = smoothstep(-1.1, 1.1, 0.9 * sin(-1.9 * bandCoord.x) + 0.8 * across + 0.3 * broad);
  vec3 tint = glowAt(hue);
  vec3 warm = mix(vec3(1.0, 0.62, 0.4) * glowColors[0].a, glowColors[1].rgb, 0.2);
  vec3 light = 0.72 * density * tint * mix(tint, vec3(1.0), smoothstep(0.0, 0.9, density));
  light += warm * bandCoord.w * (0.35 + 0.8 * density);

  // Stars too far away to move, one in each cell, crowd where the gas is.
  vec2 cells = bandCoord.xy * cellsPerHalfDiagonal;
  vec3 random = fract(floor(cells).xyx * vec3(0.1031, 0.103, 0.0973));
  random += dot(random, random.yxz + 33.33);
  random = fract((random.xxy + random.yzz) * random.zyx);
  vec2 fromStar = fract(cells) - 0.25 - 0.5 * random.xy;
  float star = max(0.0, 1.0 - 16.0 * dot(fromStar, fromStar)) * pow(random.z, 9.0);
  light += star * (0.25 * band + density) * 0.9 * mix(tint, vec3(1.0), 0.7);

  // Dust takes blue before red.
  float depth = dustAmount * smoothstep(-0.5, 1.5, dust);
  light *= exp(-depth * vec3(3.0, 3.4, 3.0)) * (1.0 + 1.5 * rim * depth);
  light *= 1.85 * strength;
  // Dividing all channels alike keeps the hue of the brightest gas.
  vec4 shade = toneMapped(light / (1.0 + 0.2 * light.g));
#else
  float density = max(0.0, nearestNoise(texels.xy, jitter) - 0.05);
  float dust = clamp(3.6 * nearestNoise(texels.zw, jitter) - 1.5, 0.0, 0.9);
  vec4 shade = smoothLight * ((0.3 + 4.2 * density * density / (1.0 + strength)) * (1.0 - dustAmount * dust));
#endif
  return shade + (jitter - 0.5) / 260.0;
}
