#!/bin/sh
# Starts Orca and what it needs, inside an X screen and a D-Bus session, and prints their addresses.
set -e

mkdir -p ~/.config/speech-dispatcher ~/.local/share/orca
# There may be no sound card.
echo 'default_driver=null' >~/.libao
cat >~/.config/speech-dispatcher/speechd.conf <<'END'
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
END
cat >~/.local/share/orca/user-settings.conf <<'END'
{
  "general": { "sayAllOnLoad": false, "pageSummaryOnLoad": false, "enableKeyEcho": false },
  "profiles": { "default": { "profile": ["Default", "default"] } },
  "pronunciations": {},
  "keybindings": {}
}
END
# The log must be written at once.
cat >~/.local/share/orca/orca-customizations.py <<'END'
import orca.debug
orca.debug.debugFile.reconfigure(line_buffering=True)
END

openbox >&2 &
/usr/libexec/at-spi-bus-launcher --launch-immediately --a11y=1 --screen-reader=1 >&2 &
speech-dispatcher --run-single --timeout 0 >&2 &
speech=$!

# The desktop ends when its input closes, so it cannot outlive the test run, however that ends.
exec 3<&0
(
  cat <&3
  kill -KILL $$ $speech
) &

gdbus wait --session --timeout 60 org.a11y.Bus
until [ -S ~/speech-dispatcher/speechd.sock ]; do
  kill -0 $speech
  sleep 0.1
done

echo "$DISPLAY $XAUTHORITY $DBUS_SESSION_BUS_ADDRESS"
exec orca --debug-file ~/orca.log >&2
