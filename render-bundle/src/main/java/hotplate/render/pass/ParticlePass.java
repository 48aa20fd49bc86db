package hotplate.render.pass;

import hotplate.api.scene.Particles;
import hotplate.render.scene.FrameScene;
import hotplate.render.scene.SceneView;
import hotplate.render.vulkan.Commands;
import hotplate.render.vulkan.Pipeline;
import hotplate.render.vulkan.Pipelines;
import hotplate.render.vulkan.RasterState;
import hotplate.render.vulkan.RenderPass;
import java.nio.ByteBuffer;
import org.joml.Vector3f;

/** Draws emitters. particles.vert works each particle out from its number, so nothing is stored. */
final class ParticlePass {
  private final Pipeline pipeline;
  private final Vector3f scratch = new Vector3f();

  ParticlePass(Pipelines pipelines, Preset preset, RenderPass renderPass) {
    pipeline = pipelines.graphics(renderPass, RasterState.BILLBOARD, "particles", preset.direct());
  }

  void draw(Commands commands, FrameScene scene, SceneView view) {
    for (int i = 0; i < scene.emitters.size(); i++) {
      FrameScene.Emitter emitter = scene.emitters.get(i);
      float reach = reach(emitter);
      if (emitter.particles.count() > 0
          && view.frustum.testSphere(emitter.transform.getTranslation(scratch), reach)) {
        commands.bind(pipeline);
        fill(commands.constants(), emitter);
        commands.push();
        commands.draw(0, 6 * emitter.particles.count());
      }
    }
  }

  /** No particle gets farther from its emitter than this. */
  private float reach(FrameScene.Emitter emitter) {
    Particles particles = emitter.particles;
    Particles.Motion motion = particles.motion();
    float seconds = particles.lifeSeconds() + particles.look().trailSeconds();
    float local =
        particles.box().length() / 2
            + (motion.velocity().length() + Math.abs(motion.scatter())) * seconds;
    emitter.transform.getScale(scratch);
    return local * scratch.get(scratch.maxComponent())
        + Math.abs(motion.gravity()) * seconds * seconds / 2
        + Math.max(particles.look().startSize(), particles.look().endSize());
  }

  private static void fill(ByteBuffer block, FrameScene.Emitter emitter) {
    Particles particles = emitter.particles;
    Particles.Motion motion = particles.motion();
    Particles.Look look = particles.look();
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 4; column++) {
        block.putFloat(emitter.transform.get(column, row));
      }
    }
    double lives = emitter.ageSeconds / particles.lifeSeconds();
    double round = Math.floor(lives);
    ViewUniforms.put(block, particles.box()).putFloat(motion.scatter());
    ViewUniforms.put(block, motion.velocity()).putFloat(motion.dragPerSecond());
    block
        .putFloat(motion.gravity())
        .putFloat(particles.lifeSeconds())
        .putFloat((float) (lives - round));
    block.putFloat(particles.repeats() ? 1f / particles.count() : 0);
    block.putInt((int) round + emitter.seed * 0x9e3779b1);
    block.putInt(look.startColor().argb()).putInt(look.endColor().argb());
    block
        .putFloat(look.startSize())
        .putFloat(look.endSize())
        .putFloat(look.glow())
        .putFloat(look.trailSeconds());
  }
}
