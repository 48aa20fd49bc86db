// A workgroup's sum, in a fixed order so that it repeats bit for bit. THREADS is a multiple of 16.
shared vec4 terms[THREADS];
shared vec4 subtotals[16];

vec4 groupSum(vec4 term) {
  uint thread = gl_LocalInvocationIndex;
  terms[thread] = term;
  barrier();
  if (thread < 16u) {
    [[unroll]] for (int i = 16; i < THREADS; i += 16) term += terms[thread + i];
    subtotals[thread] = term;
  }
  barrier();
  vec4 sum = subtotals[0];
  [[unroll]] for (int i = 1; i < 16; i++) sum += subtotals[i];
  return sum;
}
