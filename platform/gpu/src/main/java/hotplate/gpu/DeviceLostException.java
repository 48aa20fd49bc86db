package hotplate.gpu;

import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;

/**
 * The driver has reset or the device has gone. Let it pass up to the host, which saves the game.
 * Resources made on the device can still be closed.
 */
public final class DeviceLostException extends VulkanException {
  private static final long serialVersionUID = 1L;

  /** Names the call that found the device lost. */
  public DeviceLostException(String call) {
    super(VK_ERROR_DEVICE_LOST, call);
  }
}
