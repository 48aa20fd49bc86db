package hotplate.host.online;

import static java.nio.charset.StandardCharsets.UTF_8;

import hotplate.api.words.Text;
import hotplate.host.online.wire.Message;
import hotplate.net.Invite;
import java.security.MessageDigest;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Set;

/** Decides who may come in: by the invite's secret, or else by the word of the person who hosts. */
final class Admission {
  /** What to do with a {@link Message.Hello}. */
  sealed interface Verdict {}

  record Admit() implements Verdict {}

  record Ask() implements Verdict {}

  record Refuse(String reason) implements Verdict {}

  private final boolean announced;
  private final Set<String> known = new HashSet<>();
  private final Set<String> removed = new HashSet<>();
  private byte[] secret = Invite.newSecret();

  /** Only a game that is announced on the local network is asked for without an invite. */
  Admission(boolean announced) {
    this.announced = announced;
  }

  byte[] secret() {
    return secret.clone();
  }

  Verdict judge(Message.Hello hello) {
    if (hello.protocol() != Message.PROTOCOL) {
      return new Refuse(
          hello.protocol() < Message.PROTOCOL
              ? Text.mark("Your Hotplate is too old to play with this host; update yours.")
              : Text.mark(
                  "The host's Hotplate is too old to play with yours; ask them to update theirs."));
    }
    boolean invited =
        MessageDigest.isEqual(
            hello.secret().getBytes(UTF_8), HexFormat.of().formatHex(secret).getBytes(UTF_8));
    // A token is a secret too: only its machine and this host know it.
    if (invited || known.contains(hello.token())) {
      return new Admit();
    }
    return announced && hello.secret().isEmpty() && !removed.contains(hello.token())
        ? new Ask()
        : new Refuse(Text.mark("The host does not accept this invite; ask for a new one."));
  }

  /** Lets a machine come back, even after the invite has changed. */
  void remember(String token) {
    if (token.length() >= 2 * Invite.SECRET_BYTES) {
      known.add(token);
    }
  }

  /**
   * Shuts a machine out, and changes the secret, which it could otherwise use under another name.
   */
  void remove(String token) {
    known.remove(token);
    removed.add(token);
    secret = Invite.newSecret();
  }
}
