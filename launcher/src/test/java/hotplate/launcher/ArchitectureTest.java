package hotplate.launcher;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.time.Clock;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who may import whom. docs/architecture.md gives the reasons. */
class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location ->
                  !location.matches(Pattern.compile(".*/(test-classes|test|testkit|examples?)/.*")))
          .importPackages("hotplate");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "api",
        "gpu",
        "allocator",
        "scheduler",
        "assets",
        "audio",
        "console",
        "cpufluid",
        "kit",
        "net",
        "physics",
        "packs"
      })
  void aBundleKnowsOnlyTheContracts(String bundle) {
    mayUseOnly(bundle, "hotplate.api..");
  }

  @ParameterizedTest
  @ValueSource(strings = {"pause", "qubi", "codebread"})
  void aGameAlsoKnowsTheKit(String game) {
    mayUseOnly(game, "hotplate.api..", "hotplate.kit..");
  }

  @ParameterizedTest
  @ValueSource(strings = {"render", "fluid"})
  void theseAlsoKnowTheDevice(String bundle) {
    mayUseOnly(bundle, "hotplate.api..", "hotplate.gpu", "hotplate.gpu.pipeline");
  }

  @Test
  void theMainMenuAlsoKnowsThePauseMenusPages() {
    mayUseOnly("menu", "hotplate.api..", "hotplate.kit..", "hotplate.pause.pages");
  }

  @Test
  void theHostAlsoKnowsTheTransport() {
    mayUseOnly("host", "hotplate.api..", "hotplate.gpu", "hotplate.net");
  }

  @Test
  void theBenchmarksAlsoDriveTheHostOffscreen() {
    mayUseOnly("bench", "desktop", "hotplate.api..", "hotplate.gpu", "hotplate.host.offscreen");
  }

  @Test
  void aSimulationAndItsHistoryKnowNoBundleScreenOrDisk() {
    classes()
        .that()
        .resideInAnyPackage("hotplate.host.simulation", "hotplate.host.history")
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(
                    "java..",
                    "com.fasterxml.jackson.annotation",
                    "org.jspecify..",
                    "org.joml",
                    "hotplate.api..",
                    "hotplate.host.simulation",
                    "hotplate.host.history")
                .and(not(equivalentTo(Files.class))))
        .check(PRODUCT);
  }

  @Test
  void theLauncherKnowsNoBundle() {
    mayUseOnly("launcher");
  }

  private static void mayUseOnly(String module, String... others) {
    String own = "hotplate." + module + "..";
    classes()
        .that()
        .resideInAPackage(own)
        .should()
        .onlyDependOnClassesThat(
            resideOutsideOfPackage("hotplate..")
                .or(resideInAPackage(own))
                .or(resideInAnyPackage(others)))
        .check(PRODUCT);
  }

  @Test
  void vulkanStaysWithTheDeviceItsUsersAndTheWindowsSurface() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "hotplate.gpu..", "hotplate.desktop.window", "hotplate.render..", "hotplate.fluid..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.lwjgl.vulkan..", "org.lwjgl.util.vma..")
        .check(PRODUCT);
  }

  @Test
  void glfwStaysInTheWindowsPackage() {
    noClasses()
        .that()
        .resideOutsideOfPackage("hotplate.desktop.window..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl.glfw..")
        .check(PRODUCT);
  }

  @ParameterizedTest
  @ValueSource(strings = {"qubi", "codebread"})
  void aGamesRulesKnowNothingOfControlsViewOrSaves(String game) {
    String root = "hotplate." + game;
    noClasses()
        .that()
        .resideInAPackage(root + ".rules..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            root + ".controls..", root + ".view..", root + ".save..", "hotplate.api.scene..")
        .check(PRODUCT);
  }

  @Test
  void aGameOwnsNoThreadClockOrNativeCode() {
    noClasses()
        .that()
        .resideInAnyPackage("hotplate.qubi..", "hotplate.codebread..")
        .and()
        .resideOutsideOfPackage("..commands..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl..")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(Thread.class, Executors.class, Clock.class, ObjectOutputStream.class)
        .orShould()
        .callMethod(System.class, "nanoTime")
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(Math.class, "random")
        .check(PRODUCT);
  }

  @Test
  void onlyTheTransportAndTheIndexesFetcherTouchTheNetwork() {
    noClasses()
        .that()
        .resideOutsideOfPackages("hotplate.net.quic", "hotplate.net.reach")
        .and()
        .haveNameNotMatching("hotplate\\.packs\\.index\\.Fetcher(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "java\\.(net|nio\\.channels)\\.(?!InetSocketAddress$).*(Socket|Datagram|Http).*")
        .orShould()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "io.netty..",
            "javax.jmdns..",
            "org.bitlet..",
            "hotplate.net.quic",
            "hotplate.net.reach")
        .check(PRODUCT);
  }

  @Test
  void noStateLivesInStatics() {
    fields().that().areStatic().should().beFinal().check(PRODUCT);
  }
}
