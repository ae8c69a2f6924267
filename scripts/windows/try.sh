# shellcheck shell=sh disable=SC2154 # the variables are those of scripts/try-packages.sh
# The trials of the Windows packages under Wine, for scripts/try-packages.sh.

windows=$root/dist/marbles-$version-windows-amd64

wine() { "$root/scripts/windows/wine.sh" "$@"; }

try_exe() {
	cp "$windows.exe" marbles.exe
	answers wine marbles.exe
	export MARBLES_DATA_DIR=data
	wine marbles.exe &
	plays exe "$first_move" d2-d4 wine marbles.exe
	close_window
	wait $! || fail "the program ended with status $?"
	unset MARBLES_DATA_DIR
}

# Usage: listed VERSION, as in Windows' list of installed apps.
listed() { wine reg query "HKCU\\$apps" /v DisplayVersion | grep -F "$1"; }
apps='Software\Microsoft\Windows\CurrentVersion\Uninstall\Marbles'

all_ended() { WINEPREFIX=$MARBLES_WINE_PREFIX timeout 60 wineserver -w || fail "a Windows program has not ended"; }

try_setup() {
	scripts=$root/scripts
	"$scripts/packages.sh" package
	grep -aq 'level="asInvoker"' "$windows-setup.exe" || fail "the installer would ask for an administrator"

	# An earlier version is this program with a byte more, so that the upgrade can be seen to replace it.
	{ cat "$windows.exe" && echo; } >earlier.exe
	"$scripts/windows/setup.sh" 0.0.1 "$PWD/earlier.exe" "$PWD/earlier-setup.exe"
	wine earlier-setup.exe /S
	listed 0.0.1
	user=$MARBLES_WINE_PREFIX/drive_c/users/$(id -un)
	program=$user/AppData/Local/Programs/Marbles/marbles.exe
	wine start /unix "$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Marbles.lnk"
	plays setup "$first_move" d2-d4 wine "$program"

	if wine "$windows-setup.exe" /S; then fail "the upgrade claims to have replaced a program that is open"; fi
	listed 0.0.1
	close_window
	all_ended
	wine "$windows-setup.exe" /S '/D=C:\not\for\an\upgrade'
	listed "$version"
	cmp "$windows.exe" "$program"
	keeps d2-d4 wine "$program" || fail "the upgrade took the games"
	if wine reg query "HKLM\\$apps" >/dev/null; then fail "it was installed for everyone"; fi

	# A double click opens a game for someone with none. Wine knows only the machine's types, to which Windows adds the user's.
	for key in .marbles Marbles.Game; do wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f; done
	cp "$(grep -rl --include='*.marbles' d2-d4 exported)" "my game.marbles"
	export MARBLES_DATA_DIR="Z:$PWD/other"
	wine start "my game.marbles"
	plays setup-opened "$next_move" "$second_jump" wine "$program"
	close_window
	unset MARBLES_DATA_DIR

	all_ended
	wine "${program%/*}/uninstall.exe" /S
	all_ended
	if listed "$version"; then fail "it is still among the installed apps"; fi
	none_left "$user/AppData/Local" "$user/AppData/Roaming/Microsoft"
	if wine reg query 'HKCU\Software\Classes' /s | grep -i marbles; then fail "uninstalling left those"; fi
	keeps d2-d4 wine "$windows.exe" || fail "uninstalling took the games"
}
