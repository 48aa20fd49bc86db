package hotplate.host.run;

import hotplate.api.asset.Assets;
import hotplate.api.asset.Font;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.TextStyle;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import hotplate.api.ui.Box;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A scene that draws nothing, and finds the hit area under one point. So a script's mouse finds its
 * buttons in a run that has no renderer.
 */
final class HitScene {
  /** The least that the whole screen has, as {@link Canvas} promises. */
  private static final float WIDTH_UNITS = 1280;

  private static final float HEIGHT_UNITS = 720;

  /** For want of a font. */
  private static final float LETTER_EM = 0.55f;

  private final Optional<Assets> assets;
  private final float width;
  private final float height;
  private final float x;
  private final float y;
  private final List<Layer> views = new ArrayList<>();
  private final Layer screen;

  /** Takes the point in shares of the picture. */
  HitScene(Optional<Assets> assets, float aspect, float interfaceScale, float x, float y) {
    this.assets = assets;
    width = Math.max(WIDTH_UNITS, HEIGHT_UNITS * aspect) / interfaceScale;
    height = width / aspect;
    this.x = x;
    this.y = y;
    screen = new Layer(Viewport.FULL);
  }

  Scene scene() {
    Canvas canvas = screen.canvas();
    return proxy(
        Scene.class,
        (name, arguments) ->
            name.equals("canvas")
                ? canvas
                : name.equals("view")
                        && arguments.length == 2
                        && arguments[0] instanceof Camera camera
                    ? view(camera, (Viewport) arguments[1])
                    : null);
  }

  /** The topmost area at the point, or empty. */
  String target() {
    return Stream.concat(views.stream(), Stream.of(screen))
        .map(layer -> layer.target)
        .reduce("", (below, above) -> above.isEmpty() ? below : above);
  }

  private View view(Camera camera, Viewport viewport) {
    var layer = new Layer(viewport);
    views.add(layer);
    Canvas canvas = layer.canvas();
    Matrix4f toClip = camera.worldToClip(layer.box.width() / layer.box.height(), new Matrix4f());
    return proxy(
        View.class,
        (name, arguments) -> {
          if (!name.equals("project")) {
            return name.equals("canvas") ? canvas : null;
          }
          Vector4f clip =
              toClip.transform(
                  new Vector4f(
                      (float) arguments[0], (float) arguments[1], (float) arguments[2], 1));
          if (clip.w > 0) {
            ((Vector2f) arguments[3])
                .set(
                    (clip.x / clip.w + 1) / 2 * layer.box.width(),
                    (clip.y / clip.w + 1) / 2 * layer.box.height());
          }
          return clip.w > 0;
        });
  }

  /** One canvas. */
  private final class Layer {
    private final Box box;
    private final Vector2f point;
    private final Deque<Boolean> clips = new ArrayDeque<>();
    private String target = "";
    private String regularFont = "";
    private String boldFont = "";

    Layer(Viewport part) {
      box = new Box(0, 0, part.width() * width, part.height() * height);
      point = new Vector2f((x - part.x()) * width, (y - part.y()) * height);
      clips.push(covers(new Object[] {0f, 0f, box.width(), box.height()}, 0));
    }

    Canvas canvas() {
      return proxy(Canvas.class, this::call);
    }

    private @Nullable Object call(String name, Object[] arguments) {
      switch (name) {
        case "clip" -> clips.push(covers(arguments, 0));
        case "unclip" -> clips.pop();
        case "font" -> {
          regularFont = (String) arguments[0];
          boldFont = (String) arguments[arguments.length - 1];
        }
        case "hitArea" ->
            target =
                covers(arguments, 1) && !clips.contains(false) ? (String) arguments[0] : target;
        default -> {}
      }
      return switch (name) {
        case "width" -> box.width();
        case "height" -> box.height();
        case "textWidth" ->
            textWidth((String) arguments[0], (TextStyle) arguments[1], regularFont, boldFont);
        default -> null;
      };
    }

    /** Takes a rectangle's x, y, width and height, from some argument on. */
    private boolean covers(Object[] arguments, int first) {
      float across = point.x - (float) arguments[first];
      float down = point.y - (float) arguments[first + 1];
      return across >= 0
          && down >= 0
          && across < (float) arguments[first + 2]
          && down < (float) arguments[first + 3];
    }
  }

  private float textWidth(String text, TextStyle style, String regularFont, String boldFont) {
    String id = style.bold() ? boldFont : regularFont;
    Font.Weight weight = style.bold() ? Font.Weight.BOLD : Font.Weight.REGULAR;
    return style.size()
        * assets
            .map(
                all ->
                    (id.isEmpty() ? all.font(weight) : all.font(id, weight)).shape(text).widthEm())
            .orElse(LETTER_EM * text.length());
  }

  /** A call that {@code calls} does not answer goes to its default method, if it needs a result. */
  private static <T> T proxy(Class<T> type, BiFunction<String, Object[], @Nullable Object> calls) {
    InvocationHandler handler =
        (self, method, arguments) -> {
          Object answer =
              calls.apply(method.getName(), arguments == null ? new Object[0] : arguments);
          return answer == null && method.isDefault() && method.getReturnType() != void.class
              ? InvocationHandler.invokeDefault(self, method, arguments)
              : answer;
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
