#!/usr/bin/env bash
# Makes the archives for players from the built launcher/target/hotplate: ./hotplate package [FOLDER]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/setup.sh
. "$root/scripts/setup.sh"

usage() {
  echo "Usage: ./hotplate package [FOLDER] [--only linux,windows,portable] [--windows-jdk FOLDER]" >&2
  echo "The archives go to FOLDER, or else to launcher/target." >&2
  exit "$1"
}

target=$root/launcher/target
out='' only='' windows_jdk=''
while [ $# -gt 0 ]; do
  case $1 in
    -h | --help) usage 0 ;;
    --only) [[ ${2:-}, =~ ^((linux|windows|portable),)+$ ]] || usage 2; only=$2; shift ;;
    --windows-jdk) [ -n "${2:-}" ] || usage 2; windows_jdk=$2; shift ;;
    -*) usage 2 ;;
    *) [ -z "$out" ] || usage 2; out=$1 ;;
  esac
  shift
done
wanted() { [[ -z $only || ,$only, = *,$1,* ]]; }
need jdk maven zip unzip || exit 1

mkdir -p -- "${out:-$target}"
out=$(CDPATH='' cd -- "${out:-$target}" && pwd)
name=hotplate-$(sed -n 's|^  <version>\(.*\)</version>|\1|p' "$root/launcher/pom.xml")
jdk=${JAVA_HOME:+$JAVA_HOME/bin/}
modules=java.base,java.logging,java.xml,jdk.unsupported,jdk.compiler,jdk.zipfs,jdk.management,jdk.crypto.ec,java.net.http
# For a debugger, and for Flight Recorder.
modules+=,jdk.jdwp.agent,jdk.jfr
work=$(mktemp -d "$target/package.XXXXXX")
trap 'wait; rm -rf "$work"' EXIT
umask 022

step() { echo "$1..." >&2; }

# exporter CLASS ARGUMENT...
exporter() {
  "${jdk}java" -XX:TieredStopAtLevel=1 -cp "$target/hotplate/dev/*:$target/hotplate/bundles/hotplate-api.jar" \
    "hotplate.exporter.$1" "${@:2}"
}

copy_install() {
  mkdir -p "$1"
  cp -R "$target/hotplate/." "$1"
  # This release's own games are in bundles/ already.
  rm -rf "${1:?}/releases/${name#hotplate-}"
  exporter StoredLibraries "$target/hotplate" "$1"
  chmod -R u=rwX,go=rX "$1"
  chmod 755 "$1/bin/hotplate"
}

# Maven fetches LWJGL's and Netty's natives for every system, through a project that depends on them all.
fetch_natives() {
  local jar library system
  mkdir "$work/natives"
  {
    echo '<project><modelVersion>4.0.0</modelVersion><parent><groupId>hotplate</groupId>'
    echo '<artifactId>hotplate-parent</artifactId>'
    sed -n '/^  <version>/p' "$root/pom.xml"
    echo '<relativePath>../../../../pom.xml</relativePath></parent>'
    echo '<artifactId>hotplate-natives</artifactId><dependencies>'
    for jar in "$target"/hotplate/{lib,dev}/lwjgl*.jar; do
      library=$(basename "$jar" .jar)
      [[ $library != *-natives-* ]] || continue
      for system in {linux,macos,windows}{,-arm64}; do
        # Only macOS needs a Vulkan library from LWJGL: MoltenVK.
        [[ $library != lwjgl-vulkan || $system = macos* ]] || continue
        echo "<dependency><groupId>org.lwjgl</groupId><artifactId>$library</artifactId>"
        echo "<classifier>natives-$system</classifier></dependency>"
      done
    done
    # Netty has none for Windows on arm64.
    for system in {linux,osx}-{x86_64,aarch_64} windows-x86_64; do
      echo '<dependency><groupId>io.netty</groupId><artifactId>netty-codec-native-quic</artifactId>'
      echo "<classifier>$system</classifier></dependency>"
    done
    echo '</dependencies></project>'
  } >"$work/natives/pom.xml"
  quietly "$work/natives/log" mvn -B -q -f "$work/natives/pom.xml" dependency:copy-dependencies \
    -DincludeGroupIds=org.lwjgl,io.netty -DexcludeTransitive -Dmdep.stripVersion -DoutputDirectory=.
}

portable() {
  local install=$work/portable/$name
  copy_install "$install"
  add_natives "$install" "$work"/natives/*.jar
  (cd "$work/portable" && zip -qrX portable.zip "$name")
  mv "$work/portable/portable.zip" "$out/$name-portable.zip"
}

# add_natives INSTALL JAR...
add_natives() {
  local jar
  for jar in "${@:2}"; do
    case ${jar##*/} in
      lwjgl-shaderc-*) cp "$jar" "$1/dev" ;;
      netty-*) cp "$jar" "$1/net" ;;
      *) cp "$jar" "$1/lib" ;;
    esac
  done
}

