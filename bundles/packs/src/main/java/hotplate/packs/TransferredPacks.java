package hotplate.packs;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.pack.PackInfo;
import hotplate.api.pack.transfer.PackTransfer;
import hotplate.api.problem.ProblemException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.slf4j.LoggerFactory;

/** Hashes and zips the packs that a host sends, and serves those that a guest has received. */
final class TransferredPacks implements PackTransfer {
  private static final int BUFFER_BYTES = 1 << 16;

  private final PackContent content;

  TransferredPacks(PackContent content) {
    this.content = content;
  }

  @Override
  public List<PackInfo> withRequired(Set<String> ids) {
    Catalog catalog = content.inUse();
    return catalog.withRequired(ids).stream()
        .filter(pack -> !pack.builtIn())
        .map(catalog::info)
        .toList();
  }

  @Override
  public Optional<String> hash(String id) {
    return content.inUse().served(id).map(TransferredPacks::hash);
  }

  /**
   * A path holds no zero byte and a file's digest has a fixed length, so the input is unambiguous.
   */
  private static String hash(Pack pack) {
    MessageDigest whole = sha256();
    MessageDigest single = sha256();
    try (ZipFile held = pack.holdArchive()) {
      for (PackFile file : pack.shippedFiles()) {
        try (InputStream in = file.opener().open()) {
          in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), single));
        } catch (IOException e) {
          throw FileProblems.unreadable(file.origin(), e);
        }
        whole.update((file.shippedPath() + "\0").getBytes(UTF_8));
        whole.update(single.digest());
      }
    } catch (IOException e) {
      throw FileProblems.unreadable(pack.place(), e);
    }
    return HexFormat.of().formatHex(whole.digest());
  }

  @Override
  public byte[] archive(String id, int maxBytes) {
    Pack pack =
        content
            .inUse()
            .served(id)
            .orElseThrow(
                () ->
                    new ProblemException(
                        "no pack \"" + id + "\" is in use", "see hotplate pack list"));
    var bytes = new ByteArrayOutputStream();
    byte[] buffer = new byte[BUFFER_BYTES];
    try (ZipFile held = pack.holdArchive();
        var zip = new ZipOutputStream(bytes)) {
      for (PackFile file : pack.shippedFiles()) {
        PackJar.begin(zip, file.shippedPath());
        try (InputStream in = file.opener().open()) {
          for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
            zip.write(buffer, 0, read);
            requireAtMost(maxBytes, bytes, pack);
          }
        }
      }
    } catch (IOException e) {
      throw FileProblems.unreadable(pack.place(), e);
    }
    requireAtMost(maxBytes, bytes, pack);
    return bytes.toByteArray();
  }

  private static void requireAtMost(int maxBytes, ByteArrayOutputStream zip, Pack pack) {
    if (zip.size() > maxBytes) {
      throw new ProblemException(
          String.format(
              Locale.ROOT,
              "%s is too large to send: zipped, it is over the limit of %,d bytes",
              pack.title(),
              maxBytes),
          "have each guest install it before joining");
    }
  }

  @Override
  public PackInfo mount(Path zip) {
    Pack pack = readReceived(zip);
    return content.mount(pack).info(pack);
  }

  private static Pack readReceived(Path zip) {
    try {
      Listing listing = Archives.list(zip);
      if (Archives.holdsCode(zip)) {
        throw FileProblems.of(
            zip,
            "this holds code, which a pack may not",
            "ask its author for a pack made with hotplate pack build");
      }
      Pack pack = new Pack(listing, false).requireValid();
      // Reading each file holds it to its declared size and checksum, before any game asks for it.
      hash(pack);
      return pack;
    } catch (ProblemException e) {
      throw e;
    } catch (RuntimeException e) {
      // Whatever another machine's file does to a library, it is only bad input.
      LoggerFactory.getLogger(TransferredPacks.class).info("Cannot read {}", zip, e);
      throw FileProblems.of(zip, "this cannot be read as a pack", "ask its author for a new copy");
    }
  }

  @Override
  public void unmountAll() {
    content.unmountAll();
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
