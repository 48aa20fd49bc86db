package hotplate.render.scene;

import hotplate.api.model.ModelPart;
import hotplate.api.model.PosedRig;
import hotplate.api.model.Skin;
import hotplate.gpu.GpuBuffer;
import hotplate.render.vulkan.Arena;
import hotplate.render.vulkan.Copies;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.RecycledList;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * The poses of all of a frame's models: what skin.comp works out their joints from, and the morph
 * weights that model_vertex.glsl reads. Places are counted in rows of four numbers. It goes to the
 * GPU in pieces, each while it is still in the processor's cache.
 */
public final class Poses {
  /** 128 MB: the most that every device lets a shader read from one buffer. */
  private static final int MAX_ROWS = 1 << 23;

  /** As many as one dispatch takes. */
  private static final int MAX_JOBS = 500_000;

  /** Enough for the largest skin. */
  private static final int PIECE_ROWS = 4096;

  private static final int ROW_BYTES = 4 * Float.BYTES;

  /** A joint's inverse bind matrix and its node. */
  private static final int JOINT_FLOATS = 13;

  /** Some rows in the frame's arena. */
  private static final class Piece {
    long buffer;
    int offsetBytes;
    int sizeBytes;
  }

  /** Where a skin's own numbers are, if they have been written in this frame. */
  private static final class SkinPlace {
    long frame;
    int row;
  }

  private final Frames frames;
  private final float[] floats = new float[4 * PIECE_ROWS];
  private final RecycledList<Piece> pieces = new RecycledList<>(Piece::new);
  private final Map<Skin, SkinPlace> skins = new WeakHashMap<>();

  /** A row for each posed skin: the rows of the skin, its nodes and its result, and its joints. */
  private float[] jobs = new float[64];

  private long frameNumber = 1;
  private int sentRows;
  private int rows;
  private int jobCount;
  private int jointRows;
  private int mostJoints;
  private int depth;

  Poses(Frames frames) {
    this.frames = frames;
  }

  void clear() {
    frameNumber++;
    pieces.clear();
    sentRows = 0;
    rows = 0;
    jobCount = 0;
    jointRows = 0;
    mostJoints = 0;
    depth = 0;
  }

  /** Adds a skin in a pose, and returns the row at which its joints' matrices will be. */
  int addSkin(Skin skin, PosedRig posed) {
    require(jobCount < MAX_JOBS && jointRows + 3 * skin.jointCount() <= MAX_ROWS);
    SkinPlace place = skins.computeIfAbsent(skin, key -> new SkinPlace());
    if (place.frame != frameNumber) {
      place.frame = frameNumber;
      place.row = describe(skin);
    }
    int at = reserve(skin.nodeCount() * Skin.NODE_FLOATS);
    posed.nodes(skin, floats, at);
    int job = 4 * jobCount++;
    if (job == jobs.length) {
      jobs = Arrays.copyOf(jobs, 2 * job);
    }
    int result = jointRows;
    jobs[job] = place.row;
    jobs[job + 1] = row(at);
    jobs[job + 2] = result;
    jobs[job + 3] = skin.jointCount();
    jointRows += 3 * skin.jointCount();
    mostJoints = Math.max(mostJoints, skin.jointCount());
    return result;
  }

  /** Writes its joints, and then each node's parent. */
  private int describe(Skin skin) {
    int first = reserve(JOINT_FLOATS * skin.jointCount() + skin.nodeCount());
    int at = first;
    for (int joint = 0; joint < skin.jointCount(); joint++, at += JOINT_FLOATS) {
      skin.inverseBind(joint, floats, at);
      floats[at + JOINT_FLOATS - 1] = skin.node(joint);
    }
    for (int node = 0; node < skin.nodeCount(); node++) {
      floats[at + node] = skin.parent(node);
      int steps = 0;
      for (int up = node; up >= 0; up = skin.parent(up)) {
        depth = Math.max(depth, ++steps);
      }
    }
    return row(first);
  }

  /** Lists the morph targets of a part that show, and returns the list's row. */
  int addMorphs(ModelPart part, PosedRig posed) {
    int targets = part.primitive().morphTargets();
    if (targets == 0) {
      return 0;
    }
    int at = reserve(4 * (1 + targets));
    int shown = 0;
    for (int target = 0; target < targets; target++) {
      float weight = posed.morphWeight(part.joint(), target);
      if (weight != 0) {
        shown++;
        floats[at + 4 * shown] = target;
        floats[at + 4 * shown + 1] = weight;
      }
    }
    floats[at] = shown;
    return row(at);
  }

  /** Makes room for some numbers, and returns where they start until the next call. */
  private int reserve(int numbers) {
    int count = (numbers + 3) / 4;
    require(sentRows + rows + count + MAX_JOBS <= MAX_ROWS);
    if (rows + count > PIECE_ROWS) {
      send(floats, rows);
    }
    rows += count;
    return 4 * (rows - count);
  }

  private static void require(boolean room) {
    if (!room) {
      throw new IllegalStateException(
          "a frame has room for 500,000 posed models, and 2,500,000 joints");
    }
  }

  private int row(int at) {
    return sentRows + at / 4;
  }

  private void send(float[] source, int count) {
    if (count > 0) {
      Arena arena = frames.current().arena;
      arena.reserve(count * ROW_BYTES);
      arena.floats().put(source, 0, 4 * count);
      Piece piece = pieces.add();
      piece.buffer = arena.buffer();
      piece.offsetBytes = arena.offsetBytes();
      piece.sizeBytes = count * ROW_BYTES;
      sentRows += count;
      rows = 0;
    }
  }

  /** How many skins are posed. */
  public int jobs() {
    return jobCount;
  }

  /** Of any one skin. */
  public int mostJoints() {
    return mostJoints;
  }

  /** The most nodes from any joint to its root. */
  public int depth() {
    return depth;
  }

  /** Of what {@link #copyTo} will copy. */
  public int sizeBytes() {
    return (sentRows + rows + jobCount) * ROW_BYTES;
  }

  /** Of all joints' matrices. */
  public int jointBytes() {
    return jointRows * ROW_BYTES;
  }

  /**
   * Records the copies that put it all in one buffer, and returns the index of the first job's
   * first number.
   */
  public int copyTo(GpuBuffer target, Copies copies) {
    send(floats, rows);
    int jobsAt = 4 * sentRows;
    send(jobs, jobCount);
    for (int i = 0, at = 0; i < pieces.size(); at += pieces.get(i++).sizeBytes) {
      Piece piece = pieces.get(i);
      copies.toMesh(piece.buffer, piece.offsetBytes, target, at, piece.sizeBytes);
    }
    copies.finishMeshes();
    return jobsAt;
  }
}
