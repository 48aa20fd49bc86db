package hotplate.render;

import static hotplate.render.Studio.DARK;
import static hotplate.render.Studio.assertNear;
import static hotplate.render.Studio.ground;
import static hotplate.render.Studio.red;
import static hotplate.render.Tiles.gray;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hotplate.api.canvas.Color;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Environment;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.testkit.TestGltf;
import hotplate.testkit.TestModels;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected pixels follow from the formulas of glTF's specification and of its extensions. */
class ModelMaterialTest {
  private static final String UNLIT = "'extensions': {'KHR_materials_unlit': {}}";
  private static final String NEAREST = "'magFilter': 9728";
  private static final int RED = 0xc00000ff;
  private static final int BLUE = 0x0000c0ff;

  /** With no highlight, it shows its colour times the cosine. */
  private static final String CHALK =
      "'extensions': {'KHR_materials_specular': {'specularFactor': 0}},"
          + " 'pbrMetallicRoughness': {'metallicFactor': 0, 'baseColorFactor': [0.5, 0.5, 0.5, 1]}";

  private static final Lighting NOON = DARK.withSun(new Vector3f(0, 1, 0), Color.WHITE, 1);
  private static final Lighting OVERCAST = DARK.withAmbient(Color.WHITE, Color.WHITE);

  @RegisterExtension final Studio studio = new Studio();

  /** Head on, a lobe's D is 1 / (pi r^4) and its V is 1/4; the sun gives pi lux. */
  @ParameterizedTest
  @CsvSource({"HIGH, 0.5", "HIGH, 1", "MINIMAL, 0.5"})
  void aDielectricHasItsPaintAndFourPerCentOfItsLobe(Quality quality, double roughness) {
    String material =
        "'pbrMetallicRoughness': {'metallicFactor': 0, 'baseColorFactor': [0.3, 0.1, 0, 1], 'roughnessFactor': "
            + roughness
            + "}";
    double lobe = 0.04 / (4 * Math.pow(roughness, 4));
    assertNear(
        ground(shoot(quality, Tiles.of(material, ""), NOON), 0, 0),
        Tiles.shown(0.96 * 0.3 + lobe, 0.96 * 0.1 + lobe, lobe));
  }

  @Test
  void theMapHasMetalInBlueAndRoughnessInGreenAsPlainNumbers() {
    String material =
        "'pbrMetallicRoughness': {'baseColorFactor': [0.03, 0.03, 0.03, 1], 'metallicRoughnessTexture': {'index': 0}}";
    double lobe = 1 / (4 * Math.pow(0x80 / 255.0, 4));
    assertNear(
        ground(shoot(Quality.MINIMAL, Tiles.of(material, "", 0x0080ffff), NOON), 0, 0),
        gray(0.03 * lobe));
    assertNear(
        ground(shoot(Quality.MINIMAL, Tiles.of(material, "", 0xff8000ff), NOON), 0, 0),
        gray(0.96 * 0.03 + 0.04 * lobe));
  }

  @ParameterizedTest
  @CsvSource({"0, 0.1", "0, 1", "1, 0.1", "1, 1"})
  void whiteLosesNoLightFromAllRound(int metallic, double roughness) {
    String material =
        "'pbrMetallicRoughness': {'metallicFactor': %s, 'roughnessFactor': %s}"
            .formatted(metallic, roughness);
    Color dim = Color.rgb(0x909090);
    assertNear(
        ground(shoot(Quality.HIGH, Tiles.of(material, ""), DARK.withAmbient(dim, dim)), 0, 0),
        0x909090);
  }

