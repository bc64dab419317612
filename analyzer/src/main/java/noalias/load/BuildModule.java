package noalias.load;

import java.nio.file.Path;
import noalias.load.module.GoModule;

/** A module, as a part of one build. */
record BuildModule(Importer importer, GoModule module) {
  PackageDirectory directory(Path path) {
    return importer.directory(module, path);
  }

  BuildContext context() {
    return importer.sources.context();
  }
}
