package hotplate.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ShortBuffer;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;

class OggTest {
  @Test
  void aSeekIsExactEvenAfterTheEnd() throws IOException {
    byte[] file;
    try (InputStream in = OggTest.class.getResourceAsStream("600-hertz.ogg")) {
      file = in.readAllBytes();
    }
    Clip whole = Decoder.whole("a.ogg", file, Decoder.MAX_WHOLE_SAMPLES);
    ShortBuffer read = BufferUtils.createShortBuffer(whole.samples().length);

    try (Decoder decoder = Decoder.open("a.ogg", file)) {
      for (long frame : new long[] {decoder.frames() / 3, 0, 7, decoder.frames() - 5}) {
        decoder.seek(frame);
        decoder.read(read.clear());

        ShortBuffer rest =
            ShortBuffer.wrap(whole.samples()).position((int) frame * whole.channels());
        assertThat(read.flip().mismatch(rest)).as("from frame %d", frame).isEqualTo(-1);
      }
    }
  }
}
