# shellcheck shell=sh disable=SC2034 # The caller reads $java_home.
# Sets $java and $java_home, or exits saying what to install.

fail() {
  printf 'noalias: %s\n' "$1" >&2
  exit 2
}

install_java='Install a JDK, version 17 or newer: "apt install default-jdk-headless",
"dnf install java-latest-openjdk-devel" or "brew install openjdk". If you have one, set JAVA_HOME to it.
The release archive for your system needs no Java: see docs/install.md.'

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
command -v "$java" >/dev/null || fail "there is no Java in ${JAVA_HOME:+JAVA_HOME=}${JAVA_HOME:-PATH}. $install_java"
settings=$("$java" -XX:ErrorFile=/dev/null -XshowSettings:properties -version 2>&1) ||
  fail "cannot run $java: $settings
$install_java"

java_property() {
  printf '%s\n' "$settings" | sed -n "s/^ *$1 = //p"
}

java_version=$(java_property java.specification.version)
java_home=$(java_property java.home)
[ "${java_version%%.*}" -ge 17 ] 2>/dev/null ||
  fail "$java is Java $java_version, which is too old. $install_java"
