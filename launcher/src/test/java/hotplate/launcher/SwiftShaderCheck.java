package hotplate.launcher;

import java.io.IOException;

/** Chromium's software driver, which has close to the least limits that Vulkan allows. */
class SwiftShaderCheck extends DriverCheck {
  @Override
  String useDriver() throws IOException {
    withDrivers(hotplate, findIn(fetched("swiftshader"), "vk_swiftshader_icd.json").toString());
    return "SwiftShader";
  }
}
