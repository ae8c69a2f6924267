package sound

import (
	"bytes"
	"errors"

	"github.com/ebitengine/oto/v3"

	"marbles/ui/internal/desktop/audio"
)

type otoDevice struct{ *oto.Context }

func openDevice() (device, error) {
	if !audio.Prepare() {
		return nil, errors.New("no sound device")
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: channels, Format: oto.FormatSignedInt16LE,
		BufferSize: audio.Buffer(),
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return otoDevice{context}, context.Err()
}

func (d otoDevice) play(pcm []byte) voice {
	player := d.NewPlayer(bytes.NewReader(pcm))
	player.Play()
	return player
}
