package hotplate.builder;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** What a pom says on its face. Inheritance, properties and transitive libraries are Maven's. */
final class Pom {
  private static final int MAX_DEPTH = 100;

  private final Path file;
  private final Element project;

  private Pom(Path file, Element project) {
    this.file = file;
    this.project = project;
  }

  /** Empty if there is no such file. */
  static Optional<Pom> read(Path file) throws IOException, BuildFailure {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (InputStream in = Files.newInputStream(file)) {
      var factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setAttribute("jdk.xml.maxElementDepth", MAX_DEPTH);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      return Optional.of(new Pom(file, parser.parse(in).getDocumentElement()));
    } catch (SAXParseException e) {
      throw new BuildFailure(file + ":" + e.getLineNumber() + ": " + e.getMessage());
    } catch (SAXException | ParserConfigurationException e) {
      throw new BuildFailure(file + ": it cannot be read (" + e.getMessage() + ")");
    }
  }

  Path file() {
    return file;
  }

  /** The text at a path of elements below {@code project}, or an empty one. */
  String text(String path) {
    return text(project, path);
  }

  String version() {
    return text("version").isEmpty() ? text("parent/version") : text("version");
  }

  /**
   * Whether Maven finishes the bundle with {@link MavenBundle}, which embeds its libraries and
   * makes its mathematics strict. A pom that runs bnd's own plugin gets neither, in either build.
   */
  boolean usesMavenBundle() {
    return project.getTextContent().contains(MavenBundle.class.getName());
  }

  /** The artifacts that it names for its main code. */
  Set<String> artifacts() {
    return dependencies().map(each -> text(each, "artifactId")).collect(Collectors.toSet());
  }

  /** Whether its main code may depend on more than these artifacts, which Hotplate has at hand. */
  boolean needsMaven(Set<String> atHand) {
    if (!text("parent").isEmpty()) {
      return !text("parent/groupId").equals(Library.HOTPLATE);
    }
    return dependencies()
        .filter(each -> !text(each, "groupId").equals(Library.HOTPLATE))
        .anyMatch(
            each ->
                !text(each, "scope").equals("provided")
                    || !atHand.contains(text(each, "artifactId")));
  }

  /** Its licences, each as a name and perhaps an address. */
  List<String> licences() {
    return below(project, "licenses/license")
        .map(each -> (text(each, "name") + " " + text(each, "url")).strip())
        .map(line -> line.replaceAll("\\s+", " "))
        .toList();
  }

  private Stream<Element> dependencies() {
    return Stream.concat(
            below(project, "dependencies/dependency"),
            below(project, "profiles/profile/dependencies/dependency"))
        .filter(each -> !text(each, "scope").equals("test"));
  }

  private static String text(Element from, String path) {
    return below(from, path).findFirst().map(each -> each.getTextContent().strip()).orElse("");
  }

  private static Stream<Element> below(Element from, String path) {
    Stream<Element> found = Stream.of(from);
    for (String name : path.split("/", -1)) {
      found = found.flatMap(Pom::children).filter(child -> child.getTagName().equals(name));
    }
    return found;
  }

  private static Stream<Element> children(Element parent) {
    NodeList nodes = parent.getChildNodes();
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(Element.class::isInstance)
        .map(Element.class::cast);
  }
}
