package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.sun.net.httpserver.HttpHandler;
import hotplate.api.index.PackIndexes;
import hotplate.api.pack.PackInfo;
import hotplate.packs.index.IndexService;
import hotplate.packs.index.KeptIndexes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From an author's folder, over a web server, into a player's packs. */
class IndexTest {
  private Home home;
  private Path site;
  private WebHost web;

  @BeforeEach
  void publish(@TempDir Path root) throws IOException {
    home = new Home(root).loaded();
    site = root.resolve("site");
    release("snow", "1.0.0", "");
    release("snow", "1.5.0", "");
    release("snow", "2.0.0", "");
    release(
        "winter",
        "1.0.0",
        "description = \"Glätte\\u001b[2J and ice\"\nauthor = [\"Ann\", \"Bo\"]\nlicense = \"CC0\"\n[requires]\nsnow = \"[1,2)\"\n\"hotplate.qubi\" = \"1\"");
    web = new WebHost(site);
  }

  @AfterEach
  void stop() {
    web.close();
  }

  private void release(String id, String version, String more) throws IOException {
    Map<String, String> files = Home.files(id, version, more);
    files.put("picture.png", "picture of " + id);
    home.zip("site/" + id + " #" + version + ".zip", files);
    assertThat(home.run("index", site)).startsWith("Wrote");
  }

  private String install(String id, Object... more) {
    return home.run(
        Stream.concat(Stream.of("install", id, "--index", web.address()), Stream.of(more))
            .toArray());
  }

  private List<String> installed() {
    return home.packs.list().stream()
        .filter(pack -> !pack.builtIn())
        .map(
            pack ->
                pack.id()
                    + " "
                    + pack.version()
                    + (pack.state() == PackInfo.State.ON ? "" : " " + pack.state()))
        .toList();
  }

  private Map<String, String> files() throws IOException {
    try (Stream<Path> all = Files.walk(home.root)) {
      return all.filter(
              file -> Files.isRegularFile(file) && !file.startsWith(site) && !file.endsWith("lock"))
          .collect(
              Collectors.toMap(
                  file -> home.root.relativize(file).toString(),
                  file -> file.toFile().length() + " bytes"));
    }
  }

  @Test
  void aSearchListsTheNewestOfEachWithAStrangersTextMadePlain() throws IOException {
    JsonNode found =
        new ObjectMapper()
            .readTree(
                home.run("search", "GLATTE", "--index", web.address() + "index.json", "--json"));

    assertThat(found).hasSize(1);
    assertThat(
            Stream.of("id", "name", "version", "summary", "author", "license")
                .map(key -> found.get(0).get(key).asText()))
        .containsExactly(
            "winter", "winter levels", "1.0.0", "Glätte [2J and ice", "Ann, Bo", "CC0");
    assertThat(home.run("search", "--index", site).lines())
        .hasSize(2)
        .first()
        .asString()
        .startsWith("snow    2.0.0");
    assertThat(web.asked).containsExactly("index.json");
  }

  @Test
  void anInstallBringsWhatIsRequiredAndAnUpdateKeepsToEveryRangeAndCanBeUndone()
      throws IOException {
    assertThat(install("snow@1.0")).contains("Installed snow levels 1.0.0");
    assertThat(install("winter")).doesNotContain("snow");
    assertThat(install("winter")).contains("installed already");

    assertThat(home.run("update"))
        .contains(
            "snow levels 1.5.0",
            "in place of 1.0.0",
            "snow levels stays at 1.5.0: winter 1.0.0, which is installed, needs snow 1.0 or newer (below 2.0)");
    release("winter", "2.0.0", "[requires]\nsnow = \"2\"");
    home.run("update", "winter");
    assertThat(installed()).containsExactly("snow 2.0.0", "winter 2.0.0");
    assertThat(home.run("update")).contains("up to date");

    assertThat(home.run("undo")).contains("snow levels 2.0.0 and winter levels 2.0.0");
    assertThat(installed()).containsExactly("snow 1.5.0", "winter 1.0.0");
    assertThat(home.run("undo")).contains("no install to undo");
  }

