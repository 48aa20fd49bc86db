package hotplate.render.vulkan;

/** Something on the GPU, which its one owner closes once no frame in flight uses it. */
public interface Resource extends AutoCloseable {
  @Override
  void close();
}
