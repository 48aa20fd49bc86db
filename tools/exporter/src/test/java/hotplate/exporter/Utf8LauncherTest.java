package hotplate.exporter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hotplate.api.problem.ProblemException;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

class Utf8LauncherTest {
  private static final int MANIFEST_AT = 400;
  private static final int SIGNATURE_AT = 2000;

  private static byte[] program(String manifest) {
    ByteBuffer bytes = ByteBuffer.allocate(2100).order(ByteOrder.LITTLE_ENDIAN);
    bytes.putInt(0x3c, 100).putInt(268, SIGNATURE_AT).putInt(272, 100);
    return bytes.put(MANIFEST_AT, manifest.getBytes(ISO_8859_1)).array();
  }

  @Test
  void theManifestGainsTheSettingInItsOwnSpaceAndTheSignatureGoes() throws Exception {
    String manifest =
        "<assembly xmlns:v3=\"v3\">\r\n  <description>Java</description>"
            + "<supportedOS Id=\"1\"></supportedOS>".repeat(6)
            + "<v3:windowsSettings><dpiAware>true</dpiAware></v3:windowsSettings></assembly>";
    byte[] changed = Utf8Launcher.from(program(manifest));

    var xml =
        DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(changed, MANIFEST_AT, manifest.length()));
    assertThat(xml.getElementsByTagName("v3:windowsSettings").item(0).getTextContent())
        .isEqualTo("trueUTF-8");
    assertThat(xml.getElementsByTagName("supportedOS").getLength()).isEqualTo(6);
    assertThat(changed).hasSize(SIGNATURE_AT);
    assertThat(ByteBuffer.wrap(changed).getLong(268)).isZero();
  }

  @Test
  void oneWithNoRoomIsRefused() {
    byte[] tight = program("<assembly a=\"b\"><windowsSettings></windowsSettings></assembly>");
    assertThatThrownBy(() -> Utf8Launcher.from(tight)).isInstanceOf(ProblemException.class);
  }
}
