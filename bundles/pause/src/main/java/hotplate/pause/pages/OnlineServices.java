package hotplate.pause.pages;

import hotplate.api.online.Clipboard;
import hotplate.api.online.Online;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the online pages need. Without both, the menu has no such pages. */
public record OnlineServices(Online online, Clipboard clipboard) {
  /** Empty unless both are there. */
  public static Optional<OnlineServices> of(
      @Nullable Online online, @Nullable Clipboard clipboard) {
    return online == null || clipboard == null
        ? Optional.empty()
        : Optional.of(new OnlineServices(online, clipboard));
  }
}
