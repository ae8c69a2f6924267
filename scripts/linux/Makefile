# Installs Marbles from its Linux package. Uninstalling leaves your games and settings alone.

PREFIX ?= /usr/local
ID = games.marbles.desktop

.PHONY: help install uninstall user-install user-uninstall

help:
	@echo 'For yourself, in ~/.local:  make user-install    make user-uninstall'
	@echo 'For everyone:               sudo make install    sudo make uninstall'

install uninstall: BIN = $(PREFIX)/bin
install uninstall: SHARE = $(PREFIX)/share
user-install user-uninstall: BIN = $(HOME)/.local/bin
user-install user-uninstall: SHARE = $(or $(XDG_DATA_HOME),$(HOME)/.local/share)

TO = $(DESTDIR)$(SHARE)
ENTRY = $(TO)/applications/$(ID).desktop
SHARED = $(patsubst files/share/%,%,$(shell find files/share -type f))

# A staged install leaves the desktop's indexes to the package manager, and not every desktop has each tool.
define reindex
	@[ -n "$(DESTDIR)" ] || { \
		update-mime-database "$(TO)/mime"; \
		update-desktop-database "$(TO)/applications"; \
		touch -c "$(TO)/icons/hicolor"; \
	} >/dev/null 2>&1
endef

# The entry gets the program's whole path, since a desktop's PATH may lack its folder.
install user-install:
	install -Dm755 files/bin/marbles "$(DESTDIR)$(BIN)/marbles"
	for file in $(SHARED); do install -Dm644 files/share/$$file "$(TO)/$$file" || exit; done
	sed -i "s|^Exec=marbles|Exec=\"$(subst &,\&,$(BIN))/marbles\"|" "$(ENTRY)"
	$(reindex)

# The last two are where version 1.0.0 put its icon.
uninstall user-uninstall:
	rm -f "$(DESTDIR)$(BIN)/marbles" $(foreach file,$(SHARED),"$(TO)/$(file)") "$(TO)/pixmaps/$(ID).png" "$(TO)/icons/$(ID).png"
	$(reindex)
