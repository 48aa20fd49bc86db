package hotplate.audio;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.linux.DynamicLinkLoader.RTLD_LAZY;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlopen;
import static org.lwjgl.system.linux.DynamicLinkLoader.dlsym;

import org.lwjgl.system.JNI;
import org.lwjgl.system.Platform;

/** Keeps ALSA from printing eight lines of its own when there is no sound card. */
final class QuietAlsa {
  private QuietAlsa() {}

  static void apply() {
    long alsa = Platform.get() == Platform.LINUX ? dlopen("libasound.so.2", RTLD_LAZY) : NULL;
    if (alsa == NULL) {
      return;
    }
    long setHandler = dlsym(alsa, "snd_lib_error_set_handler");
    // Any C function that ignores its arguments will do. A Java callback would pin this bundle.
    long ignore = dlsym(alsa, "getpid");
    if (setHandler != NULL && ignore != NULL) {
      JNI.invokePI(ignore, setHandler);
    }
  }
}
