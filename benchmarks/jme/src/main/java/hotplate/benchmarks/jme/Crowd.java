package hotplate.benchmarks.jme;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimComposer;
import com.jme3.anim.AnimTrack;
import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.TransformTrack;
import com.jme3.anim.tween.action.LinearBlendSpace;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppState;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.RenderManager;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL11;

/**
 * Draws the scene of {@code hotplate bench render crowd}, skinned on the GPU, and prints as JSON
 * the median time from a frame's start to its last draw call, and the part of that before any
 * drawing.
 */
public final class Crowd extends SimpleApplication {
  private static final int COLUMNS = 40;
  private static final int ROWS = 25;
  private static final int CHAIN = 6;
  private static final int JOINTS = 5 * CHAIN;
  private static final int KEYS = 31;
  private static final float BONE_METRES = 0.13f;
  private static final long PHASE_NANOS = 3_000_000_000L;
  private static final int[] BOX = {
    0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3,
    5, 3, 7, 5
  };

  private final List<Long> cpuNanos = new ArrayList<>();
  private final List<Long> updateNanos = new ArrayList<>();
  private final List<SkinningControl> skins = new ArrayList<>();
  private long firstNanos;
  private long startNanos;
  private long updatedNanos;

  private Crowd() {
    super(new AppState[0]);
  }

  public static void main(String[] args) {
    FirstFrame.start(new Crowd(), false);
  }

