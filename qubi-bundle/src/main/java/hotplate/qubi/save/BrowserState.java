package hotplate.qubi.save;

import hotplate.api.ui.Focus;

/** The player's place in the list of levels. */
public final class BrowserState {
  public Focus chapter = new Focus();
  public Focus level = new Focus();

  /** Whether the arrows move among the chapters, and not among one chapter's levels. */
  public boolean amongChapters;
}
