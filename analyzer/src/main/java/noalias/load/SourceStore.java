package noalias.load;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import noalias.load.disk.Disk;
import noalias.load.module.GoModule;
import org.jspecify.annotations.Nullable;

/** Where one loader's files come from: the disk, with unsaved buffers laid over it. */
final class SourceStore {
  private final BuildContext context;
  private final Problems problems;
  private final Map<Path, byte[]> overlays;
  private final Map<Path, Disk.Listing> listings;
  private final Map<Path, DirectoryReads> reads;
  private final Consumer<Path> witness;

  SourceStore(BuildContext context, Consumer<Path> witness) {
    this.context = context;
    this.problems = new Problems(context);
    this.overlays = new ConcurrentHashMap<>();
    this.listings = new ConcurrentHashMap<>();
    this.reads = new ConcurrentHashMap<>();
    this.witness = witness;
  }

  private SourceStore(BuildContext context, SourceStore shared) {
    this.context = context;
    this.problems = shared.problems;
    this.overlays = shared.overlays;
    this.listings = shared.listings;
    this.reads = shared.reads;
    this.witness = shared.witness;
  }

  /** The same files, for another build. */
  SourceStore in(BuildContext other) {
    return new SourceStore(other, this);
  }

  BuildContext context() {
    return context;
  }

  Problems problems() {
    return problems;
  }

  Consumer<Path> witness() {
    return witness;
  }

  void overlay(Path file, byte[] bytes) {
    overlays.put(file, bytes);
  }

  byte @Nullable [] overlayOf(Path file) {
    return overlays.get(file);
  }

  boolean exists(Path file) {
    return overlays.containsKey(file) || Disk.exists(file) || Disk.isLink(file);
  }

  byte[] read(Path file) throws IOException {
    byte[] overlay = overlays.isEmpty() ? null : overlays.get(file);
    if (overlay != null) {
      return overlay;
    }
    if (isTakenAsFixed(file)) {
      return Disk.readInstalled(file);
    }
    witness.accept(file);
    return Disk.read(file);
  }

  /** The patterns, the build and the workspace all see one listing. */
  Disk.Listing list(Path directory) throws IOException {
    Disk.Listing known = listings.get(directory);
    if (known == null) {
      Disk.Listing listed = Disk.list(directory);
      known = Objects.requireNonNullElse(listings.putIfAbsent(directory, listed), listed);
    }
    return known;
  }

  /** Keeps no listing, since the witness has not heard of the directory. */
  Disk.Listing glanceAt(Path directory) {
    Disk.Listing known = listings.get(directory);
    return known != null ? known : Disk.listIfAny(directory);
  }

  Disk.Listing listIfAny(Path directory) {
    try {
      return list(directory);
    } catch (IOException unreadable) {
      return Disk.Listing.EMPTY;
    }
  }

  /** What is installed does not change, unless that is where the user works. */
  boolean isTakenAsFixed(Path file) {
    return context.isInstalled(file) && !file.startsWith(context.workingDirectory());
  }

  /** One for all the builds that have the directory. */
  DirectoryReads readsOf(Path directory) {
    return reads.computeIfAbsent(directory, unused -> new DirectoryReads());
  }

  void announceListing(Path directory, GoModule module) {
    witness.accept(module.root().resolve("go.mod"));
    witness.accept(directory);
  }

  /** A directory's entries, and its buffers that were never saved. */
  List<Path> withOverlays(Path directory, List<Path> entries) {
    if (overlays.isEmpty()) {
      return entries;
    }
    List<Path> all = new ArrayList<>(entries);
    for (Path file : overlays.keySet()) {
      if (directory.equals(file.getParent()) && !entries.contains(file)) {
        all.add(file);
      }
    }
    return all;
  }
}
