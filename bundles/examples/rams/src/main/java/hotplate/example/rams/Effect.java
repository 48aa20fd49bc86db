package hotplate.example.rams;

import static hotplate.api.audio.Tone.*;
import static hotplate.api.canvas.Color.rgb;

import hotplate.api.audio.*;
import hotplate.api.canvas.Color;
import hotplate.api.scene.Particles;

/** Something that is heard and seen at a place. */
@SuppressWarnings("ImmutableEnumChecker") // Sounds and particles are values.
enum Effect {
  JUMP(rgb(0xf3ead2), 6, 2, sine(260, 0.16f).glidingTo(560).withGain(0.25f)),
  CHARGE(rgb(0xf3ead2), 14, 3, noise(500, 0.3f).glidingTo(1800).withGain(0.35f)),
  THUD(rgb(0xe9c46a), 10, 4, sine(130, 0.15f).glidingTo(60), noise(700, 0.08f)),
  BUTT(rgb(0xffffff), 10, 7, sine(170, 0.25f).glidingTo(45).withGain(0.9f), noise(1600, 0.07f)),
  BOING(rgb(0xff7b6b), 12, 6, sine(150, 0.4f).glidingTo(520).withTremolo(22)),
  CRUMBLE(rgb(0x8a6248), 16, 4, of(Wave.CRACKLE, 350, 0.6f).withGain(0.3f)),
  BLEAT(rgb(0xffffff), 30, 9, of(Wave.SAW, 440, 0.7f).glidingTo(320).withTremolo(11)),
  SPLASH(rgb(0xdff6ff), 40, 7, noise(1400, 0.7f).glidingTo(350).withGain(0.3f)),
  CLOVER(rgb(0x9bff7a), 24, 5, sine(784, 0.2f), sine(1175, 0.4f).after(0.09f));

  final Sound sound;
  final Particles particles;

  Effect(Color color, int count, float speed, Tone... tones) {
    sound = Sound.of(tones);
    Particles burst = Particles.burst(count, 0.7f).withScatter(speed, 3).withSizes(0.45f, 0.1f);
    particles = burst.withVelocity(0, speed, 0).withGravity(9).withColors(color, color);
  }
}
