package phone

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"marbles/game/race/host"
	"marbles/ui/internal/phone/phonetest"
)

func (at *table) dial() net.Conn {
	conn, err := net.Dial("tcp", at.Address().String())
	require.NoError(at.t, err)
	require.NoError(at.t, conn.SetDeadline(time.Now().Add(phonetest.Patience)))
	at.t.Cleanup(func() { _ = conn.Close() })
	return conn
}

func cookieOf(t testing.TB, p *phonetest.Phone) *http.Cookie {
	link, err := url.Parse(p.Link)
	require.NoError(t, err)
	cookies := p.Client.Jar.Cookies(link)
	require.Len(t, cookies, 1)
	return cookies[0]
}

// The check is tested alone, so that no fault in it could have a test listen anywhere but on loopback.
func TestOnlyAPrivateAddressWillDo(t *testing.T) {
	for address, private := range map[string]bool{
		"127.0.0.1": true, "192.168.1.20": true, "10.0.0.7": true, "172.16.3.4": true, "fd00::7": true, "100.64.0.1": true, "100.127.9.9": true,
		"0.0.0.0": false, "::": false, "203.0.113.9": false, "172.32.0.1": false, "100.128.0.1": false, "2001:db8::1": false, "::ffff:203.0.113.9": false,
	} {
		assert.Equal(t, private, checkPrivate(netip.MustParseAddr(address)) == nil, address)
	}
	_, err := Listen(netip.AddrPort{})
	assert.ErrorIs(t, err, errNotPrivate)
}

func TestTheNetworkWithTheGatewayIsOfferedFirstAndAPublicOneNever(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	on := func(name string, flags net.Flags, address string) Network {
		return Network{Interface: name, Flags: flags, Address: netip.MustParseAddr(address)}
	}
	offered := func(gateway string, all ...Network) (addresses []string) {
		for i := range all {
			all[i].Gateway = all[i].Interface == gateway
		}
		for _, n := range Reachable(all) {
			addresses = append(addresses, n.Address.String())
		}
		return addresses
	}
	assert.Empty(t, offered("eth1", on("lo", up|net.FlagLoopback, "127.0.0.1"), on("eth1", up, "203.0.113.9"), on("eth2", net.FlagUp, "192.168.7.2"), on("wlan0", up, "fe80::1")))
	// A tunnel has the default route.
	assert.Equal(t, []string{"192.168.1.20", "10.0.0.7", "fd00::7", "172.17.0.1", "10.8.0.2", "192.168.56.1"}, offered("office",
		on("docker0", up, "172.17.0.1"), on("office", up|net.FlagPointToPoint, "10.8.0.2"), on("vEthernet (WSL)", up, "192.168.56.1"),
		on("wlan0", up, "fd00::7"), on("eth0", up, "10.0.0.7"), on("wlan0", up, "192.168.1.20")))
	// VirtualBox's adapter goes by a plain name on Windows, and with Hyper-V the real one by a virtual name.
	for _, home := range []Network{on("Wi-Fi", up, "10.0.0.7"), on("vEthernet (External)", up, "172.20.1.5"), on("en0", up, "100.70.1.2")} {
		assert.Equal(t, []string{home.Address.String(), "192.168.56.1", "fd00::7"},
			offered(home.Interface, on("Ethernet 2", up, "192.168.56.1"), on(home.Interface, up, "fd00::7"), home))
	}
}

func TestAPortInUseIsNamed(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	_, err := Listen(at.Address())
	require.ErrorContains(t, err, "cannot listen at "+at.Address().String())
	assert.True(t, at.visitor().Load().Offers("ask-0"), "the first server goes on")
}

func TestClosingFreesThePortAndTheSeatsAndTellsThePhones(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann := at.join(0)
	h := read(at, func() *host.Host { return at.host })
	<-read(at, at.Close)
	assert.Empty(t, ann.See("The table has closed").Hand())
	assert.False(t, read(at, h.Status).Remote[0])
	again, err := Listen(at.Address())
	require.NoError(t, err)
	assert.NoError(t, again.Close())
}

