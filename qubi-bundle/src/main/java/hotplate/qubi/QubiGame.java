package hotplate.qubi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Input;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Scene;
import hotplate.api.schedule.Timeline;
import hotplate.qubi.catalogue.Catalogue;
import hotplate.qubi.catalogue.Entry;
import hotplate.qubi.controls.Presses;
import hotplate.qubi.format.LevelReader;
import hotplate.qubi.format.LevelWriter;
import hotplate.qubi.play.Cue;
import hotplate.qubi.play.LevelWatch;
import hotplate.qubi.play.Round;
import hotplate.qubi.rules.Cube;
import hotplate.qubi.rules.Level;
import hotplate.qubi.save.GameState;
import hotplate.qubi.save.Origin;
import hotplate.qubi.save.Progress;
import hotplate.qubi.save.RoundState;
import hotplate.qubi.save.RoundState.Mode;
import hotplate.qubi.view.GameView;
import hotplate.qubi.view.Sounds;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** One running game of qubi. */
final class QubiGame implements Game {
  private final GameContext context;
  private final Toolkit toolkit;
  private final GameState state;
  private final Timeline timeline;
  private final Progress progress;
  private final GameView view;
  private Round round;
  private LevelWatch watch;

  private QubiGame(
      GameContext context, Toolkit toolkit, GameState state, Level level, Origin origin) {
    this.context = context;
    this.toolkit = toolkit;
    this.state = state;
    timeline = toolkit.scheduler().open(state.tick);
    progress = new Progress(context.storage(), toolkit.codec(), context::notice);
    view = new GameView(context);
    round = new Round(level, requireNonNull(state.round), timeline, this::hear);
    watch = new LevelWatch(context.content(), toolkit.kinds(), origin, context::notice);
  }

  static QubiGame start(GameContext context, Toolkit toolkit) {
    var catalogue = new Catalogue(context.content(), toolkit.packs());
    var progress = new Progress(context.storage(), toolkit.codec(), context::notice);
    Optional<String> named = context.launch().option("level");
    Entry entry =
        named
            .map(catalogue::resolve)
            .or(
                () ->
                    catalogue.first(
                        e -> progress.best(Progress.key(e.read(toolkit.kinds()))).isEmpty()))
            .or(() -> catalogue.first(e -> true))
            .orElseThrow(() -> new ProblemException("qubi has no levels", "install a pack"));
    var state = new GameState();
    state.round = new RoundState();
    state.round.mode = named.isPresent() ? Mode.SINGLE : Mode.CAMPAIGN;
    Origin origin = LevelWatch.originOf(entry, catalogue.place(entry.id()));
    return new QubiGame(context, toolkit, state, entry.read(toolkit.kinds()), origin);
  }

  static QubiGame restore(GameContext context, Toolkit toolkit, Snapshot snapshot) {
    snapshot.requireAtMost(1);
    return new QubiGame(
        context,
        toolkit,
        toolkit.codec().read(snapshot.part("game"), GameState.class),
        LevelReader.read("the save", new String(snapshot.part("level"), UTF_8), toolkit.kinds()),
        toolkit.codec().read(snapshot.part("origin"), Origin.class));
  }

  @Override
  public void tick(Input input) {
    timeline.advanceTo(++state.tick);
    watch.poll().filter(level -> !level.equals(round.attempt().level())).ifPresent(this::open);
    var presses = new Presses(input);
    if (round.won() && round.wonTicks() == 0) {
      progress.record(Progress.key(round.attempt().level()), round.score());
    }
    round.tick(presses.commands());
    if (presses.has(Action.BACK)) {
      context.leave();
    } else if (round.leadsOn() && round.over()) {
      var catalogue = new Catalogue(context.content(), toolkit.packs());
      for (Entry next : catalogue.after(watch.origin().id).stream().limit(1).toList()) {
        Origin origin = LevelWatch.originOf(next, catalogue.place(next.id()));
        watch = new LevelWatch(context.content(), toolkit.kinds(), origin, context::notice);
        open(next.read(toolkit.kinds()));
      }
    }
  }

  private void open(Level level) {
    var fresh = new RoundState();
    fresh.mode = round.mode();
    round = new Round(level, fresh, timeline, this::hear);
  }

  private void hear(Cue cue) {
    context.audio().play(Sounds.of(cue));
  }

  @Override
  public void describe(Scene scene, float alpha) {
    timeline.sample(alpha);
    view.describe(scene, round, watch.origin(), alpha);
  }

  @Override
  public Snapshot snapshot() {
    state.round = round.save();
    return Snapshot.builder(1)
        .state("game", toolkit.codec().write(state))
        .state("level", LevelWriter.write(round.attempt().level()).getBytes(UTF_8))
        .aside("origin", toolkit.codec().write(watch.origin()))
        .build();
  }

  @Override
  public Map<String, Object> state() {
    Cube cube = round.attempt().cube();
    var facts = new LinkedHashMap<String, Object>();
    facts.put("x", cube.x());
    facts.put("y", cube.y());
    facts.put("top", cube.pose().top().toString());
    facts.put("moves", round.attempt().made());
    facts.put("won", round.won());
    return facts;
  }

  @Override
  public String caption() {
    return round.attempt().level().name();
  }

  @Override
  public boolean busy() {
    return round.busy();
  }

  @Override
  public boolean idle() {
    return round.idle();
  }

  @Override
  public void close() {
    timeline.close();
  }
}
