package hotplate.packs.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.file.PartFile;
import hotplate.api.problem.ProblemException;
import hotplate.api.words.Text;
import hotplate.packs.FileProblems;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodySubscribers;
import java.nio.channels.UnresolvedAddressException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Gets files from a web server or a folder, within limits of size and patience. Any thread may use
 * it.
 */
public final class Fetcher {
  /** A download is given up once it has brought less than this in one spell of patience. */
  private static final int LEAST_BYTES = 16 << 10;

  private static final int SNIFFED_BYTES = 256;
  private static final long POLL_MILLIS = 50;

  /** Whoever waits for a download. */
  public interface Watcher {
    Watcher NONE = bytes -> true;

    /** Is told how much has come so far, and answers whether to go on. */
    boolean wantsMore(long bytes);
  }

  private final Duration patience;
  private @Nullable HttpClient client;

  public Fetcher(Duration patience) {
    this.patience = patience;
  }

  /**
   * The address of an index's file, from what a person has typed: that file, or its folder.
   *
   * @throws ProblemException if it can be none
   */
  public static URI locate(String typed) {
    String text = typed.strip();
    try {
      URI given =
          text.matches("(?i)(https?://|file:).*")
              ? new URI(text.replace(" ", "%20"))
              : text.isEmpty() || text.matches("\\w{2,}://.*") || lacksScheme(text)
                  ? null
                  : Path.of(text).toAbsolutePath().toUri();
      if (given != null
          && given.getRawPath() != null
          && given.getUserInfo() == null
          && given.getQuery() == null) {
        String scheme = given.getScheme().toLowerCase(Locale.ROOT);
        String path =
            given.getPath().toLowerCase(Locale.ROOT).endsWith(".json")
                ? given.getPath()
                : given.getPath().replaceFirst("/*$", "/" + Index.FILE);
        if (scheme.equals("file") && given.getAuthority() == null) {
          return Path.of(new URI(scheme, null, path, null)).normalize().toUri();
        } else if (!scheme.equals("file") && given.getHost() != null && given.getPort() <= 0xffff) {
          return new URI(
                  scheme,
                  null,
                  given.getHost().toLowerCase(Locale.ROOT),
                  given.getPort(),
                  path,
                  null,
                  null)
              .normalize();
        }
      }
    } catch (URISyntaxException | IllegalArgumentException e) {
      LoggerFactory.getLogger(Fetcher.class).debug("No address", e);
    }
    throw new ProblemException(
        Text.format("\"{0}\" is not the address of an index", Index.plain(text)),
        Text.mark(
            "give one that begins with https:// or http:// and has no password or ?, or a folder"));
  }

  /** Whether it begins like a host's name, as example.org/packs does, and no file is called so. */
  private static boolean lacksScheme(String text) {
    String first = text.split("[/\\\\]", 2)[0];
    return first.matches("[\\w-]+[.:].+") && !Files.exists(Path.of(first));
  }

  /** Reads an index. */
  Index index(URI address, Watcher watcher) {
    var bytes = new ByteArrayOutputStream();
    copy(
        address,
        bytes,
        Index.MAX_BYTES,
        "an index may have 8 MiB at most, and this has more",
        watcher);
    return Index.parse(address.toString(), bytes.toByteArray());
  }

  /** Writes a file that an index lists, unless it is not what the index says. */
  void download(URI index, Index.Blob blob, Path target, Watcher watcher) {
    URI address;
    try {
      address = index.resolve(new URI(null, null, "./" + blob.file(), null).toASCIIString());
    } catch (URISyntaxException e) {
      throw FileProblems.of(
          index, "it lists a file with no address: " + blob.file(), "tell its publisher");
    }
    try (PartFile part = PartFile.beside(target)) {
      var checked = new DigestOutputStream(part.output(), digest());
      Sink sink =
          copy(
              address,
              checked,
              blob.size(),
              Text.format("this is larger than the {0} bytes that its index says", blob.size()),
              watcher);
      if (!HexFormat.of().formatHex(checked.getMessageDigest().digest()).equals(blob.sha256())) {
        throw sink.mismatch(
            sink.count.get() < blob.size()
                ? Text.format("the download ended after {0} of {1} bytes", sink.count, blob.size())
                : Text.mark("this is not the file that its index lists: its SHA-256 differs"));
      }
      part.commit();
    } catch (IOException e) {
      throw FileProblems.unwritable(target, e);
    }
  }

  /** Counts what passes, and stops at a limit. */
  private static final class Sink {
    final AtomicLong count = new AtomicLong();
    final CompletableFuture<Void> refused = new CompletableFuture<>();
    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final URI address;
    private final OutputStream out;
    private final long limit;
    private final String tooLarge;

    Sink(URI address, OutputStream out, long limit, String tooLarge) {
      this.address = address;
      this.out = out;
      this.limit = limit;
      this.tooLarge = tooLarge;
    }

    synchronized void write(byte[] bytes) {
      head.write(bytes, 0, Math.min(bytes.length, Math.max(0, SNIFFED_BYTES - head.size())));
      try {
        if (count.addAndGet(bytes.length) > limit) {
          refused.completeExceptionally(mismatch(tooLarge));
        } else if (!refused.isDone()) {
          out.write(bytes);
        }
      } catch (IOException e) {
        refused.completeExceptionally(FileProblems.unwritable(address, e));
      }
    }

    synchronized ProblemException mismatch(String cause) {
      return isWebPage(head.toByteArray())
          ? FileProblems.of(
              address,
              Text.mark("the server sent a web page in place of this file"),
              Text.mark("try again later, or sign in to your network first"))
          : FileProblems.of(address, cause, Text.mark("try again, or tell the index's publisher"));
    }
  }

