package hotplate.audio;

import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.SOFTLoopback.*;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A device that mixes into a buffer when asked to, and that can be unplugged. */
final class Loopback implements SoundDevice {
  volatile boolean plugged = true;
  volatile String defaultName = "speakers";
  volatile boolean busy;
  final List<String> movedTo = new CopyOnWriteArrayList<>();
  int attempts;
  private volatile long device;

  @Override
  public long openDevice() {
    attempts++;
    device = plugged ? alcLoopbackOpenDeviceSOFT((ByteBuffer) null) : 0;
    return device;
  }

  @Override
  public int[] attributes() {
    return new int[] {
      ALC_FORMAT_CHANNELS_SOFT,
      ALC_STEREO_SOFT,
      ALC_FORMAT_TYPE_SOFT,
      ALC_FLOAT_SOFT,
      ALC_FREQUENCY,
      Synthesiser.HERTZ,
      0
    };
  }

  @Override
  public boolean connected(long device) {
    return plugged;
  }

  @Override
  public String defaultName() {
    return defaultName;
  }

  @Override
  public boolean moveToDefault(long device) {
    return !busy && movedTo.add(defaultName);
  }

  /** The next stretch of sound: the left side, then the right. */
  Signal[] render(double seconds) {
    int frames = (int) (seconds * Synthesiser.HERTZ);
    float[] both = new float[frames * 2];
    alcRenderSamplesSOFT(device, both, frames);
    double[][] sides = new double[2][frames];
    for (int i = 0; i < both.length; i++) {
      sides[i % 2][i / 2] = both[i];
    }
    return new Signal[] {new Signal(sides[0]), new Signal(sides[1])};
  }
}
