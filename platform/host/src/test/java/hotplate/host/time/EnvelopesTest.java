package hotplate.host.time;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hotplate.api.game.Snapshot;
import hotplate.api.game.StateCodec;
import hotplate.api.physics.Body;
import hotplate.api.physics.Collider;
import hotplate.api.physics.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class EnvelopesTest {
  static final class State {
    World world = new World();
    Body ball = world.addDynamic(Collider.sphere(1)).setPosition(1, 2, 3);
    Body zeppelin = ball;
    State self = this;
  }

  @Test
  void aSharedObjectsFieldsAreFoundByEveryPathToIt() {
    byte[] state = new StateCodec().write(new State());
    JsonNode tree = StateTree.of(Snapshot.builder(1).state("game", state).build());

    for (String body : List.of("ball", "zeppelin", "world.bodies[0]", "self.self.zeppelin")) {
      assertThat(StateTree.require(tree, "game." + body + ".position.y").asDouble()).isEqualTo(2);
    }
    assertThat(StateTree.require(tree, "game.zeppelin").has("velocity")).isTrue();
  }
}
