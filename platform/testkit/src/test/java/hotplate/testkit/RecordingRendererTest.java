package hotplate.testkit;

import hotplate.api.render.Renderer;

class RecordingRendererTest extends RendererContract {
  @Override
  protected Renderer renderer() {
    return new RecordingRenderer();
  }
}
