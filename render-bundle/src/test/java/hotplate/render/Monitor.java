package hotplate.render;

import hotplate.api.canvas.Color;
import hotplate.gpu.libc.NativeVariable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** An Xvfb that this process's GLFW connects to, and whose pixels a test can read. */
final class Monitor implements AutoCloseable {
  private static final int WIDTH = 640;
  private static final int HEIGHT = 480;

  private final Process server;
  private final Path framebuffer;
  final String name;

  Monitor(Path folder) throws IOException {
    String size = WIDTH + "x" + HEIGHT + "x24";
    server =
        new ProcessBuilder(
                "Xvfb",
                "-displayfd",
                "1",
                "-noreset",
                "-nolisten",
                "tcp",
                "-fbdir",
                folder.toString(),
                "-screen",
                "0",
                size)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    framebuffer = folder.resolve("Xvfb_screen0");
    name = ":" + server.inputReader(StandardCharsets.UTF_8).readLine();
    NativeVariable.set("DISPLAY", name);
  }

  /** How many pixels of the monitor have a colour. Its file ends with them. */
  int count(Color color) throws IOException {
    byte[] file = Files.readAllBytes(framebuffer);
    IntBuffer pixels =
        ByteBuffer.wrap(file)
            .position(file.length - 4 * WIDTH * HEIGHT)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asIntBuffer();
    return (int)
        IntStream.range(0, pixels.limit())
            .filter(at -> Color.rgb(pixels.get(at)).equals(color))
            .count();
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }
}
