"""Cat Games starts here. The games themselves are in the catgames folder."""

from catgames.ui.start import start

app = start()
del start  # it is needed only once, and code takes memory
app.run()
