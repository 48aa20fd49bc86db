package hotplate.codebread.content;

import hotplate.api.problem.Problem;
import hotplate.api.toml.Table;
import hotplate.api.toml.TomlFile;
import hotplate.api.words.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** One file while it is being read. */
final class ParsedFile {
  final Source source;
  final TomlFile toml;

  /** The packs whose ids it uses. */
  final Set<String> packsUsed = new TreeSet<>();

  /** Whether it holds kinds or tuning, which its whole pack depends on. */
  boolean shared;

  /** The texts in it that players read, each with its line. */
  final Map<Text, Integer> messages = new LinkedHashMap<>();

  ParsedFile(Source source) {
    this.source = source;
    toml = TomlFile.parse(source.origin(), source.text());
    packsUsed.add(source.pack());
  }

  Table section(String name) {
    return toml.root().table(name);
  }

  /** Notes a text that players read, for translators, and returns it. */
  String message(String english, int line) {
    if (!english.isEmpty()) {
      messages.putIfAbsent(Text.of(english), line);
    }
    return english;
  }

  boolean isReadable() {
    return source.unreadable().isEmpty() && toml.wellFormed();
  }

  List<Problem> problems() {
    return source.unreadable().isEmpty() ? toml.problems() : source.unreadable();
  }
}
