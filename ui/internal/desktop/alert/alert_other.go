//go:build !windows && !darwin

package alert

import (
	"context"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"
)

// A notification's body is markup.
var plain = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func show(title, text string) error {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	bus, err := dbus.SessionBusPrivateNoAutoStartup(dbus.WithContext(ctx))
	if err != nil {
		return err
	}
	if err := bus.Auth(nil); err != nil {
		return err
	}
	if err := bus.Hello(); err != nil {
		return err
	}
	const replacesNone, untilDismissed = uint32(0), int32(0)
	return bus.Object("org.freedesktop.Notifications", "/org/freedesktop/Notifications").CallWithContext(ctx, "org.freedesktop.Notifications.Notify", 0,
		"Marbles", replacesNone, "dialog-error", title, plain.Replace(text), []string{}, map[string]dbus.Variant{}, untilDismissed).Err
}
