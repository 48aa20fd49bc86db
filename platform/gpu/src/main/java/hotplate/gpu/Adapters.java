package hotplate.gpu;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK12.*;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDriverProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** Asks the drivers what their physical devices can do. */
final class Adapters {
  private Adapters() {}

  static List<VkPhysicalDevice> physicalDevices(VkInstance instance) {
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.callocInt(1);
      int result = vkEnumeratePhysicalDevices(instance, count, null);
      // The loader's answer when drivers are installed but none finds its hardware.
      if (result == VK_ERROR_INITIALIZATION_FAILED || count.get(0) == 0) {
        return List.of();
      }
      check(result, "vkEnumeratePhysicalDevices");
      PointerBuffer handles = stack.mallocPointer(count.get(0));
      check(vkEnumeratePhysicalDevices(instance, count, handles), "vkEnumeratePhysicalDevices");
      List<VkPhysicalDevice> devices = new ArrayList<>();
      for (int i = 0; i < count.get(0); i++) {
        devices.add(new VkPhysicalDevice(handles.get(i), instance));
      }
      return devices;
    }
  }

  static Adapter describe(int index, VkPhysicalDevice device) {
    try (MemoryStack stack = stackPush()) {
      VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
      vkGetPhysicalDeviceProperties(device, properties);
      int version = properties.apiVersion();
      boolean recent = Integer.compareUnsigned(version, VK_API_VERSION_1_2) >= 0;
      List<String> lacks = new ArrayList<>();
      if (!recent) {
        lacks.add("Vulkan 1.2");
      }
      if (queueFamily(device).isEmpty()) {
        lacks.add("a queue for both graphics and compute");
      }
      return new Adapter(
          index,
          properties.deviceNameString(),
          kind(properties.deviceType()),
          VK_API_VERSION_MAJOR(version)
              + "."
              + VK_API_VERSION_MINOR(version)
              + "."
              + VK_API_VERSION_PATCH(version),
          recent ? driver(device, stack) : "",
          largestLocalHeapBytes(device, stack),
          extensions(device).contains(VK_KHR_SWAPCHAIN_EXTENSION_NAME),
          lacks);
    }
  }

  static Set<String> extensions(VkPhysicalDevice device) {
    return extensionNames(
        (count, list) -> vkEnumerateDeviceExtensionProperties(device, (String) null, count, list));
  }

  /** Enumerates on the heap: at 260 bytes each, a driver's extensions overflow LWJGL's stack. */
  static Set<String> extensionNames(
      BiFunction<IntBuffer, VkExtensionProperties.@Nullable Buffer, Integer> enumerate) {
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.callocInt(1);
      check(enumerate.apply(count, null), "counting extensions");
      try (VkExtensionProperties.Buffer list = VkExtensionProperties.malloc(count.get(0) + 1)) {
        check(enumerate.apply(count, list), "listing extensions");
        Set<String> names = new HashSet<>();
        for (int i = 0; i < count.get(0); i++) {
          names.add(list.get(i).extensionNameString());
        }
        return names;
      }
    }
  }

  static OptionalInt queueFamily(VkPhysicalDevice device) {
    try (MemoryStack stack = stackPush()) {
      VkQueueFamilyProperties.Buffer families = queueFamilies(device, stack);
      int wanted = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
      for (int i = 0; i < families.limit(); i++) {
        if ((families.get(i).queueFlags() & wanted) == wanted) {
          return OptionalInt.of(i);
        }
      }
      return OptionalInt.empty();
    }
  }

  static VkQueueFamilyProperties.Buffer queueFamilies(VkPhysicalDevice device, MemoryStack stack) {
    IntBuffer count = stack.callocInt(1);
    vkGetPhysicalDeviceQueueFamilyProperties(device, count, null);
    VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.malloc(count.get(0), stack);
    vkGetPhysicalDeviceQueueFamilyProperties(device, count, families);
    return families;
  }

  private static String driver(VkPhysicalDevice device, MemoryStack stack) {
    var driver = VkPhysicalDeviceDriverProperties.calloc(stack).sType$Default();
    vkGetPhysicalDeviceProperties2(
        device, VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(driver));
    return (driver.driverNameString() + " " + driver.driverInfoString()).strip();
  }

  private static long largestLocalHeapBytes(VkPhysicalDevice device, MemoryStack stack) {
    VkPhysicalDeviceMemoryProperties memory = VkPhysicalDeviceMemoryProperties.malloc(stack);
    vkGetPhysicalDeviceMemoryProperties(device, memory);
    long largest = 0;
    for (int i = 0; i < memory.memoryHeapCount(); i++) {
      if ((memory.memoryHeaps(i).flags() & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0) {
        largest = Math.max(largest, memory.memoryHeaps(i).size());
      }
    }
    return largest;
  }

  private static Adapter.Kind kind(int type) {
    return switch (type) {
      case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> Adapter.Kind.DISCRETE;
      case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> Adapter.Kind.INTEGRATED;
      case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> Adapter.Kind.VIRTUAL;
      case VK_PHYSICAL_DEVICE_TYPE_CPU -> Adapter.Kind.SOFTWARE;
      default -> Adapter.Kind.OTHER;
    };
  }
}
