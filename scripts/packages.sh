#!/bin/sh
# Installs the system packages that are missing for each job named: build, window, lint, package, trial or wine.
set -eu

if ! command -v go >/dev/null; then
	echo "Go is not on the PATH. Install Go 1.26 or later from go.dev/dl." >&2
	exit 1
fi
[ "$(uname -s)" = Linux ] || exit 0

# A need is a program, a header, a pkg-config module (.pc), a shared library (.so) or a file in /usr/share,
# so that whatever already provides it will do.
needs() {
	cat <<'TABLE'
build    gcc                     gcc                          gcc                      gcc
build    stdlib.h                libc6-dev                    glibc-devel              glibc
build    pkg-config              pkg-config                   pkgconf-pkg-config       pkgconf
build    gl.pc                   libgl1-mesa-dev              mesa-libGL-devel         libglvnd
build    xcursor.pc              libxcursor-dev               libXcursor-devel         libxcursor
build    xrandr.pc               libxrandr-dev                libXrandr-devel          libxrandr
build    xinerama.pc             libxinerama-dev              libXinerama-devel        libxinerama
build    xi.pc                   libxi-dev                    libXi-devel              libxi
build    xxf86vm.pc              libxxf86vm-dev               libXxf86vm-devel         libxxf86vm
build    xproto.pc               x11proto-dev                 xorg-x11-proto-devel     xorgproto
build    alsa.pc                 libasound2-dev               alsa-lib-devel           alsa-lib
window   Xvfb                    xvfb                         xorg-x11-server-Xvfb     xorg-server-xvfb
window   xdotool                 xdotool                      xdotool                  xdotool
window   openbox                 openbox                      openbox                  openbox
window   xclip                   xclip                        xclip                    xclip
window   import                  imagemagick                  ImageMagick              imagemagick
window   libGLX_mesa.so.0        libglx-mesa0                 mesa-libGL               mesa
window   dri/swrast_dri.so       libgl1-mesa-dri              mesa-dri-drivers         mesa
window   xwininfo                x11-utils                    xwininfo                 xorg-xwininfo
window   dbus-daemon             dbus-daemon                  dbus-daemon              dbus
window   chromium                chromium                     chromium                 chromium
lint     node                    nodejs                       nodejs                   nodejs
lint     npm                     npm                          npm                      npm
lint     shellcheck              shellcheck                   ShellCheck               shellcheck
package  xz                      xz-utils                     xz                       xz
package  convert                 imagemagick                  ImageMagick              imagemagick
package  x86_64-w64-mingw32-gcc  gcc-mingw-w64-x86-64-win32   mingw64-gcc              mingw-w64-gcc
package  makensis                nsis                         mingw64-nsis             nsis
trial    gio                     libglib2.0-bin               glib2                    glib2
trial    desktop-file-validate   desktop-file-utils           desktop-file-utils       desktop-file-utils
trial    update-mime-database    shared-mime-info             shared-mime-info         shared-mime-info
trial    appstreamcli            appstream                    appstream                appstream
trial    rpm                     rpm                          rpm                      rpm-tools
trial    share/debootstrap       debootstrap                  debootstrap              debootstrap
trial    share/keyrings/debian-archive-keyring.gpg debian-archive-keyring       debian-keyring           debian-archive-keyring
wine     x86_64-w64-mingw32-gcc  gcc-mingw-w64-x86-64-win32   mingw64-gcc              mingw-w64-gcc
wine     wine                    wine,wine64                  wine                     wine
TABLE
}

present() {
	case $1 in
	*.h) echo "#include <$1>" | gcc -E - >/dev/null 2>&1 ;;
	share/*) [ -e "/usr/$1" ] ;;
	*.pc) pkg-config --exists "${1%.pc}" 2>/dev/null ;;
	*.so*)
		for path in /usr/lib/"$1" /usr/lib64/"$1" /usr/lib/*-linux-*/"$1"; do
			[ ! -e "$path" ] || return 0
		done
		return 1
		;;
	*) command -v "$1" >/dev/null ;;
	esac
}

manager=
for candidate in apt-get dnf pacman; do
	if command -v $candidate >/dev/null; then
		manager=$candidate
		break
	fi
done

missing=$(needs | while read -r job need apt dnf pacman; do
	case " $* " in *" $job "*) ;; *) continue ;; esac
	present "$need" || case $manager in
	apt-get) echo "$apt" ;;
	dnf) echo "$dnf" ;;
	pacman) echo "$pacman" ;;
	*) echo "$need" ;;
	esac
done | tr , '\n' | sort -u | tr '\n' ' ')
missing=${missing% }
[ -n "$missing" ] || exit 0

if [ -z "$manager" ]; then
	# The tests above may be wrong on a system laid out differently, so the build is still tried.
	echo "These seem to be missing, and there is no apt-get, dnf or pacman to install them: $missing" >&2
	exit 0
fi

sudo=
if [ "$(id -u)" != 0 ]; then
	sudo=sudo
	if ! command -v sudo >/dev/null; then
		echo "There is no sudo here. As root, install these with $manager: $missing" >&2
		exit 1
	fi
fi

echo "Installing missing system packages with ${sudo:+sudo }$manager: $missing"
# shellcheck disable=SC2086 # $missing is a list
case $manager in
apt-get)
	# One unreachable source fails the update, though the others may have all that is needed.
	$sudo apt-get update -qq || true
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
	;;
dnf) $sudo dnf install -y $missing ;;
pacman) $sudo pacman -S --needed --noconfirm $missing ;;
esac
