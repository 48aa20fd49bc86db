package hotplate.api.model;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a glTF file's animations. One that is faulty or too large is noted and left out. */
final class GltfClips {
  private static final String MARK_PREFIX = "mark.";

  /** A clip before it is known which of its tracks matter. */
  private record Draft(String name, float seconds, List<Clip.Mark> marks, List<Track> tracks) {}

  private final GltfDocument document;
  private final GltfAccessors accessors;
  private final GltfNodes nodes;
  private final Map<String, Draft> drafts = new LinkedHashMap<>();
  private final Map<Integer, float[]> timesByAccessor = new HashMap<>();

  /** Exporters often write the same times once for each track. */
  private final Map<FloatBuffer, float[]> distinctTimes = new HashMap<>();

  private long numbers;

  GltfClips(GltfDocument document, GltfAccessors accessors, GltfNodes nodes) {
    this.document = document;
    this.accessors = accessors;
    this.nodes = nodes;
  }

  List<Clip> read() {
    GltfValue animations = document.root.get("animations");
    for (int i = 0; i < animations.size(); i++) {
      int index = i;
      document.optional(animations.get(i).title("clip"), () -> add(animations.get(index), index));
    }
    // Blender keys every bone's translation and scale, though most never leave their rest.
    Set<Track.Channel> moving = new HashSet<>();
    for (Draft draft : drafts.values()) {
      for (Track track : draft.tracks) {
        if (!track.holds(nodes.joints.rest) && moving.add(track.channel) && isOwn(track.channel)) {
          nodes.joints.matrices[track.channel.joint()] = null;
        }
      }
    }
    List<Clip> clips = new ArrayList<>();
    for (Draft draft : drafts.values()) {
      List<Track> tracks =
          draft.tracks.stream().filter(track -> moving.contains(track.channel)).toList();
      clips.add(new Clip(draft.name, draft.seconds, draft.marks, tracks));
    }
    return clips;
  }

  /** Whether it is a joint's translation, rotation or scale. */
  private boolean isOwn(Track.Channel channel) {
    return channel.at() < nodes.joints.count() * Joints.VALUES;
  }

  private void add(GltfValue animation, int index) {
    GltfLimits.require(index + 1L, GltfLimits.CLIPS, "clips");
    Map<Track.Channel, Track> tracks = new LinkedHashMap<>();
    float seconds = 0;
    for (GltfValue source : animation.get("channels").items()) {
      GltfValue sampler = source.get("sampler").itemOf(animation.get("samplers"));
      float[] times = times(sampler.get("input"));
      seconds = Math.max(seconds, times[times.length - 1]);
      Track.Channel channel = channel(source.get("target"));
      if (channel != null) {
        tracks.put(channel, track(channel, sampler, times));
      }
    }
    String name = animation.get("name").text("");
    name = name.isEmpty() ? Integer.toString(index) : name;
    while (drafts.containsKey(name)) {
      name += "." + index;
    }
    List<Clip.Mark> marks = new ArrayList<>();
    document.optional(
        "a mark of " + animation.title("clip"), () -> addMarks(animation.get("extras"), marks));
    marks.sort(Comparator.comparingDouble(Clip.Mark::seconds));
    drafts.put(name, new Draft(name, seconds, marks, List.copyOf(tracks.values())));
  }

  private static void addMarks(GltfValue extras, List<Clip.Mark> marks) {
    for (String key : extras.keys()) {
      if (key.regionMatches(true, 0, MARK_PREFIX, 0, MARK_PREFIX.length())) {
        GltfValue value = extras.get(key);
        for (GltfValue time : value.isList() ? value.items() : List.of(value)) {
          GltfLimits.require(marks.size() + 1L, GltfLimits.MARKS, "marks in one clip");
          marks.add(new Clip.Mark(key.substring(MARK_PREFIX.length()), time.number()));
        }
      }
    }
  }

  /** Null for what moves nothing that is drawn. */
  private Track.@Nullable Channel channel(GltfValue target) {
    int joint = target.get("node").isPresent() ? nodes.joint(target.get("node")) : -1;
    if (joint < 0) {
      return null;
    }
    Joints joints = nodes.joints;
    int at = joint * Joints.VALUES;
    return switch (target.get("path").text("")) {
      case "translation" -> new Track.Channel(joint, at, 3, false);
      case "rotation" -> new Track.Channel(joint, at + Joints.ROTATION, 4, true);
      case "scale" -> new Track.Channel(joint, at + Joints.SCALE, 3, false);
      case "weights" ->
          joints.weightCounts[joint] == 0
              ? null
              : new Track.Channel(
                  joint, joints.weightsAt[joint], joints.weightCounts[joint], false);
      default -> throw target.get("path").invalid();
    };
  }

  private float[] times(GltfValue input) {
    return timesByAccessor.computeIfAbsent(
        input.count(),
        index -> {
          int keys = accessors.count(input);
          spend(keys);
          float[] times = accessors.floats(input, keys, 1);
          if (keys == 0 || IntStream.range(1, keys).anyMatch(key -> times[key] < times[key - 1])) {
            throw input.damaged("does not hold times that rise");
          }
          return distinctTimes.computeIfAbsent(FloatBuffer.wrap(times), FloatBuffer::array);
        });
  }

  private Track track(Track.Channel channel, GltfValue sampler, float[] times) {
    Track.Interpolation interpolation =
        switch (sampler.get("interpolation").text("LINEAR")) {
          case "STEP" -> Track.Interpolation.STEP;
          case "LINEAR" -> Track.Interpolation.LINEAR;
          case "CUBICSPLINE" -> Track.Interpolation.CUBICSPLINE;
          default -> throw sampler.get("interpolation").invalid();
        };
    boolean cubic = interpolation == Track.Interpolation.CUBICSPLINE;
    int elements = times.length * (cubic ? 3 : 1);
    spend((long) elements * channel.width());
    float[] values =
        isOwn(channel)
            ? accessors.floats(sampler.get("output"), elements, channel.width())
            : accessors.floats(sampler.get("output"), elements * channel.width(), 1);
    for (int at = 0; channel.rotation() && !cubic && at < values.length; at += 4) {
      GltfNodes.normalize(values, at);
    }
    return new Track(channel, interpolation, times, values);
  }

  private void spend(long count) {
    GltfLimits.require(numbers + count, GltfLimits.KEY_NUMBERS, "numbers in its clips");
    numbers += count;
  }
}
