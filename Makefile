# See docs/building.md. Each target first installs the system packages that it lacks, saying so.

.PHONY: run test lint bench screenshots package

# Every package with files for other systems. None imports Fyne, so they can be checked from any system.
PORTED = ./game/... ./ui/cli ./ui/internal/display ./ui/internal/sound

run:
	@scripts/packages.sh build
	go run . $(ARGS)

test:
	@scripts/packages.sh build window
	go test -race ./...
ifeq ($(shell uname -s),Linux)
	go test -tags window ./ui/internal/window/...
endif

lint:
	@scripts/packages.sh build
	go vet -tags window,long ./...
	GOOS=darwin CGO_ENABLED=0 go vet $(PORTED)
	GOOS=windows CGO_ENABLED=0 go vet $(PORTED)
	scripts/tool.sh golangci-lint run ./...
	scripts/licences.sh | diff - resources/licences.txt

bench:
	@scripts/packages.sh build window
	go test -tags window -run '^$$' -bench . -benchtime 1x ./ui/internal/window/...

screenshots:
	@scripts/packages.sh build window
	scripts/screenshots.sh

package:
	@scripts/packages.sh build package
	scripts/package.sh
