package hotplate.api.settings;

import hotplate.api.problem.Problem;
import hotplate.api.render.RenderOptions;
import java.nio.file.Path;
import java.util.List;
import org.osgi.annotation.versioning.ProviderType;

/**
 * The player's settings: a resident service, for any thread. Reading is cheap, so users read in
 * each frame and a change applies at once. For drawing and sound only: no rule may depend on them.
 */
@ProviderType
public interface Settings {

  /** The present value. */
  <T> T get(Setting<T> setting);

  /**
   * Changes a value and saves it. If the file cannot be written, the value lasts for this run and
   * {@link #problems()} says why.
   *
   * @throws IllegalArgumentException if the setting does not admit the value
   */
  <T> void set(Setting<T> setting, T value);

  /** The usable GPUs, best first, as values for {@link Setting#GPU}. This starts Vulkan. */
  List<String> gpuNames();

  /** What is wrong with the file. Each bad value has given way to its default. */
  List<Problem> problems();

  /** Where they are kept, to tell the player. */
  Path file();

  /** The settings that the renderer follows. */
  default RenderOptions renderOptions() {
    return new RenderOptions(
        get(Setting.QUALITY), get(Setting.VSYNC), get(Setting.INTERFACE_SCALE));
  }

  /**
   * The present value of one of a game's own settings.
   *
   * @since 1.1
   */
  default <T> T get(String gameId, Setting<T> setting) {
    return setting.defaultValue();
  }

  /**
   * Changes one of a game's own settings, as {@link #set(Setting, Object)} does.
   *
   * @since 1.1
   */
  default <T> void set(String gameId, Setting<T> setting, T value) {}
}
