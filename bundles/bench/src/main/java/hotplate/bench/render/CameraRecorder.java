package hotplate.bench.render;

import static java.util.Objects.requireNonNull;

import hotplate.api.asset.MeshData;
import hotplate.api.canvas.Canvas;
import hotplate.api.canvas.Color;
import hotplate.api.model.Pose;
import hotplate.api.scene.AirOverlay;
import hotplate.api.scene.AirTint;
import hotplate.api.scene.Camera;
import hotplate.api.scene.Environment;
import hotplate.api.scene.Flame;
import hotplate.api.scene.Lighting;
import hotplate.api.scene.Material;
import hotplate.api.scene.OrthographicCamera;
import hotplate.api.scene.Particles;
import hotplate.api.scene.Scene;
import hotplate.api.scene.Smoke;
import hotplate.api.scene.View;
import hotplate.api.scene.Viewport;
import hotplate.api.sprite.Sprite;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Passes a frame's description on to a scene, and notes where its cameras look. */
final class CameraRecorder implements Scene {
  private final List<Vector3fc> targets = new ArrayList<>();
  private @Nullable Scene scene;

  /** Starts a frame. */
  void forwardTo(Scene scene) {
    this.scene = scene;
    targets.clear();
  }

  List<Vector3fc> targets() {
    return targets;
  }

  private Scene scene() {
    return requireNonNull(scene, "no frame has started");
  }

  @Override
  public View view(Camera camera, Viewport viewport) {
    targets.add(camera.target());
    return scene().view(camera, viewport);
  }

  @Override
  public View view(OrthographicCamera camera, Viewport viewport) {
    targets.add(camera.target());
    return scene().view(camera, viewport);
  }

  @Override
  public void sprite(Sprite sprite, Matrix4fc transform, Color tint) {
    scene().sprite(sprite, transform, tint);
  }

  @Override
  public Canvas canvas() {
    return scene().canvas();
  }

  @Override
  public void time(double seconds) {
    scene().time(seconds);
  }

  @Override
  public void lighting(Lighting lighting) {
    scene().lighting(lighting);
  }

  @Override
  public void light(float x, float y, float z, float radius, Color color, float intensity) {
    scene().light(x, y, z, radius, color, intensity);
  }

  @Override
  public void draw(MeshData mesh, Material material, Matrix4fc transform, Color tint) {
    scene().draw(mesh, material, transform, tint);
  }

  @Override
  public void model(String modelId, Matrix4fc transform, Color tint) {
    scene().model(modelId, transform, tint);
  }

  @Override
  public void model(String modelId, Pose pose, Matrix4fc transform, Color tint) {
    scene().model(modelId, pose, transform, tint);
  }

  @Override
  public void environment(Environment environment) {
    scene().environment(environment);
  }

  @Override
  public void fire(Flame flame, Matrix4fc transform, float strength) {
    scene().fire(flame, transform, strength);
  }

  @Override
  public void particles(Particles particles, Matrix4fc transform, double ageSeconds, int seed) {
    scene().particles(particles, transform, ageSeconds, seed);
  }

  @Override
  public void air(AirOverlay overlay) {
    scene().air(overlay);
  }

  @Override
  public void air(AirOverlay overlay, List<AirTint> tints) {
    scene().air(overlay, tints);
  }

  @Override
  public void smoke(Smoke smoke) {
    scene().smoke(smoke);
  }
}
