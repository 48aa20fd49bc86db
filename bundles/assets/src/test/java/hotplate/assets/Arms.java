package hotplate.assets;

import hotplate.api.model.ModelData;
import hotplate.api.model.Models;
import hotplate.testkit.FolderContent;
import hotplate.testkit.TestGltf;
import hotplate.testkit.TestModels;

/** A model with a little of everything: an arm of three joints, with a skin, morphs and clips. */
final class Arms {
  static final String ID = "p:assets/arm.gltf";

  /** The shoulder is 1 m up, and the elbow and the hand each 1 m farther along x. */
  static final String MEMBERS =
      """
      'extensionsUsed': ['KHR_lights_punctual', 'KHR_texture_transform', 'EXT_mesh_gpu_instancing'],
      'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'spot', 'intensity': 1366, 'range': 4,
        'color': [1, 0.5, 0], 'spot': {'innerConeAngle': 0.2, 'outerConeAngle': 0.4}}]}},
      'scenes': [{'nodes': [0, 3, 4, 5]}],
      'nodes': [
        {'name': 'shoulder', 'translation': [0, 1, 0], 'children': [1]},
        {'name': 'elbow', 'translation': [1, 0, 0], 'children': [2]},
        {'name': 'hand', 'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 1,0,0,1]},
        {'name': 'sleeve', 'mesh': 0, 'skin': 0, 'translation': [50, 0, 0]},
        {'name': 'eye', 'camera': 0, 'extensions': {'KHR_lights_punctual': {'light': 0}}},
        {'name': 'flags', 'mesh': 1, 'translation': [0, 0, 5], 'extensions': {'EXT_mesh_gpu_instancing':
          {'attributes': {'TRANSLATION': $places, 'SCALE': $sizes}}}}],
      'cameras': [{'type': 'perspective', 'perspective': {'yfov': 0.5}}],
      'skins': [{'joints': [0, 1], 'inverseBindMatrices': $binds}],
      'meshes': [
        {'name': 'cloth', 'weights': [0], 'primitives': [{'material': 0, 'targets': [{'POSITION': $puff}],
          'attributes': {'POSITION': $corners, 'TEXCOORD_0': $uvs, 'JOINTS_0': $joints, 'WEIGHTS_0': $weights}}]},
        {'primitives': [{'attributes': {'POSITION': $corners}}]}],
      'materials': [{'name': 'wool', 'alphaMode': 'MASK', 'normalTexture': {'index': 0, 'scale': 2,
        'extensions': {'KHR_texture_transform': {'offset': [0.5, 0], 'rotation': 1}}},
        'extensions': {'KHR_materials_transmission': {'transmissionFactor': 0.5}}}],
      'textures': [{'source': 0, 'sampler': 0}], 'samplers': [{'magFilter': 9728, 'wrapS': 33071}],
      'images': [{'uri': '%s'}],
      'animations': [
        {'name': 'raise', 'extras': {'mark.top': 2, 'Mark.tick': [1.5, 0.5]},
         'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'rotation'}}],
         'samplers': [{'input': $times, 'output': $quarter}]},
        {'name': 'Armature|Bend', 'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'rotation'}}],
         'samplers': [{'input': $times, 'output': $quarter, 'interpolation': 'STEP'}]},
        {'name': 'slide', 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}},
           {'sampler': 1, 'target': {'node': 1, 'path': 'scale'}}],
         'samplers': [{'input': $times, 'output': $spline, 'interpolation': 'CUBICSPLINE'},
           {'input': $times, 'output': $sizes}]},
        {'channels': [{'sampler': 0, 'target': {'node': 3, 'path': 'weights'}}],
         'samplers': [{'input': $times, 'output': $times}]},
        {'name': 'nod', 'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'rotation'}},
           {'sampler': 0, 'target': {'node': 1, 'path': 'rotation'}}],
         'samplers': [{'input': $uneven, 'output': $gentle}]}]\
      """
          .formatted(TestGltf.uri(TestModels.png(1, 1, 0x8080ffff)));

  private Arms() {}

  static TestGltf arrays() {
    double half = Math.sqrt(0.5);
    return new TestGltf()
        .floats("corners", "VEC3", 0, 1, 0, 2, 1, 0, 1, 2, 0)
        .floats("uvs", "VEC2", 0, 0, 1, 0, 0, 1)
        .floats("puff", "VEC3", 0, 0, 0, 0.5, 0, 0, 0, 0, 0)
        .shorts("joints", "VEC4", 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0)
        .floats("weights", "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 0.25, 0.25, 0, 0)
        .floats(
            "binds", "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1, 1, 0, 0, 0, 0, 1, 0,
            0, 0, 0, 1, 0, -1, -1, 0, 1)
        .floats("places", "VEC3", 0, 0, 0, 10, 0, 0)
        .floats("sizes", "VEC3", 1, 1, 1, 3, 3, 3)
        .floats("times", "SCALAR", 0, 2)
        // The second key has the other sign, as exporters may give it.
        .floats("quarter", "VEC4", 0, 0, 0, 1, 0, 0, -half, -half)
        .floats("spline", "VEC3", 9, 9, 9, 0, 1, 0, 1, 0, 0, 0, 2, 0, 4, 1, 0, 9, 9, 9)
        .floats("uneven", "SCALAR", 0.5, 0.6, 0.7, 2.7)
        .floats(
            "gentle",
            "VEC4",
            0,
            0,
            0,
            1,
            0,
            0,
            -StrictMath.sin(0.1),
            -StrictMath.cos(0.1),
            0,
            0,
            StrictMath.sin(0.2),
            StrictMath.cos(0.2),
            0,
            0,
            StrictMath.sin(0.3),
            StrictMath.cos(0.3));
  }

  static FolderContent content(String members) {
    return new FolderContent().put(ID, arrays().text(members));
  }

  static ModelData read(FolderContent content) {
    return Models.read(content.find(ID).orElseThrow(), new AssetChecker.Uncached(content));
  }
}
