package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Publishes as docs/indexes.md says, on a web server on loopback, and installs from there. */
class IndexIT extends WholeProduct {
  private HttpServer server;
  private String address;

  @BeforeEach
  void serve() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            byte[] bytes =
                Files.readAllBytes(folder.resolve(exchange.getRequestURI().getPath().substring(1)));
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
          }
        });
    server.start();
    address = "http://127.0.0.1:" + server.getAddress().getPort() + "/site/";
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  @Test
  void theGuideLeadsFromAFolderToAnInstalledPack() throws IOException {
    for (Guide.Block block : Guide.read("indexes.md")) {
      if (block.file().isPresent()) {
        hotplate.write(block.file().get(), block.text());
      }
      for (String command : block.commands()) {
        hotplate
            .run(command.replaceFirst("^hotplate ", "").replaceFirst("https://\\S+", address))
            .ok();
      }
    }
    hotplate.write("home/settings.toml", "Pack-Indexes = [", "  '" + address + "',", "]");

    JsonNode found = hotplate.run("pack search cold --json").json().get(0);

    assertThat(found.get("installedVersion").asText()).isEqualTo("1.0.0");
    assertThat(found.get("author").asText()).isEqualTo("The Winter team");
  }

  @Test
  void codeNeedsConsentAndABundleThatDoesNotRunTakesTheWholeInstallBack() throws IOException {
    Path site = Files.createDirectories(folder.resolve("site"));
    Files.copy(folder.resolve(jars.probe("1.0.0", "none")), site.resolve("probe-1.jar"));
    hotplate.write(
        "site/extras/pack.toml",
        "id = 'extras'",
        "name = 'Extras'",
        "version = '1.0.0'",
        "[requires]",
        "probe = '1'");
    hotplate.run("pack index site").ok();

    assertThat(hotplate.run("pack install extras --index " + address).complaint())
        .contains("there is code in probe 1.0.0 (SHA-256 ", "--trust");
    assertThat(installed()).isEmpty();
    hotplate.run("pack install extras --trust --index " + address).ok();
    assertThat(installed()).containsExactly("extras 1.0.0 on", "probe 1.0.0 on");

    Files.copy(folder.resolve(jars.probe("2.0.0", "start")), site.resolve("probe-2.jar"));
    Files.copy(
        folder.resolve(
            jars.probe("3.0.0", "none", "Import-Package", "hotplate.api.scene.future;version=9")),
        site.resolve("probe-3.jar"));
    hotplate.write(
        "site/extras/pack.toml",
        "id = 'extras'",
        "name = 'Extras'",
        "version = '2.0.0'",
        "[requires]",
        "probe = '2'");
    hotplate.run("pack index site").ok();
    Hotplate.Exit update = hotplate.run("pack update --trust");
    assertThat(update.status()).isEqualTo(1);
    assertThat(update.err()).contains("Fetching probe 2.0.0", "planted in start");
    assertThat(installed()).containsExactly("extras 1.0.0 on", "probe 1.0.0 on");

    hotplate.run("pack undo").ok();
    assertThat(installed()).isEmpty();
  }

  private List<String> installed() throws IOException {
    var found = new ArrayList<String>();
    for (JsonNode row : hotplate.run("pack list --json").json()) {
      if (!row.get("kind").asText().equals("built-in")) {
        found.add(
            row.get("id").asText()
                + " "
                + row.get("version").asText()
                + " "
                + row.get("state").asText());
      }
    }
    return found;
  }
}
