package hotplate.audio;

import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_info;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_samples_short_interleaved;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_memory;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_seek_start;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_stream_length_in_samples;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Decodes Ogg Vorbis. It owns a native copy of the file. */
final class Ogg implements Decoder {
  private final ByteBuffer file;
  private final long decoder;
  private final int channels;
  private final int hertz;
  private final long frames;

  private Ogg(ByteBuffer file, long decoder, STBVorbisInfo info) {
    this.file = file;
    this.decoder = decoder;
    channels = Math.min(2, info.channels());
    hertz = info.sample_rate();
    frames = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(decoder));
  }

  static Ogg open(String origin, byte[] bytes) {
    ByteBuffer file = MemoryUtil.memAlloc(bytes.length + 1).put(bytes).flip();
    try (MemoryStack stack = stackPush()) {
      long decoder = stb_vorbis_open_memory(file, stack.mallocInt(1), null);
      if (decoder == NULL) {
        MemoryUtil.memFree(file);
        throw Decoder.problem(
            origin, "this is not an Ogg Vorbis or WAV sound", "export it again as one of those");
      }
      return new Ogg(file, decoder, stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack)));
    }
  }

  @Override
  public int channels() {
    return channels;
  }

  @Override
  public int hertz() {
    return hertz;
  }

  @Override
  public long frames() {
    return frames;
  }

  @Override
  public void read(ShortBuffer samples) {
    int read = stb_vorbis_get_samples_short_interleaved(decoder, channels, samples);
    samples.position(samples.position() + read * channels);
  }

  @Override
  public void seek(long frame) {
    if (frame == 0 || !stb_vorbis_seek(decoder, (int) frame)) {
      stb_vorbis_seek_start(decoder);
    }
  }

  @Override
  public void close() {
    stb_vorbis_close(decoder);
    MemoryUtil.memFree(file);
  }
}