  private Sink copy(URI address, OutputStream out, long limit, String tooLarge, Watcher watcher) {
    var sink = new Sink(address, out, limit, tooLarge);
    try {
      if (address.getScheme().equals("file")) {
        copyFile(Path.of(address), sink, watcher);
      } else {
        copyResponse(address, sink, watcher);
      }
      sink.refused.getNow(null);
      return sink;
    } catch (CompletionException e) {
      throw e.getCause() instanceof ProblemException problem ? problem : failed(address, sink, e);
    } finally {
      // Nothing that comes late may be written.
      synchronized (sink) {
        sink.refused.complete(null);
      }
    }
  }

  private static void copyFile(Path file, Sink sink, Watcher watcher) {
    if (!Files.isRegularFile(file)) {
      throw FileProblems.of(
          file,
          Text.mark("there is no such file"),
          String.valueOf(file.getFileName()).equals(Index.FILE)
              ? Text.mark("check the path, or write it with hotplate pack index")
              : Text.mark("write the index again with hotplate pack index"));
    }
    try (InputStream in = Files.newInputStream(file)) {
      for (byte[] bytes = in.readNBytes(1 << 16);
          bytes.length > 0 && !sink.refused.isDone();
          bytes = in.readNBytes(1 << 16)) {
        sink.write(bytes);
        requireWanted(watcher, sink);
      }
    } catch (IOException e) {
      throw FileProblems.unreadable(file, e);
    }
  }

  private void copyResponse(URI address, Sink sink, Watcher watcher) {
    CompletableFuture<?> response =
        client()
            .sendAsync(
                HttpRequest.newBuilder(address).header("User-Agent", "Hotplate").build(),
                head -> {
                  refusal(address, head).ifPresent(sink.refused::completeExceptionally);
                  return BodySubscribers.ofByteArrayConsumer(chunk -> chunk.ifPresent(sink::write));
                });
    CompletableFuture<?> ended = CompletableFuture.anyOf(sink.refused, response);
    try {
      long spellBegan = System.nanoTime();
      long bytesBefore = 0;
      while (!ended.isDone()) {
        requireWanted(watcher, sink);
        if (sink.count.get() - bytesBefore >= LEAST_BYTES) {
          spellBegan = System.nanoTime();
          bytesBefore = sink.count.get();
        } else if (System.nanoTime() - spellBegan > patience.toNanos()) {
          throw FileProblems.of(
              address,
              sink.count.get() == 0
                  ? Text.mark("the server does not answer")
                  : Text.format(
                      "the download is too slow, and was given up after {0} bytes", sink.count),
              Text.mark("check your connection, and try again later"));
        }
        ended
            .handle((value, failure) -> true)
            .completeOnTimeout(false, POLL_MILLIS, TimeUnit.MILLISECONDS)
            .join();
      }
      sink.refused.getNow(null);
      response.join();
    } finally {
      response.cancel(true);
    }
  }

  private static void requireWanted(Watcher watcher, Sink sink) {
    if (!watcher.wantsMore(sink.count.get())) {
      throw new CancellationException();
    }
  }

  /** A redirect is not followed, since an id stays with the address that the player chose. */
  private static Optional<ProblemException> refusal(URI address, HttpResponse.ResponseInfo head) {
    int status = head.statusCode();
    if (status == 200) {
      return Optional.empty();
    }
    return Optional.of(
        status / 100 == 3
            ? FileProblems.of(
                address,
                Text.format(
                    "the server redirects this to {0}, and redirects are not followed",
                    Index.plain(head.headers().firstValue("Location").orElse("another place"))),
                Text.mark("if you trust that place, use its address for the index"))
            : FileProblems.of(
                address,
                status == 404
                    ? Text.mark("the server answers with status 404, not found")
                    : Text.format("the server answers with status {0}", status),
                status >= 500
                    ? Text.mark("try again later")
                    : Text.mark("check the address, or tell the index's publisher")));
  }

  private static ProblemException failed(URI address, Sink sink, Throwable failure) {
    List<Throwable> causes =
        Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
    String cause =
        causes.stream().anyMatch(UnresolvedAddressException.class::isInstance)
            ? Text.mark("no server of that name is known")
            : causes.stream().anyMatch(ConnectException.class::isInstance)
                ? Text.mark("the server cannot be reached")
                : causes.stream().anyMatch(SSLException.class::isInstance) && sink.count.get() == 0
                    ? Text.format(
                        "no secure connection can be made ({0})",
                        Index.plain(causes.get(causes.size() - 1).getMessage()))
                    : Text.format("the download was cut off after {0} bytes", sink.count);
    return FileProblems.of(
        address, cause, Text.mark("check the address and your connection, and try again"));
  }

  private synchronized HttpClient client() {
    if (client == null) {
      client =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .followRedirects(HttpClient.Redirect.NEVER)
              .build();
    }
    return client;
  }

  static boolean isWebPage(byte[] bytes) {
    return new String(bytes, 0, Math.min(bytes.length, SNIFFED_BYTES), UTF_8)
        .matches("(?s)\uFEFF?\\s*<.*");
  }

  static String sha256(Path file) throws IOException {
    var out = new DigestOutputStream(OutputStream.nullOutputStream(), digest());
    Files.copy(file, out);
    return HexFormat.of().formatHex(out.getMessageDigest().digest());
  }

  private static MessageDigest digest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every Java has SHA-256", e);
    }
  }
}
