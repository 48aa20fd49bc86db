package hotplate.render.scene;

import hotplate.gpu.GpuBuffer;
import hotplate.render.vulkan.Arena;
import hotplate.render.vulkan.Copies;
import hotplate.render.vulkan.Frames;
import hotplate.render.vulkan.RecycledList;

/**
 * The joints and morph weights of all of a frame's models, as the rows of four numbers that
 * model_vertex.glsl reads. They go to the GPU in pieces, each while it is still in the processor's
 * cache.
 */
public final class Poses {
  /** 128 MB: the most that every device lets a shader read from one buffer. */
  private static final int MAX_ROWS = 1 << 23;

  /** Enough for the largest skin. */
  private static final int PIECE_ROWS = 4096;

  private static final int ROW_BYTES = 4 * Float.BYTES;

  /** Some rows in the frame's arena. */
  private static final class Piece {
    long buffer;
    int offsetBytes;
    int sizeBytes;
  }

  final float[] floats = new float[4 * PIECE_ROWS];
  private final Frames frames;
  private final RecycledList<Piece> pieces = new RecycledList<>(Piece::new);
  private int sentRows;
  private int rows;

  Poses(Frames frames) {
    this.frames = frames;
  }

  void clear() {
    pieces.clear();
    sentRows = 0;
    rows = 0;
  }

  /**
   * Makes room for some rows, and returns where they start in {@link #floats} until the next call.
   */
  int add(int count) {
    if (sentRows + rows + count > MAX_ROWS) {
      throw new IllegalStateException("a frame's models have at most " + MAX_ROWS / 3 + " joints");
    }
    if (rows + count > PIECE_ROWS) {
      send();
    }
    rows += count;
    return 4 * (rows - count);
  }

  /** The row that a shader finds those at, which {@link #add} has just returned. */
  int row(int at) {
    return sentRows + at / 4;
  }

  private void send() {
    Arena arena = frames.current().arena;
    arena.reserve(rows * ROW_BYTES);
    arena.floats().put(floats, 0, 4 * rows);
    Piece piece = pieces.add();
    piece.buffer = arena.buffer();
    piece.offsetBytes = arena.offsetBytes();
    piece.sizeBytes = rows * ROW_BYTES;
    sentRows += rows;
    rows = 0;
  }

  public int sizeBytes() {
    return (sentRows + rows) * ROW_BYTES;
  }

  /** Records the copies that put them all in one buffer. */
  public void copyTo(GpuBuffer target, Copies copies) {
    if (rows > 0) {
      send();
    }
    for (int i = 0, at = 0; i < pieces.size(); at += pieces.get(i++).sizeBytes) {
      Piece piece = pieces.get(i);
      copies.toMesh(piece.buffer, piece.offsetBytes, target, at, piece.sizeBytes);
    }
    copies.finishMeshes();
  }
}
