package hotplate.host.online;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.game.Game;
import hotplate.api.input.Action;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.words.Words;
import hotplate.host.BareHost;
import hotplate.host.Signpost;
import hotplate.host.online.SimulatedLink.Quality;
import hotplate.host.simulation.Simulation;
import hotplate.testkit.Inputs;
import hotplate.testkit.RecordingScene;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.osgi.framework.BundleException;

/** A host and a guest whose languages and settings differ. */
class OwnPreferencesTest extends SessionFixture {
  @AutoClose private BareHost abroad;
  private Machine host;
  private Machine guest;

  @BeforeEach
  void meet() throws BundleException {
    abroad = platform("abroad");
    for (BareHost each : List.of(bare, abroad)) {
      each.addGame(new Signpost());
      content(each).put("signpost:words/de.po", Signpost.GERMAN);
    }
    settings(bare).set(Setting.LANGUAGE, "en");
    settings(abroad).set(Setting.LANGUAGE, "de-AT");
    settings(abroad).set("signpost", Signpost.BOLD, true);
    host = host(Signpost.LAUNCH);
    guest =
        session.join(
            session.hello("Ann", 1), new Quality(60, 30, 0.1, 0), abroad.host().services());
    session.settle();
  }

  private static Settings settings(BareHost platform) {
    return platform.host().services().registry().resident(Settings.class);
  }

  private static List<String> reads(Machine machine) {
    var scene = new RecordingScene();
    Game confirmed = machine.engine.ask(game -> game).orElseThrow();
    machine.engine.fork().simulation().map(Simulation::game).orElse(confirmed).describe(scene, 1);
    return scene.texts();
  }

  @Test
  void twoPlayersReadDifferentLanguagesAndShareOneDigest() {
    guest.plan(Inputs.tap(Signpost.FIRE));
    session.run(1500);
    host.plan(Inputs.tap(Signpost.FIRE));
    session.run(2500);

    assertThat(reads(host)).containsExactly("Player 1 has fired 2 shots.");
    assertThat(reads(guest)).containsExactly("*2 Schüsse von Spieler 1.");
    assertThat(host.notices()).contains("Player 2 has fired 1 shot.");
    assertThat(guest.notices()).contains("ein Schuss von Spieler 2.");
    assertThat(guest.engine.ask(Game::state).orElseThrow())
        .containsEntry("translated", "Player 1 has fired 2 shots.");

    settings(abroad).set(Setting.LANGUAGE, Words.PSEUDO_LANGUAGE);
    assertThat(reads(guest)).singleElement().asString().startsWith("*[Plåýér 1");
    settings(abroad).set(Setting.LANGUAGE, "auto");
    session.endInAgreement();
    assertThat(guest.session.report().desyncs()).isZero();
  }

  @Test
  void noTurnOfTheViewIsLostOrPlayedTwiceOnABadLine() {
    for (int tick = 0; tick < 200; tick++) {
      guest.plan(tick % 3 == 0 ? Inputs.IDLE : Inputs.look(0.25f, -1));
    }
    session.run(1500);
    session.stall(guest, 400);
    session.run(5000);
    assertThat(host.engine.ask(Game::state).orElseThrow()).containsEntry("yaw", 133 * 0.25f);
    session.endInAgreement();
  }

  @Test
  void textThatArrivesInOneBurstWithThePressesRoundItStillReachesTheField() {
    List.of(Inputs.tap(Action.USE), Inputs.type("A"), Inputs.type("nn"), Inputs.tap(Action.USE))
        .forEach(guest::plan);
    session.stall(guest, 400);
    session.run(3000);
    assertThat(host.engine.ask(Game::state).orElseThrow()).containsEntry("name", "Ann");
  }
}
