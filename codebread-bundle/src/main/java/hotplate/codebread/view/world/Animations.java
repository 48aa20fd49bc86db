package hotplate.codebread.view.world;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** An {@link AnimationState} as a snapshot holds it. The maps go by the id of a body or a door. */
public final class Animations {
  List<AnimationState.Moment> moments = new ArrayList<>();
  SortedMap<Integer, Float> yaws = new TreeMap<>();

  /** Where each body that moved in the last tick was before it. */
  SortedMap<Integer, Place> places = new TreeMap<>();

  /** How far each door that moved in the last tick was open before it. */
  SortedMap<Integer, Float> openings = new TreeMap<>();

  Splits splits = new Splits();
  Mood mood = new Mood();
  List<AnimationState.Blowout> blowouts = new ArrayList<>();

  record Place(float x, float y) {}
}