  @Test
  void aConflictIsPutInWords() throws IOException {
    release("summer", "1.0.0", "[requires]\nsnow = \"2\"");
    release("future", "1.0.0", "[requires]\n\"hotplate.qubi\" = \"7\"");
    release("lonely", "1.0.0", "[requires]\nnobody = \"1\"");
    install("winter");

    assertThat(install("summer"))
        .contains(
            "summer 1.0.0 needs snow 2.0 or newer, and winter 1.0.0, which is installed, needs snow 1.0 or newer (below 2.0); no version of snow suits both");
    assertThat(install("future"))
        .contains(
            "needs qubi 7.0 or newer, but there is only hotplate.qubi 1.0.0", "update Hotplate");
    assertThat(install("lonely"))
        .contains("needs nobody 1.0 or newer, which is neither installed nor in an index");
    assertThat(install("wintr")).contains("no index offers \"wintr\"", "\"winter\"");
    assertThat(installed()).containsExactly("snow 1.5.0", "winter 1.0.0");
  }

  @Test
  void anIdStaysWithItsIndex() throws IOException {
    install("snow@1.0.0");
    home.zip("other/snow.zip", Home.files("snow", "9.0.0", ""));
    home.zip("other/qubi.zip", Home.files("qubi", "9.0.0", ""));
    home.zip("other/sled.zip", Home.files("sled", "1.0.0", "[requires]\nsnow = \"9\""));
    Path other = home.root.resolve("other");
    home.run("index", other);

    assertThat(home.run("install", "snow", "--index", other))
        .contains("snow came from " + web.address() + "index.json, and stays with that index");
    assertThat(home.run("install", "sled", "--index", other)).contains("there is only snow 1.0.0");
    assertThat(home.run("install", "qubi", "--index", other)).contains("no index can replace it");
    assertThat(home.run("update", "--index", other)).contains("up to date");
    home.run("remove", "snow");
    home.run("install", "sled", "--index", other);
    assertThat(installed()).containsExactly("sled 1.0.0", "snow 9.0.0");
  }

  @Test
  void aBadDownloadIsNamedAndChangesNothing() throws IOException {
    install("snow@1.0.0");
    Map<String, String> before = files();
    String name = "winter #1.0.0.zip";
    byte[] right = Files.readAllBytes(site.resolve(name));
    var faults = new LinkedHashMap<String, HttpHandler>();
    faults.put(
        "redirects this to http://127.0.0.1:9/x",
        exchange -> {
          exchange.getResponseHeaders().add("Location", "http://127.0.0.1:9/x");
          exchange.sendResponseHeaders(302, -1);
        });
    faults.put("status 503", exchange -> WebHost.send(exchange, 503, new byte[9]));
    faults.put(
        "sent a web page",
        exchange -> WebHost.send(exchange, 200, "\n<!doctype html><p>Sign in".getBytes(UTF_8)));
    faults.put(
        "its SHA-256 differs", exchange -> WebHost.send(exchange, 200, new byte[right.length]));
    faults.put(
        "ended after 100 of", exchange -> WebHost.send(exchange, 200, Arrays.copyOf(right, 100)));
    faults.put(
        "was cut off",
        exchange -> {
          exchange.sendResponseHeaders(200, right.length);
          exchange.getResponseBody().write(right, 0, 100);
          exchange.getResponseBody().flush();
          throw new IOException("the line drops");
        });
    faults.put(
        "larger than the " + right.length + " bytes",
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          for (int block = 0; block < 10_000; block++) {
            exchange.getResponseBody().write(new byte[1 << 16]);
          }
        });

