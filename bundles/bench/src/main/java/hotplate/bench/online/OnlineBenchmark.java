package hotplate.bench.online;

import hotplate.api.game.GameProvider;
import hotplate.api.problem.ProblemException;
import hotplate.bench.Services;
import hotplate.bench.report.Report;
import hotplate.host.offscreen.Offscreen;
import hotplate.host.offscreen.OffscreenSession;
import hotplate.host.offscreen.OffscreenSession.Link;
import hotplate.host.offscreen.OffscreenSession.Standing;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Plays a game with a host and three guests, in real time, through proxies on loopback. */
@Command(
    name = "online",
    description = {
      "Measures online play: Code Bread with four players over a bad link, on loopback.",
      "At 150 ms and 5%% loss, then at 300 ms and 10%%; or at the given --ping and --loss."
    })
public final class OnlineBenchmark implements Runnable {
  private static final int GUESTS = 3;
  private static final int PING_MILLIS = 150;
  private static final int LOSS_PERCENT = 5;

  /** The share of the measured time that comes before it, for the last guest's clock to settle. */
  private static final double SETTLING_SHARE = 0.1;

  private final Services services;
  @Mixin private final Report report;

  @Option(
      names = "--game",
      paramLabel = "ID",
      description = "An installed game to play in its place, with random input.")
  @Nullable String game;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "How long all four play (default: ${DEFAULT-VALUE}).")
  int seconds = 40;

  @Option(
      names = "--from",
      paramLabel = "S",
      description = "How far into the shift the first guest dials (default: ${DEFAULT-VALUE}).")
  int fromSeconds = 10;

  @Option(
      names = "--joins",
      paramLabel = "N",
      description = "How many joins are timed (default: ${DEFAULT-VALUE}).")
  int joins = 15;

  @Option(names = "--ping", paramLabel = "MS", description = "The round trip.")
  @Nullable Integer pingMillis;

  @Option(
      names = "--jitter",
      paramLabel = "MS",
      description = "How much earlier or later a packet may come (default: ${DEFAULT-VALUE}).")
  int jitterMillis = 20;

  @Option(names = "--loss", paramLabel = "PERCENT", description = "Packets lost, each way.")
  @Nullable Integer lossPercent;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "For the shift, the players and the link (default: ${DEFAULT-VALUE}).")
  long seed = 1;

  public OnlineBenchmark(Services services, Report report) {
    this.services = services;
    this.report = report;
  }

  @Override
  public void run() {
    int ping = Objects.requireNonNullElse(pingMillis, PING_MILLIS);
    int loss = Objects.requireNonNullElse(lossPercent, LOSS_PERCENT);
    require("--seconds", seconds, 1, 60);
    require("--from", fromSeconds, 0, 60);
    require("--joins", joins, GUESTS, 30);
    require("--ping", ping, 0, 2000);
    require("--jitter", jitterMillis, 0, 1000);
    require("--loss", loss, 0, 50);
    measure(ping, loss).results().forEach(report::print);
    if (pingMillis == null && lossPercent == null) {
      measure(2 * ping, 2 * loss).results().forEach(report::print);
    }
  }

  private static void require(String option, int value, int least, int most) {
    if (value < least || value > most) {
      throw new ProblemException(option + " is " + value, "give " + least + " to " + most);
    }
  }

  private Measurements measure(int ping, int loss) {
    Subject subject = subject();
    var link = new Link(ping, jitterMillis, loss / 100.0, seed);
    var joinMillis = new ArrayList<Double>();
    // Joins have a shift of their own, since players who mend nothing do not last through both.
    if (joins > GUESTS) {
      try (OffscreenSession session = host(subject)) {
        var party = new Party(session, new Link(ping, jitterMillis, link.loss(), ~seed), subject);
        party.skip(fromSeconds);
        while (joinMillis.size() < joins - GUESTS) {
          if (joinMillis.size() >= GUESTS) {
            party.dropLastGuest();
          }
          joinMillis.add(party.join());
        }
      }
    }
    try (OffscreenSession session = host(subject)) {
      var party = new Party(session, link, subject);
      party.skip(fromSeconds);
      while (joinMillis.size() < joins) {
        joinMillis.add(party.join());
      }
      party.play(SETTLING_SHARE * seconds);
      List<Standing> before = party.guestStandings();
      long began = System.nanoTime();
      List<GuestFrame> frames = party.play(seconds);
      double played = (System.nanoTime() - began) / 1e9;
      return new Measurements(
          link,
          subject.hasCrew(),
          joinMillis,
          frames,
          played,
          before,
          party.guestStandings(),
          party.digestsAreEqual());
    }
  }

  private Subject subject() {
    if (game == null) {
      return Subject.codeBread(GUESTS, seed);
    }
    return services.all(GameProvider.class).stream()
        .map(GameProvider::info)
        .filter(info -> info.id().equalsIgnoreCase(game))
        .findFirst()
        .map(info -> Subject.of(info, seed))
        .orElseThrow(
            () ->
                new ProblemException(
                    "there is no game '" + game + "'",
                    "install its jar with 'hotplate pack install --trust'"));
  }

  private OffscreenSession host(Subject subject) {
    return services.require(Offscreen.class).host(subject.launch(), "");
  }
}
