package hotplate.pause.pages;

import hotplate.api.input.Pointer;
import hotplate.api.ui.Focus;
import hotplate.api.ui.TextField;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** All of the menu's state: the open pages from the first up, and the backdrop's motion. */
public final class MenuState {
  private static final int FADE_START_TICK = 4;
  private static final int FADE_TICKS = 20;
  private static final int HOP_TICKS = 26;
  private static final int HOLD_TICKS = 45;
  private static final int HIGHLIGHT_TICKS = 14;

  private List<OpenPage> places =
      new ArrayList<>(List.of(new OpenPage(OpenPage.Kind.HOME, "", new Focus())));
  private TextField field = new TextField("", 0);
  private long tick;
  private boolean pointerSeen;
  private int hops;
  private int hopTicksLeft;
  private int heldTicksLeft;
  private String highlighted = "";
  private String formerlyHighlighted = "";
  private int highlightTicksLeft;
  private int party = 1;
  private boolean endingExpected;
  private long endingFromTick;
  private List<String> offeredPacks = List.of();

  /** The online page over the home page, for a player who may come straight from a session. */
  public static MenuState online() {
    var state = new MenuState();
    state.open(OpenPage.Kind.ONLINE);
    state.endingExpected = true;
    state.holdInput();
    return state;
  }

  /** A page with no home page under it. */
  public static MenuState startingAt(OpenPage.Kind kind) {
    var state = new MenuState();
    state.places.set(0, new OpenPage(kind, "", new Focus()));
    if (kind == OpenPage.Kind.ONLINE) {
      state.endingExpected = true;
      state.holdInput();
    }
    return state;
  }

  boolean isOverGame() {
    return isInSession() || places.get(0).kind() == OpenPage.Kind.PAUSE;
  }

  boolean isInSession() {
    return places.get(0).kind() == OpenPage.Kind.SESSION;
  }

  /** Opens a page that is a text field. */
  void openField(OpenPage.Kind kind, String subject, TextField opened) {
    field = opened;
    open(kind, subject);
  }

  TextField field() {
    return field;
  }

  boolean isOpen(OpenPage.Kind kind) {
    return places.stream().anyMatch(place -> place.kind() == kind);
  }

  public List<OpenPage> places() {
    return Collections.unmodifiableList(places);
  }

  OpenPage top() {
    return places.get(places.size() - 1);
  }

  public void open(OpenPage.Kind kind) {
    open(kind, "");
  }

  public void open(OpenPage.Kind kind, String subject) {
    places.add(new OpenPage(kind, subject, new Focus()));
  }

  /** Turns the top page to another subject, with the focus where it is. */
  void turnTo(String subject) {
    places.set(places.size() - 1, new OpenPage(top().kind(), subject, top().focus()));
  }

  /** The first page never closes. */
  public void close() {
    closeFrom(places.size() - 1);
  }

  void closeFrom(int depth) {
    places = new ArrayList<>(places.subList(0, Math.max(1, depth)));
  }

  void closeAbove(OpenPage.Kind kind) {
    closeFrom(places.stream().map(OpenPage::kind).toList().indexOf(kind) + 1);
  }

  /** Ignores input for a moment, so that presses meant for a game answer no question. */
  void holdInput() {
    heldTicksLeft = HOLD_TICKS;
  }

  boolean holdsInput() {
    return heldTicksLeft > 0;
  }

  /** How many people join from this machine; none to watch. */
  int party() {
    return party;
  }

  void setParty(int players) {
    party = players;
  }

  /**
   * Notes a try at hosting or joining. Until this tick is over, the status may be the last try's.
   */
  void expectEnding() {
    endingExpected = true;
    endingFromTick = tick + 1;
  }

  void expectNoEnding() {
    endingExpected = false;
  }

  /** True once for each try, so that its ending is shown once. */
  boolean takeExpectedEnding() {
    boolean due = endingExpected && tick >= endingFromTick;
    endingExpected &= !due;
    return due;
  }

  /** True the first time that it is asked of a pack. */
  boolean offerOnce(String packId) {
    if (offeredPacks.contains(packId)) {
      return false;
    }
    offeredPacks = Stream.concat(offeredPacks.stream(), Stream.of(packId)).toList();
    return true;
  }

  /**
   * The pointer, or none in the tick that first finds it: a window that opens under a resting mouse
   * reports a move, which must not take the focus from the first game.
   */
  Pointer settle(Pointer pointer) {
    boolean first = !pointerSeen;
    pointerSeen |= pointer.x() >= 0;
    return first && pointer.pressed().isEmpty() && pointer.wheel() == 0 ? Pointer.NONE : pointer;
  }

  public long tick() {
    return tick;
  }

  void advance() {
    tick++;
    heldTicksLeft = Math.max(0, heldTicksLeft - 1);
    hopTicksLeft = Math.max(0, hopTicksLeft - 1);
    highlightTicksLeft = Math.max(0, highlightTicksLeft - 1);
  }

  /** Begins to fade to a game's picture, or with an empty id to none. */
  void highlight(String gameId) {
    if (!gameId.equals(highlighted)) {
      formerlyHighlighted = highlighted;
      highlighted = gameId;
      highlightTicksLeft = backdropOpacity() == 0 ? 0 : HIGHLIGHT_TICKS;
    }
  }

  public String highlighted() {
    return highlighted;
  }

  public String formerlyHighlighted() {
    return formerlyHighlighted;
  }

  /** How far the fade from the former picture has come, from 0 to 1. */
  public float highlightShare(float alpha) {
    return 1 - Math.max(0, highlightTicksLeft - alpha) / HIGHLIGHT_TICKS;
  }

  /** Tosses the blocks in the backdrop's pan, unless they are in the air. */
  void hop() {
    if (hopTicksLeft == 0) {
      hops++;
      hopTicksLeft = HOP_TICKS;
    }
  }

  /** How many hops there have been, the one under way as a fraction. */
  public float hops(float alpha) {
    return hops - Math.max(0, hopTicksLeft - alpha) / HOP_TICKS;
  }

  /** From 0 to 1. The words come first, so that the first frame waits for no mesh. */
  public float backdropOpacity() {
    return Math.max(0, Math.min(1, (float) (tick - FADE_START_TICK) / FADE_TICKS));
  }

  boolean atRest() {
    return hopTicksLeft == 0 && highlightTicksLeft == 0 && !holdsInput() && backdropOpacity() == 1;
  }
}
