package hotplate.assets;

import hotplate.api.asset.Asset;
import hotplate.api.asset.Assets;
import hotplate.api.asset.Font;
import hotplate.api.asset.Image;
import hotplate.api.asset.MeshData;
import hotplate.api.asset.Model;
import hotplate.api.content.Content;
import hotplate.api.content.ContentFile;
import hotplate.api.memory.Allocator;
import hotplate.api.memory.Handle;
import hotplate.api.memory.Pool;
import hotplate.api.model.ModelAssets;
import hotplate.api.model.ModelData;
import hotplate.api.model.ModelMaterial;
import hotplate.api.model.ModelPart;
import hotplate.api.model.ModelTexture;
import hotplate.api.model.Models;
import hotplate.api.model.Panorama;
import hotplate.api.model.Primitive;
import hotplate.api.problem.Problem;
import hotplate.api.problem.ProblemException;
import hotplate.assets.font.Fonts;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.slf4j.LoggerFactory;

/** The assets service. What it loads lives in the allocator's pools until no frame asks for it. */
@Component(service = Assets.class)
public final class AssetCache implements Assets, ModelAssets, AutoCloseable {
  private static final int BUCKET_SIZE = 64;
  private static final int SWEEP_FRAMES = 60;

  private final Content content;
  private final Consumer<String> warnings;
  private final Pool<Image> textures;
  private final Pool<MeshData> meshes;
  private final Pool<ModelMaterial> materials;
  private final Pool<ModelData> scenes;
  private final Pool<Panorama> surroundings;
  private final Map<String, Entry<Image>> images = new HashMap<>();
  private final Map<String, Entry<ModelData>> models = new HashMap<>();
  private final Map<String, Entry<Panorama>> panoramas = new HashMap<>();

  /** The flat copies of those models that were asked for so. */
  private final Map<ModelData, Model> flat = new HashMap<>();

  private final Fonts fonts;
  private final List<Asset> freed = new ArrayList<>();
  private final Set<String> warned = new HashSet<>();
  private long revision;
  private long frame;

  /** Reads nothing until it is asked. */
  @Activate
  public AssetCache(@Reference Content content, @Reference Allocator allocator) {
    this(content, allocator, LoggerFactory.getLogger(AssetCache.class)::warn);
  }

  AssetCache(Content content, Allocator allocator, Consumer<String> warnings) {
    this.content = content;
    this.warnings = warnings;
    fonts = new Fonts(content, warnings);
    textures = allocator.pool("texture", BUCKET_SIZE, 1);
    meshes = allocator.pool("mesh", BUCKET_SIZE, 1);
    materials = allocator.pool("material", BUCKET_SIZE, 1);
    scenes = allocator.pool("scene", BUCKET_SIZE, 1);
    surroundings = allocator.pool("panorama", 1, 1);
  }

  @Override
  public Model model(String id) {
    Entry<ModelData> entry = modelEntry(id);
    ModelData data = scenes.get(entry.handle);
    Model model = flat.get(data);
    if (model == null) {
      model = data.flatten();
      flat.put(data, model);
      List<Model.Part> parts = model.parts();
      entry.releases.add(() -> flat.remove(data));
      entry.releases.add(() -> parts.forEach(part -> freed.add(part.mesh())));
    }
    return model;
  }

  @Override
  public ModelData modelData(String id) {
    return scenes.get(modelEntry(id).handle);
  }

  @Override
  public Panorama panorama(String id) {
    dropEdited();
    Entry<Panorama> entry = panoramas.get(id);
    if (entry == null) {
      entry = loadPanorama(id);
      panoramas.put(id, entry);
    }
    entry.lastUsedFrame = frame;
    return surroundings.get(entry.handle);
  }

  @Override
  public Image image(String id) {
    dropEdited();
    return textures.get(imageEntry(id).handle);
  }

  @Override
  public Font font(Font.Weight weight) {
    return fonts.font("", weight);
  }

  @Override
  public Font font(String id, Font.Weight weight) {
    return fonts.font(id, weight);
  }

  @Override
  public void endFrame(Consumer<? super Asset> listener) {
    dropEdited();
    fonts.refresh();
    if (++frame % SWEEP_FRAMES == 0) {
      for (Entry<ModelData> model : models.values()) {
        for (Entry<Image> texture : model.sources.sharedTextures) {
          texture.lastUsedFrame = Math.max(texture.lastUsedFrame, model.lastUsedFrame);
        }
      }
      drop(entry -> frame - entry.lastUsedFrame > KEPT_FRAMES);
    }
    freed.forEach(listener);
    freed.clear();
  }

  /** Frees the fonts' native memory and empties the pools. */
  @Deactivate
  @Override
  public void close() {
    fonts.close();
    drop(entry -> true);
    freed.clear();
  }

  private Entry<Image> imageEntry(String id) {
    Entry<Image> entry = images.computeIfAbsent(id, this::loadImage);
    entry.lastUsedFrame = frame;
    return entry;
  }

  private Entry<Image> loadImage(String id) {
    Sources sources = new Sources();
    Image image;
    try {
      ContentFile file = sources.require(id);
      image = Images.decode(ByteBuffer.wrap(file.bytes()), file.origin());
    } catch (ProblemException e) {
      warnOnce(sources, e);
      image = Placeholders.image();
    }
    Entry<Image> entry = new Entry<>(textures.add(image), sources);
    entry.releases.add(() -> freed.add(textures.free(entry.handle)));
    return entry;
  }

