"""Building, serving and exporting the site. None of this is sent to the browser."""

from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]
WEB = CHECKOUT / "web"
TEXT = WEB / "text/en"
PACKAGE = Path(__file__).resolve().parents[1]
