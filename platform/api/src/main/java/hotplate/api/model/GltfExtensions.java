package hotplate.api.model;

import java.util.List;
import java.util.Set;

/** Sorts a file's extensions into those that are read, those that are noted, and the rest. */
final class GltfExtensions {
  private static final Set<String> READ =
      Set.of(
          "EXT_mesh_gpu_instancing",
          "EXT_meshopt_compression",
          "KHR_lights_punctual",
          "KHR_materials_emissive_strength",
          "KHR_materials_ior",
          "KHR_materials_pbrSpecularGlossiness",
          "KHR_materials_specular",
          "KHR_materials_transmission",
          "KHR_materials_unlit",
          "KHR_mesh_quantization",
          "KHR_meshopt_compression",
          "KHR_texture_transform");

  private GltfExtensions() {}

  /** Refuses a model that cannot be drawn without an extension that is not read. */
  static void check(GltfDocument document) {
    for (GltfValue required : document.root.get("extensionsRequired").items()) {
      String name = required.text("");
      // Without one of these a model is plainer, but whole.
      boolean refinement =
          name.startsWith("KHR_materials_") || name.equals("KHR_animation_pointer");
      if (!READ.contains(name) && !refinement) {
        throw new GltfException(
            required.pointer(), "the model needs the extension " + name, "export it without");
      }
    }
    for (String list : List.of("extensionsUsed", "extensionsRequired")) {
      for (GltfValue used : document.root.get(list).items()) {
        if (!READ.contains(used.text(""))) {
          document.note("the extension " + used.text("") + " is ignored", "");
        }
      }
    }
  }
}
