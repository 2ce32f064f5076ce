"""Cat Games starts here. The games themselves are in the catgames folder."""

# 1. Check that no file is missing or cut off. If one is, the screen says which.
try:
    from catgames.rescue.guard import check_the_drive
except Exception:
    print("Please install Cat Games again: catgames/rescue/guard.py is bad.")
    raise  # stop here, and show the error
check_the_drive()

# 2. Read settings.toml, and open the screen and the buttons.
from catgames.ui.start import start

app = start()

# 3. Those two functions have done their work. Once nothing names them, their memory is free.
del check_the_drive, start

# 4. Play: wait for a press, answer it, and wait again, until the power goes off.
app.run()