func TestWithoutTheSecretEveryRequestIsRefusedAlike(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	assert.Regexp(t, `^http://127\.0\.0\.1:\d+/[A-Z2-7]{26,}/$`, at.Link(), "26 letters of 32 are 130 bits")
	assert.NotEqual(t, at.gate.secret, open(t, slowest).gate.secret)
	ann, root := at.join(0), "http://"+at.gate.host+"/"
	defer at.unharmed()()
	for _, secret := range []string{"", at.gate.secret[1:] + "/", at.gate.secret + "A/", strings.ToLower(at.gate.secret) + "/", "x/../" + at.gate.secret + "/"} {
		stranger := phonetest.New(t, root+secret)
		stranger.Header.Set("Cookie", cookieOf(t, ann).String())
		answers := []phonetest.Answer{stranger.Post("card-0", ann.Load())}
		for _, path := range []string{"", "events", "page.js", "page.css", "marbles", "card/4", "board/0-colour0-colour1"} {
			answers = append(answers, stranger.Get(path))
		}
		for _, a := range answers {
			assert.Equal(t, http.StatusNotFound, a.Status)
			assert.Equal(t, "This link leads nowhere. Scan the code on the big screen.\n", a.Body)
		}
	}
	assert.True(t, phonetest.New(t, strings.TrimSuffix(at.Link(), "/")).Load().Offers("ask-1"), "a link may be typed without its last stroke")
}

func TestASeatIsTakenOnceAndFreeingItEndsItsToken(t *testing.T) {
	at := gathering(t, twoOut, "Ann", "Ben")
	ann, late := at.visitor(), at.visitor()
	lobby := late.Listen()
	cookie, err := http.ParseSetCookie(ann.Post("sit-0", lobby).Header.Get("Set-Cookie"))
	require.NoError(t, err)
	assert.True(t, cookie.HttpOnly)
	assert.Equal(t, http.SameSiteStrictMode, cookie.SameSite)
	assert.Equal(t, at.gate.path(), cookie.Path)
	assert.GreaterOrEqual(t, len(cookie.Value), 26)

	refused := late.Post("sit-0", lobby)
	assert.Equal(t, phonetest.Answer{Status: http.StatusConflict, Header: refused.Header, Body: "That tap came too late: the game has moved on.\n"}, refused)
	assert.Empty(t, refused.Header.Values("Set-Cookie"))
	assert.Equal(t, []string{"ask-0", "sit-1"}, caughtUp(late).Actions())
	assert.Equal(t, http.StatusConflict, ann.Post("sit-1", ann.Load()).Status, "one seat each")

	at.do(func() { at.host.Deal(false) })
	turn := ann.Listen()
	require.Len(t, turn.Hand(), 6)
	at.do(func() { at.Free(0) })
	assert.Empty(t, ann.See("Your seat was freed at the computer.").Hand())
	at.letIn(late, 0)
	assert.NotEqual(t, cookie.Value, cookieOf(t, late).Value)
	assert.Empty(t, ann.Load().Hand())
	assert.Equal(t, http.StatusConflict, ann.Post("card-0", turn).Status)
	late.Tap("leave")
	ended := at.visitor()
	ended.Header.Set("Cookie", cookieOf(t, ann).String())
	at.letIn(ann, 0)
	assert.Empty(t, ended.Load().Hand(), "a browser that is let in again has another token")

	saved := at.saved()
	var logged []string
	for _, n := range saved.Notes {
		logged = append(logged, fmt.Sprint(n.Kind, " ", n.Seat, " ", n.Now))
	}
	assert.Equal(t, []string{"phone 0 on", "phone 0 off", "phone 0 on", "phone 0 off", "phone 0 on"}, logged)
	file, err := json.Marshal(saved)
	require.NoError(t, err)
	for _, secret := range []string{at.gate.secret, cookie.Value, cookieOf(t, late).Value} {
		assert.NotContains(t, string(file), secret)
	}
}

func TestATokenActsForItsOwnSeatOnItsTurnOnly(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann, ben, visitor := at.join(0), at.join(1), at.visitor()
	defer at.unharmed()()
	anns, bens := ann.Load(), ben.Load()
	assert.Len(t, bens.Hand(), 5)
	for _, action := range append(anns.Actions(), "end", "rematch", "begin", answer("yes", host.Mercy), "take-back") {
		if action != "leave" && !strings.HasPrefix(action, "auto-") {
			assert.Equal(t, "It is not your turn.\n", ben.Post(action, bens).Body, action)
		}
		assert.Equal(t, http.StatusConflict, visitor.Post(action, anns).Status, action)
	}
	assert.Equal(t, "That cannot be done now.\n", ann.Post("rematch", anns).Body)
	assert.Empty(t, visitor.Load().Hand())
	board := anns.Pictures()[0]
	assert.Equal(t, []int{200, 404, 404}, []int{ann.Get(board).Status, ben.Get(board).Status, visitor.Get(board).Status})
}

