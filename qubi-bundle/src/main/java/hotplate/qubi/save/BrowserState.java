package hotplate.qubi.save;

import com.fasterxml.jackson.annotation.JsonInclude;
import hotplate.api.ui.Focus;
import hotplate.api.ui.TextField;
import hotplate.api.words.Text;
import org.jspecify.annotations.Nullable;

/** The player's place in the list of levels. */
public final class BrowserState {
  public Focus chapter = new Focus();
  public Focus level = new Focus();

  /** Whether the arrows move among the chapters, and not among one chapter's levels. */
  public boolean amongChapters;

  /** Null unless a level's code is being entered. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public @Nullable TextField code;

  /** Why the last code was refused, while another is being entered. */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public @Nullable Text refusal;
}
