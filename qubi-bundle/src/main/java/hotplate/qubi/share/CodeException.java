package hotplate.qubi.share;

import hotplate.api.words.Text;

/** Says why some text is no level's code, in words that can be translated. */
public final class CodeException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Text reason;

  CodeException(Text reason) {
    super(reason.toString());
    this.reason = reason;
  }

  public Text reason() {
    return reason;
  }
}
