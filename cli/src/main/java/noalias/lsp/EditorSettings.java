package noalias.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import noalias.config.Key;
import noalias.config.ProblemException;
import org.jspecify.annotations.Nullable;

/** The editor's settings: {@code inlayHints}, and any key that is also a flag. */
record EditorSettings(boolean inlayHints, Map<Key, List<String>> values) {
  static final EditorSettings DEFAULT = new EditorSettings(true, Map.of());

  private static final String INLAY_HINTS = "inlayHints";

  /**
   * Takes them bare or in a section {@code noalias}. Null if the editor sent none of ours. Throws
   * {@link ProblemException}.
   */
  static @Nullable EditorSettings read(@Nullable Object sent) {
    if (!(sent instanceof JsonObject all)) {
      return null;
    }
    JsonObject own = all.get(Diagnostics.SOURCE) instanceof JsonObject section ? section : all;
    Map<Key, List<String>> values = new HashMap<>();
    for (Key key : Key.values()) {
      JsonElement value = own.get(key.id());
      if (isSet(value)) {
        values.put(
            key,
            key.form() == Key.Form.SWITCH
                ? List.of(String.valueOf(isOn(key.id(), value)))
                : strings(key.id(), value));
      }
    }
    if (values.isEmpty() && !own.has(INLAY_HINTS) && !all.has(Diagnostics.SOURCE)) {
      return null;
    }
    return new EditorSettings(
        !isSet(own.get(INLAY_HINTS)) || isOn(INLAY_HINTS, own.get(INLAY_HINTS)), values);
  }

  /** A field that was emptied in a settings form is sent as an empty string. */
  private static boolean isSet(@Nullable JsonElement value) {
    return value != null && !value.isJsonNull() && !value.equals(new JsonPrimitive(""));
  }

  private static boolean isOn(String name, JsonElement value) {
    if (value instanceof JsonPrimitive primitive && primitive.isBoolean()) {
      return primitive.getAsBoolean();
    }
    throw new ProblemException("the setting " + name + " must be true or false");
  }

  private static List<String> strings(String name, JsonElement value) {
    List<String> strings = new ArrayList<>();
    for (JsonElement each : value instanceof JsonArray list ? list.asList() : List.of(value)) {
      if (!each.isJsonPrimitive()) {
        throw new ProblemException("the setting " + name + " must be a string, or a list of them");
      }
      strings.add(each.getAsString());
    }
    return strings;
  }
}
