package hotplate.qubi.play;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.problem.ProblemException;
import hotplate.api.schedule.Timeline;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.CatalogueCache;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Attempt;
import hotplate.qubi.rules.Endless;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.save.Origin;
import hotplate.qubi.save.Progress;
import hotplate.qubi.save.RoundState;
import hotplate.qubi.save.RoundState.Mode;
import org.jspecify.annotations.Nullable;

/** Opens each level in turn, reloads it when its file is edited, and records the wins. */
public final class LevelSequence {
  private final GameContext context;
  private final TileKinds kinds;
  private final CatalogueCache catalogues;
  private final Progress progress;
  private final Timeline timeline;
  private @Nullable Round round;
  private @Nullable LevelWatch watch;

  /** One of the methods that open a level must follow. */
  public LevelSequence(
      GameContext context,
      TileKinds kinds,
      CatalogueCache catalogues,
      Progress progress,
      Timeline timeline) {
    this.context = context;
    this.kinds = kinds;
    this.catalogues = catalogues;
    this.progress = progress;
    this.timeline = timeline;
  }

  public Round round() {
    return requireNonNull(round);
  }

  public Origin origin() {
    return requireNonNull(watch).origin();
  }

  /** Where the level stands in its pack; in an endless run, this machine's own record. */
  public String place() {
    if (round().mode() != Mode.ENDLESS) {
      return origin().place;
    }
    int longest = progress.longestEndlessRun();
    return longest == 0 ? "" : "Longest run: " + longest;
  }

  /** Starts a level, or goes on with one from a snapshot. */
  public void open(Level level, RoundState state, Origin origin) {
    round = new Round(level, state, timeline, this::hear);
    watch = new LevelWatch(context, kinds, origin);
  }

  /** Throws {@link ProblemException}, and changes nothing, if the level is faulty. */
  public void open(Entry entry, Mode mode) {
    open(entry, fresh(mode));
  }

  /** Opens the first level that has not been won, or else the first. */
  public void openFirstUnwon() {
    Catalogue catalogue = catalogues.catalogue();
    Entry first =
        catalogue
            .first(this::isUnwon)
            .or(() -> catalogue.first(entry -> true))
            .orElseThrow(
                () -> new ProblemException("qubi has no levels", "install a pack of them"));
    open(first, Mode.CAMPAIGN);
  }

  public void openEndless() {
    openEndless(1, fresh(Mode.ENDLESS));
  }

  public void openTrial(Level level) {
    var origin = new Origin();
    origin.place = "Trying it out";
    open(level, fresh(Mode.TRIAL), origin);
  }

  /** Plays a tick; false once the last level of a pack is won and over. */
  public boolean tick(Presses presses) {
    requireNonNull(watch)
        .poll()
        .filter(saved -> !saved.equals(round().attempt().level()))
        .ifPresent(this::reload);
    if (presses.has(Actions.OVERVIEW)) {
      round().toggleOverview();
    }
    round().tick(presses.commands());
    boolean hurried = round().won() && presses.has(Action.USE);
    return !round().leadsOn() || !(round().over() || hurried) || goOn();
  }

  /** Switches to an edited level, and keeps the moves that still lead where they did. */
  private void reload(Level edited) {
    Attempt before = round().attempt();
    RoundState state = round().save();
    if (!LevelWriter.puzzle(edited).equals(LevelWriter.puzzle(before.level()))) {
      Attempt kept = before.repeatOn(edited);
      if (kept.made() < before.made()) {
        context.notice(
            kept.made() == 0
                ? "The level has changed, and your moves no longer apply. It starts again."
                : "The level has changed. %d of your %d moves still apply."
                    .formatted(kept.made(), before.made()));
      }
      state = fresh(state.mode);
      state.moves = Moves.spell(kept.moves());
      state.trail = kept.trail();
      state.made = kept.made();
    }
    round = new Round(edited, state, timeline, this::hear);
  }

  private boolean goOn() {
    RoundState next = fresh(round().mode());
    next.arrivedAtTick = timeline.now();
    if (next.mode == Mode.ENDLESS) {
      openEndless(round().number() + 1, next);
      return true;
    }
    for (Entry entry : catalogues.catalogue().after(origin().id)) {
      try {
        open(entry, next);
        return true;
      } catch (ProblemException e) {
        context.notice(e.problems().get(0).sentence());
      }
    }
    return false;
  }

  private void open(Entry entry, RoundState state) {
    Level level = entry.read(kinds);
    open(level, state, LevelWatch.originOf(entry, catalogues.catalogue().place(entry.id())));
  }

  private void openEndless(int number, RoundState state) {
    state.number = number;

    open(Endless.level(context.launch().seed(), number), state, new Origin());
  }

  private boolean isUnwon(Entry entry) {
    try {
      return progress.best(Progress.key(entry.read(kinds))).isEmpty();
    } catch (ProblemException faulty) {
      return false;
    }
  }

  private void hear(Cue cue) {
    context.audio().play(cue.sound());
    // A machine that only watches earns nothing.
    if ((cue == Cue.WIN || cue == Cue.WIN_AT_PAR) && context.seats().isLocal(0)) {
      switch (round().mode()) {
        case CAMPAIGN, SINGLE ->
            progress.record(Progress.key(round().attempt().level()), round().score());
        case ENDLESS -> progress.recordEndlessRun(round().number());
        case TRIAL -> {}
      }
    }
  }

  private static RoundState fresh(Mode mode) {
    var state = new RoundState();
    state.mode = mode;
    return state;
  }
}
