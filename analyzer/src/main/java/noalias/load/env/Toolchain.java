package noalias.load.env;

import noalias.load.version.GoVersion;
import org.jspecify.annotations.Nullable;

/**
 * The toolchain for a module.
 *
 * @param installation null if no Go is installed
 * @param version the installation's, or else the one assumed
 * @param release decides the tags such as go1.27. It is later than the version if the module needs
 *     a toolchain that is not here, whose files would otherwise go unchecked
 * @param shortfall says so, if that is the case
 */
public record Toolchain(
    @Nullable Installation installation,
    GoVersion version,
    GoVersion release,
    @Nullable String shortfall) {
  /** Equal for those that make the same build. */
  public String key() {
    return (installation == null ? "" : installation.goroot()) + " " + release.minor();
  }
}