  @Override
  public void simpleInitApp() {
    var material = new Material(assetManager, "Common/MatDefs/Light/Lighting.j3md");
    material.setBoolean("UseMaterialColors", true);
    material.setColor("Diffuse", ColorRGBA.Orange);
    Node model = walker(material);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
      // Clones share their keys and their vertices, as those of a loaded model do.
      Node walker = model.clone(false);
      AnimComposer composer = walker.getControl(AnimComposer.class);
      skins.add(walker.getControl(SkinningControl.class));
      composer
          .actionBlended("both", new LinearBlendSpace(0, 1), "walk", "run")
          .getBlendSpace()
          .setValue(0.1f + 0.1f * (i % 9));
      composer.setCurrentAction("both");
      composer.setTime(i * 0.137 % 1);
      int row = i / COLUMNS;
      walker.setLocalTranslation(i % COLUMNS - COLUMNS / 2f, 0, row - ROWS / 2f);
      rootNode.attachChild(walker);
    }
    rootNode.addLight(new DirectionalLight(new Vector3f(0.45f, -0.8f, -0.4f).normalizeLocal()));
    cam.setFrustumPerspective(45, 1280f / 720, 0.8f, 2000);
    cam.setLocation(new Vector3f(0, 22, 34));
    cam.lookAt(Vector3f.ZERO, Vector3f.UNIT_Y);
    stateManager.attach(
        new AbstractAppState() {
          @Override
          public void render(RenderManager manager) {
            updatedNanos = System.nanoTime();
          }
        });
    firstNanos = System.nanoTime();
  }

  private static Node walker(Material material) {
    Joint[] joints = joints();
    var armature = new Armature(joints);
    armature.saveBindPose();
    armature.saveInitialPose();
    var body = new Geometry("body", mesh(joints));
    body.setMaterial(material);
    var walker = new Node("walker");
    walker.attachChild(body);
    var composer = new AnimComposer();
    composer.addAnimClip(clip("walk", 0.12f, joints));
    composer.addAnimClip(clip("run", 0.28f, joints));
    walker.addControl(composer);
    walker.addControl(new SkinningControl(armature));
    return walker;
  }

  private static int parent(int joint) {
    return joint % CHAIN > 0 || joint == 0 ? joint - 1 : joint < 3 * CHAIN ? 0 : 4;
  }

  private static float rise(int joint) {
    return joint < CHAIN ? BONE_METRES : -BONE_METRES;
  }

  private static Joint[] joints() {
    Joint[] joints = new Joint[JOINTS];
    for (int i = 0; i < JOINTS; i++) {
      float aside = (i / CHAIN % 2 * 2 - 1) * (i < 3 * CHAIN ? 0.08f : 0.17f);
      joints[i] = new Joint("joint " + i);
      joints[i].setLocalTranslation(
          i % CHAIN > 0
              ? new Vector3f(0, rise(i), 0)
              : i == 0 ? new Vector3f(0, 0.8f, 0) : new Vector3f(aside, 0, 0));
      if (i > 0) {
        joints[parent(i)].addChild(joints[i]);
      }
    }
    return joints;
  }

  private static Mesh mesh(Joint[] skeleton) {
    int vertices = 8 * JOINTS;
    float[] positions = new float[3 * vertices];
    float[] normals = new float[3 * vertices];
    float[] weights = new float[4 * vertices];
    byte[] joints = new byte[4 * vertices];
    for (int vertex = 0; vertex < vertices; vertex++) {
      int joint = vertex / 8;
      Vector3f corner =
          new Vector3f(vertex & 1, vertex >> 1 & 1, vertex >> 2 & 1)
              .multLocal(2)
              .subtractLocal(1, 1, 1);
      Vector3f place =
          corner.mult(new Vector3f(0.05f, BONE_METRES / 2, 0.05f)).addLocal(0, rise(joint) / 2, 0);
      place.addLocal(skeleton[joint].getModelTransform().getTranslation());
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * vertex + axis] = place.get(axis);
        normals[3 * vertex + axis] = corner.get(axis) / corner.length();
      }
      joints[4 * vertex] = (byte) joint;
      joints[4 * vertex + 1] = (byte) Math.max(0, parent(joint));
      weights[4 * vertex + 1] = corner.y * rise(joint) < 0 ? 0.5f : 0;
      weights[4 * vertex] = 1 - weights[4 * vertex + 1];
    }
    var mesh = new Mesh();
    mesh.setBuffer(VertexBuffer.Type.Position, 3, positions);
    mesh.setBuffer(VertexBuffer.Type.Normal, 3, normals);
    mesh.setBuffer(VertexBuffer.Type.BoneIndex, 4, joints);
    mesh.setBuffer(VertexBuffer.Type.BoneWeight, 4, weights);
    mesh.setBuffer(
        VertexBuffer.Type.Index,
        3,
        IntStream.range(0, BOX.length * JOINTS)
            .map(i -> i / BOX.length * 8 + BOX[i % BOX.length])
            .toArray());
    mesh.setBuffer(new VertexBuffer(VertexBuffer.Type.HWBoneIndex));
    mesh.setBuffer(new VertexBuffer(VertexBuffer.Type.HWBoneWeight));
    mesh.setMaxNumWeights(2);
    mesh.generateBindPose();
    mesh.updateBound();
    return mesh;
  }

  private static AnimClip clip(String name, float radians, Joint[] joints) {
    float[] times = new float[KEYS];
    AnimTrack<?>[] tracks = new AnimTrack<?>[JOINTS];
    for (int joint = 0; joint < JOINTS; joint++) {
      int limb = joint / CHAIN;
      Quaternion[] turns = new Quaternion[KEYS];
      for (int key = 0; key < KEYS; key++) {
        times[key] = key / (KEYS - 1f);
        float swing =
            FastMath.sin(FastMath.TWO_PI * times[key] + FastMath.PI * (limb + (limb > 2 ? 1 : 0)));
        turns[key] =
            new Quaternion()
                .fromAngleNormalAxis(radians * (limb == 0 ? 0.2f : 1) * swing, Vector3f.UNIT_X);
      }
      tracks[joint] = new TransformTrack(joints[joint], times, null, turns, null);
    }
    var clip = new AnimClip(name);
    clip.setTracks(tracks);
    return clip;
  }

  @Override
  public void update() {
    startNanos = System.nanoTime();
    super.update();
  }

  @Override
  public void simpleRender(RenderManager manager) {
    long now = System.nanoTime();
    GL11.glFlush();
    if (now - firstNanos > PHASE_NANOS) {
      cpuNanos.add(now - startNanos);
      updateNanos.add(updatedNanos - startNanos);
    }
    if (now - firstNanos > 2 * PHASE_NANOS) {
      System.out.printf(
          Locale.ROOT,
          "{\"name\":\"jme crowd\",\"device\":\"%s\",\"cpuMs\":%.3f,\"updateMs\":%.3f,\"gpuSkinned\":%d,\"frames\":%d}%n",
          GL11.glGetString(GL11.GL_RENDERER),
          medianMillis(cpuNanos),
          medianMillis(updateNanos),
          skins.stream().filter(SkinningControl::isHardwareSkinningUsed).count(),
          cpuNanos.size());
      stop();
    }
  }

  private static double medianMillis(List<Long> nanos) {
    nanos.sort(null);
    return nanos.get(nanos.size() / 2) / 1e6;
  }
}
