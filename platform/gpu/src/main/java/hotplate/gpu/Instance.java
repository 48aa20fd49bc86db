package hotplate.gpu;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.*;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.*;
import static org.lwjgl.vulkan.VK12.*;

import hotplate.api.problem.ProblemException;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkLayerProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** Owns the Vulkan instance and its debug messenger. */
final class Instance implements AutoCloseable {
  private static final String VALIDATION_LAYER = "VK_LAYER_KHRONOS_validation";

  /** Enabled wherever offered, so that the instance need not wait for GLFW to name them. */
  private static final List<String> OPTIONAL_EXTENSIONS =
      List.of(
          "VK_KHR_surface",
          "VK_KHR_xcb_surface",
          "VK_KHR_xlib_surface",
          "VK_KHR_wayland_surface",
          "VK_KHR_win32_surface",
          "VK_EXT_metal_surface",
          VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);

  private final VkInstance vk;
  private final @Nullable VkDebugUtilsMessengerCallbackEXT callback;
  private final long messenger;
  private final boolean surfaces;
  private final List<VkPhysicalDevice> physicalDevices;
  private final List<Adapter> adapters;

  Instance(@Nullable Validation validation) {
    QuietLoader.skipDeviceSelectLayer();
    Set<String> offered = offeredExtensions();
    if (validation != null && !hasValidationLayer()) {
      throw new ProblemException(
          "Vulkan's validation layers are not installed",
          "install vulkan-validationlayers (Debian, Ubuntu) or the Vulkan SDK");
    }
    surfaces = offered.contains("VK_KHR_surface");
    callback = validation == null ? null : validation.newCallback();
    try (MemoryStack stack = stackPush()) {
      VkInstanceCreateInfo info = createInfo(offered, callback, stack);
      PointerBuffer handle = stack.mallocPointer(1);
      int result = vkCreateInstance(info, null, handle);
      if (result < 0 && callback != null) {
        callback.free();
      }
      if (result == VK_ERROR_INCOMPATIBLE_DRIVER || result == VK_ERROR_INITIALIZATION_FAILED) {
        throw noDriver();
      }
      check(result, "vkCreateInstance");
      vk = new VkInstance(handle.get(0), info);
      LongBuffer created = stack.callocLong(1);
      if (callback != null) {
        check(
            vkCreateDebugUtilsMessengerEXT(
                vk, Validation.messengerInfo(callback, stack), null, created),
            "vkCreateDebugUtilsMessengerEXT");
      }
      messenger = created.get(0);
    }
    physicalDevices = Adapters.physicalDevices(vk);
    List<Adapter> found = new ArrayList<>();
    for (VkPhysicalDevice device : physicalDevices) {
      found.add(Adapters.describe(found.size(), device));
    }
    found.sort(Adapter.BEST_FIRST);
    adapters = List.copyOf(found);
  }

  static ProblemException noDriver() {
    return new ProblemException("No Vulkan driver was found", driverRemedy());
  }

  static String driverRemedy() {
    return switch (Platform.get()) {
      case WINDOWS -> "install the newest driver from your graphics card's maker";
      case MACOSX -> "install MoltenVK, which comes with the Vulkan SDK";
      default ->
          "install your graphics card's driver, or Mesa's, which needs no card"
              + " (Debian, Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers)";
    };
  }

  private static Set<String> offeredExtensions() {
    try {
      VK.getFunctionProvider();
    } catch (LinkageError noLoader) {
      ProblemException problem = noDriver();
      problem.initCause(noLoader);
      throw problem;
    }
    return Adapters.extensionNames(
        (count, list) -> vkEnumerateInstanceExtensionProperties((String) null, count, list));
  }

  static boolean hasValidationLayer() {
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.callocInt(1);
      check(vkEnumerateInstanceLayerProperties(count, null), "counting layers");
      try (VkLayerProperties.Buffer layers = VkLayerProperties.calloc(count.get(0) + 1)) {
        check(vkEnumerateInstanceLayerProperties(count, layers), "listing layers");
        return layers.stream().anyMatch(layer -> layer.layerNameString().equals(VALIDATION_LAYER));
      }
    }
  }

  static VkInstanceCreateInfo createInfo(
      Set<String> offered, @Nullable VkDebugUtilsMessengerCallbackEXT callback, MemoryStack stack) {
    List<String> extensions = new ArrayList<>(OPTIONAL_EXTENSIONS);
    extensions.retainAll(offered);
    VkInstanceCreateInfo info =
        VkInstanceCreateInfo.calloc(stack)
            .sType$Default()
            .pApplicationInfo(
                VkApplicationInfo.calloc(stack)
                    .sType$Default()
                    .pApplicationName(stack.UTF8("Hotplate"))
                    .pEngineName(stack.UTF8("Hotplate"))
                    .apiVersion(VK_API_VERSION_1_2));
    if (extensions.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
      // Without the flag the loader hides MoltenVK.
      info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
    }
    if (callback != null) {
      extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
      extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
      info.ppEnabledLayerNames(names(List.of(VALIDATION_LAYER), stack))
          .pNext(Validation.messengerInfo(callback, stack))
          .pNext(
              VkValidationFeaturesEXT.calloc(stack)
                  .sType$Default()
                  .pEnabledValidationFeatures(
                      stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
    }
    return info.ppEnabledExtensionNames(names(extensions, stack));
  }

  static PointerBuffer names(List<String> names, MemoryStack stack) {
    PointerBuffer pointers = stack.mallocPointer(names.size());
    names.forEach(name -> pointers.put(stack.UTF8(name)));
    return pointers.flip();
  }

  VkInstance vk() {
    return vk;
  }

  boolean hasSurfaces() {
    return surfaces;
  }

  List<Adapter> adapters() {
    return adapters;
  }

  VkPhysicalDevice physicalDevice(Adapter adapter) {
    return physicalDevices.get(adapter.index());
  }

  @Override
  public void close() {
    if (messenger != VK_NULL_HANDLE) {
      vkDestroyDebugUtilsMessengerEXT(vk, messenger, null);
    }
    vkDestroyInstance(vk, null);
    if (callback != null) {
      callback.free();
    }
  }
}
