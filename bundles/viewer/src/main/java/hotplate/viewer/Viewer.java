package hotplate.viewer;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.game.Snapshot;
import hotplate.api.input.Action;
import hotplate.api.input.Axis;
import hotplate.api.input.Input;
import hotplate.api.input.Key;
import hotplate.api.input.PadButton;
import hotplate.api.input.PlayerInput;
import hotplate.api.input.Pointer;
import hotplate.api.model.ModelCamera;
import hotplate.api.model.Pose;
import hotplate.api.model.PosedRig;
import hotplate.api.model.Rig;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Environment;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Viewport;
import hotplate.api.shape.Shape;
import hotplate.kit.save.StateFormat;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Shows one model on a floor, plays its clips, and reads it again when it is edited. */
final class Viewer implements Game {
  static final Action NEXT_CLIP = Action.of("clip", "Next clip", Key.TAB, Key.N, PadButton.X);
  static final Action NEXT_CAMERA = Action.of("camera", "Next camera", Key.C, Key.M, PadButton.Y);
  static final Action NEARER =
      Action.of("nearer", "Nearer", Key.R, Key.PAGE_UP, PadButton.RIGHT_BUMPER);
  static final Action FARTHER =
      Action.of("farther", "Farther", Key.F, Key.PAGE_DOWN, PadButton.LEFT_BUMPER);

  /** No clip has these names, since none has an empty one or a line break. */
  static final String AT_REST = "";

  static final String ALL_CLIPS = "\n";

  private static final float FIELD_OF_VIEW_DEGREES = 35;
  private static final float FADE_SECONDS = 0.25f;
  private static final Lighting STUDIO =
      new Lighting(
          Color.rgb(0x2b303b),
          Color.rgb(0xc4ccdc),
          Color.rgb(0x706c68),
          new Vector3f(-0.4f, 0.75f, 0.55f),
          Color.rgb(0xfff6e8),
          0.7f);

  /** What is chosen, by name, so that it outlasts an edit. */
  static final class State {
    String clip = AT_REST;
    long clipTicks;
    String clipBefore = AT_REST;
    long ticksBefore;
    long fadeTicks = TICKS_PER_SECOND;
    boolean paused;
    String camera = "";
    float yawDegrees = 25;
    float pitchDegrees = 15;
    float zoom = 1;
    float pointerX;
    float pointerY;
  }

  private final GameContext context;
  private final StateFormat<State> format;
  private final State state;
  private final Runnable quit;
  private final String file;
  private final @Nullable Environment environment;
  private final MeshData floor = Shape.cylinder(1.2f, 0.02f, 64).at(0, -0.014f, 0).mesh();
  private final Material floorMaterial =
      Material.MATT.withColor(Color.rgb(0x4a5160)).withoutShadow();
  private final Pose pose = new Pose();
  private final Matrix4f place = new Matrix4f();
  private Subject subject;
  private long revision;
  private String trouble = "";

  Viewer(GameContext context, StateFormat<State> format, State state, Runnable quit) {
    this.quit = quit;
    this.context = context;
    this.format = format;
    this.state = state;
    file =
        context
            .launch()
            .option("file")
            .orElseThrow(
                () ->
                    new ProblemException(
                        "the viewer has no model", "start it with hotplate view FILE"));
    subject = Subject.read(context.content(), file);
    environment =
        context
            .launch()
            .option("environment")
            .map(
                picture ->
                    Environment.of(Subject.open(context.content(), picture).id()).asBackground())
            .orElse(null);
    revision = context.content().revision();
  }

  static Viewer start(GameContext context, StateFormat<State> format, Runnable quit) {
    State state = new State();
    Viewer viewer = new Viewer(context, format, state, quit);
    Launch launch = context.launch();
    Rig rig = viewer.subject.rig();
    state.clip =
        launch
            .option("clip")
            .map(
                name ->
                    name.equalsIgnoreCase("all") && !rig.hasClip(name)
                        ? ALL_CLIPS
                        : rig.clip(name).name())
            .orElse(rig.clips().isEmpty() ? AT_REST : rig.clips().get(0).name());
    state.camera = launch.option("camera").orElse("");
    List<String> cameras = viewer.cameras();
    if (!cameras.contains(state.camera)) {
      throw new ProblemException(
          "the model has no camera \"" + state.camera + "\"",
          cameras.size() == 1
              ? "export it with its cameras"
              : "use one of " + String.join(", ", cameras.subList(1, cameras.size())));
    }
    launch.option("yaw").ifPresent(degrees -> state.yawDegrees = Float.parseFloat(degrees));
    launch.option("pitch").ifPresent(degrees -> state.pitchDegrees = Float.parseFloat(degrees));
    return viewer;
  }

  @Override
  public void tick(Input input) {
    reloadIfEdited();
    PlayerInput player = input.player(0);
    Pointer pointer = input.pointer();
    if (player.wasPressed(Action.BACK)) {
      quit.run();
    }
    state.paused ^= player.wasPressed(Action.USE);
    state.clipTicks += state.paused ? 0 : 1;
    state.ticksBefore += state.paused ? 0 : 1;
    state.fadeTicks++;
    if (player.wasPressed(NEXT_CLIP)) {
      play(after(state.clip, choices()));
    }
    if (pointer.clicked() && pointer.target().startsWith(Panels.CLIP_AREA)) {
      play(pointer.target().substring(Panels.CLIP_AREA.length()));
    }
    if (player.wasPressed(NEXT_CAMERA)) {
      state.camera = after(state.camera, cameras());
    }
    orbit(player, pointer);
  }

