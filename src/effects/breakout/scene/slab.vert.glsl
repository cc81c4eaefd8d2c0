// The middle's x and z, then half the width and depth.
in vec4 footprint;
// The heights of the base and the top, the corners' radius, and the bevel's width.
in vec4 profile;
in vec4 paint;

out vec3 sight;
out vec4 slabFootprint;
out vec4 slabProfile;
out vec4 slabPaint;

void main() {
  sight = sightLine();
  slabFootprint = footprint;
  slabProfile = profile;
  slabPaint = paint;
  gl_Position = clipPlace();
}
