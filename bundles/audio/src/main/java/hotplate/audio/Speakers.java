package hotplate.audio;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.ALC10.alcGetInteger;
import static org.lwjgl.openal.ALC10.alcGetString;
import static org.lwjgl.openal.ALC10.alcOpenDevice;
import static org.lwjgl.openal.ALC10.nalcGetString;
import static org.lwjgl.openal.ALC11.ALC_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.openal.ALC11.ALC_DEFAULT_ALL_DEVICES_SPECIFIER;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.openal.SOFTReopenDevice.alcReopenDeviceSOFT;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.ByteBuffer;
import java.util.Objects;
import org.lwjgl.system.Platform;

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

  @Override
  public String defaultName() {
    // Linux's sound servers move a stream themselves, and asking ALSA opens every card.
    if (Platform.get() == Platform.LINUX) {
      return "";
    }
    // OpenAL Soft looks for the default again only when it is asked for the list.
    nalcGetString(NULL, ALC_ALL_DEVICES_SPECIFIER);
    return Objects.requireNonNullElse(alcGetString(NULL, ALC_DEFAULT_ALL_DEVICES_SPECIFIER), "");
  }

  @Override
  public boolean moveToDefault(long device) {
    return alcReopenDeviceSOFT(device, (ByteBuffer) null, attributes());
  }
}
