package hotplate.qubi.view;

/** The meshes that all games of a provider share, so that a restore builds none of them again. */
public final class BoardMeshes {
  final Meshes meshes = new Meshes();
  final PieceMeshes pieces = new PieceMeshes();
  final Scenery scenery = new Scenery();
  final PieceView pieceView = new PieceView(pieces);
  final BoardView board = new BoardView(meshes, pieceView);
  final MoveView moves = new MoveView(meshes, pieceView);
}
