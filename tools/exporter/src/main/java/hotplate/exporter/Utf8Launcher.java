package hotplate.exporter;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import hotplate.api.problem.ProblemException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Makes a copy of {@code java.exe} whose manifest asks for UTF-8 as its code page, as Windows has
 * allowed since 2019. Only that one starts from a folder with any name. The change voids the
 * signature, so the start script uses it only where the original fails.
 */
final class Utf8Launcher {
  private static final String END = "</assembly>";
  private static final String SETTING =
      "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";

  private static final int HEADER_POINTER = 0x3c;

  /** From the header of a 64-bit program to where its signature's place and size are. */
  private static final int SIGNATURE_ENTRY = 168;

  private Utf8Launcher() {}

  static byte[] from(byte[] javaExe) {
    String text = new String(javaExe, ISO_8859_1);
    int start = text.indexOf("<assembly ");
    int end = text.indexOf(END);
    String manifest = start < 0 || end < start ? "" : text.substring(start, end);
    // Nothing else may move, so room is made by saying the same more briefly.
    String changed =
        manifest
            .replaceAll("(?s)<description>.*?</description>|<!--.*?-->", "")
            .replaceAll(">\\s+<", "><")
            .replaceAll("<([\\w:]+)( [^<>]*)></\\1>", "<$1$2/>")
            .replaceFirst("</(\\w+:)?windowsSettings>", SETTING + "$0");
    if (!changed.contains(SETTING) || changed.length() > manifest.length()) {
      throw new ProblemException(
          "this JDK's java.exe has an unusual manifest", "take another build of OpenJDK");
    }
    String padding = " ".repeat(manifest.length() - changed.length());
    return unsigned(
        (text.substring(0, start) + changed + padding + text.substring(end)).getBytes(ISO_8859_1));
  }

  /** A broken signature looks worse to a virus scanner than none. It is the file's last part. */
  private static byte[] unsigned(byte[] program) {
    ByteBuffer bytes = ByteBuffer.wrap(program).order(ByteOrder.LITTLE_ENDIAN);
    int entry = bytes.getInt(HEADER_POINTER) + SIGNATURE_ENTRY;
    int signature = bytes.getInt(entry);
    bytes.putLong(entry, 0);
    return signature == 0 ? program : Arrays.copyOf(program, signature);
  }
}
