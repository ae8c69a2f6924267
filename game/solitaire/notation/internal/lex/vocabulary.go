package lex

import "strings"

// The words that the reader knows, in the program's four languages. Any others may stand between holes too.
var (
	vocabulary = Index(map[Kind]string{
		Word:   "up",
		Filler: "from move jump step turn then and peg marble hole no nr von zug coup",
		To:     "to into x nach auf à vers",
		Over:   "over über sobre par",
		Place:  "position space spot square slot field number feld loch casilla posición case trou",
		Lands:  "onto land lands landed landing landet hasta",
		Passes: "jumps jumped jumping hop hops hopped hopping leap leaps leapt leaping across take takes taking remove removes removed removing " +
			"capture captures captured capturing springt überspringt salta saute dessus",
	})
	// units follow a number that counts something. Those under true may also be a verb, as in "4 jumps over 2".
	units = Index(map[bool]string{
		true:  "jumps moves steps",
		false: "pegs marbles tees holes remaining remain remains seconds minutes min ms züge zügen sprünge murmeln saltos jugadas coups sauts",
	})
	// counters come before a number that says how far a text has got. Those under true may also be a verb.
	counters = Index(map[bool]string{
		true:  "move jump",
		false: "step turn phase part stage page game round chapter solution schritt zug paso coup étape",
	})
)

// Index turns lists of words, each under its meaning, into a dictionary. It knows them garbled too.
func Index[Meaning comparable](lists map[Meaning]string) map[string]Meaning {
	index := map[string]Meaning{}
	for meaning, words := range lists {
		for word := range strings.FieldsSeq(words) {
			index[word], index[garbled(word)] = meaning, meaning
		}
	}
	return index
}

func kindOfWord(word string) Kind {
	if k, ok := vocabulary[strings.ToLower(word)]; ok {
		return k
	}
	if len(word) <= 2 {
		return Letters
	}
	return Word
}
