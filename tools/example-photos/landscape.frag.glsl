// Ray-marches one of three height fields: DUNES, SEA or PEAKS. y points up, and light is linear.
uniform float side;
out vec4 color;

#if defined(DUNES)
const vec3 EYE = vec3(4.2, 1.5, 6.0), SUN = normalize(vec3(-1.0, 0.24, 0.45));
const vec3 ZENITH = vec3(0.03, 0.17, 0.46), HAZE = vec3(0.7, 0.6, 0.56), SUNLIGHT = vec3(5.0, 3.3, 2.0);
const float PITCH = -0.12, FOG = 0.025, CLOUDS = 0.4;
#elif defined(SEA)
const vec3 EYE = vec3(0.0, 0.8, 0.0), SUN = normalize(vec3(0.1, 0.055, 1.0));
const vec3 ZENITH = vec3(0.06, 0.17, 0.42), HAZE = vec3(1.1, 0.42, 0.26), SUNLIGHT = vec3(5.0, 2.7, 1.0);
const float PITCH = -0.02, FOG = 0.002, CLOUDS = 0.9;
#else
const vec3 EYE = vec3(0.0, 1.25, -8.5), SUN = normalize(vec3(-1.0, 0.3, -0.15));
const vec3 ZENITH = vec3(0.03, 0.13, 0.42), HAZE = vec3(0.42, 0.55, 0.76), SUNLIGHT = vec3(3.4, 2.6, 2.0);
const float PITCH = 0.05, FOG = 0.018, CLOUDS = 0.6;
#endif
const mat2 NEXT_OCTAVE = mat2(1.6, 1.2, -1.2, 1.6);
const float FAR = 120.0;

float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell) + 9000) * uvec2(1597334673u, 3812015801u);
  return float((bits.x ^ bits.y) * 1597334673u) / 4294967296.0;
}

float noise(vec2 p) {
  vec2 cell = floor(p), t = smoothstep(0.0, 1.0, p - cell);
  return mix(mix(hash(cell), hash(cell + vec2(1, 0)), t.x), mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), t.x), t.y);
}

float fractalNoise(vec2 p, int octaves) {
  float sum = 0.0, weight = 0.5;
  for (int i = 0; i < octaves; i++, p = NEXT_OCTAVE * p, weight *= 0.5) sum += weight * noise(p);
  return sum;
}

float heightAt(vec2 p, int octaves) {
#if defined(DUNES)
  float across = 0.3 * p.x + 0.13 * p.y + 0.9 * noise(0.33 * p) + 0.12 * noise(1.1 * p);
  float crest = 1.0 - abs(sin(3.1416 * across));
  float ripples = octaves > 5 ? 0.003 * sin(60.0 * (p.y - 0.8 * p.x) + 9.0 * noise(4.0 * p)) : 0.0;
  return crest * (0.25 + 0.6 * noise(0.25 * p + 5.0)) + 0.3 * noise(0.2 * p) + ripples * noise(p);
#elif defined(SEA)
  return 0.13 * fractalNoise(p * vec2(0.8, 1.9), octaves - 2);
#else
  float sum = 0.0, weight = 1.0;
  vec2 q = 0.42 * p + 3.0;
  for (int i = 0; i < octaves; i++, q = NEXT_OCTAVE * q) {
    float ridge = 1.0 - abs(2.0 * noise(q) - 1.0);
    sum += weight * ridge * ridge;
    weight *= 0.3 + 0.15 * ridge;
  }
  return sum * (0.3 + 0.45 * smoothstep(-5.0, 1.0, p.y)) + 2.3 * exp(-0.6 * length(p - vec2(0.3, 1.0)));
#endif
}

float march(vec3 from, vec3 ray) {
  float travelled = 0.03;
  for (int i = 0; i < 220 && travelled < FAR; i++) {
    vec3 p = from + travelled * ray;
    float above = p.y - heightAt(p.xz, 5);
    if (above < 0.0006 * travelled) return travelled;
    if (p.y > 3.5) return FAR;
    travelled += 0.4 * above + 0.002 * travelled;
  }
  return min(travelled, FAR);
}

vec3 sky(vec3 ray) {
  float up = abs(ray.y), toSun = max(dot(ray, SUN), 0.0);
  vec3 light = mix(ZENITH, HAZE, exp(-7.5 * up));
  light += SUNLIGHT * (0.1 * pow(toSun, 60.0) + 0.4 * pow(toSun, 900.0) + 4.0 * smoothstep(0.99982, 0.9999, toSun));
  vec2 p = ray.xz / (up + 0.06) * vec2(0.9, 1.3);
  float density = fractalNoise(p, 6), lit = clamp(0.4 + 6.0 * (density - fractalNoise(p + 0.15 * SUN.xz, 6)), 0.0, 1.0);
  vec3 cloud = mix(0.5 * ZENITH + 0.2 * HAZE, 0.6 * HAZE + 0.15 * SUNLIGHT, lit);
  return mix(light, cloud, CLOUDS * smoothstep(0.48, 0.68, density) * smoothstep(0.02, 0.12, up));
}

vec3 ground(vec3 p, vec3 ray, float travelled) {
  vec2 nudge = vec2(0.0008 * travelled, 0.0);
  float height = heightAt(p.xz, 9);
  vec3 normal = normalize(vec3(height - heightAt(p.xz + nudge, 9), nudge.x, height - heightAt(p.xz + nudge.yx, 9)));
#ifdef SEA
  float fresnel = 0.02 + 0.9 * pow(1.0 - max(0.0, dot(normal, -ray)), 5.0);
  return mix(vec3(0.004, 0.025, 0.04), sky(reflect(ray, normal)), fresnel);
#else
#ifdef DUNES
  vec3 albedo = vec3(0.36, 0.145, 0.06) * (0.65 + 0.7 * fractalNoise(3.0 * p.xz, 7));
#else
  float snow = smoothstep(0.62, 0.7, normal.y + 0.2 * (p.y - 1.3));
  vec3 albedo = mix(vec3(0.075, 0.068, 0.062) * (0.4 + fractalNoise(9.0 * p.xz, 4)), vec3(0.6), snow);
#endif
  float sun = max(0.0, dot(normal, SUN)) * step(FAR, march(p + 0.02 * normal, SUN));
  return albedo * (sun * SUNLIGHT + (0.9 * ZENITH + 0.14 * HAZE + 0.25 * albedo * SUNLIGHT) * (0.4 + 0.6 * normal.y));
#endif
}

void main() {
  vec2 place = gl_FragCoord.xy / side - 0.5;
  vec3 ray = normalize(vec3(0.62 * place + vec2(0.0, PITCH), 1.0));
  float travelled = march(EYE, ray);
  vec3 light = travelled < FAR
    ? mix(HAZE, ground(EYE + travelled * ray, ray, travelled), exp(-FOG * travelled))
    : sky(ray);
  // Vignette, film curve and grain.
  light = pow(1.0 - exp(-1.7 * light * (1.0 - 0.6 * dot(place, place))), vec3(0.62));
  color = vec4(light + 0.03 * (hash(gl_FragCoord.xy) - 0.5), 1.0);
}
