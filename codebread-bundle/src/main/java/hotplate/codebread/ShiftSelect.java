package hotplate.codebread;

import hotplate.api.game.GameContext;
import hotplate.api.game.StateCodec;
import hotplate.api.words.Text;
import hotplate.codebread.content.Selection;
import hotplate.codebread.content.Source;
import hotplate.codebread.rules.catalog.ShiftContent;
import hotplate.codebread.rules.screen.Best;
import hotplate.codebread.rules.screen.Row;
import hotplate.codebread.rules.screen.Screen;
import hotplate.codebread.rules.screen.ScreenState;
import hotplate.codebread.rules.screen.Tab;
import hotplate.codebread.rules.voyage.Voyage;
import hotplate.codebread.rules.voyage.catalog.VoyageContent;
import hotplate.codebread.rules.voyage.catalog.VoyagePlan;
import hotplate.codebread.save.VoyageScores;
import hotplate.kit.random.Daily;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the shift select lists on each of its tabs. */
final class ShiftSelect {
  /** Where the entries start, below the choice of crewmates. */
  static final int FIRST_ENTRY = 1;

  private final GameContext context;
  private final ContentSource source;
  private final ScreenState screens;
  private final Records records;
  private final StateCodec codec;
  private @Nullable List<Entry> entries;
  private @Nullable Map<String, Integer> flownAtLaunch;

  /**
   * Something to play.
   *
   * @param plan none but for a voyage
   * @param date the day of a daily voyage, or empty
   */
  record Entry(
      Tab tab, Selection selection, ShiftContent content, @Nullable VoyagePlan plan, String date) {}

  ShiftSelect(
      GameContext context,
      ContentSource source,
      ScreenState screens,
      Records records,
      StateCodec codec) {
    this.context = context;
    this.source = source;
    this.screens = screens;
    this.records = records;
    this.codec = codec;
  }

  void contentChanged() {
    entries = null;
  }

  /**
   * The count of crewmates, each entry of the open tab with its pack and best score, and a way out.
   */
  List<Row> rows() {
    var rows = new ArrayList<Row>();
    rows.add(new Row.Crewmates(screens.crewmates(), screens.seatsForCrewmates()));
    on(screens.tab).forEach(entry -> rows.add(row(entry)));
    rows.add(new Row.Button(Row.Choice.LEAVE));
    return rows;
  }

  /** What a row of the open tab starts. */
  Entry at(int row) {
    return on(screens.tab).get(row - FIRST_ENTRY);
  }

  /** The shift that follows one in its own pack. Free play has no order, and so no next. */
  Optional<Entry> after(Selection played) {
    List<Entry> shifts = on(Tab.SHIFTS);
    int place = shifts.stream().map(Entry::selection).toList().indexOf(played);
    return place < 0 || place + 1 == shifts.size()
        ? Optional.empty()
        : Optional.of(shifts.get(place + 1))
            .filter(next -> packOf(next.selection()).equals(packOf(played)));
  }

  /** Comes up with the cursor on what was played last, if that is listed. */
  void showAt(Selection played, @Nullable Voyage voyage) {
    String date = voyage == null ? "" : voyage.state().date;
    screens.tab = voyage != null ? Tab.VOYAGES : tabOf(played);
    List<Entry> shown = on(screens.tab);
    int place =
        IntStream.range(0, shown.size())
            .filter(
                i -> shown.get(i).selection().equals(played) && shown.get(i).date().equals(date))
            .findFirst()
            .orElse(0);
    screens.show(Screen.SELECT, FIRST_ENTRY + place);
  }

  private Row row(Entry entry) {
    String id = packOf(entry.selection());
    String pack =
        id.equals(Source.BASE) || id.equals(Source.LOOSE) ? "" : context.content().packName(id);
    VoyagePlan plan = entry.plan();
    if (plan == null) {
      return new Row.Playable(
          entry.content(), entry.tab(), pack, records.of(entry.content()), null);
    }
    VoyageScores.Entry best = records.ofVoyage(entry.selection().shift(), entry.date());
    var trip =
        new Row.Trip(
            plan, entry.date(), best.legs(), entry.date().isEmpty() ? lock(plan) : Text.EMPTY);
    return new Row.Playable(entry.content(), entry.tab(), pack, new Best(best.takings(), 0), trip);
  }

  /** What would unlock a voyage, or nothing if it is open. It is the same on every machine. */
  private Text lock(VoyagePlan plan) {
    if (flownAtLaunch == null) {
      flownAtLaunch = VoyageScores.flownAt(context.launch(), codec);
    }
    int flown =
        Math.max(
            flownAtLaunch.getOrDefault(plan.after(), 0),
            screens.flown.getOrDefault(plan.after(), 0));
    return on(Tab.VOYAGES).stream()
        .filter(
            before -> before.selection().shift().equals(plan.after()) && flown < plan.afterLegs())
        .findFirst()
        .map(
            before ->
                Text.plural(
                    "Fly {0} leg of {1}",
                    "Fly {0} legs of {1}",
                    plan.afterLegs(),
                    Text.of(before.content().shift().name())))
        .orElse(Text.EMPTY);
  }

  private List<Entry> on(Tab tab) {
    if (entries == null) {
      entries = read();
    }
    return entries.stream().filter(entry -> entry.tab() == tab).toList();
  }

  private List<Entry> read() {
    var all = new ArrayList<Entry>();
    source
        .listed()
        .forEach(
            (selection, content) ->
                all.add(new Entry(tabOf(selection), selection, content, null, "")));
    Map<Selection, VoyageContent> voyages = source.voyages();
    voyages.forEach(
        (selection, voyage) ->
            all.add(new Entry(Tab.VOYAGES, selection, voyage.base(), voyage.plan(), "")));
    Daily.date(context.launch())
        .map(date -> VoyageRequest.daily(date, source.library()))
        .ifPresent(
            daily -> {
              VoyageContent voyage = voyages.get(daily.selection());
              if (voyage != null) {
                // Second, so that the locked ones do not hide it.
                all.add(
                    all.size() - voyages.size() + 1,
                    new Entry(
                        Tab.VOYAGES,
                        daily.selection(),
                        voyage.base(),
                        voyage.plan(),
                        daily.date()));
              }
            });
    return all;
  }

  private static Tab tabOf(Selection selection) {
    return selection.shift().equals(Selection.DEFAULT_SHIFT) ? Tab.FREE_PLAY : Tab.SHIFTS;
  }

  private static String packOf(Selection selection) {
    String id = selection.ship().isEmpty() ? selection.shift() : selection.ship();
    return id.substring(0, id.indexOf(':'));
  }
}