windows() {
  local install=$work/windows/$name
  copy_install "$install"
  rm "$install"/{lib,dev}/*-natives-*.jar "$install"/net/netty-codec-native-quic-*.jar "$install/hotplate.desktop"
  # Only `hotplate export` has a use for it here.
  mv "$install/bin/hotplate" "$install/dev"
  add_natives "$install" "$work"/natives/*-windows{,-x86_64}.jar
  exporter WindowsRuntime "$windows_jdk" "$modules" "$work/windows" "$install/runtime"
  (cd "$work/windows" && zip -qrX windows.zip "$name")
  mv "$work/windows/windows.zip" "$out/$name-windows-x64.zip"
}

other_systems() {
  fetch_natives
  if wanted portable; then portable; fi
  if [ -n "$windows_jdk" ]; then windows; fi
}

# Opens the menu on a display of its own, and ends it after its first frame.
show_menu() (
  mkfifo "$work/display"
  Xvfb -displayfd 1 -noreset -nolisten tcp >"$work/display" &
  server=$!
  trap 'kill $server' EXIT
  read -r number <"$work/display" || return
  DISPLAY=:$number "$1" &
  until grep -qs 'The first frame is shown' "$HOTPLATE_HOME"/logs/*; do
    kill -0 $! || return
    sleep 0.1
  done
  kill $!
  wait $! || true
)

# Runs Hotplate once, for Java to archive the classes that a start loads. The menu is the
# start that counts; the others load most of the same classes.
archive_classes() {
  local hotplate=$1/bin/hotplate
  unset DISPLAY WAYLAND_DISPLAY
  export HOTPLATE_HOME=$work/home ALSOFT_DRIVERS=null
  export HOTPLATE_JAVA_OPTIONS=-XX:ArchiveClassesAtExit=/proc/self/fd/9/runtime/hotplate.jsa
  if ! has_vulkan; then
    quietly "$work/log" "$hotplate" play qubi --headless --seconds 1
  elif ! has_xvfb; then
    quietly "$work/log" "$hotplate" play qubi --headless --seconds 1 --screenshot "$work/qubi.png"
  else
    quietly "$work/log" show_menu "$hotplate"
  fi
  test -s "$1/runtime/hotplate.jsa"
  chmod 644 "$1/runtime/hotplate.jsa"
}

with_runtime() {
  local install=$work/linux/$name jar class_path=
  copy_install "$install"
  # Only `hotplate export` has a use for it here.
  mv "$install/bin/hotplate.cmd" "$install/dev"

  step "Trimming a Java runtime"
  quietly "$work/log" "${jdk}jlink" -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 --add-modules $modules \
    --strip-java-debug-attributes --no-header-files --no-man-pages --output "$install/runtime"
  # The compiler needs this large file only to build for an older Java.
  rm -f "$install/runtime/lib/ct.sym"
  # Unpacked, the natives need no copying at each start.
  for jar in "$install"/lib/*-natives-*.jar; do
    unzip -qj "$jar" '*.so' -d "$install/natives"
    rm "$jar"
  done
  for jar in "$install"/lib/*.jar; do class_path+=:/proc/self/fd/9/lib/${jar##*/}; done
  echo "-cp ${class_path#:}" >"$install/runtime/class-path.options"

  step "Archiving classes for a quick start"
  quietly "$work/log" "$install/runtime/bin/java" -Xshare:dump
  (archive_classes "$install")

  step "Compressing"
  tar -czf "$work/linux.tar.gz" --owner=0 --group=0 --numeric-owner -C "$work/linux" "$name"
  mv "$work/linux.tar.gz" "$1"
}

if ! wanted windows; then
  windows_jdk=''
elif [ -z "$windows_jdk" ] && ! windows_jdk=$(fetch_windows_jdk); then
  echo "There will be no Windows archive: it needs --windows-jdk, or micromamba to fetch one." >&2
  [ -z "$only" ] || exit 1
fi

gathering=''
if wanted portable || [ -n "$windows_jdk" ]; then
  step "Gathering every system's libraries"
  other_systems &
  gathering=$!
fi
if wanted linux && [ "$(uname -s)" = Linux ]; then
  archive=$out/$name-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz
  with_runtime "$archive"
  echo "$archive"
fi
if [ -n "$gathering" ]; then wait $gathering; fi
if wanted portable; then echo "$out/$name-portable.zip"; fi
if [ -n "$windows_jdk" ]; then echo "$out/$name-windows-x64.zip"; fi
