package hotplate.host.run;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.game.Game;
import hotplate.api.game.GameProvider;
import hotplate.api.input.Controls;
import hotplate.host.bundle.Failures;
import hotplate.host.history.BundleId;
import hotplate.host.history.History;
import hotplate.host.history.Keyframe;
import hotplate.host.simulation.Environment;
import hotplate.host.simulation.GameState;
import hotplate.host.simulation.PinnedContent;
import hotplate.host.simulation.Simulation;
import hotplate.host.simulation.TickRecord;
import hotplate.host.store.Replay;
import hotplate.host.store.Save;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * One game from its start to its end, through any number of simulations. While none is open it
 * holds nothing of the game's bundle, and its {@link History} can always bring one back.
 */
final class RunningGame {
  private final GameStart start;
  private final Surroundings surroundings;
  private final String title;
  private final String bundle;
  private final boolean menu;
  private final boolean recording;
  private final History.Limits limits;
  private final Fork fork;
  private final SaveStatus saveStatus;

  /** For each swap on trial, by its number, the last keyframe from before it. */
  private final Map<Long, Long> keyframesBeforeTrials = new HashMap<>();

  private PinnedContent content;
  private List<BundleId> rules = List.of();
  private @Nullable Simulation simulation;

  /** The provider of the open simulation. */
  private @Nullable GameProvider opener;

  private Controls controls;
  private long rewrites;

  /** None before the first opening, and none while the menu plays: its ticks are never repeated. */
  private volatile @Nullable History history;

  private volatile boolean contentHeld;
  private Distrust distrust = Distrust.NOTHING;

  /** What a rolled-back bundle may have spoilt, and so must be worked out again. */
  private enum Distrust {
    NOTHING,
    TICKS_SINCE_KEYFRAME,
    EVERYTHING
  }

  RunningGame(
      GameStart start,
      Games.Entry entry,
      Surroundings surroundings,
      Content installed,
      History.Limits limits) {
    this.start = start;
    this.surroundings = surroundings;
    title = entry.info().title();
    bundle = entry.bundle();
    menu = entry.provider().isMenu();
    this.limits = limits;
    recording = limits.whole() && !menu;
    controls = entry.info().controls();
    fork = new Fork(this::copy, surroundings.effects());
    saveStatus = new SaveStatus(start);
    content =
        start
            .recorded()
            .orElseGet(
                () ->
                    PinnedContent.of(
                        installed,
                        start.isLocal() ? PinnedContent.Mode.LIVE : PinnedContent.Mode.PACKS_ONLY));
  }

  GameStart start() {
    return start;
  }

  Surroundings surroundings() {
    return surroundings;
  }

  String title() {
    return title;
  }

  String bundle() {
    return bundle;
  }

  boolean isMenu() {
    return menu;
  }

  boolean isRecording() {
    return recording;
  }

  Optional<Simulation> simulation() {
    return Optional.ofNullable(simulation);
  }

  Fork fork() {
    return fork;
  }

  SaveStatus saveStatus() {
    return saveStatus;
  }

  Controls controls() {
    return controls;
  }

  PinnedContent content() {
    return simulation().map(Simulation::content).orElse(content);
  }

  List<BundleId> rules() {
    return rules;
  }

  /** How often its past has been played again under other rules, or from its start. */
  long rewrites() {
    return rewrites;
  }

  /** Empty for the menu. */
  Optional<History> history() {
    return Optional.ofNullable(history).filter(unused -> !menu);
  }

  boolean isKeyframeDue() {
    return ticksSinceKeyframe() >= limits.everyTicks();
  }

  long ticksSinceKeyframe() {
    History kept = history;
    return kept == null ? 0 : kept.lastTick() - kept.latest().tick();
  }

  /** Brings the game to the present. If this throws, no simulation is open. */
  Simulation open(GameProvider provider, List<BundleId> running) {
    rules = running;
    History kept = history;
    Simulation opened;
    if (kept == null || distrust == Distrust.EVERYTHING) {
      rewrites++;
      opened = begin(provider, kept == null ? List.of() : kept.records(0, kept.lastTick()));
    } else if (distrust == Distrust.NOTHING && kept.latest().rules().equals(rules)) {
      opened = kept.stateAt(kept.lastTick(), keyframe -> restore(provider, keyframe));
    } else {
      // Other rules may need other content, so they start with what is installed now.
      rewrites++;
      Keyframe before = kept.latest();
      PinnedContent now = isFollowing() ? before.content() : content.refreshed();
      Simulation restored =
          restore(provider, new Keyframe(before.tick(), before.state(), now, rules));
      kept.keep(new Keyframe(before.tick(), before.state(), restored.content(), rules));
      opened = kept.redo(restored, this::binding);
    }
    distrust = Distrust.NOTHING;
    simulation = opened;
    opener = provider;
    controls = PauseControls.infoOf(provider).controls();
    content = opened.content();
    surroundings.closeSpareSolver();
    return opened;
  }

