package hotplate.testkit;

import hotplate.api.canvas.Color;
import hotplate.api.render.FrameStatistics;
import hotplate.api.render.Picture;
import hotplate.api.render.Quality;
import hotplate.api.render.RenderOptions;
import hotplate.api.render.Renderer;
import hotplate.api.render.Screen;
import hotplate.api.scene.Scene;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** A renderer that needs no GPU. It keeps the last frame, and captures only its background. */
public final class RecordingRenderer implements Renderer {
  private RecordingScene last = new RecordingScene();
  private int frames;
  private int openScreens;

  /** The last frame ended on any screen. */
  public RecordingScene lastFrame() {
    return last;
  }

  /** How many frames have ended. */
  public int frames() {
    return frames;
  }

  /** How many screens have been opened and not closed. */
  public int openScreens() {
    return openScreens;
  }

  @Override
  public Screen openWindow(RenderOptions options) {
    return openOffscreen(1280, 720, options);
  }

  @Override
  public Screen openOffscreen(int widthPixels, int heightPixels, RenderOptions options) {
    openScreens++;
    return new RecordingScreen(widthPixels, heightPixels, options);
  }

  private final class RecordingScreen implements Screen {
    private final int width;
    private final int height;
    private RenderOptions options;
    private @Nullable RecordingScene begun;

    RecordingScreen(int width, int height, RenderOptions options) {
      this.width = width;
      this.height = height;
      this.options = options;
    }

    @Override
    public Scene begin() {
      float pixelsPerUnit = Math.min(width / 1280f, height / 720f) * options.interfaceScale();
      begun = new RecordingScene(width / pixelsPerUnit, height / pixelsPerUnit);
      return begun;
    }

    @Override
    public boolean end() {
      if (begun == null) {
        throw new IllegalStateException("no frame was begun");
      }
      last = begun;
      begun = null;
      frames++;
      return true;
    }

    @Override
    public Picture endAndCapture() {
      end();
      return new Plain(width, height, last.lighting().background());
    }

    @Override
    public Optional<String> hit(float x, float y) {
      return last.hit(x, y);
    }

    @Override
    public void apply(RenderOptions options) {
      this.options = options;
    }

    @Override
    public FrameStatistics statistics() {
      int instances = last.placed(RecordingScene.Drawn.class).size();
      return new FrameStatistics("none", Quality.LOW, 0, List.of(), instances, 0, 0);
    }

    @Override
    public void finish() {}

    @Override
    public void close() {
      openScreens--;
    }
  }

  private record Plain(int width, int height, Color color) implements Picture {
    @Override
    public Color pixel(int x, int y) {
      Objects.checkIndex(x, width);
      Objects.checkIndex(y, height);
      return color;
    }

    @Override
    public byte[] png() {
      var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
      var row = new int[width];
      Arrays.fill(row, color.argb());
      image.setRGB(0, 0, width, height, row, 0, 0);
      var bytes = new ByteArrayOutputStream();
      try {
        ImageIO.write(image, "png", bytes);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return bytes.toByteArray();
    }
  }
}