  private Entry<Panorama> loadPanorama(String id) {
    Sources sources = new Sources();
    Panorama panorama;
    try {
      ContentFile file = sources.require(id);
      panorama = Panoramas.decode(ByteBuffer.wrap(file.bytes()), file.origin());
    } catch (ProblemException e) {
      warnOnce(sources, e);
      panorama = Panoramas.of(Placeholders.image());
    }
    Entry<Panorama> entry = new Entry<>(surroundings.add(panorama), sources);
    entry.releases.add(() -> surroundings.free(entry.handle));
    return entry;
  }

  private Entry<ModelData> modelEntry(String id) {
    dropEdited();
    Entry<ModelData> entry = models.get(id);
    if (entry == null) {
      entry = loadModel(id);
      models.put(id, entry);
    }
    entry.lastUsedFrame = frame;
    return entry;
  }

  private Entry<ModelData> loadModel(String id) {
    Sources sources = new Sources();
    ModelData model;
    try {
      model = Models.read(sources.require(id), sources);
      model.notes().forEach(note -> warnOnce(sources, note));
    } catch (ProblemException e) {
      warnOnce(sources, e);
      model = ModelData.of(Placeholders.model());
    }
    Entry<ModelData> entry = new Entry<>(scenes.add(model), sources);
    entry.releases.add(() -> scenes.free(entry.handle));
    Set<Object> pooled = new HashSet<>();
    sources.sharedTextures.forEach(texture -> pooled.add(textures.get(texture.handle)));
    for (ModelPart part : model.parts()) {
      Primitive primitive = part.primitive();
      if (pooled.add(primitive)) {
        // Nobody is told of this mesh: a renderer keeps its copy under the primitive.
        Handle<MeshData> mesh = meshes.add(primitive.mesh());
        entry.releases.add(() -> meshes.free(mesh));
      }
      if (pooled.add(primitive.material())) {
        Handle<ModelMaterial> material = materials.add(primitive.material());
        entry.releases.add(() -> materials.free(material));
      }
      for (ModelMaterial.Slot slot : ModelMaterial.Slot.values()) {
        ModelTexture texture = primitive.material().texture(slot);
        if (texture != null && pooled.add(texture.image())) {
          entry.releases.add(hold(textures, texture.image()));
        }
      }
    }
    return entry;
  }

  private <T extends Asset> Runnable hold(Pool<T> pool, T asset) {
    Handle<T> handle = pool.add(asset);
    return () -> freed.add(pool.free(handle));
  }

  /**
   * The stamps are part of the key, so that a file is reported again if an edit leaves it broken.
   */
  private void warnOnce(Sources sources, ProblemException e) {
    warnOnce(sources, e.problems().get(0));
  }

  private void warnOnce(Sources sources, Problem problem) {
    String sentence = problem.sentence();
    if (warned.add(sentence + sources.stamps)) {
      warnings.accept(sentence);
    }
  }

  private void dropEdited() {
    long current = content.revision();
    if (current != revision) {
      revision = current;
      // Dropping a shared texture drops its models, whichever version of it they were read with.
      Set<Entry<?>> edited = new HashSet<>();
      images.values().stream().filter(image -> image.sources.edited()).forEach(edited::add);
      panoramas.values().stream().filter(each -> each.sources.edited()).forEach(edited::add);
      for (Entry<ModelData> model : models.values()) {
        if (model.sources.edited()
            || model.sources.sharedTextures.stream().anyMatch(edited::contains)) {
          edited.add(model);
        }
      }
      drop(edited::contains);
    }
  }

  private void drop(Predicate<Entry<?>> unwanted) {
    Predicate<Entry<?>> release =
        entry -> {
          boolean goes = unwanted.test(entry);
          if (goes) {
            entry.releases.forEach(Runnable::run);
          }
          return goes;
        };
    models.values().removeIf(release);
    images.values().removeIf(release);
    panoramas.values().removeIf(release);
  }

  private static final class Entry<T> {
    final Handle<T> handle;
    final Sources sources;
    final List<Runnable> releases = new ArrayList<>();
    long lastUsedFrame;

    Entry(Handle<T> handle, Sources sources) {
      this.handle = handle;
      this.sources = sources;
    }
  }

  /** The files that one asset was made from, those that were missing included. */
  private final class Sources implements Models.Sources {
    final Map<String, Optional<Long>> stamps = new HashMap<>();
    final List<Entry<Image>> sharedTextures = new ArrayList<>();

    @Override
    public Optional<ContentFile> file(String id) {
      Optional<ContentFile> file = content.find(id);
      stamps.put(id, file.map(ContentFile::stamp));
      return file;
    }

    @Override
    public Image image(ContentFile file) {
      Entry<Image> entry = imageEntry(file.id());
      sharedTextures.add(entry);
      return textures.get(entry.handle);
    }

    @Override
    public Image image(ByteBuffer encoded, String origin) {
      return Images.decode(encoded, origin);
    }

    ContentFile require(String id) {
      return file(id)
          .orElseThrow(
              () ->
                  new ProblemException(
                      new Problem(
                          id,
                          0,
                          "there is no such asset",
                          "check its spelling, and that its pack is on")));
    }

    boolean edited() {
      return stamps.entrySet().stream()
          .anyMatch(
              was -> !content.find(was.getKey()).map(ContentFile::stamp).equals(was.getValue()));
    }
  }
}
