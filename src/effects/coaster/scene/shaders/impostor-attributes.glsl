// The vertex format that impostors.ts writes. The constants match `Surface` there.
const float MATTE = 0.0;
const float TRACK = 1.0;
const float SUPPORT = 2.0;
const float GLOSSY = 3.0;
const float FOLIAGE = 4.0;
const float LIGHT = 5.0;
const float HALO = 6.0;

in vec4 centreAndRadius;
// For a sphere, xyz holds its stretch, taper and softness.
in vec4 axisAndShape;
// For a sphere, x is its opacity, and y is -1 or 1 for the bottom or top edge.
in vec4 upAndFade;
in vec4 colorAndSurface;
