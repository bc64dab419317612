package noalias.types;

/** A method declared on a named type. */
public interface Method {
  boolean hasPointerReceiver();

  /** The signature, in terms of the type parameters of the receiver's declaration. */
  Type signature();
}
