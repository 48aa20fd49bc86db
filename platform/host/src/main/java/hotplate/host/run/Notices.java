package hotplate.host.run;

import hotplate.api.words.Text;
import hotplate.api.words.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sentences shown over the game. Any thread may add one. */
public final class Notices {
  private static final Logger LOG = LoggerFactory.getLogger(Notices.class);
  private static final int MOST_SHOWN = 3;

  /** One sentence on screen. */
  record Notice(String text, boolean warning, double untilSeconds) {}

  private final Deque<Notice> shown = new ArrayDeque<>();
  private double nowSeconds;
  private String pinned = "";
  private boolean changed;

  /** Shows and logs a piece of news. */
  public void tell(String sentence) {
    LOG.info(sentence);
    show(sentence, false);
  }

  /** Shows a piece of news in the player's language, and logs it in English. */
  public void tell(Text sentence, Words words) {
    LOG.info(sentence.toString());
    show(words.tr(sentence), false);
  }

  /** Shows and logs something that went wrong; it reaches standard error too. */
  public void warn(String sentence) {
    LOG.warn(sentence);
    show(sentence, true);
  }

  public synchronized void pin(String text) {
    changed |= !text.equals(pinned);
    pinned = text;
  }

  /** The same in the player's language; the log and standard error get English. */
  public void warn(Text sentence, Words words) {
    LOG.warn(sentence.toString());
    show(words.tr(sentence), true);
  }

  private synchronized void show(String text, boolean warning) {
    shown.removeIf(notice -> notice.text().equals(text));
    // Long enough to read.
    shown.addLast(new Notice(text, warning, nowSeconds + 3 + text.length() / 20.0));
    if (shown.size() > MOST_SHOWN) {
      shown.removeFirst();
    }
    changed = true;
  }

  /** Lets time pass, and returns whether what is shown has changed since the last call. */
  public synchronized boolean age(double seconds) {
    nowSeconds += seconds;
    boolean different = shown.removeIf(notice -> notice.untilSeconds() < nowSeconds) || changed;
    changed = false;
    return different;
  }

  public synchronized void clear() {
    shown.clear();
  }

  synchronized List<Notice> shown() {
    return List.copyOf(shown);
  }

  synchronized String pinned() {
    return pinned;
  }
}