    for (var fault : faults.entrySet()) {
      web.faults.put(name, fault.getValue());
      assertThat(install("winter", "snow"))
          .contains("refused: " + web.address() + "winter%20%231.0.0.zip", fault.getKey());
      assertThat(files()).isEqualTo(before);
    }
    home.patience = Duration.ofMillis(300);
    web.faults.put("index.json", web::stall);
    assertThat(install("winter")).containsPattern("too slow|does not answer");
    assertThat(files()).isEqualTo(before);
  }

  @Test
  void anIndexThatIsNoneOrLiesIsRefused() throws IOException {
    Path file = site.resolve("index.json");
    String right = Files.readString(file);
    Map<String, String> cases =
        Map.of(
            "<html>",
            "this is a web page",
            right.substring(0, 200),
            "only part of one",
            right.replace("\"format\" : 1", "\"format\" : 2"),
            "from a newer Hotplate",
            right.replace("winter #1.0.0.zip", "../winter.zip"),
            "not within the index's folder",
            right.replace("winter #1.0.0.zip", "//127.0.0.1:9/winter.zip"),
            "not within the index's folder",
            right.replace("\"versions\"", "\"verses\""),
            "this index is damaged",
            right.replace("\"1.5.0\"", "\"1.6.0\""),
            "is listed as the pack snow 1.6.0, but is the pack snow 1.5.0",
            right + " ".repeat(8 << 20),
            "8 MiB at most");

    for (var each : cases.entrySet()) {
      Files.writeString(file, each.getKey());
      assertThat(install("winter")).contains("refused", each.getValue());
    }
    assertThat(installed()).isEmpty();
    assertThat(home.run("search", "--index", web.address() + "absent")).contains("status 404");
    assertThat(home.run("search", "--index", "ftp://127.0.0.1/"))
        .contains("is not the address of an index");
  }

  @Test
  void anIndexInTheFirstFormatIsStillRead() throws IOException {
    Path fixture = Path.of("src/test/resources/index-1");

    home.run("install", "winter", "--index", fixture);

    assertThat(installed()).containsExactly("snow 1.5.0", "winter 1.0.0");
  }

  @Test
  void anInstallThatWasNotedInTheFirstFormatsKeepsItsIndexAndCanBeUndone() throws IOException {
    Path fixture = Path.of("src/test/resources/installed-1");
    home.dir("packs/snow", Home.files("snow", "1.0.0", ""));
    Files.copy(fixture.resolve("pack-origins.json"), home.root.resolve("pack-origins.json"));
    Files.writeString(
        Files.createDirectories(home.root.resolve("installs/install1")).resolve("done.json"),
        Files.readString(fixture.resolve("done.json")).replace("HOME", home.root.toString()));
    home = new Home(home.root).loaded();

    assertThat(install("snow")).contains("snow came from http://127.0.0.1:9/index.json");
    assertThat(home.run("undo")).contains("snow levels 1.0.0");
    assertThat(installed()).isEmpty();
  }

  @Test
  void aFolderIsBuiltOnceForEachVersionAndTheSameFilesGiveTheSameIndex() throws IOException {
    home.dir("site/sled", Home.files("sled", "1.0.0", ""));
    assertThat(home.run("index", site)).contains("sled 1.0.0, snow 2.0.0 and 1.5.0 and 1.0.0");
    String first = Files.readString(site.resolve("index.json"));
    home.run("index", site);

    Files.writeString(site.resolve("sled/" + Home.LEVEL), "edited");

    assertThat(home.run("index", site)).contains("sled-1.0.0.jar", "raise the version");
    assertThat(site.resolve("index.json")).hasContent(first);
  }

  @Test
  void theMenusServiceFetchesOnlyWhenAskedShowsProgressAndCanBeCancelled() throws IOException {
    var service =
        new IndexService(
            home.client(),
            () -> new KeptIndexes(home.settings),
            home.content,
            work -> new Thread(work).start());
    service.add(web.address());
    service.add(web.address() + "index.json");
    service.poll();
    assertThat(service.list()).hasSize(1);
    assertThat(service.search("")).isEmpty();
    assertThat(web.asked).isEmpty();

    service.refresh();
    pollUntil(
        service,
        () -> service.search("").stream().filter(offer -> !offer.picture().isEmpty()).count() == 2);
    assertThat(home.content.find(service.search("ann").get(0).picture()).orElseThrow().text())
        .isEqualTo("picture of winter");

    Map<String, String> before = files();
    web.faults.put("winter #1.0.0.zip", web::stall);
    service.install(service.plan(List.of("winter")));
    pollUntil(service, () -> service.progress().orElseThrow().step().contains("winter"));
    assertThat(service.progress().orElseThrow().share()).isBetween(0.3f, 0.7f);
    service.cancel();
    assertThat(service.progress()).isEmpty();
    pollUntil(service, () -> home.root.resolve("cache/downloads").toFile().list().length == 0);
    assertThat(files()).isEqualTo(before);

    web.faults.clear();
    service.install(service.plan(List.of("winter")));
    pollUntil(service, () -> service.progress().isEmpty());
    assertThat(service.takeOutcome())
        .hasValue("Installed snow levels 1.5.0 and winter levels 1.0.0.");
    assertThat(service.search(""))
        .extracting(PackIndexes.Offer::isUpdate)
        .containsExactly(true, false);
    service.undo();
    assertThat(installed()).isEmpty();
  }

  private static void pollUntil(IndexService service, BooleanSupplier done) {
    for (int round = 0; !done.getAsBoolean(); round++) {
      assertThat(round).as("rounds of waiting").isLessThan(30_000);
      LockSupport.parkNanos(2_000_000);
      service.poll();
    }
  }
}
