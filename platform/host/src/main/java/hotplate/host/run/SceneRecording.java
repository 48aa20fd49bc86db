package hotplate.host.run;

import hotplate.api.canvas.Canvas;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * One frame's description, kept so that another screen can draw it on another thread. A new
 * renderer learns from it which pipelines to make and what to upload.
 */
final class SceneRecording {
  private static final Set<Class<?>> TARGETS = Set.of(Scene.class, View.class, Canvas.class);

  /** Targets are numbered as they are handed out, from 0 for the scene. */
  private record Call(int target, Method method, List<@Nullable Object> arguments) {}

  private final List<Call> calls = new ArrayList<>();
  private int targets;

  SceneRecording() {
    // Java generates a proxy's class when it is first needed, which should not be in a frame.
    TARGETS.forEach(type -> target(type, null));
  }

  /**
   * The scene to describe the frame to.
   *
   * @param real gets each call too, and answers the questions; with none the answers are guesses
   */
  Scene scene(Optional<Scene> real) {
    calls.clear();
    targets = 0;
    return (Scene) target(Scene.class, real.orElse(null));
  }

  private Object target(Class<?> type, @Nullable Object real) {
    int number = targets++;
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (self, method, given) -> {
          Object[] arguments = given == null ? new Object[0] : given;
          Class<?> result = method.getReturnType();
          if (real == null && method.isDefault() && result != void.class) {
            return InvocationHandler.invokeDefault(self, method, arguments);
          }
          Object answer = real == null ? guess(method) : invoke(real, method, arguments);
          if (result == void.class || TARGETS.contains(result)) {
            calls.add(
                new Call(number, method, Stream.of(arguments).map(SceneRecording::kept).toList()));
          }
          return TARGETS.contains(result) ? target(result, answer) : answer;
        });
  }

  private static @Nullable Object guess(Method question) {
    if (question.getReturnType() == boolean.class) {
      return true;
    }
    return switch (question.getName()) {
      case "width" -> 1280f;
      case "height" -> 720f;
      default -> question.getReturnType() == float.class ? Float.valueOf(100) : null;
    };
  }

  /** Games use their matrices again. */
  private static @Nullable Object kept(@Nullable Object argument) {
    return argument instanceof Matrix4fc matrix ? new Matrix4f(matrix) : argument;
  }

  /** Describes the frame again. */
  void replay(Scene scene) {
    var made = new ArrayList<@Nullable Object>(List.of(scene));
    for (Call call : calls) {
      Object answer = invoke(made.get(call.target()), call.method(), call.arguments().toArray());
      if (call.method().getReturnType() != void.class) {
        made.add(answer);
      }
    }
  }

  private static @Nullable Object invoke(
      @Nullable Object target, Method method, Object[] arguments) {
    try {
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException thrown
          ? thrown
          : new IllegalStateException(e.getCause());
    } catch (IllegalAccessException e) {
      throw new AssertionError("a scene's methods are public", e);
    }
  }
}
