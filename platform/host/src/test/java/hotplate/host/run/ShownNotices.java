package hotplate.host.run;

import java.util.List;

/** Lets tests of other packages read the screen's notices. */
public final class ShownNotices {
  private ShownNotices() {}

  public static List<String> of(Notices notices) {
    return notices.shown().stream().map(Notices.Notice::text).toList();
  }
}
