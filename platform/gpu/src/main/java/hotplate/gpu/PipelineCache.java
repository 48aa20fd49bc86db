package hotplate.gpu;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import hotplate.api.file.PartFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Owns the pipeline cache and its file. The file is gzip for the sake of its checksum: some drivers
 * crash on a damaged cache. A file that cannot be read or written costs time and nothing else.
 */
final class PipelineCache implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(PipelineCache.class);

  /** Every edited shader adds to the cache, so one that has outgrown this starts afresh. */
  private static final int MAX_BYTES = 32 << 20;

  private final VkDevice vk;
  private final Optional<Path> file;
  private final long handle;
  private final int loadedHash;

  PipelineCache(VkDevice vk, VkPhysicalDeviceProperties properties, Optional<Path> folder) {
    this.vk = vk;
    byte[] uuid = new byte[VK_UUID_SIZE];
    properties.pipelineCacheUUID().get(uuid);
    file = folder.map(f -> f.resolve("pipelines-1-" + HexFormat.of().formatHex(uuid) + ".gz"));
    byte[] loaded = file.map(PipelineCache::read).orElse(new byte[0]);
    loadedHash = Arrays.hashCode(loaded);
    ByteBuffer data = MemoryUtil.memAlloc(loaded.length + 1).put(loaded).flip();
    try (MemoryStack stack = stackPush()) {
      LongBuffer created = stack.mallocLong(1);
      var info = VkPipelineCacheCreateInfo.calloc(stack).sType$Default().pInitialData(data);
      check(vkCreatePipelineCache(vk, info, null, created), "vkCreatePipelineCache");
      handle = created.get(0);
    } finally {
      MemoryUtil.memFree(data);
    }
  }

  static byte[] read(Path file) {
    try (InputStream packed = Files.newInputStream(file);
        InputStream in = new GZIPInputStream(packed, 1 << 16)) {
      byte[] bytes = in.readNBytes(MAX_BYTES);
      return bytes.length < MAX_BYTES ? bytes : new byte[0];
    } catch (IOException e) {
      LOG.debug("Starting with an empty pipeline cache: {}", e.toString());
      return new byte[0];
    }
  }

  long handle() {
    return handle;
  }

  void save() {
    if (file.isEmpty()) {
      return;
    }
    try {
      byte[] bytes = contents();
      if (Arrays.hashCode(bytes) != loadedHash) {
        write(file.get(), bytes);
      }
    } catch (IOException | VulkanException e) {
      LOG.debug("The pipeline cache was not saved", e);
    }
  }

  private static void write(Path file, byte[] bytes) throws IOException {
    try (PartFile part = PartFile.beside(file)) {
      try (OutputStream out = new QuickGzip(part.output())) {
        out.write(bytes);
      }
      part.commitWithoutSync();
    }
  }

  private byte[] contents() {
    try (MemoryStack stack = stackPush()) {
      PointerBuffer size = stack.callocPointer(1);
      check(vkGetPipelineCacheData(vk, handle, size, null), "vkGetPipelineCacheData");
      ByteBuffer data = MemoryUtil.memAlloc((int) size.get(0) + 1);
      try {
        check(vkGetPipelineCacheData(vk, handle, size, data), "vkGetPipelineCacheData");
        byte[] bytes = new byte[(int) size.get(0)];
        data.get(0, bytes);
        return bytes;
      } finally {
        MemoryUtil.memFree(data);
      }
    }
  }

  @Override
  public void close() {
    vkDestroyPipelineCache(vk, handle, null);
  }

  private static final class QuickGzip extends GZIPOutputStream {
    QuickGzip(OutputStream out) throws IOException {
      super(out, 1 << 16);
      def.setLevel(Deflater.BEST_SPEED);
    }
  }
}
