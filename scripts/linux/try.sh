# shellcheck shell=sh disable=SC2154 # the variables are those of scripts/try-packages.sh
# The trials of the Linux packages, for scripts/try-packages.sh.

id=games.marbles.desktop
linux=$root/dist/marbles-$version-linux-$(go env GOARCH)

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# Runs a command for a user whose home is in the trial's folder, and has a space in its name.
at_home() { env -u XDG_DATA_HOME -u XDG_CONFIG_HOME -u XDG_CACHE_HOME -u MAKEFLAGS HOME="$PWD/a home" DBUS_SESSION_BUS_ADDRESS=disabled: "$@"; }

try_tarball() {
	tar -xJf "$linux.tar.xz"
	make -s -C marbles install DESTDIR="$PWD/staged"
	answers staged/usr/local/bin/marbles
	desktop-file-validate staged/usr/local/share/applications/$id.desktop
	# AppStream asks for a licence and a home page, and the project has neither.
	appstreamcli validate --no-net --no-color staged/usr/local/share/metainfo/$id.metainfo.xml >appstream.txt || true
	grep -q metadata-license-missing appstream.txt || fail "appstreamcli did not get to the end: $(cat appstream.txt)"
	if grep '^[EW]: ' appstream.txt | grep -v -e metadata-license-missing -e url-homepage-missing; then fail "the AppStream data has those faults"; fi
	make -s -C marbles uninstall DESTDIR="$PWD/staged"
	none_left staged

	at_home make -s -C marbles user-install
	at_home gio launch "a home/.local/share/applications/$id.desktop"
	plays tarball "$first_move" d2-d4 at_home marbles/files/bin/marbles
	close_window
	at_home make -s -C marbles user-uninstall
	none_left "a home/.local/bin" "a home/.local/share/applications" "a home/.local/share/icons" "a home/.local/share/metainfo" "a home/.local/share/mime"
}

# No system of RPM's is at hand, so its needs are compared with the program's, and it goes into an empty root without them.
try_rpm() {
	in_root() { as_root rpm --root "$PWD/root" "$@"; }
	mkdir root
	in_root --install --nodeps "$linux.rpm"
	in_root --verify --nodeps marbles
	for library in $(objdump -p root/usr/bin/marbles | awk '$1 == "NEEDED" && $2 !~ /^(libm|libresolv|ld-linux)[.-]/ { print $2 }'); do
		in_root --query --requires marbles | grep -qF "$library(" || fail "the rpm does not ask for $library"
	done
	at_home root/usr/bin/marbles open --no-terminal &
	plays rpm "$first_move" d2-d4 at_home root/usr/bin/marbles
	close_window
	in_root --erase marbles
	none_left root
}

# Runs a command as root in the bare Debian. The mounts end with the command.
in_debian() {
	# shellcheck disable=SC2016 # the inner shell expands these
	as_root unshare --mount sh -ec '
		for folder in /dev /proc /tmp/.X11-unix "$PWD"; do mkdir -p "$0$folder" && mount --rbind "$folder" "$0$folder"; done
		exec chroot "$0" env -i -C "$PWD" PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"' "$away/debian" "$@"
}

# Runs a command there as a player, who is not root.
as_player() { in_debian setpriv --reuid=player --regid=player --clear-groups env HOME=/home/player DISPLAY="$DISPLAY" "$@"; }

try_deb() {
	echo "Making a bare Debian 12"
	as_root debootstrap --variant=minbase bookworm "$away/debian" >debootstrap.log || fail "debootstrap failed: $(tail debootstrap.log)"
	# The player has the number of whoever runs this, who can then read and remove what they export.
	player=$(id -u)
	[ "$player" != 0 ] || { player=1000 && chown "$player" .; }
	in_debian useradd --create-home --uid "$player" player
	cp "$linux.deb" marbles.deb
	apt() { in_debian apt-get -y -q --no-install-recommends "$@" >>apt.log 2>&1 || fail "apt-get $* failed: $(tail apt.log)"; }

	# Nothing else is there yet, so this shows that the dependencies are enough.
	apt install ./marbles.deb
	answers as_player marbles
	as_player sh -c "$(sed -n 's/^Exec=\(.*\) %f$/\1/p' "$away/debian/usr/share/applications/$id.desktop")" &
	plays deb "$first_move" d2-d4 as_player marbles
	close_window
	cp "$(grep -rl --include='*.marbles' d2-d4 exported)" "my game.marbles"

	# With a desktop's tools, a software centre finds it, and a double click opens a game for someone with none.
	apt install libglib2.0-bin shared-mime-info desktop-file-utils appstream
	as_player appstreamcli get $id | grep "Pegs & Marbles"
	as_player gio info -a standard::content-type "my game.marbles" | grep application/x-marbles-game
	as_player MARBLES_DATA_DIR=/home/player/other gio open "my game.marbles"
	plays deb-opened "$next_move" "$second_jump" as_player MARBLES_DATA_DIR=/home/player/other marbles
	close_window

	apt remove marbles
	none_left "$away/debian/usr"
	tar -xJf "$linux.tar.xz"
	keeps d2-d4 as_player marbles/files/bin/marbles || fail "removing the deb took the games"
}
