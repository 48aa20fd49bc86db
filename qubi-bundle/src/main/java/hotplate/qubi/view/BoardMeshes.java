package hotplate.qubi.view;

/** The meshes that all games of a provider share, so that a restore builds none of them again. */
public final class BoardMeshes {
  final Meshes meshes = new Meshes();
  final BoardView board = new BoardView(meshes);
}
