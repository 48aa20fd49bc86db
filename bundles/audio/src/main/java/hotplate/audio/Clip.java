package hotplate.audio;

/** Samples of 16 bits, interleaved if there are two channels. */
@SuppressWarnings("ArrayRecordComponent") // Handed to OpenAL once, and never compared.
record Clip(short[] samples, int channels, int hertz) {}
