# The .deb and the .rpm. The desktop's indexes are rebuilt by their own packages' triggers.
name: marbles
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: Marbles
description: |-
  Marble solitaire and Pegs & Marbles
  Two games in one wooden box: marble solitaire, with puzzles and a coach, and
  a card-driven race for 2 to 8 people on one computer or with their phones.

# No folder is listed, since all of them belong to other packages.
contents:
  - { src: marbles/files, dst: /usr }

# The program is linked to GL, X11 and ALSA, and loads X11's extensions as it starts.
overrides:
  deb:
    depends:
      - libc6 (>= ${GLIBC})
      - libasound2t64 | libasound2
      - libgl1
      - libx11-6
      - libx11-xcb1
      - libxcursor1
      - libxi6
      - libxinerama1
      - libxrandr2
      - libxrender1
      - libxxf86vm1
  rpm:
    # By library, since Fedora and openSUSE name the packages differently.
    depends:
      - libc.so.6(GLIBC_${GLIBC})(64bit)
      - libasound.so.2()(64bit)
      - libGL.so.1()(64bit)
      - libX11.so.6()(64bit)
      - libX11-xcb.so.1()(64bit)
      - libXcursor.so.1()(64bit)
      - libXi.so.6()(64bit)
      - libXinerama.so.1()(64bit)
      - libXrandr.so.2()(64bit)
      - libXrender.so.1()(64bit)
      - libXxf86vm.so.1()(64bit)

deb:
  compression: xz
rpm:
  compression: xz
  group: Amusements/Games
  buildhost: localhost
