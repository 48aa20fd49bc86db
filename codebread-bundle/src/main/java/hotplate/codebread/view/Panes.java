package hotplate.codebread.view;

import hotplate.api.scene.Camera;
import hotplate.api.scene.Viewport;
import hotplate.api.ui.Box;
import hotplate.codebread.rules.catalog.Deck;
import hotplate.codebread.rules.state.Breach;
import hotplate.codebread.rules.state.Person;
import hotplate.codebread.rules.state.ShiftState;
import hotplate.codebread.view.world.AnimationState;
import hotplate.codebread.view.world.Cameras;
import hotplate.codebread.view.world.FrameContext;
import hotplate.codebread.view.world.Outflow;
import hotplate.codebread.view.world.Splits;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/**
 * Divides the screen among the players at this machine. They share one view while they are near. As
 * they part, dividers slide in from the right and from below, and each player glides from their
 * place in the shared view to their place in their own.
 *
 * @param screen the whole canvas
 * @param clear the part of it that the interface leaves free
 */
record Panes(FrameContext frame, ShiftState state, AnimationState memory, Box screen, Box clear) {
  // How much the screen's height shows, in metres.
  private static final float NEAREST = 12;
  private static final float IN_HALVES = 13;
  private static final float IN_QUARTERS = 17;

  /** What the shared view shows beyond the outermost players, on both sides together. */
  private static final float MARGIN_X_METRES = 8;

  private static final float MARGIN_Y_METRES = 5.2f;
  private static final float BEYOND_HULL_METRES = 2.5f;
  private static final float SHAKE_SECONDS = 0.7f;

  /** A view that would be thinner than this share of the screen is left out. */
  private static final float LEAST_SHARE = 0.01f;

  /** A view: where on the screen it is, its camera, and whom it follows. */
  record Pane(Box box, Viewport port, Camera camera, List<Person> people) {}

  /**
   * The views of one frame.
   *
   * @param split from 0, one view, to 1, a view each
   * @param dividerX where the upright divider is
   * @param dividerY where the level one is; with two views, at the screen's bottom
   */
  record Layout(List<Pane> panes, float split, float dividerX, float dividerY) {}

  /** A place on the floor, where on the screen it is to be, and the zoom. */
  private record Shot(float x, float z, Vector2f onScreen, float metresHigh) {}

  Layout of(List<Person> people) {
    Splits.Split split = memory.splits().of(people);
    float share = people.size() < 2 ? 0 : split.share(frame);
    Shot shared = framing(people, clear, NEAREST);
    if (share < 3 * LEAST_SHARE) {
      return new Layout(List.of(pane(shared, screen, people)), 0, screen.right(), screen.bottom());
    }
    boolean quarters = people.size() > 2;
    float finalY = quarters ? clear.middleY() : screen.bottom();
    float dividerX = mix(screen.right(), screen.middleX(), share);
    float dividerY = mix(screen.bottom(), finalY, share);
    var panes = new ArrayList<Pane>();
    for (int i = 0; i < people.size(); i++) {
      Person person = state.world().crew.get(split.seats().get(i));
      Box part = part(screen, i, screen.middleX(), finalY);
      Box free = part(clear, i, screen.middleX(), Math.min(finalY, clear.bottom()));
      Shot own = framing(List.of(person), free, quarters ? IN_QUARTERS : IN_HALVES);
      var between =
          new Shot(
              frame.x(person),
              frame.z(person),
              place(person, shared, screen).lerp(place(person, own, part), share),
              mix(shared.metresHigh(), own.metresHigh(), share));
      panes.add(pane(between, part(screen, i, dividerX, dividerY), List.of(person)));
    }
    return new Layout(panes, share, dividerX, dividerY);
  }

  private static Box part(Box whole, int index, float dividerX, float dividerY) {
    float left = index % 2 == 0 ? whole.x() : dividerX;
    float right = index % 2 == 0 ? dividerX : whole.right();
    float top = index < 2 ? whole.y() : dividerY;
    float bottom = index < 2 ? dividerY : whole.bottom();
    return new Box(left, top, right - left, bottom - top);
  }