  private void reloadIfEdited() {
    if (context.content().revision() != revision) {
      try {
        subject = Subject.read(context.content(), file);
        trouble = "";
      } catch (ProblemException e) {
        trouble = e.problems().get(0).sentence();
      }
      revision = context.content().revision();
      state.clip = choices().contains(state.clip) ? state.clip : AT_REST;
      state.clipBefore = AT_REST;
    }
  }

  private void orbit(PlayerInput player, Pointer pointer) {
    state.yawDegrees += 2 * player.value(Axis.X);
    state.pitchDegrees -= 2 * player.value(Axis.Y);
    if (pointer.held().contains(Pointer.Button.PRIMARY)
        && !pointer.clicked()
        && state.pointerX >= 0) {
      state.yawDegrees -= 300 * (pointer.x() - state.pointerX);
      state.pitchDegrees += 180 * (pointer.y() - state.pointerY);
    }
    state.pointerX = pointer.x();
    state.pointerY = pointer.y();
    float nearer =
        0.1f * pointer.wheel()
            + (player.isHeld(NEARER) ? 0.02f : 0)
            - (player.isHeld(FARTHER) ? 0.02f : 0);
    state.zoom = Math.max(0.1f, Math.min(20, state.zoom * (float) StrictMath.exp(nearer)));
    state.pitchDegrees = Math.max(-90, Math.min(90, state.pitchDegrees));
  }

  private void play(String clip) {
    state.clipBefore = state.clip;
    state.ticksBefore = state.clipTicks;
    state.clip = clip;
    state.clipTicks = 0;
    state.fadeTicks = 0;
  }

  private static String after(String current, List<String> all) {
    return all.get((all.indexOf(current) + 1) % all.size());
  }

  private List<String> choices() {
    List<String> names = new ArrayList<>(List.of(AT_REST));
    subject.rig().clips().forEach(clip -> names.add(clip.name()));
    if (names.size() > 2) {
      names.add(ALL_CLIPS);
    }
    return names;
  }

  /** The viewer's own, which has no name, and then the model's. */
  private List<String> cameras() {
    return Stream.concat(Stream.of(""), subject.rig().cameras().stream().map(ModelCamera::name))
        .distinct()
        .toList();
  }

  @Override
  public void describe(Scene scene, float alpha) {
    float lag = state.paused ? 0 : 1 - alpha;
    double seconds = Math.max(0, state.clipTicks - (double) lag) / TICKS_PER_SECOND;
    fillPose(seconds, (state.ticksBefore - (double) lag) / TICKS_PER_SECOND);
    look(scene);
    // A model that brings lights is meant to be seen by them.
    scene.lighting(
        subject.model().lights().isEmpty() && environment == null
            ? STUDIO
            : STUDIO
                .withAmbient(Color.rgb(0x505460), Color.rgb(0x302e2c))
                .withSun(STUDIO.towardSun(), Color.WHITE, 0));
    if (environment != null) {
      scene.environment(environment);
    } else if (state.pitchDegrees > 0) {
      Vector3fc centre = subject.centre();
      scene.draw(
          floor,
          floorMaterial,
          place.translation(centre.x(), subject.floor(), centre.z()).scale(subject.radius()));
    }
    scene.model(subject.id(), pose, place.identity(), Color.WHITE);
    new Panels(scene.canvas(), subject)
        .draw(choices(), state.clip, seconds, trouble, context.prompts());
  }

  private void fillPose(double seconds, double secondsBefore) {
    pose.clear();
    Rig rig = subject.rig();
    float fade = state.fadeTicks * TICK_SECONDS / FADE_SECONDS;
    boolean fading = fade < 1 && rig.hasClip(state.clipBefore);
    if (state.clip.equals(ALL_CLIPS)) {
      rig.clips().stream().limit(Pose.MAX_LAYERS).forEach(clip -> pose.loop(clip.name(), seconds));
    } else if (rig.hasClip(state.clip)) {
      if (fading) {
        pose.loop(state.clipBefore, secondsBefore);
      }
      pose.loop(state.clip, seconds).crossFade(fade);
    } else if (fading) {
      pose.loop(state.clipBefore, secondsBefore).weight(1 - fade);
    }
  }

  private void look(Scene scene) {
    for (ModelCamera camera : subject.rig().cameras()) {
      if (camera.name().equals(state.camera)) {
        new PosedRig().set(subject.rig(), pose).place(camera.joint(), place);
        float metres = subject.centre().distance(place.m30(), place.m31(), place.m32());
        camera.view(scene, place, Math.max(metres, subject.radius() / 2), Viewport.FULL);
        return;
      }
    }
    float distance = subject.radius() / (float) Math.sin(Math.toRadians(FIELD_OF_VIEW_DEGREES / 2));
    scene.view(
        Camera.orbit(
            subject.centre(),
            distance / state.zoom,
            state.yawDegrees,
            state.pitchDegrees,
            FIELD_OF_VIEW_DEGREES));
  }

  @Override
  public Snapshot snapshot() {
    return format.snapshot(state);
  }

  @Override
  public Map<String, Object> state() {
    Rig rig = subject.rig();
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("triangles", subject.triangles());
    result.put("joints", rig.joints());
    result.put(
        "clips",
        rig.clips().stream()
            .map(clip -> new TreeMap<>(Map.of("name", clip.name(), "seconds", clip.seconds())))
            .toList());
    result.put("cameras", rig.cameras().stream().map(ModelCamera::name).toList());
    result.put("playing", state.clip.equals(ALL_CLIPS) ? "all" : state.clip);
    result.put("notes", subject.model().notes().stream().map(Problem::cause).toList());
    return result;
  }

  /** So a headless run ends at once, unless it is given a time. */
  @Override
  public boolean finished() {
    return true;
  }
}
