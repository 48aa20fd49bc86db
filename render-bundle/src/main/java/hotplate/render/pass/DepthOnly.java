package hotplate.render.pass;

import hotplate.render.scene.Batch;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RenderPass;
import java.util.List;
import java.util.function.Predicate;
import org.joml.FrustumIntersection;

/** Draws solid meshes with no fragment shader. */
final class DepthOnly {
  private final Pipeline plain;
  private final Pipeline mirrored;

  DepthOnly(Pipelines pipelines, RenderPass pass, String vertexShader) {
    plain = pipelines.graphics(pass, MeshLayout.depthOnly(false), vertexShader, null, new int[0]);
    mirrored = pipelines.graphics(pass, MeshLayout.depthOnly(true), vertexShader, null, new int[0]);
  }

  void draw(
      Commands commands,
      List<Batch> batches,
      FrustumIntersection frustum,
      Predicate<Batch> wanted) {
    for (int i = 0; i < batches.size(); i++) {
      Batch batch = batches.get(i);
      if (!batch.seeThrough && wanted.test(batch)) {
        int first = batch.nextVisible(0, frustum);
        if (first < batch.groups()) {
          commands.bind(batch.mirrored ? mirrored : plain);
          batch.bind(commands);
          batch.drawVisible(commands, first, frustum);
        }
      }
    }
  }
}
