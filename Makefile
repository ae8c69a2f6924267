# See docs/internals/building.md. Each target first installs the system packages that it lacks, saying so.

.PHONY: run test test-long test-windows lint bench screenshots package

# The packages with files for other systems that need no C compiler there, and so can be vetted from any system.
PORTED = $$(go list ./game/... | grep -v /store) $(addprefix ./ui/internal/desktop/,alert console audio)

run:
	@scripts/packages.sh build
	go run . $(ARGS)

# The race detector slows a test tenfold, so here it watches only the packages that are built on goroutines,
# and the solver's tests of sharing and stopping. Four run at a time where much of a test is waiting.
test: RACED = ./game ./game/race/host ./game/store ./ui/internal/phone ./ui/internal/raceui/lobby ./ui/internal/sound
test:
	@scripts/packages.sh build window
	go test -race -p 4 -timeout 30m $(RACED)
	go test -race -run 'AtOnce|UnderWay|Interrupted|AfterTheirQuestion|InAWorker' ./game/solitaire/solver
	go test -timeout 30m $$(go list ./... | grep -vxF "$$(go list $(RACED))")
ifeq ($(shell uname -s),Linux)
	go test -tags window -parallel 4 -timeout 30m ./ui/internal/window/... ./ui/internal/desktop/display
endif

# Every package under the race detector, and then the long tests and the whole of every sweep without it.
test-long:
	@scripts/packages.sh build window
	go test -race -timeout 0 ./...
	go test -tags long,window -timeout 0 ./...

# What needs no window, as Windows programs under Wine.
test-windows:
	scripts/windows/test.sh -timeout 30m ./game/... ./ui/cli ./ui/internal/desktop ./ui/internal/importer ./ui/internal/phone/...

lint:
	@scripts/packages.sh build lint
	go vet -tags window,long ./...
	GOOS=darwin CGO_ENABLED=0 go vet $(PORTED)
	GOOS=windows CGO_ENABLED=0 go vet $(PORTED)
	go run ./ui/internal/cmd/typecheck darwin/arm64 ./...
	go run ./ui/internal/cmd/typecheck windows/amd64 ./...
	scripts/tool.sh golangci-lint run ./...
	scripts/node-lint/run.sh
	shellcheck .ci/run scripts/*.sh scripts/*/*.sh
	scripts/tool.sh actionlint .github/workflows/*.yml
	! grep -rnE '^(<<<<<<<|>>>>>>>) ' README.md docs
	scripts/licences.sh | diff - resources/licences.txt

bench:
	@scripts/packages.sh build window
	go test -tags window -run '^$$' -bench . -benchtime 1x ./ui/internal/window/...

screenshots:
	@scripts/packages.sh build window
	scripts/screenshots.sh

package:
	scripts/package.sh
