package hotplate.api.model;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Reads a glTF file's materials. */
final class GltfMaterials {
  private static final float BRIGHTEST = 1000;

  private final GltfDocument document;
  private final @Nullable GltfTextures textures;
  private final Map<Integer, ModelMaterial> materials = new HashMap<>();

  /** Without {@code textures}, materials get none. */
  GltfMaterials(GltfDocument document, @Nullable GltfTextures textures) {
    this.document = document;
    this.textures = textures;
  }

  /** The material that a number names; if that is absent, a white and matt one. */
  ModelMaterial get(GltfValue reference) {
    GltfValue all = document.root.get("materials");
    return materials.computeIfAbsent(
        reference.isPresent() ? reference.indexIn(all) : -1,
        index -> index < 0 ? plain() : read(all.get(index)));
  }

  /** glTF's own default is a rough metal, which whoever exports a bare mesh does not mean. */
  private static ModelMaterial plain() {
    ModelMaterial material = new ModelMaterial();
    material.metallic = 0;
    return material;
  }

  private ModelMaterial read(GltfValue source) {
    ModelMaterial material = new ModelMaterial();
    GltfValue pbr = source.get("pbrMetallicRoughness");
    material.baseColor.set(pbr.get("baseColorFactor").numbers(1, 1, 1, 1));
    material.metallic = pbr.get("metallicFactor").number(1, 0, 1);
    material.roughness = pbr.get("roughnessFactor").number(1, 0, 1);
    material.emission.set(source.get("emissiveFactor").numbers(0, 0, 0));
    material.doubleSided = source.get("doubleSided").isTrue();
    material.unlit = source.extension("KHR_materials_unlit").isPresent();
    material.cutoff = source.get("alphaCutoff").number(0.5f);
    material.alpha =
        switch (source.get("alphaMode").text("OPAQUE")) {
          case "OPAQUE" -> ModelMaterial.Alpha.OPAQUE;
          case "MASK" -> ModelMaterial.Alpha.MASK;
          case "BLEND" -> ModelMaterial.Alpha.BLEND;
          default -> throw source.get("alphaMode").invalid();
        };
    addTexture(material, ModelMaterial.Slot.BASE_COLOR, pbr.get("baseColorTexture"));
    String title = source.title("material");
    GltfValue glossiness = source.extension("KHR_materials_pbrSpecularGlossiness");
    if (glossiness.isPresent() && !pbr.isPresent()) {
      document.optional(
          "the glossiness of " + title, () -> approximate(glossiness, material, title));
    }
    if (!material.unlit) {
      addMaps(source, material, title);
      document.optional("an extension of " + title, () -> refine(source, material, title));
    }
    material.baseColor.max(new Vector4f(0)).min(new Vector4f(1));
    material.emission.max(new Vector3f()).min(new Vector3f(BRIGHTEST));
    return material;
  }

  private void addMaps(GltfValue source, ModelMaterial material, String title) {
    GltfValue normal = source.get("normalTexture");
    GltfValue occlusion = source.get("occlusionTexture");
    GltfValue emission = source.get("emissiveTexture");
    material.normalScale = normal.get("scale").number(1, -BRIGHTEST, BRIGHTEST);
    material.occlusionStrength = occlusion.get("strength").number(1, 0, 1);
    addMap(
        material,
        ModelMaterial.Slot.METALLIC_ROUGHNESS,
        source.get("pbrMetallicRoughness").get("metallicRoughnessTexture"),
        title);
    addMap(material, ModelMaterial.Slot.NORMAL, normal, title);
    addMap(material, ModelMaterial.Slot.OCCLUSION, occlusion, title);
    addMap(material, ModelMaterial.Slot.EMISSION, emission, title);
    if (emission.isPresent() && material.texture(ModelMaterial.Slot.EMISSION) == null) {
      material.emission.zero();
    }
  }

  private void refine(GltfValue source, ModelMaterial material, String title) {
    material.emission.mul(
        source
            .extension("KHR_materials_emissive_strength")
            .get("emissiveStrength")
            .number(1, 0, BRIGHTEST));
    GltfValue transmission = source.extension("KHR_materials_transmission");
    material.transmission = transmission.get("transmissionFactor").number(0, 0, 1);
    addMap(
        material, ModelMaterial.Slot.TRANSMISSION, transmission.get("transmissionTexture"), title);
    GltfValue specular = source.extension("KHR_materials_specular");
    float refraction = source.extension("KHR_materials_ior").get("ior").number(1.5f, 0, BRIGHTEST);
    float amplitude = (refraction - 1) / (refraction + 1);
    Vector3f headOn =
        new Vector3f(specular.get("specularColorFactor").numbers(1, 1, 1))
            .mul(amplitude * amplitude);
    material
        .reflectance
        .set(headOn.max(new Vector3f()).min(new Vector3f(1)), 1)
        .mul(specular.get("specularFactor").number(1, 0, 1));
    noteIgnored(specular, "specularTexture", title);
    noteIgnored(specular, "specularColorTexture", title);
  }

  /** The older workflow, as a material that is not metal. */
  private void approximate(GltfValue source, ModelMaterial material, String title) {
    material.baseColor.set(source.get("diffuseFactor").numbers(1, 1, 1, 1));
    material.metallic = 0;
    boolean mapped = source.get("specularGlossinessTexture").isPresent();
    material.roughness = 1 - source.get("glossinessFactor").number(1, 0, 1) * (mapped ? 0.5f : 1);
    addMap(material, ModelMaterial.Slot.BASE_COLOR, source.get("diffuseTexture"), title);
    noteIgnored(source, "specularGlossinessTexture", title);
    noteIgnored(source, "specularFactor", title);
  }

  private void noteIgnored(GltfValue source, String key, String title) {
    if (source.get(key).isPresent()) {
      document.note("the " + key + " of " + title + " is ignored", "");
    }
  }

  private void addMap(
      ModelMaterial material, ModelMaterial.Slot slot, GltfValue info, String title) {
    String kind = slot.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    document.optional("the " + kind + " map of " + title, () -> addTexture(material, slot, info));
  }

  private void addTexture(ModelMaterial material, ModelMaterial.Slot slot, GltfValue info) {
    if (textures == null || !info.isPresent()) {
      return;
    }
    int set = GltfTextures.uvSet(info);
    List<Integer> sets = material.uvSets;
    int position = sets.contains(set) ? sets.indexOf(set) : sets.size();
    if (position > 1) {
      throw new GltfException(
          "", "it needs a third set of texture coordinates", "use two at most in a material");
    }
    material.textures.put(
        slot, textures.read(info, slot == ModelMaterial.Slot.BASE_COLOR, position == 1));
    if (position == sets.size()) {
      sets.add(set);
    }
  }
}
