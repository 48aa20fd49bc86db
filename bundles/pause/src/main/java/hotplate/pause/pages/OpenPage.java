package hotplate.pause.pages;

import hotplate.api.ui.Focus;

/**
 * One open page.
 *
 * @param subject what it is about, such as a pack's id, or empty
 */
public record OpenPage(Kind kind, String subject, Focus focus) {

  /** The pages. Snapshots hold these names. */
  public enum Kind {
    HOME,
    MODES,
    SAVES,
    SAVE,
    DELETE_SAVE,
    SETTINGS,
    CONTROLS,
    CAPTURE,
    RESET_CONTROLS,
    PACKS,
    PACK,
    REMOVE_PACK,
    BUNDLE,
    TRUST,
    SAFE_MODE,
    CREDITS,
    ONLINE,
    HOST,
    REACH,
    NEARBY,
    JOINING,
    HOST_CODE,
    ENDING,
    KEEP_PACK,
    SESSION,
    REMOVE_GUEST,
    LEAVE_SESSION,
    TROUBLE,
    PAUSE,
    NEW_GAME,
    SAVE_AS,
    INVITE,
    SETTING_TEXT,
    REPLAYS,
    REPLAY,
    DELETE_REPLAY,
    FIND,
    SEARCH,
    INDEXES,
    ADD_INDEX,
    REMOVE_INDEX,
    OFFER,
    INSTALL,
    FETCHING,
    UNDO_INSTALL,
    MESSAGE,
    BUNDLES,
    DETAILS,
    REPLACE_SAVE
  }
}
