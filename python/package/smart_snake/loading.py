"""Tells a game that has started this program as a bot to wait while it loads.

That is done on import, since `play_as_bot` is called only once a network has loaded.
"""

import os

# It is taken out, so that programs which this one starts don't say it too.
if os.environ.pop("SMART_SNAKE_BOT", None):
    print("loading", flush=True)
