# shellcheck shell=bash
# Installs what `./check --platforms` needs. It works on Debian for x64; see docs/install.md.

all_platforms=(windows wayland arm64 swiftshader mesa sound)

has_wine() { has wine && has wineserver; }
has_binutils() { has ld; }
has_weston() { has weston; }
has_sway() { has sway; }
has_pulseaudio() { has pulseaudio && has parec; }
has_qemu() { has qemu-aarch64; }

# unpack_packages ARCHITECTURE APT-COMMAND... FOLDER: unpacks Debian's packages, and installs nothing.
unpack_packages() {
  local folder=${!#} package
  local state=$folder/apt
  local apt=(apt-get -o "APT::Architecture=$1" -o "APT::Architectures=$1" -o Debug::NoLocking=1
    -o "Dir::State=$state" -o "Dir::State::status=$state/status" -o "Dir::Cache=$state" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p "$state"/{lists,archives}/partial && touch "$state/status" && "${apt[@]}" update &&
    (cd "$state/archives" && "${apt[@]}" "${@:2:$#-2}") || return
  for package in "$state"/archives/*.deb; do dpkg-deb -x "$package" "$folder" || return; done
  rm -r "$state"
}

arm64_root() {
  local link
  unpack_packages arm64 install -y --download-only --no-install-recommends \
    default-jre-headless mesa-vulkan-drivers libvulkan1 "$1" || return
  # An absolute link would lead to this machine's own file.
  while IFS= read -r link; do ln -sfn "$1$(readlink "$link")" "$link"; done < <(find "$1" -type l -lname '/*')
}

# Prints the name of the class in launcher/src/test that checks a platform, once it can run.
prepare_platform() {
  case $1 in
    windows) need wine binutils xvfb xdotool zip unzip pulseaudio && fetch_windows_jdk >/dev/null && echo WindowsCheck ;;
    wayland) need weston sway xvfb xdotool && once mesa new_mesa && echo WaylandCheck ;;
    arm64) need qemu zip unzip && once arm64 arm64_root && echo Arm64Check ;;
    swiftshader) once swiftshader unpack_packages amd64 download chromium-common && echo SwiftShaderCheck ;;
    mesa) once mesa new_mesa && echo NewMesaCheck ;;
    sound) need pulseaudio xvfb && echo SoundServerCheck ;;
    *) echo "There is no platform '$1'; choose from: ${all_platforms[*]}." >&2 && return 2 ;;
  esac
}

new_mesa() { conda_forge mesa-lavapipe vulkan-validation-layers "$1"; }
