uniform bool isStar;

in vec4 coord;
in vec4 tint;
in float dustAmount;

void main() {
#ifdef HIGH_QUALITY
  color = nebula(coord, tint, dustAmount);
#else
  color = isStar ? brightStar(coord.xyz, tint) : nebula(coord, tint, dustAmount);
#endif
}
