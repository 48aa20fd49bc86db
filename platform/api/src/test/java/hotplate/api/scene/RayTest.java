package hotplate.api.scene;

import static org.assertj.core.api.Assertions.assertThat;

import hotplate.api.asset.Bounds;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class RayTest {
  @Test
  void aRightAngledCameraSeesAsFarAsideAsItIsHigh() {
    var camera = new Camera(new Vector3f(0, 10, 0), new Vector3f(), 90);
    Vector3f corner = camera.ray(1, 0, 2).atY(0).orElseThrow();
    assertThat(corner.distance(20, 0, -10)).isLessThan(1e-4f);
    assertThat(camera.ray(1, 0, 2).atY(11)).isEmpty();
  }

  @Test
  void aFlatCameraMapsTheViewToItsRectangle() {
    Ray ray = OrthographicCamera.centredOn(100, 50, 18).ray(0.25f, 1, 16 / 9f);
    assertThat(ray.atZ(0).orElseThrow().distance(92, 41, 0)).isLessThan(1e-4f);
    assertThat(ray.atY(0)).isEmpty();
  }

  @Test
  void everyPointOfARayIsDrawnWhereTheRayWasCast() {
    var random = new Random(1);
    for (int i = 0; i < 100; i++) {
      float x = random.nextFloat();
      float y = random.nextFloat();
      float yaw = random.nextFloat(360);
      float pitch = i == 0 ? 90 : random.nextFloat(-85, 85);
      var deep = Camera.orbit(new Vector3f(1, 2, 3), 9, yaw, pitch, 50);
      var flat = OrthographicCamera.orbit(new Vector3f(1, 2, 3), yaw, pitch, 7);
      Vector3f a = deep.ray(x, y, 1.5f).at(12).mulProject(deep.worldToClip(1.5f, new Matrix4f()));
      Vector3f b = flat.ray(x, y, 1.5f).at(12).mulProject(flat.worldToClip(1.5f, new Matrix4f()));
      assertThat(a.distance(2 * x - 1, 2 * y - 1, a.z)).isLessThan(1e-4f);
      assertThat(b.distance(2 * x - 1, 2 * y - 1, b.z)).isLessThan(1e-4f);
    }
  }

  @Test
  void aRayEntersABoxAtItsNearSide() {
    var box = new Bounds(2, -1, -1, 4, 1, 1);
    var along = new Vector3f(5, 0, 0);
    assertThat(new Ray(new Vector3f(), along).entering(box)).contains(new Vector3f(2, 0, 0));
    assertThat(new Ray(new Vector3f(3, 0, 0), along).entering(box)).contains(new Vector3f(3, 0, 0));
    assertThat(new Ray(new Vector3f(5, 0, 0), along).entering(box)).isEmpty();
    assertThat(new Ray(new Vector3f(0, 2, 0), along).entering(box)).isEmpty();
  }
}
