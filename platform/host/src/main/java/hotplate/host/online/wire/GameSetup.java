package hotplate.host.online.wire;

import hotplate.api.content.Content;
import hotplate.api.game.Launch;
import hotplate.api.input.Controls;
import hotplate.host.history.BundleId;
import hotplate.host.simulation.ContentListing;
import hotplate.host.simulation.PinnedContent;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * All that a guest needs besides the state: which game, its code, and its content, each by hash.
 *
 * @param packs those that the content comes from, for their models and sounds
 * @param content the host's answers to the game's questions; a guest gives the same ones
 * @param fileHashes for each file of the content, its blob; empty if the game has not read it
 */
public record GameSetup(
    Launch launch,
    List<BundleId> rules,
    List<Pack> packs,
    ContentListing content,
    List<String> fileHashes) {
  private static final int MAX_BYTES = 16 << 20;
  private static final int MAX_BUNDLES = 64;
  private static final int MAX_PACKS = 256;

  /** A pack with no code, whose blob is a zip. */
  public record Pack(String id, String name, String hash) {
    public Pack {
      id = Message.printable(id, 128);
      name = Message.printable(name, 64);
      hash = Message.hash(hash);
    }
  }

  public GameSetup {
    MalformedException.require(
        launch.game().matches("[a-z][a-z0-9-]{0,63}"), "no game has that id");
    MalformedException.require(
        launch.players() >= 0
            && launch.bots() >= 0
            && launch.bots() <= Controls.MAX_PLAYERS - launch.players(),
        "no game has so many players");
    MalformedException.require(
        rules.size() <= MAX_BUNDLES && packs.size() <= MAX_PACKS, "too many bundles or packs");
    for (BundleId id : rules) {
      Message.hash(id.sha256());
      MalformedException.require(
          (id.name() + id.version()).matches("[\\w.-]{1,200}"), "no bundle has that name");
    }
    MalformedException.require(
        fileHashes.size() == content.files().size() && content.versions().size() == 1,
        "the content is not whole");
    fileHashes =
        fileHashes.stream().map(each -> each.isEmpty() ? each : Message.hash(each)).toList();
  }

  public byte[] toBytes() {
    return Blobs.deflate(Json.write(this));
  }

  public static GameSetup read(byte[] blob) {
    return Json.read(Blobs.inflate(blob, MAX_BYTES), GameSetup.class);
  }

  /** The content, given the bytes of each blob in {@link #fileHashes}. */
  public PinnedContent pin(Function<String, byte[]> blobs, Content installed) {
    try {
      return content
          .pin(
              number ->
                  Optional.of(fileHashes.get(number)).filter(hash -> !hash.isEmpty()).map(blobs),
              installed)
          .get(0);
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new MalformedException(e);
    }
  }
}
