package hotplate.audio;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;

import java.nio.ByteBuffer;

/** The system's default sound device. */
final class Speakers implements SoundDevice {
  @Override
  public long openDevice() {
    QuietAlsa.apply();
    return alcOpenDevice((ByteBuffer) null);
  }

  @Override
  public int[] attributes() {
    return new int[] {0};
  }

  @Override
  public boolean connected(long device) {
    return alcGetInteger(device, ALC_CONNECTED) != ALC_FALSE;
  }
}
