package hotplate.api.online;

import org.osgi.annotation.versioning.ProviderType;

/** The desktop's clipboard, for invites. A resident service, for the frame thread. */
@ProviderType
public interface Clipboard {
  /** Its text; empty if it holds none, or there is no window. */
  String text();

  /** Replaces its text, if there is a window. */
  void copy(String text);
}
