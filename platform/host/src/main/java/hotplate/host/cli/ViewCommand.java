package hotplate.host.cli;

import hotplate.api.game.Launch;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code hotplate view FILE}: starts the viewer, a game that is loaded with the commands. */
@Command(
    sortOptions = false,
    description = "Shows a glTF model with its clips, and reloads it when it changes.")
final class ViewCommand implements Callable<Integer> {
  private final ToIntBiFunction<OutputOptions, RunLauncher.Source> launcher;

  @Parameters(paramLabel = "FILE", description = "A .gltf or .glb file, or PACK:PATH.")
  String file = "";

  @Option(
      names = "--clip",
      paramLabel = "NAME",
      description = "The clip to play, or all; the first by default.")
  @Nullable String clip;

  @Option(
      names = "--camera",
      paramLabel = "NAME",
      description = "Looks through one of the model's cameras.")
  @Nullable String camera;

  @Option(
      names = "--environment",
      paramLabel = "FILE",
      description = "Lights it by a panorama: .hdr, PNG or JPEG.")
  @Nullable String environment;

  @Option(
      names = "--yaw",
      paramLabel = "DEGREES",
      description = "Where the eye starts: 0 is in front, 90 on the +x side.")
  @Nullable Integer yaw;

  @Option(
      names = "--pitch",
      paramLabel = "DEGREES",
      description = "How high the eye starts: 0 is level, 90 above.")
  @Nullable Integer pitch;

  @Mixin OutputOptions output = new OutputOptions();

  ViewCommand(ToIntBiFunction<OutputOptions, RunLauncher.Source> launcher) {
    this.launcher = launcher;
  }

  @Override
  public Integer call() {
    Map<String, String> options = new HashMap<>(Map.of("file", file));
    Optional.ofNullable(clip).ifPresent(value -> options.put("clip", value));
    Optional.ofNullable(camera).ifPresent(value -> options.put("camera", value));
    Optional.ofNullable(environment).ifPresent(value -> options.put("environment", value));
    Optional.ofNullable(yaw).ifPresent(value -> options.put("yaw", value.toString()));
    Optional.ofNullable(pitch).ifPresent(value -> options.put("pitch", value.toString()));
    return launcher.applyAsInt(output, RunLauncher.Source.of(Launch.of("viewer", options)));
  }
}
