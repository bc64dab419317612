package noalias.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import noalias.load.AnyBuildFile;
import noalias.load.DirectoryReads;
import noalias.load.GoFile;
import noalias.load.GoPackage;
import noalias.load.Workspace;
import noalias.source.Needle;
import noalias.syntax.Decl;
import noalias.syntax.TopLevel;
import noalias.types.Member;

/** Finds the declarations that may name a function, from their text alone. */
public final class Mentions {
  /** A top-level declaration. */
  public record Mention(FileScope file, TopLevel outline) {}

  private Mentions() {}

  /** A package's declarations of some kinds, in the compiler's order. */
  public static List<Mention> all(PackageScope owner, Decl.Kind... kinds) {
    return all(owner.files(), kinds);
  }

  static List<Mention> all(Iterable<FileScope> files, Decl.Kind... kinds) {
    List<Decl.Kind> wanted = List.of(kinds);
    List<Mention> found = new ArrayList<>();
    for (FileScope file : files) {
      for (TopLevel outline : file.source().declarations()) {
        if (wanted.contains(outline.kind())) {
          found.add(new Mention(file, outline));
        }
      }
    }
    return found;
  }

  /** The functions and variables in whose declaration {@code name} occurs as a word. */
  public static List<Mention> of(String name, PackageScope owner) {
    return of(name, owner, Decl.Kind.FUNC, Decl.Kind.VAR);
  }

  public static List<Mention> of(String name, PackageScope owner, Decl.Kind... kinds) {
    List<Decl.Kind> wanted = List.of(kinds);
    List<Mention> found = new ArrayList<>();
    DirectoryReads reads = owner.goPackage().reads();
    reads.searchedFor(name);
    // Most of a dependency is never outlined, and an index of its words would outline it all.
    List<GoFile> files = owner.goPackage().fixedFilesSpelling(name);
    for (Mention mention :
        files == null
            ? owner.words().mentionsOf(name)
            : files.stream().flatMap(file -> in(owner.scopeOf(file), name).stream()).toList()) {
      reads.found(mention.outline());
      if (wanted.contains(mention.outline().kind())) {
        found.add(mention);
      }
    }
    return found;
  }

  /**
   * The same for every file that can use a name of {@code home}: in that package, in the workspace
   * of {@code asker} whatever is selected, and in every build. Tests are among them.
   */
  public static Iterator<Mention> searchWorkspace(
      String name, PackageScope home, PackageScope asker, Workspace.Reach reach) {
    // This iterator reads a file only when it comes to it.
    return inWorkspace(name, home, asker, reach)
        .filter(
            each -> each.outline.kind() == Decl.Kind.FUNC || each.outline.kind() == Decl.Kind.VAR)
        .iterator();
  }

  /** Declarations of every kind. */
  public static Stream<Mention> inWorkspace(
      String name, PackageScope home, PackageScope asker, Workspace.Reach reach) {
    return scopesOf(filesSpelling(name, home, asker, reach), name, home, asker)
        .flatMap(scope -> in(scope.get(), name).stream());
  }

  /** The methods of that name in the workspace of {@code asker} that {@code caller} could call. */
  public static Iterator<Mention> methodsInWorkspace(
      String name, PackageScope caller, PackageScope asker) {
    List<AnyBuildFile> files =
        asker
            .goPackage()
            .workspace()
            .filesDeclaring(name, caller.goPackage(), Member.isExported(name));
    return scopesOf(files, name, caller, asker)
        .flatMap(scope -> all(List.of(scope.get()), Decl.Kind.FUNC).stream())
        .filter(each -> each.outline.receiverType() != null && each.outline.names().contains(name))
        .iterator();
  }

  private static Stream<Supplier<FileScope>> scopesOf(
      List<AnyBuildFile> files, String name, PackageScope home, PackageScope asker) {
    List<Supplier<FileScope>> scopes = new ArrayList<>();
    Set<Path> spelling = files.stream().map(AnyBuildFile::path).collect(Collectors.toSet());
    for (PackageScope user : packagesOf(files, name, home, asker)) {
      for (GoFile file : user.goPackage().files()) {
        // The filter of words knows only the text on the disk.
        if (spelling.contains(file.path()) || user.hasNewerText(file)) {
          scopes.add(() -> user.scopeOf(file));
        }
      }
    }
    for (AnyBuildFile file : files.stream().filter(each -> !each.isInBuild()).toList()) {
      scopes.add(() -> scopeOf(file.goPackage(), home, asker).scopeOf(file));
    }
    return scopes.stream();
  }

  private record InFile(List<Mention> mentions) {}

  private static List<Mention> in(FileScope file, String name) {
    return file.memo(name, InFile.class, () -> search(file, name)).mentions;
  }

  private static InFile search(FileScope file, String name) {
    DirectoryReads reads = file.owner().goPackage().reads();
    reads.searchedFor(name);
    Needle word = new Needle(name);
    List<Mention> found = new ArrayList<>();
    for (TopLevel outline : file.source().declarations()) {
      if (word.isWordIn(file.text(), outline.start(), outline.end())) {
        reads.found(outline);
        found.add(new Mention(file, outline));
      }
    }
    return new InFile(found);
  }

  /** The packages of its workspace whose files in this build may use a name of {@code home}. */
  public static Set<PackageScope> packagesSpelling(
      String name, PackageScope home, Workspace.Reach reach) {
    return packagesOf(
        Member.isExported(name) ? filesSpelling(name, home, home, reach) : List.of(),
        name,
        home,
        home);
  }

  private static List<AnyBuildFile> filesSpelling(
      String name, PackageScope home, PackageScope asker, Workspace.Reach reach) {
    return asker
        .goPackage()
        .workspace()
        .filesSpelling(name, home.goPackage(), reach, Member.isExported(name));
  }

  /** A package with an unsaved edit may have come to spell the name. */
  private static Set<PackageScope> packagesOf(
      List<AnyBuildFile> files, String name, PackageScope home, PackageScope asker) {
    Set<PackageScope> packages = new LinkedHashSet<>(List.of(home));
    files.stream()
        .filter(AnyBuildFile::isInBuild)
        .forEach(file -> packages.add(scopeOf(file.goPackage(), home, asker)));
    for (GoPackage edited :
        Member.isExported(name) ? asker.program().editedPackages() : List.<GoPackage>of()) {
      if (edited.workspace() == asker.goPackage().workspace()) {
        packages.add(scopeOf(edited, home, asker));
      }
    }
    return packages;
  }

  /** Either of the two may be a private copy, which then stands for its package. */
  private static PackageScope scopeOf(GoPackage wanted, PackageScope home, PackageScope asker) {
    return wanted == home.goPackage()
        ? home
        : wanted == asker.goPackage() ? asker : home.program().scopeOf(wanted);
  }
}
