package hotplate.render.vulkan;

/** Where finished pictures go. */
public interface Output extends Resource {
  /** The width that a picture should have now, in pixels; 0 if nobody could see it. */
  int width();

  /** Likewise, the height. */
  int height();

  /** Submits the current frame and shows its picture. Returns false if that could not be shown. */
  boolean show(Frames frames, GpuImage picture, boolean vsync);

  /** While it is hidden, frames are submitted and not shown. */
  default void setHidden(boolean hidden) {}

  /** How long the last {@link #show} waited for the display. */
  long waitedNanos();

  /** Pictures that stay in memory. */
  record Offscreen(int width, int height) implements Output {
    @Override
    public boolean show(Frames frames, GpuImage picture, boolean vsync) {
      frames.submit();
      return true;
    }

    @Override
    public long waitedNanos() {
      return 0;
    }

    @Override
    public void close() {}
  }
}
