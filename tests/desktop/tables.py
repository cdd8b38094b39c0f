"""A server on loopback, with tables that the command line hosts."""
import os
import subprocess
import tempfile

from listener import start


def first_line(stack, *command):
    """Starts a program with a data folder of its own, and leaves it running."""
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    process = start(stack, *command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                    env={**os.environ, "XDG_DATA_HOME": folder})
    return process.stdout.readline().strip()


def host_table(stack, name):
    """Returns the invitation to a new table, at which a bot of this name is waiting."""
    url = first_line(stack, os.environ["GIN_RUMMY_SERVER"], "--listen", "127.0.0.1:0").split()[-1]
    return first_line(stack, os.environ["GIN_RUMMY_CLI"], "host", url, "--name", name,
                      "--bot", "easy", "--delay-ms", "100")