func TestAForeignHostOrOriginIsRefused(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann := at.join(0)
	turn, cookie := ann.Load(), cookieOf(t, ann)
	unharmed := at.unharmed()
	for _, header := range [][2]string{{"Host", "table.example"}, {"Host", "127.0.0.1:1"}, {"Origin", "http://table.example"}, {"Origin", "null"}, {"Origin", "https://" + at.gate.host}} {
		ann.Header = http.Header{header[0]: {header[1]}, "Cookie": {cookie.String()}}
		for _, a := range []phonetest.Answer{ann.Get(""), ann.Get("events"), ann.Post("card-0", turn)} {
			assert.Equal(t, http.StatusForbidden, a.Status, header)
			assert.Equal(t, "That request came from another site.\n", a.Body)
		}
	}
	unharmed()
	ann.Header = http.Header{"Origin": {"http://" + at.gate.host}}
	ann.Tap("card-0")
}

func TestThePolicyIsStrictAndNamesStayText(t *testing.T) {
	at := seated(t, twoOut, `<b id=x>"&'`, "a\r\n\nevent</main>")
	visitor, ann := at.visitor(), at.join(0)
	for _, a := range []phonetest.Answer{visitor.Get(""), ann.Get(""), ann.Get("nothing")} {
		assert.Contains(t, a.Header.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self'; style-src 'self';")
		assert.NotContains(t, a.Body, "<b id=x")
		assert.NotContains(t, a.Body, "event</main>")
		assert.NotContains(t, a.Body, "://", "nothing is loaded from elsewhere")
	}
	streamed := caughtUp(ann)
	assert.True(t, streamed.Says(`<b id=x>"&' now plays on a phone.`))
	assert.True(t, streamed.Says("a   event</main>"), "a line break does not end the event")
}

func TestALargeRequestIsRefused(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann := at.join(0)
	tap := "do=card-0&at=" + ann.Load().State() + "&x="
	tap += strings.Repeat("x", mostBody-len(tap))
	unharmed := at.unharmed()
	for _, body := range []io.Reader{strings.NewReader(tap + "x"), io.MultiReader(strings.NewReader(tap + "x"))} { // the second gives no length
		a := ann.Send(http.MethodPost, "tap", body)
		assert.Equal(t, http.StatusRequestEntityTooLarge, a.Status)
		assert.Equal(t, "That request is too large.\n", a.Body)
	}
	ann.Header.Set("X-Padding", strings.Repeat("x", 2*mostHeader))
	assert.Equal(t, http.StatusRequestHeaderFieldsTooLarge, ann.Get("").Status)
	unharmed()
	ann.Header.Del("X-Padding")
	assert.Equal(t, http.StatusNoContent, ann.Send(http.MethodPost, "tap", strings.NewReader(tap)).Status)
}

func TestAConnectionTooManyIsRefusedAtOnce(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	var held []net.Conn
	for range mostConnections {
		held = append(held, at.dial())
	}
	answer, err := http.ReadResponse(bufio.NewReader(at.dial()), nil)
	require.NoError(t, err)
	body, err := io.ReadAll(answer.Body)
	require.NoError(t, err)
	assert.Equal(t, "503 Too many connections.\n", fmt.Sprint(answer.StatusCode, " ", string(body)))

	require.NoError(t, held[0].Close())
	client := at.visitor().Client
	require.Eventually(t, func() bool {
		answer, err := client.Get(at.Link())
		return err == nil && answer.Body.Close() == nil && answer.StatusCode == http.StatusOK
	}, phonetest.Patience, time.Millisecond)
}

func TestEachClientHasItsOwnRation(t *testing.T) {
	assert.InDelta(t, 20, float64(newGate("", "").rate), 0)
	at := gathering(t, twoOut, "Ann", "Ben")
	at.ration(0) // with no refill, the count does not depend on the clock
	ann, ben := at.visitor(), at.visitor()
	ann.Post("sit-0", ann.Load())
	ben.Post("sit-1", ben.Load())
	at.do(func() { at.host.Deal(false) })
	defer at.unharmed()()
	turn := ann.Load()
	for range mostRequests - 1 {
		require.Equal(t, http.StatusOK, ann.Get("page.js").Status)
	}
	refused := ann.Post("card-0", turn)
	assert.Equal(t, http.StatusTooManyRequests, refused.Status)
	assert.Equal(t, "Too many requests. Wait a moment.\n", refused.Body)
	assert.Equal(t, http.StatusOK, ben.Get("").Status)

	// A made-up token earns no ration of its own.
	stranger, served := at.visitor(), 0
	for i := range 2 * mostRequests {
		if stranger.Header.Set("Cookie", fmt.Sprint("seat=", i)); stranger.Get("page.js").Status == http.StatusOK {
			served++
		}
	}
	assert.Equal(t, mostRequests-4, served, "joining took four from this address")
}

func TestASlowRequestIsCutOff(t *testing.T) {
	at := open(t, 100*time.Millisecond)
	for _, sent := range []string{"", "GET / HTTP/1.1\r\nHo", "POST " + at.gate.path() + "tap HTTP/1.1\r\nHost: " + at.gate.host +
		"\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 99\r\n\r\ndo="} {
		conn := at.dial()
		_, _ = io.WriteString(conn, sent) // a busy machine may be too slow even for this
		_, err := io.ReadAll(conn)
		assert.NotErrorIs(t, err, os.ErrDeadlineExceeded, "the server hangs up first")
	}
}

func TestAPhoneThatNeverReadsHoldsUpNobody(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann, ben := at.join(0), at.join(1)
	// A pipe has no buffer, so the very first view blocks, as a real connection does once its buffers are full.
	asleep := httptest.NewRequest(http.MethodGet, at.Link()+"events", nil)
	asleep.AddCookie(cookieOf(t, ann))
	unread, writer := io.Pipe()
	var serving sync.WaitGroup
	serving.Go(func() { at.web.Handler.ServeHTTP(piped{httptest.NewRecorder(), writer}, asleep) })
	at.until(func() bool { return len(at.streams) == 3 })

	for range 20 {
		ann.Tap("card-0", "card-1")
	}
	ann.Tap("card-3", "move-1b-30", "end")
	ben.See("Your turn")
	now := caughtUp(ann)

	// On waking it gets the view that it was stuck in, and then only the newest.
	views := bufio.NewScanner(unread)
	for read := 0; views.Scan() && views.Text() != "data: "+string(now); {
		if strings.HasPrefix(views.Text(), "data: <") {
			read++
			require.LessOrEqual(t, read, 1)
		}
	}
	require.NoError(t, unread.Close())
	read(at, at.Close)
	serving.Wait()
}

type piped struct {
	*httptest.ResponseRecorder
	to io.Writer
}

func (p piped) Write(data []byte) (int, error) { return p.to.Write(data) }

func TestASeatKeepsOnlyItsNewestConnections(t *testing.T) {
	at := seated(t, twoOut, "Ann", "Ben")
	ann := at.join(0)
	var tab *phonetest.Phone
	for range 2 * mostStreams {
		tab = at.visitor()
		tab.Client.Jar = ann.Client.Jar
		tab.Listen()
	}
	at.until(func() bool { return len(at.streams) == mostStreams })
	ann.Tap("card-3")
	tab.See("Forward 10")
	assert.True(t, caughtUp(tab).Offers("undo"))
}

// Whatever a seated phone sends that names no button of its view is refused, and changes nothing.
func FuzzARequestIsAnsweredAndHarmsNothing(f *testing.F) {
	for _, seed := range [][5]string{
		{"POST", "tap", "do=card-0&at=9.9.9.9", "de-DE,de;q=0.9", ""},
		{"POST", "tap", "do=%zz&at=;", "*;q=x", "seat=\"x"},
		{"POST", "tap", "do=move-1a-8&do=end&at=1.1.0.0", "", "a=b; seat="},
		{"POST", "tap", "do=sit--1&at=1.0.0.0", "fr", ""},
		{"GET", "card/255", "", "", ""}, {"GET", "card/3", "", "", ""}, {"GET", "card/-1", "", "", ""},
		{"GET", "board/..%2f", "", strings.Repeat("en-", 400), ""}, {"DELETE", "/../tap", "", "", ""},
	} {
		f.Add(seed[0], seed[1], seed[2], seed[3], seed[4])
	}
	at := seated(f, twoOut, "Ann", "Ben")
	ann := at.join(0)
	turn, token, saved := ann.Load(), cookieOf(f, ann), at.saved()
	f.Fuzz(func(t *testing.T, method, path, body, language, cookie string) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		r, err := http.NewRequestWithContext(ctx, method, at.Link()+path, strings.NewReader(body))
		form, _ := url.ParseQuery(body)
		if err != nil || r.URL.Path == at.gate.path()+"events" || turn.Offers(form.Get("do")) && form.Get("at") == turn.State() || strings.HasPrefix(form.Get("do"), "ask-") {
			t.Skip()
		}
		r.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Accept-Language": {language}, "Cookie": {cookie, token.String()}}
		w := httptest.NewRecorder()
		at.web.Handler.ServeHTTP(w, r)
		assert.Less(t, w.Code, http.StatusInternalServerError)
		if method == http.MethodPost && r.URL.Path != at.gate.path()+"awake" {
			assert.GreaterOrEqual(t, w.Code, http.StatusMultipleChoices)
		}
		assert.Equal(t, saved, at.saved())
		assert.Empty(t, at.staged())
	})
}
