package noalias.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import noalias.load.disk.Disk;
import noalias.load.header.NamingRules;
import noalias.parse.GoParser;
import noalias.source.Needle;
import noalias.source.SourceText;
import noalias.syntax.SourceFile;
import noalias.syntax.TopLevel;

/** The files that a package has only in other builds: those for other platforms, and its tests. */
final class LeftOutFiles {
  private final GoPackage goPackage;
  private final Map<String, Boolean> declared = new HashMap<>();

  LeftOutFiles(GoPackage goPackage) {
    this.goPackage = goPackage;
  }

  /** What cannot be read may declare anything. */
  synchronized boolean declare(String name) {
    Boolean known = declared.get(name);
    if (known == null) {
      try {
        known = search(name);
      } catch (IOException unreadable) {
        known = true;
      }
      declared.put(name, known);
    }
    return known;
  }

  private boolean search(String name) throws IOException {
    Needle word = new Needle(name);
    for (Path path : paths()) {
      SourceText text = new SourceText(path, goPackage.home().sources().read(path));
      SourceFile file = word.isWordIn(text, 0, text.bytes().length) ? GoParser.outline(text) : null;
      if (file != null && file.packageName().equals(goPackage.name())) {
        for (TopLevel declaration : file.declarations()) {
          if (declaration.receiverType() == null && declaration.names().contains(name)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private List<Path> paths() throws IOException {
    Set<Path> inBuild = new HashSet<>();
    goPackage.files().forEach(file -> inBuild.add(file.path()));
    List<Path> paths = new ArrayList<>(Disk.list(goPackage.directory()));
    paths.removeIf(path -> !NamingRules.isGoFile(Disk.name(path)) || inBuild.contains(path));
    return paths;
  }
}
