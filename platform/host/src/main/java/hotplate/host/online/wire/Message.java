package hotplate.host.online.wire;

import static java.util.Objects.requireNonNull;

import hotplate.api.input.Controls;
import hotplate.api.online.Participant;
import hotplate.net.Printable;
import java.util.Base64;
import java.util.List;

/**
 * What travels on the control channel, in order. A blob is named by its SHA-256, and is fetched on
 * the bulk channel. {@link Hello} and {@link Refused} must read the same in every version.
 */
public sealed interface Message {
  /** Copies that differ in this cannot play together. */
  int PROTOCOL = 1;

  int MAX_NAME_LENGTH = 24;
  int MAX_SENTENCE_LENGTH = 600;
  int MAX_WANTED = 256;
  int MAX_PING_MILLIS = 60_000;

  /** The host, four players and eight watchers. */
  int MAX_PARTICIPANTS = 13;

  /** Far beyond any session, and far enough from overflow for sums. */
  long MAX_NUMBER = 1L << 48;

  /**
   * A guest's first word.
   *
   * @param secret the invite's, in hexadecimal; empty to ask the host in person
   * @param token the same whenever this machine joins this session
   * @param players none to watch
   */
  record Hello(int protocol, String secret, String token, String name, int players)
      implements Message {
    public Hello {
      MalformedException.require(
          secret.length() <= 64 && token.length() <= 64, "a secret is too long");
      MalformedException.require(
          players >= 0 && players <= Controls.MAX_PLAYERS, "too many players");
      name = printable(name, MAX_NAME_LENGTH);
    }
  }

  /** Asks for blobs. */
  record Want(List<String> hashes) implements Message {
    public Want {
      MalformedException.require(hashes.size() <= MAX_WANTED, "too many blobs are asked for");
      hashes = hashes.stream().map(Message::hash).toList();
    }
  }

  /** The guest has opened the game of this {@link Sync}, and has caught up. */
  record Loaded(long sync) implements Message {}

  /**
   * Asks for a {@link Sync}.
   *
   * @param differedAtTick where the digests differed, or -1 if that is not the reason
   */
  record Resync(long differedAtTick) implements Message {}

  /** The game of this {@link Sync} does not run on the guest. */
  record Failed(long sync, String reason) implements Message {
    public Failed {
      reason = printable(reason, MAX_SENTENCE_LENGTH);
    }
  }

  /** "Over here", at a pointer's place or below 0. The host fills in whose it is. */
  record Marker(int participant, float x, float y) implements Message {
    public Marker {
      MalformedException.require(Float.isFinite(x) && Float.isFinite(y), "a marker is nowhere");
    }
  }

  /** The host will not have this guest, or not any longer. */
  record Refused(String reason) implements Message {
    public Refused {
      reason = printable(reason, MAX_SENTENCE_LENGTH);
    }
  }

  /** The person who hosts has been asked. */
  record Knocked() implements Message {}

  /** The guest is in, with this participant's id. */
  record Welcome(int id) implements Message {}

  /**
   * The game as it is after {@code tick} ticks, in place of whatever the guest has. It follows a
   * join, a swap, a load and a desync.
   *
   * @param number counts the syncs
   * @param applied as in {@link ConfirmedTick}
   * @param setup the blob of a {@link GameSetup}
   * @param state a {@link StateBlob}
   * @param differed a {@link StateBlob} from the tick at which digests differed, or empty
   */
  record Sync(long number, long tick, long applied, String setup, String state, String differed)
      implements Message {
    public Sync {
      MalformedException.require(tick >= 0 && tick < MAX_NUMBER, "no session has that tick");
      setup = hash(setup);
      state = hash(state);
      differed = differed.isEmpty() ? differed : hash(differed);
    }
  }

  /**
   * The content of the ticks that follow is that of this {@link GameSetup}.
   *
   * @param enclosed small blobs in Base64, which spare the guest a round trip
   */
  record Reload(String setup, List<String> enclosed) implements Message {
    public Reload {
      setup = hash(setup);
      enclosed.forEach(Base64.getDecoder()::decode);
    }

    public static Reload enclosing(String setup, List<byte[]> blobs) {
      return new Reload(setup, blobs.stream().map(Base64.getEncoder()::encodeToString).toList());
    }

    public List<byte[]> blobs() {
      return enclosed.stream().map(Base64.getDecoder()::decode).toList();
    }
  }

  /** The next ticks. */
  record Ticks(List<ConfirmedTick> ticks) implements Message {}

  /** Who is there, and why the game stands still if it does. */
  record Roster(List<Participant> participants, String trouble) implements Message {
    public Roster {
      MalformedException.require(participants.size() <= MAX_PARTICIPANTS, "too many participants");
      participants = participants.stream().map(Roster::checked).toList();
      trouble = printable(trouble, MAX_SENTENCE_LENGTH);
    }

    private static Participant checked(Participant each) {
      MalformedException.require(
          each.seats().size() <= Controls.MAX_PLAYERS
              && each.seats().stream().allMatch(seat -> seat >= 0 && seat < Controls.MAX_PLAYERS),
          "there is no such seat");
      return new Participant(
          each.id(),
          printable(each.name(), MAX_NAME_LENGTH + 3),
          each.seats(),
          Math.max(0, Math.min(MAX_PING_MILLIS, each.pingMillis())),
          requireNonNull(each.link()),
          false);
    }
  }

  /** The session is over, after the ticks sent so far; or, from a guest, its part in it is. */
  record End() implements Message {}

  /** Text that is safe in a terminal, a log and a picture. */
  static String printable(String text, int mostLength) {
    var kept = new StringBuilder();
    text.codePoints()
        .limit(mostLength)
        .map(each -> Printable.test(each) ? each : ' ')
        .forEach(kept::appendCodePoint);
    return kept.toString().strip();
  }

  /** The same text, if it is a SHA-256 in hexadecimal; so it can also name a file. */
  static String hash(String text) {
    MalformedException.require(text.matches("[0-9a-f]{64}"), "a blob is not named by its hash");
    return text;
  }
}
