package hotplate.api.file;

import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The names that Windows keeps for devices, such as {@code con}, with any ending. */
public final class DeviceNames {
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\\..*)?");

  private DeviceNames() {}

  /** Whether no file or folder on Windows can have this name. */
  public static boolean isDevice(String name) {
    return DEVICE.matcher(name).matches();
  }

  /**
   * Refuses a path that leads through a device. Other systems take any name.
   *
   * @throws ProblemException on Windows, naming the device
   */
  public static void refuse(Path path) {
    if (!path.getFileSystem().getSeparator().equals("\\")) {
      return;
    }
    for (Path part : path) {
      var device = DEVICE.matcher(part.toString());
      if (device.matches()) {
        throw new ProblemException(
            new Problem(
                path.toString(),
                0,
                "Windows keeps the name '" + device.group(1) + "' for a device",
                "choose another name"));
      }
    }
  }
}
