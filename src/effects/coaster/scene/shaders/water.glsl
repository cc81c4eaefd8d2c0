uniform vec3 waterColor;
// From 0 for a polished floor to 1 for a lake or a meadow.
uniform float roughness;
// Less than 1 in the water's reflection.
uniform float reflectance;

// How much of the sky the water mirrors: Schlick's Fresnel term, made stronger so that it also shows from above.
float fresnelAt(float steepness) {
  float grazing = 1.0 - steepness;
  return 0.25 + 0.75 * grazing * grazing * grazing;
}
