out vec3 rayDirection;

void main() {
  rayDirection = viewRay();
  gl_Position = clipPosition();
}
