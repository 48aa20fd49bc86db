package hotplate.audio;

/** Where mixed sound goes: to the speakers, or in a test to a buffer. */
interface SoundDevice {

  /** Opens an OpenAL device; 0 if there is none. */
  long openDevice();

  /** The attributes of a context on that device, ending in 0. */
  int[] attributes();

  /** Whether the device is still there. */
  boolean connected(long device);

  /** What {@link #openDevice} would open now; always empty where the system moves sound itself. */
  String defaultName();

  /** Moves all that plays on a device to the default one, and tells whether that has worked. */
  boolean moveToDefault(long device);
}
