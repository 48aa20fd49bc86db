package hotplate.host.run;

import hotplate.api.problem.ProblemException;
import hotplate.host.bundle.Failures;
import hotplate.host.bundle.Jar;
import hotplate.host.bundle.RefusedJar;
import hotplate.host.simulation.Simulation;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Keeps a jar that was rolled back because it cannot read the game's state, in case its author
 * wants to play the input from the start on it.
 */
final class RerunOffer {
  private final HostServices services;
  private @Nullable Jar jar;
  private String pinned = "";

  RerunOffer(HostServices services) {
    this.services = services;
  }

  boolean isOpen() {
    return jar != null;
  }

  /** Makes the offer if a failure calls for it, and returns it as a sentence; or else nothing. */
  String consider(Jar failed, Throwable failure, RunningGame game) {
    if (game.isFollowing()
        || game.rules().stream().noneMatch(id -> id.name().equals(failed.name()))
        || !cameFromRestoring(failure)) {
      return "";
    }
    try {
      jar =
          services
              .jars()
              .take(failed.copy(), failed.source())
              .from(failed.origin(), failed.source());
    } catch (RefusedJar e) {
      LoggerFactory.getLogger(RerunOffer.class).info("{} cannot be kept", failed, e);
      return "";
    }
    String what =
        (game.remembersStart() ? "play your input from the start" : "start the game again")
            + " on the new code";
    // It outlasts the notice that says why.
    pinned = "F8: " + what;
    services.notices().pin(pinned);
    return "Press F8, or type 'rerun', to " + what + ".";
  }

  private static boolean cameFromRestoring(Throwable failure) {
    return Failures.chain(failure)
        .flatMap(each -> Stream.of(each.getStackTrace()))
        .anyMatch(
            frame ->
                frame.getClassName().equals(Simulation.class.getName())
                    && frame.getMethodName().equals("restore"));
  }

  /** Ends the offer, and hands over its jar. */
  Jar accept() {
    if (isOpen()) {
      services.notices().clear();
    }
    return end()
        .orElseThrow(
            () ->
                new ProblemException(
                    "no version is waiting to be run from the start",
                    "'rerun' follows a swap that could not read the game's state"));
  }

  void withdraw() {
    end().ifPresent(Jar::discard);
  }

  private Optional<Jar> end() {
    Optional<Jar> kept = Optional.ofNullable(jar);
    jar = null;
    if (kept.isPresent() && services.notices().pinned().equals(pinned)) {
      services.notices().pin("");
    }
    return kept;
  }
}
