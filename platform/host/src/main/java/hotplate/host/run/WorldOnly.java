package hotplate.host.run;

import hotplate.api.scene.Scene;
import hotplate.api.scene.View;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;

/** Passes a frame on with every canvas clipped to nothing. */
final class WorldOnly {
  private WorldOnly() {}

  static Scene of(Scene scene) {
    scene.canvas().clip(0, 0, 0, 0);
    return (Scene)
        Proxy.newProxyInstance(
            Scene.class.getClassLoader(),
            new Class<?>[] {Scene.class},
            (proxy, method, arguments) -> {
              try {
                Object result = method.invoke(scene, arguments);
                if (result instanceof View view) {
                  view.canvas().clip(0, 0, 0, 0);
                }
                return result;
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }
}
