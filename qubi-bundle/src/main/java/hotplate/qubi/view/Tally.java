package hotplate.qubi.view;

import hotplate.qubi.catalogue.Browser.Card;
import hotplate.qubi.rules.Score;
import hotplate.qubi.save.Progress;
import hotplate.qubi.save.Win;
import java.util.List;

/** How much of some levels the player has won. */
record Tally(int levels, int won, int stars) {
  static final Tally NONE = new Tally(0, 0, 0);

  static Tally of(List<Card> cards, Progress progress) {
    List<Win> wins = cards.stream().flatMap(card -> progress.best(card.key()).stream()).toList();
    return new Tally(cards.size(), wins.size(), wins.stream().mapToInt(Win::stars).sum());
  }

  Tally plus(Tally other) {
    return new Tally(levels + other.levels, won + other.won, stars + other.stars);
  }

  int mostStars() {
    return levels * Score.MOST_STARS;
  }

  /** Such as {@code ★ 7 / 36}. */
  String starLine() {
    return "★ " + stars + " / " + mostStars();
  }
}
