package noalias.syntax;

/**
 * A piece of the syntax tree. Nodes are records: compare them, and key maps on them, by identity.
 */
public interface Node {
  /** The offset of the first byte in the file. */
  int start();

  /** The offset just past the last byte. */
  int end();
}
