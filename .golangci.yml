version: "2"

run:
  build-tags: [window, long]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - makezero
    - nilerr
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        game-knows-no-screen:
          files: ["**/game/**"]
          deny:
            - { pkg: fyne.io, desc: the rules must run without a display }
            - { pkg: marbles/ui, desc: imports run from ui to game }
            - { pkg: marbles/theme, desc: imports run from ui to game }
            - { pkg: marbles/resources, desc: imports run from ui to game }
        wording-is-our-own:
          files: ["**/ui/**"]
          deny:
            - { pkg: fyne.io/fyne/v2/lang, desc: it follows the system's language and plural rules; use ui/internal/words }
        words-know-no-screen:
          files: ["**/ui/internal/words/**", "**/ui/internal/importer/**"]
          deny:
            - { pkg: fyne.io, desc: phones need wording without a window }
            - { pkg: marbles/theme, desc: it imports Fyne }
        phones-know-no-screen:
          files: ["**/ui/internal/phone/**"]
          list-mode: lax
          allow: [marbles/ui/internal/words, marbles/ui/internal/phone]
          deny:
            - { pkg: fyne.io, desc: the page for phones needs no window }
            - { pkg: marbles/theme, desc: it imports Fyne; the window hands over a phone.Art }
            - { pkg: marbles/ui, desc: the screens import Fyne }
        theme-knows-no-screen:
          files: ["**/theme/**", "**/resources/**"]
          deny:
            - { pkg: marbles/ui, desc: imports run from ui to theme and resources }
    forbidigo:
      forbid:
        - { pattern: ^runtime\.GOOS$, msg: what differs by system belongs under ui/internal/desktop }
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      - { linters: [forbidigo], path: "^(game|ui/internal/desktop)/|_test\\.go$" }

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [marbles]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
