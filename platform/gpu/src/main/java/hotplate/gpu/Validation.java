package hotplate.gpu;

import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.VK10.VK_FALSE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.slf4j.LoggerFactory;

/** Counts and logs what the validation layer says, from any thread. */
final class Validation {
  private static final int KEPT_MESSAGES = 100;

  private final List<String> kept = new ArrayList<>();
  private int count;

  /** The caller frees the callback, after the instance. */
  VkDebugUtilsMessengerCallbackEXT newCallback() {
    return VkDebugUtilsMessengerCallbackEXT.create(
        (severity, types, data, user) -> {
          add(Objects.toString(VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString()));
          return VK_FALSE;
        });
  }

  /** Leaves out general messages: they are the loader's remarks about the machine. */
  static VkDebugUtilsMessengerCreateInfoEXT messengerInfo(
      VkDebugUtilsMessengerCallbackEXT callback, MemoryStack stack) {
    return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
        .sType$Default()
        .messageSeverity(
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
        .messageType(
            VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
        .pfnUserCallback(callback);
  }

  private synchronized void add(String message) {
    count++;
    if (kept.size() < KEPT_MESSAGES) {
      kept.add(message);
      LoggerFactory.getLogger(Validation.class).warn("Vulkan validation: {}", message);
    }
  }

  synchronized int count() {
    return count;
  }

  synchronized List<String> messages() {
    return List.copyOf(kept);
  }
}
