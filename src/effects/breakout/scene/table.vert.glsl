out vec3 sight;

void main() {
  sight = sightLine();
  gl_Position = clipPlace();
}