  /** Opens the game as its start says, with a new history, and plays these ticks again. */
  private Simulation begin(GameProvider provider, List<TickRecord> played) {
    Environment environment = surroundings.environment();
    PinnedContent now = start.recorded().orElseGet(content::refreshed);
    Simulation opened =
        start.state().isPresent()
            ? Simulation.restore(provider, environment, now, 0, start.state().get())
            : Simulation.start(provider, environment, now);
    // Held here, so that it is closed if its first snapshot fails.
    simulation = opened;
    collectEffects();
    if (menu) {
      return opened;
    }
    var begun = new History(keyframeOf(opened), limits);
    simulation = null;
    played.forEach(begun::append);
    history = begun;
    return begun.redo(opened, this::binding);
  }

  private Simulation restore(GameProvider provider, Keyframe keyframe) {
    Simulation restored =
        Simulation.restore(
            provider,
            surroundings.environment(),
            keyframe.content(),
            keyframe.tick(),
            keyframe.state());
    surroundings.effects().add(restored.takeEffects());
    return restored;
  }

  /**
   * Makes a recorded tick the present, with no effects. The provider must play the ticks since the
   * keyframe before it as they first went. If this throws, no simulation is open.
   */
  void moveTo(GameProvider provider, long tick, Consumer<Simulation> ticked) {
    History kept = requireNonNull(history);
    Keyframe before = kept.keyframeFor(tick);
    Simulation from = simulation;
    if (from == null || from.tick() > tick || from.tick() < before.tick()) {
      close(Simulation::close);
      from =
          Simulation.restore(
              provider,
              surroundings.environment(),
              before.content(),
              before.tick(),
              before.state());
      from.takeEffects();
    }
    simulation = null;
    Simulation moved = kept.playOn(from, tick, ticked);
    simulation = moved;
    opener = provider;
    content = moved.content();
    saveStatus.read(moved.game());
    kept.moveTo(tick);
    rewrites++;
    surroundings.effects().rewind(tick);
    surroundings.closeSpareSolver();
  }

  /** Other rules ask the air other questions, so of live play only the input still holds. */
  private TickRecord binding(TickRecord played) {
    return isFollowing()
        ? played
        : TickRecord.live(played.input(), played.seating()).withCheck(played.check());
  }

  /** Whether its ticks come from a replay or a host. */
  boolean isFollowing() {
    return start.recorded().isPresent();
  }

  /** Plays a tick, and returns it as it turned out. */
  TickRecord tick(TickRecord next) {
    Simulation open = requireNonNull(simulation);
    History kept = history;
    if (kept != null && !menu && !kept.latest().rules().equals(rules)) {
      // It has gone back to before a swap, and today's rules play on from there.
      kept.keep(keyframeOf(open));
    }
    PinnedContent now = contentHeld ? open.content() : open.content().refreshed();
    TickRecord played = open.step(now.equals(open.content()) ? next : next.withReload(now));
    if (!menu && (recording || !isFollowing()) && open.tick() % Game.TICKS_PER_SECOND == 0) {
      played = played.withCheck(open.check());
    }
    content = open.content();
    if (menu) {
      history = null;
      surroundings.effects().add(open.takeEffects());
    } else {
      requireNonNull(history).append(played);
      saveStatus.played(next.input());
      surroundings.confirm(open.tick(), open.takeEffects());
    }
    return played;
  }

  /** Queues what the game has asked for between ticks. */
  void collectEffects() {
    simulation().ifPresent(open -> surroundings.effects().add(open.takeEffects()));
    fork.play(copy -> fork.sound(copy.takeEffects()));
  }

  /** Takes the keyframe that is to be autosaved. */
  void checkpoint() {
    keyframe();
    saveStatus.checkpointTaken();
  }

  /** Takes a keyframe, if there has been play since the last. */
  void keyframe() {
    if (simulation != null && ticksSinceKeyframe() > 0) {
      requireNonNull(history).keep(keyframeOf(simulation));
    }
  }

  Keyframe keyframeOf(Simulation open) {
    GameState state = open.state();
    if (!menu) {
      saveStatus.read(open.game());
    }
    return new Keyframe(open.tick(), state, open.content(), rules);
  }

