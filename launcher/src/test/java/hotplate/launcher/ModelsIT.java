package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hotplate.testkit.TestModels;
import java.io.IOException;
import java.nio.file.Files;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** glTF models in the running product. */
class ModelsIT extends WholeProduct {
  private static final String GLOWING =
      TestModels.triangle(1, "../pictures/blue.png")
          .replace("{\"pbr", "{\"extensions\": {\"KHR_materials_unlit\": {}}, \"pbr")
          .replace("\"scenes\"", "\"extensionsUsed\": [\"KHR_materials_sheen\"], \"scenes\"");

  private void writePack() throws IOException {
    hotplate.write("sign/pack.toml", "id = 'sign'", "name = 'Sign'", "version = '1.0.0'");
    hotplate.write("sign/assets/models/sign.gltf", GLOWING);
    Files.write(
        Files.createDirectories(folder.resolve("sign/assets/pictures")).resolve("blue.png"),
        TestModels.png(1, 1, 0x0000c0ff));
  }

  @Test
  void viewShowsALooseModelWithTheFilesBesideIt() throws IOException {
    writePack();
    JsonNode result =
        hotplate
            .run(
                "view sign/assets/models/sign.gltf --headless --yaw 0 --pitch 0 --size 160x90 --screenshot a.png --json")
            .json();
    assertThat(result.at("/state/notes/0").asText()).contains("KHR_materials_sheen");
    int pixel = ImageIO.read(folder.resolve("a.png").toFile()).getRGB(70, 55);
    assertThat(pixel & 0xffff00).isZero();
    assertThat(pixel & 0xff).isBetween(0xbe, 0xc2);
  }

  @Test
  void packCheckNamesWhatItIgnoresAndPasses() throws IOException {
    writePack();
    assertThat(hotplate.run("pack check sign").out())
        .contains(
            "Note: ", "sign.gltf: the extension KHR_materials_sheen is ignored.", "no problems");
  }
}
