package noalias.rules;

import noalias.load.GoVersion;

/**
 * What to report.
 *
 * @param all every missed append and every defer that is not open-coded
 * @param unsafeFixes whether a finding may carry a fix that can change behaviour
 * @param compiler the version whose rules are mirrored
 */
public record RuleOptions(boolean all, boolean unsafeFixes, GoVersion compiler) {}
