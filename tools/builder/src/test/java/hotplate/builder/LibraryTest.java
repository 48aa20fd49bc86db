package hotplate.builder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryTest {
  @Test
  void mavensListIsReadInAllItsForms(@TempDir Path folder) throws IOException {
    Path list =
        Files.writeString(
            folder.resolve("list.txt"),
            String.join(
                "\r\n",
                "",
                "The following files have been resolved:",
                "   a:plain:jar:1.0:compile:/My jars/plain.jar -- module plain (auto)",
                "   a:native:jar:linux:2:runtime:C:\\m2\\native.jar (optional) -- module n [auto]",
                "   a:own:jar:1:system:/own.jar\u001b[36m -- module own\u001b[m",
                "   a:given:jar:1:provided:/given.jar",
                "   info.picocli:picocli:jar:4.7.7:compile:/picocli.jar",
                "   hotplate:hotplate-api:jar:1.0.0:system:/api.jar",
                "   a:tests:jar:1:test:/tests.jar",
                "   a:group:pom:1:compile:/group.pom"));
    assertThat(Library.readList(list))
        .extracting(each -> each.file().toString(), Library::isCompiledAgainst, Library::isCarried)
        .containsExactly(
            tuple("/My jars/plain.jar", true, true),
            tuple("C:\\m2\\native.jar", false, true),
            tuple("/own.jar", true, true),
            tuple("/given.jar", true, false),
            tuple("/picocli.jar", true, false),
            tuple("/api.jar", true, false));
  }
}
