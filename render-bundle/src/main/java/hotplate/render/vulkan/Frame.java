package hotplate.render.vulkan;

import static hotplate.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateFence;
import static org.lwjgl.vulkan.VK10.vkDestroyFence;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkGetFenceStatus;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkResetFences;
import static org.lwjgl.vulkan.VK10.vkWaitForFences;

import hotplate.api.render.FrameStatistics;
import hotplate.gpu.Device;
import hotplate.gpu.Timestamps;
import hotplate.gpu.pipeline.CommandPool;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** One frame in flight: its command buffer, its memory, its timings and what is freed after it. */
public final class Frame implements Resource {
  private static final int MAX_PASSES = 12;

  public final Commands commands;
  public final Copies copies;
  public final Arena arena;

  /** Which of the frames in flight this is, for resources that each of them needs a copy of. */
  public final int slot;

  /** Signalled when the swapchain's image is this frame's to write. */
  final long acquired;

  private final Device device;
  private final CommandPool pool;
  private final long fence;
  private final Timestamps timestamps;
  private final List<String> passNames = new ArrayList<>();
  private final List<Resource> retired = new ArrayList<>();
  private final VkCommandBufferBeginInfo beginInfo =
      VkCommandBufferBeginInfo.create()
          .sType$Default()
          .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
  private final VkSubmitInfo submitInfo = VkSubmitInfo.create().sType$Default();
  private final PointerBuffer submitted = BufferUtils.createPointerBuffer(1);
  private final LongBuffer waited = BufferUtils.createLongBuffer(1);
  private final LongBuffer signalled = BufferUtils.createLongBuffer(1);
  private final IntBuffer waitStage =
      BufferUtils.createIntBuffer(1).put(0, ImageUse.ACQUIRED.stages);
  private final double[] passMillis = new double[MAX_PASSES];
  private int timesRead;
  private boolean inFlight;

  Frame(Bindings bindings, int slot) {
    this.device = bindings.device();
    this.slot = slot;
    VkDevice vk = device.vk();
    pool = new CommandPool(vk, device.queueFamily(), VK_COMMAND_POOL_CREATE_TRANSIENT_BIT);
    try (MemoryStack stack = stackPush()) {
      LongBuffer handle = stack.mallocLong(1);
      check(
          vkCreateFence(vk, VkFenceCreateInfo.calloc(stack).sType$Default(), null, handle),
          "vkCreateFence");
      fence = handle.get(0);
    }
    acquired = Swapchain.createSemaphore(vk);
    commands = new Commands(pool.allocate(), bindings);
    submitted.put(0, commands.vk);
    arena = new Arena(device);
    copies = new Copies(commands, arena);
    timestamps = device.createTimestamps(MAX_PASSES + 1);
    submitInfo.pCommandBuffers(submitted).pWaitDstStageMask(waitStage).pWaitSemaphores(waited);
  }

  /** Starts recording. The frame must have finished. */
  void begin() {
    freeRetired();
    arena.reset();
    passNames.clear();
    timesRead = 0;
    pool.reset();
    check(vkBeginCommandBuffer(commands.vk, beginInfo), "vkBeginCommandBuffer");
    commands.reset();
    timestamps.reset(commands.vk);
    timestamps.write(commands.vk, 0);
  }

  /** Closes a resource once this frame, and so every earlier one, has finished. */
  public void retire(Resource resource) {
    retired.add(resource);
  }

  /** Gives a name to the GPU time since the last call. */
  public void passDone(String name) {
    passNames.add(name);
    timestamps.write(commands.vk, passNames.size());
    // Mesa would otherwise take the time only in the midst of the next pass.
    commands.flush();
  }

  /** What each pass took. The frame must have finished. */
  public List<FrameStatistics.Pass> passTimes() {
    readTimes();
    List<FrameStatistics.Pass> passes = new ArrayList<>();
    for (int i = 0; i < passNames.size(); i++) {
      if (!Double.isNaN(passMillis[i])) {
        passes.add(new FrameStatistics.Pass(passNames.get(i), passMillis[i]));
      }
    }
    return passes;
  }

  /** Fetches the passes' times, once. The frame must have finished. */
  void readTimes() {
    // Mesa's software driver uses the queue for this.
    if (timesRead < passNames.size()) {
      synchronized (device.adapter().software() ? device.queue() : timestamps) {
        for (; timesRead < passNames.size(); timesRead++) {
          passMillis[timesRead] = timestamps.millisBetween(timesRead, timesRead + 1);
        }
      }
    }
  }

  /**
   * Sends the commands to the GPU.
   *
   * @param drawn the semaphore that presenting waits for, or none if no image was acquired
   */
  void submit(long drawn) {
    boolean presents = drawn != VK_NULL_HANDLE;
    waited.put(0, acquired);
    submitInfo.waitSemaphoreCount(presents ? 1 : 0);
    submitInfo.pSignalSemaphores(presents ? signalled.put(0, drawn) : null);
    check(vkEndCommandBuffer(commands.vk), "vkEndCommandBuffer");
    check(vkResetFences(device.vk(), fence), "vkResetFences");
    synchronized (device.queue()) {
      check(vkQueueSubmit(device.queue(), submitInfo, fence), "vkQueueSubmit");
    }
    inFlight = true;
  }

  /** Whether the GPU has nothing of this frame left to do. */
  public boolean finished() {
    return !inFlight
        || check(vkGetFenceStatus(device.vk(), fence), "vkGetFenceStatus") == VK_SUCCESS;
  }

  /** Waits until the frame has finished. */
  public void await() {
    if (inFlight) {
      check(vkWaitForFences(device.vk(), fence, true, -1L), "vkWaitForFences");
      inFlight = false;
    }
  }

  private void freeRetired() {
    retired.forEach(Resource::close);
    retired.clear();
  }

  @Override
  public void close() {
    freeRetired();
    arena.close();
    timestamps.close();
    commands.close();
    vkDestroySemaphore(device.vk(), acquired, null);
    vkDestroyFence(device.vk(), fence, null);
    pool.close();
  }
}
