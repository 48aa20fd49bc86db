package hotplate.testkit;

import static java.util.Objects.requireNonNull;

import hotplate.api.content.Content;
import hotplate.api.fluid.AirSource;
import hotplate.api.game.GameContext;
import hotplate.api.game.Launch;
import hotplate.api.input.Key;
import hotplate.api.input.Prompts;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.api.seat.Seats;
import hotplate.api.settings.Setting;
import hotplate.api.settings.Settings;
import hotplate.api.storage.Storage;
import hotplate.api.words.Words;
import hotplate.api.words.po.Translations;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game's context for tests, which remembers what the game asked of it. */
public final class TestContext implements GameContext {
  private boolean reducedMotion;
  private final Launch launch;
  private final Content content;
  private final Storage storage;
  private final List<String> notices = new ArrayList<>();
  private final RecordingAudio audio = new RecordingAudio();
  private @Nullable AirSource air;
  private Seats seats = Seats.ONE_SCREEN;
  private boolean left;
  private String clipboard = "";
  private Words words = Words.ENGLISH;
  private final Settings settings = new MemorySettings();

  public TestContext(Launch launch, Content content) {
    this(launch, content, new MemoryStorage());
  }

  /** Shares its storage with an earlier context, as the next run of a game would. */
  public TestContext(Launch launch, Content content, Storage storage) {
    this.launch = launch;
    this.content = content;
    this.storage = storage;
  }

  @Override
  public Launch launch() {
    return launch;
  }

  @Override
  public Content content() {
    return content;
  }

  @Override
  public Storage storage() {
    return storage;
  }

  /** Gives the game a solver, or a double of one. */
  public TestContext withAir(AirSource source) {
    air = source;
    return this;
  }

  @Override
  public AirSource air() {
    return requireNonNull(air, "this game needs air: call withAir");
  }

  @Override
  public RecordingAudio audio() {
    return audio;
  }

  @Override
  public Prompts prompts() {
    return (player, action) ->
        (player == 1 ? action.rightKeys() : action.leftKeys())
            .stream().findFirst().map(Key::name).map(words::trKey).orElse("?");
  }

  /** Says who is where from now on, in place of {@link Seats#ONE_SCREEN}; see {@link TestSeats}. */
  public TestContext withSeats(Seats seats) {
    this.seats = seats;
    return this;
  }

  @Override
  public Seats seats() {
    return seats;
  }

  /** Translates from now on, from the content's PO files, into the language of a BCP 47 tag. */
  public TestContext withLanguage(String tag) {
    Consumer<Problem> refuse =
        problem -> {
          throw new ProblemException(problem);
        };
    words = new Translations(content, Set::of, refuse).words(launch.game(), () -> tag);
    return this;
  }

  @Override
  public Words words() {
    return words;
  }

  /** Changes one of the game's own settings. */
  public <T> TestContext withSetting(Setting<T> setting, T value) {
    settings.set(setting, value);
    return this;
  }

  @Override
  public <T> T setting(Setting<T> setting) {
    return settings.get(setting);
  }

  /** This context, for a player who wants less movement. */
  public TestContext withReducedMotion() {
    reducedMotion = true;
    return this;
  }

  @Override
  public boolean reducedMotion() {
    return reducedMotion;
  }

  @Override
  public void notice(String sentence) {
    notices.add(sentence);
  }

  @Override
  public void copy(String text) {
    clipboard = text;
  }

  /** What the game copied last, or empty. */
  public String clipboard() {
    return clipboard;
  }

  @Override
  public void leave() {
    left = true;
  }

  /** The notices so far. */
  public List<String> notices() {
    return List.copyOf(notices);
  }

  /** Whether the game asked to go back to the menu. */
  public boolean hasLeft() {
    return left;
  }
}