  /** The first pixel leans 37 degrees along u, and the second as far toward the picture's top. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aNormalMapLeansAlongItsTangents(boolean given) {
    // The given tangents point against x, with a sign that leaves the bitangent toward -z.
    TestGltf arrays =
        Tiles.arrays()
            .floats("tangents", "VEC4", -1, 0, 0, -1, -1, 0, 0, -1, -1, 0, 0, -1, -1, 0, 0, -1);
    String model =
        arrays.text(
            "'nodes': [{'mesh': 0}], "
                + Tiles.mesh(Tiles.PLAIN + (given ? ", 'TANGENT': $tangents" : ""), "")
                + Tiles.materials(
                    CHALK + ", 'normalTexture': {'index': 0}", NEAREST, 0xcc80e6ff, 0x80cce6ff));
    Picture picture =
        shoot(
            Quality.MINIMAL,
            model,
            DARK.withSun(new Vector3f(0.48f, 0.8f, -0.36f), Color.WHITE, 1));
    assertNear(ground(picture, -2, 0), gray(0.5 * (0.64 + (given ? -0.6 : 0.6) * 0.48)));
    assertNear(ground(picture, 2, 0), gray(0.5 * (0.64 + 0.6 * 0.36)));
  }

  @Test
  void occlusionDimsTheSkyAndNotTheSun() {
    String model =
        Tiles.of(CHALK + ", 'occlusionTexture': {'index': 0, 'strength': 0.5}", "", 0x33ffffff);
    assertNear(ground(shoot(Quality.MINIMAL, model, OVERCAST), 0, 0), gray(0.5 * 0.6));
    assertNear(ground(shoot(Quality.MINIMAL, model, NOON), 0, 0), gray(0.5));
  }

  @Test
  void emissionIsItsMapTimesItsFactorAndStrength() {
    String material =
        "'emissiveTexture': {'index': 0}, 'emissiveFactor': [1, 0.5, 0],"
            + " 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 3}}";
    assertNear(
        ground(shoot(Quality.MINIMAL, Tiles.of(material, "", 0x808080ff), DARK), 0, 0),
        Tiles.shown(3 * 0.216, 1.5 * 0.216, 0));
  }

  @ParameterizedTest
  @CsvSource({"OPAQUE, 1, 1", "MASK, 0, 1", "BLEND, 0.2, 0.6"})
  void alphaMeansWhatTheModeSays(String mode, double left, double right) {
    String model =
        Tiles.of(textured("") + ", 'alphaMode': '" + mode + "'", NEAREST, 0x80000033, 0x80000099);
    Picture picture = shoot(Quality.HIGH, model, DARK.withBackground(Color.rgb(0x000080)));
    assertNear(ground(picture, -2, 0), Tiles.shown(0.216 * left, 0, 0.216 * (1 - left)));
    assertNear(ground(picture, 2, 0), Tiles.shown(0.216 * right, 0, 0.216 * (1 - right)));
  }

  @ParameterizedTest
  @CsvSource({"MASK, 00, true, false", "BLEND, 00, true, true", "BLEND, ff, false, false"})
  void aMaskCutsTheShadowAndWhatIsClearCastsNone(
      String mode, String alpha, boolean leftLit, boolean rightLit) {
    String model =
        Tiles.of(
            textured("") + ", 'alphaMode': '" + mode + "'",
            NEAREST,
            Integer.parseInt(alpha, 16),
            0xff);
    Picture picture =
        Tiles.shoot(
            studio,
            Quality.LOW,
            model,
            DARK.withSun(new Vector3f(-2, 1, 0), Color.WHITE, 1),
            scene ->
                scene.draw(
                    Studio.CUBE,
                    Material.MATT,
                    new Matrix4f().translation(0, -5.5f, 0).scale(40, 1, 20)));
    assertThat(List.of(red(ground(picture, 7.5, 0)) > 100, red(ground(picture, 11.5, 0)) > 100))
        .containsExactly(leftLit, rightLit);
  }

  @ParameterizedTest
  @CsvSource({"MASK, false", "OPAQUE, true"})
  void aMaskCutsAnIconToo(String mode, boolean whole) {
    studio
        .content()
        .put(
            Tiles.ID,
            Tiles.of(textured("") + ", 'alphaMode': '" + mode + "'", "", 0xff0000ff, 0x00ff0000));
    Picture picture =
        studio.shoot(
            Quality.MINIMAL, scene -> scene.canvas().icon(Tiles.ID, 0, 0, 400, Color.WHITE));
    assertThat(Studio.count(picture, pixel -> red(pixel) > 150)).isGreaterThan(500);
    assertThat(Studio.count(picture, pixel -> Studio.green(pixel) > 150) > 0).isEqualTo(whole);
  }

  @Test
  void aSolidPlainMaterialIgnoresItsTexturesAlpha() {
    studio.content().put("test:assets/leaf.png", TestModels.png(1, 1, 0x00808000));
    Material leaf = Material.MATT.withTexture("test:assets/leaf.png").withEmission(1);
    Picture picture =
        Tiles.shoot(
            studio,
            Quality.MINIMAL,
            Tiles.of("", ""),
            DARK,
            scene -> scene.draw(Studio.CUBE, leaf, new Matrix4f().translation(9, 0, 0)));
    assertNear(ground(picture, 9, 0), 0x008080);
  }

  /** The transform spreads u from 0 to 2 over the square; it is read at 1.25 and 1.75. */
  @ParameterizedTest
  @CsvSource({"10497, c00000, 0000c0", "33648, 0000c0, c00000", "33071, 0000c0, 0000c0"})
  void aSamplerRepeatsMirrorsOrClamps(int wrap, String first, String second) {
    String model =
        Tiles.of(
            textured("'extensions': {'KHR_texture_transform': {'scale': [2, 1]}},"),
            NEAREST + ", 'wrapS': " + wrap,
            RED,
            BLUE);
    Picture picture = shoot(Quality.MINIMAL, model, DARK);
    assertNear(ground(picture, 1, 0), Integer.parseInt(first, 16));
    assertNear(ground(picture, 3, 0), Integer.parseInt(second, 16));
  }

