package hotplate.desktop.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Key;
import hotplate.api.input.PadAxis;
import hotplate.api.problem.Problem;
import hotplate.api.render.Quality;
import hotplate.api.settings.Bindings.Slot;
import hotplate.api.settings.Setting;
import hotplate.desktop.input.Control;
import hotplate.desktop.input.Keymap;
import hotplate.testkit.SettingsContract;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedSettingsTest extends SettingsContract {
  @TempDir Path folder;

  @Override
  protected SavedSettings settings() {
    return new SavedSettings(folder, List::of);
  }

  private Path file() {
    return folder.resolve("settings.toml");
  }

  private SavedSettings reading(String text) throws IOException {
    Files.writeString(file(), text);
    return settings();
  }

  private static String fixture(String name) throws IOException {
    try (InputStream in = SavedSettingsTest.class.getResourceAsStream(name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static Stream<String> bound(Keymap keymap, Action action, Slot slot) {
    return keymap.bound("qubi", action, slot).stream().map(Control::name);
  }

  /** One look sees a change, and the next finds that it has settled. */
  private static boolean followed(SavedSettings settings) {
    assertThat(settings.followFile()).isFalse();
    return settings.followFile();
  }

  private static void bindUp(Keymap keymap, Key key) {
    keymap.change(
        Map.of(new Keymap.Entry("qubi", "up", Slot.LEFT_KEYS), List.of(new Control.OfKey(key))));
  }

  @Test
  void versionOneOpensHoweverItWasSaved() throws IOException {
    String clean = fixture("version-1.toml");
    String shouted =
        clean.toUpperCase(Locale.ROOT).replace("TRUE", "true").replace("FALSE", "false");
    for (String text :
        List.of(
            clean,
            "\uFEFF" + clean.replace("\n", "\r\n\r\n"),
            shouted.replace("RADEON", "Radeon").replace('-', '_'))) {
      SavedSettings settings = reading(text);
      assertThat(settings.problems()).isEmpty();
      assertThat(Setting.ALL.stream().<Object>map(settings::get))
          .containsExactly(
              "auto",
              true,
              false,
              Quality.MEDIUM,
              "Radeon",
              1.5f,
              true,
              0.5f,
              0.9f,
              0.3f,
              1f,
              1f,
              false,
              "");
      assertThat(bound(settings, Action.UP, Slot.LEFT_KEYS)).containsExactly("I", "LEFT_SHIFT");
      assertThat(bound(settings, Action.USE, Slot.GAMEPAD)).containsExactly("RIGHT_TRIGGER");
      assertThat(settings.padAxis("code-bread", Axis.X)).isEqualTo(PadAxis.RIGHT_X);
    }
  }

  @Test
  void eachBadValueIsNamedAndGivesWayToItsDefault() throws IOException {
    SavedSettings settings =
        reading(
            """
            volume = 80
            quality = "hihg"
            vsnyc = false
            reduced-motion = true
            bindings.qubi.up.left-keys = ["i", "f5"]
            bindings.qubi.x.axis = "rihgt-x"
            """);
    assertThat(settings.problems().stream().map(Problem::sentence))
        .satisfiesExactly(
            line -> assertThat(line).contains("settings.toml:1:", "volume", "from 0 to 1"),
            line -> assertThat(line).contains("settings.toml:2:", "hihg", "\"high\""),
            line -> assertThat(line).contains("settings.toml:3:", "vsnyc", "\"vsync\""),
            line -> assertThat(line).contains("settings.toml:5:", "F5"),
            line -> assertThat(line).contains("settings.toml:6:", "\"right-x\""));
    assertThat(settings.padAxis("qubi", Axis.X)).isEqualTo(PadAxis.LEFT_X);
    assertThat(settings.get(Setting.VOLUME)).isEqualTo(Setting.VOLUME.defaultValue());
    assertThat(settings.get(Setting.REDUCED_MOTION)).isTrue();
    assertThat(bound(settings, Action.UP, Slot.LEFT_KEYS)).containsExactly("W");
  }

  @Test
  void aLineThatIsNoTomlCostsThatLineAlone() throws IOException {
    SavedSettings settings = reading("vsync = false\nvolume = 0,5\nfull-screen = true\n");
    assertThat(settings.problems()).extracting(Problem::line).containsOnly(2);
    assertThat(settings.get(Setting.VOLUME)).isEqualTo(Setting.VOLUME.defaultValue());
    assertThat(settings.get(Setting.VSYNC)).isFalse();
    assertThat(settings.get(Setting.FULL_SCREEN)).isTrue();
  }

  @Test
  void aChangeKeepsEveryOtherLineAndComment() throws IOException {
    String text =
        """
        # mine
        Volume = 7 # too loud?
        quality = "hihg"
        [bindings.qubi.up]
        left-keys = "i"
        """;
    SavedSettings settings = reading(text);
    settings.set(Setting.VOLUME, 0.3f);
    settings.set(Setting.VSYNC, false);
    bindUp(settings, Key.K);
    assertThat(file())
        .hasContent(
            text.replace("7", "0.3")
                .replace("[bind", "vsync = false\n[bind")
                .replace("\"i\"", "[\"k\"]"));
    assertThat(settings.problems()).extracting(Problem::line).containsExactly(3);
  }

  @Test
  void aFileThatCannotBeEditedByLineIsKeptBesideTheNewOne() throws IOException {
    String text = "vsync = false\nbindings.qubi.up.left-keys = [\n  \"i\",\n]\n";
    bindUp(reading(text), Key.K);
    assertThat(folder.resolve("settings.toml.bak")).hasContent(text);
    assertThat(settings().get(Setting.VSYNC)).isFalse();
    assertThat(bound(settings(), Action.UP, Slot.LEFT_KEYS)).containsExactly("K");
    assertThat(settings().problems()).isEmpty();
  }

  @Test
  void aFileThatIsNotUtf8IsNamedAndNotLost() throws IOException {
    byte[] bytes = "vsync = false".getBytes(UTF_16);
    Files.write(file(), bytes);
    SavedSettings settings = settings();
    assertThat(settings.problems()).singleElement().asString().contains("not UTF-8");
    settings.set(Setting.VOLUME, 0.1f);
    assertThat(folder.resolve("settings.toml.bak")).hasBinaryContent(bytes);
  }

  @Test
  void aNewerVersionIsReadButNeverWritten() throws IOException {
    SavedSettings settings = reading("version = 2\nvsync = false");
    settings.set(Setting.VOLUME, 0.1f);
    assertThat(settings.get(Setting.VSYNC)).isFalse();
    assertThat(settings.problems()).singleElement().asString().contains("newer Hotplate");
    assertThat(file()).hasContent("version = 2\nvsync = false");
  }

  @Test
  void anEditIsFollowedOnceAndABadValueInItIsNamed() throws IOException {
    SavedSettings settings = reading("volume = 0.1\nbindings.qubi.up.left-keys = 'i'");
    assertThat(followed(settings)).isFalse();
    Files.writeString(file(), "volume = 11\nvsync = false");
    assertThat(followed(settings)).isTrue();
    assertThat(settings.get(Setting.VSYNC)).isFalse();
    assertThat(settings.get(Setting.VOLUME)).isEqualTo(Setting.VOLUME.defaultValue());
    assertThat(bound(settings, Action.UP, Slot.LEFT_KEYS)).containsExactly("W");
    assertThat(settings.problems()).extracting(Problem::line).containsExactly(1);
    assertThat(settings.followFile()).isFalse();

    Files.delete(file());
    assertThat(followed(settings)).isTrue();
    assertThat(settings.get(Setting.VSYNC)).isTrue();
    assertThat(settings.problems()).isEmpty();
  }

  @Test
  void aFileThatAnEditorIsStillSavingIsNotRead() throws IOException {
    SavedSettings settings = reading("vsync = false");
    assertThat(settings.followFile()).isFalse();
    Files.delete(file());
    assertThat(settings.followFile()).isFalse();
    Files.createFile(file());
    assertThat(settings.followFile()).isFalse();
    assertThat(settings.get(Setting.VSYNC)).isFalse();
  }

  @Test
  void twoCopiesKeepAndFollowEachOthersChanges() {
    SavedSettings one = settings();
    SavedSettings other = settings();
    assertThat(other.get(Setting.FULL_SCREEN)).isFalse();
    one.set(Setting.FULL_SCREEN, true);
    other.set(Setting.VOLUME, 0.2f);
    bindUp(one, Key.K);
    for (SavedSettings copy : List.of(one, other)) {
      assertThat(followed(copy)).isTrue();
      assertThat(copy.get(Setting.FULL_SCREEN)).isTrue();
      assertThat(copy.get(Setting.VOLUME)).isEqualTo(0.2f);
      assertThat(bound(copy, Action.UP, Slot.LEFT_KEYS)).containsExactly("K");
    }
  }

  @Test
  void theKeysOfRelease110Open() throws IOException {
    SavedSettings settings = reading(fixture("release-1.1.0.toml"));

    assertThat(settings.get(Setting.LANGUAGE)).isEqualTo("zh-Hans");
    assertThat(settings.get(Setting.QUALITY).name()).isEqualTo("MINIMAL");
    assertThat(settings.get(Setting.MUSIC_VOLUME)).isEqualTo(0.4f);
    assertThat(settings.get(Setting.LOOK_SPEED)).isEqualTo(2.5f);
    assertThat(settings.get(Setting.INVERT_LOOK)).isTrue();
    assertThat(settings.get(Setting.PACK_INDEXES).lines())
        .containsExactly("https://packs.example/index.json", "my packs");
    assertThat(settings.get("arena", new Setting.Range("view", "View", 60f, 40, 100, 5)))
        .isEqualTo(75f);
    assertThat(bound(settings, Action.USE, Slot.LEFT_KEYS))
        .singleElement()
        .asString()
        .contains("LEFT");
    assertThat(settings.problems()).isEmpty();
  }

  @Test
  void indexesAreStoredAsAList() {
    for (String indexes : List.of("one", "one\ntwo \"quoted\"", "")) {
      settings().set(Setting.PACK_INDEXES, indexes);
      assertThat(settings().get(Setting.PACK_INDEXES)).isEqualTo(indexes);
    }
    assertThat(folder.resolve("settings.toml")).content().contains("pack-indexes = []");
  }

  @Test
  void aNameStaysTextWhateverItHolds() {
    String name = "GPU \"X\" \\ # é\nvsync = false";
    settings().set(Setting.GPU, name);
    assertThat(settings().get(Setting.GPU)).isEqualTo(name);
    settings().set(Setting.GPU, "");
    assertThat(settings().get(Setting.VSYNC)).isTrue();
    assertThat(settings().problems()).isEmpty();
    assertThat(folder.resolve("settings.toml.bak")).doesNotExist();
  }

  @Test
  void withNowhereToWriteAChangeLastsForTheRun() throws IOException {
    Path notAFolder = Files.createFile(folder.resolve("file"));
    SavedSettings settings = new SavedSettings(notAFolder, List::of);
    settings.set(Setting.VSYNC, false);
    assertThat(followed(settings)).isFalse();
    assertThat(settings.get(Setting.VSYNC)).isFalse();
    assertThat(settings.problems()).singleElement().asString().contains("not saved");
  }

  @Test
  void aGamesOwnSettingsAreKeptBesideThoseOfGamesThatAreGone() throws IOException {
    var shake = new Setting.Flag("shake", "Shake", true);
    var view = new Setting.Range("view", "View", 60f, 40, 100, 5);
    var detail = new Setting.Choice<>("detail", "Detail", Quality.LOW, List.of(Quality.values()));
    SavedSettings settings =
        reading("games.gone.speed = 3 # mine\n[games.Arena]\nview = 75\nshake = 'no'\n");
    assertThat(settings.get("arena", view)).isEqualTo(75f);
    assertThat(settings.get("other", view)).isEqualTo(60f);
    assertThat(settings.get("arena", shake)).isTrue();
    assertThat(settings.problems()).singleElement().extracting(Problem::line).isEqualTo(4);

    settings.set("arena", shake, false);
    settings.set("arena", view, 80f);
    settings.set("pong", detail, Quality.HIGH);
    assertThat(file()).content().contains("games.gone.speed = 3 # mine");
    SavedSettings again = settings();
    assertThat(
            List.<Object>of(
                again.get("arena", shake), again.get("arena", view), again.get("pong", detail)))
        .containsExactly(false, 80f, Quality.HIGH);
    assertThat(again.problems()).isEmpty();
  }

  @Test
  void aLanguageIsATag() throws IOException {
    assertThat(reading("language = 'pt_BR'").get(Setting.LANGUAGE)).isEqualTo("pt_BR");
    SavedSettings named = reading("language = 'German'");
    assertThat(named.get(Setting.LANGUAGE)).isEqualTo("auto");
    assertThat(named.problems().get(0).sentence()).contains(":1:", "no language tag");
  }
}
