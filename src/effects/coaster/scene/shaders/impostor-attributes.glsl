// The vertex format that impostors.ts writes. The constants match `Surface` there.
const float SUPPORT = 0.0;
const float TRACK = 1.0;
const float GLOSSY = 2.0;
const float TRAIN = 3.0;
const float LIGHT = 4.0;
const float HALO = 5.0;

in vec4 centreAndRadius;
// For a sphere, z is its softness.
in vec4 axisAndShape;
// For a sphere, x is its opacity, and y is -1 or 1 for the bottom or top edge.
in vec4 upAndFade;
in vec4 colorAndSurface;
