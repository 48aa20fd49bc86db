package hotplate.render.vulkan;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import java.util.Arrays;

/**
 * The ring of frames: one being recorded, at most one on the GPU meanwhile, and one that has
 * finished and still has its timings.
 */
public final class Frames implements Resource {
  public static final int SLOTS = 3;

  private final Frame[] ring = new Frame[SLOTS];
  private long number;
  private boolean recording;

  public Frames(Bindings bindings) {
    Arrays.setAll(ring, slot -> new Frame(bindings, slot));
  }

  /** Counts the frames submitted. */
  public long number() {
    return number;
  }

  /**
   * The frame being recorded, which is started if need be. It outlasts a dropped scene, so the
   * uploads in it are never lost.
   */
  public Frame current() {
    if (!recording) {
      submitted(2).await();
      submitted(0).await();
      submitted(0).begin();
      recording = true;
    }
    return submitted(0);
  }

  /** The frame that was submitted so many frames ago: 1 is the latest. */
  public Frame submitted(int framesAgo) {
    return ring[Math.floorMod(number - framesAgo, SLOTS)];
  }

  /**
   * Waits for the last frame and fetches its times. Mesa's software driver gives those only once it
   * is idle, so asking after the next frame is submitted would wait for that one too.
   */
  public void settleLast() {
    submitted(1).await();
    submitted(1).readTimes();
  }

  /** Submits the current frame, which has acquired no image. */
  public void submit() {
    submit(VK_NULL_HANDLE);
  }

  void submit(long drawn) {
    current().submit(drawn);
    recording = false;
    number++;
  }

  /** The device must be idle. */
  @Override
  public void close() {
    for (Frame frame : ring) {
      frame.close();
    }
  }
}
