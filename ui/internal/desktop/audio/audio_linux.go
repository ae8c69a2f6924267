package audio

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void say_nothing(const char *file, int line, const char *function, int err, const char *format, ...) {}

static int prepare(void) {
	snd_lib_error_set_handler(say_nothing);

	int card = -1;
	if (snd_card_next(&card) == 0 && card >= 0) {
		return 1;
	}
	snd_pcm_t *pcm;
	if (snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) < 0) {
		return 0;
	}
	snd_pcm_close(pcm);
	return 1;
}
*/
import "C"

// prepare stops ALSA printing its errors, and reports whether there is a card or a sound server.
// With neither, oto would go on to try every plug-in, and JACK's prints errors of its own.
func prepare() bool { return C.prepare() != 0 }
