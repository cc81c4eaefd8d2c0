// The nose of the rider's own car. The eye hardly moves relative to it, so one shaded quad is enough.
uniform mat4 carMatrix;

// From -1 to 1 across the car, and from 0 under the seat to 1 at the tip.
in vec3 position;
out vec2 noseUv;
out vec3 toEye;

void main() {
  noseUv = position.xy;
  vec3 point = (carMatrix * vec4(0.46 * position.x, 0.56, 0.3 - 2.05 * position.y, 1.0)).xyz;
  toEye = eye - point;
  gl_Position = project(point);
}
