package hotplate.api.model;

import hotplate.api.format.GltfPaths;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;

/** The bytes of a glTF file's buffers and views, each read or unpacked when it is first needed. */
final class GltfBuffers {
  private final GltfDocument document;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private final Map<Integer, ByteBuffer> views = new HashMap<>();
  private long fileBytes;
  private long unpackedBytes;

  GltfBuffers(GltfDocument document) {
    this.document = document;
  }

  /** The bytes of the view that a number names, in little-endian order. */
  ByteBuffer view(GltfValue reference) {
    GltfValue all = document.root.get("bufferViews");
    return views.computeIfAbsent(
        reference.indexIn(all), index -> read(all.get(index)).order(ByteOrder.LITTLE_ENDIAN));
  }

  /** The bytes from one element of that view to the next; 0 if they follow each other directly. */
  int stride(GltfValue reference) {
    return reference.itemOf(document.root.get("bufferViews")).get("byteStride").count(0);
  }

  private ByteBuffer read(GltfValue view) {
    GltfValue packed = view.extension("EXT_meshopt_compression");
    packed = packed.isPresent() ? packed : view.extension("KHR_meshopt_compression");
    // A file that has the plain bytes too is read by those.
    if (!packed.isPresent() || hasBytes(view.get("buffer"))) {
      return range(view);
    }
    long sizeBytes = (long) packed.get("count").count() * packed.get("byteStride").count();
    GltfLimits.require(unpackedBytes + sizeBytes, GltfLimits.UNPACKED_BYTES, "bytes once unpacked");
    unpackedBytes += sizeBytes;
    return Meshopt.unpack(packed, range(packed));
  }

  private boolean hasBytes(GltfValue reference) {
    GltfValue buffer = reference.itemOf(document.root.get("buffers"));
    return buffer.get("uri").isPresent()
        || (reference.count() == 0 && !buffer.get("extensions").isPresent());
  }

  private ByteBuffer range(GltfValue view) {
    GltfValue all = document.root.get("buffers");
    ByteBuffer buffer =
        buffers.computeIfAbsent(view.get("buffer").indexIn(all), index -> load(all.get(index)));
    int offset = view.get("byteOffset").count(0);
    int length = view.get("byteLength").count();
    if ((long) offset + length > buffer.limit()) {
      throw view.damaged("reaches past the end of its buffer");
    }
    return buffer.slice(offset, length);
  }

  private ByteBuffer load(GltfValue buffer) {
    GltfValue uri = buffer.get("uri");
    if (!uri.isPresent()) {
      return document.binaryChunk();
    }
    if (GltfPaths.isEmbedded(uri.text(""))) {
      return ByteBuffer.wrap(GltfDocument.embedded(uri));
    }
    GltfLimits.require(fileBytes, GltfLimits.FILE_BYTES, "bytes of buffers");
    byte[] bytes = document.neighbour(uri).bytes();
    fileBytes += bytes.length;
    GltfLimits.require(fileBytes, GltfLimits.FILE_BYTES, "bytes of buffers");
    return ByteBuffer.wrap(bytes);
  }
}
