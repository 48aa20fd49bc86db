package hotplate.example.rams;

import hotplate.api.words.Text;
import java.util.List;

/**
 * An island, given by one quarter in rows from its middle outwards. A dash is a hole. On the ground
 * stand a bale (b), a ball (o), a toadstool (t), a free gate (g) and the windmill's beam (w).
 */
record Arena(String title, String ground, String quarter) {
  static final List<Arena> ALL =
      List.of(
          new Arena(Text.mark("The Meadow"), "grass", "..o. b... ...- ..--"),
          new Arena(Text.mark("The Windmill"), "grass", "w... .... .... .b.-"),
          new Arena(Text.mark("The Frozen Pond"), "ice", ".o.. .... .... ...-"),
          new Arena(Text.mark("The Fairy Ring"), "grass", "-... .... .... t..-"),
          new Arena(Text.mark("The Rotten Jetty"), "planks", ".... .... .... b..-"),
          new Arena(Text.mark("The Swinging Gates"), "grass", "..g. .... ..o- -.--"));
}
