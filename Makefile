# See docs/internals/building.md. Each target first installs the system packages that it lacks, saying so.

.PHONY: run test test-long test-windows lint bench screenshots package

# The packages with files for other systems that need no C compiler there, and so can be vetted from any system.
PORTED = $$(go list ./game/... | grep -v /store) $(addprefix ./ui/internal/desktop/,alert console speaker)

run:
	@scripts/packages.sh build
	go run . $(ARGS)

test:
	@scripts/packages.sh build window
	go test -race -timeout 30m ./...
ifeq ($(shell uname -s),Linux)
	go test -tags window -timeout 30m ./ui/internal/window/...
endif

# Only the packages that have long tests, and without the race detector.
test-long:
	@scripts/packages.sh build window
	go test -tags long,window -timeout 0 $$(grep -rlE --include='*_test.go' '^//go:build (.* )?long' game theme ui | sed 's|^|./|; s|/[^/]*$$||' | sort -u)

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
