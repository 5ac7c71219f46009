"""Plays one game of random moves against the AI, speaking the hall's JSON directly.

pip install websockets
python3 wire_client.py 192.168.1.20:7878 482193 Ada
"""

import itertools
import json
import random
import string
import sys
from typing import Any

from websockets.sync.client import connect
from websockets.typing import Subprotocol


def choose(game: dict[str, Any]) -> str:
    """A free point, like "h8"."""
    letters, rows = string.ascii_lowercase[: game["size"]], range(1, game["size"] + 1)
    points = {f"{letter}{row}" for letter in letters for row in rows}
    return random.choice(sorted(points - set(game["moves"]) - set(game["forbidden"])))


def main(address: str, code: str, name: str) -> None:
    ids = itertools.count(1)
    protocols = [Subprotocol("gridhall.v1.json")]
    with connect(f"ws://{address}/ws", subprotocols=protocols, proxy=None) as socket:

        def send(command: str, **fields: object) -> None:
            socket.send(json.dumps({"id": next(ids), "command": {command: fields}}))

        send("hello", name=name, code=code)
        answered = set()
        for frame in socket:
            # Messages of other kinds are passed over: a newer hall may have more.
            match json.loads(frame):
                case {"welcome": _}:
                    send("create", gomoku={"black": "me", "white": {"ai": 2}})
                case {"refused": {"message": message}}:
                    sys.exit(message)
                case {"room": {"view": {"gomoku": game}} as update}:
                    if game["result"]:
                        print(*game["moves"])
                        print("winner:", game["result"]["winner"])
                        return
                    # One position can be shown twice, as when someone comes to watch.
                    room, position = update["room"], update["position"]
                    if game["turn"] == "black" and (room, position) not in answered:
                        answered.add((room, position))
                        send("place", room=room, position=position, at=choose(game))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
