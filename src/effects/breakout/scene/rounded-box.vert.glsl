// The centre's x and z, then half the width and depth.
in vec4 footprint;
// The heights of the base and the top, the corners' radius, and the bevel's width.
in vec4 profile;
in vec4 vertexColor;

out vec3 rayDirection;
out vec4 boxFootprint;
out vec4 boxProfile;
out vec4 boxColor;

void main() {
  rayDirection = viewRay();
  boxFootprint = footprint;
  boxProfile = profile;
  boxColor = vertexColor;
  gl_Position = clipPosition();
}
