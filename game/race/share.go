package race

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Why no rules could be read from a text.
var (
	ErrNoSharedRules = errors.New("there is no line of shared rules in it")
	ErrRulesCutShort = errors.New("the line of rules was cut short: copy it again, up to its closing ]")
)

// Share is some rules and any name that they have, as one line. The brackets show whether all of it has arrived.
func Share(name string, r Rules) string {
	if name != "" {
		name = ` "` + strings.NewReplacer("[", "(", "]", ")").Replace(name) + `"`
	}
	return fmt.Sprintf("Marbles rules%s: [%s]", name, r)
}

// sharedLine allows for the quotation marks and spaces that other programs put in.
var sharedLine = regexp.MustCompile(`(?i)marbles[\pZ\s>]+rules[\pZ\s>]*(?:["“„«]([^\[\]]*)["”“»])?[\pZ\s]*:[\pZ\s>]*\[([^\[\]]*)(\]?)`)

// quoting is what a message may have gained at the start of each line, when it was wrapped and quoted.
var quoting = regexp.MustCompile(`\s*\n[>\s]*`)

// ReadShared finds the last line from Share in a text.
func ReadShared(text string) (name string, r Rules, err error) {
	found := sharedLine.FindAllStringSubmatch(text, -1)
	if found == nil {
		return "", r, ErrNoSharedRules
	}
	line := found[len(found)-1]
	if line[3] == "" {
		return "", r, ErrRulesCutShort
	}
	r, err = ParseRules(quoting.ReplaceAllString(line[2], " "))
	return strings.TrimSpace(quoting.ReplaceAllString(line[1], " ")), r, err
}
