package hotplate.desktop.window.system;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.macosx.ObjCRuntime.objc_getClass;
import static org.lwjgl.system.macosx.ObjCRuntime.sel_getUid;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;

/** macOS. */
final class Cocoa implements WindowSystem {
  private static final long HIDE_DOCK_AND_MENU_BAR = 1 << 1 | 1 << 3;
  private static final long UTF_8 = 0x08000100;
  private static final long USER_ACTIVE_LOCALLY = 0;

  private final NativeLibrary objects = new NativeLibrary("/usr/lib/libobjc.A.dylib");
  private final NativeLibrary power = framework("IOKit");
  private final NativeLibrary foundation = framework("CoreFoundation");
  private int assertion;

  private static NativeLibrary framework(String name) {
    return new NativeLibrary("/System/Library/Frameworks/" + name + ".framework/" + name);
  }

  /** macOS has no such switch. What is composed outside a text field is dropped at once instead. */
  @Override
  public void useInputMethod(boolean used) {}

  @Override
  public void keepAwake(boolean awake) {
    if (!awake) {
      return;
    }
    try (MemoryStack stack = stackPush()) {
      long text = memAddress(stack.UTF8("A gamepad is in use"));
      long reason = foundation.call("CFStringCreateWithCString", NULL, text, UTF_8);
      if (reason != NULL) {
        IntBuffer id = stack.ints(assertion);
        power.call("IOPMAssertionDeclareUserActivity", reason, USER_ACTIVE_LOCALLY, memAddress(id));
        assertion = id.get(0);
        foundation.call("CFRelease", reason);
      }
    }
  }

  @Override
  public boolean needsBorderlessFullScreen() {
    return true;
  }

  @Override
  public void hideBars(boolean hidden) {
    long application =
        objects.call(
            "objc_msgSend", objc_getClass("NSApplication"), sel_getUid("sharedApplication"));
    objects.call(
        "objc_msgSend",
        application,
        sel_getUid("setPresentationOptions:"),
        hidden ? HIDE_DOCK_AND_MENU_BAR : 0);
  }
}
