# shellcheck shell=bash
# Finds what ./hotplate and ./check need, and installs it on Debian and Ubuntu.

has() { command -v "$1" >/dev/null 2>&1; }

has_jdk() {
  local version
  version=$("${JAVA_HOME:+$JAVA_HOME/bin/}javac" -version 2>&1 | sed -n 's/^javac \([0-9]*\).*/\1/p')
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

# quietly LOG COMMAND...: shows the command's output only if it fails.
quietly() {
  local log=$1
  shift
  "$@" </dev/null >"$log" 2>&1 || { cat "$log" >&2; return 1; }
}

packages_for() {
  case $1:$2 in
    apt:jdk) apt-cache show openjdk-17-jdk-headless >/dev/null 2>&1 && echo openjdk-17-jdk-headless || echo default-jdk-headless ;;
    apt:vulkan | apt:lavapipe) echo mesa-vulkan-drivers libvulkan1 ;;
    apt:validation) echo vulkan-validationlayers ;;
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

# need THING...: succeeds once all are there. It waits for nobody unless it has a terminal and sudo.
need() {
  local thing missing=() packages=() more tool=apt install answer sudo=
  for thing in "$@"; do "has_$thing" || missing+=("$thing"); done
  [ ${#missing[@]} -gt 0 ] || return 0

  if ! has apt-get; then
    for tool in dnf pacman brew none; do has $tool && break; done
  fi
  for thing in "${missing[@]}"; do
    read -ra more <<<"$(packages_for $tool "$thing")"
    packages+=("${more[@]}")
  done
  case $tool in
    apt) install='sudo apt-get update && sudo apt-get install -y' ;;
    dnf) install='sudo dnf install -y' ;;
    pacman) install='sudo pacman -S --needed' ;;
    brew) install='brew install' ;;
    *) install="with your system's package manager, install:" ;;
  esac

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
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null </dev/null && return 0
        ;;
    esac
  fi
  printf 'Hotplate needs %s. This installs everything:\n  %s %s\n' "${missing[*]}" "$install" "${packages[*]}" >&2
  return 1
}
