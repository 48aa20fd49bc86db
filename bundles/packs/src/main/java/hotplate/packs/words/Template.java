package hotplate.packs.words;

import hotplate.api.words.po.PoEntry;
import hotplate.api.words.po.PoFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All the messages that a pack's translations should have, in the order in which they were found.
 */
final class Template {
  private static final class Message {
    final String context;
    final String text;
    final Set<String> hints = new LinkedHashSet<>();
    final Set<String> places = new LinkedHashSet<>();
    String plural = "";

    Message(String context, String text) {
      this.context = context;
      this.text = text;
    }
  }

  private final Map<String, Message> messages = new LinkedHashMap<>();

  void add(String context, String text, String plural, String hint, String place) {
    if (text.isEmpty()) {
      return;
    }
    Message message =
        messages.computeIfAbsent(PoEntry.key(context, text), unused -> new Message(context, text));
    message.plural = plural.isEmpty() ? message.plural : plural;
    if (!hint.isEmpty()) {
      message.hints.add("#. " + hint);
    }
    message.places.add("#: " + place.replaceAll("\\R", " "));
  }

  int size() {
    return messages.size();
  }

  /**
   * A file's entries, brought up to date. No translation is lost: one whose message has gone
   * becomes obsolete, and counts again if the message comes back.
   */
  List<PoEntry> mergedWith(PoFile file) {
    var old = new LinkedHashMap<String, PoEntry>();
    file.entries()
        .forEach(
            entry ->
                old.merge(
                    entry.key(), entry, (first, second) -> first.obsolete() ? second : first));
    var merged = new ArrayList<PoEntry>();
    Optional.ofNullable(old.remove("")).ifPresent(merged::add);
    messages.forEach(
        (key, message) ->
            merged.add(merged(message, Optional.ofNullable(old.remove(key)), file.pluralForms())));
    for (PoEntry gone : old.values()) {
      if (gone.translations().stream().anyMatch(text -> !text.isEmpty())) {
        merged.add(
            new PoEntry(
                gone.context(),
                gone.message(),
                gone.plural(),
                gone.translations(),
                ownComments(gone).toList(),
                true,
                0));
      }
    }
    return merged;
  }

  private static PoEntry merged(Message message, Optional<PoEntry> old, int pluralForms) {
    List<String> had = old.map(PoEntry::translations).orElse(List.of());
    List<String> translations =
        IntStream.range(0, message.plural.isEmpty() ? 1 : pluralForms)
            .mapToObj(form -> form < had.size() ? had.get(form) : "")
            .toList();
    List<String> own = old.stream().flatMap(Template::ownComments).toList();
    boolean doubtful =
        old.filter(entry -> entry.isTranslated() && !entry.plural().equals(message.plural))
            .isPresent();
    // gettext's order: the translator's comments, the author's, the places, and the flags.
    List<String> comments =
        Stream.of(
                own.stream().filter(line -> !isFlags(line)),
                message.hints.stream(),
                message.places.stream(),
                own.stream().filter(Template::isFlags),
                Stream.of("#, fuzzy").filter(flag -> doubtful))
            .flatMap(Function.identity())
            .toList();
    return new PoEntry(
        message.context,
        message.text,
        message.plural,
        translations,
        comments,
        false,
        old.map(PoEntry::line).orElse(0));
  }

  private static boolean isFlags(String comment) {
    return comment.startsWith("#,") || comment.startsWith("#|");
  }

  private static Stream<String> ownComments(PoEntry entry) {
    return entry.comments().stream()
        .filter(line -> !line.startsWith("#:") && !line.startsWith("#."));
  }
}
