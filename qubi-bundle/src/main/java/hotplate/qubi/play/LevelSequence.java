package hotplate.qubi.play;

import static java.util.Objects.requireNonNull;

import hotplate.api.game.GameContext;
import hotplate.api.input.Action;
import hotplate.api.problem.ProblemException;
import hotplate.api.schedule.Timeline;
import hotplate.api.words.Text;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.CatalogueCache;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.controls.Actions;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.rules.Attempt;
import hotplate.qubi.rules.Level;
import hotplate.qubi.rules.Moves;
import hotplate.qubi.rules.TileKinds;
import hotplate.qubi.rules.generate.Endless;
import hotplate.qubi.save.Origin;
import hotplate.qubi.save.Progress;
import hotplate.qubi.save.RoundState;
import hotplate.qubi.save.RoundState.Mode;
import hotplate.qubi.share.DailyPuzzle;
import hotplate.qubi.words.Names;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

  /** What the level is called. */
  public Text title() {
    String name = round().attempt().level().name();
    if (round().mode() == Mode.ENDLESS) {
      return Text.of("Endless {0}", round().number());
    }
    return name.isEmpty() ? Text.verbatim(origin().stem) : Names.level(name);
  }

  /** The first level of the chapter after this level's, if its pack has one. */
  public Optional<Entry> nextChapter() {
    return round().mode() != Mode.CAMPAIGN
        ? Optional.empty()
        : catalogues.catalogue().after(origin().id).stream()
            .filter(entry -> !placeOf(entry).chapter().equals(origin().chapter()))
            .findFirst();
  }

  /** Where the level after this one stands; empty after the last of a pack. */
  public Optional<Origin> next() {
    return catalogues.catalogue().after(origin().id).stream().findFirst().map(this::placeOf);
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

  /**
   * Opens the first level that has not been won, from the latest win onward, so that a player who
   * has skipped ahead is not sent back; or else the first not won of all, or else the first.
   */
  public void openFirstUnwon() {
    Catalogue catalogue = catalogues.catalogue();
    String latest = progress.latest();
    Entry first =
        Stream.concat(catalogue.find(latest).stream(), catalogue.after(latest).stream())
            .filter(this::isUnwon)
            .findFirst()
            .or(() -> catalogue.first(this::isUnwon))
            .or(() -> catalogue.first(entry -> true))
            .orElseThrow(
                () -> new ProblemException("qubi has no levels", "install a pack of them"));
    open(first, Mode.CAMPAIGN);
  }

  public void openDaily(LocalDate date) {
    open(DailyPuzzle.of(date), Mode.SINGLE, Text.of("Daily puzzle").inContext("chapter"));
  }

  public void openShared(Level level) {
    open(level, Mode.SINGLE, Text.of("From a code").inContext("chapter"));
  }

  public void openEndless() {
    openEndless(1, fresh(Mode.ENDLESS));
  }

  public void openTrial(Level level) {
    open(level, Mode.TRIAL, Text.of("Trying it out").inContext("chapter"));
  }

  /** Plays a tick; false when the player goes on from the last level of a pack. */
  public boolean tick(Presses presses) {
    requireNonNull(watch)
        .poll()
        .filter(saved -> !saved.equals(round().attempt().level()))
        .ifPresent(this::reload);
    boolean won = round().won();
    if (won && round().win().helped() && presses.has(Actions.RESTART)) {
      // With no moves to redo, the third star is there to be earned again.
      RoundState afresh = fresh(round().mode());
      afresh.number = round().number();
      round = new Round(round().attempt().level(), afresh, timeline, this::hear);
      hear(Cue.RESTART);
      return true;
    }
    round().tick(presses.commands());
    if (!round().won() || !round().leadsOn()) {
      return true;
    }
    if (presses.has(Actions.NEXT)) {
      nextChapter().ifPresent(entry -> goOn(List.of(entry)));
    } else if (presses.has(Action.USE) && round().mode() == Mode.ENDLESS) {
      openEndless(round().number() + 1, arriving());
    } else if (presses.has(Action.USE)) {
      return goOn(catalogues.catalogue().after(origin().id));
    }
    return true;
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
                ? Text.of("The level has changed, and your moves no longer apply. It starts again.")
                : Text.of(
                    "The level has changed. {0} of your {1} moves still apply.",
                    kept.made(), before.made()));
      }
      boolean helped = state.helped && kept.made() > 0;
      state = fresh(state.mode);
      state.helped = helped;
      state.moves = Moves.spell(kept.moves());
      state.trail = kept.trail();
      state.made = kept.made();
    }
    round = new Round(edited, state, timeline, this::hear);
  }

  /** Opens the first of these levels that can be read; false if none can. */
  private boolean goOn(List<Entry> entries) {
    for (Entry entry : entries) {
      try {
        open(entry, arriving());
        return true;
      } catch (ProblemException e) {
        context.notice(e.problems().get(0).sentence());
      }
    }
    return false;
  }

  private RoundState arriving() {
    RoundState next = fresh(round().mode());
    next.arrivedAtTick = timeline.now();
    return next;
  }

  private void open(Level level, Mode mode, Text chapter) {
    var origin = new Origin();
    origin.place = chapter.message();
    open(level, fresh(mode), origin);
  }

  private void open(Entry entry, RoundState state) {
    Level level = entry.read(kinds);
    open(level, state, LevelWatch.originOf(entry, catalogues.catalogue().place(entry.id())));
  }

  /** Reads no file. */
  private Origin placeOf(Entry entry) {
    var origin = new Origin();
    origin.place = catalogues.catalogue().place(entry.id());
    return origin;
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
        case CAMPAIGN -> progress.record(key(), origin().id, round().win());
        case SINGLE -> progress.record(key(), "", round().win());
        case ENDLESS -> progress.recordEndlessRun(round().number());
        case TRIAL -> {}
      }
    }
  }

  private String key() {
    return Progress.key(round().attempt().level());
  }

  private static RoundState fresh(Mode mode) {
    var state = new RoundState();
    state.mode = mode;
    return state;
  }
}
