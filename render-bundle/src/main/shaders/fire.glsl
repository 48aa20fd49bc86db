layout(push_constant) uniform Fire {
  vec3 base;
  float width;
  vec3 axis;
  float strength;
  vec3 core;
  float slide; // how far the noise has moved, wrapped where it repeats
  vec3 edge;
  float turbulence;
  float seed;
} fire;
