package hotplate.pause.pages;

import hotplate.api.audio.Sound;
import hotplate.api.audio.Tone;
import hotplate.api.ui.Response;
import java.util.Optional;

/** The menu's sounds: soft, short, and on the notes of one chord. */
final class Sounds {
  private static final Sound MOVE = Sound.of(note(784, 0.05f).withGain(0.2f));
  private static final Sound STEP = Sound.of(note(1047, 0.07f).withGain(0.3f));
  private static final Sound CHOOSE = Sound.of(note(523, 0.12f), note(784, 0.2f).after(0.06f));
  private static final Sound BACK = Sound.of(note(523, 0.1f), note(392, 0.16f).after(0.06f));
  private static final Sound REFUSE = Sound.of(note(165, 0.16f).glidingTo(131));

  private Sounds() {}

  static Optional<Sound> of(Response.Kind kind) {
    return switch (kind) {
      case NONE -> Optional.empty();
      case MOVED -> Optional.of(MOVE);
      case STEPPED, SLID -> Optional.of(STEP);
      case CHOSEN -> Optional.of(CHOOSE);
      case BACK -> Optional.of(BACK);
      case REFUSED -> Optional.of(REFUSE);
    };
  }

  private static Tone note(float hertz, float seconds) {
    return Tone.of(Tone.Wave.TRIANGLE, hertz, seconds).withGain(0.35f);
  }
}
