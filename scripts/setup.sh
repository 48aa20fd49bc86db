# shellcheck shell=bash
# Finds what ./hotplate and ./check need, and installs it on Debian and Ubuntu.

has() { command -v "$1" >/dev/null 2>&1; }

jdk_version() { "${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p'; }

has_jdk() {
  local version
  version=$(jdk_version)
  [ "${version:-0}" -ge 17 ]
}

has_maven() { has mvn; }

# Whether one of the Vulkan loader's folders holds a manifest that matches $1.
has_manifest() {
  local folder
  for folder in /usr/share /usr/local/share /etc "${XDG_DATA_HOME:-${HOME:-}/.local/share}"; do
    compgen -G "$folder/vulkan/$1" >/dev/null && return
  done
  return 1
}

has_loader() { PATH=$PATH:/sbin ldconfig -p 2>/dev/null | grep 'libvulkan\.so\.1' >/dev/null; }

# Elsewhere than on Linux the driver comes with the system, or with LWJGL.
has_vulkan() {
  [ "$(uname -s)" != Linux ] || [ -n "${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-}" ] ||
    { has_manifest 'icd.d/*.json' && has_loader; }
}

has_lavapipe() { has_manifest 'icd.d/lvp_icd*.json' && has_loader; }
has_validation() { has_manifest 'explicit_layer.d/VkLayer_khronos_validation.json'; }
has_xvfb() { has Xvfb; }
has_xdotool() { has xdotool; }
has_zip() { has zip; }
has_unzip() { has unzip; }
has_iproute2() { PATH=$PATH:/usr/sbin:/sbin has ip; }
has_nftables() { PATH=$PATH:/usr/sbin:/sbin has nft; }
has_miniupnpd() { PATH=$PATH:/usr/sbin:/sbin has miniupnpd; }

# quietly LOG COMMAND...: shows the command's output only if it fails.
quietly() {
  local log=$1
  shift
  "$@" </dev/null >"$log" 2>&1 || { cat "$log" >&2; return 1; }
}

packages_for() {
  case $1:$2 in
    apt:jdk)
      # On these releases the default JDK is too old.
      if grep -qsE 'CODENAME=(focal|jammy|bullseye)' /etc/os-release; then echo openjdk-17-jdk-headless; else echo default-jdk-headless; fi
      ;;
    apt:vulkan | apt:lavapipe) echo mesa-vulkan-drivers libvulkan1 ;;
    apt:validation) echo vulkan-validationlayers ;;
    # The program alone. The package named miniupnpd adds a service, which the tests must not have.
    apt:miniupnpd) echo miniupnpd-nftables ;;
    apt:wine) echo wine wine64 ;;
    apt:pulseaudio) echo pulseaudio pulseaudio-utils ;;
    apt:qemu) echo qemu-user ;;
    dnf:iproute2) echo iproute ;;
    dnf:jdk) echo java-latest-openjdk-devel ;;
    dnf:vulkan | dnf:lavapipe) echo mesa-vulkan-drivers vulkan-loader ;;
    dnf:xvfb) echo xorg-x11-server-Xvfb ;;
    pacman:jdk) echo jdk-openjdk ;;
    pacman:vulkan | pacman:lavapipe) echo vulkan-swrast vulkan-icd-loader ;;
    pacman:xvfb) echo xorg-server-xvfb ;;
    brew:jdk) echo openjdk ;;
    brew:validation) echo vulkan-validationlayers ;;
    *:validation) echo vulkan-validation-layers ;;
    *) echo "$2" ;;
  esac
}

# install_command TOOL PACKAGES: what this user would type.
install_command() {
  local command sudo=
  if [ "$(id -u)" != 0 ] && has sudo; then sudo='sudo '; fi
  case $1 in
    apt) command="${sudo}apt-get update && ${sudo}apt-get install -y $2" ;;
    dnf) command="${sudo}dnf install -y $2" ;;
    pacman) command="${sudo}pacman -S --needed $2" ;;
    brew) echo "brew install $2" && return ;;
    *) echo "with your system's package manager, install: $2" && return ;;
  esac
  if [ "$(id -u)" = 0 ] || [ -n "$sudo" ]; then echo "$command"; else echo "su -l -c '$command'"; fi
}

confirm_installed() {
  local thing
  hash -r
  for thing in "$@"; do
    "has_$thing" && continue
    echo "Hotplate still finds no usable $thing; an older one may come first on the PATH." >&2
    return 1
  done
}

# need THING...: succeeds once all are there. It waits for nobody unless it has a terminal and sudo.
need() {
  local thing missing=() packages=() more tool=apt answer sudo=
  for thing in "$@"; do "has_$thing" || missing+=("$thing"); done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ -n "${JAVA_HOME:-}" ] && [[ " ${missing[*]} " = *" jdk "* ]]; then
    echo "JAVA_HOME is $JAVA_HOME, which holds no JDK 17 or newer; point it at one, or unset it." >&2
    return 1
  fi

  if ! has apt-get; then
    for tool in dnf pacman brew none; do has $tool && break; done
  fi
  for thing in "${missing[@]}"; do
    read -ra more <<<"$(packages_for $tool "$thing")"
    packages+=("${more[@]}")
  done

  if [ $tool = apt ]; then
    answer=no
    if [ "$(id -u)" = 0 ]; then
      answer=yes
    elif has sudo && [ -t 0 ] && [ -t 2 ]; then
      sudo=sudo
      read -rp "Hotplate needs ${packages[*]}. Install with sudo? [Y/n] " answer || answer=no
    fi
    case $answer in
      '' | [Yy]*)
        echo "Installing ${packages[*]}..." >&2
        $sudo apt-get update -qq >&2 </dev/null || true
        if $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null </dev/null; then
          confirm_installed "${missing[@]}"
          return
        fi
        ;;
    esac
  fi
  printf 'Hotplate needs %s. This installs everything:\n  %s\n' "${missing[*]}" "$(install_command $tool "${packages[*]}")" >&2
  return 1
}

# What is fetched for other systems is kept here, where it outlives a clean build.
platform_cache=${HOTPLATE_PLATFORMS:-${XDG_CACHE_HOME:-${HOME:-}/.cache}/hotplate-platforms}

# once NAME COMMAND...: has the command fill a folder in that cache, unless it has done so before.
# The folder is the command's last argument.
once() {
  local folder=$platform_cache/$1
  [ ! -f "$folder.done" ] || return 0
  echo "Fetching $1 into $platform_cache..." >&2
  rm -rf "$folder" && mkdir -p "$platform_cache" &&
    quietly "$folder.log" "${@:2}" "$folder" && mv "$folder.log" "$folder.done"
}

conda_forge() {
  has micromamba || { echo "This comes from conda-forge, and needs micromamba on the PATH." && return 1; }
  micromamba create -y -c conda-forge "${@:1:$#-1}" -p "${!#}"
}

# Prints the folder of a JDK for Windows, of this JDK's version: jlink links no other.
fetch_windows_jdk() {
  local version
  version=$(jdk_version)
  once "windows-jdk-$version" conda_forge --platform win-64 --no-deps "openjdk=$version" &&
    echo "$platform_cache/windows-jdk-$version/Library/lib/jvm"
}
