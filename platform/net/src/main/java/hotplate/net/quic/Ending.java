package hotplate.net.quic;

import hotplate.api.words.Text;

/** Why a connection ends, in the words of each side. The code travels in QUIC's closing frame. */
enum Ending {
  CLOSED(
      0,
      "the connection was closed on this machine",
      Text.mark("the other machine closed the connection")),
  BUSY(1, "too many connections were waiting", "the host has too many connections waiting"),
  OVERSIZED(
      2,
      "the other machine sent a message over the size limit",
      "the other machine refused a message over its size limit"),
  BROKEN(
      3,
      "the other machine broke the transport's rules",
      "the other machine says that this one broke the transport's rules");

  final int code;
  final String here;
  final String there;

  Ending(int code, String here, String there) {
    this.code = code;
    this.here = here;
    this.there = there;
  }

  static Ending of(int code) {
    for (Ending each : values()) {
      if (each.code == code) {
        return each;
      }
    }
    return CLOSED;
  }
}
