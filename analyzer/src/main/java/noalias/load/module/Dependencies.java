package noalias.load.module;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The modules of a build other than its main ones. */
public interface Dependencies {
  /** The module of exactly this path, if the build has it and it is on this machine. */
  @Nullable GoModule module(String modulePath);

  Collection<String> modulePaths();

  /** Looks for modules that were not worth finding up front; false if there can be no more. */
  boolean widen();

  /** Why no module provides the package, and how to get it. */
  String whyMissing(String importPath);
}