  /** The present in a second simulation, which the caller closes. */
  Optional<Simulation> copy() {
    return simulation().map(open -> open.copy(requireNonNull(opener), surroundings.environment()));
  }

  /** The last keyframe, if there is anything to continue from it. */
  Optional<Save> lastGood() {
    return history().flatMap(kept -> saveStatus.continuable(kept.latest().state()));
  }

  /** Takes a keyframe and closes the simulation, so that its bundles can go. */
  void suspend() {
    if (simulation != null && history == null) {
      history = new History(keyframeOf(simulation), History.Limits.PLAY);
    }
    checkpoint();
    collectEffects();
    close(Simulation::close);
  }

  /** While it is held, its ticks notice no change of content. Any thread may call it. */
  void holdContent(boolean held) {
    contentHeld = held;
  }

  /** Closes the simulation for a standby that is level with it, and returns what closes its air. */
  Runnable stepDown() {
    collectEffects();
    close(Simulation::close);
    return surroundings.pool().takeSpare();
  }

  /** Plays on in a standby. If its rules are others, its ticks replace those that it has redone. */
  Simulation adopt(Standby standby, List<BundleId> running) {
    if (!running.equals(rules)) {
      History kept = requireNonNull(history);
      Keyframe from = standby.start();
      kept.moveTo(from.tick());
      kept.keep(new Keyframe(from.tick(), from.state(), from.content(), running));
      standby.played().forEach(kept::append);
      rules = running;
      rewrites++;
    }
    Simulation opened = standby.simulation();
    opened.usePool(surroundings.pool());
    simulation = opened;
    opener = standby.provider();
    controls = standby.provider().info().controls();
    content = opened.content();
    return opened;
  }

  /** Whether its history reaches back to its start. */
  boolean remembersStart() {
    return history().filter(kept -> kept.firstTick() == 0).isPresent();
  }

  /**
   * Makes the next opening begin at the start, and play all the input again if that is remembered.
   *
   * @return what takes that back, if the opening fails
   */
  Runnable startOver() {
    History before = history;
    Distrust distrusted = distrust;
    long tick = before == null ? 0 : before.lastTick();
    distrust = Distrust.EVERYTHING;
    keyframesBeforeTrials.clear();
    if (!remembersStart()) {
      history = null;
      surroundings.effects().rewind(0);
    }
    return () -> {
      history = before;
      distrust = distrusted;
      surroundings.effects().rewind(tick);
    };
  }

  /** Closes a simulation that has failed, and drops what it had asked for. */
  void abandon() {
    simulation().ifPresent(Simulation::takeEffects);
    close(Simulation::discard);
    surroundings.closeSpareSolver();
  }

  /** Notes that a swap's trial begins after the latest keyframe. */
  void beginTrial(long number) {
    History kept = history;
    if (kept != null) {
      keyframesBeforeTrials.values().removeIf(tick -> tick < kept.firstTick());
      keyframesBeforeTrials.put(number, kept.latest().tick());
    }
  }

  /** Goes back to a state from before a trial; the next opening plays the input since again. */
  void undoTrial(long number) {
    History kept = history;
    if (kept != null) {
      Long before = keyframesBeforeTrials.remove(number);
      kept.dropKeyframesAfter(before == null ? 0 : before);
      distrust =
          before == null && kept.firstTick() == 0 && !menu
              ? Distrust.EVERYTHING
              : Distrust.TICKS_SINCE_KEYFRAME;
    }
  }

  /** Gives a recording's last tick a digest, so that a replay is checked to its end. */
  void checkLastTick() {
    if (recording && simulation != null) {
      requireNonNull(history).checkLast(simulation.check());
    }
  }

  /** What was recorded. */
  List<Replay.Take> takes() {
    History kept = history;
    return !recording || kept == null ? List.of() : Replay.takes(start.launch(), kept.stretches());
  }

  /** Closes the game for good, and waits until its files are on disk. */
  void end() {
    collectEffects();
    close(Simulation::discard);
    Supervisor.failureOf(surroundings.effects()::release);
    surroundings.close();
  }

  private void close(Consumer<Simulation> closing) {
    fork.close();
    Simulation open = simulation;
    simulation = null;
    opener = null;
    if (open != null) {
      Supervisor.failureOf(() -> closing.accept(open))
          .ifPresent(
              failure ->
                  LoggerFactory.getLogger(RunningGame.class)
                      .warn(
                          "{} failed while closing ({}).",
                          title,
                          Failures.describe(failure),
                          failure));
      surroundings.effects().add(open.takeEffects());
    }
  }
}
