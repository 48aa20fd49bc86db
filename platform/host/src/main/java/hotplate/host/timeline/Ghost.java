package hotplate.host.timeline;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.game.Game;
import hotplate.api.scene.Material;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * Draws another state of a game over the present one, see-through, and only where the two differ.
 * It goes by the shape of a call, so that whatever a scene or a canvas can draw in a colour has a
 * ghost.
 */
final class Ghost {
  static final Color COLOR = Color.rgb(0x7fe3ff).withAlpha(0.45f);

  /** Calls that take a colour, and yet draw no thing. */
  private static final Set<String> UNSEEN = Set.of("light", "text", "vignette", "shadow");

  private static final Material MATERIAL = Material.MATT.withEmission(0.6f).withoutShadow();

  private final Set<Long> present = new HashSet<>();

  private interface Sink {
    void accept(Object target, Method method, Object[] arguments)
        throws ReflectiveOperationException;
  }

  void draw(Scene scene, Game now, Game other) {
    present.clear();
    now.describe(
        filter(
            Scene.class, scene, (target, method, arguments) -> present.add(key(method, arguments))),
        1);
    other.describe(
        filter(
            Scene.class,
            scene,
            (target, method, arguments) -> {
              if (!present.contains(key(method, arguments))) {
                method.invoke(target, Stream.of(arguments).map(Ghost::faded).toArray());
              }
            }),
        1);
  }

  private static @Nullable Object faded(@Nullable Object argument) {
    return argument instanceof Color ? COLOR : argument instanceof Material ? MATERIAL : argument;
  }

  /**
   * What is drawn where. A game that is restored may build its meshes again, so those go by size.
   */
  private static long key(Method method, Object[] arguments) {
    long key = method.hashCode();
    for (Object each : arguments) {
      int part =
          each instanceof MeshData mesh
              ? mesh.bounds().hashCode() + mesh.vertexCount()
              : each instanceof float[] numbers
                  ? Arrays.hashCode(numbers)
                  : each instanceof Matrix4fc || each instanceof Number || each instanceof String
                      ? each.hashCode()
                      : 0;
      key = key * 1_000_003 + part;
    }
    return key;
  }

  /**
   * Hands what is drawn in a colour to a sink, asks the target what is asked, and drops the rest.
   */
  private static <T> T filter(Class<T> type, @Nullable T target, Sink sink) {
    InvocationHandler handler =
        (self, method, arguments) -> {
          Class<?> result = method.getReturnType();
          if (result == View.class) {
            return filter(View.class, null, sink);
          } else if (result == Canvas.class) {
            return filter(
                Canvas.class, target instanceof Scene scene ? scene.canvas() : null, sink);
          } else if (result != void.class) {
            return target != null ? method.invoke(target, arguments) : blank(result);
          } else if (target != null
              && !UNSEEN.contains(method.getName())
              && List.of(method.getParameterTypes()).contains(Color.class)) {
            sink.accept(target, method, arguments);
          } else if (method.isDefault()) {
            InvocationHandler.invokeDefault(self, method, arguments);
          }
          return null;
        };
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static @Nullable Object blank(Class<?> type) {
    return type == float.class ? (Object) 1f : Array.get(Array.newInstance(type, 1), 0);
  }
}
