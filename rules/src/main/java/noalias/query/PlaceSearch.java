package noalias.query;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import noalias.resolve.Mentions.Mention;
import noalias.syntax.SyntaxException;
import noalias.types.LimitException;
import org.jspecify.annotations.Nullable;

/** A search of the workspace, which reads a declaration only when it comes to it. */
public final class PlaceSearch {
  private final Iterator<Mention> mentions;
  private final Function<Mention, @Nullable List<Place>> placesIn;

  PlaceSearch(Iterator<Mention> mentions, Function<Mention, @Nullable List<Place>> placesIn) {
    this.mentions = mentions;
    this.placesIn = placesIn;
  }

  PlaceSearch only(Predicate<Place> wanted) {
    return new PlaceSearch(
        mentions,
        mention -> {
          List<Place> places = placesIn.apply(mention);
          return places == null ? null : places.stream().filter(wanted).toList();
        });
  }

  public boolean hasNext() {
    return mentions.hasNext();
  }

  /** Those of the next declaration, which may be none; null if it cannot be read. */
  public @Nullable List<Place> next() {
    try {
      return placesIn.apply(mentions.next());
    } catch (SyntaxException | LimitException unreadable) {
      return null;
    }
  }

  /** Null if any declaration cannot be read. */
  public @Nullable List<Place> all() {
    List<Place> all = new ArrayList<>();
    while (hasNext()) {
      List<Place> some = next();
      if (some == null) {
        return null;
      }
      all.addAll(some);
    }
    return all;
  }
}