  /** Fits people in a box, leaning toward the ship's middle so that less of it is empty space. */
  private Shot framing(List<Person> people, Box box, float leastMetres) {
    var low = new Vector2f(Float.MAX_VALUE);
    var high = new Vector2f(-Float.MAX_VALUE);
    for (Person person : people) {
      var place = new Vector2f(frame.x(person), frame.z(person));
      low.min(place);
      high.max(place);
    }
    float wide = high.x - low.x;
    float tall = (high.y - low.y) * Cameras.FORESHORTENING;
    float metresHigh = leastMetres;
    if (people.size() > 1) {
      metresHigh = softMax(metresHigh, (wide + MARGIN_X_METRES) * screen.height() / box.width());
      metresHigh = softMax(metresHigh, (tall + MARGIN_Y_METRES) * screen.height() / box.height());
    }
    float seenX = box.width() * metresHigh / screen.height();
    float seenY = box.height() * metresHigh / screen.height() / Cameras.FORESHORTENING;
    Deck deck = state.ship().deck();
    return new Shot(
        leaning(low.x, high.x, deck.columns(), seenX),
        leaning(low.y, high.y, deck.rows(), seenY),
        new Vector2f(box.middleX(), box.middleY()),
        metresHigh);
  }

  private Pane pane(Shot shot, Box box, List<Person> people) {
    float shake = shake(shot.x(), shot.z());
    var shaken =
        new Shot(
            shot.x() + shake * frame.sway(11, 0),
            shot.z() + shake * frame.sway(13, 1),
            shot.onScreen(),
            shot.metresHigh());
    var port =
        new Viewport(
            box.x() / screen.width(),
            box.y() / screen.height(),
            box.width() / screen.width(),
            box.height() / screen.height());
    return new Pane(box, port, camera(shaken, box), people);
  }

  /** The camera of a view that puts a shot's place where it is to be. */
  private Camera camera(Shot shot, Box view) {
    float heightShare = view.height() / screen.height();
    Vector3f offset =
        Cameras.over(0, 0, shot.metresHigh(), heightShare)
            .ray(
                (shot.onScreen().x - view.x()) / view.width(),
                (shot.onScreen().y - view.y()) / view.height(),
                view.width() / view.height())
            .atY(Cameras.TARGET_Y)
            .orElseGet(Vector3f::new);
    return Cameras.over(shot.x() - offset.x, shot.z() - offset.z, shot.metresHigh(), heightShare);
  }

  /** Where on the screen a shot shows a person. */
  private Vector2f place(Person person, Shot shot, Box view) {
    Vector3f clip =
        camera(shot, view)
            .worldToClip(view.width() / view.height(), new Matrix4f())
            .transformProject(new Vector3f(frame.x(person), Cameras.TARGET_Y, frame.z(person)));
    return new Vector2f(
        view.middleX() + clip.x * view.width() / 2, view.middleY() + clip.y * view.height() / 2);
  }

  /** Metres by which a camera over a place is thrown about. */
  private float shake(float x, float z) {
    float shake = 0;
    for (Breach breach : state.world().breaches) {
      if (breach.stage == Breach.Phase.OPEN) {
        shake += 0.25f * fading(breach.impactTick);
      }
    }
    for (AnimationState.Blowout blowout : memory.blowouts()) {
      Outflow flow = blowout.flow();
      float far = Vector2f.distance(x, z, flow.x(), flow.y()) / 8;
      shake += 0.2f * flow.strength() * fading(blowout.tick()) / (1 + far * far);
    }
    return Math.min(0.4f, shake);
  }

  private float fading(int tick) {
    return Math.max(0, 1 - frame.since(tick) / SHAKE_SECONDS);
  }

  /**
   * Where a view's middle goes along one axis. It eases to a stop a little beyond the hull, but
   * never so far that the people between {@code low} and {@code high} come near its edge.
   */
  private static float leaning(float low, float high, float shipMetres, float seenMetres) {
    float middle = (low + high) / 2;
    float off = middle - shipMetres / 2;
    float wanted = softLimit(off, (shipMetres - seenMetres) / 2 + BEYOND_HULL_METRES);
    return middle + softLimit(wanted - off, seenMetres * 0.25f - (high - low) / 2);
  }

  private static float softLimit(float value, float limit) {
    return limit <= 0 ? 0 : limit * (float) Math.tanh(value / limit);
  }

  /** The greater of two, with the corner rounded off so that a zoom sets in gently. */
  private static float softMax(float one, float other) {
    float near = Math.max(0, 1 - Math.abs(one - other) / 2);
    return Math.max(one, other) + near * near / 2;
  }

  private static float mix(float from, float to, float share) {
    return from + (to - from) * share;
  }
}
