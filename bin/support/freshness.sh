# shellcheck shell=sh disable=SC2154 # The caller sets $root.
# What the launcher has built in a checkout, and whether it is still good.

built=$root/target/launcher

# Directories are compared too, which catches a deleted source.
sources_changed_since() {
  [ -n "$(find "$root/pom.xml" "$root"/*/pom.xml "$root"/*/src/main "$root/bin/support" -newer "$1")" ]
}

# The class-data archive serves only the path and the JDK that it was made for.
is_fresh() {
  [ -f "$built/stamp" ] && IFS= read -r built_at <"$built/stamp" && [ "$built_at" = "$root" ] &&
    [ -x "$built/jdk/bin/java" ] && [ -s "$built/noalias.jar" ] && [ -f "$built/machine.options" ] &&
    ! [ "$built/jdk/lib/modules" -nt "$built/jdk-stamp" ] &&
    ! [ "$built/jdk/lib/modules" -ot "$built/jdk-stamp" ] &&
    ! sources_changed_since "$built/stamp"
}
