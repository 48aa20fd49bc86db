package hotplate.host.bundle;

import hotplate.api.canvas.Canvas;
import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import java.lang.reflect.Proxy;

/** A scene that takes every call and draws nothing, for rehearsals. */
final class BlankScene {
  private BlankScene() {}

  static Scene create() {
    return blank(Scene.class);
  }

  private static <T> T blank(Class<T> type) {
    return type.cast(
        Proxy.newProxyInstance(
            type.getClassLoader(),
            new Class<?>[] {type},
            (self, method, arguments) ->
                switch (method.getName()) {
                  case "view" -> blank(View.class);
                  case "canvas" -> blank(Canvas.class);
                  case "width" -> 1280f;
                  case "height" -> 720f;
                  case "textWidth" -> 100f;
                  case "carets" -> new float[((String) arguments[0]).length() + 1];
                  case "project" -> true;
                  default -> null;
                }));
  }
}
