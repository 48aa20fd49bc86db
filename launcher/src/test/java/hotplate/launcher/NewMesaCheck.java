package hotplate.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The newest Mesa and validation layer that conda-forge has. */
class NewMesaCheck extends DriverCheck {
  static Path driver() throws IOException {
    return findIn(fetched("mesa/share/vulkan/icd.d"), "lvp_icd.*json");
  }

  /** They need a newer C++ library than the one that Java would load first. */
  static Hotplate withItsLibraries(Hotplate machine) {
    return machine.with("LD_PRELOAD", fetched("mesa/lib/libstdc++.so.6").toString());
  }

  @Override
  String useDriver() throws IOException {
    String layer =
        Files.readString(findIn(fetched("mesa/share/vulkan"), "VkLayer_khronos_validation.json"));
    hotplate.write(
        "layers/validation.json",
        layer.replace("\"libVkLayer", "\"" + fetched("mesa/lib") + "/libVkLayer"));
    withDrivers(withItsLibraries(hotplate), driver().toString())
        .with("VK_LAYER_PATH", folder + "/layers");
    return "Mesa (2[6-9]|[3-9]\\d)";
  }
}
