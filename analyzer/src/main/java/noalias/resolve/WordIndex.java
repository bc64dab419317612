package noalias.resolve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.resolve.Mentions.Mention;
import noalias.source.Needle;
import noalias.syntax.TopLevel;
import org.jspecify.annotations.Nullable;

/**
 * Finds the declarations of a package that hold a word. The first few questions are cheaper to
 * answer by reading them all; after that it is worth hashing every word once.
 */
final class WordIndex {
  private static final int QUESTIONS_BEFORE_INDEXING = 12;

  private final List<Mention> declarations;
  private final Map<String, List<Mention>> answers = new HashMap<>();

  /** Sorted. Each is a word's hash above the position of a declaration that holds it. */
  private long @Nullable [] entries;

  WordIndex(List<Mention> declarations) {
    this.declarations = declarations;
  }

  /** Those in which it occurs as a word, in order. */
  synchronized List<Mention> mentionsOf(String name) {
    List<Mention> found = answers.get(name);
    if (found == null) {
      found = new ArrayList<>();
      Needle word = new Needle(name);
      for (Mention candidate : candidatesFor(name)) {
        TopLevel outline = candidate.outline();
        if (word.isWordIn(candidate.file().text(), outline.start(), outline.end())) {
          found.add(candidate);
        }
      }
      answers.put(name, found);
    }
    return found;
  }

  private List<Mention> candidatesFor(String name) {
    if (answers.size() < QUESTIONS_BEFORE_INDEXING) {
      return declarations;
    }
    long[] sorted = entries != null ? entries : index();
    entries = sorted;
    byte[] word = name.getBytes(UTF_8);
    long first = (long) hash(word, 0, word.length) << Integer.SIZE;
    int at = Arrays.binarySearch(sorted, first);
    List<Mention> found = new ArrayList<>();
    for (int i = at < 0 ? -at - 1 : at;
        i < sorted.length && sorted[i] >> Integer.SIZE == first >> Integer.SIZE;
        i++) {
      if (found.isEmpty() || sorted[i] != sorted[i - 1]) {
        found.add(declarations.get((int) sorted[i]));
      }
    }
    return found;
  }

  private long[] index() {
    long[] all = new long[1024];
    int count = 0;
    for (int position = 0; position < declarations.size(); position++) {
      Mention declaration = declarations.get(position);
      byte[] text = declaration.file().text().bytes();
      int end = declaration.outline().end();
      for (int at = declaration.outline().start(); at < end; at++) {
        int start = at;
        while (at < end && Needle.continuesWord(text[at])) {
          at++;
        }
        // Digits start no name, and are most of a table.
        if (at > start && (text[start] > '9' || text[start] < 0)) {
          all = count < all.length ? all : Arrays.copyOf(all, 2 * count);
          all[count++] = (long) hash(text, start, at) << Integer.SIZE | position;
        }
      }
    }
    all = Arrays.copyOf(all, count);
    Arrays.sort(all);
    return all;
  }

  private static int hash(byte[] text, int start, int end) {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text[i];
    }
    return hash;
  }
}
