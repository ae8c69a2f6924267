# See docs/building.md. Each target first installs the system packages that it lacks, saying so.

.PHONY: run test lint bench screenshots package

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
