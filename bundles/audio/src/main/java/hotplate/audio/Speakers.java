package hotplate.audio;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;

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
    // A device that takes floats has no limiter unless asked, and loud sounds together would clip.
    return new int[] {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0};
  }

  @Override
  public boolean connected(long device) {
    return alcGetInteger(device, ALC_CONNECTED) != ALC_FALSE;
  }
}