  @Test
  void aLinearSamplerMixesLightAndANearestOneDoesNot() {
    Picture linear = shoot(Quality.MINIMAL, Tiles.of(textured(""), "", RED, BLUE), DARK);
    // The pixel's middle is at x = 0.05, a little nearer to the blue.
    assertNear(ground(linear, 0, 0), Tiles.shown(0.4875 * 0.527, 0, 0.5125 * 0.527));
    assertNear(
        ground(shoot(Quality.MINIMAL, Tiles.of(textured(""), NEAREST, RED, BLUE), DARK), 0, 0),
        0x0000c0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'offset': [0.5, 0]                     |  2 | 0  | -2 | 0
          'texCoord': 1                          |  2 | 0  | -2 | 0
          'rotation': 1.5707963                  |  2 | -2 |  2 | 2
          'rotation': 1.5707963, 'scale': [1, -1] | -2 | 2  | -2 | -2
          """)
  void aTransformMovesItsTexture(String transform, int redX, int redZ, int blueX, int blueZ) {
    String model =
        Tiles.of(
            textured("'extensions': {'KHR_texture_transform': {" + transform + "}},"),
            NEAREST,
            RED,
            BLUE);
    Picture picture = shoot(Quality.MINIMAL, model, DARK);
    assertNear(ground(picture, redX, redZ), 0xc00000);
    assertNear(ground(picture, blueX, blueZ), 0x0000c0);
  }

  @Test
  void twoMapsFollowTwoSetsOfCoordinates() {
    String material =
        CHALK.replace("'metallicFactor'", "'baseColorTexture': {'index': 0}, 'metallicFactor'")
            + ", 'emissiveFactor': [1, 1, 1], 'emissiveTexture': {'index': 0, 'texCoord': 1}";
    assertNear(
        ground(shoot(Quality.MINIMAL, Tiles.of(material, NEAREST, RED, BLUE), NOON), -2, 0),
        Tiles.shown(0.5 * 0.527, 0, 0.527));
  }

  @Test
  void glassShowsWhatIsBehindItLessWhatItReflects() {
    String material =
        "'pbrMetallicRoughness': {'metallicFactor': 0, 'roughnessFactor': 0},"
            + " 'extensions': {'KHR_materials_transmission': {'transmissionFactor': 0.5}}";
    Picture picture =
        shoot(Quality.HIGH, Tiles.of(material, ""), DARK.withBackground(Color.rgb(0x008000)));
    assertNear(ground(picture, 0, 0), Tiles.shown(0, 0.216 * 0.5 * 0.96, 0));
  }

  /** The square is upside down, or mirrored, or both. */
  @ParameterizedTest
  @CsvSource({
    "'1, -1, -1', false, 0",
    "'1, -1, -1', true, 0.5",
    "'-1, 1, 1', false, 0.5",
    "'-1, 1, 1', true, 0.5",
    "'1, -1, 1', true, 0.5"
  })
  void aBackIsLitOnlyIfItIsDoubleSidedAndAMirrorKeepsItsFront(
      String scale, boolean doubleSided, double light) {
    String model =
        Tiles.of(CHALK + ", 'doubleSided': " + doubleSided, "")
            .replace("\"mesh\": 0", "\"mesh\": 0, \"scale\": [" + scale + "]");
    for (Quality quality : List.of(Quality.MINIMAL, Quality.HIGH)) {
      assertNear(ground(shoot(quality, model, NOON), 1, 0), gray(light));
    }
  }

  /**
   * The light is 4 m up and points down; the pixel 3 m aside is 5 m from it, at a cosine of 0.8.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          'type': 'point', 'intensity': 50              | 3.125 | 1.6
          'type': 'point', 'intensity': 50, 'range': 6  | 2.508 | 0.828
          'type': 'directional', 'intensity': 2         | 2     | 2
          'type': 'spot', 'intensity': 50, 'spot': {'innerConeAngle': 0.451, 'outerConeAngle': 0.7954} | 3.125 | 0.4
          """)
  void aModelsLightFallsOnItselfAndOnPlainMeshes(String light, double luxBelow, double luxAside) {
    String model =
        Tiles.arrays()
            .text(
                "'extensions': {'KHR_lights_punctual': {'lights': [{"
                    + light
                    + "}]}},"
                    + " 'nodes': [{'mesh': 0}, {'translation': [0.05, 4, 0.05], 'rotation': [-0.7071, 0, 0, 0.7071],"
                    + " 'extensions': {'KHR_lights_punctual': {'light': 0}}}], "
                    + Tiles.mesh(Tiles.PLAIN, "")
                    + Tiles.materials(CHALK, ""));
    Matrix4f patch = new Matrix4f().translation(-3, -0.499f, 0);
    Picture picture =
        Tiles.shoot(
            studio,
            Quality.MINIMAL,
            model,
            DARK,
            scene -> scene.draw(Studio.CUBE, Material.MATT.withColor(Color.rgb(0xbcbcbc)), patch));
    assertNear(ground(picture, 0, 0), gray(0.5 * luxBelow / Math.PI));
    assertNear(ground(picture, 3, 0), gray(0.5 * luxAside / Math.PI));
    assertNear(ground(picture, -3, 0), gray(0.5 * luxAside / Math.PI));
  }

  @Test
  void anEnvironmentLightsMirrorsMattThingsAndTheBackground() {
    // Red within 45 degrees of straight up, which is half of what a floor gets; blue below the
    // horizon.
    int[] rows =
        IntStream.range(0, 64 * 32)
            .map(i -> i < 64 * 8 ? RED : i < 64 * 16 ? 0xff : BLUE)
            .toArray();
    studio.content().put("test:assets/sky.png", Pngs.rows(64, rows));
    Consumer<Scene> lit =
        scene -> {
          scene.environment(
              Environment.of("test:assets/sky.png").withIntensity(0.5f).asBackground());
          scene.draw(Studio.CUBE, Material.MATT, new Matrix4f().translation(9, 0, 0));
        };
    Picture mirror =
        Tiles.shoot(
            studio,
            Quality.MINIMAL,
            Tiles.of("'pbrMetallicRoughness': {'roughnessFactor': 0}", ""),
            DARK,
            lit);
    assertNear(ground(mirror, 0, 0), Tiles.shown(0.5 * 0.527, 0, 0));
    assertNear(ground(mirror, 9, 0), Tiles.shown(0.25 * 0.527, 0, 0));
    assertNear(ground(mirror, -9, 0), Tiles.shown(0, 0, 0.5 * 0.527));
    Picture chalk = Tiles.shoot(studio, Quality.MINIMAL, Tiles.of(CHALK, ""), DARK, lit);
    assertThat(red(ground(chalk, 0, 0))).isCloseTo(gray(0.125 * 0.527) & 0xff, within(3));
  }

  @ParameterizedTest
  @CsvSource({"0, 0000c0", "180, c00000"})
  void anEnvironmentHasPlusXRightOfItsMiddleUntilItIsTurned(int degrees, String seen) {
    studio.content().put("test:assets/halves.png", Pngs.rows(4, RED, RED, BLUE, BLUE));
    Picture picture =
        studio.shoot(
            Quality.MINIMAL,
            scene -> {
              scene.view(new Camera(new Vector3f(), new Vector3f(1, 0, 0), 20));
              scene.environment(
                  Environment.of("test:assets/halves.png").withTurn(degrees).asBackground());
            });
    assertNear(ground(picture, 0, 0), Integer.parseInt(seen, 16));
  }

  private static String textured(String more) {
    return UNLIT + ", 'pbrMetallicRoughness': {'baseColorTexture': {" + more + " 'index': 0}}";
  }

  private Picture shoot(Quality quality, String model, Lighting lighting) {
    return Tiles.shoot(studio, quality, model, lighting, scene -> {});
  }
}
