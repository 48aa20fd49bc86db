package hotplate.gpu;

/**
 * The device cannot show pictures in the window, even through a new swapchain and a new surface.
 * The host moves on to the next GPU.
 *
 * @since 1.1
 */
public final class PresentException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Takes the last attempt's failure. The message is a clause that names both. */
  public PresentException(Adapter adapter, RuntimeException cause) {
    super(
        adapter.name()
            + " cannot draw in the window"
            + (cause instanceof VulkanException ? " (" + cause.getMessage() + ")" : ""),
        cause);
  }
}
