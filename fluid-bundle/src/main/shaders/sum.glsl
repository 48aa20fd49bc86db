// A workgroup's sum, in a fixed order so that it repeats bit for bit. THREADS is a multiple of 64.
shared float terms[4 * THREADS];
shared float subtotals[64];
shared float totals[4];

vec4 groupSum(vec4 term) {
  uint thread = gl_LocalInvocationIndex;
  [[unroll]] for (int i = 0; i < 4; i++) terms[4 * thread + i] = term[i];
  barrier();
  if (thread < 64u) {
    float sum = 0;
    [[unroll]] for (int i = 0; i < 4 * THREADS; i += 64) sum += terms[thread + i];
    subtotals[thread] = sum;
  }
  barrier();
  if (thread < 4u) {
    float sum = 0;
    [[unroll]] for (int i = 0; i < 64; i += 4) sum += subtotals[thread + i];
    totals[thread] = sum;
  }
  barrier();
  return vec4(totals[0], totals[1], totals[2], totals[3]);
}
