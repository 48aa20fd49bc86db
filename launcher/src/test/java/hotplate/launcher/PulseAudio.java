package hotplate.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;

/** A real sound server, which has no speakers until they are plugged in. */
final class PulseAudio implements AutoCloseable {
  private static final int HERTZ = 16_000;

  private final Path folder;
  private final Server server;

  PulseAudio(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    Path socket = folder.resolve("socket");
    Path script =
        Files.writeString(
            folder.resolve("server.pa"),
            "load-module module-native-protocol-unix auth-anonymous=1 socket=" + socket + "\n");
    server =
        new Server(
            socket,
            Map.of("HOME", folder.toString(), "XDG_RUNTIME_DIR", folder.toString()),
            "pulseaudio -n --exit-idle-time=-1 --use-pid-file=no -F " + script);
  }

  /** The value of {@code PULSE_SERVER}. */
  String address() {
    return "unix:" + folder.resolve("socket");
  }

  /** Runs {@code pactl}, with words that are split at spaces. */
  String control(String words) throws IOException {
    return Shell.run(folder, (Object[]) ("pactl -s " + address() + " " + words).split(" ", -1));
  }

  /** Adds speakers, and returns the number by which they are unplugged. */
  String plugIn(String name) throws IOException {
    return control("load-module module-null-sink sink_name=" + name).strip();
  }

  /** The loudest sample of the next second on some speakers, from 0 to 1. */
  double peak(String name) throws IOException {
    String command =
        "parec -s %s -d %s.monitor --latency-msec=50 --format=s16le --channels=1 --rate=%d";
    Process recorder =
        new ProcessBuilder(command.formatted(address(), name, HERTZ).split(" ", -1)).start();
    try (InputStream sound = recorder.getInputStream()) {
      var samples =
          ByteBuffer.wrap(sound.readNBytes(2 * HERTZ))
              .order(ByteOrder.LITTLE_ENDIAN)
              .asShortBuffer();
      return IntStream.range(0, samples.limit())
              .map(at -> Math.abs(samples.get(at)))
              .max()
              .orElse(0)
          / 32768.0;
    } finally {
      recorder.destroy();
    }
  }

  @Override
  public void close() {
    server.close();
  }
}
